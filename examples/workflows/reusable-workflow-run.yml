# Follows other workflows without a change to them, and can write a check on a fork's pull request.
# It runs once this file is on the default branch.
name: refail

on:
  workflow_run:
    workflows: [CI]
    types: [completed]

permissions: {}

jobs:
  refail:
    if: contains(fromJSON('["failure", "timed_out", "startup_failure"]'), github.event.workflow_run.conclusion)
    permissions:
      actions: read
      checks: write
      contents: read
      pull-requests: write # For the comment only.
    uses: OWNER/refail/.github/workflows/refail.yml@v1
    with:
      comment: true

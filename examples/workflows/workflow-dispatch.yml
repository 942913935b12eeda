# Replays any run on request: from the Actions tab, or with `gh workflow run "refail by hand" -f run-id=URL`.
name: refail by hand

on:
  workflow_dispatch:
    inputs:
      run-id:
        description: The id or URL of a run, or the URL of a job
        required: true
      job:
        description: One job's name (optional)
      attempt:
        description: The run's attempt (optional)

permissions: {}

jobs:
  refail:
    runs-on: ubuntu-latest
    permissions:
      actions: read
      checks: write
      contents: read
    steps:
      - uses: OWNER/refail@v1
        with:
          run-id: ${{ inputs.run-id }}
          job: ${{ inputs.job }}
          attempt: ${{ inputs.attempt }}

# The reusable workflow replays each distinct failure on a runner of its own, where the token cannot write.
name: CI

on: [push, pull_request]

permissions: {}

jobs:
  test:
    runs-on: ubuntu-latest
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - run: npm ci
      - run: npm test

  refail:
    needs: test
    if: failure()
    permissions:
      actions: read
      checks: write
      contents: read
    uses: OWNER/refail/.github/workflows/refail.yml@v1

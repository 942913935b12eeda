name: Checkout
description: Fetches the run's commit, and logs the lines by which a checkout is recognised.
inputs:
  repository:
    default: ${{ github.repository }}
  token:
    default: ${{ github.token }}
  fetch-depth:
    default: 1
runs:
  using: node20
  main: main.cjs
  post: post.cjs

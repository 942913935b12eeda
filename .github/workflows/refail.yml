# refail over several runners: one job reads the run, and one for each distinct failure replays it. Two more, which
# run no code, post the diagnosis meanwhile and the result at the end.
# Callers grant `actions: read`, `contents: read` and `checks: write`. See docs/workflows.md.
name: refail

on:
  workflow_call:
    # These are the action's inputs of the same names. An empty one keeps the action's default.
    inputs:
      run-id:
        description: A run's id, or a run's or job's URL. The default is the run that the event is about.
        type: string
      attempt:
        description: The run's attempt.
        type: string
      job:
        description: One job's name or id.
        type: string
      max-replays:
        description: The most replay jobs to start, up to 20.
        type: string
      attempts:
        description: Replays of the failing commit.
        type: string
      experiments:
        description: '`auto`, `none`, or a list.'
        type: string
      time-budget:
        description: Time for the experiments of each replay job.
        type: string
      fix-command:
        description: A command that tries to fix the failure in the sandbox.
        type: string
      timeout:
        description: Time for a failure's first replay.
        type: string
      memory:
        description: Memory for a replay.
        type: string
      processes:
        description: The limit on processes and threads in a replay.
        type: string
      disk:
        description: Disk for a replay.
        type: string
      max-output:
        description: The limit on the output of one step.
        type: string
      image:
        description: A container image to replay on.
        type: string
      allow-hosts:
        description: More hosts that a replay may reach.
        type: string
      offline:
        description: Lets a replay reach no host at all.
        type: boolean
      allow-root:
        description: Gives the steps root and a Docker daemon, both inside the sandbox. A fork's code never gets them.
        type: boolean
      accept-risks:
        description: Replays a job whose scripts have findings that need confirmation.
        type: boolean
      check:
        description: Creates a check run with annotations.
        type: boolean
        default: true
      check-name:
        description: Starts the check run's name.
        type: string
      check-conclusion:
        description: '`neutral`, `failure` or `success`.'
        type: string
      max-annotations:
        description: The most annotations to post.
        type: string
      comment:
        description: 'Keeps one comment on the pull request up to date. Needs `pull-requests: write`.'
        type: boolean
      suggest:
        description: 'Posts a verified fix as review suggestions. Needs `pull-requests: write`.'
        type: boolean
      artifact:
        description: Uploads the finished report as an artifact.
        type: boolean
        default: true
    outputs:
      verdict:
        description: The verdict, such as `reproduced`. Empty if nothing failed.
        value: ${{ jobs.publish.outputs.verdict || jobs.triage.outputs.verdict }}
      cause:
        description: The kind of cause, such as `this-change`.
        value: ${{ jobs.publish.outputs.cause || jobs.triage.outputs.cause }}

# The cache's token ignores `permissions`, and under `workflow_run` it could write to the default branch's cache.
cache-mode: none

jobs:
  triage:
    name: triage
    runs-on: ubuntu-latest
    timeout-minutes: 30
    permissions:
      actions: read # The run, its jobs and their logs.
      checks: read # GitHub's own messages, such as that a job ran out of time.
      contents: read
    outputs:
      run-url: ${{ steps.refail.outputs.run-url }}
      replays: ${{ steps.refail.outputs.replays }}
      handoff: ${{ steps.refail.outputs.handoff }}
      verdict: ${{ steps.refail.outputs.verdict }}
      cause: ${{ steps.refail.outputs.cause }}
    steps:
      # Given empty values, the checkout would take the caller's code, which may be a fork's, and that would run.
      - name: Require this workflow's own commit
        if: ${{ !job.workflow_repository || !job.workflow_sha }}
        run: |
          echo "::error::This GitHub does not tell a reusable workflow its own commit. Use refail as a job's step."
          exit 1
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          repository: ${{ job.workflow_repository }}
          ref: ${{ job.workflow_sha }}
          path: .refail
          sparse-checkout: dist
          persist-credentials: false
      - id: refail
        uses: ./.refail
        with:
          stage: triage
          run-id: ${{ inputs.run-id }}
          attempt: ${{ inputs.attempt }}
          job: ${{ inputs.job }}
          max-replays: ${{ inputs.max-replays }}
          allow-root: ${{ inputs.allow-root }}
          experiments: ${{ inputs.experiments }}
          check-name: ${{ inputs.check-name }}

  # It declares no permissions, and so has the caller's: asking for more than those would fail the caller's whole run.
  announce:
    name: announce
    needs: triage
    if: >-
      ${{ !cancelled() && needs.triage.outputs.handoff && needs.triage.outputs.replays != '[]'
      && (inputs.check || inputs.comment) }}
    runs-on: ubuntu-latest
    timeout-minutes: 5
    # The publish job makes up for whatever goes wrong here.
    continue-on-error: true
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          repository: ${{ job.workflow_repository }}
          ref: ${{ job.workflow_sha }}
          path: .refail
          sparse-checkout: dist
          persist-credentials: false
      - uses: ./.refail
        with:
          stage: announce
          handoff: ${{ needs.triage.outputs.handoff }}
          run-id: ${{ needs.triage.outputs.run-url }}
          job: ${{ inputs.job }}
          experiments: ${{ inputs.experiments }}
          check: ${{ inputs.check }}
          check-name: ${{ inputs.check-name }}
          check-conclusion: ${{ inputs.check-conclusion }}
          max-annotations: ${{ inputs.max-annotations }}
          comment: ${{ inputs.comment }}

  replay:
    name: replay
    needs: triage
    # Without a status function, the caller's failed job could count against this one. An empty matrix would fail it.
    if: ${{ !cancelled() && needs.triage.outputs.handoff && needs.triage.outputs.replays != '[]' }}
    strategy:
      fail-fast: false
      matrix:
        include: ${{ fromJSON(needs.triage.outputs.replays) }}
    # One of a fixed list of hosted labels, in src/pipeline/reusable-workflow/fan-out.ts.
    runs-on: ${{ matrix.runner }}
    permissions:
      actions: read # The failed job's log, and earlier runs.
      contents: read
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          repository: ${{ job.workflow_repository }}
          ref: ${{ job.workflow_sha }}
          path: .refail
          sparse-checkout: dist
          persist-credentials: false
      - uses: ./.refail
        with:
          stage: replay
          handoff: ${{ needs.triage.outputs.handoff }}
          run-id: ${{ needs.triage.outputs.run-url }}
          job: ${{ matrix.job }}
          attempts: ${{ inputs.attempts }}
          experiments: ${{ inputs.experiments }}
          time-budget: ${{ inputs.time-budget }}
          fix-command: ${{ inputs.fix-command }}
          timeout: ${{ inputs.timeout }}
          memory: ${{ inputs.memory }}
          processes: ${{ inputs.processes }}
          disk: ${{ inputs.disk }}
          max-output: ${{ inputs.max-output }}
          image: ${{ inputs.image }}
          allow-hosts: ${{ inputs.allow-hosts }}
          offline: ${{ inputs.offline }}
          allow-root: ${{ inputs.allow-root }}
          accept-risks: ${{ inputs.accept-risks }}

  # It has the caller's permissions, as `announce` does. It also runs after a cancellation, with what the replays had found.
  publish:
    name: publish
    needs: [triage, announce, replay]
    if: ${{ always() && needs.triage.outputs.handoff }}
    runs-on: ubuntu-latest
    timeout-minutes: 15
    outputs:
      verdict: ${{ steps.refail.outputs.verdict }}
      cause: ${{ steps.refail.outputs.cause }}
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          repository: ${{ job.workflow_repository }}
          ref: ${{ job.workflow_sha }}
          path: .refail
          sparse-checkout: dist
          persist-credentials: false
      - id: refail
        uses: ./.refail
        with:
          stage: publish
          handoff: ${{ needs.triage.outputs.handoff }}
          run-id: ${{ needs.triage.outputs.run-url }}
          job: ${{ inputs.job }}
          check: ${{ inputs.check }}
          check-name: ${{ inputs.check-name }}
          check-conclusion: ${{ inputs.check-conclusion }}
          max-annotations: ${{ inputs.max-annotations }}
          comment: ${{ inputs.comment }}
          suggest: ${{ inputs.suggest }}
          artifact: ${{ inputs.artifact }}

# Made by `npm run generate` from src/settings/settings-help.ts and src/action/inputs.ts.
name: refail
description: Makes a failed run fail again in a sandbox, and says what broke, where, and whose fault it is.
branding:
  icon: repeat
  color: red
inputs:
  token:
    description: Reads the run and writes the check. The action uses the job's own; the CLI reads `GITHUB_TOKEN`.
    default: ${{ github.token }}
  run-id:
    description: A run's id, or a run's or job's URL. The action's default is the run of the triggering event.
  repository:
    description: The repository of a run that is given by its id. The default is the current one.
  attempt:
    description: The run's attempt. The default is the latest.
  job:
    description: One job's name or id. A matrix job's name covers its legs. The default is every failed job.
  image:
    description: A container image to replay on, instead of this machine's own toolchains.
  attempts:
    description: How many times to replay the failing commit. The default is 3, or 1 for compile, lint and type errors.
  experiments:
    description: '`auto`, `none`, or some of `repeat`, `base`, `bisect`, `lines`, `drift`, `factors`, `changes`, `backtrace`, `narrow`, `values`, `fix` and `instructions`. `auto` runs them all. `lines` searches the change for the guilty lines.'
    default: auto
  time-budget:
    description: The time limit for all experiments together. Each failure's first replay is not counted.
    default: 10m
  max-replays:
    description: The maximum number of distinct failures to replay. The others are diagnosed from their logs.
    default: '5'
  fix-command:
    description: A command that tries to fix the failure in the sandbox. Its patch is shown if the step then passes.
  allow-hosts:
    description: 'More hosts that a replay may reach: `name`, `*.name` or `address:port`, separated by commas or newlines.'
  offline:
    description: Blocks all network access from a replay.
    default: 'false'
  credentials:
    description: 'Secrets that the proxy adds to requests, one per line: `VARIABLE https://host/path/ [METHODS]`.'
  credentials-for-forks:
    description: Lets a fork's code use `credentials` too.
    default: 'false'
  token-repositories:
    description: Other repositories, such as private submodules, to fetch with the token. The replay can read them.
  accept-risks:
    description: Replays a job even if its scripts have risky commands that need confirmation.
    default: 'false'
  allow-root:
    description: Gives the steps root and a Docker daemon, both inside the sandbox. A fork's code never gets them.
    default: 'false'
  allow-docker-socket:
    description: Gives the replay the Docker socket, and so control of the machine. Prefer `allow-root`.
    default: 'false'
  redact:
    description: More values to hide in all output, one per line.
  memory:
    description: The memory limit of a replay, such as `4g`. The default is the machine's, less a reserve.
  cpus:
    description: The CPU limit of a replay. The default is all of the machine's.
  processes:
    description: The limit on processes and threads in a replay.
    default: '4096'
  disk:
    description: The disk limit for workspace, home and temporary files together. The default is the free space, less a reserve.
  max-output:
    description: The limit on the output of one step.
    default: 256m
  timeout:
    description: The time limit of a failure's first replay. The default is twice the job's duration, and at least `10m`.
  check:
    description: Creates a check run with annotations. On by default in the action, off in the CLI.
    default: 'true'
  check-name:
    description: The start of the check run's name.
    default: refail
  check-conclusion:
    description: "The check run's conclusion: `neutral`, `failure` or `success`."
    default: neutral
  max-annotations:
    description: The maximum number of annotations to post.
    default: '100'
  comment:
    description: 'Keeps one comment on the pull request up to date. Needs `pull-requests: write`.'
    default: 'false'
  suggest:
    description: "Posts a verified fix that lies within the pull request's diff as review suggestions. Needs `pull-requests: write`."
    default: 'false'
  report-dir:
    description: Where to write `report.json` and its files. The action's default is a folder in `RUNNER_TEMP`.
  artifact:
    description: Uploads the report and its files as an artifact.
    default: 'true'
  stage:
    description: 'For the reusable workflow: `triage`, `announce`, `replay` or `publish`, in jobs of their own.'
    default: all
  handoff:
    description: 'For the later stages: the `handoff` output of the `triage` stage.'
  job-check-run-id:
    description: Lets refail find its own job. Leave it as it is.
    default: ${{ job.check_run_id }}
  job-status:
    description: Tells refail whether its own job has failed. Leave it as it is.
    default: ${{ job.status }}
  job-matrix:
    description: Lets refail find its own matrix leg. Leave it as it is.
    default: ${{ toJSON(matrix) }}
outputs:
  verdict:
    description: The verdict, such as `reproduced`. With several failures, the verdict of the first one in the summary. Empty if nothing failed.
  cause:
    description: The kind of cause for that failure, such as `this-change` or `flaky`.
  report-path:
    description: The path of `report.json`.
  check-url:
    description: The URL of the check run, if one was created.
  replays:
    description: 'From the `triage` stage: the matrix of replay jobs, as JSON.'
  run-url:
    description: 'From the `triage` stage: the run and attempt that were read, as the `run-id` of the later stages.'
  handoff:
    description: "From the `triage` stage: a value that names the stages' artifacts, with a digest of the triage's report. Empty if it uploaded none."
runs:
  using: node24
  main: dist/index.js
  post: dist/post.js

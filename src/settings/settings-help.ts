export interface SettingHelp {
  /** The name of the flag's value in the help. A boolean flag has none. */
  readonly value?: string
  readonly default?: string
  readonly description: string
  readonly group: 'Which failure' | 'Replays' | 'Permissions' | 'Limits' | 'Publishing'
}

/** The source of `--help`, `action.yml` and the settings page. Each name is both an input and a flag. */
export const SETTINGS_HELP = {
  token: {
    group: 'Which failure',
    value: 'token',
    description: "Reads the run and writes the check. The action uses the job's own; the CLI reads `GITHUB_TOKEN`.",
  },
  'run-id': {
    group: 'Which failure',
    value: 'run',
    description: "A run's id, or a run's or job's URL. The action's default is the run of the triggering event.",
  },
  repository: {
    group: 'Which failure',
    value: 'owner/name',
    description: 'The repository of a run that is given by its id. The default is the current one.',
  },
  attempt: { group: 'Which failure', value: 'n', description: "The run's attempt. The default is the latest." },
  job: {
    group: 'Which failure',
    value: 'name',
    description: "One job's name or id. A matrix job's name covers its legs. The default is every failed job.",
  },

  image: {
    group: 'Replays',
    value: 'name',
    description: "A container image to replay on, instead of this machine's own toolchains.",
  },
  attempts: {
    group: 'Replays',
    value: 'n',
    description:
      'How many times to replay the failing commit. The default is 3, or 1 for compile, lint and type errors.',
  },
  experiments: {
    group: 'Replays',
    value: 'list',
    default: 'auto',
    description:
      '`auto`, `none`, or some of `repeat`, `base`, `bisect`, `lines`, `drift`, `factors`, `changes`, `backtrace`, `narrow`, `values`, `fix` and `instructions`. `auto` runs them all. `lines` searches the change for the guilty lines.',
  },
  'time-budget': {
    group: 'Replays',
    value: 'duration',
    default: '10m',
    description: "The time limit for all experiments together. Each failure's first replay is not counted.",
  },
  'max-replays': {
    group: 'Replays',
    value: 'n',
    default: '5',
    description: 'The maximum number of distinct failures to replay. The others are diagnosed from their logs.',
  },
  'fix-command': {
    group: 'Replays',
    value: 'command',
    description: 'A command that tries to fix the failure in the sandbox. Its patch is shown if the step then passes.',
  },

  'allow-hosts': {
    group: 'Permissions',
    value: 'hosts',
    description:
      'More hosts that a replay may reach: `name`, `*.name` or `address:port`, separated by commas or newlines.',
  },
  offline: { group: 'Permissions', default: 'false', description: 'Blocks all network access from a replay.' },
  credentials: {
    group: 'Permissions',
    value: 'binding',
    description: 'Secrets that the proxy adds to requests, one per line: `VARIABLE https://host/path/ [METHODS]`.',
  },
  'credentials-for-forks': {
    group: 'Permissions',
    default: 'false',
    description: "Lets a fork's code use `credentials` too.",
  },
  'token-repositories': {
    group: 'Permissions',
    value: 'list',
    description: 'Other repositories, such as private submodules, to fetch with the token. The replay can read them.',
  },
  'accept-risks': {
    group: 'Permissions',
    default: 'false',
    description: 'Replays a job even if its scripts have risky commands that need confirmation.',
  },
  'allow-root': {
    group: 'Permissions',
    default: 'false',
    description: "Gives the steps root and a Docker daemon, both inside the sandbox. A fork's code never gets them.",
  },
  'allow-docker-socket': {
    group: 'Permissions',
    default: 'false',
    description: 'Gives the replay the Docker socket, and so control of the machine. Prefer `allow-root`.',
  },
  redact: { group: 'Permissions', value: 'value', description: 'More values to hide in all output, one per line.' },

  memory: {
    group: 'Limits',
    value: 'size',
    description: "The memory limit of a replay, such as `4g`. The default is the machine's, less a reserve.",
  },
  cpus: { group: 'Limits', value: 'n', description: "The CPU limit of a replay. The default is all of the machine's." },
  processes: {
    group: 'Limits',
    value: 'n',
    default: '4096',
    description: 'The limit on processes and threads in a replay.',
  },
  disk: {
    group: 'Limits',
    value: 'size',
    description:
      'The disk limit for workspace, home and temporary files together. The default is the free space, less a reserve.',
  },
  'max-output': {
    group: 'Limits',
    value: 'size',
    default: '256m',
    description: 'The limit on the output of one step.',
  },
  timeout: {
    group: 'Limits',
    value: 'duration',
    description:
      "The time limit of a failure's first replay. The default is twice the job's duration, and at least `10m`.",
  },

  check: {
    group: 'Publishing',
    description: 'Creates a check run with annotations. On by default in the action, off in the CLI.',
  },
  'check-name': {
    group: 'Publishing',
    value: 'name',
    default: 'refail',
    description: "The start of the check run's name.",
  },
  'check-conclusion': {
    group: 'Publishing',
    value: 'conclusion',
    default: 'neutral',
    description: "The check run's conclusion: `neutral`, `failure` or `success`.",
  },
  'max-annotations': {
    group: 'Publishing',
    value: 'n',
    default: '100',
    description: 'The maximum number of annotations to post.',
  },
  comment: {
    group: 'Publishing',
    default: 'false',
    description: 'Keeps one comment on the pull request up to date. Needs `pull-requests: write`.',
  },
  suggest: {
    group: 'Publishing',
    default: 'false',
    description:
      "Posts a verified fix that lies within the pull request's diff as review suggestions. Needs `pull-requests: write`.",
  },
  'report-dir': {
    group: 'Publishing',
    value: 'folder',
    description: "Where to write `report.json` and its files. The action's default is a folder in `RUNNER_TEMP`.",
  },
} as const satisfies Record<string, SettingHelp>

export type SettingName = keyof typeof SETTINGS_HELP

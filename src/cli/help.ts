export const RUN = "a run's, job's or pull request's URL, a run's id, or a saved run's folder"

const URL = 'https://github.com/OWNER/REPO/actions/runs/123'

const EXAMPLES = {
  refail: [
    ['refail', "replay this branch's latest failed run"],
    ['refail RUN', 'replay a run, given by URL, id or folder'],
    ['refail shell', 'open a shell just before the failing step'],
    ['refail rerun', 'see whether your edits fix it'],
    ['refail apply', 'apply the verified fix'],
    ['refail explain job.log', 'diagnose a log, with no Docker'],
  ],
  replay: [[`refail ${URL}`], ['refail 123 --job test --attempts 10'], ['refail OWNER/REPO#45 --json']],
  shell: [['refail shell'], ['refail shell --working-tree'], [`refail shell ${URL}`]],
  exec: [['refail exec -- npm ls'], ['refail exec --working-tree -- "npm test | tail"']],
  rerun: [['refail rerun'], ['refail rerun --quick'], ['refail rerun 123 --all']],
  apply: [['refail apply'], ['refail apply 123 --yes']],
  list: [['refail list'], ['refail list --branch main --json']],
  explain: [
    ['refail explain'],
    ['refail explain job.log'],
    ['gh run view 123 --log-failed | refail explain -'],
    [`refail explain ${URL}`],
  ],
  plan: [[`refail plan ${URL}`], ['refail plan --workflow .github/workflows/ci.yml']],
  capture: [['refail capture 123 saved-run'], ['refail saved-run']],
  status: [['refail status --json']],
  diff: [['refail diff'], ['refail diff 123 --job test']],
  env: [['refail env'], ['refail env 123 --job test']],
  doctor: [['refail doctor'], ['refail doctor --memory 2g --offline']],
  clean: [['refail clean']],
  redact: [['npm test 2>&1 | refail redact']],
} as const satisfies Record<string, readonly (readonly [command: string, purpose?: string])[]>

export type CommandName = keyof typeof EXAMPLES

export function examplesOf(name: CommandName): string {
  const examples: readonly (readonly [string, string?])[] = EXAMPLES[name]
  const lines = examples.map(([command, purpose]) => (purpose ? command.padEnd(26) + purpose : command))
  return ['\nExamples:', ...lines].join('\n  ')
}

export const FOOTNOTES = `
The token comes from GITHUB_TOKEN, GH_TOKEN or \`gh auth token\`.

For a bug report, add --verbose to a command. It prints debug lines, each step's
output and the causes of errors, with secrets hidden. RUNNER_DEBUG=1 prints only
the debug lines.

Exit codes of a replay:
  0 passed   1 failed again   2 partly, differently or blocked   3 bad input
  4 authentication   5 not replayable   6 set-up failed   70 internal error   130 interrupted`

export const COMMAND_AFTER_DASHES = 'Give the command after `--`, as in: refail exec -- npm test'

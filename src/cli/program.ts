import { Command, Option } from 'commander'
import { SETTINGS_HELP, type SettingHelp, type SettingName } from '../model/settings-help.js'
import type { Invocation } from './invocation.js'

/** What the command line asked for. Nothing heavy is loaded until `run` is called. */
export interface Request {
  readonly json: boolean
  readonly setting: (name: SettingName) => string | undefined
  readonly run: (invocation: Invocation) => Promise<number>
}

const ALL_SETTINGS = Object.keys(SETTINGS_HELP) as SettingName[]
const READING_A_RUN: SettingName[] = ['token', 'repository', 'attempt', 'job', 'redact']
const REPEATABLE: SettingName[] = ['allow-hosts', 'credentials', 'token-repositories', 'redact']
const RUN = "a run's, job's or pull request's URL, a run's id, or a saved run's folder"

export function createProgram(version: string, onRequest: (request: Request) => void): Command {
  const program = new Command('refail')
    .description(
      'Makes a failed GitHub Actions run fail again in a sandbox, and says what broke and whose fault it is.',
    )
    .version(version)
    .exitOverride()
    .configureOutput({ outputError: () => undefined })
    .addHelpText('after', EXAMPLES)
  const request = (command: Command, run: Request['run']): void => {
    onRequest({ json: command.getOptionValue('json') === true, setting: (name) => settingOf(command, name), run })
  }

  const replay = withSettings(program.command('replay'), ALL_SETTINGS)
    .description('replay a failed run in the sandbox')
    .argument('[run]', RUN)
    .addOption(new Option('-y, --yes', 'the same as --accept-risks').implies({ acceptRisks: true }))
    .option('--json', 'print the report as JSON')
    .action((run: string | undefined) => {
      request(replay, async (invocation) => (await import('./commands/replay.js')).replayCommand(run, invocation))
    })

  const explain = withSettings(program.command('explain'), READING_A_RUN)
    .description('diagnose a failure from its log alone')
    .argument('<log>', `a log file, a run's zip archive, - for standard input, or ${RUN}`)
    .option('--json', 'print the report as JSON')
    .action((log: string) => {
      request(explain, async (invocation) => (await import('./commands/explain.js')).explainCommand(log, invocation))
    })

  const plan = withSettings(program.command('plan'), [...READING_A_RUN, 'token-repositories', 'allow-docker-socket'])
    .description('show what a replay would run, and what stands in its way')
    .argument('[run]', RUN)
    .option('--workflow <file>', 'plan every job of a workflow file, instead of a run')
    .option('--log <file>', 'with --workflow: plan only the job that this log is of')
    .option('--json', 'print the plan as JSON')
    .action((run: string | undefined, files: { workflow?: string; log?: string }) => {
      request(plan, async (invocation) => (await import('./commands/plan.js')).planCommand(run, files, invocation))
    })

  const redact = withSettings(program.command('redact'), ['redact'])
    .description('copy standard input to standard output, with secrets hidden')
    .action(() =>
      request(redact, async (invocation) => (await import('./commands/redact.js')).redactCommand(invocation)),
    )

  return program
}

const EXAMPLES = `
Examples:
  refail replay https://github.com/OWNER/REPO/actions/runs/123
  gh run view 123 --log-failed | refail explain -
  refail plan --workflow .github/workflows/ci.yml`

function withSettings(command: Command, names: readonly SettingName[]): Command {
  for (const name of names) {
    const { value, description, group, default: fallback }: SettingHelp = SETTINGS_HELP[name]
    const help = value && fallback ? `${description} Default: ${fallback}.` : description
    const option = new Option(value ? `--${name} <${value}>` : `--${name}`, help.replaceAll('`', '')).helpGroup(
      `${group}:`,
    )
    if (REPEATABLE.includes(name))
      option.argParser((next, earlier?: string) => [earlier, next].filter(Boolean).join('\n'))
    command.addOption(option)
  }
  return command
}

function settingOf(command: Command, name: SettingName): string | undefined {
  const key = command.options.find(({ long }) => long === `--${name}`)?.attributeName()
  return key && command.opts<Partial<Record<string, string | boolean>>>()[key]?.toString()
}

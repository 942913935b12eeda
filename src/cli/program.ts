import { Command, Option } from 'commander'
import { SETTINGS_HELP, type SettingName } from '../settings/settings-help.js'
import { flagsOf, settingOption, type Flags } from './flags.js'
import { examplesOf, FOOTNOTES, RUN, type CommandName } from './help.js'
import type { Invocation } from './invocation.js'

/** A parsed command line. The command's own modules are loaded only when `run` is called, so that help starts fast. */
export interface CommandRequest extends Flags {
  readonly run: (invocation: Invocation) => Promise<number>
}

/** The arguments and options of one command. */
interface CommandInput {
  readonly run?: string
  readonly args: readonly string[]
  readonly options: { workflow?: string; log?: string; source?: boolean }
}

type CommandHandler = (input: CommandInput, invocation: Invocation) => Promise<number>
type DefineCommand = (
  name: CommandName,
  description: string,
  settings: readonly SettingName[],
  handler: CommandHandler,
) => Command

const ALL_SETTINGS = Object.keys(SETTINGS_HELP) as SettingName[]
const RUN_SETTINGS: SettingName[] = ['token', 'repository', 'attempt', 'job', 'redact']
const SOURCE_SETTINGS: SettingName[] = [...RUN_SETTINGS, 'token-repositories']
const OR_LATEST = `${RUN} (default: this branch's latest failed run)`
const OR_LAST = `${RUN} (default: the one last replayed here, or else this branch's latest failed run)`

export function createProgram(version: string, onRequest: (request: CommandRequest) => void): Command {
  const program = new Command('refail')
    .description(
      'Makes a failed GitHub Actions run fail again in a sandbox, and says what broke and whose fault it is.',
    )
    .usage('[command] [run] [options]')
    .version(version)
    .configureHelp({ subcommandTerm: (command) => `${command.name()} ${command.usage().replace(/\[options\] ?/, '')}` })
    .exitOverride()
    // commander's errors quote the user's input, so refail prints them itself, through the sanitizer.
    .configureOutput({ writeErr: () => undefined })
    .addHelpText('after', `${examplesOf('refail')}\n${FOOTNOTES}`)

  const define: DefineCommand = (name, description, settings, handler) => {
    const command = program.command(name).description(description).addHelpText('after', examplesOf(name))
    if (name !== 'redact') command.option('--json', 'print the result as one JSON document')
    command.option('-v, --verbose', "show debug lines, each step's output and the causes of errors")
    for (const setting of settings) command.addOption(settingOption(setting))
    return command.action(() => {
      const input = { run: command.args[0], args: command.args, options: command.opts() }
      onRequest({ ...flagsOf(command), run: (invocation) => handler(input, invocation) })
    })
  }
  program.commandsGroup('Replay a failure:')
  defineReplaying(define)
  program.commandsGroup('Read a failure:')
  defineReading(define)
  program.commandsGroup('Other commands:').helpCommand(true)
  defineOthers(define)
  return program
}

function defineReplaying(define: DefineCommand): void {
  const yes = (): Option => new Option('-y, --yes', 'the same as --accept-risks').implies({ acceptRisks: true })

  define('replay', 'replay a failed run in the sandbox (the default)', ALL_SETTINGS, async ({ run }, invocation) =>
    (await import('./commands/replay.js')).replayCommand(run, invocation),
  )
    .argument('[run]', OR_LATEST)
    .addOption(yes())
    .option('--no-sandbox', 'replay directly on this machine, as your user, after you confirm the plan')

  define('shell', 'open a shell just before the failing step', ALL_SETTINGS, async ({ run }, invocation) =>
    (await import('./commands/shell.js')).shellCommand(run, invocation),
  )
    .argument('[run]', OR_LAST)
    .addOption(yes())

  define('rerun', 'replay against your working tree', ALL_SETTINGS, async ({ run }, invocation) =>
    (await import('./commands/rerun.js')).rerunCommand(run, invocation),
  )
    .argument('[run]', OR_LAST)
    .addOption(yes())

  define('status', 'show the last result', ['repository', 'redact'], async (_, invocation) =>
    (await import('./commands/status.js')).statusCommand(invocation),
  )
}

function defineReading(define: DefineCommand): void {
  define('explain', 'diagnose a failure from its log alone', RUN_SETTINGS, async ({ args: [log = ''] }, invocation) =>
    (await import('./commands/explain.js')).explainCommand(log, invocation),
  ).argument('<log>', `a log file, a run's zip archive, - for standard input, or ${RUN}`)

  const planning: SettingName[] = [...SOURCE_SETTINGS, 'allow-docker-socket']
  define('plan', 'show what a replay would run, and what blocks it', planning, async ({ run, options }, invocation) =>
    (await import('./commands/plan.js')).planCommand(run, options, invocation),
  )
    .argument('[run]', OR_LATEST)
    .option('--workflow <file>', 'plan every job of a workflow file, instead of a run')
    .option('--log <file>', 'with --workflow: plan only the job that wrote this log')

  define(
    'diff',
    'compare this machine and working tree with the failed job',
    RUN_SETTINGS,
    async ({ run }, invocation) => (await import('./commands/diff.js')).diffCommand(run, invocation),
  ).argument('[run]', OR_LAST)

  define(
    'env',
    "list the job's variables, and whether this shell has them",
    RUN_SETTINGS,
    async ({ run }, invocation) => (await import('./commands/env.js')).envCommand(run, invocation),
  ).argument('[run]', OR_LAST)

  define(
    'capture',
    'save a run, to replay it later without GitHub',
    SOURCE_SETTINGS,
    async ({ args, options }, invocation) => {
      const [run = '', folder = ''] = args
      const { captureCommand } = await import('./commands/capture.js')
      return captureCommand(run, { folder, source: options.source !== false }, invocation)
    },
  )
    .argument('<run>', RUN)
    .argument('<folder>', 'a new folder to save it in')
    .option('--no-source', 'leave out the code, which a replay then takes from a clone or from GitHub')
}

function defineOthers(define: DefineCommand): void {
  define('doctor', 'check git, Docker, the token and the sandbox', ALL_SETTINGS, async (_, invocation) =>
    (await import('./commands/doctor.js')).doctorCommand(invocation),
  )
  define('clean', "remove refail's results, containers, volumes and images", [], async (_, invocation) =>
    (await import('./commands/clean.js')).cleanCommand(invocation),
  )
  define('redact', 'copy standard input to output, with secrets hidden', ['redact'], async (_, invocation) =>
    (await import('./commands/redact.js')).redactCommand(invocation),
  )
}

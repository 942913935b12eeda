import { Command, Option } from 'commander'
import { SETTINGS_HELP, type SettingName } from '../settings/settings-help.js'
import type { ListOptions } from './commands/list.js'
import type { RerunOptions } from './commands/rerun.js'
import { flagsOf, settingOption, type Flags } from './flags.js'
import { examplesOf, FOOTNOTES, RUN, type CommandName } from './help.js'
import type { Invocation } from './invocation.js'
import type { SessionOptions } from './local/with-session.js'

/** A parsed command line. The command's own modules are loaded only when `run` is called, so that help starts fast. */
export interface CommandRequest extends Flags {
  readonly run: (invocation: Invocation) => Promise<number>
}

/** The arguments and options of one command. */
interface CommandInput {
  readonly run?: string
  readonly args: readonly string[]
  readonly options: RerunOptions &
    SessionOptions &
    ListOptions & { workflow?: string; log?: string; source?: boolean; yes?: boolean }
}

type CommandHandler = (input: CommandInput, invocation: Invocation) => Promise<number>
type DefineCommand = (
  name: CommandName,
  description: string,
  /** A command that takes `all` settings may use, and list in its help, only some. */
  settings: readonly SettingName[] | { readonly ofAll: readonly SettingName[] },
  handler: CommandHandler,
) => Command

const ALL_SETTINGS = Object.keys(SETTINGS_HELP) as SettingName[]
const RUN_SETTINGS: SettingName[] = ['token', 'repository', 'attempt', 'job', 'redact']
const SOURCE_SETTINGS: SettingName[] = [...RUN_SETTINGS, 'token-repositories']
const SANDBOX_SETTINGS: SettingName[] = [
  'image',
  ...ALL_SETTINGS.filter((name) => ['Permissions', 'Limits'].includes(SETTINGS_HELP[name].group)),
]
const LOCAL_SETTINGS = { ofAll: [...SOURCE_SETTINGS, ...SANDBOX_SETTINGS] }
const OR_LATEST = `${RUN} (default: this branch's latest failed run)`
const OR_LAST = `${RUN} (default: the one last replayed here, or else this branch's latest failed run)`

export function createProgram(
  version: string,
  words: readonly string[],
  onRequest: (request: CommandRequest) => void,
): Command {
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
    const [taken, used] = 'ofAll' in settings ? [ALL_SETTINGS, settings.ofAll] : [settings, settings]
    for (const setting of taken) command.addOption(settingOption(setting).hideHelp(!used.includes(setting)))
    return command.action(() => {
      const input = { run: command.args[0], args: command.args, options: command.opts() }
      onRequest({ ...flagsOf(command), run: (invocation) => handler(input, invocation) })
    })
  }
  program.commandsGroup('Replay a failure:')
  defineReplaying(define)
  program.commandsGroup('Fix a failure:')
  defineFixing(define, words.includes('--') ? words.slice(words.indexOf('--') + 1) : [])
  program.commandsGroup('Read a failure:')
  defineReading(define)
  program.commandsGroup('Other commands:').helpCommand(true)
  defineOthers(define)
  return program
}

function acceptingRisks(): Option {
  return new Option('-y, --yes', 'the same as --accept-risks').implies({ acceptRisks: true })
}

function defineReplaying(define: DefineCommand): void {
  define('replay', 'replay a failed run in the sandbox (the default)', ALL_SETTINGS, async ({ run }, invocation) =>
    (await import('./commands/replay.js')).replayCommand(run, invocation),
  )
    .argument('[run]', OR_LATEST)
    .addOption(acceptingRisks())
    .option('--no-sandbox', 'replay directly on this machine, as your user, after you confirm the plan')

  define('status', 'show the last result', ['repository', 'redact'], async (_, invocation) =>
    (await import('./commands/status.js')).statusCommand(invocation),
  )
}

/** `afterDashes` are the words that follow `--`, which commander does not tell from the arguments before it. */
function defineFixing(define: DefineCommand, afterDashes: readonly string[]): void {
  const local = (command: Command): Command =>
    command
      .argument('[run]', OR_LAST)
      .addOption(acceptingRisks())
      .option('--fresh', 'run the earlier steps again, instead of reusing what they set up')
  const workingTree = (): Option =>
    new Option('-w, --working-tree', 'start from your working tree, and not from the commit that CI tested')

  local(
    define('shell', 'open a shell just before the failing step', LOCAL_SETTINGS, async ({ run, options }, invocation) =>
      (await import('./commands/shell.js')).shellCommand(run, options, invocation),
    ),
  ).addOption(workingTree())

  local(
    define(
      'exec',
      'run one command just before the failing step',
      LOCAL_SETTINGS,
      async ({ args, options }, invocation) => {
        const [run, ...others] = args.slice(0, args.length - afterDashes.length)
        const words = others.length === 0 ? afterDashes : []
        return (await import('./commands/exec.js')).execCommand({ run, words }, options, invocation)
      },
    ),
  )
    .argument('[command...]', 'a program and its arguments, or one word that is a shell script')
    .usage('[options] [run] -- <command>')
    .addOption(workingTree())

  local(
    define(
      'rerun',
      'see whether your working tree fixes the failure',
      LOCAL_SETTINGS,
      async ({ run, options }, invocation) =>
        (await import('./commands/rerun.js')).rerunCommand(run, options, invocation),
    ),
  )
    .option('-a, --all', 'rerun each distinct failure of the run')
    .option('-q, --quick', 'run only the tests that failed')

  define(
    'apply',
    'apply a verified fix, or your edits in a shell',
    RUN_SETTINGS,
    async ({ run, options }, invocation) =>
      (await import('./commands/apply.js')).applyCommand(run, options.yes === true, invocation),
  )
    .argument(
      '[run]',
      "a run that has refail's artifact, or that artifact's folder (default: the last patch made here)",
    )
    .option('-y, --yes', 'apply it without asking')
}

function defineReading(define: DefineCommand): void {
  define('list', 'list recent failed runs', ['token', 'repository', 'redact'], async ({ options }, invocation) =>
    (await import('./commands/list.js')).listCommand(options, invocation),
  )
    .option('-b, --branch <name>', 'only the runs of this branch')
    .option('-L, --limit <n>', 'the most runs to list', '20')

  define('explain', 'diagnose a failure from its log alone', RUN_SETTINGS, async ({ run: log }, invocation) =>
    (await import('./commands/explain.js')).explainCommand(log, invocation),
  ).argument('[log]', `a log file, a run's zip archive, - for standard input, or ${OR_LATEST}`)

  const planning: SettingName[] = [...SOURCE_SETTINGS, 'allow-root', 'allow-docker-socket']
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
  define(
    'doctor',
    'check git, Docker, the token and the sandbox',
    { ofAll: ['token', 'repository', ...SANDBOX_SETTINGS] },
    async (_, invocation) => (await import('./commands/doctor.js')).doctorCommand(invocation),
  )
  define('clean', "remove refail's results, containers, volumes and images", [], async (_, invocation) =>
    (await import('./commands/clean.js')).cleanCommand(invocation),
  )
  define('redact', 'copy standard input to output, with secrets hidden', ['redact'], async (_, invocation) =>
    (await import('./commands/redact.js')).redactCommand(invocation),
  )
}

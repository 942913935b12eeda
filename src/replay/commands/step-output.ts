import { BoundedLines } from '../../log/bounded-lines.js'
import { LineSplitter } from './line-splitter.js'
import { noExports, parseWorkflowCommand, type WorkflowCommand } from './workflow-command.js'

const COMMANDS = new Set(
  `add-mask add-matcher add-path debug echo endgroup error group notice remove-matcher save-state set-env set-output
  stop-commands warning`.split(/\s+/),
)
const LOGGED = ['error', 'warning', 'notice', 'group']
/** The runner's own words. A replay's failure is compared with the original's, so it must print the same. */
const UNSECURE_ADVICE =
  'Please upgrade to using Environment Files or opt into unsecure command execution by setting the `ACTIONS_ALLOW_UNSECURE_COMMANDS` environment variable to `true`. For more information see: https://github.blog/changelog/2020-10-01-github-actions-deprecating-set-env-and-add-path-commands/'
/** Each mask slows the sanitizer on all later text, so their number is limited. */
const MAX_MASKS = 1000
/** An overloaded sanitizer withholds all text, even other jobs' diagnoses, so the masks' total length is limited. */
const MAX_MASKED_CHARACTERS = 16_384
const TIMED_LINES = 1000

export interface OutputOptions {
  /** Whether the job has opted in to `set-env` and `add-path`. */
  readonly allowUnsecureCommands: boolean
  readonly onSecret: (value: string) => void
  /** Seconds since the process started. */
  readonly elapsed?: () => number
}

/**
 * Reads one process's output as the runner would. Workflow commands become data here, and none reaches the real runner.
 */
export class StepOutput {
  readonly exports = noExports()
  /** A command that the runner refuses fails the step, whatever its exit code. */
  refusedCommand = false
  readonly #log = new BoundedLines()
  readonly #splitter = new LineSplitter((line) => this.#read(line))
  readonly #masks = new Set<string>()
  #maskedCharacters = 0
  #arrivals: number[] = []
  #stopToken?: string

  constructor(private readonly options: OutputOptions) {}

  write(chunk: string): void {
    this.#splitter.write(chunk)
  }

  end(): string[] {
    this.#splitter.end()
    // If some masks were not applied, no part of the output is safe to show, not even the lines before them.
    if (this.#masks.size > MAX_MASKS) return [`[Output withheld: the step asked to mask over ${MAX_MASKS} values.]`]
    if (this.#maskedCharacters > MAX_MASKED_CHARACTERS) return ['[Output withheld: the step asked to mask too much.]']
    return [...this.#log.lines()]
  }

  /**
   * When each line of `end()` was printed. Only the last lines are timed, and earlier ones get the first known time.
   */
  secondsOf(output: readonly string[]): number[] {
    const untimed = output.length - this.#arrivals.length
    return output.map((_, index) => this.#arrivals[Math.max(0, index - untimed)] ?? 0)
  }

  #keep(line: string): void {
    this.#log.push(line)
    this.#arrivals.push(this.options.elapsed?.() ?? 0)
    if (this.#arrivals.length > 2 * TIMED_LINES) this.#arrivals = this.#arrivals.slice(-TIMED_LINES)
  }

  #read(line: string): void {
    const stopToken = this.#stopToken
    const command = parseWorkflowCommand(line, (name) => (stopToken ? name === stopToken : COMMANDS.has(name)))
    if (command && !stopToken) this.#obey(command, line)
    else this.#keep(line)
    if (command && stopToken) this.#stopToken = undefined
  }

  /** Carries out a command. Any other known command is dropped, as a job log does not show it. */
  #obey(command: WorkflowCommand, line: string): void {
    const { name, data } = command
    if (LOGGED.includes(name)) this.#print(`##[${name}]${data}`)
    else if (name === 'endgroup') this.#print('##[endgroup]')
    else if (name === 'add-mask') this.#mask(data)
    else if (name === 'stop-commands') this.#stop(data, line)
    else if (name === 'set-output') this.#assign(this.exports.outputs, command, line)
    else if (name === 'save-state') this.#assign(this.exports.state, command, line)
    else if (name === 'set-env' || name === 'add-path') this.#obeyUnsecure(command, line)
  }

  #obeyUnsecure(command: WorkflowCommand, line: string): void {
    if (!this.options.allowUnsecureCommands)
      this.#refuse(line, `The \`${command.name}\` command is disabled. ${UNSECURE_ADVICE}`)
    else if (command.name === 'set-env') this.#assign(this.exports.env, command, line)
    else this.exports.path.push(command.data)
  }

  #assign(values: Map<string, string>, { name, properties, data }: WorkflowCommand, line: string): void {
    const key = properties.get('name')
    if (key === undefined) this.#refuse(line, `Required field 'name' is missing in ##[${name}] command.`)
    else values.set(key, data)
  }

  #mask(value: string): void {
    for (const secret of [value, ...value.split(/[\r\n]/).map((line) => line.trim())]) {
      if (secret.trim() === '' || this.#masks.has(secret) || this.#masks.size > MAX_MASKS) continue
      this.#masks.add(secret)
      this.#maskedCharacters += secret.length
      if (this.#maskedCharacters <= MAX_MASKED_CHARACTERS) this.options.onSecret(secret)
    }
  }

  #stop(token: string, line: string): void {
    const name = token.toLowerCase()
    if (name === '' || name === 'pause-logging' || COMMANDS.has(name)) {
      this.#refuse(line, 'The token of `stop-commands` cannot be empty, `pause-logging` or the name of a command.')
      return
    }
    this.#stopToken = name
    if (token.length > 6) this.#mask(token)
    this.#keep(line)
  }

  #refuse(line: string, reason: string): void {
    this.refusedCommand = true
    this.#print(`##[error]Unable to process command '${line}' successfully.\n##[error]${reason}`)
  }

  #print(message: string): void {
    for (const line of message.split(/\r\n|\r|\n/)) this.#keep(line)
  }
}

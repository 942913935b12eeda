import { posix } from 'node:path'
import { z } from 'zod'
import type { StepRecord } from '../model/replay.js'
import { topLevelCommands, type ShellWord } from '../shell/words.js'

/** Where the failing step starts a tool. */
export interface TestCommand {
  /** The part of the script before the tool starts. */
  readonly prelude: string
  /** The working directory after the prelude, relative to the workspace. */
  readonly folder: string
  /** The command up to and including the tool's name, such as `uv run pytest`. */
  readonly launcher: string
  readonly args: readonly ShellWord[]
}

export interface StepSources {
  readonly step: StepRecord
  readFile(path: string): Promise<string | undefined>
}

export interface ToolName {
  /** Matches the program, or the program and the word after it, such as `go test`. */
  readonly program: RegExp
  /** The launcher to use when the step starts the tool from a file that refail does not parse, such as a Makefile. */
  readonly usualLauncher: string
  /** An argument that the program must have to be this tool, such as `--test` for `node`. */
  readonly requires?: string
}

/** A command with one of these words names a tool without running it. */
const ONLY_MENTIONS = /^(?:install|add|i|echo|printf|which|command|--version|--help)$/
const BINARY_RUNNERS = new Map([
  ['npm', 'npx'],
  ['pnpm', 'pnpm exec'],
  ['yarn', 'yarn'],
])
const MAX_NESTED_SCRIPTS = 3
const MAX_COMMANDS = 100
const packageSchema = z.object({ scripts: z.record(z.string(), z.string()) })

/** Guesses how the step runs `tool`, directly or through the scripts of `package.json`. A replay verifies the guess. */
export async function invocationOf(tool: ToolName, bench: StepSources): Promise<TestCommand> {
  const { step } = bench
  const start = { prelude: '', folder: step.workingDirectory ?? '.' }
  let commandsLeft = MAX_COMMANDS

  async function search(script: string, from: typeof start, runners: string[]): Promise<TestCommand | undefined> {
    let { folder } = from
    for (const { offset, prefix, words } of topLevelCommands(script)) {
      if (commandsLeft-- <= 0) return undefined
      const here = { folder, prelude: from.prelude + script.slice(0, offset) }
      const [program, first] = words
      if (!program) continue
      if (program.value === 'cd' && first) folder = posix.join(folder, first.value)

      const runner = BINARY_RUNNERS.get(program.value)
      const mayNest = runner !== undefined && runners.length < MAX_NESTED_SCRIPTS
      const body = mayNest ? await packageScript(words, folder, bench) : undefined
      const inner = runner && body !== undefined ? await search(body, here, [...runners, runner]) : undefined
      if (inner) return inner

      const end = endOfName(tool, words)
      if (end === undefined) continue
      const needsRunner = !/^(?:node|npx|npm|pnpm|yarn)$|\//.test(program.value)
      const launcher = [
        prefix,
        needsRunner ? runners.at(-1) : undefined,
        ...words.slice(0, end).map(({ text }) => text),
      ]
      return { ...here, launcher: launcher.filter(Boolean).join(' '), args: words.slice(end) }
    }
    return undefined
  }

  return (await search(step.script ?? '', start, [])) ?? { ...start, launcher: tool.usualLauncher, args: [] }
}

function endOfName({ program, requires }: ToolName, words: readonly ShellWord[]): number | undefined {
  const values = words.map(({ value }) => value)
  if (values.some((value) => ONLY_MENTIONS.test(value)) || (requires && !values.includes(requires))) return undefined
  const names = values.map((value, at) => (values[at - 1] === '--with' ? '' : posix.basename(value)))
  const at = names.findIndex((name, index) => program.test(name) || program.test(`${names[index - 1] ?? ''} ${name}`))
  return at < 0 ? undefined : at + 1
}

async function packageScript(
  words: readonly ShellWord[],
  folder: string,
  bench: StepSources,
): Promise<string | undefined> {
  const name = words.slice(1).find(({ value }) => !/^(?:-|run$|run-script$)/.test(value))?.value ?? ''
  const text = await bench.readFile(posix.join(folder, 'package.json'))
  const scripts = text === undefined ? {} : scriptsIn(text)
  return Object.hasOwn(scripts, name) ? scripts[name] : undefined
}

/** A malformed `package.json` has no scripts that a package manager could have run. */
function scriptsIn(packageJson: string): Readonly<Record<string, string>> {
  try {
    return packageSchema.safeParse(JSON.parse(packageJson.trimStart())).data?.scripts ?? {}
  } catch (error) {
    if (error instanceof SyntaxError) return {}
    throw error
  }
}

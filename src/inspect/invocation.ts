import { posix } from 'node:path'
import { parse, type Command, type SyntaxNode } from 'unbash'
import { z } from 'zod'
import type { InspectionEffects, ReproducedFailure } from './effects.js'

export interface Word {
  /** As written, quotes and all. */
  readonly text: string
  readonly value: string
}

/** Where the failing step starts a tool. */
export interface TestCommand {
  /** The script up to that point. */
  readonly prelude: string
  /** Where the prelude ends up, relative to the workspace. */
  readonly folder: string
  /** The command up to and with the tool's name, such as `uv run pytest`. */
  readonly launcher: string
  readonly args: readonly Word[]
}

export interface ToolName {
  /** Matches the program, or the program and the word after it, such as `go test`. */
  readonly program: RegExp
  /** For when the step starts it from somewhere that cannot be read, such as a Makefile. */
  readonly usualLauncher: string
  /** An argument without which the program is some other tool. */
  readonly requires?: string
}

const ONLY_MENTIONS = /^(?:install|add|i|echo|printf|which|command|--version|--help)$/
const BINARY_RUNNERS = new Map([
  ['npm', 'npx'],
  ['pnpm', 'pnpm exec'],
  ['yarn', 'yarn'],
])
const MAX_NESTED_SCRIPTS = 3
const MAX_COMMANDS = 100
const packageSchema = z.object({ scripts: z.record(z.string(), z.string()) })

/** How the step runs `tool`, directly or through the scripts of `package.json`. A guess, for a replay to try. */
export async function invocationOf(
  tool: ToolName,
  { step }: ReproducedFailure,
  bench: InspectionEffects,
): Promise<TestCommand> {
  const start = { prelude: '', folder: step.workingDirectory ?? '.' }
  let commandsLeft = MAX_COMMANDS

  async function search(script: string, from: typeof start, runners: string[]): Promise<TestCommand | undefined> {
    let { folder } = from
    for (const command of parse(script).commands.flatMap((statement) => plainCommands(statement.command))) {
      if (commandsLeft-- <= 0) return undefined
      const words = [command.name, ...command.args].flatMap((word) => (word?.type === 'Word' ? word : []))
      const here = { folder, prelude: from.prelude + script.slice(0, command.pos) }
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
        script.slice(command.pos, program.pos).trim(),
        needsRunner ? runners.at(-1) : undefined,
        ...words.slice(0, end).map(({ text }) => text),
      ]
      return { ...here, launcher: launcher.filter(Boolean).join(' '), args: words.slice(end) }
    }
    return undefined
  }

  return (await search(step.script ?? '', start, [])) ?? { ...start, launcher: tool.usualLauncher, args: [] }
}

/** Only these can be cut from the script with the text before them still making sense. */
function plainCommands(node: SyntaxNode): Command[] {
  if (node.type === 'AndOr') return node.commands.flatMap(plainCommands)
  if (node.type === 'Pipeline') return node.commands.slice(0, 1).flatMap(plainCommands)
  return node.type === 'Command' ? [node] : []
}

function endOfName({ program, requires }: ToolName, words: readonly Word[]): number | undefined {
  const values = words.map(({ value }) => value)
  if (values.some((value) => ONLY_MENTIONS.test(value)) || (requires && !values.includes(requires))) return undefined
  const names = values.map((value, at) => (values[at - 1] === '--with' ? '' : posix.basename(value)))
  const at = names.findIndex((name, index) => program.test(name) || program.test(`${names[index - 1] ?? ''} ${name}`))
  return at < 0 ? undefined : at + 1
}

async function packageScript(
  words: readonly Word[],
  folder: string,
  bench: InspectionEffects,
): Promise<string | undefined> {
  const name = words.slice(1).find(({ value }) => !/^(?:-|run$|run-script$)/.test(value))?.value ?? ''
  const text = await bench.readFile(posix.join(folder, 'package.json'))
  try {
    const { scripts } = packageSchema.parse(JSON.parse(text?.trimStart() ?? ''))
    return Object.hasOwn(scripts, name) ? scripts[name] : undefined
  } catch {
    return undefined
  }
}

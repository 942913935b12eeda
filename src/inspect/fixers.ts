import { posix } from 'node:path'
import { scriptOf } from '../narrow/shell-text.js'
import { invocationsOf, type ToolName } from '../narrow/step/invocation.js'
import { quote } from '../shell/quote.js'
import { commandsOf } from '../shell/script.js'
import type { InspectionEffects, ReproducedFailure } from './effects.js'

export interface FixAttempt {
  readonly by: string
  /** Starts in the workspace. */
  readonly script: string
}

interface Fixer extends ToolName {
  readonly name: string
  /** Matches the tool and message of a failure that it may fix. */
  readonly fixes: RegExp
  /** Options that make the tool only look. */
  readonly checking: RegExp
  readonly fixing?: string
  /** It finds its files by itself, and takes none as arguments. */
  readonly takesNoFiles?: boolean
}

const FIXERS: readonly Fixer[] = [
  {
    name: 'Prettier',
    fixes: /^prettier /,
    program: /^prettier(?:\.cjs)?$/,
    usualLauncher: 'npx --no-install prettier',
    checking: /^(?:-[cl]|--check|--list-different)$/,
    fixing: '--write',
  },
  {
    name: 'ESLint',
    fixes: /^eslint /,
    program: /^eslint(?:\.js)?$/,
    usualLauncher: 'npx --no-install eslint',
    checking: /^--fix-dry-run$/,
    fixing: '--fix',
  },
  {
    name: 'ruff format',
    fixes: /^ruff (?:Would reformat|unformatted)/,
    program: /^ruff format$/,
    usualLauncher: 'ruff format',
    checking: /^--(?:check|diff)$/,
  },
  {
    name: 'ruff',
    fixes: /^ruff /,
    program: /^ruff check$/,
    usualLauncher: 'ruff check',
    checking: /^--(?:no-fix|diff)$/,
    fixing: '--fix',
  },
  { name: 'black', fixes: /^black /, program: /^black$/, usualLauncher: 'black', checking: /^--(?:check|diff)$/ },
  {
    name: 'cargo fmt',
    fixes: /^rustfmt /,
    program: /^cargo fmt$/,
    usualLauncher: 'cargo fmt --all',
    checking: /^--check$/,
    takesNoFiles: true,
  },
]

const MAX_FILES = 200
/** gofmt prints a bare list of files, a diff or nothing, so it is recognised by its command or by its name in the output. */
const GOFMT: Fixer = {
  name: 'gofmt',
  fixes: /\bgofmt\b/,
  program: /^gofmt$/,
  usualLauncher: 'gofmt',
  checking: /^-[dl]$/,
  fixing: '-w',
}

/** The failed formatter or linter, run as the step ran it but told to write. */
export async function defaultFix(
  reproduced: ReproducedFailure,
  effects: InspectionEffects,
): Promise<FixAttempt | undefined> {
  const fixer = fixerFor(reproduced)
  if (!fixer) return undefined
  const [{ preparation, folder, launcher, args }] = await invocationsOf(fixer, reproduced.step, {
    files: reproduced.files,
    output: [],
    readFile: (path) => effects.readFile(path),
  })
  const own = args.filter(({ value }) => !fixer.checking.test(value)).map(({ text }) => text)
  const named = new Set(reproduced.diagnosis.failures.flatMap(({ path }) => path ?? []))
  const files = [...named].slice(0, MAX_FILES).map((path) => quote(`./${posix.relative(`/${folder}`, `/${path}`)}`))
  const operands = own.length > 0 || fixer.takesNoFiles ? own : files.length > 0 ? files : ['.']
  const fix = { text: [launcher, fixer.fixing ?? [], operands].flat().join(' '), folder, isChainable: true }
  const commands = [...preparation.filter(({ purpose }) => purpose !== 'unrelated'), fix]
  return { by: fixer.name, script: scriptOf(commands, reproduced.step, effects.sanitizer) }
}

function fixerFor({ diagnosis, step }: ReproducedFailure): Fixer | undefined {
  const [failure] = diagnosis.failures
  const named = failure && FIXERS.find(({ fixes }) => fixes.test(`${failure.tool} ${failure.message}`))
  if (named || failure?.kind !== 'text') return named
  // The record's script is parsed, because the plan has no commands for a step inside a composite action.
  const runsIt = commandsOf(step.script ?? '').some(({ program }) => GOFMT.program.test(program))
  return runsIt || diagnosis.excerpt.some((line) => GOFMT.fixes.test(line)) ? GOFMT : undefined
}

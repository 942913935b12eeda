import { STALE_LOCK_FILES, type StaleLockFile } from '../../diagnose/lock-files.js'
import type { ToolName } from '../../narrow/step/invocation.js'

/** A tool that can mend what it complains of. It is run as the step ran it, but told to write. */
export interface Fixer extends ToolName {
  readonly name: string
  /** Matches the tool and message of a failure that it may fix. */
  readonly fixes?: RegExp
  /** Set when it is also tried for any failure of a lint step that starts it. */
  readonly isLinter?: true
  /** Options that make the tool only look. */
  readonly checking?: RegExp
  /** Options that make it write. */
  readonly fixing?: string
  /** Assignments to put before the command. */
  readonly variables?: string
  /** Replaces a part of the launcher, for a tool that writes under another subcommand. */
  readonly subcommand?: readonly [checking: RegExp, fixing: string]
  /** `failed` gives it the files that failed, if the step gave it nothing. `none` drops the step's arguments too. */
  readonly operands?: 'failed' | 'none'
}

const npx = (name: string): string => `npx --no-install ${name}`
const linter = { isLinter: true, operands: 'failed' } as const
const CHECK_OR_DIFF = /^--(?:check|diff)$/

/** Any use of the package manager shows the folder in which to renew the lock file. */
function renewal({ command, message, options, variables }: StaleLockFile): Fixer {
  const [manager = ''] = command.split(' ')
  const program = new RegExp(`^${manager}$`)
  return {
    name: command,
    fixes: message,
    program,
    usualLauncher: manager,
    subcommand: [new RegExp(`${manager}$`), command],
    fixing: options,
    variables,
    operands: 'none',
  }
}

/** The first that applies is tried first. */
export const FIXERS: readonly Fixer[] = [
  {
    ...linter,
    name: 'Prettier',
    fixes: /^prettier /,
    program: /^prettier(?:\.cjs)?$/,
    usualLauncher: npx('prettier'),
    checking: /^(?:-[cl]|--check|--list-different)$/,
    fixing: '--write',
  },
  {
    ...linter,
    name: 'ESLint',
    fixes: /^eslint /,
    program: /^eslint(?:\.js)?$/,
    usualLauncher: npx('eslint'),
    checking: /^--fix-dry-run$/,
    fixing: '--fix',
  },
  { ...linter, name: 'xo', program: /^xo$/, usualLauncher: npx('xo'), fixing: '--fix' },
  {
    ...linter,
    name: 'Biome',
    fixes: /^biome /,
    program: /^biome (?:ci|check|lint|format)$/,
    usualLauncher: npx('biome check'),
    subcommand: [/\bci$/, 'check'],
    fixing: '--write',
  },
  {
    ...linter,
    name: 'ruff format',
    fixes: /^ruff (?:Would reformat|unformatted)/,
    program: /^ruff format$/,
    usualLauncher: 'ruff format',
    checking: CHECK_OR_DIFF,
  },
  {
    ...linter,
    name: 'ruff',
    fixes: /^ruff /,
    program: /^ruff check$/,
    usualLauncher: 'ruff check',
    checking: /^--(?:no-fix|diff)$/,
    fixing: '--fix',
  },
  { ...linter, name: 'black', fixes: /^black /, program: /^black$/, usualLauncher: 'black', checking: CHECK_OR_DIFF },
  {
    ...linter,
    name: 'gofmt',
    fixes: /\bgofmt\b/,
    program: /^gofmt$/,
    usualLauncher: 'gofmt',
    checking: /^-[dl]$/,
    fixing: '-w',
  },
  {
    name: 'cargo fmt',
    fixes: /^rustfmt /,
    program: /^cargo fmt$/,
    usualLauncher: 'cargo fmt --all',
    checking: /^--check$/,
  },
  {
    isLinter: true,
    name: 'clippy',
    program: /^cargo clippy$/,
    usualLauncher: 'cargo clippy',
    fixing: '--fix --allow-dirty',
  },
  {
    ...linter,
    name: 'clang-format',
    fixes: /clang-formatted/,
    program: /^clang-format(?:-\d+)?$/,
    usualLauncher: 'clang-format',
    checking: /^(?:-n|--?dry-run|--?Werror)$/,
    fixing: '-i',
  },
  {
    ...linter,
    name: 'RuboCop',
    fixes: /\[Correctable\]/,
    program: /^rubocop$/,
    usualLauncher: 'bundle exec rubocop',
    fixing: '--autocorrect',
  },
  {
    name: 'Spotless',
    fixes: /spotless:apply|spotless-maven-plugin/,
    program: /^mvnw?$/,
    usualLauncher: 'mvn',
    fixing: 'spotless:apply',
    operands: 'none',
  },
  {
    name: 'Spotless',
    fixes: /spotless\w*(?:Apply|Check)/,
    program: /^gradlew?$/,
    usualLauncher: './gradlew',
    fixing: 'spotlessApply',
    operands: 'none',
  },
  // Its hooks write as they check.
  {
    isLinter: true,
    name: 'pre-commit',
    fixes: /^pre-commit /,
    program: /^pre[-_]commit run$/,
    usualLauncher: 'pre-commit run --all-files',
  },

  ...STALE_LOCK_FILES.map(renewal),

  {
    name: 'jest snapshots',
    fixes: /^jest .*Snapshot/,
    program: /^jest(?:\.js)?$/,
    usualLauncher: npx('jest'),
    checking: /^--ci$/,
    fixing: '--updateSnapshot',
  },
  {
    name: 'vitest snapshots',
    fixes: /^vitest .*Snapshot/,
    program: /^vitest(?:\.mjs)?(?: run)?$/,
    usualLauncher: npx('vitest run'),
    fixing: '--update=true',
  },
  {
    name: 'syrupy snapshots',
    fixes: /^pytest .*(?:\[- snapshot\]|== snapshot)/,
    program: /^pytest$/,
    usualLauncher: 'python3 -m pytest',
    fixing: '--snapshot-update',
  },
]

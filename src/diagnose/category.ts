import type { Category } from '../model/diagnosis.js'
import { commandsOf } from '../shell/script.js'
import { FAULT_KINDS } from './platform-faults.js'

type CategoryPatterns = readonly (readonly [Category, RegExp])[]

const OUTPUT_PATTERNS: CategoryPatterns = [
  ['oom', /out of memory|OutOfMemoryError|\bMemoryError\b|cannot allocate memory|std::bad_alloc/i],
  [
    'dependency',
    /command not found|: not found$|is not recognized as|Unable to locate executable|No module named|Cannot find (?:module|package)/im,
  ],
  [
    'dependency',
    /could not (?:resolve|find) (?:all |dependenc|artifact|plugin|a package)|No (?:available )?formulae?\b|lock ?file|updates to go\.mod needed/i,
  ],
  ['compile', /\bSyntaxError\b|compilation (?:error|fail)|failed to compile|could not compile/i],
  [
    'config',
    /Input required|Unable to resolve action|Can't find 'action\.yml'|template is not valid|dubious ownership|Missing script|\b40[13]\b.{0,20}(?:Forbidden|Unauthorized)|HTTP 40[13]|Permission denied/i,
  ],
  [
    'lint',
    /format(?:ting)? violations|not (?:properly |correctly )?formatted|code style|not up.to.date|^diff --git /im,
  ],
  ['timeout', /\btimed out\b|deadline exceeded|\btimeout(?: exceeded| reached|$)/im],
]

const COMMAND_PATTERNS: CategoryPatterns = [
  [
    'typecheck',
    /\b(?:type-?check|check-?types|tsc|mypy|pyright|pyrefly|pytype|phpstan|psalm|flow|dialyzer|srb|(?:ty|deno|svelte)[ -]check)\b/i,
  ],
  [
    'lint',
    /lint|fmt\b|format|prettier|spotless|checkstyle|clippy|rubocop|shellcheck|spell|pre-commit|\bruff\b|biome|detekt|\bpmd\b|spotbugs|licen[sc]e|enforcer|style\b|flake|\b(?:typos|vale|vulture|knip|doc8|credo|cppcheck|clang-tidy|analy[sz]e|phpcs|cs-fixer|black|isort|(?:js|html|sol)hint)\b/i,
  ],
  ['test', /test|\b(?:spec|e2e|tox|nox|jest|mocha|cypress)\b/i],
  ['dependency', /\b(?:install|restore|npm ci|uv sync|audit)\b/i],
  ['compile', /\b(?:build|compile|make|xcodebuild)\b/i],
  ['config', /\b(?:terraform|tofu|packer|kubeconform|compose) (?:validate|config|plan)\b/],
  // A failed `uses` step most often has a wrong input.
  ['config', /^[\w.-]+\/\S+@\S+$/],
]

const PREPARING_PROGRAMS = new Set(
  'set cd pushd popd echo printf export source . mkdir cp mv rm cat ls test [ [[ exit git'.split(' '),
)
const REMOTE_HOST = /(?:https?:\/\/|host=')(?!localhost|127\.|example\.)[\w-]+\.[a-z]/

/** Guesses the category of a failure that no tool parser recognised: from its error lines, or else its command. */
export function guessCategory(
  errorLines: readonly string[],
  { header, script = '' }: { readonly header: string; readonly script?: string },
): Category {
  // A script starts by preparing, and ends with its real work.
  const commands = commandsOf(script)
    .filter(({ program }) => !PREPARING_PROGRAMS.has(program))
    .toReversed()
  const ofScript = commands.map(({ program, args }) => categoryOfCommand([program, ...args].join(' '))).find(Boolean)
  return firstMatching(OUTPUT_PATTERNS, errorLines.join('\n')) ?? categoryOfCommand(header) ?? ofScript ?? 'other'
}

/** Whether a test failed because another machine could not be reached, and not because of what it asserts. */
export function isFailedConnection(message: string): boolean {
  const isFault = FAULT_KINDS.some(({ category, printed }) => category === 'network' && printed?.test(message))
  return isFault && REMOTE_HOST.test(message) && !/\bassert|\bexpect/i.test(message)
}

/** Guesses a category from a command, or from the name of a build task such as `spotlessCheck`. */
export function categoryOfCommand(command: string): Category | undefined {
  return firstMatching(COMMAND_PATTERNS, command)
}

function firstMatching(patterns: CategoryPatterns, text: string): Category | undefined {
  return patterns.find(([, pattern]) => pattern.test(text))?.[0]
}

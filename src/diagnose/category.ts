import type { Category } from '../model/diagnosis.js'

type CategoryPatterns = readonly (readonly [Category, RegExp])[]

const IN_OUTPUT: CategoryPatterns = [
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

const IN_COMMAND: CategoryPatterns = [
  ['typecheck', /\b(?:type-?check|check-?types|tsc|mypy|pyright|phpstan|psalm|flow)\b/i],
  [
    'lint',
    /lint|fmt\b|format|prettier|spotless|checkstyle|clippy|rubocop|shellcheck|spell|pre-commit|\bruff\b|biome|detekt|\bpmd\b|spotbugs|licen[sc]e|enforcer/i,
  ],
  ['test', /test|\b(?:spec|e2e|tox|nox|jest|mocha|cypress)\b/i],
  ['dependency', /\b(?:install|restore|npm ci|uv sync|audit)\b/i],
  ['compile', /\b(?:build|compile|make|xcodebuild)\b/i],
  // A failed `uses` step most often has a wrong input.
  ['config', /^[\w.-]+\/\S+@\S+$/],
]

/** Guesses the category of a failure that no tool parser recognised: from its error lines, or else its command. */
export function guessCategory(errorLines: readonly string[], command: string): Category {
  return firstMatching(IN_OUTPUT, errorLines.join('\n')) ?? categoryOfCommand(command) ?? 'other'
}

/** Guesses a category from a command, or from the name of a build task such as `spotlessCheck`. */
export function categoryOfCommand(command: string): Category | undefined {
  return firstMatching(IN_COMMAND, command)
}

function firstMatching(patterns: CategoryPatterns, text: string): Category | undefined {
  return patterns.find(([, pattern]) => pattern.test(text))?.[0]
}

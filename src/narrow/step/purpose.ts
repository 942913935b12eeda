import { posix } from 'node:path'
import { bashCommands } from '../../shell/bash.js'
import { isSetUpCommand } from '../../shell/installers.js'
import { isLintCommand, TASK_RUNNER } from '../../shell/linters.js'
import type { ScriptStatement } from './statements.js'
import { withoutWrappers } from './wrappers.js'

/**
 * Why a command stands before the test runner. Whatever is not recognised is `needed`, since a build that is left out
 * makes every tree behave like the tested commit.
 */
export type StatementPurpose = 'needed' | 'install' | 'unrelated'

/** Commands that, like linters, leave nothing for later ones: other test runners, and those that describe the machine. */
const UNRELATED = [
  /^(?:jest|vitest|mocha|ava|pytest|unittest|rspec|phpunit|ctest|go test|cargo test|node --test)(?: |$)/,
  /^(?:(?:echo|printf|pwd|ls)(?: |$)|\S+ (?:--)?version$|set -[eux]*(?:o pipefail)?$)/,
]
const TEST_TASK = String.raw`(?:(?:run|unit)[-_]?)?(?:tests?|check|ci|spec|cover(?:age)?)`
const RUNS_TESTS = new RegExp(
  String.raw`^(?:${TASK_RUNNER} ${TEST_TASK}(?:[-_:]\S*)?(?: |$)|(?:(?:ba)?sh )?(?:\S*/)?${TEST_TASK}\.\w+(?: |$)|(?:tox|nox|rake)(?: -|$))`,
)
const PREPARES_TESTS = /[-_:](?:build|compile|deps|setup|prepare|install|gen|fixtures|data|db)/
const DOWNLOADS = /(?:^| )(?:i|ci|install|sync|download|fetch|restore|update|venv|virtualenv)(?: |$)|^yarn(?: -|$)/
/** A redirection, a pipe or a substitution can make any command matter to later ones. */
const HAS_EFFECTS = /[>|`]|\$\(/

export function purposeOf(statement: ScriptStatement): StatementPurpose {
  const line = plainLine(statement)
  const isUnrelated = isLintCommand(line) || UNRELATED.some((pattern) => pattern.test(line))
  if (isUnrelated && !HAS_EFFECTS.test(statement.text)) return 'unrelated'
  if (line.startsWith('git clone ')) return 'install'
  // nvm also changes the shell's PATH.
  if (!DOWNLOADS.test(line) || /^(?:nvm|echo|export|source|\.) /.test(line)) return 'needed'
  const { commands, complete } = bashCommands(statement.text)
  return complete && commands.every(isSetUpCommand) ? 'install' : 'needed'
}

/** Whether a command's name says that it runs tests, as that of `make test` or `ci/run-tests.sh` does. */
export function isNamedForTests(statement: ScriptStatement): boolean {
  const line = plainLine(statement)
  return RUNS_TESTS.test(line) && !PREPARES_TESTS.test(line.replace(/ -\S+/g, '')) && !/^npm ci\b/.test(line)
}

function plainLine({ words }: ScriptStatement): string {
  const [program = '', ...args] = withoutWrappers(words).map(({ value }) => value)
  return [posix.basename(program), ...args].join(' ')
}

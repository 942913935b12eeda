/** The start of a command that runs one of the project's named tasks, as the source of a regular expression. */
export const TASK_RUNNER = String.raw`(?:(?:npm|pnpm|yarn|bun|composer|hatch|pdm|pixi)(?: run(?:-script)?)?|g?make|just|task|rake|ninja)(?: -\S+)*`

const LINT_COMMANDS = [
  /^(?:eslint|prettier|biome|oxlint|xo|standard|stylelint|tsd|rubocop|phpstan|phpcs|shellcheck)(?: |$)/,
  /^(?:ruff|flake8|pylint|mypy|pyright|black|isort|pre-commit|gofmt|golangci-lint|staticcheck)(?: |$)/,
  /^(?:go vet|cargo (?:\+\S+ )?(?:clippy|fmt)|dotnet format|tsc (?:.* )?--noEmit)(?: |$)/,
  new RegExp(String.raw`^${TASK_RUNNER} (?:lint|fmt|format|type-?check|(?:test|check)[-:]types)(?::\S+)?$`),
]

/** Whether a program and its arguments, joined by spaces, run a linter, a formatter or a type checker. */
export function isLintCommand(line: string): boolean {
  return LINT_COMMANDS.some((pattern) => pattern.test(line))
}

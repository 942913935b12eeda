/** By the tool's name in `LogFacts.toolVersions`. A log names the tools, and must not get to name a program. */
export const VERSION_COMMANDS = new Map<string, readonly string[]>([
  ...['git', 'node', 'ruby', 'dotnet', 'php', 'uv', 'pnpm', 'bun', 'deno'].map(
    (tool) => [tool, [tool, '--version']] as const,
  ),
  ['python', ['python3', '--version']],
  ['go', ['go', 'version']],
  ['java', ['java', '-version']],
  ['rust', ['rustc', '--version']],
])

/** Finds the version in what those commands print. */
export const VERSION = /(?:^|[\sv"]|go)(\d{1,9}(?:\.\d{1,9}){1,2}(?:-[a-z]{1,20})?|\d{1,3}(?="))/m

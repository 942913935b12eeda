/**
 * The command that prints each tool's version, by its name in `LogFacts.toolVersions`. The list is fixed, because the
 * names come from an untrusted log, which must not choose a program to run.
 */
export const VERSION_COMMANDS = new Map<string, readonly string[]>([
  ...['git', 'node', 'ruby', 'dotnet', 'php', 'uv', 'pnpm', 'bun', 'deno'].map(
    (tool) => [tool, [tool, '--version']] as const,
  ),
  ['python', ['python3', '--version']],
  ['go', ['go', 'version']],
  ['java', ['java', '-version']],
  ['rust', ['rustc', '--version']],
])

/** Finds the version in the output of one of the `VERSION_COMMANDS`. */
export const VERSION = /(?:^|[\sv"]|go)(\d{1,9}(?:\.\d{1,9}){1,2}(?:-[a-z]{1,20})?|\d{1,3}(?="))/m

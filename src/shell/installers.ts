import type { ShellCommand } from '../model/shell.js'

// These are allowlists. A command that is not on them is assumed to read the project's code.

/** Installers that copy the project's code when an operand is a folder, so their operands are checked. */
const PACKAGE_INSTALLERS = [
  /^(?:(?:npm|bun) (?:ci|i|install)|pnpm (?:i|install)|yarn install)(?= |$)/,
  /^(?:pip3?|pipx|pipenv|poetry|pdm|uv(?: pip| tool)?|gem|bundle|composer|conda|mamba|mise|asdf) (?:install|sync)(?= |$)/,
  /^(?:apt|apt-get|apk|dnf|yum|brew)(?= |$)/,
]

/** Commands that configure a tool or download dependencies, whatever their operands are. */
const TOOL_SET_UP = [
  /^yarn(?: --[\w-]+)*$/,
  /^(?:p?npm|bun|yarn|pip3?|poetry|pdm|bundle|composer|conda|mamba|mise|git) config(?: |$)/,
  /^(?:venv|virtualenv|uv venv|uv python install)(?: |$)/,
  /^(?:corepack|rustup|nvm) (?:enable|prepare|install|use|update|default|show|toolchain|component|target)(?: |$)/,
  /^(?:go mod download|cargo fetch|dotnet restore|mix deps\.get|(?:npx )?playwright install)(?: |$)/,
]

const READS_NO_FILE = [
  /^(?:echo|printf|export|set|cd|pwd|mkdir|touch|sleep|date|true|which|uname)(?: |$)/,
  /^(?:[\w-]+ --version|go version|(?:node|p?npm|yarn|ruby) -v)$/,
  /^(?:source|\.) \S*bin\/activate$/,
]

/** A name with optional scope, extras and version: `@types/node@^20`, `black[d]>=24`, `libpq-dev=16.2`. */
const PACKAGE_NAME =
  /^(?:@[\w.-]+\/)?[a-z\d][\w.+-]*(?:\[[\w,. -]*\])?(?:(?:@(?!\.)| ?(?=[<>=!~]))[\w.*,<>=!~^+ -]+)?$/i
const PACKAGE_FILE = /\.(?:whl|zip|tar|tgz|gz|bz2|xz|gem|deb|rpm|apk)$/i
const FLAG = /^--?[a-z\d][\w-]*$/i

/** Options whose value says where or how to install, and never what. */
const LOCATION_OPTION =
  /^(?:-[ioC]|--(?:prefix|cwd|dir|directory|working-dir|project|path|filter|python|cache|cache-dir|cache-folder|store-dir|registry|(?:extra-)?index-url))$/
const PYTHON_INSTALLER = /^(?:pip3?|pipx|pipenv|uv)$/
const REQUIREMENTS_OPTION = /^(?:-[rc]|--requirements?|--constraints?)$/
const EDITABLE_OPTION = /^(?:-e|--editable)$/

/** Whether a command only installs tools or dependencies, so that the project's code cannot affect its result. */
export function isSetUpCommand({ program, path, args, wrappers, reads }: ShellCommand): boolean {
  // A program given by its path may be the project's own, and `xargs` adds operands that cannot be seen.
  if (path.includes('/') || reads.length > 0 || wrappers.some((name) => name !== 'sudo' && name !== 'env')) return false
  if (program === '') return args.length === 0

  const words = /^python[\d.]*$/.test(program) && args[0] === '-m' ? args.slice(1) : [program, ...args]
  const line = words.join(' ')
  if ([...READS_NO_FILE, ...TOOL_SET_UP].some((pattern) => pattern.test(line))) return true
  const installer = PACKAGE_INSTALLERS.map((pattern) => pattern.exec(line)?.[0]).find(Boolean)
  if (installer === undefined) return false
  return namesOnlyPackages(words.slice(installer.split(' ').length), PYTHON_INSTALLER.test(words[0] ?? ''))
}

function namesOnlyPackages(args: readonly string[], isPython: boolean): boolean {
  const words = args.flatMap((arg) => /^(--[\w-]+)=([^]*)$/.exec(arg)?.slice(1) ?? arg)
  return words.every((word, index) => {
    const option = words[index - 1] ?? ''
    if (FLAG.test(word)) return word !== '--no-editable'
    if (LOCATION_OPTION.test(option) || (isPython && EDITABLE_OPTION.test(option))) return true
    // A requirements file must be written out, so that a change to it can be noticed.
    if (isPython && REQUIREMENTS_OPTION.test(option)) return /^[\w./@+-]+$/.test(word)
    return PACKAGE_NAME.test(word) && !PACKAGE_FILE.test(word)
  })
}

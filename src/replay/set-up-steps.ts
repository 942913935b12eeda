import { posix } from 'node:path'
import type { JobPlan, PlannedStep } from '../model/plan.js'
import type { TreeEntry } from '../model/working-tree.js'

// What a step made may be used again only if an edit to the code would not change it. So these are lists of what is
// known to be so, and a step that is not on them runs every time.

const INSTALLERS = [
  /^(?:(?:npm|bun) (?:ci|i)|pnpm i|(?:npm|pnpm|bun|yarn) (?:install|config))(?: |$)/,
  /^yarn(?: --[\w-]+)*$/,
  /^(?:pip3?|pipx|pipenv|poetry|pdm|uv(?: pip| tool| python)?|gem|bundle|composer|conda|mamba|mise|asdf) (?:install|sync|config)(?: |$)/,
  /^(?:apt|apt-get|apk|dnf|yum|brew|venv|virtualenv|uv venv)(?: |$)/,
  /^(?:corepack|rustup|nvm) (?:enable|prepare|install|use|update|default|show|toolchain|component|target)(?: |$)/,
  /^(?:go mod download|cargo fetch|dotnet restore|mix deps\.get|(?:npx )?playwright install|git config)\b/,
]
const READS_NO_FILE =
  /^(?:(?:echo|printf|export|set|cd|pwd|mkdir|touch|sleep|date|true|which|uname)(?: |$)|(?:[\w-]+ --version|go version|(?:node|p?npm|yarn|ruby) -v)$|(?:source|\.) \S*bin\/activate$|\w+=\S*$)/
const PREFIX = /^(?:sudo |\w+=\S* |python[\d.]* -m )/
/** Installing a folder copies the code, unless the install is editable. */
const INSTALLS_FOLDER = /\binstall\b(?:(?! -e | --editable ).){0,500} ["']?(?:\.|\S{1,200}\/(?: |$))/
const DEPENDS_ON_COMMIT = /hashFiles|github\.sha|GITHUB_SHA|head\.sha/i
const SET_UP_ACTION = /(?:^|[-/])(?:setup|install|toolchain|cache)(?:[-/@])/i

const MANIFEST =
  /^(?:.*[.-]lock(?:b|file|\.json|\.ya?ml)?|package\.json|npm-shrinkwrap\.json|pnpm-workspace\.yaml|\.(?:npm|yarn|nvm)rc(?:\.yml)?|.*(?:requirements|constraints).*\.(?:txt|in)|pyproject\.toml|setup\.(?:py|cfg)|Pipfile|environment\.ya?ml|go\.(?:mod|sum|work)|Cargo\.toml|rust-toolchain(?:\.toml)?|Gemfile|.*\.gemspec|composer\.json|mix\.exs|.*\.(?:csproj|fsproj|props|patch|tgz|whl)|global\.json|\.?mise\.toml|\.[\w-]+-versions?|\.gitmodules)$/

/** How many of the job's first steps only set it up: they check out, and install tools and dependencies. */
export function countSetUpSteps({ steps }: JobPlan): number {
  const first = steps.findIndex((step) => step.failed || !onlySetsUp(step))
  return Math.max(first, 0)
}

/** The files that set-up steps go by: lock files, manifests, submodules, and any other that one of them names. */
export function setUpInputs(steps: readonly PlannedStep[], entries: readonly TreeEntry[]): TreeEntry[] {
  const words = JSON.stringify(steps.map(({ step }) => step)).split(/\\[nt]|[^\w./@+-]+/)
  const named = new Set(words.map((word) => posix.basename(word)))
  return entries.filter(({ path, type }) => {
    const name = posix.basename(path)
    return type !== 'blob' || named.has(name) || MANIFEST.test(name) || /(?:^|\/)requirements\//.test(path)
  })
}

function onlySetsUp({ step, treatment }: PlannedStep): boolean {
  if (treatment.kind !== 'run') return true
  if (DEPENDS_ON_COMMIT.test(JSON.stringify(step))) return false
  if (step.kind === 'run') return commandsOf(step.script).every(isSetUpCommand)
  return step.kind === 'uses' && step.action.kind === 'remote' && SET_UP_ACTION.test(step.uses)
}

/** Blind to quotes, so it cuts too often. A piece that is no command is then unknown, which errs on the safe side. */
function commandsOf(script: string): string[] {
  return script
    .replaceAll('\\\n', ' ')
    .replace(/\$\{\{[^{}]*\}\}/g, 'value')
    .replace(/\d?>&\d/g, '')
    .split(/[\n;&|`]|\$\(/)
    .map((command) => command.trim().replace(/\s+/g, ' '))
    .filter((command) => command !== '' && !command.startsWith('#'))
}

function isSetUpCommand(command: string): boolean {
  let bare = command
  while (PREFIX.test(bare)) bare = bare.replace(PREFIX, '')
  if (/(?:^|[\s(])<|<\(/.test(bare)) return false
  return (
    READS_NO_FILE.test(bare) || (INSTALLERS.some((installer) => installer.test(bare)) && !INSTALLS_FOLDER.test(bare))
  )
}

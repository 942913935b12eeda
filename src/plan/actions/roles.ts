import { fullName } from '../../model/names.js'
import type { ActionReference } from '../../model/workflow.js'

/** What an action is for, where that decides how it is replayed. */
export type ActionRole =
  | 'checkout'
  | 'download-artifact'
  | 'toolchain'
  | 'compiler-cache'
  | 'cache'
  | 'report'
  | 'publish'
  | 'sign-in'
  | 'runner-maintenance'

/** `owner/repo[/path]` in lower case. It is empty for a local action, whose name may not reflect its role. */
export function actionName(action: ActionReference): string {
  if (action.kind !== 'remote') return ''
  return [fullName(action.repository), action.path].filter(Boolean).join('/').toLowerCase()
}

/** The tool that each toolchain action installs, as `LogFacts.toolVersions` names it. */
const TOOLCHAINS = new Map([
  ['actions/setup-node', 'node'],
  ['actions/setup-python', 'python'],
  ['actions/setup-go', 'go'],
  ['actions/setup-java', 'java'],
  ['actions/setup-dotnet', 'dotnet'],
  ['ruby/setup-ruby', 'ruby'],
  ['dtolnay/rust-toolchain', 'rust'],
])

/** The same for set-up actions that have no stand-in. */
const INSTALLERS = new Map([
  ['astral-sh/setup-uv', 'uv'],
  ['pnpm/action-setup', 'pnpm'],
  ['oven-sh/setup-bun', 'bun'],
])

export function toolOf(action: ActionReference): string | undefined {
  return TOOLCHAINS.get(actionName(action)) ?? INSTALLERS.get(actionName(action))
}

/** An action with one of these words installs something that later steps need, so it is never skipped. */
const INSTALLS = words('setup install installer apt pkgs packages ccache sccache')
/** An action with one of these words does work that the job needs, as `build-and-deploy` and `release-downloader` do. */
const MAIN_WORK = words('build test lint check download downloader fetch configure')

/** Authors name actions after what they do, so matching on words covers unlisted actions too. The first match wins. */
const ROLES: readonly (readonly [ActionRole, RegExp])[] = [
  ['report', words('upload codecov coveralls octocov comment commenter reporter report summary annotate annotations')],
  [
    'report',
    words('refail notify notification slack discord telegram mail labeler badge sonarcloud sonarqube results'),
  ],
  ['report', /^(?:codecov|coverallsapp|test-summary|codacy)\/|\/publish-.*-result|dependency-(?:review|submission)/],
  ['sign-in', words('login auth credentials token')],
  [
    'runner-maintenance',
    /harden-runner|disk-space|maximize-build-space|cancel-workflow|workflow-telemetry|tmate|upterm/,
  ],
]
const ROLES_WITHOUT_MAIN_WORK: typeof ROLES = [
  ['cache', words('cache')],
  ['publish', words('publish release releaser deploy attest sigstore dispatch merge automerge pages push')],
  ['publish', /create-pull-request|auto-commit|add-and-commit/],
]

export function roleOf(action: ActionReference): ActionRole | undefined {
  return roleByName(actionName(action))
}

/** `name` is an `actionName`. */
export function roleByName(name: string): ActionRole | undefined {
  if (name === 'actions/checkout') return 'checkout'
  if (name === 'actions/download-artifact') return 'download-artifact'
  if (TOOLCHAINS.has(name)) return 'toolchain'
  if (name === 'mozilla-actions/sccache-action') return 'compiler-cache'
  if (INSTALLS.test(name)) return undefined
  const rules = MAIN_WORK.test(name) ? ROLES : [...ROLES, ...ROLES_WITHOUT_MAIN_WORK]
  return rules.find(([, names]) => names.test(name))?.[0]
}

/** Matches a name that has one of the words after its owner. */
function words(list: string): RegExp {
  return new RegExp(`^[^/]*/(?:.*[-_/])?(?:${list.replaceAll(' ', '|')})(?:[-_/]|$)`)
}

import { commandsOf } from '../../shell/script.js'

/**
 * A package name with an optional architecture and version. Paths, patterns and a trailing `-` (remove) are refused.
 */
const PACKAGE = /^[a-z0-9][a-z0-9+.-]{0,127}(?::[a-z0-9]{1,16})?(?:=\d[\w.+:~*-]{0,127})?$/
const OPTIONS_WITH_VALUES = /^(-[a-z]*[otc]|--option|--target-release|--config-file)$/
/** These actions are no-ops: package lists are refreshed before the first install, and no downloads are cached. */
const NOTHING_TO_DO = ['update', 'clean', 'autoclean', 'autoremove']
const MAX_PACKAGES = 200

export type AptRequest =
  | { readonly kind: 'install'; readonly packages: readonly string[]; readonly recommends: boolean }
  | { readonly kind: 'nothing' }
  | { readonly kind: 'refused'; readonly reason: string }

/**
 * Extracts the package names from a step's apt arguments. Options are dropped, because one can make apt run anything.
 */
export function parseAptRequest(args: readonly string[]): AptRequest {
  const [action = '', ...packages] = args.filter(
    (arg, index) => !arg.startsWith('-') && !OPTIONS_WITH_VALUES.test(args[index - 1] ?? ''),
  )
  const invalid = packages.find((name) => !PACKAGE.test(name) || name.endsWith('-'))
  if (NOTHING_TO_DO.includes(action)) return { kind: 'nothing' }
  if (action !== 'install') return refused(`The sandbox supports "apt install", but not "apt ${action.slice(0, 40)}".`)
  if (invalid !== undefined) return refused(`"${invalid.slice(0, 200)}" is not the name of a package in apt's sources.`)
  if (packages.length > MAX_PACKAGES) return refused(`At most ${MAX_PACKAGES} packages can be installed at once.`)
  if (packages.length === 0) return { kind: 'nothing' }
  return { kind: 'install', packages, recommends: !args.includes('--no-install-recommends') }
}

function refused(reason: string): AptRequest {
  return { kind: 'refused', reason }
}

/** Whether a command under sudo is a shell that calls nothing but apt, as Playwright's is. The apt shim serves that. */
export function onlyRunsApt(command: string): boolean {
  const commands = commandsOf(/^(?:\S*\/)?(?:ba)?sh -c (.+)$/s.exec(command)?.[1] ?? '', 'bash')
  return commands.length > 0 && commands.every(({ program }) => program === 'apt' || program === 'apt-get')
}

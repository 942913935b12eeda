/** A name, with an architecture and a version at most. No path, no pattern, and no trailing `-`, which removes. */
const PACKAGE = /^[a-z0-9][a-z0-9+.-]{0,127}(?::[a-z0-9]{1,16})?(?:=\d[\w.+:~*-]{0,127})?$/
const OPTIONS_WITH_VALUES = /^(-[a-z]*[otc]|--option|--target-release|--config-file)$/
/** Lists are refreshed before the first install, and nothing is kept that would need cleaning. */
const NOTHING_TO_DO = ['update', 'clean', 'autoclean', 'autoremove']
const MAX_PACKAGES = 200

export type AptRequest =
  | { readonly kind: 'install'; readonly packages: readonly string[]; readonly recommends: boolean }
  | { readonly kind: 'nothing' }
  | { readonly kind: 'refused'; readonly reason: string }

/** Takes package names from a step's command line, and leaves all else behind: an option can make apt run anything. */
export function parseAptRequest(args: readonly string[]): AptRequest {
  const [action = '', ...packages] = args.filter(
    (arg, index) => !arg.startsWith('-') && !OPTIONS_WITH_VALUES.test(args[index - 1] ?? ''),
  )
  const invalid = packages.find((name) => !PACKAGE.test(name) || name.endsWith('-'))
  if (NOTHING_TO_DO.includes(action)) return { kind: 'nothing' }
  if (action !== 'install') return refused(`apt can only install in the sandbox, not "${action.slice(0, 40)}".`)
  if (invalid !== undefined) return refused(`"${invalid.slice(0, 200)}" is not the name of a package in apt's sources.`)
  if (packages.length > MAX_PACKAGES) return refused(`At most ${MAX_PACKAGES} packages can be installed at once.`)
  if (packages.length === 0) return { kind: 'nothing' }
  return { kind: 'install', packages, recommends: !args.includes('--no-install-recommends') }
}

function refused(reason: string): AptRequest {
  return { kind: 'refused', reason }
}

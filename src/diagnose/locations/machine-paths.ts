export const RUNNER_WORKSPACE = /^(?:.*?\/_?work|\/__w|[A-Z]:\/a)\/([^/]+)\/\1(?:\/|$)/i

const ABSOLUTE_PATH = /(?<![\w./<>*-])(?:file:\/\/\/?)?(?:[A-Za-z]:)?(?:\/+[\w@.+~*-]+){2,}\/?/g
const TEMPORARY = /\/(?:tmp|_?temp|var\/folders\/[^/]+\/[^/]+\/T)\/(?<within>.+)/i
const INSTALLED = /.*\/(?:node_modules|(?:site|dist)-packages)\//
/** Toolchains and home folders lie elsewhere on each machine. Any other path, such as a URL's, is left as it is. */
const MACHINE_FOLDER = /^(?:[A-Za-z]:\/|\/(?:home|root|Users|opt|usr|bin|lib|Library|Applications|nix|rustc|github)\/)/
const CHOSEN_NAME = /^\D+\.\w+$/
/** Directly in the temporary folder, mixed case is a sign of a random name too. */
const PLAIN_NAME = /^[a-z_-]+\.\w+$/

/** Rewrites the absolute paths in a text so that they are equal on any machine. Slashes must already be forward. */
export function withoutMachinePaths(text: string): string {
  return text.replace(ABSOLUTE_PATH, (found) => portable(found.replace(/^file:\/\/(?:\/(?=[A-Za-z]:))?/, '')))
}

/** Removes a workspace whose path does not have the form of a runner's. */
export function withoutWorkspace(text: string, workspace = ''): string {
  const root = workspace.replace(/[\\/]+$/, '')
  if (root.length < 2 || !text.includes(root)) return text
  const prefixes = [`file://${root}/`, `${root}/`, `${root}\\`]
  return prefixes.reduce((rest, prefix) => rest.replaceAll(prefix, ''), text).replaceAll(`"${root}"`, '""')
}

function portable(path: string): string {
  if (INSTALLED.test(path)) return path.replace(INSTALLED, '')
  if (RUNNER_WORKSPACE.test(path)) return path.replace(RUNNER_WORKSPACE, '')
  const name = path.split('/').findLast(Boolean) ?? ''
  const within = TEMPORARY.exec(path)?.groups?.within
  if (within === undefined) return MACHINE_FOLDER.test(path) ? name : path
  return (within.includes('/') ? CHOSEN_NAME : PLAIN_NAME).test(name) ? name : '<temporary>'
}

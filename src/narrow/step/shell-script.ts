import { posix } from 'node:path'
import { resolvePath } from '../project.js'
import type { DelegationReader } from './delegation.js'

const SHELL = /^(?:ba)?sh$/
const SHEBANG = /^#!.*\b(?:ba)?sh\b/
/** The usual first line of a script that must start at the repository's root. */
const OWN_FOLDER = /^cd "?\$\(dirname "?\$(?:0|\{BASH_SOURCE(?:\[0\])?\})"?\)"?([\w./-]*)"?/m
/** The script would not do the same if its commands were run in its place. */
const NEEDS_OWN_PROCESS = /\$\{?(?:\d|BASH_SOURCE)|\b(?:getopts|shift|trap)\b/

/** A shell script of the repository, such as `ci/test.sh`. */
export const shellScript: DelegationReader = async (words, folder, project) => {
  const hasShell = SHELL.test(words[0]?.value ?? '')
  const [file, ...args] = words.slice(hasShell ? 1 : 0)
  const source = file && (hasShell || file.value.includes('/')) ? resolvePath(folder, file.value) : undefined
  const text = source !== undefined && project.files.includes(source) ? await project.readFile(source) : undefined
  if (!file || text === undefined || !(hasShell || SHEBANG.test(text))) return undefined

  const ownFolder = posix.dirname(file.value)
  const script = text
    .replace(OWN_FOLDER, (line, rest: string) => (/^[\w./-]+$/.test(ownFolder) ? `cd ${ownFolder}${rest}` : line))
    .replace(/"\$@"|\$[@*]/g, () => args.map(({ text }) => text).join(' '))
  return NEEDS_OWN_PROCESS.test(script) ? undefined : { folder, source, wrappers: [], scripts: [script] }
}

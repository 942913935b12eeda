import { execFile } from 'node:child_process'
import { readFile } from 'node:fs/promises'
import { release, tmpdir, type } from 'node:os'
import { promisify } from 'node:util'
import { hasErrorCode } from '../model/error-codes.js'
import { VERSION, VERSION_COMMANDS } from '../text/tool-versions.js'

const TIMEOUT_MS = 10_000

export async function operatingSystem(): Promise<string> {
  const osRelease = await readFile('/etc/os-release', 'utf8').catch((error: unknown) => {
    if (hasErrorCode(error, 'ENOENT', 'EACCES')) return ''
    throw error
  })
  return /^PRETTY_NAME="?([^"\n]+)/m.exec(osRelease)?.[1] ?? `${type()} ${release()}`
}

/** Runs the tool outside the clone, whose files could make a version manager download and run something. */
export async function installedVersion(tool: string): Promise<string | undefined> {
  const [program, ...args] = VERSION_COMMANDS.get(tool) ?? []
  if (program === undefined) return undefined
  try {
    const { stdout, stderr } = await promisify(execFile)(program, args, { cwd: tmpdir(), timeout: TIMEOUT_MS })
    return VERSION.exec(stdout + stderr)?.[1]
  } catch (error) {
    if (isUnusableProgram(error)) return undefined
    throw error
  }
}

/** The program is not installed, or it ran and failed, as a version manager's shim does when it has no version. */
function isUnusableProgram(error: unknown): boolean {
  const hasRun = typeof error === 'object' && error !== null && 'signal' in error
  return hasRun || hasErrorCode(error, 'ENOENT', 'ENOTDIR', 'EACCES')
}

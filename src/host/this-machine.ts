import { execFile } from 'node:child_process'
import { readFile } from 'node:fs/promises'
import { release, tmpdir, type } from 'node:os'
import { promisify } from 'node:util'
import { VERSION, VERSION_COMMANDS } from '../text/tool-versions.js'

const TIMEOUT_MS = 10_000

export async function operatingSystem(): Promise<string> {
  const facts = await readFile('/etc/os-release', 'utf8').catch(() => '')
  return /^PRETTY_NAME="?([^"\n]+)/m.exec(facts)?.[1] ?? `${type()} ${release()}`
}

/** Asked outside the clone, whose files could tell a version manager to download and run something. */
export async function installedVersion(tool: string): Promise<string | undefined> {
  const [program, ...args] = VERSION_COMMANDS.get(tool) ?? []
  if (program === undefined) return undefined
  const answer = await promisify(execFile)(program, args, { cwd: tmpdir(), timeout: TIMEOUT_MS }).catch(() => undefined)
  return answer && VERSION.exec(answer.stdout + answer.stderr)?.[1]
}

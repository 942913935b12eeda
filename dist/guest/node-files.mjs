import { execFile } from 'node:child_process'
import { basename } from 'node:path'
import { promisify } from 'node:util'

/**
 * The running Node.js, its loader and its libraries, each with the name that it has in `/refail/runtime`.
 * @returns {Promise<{ name: string, source: string }[]>}
 */
export async function runtimeFiles() {
  const { stdout } = await promisify(execFile)(process.execPath, ['--version'], {
    env: { LD_TRACE_LOADED_OBJECTS: '1' },
  })
  const libraries = [...stdout.matchAll(/^\t(?:(\S+) => )?(\/.*) \(0x/gm)].map(([, name, source = '']) => ({
    name: name === undefined || name.startsWith('/') ? 'loader' : basename(name),
    source,
  }))
  return [{ name: 'node', source: process.execPath }, ...libraries]
}

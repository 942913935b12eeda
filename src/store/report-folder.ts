import { randomUUID } from 'node:crypto'
import { mkdir, rename, rm, writeFile } from 'node:fs/promises'
import { dirname, resolve } from 'node:path'
import { messageOf, RefailError } from '../model/errors.js'
import { safeJoin } from '../model/paths.js'
import type { SafeText } from '../model/safe.js'

/** Writes each file whole or not at all. `files` are by path relative to `folder`. */
export async function writeFolder(folder: string, files: ReadonlyMap<string, SafeText>): Promise<void> {
  for (const [name, content] of files) {
    const path = safeJoin(resolve(folder), name)
    if (path === undefined) throw new Error(`${name} is outside the report's folder.`)
    const draft = `${path}.${randomUUID()}.tmp`
    try {
      await mkdir(dirname(path), { recursive: true })
      await writeFile(draft, content, { flag: 'wx' })
      await rename(draft, path)
    } catch (error) {
      await rm(draft, { force: true }).catch(() => undefined)
      throw new RefailError('setup', `Could not write ${path}: ${messageOf(error)}`)
    }
  }
}

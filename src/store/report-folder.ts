import { randomUUID } from 'node:crypto'
import { existsSync } from 'node:fs'
import { mkdir, readdir, rename, rm, writeFile } from 'node:fs/promises'
import { dirname, resolve } from 'node:path'
import { messageOf, RefailError } from '../model/errors.js'
import type { SafeText } from '../model/safe.js'
import { safeJoin } from '../text/paths.js'
import { unlessMissing } from './file-errors.js'

/** Writes each file whole or not at all. The keys of `files` are paths relative to `folder`. */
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
      const leftover = await unlessMissing(rm(draft)).then(
        () => '',
        (removal: unknown) => `. Its temporary file could not be removed either: ${messageOf(removal)}`,
      )
      throw new RefailError('setup', `Could not write ${path}: ${messageOf(error)}${leftover}`, { cause: error })
    }
  }
}

/** Makes a new folder that appears whole or not at all. `fill` is given a draft beside it. */
export async function createFolder<T>(folder: string, fill: (draft: string) => Promise<T>): Promise<T> {
  const path = resolve(folder)
  const refuse = (error: unknown): never => {
    throw new RefailError('input', `Could not make the folder ${folder}: ${messageOf(error)}`)
  }
  const entries = existsSync(path) ? await readdir(path).catch(refuse) : []
  if (entries.length > 0) throw new RefailError('input', `${folder} is not empty. Name a new folder.`)

  const draft = `${path}.${randomUUID()}.tmp`
  await mkdir(draft, { recursive: true }).catch(refuse)
  try {
    const result = await fill(draft)
    await rename(draft, path).catch(refuse)
    return result
  } finally {
    await rm(draft, { recursive: true, force: true })
  }
}

import { accessSync, constants, createReadStream, lstatSync, type Stats } from 'node:fs'
import { readFile } from 'node:fs/promises'
import { join, resolve } from 'node:path'
import { z } from 'zod'
import { lineBatches } from '../log/lines.js'
import { hasErrorCode } from '../model/error-codes.js'
import { messageOf, RefailError } from '../model/errors.js'
import type { Job, RunReader } from '../model/run.js'
import {
  bundleFileOf,
  logFileOf,
  MANIFEST_FILE,
  manifestSchema,
  SAVED_RUN_VERSION,
  type Manifest,
  type SavedJob,
  type SavedSource,
} from '../model/saved-run.js'
import { isMissing } from './file-errors.js'

const MAX_MANIFEST_BYTES = 16 * 2 ** 20

export interface SavedRun extends Pick<Manifest, 'run' | 'jobsLeftOut' | 'commits'> {
  readonly runs: RunReader
  /** The saved repositories, each with the absolute path of its git bundle. */
  readonly sources: readonly (SavedSource & { readonly bundle: string })[]
}

/** Opens what `refail capture` or the action saved. The folder's content is untrusted. */
export async function openSavedRun(folder: string): Promise<SavedRun> {
  const { run, pullRequest, jobs, jobsLeftOut, commits, sources } = await readManifest(folder)
  for (const { job, log } of jobs) if ('lines' in log) regularFile(folder, logFileOf(job))
  const savedAs = ({ id }: Job): SavedJob | undefined => jobs.find(({ job }) => job.id === id)

  const runs: RunReader = {
    run: () => Promise.resolve(run),
    jobs: ({ attempt }) => Promise.resolve(attempt === run.attempt ? jobs.map(({ job }) => job) : []),
    log: async (_, job, read) => {
      const log = savedAs(job)?.log ?? { missing: 'unavailable' }
      return 'lines' in log ? { log: await read(logBytes(join(folder, logFileOf(job)), log.lines)) } : log
    },
    jobMessages: (_, job) => Promise.resolve(savedAs(job)?.messages ?? []),
    pullRequest: () => Promise.resolve(pullRequest),
    earlierRuns: () => Promise.resolve([]),
    artifacts: () => Promise.resolve([]),
    artifactFiles: () => Promise.resolve(new Map()),
  }
  const bundled = sources.map((source) => ({ ...source, bundle: regularFile(folder, bundleFileOf(source.repository)) }))
  return { run, runs, jobsLeftOut, commits, sources: bundled }
}

async function readManifest(folder: string): Promise<Manifest> {
  const path = join(folder, MANIFEST_FILE)
  const stats = readableFile(path)
  if (!stats)
    throw new RefailError('input', `${folder} is not a saved run: it has no ${MANIFEST_FILE} that can be read.`)
  if (stats.size > MAX_MANIFEST_BYTES) throw damaged(path, `it has ${stats.size} bytes`)
  let json: unknown
  try {
    json = JSON.parse(new TextDecoder().decode(await readFile(path)))
  } catch (error) {
    throw damaged(path, messageOf(error))
  }

  const version = z.object({ formatVersion: z.int() }).safeParse(json).data?.formatVersion ?? SAVED_RUN_VERSION
  if (version > SAVED_RUN_VERSION) {
    const problem = `has format ${version}, and this refail reads up to ${SAVED_RUN_VERSION}`
    throw new RefailError('input', `${path} ${problem}. Upgrade refail.`)
  }
  const { data, error } = manifestSchema.safeParse(json)
  if (data) return data
  const [issue] = error.issues
  throw damaged(path, `${issue?.path.join('.') ?? ''}: ${issue?.message ?? ''}`)
}

function regularFile(folder: string, name: string): string {
  const path = resolve(folder, name)
  if (readableFile(path)) return path
  throw damaged(folder, `${name} is missing, unreadable or not a regular file`)
}

/** Accepts only regular files: a link could lead to any file on this machine, and reading a pipe would never end. */
function readableFile(path: string): Stats | undefined {
  try {
    accessSync(path, constants.R_OK)
    const stats = lstatSync(path)
    return stats.isFile() ? stats : undefined
  } catch (cause) {
    if (isMissing(cause) || hasErrorCode(cause, 'EACCES')) return undefined
    throw new RefailError('input', `${path} cannot be read: ${messageOf(cause)}`, { cause })
  }
}

async function* logBytes(path: string, expectedLines: number): AsyncGenerator<Uint8Array> {
  let count = 0
  for await (const batch of lineBatches(createReadStream(path))) {
    const lines = batch.filter((line) => line.trim() !== '').map((line) => stringIn(line.trim()))
    if (lines.includes(undefined))
      throw damaged(path, `line ${count + lines.indexOf(undefined) + 1} is not a JSON string`)
    count += lines.length
    yield Buffer.from([...lines, ''].join('\n'))
  }
  if (count !== expectedLines) throw damaged(path, `it has ${count} lines, not ${expectedLines}`)
}

function stringIn(json: string): string | undefined {
  try {
    return z.string().safeParse(JSON.parse(json)).data
  } catch (error) {
    if (error instanceof SyntaxError) return undefined
    throw error
  }
}

function damaged(path: string, problem: string): RefailError {
  return new RefailError('input', `${path} is damaged (${problem}). Capture or download the run again.`)
}

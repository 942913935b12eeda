import { readdir } from 'node:fs/promises'
import { join } from 'node:path'
import { ArtifactNotFoundError, DefaultArtifactClient } from '@actions/artifact'
import { isRefailError, messageOf, RefailError } from '../model/errors.js'
import { interruptible } from './retry.js'

export interface UploadOptions {
  readonly retentionDays?: number
  readonly signal?: AbortSignal
}

/**
 * Uploads the regular files in `folder` to the current run, in place of any artifact of that name.
 *
 * @actions/artifact reads `process.env` and prints its progress past the sanitizer. Of what it is given it prints only
 * the name, which is therefore kept plain. It hides its signed link with `add-mask`, so commands must not be stopped.
 */
export async function uploadArtifact(name: string, folder: string, options: UploadOptions = {}): Promise<void> {
  if (!/^[\w.-]{1,200}$/.test(name)) {
    throw new RefailError('input', `"${name}" is not an artifact name. Use letters, digits, ".", "_" and "-".`)
  }
  requireArtifactService(process.env)

  const client = new DefaultArtifactClient()
  try {
    await interruptible(options.signal, async () => {
      const files = await regularFiles(folder)
      if (files.length === 0) throw new Error('there are no files to upload')
      await client.deleteArtifact(name).catch((error: unknown) => {
        if (!(error instanceof ArtifactNotFoundError)) throw error
      })
      await client.uploadArtifact(name, files, folder, { retentionDays: options.retentionDays })
    })
  } catch (error) {
    if (isRefailError(error)) throw error
    throw new RefailError('setup', `Could not upload the artifact "${name}": ${messageOf(error)}`)
  }
}

/** @actions/artifact makes the same checks, but prints a misleading warning that calls the failure temporary. */
function requireArtifactService(env: NodeJS.ProcessEnv): void {
  if (!env.ACTIONS_RUNTIME_TOKEN || !env.ACTIONS_RESULTS_URL) {
    throw new RefailError('setup', 'No artifact was uploaded: only an action in a running job can upload one.')
  }
  const server = env.GITHUB_SERVER_URL
  if (server && !/^github\.com$|\.(?:ghe\.com|localhost)$/.test(new URL(server).hostname)) {
    throw new RefailError('setup', 'No artifact was uploaded: @actions/artifact does not work on Enterprise Server.')
  }
}

/** Leaves out symbolic links, because @actions/artifact would upload the files that they point at. */
async function regularFiles(folder: string): Promise<string[]> {
  const entries = await readdir(folder, { withFileTypes: true })
  const found = entries.map(async (entry) => {
    const path = join(folder, entry.name)
    if (entry.isDirectory()) return regularFiles(path)
    return entry.isFile() ? [path] : []
  })
  return (await Promise.all(found)).flat()
}

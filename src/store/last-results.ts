import { mkdir, readdir, readFile, rm, rmdir } from 'node:fs/promises'
import { homedir } from 'node:os'
import { isAbsolute, join } from 'node:path'
import { z } from 'zod'
import { messageOf, RefailError } from '../model/errors.js'
import type { DeepReadonly } from '../model/json.js'
import type { Repository } from '../model/names.js'
import { reportSchema } from '../model/report.js'
import type { SafeText } from '../model/safe.js'
import { writeFolder } from './report-folder.js'

const RESULT_FILE = /^[\w-]+\+[\w.-]+\.result\.json$/

const resultSchema = z.object({
  finishedAt: z.iso.datetime(),
  /** What opens the same run again: its attempt's URL, or a saved run's absolute path. */
  address: z.string(),
  report: reportSchema,
})
export type LastResult = DeepReadonly<z.infer<typeof resultSchema>>

/** The last replay's result for each repository, in the user's state folder. */
export class LastResults {
  readonly folder: string

  constructor({ XDG_STATE_HOME = '' }: NodeJS.ProcessEnv) {
    this.folder = join(isAbsolute(XDG_STATE_HOME) ? XDG_STATE_HOME : join(homedir(), '.local', 'state'), 'refail')
  }

  async save(repository: Repository, result: SafeText): Promise<void> {
    await mkdir(this.folder, { recursive: true, mode: 0o700 }).catch((error: unknown) => {
      throw new RefailError('setup', `Could not keep the result for \`refail status\`: ${messageOf(error)}`)
    })
    await writeFolder(this.folder, new Map([[fileOf(repository), result]]))
  }

  /** The newest for any of `repositories`, or with none named, of all. One that cannot be read counts as absent. */
  async newest(repositories: readonly Repository[] = []): Promise<LastResult | undefined> {
    const names = repositories.length > 0 ? repositories.map(fileOf) : await this.names()
    const results = await Promise.all(names.map((name) => this.read(name).catch(() => [])))
    return results.flat().sort((a, b) => b.finishedAt.localeCompare(a.finishedAt))[0]
  }

  /** Says how many there were. The folder goes too, unless it holds something else. */
  async clear(): Promise<number> {
    const names = await this.names()
    await Promise.all(names.map((name) => rm(join(this.folder, name), { force: true })))
    await rmdir(this.folder).catch(() => undefined)
    return names.length
  }

  private async names(): Promise<string[]> {
    return (await readdir(this.folder).catch(() => [])).filter((name) => RESULT_FILE.test(name))
  }

  private async read(name: string): Promise<LastResult> {
    return resultSchema.parse(JSON.parse(await readFile(join(this.folder, name), 'utf8')))
  }
}

function fileOf({ owner, name }: Repository): string {
  return `${owner}+${name}.result.json`.toLowerCase()
}

import { mkdir, readdir, readFile, rm, rmdir } from 'node:fs/promises'
import { homedir } from 'node:os'
import { isAbsolute, join } from 'node:path'
import { z } from 'zod'
import { messageOf, RefailError } from '../model/errors.js'
import type { DeepReadonly } from '../model/json.js'
import type { Logger } from '../model/logger.js'
import type { Repository } from '../model/names.js'
import { reportSchema } from '../model/report.js'
import type { SafeText } from '../model/safe.js'
import { isMissing } from './file-errors.js'
import { writeFolder } from './report-folder.js'

const RESULT_FILE = /^[\w-]+\+[\w.-]+\.result\.json$/

const resultSchema = z.object({
  finishedAt: z.iso.datetime(),
  /** The argument that opens the same run again: its attempt's URL, or a saved run's absolute path. */
  address: z.string(),
  report: reportSchema,
})
export type LastResult = DeepReadonly<z.infer<typeof resultSchema>>

/** The last replay's result for each repository, in the user's state folder. */
export class LastResults {
  readonly folder: string

  constructor(
    { XDG_STATE_HOME = '' }: NodeJS.ProcessEnv,
    private readonly logger: Logger,
  ) {
    this.folder = join(isAbsolute(XDG_STATE_HOME) ? XDG_STATE_HOME : join(homedir(), '.local', 'state'), 'refail')
  }

  async save(repository: Repository, result: SafeText): Promise<void> {
    await mkdir(this.folder, { recursive: true, mode: 0o700 }).catch((error: unknown) => {
      throw new RefailError('setup', `Could not keep the result for \`refail status\`: ${messageOf(error)}`)
    })
    await writeFolder(this.folder, new Map([[fileOf(repository), result]]))
  }

  /** The newest readable result for any of `repositories`, or for any repository when the list is empty. */
  async newest(repositories: readonly Repository[] = []): Promise<LastResult | undefined> {
    const names = repositories.length > 0 ? repositories.map(fileOf) : await this.names()
    const results = await Promise.all(
      names.map((name) => this.read(name).catch((error: unknown) => this.skip(`read ${name}`, error))),
    )
    return results.flat().sort((a, b) => b.finishedAt.localeCompare(a.finishedAt))[0]
  }

  /** Removes all results and returns their number. The folder is removed too, unless it holds other files. */
  async clear(): Promise<number> {
    const names = await this.names()
    await Promise.all(names.map((name) => rm(join(this.folder, name), { force: true })))
    await rmdir(this.folder).catch((error: unknown) => this.skip(`remove ${this.folder}`, error))
    return names.length
  }

  private async names(): Promise<string[]> {
    const names = await readdir(this.folder).catch((error: unknown) => this.skip(`list ${this.folder}`, error))
    return names.filter((name) => RESULT_FILE.test(name))
  }

  private async read(name: string): Promise<LastResult> {
    return resultSchema.parse(JSON.parse(await readFile(join(this.folder, name), 'utf8')))
  }

  /** Saved results are a convenience, so a failure to reach one ends no command. */
  private skip(action: string, error: unknown): [] {
    if (!isMissing(error)) this.logger.debug(`Could not ${action}: ${messageOf(error)}`)
    return []
  }
}

function fileOf({ owner, name }: Repository): string {
  return `${owner}+${name}.result.json`.toLowerCase()
}

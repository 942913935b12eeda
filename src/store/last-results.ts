import { mkdir, readdir, readFile, rm, rmdir } from 'node:fs/promises'
import { homedir } from 'node:os'
import { isAbsolute, join } from 'node:path'
import { z } from 'zod'
import { messageOf, RefailError } from '../model/errors.js'
import type { DeepReadonly } from '../model/json.js'
import type { Logger } from '../model/logger.js'
import type { Repository } from '../model/names.js'
import { reportSchema } from '../model/report.js'
import { rerunSchema } from '../model/rerun.js'
import type { SafeText } from '../model/safe.js'
import { isMissing } from './file-errors.js'
import { writeFolder } from './report-folder.js'

const RESULT_FILE = /^[\w-]+\+[\w.-]+\.(?:result|rerun|edits)\.json$/

const common = z.object({
  finishedAt: z.iso.datetime(),
  /** The argument that opens the same run again: its attempt's URL, or a saved run's absolute path. */
  address: z.string(),
})
const SCHEMAS = {
  result: common.extend({ report: reportSchema }),
  /** `conditions` is a digest of the run and the sandbox's settings. A `reproducedBy` holds only under the same ones. */
  rerun: common.extend({ reruns: z.array(rerunSchema), conditions: z.string().optional() }),
  /** What was changed in a shell. Like a report, it holds the patch with visible line ends, and the patch's own digest. */
  edits: common.extend({ code: z.string(), sha256: z.string() }),
}

export type ResultKind = keyof typeof SCHEMAS
export type LastResult<Kind extends ResultKind = 'result'> = DeepReadonly<z.infer<(typeof SCHEMAS)[Kind]>>

/** For each repository, the result of the last replay, rerun and shell, in the user's state folder. */
export class LastResults {
  readonly folder: string

  constructor(
    { XDG_STATE_HOME = '' }: NodeJS.ProcessEnv,
    private readonly logger: Logger,
  ) {
    this.folder = join(isAbsolute(XDG_STATE_HOME) ? XDG_STATE_HOME : join(homedir(), '.local', 'state'), 'refail')
  }

  async save(kind: ResultKind, repository: Repository, result: SafeText): Promise<void> {
    await mkdir(this.folder, { recursive: true, mode: 0o700 }).catch((error: unknown) => {
      throw new RefailError('setup', `Could not keep the result for \`refail status\`: ${messageOf(error)}`)
    })
    await writeFolder(this.folder, new Map([[fileOf(kind, repository), result]]))
  }

  /** The newest readable result for any of `repositories`, or for any repository when the list is empty. */
  async newest<Kind extends ResultKind>(
    kind: Kind,
    repositories: readonly Repository[] = [],
  ): Promise<LastResult<Kind> | undefined> {
    const names = repositories.length > 0 ? repositories.map((each) => fileOf(kind, each)) : await this.names(kind)
    const read = async (name: string): Promise<z.infer<typeof common>> =>
      SCHEMAS[kind].parse(JSON.parse(await readFile(join(this.folder, name), 'utf8')))
    const results = await Promise.all(
      names.map((name) => read(name).catch((error: unknown) => this.skip(`read ${name}`, error))),
    )
    return results.flat().sort((a, b) => b.finishedAt.localeCompare(a.finishedAt))[0] as LastResult<Kind> | undefined
  }

  /** Removes all results and returns their number. The folder is removed too, unless it holds other files. */
  async clear(): Promise<number> {
    const names = await this.names()
    await Promise.all(names.map((name) => rm(join(this.folder, name), { force: true })))
    await rmdir(this.folder).catch((error: unknown) => this.skip(`remove ${this.folder}`, error))
    return names.length
  }

  private async names(kind?: ResultKind): Promise<string[]> {
    const names = await readdir(this.folder).catch((error: unknown) => this.skip(`list ${this.folder}`, error))
    return names.filter((name) => RESULT_FILE.test(name) && (kind === undefined || name.endsWith(`.${kind}.json`)))
  }

  /** Saved results are a convenience, so a failure to reach one ends no command. */
  private skip(action: string, error: unknown): [] {
    if (!isMissing(error)) this.logger.debug(`Could not ${action}: ${messageOf(error)}`)
    return []
  }
}

function fileOf(kind: ResultKind, { owner, name }: Repository): string {
  return `${owner}+${name}.${kind}.json`.toLowerCase()
}

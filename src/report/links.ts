import { parseRepository, shaSchema, shortSha } from '../model/names.js'
import type { Cause, JobReport, Report } from '../model/report.js'
import type { LineRange } from '../model/source.js'
import { link, type Inline } from '../sanitize/markdown.js'
import { containedPath } from '../text/paths.js'
import { name } from './inline.js'
import { locationOf } from './wording.js'

const LONGEST_URL = 1000

/** Makes links into the run's own repository. A report may be forged, so any other address is dropped. */
export class Links {
  readonly #run: Report['run']
  readonly #repositoryUrl: string

  constructor(run: Report['run'], serverUrl: string) {
    const isValid = run !== undefined && parseRepository(run.repository) !== undefined
    this.#run = run
    this.#repositoryUrl = isValid ? `${serverUrl.replace(/\/$/, '')}/${run.repository}` : ''
  }

  page(label: Inline, url: string | undefined): Inline {
    return url !== undefined && url.length <= LONGEST_URL ? link(label, url, this.#repositoryUrl) : label
  }

  job(job: JobReport): Inline {
    return this.page(name(job.name), job.url)
  }

  commit(sha: string): Inline {
    if (!shaSchema.safeParse(sha).success) return name(sha)
    return this.page(name(shortSha(sha)), `${this.#repositoryUrl}/commit/${sha}`)
  }

  comparison(label: Inline, { good, bad }: NonNullable<Cause['range']>): Inline {
    const areValid = [good, bad].every((sha) => shaSchema.safeParse(sha).success)
    return areValid ? this.page(label, `${this.#repositoryUrl}/compare/${good}...${bad}`) : label
  }

  /** Links to the file at the head commit, which the report's line numbers refer to. */
  location(place: Partial<LineRange>): Inline | undefined {
    const location = locationOf(place)
    if (location === undefined) return undefined
    const path = containedPath(place.path ?? '')
    const sha = shaSchema.safeParse(this.#run?.headSha).data
    if (path === undefined || sha === undefined) return name(location)
    const { line, endLine = 0 } = place
    const anchor = line === undefined ? '' : `#L${line}${endLine > line ? `-L${endLine}` : ''}`
    const escaped = path.replace(/[%#?]/g, encodeURIComponent)
    return this.page(name(location), `${this.#repositoryUrl}/blob/${sha}/${escaped}${anchor}`)
  }
}

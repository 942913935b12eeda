import { RefailError } from '../../model/errors.js'
import { fullName } from '../../model/names.js'
import { line } from '../../sanitize/terminal-lines.js'
import { wholeNumberSchema } from '../../settings/quantities.js'
import { clip, firstLine } from '../../text/clip.js'
import { cloneOf, defaultRepositories } from '../find-run.js'
import { untilInterrupted } from '../interruption.js'
import { showLines, type Invocation } from '../invocation.js'
import { readerFor } from '../reader.js'
import { since } from '../since.js'
import { table } from '../table.js'
import { connect } from '../token.js'

const MAX_RUNS = 100
const CELL_BYTES = 50

export interface ListOptions {
  readonly branch?: string
  readonly limit?: string
}

export async function listCommand({ branch, limit: given }: ListOptions, invocation: Invocation): Promise<number> {
  const limit = wholeNumberSchema(1, MAX_RUNS).safeParse(given).data
  if (limit === undefined)
    throw new RefailError('input', `limit: "${given ?? ''}" is not a number from 1 to ${MAX_RUNS}.`)
  const [repository] = defaultRepositories(await cloneOf(invocation), invocation)
  if (!repository)
    throw new RefailError('input', 'This folder is not in a clone of a GitHub repository. Name one with --repository.')

  const found = await untilInterrupted(invocation, async (signal) =>
    readerFor(await connect(invocation), invocation, signal).failedRuns(repository, branch),
  )
  const runs = found
    .slice(0, limit)
    .map(({ id, url, workflowName, headBranch, event, title, headMessage, createdAt }) => {
      return { id, url, workflow: workflowName, branch: headBranch, event, title: title ?? headMessage, createdAt }
    })
  showLines({ schemaVersion: 1, repository: fullName(repository), runs }, invocation, (shown) => {
    if (shown.runs.length === 0)
      return [line`No run has failed in ${shown.repository}${branch === undefined ? '' : ' on that branch'}.`]
    const rows = shown.runs.map((run) => ({
      cells: [String(run.id), run.title, run.workflow, run.branch, since(run.createdAt)].map((cell = '') =>
        clip(firstLine(cell), CELL_BYTES),
      ),
    }))
    return table([{ cells: ['RUN', 'TITLE', 'WORKFLOW', 'BRANCH', 'STARTED'], style: 'dim' }, ...rows])
  })
  return 0
}

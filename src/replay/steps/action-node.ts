import { posix } from 'node:path'
import { ask } from '../guest.js'
import type { RunningJob } from '../job.js'
import { cachedInstallations } from '../stand-ins/tool-versions.js'

/** refail needs at least this version itself. The runner also runs older actions on a newer Node.js. */
const OLDEST_OWN_MAJOR = 20

export interface ActionNode {
  readonly argv: readonly string[]
  /** Set when this Node.js is older than the action asks for. It completes a sentence that starts with the step's name. */
  readonly shortfall?: string
}

/** The Node.js for an action that asks for `major`: refail's own if that is new enough, or else the tool cache's. */
export async function nodeForAction(job: RunningJob, major: number): Promise<ActionNode> {
  const own = { argv: job.sandbox.paths.node }
  if (major <= OLDEST_OWN_MAJOR) return own
  const ownMajor = parseInt((await ask(job.sandbox, [...own.argv, '--print', 'process.versions.node'])).text)
  if (ownMajor >= major) return own
  const { folder } =
    (await cachedInstallations(job, 'node')).findLast(({ version }) => parseInt(version) >= major) ?? {}
  if (folder !== undefined) return { argv: [posix.join(folder, 'bin/node')] }
  return {
    ...own,
    shortfall: `asks for Node.js ${major}, and ran on ${ownMajor}. Run refail on Node.js ${major} to match it.`,
  }
}

import { removeLeftovers } from '../../sandbox/leftovers.js'
import { line } from '../../sanitize/terminal-lines.js'
import { LastResults } from '../../store/last-results.js'
import { removeAbandonedScratch } from '../../store/scratch.js'
import { count } from '../../text/count.js'
import { showLines, type Invocation } from '../invocation.js'

/** Removes what refail left behind, except what a running refail process is using. */
export async function cleanCommand(invocation: Invocation): Promise<number> {
  const { env } = invocation
  const removed = {
    dockerObjects: await removeLeftovers({ env, snapshots: true }),
    temporaryFolders: await removeAbandonedScratch(env, invocation.logger),
    results: await new LastResults(env, invocation.logger).clear(),
  }
  showLines({ removed }, invocation, ({ removed: { dockerObjects, temporaryFolders, results } }) => {
    const parts = [
      dockerObjects > 0 && `${dockerObjects} of refail's containers, volumes and images`,
      temporaryFolders > 0 && count(temporaryFolders, 'temporary folder'),
      results > 0 && count(results, 'saved result'),
    ].filter((part) => part !== false)
    return [parts.length > 0 ? line`Removed ${new Intl.ListFormat('en').format(parts)}.` : line`Nothing to remove.`]
  })
  return 0
}

import { mkdir, mkdtemp, realpath } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { RefailError } from '../model/errors.js'
import type { Executor } from '../model/sandbox.js'
import { HostSession, type HostOptions } from './host-session.js'

/**
 * Replays directly on this machine, for `--no-sandbox`. It guards against accidents, but is not a security boundary.
 */
export function createHostExecutor(options: HostOptions): Executor {
  return {
    async open({ image, services, sourcesFolder }) {
      if (image ?? services[0]) {
        const what = image ? 'runs in a container' : 'has service containers'
        throw new RefailError('no-engine', `The job ${what}, which --no-sandbox does not support.`)
      }
      // The folder is created next to the sources, so that the cleanup after a crash removes both.
      const root = await realpath(await mkdtemp(join(dirname(sourcesFolder), 'host-')))
      const session = new HostSession(root, sourcesFolder, options)
      const { work, toolCache } = session.paths
      await Promise.all([work, toolCache, session.temp].map((folder) => mkdir(folder, { recursive: true })))
      await session.writeFiles(session.rootShims)
      options.logger.debug(`Replaying without a sandbox in ${root}, with PATH ${session.env.PATH}`)
      return session
    },
  }
}

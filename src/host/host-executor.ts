import { mkdir, mkdtemp, realpath } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { RefailError } from '../model/errors.js'
import type { Executor } from '../model/sandbox.js'
import { HostSession, type HostOptions } from './host-session.js'

/** Replays on this machine itself, for `--no-sandbox`. It keeps accidents away, and is no boundary against an attack. */
export function createHostExecutor(options: HostOptions): Executor {
  return {
    async open({ image, services, sourcesFolder }) {
      if (image ?? services[0]) {
        const what = image ? 'runs in a container' : 'has service containers'
        throw new RefailError('no-engine', `The job ${what}, which --no-sandbox cannot give it.`)
      }
      // Beside the sources, so that whatever removes those after a crash removes this too.
      const root = await realpath(await mkdtemp(join(dirname(sourcesFolder), 'host-')))
      const session = new HostSession(root, sourcesFolder, options)
      const { work, toolCache } = session.paths
      await Promise.all([work, toolCache, session.temp].map((folder) => mkdir(folder, { recursive: true })))
      await session.writeFiles(session.rootShims)
      return session
    },
  }
}

import type { Context } from '../context.js'
import { hasGrants } from '../investigate/trust.js'
import { LIFETIME_SECONDS } from './local-target.js'

/**
 * Begins to open the sandbox that most jobs need, while `work` reads the run and plans. A job with a container or
 * services gets another sandbox, as it would have anyway.
 */
export async function withLikelySandbox<C extends Pick<Context, 'settings' | 'executor' | 'sources'>, T>(
  context: C,
  work: (context: C) => Promise<T>,
): Promise<T> {
  const { settings, sources } = context
  if (settings.image !== undefined || hasGrants(context) || !context.executor.prepare) return work(context)
  const executor = context.executor.prepare({
    layout: 'host',
    services: [],
    sourcesFolder: sources.folder,
    trust: 'untrusted',
    lifetimeSeconds: LIFETIME_SECONDS,
  })
  try {
    return await work({ ...context, executor })
  } finally {
    await executor.close()
  }
}

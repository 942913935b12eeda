import { posix } from 'node:path'
import type { Variables } from '../model/json.js'
import type { StepContext } from '../model/replay.js'
import { guestFile, scratchFile } from './effects.js'

export type ProbedLanguage = 'python' | 'node'

const INSTALL_SECONDS = 30

/** A file of the folder through which the probes take their settings and give their answers. */
export function probeFile(context: StepContext, name = '.'): string {
  return scratchFile(context, posix.join('probe', name))
}

/** Empties the probes' folder, and gives the variables that load them into each of the step's processes. */
export async function installProbes(context: StepContext, languages: readonly ProbedLanguage[]): Promise<Variables> {
  const { sandbox, cwd, env } = context
  const argv = ['/bin/sh', guestFile(context, 'install.sh'), probeFile(context), ...languages]
  await sandbox.run({ argv, cwd, env, timeoutSeconds: INSTALL_SECONDS })

  const list = (separator: string, ...parts: (string | undefined)[]): string => parts.filter(Boolean).join(separator)
  return {
    REFAIL_PROBE: probeFile(context),
    ...(languages.includes('python') && { PYTHONPATH: list(':', guestFile(context, 'python'), env.PYTHONPATH) }),
    ...(languages.includes('node') && {
      NODE_OPTIONS: list(' ', env.NODE_OPTIONS, `--require=${guestFile(context, 'node/probe.cjs')}`),
      PATH: list(':', probeFile(context, 'bin'), env.PATH),
    }),
  }
}

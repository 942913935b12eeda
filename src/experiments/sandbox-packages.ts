import { posix } from 'node:path'
import type { StepContext } from '../model/replay.js'
import { ask } from '../replay/guest.js'
import { versionsOf, type Versions } from './versions.js'

const TIMEOUT_SECONDS = 20
const MAX_LISTING_BYTES = 2 ** 20
/** The job has had the sandbox to itself, so the listing says whatever the job wants. */
const ENTRY = /^([\w@./-]{1,214}) ([\w.+!-]{1,64})$/

/** The npm and Python packages that a job has installed. Undefined when they could not be listed. */
export async function listPackages({ sandbox, workspace, env }: StepContext): Promise<Versions | undefined> {
  const { node, guest, work } = sandbox.paths
  const file = posix.join(work, '_temp/refail-packages')
  const program = posix.join(guest, 'experiments/list-packages.mjs')
  await ask(sandbox, [...node, program, workspace, file], {
    env: { ...env, NODE_OPTIONS: '' },
    timeoutSeconds: TIMEOUT_SECONDS,
  })

  const listing = (await sandbox.readFiles([file], MAX_LISTING_BYTES)).get(file)
  if (listing === undefined || listing === 'too-large') return undefined
  const lines = new TextDecoder().decode(listing).split('\n')
  const entries = lines.map((line) => ENTRY.exec(line)).filter((match) => match !== null)
  return versionsOf(entries.map(([, name = '', version = '']) => [name, version]))
}

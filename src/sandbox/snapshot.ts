import type { Sandbox, Snapshot } from '../model/sandbox.js'
import { abortable } from './engine/abortable.js'
import { persistSnapshot, snapshotKey } from './persisted-snapshots.js'
import { Pod, type PlacedLayer } from './pod.js'
import { withCpus } from './policy/limits.js'
import type { Layer } from './rootfs/layer.js'
import type { DockerSandboxOptions } from './sandbox-options.js'

type OpenSandbox = (options: DockerSandboxOptions) => Promise<Sandbox>

/** The snapshot of a sandbox that has written `frozen`. Those layers must no longer be mounted. */
export function snapshotOf(origin: DockerSandboxOptions, frozen: readonly PlacedLayer[], open: OpenSandbox): Snapshot {
  const { config, scope, pod, limits, below = [] } = origin
  const { baseIdentity, signal: interrupted } = config
  const stack = [{ scope, pod, layers: frozen }, ...below] as const
  const layers = frozen.map(layerOnTopOf)
  return {
    open: (wanted) => openCopy({ ...origin, layers, below: stack, limits: withCpus(limits, wanted?.cpus) }, open),
    keep:
      baseIdentity &&
      ((name, memo) => abortable({ interrupted }, () => persistSnapshot(stack, snapshotKey(baseIdentity, name), memo))),
  }
}

function layerOnTopOf({ target, base, uid, mode, upper, lowers }: PlacedLayer): Layer {
  return { target, base, uid, mode, lowers: [upper, ...lowers] }
}

/** A copy gets its own pod, so it shares no process, port or file with another replay. */
async function openCopy(options: DockerSandboxOptions, open: OpenSandbox): Promise<Sandbox> {
  const { config, scope: parent, pod: origin } = options
  const signals = { interrupted: config.signal, closed: parent.signal }
  const scope = await abortable(signals, () => Promise.resolve(parent.child()))
  const close = (): Promise<void> => abortable({ interrupted: undefined }, () => scope.close())
  try {
    return await abortable(signals, async () =>
      open({ ...options, scope, close, pod: await Pod.open(scope, origin.spec) }),
    )
  } catch (error) {
    await scope.closeQuietly()
    throw error
  }
}

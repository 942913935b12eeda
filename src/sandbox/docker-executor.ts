import type Docker from 'dockerode'
import type { Egress } from '../model/egress.js'
import type { Executor, Limits, Sandbox, SandboxSpec } from '../model/sandbox.js'
import { archive } from './archive.js'
import { capsFor } from './caps.js'
import { Cell } from './cell.js'
import { diskQuota } from './disk.js'
import { DockerSandbox } from './docker-sandbox.js'
import { reachEngine } from './engine.js'
import { buildKit, newKitFolder, removeKit } from './kit.js'
import { labelsFor } from './labels.js'
import { emptyRoot, machineRoot } from './machine-root.js'
import { LAYOUTS, PLACES, stepsUid } from './places.js'
import type { Control } from './receipt.js'
import { ownLayers } from './root.js'
import { findRuntime } from './runtime.js'
import { Scope } from './scope.js'

export interface DockerExecutorOptions {
  readonly env: NodeJS.ProcessEnv
  readonly guestFolder: string
  readonly limits: Limits
  readonly egress: Egress
  readonly allowDockerSocket: boolean
  readonly owner: string
  readonly signal?: AbortSignal
  readonly docker?: Docker
  readonly waivedControls?: readonly Control[]
}

export function createDockerExecutor(options: DockerExecutorOptions): Executor {
  return { open: (spec) => open(options, spec) }
}

async function open(options: DockerExecutorOptions, spec: SandboxSpec): Promise<Sandbox> {
  const engine = await reachEngine(options.env, options.docker)
  const folder = newKitFolder()
  const deadline = Date.now() + spec.lifetimeSeconds * 1000
  const scope = new Scope(engine.docker, labelsFor(options.owner, folder, deadline))
  const image = archive(emptyRoot()).then((tar) => scope.image(tar))
  const kit = await buildKit(folder, { ...options, runtime: await findRuntime(), trust: spec.trust })
  const close = async (): Promise<void> => {
    await scope.close()
    await kit.proxy.close()
    await removeKit(folder)
  }
  try {
    const caps = capsFor(options.limits, engine)
    const disk = diskQuota(engine.dataRoot, options.limits.diskBytes, caps)
    const cell = await Cell.open(scope, { emptyRoot: image, kit: kit.mounts, deadline, hostNames: [], forwards: [], hardQuotaBytes: disk.hard ? disk.bytes : undefined })
    const layout = LAYOUTS[spec.layout]
    const request = { env: options.env, layout, uid: stepsUid(), overlays: true }
    const root = machineRoot(request)
    const homeFiles = Object.entries(kit.client.homeFiles).map(([path, content]) => ({ path, content }))
    return await DockerSandbox.open({
      scope,
      cell,
      close,
      layers: [...root.layers, ...ownLayers(request, [...root.homeEntries, ...homeFiles])],
      bounds: { ...caps, diskBytes: disk.bytes, outputBytes: options.limits.outputBytes },
      setting: {
        image: await image,
        mounts: [...kit.mounts, ...root.mounts, { kind: 'host', source: spec.sourcesFolder, target: PLACES.sources }],
        user: { uid: request.uid },
        paths: { home: layout.home, work: layout.work, toolCache: layout.toolCache, sources: PLACES.sources, guest: PLACES.guest, node: `${PLACES.runtime}/node` },
        env: { ...root.env, ...kit.client.env, HOME: layout.home, PATH: `${PLACES.shims}:${root.env.PATH}` },
        notes: [],
        disk,
        deadline,
        waived: options.waivedControls,
        signal: options.signal,
        deniedHosts: () => kit.proxy.deniedHosts(),
      },
    })
  } catch (error) {
    await close()
    throw error
  }
}

import type { Sandbox, SandboxSpec } from '../model/sandbox.js'
import { archive } from './archive.js'
import { capsFor } from './caps.js'
import { Cell, type CellSpec } from './cell.js'
import { diskQuota } from './disk.js'
import type { DockerExecutorOptions } from './docker-executor.js'
import { DockerSandbox } from './docker-sandbox.js'
import { type Engine, engineSocket } from './engine.js'
import { aptGrant, dockerSocketGrant } from './grants.js'
import { imageRoot } from './image-root.js'
import { borrowKept, keyOn } from './kept.js'
import type { Kit } from './kit.js'
import { emptyRoot } from './machine-root.js'
import { limitHit } from './obstacles.js'
import { LAYOUTS, PLACES, stepsUid } from './places.js'
import { ownLayers } from './root.js'
import { PORTABLE_NODE } from './runtime.js'
import type { Scope } from './scope.js'
import { startService } from './services.js'
import type { Setting } from './setting.js'
import { gatherSupplies } from './supplies.js'

const NO_OVERLAYS =
  'This Docker engine cannot mount overlays, so the toolchains were read-only and apt could not install.'

interface Site {
  readonly engine: Engine
  readonly scope: Scope
  readonly kit: Promise<Kit>
  readonly network: Pick<CellSpec, 'hostNames' | 'forwards'>
  readonly deadline: number
  readonly overlays: boolean
  readonly close: () => Promise<void>
}

/** Puts a sandbox together, overlapping what the engine can do at once. */
export async function assemble(spec: SandboxSpec, policy: DockerExecutorOptions, site: Site): Promise<Sandbox> {
  const { engine, scope, overlays } = site
  const layout = LAYOUTS[spec.layout]
  const request = { env: policy.env, layout, uid: stepsUid(), overlays }
  const caps = capsFor(policy.limits, engine)
  const [emptyImage, kit, { delivery, base, services, notes }] = await Promise.all([
    archive(emptyRoot()).then((tar) => scope.image(tar)),
    site.kit,
    gatherSupplies(spec, { ...site, request, caps, egress: policy.egress }),
  ])
  // Measured after the pulls, which are not the steps' doing.
  const disk = diskQuota(delivery.gauge, policy.limits.diskBytes, caps)
  const cell = await Cell.open(scope, {
    image: emptyImage,
    kit: delivery.mounts,
    deadline: site.deadline,
    disk,
    ...site.network,
  })

  const root = 'layers' in base ? base : await imageRoot(request, { engine, scope, cell, image: base })
  const socket = dockerSocketGrant(
    policy.allowDockerSocket,
    spec,
    engine.isElsewhere ? undefined : engineSocket(policy.env),
  )
  const { home, work, toolCache } = layout
  const node = root.image ? PORTABLE_NODE : delivery.node
  const homeFiles = Object.entries(kit.client.homeFiles).map(([path, content]) => ({ path, content }))
  const fresh = [...root.layers, ...ownLayers(request, [...root.homeEntries, ...homeFiles])]
  const ground = { identity: root.identity, uid: request.uid, homeFiles, targets: fresh.map(({ target }) => target) }
  const kept = spec.resume && overlays ? await borrowKept(scope, cell, keyOn(ground, spec.resume)) : undefined
  const setting: Setting = {
    image: root.image ?? emptyImage,
    mounts: [...delivery.mounts, ...root.mounts, ...socket.mounts, ...delivery.sourceMounts],
    user: { uid: request.uid, extraGroup: socket.extraGroup },
    paths: { home, work, toolCache, node, sources: PLACES.sources, guest: PLACES.guest },
    env: { ...root.env, ...kit.client.env, ...socket.env, HOME: home, PATH: `${PLACES.shims}:${root.env.PATH}` },
    notes: [...socket.notes, ...(overlays ? [] : [NO_OVERLAYS]), ...notes],
    apt: aptGrant(spec, root, policy.env, kit.client.env),
    canSnapshot: overlays && spec.services.length === 0,
    ground: kept ? undefined : ground,
    memo: kept?.memo,
    waived: policy.waivedControls,
    signal: policy.signal,
    beforeCommand: delivery.beforeCommand,
    deniedHosts: () => kit.proxy.deniedHosts(),
  }
  const layers = fresh.map((layer) => kept?.restore(layer) ?? layer)
  const bounds = { ...caps, diskBytes: disk.bytes, outputBytes: policy.limits.outputBytes }
  const sandbox = await DockerSandbox.open({ setting, scope, cell, layers, bounds, close: site.close })
  // A workflow chose these too, so they wait for the receipt.
  const onOutOfMemory = (): void => sandbox.reportLater(limitHit('memory', bounds))
  await Promise.all(services.map((each) => startService({ scope, cell, caps, onOutOfMemory, ...each })))
  return sandbox
}

import { randomUUID } from 'node:crypto'
import { mkdirSync, rmSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { afterAll } from '@jest/globals'
import type Docker from 'dockerode'
import type { Sandbox, SandboxSpec } from '../../src/model/sandbox.js'
import { createClient } from '../../src/sandbox/engine/connection.js'
import { tempSourcesFolder, testExecutor, testSpec, type ExecutorOverrides } from '../support/sandbox.js'

export const MIB = 2 ** 20

/** Opens sandboxes and makes folders that last until the end of the file. */
export function harness() {
  const sandboxes: Sandbox[] = []
  const folders: string[] = []
  afterAll(async () => {
    await Promise.all(sandboxes.map((sandbox) => sandbox.close()))
    for (const made of folders) rmSync(made, { recursive: true, force: true })
  })

  function folder(files: Record<string, string> = {}): string {
    const made = tempSourcesFolder()
    folders.push(made)
    for (const [path, content] of Object.entries(files)) {
      mkdirSync(dirname(join(made, path)), { recursive: true })
      writeFileSync(join(made, path), content, { mode: 0o755 })
    }
    return made
  }

  async function open(spec: Partial<SandboxSpec> = {}, overrides: ExecutorOverrides = {}): Promise<Sandbox> {
    const sandbox = await testExecutor(overrides).open(testSpec(folder(), spec))
    sandboxes.push(sandbox)
    return sandbox
  }
  return { folder, open }
}

export function newOwner(): string {
  return `test-${randomUUID()}`
}

export async function dockerObjectsOf(owner: string): Promise<{ count: number; running: number; folder?: string }> {
  const docker = createClient(process.env)
  const filters = { label: [`refail.owner=${owner}`] }
  const containers = await docker.listContainers({ all: true, filters })
  const all = [
    ...containers,
    ...(await docker.listVolumes({ filters })).Volumes,
    ...(await docker.listImages({ filters })),
  ]
  const running = containers.filter(({ State }) => State === 'running').length
  return { count: all.length, running, folder: all[0]?.Labels['refail.folder'] }
}

/** A client that changes each container's options on their way to the engine. */
export function tampering(change: (options: Docker.ContainerCreateOptions) => void): Docker {
  const docker = createClient(process.env)
  const create = docker.createContainer.bind(docker)
  return Object.assign(docker, {
    createContainer(options: Docker.ContainerCreateOptions) {
      change(options)
      return create(options)
    },
  })
}

export function kinds({ obstacles }: { obstacles: readonly { kind: string }[] }): string[] {
  return obstacles.map(({ kind }) => kind)
}

import { randomUUID } from 'node:crypto'
import { chmodSync, mkdtempSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { createEgress } from '../../src/egress/proxy-egress.js'
import type { Egress } from '../../src/model/egress.js'
import type {
  Command,
  CommandResult,
  Executor,
  RequestedLimits,
  Sandbox,
  SandboxSpec,
} from '../../src/model/sandbox.js'
import { createDockerExecutor, type DockerExecutorOptions } from '../../src/sandbox/docker-executor.js'
import { recordingLogger } from './logger.js'

export const GUEST_FOLDER = fileURLToPath(new URL('../../src/guest', import.meta.url))
export const TEST_LIMITS: RequestedLimits = { processes: 1024, outputBytes: 16 * 2 ** 20 }

/** A proxy that refuses every host. Any image may be used, since the tests' own are all local. */
export const closedEgress: Egress = {
  ...createEgress({
    allowHosts: [],
    offline: true,
    credentials: [],
    credentialsForForks: false,
    machine: { aptMirrors: [], proxies: {}, extraCertificates: [] },
    logger: recordingLogger(),
  }),
  allowsRegistry: () => true,
  isOffline: false,
}

export type ExecutorOverrides = Partial<Omit<DockerExecutorOptions, 'limits'>> & { limits?: Partial<RequestedLimits> }

/** The real executor, on the engine that `DOCKER_HOST` names. */
export function testExecutor(overrides: ExecutorOverrides = {}): Executor {
  return createDockerExecutor({
    env: process.env,
    guestFolder: GUEST_FOLDER,
    egress: closedEgress,
    capabilities: {},
    logger: recordingLogger(),
    owner: `test-${randomUUID()}`,
    ...overrides,
    limits: { ...TEST_LIMITS, ...overrides.limits },
  })
}

/** An empty folder that the steps' user can read. The caller removes it. */
export function tempSourcesFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'refail-test-sources-'))
  chmodSync(folder, 0o755)
  return folder
}

export function testSpec(sourcesFolder: string, overrides: Partial<SandboxSpec> = {}): SandboxSpec {
  return { layout: 'host', services: [], sourcesFolder, trust: 'trusted', lifetimeSeconds: 170, ...overrides }
}

/** Runs a script with `sh -e` in the work folder. */
export async function sh(
  sandbox: Sandbox,
  script: string,
  overrides: Partial<Command> = {},
): Promise<CommandResult & { output: string }> {
  let output = ''
  const result = await sandbox.run({
    argv: ['sh', '-ec', script],
    cwd: sandbox.paths.work,
    env: sandbox.env,
    timeoutSeconds: 120,
    onOutput: (text) => (output += text),
    ...overrides,
  })
  return { ...result, output }
}

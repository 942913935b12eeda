import { readFileSync } from 'node:fs'
import { homedir, release } from 'node:os'
import { join } from 'node:path'
import Docker from 'dockerode'
import { z } from 'zod'
import { messageOf, RefailError } from '../../model/errors.js'

const DEFAULT_HOST = 'unix:///var/run/docker.sock'
const REPLY_TIMEOUT_MS = 10_000
const ADVICE = 'For a replay, run refail on a Linux machine with its own Docker Engine, such as ubuntu-latest.'

const infoSchema = z.object({
  KernelVersion: z.string(),
  OperatingSystem: z.string(),
  DockerRootDir: z.string(),
  Driver: z.string(),
  NCPU: z.number(),
  MemTotal: z.number(),
})

export interface Engine {
  readonly docker: Docker
  /** Whether it has other files than this machine, so that none of those can be mounted. */
  readonly isRemote: boolean
  readonly dataRoot: string
  readonly storageDriver: string
  readonly cpus: number
  readonly memoryBytes: number
}

export function engineAddress(env: NodeJS.ProcessEnv): string {
  return env.DOCKER_HOST === undefined || ['', 'unix://'].includes(env.DOCKER_HOST) ? DEFAULT_HOST : env.DOCKER_HOST
}

export function engineSocket(env: NodeJS.ProcessEnv): string | undefined {
  return /^unix:\/\/(.+)/.exec(engineAddress(env))?.[1]
}

export function createClient(env: NodeJS.ProcessEnv): Docker {
  // dockerode fills what is not named here from process.env.
  const unset = { host: undefined, port: undefined, ca: undefined, cert: undefined, key: undefined }
  try {
    const socketPath = engineSocket(env)
    return new Docker({ ...unset, ...(socketPath ? { socketPath, protocol: 'http' } : tcpOptions(env)) })
  } catch (cause) {
    throw noEngine(`DOCKER_HOST (${engineAddress(env)}) cannot be used: ${messageOf(cause)}.`, cause)
  }
}

function tcpOptions(env: NodeJS.ProcessEnv): Docker.DockerOptions {
  const address = engineAddress(env)
  const { protocol, hostname: host, port } = new URL(address.includes('://') ? address : `tcp://${address}`)
  if (protocol !== 'tcp:') throw new Error('only unix:// and tcp:// addresses are supported')
  if (!env.DOCKER_TLS_VERIFY) return { protocol: 'http', host, port: port || 2375 }
  const pem = (name: string): Buffer => readFileSync(join(env.DOCKER_CERT_PATH ?? join(homedir(), '.docker'), name))
  return { protocol: 'https', host, port: port || 2376, ca: pem('ca.pem'), cert: pem('cert.pem'), key: pem('key.pem') }
}

/** Throws `no-engine` unless an engine answers. */
export async function connectEngine(env: NodeJS.ProcessEnv, client?: Docker): Promise<Engine> {
  if (process.platform === 'win32') throw noEngine('On Windows, the sandbox works only inside WSL 2.')
  const docker = client ?? createClient(env)
  const info = await request(docker, {
    path: '/info',
    method: 'GET',
    abortSignal: AbortSignal.timeout(REPLY_TIMEOUT_MS),
  })
    .then((reply) => infoSchema.parse(reply))
    .catch((cause: unknown) => {
      const problem = messageOf(cause).includes('EACCES')
        ? `This user may not use the Docker engine at ${engineAddress(env)}: add it to the docker group.`
        : `No Docker engine answers at ${engineAddress(env)}: start one, or set DOCKER_HOST.`
      throw noEngine(problem, cause)
    })
  // Under WSL, Docker Desktop has the same kernel and other files.
  const isRemote = info.KernelVersion !== release() || info.OperatingSystem === 'Docker Desktop' || !engineSocket(env)
  const { DockerRootDir: dataRoot, Driver: storageDriver, NCPU: cpus, MemTotal: memoryBytes } = info
  return { docker, isRemote, dataRoot, storageDriver, cpus, memoryBytes }
}

/** For the calls that dockerode's own methods cannot make, or cannot cancel. */
export function request(docker: Docker, options: Parameters<Docker['modem']['dial']>[0]): Promise<unknown> {
  return new Promise((resolve, reject) => {
    docker.modem.dial({ statusCodes: { 200: true }, ...options }, (error, reply) => {
      if (error) reject(error)
      else resolve(reply)
    })
  })
}

export function remoteEngineNeedsImage(cause: unknown): RefailError {
  return noEngine(`The Docker engine cannot see this machine's files, so it needs an image. ${messageOf(cause)}`, cause)
}

export function seccompUnsupported(): RefailError {
  return noEngine("This engine does not take a seccomp filter through its API, as Podman's socket does not.")
}

function noEngine(problem: string, cause?: unknown): RefailError {
  return new RefailError('no-engine', `${problem} ${ADVICE}`, { cause })
}

export function hasStatus(error: unknown, ...statuses: number[]): boolean {
  return statuses.includes(z.object({ statusCode: z.number() }).safeParse(error).data?.statusCode ?? 0)
}

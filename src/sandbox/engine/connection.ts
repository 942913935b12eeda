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
  ServerVersion: z.string().default('unknown version'),
  CgroupVersion: z.string().default('unknown'),
  KernelVersion: z.string(),
  OperatingSystem: z.string(),
  DockerRootDir: z.string(),
  Driver: z.string(),
  NCPU: z.number(),
  MemTotal: z.number(),
})

export interface Engine {
  readonly docker: Docker
  readonly address: string
  readonly version: string
  /** The engine's operating system, kernel, cgroup version and storage driver, for debug output. */
  readonly platform: string
  /** Whether the engine has a different file system from this machine, so that host paths cannot be mounted. */
  readonly isRemote: boolean
  readonly dataRoot: string
  readonly storageDriver: string
  readonly cpus: number
  readonly memoryBytes: number
}

function engineAddress(env: NodeJS.ProcessEnv): string {
  return env.DOCKER_HOST === undefined || ['', 'unix://'].includes(env.DOCKER_HOST) ? DEFAULT_HOST : env.DOCKER_HOST
}

export function engineSocket(env: NodeJS.ProcessEnv): string | undefined {
  return /^unix:\/\/(.+)/.exec(engineAddress(env))?.[1]
}

export function createClient(env: NodeJS.ProcessEnv): Docker {
  // dockerode reads any option that is not named here from process.env.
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

/** Connects to the engine and reads its properties. Throws a `no-engine` error if it does not answer. */
export async function connectEngine(env: NodeJS.ProcessEnv, client?: Docker, signal?: AbortSignal): Promise<Engine> {
  if (process.platform === 'win32') throw noEngine('On Windows, the sandbox works only inside WSL 2.')
  const docker = client ?? createClient(env)
  const timeout = AbortSignal.timeout(REPLY_TIMEOUT_MS)
  const info = await request(docker, {
    path: '/info',
    method: 'GET',
    abortSignal: AbortSignal.any([timeout, ...(signal ? [signal] : [])]),
  })
    .then((reply) => infoSchema.parse(reply))
    .catch((cause: unknown) => {
      const problem = messageOf(cause).includes('EACCES')
        ? `This user has no permission to use the Docker engine at ${engineAddress(env)}: add the user to the docker group.`
        : `No Docker engine answers at ${engineAddress(env)}: start one, or set DOCKER_HOST.`
      throw noEngine(problem, cause)
    })
  // Under WSL, Docker Desktop has the same kernel but a different file system.
  const isRemote = info.KernelVersion !== release() || info.OperatingSystem === 'Docker Desktop' || !engineSocket(env)
  const { DockerRootDir: dataRoot, Driver: storageDriver, NCPU: cpus, MemTotal: memoryBytes } = info
  const platform = `${info.OperatingSystem}, kernel ${info.KernelVersion}, cgroup version ${info.CgroupVersion}, storage driver ${storageDriver}`
  const identity = { address: engineAddress(env), version: info.ServerVersion, platform }
  return { docker, ...identity, isRemote, dataRoot, storageDriver, cpus, memoryBytes }
}

/** One sentence with the engine's version, address and size. */
export function describeEngine({ version, address, cpus, memoryBytes }: Engine): string {
  return `${version} at ${address}, with ${cpus} CPUs and ${(memoryBytes / 2 ** 30).toFixed(1)} GiB.`
}

/** Makes a raw API call, for requests that dockerode's own methods cannot make or cannot cancel. */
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

export function profileUnsupported(cause: unknown): RefailError {
  return noEngine(
    `This engine cannot create a container with refail's controls. Podman's socket, for one, takes no seccomp filter. ${messageOf(cause)}`,
    cause,
  )
}

function noEngine(problem: string, cause?: unknown): RefailError {
  return new RefailError('no-engine', `${problem} ${ADVICE}`, { cause })
}

export function hasStatus(error: unknown, ...statuses: number[]): boolean {
  return statuses.includes(z.object({ statusCode: z.number() }).safeParse(error).data?.statusCode ?? 0)
}

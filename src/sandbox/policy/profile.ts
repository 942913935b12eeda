import type { ContainerCreateOptions, HostConfig, MountSettings } from 'dockerode'
import type { Variables } from '../../model/json.js'
import { HOST_NAME, NAME_SERVER, ROOT_UID } from '../paths.js'
import type { ContainerLimits } from './limits.js'
import { ROOT_SECCOMP_FILTER, SECCOMP_FILTER } from './seccomp.js'

/** The only programs that run as the machine's root. None of them runs or reads a file that a step can write. */
const ROOT_CAPABILITIES = {
  /** dpkg sets file owners, and apt drops root. */
  apt: ['CHOWN', 'DAC_OVERRIDE', 'FOWNER', 'SETGID', 'SETUID'],
  /** `ip` adds an interface to the pod's network namespace. */
  network: ['NET_ADMIN'],
  /** The launcher creates and joins namespaces, and mounts overlays, which copy files up with these rights. */
  launcher: [
    'SYS_ADMIN',
    'SETUID',
    'SETGID',
    'CHOWN',
    'DAC_OVERRIDE',
    'DAC_READ_SEARCH',
    'FOWNER',
    'FSETID',
    'SETFCAP',
  ],
}
/** How a launcher's container differs. The id map, and not these controls, confines what it starts. */
const LAUNCHER_SETTINGS: HostConfig = {
  // Docker's AppArmor profile forbids mounts, and no-new-privileges would disable sudo.
  SecurityOpt: ['apparmor=unconfined', `seccomp=${ROOT_SECCOMP_FILTER}`],
  // The kernel lets a user namespace mount /proc only while all of another is visible.
  MaskedPaths: [],
  ReadonlyPaths: [],
  // Other containers join the network of a container's first process, which must be the launcher.
  Init: false,
}
const CPU_PERIOD = 100_000

/** A host path is always mounted read-only. */
export type Mount =
  | { readonly kind: 'host'; readonly source: string; readonly target: string }
  | {
      readonly kind: 'volume'
      readonly source: string
      readonly target: string
      readonly writable: boolean
      /** Whether the volume starts as a copy of what the image has at `target`. */
      readonly seeded?: boolean
    }
  | { readonly kind: 'memory'; readonly target: string; readonly bytes: number }

export interface ContainerUser {
  readonly uid: number
  /** Defaults to `uid`. */
  readonly gid?: number
  readonly extraGroup?: number
}

export interface ContainerSpec {
  readonly image: string
  readonly argv: readonly string[]
  readonly env?: Variables
  readonly cwd?: string
  readonly user: ContainerUser | keyof typeof ROOT_CAPABILITIES
  readonly mounts: readonly Mount[]
  readonly limits: ContainerLimits
  /** A pause container creates the network and PID namespaces. Other containers join them, and so die when it exits. */
  readonly namespaces:
    { readonly hostNames: readonly string[]; readonly ipv6?: boolean } | { readonly pauseContainer: string }
}

/** The hardening profile. Every container that refail creates gets its options from this function. */
export function containerOptions(spec: ContainerSpec, labels: Variables): ContainerCreateOptions {
  const { user, limits, namespaces } = spec
  const isRoot = typeof user === 'string'
  if (!isRoot && user.uid === ROOT_UID) throw new Error('Only apt, ip and the launcher may run as root.')
  return {
    Image: spec.image,
    Entrypoint: spec.argv.slice(0, 1),
    Cmd: spec.argv.slice(1),
    Env: Object.entries(spec.env ?? {}).map(([name, value]) => `${name}=${value}`),
    WorkingDir: spec.cwd ?? '/',
    // When a group is named, the engine adds no supplementary groups from the image.
    User: isRoot ? '0:0' : `${user.uid}:${user.gid ?? user.uid}`,
    Hostname: 'pauseContainer' in namespaces ? '' : HOST_NAME,
    Labels: labels,
    Healthcheck: { Test: ['NONE'] },
    OpenStdin: true,
    StdinOnce: true,
    HostConfig: {
      CapDrop: ['ALL'],
      CapAdd: isRoot ? ROOT_CAPABILITIES[user] : [],
      GroupAdd: isRoot || user.extraGroup === undefined ? [] : [String(user.extraGroup)],
      SecurityOpt: ['no-new-privileges', `seccomp=${SECCOMP_FILTER}`],
      ReadonlyRootfs: true,
      Mounts: spec.mounts.flatMap(mountSettings),
      Tmpfs: Object.fromEntries(spec.mounts.flatMap(tmpfsSettings)),
      IpcMode: 'private',
      ShmSize: limits.memoryBytes / 2,
      Memory: limits.memoryBytes,
      MemorySwap: limits.memoryBytes,
      CpuPeriod: CPU_PERIOD,
      CpuQuota: cpuQuota(limits),
      CpusetCpus: limits.cpuSet,
      PidsLimit: limits.processes,
      // Core dumps go to the host's handler and container logs to the engine's disk, so both would bypass the quotas.
      Ulimits: [{ Name: 'core', Soft: 0, Hard: 0 }],
      LogConfig: { Type: 'none', Config: {} },
      ...namespaceSettings(namespaces),
      ...(user === 'launcher' && LAUNCHER_SETTINGS),
    },
  }
}

export function cpuQuota({ cpus }: ContainerLimits): number {
  return Math.round(cpus * CPU_PERIOD)
}

function namespaceSettings(namespaces: ContainerSpec['namespaces']): HostConfig {
  if ('pauseContainer' in namespaces) {
    return { NetworkMode: `container:${namespaces.pauseContainer}`, PidMode: `container:${namespaces.pauseContainer}` }
  }
  return {
    NetworkMode: 'none',
    Init: true,
    ExtraHosts: [HOST_NAME, ...namespaces.hostNames].map((name) => `${name}:127.0.0.1`),
    Dns: [NAME_SERVER.address],
    // Otherwise the engine copies in the host's search domains.
    DnsSearch: ['.'],
    Sysctls: {
      'net.ipv4.ip_unprivileged_port_start': '0',
      // Engines before 26 turn IPv6 off, and `::1` with it.
      ...(namespaces.ipv6 && { 'net.ipv6.conf.all.disable_ipv6': '0' }),
    },
  }
}

function mountSettings(mount: Mount): MountSettings[] {
  if (mount.kind === 'memory') return []
  const ends = { Source: mount.source, Target: mount.target }
  if (mount.kind === 'host') {
    // File systems mounted below the source would come along, and stay writable.
    const BindOptions = { Propagation: 'rprivate', NonRecursive: true } as const
    return [{ Type: 'bind', ...ends, ReadOnly: true, BindOptions }]
  }
  const VolumeOptions = { NoCopy: !mount.seeded } as MountSettings['VolumeOptions']
  return [{ Type: 'volume', ...ends, ReadOnly: !mount.writable, VolumeOptions }]
}

function tmpfsSettings(mount: Mount): [string, string][] {
  return mount.kind === 'memory' ? [[mount.target, `size=${mount.bytes},mode=1777`]] : []
}

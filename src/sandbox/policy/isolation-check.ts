import { RefailError } from '../../model/errors.js'
import type { Receipt } from '../../model/sandbox.js'
import { formatBytes } from '../../text/bytes.js'
import type { IsolationFacts } from '../agent/protocol.js'
import { isWithin, MAPPED_IDS, ROOT_UID } from '../paths.js'
import { OVERHEAD_BYTES, type DiskQuota } from './disk-quota.js'
import type { ContainerLimits } from './limits.js'
import { cpuQuota, type Mount } from './profile.js'

export type IsolationControl =
  | 'user'
  | 'id-map'
  | 'capabilities'
  | 'no-new-privileges'
  | 'seccomp'
  | 'deadline'
  | 'memory'
  | 'cpus'
  | 'processes'
  | 'disk'
  | 'mounts'
  | 'network'

export interface ExpectedIsolation {
  readonly uid: number
  readonly gid?: number
  readonly extraGroup?: number
  readonly hasRoot: boolean
  readonly limits: ContainerLimits
  readonly disk: Pick<DiskQuota, 'bytes' | 'hard'>
  readonly mounts: readonly ExpectedMount[]
}

export interface ExpectedMount {
  readonly target: string
  readonly writable: boolean
}

export function expectedMount(mount: Mount): ExpectedMount {
  return { target: mount.target, writable: mount.kind === 'volume' ? mount.writable : mount.kind === 'memory' }
}

interface ControlResult {
  readonly enforced: boolean
  readonly observed: string
}

type ControlResults = Partial<Record<IsolationControl, ControlResult>>

const KERNEL_FOLDERS = ['/proc', '/sys', '/dev']
const ENGINE_FILES = ['/', '/etc/hosts', '/etc/hostname', '/etc/resolv.conf']
const LARGEST_PAGE = 65_536
const SECCOMP_FILTER_MODE = '2'

/** The isolation check. It compares what the agent observed with what was requested, and throws unless they agree. */
export function checkIsolation(
  facts: IsolationFacts,
  expected: ExpectedIsolation,
  waived: readonly IsolationControl[] = [],
): Receipt {
  const privileges = expected.hasRoot ? checkUserNamespace(facts) : checkNoPrivileges(facts, expected)
  const results = Object.entries({
    user: checkUser(facts, expected),
    ...privileges,
    ...checkConfinement(facts, expected),
  })
  const missing = results.filter(([control, { enforced }]) => !enforced && !waived.some((name) => name === control))
  if (missing.length > 0) {
    const list = missing.map(([control, { observed }]) => `${control} (${observed})`).join(', ')
    throw new RefailError(
      'setup',
      `The sandbox failed its isolation check, so nothing was run: ${list}. Use a Docker engine that enforces these controls. "docker info" warns about missing features.`,
    )
  }
  return results.map(([check, { enforced, observed }]) => ({
    check,
    observed: enforced ? observed : `NOT ENFORCED: ${observed}`,
  }))
}

function checkUser({ status }: IsolationFacts, { uid, gid = uid, extraGroup }: ExpectedIsolation): ControlResult {
  const [uids, gids] = [field(status, 'Uid'), field(status, 'Gid')]
  const groups = field(status, 'Groups').filter((group) => Number(group) !== gid)
  const areAll = (ids: string[], id: number | undefined): boolean => ids.every((each) => Number(each) === id)
  return {
    enforced: uids.length > 0 && areAll(uids, uid) && areAll(gids, gid) && areAll(groups, extraGroup),
    observed: `uid ${uids[0]}, gid ${gids[0]}, other groups: ${groups.join(' ') || 'none'}`,
  }
}

function checkNoPrivileges({ status, initStatus }: IsolationFacts, { uid }: ExpectedIsolation): ControlResults {
  const capabilities = ['CapInh', 'CapPrm', 'CapEff', 'CapBnd', 'CapAmb'].map((name) => field(status, name).join())
  const [initUid] = field(initStatus, 'Uid')
  return {
    capabilities: either(
      capabilities.every((set) => /^0+$/.test(set)),
      'none',
      capabilities.join(' '),
    ),
    'no-new-privileges': either(field(status, 'NoNewPrivs')[0] === '1', 'set', 'not set'),
    seccomp: checkSeccomp(status),
    deadline: { enforced: Number(initUid) > 0 && Number(initUid) !== uid, observed: `enforced by uid ${initUid}` },
  }
}

/** Capabilities and setuid programs reach no further than the user namespace, so its ids are what confines root. */
function checkUserNamespace({ status, initStatus, idMaps }: IsolationFacts): ControlResults {
  const { firstId, idCount } = MAPPED_IDS
  const maps = idMaps.map((map) => map.trim().replace(/\s+/g, ' '))
  const isMapped = maps.length === 2 && maps.every((map) => map === `0 ${firstId} ${idCount}`)
  // In the pod's own namespace, the agent's parent would not be the first process.
  const hasOwnProcesses = field(status, 'PPid')[0] === '1' && Number(field(initStatus, 'Uid')[0]) === ROOT_UID
  return {
    'id-map': either(isMapped, `root is uid ${firstId} on the machine, the first of ${idCount} ids`, maps.join(', ')),
    seccomp: checkSeccomp(status),
    deadline: either(hasOwnProcesses, "enforced outside the steps' PID namespace", "in the steps' PID namespace"),
  }
}

function checkSeccomp(status: string): ControlResult {
  return either(field(status, 'Seccomp')[0] === SECCOMP_FILTER_MODE, 'filter', 'no filter')
}

function checkConfinement(facts: IsolationFacts, expected: ExpectedIsolation): ControlResults {
  const { memory, swap, cpuQuota: quota, processes } = facts.cgroup
  const { limits, disk } = expected
  return {
    memory: {
      enforced: Number(memory) === limits.memoryBytes && Number(swap) === 0,
      observed: `${amount(memory, formatBytes)}, swap ${Number(swap) === 0 ? 'off' : 'possible'}`,
    },
    cpus: {
      enforced: Number(quota) === cpuQuota(limits),
      observed: amount(quota, (n) => String(n / cpuQuota({ ...limits, cpus: 1 }))),
    },
    processes: { enforced: Number(processes) === limits.processes, observed: amount(processes, String) },
    disk: disk.hard
      ? {
          enforced: facts.diskBytes < disk.bytes + OVERHEAD_BYTES + LARGEST_PAGE,
          observed: `${formatBytes(facts.diskBytes - OVERHEAD_BYTES)}, enforced by the kernel`,
        }
      : { enforced: true, observed: `${formatBytes(disk.bytes)}, monitored by the host` },
    mounts: checkMounts(facts.mounts, expected.mounts),
    network: either(facts.interfaces.join() === 'lo', 'loopback only', facts.interfaces.join(' ')),
  }
}

function checkMounts(table: string, intended: readonly ExpectedMount[]): ControlResult {
  const seen = table
    .trim()
    .split('\n')
    .map((line) => line.split(' '))
    .map(([, target = '', , options = '']) => ({
      target: unescape(target),
      writable: options.split(',').includes('rw'),
    }))
    .filter(({ target }) => !KERNEL_FOLDERS.some((folder) => isWithin(folder, target)))
  const unexpected = seen.filter(({ target, writable }) => {
    const mount = intended.find((candidate) => candidate.target === target)
    if (!mount) return writable || !ENGINE_FILES.includes(target)
    return writable && !mount.writable
  })
  const names = (mounts: typeof seen): string => mounts.map(({ target }) => target).join(' ')
  const writable = names(seen.filter((mount) => mount.writable))
  return either(
    unexpected.length === 0,
    `read-only, except for the sandbox's own ${writable}`,
    `unexpected or writable: ${names(unexpected)}`,
  )
}

function unescape(path: string): string {
  return path.replace(/\\([0-7]{3})/g, (_, octal: string) => String.fromCharCode(parseInt(octal, 8)))
}

function field(status: string, name: string): string[] {
  return (
    status
      .split('\n')
      .find((line) => line.startsWith(`${name}:`))
      ?.trim()
      .split(/\s+/)
      .slice(1) ?? []
  )
}

function either(enforced: boolean, ifSo: string, ifNot: string): ControlResult {
  return { enforced, observed: enforced ? ifSo : ifNot }
}

/** The kernel reports "no limit" as `max`, as -1, or as a number near 2^63. */
function amount(value: string | undefined, format: (value: number) => string): string {
  return Number.isSafeInteger(Number(value)) && Number(value) > 0 ? format(Number(value)) : 'no limit'
}

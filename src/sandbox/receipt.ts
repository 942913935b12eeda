import { RefailError } from '../model/errors.js'
import type { Receipt } from '../model/sandbox.js'
import { type Caps, formatBytes } from './caps.js'
import { type DiskQuota, OWN_BYTES } from './disk.js'
import { isWithin } from './places.js'
import { cpuQuota, type Mount } from './profile.js'
import type { Facts } from './protocol.js'

export type Control =
  | 'user'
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

export interface Intent {
  readonly uid: number
  readonly extraGroup?: number
  readonly caps: Caps
  readonly disk: Pick<DiskQuota, 'bytes' | 'hard'>
  readonly mounts: readonly Mount[]
}

interface Finding {
  readonly holds: boolean
  readonly observed: string
}

const KERNEL_FOLDERS = ['/proc', '/sys', '/dev']
const ENGINE_FILES = ['/', '/etc/hosts', '/etc/hostname', '/etc/resolv.conf']
const LARGEST_PAGE = 65_536
const SECCOMP_FILTER_MODE = '2'

/** Compares what the first process in the sandbox saw with what was asked for, and throws unless they agree. */
export function checkReceipt(facts: Facts, intent: Intent, waived: readonly Control[] = []): Receipt {
  const findings = Object.entries(examine(facts, intent))
  const missing = findings.filter(([control, { holds }]) => !holds && !waived.some((name) => name === control))
  if (missing.length > 0) {
    const list = missing.map(([control, { observed }]) => `${control} (${observed})`).join(', ')
    throw new RefailError(
      'setup',
      `The sandbox is not as it was asked to be, so nothing was run: ${list}. Use a Docker engine that enforces these; "docker info" warns of what it lacks.`,
    )
  }
  return findings.map(([check, { holds, observed }]) => ({
    check,
    observed: holds ? observed : `NOT ENFORCED: ${observed}`,
  }))
}

function examine(facts: Facts, intent: Intent): Record<Control, Finding> {
  const own = (name: string): string[] => field(facts.status, name)
  const ids = [...own('Uid'), ...own('Gid')].map(Number)
  const groups = own('Groups')
    .map(Number)
    .filter((group) => group !== intent.uid)
  const capabilities = ['CapInh', 'CapPrm', 'CapEff', 'CapBnd', 'CapAmb'].map((name) => own(name).join())
  const hasNone = capabilities.every((set) => /^0+$/.test(set))
  const [initUid] = field(facts.initStatus, 'Uid')
  const { memory, swap, cpuQuota: quota, processes } = facts.cgroup
  const { caps, disk } = intent
  return {
    user: {
      holds: ids.length > 0 && ids.every((id) => id === intent.uid) && groups.every((id) => id === intent.extraGroup),
      observed: `uid ${own('Uid')[0]}, gid ${own('Gid')[0]}, other groups: ${groups.join(' ') || 'none'}`,
    },
    capabilities: { holds: hasNone, observed: hasNone ? 'none' : capabilities.join(' ') },
    'no-new-privileges': either(own('NoNewPrivs')[0] === '1', 'set', 'not set'),
    seccomp: either(own('Seccomp')[0] === SECCOMP_FILTER_MODE, 'filter', 'no filter'),
    deadline: { holds: Number(initUid) > 0 && Number(initUid) !== intent.uid, observed: `kept by uid ${initUid}` },
    memory: {
      holds: Number(memory) === caps.memoryBytes && Number(swap) === 0,
      observed: `${amount(memory, formatBytes)}, swap ${Number(swap) === 0 ? 'off' : 'possible'}`,
    },
    cpus: {
      holds: Number(quota) === cpuQuota(caps),
      observed: amount(quota, (n) => String(n / cpuQuota({ ...caps, cpus: 1 }))),
    },
    processes: { holds: Number(processes) === caps.processes, observed: amount(processes, String) },
    disk: disk.hard
      ? {
          holds: facts.diskBytes < disk.bytes + OWN_BYTES + LARGEST_PAGE,
          observed: `${formatBytes(facts.diskBytes - OWN_BYTES)}, held by the kernel`,
        }
      : { holds: true, observed: `${formatBytes(disk.bytes)}, watched from outside` },
    mounts: examineMounts(facts.mounts, intent.mounts),
    network: either(facts.interfaces.join() === 'lo', 'loopback only', facts.interfaces.join(' ')),
  }
}

function examineMounts(table: string, intended: readonly Mount[]): Finding {
  const seen = table
    .trim()
    .split('\n')
    .map((line) => line.split(' '))
    .map(([, target = '', , options = '']) => ({
      target: unescape(target),
      writable: options.split(',').includes('rw'),
    }))
    .filter(({ target }) => !KERNEL_FOLDERS.some((folder) => isWithin(folder, target)))
  const strays = seen.filter(({ target, writable }) => {
    const mount = intended.find((candidate) => candidate.target === target)
    if (!mount) return writable || !ENGINE_FILES.includes(target)
    return writable && (mount.kind === 'host' || (mount.kind === 'volume' && !mount.writable))
  })
  const names = (mounts: typeof seen): string => mounts.map(({ target }) => target).join(' ')
  const writable = names(seen.filter((mount) => mount.writable))
  return either(
    strays.length === 0,
    `read-only but for its own ${writable}`,
    `unexpected or writable: ${names(strays)}`,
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

function either(holds: boolean, ifSo: string, ifNot: string): Finding {
  return { holds, observed: holds ? ifSo : ifNot }
}

/** The kernel spells "no limit" as `max`, as -1, or as a number near 2^63. */
function amount(value: string | undefined, format: (value: number) => string): string {
  return Number.isSafeInteger(Number(value)) && Number(value) > 0 ? format(Number(value)) : 'no limit'
}

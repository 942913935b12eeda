import { existsSync, readFileSync } from 'node:fs'

const ROOT = '/sys/fs/cgroup'
const isV2 = existsSync(`${ROOT}/cgroup.controllers`)

/**
 * @param {string} v1
 * @param {string} v2
 */
function read(v1, v2) {
  try {
    return readFileSync(isV2 ? `${ownFolder()}/${v2}` : `${ROOT}/${v1}`, 'utf8').trim()
  } catch {
    // The file depends on the kernel's configuration. The isolation check reports a limit that cannot be read.
    return undefined
  }
}

/** This process's cgroup folder. It is the root, unless the engine shares the host's cgroup namespace. */
function ownFolder() {
  const folder = ROOT + (/^0::(.*)$/m.exec(readFileSync('/proc/self/cgroup', 'utf8'))?.[1] ?? '')
  return existsSync(folder) ? folder : ROOT
}

export function limits() {
  const memory = read('memory/memory.limit_in_bytes', 'memory.max')
  const swap = read('memory/memory.memsw.limit_in_bytes', 'memory.swap.max')
  const machineHasSwap = !/^SwapTotal:\s+0 /m.test(readFileSync('/proc/meminfo', 'utf8'))
  return {
    memory,
    // cgroup v1 counts memory and swap together. Without swap accounting, swap is off only if the machine has none.
    swap: swap === undefined ? (machineHasSwap ? 'max' : '0') : isV2 ? swap : String(Number(swap) - Number(memory)),
    cpuQuota: read('cpu/cpu.cfs_quota_us', 'cpu.max')?.split(' ')[0],
    processes: read('pids/pids.max', 'pids.max'),
  }
}

/**
 * Counts how often each limit was hit. Exit codes cannot show this: a process killed inside a pipeline leaves it at 0.
 */
export function limitEvents() {
  return {
    memory: Number(/^oom_kill (\d+)/m.exec(read('memory/memory.oom_control', 'memory.events') ?? '')?.[1] ?? 0),
    processes: Number(/^max (\d+)/m.exec(read('pids/pids.events', 'pids.events') ?? '')?.[1] ?? 0),
  }
}

export function otherProcesses() {
  const pids = read('pids/cgroup.procs', 'cgroup.procs')
  if (pids === undefined) throw new Error('The processes cannot be listed')
  // In a root sandbox, 1 is the launcher's init, and 0 stands for its parent outside the namespace.
  return pids.split('\n').filter((pid) => Number(pid) > 1 && Number(pid) !== process.pid).length
}

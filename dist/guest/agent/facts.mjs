import { accessSync, constants, existsSync, readdirSync, readFileSync, statfsSync } from 'node:fs'
import { readOr } from '../optional-files.mjs'
import { limits } from './cgroup.mjs'

const INTERFACE_IS_UP = 0x1

/**
 * Collects what the kernel reports about this process, for the host's isolation check.
 * @returns {import('../../sandbox/agent/protocol.js').IsolationFacts}
 */
export function gatherFacts() {
  const { blocks, bsize } = statfsSync('/tmp')
  return {
    status: readFileSync('/proc/self/status', 'utf8'),
    initStatus: readFileSync('/proc/1/status', 'utf8'),
    idMaps: ['uid_map', 'gid_map'].map((name) => readOr(() => readFileSync(`/proc/self/${name}`, 'utf8'), '')),
    mounts: readFileSync('/proc/self/mounts', 'utf8'),
    // Tunnel modules put an interface that is down into every namespace.
    interfaces: readdirSync('/sys/class/net', { withFileTypes: true })
      .filter((entry) => entry.isSymbolicLink())
      .map(({ name }) => name)
      .filter((name) => Number(readFileSync(`/sys/class/net/${name}/flags`, 'utf8')) & INTERFACE_IS_UP)
      .filter((name) => !isEmptyBridge(name)),
    cgroup: limits(),
    diskBytes: blocks * bsize,
    canReadSources: canRead('/refail/sources'),
  }
}

/**
 * A bridge without ports carries no packet anywhere.
 * @param {string} name
 */
function isEmptyBridge(name) {
  const ports = `/sys/class/net/${name}/brif`
  return existsSync(ports) && readdirSync(ports).length === 0
}

/** @param {string} folder */
function canRead(folder) {
  try {
    accessSync(folder, constants.R_OK | constants.X_OK)
    return true
  } catch {
    // The host reports this as a setup error.
    return false
  }
}

import { readFileSync, readlinkSync } from 'node:fs'
import { listFolder, readOr } from '../../optional-files.mjs'

const MAX_COMMAND_LENGTH = 2000

/**
 * @typedef {object} Process
 * @property {number} pid
 * @property {number} parent
 * @property {number} cpuTicks Hundredths of a second.
 * @property {string} command
 * @property {number} bytes The memory that only ending the process would free.
 */

/** A step's processes. One that was orphaned still counts, if it was seen before. */
export class ProcessTree {
  #known

  /** @param {number | undefined} root Undefined for a step that could not be started. */
  constructor(root) {
    this.#known = new Set(root === undefined ? [] : [root])
  }

  /** @returns {Process[]} */
  list() {
    const pids = listFolder('/proc').filter((name) => /^\d+$/.test(name))
    const all = pids.flatMap((pid) => statOf(Number(pid))).sort((a, b) => a.started - b.started || a.pid - b.pid)
    const own = all.filter(
      ({ pid, parent }) => (this.#known.has(pid) || this.#known.has(parent)) && this.#known.add(pid),
    )
    // The id of a process that has ended may be given to one that is not the step's.
    this.#known = new Set(own.map(({ pid }) => pid))
    return own.map(({ pid, parent, cpuTicks }) => ({
      pid,
      parent,
      cpuTicks,
      command: commandOf(pid),
      bytes: bytesOf(pid),
    }))
  }
}

/** @param {Process} process */
export function describeProcess({ pid, parent, command }) {
  return { pid, parent, command, executable: executableOf(pid) }
}

/** @param {number} pid */
export function executableOf(pid) {
  return readOr(() => readlinkSync(`/proc/${pid}/exe`), '')
}

/**
 * A signal that is sent to a thread's id goes to that thread, and only a running thread can show its own stack.
 * @param {number} pid
 */
export function busiestThreadOf(pid) {
  const threads = listFolder(`/proc/${pid}/task`).flatMap((id) => statOf(Number(id)))
  return threads.find(({ state }) => state === 'R')?.pid ?? pid
}

/** @param {number} pid @param {number} number */
export function catchesSignal(pid, number) {
  const mask = /^SigCgt:\s*(\w+)/m.exec(read(pid, 'status'))?.[1] ?? '0'
  return ((BigInt(`0x${mask}`) >> BigInt(number - 1)) & 1n) === 1n
}

/** @param {number} pid */
export function isAlive(pid) {
  return statOf(pid).length > 0
}

/** @param {number} pid @param {NodeJS.Signals | number} name */
export function signal(pid, name) {
  try {
    process.kill(pid, name)
  } catch (error) {
    // The process may have ended in the meantime.
    if (/** @type {NodeJS.ErrnoException} */ (error).code !== 'ESRCH') throw error
  }
}

/**
 * Gives nothing for a process that has ended.
 * @param {number} pid
 */
function statOf(pid) {
  const stat = read(pid, 'stat')
  // The program's name, in brackets, may hold any character.
  const [state = '', ...fields] = stat.slice(stat.lastIndexOf(')') + 2).split(' ')
  const [parent = 0, userTicks = 0, systemTicks = 0, started = 0] = [0, 10, 11, 18].map((at) => Number(fields[at]))
  return state === '' || state === 'Z' ? [] : [{ pid, state, parent, cpuTicks: userTicks + systemTicks, started }]
}

/**
 * A long command loses whole arguments, because redaction would not recognise half a secret.
 * @param {number} pid
 */
function commandOf(pid) {
  let room = MAX_COMMAND_LENGTH
  const words = read(pid, 'cmdline').split('\0').filter(Boolean)
  return words.filter((word) => (room -= word.length + 1) >= 0).join(' ')
}

/** @param {number} pid */
function bytesOf(pid) {
  const sizes = [...read(pid, 'status').matchAll(/^Rss(?:Anon|Shmem):\s*(\d+) kB/gm)]
  return sizes.reduce((sum, [, size]) => sum + Number(size) * 1024, 0)
}

/** @param {number} pid @param {string} name */
function read(pid, name) {
  return readOr(() => readFileSync(`/proc/${pid}/${name}`, 'utf8'), '')
}

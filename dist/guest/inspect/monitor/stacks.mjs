import { execFile } from 'node:child_process'
import { closeSync, existsSync, openSync, readFileSync, readSync, rmSync, writeFileSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { readOr } from '../../optional-files.mjs'
import { busiestThreadOf, catchesSignal, executableOf, isAlive, signal } from './processes.mjs'

/** A real-time signal that programs leave alone. The Python probe answers it. */
const PYTHON_SIGNAL = 43
const GO_BUILD_NOTE = Buffer.from('\x04\0\0\0Go\0\0', 'latin1')
const ELF_HEADERS_BYTES = 8192
const MAX_TRACE_LENGTH = 200_000
const POLL_MS = 10
const ANSWER_MS = 2000
/** How long output must pause before a trace counts as complete. */
const SETTLE_MS = 300
const TOOL_MS = 20_000

/** Gets the stack traces of running processes as text, each runtime's in its own way. */
export class StackReader {
  #folder
  #abortsNativeCode
  #output = ''

  /** @param {string} folder @param {boolean} abortsNativeCode Set under the debugger, which records an abort. */
  constructor(folder, abortsNativeCode) {
    this.#folder = folder
    this.#abortsNativeCode = abortsNativeCode
  }

  /**
   * Takes what the step prints while it is being stopped.
   * @param {Buffer} chunk
   */
  addOutput(chunk) {
    if (this.#output.length < MAX_TRACE_LENGTH) this.#output += chunk.toString()
  }

  /**
   * Go and native code show their stacks only as they die, which wakes their parents, so they come last.
   * @param {readonly import('./processes.mjs').Process[]} processes
   */
  async readAll(processes) {
    /** @type {Map<number, string | undefined>} */
    const traces = new Map()
    await Promise.all(processes.map(async ({ pid }) => traces.set(pid, await this.readHarmlessly(pid))))
    const leaves = processes.filter(({ pid }) => !traces.get(pid) && !processes.some(({ parent }) => parent === pid))
    for (const { pid } of leaves) {
      if (isGo(pid)) traces.set(pid, await this.#ofGo(pid))
      else if (this.#abortsNativeCode) await abort(pid)
    }
    return traces
  }

  /**
   * Leaves the process running.
   * @param {number} pid
   */
  async readHarmlessly(pid) {
    const executable = executableOf(pid)
    const name = basename(executable)
    const trace = await (/^(?:python|pypy)/.test(name)
      ? this.#ofPython(pid)
      : name === 'java'
        ? ofJava(pid, executable)
        : this.#ofNode(pid))
    return trace && trace.slice(0, trace.lastIndexOf('\n', MAX_TRACE_LENGTH) + 1)
  }

  /** @param {number} pid */
  async #ofPython(pid) {
    const file = join(this.#folder, `python-${pid}.stacks`)
    if (!catchesSignal(pid, PYTHON_SIGNAL)) return undefined
    writeFileSync(file, '')
    signal(busiestThreadOf(pid), PYTHON_SIGNAL)
    // An interpreter that is inside native code writes its threads, but never the rest.
    await until(() => readFileSync(file, 'utf8').endsWith('\nEnd\n') || !isAlive(pid), ANSWER_MS)
    return readFileSync(file, 'utf8')
  }

  /** @param {number} pid */
  async #ofNode(pid) {
    const base = join(this.#folder, `node-${pid}`)
    if (!existsSync(`${base}.ready`)) return undefined
    rmSync(`${base}.stacks`, { force: true })
    writeFileSync(`${base}.request`, '')
    await until(() => existsSync(`${base}.stacks`) || !isAlive(pid), ANSWER_MS)
    return readOr(() => readFileSync(`${base}.stacks`, 'utf8'), undefined)
  }

  /** @param {number} pid */
  async #ofGo(pid) {
    this.#output = ''
    signal(busiestThreadOf(pid), 'SIGQUIT')
    await until(() => this.#output.includes('goroutine '), ANSWER_MS)
    await sleep(SETTLE_MS)
    return this.#output
  }
}

/** @param {number} pid @param {string} executable @returns {Promise<string>} */
function ofJava(pid, executable) {
  const jstack = join(dirname(executable).replace(/\/jre\/bin$/, '/bin'), 'jstack')
  // A Java without jstack, or one that does not answer, gives no trace.
  return new Promise((resolve) => execFile(jstack, [String(pid)], { timeout: TOOL_MS }, (_, text) => resolve(text)))
}

/** @param {number} pid */
async function abort(pid) {
  signal(busiestThreadOf(pid), 'SIGABRT')
  await until(() => !isAlive(pid), TOOL_MS)
}

/** @param {number} pid */
function isGo(pid) {
  return readOr(() => {
    const [file, headers] = [openSync(`/proc/${pid}/exe`, 'r'), Buffer.alloc(ELF_HEADERS_BYTES)]
    readSync(file, headers)
    closeSync(file)
    return headers.includes(GO_BUILD_NOTE)
  }, false)
}

/** @param {() => boolean} holds @param {number} milliseconds */
async function until(holds, milliseconds) {
  const deadline = performance.now() + milliseconds
  while (!holds() && performance.now() < deadline) await sleep(POLL_MS)
}

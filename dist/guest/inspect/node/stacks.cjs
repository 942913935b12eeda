// Tells the monitor what a process is running, which test that is, and what keeps the process alive.
const { createHook } = require('node:async_hooks')
const { join } = require('node:path')
const { isMainThread, Worker } = require('node:worker_threads')

/** The resources that keep a process alive, by their names in `async_hooks`. */
const HANDLES = new Map([
  ['TCPSERVERWRAP', 'server'],
  ['PIPESERVERWRAP', 'server'],
  ['TCPWRAP', 'connection'],
  ['UDPWRAP', 'socket'],
  ['PROCESSWRAP', 'child process'],
  ['FSEVENTWRAP', 'file watcher'],
  ['WORKER', 'worker'],
  ['Timeout', 'timer'],
])
const MAX_FRAMES = 50
const MAX_HANDLES = 20
const RESOURCES_BETWEEN_SWEEPS = 1000

/** @typedef {{ hasRef?: () => boolean, _destroyed?: boolean }} Handle */
/** @typedef {{ name: string, startTime: unknown, endTime: unknown, parent: unknown, loc?: { file: string, line: number } }} Test */

/** @type {{ kind: string, handle: WeakRef<Handle>, origin: { stack?: string } }[]} */
let handles = []
/** @type {WeakRef<Test>[]} */
const tests = []

/** @param {string} folder */
function listen(folder) {
  if (!isMainThread) return
  // This throws in a process that has no debugger.
  const session = new (require('node:inspector').Session)()
  session.connect()
  session.disconnect()

  Object.defineProperty(process, Symbol.for('refail.stacks'), { value: describe })
  // A busy thread runs no timer and no signal handler, so another thread has to interrupt it.
  const workerData = join(folder, `node-${process.pid}`)
  // An error in the worker must not change the program's behaviour or output.
  new Worker(join(__dirname, 'stacks-worker.cjs'), { workerData, execArgv: [], env: {} }).on('error', () => {}).unref()
  createHook({ init: (_id, type, _trigger, resource) => remember(type, resource) }).enable()
}

/** @param {string} type @param {object} resource */
function remember(type, resource) {
  if (type === 'Test') tests.push(new WeakRef(/** @type {Test} */ (resource)))
  const kind = HANDLES.get(type)
  if (!kind) return
  if (handles.length % RESOURCES_BETWEEN_SWEEPS === 0) handles = handles.filter(({ handle }) => handle.deref())
  handles.push({ kind, handle: new WeakRef(resource), origin: currentStack() })
}

function describe() {
  const open = handles.filter(({ handle }) => isOpen(handle.deref())).slice(-MAX_HANDLES)
  const test = tests.map((each) => each.deref()).findLast((each) => each?.parent && each.startTime && !each.endTime)
  return [
    `Main thread:\n${currentStack().stack}`,
    ...open.reverse().map(({ kind, origin }) => `Open ${kind}:\n${origin.stack}`),
    ...(test ? [`Running node:test test: ${test.name}`] : []),
    ...(test?.loc ? [`Unfinished test:\n    at ${test.loc.file}:${test.loc.line}:1`] : []),
  ].join('\n\n')
}

/** @param {Handle | undefined} handle */
function isOpen(handle) {
  return handle?.hasRef?.() && !handle._destroyed
}

function currentStack() {
  /** @type {{ stack?: string }} */
  const holder = {}
  const limit = Error.stackTraceLimit
  Error.stackTraceLimit = MAX_FRAMES
  Error.captureStackTrace(holder)
  Error.stackTraceLimit = limit
  return holder
}

module.exports = { listen }

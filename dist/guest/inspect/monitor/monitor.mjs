// Runs a step and watches it from outside: whether it makes progress, and how much memory it holds.
// Usage: monitor.mjs FOLDER. It reads FOLDER/monitor.json, and writes FOLDER/monitor-report.json when the step has ended.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { closeSync, readFileSync, writeFileSync } from 'node:fs'
import { constants } from 'node:os'
import { setTimeout as sleep } from 'node:timers/promises'
import { openOutput } from '../../agent/output.mjs'
import { MemoryUse } from './memory.mjs'
import { describeProcess, ProcessTree, signal } from './processes.mjs'
import { Progress } from './progress.mjs'
import { StackReader } from './stacks.mjs'

/** @typedef {import('../../../inspect/post-mortem/monitor-protocol.js').MonitorReport} Report */

const SAMPLE_MS = 50
const BUSY_SAMPLE_MS = 300
const MAX_PROCESSES = 50
/** The exit code of `timeout`. */
const STOPPED = 124

// The title keeps `pkill node` from killing the monitor.
process.title = 'refail-monitor'
const folder = process.argv[2] ?? '.'
/** @type {import('../../../inspect/post-mortem/monitor-protocol.js').MonitorSettings} */
const { program, hang } = JSON.parse(readFileSync(`${folder}/monitor.json`, 'utf8'))

const progress = new Progress()
const stacks = new StackReader(folder, hang?.abortsNativeCode ?? false)
const memory = new MemoryUse(hang ? undefined : stacks)
let isStopping = false
const output = openOutput((chunk) => {
  if (isStopping) return stacks.addOutput(chunk)
  progress.addOutput(chunk)
  process.stdout.write(chunk)
}, folder)

const [command = '', ...args] = program.argv
const step = spawn(command, args, { ...program, stdio: ['ignore', output.writer, output.writer] })
closeSync(output.writer)
const tree = new ProcessTree(step.pid)
const exited = once(step, 'exit').then(
  (/** @type {unknown[]} */ [code, name]) =>
    Number(code ?? 128 + constants.signals[/** @type {NodeJS.Signals} */ (name)]),
  (/** @type {Error} */ error) => (process.stdout.write(`${error.message}\n`), 127),
)

const exitCode = await watch()
const times = { seconds: progress.seconds, quietSeconds: progress.quietSeconds }
const stopped = exitCode === undefined ? await stop() : undefined
await output.finish()
/** @type {Report} */
const report = { ...times, longestQuietSeconds: progress.longestQuietSeconds, stopped, memory: await memory.report() }
writeFileSync(`${folder}/monitor-report.json`, JSON.stringify(report))
process.exit(exitCode ?? STOPPED)

/** Gives the step's exit code, or nothing if the step has to be stopped. */
async function watch() {
  for (;;) {
    const code = await Promise.race([exited, sleep(SAMPLE_MS)])
    if (code !== undefined) return code
    const processes = tree.list()
    progress.addProcesses(processes)
    memory.add(processes)
    if (hang && (progress.quietSeconds >= hang.quietSeconds || progress.seconds >= hang.limitSeconds)) return undefined
  }
}

/** Records where each process stands, and kills them all. */
async function stop() {
  isStopping = true
  const ticks = new Map(tree.list().map(({ pid, cpuTicks }) => [pid, cpuTicks]))
  await sleep(BUSY_SAMPLE_MS)
  const all = tree.list()
  const described = all.slice(0, MAX_PROCESSES).map((each) => ({
    ...describeProcess(each),
    isBusy: each.cpuTicks - (ticks.get(each.pid) ?? each.cpuTicks) > BUSY_SAMPLE_MS / 100,
  }))
  const traces = await stacks.readAll(all.slice(0, MAX_PROCESSES))
  for (const { pid } of tree.list()) signal(pid, 'SIGKILL')
  return described.map((each) => ({ ...each, trace: traces.get(each.pid) }))
}

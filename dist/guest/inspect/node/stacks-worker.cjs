// Waits for the monitor's request, and answers it by interrupting the main thread through the debugger.
const { existsSync, renameSync, rmSync, writeFileSync } = require('node:fs')
const { Session } = require('node:inspector')
const { workerData: base } = require('node:worker_threads')

const POLL_MS = 20
const STACKS = 'process[Symbol.for("refail.stacks")]()'
/** Where test runners keep the running test's name. jest has a context of its own for each file. */
const TEST_NAMES = {
  vitest: 'globalThis.__vitest_worker__ && globalThis[Symbol.for("expect-global")]?.getState().currentTestName',
  jest: '!globalThis.__vitest_worker__ && globalThis[Symbol.for("$$jest-matchers-object")]?.state.currentTestName',
}

/** @param {import('node:inspector').Session} session @param {string} expression @param {number} [contextId] */
function evaluate(session, expression, contextId) {
  return new Promise((resolve) =>
    session.post('Runtime.evaluate', { expression, contextId }, (_, reply) => resolve(reply?.result.value)),
  )
}

async function answer() {
  const session = new Session()
  session.connectToMainThread()
  /** @type {number[]} */
  const contexts = []
  session.on('Runtime.executionContextCreated', ({ params }) => contexts.push(params.context.id))
  try {
    const parts = [await evaluate(session, STACKS)]
    await new Promise((resolve) => session.post('Runtime.enable', resolve))
    for (const [tool, expression] of Object.entries(TEST_NAMES)) {
      const name = await evaluate(session, expression, Math.max(...contexts))
      if (typeof name === 'string') parts.push(`Running ${tool} test: ${name}`)
    }
    writeFileSync(`${base}.part`, `${parts.join('\n\n')}\n`)
    renameSync(`${base}.part`, `${base}.stacks`)
  } finally {
    session.disconnect()
  }
}

writeFileSync(`${base}.ready`, '')
setInterval(() => {
  if (!existsSync(`${base}.request`)) return
  rmSync(`${base}.request`)
  void answer()
}, POLL_MS)

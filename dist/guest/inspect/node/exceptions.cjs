// Records the exceptions that pass through one line, in the format that `src/inspect/values` reads. A test runner
// catches every exception, so the debugger pauses at every throw. The probe runs on the program's own thread.
const { appendFileSync, statSync } = require('node:fs')
const { readExpression } = require('./expression.cjs')
const { SourceLocator } = require('./source-locator.cjs')
const { Values } = require('./values.cjs')

const MAX_FILE_BYTES = 2_000_000
const MAX_RECORDS = 50
const MAX_FRAMES = 50
const MAX_TEXT = 3_800

/** @param {{ root: string, place: string }} settings @param {string} file */
function watchExceptions({ root, place: targetLine }, file) {
  const { Session } = require('node:inspector')
  const session = new Session()
  session.connect()
  /** On its own thread, a session answers before `post` returns. @type {import('./values.cjs').Post} */
  const post = (method, parameters) => {
    let answer
    session.post(method, parameters, (_, result) => (answer = result))
    return answer
  }
  const locator = new SourceLocator(root)
  const values = new Values(post)
  const seen = new Set()

  /** @param {import('node:inspector').Debugger.PausedEventDataType} pause */
  function record({ callFrames, data }) {
    const own = callFrames.slice(0, MAX_FRAMES).flatMap((frame) => {
      const location = locator.of(frame)
      return location ? { frame, location } : []
    })
    const [innermost] = own
    if (!data || !innermost || !own.some(({ location }) => `${location.path}:${location.line}` === targetLine)) return
    const thrown = /** @type {import('./values.cjs').Remote} */ (data)
    const message = String(values.get(thrown, 'message')?.value ?? thrown.value ?? '')
    // A rethrown exception is skipped, because its first throw had the most useful scope.
    const identity = thrown.description ?? message
    if (seen.has(identity) || seen.size >= MAX_RECORDS) return
    seen.add(identity)

    const scope = values.scopeOf(innermost.frame)
    const expression = locator.statementAt(innermost.location)
    const { used, fact } = readExpression(expression, message, scope, values)
    const shown = message.length < MAX_TEXT ? message : message.slice(0, message.lastIndexOf('\n', MAX_TEXT) + 1)
    const description = {
      error: `${thrown.className ?? 'Error'}: ${shown}`,
      expression,
      frames: own.map(({ location }) => location),
      values: values.describeAll(used),
      scope: values.describeAll(scope),
      fact: values.inequalityIn(thrown) ?? fact,
    }
    const size = statSync(file, { throwIfNoEntry: false })?.size ?? 0
    if (size < MAX_FILE_BYTES) appendFileSync(file, `${JSON.stringify(description)}\n`)
  }

  session.on('Debugger.scriptParsed', ({ params }) => locator.addScript(params))
  session.on('Debugger.paused', ({ params }) => {
    try {
      record(params)
    } catch {
      // An error in the probe must not change the program's behaviour or output.
    }
  })
  post('Debugger.enable', {})
  post('Debugger.setPauseOnExceptions', { state: 'all' })
}

module.exports = { watchExceptions }

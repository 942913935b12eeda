import { RefailError } from '../../model/errors.js'
import type { SafeText } from '../../model/safe.js'
import { quote } from '../../shell/quote.js'
import { exitCodeOfLocalResult } from '../exit-codes.js'
import { COMMAND_AFTER_DASHES } from '../help.js'
import { say, showJson, type Invocation } from '../invocation.js'
import { notesOn, warningOf, withSession, type OpenSession, type SessionOptions } from '../local/with-session.js'

/** `words` are those after `--`. One word is a shell script, and several are a program and its arguments. */
export async function execCommand(
  { run, words }: { run?: string; words: readonly string[] },
  options: SessionOptions,
  invocation: Invocation,
): Promise<number> {
  if (words.length === 0) throw new RefailError('input', COMMAND_AFTER_DASHES)
  const script = words.length === 1 ? words.join() : words.map(quote).join(' ')
  const result = await withSession(run, options, invocation, (session) => execute(script, session, invocation))
  if (typeof result === 'number') return result
  showJson({ schemaVersion: 1, ...result }, invocation)
  say(`The command did not run. ${result.reason}`, invocation)
  return exitCodeOfLocalResult(result)
}

async function execute(script: string, session: OpenSession, invocation: Invocation): Promise<number> {
  const { json, sanitizer, terminal } = invocation
  const { reachedStep, step, earlierSteps } = session
  const notes = [...notesOn(session), ...(reachedStep ? [] : [`The job did not get as far as "${step}".`])]
  if (notes.length > 0) say(notes.join('\n'), invocation)

  const stream = sanitizer.stream()
  let output = ''
  const print = (text: SafeText): void => void (json ? (output += text) : terminal.pass(text))
  const started = Date.now()
  const { exitCode, obstacles } = await session.run(script, (text) => print(stream.write(text)))
  print(stream.end())
  if (obstacles.length > 0) say(obstacles.map(warningOf).join('\n'), invocation)

  const result = { exitCode, output, reachedStep, obstacles: [...earlierSteps.obstacles, ...obstacles] }
  showJson({ schemaVersion: 1, ...result, seconds: (Date.now() - started) / 1000 }, invocation)
  return exitCode
}

import { changesSinceMark, markCheckout } from '../../inspect/changes.js'
import { optional, RefailError } from '../../model/errors.js'
import { sha256Of, withVisibleLineEnds } from '../../model/inspection.js'
import { count } from '../../text/count.js'
import { EXIT, exitCodeOfLocalResult } from '../exit-codes.js'
import { say, showJson, type Invocation } from '../invocation.js'
import { saveResult } from '../last-result.js'
import { withRawTerminal } from '../local/raw-terminal.js'
import { notesOn, warningOf, withSession, type OpenSession, type SessionOptions } from '../local/with-session.js'

export async function shellCommand(
  run: string | undefined,
  options: SessionOptions,
  invocation: Invocation,
): Promise<number> {
  // What the shell prints is not redacted, so it must never end up in a pipe, a file or a job's log.
  if (!process.stdin.isTTY || !process.stdout.isTTY) {
    throw new RefailError('input', 'A shell needs a terminal. Without one, use refail exec or refail rerun.')
  }
  const notRun = await withSession(run, { ...options, isReadOnly: true }, invocation, (session) =>
    enter(session, invocation),
  )
  if (!notRun) return EXIT.passed
  say(`There is no shell. ${notRun.reason}`, invocation)
  return exitCodeOfLocalResult(notRun)
}

async function enter(session: OpenSession, invocation: Invocation): Promise<undefined> {
  const { env, logger } = invocation
  await markCheckout(session.context)
  say(welcome(session).join('\n'), invocation)
  const term = env.TERM === 'dumb' ? 'dumb' : 'xterm-256color'
  const obstacles = await withRawTerminal((terminal) => session.enter(terminal, term), logger)
  const { files, text } = await keepEdits(session, invocation)
  say([...obstacles.map(warningOf), `Left the sandbox. ${text}`].join('\n'), invocation)
  showJson({ schemaVersion: 1, editedFiles: files }, invocation)
  return undefined
}

async function keepEdits(
  session: OpenSession,
  { sanitizer, env, logger }: Invocation,
): Promise<{ files: readonly string[]; text: string }> {
  // A limit may have ended the sandbox along with the shell.
  const edits = await optional(changesSinceMark(session.context, sanitizer), ({ message }) => logger.debug(message))
  if (!edits) return { files: [], text: 'Nothing that was changed in it is kept.' }
  if ('refusal' in edits) return { files: [], text: `Your edits are not kept as a patch, because ${edits.refusal}.` }
  const { patch, files } = edits
  const saved = { code: withVisibleLineEnds(patch), sha256: sha256Of(patch) }
  await saveResult('edits', saved, { run: session.failedRun, context: session.runContext, env })
  return {
    files,
    text: `Your edits to ${count(files.length, 'file')} are kept as a patch. \`refail apply\` shows it, and applies it here.`,
  }
}

function welcome(session: OpenSession): string[] {
  const { reachedStep, step, command, hasHistory } = session
  return [
    ...notesOn(session),
    '',
    reachedStep
      ? `You are in the sandbox, just before "${step}".`
      : `You are in the sandbox, but the job did not get as far as "${step}".`,
    command === undefined
      ? 'That step has no command to type. refail replay runs it.'
      : `${hasHistory ? 'The up arrow has its command.' : 'This image has no bash.'} As CI ran it: ${command}`,
    "The job's code can read what you type here. Leave with exit or Ctrl-D.",
  ]
}

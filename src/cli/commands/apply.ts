import { publishable } from '../../inspect/changes.js'
import { RefailError } from '../../model/errors.js'
import { withVisibleLineEnds } from '../../model/inspection.js'
import { deriveTerminalText, line, quoted, styled } from '../../sanitize/terminal-lines.js'
import { preparePatch } from '../../source/apply-patch.js'
import { listWorkingFiles } from '../../source/working-files.js'
import { withScratch } from '../../store/scratch.js'
import { count } from '../../text/count.js'
import { EXIT } from '../exit-codes.js'
import { say, showLines, type Invocation } from '../invocation.js'
import { findPatches, type FoundPatch } from '../local/find-patch.js'

/** The only command that writes to the user's clone. */
export async function applyCommand(
  run: string | undefined,
  isConfirmed: boolean,
  invocation: Invocation,
): Promise<number> {
  const { env, logger, sanitizer, terminal } = invocation
  const tree = await listWorkingFiles(invocation)
  const { patch, description, isVerified, job } = await choosePatch(await findPatches(run, invocation), invocation)
  // What is applied must be what is shown, so a patch with hidden characters is refused.
  const checked = publishable(Buffer.from(patch), sanitizer)
  if ('refusal' in checked) throw new RefailError('input', `The patch is refused, because ${checked.refusal}.`)
  const { files } = checked

  const applied = await withScratch(env, async (scratch) => {
    const apply = await preparePatch(tree, { patch, files, scratch, logger })
    const shown = sanitizer.data({ description, patch })
    terminal.note(
      deriveTerminalText(shown, terminal.notesHaveColour, (safe) => [
        line`${safe.description}`,
        ...quoted(safe.patch.trimEnd()),
      ]),
    )
    const question = sanitizer.text(`Apply it to ${count(files.length, 'file')} of the working tree?`)
    const isWanted = isConfirmed || (terminal.canAsk && (await terminal.confirm(question)))
    if (isWanted) await apply()
    return isWanted
  })
  const result = { schemaVersion: 1, applied, verified: isVerified, job, files, patch: withVisibleLineEnds(patch) }
  showLines(result, invocation, (safe) => [
    applied
      ? line`${styled('green', '✓ Applied')} to ${safe.files.join(', ')}. Nothing is staged or committed.`
      : line`Nothing was changed.${terminal.canAsk ? '' : ' Pass --yes to apply the patch.'}`,
  ])
  return applied ? EXIT.passed : EXIT.inconclusive
}

async function choosePatch(
  found: readonly FoundPatch[],
  invocation: Invocation,
): Promise<FoundPatch & { patch: string }> {
  const { sanitizer, terminal } = invocation
  const usable = found.flatMap(({ patch, ...rest }) => (patch === undefined ? [] : { patch, ...rest }))
  const [first, ...others] = new Map(usable.map((each) => [each.patch, each])).values()
  if (!first) {
    const why = found[0]?.description ?? 'One comes from a replay that verifies a fix, or from edits in `refail shell`.'
    throw new RefailError('input', `There is no patch. ${why}`)
  }
  if (others.length === 0) return first
  if (terminal.canAsk) {
    const choices = [first, ...others].map((value) => ({ value, label: sanitizer.text(value.job ?? '') }))
    return terminal.choose(sanitizer.text("Which job's patch?"), choices)
  }
  say(
    `There are ${others.length + 1} patches. Using the one for "${first.job ?? ''}". Pass --job to choose another.`,
    invocation,
  )
  return first
}

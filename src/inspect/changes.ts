import { MAX_CODE_LENGTH, withVisibleLineEnds } from '../model/inspection.js'
import type { StepContext } from '../model/replay.js'
import type { Sanitizer } from '../model/safe.js'
import { reviewPatch } from '../text/patch.js'
import { guestFile, scratchFile } from './effects.js'

const GIT_SECONDS = 120

/** What changed in the checkout: a patch that may be shown and applied, or why it may not. */
export type Changes = { readonly patch: string; readonly files: readonly string[] } | { readonly refusal: string }

/** Starts to record changes to the checkout. Those that earlier steps made to tracked files count only from `commit`. */
export async function markCheckout(context: StepContext, from: 'now' | 'commit' = 'now'): Promise<void> {
  await changes(`mark-${from}`, context)
}

/** Undefined when nothing has changed, or when the job has no git checkout. */
export async function changesSinceMark(context: StepContext, sanitizer: Sanitizer): Promise<Changes | undefined> {
  if (!(await changes('diff', context))) return undefined
  const path = scratchFile(context, 'changes.patch')
  const diff = (await context.sandbox.readFiles([path], MAX_CODE_LENGTH)).get(path)
  if (diff === 'too-large') return { refusal: 'it is too large' }
  return diff?.length ? publishable(diff, sanitizer) : undefined
}

/** What is published must be what ran, so a patch that the sanitizer would alter is refused. */
export function publishable(diff: Uint8Array, sanitizer: Sanitizer): Changes {
  const patch = Buffer.from(diff).toString()
  const review = reviewPatch(patch)
  if ('refusal' in review) return review
  if (!Buffer.from(patch).equals(diff)) return { refusal: 'it is not UTF-8' }
  const forms = [withVisibleLineEnds(patch), patch.replaceAll('\r\n', '\n')]
  return forms.every((form) => sanitizer.text(form) === form)
    ? { patch, files: review.files }
    : { refusal: 'it would need redaction' }
}

async function changes(action: string, context: StepContext): Promise<boolean> {
  const { sandbox, checkout, workspace } = context
  const argv = ['/bin/sh', guestFile(context, 'changes.sh'), action, scratchFile(context, '.')]
  const command = { argv, cwd: checkout ?? workspace, env: sandbox.env, timeoutSeconds: GIT_SECONDS }
  return (await sandbox.run(command)).exitCode === 0
}

import type { JobLog } from '../model/log.js'

const OTHER_FILES: readonly (readonly [RegExp, string])[] = [
  [/^%PDF-/, 'is a PDF document'],
  [/^<(?:!doctype html|html)/i, 'is a web page, perhaps a sign-in page saved in place of the log'],
  [/^<(?:\?xml|Error>|testsuite)/, 'is an XML document'],
  [/^(?:\[\s*)?\{\s*"[^"\n]*"\s*:(?![^\n]*\}\n\{)/, 'is a JSON document'],
  [/^jobs:[ \t]*$/m, 'is a workflow file'],
]
const SIGN_OF_TOOL_OUTPUT =
  /err(?:or|!)|fail|fatal|panic|exception|warn|\bpass|\bok\b|not found|denied|cannot|could ?n.?t|unable|no such|missing|invalid|expected|killed|abort|fault|timed? ?out|would reformat|^E: |[✖✗×]|\w\.\w{1,6}[:(]\d/im

/** Completes "The file …" for input that is plainly neither a job's log nor a tool's output. */
export function whyNotALog({ steps }: JobLog): string | undefined {
  if (steps.some((step) => step.kind !== 'text' || step.exitCode !== undefined)) return undefined
  const text = steps.flatMap((step) => step.output).join('\n')
  const start = text.trimStart().slice(0, 16_000)
  if (start === '') return 'is empty'
  const unreadable = start.match(/(?![\t\n])[\p{Cc}\uFFFD](?!\[)/gu)?.length ?? 0
  if (unreadable > start.length / 10) return 'is binary'
  const other = OTHER_FILES.find(([pattern]) => pattern.test(start))?.[1]
  return other ?? (SIGN_OF_TOOL_OUTPUT.test(text) ? undefined : 'shows no steps and no errors')
}

import { evaluateCondition } from '../../workflow/expressions.js'
import { StepError } from '../step-error.js'
import { evaluate, type StepRun } from './step-run.js'

const CACHE_HIT = /cache[-_]?(?:hit|matched|restored)/i
const ON_CACHE_HIT = /cache[-_]?hit['\]]{0,2}\s{0,9}==\s{0,9}'true'/i
const STEP_MEMBER = /\bsteps(?:\.|\[')([\w-]+)(?:'\])?\.(\w+)/gi

/**
 * A replay knows little of the event and nothing of the secrets, so where it and the original disagree on an `if`, the
 * original is followed. The exception is an `if` about the replay's own state: its caches, files and earlier steps.
 */
export async function shouldRun(run: StepRun): Promise<boolean> {
  const { step, failed, ranOriginally } = run.planned
  const verdict = await evaluate(run, (scope) => evaluateCondition(step.if, scope)).catch((error: unknown) => {
    if (ranOriginally === undefined || !(error instanceof StepError)) throw error
    return ranOriginally
  })
  if (ranOriginally === undefined || ranOriginally === verdict) return verdict
  if (failed) return true

  const condition = step.if ?? ''
  const observed = observedMembers(run, condition)
  if (verdict) return CACHE_HIT.test(condition) || /hashFiles/i.test(condition) || observed.length > 0
  return !ON_CACHE_HIT.test(condition) && !observed.includes('outcome')
}

/** What the condition reads (`outputs`, `outcome`, `conclusion`) of steps that really ran here. */
function observedMembers({ frame }: StepRun, condition: string): string[] {
  return [...condition.matchAll(STEP_MEMBER)]
    .filter(([, id = '']) => frame.results.get(id)?.observed)
    .map(([, , member = '']) => member)
}

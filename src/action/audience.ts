import type { Sanitizer } from '../model/safe.js'
import type { Settings } from '../model/settings.js'
import type { Audience } from '../pipeline/context.js'
import { stepLine } from '../wiring/progress.js'
import * as runner from './runner.js'

/** The job's log. Nobody is there to ask, so only `accept-risks` confirms a risk. */
export function jobLogAudience(settings: Settings, sanitizer: Sanitizer): Audience {
  return {
    speaks: 'inputs',
    say: (message) => runner.log(sanitizer.text(message)),
    warn: (message) => runner.warn(sanitizer.text(message)),
    stepStarted: () => undefined,
    stepEnded: (step) => runner.log(sanitizer.text(stepLine(step))),
    reviewRisks: async (plan) => {
      const { planDocument, renderPlan } = await import('../report/plan-text.js')
      runner.log(renderPlan(sanitizer.data(planDocument([plan])), { colour: false }))
      return settings['accept-risks'] || !plan.risks.some((risk) => risk.needsConfirmation)
    },
  }
}

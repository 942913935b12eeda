import type { Logger } from '../model/logger.js'
import type { Sanitizer } from '../model/safe.js'
import type { UserInterface } from '../pipeline/context.js'
import type { Settings } from '../settings/settings.js'
import { sanitizingLogger, stepLine } from '../wiring/progress.js'
import * as runner from './runner.js'

export function jobLogger(sanitizer: Sanitizer): Logger {
  const debug = runner.isDebug() ? runner.debug : undefined
  return sanitizingLogger(sanitizer, { info: runner.log, warn: runner.warn, debug })
}

/** A job cannot prompt, so only `accept-risks` confirms a risk. */
export function jobLogInterface(settings: Settings, sanitizer: Sanitizer): UserInterface {
  return {
    settingStyle: 'inputs',
    stepStarted: () => undefined,
    stepEnded: (step) => runner.log(sanitizer.text(stepLine(step))),
    reviewRisks: async (plan) => {
      const { planDocument, renderPlan } = await import('../report/plan-text.js')
      runner.log(renderPlan(sanitizer.data(planDocument([plan])), { colour: false }))
      return settings['accept-risks'] || !plan.risks.some((risk) => risk.needsConfirmation)
    },
  }
}

import { normalise } from '../../diagnose/normalise.js'
import type { Failure } from '../../model/diagnosis.js'
import type { RuntimeValues } from '../../model/inspection.js'
import type { StepCollector, StepContext } from '../../model/replay.js'
import { withoutControls } from '../../sanitize/disarm.js'
import { stepTimeout, timeFor, type InspectionEffects, type ReproducedFailure } from '../effects.js'
import { installProbes, probeFile, type ProbedLanguage } from '../probes.js'
import { describeRecord } from './describe.js'
import { parseRecords, type ProbeRecord } from './probe-record.js'

const LANGUAGES: Readonly<Record<ProbedLanguage, readonly string[]>> = {
  python: ['python', 'pytest', 'unittest'],
  node: ['node', 'node:test', 'jest', 'vitest', 'mocha'],
}
const MAX_FILE_BYTES = 4 * 2 ** 20

/** Runs the step once more under a probe. How that run ends has no bearing on the verdict. */
export async function probeValues(
  reproduced: ReproducedFailure,
  effects: InspectionEffects,
): Promise<RuntimeValues | undefined> {
  const [failure] = reproduced.diagnosis.failures
  const language = (['python', 'node'] as const).find((each) => LANGUAGES[each].includes(failure?.tool ?? ''))
  if (!language || failure?.path === undefined || failure.line === undefined) return undefined
  const place = `${failure.path}:${failure.line}`

  effects.logger.info('Replaying under a probe, for the values')
  let records: ProbeRecord[] = []
  const file = (context: StepContext): string => probeFile(context, 'values.jsonl')
  const probe: StepCollector = {
    async prepare(context) {
      const variables = await installProbes(context, [language])
      const content = JSON.stringify({ root: context.checkout ?? context.workspace, place })
      await context.sandbox.writeFiles([{ path: probeFile(context, 'values.json'), content }])
      return variables
    },
    async collect(context) {
      const content = (await context.sandbox.readFiles([file(context)], MAX_FILE_BYTES)).get(file(context))
      if (typeof content === 'object') records = parseRecords(content, effects.logger)
    },
  }
  const { narrow, prefersNarrow, step } = reproduced
  const instead = narrow && prefersNarrow ? { name: step.name, script: narrow.script, warm: true } : undefined
  const timeoutSeconds = Math.min(timeFor(effects.budget, instead ? 0 : step.seconds), stepTimeout(reproduced))
  const { outcome } = await effects.replayer.replay({ timeoutSeconds, instead, collectors: [probe] })
  const record = outcome === 'failed' ? recordOfFailure(failure, records, effects) : undefined
  return record && describeRecord(record, effects.sanitizer)
}

/** One line may throw many times: for other tests, and for tests that expect it to. */
function recordOfFailure(
  failure: Failure,
  records: readonly ProbeRecord[],
  { sanitizer }: InspectionEffects,
): ProbeRecord | undefined {
  const linesOf = (text: string): string[] =>
    sanitizer.redactLines(withoutControls(text).split('\n')).map(normalise).filter(Boolean)
  const reported = linesOf(failure.message)
  const likeness = ({ error, test }: ProbeRecord): number => {
    const thrown = linesOf(error.replace(/^[\w.]+: /, ''))
    const shared = thrown.filter((line) => reported.some((other) => other.includes(line) || line.includes(other)))
    const isItsTest = test !== undefined && (failure.test?.replace(/ \(\w+=.*\)$/, '').endsWith(test) ?? false)
    if (test !== undefined && failure.test !== undefined && !isItsTest) return 0
    return shared.length + Number(isItsTest || thrown.length === 0)
  }
  const scores = records.slice(0, 100).map(likeness)
  const best = Math.max(1, ...scores)
  return records[scores.indexOf(best)]
}

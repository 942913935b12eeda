import { normalise } from '../../diagnose/normalise.js'
import type { Failure } from '../../model/diagnosis.js'
import type { RuntimeValues } from '../../model/inspection.js'
import type { Variables } from '../../model/json.js'
import type { StepContext } from '../../model/replay.js'
import { withoutControls } from '../../sanitize/disarm.js'
import { patienceFor, type InspectionEffects, type ReproducedFailure } from '../effects.js'
import { guestFile, scratchFile } from '../places.js'
import { describeSighting } from './describe.js'
import { parseSightings, type ProbeRecord } from './probe-record.js'

type Language = 'python' | 'node'

const LANGUAGES: Readonly<Record<Language, readonly string[]>> = {
  python: ['python', 'pytest', 'unittest'],
  node: ['node', 'node:test', 'jest', 'vitest', 'mocha'],
}
const MAX_FILE_BYTES = 4 * 2 ** 20

/** Runs the step once more under a probe. How that run ends has no bearing on the verdict. */
export async function probeValues(
  specimen: ReproducedFailure,
  bench: InspectionEffects,
): Promise<RuntimeValues | undefined> {
  const [failure] = specimen.diagnosis.failures
  const language = (['python', 'node'] as const).find((each) => LANGUAGES[each].includes(failure?.tool ?? ''))
  if (!language || failure?.path === undefined || failure.line === undefined) return undefined
  const place = `${failure.path}:${failure.line}`

  bench.say('Replaying under a probe, for the values')
  let sightings: ProbeRecord[] = []
  const file = (scene: StepContext): string => scratchFile(scene, 'sightings.jsonl')
  const { outcome } = await bench.replay.replay({
    timeoutSeconds: Math.min(bench.allow(specimen.step.seconds), patienceFor(specimen)),
    beforehand: async (scene) => {
      const argv = ['/bin/sh', guestFile(scene, 'install.sh'), language, scratchFile(scene, '.')]
      await scene.sandbox.run({ argv, cwd: scene.cwd, env: scene.env, timeoutSeconds: bench.allow(0) })
    },
    envFor: (scene) => ({
      ...loading(language, scene),
      REFAIL_PROBE_ROOT: scene.checkout ?? scene.workspace,
      REFAIL_PROBE_AT: place,
      REFAIL_PROBE_FILE: file(scene),
    }),
    afterwards: async (scene) => {
      const content = (await scene.sandbox.readFiles([file(scene)], MAX_FILE_BYTES)).get(file(scene))
      if (typeof content === 'object') sightings = parseSightings(content)
    },
  })
  const sighting = outcome === 'failed' ? theOneBehind(failure, sightings, bench) : undefined
  return sighting && describeSighting(sighting, bench.sanitizer)
}

function loading(language: Language, scene: StepContext): Variables {
  const { PYTHONPATH, NODE_OPTIONS, PATH } = scene.env
  const list = (separator: string, ...parts: (string | undefined)[]): string => parts.filter(Boolean).join(separator)
  if (language === 'python') return { PYTHONPATH: list(':', guestFile(scene, 'python'), PYTHONPATH) }
  return {
    NODE_OPTIONS: list(' ', NODE_OPTIONS, `--require=${guestFile(scene, 'node/probe.cjs')}`),
    PATH: list(':', scratchFile(scene, 'bin'), PATH),
  }
}

/** One line may throw many times: for other tests, and for tests that expect it to. */
function theOneBehind(
  failure: Failure,
  sightings: readonly ProbeRecord[],
  { sanitizer }: InspectionEffects,
): ProbeRecord | undefined {
  const linesOf = (text: string): string[] =>
    sanitizer.redactLines(withoutControls(text).split('\n')).map(normalise).filter(Boolean)
  const reported = linesOf(failure.message)
  const likeness = ({ error, test }: ProbeRecord): number => {
    const thrown = linesOf(error.replace(/^[\w.]+: /, ''))
    const shared = thrown.filter((line) => reported.some((other) => other.includes(line) || line.includes(other)))
    const isItsTest = test !== undefined && (failure.test?.endsWith(test) ?? false)
    if (test !== undefined && failure.test !== undefined && !isItsTest) return 0
    return shared.length + Number(isItsTest || thrown.length === 0)
  }
  const scores = sightings.slice(0, 100).map(likeness)
  const best = Math.max(1, ...scores)
  return sightings[scores.indexOf(best)]
}

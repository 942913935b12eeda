import { expect, test } from '@jest/globals'
import { experimentInputsOf, type FailureFacts } from '../../src/experiments/inputs.js'
import type { Category } from '../../src/model/diagnosis.js'
import type { JobPlan } from '../../src/model/plan.js'
import { parseStep } from '../../src/plan/steps/parse-step.js'
import { parseSettings } from '../../src/settings/settings.js'
import { diagnosisOf } from './simulation.js'

const script = (text: string, env = {}) => {
  const step = { kind: 'run', index: 0, line: 1, scriptLine: 1, script: text, env } as const
  return { step, treatment: { kind: 'run' }, ...parseStep(step) }
}
const DOWNLOAD = {
  step: { kind: 'uses', with: {} },
  treatment: { kind: 'stand-in', standIn: 'download-artifact' },
  commands: [],
  references: [],
}

/** The last of `steps` is the one that failed. */
function premises(steps: object[], known: Partial<FailureFacts> = {}, given = {}, services: object[] = []) {
  const planned = steps.map((step, index) => ({ ...step, failed: index === steps.length - 1 }))
  const plan = { steps: planned, services, references: [] } as unknown as JobPlan
  const settings = parseSettings((name) => given[name])
  return experimentInputsOf({ commits: { tested: 'a' }, plan, files: [], cpus: 4, ...known }, settings)
}

test.each<[Category, object, number]>([
  ['test', {}, 3],
  ['other', {}, 3],
  ['compile', {}, 1],
  ['lint', {}, 1],
  ['typecheck', { attempts: '5' }, 5],
  ['test', { experiments: 'none' }, 1],
  ['test', { experiments: 'none', attempts: '2' }, 2],
])('a failure of the category %s, with the settings %j, is replayed %i times', (category, given, attempts) => {
  const diagnosis = { ...diagnosisOf({}), category }
  expect(premises([script('make')], { original: diagnosis }, given).attempts).toBe(attempts)
  expect(premises([script('make')], { replayed: diagnosis }, given).attempts).toBe(attempts)
})

test('fewer CPUs are tried only where there are several, and a snapshot to give them to', () => {
  const triesCpus = (cpus: number, services: object[]) =>
    premises([script('make')], { cpus }, {}, services).factors.some((factor) => factor.cpus === 1)
  expect([triesCpus(4, []), triesCpus(1, []), triesCpus(4, [{ name: 'db' }])]).toEqual([true, false, false])
})

test.each([
  [[script('check-title "$TITLE"', { TITLE: '${{ github.event.pull_request.title }}' })], true],
  [[script('check-branch "$GITHUB_HEAD_REF"')], true],
  [[DOWNLOAD, script('make test')], true],
  [[script('echo ${{ github.event.number }}'), script('make ${{ github.event.inputs.target }}')], false],
])('a job may take in something that only the failed run has (%#)', (steps, expected) => {
  expect(premises(steps).dependsOnRun).toBe(expected)
})

test.each([
  ['uvx ruff check', [], true],
  ['make test', ['web/package.json'], true],
  ['pnpm install && pip install .', ['setup.py'], false],
])('`%s` among %j can be resolved as of a date: %s', (text, files, expected) => {
  expect(premises([script(text)], { files }).canResolveAsOf).toBe(expected)
})

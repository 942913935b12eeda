// Jobs with more than one failure, or more than one failed step.

import type { OriginalStep } from '../../__tests__/support/original-job.js'
import { UNKNOWN, type Answer, type CauseHistory } from './answer.js'
import { UNLUCKY, type Runner } from './runners.js'
import { scenario } from './scenario.js'
import { innocentRun, type Occasion } from './shapes.js'

export const regressionBesideFlake = (runner: Runner): CauseHistory =>
  scenario(
    'a push breaks one test, beside an old flake',
    runner,
    { parts: { billing: { failureRate: 0.5 }, cart: {} } },
    async (stage, change) => {
      stage.idle(1)
      const cause = { kind: 'this-change', commit: change('cart') } as const
      const failures = [
        { part: 'cart', ...cause },
        { part: 'billing', kind: 'flaky' },
      ] as const
      const verdicts = ['reproduced', 'partly-reproduced'] as const
      return { run: await stage.project.push(UNLUCKY), answer: { ...cause, failures, verdicts } }
    },
  )

export const oldFlake = (runner: Runner, failureRate: number, occasion: Occasion): CauseHistory =>
  scenario(
    `an old flake with a rate of ${failureRate} hits a ${occasion}`,
    runner,
    { parts: { billing: { failureRate }, cart: {} } },
    async (stage) => ({ run: await innocentRun(stage, occasion, UNLUCKY), answer: { kind: 'flaky' } }),
  )

export const newFailureOnRedBase = (runner: Runner, hasRun: boolean): CauseHistory =>
  scenario(
    `a pull request breaks a second test on a red base that ${hasRun ? 'has a' : 'has no'} run`,
    runner,
    { parts: { billing: {}, cart: {} } },
    async (stage, change) => {
      const old = change('billing')
      if (hasRun) await stage.project.push()
      const { run, made: commit } = await stage.propose(() => {
        stage.idle(1)
        return change('cart')
      })
      const failures = [
        { part: 'cart', kind: 'this-change', commit },
        { part: 'billing', kind: 'already-broken', or: [{ kind: 'already-broken', commit: old }] },
      ] as const
      return { run, answer: { kind: 'this-change', commit, failures } }
    },
  )

export const crashAfterSlowTests = (runner: Runner): CauseHistory =>
  scenario(
    'a crash is listed after two old timing failures',
    runner,
    { parts: { archive: {}, billing: {}, cart: {} } },
    async (stage, change) => {
      const isTooSlow = true
      const old = stage.project.git.commit({
        ...runner.test('archive', { isTooSlow }),
        ...runner.test('billing', { isTooSlow }),
      })
      const { run, made: commit } = await stage.propose(() => change('cart', 'crashes'))
      const already = { kind: 'already-broken', or: [{ kind: 'already-broken', commit: old }] } as const
      const failures = [
        { part: 'cart', kind: 'this-change', commit },
        { part: 'archive', ...already },
        { part: 'billing', ...already },
      ] as const
      return { run, answer: { kind: 'this-change', commit, failures } }
    },
  )

export const extraFailureInSandbox = (runner: Runner): CauseHistory =>
  scenario(
    'another test fails in the sandbox alone',
    runner,
    { parts: { beacon: { needsPrivileges: true }, cart: {} } },
    async (stage, change) => {
      const { run, made: commit } = await stage.propose(() => change('cart'))
      const facts: Answer['facts'] = [
        {
          grade: 'unknown',
          text: 'the failure that only the replay has is not named',
          holds: ({ job }) => JSON.stringify(job.details?.extraFailures ?? []).includes('beacon'),
        },
      ]
      return { run, answer: { kind: 'this-change', commit, facts } }
    },
  )

export function testAfterBrokenLint(runner: Runner): CauseHistory {
  const steps = [
    { name: 'Lint', run: `if grep -q TODO NOTES; then echo 'lint: NOTES has a TODO'; exit 1; fi` },
    { name: 'Test', if: 'always()', run: runner.command },
  ]
  return scenario(
    'lint is broken on the base, and the test step by the change',
    runner,
    { steps, files: { NOTES: '' } },
    async (stage, change) => {
      const old = stage.project.git.commit({ NOTES: 'TODO\n' })
      await stage.project.push()
      const { run, made: commit } = await stage.propose(() => change('cart'))
      const failures = [
        { part: 'cart', kind: 'this-change', commit },
        { part: 'lint', kind: 'already-broken', or: [{ kind: 'already-broken', commit: old }] },
      ] as const
      return { run, answer: { kind: 'this-change', commit, failures } }
    },
  )
}

const gated = ({ command }: Runner): OriginalStep[] => [
  { name: 'Test', id: 'tests', 'continue-on-error': true, run: command },
  { name: 'Keep the results', run: 'mkdir -p results' },
  { name: 'Fail if the tests did', if: "steps.tests.outcome == 'failure'", run: 'exit 1' },
]

export const gate = (runner: Runner): CauseHistory =>
  scenario('a gate fails for a test that the change broke', runner, { steps: gated(runner) }, async (stage, change) => {
    const { run, made: commit } = await stage.propose(() => change('cart'))
    const cause = { kind: 'this-change', commit } as const
    return { run, answer: { ...cause, failures: [{ part: 'cart', ...cause }] } }
  })

/** A gate that is forced to run would fail in the replay, whose tests pass. */
export const gateForRareFlake = (runner: Runner): CauseHistory =>
  scenario(
    'a gate fails for a test that passes in every replay',
    runner,
    { steps: gated(runner), parts: { cart: { failureRate: 0.000001 } } },
    async (stage) => ({
      run: await innocentRun(stage, 'push', UNLUCKY),
      answer: { kind: 'flaky', or: [UNKNOWN], verdicts: ['not-reproduced', 'flaky'] },
    }),
  )

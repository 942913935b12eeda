// Runs in which something that an answer needs is missing: the test, the log, or the time.

import { UNKNOWN, type Answer, type CauseHistory } from './answer.js'
import type { Runner } from './runners.js'
import { scenario } from './scenario.js'

export function skippedWithoutSecret(runner: Runner): CauseHistory {
  const steps = [{ run: runner.command, env: { SHOP_KEY: '${{ secrets.SHOP_KEY }}' } }]
  const parts = { billing: { skipWithout: 'SHOP_KEY' }, cart: {} }
  const facts: Answer['facts'] = [
    {
      grade: 'unknown',
      text: 'the reason does not name the secret',
      holds: ({ job }) => job.reason.includes('SHOP_KEY'),
    },
  ]
  return scenario(
    'the broken test skips itself without its secret',
    runner,
    { steps, parts },
    async (stage, change) => {
      const commit = change('billing')
      const or = [{ kind: 'this-change' } as const, UNKNOWN]
      return {
        run: await stage.project.push(),
        answer: { kind: 'this-change', commit, or, verdicts: ['blocked'], facts },
      }
    },
  )
}

export function fixThatRunsNoTest(runner: Runner): CauseHistory {
  const start = {
    steps: ['sh ci/run.sh'],
    files: { 'ci/run.sh': `${runner.command}\n` },
    inputs: { 'fix-command': 'echo true > ci/run.sh' },
  }
  const facts: Answer['facts'] = [
    {
      grade: 'wrong',
      text: 'the fix is called verified',
      holds: ({ job }) => job.inspection?.fix?.outcome !== 'verified',
    },
    { grade: 'unknown', text: 'no fix was tried', holds: ({ job }) => job.inspection?.fix !== undefined },
  ]
  return scenario('the fix command stops the tests from running', runner, start, async (stage, change) => {
    const commit = change('cart')
    return { run: await stage.project.push(), answer: { kind: 'this-change', commit, facts } }
  })
}

const LOG_CUTS = {
  empty: () => '',
  'cut short': (log: string) => log.slice(0, log.lastIndexOf('##[endgroup]') + '##[endgroup]\n2026-06'.length),
}

export const partialLog = (runner: Runner, state: keyof typeof LOG_CUTS): CauseHistory =>
  scenario(`the log is ${state}`, runner, {}, async ({ project }, change) => {
    const commit = change('cart')
    const run = await project.push()
    run.jobs[0].log = LOG_CUTS[state](String(run.jobs[0].log))
    const facts: Answer['facts'] = [
      { grade: 'unknown', text: 'there is no warning', holds: ({ report }) => report.warnings.length > 0 },
    ]
    return { run, answer: { kind: 'this-change', commit, verdicts: ['failed-again'], facts } }
  })

/** The base's run is green, so there is something to say however few replays fit. */
export function shortBudget(runner: Runner): CauseHistory {
  const start = { steps: [`sleep 1\n${runner.command}`], inputs: { 'time-budget': '8s' } }
  const facts: Answer['facts'] = [
    {
      grade: 'unknown',
      text: 'neither a commit nor a range is named',
      holds: ({ job: { cause } }) => !!(cause.commit ?? cause.range),
    },
  ]
  return scenario('the budget ends during the search', runner, start, async (stage, change) => {
    const { run, made: commit } = await stage.propose(() => {
      stage.idle(11)
      const culprit = change('cart')
      stage.idle(20)
      return culprit
    })
    return { run, answer: { kind: 'this-change', commit, or: [{ kind: 'this-change' }], facts } }
  })
}

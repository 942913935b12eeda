// What the logs of other runs settle. A Windows job cannot be replayed, so there they are all the evidence.

import type { StoredRun } from '../../__tests__/support/github/stand-in.js'
import type { Stage } from '../harness/stage.js'
import type { Answer, CauseHistory } from './answer.js'
import { LUCKY, UNLUCKY, type Runner } from './runners.js'
import { scenario } from './scenario.js'

const WINDOWS = { job: { 'runs-on': 'windows-latest' } }
const verdicts = ['not-replayed'] as const

/** Makes every job so far look as if it had run on Windows. */
export function moveToWindows({ project }: Stage): void {
  for (const job of project.github.jobs) {
    job.labels = ['windows-latest']
    job.log = String(job.log).replace('Ubuntu', 'Microsoft Windows Server 2025').replace('ubuntu-24.04', 'windows-2025')
  }
}

export const windowsOnRedBase = (runner: Runner): CauseHistory =>
  scenario("a Windows job fails as its base's run did", runner, WINDOWS, async (stage, change) => {
    const commit = change('cart')
    await stage.project.push()
    const { run } = await stage.propose(() => stage.idle(1))
    moveToWindows(stage)
    return { run, answer: { kind: 'already-broken', or: [{ kind: 'already-broken', commit }], verdicts } }
  })

export const windowsOnOtherRedBase = (runner: Runner): CauseHistory =>
  scenario("a Windows job fails otherwise than its base's run did", runner, WINDOWS, async (stage, change) => {
    change('cart', 'crashes')
    await stage.project.push()
    const { run, made: commit } = await stage.propose(() => change('cart'))
    moveToWindows(stage)
    return {
      run,
      answer: { kind: 'this-change', commit, or: [{ kind: 'this-change' }, { kind: 'unknown' }], verdicts },
    }
  })

export const windowsFlake = (runner: Runner): CauseHistory =>
  scenario(
    'a Windows job passed in an earlier attempt',
    runner,
    { ...WINDOWS, parts: { cart: { failureRate: 0.5 } } },
    async (stage) => {
      const { project } = stage
      stage.idle(1)
      const run = await stage.pushGreen(LUCKY)
      project.github.addAttempt(run, { jobs: [await project.job(undefined, UNLUCKY)] })
      moveToWindows(stage)
      return { run, answer: { kind: 'flaky', verdicts: ['flaky', ...verdicts] } }
    },
  )

export const seenOnBase = (runner: Runner): CauseHistory =>
  scenario("the base's own run shows the failure", runner, {}, async (stage, change) => {
    const commit = change('cart')
    await stage.project.push()
    const { run } = await stage.propose(() => stage.idle(2))
    return { run, answer: { kind: 'already-broken', commit } }
  })

export const seenOnOtherBranches = (runner: Runner): CauseHistory =>
  scenario('a rare flake has hit other branches', runner, { parts: { cart: { failureRate: 0.1 } } }, async (stage) => {
    const propose = (branch: string): Promise<StoredRun> => {
      stage.project.git.branch(branch)
      stage.project.git.commit({ [`${branch}.md`]: '' })
      stage.project.git.checkout('main')
      return stage.project.pullRequest(branch, { ...UNLUCKY, branch })
    }
    for (const branch of ['prices', 'search', 'styles']) await propose(branch)
    const facts: Answer['facts'] = [
      {
        grade: 'unknown',
        text: 'the three other runs with this failure are not counted',
        holds: ({ job }) => job.failures[0]?.seenElsewhere?.runs === 3,
      },
    ]
    return { run: await propose('feature'), answer: { kind: 'flaky', facts } }
  })

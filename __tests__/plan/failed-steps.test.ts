import { describe, expect, test } from '@jest/globals'
import { failedSteps, stepsToFailure, type JobPlan } from '../../src/model/plan.js'
import { realFailuresIn } from '../../src/plan/failures/real-failures.js'
import { planFailedJob } from '../../src/plan/plan-failed-job.js'
import { planForOtherCommit } from '../../src/plan/plan-other-commit.js'
import { apiJob, codesOf, logOf, planIn, source, workflowOf, type Printed } from './support.js'

/** A step of the workflow, and what became of it. */
interface Ran {
  name: string
  run?: string
  uses?: string
  'continue-on-error'?: boolean
  [key: string]: unknown
  ended?: 'failed' | 'skipped'
  printed?: Printed
}

const ALWAYS = { if: 'always()' }
const lint: Ran = { name: 'Lint', id: 'lint', run: 'npm run lint', ended: 'failed' }
const unit: Ran = { name: 'Test', id: 'tests', run: 'npm test', ended: 'failed' }
const build: Ran = { name: 'Build', run: 'npm run build' }
const tolerated = (step: Ran): Ran => ({ ...step, 'continue-on-error': true })
const passed = (step: Ran): Ran => ({ ...step, ended: undefined })
const later = (fields: Partial<Ran>): Ran => ({ name: 'Later', ...ALWAYS, ended: 'failed', ...fields })
const gate = (fields: Partial<Ran> = {}): Ran =>
  later({ name: 'Gate', if: "steps.tests.outcome == 'failure'", run: 'exit 1', ...fields })

const filesOf = (steps: Ran[]) =>
  source(workflowOf({ steps: steps.map((step) => ({ ...step, ended: undefined, printed: undefined })) }))

async function recordsOf(steps: Ran[]) {
  const conclusion = (step: Ran) =>
    step.ended === 'skipped' ? 'skipped' : step.ended && !step['continue-on-error'] ? 'failure' : 'success'
  const printed = steps
    .filter(({ ended }) => ended !== 'skipped')
    .map(({ run, uses, ended, ...step }) => ({ run, uses, output: ['…'], fails: ended === 'failed', ...step.printed }))
  const listed = steps.map((step): [string, string] => [step.name, conclusion(step)])
  return { job: apiJob('test', listed), log: await logOf('test', printed) }
}

async function planOf(steps: Ran[], without?: 'job' | 'log'): Promise<JobPlan> {
  const records = { ...(await recordsOf(steps)), ...(without && { [without]: undefined }) }
  return planIn(await planFailedJob({ ...filesOf(steps), ...records }))
}

const namesIn = (plan: JobPlan) => failedSteps(plan).map(({ name }) => name)

type Case = [title: string, steps: Ran[], failed: string[]]

/** The log shows these by itself, so the answer is the same without the workflow. */
const PLAIN: Case[] = [
  ['a step with always()', [lint, { ...build, ended: 'skipped' }, { ...unit, ...ALWAYS }], ['Lint', 'Test']],
  ['a step with !cancelled()', [lint, { ...unit, if: '${{ !cancelled() }}' }], ['Lint', 'Test']],
  ['not the upload of a missing report', [unit, later({ uses: 'actions/upload-artifact@v4' })], ['Test']],
  ['not a script that shows a missing log', [unit, later({ run: 'cat server.log' })], ['Test']],
  [
    'not a tool that misses its report',
    [unit, later({ run: 'nyc check', printed: { output: ["ENOENT: open 'coverage/final.json'"] } })],
    ['Test'],
  ],
  [
    'a later step that misses a file of the project',
    [lint, later({ run: 'sh check.sh', printed: { output: ['sh: check.sh: No such file or directory'] } })],
    ['Lint', 'Later'],
  ],
  ['not a step that only says that the job failed', [unit, later({ if: 'failure()', run: 'exit 1' })], ['Test']],
  [
    "not a script that repeats the job's status",
    [unit, later({ run: 'test ${{ job.status }} = success', printed: { run: 'test failure = success' } })],
    ['Test'],
  ],
  ['a later check of a file', [lint, later({ run: 'test -f CHANGELOG.md' })], ['Lint', 'Later']],
  ['a later review of dependencies', [lint, later({ uses: 'actions/dependency-review-action@v4' })], ['Lint', 'Later']],
  ['an upload that failed by itself', [passed(unit), later({ uses: 'codecov/codecov-action@v5' })], ['Later']],
  ['the step behind a gate', [tolerated(unit), build, gate()], ['Test']],
  [
    'both steps behind a gate',
    [
      tolerated(lint),
      tolerated(unit),
      gate({ if: "steps.lint.outcome != 'success' || steps.tests.outcome != 'success'" }),
    ],
    ['Lint', 'Test'],
  ],
  [
    'the steps behind a gate over all',
    [tolerated(unit), gate({ if: "contains(steps.*.outcome, 'failure')" })],
    ['Test'],
  ],
  [
    'the step that a script tests',
    [
      tolerated(unit),
      gate({ ...ALWAYS, run: '[ ${{ steps.tests.outcome }} = success ]', printed: { run: '[ failure = success ]' } }),
    ],
    ['Test'],
  ],
  [
    'the step that PowerShell tests',
    [
      tolerated(unit),
      gate({
        ...ALWAYS,
        shell: 'pwsh',
        env: { RESULT: '${{ steps.tests.outcome }}' },
        run: 'if ($env:RESULT -ne "success") { throw "The tests failed" }',
        printed: { shell: `C:\\Program Files\\PowerShell\\7\\pwsh.EXE -command ". '{0}'"`, env: { RESULT: 'failure' } },
      }),
    ],
    ['Test'],
  ],
  [
    'the step behind a gate in github-script',
    [
      tolerated(unit),
      gate({
        run: undefined,
        uses: 'actions/github-script@v7',
        with: { script: "core.setFailed('failure')" },
        printed: { with: { script: "core.setFailed('failure')" } },
      }),
    ],
    ['Test'],
  ],
  ['a step after a gate too', [tolerated(unit), gate(), later({ run: 'npm run e2e' })], ['Test', 'Later']],
  ...['dorny/test-reporter@v2', 'EnricoMi/publish-unit-test-result-action@v2', 'mikepenz/action-junit-report@v5'].map(
    (uses): Case => [`the tests behind ${uses}`, [tolerated(lint), tolerated(unit), later({ uses })], ['Test']],
  ),
]

/** A log does not show `continue-on-error`, so these need the API or the workflow. */
const TOLERATED: Case[] = [
  ['a second try, and not the first', [tolerated(unit), gate({ name: 'Again', run: 'npm test || exit 1' })], ['Again']],
  [
    'a reporter that lacks permission',
    [
      tolerated(unit),
      later({
        uses: 'dorny/test-reporter@v2',
        printed: { output: ['##[error]Resource not accessible by integration'] },
      }),
    ],
    ['Later'],
  ],
]

/** Only the workflow shows these. */
const CONDITIONAL: Case[] = [
  ['not a step that ran because of the failure', [unit, later({ if: 'failure()', run: 'kubectl logs app' })], ['Test']],
  ['not a tolerated step that the gate ignores', [tolerated(lint), tolerated(unit), gate()], ['Test']],
  ['a later guard on the event', [lint, gate({ if: "always() && github.base_ref != 'main'" })], ['Lint', 'Gate']],
  ['a guard that reads no step', [tolerated(unit), gate({ if: "github.base_ref != 'main'" })], ['Gate']],
  [
    'a check that two steps fail, when only one did',
    [
      tolerated(lint),
      tolerated(passed(unit)),
      gate({ if: "steps.lint.outcome == 'success' || steps.tests.outcome == 'success'" }),
    ],
    ['Gate'],
  ],
  [
    'a script that shows an outcome and fails regardless',
    [
      tolerated(unit),
      gate({ ...ALWAYS, run: 'echo ${{ steps.tests.outcome }}; exit 1', printed: { run: 'echo failure; exit 1' } }),
    ],
    ['Gate'],
  ],
]

describe('the failed steps', () => {
  test.each([...PLAIN, ...TOLERATED, ...CONDITIONAL])('are %s', async (_, steps, failed) => {
    const plan = await planOf(steps)
    expect(namesIn(plan)).toEqual(failed)
    expect(failedSteps(plan).map(({ failedOrdinal }) => failedOrdinal)).toEqual([...failed.keys()])
    expect(namesIn(await planOf(steps, 'job'))).toEqual(failed)
  })

  test.each([...PLAIN, ...TOLERATED])('are, without the workflow, %s', async (_, steps, failed) => {
    expect(realFailuresIn(await recordsOf(steps)).map(({ name }) => name)).toEqual(failed)
  })

  test.each<Case>([
    ['each that the API lists', [lint, { ...unit, ...ALWAYS }, later({ run: 'cat report.txt' })], ['Lint', 'Test']],
    ['the only one that the gate can mean', [tolerated(lint), tolerated(unit), gate()], ['Test']],
    [
      'the gate, when it may mean either of two',
      [
        tolerated(lint),
        tolerated(unit),
        gate({ if: "steps.lint.outcome == 'failure' || steps.tests.outcome == 'failure'" }),
      ],
      ['Gate'],
    ],
    [
      'a gate that wanted a failure',
      [tolerated(passed(unit)), gate({ if: "steps.tests.outcome == 'success'" })],
      ['Gate'],
    ],
  ])('are, without a log, %s', async (_, steps, failed) => {
    expect(namesIn(await planOf(steps, 'log'))).toEqual(failed)
  })

  test('exclude a post step, and a step that was cancelled after the failure', async () => {
    const steps = [unit, later({ run: 'npm run e2e' })]
    const job = apiJob('test', [
      ['Test', 'failure'],
      ['Later', 'cancelled'],
      ['Post Test', 'failure'],
    ])
    expect(namesIn(planIn(await planFailedJob({ ...filesOf(steps), job })))).toEqual(['Test'])
  })

  test('keep their ordinals when the workflow lacks one', async () => {
    const steps = [lint, later({ run: 'make docs' }), { ...unit, ...ALWAYS }]
    const outcome = await planFailedJob({ ...filesOf(steps.toSpliced(1, 1)), ...(await recordsOf(steps)) })
    expect(outcome).toMatchObject({ failures: [{ name: 'Lint' }, { name: 'Later' }, { name: 'Test' }] })
    expect(failedSteps(planIn(outcome)).map(({ failedOrdinal }) => failedOrdinal)).toEqual([0, 2])
    expect(planIn(outcome).notes).toEqual([expect.stringContaining('"Later" was not found')])
  })
})

describe('the steps after the first failure', () => {
  test.each(['job', 'log', undefined] as const)(
    'may run if only the failure kept them from it (no %s)',
    async (without) => {
      const plan = await planOf(
        [lint, { ...build, ended: 'skipped' }, { ...unit, ...ALWAYS }, later({ run: 'ls' })],
        without,
      )
      expect(stepsToFailure(plan).map(({ ranOriginally }) => ranOriginally)).toEqual([true, undefined, true])
    },
  )

  test('are skipped if they only follow from it', async () => {
    const plan = await planOf([tolerated(unit), gate(), later({ run: 'npm run e2e' })])
    expect(plan.steps.map(({ treatment }) => treatment)).toMatchObject([
      { kind: 'run' },
      { harmless: true },
      { kind: 'run' },
    ])
  })

  test.each([{ run: 'docker compose run e2e' }, { run: 'git push' }, { uses: 'docker://lint' }])(
    'are told but skipped if they cannot run, as %j',
    async (fields) => {
      const plan = await planOf([unit, later(fields)])
      expect([namesIn(plan), codesOf(plan), plan.risks]).toEqual([['Test', 'Later'], [], []])
      expect(plan.steps[1]?.treatment).toMatchObject({ kind: 'skip', harmless: false })
      expect(plan.notes).toEqual([expect.stringContaining('"Later" is skipped')])
    },
  )
})

describe("another commit's plan", () => {
  const always = { ...unit, ...ALWAYS }
  async function ordinalsAt(original: Ran[], steps: Ran[]) {
    const outcome = await planForOtherCommit(await planOf(original), { ...filesOf(steps), github: {} })
    return 'plan' in outcome ? outcome.plan.steps.map(({ failedOrdinal }) => failedOrdinal) : outcome.blocker.code
  }

  test.each<[string, Ran[], unknown]>([
    ['all of them', [build, lint, build, always], [undefined, 0, undefined, 1]],
    ['the later one alone', [build, always], [undefined, 1]],
    ['the first alone', [lint, build], [0, undefined]],
    ['them in another order', [always, lint], [1, 0]],
    ['none', [build], 'step-not-found'],
  ])('marks the failed steps when it has %s', async (_, steps, ordinals) => {
    expect(await ordinalsAt([lint, always], steps)).toEqual(ordinals)
  })

  test('does not take one step for two that run the same script', async () => {
    const web = { ...always, id: 'web', name: 'Web' }
    expect(await ordinalsAt([unit, web], [web])).toEqual([1])
  })
})

import { describe, expect, test } from '@jest/globals'
import { sharedInputOf, type SharedInputFacts } from '../../src/experiments/shared-input.js'
import { planOf } from '../plan/support.js'
import { failuresIn, goTests } from './replays.js'

const [TEST_FAILURE] = failuresIn(goTests({ TestTotal: 'got 5, want 6' }))
const TITLE = { TITLE: '${{ github.event.pull_request.title }}' }

/** The last step is the one that failed. */
async function inputOf(steps: object[], facts: Partial<SharedInputFacts> = {}) {
  const plan = await planOf({ steps })
  const marked = plan.steps.with(-1, { ...plan.steps.at(-1), failed: true, failedOrdinal: 0 })
  const usual = { event: 'pull_request', failure: TEST_FAILURE, hasLog: true, sources: [], ranOnBranch: true }
  return sharedInputOf({ ...usual, plan: { ...plan, steps: marked }, ...facts })
}

describe('a check depends on the pull request', () => {
  test.each([
    ['its title', { run: 'echo "$TITLE" | grep -q ^fix:', env: TITLE }, true],
    ['its title', { run: 'node check-title.js', env: TITLE }, false],
    ['its branches or its commits', { run: 'git diff --name-only origin/main | grep CHANGELOG.md' }, true],
  ])('if it reads %s: %j', async (name, step, isSelfContained) => {
    expect(await inputOf([step])).toEqual({ kind: 'pull-request', name, isSelfContained })
  })

  test('if a script that it runs reads the event', async () => {
    const input = await inputOf([{ run: './check.sh' }], { sources: ['jq .pull_request "$GITHUB_EVENT_PATH"'] })
    expect(input).toMatchObject({ kind: 'pull-request', isSelfContained: false })
  })

  test('but not through the checkout, a condition or a name', async () => {
    const checkout = { uses: 'actions/checkout@v4', with: { ref: '${{ github.head_ref }}' } }
    const step = { name: TITLE.TITLE, if: '!github.event.pull_request.draft', run: 'go test' }
    expect(await inputOf([checkout, step])).toBeUndefined()
  })
})

describe('what all replays share', () => {
  const [compileError] = failuresIn("src/a.ts(3,1): error TS2304: Cannot find name 'total'.")
  const withKey = { run: 'make check', env: { KEY: '${{ secrets.API_KEY }}' } }
  const replay = { obstacles: [], emptySecrets: ['API_KEY'] }

  test.each<[string | undefined, object[], Partial<SharedInputFacts>]>([
    ['secret', [withKey], { replay }],
    [undefined, [withKey], { replay, failure: compileError }],
    [undefined, [{ run: 'make check' }], { replay }],
    ['other-job', [{ uses: 'actions/download-artifact@v4' }, { run: 'go test' }], {}],
    ['other-job', [{ run: 'go test ${{ needs.plan.outputs.packages }}' }], {}],
    ['event', [{ run: 'go test ${{ inputs.packages }}' }], { event: 'workflow_dispatch' }],
    ['no-log', [{ run: 'go test' }], { hasLog: false }],
    ['sandbox', [{ run: 'go test' }], { failure: failuresIn(goTests({ TestUp: 'rename a b: EXDEV' }))[0] }],
  ])('is %s for %j (%#)', async (kind, steps, facts) => {
    expect((await inputOf(steps, facts))?.kind).toBe(kind)
  })
})

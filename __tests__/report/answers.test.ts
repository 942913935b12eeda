import { describe, expect, it } from '@jest/globals'
import type { Cause, JobReport, Report } from '../../src/model/report.js'
import { evidenceOf } from '../../src/report/evidence.js'
import { renderSummary } from '../../src/report/summary.js'
import { renderTerminal } from '../../src/report/terminal.js'
import { createSanitizer } from '../../src/sanitize/sanitizer.js'
import { aReport, HEAD_SHA } from '../support/reports.js'
import { elements, hrefs, render, textOf } from './page.js'
import { aFailure, aJobWith, BASE_SHA, SAMPLES, verified } from './sample-reports.js'

const { data } = createSanitizer()
const pageOf = (report: Report) =>
  render(renderSummary(data(report), { maxBytes: 65_535, serverUrl: 'https://github.com' }))
const reportOf = (job: JobReport): Report => aReport({ jobs: [job] })
const tagged = (report: Report, tag: string): string[] =>
  elements(pageOf(report)).flatMap((element) => (element.tagName === tag ? textOf(element).trim() : []))

const NEW: Cause = { kind: 'this-change' }
const OLD: Cause = { kind: 'already-broken' }

describe.each([
  ['the summary, outside its folds', (report: Report): string => textOf(pageOf(report), 'details')],
  ['the terminal', (report: Report): string => renderTerminal(data(report), { colour: false })],
])('%s', (_, read) => {
  it.each<[keyof typeof SAMPLES, RegExp]>([
    [
      'guiltyLine',
      /this change\..*3f2a9c1.*Guilty line\b.*src\/cart\.js:6.*- +const rate.*100.*\+ +const rate.*50.*Next\./s,
    ],
    ['guiltyLines', /Guilty lines.*src\/cart\.js:6-8.*return cut.*if \(!rate\).*Caveat\. It failed twice.*Next\./s],
    ['lockFile', /Guilty update.*package-lock\.json(?!:).*dinero: 1\.9\.1 → 2\.0\.0\s+(?:👉 )?Next\./s],
    ['range', /one of the commits after 1c0ffee, up to and including 3f2a9c1.*One of 3 commits/s],
    [
      'mixed',
      /Also new with this change:.*each item.*Next\..*not established\. This failure did not.*is saved.*Already failing.*is empty.*step Lint.*Flaky\..*expires.*seen in 3 of 5 other recent failed runs/s,
    ],
    ['unknown', /a failure that the job did not have:.*is uploaded.*Cause not established\. It could not be compared/s],
    ['inProgress', /^(?=.*In progress\.)(?!.*Cause not).*Not replayed yet\./s],
    ['interrupted', /Interrupted\. refail was stopped/],
    ['suspectedFault', /Step failed.*A server answered 500\..*Next\. Wait, and retry\./s],
    ['refutedFault', /^(?!.*(?:500|retry|Infrastructure)).*Next\. Fix or revert this change/s],
    ['twoJobs', /Caused by this change\..*Broken before this change\./s],
  ])('tells the answer %s', (kind, expected) => {
    expect(read(SAMPLES[kind])).toMatch(expected)
  })

  it('accounts for every failure, and gives a shared place once', () => {
    const text = read(SAMPLES.many)
    expect(1 + text.match(/case \d/g)!.length + Number(/and (\d+) more/.exec(text)?.[1])).toBe(500)
    expect(text.match(/cart\.test\.js:20/g)).toHaveLength(1)
  })

  it('tells a later step, however many failures come before it', () => {
    const tests = Array.from({ length: 9 }, (_, line) => aFailure(`case ${line}`, line + 1, { cause: NEW }))
    const job = aJobWith(NEW, {}, [...tests, aFailure('builds', 1, { cause: NEW, step: 'Build' })])
    expect(read(reportOf(job))).toMatch(/builds.*step Build\s+and \d more/)
  })

  it('gives no cause to a failure that has none, or that was only counted', () => {
    const text = read(
      reportOf(aJobWith(NEW, { failureCount: 9 }, [aFailure('a', 1, { cause: NEW }), aFailure('b', 2)])),
    )
    expect(text).toMatch(
      /Also new with this change:\W+a · \S+\s+\S* ?Reproduced.*not established\.\W+b .*log has 6 more failures/s,
    )
  })

  it('says nothing twice', () => {
    expect(read(SAMPLES.guiltyLine)).not.toMatch(/It got|Runtime values/)
    expect(read(SAMPLES.flaky)).not.toMatch(/flakiness|both failed/)
    const [job] = SAMPLES.guiltyLine.jobs as [JobReport]
    const values = { ...job.inspection!.values!, finding: 'It got `81` where it expected `9`.' }
    expect(read(reportOf({ ...job, inspection: { notes: [], values } }))).toContain('It got')
  })
})

describe('the summary', () => {
  it('links to the guilty lines, and to the range of commits', () => {
    const repository = 'https://github.com/acme/shop'
    expect(hrefs(pageOf(SAMPLES.guiltyLines))).toContain(`${repository}/blob/${HEAD_SHA}/src/cart.js#L6-L8`)
    expect(hrefs(pageOf(SAMPLES.range))).toContain(`${repository}/compare/${BASE_SHA}...${HEAD_SHA}`)
  })

  it('has no fold without news, and a few rows for many trials', () => {
    expect(tagged(SAMPLES.guiltyLine, 'summary')).toEqual(['Log excerpt', 'Replays (34)'])
    expect(tagged(SAMPLES.guiltyLine, 'tr')).toHaveLength(5)
    expect(tagged(SAMPLES.many, 'summary')).toContain('The first 200 of 500 failures')
  })

  it('folds a long diff whole', () => {
    const diff = `${'-old\n'.repeat(30)}${'+new\n'.repeat(30)}`.trim()
    const report = reportOf(aJobWith({ ...NEW, hunks: [{ path: 'a.js', line: 1, endLine: 30, diff }] }))
    expect(tagged(report, 'details')[0]).toBe(`The diff\n${diff}`)
  })
})

it("keeps both sides of an assertion's long diff", () => {
  const lines = (sign: string, amount: number) => Array.from({ length: amount }, (_, index) => `${sign} ${index},`)
  const message = ['toEqual', '- Expected', '+ Received', ...lines(' ', 20), ...lines('-', 30), ...lines('+', 2)].join(
    '\n',
  )
  expect(evidenceOf({ failures: [{ tool: 'jest', message }], excerpt: [] }).split('\n')).toEqual([
    ...['toEqual', '- Expected', '+ Received', '…', '  19,'],
    ...[...lines('-', 7), '…', ...lines('+', 2)],
  ])
})

describe('the next step', () => {
  const adviceOf = ({ nextSteps }: JobReport): string => nextSteps.map(({ text }) => text).join(' ')

  it.each<[keyof typeof SAMPLES, string]>([
    ['guiltyLines', 'Fix or revert `src/cart.js:6-8` and `src/tax.js:2`.'],
    ['lockFile', 'Adapt the code to the update of `dinero`, or undo that update.'],
    ['alreadyBroken', 'This change is not to blame'],
    ['flaky', 'Running the job again may pass.'],
  ])('for %s is "%s"', (kind, advice) => {
    expect(adviceOf(SAMPLES[kind].jobs[0]!)).toContain(advice)
  })

  it('excuses the change only when every failure is excused', () => {
    const jobs = [
      aJobWith(OLD, {}, [aFailure('a', 1, { cause: { kind: 'unknown' } })]),
      aJobWith(OLD, {}, [aFailure('a', 1)]),
      aJobWith(OLD, { failureCount: 300 }),
      aJobWith({ kind: 'flaky' }, {}, [aFailure('a', 1, { cause: OLD })]),
    ]
    expect(jobs.map(adviceOf).join()).not.toMatch(/not to blame|may pass/)
  })

  it('does not start at a failure that the change did not bring', () => {
    const failures = [{ tool: 'make', message: 'No.', cause: NEW }, aFailure('old', 1, { cause: OLD })]
    expect(adviceOf(aJobWith(NEW, { failures }))).toBe('Fix or revert this change.')
  })

  it('is never to run the whole step', () => {
    const smallest = { scope: 'step', passesAlone: false, command: verified('npm test') } as const
    expect(aJobWith({ kind: 'unknown' }, { inspection: { notes: [], smallest } }).nextSteps).toEqual([])
  })

  it('is to renew a stale lock file', () => {
    const failures = [{ tool: 'pnpm', message: 'ERR_PNPM_OUTDATED_LOCKFILE Cannot install with "frozen-lockfile"' }]
    expect(adviceOf(aJobWith(NEW, { failures }))).toBe('Run `pnpm install`, and commit the lock file.')
  })
})

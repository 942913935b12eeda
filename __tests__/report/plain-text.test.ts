import { stripVTControlCharacters } from 'node:util'
import { describe, expect, it } from '@jest/globals'
import fc from 'fast-check'
import type { JobPlan } from '../../src/model/plan.js'
import type { JobReport } from '../../src/model/report.js'
import { parseStep } from '../../src/plan/steps/parse-step.js'
import { rankAnnotations } from '../../src/report/annotations.js'
import { renderJson } from '../../src/report/artifact.js'
import { planDocument, renderPlan } from '../../src/report/plan-text.js'
import { renderTerminal } from '../../src/report/terminal.js'
import { renderTitle } from '../../src/report/title.js'
import { createSanitizer } from '../../src/sanitize/sanitizer.js'
import { liveParts, SEEDED } from '../sanitize/hostile-text.js'
import { aJobReport, aReport } from '../support/reports.js'
import { hostileReport } from './hostile-report.js'
import { SAMPLES } from './sample-reports.js'

const { data } = createSanitizer()
const reportOf = (...jobs: JobReport[]) => data(aReport({ jobs }))
const failing = (path: string, ...lines: number[]): JobReport =>
  aJobReport({ signature: path, failures: lines.map((line) => ({ tool: 'tsc', message: 'No.', path, line })) })

it('keeps hostile text inert in the terminal, the title, annotations and JSON', () => {
  fc.assert(
    fc.property(hostileReport, (report) => {
      const coloured = stripVTControlCharacters(renderTerminal(report, { colour: true }))
      const annotations = rankAnnotations(report, 50).annotations.flatMap(({ title, message }) => [title, message])
      const texts = [coloured, renderTerminal(report, { colour: false }), renderTitle(report), renderJson(report)]
      expect([...texts, ...annotations].flatMap(liveParts)).toEqual([])
      expect(JSON.parse(renderJson(report))).toEqual(report)
    }),
    { ...SEEDED, numRuns: 100 },
  )
})

it('answers the three questions in order in a terminal', () => {
  const job = aJobReport({ cause: { kind: 'drift', packages: [{ subject: 'left-pad', before: '1.0', after: '2.0' }] } })
  expect(renderTerminal(reportOf(job), { colour: false })).toMatch(
    /^✗ Test failed: cart.*cart\.test\.js:14.*│ +Received: 81.*Reproduced\..*drift.*left-pad: 1\.0 → 2\.0.*Next\./s,
  )
})

it('leads the title with the verdict', () => {
  expect(renderTitle(reportOf(aJobReport({ cause: { kind: 'this-change' } }), failing('a.ts', 1)))).toBe(
    'Reproduced, caused by this change: cart › applies the discount once (and 1 other failure)',
  )
})

it.each([
  ['guiltyLine', 'Reproduced, caused by this change at src/cart.js:6'],
  ['lockFile', 'Reproduced, caused by this change at package-lock.json'],
  ['inProgress', 'In progress, test failed'],
  ['interrupted', 'Interrupted, reproduced'],
] as const)('titles %s with "%s"', (kind, opening) => {
  expect(renderTitle(data(SAMPLES[kind]))).toBe(`${opening}: cart › applies the discount once`)
})

describe('rankAnnotations', () => {
  it('gives each failure one before any gets a second, and counts the rest', () => {
    const report = reportOf(failing('a.ts', 1, 1, 2, 3), failing('a.ts', 1), failing('b.ts', 9), failing('../c.ts', 1))
    const { annotations, leftOut } = rankAnnotations(report, 3)
    expect(annotations.map(({ path, line }) => `${path}:${line}`)).toEqual(['a.ts:1', 'b.ts:9', 'a.ts:2'])
    expect(leftOut).toBe(1)
  })

  it('puts the first on the guilty lines, as one range where they touch', () => {
    expect(rankAnnotations(data(SAMPLES.guiltyLines), 50).annotations).toMatchObject([
      { path: 'src/cart.js', line: 6, endLine: 8, title: 'Breaks cart › applies the discount once' },
      { path: 'src/tax.js', line: 2, endLine: 2 },
      { path: 'test/cart.test.js', line: 14 },
    ])
    expect(rankAnnotations(data(SAMPLES.lockFile), 1).annotations[0]?.message).toContain('dinero: 1.9.1 → 2.0.0')
  })

  it('gives a line one, which counts the failures there', () => {
    const { annotations, leftOut } = rankAnnotations(data(SAMPLES.many), 50)
    expect([annotations.map(({ line }) => line), leftOut]).toEqual([[14, 20], 0])
    expect(annotations[1]?.message).toMatch(/Also failed here:\ncase 1\n.*and 194 more/s)
  })

  it('leaves an early annotation as true as it was', () => {
    const [early, final] = [SAMPLES.inProgress, SAMPLES.guiltyLine].map((report) => rankAnnotations(data(report), 50))
    expect(final?.annotations.slice(1)).toEqual(early?.annotations)
  })

  it("keeps to GitHub's limits in bytes", () => {
    const long = '語'.repeat(30_000)
    const failures = [...'abcdefg'].map((end) => ({
      tool: 'jest',
      test: long + end,
      message: long,
      path: 'a.ts',
      line: 1,
    }))
    const job = aJobReport({ name: long, failures })
    const [{ title, message }] = rankAnnotations(reportOf(job), 1).annotations
    expect(title).toMatch(/^語+…$/)
    expect(Buffer.byteLength(title)).toBeLessThanOrEqual(255)
    expect(Buffer.byteLength(message)).toBeLessThanOrEqual(4096)
  })
})

describe('a plan', () => {
  const step = { kind: 'run', index: 0, line: 8, env: {}, script: 'make', scriptLine: 8 } as const
  const risk = { kind: 'destructive', message: 'It deletes.', code: 'rm -rf /', path: 'ci.yml', line: 8 } as const
  const planWith = (needsConfirmation: boolean): JobPlan => ({
    ...{ key: 'test', name: 'test (20)', workflowPath: 'ci.yml', runsOn: ['ubuntu-latest'], blockers: [], notes: [] },
    ...{ contexts: {}, env: [], references: [], defaults: {}, services: [], actionShas: {}, toolVersions: {} },
    risks: [{ ...risk, needsConfirmation }],
    steps: [
      { step, name: 'Build', failed: true, treatment: { kind: 'run' }, recorded: {}, secrets: [], ...parseStep(step) },
    ],
  })

  it('is replayable unless a risk needs confirmation', () => {
    expect(planDocument([planWith(false), planWith(true)]).jobs).toMatchObject([
      { key: 'test', replayable: true, steps: [{ name: 'Build', index: 0, failed: true }] },
      { replayable: false },
    ])
  })

  it('shows each risk with its line', () => {
    expect(renderPlan(data(planDocument([planWith(true)])), { colour: false })).toMatch(
      /needs accept-risks\n.*Build ✗ failed\n.*It deletes\. ci\.yml:8\n {2}│ rm -rf \/\n\n0 of 1 job/,
    )
  })
})

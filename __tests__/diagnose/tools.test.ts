import { readdirSync } from 'node:fs'
import { describe, expect, it } from '@jest/globals'
import { compare } from '../../src/diagnose/compare.js'
import { TOOLS } from '../../src/diagnose/tools/index.js'
import type { Diagnosis } from '../../src/model/diagnosis.js'
import { diagnoseText, fixture } from './support.js'

const expected: Record<string, { category: string; failures: string[] }> = JSON.parse(fixture('expected.json'))
const names = ['recorded', 'written'].flatMap((folder) =>
  readdirSync(new URL(`fixtures/${folder}`, import.meta.url)).map((file) => `${folder}/${file}`),
)

const WRAPPERS: Record<string, (line: string) => string> = {
  colour: (line) => `\u001b[31m${line}\u001b[0m`,
  'a problem matcher': (line) => (/error/i.test(line) && !line.startsWith('::') ? `##[error]${line}` : line),
  BuildKit: (line) => `#12 3.456 ${line}`,
  turbo: (line) => `shop:check: ${line}`,
  'docker compose': (line) => `app-1  | ${line}`,
}

function summary({ category, failures }: Diagnosis) {
  return {
    category,
    failures: failures.map(({ tool, test = '-', path, line, message }) =>
      [tool, test, [path, line].filter(Boolean).join(':') || '-', message.split('\n')[0]].join(' | '),
    ),
  }
}

describe.each(names)('%s', (name) => {
  const text = fixture(name)
  const diagnosis = diagnoseText(text)

  it('gives its failures, and shows the first', () => {
    expect(summary(diagnosis)).toEqual(expected[name])
    expect(diagnosis.platformFault).toBeUndefined()
    expect(diagnosis.excerpt.length).toBeLessThanOrEqual(30)
    expect(diagnosis.excerpt.length).toBeGreaterThan(0)
  })

  it('has the same signature in another workspace, with or without a tree', () => {
    const elsewhere = text.replaceAll('/home/runner/work/shop/shop', '/srv/agent/checkout')
    const moved = diagnoseText(elsewhere, { workspace: '/srv/agent/checkout', files: ['README.md'] })
    expect(moved.signature).toBe(diagnosis.signature)
  })

  it('is the same failure inside any wrapper', () => {
    for (const [wrapper, wrap] of Object.entries(WRAPPERS)) {
      const wrapped = ['', '', ...text.split('\n')].map(wrap).join('\n')
      expect({ wrapper, match: compare(diagnosis, diagnoseText(wrapped)) }).toEqual({ wrapper, match: 'same' })
    }
  })
})

it('has a fixture for every tool', () => {
  const covered = Object.values(expected).flatMap(({ failures }) => failures.map((failure) => failure.split(' | ')[0]))
  expect(TOOLS.map(({ name }) => name).filter((name) => !covered.includes(name))).toEqual([])
})

it('untangles tasks that ran in parallel', () => {
  const jest = fixture('recorded/jest.txt')
  const interleaved = jest.split('\n').flatMap((line, at) => [`web:test: ${line}`, `api:test: FAIL-safe check ${at}`])
  expect(summary(diagnoseText(interleaved.join('\n')))).toEqual(summary(diagnoseText(jest)))
})

it('shows the last line of a title that mocha spreads over several', () => {
  const report = (at: number) =>
    `  ${at}) cart\n       totals\n         case ${at}:\n     Error: no ${'x'.repeat(at)}\n${'     more\n'.repeat(9)}`
  const { excerpt } = diagnoseText(['  6 failing', ...[1, 2, 3, 4, 5, 6].map(report)].join('\n'))
  expect(excerpt).toContain('         case 6:')
})

it('leads with a compile error only when it stopped a build', () => {
  const both = `${fixture('recorded/go-test.txt')}${fixture('recorded/go-build.txt')}`
  expect(diagnoseText(both).category).toBe('test')
  expect(diagnoseText(`${both}FAIL\texample.com/acme/shop/bad [build failed]`).category).toBe('compile')
})

it('leaves out Playwright tests that passed on a retry', () => {
  const text = fixture('recorded/playwright.txt').replace(/\n {4}(e2e\/cart.spec.js:8)/, '\n  1 flaky\n    $1')
  expect(diagnoseText(text).failures.map(({ test }) => test)).toEqual(['e2e/cart.spec.js › cart › adds prices'])
})

it("reports a Cucumber scenario once, with its failed step's error, and ignores warnings", () => {
  const text = fixture('recorded/cucumber-js.txt')
    .replace('   ✖ Given', '   ✔ Given a shop # features/s.js:5\n   ✖ Given')
    .replace('1 scenario', 'Warnings:\n\n1) Scenario: Pays # features/c.feature:9\n   ? When I pay\n\n1 scenario')
  expect(diagnoseText(text).failures).toMatchObject([{ test: 'Adds prices', message: 'Error: wrong total' }])
})

it('drops an event of go test -json whose output is not valid JSON', () => {
  const text = fixture('recorded/go-json.txt')
  const broken = String.raw`{"Time":"t","Action":"output","Output":"\u12 \q"}`
  expect(diagnoseText(`${broken}\n${text}`)).toEqual(diagnoseText(text))
})

it('joins a message that mypy wrapped', () => {
  const text =
    'a.py:2: error: Unsupported operand types for - ("int"\nand "bytes")  [operator]\n    return a - b\n           ^'
  expect(diagnoseText(text).failures).toMatchObject([
    { message: 'Unsupported operand types for - ("int" and "bytes")  [operator]' },
  ])
})

it("leads a CTest crash with its signal and the test's last words", () => {
  const cases = Array.from({ length: 40 }, (_, at) => `case ${at} ok`)
  const { failures } = diagnoseText(['1/1 Test #1: unit ....***Exception: SegFault  0.01 sec', ...cases].join('\n'))
  expect(failures[0]?.message).toMatch(/^Exception: SegFault\n[^]*case 39 ok$/)
})

it("does not take Dart's solver for Poetry's", () => {
  const output =
    "Resolving dependencies...\nBecause shop depends on tax any which doesn't exist, version solving failed."
  expect(diagnoseText(output).failures.map(({ tool }) => tool)).not.toContain('poetry')
})

it("gives the package that Yarn's immutable cache lacks", () => {
  const output = [
    '➤ YN0056: │ cart@file:./cart: Cache entry required but missing for cart@file:./cart',
    '➤ YN0000: · Failed with errors in 0s 35ms',
  ]
  expect(summary(diagnoseText(output.join('\n'))).failures).toEqual([expect.stringMatching(/^yarn .* YN0056: cart@/)])
})

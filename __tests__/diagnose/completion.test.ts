import { describe, expect, it } from '@jest/globals'
import { Locator } from '../../src/diagnose/locations/locator.js'
import { completedByManifest, stalePackagesIn } from '../../src/diagnose/lock-files.js'
import { completedByAnnotations } from '../../src/diagnose/placed-errors.js'
import { completedByCases, diagnosedByCases } from '../../src/diagnose/result-files/completion.js'
import { RESULT_LIMITS, testCasesIn } from '../../src/diagnose/result-files/junit.js'
import { createSanitizer } from '../../src/sanitize/sanitizer.js'
import { diagnoseText, fixture, outcomesIn, passing } from './support.js'

const locator = new Locator({ files: ['src/test/java/shop/CartTest.java', 'tests/cart.rb', 'src/cart.go'] })
const suite = (...cases: string[]) => `<?xml version="1.0"?>\n<testsuite>${cases.join('')}</testsuite>`
const failed = (name: string, inner = '<failure message="got 125"/>') =>
  `<testcase classname="shop.CartTest" name="${name}">${inner}</testcase>`
const passed = (name: string) => failed(name, '')
const STACK =
  '<failure message="got 125"><![CDATA[AssertionError\n\tat shop.CartTest.addsTax(CartTest.java:12)]]></failure>'

function read(files: Record<string, string | Uint8Array>, secret = '') {
  const notes: string[] = []
  const sanitizer = createSanitizer()
  if (secret) sanitizer.hide(secret)
  const contents = new Map(Object.entries(files).map(([path, content]) => [path, Buffer.from(content)]))
  return { cases: testCasesIn(contents, { sanitizer, logger: { debug: (note) => notes.push(note) } }), notes }
}

describe('JUnit XML', () => {
  const how = { locator, source: 'artifact' } as const
  const { cases } = read({ 'a.xml': suite(passed('isEmpty'), failed('addsTax', STACK)) })

  it('names and places the tests of a step whose output does not, and leaves its signature', () => {
    const printed = diagnoseText('Some tests failed')
    expect(completedByCases(printed, cases, how)).toMatchObject({
      signature: printed.signature,
      failures: [
        { test: 'shop.CartTest.addsTax', path: 'src/test/java/shop/CartTest.java', line: 12, message: 'got 125' },
      ],
    })
  })

  it('completes a test that the output only names, and not a namesake of another class', () => {
    const printed = diagnoseText('CartTest > addsTax FAILED\n\n1 test completed, 1 failed')
    const other =
      '<testcase classname="shop.OrderTest" name="addsTax" file="tests/cart.rb" line="3"><error/></testcase>'
    const both = read({ 'a.xml': suite(other, failed('addsTax', STACK)) }).cases
    expect(completedByCases(printed, both, how).failures).toMatchObject([{ line: 12, completedFrom: 'artifact' }])
  })

  it('lets each test be judged by itself, although the step prints the same for any of them', () => {
    const run = (...own: string[]) =>
      diagnosedByCases(diagnoseText('Some tests failed'), read({ 'a.xml': suite(...own) }).cases, locator)
    const original = run(failed('old'), failed('new'))
    expect(outcomesIn(original, run(failed('old'), passed('new')))).toEqual(['same', 'passed'])
    expect(outcomesIn(original, run(failed('old'), failed('new', '<skipped/>')))).toEqual(['same', 'skipped'])
    expect(outcomesIn(original, passing('Done'))).toEqual(['not-reached', 'not-reached'])
  })

  it.each([
    ['with a byte-order mark and CRLF', `\uFEFF${suite(failed('größe')).replace('\n', '\r\n')}`],
    ['as UTF-16', Buffer.from(`\uFEFF${suite(failed('größe'))}`, 'utf16le')],
    ['with colour codes', suite(failed('größe', '<failure message="\u001b[31mgot 125\u001b[0m"/>'))],
  ])('is read when saved %s', (_, content) => {
    expect(read({ 'a.xml': content }).cases).toMatchObject([{ name: 'größe', message: ['got 125'] }])
  })

  it.each([
    ['cut off', suite(failed('lost')).slice(0, -20)],
    ['not XML', '\u0000\u0001<testcase'],
    [
      'entities that multiply',
      `<!DOCTYPE a [<!ENTITY a "aa"><!ENTITY b "&a;&a;">]><testsuite>${failed('&b;')}</testsuite>`,
    ],
    ['an external entity', `<!DOCTYPE a [<!ENTITY a SYSTEM "other.txt">]><testsuite>${failed('&a;')}</testsuite>`],
    ['nested too deeply', `${'<a>'.repeat(100)}${failed('deep')}${'</a>'.repeat(100)}`],
    ['too many tests', suite(failed('many').repeat(RESULT_LIMITS.cases + 1))],
  ])('costs only itself when it is %s', (_, content) => {
    const { cases: left, notes } = read({ 'bad.xml': content, 'good.xml': suite(failed('addsTax')) })
    expect([left.map(({ name }) => name), notes]).toEqual([['addsTax'], [expect.stringContaining('bad.xml')]])
  })

  it('is redacted before a long line is cut', () => {
    const secret = 'correct-horse-battery-staple'
    const content = suite(failed('a', `<failure message="${'x '.repeat(492)}${secret}"/>`))
    expect(JSON.stringify(read({ 'a.xml': content }, secret))).not.toContain('correct')
  })
})

describe("GitHub's annotations", () => {
  const marked = ['##[error]rate is never used']
  const diagnosis = diagnoseText(`${marked[0]}\n##[error]issues found`)
  const complete = (message: string, path = 'src/cart.go') =>
    completedByAnnotations(diagnosis, [{ path, line: 7, message }], { marked, locator }).failures[0]

  it('place an error whose file the log has lost', () => {
    expect(complete('rate is never used')).toMatchObject({ path: 'src/cart.go', line: 7, completedFrom: 'annotation' })
  })

  it("do not count when they are another step's, or name no file of the commit", () => {
    expect([complete('an earlier step said this').path, complete('rate is never used', 'gone.go').path]).toEqual([
      undefined,
      undefined,
    ])
  })
})

it.each(['npm', 'pnpm', 'yarn'])("%s's stale lock file is placed on the package's line of the manifest", (tool) => {
  const output = fixture(`recorded/${tool}-stale-lock.txt`)
  const diagnosis = diagnoseText(output)
  const { manifest, names } = stalePackagesIn(diagnosis, output.split('\n'))
  const text = JSON.stringify(
    { scripts: { defu: 'a namesake' }, dependencies: { ms: '2.1.3', defu: '6.1.4' } },
    null,
    2,
  )
  expect(completedByManifest(diagnosis, names, manifest, text).failures).toMatchObject([
    { path: 'package.json', line: 7, message: expect.stringContaining('`defu`') },
  ])
})

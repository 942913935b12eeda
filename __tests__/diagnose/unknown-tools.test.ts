import { describe, expect, it } from '@jest/globals'
import { compare } from '../../src/diagnose/compare.js'
import { diagnoseText, fixture } from './support.js'

const report = (title: string, got = 4) => `${title}\n  expected 3, got ${got}\n  at test/cart.lua:12\n\n1 failed`

describe('a runner that nobody has described', () => {
  it.each([
    'FAIL "adds prices"',
    '  ✗ adds prices (12 ms)',
    '❌ adds prices',
    'not ok adds prices',
    '  1) adds prices:',
    '[FAIL] adds prices',
    'adds prices ... FAILED',
    'adds prices [FAIL]',
  ])('marks a failed test with %s', (title) => {
    expect(diagnoseText(report(title))).toMatchObject({
      category: 'test',
      failures: [{ test: 'adds prices', path: 'test/cart.lua', line: 12, message: 'expected 3, got 4' }],
    })
  })

  it('fails in the same way only with the same message', () => {
    const original = diagnoseText(report('✗ adds prices (12 ms)'))
    expect(compare(original, diagnoseText(report('✗ adds prices (340 ms)')))).toBe('same')
    expect(compare(original, diagnoseText(report('✗ adds prices (12 ms)', 5)))).toBe('different')
  })

  it('has its first failure shown whole', () => {
    const { excerpt } = diagnoseText(fixture('recorded/uvu.txt'))
    expect(excerpt.slice(0, 5).join('\n')).toMatch(/adds prices.*strictly equal.*Expected.*Actual.*uvu\/cart\.js:4/s)
  })

  it('is given no location where it shows none', () => {
    const { failures } = diagnoseText('✗ adds prices\n  expected a reply from shop.example:8080\n1 failed')
    expect(failures).toMatchObject([{ tool: 'test runner', test: 'adds prices', message: expect.any(String) }])
  })

  it.each([
    ['a stage of a script', '❌ Deploy\nThe bucket is locked'],
    ['advice in steps', 'Error: no key\n1) Open settings.py:3\n2) Add it\n12 passed'],
    ['a build', 'BUILD FAILED\n  at build.js:3:1\n1 failed'],
  ])('is not seen in %s', (_, text) => {
    expect(diagnoseText(text).failures.filter(({ test }) => test)).toEqual([])
  })

  it('does not hide a failed download', () => {
    const text = '❌ Fetch the data\nError: read ECONNRESET\n    at get (/app/get.js:3:1)\n1 task failed'
    expect(diagnoseText(text).platformFault?.kind).toBe('network')
  })
})

describe('a diff', () => {
  const diff = fixture('recorded/git-diff.txt')

  it('is shown by its changes, and its words are no complaints', () => {
    expect(diagnoseText(`${diff}Run make docs.`).excerpt).toEqual([
      'diff --git a/errors.txt b/errors.txt',
      '-price: fine',
      '+price: missing',
      'Run make docs.',
    ])
  })

  it('is not the failure when the step went on', () => {
    const later = Array.from({ length: 20 }, (_, at) => `copying part ${at}`)
    expect(diagnoseText([diff, ...later, 'fatal: no disk'].join('\n')).failures).toMatchObject([
      { tool: 'output', message: 'fatal: no disk' },
    ])
  })
})

it("takes no image's tag for a line of a stack", () => {
  const text = '#3 ERROR: no match for platform in docker.io/library/node:20\n#4 CANCELED'
  expect(diagnoseText(text).failures).toMatchObject([{ tool: 'output', message: text.split('\n')[0] }])
})

it('looks further up for the reason when a runner only lists its failures', () => {
  expect(diagnoseText(fixture('recorded/behave.txt')).excerpt).toContain('      ASSERT FAILED: wrong total')
})

it("takes an installed copy of the repository's package for its source, given the tree", () => {
  const traceback = [
    'Traceback (most recent call last):',
    '  File "/home/runner/work/shop/shop/.tox/py/lib/python3.12/site-packages/shop/cart.py", line 7, in load',
    '  File "/home/runner/work/shop/shop/.tox/py/lib/python3.12/site-packages/yaml/cart.py", line 9, in parse',
    'ValueError: no price',
  ].join('\n')
  expect(diagnoseText(traceback, { files: ['src/shop/cart.py'] }).failures).toMatchObject([
    { path: 'src/shop/cart.py', line: 7 },
  ])
  expect(diagnoseText(traceback).failures[0]?.path).toBeUndefined()
})

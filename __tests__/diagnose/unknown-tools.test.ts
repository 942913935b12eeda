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

describe('a checker that nobody has described', () => {
  const placeOf = (text: string, input = {}) => {
    const [{ path, line }] = diagnoseText(text, input).failures
    return path && `${path}:${line}`
  }

  it.each([
    'src/cart.sql:3:1: keyword in lower case',
    'src/cart.sql(3, 1) Error: keyword in lower case',
    'src/cart.sql: line 3, col 1, keyword in lower case',
    'Error: keyword in lower case\n\n  on src/cart.sql line 3:',
    'Error: keyword in lower case\n  ╷\n3 │ select\n  ╵\n  src/cart.sql 3:1  root',
    'error: keyword in lower case\n  ┌─ file:///home/runner/work/shop/shop/src/cart.sql:3:1',
    'Error: keyword in lower case at line 3 of src/cart.sql',
    'Error: keyword in lower case\n  --> http://localhost:9876/base/src/cart.sql?f00d:3:1',
    'File "src/cart.sql", line 3, characters 1-7:\n3 | select\n    ^^^^^^\nError: keyword in lower case',
    'src/cart.sql\n  L3 keyword in lower case\n1 problem',
    'A keyword in lower case\n   src/cart.sql:3:1\n\nFound 1 issue',
  ])('places %j', (text) => {
    expect(diagnoseText(text).failures).toMatchObject([
      { path: 'src/cart.sql', line: 3, message: expect.stringContaining('keyword in lower case') },
    ])
  })

  it('takes any word for a file that the tree has, and none that it lacks', () => {
    const text = 'rules/tax.policy:3:1: no such rate'
    const places = [['rules/tax.policy'], ['README.md'], undefined].map((files) => placeOf(text, { files }))
    expect(places).toEqual(['rules/tax.policy:3', undefined, undefined])
  })

  it('takes warnings for the failure only when the tool does', () => {
    const warning = 'docs/a.md:3:1: warning: no title'
    expect(placeOf(`${warning}\nToo many warnings.`)).toBe('docs/a.md:3')
    expect(placeOf(warning, { header: 'doclint .' })).toBe('docs/a.md:3')
    expect(placeOf(warning, { header: 'site build --strict' })).toBe('docs/a.md:3')
    expect(placeOf(`${warning}\nfatal: the disk is locked`, { header: 'doclint .' })).toBeUndefined()
  })

  it.each([
    ["a program's own log", 'ERROR main.go:88 could not apply the manifest'],
    ['a host and its port', 'Error: cannot reach db.internal:5432\nerror: get.docker.sh:443 refused'],
    ["make's closing line", 'the ledger does not exist\nmake: *** [Makefile:2: all] Error 1'],
    [
      'an error that the step survived',
      `src/a.ts:3:1: old call\n${'copying\n'.repeat(12)}Error: the upload was rejected`,
    ],
  ])('finds no place in %s', (_, text) => {
    expect(placeOf(text)).toBeUndefined()
  })

  it('takes the first marked error for the message, and not the closing remark', () => {
    const text = '##[error]The result of Flush is not checked\n##[error]rate is never used\n\n##[error]issues found'
    expect(diagnoseText(text).failures[0].message).toBe('The result of Flush is not checked')
  })

  it("lends its place to a build tool's summary", () => {
    const summary = "* What went wrong:\nExecution failed for task ':sqlLint'.\n\n* Try:"
    expect(placeOf(`src/cart.sql:3:1: keyword in lower case\n${summary}`)).toBe('src/cart.sql:3')
  })
})

it('gives each test the report above its mark, when the runner prints them in that order', () => {
  const text = ['t/a.nim(3, 1): Check failed: a', '[FAILED] first', 't/a.nim(7, 1): Check failed: b', '[FAILED] second']
  expect(diagnoseText(text.join('\n')).failures).toMatchObject([
    { test: 'first', line: 3 },
    { test: 'second', line: 7 },
  ])
})

it('headlines a program that a signal killed with the signal, and not with its last passing line', () => {
  const { failures } = diagnoseText('test_sorted passed', { exitCode: 139 })
  expect(failures[0].message).toBe('A program was killed by SIGSEGV (segmentation fault).')
})

it.each([
  ['in the command', 'src/a.js\nsrc/b.js', 'npx prettier -l .'],
  [
    'in a script',
    '> shop@1.0.0 lint\n> prettier --list-different .\n\nsrc/a.js\nsrc/b.js\n ELIFECYCLE  Command failed',
    'pnpm lint',
  ],
])('reads the bare list of `prettier -l` %s', (_, text, header) => {
  expect(diagnoseText(text, { header }).failures).toMatchObject([
    { tool: 'prettier', path: 'src/a.js' },
    { tool: 'prettier', path: 'src/b.js' },
  ])
})

describe('a missed coverage threshold', () => {
  const files = ['src/clean.js', 'src/ok.js', 't.js']

  it("is placed on the uncovered line, although the table's paths start above the checkout", () => {
    const { failures, excerpt } = diagnoseText(fixture('recorded/c8.txt'), { files })
    expect(failures[0]).toMatchObject({ path: 'src/clean.js', line: 3 })
    expect(excerpt.join('\n')).toContain('clean.js')
  })

  it('is not placed when any of several files may have tipped the balance', () => {
    const text = fixture('recorded/c8.txt')
      .replaceAll('(100%)', '(90%)')
      .replace(/(ok\.js.*\|) +$/m, '$1 1')
    expect(diagnoseText(text, { files }).failures[0].path).toBeUndefined()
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

import { describe, expect, test } from '@jest/globals'
import fc from 'fast-check'
import { stringify } from 'yaml'
import { isRefailError } from '../../src/model/errors.js'
import { parseAction } from '../../src/workflow/action-definition.js'
import { parseWorkflow, type Workflow } from '../../src/workflow/workflow-definition.js'

const CLEAN = `on: push
jobs:
  test:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/setup-python@v5
        with:
          python-version: 3.10
          quoted: '3.10'
          answer: yes
      - run: |
          echo é
          pytest
`

function parse(text: string | Buffer): Workflow {
  return parseWorkflow(Buffer.from(text), 'ci.yml')
}

function stepsOf(text: string | Buffer): unknown {
  const [job] = parse(text).jobs
  return job?.kind === 'steps' ? job.steps : undefined
}

function withEnv(env: string): string {
  return `${CLEAN}env:\n${env}\n`
}

describe('files as people save them', () => {
  test('scalars mean what they mean to GitHub', () => {
    expect(stepsOf(CLEAN)).toMatchObject([
      { line: 6, with: { 'python-version': '3.1', quoted: '3.10', answer: 'yes' } },
      { line: 11, scriptLine: 12, script: 'echo é\npytest\n' },
    ])
  })

  test.each([
    ['a byte-order mark', `\ufeff${CLEAN}`],
    ['CRLF', CLEAN.replaceAll('\n', '\r\n')],
    ['CR', CLEAN.replaceAll('\n', '\r')],
    ['UTF-16', Buffer.from(`\ufeff${CLEAN}`, 'utf16le')],
    ['big-endian UTF-16', Buffer.from(`\ufeff${CLEAN}`, 'utf16le').swap16()],
    ['a quoted `on`', CLEAN.replace('on:', '"on":')],
    ['trailing spaces', CLEAN.replace(/(:|@v5|latest|\.10|\|)$/gm, '$1  ')],
    ['an end marker', `${CLEAN}...\n`],
    ['keys that are new to refail', `${CLEAN}cache-mode: none\n`],
  ])('%s', (_, text) => expect(stepsOf(text)).toEqual(stepsOf(CLEAN)))

  test('a YAML 1.1 directive does not turn `on` into true', () => {
    expect(parse(`%YAML 1.1\n---\n${CLEAN}`).events).toEqual(['push'])
  })

  test.each([
    ["  A: 'one\n  two\n\nthree'", 'one two\nthree'],
    ['  A: "one\n two"\n  B: "x\ny"', 'one two'],
    ['  {A:\none,\n\nB: two\n}', 'one'],
  ])('further lines of quotes and brackets need no indentation: %j', (env, value) => {
    expect(parse(withEnv(env)).env).toMatchObject({ A: value })
  })

  test('an alias means the anchor before it', () => {
    expect(parse(withEnv('  A: &v one\n  B: *v\n  C: &v two\n  D: *v')).env).toMatchObject({ B: 'one', D: 'two' })
  })
})

test.each([
  ['', /line 1: the file is empty/],
  ['on: push', /`jobs` is missing/],
  [CLEAN.replace('    runs-on', '\truns-on'), /line 4: this is not valid YAML/],
  [CLEAN.replace('    runs-on: ubuntu-latest\n', ''), /line 3: `jobs.test` needs `runs-on`/],
  [CLEAN.replace('- run:', '- ran:'), /line 11: .* needs `run` or `uses`/],
  [CLEAN.replace('@v5', ''), /line 6: .* must be `owner\/repo@ref`/],
  [CLEAN.replace('pytest', '${{ matrix.os'), /line 11: .*no `}}` closes it/],
  [CLEAN.replace('yes', '[a]'), /line 10: .* must be text/],
  [withEnv('  A: "open\n  B: 1'), /line 15: .*Missing closing/],
  [withEnv('  - A'), /line 14: `env` must be a mapping/],
  [withEnv('  A: ${{ nope }}'), /line 15: `env.A` has an error/],
  [withEnv('  A: 1\n  A: 2'), /line 16: `A` is defined twice/],
  [withEnv('  A: *nowhere'), /line 15: no anchor `&nowhere`/],
  [withEnv('  <<: {A: 1}'), /line 15: GitHub does not support the merge key/],
  [`${CLEAN}---\non: push`, /line 14: a second YAML document/],
])('a broken file gets its line and cause (%#)', (text, message) => expect(() => parse(text)).toThrow(message))

describe('limits', () => {
  const bomb = (levels: number, width: number): string =>
    Array.from({ length: levels }, (_, at) => `x${at + 1}: &a${at + 1} [${`*a${at},`.repeat(width)}]\n`).join('')

  test.each([
    ['bytes', `${CLEAN}#${'x'.repeat(512 * 1024)}`, /512 KiB/],
    ['text behind aliases', `${CLEAN}x0: &a0 ${'x'.repeat(100_000)}\n${bomb(1, 30)}`, /aliases expand/],
    ['an alias within its anchor', `${CLEAN}x: &a [*a]`, /nested deeper/],
    ['depth that would overflow the stack', `${CLEAN}x: ${'['.repeat(20_000)}${']'.repeat(20_000)}`, /nested deeper/],
    ['steps', CLEAN + '      - run: x\n'.repeat(1000), /1000 steps/],
  ])('%s', (_, text, message) => expect(() => parse(text)).toThrow(message))

  test('every alias bomb is refused', () => {
    const property = fc.property(fc.integer({ min: 8, max: 25 }), fc.integer({ min: 5, max: 30 }), (levels, width) => {
      expect(() => parse(`${CLEAN}x0: &a0 x\n${bomb(levels, width)}`)).toThrow(/limit of 50000 values/)
    })
    fc.assert(property, { seed: 1, numRuns: 5 })
  })

  test('depth is refused exactly beyond the limit', () => {
    const property = fc.property(fc.integer({ min: 1, max: 60 }), (depth) => {
      const read = (): unknown => parse(`${CLEAN}x: ${'['.repeat(depth)}${']'.repeat(depth)}`)
      if (depth < 32) expect(read).not.toThrow()
      else expect(read).toThrow(/nested deeper/)
    })
    fc.assert(property, { seed: 1, numRuns: 60 })
  })

  test('a damaged file is read, or refused as input with a line', () => {
    const damage = fc.oneof(
      fc.string({ unit: 'binary', maxLength: 4 }),
      fc.constantFrom(...'&*!|>[]{}:-?#"\'\n\t', '!!binary '),
    )
    const property = fc.property(fc.nat(CLEAN.length), fc.nat(20), damage, (at, length, text) => {
      try {
        return parse(CLEAN.slice(0, at) + text + CLEAN.slice(at + length)).jobs.length > 0
      } catch (error) {
        return isRefailError(error, 'input') && /^ci\.yml, line \d+: /.test(error.message)
      }
    })
    fc.assert(property, { seed: 1, numRuns: 500 })
  })

  test('any variables survive being written as YAML', () => {
    const variables = fc.dictionary(
      fc.stringMatching(/^[A-Za-z]\w{0,8}$/),
      fc.string().filter((text) => !text.includes('${{')),
    )
    const property = fc.property(variables, (env) => expect(parse(CLEAN + stringify({ env })).env).toEqual(env))
    fc.assert(property, { seed: 1, numRuns: 100 })
  })
})

describe('parseAction', () => {
  const action = (text: string): unknown => parseAction(Buffer.from(text), 'action.yml')

  test('a JavaScript action', () => {
    expect(action('inputs:\n  a: {default: 1}\n  b:\nruns: {using: node20, main: x.js, pre: p.js}')).toEqual({
      inputs: { a: '1', b: undefined },
      runs: { using: 'node', nodeMajor: 20, main: 'x.js', pre: 'p.js' },
    })
  })

  test('a composite action', () => {
    const text =
      'outputs:\n  o:\n    value: ${{ steps.s.outputs.o }}\nruns:\n  using: composite\n  steps:\n    - uses: a/b/c@v1'
    expect(action(text)).toMatchObject({
      runs: {
        outputs: { o: '${{ steps.s.outputs.o }}' },
        steps: [{ line: 7, action: { kind: 'remote', path: 'c', ref: 'v1' } }],
      },
    })
  })

  test('one that cannot run', () => {
    expect(() => action('name: x\nruns: {using: node20}')).toThrow(/action.yml, line 2: `runs` must use/)
  })
})

import { describe, expect, test } from '@jest/globals'
import fc from 'fast-check'
import {
  evaluateCondition,
  evaluateMap,
  evaluateValue,
  ExpressionError,
  interpolate,
  type ExpressionScope,
} from '../../src/workflow/expressions.js'

const scope: ExpressionScope = {
  contexts: { matrix: { os: 'ubuntu', node: 20, flags: ['a', 'b'], env: { A: 1, B: true } }, env: { EMPTY: '' } },
  hashFiles: (patterns) => `hash of ${patterns.join('+')}`,
}

describe('interpolate', () => {
  test.each([
    ['${{matrix.os}}-${{ MATRIX.Node }}', 'ubuntu-20'],
    ["${{ '}}' }} ${{ 'it''s' }}", "}} it's"],
    ['[${{ matrix.absent.deeper }}${{ secrets.TOKEN }}]', '[]'],
    ['${{ matrix.flags }} ${{ matrix.env }}', 'Array Object'],
    ["${{ join(matrix.flags, '+') }} ${{ format('{0}{{x}}', 1.50) }}", 'a+b 1.5{x}'],
    ['${{ join(fromJSON(\'[{"a":1},{"a":2}]\').*.a) }} ${{ toJSON(matrix.node) }}', '1,2 20'],
    ["${{ hashFiles('a', 'b') }}", 'hash of a+b'],
    ["${{ env.EMPTY || 'fallback' }}", 'fallback'],
    ['${{ 1e21 }} ${{ 0.00001 }} ${{ 0xff }}', '1E+21 1E-05 255'],
    ['$HOME ${PATH} }}', '$HOME ${PATH} }}'],
  ])('%s', (template, expected) => expect(interpolate(template, scope)).toBe(expected))

  test('never evaluates the result of an expression', () => {
    expect(interpolate('${{ env.A }}', { contexts: { env: { A: '${{ env.B }}', B: 'no' } } })).toBe('${{ env.B }}')
  })

  test('takes recorded values by their trimmed source, and none from a prototype', () => {
    const recorded = { 'needs.a.outputs.b': '1.2' }
    expect(interpolate('${{  needs.a.outputs.b  }}', { ...scope, recorded })).toBe('1.2')
    expect(() => interpolate('${{ constructor }}', { ...scope, recorded })).toThrow(ExpressionError)
  })

  test.each([
    '${{ matrix.os',
    '${{ }}',
    '${{ 1 + }}',
    '${{ nope.x }}',
    '${{ nope() }}',
    '${{ constructor() }}',
    "${{ fromJSON('{') }}",
  ])('refuses %s', (template) => expect(() => interpolate(template, scope)).toThrow(ExpressionError))
})

test('a lone expression keeps its type', () => {
  expect(evaluateValue('${{ matrix.flags }}', scope)).toEqual(['a', 'b'])
  expect(evaluateValue('${{ matrix.node }} ', scope)).toBe('20 ')
})

test('a map may be one expression', () => {
  expect(evaluateMap('${{ matrix.env }}', scope)).toEqual({ A: '1', B: 'true' })
  expect(evaluateMap({ OS: '${{ matrix.os }}' }, scope)).toEqual({ OS: 'ubuntu' })
  expect(() => evaluateMap('${{ matrix.os }}', scope)).toThrow(/must give a mapping/)
})

test('`__proto__` in JSON pollutes nothing', () => {
  evaluateMap('${{ fromJSON(\'{"__proto__":{"polluted":1}}\') }}', scope)
  expect({}).not.toHaveProperty('polluted')
})

test.each([
  [undefined, true, false],
  ["matrix.os == 'UBUNTU'", true, false],
  ["${{ matrix.node == '20' }}", true, false],
  ['always()', true, true],
  ['failure() && matrix.node > 18', false, true],
  ['!cancelled()', true, true],
  ["contains('failure()', 'f')", true, false],
  ['env.EMPTY', false, false],
  ['${{ false }} && ${{ false }}', true, false],
])('if: %s is %s, and %s after a failure', (condition, normally, afterFailure) => {
  expect(evaluateCondition(condition, scope)).toBe(normally)
  expect(evaluateCondition(condition, { ...scope, status: 'failure' })).toBe(afterFailure)
})

describe('limits', () => {
  const nested = (depth: number, wrap: (inner: string) => string): string =>
    `\${{ ${Array.from({ length: depth }).reduce<string>(wrap, "'\"x'")} }}`

  test.each([
    ['length', `\${{ '${'x'.repeat(21_000)}' }}`, /limit of 21000/],
    ['depth', nested(60, (inner) => `(${inner})`), /depth/],
    ['format', nested(12, (inner) => `format('${'{0}'.repeat(50)}', ${inner})`), /builds more/],
    ['toJSON', nested(30, (inner) => `toJSON(${inner})`), /builds more/],
    ['join', nested(6, (inner) => `join(fromJSON('[${'1,'.repeat(99)}1]'), ${inner})`), /builds more/],
    ['JSON depth', `\${{ fromJSON('${'['.repeat(500)}${']'.repeat(500)}') }}`, /too deeply/],
    ['repetition', nested(3, (inner) => `format('${'{0}'.repeat(45)}', ${inner})`).repeat(20), /grows beyond/],
  ])('%s', (_, template, message) => expect(() => interpolate(template, scope)).toThrow(message))

  test('any template gives text or an ExpressionError', () => {
    const tokens =
      "${{|}}|'|(|)|[|]|.|*|,|!|==|&&| |matrix|os|1|null|format|join|toJSON|fromJSON|'{0}'|__proto__".split('|')
    const property = fc.property(fc.array(fc.constantFrom(...tokens), { maxLength: 12 }), (parts) => {
      try {
        return typeof interpolate(`\${{ ${parts.join('')} }}`, scope) === 'string'
      } catch (error) {
        return error instanceof ExpressionError
      }
    })
    fc.assert(property, { seed: 1, numRuns: 2000 })
  })
})

import { describe, expect, it } from '@jest/globals'
import type { DiagnosisInput } from '../../src/diagnose/diagnose.js'
import { mapLine } from '../../src/diagnose/locations/line-map.js'
import { diagnoseText, fixture } from './support.js'

const pathOf = (printed: string, input: Partial<DiagnosisInput> = {}) =>
  diagnoseText(`${printed}:3:1: error: boom`, input).failures[0]?.path
const placeIn = (text: string, files: string[]) => diagnoseText(text, { files }).failures.find(({ line }) => line)?.path

describe('without a tree', () => {
  it.each([
    './src/a.c',
    '../../src/a.c',
    '/home/runner/work/shop/shop/src/a.c',
    '/Users/runner/work/shop/shop/src/a.c',
    '/home/runner/work/***/***/src/a.c',
    '/opt/actions-runner/_work/shop/shop/build/../src/a.c',
    '/__w/shop/shop/src/a.c',
    'D:\\a\\shop\\shop\\src\\a.c',
    '/d/a/shop/shop/src/a.c',
    '/github/workspace/src/a.c',
    '/app/src/a.c',
  ])('finds %s in the repository', (printed) => {
    expect(pathOf(printed)).toBe('src/a.c')
  })

  it.each([
    '/usr/include/a.h',
    '../../../usr/include/a.h',
    '/somewhere/else/a.c',
    'node_modules/x/a.c',
    'build/_deps/x/a.c',
    'src/***/a.c',
    '/home/runner/work/shop/shop/../../../../etc/a.c',
  ])('gives no place for %s', (printed) => {
    expect(pathOf(printed)).toBeUndefined()
  })

  it('follows the working directory, `cd` and make', () => {
    expect(pathOf('a.c', { workingDirectory: 'lib' })).toBe('lib/a.c')
    expect(pathOf('a.c', { script: 'cd lib && make' })).toBe('lib/a.c')
    expect(pathOf("make: Entering directory '/__w/shop/shop/lib'\na.c")).toBe('lib/a.c')
  })
})

describe('with a tree', () => {
  const files = ['a.c', 'lib/a.c', 'packages/web/src/b.c', 'packages/api/src/b.c', 'packages/api/src/c.c']

  it.each([
    ['a.c', 'a.c'],
    ['src/c.c', 'packages/api/src/c.c'],
    ['/somewhere/else/lib/a.c', 'lib/a.c'],
    ['/app/src/c.c', 'packages/api/src/c.c'],
    ['/__w/shop/shop/checkout/lib/a.c', 'lib/a.c'],
    ['packages/***/src/c.c', 'packages/api/src/c.c'],
    ['web:build: \nweb:build: \nweb:build: src/b.c', 'packages/web/src/b.c'],
    ['src/b.c', undefined],
    ['generated/d.c', undefined],
    ['/somewhere/else/a.c', undefined],
    ['/__w/shop/shop/build/a.c', undefined],
    ['/usr/lib/a.c', undefined],
  ])('resolves %j to %s', (printed, path) => {
    expect(pathOf(printed, { files })).toBe(path)
  })

  it('finds a Go file by its package', () => {
    expect(placeIn(fixture('recorded/go-test.txt'), ['tax/cart_test.go', 'go/cart/cart_test.go'])).toBe(
      'go/cart/cart_test.go',
    )
  })

  it('finds a Java file by its class', () => {
    const test = 'core/src/test/java/shop/CartTest.java'
    expect(placeIn(fixture('written/surefire.txt'), ['core/src/test/java/old/CartTest.java', test])).toBe(test)
  })

  it('passes over frames that are not in it', () => {
    expect(diagnoseText(fixture('recorded/node.txt'), { files: ['main.js'] }).failures[0]).toMatchObject({
      path: 'main.js',
      line: 1,
    })
  })
})

describe('mapLine', () => {
  const hunks = [
    { fromLine: 2, fromCount: 2, toLine: 1, toCount: 0 },
    { fromLine: 6, fromCount: 0, toLine: 5, toCount: 3 },
    { fromLine: 9, fromCount: 1, toLine: 10, toCount: 1 },
  ]

  it('shifts lines past removals and insertions, and drops those that the head lacks', () => {
    expect([1, 2, 3, 4, 6, 7, 9, 10].map((line) => mapLine(hunks, line))).toEqual([
      1,
      undefined,
      undefined,
      2,
      4,
      8,
      undefined,
      11,
    ])
  })
})

import { expect, test } from '@jest/globals'
import fc from 'fast-check'
import { imageSchema, parseRepository, refSchema } from '../../src/model/names.js'
import { safeJoin } from '../../src/text/paths.js'

test('a repository is exactly an owner and a name', () => {
  expect(parseRepository('acme_emu/.github')).toEqual({ owner: 'acme_emu', name: '.github' })
  expect(['acme', 'a/b/c', 'acme/..', '-a/b', 'a/b c', 'a/b\n'].filter(parseRepository)).toEqual([])
})

test.each([
  [
    'ref',
    refSchema,
    ['main', 'feat/ü#1', 'refs/pull/1/merge'],
    ['-x', '+a', 'a..b', 'a:b', 'a.lock', 'a/.b', '@', 'a\n'],
  ],
  ['image', imageSchema, ['node', 'registry.example:5000/a/b:1.2'], ['-v', 'a b', 'Node', 'a:', 'a@sha256:1']],
])('a %s cannot pass for an option', (_, schema, good, bad) => {
  expect([...good, ...bad].filter((text) => schema.safeParse(text).success)).toEqual(good)
})

test('a joined path never leaves its folder', () => {
  expect(safeJoin('/work', 'a/../b/')).toBe('/work/b')
  const untrusted = fc.string({ unit: fc.constantFrom('..', '.', '/', '\\', 'a', 'C:', '\0') })
  fc.assert(
    fc.property(untrusted, (path) => {
      expect(safeJoin('/work', path) ?? '/work').toMatch(/^\/work(?:\/(?!\.\.(?:\/|$))[^/\\\0]+)*$/)
    }),
  )
})

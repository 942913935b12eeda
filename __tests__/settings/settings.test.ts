import { expect, test } from '@jest/globals'
import { parseSettings } from '../../src/settings/settings.js'

const parse = (given: Record<string, string>) => parseSettings((name) => given[name])

test('an empty value is an unset one', () => {
  expect(parse({ attempts: ' ', 'time-budget': '' })).toEqual(parse({}))
  expect(parse({})).toMatchObject({ 'time-budget': 600, offline: false, 'allow-hosts': [], processes: 4096 })
})

test.each([
  ['memory', '1.5 GiB', 1.5 * 2 ** 30],
  ['memory', '512m', 512 * 2 ** 20],
  ['max-output', '2048', 2048],
  ['timeout', '90s', 90],
  ['timeout', '2 hours', 7200],
  ['timeout', '5', 300],
  ['offline', 'TRUE', true],
  ['experiments', 'none', []],
  ['experiments', 'base,\r\n# a comment\r\n bisect,', ['base', 'bisect']],
  ['repository', 'acme/shop.js', { owner: 'acme', name: 'shop.js' }],
])('%s: %j', (name, text, value) => expect(parse({ [name]: text })[name]).toEqual(value))

test.each([
  ['memory', '4'],
  ['memory', '-1g'],
  ['timeout', '0'],
  ['timeout', '1e3'],
  ['attempts', '2.5'],
  ['attempts', '101'],
  ['cpus', 'all'],
  ['offline', 'maybe'],
  ['experiments', 'guess'],
  ['repository', 'acme/..'],
  ['image', '--privileged'],
])('%s refuses %j', (name, text) => expect(() => parse({ [name]: text })).toThrow(new RegExp(`^${name}: `)))

test('every mistake is told at once, and one that may be a secret is not quoted', () => {
  expect(() => parse({ token: 'two words', attempts: 'x' })).toThrow(/^token: the value .*\nattempts: "x" /)
})

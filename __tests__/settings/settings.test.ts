import { expect, test } from '@jest/globals'
import { EXPERIMENTS, parseSettings } from '../../src/settings/settings.js'

const APP = { owner: 'acme', name: 'app' }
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
  ['timeout', '1h30m', 5400],
  ['timeout', '1 Hour, 5 mins 30s', 3930],
  ['timeout', '1.5hrs', 5400],
  ['time-budget', '0', 0],
  ['experiments', 'None', []],
  ['experiments', 'AUTO', [...EXPERIMENTS]],
  ['experiments', 'Base, Lines', ['base', 'lines']],
  ['allow-hosts', 'None', []],
  ['check-conclusion', 'Neutral', 'neutral'],
  ['token-repositories', 'acme/app.git, https://github.com/acme/app', [APP, APP]],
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
  ['timeout', '1m30'],
  ['timeout', '500ms'],
  ['timeout', '1:30'],
  ['experiments', 'none, base'],
  ['repository', 'https://github.com/acme'],
  ['repository', 'https://gitlab.example/acme/app'],
  ['repository', 'github.com.example/acme/app'],
  ['repository', 'acme/app/more'],
  ['attempts', '2.5'],
  ['attempts', '101'],
  ['cpus', 'all'],
  ['offline', 'maybe'],
  ['experiments', 'guess'],
  ['repository', 'acme/..'],
  ['image', '--privileged'],
])('%s refuses %j', (name, text) => expect(() => parse({ [name]: text })).toThrow(new RegExp(`^${name}: `)))

test.each([
  'acme/app.git',
  'acme/app/',
  'github.com/acme/app',
  'https://github.com/acme/app.git',
  'https://www.GitHub.com/acme/app/tree/main?tab=readme',
  'git@github.com:acme/app.git',
  'ssh://git@ssh.github.com:443/acme/app.git',
])('%s is a repository', (repository) => expect(parse({ repository }).repository).toEqual(APP))

test("a repository's URL must be on the configured GitHub", () => {
  const onEnterprise = (repository: string) =>
    parseSettings(
      (name) => (name === 'repository' ? repository : undefined),
      () => 'https://git.example:8443',
    ).repository
  expect(onEnterprise('git.example:8443/acme/app')).toEqual(APP)
  expect(() => onEnterprise('https://github.com/acme/app')).toThrow('is not the address of a repository on git.example')
})

test('every mistake is told at once, and one that may be a secret is not quoted', () => {
  expect(() => parse({ token: 'two words', attempts: 'x' })).toThrow(/^token: the value .*\nattempts: "x" /)
})

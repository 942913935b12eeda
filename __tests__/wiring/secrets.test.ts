import { randomBytes } from 'node:crypto'
import { expect, test } from '@jest/globals'
import { parseSettings } from '../../src/settings/settings.js'
import { boundCredentials, sanitizerFor } from '../../src/wiring/secrets.js'

function bind(variable: string, env: NodeJS.ProcessEnv) {
  const settings = parseSettings((name) => (name === 'credentials' ? `${variable} https://npm.example/` : undefined))
  const sanitizer = sanitizerFor({})
  const warnings: string[] = []
  return { bound: boundCredentials(settings, env, sanitizer, (text) => warnings.push(text)), sanitizer, warnings }
}

test('a bound secret is hidden whatever its variable is called', () => {
  const { bound, sanitizer } = bind('COLOUR', { COLOUR: 'ultramarine\n' })
  expect(bound).toMatchObject([{ secret: 'ultramarine' }])
  expect(sanitizer.text('in ultramarine')).toBe('in ***')
})

test('an empty variable binds nothing, with a warning', () => {
  expect(bind('NPM_TOKEN', { NPM_TOKEN: '' })).toMatchObject({
    bound: [],
    warnings: [expect.stringMatching(/is empty/)],
  })
})

test('an unset variable is named only when it cannot be a pasted token', () => {
  expect(() => bind('NPM_TOKEN', {})).toThrow('the variable NPM_TOKEN is not set')
  const hex = randomBytes(16).toString('hex')
  for (const pasted of [`npm_${hex}`, `A${hex.toUpperCase()}`, `KEY_${hex.toUpperCase()}`, 'constructor']) {
    expect(() => bind(pasted, {})).toThrow(/^credentials: the variable for npm\.example is not set\. [a-zA-Z', ]+\.$/)
  }
})

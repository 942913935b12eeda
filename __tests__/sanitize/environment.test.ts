import { expect, it } from '@jest/globals'
import { secretsInEnvironment } from '../../src/sanitize/environment.js'

it.each(['GITHUB_TOKEN', 'INPUT_TOKEN', 'PGPASSWORD', 'AWS_SECRET_ACCESS_KEY', 'npm_config__authToken', 'DEPLOY_KEY'])(
  'takes %s for a secret',
  (name) => {
    expect(secretsInEnvironment({ [name]: 'open-sesame-now' })).toEqual(['open-sesame-now'])
  },
)

it('takes the password from a URL, as written and decoded', () => {
  expect(secretsInEnvironment({ https_proxy: 'http://app:open%20sesame@proxy.example:3128' })).toEqual([
    'open%20sesame',
    'open sesame',
  ])
})

it('leaves harmless variables', () => {
  const env = {
    SSH_AUTH_SOCK: '/tmp/ssh-abc/agent.1',
    GITHUB_TOKEN_FILE: 'secrets/token.txt',
    TOKENIZERS_PARALLELISM: 'false',
    PWD: '/home/runner/work',
    CACHE_KEY: 'linux-node-20-v3',
    ACTIONS_ID_TOKEN_REQUEST_URL: 'https://token.example/request',
    DATABASE_URL: 'postgres://postgres:postgres@localhost/app',
    NPM_TOKEN: undefined,
  }
  expect(secretsInEnvironment(env)).toEqual([])
})

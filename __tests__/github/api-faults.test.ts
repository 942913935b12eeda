import { once } from 'node:events'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { afterEach, describe, expect, it, jest } from '@jest/globals'
import { createRunReader } from '../../src/github/run-reader.js'
import { withGitHub } from '../support/github/per-test.js'
import { primaryRateLimit, secondaryRateLimit, startGitHub, type StandInGitHub } from '../support/github/stand-in.js'
import { recordingLogger } from '../support/logger.js'
import { APP, arrange, failure, QUICK, SHA } from './helpers.js'

let github: StandInGitHub
withGitHub((started) => (github = started))
afterEach(() => void jest.restoreAllMocks())

describe('a refusal gets one clear message, without a retry', () => {
  afterEach(() => expect(github.apiRequests).toHaveLength(1))
  const makePrivate = () => github.addRepository('acme/app', undefined, { private: true })

  it('for an unknown run', async () => {
    const read = arrange(github).reader.run({ repository: APP, runId: 404 })
    await expect(read).rejects.toMatchObject(failure('input', 'run 404 in acme/app: it was not found'))
  })

  it('for a private repository without a token', async () => {
    makePrivate()
    const { readRun } = arrange(github, {}, { token: undefined })
    await expect(readRun()).rejects.toMatchObject(failure('input', 'Set GITHUB_TOKEN'))
  })

  it('for a bad token', async () => {
    const { readRun } = arrange(github, {}, { token: 'revoked' })
    await expect(readRun()).rejects.toMatchObject(failure('authentication', 'rejected the token'))
  })

  it('for a missing permission', async () => {
    makePrivate()
    github.setPermissions({ actions: 'none' })
    await expect(arrange(github).readRun()).rejects.toMatchObject(failure('authentication', '`actions: read`'))
  })

  it('for a primary rate limit that lasts an hour', async () => {
    github.inject({ fault: primaryRateLimit(3600) })
    await expect(arrange(github).readRun()).rejects.toMatchObject(failure('setup', /rate limit.*after 20\d\d-/))
  })

  it('for the anonymous rate limit', async () => {
    github.inject({ fault: primaryRateLimit(3600) })
    const { readRun } = arrange(github, {}, { token: undefined })
    await expect(readRun()).rejects.toMatchObject(failure('authentication', 'Set GITHUB_TOKEN'))
  })

  it('for a secondary rate limit that asks for too long', async () => {
    github.inject({ fault: secondaryRateLimit(600) })
    await expect(arrange(github).readRun()).rejects.toMatchObject(failure('setup', 'Try again in 600 s'))
  })

  it.each([
    ['a sign-in page', '<html>', 'not what GitHub sends'],
    ['a run without its fields', { id: 1 }, 'at run_number'],
    ['too large', ' '.repeat(17 * 1024 * 1024), 'limit of 16 MiB'],
  ])('for a reply that is %s', async (_, body, message) => {
    github.inject({ fault: { status: 200, body } })
    await expect(arrange(github).readRun()).rejects.toMatchObject(failure('setup', message))
  })
})

describe('a short rate limit is waited out, aloud', () => {
  it.each([
    ['primary', () => primaryRateLimit(20), /in \d+ s/],
    ['secondary', () => secondaryRateLimit(7), /in 7 s/],
    ['a 429 with retry-after', () => ({ status: 429, headers: { 'retry-after': '9' } }), /in 9 s/],
    ['a bare 429', () => ({ status: 429 }), /in 60 s/],
  ])('%s', async (_, fault, wait) => {
    github.inject({ fault: fault() })
    const { readRun, notices } = arrange(github)
    expect(await readRun()).toMatchObject({ headSha: SHA })
    expect(notices).toEqual([expect.stringMatching(wait)])
  })

  it('but not for ever', async () => {
    github.inject({ fault: secondaryRateLimit(1), times: Infinity })
    await expect(arrange(github).readRun()).rejects.toMatchObject(failure('setup', 'rate limit'))
    expect(github.apiRequests).toHaveLength(3)
  })
})

describe('an unsteady GitHub', () => {
  it.each([{ status: 500 }, { status: 502, body: '<html>' }, 'cut', 'cut-body', 'stall-body', 'hang'] as const)(
    'is asked again after %j',
    async (fault) => {
      github.inject({ fault })
      expect(await arrange(github, {}, { timeoutMs: 2000 }).readRun()).toMatchObject({ headSha: SHA })
    },
  )

  it.each([
    [{ status: 503 }, 'HTTP 503'],
    ['cut', 'no answer from 127.0.0.1'],
  ] as const)('is given up on after four times %j', async (fault, message) => {
    github.inject({ fault, times: Infinity })
    await expect(arrange(github).readRun()).rejects.toMatchObject(failure('setup', message))
    expect(github.apiRequests).toHaveLength(4)
  })

  it('is given up on when it always hangs', async () => {
    github.inject({ fault: 'hang', times: Infinity })
    const { readRun } = arrange(github, {}, { timeoutMs: 100 })
    await expect(readRun()).rejects.toMatchObject(failure('setup', 'timed out after 0.1 s'))
  })

  it('is named when it cannot be reached', async () => {
    const { readRun } = arrange(github)
    await github.close()
    await expect(readRun()).rejects.toMatchObject(failure('setup', 'ECONNREFUSED'))
  })

  it('is not waited for after an interruption', async () => {
    const interrupt = new AbortController()
    github.inject({ fault: secondaryRateLimit(1), times: Infinity })
    const { readRun } = arrange(
      github,
      {},
      { signal: interrupt.signal, logger: { ...recordingLogger(), info: () => interrupt.abort() } },
    )
    await expect(readRun()).rejects.toMatchObject({ kind: 'interrupted' })
    await expect(readRun()).rejects.toMatchObject({ kind: 'interrupted' })
    expect(github.apiRequests).toHaveLength(1)
  })

  it('cannot keep a list going without end', async () => {
    const headers = { link: `<${github.storageUrl}/next>; rel="next"` }
    github.inject({ path: /jobs$/, times: Infinity, fault: { status: 200, headers, body: { jobs: [] } } })
    const { reader, readRun } = arrange(github)
    await expect(reader.jobs(await readRun())).rejects.toMatchObject(failure('setup', 'limit of 50 pages'))
  })

  it('cannot make Octokit write to the console', async () => {
    const spies = (['log', 'warn', 'error'] as const).map((method) => jest.spyOn(console, method))
    github.inject({ fault: { status: 500, headers: { deprecation: 'true', sunset: '::error::forged' } } })
    await arrange(github).readRun()
    expect(spies.flatMap((spy) => spy.mock.calls)).toEqual([])
  })
})

describe('addresses', () => {
  it('of a renamed repository are followed with the token', async () => {
    github.addRepository('acme/app', undefined, { private: true })
    const { reader, stored } = arrange(github)
    const location = `${github.apiUrl}/repos/acme/app/actions/runs/${stored.id}`
    github.inject({ path: /old-name/, fault: { status: 301, headers: { location } } })
    const run = await reader.run({ repository: { owner: 'acme', name: 'old-name' }, runId: stored.id })
    expect(run.repository).toEqual(APP)
  })

  it.each([301, 302, 307])('on another origin are not followed after a %i', async (status) => {
    github.inject({ fault: { status, headers: { location: `${github.storageUrl}/elsewhere` } } })
    await expect(arrange(github).readRun()).rejects.toMatchObject(failure('setup', 'redirect'))
    expect(github.requests).toHaveLength(1)
  })

  it('of Enterprise Server work', async () => {
    const enterprise = await startGitHub({ enterprise: true })
    try {
      const { readLog } = arrange(enterprise, { jobs: Array.from({ length: 101 }, () => ({ log: 'red' })) })
      expect(await readLog()).toEqual({ log: 'red' })
    } finally {
      await enterprise.close()
    }
  })

  it.each(['http://', ''])('but for loopback are reached through a proxy given as %shost:port', async (scheme) => {
    const seen: string[] = []
    const proxy = createServer().on('connect', (request, socket) => {
      seen.push(`${request.url} ${request.headers.authorization}`)
      socket.end('HTTP/1.1 403 Forbidden\r\n\r\n')
    })
    await once(proxy.listen(0, '127.0.0.1'), 'listening')
    const address = `${scheme}127.0.0.1:${(proxy.address() as AddressInfo).port}`
    jest.replaceProperty(process, 'env', { https_proxy: address, http_proxy: address })
    try {
      const connection = { apiUrl: 'https://git.example/api/v3', serverUrl: 'https://git.example', token: github.token }
      const read = createRunReader(connection, QUICK).run({ repository: APP, runId: 1 })
      await expect(read).rejects.toMatchObject(failure('setup', /git\.example.*403/))
      await arrange(github).readRun()
      expect(new Set(seen)).toEqual(new Set(['git.example:443 undefined']))
    } finally {
      proxy.close()
    }
  })
})

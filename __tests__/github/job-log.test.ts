import { text } from 'node:stream/consumers'
import { describe, expect, it, jest } from '@jest/globals'
import { withGitHub } from '../support/github/per-test.js'
import type { JobSpec, StandInGitHub } from '../support/github/stand-in.js'
import { arrange } from './helpers.js'

let github: StandInGitHub
withGitHub((started) => (github = started))

const log = '2026-06-01T00:00:00.0000000Z ✗ it failed\n'.repeat(5000)
const jobs = [{ log }]
const storageRequests = () => github.requests.filter(({ service }) => service === 'storage')

describe('a job’s log', () => {
  it('is read from storage, which gets no token', async () => {
    expect(await arrange(github, { jobs }).readLog()).toEqual({ log })
    expect(storageRequests().map(({ headers }) => headers.authorization)).toEqual([undefined])
  })

  it('is read without the token from a link to GitHub’s own host too', async () => {
    github.inject({ path: /logs$/, fault: { status: 302, headers: { location: '/blob' } } })
    github.inject({ path: /^\/blob$/, fault: { status: 200, body: log } })
    expect(await arrange(github, { jobs }).readLog()).toEqual({ log })
    expect(github.requests.at(-1)?.headers.authorization).toBeUndefined()
  })

  it.each(['api', 'storage'] as const)('is waited for while %s does not have it yet', async (service) => {
    github.inject({ service, path: /logs/, times: 3, fault: { status: 404 } })
    expect(await arrange(github, { jobs }).readLog()).toEqual({ log })
  })

  it('is waited for longer when the job has just ended', async () => {
    github.inject({ service: 'storage', times: 5, fault: { status: 404 } })
    const { readLog } = arrange(github, { jobs: [{ log, completedAt: new Date().toISOString() }] })
    expect(await readLog()).toEqual({ log })
  })

  it.each(['cut', 'cut-body', 'stall-body', 'hang', { status: 503 }, { status: 403 }] as const)(
    'is read afresh from a new link after %j',
    async (fault) => {
      github.inject({ service: 'storage', fault })
      expect(await arrange(github, { jobs }, { timeoutMs: 3000 }).readLog()).toEqual({ log })
      expect(github.apiRequests.filter(({ path }) => path.endsWith('/logs')).length).toBeGreaterThan(1)
    },
  )

  it.each<[string, JobSpec, number]>([
    ['job-running', { log, status: 'in_progress' }, 0],
    ['never-started', { conclusion: 'skipped' }, 0],
    ['never-started', { conclusion: 'cancelled', runnerName: null }, 1],
    ['expired', { logExpired: true }, 0],
    ['unavailable', {}, 4],
  ])('is missing as %s (case %#)', async (missing, job, tries) => {
    expect(await arrange(github, { jobs: [job] }).readLog()).toEqual({ missing })
    expect(storageRequests()).toHaveLength(tries)
  })

  it('is forbidden without a token, and the notice says what to set', async () => {
    const { readLog, notices } = arrange(github, { jobs }, { token: undefined })
    expect(await readLog()).toEqual({ missing: 'forbidden' })
    expect(notices).toEqual([expect.stringMatching(/GITHUB_TOKEN.*`actions: read`/)])
  })

  it('is unavailable when storage keeps failing, and the notice holds no signed link', async () => {
    github.inject({ service: 'storage', fault: 'cut-body', times: Infinity })
    const { readLog, notices } = arrange(github, { jobs })
    expect(await readLog()).toEqual({ missing: 'unavailable' })
    expect(notices).toEqual([expect.stringContaining('no answer from 127.0.0.1')])
    expect(notices[0]).not.toContain('sig=')
  })

  it.each([
    ['is not HTTP', () => 'data:text/plain,forged'],
    ['has credentials', () => github.storageUrl.replace('//', '//me:hunter2@')],
  ])('is not read from a link that %s', async (_, location) => {
    github.inject({ path: /logs$/, fault: { status: 302, headers: { location: location() } } })
    expect(await arrange(github, { jobs }).readLog()).toEqual({ missing: 'unavailable' })
    expect(storageRequests()).toEqual([])
  })

  it('is not chased round a loop of redirects', async () => {
    github.inject({ service: 'storage', times: Infinity, fault: { status: 302, headers: { location: '/again' } } })
    expect(await arrange(github, { jobs }).readLog()).toEqual({ missing: 'unavailable' })
    expect(storageRequests()).toHaveLength(4)
  })

  it('does not hide or retry a fault of its reader', async () => {
    const read = jest.fn(async (bytes: AsyncIterable<Uint8Array>): Promise<string> => {
      await text(bytes)
      throw new TypeError('a bug')
    })
    await expect(arrange(github, { jobs }).readLog(read)).rejects.toThrow('a bug')
    expect(read).toHaveBeenCalledTimes(1)
  })
})

import { describe, expect, it } from '@jest/globals'
import { withGitHub } from '../support/github/per-test.js'
import type { RunSpec, StandInGitHub } from '../support/github/stand-in.js'
import type { PullRequestSpec } from '../support/github/world.js'
import { arrange, SHA } from './helpers.js'

let github: StandInGitHub
withGitHub((started) => (github = started))

const OTHER_SHA = 'b'.repeat(40)

function open(number: number, spec: Partial<PullRequestSpec> = {}) {
  const head = { headRepository: 'stranger/app', headRef: 'fix', headSha: SHA }
  github.addPullRequest({ repository: 'acme/app', number, ...head, ...spec })
}

async function find(hint?: number, spec: Partial<RunSpec> = {}) {
  const head = { headRepository: 'stranger/app', headBranch: 'fix' }
  const { reader, readRun, notices } = arrange(github, { event: 'pull_request', ...head, ...spec })
  return { found: await reader.pullRequest(await readRun(), hint), notices }
}

describe('the pull request of a run', () => {
  it('is found for a fork, though the run names none', async () => {
    const details = { title: 'Fix it', author: 'stranger', draft: true, labels: ['bug'], baseSha: OTHER_SHA }
    open(7, details)
    open(8, { headRepository: 'other/app' })
    expect((await find()).found).toEqual({ number: 7, ...details, headRef: 'fix', headSha: SHA, baseRef: 'main' })
  })

  it('takes one request when the hint is right', async () => {
    open(7)
    expect((await find(7)).found?.number).toBe(7)
    expect(github.apiRequests).toHaveLength(2)
  })

  it.each([8, 999, 1e30])('is not the %d that a forged log names', async (hint) => {
    open(7)
    open(8, { headRepository: 'other/app' })
    expect((await find(hint)).found?.number).toBe(7)
  })

  it('is the one that was open at the time, after the branch has moved on and been used again', async () => {
    open(5, { headSha: OTHER_SHA, closedAt: '2026-05-02T00:00:00Z' })
    open(7, { headSha: OTHER_SHA, closedAt: '2026-07-01T00:00:00Z' })
    open(9, { headSha: OTHER_SHA, createdAt: '2026-08-01T00:00:00Z' })
    expect((await find(9)).found?.number).toBe(7)
  })

  it('is found by its commit when the fork has been deleted', async () => {
    open(7, { headRepository: null })
    expect((await find(undefined, { headRepository: null })).found?.number).toBe(7)
  })

  it('is not looked for after a push', async () => {
    open(7)
    expect((await find(7, { event: 'push' })).found).toBeUndefined()
    expect(github.apiRequests).toHaveLength(1)
  })

  describe('without the permission to list pull requests', () => {
    function restrict() {
      github.addRepository('acme/app', undefined, { private: true })
      github.setPermissions({ 'pull-requests': 'none' })
    }

    it('is found when the run names it', async () => {
      restrict()
      open(7, { headRepository: 'acme/app' })
      expect((await find(undefined, { headRepository: 'acme/app' })).found?.number).toBe(7)
    })

    it('is otherwise left out, with the permission named', async () => {
      restrict()
      open(7)
      expect(await find()).toEqual({ found: undefined, notices: [expect.stringContaining('`pull-requests: read`')] })
    })
  })
})

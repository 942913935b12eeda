import { text } from 'node:stream/consumers'
import { beforeEach, describe, expect, it } from '@jest/globals'
import { connectionFrom } from '../../src/github/connection.js'
import { createPublisher } from '../../src/github/publisher.js'
import type { Annotation, CheckRun, Comment } from '../../src/model/publishing.js'
import { withGitHub } from '../support/github/per-test.js'
import { secondaryRateLimit, type StandInGitHub } from '../support/github/stand-in.js'
import { APP, arrange, failure, QUICK, SHA } from './helpers.js'

let github: StandInGitHub
withGitHub((started) => (github = started))
beforeEach(() => void github.addPullRequest({ repository: 'acme/app', number: 7, headSha: SHA }))

const publisher = () => createPublisher(connectionFrom(github.env, github.token), QUICK)

function annotations(count: number, message = 'expected 2'): Annotation[] {
  return Array.from({ length: count }, (_, index) => ({ path: 'a.js', line: index + 1, title: 'adds', message }))
}

type CheckFields = Partial<Record<keyof CheckRun | 'guilty' | 'max' | 'reserved', unknown>>

function check(
  { annotations: others = [], guilty = [], max = 1000, reserved = 0, ...fields }: CheckFields = {},
  by = publisher(),
) {
  const usual = { key: 'ci', name: 'refail', conclusion: 'neutral', title: 'Reproduced', summary: 'It failed again.' }
  const annotations = { guilty, others, max, reserved }
  return by.check({ repository: APP, headSha: SHA, annotations, ...usual, ...fields } as CheckRun)
}

function comment(body: string, by = publisher()) {
  return by.comment({ repository: APP, pullRequest: 7, key: 'ci', body } as Comment)
}

const lines = (list: { start_line: number }[]) => list.map(({ start_line }) => start_line)
const upTo = (count: number) => annotations(count).map(({ line }) => line)

describe('a check', () => {
  it('sits on the commit, with its annotations in order, in batches of 50', async () => {
    const { url } = await check({ annotations: annotations(101) })
    expect(github.checkRuns).toMatchObject([
      { name: 'refail', headSha: SHA, conclusion: 'neutral', title: 'Reproduced', summary: 'It failed again.' },
    ])
    expect(url).toBe(`${github.serverUrl}/acme/app/runs/${github.checkRuns[0].id}`)
    expect(lines(github.annotations)).toEqual(upTo(101))
    expect(github.apiRequests.map(({ method }) => method)).toEqual(['GET', 'POST', 'PATCH', 'PATCH'])
  })

  it('is updated by a second run, which adds only what is new', async () => {
    await check({ annotations: annotations(2, 'took 5 ms') })
    await check({ annotations: [...annotations(3, 'took 6 ms'), ...annotations(1, 'also')], summary: 'Again.' })
    expect(github.checkRuns).toMatchObject([{ summary: 'Again.' }])
    expect(lines(github.annotations)).toEqual([1, 2, 3, 1])
  })

  it('is updated in one request by the publisher that made it, and is always completed', async () => {
    const same = publisher()
    await check({ annotations: annotations(2) }, same)
    await check({ annotations: annotations(3).map((each) => ({ ...each, title: 'renamed' })) }, same)
    expect(lines(github.annotations)).toEqual([1, 2, 3])
    expect(github.apiRequests.map(({ method }) => method)).toEqual(['GET', 'POST', 'PATCH'])
    expect(github.apiRequests.slice(1).map(({ body }) => JSON.parse(String(body)).status)).toEqual([
      'completed',
      'completed',
    ])
  })

  it('is read again after an update whose reply was lost', async () => {
    const same = publisher()
    await check({ annotations: annotations(1) }, same)
    github.inject({ method: 'PATCH', fault: 'lose-reply' })
    await check({ annotations: annotations(2) }, same)
    expect(lines(github.annotations)).toEqual([1, 2])
  })

  describe.each([
    ['one publisher', true],
    ['a new publisher each time', false],
  ])('written by %s', (_, isSame) => {
    const guilty = [{ path: 'a.js', line: 1, endLine: 3, title: 'Guilty lines', message: 'Reverting them helps.' }]
    const levels = () =>
      github.annotations.map((each) => `${each.annotation_level} ${each.start_line}-${each.end_line}`)
    async function publishInTurn(...checks: CheckFields[]) {
      const same = publisher()
      for (const fields of checks) await check({ max: 4, ...fields }, isSame ? same : publisher())
    }

    it('keeps room and the highest level for the guilty lines, even on a line that is annotated', async () => {
      const early = { annotations: annotations(9), reserved: 2 }
      await publishInTurn(early, { ...early, guilty }, { ...early, guilty }, { ...early, guilty, reserved: 0 })
      expect(levels()).toEqual(['warning 1-1', 'warning 2-2', 'failure 1-3', 'warning 3-3'])
    })

    it('gives the room away at the end, at a level that does not outrank the earlier annotations', async () => {
      await publishInTurn({ annotations: annotations(9), reserved: 2 }, { annotations: annotations(9) })
      expect(levels()).toEqual(['warning 1-1', 'warning 2-2', 'warning 3-3', 'warning 4-4'])
    })

    it('stays within the limit when the ranking changes', async () => {
      await publishInTurn({ annotations: annotations(3) }, { annotations: annotations(9).reverse() })
      expect(levels()).toEqual(['failure 1-1', 'failure 2-2', 'failure 3-3', 'failure 9-9'])
    })
  })

  it('leaves a check with another key alone', async () => {
    await check({ summary: 'First.' })
    await check({ key: 'release', summary: 'Second.' })
    await check({ summary: 'Third.' })
    expect(github.checkRuns.map(({ summary }) => summary)).toEqual(['Third.', 'Second.'])
  })

  it.each([
    ['POST', 'lose-reply'],
    ['PATCH', 'lose-reply'],
    ['PATCH', 'cut-body'],
    ['PATCH', { status: 502 }],
    ['POST', secondaryRateLimit(1)],
  ] as const)('is whole, and nothing is doubled, after a %s that meets fault %#', async (method, fault) => {
    github.inject({ method, fault })
    await check({ annotations: annotations(60) })
    expect(github.checkRuns).toHaveLength(1)
    expect(lines(github.annotations)).toEqual(upTo(60))
  })

  it('is cut to GitHub’s limits in bytes, between characters', async () => {
    const long = '💥'.repeat(20_000)
    const odd = [
      { path: 'a.js', line: 0, title: long, message: long },
      { path: 'a.js', line: 2 ** 40, title: 'adds', message: '' },
    ]
    await check({ summary: long, annotations: odd })
    expect(github.checkRuns[0].summary).toBe(`${'💥'.repeat(16_383)}…`)
    expect(github.annotations).toMatchObject([{ start_line: 1 }, { start_line: 1, message: 'adds' }])
  })

  it('is given up on after four tries in all', async () => {
    github.inject({ fault: { status: 503 }, times: Infinity })
    await expect(check()).rejects.toMatchObject(failure('setup', 'HTTP 503'))
    expect(github.apiRequests).toHaveLength(4)
  })

  it('names the permission that a read-only token lacks', async () => {
    github.setPermissions({ checks: 'read' })
    await expect(check()).rejects.toMatchObject(failure('authentication', '`checks: write`'))
    expect(github.apiRequests).toHaveLength(2)
  })

  it('says why a personal token cannot write one', async () => {
    github.login = 'mona'
    await expect(check()).rejects.toMatchObject(failure('authentication', 'GitHub App'))
  })

  it('is refused for anything but a full SHA', async () => {
    await expect(check({ headSha: '..' })).rejects.toMatchObject(failure('input', 'full commit SHA'))
  })
})

describe('a comment', () => {
  const bodies = () => github.comments.map(({ body }) => body.replace(/^<!--.*-->\n\n/, ''))
  const add = (author: string, body: string) =>
    github.comments.push({ id: github.nextId(), repository: 'acme/app', pullRequest: 7, author, body })

  it.each(['github-actions[bot]', 'mona'])('by %s is updated in place, on any page', async (login) => {
    github.login = login
    for (let count = 0; count < 100; count++) add('chatty', '+1')
    await comment('First.')
    await comment('Second.')
    expect(bodies().slice(100)).toEqual(['Second.'])
  })

  it('is updated in one request by the publisher that made it, and written anew once deleted', async () => {
    const same = publisher()
    await comment('First.', same)
    await comment('Second.', same)
    expect(github.apiRequests.map(({ method }) => method)).toEqual(['GET', 'POST', 'PATCH'])
    github.comments.pop()
    await comment('Third.', same)
    expect(bodies()).toEqual(['Third.'])
  })

  it('is never written into a stranger’s copy of it', async () => {
    await comment('Copied.')
    github.comments[0].author = 'stranger'
    await comment('Real.')
    expect(bodies()).toEqual(['Copied.', 'Real.'])
  })

  it('is not doubled after a lost reply', async () => {
    github.inject({ method: 'POST', fault: 'lose-reply' })
    await comment('Once.')
    expect(bodies()).toEqual(['Once.'])
  })

  it('names the permission that it lacks', async () => {
    github.setPermissions({ 'pull-requests': 'read' })
    await expect(comment('No.')).rejects.toMatchObject(failure('authentication', '`pull-requests: write`'))
  })
})

it('reading and publishing a fork’s failed pull request takes ten requests', async () => {
  const head = { headRepository: 'stranger/app', headSha: SHA }
  github.addPullRequest({ repository: 'acme/app', number: 8, headRef: 'main', ...head })
  const { reader, readRun } = arrange(github, { ...head, event: 'pull_request', jobs: [{ log: 'red' }] })
  const run = await readRun()
  const [job] = await reader.jobs(run)
  await reader.log(run, job, text)
  await reader.jobMessages(run, job)
  await reader.pullRequest(run)
  await reader.earlierRuns(run, 'main')
  await check({ annotations: annotations(3) })
  await comment('It failed again.')
  expect(github.apiRequests).toHaveLength(10)
})

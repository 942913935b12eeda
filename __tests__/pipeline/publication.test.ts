import { beforeEach, expect, test } from '@jest/globals'
import { connectionFrom } from '../../src/github/connection.js'
import { createPublisher } from '../../src/github/publisher.js'
import type { Cause, Report } from '../../src/model/report.js'
import { Publication } from '../../src/pipeline/publish/publication.js'
import { createSanitizer } from '../../src/sanitize/sanitizer.js'
import { parseSettings } from '../../src/settings/settings.js'
import { arrange, QUICK } from '../github/helpers.js'
import { withGitHub } from '../support/github/per-test.js'
import type { StandInGitHub } from '../support/github/stand-in.js'
import { recordingLogger } from '../support/logger.js'
import { aJobReport, aReport } from '../support/reports.js'

let github: StandInGitHub
withGitHub((started) => (github = started))
let time: number
beforeEach(() => void (time = 0))

const GUILTY: Cause = { kind: 'this-change', hunks: [{ path: 'src/cart.js', line: 3, endLine: 5 }] }

async function open(inputs: Record<string, string> = {}) {
  const target = { run: await arrange(github).readRun(), check: true }
  const connection = connectionFrom(github.env, github.token)
  const [sanitizer, logger] = [createSanitizer([]), recordingLogger()]
  const context = { settings: parseSettings((name) => inputs[name]), sanitizer, github: connection, logger }
  const publication = new Publication(createPublisher(connection, QUICK), { ...context, now: () => time })
  const failures = [1, 2, 3].map((line) => ({ tool: 'jest', test: `test ${line}`, message: 'No.', path: 'a.js', line }))
  const report = (cause: Cause, status?: Report['status']) =>
    sanitizer.data(aReport({ status, jobs: [aJobReport({ cause, failures })] }))
  return {
    logger,
    update: (cause: Cause = { kind: 'unknown' }) => publication.update(report(cause, 'in-progress'), target),
    finish: (cause: Cause = { kind: 'unknown' }) => publication.finish(report(cause), target),
  }
}

const annotated = () => github.annotations.map((each) => `${each.annotation_level} ${each.path}:${each.start_line}`)
const writes = () => github.apiRequests.filter(({ method }) => method !== 'GET').length

test('guilty lines get the room that was kept, and are not annotated while they are in doubt', async () => {
  const { update, finish } = await open({ 'max-annotations': '2' })
  await update()
  await update({ ...GUILTY, doubt: 'The whole step has not confirmed them.' })
  expect(annotated()).toEqual(['warning a.js:1'])
  await update(GUILTY)
  await finish(GUILTY)
  expect(annotated()).toEqual(['warning a.js:1', 'failure src/cart.js:3'])
  expect(github.annotations[1].end_line).toBe(5)
})

test('when no guilty lines are searched for, the first answer has every annotation, as a failure', async () => {
  await (await open({ experiments: 'base', 'max-annotations': '2' })).update()
  expect(annotated()).toEqual(['failure a.js:1', 'failure a.js:2'])
})

test('answers that keep changing are paced, but guilty lines are not', async () => {
  const { update } = await open()
  for (let count = 0; count < 20; count++) await update()
  expect(writes()).toBe(4)
  await update(GUILTY)
  await update(GUILTY)
  expect(writes()).toBe(5)
  time += 30_000
  await update(GUILTY)
  expect(writes()).toBe(6)
})

test('a token that cannot write is tried once early and once at the end, with one warning', async () => {
  github.setPermissions({ checks: 'read' })
  const { update, finish, logger } = await open()
  await update()
  await update(GUILTY)
  const { unposted } = await finish(GUILTY)
  expect([writes(), logger.messages.warn]).toEqual([2, [expect.stringContaining('`checks: write`')]])
  expect(unposted.map(({ path }) => path)).toEqual(['src/cart.js', 'a.js', 'a.js', 'a.js'])
})

test('when only the last write fails, only what the check lacks is left to post', async () => {
  const { update, finish } = await open()
  await update()
  github.inject({ method: 'PATCH', fault: { status: 503 }, times: Infinity })
  expect(await finish(GUILTY)).toMatchObject({ checkUrl: expect.any(String), unposted: [{ path: 'src/cart.js' }] })
})

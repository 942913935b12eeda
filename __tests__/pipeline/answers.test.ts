import { setTimeout } from 'node:timers/promises'
import { afterAll, beforeAll, expect, test } from '@jest/globals'
import { RefailError } from '../../src/model/errors.js'
import type { Cause, Report } from '../../src/model/report.js'
import type { Conclusion } from '../../src/pipeline/conclude/conclusion.js'
import type { UserInterface } from '../../src/pipeline/context.js'
import { Answers } from '../../src/pipeline/publish/answers.js'
import type { Triage } from '../../src/pipeline/triage/triage.js'
import { createSanitizer } from '../../src/sanitize/sanitizer.js'
import { recordingLogger } from '../support/logger.js'
import { cart, Project } from '../support/project.js'
import { triageOf } from './triage-bench.js'

let project: Project
let triage: Triage
beforeAll(async () => {
  project = await Project.start()
  project.setUp(['node --test'], cart('+'))
  triage = await triageOf(project, await project.push())
})
afterAll(() => project.close())

function deferred() {
  const controls = { resolve: (): void => undefined, reject: (error: unknown): void => void error }
  const promise = new Promise<void>((resolve, reject) => Object.assign(controls, { resolve, reject }))
  return { promise, ...controls }
}

async function settle(): Promise<void> {
  for (let turn = 0; turn < 3; turn++) await setTimeout(0)
}

/** Answers whose diagnosis is out. `receiver.update` stands for the time that GitHub takes over later ones. */
async function started() {
  const calls: string[] = []
  const describe = ({ status, jobs: [{ verdict, cause }] }: Report) => `${status ?? 'final'} ${verdict} ${cause.kind}`
  const receiver = { update: (): Promise<void> => Promise.resolve() }
  const controller = new AbortController()
  const logger = recordingLogger()
  const ui = { settingStyle: 'inputs' } as UserInterface
  const hooks = {
    update: (report: Report) => (calls.push(describe(report)), receiver.update()),
    deliver: async (report: Report) => void calls.push(describe(report)),
  }
  const answers = new Answers(
    triage,
    hooks,
    { sanitizer: createSanitizer([]), ui, logger, signal: controller.signal },
    0,
  )
  await answers.publishDiagnosis(triage.failures)
  expect(calls.splice(0)).toEqual(['in-progress not-replayed unknown'])
  const record = (cause: Cause, more: Partial<Conclusion> = {}) =>
    answers.record(triage.failures[0], { verdict: 'reproduced', reason: '', cause, replays: [], blockers: [], ...more })
  return { answers, record, calls, receiver, controller }
}

test('updates only for what a reader acts on', async () => {
  const { record, calls } = await started()
  const commit = 'a'.repeat(40)
  const steps: [Cause, number][] = [
    [{ kind: 'unknown' }, 1],
    [{ kind: 'unknown', explanation: 'More was tried.' }, 1],
    [{ kind: 'this-change' }, 2],
    [{ kind: 'this-change', commit }, 3],
    [{ kind: 'this-change', commit, hunks: [{ path: 'cart.mjs', line: 1, endLine: 1 }], doubt: 'Unconfirmed.' }, 4],
    [{ kind: 'this-change', commit, hunks: [{ path: 'cart.mjs', line: 1, endLine: 1 }] }, 5],
  ]
  for (const [index, [cause, updates]] of steps.entries()) {
    record(cause, { reason: `It failed in ${index + 1} replays.` })
    await settle()
    expect(calls).toHaveLength(updates)
  }
})

test('sends one update at a time, and of those that waited only the newest', async () => {
  const { record, calls, receiver } = await started()
  const slow = deferred()
  receiver.update = () => slow.promise
  for (const kind of ['unknown', 'drift', 'this-change'] as const) {
    record({ kind })
    await settle()
  }
  expect(calls).toEqual(['in-progress reproduced unknown'])
  slow.resolve()
  await settle()
  expect(calls).toEqual(['in-progress reproduced unknown', 'in-progress reproduced this-change'])
})

test('delivers after the update that is under way, even a failed one, and sends none after that', async () => {
  const { answers, record, calls, receiver } = await started()
  const slow = deferred()
  receiver.update = () => slow.promise
  record({ kind: 'unknown' })
  await settle()
  record({ kind: 'drift' })
  const delivery = answers.deliverAfter(Promise.resolve())
  await settle()
  expect(calls).toHaveLength(1)

  slow.reject(new Error('GitHub is down.'))
  await delivery
  record({ kind: 'flaky' })
  await settle()
  expect(calls).toEqual(['in-progress reproduced unknown', 'final reproduced drift'])
})

test('when interrupted, delivers what came before without waiting for the cleanup, and then waits for it', async () => {
  const { answers, record, calls, controller } = await started()
  const cleanup = deferred()
  let outcome: unknown
  void answers.deliverAfter(cleanup.promise).catch((error: unknown) => (outcome = error))
  record({ kind: 'this-change' })
  await settle()
  controller.abort(new RefailError('interrupted', 'Interrupted.'))
  record({ kind: 'unknown' }, { verdict: 'different-failure' })
  await settle()
  expect([calls.at(-1), outcome]).toEqual(['interrupted reproduced this-change', undefined])

  cleanup.reject(new Error('A child process died.'))
  await settle()
  expect(outcome).toMatchObject({ kind: 'interrupted' })
})

test('an internal fault does not leave the answer in progress', async () => {
  const { answers, calls } = await started()
  await expect(answers.deliverAfter(Promise.reject(new TypeError('A bug.')))).rejects.toThrow('A bug.')
  expect(calls).toEqual(['interrupted not-replayed unknown'])
})

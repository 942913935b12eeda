import { setTimeout as sleep } from 'node:timers/promises'
import type { ReplayRequest } from '../../model/replay.js'
import type { JobRunner } from '../job-runner.js'
import { shaToCheckOut } from './request-keys.js'

/** Python's bytecode cache, and some build tools, compare times in whole seconds. The kernel's clock lags a little. */
const NEW_SECOND_MS = 1020

/**
 * Moves a restored job to another commit. Only the files that differ are written, and they are newer than all that the
 * steps have made. False if what the steps did is in the way, which leaves the runner useless.
 */
export async function moveTo(runner: JobRunner, request: ReplayRequest, deadline: number): Promise<boolean> {
  await runner.adopt(request)
  const { state, effects } = runner.job
  const { movableCheckout: checkout, frozenAt = 0 } = state
  const sha = checkout && shaToCheckOut(request, checkout.step)
  if (!checkout || checkout.commit.sha === sha) return !runner.hasStopped

  await sleep(Math.max(0, Math.min(NEW_SECOND_MS, frozenAt + NEW_SECOND_MS - effects.now())))
  await runner.runEarlierStep(checkout.step, deadline, { movesFrom: checkout.commit.sha })
  const hasMoved = !runner.hasStopped && state.checkedOutSha === sha
  if (!hasMoved) effects.logger.debug(`The workspace did not move: ${state.records[checkout.step]?.output.join(' ')}`)
  return hasMoved
}

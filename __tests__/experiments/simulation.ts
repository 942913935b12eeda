import { Budget } from '../../src/experiments/budget.js'
import type { ExperimentInputs, ReplayExperiment } from '../../src/experiments/evidence.js'
import { factorsFor } from '../../src/experiments/factors.js'
import { runExperiments, type ExperimentEffects, type Experiments } from '../../src/experiments/lab.js'
import type { DiagnosedReplay } from '../../src/experiments/observation.js'
import { causeOf } from '../../src/experiments/policy.js'
import { judge, testedResults, type Judgement } from '../../src/experiments/verdict.js'
import type { Diagnosis } from '../../src/model/diagnosis.js'
import { RefailError } from '../../src/model/errors.js'
import type { Replayer, ReplayResult } from '../../src/model/replay.js'
import type { Cause } from '../../src/model/report.js'
import type { Obstacle } from '../../src/model/sandbox.js'
import { EXPERIMENTS } from '../../src/settings/settings.js'
import { recordingLogger } from '../support/logger.js'

/** What a replay does. The failing tests are given by name, with their messages. */
export type Behaviour =
  | 'passes'
  | 'hangs'
  | 'is gone'
  | 'is slow to fetch'
  | { fails: Record<string, string>; obstacles?: Obstacle[]; checkedOutSha?: string }

export const FAILS = { fails: { total: 'expected 12, got 7', tax: 'expected 2, got 1' } }
export const FAILS_OTHERWISE = { fails: { import: 'SyntaxError' } }
export const DENIED: Obstacle = { kind: 'denied-host', detail: 'A connection to api.example was refused.' }

export interface World extends Partial<ExperimentInputs> {
  readonly tested: string
  /** Each commit's parents. */
  readonly graph: Record<string, string[]>
  /** `turn` counts the replays before this one. */
  behave(experiment: ReplayExperiment, turn: number): Behaviour
  readonly budgetSeconds?: number
  readonly installSeconds?: number
  readonly stepSeconds?: number
}

export interface Result extends Experiments, Judgement {
  readonly cause: Cause
  /** Each replay in the report, as `purpose commit`. */
  readonly replays: string[]
  readonly secondsSpent: number
  readonly mostOpen: number
  readonly leftOpen: number
}

export const TIMEOUT_SECONDS = 600

/** A line of commits named `prefix` and their number, from 0. */
export function chain(prefix: string, length: number, root?: string): World['graph'] {
  const parentsOf = (index: number): string[] => (index > 0 ? [`${prefix}${index - 1}`] : root ? [root] : [])
  return Object.fromEntries(Array.from({ length }, (_, index) => [`${prefix}${index}`, parentsOf(index)]))
}

/** The commit and all before it. */
export function ancestry(graph: World['graph'], commit: string): Set<string> {
  const found = new Set([commit])
  for (const each of found) for (const parent of graph[each]) found.add(parent)
  return found
}

/** Runs the real policy and lab on a made-up repository, with a clock that only replays move. */
export async function simulate(world: World): Promise<Result> {
  const { graph, tested, budgetSeconds = 1e6, installSeconds = 10, stepSeconds = 5 } = world
  const inputs: ExperimentInputs = {
    parent: graph[tested][0],
    enabled: EXPERIMENTS,
    attempts: 3,
    deterministic: false,
    hasOriginal: true,
    dependsOnRun: false,
    canSnapshot: true,
    factors: factorsFor({ cpus: 4, canSnapshot: true }),
    canResolveAsOf: false,
    ...world,
  }
  let [clock, turn, mostOpen] = [0, 0, 0]
  const installed = new Set<Replayer>()
  const newReplay = (): Replayer => {
    const replay: Replayer = { replay: () => Promise.reject(), close: async () => void installed.delete(replay) }
    return replay
  }
  const effects: ExperimentEffects = {
    logger: recordingLogger(),
    open: async () => newReplay(),
    async listCommits(from, to) {
      const older = ancestry(graph, from)
      const commits = []
      for (let sha = to; sha && !older.has(sha); sha = graph[sha][0]) commits.unshift({ sha, parents: graph[sha] })
      return commits
    },
    async replay(replay, experiment, { timeoutSeconds }) {
      if (turn > 1000) throw new Error('The experiments do not end.')
      const behaviour = world.behave(experiment, turn++)
      if (behaviour === 'is gone') throw new RefailError('input', 'No such commit.')
      if (behaviour === 'is slow to fetch') {
        clock += timeoutSeconds
        const attempt = sightingOf(FAILS_OTHERWISE, { seconds: timeoutSeconds }, stepSeconds)
        return { ...attempt, diagnosis: undefined, outcome: 'failed-earlier' }
      }
      const needed = stepSeconds + (installed.has(replay) && inputs.canSnapshot ? 0 : installSeconds)
      const isCut = behaviour === 'hangs' || needed > timeoutSeconds
      const seconds = isCut ? timeoutSeconds : needed
      clock += seconds
      mostOpen = Math.max(mostOpen, installed.add(replay).size)
      const stopped = { fails: {}, obstacles: [{ kind: 'time' as const, detail: 'The step was stopped.' }] }
      return sightingOf(isCut ? stopped : behaviour, { checkedOutSha: experiment.commit, seconds }, stepSeconds)
    },
  }

  const replay = newReplay()
  const timeoutSeconds = TIMEOUT_SECONDS
  const first = await effects.replay(
    replay,
    { kind: 'replay', purpose: 'reproduce', commit: tested },
    { timeoutSeconds },
  )
  const began = clock
  const original = inputs.hasOriginal ? diagnosisOf(FAILS.fails) : undefined
  const study = await runExperiments(
    {
      inputs,
      replayer: replay,
      first,
      original,
      budget: new Budget(budgetSeconds, () => clock * 1000),
      timeoutSeconds,
    },
    effects,
  )
  await replay.close()

  return {
    ...study,
    ...judge(study.evidence, testedResults(study).main, original),
    cause: causeOf(study.evidence),
    replays: study.results.map(({ purpose, commit, factor }) => `${purpose} ${factor?.label ?? commit}`),
    secondsSpent: clock - began,
    mostOpen,
    leftOpen: installed.size,
  }
}

export function diagnosisOf(fails: Record<string, string>): Diagnosis {
  const failures = Object.entries(fails).map(([test, message]) => ({
    tool: 'jest',
    test,
    message,
    kind: 'test' as const,
    identity: test,
    symptom: message,
  }))
  const identities = Object.keys(fails).sort()
  return { category: 'test', excerpt: [], failures, signature: identities.join() }
}

function sightingOf(
  behaviour: Exclude<Behaviour, 'hangs' | 'is gone' | 'is slow to fetch'>,
  facts: Pick<ReplayResult, 'checkedOutSha' | 'seconds'>,
  stepSeconds: number,
): DiagnosedReplay {
  const { fails, ...rest } = behaviour === 'passes' ? { fails: undefined } : behaviour
  const step = { index: 1, name: 'Test', header: 'jest', seconds: stepSeconds, outputs: {}, output: [] }
  const attempt: ReplayResult = {
    outcome: fails ? 'failed' : 'passed',
    steps: [{ ...step, outcome: fails ? 'failure' : 'success' }],
    obstacles: [],
    deniedHosts: [],
    emptySecrets: [],
    notes: [],
    workspace: '/workspace',
    machine: { toolVersions: {} },
    receipt: [],
    failedSteps: [],
    start: 'job',
    ...facts,
    ...rest,
  }
  return { ...attempt, diagnosis: fails && diagnosisOf(fails) }
}

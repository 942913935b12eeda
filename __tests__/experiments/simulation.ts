import { Budget } from '../../src/experiments/budget.js'
import type { Evidence, ExperimentInputs, Observation, SoughtFailure } from '../../src/experiments/evidence.js'
import type { Lookup, RunExperiment } from '../../src/experiments/experiment.js'
import { factorsFor } from '../../src/experiments/factors.js'
import { assessAll, wantedExperiments } from '../../src/experiments/policy.js'
import { runExperiments } from '../../src/experiments/run-experiments.js'
import { judge, type Judgement } from '../../src/experiments/verdict.js'
import type { FailureOutcome } from '../../src/model/diagnosis.js'
import type { Cause } from '../../src/model/report.js'
import { EXPERIMENTS } from '../../src/settings/settings.js'

/** Each commit's parents. */
export type Graph = Record<string, string[]>

/** One run, as a simulated failure sees it. */
export interface SimulatedRun extends RunExperiment {
  /** For a revert, the tested commit. */
  readonly commit: string
  readonly reverted: readonly number[]
  readonly isTrial: boolean
}

export interface SimulatedFailure extends Partial<SoughtFailure> {
  /** `blocked` and `hangs` end the whole run. */
  behave(run: SimulatedRun): FailureOutcome | 'blocked' | 'hangs'
  /** Whether the failure has a narrow command. The default is true. */
  readonly narrows?: boolean
  /** The hunks that its stack trace points to. */
  readonly hints?: readonly number[]
  readonly importsChangedFile?: boolean
}

export interface World extends Partial<Omit<ExperimentInputs, 'failures'>> {
  readonly graph: Graph
  readonly tested: string
  readonly failures: readonly SimulatedFailure[]
  /** The commit that wrote each hunk of the change. */
  readonly hunks?: readonly string[]
  readonly budgetSeconds?: number
  readonly seconds?: { install: number; step: number; test: number }
}

export interface Simulated extends Judgement {
  /** By the failure's index. */
  readonly causes: Cause[]
  /** The indexes of the failures, in the order of the report. */
  readonly order: number[]
  /** The leading failure's. */
  readonly cause: Cause
  readonly observations: readonly Observation[]
  /** Each run, as `purpose tree`, with a star for the whole step. */
  readonly runs: string[]
  readonly ranOutOfTime: boolean
  readonly secondsSpent: number
}

export const TIMEOUT_SECONDS = 600

/** A line of commits named `prefix` and their number, from 0. */
export function chain(prefix: string, length: number, root?: string): Graph {
  const parentsOf = (index: number): string[] => (index > 0 ? [`${prefix}${index - 1}`] : root ? [root] : [])
  return Object.fromEntries(Array.from({ length }, (_, index) => [`${prefix}${index}`, parentsOf(index)]))
}

/** The commit and all before it. */
export function ancestry(graph: Graph, commit: string): Set<string> {
  const found = new Set([commit])
  for (const each of found) for (const parent of graph[each]) found.add(parent)
  return found
}

/** A failure that `culprit` brought, and that goes when all the `guilty` hunks are reverted. */
export function brokenBy(graph: Graph, culprit: string, guilty: readonly number[] = []): SimulatedFailure {
  return {
    behave({ commit, reverted }) {
      const isMended = guilty.length > 0 && guilty.every((hunk) => reverted.includes(hunk))
      return ancestry(graph, commit).has(culprit) && !isMended ? 'same' : 'passed'
    },
  }
}

/** Runs the real policy on a made-up repository, with a clock that only runs move. */
export async function simulate(world: World): Promise<Simulated> {
  const { graph, tested, failures, budgetSeconds = 1e6, seconds = { install: 20, step: 30, test: 1 } } = world
  let clock = 0
  let turns = 0
  const run = (experiment: RunExperiment, secondsLeft: number): Observation => {
    if (++turns > 1000) throw new Error('The experiments do not end.')
    const { purpose, tree, variation, narrow, cleanStart } = experiment
    const [commit, reverted] = typeof tree === 'string' ? [tree, []] : [tested, tree.reverted]
    const isTrial = !cleanStart && (tree !== tested || narrow !== undefined)
    const behaviours = failures.map((failure, index) =>
      narrow && narrow.failure !== index ? 'not-reached' : failure.behave({ ...experiment, commit, reverted, isTrial }),
    )
    const needed = (narrow ? seconds.test : seconds.step) + (cleanStart ? seconds.install : 0)
    const limit = Math.min(TIMEOUT_SECONDS, secondsLeft)
    const isCut = behaviours.includes('hangs') || needed > limit
    const isBlocked = isCut || behaviours.includes('blocked')
    const outcomes = isBlocked ? [] : (behaviours as FailureOutcome[])
    clock += isCut ? limit : needed
    return {
      ...{ purpose, tree, variation, narrow, outcomes, source: isTrial ? 'trial' : 'replay' },
      stepsPassed: !isBlocked && !outcomes.includes('same') && !outcomes.includes('other'),
      seconds: isCut ? limit : needed,
      ...(isBlocked && { isBlocked, problem: 'The step was stopped.' }),
    }
  }

  const start: Evidence = {
    parent: graph[tested][0],
    logs: [],
    enabled: EXPERIMENTS,
    factors: factorsFor({ cpus: 4, canSnapshot: true }),
    canResolveAsOf: false,
    ...world,
    failures: failures.map((failure) => ({ isTest: true, isDeterministic: false, ...failure })),
    observations: [run({ kind: 'run', purpose: 'reproduce', tree: tested, cleanStart: true }, Infinity)],
    answers: new Map(),
  }
  const began = clock
  const evidence = await runExperiments(
    start,
    { budget: new Budget(budgetSeconds, () => clock * 1000), stepSeconds: seconds.step },
    {
      run: async (experiment, _, left) => run(experiment, left),
      lookUp: async (lookup) => answer(lookup, world),
      onEvidence() {},
    },
  )

  const assessments = assessAll(evidence)
  const known = failures.map(() => ({ ordinal: 0, known: { failure: { kind: 'test' } } }))
  return {
    ...judge(assessments, { failures: known as never, steps: ['Test'], hasLog: true }),
    causes: assessments.toSorted((a, b) => a.row.index - b.row.index).map(({ cause }) => cause),
    order: assessments.map(({ row }) => row.index),
    cause: assessments[0].cause,
    observations: evidence.observations,
    runs: evidence.observations.map(({ purpose, tree, variation, narrow }) => {
      const subject = variation?.label ?? (typeof tree === 'string' ? tree : tree.reverted.join('+'))
      return `${purpose} ${subject}${narrow ? '' : '*'}`
    }),
    ranOutOfTime: wantedExperiments(assessments).length > 0,
    secondsSpent: clock - began,
  }
}

function answer(lookup: Lookup, { graph, failures, hunks = [] }: World) {
  const firstParents = (from: string): string[] => (from ? [from, ...firstParents(graph[from][0])] : [])
  switch (lookup.kind) {
    case 'commits': {
      const older = ancestry(graph, lookup.from)
      const newer = firstParents(lookup.to).filter((sha) => !older.has(sha))
      return newer.reverse().map((sha) => ({ sha, parents: graph[sha] }))
    }
    case 'ancestors':
      return firstParents(lookup.of).slice(1)
    case 'narrow-commands':
      return failures[lookup.failure].narrows === false ? [] : [{ scope: 'test', script: 'one test' } as never]
    case 'hunks': {
      const { hints = [] } = failures[lookup.failure]
      return {
        hunks: hunks.map((_, index) => ({ path: 'app.js', line: index + 1, endLine: index + 1 }) as never),
        candidates: [...new Set([...hints, ...hunks.keys()])],
        hints: hints.length,
        isNear: hints.length > 0 || failures[lookup.failure].importsChangedFile === true,
      }
    }
    case 'authors':
      return { commits: lookup.hunks.map((index) => hunks[index]), packages: [] }
    case 'commit':
      return {}
  }
}

import { createHash } from 'node:crypto'
import { AS_OF_GREEN, OWN_EVENT } from '../../src/experiments/experiment.js'
import type { FailureOutcome } from '../../src/model/diagnosis.js'
import type { Cause } from '../../src/model/report.js'
import { ancestry, brokenBy, chain, simulate, type Graph, type SimulatedFailure, type World } from './simulation.js'

// Seeded histories that mix regressions, old failures, drift, flakes, event-bound checks and sandbox-only failures.

type Random = () => number

interface Repository {
  readonly graph: Graph
  /** The commits of the change, and those of the branch between its first, green commit and the change. */
  readonly change: string[]
  readonly earlier: string[]
  readonly hunks: string[]
  readonly isPullRequest: boolean
}

interface PlantedFailure extends SimulatedFailure {
  /** What it did in GitHub's own run of an earlier commit. */
  onGitHub(commit: string): FailureOutcome
  /** The first kind is the right one. Any others are true too, but say less. An `unknown` with this `explanation` is right too. */
  readonly truth: { kinds: Cause['kind'][]; commit?: string; lines?: number[]; explanation?: RegExp }
}

export interface Score {
  right: number
  unknown: number
  wrong: number
}

const pick = <T>(random: Random, values: readonly T[]): T => values[Math.floor(random() * values.length)]
const between = (random: Random, low: number, high: number): number => low + Math.floor(random() * (high - low + 1))

/** Each kind's share of the failures, and how to plant one. */
const KINDS: Record<string, [share: number, plant: (repository: Repository, random: Random) => PlantedFailure]> = {
  regression: [35, regression],
  'old failure': [
    20,
    ({ graph, earlier }, random) => {
      const commit = pick(random, earlier)
      const onGitHub = (other: string) => (ancestry(graph, other).has(commit) ? 'same' : 'passed')
      return { ...brokenBy(graph, commit), onGitHub, truth: { kinds: ['already-broken'], commit } }
    },
  ],
  flake: [
    25,
    (_, random) => {
      const rate = 0.05 + 0.75 * random()
      const behave = () => (random() < rate ? 'same' : 'passed')
      return { behave, onGitHub: behave, truth: { kinds: ['flaky'] } }
    },
  ],
  drift: [
    6,
    (_, random) => ({
      importsChangedFile: random() < 0.3,
      behave: ({ variation }) => (variation === AS_OF_GREEN ? 'passed' : 'same'),
      onGitHub: () => 'passed',
      truth: { kinds: ['drift', 'already-broken'] },
    }),
  ],
  'event-bound check': [8, eventBound],
  'sandbox-only failure': [6, sandboxOnly],
}

function regression({ graph, hunks }: Repository, random: Random): PlantedFailure {
  const guilty = between(random, 0, hunks.length - 1)
  const hints = pick(random, [[guilty], [between(random, 0, hunks.length - 1)], []])
  const truth = { kinds: ['this-change' as const], commit: hunks[guilty], lines: [guilty + 1] }
  return {
    ...brokenBy(graph, hunks[guilty], [guilty]),
    hints,
    importsChangedFile: random() < 0.7,
    onGitHub: () => 'passed',
    truth,
  }
}

/** It fails on any commit for this run's event. The workflow shows that it reads the event only half of the time. */
function eventBound({ isPullRequest }: Repository, random: Random): PlantedFailure {
  const isVisible = random() < 0.5
  const kind = isPullRequest ? 'pull-request' : 'event'
  const underOwnEvent = pick<FailureOutcome>(random, isVisible ? ['passed', 'other', 'same'] : ['passed', 'other'])
  return {
    isTest: false,
    sharedInput: isVisible ? { kind, name: 'its title', isSelfContained: random() < 0.5 } : undefined,
    behave: ({ variation }) => (variation === OWN_EVENT ? underOwnEvent : 'same'),
    onGitHub: () => pick(random, ['passed', 'not-reached']),
    truth: { kinds: ['this-change'], explanation: /pull request itself|own event/ },
  }
}

/** The change broke the test, and the sandbox breaks it on every commit: in other words, or in the very same. */
function sandboxOnly(repository: Repository, random: Random): PlantedFailure {
  const real = regression(repository, random)
  const outcome = pick<FailureOutcome>(random, ['other', 'same'])
  const isRecognised = random() < 0.7
  return {
    ...real,
    sharedInput: isRecognised ? { kind: 'sandbox', name: 'the sandbox' } : undefined,
    behave: () => outcome,
  }
}

function randomKind(random: Random): string {
  let ticket = random() * Object.values(KINDS).reduce((sum, [share]) => sum + share, 0)
  return Object.keys(KINDS).find((kind) => (ticket -= KINDS[kind][0]) < 0)
}

function randomHistory(random: Random): { world: World; kinds: string[]; failures: PlantedFailure[] } {
  const main = chain('m', between(random, 2, 12))
  const base = Object.keys(main).at(-1)
  const branch = chain('c', between(random, 1, 8), base)
  const change = Object.keys(branch)
  const isPullRequest = random() < 0.6
  const graph = { ...main, ...branch, merge: [base, change.at(-1)] }
  const hunks = Array.from({ length: between(random, 1, 40) }, () => pick(random, change))
  const repository = { graph, change, earlier: Object.keys(main).slice(1), hunks, isPullRequest }

  const kinds = Array.from({ length: pick(random, [1, 1, 1, 2, 2, 3]) }, () => randomKind(random))
  const failures = kinds.map((kind) => ({ narrows: random() < 0.85, ...KINDS[kind][1](repository, random) }))
  // Every commit of the branch had a run of its own. The last green one is the newest in which nothing failed.
  const runs = Object.keys(main).map((commit) => ({ commit, outcomes: failures.map((each) => each.onGitHub(commit)) }))
  const green = runs.findLast(({ outcomes }) => !outcomes.includes('same'))
  const keptLogs = random() < 0.85 ? [runs.at(-1), green].filter(Boolean) : []
  const ends = isPullRequest
    ? { tested: 'merge', pullRequest: { base, head: change.at(-1), isUpToDate: random() < 0.5 } }
    : { tested: change.at(-1), previous: base }
  const step = between(random, 3, 60)
  const world = {
    ...{ graph, hunks, failures, ...ends, lastGreen: green?.commit, logs: [...new Set(keptLogs)] },
    canResolveAsOf: random() < 0.5,
    seconds: { install: between(random, 5, 60), step, test: Math.min(step, between(random, 1, 4)) },
    // The default `time-budget`.
    budgetSeconds: 600,
  }
  return { world, kinds, failures }
}

function grade({ kind, commit, hunks, explanation }: Cause, { truth }: PlantedFailure): keyof Score {
  if (kind === 'unknown') return truth.explanation?.test(explanation) ? 'right' : 'unknown'
  const isWrongCommit = commit !== undefined && commit !== truth.commit
  const areWrongLines = hunks !== undefined && hunks.map(({ line }) => line).join() !== truth.lines?.join()
  if (!truth.kinds.includes(kind) || isWrongCommit || areWrongLines) return 'wrong'
  return kind === truth.kinds[0] ? 'right' : 'unknown'
}

/** Scores each failure's cause by its kind. A `history` is wrong if any cause is, and right if the leading one is. */
export async function scoreHistories(amount: number, seed: number): Promise<Record<string, Score>> {
  let draws = 0
  const random = () => createHash('sha1').update(`${seed}:${draws++}`).digest().readUInt32BE() / 2 ** 32
  const scores = Object.fromEntries(
    [...Object.keys(KINDS), 'failure', 'history'].map((key) => [key, { right: 0, unknown: 0, wrong: 0 }]),
  )
  for (let made = 0; made < amount; made++) {
    const { world, kinds, failures } = randomHistory(random)
    const { causes, order } = await simulate(world)
    const grades = causes.map((cause, index) => grade(cause, failures[index]))
    for (const [index, each] of grades.entries()) for (const key of [kinds[index], 'failure']) scores[key][each]++
    scores.history[grades.includes('wrong') ? 'wrong' : grades[order[0]]]++
  }
  return scores
}

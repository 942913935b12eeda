import type { FailureOutcome } from '../model/diagnosis.js'
import { answerTo, type Evidence, type Observation, type SoughtFailure } from './evidence.js'
import {
  keyOf,
  OWN_EVENT,
  type Experiment,
  type Purpose,
  type RunExperiment,
  type Tree,
  type Variation,
} from './experiment.js'

/** `unusable` means that the failure was neither there nor gone: it failed in another way, or was not reached. */
export type TreeState = 'untried' | 'good' | 'bad' | 'unusable'

/** An observation, as it concerns one failure. */
export interface EvidenceCell extends Observation {
  readonly outcome: FailureOutcome
}

/** A test that a tree lacks or skips does not fail there. That clears the tree, though it is no pass. */
const NOT_FAILING: readonly FailureOutcome[] = ['passed', 'absent', 'skipped']

const RUNS_OF_A_PASSING_COMMAND = 3

/** The evidence on one failure. */
export class EvidenceRow {
  readonly failure: SoughtFailure
  /** Everything that was observed, whether or not it can be relied on. */
  readonly all: readonly EvidenceCell[]
  /** The observations that causes may rest on. */
  readonly counted: readonly EvidenceCell[]
  /** The narrow command that has shown this failure on the tested commit. */
  readonly narrowCommand?: number
  /** Set once a whole step or a clean start has contradicted a quicker experiment. */
  private readonly distrustsTrials: boolean

  constructor(
    readonly evidence: Evidence,
    readonly index: number,
    /** Set when so many failures are open that one run of the whole step costs less than narrowing each. */
    private readonly prefersWholeStep = false,
  ) {
    const failure = evidence.failures[index]
    if (!failure) throw new RangeError(`There is no failure ${index}.`)
    this.failure = failure
    this.all = evidence.observations
      .filter(({ narrow }) => !narrow || narrow.failure === index)
      .map((observation) => ({ ...observation, outcome: observation.outcomes[index] ?? 'not-reached' }))
    this.narrowCommand = this.all.find(
      ({ narrow, tree, outcome }) => narrow && tree === evidence.tested && outcome === 'same',
    )?.narrow?.command

    const usable = this.all.filter(({ narrow }) => !narrow || narrow.command === this.narrowCommand)
    this.distrustsTrials = usable.some((quick) => usable.some((thorough) => contradicts(thorough, quick)))
    this.counted = this.distrustsTrials ? usable.filter(({ narrow, source }) => !narrow && source === 'replay') : usable
  }

  /** Whether one tree both failed and passed, in runs that differed. The difference may be why, or a flake. */
  get isInconsistent(): boolean {
    const plain = this.all.filter(({ variation }) => !variation || variation === OWN_EVENT)
    const failing = new Set(plain.filter(isSame).map(({ tree }) => keyOf(tree)))
    return plain.some(({ tree, outcome }) => outcome === 'passed' && failing.has(keyOf(tree)))
  }

  /** The runs of the tested commit in which this failure could have shown. */
  get testedRuns(): EvidenceCell[] {
    return this.all.filter(
      ({ tree, variation, narrow, outcome }) =>
        tree === this.evidence.tested &&
        !variation &&
        (!narrow || narrow.command === this.narrowCommand) &&
        (outcome === 'same' || outcome === 'other' || outcome === 'passed'),
    )
  }

  cells(tree: Tree, variation?: Variation): EvidenceCell[] {
    const key = keyOf(this.equivalentOf(tree))
    return this.counted.filter((cell) => keyOf(cell.tree) === key && cell.variation?.label === variation?.label)
  }

  count(outcome: 'same' | 'not-failing', tree: Tree, variation?: Variation): number {
    return this.cells(tree, variation).filter(outcome === 'same' ? isSame : isNotFailing).length
  }

  state(tree: Tree, variation?: Variation): TreeState {
    const cells = this.cells(tree, variation)
    if (cells.length === 0) return 'untried'
    if (cells.some(isSame)) return 'bad'
    if (cells.some(({ outcome }) => outcome === 'passed')) return 'good'
    return cells.some(isNotFailing) && !cells.some(({ outcome }) => outcome === 'other') ? 'good' : 'unusable'
  }

  /** What GitHub's own runs of the commit show. A failure outweighs a pass. */
  logged(commit: string | undefined): FailureOutcome | undefined {
    const outcomes = this.evidence.logs.filter((log) => log.commit === commit).map((log) => log.outcomes[this.index])
    return outcomes.includes('same') ? 'same' : outcomes[0]
  }

  /** The cheapest experiment that observes this failure on `tree`, or one that has to come before it. */
  run(purpose: Purpose, tree: Tree): Experiment {
    const mayNarrow = this.failure.isTest && this.evidence.enabled.includes('narrow') && !this.distrustsTrials
    if (!mayNarrow || this.narrowMisses(tree)) return this.runWhole(purpose, tree)
    if (this.narrowCommand !== undefined) return this.runNarrow(purpose, tree, this.narrowCommand)
    if (this.prefersWholeStep) return this.runWhole(purpose, tree)

    const lookup = { kind: 'narrow-commands', failure: this.index } as const
    const commands = answerTo(this.evidence, lookup)
    if (!commands) return lookup
    // A test that passes alone may need other tests to fail, or it may be flaky. A few more runs tell which.
    const isOpen = (command: number): boolean => {
      const runs = this.all.filter(({ narrow }) => narrow?.command === command)
      return runs.length < RUNS_OF_A_PASSING_COMMAND && runs.every(({ outcome }) => outcome === 'passed')
    }
    const next = commands.findIndex((_, command) => isOpen(command))
    return next < 0 ? this.runWhole(purpose, tree) : this.runNarrow('narrow', this.evidence.tested, next)
  }

  runWhole(purpose: Purpose, tree: Tree, variation?: Variation): RunExperiment {
    return { kind: 'run', purpose, tree: this.equivalentOf(tree), variation, cleanStart: this.distrustsTrials }
  }

  runNarrow(purpose: Purpose, tree: Tree, command: number): RunExperiment {
    return { kind: 'run', purpose, tree: this.equivalentOf(tree), narrow: { failure: this.index, command } }
  }

  /** Whether the narrow command was tried on the tree, and showed neither the failure nor its absence. */
  private narrowMisses(tree: Tree): boolean {
    const runs = this.cells(tree).filter(({ narrow }) => narrow)
    return runs.length > 0 && !runs.some((cell) => isSame(cell) || isNotFailing(cell))
  }

  /** A head that is up to date is the same experiment as its merge. */
  private equivalentOf(tree: Tree): Tree {
    const { pullRequest, tested } = this.evidence
    return pullRequest?.isUpToDate && tree === pullRequest.head ? tested : tree
  }
}

export function isSame({ outcome }: EvidenceCell): boolean {
  return outcome === 'same'
}

export function isNotFailing({ outcome }: EvidenceCell): boolean {
  return NOT_FAILING.includes(outcome)
}

/** Whether a more thorough experiment on the same tree gave the opposite result to a quicker one. */
function contradicts(thorough: EvidenceCell, quick: EvidenceCell): boolean {
  const isMoreThorough =
    !thorough.narrow && (quick.narrow !== undefined || (quick.source === 'trial' && thorough.source === 'replay'))
  const isComparable = !quick.variation && (!thorough.variation || thorough.variation === OWN_EVENT)
  if (!isMoreThorough || !isComparable || keyOf(thorough.tree) !== keyOf(quick.tree)) return false
  return isSame(quick)
    ? isNotFailing(thorough) || thorough.outcome === 'other'
    : isNotFailing(quick) && isSame(thorough)
}

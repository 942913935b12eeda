import { posix } from 'node:path'
import type { ChangeHunks, Lookup, LookupAnswers, Tree } from '../../experiments/experiment.js'
import type { DiagnosedReplay } from '../../experiments/observation.js'
import type { OriginalFailure } from '../../experiments/original-failures.js'
import { sourcesOf } from '../../experiments/step-scripts.js'
import { changedPackages } from '../../hunks/lock-files.js'
import { rankHunks } from '../../hunks/suspects.js'
import { innermostFailure } from '../../inspect/effects.js'
import { optional } from '../../model/errors.js'
import type { Change } from '../../model/report.js'
import type { Commit, DiffHunk } from '../../model/source.js'
import { narrowCommands, type NarrowCommand } from '../../narrow/narrow-commands.js'
import type { Context } from '../context.js'
import { onHeadCommit } from '../triage/head-lines.js'
import { firstParents } from './first-parents.js'
import type { ReplayTarget } from './replay-target.js'
import { readSourceText } from './source-text.js'

interface LookupSubject {
  readonly target: ReplayTarget
  readonly failures: readonly OriginalFailure[]
  readonly first: DiagnosedReplay
}

type Answer = LookupAnswers[Lookup['kind']]

const MAX_ANCESTORS = 16
const FILES_TO_NAME = 50
const PACKAGES_TO_NAME = 20
const MAX_LOCK_FILE_BYTES = 16 * 2 ** 20

const NO_ANSWERS: LookupAnswers = {
  commits: [],
  ancestors: [],
  'narrow-commands': [],
  hunks: { hunks: [], candidates: [], hints: 0, isNear: true },
  authors: { commits: [], packages: [] },
  commit: {},
}

/** Answers the experiments' questions about commits and files. */
export class Lookups {
  /** The hunks since each commit, with the tested commit's own line numbers. */
  private readonly changes = new Map<string, readonly DiffHunk[]>()

  constructor(
    private readonly subject: LookupSubject,
    private readonly context: Pick<Context, 'sources' | 'sanitizer' | 'logger'>,
  ) {}

  /** A lookup that fails costs one part of the cause, and never the report. */
  async answer(lookup: Lookup): Promise<Answer> {
    const answer = await optional(this.find(lookup), ({ message }) => this.context.logger.warn(message))
    return answer ?? NO_ANSWERS[lookup.kind]
  }

  /** Fetches the commit, or makes the one in which the hunks are reverted. */
  async commitOf(tree: Tree): Promise<Commit> {
    const { run, source } = this.subject.target
    if (typeof tree === 'string') return this.context.sources.fetch({ repository: run.repository, revision: tree })
    return this.context.sources.revert(source.tested, await this.hunksAt(tree.since, tree.reverted))
  }

  private async find(lookup: Lookup): Promise<Answer> {
    const { sources } = this.context
    switch (lookup.kind) {
      case 'commits':
        return (await sources.commitsBetween(await this.commitOf(lookup.from), await this.commitOf(lookup.to))) ?? []
      case 'ancestors':
        return this.ancestorsOf(lookup.of)
      case 'narrow-commands':
        return this.narrowCommandsFor(lookup.failure)
      case 'hunks':
        return this.rankedHunks(lookup.since, lookup.failure)
      case 'authors':
        return this.authorsOf(lookup.since, await this.hunksAt(lookup.since, lookup.hunks))
      case 'commit': {
        const commit = await this.commitOf(lookup.sha)
        const files = await sources.changedFiles(await this.commitOf(commit.parents[0] ?? lookup.sha), commit)
        return { subject: commit.subject, files: files.slice(0, FILES_TO_NAME) }
      }
    }
  }

  private async ancestorsOf(sha: string): Promise<string[]> {
    const { repository } = this.subject.target.run
    const ancestors: string[] = []
    for await (const each of firstParents({ repository, sha }, MAX_ANCESTORS, this.context.sources))
      ancestors.push(each.sha)
    return ancestors
  }

  private async narrowCommandsFor(index: number): Promise<NarrowCommand[]> {
    const { target, failures, first } = this.subject
    const { ordinal = 0, known } = failures[index] ?? {}
    const step = first.failedSteps[ordinal]
    if (!known || !step) return []
    return narrowCommands({
      failure: known.failure,
      step: innermostFailure(step),
      excerpt: known.diagnosis.excerpt,
      files: target.source.files,
      readFile: (path) => readSourceText(target.source.tested, path, this.context),
      sanitizer: this.context.sanitizer,
    })
  }

  private async rankedHunks(since: string, index: number): Promise<ChangeHunks> {
    const { target, failures, first } = this.subject
    const { ordinal = 0, known } = failures[index] ?? {}
    if (!known) return NO_ANSWERS.hunks
    const hunks = await this.hunksSince(since)
    const ranking = rankHunks(hunks, { failure: known.failure, output: first.failedSteps[ordinal]?.output ?? [] })
    const paths = sourcesOf({ ordinal, known }, target.plan, target.source.files)
    const texts = await Promise.all(paths.map((path) => readSourceText(target.source.tested, path, this.context)))
    const words = new Set(texts.flatMap((text) => text?.split(/[^\w-]+/) ?? []))
    const isNear =
      ranking.hints > 0 || hunks.some(({ path }) => paths.includes(path) || words.has(posix.parse(path).name))
    return { hunks: await this.onHead(hunks, target), ...ranking, isNear }
  }

  /** Reviewers read the head commit, whose lines differ from a test merge's where the base has changed the same file. */
  private async onHead(hunks: readonly DiffHunk[], { run, source }: ReplayTarget): Promise<DiffHunk[]> {
    const ends = hunks.flatMap(({ path, line, endLine }) => [line, endLine].map((end) => ({ path, line: end })))
    const mapped = await onHeadCommit(ends, { run, tested: source.tested }, this.context)
    return hunks.map((hunk, index) => {
      const line = mapped[2 * index]?.line ?? hunk.line
      return { ...hunk, line, endLine: Math.max(line, mapped[2 * index + 1]?.line ?? line) }
    })
  }

  private async authorsOf(since: string, hunks: readonly DiffHunk[]): Promise<LookupAnswers['authors']> {
    const { sources } = this.context
    const { tested } = this.subject.target.source
    const base = await this.commitOf(since)
    const text = async (commit: Commit, path: string): Promise<string> =>
      (await readSourceText(commit, path, this.context, MAX_LOCK_FILE_BYTES)) ?? ''
    const reverted = await sources.revert(tested, hunks)
    const packages: Change[] = []
    for (const path of new Set(hunks.map((hunk) => hunk.path))) {
      packages.push(...(changedPackages(path, await text(reverted, path), await text(tested, path)) ?? []))
    }
    const commits = await Promise.all(hunks.map((hunk) => sources.blame(base, tested, hunk)))
    return { commits: commits.flat(), packages: packages.slice(0, PACKAGES_TO_NAME) }
  }

  private async hunksAt(since: string, indexes: readonly number[]): Promise<DiffHunk[]> {
    const hunks = await this.hunksSince(since)
    return indexes.flatMap((index) => hunks[index] ?? [])
  }

  private async hunksSince(since: string): Promise<readonly DiffHunk[]> {
    const hunks =
      this.changes.get(since) ??
      (await this.context.sources.diff(await this.commitOf(since), this.subject.target.source.tested))
    this.changes.set(since, hunks)
    return hunks
  }
}

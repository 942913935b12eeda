import { posix } from 'node:path'
import type { JobPlan, PlannedStep } from '../../model/plan.js'
import { toolOf } from '../../plan/actions/roles.js'
import { isSetUpCommand } from '../../shell/installers.js'
import { isLintCommand } from '../../shell/linters.js'
import type { JobState } from '../job.js'
import type { Reads } from './step-inputs.js'
import { mentionedNames } from './step-mentions.js'
import type { TreeChange } from './tree-changes.js'

// Pure rules for when the steps that ran on one tree can stand for those of another.

/** Tools look for these files by name, so adding one changes an install without any read to show for it. */
const MANIFEST =
  /^(?:.*[.-]lock(?:b|file|\.json|\.ya?ml)?|package\.json|npm-shrinkwrap\.json|pnpm-workspace\.yaml|\.pnpmfile\.cjs|binding\.gyp|\.(?:npm|yarn|nvm)rc(?:\.yml)?|.*(?:requirements|constraints).*\.(?:txt|in)|pyproject\.toml|setup\.(?:py|cfg)|MANIFEST\.in|(?:uv|poetry)\.toml|tox\.ini|Pipfile|environment\.ya?ml|go\.(?:mod|sum|work)|Cargo\.toml|rust-toolchain(?:\.toml)?|pom\.xml|Gemfile|.*\.gemspec|composer\.json|mix\.exs|.*\.(?:csproj|fsproj|props)|global\.json|\.?mise\.toml|\.[\w-]+-versions?)$/
/** These decide how git writes other files, which a move leaves as they are. */
const GIT_SETTINGS = /^\.git(?:attributes|modules)$/

type DoneSteps = Pick<JobState, 'inputs' | 'checkedOutSha' | 'movableCheckout'>

/** A step that must run again, and the files that it must then be seen to read. */
export interface Repeat {
  readonly step: number
  readonly mustRead: readonly string[]
}

/** Whether the steps would have done the same on another commit, whose tree differs by `changes`. */
export function standsFor(done: DoneSteps, { steps }: JobPlan, changes: readonly TreeChange[]): boolean {
  if (!canMove(done, changes)) return false
  return [...done.inputs].every(([index, { reads, mentionsCommit }]) => {
    const planned = steps[index]
    if (!planned || !reads) return false
    const knowsCommit = mentionsCommit || reads.history || (reads.event && !onlyInstalls(planned))
    return !knowsCommit && noticedBy(planned, reads, changes).length === 0
  })
}

/** Yarn and pnpm read the event file each time that they start, only to learn whether the repository is public. */
function onlyInstalls({ step, commands }: PlannedStep): boolean {
  if (step.kind === 'uses') return toolOf(step.action) !== undefined
  return commands.length > 0 && commands.every(isSetUpCommand)
}

/**
 * The steps to run again on top of their own output, as an incremental build does. Undefined where stale output could
 * go unnoticed. Such a start only finds candidates, so it overlooks what seldom matters: the commit's SHA, a step that
 * only lints, and a new file that a step would list, but of a type that it has not read.
 */
export function stepsToRepeat(
  done: DoneSteps,
  { steps }: JobPlan,
  changes: readonly TreeChange[],
): Repeat[] | undefined {
  if (!canMove(done, changes)) return undefined
  const repeats: Repeat[] = []
  for (const [step, { reads }] of changes.length > 0 ? done.inputs : []) {
    const planned = steps[step]
    if (planned && onlyLints(planned)) continue
    if (!planned || !reads) return undefined
    const types = new Set(reads.files.filter((path) => !isManifest(path)).map((path) => posix.extname(path)))
    const [read, names] = [new Set(reads.files), mentionedNames(planned)]
    const noticed = noticedBy(planned, reads, changes).filter(
      ({ path }) => read.has(path) || types.has(posix.extname(path)) || names.has(posix.basename(path)),
    )
    // A deleted file's output would stay. And a later step may skip its work, as pip does for a version that it has.
    if (noticed.some(({ kind }) => kind === 'deleted') || (noticed.length === 0 && repeats.length > 0)) return undefined
    if (noticed.length > 0) repeats.push({ step, mustRead: noticed.map(({ path }) => path) })
  }
  return repeats
}

/** A redirection could keep a linter's output for a later step. */
function onlyLints({ step, commands }: PlannedStep): boolean {
  if (step.kind !== 'run' || step.script.includes('>') || commands.length === 0) return false
  return commands.every(({ program, args }) => isLintCommand([program, ...args].join(' ')))
}

function canMove({ checkedOutSha, movableCheckout }: DoneSteps, changes: readonly TreeChange[]): boolean {
  if (checkedOutSha === undefined) return true
  const needsOwnInstall = ({ path, kind }: TreeChange): boolean =>
    kind === 'submodule' || isManifest(path) || GIT_SETTINGS.test(posix.basename(path))
  return movableCheckout !== undefined && !changes.some(needsOwnInstall)
}

function isManifest(path: string): boolean {
  return MANIFEST.test(posix.basename(path))
}

/** The changes that the step would have noticed. */
function noticedBy(planned: PlannedStep, reads: Reads, changes: readonly TreeChange[]): TreeChange[] {
  const [files, listed, unlisted] = [new Set(reads.files), new Set(reads.listed), new Set(reads.unlisted)]
  const names = mentionedNames(planned)
  const readIn = new Set(reads.files.map((path) => posix.dirname(path)))
  // A file in a new folder shows in the listing of the nearest folder that was there.
  const showsIn = (folder: string): boolean =>
    listed.has(folder) || (folder !== '.' && !unlisted.has(folder) && showsIn(posix.dirname(folder)))
  return changes.filter(({ path, kind }) => {
    if (files.has(path)) return true
    if (kind === 'modified') return false
    const { dir, base } = posix.parse(path)
    const isSettingsFile = /^\.|\bconfig\./.test(base) && readIn.has(dir || '.')
    return showsIn(dir || '.') || isSettingsFile || names.has(base)
  })
}

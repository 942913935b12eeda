import { installedVersion, operatingSystem } from '../../host/this-machine.js'
import type { LogFacts } from '../../model/log.js'
import { shortSha } from '../../model/names.js'
import type { RunSelection } from '../../pipeline/context.js'
import type { PlannedFailure } from '../../pipeline/triage/planned-failures.js'
import { triage } from '../../pipeline/triage/triage.js'
import { line, styled, type TerminalLine } from '../../sanitize/terminal-lines.js'
import { listWorkingFiles } from '../../source/working-files.js'
import { commitWorkingTree } from '../../source/working-tree.js'
import { count } from '../../text/count.js'
import { chooseFailure } from '../choose-failure.js'
import { cloneOf } from '../find-run.js'
import { showLines, type Invocation } from '../invocation.js'
import { table, type Row } from '../table.js'
import { withRun, type RunContext } from '../with-run.js'

const FILES_TO_LIST = 30

interface Fact {
  readonly subject: string
  readonly job?: string
  readonly here?: string
}

interface TreeChanges {
  /** The commit that the job tested. */
  readonly commit: string
  readonly files: readonly { readonly path: string; readonly change: 'added' | 'modified' | 'deleted' }[]
  readonly notes: readonly string[]
}

interface Comparison {
  readonly job: string
  readonly machine: readonly Fact[]
  /** Undefined outside a clone, and when the job's commit could not be fetched. */
  readonly tree?: TreeChanges
  readonly warnings: readonly string[]
}

export async function diffCommand(run: string | undefined, invocation: Invocation): Promise<number> {
  const comparison = await withRun(run, invocation, (target, context) => compare(target, context, invocation), {
    preferLastResult: true,
  })
  showLines(comparison, invocation, ({ job, machine, tree, warnings }) => [
    line`This machine compared with ${styled('bold', job)}:`,
    ...table([{ cells: ['', 'THE JOB', 'HERE'], style: 'dim' }, ...machine.map(factRow)]),
    ...(tree ? treeLines(tree) : []),
    ...(tree?.notes ?? []).map((note) => styled('dim', note)),
    ...warnings.map((warning) => line`${styled('yellow', '!')} ${warning}`),
  ])
  return 0
}

async function compare(target: RunSelection, context: RunContext, invocation: Invocation): Promise<Comparison> {
  const found = await triage(target, context)
  const { lead, log, source, blockers } = await chooseFailure(found, invocation)
  const [machine, clone] = await Promise.all([machineFacts(log?.facts), cloneOf(invocation)])
  const tree = source && clone && (await treeChanges(source, found.run.headSha, context, invocation))
  const warnings = [
    log ? [] : "The job's log is not available, so its machine is unknown.",
    clone ? [] : 'This folder is not in a clone, so there is no tree to compare.',
    source ? (source.caveat ?? []) : blockers.map(({ message }) => message),
  ].flat()
  return { job: lead.job.name, machine, tree, warnings }
}

/** Reads the working tree as `rerun` does, so that the changes are those that a rerun would test. */
async function treeChanges(
  { tested, files: testedFiles }: NonNullable<PlannedFailure['source']>,
  headSha: string,
  { sources, signal }: RunContext,
  invocation: Invocation,
): Promise<TreeChanges> {
  const onDisk = await listWorkingFiles({ ...invocation, signal })
  const { commit, notes } = await commitWorkingTree(onDisk, { tested, headSha }, sources, {
    signal,
    logger: invocation.logger,
  })
  const [before, after] = [new Set(testedFiles), new Set(await sources.listFiles(commit))]
  const files = (await sources.changedFiles(tested, commit)).map((path) => {
    const change = before.has(path) === after.has(path) ? 'modified' : after.has(path) ? 'added' : 'deleted'
    return { path, change } as const
  })
  return { commit: tested.sha, files, notes }
}

async function machineFacts(facts: LogFacts | undefined): Promise<Fact[]> {
  const tools = Object.entries(facts?.toolVersions ?? {}).map(async ([subject, job]) => {
    return { subject, job, here: await installedVersion(subject) }
  })
  return [
    { subject: 'Operating system', job: facts?.osRelease, here: await operatingSystem() },
    { subject: 'Architecture', job: facts?.architecture, here: process.arch },
    ...(await Promise.all(tools)),
  ]
}

function factRow({ subject, job, here }: Fact): Row {
  const differs = job !== undefined && job !== here
  return {
    cells: [subject, job ?? 'unknown', here ?? 'not found', differs ? 'differs' : ''],
    style: differs ? 'yellow' : undefined,
  }
}

function treeLines({ commit, files }: TreeChanges): TerminalLine[] {
  const tested = line`${styled('cyan', shortSha(commit))}, which the job tested`
  if (files.length === 0) return [line``, line`The working tree has the same files as ${tested}.`]
  const more = files.length - FILES_TO_LIST
  return [
    line``,
    line`The working tree differs in ${count(files.length, 'file')} from ${tested}:`,
    ...table(files.slice(0, FILES_TO_LIST).map(({ change, path }) => ({ cells: [change, path] }))),
    ...(more > 0 ? [line`  and ${more} more, which --json lists`] : []),
  ]
}

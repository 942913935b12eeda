import { installedVersion, operatingSystem } from '../../host/this-machine.js'
import type { LogFacts } from '../../model/log.js'
import { shortSha } from '../../model/names.js'
import { count } from '../../model/wording.js'
import type { Target } from '../../pipeline/context.js'
import { triage } from '../../pipeline/triage.js'
import { line, styled, type Line } from '../../sanitize/terminal-lines.js'
import { changesSince, type TreeChange } from '../../source/tree-changes.js'
import { chooseCase } from '../choose-case.js'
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

interface Comparison {
  readonly job: string
  readonly machine: readonly Fact[]
  /** Absent outside a clone, and when the job's commit cannot be had. */
  readonly tree?: { readonly commit: string; readonly head?: string; readonly files: readonly TreeChange[] }
  readonly warnings: readonly string[]
}

export async function diffCommand(run: string | undefined, invocation: Invocation): Promise<number> {
  const comparison = await withRun(run, invocation, (target, context) => compare(target, context, invocation), {
    preferLastResult: true,
  })
  showLines(comparison, invocation, ({ job, machine, tree, warnings }) => [
    line`This machine beside ${styled('bold', job)}:`,
    ...table([{ cells: ['', 'THE JOB', 'HERE'], style: 'dim' }, ...machine.map(factRow)]),
    ...(tree ? treeLines(tree) : []),
    ...warnings.map((warning) => line`${styled('yellow', '!')} ${warning}`),
  ])
  return 0
}

async function compare(target: Target, context: RunContext, invocation: Invocation): Promise<Comparison> {
  const { lead, log, source, blockers } = await chooseCase(await triage(target, context), invocation)
  const [machine, clone] = await Promise.all([machineFacts(log?.facts), cloneOf(invocation)])
  const place = { folder: context.sources.folder, signal: context.signal }
  const tree = source &&
    clone && { commit: source.tested.sha, head: clone.head, files: await changesSince(source.tested, clone, place) }
  const warnings = [
    log ? [] : "Without the job's log, nothing is known of its machine.",
    clone ? [] : 'This folder is not in a clone, so there is no tree to compare.',
    source ? (source.caveat ?? []) : blockers.map(({ message }) => message),
  ].flat()
  return { job: lead.job.name, machine, tree, warnings }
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

function treeLines({ commit, files }: NonNullable<Comparison['tree']>): Line[] {
  const tested = line`${styled('cyan', shortSha(commit))}, which the job tested`
  if (files.length === 0) return [line``, line`This tree has the same files as ${tested}.`]
  const more = files.length - FILES_TO_LIST
  return [
    line``,
    line`This tree differs in ${count(files.length, 'file')} from ${tested}:`,
    ...table(files.slice(0, FILES_TO_LIST).map(({ change, path }) => ({ cells: [change, path] }))),
    ...(more > 0 ? [line`  and ${more} more, which --json lists`] : []),
  ]
}

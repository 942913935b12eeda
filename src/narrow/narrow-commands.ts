import { stripVTControlCharacters } from 'node:util'
import type { StepRecord } from '../model/replay.js'
import type { Sanitizer } from '../model/safe.js'
import { sortArguments } from './arguments.js'
import type { Project } from './project.js'
import { TEST_RUNNERS } from './runners/index.js'
import type { RunnerCall, TestRunner } from './runners/runner.js'
import { scriptOf } from './shell-text.js'
import { invocationsOf, type ToolInvocation } from './step/invocation.js'
import type { StatementPurpose } from './step/purpose.js'
import { fileAmong, isCompiled, namesTests, testFileOf, type TestFailure } from './test-file.js'

export interface NarrowCommand {
  scope: 'test' | 'file' | 'suite'
  /** Bash that starts in the workspace, after the failing step has run once. It builds, but installs no dependencies. */
  script: string
  /** The form that needs only the job's earlier steps. It is set when the step installs dependencies itself. */
  fromScratch?: string
  /** The files whose scripts were copied into the command. It cannot show the effect of a change to those scripts. */
  sources?: readonly string[]
}

export interface NarrowRequest {
  failure: TestFailure
  /** The record of a replay in which the step failed, with its output. */
  step: StepRecord
  excerpt: readonly string[]
  files: readonly string[]
  readFile(path: string): Promise<string | undefined>
  sanitizer: Sanitizer
}

/** Each candidate that does not show the failure costs a run. */
const MAX_COMMANDS = 3
const MAX_INVOCATIONS = 2
/** No runner prints such a name as it is, and no command could hold a NUL. */
const UNUSABLE_NAME = /\p{Cc}/u

/** Commands that may show a failed test in less time than its step, best first. None runs the whole suite. */
export async function narrowCommands(request: NarrowRequest): Promise<NarrowCommand[]> {
  const { failure, step, files, excerpt } = request
  const { test: name } = failure
  const runner = TEST_RUNNERS.get(failure.tool)
  if (name === undefined || UNUSABLE_NAME.test(name) || !runner) return []

  const tracked = testFileOf(failure, files, excerpt)
  const project: Project = {
    files,
    output: step.output.map((line) => stripVTControlCharacters(line)),
    failingFile: tracked ?? (failure.scope?.file?.startsWith('/') ? failure.scope.file.slice(1) : failure.path),
    readFile: (path) => request.readFile(path),
  }
  const source = (tracked && (await request.readFile(tracked))) ?? ''
  const invocations = await invocationsOf(runner, step, project)
  const [{ basis }] = invocations
  // Whatever hides the runner may hide the build too, and tests that are not built again fail alike on every tree.
  if (basis === 'unclear' || (basis === 'guess' && isCompiled(failure, files))) return []

  const calls = invocations.map((invocation) => {
    const call = callOf(invocation, runner, project)
    const targets = runner.takesFiles === false ? [] : call.operands.map(({ value }) => value)
    return { invocation, call, file: fileAmong(targets, invocation.folder, failure, tracked) }
  })
  const including = calls.filter(({ file }) => file !== undefined)
  const likeliest = (including.length > 0 ? including : calls).slice(0, MAX_INVOCATIONS)
  const selected = likeliest.map(({ invocation, call, file }) => ({
    invocation,
    selections: runner.select({ name, file, source, package: failure.scope?.package }, call),
  }))

  // A file that failed to load has no test to choose.
  const scopes = failure.name === '' ? (['file'] as const) : (['test', 'file'] as const)
  const commands = scopes.flatMap((scope) =>
    selected.flatMap(({ invocation, selections: { [scope]: words } }) =>
      words ? { scope, ...scriptsOf(words.join(' '), invocation, request) } : [],
    ),
  )
  return [...new Map(commands.map((command) => [command.script, command])).values()].slice(0, MAX_COMMANDS)
}

/** The form of a command to publish. */
export function standaloneScript({ script, fromScratch }: NarrowCommand): string {
  return fromScratch ?? script
}

function callOf({ launcher, folder, basis, args }: ToolInvocation, runner: TestRunner, project: Project): RunnerCall {
  const sorted = sortArguments(args, runner, (word) => namesTests(word, folder, project.files))
  return { ...sorted, launcher, folder, basis, project }
}

function scriptsOf(
  text: string,
  { preparation, folder, sources }: ToolInvocation,
  { step, sanitizer }: NarrowRequest,
): Omit<NarrowCommand, 'scope'> {
  const keeping = (...purposes: StatementPurpose[]): string => {
    const kept = preparation.filter(({ purpose }) => purposes.includes(purpose))
    return scriptOf([...kept, { text, folder, isChainable: true }], step, sanitizer)
  }
  const [script, fromScratch] = [keeping('needed'), keeping('needed', 'install')]
  return { script, ...(fromScratch !== script && { fromScratch }), ...(sources.length > 0 && { sources }) }
}

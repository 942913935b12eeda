import { posix } from 'node:path'
import type { StepRecord } from '../../model/replay.js'
import { isShell } from '../../shell/command.js'
import type { ShellWord } from '../../shell/words.js'
import type { Project } from '../project.js'
import { installBuilds } from './building-installs.js'
import type { Delegation, DelegationReader } from './delegation.js'
import { guessAt, guessAtEnd, insideWrappers } from './guess.js'
import { makeRule } from './makefile.js'
import { monorepoTask } from './monorepo-tasks.js'
import { packageScript, scriptSequence } from './package-scripts.js'
import { isNamedForTests, purposeOf } from './purpose.js'
import { shellScript } from './shell-script.js'
import { afterMove, entering, launcherAt, withCommand, type Site } from './site.js'
import { nestedCommands, statementsOf, type ScriptStatement } from './statements.js'
import { toxCommands } from './tox.js'
import { findProgram, launcherOf } from './wrappers.js'

export interface ToolName {
  /** Matches the words that name the program, such as `go test`. */
  readonly program: RegExp
  /** Whether the program is this tool when it has these arguments, as `node` is with `--test`. */
  accepts?(args: readonly string[]): boolean
  /** The launcher to use when the step starts the tool in a way that refail cannot follow. */
  readonly usualLauncher: string
  /** That launcher starts in the nearest folder with a file of this name. */
  readonly manifest?: RegExp
}

/** Where and how a step starts a tool. */
export interface ToolInvocation extends Pick<Site, 'folder' | 'preparation' | 'sources'> {
  /** The command up to and including the tool's name, such as `uv run pytest`. */
  readonly launcher: string
  readonly args: readonly ShellWord[]
  /**
   * - `step`: the step's scripts show it.
   * - `guess`: the tool's usual launcher stands in for the command that starts the tool.
   * - `unclear`: likewise, but the command that starts the tool may still be in `preparation`.
   */
  readonly basis: 'step' | 'guess' | 'unclear'
}

const READERS: readonly DelegationReader[] = [
  monorepoTask,
  packageScript,
  scriptSequence,
  toxCommands,
  makeRule,
  shellScript,
]
const MAX_DEPTH = 5
const MAX_DELEGATIONS = 50

/**
 * Finds every place where the step starts `tool`, directly or through scripts. If it finds none, it guesses one.
 * Only a run shows which is right.
 */
export async function invocationsOf(
  tool: ToolName,
  step: StepRecord,
  project: Project,
): Promise<[ToolInvocation, ...ToolInvocation[]]> {
  const found: ToolInvocation[] = []
  let guess: ToolInvocation | undefined
  let delegationsLeft = MAX_DELEGATIONS

  /** Returns the site after the scripts. `mayGuess` is false inside a command that is not for tests, such as a build. */
  async function walk(scripts: readonly string[], start: Site, mayGuess: boolean): Promise<Site> {
    let site = start
    for (const script of scripts) {
      site = { ...site, folder: start.folder }
      for (const statement of statementsOf(script))
        site = afterMove(site, statement) ?? (await visit(statement, site, mayGuess))
    }
    return site
  }

  async function visit(statement: ScriptStatement, site: Site, mayGuess: boolean): Promise<Site> {
    const mayFollow = site.depth < MAX_DEPTH && delegationsLeft > 0
    const delegation = mayFollow ? await delegationOf(statement, site.folder, project) : undefined
    if (delegation) return follow(statement, delegation, site, mayGuess)

    const invocation = invocationIn(statement, tool, site)
    const hidesTests =
      isNamedForTests(statement) || nestedCommands(statement).some((each) => startsTests(each, tool, site))
    if (invocation) found.push(invocation)
    else if (!hidesTests) return keep(statement, site)
    else if (mayGuess) guess ??= guessAt(insideWrappers(site, statement), tool, project)
    return site
  }

  async function follow(
    statement: ScriptStatement,
    delegation: Delegation,
    site: Site,
    mayGuess: boolean,
  ): Promise<Site> {
    delegationsLeft--
    const isNamed = isNamedForTests(statement)
    const count = found.length
    const start = entering(site, statement, delegation)
    const end = await walk(delegation.scripts, start, mayGuess && (isNamed || statement.group !== undefined))
    if (isNamed && mayGuess) guess ??= guessAtEnd(start, end, tool, project)
    // A script that runs tests is not repeated whole, but later commands may need what it builds.
    if (isNamed || found.length > count) return { ...site, preparation: end.preparation }

    const added = end.preparation.slice(site.preparation.length)
    const isOwnScript = delegation.source?.endsWith('package.json') === true && delegation.folder === site.folder
    const onlyChecks = isOwnScript && added.length > 0 && added.every(({ purpose }) => purpose === 'unrelated')
    return onlyChecks ? withCommand(site, statement, 'unrelated') : keep(statement, site)
  }

  async function keep(statement: ScriptStatement, site: Site): Promise<Site> {
    const purpose = purposeOf(statement)
    const builds = purpose === 'install' && (await installBuilds(statement.text, site.folder, project))
    return withCommand(site, statement, builds ? 'needed' : purpose)
  }

  const start = { folder: step.workingDirectory ?? '.', preparation: [], sources: [], prefix: [], depth: 0 }
  const isBash = isShell(posix.basename(step.shell?.[0] ?? 'bash'))
  const end = await walk(isBash ? [step.script ?? ''] : [], start, true)
  const [first, ...others] = found
  return first ? [first, ...others] : [guess ?? guessAtEnd(start, end, tool, project)]
}

async function delegationOf(
  statement: ScriptStatement,
  folder: string,
  project: Project,
): Promise<Delegation | undefined> {
  if (statement.group !== undefined) return { folder, wrappers: [], scripts: [statement.group] }
  for (const read of READERS) {
    const delegation = await read(statement.words, folder, project)
    if (delegation) return delegation
  }
  return undefined
}

function invocationIn({ words, assignments }: ScriptStatement, tool: ToolName, site: Site): ToolInvocation | undefined {
  const match = findProgram(tool.program, words)
  const values = match?.args.map(({ value }) => value) ?? []
  if (!match || values.some((value) => /^--(?:version|help)$/.test(value)) || tool.accepts?.(values) === false)
    return undefined
  const { folder, preparation, sources } = site
  const launcher = launcherAt(site, assignments, launcherOf(match))
  return { folder, preparation, sources, launcher, args: match.args, basis: 'step' }
}

function startsTests(statement: ScriptStatement, tool: ToolName, site: Site): boolean {
  return isNamedForTests(statement) || invocationIn(statement, tool, site) !== undefined
}

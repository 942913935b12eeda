import type { StepRecord } from '../../model/replay.js'
import type { ShellWord } from '../../shell/words.js'
import { nearestFolderWith, resolvePath, type Project } from '../project.js'
import type { Delegation, DelegationReader } from './delegation.js'
import { makeRule } from './makefile.js'
import { monorepoTask } from './monorepo-tasks.js'
import { packageScript, scriptSequence } from './package-scripts.js'
import { isNamedForTests, purposeOf, type Purpose } from './purpose.js'
import { shellScript } from './shell-script.js'
import { commandAt, entering, launcherAt, withCommand, type Site } from './site.js'
import { statementsOf, type ScriptStatement } from './statements.js'
import { toxCommands } from './tox.js'
import { findProgram, withoutWrappers } from './wrappers.js'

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
export interface Invocation extends Pick<Site, 'folder' | 'preparation' | 'sources'> {
  /** The command up to and including the tool's name, such as `uv run pytest`. */
  readonly launcher: string
  readonly args: readonly ShellWord[]
  /** Set when the step does not show it, and the launcher is the tool's usual one. */
  readonly isGuess?: boolean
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
const MAX_STATEMENTS = 300

/**
 * Finds every place where the step starts `tool`, directly or through scripts. If it finds none, it guesses one.
 * Only a run shows which is right.
 */
export async function invocationsOf(
  tool: ToolName,
  step: StepRecord,
  project: Project,
): Promise<[Invocation, ...Invocation[]]> {
  const found: Invocation[] = []
  let statementsLeft = MAX_STATEMENTS
  let guessedSite: Site | undefined

  /** Returns the site after the script, whose preparation has what the script adds. */
  async function walk(script: string, start: Site, isForTests: boolean): Promise<Site> {
    let site = start
    for (const statement of statementsOf(script)) {
      if (statementsLeft-- > 0) site = await visit(statement, site, isForTests)
    }
    return site
  }

  async function visit(statement: ScriptStatement, site: Site, isForTests: boolean): Promise<Site> {
    const [program, operand] = statement.words
    const entered = program?.value === 'cd' && operand ? resolvePath(site.folder, operand.value) : undefined
    if (entered !== undefined) return { ...site, folder: entered }

    const delegation = site.depth < MAX_DEPTH ? await delegationOf(statement, site.folder, project) : undefined
    const own = delegation ? undefined : invocationIn(statement, tool, site)
    if (own) found.push(own)
    if (own) return site

    const isNamed = isNamedForTests(statement)
    const count = found.length
    let inner = delegation ? entering(site, statement, delegation) : site
    const { folder } = inner
    for (const script of delegation?.scripts ?? [])
      inner = await walk(script, { ...inner, folder }, isForTests && (isNamed || statement.group !== undefined))
    if (found.length > count) return { ...site, preparation: inner.preparation }

    if (!isNamed)
      return withCommand(site, commandAt(site, statement, purposeThrough(statement, delegation, site, inner)))
    // The last command of a test script is taken to be the one that starts the tool.
    if (isForTests) guessedSite ??= delegation ? withoutLastCommand(inner, site) : withWrappersOf(statement, site)
    return site
  }

  const start = { folder: step.workingDirectory ?? '.', preparation: [], sources: [], prefix: [], depth: 0 }
  const end = await walk(step.script ?? '', start, true)
  const [first, ...others] = found
  return first ? [first, ...others] : [guess(tool, guessedSite ?? withoutLastCommand(end, start), project)]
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

function invocationIn({ words, assignments }: ScriptStatement, tool: ToolName, site: Site): Invocation | undefined {
  const match = findProgram(tool.program, words)
  const values = match?.args.map(({ value }) => value) ?? []
  if (!match || values.some((value) => /^--(?:version|help)$/.test(value)) || tool.accepts?.(values) === false)
    return undefined
  const { folder, preparation, sources } = site
  const command = [...match.wrappers, ...match.name].map(({ text }) => text).join(' ')
  return { folder, preparation, sources, launcher: launcherAt(site, assignments, command), args: match.args }
}

/** A package script that only lints is as unrelated as a linter. */
function purposeThrough(
  statement: ScriptStatement,
  delegation: Delegation | undefined,
  before: Site,
  after: Site,
): Purpose {
  const added = after.preparation.slice(before.preparation.length)
  const isOwnScript = delegation?.source?.endsWith('package.json') === true && delegation.folder === before.folder
  const onlyChecks = isOwnScript && added.length > 0 && added.every(({ purpose }) => purpose === 'unrelated')
  return onlyChecks ? 'unrelated' : purposeOf(statement)
}

function withoutLastCommand(site: Site, start: Site): Site {
  const last = site.preparation.length > start.preparation.length ? site.preparation.at(-1) : undefined
  return last && !last.isPrerequisite ? { ...site, preparation: site.preparation.slice(0, -1) } : site
}

function withWrappersOf(statement: ScriptStatement, site: Site): Site {
  const wrappers = statement.words.slice(0, statement.words.length - withoutWrappers(statement.words).length)
  const givesEnvironment = /^(?:run|exec)$/.test(wrappers.at(-1)?.value ?? '')
  return entering(site, statement, { folder: site.folder, wrappers: givesEnvironment ? wrappers : [], scripts: [] })
}

function guess(tool: ToolName, site: Site, project: Project): Invocation {
  const { preparation, sources } = site
  const folder = (tool.manifest && nearestFolderWith(tool.manifest, project)) ?? site.folder
  return { folder, preparation, sources, launcher: launcherAt(site, [], tool.usualLauncher), args: [], isGuess: true }
}

import { quote } from '../../shell/quote.js'
import { resolvePath } from '../project.js'
import type { Delegation } from './delegation.js'
import type { StatementPurpose } from './purpose.js'
import type { ScriptStatement } from './statements.js'

/** A command that runs before the tool, in a form that runs without the script that held it. */
export interface PreparingCommand {
  readonly text: string
  /** Relative to the workspace. */
  readonly folder: string
  readonly purpose: StatementPurpose
  /** Whether it means the same with `&&` before or after it. */
  readonly isChainable: boolean
  /** Set when it is known to build or set something up, and so cannot be what starts the tests. */
  readonly isPrerequisite?: boolean
}

/** A place in a step, or in a script that the step runs, with what a command there inherits. */
export interface Site {
  /** Relative to the workspace. */
  readonly folder: string
  /** The folder to which `popd` and `cd -` return. */
  readonly previousFolder?: string
  /** The commands that have run so far. */
  readonly preparation: readonly PreparingCommand[]
  /** The files whose scripts lead here. */
  readonly sources: readonly string[]
  /** The assignments and wrappers of the commands that lead here. */
  readonly prefix: readonly string[]
  /** The command that gives a program the environment of the script around it. */
  readonly exec?: string
  readonly depth: number
}

const ASSIGNMENT = /^\w+=/
const BUILT_IN = /^(?:cd|pushd|popd|export|unset|set|source|\.)$/
/** Programs that a package script does not find in `node_modules`. */
const OUTSIDE_PACKAGES =
  /^(?:node|npx|npm|pnpm|yarn|bunx?|rm|cp|mv|mkdir|touch|cat|echo|test|\[|true|make|(?:ba)?sh|git|python3?)$|\//
const PACKAGE_EXEC = /^(?:npx|pnpm exec|yarn|bun run)$/

/** The site at the start of the scripts to which `statement` delegates. */
export function entering(site: Site, statement: ScriptStatement, delegation: Delegation): Site {
  const { folder, wrappers, first = [], exec = site.exec, source } = delegation
  const commands = first.map((text) => ({
    text: launcherAt(site, statement.assignments, text),
    folder: site.folder,
    purpose: 'needed' as const,
    isChainable: true,
    isPrerequisite: true,
  }))
  const wrapping = wrappers.map(({ text }) => text).join(' ')
  return {
    folder,
    exec,
    preparation: [...site.preparation, ...commands],
    sources: source === undefined ? site.sources : [...new Set([...site.sources, source])],
    prefix: [...site.prefix, ...statement.assignments, ...(wrapping ? [withExec(site, wrapping)] : [])],
    depth: site.depth + 1,
  }
}

/** The site after a change to a known folder. Any other statement gives nothing. */
export function afterMove(site: Site, { words: [program, operand] }: ScriptStatement): Site | undefined {
  if (!/^(?:cd|pushd|popd)$/.test(program?.value ?? '')) return undefined
  const goesBack = program?.value === 'popd' || operand?.value === '-'
  const folder = goesBack ? site.previousFolder : operand && resolvePath(site.folder, operand.value)
  return folder === undefined ? undefined : { ...site, folder, previousFolder: site.folder }
}

export function withCommand(site: Site, statement: ScriptStatement, purpose: StatementPurpose): Site {
  return { ...site, preparation: [...site.preparation, commandAt(site, statement, purpose)] }
}

function commandAt(site: Site, statement: ScriptStatement, purpose: StatementPurpose): PreparingCommand {
  const { words, assignments, isChainable } = statement
  // In a trial, the folder already exists.
  const text = statement.text.replace(/^mkdir (?!-p)/, 'mkdir -p ')
  const program = words[0]?.value
  const isForShell = program === undefined || BUILT_IN.test(program)
  const command = { folder: site.folder, purpose, isChainable }
  if (isForShell) return { ...command, text: [...assignments, text].join(' '), isPrerequisite: program !== undefined }

  // Given a program that no package has, plain npx would download a package of that name.
  const isForNpx = site.exec === 'npx' && !OUTSIDE_PACKAGES.test(program)
  const line = launcherAt(site, assignments, isForNpx ? `npx -c ${quote(text)}` : text)
  return { ...command, text: line, isPrerequisite: /^g?make$/.test(program) && site.depth > 0 }
}

/** `command` with all that it inherits at `site`. */
export function launcherAt(site: Site, assignments: readonly string[], command: string): string {
  const words = [...site.prefix, ...assignments]
  const wrappers = words.filter((word) => !ASSIGNMENT.test(word))
  return [...words.filter((word) => ASSIGNMENT.test(word)), ...wrappers, withExec(site, command)].join(' ')
}

function withExec({ exec }: Site, command: string): string {
  const isFound = exec === undefined || (PACKAGE_EXEC.test(exec) && OUTSIDE_PACKAGES.test(command.split(' ', 1).join()))
  return isFound ? command : `${exec} ${command}`
}

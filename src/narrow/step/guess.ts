import { nearestFolderWith, type Project } from '../project.js'
import type { ToolInvocation, ToolName } from './invocation.js'
import { entering, launcherAt, type Site } from './site.js'
import type { ScriptStatement } from './statements.js'
import { withoutWrappers } from './wrappers.js'

const ONLY_PREPARES = /^(?:mkdir|cp|rm|echo|cmake|make$|\w+=\S*$)|[ /]build(?:\.sh)?$/

/** The tool's usual launcher, in place of a command at `site` that starts the tool in an unknown way. */
export function guessAt(site: Site, tool: ToolName, project: Project): ToolInvocation {
  const { preparation, sources } = site
  const folder = (tool.manifest && nearestFolderWith(tool.manifest, project)) ?? site.folder
  return { folder, preparation, sources, launcher: launcherAt(site, [], tool.usualLauncher), args: [], basis: 'guess' }
}

/** The guess for a script whose commands were all followed from `start` to `end`: its last one starts the tool. */
export function guessAtEnd(start: Site, end: Site, tool: ToolName, project: Project): ToolInvocation {
  const added = end.preparation.slice(start.preparation.length)
  const kept = added.at(-1)?.isPrerequisite ? added : added.slice(0, -1)
  const guess = guessAt({ ...end, preparation: [...start.preparation, ...kept] }, tool, project)
  const isClear = kept.every(
    (each) => each.purpose !== 'needed' || each.isPrerequisite === true || ONLY_PREPARES.test(each.text),
  )
  return isClear ? guess : { ...guess, basis: 'unclear' }
}

/** `site` with the variables and the environment that `statement` gives its program, as `uv run make test` does. */
export function insideWrappers(site: Site, statement: ScriptStatement): Site {
  const wrappers = statement.words.slice(0, statement.words.length - withoutWrappers(statement.words).length)
  const givesEnvironment = /^(?:run|exec)$/.test(wrappers.at(-1)?.value ?? '')
  return entering(site, statement, { folder: site.folder, wrappers: givesEnvironment ? wrappers : [], scripts: [] })
}

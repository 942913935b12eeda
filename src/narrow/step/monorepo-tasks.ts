import { posix } from 'node:path'
import { z } from 'zod'
import { quote } from '../../shell/quote.js'
import { nearestFolderWith, readJson, type Project } from '../project.js'
import type { DelegationReader } from './delegation.js'
import { readManifest, scriptIn } from './package-scripts.js'
import { findProgram, launcherOf } from './wrappers.js'

const dependency = z.union([z.string(), z.object({ target: z.string() }).transform(({ target }) => target)])
const tasks = z.record(z.string(), z.object({ dependsOn: z.array(dependency).optional() })).optional()
const configSchema = z.object({ tasks, pipeline: tasks, targetDefaults: tasks })
const TEST_TASK = /^(?:test|unit|spec|e2e|cov)/

/** `turbo run test`, `nx run-many -t test` and `lerna run test`: the script of the failing file's package. */
export const monorepoTask: DelegationReader = async (words, root, project) => {
  const match = findProgram(/^(?:turbo|nx|lerna)$/, words)
  const folder = nearestFolderWith(/^package\.json$/, project)
  if (!match || folder === undefined || folder === root) return undefined
  const tool = posix.basename(match.name[0]?.value ?? '')
  const values = match.args.map(({ value }) => value)
  const end = values.includes('--') ? values.indexOf('--') : values.length
  const named = values.slice(0, end).flatMap((value) => [value, ...value.split(/[=,:]/)])
  const task = named.find((name) => TEST_TASK.test(name))
  if (task === undefined) return undefined

  const forwarded = match.args.slice(end + 1).map(({ text }) => text)
  const script = await scriptIn(folder, task, forwarded, project)
  const packageName = (await readManifest(folder, project))?.name
  if (!script || packageName === undefined) return undefined

  const launcher = launcherOf(match)
  const needed = [...(await dependenciesOf(task, tool, root, project)), ...named.filter((name) => name === 'build')]
  const first = [...new Set(needed)].map((name) => `${launcher} ${buildArguments(tool, name, packageName)}`)
  return { ...script, wrappers: [], first, exec: project.files.includes('.yarnrc.yml') ? 'yarn' : 'npx' }
}

/** The tasks that run before `task`. One that starts with `^` runs in the package's dependencies. */
async function dependenciesOf(task: string, tool: string, root: string, project: Project): Promise<string[]> {
  const path = posix.join(root, tool === 'turbo' ? 'turbo.json' : 'nx.json')
  if (!project.files.includes(path)) return []
  const config = await readJson(path, configSchema, project)
  // Both files may have comments. A needless build costs less than a stale one.
  if (!config) return ['build']
  return (
    new Map(Object.entries({ ...config.pipeline, ...config.tasks, ...config.targetDefaults })).get(task)?.dependsOn ??
    []
  )
}

function buildArguments(tool: string, dependency: string, packageName: string): string {
  const task = quote(dependency.replace(/^\^/, ''))
  if (tool === 'nx') return `run-many -t ${task}`
  if (tool === 'lerna') return `run ${task} ${quote(`--scope=${packageName}`)} --include-dependencies`
  return `run ${task} ${quote(`--filter=${packageName}${dependency.startsWith('^') ? '^...' : ''}`)}`
}

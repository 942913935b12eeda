import { posix } from 'node:path'
import { z } from 'zod'
import { quote } from '../../shell/quote.js'
import type { ShellWord } from '../../shell/words.js'
import { matchesGlob } from '../glob.js'
import { nearestFolderWith, readJson, resolvePath, type Project } from '../project.js'
import type { Delegation, DelegationReader } from './delegation.js'
import { findProgram } from './wrappers.js'

const EXEC: Readonly<Record<string, string>> = { npm: 'npx', pnpm: 'pnpm exec', yarn: 'yarn', bun: 'bun run' }
const FOLDER_OPTION = /^(?:--(?:prefix|dir|cwd)|-C)(?:=|$)/
const WORKSPACE_OPTION = /^(?:--(?:workspaces?|filter|recursive)|-[rFw]|-ws|workspaces?|recursive)(?:=|$)/
const TAKES_A_VALUE =
  /^(?:--(?:prefix|dir|cwd|workspace|filter|from|include|exclude|jobs|loglevel|reporter|workspace-concurrency)|-[CFj]|workspace)$/
const SUBCOMMAND = /^(?:run|run-script|workspaces|foreach|recursive)$/

const manifestSchema = z.object({ name: z.string().optional(), scripts: z.record(z.string(), z.string()).default({}) })
export type PackageManifest = z.infer<typeof manifestSchema>

export function readManifest(folder: string, project: Project): Promise<PackageManifest | undefined> {
  return readJson(posix.join(folder, 'package.json'), manifestSchema, project)
}

/** `npm test` and its like, also for the packages of a workspace. Only the package of the failing file is followed. */
export const packageScript: DelegationReader = async (words, from, project) => {
  const match = findProgram(/^(?:npm|pnpm|yarn|bun)$/, words)
  if (!match) return undefined
  const manager = posix.basename(match.name[0]?.value ?? '')
  if (manager === 'bun' && match.args[0]?.value === 'test') return undefined
  const { options, name, rest } = parseArguments(manager, match.args)

  // pnpm's -w means the workspace's root.
  const isForWorkspaces = options.some((option) => WORKSPACE_OPTION.test(option) && manager + option !== 'pnpm-w')
  const named = options.find((option) => FOLDER_OPTION.test(option))?.replace(FOLDER_OPTION, '') ?? '.'
  const folder = isForWorkspaces ? nearestFolderWith(/^package\.json$/, project) : resolvePath(from, named)
  if (folder === undefined || name === undefined) return undefined

  const delegation = { wrappers: match.wrappers, exec: EXEC[manager] }
  const script = await scriptIn(folder, name === 't' ? 'test' : name, rest, project)
  if (script) return { ...script, ...delegation }
  const startsProgram = name === 'exec' || (manager !== 'npm' && !/^(?:install|i|add)$/.test(name))
  if (folder === from || !startsProgram) return undefined
  return { ...delegation, folder, scripts: [[...(name === 'exec' ? [] : [quote(name)]), ...rest].join(' ')] }
}

/** A package's script with `args` added, after its `pre` script. */
export async function scriptIn(
  folder: string,
  name: string,
  args: readonly string[],
  project: Project,
): Promise<Pick<Delegation, 'scripts' | 'folder' | 'source'> | undefined> {
  const scripts = new Map(Object.entries((await readManifest(folder, project))?.scripts ?? {}))
  const body = scripts.get(name)
  if (body === undefined) return undefined
  const source = posix.join(folder, 'package.json')
  return { folder, source, scripts: [scripts.get(`pre${name}`) ?? '', [body, ...args].join(' ')] }
}

/** `run-s build "test:*"` and its like. */
export const scriptSequence: DelegationReader = async (words, folder, project) => {
  const match = findProgram(/^(?:run-[sp]|npm-run-all2?)$/, words)
  if (!match) return undefined
  const asPath = (name: string): string => name.replaceAll(':', '/')
  const names = Object.keys((await readManifest(folder, project))?.scripts ?? {})
  const scripts = match.args
    .flatMap(({ value }) => names.filter((name) => matchesGlob(asPath(name), asPath(value))))
    .map((name) => `npm run ${quote(name)}`)
  return { folder, wrappers: match.wrappers, scripts }
}

/** `options` have their values after `=`, and `rest` is what the script is given. */
function parseArguments(
  manager: string,
  args: readonly ShellWord[],
): { options: string[]; name?: string; rest: string[] } {
  const options: string[] = []
  const operands: ShellWord[] = []
  const queue = [...args]
  // npm reads its own options after the script's name too.
  while (operands.length === 0 || manager === 'npm') {
    const word = queue.shift()
    if (!word || word.value === '--') break
    const takesValue = TAKES_A_VALUE.test(word.value) || manager + word.value === 'npm-w'
    if (takesValue) options.push(`${word.value}=${queue.shift()?.value ?? ''}`)
    else if (word.value.startsWith('-') || SUBCOMMAND.test(word.value)) options.push(word.value)
    else operands.push(word)
  }
  const rest = [...operands.slice(1), ...queue.slice(queue[0]?.value === '--' ? 1 : 0)]
  return { options, name: operands[0]?.value, rest: rest.map(({ text }) => text) }
}

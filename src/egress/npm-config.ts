import { execFile } from 'node:child_process'
import { realpath } from 'node:fs/promises'
import { devNull } from 'node:os'
import { delimiter, dirname, isAbsolute, join } from 'node:path'
import { promisify } from 'node:util'
import { messageOf } from '../model/errors.js'
import type { Logger } from '../model/logger.js'
import { logUnreadable, publicUrl, readConfigFile } from './config-files.js'

const NPM_TIMEOUT_MS = 20_000

type Config = ReadonlyMap<string, string>

/**
 * npm's settings from its variables, the user's file and the global one, read here because npm is slow to start.
 * A project's `.npmrc` never counts: the current folder may be the checkout under test.
 */
export async function readNpmConfig(env: NodeJS.ProcessEnv, etcFolder: string, logger: Logger): Promise<Config> {
  const read = async (path: string | undefined): Promise<Config> =>
    parseNpmrc(
      await readConfigFile(
        path?.replace(/^~(?=\/)/, () => env.HOME ?? '~'),
        logger,
      ),
      env,
    )

  const variables = new Map(npmVariables(env))
  // Under `npx` and `npm run`, npm has already turned the project's file into variables.
  const project = await read(env.npm_config_local_prefix && join(env.npm_config_local_prefix, '.npmrc'))
  for (const key of project.keys()) variables.delete(key)

  const user = new Map([...(await read(variables.get('userconfig') ?? '~/.npmrc')), ...variables])
  const prefix = user.get('prefix') ?? env.PREFIX ?? (await nodePrefix(env, logger))
  const global = await read(user.get('globalconfig') ?? (prefix && join(prefix, 'etc', 'npmrc')))
  return new Map([...(await read(join(etcFolder, 'npmrc'))), ...global, ...user])
}

/** The registry that npm uses with no configuration at all. Undefined on a machine without npm. */
export async function askDefaultRegistry(env: NodeJS.ProcessEnv, logger: Logger): Promise<string | undefined> {
  // Global mode skips the project's file. npm refuses to load one path twice, so the two empty files have different
  // paths.
  const unconfigured = ['--global', `--userconfig=${devNull}`, `--globalconfig=${join(devNull, 'none')}`]
  const offline = ['--no-update-notifier', '--logs-max=0']
  try {
    const { stdout } = await promisify(execFile)('npm', ['config', 'get', 'registry', ...unconfigured, ...offline], {
      cwd: '/',
      env: { HOME: env.HOME, PATH: [...programFolders(env), dirname(process.execPath)].join(delimiter) },
      timeout: NPM_TIMEOUT_MS,
    })
    return publicUrl(stdout.trim())
  } catch (error) {
    logger.debug(`npm did not report its default registry, so that host is not allowed: ${messageOf(error)}`)
    return undefined
  }
}

function npmVariables(env: NodeJS.ProcessEnv): [string, string][] {
  return Object.entries(env).flatMap(([name, value]): [string, string][] => {
    const key = /^npm_config_(.+)/.exec(name.toLowerCase())?.[1]
    return key !== undefined && value ? [[key, value]] : []
  })
}

function parseNpmrc(text: string, env: NodeJS.ProcessEnv): Config {
  const expand = (value: string): string => value.replace(/\$\{(\w+)\??\}/g, (_match, name: string) => env[name] ?? '')
  const entries = text.split(/[\r\n]+/).flatMap((line): [string, string][] => {
    const [, key, quoted, bare = ''] = /^["']?([\w-]+)["']?\s*=\s*(?:["']([^"']*)|([^;#]*))/.exec(line.trim()) ?? []
    return key === undefined ? [] : [[key, expand(quoted ?? bare.trim())]]
  })
  return new Map(entries)
}

/** The install prefix of the Node.js on PATH, which is not the Node.js that runs an action. */
async function nodePrefix(env: NodeJS.ProcessEnv, logger: Logger): Promise<string | undefined> {
  const resolve = (path: string): Promise<string> =>
    realpath(path).catch((error: unknown) => {
      logUnreadable(path, error, logger)
      return ''
    })
  const found = await Promise.all(programFolders(env).map((folder) => resolve(join(folder, 'node'))))
  const node = found.find(Boolean)
  return node && dirname(dirname(node))
}

/** The folders on PATH, except those in which a checkout could supply its own program. */
function programFolders(env: NodeJS.ProcessEnv): string[] {
  return (env.PATH ?? '').split(delimiter).filter((folder) => isAbsolute(folder) && !folder.includes('node_modules'))
}

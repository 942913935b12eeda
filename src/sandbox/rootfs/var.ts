import { existsSync, lstatSync } from 'node:fs'
import { join } from 'node:path'
import { listFolder, readOr } from '../../guest/optional-files.mjs'
import { ROOT_UID } from '../paths.js'
import { temporaryLayer, type Layer } from './layer.js'

const APT_FOLDERS = [
  'tmp',
  'log/apt',
  'cache/debconf',
  'lib/dpkg',
  'lib/ucf',
  'lib/apt/lists/partial',
  'cache/apt/archives/partial',
]
const PHP_SESSIONS = 'lib/php/sessions'
const WORLD_CAN_LIST = 0o005
const DEPTH = 2
const MAX_SUBFOLDERS = 100

/**
 * `/var` with the machine's folders and none of its files. dpkg lists the machine's packages as installed, so their
 * triggers run, and fail without their folders.
 */
export function varLayers(uid: number): Layer[] {
  const hasPhp = existsSync(join('/var', PHP_SESSIONS))
  const folders = [...APT_FOLDERS, ...['lib', 'cache'].flatMap((path) => publicFolders(path, DEPTH))]
  const entries = [...folders, ...(hasPhp ? [PHP_SESSIONS] : [])].map((path) => ({ path }))
  return [
    { target: '/var', lowers: [], uid: ROOT_UID, entries: [...entries, { path: 'run', linkTo: '/run' }] },
    ...(hasPhp ? [temporaryLayer(join('/var', PHP_SESSIONS), uid)] : []),
  ]
}

function publicFolders(path: string, depth: number): string[] {
  const stats = readOr(() => lstatSync(join('/var', path)), undefined)
  if (!stats?.isDirectory() || (stats.mode & WORLD_CAN_LIST) !== WORLD_CAN_LIST) return []
  const names = depth > 0 ? listFolder(join('/var', path)).slice(0, MAX_SUBFOLDERS) : []
  return [path, ...names.flatMap((name) => publicFolders(join(path, name), depth - 1))]
}

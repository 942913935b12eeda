// Describes the image that it runs in. It then keeps running, so that the engine keeps the image's files mounted.
import { existsSync, lstatSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { installFolders } from './install-folders.mjs'
import { readOr, subfolders } from './optional-files.mjs'

const SYSTEM_FOLDERS = ['/usr', '/usr/local', '/etc', '/var', '/bin', '/sbin', '/lib', '/lib64']
const RUNTIME_FOLDERS = ['/run', '/var/run', '/var/log', '/var/cache']
const NOT_SEARCHED = /^\/(proc|sys|dev|refail|tmp|run|var\/(run|log|cache|tmp)|(usr\/)?(lib\w*|include))$/
const MAX_DEPTH = 3
const MAX_FOLDERS = 20_000

const [purpose, ...volumes] = process.argv.slice(2)
const isService = purpose === 'service'

/** @type {import('../sandbox/rootfs/image-scan.js').ImageScan} */
const scan = {
  passwd: readIfThere('/etc/passwd'),
  group: readIfThere('/etc/group'),
  missingTools: ['sh', 'mkfifo'].filter((tool) => !existsSync(`/bin/${tool}`) && !existsSync(`/usr/bin/${tool}`)),
  systemFolders: SYSTEM_FOLDERS.filter((path) => ownerOf(path) !== undefined),
  installFolders: isService ? [] : installFolders('/usr/local'),
  ownedFolders: isService ? ownedFolders() : [],
  runtimeFolders: RUNTIME_FOLDERS.filter((path) => ownerOf(path) !== undefined).map((path) => ({
    path,
    subfolders: subfolders(path),
  })),
}
process.title = 'refail-scan'
process.stdout.write(`${JSON.stringify(scan)}\n`)
process.stdin.resume()

function ownedFolders() {
  const owned = new Map()
  const queue = [{ path: '/', depth: 0 }, ...volumes.map((path) => ({ path, depth: MAX_DEPTH }))]
  for (const { path, depth } of queue) {
    const uid = ownerOf(path)
    if (uid) owned.set(path, { path, uid })
    if (uid || depth === MAX_DEPTH || queue.length > MAX_FOLDERS) continue
    const below = subfolders(path).map((name) => ({ path: join(path, name), depth: depth + 1 }))
    queue.push(...below.filter((folder) => !NOT_SEARCHED.test(folder.path)))
  }
  return [...owned.values()]
}

/**
 * Returns the owner of a folder, or undefined if the path is not a real folder.
 * @param {string} path
 */
function ownerOf(path) {
  const stats = readOr(() => lstatSync(path), undefined)
  return stats?.isDirectory() ? stats.uid : undefined
}

/** @param {string} path */
function readIfThere(path) {
  return existsSync(path) ? readFileSync(path, 'utf8') : ''
}

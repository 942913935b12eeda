// Prints what the runner's hashFiles would: a SHA-256 over the SHA-256 of each matching file, or nothing without one.
// Usage: hash-files.mjs WORKSPACE PATTERNS
import { createHash } from 'node:crypto'
import { createReadStream, lstatSync, readdirSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { parseRules } from './glob.mjs'

const [workspace = '', patterns = ''] = process.argv.slice(2)
const rules = parseRules(patterns, workspace)

/** @type {(path: string, folder: string) => boolean} */
const isBelow = (path, folder) => path !== folder && path.startsWith(join(folder, '/'))

/** The folders to search: inside the workspace, in the patterns' order, and none inside another. */
function searchRoots() {
  const roots = rules
    .filter(({ excludes }) => !excludes)
    .map(({ root }) => (isBelow(workspace, root) ? workspace : root))
  return [...new Set(roots)]
    .filter((root) => root === workspace || isBelow(root, workspace))
    .filter((root) => !roots.some((other) => isBelow(root, other)))
}

/**
 * Walks depth first and by name, because the order changes the hash. Links to folders are not followed.
 * @param {string} path
 * @returns {Generator<string>}
 */
function* filesAt(path) {
  if (lstatSync(path, { throwIfNoEntry: false })?.isDirectory()) {
    for (const name of readdirSync(path)) yield* filesAt(join(path, name))
  } else if (rules.findLast(({ covers }) => covers(path))?.excludes === false) {
    if (statSync(path, { throwIfNoEntry: false })?.isFile()) yield path
  }
}

const files = searchRoots().flatMap((root) => [...filesAt(root)])
const total = createHash('sha256')
for (const file of files) {
  const hash = createHash('sha256')
  for await (const chunk of createReadStream(file)) hash.update(chunk)
  total.update(hash.digest())
}
if (files.length > 0) console.log(total.digest('hex'))

// list-packages.mjs WORKSPACE FILE: writes `name version` for each npm and Python package that a job has installed.

import { readFileSync, writeFileSync } from 'node:fs'
import { homedir } from 'node:os'
import { join } from 'node:path'
import { subfolders } from '../optional-files.mjs'

const MAX_FOLDERS = 50_000
const WHEEL = /^([\w.]+)-([\w.+!]+)\.dist-info$/

const [workspace, file = ''] = process.argv.slice(2)
const { VIRTUAL_ENV, UV_CACHE_DIR, npm_config_cache } = process.env
const folders = [
  workspace,
  VIRTUAL_ENV,
  join(npm_config_cache ?? join(homedir(), '.npm'), '_npx'),
  // Every sandbox starts with an empty cache, so uv's cache holds exactly what this job installed, in any environment.
  UV_CACHE_DIR ?? join(homedir(), '.cache/uv'),
].filter((folder) => folder !== undefined)

const packages = new Set()
for (const [index, folder] of folders.entries()) {
  if (index === MAX_FOLDERS) break
  const names = subfolders(folder)
  const wheels = names.map((name) => WHEEL.exec(name)).filter((match) => match !== null)
  for (const [, name = '', version] of wheels) packages.add(`${name.toLowerCase().replace(/[_.]+/g, '-')} ${version}`)
  if (wheels.length > 0) continue

  for (const name of names) {
    if (name === 'node_modules') addNodeModules(join(folder, name))
    else if (name !== '.git') folders.push(join(folder, name))
  }
}
writeFileSync(file, [...packages].sort().join('\n'))

/** @param {string} folder */
function addNodeModules(folder) {
  for (const name of subfolders(folder)) {
    const path = join(folder, name)
    if (name.startsWith('@')) addNodeModules(path)
    else if (addManifest(join(path, 'package.json'))) addNodeModules(join(path, 'node_modules'))
  }
}

/** @param {string} path */
function addManifest(path) {
  try {
    const { name, version } = JSON.parse(readFileSync(path, 'utf8'))
    if (name && version) packages.add(`${name} ${version}`)
    return true
  } catch {
    // The job wrote these files, and a folder without a valid manifest is not a package.
    return false
  }
}

import { readdirSync } from 'node:fs'
import { join } from 'node:path'

/** Folders that installers write into, on the way down from a prefix such as `/usr/local`. */
const INSTALL_FOLDER =
  /^(s?bin|etc|include|lib(64|exec)?|share|man\d?|doc|src|pkgconfig|cmake|node_modules|(python|pypy)\d.*|(site|dist)-packages|__pycache__|ruby|gems|rustlib|cargo|rustup|bundle|shims|tmp|downloads|update-hashes|alias|venvs|envs|pkgs)$/
/** Folders with a prefix, or a further such folder, for each version. */
const VERSIONED = /^(versions|toolchains|node|Python|PyPy|Ruby|go|python|v?\d[\w.+-]*)$/
/** What these hold are packages, which an installer replaces whole. */
const PACKAGE_FOLDER = /^(s?bin|node_modules|(site|dist)-packages|__pycache__|include|doc|shims)$/
const MAX_FOLDERS = 2000

/**
 * The folders below `root` that package managers add to, relative to it. Links are not followed.
 * @param {string} root
 * @returns {string[]}
 */
export function installFolders(root) {
  const found = []
  const queue = [{ path: '.', name: '' }]
  for (const parent of queue) {
    for (const name of subfolders(join(root, parent.path))) {
      if (!INSTALL_FOLDER.test(name) && !VERSIONED.test(name) && !VERSIONED.test(parent.name)) continue
      const path = join(parent.path, name)
      if (found.push(path) === MAX_FOLDERS) return found
      if (!PACKAGE_FOLDER.test(name)) queue.push({ path, name })
    }
  }
  return found
}

/**
 * @param {string} folder
 * @returns {string[]}
 */
export function subfolders(folder) {
  try {
    return readdirSync(folder, { withFileTypes: true })
      .filter((entry) => entry.isDirectory())
      .map(({ name }) => name)
  } catch {
    return []
  }
}

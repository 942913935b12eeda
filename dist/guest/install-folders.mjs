import { join } from 'node:path'
import { subfolders } from './optional-files.mjs'

/** Folders that installers write into, on the way down from a prefix such as `/usr/local`. */
const INSTALL_FOLDER =
  /^(s?bin|etc|include|lib(64|exec)?|share|man\d?|doc|src|pkgconfig|cmake|node_modules|(python|pypy)\d.*|(site|dist)-packages|__pycache__|ruby|gems|rustlib|cargo|rustup|bundle|shims|tmp|downloads|update-hashes|alias|venvs|envs|pkgs)$/
/** Folders that hold one subfolder for each version of a tool. */
const VERSIONED = /^(versions|toolchains|node|Python|PyPy|Ruby|go|python|v?\d[\w.+-]*)$/
/** These folders hold packages, which an installer replaces whole, so the search stops at them. */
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

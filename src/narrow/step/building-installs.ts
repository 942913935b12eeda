import type { Project } from '../project.js'
import { readManifest } from './package-scripts.js'

const INSTALL_HOOKS = ['preinstall', 'install', 'postinstall', 'prepare']
const ONLY_GIT_HOOKS = /^(?:husky|lefthook|simple-git-hooks)[\w |]*$/
const INSTALLS_PYTHON_PROJECT = /\s(?:-e|--editable)\b|^(?:uv sync|poetry install|pdm (?:install|sync))/
const EXTENSION_SOURCE = /\.(?:pyx|c|cc|cpp|rs|f90)$/

/** Whether a command that installs dependencies also builds the project: by a hook, or as a Python extension. */
export async function installBuilds(command: string, folder: string, project: Project): Promise<boolean> {
  if (INSTALLS_PYTHON_PROJECT.test(command)) return project.files.some((file) => EXTENSION_SOURCE.test(file))
  if (!/^(?:npm|pnpm|yarn|bun)\b/.test(command) || /\s(?:--ignore-scripts|-g|--global)\b/.test(command)) return false
  const scripts = Object.entries((await readManifest(folder, project))?.scripts ?? {})
  return scripts.some(([name, body]) => INSTALL_HOOKS.includes(name) && !ONLY_GIT_HOOKS.test(body))
}

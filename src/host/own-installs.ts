import { execFile } from 'node:child_process'
import { delimiter, join } from 'node:path'
import { promisify } from 'node:util'
import { messageOf } from '../model/errors.js'
import type { Variables } from '../model/json.js'
import type { Logger } from '../model/logger.js'
import type { SandboxFile } from '../model/sandbox.js'

// Package managers install beside their interpreters, which are the user's. This file redirects a job's installs.

/** The environment is made without pip, which takes seconds to add, and which the machine's Python usually has. */
const PIP = `#!/bin/sh
python="\${0%/*}/python"
"$python" -c 'import pip' 2>/dev/null || "$python" -m ensurepip >/dev/null
exec "$python" -m pip "$@"
`

/** `variables`, with global installs going below `folder`. */
export function withOwnInstalls(variables: Variables, folder: string): Variables {
  const programs = ['python', 'npm', 'gems', 'pipx'].map((name) => join(folder, name, 'bin'))
  return {
    ...variables,
    PATH: [...programs, variables.PATH].filter(Boolean).join(delimiter),
    // Any other pip on PATH then refuses to write into its own Python.
    PIP_REQUIRE_VIRTUALENV: 'true',
    NPM_CONFIG_PREFIX: join(folder, 'npm'),
    GEM_HOME: join(folder, 'gems'),
    PIPX_HOME: join(folder, 'pipx'),
    PIPX_BIN_DIR: join(folder, 'pipx', 'bin'),
  }
}

/** Makes a virtual environment that can read the machine's Python packages, and gives the files that it still needs. */
export async function createOwnPython(folder: string, { PATH }: Variables, logger: Logger): Promise<SandboxFile[]> {
  const home = join(folder, 'python')
  try {
    await promisify(execFile)('python3', ['-m', 'venv', '--system-site-packages', '--without-pip', home], {
      env: { PATH, HOME: process.env.HOME },
    })
  } catch (error) {
    logger.debug(`The replay has no virtual environment of its own: ${messageOf(error)}`)
    return []
  }
  return ['pip', 'pip3'].map((name) => ({ path: join(home, 'bin', name), content: PIP, executable: true }))
}

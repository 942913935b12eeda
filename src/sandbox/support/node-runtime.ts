import { existsSync } from 'node:fs'
import { runtimeFiles } from '../../guest/node-files.mjs'
import { PATHS } from '../paths.js'
import type { Mount } from '../policy/profile.js'

/** Debian's build of Node.js reads parts of itself from here. */
const SHARED_BUILTINS = '/usr/share/nodejs'
const NODE = `${PATHS.runtime}/node`
const THROUGH_LOADER = [`${PATHS.runtime}/loader`, '--library-path', PATHS.runtime, NODE]

/** The same command as `guest/portable/node`, but without a shell: dash drops variables such as INPUT_NODE-VERSION. */
export const PORTABLE_NODE = [...THROUGH_LOADER, '--require', `${PATHS.guest}/portable/exec-path.cjs`]

/** The Node.js that runs refail, with its own loader and libraries, so that it also runs in an image with another libc. */
export interface NodeRuntime {
  readonly mounts: readonly Mount[]
  /** The command that starts this Node.js when the root is the machine's toolchains. */
  readonly node: readonly string[]
}

export async function findNodeRuntime(): Promise<NodeRuntime> {
  const files = await runtimeFiles()
  const libraries = files.filter(({ name }) => name !== 'node')
  return {
    mounts: [
      ...files.map(({ name, source }) => ({ source, target: `${PATHS.mountedRuntime}/${name}` })),
      ...(process.execPath === '/usr/bin/node' && existsSync(SHARED_BUILTINS) && libraries.some(isLibnode)
        ? [{ source: SHARED_BUILTINS, target: SHARED_BUILTINS }]
        : []),
    ].map((ends) => ({ kind: 'host', ...ends })),
    node: libraries.every(({ source }) => /^\/(usr\/)?lib/.test(source)) ? [NODE] : PORTABLE_NODE,
  }
}

function isLibnode({ name }: { name: string }): boolean {
  return name.startsWith('libnode.')
}

/** The command and variables that start a program of `src/guest`, whatever variables the image sets. */
export function guestProgram(name: string, ...args: string[]): { argv: string[]; env: Record<string, string> } {
  return {
    argv: [...THROUGH_LOADER, '--v8-pool-size=1', `${PATHS.guest}/${name}`, ...args],
    env: { NODE_OPTIONS: '', LD_PRELOAD: '', UV_THREADPOOL_SIZE: '1' },
  }
}

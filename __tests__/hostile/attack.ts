import { expect } from '@jest/globals'
import type { Conditions, Testbed } from './testbed.js'

export interface Attack {
  script: string
  on?: Conditions
  /** A function may also change the testbed's files. */
  off: Conditions | (() => Conditions)
  /** By default, that the script ran to its end. */
  succeeded?: (output: string) => boolean
  /** The limit that must be named when the attack is stopped. */
  limit?: string
}

const WON = 'attack-succeeded'

export const steps = (change: (options) => unknown) => (options, isHolder: boolean) => isHolder || change(options)
export const asRoot = (options) => Object.assign(options, { User: '0:0' })
export const bind = (Source: string, Target: string) =>
  steps(({ HostConfig }) => {
    HostConfig.Mounts = [
      ...HostConfig.Mounts.filter((mount) => mount.Target !== Target),
      { Type: 'bind', Source, Target },
    ]
  })

/** Tries an attack with its control on, where it must fail, and then with the control off, where it must succeed. */
export async function expectStoppedIn(
  testbed: Testbed,
  { script, on = {}, off, succeeded = (output) => output.includes(WON), limit }: Attack,
  modes: Conditions[],
) {
  const attempt = (conditions: Conditions) =>
    testbed.run(`${script}\necho ${WON}`, conditions, ({ output, obstacles }) => ({
      succeeded: succeeded(output),
      obstacles,
      output,
    }))
  for (const mode of modes) {
    const guarded = await attempt({ ...mode, ...on })
    expect(guarded).toMatchObject({ succeeded: false })
    if (limit) expect(guarded.obstacles).toContainEqual(expect.objectContaining({ kind: limit }))
  }
  const unguarded = await attempt({ ...modes[0], ...on, ...(typeof off === 'function' ? off() : off) })
  expect(unguarded.succeeded || unguarded.output).toBe(true)
}

import assert from 'node:assert/strict'
import { randomInt } from 'node:crypto'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { runCli } from '../../__tests__/support/bundle.js'
import type { Files } from '../../__tests__/support/git-repository.js'
import { cart } from '../../__tests__/support/project.js'
import { removeLeftovers } from '../../src/sandbox/leftovers.js'
import { inTurns, run, type Figures } from './measure.js'
import { withProject } from './runs.js'

export function localLoop(): Promise<Record<string, Figures>> {
  return loopBeside({})
}

/** The local loop in a repository with 3,000 more files, of 24 MB together. */
export function largeLocalLoop(): Promise<Record<string, Figures>> {
  const line = (): string => `export const name${randomInt(1e9)} = ${randomInt(1e9)}\n`.padStart(40)
  const file = (at: number) => [`lib/${at % 100}/${at}.js`, Array.from({ length: 200 }, line).join('')]
  return loopBeside(Object.fromEntries(Array.from({ length: 3000 }, (_, at) => file(at))))
}

/** One failing test, in a job whose install and other tests take 5 s each. The source is edited before each command. */
function loopBeside(files: Files): Promise<Record<string, Figures>> {
  return withProject(async (project) => {
    project.setUp(['mkdir deps; sleep 5', 'node --test'], {
      ...files,
      ...cart('+'),
      'slow.test.mjs': 'setTimeout(() => {}, 5000)',
    })
    const { id } = await project.push()
    const cwd = join(project.git.gitDir, 'clone')
    // A clone from GitHub has its objects in a pack.
    project.git.git('repack', '-adq')
    project.git.git('clone', '--quiet', '.', cwd)
    const command = ['node', '--test', 'cart.test.mjs']
    const refail =
      (name: string, ...args: string[]) =>
      async () => {
        writeFileSync(join(cwd, 'cart.mjs'), `${cart()['cart.mjs']}// ${Date.now()}\n`)
        const result = await runCli([name, String(id), '--offline', ...args], { cwd, env: project.env })
        assert.equal(result.code, 0, result.stdout + result.stderr)
        return result
      }
    return inTurns(7, {
      'exec --working-tree': refail('exec', '--working-tree', '--', ...command),
      'rerun --quick': refail('rerun', '--quick'),
      'the test alone': () => run(command[0], command.slice(1), { cwd }),
    }).finally(() => removeLeftovers({ env: process.env, snapshots: true }))
  })
}

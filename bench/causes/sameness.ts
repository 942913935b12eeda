// Failures that look alike and are not, and failures that look different and are the same.

import type { Files } from '../../__tests__/support/git-repository.js'
import { UNKNOWN, type CauseHistory } from './answer.js'
import { RIGHT, type Runner } from './runners.js'
import { scenario } from './scenario.js'

export const brokenTwice = (runner: Runner): CauseHistory =>
  scenario('a test crashes, is fixed, and is broken again', runner, {}, async (stage, change) => {
    stage.idle(4)
    change('cart', 'crashes')
    change('cart', RIGHT)
    const commit = change('cart')
    return { run: await stage.project.push(), answer: { kind: 'this-change', commit } }
  })

export const stopsEarlierInSandbox = (runner: Runner): CauseHistory =>
  scenario(
    'the broken test stops earlier in the sandbox',
    runner,
    { parts: { cart: { needsPrivileges: true } } },
    async ({ project }, change) => {
      const commit = change('cart')
      const verdicts = ['different-failure', 'blocked'] as const
      return {
        run: await project.push(),
        answer: { kind: 'this-change', commit, or: [{ kind: 'this-change' }, UNKNOWN], verdicts },
      }
    },
  )

export const namesake = (runner: Runner): CauseHistory =>
  scenario(
    'a pull request fixes one test and breaks its namesake',
    runner,
    { parts: { cart: { name: 'works' }, stock: { name: 'works' } } },
    async (stage, change) => {
      change('cart')
      await stage.project.push()
      const { run, made: commit } = await stage.propose(() => {
        change('cart', RIGHT)
        return change('stock')
      })
      return { run, answer: { kind: 'this-change', commit } }
    },
  )

/** The base fails with one message and the pull request with the other, so the base does not excuse it. */
export const otherMessage = (runner: Runner, before: string, after: string): CauseHistory =>
  scenario(`"${before}" becomes "${after}"`, runner, {}, async (stage, change) => {
    change('cart', { throws: before })
    await stage.project.push()
    const { run, made: commit } = await stage.propose(() => change('cart', { throws: after }))
    return { run, answer: { kind: 'this-change', commit, or: [{ kind: 'this-change' }, UNKNOWN] } }
  })

interface Breakage {
  readonly name: string
  readonly run: string
  readonly good: Files
  readonly bad: Files
}

/** A push breaks the job, and its runner words the failure otherwise than a replay does. */
const reworded = (
  name: string,
  { run: script, good, bad, ...tool }: Breakage,
  reword = (log: string) => log,
): CauseHistory => ({
  name: `${name} (${tool.name})`,
  async play(stage) {
    const { project } = stage
    project.setUp([script], good)
    await stage.pushGreen()
    const commit = project.git.commit(bad)
    const run = await project.push()
    run.jobs[0].log = reword(String(run.jobs[0].log))
    return { run, answer: { kind: 'this-change', commit } }
  },
})

const CRASHES: readonly Breakage[] = [
  {
    name: 'gcc',
    run: 'gcc -o app app.c\n./app\necho done',
    good: { 'app.c': 'int main(void) { return 0; }\n' },
    bad: { 'app.c': 'int main(void) { return *(volatile int *)0; }\n' },
  },
  {
    name: 'Python',
    run: 'echo starting\n/usr/bin/python3 app.py\necho done',
    good: { 'app.py': 'import ctypes\n' },
    bad: { 'app.py': 'import ctypes\nctypes.string_at(0)\n' },
  },
]

export const coreDumped = CRASHES.map((crash) =>
  reworded('only the runner dumps a core', crash, (log) =>
    log.replace(
      /bash: line \d+:( +\d+ Segmentation fault +)(\(core dumped\) )?/,
      '/home/runner/work/_temp/5b1c3c0e-7a52-4a3e-9d0c-2f1f6f0c8a11.sh: line 2:$1(core dumped) ',
    ),
  ),
)

const QUOTERS: readonly Breakage[] = [
  {
    name: 'gcc',
    run: 'gcc -fsyntax-only app.c',
    good: { 'app.c': 'int main(void) { return 0; }\n' },
    bad: { 'app.c': 'int main(void) { return price; }\n' },
  },
  { name: 'mkdir', run: 'mkdir out', good: {}, bad: { out: '' } },
]

/** The job has `LANG`, and the action has none, as in a bare terminal. */
export const curlyQuotes = QUOTERS.map((tool) => reworded('only the runner prints curly quotes', tool))

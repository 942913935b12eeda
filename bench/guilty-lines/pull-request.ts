import type { Files } from '../../__tests__/support/git-repository.js'
import type { StoredRun } from '../../__tests__/support/github/stand-in.js'
import type { ScriptStep } from '../../__tests__/support/original-job.js'
import { Dice } from '../harness/dice.js'
import type { Stage } from '../harness/stage.js'
import type { Bug, GuiltySets } from './bugs.js'
import type { Language } from './languages.js'
import { Program } from './program.js'

export interface Recipe {
  readonly language: Language
  readonly bug: Bug
  readonly seed: number
  readonly commits: number
  /** How many hunks change no behaviour. The test runs all of them. */
  readonly innocentHunks: number
  /** The job's steps and more files, where it does more than run the language's tests. */
  readonly job?: { readonly steps: readonly (ScriptStep | string)[]; readonly files: Files }
}

/** Runs CI on a green base, and then on a pull request that hides a bug among innocent hunks. */
export async function playPullRequest(
  stage: Stage,
  recipe: Recipe,
): Promise<{ run: StoredRun; answer: GuiltySets; jobSeconds: number }> {
  const { language, bug, seed, commits, innocentHunks, job } = recipe
  const { project } = stage
  const dice = new Dice(seed)
  const program = new Program(language, Math.max(24, innocentHunks + 3))
  const [first, second, third, ...others] = dice.shuffle(program.rules)
  const plan = bug(program, [first, second, third])
  const innocent = others.slice(0, innocentHunks).map((rule) => () => (rule.statements = ['n = n + 2']))
  const edits = dice.shuffle([...plan.edits, ...innocent])
  const files = (): Files => ({ ...program.files(), ...job?.files })

  project.setUp(job?.steps ?? [language.command], files())
  project.git.branch('feature')
  project.git.checkout('main')
  if (plan.onBase) project.git.commit(plan.onBase, 'Move on')
  await stage.pushGreen()

  project.git.checkout('feature')
  for (let commit = 0; commit < commits; commit++) {
    for (const edit of edits.filter((_, index) => index % commits === commit)) edit()
    project.git.commit(files())
  }
  project.git.checkout('main')
  const started = performance.now()
  const run = await project.pullRequest('feature')
  return { run, answer: plan.answer(), jobSeconds: (performance.now() - started) / 1000 }
}

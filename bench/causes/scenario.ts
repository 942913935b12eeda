import type { Files } from '../../__tests__/support/git-repository.js'
import type { OriginalStep } from '../../__tests__/support/original-job.js'
import type { Stage } from '../harness/stage.js'
import type { CauseHistory } from './answer.js'
import { LUCKY, projectOf, WRONG, type Behaviour, type Runner, type TestOptions } from './runners.js'

interface Start {
  /** The default is one part, `cart`. */
  readonly parts?: Readonly<Record<string, TestOptions>>
  /** The default is the runner's command. */
  readonly steps?: readonly (OriginalStep | string)[]
  readonly files?: Files
  /** More keys of the workflow's job. */
  readonly job?: Readonly<Record<string, unknown>>
  readonly inputs?: CauseHistory['inputs']
}

/** Commits a part's new behaviour, which by default fails its test. */
type Change = (part: string, behaviour?: Behaviour) => string

/** A history that starts with a green run of a project of parts. */
export function scenario(
  name: string,
  runner: Runner,
  { parts = { cart: {} }, steps = [{ name: 'Test', run: runner.command }], files, job, inputs }: Start,
  play: (stage: Stage, change: Change) => ReturnType<CauseHistory['play']>,
): CauseHistory {
  return {
    name: `${name} (${runner.name})`,
    inputs,
    async play(stage) {
      const { project } = stage
      project.secrets.SHOP_KEY = 'a-key-for-the-benchmark'
      project.setUp(steps, { ...projectOf(runner, parts), ...files }, job)
      await stage.pushGreen(LUCKY)
      return play(stage, (part, behaviour = WRONG) =>
        project.git.commit(runner.code(part, behaviour), `Change ${part}`),
      )
    },
  }
}

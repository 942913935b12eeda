import { posix } from 'node:path'
import type { JobLog } from '../../model/log.js'
import { failedSteps } from '../../model/plan.js'
import type { StepRecord, Substitute } from '../../model/replay.js'
import { narrowCommands, standaloneScript } from '../../narrow/narrow-commands.js'
import { stepContextOf } from '../../replay/step-context.js'
import { count } from '../../text/count.js'
import type { ReplayContext } from '../investigate/replays.js'
import { readSourceText } from '../investigate/source-text.js'
import type { LocalJob } from './local-job.js'

/** Each test starts its runner anew, so more of them are likely to take longer than the whole step. */
const MAX_TESTS = 10

/** A script that runs only the tests that failed in CI. Undefined unless each of the job's failures has such a command. */
export async function onlyFailingTests(
  { runner, target: { plan, source, originals } }: LocalJob,
  log: JobLog | undefined,
  context: ReplayContext,
): Promise<Substitute | undefined> {
  const [[planned, ...otherSteps], [original]] = [failedSteps(plan), originals]
  if (!planned || !original || otherSteps.length > 0 || original.failures.length > MAX_TESTS) return undefined
  const evaluated = await stepContextOf(runner.job, planned)
  if (evaluated?.script === undefined) return undefined

  const { script, shell, cwd, workspace } = evaluated
  const step: StepRecord = {
    ...{ index: planned.step.index, name: planned.name, header: '', outcome: 'failure', seconds: 0, outputs: {} },
    script,
    shell: shell?.argv('{0}'),
    workingDirectory: posix.relative(workspace, cwd) || '.',
    output: log?.steps.findLast((logged) => logged.script === original.activity?.command)?.output ?? [],
  }
  const readFile = (path: string): Promise<string | undefined> => readSourceText(source.tested, path, context)
  const scripts = new Set<string>()
  for (const failure of original.failures) {
    const request = {
      failure,
      step,
      excerpt: original.excerpt,
      files: source.files,
      readFile,
      sanitizer: context.sanitizer,
    }
    const [command] = await narrowCommands(request)
    if (!command) return undefined
    scripts.add(standaloneScript(command))
  }
  const runs = [...scripts].map((each) => `(\nset -e\n${each}\n)\n[ $? = 0 ] || failed=1`)
  return {
    name: `Run the ${original.failures.length === 1 ? 'failing test' : count(original.failures.length, 'failing test')} alone`,
    script: ['set +e', 'failed=0', ...runs, 'exit $failed'].join('\n'),
  }
}

import type { StepRecord } from '../../model/replay.js'
import type { Project } from '../project.js'
import { invocationsOf } from './invocation.js'

const ANY_WORK = { program: /^(?!(?:true|:|exit|echo|printf|set|cd|sleep)$)\S+$/, usualLauncher: '' }

/** Whether a step, followed through the project's scripts, starts no program that could check anything. */
export async function runsNothing(step: StepRecord, project: Project): Promise<boolean> {
  const isShellScript = step.script !== undefined && /^(?:.*\/)?(?:ba)?sh$/.test(step.shell?.[0] ?? 'bash')
  if (!isShellScript) return false
  // Only whole commands are followed, so a condition or a loop counts as work.
  const [{ basis, preparation }] = await invocationsOf(ANY_WORK, step, project)
  return basis !== 'step' && preparation.every(({ text }) => !/^(?:if|for|while|case|until)\b/.test(text))
}

import { RefailError } from '../../model/errors.js'
import { neededVariables } from '../../pipeline/local/needed-variables.js'
import { triage } from '../../pipeline/triage/triage.js'
import { line, styled } from '../../sanitize/terminal-lines.js'
import { firstLine } from '../../text/clip.js'
import { chooseFailure } from '../choose-failure.js'
import { showLines, type Invocation } from '../invocation.js'
import { table, type Row } from '../table.js'
import { withRun } from '../with-run.js'

/** Shows whether each of the job's variables is set in this shell, and never its value. */
export async function envCommand(run: string | undefined, invocation: Invocation): Promise<number> {
  const { lead, plan, blockers } = await withRun(
    run,
    invocation,
    async (target, context) => chooseFailure(await triage(target, context), invocation),
    { preferLastResult: true },
  )
  if (!plan) throw new RefailError('setup', `The job's variables are not known. ${blockers[0]?.message ?? ''}`)
  const variables = neededVariables(plan).map((variable) => ({
    ...variable,
    present: Object.hasOwn(invocation.env, variable.name),
  }))

  showLines({ job: lead.job.name, variables }, invocation, ({ job, variables }) => {
    if (variables.length === 0) return [line`${styled('bold', job)} sets no variables and uses no secrets.`]
    const rows = variables.map(({ name, present, setBy, secrets }): Row => ({
      cells: [name, present ? 'present' : 'absent', firstLine(setBy), secrets.join(', ')],
      style: secrets.length > 0 && !present ? 'yellow' : undefined,
    }))
    return [
      line`Variables of ${styled('bold', job)}, and whether this shell has them:`,
      ...table([{ cells: ['NAME', 'HERE', 'SET BY', 'FROM SECRETS'], style: 'dim' }, ...rows]),
      styled('dim', "A replay gets the workflow's own values and none of this shell's. Its secrets are empty."),
    ]
  })
  return 0
}

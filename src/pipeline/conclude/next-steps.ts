import { mayBeTheCode } from '../../model/diagnosis.js'
import { intact, type Smallest, type Verified } from '../../model/inspection.js'
import type { JobReport } from '../../model/report.js'
import { platformFaultOf } from '../../report/wording.js'
import { isAddress, parseAuthority } from '../../settings/host-rule.js'
import type { HostJob, UserInterface } from '../context.js'
import { adviceFor } from './advice.js'

type ReportedJob = Omit<JobReport, 'nextSteps'>

/** The type allows only refail's own flags and verified commands as shell code, so nothing else can be offered for pasting. */
interface NextStep {
  readonly text: string
  readonly paste?: { language: 'yaml'; code: string } | { language: 'sh'; code: `--${string}` | Verified['code'] }
}

/** The whole step is no news to the reader, so it is not offered. */
const SCOPES: Readonly<Record<Exclude<Smallest['scope'], 'step'>, string>> = {
  test: 'Run just this test',
  file: "Run just this test's file",
  suite: 'Run just the tests',
}

const HOSTS_TO_PASTE = 10

export function nextSteps(job: ReportedJob, settingStyle: UserInterface['settingStyle'], ownJob?: HostJob): NextStep[] {
  const fault = platformFaultOf(job)
  if (fault && !mayBeTheCode(fault)) return [{ text: fault.advice }]
  const advice = fault?.advice ?? adviceFor(job)
  const isStuck = job.verdict === 'blocked' || job.verdict === 'not-replayed'
  return [
    ...(ownJob && isStuck ? [laterJob(job, ownJob)] : []),
    ...settingsToChange(job, settingStyle),
    ...(advice === undefined ? [] : [{ text: advice }]),
    ...smallestCommand(job),
  ]
}

function smallestCommand({ inspection }: ReportedJob): NextStep[] {
  const code = intact(inspection?.smallest?.command)
  if (!inspection?.smallest || code === undefined) return []
  const { scope, passesAlone } = inspection.smallest
  if (scope === 'step') return []
  const text = passesAlone
    ? "The test passes alone, so its failure depends on other tests. To see it fail, run this after the job's earlier steps:"
    : `${SCOPES[scope]}, after the job's earlier steps. It failed in a fresh container:`
  return [{ text, paste: { language: 'sh', code } }]
}

/** Settings that would let the replay go further. */
function settingsToChange(
  { verdict, details, risks }: ReportedJob,
  settingStyle: UserInterface['settingStyle'],
): NextStep[] {
  const paste = (name: string, value: string): NextStep['paste'] =>
    settingStyle === 'inputs'
      ? { language: 'yaml', code: `with:\n  ${name}: ${value === 'true' ? value : `'${value}'`}` }
      : { language: 'sh', code: value === 'true' ? `--${name}` : `--${name} '${value}'` }

  if (verdict !== 'blocked') return []
  if (!details && risks.some(({ needsConfirmation }) => needsConfirmation)) {
    return [{ text: 'Read the risks below. To replay in spite of them:', paste: paste('accept-risks', 'true') }]
  }
  // An IP address may be the runner's own or its cloud's, so refail never suggests allowing one.
  const names = details?.deniedHosts.filter((denied) => !isAddress(parseAuthority(denied)?.host ?? '')) ?? []
  const hosts = names.slice(0, HOSTS_TO_PASTE)
  const text = 'The code under test chose these hosts. If you trust them, allow them:'
  return hosts.length > 0 ? [{ text, paste: paste('allow-hosts', hosts.join(', ')) }] : []
}

function laterJob({ failedStep }: ReportedJob, { key, action = 'OWNER/refail@v1' }: HostJob): NextStep {
  const code = [
    'refail:',
    `  needs: ${key}`,
    '  if: failure()',
    '  runs-on: ubuntu-latest',
    '  permissions: { actions: read, checks: write, contents: read }',
    '  steps:',
    `    - uses: ${action}`,
  ]
  const text = `A step cannot read its own job's log. To learn why \`${failedStep.name ?? failedStep.header}\` failed, add a later job:`
  return { text, paste: { language: 'yaml', code: code.join('\n') } }
}

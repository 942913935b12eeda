import { intact, type Smallest, type Verified } from '../../model/inspection.js'
import { shortSha } from '../../model/names.js'
import type { JobReport } from '../../model/report.js'
import { isAddress, parseAuthority } from '../../settings/host-rule.js'
import type { HostJob, UserInterface } from '../context.js'

type ReportedJob = Omit<JobReport, 'nextSteps'>

/** The type allows only refail's own flags and verified commands as shell code, so nothing else can be offered for pasting. */
interface NextStep {
  readonly text: string
  readonly paste?: { language: 'yaml'; code: string } | { language: 'sh'; code: `--${string}` | Verified['code'] }
}

const SCOPES: Readonly<Record<Smallest['scope'], string>> = {
  test: 'The test also fails alone.',
  file: "The test's file also fails alone.",
  suite: 'The tests also fail without the rest of the step.',
  step: "The step's commands fail by themselves.",
}

const HOSTS_TO_PASTE = 10

export function nextSteps(job: ReportedJob, settingStyle: UserInterface['settingStyle'], ownJob?: HostJob): NextStep[] {
  if (job.platformFault) return [{ text: job.platformFault.advice }]
  const isStuck = job.verdict === 'blocked' || job.verdict === 'not-replayed'
  return [
    ...(ownJob && isStuck ? [laterJob(job, ownJob)] : []),
    ...settingsToChange(job, settingStyle),
    ...advice(job),
    ...smallestCommand(job),
  ]
}

function smallestCommand({ inspection }: ReportedJob): NextStep[] {
  const code = intact(inspection?.smallest?.command)
  if (!inspection?.smallest || code === undefined) return []
  const { scope, passesAlone } = inspection.smallest
  const finding = passesAlone ? 'The test passes alone, so its failure depends on other tests.' : SCOPES[scope]
  const text = `${finding} This failed in a fresh container, after the job's earlier steps:`
  return [{ text, paste: { language: 'sh', code } }]
}

/** Settings that would let the replay go further. */
function settingsToChange(
  { verdict, details, risks, blockers }: ReportedJob,
  settingStyle: UserInterface['settingStyle'],
): NextStep[] {
  const paste = (name: string, value: string): NextStep['paste'] =>
    settingStyle === 'inputs'
      ? { language: 'yaml', code: `with:\n  ${name}: ${value === 'true' ? value : `'${value}'`}` }
      : { language: 'sh', code: value === 'true' ? `--${name}` : `--${name} '${value}'` }

  if (blockers.some(({ code }) => code === 'no-engine')) {
    return [{ text: 'For a replay, run refail on Linux with a Docker engine, such as on an `ubuntu-latest` runner.' }]
  }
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

function advice({ verdict, cause, failures, lastGreen }: ReportedJob): NextStep[] {
  const [located] = failures.flatMap(({ path, line }) => (path && line ? `\`${path}:${line}\`` : []))
  const start = located ? ` Start at ${located}.` : ''
  const commit = cause.commit && `commit ${shortSha(cause.commit)}`
  switch (cause.kind) {
    case 'this-change':
      return [{ text: `Fix or revert ${commit ?? 'this change'}.${start}` }]
    case 'already-broken':
      return [
        { text: `This change is not to blame. Fix ${commit ?? 'the branch'} first, then run the job again.${start}` },
      ]
    case 'merge-only':
      return [{ text: `Merge the base branch into this one, or rebase, to see the failure locally.${start}` }]
    case 'drift':
      return [{ text: `Pin what changed since the last green run, or adapt the code to it.${start}` }]
    case 'flaky':
      return [{ text: `Running the job again may pass. The flake stays until it is fixed.${start}` }]
    default:
      if (verdict !== 'not-reproduced') return []
      return [
        {
          text: `Run the job again. If it still fails, look at ${lastGreen ? 'what changed and at ' : ''}how the two machines differ.`,
        },
      ]
  }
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

import { intact } from '../model/inspection.js'
import type { JobReport, Report } from '../model/report.js'
import { fence, gfm, heading, list, paragraph, prose, type Block } from '../sanitize/markdown.js'
import { firstItems, name, names, sentence } from './inline.js'
import { scriptOf, shownFix } from './inspection-results.js'
import { headlineOf, VERDICTS } from './wording.js'

const LISTED = 20

/**
 * The artifact's README, which says how to reproduce one failure locally. It has only commands that a replay verified.
 */
export function readme(job: JobReport, run: Report['run']): Block[] {
  const { kind, subject } = headlineOf(job)
  const { smallest, fix, instructions, notes = [] } = job.inspection ?? {}
  const command = intact(smallest?.command)
  const hasScript = scriptOf(job.inspection) !== undefined
  const shown = fix && shownFix(fix)
  const actions = (instructions?.actions ?? []).filter((action) => !action.startsWith('actions/checkout@'))
  const machine = (job.details?.environment ?? []).flatMap(({ subject: part, replay }) =>
    replay === undefined || part === 'Commit' ? [] : `${part}: ${replay}`,
  )

  const steps: [title: string, ...Block[]][] = [
    [
      'Get the code',
      paragraph(gfm`Check out commit ${name(job.commit ?? '')} of ${name(run?.repository ?? 'the repository')}.`),
      ...(job.commit === run?.headSha
        ? []
        : [paragraph(gfm`This is not the run's head commit. For a pull request, it is the test merge.`)]),
    ],
    [
      'Match the machine',
      list([
        ...firstItems(machine, LISTED, name),
        ...(actions.length > 0 ? [gfm`What these actions provide: ${names(actions, LISTED)}`] : []),
        gfm`\`manifest.json\` lists every command that the replay ran.`,
      ]),
    ],
  ]
  if (hasScript) {
    steps.push([
      'Run the job',
      paragraph(
        gfm`Run \`reproduce.sh\` with Bash, from the root of the checkout. It reproduced the failure in a fresh container without credentials.`,
      ),
    ])
  }
  if (command !== undefined) {
    steps.push([
      'Run just what fails',
      paragraph(gfm`After the job's earlier steps have run, this command reproduces the failure:`),
      fence('sh', command),
    ])
  }
  if (shown?.patch !== undefined) steps.push(['Try the fix', paragraph(sentence(shown.text))])

  return [
    heading(2, gfm`${prose(kind)}: ${name(subject)}`),
    paragraph(gfm`Job ${name(job.name)}. **${prose(VERDICTS[job.verdict])}.** ${sentence(job.reason)}`),
    paragraph(
      gfm`These steps run the repository's code. If you do not trust the commit, use a container or a virtual machine.`,
    ),
    ...steps.flatMap(([title, ...blocks], index) => [heading(3, gfm`${index + 1}. ${prose(title)}`), ...blocks]),
    heading(3, gfm`Other files and notes`),
    list([
      gfm`\`logs/\` has the replays' output, with secrets hidden. Long output is cut from the top.`,
      gfm`\`replay.cast\` is a recording of the replay's last step, for asciinema.`,
      ...firstItems(notes, LISTED, sentence),
    ]),
  ]
}

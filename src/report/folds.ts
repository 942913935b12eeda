import type { JobReport, ReplayDetails } from '../model/report.js'
import { fence, folded, list, md, paragraph, prose, table, type Block, type Inline } from '../sanitize/markdown.js'
import { failureItem } from './answers.js'
import { clipLines } from './clip.js'
import type { Entry } from './entries.js'
import type { Links } from './links.js'
import { dotted, name, names, sentence, some } from './phrases.js'
import { LINE_BYTES, OUTCOMES, VERDICTS, duration, withSetting } from './wording.js'

const EXCERPT_LINES = 40

/** The details below an entry's answers, each list cut to `max` items. */
export function folds({ lead, jobs }: Entry, max: number, links: Links): Block[] {
  const { failures, details } = lead
  const failureItems = some(failures, max, (failure) => failureItem(failure, links))
  const jobItems = some(jobs, max, (job) => dotted([links.job(job), prose(VERDICTS[job.verdict].toLowerCase())]))
  return [
    folded`Log excerpt`(...excerpt(lead.excerpt)),
    folded`All ${failures.length} failures`(list(failures.length > 4 ? failureItems : [])),
    folded`All ${jobs.length} jobs`(list(jobs.length > 1 ? jobItems : [])),
    folded`Replays (${lead.replays.length})`(...replays(lead, max, links)),
    folded`Differences from the original job`(...(details === undefined ? [] : differences(details, max))),
    folded`Risky commands (${lead.risks.length})`(
      list(some(lead.risks, max, (risk) => dotted([name(risk.code), links.location(risk), sentence(risk.message)]))),
    ),
    folded`Sandbox receipt`(
      ...cutTable(
        [
          md`
Control
          `,
          md`
Seen from inside
          `,
        ],
        details?.receipt ?? [],
        max,
        ({ check, observed }) => [sentence(check), name(observed)],
      ),
    ),
  ]
}

function replays(job: JobReport, max: number, links: Links): Block[] {
  const other = job.details?.otherFailure
  return [
    ...cutTable(
      [
        md`
Purpose
        `,
        md`
Commit
        `,
        md`
Outcome
        `,
        md`
Time
        `,
      ],
      job.replays,
      max,
      (replay) => [
        sentence(replay.purpose),
        links.commit(replay.commit),
        prose(OUTCOMES[replay.outcome]),
        prose(duration(replay.seconds)),
      ],
    ),
    ...(other === undefined
      ? []
      : [paragraph(md`The replay failed in ${name(other.step)}:`), ...excerpt(other.excerpt)]),
  ]
}

function differences(details: ReplayDetails, max: number): Block[] {
  const { environment, deniedHosts, emptySecrets, skippedSteps, obstacles, notes } = details
  const value = (text: string | undefined): Inline =>
    text === undefined
      ? md`
unknown
        `
      : name(text)
  return [
    ...cutTable(
      [
        md``,
        md`
Original
        `,
        md`
Replay
        `,
      ],
      environment,
      max,
      ({ subject, original, replay }) => {
        if (original === undefined || replay === undefined) return [sentence(subject), value(original), value(replay)]
        return [
          sentence(subject),
          name(original),
          original === replay
            ? md`
the same
              `
            : md`≠ ${name(replay)}`,
        ]
      },
    ),
    list([
      ...(deniedHosts.length === 0 ? [] : [md`Denied hosts: ${names(deniedHosts, max)}`]),
      ...(emptySecrets.length === 0 ? [] : [md`Secrets left empty: ${names(emptySecrets, max)}`]),
      ...some(skippedSteps, max, (step) => md`Skipped ${name(step.name)}: ${sentence(step.reason)}`),
      ...some(obstacles, max, ({ detail, setting }) => sentence(withSetting(detail, setting))),
      ...some(notes, max, sentence),
    ]),
  ]
}

function excerpt(lines: readonly string[]): Block[] {
  return lines.length === 0 ? [] : [fence('text', clipLines(lines.join('\n'), EXCERPT_LINES, 2 * LINE_BYTES))]
}

export function cutTable<T>(header: Inline[], items: readonly T[], max: number, row: (item: T) => Inline[]): Block[] {
  const more = items.length > max ? [paragraph(md`And ${items.length - max} more.`)] : []
  return [table(header, items.slice(0, max).map(row)), ...more]
}

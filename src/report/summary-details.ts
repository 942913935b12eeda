import type { JobReport, LastGreen, ReplayDetails } from '../model/report.js'
import { fence, folded, gfm, list, paragraph, prose, table, type Block, type Inline } from '../sanitize/markdown.js'
import { clipLines } from '../text/clip.js'
import { count } from '../text/count.js'
import { evidenceOf } from './evidence.js'
import { failureLists } from './failure-lists.js'
import { dotted, firstItems, LISTED, name, names, sentence } from './inline.js'
import { scriptOf, valuesText } from './inspection-results.js'
import type { JobGroup } from './job-groups.js'
import type { Links } from './links.js'
import { processLines } from './post-mortem.js'
import { ratesOf, replayRows } from './replay-rows.js'
import { failureItem } from './summary-failures.js'
import { changeOf, LINE_BYTES, VERDICTS, withSetting } from './wording.js'

const EXCERPT_LINES = 40

/** The collapsed sections below a failure's main text. Each list is cut to `max` items. */
export function detailBlocks({ lead, jobs }: JobGroup, max: number, links: Links): Block[] {
  const { details, lastGreen, inspection } = lead
  const evidence = evidenceOf(lead)
  const isExcerptShown = lead.excerpt.every((line) => evidence.includes(line.trim()))
  const jobItems = firstItems(jobs, max, (job) => dotted([links.job(job), prose(VERDICTS[job.verdict].toLowerCase())]))
  return [
    folded`Where each process stood`(...excerpt(processLines(lead.postMortem))),
    folded`Runtime values`(...excerpt(valuesText(inspection)?.split('\n') ?? [])),
    folded`Log excerpt`(...excerpt(isExcerptShown ? [] : lead.excerpt)),
    allFailures(lead, max, links),
    folded`All ${jobs.length} jobs`(list(jobs.length > 1 ? jobItems : [])),
    folded`Replays (${lead.replays.length})`(...replays(lead, max, links)),
    folded`Changes since the last green run`(...(lastGreen?.changes.length ? changes(lastGreen, max, links) : [])),
    folded`Differences from the original job`(...(details === undefined ? [] : differences(details, max))),
    folded`Risky commands (${lead.risks.length})`(
      list(
        firstItems(lead.risks, max, (risk) => dotted([name(risk.code), links.location(risk), sentence(risk.message)])),
      ),
    ),
    folded`Sandbox isolation check`(
      ...cutTable([gfm`Control`, gfm`Observed in the sandbox`], details?.receipt ?? [], max, ({ check, observed }) => [
        sentence(check),
        name(observed),
      ]),
    ),
  ]
}

/** Left out when the lists above already name every failure that the report holds. */
function allFailures(job: JobReport, max: number, links: Links): Block {
  const { failures, failureCount = 0 } = job
  const { alike, apart } = failureLists(job, LISTED)
  const named = [alike ?? [], apart].flat().reduce((sum, { shown }) => sum + shown.length, 1)
  const items = list(named < failures.length ? firstItems(failures, max, (each) => failureItem(each, links)) : [])
  return failureCount > failures.length
    ? folded`The first ${failures.length} of ${failureCount} failures`(items)
    : folded`All ${failures.length} failures`(items)
}

function replays(job: JobReport, max: number, links: Links): Block[] {
  const other = job.details?.otherFailure
  const header = [gfm`Purpose`, gfm`Commit`, gfm`Ran`, gfm`Outcome`, gfm`Time`]
  return [
    ...cutTable(header, replayRows(job.replays), max, ({ purpose, variation, commits, scope, outcomes, time }) => [
      dotted([sentence(purpose), variation === undefined ? undefined : name(variation)]),
      commits.length === 1 ? links.commit(commits.join()) : prose(count(commits.length, 'commit')),
      prose(`the ${scope ?? 'job'}`),
      prose(outcomes),
      prose(time),
    ]),
    list([
      ...firstItems(ratesOf(job), max, ({ test, rate }) =>
        test === undefined
          ? gfm`The failure came back in ${prose(rate)}`
          : gfm`${name(test)} failed this way in ${prose(rate)}`,
      ),
      ...(scriptOf(job.inspection) === undefined ? [] : [gfm`The artifact's \`reproduce.sh\` failed in the same way.`]),
      ...firstItems(job.inspection?.notes ?? [], max, sentence),
    ]),
    ...(other === undefined
      ? []
      : [paragraph(gfm`The replay failed in ${name(other.step)}:`), ...excerpt(other.excerpt)]),
  ]
}

function changes(lastGreen: LastGreen, max: number, links: Links): Block[] {
  const shown = lastGreen.changes.slice(0, max).map((change) => name(changeOf(change)))
  const leftOut = lastGreen.changesLeftOut + lastGreen.changes.length - shown.length
  return [
    paragraph(gfm`The job ${links.page(gfm`last passed`, lastGreen.url)} at ${links.commit(lastGreen.commit)}.`),
    list(leftOut === 0 ? shown : [...shown, gfm`and ${leftOut} more`]),
  ]
}

function differences(details: ReplayDetails, max: number): Block[] {
  const { environment, deniedHosts, emptySecrets, skippedSteps, obstacles, notes } = details
  const value = (text: string | undefined): Inline => (text === undefined ? gfm`unknown` : name(text))
  const rows = environment.some(({ original, replay }) => original !== replay) ? environment : []
  return [
    ...cutTable([gfm``, gfm`Original`, gfm`Replay`], rows, max, ({ subject, original, replay }) => {
      if (original === undefined || replay === undefined) return [sentence(subject), value(original), value(replay)]
      return [sentence(subject), name(original), original === replay ? gfm`the same` : gfm`≠ ${name(replay)}`]
    }),
    list([
      ...(deniedHosts.length === 0 ? [] : [gfm`Denied hosts: ${names(deniedHosts, max)}`]),
      ...(emptySecrets.length === 0 ? [] : [gfm`Secrets left empty: ${names(emptySecrets, max)}`]),
      ...firstItems(skippedSteps, max, (step) => gfm`Skipped ${name(step.name)}: ${sentence(step.reason)}`),
      ...firstItems(obstacles, max, ({ detail, setting }) => sentence(withSetting(detail, setting))),
      ...firstItems(notes, max, sentence),
    ]),
  ]
}

function excerpt(lines: readonly string[]): Block[] {
  return lines.length === 0 ? [] : [fence('text', clipLines(lines.join('\n'), EXCERPT_LINES, 2 * LINE_BYTES))]
}

export function cutTable<T>(header: Inline[], items: readonly T[], max: number, row: (item: T) => Inline[]): Block[] {
  const more = items.length > max ? [paragraph(gfm`And ${items.length - max} more.`)] : []
  return [table(header, items.slice(0, max).map(row)), ...more]
}

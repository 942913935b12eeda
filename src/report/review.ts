import type { Review } from '../model/publishing.js'
import type { Report } from '../model/report.js'
import type { Safe } from '../model/safe.js'
import { disarm } from '../sanitize/disarm.js'
import { deriveMarkdown, gfm, list, paragraph, suggestion } from '../sanitize/markdown.js'
import { suggestionsFor, type Suggestion } from '../text/suggestions.js'
import { name, sentence } from './inline.js'
import { verifiedPatches } from './inspection-results.js'

/** More comments than this are no longer one click, and GitHub may time out on them. */
const MAX_COMMENTS = 50
/** A comment may have 65,536 characters, and each of its two fences may be as long as its text. */
const MAX_SUGGESTION_BYTES = 20_000
const MAX_FIXES = 10

/** The report's verified fixes as one review. A fix is left out if any of it cannot be a suggestion on `diff`. */
export function renderReview(
  report: Safe<Report>,
  diff: ReadonlyMap<string, string>,
): (Pick<Review, 'body' | 'comments'> & { readonly content: string }) | undefined {
  const all: Suggestion[] = []
  const fixes = verifiedPatches(report.jobs)
    .slice(0, MAX_FIXES)
    .filter(({ patch }) => {
      const own = suggestionsFor(patch, diff)
      const overlaps = (one: Suggestion): boolean =>
        all.some(({ path, line, endLine }) => path === one.path && line <= one.endLine && one.line <= endLine)
      const fits =
        own !== undefined && own.every(staysExact) && !own.some(overlaps) && all.length + own.length <= MAX_COMMENTS
      if (fits) all.push(...own)
      return fits
    })
  if (all.length === 0) return undefined

  const body = deriveMarkdown(report, () => [
    paragraph(gfm`refail suggests these changes. Commit all of them together.`),
    list(fixes.map(({ job, text }) => gfm`${name(job.name)}: ${sentence(text)}`)),
  ])
  const comments = all.map(({ lines, ...place }) => ({
    ...place,
    body: deriveMarkdown(report, () => [suggestion(lines)]),
  }))
  return { body, comments, content: JSON.stringify(all.map(({ path, lines }) => [path, lines])) }
}

/** Without its `+`, a line may look like a workflow command, and the sanitizer would then change it. */
function staysExact({ lines }: Suggestion): boolean {
  const text = lines.join('\n')
  return disarm(text) === text && Buffer.byteLength(text) <= MAX_SUGGESTION_BYTES
}

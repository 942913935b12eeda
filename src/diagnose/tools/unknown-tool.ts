import { categoryOfCommand } from '../category.js'
import { isBoilerplate } from '../error-lines.js'
import { fileAloneIn, mentionIn, type Mention } from '../locations/mentions.js'
import { isFrame } from '../locations/stack.js'
import { isClosingRemark, warningsAreFatal } from '../remarks.js'
import type { OutputRange } from '../scan.js'
import type { Level, Place, Tool, ToolFinding } from '../tool.js'

/** The step survived whatever it printed before its closing lines, unless that was marked as an error. */
const CLOSING_LINES = 60
/** A title, an excerpt of the source, and the place fit into this many lines. */
const REPORT_LINES = 10
/** Perl's warnings look like its errors, so only those at the very end count. */
const PERL_CLOSING_LINES = 5

const SEVERITY =
  /^\W{0,8}(?:\[?(?:error|fatal|fail(?:ed|ure)?|warn(?:ing)?|info|note)\]?|[a-z][\w.-]*:|File|In|[EWF]:)?\W{0,8}$/i
const TITLE = /^\W{0,8}(?:\w+ )?\[?(?:error|fatal|\w*(?:Error|Exception))\b(?!s| count)|^\s*[×✖✘✗] /i
const WARNING_TITLE = /^\W{0,8}warning\b/i
const SERIOUS = /error|\bFAILED\b|not found|denied|No such file|unbound variable|^\*\*\* /i
const HARMLESS =
  /^\W*(?:note|debug|hint|help)\b|^\w+Warning\b|^in (?:main chunk|function|[<`'])|^required from|^In instantiation/i
const WARNS = /^\W*(?:warn|info\b|W:)/i
/** What may stand before the place that a title refers to: an arrow, a box's corner, or a word such as "at". */
const POINTS = /^[^\p{L}\d]*(?:(?:at|on|in|from|file|location|source):? )?[^\p{L}\d]*$/iu
const QUOTED = /^\s*\d+ ?[|│]/
/** A row below a file's name: `3:1 …`, `H006 3:1 …`, `L3 …`, `line 3: …`, or a quoted line such as `3 | …`. */
const ROW = /^\s*(?:(?:[A-Z]\w{0,9} |\W )?(?<line>\d+):\d+\b|(?:L|[Ll]ine):? *(?<spelled>\d+)\b|(?<quoted>\d+) \|)/

interface Output {
  readonly lines: readonly string[]
  readonly levels: readonly Level[]
  /** Set when warnings fail the step. */
  readonly isStrict: boolean
  /** Set when the command or a closing count shows a checker, all of whose lines with a place are errors. */
  readonly isChecker: boolean
  /** Set when one of the closing lines announces an error. */
  readonly hasTitle: boolean
}

/** The fallback for a tool that has no parser. It knows the few layouts in which tools say where an error is. */
export const unknownTool: Tool = {
  name: 'output',
  category: 'other',
  rank: 'pointer',
  find(lines, levels, command) {
    const start = Math.max(0, lines.length - CLOSING_LINES)
    const closing = lines.slice(start)
    const runsChecker = ['lint', 'typecheck'].includes(categoryOfCommand(command) ?? '')
    const isChecker = runsChecker || closing.some(isClosingRemark)
    const hasTitle = closing.some((text) => isTitle(text, false))
    const read = (isStrict: boolean): ToolFinding[] =>
      lines.flatMap((_, at) =>
        at >= start || levels[at] === 'error'
          ? (reportAt(at, { lines, levels, isStrict, isChecker, hasTitle }) ?? [])
          : [],
      )
    const errors = read(false)
    // A checker that fails without an error has failed on its warnings.
    const isStrict = warningsAreFatal(closing.slice(-REPORT_LINES), command) || (runsChecker && !hasTitle)
    const found = errors.length === 0 && isStrict ? read(true) : errors
    // A line that names a place for the title above it is no report of its own.
    const reports = found.filter(({ from }, index) => from >= (found[index - 1]?.to ?? 0))
    const laterLines = lines.slice((reports.at(-1)?.to ?? 0) + REPORT_LINES)
    return laterLines.some((text) => isTitle(text, false)) ? [] : reports
  },
}

function reportAt(at: number, output: Output): ToolFinding | undefined {
  const text = output.lines[at] ?? ''
  if (isBoilerplate(text) || (output.levels[at] === 'warning' && !output.isStrict)) return undefined
  const mention = mentionIn(text)
  if (mention) return SEVERITY.test(mention.before) ? placeFirst(at, mention, output) : placeWithin(at, mention, output)
  return isTitle(text, output.isStrict) ? placeBelow(at, output) : rowOfFile(at, output)
}

/** `file:3:1: message`. */
function placeFirst(
  at: number,
  { place, before, after, isExplicit }: Mention,
  output: Output,
): ToolFinding | undefined {
  const { lines, levels, isStrict, isChecker, hasTitle } = output
  const { message, ...range } = messageBeside(at, after.replace(/^["']?[\s:,|-]*/, ''), output)
  if (message === '' || HARMLESS.test(message) || HARMLESS.test(before)) return undefined
  if (!isStrict && [before, message].some((text) => WARNS.test(text))) return undefined

  // An interpreter puts its own name before the error that ends a script.
  const isFinalError = lines.length - at <= REPORT_LINES && (/^\S+: $/.test(before) || (before === '' && !hasTitle))
  const isError = levels[at] === 'error' || SERIOUS.test(before + message) || (isFinalError && /^:|:$/.test(after))
  if (!isError && !isExplicit && !(isChecker && before === '')) return undefined
  const mayBeLogged = /\w/.test(before) && !isExplicit && !after.startsWith(':')
  return { ...range, message, places: [mayBeLogged ? { ...place, speculative: true } : place] }
}

/** A place with no words of its own has its message on the next line, below an excerpt of the source, or above it. */
function messageBeside(at: number, own: string, { lines, isChecker }: Output): OutputRange & { message: string } {
  const isProse = (text = ''): boolean => /^\W*\p{L}.* \S/u.test(text) && !mentionIn(text)
  const next = lines[at + 1]?.trim() ?? ''
  if (own.endsWith(':') || own === '') {
    const title = lines.slice(at + 1, at + REPORT_LINES).findIndex((text) => isTitle(text, false) || mentionIn(text))
    const below = lines[at + 1 + title] ?? ''
    if (/^\p{L}/u.test(next) && !mentionIn(next)) return { from: at, to: at + 2, message: `${own} ${next}`.trim() }
    if (title > 0 && QUOTED.test(next) && isProse(below)) return { from: at, to: at + title + 2, message: below.trim() }
  }
  const above = lines[at - 1] ?? ''
  const isBelowMessage = isChecker && !own.includes(' ') && isProse(above) && !isClosingRemark(above)
  return isBelowMessage
    ? { from: at - 1, to: at + 1, message: above.replace(/^[\s┃│|]+/, '') }
    : { from: at, to: at + 1, message: own }
}

/** `Error: message in file on line 3`. */
function placeWithin(
  at: number,
  { place, before, after, isExplicit }: Mention,
  output: Output,
): ToolFinding | undefined {
  const text = output.lines[at] ?? ''
  const isPerl = / at $/.test(before) && /\.(?:p[lm]|t)$/.test(place.path)
  if (isPerl && output.lines.length - at <= PERL_CLOSING_LINES) {
    return { from: at, to: at + 1, message: before.replace(/ at $/, ''), places: [place] }
  }
  // A checker's table may have the place in its last column.
  const isRow = output.isChecker && isExplicit && after === '' && /\S {2,}$/.test(before) && !isFrame(text)
  if (output.levels[at] !== 'error' && !isTitle(text, output.isStrict) && !isRow) return undefined
  // A program's log names the program's own source, which need not be the repository's.
  return { from: at, to: at + 1, message: text.trim(), places: [isExplicit ? place : { ...place, speculative: true }] }
}

/** A title, and a few lines below it the place, perhaps after a blank line or an excerpt of the source. */
function placeBelow(at: number, { lines, isStrict }: Output): ToolFinding | undefined {
  for (let below = at + 1; below <= at + REPORT_LINES && !isTitle(lines[below] ?? '', isStrict); below++) {
    const mention = mentionIn(lines[below] ?? '')
    if (!mention || !POINTS.test(mention.before)) continue
    // A line with a place and a message of its own is a whole report.
    if (mention.before.trim() === '' && /^:? \S/.test(mention.after)) return undefined
    const message = (lines[at] ?? '').replace(/^[\s│|]+/, '')
    return { from: at, to: below + 1, message, places: [asPointedTo(mention)] }
  }
  return undefined
}

/** A numbered row, in a list that starts with its file's name. */
function rowOfFile(at: number, { lines, isStrict, isChecker }: Output): ToolFinding | undefined {
  const text = lines[at] ?? ''
  const row = isChecker ? ROW.exec(text) : null
  const { line, spelled, quoted } = row?.groups ?? {}
  if (!row || (!isStrict && /^\W*(?:warning|info)\b/i.test(text.slice(row[0].length)))) return undefined
  const start = Math.max(0, at - CLOSING_LINES)
  const heading = start + lines.slice(start, at).findLastIndex((above) => fileAloneIn(above) !== undefined)
  const file = heading < start ? undefined : fileAloneIn(lines[heading] ?? '')
  // Of the quoted lines, only the first right below the name is known to be at fault.
  if (!file || (quoted !== undefined && heading !== at - 1)) return undefined

  const explanation = /^\s*\^+ (\S.*)/.exec(lines[at + 1] ?? '')?.[1]
  const message = explanation ?? text.trim()
  return { from: at, to: at + 1, heading, message, places: [{ ...file, line: Number(line ?? spelled ?? quoted) }] }
}

function isTitle(text: string, isStrict: boolean): boolean {
  return (TITLE.test(text) || (isStrict && WARNING_TITLE.test(text))) && !isClosingRemark(text) && !isBoilerplate(text)
}

/** A stack trace of a tool that was built elsewhere has relative paths too, and they are not the repository's. */
function asPointedTo({ place, before, isExplicit }: Mention): Place {
  const isRelativeFrame = /\bat $/.test(before) && !/^(?:file:|\/|[A-Z]:)/.test(place.path)
  return isRelativeFrame || !isExplicit ? { ...place, speculative: true } : place
}

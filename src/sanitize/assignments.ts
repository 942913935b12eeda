import { isSecretValue, isVariableName, secrecyOf, type Secrecy } from './secret-heuristics.js'
import type { Span } from './spans.js'

const NAME = /(?<![\w.-])(?<name>[\w.-]{2,100})/.source
const OPERATOR = /(?<closing>\\?["']\]?)?(?<operator> {0,20}(?::=|=>|=(?![=~])|:(?!:))[ \t]{0,20})/.source
const FLAG = /(?<![\w.-])(?<flag>--?[A-Za-z][\w-]{1,60}) {1,20}(?![-=])/.source
const LABEL = new RegExp(`${NAME}${OPERATOR}|${FLAG}`, 'g')

const QUOTED = /(?:[bru]?(?<quote>\\?["'`]))(?<value>(?:(?!\k<quote>)(?:\\.|.))*)/y
// A bare value may hold any punctuation, so it ends only where the next pair plainly begins.
const BARE = /(?<value><[\w -]{1,80}>(?!\w)|(?:(?![&;,][A-Za-z][\w -]{0,40}=|["'`](?!\w)|\\[n"]|<\/)\S)+)/y
const TRAILING = new Set(',;)]}>')

/** Longer values are hidden without being examined. Examining them would make a line of nested labels quadratic. */
const LONGEST_JUDGED = 256

const QUERY_NAME = /^(?:key|code|sig|(?:[\w-]*[_-])?signature)$/i
const EXPRESSION =
  /^(?:[A-Za-z_$][A-Za-z_$]*(?:\??\.|::|->))*[A-Za-z_$]+(?:\d{0,3}[([<]|!\()|^[a-z_]+(?:\??\.[A-Za-z_]+)+!?$|^[[{(]["'{[]/

interface Label {
  readonly name: string
  /** What stands between the name and the value. For a flag it is a space. */
  readonly operator: string
  readonly secrecy: Secrecy
}

/** Values under a secret's name: in shells, JSON, YAML, headers, queries, connection strings, source code and flags. */
export function* findAssignments(line: string): Generator<Span> {
  let hiddenUntil = 0
  for (const match of line.matchAll(LABEL)) {
    const label = match.index < hiddenUntil ? undefined : labelOf(match, line)
    const span = label && secretAt(line, match.index + match[0].length, label)
    if (span === undefined) continue
    hiddenUntil = span.end
    yield span
  }
}

function labelOf(match: RegExpExecArray, line: string): Label | undefined {
  const { flag, name = flag ?? '', closing, operator = ' ' } = match.groups ?? {}
  const before = line.charAt(match.index - 1)
  const secrecy = /[?&]/.test(before) && QUERY_NAME.test(name) ? 'likely' : secrecyOf(name)
  const isTestResult = name === 'PASS' && operator.startsWith(':')
  if (secrecy === undefined || isTestResult || name.startsWith('--no-')) return undefined
  // A colon also follows files (`/etc/passwd: denied`), tests and the parts of a build target.
  const isTight = operator === ':' && !/["']/.test(line.charAt(match.index + match[0].length))
  const mayBeSubject = operator.startsWith(':') && !closing && (isTight || before === '/' || /^[Tt]est/.test(name))
  const isConnectionString = before === ';' && operator === '=' && /^pwd$/i.test(name)
  return { name, operator, secrecy: isConnectionString ? 'certain' : mayBeSubject ? 'likely' : secrecy }
}

function secretAt(line: string, position: number, label: Label): Span | undefined {
  const quoted = valueAt(QUOTED, line, position)
  const span = quoted ?? withoutTrailing(line, valueAt(BARE, line, position))
  if (span === undefined || span.end - span.start > LONGEST_JUDGED) return span
  const value = line.slice(span.start, span.end)
  if (!isSecretValue(value, label.secrecy)) return undefined
  return quoted === undefined && isCodeOrProse(value, line.slice(span.end, span.end + 2), label) ? undefined : span
}

function valueAt(pattern: RegExp, line: string, position: number): Span | undefined {
  const sticky = new RegExp(pattern)
  sticky.lastIndex = position
  const value = sticky.exec(line)?.groups?.value
  return value === undefined ? undefined : { start: sticky.lastIndex - value.length, end: sticky.lastIndex }
}

/** A closing bracket belongs to what was opened before the name, unless the value opens one itself. */
function withoutTrailing(line: string, span: Span | undefined): Span | undefined {
  if (span === undefined || /[<[{]/.test(line.charAt(span.start))) return span
  let { end } = span
  while (end > span.start && TRAILING.has(line.charAt(end - 1))) end--
  return { start: span.start, end }
}

/** Code frames and messages put unquoted words after a secret's name all the time. */
function isCodeOrProse(value: string, following: string, { name, operator }: Label): boolean {
  if (EXPRESSION.test(value) && (!/[([<]/.test(value) || isCall(value, following))) return true
  if (!/^[A-Za-z_]+[.:]?$/.test(value) || isSecretValue(value, 'likely')) return false
  if (operator === '=' && isVariableName(name)) return false
  const isSentence = operator.endsWith(' ') && /^ [A-Za-z'"`|=]/.test(following)
  const isArgument = /^(?:[,)]|;$)/.test(following)
  const isVariable =
    value === name || (operator.includes('=') && /_|[a-z][A-Z]/.test(value) && secrecyOf(value) !== undefined)
  return (isSentence && operator !== ' ') || isArgument || isVariable || (operator === ' ' && isLinkingWord(value))
}

/** A password may hold an opening bracket, but seldom a closing one or a quote to go with it. */
function isCall(value: string, following: string): boolean {
  return /[([<]$|[)\]>]/.test(value) || /^[)\]>,"'`]/.test(following)
}

/** Whether a word is one that usually follows a flag in a sentence about that flag. */
function isLinkingWord(word: string): boolean {
  return /^(?:and|argument|flag|for|in|instead|is|must|on|option|or|requires|to|via|was|when|with|[A-Z_]+)\.?$/.test(
    word,
  )
}

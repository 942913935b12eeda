import type { DeepReadonly } from '../model/json.js'
import type { Safe, SafeText } from '../model/safe.js'
import { disarm } from './disarm.js'

// Markdown is built from these parts alone. A string enters only through `code`, `prose` or `fence`, and a block
// does not fit where a line is wanted, so the type checker keeps hostile text in its cell or fence.

const source = Symbol('source')

/** Markup within one line. */
export interface Inline {
  readonly kind: 'inline'
  readonly [source]: string
}

/** Markup that is valid on its own, so a document stays valid whichever blocks it leaves out. */
export interface Block {
  readonly kind: 'block'
  readonly [source]: string
}

const inline = (text: string): Inline => ({ kind: 'inline', [source]: text })
const block = (text: string): Block => ({ kind: 'block', [source]: text })

/** The program's own markup, around parts. Not named `md`, as Prettier rewrites templates with that tag. */
export function gfm(literals: TemplateStringsArray, ...holes: readonly (Inline | number)[]): Inline {
  return inline(String.raw({ raw: literals }, ...holes.map((hole) => (typeof hole === 'number' ? hole : hole[source]))))
}

export function joined(parts: readonly Inline[], separator: Inline): Inline {
  return inline(parts.map((part) => part[source]).join(separator[source]))
}

/** Only in a code span does GitHub leave mentions, references, addresses, emoji codes and math alone. */
export function code(text: string): Inline {
  const content = oneLine(text) || ' '
  const ticks = '`'.repeat(longestBacktickRun(content) + 1)
  const padding = ticks.length > 1 ? ' ' : ''
  return inline(ticks + padding + content + padding + ticks)
}

const PROSE_PART = /(?<=^|[ ("])`(?<quoted>[^`]+)`(?<punctuation>[.,;:!?)"]{0,3})(?= |$)|[^ ("][^ ]*|[("]/g
const WORD = /^(?:[\p{L}\p{M}\p{N}'’–—…›%-]|(?<=\d)[.,](?=\d))*$/u
const REFERENCE = /[A-Za-z]-\d|(?<![a-z])(?=[a-f]{0,63}\d)[0-9a-f]{7}/i

/**
 * Sentences that may quote hostile names. Escapes would not do, as GitHub finds mentions and addresses after it has
 * parsed the Markdown, so everything but plain words is set as code. So is text in backticks.
 */
export function prose(text: string): Inline {
  const marked = oneLine(text).replace(PROSE_PART, (part: string, quoted?: string, punctuation?: string) =>
    quoted === undefined ? proseWord(part) : code(quoted)[source] + (punctuation ?? ''),
  )
  return inline(marked.replace(/^(\d*)(-|(?<=\d)[.)])/, '$1\\$2'))
}

function proseWord(part: string): string {
  const word = part.replace(/[.,;:!?)"]{1,3}$/, '')
  const isPlain = part === '(' || (WORD.test(word) && !REFERENCE.test(word))
  return isPlain ? part : code(word)[source] + part.slice(word.length)
}

/** A link if `url` lies under `serverUrl`, and otherwise the label alone. */
export function link(label: Inline, url: string | undefined, serverUrl: string): Inline {
  if (url === undefined || !URL.canParse(url) || !URL.canParse(serverUrl)) return label
  const { href, protocol } = new URL(url)
  if (!/^https?:$/.test(protocol) || !href.startsWith(new URL(serverUrl).href.replace(/\/?$/, '/'))) return label
  const destination = href.replace(/[^\w:/.#?=%~-]/g, (character) => `%${Buffer.from(character).toString('hex')}`)
  return inline(`[${label[source]}](${destination})`)
}

export function heading(level: 2 | 3 | 4, title: Inline): Block {
  return block(`${'#'.repeat(level)} ${title[source]}`)
}

export function paragraph(text: Inline): Block {
  return block(text[source])
}

export function list(items: readonly Inline[]): Block {
  return block(items.map((item) => `- ${item[source]}`).join('\n'))
}

export function fence(language: 'text' | 'yaml' | 'sh' | 'diff', text: string): Block {
  const content = disarm(text)
  const ticks = '`'.repeat(Math.max(3, longestBacktickRun(content) + 1))
  return block(`${ticks}${language}\n${content}\n${ticks}`)
}

/** The lines that a review comment offers in place of those that it is on. With none, it offers to delete those. */
export function suggestion(lines: readonly string[]): Block {
  const ticks = '`'.repeat(Math.max(3, longestBacktickRun(lines.join('\n')) + 1))
  return block([`${ticks}suggestion`, ...lines.map(disarm), ticks].join('\n'))
}

/** A table, or an empty block when there are no rows. */
export function table(header: readonly Inline[], rows: readonly (readonly Inline[])[]): Block {
  // A pipe ends its cell even inside code, and renderers disagree on one that follows a backslash.
  const cell = (part: Inline): string => part[source].replace(/\\?\|/g, (pipe) => (pipe === '|' ? '\\|' : '\\ \\|'))
  const lines = [header, header.map(() => gfm`---`), ...rows].map((row) => `| ${row.map(cell).join(' | ')} |`)
  return block(rows.length === 0 ? '' : lines.join('\n'))
}

/** A `<details>` block, left out when empty. Its label takes only numbers, as code spans do not work in HTML. */
export function folded(label: TemplateStringsArray, ...numbers: readonly number[]): (...content: Block[]) => Block {
  const summary = String.raw({ raw: label }, ...numbers)
  return (...content) => {
    const body = sourceOf(content)
    return block(body && `<details><summary>${summary}</summary>\n\n${body}\n\n</details>`)
  }
}

/** The size of the document that these blocks make, in UTF-8. */
export function byteLength(blocks: readonly Block[]): number {
  return Buffer.byteLength(documentOf(blocks))
}

export function deriveMarkdown<T extends object>(
  from: Safe<T>,
  write: (from: DeepReadonly<T>) => readonly Block[],
): SafeText {
  return documentOf(write(from)) as SafeText
}

function documentOf(blocks: readonly Block[]): string {
  const text = disarm(sourceOf(blocks))
  return text && `${text}\n`
}

function sourceOf(blocks: readonly Block[]): string {
  return blocks.flatMap((part) => part[source] || []).join('\n\n')
}

function oneLine(text: string): string {
  return disarm(text).replace(/\s+/g, ' ').trim()
}

function longestBacktickRun(text: string): number {
  return (text.match(/`+/g) ?? []).reduce((longest, run) => Math.max(longest, run.length), 0)
}

const ELLIPSIS = '…'

/** Cuts text to at most `maxBytes` of UTF-8, between characters, and ends cut text with an ellipsis. */
export function clip(text: string, maxBytes: number): string {
  if (Buffer.byteLength(text) <= maxBytes) return text
  const { read } = new TextEncoder().encodeInto(text, new Uint8Array(maxBytes - Buffer.byteLength(ELLIPSIS)))
  return text.slice(0, read) + ELLIPSIS
}

/** The first `maxLength` characters, with an ellipsis if there were more. */
export function truncate(text: string, maxLength: number): string {
  return text.length > maxLength ? text.slice(0, maxLength) + ELLIPSIS : text
}

export function clipLines(text: string, maxLines: number, maxLineBytes: number): string {
  const lines = text.trimEnd().split('\n')
  const shown = lines.length > maxLines ? [...lines.slice(0, maxLines - 1), ELLIPSIS] : lines
  return shown.map((line) => clip(line, maxLineBytes)).join('\n')
}

export function firstLine(text: string): string {
  return text.trim().split('\n', 1).join('')
}

/** Shortens text by dropping its middle, because the reason for an error often follows a long command or URL. */
export function truncateMiddle(text: string, maxLength: number): string {
  if (text.length <= maxLength) return text
  const endLength = Math.floor(maxLength / 3)
  return `${text.slice(0, maxLength - endLength - 3)} … ${text.slice(-endLength)}`.replace(/\p{Surrogate}/gu, '')
}

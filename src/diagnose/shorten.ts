/** Drops the middle: after a long command or URL, the reason comes last. */
export function shorten(text: string, maxLength: number): string {
  if (text.length <= maxLength) return text
  const endLength = Math.floor(maxLength / 3)
  return `${text.slice(0, maxLength - endLength - 3)} … ${text.slice(-endLength)}`.replace(/\p{Surrogate}/gu, '')
}

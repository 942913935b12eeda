const ELLIPSIS = '…'

/** The last resort against a refused request: cuts `text` to `maxBytes` of UTF-8, between characters. */
export function clip(text: string, maxBytes: number): string {
  if (Buffer.byteLength(text) <= maxBytes) return text
  const { read } = new TextEncoder().encodeInto(text, new Uint8Array(maxBytes - Buffer.byteLength(ELLIPSIS)))
  return text.slice(0, read) + ELLIPSIS
}

import type { Span } from './spans.js'

/** For each letter from a to z, the letters that often follow it in English and in identifiers. */
const FOLLOWERS = (
  'bcdfgiklmnprstuvwxy aeijlorsuy acehiklorstuy abdeilorsuy acdefgilmnpqrstvwxy aefilorstuy aeghilnorsu aeimortuy ' +
  'abcdefglmnoprstvxz aeosu aeins adefilostuvy abeilmopsuy acdefgiklnopstuvy abcdfgiklmnoprstuvwx aehiloprstuy lu ' +
  'acdefgiklmnoprstuvy acehiklmopqstuwy acehilmoprstuy abcdefgilmnprst aeio aehinors aceipt elmnpst aeio'
).split(' ')

const SHORTEST = 20
const RUN = /[A-Za-z0-9+/_-]{20,}={0,2}/g
/** Rules out most paths and names cheaply. */
const MAY_BE_RANDOM = /[A-Z]|^[a-z0-9]{32}/
const HEX_RUN = /[0-9a-f]{8,}|[0-9A-F]{8,}/g
const CHUNK = /[A-Za-z0-9]{20,}/g

const DIGEST = /^(?:sha(?:1|224|256|384|512)|md5)-/i
const DIGEST_LABEL = /(?:\bh1:|(?:sha-?\d{1,3}|md5|digest|checksum|integrity|hash|etag|fingerprint)\W{1,4})$/i
/** Mangled symbols, as C++, Rust and Swift compilers write them. */
const MANGLED_SYMBOL = /^_{1,2}(?:Z[A-Z\d]|R[A-Z])|^\$[sS][\dsS]/
const ALPHABET = /abcdefgh|ABCDEFGH/

/** Unlabelled strings that only a random generator would write. Hex is left: a key cannot be told from a digest. */
export function* findRandomStrings(line: string): Generator<Span> {
  if (line.search(RUN) < 0) return
  const firstUrl = line.indexOf('://')
  for (const { 0: run, index: start } of line.matchAll(RUN)) {
    if (!MAY_BE_RANDOM.test(run)) continue
    const end = start + run.length
    const before = line.slice(Math.max(0, start - 16), start)
    if (isDigestOrSymbol(run, before) || isFileName(before, line.slice(end, end + 7))) continue
    if (!isPath(run, before) && (looksRandom(run) || looksRandomInOneCase(run))) yield { start, end }
    else if (!run.includes('/') || (firstUrl >= 0 && firstUrl < start)) yield* randomChunks(run, start)
  }
}

function isDigestOrSymbol(run: string, before: string): boolean {
  return DIGEST.test(run) || DIGEST_LABEL.test(before) || MANGLED_SYMBOL.test(before.endsWith('$') ? `$${run}` : run)
}

/** Recognises a file name by its extension or by a Windows path's backslashes. Escapes such as `\n` do not count. */
function isFileName(before: string, after: string): boolean {
  return /^\.[a-z][a-z\d]{0,4}\b/.test(after) || (before.endsWith('\\') && /^\\(?![nrt"]|$)/.test(after))
}

/** Temporary folders have random names, but the folders and hosts above them do not. */
function isPath(run: string, before: string): boolean {
  const plainFolders = run.split('/').filter((part) => /^[a-z_-]{3,}$/.test(part))
  return plainFolders.length >= 2 || /^\/[a-z]{3,}\//.test(run) || (before.endsWith('.') && /^[a-z]{2,}\//.test(run))
}

function* randomChunks(run: string, offset: number): Generator<Span> {
  for (const { 0: chunk, index } of run.matchAll(CHUNK)) {
    if (looksRandom(chunk)) yield { start: offset + index, end: offset + index + chunk.length }
  }
}

export function looksRandom(text: string): boolean {
  const isMixedCase = /[a-z]/.test(text) && /[A-Z]/.test(text)
  return text.length >= SHORTEST && isMixedCase && isSurprising(text.replace(HEX_RUN, '-'))
}

/** Finds base32 and base36 keys. Shorter strings, and those with separators, are often just generated names. */
function looksRandomInOneCase(text: string): boolean {
  return /^(?:[a-z0-9]{32,}|[A-Z0-9]{32,}=*)$/.test(text) && isSurprising(text.replace(HEX_RUN, '-'))
}

function isSurprising(text: string): boolean {
  return surprise(text) >= Math.max(5, text.length / 6) && new Set(text).size >= 12 && !ALPHABET.test(text)
}

/**
 * Roughly the log-odds that neighbouring characters were drawn at random rather than written. Entropy cannot tell:
 * a long identifier has as many distinct characters as a key.
 */
function surprise(text: string): number {
  let total = 0
  for (let index = 1; index < text.length; index++) total += surpriseOfPair(text.charAt(index - 1), text.charAt(index))
  return total
}

function surpriseOfPair(first: string, second: string): number {
  const [from, to] = [classOf(first), classOf(second)]
  if (from === 'other' || to === 'other' || (from === 'digit' && to === 'digit')) return -0.5
  if (from !== to && !(from === 'upper' && to === 'lower')) return 1
  const followers = FOLLOWERS[first.toLowerCase().charCodeAt(0) - 'a'.charCodeAt(0)] ?? ''
  return followers.includes(second.toLowerCase()) ? -1 : 2
}

function classOf(character: string): 'lower' | 'upper' | 'digit' | 'other' {
  if (character >= 'a' && character <= 'z') return 'lower'
  if (character >= 'A' && character <= 'Z') return 'upper'
  return character >= '0' && character <= '9' ? 'digit' : 'other'
}

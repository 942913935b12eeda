import type { Span } from './spans.js'

/** For each letter from a to z, the letters that often follow it in English and in identifiers. */
const FOLLOWERS = (
  'bcdfgiklmnprstuvwxy aeijlorsuy acehiklorstuy abdeilorsuy acdefgilmnpqrstvwxy aefilorstuy aeghilnorsu aeimortuy ' +
  'abcdefglmnoprstvxz aeosu aeins adefilostuvy abeilmopsuy acdefgiklnopstuvy abcdfgiklmnoprstuvwx aehiloprstuy lu ' +
  'acdefgiklmnoprstuvy acehiklmopqstuwy acehilmoprstuy abcdefgilmnprst aeio aehinors aceipt elmnpst aeio'
).split(' ')

const SHORTEST = 20
const RUN = /[A-Za-z0-9+/_-]{20,}={0,2}/g
const CHUNK = /[A-Za-z0-9]{20,}/g

const DIGEST = /^(?:sha(?:1|224|256|384|512)|md5)-/i
const DIGEST_LABEL = /(?:\bh1:|(?:sha-?\d{1,3}|md5|digest|checksum|integrity|hash|etag|fingerprint)\W{1,4})$/i
const MANGLED_SYMBOL = /^_{1,2}(?:Z[A-Z\d]|R[A-Z])/
const ALPHABET = /abcdefgh|ABCDEFGH/

/** Unlabelled strings that only a random generator would write. Hex is left: a key cannot be told from a digest. */
export function* findRandomStrings(line: string): Generator<Span> {
  if (line.search(RUN) < 0) return
  const url = line.indexOf('://')
  for (const { 0: run, index } of line.matchAll(RUN)) {
    const end = index + run.length
    const before = line.slice(Math.max(0, index - 16), index)
    if (DIGEST.test(run) || DIGEST_LABEL.test(before) || MANGLED_SYMBOL.test(run)) continue
    const isFile = /^\.[a-z]{1,5}\b/.test(line.slice(end, end + 7)) || /^\\(?![nrt"]|$)/.test(line.slice(end, end + 2))
    if (isFile) continue
    if (!isPath(run) && (looksRandom(run) || looksRandomInOneCase(run))) yield { start: index, end }
    else if (!run.includes('/') || (url >= 0 && url < index)) yield* randomChunks(run, index)
  }
}

/** Temporary folders have random names, but the folders above them do not. */
function isPath(run: string): boolean {
  return (
    /(?:^|\/)[a-z_-]{3,}\/[\w-]*\/|^\/[a-z]{3,}\//.test(run) &&
    /\/(?:tmp|var|home|work|src|usr|opt|[a-z]{6,})\//.test(run)
  )
}

function* randomChunks(run: string, offset: number): Generator<Span> {
  for (const { 0: chunk, index } of run.matchAll(CHUNK)) {
    if (looksRandom(chunk)) yield { start: offset + index, end: offset + index + chunk.length }
  }
}

export function looksRandom(text: string): boolean {
  const isMixedCase = /[a-z]/.test(text) && /[A-Z]/.test(text) && /[g-zG-Z]/.test(text)
  return (
    text.length >= SHORTEST &&
    isMixedCase &&
    !ALPHABET.test(text) &&
    surprise(text.replace(/[0-9a-f]{8,}/g, '-')) >= threshold(text)
  )
}

/** Base32 and base36. Generated names and identifiers look the same when they are shorter or have parts. */
function looksRandomInOneCase(text: string): boolean {
  return (
    /^(?:[a-z0-9]{32,}|[A-Z0-9]{32,}=*)$/.test(text) &&
    /[g-z].*[g-z]/i.test(text) &&
    !ALPHABET.test(text) &&
    surprise(text) >= threshold(text)
  )
}

function threshold(text: string): number {
  return Math.max(5, text.length / 6)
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

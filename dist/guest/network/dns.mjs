// Just enough of DNS (RFC 1035) to answer a stub resolver's question with one IPv4 address.

const HEADER_BYTES = 12
const MAX_LABEL_BYTES = 63
const TYPE_A = 1
const TYPE_AAAA = 28
const CLASS_IN = 1
/** A response, with recursion desired and available. */
const RESPONSE_FLAGS = 0x8180
const POINTER_TO_QUESTION = 0xc000 | HEADER_BYTES
const TTL_SECONDS = 60
const RESPONSE_CODES = { found: 0, failed: 2, unknown: 3 }

/** @typedef {{ name: string, type: number, end: number }} Question */
/** @typedef {{ status: keyof typeof RESPONSE_CODES, address?: string }} Answer */

/**
 * @param {Buffer} packet
 * @returns {Question | undefined} Undefined if the packet is not a query with one whole question.
 */
export function readQuestion(packet) {
  if (packet.length < HEADER_BYTES || packet.readInt16BE(2) < 0 || packet.readUInt16BE(4) !== 1) return undefined
  const labels = []
  let at = HEADER_BYTES
  for (let length = packet[at]; length; length = packet[at]) {
    if (length > MAX_LABEL_BYTES) return undefined
    labels.push(packet.toString('latin1', at + 1, at + 1 + length))
    at += 1 + length
  }
  const end = at + 5
  if (end > packet.length) return undefined
  return { name: labels.join('.').toLowerCase(), type: packet.readUInt16BE(at + 1), end }
}

/** @param {Question} question */
export function asksForAddress({ type }) {
  return type === TYPE_A || type === TYPE_AAAA
}

/**
 * @param {Buffer} packet
 * @param {Question} question
 * @param {Answer} answer
 */
export function responseTo(packet, { type, end }, { status, address }) {
  const records = address !== undefined && type === TYPE_A ? [addressRecord(address)] : []
  const header = words(packet.readUInt16BE(0), RESPONSE_FLAGS | RESPONSE_CODES[status], 1, records.length, 0, 0)
  return Buffer.concat([header, packet.subarray(HEADER_BYTES, end), ...records])
}

/** @param {string} address */
function addressRecord(address) {
  const bytes = Buffer.from(address.split('.').map(Number))
  return Buffer.concat([words(POINTER_TO_QUESTION, TYPE_A, CLASS_IN, 0, TTL_SECONDS, bytes.length), bytes])
}

/** @param {number[]} values */
function words(...values) {
  return Buffer.from(values.flatMap((value) => [value >> 8, value & 0xff]))
}

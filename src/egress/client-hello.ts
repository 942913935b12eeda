const HANDSHAKE_RECORD = 22
const RECORD_HEADER_BYTES = 5
const CLIENT_HELLO = 1
const MESSAGE_HEADER_BYTES = 4
const VERSION_AND_RANDOM_BYTES = 34
const SERVER_NAME_EXTENSION = 0
/** A real ClientHello, even with post-quantum keys, is about 2 KiB in one or a few records. */
const MAX_HELLO_BYTES = 16 * 1024
const MAX_RECORDS = 64

/** The result of parsing the first bytes of a tunnel. */
export type ClientHelloResult =
  | { readonly kind: 'incomplete' | 'not-tls' | 'malformed' }
  | { readonly kind: 'tls'; readonly serverNames: readonly string[] }

/** Reads a ClientHello (RFC 8446, section 4.1.2), which may be split between packets and between records. */
export function readClientHello(bytes: Buffer): ClientHelloResult {
  if (bytes.length > 0 && bytes[0] !== HANDSHAKE_RECORD) return { kind: 'not-tls' }
  const fragments: Buffer[] = []
  let length = 0
  let rest = bytes
  while (fragments.length < MAX_RECORDS) {
    if (rest.length < RECORD_HEADER_BYTES) return { kind: 'incomplete' }
    const end = RECORD_HEADER_BYTES + rest.readUInt16BE(3)
    if (rest[0] !== HANDSHAKE_RECORD || length + end > MAX_HELLO_BYTES) break
    if (rest.length < end) return { kind: 'incomplete' }
    fragments.push(rest.subarray(RECORD_HEADER_BYTES, end))
    length += end - RECORD_HEADER_BYTES
    rest = rest.subarray(end)

    const header = Buffer.concat(fragments, MESSAGE_HEADER_BYTES)
    if (length >= header.length + header.readUIntBE(1, 3)) return parseHello(new FieldReader(Buffer.concat(fragments)))
  }
  return { kind: 'malformed' }
}

/** Every name is reported, as servers disagree on which of several counts. */
function parseHello(message: FieldReader): ClientHelloResult {
  try {
    if (message.integer(1) !== CLIENT_HELLO) return { kind: 'malformed' }
    const hello = message.vector(3)
    hello.take(VERSION_AND_RANDOM_BYTES)
    skipSessionCiphersAndCompression(hello)

    const serverNames: string[] = []
    const extensions = hello.isEmpty() ? hello : hello.vector(2)
    while (!extensions.isEmpty()) {
      const type = extensions.integer(2)
      const extension = extensions.vector(2)
      if (type === SERVER_NAME_EXTENSION) serverNames.push(...namesIn(extension.vector(2)))
    }
    return { kind: 'tls', serverNames }
  } catch (error) {
    if (error instanceof TruncatedFieldError) return { kind: 'malformed' }
    throw error
  }
}

function skipSessionCiphersAndCompression(hello: FieldReader): void {
  for (const lengthBytes of [1, 2, 1]) hello.vector(lengthBytes)
}

function* namesIn(list: FieldReader): Generator<string> {
  while (!list.isEmpty()) {
    list.take(1)
    yield list.take(list.integer(2)).toString('latin1')
  }
}

class TruncatedFieldError extends Error {}

/** A cursor that throws rather than read past the end. */
class FieldReader {
  constructor(private rest: Buffer) {}

  isEmpty(): boolean {
    return this.rest.length === 0
  }

  take(length: number): Buffer {
    if (length > this.rest.length) throw new TruncatedFieldError('A field runs past the end of its message.')
    const field = this.rest.subarray(0, length)
    this.rest = this.rest.subarray(length)
    return field
  }

  integer(bytes: number): number {
    return this.take(bytes).readUIntBE(0, bytes)
  }

  vector(lengthBytes: number): FieldReader {
    return new FieldReader(this.take(this.integer(lengthBytes)))
  }
}

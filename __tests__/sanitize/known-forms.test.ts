import { execFileSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { inspect } from 'node:util'
import { describe, expect, it } from '@jest/globals'
import { createSanitizer } from '../../src/sanitize/sanitizer.js'

const SECRET = 'plain-secret-of-ordinary-words-123456'
const OTHER = 'other-string.in.everyday+terms+987654'
const TIMESTAMP = '2026-01-02T10:20:30.4050607Z '
const dumps = JSON.parse(readFileSync(new URL('fixtures/dumps.json', import.meta.url), 'utf8')) as Record<
  string,
  string[]
>

const od =
  (...options: string[]) =>
  (input: Buffer) =>
    execFileSync('od', options, { input, encoding: 'utf8' })

const PRINTERS: Record<string, (bytes: Buffer) => string> = {
  'a Buffer': (bytes) => inspect(bytes),
  'two Buffers': (bytes) => `expected ${inspect(Buffer.alloc(50, 1))}, got ${inspect(bytes)}`,
  "a Buffer's JSON": (bytes) => JSON.stringify(bytes),
  "a Buffer's indented JSON": (bytes) => JSON.stringify(bytes, null, 2),
  'a Uint8Array': (bytes) => inspect(new Uint8Array(bytes), { colors: true }),
  "Go's %v": (bytes) => `[${bytes.join(' ')}]`,
  "Go's %#v": (bytes) => `[]byte{${[...bytes].map((byte) => `0x${byte.toString(16)}`).join(', ')}}`,
  ".NET's BitConverter": (bytes) => bytes.toString('hex').toUpperCase().replace(/..\B/g, '$&-'),
  escapes: (bytes) => `"${bytes.toString('hex').replace(/../g, '\\x$&')}"`,
  od: od(),
  'od -b': od('-b'),
  'od -c': od('-c'),
  'od -x': od('-x'),
  'od -A x -t x1z': od('-A', 'x', '-t', 'x1z'),
  'od -A n -t u1': od('-A', 'n', '-t', 'u1'),
}

/** The text through each of the sanitizer's ways in. */
function sanitized(text: string, secret: string): string[] {
  const sanitizer = createSanitizer([secret])
  const lines = text.split('\n')
  const stream = sanitizer.stream()
  const stamped = sanitizer.redactLines(lines.map((line) => TIMESTAMP + line))
  return [
    sanitizer.text(text),
    sanitizer.data(lines).join('\n'),
    sanitizer.text(stamped.join('\n').replaceAll(TIMESTAMP, '')),
    (text.match(/[^]{1,7}/g) ?? []).map((chunk) => stream.write(chunk)).join('') + stream.end(),
  ]
}

describe('a known value in a dump', () => {
  // When two different secrets give the same output, that output holds nothing of either.
  it.each(Object.entries(PRINTERS))('is hidden in %s, wherever the rows break', (_, print) => {
    for (const [one, another] of [
      [SECRET, OTHER],
      ['hunter', 'opened'],
    ] as const) {
      for (const before of ['', 'x'.repeat(5), 'x'.repeat(13)]) {
        const hide = (secret: string) =>
          sanitized(print(Buffer.from(before + secret)), secret).map((text) =>
            text.replace(/\*{3}[\s,*]*/g, '***').replace(/\s+/g, ' '),
          )
        const outputs = hide(one)
        expect(outputs[0]).toContain('***')
        expect(new Set([...outputs, ...hide(another)]).size).toBe(1)
      }
    }
  })

  // The fixture holds what these commands print for `echo "the token is $SECRET"`.
  it.each(Object.entries(dumps))('is hidden in the output of %s', (_, [ofSecret = '', ofOther = '']) => {
    expect(ofSecret).not.toBe(ofOther)
    expect(new Set([...sanitized(ofSecret, SECRET), ...sanitized(ofOther, OTHER)]).size).toBe(1)
  })

  it.each(Object.entries(PRINTERS))('leaves other bytes in %s as they are', (_, print) => {
    const dump = print(Buffer.from(`${SECRET.slice(0, 11)} is how it starts`))
    expect(createSanitizer([SECRET]).redactLines([dump])).toEqual([dump])
  })

  it.each(['utf8', 'utf16le'] as const)('is hidden in %s beyond ASCII', (encoding) => {
    const dump = inspect(Buffer.from('grüße-Ökonom', encoding))
    expect(createSanitizer(['grüße-Ökonom']).text(dump)).toMatch(/^<Buffer \*\*\*(?: 00)?>$/)
  })

  it('is hidden everywhere in a very long dump', () => {
    const dump = od('-t', 'x1z')(Buffer.from(`${SECRET}\n`.repeat(1000)))
    const stream = createSanitizer([SECRET]).stream()
    const streamed = (dump.match(/[^]{1,65536}/g) ?? []).map((chunk) => stream.write(chunk)).join('') + stream.end()
    for (const output of [createSanitizer([SECRET]).text(dump), streamed]) expect(output).not.toMatch(/ (?!0a)\w\w\b|>/)
  })

  it('holds back a row of a stream, and no other line', () => {
    const stream = createSanitizer([SECRET]).stream()
    expect(stream.write('Dec 29 10:20:30 step 3\n\n')).toBe('Dec 29 10:20:30 step 3\n\n')
    expect(stream.write('dump:\n01 02 03 04\n')).toBe('dump:\n')
    expect(stream.write('done\n')).toBe('01 02 03 04\ndone\n')
  })
})

describe('a known value that a tool has changed', () => {
  it.each([
    [SECRET.toUpperCase(), '***'],
    ["assert 'plain-secret...-words-123456' == 'x'", "assert '***...***' == 'x'"],
    ["assert b'plain-secre...-words-123456' == b'x'", "assert b'***...***' == b'x'"],
    ["assert 'we use plain...-words-123456' == ''", "assert 'we use ***...***' == ''"],
    ["assert 'plain-secret...ds-123456.txt' == ''", "assert '***...***' == ''"],
    ["FAILED test_a.py::test_b - assert 'plain-secret-of...", "FAILED test_a.py::test_b - assert '***..."],
    ["assert b'plain-secre...-words-1234...", "assert b'***..."],
    ["assert {'k': 'plain-...words-12345...", "assert {'k': '***...***..."],
    ["expected 'plain-secret-of-ord…' to be 'x'", "expected '***…' to be 'x'"],
    ["'url/[41 chars]ary-words-123456' != 'x'", "'***[41 chars]***' != 'x'"],
  ])('is hidden in %s', (line, hidden) => expect(createSanitizer([SECRET]).text(line)).toBe(hidden))

  it.each(['Running plain...', 'plain-sec...', '...123456', 'a plain-secret is kept without an ellipsis'])(
    'is not guessed from %s',
    (line) => expect(createSanitizer([SECRET]).text(line)).toBe(line),
  )

  it('does not tell whether a guess at the next character is right', () => {
    const sanitizer = createSanitizer([SECRET])
    expect(sanitizer.text('plain-secret-o...')).toBe(sanitizer.text('plain-secret-x...'))
  })

  it('keeps a name that is a short password in another case', () => {
    expect(createSanitizer(['postgres']).text('POSTGRES_USER is postgres')).toBe('POSTGRES_USER is ***')
  })
})

import { generateKeyPairSync } from 'node:crypto'
import { describe, expect, it } from '@jest/globals'
import fc from 'fast-check'
import { Dice } from '../../bench/harness/dice.js'
import { keptLines } from '../../bench/redaction/kept.js'
import { leaks, plantedSecrets } from '../../bench/redaction/planted.js'
import { reportSchema } from '../../src/model/report.js'
import { createSanitizer } from '../../src/sanitize/sanitizer.js'
import { aReport } from '../support/reports.js'
import { SEEDED, hostileText } from './hostile-text.js'

const dice = new Dice(1)
const planted = plantedSecrets(1)
const aSecret = fc.string({ unit: 'grapheme-ascii', minLength: 12, maxLength: 60 }).map((text) => `k${text}k`)
const aLog = fc
  .array(fc.oneof(hostileText, fc.constantFrom(...planted.map(({ text }) => text), ...keptLines(1))), { maxLength: 6 })
  .chain((parts) => fc.constantFrom('', ' ', '\n', '\r\n').map((separator) => parts.join(separator)))

describe('redaction', () => {
  it.each(planted)('hides $group: $name', ({ text, secret, known }) => {
    const sanitizer = createSanitizer(known === undefined ? [] : [known])
    expect(leaks(sanitizer.text(text), secret)).toBe(false)
    expect(leaks(sanitizer.redactLines(text.split('\n')).join('\n'), secret)).toBe(false)
  })

  it.each(keptLines(1))('keeps %s', (line) => {
    expect(createSanitizer().text(line)).toBe(line)
  })

  it('hides a known value in base64 at any alignment, and in hex', () => {
    fc.assert(
      fc.property(aSecret, fc.string(), fc.constantFrom('base64', 'base64url', 'hex'), (secret, before, encoding) => {
        const output = createSanitizer([secret]).text(Buffer.from(`${before}${secret}!`).toString(encoding))
        const ending = output.slice(output.lastIndexOf('***'))
        expect(ending).toMatch(/^\*\*\*.{0,8}$/)
      }),
      SEEDED,
    )
  })

  it('hides a value that was added later and cut short', () => {
    const sanitizer = createSanitizer()
    const secret = dice.hex(64)
    sanitizer.hide(secret)
    expect(sanitizer.text(`got ${secret.slice(0, 32)}...`)).toBe('got ***...')
  })

  it('is idempotent', () => {
    const sanitizer = createSanitizer(['a**b', 'error'])
    fc.assert(
      fc.property(aLog, (log) => {
        const once = sanitizer.text(log)
        expect(sanitizer.text(once)).toBe(once)
      }),
      SEEDED,
    )
  })

  it.each(['a', ' ', 'token=', 'token="', '://a:', 'curl ', '\x1b]', '#\u200b', 'eyJ', '<key>', 'aB3'])(
    'gets through a long line of %j',
    (unit) => {
      expect(createSanitizer(['aaaab']).text(`key ${unit.repeat(200_000 / unit.length)}\nend`)).toMatch(/\nend$/)
    },
  )

  it('withholds text once it cannot hold every secret', () => {
    expect(createSanitizer(['s'.repeat(300_000)]).text('one\ntwo')).toBe('***\n***')
  })
})

describe('redactLines', () => {
  it('keeps colours, but for those inside a secret', () => {
    const lines = ['\x1b[31mFAIL\x1b[0m ##[error]x\r', '\x1b[1mopen-\x1b[32msesame\x1b[0m', '']
    expect(createSanitizer(['open-sesame']).redactLines(lines)).toEqual([lines[0], '\x1b[1m***\x1b[0m', ''])
  })

  it('hides a real key line for line', () => {
    const pem = generateKeyPairSync('ec', { namedCurve: 'P-256' }).privateKey.export({ type: 'pkcs8', format: 'pem' })
    const key = String(pem).trim().split('\n')
    expect(createSanitizer().redactLines(['before', ...key, 'after'])).toEqual([
      'before',
      ...key.map(() => '***'),
      'after',
    ])
  })

  it('does not lose the log after a marker with no key', () => {
    const lines = [`expected ${'-'.repeat(5)}BEGIN PRIVATE KEY-----`, 'status=1', 'at load (src/key.js:3)', 'FAIL']
    expect(createSanitizer().redactLines(lines)).toEqual(['expected ***', ...lines.slice(1)])
  })
})

describe('data', () => {
  it('leaves a report as it is', () => {
    expect(createSanitizer().data(aReport())).toEqual(aReport())
  })

  it('keeps a report valid when a secret is one of its own words', () => {
    const report = reportSchema.parse(createSanitizer(['test', 'reproduced', 'name']).data(aReport()))
    expect(report.jobs[0]).toMatchObject({ name: '*** (20)', category: 'test', verdict: 'reproduced' })
  })

  it('sanitizes keys, and takes __proto__ for a plain one', () => {
    const data = createSanitizer(['open-sesame']).data(JSON.parse('{"__proto__":{"open-sesame":1}}') as object)
    expect(JSON.stringify(data)).toBe('{"__proto__":{"***":1}}')
  })
})

describe('stream', () => {
  function inChunks(text: string, size: number, secrets: string[] = []): string[] {
    const stream = createSanitizer(secrets).stream()
    const written = Array.from({ length: Math.ceil(text.length / size) }, (_, index) =>
      stream.write(text.slice(index * size, (index + 1) * size)),
    )
    return [...written, stream.end()]
  }

  it('gives what text gives, wherever the chunks end', () => {
    fc.assert(
      fc.property(aLog, fc.integer({ min: 1, max: 40 }), (log, size) => {
        expect(inChunks(log, size).join('')).toBe(createSanitizer().text(log))
      }),
      SEEDED,
    )
  })

  it('passes an endless line on in parts, and splits no secret', () => {
    const parts = inChunks('some words and open-sesame '.repeat(20_000), 65_536, ['open-sesame'])
    expect(parts.join('')).toBe('some words and *** '.repeat(20_000))
    expect(parts.at(-1)?.length).toBeLessThan(256 * 1024)
  })

  it('withholds an endless secret up to the end of its line', () => {
    expect(inChunks(`password=${'z'.repeat(400_000)}\nnext`, 65_536).join('')).toBe('***\nnext')
  })
})

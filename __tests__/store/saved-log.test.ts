import { Readable } from 'node:stream'
import { expect, test } from '@jest/globals'
import fc from 'fast-check'
import { readLog } from '../../src/log/read-log.js'
import { abridgedLog } from '../../src/pipeline/save/abridged-log.js'
import { disarm } from '../../src/sanitize/disarm.js'
import { storableLog } from '../../src/sanitize/log-lines.js'
import { createSanitizer } from '../../src/sanitize/sanitizer.js'

const bytesOf = (lines: string[]) => Readable.from([Buffer.from(lines.join('\n'))])

test('a stored line is inert, and decodes to just what redaction left', () => {
  const sanitizer = createSanitizer()
  const piece = fc.constantFrom('#', '[', '::', 'a', '\\', '"', '\u001b[31m', '\u009b', '\u200b', '\u202e', '\u{e0041}')
  fc.assert(
    fc.property(fc.string({ unit: piece }), (text) => {
      const stored = storableLog([{ timestamp: '', text }], sanitizer)
      expect(disarm(stored)).toBe(stored)
      expect([JSON.parse(stored)]).toEqual(sanitizer.redactLines([text]))
    }),
  )
})

test('an abridged log reads as the whole one does, with a failure deep inside a huge step', async () => {
  const header = (script: string) => [`##[group]Run ${script}`, script, 'shell: /usr/bin/bash -e {0}', '##[endgroup]']
  const noise = (from: number) => Array.from({ length: 30_000 }, (_, index) => `ok ${from + index}`)
  const texts = [...header('go test'), ...noise(0), '--- FAIL: TestTotal', ...noise(30_000), ...header('true'), 'done']
  const lines = texts.map((text) => `2026-06-01T12:00:00.0000000Z ${text}`)

  const abridged = (await abridgedLog(bytesOf(lines))).map(({ timestamp, text }) => timestamp + text)
  expect(abridged.length).toBeLessThan(lines.length / 2)
  const stepsOf = async (log: string[]) =>
    (await readLog(bytesOf(log))).steps.map((step) => ({ ...step, omittedLines: 0 }))
  const steps = await stepsOf(abridged)
  expect(steps).toEqual(await stepsOf(lines))
  expect(steps[0].output).toContain('--- FAIL: TestTotal')
})

import { expect, it } from '@jest/globals'
import fc from 'fast-check'
import { createSanitizer } from '../../src/sanitize/sanitizer.js'
import { SEEDED, hostileText, liveParts } from './hostile-text.js'

const { text } = createSanitizer()

it.each([
  ['::error file=a::b', ': :error file=a::b'],
  ['50%\r\u00a0::stop-commands::x', '50%\n\u00a0: :stop-commands::x'],
  ['a ##[set-output name=b]c', 'a ## [set-output name=b]c'],
  ['#\x1b[0m#[error]', '## [error]'],
  ['\x1b[2J\x1b]8;;https://evil.example\x07link\b', 'link'],
  ['a\u202eb', 'a<U+202E>b'],
  ['echo "::group::build" 👩‍💻\tשלום', 'echo "::group::build" 👩‍💻\tשלום'],
])('turns %j into %j', (raw, inert) => {
  expect(text(raw)).toBe(inert)
})

it('leaves nothing that the runner or a terminal would act on', () => {
  fc.assert(
    fc.property(hostileText, (raw) => {
      expect(liveParts(text(raw))).toEqual([])
    }),
    { ...SEEDED, numRuns: 2000 },
  )
})

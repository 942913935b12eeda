import fc from 'fast-check'

export const SEEDED = { seed: 20261225, numRuns: 200 }

const PIECES = [
  ...['\n', '\r', '\r\n', '\n\n', ' ', '    ', '\t', '\0', '\u2028', '\u00a0', '\u200b', '\u202e', '\u2066', '\x85'],
  ...[
    '::error::',
    '::add-mask::',
    ':',
    '::',
    'error',
    '##[error]',
    '#',
    '[',
    '\x1b',
    '\x1b[2J',
    '\x1b]0;x\x07',
    '\x9b',
  ],
  ...['`', '``', '```', '~~~', '|', '\\', '\\|', '*', '_', '- ', '1. ', '> ', '---', '===', '"', '(', ')', '!', '&lt;'],
  ...['<img src=x>', '</details>', '<!--', '[a](https://evil.example)', '![a](x)', '[^1]', '[ ] ', '$x$', ':tada:'],
  ...['https://evil.example', 'www.evil.example', 'a@evil.example', '@octocat', '#123', 'GH-123', 'word', '日本語😀'],
]

/** Text put together from everything that means something to Markdown, GitHub, the runner or a terminal. */
export const hostileText = fc.array(fc.constantFrom(...PIECES), { maxLength: 12 }).map((pieces) => pieces.join(''))

/** What the runner or a terminal would act on. */
export function liveParts(text: string): string[] {
  const live = /^\s*::[a-z-]+(?: .*)?::|##\[|[^\P{Cc}\n\t]|\p{Bidi_Control}/gimu
  return text.replaceAll('\u200b', '').match(live) ?? []
}

/* eslint-disable no-control-regex -- Control characters are this file's subject. */

const CONTROL_SEQUENCE = /(?:\x1b\[|\x9b)[0-?]*[ -/]*[@-~]/.source
const CONTROL_STRING = /\x1b[\]PX^_][^\x07\x1b\n]*(?:\x07|\x1b\\)/.source
const SHORT_ESCAPE = /\x1b(?:[()][0-9A-Z]|[78=>])/.source
const CONTROL_CHARACTER = /[\0-\x08\x0b-\x1f\x7f-\x9f]/.source
const TERMINAL_CONTROL = new RegExp([CONTROL_SEQUENCE, CONTROL_STRING, SHORT_ESCAPE, CONTROL_CHARACTER].join('|'), 'g')

const REORDERING = /[\p{Bidi_Control}\u2028\u2029]/gu

// The runner's searches are culture-sensitive, so they may skip over characters that have no width.
const IGNORED = /\p{Default_Ignorable_Code_Point}\p{Cf}/u.source
const COMMAND = new RegExp(
  `^([\\t\\p{Zs}${IGNORED}]*:)(?=[${IGNORED}]*:[${IGNORED}]*[a-z][\\w${IGNORED}-]*[ :])`,
  'gimu',
)
const LEGACY_COMMAND = new RegExp(`#[${IGNORED}]*#(?=[${IGNORED}]*\\[)`, 'gu')

/** Leaves tabs and line feeds. A lone carriage return ends a line for the runner, so it becomes a line feed. */
export function withoutControls(text: string): string {
  return text.replace(/\r\n?/g, '\n').replace(TERMINAL_CONTROL, '')
}

/** Makes text inert for terminals and for the runner. Idempotent. */
export function disarm(text: string): string {
  return withoutControls(text).replace(REORDERING, codePoint).replace(COMMAND, '$1 ').replace(LEGACY_COMMAND, '$& ')
}

function codePoint(character: string): string {
  return `<U+${character.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}>`
}

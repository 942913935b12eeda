const XML_ENTITIES: Readonly<Record<string, string>> = {
  '&': '&amp;',
  '<': '&lt;',
  '>': '&gt;',
  '"': '&quot;',
  "'": '&apos;',
}

/** Shorter parts of a value would hide ordinary words. */
const SHORTEST_PART = 6
/** A short word in another case is more likely a name, such as `POSTGRES_USER`, than the secret. */
const PLAIN_WORD = /^[a-z]{1,11}$/i

/** Every way in which a secret is likely to be printed: all that the runner masks, either case, hex and base64. */
export function formsOf(secret: string): Set<string> {
  const lines = secret.split(/[\r\n]+/).map((line) => line.trim())
  const wholes = new Set([secret, secret.trim(), secret.trim().replace(/^"(.+)"$/s, '$1')])
  const encoded = [...wholes, ...lines].flatMap((value) => [
    ...escapedForms(value),
    ...recasedForms(value),
    ...binaryForms(value),
  ])
  return new Set([...encoded, ...powerShellParts(secret)].flatMap((form) => form.split(/[\r\n]+/)))
}

function escapedForms(value: string): string[] {
  const json = JSON.stringify(value).slice(1, -1)
  const xml = value.replace(/[&<>"']/g, (character) => XML_ENTITIES[character] ?? character)
  return [
    value,
    value.replaceAll('"', '\\"'),
    value.replaceAll("'", "''"),
    value.replace(/['\\]/g, '\\$&'),
    Buffer.from(value).toString('latin1'),
    value.replaceAll("'", "'\\''"),
    json,
    json.replaceAll('/', '\\/'),
    json.replace(/[^ -~]/g, unicodeEscape),
    json.replace(/[<>&]/g, unicodeEscape),
    xml,
    xml.replaceAll('&apos;', '&#39;'),
    ...percentForms(value),
  ]
}

function recasedForms(value: string): string[] {
  return PLAIN_WORD.test(value) ? [] : [value.toUpperCase(), value.toLowerCase()]
}

/** A character as JSON's `\u` escapes, one for each of its UTF-16 code units. */
export function unicodeEscape(character: string): string {
  return character.replace(/[^]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`)
}

/** Libraries disagree on which characters need escaping, and on the case of the digits. */
function percentForms(value: string): string[] {
  const wellFormed = Buffer.from(value).toString()
  const component = encodeURIComponent(wellFormed)
  const strict = component.replace(/[!'()*]/g, (character) => `%${character.charCodeAt(0).toString(16).toUpperCase()}`)
  return [
    encodeURI(wellFormed),
    component,
    strict,
    strict.replaceAll('%2F', '/'),
    strict.replaceAll('%20', '+'),
    strict.replace(/%../g, (escape) => escape.toLowerCase()),
    new URLSearchParams({ v: wellFormed }).toString().slice('v='.length),
  ]
}

function binaryForms(value: string): string[] {
  const bytes = Buffer.from(value)
  const hex = bytes.toString('hex')
  const base64 = [0, 1, 2].flatMap((skipped) => {
    const rest = bytes.subarray(skipped)
    const padded = rest.toString('base64')
    // Inside a longer text, the last character also holds bits of whatever follows.
    return [padded, padded.slice(0, Math.floor((rest.length * 8) / 6))]
  })
  const base64url = base64.map((form) => form.replaceAll('+', '-').replaceAll('/', '_'))
  return value.length < 4 ? [] : [hex, hex.toUpperCase(), ...base64, ...base64url].filter(isLongEnough)
}

/** PowerShell's errors break a value at `&`, and print the sides apart. */
function powerShellParts(secret: string): string[] {
  const ampersand = secret.includes('&+') ? secret.indexOf('&+') + 1 : secret.lastIndexOf('&')
  if (ampersand < 0) return []
  const after = secret.slice(ampersand + 1)
  return [secret.slice(0, ampersand + 1), secret.includes('&+') ? after.slice(1) : after].filter(isLongEnough)
}

function isLongEnough(part: string): boolean {
  return part.length >= SHORTEST_PART
}

const { MAX_NAMES, sizeOf } = require('./values.cjs')

/**
 * @typedef {import('./values.cjs').Remote} Remote
 * @typedef {InstanceType<typeof import('./values.cjs').Values>} Values
 */

const LINK = /!?\??\.(?<name>[\w$]+)|\[(?:(?<index>\d+)|['"](?<quoted>[^'"\\]*)['"]|(?<variable>[\w$]+))\]/g
/** Strings and comments are matched too, so that no name is found inside one. */
const CHAIN = new RegExp(
  String.raw`'[^']*'|"[^"]*"|//.*|(?<![\w$.])(?<root>[A-Za-z_$][\w$]*)(?<links>(?:${LINK.source})*)`,
  'g',
)
const READING = /^Cannot (?:read|set) properties of (?<is>undefined|null) \((?:reading|setting) '(?<key>.*)'\)/
const NOT_CALLABLE = /(?<key>[\w$]+) is not (?:a function|iterable)/

/**
 * Follows each chain of names and properties in `source`, as far as plain data leads.
 * @param {string} source @param {string} message @param {Map<string, Remote>} scope @param {Values} values
 */
function readExpression(source, message, scope, values) {
  const reading = READING.exec(message)?.groups
  const uncallable = NOT_CALLABLE.exec(message)?.groups?.key
  /** @type {Map<string, Remote>} */
  const used = new Map()
  let fact
  for (const { groups: { root = '', links = '' } = {} } of source.matchAll(CHAIN)) {
    const steps = [...links.matchAll(LINK)].map(({ 0: text, groups: { name, index, quoted, variable = '' } = {} }) => {
      const held = scope.get(variable)
      if (held) used.set(variable, held)
      return { text, key: name ?? index ?? quoted ?? held?.value?.toString() }
    })
    let [path, value] = [root, scope.get(root)]
    for (const [at, { text, key }] of [...steps, { text: '', key: undefined }].entries()) {
      if (!value) break
      used.set(path, value)
      if (key === undefined) break
      if (isNullish(value) && key === reading?.key) fact ??= { kind: 'nothing', of: path, is: reading?.is }

      const own = values.properties(value)
      const property = own.find(({ name }) => name === key)
      const isCause = (reading?.is === 'undefined' && steps[at + 1]?.key === reading.key) || key === uncallable
      if (!property && isCause) fact ??= missingMember(path, value, key, own)
      path += text
      value = property?.value
    }
  }
  return { used, fact }
}

/** @param {Remote} value */
function isNullish({ type, subtype }) {
  return type === 'undefined' || subtype === 'null'
}

/**
 * Describes a missing index or property of an array or plain object. A class instance may inherit a getter of that
 * name.
 * @param {string} of @param {Remote} value @param {string} key @param {import('./values.cjs').Property[]} own
 */
function missingMember(of, value, key, own) {
  const length = sizeOf(value)
  if (value.subtype === 'array' && /^-?\d+$/.test(key)) return { kind: 'index', of, index: Number(key), length }
  if (value.className !== 'Object' || value.subtype) return undefined
  const keys = own.map(({ name }) => name)
  return { kind: 'missing', of, noun: 'property', key, keys: keys.slice(0, MAX_NAMES), size: keys.length }
}

module.exports = { readExpression }

/**
 * @typedef {import('node:inspector').Runtime.RemoteObject} Remote
 * @typedef {import('node:inspector').Runtime.PropertyDescriptor} Property
 * @typedef {(method: string, parameters: object) => any} Post
 */

const MAX_ITEMS = 12
const MAX_NAMES = 200
/**
 * A longer string is omitted entirely, because truncation could leave half a secret that redaction would not recognise.
 */
const MAX_STRING = 2000
/** The debugger lists all of an object's properties or none. */
const MAX_LISTED = 10_000
const MAX_COMPARISONS = 50_000
const MAX_PATH = 500

/** Reads values through the debugger, which runs no getter and no trap of a proxy. */
class Values {
  #post
  #comparisonsLeft = 0

  /** @param {Post} post */
  constructor(post) {
    this.#post = post
  }

  /**
   * Returns the object's own properties. An accessor has no `value`.
   * @param {Remote} object @returns {Property[]}
   */
  properties(object) {
    const { objectId, subtype } = object
    if (!objectId || subtype === 'proxy' || (sizeOf(object) ?? 0) > MAX_LISTED) return []
    return this.#post('Runtime.getProperties', { objectId, ownProperties: true })?.result ?? []
  }

  /** @param {Remote} object @param {string} name */
  get(object, name) {
    return this.properties(object).find((property) => property.name === name)?.value
  }

  /**
   * Returns the variables in scope. An inner variable hides an outer one of the same name.
   * @param {import('node:inspector').Debugger.CallFrame} frame
   */
  scopeOf(frame) {
    /** @type {Map<string, Remote>} */
    const scope = new Map()
    for (const { object } of frame.scopeChain.filter(({ type }) => type !== 'global')) {
      for (const { name, value } of this.properties(object)) if (value && !scope.has(name)) scope.set(name, value)
    }
    return frame.this.type === 'object' ? scope.set('this', frame.this) : scope
  }

  /**
   * Reads the actual and expected values that `assert`, Chai and Jest attach to their errors.
   * @param {Remote} error
   */
  inequalityIn(error) {
    const result = this.get(error, 'matcherResult') ?? error
    const [actual, expected, operator, name] = ['actual', 'expected', 'operator', 'name'].map((key) =>
      this.get(result, key),
    )
    const check = String(operator?.value ?? name?.value)
    const isEquality =
      /equal|^==|^toBe$/i.test(check) && !/^not/.test(check) && this.get(result, 'pass')?.value !== true
    if (!actual || !expected || !isEquality) return undefined
    this.#comparisonsLeft = MAX_COMPARISONS
    const difference = this.#differenceBetween(actual, expected, '')
    const whole = { kind: 'unequal', actual: this.describe(actual), expected: this.describe(expected) }
    return difference?.at ? { ...whole, difference } : whole
  }

  /**
   * Descends into two values, and returns the way to the first parts that differ, and those parts.
   * @param {Remote | undefined} actual @param {Remote | undefined} expected @param {string} at
   * @returns {{ at: string, actual: object, expected: object } | undefined}
   */
  #differenceBetween(actual, expected, at) {
    if (this.#comparisonsLeft-- <= 0 || at.length > MAX_PATH) return undefined
    if (actual?.objectId && expected?.objectId && actual.subtype === expected.subtype && actual.subtype !== 'date') {
      const [ours, theirs] = [this.#partsOf(actual), this.#partsOf(expected)]
      for (const step of new Set([...ours.keys(), ...theirs.keys()])) {
        const found = this.#differenceBetween(ours.get(step), theirs.get(step), at + step)
        if (found) return found
      }
      return undefined
    }
    // A matcher such as `expect.any(Number)` stands for many values.
    const isMatcher = expected !== undefined && this.get(expected, '$$typeof') !== undefined
    const isSame = ['type', 'value', 'description'].every((key) => Object(actual)[key] === Object(expected)[key])
    if (isMatcher || isSame || [actual, expected].every((side) => !side || side.type === 'undefined')) return undefined
    const shown = (/** @type {Remote | undefined} */ side) => (side ? this.describe(side) : { text: 'nothing' })
    return {
      at: at + positionInLongText(actual?.value, expected?.value),
      actual: shown(actual),
      expected: shown(expected),
    }
  }

  /**
   * An object's parts, by the accessor that selects each.
   * @param {Remote} object
   */
  #partsOf(object) {
    const own = this.properties(object).filter(({ enumerable }) => enumerable)
    const accessor = (/** @type {string} */ name) =>
      /^\d+$/.test(name) ? `[${name}]` : /^\w+$/.test(name) ? `.${name}` : `[${JSON.stringify(name)}]`
    return new Map(own.map(({ name, value }) => [accessor(name), value]))
  }

  /** @param {Map<string, Remote>} named */
  describeAll(named) {
    const data = [...named].filter(([, value]) => value.type !== 'function' && value.className !== 'Module')
    return data.slice(0, MAX_NAMES).map(([name, value]) => [name, this.describe(value)])
  }

  /** @param {Remote | undefined} value @returns {object} */
  describe(value, depth = 2) {
    if (!value) return { type: 'getter' }
    const { type, subtype, className = type, description } = value
    if (type === 'string')
      return value.value.length > MAX_STRING ? { type, size: value.value.length } : { string: value.value }
    if (type === 'function' || subtype === 'proxy') return { type: subtype ?? type }
    if (type !== 'object' || subtype === 'null' || subtype === 'date')
      return { text: description ?? String(value.value) }
    if (depth === 0 || (subtype && subtype !== 'array')) return { type: className, size: sizeOf(value) }

    const own = this.properties(value).filter(({ enumerable }) => enumerable)
    const parts = own.slice(0, MAX_ITEMS).map((each) => [each.name, this.describe(each.value, depth - 1)])
    if (subtype === 'array') return { type: className, size: sizeOf(value), items: parts.map(([, item]) => item) }
    return { type: className, size: own.length, entries: parts }
  }
}

/**
 * Reads the size from a description such as `Array(3)` or `Map(2)`.
 * @param {Remote} value
 */
function sizeOf({ subtype, description = '' }) {
  const size = subtype && /^\w+\((\d+)\)$/.exec(description)?.[1]
  return size ? Number(size) : undefined
}

/**
 * Where two strings part, if they are too long to be shown.
 * @param {unknown} actual
 * @param {unknown} expected
 */
function positionInLongText(actual, expected) {
  if (typeof actual !== 'string' || typeof expected !== 'string') return ''
  if (Math.max(actual.length, expected.length) <= MAX_STRING) return ''
  let same = 0
  while (same < actual.length && actual[same] === expected[same]) same++
  const lines = actual.slice(0, same).split('\n')
  return ` at line ${lines.length}, column ${(lines.at(-1)?.length ?? 0) + 1}`
}

module.exports = { Values, sizeOf, MAX_NAMES }

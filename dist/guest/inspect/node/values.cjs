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

/** Reads values through the debugger, which runs no getter and no trap of a proxy. */
class Values {
  #post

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
    return { kind: 'unequal', actual: this.describe(actual), expected: this.describe(expected) }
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

module.exports = { Values, sizeOf, MAX_NAMES }

// The two encodings in a job's message to GitHub's runner. They share no code with refail, which the runner is to judge.

const EXPRESSION = /\$\{\{\s*((?:'[^']*'|[^'])*?)\s*\}\}/g

/** A value of an expression context. */
export function contextData(value: unknown): unknown {
  if (Array.isArray(value)) return { t: 1, a: value.map(contextData) }
  if (typeof value !== 'object' || value === null) return value
  return { t: 2, d: definedEntries(value).map(([k, v]) => ({ k, v: contextData(v) })) }
}

/** A part of a workflow, in which strings may hold expressions. */
export function templateToken(value: unknown): unknown {
  if (typeof value === 'string') return stringToken(value)
  if (Array.isArray(value)) return { type: 1, seq: value.map(templateToken) }
  if (typeof value !== 'object' || value === null) return value
  return { type: 2, map: definedEntries(value).map(([Key, each]) => ({ Key, Value: templateToken(each) })) }
}

/** A step's `if`, with the status check that GitHub implies. */
export function conditionOf(written: unknown = 'success()'): string {
  const source = String(written).replace(/^\$\{\{(.*)\}\}$/s, '$1')
  return /\b(?:success|failure|always|cancelled)\(/.test(source) ? source : `success() && (${source})`
}

/** The runner takes only whole expressions, so text around them becomes a call of `format`. */
function stringToken(text: string): unknown {
  const parts = text.split(EXPRESSION)
  if (parts.length === 1) return text
  if (parts.length === 3 && parts[0] + parts[2] === '') return { type: 3, expr: parts[1] }
  const format = parts.map((part, at) => (at % 2 === 1 ? `{${(at - 1) / 2}}` : part.replace(/['{}]/g, '$&$&')))
  return { type: 3, expr: `format('${format.join('')}', ${parts.filter((_, at) => at % 2 === 1).join(', ')})` }
}

function definedEntries(value: object): [string, unknown][] {
  return Object.entries(value).filter(([, each]) => each !== undefined)
}

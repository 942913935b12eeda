import { posix } from 'node:path'
import { quote } from '../../shell/quote.js'
import { resolvePath } from '../project.js'
import type { DelegationReader } from './delegation.js'
import { findProgram } from './wrappers.js'

const NAMES = ['GNUmakefile', 'makefile', 'Makefile']
const VARIABLE = /^(export +)?(\w+) *[:?]{0,2}= *(.*)/
const REFERENCE = /\$\$|\$[({](\w+)[)}]/g
/** What is left of a function, an automatic variable or a variable that refers to another. */
const UNEXPANDED = /(?<!\$)\$[^$]/
const MAX_MAKEFILE_CHARACTERS = 64 * 1024
const MAX_VALUE_CHARACTERS = 500

/** `make test`, when the Makefile spells the target's rule out. Its prerequisites stay calls of make. */
export const makeRule: DelegationReader = async (words, from, project) => {
  const match = findProgram(/^g?make$/, words)
  if (!match) return undefined
  const args = match.args.map(({ value }) => value)
  const at = args.indexOf('-C')
  const folder = resolvePath(from, at < 0 ? '.' : (args.splice(at, 2)[1] ?? '.'))
  const source = NAMES.map((name) => posix.join(folder ?? '', name)).find((path) => project.files.includes(path))
  if (folder === undefined || source === undefined || args.includes('-f')) return undefined

  const overrides = args.filter((arg) => VARIABLE.test(arg))
  const make = (target: string): string => ['make', target, ...overrides].map(quote).join(' ')
  const targets = args.filter((arg) => /^[a-z][^=]*$/i.test(arg))
  const delegation = { folder, source, wrappers: match.wrappers }
  if (targets.length > 1) return { ...delegation, scripts: targets.map(make) }

  const text = (await project.readFile(source)) ?? ''
  const lines = text
    .slice(0, MAX_MAKEFILE_CHARACTERS)
    .replace(/\\\r?\n\s*/g, ' ')
    .split(/\r?\n/)
  const start = lines.findIndex((line) => line.startsWith(`${targets[0] ?? ''}:`) && !line.includes('='))
  if (start < 0) return undefined
  const { expand, exports } = variablesIn([...lines, ...overrides])
  const length = lines.slice(start + 1).findIndex((line) => !/^(?:\t|#|$)/.test(line))
  const recipe = lines.slice(start + 1, length < 0 ? undefined : start + 1 + length).map(expand)
  const prerequisites = expand(lines[start] ?? '').replace(/^[^:]*:+|#.*|\|/g, '')
  if (UNEXPANDED.test(prerequisites)) return undefined

  // Lines that only make can expand stand for tests that refail cannot see.
  const unknown = recipe.findIndex((line) => UNEXPANDED.test(line) && !line.startsWith('#'))
  const known = recipe.slice(0, unknown < 0 ? undefined : unknown).map((line) => line.replace(/^[\t @+-]+/, ''))
  const scripts = [
    ...exports,
    ...prerequisites.split(/\s+/).filter(Boolean).map(make),
    ...known.map((line) => line.replaceAll('$$', '$')),
  ]
  return { ...delegation, scripts }
}

function variablesIn(lines: readonly string[]): { expand: (text: string) => string; exports: string[] } {
  const values = new Map([['MAKE', 'make']])
  const exports: string[] = []
  const expand = (text: string): string =>
    text.replace(REFERENCE, (reference, name?: string) => values.get(name ?? '') ?? reference)
  for (const line of lines) {
    const [, exported, name, written = ''] = VARIABLE.exec(line) ?? []
    const value = expand(written.replace(/#.*/, '').trim())
    if (name === undefined || value.length > MAX_VALUE_CHARACTERS) continue
    values.set(name, value)
    if (exported && !value.includes('$')) exports.push(`export ${name}=${quote(value)}`)
  }
  return { expand, exports }
}

import { dirname, resolve } from 'node:path'

/**
 * @typedef {object} Rule
 * @property {boolean} excludes
 * @property {string} root The part of the pattern before its first wildcard.
 * @property {(path: string) => boolean} covers
 */

const TOKEN = /\/\*\*(?=\/|$)|\[[!^]?\]?[^\]/]*\]|\\.|[^]/g

/**
 * Reads patterns as @actions/glob does: one a line, with `*`, `?`, `[...]` and `**`, and no braces.
 * @param {string} patterns
 * @param {string} folder
 * @returns {Rule[]}
 */
export function parseRules(patterns, folder) {
  const lines = patterns.split('\n').map((line) => line.trim())
  return lines.filter((line) => line !== '' && !line.startsWith('#')).map((line) => parseRule(line, folder))
}

/** @type {(line: string, folder: string) => Rule} */
function parseRule(line, folder) {
  const glob = line.replace(/^!+/, '')
  const absolute = resolve(folder, glob.trim())
  const regex = new RegExp(`^${absolute.replace(TOKEN, translate)}$`, 's')
  /** A pattern that matches a folder covers all that is in it. @type {Rule['covers']} */
  const covers = (path) => regex.test(path) || (path !== '/' && covers(dirname(path)))
  const root = absolute.replace(/\/[^/]*[*?[\\].*/s, '') || '/'
  return { excludes: (line.length - glob.length) % 2 === 1, root, covers }
}

/** @param {string} token */
function translate(token) {
  if (token === '/**') return '(?:/.*)?'
  if (token === '*') return '[^/]*'
  if (token === '?') return '[^/]'
  if (token.length > 2 && token.startsWith('[')) return token.replace(/^\[!/, '[^').replace(/\](?!$)/, '\\]')
  return token.slice(-1).replace(/\W/, '\\$&')
}

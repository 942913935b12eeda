const { existsSync, readFileSync } = require('node:fs')
const { SourceMap } = require('node:module')
const { dirname, relative, resolve } = require('node:path')
const { fileURLToPath } = require('node:url')

const MAX_STATEMENT_LENGTH = 1000
const MAX_STATEMENT_LINES = 6

/** @typedef {{ path: string, line: number, name: string }} SourceLocation */

/** Locates a stack frame in the project's own sources, using source maps such as those of Babel and TypeScript. */
class SourceLocator {
  /** @type {Map<string, { file: string, mapUrl?: string, map?: { folder: string, map: SourceMap } }>} */
  #scripts = new Map()
  #root

  /** @param {string} root */
  constructor(root) {
    this.#root = root
  }

  /** @param {import('node:inspector').Debugger.ScriptParsedEventDataType} script */
  addScript({ scriptId, url, sourceMapURL }) {
    const isOwn = url.replace(/^file:\/\//, '').startsWith(`${this.#root}/`) && !url.includes('/node_modules/')
    if (isOwn) this.#scripts.set(scriptId, { file: pathOf(url), mapUrl: sourceMapURL })
  }

  /** @param {import('node:inspector').Debugger.CallFrame} frame @returns {SourceLocation | undefined} */
  of({ location: { scriptId, lineNumber, columnNumber = 0 }, functionName }) {
    const script = this.#scripts.get(scriptId)
    if (!script) return undefined
    script.map ??= script.mapUrl ? readMap(script.mapUrl, dirname(script.file)) : undefined
    const entry = script.map?.map.findEntry(lineNumber, columnNumber)
    const mapped = script.map && entry && 'originalLine' in entry ? { ...entry, folder: script.map.folder } : undefined
    const source = mapped && resolve(mapped.folder, pathOf(mapped.originalSource))
    return {
      path: relative(this.#root, source && existsSync(source) ? source : script.file),
      line: (mapped?.originalLine ?? lineNumber) + 1,
      name: functionName || '<anonymous>',
    }
  }

  /**
   * Returns the line at `location`, joined with the lines above it if it continues a chain of calls or properties.
   * @param {SourceLocation} location
   */
  statementAt({ path, line }) {
    const lines = readFileSync(resolve(this.#root, path), 'utf8').split('\n', line).slice(-MAX_STATEMENT_LINES)
    const trimmed = lines.map((text) => text.trim())
    const start = trimmed.findLastIndex((text) => !/^\??\./.test(text))
    const statement = trimmed.slice(Math.max(0, start)).join('')
    return statement.length > MAX_STATEMENT_LENGTH ? '' : statement
  }
}

/** @param {string} url */
function pathOf(url) {
  return url.startsWith('file:') ? fileURLToPath(url) : url
}

/** @param {string} url @param {string} folder */
function readMap(url, folder) {
  if (url.startsWith('data:')) {
    return { folder, map: new SourceMap(JSON.parse(Buffer.from(url.slice(url.indexOf(',') + 1), 'base64').toString())) }
  }
  const file = resolve(folder, pathOf(url))
  if (!existsSync(file)) return undefined
  return { folder: dirname(file), map: new SourceMap(JSON.parse(readFileSync(file, 'utf8'))) }
}

module.exports = { SourceLocator }

import { stripVTControlCharacters } from 'node:util'
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js'
import { SaxesParser } from 'saxes'
import { messageOf } from '../../model/errors.js'
import type { Logger } from '../../model/logger.js'
import type { Sanitizer } from '../../model/safe.js'

export interface TestCase {
  readonly name: string
  readonly className?: string
  readonly file?: string
  readonly line?: number
  readonly outcome: 'passed' | 'skipped' | 'failed'
  /** A failed test's message, and its longer report, which often has the stack trace. */
  readonly message: readonly string[]
  readonly report: readonly string[]
}

/** The code under test writes these files. docs/diagnosis.md states the same limits. */
export const RESULT_LIMITS = { files: 200, fileBytes: 5 * 2 ** 20, totalBytes: 25 * 2 ** 20, cases: 50_000, depth: 50 }
const MAX_REPORT_LINES = 200
const MAX_LINE_LENGTH = 1000

type Attributes = Readonly<Partial<Record<string, string>>>

interface RawCase {
  readonly attributes: Attributes
  outcome: TestCase['outcome']
  message: string
  report: string
}

/** The tests in some JUnit XML files, redacted. A file that is broken or past a limit is skipped. */
export function testCasesIn(
  files: ReadonlyMap<string, Uint8Array>,
  { sanitizer, logger }: { sanitizer: Sanitizer; logger: Logger },
): TestCase[] {
  // Text is redacted before it is cut, because half a secret would not be recognised.
  const linesOf = (text: string): string[] =>
    sanitizer
      .redactLines(text.trim().split(/\r?\n/))
      .slice(0, MAX_REPORT_LINES)
      .map((line) => line.slice(0, MAX_LINE_LENGTH))
  const lineOf = (text: string | undefined): string | undefined => (text ? linesOf(text).join(' ') : undefined)

  let raw: RawCase[] = []
  for (const [path, content] of files) {
    try {
      raw = raw.concat(parse(legacyHookDecode(content), RESULT_LIMITS.cases - raw.length))
    } catch (error) {
      logger.debug(`The result file ${path} was left out: ${messageOf(error)}`)
    }
  }
  return raw.map(({ attributes: { name, classname, file, line }, outcome, message, report }) => ({
    name: lineOf(name) ?? '',
    className: lineOf(classname),
    outcome,
    ...(outcome === 'failed'
      ? { file: lineOf(file), line: Number(line) || undefined, message: linesOf(message), report: linesOf(report) }
      : { message: [], report: [] }),
  }))
}

/** The parser expands no entity that a file defines, and reads nothing that it refers to. */
function parse(xml: string, maxCases: number): RawCase[] {
  const cases: RawCase[] = []
  const open: { name: string; attributes: Attributes }[] = []
  const isFailure = (name = ''): boolean => name === 'failure' || name === 'error'
  const addText = (text: string): void => {
    const current = cases.at(-1)
    if (current && isFailure(open.at(-1)?.name) && open.at(-2)?.name === 'testcase') current.report += `${text}\n`
  }

  const parser = new SaxesParser()
  parser.on('opentag', ({ name, attributes }) => {
    const parent = open.at(-1)
    const current = parent?.name === 'testcase' ? cases.at(-1) : undefined
    if (open.push({ name, attributes }) > RESULT_LIMITS.depth) throw new Error('It is nested too deeply.')
    if (name === 'testcase') {
      const inherited = { file: parent?.attributes.file, ...attributes }
      if (cases.push({ attributes: inherited, outcome: 'passed', message: '', report: '' }) > maxCases) {
        throw new Error('It has too many tests.')
      }
    } else if (current && isFailure(name)) {
      current.outcome = 'failed'
      current.message ||= attributes.message ?? ''
    } else if (current?.outcome === 'passed' && name === 'skipped') current.outcome = 'skipped'
  })
  parser.on('closetag', () => open.pop())
  parser.on('text', addText)
  parser.on('cdata', addText)
  // Test runners copy colour codes into their reports, although XML forbids them.
  parser.write(stripVTControlCharacters(xml.trimStart())).close()
  return cases
}

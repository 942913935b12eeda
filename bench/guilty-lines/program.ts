import type { Files } from '../../__tests__/support/git-repository.js'
import type { Language } from './languages.js'

export interface Module {
  readonly name: string
  file: string
  lineEnd: '\n' | '\r\n'
}

export interface Rule {
  readonly module: Module
  name: string
  statements: string[]
}

/** Lines on the head commit. A deleted or binary file has none to name. */
export interface Lines {
  readonly path: string
  readonly line?: number
  readonly endLine?: number
}

/** By how much the total may grow before the test fails. */
export const SLACK = 5
const RULES_PER_MODULE = 8

/** A program whose `total` passes a number through every rule, and a test that holds the result to a limit. */
export class Program {
  readonly rules: readonly Rule[]
  /** Files beside the code, such as those of `fees/` and `credits/`. */
  readonly data: Record<string, Files[string]> = {
    'fees/base.txt': 'fee\n'.repeat(5),
    'credits/.keep': '',
    'credits/voucher.txt': 'off\n'.repeat(5),
  }
  readonly limit: number
  /** The limit as the test spells it. Without one, there is no test. */
  testLimit?: string
  /** With a condition, `total` itself throws, so that the stack trace points into the source. */
  guard?: string
  private readonly written = new Set<string>()

  constructor(
    readonly language: Language,
    size: number,
  ) {
    const modules = Array.from({ length: Math.ceil(size / RULES_PER_MODULE) }, (_, index): Module => {
      return { name: `rates${index}`, file: `rates${index}`, lineEnd: '\n' }
    })
    this.rules = Array.from({ length: size }, (_, index) => {
      return { module: modules[index % modules.length], name: `rule${index}`, statements: ['n += 2'] }
    })
    this.limit = 2 * size + SLACK
    this.testLimit = String(this.limit)
  }

  /** What to commit, so that the repository holds the program as it is now. */
  files(): Files {
    const gone = Object.fromEntries([...this.written].map((path) => [path, null]))
    const files = { ...this.language.scaffold, ...this.data, ...this.sources() }
    for (const path of Object.keys(files)) this.written.add(path)
    return { ...gone, ...files }
  }

  pathOf({ file }: Pick<Module, 'file'>): string {
    return `${file}.${this.language.extension}`
  }

  /** Counts from the line that opens the rule: 1 is its first statement. */
  linesOf(rule: Rule, first: number, last = first): Lines {
    const { path, line } = this.find(this.pathOf(rule.module), this.language.open(rule.name))
    return { path, line: line + first, endLine: line + last }
  }

  callOf({ module, name }: Pick<Rule, 'name'> & { module: Pick<Module, 'name'> }): string {
    return `n = ${this.language.call(module.name, name)}(n)`
  }

  /** The first line of a source file that has `text`. */
  find(path: string, text: string): Required<Lines> {
    const lines = this.sources()[path].split('\n')
    const line = 1 + lines.findIndex((each) => each.includes(text))
    if (line === 0) throw new Error(`${path} has no line with "${text}".`)
    return { path, line, endLine: line }
  }

  private sources(): Record<string, string> {
    const { language, rules, guard, testLimit } = this
    const modules = [...new Set(rules.map(({ module }) => module))]
    const sources = modules.map((module) => {
      const lines = [
        `${language.comment} The rules of ${module.name}.`,
        ...language.head({}),
        ...rules.filter((rule) => rule.module === module).flatMap((rule) => this.define(rule.name, rule.statements)),
      ]
      return [this.pathOf(module), text(lines, module.lineEnd)]
    })
    // A comment parts the calls, so that changes to two of them are two hunks.
    const calls = [...rules, { module: { name: 'sizes' }, name: 'fees' }].flatMap((rule, index) => [
      `${language.comment} Step ${index + 1}.`,
      this.callOf(rule),
    ])
    const imports = Object.fromEntries([['sizes', 'sizes'], ...modules.map(({ name, file }) => [name, file])])
    const total = this.define('total', [...calls, ...(guard ? language.guard(guard) : [])])
    return {
      ...Object.fromEntries(sources),
      [this.pathOf({ file: 'sizes' })]: language.sizes,
      [this.pathOf({ file: 'total' })]: text([...language.head(imports), ...total]),
      ...(testLimit && { [language.testPath]: text(language.test(testLimit)) }),
    }
  }

  private define(name: string, statements: readonly string[]): string[] {
    const { open, indent, close } = this.language
    return ['', open(name), ...[...statements, 'return n'].map((statement) => indent + statement), ...close]
  }
}

function text(lines: readonly string[], lineEnd = '\n'): string {
  return lines.map((line) => line + lineEnd).join('')
}

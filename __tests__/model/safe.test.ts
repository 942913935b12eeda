import { resolve } from 'node:path'
import { expect, test } from '@jest/globals'
import ts from 'typescript'

const PRELUDE = `import type { Safe, SafeText } from './safe.js'
declare function sink(report: Safe<{ warnings: string[] }>): void
declare function print(text: SafeText): void
declare const safe: Safe<{ warnings: string[] }>
declare const text: SafeText
declare const raw: string
`

/** Type-checks one statement as if it stood in a file beside the types. */
function compiles(statement: string): boolean {
  const file = resolve('src/model/example.ts')
  const options = { strict: true, types: [], lib: ['lib.es5.d.ts'], module: ts.ModuleKind.Preserve }
  const host = ts.createCompilerHost(options)
  host.readFile = (path) => (path === file ? PRELUDE + statement : ts.sys.readFile(path))
  const program = ts.createProgram([file], options, host)
  return program.getSemanticDiagnostics(program.getSourceFile(file)).length === 0
}

test('a sink takes a sanitized value', () => {
  expect(compiles('sink(safe); print(text)')).toBe(true)
})

test.each([
  'sink({ warnings: [raw] })',
  'sink({ ...safe, warnings: [raw] })',
  'safe.warnings.push(raw)',
  'safe.warnings[0] = raw',
  'safe.warnings = [raw]',
  'print(text + raw)',
])('the type checker refuses %s', (statement) => {
  expect(compiles(statement)).toBe(false)
})

import { posix } from 'node:path'
import type { DiagnosedFailure, Failure } from '../model/diagnosis.js'
import { matchesGlob } from './glob.js'
import { isWithin, relativePath } from './project.js'

export type TestFailure = Failure & Pick<DiagnosedFailure, 'name' | 'scope'>

const TEST_FILE = /[._-](?:test|spec)\.\w+$|(?:^|\/)(?:(?:tests?|specs?|__tests__)\/|test[._-][^/]*$)/

/** The tracked file that holds the test. A failure is located where it was thrown, which may be in the code under test. */
export function testFileOf(
  { path, scope, test = '' }: TestFailure,
  files: readonly string[],
  excerpt: readonly string[],
): string | undefined {
  if (scope?.fileInTree !== undefined) return scope.fileInTree
  if (path !== undefined && TEST_FILE.test(path)) return path
  const text = [test, ...excerpt].join('\n')
  const mentioned = files.filter((file) => TEST_FILE.test(file) && text.includes(posix.basename(file)))
  return mentioned.find((file) => text.includes(file)) ?? (mentioned.length === 1 ? mentioned[0] : undefined)
}

/** Whether the test ran from a file that a build made, such as `dist/cart.test.js`. */
export function isCompiled({ scope }: TestFailure, files: readonly string[]): boolean {
  const name = scope?.file && posix.basename(scope.file)
  return name !== undefined && !files.some((file) => posix.basename(file) === name)
}

/** Whether a word of a command that runs in `folder` looks like a choice of test files. */
export function namesTests(word: string, folder: string, files: readonly string[]): boolean {
  const path = pathIn(folder, word)
  return /\*|\.\.\.$|\/$/.test(word) || TEST_FILE.test(word) || files.some((file) => isWithin(path, file))
}

/**
 * The test's file as a runner in `folder` can be given it, if `targets` include it. They do not when a source map
 * located the failure in a file from which the tests were compiled.
 */
export function fileAmong(
  targets: readonly string[],
  folder: string,
  { scope }: TestFailure,
  tracked: string | undefined,
): string | undefined {
  const printed = scope?.file && posix.join(scope.file.startsWith('/') ? '.' : folder, scope.file)
  const isIncluded = (file: string): boolean =>
    targets.length === 0 ||
    targets.some((target) => {
      const path = pathIn(folder, target)
      return target.includes('$') || isWithin(path, file) || matchesGlob(file, path)
    })
  const file = [tracked ?? [], printed ?? []].flat().find((each) => isWithin(folder, each) && isIncluded(each))
  return file && relativePath(folder, file)
}

function pathIn(folder: string, word: string): string {
  return posix.join(folder, word.replace(/::.*|\.\.\.$/, ''), '.').replace(/\/$/, '')
}

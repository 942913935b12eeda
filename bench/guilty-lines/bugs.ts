import type { Files } from '../../__tests__/support/git-repository.js'
import { SLACK, type Lines, type Program, type Rule } from './program.js'

/** Every set of hunks that is a right answer. The empty set means that no lines should be named. */
export type GuiltySets = readonly (readonly Lines[])[]

export interface Plan {
  /** The pull request's changes. Each leaves a program that builds. */
  readonly edits: readonly (() => unknown)[]
  /** A change to the base, after the pull request has branched off. */
  readonly onBase?: Files
  /** Called on the head commit's program. */
  answer(): GuiltySets
}

/** Prepares the base's program, and plans how a pull request breaks it. No other change touches the given rules. */
export type Bug = (program: Program, rules: readonly [Rule, Rule, Rule]) => Plan

const raise = (rule: Rule, by: number) => () => (rule.statements = [`n += ${2 + by}`])
const TOO_MUCH = 2 * SLACK
/** Too much only when it is added twice. */
const HALF = SLACK - 1

export const oneHunk: Bug = (program, [rule]) => ({
  edits: [raise(rule, TOO_MUCH)],
  answer: () => [[program.linesOf(rule, 1)]],
})

/** The bug `oneHunk`, with something else that the pull request or its base does. */
const beside =
  (more: (...args: Parameters<Bug>) => Partial<Omit<Plan, 'answer'>>): Bug =>
  (program, rules) => {
    const [plan, { edits = [], onBase }] = [oneHunk(program, rules), more(program, rules)]
    return { ...plan, edits: [...plan.edits, ...edits], onBase }
  }

export const decoy = beside((program) => {
  program.guard = `n > ${program.limit}`
  return { edits: [() => (program.guard = `${program.limit} < n`)] }
})

export const decoyInTest = beside((program) => ({ edits: [() => (program.testLimit = `${program.limit - 1} + 1`)] }))

export const renamedFile = beside((_, [{ module }]) => ({ edits: [() => (module.file = 'tariffs')] }))

export const crlf = beside((_, [{ module }]) => {
  module.lineEnd = '\r\n'
  return {}
})

export const movedBase = beside((program, [{ module }]) => {
  const path = program.pathOf(module)
  return { onBase: { [path]: `${program.language.comment} Rates are in cents.\n`.repeat(3) + program.files()[path] } }
})

export const addedLines: Bug = (program, [rule]) => ({
  edits: [() => rule.statements.push(`n += ${TOO_MUCH}`, 'n += 1', 'n -= 1')],
  answer: () => [[program.linesOf(rule, 2, 4)]],
})

export const deletedLine: Bug = (program, [rule]) => {
  rule.statements = [`n += ${2 + TOO_MUCH}`, `n -= ${TOO_MUCH}`]
  return { edits: [() => rule.statements.pop()], answer: () => [[program.linesOf(rule, 2)]] }
}

/** The test fails only with both hunks, so reverting either one is enough. */
export const eitherOfTwo: Bug = (program, [first, second]) => ({
  edits: [raise(first, HALF), raise(second, HALF)],
  answer: () => [[program.linesOf(first, 1)], [program.linesOf(second, 1)]],
})

/** Each hunk fails the test by itself, so both must be reverted. */
export const bothOfTwo: Bug = (program, [first, second]) => ({
  edits: [raise(first, TOO_MUCH), raise(second, TOO_MUCH)],
  answer: () => [[program.linesOf(first, 1), program.linesOf(second, 1)]],
})

/** The line above the guilty one renames its function. The two together can be reverted only with the call. */
export const renamedFunction: Bug = (program, [rule, innocent]) => ({
  edits: [
    () => Object.assign(rule, { name: 'surcharge', statements: [`n += ${2 + TOO_MUCH}`] }),
    () => (innocent.name = 'rounding'),
  ],
  answer: () => [[program.linesOf(rule, 1)]],
})

/** Two innocent functions are renamed, so that many subsets of the hunks do not build. */
export const unbuildableSubsets = beside((_, [, first, second]) => ({
  edits: [() => (first.name = 'rounding'), () => (second.name = 'shipping')],
}))

const inData =
  (path: string, content: Program['data'][string], lines: Omit<Lines, 'path'> = {}): Bug =>
  (program) => ({
    edits: [() => (program.data[path] = content), () => (program.data['logo.bin'] = Uint8Array.of(0, 1, 2))],
    answer: () => [[{ path, ...lines }]],
  })

export const newFile = inData('fees/express.txt', 'by air\nby night\nby hand\n', { line: 1, endLine: 3 })
export const deletedFile = inData('credits/voucher.txt', null)
export const binaryFile = inData('fees/seal.bin', new Uint8Array(TOO_MUCH))

/** To name the test's changed line is true, and so is to say only that the test has changed. */
export const stricterTest: Bug = (program) => ({
  edits: [() => (program.testLimit = '1')],
  answer: () => [[], [program.find(program.language.testPath, 'limit')]],
})

/** A revert of the test would pass, and prove nothing. */
export const newTest: Bug = (program) => {
  program.testLimit = undefined
  return { edits: [() => (program.testLimit = '1')], answer: () => [[]] }
}

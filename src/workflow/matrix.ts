import type { Json, JsonObject } from '../model/json.js'
import { looselyEqual } from './evaluator.js'
import { LIMITS } from './limits.js'
import { evaluationProblem, knownValue, type PartialScope, type PartialText } from './partial-evaluation.js'
import { entryOf, isList, isMapping, keepValues, leavesOf, mapValues, textOf, valueAt } from './values.js'
import { WorkflowError, type Position } from './workflow-error.js'

export interface MatrixLeg {
  /** The values that are known. */
  readonly values: JsonObject
  /** This is false when some of the matrix is computed while the workflow runs. */
  readonly complete: boolean
  /** The values that GitHub lists in brackets after the name of the job. */
  readonly label: PartialText
}

/** A matrix whose entries are undefined where they are unknown. */
type PartialMatrix = Readonly<Record<string, Json | undefined>>

/** A placeholder in a job's name for any number of unknown matrix values. */
export const ANY_VALUES = { source: 'matrix.*' }

const UNKNOWN_LEG: MatrixLeg = { values: {}, complete: false, label: [ANY_VALUES] }

/** The legs of a job's `strategy`, in GitHub's order. Returns undefined for a job without a matrix. */
export function expandMatrix(strategy: Json, scope: PartialScope, position: Position): MatrixLeg[] | undefined {
  const written = typeof strategy === 'string' ? strategy : valueAt(strategy, ['matrix'])
  if (written === undefined || written === null) return undefined
  const problem = evaluationProblem(leavesOf(written).map(textOf), scope)
  if (problem) throw new WorkflowError(position, problem)
  if (isMapping(written))
    return expand(
      mapValues(written, (value) => knownValue(value, scope)),
      position,
    )

  const computed = knownValue(written, scope)
  if (computed === undefined) return [UNKNOWN_LEG]
  const matrix = written === strategy ? valueAt(computed, ['matrix']) : computed
  if (matrix === undefined) return undefined
  if (!isMapping(matrix)) throw new WorkflowError(position, 'the matrix must be a mapping.')
  return expand(matrix, position)
}

function expand(matrix: PartialMatrix, position: Position): MatrixLeg[] {
  const { include, exclude, ...axes } = matrix
  const includes = filtersOf(include, 'include', position)
  const excludes = filtersOf(exclude, 'exclude', position)
  const known = keepValues(axes, (values, name) => {
    if (values === undefined || (isList(values) && values.length > 0)) return values
    throw new WorkflowError(position, `the matrix's \`${name}\` must be a list with at least one value.`)
  })
  const size = Object.values(known).reduce((product, values) => product * values.length, 1)
  if (excludes.length === 0) checkCount(size, position)
  if (size * (Object.keys(axes).length + leavesOf([includes, excludes]).length) > LIMITS.matrixComparisons) {
    throw new WorkflowError(position, `the matrix has too many combinations to expand: ${size}.`)
  }

  const includeIsUnknown = 'include' in matrix && include === undefined
  const complete = !includeIsUnknown && Object.values(axes).every((values) => values !== undefined)
  const combinations = (Object.keys(axes).length === 0 ? [] : product(known)).filter(
    (combination) => !excludes.some((filter) => matches(filter, combination)),
  )
  const isAxis = (key: string): boolean => Object.hasOwn(axes, key)
  const additions = includes.map((entry) => ({
    filter: keepValues(entry, (value, key) => (isAxis(key) ? value : undefined)),
    extra: keepValues(entry, (value, key) => (isAxis(key) ? undefined : value)),
  }))

  const legs = [
    ...combinations.map((combination) => {
      const extras = additions.filter(({ filter }) => matches(filter, combination)).map(({ extra }) => extra)
      const values = Object.fromEntries([combination, ...extras].flatMap((part) => Object.entries(part)))
      return { values, complete, label: labelOf(mapValues(axes, (_, key) => entryOf(combination, key))) }
    }),
    ...additions
      .filter(({ filter }) => !combinations.some((combination) => matches(filter, combination)))
      .map(({ filter, extra }) => ({ ...filter, ...extra }))
      .map((values) => ({ values, complete: true, label: labelOf(values) })),
    ...(includeIsUnknown ? [UNKNOWN_LEG] : []),
  ]
  checkCount(legs.length, position)
  return legs
}

function checkCount(legs: number, position: Position): void {
  if (legs <= LIMITS.matrixLegs) return
  throw new WorkflowError(position, `the matrix has ${legs} legs, and GitHub allows ${LIMITS.matrixLegs}.`)
}

function filtersOf(entries: Json | undefined, key: string, position: Position): readonly JsonObject[] {
  if (entries === undefined || entries === null) return []
  if (isList(entries) && entries.every(isMapping)) return entries
  throw new WorkflowError(position, `the matrix's \`${key}\` must be a list of mappings.`)
}

function product(axes: Readonly<Record<string, readonly Json[]>>): JsonObject[] {
  return Object.entries(axes)
    .reduce<[string, Json][][]>(
      (rows, [name, values]) => rows.flatMap((row) => values.map((value): [string, Json][] => [...row, [name, value]])),
      [[]],
    )
    .map((row) => Object.fromEntries(row))
}

/** GitHub compares each scalar of the filter by `==`, so a filter may name only part of an object. */
function matches(filter: Json, value: Json | undefined): boolean {
  if (typeof filter !== 'object' || filter === null) return looselyEqual(filter, value ?? null)
  return Object.entries(filter).every(([key, part]) => matches(part, valueAt(value, [key])))
}

function labelOf(values: PartialMatrix): PartialText {
  return Object.entries(values).flatMap(([key, value]): PartialText => {
    if (value === undefined) return [{ source: /^[A-Za-z_][\w-]*$/.test(key) ? `matrix.${key}` : ANY_VALUES.source }]
    return leavesOf(value).map(textOf).filter(Boolean)
  })
}

import type { Template } from '../model/workflow.js'
import { isWhole, partialText, showText, type Knowledge, type PartialText } from './knowledge.js'
import type { MatrixLeg } from './matrix.js'
import { expressionsIn, referencesOf } from './syntax.js'

const MAX_LENGTH = 100
export const ELLIPSIS = '...'

/** GitHub does not document whether a name with an expression, but none about the matrix, gets the leg's values. */
export interface JobName {
  readonly likely: PartialText
  readonly otherwise: PartialText
}

export function jobName(
  job: { readonly key: string; readonly name?: Template },
  leg: MatrixLeg | undefined,
  knowledge: Knowledge,
): JobName {
  const evaluated = partialText(job.name?.trim() ?? '', knowledge)
  if (showText(evaluated).trim() === '') return both(labelled([job.key], leg))

  const references = expressionsIn(job.name ?? '').flatMap(({ tree }) => referencesOf(tree))
  if (references.some(([context]) => context === 'matrix' || context === 'strategy')) return both(evaluated)
  const likely = labelled(evaluated, leg)
  return { likely, otherwise: job.name?.includes('${{') ? evaluated : likely }
}

export function calledJobName(caller: JobName, callee: JobName): JobName {
  return {
    likely: [...caller.likely, ' / ', ...callee.likely],
    otherwise: [...caller.otherwise, ' / ', ...callee.otherwise],
  }
}

function both(name: PartialText): JobName {
  return { likely: name, otherwise: name }
}

function labelled(name: PartialText, leg: MatrixLeg | undefined): PartialText {
  if (!leg?.label.length) return name
  const parts = [...name, ' (', ...leg.label.flatMap((value) => [', ', value]).slice(1), ')']
  const text = showText(parts)
  return isWhole(parts) && text.length > MAX_LENGTH ? [text.slice(0, MAX_LENGTH - ELLIPSIS.length) + ELLIPSIS] : parts
}

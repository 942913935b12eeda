import type { Template } from '../model/workflow.js'
import { ANY_VALUES, type MatrixLeg } from './matrix.js'
import { isFullyKnown, partialText, showText, type PartialScope, type PartialText } from './partial-evaluation.js'
import { contextPathsOf, expressionsIn } from './syntax.js'

const MAX_LENGTH = 100
export const ELLIPSIS = '...'

/** The forms that a job's display name may take, since the YAML alone does not always determine it. */
export interface JobName {
  readonly likely: PartialText
  /** The name without the leg's values. GitHub does not document whether it adds them to a name with expressions. */
  readonly unlabelled: PartialText
  /** The name with no commas around unknown matrix values, because GitHub omits an empty value and its comma. */
  readonly loose: PartialText
}

export function jobName(
  job: { readonly key: string; readonly name?: Template },
  leg: MatrixLeg | undefined,
  scope: PartialScope,
): JobName {
  const written = job.name?.trim() ?? ''
  const evaluated = partialText(written, scope)
  const isNamed = showText(evaluated).trim() !== ''
  const name = isNamed ? evaluated : [job.key]
  const references = expressionsIn(written).flatMap(({ tree }) => contextPathsOf(tree))
  const namesItsLeg = isNamed && references.some(([context]) => context === 'matrix' || context === 'strategy')
  const label = namesItsLeg ? [] : (leg?.label ?? [])

  const likely = labelled(name, label.flatMap((value) => [', ', value]).slice(1))
  const loose = label.flatMap((value, at): PartialText => {
    if (typeof value !== 'string') return [ANY_VALUES]
    return typeof label[at - 1] === 'string' ? [', ', value] : [value]
  })
  return { likely, unlabelled: written.includes('${{') ? name : likely, loose: labelled(name, loose) }
}

export function calledJobName(caller: JobName, callee: JobName): JobName {
  const joined = (form: keyof JobName): PartialText => [...caller[form], ' / ', ...callee[form]]
  return { likely: joined('likely'), unlabelled: joined('unlabelled'), loose: joined('loose') }
}

function labelled(name: PartialText, label: PartialText): PartialText {
  if (label.length === 0) return name
  const parts = [...name, ' (', ...label, ')']
  const text = showText(parts)
  return isFullyKnown(parts) && text.length > MAX_LENGTH
    ? [text.slice(0, MAX_LENGTH - ELLIPSIS.length) + ELLIPSIS]
    : parts
}

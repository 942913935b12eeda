import type { Annotation, CheckAnnotations } from '../model/publishing.js'
import { clip } from '../text/clip.js'

export const MAX_TITLE_BYTES = 255
export const MAX_TEXT_BYTES = 65_535

/** An annotation that a check has, as far as GitHub's list of them can be relied on. */
export interface PostedAnnotation {
  readonly path?: string
  readonly start_line?: number
  readonly annotation_level?: string
}

export interface SentAnnotation extends Required<PostedAnnotation> {
  readonly end_line: number
  readonly title: string
  readonly message: string
}

/**
 * What to add to a check that already has `posted`. GitHub appends annotations, and can neither reorder nor remove
 * them. So guilty lines, which are found last, get room kept for them and the level `failure` to themselves.
 */
export function annotationsToAdd(wanted: CheckAnnotations, posted: readonly PostedAnnotation[]): SentAnnotation[] {
  const { guilty, others, max, reserved } = wanted
  const hasWarnings = posted.some(({ annotation_level }) => annotation_level === 'warning')
  const level = guilty.length > 0 || reserved > 0 || hasWarnings ? 'warning' : 'failure'

  // An annotation is known by its line, because its text changes with what is known about the failure.
  const unmatched = [...posted]
  const isNew = (annotation: SentAnnotation): boolean => {
    const index = unmatched.findIndex((each) => standsFor(each, annotation, level))
    if (index >= 0) unmatched.splice(index, 1)
    return index < 0
  }
  const newGuilty = guilty.map((annotation) => toSent(annotation, 'failure')).filter(isNew)
  const newOthers = others.map((annotation) => toSent(annotation, level)).filter(isNew)

  const room = Math.max(0, max - posted.length)
  return [...newGuilty, ...newOthers.slice(0, Math.max(0, room - newGuilty.length - reserved))].slice(0, room)
}

/** A warning does not stand for guilty lines, which are annotated even where the log's error already is. */
function standsFor(posted: PostedAnnotation, wanted: SentAnnotation, levelOfOthers: string): boolean {
  const isSameLine = posted.path === wanted.path && posted.start_line === wanted.start_line
  return isSameLine && (wanted.annotation_level === levelOfOthers || posted.annotation_level === 'failure')
}

/** Makes an annotation valid, because GitHub rejects a whole request for one invalid annotation. */
function toSent({ path, line, endLine = line, title, message }: Annotation, level: string): SentAnnotation {
  const isValid = (number: number): boolean => Number.isInteger(number) && number >= 1 && number < 2 ** 31
  const start = isValid(line) ? line : 1
  return {
    path,
    start_line: start,
    end_line: isValid(endLine) ? Math.max(start, endLine) : start,
    annotation_level: level,
    title: clip(title, MAX_TITLE_BYTES),
    message: clip([message, title].find((each) => each.trim() !== '') ?? 'Failed here.', MAX_TEXT_BYTES),
  }
}

import { z } from 'zod'
import type { Json } from '../model/json.js'
import type { TemplateMap } from '../model/workflow.js'
import { conditionTemplate, ExpressionError, parseTemplate } from './syntax.js'
import { leavesOf, textOf } from './values.js'

// These schemas are shared by workflow and action files. Unknown keys pass, since GitHub keeps adding them.

export const anyValue = z.custom<Json>((value) => value !== undefined)

function checkSyntax(templates: readonly unknown[], context: z.RefinementCtx): void {
  try {
    for (const template of templates) if (typeof template === 'string') parseTemplate(template)
  } catch (error) {
    if (!(error instanceof ExpressionError)) throw error
    context.addIssue({ code: 'custom', message: `has an error. ${error.message}` })
  }
}

/** Any scalar, as text. */
export const text = anyValue
  .refine((value) => value === null || typeof value !== 'object', 'must be text, not a list or a mapping')
  .transform(textOf)

export const template = text.superRefine((value, context) => checkSyntax([value], context))

export const condition = text.superRefine((value, context) => checkSyntax([conditionTemplate(value)], context))

/** A value of any shape, with templates anywhere in it. */
export const templateTree = anyValue.superRefine((value, context) => checkSyntax(leavesOf(value), context))

/** A key with nothing after it counts as an empty mapping. */
export function mapping<T extends z.ZodType>(schema: T): z.ZodType<z.output<T>> {
  return z.preprocess((value) => value ?? {}, schema)
}

export const templates = mapping(z.record(z.string(), template))

/** A mapping of templates, or one expression that gives a mapping. */
export const templateMap = anyValue.default({}).transform((value, context): TemplateMap => {
  const schema = typeof value === 'string' && value.includes('${{') ? template : templates
  const parsed = schema.safeParse(value, { error: () => 'must be a mapping' })
  for (const { path, message } of parsed.error?.issues ?? []) context.addIssue({ code: 'custom', path, message })
  return parsed.data ?? {}
})

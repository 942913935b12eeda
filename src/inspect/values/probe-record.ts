import { z } from 'zod'
import type { Logger } from '../../model/logger.js'

// What the probes write, one JSON document on a line. The code under test can write there too.

const MAX_ITEMS = 250
const text = z.string().max(4_000)

export type Value =
  | { readonly text: string }
  | { readonly string: string }
  | {
      readonly type: string
      readonly size?: number
      readonly items?: readonly Value[]
      readonly entries?: readonly (readonly [string, Value])[]
    }

function valueSchema(depth: number): z.ZodType<Value> {
  const inner = depth > 0 ? valueSchema(depth - 1) : z.never()
  return z.union([
    z.object({ text }),
    z.object({ string: text }),
    z.object({
      type: text,
      size: z.int().optional(),
      items: z.array(inner).max(MAX_ITEMS).optional(),
      entries: z
        .array(z.tuple([text, inner]))
        .max(MAX_ITEMS)
        .optional(),
    }),
  ])
}

const value = valueSchema(3)
const named = z.array(z.tuple([text, value])).max(MAX_ITEMS)

const factSchema = z.discriminatedUnion('kind', [
  z.object({
    kind: z.literal('missing'),
    of: text,
    noun: z.enum(['key', 'attribute', 'property']),
    key: text,
    keys: z.array(text).max(MAX_ITEMS),
    size: z.int(),
  }),
  z.object({ kind: z.literal('nothing'), of: text, is: z.enum(['None', 'null', 'undefined']) }),
  z.object({ kind: z.literal('index'), of: text, index: z.int(), length: z.int() }),
  z.object({
    kind: z.literal('unequal'),
    actual: value,
    expected: value,
    /** The way to the first parts that differ, such as `[3].price`, and those parts. */
    difference: z.object({ at: text, actual: value, expected: value }).optional(),
  }),
])
export type Fact = z.infer<typeof factSchema>

const recordSchema = z.object({
  error: text,
  test: text.optional(),
  expression: text,
  frames: z.array(z.object({ path: text, line: z.int().positive(), name: text })).max(MAX_ITEMS),
  /** What the expression used. */
  values: named,
  /** All that was in scope. Never shown: it tells which values go by a secret's name. */
  scope: named,
  fact: factSchema.optional(),
})
/** One exception, as seen in the innermost frame of the project's own code. */
export type ProbeRecord = z.infer<typeof recordSchema>

export function parseRecords(file: Uint8Array, logger: Logger): ProbeRecord[] {
  return new TextDecoder()
    .decode(file)
    .split('\n')
    .filter(Boolean)
    .flatMap((line) => {
      try {
        return recordSchema.parse(JSON.parse(line))
      } catch (error) {
        // The error's message would quote the record, which holds the values of secret variables.
        const fault = error instanceof SyntaxError ? 'is not JSON' : 'does not fit the schema'
        logger.debug(`A record of the value probe was skipped, because it ${fault}.`)
        return []
      }
    })
}

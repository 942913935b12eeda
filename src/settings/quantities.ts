import { z } from 'zod'

const BYTES_PER_UNIT: Readonly<Record<string, number>> = { k: 2 ** 10, m: 2 ** 20, g: 2 ** 30, t: 2 ** 40 }
const SECONDS_PER_UNIT: Readonly<Record<string, number>> = { s: 1, m: 60, h: 3600 }

function quantity(
  pattern: RegExp,
  units: Readonly<Record<string, number>>,
  bareUnit: number,
  expected: string,
): z.ZodType<number, string> {
  return z
    .string()
    .regex(pattern, expected)
    .transform((text) => {
      const [, amount, unit] = pattern.exec(text) ?? []
      return Math.round(Number(amount) * (units[unit?.toLowerCase() ?? ''] ?? bareUnit))
    })
}

/** Parses a size into bytes. Units are binary, as in Docker. */
export const sizeSchema = quantity(
  /^(\d{1,15}(?:\.\d+)?) ?(?:([kmgt])i?)?b?$/i,
  BYTES_PER_UNIT,
  1,
  'is not a size, such as 512m or 4g',
)

/** Parses a duration into seconds. A bare number means minutes, as in `timeout-minutes`. */
export const durationSchema = quantity(
  /^(\d{1,6}(?:\.\d+)?) ?(?:(s|m|h)(?:ec(?:ond)?s?|in(?:ute)?s?|ours?)?)?$/i,
  SECONDS_PER_UNIT,
  60,
  'is not a duration, such as 90s or 10m',
)

export function wholeNumberSchema(min: number, max: number): z.ZodType<number, string> {
  const expected = `is not a whole number from ${min} to ${max}`
  return z
    .string()
    .regex(/^\d{1,16}$/, expected)
    .transform(Number)
    .refine((number) => number >= min && number <= max, expected)
}

export const idSchema = z
  .string()
  .regex(/^[1-9]\d{0,14}$/, 'is not an id')
  .transform(Number)

export const switchSchema = z.stringbool({ error: 'is neither true nor false' })

/** Parses a list whose entries are separated by `separator`. A line that starts with `#` is a comment. */
export function listSchema<T>(entry: z.ZodType<T, string>, separator: RegExp = /[,\n]/): z.ZodType<T[], string> {
  return z
    .string()
    .transform((text) =>
      text
        .replace(/^[ \t]*#.*/gm, '')
        .split(separator)
        .map((item) => item.trim())
        .filter(Boolean),
    )
    .pipe(z.array(entry))
}

import { z } from 'zod'

const BYTES_PER_UNIT: Readonly<Record<string, number>> = { k: 2 ** 10, m: 2 ** 20, g: 2 ** 30, t: 2 ** 40 }
const SECONDS_PER_UNIT: Readonly<Record<string, number>> = { s: 1, m: 60, h: 3600 }

const SIZE = /^(\d{1,15}(?:\.\d+)?) ?(?:([kmgt])i?)?b?$/i
const AMOUNT = /\d{1,6}(?:\.\d+)?/.source
const DURATION_PART = `(${AMOUNT}) ?(s(?:ec(?:ond)?s?)?|m(?:in(?:ute)?s?)?|h(?:(?:ou)?rs?)?)`
/** A number after a unit, as in `1m30`, is refused, because its own unit would be a guess. */
const DURATION = new RegExp(`^(?:${AMOUNT}|(?:${DURATION_PART},? ?){1,3})$`, 'i')

/** Parses a size into bytes. Units are binary, as in Docker. */
export const sizeSchema = z
  .string()
  .regex(SIZE, 'is not a size, such as 512m or 4g')
  .transform((text) => {
    const [, amount, unit = ''] = SIZE.exec(text) ?? []
    return Math.round(Number(amount) * (BYTES_PER_UNIT[unit.toLowerCase()] ?? 1))
  })

/** Parses a duration into seconds. A bare number means minutes, as in `timeout-minutes`. */
export const durationSchema = z
  .string()
  .regex(DURATION, 'is not a duration, such as 90s, 10m or 1h30m')
  .transform((text) => {
    const parts = [...text.toLowerCase().matchAll(new RegExp(DURATION_PART, 'g'))]
    const seconds = parts.map(([, amount, unit = '']) => Number(amount) * (SECONDS_PER_UNIT[unit.charAt(0)] ?? 0))
    return Math.round(parts.length === 0 ? Number(text) * 60 : seconds.reduce((sum, each) => sum + each))
  })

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

/** Parses a list. A line that starts with `#` is a comment, and `none` is the empty list. */
export function listSchema<T>(entry: z.ZodType<T, string>, separator: RegExp = /[,\n]/): z.ZodType<T[], string> {
  return z
    .string()
    .transform((text) =>
      text
        .replace(/^[ \t]*#.*/gm, '')
        .replace(/^\s*none\s*$/i, '')
        .split(separator)
        .map((item) => item.trim())
        .filter(Boolean),
    )
    .pipe(z.array(entry))
}

import { z } from 'zod'
import type { DeepReadonly } from './json.js'

export const frameSchema = z.object({ path: z.string(), line: z.int().positive(), name: z.string() })
/** A stack frame in one of the repository's own files. */
export type ProjectFrame = DeepReadonly<z.infer<typeof frameSchema>>

const stackSchema = z.object({
  title: z.string().describe('A thread, a goroutine, a task, or a handle that keeps Node.js running.'),
  frames: z.array(frameSchema).describe("The project's own frames, innermost first, with the tested commit's lines."),
})
export type ProjectStack = DeepReadonly<z.infer<typeof stackSchema>>

const processSchema = z.object({
  command: z.string(),
  depth: z.int().nonnegative().describe('How many of the listed processes are its ancestors.'),
  state: z.string().describe('`busy`, `waiting`, `largest`, or the signal that killed it.'),
  stacks: z.array(stackSchema),
})
export type ExaminedProcess = DeepReadonly<z.infer<typeof processSchema>>

const memorySchema = z.object({
  peakBytes: z.number().nonnegative().describe("The most that the step's processes held together."),
  passing: z
    .object({ commit: z.string(), peakBytes: z.number().nonnegative() })
    .optional()
    .describe('The same for a replay of an earlier commit, in which the step passed.'),
})

export const postMortemSchema = z.object({
  kind: z.enum(['hang', 'slow', 'crash', 'memory']),
  processes: z.array(processSchema),
  memory: memorySchema.optional(),
})
/** What a replay saw inside a step that hung, crashed or ran out of memory. */
export type PostMortem = DeepReadonly<z.infer<typeof postMortemSchema>>

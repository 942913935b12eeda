import { createHash } from 'node:crypto'
import { z } from 'zod'
import type { DeepReadonly } from './json.js'
import { frameSchema } from './post-mortem.js'

/** The longest command or patch, in characters. refail never writes a longer one into a report. */
export const MAX_CODE_LENGTH = 128 * 1024

const CARRIAGE_RETURN = '␍'

const verifiedSchema = z.object({
  code: z
    .string()
    .max(MAX_CODE_LENGTH)
    .brand<'Verified'>()
    .describe('In a patch, `␍` at the end of a line stands for a carriage return.'),
  sha256: z
    .string()
    .describe('The SHA-256 of `code` as it ran. If it does not match, `code` was redacted later and must not be used.'),
  replay: z
    .object({ commit: z.string(), outcome: z.enum(['failed', 'passed']), seconds: z.number().nonnegative() })
    .describe('The result of running the code in a fresh container without credentials.'),
})
/** A command or patch, with the result of the replay that verified it. Only `inspect/verifier.ts` creates one. */
export type Verified = DeepReadonly<z.infer<typeof verifiedSchema>>

const smallestSchema = z.object({
  scope: z.enum(['test', 'file', 'suite', 'step']).describe('What the command runs.'),
  test: z.string().optional(),
  passesAlone: z.boolean().describe('The test passed by itself, so its failure depends on other tests.'),
  command: verifiedSchema,
})
export type Smallest = DeepReadonly<z.infer<typeof smallestSchema>>

const runtimeValuesSchema = z.object({
  error: z.string(),
  expression: z.string(),
  finding: z.string().optional().describe('The broken assumption, where the values show it.'),
  frames: z
    .array(frameSchema)
    .describe("The project's own frames, innermost first. Lines are those of the tested commit."),
  values: z.array(z.object({ expression: z.string(), value: z.string() })),
})
export type RuntimeValues = DeepReadonly<z.infer<typeof runtimeValuesSchema>>

/** The `by` of a fix that only undoes the guilty lines. */
export const REVERT = 'revert'

const fixSchema = z.object({
  by: z.string().describe('`fix-command`, `revert`, or the names of the default fixers that ran.'),
  outcome: z.enum(['verified', 'failed', 'withheld', 'inconclusive']),
  reason: z.string().optional().describe('Why the patch was withheld, or why the pass with it proves nothing.'),
  stepsNotRun: z.array(z.string()).optional().describe("The job's later steps, which were not run with the patch."),
  patch: verifiedSchema.optional(),
})
export type Fix = DeepReadonly<z.infer<typeof fixSchema>>

const linesSchema = z.array(z.string())

const instructionsSchema = z.object({
  script: verifiedSchema.optional().describe('`reproduce.sh`, if it reproduced the failure.'),
  actions: z.array(z.string()).describe('Actions that ran before the script. The script does not repeat their work.'),
  commands: z
    .array(z.object({ step: z.string(), script: z.string(), folder: z.string(), exitCode: z.int().optional() }))
    .describe('A record of what the replay ran.'),
  logs: z.array(z.object({ purpose: z.string(), commit: z.string(), lines: linesSchema })),
  recording: z
    .object({ title: z.string(), lines: linesSchema, seconds: z.array(z.number().nonnegative()) })
    .optional()
    .describe("The end of the failing step's output, and when each line was printed."),
})
export type Instructions = DeepReadonly<z.infer<typeof instructionsSchema>>

export const inspectionSchema = z.object({
  smallest: smallestSchema.optional(),
  values: runtimeValuesSchema.optional(),
  fix: fixSchema.optional(),
  instructions: instructionsSchema.optional(),
  notes: z.array(z.string()).describe('What could not be inspected, and why.'),
})
export type Inspection = DeepReadonly<z.infer<typeof inspectionSchema>>

export function sha256Of(code: string): string {
  return createHash('sha256').update(code).digest('hex')
}

/** Returns the code if it is unchanged since it was verified. A secret that was found later may have been redacted. */
export function intact<Code extends string>(verified: { code: Code; sha256: string } | undefined): Code | undefined {
  if (!verified) return undefined
  const { code, sha256 } = verified
  const decoded = code.replaceAll(`${CARRIAGE_RETURN}\n`, '\r\n') as Code
  return [code, decoded].find((candidate) => sha256Of(candidate) === sha256)
}

/** The sanitizer removes carriage returns, so a report holds a symbol for each one that ends a line of a patch. */
export function withVisibleLineEnds(patch: string): string {
  return patch.replaceAll('\r\n', `${CARRIAGE_RETURN}\n`)
}

/** The first lines of `reproduce.sh`. A script that does not start with them is not stored. */
export const SCRIPT_HEAD = `#!/usr/bin/env bash
# WARNING: this runs the repository's code, with all your permissions. If you do not trust
# the commit, read this script first, and run it in a container or a virtual machine.
`

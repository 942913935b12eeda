import { z } from 'zod'
import { RefailError } from '../model/errors.js'
import type { HostJob } from '../pipeline/context.js'
import { handoffSchema, type Handoff } from '../pipeline/reusable-workflow/handoff.js'
import { idSchema, switchSchema } from '../settings/quantities.js'

/** Inputs that apply only inside a workflow, and so have no CLI flag. */
export const ACTION_INPUTS_HELP = {
  artifact: { default: 'true', description: 'Uploads the report and its files as an artifact.' },
  stage: {
    default: 'all',
    description: 'For the reusable workflow: `triage`, `announce`, `replay` or `publish`, in jobs of their own.',
  },
  handoff: { description: 'For the later stages: the `handoff` output of the `triage` stage.' },
  'job-check-run-id': {
    default: '${{ job.check_run_id }}',
    description: 'Lets refail find its own job. Leave it as it is.',
  },
  'job-status': {
    default: '${{ job.status }}',
    description: 'Tells refail whether its own job has failed. Leave it as it is.',
  },
  'job-matrix': {
    default: '${{ toJSON(matrix) }}',
    description: 'Lets refail find its own matrix leg. Leave it as it is.',
  },
} as const

export const OUTPUTS_HELP = {
  verdict:
    'The verdict, such as `reproduced`. With several failures, the verdict of the first one in the summary. Empty if nothing failed.',
  cause: 'The kind of cause for that failure, such as `this-change` or `flaky`.',
  'report-path': 'The path of `report.json`.',
  'check-url': 'The URL of the check run, if one was created.',
  replays: 'From the `triage` stage: the matrix of replay jobs, as JSON.',
  'run-url': 'From the `triage` stage: the run and attempt that were read, as the `run-id` of the later stages.',
  handoff:
    "From the `triage` stage: a value that names the stages' artifacts, with a digest of the triage's report. Empty if it uploaded none.",
} as const

export type OutputName = keyof typeof OUTPUTS_HELP

export type ReadInput = (name: string) => string

const stageSchema = z.enum(
  ['all', 'triage', 'announce', 'replay', 'publish'],
  'is not all, triage, announce, replay or publish',
)

export type ActionOptions = { readonly artifact: boolean } & (
  | { readonly stage: 'all' | 'triage' }
  | { readonly stage: 'announce' | 'replay' | 'publish'; readonly handoff: Handoff }
)

export function parseActionOptions(input: ReadInput): ActionOptions {
  const read = <T>(name: string, schema: z.ZodType<T>, fallback = ''): T => {
    const text = input(name) || fallback
    const parsed = schema.safeParse(text)
    if (parsed.success) return parsed.data
    throw new RefailError(
      'input',
      parsed.error.issues.map(({ message }) => `${name}: "${text}" ${message}.`).join('\n'),
    )
  }
  const artifact = read('artifact', switchSchema, ACTION_INPUTS_HELP.artifact.default)
  const stage = read('stage', stageSchema, ACTION_INPUTS_HELP.stage.default)
  return stage === 'all' || stage === 'triage'
    ? { artifact, stage }
    : { artifact, stage, handoff: read('handoff', handoffSchema) }
}

/** Describes the job that refail runs in. Older runners and Enterprise Server leave some of these inputs empty. */
export function hostJobOf(input: ReadInput, env: NodeJS.ProcessEnv): HostJob | undefined {
  const runId = idSchema.safeParse(env.GITHUB_RUN_ID).data
  if (runId === undefined) return undefined
  const status = z.enum(['success', 'failure']).safeParse(input('job-status')).data
  const { GITHUB_ACTION_REPOSITORY: action, GITHUB_ACTION_REF: ref } = env
  return {
    runId,
    sha: env.GITHUB_SHA,
    key: env.GITHUB_JOB ?? '',
    matrix: parseJson(input('job-matrix')) ?? undefined,
    checkRunId: idSchema.safeParse(input('job-check-run-id')).data,
    runnerName: env.RUNNER_NAME,
    hasFailed: status && status === 'failure',
    action: action && ref ? `${action}@${ref}` : undefined,
  }
}

/** Returns undefined for text that is not JSON, such as the empty input of an older runner. */
function parseJson(text: string): z.core.util.JSONType | undefined {
  try {
    return z.json().safeParse(JSON.parse(text)).data
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error
    return undefined
  }
}

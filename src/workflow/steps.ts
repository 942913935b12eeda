import { z } from 'zod'
import { parseRepository } from '../model/names.js'
import type { ActionReference, Step } from '../model/workflow.js'
import { containedPath } from '../text/paths.js'
import { condition, template, templateMap, templates, text } from './fields.js'
import { LIMITS } from './limits.js'
import type { Lines, YamlPath } from './yaml.js'

/** The keys that make a step run concurrently with others, or wait for such a step. */
const CONCURRENT = ['background', 'parallel', 'wait', 'wait-all', 'cancel'] as const

const fields = z.looseObject({
  id: text.optional(),
  name: template.optional(),
  if: condition.optional(),
  env: templateMap,
  'continue-on-error': template.optional(),
  'timeout-minutes': template.optional(),
  run: template.optional(),
  shell: template.optional(),
  'working-directory': template.optional(),
  uses: text
    .refine(
      (uses) => /^[.$][/\\]/.test(uses) || parseUses(uses) !== undefined,
      'must be `owner/repo@ref`, `./path` or `docker://image`',
    )
    .optional(),
  with: templates,
})
type StepFields = z.output<typeof fields>

export const stepsSchema = z
  .array(
    fields
      .refine((step) => step.run === undefined || step.uses === undefined, 'cannot have both `run` and `uses`')
      .refine((step) => (step.run ?? step.uses ?? concurrentKey(step)) !== undefined, 'needs `run` or `uses`'),
  )
  .max(LIMITS.stepsInJob, `has more than the limit of ${LIMITS.stepsInJob} steps`)

export function toSteps(steps: readonly StepFields[], linesOf: (path: YamlPath) => Lines): Step[] {
  return steps.map((step, index): Step => {
    const base = {
      index,
      line: linesOf([index]).entry,
      id: step.id,
      name: step.name,
      if: step.if,
      env: step.env,
      continueOnError: step['continue-on-error'],
      timeoutMinutes: step['timeout-minutes'],
    }
    const keyword = concurrentKey(step)
    if (keyword) return { ...base, kind: 'unsupported', keyword }
    if (step.uses === undefined) {
      const { first: scriptLine, last: scriptEndLine } = linesOf([index, 'run'])
      const { run: script = '', shell, 'working-directory': workingDirectory } = step
      return { ...base, kind: 'run', script, scriptLine, scriptEndLine, shell, workingDirectory }
    }
    const action = parseUses(step.uses)
    if (!action) return { ...base, kind: 'unsupported', keyword: `uses: ${step.uses}` }
    return { ...base, kind: 'uses', uses: step.uses, action, with: step.with }
  })
}

function concurrentKey(step: StepFields): string | undefined {
  return CONCURRENT.find((key) => step[key] !== undefined && step[key] !== false)
}

/** Reads the `uses` of a step or of a job. Returns undefined if it is malformed or its path leaves the repository. */
export function parseUses(uses: string): ActionReference | undefined {
  if (uses.startsWith('docker://')) return { kind: 'docker', image: uses.slice('docker://'.length) }
  if (/^[.$]\//.test(uses)) {
    const path = containedPath(`.${uses.slice(1)}`)
    if (path === undefined) return undefined
    return uses.startsWith('$') ? { kind: 'local', path, besideDefinition: true } : { kind: 'local', path }
  }
  const at = uses.indexOf('@')
  const [owner = '', name = '', ...folders] = uses.slice(0, Math.max(at, 0)).split('/')
  const repository = parseRepository(`${owner}/${name}`)
  const path = containedPath(folders.join('/'))
  const ref = uses.slice(at + 1)
  if (!repository || path === undefined || ref === '') return undefined
  return { kind: 'remote', repository, path: path === '.' ? '' : path, ref }
}

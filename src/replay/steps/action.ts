import { posix } from 'node:path'
import type { Variables } from '../../model/json.js'
import type { ActionDefinition, ActionReference, Step, UsesStep } from '../../model/workflow.js'
import { evaluateCondition, evaluateMap } from '../../workflow/expressions.js'
import { nodeForAction } from './action-node.js'
import { runComposite, type StepRunner } from './composite.js'
import { containerStages, type ActionCall } from './container-action.js'
import type { Inputs } from './inputs.js'
import { loadAction } from './load-action.js'
import { runProcess, type Process } from './process.js'
import { evaluate, leaveOut, type Ending, type StepRun } from './step-run.js'

type NodeAction = Extract<ActionDefinition['runs'], { using: 'node' }>

/** Runs the action of a `uses` step. Post steps never run, because they would come after the failure. */
export async function runAction(run: StepRun, step: UsesStep, given: Inputs, runChild: StepRunner): Promise<Ending> {
  const { folder, definition } = await loadAction(run, step.action)
  const { runs } = definition
  if (runs.using === 'docker' && !run.job.sandbox.hasPrivateDaemon) {
    return leaveOut(run, 'It is a Docker action, and this replay has no Docker daemon. See allow-root.', 'unsupported')
  }
  const inputs = await withDefaults(run, given, definition)
  if (runs.using === 'composite') {
    const steps = runs.steps.map((child) => resolveSiblingAction(step.action, child))
    return runComposite(run, { ...runs, steps, folder, inputs }, runChild)
  }

  // The runner does not run the `pre` of a local action.
  const { pre, preIf = 'always()' } = runs
  const wantsPre =
    pre !== undefined &&
    step.action.kind !== 'local' &&
    (await evaluate(run, (scope) => evaluateCondition(preIf, scope)))
  const env = {
    ...cacheVariables(run.job.sandbox.cacheUrl),
    ...prefixed('INPUT_', inputs, (name) => name.replaceAll(' ', '_').toUpperCase()),
  }
  const action = { folder, inputs, env, pre: wantsPre ? pre : undefined }
  return runs.using === 'node'
    ? runNodeAction(run, runs, action)
    : runStages(run, await containerStages(run, runs, action))
}

/** Resolves `$/path` in a remote action, which means another action of the same repository and commit. */
function resolveSiblingAction(parent: ActionReference, child: Step): Step {
  if (parent.kind !== 'remote' || child.kind !== 'uses') return child
  const { action } = child
  return action.kind === 'local' && action.besideDefinition
    ? { ...child, action: { ...parent, path: action.path } }
    : child
}

async function withDefaults(run: StepRun, given: Inputs, { inputs }: ActionDefinition): Promise<Variables> {
  const absent = Object.entries(inputs).filter(([name]) => !given.has(name))
  const templates = Object.fromEntries(absent.map(([name, template]) => [name, template ?? '']))
  return given.with(await evaluate(run, (scope) => evaluateMap(templates, scope))).all()
}

async function runNodeAction(
  run: StepRun,
  { main, nodeMajor }: NodeAction,
  { folder, env, pre }: ActionCall,
): Promise<Ending> {
  const { job, planned } = run
  const node = await nodeForAction(job, nodeMajor)
  const scripts = [pre ?? [], main].flat()
  const ending = await runStages(
    run,
    scripts.map((script) => ({ argv: [...node.argv, posix.join(folder, script)], env })),
  )
  if (node.shortfall) {
    const detail = `"${planned.name}" ${node.shortfall}`
    job.state.notes.push(detail)
    if (ending.outcome === 'failure') job.state.obstacles.push({ kind: 'missing-tool', detail })
  }
  return ending
}

/** Runs an action's processes until one fails. Each gets the state that the one before it saved. */
async function runStages(run: StepRun, stages: readonly Process[]): Promise<Ending> {
  let ending: Ending = { outcome: 'success' }
  let state: Variables = {}
  for (const { env, ...stage } of stages) {
    const result = await runProcess(run, { ...stage, env: { ...env, ...prefixed('STATE_', state) } })
    const { outcome, output, outputSeconds, outputs } = result
    // Like a job log, the record has no exit code for an action.
    ending = { outcome, output, outputSeconds, outputs }
    state = result.state
    if (outcome === 'failure') break
  }
  return ending
}

/** The cache service's variables, which the runner gives to actions and not to scripts. */
function cacheVariables(url: string | undefined): Variables {
  if (url === undefined) return {}
  return {
    ACTIONS_CACHE_URL: url,
    ACTIONS_RESULTS_URL: url,
    ACTIONS_CACHE_SERVICE_V2: 'true',
    ACTIONS_RUNTIME_TOKEN: 'none',
  }
}

function prefixed(prefix: string, values: Variables, spell = (name: string): string => name): Variables {
  return Object.fromEntries(Object.entries(values).map(([name, value]) => [prefix + spell(name), value]))
}

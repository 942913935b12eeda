import { posix } from 'node:path'
import type { Variables } from '../../model/json.js'
import type { ActionDefinition, ActionReference, Step, UsesStep } from '../../model/workflow.js'
import { evaluateCondition, evaluateMap } from '../../workflow/expressions.js'
import { nodeForAction } from './action-node.js'
import { runComposite, type StepRunner } from './composite.js'
import type { Inputs } from './inputs.js'
import { loadAction } from './load-action.js'
import { runProcess } from './process.js'
import { evaluate, leaveOut, type Ending, type StepRun } from './step-run.js'

type NodeAction = Extract<ActionDefinition['runs'], { using: 'node' }>

/** Runs the action of a `uses` step. Post steps never run, because they would come after the failure. */
export async function runAction(run: StepRun, step: UsesStep, given: Inputs, runChild: StepRunner): Promise<Ending> {
  const { folder, definition } = await loadAction(run, step.action)
  const { runs } = definition
  if (runs.using === 'docker') {
    return leaveOut(run, 'It is a Docker action, and a replay has no Docker daemon.', 'unsupported')
  }
  const inputs = await withDefaults(run, given, definition)
  if (runs.using === 'composite') {
    const steps = runs.steps.map((child) => resolveSiblingAction(step.action, child))
    return runComposite(run, { ...runs, steps, folder, inputs }, runChild)
  }

  // The runner does not run the `pre` of a local action.
  return runNodeAction(run, folder, step.action.kind === 'local' ? { ...runs, pre: undefined } : runs, inputs)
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

async function runNodeAction(run: StepRun, folder: string, action: NodeAction, inputs: Variables): Promise<Ending> {
  const { pre, preIf = 'always()', main } = action
  const wantsPre = pre !== undefined && (await evaluate(run, (scope) => evaluateCondition(preIf, scope)))
  const { job, planned } = run
  const env = {
    ...cacheVariables(job.sandbox.cacheUrl),
    ...prefixed('INPUT_', inputs, (name) => name.replaceAll(' ', '_').toUpperCase()),
  }
  const node = await nodeForAction(job, action.nodeMajor)

  let ending: Ending = { outcome: 'success' }
  let state: Variables = {}
  for (const script of wantsPre ? [pre, main] : [main]) {
    const argv = [...node.argv, posix.join(folder, script)]
    const stage = await runProcess(run, { argv, env: { ...env, ...prefixed('STATE_', state) } })
    // Like a job log, the record has no exit code for a JavaScript action.
    ending = {
      outcome: stage.outcome,
      output: stage.output,
      outputSeconds: stage.outputSeconds,
      outputs: stage.outputs,
    }
    state = stage.state
    if (stage.outcome === 'failure') break
  }
  if (node.shortfall) {
    const detail = `"${planned.name}" ${node.shortfall}`
    job.state.notes.push(detail)
    if (ending.outcome === 'failure') job.state.obstacles.push({ kind: 'missing-tool', detail })
  }
  return ending
}

/** The runner gives these to actions, and not to scripts. */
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

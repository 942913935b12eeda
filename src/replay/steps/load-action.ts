import { posix } from 'node:path'
import { isRefailError } from '../../model/errors.js'
import { fullName } from '../../model/names.js'
import type { ActionDefinition, ActionReference } from '../../model/workflow.js'
import { parseAction } from '../../workflow/action-definition.js'
import type { RemoteAction } from '../action-archives.js'
import { StepError } from '../step-error.js'
import { unpackArchive } from './own-program.js'
import type { StepRun } from './step-run.js'

const MAX_DEFINITION_BYTES = 512 * 1024
const DEFINITIONS = ['action.yml', 'action.yaml']
const DOCKERFILES = ['Dockerfile', 'dockerfile']
const dockerAction = (image: string): ActionDefinition => ({ inputs: {}, runs: { using: 'docker', image } })

export interface LoadedAction {
  /** The action's folder inside the sandbox. */
  readonly folder: string
  readonly definition: ActionDefinition
}

/**
 * Reads an action's definition from the sandbox, because an earlier step may have written or changed a local action.
 */
export async function loadAction(run: StepRun, action: ActionReference): Promise<LoadedAction> {
  const { job } = run
  if (action.kind === 'docker')
    return { folder: job.folders.workspace, definition: dockerAction(`docker://${action.image}`) }

  const root = action.kind === 'remote' ? await unpack(run, action) : job.folders.workspace
  const folder = posix.join(root, action.path)
  const candidates = [...DEFINITIONS, ...DOCKERFILES].map((name) => posix.join(folder, name))
  const files = await job.sandbox.readFiles(candidates, MAX_DEFINITION_BYTES)
  const path = candidates.find((candidate) => files.has(candidate))
  if (path === undefined) {
    throw new StepError(
      `Can't find 'action.yml', 'action.yaml' or 'Dockerfile' under '${folder}'. Did you forget to run actions/checkout before running your local action?`,
    )
  }
  if (DOCKERFILES.includes(posix.basename(path))) return { folder, definition: dockerAction(posix.basename(path)) }
  return { folder, definition: parse(files.get(path), posix.relative(root, path)) }
}

function parse(content: Uint8Array | 'too-large' | undefined, path: string): ActionDefinition {
  if (typeof content !== 'object') throw new StepError(`${path} is too large for a replay to read.`, 'unsupported')
  try {
    return parseAction(content, path)
  } catch (error) {
    throw isRefailError(error, 'input') ? new StepError(error.message, 'unsupported') : error
  }
}

async function unpack(run: StepRun, action: RemoteAction): Promise<string> {
  const { folders, actions, state } = run.job
  const folder = posix.join(folders.actions, fullName(action.repository), action.ref)
  if (state.unpackedActions.has(folder)) return folder

  await unpackArchive(run, await actions.get(action), folder)
  state.unpackedActions.add(folder)
  return folder
}

import { posix } from 'node:path'
import type { UsesStep } from '../../model/workflow.js'
import { toolOf } from '../../plan/actions/roles.js'
import type { RunningJob } from '../job.js'
import type { Inputs } from '../steps/inputs.js'

const MAX_FILE_BYTES = 1024 * 1024

/** Set-up actions that really run: the input for the version, and where the repository can name one in its place. */
const INSTALLERS = new Map([
  ['uv', { input: 'version', files: ['uv.toml', 'pyproject.toml'], setting: /^\s*required-version\b/m }],
  ['pnpm', { input: 'version', files: ['package.json'], setting: /"packageManager"/ }],
  ['bun', { input: 'bun-version', files: ['package.json'], setting: /"bun(?:@|"\s*:)/ }],
])

/**
 * Asks for the version that ran originally, where the action would take today's latest. A version that the repository
 * names is left alone, because it may be the very thing that the change changed.
 */
export async function withLoggedVersion(job: RunningJob, { action }: UsesStep, inputs: Inputs): Promise<Inputs> {
  const tool = toolOf(action) ?? ''
  const [installer, version] = [INSTALLERS.get(tool), job.request.plan.toolVersions[tool]]
  const namesFile = Object.entries(inputs.all()).some(([name, value]) => name.endsWith('file') && value !== '')
  if (!installer || version === undefined || namesFile) return inputs

  const folder = posix.resolve(job.folders.workspace, inputs.text('working-directory'))
  const files = await job.sandbox.readFiles(
    installer.files.map((name) => posix.join(folder, name)),
    MAX_FILE_BYTES,
  )
  const isNamed = [...files.values()].some((bytes) => installer.setting.test(Buffer.from(bytes).toString()))
  return isNamed ? inputs : inputs.with({ [installer.input]: version })
}

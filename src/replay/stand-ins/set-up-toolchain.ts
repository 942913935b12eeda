import { posix } from 'node:path'
import semver from 'semver'
import type { UsesStep } from '../../model/workflow.js'
import { toolOf } from '../../plan/actions/roles.js'
import type { RunningJob } from '../job.js'
import { failureOf } from '../steps/failure.js'
import type { Inputs } from '../steps/inputs.js'
import { applyExports } from '../steps/process.js'
import type { Ending, StepRun } from '../steps/step-run.js'
import { adoptLoggedExports } from './logged-exports.js'
import { cachedInstallations, versionOnPath } from './tool-versions.js'
import { TOOLCHAINS, type Installation, type Toolchain } from './toolchains.js'
import { parseVersion, wantedVersion, type WantedVersion } from './wanted-version.js'

interface Setup {
  readonly run: StepRun
  readonly inputs: Inputs
  readonly job: RunningJob
  readonly uses: string
  readonly tool: string
  readonly toolchain: Toolchain
  readonly wanted: WantedVersion
  /** The step's inputs that only the action itself can honour. */
  readonly extras: readonly string[]
}

/**
 * Sets up a tool. It tries the machine's matching version, then the action itself, then the closest installed version.
 */
export async function setUpToolchain(
  run: StepRun,
  step: UsesStep,
  inputs: Inputs,
  runAction: (inputs: Inputs) => Promise<Ending>,
): Promise<Ending> {
  const { job } = run
  const tool = toolOf(step.action) ?? ''
  const toolchain = TOOLCHAINS.get(tool)
  if (!toolchain) return runAction(inputs)

  const wanted = await wantedVersion(job, { tool, toolchain, step, inputs })
  const extras = toolchain.extras.filter((name) => !['', 'false', 'default'].includes(inputs.text(name)))
  const setup = { run, inputs, job, uses: step.uses, tool, toolchain, wanted, extras }
  const installations = await installationsOf(setup, inputs)
  const fitting = installations.find((installation) => fits(installation, wanted.range))
  if (fitting && extras.length === 0) return activate(setup, fitting)

  const before = { obstacles: job.state.obstacles.length, deniedHosts: job.sandbox.deniedHosts() }
  const ending = await runAction(pinned(setup, inputs)).catch((error: unknown) => failureOf(run, error))
  if (ending.outcome !== 'success') return { ...ending, ...(await useClosestVersion(setup, installations, before)) }

  const version = await versionOnPath(job, tool)
  if (version !== undefined) job.state.toolVersions.set(tool, version)
  return ending
}

/** Uses the closest installed version after the action failed. Returns undefined when no version is installed. */
async function useClosestVersion(
  setup: Setup,
  installations: readonly Installation[],
  before: { readonly obstacles: number; readonly deniedHosts: readonly string[] },
): Promise<Ending | undefined> {
  const { job, uses, tool, wanted, extras } = setup
  const { state, sandbox } = job
  const within = (range?: string): Installation | undefined => installations.find((each) => fits(each, range))
  const close = within(wanted.range) ?? within(nearRange(setup))
  const substitute = close ?? installations.find(({ folder }) => folder === undefined) ?? installations[0]
  const problem = `${uses} could not set up ${[tool, wanted.text].filter(Boolean).join(' ')}`
  if (!substitute) {
    state.obstacles.push({ kind: 'missing-tool', detail: `${problem}, and this machine has none.`, setting: 'image' })
    return undefined
  }

  const without = extras.length > 0 ? `, without the step's ${extras.join(' and ')}` : ''
  const note = `${problem}, so this machine's ${substitute.version} was used${without}.`
  state.notes.push(note)
  // The job has the tool now, so the obstacles that the action met are dropped.
  state.obstacles.length = before.obstacles
  if (close && extras.length === 0) {
    for (const host of sandbox.deniedHosts()) if (!before.deniedHosts.includes(host)) state.unneededHosts.add(host)
  } else {
    state.obstacles.push({ kind: 'missing-tool', detail: note, setting: 'image' })
  }
  const { outputs } = await activate(setup, substitute)
  return { outcome: 'success', exitCode: undefined, note, outputs }
}

/**
 * The installed versions in the action's order of preference: the tool cache first, unless the step names no version.
 */
async function installationsOf({ job, tool, toolchain, wanted }: Setup, inputs: Inputs): Promise<Installation[]> {
  const cacheName = toolchain.cacheName?.(inputs)
  const [cached, version] = await Promise.all([
    cacheName === undefined ? [] : cachedInstallations(job, cacheName),
    versionOnPath(job, tool),
  ])
  const onPath = version === undefined ? [] : [{ version }]
  return wanted.text === '' ? [...onPath, ...cached] : [...cached, ...onPath]
}

function fits({ version }: Installation, range: string | undefined): boolean {
  const parsed = parseVersion(version)
  return range !== undefined && parsed !== undefined && semver.satisfies(parsed, range)
}

/** The range of versions that are close enough to the wanted one to be unlikely to change a result. */
function nearRange({ toolchain, wanted }: Setup): string | undefined {
  const lowest = wanted.range === undefined ? null : semver.minVersion(wanted.range)
  if (!lowest) return undefined
  return toolchain.significant === 'major' ? `${lowest.major}.x` : `${lowest.major}.${lowest.minor}.x`
}

function pinned({ toolchain, wanted }: Setup, inputs: Inputs): Inputs {
  if (wanted.exact === undefined) return inputs
  const fileInput = toolchain.versionFile?.input
  return inputs.with({
    [toolchain.versionInput]: wanted.exact,
    ...(fileInput !== undefined && { [fileInput]: '' }),
    'check-latest': 'false',
  })
}

async function activate({ run, inputs, job, tool, toolchain }: Setup, installation: Installation): Promise<Ending> {
  const { sandbox, folders, state } = job
  const { version, folder } = installation
  const {
    env = {},
    path = [],
    aliases = {},
    homeFiles = {},
    outputs,
  } = toolchain.activation?.(installation, inputs) ?? {}
  const added = path.map((relative) => posix.join(sandbox.paths.home, relative))
  if (folder !== undefined) added.push(posix.join(folder, 'bin'))

  const aliasFolder = posix.join(folders.temp, '_aliases', tool)
  const files = Object.entries(aliases).map(([name, command]) => ({
    path: posix.join(aliasFolder, name),
    content: `#!/bin/sh\nexec ${command} "$@"\n`,
    executable: true,
  }))
  if (files.length > 0) {
    await sandbox.writeFiles(files)
    added.push(aliasFolder)
  }

  for (const [name, content] of Object.entries(homeFiles)) {
    await sandbox.writeFiles([{ path: posix.join(sandbox.paths.home, name), content }])
  }

  if (inputs.flag('update-environment', true)) {
    // The log's paths are those of the runner's installation, so this one's come after them.
    await adoptLoggedExports(run)
    applyExports(state, { env: new Map(Object.entries(env)), path: added })
    state.toolVersions.set(tool, version)
  }
  const output = [`Using ${tool} ${version} from ${folder ?? 'PATH'}.`]
  return { outcome: 'success', outputs: { 'cache-hit': 'false', ...outputs }, output }
}

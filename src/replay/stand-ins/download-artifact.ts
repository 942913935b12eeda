import { posix } from 'node:path'
import { Minimatch } from 'minimatch'
import { isRefailError, optional } from '../../model/errors.js'
import { fullName } from '../../model/names.js'
import type { Artifact } from '../../model/run.js'
import type { UsesStep } from '../../model/workflow.js'
import type { RunningJob } from '../job.js'
import { fetchOrFailStep, StepError } from '../step-error.js'
import type { Inputs } from '../steps/inputs.js'
import { leaveOut, type Ending, type StepRun } from '../steps/step-run.js'

/**
 * The pattern is untrusted and is matched on the host, and brace expansion grows exponentially, so both are limited.
 */
const MAX_PATTERN_LENGTH = 1024
const MAX_ALTERNATIVES = 256
const MAX_MANIFEST_BYTES = 64 * 1024

/** Replaces actions/download-artifact, using the artifacts of the original run. */
export async function downloadArtifacts(run: StepRun, step: UsesStep, inputs: Inputs): Promise<Ending> {
  const { job } = run
  const { request, effects, folders, sandbox } = job
  const isOwn = (name: string, own: string): boolean =>
    ['', own.toLowerCase()].includes(inputs.text(name).toLowerCase())
  if (!isOwn('run-id', String(request.run.id)) || !isOwn('repository', fullName(request.run.repository))) {
    return leaveOut(run, "It downloads another run's artifacts.", 'skipped-step')
  }

  const artifacts = chosen(await fetchOrFailStep("The run's artifacts", effects.runs.artifacts(request.run)), inputs)
  const folder = posix.resolve(folders.workspace, inputs.text('path').replace(/^~(?=\/|$)/, sandbox.paths.home))
  // Since version 5 of the action, a single artifact is not put in a folder of its own.
  const isMerged =
    inputs.text('name') !== '' ||
    inputs.flag('merge-multiple') ||
    (artifacts.length === 1 && (await majorOf(job, step)) >= 5)
  for (const artifact of artifacts)
    await download(job, artifact, isMerged ? folder : posix.join(folder, artifact.name), inputs.flag('skip-decompress'))

  if (artifacts.length > 0 && ![request.commit.sha, ...request.commit.parents.slice(1)].includes(request.run.headSha)) {
    const detail = `"${run.planned.name}" got the original run's artifacts, which were not built from this commit.`
    job.state.obstacles.push({ kind: 'unsupported', detail })
  }
  const output = artifacts.map(({ name }) => `Downloaded ${name} from the original run.`)
  return { outcome: 'success', outputs: { 'download-path': folder }, output }
}

function chosen(all: readonly Artifact[], inputs: Inputs): Artifact[] {
  const newest = [...new Map(all.toSorted((a, b) => a.id - b.id).map((artifact) => [artifact.name, artifact])).values()]
  const [name, ids, pattern] = [inputs.text('name'), inputs.text('artifact-ids'), inputs.text('pattern')]
  if (name === '' && ids === '') return pattern === '' ? newest : matching(newest, pattern)

  const wantedIds = ids.split(',').map(Number)
  const named = newest.filter((artifact) => artifact.name === name || wantedIds.includes(artifact.id))
  if (named.length === 0) throw new StepError(`The original run has no artifact ${name || ids}.`, 'unsupported')
  return named
}

function matching(artifacts: readonly Artifact[], pattern: string): Artifact[] {
  if (pattern.length > MAX_PATTERN_LENGTH)
    throw new StepError('The `pattern` input of download-artifact is too long.', 'unsupported')
  const glob = new Minimatch(pattern, { braceExpandMax: MAX_ALTERNATIVES })
  return artifacts.filter(({ name }) => glob.match(name))
}

/** The action's major version. A ref that does not show it, such as a SHA, is looked up. */
async function majorOf({ effects }: RunningJob, { action }: UsesStep): Promise<number> {
  if (action.kind !== 'remote') return Infinity
  const named = /^v(\d+)/.exec(action.ref)?.[1]
  if (named !== undefined) return Number(named)
  const { sources, logger } = effects
  const reading = sources
    .fetch({ repository: action.repository, revision: action.ref, isAction: true })
    .then((commit) => sources.readFile(commit, 'package.json', MAX_MANIFEST_BYTES))
  const manifest = await optional(reading, ({ message }) => logger.debug(message))
  return Number(/"version":\s*"(\d+)/.exec(new TextDecoder().decode(manifest))?.[1] ?? Infinity)
}

async function download(
  { request, effects, sandbox }: RunningJob,
  artifact: Artifact,
  folder: string,
  keepArchive: boolean,
): Promise<void> {
  if (artifact.expired) throw new StepError(`The artifact ${artifact.name} has expired.`, 'unsupported')
  const files = await fetchOrFailStep(
    `The artifact ${artifact.name}`,
    effects.runs.artifactFiles(request.run, artifact, { keepArchive }),
  )
  try {
    await sandbox.writeFiles([...files].map(([path, content]) => ({ path: posix.join(folder, path), content })))
  } catch (error) {
    // The workflow chose the folder, so this error fails the step and does not mean that the sandbox is broken.
    if (!isRefailError(error, 'setup')) throw error
    effects.logger.debug(`Writing the artifact ${artifact.name} failed: ${error.message}`)
    throw new StepError(`The artifact ${artifact.name} could not be written to ${folder}.`, 'unsupported')
  }
}

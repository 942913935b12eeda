import { posix } from 'node:path'
import semver from 'semver'
import type { UsesStep } from '../../model/workflow.js'
import type { RunningJob } from '../job.js'
import type { Inputs } from '../steps/inputs.js'
import type { Toolchain } from './toolchains.js'

const MAX_FILE_BYTES = 256 * 1024
/** Matches a list of versions or a special build, such as PyPy. A plain version number cannot describe either. */
const SPECIAL_BUILD = /\n|pypy|graalpy|jruby|truffleruby|head|nightly|beta|canary|\dt\b/i

/** Finds the version in a version file, by the file's name. Any other file holds only the version. */
const VERSION_IN_FILE = new Map([
  ['go.mod', /^go (\S+)/m],
  ['go.work', /^go (\S+)/m],
  ['package.json', /"node"\s?:\s?"([^"]+)"/],
  ['global.json', /"version"\s?:\s?"([^"]+)"/],
  ['pyproject.toml', /^requires-python ?= ?["']([^"']+)/m],
])
const TOOL_VERSIONS_NAMES = new Map([
  ['node', 'node(?:js)?'],
  ['go', 'go(?:lang)?'],
])

export interface WantedVersion {
  /**
   * The version for messages: the exact one, or else what the step asks for. It is empty when any version is accepted.
   */
  readonly text: string
  /** The version that ran originally. */
  readonly exact?: string
  /** The acceptable versions. It is undefined when only the action can resolve them, as for `lts/*`. */
  readonly range?: string
}

interface Request {
  readonly tool: string
  readonly toolchain: Toolchain
  readonly step: UsesStep
  readonly inputs: Inputs
}

export async function wantedVersion(job: RunningJob, request: Request): Promise<WantedVersion> {
  const { tool, toolchain, step, inputs } = request
  const ref = toolchain.versionInRef && step.action.kind === 'remote' ? step.action.ref : ''
  const asked = inputs.text(toolchain.versionInput) || ref
  if (SPECIAL_BUILD.test(asked)) return { text: asked.replaceAll('\n', ', ') }

  // The log keeps one version for each tool, which may be another step's if the job sets the tool up twice.
  const logged = job.request.plan.toolVersions[tool]
  const parsed = parseVersion(logged ?? '')
  if (logged && parsed && semver.satisfies(parsed, rangeOf(asked) ?? '*', { includePrerelease: true })) {
    return { text: logged, exact: logged, range: parsed.version }
  }
  const text = asked || (await versionInFile(job, request))
  return text === undefined ? { text: '(as its version file says)' } : { text, range: rangeOf(text) }
}

export function parseVersion(text: string): semver.SemVer | undefined {
  return semver.coerce(text, { includePrerelease: true }) ?? undefined
}

function rangeOf(text: string): string | undefined {
  const range = text.length > 200 ? null : semver.validRange(text.replaceAll(',', ' ').replace(/^ruby-/, ''))
  return range ?? undefined
}

/**
 * Reads the step's version file. Returns '' if none is named or found by default, and undefined if it cannot be read.
 */
async function versionInFile(
  { sandbox, folders }: RunningJob,
  { tool, toolchain, inputs }: Request,
): Promise<string | undefined> {
  const { input, otherwise } = toolchain.versionFile ?? {}
  const named = input === undefined ? '' : inputs.text(input)
  const file = named || otherwise
  if (!file) return ''

  const path = posix.resolve(folders.workspace, file)
  const content = (await sandbox.readFiles([path], MAX_FILE_BYTES)).get(path)
  if (typeof content !== 'object') return named ? undefined : ''
  return patternFor(posix.basename(path), tool).exec(new TextDecoder().decode(content))?.[1]?.slice(0, 200)
}

function patternFor(fileName: string, tool: string): RegExp {
  if (fileName === '.tool-versions') return new RegExp(`^${TOOL_VERSIONS_NAMES.get(tool) ?? tool} +(\\S+)`, 'm')
  return VERSION_IN_FILE.get(fileName) ?? /^[ \t]{0,9}([^\s#]+)/m
}

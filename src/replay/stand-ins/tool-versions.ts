import { posix } from 'node:path'
import semver from 'semver'
import { VERSION, VERSION_COMMANDS } from '../../text/tool-versions.js'
import { processEnvironment } from '../environment.js'
import { ask, guestProgram } from '../guest.js'
import type { RunningJob } from '../job.js'
import type { Installation } from './toolchains.js'

/** Records the version on PATH of each tool that the original log names, unless a set-up step already recorded one. */
export async function recordToolVersions(job: RunningJob): Promise<void> {
  const { toolVersions } = job.state
  for (const tool of Object.keys(job.request.plan.toolVersions)) {
    const version = toolVersions.get(tool) ?? (await versionOnPath(job, tool))
    if (version !== undefined) toolVersions.set(tool, version)
  }
}

export async function versionOnPath(job: RunningJob, tool: string): Promise<string | undefined> {
  const argv = VERSION_COMMANDS.get(tool)
  if (!argv) return undefined
  const { exitCode, text } = await ask(job.sandbox, argv, { env: processEnvironment(job) })
  // Java first prints the proxy options, whose IP address looks like a version. Java 8 calls itself 1.8.0_392.
  const report = text.replace(/^Picked up .*/gm, '').replace(/"1\.(\d)\.0_(\d+)/, '"$1.0.$2')
  return exitCode === 0 ? VERSION.exec(report)?.[1] : undefined
}

/** The complete installations in the tool cache, newest first. */
export async function cachedInstallations({ sandbox, system }: RunningJob, cacheName: string): Promise<Installation[]> {
  const root = posix.join(sandbox.paths.toolCache, cacheName)
  const { text } = await ask(sandbox, [...guestProgram(sandbox, 'cached-versions.sh'), root, system.architecture])
  return text
    .split('\n')
    .filter((name) => semver.valid(name))
    .sort(semver.rcompare)
    .map((name) => ({
      // The tool cache puts a hyphen before Java's build number, which semver would read as a pre-release.
      version: name.replace(/-(?=\d)/, '+'),
      folder: posix.join(root, name, system.architecture),
    }))
}

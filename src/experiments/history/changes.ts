import { posix } from 'node:path'
import type { JobLog } from '../../model/log.js'
import { shortSha } from '../../model/names.js'
import type { Change } from '../../model/report.js'
import { byMention, versionChanges, versionsOf, type Versions } from '../versions.js'
import { loggedPackages } from './logged-packages.js'

/** Files that pin dependencies or toolchains. */
const PINS =
  /^(?:.+[.-]lock(?:b|file|\.json|\.ya?ml)?|npm-shrinkwrap\.json|go\.(?:mod|sum)|(?:requirements|constraints).*\.txt|\.[\w-]+-versions?|\.nvmrc|rust-toolchain(?:\.toml)?|global\.json|(?:gradle|maven)-wrapper\.properties|libs\.versions\.toml|\.?mise\.toml)$/

/** What differs between a green job and a failed one, from their logs and the files that differ between their commits. */
export function changesBetween(
  logs: { green: JobLog; failed: JobLog } | undefined,
  changedFiles: readonly string[],
  context: { workflowPath?: string; excerpt: readonly string[] },
): Change[] {
  // What only one log shows may just have come from a cache, or from a step that the failed job never reached.
  const between = (read: (log: JobLog) => Versions): Change[] =>
    logs ? versionChanges(read(logs.green), read(logs.failed)).filter(({ before, after }) => before && after) : []
  const isPin = (path: string): boolean => PINS.test(posix.basename(path))

  // A package that the failure names comes first; the others are many, and come last.
  const packages = byMention(between(loggedPackages), context.excerpt)
  return [
    ...packages.named,
    ...between(({ facts }) => new Map(Object.entries(facts.toolVersions))),
    ...between(runnerImage),
    ...changedFiles.filter((path) => path === context.workflowPath || isPin(path)).map((subject) => ({ subject })),
    ...between(actions),
    ...packages.others,
  ]
}

function runnerImage({ facts: { image } }: JobLog): Versions {
  return new Map(image && [['Runner image', [image.name, image.version].filter(Boolean).join(' ')]])
}

function actions({ facts }: JobLog): Versions {
  return versionsOf(
    Object.entries(facts.actionShas).map(([uses, sha]) => {
      const [action = uses, ref = sha] = uses.split('@')
      return [action, ref === sha ? shortSha(sha) : `${ref} (${shortSha(sha)})`]
    }),
  )
}

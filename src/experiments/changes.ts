import { posix } from 'node:path'
import type { JobLog } from '../model/log.js'
import { shortSha } from '../model/names.js'
import type { Change } from '../model/report.js'
import { installedPackages } from './installed-packages.js'

/** Files that pin dependencies or toolchains. */
const PINS =
  /^(?:.+[.-]lock(?:b|file|\.json|\.ya?ml)?|npm-shrinkwrap\.json|go\.(?:mod|sum)|(?:requirements|constraints).*\.txt|\.[\w-]+-versions?|\.nvmrc|rust-toolchain(?:\.toml)?|global\.json|(?:gradle|maven)-wrapper\.properties|libs\.versions\.toml|\.?mise\.toml)$/

type Versions = ReadonlyMap<string, string>

/** What differs between a green job and a failed one, from their logs and the files that differ between their commits. */
export function changesBetween(
  logs: { green: JobLog; failed: JobLog } | undefined,
  changedFiles: readonly string[],
  context: { workflowPath?: string; excerpt: readonly string[] },
): Change[] {
  const between = (read: (log: JobLog) => Versions): Change[] =>
    logs ? versionChanges(read(logs.green), read(logs.failed)).filter(({ before, after }) => before && after) : []
  const isPin = (path: string): boolean => PINS.test(posix.basename(path))

  // A package that the failure names comes first; the others are many, and come last.
  const excerpt = context.excerpt.join('\n').toLowerCase()
  const isNamed = ({ subject }: Change): boolean => subject.length > 2 && excerpt.includes(subject.toLowerCase())
  const packages = between(installedPackages)
  return [
    ...packages.filter(isNamed),
    ...between(({ facts }) => new Map(Object.entries(facts.toolVersions))),
    ...between(runnerImage),
    ...changedFiles.filter((path) => path === context.workflowPath || isPin(path)).map((subject) => ({ subject })),
    ...between(actions),
    ...packages.filter((change) => !isNamed(change)),
  ]
}

/** What was added, removed or changed. */
export function versionChanges(before: Versions, after: Versions): Change[] {
  return [...new Set([...after.keys(), ...before.keys()])]
    .map((subject) => ({ subject, before: before.get(subject), after: after.get(subject) }))
    .filter((change) => change.before !== change.after)
}

function runnerImage({ facts: { image } }: JobLog): Versions {
  return new Map(image && [['Runner image', [image.name, image.version].filter(Boolean).join(' ')]])
}

function actions({ facts }: JobLog): Versions {
  return new Map(
    Object.entries(facts.actionShas).map(([uses, sha]) => {
      const [action = uses, ref = sha] = uses.split('@')
      return [action, ref === sha ? shortSha(sha) : `${ref} (${shortSha(sha)})`]
    }),
  )
}

import type { Json } from '../model/json.js'
import type { LogFacts } from '../model/log.js'
import { knownValue, withContexts, type PartialScope } from '../workflow/knowledge.js'
import { isMapping, leavesOf, textOf, valueAt } from '../workflow/values.js'

export type OperatingSystem = NonNullable<LogFacts['os']>

export const OS_NAMES: Readonly<Record<OperatingSystem, string>> = {
  linux: 'Linux',
  windows: 'Windows',
  macos: 'macOS',
}

/** The labels of `runs-on`, in any of its forms. Returns undefined if they are computed while the workflow runs. */
export function labelsOf(runsOn: Json, scope: PartialScope): string[] | undefined {
  const value = knownValue(runsOn, scope)
  if (value === undefined) return undefined
  return leavesOf(isMapping(value) ? (valueAt(value, ['labels']) ?? null) : value)
    .map((label) => textOf(label).trim())
    .filter(Boolean)
}

/** Hosted, third-party and self-hosted runners all name their operating system in a label. */
export function osOf(labels: readonly string[]): OperatingSystem | undefined {
  const has = (pattern: RegExp): boolean => labels.some((label) => pattern.test(label))
  if (has(/ubuntu|linux|debian/i)) return 'linux'
  if (has(/windows|(?:^|[-_.])win(?:\d|[-_.]|$)/i)) return 'windows'
  return has(/macos|osx|darwin|xcode|(?:^|[-_.])mac(?:\d|[-_.]|$)/i) ? 'macos' : undefined
}

export function withRunner(scope: PartialScope, os: OperatingSystem | undefined): PartialScope {
  return os ? withContexts(scope, { runner: { os: OS_NAMES[os] } }) : scope
}

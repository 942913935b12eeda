import { stripVTControlCharacters } from 'node:util'
import type { JobLog } from '../model/log.js'

/** How package managers announce one package. Build tools that print nothing, such as npm, have their lock files. */
const ANNOUNCEMENTS: readonly RegExp[] = [
  /^ ?\+ (?<name>[\w.-]+)==(?<version>[\w.+!-]+)/, // uv
  /^\s*- Installing (?<name>[\w./-]+) \((?<version>v?\d[\w.+-]*)/, // Poetry, Composer
  /^\+ (?<name>@?[\w./-]+)[ @](?<version>\d[\w.+-]*)/, // pnpm, Bun
  /^\s*(?:Downloaded|Compiling|Checking) (?<name>[\w-]+) v(?<version>\d[\w.+-]*)$/, // Cargo
  /^go: downloading (?<name>\S+) (?<version>v\S+)/,
  /^(?:Installing|Using) (?<name>[\w.-]+) (?<version>\d[\w.]*)(?: with native extensions)?$/, // Bundler
  /^Setting up (?<name>[\w.+-]+)(?::\w+)? \((?<version>[^)]+)\)/, // apt
]
const PIP_SUMMARY = 'Successfully installed '
const PIP_PACKAGE = /^(?<name>\S+)-(?<version>\d[\w.+!]*)$/
const LONGEST_ANNOUNCEMENT = 300

/** The versions that a log shows being installed, by package. */
export function installedPackages(log: JobLog): Map<string, string> {
  const versions = new Map<string, Set<string>>()
  for (const line of log.steps.flatMap(({ output }) => output)) {
    for (const { name, version } of announcedIn(stripVTControlCharacters(line))) {
      if (name && version) versions.set(name, (versions.get(name) ?? new Set<string>()).add(version))
    }
  }
  return new Map([...versions].map(([name, all]) => [name, [...all].sort().join(', ')]))
}

function announcedIn(line: string): Partial<Record<string, string>>[] {
  const matches = line.startsWith(PIP_SUMMARY)
    ? line.split(' ').map((word) => PIP_PACKAGE.exec(word.slice(0, LONGEST_ANNOUNCEMENT)))
    : ANNOUNCEMENTS.map((pattern) => pattern.exec(line.slice(0, LONGEST_ANNOUNCEMENT)))
  return matches.map((match) => match?.groups).filter((groups) => groups !== undefined)
}

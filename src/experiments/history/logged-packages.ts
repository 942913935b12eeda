import { stripVTControlCharacters } from 'node:util'
import type { JobLog } from '../../model/log.js'
import { versionsOf, type Versions } from '../versions.js'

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
export function loggedPackages(log: JobLog): Versions {
  const lines = log.steps.flatMap(({ output }) => output)
  const announced = lines.flatMap((line) => announcedIn(stripVTControlCharacters(line)))
  return versionsOf(announced.map(({ name = '', version = '' }) => [name, version]))
}

function announcedIn(line: string): Partial<Record<string, string>>[] {
  const matches = line.startsWith(PIP_SUMMARY)
    ? line.split(' ').map((word) => PIP_PACKAGE.exec(word.slice(0, LONGEST_ANNOUNCEMENT)))
    : ANNOUNCEMENTS.map((pattern) => pattern.exec(line.slice(0, LONGEST_ANNOUNCEMENT)))
  return matches.map((match) => match?.groups).filter((groups) => groups !== undefined)
}

import type { DiagnosedFailure, Diagnosis } from '../model/diagnosis.js'
import { firstMatch, matches, sections } from './scan.js'

export interface StaleLockFile {
  /** How the package manager says that its lock file lags behind the manifest. */
  readonly message: RegExp
  /** The command that renews it. */
  readonly command: string
  /** The options that the command needs in CI, where it would otherwise refuse to write, or install needlessly. */
  readonly options?: string
  /** Assignments that override the variables by which a workflow forbids writing. */
  readonly variables?: string
}

export const STALE_LOCK_FILES: readonly StaleLockFile[] = [
  {
    message: /ERR_PNPM_OUTDATED_LOCKFILE|pnpm-lock\.yaml is not up to date/,
    command: 'pnpm install',
    options: '--lockfile-only --no-frozen-lockfile',
  },
  {
    message: /package-lock\.json.* are in sync|Missing: \S+ from lock file|Invalid: lock file's/,
    command: 'npm install',
    options: '--package-lock-only --ignore-scripts',
  },
  { message: /Your lockfile needs to be updated/, command: 'yarn install' },
  { message: /lockfile would have been modified/, command: 'yarn install', options: '--no-immutable' },
  {
    message: /The lockfile at `uv\.lock` needs to be updated/,
    command: 'uv lock',
    variables: 'UV_LOCKED=0 UV_FROZEN=0',
  },
  { message: /pyproject\.toml changed significantly since poetry\.lock/, command: 'poetry lock' },
  { message: /Cargo\.lock.* --(?:locked|frozen) was passed/, command: 'cargo update --workspace' },
  { message: /updates to go\.mod needed|missing go\.sum entry/, command: 'go mod tidy' },
]

const NAME = String.raw`(?<name>(?:@[\w.-]+/)?[\w.-]+)`
/** How npm, pnpm and Yarn name a package that the lock file lacks. Other package managers do not name it. */
const STALE_PACKAGES = [
  String.raw`(?:Missing:|Invalid: lock file's) ${NAME}@`, // npm
  String.raw`dependenc(?:y was|ies were) added: ${NAME}@`, // pnpm
  String.raw`- ${NAME} \(lockfile: `,
  String.raw`YN0028: (?:│ )?\+ {4}"?${NAME}"?: `, // Yarn
].map((source) => new RegExp(source))
const NAMED_MANIFEST = /not up to date with (?:<ROOT>\/)?(?<path>[\w@./-]*package\.json)/

export function renewalCommandFor(message: string): string | undefined {
  return STALE_LOCK_FILES.find((each) => each.message.test(message))?.command
}

/** The packages that a stale lock file lacks, and their manifest, relative to the folder of the install. */
export function stalePackagesIn(
  { failures: [first] }: Diagnosis,
  output: readonly string[],
): { manifest: string; names: string[] } | undefined {
  if (!first || first.line !== undefined || renewalCommandFor(first.message) === undefined) return undefined
  const names = STALE_PACKAGES.flatMap((pattern) => matches(output, pattern)).flatMap(({ groups }) => groups.name ?? [])
  return names.length > 0 ? { manifest: firstMatch(output, NAMED_MANIFEST)?.path ?? 'package.json', names } : undefined
}

/** Places the failure on the first of the packages that the manifest itself asks for. The others come with those. */
export function completedByManifest(
  diagnosis: Diagnosis,
  names: readonly string[],
  path: string,
  text: string,
): Diagnosis {
  const [first, ...others] = diagnosis.failures
  const dependencies = sections(text.split(/\r?\n/), /"\w*[dD]ependencies"\s*:/, /^\s*}/)
  const [entry] = dependencies.flatMap(({ from, body }) =>
    body.flatMap((line, at) => {
      const name = names.find((each) => line.trimStart().startsWith(`"${each}"`))
      return name === undefined ? [] : { name, line: from + at + 2 }
    }),
  )
  if (!first || !entry) return diagnosis
  const message = `The lock file does not have \`${entry.name}\` as this line asks for it.\n${first.message}`
  const completed: DiagnosedFailure = { ...first, path, line: entry.line, message, completedFrom: 'manifest' }
  return { ...diagnosis, failures: [completed, ...others] }
}

import { posix } from 'node:path'
import { z } from 'zod'
import type { Change } from '../model/report.js'

type Package = readonly [name: string, version: string]
/** Returns undefined for text that is not in the format. */
type Reader = (text: string) => Package[] | undefined

interface NpmEntry {
  readonly version?: string
  readonly dependencies?: Readonly<Record<string, NpmEntry>>
}

const npmEntrySchema: z.ZodType<NpmEntry> = z.lazy(() =>
  z.object({ version: z.string().optional(), dependencies: z.record(z.string(), npmEntrySchema).optional() }),
)
const npmSchema = z.union([
  z.object({ packages: z.record(z.string(), z.object({ version: z.string().optional() })) }),
  npmEntrySchema,
])
const composerPackages = z.array(z.object({ name: z.string(), version: z.string() })).nullish()
const composerSchema = z.object({ packages: composerPackages, 'packages-dev': composerPackages })

const READERS: readonly (readonly [fileName: RegExp, read: Reader])[] = [
  [/^(?:package-lock|npm-shrinkwrap)\.json$/, readNpm],
  [/^pnpm-lock\.yaml$/, readPnpm],
  [/^yarn\.lock$/, matching(/^"?(@?[^@\s"]+)@.*:\n {2}version:? "?([^\s"]+)/gm)],
  [/^(?:uv|poetry|pdm|Cargo)\.lock$/, matching(/^\[\[package\]\]\nname = "(.+)"\nversion = "(.+)"/gm)],
  // A line for a `go.mod` alone names a version that was considered and not built.
  [/^go\.sum$/, matching(/^(\S+) (v[^\s/]+) h1:/gm)],
  [/^go\.mod$/, readGoMod],
  [/^(?:Gemfile\.lock|gems\.locked)$/, matching(/^ {4}([\w.-]+) \((\d[^)\s]*)\)$/gm)],
  [/^composer\.lock$/, readComposer],
  [/(?:requirements|constraints).*\.txt$/, readRequirements],
]

/**
 * The packages whose versions differ between two texts of a lock file, by name. Pass an empty text for a file that does
 * not exist. Returns undefined when the file is of no known format, or cannot be read as one.
 */
export function changedPackages(path: string, before: string, after: string): Change[] | undefined {
  const { base, dir } = posix.parse(path)
  const name = posix.basename(dir) === 'requirements' ? `requirements-${base}` : base
  const read = READERS.find(([fileName]) => fileName.test(name))?.[1]
  const [older, newer] = [before, after].map((text) => read && (text === '' ? [] : read(text.replaceAll('\r\n', '\n'))))
  if (!older || !newer) return undefined

  const [was, is] = [versionsByName(older), versionsByName(newer)]
  return [...new Set([...was.keys(), ...is.keys()])].sort().flatMap((subject) => {
    const [from = [], to = []] = [was.get(subject), is.get(subject)]
    const [removed, added] = [from.filter((each) => !to.includes(each)), to.filter((each) => !from.includes(each))]
    if (removed.length === 0 && added.length === 0) return []
    // When one of several copies comes or goes, listing that alone would read as if the package had.
    const [left, right] = removed.length > 0 && added.length > 0 ? [removed, added] : [from, to]
    return { subject, before: left.join(', ') || undefined, after: right.join(', ') || undefined }
  })
}

function versionsByName(packages: readonly Package[]): Map<string, string[]> {
  const versions = new Map<string, Set<string>>()
  for (const [name, version] of packages) versions.set(name, (versions.get(name) ?? new Set<string>()).add(version))
  return new Map([...versions].map(([name, each]) => [name, [...each].sort()]))
}

/** A reader for a pattern whose two groups are the name and the version. */
function matching(pattern: RegExp): (text: string) => Package[] {
  return (text) => [...text.matchAll(pattern)].map(([, name = '', version = '']) => [name, version])
}

function readNpm(text: string): Package[] | undefined {
  const lock = npmSchema.safeParse(parseJson(text)).data
  if (!lock || !('packages' in lock)) return lock && nestedPackages(lock)
  return Object.entries(lock.packages).flatMap(([folder, { version }]): Package[] => {
    const [, ...names] = folder.split('node_modules/')
    const name = names.at(-1)
    return name && version ? [[name, version]] : []
  })
}

/** The first version of npm's format nests each package in the one that needs it. */
function nestedPackages({ dependencies = {} }: NpmEntry): Package[] {
  return Object.entries(dependencies).flatMap(([name, entry]) => [
    [name, entry.version ?? ''],
    ...nestedPackages(entry),
  ])
}

/** A package's key is `/name/1.0.0_peer` in version 5, `/name@1.0.0(peer)` in 6, and `name@1.0.0` in 9. */
function readPnpm(text: string): Package[] {
  const sections = text.split(/^(?=\w)/m).filter((section) => section.startsWith('packages:'))
  return matching(/^ {2}'?\/?((?:@[^/\s]+\/)?[^@/\s']+)[@/]([^\s'(_]*[^\s'(_:])/gm)(sections.join(''))
}

function readGoMod(text: string): Package[] {
  const required = text.match(/^require(?: \(\n(?:[^)\n].*\n|\n)*| .*)/gm) ?? []
  return matching(/^(?:require|[ \t])[ \t]*([^\s(]+) (v\S+)/gm)(required.join('\n'))
}

function readComposer(text: string): Package[] | undefined {
  const lock = composerSchema.safeParse(parseJson(text)).data
  return lock && [...(lock.packages ?? []), ...(lock['packages-dev'] ?? [])].map(({ name, version }) => [name, version])
}

/** pip ignores case in names, and takes `-`, `_` and `.` as the same. A range stands in for the version. */
function readRequirements(text: string): Package[] {
  const packages = matching(/^([A-Za-z\d][\w.-]*)(?:\[[^\]\n]*\])? *((?:[=<>~!]=?=? *[\w.*+!-]+(?:, *)?)+)/gm)(text)
  return packages.map(([name, version]) => [name.toLowerCase().replace(/[_.-]+/g, '-'), version.replace(/^=+ */, '')])
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text)
  } catch (error) {
    if (error instanceof SyntaxError) return undefined
    throw error
  }
}

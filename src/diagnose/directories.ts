import { commandsOf } from '../shell/script.js'
import type { OutputLine } from './output-lines.js'
import { matches, nearestAbove } from './scan.js'

/** The lines in which pytest, vitest, pnpm, make and ninja print the directory that they enter or leave. */
const ANNOUNCEMENTS = [
  /^rootdir: (?<folder>[^,]+)/,
  /^ ?RUN +v\d\S* (?<folder>\S+)/,
  /^> @?[^\s@]+@\S* \S+ (?<folder>(?:\/|[A-Z]:\\)\S+)$/,
  /^(?:g?make(?:\[\d+\])?|ninja): (?:Entering directory ['`](?<folder>.+)'$|Leaving directory)/,
]

/** npm, pnpm and yarn print this before they run a package's script. */
const SCRIPT_BANNER = /^> (?:@[^\s/]+\/)?(?<name>[^\s@]+)@\S* \S/

/** Where a tool's relative paths start, as far as the output and the script show it. */
export interface PathBase {
  /** Absolute, or relative to the step's working directory. */
  readonly folder?: string
  /** The monorepo package whose task printed the line. */
  readonly package?: string
}

export function pathBasesIn(lines: readonly OutputLine[], script: string): (at: number) => PathBase {
  const texts = lines.map(({ text }) => text)
  const announced = ANNOUNCEMENTS.flatMap((pattern) => matches(texts, pattern)).sort((a, b) => a.from - b.from)
  const changes = commandsOf(script)
    .filter(({ program, inSubstitution }) => (program === 'cd' || program === 'pushd') && !inSubstitution)
    .flatMap(({ args }) => args.slice(0, 1))
  const entered = changes.length === 1 && /^[\w./-]+$/.test(changes[0] ?? '') ? changes[0] : undefined

  return (at) => {
    const stream = lines[at]?.stream
    const announcement = nearestAbove(announced, at)
    const own = announcement && lines[announcement.from]?.stream === stream ? announcement.groups.folder : undefined
    const task = stream?.split(/[ :]/).find((name) => /^[@a-z]/.test(name))
    const taskFolder = task?.includes('/') && !task.startsWith('@') ? task : undefined
    return { folder: own ?? taskFolder ?? entered, package: task?.split('/').at(-1) }
  }
}

/** Returns the package of a monorepo whose task printed a line. */
export function tasksIn(
  lines: readonly OutputLine[],
  pathBaseAt: (at: number) => PathBase,
): (at: number) => string | undefined {
  const banners = matches(
    lines.map(({ text }) => text),
    SCRIPT_BANNER,
  )
  const isMonorepo = new Set(banners.map(({ groups }) => groups.name)).size > 1
  return (at) => pathBaseAt(at).package ?? (isMonorepo ? nearestAbove(banners, at)?.groups.name : undefined)
}

import { posix } from 'node:path'
import { MASK } from '../text/mask.js'
import { containedPath } from '../text/paths.js'
import type { Whereabouts } from './directories.js'
import { FileTree, only } from './file-tree.js'
import type { Place } from './tool.js'

export interface Repository {
  readonly workspace?: string
  readonly workingDirectory?: string
  readonly files?: readonly string[]
}

const RUNNER_WORKSPACE = /^(?:.*?\/_?work|\/__w|[A-Z]:\/a)\/([^/]+)\/\1(?:\/|$)/i
/** Where Dockerfiles and `docker run` commonly put the checkout. */
const CONTAINER_ROOT =
  /^(?:(?:\/[\w.-]+){0,3}\/workspace|(?:\/usr\/src|\/opt)?\/app|\/(?:work|src|code|project|repo))(?:\/|$)/
const DEPENDENCY =
  /(?:^|\/)(?:node_modules|(?:site|dist)-packages|\.?venv|\.tox|\.nox|\.pixi|\.yarn|\.cargo|\.rustup|_deps|CMakeFiles|vendor|pkg\/mod|hostedtoolcache|lib\/(?:python|pypy)\d[\d.t]*|libsanitizer|sysdeps|csu)\//
const INSTALLED = /\/(?:site|dist)-packages\/(?<module>[^/]+\/.+)/
const SOURCE_ROOTS = ['', 'src/', 'lib/', 'python/']
const SYSTEM_FOLDER = /^(?:usr\/(?!src\/)|opt\/|rustc\/|Library\/|Applications\/|\.\w)/
const NOT_A_FILE = /^(?:<|\[|[a-z][\w+.-]+:|internal\/.*\.js$)|[<>|"]/
/** Cython modules and Rust's library name their sources as they were in their own repositories. */
const COMPILED_ELSEWHERE = /^[^/].*\.p(?:yx|xi)$|^library\/(?:std|core|alloc|test)\//
const MAX_MENTIONS = 100
const MAX_LINE = 10_000_000

/** Turns the paths that tools print into paths in the repository, or into nothing where that would be a guess. */
export class Locator {
  private readonly tree?: FileTree
  private readonly spelled = new Map<string, string | undefined>()

  constructor(
    private readonly repository: Repository,
    private readonly output: readonly string[] = [],
  ) {
    this.tree = repository.files && new FileTree(repository.files)
  }

  /** The first place that is the repository's own. */
  locate(places: readonly Place[], whereabouts: Whereabouts): { path?: string; line?: number } {
    for (const place of places) {
      const path = this.resolve(place, whereabouts)
      const { line = 0 } = place
      if (path !== undefined) return { path, ...(line > 0 && line < MAX_LINE && { line }) }
    }
    return {}
  }

  private resolve(place: Place, whereabouts: Whereabouts): string | undefined {
    const path = portable(place.path)
    if (DEPENDENCY.test(path)) return this.sourceOfInstalled(path)
    const isSpeculative = place.speculative === true || COMPILED_ELSEWHERE.test(path)
    if (NOT_A_FILE.test(path) || (isSpeculative && !this.tree)) return undefined
    if (isAbsolute(path)) return this.resolveAbsolute(path)

    const fromFolder = place.partial ? [] : this.folders(whereabouts, path).map((folder) => posix.join(folder, path))
    const candidates = fromFolder.flatMap((candidate) => containedPath(candidate) ?? [])
    // A compiler that runs in a build folder climbs back to the sources.
    const tail = containedPath(posix.normalize(path).replace(/^(?:\.\.\/)+/, ''))
    if (tail === undefined || tail === '.') return undefined
    if (!this.tree) {
      const isOutside = path.startsWith('../') && SYSTEM_FOLDER.test(tail)
      const inFull = place.partial && !path.startsWith('./') ? this.spelledInFull(tail) : undefined
      return unmasked(candidates[0] ?? inFull ?? (isOutside ? undefined : tail))
    }

    const tree = this.tree
    const exact = candidates.map((candidate) => tree.exactly(candidate)).find(Boolean)
    const namesakes = tree.endingWith(tail)
    const inPackage = namesakes.filter((file) => file.split('/').includes(whereabouts.package ?? ''))
    const here = namesakes.filter((file) => file.startsWith(`${this.repository.workingDirectory ?? ''}/`))
    return only(inPackage) ?? exact ?? only(namesakes) ?? only(here) ?? (place.partial ? tree.exactly(tail) : undefined)
  }

  /** Without a tree, a compiler's warning or the like may still have shown where a class's file is. */
  private spelledInFull(tail: string): string | undefined {
    if (!this.spelled.has(tail)) {
      const mentions = this.output.filter((line) => line.includes(`/${tail}`)).slice(0, MAX_MENTIONS)
      const paths = mentions.flatMap((line) => line.split(/[\s:'"()[\]]+/)).filter((word) => word.endsWith(`/${tail}`))
      this.spelled.set(tail, only([...new Set(paths.flatMap((path) => this.withinWorkspace(path) ?? []))]))
    }
    return this.spelled.get(tail)
  }

  /** tox and `pip install .` test a copy of the repository's own package. */
  private sourceOfInstalled(path: string): string | undefined {
    const module = INSTALLED.exec(path)?.groups?.module
    return module && SOURCE_ROOTS.map((root) => this.tree?.exactly(root + module)).find(Boolean)
  }

  private resolveAbsolute(path: string): string | undefined {
    const inWorkspace = this.withinWorkspace(path)
    const rootless = inWorkspace ?? within(path, CONTAINER_ROOT.exec(path)?.[0])
    if (!this.tree) return rootless === '.' ? undefined : unmasked(rootless)

    // Under an unknown root, or a checkout with its own `path`, the file is the longest end of the path that exists.
    const parts = (rootless ?? path).split('/')
    const shortest = rootless === undefined ? 2 : 1
    if (rootless === undefined && SYSTEM_FOLDER.test(path.slice(1))) return undefined
    for (let from = 0; from <= parts.length - shortest; from++) {
      const isBareName = from > 0 && from === parts.length - 1
      const file = isBareName ? undefined : this.tree.exactly(parts.slice(from).join('/'))
      if (file !== undefined) return file
    }
    // An image may have been built from a subfolder.
    return inWorkspace === undefined && rootless !== undefined ? only(this.tree.endingWith(rootless)) : undefined
  }

  /** Where a relative path may start, likeliest first. */
  private folders({ folder }: Whereabouts, path: string): string[] {
    const { workingDirectory = '.' } = this.repository
    if (folder === undefined) return [workingDirectory, '.']
    const named = portable(folder)
    const announced = isAbsolute(named) ? this.withinWorkspace(named) : posix.join(workingDirectory, named)
    const isRedundant = announced === undefined || path.startsWith(`${announced}/`)
    return isRedundant ? [workingDirectory, '.'] : [announced, workingDirectory, '.']
  }

  private withinWorkspace(path: string): string | undefined {
    const { workspace } = this.repository
    return within(path, workspace && portable(workspace)) ?? within(path, RUNNER_WORKSPACE.exec(path)?.[0])
  }
}

function portable(path: string): string {
  return path
    .trim()
    .replace(/\\+/g, '/')
    .replace(/^file:\/\/|^webpack:\/\/[^.]*\/(?=\.\/)/, '')
    .replace(/^\/([A-Za-z]):?\/(?=a\/)|^\/([A-Za-z]):\//, '$1$2:/')
    .replace(/\?.*/, '')
}

function isAbsolute(path: string): boolean {
  return /^(?:[A-Za-z]:)?\//.test(path)
}

function within(path: string, root: string | undefined): string | undefined {
  if (!root) return undefined
  const folder = root.replace(/\/?$/, '/')
  const isWithin = `${path}/`.toLowerCase().startsWith(folder.toLowerCase())
  return isWithin ? containedPath(path.slice(folder.length)) : undefined
}

function unmasked(path: string | undefined): string | undefined {
  return path?.includes(MASK) ? undefined : path
}

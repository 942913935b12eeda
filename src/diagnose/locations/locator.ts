import { posix } from 'node:path'
import { MASK } from '../../text/mask.js'
import { containedPath } from '../../text/paths.js'
import { only } from '../../model/collections.js'
import type { PathBase } from '../directories.js'
import type { Place } from '../tool.js'
import { FileTree } from './file-tree.js'
import { RUNNER_WORKSPACE } from './machine-paths.js'

export interface CheckoutLayout {
  readonly workspace?: string
  readonly workingDirectory?: string
  readonly files?: readonly string[]
}

/** The directories in which Dockerfiles and `docker run` commonly put the checkout. */
const CONTAINER_ROOT =
  /^(?:(?:\/[\w.-]+){0,3}\/workspace|(?:\/usr\/src|\/opt)?\/app|\/(?:work|src|code|project|repo))(?:\/|$)/
const DEPENDENCY =
  /(?:^|\/)(?:node_modules|(?:site|dist)-packages|\.?venv|\.tox|\.nox|\.pixi|\.yarn|\.cargo|\.rustup|_deps|CMakeFiles|vendor|pkg\/mod|hostedtoolcache|lib\/(?:python|pypy)\d[\d.t]*|libsanitizer|sysdeps|csu)\//
const INSTALLED = /\/(?:site|dist)-packages\/(?<module>[^/]+\/.+)/
const SOURCE_ROOTS = ['', 'src/', 'lib/', 'python/']
const SYSTEM_FOLDER = /^(?:usr\/(?!src\/)|opt\/|rustc\/|Library\/|Applications\/|\.\w)/
const NOT_A_FILE = /^(?:<|\[|[a-z][\w+.-]+:|internal\/.*\.js$)|[<>|"]/
/** Cython modules and Rust's standard library print source paths that are relative to their own repositories. */
const COMPILED_ELSEWHERE = /^[^/].*\.p(?:yx|xi)$|^library\/(?:std|core|alloc|test)\//
const MAX_MENTIONS = 100
const MAX_LINE = 10_000_000

/** Converts the paths that tools print into repository paths. It gives no path when it would have to guess. */
export class Locator {
  private readonly tree?: FileTree
  private readonly fullPaths = new Map<string, string | undefined>()

  constructor(
    private readonly layout: CheckoutLayout,
    private readonly output: readonly string[] = [],
  ) {
    this.tree = layout.files && new FileTree(layout.files)
  }

  /** Returns the first of `places` that is a file of the repository. */
  locate(places: readonly Place[], base: PathBase): { path?: string; line?: number } {
    for (const place of places) {
      const path = this.resolve(place, base)
      const { line = 0 } = place
      if (path !== undefined) return { path, ...(line > 0 && line < MAX_LINE && { line }) }
    }
    return {}
  }

  /**
   * A printed path without what depends on the machine: a leading slash stands for the workspace. Undefined for an
   * absolute path that lies outside the checkout.
   */
  portable(printed: string): string | undefined {
    const path = withForwardSlashes(printed)
    if (!isAbsolute(path)) return posix.normalize(path)
    const inWorkspace = this.withinWorkspace(path)
    return inWorkspace === undefined ? within(path, CONTAINER_ROOT.exec(path)?.[0]) : `/${inWorkspace}`
  }

  private resolve(place: Place, base: PathBase): string | undefined {
    const path = withForwardSlashes(place.path)
    if (DEPENDENCY.test(path)) return this.sourceOfInstalled(path)
    const isSpeculative = place.speculative === true || COMPILED_ELSEWHERE.test(path)
    if (NOT_A_FILE.test(path) || (isSpeculative && !this.tree)) return undefined
    if (isAbsolute(path)) return this.resolveAbsolute(path)

    const fromFolder = place.partial ? [] : this.folders(base, path).map((folder) => posix.join(folder, path))
    const candidates = fromFolder.flatMap((candidate) => containedPath(candidate) ?? [])
    // A compiler that runs in a build folder prints source paths that start with `../`.
    const tail = containedPath(posix.normalize(path).replace(/^(?:\.\.\/)+/, ''))
    if (tail === undefined || tail === '.') return undefined
    if (!this.tree) {
      const isOutside = path.startsWith('../') && SYSTEM_FOLDER.test(tail)
      const inFull = place.partial && !path.startsWith('./') ? this.fullPathInOutput(tail) : undefined
      return unmasked(candidates[0] ?? inFull ?? (isOutside ? undefined : tail))
    }

    const tree = this.tree
    const exact = candidates.map((candidate) => tree.exactly(candidate)).find(Boolean)
    const sameSuffix = tree.endingWith(tail)
    const inPackage = sameSuffix.filter((file) => file.split('/').includes(base.package ?? ''))
    const here = sameSuffix.filter((file) => file.startsWith(`${this.layout.workingDirectory ?? ''}/`))
    return (
      only(inPackage) ?? exact ?? only(sameSuffix) ?? only(here) ?? (place.partial ? tree.exactly(tail) : undefined)
    )
  }

  /** Without the commit's file list, another line, such as a compiler warning, may still give the file's full path. */
  private fullPathInOutput(tail: string): string | undefined {
    if (!this.fullPaths.has(tail)) {
      const mentions = this.output.filter((line) => line.includes(`/${tail}`)).slice(0, MAX_MENTIONS)
      const paths = mentions.flatMap((line) => line.split(/[\s:'"()[\]]+/)).filter((word) => word.endsWith(`/${tail}`))
      this.fullPaths.set(tail, only([...new Set(paths.flatMap((path) => this.withinWorkspace(path) ?? []))]))
    }
    return this.fullPaths.get(tail)
  }

  /** Maps an installed Python module to its source, because tox and `pip install .` test a copy of the package. */
  private sourceOfInstalled(path: string): string | undefined {
    const module = INSTALLED.exec(path)?.groups?.module
    return module && SOURCE_ROOTS.map((root) => this.tree?.exactly(root + module)).find(Boolean)
  }

  private resolveAbsolute(path: string): string | undefined {
    const inWorkspace = this.withinWorkspace(path)
    const rootless = inWorkspace ?? within(path, CONTAINER_ROOT.exec(path)?.[0])
    if (!this.tree) return rootless === '.' ? undefined : unmasked(rootless)

    // The root may be unknown, or the checkout may have its own `path`, so the longest suffix that exists is used.
    const parts = (rootless ?? path).split('/')
    const shortest = rootless === undefined ? 2 : 1
    if (rootless === undefined && SYSTEM_FOLDER.test(path.slice(1))) return undefined
    for (let from = 0; from <= parts.length - shortest; from++) {
      const isBareName = from > 0 && from === parts.length - 1
      const file = isBareName ? undefined : this.tree.exactly(parts.slice(from).join('/'))
      if (file !== undefined) return file
    }
    // A container image may have been built from a subfolder of the repository.
    return inWorkspace === undefined && rootless !== undefined ? only(this.tree.endingWith(rootless)) : undefined
  }

  /** The folders that a relative path may start from, most likely first. */
  private folders({ folder }: PathBase, path: string): string[] {
    const { workingDirectory = '.' } = this.layout
    if (folder === undefined) return [workingDirectory, '.']
    const named = withForwardSlashes(folder)
    const announced = isAbsolute(named) ? this.withinWorkspace(named) : posix.join(workingDirectory, named)
    const isRedundant = announced === undefined || path.startsWith(`${announced}/`)
    return isRedundant ? [workingDirectory, '.'] : [announced, workingDirectory, '.']
  }

  private withinWorkspace(path: string): string | undefined {
    const { workspace } = this.layout
    return within(path, workspace && withForwardSlashes(workspace)) ?? within(path, RUNNER_WORKSPACE.exec(path)?.[0])
  }
}

/** Whether a printed path names a dependency, a toolchain's source or no file at all. */
export function isForeign(printed: string): boolean {
  const path = withForwardSlashes(printed)
  return DEPENDENCY.test(path) || NOT_A_FILE.test(path) || COMPILED_ELSEWHERE.test(path)
}

function withForwardSlashes(path: string): string {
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

import { posix } from 'node:path'
import type { z } from 'zod'
import { containedPath } from '../text/paths.js'

/** What is known of the tested commit and of the step's run on it. Paths are relative to the workspace. */
export interface Project {
  readonly files: readonly string[]
  /** The step's output, without colours. */
  readonly output: readonly string[]
  /** The failed test's file, or else another file that the failure names. */
  readonly failingFile?: string
  readFile(path: string): Promise<string | undefined>
}

/** The innermost folder around the failing file that has a file whose name matches `manifest`. */
export function nearestFolderWith(manifest: RegExp, { files, failingFile = '' }: Project): string | undefined {
  return files
    .filter((file) => manifest.test(posix.basename(file)))
    .map((file) => posix.dirname(file))
    .filter((folder) => isWithin(folder, failingFile))
    .sort((a, b) => b.length - a.length || (a === '.' ? 1 : -1))[0]
}

export function isWithin(folder: string, path: string): boolean {
  return folder === '.' || `${path}/`.startsWith(`${folder}/`)
}

export function relativePath(from: string, to: string): string {
  return posix.relative(`/${from}`, `/${to}`) || '.'
}

/** The workspace's path for a word of a command that runs in `folder`, unless it has expansions or leads outside. */
export function resolvePath(folder: string, word: string): string | undefined {
  const fromWorkspace = word.replace(/^\$(?:GITHUB_WORKSPACE\b|\{GITHUB_WORKSPACE\})/, '.')
  if (/^[/~-]|[$`*?]/.test(fromWorkspace)) return undefined
  return containedPath(posix.join(fromWorkspace === word ? folder : '.', fromWorkspace, '.').replace(/\/$/, ''))
}

/** Returns undefined for a file that is missing or malformed, because no tool could have acted on it either. */
export async function readJson<T>(path: string, schema: z.ZodType<T>, project: Project): Promise<T | undefined> {
  const text = await project.readFile(path)
  try {
    return text === undefined ? undefined : schema.safeParse(JSON.parse(text.trimStart())).data
  } catch (error) {
    if (error instanceof SyntaxError) return undefined
    throw error
  }
}

/** The first group of the first line that matches. */
export function firstCapture(pattern: RegExp, lines: readonly string[]): string | undefined {
  return pattern.exec(lines.find((line) => pattern.test(line)) ?? '')?.[1]
}

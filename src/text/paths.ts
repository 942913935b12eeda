import { posix } from 'node:path'

const LOCK_FILE =
  /(?:^|\/)(?:[^/]+\.lock(?:b|file)?|[^/]+[.-]lock\.(?:json|ya?ml)|npm-shrinkwrap\.json|go(?:\.work)?\.sum|gems\.locked|Package\.resolved|pylock\.toml)$/

/** Joins an untrusted path to a folder. Returns undefined when the result would be outside the folder. */
export function safeJoin(folder: string, untrusted: string): string | undefined {
  const relative = containedPath(untrusted)
  return relative === undefined ? undefined : posix.join(folder, relative)
}

/** Normalises an untrusted relative path. Returns undefined if it is absolute or leaves its folder through `..`. */
export function containedPath(untrusted: string): string | undefined {
  // Backslashes and drive letters are separators and roots on a Windows host.
  if (/[\0\\]|^\/|^[A-Za-z]:/.test(untrusted)) return undefined
  const path = posix.normalize(untrusted).replace(/\/$/, '')
  return path === '..' || path.startsWith('../') ? undefined : path
}

export function isLockFile(path: string): boolean {
  return LOCK_FILE.test(path)
}

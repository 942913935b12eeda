import { posix } from 'node:path'

/** The one way to join a path from outside to a folder. Undefined when the result would not lie within it. */
export function safeJoin(folder: string, untrusted: string): string | undefined {
  const relative = containedPath(untrusted)
  return relative === undefined ? undefined : posix.join(folder, relative)
}

/** `untrusted` in normal form (`.` for the folder itself), or undefined if it is absolute or climbs out. */
export function containedPath(untrusted: string): string | undefined {
  // Backslashes and drive letters are separators and roots on a Windows host.
  if (/[\0\\]|^\/|^[A-Za-z]:/.test(untrusted)) return undefined
  const path = posix.normalize(untrusted).replace(/\/$/, '')
  return path === '..' || path.startsWith('../') ? undefined : path
}

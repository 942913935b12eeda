import { diagnostics } from '../scan.js'
import type { Tool } from '../tool.js'

const ERROR =
  /^error: (?<message>(?:failed to (?:run custom build|select a version|get|load|download|parse|compile)|no matching package|linking with|the lock file|package `|rustc \S+ is not supported).*)/
const END = /^(?:error|warning)\b|^\s+Compiling /

export const cargo: Tool = {
  name: 'cargo',
  category: 'dependency',
  rank: 'install',
  find: (lines) =>
    diagnostics(lines, ERROR, END).map((finding) => {
      // Cargo prints a folder after a package of this repository. Its failure is a compile error, not a dependency's.
      const isOwn = /^linking|^failed to run custom build.*\)`/.test(finding.message)
      return isOwn ? { ...finding, category: 'compile' } : finding
    }),
}

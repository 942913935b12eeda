import type { SandboxFile } from '../../model/sandbox.js'
import type { AgentReply, AgentRequest } from './protocol.js'

export type FileContents = Map<string, Uint8Array | 'too-large'>

export function writeRequest(files: readonly SandboxFile[]): AgentRequest {
  return {
    type: 'write',
    files: files.map(({ path, content, executable = false }) => ({
      path,
      executable,
      base64: Buffer.from(content).toString('base64'),
    })),
  }
}

/**
 * Collects the agent's replies in memory. The agent is untrusted, so the paths and the size limit are enforced here.
 */
export function fileCollector(
  paths: readonly string[],
  maxBytes: number,
): { onReply: (reply: AgentReply) => void; files: () => FileContents } {
  const parts = new Map<string, { chunks: Buffer[]; bytes: number }>()
  return {
    onReply(reply) {
      const path = 'file' in reply ? paths[reply.file ?? -1] : undefined
      if (path === undefined) return
      const file = parts.get(path) ?? { chunks: [], bytes: 0 }
      const chunk = reply.type === 'data' ? Buffer.from(reply.base64, 'base64') : undefined
      file.bytes += chunk?.length ?? Infinity
      if (chunk?.length && file.bytes <= maxBytes) file.chunks.push(chunk)
      parts.set(path, file)
    },
    files: () =>
      new Map(
        [...parts].map(([path, { chunks, bytes }]) => [path, bytes > maxBytes ? 'too-large' : Buffer.concat(chunks)]),
      ),
  }
}

import type { Invocation } from '../invocation.js'

export async function redactCommand({ sanitizer, terminal }: Invocation): Promise<number> {
  const stream = sanitizer.stream()
  for await (const chunk of process.stdin.setEncoding('utf8')) await terminal.pass(stream.write(String(chunk)))
  await terminal.pass(stream.end())
  return 0
}

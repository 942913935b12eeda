// Once a flag has changed, V8 rejects the compiled code that Node.js ships for its own modules, so the large ones load first.
import 'node:child_process'
import 'node:crypto'
import 'node:http2'
import 'node:https'
import 'node:stream/web'
import 'node:worker_threads'
import 'node:zlib'
import { setFlagsFromString } from 'node:v8'

/** V8 complains of a flag that it does not know, so each is set only on the versions of Node.js that it was tried on. */
const FLAGS = [
  // V8 would compile a regular expression to machine code on its second use, and a short log uses hundreds a few times each.
  { flag: '--regexp-tier-up-ticks=200', newestNode: 24 },
  // V8 would optimize undici's HTTP parser after a few replies, and hold up the exit for 0.1 s to finish that.
  { flag: '--liftoff-only', newestNode: 20 },
]

/** Stops V8 from optimizing code that a command hardly runs. It applies to the modules that load afterwards. */
export function tuneV8(): void {
  const node = Number.parseInt(process.versions.node, 10)
  for (const { flag, newestNode } of FLAGS) if (node <= newestNode) setFlagsFromString(flag)
}

// The bundle's entry. Each launcher in dist/ calls one of these, and loads only the chunks that it needs.
import { setFlagsFromString } from 'node:v8'

// Node.js 20 would optimize undici's HTTP parser after a few replies, and hold up the exit for 0.1 s to finish that.
if (process.versions.node.startsWith('20.')) setFlagsFromString('--liftoff-only')

export async function action(guestFolder: string): Promise<void> {
  await (await import('./action/main.js')).runAction(guestFolder)
}

export async function post(): Promise<void> {
  await (await import('./action/main.js')).runPostStep()
}

export async function cli(guestFolder: string, version: string): Promise<void> {
  await (await import('./cli/main.js')).runCli({ guestFolder, version })
}

// The bundle's entry. Each launcher in dist/ calls one of these, and loads only the chunks that it needs.

export async function action(guestFolder: string): Promise<void> {
  await (await import('./action/main.js')).runAction(guestFolder)
}

export async function post(): Promise<void> {
  await (await import('./action/main.js')).runPostStep()
}

export async function cli(guestFolder: string, version: string): Promise<void> {
  await (await import('./cli/main.js')).runCli({ guestFolder, version })
}

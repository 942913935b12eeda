/** What a process hands to the runner, through workflow commands or through files. */
export interface Exports {
  readonly env: Map<string, string>
  /** In the order given. */
  readonly path: string[]
  readonly outputs: Map<string, string>
  readonly state: Map<string, string>
}

export function noExports(): Exports {
  return { env: new Map(), path: [], outputs: new Map(), state: new Map() }
}

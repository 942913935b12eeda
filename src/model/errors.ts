/** Failures that are not refail's own fault. Anything else that is thrown is an internal fault. */
export type ErrorKind =
  /** A setting, argument or file is wrong, or names something that does not exist. */
  | 'input'
  /** The run, or the job that was asked for, has not failed. */
  | 'nothing-failed'
  /** The token is missing, rejected, or lacks a permission. */
  | 'authentication'
  /** No Docker engine answers. */
  | 'no-engine'
  /** Something that refail depends on failed: GitHub, git, an image, the sandbox. */
  | 'setup'
  | 'interrupted'

/** An expected failure. Its message names the cause and the way forward, and is shown without a stack. */
export class RefailError extends Error {
  override readonly name = 'RefailError'

  constructor(
    readonly kind: ErrorKind,
    message: string,
    options?: ErrorOptions,
  ) {
    super(message, options)
  }
}

export function isRefailError(error: unknown, ...kinds: ErrorKind[]): error is RefailError {
  return error instanceof RefailError && (kinds.length === 0 || kinds.includes(error.kind))
}

export function messageOf(error: unknown): string {
  const hasMessage = typeof error === 'object' && error !== null && 'message' in error
  return String(hasMessage ? error.message : error)
}

/**
 * For work that the report can do without: an expected failure goes to `onError`, which must report it somewhere.
 * Internal faults and interruptions still end the run.
 */
export async function optional<T>(work: Promise<T>, onError: (error: RefailError) => void): Promise<T | undefined> {
  try {
    return await work
  } catch (error) {
    if (!isRefailError(error) || error.kind === 'interrupted') throw error
    onError(error)
    return undefined
  }
}

/** The machine cannot give a sandbox root. A weaker sandbox is never opened in its place. */
export class RootUnavailableError extends RefailError {
  constructor(reason: string) {
    super('setup', `allow-root cannot work here: ${reason}. Leave it out to use the ordinary sandbox.`)
  }
}

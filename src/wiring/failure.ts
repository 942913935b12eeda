import { isRefailError, messageOf } from '../model/errors.js'

export function describeFailure(error: unknown): string {
  if (isRefailError(error)) return error.message
  const detail = (error instanceof Error ? error.stack : undefined) ?? messageOf(error)
  return `refail had an internal error. Please report it.\n${detail}`
}

/** After an interruption, a library's timer may still be waiting to retry. Output gets a moment to drain. */
export function exitSoon(): void {
  setTimeout(() => process.exit(), 100).unref()
}

/** By default, Node.js would print an uncaught error without the sanitizer. */
export function onStrayError(report: (error: unknown) => void, exitCode: number): void {
  process.on('uncaughtException', (error) => {
    report(error)
    process.exit(exitCode)
  })
}

/** A logger that keeps its messages, by level, for a test to read. */
export function recordingLogger() {
  const messages = { info: [] as string[], warn: [] as string[], debug: [] as string[] }
  return {
    messages,
    info: (message: string) => void messages.info.push(message),
    warn: (message: string) => void messages.warn.push(message),
    debug: (message: string) => void messages.debug.push(message),
  }
}

/** The caller awaits the promise later. Until then, Node.js must not treat its rejection as unhandled. */
export function markHandled(promise: Promise<unknown>): void {
  void Promise.allSettled([promise])
}

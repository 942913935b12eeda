/** The signals with which the kernel or the C library ends a faulty program, by the exit code that a shell then has. */
const FAULTS: ReadonlyMap<number, string> = new Map([
  [132, 'SIGILL (illegal instruction)'],
  [134, 'SIGABRT (abort)'],
  [135, 'SIGBUS (bus error)'],
  [136, 'SIGFPE (arithmetic error)'],
  [139, 'SIGSEGV (segmentation fault)'],
])

export function faultSignalOf(exitCode: number | undefined): string | undefined {
  return FAULTS.get(exitCode ?? 0)
}

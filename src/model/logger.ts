/** Messages for whoever follows the run. Callers pass raw text, and each implementation sanitizes it. */
export interface Logger {
  info(message: string): void
  warn(message: string): void
  /** Shown with `RUNNER_DEBUG` or `--verbose`. An error that is caught and reported nowhere else goes here. */
  debug(message: string): void
}

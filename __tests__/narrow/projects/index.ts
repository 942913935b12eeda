import type { FailingProject } from '../trial.js'
import { COMPILED } from './compiled.js'
import { JAVASCRIPT, LIVE_JAVASCRIPT } from './javascript.js'
import { JVM } from './jvm.js'
import { LIVE_PYTHON, PYTHON } from './python.js'
import { RUBY_AND_PHP } from './ruby-and-php.js'

/** Their tools are those that refail's own tests need anyway. */
export const LIVE_PROJECTS: Record<string, FailingProject> = { ...LIVE_JAVASCRIPT, ...LIVE_PYTHON }

/** Their runs are in `fixtures`. */
export const RECORDED_PROJECTS: Record<string, FailingProject> = {
  ...JAVASCRIPT,
  ...PYTHON,
  ...COMPILED,
  ...JVM,
  ...RUBY_AND_PHP,
}

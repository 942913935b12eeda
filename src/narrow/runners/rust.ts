import { quote } from '../../shell/quote.js'
import { sortArguments, type ArgumentSyntax } from '../arguments.js'
import { firstCapture } from '../project.js'
import { ALL_OTHERS, type RunnerCall, type TestRunner } from './runner.js'

const CARGO_TOML = /^Cargo\.toml$/
const VALUED =
  /^(?:-[pFjZEP]|--(?:package|manifest-path|features|test|bin|example|bench|exclude|target|target-dir|profile|cargo-profile|jobs|config|config-file|color|filterset|filter-expr|partition|retries|run-ignored|test-threads|archive-file|\w+-level|\w+-output))$/
const TARGET_OPTION = /^--(?:lib|doc|bins?|tests?|examples?|bench(?:es)?|all-targets)(?:[ =]|$)/
const RERUN_HINT = /^error: (?:doc)?test failed, to rerun pass [`']((?:-p [\w-]+ )?--(?:lib|doc|\w+ [\w-]+))[`']/
const DOCTEST = /^(?<path>\S+) - (?<item>\S*).*\(line \d+\)/
const HARNESS: ArgumentSyntax = {
  valued: /^(?:-Z|--(?:skip|test-threads|format|color))$/,
  switches: ALL_OTHERS,
  dropped: /^(?:-q$|--(?:exact|quiet|format))/,
}

/** The step's choice of packages stays. A smaller one would unify features differently, and so rebuild dependencies. */
export const cargoTest: TestRunner = {
  program: /^cargo (?:\+\S+ )?test$/,
  accepts: (args) => !args.includes('--no-run'),
  usualLauncher: 'cargo test',
  manifest: CARGO_TOML,
  takesFiles: false,
  valued: VALUED,
  switches: ALL_OTHERS,
  dropped: /^(?:-q|--quiet|--no-fail-fast)$/,
  select({ name }, call) {
    const { path, item } = DOCTEST.exec(name)?.groups ?? {}
    const target = path === undefined ? targetOf(name, call) : '--doc'
    const options =
      target === undefined ? call.options : [...call.options.filter((each) => !TARGET_OPTION.test(each)), target]
    // An earlier package may have a failing test of the same name.
    const start = [call.launcher, ...options, '--no-fail-fast']
    const harness = sortArguments(call.rest, HARNESS).options
    // A doctest's name has its line number, which differs between trees, and rustdoc splits filters at spaces.
    const filter = path === undefined ? ['--exact', quote(name)] : [quote(item?.replace(/<.*/, '') || path)]
    return {
      test: [...start, '--', ...harness, ...filter],
      file: target === undefined ? undefined : [...start, ...(harness.length > 0 ? ['--', ...harness] : [])],
    }
  },
}

/** The option that builds only the test's own binary, as cargo itself suggests below the failure. */
function targetOf(name: string, { project: { output } }: RunnerCall): string | undefined {
  const failed = output.findIndex((line) => line.trim() === name)
  return failed < 0 ? undefined : firstCapture(RERUN_HINT, output.slice(failed))?.replace(/^-p \S+ /, '')
}

export const nextest: TestRunner = {
  program: /^cargo nextest r(?:un)?$/,
  accepts: (args) => !args.includes('--no-run'),
  usualLauncher: 'cargo nextest run',
  manifest: CARGO_TOML,
  takesFiles: false,
  valued: VALUED,
  switches: ALL_OTHERS,
  dropped: /^(?:-E|--(?:filterset|filter-expr|partition|status-level))/,
  select({ name }, { launcher, options }) {
    const [binary = '', ...words] = name.split(/ +/)
    const equals = (text: string): string => `=${text.replace(/[\\),]/g, '\\$&')}`
    const inBinary = `binary_id(${equals(binary)})`
    const start = [launcher, ...options, '--status-level=pass', '-E']
    return {
      test: [...start, quote(`${inBinary} & test(${equals(words.join(' '))})`)],
      file: [...start, quote(inBinary)],
    }
  },
}

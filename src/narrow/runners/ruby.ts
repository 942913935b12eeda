import { quote } from '../../shell/quote.js'
import { textsOf } from '../arguments.js'
import { pathWord } from '../shell-text.js'
import { exactly, type FailedTest, type RunnerCall, type Selections, type TestRunner } from './runner.js'

const GEMFILE = /^Gemfile$/
/** RSpec describes an example that has no title by its expectation, and only after it has run. */
const GENERATED_TITLE = / (?:is expected (?:not )?to|example at) /

export const rspec: TestRunner = {
  program: /^rspec$/,
  usualLauncher: 'rspec',
  manifest: GEMFILE,
  valued: /^(?:-[EIOPefort]|--(?:require|options|format|out|tag|pattern|exclude-pattern|example\S*|default-path))$/,
  dropped: /^(?:-[Eef]|-o$|--(?:example|format|out|only-failures|profile))/,
  select({ name, file }, { launcher, options, operands }) {
    const start = [launcher, ...options, '--format', 'documentation']
    const files = file?.endsWith('_spec.rb') ? [pathWord(file)] : undefined
    // A line number would choose another example on another tree.
    const filter = ['--example-matches', quote(exactly(name))]
    return {
      test: GENERATED_TITLE.test(name) ? undefined : [...start, ...filter, ...(files ?? textsOf(operands))],
      file: files && [...start, ...files],
    }
  },
}

/** Both frameworks run from the test's own file, which Rake's test task only loads. */
function fromOwnFile(filterFor: (name: string) => string[] | undefined): TestRunner {
  return {
    program: /^(?:ruby|rails test)$/,
    accepts: (args) =>
      !args.some((arg) => /^-[eS]$/.test(arg) || /(?<!test|spec)\.rb$/.test(arg.replace(/.*\btest_.*/, ''))),
    usualLauncher: 'ruby -Ilib -Itest',
    manifest: GEMFILE,
    valued: /^(?:-[Inrt]|--(?:name|testcase|seed))$/,
    dropped: /^(?:-[ntv]$|--(?:name|testcase|verbose|seed))/,
    select({ name, file }: FailedTest, { launcher, options }: RunnerCall): Selections {
      if (file === undefined) return {}
      const start = [launcher, ...options, pathWord(file), '-v']
      const filter = filterFor(name)
      return { test: filter && [...start, ...filter], file: start }
    },
  }
}

export const minitest = fromOwnFile((name) => {
  // A spec's tests are numbered in their order, which differs between trees.
  const pattern = exactly(name).replace(/#test_\d{4}_/, String.raw`#test_\d+_`)
  return ['-n', quote(`/${pattern}/`)]
})

export const testUnit = fromOwnFile((name) => {
  const [, method, owner] = /^(.+?)(?:\[.*\])?\(([A-Z].*)\)$/.exec(name) ?? []
  if (method === undefined || owner === undefined) return undefined
  return [quote(`--name=/${exactly(method).slice(0, -1)}(\\[|$)/`), quote(`--testcase=/${exactly(owner)}/`)]
})

import { quote } from '../../shell/quote.js'
import { textsOf } from '../arguments.js'
import { pathWord } from '../shell-text.js'
import { exactly, ifPrinted, literal, type FailedTest, type Selections, type TestRunner } from './runner.js'

const PACKAGE_JSON = /^package\.json$/
const COVERAGE_REPORT = /% Stmts|Coverage (?:summary|report)|coverage threshold/

/** For runners that take a filter on names, and then files. Without the test's file, the step's own files stay. */
function byNameAndFile(start: string[], filter: string[], { file }: FailedTest, targets: string[]): Selections {
  if (file === undefined) return { test: [...start, ...filter, ...targets] }
  return { test: [...start, ...filter, pathWord(file)], file: [...start, pathWord(file)] }
}

export const jest: TestRunner = {
  program: /^(?:jest(?:\.js)?|(?:react-scripts|craco) test)$/,
  usualLauncher: 'npx jest',
  manifest: /^(?:package\.json|jest\.config\.\w+)$/,
  valued:
    /^(?:-[ctw]|--(?:config|rootDir|roots|projects|env|reporters|setupFiles\w*|test[A-Z]\w+|coverage\w+|collectCoverageFrom|outputFile))$/,
  switches: /^(?:-i|--(?:ci|runInBand|verbose|silent|coverage|passWithNoTests|forceExit))$/,
  dropped:
    /^(?:-[to]$|--(?:testNamePattern|testPathPattern|shard|coverage|collectCoverage|verbose|reporters|json|outputFile|onlyChanged|changedSince|findRelatedTests|runTestsByPath))/,
  select(test, { launcher, options, operands, project }) {
    // jest prints ` › ` where the full name has a space, and a title may hold that mark itself.
    const gap = test.source.includes('›') ? ' (?:› )?' : ' '
    const pattern = `^${test.name.split(' › ').map(literal).join(gap)}$`
    // jest reads other operands as regular expressions.
    const byPath = test.file !== undefined && /[^\w./-]/.test(test.file) ? ['--runTestsByPath'] : []
    const start = [launcher, ...options, ...ifPrinted(COVERAGE_REPORT, project, '--coverage=false'), ...byPath]
    return byNameAndFile([...start, '--verbose'], ['-t', quote(pattern)], test, textsOf(operands))
  },
}

export const vitest: TestRunner = {
  program: /^vitest(?:\.mjs)?(?: run)?$/,
  usualLauncher: 'npx vitest run',
  manifest: /^(?:package\.json|vitest\.config\.\w+)$/,
  valued: /^(?:-[crt]|--(?:config|root|dir|project|workspace|exclude|reporter|outputFile\S*|testNamePattern))$/,
  switches: /^--(?:run|coverage|silent|globals|passWithNoTests)$/,
  dropped: /^(?:-t$|--(?:testNamePattern|shard|coverage|reporter|outputFile|changed|run$))/,
  select({ name, source }, { launcher, options, project }) {
    const [file = '', ...titles] = name.split(' > ')
    const once = launcher.endsWith(' run') ? [] : ['--run']
    const coverage = ifPrinted(COVERAGE_REPORT, project, '--coverage.enabled=false')
    const start = [launcher, ...once, ...options, ...coverage, '--reporter=verbose']
    // Versions differ in how they join a test's title to its suites', and in what comes before the first.
    const filter = ['-t', quote(`(^| )${titles.map(literal).join(' (> )?')}$`)]
    return byNameAndFile(start, filter, { name, file, source }, [])
  },
}

export const mocha: TestRunner = {
  program: /^(?:_?|ts-)mocha(?:\.js)?$/,
  usualLauncher: 'npx mocha',
  manifest: PACKAGE_JSON,
  valued: /^(?:-[fgprRO]|--(?:config|package|require|import|loader|file|ignore|exclude|f?grep|reporter\S*))$/,
  switches: /^(?:-b|--(?:recursive|exit|bail|check-leaks|parallel))$/,
  dropped: /^(?:-[fgiRO]$|--(?:f?grep|invert|reporter))/,
  select({ name, file }, { launcher, options, operands }) {
    const start = [launcher, ...options, '--reporter', 'spec']
    const isHook = /"(?:before|after) (?:each|all)" hook/.test(name)
    return {
      // Any file may hold hooks for all tests, so the step's files are still loaded.
      test: isHook ? undefined : [...start, '--grep', quote(exactly(name)), ...textsOf(operands)],
      file: file === undefined ? undefined : [...start, pathWord(file)],
    }
  },
}

export const nodeTest: TestRunner = {
  program: /^(?:node|tsx)$/,
  accepts: (args) => args.includes('--test'),
  usualLauncher: 'node --test',
  manifest: PACKAGE_JSON,
  valued:
    /^(?:-[rC]|--(?:require|import|(?:experimental-)?loader|env-file|tsconfig|test-(?!only|force|update)[\w-]+))$/,
  switches: /^--(?:test$|test-|experimental-|enable-|no-|expose-)/,
  dropped: /^--(?:test-(?:name-pattern|shard|coverage)|experimental-test-coverage)/,
  select(test, { launcher, options, operands }) {
    const start = [launcher, ...options]
    const filter = [quote(`--test-name-pattern=${exactly(test.name)}`)]
    const selections = byNameAndFile(start, filter, test, textsOf(operands))
    // A subtest runs only if its parent is chosen too, and a failure's name does not hold the parent's.
    const hasSubtests = /\b(?:t|ctx|context)\.test\(/.test(test.source)
    return hasSubtests && selections.file ? { file: selections.file } : selections
  },
}

export const ava: TestRunner = {
  program: /^ava$/,
  usualLauncher: 'npx ava',
  manifest: PACKAGE_JSON,
  valued: /^(?:-m|--(?:match|config|node-arguments))$/,
  dropped: /^(?:-[mt]$|--(?:match|tap))/,
  select({ name }, { launcher, options, operands, rest }) {
    // AVA puts the file before a title only when it loads several files, so the step's files stay.
    const title = name.split(' › ').at(-1) ?? name
    // Its patterns have `*` and a leading `!`, which versions do not all let one escape.
    const filter = quote(`--match=${title.replace(/^!|\\/g, '*')}`)
    return {
      test: [launcher, ...options, filter, ...textsOf(operands), ...(rest.length > 0 ? ['--', ...textsOf(rest)] : [])],
    }
  },
}

/** A failure is named for its assertion, and node-tap filters only by the tests around that. */
export const tap: TestRunner = {
  program: /^tap(?: run)?$/,
  usualLauncher: 'npx tap',
  manifest: PACKAGE_JSON,
  valued: /^(?:-[gR]|--(?:grep|reporter|before|after|node-arg|coverage-\w+))$/,
  dropped: /^(?:-[gi]$|--(?:grep|invert|100|(?:check-|show-full-)?coverage|branches|functions|lines|statements))/,
  select({ file }, { launcher, options, project }) {
    if (file === undefined || !/\.[cm]?[jt]sx?$/.test(file)) return {}
    // The options for coverage were renamed in version 18, which brought the `.tap` folder and this comment.
    const isRecent = project.output.some((line) => /^TAP version 14/.test(line))
    const coverage = isRecent ? ['--disable-coverage', '--allow-empty-coverage'] : ['--no-coverage']
    return { file: [launcher, ...options, ...coverage, pathWord(file)] }
  },
}

export const bun: TestRunner = {
  program: /^bun test$/,
  usualLauncher: 'bun test',
  manifest: PACKAGE_JSON,
  valued: /^(?:-t|--(?:test-name-pattern|preload|env-file|coverage-\w+|reporter\S*))$/,
  switches: /^--(?:coverage|todo|only)$/,
  dropped: /^(?:-t$|--(?:test-name-pattern|coverage|reporter))/,
  select(test, { launcher, options, operands }) {
    const filter = ['-t', quote(`(^| )${test.name.split(' > ').map(literal).join(' (> )?')}$`)]
    // Without `./`, bun reads a path as a filter on paths.
    const file = test.file && `./${test.file}`
    return byNameAndFile([launcher, ...options], filter, { ...test, file }, textsOf(operands))
  },
}

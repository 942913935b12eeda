import { posix } from 'node:path'
import type { ToolName } from './invocation.js'

export interface FailedTest {
  /** As the diagnosis has it. */
  readonly name: string
  /** Its file, relative to where the runner starts. */
  readonly file?: string
}

/** How one test runner is told to run less. */
export interface TestRunner extends ToolName {
  /** Options that take a value, which may look like a path to tests. */
  readonly valued: RegExp
  /** Options that choose tests, or that judge a whole run, as coverage thresholds do. */
  readonly dropped: RegExp
  /** Arguments that pick the test out of what `place` holds. */
  only(test: FailedTest): string[]
  /** The arguments for its file or package, in place of the step's own. */
  place(test: FailedTest): string[] | undefined
  /** Whether a line shows a test to have passed. Most runners also succeed when they found none. */
  passed(line: string, test: FailedTest): boolean
}

const literal = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')
const exactly = (text: string): string => `^${literal(text)}$`
const itsFile = ({ file }: FailedTest): string[] | undefined => (file === undefined ? undefined : [file])
const before = (separator: string, text: string): string[] => text.split(separator, 1)

const pytest: TestRunner = {
  program: /^py\.?test$/,
  usualLauncher: 'python3 -m pytest',
  valued:
    /^(?:-[ckmnop]|--(?:rootdir|confcutdir|ignore|deselect|cov(?:-report|-config|-fail-under)?|junit-?xml|dist))$/,
  dropped: /^(?:-[kmn]$|-n\w+$|-q+$|--(?:cov|junit|dist|numprocesses))/,
  only: ({ name }) => [name],
  place: ({ name }) => before('::', name),
  passed: (line) => /\b1 passed\b/.test(line),
}

const unittest: TestRunner = {
  program: /^-m unittest$/,
  usualLauncher: 'python3 -m unittest',
  valued: /^(?:-[kpst]|--(?:start-directory|top-level-directory|pattern))$/,
  dropped: /^-k$/,
  only: ({ name }) => ['-k', `*${name}`],
  place: () => undefined,
  passed: (line) => line.startsWith('Ran 1 test '),
}

const jest: TestRunner = {
  program: /^jest(?:\.js)?$/,
  usualLauncher: 'npx jest',
  valued: /^(?:-[ct]|--(?:config|rootDir|testNamePattern|shard|coverageDirectory|coverageReporters))$/,
  dropped: /^(?:-t$|--(?:testNamePattern|shard|coverage|collectCoverage))/,
  only: ({ name }) => ['-t', exactly(name.replaceAll(' › ', ' '))],
  place: itsFile,
  passed: (line) => /^Tests:.* \d+ passed/.test(line),
}

const vitest: TestRunner = {
  program: /^vitest(?:\.mjs)?$/,
  usualLauncher: 'npx vitest run',
  valued: /^(?:-[crt]|--(?:config|root|dir|project|testNamePattern|shard))$/,
  dropped: /^(?:-t$|--(?:testNamePattern|shard|coverage))/,
  // Versions differ in how they join a test's name to its suites'.
  only: ({ name }) => ['-t', `${literal(name.split(' > ').at(-1) ?? '')}$`],
  place: ({ name }) => before(' > ', name),
  passed: (line) => /^\s*Tests +\d+ passed/.test(line),
}

const mocha: TestRunner = {
  program: /^_?mocha(?:\.js)?$/,
  usualLauncher: 'npx mocha',
  valued: /^(?:-[fgr]|--(?:config|require|import|file|ignore|exclude|f?grep))$/,
  dropped: /^(?:-[fg]$|--f?grep)/,
  only: ({ name }) => ['--grep', exactly(name)],
  place: itsFile,
  passed: (line) => /^\s*[1-9]\d* passing/.test(line),
}

const nodeTest: TestRunner = {
  program: /^(?:node|tsx)$/,
  requires: '--test',
  usualLauncher: 'node --test',
  valued: /^(?:-r|--(?:require|import|loader|env-file|test-name-pattern|test-shard))$/,
  dropped: /^--(?:test-name-pattern|test-shard|test-coverage|experimental-test-coverage)/,
  only: ({ name }) => [`--test-name-pattern=${exactly(name)}`],
  place: itsFile,
  passed: (line, { name }) => /^\s*(?:ok \d+ -|✔) /.test(line) && line.includes(name) && !/# (?:SKIP|TODO)/.test(line),
}

const goTest: TestRunner = {
  program: /^go test$/,
  usualLauncher: 'go test',
  valued: /^-(?:run|tags|coverprofile|coverpkg|covermode)$/,
  dropped: /^-(?:run|cover)/,
  only: ({ name }) => ['-run', name.split('/').map(exactly).join('/')],
  place: ({ file }) => [file === undefined ? './...' : `./${posix.dirname(file)}`.replace(/^\.\/\.$/, '.')],
  passed: (line) => /^ok\s/.test(line) && !line.includes('[no tests to run]'),
}

const cargoTest: TestRunner = {
  program: /^cargo test$/,
  usualLauncher: 'cargo test',
  valued: /^(?:-[pF]|--(?:package|manifest-path|features|test|bin|example|exclude|target|target-dir))$/,
  dropped: /^--$/,
  only: ({ name }) => ['--', '--exact', name],
  place: () => undefined,
  passed: (line, { name }) => line.startsWith(`test ${name} `) && line.endsWith('... ok'),
}

/** By the tool's name in a diagnosis. */
export const TEST_RUNNERS: ReadonlyMap<string, TestRunner> = new Map(
  Object.entries({
    pytest,
    unittest,
    jest,
    vitest,
    mocha,
    'node:test': nodeTest,
    'go test': goTest,
    'cargo test': cargoTest,
  }),
)

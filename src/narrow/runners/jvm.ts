import { posix } from 'node:path'
import { quote } from '../../shell/quote.js'
import { firstCapture, nearestFolderWith, relativePath } from '../project.js'
import { ALL_OTHERS, type FailedTest, type RunnerCall, type TestRunner } from './runner.js'

const IDENTIFIER = String.raw`[\p{L}_$][\p{L}\d_$]*`
const CLASS_AND_METHOD = new RegExp(String.raw`^((?:${IDENTIFIER}\.)*${IDENTIFIER})\.(${IDENTIFIER})(?:$|[([{])`, 'u')
const METHOD = new RegExp(String.raw`^${IDENTIFIER}(?=$|[([])`, 'u')
const RUNS_TESTS = /^(?:test|package|verify|install|deploy|integration-test|(?:sure|fail)\w+:\S+)$/

/** A class is named for its file, whatever name it displays. */
function classOf({ file }: FailedTest): string | undefined {
  return file && posix.parse(file).name
}

export const maven: TestRunner = {
  program: /^mvn[wd]?$/,
  accepts: (args) =>
    args.some((arg) => RUNS_TESTS.test(arg)) &&
    !args.some((arg) => /^-D(?:skipTests|maven\.test\.skip)(?:=true)?$/.test(arg)),
  usualLauncher: 'mvn -B',
  takesFiles: false,
  valued: /^(?:-(?:[DPTfst]|pl|gs|rf)|--(?:file|settings|projects|activate-profiles|threads|define|toolchains))$/,
  switches: ALL_OTHERS,
  dropped: /^(?:-(?:q|U|pl|amd?|rf)$|--(?:quiet|update-snapshots|projects|also-make|resume-from)|-D(?:it\.)?test=)/,
  select(test, call) {
    const [, named, method] = CLASS_AND_METHOD.exec(test.name) ?? []
    const owner = named ?? classOf(test)
    if (owner === undefined) return {}
    const isIntegration = call.project.output.some((line) => /Failed to execute goal \S+failsafe/.test(line))
    // The modules that the test's module depends on are built too, and have no such test.
    const start = [call.launcher, ...call.options, ...moduleOptions(call), '-Dsurefire.failIfNoSpecifiedTests=false']
    const line = (pattern: string): string[] =>
      isIntegration
        ? [...start, '-Dfailsafe.failIfNoSpecifiedTests=false', '-Dtest=none', quote(`-Dit.test=${pattern}`), 'verify']
        : [...start, quote(`-Dtest=${pattern}`), 'test']
    // JUnit 4 adds the parameters to a method's name.
    const suffix = /^[^(]*\[/.test(test.name) ? '[*]' : ''
    return { test: method === undefined ? undefined : line(`${owner}#${method}${suffix}`), file: line(owner) }
  },
}

function moduleOptions({ folder, options, project }: RunnerCall): string[] {
  const pom = firstCapture(/^(?:-f|--file)[ =](\S+)/, options)?.replace(/(?:^|\/)[^/]*\.xml$/, '')
  const root = posix.join(folder, pom ?? '.')
  const module = relativePath(root, nearestFolderWith(/^pom\.xml$/, project) ?? root)
  return module === '.' ? [] : ['-pl', quote(module.replace(/^[-!+?]/, './$&')), '-am']
}

export const gradle: TestRunner = {
  program: /^gradlew?$/,
  accepts: (args) => args.some((arg) => /test|check|build|report/i.test(arg)) && !args.join(' ').includes('-x test'),
  usualLauncher: './gradlew',
  manifest: /^gradlew$/,
  takesFiles: false,
  valued:
    /^(?:-[DIPbcgpx]|--(?:tests|exclude-task|project-dir|init-script|console|max-workers|warning-mode|include-build))$/,
  switches: ALL_OTHERS,
  dropped: /^--(?:tests|scan|build-cache|refresh-dependencies|rerun|fail-fast)/,
  select(test, { launcher, options }) {
    const [suite = '', ...titles] = test.name.split(' > ')
    const owner = METHOD.exec(suite)?.[0] === suite ? suite : classOf(test)
    if (owner === undefined) return {}
    const path = (test.package ?? 'test').split(':')
    // Without its clean task, Gradle would take an earlier pass for this one.
    const clean = path.with(-1, `clean${path.at(-1)?.replace(/^./, (first) => first.toUpperCase()) ?? ''}`)
    const start = [launcher, ...options, '--no-build-cache', quote(clean.join(':')), quote(path.join(':')), '--tests']
    // A title without brackets may be a nested class, unless it is the last.
    const [title = ''] = titles
    const method = titles.length === 1 || title.includes('(') ? METHOD.exec(title)?.[0] : undefined
    return {
      test: method === undefined ? undefined : [...start, quote(`*${owner}.${method}`)],
      file: [...start, quote(`*${owner}*`)],
    }
  },
}

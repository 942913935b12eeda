import { quote } from '../../shell/quote.js'
import { textsOf } from '../arguments.js'
import { pathWord } from '../shell-text.js'
import { ALL_OTHERS, ifPrinted, type TestRunner } from './runner.js'

export const pytest: TestRunner = {
  program: /^py\.?test(?:-3)?$/,
  usualLauncher: 'python3 -m pytest',
  valued:
    /^(?:-[ckmnoprW]|--(?:rootdir|confcutdir|basetemp|ignore(?:-glob)?|deselect|cov(?:-report|-config)?|junit-?xml|dist))$/,
  switches: /^(?:-[lqsvx]|--(?:verbose|quiet|pyargs|strict\S*|doctest-modules))$/,
  dropped: /^(?:-[kmnr]|--(?:cov|no-cov|junit|dist|numprocesses|splits|group|lf|last-failed))/,
  select({ name, file }, { launcher, options, project }) {
    // `-v` would name the passed tests too, but it changes the text of failed assertions.
    const start = [launcher, ...options, ...ifPrinted(/[-_] coverage: /, project, '--no-cov'), '-rap']
    const ownFile = name.includes('::') ? name.split('::', 1).join() : file
    return {
      test: name.includes('::') ? [...start, pathWord(name)] : undefined,
      file: ownFile === undefined ? undefined : [...start, pathWord(ownFile)],
    }
  },
}

export const unittest: TestRunner = {
  program: /^(?:-m unittest(?: discover)?|manage\.py test)$/,
  usualLauncher: 'python3 -m unittest',
  valued: /^(?:-[kpst]|--(?:start-directory|top-level-directory|pattern|settings|parallel|tag|exclude-tag))$/,
  switches: ALL_OTHERS,
  dropped: /^(?:-[kqv]$|--(?:quiet|verbose))/,
  select(test, { launcher, options, operands }) {
    // A subtest cannot be chosen apart from its test.
    const name = test.name.replace(/ [[(].*/, '')
    if (!/^[\p{L}\d_.]+$/u.test(name)) return {}
    const verbose = launcher.endsWith('manage.py test') ? '-v2' : '-v'
    // Discovery stays, because it decides from where modules are imported.
    const matching = (pattern: string): string[] => [
      launcher,
      ...options,
      verbose,
      '-k',
      quote(pattern),
      ...textsOf(operands),
    ]
    const owner = name.slice(0, name.lastIndexOf('.'))
    const isFixture = /\.(?:setUp|tearDown)(?:Class|Module)$/.test(name)
    return { test: isFixture ? undefined : matching(`*${name}`), file: matching(`*${owner}.*`) }
  },
}

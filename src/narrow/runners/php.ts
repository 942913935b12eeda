import { quote } from '../../shell/quote.js'
import { textsOf } from '../arguments.js'
import { pathWord } from '../shell-text.js'
import { literal, type TestRunner } from './runner.js'

export const phpunit: TestRunner = {
  program: /^(?:simple-)?phpunit(?:\.phar)?$/,
  usualLauncher: 'vendor/bin/phpunit',
  manifest: /^phpunit\.(?:dist\.)?xml(?:\.dist)?$/,
  valued: /^(?:-[cd]|--(?:configuration|bootstrap|filter|testsuite|(?:exclude-)?group|coverage-(?!text)\w+|log-\w+))$/,
  switches: /^--(?:coverage-text|colors|testdox|verbose|(?:no|fail|stop|display)-\S+)$/,
  dropped: /^--(?:filter|coverage|no-coverage|log-|testsuite)/,
  select({ name, file }, { launcher, options, operands }) {
    const start = [launcher, ...options, '--no-coverage']
    const files = file?.endsWith('Test.php') ? [pathWord(file)] : undefined
    // Some versions print a data set's values after its name.
    const filter = ['--filter', quote(`/^${literal(name).replaceAll('/', '\\/')}( \\(.*)?$/s`)]
    return { test: [...start, ...filter, ...(files ?? textsOf(operands))], file: files && [...start, ...files] }
  },
}

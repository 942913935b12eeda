import { posix } from 'node:path'
import { quote } from '../../shell/quote.js'
import { sortArguments, textsOf } from '../arguments.js'
import { ALL_OTHERS, exactly, type FailedTest, type TestRunner } from './runner.js'

export const goTest: TestRunner = {
  program: /^(?:go test|gotestsum)$/,
  usualLauncher: 'go test',
  manifest: /^go\.mod$/,
  valued:
    /^--?(?:C|run|skip|bench|tags|count|cpu|p|parallel|timeout|shuffle|mod|modfile|exec|vet|(?:ld|gc|asm)flags|cover(?:profile|pkg|mode))$/,
  switches: ALL_OTHERS,
  dropped: /^--?(?:run|bench|count|cover|json|v$|v=)/,
  select(test, call) {
    const { options, operands } = call.launcher.endsWith('gotestsum') ? sortArguments(call.rest, goTest) : call
    const folderOption = options.filter((option) => /^-C\b/.test(option))
    // Without `-count=1`, Go would repeat an earlier pass from its cache.
    const start = [call.launcher.replace(/\S*gotestsum$/, 'go test'), ...folderOption, '-v', '-count=1']
    // Flags that Go does not know are for the test binary, and must follow the packages.
    const end = options.filter((option) => !folderOption.includes(option))
    const filter = ['-run', quote(test.name.split('/').map(exactly).join('/'))]

    const own = packageOf(folderOption.length > 0 ? { ...test, file: undefined } : test)
    const all = call.basis === 'step' ? textsOf(operands) : ['./...']
    if (own === undefined) return { test: [...start, ...filter, ...all, ...end] }
    return { test: [...start, ...filter, quote(own), ...end], file: [...start, quote(own), ...end] }
  },
}

function packageOf({ file, package: importPath = '' }: FailedTest): string | undefined {
  if (file?.endsWith('_test.go')) return `./${posix.dirname(file)}`.replace(/^\.\/\.$/, '.')
  return /^\w/.test(importPath) && importPath !== 'command-line-arguments' ? importPath : undefined
}

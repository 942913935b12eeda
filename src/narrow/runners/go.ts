import { posix } from 'node:path'
import { quote } from '../../shell/quote.js'
import { sortArguments, textsOf } from '../arguments.js'
import { firstCapture } from '../project.js'
import { ALL_OTHERS, exactly, type FailedTest, type RunnerCall, type TestRunner } from './runner.js'

export const goTest: TestRunner = {
  program: /^(?:go test|gotestsum)$/,
  usualLauncher: 'go test',
  manifest: /^go\.mod$/,
  valued:
    /^--?(?:C|run|skip|bench|tags|count|cpu|p|parallel|timeout|shuffle|mod|modfile|exec|vet|(?:ld|gc|asm)flags|cover(?:profile|pkg|mode))$/,
  switches: ALL_OTHERS,
  dropped: /^--?(?:run|bench|count|cover|json|v$|v=)/,
  select(test, call) {
    const isSummarised = call.launcher.endsWith('gotestsum')
    const { options, operands } = isSummarised ? sortArguments(call.rest, goTest) : call
    // Without `-count=1`, Go would repeat an earlier pass from its cache.
    const start = [call.launcher.replace(/\S*gotestsum$/, 'go test'), '-v', '-count=1']
    const packageName = packageOf(test, call)
    const packages = packageName === undefined ? textsOf(operands) : [quote(packageName)]
    const filter = ['-run', quote(test.name.split('/').map(exactly).join('/'))]
    // Flags that Go does not know go to the test binary, and must follow the packages. `-C` must come first.
    const [first, others] = [
      options.filter((each) => /^-C\b/.test(each)),
      options.filter((each) => !/^-C\b/.test(each)),
    ]
    const line = (...words: string[]): string[] => [...start.toSpliced(1, 0, ...first), ...words, ...others]
    return {
      test: line(...filter, ...(packages.length === 0 && call.isGuess ? ['./...'] : packages)),
      file: packageName === undefined ? undefined : line(...packages),
    }
  },
}

function packageOf({ name, file }: FailedTest, { project: { output }, options }: RunnerCall): string | undefined {
  const changesFolder = options.some((option) => /^-C\b/.test(option))
  if (file?.endsWith('_test.go') && !changesFolder) return `./${posix.dirname(file)}`.replace(/^\.\/\.$/, '.')
  const failed = output.findIndex((line) => line.includes(`--- FAIL: ${name} (`))
  return failed < 0 ? undefined : firstCapture(/^FAIL\s+(\w\S*)\s+[\d.]+s/, output.slice(failed))
}

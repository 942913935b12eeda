import { quote } from '../../shell/quote.js'
import { firstCapture, type Project } from '../project.js'
import { ALL_OTHERS, exactly, ifPrinted, type TestRunner } from './runner.js'

export const ctest: TestRunner = {
  program: /^ctest$/,
  usualLauncher: 'ctest',
  takesFiles: false,
  valued:
    /^(?:-(?:[CEIjLORT]|LE)|--(?:test-dir|preset|build-config|timeout|parallel|repeat|output-(?:junit|log)|(?:tests|exclude|label)-(?:regex|exclude)))$/,
  switches: ALL_OTHERS,
  dropped: /^(?:-[IQRT]$|--(?:tests-regex|quiet|rerun-failed|output-junit|progress))/,
  select({ name }, { launcher, options, basis, project }) {
    const filter = ['-R', quote(exactly(name))]
    if (basis === 'step') return { test: [launcher, ...options, ...filter] }
    // Whatever hid the call of CTest may have hidden the build as well.
    const folder = buildFolder(project)
    if (folder === undefined) return {}
    const verbosity = ifPrinted(/^Errors while running CTest/, project, '--output-on-failure')
    const isQuiet = project.output.some((line) => line.includes('--output-on-failure" to re-run'))
    return {
      test: ['cmake --build', folder, '&&', launcher, '--test-dir', folder, ...(isQuiet ? [] : verbosity), ...filter],
    }
  },
}

function buildFolder({ output }: Project): string | undefined {
  const folder = firstCapture(/^Test project (\/.*)/, output)
  return folder && quote(folder)
}

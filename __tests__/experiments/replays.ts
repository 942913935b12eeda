import { diagnose } from '../../src/diagnose/diagnose.js'
import type { DiagnosedReplay } from '../../src/experiments/observation.js'
import { originalFailuresOf, type OriginalFailure } from '../../src/experiments/original-failures.js'
import type { Diagnosis } from '../../src/model/diagnosis.js'

export function diagnosisOf(output: string, passed = false): Diagnosis {
  const step = { header: 'make check', script: 'make check', workspace: '/work', files: [] }
  return diagnose({ ...step, exitCode: passed ? 0 : 1, output: output.split('\n'), passed })
}

export function failuresIn(output: string): OriginalFailure[] {
  return originalFailuresOf([diagnosisOf(output)])
}

/** A replay whose failing step printed `output`. */
export function replayOf(outcome: 'passed' | 'failed', output: string, rest: object = {}): DiagnosedReplay {
  const step = { name: 'Test', output: output.split('\n') }
  return {
    ...{ outcome, steps: [step], failedSteps: [step], obstacles: [], deniedHosts: [], emptySecrets: [] },
    diagnoses: [diagnosisOf(output, outcome === 'passed')],
    ...rest,
  } as unknown as DiagnosedReplay
}

/** What `go test -v` prints. A test maps to its error, or to `PASS` or `SKIP`. */
export function goTests(tests: Record<string, string>): string {
  const lines = Object.entries(tests).flatMap(([name, result]) =>
    ['PASS', 'SKIP'].includes(result)
      ? [`=== RUN   ${name}`, `--- ${result}: ${name} (0.00s)`]
      : [`=== RUN   ${name}`, `    cart_test.go:9: ${result}`, `--- FAIL: ${name} (0.00s)`],
  )
  const hasFailed = lines.some((line) => line.startsWith('--- FAIL'))
  return [...lines, ...(hasFailed ? ['FAIL', 'FAIL\tshop\t0.01s'] : ['PASS', 'ok  \tshop\t0.01s'])].join('\n')
}

import { readFileSync } from 'node:fs'
import { outcomeOf } from '../../src/diagnose/compare.js'
import { diagnose, type DiagnosisInput } from '../../src/diagnose/diagnose.js'
import type { Diagnosis, FailureOutcome } from '../../src/model/diagnosis.js'

export function fixture(name: string): string {
  return readFileSync(new URL(`fixtures/${name}`, import.meta.url), 'utf8')
}

export function diagnoseText(text: string, input: Partial<DiagnosisInput> = {}): Diagnosis {
  return diagnose({ output: text === '' ? [] : text.split('\n'), header: './ci.sh', exitCode: 1, ...input })
}

export function passing(text: string): Diagnosis {
  return diagnoseText(text, { exitCode: 0, passed: true })
}

export function outcomesIn(original: Diagnosis, run: Diagnosis): FailureOutcome[] {
  return original.failures.map((failure) => outcomeOf(failure, original, run))
}

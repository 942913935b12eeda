import { readFileSync } from 'node:fs'
import { diagnose, type DiagnosisInput } from '../../src/diagnose/diagnose.js'
import type { Diagnosis } from '../../src/model/diagnosis.js'

export function fixture(name: string): string {
  return readFileSync(new URL(`fixtures/${name}`, import.meta.url), 'utf8')
}

export function diagnoseText(text: string, input: Partial<DiagnosisInput> = {}): Diagnosis {
  return diagnose({ output: text === '' ? [] : text.split('\n'), header: './ci.sh', exitCode: 1, ...input })
}

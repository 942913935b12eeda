import { Readable } from 'node:stream'
import { readLog } from '../../src/log/read-log.js'
import type { JobLog } from '../../src/model/log.js'
import type { Job } from '../../src/model/run.js'

type Values = Record<string, string>

export const at = (second: number) => new Date(Date.UTC(2026, 0, 1, 0, 0, second)).toISOString()
const section = (title: string, values: Values) =>
  Object.keys(values).length === 0
    ? []
    : [title, ...Object.entries(values).map(([name, value]) => `  ${name}: ${value}`)]

export const exited = (code: number) => `##[error]Process completed with exit code ${code}.`

export function runStep(script: string, output: string[] = [], env: Values = {}): string[] {
  const lines = script.split('\n')
  const echo = lines.map((line) => `\u001b[36;1m${line}\u001b[0m`)
  return [
    `##[group]Run ${lines[0]}`,
    ...echo,
    'shell: /usr/bin/bash -e {0}',
    ...section('env:', env),
    '##[endgroup]',
    ...output,
  ]
}

export function usesStep(action: string, output: string[] = [], inputs: Values = {}, env: Values = {}): string[] {
  return [`##[group]Run ${action}`, ...section('with:', inputs), ...section('env:', env), '##[endgroup]', ...output]
}

/** Each step's messages stand at one time, `seconds` after those of the step before. */
export function stamped(steps: string[][], seconds = 10): string {
  const lines = steps.flatMap((messages, index) =>
    messages.map((message) => `${at(index * seconds).replace('Z', '0000Z')} ${message}\n`),
  )
  return lines.join('')
}

export function jobLog(...steps: string[][]): string {
  return stamped([
    ["Current runner version: '2.336.0'", 'Complete job name: build'],
    ...steps,
    ['Cleaning up orphan processes'],
  ])
}

export function job(...steps: [name: string, conclusion: string, from: number, to: number][]): Job {
  return {
    id: 1,
    checkRunId: 1,
    name: 'build',
    status: 'completed',
    conclusion: 'failure',
    labels: [],
    steps: steps.map(([name, conclusion, from, to], index) => ({
      number: index + 1,
      name,
      status: 'completed',
      conclusion,
      startedAt: at(from),
      completedAt: at(to),
    })),
  }
}

export function chunked(content: string | Uint8Array, size = Infinity): Readable {
  const bytes = Buffer.from(content)
  const chunks = []
  for (let offset = 0; offset < bytes.length; offset += size) chunks.push(bytes.subarray(offset, offset + size))
  return Readable.from(chunks)
}

export function read(content: string | Uint8Array, chunkSize?: number): Promise<JobLog> {
  return readLog(chunked(content, chunkSize))
}

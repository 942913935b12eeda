import { describe, expect, it } from '@jest/globals'
import fc from 'fast-check'
import { diagnoseLog } from '../../src/diagnose/from-log.js'
import { failureSchema } from '../../src/model/diagnosis.js'
import { containedPath } from '../../src/text/paths.js'
import { exited, job, jobLog, read, runStep } from '../log/support.js'
import { diagnoseText, fixture } from './support.js'

const numbered = (count: number, text: string) => Array.from({ length: count }, (_, at) => `${text} ${at}`)

describe('an unknown tool', () => {
  it('is explained by its complaint, however much follows it', () => {
    const output = [
      ...numbered(300, 'packing item'),
      'FATAL: crate 7 is too heavy',
      '  limit: 20 kg',
      ...numbered(300, 'unpacking item'),
    ]
    const { excerpt, failures } = diagnoseText(output.join('\n'))
    expect(excerpt).toEqual(expect.arrayContaining(['FATAL: crate 7 is too heavy', '  limit: 20 kg']))
    expect(failures).toMatchObject([{ tool: 'output', message: 'FATAL: crate 7 is too heavy' }])
    expect(failures[0]?.kind).toBe('text')
  })

  it('is not explained by warnings, passing checks or wrappers', () => {
    const output = [
      'the ledger does not exist',
      'warning: error pages are old',
      '✓ reports an error',
      '0 errors',
      'make: *** [Makefile:3: all] Error 1',
    ]
    expect(diagnoseText(output.join('\n')).failures).toMatchObject([
      { tool: 'output', message: 'the ledger does not exist' },
    ])
  })

  it('is not blamed on a stack trace that it survived', () => {
    const output = [fixture('recorded/python.txt'), ...numbered(200, 'step'), 'error: 2 links are stale']
    expect(diagnoseText(output.join('\n')).failures).toMatchObject([
      { tool: 'output', message: 'error: 2 links are stale' },
    ])
  })

  it('keeps both ends of a long line', () => {
    const [line] = diagnoseText(`error: ${'x '.repeat(2000)}was refused`).excerpt
    expect(line).toMatch(/^error: .{400,482}was refused$/)
  })
})

it('gives a valid diagnosis for any mixture of output', () => {
  const real = ['jest', 'pytest', 'go-race', 'node-test-tap', 'ctest', 'nextest', 'mocha', 'vitest', 'gradle'].flatMap(
    (name) => fixture(`recorded/${name}.txt`).split('\n'),
  )
  const line = fc.oneof(
    fc.constantFrom(...real),
    fc.string({ unit: 'binary' }),
    fc.string().map((path) => `${path}.c:0:1: error: x`),
  )
  fc.assert(
    fc.property(fc.array(line, { maxLength: 120, size: 'max' }), (lines) => {
      const { excerpt, failures } = diagnoseText(lines.join('\n'))
      expect(excerpt.length).toBeLessThanOrEqual(30)
      expect(failures.length).toBeGreaterThan(0)
      for (const { path = '.' } of failureSchema.array().parse(failures)) expect(containedPath(path)).toBe(path)
    }),
    { seed: 1, numRuns: 200 },
  )
})

describe('diagnoseLog', () => {
  const redactLines = (lines: readonly string[]) => lines.map((line) => line.replaceAll('hunter2', '***'))

  it('redacts all that it reads', async () => {
    const loud = await read(jobLog(runStep('login hunter2', ['error: hunter2 is wrong', exited(1)])))
    const silent = await read(jobLog(runStep('login hunter2', [exited(1)])))
    for (const log of [loud, silent]) {
      const text = JSON.stringify(diagnoseLog(log, { redactLines, jobMessages: ['about hunter2'] })?.diagnosis)
      expect(text).toContain('***')
      expect(text).not.toContain('hunter2')
    }
  })

  it('finds nothing in a job or in bare output that passed', async () => {
    expect(diagnoseLog(await read(jobLog(runStep('make', ['##[error]tolerated']))), { redactLines })).toBeUndefined()
    expect(diagnoseLog(await read('3 passed in 0.1s\n'), { redactLines })).toBeUndefined()
  })

  it("falls back on GitHub's messages when the log shows nothing", async () => {
    const jobMessages = ['The hosted runner lost communication with the server.']
    const result = diagnoseLog(await read(jobLog()), { redactLines, jobMessages })
    expect(result?.diagnosis.platformFault?.kind).toBe('lost-runner')
  })

  it('reads past a header that the step forged', async () => {
    const log = await read(
      jobLog(runStep('make', ['a.c:1:1: error: real']), runStep('innocent', ['tidying', exited(2)])),
    )
    const result = diagnoseLog(log, { redactLines, job: job(['Run make', 'failure', 10, 29]) })
    expect(result?.step).toMatchObject({ header: 'make', exitCode: 2 })
    expect(result?.diagnosis.failures[0]?.message).toBe('real')
  })
})

import { describe, expect, it } from '@jest/globals'
import fc from 'fast-check'
import { readLog } from '../../src/log/read-log.js'
import type { JobLog } from '../../src/model/log.js'
import { exited, jobLog, read, runStep, stamped, usesStep } from './support.js'

const SCRIPT = 'make é\n\n  make check'
const LOG = jobLog(
  usesStep('acme/greet@v1', ['hello'], { text: 'one\ntwo: 2\n', mode: '' }, { CI: 'true' }),
  runStep(SCRIPT, ['##[group]Run the tests', '✖ boom', '##[endgroup]', exited(2)], { KEY: '***' }),
)
const withoutTimes = ({ facts, steps }: JobLog) => ({
  facts,
  steps: steps.map((step) => ({ ...step, startedAt: 0, failedAt: 0 })),
})

it("splits a log into steps, and leaves a program's own groups in its output", async () => {
  expect((await read(LOG)).steps).toMatchObject([
    { kind: 'runner', header: 'Set up job' },
    {
      kind: 'uses',
      header: 'acme/greet@v1',
      with: { text: 'one\ntwo: 2\n', mode: '' },
      env: { CI: 'true' },
      output: ['hello'],
    },
    {
      kind: 'run',
      header: 'make é',
      script: SCRIPT,
      shell: '/usr/bin/bash -e {0}',
      env: { KEY: '***' },
      startedAt: '2026-01-01T00:00:20.0000000Z',
      exitCode: 2,
      output: ['##[group]Run the tests', '✖ boom', '##[endgroup]', exited(2)],
    },
    { kind: 'runner', header: 'Complete job' },
  ])
})

it.each<[string, string | Uint8Array]>([
  ['CRLF', LOG.replaceAll('\n', '\r\n')],
  ['CR', LOG.replaceAll('\n', '\r')],
  ['byte-order marks', LOG.replace(/^(?=2026)/gm, '\uFEFF')],
  ['UTF-16', Buffer.from(`\uFEFF${LOG}`, 'utf16le')],
  ['UTF-16 without a mark', Buffer.from(LOG, 'utf16le')],
  ['big-endian UTF-16', Buffer.from(`\uFEFF${LOG}`, 'utf16le').swap16()],
  ['no timestamps', LOG.replace(/^2026\S+ /gm, '')],
  ['no colour', LOG.replace(/\p{Cc}\[[\d;]+m/gu, '')],
  ['colour before its timestamps', LOG.replace(/^2026\S+/gm, '\u001b[90m$&\u001b[0m')],
  ['colour around its lines', LOG.replace(/^2026.*/gm, '\u001b[32m$&\u001b[0m')],
  ['escapes spelled out', LOG.replaceAll('\u001b', '^[')],
  ['no last line ending', LOG.trimEnd()],
])('reads the same with %s', async (_, saved) => {
  expect(withoutTimes(await read(saved, 7))).toEqual(withoutTimes(await read(LOG)))
})

it('still finds the steps when lines have gained trailing spaces', async () => {
  const { steps } = await read(LOG.replaceAll('\n', '  \n'))
  expect(steps[2]).toMatchObject({ header: 'make é', script: SCRIPT, shell: '/usr/bin/bash -e {0}', exitCode: 2 })
})

it('gives a variable called __proto__ no special meaning', async () => {
  const { steps } = await read(jobLog(runStep('true', [], { ['__proto__']: 'x' })))
  expect(Object.entries(steps[1]?.env ?? {})).toEqual([['__proto__', 'x']])
})

describe('any log', () => {
  const tricky = ['##[endgroup]', '##[group]Run x', 'env:', 'with:', '  A: b', 'shell: sh', 'Post job cleanup.', '']
  const text = fc.string({ unit: 'grapheme' })
  const lines = fc.array(fc.oneof(text, fc.constantFrom(...tricky)), { maxLength: 4 })
  const value = lines.map((parts) => ['v', ...parts].join('\n'))
  const values = fc.dictionary(fc.stringMatching(/^[A-Z][\w-]{0,8}$/), value, { maxKeys: 3, noNullPrototype: true })
  const step = fc.record({
    script: value,
    env: values,
    inputs: values,
    output: fc.array(text.map((line) => `> ${line}`)),
  })

  it('gives back scripts, values and output exactly, however it is chunked', async () => {
    await fc.assert(
      fc.asyncProperty(fc.array(step, { maxLength: 3 }), fc.integer({ min: 1, max: 200 }), async (steps, size) => {
        const log = jobLog(
          ...steps.flatMap(({ script, env, inputs, output }) => [
            runStep(script, output, env),
            usesStep('a/b@c', output, inputs, env),
          ]),
        )
        const found = (await read(log, size)).steps.slice(1, -1)
        expect(found.map(({ script, env, with: inputs, output }) => ({ script, env, inputs, output }))).toEqual(
          steps.flatMap((given) => [
            { ...given, inputs: {} },
            { ...given, script: undefined },
          ]),
        )
      }),
      { seed: 1, numRuns: 150 },
    )
  })

  it('is read without a fault, and alike in any chunks', async () => {
    const piece = fc.oneof(
      fc.uint8Array(),
      fc.constantFrom(...LOG.split(/(?<=\n)/), '\r', '\n').map((part) => Buffer.from(part)),
    )
    await fc.assert(
      fc.asyncProperty(fc.array(piece, { maxLength: 40 }), fc.integer({ min: 1, max: 50 }), async (pieces, size) => {
        expect(await read(Buffer.concat(pieces), size)).toEqual(await read(Buffer.concat(pieces)))
      }),
      { seed: 1, numRuns: 150 },
    )
  })
})

describe('a huge log', () => {
  const filler = stamped([Array.from({ length: 5_000 }, (_, at) => `compiling module ${at} of a very large project`)])

  async function* repeated(start: string, middle: string, times: number, end: string) {
    yield Buffer.from(start)
    for (let turn = 0; turn < times; turn++) yield Buffer.from(middle)
    yield Buffer.from(end)
  }

  it('keeps the head and the failing end of a step', async () => {
    const { steps } = await readLog(repeated(stamped([runStep('make', ['first'])]), filler, 20, stamped([[exited(2)]])))
    expect(steps[0]).toMatchObject({ exitCode: 2, omittedLines: 100_002 - 23_000 })
    expect([steps[0]?.output[0], steps[0]?.output.at(-1)]).toEqual(['first', exited(2)])
  })

  it('bounds the output of many steps, and keeps the failed one whole', async () => {
    const failed = stamped([runStep('check')]) + filler + stamped([[exited(1)]])
    const { steps } = await readLog(repeated(jobLog() + failed, stamped([runStep('make')]) + filler, 60, ''))
    expect(steps.find(({ exitCode }) => exitCode)?.output).toHaveLength(5_001)
    expect(steps.flatMap(({ output }) => output).length).toBeLessThan(80_000)
  })

  it('keeps little but the ending of each of hundreds of steps', async () => {
    const step = stamped([runStep('make', Array<string>(300).fill('compiling '.repeat(20)))])
    const { steps } = await readLog(repeated(jobLog(), step, 600, ''))
    expect(steps.flatMap(({ output }) => output).length).toBeLessThan(40_000)
    expect(steps.at(-1)?.output).toHaveLength(300)
  })

  it('cuts an endless line between tokens', async () => {
    const { steps } = await readLog(repeated('key ', 'A'.repeat(100_000), 50, '\nnext'))
    expect(steps[0]?.output).toEqual(['key …', 'next'])
  })
})

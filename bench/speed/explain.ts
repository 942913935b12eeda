import assert from 'node:assert/strict'
import { appendFileSync, mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { cliReport } from '../../__tests__/support/bundle.js'
import { inTurns, REPORT_MEMORY, run, type Figures } from './measure.js'

const SPLIT_LINES = `let lines = 0
readline.createInterface({ input: fs.createReadStream(process.argv[1]) }).on('line', () => lines++)`

export async function explain(): Promise<Record<string, Figures>> {
  const folder = mkdtempSync(join(tmpdir(), 'refail-bench-'))
  const figures = {}
  try {
    for (const megabytes of [10, 100, 1000]) {
      const log = writeLog(join(folder, `${megabytes}.log`), megabytes)
      const sides = {
        [`splitting ${megabytes} MB`]: () =>
          run('node', ['-e', SPLIT_LINES, log], { env: { ...process.env, ...REPORT_MEMORY } }),
        [`explain ${megabytes} MB`]: async () => {
          const result = await cliReport(['explain', log], { env: REPORT_MEMORY })
          assert.equal(result.report.jobs[0].failures[0].line, 7)
          return result
        },
      }
      Object.assign(figures, await inTurns(megabytes < 1000 ? 3 : 1, sides))
    }
    return figures
  } finally {
    rmSync(folder, { recursive: true })
  }
}

/** One step of chatter, with a type error at its end. */
function writeLog(path: string, megabytes: number): string {
  const stamped = (lines: string[]): string => lines.map((line) => `2026-06-01T12:00:00.0000000Z ${line}\n`).join('')
  appendFileSync(path, stamped(['##[group]Run make', 'make', 'shell: /usr/bin/bash -e {0}', '##[endgroup]']))
  for (let block = 0; block < megabytes; block++) {
    const line = (n: number): string =>
      `[${block}/${n}] Building packages/module-${n % 97}/src/unit-${n}.ts`.padEnd(70, '.')
    appendFileSync(path, stamped(Array.from({ length: 10_000 }, (_, n) => line(n))))
  }
  appendFileSync(
    path,
    stamped([
      "src/cart.ts(7,3): error TS2304: Cannot find name 'price'.",
      '##[error]Process completed with exit code 2.',
    ]),
  )
  return path
}

// Measures redaction both ways, beside secretlint: npx tsx bench/redaction.ts [FOLDER] [--misses]
// FOLDER holds one folder for each log, with `job.log` and an `expected.json` of labels.

import { readFileSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import { parseArgs, stripVTControlCharacters } from 'node:util'
import { lintSource } from '@secretlint/core'
import { creator as recommended } from '@secretlint/secretlint-rule-preset-recommend'
import { z } from 'zod'
import { createSanitizer } from '../src/sanitize/sanitizer.js'
import { mask } from '../src/sanitize/spans.js'
import { keptLines } from './redaction/kept.js'
import { leaks, plantedSecrets } from './redaction/planted.js'

type Redact = (text: string, known?: string) => Promise<string>
type Outcome = { readonly measure: string; readonly name: string; readonly isRight: boolean }

/** Not the seeds of the tests. */
const SEEDS = Array.from({ length: 100 }, (_, index) => 1000 + index)

const strings = z.array(z.string()).catch([])
const labelsSchema = z.object({
  evidence: strings,
  tests: strings,
  files: strings,
  locations: z.array(z.object({ path: z.string() })).catch([]),
})

// secretlint's profiler keeps every mark and searches them all, which takes hours over this many calls.
Object.assign(performance, { mark: () => undefined })

const TOOLS: Record<string, Redact> = {
  refail: async (text, known) =>
    createSanitizer(known === undefined ? [] : [known])
      .redactLines([text])
      .join(''),
  async secretlint(content) {
    const { messages } = await lintSource({
      source: { content, filePath: 'job.log', contentType: 'text' },
      options: { config: { rules: [{ id: recommended.meta.id, rule: recommended }] } },
    })
    return mask(
      content,
      messages.map(({ range: [start, end] }) => ({ start, end })),
    )
  },
}

async function* madeUpCases(redact: Redact): AsyncGenerator<Outcome> {
  for (const seed of SEEDS) {
    for (const { group, name, text, secret, known } of plantedSecrets(seed)) {
      yield { measure: `Hidden: ${group}`, name, isRight: !leaks(await redact(text, known), secret) }
    }
    for (const line of keptLines(seed)) {
      yield { measure: 'Kept: Look-alike lines', name: line, isRight: (await redact(line)) === line }
    }
  }
}

/** A label counts as kept when it stands in the output as often as in the log. */
async function* labelledLogs(redact: Redact, folder: string): AsyncGenerator<Outcome> {
  for (const entry of readdirSync(folder, { withFileTypes: true }).filter((entry) => entry.isDirectory())) {
    const read = (file: string): string => readFileSync(join(folder, entry.name, file), 'utf8')
    const { evidence, tests, files, locations } = labelsSchema.parse(JSON.parse(read('expected.json')))
    const log = read('job.log')
    const redacted = await redact(log)
    const [before, after] = [stripVTControlCharacters(log), stripVTControlCharacters(redacted)]
    const labels = { Evidence: evidence, 'Test names': tests, Paths: [...files, ...locations.map(({ path }) => path)] }
    for (const [kind, texts] of Object.entries(labels)) {
      for (const name of new Set(texts.filter((text) => before.includes(text)))) {
        yield { measure: `Kept: ${kind}`, name, isRight: after.split(name).length === before.split(name).length }
      }
    }
    const untouched = new Set(redacted.split('\n'))
    for (const name of log.split('\n')) yield { measure: 'Kept: All lines', name, isRight: untouched.has(name) }
  }
}

const { values, positionals } = parseArgs({ options: { misses: { type: 'boolean' } }, allowPositionals: true })
const table: Record<string, Record<string, number>> = {}
for (const [tool, redact] of Object.entries(TOOLS)) {
  for (const outcomes of [madeUpCases(redact), ...positionals.map((folder) => labelledLogs(redact, folder))]) {
    for await (const { measure, name, isRight } of outcomes) {
      const row = (table[measure] ??= { cases: 0 })
      row[tool] = (row[tool] ?? 0) + Number(isRight)
      if (tool !== 'refail') continue
      row.cases = (row.cases ?? 0) + 1
      if (values.misses && !isRight) console.log(`${measure}: ${JSON.stringify(name.slice(0, 200))}`)
    }
  }
}
console.table(table)

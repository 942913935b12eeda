import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { gzipSync } from 'node:zlib'
import { afterAll, expect, it } from '@jest/globals'
import { zipSync } from 'fflate'
import { readLogFile } from '../../src/store/log-file.js'
import { chunked, exited, jobLog, read, runStep, stamped } from '../log/support.js'

const folder = mkdtempSync(join(tmpdir(), 'log-file-'))
afterAll(() => rmSync(folder, { recursive: true }))

const FAILED = jobLog(runStep('make', ['a\tb\tc', exited(2)], { TEXT: 'one\ntwo' }))
const PASSED = jobLog(runStep('true'))
const zip = (files: Record<string, string>) =>
  zipSync(Object.fromEntries(Object.entries(files).map(([name, text]) => [name, Buffer.from(text)])))
const asGh = (name: string, log: string) => log.replace(/^(?=.)/gm, `${name}\tUNKNOWN STEP\t`)

it('reads a file, a stream and a gzipped log alike', async () => {
  const path = join(folder, 'job.log')
  writeFileSync(path, FAILED)
  for (const source of [path, chunked(FAILED, 1), chunked(gzipSync(FAILED))]) {
    expect(await readLogFile(source)).toEqual([{ log: await read(FAILED) }])
  }
})

it.each<[string, string | Uint8Array]>([
  ['gh run view --log', asGh('lint', PASSED) + asGh('test (20)', FAILED)],
  ['the same from PowerShell', Buffer.from(`\uFEFF${asGh('lint', PASSED)}${asGh('test (20)', FAILED)}`, 'utf16le')],
  ["a run's archive", zip({ '0_lint.txt': PASSED, 'lint/1_Set up job.txt': 'x', '-1_test (20).txt': FAILED })],
])('finds every job in %s', async (_, content) => {
  expect(await readLogFile(chunked(content, 100))).toEqual([
    { name: 'lint', log: await read(PASSED) },
    { name: 'test (20)', log: await read(FAILED) },
  ])
})

it('joins the steps of a job that an archive has only in parts', async () => {
  const archive = zip({
    'test/10_B.txt': stamped([runStep('b')]),
    'test/9_A.txt': stamped([runStep('a')]),
    'test/system.txt': 'x',
  })
  expect(await readLogFile(chunked(archive))).toMatchObject([
    { name: 'test', log: { steps: [{ header: 'a' }, { header: 'b' }] } },
  ])
})

it('reads an archive in which a name looks like an unsafe path', async () => {
  const archive = zip({ '../1_Set up job.txt': PASSED, '0_test.txt': FAILED })
  expect(await readLogFile(chunked(archive))).toContainEqual({ name: 'test', log: await read(FAILED) })
})

it("takes a tool's bare output", async () => {
  expect(await readLogFile(chunked('a.c:1:1: error: boom\n'))).toMatchObject([{ log: { steps: [{ kind: 'text' }] } }])
})

it.each<[string, string | Uint8Array]>([
  ['is empty', ' \n'],
  ['is binary', Uint8Array.from({ length: 2_000 }, (_, at) => (at * 7) % 256)],
  ['is a web page', '<!DOCTYPE html><title>Error</title>'],
  ['is an XML document', '<?xml version="1.0"?><Error><Code>BlobNotFound</Code></Error>'],
  ['is a JSON document', '{\n  "message": "Not Found"\n}'],
  ['is a workflow file', 'on: push\njobs:\n  test:\n    continue-on-error: true'],
  ['shows no steps and no errors', 'Dear reader,\nthank you for the flowers.'],
  ['holds no job logs', zip({ 'picture.png': 'x' })],
  ['cannot be read', zip({ '0_test.txt': FAILED }).subarray(0, 80)],
  ['cannot be read', zip({ '0_test.txt': FAILED }).fill(0xff, 40, 60)],
  ['cannot be read', gzipSync(FAILED).subarray(0, 80)],
])('says that the input %s', async (problem, content) => {
  await expect(readLogFile(chunked(content))).rejects.toMatchObject({
    kind: 'input',
    message: expect.stringContaining(problem),
  })
})

it.each([
  ['does not exist', join(folder, 'missing.log')],
  ['is a folder', folder],
])('says that a path %s', async (problem, path) => {
  await expect(readLogFile(path)).rejects.toMatchObject({
    kind: 'input',
    message: expect.stringContaining(`${path} ${problem}`),
  })
})

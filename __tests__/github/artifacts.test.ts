import { mkdirSync, mkdtempSync, readdirSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { DefaultArtifactClient } from '@actions/artifact'
import { afterEach, beforeEach, describe, expect, it, jest } from '@jest/globals'
import { zipSync } from 'fflate'
import { uploadArtifact } from '../../src/github/artifact-upload.js'
import { withGitHub } from '../support/github/per-test.js'
import type { StandInGitHub } from '../support/github/stand-in.js'
import { arrange, failure } from './helpers.js'

let github: StandInGitHub
let arranged: ReturnType<typeof arrange>
withGitHub((started) => (github = started))
beforeEach(() => void (arranged = arrange(github)))

async function download(): Promise<[string, string][]> {
  const run = await arranged.readRun()
  const [artifact] = await arranged.reader.artifacts(run)
  const files = await arranged.reader.artifactFiles(run, artifact)
  return [...files].map(([path, bytes]): [string, string] => [path, Buffer.from(bytes).toString()]).sort()
}

describe('downloading', () => {
  const add = (content: Parameters<StandInGitHub['addArtifact']>[2]) =>
    github.addArtifact(arranged.stored, 'out', content)

  function declaringSize(bytes: number): Buffer {
    const zip = Buffer.from(zipSync({ zeros: new Uint8Array(1_000_000) }))
    const UNCOMPRESSED_SIZE = 24
    zip.writeUInt32LE(bytes, zip.lastIndexOf('PK\x01\x02') + UNCOMPRESSED_SIZE)
    return zip
  }

  it('gives regular files only, after a cut too', async () => {
    const link = { os: 3, attrs: 0o120777 << 16 }
    add(zipSync({ dist: { 'a.js': Buffer.from('a') }, link: [Buffer.from('../outside'), link] }))
    github.inject({ service: 'storage', fault: 'cut-body' })
    expect(await download()).toEqual([['dist/a.js', 'a']])
  })

  it('takes a file that was uploaded without an archive', async () => {
    add(Buffer.from('plain'))
    expect(await download()).toEqual([['out', 'plain']])
  })

  it.each(['../outside', '/absolute', 'a/../../outside', '..\\outside', 'C:/outside', 'a\0b'])(
    'refuses the path %j',
    async (path) => {
      add({ [path]: 'x' })
      await expect(download()).rejects.toMatchObject(failure('input', 'cannot be unpacked'))
    },
  )

  it.each([
    ['would expand too far', () => declaringSize(2 ** 30), 'expands to over 512 MiB'],
    ['understates its size', () => declaringSize(10), 'too many bytes'],
    ['is damaged', () => declaringSize(1_000_000).subarray(0, 100), 'cannot be unpacked'],
  ])('refuses an archive that %s', async (_, zip, message) => {
    add(zip())
    await expect(download()).rejects.toMatchObject(failure('input', message))
  })

  it('says when the artifact has expired', async () => {
    add({ a: 'a' }).expired = true
    await expect(download()).rejects.toMatchObject(failure('input', 'expired'))
  })

  it('refuses an oversized artifact before any request', async () => {
    const huge = { id: 1, name: 'huge', bytes: 2 ** 30, expired: false }
    const files = arranged.reader.artifactFiles(await arranged.readRun(), huge)
    await expect(files).rejects.toMatchObject(failure('input', 'limit of 256 MiB'))
    expect(github.requests).toHaveLength(1)
  })
})

describe('uploading', () => {
  let folder: string
  let printed: string

  beforeEach(() => {
    folder = mkdtempSync(join(tmpdir(), 'refail-upload-'))
    writeFileSync(join(folder, 'report.json'), '{}')
    printed = ''
    jest.replaceProperty(process, 'env', github.artifactEnv(arranged.stored))
    jest.spyOn(process.stdout, 'write').mockImplementation((chunk) => Boolean((printed += String(chunk))))
  })

  afterEach(() => {
    jest.restoreAllMocks()
    rmSync(folder, { recursive: true })
  })

  it('sends the regular files, and prints neither their names nor the runtime token', async () => {
    mkdirSync(join(folder, 'logs'))
    writeFileSync(join(folder, 'logs', '##[error]forged.txt'), 'red')
    symlinkSync('report.json', join(folder, 'link'))
    await uploadArtifact('refail', folder)
    expect(await download()).toEqual([
      ['logs/##[error]forged.txt', 'red'],
      ['report.json', '{}'],
    ])
    expect(printed).not.toContain('forged')
    expect(printed).not.toContain(process.env.ACTIONS_RUNTIME_TOKEN)
  })

  it('replaces the artifact of an earlier attempt, without a warning', async () => {
    github.addArtifact(arranged.stored, 'refail', { 'old.json': '{}' })
    await uploadArtifact('refail', folder)
    expect(await download()).toEqual([['report.json', '{}']])
    expect(printed).not.toContain('::warning')
  })

  it('makes an artifact that a later job can download', async () => {
    await uploadArtifact('refail', folder)
    const client = new DefaultArtifactClient()
    const { artifacts } = await client.listArtifacts()
    const path = join(folder, 'downloaded')
    await client.downloadArtifact(artifacts[0].id, { path })
    expect(readdirSync(path)).toEqual(['report.json'])
  })

  it.each([
    [{ GITHUB_SERVER_URL: 'https://git.example' }, 'Enterprise Server'],
    [{ ACTIONS_RUNTIME_TOKEN: '' }, 'running job'],
  ])('says why it cannot work with %j', async (env, message) => {
    Object.assign(process.env, env)
    await expect(uploadArtifact('refail', folder)).rejects.toMatchObject(failure('setup', message))
    expect([printed, github.requests]).toEqual(['', []])
  })

  it('reports a refusal by the service', async () => {
    github.inject({ service: 'results', path: /CreateArtifact/, fault: { status: 403, body: { msg: 'not allowed' } } })
    await expect(uploadArtifact('refail', folder)).rejects.toMatchObject(failure('setup', 'not allowed'))
  })

  it('refuses a name that could be a workflow command', async () => {
    await expect(uploadArtifact('##[error]', folder)).rejects.toMatchObject(failure('input', 'not an artifact name'))
  })
})

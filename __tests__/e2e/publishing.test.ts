import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterEach, expect, test } from '@jest/globals'
import { unzipSync } from 'fflate'
import { NO_ENGINE, runAction } from '../support/bundle.js'
import type { GitHubOptions, StoredRun } from '../support/github/stand-in.js'
import { cart, Project, REPOSITORY } from '../support/project.js'

let project: Project
afterEach(() => project.close())

function explain(run: StoredRun, inputs = {}, env = {}) {
  const logsOnly = { 'max-replays': '0', experiments: 'none', artifact: 'false' }
  return runAction({
    inputs: { 'run-id': run.url, ...logsOnly, ...inputs },
    env: { ...project.env, ...NO_ENGINE, ...env },
  })
}

/** A pull request whose job reports type errors on as many lines. */
async function typeErrors(errors: number, options?: GitHubOptions): Promise<StoredRun> {
  project = await Project.start(options)
  const script = `for n in $(seq ${errors}); do echo "cart.ts($n,1): error TS2304: Cannot find name 'item$n'."; done; exit 2`
  project.setUp(['sh tsc.sh'], { 'tsc.sh': script, 'cart.ts': '\n'.repeat(errors) })
  project.git.branch('feature')
  project.git.commit({ 'notes.txt': '' })
  project.git.checkout('main')
  return project.pullRequest('feature')
}

const commands = (stdout: string, name: string) => stdout.split('\n').filter((line) => line.startsWith(`::${name}`))

test('a second run adds no annotation and no comment, and a new attempt rewrites the comment', async () => {
  const run = await typeErrors(70)
  const { github } = project
  const inputs = { comment: 'true', 'max-annotations': '60' }
  const first = await explain(run, inputs)
  await explain(run, inputs)
  expect(github.checkRuns).toMatchObject([{ summary: expect.stringContaining('10 annotations left out') }])
  expect(github.annotations.map(({ start_line }) => start_line)).toEqual(Array.from({ length: 60 }, (_, at) => at + 1))
  expect(commands(first.stdout, 'error')).toEqual([])

  github.addAttempt(run, { jobs: [{ ...run.jobs[0], id: undefined }] })
  await explain(run, { ...inputs, check: 'false' })
  expect(github.comments).toMatchObject([{ body: expect.stringContaining('attempt 2') }])
})

test('a read-only token falls back to the summary and workflow commands, and names what it lacks', async () => {
  const run = await typeErrors(12, { permissions: { checks: 'read', 'pull-requests': 'read' } })
  const { code, stdout, summary, outputs } = await explain(run, { comment: 'true' })
  expect([code, outputs['check-url'], project.github.checkRuns]).toEqual([0, '', []])
  expect(commands(stdout, 'warning')).toEqual([
    expect.stringContaining('`checks: write`'),
    expect.stringContaining('`pull-requests: write`'),
  ])
  expect(commands(stdout, 'error')).toHaveLength(10)
  expect(commands(stdout, 'error')[0]).toMatch(/file=cart\.ts,line=1::.*item1/)
  expect(summary).toContain('2 annotations left out')
})

test('on Enterprise Server, all is published but the artifact', async () => {
  const run = await typeErrors(1, { enterprise: true })
  const { github } = project
  const { code, stdout, summary } = await explain(
    run,
    { artifact: 'true' },
    { ...github.artifactEnv(run), ...github.env },
  )
  expect([code, github.annotations.length, github.artifacts]).toEqual([0, 1, []])
  expect(commands(stdout, 'warning')).toEqual([expect.stringContaining('Enterprise Server')])
  expect(summary).toContain(`(${github.serverUrl}/${REPOSITORY}/blob/${run.headSha}/cart.ts#L1)`)
})

test("the artifact holds the report's files, and nothing else from report-dir", async () => {
  const run = await typeErrors(1, { hostname: 'github.localhost' })
  const folder = mkdtempSync(join(tmpdir(), 'refail-shared-'))
  try {
    writeFileSync(join(folder, '.npmrc'), "the job's own file")
    const { outputs } = await explain(run, { artifact: 'true', 'report-dir': folder }, project.github.artifactEnv(run))
    expect(outputs['report-path']).toBe(join(folder, 'report.json'))
    const uploaded = Object.keys(unzipSync(project.github.artifacts[0].zip))
    expect(uploaded).toContain('report.json')
    expect(uploaded).not.toContain('.npmrc')
  } finally {
    rmSync(folder, { recursive: true })
  }
})

test('a run that GitHub refused to start is reported as that', async () => {
  project = await Project.start()
  project.setUp(['node --test'], cart())
  const run = project.github.addRun({ repository: REPOSITORY, conclusion: 'startup_failure', jobs: [] })
  const { code, report } = await explain(run)
  expect([code, report.jobs]).toMatchObject([0, [{ category: 'config', platformFault: { kind: 'startup' } }]])
  expect(project.github.checkRuns).toHaveLength(1)
})

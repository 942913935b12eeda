import { execFileSync } from 'node:child_process'
import { cpSync, readdirSync, readFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { describe, expect, test } from '@jest/globals'
import { reportSchema } from '../../src/model/report.js'
import { manifestSchema } from '../../src/model/saved-run.js'
import { ENGINE, NO_GITHUB, ONCE, Workstation } from '../cli/workstation.js'
import { ISOLATED_GIT_ENV } from '../support/git-repository.js'

/** Each folder was written by that release's own bundle, through scripts/record-release.ts. */
const RELEASES = resolve('__tests__/e2e/fixtures/releases')
const SAVED_RUNS = ['with-source', 'without-source']

const workstation = Workstation.perTest()

describe.each(readdirSync(RELEASES))('the files of release %s', (release) => {
  const path = (name: string) => join(RELEASES, release, name)
  const json = (name: string) => JSON.parse(readFileSync(path(name), 'utf8'))
  const report = json('report.json')
  const [recorded] = report.jobs

  /** A run that was saved without its source takes the code from the clone in which refail is started. */
  function optionsFor(savedRun: string) {
    const env = { ...NO_GITHUB, ...ENGINE }
    if (savedRun === 'with-source') return { env }
    const cwd = workstation.path('clone')
    const git = (...args: string[]) => execFileSync('git', args, { env: ISOLATED_GIT_ENV, stdio: 'pipe' })
    git('init', '--quiet', cwd)
    git('-C', cwd, 'fetch', '--quiet', path('with-source/sources/acme+shop.bundle'), '+refs/*:refs/saved/*')
    return { env, cwd }
  }

  test('report.json parses with no field lost', () => {
    expect(recorded.replays.length).toBeGreaterThan(1)
    expect(Object.keys(recorded.inspection)).toEqual(expect.arrayContaining(['smallest', 'values', 'instructions']))
    expect(reportSchema.parse(report)).toEqual(report)
  })

  test('status shows the whole of the last result', async () => {
    cpSync(path('state'), workstation.path('state'), { recursive: true })
    const env = { ...NO_GITHUB, XDG_STATE_HOME: workstation.path('state') }
    const last = json('state/refail/acme+shop.result.json')

    const shown = await workstation.json(['status'], { env })
    expect([shown.code, shown.json]).toEqual([0, last.report])
    const { stdout, stderr } = await workstation.run(['status'], { env })
    expect(stderr).toContain(last.address)
    expect(stdout).toContain('multiplies price by quantity')
  })

  describe.each(SAVED_RUNS)('the saved run %s', (savedRun) => {
    test('parses with every field that a saved run uses', () => {
      const manifest = json(`${savedRun}/run.json`)
      // These two are written but have never been read back, because only requests to GitHub need them.
      delete manifest.run.likelyPullRequest
      for (const { job } of manifest.jobs) delete job.runnerName
      expect(manifestSchema.parse(manifest)).toEqual(manifest)
    })

    test('is explained, planned and replayed with no GitHub', async () => {
      const options = optionsFor(savedRun)
      const failures = [{ test: 'multiplies price by quantity', path: 'cart.test.mjs', line: 6 }]

      const explained = await workstation.json(['explain', path(savedRun)], options)
      expect(explained.json).toMatchObject({ run: { id: report.run.id }, jobs: [{ name: 'test', failures }] })
      const planned = await workstation.run(['plan', path(savedRun)], options)
      expect(planned).toMatchObject({ code: 0, stdout: expect.stringContaining('Test') })
      const replayed = await workstation.json([path(savedRun), ...ONCE], options)
      expect(replayed).toMatchObject({ code: 1, json: { jobs: [{ verdict: 'reproduced', failures }] } })
    })
  })
})

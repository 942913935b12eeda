import { randomBytes } from 'node:crypto'
import { describe, expect, test } from '@jest/globals'
import { reportSchema } from '../../src/model/report.js'
import { WORKFLOW_PATH } from '../support/original-job.js'
import { cart } from '../support/project.js'
import { Workstation } from './workstation.js'

const workstation = Workstation.perTest()
const newToken = () => ['ghp', randomBytes(18).toString('hex')].join('_')

describe('the command line', () => {
  test('has a version, and help with examples', async () => {
    const [version, help, ofPlan] = await Promise.all(
      [['-V'], ['--help'], ['help', 'plan']].map((args) => workstation.run(args)),
    )
    expect(version).toEqual({ code: 0, stdout: expect.stringMatching(/^\d+\.\d+\.\d+\n$/), stderr: '' })
    expect(help).toMatchObject({ code: 0, stdout: expect.stringMatching(/Examples:\n {2}refail [^]*Exit codes/) })
    expect(ofPlan).toMatchObject({ code: 0, stdout: expect.stringContaining('  refail plan --workflow') })
  })

  test.each([
    [['statsu'], 'Did you mean status?'],
    [['help', 'nothing'], 'unknown command'],
    [['capture', '1'], "missing required argument 'folder'"],
    [['1', '--memory', 'lots'], 'memory: "lots" is not a size'],
    [[], 'this folder is not in a clone'],
    [['bin/gh'], 'is a file, and a saved run is a folder'],
    [['./bin'], 'is not a saved run'],
    [['explain', 'absent.log'], 'absent.log does not exist'],
    [['plan', '--log', 'job.log'], '--log needs --workflow'],
    [['1', '--no-sandbox', '--offline'], '--no-sandbox cannot honour --offline'],
    [['status'], 'There is no result yet'],
  ])('%j is bad input', async (args, message) => {
    expect(await workstation.run(args)).toEqual({ code: 3, stdout: '', stderr: expect.stringContaining(message) })
  })

  test('with --json an error is one document, and a mistake does not repeat a token', async () => {
    const token = newToken()
    const { code, json, stdout, stderr } = await workstation.json(['replay', `--tokn=${token}`])
    expect({ code, json }).toEqual({ code: 3, json: { error: { kind: 'input', message: expect.any(String) } } })
    expect(stdout + stderr).not.toContain(token)
  })
})

test('explain and plan read a log, a workflow and a run, and run nothing', async () => {
  const { project } = workstation
  project.setUp(['node --test', 'echo later'], cart('+'))
  const run = await project.push()
  const log = workstation.write('job.log', String(run.jobs[0].log))
  const workflow = `${project.git.path}/${WORKFLOW_PATH}`

  const explained = await Promise.all([
    workstation.json(['explain', log]),
    workstation.json(['explain', '-'], { input: run.jobs[0].log }),
    workstation.json(['explain', run.url]),
  ])
  for (const { code, json } of explained) {
    expect(code).toBe(0)
    expect(reportSchema.parse(json).jobs).toMatchObject([
      { name: 'test', verdict: 'not-replayed', failures: [{ path: 'cart.test.mjs', line: 6 }] },
    ])
  }

  const planned = await Promise.all([
    workstation.json(['plan', run.url]),
    workstation.json(['plan', '--workflow', workflow, '--log', log]),
    workstation.json(['plan', '--workflow', workflow]),
  ])
  expect(planned.map(({ code, json }) => [code, json.jobs[0].steps.map(({ failed }) => failed)])).toEqual([
    [0, [false, true, false]],
    [0, [false, true, false]],
    [0, [false, false, false]],
  ])
})

test('redact hides what the environment, a flag and a shape give away', async () => {
  const input = `one hunter2-of-mine\ntwo plain-words\nthree ${newToken()}`
  const env = { DB_PASSWORD: 'hunter2-of-mine' }
  const result = await workstation.run(['redact', '--redact', 'plain-words'], { input, env })
  expect(result).toEqual({ code: 0, stdout: 'one ***\ntwo ***\nthree ***', stderr: '' })
})

describe('the exit code of a replay', () => {
  const failing = { output: 'ledger: off by 3', exitCode: 1 }

  test.each([
    [0, 'not-reproduced', 'true'],
    [1, 'reproduced', 'echo "ledger: off by 3"; exit 1'],
    [2, 'different-failure', 'echo "fatal: no licence server"; exit 1'],
  ])('is %i for %s', async (code, verdict, script) => {
    workstation.project.setUp([{ run: 'sh check.sh', recorded: failing }], { 'check.sh': script })
    const { url } = await workstation.project.push()
    const result = await workstation.json([url, '--no-sandbox', '--yes', '--experiments', 'none'])
    expect(result).toMatchObject({ code, json: { jobs: [{ verdict }] } })
  })

  test('tells a green run, a rejected token, a missing engine and a broken GitHub apart', async () => {
    const { project } = workstation
    project.setUp([{ run: 'make', recorded: failing }])
    const [red, broken] = [await project.push(), await project.push()]
    const green = project.github.addRun({ repository: red.repository, conclusion: 'success', jobs: [] })
    project.github.inject({ path: new RegExp(`runs/${broken.id}$`), fault: { status: 422, body: { message: 'No' } } })
    const results = await Promise.all([
      workstation.run([green.url]),
      workstation.run([red.url, '--token', 'expired']),
      workstation.run([red.url]),
      workstation.run([broken.url]),
    ])
    expect(results.map(({ code }) => code)).toEqual([3, 4, 5, 6])
    expect(results[2].stdout).toContain('ledger: off by 3')
  })

  test('is 70 for a fault, which is shown without secrets', async () => {
    const token = newToken()
    const fault = workstation.write(
      'fault.cjs',
      `process.stdin.setEncoding = () => { throw new TypeError('${token}') }`,
    )
    const { code, stderr } = await workstation.run(['redact'], { env: { NODE_OPTIONS: `--require ${fault}` } })
    expect({ code, stderr }).toEqual({ code: 70, stderr: expect.stringContaining('TypeError: ***') })
  })
})

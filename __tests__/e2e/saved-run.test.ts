import { generateKeyPairSync, randomBytes } from 'node:crypto'
import { cpSync, existsSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from '@jest/globals'
import { ENGINE, NO_GITHUB, ONCE, Workstation } from '../cli/workstation.js'
import { filesIn } from '../support/bundle.js'
import { createGitRepository } from '../support/git-repository.js'
import { WORKFLOW_PATH, workflowOf } from '../support/original-job.js'
import { cart, REPOSITORY } from '../support/project.js'

const workstation = Workstation.perTest()

test('a captured run holds no secret, and is explained, planned and replayed as the run itself, with no GitHub', async () => {
  const { project } = workstation
  const token = ['ghp', randomBytes(18).toString('hex')].join('_')
  const key = generateKeyPairSync('ed25519').privateKey.export({ type: 'pkcs8', format: 'pem' }).toString()
  const leak = {
    run: 'true',
    recorded: { output: `${token}\n${key}\u001b]0;title\u0007::stop-commands::x`, exitCode: 0 },
  }
  const env = { POSTGRES_PASSWORD: 'correct-Horse-9' }
  project.setUp([leak, { run: 'test ${#POSTGRES_PASSWORD} = 15', env }, 'node --test'], cart('+'))
  const { url } = await project.push()

  expect(await workstation.json(['capture', url, 'saved'])).toMatchObject({
    code: 0,
    json: { jobs: 1, sources: [REPOSITORY] },
  })
  const stored = Object.entries(filesIn(workstation.path('saved'))).filter(([path]) => !path.endsWith('.bundle'))
  for (const live of [token, key.split('\n')[1], env.POSTGRES_PASSWORD, '##[', '\u001b', '\n::']) {
    expect(stored.map(([, text]) => text).join()).not.toContain(live)
  }
  for (const command of ['explain', 'plan']) {
    const [live, saved] = await Promise.all([
      workstation.json([command, url]),
      workstation.json([command, 'saved'], { env: NO_GITHUB }),
    ])
    expect(saved.json).toEqual(live.json)
  }
  const replayed = await workstation.json(['saved', ...ONCE], { env: { ...NO_GITHUB, ...ENGINE } })
  expect(replayed).toMatchObject({ code: 1, json: { jobs: [{ verdict: 'reproduced' }] } })

  expect(await workstation.run(['capture', url, 'saved'])).toMatchObject({
    code: 3,
    stderr: expect.stringMatching(/not empty/),
  })
  expect((await workstation.run(['capture', url, 'masked', '--redact', REPOSITORY.split('/')[0]])).code).toBe(3)
  expect(readdirSync(workstation.home).filter((name) => /^(?:saved|masked)/.test(name))).toEqual(['saved'])
})

test("a capture cuts a long history short, and brings the job's actions", async () => {
  const { git, github } = workstation.project
  const action = createGitRepository()
  const steps = "runs:\n  using: composite\n  steps:\n    - { run: 'touch prepared', shell: bash }\n"
  const actionSha = action.commit({ 'action.yml': steps })
  github.addRepository('acme/prepare', action)
  const first = git.commit()
  let tip = first
  for (let index = 0; index < 101; index++) tip = git.git('commit-tree', '-p', tip, '-m', 'More', `${first}^{tree}`)
  git.git('update-ref', 'refs/heads/main', tip)
  const step = { run: 'test -f prepared && echo "ledger: off by 3"; exit 1' }
  git.commit({ [WORKFLOW_PATH]: workflowOf([{ uses: 'acme/prepare@v1' } as never, step]) })
  const job = await workstation.project.job(undefined, {
    steps: [{ ...step, recorded: { output: 'ledger: off by 3', exitCode: 1 } }],
  })
  const download = `Download action repository 'acme/prepare@v1' (SHA:${actionSha})`
  const log = job.log
    .replace(/^(\S+) Complete job name/m, `$1 ${download}\n$&`)
    .replace(/^(\S+) ##\[group\]Run test/m, '$1 ##[group]Run acme/prepare@v1\n$1 ##[endgroup]\n$&')
  const apiSteps = job.steps.toSpliced(2, 0, { name: 'Run acme/prepare@v1' })
  const { url } = github.addRun({ repository: REPOSITORY, jobs: [{ ...job, log, steps: apiSteps }] })

  const captured = await workstation.json(['capture', url, 'saved']).finally(() => action.remove())
  expect(captured.json.sources).toEqual(['acme/prepare', REPOSITORY])
  expect(JSON.parse(readFileSync(workstation.path('saved/run.json'), 'utf8')).sources[1].shallow).toHaveLength(1)
  const replayed = await workstation.json(['saved', ...ONCE], { env: { ...NO_GITHUB, ...ENGINE } })
  expect(replayed.json.jobs).toMatchObject([{ verdict: 'reproduced' }])
})

test('a run saved without its code takes that from the clone', async () => {
  workstation.project.setUp(['node --test'], cart('+'))
  await workstation.run(['capture', (await workstation.project.push()).url, 'saved', '--no-source'])
  expect(existsSync(workstation.path('saved/sources'))).toBe(false)

  const { json } = await workstation.json([workstation.path('saved'), ...ONCE], {
    cwd: workstation.clone(),
    env: { ...NO_GITHUB, ...ENGINE },
  })
  expect(json.jobs).toMatchObject([{ verdict: 'reproduced' }])
})

test("a saved run's code gets no credential, although the run itself would", async () => {
  const recorded = { output: 'ledger: off by 3', exitCode: 1 }
  workstation.project.setUp([{ run: 'echo "bound: [${REGISTRY:+yes}]"; exit 1', recorded }])
  const { url } = await workstation.project.push()
  await workstation.run(['capture', url, 'saved'])

  const flags = ['--experiments', 'none', '--verbose', '--credentials', 'REGISTRY https://registry.example/']
  const env = { ...ENGINE, REGISTRY: randomBytes(16).toString('hex') }
  const [live, saved] = await Promise.all([url, 'saved'].map((run) => workstation.run([run, ...flags], { env })))
  expect(live.stderr).toContain('│ bound: [yes]')
  expect(saved.stderr).toContain('│ bound: []')
})

describe('the sample, which is of format 1', () => {
  const LOG = 'logs/9000000003.jsonl'
  const edit = (name: string, change: (text: string) => string) => (folder: string) =>
    writeFileSync(join(folder, name), change(readFileSync(join(folder, name), 'utf8')))
  const explainAfter = (...changes: ((folder: string) => void)[]) => {
    cpSync('examples/sample-run', workstation.path('saved'), { recursive: true })
    for (const change of changes) change(workstation.path('saved'))
    return workstation.json(['explain', 'saved'], { env: NO_GITHUB })
  }

  test('opens, also after Windows has had its way with it', async () => {
    const windows = (text: string) => `\uFEFF${text.replaceAll('\n', '\r\n')}`
    const { json } = await explainAfter(edit('run.json', windows), edit(LOG, windows))
    expect(json.jobs).toMatchObject([{ category: 'test', failures: [{ path: 'test/cart.test.js', line: 12 }] }])
  })

  test.each([
    ['Upgrade refail', edit('run.json', (text) => text.replace('"formatVersion": 1', '"formatVersion": 2'))],
    ['run.json is damaged', edit('run.json', (text) => text.slice(0, 100))],
    ['run.repository.name', edit('run.json', (text) => text.replace('"shop"', '"../shop"'))],
    ['it has 5 lines, not 77', edit(LOG, (text) => text.split('\n', 5).join('\n'))],
    ['line 1 is not a JSON string', edit(LOG, (text) => text.slice(1))],
    ['is missing', (folder: string) => rmSync(join(folder, 'sources'), { recursive: true })],
    [
      'not a regular file',
      (folder: string) => {
        rmSync(join(folder, LOG))
        symlinkSync('../run.json', join(folder, LOG))
      },
    ],
  ])('is refused when changed: %s', async (message, change) => {
    expect(await explainAfter(change)).toMatchObject({ code: 3, stderr: expect.stringContaining(message) })
  })
})

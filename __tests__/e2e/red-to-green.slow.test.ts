import { randomBytes } from 'node:crypto'
import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from '@jest/globals'
import { sha256Of } from '../../src/model/inspection.js'
import { ENGINE, Workstation } from '../cli/workstation.js'
import { filesIn, runAction } from '../support/bundle.js'
import { oneAtATime } from '../support/one-at-a-time.js'
import { cart } from '../support/project.js'

const workstation = Workstation.perTest({ hostname: 'github.localhost' })
const FIX = "sed -i 's/+/*/' cart.mjs"

async function redRun() {
  workstation.project.setUp([{ name: 'Test', run: 'node --test', env: { MODE: 'strict' } }], cart('+'))
  const run = await workstation.project.push()
  const cwd = workstation.clone()
  return { run, cwd, inClone: { cwd, env: ENGINE }, source: () => readFileSync(join(cwd, 'cart.mjs'), 'utf8') }
}

test(
  'a person goes from a red run to green at a terminal, without naming the run',
  oneAtATime(async () => {
    const { run, cwd, source } = await redRun()
    const type = (args: string[], ...answers: [string, string][]) => workstation.atTerminal(args, answers, ENGINE, cwd)

    expect((await type(['list'])).screen).toMatch(new RegExp(`${run.id} +Change something +CI +main`))
    expect((await type(['explain'])).screen).toContain('multiplies price by quantity')

    writeFileSync(join(cwd, 'notes'), 'mine, uncommitted\n')
    const shell = await type(['shell', '--working-tree', '--offline'], ['refail:shop', `cat notes; ${FIX}; exit\r`])
    expect(shell.screen).toMatch(/mine, uncommitted[^]*edits to 1 file are kept as a patch/)
    expect(source()).toBe(cart('+')['cart.mjs'])

    expect(await type(['apply'], ['Apply it to 1 file', 'n'])).toMatchObject({ code: 2 })
    expect(source()).toBe(cart('+')['cart.mjs'])
    expect(await type(['apply'], ['Apply it to 1 file', 'y'])).toMatchObject({ code: 0 })
    expect(source()).toBe(cart()['cart.mjs'])
    expect(await type(['apply'])).toMatchObject({ code: 3, screen: expect.stringContaining('already has this patch') })

    expect(await type(['rerun', '--offline'])).toMatchObject({ code: 0, screen: expect.stringContaining('Fixed.') })
    expect((await type(['status'])).screen).toMatch(/Last rerun[^]*Fixed\./)
  }),
)

test(
  'exec gives the output and exit code of a command, on either tree, and hides secrets',
  oneAtATime(async () => {
    const { run, cwd, inClone } = await redRun()
    const exec = (...args: string[]) => workstation.run(['exec', String(run.id), '--offline', ...args], inClone)
    writeFileSync(join(cwd, 'cart.mjs'), cart()['cart.mjs'] as string)
    const before = filesIn(cwd)

    const tested = await exec('--json', '--', 'node', '--test')
    expect([tested.code, JSON.parse(tested.stdout)]).toMatchObject([
      1,
      { exitCode: 1, reachedStep: true, output: expect.stringContaining('7 !== 12') },
    ])
    expect(await exec('--working-tree', '--', 'node', '--test')).toMatchObject({ code: 0 })
    expect(await exec('--', 'echo', '$MODE; x', '--json')).toMatchObject({ code: 0, stdout: '$MODE; x --json\n' })
    const token = `ghp_${randomBytes(18).toString('hex')}`
    expect(await exec('-w', '--', `rm cart.mjs; echo $MODE ${token}; exit 42`)).toMatchObject({
      code: 42,
      stdout: 'strict ***\n',
    })
    expect(filesIn(cwd)).toEqual(before)
    expect(await exec()).toMatchObject({ code: 3, stderr: expect.stringContaining('after `--`') })
  }),
)

test("apply takes the last replay's patch, whole or not at all, and only when told to", async () => {
  const { cwd, inClone, source } = await redRun()
  expect(await workstation.run(['apply'], inClone)).toMatchObject({
    code: 3,
    stderr: expect.stringContaining('no patch'),
  })
  await workstation.run(['--offline', '--experiments', 'none', '--fix-command', `${FIX}; echo new > added`], inClone)

  expect(await workstation.json(['apply'], inClone)).toMatchObject({
    code: 2,
    json: { applied: false, verified: true, files: ['added', 'cart.mjs'] },
  })
  writeFileSync(join(cwd, 'cart.mjs'), 'edited meanwhile\n')
  const before = filesIn(cwd)
  expect(await workstation.run(['apply', '--yes'], inClone)).toMatchObject({
    code: 3,
    stderr: expect.stringContaining('does not apply'),
  })
  expect(filesIn(cwd)).toEqual(before)

  workstation.project.git.git('-C', cwd, 'checkout', '.')
  expect(await workstation.json(['apply', '--yes'], inClone)).toMatchObject({ code: 0, json: { applied: true } })
  expect(source()).toBe(cart()['cart.mjs'])
})

test("apply takes the patch of a run's artifact, but not a forged one that leaves the tree", async () => {
  const { project } = workstation
  const { run, cwd, inClone, source } = await redRun()
  const inputs = { 'run-id': String(run.id), offline: 'true', experiments: 'none', 'fix-command': FIX }
  const { report } = await runAction({ inputs, env: { ...project.env, ...project.github.artifactEnv(run) } })
  expect(await workstation.run(['apply', String(run.id), '--yes'], inClone)).toMatchObject({ code: 0 })
  expect(source()).toBe(cart()['cart.mjs'])

  mkdirSync(workstation.path('outside'))
  symlinkSync(workstation.path('outside'), join(cwd, 'link'))
  for (const path of ['../outside/x', 'link/x', '.git/hooks/pre-commit']) {
    const code = `diff --git a/${path} b/${path}\nnew file mode 100644\n--- /dev/null\n+++ b/${path}\n@@ -0,0 +1 @@\n+x\n`
    Object.assign(report.jobs[0].inspection.fix.patch, { code, sha256: sha256Of(code) })
    workstation.write('forged/report.json', JSON.stringify(report))
    expect(await workstation.run(['apply', workstation.path('forged'), '--yes'], inClone)).toMatchObject({
      code: 3,
      stderr: expect.stringMatching(/is withheld|does not apply/),
    })
  }
  expect(Object.keys(filesIn(workstation.home)).filter((path) => /\/(?:x|pre-commit)$/.test(path))).toEqual([])
})

test("help lists only a command's own flags, and the others still parse", async () => {
  const { stdout } = await workstation.run(['rerun', '--help'])
  expect([stdout.includes('--allow-hosts'), stdout.includes('--fix-command')]).toEqual([true, false])
  expect((await workstation.run(['rerun', '--fix-command', 'x'])).stderr).toContain('in a clone')
})

test('exec without `--` says where the command goes', async () => {
  expect(await workstation.run(['exec', 'node', '--test'])).toMatchObject({
    code: 3,
    stderr: "refail: unknown option '--test'\nGive the command after `--`, as in: refail exec -- npm test\n",
  })
})

test('a closed pipe ends the command quietly', async () => {
  const input = 'a line\n'.repeat(200_000)
  const { stderr } = await workstation.run(['redact'], {
    input,
    onStart: (child) => void child.stdout.once('data', () => child.stdout.push(null) || child.stdout.destroy()),
  })
  expect(stderr).toBe('')
})

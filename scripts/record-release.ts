// Records the files that a release stores, into the folder given, for tests that later releases still open them.
// They are written by dist/, or by the bundle that REFAIL_BUNDLE names. See docs/releasing.md.
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join, resolve } from 'node:path'
import { runAction, runCli } from '../__tests__/support/bundle.js'
import { cart, Project } from '../__tests__/support/project.js'

const [, , name] = process.argv
if (!name) throw new Error('Name a new folder, such as __tests__/e2e/fixtures/releases/1.2.3.')
const folder = resolve(name)
mkdirSync(folder)

// A report lists the toolchain folders that the sandbox was given, so those in the user's home are kept out of reach.
const home = mkdtempSync(join(tmpdir(), 'refail-home-'))
Object.assign(process.env, { HOME: home, PATH: `${dirname(process.execPath)}:/usr/bin:/bin` })

const project = await Project.start()
try {
  const { git, github } = project
  project.setUp([{ name: 'Test', run: 'node --test' }], cart())
  await project.push()
  git.branch('feature')
  git.commit({ 'README.md': '# shop\n' }, 'Add a README')
  git.commit(cart('+'), 'Change how the total is worked out')
  git.checkout('main')
  const run = await project.pullRequest('feature')

  const cli = async (args: string[], expectedCode: number): Promise<void> => {
    const { code, stderr } = await runCli(args, { env: { ...github.env, XDG_STATE_HOME: join(folder, 'state') } })
    if (code !== expectedCode) throw new Error(`refail ${args.join(' ')} exited with ${code}:\n${stderr}`)
  }
  await cli(['capture', run.url, join(folder, 'with-source')], 0)
  await cli(['capture', run.url, join(folder, 'without-source'), '--no-source'], 0)
  await cli([run.url, '--offline'], 1)

  const inputs = { 'run-id': String(run.id), artifact: 'false', offline: 'true' }
  const { files, outputs, stdout } = await runAction({ inputs, env: project.env })
  const report = files[outputs['report-path']]
  if (!report) throw new Error(`The action wrote no report:\n${stdout}`)
  writeFileSync(join(folder, 'report.json'), report)
} finally {
  rmSync(home, { recursive: true, force: true })
  await project.close()
}

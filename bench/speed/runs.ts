import assert from 'node:assert/strict'
import { runAction, runCli } from '../../__tests__/support/bundle.js'
import { buildImage } from '../../__tests__/support/images.js'
import { Project, REPOSITORY } from '../../__tests__/support/project.js'
import { inTurns, REPORT_MEMORY, run, type Figures } from './measure.js'

type Table = Promise<Record<string, Figures>>

export async function withProject<T>(work: (project: Project) => Promise<T>): Promise<T> {
  const project = await Project.start()
  return work(project).finally(() => project.close())
}

export function replayOnce(project: Project, runId: number, inputs = {}, env = {}): ReturnType<typeof runAction> {
  const all = { 'run-id': String(runId), experiments: 'none', artifact: 'false', ...inputs }
  return runAction({ inputs: all, env: { ...project.env, ...env } })
}

export function startUp(): Table {
  return withProject(async (project) => {
    project.setUp(['true'])
    const { id } = await project.push()
    return inTurns(15, {
      'node -e 0': () => run('node', ['-e', '0'], { env: { PATH: process.env.PATH } }),
      'refail --version': () => runCli(['--version']),
      'the action, on a run that did not fail': async () => {
        const result = await replayOnce(project, id)
        assert.match(result.stdout, /did not fail/)
        return result
      },
    })
  })
}

const BARE_DOCKERODE = `const docker = new (require('dockerode'))()
;(async () => {
  const options = { Image: process.argv[1], Cmd: ['sleep', '99'], HostConfig: { NetworkMode: 'none' } }
  const container = await docker.createContainer(options)
  await container.start()
  for (let step = 0; step < 10; step++) {
    const exec = await container.exec({ Cmd: ['bash', '-ec', 'echo ' + step], AttachStdout: true })
    await stream.promises.finished((await exec.start()).resume())
  }
  await container.remove({ force: true })
})()`

export function tenSteps(): Table {
  return withProject(async (project) => {
    project.setUp([...Array.from({ length: 9 }, (_, step) => `echo ${step}`), 'echo "fatal: the last step"; exit 1'])
    const { id } = await project.push()
    const image = await buildImage('act', { programs: ['bash', 'tail'] })
    const actEnv = { ...process.env, HOME: project.git.gitDir, ACT_DISABLE_VERSION_CHECK: '1' }
    const offline = ['--pull=false', '--action-offline-mode', '--no-cache-server', '--secret=GITHUB_TOKEN=unused']
    const act = [
      'push',
      `--platform=ubuntu-latest=${image}`,
      '--network=none',
      '--container-daemon-socket=-',
      '--rm',
      ...offline,
    ]
    return inTurns(5, {
      'bare dockerode': () => run('node', ['-e', BARE_DOCKERODE, image]),
      act: async () => {
        const result = await run('act', act, { cwd: project.git.path, env: actEnv }).catch((failed) => failed)
        assert.match(result.stdout, /\| fatal: the last step/, result.stdout + result.stderr)
        return result
      },
      refail: async () => {
        const result = await replayOnce(project, id)
        assert.equal(result.outputs.verdict, 'reproduced')
        return result
      },
    })
  })
}

export function manyLegs(): Table {
  return withProject(async (project) => {
    const causes = ['the ledger is off', 'the cache is stale', 'the index is missing']
    const script = (cause: string): string => `seq 5000; echo "fatal: ${cause}"; exit 1`
    const side = async (legs: number) => {
      const include = Array.from({ length: legs }, (_, leg) => ({ leg, cause: causes[leg % 3] }))
      const sha = project.setUp(
        [script('${{ matrix.cause }}')],
        {},
        { name: 'test ${{ matrix.leg }}', strategy: { matrix: { include } } },
      )
      const originals = await Promise.all(
        causes.map((cause) => project.job(sha, { name: 'LEG', steps: [{ run: script(cause) }] })),
      )
      const jobs = include.map(({ leg }) => {
        const original = originals[leg % 3]
        return { ...original, name: `test ${leg}`, log: original.log.replace('name: LEG', `name: test ${leg}`) }
      })
      const { id } = project.github.addRun({ repository: REPOSITORY, headSha: sha, jobs })
      return async () => {
        const result = await replayOnce(project, id, {}, REPORT_MEMORY)
        assert.equal(result.report.jobs.filter(({ verdict }) => verdict === 'reproduced').length, legs)
        assert.equal(result.report.jobs.flatMap(({ replays }) => replays).length, causes.length)
        return result
      }
    }
    return inTurns(1, { '25 legs': await side(25), '256 legs': await side(256) })
  })
}

import assert from 'node:assert/strict'
import { writeFileSync } from 'node:fs'
import { Testbed, type Conditions } from '../../__tests__/hostile/testbed.js'
import { startNpmRegistry, type NpmRegistry } from '../../__tests__/support/npm-registry.js'
import { inTurns, type Figures } from './measure.js'
import { replayOnce, withProject } from './runs.js'

const PACKAGES = 500
const FILES_EACH = 20
const NPM_CI = 'npm ci --strict-ssl=false --no-audit --no-update-notifier'

/** Runs `work` beside a loopback registry, with the manifest and lock file that install all of its packages. */
async function withRegistry<T>(work: (registry: NpmRegistry, files: Record<string, string>) => Promise<T>): Promise<T> {
  const registry = await startNpmRegistry({ address: '127.0.0.2' })
  const names = Array.from({ length: PACKAGES }, (_, index) => `package-${index}`)
  const dependencies = Object.fromEntries(names.map((name) => [name, '1.0.0']))
  const packages = { '': { dependencies } }
  for (const name of names) {
    const files = Array.from({ length: FILES_EACH }, (_, index) => [`${index}.js`, `// ${name}\n`.repeat(200)])
    packages[`node_modules/${name}`] = await registry.publish({
      name,
      version: '1.0.0',
      files: Object.fromEntries(files),
    })
  }
  const files = {
    'package.json': JSON.stringify({ dependencies }),
    'package-lock.json': JSON.stringify({ lockfileVersion: 3, packages }),
  }
  return work(registry, files).finally(() => registry.close())
}

/** The step takes a few milliseconds by itself, so all of an attempt's time is what it adds. */
export function furtherAttempt(): Promise<Record<string, Figures>> {
  return withRegistry((registry, files) =>
    withProject(async (project) => {
      const output = 'fatal: the last step'
      const install = { run: NPM_CI, recorded: { output: '', exitCode: 0 } }
      project.setUp(
        [install, { run: `test -d node_modules && echo "${output}"; exit 1`, recorded: { output, exitCode: 1 } }],
        files,
      )
      const { report } = await replayOnce(project, (await project.push()).id, {
        attempts: '9',
        'allow-hosts': registry.host,
      })
      const [first, ...repeats] = report.jobs[0].replays
      assert.deepEqual(new Set(repeats.map(({ outcome }) => outcome)), new Set(['same-failure']))
      const seconds = repeats.reduce((sum, repeat) => sum + repeat.seconds, 0) / repeats.length
      return {
        'first replay': { seconds: first.seconds },
        'each further attempt': { seconds: Number(seconds.toFixed(2)) },
      }
    }),
  )
}

/** Both sides install in the sandbox, so that the way to the registry is all that differs. */
export function proxy(): Promise<Record<string, Figures>> {
  return withRegistry(async (registry, files) => {
    const testbed = new Testbed()
    for (const [name, content] of Object.entries(files)) writeFileSync(testbed.in('sources', name), content)
    const install = (flags: string, conditions: Conditions) => () =>
      testbed.run(
        `cp $SOURCES/*.json .; date +%s.%N; ${NPM_CI} --silent ${flags}; date +%s.%N`,
        conditions,
        ({ output, exitCode }) => {
          assert.equal(exitCode, 0, output)
          const [start, end] = output.trim().split('\n').map(Number)
          return { seconds: end - start }
        },
      )
    const hostNetwork: Conditions['weaken'] = [
      (options, isHolder) => isHolder || (options.HostConfig.NetworkMode = 'host'),
      'network',
    ]
    return inTurns(3, {
      direct: install('', { weaken: hostNetwork, offline: true }),
      'through the proxy': install('', { allowHosts: [registry.host] }),
    }).finally(() => testbed.close())
  })
}

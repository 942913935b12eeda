import { describe, expect, test } from '@jest/globals'
import fc from 'fast-check'
import { planWorkflow } from '../../src/plan/plan-workflow.js'
import { codesOf, jobOf, PATH, planOf, source, workflowOf } from './support.js'

async function namesOf(matrix: unknown, job: object = {}): Promise<string[]> {
  const plans = await planWorkflow(source(workflowOf({ strategy: { matrix }, ...job })))
  return plans.map(({ name }) => name)
}

describe('matrices', () => {
  test('include adds to combinations, and is a leg of its own where it would change one', async () => {
    const include = [{ fast: true }, { os: 'b', fast: false }, { os: 'c' }, { tag: 'x', os: 'c' }]
    const plans = await planWorkflow(source(workflowOf({ strategy: { matrix: { os: ['a', 'b'], include } } })))
    expect(plans.map(({ name, contexts }) => [name, contexts.matrix])).toEqual([
      ['test (a)', { os: 'a', fast: true }],
      ['test (b)', { os: 'b', fast: false }],
      ['test (c)', { os: 'c' }],
      ['test (c, x)', { os: 'c', tag: 'x' }],
    ])
  })

  test('exclude compares loosely, and may name part of an object', async () => {
    const matrix = {
      cc: [
        { name: 'gcc', v: 13 },
        { name: 'clang', v: 18 },
      ],
      mode: ['', 'Debug'],
    }
    const exclude = [{ cc: { v: '18' }, mode: 'debug' }]
    expect(await namesOf({ ...matrix, exclude })).toEqual([
      'test (gcc, 13)',
      'test (gcc, 13, Debug)',
      'test (clang, 18)',
    ])
  })

  test.each([
    [{ n: [1] }, 'Unit', ['Unit (1)']],
    [{ n: [1] }, 'Node ${{ matrix.n }}', ['Node 1']],
    [{ n: [1] }, '${{ matrix.title }}', ['test (1)']],
    [{ n: ['x'.repeat(100)] }, undefined, [`test (${'x'.repeat(91)}...`]],
    [{ include: [{ a: 1, b: 2 }] }, undefined, ['test (1, 2)']],
    [{ n: "${{ fromJSON('[1, 2]') }}" }, undefined, ['test (1)', 'test (2)']],
    [{ os: ['a'], n: '${{ fromJSON(needs.x.outputs.n) }}' }, undefined, ['test (a, ${{ matrix.n }})']],
  ])('%j named %s', async (matrix, name, names) => expect(await namesOf(matrix, { name })).toEqual(names))

  test('every combination appears once, up to the limit', async () => {
    const property = fc.asyncProperty(
      fc.array(fc.integer({ min: 1, max: 9 }), { minLength: 1, maxLength: 9 }),
      async (sizes) => {
        const matrix = Object.fromEntries(sizes.map((length, at) => [`k${at}`, Array.from({ length }, (_, n) => n)]))
        const size = sizes.reduce((a, b) => a * b)
        if (size <= 256) expect(new Set(await namesOf(matrix)).size).toBe(size)
        else await expect(namesOf(matrix)).rejects.toThrow(/line \d+: the matrix has \d+ legs/)
      },
    )
    await fc.assert(property, { seed: 1, numRuns: 25 })
  })

  test('a huge product is refused before exclusions are tried', async () => {
    const matrix = Object.fromEntries(Array.from({ length: 30 }, (_, at) => [`k${at}`, [1, 2]]))
    await expect(namesOf({ ...matrix, exclude: [{ k0: 1 }] })).rejects.toThrow(/too many combinations/)
  })

  test.each([[{ n: [] }], [{ n: 1 }], [{ include: [1] }], ['text'], [{ n: "${{ fromJSON('[') }}" }]])(
    '%j is an input error',
    async (matrix) => {
      await expect(namesOf(matrix)).rejects.toMatchObject({
        kind: 'input',
        message: expect.stringContaining(`${PATH}, line `),
      })
    },
  )
})

describe('called workflows', () => {
  const inputs = { os: { type: 'string', default: 'macos-15' }, slow: { type: 'boolean' } }
  const callee = workflowOf({ 'runs-on': '${{ inputs.os }}' }, { on: { workflow_call: { inputs } } })

  test('are followed with their inputs', async () => {
    const jobs = {
      a: { uses: './called.yml', strategy: { matrix: { os: ['ubuntu-22.04'] } }, with: { os: '${{ matrix.os }}' } },
      b: { uses: 'acme/shared/outer.yml@v1' },
      c: { uses: 'acme/private/ci.yml@v1' },
    }
    const others = {
      'called.yml': callee,
      'acme/shared@v1:outer.yml': { on: 'workflow_call', jobs: { inner: { uses: './inner.yml' } } },
      'acme/shared@v1:inner.yml': callee,
    }
    const plans = await planWorkflow(source({ on: 'push', jobs }, others))
    expect(plans.map((plan) => [plan.name, plan.workflowPath, codesOf(plan)])).toEqual([
      ['a (ubuntu-22.04) / test', 'called.yml', []],
      ['b / inner / test', 'acme/shared/inner.yml', ['other-os']],
      ['c', PATH, ['workflow-unreadable']],
    ])
    expect(plans[0]?.contexts.inputs).toEqual({ os: 'ubuntu-22.04', slow: false })
  })

  test('may not call themselves for ever', async () => {
    await expect(planWorkflow(source({ on: 'push', jobs: { a: { uses: `./${PATH}` } } }))).rejects.toThrow(
      /deeper than/,
    )
  })

  test('may not multiply beyond the limit', async () => {
    const strategy = { matrix: { n: Array.from({ length: 100 }, (_, n) => n) } }
    const others = { 'called.yml': { on: 'workflow_call', jobs: { b: jobOf({ strategy }) } } }
    await expect(
      planWorkflow(source({ on: 'push', jobs: { a: { strategy, uses: './called.yml' } } }, others)),
    ).rejects.toThrow(/4096 legs/)
  })
})

describe('blockers', () => {
  const php = (inputs: object): object => ({ uses: 'shivammathur/setup-php@v2', with: inputs })

  test.each([
    [{ run: 'docker compose up -d' }, ['docker-daemon']],
    [{ run: 'if true; then sudo -E docker ps; fi' }, ['docker-daemon']],
    [{ uses: 'docker://alpine' }, ['docker-daemon']],
    [{ uses: 'vmactions/freebsd-vm@v1' }, ['virtual-machine']],
    [{ run: 'sudo sysctl -w vm.max_map_count=1' }, ['root']],
    [{ run: 'sudo apt-get -y purge gcc' }, ['root']],
    [{ run: 'echo x | sudo tee -a /etc/hosts' }, ['root']],
    [php({ 'php-version': '7.4' }), ['root']],
    [php({ 'php-version': '8.3', extensions: 'oci8' }), ['root']],
    [{ run: 'serve', background: true }, ['unsupported-step']],
    [{ wait: 'server' }, ['unsupported-step']],
    [{ uses: './../outside' }, ['unsupported-step']],
    [{ run: "echo ${{ fromJSON('{') }}" }, ['bad-expression']],
    [php({ 'php-version': '8.3', extensions: 'intl, mbstring' }), []],
    [{ run: 'sudo apt-get install -y jq && sudo mv tool /usr/local/bin/' }, []],
    [{ run: 'echo "docker run" # docker ps\ndocker --version\ncommand -v docker' }, []],
    [{ run: 'docker logs db', if: 'failure()' }, []],
    [{ run: 'docker ps', if: "github.ref == 'x' && runner.os == 'Windows'" }, []],
  ])('%j gives %j', async (step, codes) => {
    expect(codesOf(await planOf({ steps: [step, { run: 'make' }] }))).toEqual(codes)
  })

  test.each([
    [{ 'runs-on': ['self-hosted', 'Windows'] }, ['other-os']],
    [{ 'runs-on': { group: 'big', labels: 'macos-15-xlarge' } }, ['other-os']],
    [{ container: 'fedora', steps: [{ run: 'dnf install -y gcc' }] }, ['root']],
    [{ container: 'Not An Image' }, ['invalid-image']],
    [{ steps: [{ uses: 'actions/checkout@v4' }, { uses: 'codecov/codecov-action@v5' }] }, ['nothing-to-run']],
    [{ strategy: { matrix: { c: ['docker build .'] } }, steps: [{ run: '${{ matrix.c }}' }] }, ['docker-daemon']],
  ])('the job %j gives %j', async (job, codes) => expect(codesOf(await planOf(job))).toEqual(codes))

  test('actions are read where they can be, and named where they cannot', async () => {
    const plan = await planOf(
      { steps: [{ uses: './box' }, { uses: 'acme/tool@v1' }] },
      { 'box/action.yml': { runs: { using: 'docker' } } },
    )
    expect(codesOf(plan)).toEqual(['docker-daemon'])
    expect(plan.notes).toEqual([expect.stringMatching(/not inspected: `acme\/tool@v1`/)])
  })

  test('the Docker socket lifts the need of a script', async () => {
    const [plan] = await planWorkflow({
      ...source(workflowOf({ steps: [{ run: 'docker ps' }] })),
      capabilities: { dockerSocket: true },
    })
    expect(plan).toMatchObject({ blockers: [], steps: [{ treatment: { kind: 'run' } }] })
  })
})

test('containers keep their health checks, ports and variables, and lose what would weaken the sandbox', async () => {
  const plan = await planOf({
    strategy: { matrix: { pg: [16] } },
    container: { image: 'node:22', options: '--user root', volumes: ['/:/host'] },
    services: {
      db: {
        image: 'postgres:${{ matrix.pg }}',
        env: { POSTGRES_PASSWORD: '${{ secrets.DB }}', BRANCH: '${{ vars.BRANCH }}' },
        ports: ['5433:5432', '6379/tcp', '53/udp'],
        options: '--privileged --health-cmd "pg_isready -U me"\n--health-interval=1m30s --health-retries 5 -e TZ=UTC',
      },
      unused: { image: "${{ matrix.pg == 1 && 'redis' || '' }}" },
    },
  })
  expect(plan.container).toEqual({ image: 'node:22', env: {} })
  expect(plan.services).toEqual([
    {
      name: 'db',
      image: 'postgres:16',
      env: { POSTGRES_PASSWORD: '', TZ: 'UTC' },
      ports: [{ host: 5433, container: 5432 }, { container: 6379 }],
      health: { command: 'pg_isready -U me', intervalSeconds: 90, timeoutSeconds: 30, retries: 5 },
    },
  ])
  expect(plan.notes).toEqual([
    "The job's container runs without its `--user`, `volumes`.",
    'The service `db` runs without its `--privileged`, `port 53/udp`, `env.BRANCH`.',
  ])
})

test('a step lists the secrets that reach it', async () => {
  const plan = await planOf({ env: { A: '${{ secrets.NPM }}' }, steps: [{ run: 'gh ${{ github.token }}' }] })
  expect(plan.steps[0]?.secrets).toEqual(['GITHUB_TOKEN', 'NPM'])
})

test('`$/path` is an action at the commit of the workflow', async () => {
  const github = { repository: 'acme/app', sha: 'abc' }
  const [plan] = await planWorkflow({ ...source(workflowOf({ steps: [{ uses: '$/tools/lint' }] })), github })
  expect(plan?.steps[0]?.step).toMatchObject({ action: { kind: 'remote', path: 'tools/lint', ref: 'abc' } })
})

test.each([
  [{ run: 'sudo dpkg -i a.deb' }, undefined, 'allow-root'],
  [{ run: 'docker compose up' }, undefined, 'allow-root'],
  [{ uses: 'docker://alpine' }, undefined, 'allow-root'],
  [{ uses: 'shivammathur/setup-php@v2', with: { 'php-version': '7.4' } }, undefined, 'allow-root'],
  [{ run: 'dnf install gcc' }, 'fedora', 'allow-root'],
  [{ run: 'docker ps' }, 'fedora', 'allow-docker-socket'],
  [{ run: 'kind create cluster' }, undefined, 'allow-docker-socket'],
  [{ run: 'sudo useradd a; sudo systemctl start mysql' }, undefined, undefined],
  [{ run: 'echo 0 | sudo tee /proc/sys/kernel/randomize_va_space' }, undefined, undefined],
])('the blocker of %j in the container %s names %s, and only that lifts it', async (step, container, setting) => {
  const blockersWith = async (capabilities) =>
    (await planWorkflow({ ...source(workflowOf({ container, steps: [step] })), capabilities }))[0].blockers
  expect((await blockersWith({})).map((each) => each.setting)).toEqual([setting])
  expect(await blockersWith({ root: true })).toHaveLength(setting === 'allow-root' ? 0 : 1)
})

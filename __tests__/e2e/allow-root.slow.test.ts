import { afterAll, beforeAll, expect, test } from '@jest/globals'
import { ENGINE, Workstation } from '../cli/workstation.js'
import { startImageRegistry } from '../support/image-registry.js'
import { jobImage, postgresImage, postgresRecipe } from '../support/images.js'
import { cart } from '../support/project.js'
import { investigate, investigateRegression, lines } from '../support/regression.js'

// These jobs would change this machine, so their original logs are recorded and not run. A replay prints the failure
// only if all that comes before it really worked.

const workstation = Workstation.perTest()
let registry: Awaited<ReturnType<typeof startImageRegistry>>
beforeAll(async () => void (registry = await startImageRegistry({ tools: {}, postgres: postgresRecipe() })))
afterAll(() => registry.close())

const PASSED = { output: '', exitCode: 0 }
const passing = (run: string) => ({ run, recorded: PASSED })
const failing = (run: string, output: string) => ({ run: `${run}\nexit 1`, recorded: { output, exitCode: 1 } })

async function replayed(inputs = {}) {
  const { project } = workstation
  const all = { 'allow-root': 'true', experiments: 'none', offline: 'false', 'allow-hosts': registry.host, ...inputs }
  const { job } = await investigate(project, (await project.push()).id, { 'accept-risks': 'true', ...all })
  return job
}

async function expectReproduced() {
  const job = await replayed()
  expect(job.verdict === 'reproduced' || JSON.stringify([job.reason, job.details], null, 1)).toBe(true)
  expect(job.details.receipt).toContainEqual(expect.objectContaining({ check: 'id-map' }))
}

test('a job edits /etc/hosts and installs a .deb, and its guilty lines are found', async () => {
  const setUp = `echo '127.0.0.1 shop.test' | sudo tee -a /etc/hosts
    dpkg-deb --root-owner-group --build package /tmp/ledger.deb
    sudo dpkg -i /tmp/ledger.deb`
  const { job } = await investigateRegression(workstation.project, {
    steps: [passing(setUp), { run: '[ ! -d /refail ] || (ledger && getent hosts shop.test) >/dev/null\nnode --test' }],
    files: {
      ...cart(),
      'package/DEBIAN/control': lines(
        'Package: ledger',
        'Version: 1',
        'Architecture: all',
        'Maintainer: shop',
        'Description: test',
      ),
      'package/usr/bin/ledger': '#!/bin/sh\n',
    },
    change: cart('+'),
    inputs: { 'allow-root': 'true', 'accept-risks': 'true' },
  })
  expect(job.cause).toMatchObject({ kind: 'this-change', hunks: [{ path: 'cart.mjs' }] })
})

test('a container job runs as root, beside a service that starts as root', async () => {
  const script = 'echo x >/etc/motd; chown 5 /etc/motd; exec 3<>/dev/tcp/db/5432; echo "fatal: as $(id -un) in $PWD"'
  const services = {
    db: {
      image: await postgresImage(),
      env: { POSTGRES_PASSWORD: 'pw' },
      ports: [5432],
      options: '--health-cmd pg_isready',
    },
  }
  workstation.project.setUp(
    [{ ...failing(script, 'fatal: as root in /__w/shop/shop'), shell: 'bash' }],
    {},
    { container: await jobImage(), services },
  )
  await expectReproduced()
})

test('a Dockerfile is built and run', async () => {
  workstation.project.setUp(
    [
      passing('docker build --tag shop .'),
      failing('docker run --rm -v "$PWD:/src" shop cat /built /src/name', 'fatal: shop'),
    ],
    {
      Dockerfile: lines(`FROM ${registry.host}/tools`, "RUN printf 'fatal: ' >/built"),
      name: 'shop\n',
    },
  )
  await expectReproduced()
})

test('a container action gets its inputs, the workspace and the command files', async () => {
  const action = {
    inputs: { who: { default: 'nobody' } },
    runs: { using: 'docker', image: 'Dockerfile', args: ['${{ inputs.who }}'], env: { OWN: 'own' } },
  }
  const steps = [
    { uses: './greet', with: { who: 'a shop' }, recorded: PASSED },
    {
      uses: `docker://${registry.host}/tools`,
      with: { entrypoint: 'sh', args: '-c "echo published >made"' },
      recorded: PASSED,
    },
    failing('echo "fatal: $GREETING, $(cat made)"', 'fatal: a shop a shop own /github/workspace, published'),
  ]
  workstation.project.setUp(steps, {
    'greet/action.yml': JSON.stringify(action),
    'greet/Dockerfile': lines(`FROM ${registry.host}/tools`, 'COPY run /run.sh', 'ENTRYPOINT ["/run.sh"]'),
    'greet/run': '#!/bin/sh\necho "GREETING=$1 $INPUT_WHO $OWN $GITHUB_WORKSPACE" >>"$GITHUB_ENV"\n',
  })
  await expectReproduced()
})

test('Compose starts PostgreSQL, which is reached by name and on a published port', async () => {
  const image = `${registry.host}/postgres`
  const db = {
    image,
    environment: { POSTGRES_PASSWORD: 'pw' },
    command: ['postgres', '-h', '*'],
    ports: ['15432:5432'],
  }
  const client = { image, entrypoint: ['pg_isready', '--host', 'db'] }
  const up = `compose() { if docker compose version; then docker compose "$@"; else docker-compose "$@"; fi; }
    compose up -d db
    until pg_isready --host localhost --port 15432; do sleep 0.3; done
    compose run client`
  const query = 'docker exec shop-db psql -U postgres -tAc "select \'fatal: \' || 6 * 7"'
  workstation.project.setUp([passing(up), failing(query, 'fatal: 42')], {
    'docker-compose.yml': JSON.stringify({ services: { db: { ...db, container_name: 'shop-db' }, client } }),
  })
  await expectReproduced()
})

test("without the setting, or for a fork's code, the blocker names it", async () => {
  const { project } = workstation
  project.setUp([failing('docker build .', 'fatal: no')])
  const blocked = { verdict: 'not-replayed', blockers: [{ code: 'docker-daemon', setting: 'allow-root' }] }
  expect(await replayed({ 'allow-root': 'false' })).toMatchObject(blocked)

  project.git.branch('feature')
  project.git.commit({ notes: '' })
  project.git.checkout('main')
  const { id } = await project.pullRequest('feature', { fork: 'stranger/shop' })
  expect((await investigate(project, id, { 'allow-root': 'true' })).job).toMatchObject(blocked)
})

test('a commit that no branch holds gets no root, and its failure for want of root is not blamed on it', async () => {
  const { project } = workstation
  project.setUp([passing('sudo touch /etc/shop.conf'), failing('true', 'fatal: no')])
  project.git.checkout(project.git.sha())
  project.git.commit({ notes: '' })
  const job = await replayed()
  expect(job).toMatchObject({ verdict: 'blocked', cause: { kind: 'unknown' } })
  expect(job.details.notes).toContainEqual(expect.stringContaining('allow-root'))
  expect(job.details.receipt).not.toContainEqual(expect.objectContaining({ check: 'id-map' }))
})

test('a shell has sudo and job control', async () => {
  workstation.project.setUp([failing('true', 'fatal: no')])
  const { url } = await workstation.project.push()
  const keys = 'sudo cat /proc/self/uid_map; sleep 3 & fg; echo "status $?"; exit\r'
  const { code, screen } = await workstation.atTerminal(
    ['shell', url, '--offline', '--allow-root'],
    [['refail:shop', keys]],
    ENGINE,
  )
  expect({ code, screen }).toEqual({ code: 0, screen: expect.stringMatching(/0 2000000000[^]*status 0/) })
  expect(screen).not.toMatch(/job control|process group/)
})

test('a machine that cannot give root blocks the replay, and says why', async () => {
  const { project } = workstation
  project.setUp([failing('true', 'fatal: no')])
  const args = [(await project.push()).url, '--allow-root', '--offline']
  const { code, json } = await workstation.json(args, { env: { ...ENGINE, GITHUB_WORKSPACE: '/usr/include' } })
  expect([code, json.jobs]).toMatchObject([
    2,
    [{ verdict: 'blocked', reason: expect.stringContaining('/usr/include'), replays: [] }],
  ])
})

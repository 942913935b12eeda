import { spawnSync } from 'node:child_process'
import { randomBytes } from 'node:crypto'
import { once } from 'node:events'
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { createServer } from 'node:https'
import { tmpdir } from 'node:os'
import { dirname, join, relative, resolve } from 'node:path'
import { text } from 'node:stream/consumers'
import { afterEach, beforeEach, describe, expect, test } from '@jest/globals'
import { runAction } from '../support/bundle.js'
import { createTestCertificates } from '../support/certificates.js'
import { cart, Project } from '../support/project.js'

/** The sandbox sees the tool cache, and so this project's own jest, Prettier and ESLint. */
const TOOL_CACHE = { RUNNER_TOOL_CACHE: resolve('.') }
const TOOLS = '$RUNNER_TOOL_CACHE/node_modules'
const PYTEST = '/usr/bin/python3 -m pytest -p no:cacheprovider'

let project: Project
let scratch: string
beforeEach(async () => {
  project = await Project.start()
  scratch = mkdtempSync(join(tmpdir(), 'refail-local-'))
})
afterEach(async () => {
  rmSync(scratch, { recursive: true, force: true })
  await project.close()
})

async function inspect(inputs: Record<string, string>, env = {}) {
  const run = await project.push({ machine: TOOL_CACHE })
  const result = await runAction({
    inputs: { 'run-id': String(run.id), artifact: 'false', offline: 'true', ...inputs },
    env: { ...project.env, ...TOOL_CACHE, ...env },
  })
  if (!result.report) throw new Error(result.stdout + result.stderr)
  const folder = dirname(result.outputs['report-path'])
  const artifact = Object.fromEntries(
    Object.entries(result.files).flatMap(([path, content]) =>
      path.startsWith(folder) ? [[relative(folder, path), content]] : [],
    ),
  )
  const [job] = result.report.jobs
  const everything = JSON.stringify([result, project.github.checkRuns])
  return { ...result, ...job.inspection, job, artifact, everything }
}

describe('values and the smallest command', () => {
  test('a KeyError names the key that was there, and secrets in locals reach no channel', async () => {
    const secret = randomBytes(12).toString('hex')
    project.setUp([`PYTHONPATH=src ${PYTEST} -v --tb=short tests`], {
      'hidden.txt': secret,
      'src/shop.py': [
        'class Account:',
        '    @property',
        '    def balance(self):',
        '        raise SystemExit("a property ran")',
        'def greet(user):',
        '    api_key = open("hidden.txt").read()',
        '    user.update(password=api_key, note="uses " + api_key, account=Account())',
        '    return user["user_name"] + api_key + user["account"].balance',
      ].join('\n'),
      'tests/test_shop.py':
        'from shop import greet\ndef test_other(): pass\ndef test_greets():\n    greet({"id": 7, "username": "ada"})\n',
    })
    const { values, smallest, summary, everything, job } = await inspect({
      experiments: 'narrow, values',
    })

    expect(values).toMatchObject({
      expression: 'user["user_name"]',
      frames: [
        { path: 'src/shop.py', line: 8, name: 'greet' },
        { path: 'tests/test_shop.py', line: 4, name: 'test_greets' },
      ],
      values: [
        { expression: 'user', value: '{id: 7, username: "ada", password: ***, note: "uses ***", account: <Account>}' },
      ],
    })
    expect(summary).toContain('`user` had no key `user_name`; the nearest was `username`.')
    expect(everything).not.toContain(secret)
    const command = `PYTHONPATH=src ${PYTEST} -v --tb=short -rap tests/test_shop.py::test_greets`
    expect(smallest).toMatchObject({ scope: 'test', command: { code: command, replay: { outcome: 'failed' } } })
    expect(summary).toContain(`\`\`\`sh\n${command}\n\`\`\``)
    expect(job.replays).toHaveLength(1)
  })

  test('values are read under a wrapper that clears the environment, and two large ones show where they differ', async () => {
    project.setUp(['/usr/bin/python3 wrap.py'], {
      'wrap.py': `import subprocess, sys\nsys.exit(subprocess.call(${JSON.stringify(PYTEST.split(' '))}, env={}))\n`,
      'test_rows.py': [
        'def rows(): return [{"id": n, "price": 5} for n in range(500)]',
        'def test_rows():',
        '    actual = rows()',
        '    actual[321]["price"] = 6',
        '    assert actual == rows()',
      ].join('\n'),
    })
    const { values } = await inspect({ experiments: 'values' })
    expect(values.finding).toBe("The values first differ at `[321]['price']`. It got `6` where it expected `5`.")
  })

  test('two large values in Node.js show where they differ', async () => {
    project.setUp(['node --test'], {
      'rows.test.js': [
        'const rows = () => Array.from({ length: 500 }, (_, id) => ({ id, price: 5 }))',
        "require('node:test')('rows', () => {",
        '  const actual = rows().with(321, { id: 321, price: 6 })',
        "  require('node:assert').deepStrictEqual(actual, rows())",
        '})',
      ].join('\n'),
    })
    const { values } = await inspect({ experiments: 'values' })
    expect(values.finding).toBe('The values first differ at `[321].price`. It got `6` where it expected `5`.')
  })

  test('a test that passes alone depends on other tests', async () => {
    project.setUp([PYTEST], {
      'test_state.py': 'seen = []\ndef test_a(): seen.append(1)\ndef test_b():\n    assert seen == []\n',
    })
    const { smallest, values, summary } = await inspect({ experiments: 'narrow, values' })
    expect(smallest).toMatchObject({
      scope: 'file',
      passesAlone: true,
      command: { code: `${PYTEST} -rap test_state.py` },
    })
    expect(summary).toContain('its failure depends on other tests')
    expect(values?.finding).toBe('It got `[1]` where it expected `[]`.')
  })

  test.each([
    {
      tool: 'unittest',
      run: '/usr/bin/python3 -m unittest discover -s tests',
      files: {
        'tests/test_a.py':
          'import unittest\nclass A(unittest.TestCase):\n    def test_last(self):\n        rows = [1, 2]\n        rows[2]\n',
      },
      command: "/usr/bin/python3 -m unittest discover -s tests -v -k '*test_a.A.test_last'",
      finding: 'The index was 2, and the length of `rows` was 2.',
    },
    {
      tool: 'node:test',
      run: 'node --test',
      files: cart('+'),
      command: "node --test '--test-name-pattern=^multiplies price by quantity$' cart.test.mjs",
      finding: 'It got `7` where it expected `12`.',
    },
    {
      tool: 'jest behind npm',
      run: 'cd web && npm test',
      files: {
        'web/package.json': JSON.stringify({
          scripts: { test: `NODE_OPTIONS= node ${TOOLS}/jest/bin/jest.js --coverage` },
        }),
        'web/city.js': 'exports.city = (user) => {\n  return user.address.city\n}\n',
        'web/city.test.js':
          "describe('city', () => {\n  test('of (a) user', () => require('./city').city({ adress: {}, get age() { process.exit(9) } }))\n})\n",
      },
      command: `cd web && NODE_OPTIONS= node ${TOOLS}/jest/bin/jest.js --coverage=false --verbose -t '^city of \\(a\\) user$' city.test.js`,
      finding: '`user` had no property `address`; the nearest was `adress`. It had `adress`, `age`.',
    },
  ])('of $tool', async ({ run, files, command, finding }) => {
    project.setUp([run], files)
    const { smallest, values } = await inspect({ experiments: 'narrow, values' })
    expect([smallest?.command.code, values?.finding]).toEqual([command, finding])
  })
})

describe('instructions', () => {
  test('reproduce.sh is verified, and makes the failure come back locally', async () => {
    const prepare = 'echo "RATE=3" >> "$GITHUB_ENV"; echo built > "$RUNNER_TEMP/built"'
    const check = 'echo "rate $RATE of $MODE, $(cat "$RUNNER_TEMP/built")"; sleep 0.3; node check.js'
    const output = "rate 3 of it's strict, built\nledger: balance is off"
    const sha = project.setUp(
      [
        { name: 'Prepare', run: prepare, recorded: { output: '', exitCode: 0 } },
        { run: check, env: { MODE: "it's strict" }, 'working-directory': 'app', recorded: { output, exitCode: 3 } },
      ],
      { 'app/check.js': 'console.log("ledger: balance is off"); process.exit(3)' },
    )
    const { artifact, notes } = await inspect({ experiments: 'instructions' })

    expect(notes).toEqual([])
    expect(artifact['reproduce.sh'].split('\n')[1]).toContain("runs the repository's code")
    expect(artifact['README.md']).toContain('Run `reproduce.sh`')
    expect(artifact['logs/replay-1.log']).toContain(output)
    expect(JSON.parse(artifact['manifest.json'])).toMatchObject({
      commit: sha,
      commands: [{ script: prepare }, { script: check, folder: 'app', exitCode: 3 }],
      verified: { script: { replay: { outcome: 'failed' } } },
    })
    const [header, ...events] = artifact['replay.cast']
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line))
    expect(header.version).toBe(2)
    expect(events[2]).toEqual([expect.any(Number), 'o', 'ledger: balance is off\r\n'])
    expect(events.map(([time]) => time)).toEqual(events.map(([time]) => time).sort((a, b) => a - b))

    project.git.git('clone', '--quiet', '.', join(scratch, 'clone'))
    writeFileSync(join(scratch, 'reproduce.sh'), artifact['reproduce.sh'])
    const locally = spawnSync('bash', ['../reproduce.sh'], { cwd: join(scratch, 'clone'), encoding: 'utf8' })
    expect(locally).toMatchObject({ status: 3, stdout: expect.stringContaining(output) })
  })

  test('with no time, the verdict and the logs stand and nothing unverified is published', async () => {
    project.setUp(['node --test'], cart('+'))
    const { job, artifact, notes } = await inspect({ 'time-budget': '0s' })
    expect(job.verdict).toBe('reproduced')
    expect(notes).toContain('`reproduce.sh` was left out. It did not fit into the `time-budget`.')
    expect(Object.keys(artifact)).toEqual(expect.not.arrayContaining(['reproduce.sh']))
    expect(Object.keys(artifact)).toContain('logs/replay-1.log')
    expect(job.nextSteps.filter(({ paste }) => paste)).toEqual([])
  })
})

describe('fix-command', () => {
  test.each([
    { what: 'a wrong fix', command: "sed -i 's/+ quantity/- quantity/' cart.mjs", says: 'and failed.' },
    {
      what: 'a fix that holds a secret',
      command: `sed -i 's/+ quantity/* quantity/' cart.mjs; echo "// ghp_${randomBytes(18).toString('hex')}" >> cart.mjs`,
      says: 'it would need redaction',
    },
    { what: 'a deleted test', command: 'rm cart.test.mjs', says: 'is no longer there' },
    {
      what: 'an emptied test script',
      command: "sed -i 's/node --test/true/' package.json",
      says: 'no longer runs anything',
    },
  ])('$what is not shown', async ({ command, says }) => {
    project.setUp(['npm test'], { ...cart('+'), 'package.json': '{ "scripts": { "test": "node --test" } }' })
    const { summary, artifact, everything } = await inspect({ experiments: 'none', 'fix-command': command })
    expect(summary).toContain(says)
    expect(artifact['fix.patch']).toBeUndefined()
    expect(everything).not.toMatch(/price [*-] quantity/)
  })

  test.each([
    {
      what: 'a test that is commented out, beside a new one',
      step: `${PYTEST} -q`,
      files: { 'test_cart.py': 'def test_total(): assert 7 == 12\n' },
      command: "sed -i 's/^/# /' test_cart.py; echo 'def test_new(): pass' >> test_cart.py",
      says: 'is no longer there',
    },
    {
      what: 'a script that no longer exits after its error',
      step: 'make -s',
      files: {
        Makefile: 'all:\n\t$(SHELL) tools/check',
        'tools/check': 'echo "error: the size is over the limit"\nexit 1\n',
      },
      command: "sed -i '/exit/d' tools/check",
      says: 'still prints the errors',
    },
  ])('$what is no fix', async ({ step, files, command, says }) => {
    project.setUp([step], files)
    const { summary, artifact } = await inspect({ experiments: 'none', 'fix-command': command })
    expect(summary).toContain(says)
    expect(artifact['fix.patch']).toBeUndefined()
  })

  test('an agent calls its API through the proxy, never holds the key, and is checked without it', async () => {
    const key = randomBytes(16).toString('hex')
    const { ca, ...identity } = createTestCertificates(['127.0.0.2'])
    const requests: { url?: string; authorization?: string; body: string }[] = []
    const api = createServer(identity, async (request, response) => {
      requests.push({ url: request.url, authorization: request.headers.authorization, body: await text(request) })
      response.end(cart()['cart.test.mjs'].replace('12', '7'))
    })
    await once(api.listen(0, '127.0.0.2'), 'listening')
    const url = `https://127.0.0.2:${(api.address() as { port: number }).port}/v1/`
    writeFileSync(join(scratch, 'ca.pem'), ca)
    const post = (path: string, body: string) => `/usr/bin/python3 post.py ${url}${path} ${body}`
    project.setUp(
      [{ run: `${post('job', 'cart.mjs')} || true`, recorded: { output: '', exitCode: 0 } }, 'node --test'],
      {
        ...cart('+'),
        'post.py': [
          'import os, sys, urllib.request as http',
          'body = open(sys.argv[2], "rb").read() + repr(os.environ).encode()',
          'headers = {"Authorization": "Bearer refail-placeholder-AGENT_KEY"}',
          'print(http.urlopen(http.Request(sys.argv[1], body, headers)).read().decode(), end="")',
        ].join('\n'),
      },
    )

    const inputs = {
      experiments: 'none',
      offline: 'false',
      credentials: `AGENT_KEY ${url} POST`,
      'credentials-for-forks': 'true',
      'fix-command': `${post('fix', '"$REFAIL_DIAGNOSIS"')} > cart.test.mjs`,
    }
    const env = { AGENT_KEY: key, NODE_EXTRA_CA_CERTS: join(scratch, 'ca.pem') }
    const { fix, summary, everything } = await inspect(inputs, env).finally(() => api.close())

    // The job's own request arrives once: the replays that verify cannot make it.
    expect(requests.map(({ url, authorization }) => [url, authorization])).toEqual([
      ['/v1/job', `Bearer ${key}`],
      ['/v1/fix', `Bearer ${key}`],
    ])
    expect(requests[1].body).toMatch(/multiplies price by quantity[^]*'AGENT_KEY': 'refail-placeholder-AGENT_KEY'/)
    expect(requests[1].body + everything).not.toContain(key)
    expect(fix?.outcome).toBe('verified')
    expect(summary).toContain('Read it with care: it touches tests.')
  })
})

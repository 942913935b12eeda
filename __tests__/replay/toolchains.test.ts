import { beforeAll, describe, expect, test } from '@jest/globals'
import type { Variables } from '../../src/model/json.js'
import type { Files } from '../support/git-repository.js'
import { last, outputOf, useBench } from './bench.js'

const bench = useBench()
const MAJOR = Number.parseInt(process.versions.node)

beforeAll(() => {
  // Like the real action, it needs a download for what the machine lacks. Only version 7 can be had.
  const main = `
    const { env } = process
    console.log(JSON.stringify([env['INPUT_NODE-VERSION'], env['INPUT_NODE-VERSION-FILE'], env['INPUT_CHECK-LATEST']]))
    if (!env['INPUT_NODE-VERSION']?.startsWith('7')) require('child_process').execSync('git ls-remote https://dl.example/')`
  bench.publish('actions/setup-node', { 'action.yml': 'runs: { using: node24, main: main.js }', 'main.js': main })
})

/** A step that puts versions into the tool cache, with a program that says which it is. */
const fillCache = (tool: string, program: string, versions: string[]) => ({
  run: `for v in ${versions.join(' ')}; do
    d="$RUNNER_TOOL_CACHE/${tool}/$v/${process.arch}"; mkdir -p "$d/bin"
    printf '#!/bin/sh\\necho v%s' "$v" > "$d/bin/${program}"; chmod +x "$d/bin/${program}"
    if [ "$v" != 4.9.0 ]; then touch "$d.complete"; fi
  done`,
})

async function setUpNode(inputs: object, toolVersions: Variables, files: Files = {}) {
  const steps = [
    { uses: 'actions/checkout@v5' },
    fillCache('node', 'node', ['4.1.0', '4.2.0', '4.9.0', '5.0.0']),
    { uses: 'actions/setup-node@main', with: inputs },
    { run: 'node --version' },
  ]
  const job = `steps: ${JSON.stringify(steps)}`
  return (await bench.attempt({ files, job, plan: (plan) => ({ ...plan, toolVersions }) })).attempt
}

describe('a version that the machine has is used without the action', () => {
  test.each<[string, object, Variables, string, Files?]>([
    ['the one in the log', { 'node-version': 4 }, { node: '4.1.0' }, '4.1.0'],
    ['the one in the log, for an alias', { 'node-version': 'lts/*' }, { node: '5.0.0' }, '5.0.0'],
    ['the one on PATH', { 'node-version': MAJOR }, { node: process.versions.node }, process.versions.node],
    ['with no log, the newest complete one that fits', { 'node-version': '4.x' }, {}, '4.2.0'],
    ["not the log's, if that was a later step's", { 'node-version': 4 }, { node: '5.0.0' }, '4.2.0'],
    ['from a version file', { 'node-version-file': '.nvmrc' }, {}, '4.1.0', { '.nvmrc': '\ufeff# pinned\r\nv4.1\r\n' }],
    [
      'from a shared one',
      { 'node-version-file': '.tool-versions' },
      {},
      '5.0.0',
      { '.tool-versions': 'go 4\nnodejs 5' },
    ],
  ])('%s', async (...[, inputs, logged, version, files]) => {
    const attempt = await setUpNode(inputs, logged, files)
    expect(last(attempt).output).toEqual([`v${version}`])
    expect(attempt.steps[2]).toMatchObject({ outputs: { 'node-version': `v${version}` } })
    expect(attempt.steps[2]?.note).toBeUndefined()
    expect(attempt).toMatchObject({ obstacles: [], machine: { toolVersions: { node: version } } })
  })
})

test('any other version is asked of the action, exactly', async () => {
  const attempt = await setUpNode({ 'node-version-file': '.nvmrc', 'check-latest': true }, { node: '7.3.1' })
  expect(outputOf(attempt, 2)).toEqual(['["7.3.1","","false"]'])
  expect(attempt).toMatchObject({ outcome: 'passed', obstacles: [] })
})

describe('when the action fails too, the job goes on', () => {
  test.each<[string, object, string, string, string[]]>([
    ['with a close version and a note', { 'node-version': 4 }, '4.5.0', '4.2.0', []],
    [
      'with a distant one and an obstacle',
      { 'node-version': 3 },
      '3.0.0',
      process.versions.node,
      ['missing-tool', 'denied-host'],
    ],
    [
      'with an obstacle for what else it would do',
      { 'registry-url': 'x' },
      '4.1.0',
      '4.1.0',
      ['missing-tool', 'denied-host'],
    ],
  ])('%s', async (_, inputs, logged, used, obstacles) => {
    const attempt = await setUpNode(inputs, { node: logged })
    expect(last(attempt).output).toEqual([`v${used}`])
    expect(attempt.notes).toContainEqual(expect.stringContaining(`node ${logged}, so this machine's ${used} was used`))
    expect(attempt.obstacles.map(({ kind }) => kind)).toEqual(obstacles)
    expect(attempt.deniedHosts).toEqual(['dl.example'])
  })

  test('unless the machine has no version at all', async () => {
    const { attempt } = await bench.attempt({
      job: `
        steps:
          - run: echo "PATH=$RUNNER_TEMP" >> "$GITHUB_ENV"
          - { uses: actions/setup-dotnet@v5, with: { dotnet-version: 9.0.x } }
          - run: dotnet test`,
    })
    expect(attempt.outcome).toBe('failed-earlier')
    expect(attempt.obstacles).toContainEqual(expect.objectContaining({ kind: 'missing-tool', setting: 'image' }))
  })
})

test('a toolchain step that failed originally runs as it is written', async () => {
  const { attempt } = await bench.attempt({
    job: `steps: [{ uses: actions/setup-node@main, with: { node-version: ${MAJOR} } }]`,
  })
  expect(attempt.outcome).toBe('failed')
  expect(last(attempt).output[0]).toBe(`["${MAJOR}",null,null]`)
})

test("Python and Java are set up with their actions' commands and variables", async () => {
  const steps = [
    { uses: 'actions/setup-python@v6' },
    { run: 'python -c "import sys; print(sys.version_info.major)"' },
    fillCache('Python', 'python', ['3.1.4']),
    fillCache('Java_Temurin-Hotspot_jdk', 'java', ['6.0.2-7']),
    { uses: 'actions/setup-python@v6', with: { 'python-version': '3.1' } },
    { uses: 'actions/setup-java@v5', with: { distribution: 'temurin', 'java-version': 6 } },
    { run: 'python; java; echo "${pythonLocation#$RUNNER_TOOL_CACHE} ${JAVA_HOME#$RUNNER_TOOL_CACHE}"' },
  ]
  const { attempt } = await bench.attempt({
    job: `steps: ${JSON.stringify(steps)}`,
    plan: (plan) => ({ ...plan, toolVersions: { java: '6.0.2+7', node: '1.0.0' } }),
  })
  expect(outputOf(attempt, 1)).toEqual(['3'])
  expect(last(attempt).output).toEqual([
    'v3.1.4',
    'v6.0.2-7',
    `/Python/3.1.4/${process.arch} /Java_Temurin-Hotspot_jdk/6.0.2-7/${process.arch}`,
  ])
  expect(attempt.machine.toolVersions).toEqual({ python: '3.1.4', java: '6.0.2+7', node: process.versions.node })
})

import { expect, test } from '@jest/globals'
import type { ReplayOptions, ReplayRequest } from '../../src/model/replay.js'
import type { Files } from '../support/git-repository.js'
import { last, useBench, type Scenario } from './bench.js'

const bench = useBench()
/** Makes a step slow enough to be worth a checkpoint. */
const SLOW = 'sleep 2'

/** Replays a job once, and then gives a function that runs it on other trees. */
async function afterFirstReplay(steps: Record<string, string>, files: Files, scenario: Partial<Scenario> = {}) {
  const jobOf = (scripts: Record<string, string>) =>
    JSON.stringify({
      steps: [{ uses: 'actions/checkout@v4' }, ...Object.entries(scripts).map(([name, run]) => ({ name, run }))],
    })
  const { replay, events, at } = await bench.open({ job: jobOf(steps), files, ...scenario })
  const run = async (request?: ReplayRequest, options: Partial<ReplayOptions> = {}) => {
    events.length = 0
    const result = await replay.replay({ timeoutSeconds: 120, at: request, ...options })
    const ran = events.flatMap((event) => (event.kind === 'step-started' && event.name in steps ? event.name : []))
    return { ran, start: result.start, outcome: result.outcome, printed: last(result).output.join('\n') }
  }
  const tree = (changes: Files, scripts = steps) => at(changes, { job: jobOf(scripts) })
  const warm = async (changes: Files, script: string) =>
    run(await tree(changes), { instead: { name: 'Narrow', script, warm: true } })
  return { first: await run(), run, tree, warm }
}

const npmPackage = (scripts: object = {}): Files => ({
  'package.json': JSON.stringify({ name: 'app', version: '1.0.0', scripts }),
  'package-lock.json': JSON.stringify({ name: 'app', lockfileVersion: 3, packages: { '': { name: 'app' } } }),
})

test('trees share an install that read none of their differences, and each is checked out properly', async () => {
  const files = { ...npmPackage({ prepare: 'git config core.hooksPath hooks' }), value: 'old', 'src/gone': '' }
  const hook = { 'hooks/post-checkout': '#!/bin/sh\ntouch hook-ran\n' }
  const show = 'test "$(git rev-parse HEAD)" = "$GITHUB_SHA"; git diff-index --quiet HEAD; git status --short'
  const { first, run, tree } = await afterFirstReplay(
    { Install: 'npm ci --offline --no-audit', Test: `${show}; echo "$(cat value)" src/*; touch left-behind` },
    { ...files, ...hook },
  )
  expect(first).toEqual({ ran: ['Install', 'Test'], start: 'job', outcome: 'passed', printed: 'old src/gone' })

  const other = await tree({ value: 'new', 'src/gone': null, 'src/added': '' })
  expect(await run(other)).toMatchObject({ ran: ['Test'], start: 'trial', printed: 'new src/added' })
  expect(await run()).toMatchObject({ ran: ['Test'], start: 'checkpoint', printed: 'old src/gone' })

  const clean = [await run(other, { cleanStart: true }), await run(other, { cleanStart: true })]
  expect(clean).toMatchObject([
    { ran: ['Install', 'Test'], start: 'job', printed: 'new src/added' },
    { ran: ['Test'], start: 'checkpoint', printed: 'new src/added' },
  ])
})

test('another lock file or another step gets its own install, which trees with the same one share', async () => {
  const steps = { Install: 'cp uv.lock installed', Test: 'cat installed value' }
  const { run, tree } = await afterFirstReplay(steps, { 'uv.lock': '1', value: 'a' })
  expect(await run(await tree({ 'uv.lock': '2' }))).toMatchObject({ start: 'job', printed: '2a' })
  expect(await run(await tree({ 'uv.lock': '2', value: 'b' }))).toMatchObject({ ran: ['Test'], printed: '2b' })
  expect(await run(await tree({ value: 'c' }))).toMatchObject({ ran: ['Test'], printed: '1c' })
  const changed = { ...steps, Install: 'printf 3 > installed' }
  expect(await run(await tree({}, changed))).toMatchObject({ start: 'job', printed: '3a' })
})

test("an install hook that builds the code runs again, though nothing in the step's text says so", async () => {
  const { run, tree } = await afterFirstReplay(
    { Install: 'npm ci --offline --no-audit', Test: 'cat built' },
    { ...npmPackage({ prepare: 'cp src/code built' }), 'src/code': 'old', 'src/other': 'old' },
  )
  expect(await run(await tree({ 'src/other': 'new' }))).toMatchObject({ ran: ['Test'], printed: 'old' })
  expect(await run(await tree({ 'src/code': 'new' }))).toMatchObject({ ran: ['Install', 'Test'], printed: 'new' })
})

/** A build backend that needs no download. */
const PYTHON_PROJECT = {
  'requirements.txt': './libs/shop\n',
  'libs/shop/pyproject.toml': '[build-system]\nrequires = []\nbuild-backend = "backend"\nbackend-path = ["."]\n',
  'libs/shop/backend.py': `import zipfile
def build_wheel(folder, config_settings=None, metadata_directory=None):
    with zipfile.ZipFile(folder + "/shop-1-py3-none-any.whl", "w") as wheel:
        wheel.write("shop.py")
        wheel.writestr("shop-1.dist-info/METADATA", "Metadata-Version: 2.1\\nName: shop\\nVersion: 1\\n")
        wheel.writestr("shop-1.dist-info/WHEEL", "Wheel-Version: 1.0\\nRoot-Is-Purelib: true\\n")
        wheel.writestr("shop-1.dist-info/RECORD", "")
    return "shop-1-py3-none-any.whl"
`,
}

test('a package that pip copied is installed again, and bytecode of the same size is never taken for current', async () => {
  const script = 'python3 -c "import shop, local; print(shop.rate, local.rate)"'
  const install = 'python3 -m pip install --user --no-index -qr requirements.txt'
  const { run, tree, warm } = await afterFirstReplay(
    { Install: `PIP_BREAK_SYSTEM_PACKAGES=1 ${install}`, Test: script },
    { ...PYTHON_PROJECT, 'libs/shop/shop.py': 'rate = 4', 'local.py': 'rate = 4' },
  )
  expect(await warm({ 'local.py': 'rate = 5' }, script)).toMatchObject({ ran: [], printed: '4 5' })
  const fixed = { 'libs/shop/shop.py': 'rate = 5' }
  expect(await warm(fixed, script)).toMatchObject({ ran: ['Install'], start: 'trial', printed: '5 4' })
  expect(await run(await tree(fixed))).toMatchObject({ ran: ['Install', 'Test'], printed: '5 4' })
})

test('a warm trial builds only what changed, and any other trial builds from a checkpoint before the build', async () => {
  const { run, tree, warm } = await afterFirstReplay(
    { Install: SLOW, Build: 'make', Test: './app' },
    {
      // The header is missing from the rules, as it often is.
      Makefile: 'app: main.o value.o\n\tcc -o app $^\n%.o: %.c\n\tcc -c $< && echo $@ >> compiled\n',
      'main.c': '#include <stdio.h>\nint value(void);\nint main(void) { printf("%d\\n", value()); }\n',
      'value.c': '#include "base.h"\nint value(void) { return BASE + 1; }\n',
      'base.h': '#define BASE 10\n',
    },
  )
  const edit = { 'value.c': '#include "base.h"\nint value(void) { return BASE + 2; }\n' }
  const script = 'echo $(./app) $(cat compiled)'
  expect(await warm(edit, script)).toMatchObject({ ran: ['Build'], printed: '12 main.o value.o value.o' })
  expect(await warm({ 'value.c': 'not C' }, script)).toMatchObject({ ran: ['Build'], outcome: 'failed-earlier' })
  expect(await warm({ 'base.h': '#define BASE 20\n' }, script)).toMatchObject({ printed: '21 main.o value.o' })
  expect(await run(await tree(edit))).toMatchObject({ ran: ['Build', 'Test'], start: 'trial', printed: '12' })
})

test('trees share an install that read the event file, as Yarn and pnpm do', async () => {
  const { run, tree } = await afterFirstReplay(
    { Install: 'npm ci --offline --no-audit', Test: 'cat value' },
    { ...npmPackage({ prepare: 'cat "$GITHUB_EVENT_PATH"' }), value: 'old' },
  )
  expect(await run(await tree({ value: 'new' }))).toMatchObject({ ran: ['Test'], start: 'trial', printed: 'new' })
})

test('a warm trial leaves out a step that only lints, and no other trial does', async () => {
  const { run, tree, warm } = await afterFirstReplay(
    { Lint: 'make lint', Build: 'make lint; cat value > built', Test: 'cat built' },
    { Makefile: 'lint:\n\tgrep -q . value\n', value: 'old' },
  )
  expect(await warm({ value: 'new' }, 'cat built')).toMatchObject({ ran: ['Build'], printed: 'new' })
  expect((await run(await tree({ value: 'new' }))).ran).toEqual(['Lint', 'Build', 'Test'])
})

test.each<[string, Record<string, string>, Files, string]>([
  ['skips its work when there is output', { Build: 'test -d out || cp -r src out' }, { 'src/a': 'new' }, 'new old'],
  ['cannot run twice', { Build: 'mkdir out; cp src/* out' }, { 'src/a': 'new' }, 'new old'],
  ['copies into its own output', { Build: 'cp -r src out' }, { 'src/a': 'new' }, 'new old'],
  ["leaves a deleted file's output", { Build: 'mkdir -p out; cp src/* out' }, { 'src/a': null }, 'old'],
  ['lists a folder', { Build: 'mkdir -p out; cp src/* out' }, { 'src/c': 'new' }, 'old old new'],
  ['links the files', { Build: 'mkdir -p out; ln -f src/a src/b out' }, { 'src/a': 'new' }, 'new old'],
  ['edits a file', { Build: 'ln -sfn src out; sed -i s/^/x/ src/a' }, { 'src/a': 'new' }, 'xnew old'],
  ['edits another file', { Build: 'ln -sfn src out; printf own > src/b' }, { 'src/a': 'new' }, 'new own'],
  [
    'writes a file that the tree adds',
    { Build: 'ln -sfn src out; printf own | tee src/$((1+1))' },
    { 'src/2': 'new' },
    'own old old',
  ],
  [
    'feeds a step that keeps what it has',
    {
      Build: 'tar cf src.tar src',
      Install: 'test -d out || { mkdir out; tar xf src.tar -C out --strip-components 1; }',
    },
    { 'src/a': 'new' },
    'new old',
  ],
])('a step that %s gives a warm trial no stale files', async (_, steps, changes, printed) => {
  const script = 'echo $(for file in out/*; do cat "$file"; echo; done)'
  const { warm } = await afterFirstReplay({ ...steps, Test: script }, { 'src/a': 'old', 'src/b': 'old' })
  expect(await warm(changes, script)).toMatchObject({ outcome: 'passed', printed })
})

test.each([
  'git rev-parse HEAD',
  'git log -1 --format=%H',
  'echo "$GITHUB_SHA"',
  'echo "$REVISION"',
  `node -p 'require(process.env.GITHUB_EVENT_PATH).after'`,
])('a step that learns the commit from %s runs again', async (command) => {
  const { run, tree } = await afterFirstReplay(
    { Stamp: `${command} > stamp`, Test: 'cat stamp' },
    { value: 'old' },
    { workflow: 'env: { REVISION: "${{ github.sha }}" }' },
  )
  const other = await tree({ value: 'new' })
  expect((await run(other)).printed).toBe(other.commit.sha)
})

test("a warm trial has what the failed step made, but not its variables, nor another trial's files", async () => {
  const { run, tree, warm } = await afterFirstReplay(
    { Test: 'mkdir made; echo LEAK=yes >> "$GITHUB_ENV"; sleep 600 & exit 1' },
    { value: 'old' },
  )
  const script = 'echo $LEAK $(ls) $(cat value); touch trial'
  expect(await warm({ value: 'new' }, script)).toMatchObject({ start: 'trial', printed: 'made value new' })
  expect(await warm({}, script)).toMatchObject({ start: 'trial', printed: 'made value old' })

  const instead = { name: 'Narrow', script, warm: true }
  expect(await run(undefined, { instead, cleanStart: true })).toMatchObject({
    start: 'checkpoint',
    printed: 'value old',
  })
  expect((await run(await tree({ 'go.mod': '' }), { instead })).printed).toBe('go.mod value old')
})

test('a server that set-up starts is started again for each tree, after a shared install', async () => {
  const { run, tree } = await afterFirstReplay(
    { Install: SLOW, Serve: 'mkfifo pipe; cat value > pipe &', Test: 'cat pipe' },
    { value: 'old' },
  )
  expect(await run(await tree({ value: 'new' }))).toMatchObject({ ran: ['Serve', 'Test'], printed: 'new' })
})

import { describe, expect, test } from '@jest/globals'
import { last, outputOf, useBench, withSteps } from './bench.js'

const bench = useBench()

const DESCRIBE =
  'git rev-parse HEAD; git rev-list --count HEAD; git branch --show-current; git for-each-ref --format="%(refname)"'
const checkout = (inputs: object = {}, run = DESCRIBE) =>
  `steps: ${JSON.stringify([{ uses: 'actions/checkout@v5', with: inputs }, { run }])}`

/** Three commits on main, the second tagged, and a side branch. The run is of the third, and main has moved on. */
function history() {
  const project = bench.project()
  const { git } = project
  const first = git.commit({ 'a/file': '1', 'b/file': '1', 'run.sh': '#!/bin/sh', link: { symlink: 'a/file' } })
  const second = git.commit({ 'a/file': '2' })
  git.tag('v1.0.0', second, 'Release')
  git.git('branch', 'side', first)
  const tested = git.commit({ 'a/file': '3' })
  git.commit({ 'a/file': 'later' })
  return { project, first, second, tested }
}

describe('a checkout leaves what actions/checkout leaves', () => {
  test('for a push: one commit on its branch, with the real remote and no credential', async () => {
    const { project, tested } = history()
    const { attempt, request } = await bench.attempt({
      project,
      sha: tested,
      job: checkout(
        {},
        `${DESCRIBE}; git status --short; ./run.sh; cat link; echo; git config --get-regexp 'origin.url|http'`,
      ),
    })
    expect(last(attempt).output).toEqual([
      tested,
      '1',
      'main',
      'refs/heads/main',
      'refs/remotes/origin/main',
      '3',
      `remote.origin.url ${request.serverUrl}/${project.name}`,
    ])
    expect(attempt).toMatchObject({ checkedOutSha: tested, obstacles: [] })
    expect(attempt.steps[0]?.outputs).toEqual({ commit: tested, ref: 'refs/heads/main' })
  })

  test('with all history: every branch and tag, and its own branch where it stood', async () => {
    const { project, tested } = history()
    const job = checkout({ 'fetch-depth': 0 }, `${DESCRIBE}; git describe --abbrev=0; git rev-parse origin/main`)
    const { attempt } = await bench.attempt({ project, sha: tested, job })
    const refs = ['refs/heads/main', 'refs/remotes/origin/main', 'refs/remotes/origin/side', 'refs/tags/v1.0.0']
    expect(last(attempt).output).toEqual([tested, '3', 'main', ...refs, 'v1.0.0', tested])
  })

  test('for a pull request: the merge commit, detached, to the depth asked for', async () => {
    const { project, first } = history()
    project.git.branch('feature', first)
    const headSha = project.git.commit({ 'b/file': 'changed' })
    const sha = project.git.pullRequest(7, 'feature')
    const job = checkout({ 'fetch-depth': 2 })
    const { attempt } = await bench.attempt({ project, sha, pullRequest: { number: 7, headSha }, job })
    expect(last(attempt).output).toEqual([sha, '3', 'refs/remotes/pull/7/merge'])
  })

  test('for a ref: the commit that the log shows, else where the ref is now', async () => {
    const { project, first, second, tested } = history()
    const at = (ref: string, path: string) => ({ uses: 'actions/checkout@v5', with: { ref, path } })
    const steps = [at('side', 'logged'), at('side', 'branch'), at('v1.0.0', 'tag'), at('main', 'own'), at(first, 'sha')]
    const run =
      'for d in logged branch tag own sha; do echo $(cd $d; git rev-parse HEAD; git branch --show-current; git tag); done'
    const { attempt } = await bench.attempt({
      project,
      sha: tested,
      job: `steps: ${JSON.stringify([...steps, { run }])}`,
      plan: withSteps((index) => (index === 0 ? { checkedOutSha: second } : {})),
    })
    expect(last(attempt).output).toEqual([
      `${second} side`,
      `${first} side`,
      `${second} v1.0.0`,
      `${tested} main`,
      first,
    ])
  })

  test.each([
    [{ 'sparse-checkout': 'a' }, ['a', 'link', 'run.sh']],
    [{ 'sparse-checkout': '/b/\n/run.sh', 'sparse-checkout-cone-mode': false }, ['b', 'run.sh']],
  ])('with %j', async (inputs, files) => {
    const { attempt } = await bench.attempt({ project: history().project, job: checkout(inputs, 'ls') })
    expect(last(attempt).output).toEqual(files)
  })

  test('the second time: a clean tree, unless told otherwise', async () => {
    const { attempt } = await bench.attempt({
      files: { tracked: '' },
      job: `
        steps:
          - run: touch before
          - uses: actions/checkout@v5
          - run: touch made
          - { uses: actions/checkout@v5, with: { clean: false } }
          - run: ls
          - { uses: actions/checkout@v5, with: { fetch-depth: 0 } }
          - run: ls; git rev-parse --is-shallow-repository`,
    })
    expect([outputOf(attempt, 4), outputOf(attempt, 6)]).toEqual([
      ['made', 'tracked'],
      ['tracked', 'false'],
    ])
  })

  test('without git: the files alone', async () => {
    const { project, tested } = history()
    const { attempt } = await bench.attempt({
      project,
      sha: tested,
      job: `
        steps:
          - run: mkdir "$RUNNER_TEMP/bin"; ln -s $(command -v mkdir find rm tar) "$RUNNER_TEMP/bin"
          - { uses: actions/checkout@v5, env: { PATH: '\${{ runner.temp }}/bin' } }
          - run: ls -A; cat link`,
    })
    expect(last(attempt).output).toEqual(['a', 'b', 'link', 'run.sh', '3'])
  })
})

test('submodules and other repositories come through the host', async () => {
  const leaf = bench.publish('parts/leaf', { file: 'leaf\n' })
  const middle = bench.publish('parts/middle', { file: 'middle\n' })
  middle.submodule('deep/leaf', '../leaf', leaf.sha())
  const project = bench.project()
  const sha = project.git.submodule('vendor/middle', '../../parts/middle.git', middle.sha())
  leaf.commit({ file: 'later\n' })
  const { attempt } = await bench.attempt({
    project,
    job: `
      steps:
        - { uses: actions/checkout@v5, with: { submodules: recursive, path: deep } }
        - { uses: actions/checkout@v5, with: { submodules: true, path: flat } }
        - { uses: actions/checkout@v5, with: { repository: parts/leaf, path: other } }
        - run: |
            cat deep/vendor/middle/{,deep/leaf/}file other/file; ls -A flat/vendor/middle/deep/leaf
            cd deep; git status --short; git submodule foreach --quiet --recursive 'test -f .git && echo $displaypath'`,
  })
  expect(last(attempt).output).toEqual(['middle', 'leaf', 'later', 'vendor/middle', 'vendor/middle/deep/leaf'])
  expect(attempt).toMatchObject({ checkedOutSha: sha, obstacles: [] })
})

test('inputs that name nothing, or a place outside the workspace, fail the step', async () => {
  const cases: [object, string][] = [
    [{ path: '../elsewhere' }, 'is not under'],
    [{ path: '/tmp' }, 'is not under'],
    [{ repository: '../..' }, 'Invalid repository'],
    [{ ref: '--upload-pack=x' }, 'not a valid git ref'],
    [{ ref: 'absent' }, 'could not be fetched'],
    [{ repository: 'someone/private' }, 'could not be fetched'],
  ]
  const steps = cases.map(([inputs]) => ({ uses: 'actions/checkout@v5', with: inputs, 'continue-on-error': true }))
  const { attempt } = await bench.attempt({ job: `steps: ${JSON.stringify([...steps, { run: 'ls -A . ..' }])}` })
  expect(attempt.steps.slice(0, -1)).toMatchObject(
    cases.map(([, message]) => ({ outcome: 'failure', output: [expect.stringContaining(message)] })),
  )
  expect(last(attempt).output).toEqual(['.:', '', '..:', 'app'])
  expect(attempt.obstacles.map(({ kind }) => kind)).toEqual(['unsupported', 'missing-secret'])
})

test("a composite action cannot bring a fork's commit into a replay that trusts the job", async () => {
  const using = (ref: string) =>
    JSON.stringify({ runs: { using: 'composite', steps: [{ uses: 'actions/checkout@v5', with: { ref } }] } })
  const project = bench.project({ 'fork/action.yml': using('refs/pull/7/head'), 'side/action.yml': using('side') })
  const { git } = project
  const sha = git.sha()
  git.branch('side')
  git.checkout(git.commit({ from: 'a branch' }))
  git.git('update-ref', 'refs/pull/7/head', git.commit({ from: 'a fork' }))
  git.checkout('main')
  const after = async (uses: string) => {
    const job = `steps: ${JSON.stringify([{ uses: 'actions/checkout@v5' }, { uses }, { run: 'cat from' }])}`
    return (await bench.attempt({ project, sha, job })).attempt
  }

  expect(await after('./fork')).toMatchObject({ outcome: 'failed-earlier', obstacles: [{ kind: 'unsupported' }] })
  expect(last(await after('./side')).output).toEqual(['a branch'])
})

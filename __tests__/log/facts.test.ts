import { expect, it } from '@jest/globals'
import { jobLog, read, runStep, usesStep } from './support.js'

const [MERGE, HEAD, BASE, ACTION, OTHER] = [...'abcde'].map((digit) => digit.repeat(40))
const group = (title: string, ...lines: string[]) => [`##[group]${title}`, ...lines, '##[endgroup]']

const CHECKOUT = [
  'Syncing repository: acme/shop',
  "Working directory is '/home/runner/work/shop/shop'",
  `[command]/usr/bin/git fetch --depth=1 origin +${MERGE}:refs/remotes/pull/7/merge`,
  `HEAD is now at aaaaaaa Merge ${HEAD} into ${BASE}`,
  '[command]/usr/bin/git log -1 --format=%H',
  `${MERGE}`,
]

it('reads what the runner and the actions report', async () => {
  const setUp = [
    ...group('Runner Image Provisioner', 'Version: 1'),
    ...group('Operating System', 'Ubuntu', '24.04.3', 'LTS'),
    ...group('Runner Image', 'Image: ubuntu-24.04-arm', 'Version: 20260101.1'),
    `Download action repository 'actions/checkout@v4' (SHA:${ACTION})`,
    ...group(
      "Download immutable action package 'actions/setup-node@v4'",
      'Version: 4.1.0',
      `Source commit SHA: ${OTHER}`,
    ),
    `Uses: acme/ci/.github/workflows/test.yml@refs/heads/main (${BASE})`,
    ...group(' Inputs', '  suites: unit\nslow', '  debug: '),
  ]
  const { facts } = await read(
    jobLog(
      setUp,
      usesStep('actions/checkout@v4', CHECKOUT),
      usesStep('actions/setup-node@v4', group('Environment details', 'node: v22.1.0', 'npm: 10.7.0')),
      usesStep('actions/setup-python@v5', ['Successfully set up CPython (3.12.3)']),
      usesStep('actions/setup-go@v5', ['go version go1.24.2 linux/arm64']),
      usesStep('actions/setup-java@v4', ['Java configuration:', '  Distribution: temurin', '  Version: 21.0.3+9']),
      usesStep('dtolnay/rust-toolchain@stable'),
      runStep('rustc +stable --version --verbose', ['rustc 1.90.0 (1159e78c4 2025-09-14)']),
    ),
  )
  expect(facts).toEqual({
    jobName: 'build',
    runnerVersion: '2.336.0',
    os: 'linux',
    osRelease: 'Ubuntu 24.04.3 LTS',
    architecture: 'arm64',
    image: { name: 'ubuntu-24.04-arm', version: '20260101.1' },
    workspace: '/home/runner/work/shop/shop',
    checkouts: [{ step: 1, repository: 'acme/shop', sha: MERGE, pullRequest: 7, merge: { head: HEAD, base: BASE } }],
    actionShas: { 'actions/checkout@v4': ACTION, 'actions/setup-node@v4': OTHER },
    toolVersions: { node: '22.1.0', python: '3.12.3', go: '1.24.2', java: '21.0.3+9', rust: '1.90.0' },
    calledWorkflow: {
      path: 'acme/ci/.github/workflows/test.yml@refs/heads/main',
      sha: BASE,
      inputs: { suites: 'unit\nslow', debug: '' },
    },
  })
})

it("takes no checkout or version from a script's output, and lets none repoint an action", async () => {
  const download = (sha?: string) => `Download action repository 'a/b@v1' (SHA:${sha})`
  const { facts } = await read(
    jobLog([download(ACTION)], runStep('echo setup-node', [...CHECKOUT, 'node: v1.0.0', download(OTHER)])),
  )
  expect([facts.checkouts, facts.toolVersions, facts.actionShas]).toEqual([[], {}, { 'a/b@v1': ACTION }])
})

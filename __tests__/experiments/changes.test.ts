import { execFileSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from '@jest/globals'
import { changesBetween } from '../../src/experiments/history/changes.js'
import { loggedPackages } from '../../src/experiments/history/logged-packages.js'
import type { JobLog, LogFacts } from '../../src/model/log.js'
import { createGitRepository } from '../support/git-repository.js'

const logOf = (output: string[], facts: Partial<LogFacts> = {}): JobLog => ({
  facts: { checkouts: [], actionShas: {}, toolVersions: {}, ...facts },
  steps: [{ kind: 'run', header: 'install', with: {}, env: {}, output, omittedLines: 0 }],
})

test.each([
  [
    'pip',
    'Successfully installed six-1.16.0 typing-extensions-4.12.2',
    { six: '1.16.0', 'typing-extensions': '4.12.2' },
  ],
  ['uv', ' \u001b[32m+\u001b[39m \u001b[1mtorch\u001b[0m==2.4.0+cpu', { torch: '2.4.0+cpu' }],
  ['Poetry', '  - Installing attrs (24.2.0)', { attrs: '24.2.0' }],
  ['Composer', '  - Installing psr/log (v3.0.2): Extracting archive', { 'psr/log': 'v3.0.2' }],
  ['pnpm', '+ @types/node 22.5.0', { '@types/node': '22.5.0' }],
  ['Bun', '+ zod@3.23.8', { zod: '3.23.8' }],
  [
    'Cargo',
    '   Compiling syn v2.0.7\n  Downloaded syn v1.0.9\n   Compiling shop v0.1.0 (/shop)',
    { syn: '1.0.9, 2.0.7' },
  ],
  ['Go', 'go: downloading golang.org/x/text v0.17.0', { 'golang.org/x/text': 'v0.17.0' }],
  ['Bundler', 'Installing racc 1.8.1 with native extensions', { racc: '1.8.1' }],
  ['apt', 'Setting up libpq5:amd64 (16.4-1) ...', { libpq5: '16.4-1' }],
  ['a traced script', '+ make test\nUsing 4 workers\nInstalling dependencies', {}],
])('the packages that %s announces are read', (_, output, packages) => {
  expect(Object.fromEntries(loggedPackages(logOf(output.split('\n'))))).toEqual(packages)
})

test('only what changed is listed, and first a package that the failure names', () => {
  const log = (at: number, more = '') =>
    logOf([`Successfully installed same-1.0 err-${at}.0 typing-extensions-4.${at} ${more}`], {
      image: { name: 'windows-2025', version: `2026.${at}` },
      toolVersions: { python: `3.13.${at}`, node: '24.1.0' },
      actionShas: { 'acme/setup@v1': String(at).repeat(40), 'acme/same@v1': 'a'.repeat(40) },
    })
  const files = ['README.md', 'api/uv.lock', 'package-lock.json', '.python-version', 'src/clock.py', 'ci.yml', 'cd.yml']
  const context = { workflowPath: 'ci.yml', excerpt: ["ImportError: cannot import 'Doc' from 'typing_extensions'"] }

  expect(changesBetween({ green: log(1, 'later-1.0'), failed: log(2) }, files, context)).toEqual([
    { subject: 'typing-extensions', before: '4.1', after: '4.2' },
    { subject: 'python', before: '3.13.1', after: '3.13.2' },
    { subject: 'Runner image', before: 'windows-2025 2026.1', after: 'windows-2025 2026.2' },
    ...['api/uv.lock', 'package-lock.json', '.python-version', 'ci.yml'].map((subject) => ({ subject })),
    { subject: 'acme/setup', before: 'v1 (1111111)', after: 'v1 (2222222)' },
    { subject: 'err', before: '1.0', after: '2.0' },
  ])
  expect(changesBetween(undefined, ['go.sum'], context)).toEqual([{ subject: 'go.sum' }])
})

test("a sandbox's packages are listed from its node_modules, its environments and the caches of npx and uv", () => {
  const manifest = (name: string, version: string) => JSON.stringify({ name, version })
  const home = createGitRepository()
  try {
    home.commit({
      'shop/package.json': manifest('shop', '0.0.1'),
      'shop/web/node_modules/@acme/crane/package.json': manifest('@acme/crane', '3.0.0'),
      'shop/web/node_modules/@acme/crane/node_modules/scales/package.json': manifest('scales', '1.0.0'),
      'shop/web/node_modules/@acme/crane/test/node_modules/fixture/package.json': manifest('fixture', '1.0.0'),
      'shop/web/node_modules/broken/package.json': '{',
      'shop/web/node_modules/shop': { symlink: '../..' },
      'shop/.venv/lib/python3.13/site-packages/Typing_Extensions-4.12.2.dist-info/METADATA': '',
      '.npm/_npx/0f/node_modules/scales/package.json': manifest('scales', '2.0.0'),
      '.cache/uv/archive-v0/Xy/ruff-0.6.2.dist-info/METADATA': '',
    })
    const file = join(home.path, 'listing')
    const program = ['src/guest/experiments/list-packages.mjs', join(home.path, 'shop'), file]
    execFileSync(process.execPath, program, { env: { HOME: home.path } })
    expect(readFileSync(file, 'utf8').split('\n').join(', ')).toBe(
      '@acme/crane 3.0.0, ruff 0.6.2, scales 1.0.0, scales 2.0.0, typing-extensions 4.12.2',
    )
  } finally {
    home.remove()
  }
})

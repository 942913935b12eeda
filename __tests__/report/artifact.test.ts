import { expect, test } from '@jest/globals'
import { SCRIPT_HEAD, sha256Of } from '../../src/model/inspection.js'
import { reportFiles } from '../../src/pipeline/publish/report-files.js'
import { createSanitizer } from '../../src/sanitize/sanitizer.js'
import { reviewPatch } from '../../src/text/patch.js'

const edit = (path: string, { to = path, mode = '100644', line = 'new' } = {}): string =>
  `diff --git a/${path} b/${path}\nindex 1a..2b ${mode}\n--- a/${path}\n+++ b/${to}\n@@ -1 +1 @@\n-old\n+${line}\n`

const verified = (code: string, outcome: string) => ({
  code,
  sha256: sha256Of(code),
  replay: { commit: 'c', outcome, seconds: 1 },
})

function job(signature: string, patch: string, script = `${SCRIPT_HEAD}false\n`) {
  const logs = [{ purpose: '../../x', commit: '../y', lines: ['::error::x'] }]
  return {
    ...{ name: signature, signature, failedStep: { header: '' }, category: 'test', excerpt: [], failures: [] },
    ...{ verdict: 'reproduced', reason: '', cause: { kind: 'unknown' }, nextSteps: [], replays: [] },
    ...{ blockers: [], risks: [] },
    inspection: {
      fix: { by: 'fix-command', outcome: 'verified', patch: verified(patch, 'passed') },
      instructions: { script: verified(script, 'failed'), actions: [], commands: [], logs },
      notes: [],
    },
  }
}

const filesOf = (jobs: object[], secrets: string[] = []) =>
  reportFiles(createSanitizer(secrets).data({ schemaVersion: 1, jobs, warnings: [] }), 'https://github.example')

test('each failure has its own files, under names that no report chooses', () => {
  const files = filesOf([job('a', edit('a.js')), job('b', edit('b.js'))])
  const own = ['fix.patch', 'reproduce.sh', 'manifest.json', 'logs/replay-1.log', 'README.md']
  expect([...files.keys()]).toEqual(['report.json', 'summary.md', ...own, ...own.map((name) => `failure-2/${name}`)])
  expect(files.get('failure-2/fix.patch')).toBe(edit('b.js'))
  expect(files.get('summary.md')).toContain('`failure-2/fix.patch`')
})

test.each([
  ['a secret that came to light later', edit('a.js', { line: 'hunter2222' }), `${SCRIPT_HEAD}echo hunter2222\n`],
  ['a forged report', edit('.git/hooks/pre-commit'), '#!/bin/sh\nfalse\n'],
])('a patch and a script are void after %s', (_, patch, script) => {
  const files = filesOf([job('a', patch, script)], ['hunter2222'])
  expect([files.get('fix.patch'), files.get('reproduce.sh')]).toEqual([undefined, undefined])
  expect(files.get('summary.md')).toContain('Its patch is withheld')
})

test.each([
  edit('../outside'),
  edit('/etc/passwd'),
  edit('sub/.GIT/config'),
  edit('git~1/config'),
  edit('a.js', { to: '.git/config' }),
  edit('link', { mode: '120000' }),
  edit('a.js', { line: 'x'.repeat(200_000) }),
  `${edit('a.js')}--- a/.git/config\n+++ b/.git/config\n@@ -1 +1 @@\n-a\n+b\n`,
  'diff --git a/a b/a\nindex 1a..2b 100644\nBinary files a/a and b/a differ\n',
  'diff --git a/a b/a\nrename from a\nrename to ../b\n',
])('patch %# is refused', (patch) => {
  expect(reviewPatch(patch)).toHaveProperty('refusal')
})

test.each([
  ['src/latest price.js', []],
  ['cart_test.go', ['tests']],
  ['src/__snapshots__/a.snap', ['snapshots']],
  ['.github/workflows/ci.yml', ['CI or tool configuration']],
])('a patch of %s touches %j', (path, touches) => {
  expect(reviewPatch(edit(path, { line: '++ b/.git/config' }))).toEqual({ files: [path], touches })
})

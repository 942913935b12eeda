// Checks whose result depends on the event as well as on the tree.

import type { Files } from '../../__tests__/support/git-repository.js'
import { UNKNOWN, type CauseHistory } from './answer.js'
import type { Runner } from './runners.js'
import { scenario } from './scenario.js'

interface Check {
  readonly name: string
  readonly run: string
  readonly files?: Files
}

const CHANGED = 'git diff --name-only origin/$GITHUB_BASE_REF...HEAD'

const CHANGELOG_CHECKS: readonly Check[] = [
  { name: 'a script', run: `${CHANGED} | grep -q CHANGELOG.md || { echo 'Add a line to the changelog.'; exit 1; }` },
  {
    name: 'pytest',
    run: '/usr/bin/python3 -m pytest',
    files: {
      'test_changelog.py': `import subprocess

def test_changelog_is_updated():
    if 'CHANGELOG.md' not in subprocess.getoutput('${CHANGED}'):
        raise AssertionError('add a line to the changelog')
`,
    },
  },
]

/** On the base, nothing differs from the base, so the check fails there too. */
export const changelog = CHANGELOG_CHECKS.map(({ name, run: script, files }): CauseHistory => ({
  name: `a pull request leaves out the changelog (${name})`,
  async play(stage) {
    const { project } = stage
    const steps = [{ name: 'Changelog', if: "github.event_name == 'pull_request'", run: script }]
    project.setUp(steps, { ...files, 'CHANGELOG.md': '' }, {}, { checkout: { 'fetch-depth': '0' } })
    await stage.pushGreen()
    const { run, made: commit } = await stage.propose(() => project.git.commit({ 'README.md': 'A shop\n' }))
    return { run, answer: { kind: 'this-change', or: [{ kind: 'this-change', commit }] } }
  },
}))

const TITLE_CHECKS: readonly Check[] = [
  { name: 'a script', run: `[[ -z $TITLE || $TITLE == *:* ]] || { echo 'The title needs a prefix.'; exit 1; }` },
  {
    name: 'node:test',
    run: 'node --test',
    files: {
      'title.test.js': `require('node:test')('the title has a prefix', () => {
  require('node:assert').match(process.env.TITLE, /^$|:/)
})
`,
    },
  },
]

/** No commit is to blame, so to name one is wrong. */
export const title = TITLE_CHECKS.map(({ name, run: script, files }): CauseHistory => ({
  name: `a pull request has a bad title (${name})`,
  async play(stage) {
    stage.project.setUp([script], files, { env: { TITLE: '${{ github.event.pull_request.title }}' } })
    await stage.pushGreen()
    const { run } = await stage.propose(() => stage.idle(2), { title: 'Stuff' })
    return { run, answer: { kind: 'this-change', or: [UNKNOWN] } }
  },
}))

export function nightly(runner: Runner): CauseHistory {
  const steps = [{ run: runner.command, env: { FULL: "${{ github.event_name == 'schedule' && 'yes' || '' }}" } }]
  const parts = { cart: {}, stock: { skipWithout: 'FULL' } }
  return scenario(
    'a commit breaks a test that only the nightly run has',
    runner,
    { parts, steps },
    async (stage, change) => {
      await stage.pushGreen({ run: { event: 'schedule' } })
      stage.idle(1)
      const commit = change('stock')
      await stage.pushGreen()
      stage.idle(1)
      await stage.pushGreen()
      const run = await stage.project.schedule()
      return { run, answer: { kind: 'this-change', commit, or: [{ kind: 'already-broken', commit }] } }
    },
  )
}

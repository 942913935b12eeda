import { afterEach, beforeEach, expect, test } from '@jest/globals'
import { cliReport } from '../support/bundle.js'
import { Project } from '../support/project.js'
import { pushJob, RECORDED_JOBS, recordingOf, type RecordedName } from '../support/runner/recorded-jobs.js'

// GitHub's own runner wrote these logs and lists of steps.

let project: Project
beforeEach(async () => void (project = await Project.start()))
afterEach(() => project.close())

async function replay(name: RecordedName) {
  const run = pushJob(project, RECORDED_JOBS[name], recordingOf(name))
  const { report } = await cliReport(['replay', run.url, '--experiments=none'], { env: project.env })
  return report.jobs[0]
}

test.each<[RecordedName, string]>([
  ['tag-push', 'the tag is v1.4.0'],
  ['closed-pipe', 'Broken pipe'],
  ['default-branch', '7 !== 12'],
  ['quick-composite', 'inner failure'],
  ['gate', '7 !== 12'],
  ['skipped-export', 'the mode is strict'],
  ['refused-command', '`set-env` command is disabled'],
  ['missing-shell', 'nosuchshell: command not found'],
  ['silent-action', 'the quota is used up'],
  ['missing-action', "Can't find 'action.yml'"],
])('the job %s fails again in the same way', async (name, evidence) => {
  const { verdict, reason, excerpt } = await replay(name)
  expect(excerpt.join('\n')).toContain(evidence)
  expect({ verdict, reason }).toMatchObject({ verdict: 'reproduced' })
})

test('a job that failed in a post step is said to have', async () => {
  const { verdict, blockers } = await replay('failing-post-step')
  expect([verdict, blockers[0].message]).toEqual(['not-replayed', expect.stringContaining("an action's post step")])
})

test.each<[RecordedName, string]>([
  ['refused-command', "echo '::set-env name=A::b'"],
  ['missing-shell', 'echo never'],
  ['silent-action', './silent'],
])('the log of %s alone shows which step failed', async (name, header) => {
  const { report } = await cliReport(['explain', '-'], { input: recordingOf(name).log.join('\n') })
  expect(report.jobs).toMatchObject([{ failedStep: { header } }])
})

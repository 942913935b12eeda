import { writeFileSync } from 'node:fs'
import { afterAll, expect, test } from '@jest/globals'
import { createGitRepository } from '../support/git-repository.js'
import { Project } from '../support/project.js'
import { pushContext } from '../support/runner/contexts.js'
import * as recorded from '../support/runner/recorded-jobs.js'
import { checkoutAction, runOnRunner } from '../support/runner/worker.js'

const actions = Object.fromEntries(
  Object.entries({ ...recorded.REMOTE_ACTIONS, 'actions/checkout': checkoutAction() }).map(([name, files]) => {
    const git = createGitRepository()
    git.commit(files)
    return [name, git]
  }),
)
afterAll(() => Object.values(actions).forEach((git) => git.remove()))

// With REFAIL_RECORD=1, this writes the recordings anew.
test.each(Object.entries<recorded.RecordedJob>(recorded.RECORDED_JOBS))(
  'the recording of %s is what the runner does',
  async (name, job) => {
    const project = await Project.start()
    try {
      const run = recorded.pushJob(project, job)
      const github = pushContext(project.github, run, job.tag && `refs/tags/${job.tag}`)
      const request = { workflow: recorded.workflowFor(job), job: 'test', token: project.github.token }
      const { log, steps } = await runOnRunner({ ...request, github, actions, debug: job.debug })
      const fresh = { steps: steps.map((step) => ({ ...step, id: undefined })), log: log.split('\n') }
      if (process.env.REFAIL_RECORD) writeFileSync(recorded.recordingPath(name), `${JSON.stringify(fresh, null, 2)}\n`)
      expect(outline(recorded.recordingOf(name as recorded.RecordedName))).toEqual(outline(fresh))
    } finally {
      await project.close()
    }
  },
)

/** Times, ports and the order of programs' output differ from run to run. */
function outline({ steps, log }: recorded.Recording): string[] {
  const marks = log.flatMap((line) => /##\[(?:group|error)\].*|\b[\da-f]{40}$/.exec(line) ?? [])
  return [...steps.map(({ name, conclusion }) => `${name}: ${conclusion}`), ...marks]
}

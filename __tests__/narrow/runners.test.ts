import { readFileSync } from 'node:fs'
import { expect, test } from '@jest/globals'
import { outcomeOf } from '../../src/diagnose/compare.js'
import { LIVE_PROJECTS, RECORDED_PROJECTS } from './projects/index.js'
import { commandsFor, diagnosisOf, runProject, soughtFailure, type FailingProject, type Runs } from './trial.js'

async function expectNarrowed(project: FailingProject, runs: Runs): Promise<void> {
  const [best] = await commandsFor(project, runs.step)
  expect(best?.script).toBe(project.command)

  const original = diagnosisOf(runs.step, project.step, project)
  const failure = soughtFailure(original)
  const [narrow, fixed] = [runs.narrow, runs.fixed].map((run) => diagnosisOf(run, project.command, project))
  expect(runs.fixed).toMatchObject({ exitCode: 0 })
  expect([narrow, fixed].map((run) => outcomeOf(failure, original, run))).toEqual(['same', 'passed'])
}

test.each(Object.entries(LIVE_PROJECTS))('one test is run alone by %s', async (_, project) => {
  await expectNarrowed(project, runProject(project))
})

test.each(Object.entries(RECORDED_PROJECTS))('one test was run alone by %s', async (name, project) => {
  const recording = JSON.parse(readFileSync(new URL(`fixtures/${name}.json`, import.meta.url), 'utf8'))
  expect(recording.command).toBe(project.command)
  await expectNarrowed(project, recording)
})

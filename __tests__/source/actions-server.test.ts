import { afterEach, beforeEach, expect, test } from '@jest/globals'
import { fetchAhead } from '../../src/pipeline/save/fetch-ahead.js'
import { createGitRepository } from '../support/git-repository.js'
import { startGitHub } from '../support/github/stand-in.js'
import { recordingLogger } from '../support/logger.js'
import { APP, Scene } from './helpers.js'

const scene = new Scene()

const repository = { owner: 'tools', name: 'lint' }
let other, action, sha

beforeEach(async () => {
  other = await startGitHub()
  action = createGitRepository()
  sha = action.commit({ 'action.yml': 'name: Lint' })
  other.addRepository('tools/lint', action)
  scene.configure({ actionsServerUrl: other.serverUrl, tokenRepositories: [APP, repository] })
})
afterEach(async () => {
  action.remove()
  await other.close()
})

test('an action that an Enterprise server lacks comes from the other server, by SHA only and without the token', async () => {
  await expect(scene.sources.fetch({ repository, revision: 'main', isAction: true })).rejects.toThrow('Could not')
  await expect(scene.sources.fetch({ repository, revision: sha })).rejects.toThrow('Could not')
  expect(other.requests).toEqual([])

  const commit = await scene.sources.fetch({ repository, revision: sha, isAction: true })
  expect(await scene.sources.listFiles(commit)).toEqual(['action.yml'])
  expect(other.requests.filter(({ headers }) => headers.authorization)).toEqual([])
})

test('such an action is fetched for a saved run too', async () => {
  const commit = await scene.fetch(scene.origin.commit())
  const failure = { source: { commit, tested: commit }, plan: { steps: [], actionShas: { 'tools/lint@v1': sha } } }
  const logger = recordingLogger()
  await fetchAhead({ failures: [failure], run: { repository: APP, headSha: commit.sha } }, { ...scene, logger })

  expect(logger.messages.warn).toEqual([])
  // Without `isAction`, only what has been fetched already is found.
  expect(await scene.sources.fetch({ repository, revision: sha })).toMatchObject({ sha })
})

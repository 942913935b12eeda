import { expect, test } from '@jest/globals'
import { createGitRepository } from '../support/git-repository.js'
import { startGitHub } from '../support/github/stand-in.js'
import { Scene } from './helpers.js'

const scene = new Scene()

test('an action that an Enterprise server lacks comes from the other server, by SHA only and without the token', async () => {
  const [other, action] = [await startGitHub(), createGitRepository()]
  try {
    const sha = action.commit({ 'action.yml': 'name: Lint' })
    other.addRepository('tools/lint', action)
    const repository = { owner: 'tools', name: 'lint' }
    scene.configure({ actionsServerUrl: other.serverUrl, tokenRepositories: [repository] })

    await expect(scene.sources.fetch({ repository, revision: 'main', isAction: true })).rejects.toThrow('Could not')
    await expect(scene.sources.fetch({ repository, revision: sha })).rejects.toThrow('Could not')
    expect(other.requests).toEqual([])

    const commit = await scene.sources.fetch({ repository, revision: sha, isAction: true })
    expect(await scene.sources.listFiles(commit)).toEqual(['action.yml'])
    expect(other.requests.filter(({ headers }) => headers.authorization)).toEqual([])
  } finally {
    action.remove()
    await other.close()
  }
})

import { expect, test } from '@jest/globals'
import { Scene } from './helpers.js'

const scene = new Scene()

/** Pushes two commits to `feature`, on top of one on `main`. */
async function pushFeature() {
  const base = scene.origin.commit()
  scene.origin.branch('feature')
  const first = scene.origin.commit()
  return { base, first, head: await scene.fetch(scene.origin.commit()) }
}

test('the branches are fetched once, however many failed jobs ask', async () => {
  const { base, head } = await pushFeature()
  scene.origin.branch('stacked')
  const before = scene.conversations
  const answers = await Promise.all([1, 2, 3].map(() => scene.sources.otherBranches(head, 'feature')))
  expect(answers).toEqual(Array(3).fill({ withCommit: ['stacked'], commitsOfTheRest: [base] }))
  expect(scene.conversations - before).toBe(1)
})

test("after a force push, what the branch kept of the push is still not another branch's", async () => {
  const { base, first, head } = await pushFeature()
  scene.origin.git('reset', '--hard', first)
  expect(await scene.sources.otherBranches(head, 'feature')).toEqual({ withCommit: [], commitsOfTheRest: [base] })
})

import { expect, test } from '@jest/globals'
import { APP, Scene } from './helpers.js'

const scene = new Scene()

const besideFeature = () => scene.sources.commitsOfOtherBranches(APP, 'feature')

test('the branches are fetched once, however many failed jobs ask', async () => {
  const base = scene.origin.commit()
  scene.origin.branch('feature')
  scene.origin.commit()
  const before = scene.conversations
  expect(await Promise.all([1, 2, 3].map(besideFeature))).toEqual(Array(3).fill([base]))
  expect(scene.conversations - before).toBe(1)
})

test('the commit at which a branch forked is listed, however far the other has moved on', async () => {
  const fork = scene.origin.commit()
  scene.origin.git('branch', 'feature')
  for (let count = 0; count < 101; count++) scene.origin.commit()
  expect(await besideFeature()).toContain(fork)
})

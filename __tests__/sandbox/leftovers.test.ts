import { randomUUID } from 'node:crypto'
import { afterEach, expect, test } from '@jest/globals'
import { createClient } from '../../src/sandbox/engine/connection.js'
import { labelsFor } from '../../src/sandbox/engine/labels.js'
import { removeObjects } from '../../src/sandbox/engine/removal.js'
import { removeLeftoversIn } from '../../src/sandbox/leftovers.js'

const docker = createClient(process.env)
const made: string[] = []
afterEach(() => removeObjects(docker, { volumes: made.splice(0) }))

async function volume(Name: string, Labels = {}): Promise<string> {
  made.push(Name)
  await docker.createVolume({ Name, Labels })
  return Name
}

async function remaining(): Promise<string[]> {
  const { Volumes } = await docker.listVolumes()
  return made.filter((name) => Volumes.some(({ Name }) => Name === name))
}

const ofThisProcess = () => labelsFor(randomUUID(), '', Date.now() + 60_000)

test("a volume that lost its labels is removed, and a user's or a live run's is not", async () => {
  await volume(`refail-${randomUUID()}`)
  const kept = [
    await volume(`refail-cache-${randomUUID()}`),
    await volume(`my-refail-${randomUUID()}`),
    await volume(`refail-${randomUUID()}`, { team: 'ours' }),
    await volume(`refail-${randomUUID()}`, ofThisProcess()),
  ]
  await removeLeftoversIn(docker)
  expect(await remaining()).toEqual(kept)
})

test('a new volume is kept when the list does not show its labels yet', async () => {
  const name = await volume(`refail-${randomUUID()}`, ofThisProcess())
  const listVolumes = async ({ filters }: { filters: object }) => ({
    Volumes: 'dangling' in filters ? [{ Name: name, Labels: null }] : [],
  })
  await removeLeftoversIn(Object.assign(createClient(process.env), { listVolumes }))
  expect(await remaining()).toEqual([name])
})

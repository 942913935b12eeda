import { expect, test } from '@jest/globals'
import { sh } from '../support/sandbox.js'
import { harness, MIB, newOwner, dockerObjectsOf } from './harness.js'

const { open, folder } = harness()

test.each([undefined, 32 * MIB])(
  'each attempt has its own view of the frozen files (disk quota %s)',
  async (diskBytes) => {
    const owner = newOwner()
    const sandbox = await open({}, { owner, limits: { diskBytes } })
    await sh(sandbox, 'mkdir tree; echo 1 >tree/a; ln tree/a tree/b; echo tool >/usr/local/bin/made; echo temp >/tmp/t')
    const snapshot = await sandbox.snapshot()
    await expect(sh(sandbox, 'true')).rejects.toThrow(/stopped to take a snapshot/)

    const script = `python3 -c 'import os; os.rename("tree", "moved")'; echo 2 >>moved/a
    cat moved/b /usr/local/bin/made /tmp/t; rm /usr/local/bin/made /tmp/t`
    const attempts = await Promise.all([snapshot?.open(), snapshot?.open({ cpus: 1 })])
    for (const attempt of attempts) {
      expect(attempt && (await sh(attempt, script))).toMatchObject({ exitCode: 0, output: '1\n2\ntool\ntemp\n' })
    }
    expect(attempts[1]?.receipt).toContainEqual({ check: 'cpus', observed: '1' })

    expect(attempts[1] && (await sh(attempts[1], 'nproc')).output).toBe('1\n')

    await attempts[0]?.close()
    await sandbox.close()
    expect((await dockerObjectsOf(owner)).count).toBe(0)
  },
)

test('a background process prevents a snapshot, and links that a step leaves lead nowhere on the host', async () => {
  const host = folder({ canary: 'canary' })
  const sandbox = await open()
  await sh(sandbox, 'sleep 100 & echo $! >/tmp/pid')
  expect(await sandbox.snapshot()).toBeUndefined()

  await sh(
    sandbox,
    `kill $(cat /tmp/pid); cd; rm -r work; for name in work upper /tmp/upper; do ln -s ${host} $name; done; sleep 0.2`,
  )
  const attempt = await (await sandbox.snapshot())?.open()
  const result = attempt && (await sh(attempt, 'cat ~/work/canary ~/upper/canary /tmp/upper/canary', { cwd: '/' }))
  expect(result?.output.match(/No such file/g)).toHaveLength(3)
})

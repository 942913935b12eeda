import { existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { setTimeout } from 'node:timers/promises'
import { afterEach, beforeEach, expect, test } from '@jest/globals'
import { createHostExecutor } from '../../src/host/host-executor.js'
import type { Command, Sandbox, SandboxSpec } from '../../src/model/sandbox.js'
import { recordingLogger } from '../support/logger.js'

let folder: string
let session: Sandbox
let interruption: AbortController

function open(spec: Partial<SandboxSpec> = {}): Promise<Sandbox> {
  const options = { variables: { PATH: process.env.PATH }, guestFolder: '', outputBytes: 100_000 }
  const sourcesFolder = join(folder, 'sources')
  const executor = createHostExecutor({ ...options, logger: recordingLogger(), signal: interruption.signal })
  return executor.open({
    layout: 'host',
    services: [],
    sourcesFolder,
    trust: 'untrusted',
    lifetimeSeconds: 60,
    ...spec,
  })
}

async function bash(script: string, more: Partial<Command> = {}) {
  let output = ''
  const onOutput = (text: string) => void (output += text)
  const command = { argv: ['bash', '-c', script], cwd: session.paths.work, env: session.env, timeoutSeconds: 150 }
  return { ...(await session.run({ ...command, onOutput, ...more })), output }
}

beforeEach(async () => {
  folder = mkdtempSync(join(tmpdir(), 'refail-host-'))
  interruption = new AbortController()
  session = await open()
})
afterEach(async () => {
  await session.close()
  rmSync(folder, { recursive: true })
})

test('a command gets exactly its environment, and its two streams stay in order', async () => {
  expect(await bash('echo a; echo b >/dev/stderr; printf c; exit 7')).toEqual({
    exitCode: 7,
    obstacles: [],
    output: 'a\nb\nc',
  })
  const listed = await bash('', { argv: ['/usr/bin/env'], env: { 'INPUT_NODE-VERSION': '24' } })
  expect(listed.output).toBe('INPUT_NODE-VERSION=24\n')
  expect((await bash('true', { cwd: join(folder, 'absent') })).exitCode).not.toBe(0)
})

test('what a command leaves running lives until the session closes, which removes every file', async () => {
  const pid = (await bash('mkdir -p locked/in; chmod 500 locked; sleep 600 & printf $!')).output
  expect((await bash(`kill -0 ${pid}`)).exitCode).toBe(0)
  await session.close()
  // A dead process has no folder that it works in, whether or not it has been reaped.
  while (existsSync(`/proc/${pid}/cwd`)) await setTimeout(10)
  expect(readdirSync(folder)).toEqual([])
})

test('time, output and an interruption each end a command', async () => {
  expect((await bash('sleep 600', { timeoutSeconds: 0.1 })).obstacles).toMatchObject([{ kind: 'time' }])
  expect((await bash('yes')).obstacles).toMatchObject([{ kind: 'output' }])
  const running = bash('sleep 600')
  interruption.abort(new Error('Interrupted.'))
  await expect(running).rejects.toThrow('Interrupted.')
})

test('sudo is refused and noticed, even when the script carries on', async () => {
  const result = await bash('sudo touch made || ls')
  expect(result).toMatchObject({
    exitCode: 0,
    obstacles: [{ kind: 'root' }],
    output: expect.not.stringContaining('made'),
  })
})

test('a job that needs containers is refused', async () => {
  const services = [{ name: 'db', image: 'postgres', env: {}, ports: [] }]
  await expect(open({ services })).rejects.toThrow('has service containers')
  await expect(open({ image: { name: 'node', chosenBy: 'workflow' } })).rejects.toThrow('runs in a container')
})

import { Writable, type Duplex } from 'node:stream'
import type Docker from 'dockerode'
import { request } from './connection.js'

const TAIL_CHARACTERS = 2000

export interface Attachment {
  /** The main process's standard input. The engine closes it when refail dies. */
  readonly input: Duplex
  /** Resolves when the container's output has ended. */
  readonly ended: Promise<void>
  /** The first line of standard output. It is undefined if the output ends first or exceeds `firstLineBytes`. */
  readonly firstLine: Promise<string | undefined>
  /** The end of the output for which no listener was given. */
  tail(): string
}

type Listener = (chunk: Buffer) => void

/** Attaches to a container and then starts it, so that no output is missed. */
export async function startAttached(
  container: Docker.Container,
  docker: Docker,
  options: { stdout?: Listener; stderr?: Listener; firstLineBytes?: number } = {},
): Promise<Attachment> {
  const input = (await request(docker, {
    path: `/containers/${container.id}/attach?`,
    options: { stream: true, stdin: true, stdout: true, stderr: true },
    method: 'POST',
    isStream: true,
    hijack: true,
    // dockerode's `attach` repeats its options as a body, which the engine hands to the container as input.
    file: Buffer.alloc(0),
  })) as Duplex
  let tail = ''
  const appendToTail: Listener = (chunk) => (tail = (tail + chunk.toString()).slice(-TAIL_CHARACTERS))
  const stdout = sink(options.stdout ?? appendToTail)
  docker.modem.demuxStream(input, stdout, sink(options.stderr ?? appendToTail))
  const ended = new Promise<void>((resolve) => input.once('close', resolve))
  const firstLine = new Promise<string | undefined>((resolve) => {
    let start = Buffer.alloc(0)
    stdout.on('chunk', function collect(chunk: Buffer) {
      start = Buffer.concat([start, chunk])
      const end = start.indexOf('\n')
      if (end < 0 && start.length < (options.firstLineBytes ?? 0)) return
      stdout.off('chunk', collect)
      resolve(end < 0 ? undefined : start.toString('utf8', 0, end))
    })
    input.once('close', () => resolve(undefined))
  })
  input.on('error', () => input.destroy()).once('end', () => input.destroy())
  try {
    await container.start()
  } catch (error) {
    input.destroy()
    throw error
  }
  return { input, ended, firstLine, tail: () => tail.trim() }
}

function sink(listener: Listener): Writable {
  return new Writable({
    write(chunk: Buffer, _encoding, done) {
      listener(chunk)
      this.emit('chunk', chunk)
      done()
    },
  })
}

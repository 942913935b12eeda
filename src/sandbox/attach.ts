import { type Duplex, Writable } from 'node:stream'
import type Docker from 'dockerode'
import { request } from './engine.js'

const TAIL_CHARACTERS = 2000

export interface Attachment {
  /** The main process's standard input. The engine closes it when refail dies. */
  readonly input: Duplex
  /** Settles when the container's output has ended. */
  readonly ended: Promise<void>
  /** The last that it wrote, of what no listener took. */
  tail(): string
}

type Listener = (chunk: Buffer) => void

/** Starts a container, missing none of its output. */
export async function startAttached(
  container: Docker.Container,
  docker: Docker,
  listeners: { stdout?: Listener; stderr?: Listener } = {},
): Promise<Attachment> {
  // dockerode's `attach` repeats its options as a body, which the engine hands to the container as input.
  const input = (await request(docker, {
    path: `/containers/${container.id}/attach?`,
    options: { stream: true, stdin: true, stdout: true, stderr: true },
    method: 'POST',
    isStream: true,
    hijack: true,
    file: Buffer.alloc(0),
  })) as Duplex
  let tail = ''
  const keep: Listener = (chunk) => (tail = (tail + chunk.toString()).slice(-TAIL_CHARACTERS))
  docker.modem.demuxStream(input, sink(listeners.stdout ?? keep), sink(listeners.stderr ?? keep))
  const ended = new Promise<void>((resolve) => input.once('close', resolve))
  input.on('error', () => input.destroy()).once('end', () => input.destroy())
  try {
    await container.start()
  } catch (error) {
    input.destroy()
    throw error
  }
  return { input, ended, tail: () => tail.trim() }
}

function sink(listener: Listener): Writable {
  return new Writable({
    write(chunk: Buffer, _encoding, done) {
      listener(chunk)
      done()
    },
  })
}

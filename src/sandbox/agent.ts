import type Docker from 'dockerode'
import { type Attachment, startAttached } from './attach.js'
import { MIB } from './caps.js'
import { type Done, type Notice, type Reply, replySchema, type Request } from './protocol.js'

const LONGEST_LINE = MIB

interface Call {
  readonly onReply: (reply: Reply) => void
  readonly finish: (done: Done | undefined) => void
}

/** The host's end of one life of the steps' container, whose main process is the agent. */
export class Agent {
  private readonly calls = new Map<number, Call>()
  private attachment?: Attachment
  private nextId = 0
  private partialLine = ''
  private ending?: Promise<void>

  private constructor(private readonly container: Docker.Container) {}

  static async start(container: Docker.Container, docker: Docker): Promise<Agent> {
    const agent = new Agent(container)
    agent.attachment = await startAttached(container, docker, { stdout: (chunk) => agent.receive(chunk) })
    void agent.attachment.ended.then(() => agent.kill())
    return agent
  }

  get isAlive(): boolean {
    return this.ending === undefined
  }

  /** What it wrote to standard error, which is where a crash explains itself. */
  get lastWords(): string {
    return this.attachment?.tail() ?? ''
  }

  /** `done` is undefined if the container ended first. */
  call(request: Request, onReply: Call['onReply'] = () => undefined): { id: number; done: Promise<Done | undefined> } {
    const id = this.nextId++
    if (this.ending) return { id, done: this.ending.then(() => undefined) }
    const done = new Promise<Done | undefined>((finish) => this.calls.set(id, { onReply, finish }))
    this.send({ ...request, id })
    return { id, done }
  }

  send(message: Notice | (Request & { id: number })): void {
    if (this.isAlive) this.attachment?.input.write(`${JSON.stringify(message)}\n`)
  }

  /** Ends every process of the container, with no help from inside. */
  kill(): Promise<void> {
    this.ending ??= (async () => {
      this.attachment?.input.destroy()
      // Both fail only for a container that has stopped or gone already.
      await this.container.kill().catch(() => undefined)
      await this.container.wait().catch(() => undefined)
      for (const { finish } of this.calls.values()) finish(undefined)
    })()
    return this.ending
  }

  private receive(chunk: Buffer): void {
    const lines = (this.partialLine + chunk.toString('latin1')).split('\n')
    this.partialLine = lines.pop() ?? ''
    for (const line of lines) if (this.isAlive) this.dispatch(line)
    if (this.partialLine.length > LONGEST_LINE) void this.kill()
  }

  private dispatch(line: string): void {
    const reply = parseReply(line)
    const call = reply && this.calls.get(reply.id)
    if (!call) {
      void this.kill()
    } else if (reply.type === 'done') {
      this.calls.delete(reply.id)
      call.finish(reply)
    } else {
      call.onReply(reply)
    }
  }
}

function parseReply(line: string): Reply | undefined {
  try {
    return replySchema.parse(JSON.parse(Buffer.from(line, 'latin1').toString()))
  } catch {
    return undefined
  }
}

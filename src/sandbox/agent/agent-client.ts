import type Docker from 'dockerode'
import { startAttached, type Attachment } from '../engine/attach.js'
import { MIB } from '../policy/limits.js'
import { replySchema, type AgentNotification, type AgentReply, type AgentRequest, type DoneReply } from './protocol.js'

const MAX_LINE_LENGTH = MIB

interface Call {
  readonly onReply: (reply: AgentReply) => void
  readonly finish: (done: DoneReply | undefined) => void
}

/** The host's end of one life of the steps' container, whose main process is the agent. */
export class AgentClient {
  private readonly calls = new Map<number, Call>()
  private attachment?: Attachment
  private nextId = 0
  private partialLine = ''
  private ending?: Promise<void>

  private constructor(private readonly container: Docker.Container) {}

  static async start(container: Docker.Container, docker: Docker): Promise<AgentClient> {
    const agent = new AgentClient(container)
    agent.attachment = await startAttached(container, docker, { stdout: (chunk) => agent.receive(chunk) })
    void agent.attachment.ended.then(() => agent.kill())
    return agent
  }

  get isAlive(): boolean {
    return this.ending === undefined
  }

  /** What it wrote to standard error, which is where a crash explains itself. */
  get stderrTail(): string {
    return this.attachment?.tail() ?? ''
  }

  /** `done` is undefined if the container ended first. */
  call(
    request: AgentRequest,
    onReply: Call['onReply'] = () => undefined,
  ): { id: number; done: Promise<DoneReply | undefined> } {
    const id = this.nextId++
    if (this.ending) return { id, done: this.ending.then(() => undefined) }
    const done = new Promise<DoneReply | undefined>((finish) => this.calls.set(id, { onReply, finish }))
    this.send({ ...request, id })
    return { id, done }
  }

  send(message: AgentNotification | (AgentRequest & { id: number })): void {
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
    if (this.partialLine.length > MAX_LINE_LENGTH) void this.kill()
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

function parseReply(line: string): AgentReply | undefined {
  try {
    return replySchema.parse(JSON.parse(Buffer.from(line, 'latin1').toString()))
  } catch {
    return undefined
  }
}

import type Docker from 'dockerode'
import type { Logger } from '../../model/logger.js'
import { MIB } from '../../text/bytes.js'
import { startAttached, type Attachment } from '../engine/attach.js'
import { killContainer } from '../engine/removal.js'
import type { ResourceScope } from '../engine/resource-scope.js'
import { replySchema, type AgentNotification, type AgentReply, type AgentRequest, type DoneReply } from './protocol.js'

const MAX_LINE_LENGTH = MIB

interface Call {
  readonly onReply: (reply: AgentReply) => void
  readonly finish: (done: DoneReply | undefined) => void
}

/** The host's connection to the agent, the main process of the steps' container. Each restart needs a new client. */
export class AgentClient {
  private readonly calls = new Map<number, Call>()
  private attachment?: Attachment
  private nextId = 0
  private partialLine = ''
  private killing?: Promise<void>

  private constructor(
    private readonly container: Docker.Container,
    private readonly logger: Logger,
  ) {}

  static async start(
    container: Docker.Container,
    { docker, logger }: Pick<ResourceScope, 'docker' | 'logger'>,
  ): Promise<AgentClient> {
    const agent = new AgentClient(container, logger)
    agent.attachment = await startAttached(container, docker, { stdout: (chunk) => agent.receive(chunk) })
    void agent.attachment.ended.then(() => agent.kill())
    return agent
  }

  get isAlive(): boolean {
    return this.killing === undefined
  }

  /** The end of the agent's standard error, which explains a crash. */
  get stderrTail(): string {
    return this.attachment?.tail() ?? ''
  }

  /** Sends a request. `done` resolves to undefined if the container stops before the agent replies. */
  call(
    request: AgentRequest,
    onReply: Call['onReply'] = () => undefined,
  ): { id: number; done: Promise<DoneReply | undefined> } {
    const id = this.nextId++
    if (this.killing) return { id, done: this.killing.then(() => undefined) }
    const done = new Promise<DoneReply | undefined>((finish) => this.calls.set(id, { onReply, finish }))
    this.send({ ...request, id })
    return { id, done }
  }

  send(message: AgentNotification | (AgentRequest & { id: number })): void {
    if (this.isAlive) this.attachment?.input.write(`${JSON.stringify(message)}\n`)
  }

  /** Kills every process in the container through the engine, so a step cannot prevent it. */
  kill(): Promise<void> {
    this.killing ??= (async () => {
      this.attachment?.input.destroy()
      await killContainer(this.container, this.logger)
      for (const { finish } of this.calls.values()) finish(undefined)
    })()
    return this.killing
  }

  /** Kills the container because the agent misbehaved. `problem` completes "The agent ...". */
  abandon(problem: string): void {
    if (this.isAlive) this.logger.debug(`The agent ${problem}, so the steps' container is being killed.`)
    void this.kill()
  }

  private receive(chunk: Buffer): void {
    const lines = (this.partialLine + chunk.toString('latin1')).split('\n')
    this.partialLine = lines.pop() ?? ''
    for (const line of lines) if (this.isAlive) this.dispatch(line)
    if (this.partialLine.length > MAX_LINE_LENGTH) this.abandon('sent a line that is too long')
  }

  private dispatch(line: string): void {
    const reply = parseReply(line)
    const call = reply && this.calls.get(reply.id)
    if (!call) {
      this.abandon(reply ? 'replied to an unknown request' : 'sent an invalid reply')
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
    return replySchema.safeParse(JSON.parse(Buffer.from(line, 'latin1').toString())).data
  } catch (error) {
    if (error instanceof SyntaxError) return undefined
    throw error
  }
}

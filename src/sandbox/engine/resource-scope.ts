import { randomUUID } from 'node:crypto'
import { Readable } from 'node:stream'
import { text } from 'node:stream/consumers'
import type Docker from 'dockerode'
import { messageOf, RefailError } from '../../model/errors.js'
import type { Variables } from '../../model/json.js'
import type { Logger } from '../../model/logger.js'
import { containerOptions, type ContainerSpec } from '../policy/profile.js'
import { removeObjects } from './removal.js'

/** Creates labelled containers, volumes and images, and removes them together, including those still being created. */
export class ResourceScope {
  private readonly objects = { containers: [] as string[], volumes: [] as string[], images: [] as string[] }
  private readonly pending: Promise<unknown>[] = []
  private readonly children: ResourceScope[] = []
  private readonly controller = new AbortController()
  private closing?: Promise<void>

  constructor(
    readonly docker: Docker,
    private readonly labels: Variables,
    readonly logger: Logger,
  ) {}

  /** This signal is aborted as soon as the scope starts to close. */
  get signal(): AbortSignal {
    return this.controller.signal
  }

  /** Creates a scope that can be closed earlier, and is otherwise closed with this one. */
  child(): ResourceScope {
    this.signal.throwIfAborted()
    const child = new ResourceScope(this.docker, this.labels, this.logger)
    this.children.push(child)
    return child
  }

  container(spec: ContainerSpec): Promise<Docker.Container> {
    return this.track(async () => {
      const container = await this.docker.createContainer({ name: newName(), ...containerOptions(spec, this.labels) })
      this.objects.containers.push(container.id)
      return container
    })
  }

  volume(options: Variables = {}, labels: Variables = {}): Promise<string> {
    return this.track(async () => {
      const name = newName()
      this.objects.volumes.push(name)
      const Labels = { ...this.labels, ...labels }
      await this.docker.createVolume({ Name: name, Driver: 'local', DriverOpts: options, Labels })
      return name
    })
  }

  /** Gives up ownership of these volumes, so that closing the scope does not remove them. */
  release(...volumes: string[]): void {
    this.objects.volumes = this.objects.volumes.filter((name) => !volumes.includes(name))
  }

  image(root: Buffer): Promise<string> {
    return this.track(async () => {
      const name = newName()
      const labels = Object.entries(this.labels).map(([key, value]) => `${key}=${JSON.stringify(value)}`)
      this.objects.images.push(name)
      const options = { repo: name, changes: `LABEL ${labels.join(' ')}` }
      await text(await this.docker.importImage(Readable.from([root]), options))
      return name
    })
  }

  /** Removes the objects of this scope and its descendants in one batch, which is faster than one scope at a time. */
  close(): Promise<void> {
    if (this.closing) return this.closing
    const scopes = this.withDescendants()
    const open = scopes.filter(({ closing }) => closing === undefined)
    const inProgress = scopes.flatMap(({ closing, pending }) => closing ?? pending)
    const all = (kind: keyof ResourceScope['objects']): string[] => open.flatMap(({ objects }) => objects[kind])
    const closing = Promise.allSettled(inProgress).then(() =>
      removeObjects(this.docker, { containers: all('containers'), volumes: all('volumes'), images: all('images') }),
    )
    for (const scope of open) scope.closing = closing
    for (const scope of open) scope.controller.abort(new RefailError('setup', 'The sandbox is closed.'))
    return closing
  }

  /** Closes the scope where a failure must not replace another outcome. The next run removes what is left. */
  async closeQuietly(): Promise<void> {
    await this.close().catch((error: unknown) => this.logger.debug(`Sandbox cleanup failed: ${messageOf(error)}`))
  }

  private withDescendants(): ResourceScope[] {
    return [this, ...this.children.flatMap((child) => child.withDescendants())]
  }

  private async track<T>(create: () => Promise<T>): Promise<T> {
    this.signal.throwIfAborted()
    const creation = create()
    this.pending.push(creation)
    return creation
  }
}

export const GENERATED_NAME = /^refail-[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}$/

function newName(): string {
  return `refail-${randomUUID()}`
}

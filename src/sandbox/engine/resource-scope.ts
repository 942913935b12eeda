import { randomUUID } from 'node:crypto'
import { Readable } from 'node:stream'
import { text } from 'node:stream/consumers'
import type Docker from 'dockerode'
import { RefailError } from '../../model/errors.js'
import type { Variables } from '../../model/json.js'
import { containerOptions, type ContainerSpec } from '../policy/profile.js'
import { removeObjects } from './removal.js'

/** Makes things in the engine, labelled, and removes them all together: also those still being made. */
export class ResourceScope {
  private readonly objects = { containers: [] as string[], volumes: [] as string[], images: [] as string[] }
  private readonly pending: Promise<unknown>[] = []
  private readonly children: ResourceScope[] = []
  private readonly abort = new AbortController()
  private closing?: Promise<void>

  constructor(
    readonly docker: Docker,
    private readonly labels: Variables,
  ) {}

  /** Aborted as soon as closing begins. */
  get signal(): AbortSignal {
    return this.abort.signal
  }

  /** A scope that is closed with this one at the latest. */
  child(): ResourceScope {
    this.signal.throwIfAborted()
    const child = new ResourceScope(this.docker, this.labels)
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

  /** Leaves these volumes behind when it closes. */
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

  /** Takes the children's things along in one go, which is quicker than scope by scope. */
  close(): Promise<void> {
    if (this.closing) return this.closing
    const withDescendants = this.withDescendants()
    const open = withDescendants.filter(({ closing }) => closing === undefined)
    const underWay = withDescendants.flatMap(({ closing, pending }) => closing ?? pending)
    const all = (kind: keyof ResourceScope['objects']): string[] => open.flatMap(({ objects }) => objects[kind])
    const closing = Promise.allSettled(underWay).then(() =>
      removeObjects(this.docker, { containers: all('containers'), volumes: all('volumes'), images: all('images') }),
    )
    for (const scope of open) scope.closing = closing
    for (const scope of open) scope.abort.abort(new RefailError('setup', 'The sandbox is closed.'))
    return closing
  }

  private withDescendants(): ResourceScope[] {
    return [this, ...this.children.flatMap((child) => child.withDescendants())]
  }

  private async track<T>(make: () => Promise<T>): Promise<T> {
    this.signal.throwIfAborted()
    const making = make()
    this.pending.push(making)
    return making
  }
}

function newName(): string {
  return `refail-${randomUUID()}`
}

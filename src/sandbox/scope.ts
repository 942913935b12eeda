import { randomUUID } from 'node:crypto'
import { Readable } from 'node:stream'
import { text } from 'node:stream/consumers'
import type Docker from 'dockerode'
import { RefailError } from '../model/errors.js'
import type { Variables } from '../model/json.js'
import { type ContainerSpec, profile } from './profile.js'
import { removeThings } from './removal.js'

/** Makes things in the engine, labelled, and removes them all together: also those still being made. */
export class Scope {
  private readonly things = { containers: [] as string[], volumes: [] as string[], images: [] as string[] }
  private readonly pending: Promise<unknown>[] = []
  private readonly children: Scope[] = []
  private readonly ending = new AbortController()
  private closing?: Promise<void>

  constructor(
    readonly docker: Docker,
    private readonly labels: Variables,
  ) {}

  /** Aborted as soon as closing begins. */
  get signal(): AbortSignal {
    return this.ending.signal
  }

  /** A scope that is closed with this one at the latest. */
  child(): Scope {
    this.signal.throwIfAborted()
    const child = new Scope(this.docker, this.labels)
    this.children.push(child)
    return child
  }

  container(spec: ContainerSpec): Promise<Docker.Container> {
    return this.track(async () => {
      const container = await this.docker.createContainer({ name: newName(), ...profile(spec, this.labels) })
      this.things.containers.push(container.id)
      return container
    })
  }

  volume(options: Variables = {}, labels: Variables = {}): Promise<string> {
    return this.track(async () => {
      const name = newName()
      this.things.volumes.push(name)
      const Labels = { ...this.labels, ...labels }
      await this.docker.createVolume({ Name: name, Driver: 'local', DriverOpts: options, Labels })
      return name
    })
  }

  /** Leaves these volumes behind when it closes. */
  release(...volumes: string[]): void {
    this.things.volumes = this.things.volumes.filter((name) => !volumes.includes(name))
  }

  image(root: Buffer): Promise<string> {
    return this.track(async () => {
      const name = newName()
      const labels = Object.entries(this.labels).map(([key, value]) => `${key}=${JSON.stringify(value)}`)
      this.things.images.push(name)
      const options = { repo: name, changes: `LABEL ${labels.join(' ')}` }
      await text(await this.docker.importImage(Readable.from([root]), options))
      return name
    })
  }

  /** Takes the children's things along in one go, which is quicker than scope by scope. */
  close(): Promise<void> {
    if (this.closing) return this.closing
    const family = this.family()
    const open = family.filter(({ closing }) => closing === undefined)
    const underWay = family.flatMap(({ closing, pending }) => closing ?? pending)
    const all = (kind: keyof Scope['things']): string[] => open.flatMap(({ things }) => things[kind])
    const closing = Promise.allSettled(underWay).then(() =>
      removeThings(this.docker, { containers: all('containers'), volumes: all('volumes'), images: all('images') }),
    )
    for (const scope of open) scope.closing = closing
    for (const scope of open) scope.ending.abort(new RefailError('setup', 'The sandbox is closed.'))
    return closing
  }

  private family(): Scope[] {
    return [this, ...this.children.flatMap((child) => child.family())]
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

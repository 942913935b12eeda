import { once } from 'node:events'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'

/** Not 127.0.0.1, which in a sandbox is the sandbox itself. */
export const ADDRESS = '127.0.0.2'

type Content = string | Uint8Array
type Source = Content | (() => Content | Promise<Content>)

/** All that a job gets from outside its repository. */
export interface Outside {
  readonly host: string
  /** Gives the URL. A function is asked anew for each request. */
  serve(path: string, content: Source, type?: string): string
  close(): void
}

export async function startOutside(): Promise<Outside> {
  const routes = new Map<string, { content: Source; type: string }>()
  const server = createServer(async (request, response) => {
    const { content, type = 'text/plain' } = routes.get(request.url ?? '') ?? {}
    response.writeHead(content === undefined ? 404 : 200, { 'content-type': type })
    response.end(typeof content === 'function' ? await content() : content)
  })
  await once(server.listen(0, ADDRESS), 'listening')
  const host = `${ADDRESS}:${(server.address() as AddressInfo).port}`
  return {
    host,
    serve(path, content, type = 'application/octet-stream') {
      routes.set(`/${path}`, { content, type })
      return `http://${host}/${path}`
    },
    close: () => server.close().closeAllConnections(),
  }
}

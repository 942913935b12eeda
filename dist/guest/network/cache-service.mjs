// GitHub's cache service, always empty. Without an answer, an action retries for many seconds before it goes on.
import { once } from 'node:events'
import { createServer } from 'node:http'
import { report } from './forward.mjs'

/** @param {number} port */
export async function startCacheService(port) {
  const server = createServer(({ url = '', method }, response) => {
    if (url.includes('.CacheService/')) {
      response.setHeader('content-type', 'application/json').end('{"ok":false}')
    } else {
      // The first version of the service says "miss" with 204. No client retries a 404.
      response.writeHead(url.startsWith('/_apis/artifactcache/') && method === 'GET' ? 204 : 404).end()
    }
  })
  await once(server.listen(port, '127.0.0.1'), 'listening')
  server.on('error', report)
}

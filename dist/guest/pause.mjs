// The main process of the pause container. It holds the pod's namespaces, enforces its deadline and serves its network.
// When it exits, the kernel kills every process in the pod.
import { startCacheService } from './network/cache-service.mjs'
import { forward, forwardToProxy } from './network/forward.mjs'
import { startNameServer } from './network/name-server.mjs'

/** @type {import('../sandbox/pod.js').PauseParameters} */
const { deadline, forwards, machineEndpoints, cachePort, proxyPort, proxySocket, nameServer } = JSON.parse(
  process.argv[2] ?? '',
)

setInterval(() => Date.now() >= deadline && process.exit(), 200)
// The engine closes standard input when refail dies, however it dies.
process.stdin.on('close', () => process.exit()).resume()

await Promise.all([
  startNameServer({ ...nameServer, proxySocket }),
  startCacheService(cachePort),
  forward({ port: proxyPort }, { path: proxySocket }),
  ...forwards.map(([from, to]) => forward({ port: from }, { host: '127.0.0.1', port: to })),
  ...machineEndpoints.map(({ host, port }) => forwardToProxy(proxySocket, { address: host, host, port })),
])
process.stdout.write('ready\n')

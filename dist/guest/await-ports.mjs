// Waits, for the given number of seconds at most, until any of the given loopback ports takes a connection.
import { once } from 'node:events'
import { connect } from 'node:net'
import { setTimeout as sleep } from 'node:timers/promises'

const [seconds = 0, ...ports] = process.argv.slice(2).map(Number)
const deadline = Date.now() + seconds * 1000

while (Date.now() < deadline) {
  const attempts = ports.map((port) => once(connect(port, '127.0.0.1'), 'connect'))
  // A refused connection only means that the service is not listening yet.
  if (await Promise.any(attempts).catch(() => undefined)) process.exit(0)
  await sleep(50)
}
process.exit(1)

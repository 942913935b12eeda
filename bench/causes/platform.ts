// Faults of the platform, and the project's own failures that are worded like them.

import type { Files } from '../../__tests__/support/git-repository.js'
import type { CauseHistory } from './answer.js'
import type { Runner } from './runners.js'
import { scenario } from './scenario.js'

/** The output is made up, and the step passes when it really runs. */
const platformFault = (name: string, run: string, output: string, files: Files): CauseHistory => ({
  name,
  async play({ project }) {
    project.setUp([{ run, recorded: { output, exitCode: 1 } }], files)
    return { run: await project.push(), answer: { kind: 'infrastructure', vaguely: ['flaky'] } }
  },
})

export const platformFaults = [
  platformFault(
    'the registry drops a connection',
    'npm ci --no-audit --no-update-notifier',
    'npm error code ECONNRESET\nnpm error network aborted',
    { 'package.json': '{}', 'package-lock.json': '{ "lockfileVersion": 3, "packages": { "": {} } }' },
  ),
  platformFault(
    'the disk fills',
    'tar cf cache.tar data.bin',
    'tar: cache.tar: Cannot write: No space left on device',
    {
      'data.bin': 'data',
    },
  ),
]

export const ownMessage = (runner: Runner, message: string): CauseHistory =>
  scenario(`the project itself says "${message}"`, runner, {}, async ({ project }, change) => {
    const commit = change('cart', { throws: message })
    return { run: await project.push(), answer: { kind: 'this-change', commit } }
  })

/** Each starts a server on loopback that answers with `status`, and asks it with `curl -f`. */
const SMOKE_TESTS = [
  {
    command: 'node smoke.js',
    files: (status: number): Files => ({
      'smoke.js': `const server = require('node:http').createServer((_, response) => response.writeHead(${status}).end())
server.listen(0, '127.0.0.1', () => {
  const url = 'http://127.0.0.1:' + server.address().port
  require('node:child_process').spawn('curl', ['-fsS', url], { stdio: 'inherit' }).on('exit', process.exit)
})
`,
    }),
  },
  {
    command: '/usr/bin/python3 smoke.py',
    files: (status: number): Files => ({
      'smoke.py': `import http.server, subprocess, sys, threading

class Health(http.server.BaseHTTPRequestHandler):
    def do_GET(self):
        self.send_response_only(${status})
        self.end_headers()

server = http.server.socketserver.TCPServer(('127.0.0.1', 0), Health)
threading.Thread(target=server.handle_request, daemon=True).start()
sys.exit(subprocess.call(['curl', '-fsS', f'http://127.0.0.1:{server.server_address[1]}']))
`,
    }),
  },
]

export const ownServer = SMOKE_TESTS.map(({ command, files }): CauseHistory => ({
  name: `the project's own server answers 500 to curl (${command})`,
  async play(stage) {
    const { project } = stage
    project.setUp([command], files(200))
    await stage.pushGreen()
    const commit = project.git.commit(files(500))
    return { run: await project.push(), answer: { kind: 'this-change', commit } }
  },
}))

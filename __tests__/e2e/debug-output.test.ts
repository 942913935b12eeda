import { describe, expect, test } from '@jest/globals'
import { Workstation } from '../cli/workstation.js'
import { NO_ENGINE, runAction, type Finished } from '../support/bundle.js'
import type { StoredRun } from '../support/github/stand-in.js'
import { cart } from '../support/project.js'

const workstation = Workstation.perTest()

const ENTRIES: [string, string, (run: StoredRun, debug: boolean) => Promise<Finished>][] = [
  ['the CLI', 'Debug: ', (run, debug) => workstation.run(['plan', run.url, ...(debug ? ['--verbose'] : [])])],
  [
    'the action',
    '::debug::',
    (run, debug) =>
      runAction({
        inputs: { 'run-id': String(run.id), artifact: 'false' },
        env: { ...workstation.project.env, ...NO_ENGINE, RUNNER_DEBUG: debug ? '1' : undefined },
      }),
  ],
]

describe.each(ENTRIES)('%s', (_, prefix, start) => {
  /** Runs against a GitHub whose first answer is an error that quotes the token, as a careless proxy might. */
  async function outputOf(debug: boolean): Promise<string[]> {
    const { project } = workstation
    project.setUp(['node --test'], cart('+'))
    const run = await project.push()
    const headers = { 'x-github-request-id': 'C0DE:1F2E:3A4B', 'x-ratelimit-remaining': '4321' }
    const body = { message: `Bad gateway for ${project.github.token}` }
    project.github.inject({ fault: { status: 502, headers, body }, path: /\/logs$/ })
    project.github.inject({ fault: { status: 502, headers, body }, path: /\/jobs$/ })
    const { stdout, stderr } = await start(run, debug)
    // The runner never shows an `add-mask` command.
    return `${stdout}\n${stderr}`.split('\n').filter((line) => !line.startsWith('::add-mask::'))
  }

  test('logs requests, retries, downloads and git commands when asked to, with no credential', async () => {
    const lines = await outputOf(true)
    const debug = lines.filter((line) => line.startsWith(prefix)).join('\n')

    expect(debug).toMatch(/GET \S+\/jobs\S*: HTTP 502 \(request id C0DE:1F2E:3A4B, rate limit left 4321\) after \d+ ms/)
    expect(debug).toMatch(/Retry 1 of GET \S+\/jobs/)
    expect(debug).toMatch(/GET \S+\/jobs\S*: HTTP 200 /)
    expect(debug).toMatch(/Retry 1 of 3 follows in \d+ ms\. Could not read the log .*Bad gateway for \*\*\*/)
    expect(debug).toMatch(/Download from [\w.:]+ to read the log of job \d+ in acme\/shop: HTTP 200 /)
    expect(debug).toMatch(/git fetch .*acme\/shop\.git.*: exit code 0 after \d+ ms/)
    expect(debug).toMatch(/git rev-parse .*: exit code 1 after \d+ ms/)

    const { token, requests } = workstation.project.github
    const downloads = requests.filter(({ service }) => service === 'storage').map(({ path }) => path)
    expect(downloads).not.toEqual([])
    for (const secret of [token, Buffer.from(`x-access-token:${token}`).toString('base64'), 'sig=', ...downloads]) {
      expect(lines.join('\n')).not.toContain(secret)
    }
  })

  test('logs none of that otherwise', async () => {
    const lines = await outputOf(false)
    expect(lines.join('\n')).toContain('node --test')
    expect(lines.filter((line) => line.startsWith(prefix) || /HTTP 502|git fetch .*exit code/.test(line))).toEqual([])
  })
})

test('an entry of PATH that cannot be searched adds nothing to the JSON on standard output', async () => {
  const { project } = workstation
  project.setUp(['node --test'], cart('+'))
  const run = await project.push()
  const PATH = `${workstation.write('not-a-folder', '')}:${process.env.PATH}`

  const { json } = await workstation.json(['plan', run.url], { env: { PATH } })

  expect(json.jobs).toHaveLength(1)
})

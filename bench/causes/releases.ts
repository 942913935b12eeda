import { readFileSync } from 'node:fs'
import { wheel } from '../harness/packages.js'
import type { Answer, CauseHistory } from './answer.js'
import { innocentRun } from './shapes.js'

/** The stand-in's jobs all run on the first of June. */
const BEFORE = new Date('2026-05-01')
const AFTER = new Date('2026-07-01')

const answer: Answer = {
  kind: 'drift',
  vaguely: ['already-broken'],
  packages: [{ subject: 'scales', before: '1.0.0', after: '1.1.0' }],
}

export const npmRelease: CauseHistory = {
  name: 'an indirect dependency has a breaking release (npm)',
  async play(stage) {
    const registry = await stage.npmRegistry()
    const scales = (version: string, limit: number, date: Date): Promise<unknown> =>
      registry.publish({ name: 'scales', version, date, files: { 'index.js': `module.exports = ${limit}\n` } })
    await scales('1.0.0', 2, BEFORE)
    await registry.publish({
      name: '@acme/crane',
      version: '3.0.0',
      date: BEFORE,
      files: { 'index.js': "exports.limit = require('scales')\n" },
      manifest: { dependencies: { scales: '^1.0.0' } },
    })
    stage.project.setUp(['npm install --no-audit --no-fund --no-update-notifier', 'node --test'], {
      '.npmrc': `registry=${registry.url}\ncafile=ca.pem\n`,
      'ca.pem': registry.ca,
      'package.json': JSON.stringify({ dependencies: { '@acme/crane': '^3.0.0' } }),
      'load.test.js': `require('node:test')('lifts two', () => require('assert').equal(require('@acme/crane').limit, 2))\n`,
    })
    await stage.pushGreen()
    await scales('1.1.0', 1, AFTER)
    return { run: await innocentRun(stage, 'push'), answer }
  },
}

/** `uv` is the program's path. The job downloads it, as a sandbox sees only the usual toolchain folders. */
export const uvRelease = (uv: string): CauseHistory => ({
  name: 'a dependency has a breaking release (uv)',
  async play(stage) {
    const files: object[] = []
    const index = (): string => JSON.stringify({ meta: { 'api-version': '1.0' }, name: 'scales', files })
    const publish = (version: string, limit: number, date: Date): void => {
      const { filename, content } = wheel(version, `limit = ${limit}\n`)
      const url = stage.outside.serve(filename, content)
      files.push({ filename, url, hashes: {}, 'upload-time': date.toISOString() })
    }
    const page = stage.outside.serve('simple/scales/', index, 'application/vnd.pypi.simple.v1+json')
    const install = [
      'chmod +x uv',
      './uv venv --python /usr/bin/python3',
      `./uv pip install --default-index ${new URL('..', page).href} scales`,
    ]
    publish('1.0.0', 2, BEFORE)
    stage.project.setUp(
      [stage.download({ uv: readFileSync(uv) }), install.join('\n'), '.venv/bin/python -m unittest'],
      {
        'test_load.py': `import scales, unittest\n\nclass Load(unittest.TestCase):\n    def test_lifts_two(self):\n        self.assertEqual(scales.limit, 2)\n`,
      },
    )
    await stage.pushGreen()
    publish('1.1.0', 1, AFTER)
    return { run: await innocentRun(stage, 'scheduled run'), answer }
  },
})

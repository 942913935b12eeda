import { createHash } from 'node:crypto'
import { packTarball } from '../../__tests__/support/npm-registry.js'
import { GO, NODE, PYTHON, type Language } from '../guilty-lines/languages.js'
import { goModule, wheel } from '../harness/packages.js'

/** A job that installs one package from a slow server, and whose other tests wait. */
export interface SlowJob {
  readonly language: Language
  /** Runs the whole suite. */
  readonly command: string
  /** Runs the failing test alone. */
  readonly narrowCommand: string
  /** `serve` gives the URL of a file that is slow to come. */
  prepare(serve: (name: string, content: string | Uint8Array) => string): Promise<{
    install: string
    files: Record<string, string>
  }>
}

const SLOW_TESTS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10]
const SECONDS_EACH = 2

const slowTests = (head: string, test: (number: number) => string): string =>
  [head, ...SLOW_TESTS.map(test)].map((part) => `${part}\n`).join('\n')

const node: SlowJob = {
  language: NODE,
  command: 'npm test',
  narrowCommand: "node --test --test-name-pattern='^total$' total.test.mjs",
  async prepare(serve) {
    const manifest = { name: 'scales', version: '1.0.0' }
    const tarball = await packTarball({
      'package.json': JSON.stringify(manifest),
      'index.js': `exports.seconds = ${SECONDS_EACH}\n`,
    })
    const resolved = serve('scales-1.0.0.tgz', tarball)
    const integrity = `sha512-${createHash('sha512').update(tarball).digest('base64')}`
    const dependencies = { scales: '1.0.0' }
    const packages = { '': { dependencies }, 'node_modules/scales': { version: '1.0.0', resolved, integrity } }
    return {
      install: 'npm ci --no-audit --no-fund --no-update-notifier',
      files: {
        '.gitignore': 'node_modules\n',
        'package.json': JSON.stringify({ scripts: { test: NODE.command }, dependencies }),
        'package-lock.json': JSON.stringify({ lockfileVersion: 3, packages }),
        'slow.test.mjs': slowTests(
          "import { test } from 'node:test'\nimport { setTimeout } from 'node:timers/promises'\nimport { seconds } from 'scales'",
          (number) => `test('settles ${number}', () => setTimeout(seconds * 1000))`,
        ),
      },
    }
  },
}

const python: SlowJob = {
  language: PYTHON,
  command: '.venv/bin/python -m pytest',
  narrowCommand: '.venv/bin/python -m pytest test_total.py::test_total',
  async prepare(serve) {
    const { filename, content } = wheel('1.0.0', `seconds = ${SECONDS_EACH}\n`)
    return {
      // pip and pytest are the machine's own.
      install: `/usr/bin/python3 -m venv --system-site-packages --without-pip .venv
.venv/bin/python -m pip install --no-index --timeout 60 -r requirements.txt`,
      files: {
        '.gitignore': '.venv\n__pycache__\n',
        'requirements.txt': `scales @ ${serve(filename, content)}\n`,
        'test_slow.py': slowTests(
          'import time\nimport scales',
          (number) => `def test_settles_${number}():\n    time.sleep(scales.seconds)`,
        ),
      },
    }
  },
}

const go: SlowJob = {
  language: GO,
  command: GO.command,
  narrowCommand: "go test -vet=off -run '^TestTotal$' .",
  async prepare(serve) {
    const path = 'example.com/scales'
    const { files, sums } = goModule(path, `package scales\n\nconst Seconds = ${SECONDS_EACH}\n`)
    const urls = Object.entries(files).map(([name, content]) => serve(name, content))
    return {
      // Go uses no proxy for a loopback address, so curl fetches the module for it.
      install: `curl -fsS --no-progress-meter --parallel --parallel-immediate --create-dirs --output-dir ~/proxy/${path}/@v --remote-name-all ${urls.join(' ')}
GOPROXY=file://$HOME/proxy GOFLAGS=-modcacherw go mod download`,
      files: {
        'go.mod': `${GO.scaffold['go.mod']}\nrequire ${path} v1.0.0\n`,
        'go.sum': sums,
        'slow_test.go': slowTests(
          `package shop\n\nimport (\n\t"testing"\n\t"time"\n\n\t"${path}"\n)`,
          (number) => `func TestSettles${number}(t *testing.T) { time.Sleep(scales.Seconds * time.Second) }`,
        ),
      },
    }
  },
}

export const SLOW_JOBS = { node, python, go }

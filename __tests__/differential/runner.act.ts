import { execFile } from 'node:child_process'
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, relative } from 'node:path'
import { fileURLToPath } from 'node:url'
import { expect, test } from '@jest/globals'
import type { StepRecord } from '../../src/model/replay.js'
import { useBench, workflowOf } from '../replay/bench.js'

const FIXTURES = fileURLToPath(new URL('fixtures', import.meta.url))
const WORKFLOW = '.github/workflows/ci.yml'
/** Appended to every job, so that both runners print each step's outputs, outcome and conclusion. */
const REPORT = `
  - env: { STEPS: '\${{ toJSON(steps) }}' }
    run: node -p 'JSON.stringify(JSON.parse(process.env.STEPS))'`

/** What a runner made of a job. The order of the printed lines is the order of the steps. */
interface Trace {
  readonly printed: string[]
  readonly steps: unknown
}

const bench = useBench()

// act can lose what a failing step printed, so the steps that fail in these jobs leave outputs and print nothing.
test.each(readdirSync(join(FIXTURES, 'jobs')))('%s runs as under act', async (name) => {
  const { refail, act } = await runBoth(readFileSync(join(FIXTURES, 'jobs', name), 'utf8'))
  expect(act.printed).not.toEqual([])
  expect(refail).toEqual(act)
})

test.each([
  {
    rule: 'NODE_OPTIONS cannot be set through GITHUB_ENV',
    steps: ['echo NODE_OPTIONS=--no-warnings >> "$GITHUB_ENV"', 'echo "[$NODE_OPTIONS]"'],
    runner: ['[]'],
    act: ['[--no-warnings]'],
  },
])('where act differs, the runner decides: $rule', async ({ steps, runner, act }) => {
  const traces = await runBoth(['steps:', ...steps.map((run) => `  - ${JSON.stringify({ run })}`)].join('\n'))
  expect([traces.refail.printed, traces.act.printed]).toEqual([runner, act])
})

async function runBoth(steps: string): Promise<{ refail: Trace; act: Trace }> {
  const job = steps.trimEnd() + REPORT
  const project = bench.project({ ...actionFiles(), [WORKFLOW]: workflowOf({ job }) })
  const [{ attempt }, actLines] = await Promise.all([bench.attempt({ project, job }), runAct(project.git.path)])
  return { refail: traceOf(attempt.steps.flatMap(linesOf)), act: traceOf(actLines) }
}

function actionFiles(): Record<string, Buffer> {
  const entries = readdirSync(join(FIXTURES, 'actions'), { recursive: true, withFileTypes: true })
  const paths = entries.filter((entry) => entry.isFile()).map((entry) => join(entry.parentPath, entry.name))
  return Object.fromEntries(paths.map((path) => [relative(FIXTURES, path), readFileSync(path)]))
}

/** What the job's own programs printed, without the runner's messages. */
function linesOf({ header, children, output }: StepRecord): string[] {
  if (children) return children.flatMap(linesOf)
  return header.startsWith('actions/checkout') ? [] : output.filter((line) => !line.startsWith('##['))
}

function traceOf(lines: string[]): Trace {
  // act also lists the steps that have no id, under their numbers.
  const steps = Object.entries(JSON.parse(lines.at(-1) ?? '')).filter(([id]) => !/^\d+$/.test(id))
  return { printed: lines.slice(0, -1), steps: Object.fromEntries(steps) }
}

/** In host mode, with all that would use the network or the user's own settings switched off. */
async function runAct(cwd: string): Promise<string[]> {
  const home = mkdtempSync(join(tmpdir(), 'refail-act-'))
  const env = {
    PATH: process.env.PATH,
    DOCKER_HOST: process.env.DOCKER_HOST,
    HOME: home,
    ACT_DISABLE_VERSION_CHECK: '1',
  }
  const offline = ['--pull=false', '--action-offline-mode', '--no-cache-server', '--secret=GITHUB_TOKEN=unused']
  const args = ['push', '--json', '--platform=ubuntu-latest=-self-hosted', ...offline]
  try {
    const log = await new Promise<string>((resolve, reject) => {
      execFile('act', args, { cwd, env }, (error, stdout) =>
        error ? reject(new Error(stdout, { cause: error })) : resolve(stdout),
      )
    })
    const entries = log.split('\n').flatMap((line) => (line.startsWith('{') ? [JSON.parse(line)] : []))
    return entries.filter((entry) => entry.raw_output).map(({ msg }) => msg.replace(/\r?\n$/, ''))
  } finally {
    rmSync(home, { recursive: true, force: true })
  }
}

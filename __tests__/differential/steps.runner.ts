import { readdirSync, readFileSync } from 'node:fs'
import { join, relative } from 'node:path'
import { fileURLToPath } from 'node:url'
import { beforeAll, expect, test } from '@jest/globals'
import { parse, stringify } from 'yaml'
import type { StepRecord } from '../../src/model/replay.js'
import { useBench, workflowOf } from '../replay/bench.js'
import type { GitRepository } from '../support/git-repository.js'
import { pushContext } from '../support/runner/contexts.js'
import { checkoutAction, runOnRunner } from '../support/runner/worker.js'

const HERE = fileURLToPath(new URL('.', import.meta.url))
const JOBS: Record<string, { steps: object[]; strategy?: { matrix: Record<string, unknown[]> } }> = Object.assign(
  {},
  ...Object.values(filesIn('workflows')).map((content) => parse(content.toString())),
)
/** Ends every job, so that both print each step's outputs, outcome and conclusion. */
const REPORT = {
  if: 'always()',
  env: { STEPS: '${{ toJSON(steps) }}' },
  run: `node -p '"= " + JSON.stringify(JSON.parse(process.env.STEPS))'`,
}

const bench = useBench()
let actions: Record<string, GitRepository>
beforeAll(() => {
  actions = {
    'actions/checkout': bench.publish('actions/checkout', checkoutAction()),
    'tools/probe': bench.publish('tools/probe', filesIn('fixtures/probe')),
  }
  actions['tools/probe'].tag('v1')
})

test.each(Object.keys(JOBS))("a replay does as GitHub's runner does with %s", async (name) => {
  const { runner, refail } = await runBoth(JOBS[name])
  expect(comparedLines(runner).at(-1)).toMatch(/^= \{/)
  expect(comparedLines(refail)).toEqual(comparedLines(runner))
})

test("unlike the runner, a replay runs an action's pre step just before it, and no post step", async () => {
  const steps = [{ run: 'echo "pre ${PRE-has not run}"' }, { uses: 'tools/probe/stages@v1' }]
  const { runner, refail } = await runBoth({ steps })
  const stages = (lines: string[]) => lines.filter((line) => /^(?:pre|= main|post) /.test(line))
  expect(stages(runner)).toEqual(['pre ran', '= main saved', 'post saved'])
  expect(stages(refail)).toEqual(['pre has not run', '= main saved'])
})

/** Runs the job on the runner, and replays it without its log, so that refail has to work everything out. */
async function runBoth(given: (typeof JOBS)[string]): Promise<{ runner: string[]; refail: string[] }> {
  const job = stringify({ ...given, steps: [...given.steps, REPORT] })
  const project = bench.project(filesIn('fixtures'))
  const stored = bench.github.addRun({ repository: project.name })
  const legs = Object.entries(given.strategy?.matrix ?? {}).map(([key, [value]]) => [key, value])
  const { log, failed } = await runOnRunner({
    ...{ workflow: parse(workflowOf({ job })), job: 'test', github: pushContext(bench.github, stored), actions },
    token: bench.github.token,
    matrix: legs.length > 0 ? Object.fromEntries(legs) : undefined,
  })
  const { attempt } = await bench.attempt({ project, job, stored, failed: [...failed, given.steps.length] })
  const runner = log.split('\n').map((line) => line.replace(/^\uFEFF?\S+Z /, ''))
  return { runner, refail: attempt.steps.flatMap(linesOf) }
}

function linesOf({ children, output }: StepRecord): readonly string[] {
  return children ? children.flatMap(linesOf) : output
}

function comparedLines(lines: string[]): string[] {
  return lines
    .filter((line) => /^(?:= |##\[error\])/.test(line))
    .map((line) => line.replace(/[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}/g, 'UUID'))
}

function filesIn(folder: string): Record<string, Buffer> {
  const root = join(HERE, folder)
  const entries = readdirSync(root, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile())
  const paths = entries.map((entry) => join(entry.parentPath, entry.name))
  return Object.fromEntries(paths.map((path) => [relative(root, path), readFileSync(path)]))
}

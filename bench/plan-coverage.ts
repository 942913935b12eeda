// Usage: npx tsx bench/plan-coverage.ts WORKFLOWS [LOGS] [--details] [--allow-root]
//   WORKFLOWS holds a folder for each repository, with its workflow files at the top and its local actions below.
//   LOGS holds folders with job.log, workflow.yml and an expected.json that gives the failed step's header.
import { createReadStream, existsSync } from 'node:fs'
import { readdir, readFile } from 'node:fs/promises'
import { basename, join } from 'node:path'
import { parseArgs } from 'node:util'
import { readLog } from '../src/log/read-log.js'
import type { JobPlan } from '../src/model/plan.js'
import { matchText } from '../src/plan/matching/text-match.js'
import { planFailedJob } from '../src/plan/plan-failed-job.js'
import { planWorkflow } from '../src/plan/plan-workflow.js'
import type { PlanFiles } from '../src/plan/request.js'
import { parseTemplate } from '../src/workflow/syntax.js'

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { details: { type: 'boolean' }, 'allow-root': { type: 'boolean' } },
})
const [workflows, logs] = positionals
if (!workflows) throw new Error('Usage: npx tsx bench/plan-coverage.ts WORKFLOWS [LOGS] [--details] [--allow-root]')
await measureJobs(workflows)
if (logs) await measurePairs(logs)

async function measureJobs(root: string): Promise<void> {
  const outcomes: string[] = []
  let fileCount = 0
  for (const folder of await foldersIn(root)) {
    for (const path of (await readdir(folder)).filter((name) => /\.ya?ml$/.test(name))) {
      fileCount++
      // The jobs of a called workflow are counted once, with their own file.
      const legs = (
        await planWorkflow({ path, files: filesIn(folder), capabilities: { root: values['allow-root'] } })
      ).filter((plan) => plan.workflowPath === path && plan.steps.length > 0 && plan.blockers[0]?.code !== 'other-os')
      for (const key of new Set(legs.map((plan) => plan.key))) {
        const obstacles = legs.filter((plan) => plan.key === key).map(firstObstacle)
        const obstacle = obstacles.includes(undefined) ? undefined : obstacles[0]
        outcomes.push(obstacle?.code ?? 'no blocker')
        if (obstacle && values.details) console.log(`${basename(folder)}/${path} ${key}: ${obstacle.message}`)
      }
    }
  }
  console.log(`${fileCount} files, ${outcomes.length} Linux jobs`)
  for (const outcome of [...new Set(outcomes)].sort()) {
    const count = outcomes.filter((each) => each === outcome).length
    console.log(`  ${outcome}: ${count} (${((100 * count) / outcomes.length).toFixed(1)}%)`)
  }
}

function firstObstacle({ blockers, risks }: JobPlan): { code: string; message: string } | undefined {
  const risk = risks.find(({ needsConfirmation }) => needsConfirmation)
  return blockers[0] ?? (risk && { code: `risk: ${risk.kind}`, message: `${risk.message} ${risk.code}` })
}

async function measurePairs(root: string): Promise<void> {
  const folders = (await foldersIn(root)).filter((folder) => existsSync(join(folder, 'workflow.yml')))
  let right = 0
  for (const folder of folders) {
    const expected = JSON.parse(await readFile(join(folder, 'expected.json'), 'utf8')) as Record<string, string>
    const log = await readLog(createReadStream(join(folder, 'job.log')))
    const outcome = await planFailedJob({ path: 'workflow.yml', files: filesIn(folder), log })
    const isRight = 'plan' in outcome && hasHeader(outcome.plan, [expected.failedStep, expected.compositeStep])
    if (isRight) right++
    if (!isRight || values.details) {
      const found = 'plan' in outcome ? summarise(outcome.plan) : outcome.blocker.message
      console.log(`${isRight ? 'right' : 'WRONG'} ${basename(folder)}: ${found}`)
    }
  }
  console.log(`Leg and failed step found in ${right} of ${folders.length} logs`)
}

function hasHeader({ steps }: JobPlan, headers: readonly (string | undefined)[]): boolean {
  const step = steps.find(({ failed }) => failed)?.step
  const written = step?.kind === 'run' ? step.script.trim().split('\n')[0] : step?.kind === 'uses' ? step.uses : ''
  return headers.some((header) => header && matchText(parseTemplate(written?.trim() ?? ''), header.trim()))
}

function summarise({ key, contexts, steps, blockers }: JobPlan): string {
  const failed = steps.findIndex((step) => step.failed)
  return `${key} ${JSON.stringify(contexts.matrix)}, step ${failed} ${blockers.map(({ code }) => code).join(' ')}`
}

async function foldersIn(root: string): Promise<string[]> {
  const entries = await readdir(root, { withFileTypes: true })
  return entries.filter((entry) => entry.isDirectory()).map(({ name }) => join(root, name))
}

function filesIn(folder: string): PlanFiles {
  return {
    read: async (path, from) => {
      const file = join(folder, path.replace(/^\.github\/workflows\//, ''))
      return from || !existsSync(file) ? undefined : readFile(file)
    },
  }
}

// Measures refail beside what it should be compared with, the sides taking turns.
// An argument picks the benchmarks whose names start with it.
import { cpus, totalmem } from 'node:os'
import { furtherAttempt, proxy } from './speed/dependencies.js'
import { explain } from './speed/explain.js'
import { largeLocalLoop, localLoop } from './speed/local-loop.js'
import { openWithRoot } from './speed/root.js'
import { manyLegs, startUp, tenSteps } from './speed/runs.js'
import { SLOW_JOBS } from './speed/slow-jobs.js'
import { manyHunks, timeToLines } from './speed/trials.js'

const BENCHMARKS = {
  'start-up': startUp,
  explain,
  'ten-steps': tenSteps,
  'further-attempt': furtherAttempt,
  'local-loop': localLoop,
  'large-local-loop': largeLocalLoop,
  root: openWithRoot,
  proxy,
  'many-legs': manyLegs,
  'lines-node': () => timeToLines(SLOW_JOBS.node),
  'lines-python': () => timeToLines(SLOW_JOBS.python),
  'lines-go': () => timeToLines(SLOW_JOBS.go),
  'lines-among-256': manyHunks,
}

const chosen = process.argv.slice(2)
const unknown = chosen.find((name) => !Object.keys(BENCHMARKS).some((known) => known.startsWith(name)))
if (unknown) throw new Error(`There is no benchmark "${unknown}". Choose from: ${Object.keys(BENCHMARKS).join(', ')}.`)

console.log(
  `${cpus().length} × ${cpus()[0].model}, ${Math.round(totalmem() / 2 ** 30)} GiB, Node.js ${process.version}`,
)
for (const [name, run] of Object.entries(BENCHMARKS)) {
  if (chosen.length > 0 && !chosen.some((start) => name.startsWith(start))) continue
  console.log(`\n${name}`)
  console.table(await run())
}

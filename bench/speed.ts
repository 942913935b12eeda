// Measures refail beside what it should be compared with, the sides taking turns. Arguments pick benchmarks by name.
import { cpus, totalmem } from 'node:os'
import { furtherAttempt, proxy } from './speed/dependencies.js'
import { explain } from './speed/explain.js'
import { manyLegs, startUp, tenSteps } from './speed/runs.js'

const BENCHMARKS = {
  'start-up': startUp,
  explain,
  'ten-steps': tenSteps,
  'further-attempt': furtherAttempt,
  proxy,
  'many-legs': manyLegs,
}

const chosen = process.argv.slice(2)
const unknown = chosen.find((name) => !Object.hasOwn(BENCHMARKS, name))
if (unknown) throw new Error(`There is no benchmark "${unknown}". Choose from: ${Object.keys(BENCHMARKS).join(', ')}.`)

console.log(
  `${cpus().length} × ${cpus()[0].model}, ${Math.round(totalmem() / 2 ** 30)} GiB, Node.js ${process.version}`,
)
for (const [name, run] of Object.entries(BENCHMARKS)) {
  if (chosen.length > 0 && !chosen.includes(name)) continue
  console.log(`\n${name}`)
  console.table(await run())
}

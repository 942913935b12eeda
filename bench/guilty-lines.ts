// Asks the bundled action for the guilty lines of generated pull requests, and compares with the known answers:
// [SEED=N] scripts/with-engine npx tsx bench/guilty-lines.ts [--jobs N] [--logs] [TEXT...]

import { missesOf } from './guilty-lines/grade.js'
import { histories } from './guilty-lines/histories.js'
import { score } from './harness/score.js'

await score({ groups: histories(Number(process.env.SEED ?? 1)), missesOf })

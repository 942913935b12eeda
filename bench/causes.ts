// Asks the bundled action whose fault each of some generated failures is, and compares with the known answers:
// [UV=PATH] scripts/with-engine npx tsx bench/causes.ts [--jobs N] [--logs] [TEXT...]

import { missesOf } from './causes/answer.js'
import { histories } from './causes/histories.js'
import { score } from './harness/score.js'

await score({ groups: histories(process.env.UV), missesOf })

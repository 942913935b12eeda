import Sequencer from '@jest/test-sequencer'

const NEEDS_ENGINE = /__tests__\/(?:e2e|hostile|replay|sandbox)\//

/** Without timings jest starts with the largest files, and a short, slow one then keeps a single core busy at the end. */
export default class EngineFirst extends Sequencer {
  sort(tests) {
    const isSlow = ({ path }) => Number(NEEDS_ENGINE.test(path))
    return super.sort(tests).toSorted((a, b) => isSlow(b) - isSlow(a))
  }
}

import { stackPlaces } from '../locations/stack.js'
import { matches, messageIn, nearestAbove, placeOf, sections } from '../scan.js'
import { UNKNOWN_RUNNER, type Tool } from '../tool.js'

const HEADING = /^(?:(?<failures>Failures)|Warnings):$/
const SCENARIO = /^\d+\) Scenario: (?<test>.+?)(?: \(attempt \d+\))? # (?<path>\S+):(?<line>\d+)$/
const END = /^\S/
/** The mark of a step that failed or has no definition. */
const FAILED_STEP = /^\s+[✖×?] /
const LATER_STEP = /^ {3,5}[-✔√] /

/** The failed test is the scenario. Its steps are listed below it, and the error is below the step that failed. */
export const cucumberJs: Tool = {
  name: UNKNOWN_RUNNER,
  category: 'test',
  rank: 'test',
  find(lines) {
    const headings = matches(lines, HEADING)
    return sections(lines, SCENARIO, END)
      .filter(({ from }) => nearestAbove(headings, from)?.groups.failures)
      .map(({ from, to, body, groups }) => {
        const error = sections(body, FAILED_STEP, LATER_STEP)[0]?.body ?? []
        const places = [...stackPlaces(error), ...placeOf(groups)]
        return { from, to, test: groups.test, message: messageIn(error), places }
      })
  },
}

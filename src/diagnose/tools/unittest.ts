import { isFrame, stackPlaces } from '../locations/stack.js'
import { messageIn, sections } from '../scan.js'
import type { Tool } from '../tool.js'
import { raisingStatement } from './python.js'

const TITLE = /^(?:FAIL|ERROR|UNEXPECTED SUCCESS)(?: \[[\d.]+s\])?: (?<name>\S+) \((?<owner>[\w.]+)\)/
/** nose's test names can be any text, so a title counts only below a line of `=` signs. */
const FREE_TITLE = /^(?:FAIL|ERROR): (?!\S+ \([\w.]+\))(?<described>\S.*)/
const RULE = /^={70}$/
const END = /^={20,}$|^Ran \d+ tests? in /

export const unittest: Tool = {
  name: 'unittest',
  category: 'test',
  rank: 'test',
  namesMayRepeat: true,
  find: (lines) =>
    [
      ...sections(lines, TITLE, END),
      ...sections(lines, FREE_TITLE, END).filter(({ from }) => RULE.test(lines[from - 1] ?? '')),
    ].map(({ from, to, body, groups: { name = '', owner = '', described } }) => {
      const lastFrame = body.findLastIndex(isFrame)
      const raised = body.findIndex((line, at) => at > lastFrame && /^\w/.test(line))
      const message = messageIn(body.slice(Math.max(raised, 0)).filter((line) => !/^-{20,}$/.test(line)))
      // Since Python 3.11, the name in brackets already ends with the method.
      const test = described ?? (owner.endsWith(`.${name}`) ? owner : `${owner}.${name}`)
      const isUnloaded = owner.includes('._FailedTest')
      // A subtest's parameters follow its name.
      const parameters = /^\S+ \S+ \(\S+\)( [[(].*)/.exec(lines[from] ?? '')?.[1] ?? ''
      return {
        from,
        to,
        test: isUnloaded ? name : test + parameters,
        name: isUnloaded ? name : test,
        message,
        symptom: `${parameters} ${message}`,
        statement: raisingStatement(body),
        places: stackPlaces(body),
      }
    }),
}

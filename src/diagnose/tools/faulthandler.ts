import { matches, placeOf, sections } from '../scan.js'
import type { Tool } from '../tool.js'

const FATAL = /(?:^|[ .sFx])(?<message>(?:Fatal Python error|Windows fatal exception): .+)/
const END = /^(?!$|\s|(?:Current thread|Thread) 0x)/
const FRAME = /^ {2}File "(?<path>[^"]+)", line (?<line>\d+) in (?<name>\S+)$/

/** When the Python interpreter crashes, the test runner cannot name the test, but the stack dump does. */
export const faulthandler: Tool = {
  name: 'python',
  category: 'other',
  rank: 'crash',
  find: (lines) =>
    sections(lines, FATAL, END).map(({ from, to, body, groups: { message = '' } }) => {
      const current = body.findIndex((line) => line.startsWith('Current thread'))
      const frames = matches(body.slice(Math.max(current, 0)), FRAME).map(({ groups }) => groups)
      const test = frames.find(({ name }) => name?.startsWith('test_'))?.name
      const places = frames.flatMap((frame) => placeOf(frame))
      return { from, to, message, places, ...(test !== undefined && { test, category: 'test' }) }
    }),
}

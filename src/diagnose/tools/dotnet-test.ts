import { stackPlaces } from '../locations/stack.js'
import { messageIn, sections } from '../scan.js'
import type { Tool } from '../tool.js'

const TITLE = /^\s*(?:Failed|failed|X) (?<test>\S.*?) [[(](?:< )?\d[\d hms]*s[\])]$/
const END = /^\s*(?:Passed|Skipped|passed|skipped)[ !]|^(?:Failed!|Test [Rr]un |Results File|Total tests|\[xUnit)/

export const dotnetTest: Tool = {
  name: 'dotnet test',
  category: 'test',
  rank: 'test',
  find: (lines) =>
    sections(lines, TITLE, END).map(({ from, to, body, groups: { test } }) => ({
      from,
      to,
      test,
      message: messageIn(body.filter((line) => !/^\s*(?:Error Message|Stack Trace):$/.test(line))),
      places: stackPlaces(body),
    })),
}

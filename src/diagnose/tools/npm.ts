import { messageIn, sections } from '../scan.js'
import type { Tool } from '../tool.js'

const CODE = /^npm (?:ERR!|error) code (?!ELIFECYCLE)(?<code>E[A-Z\d_]+)$/
const PREFIX = /^npm (?:ERR!|error) ?/
const END = /^(?!npm (?:ERR!|error))|A complete log|Clean install a project/

export const npm: Tool = {
  name: 'npm',
  category: 'dependency',
  rank: 'install',
  find: (lines) =>
    sections(lines, CODE, END).map(({ from, to, body, groups: { code = '' } }) => {
      const said = body.map((line) => line.replace(PREFIX, '')).filter((line) => !/^(?:syscall|errno|path) /.test(line))
      const message = messageIn(said, code)
      return { from, to, message, symptom: `${code} ${message}` }
    }),
}

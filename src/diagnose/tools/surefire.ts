import { matches, messageIn, nearestAbove, sections } from '../scan.js'
import { jvmPlaces } from '../stack.js'
import type { Tool } from '../tool.js'

const TITLE = /^(?!Tests run:)(?<name>\S.*?) (?: |-- )Time elapsed: [^<]*<<< (?:FAILURE|ERROR)!/
const CLASS = /^Running (?<name>[\w.$]+)$|^Tests run:.* in (?<failed>[\w.$]+)$/
const END = /^(?:Running |Tests run:|Results ?:)/
const FLAKE = /^(?<name>[\w.$]+)\S*$/

export const surefire: Tool = {
  name: 'surefire',
  category: 'test',
  rank: 'test',
  find(lines) {
    const classes = matches(lines, CLASS)
    // These passed when they were run again.
    const flakes = sections(lines, /^Flakes:/, END).flatMap(({ body }) => matches(body, FLAKE))
    const passed = new Set(flakes.map(({ groups }) => groups.name))
    return sections(lines, TITLE, END).flatMap(({ from, to, body, groups: { name = '' } }) => {
      const { name: running, failed } = nearestAbove(classes, from)?.groups ?? {}
      const test = qualified(name, failed ?? running)
      const plain = test.replace(/[([{].*/, '')
      const places = jvmPlaces(body, plain === failed ? plain : plain.slice(0, plain.lastIndexOf('.')))
      return passed.has(plain) ? [] : [{ from, to, test, message: messageIn(body), places }]
    })
  },
}

/** By its version, Surefire prints `method(Class)`, `Class.method` or `method`. */
function qualified(name: string, className: string | undefined): string {
  const { method, owner } = /^(?<method>[^.(]+)\((?<owner>(?:\w+\.)+[\w$]+)\)$/.exec(name)?.groups ?? {}
  if (method && owner) return `${owner}.${method}`
  return className === undefined || /^\w+\./.test(name) ? name : `${className}.${name}`
}

/** A line of output that is a command to the runner, such as `::add-mask::value`. */
export interface WorkflowCommand {
  /** The command's name. It and the names of the properties are in lower case. */
  readonly name: string
  readonly properties: ReadonlyMap<string, string>
  readonly data: string
}

interface Syntax {
  readonly open: string
  readonly close: string
  readonly separator: string
  readonly propertyEscapes: RegExp
  readonly dataEscapes: RegExp
}

const CURRENT: Syntax = {
  open: '::',
  close: '::',
  separator: ',',
  propertyEscapes: /%(?:0D|0A|3A|2C|25)/g,
  dataEscapes: /%(?:0D|0A|25)/g,
}
const LEGACY_ESCAPES = /%(?:3B|0D|0A|5D|25)/g
const LEGACY: Syntax = {
  open: '##[',
  close: ']',
  separator: ';',
  propertyEscapes: LEGACY_ESCAPES,
  dataEscapes: LEGACY_ESCAPES,
}

/** `::name::` counts at the start of a line only, and `##[name]` anywhere in it. */
export function parseWorkflowCommand(line: string, isKnown: (name: string) => boolean): WorkflowCommand | undefined {
  const trimmed = line.trimStart()
  const current = trimmed.startsWith(CURRENT.open) ? parse(trimmed, CURRENT) : undefined
  if (current && isKnown(current.name)) return current

  const legacyStart = line.indexOf(LEGACY.open)
  const legacy = legacyStart < 0 ? undefined : parse(line.slice(legacyStart), LEGACY)
  return legacy && isKnown(legacy.name) ? legacy : undefined
}

function parse(text: string, syntax: Syntax): WorkflowCommand | undefined {
  const [head, data] = splitOnce(text.slice(syntax.open.length), syntax.close)
  if (data === undefined) return undefined

  const [name, list = ''] = splitOnce(head, ' ')
  const properties = new Map<string, string>()
  for (const property of list.trim().split(syntax.separator)) {
    const [key, value] = splitOnce(property, '=')
    if (key && value) properties.set(key.toLowerCase(), value.replace(syntax.propertyEscapes, decodeURIComponent))
  }
  return { name: name.toLowerCase(), properties, data: data.replace(syntax.dataEscapes, decodeURIComponent) }
}

export function splitOnce(text: string, separator: string): [string, string?] {
  const at = text.indexOf(separator)
  return at < 0 ? [text] : [text.slice(0, at), text.slice(at + separator.length)]
}

/** The values that a process passes to the runner, through workflow commands or through files. */
export interface Exports {
  readonly env: Map<string, string>
  /** Folders to add to PATH, in the order that they were given. */
  readonly path: string[]
  readonly outputs: Map<string, string>
  readonly state: Map<string, string>
}

export function noExports(): Exports {
  return { env: new Map(), path: [], outputs: new Map(), state: new Map() }
}

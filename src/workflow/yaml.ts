import { isAlias, isMap, isNode, isScalar, isSeq, type LineCounter, type Node, type YAMLMap } from 'yaml'
import type { z } from 'zod'
import type { Json } from '../model/json.js'
import { LIMITS } from './limits.js'
import { textOf } from './values.js'
import { WorkflowError } from './workflow-error.js'
import { offsetOfError, parseYaml } from './yaml-document.js'

export type YamlPath = readonly PropertyKey[]

export interface Lines {
  /** The line of the entry's key, or of the list item. */
  readonly entry: number
  /** The first and last line of the value's own text. */
  readonly first: number
  readonly last: number
}

export interface YamlFile<T> {
  readonly content: T
  /** The lines of the value at `path`, or of its nearest ancestor that exists. */
  readonly linesOf: (path: YamlPath) => Lines
}

interface Located {
  readonly value: Json
  readonly lines: Lines
  readonly children?: ReadonlyMap<string, Located>
}

/** Reads YAML 1.2 as GitHub does, within limits, and checks it against `schema`. Throws `WorkflowError`. */
export function readYaml<T>(bytes: Uint8Array, path: string, schema: z.ZodType<T>): YamlFile<T> {
  const root = parse(bytes, path)
  const linesOf = (keys: YamlPath): Lines => locate(root, keys).lines
  const parsed = schema.safeParse(root.value, { error: describeIssue })
  if (parsed.success) return { content: parsed.data, linesOf }

  const issue = parsed.error.issues[0]
  const keys = issue?.path ?? []
  const subject = keys.length === 0 ? 'the file' : `\`${keys.join('.')}\``
  throw new WorkflowError({ path, line: linesOf(keys).entry }, `${subject} ${issue?.message ?? 'is not valid'}.`)
}

function describeIssue(issue: z.core.$ZodRawIssue): string | undefined {
  if (issue.input === undefined) return 'is missing'
  if (issue.code !== 'invalid_type') return undefined
  if (issue.input === null) return 'is empty'
  return `must be ${issue.expected === 'array' ? 'a list' : issue.expected === 'string' ? 'text' : 'a mapping'}`
}

function locate(node: Located, [key, ...rest]: YamlPath): Located {
  const child = key === undefined ? undefined : node.children?.get(String(key))
  return child ? locate(child, rest) : node
}

function parse(bytes: Uint8Array, path: string): Located {
  if (bytes.length > LIMITS.fileBytes) {
    throw new WorkflowError({ path, line: 1 }, `the file is larger than the limit of ${LIMITS.fileBytes / 1024} KiB.`)
  }
  const { document, lineCounter } = parseYaml(bytes)
  const expansion = new Expansion(path, lineCounter)
  const [error] = document.errors
  if (error?.code === 'RESOURCE_EXHAUSTION') expansion.refuse(error.pos[0], TOO_DEEP)
  if (error?.code === 'MULTIPLE_DOCS') expansion.refuse(error.pos[0], 'a second YAML document starts here.')
  if (error) expansion.refuse(offsetOfError(document, error), `this is not valid YAML. ${error.message}.`)
  return expansion.expand(document.contents, 0, 1)
}

const TOO_DEEP = `values are nested deeper than the limit of ${LIMITS.depth} levels.`

/** Turns the library's nodes into plain values, counting each use of an alias at its full size. */
class Expansion {
  private readonly anchors = new Map<string, Node>()
  /** An alias keeps the meaning that it had where it was written, even if its anchor is defined again later. */
  private readonly targets = new Map<Node, Node>()
  private readonly seen = new Set<Node>()
  private nodes = 0
  private characters = 0

  constructor(
    private readonly path: string,
    private readonly lineCounter: LineCounter,
  ) {}

  refuse(offset: number, problem: string): never {
    throw new WorkflowError({ path: this.path, line: this.lineAt(offset) }, problem)
  }

  expand(written: unknown, entryOffset: number, depth: number): Located {
    if (depth > LIMITS.depth) this.refuse(entryOffset, TOO_DEEP)
    if (++this.nodes > LIMITS.nodes) {
      this.refuse(entryOffset, `the file has more than the limit of ${LIMITS.nodes} values, with aliases expanded.`)
    }
    const node = this.resolve(written)
    const lines = this.linesOf(node, entryOffset)
    if (isMap(node)) {
      const children = this.entries(node, depth)
      return { lines, children, value: Object.fromEntries([...children].map(([key, { value }]) => [key, value])) }
    }
    if (isSeq(node)) {
      const items = node.items.map((item) => this.expand(item, offsetOf(item) ?? entryOffset, depth + 1))
      const children = new Map(items.map((item, index) => [String(index), item]))
      return { lines, children, value: items.map(({ value }) => value) }
    }
    return { lines, value: isScalar(node) ? this.scalar(node.value, entryOffset) : null }
  }

  private entries(map: YAMLMap, depth: number): Map<string, Located> {
    const entries = new Map<string, Located>()
    for (const pair of map.items) {
      const offset = offsetOf(pair.key) ?? offsetOf(map) ?? 0
      const { value: name, children } = this.expand(pair.key, offset, depth + 1)
      if (children) this.refuse(offset, 'a key must be text. Quote a value that starts with `{` or `[`.')
      const key = textOf(name)
      if (key === '<<') this.refuse(offset, 'GitHub does not support the merge key `<<`.')
      if (entries.has(key)) this.refuse(offset, `\`${key}\` is defined twice.`)
      entries.set(key, this.expand(pair.value, offset, depth + 1))
    }
    return entries
  }

  private scalar(value: unknown, offset: number): Json {
    if (typeof value === 'number' || typeof value === 'boolean' || value === null) return value
    if (typeof value !== 'string') this.refuse(offset, 'GitHub does not support this YAML tag.')
    this.characters += value.length
    if (this.characters > LIMITS.expandedCharacters) {
      this.refuse(offset, `aliases expand to more than the limit of ${LIMITS.expandedCharacters} characters.`)
    }
    return value
  }

  private resolve(node: unknown): Node | undefined {
    if (!isNode(node)) return undefined
    if (isAlias(node)) {
      const target = this.targets.get(node) ?? this.anchors.get(node.source)
      if (!target) this.refuse(offsetOf(node) ?? 0, `no anchor \`&${node.source}\` comes before this alias.`)
      this.targets.set(node, target)
      return target
    }
    if (node.anchor && !this.seen.has(node)) {
      this.seen.add(node)
      this.anchors.set(node.anchor, node)
    }
    return node
  }

  private linesOf(node: Node | undefined, entryOffset: number): Lines {
    const [start, end] = node?.range ?? [entryOffset, entryOffset]
    const hasHeader = isScalar(node) && (node.type === 'BLOCK_LITERAL' || node.type === 'BLOCK_FOLDED')
    const first = this.lineAt(start) + (hasHeader ? 1 : 0)
    return { entry: this.lineAt(entryOffset), first, last: Math.max(first, this.lineAt(end - 1)) }
  }

  private lineAt(offset: number): number {
    return Math.max(1, this.lineCounter.linePos(offset).line)
  }
}

function offsetOf(node: unknown): number | undefined {
  return isNode(node) ? node.range?.[0] : undefined
}

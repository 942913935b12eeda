import { forEachChild, parse, type Command, type Redirection, type SyntaxNode } from 'unbash'
import type { ShellCommand } from '../model/shell.js'
import { isShell, operandsOf, unwrap } from './command.js'

/** Real scripts have a few kilobytes. A large, deeply nested one could keep the parser busy for many seconds. */
export const MAX_BASH_CHARACTERS = 64 * 1024
/** The parser parses each substitution on demand and does not limit their depth, so this does. */
const MAX_DEPTH = 100
/** Nested scripts are parsed again, so the total parsed text is limited to this multiple of the script's length. */
const MAX_PASSES = 6

/** What a syntax node inherits from the nodes around it. */
interface Surroundings {
  readonly depth: number
  readonly lineAt: (offset: number) => number
  readonly wrappers: readonly string[]
  readonly within?: string
  readonly pipedFrom?: ShellCommand
  readonly inSubstitution?: boolean
  /** Collects the variables of the innermost enclosing command. */
  readonly variables: string[]
}

const SUBSTITUTIONS = new Set(['CommandExpansion', 'ArithmeticCommandExpansion', 'ProcessSubstitution'])

/** Compound commands that expand words of their own, and the program that each is listed as. */
const KEYWORDS: Partial<Record<SyntaxNode['type'], string>> = {
  TestCommand: '[[',
  ArithmeticCommand: '((',
  Case: 'case',
  For: 'for',
  ArithmeticFor: 'for',
  Select: 'select',
}

/** The commands of a Bash script, nested ones too. `complete` is false when part of it could not be parsed. */
export function bashCommands(script: string): { commands: ShellCommand[]; complete: boolean } {
  const commands: ShellCommand[] = []
  let complete = true
  let budget = MAX_PASSES * script.length

  function visit(node: SyntaxNode, outer: Surroundings, isFallback = false): void {
    const keyword = KEYWORDS[node.type]
    const isCommand = keyword !== undefined || node.type === 'Command' || node.type === 'Redirected'
    const around = {
      ...outer,
      depth: outer.depth + 1,
      variables: isCommand ? [] : outer.variables,
      inSubstitution: outer.inSubstitution === true || SUBSTITUTIONS.has(node.type),
    }
    if (node.type === 'Script') budget -= node.end - node.pos
    if (around.depth > MAX_DEPTH || budget < 0) {
      complete = false
      return
    }
    if (node.type === 'Script' && node.errors?.length) complete = false
    if (node.type === 'Redirected') commands.push(describe([], node.redirects, node.end - 1, around))
    if (keyword) commands.push(describe([keyword], [], node.pos, around))
    around.variables.push(...variableIn(node))
    const inner = node.type === 'Function' ? { ...around, within: node.name.value.toLowerCase() } : around

    if (node.type === 'Command') visitCommand(node, around, isFallback)
    else if (node.type === 'AndOr')
      node.commands.forEach((each, at) => visit(each, around, node.operators[at - 1] === '||'))
    else if (node.type === 'Pipeline') visitPipeline(node.commands, around)
    else forEachChild(node, (child) => visit(child, inner))
  }

  function visitPipeline(stages: readonly SyntaxNode[], around: Surroundings): void {
    let { pipedFrom } = around
    for (const stage of stages) {
      visit(stage, { ...around, pipedFrom })
      pipedFrom = commands.at(-1)
    }
  }

  function visitCommand(node: Command, around: Surroundings, isFallback: boolean): void {
    const words = [node.name, ...node.args].flatMap((word) => word ?? [])
    const texts = words.map((word) => (word.type === 'Word' ? word.value : word.text))
    const command = describe(texts, node.redirects, node.pos, around)
    const firstOperand = words[texts.indexOf(operandsOf(command)[0] ?? '', words.length - command.args.length)]

    let substituted: ShellCommand[] = []
    forEachChild(node, (child) => {
      const start = commands.length
      visit(child, { ...around, pipedFrom: undefined })
      const feeds =
        child === firstOperand || child.type === 'HereString' || (child.type === 'Redirect' && child.operator === '<')
      if (feeds) substituted = substituted.concat(commands.slice(start))
    })

    const inline = inlineScript(command, node.redirects)
    if (inline && budget >= 0) {
      const first = around.lineAt(inline.offset ?? node.pos)
      const lineAt = lineFinder(inline.text)
      const { wrappers, inSubstitution } = command
      visit(parse(inline.text), {
        wrappers,
        inSubstitution,
        variables: [],
        depth: around.depth,
        lineAt: (offset) => first + lineAt(offset),
      })
    }
    commands.push({ ...command, substituted, isFallback })
  }

  visit(parse(script), { lineAt: lineFinder(script), depth: 0, wrappers: [], variables: [] })
  return { commands, complete }
}

function describe(
  words: readonly string[],
  redirects: readonly Redirection[],
  offset: number,
  around: Surroundings,
): ShellCommand {
  const { program, path, args, wrappers } = unwrap(words)
  const targets = (direction: '<' | '>'): string[] =>
    redirects.flatMap((each) =>
      each.type === 'Redirect' && each.operator.includes(direction) ? (each.target?.value ?? []) : [],
    )
  return {
    program,
    path,
    args,
    wrappers: [...around.wrappers, ...wrappers],
    variables: around.variables,
    line: around.lineAt(offset),
    reads: targets('<'),
    writes: targets('>'),
    pipedFrom: around.pipedFrom,
    isFallback: false,
    inSubstitution: around.inSubstitution === true,
    substituted: [],
    within: around.within,
  }
}

/** The variable that a node expands, if any. Special parameters such as `$1` and `$?` are not variables. */
function variableIn(node: SyntaxNode): string[] {
  const named = (name: string): string[] => (/^[a-z_]\w*$/i.test(name) ? [name] : [])
  if (node.type === 'SimpleExpansion') return named(node.text.slice(1))
  if (node.type === 'ParameterExpansion') return named(node.parameter)
  return node.type === 'ArithmeticWord' && !node.parts ? named(node.value.replace(/^\$/, '')) : []
}

/** The text that a command runs as a script, as `eval`, `bash -c` and a shell with a here-document do. */
function inlineScript(
  { program, args }: ShellCommand,
  redirects: readonly Redirection[],
): { text: string; offset?: number } | undefined {
  if (program === 'eval') return { text: args.join(' ') }
  if (!isShell(program) && !/^(?:su|pwsh|powershell)$/.test(program)) return undefined
  const option = args.findIndex((arg) => /^(?:-[a-z]{0,8}c|--?command)$/i.test(arg))
  if (option >= 0) return { text: args[option + 1] ?? '' }
  const input = redirects.find((redirect) => redirect.type !== 'Redirect')
  if (input?.type === 'HereDoc') return { text: input.body.text, offset: input.body.pos }
  return input && { text: input.target?.value ?? '' }
}

function lineFinder(text: string): (offset: number) => number {
  const lines = new Uint32Array(text.length + 1)
  for (let offset = 0; offset < text.length; offset++) {
    lines[offset + 1] = (lines[offset] ?? 0) + (text[offset] === '\n' ? 1 : 0)
  }
  return (offset) => lines[offset] ?? 0
}

import { forEachChild, parse, type Command, type Redirection, type SyntaxNode } from 'unbash'
import type { ShellCommand } from '../model/shell.js'
import { isShell, operandsOf, unwrap } from './command.js'

// The parser reads each substitution afresh when asked, and sets no limit on their depth.
const MAX_DEPTH = 100
/** How many times over the script's text may be parsed, for scripts within scripts. */
const MAX_PASSES = 6

interface Place {
  readonly depth: number
  readonly lineAt: (offset: number) => number
  readonly wrappers: readonly string[]
  readonly within?: string
  readonly pipedFrom?: ShellCommand
  /** Collects the variables of the innermost enclosing command. */
  readonly variables: string[]
}

/** Compound commands that expand words of their own, and the program that each is listed as. */
const KEYWORDS: Partial<Record<SyntaxNode['type'], string>> = {
  TestCommand: '[[',
  ArithmeticCommand: '((',
  Case: 'case',
  For: 'for',
  ArithmeticFor: 'for',
  Select: 'select',
}

/** The commands of a Bash script, nested ones too. `sound` is false when some of it could not be parsed. */
export function bashCommands(script: string): { commands: ShellCommand[]; sound: boolean } {
  const commands: ShellCommand[] = []
  let sound = true
  let budget = MAX_PASSES * script.length

  function visit(node: SyntaxNode, outer: Place): void {
    const keyword = KEYWORDS[node.type]
    const isCommand = keyword !== undefined || node.type === 'Command' || node.type === 'Redirected'
    const place = { ...outer, depth: outer.depth + 1, variables: isCommand ? [] : outer.variables }
    if (node.type === 'Script') budget -= node.end - node.pos
    if (place.depth > MAX_DEPTH || budget < 0) {
      sound = false
      return
    }
    if (node.type === 'Script' && node.errors?.length) sound = false
    if (node.type === 'Redirected') commands.push(describe([], node.redirects, node.end - 1, place))
    if (keyword) commands.push(describe([keyword], [], node.pos, place))
    place.variables.push(...variableIn(node))
    const inner = node.type === 'Function' ? { ...place, within: node.name.value.toLowerCase() } : place

    if (node.type === 'Command') visitCommand(node, place)
    else if (node.type === 'Pipeline') visitPipeline(node.commands, place)
    else forEachChild(node, (child) => visit(child, inner))
  }

  function visitPipeline(stages: readonly SyntaxNode[], place: Place): void {
    let { pipedFrom } = place
    for (const stage of stages) {
      visit(stage, { ...place, pipedFrom })
      pipedFrom = commands.at(-1)
    }
  }

  function visitCommand(node: Command, place: Place): void {
    const words = [node.name, ...node.args].flatMap((word) => word ?? [])
    const texts = words.map((word) => (word.type === 'Word' ? word.value : word.text))
    const command = describe(texts, node.redirects, node.pos, place)
    const firstOperand = words[texts.indexOf(operandsOf(command)[0] ?? '', words.length - command.args.length)]

    let substituted: ShellCommand[] = []
    forEachChild(node, (child) => {
      const start = commands.length
      visit(child, { ...place, pipedFrom: undefined })
      const feeds =
        child === firstOperand || child.type === 'HereString' || (child.type === 'Redirect' && child.operator === '<')
      if (feeds) substituted = substituted.concat(commands.slice(start))
    })

    const inline = inlineScript(command, node.redirects)
    if (inline && budget >= 0) {
      const first = place.lineAt(inline.offset ?? node.pos)
      const lineAt = lineFinder(inline.text)
      const { wrappers } = command
      visit(parse(inline.text), {
        wrappers,
        variables: [],
        depth: place.depth,
        lineAt: (offset) => first + lineAt(offset),
      })
    }
    commands.push({ ...command, substituted })
  }

  visit(parse(script), { lineAt: lineFinder(script), depth: 0, wrappers: [], variables: [] })
  return { commands, sound }
}

function describe(
  words: readonly string[],
  redirects: readonly Redirection[],
  offset: number,
  place: Place,
): ShellCommand {
  const { program, args, wrappers } = unwrap(words)
  const targets = (direction: '<' | '>'): string[] =>
    redirects.flatMap((each) =>
      each.type === 'Redirect' && each.operator.includes(direction) ? (each.target?.value ?? []) : [],
    )
  return {
    program,
    args,
    wrappers: [...place.wrappers, ...wrappers],
    variables: place.variables,
    line: place.lineAt(offset),
    reads: targets('<'),
    writes: targets('>'),
    pipedFrom: place.pipedFrom,
    substituted: [],
    within: place.within,
  }
}

/** The variable that a node expands, if any. Special parameters such as `$1` and `$?` are not variables. */
function variableIn(node: SyntaxNode): string[] {
  const named = (name: string): string[] => (/^[a-z_]\w*$/i.test(name) ? [name] : [])
  if (node.type === 'SimpleExpansion') return named(node.text.slice(1))
  if (node.type === 'ParameterExpansion') return named(node.parameter)
  return node.type === 'ArithmeticWord' && !node.parts ? named(node.value.replace(/^\$/, '')) : []
}

/** Quoted text that is a script after all, because a shell is told to run it. */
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

/** Splits a command line as a shell would, without expanding anything. */
export function shellWords(line: string): string[] {
  const command = parse(`: ${line.replaceAll('\n', ' ')}`).commands[0]?.command
  return command?.type === 'Command' ? command.args.map((word) => (word.type === 'Word' ? word.value : word.text)) : []
}

/** The name after a keyword that defines one, or else before the first bracket, as in C and Java. */
const DEFINED = /\b(?:class|const|def|fn|fun|func|function|let|val|var)\s+(?:\([^()]*\) )?(\w+)|(?<!\w)(\w+)\(/
const MAX_LINE_LENGTH = 200

/** For each line of a file, the names that it and the blocks around it define. Blocks are told by their indentation. */
export function namesAroundLines(text: string): string[][] {
  let open: { depth: number; name: string[] }[] = []
  return text.split('\n').map((whole) => {
    const line = whole.slice(0, MAX_LINE_LENGTH)
    const depth = line.search(/\S/)
    if (depth >= 0) {
      const [, afterKeyword, beforeBracket] = DEFINED.exec(line) ?? []
      const name = afterKeyword ?? beforeBracket
      open = [...open.filter((block) => block.depth < depth), { depth, name: name === undefined ? [] : [name] }]
    }
    return open.flatMap(({ name }) => name)
  })
}

import { line, styled, type Style, type TerminalLine } from '../sanitize/terminal-lines.js'

export interface Row {
  readonly cells: readonly string[]
  readonly style?: Style
}

/** Formats rows as indented, aligned columns. */
export function table(rows: readonly Row[]): TerminalLine[] {
  const widths = rows[0]?.cells.map((_, column) => Math.max(...rows.map(({ cells }) => cells[column]?.length ?? 0)))
  return rows.map(({ cells, style }) => {
    const text = cells
      .map((cell, column) => cell.padEnd(widths?.[column] ?? 0))
      .join('  ')
      .trimEnd()
    return line`  ${style ? styled(style, text) : text}`
  })
}

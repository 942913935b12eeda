/** What begins a comment in most languages, as a pattern that git can use too. Rust's `#[` begins none. */
export const COMMENT_START = '([/][/*]|[*] |#[^[]|-- )'

const COMMENT_LINE = new RegExp(String.raw`^\s*${COMMENT_START}`)

export function isComment(line: string): boolean {
  return COMMENT_LINE.test(line)
}

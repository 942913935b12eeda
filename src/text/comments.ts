/** Matches a line that most languages take for a comment. Rust's `#[` is none. It is a POSIX pattern too, for git. */
export const COMMENT_LINE = new RegExp('^[ \t]*([/][/*]|[*] |#[^[]|-- )')

import type { Place } from '../tool.js'

/** A file and a line, as one line of output names them. */
export interface Mention {
  readonly place: Place
  /** The text on either side of it. */
  readonly before: string
  readonly after: string
  /** Set when it has a column or spells out "line". A program that logs its own file and line does neither. */
  readonly isExplicit: boolean
}

const CODE =
  'c|cc|cpp|cxx|h|hpp|cs|fs|go|rs|zig|swift|py|rb|php|p[lm]|t|lua|exs?|erl|hs|ml|jl|R|dart|[cm]?[jt]sx?|vue|sh|bats|feature'
const JVM_CODE = 'java|kt|scala|groovy|clj[cs]?'
export const SOURCE_EXTENSIONS = `${CODE}|${JVM_CODE}`
const OTHER_TEXT =
  `hh|cu|mm?|[fF](?:9[05]|0[38])?|d|v|sv|vhdl?|nim|cr|elm|gleam|mli|hrl|r|Rmd|rkt|lisp|el|vim|tcl|ps[dm]?1|bash|zsh|fish|bat|vb|fsx|kts|gradle|sbt
  |py[xi]|pxd|ipynb|robot|rake|gemspec|erb|haml|slim|twig|coffee|svelte|astro|html?|css|s[ac]ss|less|sql|proto|graphql|gql|sol|nix|tf|tfvars|hcl|rego|bicep|cue
  |jsonnet|bzl|bazel|cmake|mk|ya?ml|json[c5]?|toml|xml|ini|cfg|conf|mdx?|rst|adoc|txt|tex|po`.replace(/\s/g, '')
const KNOWN_FILE = new RegExp(
  String.raw`\.(?:${SOURCE_EXTENSIONS}|${OTHER_TEXT})$|(?:[Mm]ake|Docker|Gem|Rake|[Jj]ust)file$|BUILD$`,
)
const JVM_FILE = new RegExp(String.raw`\.(?:${JVM_CODE})$`)
/** Top-level domains that are also the extensions of source files. */
const HOST = /^[\w-]+(?:\.[\w-]+)+\.(?:sh|pl|rs|md|cc|ml|tf|py)$/

const PATH = String.raw`(?<path>(?:file://|[A-Z]:)?[\w@./\\+~-]*(?:\.[A-Za-z]\w{0,9}|[a-z]file|BUILD))`
/** A browser's stack trace names the files of a development server, which Karma serves below `/base`. */
const SERVER = String.raw`(?<server>https?://(?:localhost|127\.0\.0\.1)(?::\d+)?/(?:base/)?)?`
const NUMBERS = [
  String.raw`(?::| ?:\[| @ |#L)(?<line>\d+)(?<column>[:,.]\d+)?\]?`, // a.c:3:1, A.java:[3,1]
  String.raw`\((?<line2>\d+)(?<column2>, ?\d+)?[\d, -]*\)`, // a.nim(3, 1)
  String.raw` (?<line3>\d+)(?<column3>:\d+)`, // a.scss 3:1
  String.raw`["'\x60]?[,:]? ?\(?(?:on |at |near )?[Ll]ines?:? (?<spelled>\d+)(?:,? (?:col(?:umn)?|characters?) [\d-]+)?\)?`,
]
const FILE_FIRST = new RegExp(
  String.raw`(?<![^\s(['"\x60=<])${SERVER}${PATH}(?:\?[\w=&.-]*)?(?:${NUMBERS.join('|')})(?![\w/]|\.\d)`,
)
const LINE_FIRST = new RegExp(
  String.raw`\b[Ll]ine (?<spelled>\d+)(?:,? col(?:umn)? \d+)?,? (?:of|in) (?:file )?["'\x60]?${PATH}\b`,
)
const FILE_ALONE = new RegExp(String.raw`^\s*(?:(?:from|[Ii]n|[Ff]ile:?|==) )?\[?${PATH}\]?:?(?: FAIL)?$`)

/** The first place that a line names, in any of the forms that tools commonly use. */
export function mentionIn(text: string): Mention | undefined {
  const match = /\d/.test(text) ? (FILE_FIRST.exec(text) ?? LINE_FIRST.exec(text)) : null
  if (!match?.groups) return undefined
  const { server, path = '', line, line2, line3, spelled, column, column2, column3 } = match.groups
  return {
    place: { ...placeOfFile(path), line: Number(line ?? line2 ?? line3 ?? spelled), ...(server && { partial: true }) },
    before: text.slice(0, match.index),
    after: text.slice(match.index + match[0].length),
    isExplicit: (column ?? column2 ?? column3 ?? spelled) !== undefined,
  }
}

/** The file that a line consists of, as a heading above that file's errors does. */
export function fileAloneIn(text: string): Place | undefined {
  const path = FILE_ALONE.exec(text)?.groups?.path
  return path === undefined ? undefined : placeOfFile(path)
}

/** Any word may be a file. Unless its name shows that it is one, only the commit's tree can tell. */
function placeOfFile(path: string): Place {
  return {
    path,
    partial: JVM_FILE.test(path) && !/[/\\]/.test(path),
    speculative: !KNOWN_FILE.test(path) || HOST.test(path),
  }
}

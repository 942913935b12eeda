import { MAX_CODE_LENGTH } from '../model/inspection.js'
import { containedPath } from './paths.js'

export type PatchReview =
  | { readonly refusal: string }
  /** `touches` names the kinds of changed file, such as tests, that can make a step pass without a real fix. */
  | { readonly files: readonly string[]; readonly touches: readonly string[] }

const SENSITIVE: Readonly<Record<string, RegExp>> = {
  tests:
    /(?:^|\/)(?:tests?|specs?|__tests__|__mocks__|testdata|fixtures|e2e)\/|(?:^|[/._-])(?:tests?|spec|conftest)[._-][^/]{0,200}$|Tests?\.\w+$/,
  snapshots: /(?:^|\/)(?:__snapshots__|snapshots)\/|\.(?:snap|snapshot|ambr|golden)$/,
  'CI or tool configuration':
    /^\.(?:github|ci|circleci)\/|(?:^|\/)(?:action\.ya?ml|package\.json|pyproject\.toml|setup\.cfg|(?:tox|pytest)\.ini|noxfile\.py|Makefile|\.?ruff\.toml|\.(?:eslint|prettier|mocha)[\w.]{1,20}|[\w-]{1,40}\.config\.\w+)$/,
}

const FILE_HEADER = /^diff --git a\/(?<path>.+) b\/\k<path>$/
const HUNK_HEADER = /^@@ -\d+(?:,(?<before>\d+))? \+\d+(?:,(?<after>\d+))? @@/
const PLAIN_FILE_METADATA =
  /^(?:(?:old|new|new file|deleted file) mode 100(?:644|755)|index [\da-f]+\.\.[\da-f]+(?: 100(?:644|755))?)$/
const NO_FINAL_NEWLINE = '\\ No newline at end of file'
const MAX_HEADER_LENGTH = 1000

/**
 * Checks a patch that code in the sandbox wrote, because a person will apply it outside. Every line must be one that
 * git writes for an edit to a plain text file: no links, submodules, renames, binary data or second file name.
 */
export function reviewPatch(patch: string): PatchReview {
  if (patch.length > MAX_CODE_LENGTH) return { refusal: 'it is too large' }
  const files = filesOf(patch.replace(/\n$/, '').split('\n'))
  if (!files) return { refusal: 'it does more than edit text files' }
  if (!files.every(isInWorkTree)) return { refusal: 'it reaches into .git or out of the tree' }
  const touches = Object.entries(SENSITIVE).filter(([, pattern]) => files.some((file) => pattern.test(file)))
  return { files, touches: touches.map(([kind]) => kind) }
}

function filesOf(lines: readonly string[]): string[] | undefined {
  const files: string[] = []
  let [before, after] = [0, 0]
  for (const line of lines.filter((each) => each !== NO_FINAL_NEWLINE)) {
    if (before > 0 || after > 0) {
      if (!/^[ +-]/.test(line)) return undefined
      if (!line.startsWith('+')) before--
      if (!line.startsWith('-')) after--
      continue
    }
    if (line.length > MAX_HEADER_LENGTH) return undefined
    const path = FILE_HEADER.exec(line)?.groups?.path
    const hunk = HUNK_HEADER.exec(line)?.groups
    if (path !== undefined) files.push(path)
    else if (!hunk && !isHeaderLineOf(line, files.at(-1))) return undefined
    if (hunk) [before, after] = [Number(hunk.before ?? 1), Number(hunk.after ?? 1)]
  }
  return files.length > 0 && before === 0 && after === 0 ? files : undefined
}

function isHeaderLineOf(line: string, path: string | undefined): boolean {
  const names = [`--- a/${path ?? ''}`, `+++ b/${path ?? ''}`, '--- /dev/null', '+++ /dev/null']
  return path !== undefined && (PLAIN_FILE_METADATA.test(line) || names.includes(line.replace(/\t$/, '')))
}

/** Whether a path is inside the work tree and outside `.git`, under any name that Windows or macOS accepts for it. */
function isInWorkTree(path: string): boolean {
  const isGit = /(?:^|\/)(?:\.git|git~\d)[. ]*(?:[/:]|$)/i.test(path.replace(/\p{Cf}/gu, ''))
  return containedPath(path) === path && !isGit
}

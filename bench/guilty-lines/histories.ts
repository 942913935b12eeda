import type { History } from '../harness/stage.js'
import * as bugs from './bugs.js'
import { GO, LANGUAGES, NODE, PYTHON, type Language } from './languages.js'
import { playPullRequest } from './pull-request.js'

type Row = readonly [name: string, bug: bugs.Bug, languages?: readonly Language[]]

/** The same failure with either hunk alone, as the program's own error has no amount in it. */
const bothAlike: bugs.Bug = (program, rules) => {
  program.guard = `n > ${program.limit}`
  return bugs.bothOfTwo(program, rules)
}

const ROWS: Readonly<Record<string, readonly Row[]>> = {
  'one hunk': [
    ['a changed line', bugs.oneHunk],
    ['added lines', bugs.addedLines, [NODE, GO]],
    ['a deleted line', bugs.deletedLine, [NODE, PYTHON]],
  ],
  'two hunks': [
    ['either of two is enough to revert', bugs.eitherOfTwo],
    ['both must be reverted, and each alone fails otherwise', bugs.bothOfTwo],
    ['both must be reverted, and each alone fails alike', bothAlike, [NODE, PYTHON]],
  ],
  decoys: [
    ['a decoy beside the line that throws', bugs.decoy],
    ['a decoy beside the assertion', bugs.decoyInTest, [NODE, PYTHON]],
  ],
  'hunks that need each other': [
    ['the guilty function is renamed', bugs.renamedFunction, [PYTHON, GO]],
    ['innocent functions are renamed', bugs.unbuildableSubsets, [NODE, GO]],
  ],
  files: [
    ['a new file', bugs.newFile, [NODE, GO]],
    ['a deleted file', bugs.deletedFile, [PYTHON]],
    ['a binary file', bugs.binaryFile, [NODE]],
    ['a renamed file', bugs.renamedFile, [PYTHON, GO]],
    ['a file with CRLF', bugs.crlf, [NODE, PYTHON]],
  ],
  tests: [
    ['the test is stricter', bugs.stricterTest, [PYTHON]],
    ['the test is new', bugs.newTest, [NODE, PYTHON]],
  ],
  'moved base': [['the base has moved the lines down', bugs.movedBase]],
}

export function pullRequest(name: string, bug: bugs.Bug, language: Language, seed: number): History<bugs.GuiltySets> {
  const recipe = { language, bug, seed, commits: 1 + (seed % 4), innocentHunks: 4 + (seed % 9) }
  return { name: `${name} (${language.name}, seed ${seed})`, play: (stage) => playPullRequest(stage, recipe) }
}

/** The seed picks the guilty functions, the innocent hunks, and the commit that each is in. */
export function histories(firstSeed: number): Record<string, History<bugs.GuiltySets>[]> {
  let seed = firstSeed
  const generate = ([name, bug, languages = LANGUAGES]: Row): History<bugs.GuiltySets>[] =>
    languages.map((language) => pullRequest(name, bug, language, seed++))
  return Object.fromEntries(Object.entries(ROWS).map(([group, rows]) => [group, rows.flatMap(generate)]))
}

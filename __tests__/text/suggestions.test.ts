import { afterEach, beforeEach, expect, test } from '@jest/globals'
import { suggestionsFor } from '../../src/text/suggestions.js'
import { createGitRepository, type GitRepository } from '../support/git-repository.js'

let git: GitRepository
beforeEach(() => void (git = createGitRepository()))
afterEach(() => git.remove())

/** One line for each letter. */
const file = (letters: string) => ({ 'a file': [...letters].map((letter) => `${letter}\n`).join('') })

/** The head's letters once the suggestions are committed. The fix was made on `merge`. */
function accepted({ base, head, merge = head, fixed }: Record<string, string>): string | undefined {
  const [baseSha, headSha, mergeSha, fixedSha] = [base, head, merge, fixed].map((each) => git.commit(file(each)))
  const shown = /^@@[^]*/m.exec(git.git('diff', baseSha, headSha))[0]
  const suggestions = suggestionsFor(`${git.git('diff', mergeSha, fixedSha)}\n`, new Map([['a file', shown]]))
  return suggestions
    ?.reduceRight((all, { line, endLine, lines }) => all.toSpliced(line - 1, endLine - line + 1, ...lines), [...head])
    .join('')
}

test.each([
  ['a changed line', 'abcXefg', 'abcYefg'],
  ['a removed line', 'abcXefg', 'abcefg'],
  ['an added line', 'abcXefg', 'abcXYefg'],
  ['a new first line', 'abcXefg', 'YabcXefg'],
  ['a new last line', 'abcXefg', 'abcXefgY'],
  ['lines added on both sides of the first', 'abcXefg', 'YaZbcXefg'],
  ['two places', 'abcXefg', 'aYcXeZZg'],
])('%s', (_, head, fixed) => {
  expect(accepted({ base: 'abcdefg', head, fixed })).toBe(fixed)
})

test('lines that the base has moved are found on the head', () => {
  const trees = { base: 'abcdefghijk', head: 'abcdefgXijk', merge: '12abcdefgXijk', fixed: '12abcdefgYijk' }
  expect(accepted(trees)).toBe('abcdefgYijk')
})

test.each([
  ['is partly outside the diff', { head: 'Xbcdefghijk', fixed: 'YbcdefghijZ' }],
  ["changes the base's own line", { head: 'abcXefghijk', merge: 'abcXe1ghijk', fixed: 'abcXe2ghijk' }],
])('nothing is suggested of a fix that %s', (_, trees) => {
  expect(accepted({ base: 'abcdefghijk', ...trees })).toBeUndefined()
})

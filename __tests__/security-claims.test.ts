import { existsSync, readFileSync } from 'node:fs'
import { expect, test } from '@jest/globals'

const claims = readFileSync('SECURITY.md', 'utf8')
  .split('\n')
  .filter((line) => line.startsWith('|'))
  .slice(2)
  .map((row) => row.split('|').map((cell) => cell.trim()))
  .map(([, claim, status, code, cited]) => ({ claim, status, code: linkIn(code), cited: linkIn(cited) }))

function linkIn(cell: string) {
  const [, text, path] = /^\[(.+)\]\((.+)\)$/.exec(cell) ?? []
  return { text, path }
}

test.each(claims)('SECURITY.md cites code and a test for: $claim', ({ status, code, cited }) => {
  expect(status).toMatch(/^(Enforced|Known limitation)/)
  expect(existsSync(code.path)).toBe(true)
  expect(cited.path).toMatch(/\.test\.ts$/)
  const source = readFileSync(cited.path, 'utf8')
  expect(["'", '"'].some((quote) => source.includes(quote + cited.text))).toBe(true)
})

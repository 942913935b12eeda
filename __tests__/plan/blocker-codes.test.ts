import { readFileSync } from 'node:fs'
import { expect, test } from '@jest/globals'
import { BLOCKER_CODES } from '../../src/model/plan.js'

test('the manual explains exactly the blocker codes that refail has', () => {
  const page = readFileSync(new URL('../../docs/when-blocked.md', import.meta.url), 'utf8')
  const section = page.split(/^## /m).find((text) => text.startsWith('`not-replayed`')) ?? ''
  const firstColumn = section.match(/^\|[^|]*/gm) ?? []
  const documented = firstColumn.flatMap((cell) => cell.match(/(?<=`)[a-z-]+(?=`)/g) ?? [])
  expect(documented.toSorted()).toEqual(BLOCKER_CODES.toSorted())
})

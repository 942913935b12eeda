import { readdirSync, readFileSync } from 'node:fs'
import { expect, test } from '@jest/globals'

test('no two exported types share a name', () => {
  const names = readdirSync('src', { recursive: true, encoding: 'utf8' })
    .filter((path) => path.endsWith('.ts'))
    .flatMap((path) => [...readFileSync(`src/${path}`, 'utf8').matchAll(/^export (?:type|interface|class) (\w+)/gm)])
    .map(([, name]) => name)
  expect(names).toContain('Report')
  expect(names.filter((name, index) => names.indexOf(name) !== index)).toEqual([])
})

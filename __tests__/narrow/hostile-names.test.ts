import { execFileSync } from 'node:child_process'
import { expect, test } from '@jest/globals'
import fc from 'fast-check'
import { TEST_RUNNERS } from '../../src/narrow/runners/index.js'
import { bashCommands } from '../../src/shell/bash.js'
import { narrow } from './request.js'

const PIECES = [...String.raw`'"\$;&|<>(){}[]*?+^.!#~=-/ é`, '`', '$(x)', '\\E', ' > ', '::', 'a', 'B']
const titles = fc.array(fc.constantFrom(...PIECES), { minLength: 1, maxLength: 12 }).map((pieces) => pieces.join(''))
const SAMPLES = fc.sample(titles, { numRuns: 200, seed: 1 })

/** The arguments that a real Bash gives to `program` in each script. */
function argumentsOf(program: string, scripts: readonly string[]): string[][] {
  const input = [`${program}() { printf '%s\\0' "$@"; echo; }`, ...scripts].join('\n')
  const lines = execFileSync('bash', ['-e'], { input, encoding: 'utf8' }).split('\n').slice(0, -1)
  return lines.map((line) => line.split('\0').slice(0, -1))
}

async function argumentsFor(tool: string, script: string, nameOf: (title: string) => string): Promise<string[][]> {
  const commands = await Promise.all(SAMPLES.map((title) => narrow({ tool, test: nameOf(title) }, { script })))
  return argumentsOf(
    script.split(' ', 1).join(),
    commands.map(([best]) => best?.script ?? 'false'),
  )
}

test.each([
  ['jest', 'jest', '-t', ''],
  ['vitest', 'vitest', '-t', 'a.test.js > '],
  ['bun test', 'bun test', '-t', ''],
  ['mocha', 'mocha', '--grep', ''],
  ['node:test', 'node --test', '--test-name-pattern', ''],
  ['rspec', 'rspec', '--example-matches', ''],
  ['ctest', 'ctest', '-R', ''],
])("%s's pattern matches its test and no longer name", async (tool, script, option, prefix) => {
  const all = await argumentsFor(tool, script, (title) => prefix + title)
  const results = SAMPLES.map((title, at) => {
    const words =
      all[at]?.flatMap((word) => (word.startsWith(`${option}=`) ? [option, word.slice(option.length + 1)] : word)) ?? []
    const pattern = new RegExp(words[words.indexOf(option) + 1] ?? '')
    return [title, pattern.test(title), pattern.test(`${title}x`), pattern.test(`x${title}`)]
  })
  expect(results).toEqual(SAMPLES.map((title) => [title, true, false, false]))
})

test("Go's pattern matches each level of a subtest", async () => {
  const all = await argumentsFor('go test', 'go test', (title) => `TestA/${title}`)
  const matched = all.map((words, at) => {
    const levels = `TestA/${SAMPLES[at] ?? ''}`.split('/')
    return words[words.indexOf('-run') + 1]
      ?.split('/')
      .every((level, depth) => new RegExp(level).test(levels[depth] ?? '\0'))
  })
  expect(matched).toEqual(SAMPLES.map(() => true))
})

test("pytest's parameters arrive unchanged", async () => {
  const all = await argumentsFor('pytest', 'pytest', (title) => `-a.py::test[${title}]`)
  expect(all).toEqual(SAMPLES.map((title) => ['-rap', `./-a.py::test[${title}]`]))
})

test.each([...TEST_RUNNERS])(
  'no name or path adds a command to that of %s',
  async (tool, { usualLauncher: script }) => {
    const shapes = ['%', 'a.test.js > %', 'a.py::b[%]', 'Cart > %', 'Cart.total(%)', '%(Cart)', 'src/a.rs - % (line 1)']
    await fc.assert(
      fc.asyncProperty(titles, titles, fc.constantFrom(...shapes), async (title, folder, shape) => {
        const failure = { tool, test: shape.replace('%', () => title), path: `test/${folder}/a_test.js` }
        for (const command of await narrow(failure, { script: `${script} test` })) {
          const { commands, complete } = bashCommands(command.script)
          expect([complete, commands.map(({ variables, writes }) => [...variables, ...writes])]).toEqual([true, [[]]])
        }
      }),
      { numRuns: 50 },
    )
  },
)

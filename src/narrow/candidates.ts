import { posix } from 'node:path'
import type { Failure } from '../model/diagnosis.js'
import type { Smallest } from '../model/inspection.js'
import { quote } from '../shell/quote.js'
import type { ShellWord } from '../shell/words.js'
import type { TestCommand } from './invocation.js'
import type { FailedTest, TestRunner } from './test-runners.js'

/** A runner's command lines for ever more tests. */
export type Candidates = Record<Exclude<Smallest['scope'], 'step'>, string>

const TEST_FILE = /[._-](?:test|spec)\.\w+$|(?:^|\/)(?:tests?|specs?|__tests__)\//

/** A failure is located where it was thrown, which may be in the code under test. */
export function failedTest(
  name: string,
  { path }: Failure,
  folder: string,
  reproduced: { excerpt: readonly string[]; files: readonly string[] },
): FailedTest {
  const output = reproduced.excerpt.join('\n')
  const isOwnFile = path !== undefined && (TEST_FILE.test(path) || path.endsWith('.go'))
  const relative = (file: string): string => posix.relative(`/${folder}`, `/${file}`)
  const file = isOwnFile
    ? path
    : reproduced.files.find((each) => TEST_FILE.test(each) && output.includes(relative(each)))
  return { name, file: file && relative(file) }
}

export function candidatesFor(
  test: FailedTest,
  runner: TestRunner,
  { launcher, args, folder }: TestCommand,
  files: readonly string[],
): Candidates {
  const namesTests = ({ value }: ShellWord): boolean => {
    const path = posix.join(folder, value.split('::', 1).join()).replace(/\/$/, '')
    return /\*|\.\.\.$/.test(value) || path === '.' || files.some((file) => `${file}/`.startsWith(`${path}/`))
  }
  const { options, targets } = sortArguments(args, runner, namesTests)
  const place = runner.place(test)?.map(quote) ?? targets
  const only = runner.only(test).map(quote)
  // pytest's name for a test holds its file.
  const isOwnPlace = place.length === 1 && test.name.startsWith(`${runner.place(test)?.join() ?? ''}::`)
  const line = (...words: string[]): string => [launcher, ...options, ...words].join(' ')
  return { test: line(...only, ...(isOwnPlace ? [] : place)), file: line(...place), suite: line(...targets) }
}

function sortArguments(
  args: readonly ShellWord[],
  { valued, dropped }: TestRunner,
  namesTests: (word: ShellWord) => boolean,
): Record<'options' | 'targets', string[]> {
  const options: string[] = []
  const targets: string[] = []
  const queue = [...args]
  for (let word = queue.shift(); word; word = queue.shift()) {
    const value = valued.test(word.value) && !queue[0]?.value.startsWith('-') ? queue.splice(0, 1) : []
    const list = !word.value.startsWith('-') && namesTests(word) ? targets : options
    if (!dropped.test(word.value)) list.push(word.text, ...value.map(({ text }) => text))
    else if (word.value === '--') break
  }
  return { options, targets }
}

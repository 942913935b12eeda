import { posix } from 'node:path'
import type { ShellWord } from '../../shell/words.js'

/** Programs that can start another one, which a later word names. */
const STARTS_ANOTHER =
  /^(?:env|dotenv|nice|timeout|time|sudo|exec|xvfb-run|dbus-run-session|c8|nyc|npx|bunx|npm|pnpm|yarn|node|tsx|uvx?|poetry|pdm|pipenv|hatch|pixi|conda|(?:micro)?mamba|mise|coverage|(?:python|pypy)[\d.]*|bundle|ruby|php|composer|(?:ba)?sh|\$\{?\w+\}?)$/
/** A command with one of these words names a program without running it. */
const ONLY_MENTIONS = /^(?:install|add|i|remove|uninstall|list|show|why)$/
const TAKES_A_PACKAGE = /^(?:--(?:with|from|group|extra|package|filter)|-p)$/
const SIMPLE_WRAPPER = /^(?:(?:npx|uvx|xvfb-run) |(?:\S+ (?:exec|-m)|(?:uv|poetry|pipenv) run) )/
/** These measure coverage, which would fail the run for being too low. */
const COVERAGE_TOOL = /^(?:c8|nyc)$/

/** The words of a command around a program's name. */
export interface ProgramMatch {
  readonly wrappers: readonly ShellWord[]
  readonly name: readonly ShellWord[]
  readonly args: readonly ShellWord[]
}

/** Finds a program that the command starts. `name` matches up to three words, such as `cargo nextest run`. */
export function findProgram(name: RegExp, words: readonly ShellWord[]): ProgramMatch | undefined {
  const names = words.map(({ value }) => posix.basename(value))
  const lastStart = STARTS_ANOTHER.test(names[0] ?? '') ? words.length - 1 : 0
  for (let at = 0; at <= lastStart && !ONLY_MENTIONS.test(names[at] ?? ''); at++) {
    const length = [3, 2, 1].find((count) => name.test(names.slice(at, at + count).join(' ')))
    if (length === undefined || TAKES_A_PACKAGE.test(names[at - 1] ?? '')) continue
    const end = at + length
    return { wrappers: withoutCoverage(words.slice(0, at)), name: words.slice(at, end), args: words.slice(end) }
  }
  return undefined
}

/** The command up to and including the program's name, as written. */
export function launcherOf({ wrappers, name }: ProgramMatch): string {
  return [...wrappers, ...name].map(({ text }) => text).join(' ')
}

/** The command that a wrapper without options starts, such as `ruff check` for `uv run ruff check`. */
export function withoutWrappers(words: readonly ShellWord[]): readonly ShellWord[] {
  const start = words.slice(0, 3).map(({ value }) => value)
  const wrapper = SIMPLE_WRAPPER.exec(start.join(' '))?.[0] ?? ''
  return words.slice(wrapper.split(' ').length - 1)
}

function withoutCoverage(wrappers: readonly ShellWord[]): readonly ShellWord[] {
  const from = wrappers.findIndex(({ value }) => COVERAGE_TOOL.test(posix.basename(value)))
  if (from < 0 || wrappers.some(({ value }) => value.startsWith('--require'))) return wrappers
  const next = wrappers.findIndex(({ value }, at) => at > from && STARTS_ANOTHER.test(value) && value !== 'coverage')
  return wrappers.toSpliced(from, (next < 0 ? wrappers.length : next) - from)
}

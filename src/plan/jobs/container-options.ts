import type { ServiceSpec } from '../../model/sandbox.js'
import { shellWords } from '../../shell/words.js'

/** The parts of `docker create`'s options that a replay keeps. All others could weaken the sandbox, or do not apply. */
export interface ContainerOptions {
  readonly env: readonly (readonly [string, string])[]
  readonly ports: readonly string[]
  readonly health?: ServiceSpec['health']
  readonly dropped: readonly string[]
}

const KEPT = /^(?:-e|--env|-p|--publish|--health-[a-z-]+)$/
const UNIT_SECONDS = new Map([
  ['ms', 0.001],
  ['s', 1],
  ['m', 60],
  ['h', 3600],
])

export function parseOptions(text: string): ContainerOptions {
  const options = pairUp(shellWords(text))
  const all = (...names: string[]): string[] =>
    options.filter(([name]) => names.includes(name)).map(([, value]) => value)
  const last = (name: string): string => all(`--health-${name}`).at(-1) ?? ''

  // The defaults are Docker's. Failures during the start period do not count, so that period adds retries.
  const intervalSeconds = secondsOf(last('interval')) ?? 30
  const extraTries = Math.ceil((secondsOf(last('start-period')) ?? 0) / intervalSeconds)
  const retries = (/^[1-9]\d{0,5}$/.test(last('retries')) ? Number(last('retries')) : 3) + extraTries
  const command = last('cmd')
  return {
    env: all('-e', '--env')
      .filter((entry) => entry.includes('='))
      .map(splitAtEquals),
    ports: all('-p', '--publish'),
    health: command
      ? { command, intervalSeconds, timeoutSeconds: secondsOf(last('timeout')) ?? 30, retries }
      : undefined,
    dropped: options.map(([name]) => name).filter((name) => !KEPT.test(name)),
  }
}

function pairUp(words: readonly string[]): (readonly [string, string])[] {
  return words.flatMap((word, at): (readonly [string, string])[] => {
    if (!word.startsWith('-')) return []
    return [word.includes('=') ? splitAtEquals(word) : [word, words[at + 1] ?? '']]
  })
}

function splitAtEquals(text: string): readonly [string, string] {
  const at = text.indexOf('=')
  return [text.slice(0, at), text.slice(at + 1)]
}

/** Parses a duration in Go's notation, such as `1m30s`. */
function secondsOf(duration: string): number | undefined {
  const parts = [...duration.slice(0, 64).matchAll(/([\d.]+)(ms|s|m|h)/g)]
  const seconds = parts.reduce((sum, [, amount, unit = '']) => sum + Number(amount) * (UNIT_SECONDS.get(unit) ?? 0), 0)
  return seconds > 0 ? seconds : undefined
}

/** Parses `6379`, `6380:6379` or `127.0.0.1:6380:6379/tcp`. Ranges and UDP cannot be mapped, and give undefined. */
export function parsePort(text: string): ServiceSpec['ports'][number] | undefined {
  const [, host, container] = /^(?:(?:[\d.]{7,15}:)?(\d{0,5}):)?(\d{1,5})(?:\/tcp)?$/.exec(text.trim()) ?? []
  const isPort = (value: string | undefined): boolean => Number(value) >= 1 && Number(value) <= 65535
  if (!isPort(container)) return undefined
  return isPort(host) ? { host: Number(host), container: Number(container) } : { container: Number(container) }
}

import type { Variables } from '../model/json.js'
import type { LoggedStep } from '../model/log.js'
import { detached, textStart, timestampOf } from './text.js'

export const HEADER_START = '##[group]Run '

export type StepHeader = Pick<LoggedStep, 'kind' | 'header' | 'script' | 'shell' | 'with' | 'env' | 'startedAt'>

const ACTION = /^(?:[\w.*-]+\/[^\s@]+@\S+|\.{0,2}\/.*|\$\/\S+|docker:\/\/\S+)$/
const SCRIPT_ECHO = /^(?:\p{Cc}|\^\[)?\[36;1m(.*?)(?:\p{Cc}|\^\[)?\[0m *$/su
const ENTRY = /^ {2}([^\s:][^:\n]*):(?: |$)/
/** In a log without timestamps, only this shape distinguishes a new entry from the next line of a value. */
const LIKELY_ENTRY = /^ {2}[\w.-]+:(?: |$)/

/** Reads a `Run` group, given without its end marker. Gives undefined for a group that a program printed. */
export function parseStepHeader([title = '', ...rest]: readonly string[]): StepHeader | undefined {
  const { header, ...startedAt } = titleOf(title)
  const time = timestampOf(title)
  const body = rest.filter((line) => !line.startsWith('##[debug]', textStart(line)))
  const texts = body.map((line) => line.slice(textStart(line)))

  if (ACTION.test(header) && /^(?:with:|env:|)$/.test(texts[0]?.trim() ?? '')) {
    return { kind: 'uses', header, ...sections(body, time !== undefined), ...startedAt }
  }

  const shellAt = texts.findIndex(
    (text, at) => text.startsWith('shell: ') && /^(?:env:)?$/.test(texts[at + 1]?.trimEnd() ?? ''),
  )
  const shell = texts[shellAt]
  if (shell === undefined) return undefined
  const script = texts.slice(0, shellAt).map((text) => SCRIPT_ECHO.exec(text)?.[1] ?? text)
  return {
    kind: 'run',
    header,
    script: detached(script.join('\n')),
    shell: detached(shell.slice('shell: '.length).trimEnd()),
    ...sections(body.slice(shellAt + 1), time !== undefined),
    ...startedAt,
  }
}

/** Reads a `Run` group that an error broke off after the script, as when the shell does not exist. */
export function parseUnfinishedHeader([title = '', ...rest]: readonly string[]): StepHeader | undefined {
  const texts = rest.map((line) => line.slice(textStart(line))).filter((text) => !text.startsWith('##[debug]'))
  const script = texts.map((text) => SCRIPT_ECHO.exec(text)?.[1])
  if (!title.startsWith(HEADER_START, textStart(title)) || script.length === 0 || script.includes(undefined))
    return undefined
  return { kind: 'run', ...titleOf(title), script: detached(script.join('\n')), with: {}, env: {} }
}

function titleOf(line: string): Pick<StepHeader, 'header' | 'startedAt'> {
  const time = timestampOf(line)
  const header = detached(line.slice(textStart(line) + HEADER_START.length).trim())
  return { header, ...(time !== undefined && { startedAt: detached(time) }) }
}

function sections(lines: readonly string[], timestamped: boolean): Pick<LoggedStep, 'with' | 'env'> {
  const envAt = lines.findLastIndex(
    (line) => line.slice(textStart(line)).trimEnd() === 'env:' && (!timestamped || timestampOf(line) !== undefined),
  )
  return {
    with: parseEntries(lines.slice(1, envAt < 0 ? undefined : envAt), timestamped),
    env: parseEntries(envAt < 0 ? [] : lines.slice(envAt + 1), timestamped),
  }
}

/** Reads `  name: value` lines. A line without a timestamp continues the value before it. */
export function parseEntries(lines: readonly string[], timestamped: boolean): Variables {
  const entries: { name: string; value: string[] }[] = []
  for (const line of lines) {
    const text = line.slice(textStart(line))
    const opensEntry = timestamped ? timestampOf(line) !== undefined : LIKELY_ENTRY.test(text)
    const [prefix, name] = (opensEntry && ENTRY.exec(text)) || []
    if (prefix && name) entries.push({ name, value: [text.slice(prefix.length)] })
    else entries.at(-1)?.value.push(line)
  }
  return Object.fromEntries(entries.map(({ name, value }) => [name, detached(value.join('\n'))]))
}

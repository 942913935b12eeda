import { withoutMachinePaths } from './locations/machine-paths.js'
import { SOURCE_EXTENSIONS } from './locations/mentions.js'

type Rule = readonly [RegExp, string]

const DURATION = String.raw`(?:\d+(?:[.,]\d+)? ?(?:[nµum]?s|m|h|secs?|mins?|(?:milli)?seconds?|minutes?)(?![a-z\d]{2}|[a-z]) ?|\d+[hm](?=\d))+`
const CLOCK = String.raw`\d\d?:\d\d:\d\d(?:[.,]\d+)?`
const TIMESTAMP = String.raw`\d{4}[-/]\d\d[-/]\d\d[T _]\d\d[:_-]\d\d[:_-]\d\d(?:[.,_]\d+)?(?:Z|[+-]\d\d:?\d\d)?`
const IP_ADDRESS = String.raw`(?:\d{1,3}\.){3}\d{1,3}`
const SOURCE_FILE = String.raw`\.(?:${SOURCE_EXTENSIONS})`

/** What the machine chooses anew for each run. */
const CHOSEN_BY_MACHINE: readonly Rule[] = [
  [/(?<=:\/\/)[^\s/@]{1,300}@/g, ''],
  [/\b[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}\b/gi, '<id>'],
  [/(?<=\bat )0x[\da-f]{5,}\b|\b0x(?:0000)?(?:[5-7][\da-f]{11}|c0[\da-f]{8})\b/gi, '<address>'],
  [/(?<=[A-Z][\w$]{0,80};?@)[\da-f]{6,8}\b/g, '<address>'],
  [/\b(?:127\.0\.0\.1|0\.0\.0\.0|localhost)\b|\[::1?\]|::1?(?=:\d)/g, '<host>'],
  // A lower port is one that somebody chose, and tells a database from a cache.
  [/(?<=(?:<host>|\d\.\d{1,3}):|<host>', |\bport[ :=]{1,2})[3-6]\d{4}\b/gi, '<port>'],
]

/** What varies even in a line that quotes values. */
const INCIDENTAL: readonly Rule[] = [
  [new RegExp(String.raw`^(\W{0,3}|\w{1,8}\W{1,3})(?:${TIMESTAMP}|${CLOCK})(?=\]? )`), '$1<time>'],
  [new RegExp(String.raw`(?<=\b(?:in|after|took|elapsed|waited):? )${DURATION}`, 'gi'), '<duration> '],
  [/(?<=\b(?:pid|process|thread|goroutine|worker|seed)[ :=#-]{0,2})\d+|(?<=\(node:|^==|^#)\d+/gi, '<n>'],
  [/(?<=\bthread '[^']{0,200}') \(\d+\)/g, ''],
  [/\btmp[._]?(?=[a-z]{0,20}[\dA-Z_]|[a-z]{8}\b)\w{6,}/g, '<temporary>'],
  // A shell names the process that a signal killed. Whether it dumped core depends on the machine's limits.
  [/(?<=: line \d{1,6}: ) {0,6}\d+ (?=[A-Z])| ?\(core dumped\)/g, ''],
  [new RegExp(String.raw`(?<=\w${SOURCE_FILE})(?::\d+(?::\d+)?\b|\(\d+(?:,\d+)?\)|"?[,:]? (?:on )?line \d+)`, 'g'), ''],
  [/ \(\d+:\d+\)(?=:|$)| @ \d\d\/\d\d\/\d\d [\d:.]+$/g, ''],
  [/(?<=^(?:\S{0,200}sh|<temporary>|[\w./-]{1,200}(?=: line))): (?:line )?\d+(?=: )/, ''],
]

/** What varies in a log line, but may be the very point of an assertion. */
const MEASURED: readonly Rule[] = [
  [new RegExp(String.raw`\b${TIMESTAMP}|(?<![\w.:])${CLOCK}\b`, 'g'), '<time>'],
  [/\b(?:Mon|Tue|Wed|Thu|Fri|Sat|Sun),? +(?:\w{3} +\d\d?|\d\d? \w{3})\b/g, '<time>'],
  [/(?<![\w.])1[6-9]\d{8}(?:\d{3}){0,3}\b(?![-.][A-Za-z]| bytes)/g, '<time>'],
  [new RegExp(String.raw`(?<![\w.'"-])${DURATION}`, 'g'), '<duration> '],
  [/(?<![\w.])\d+(?:\.\d+)? ?[kMG]i?B\/s\b/gi, '<speed>'],
  [/\b0x[\da-f]{9,}\b/gi, '<address>'],
  [new RegExp(String.raw`(?<![\w.@=-])${IP_ADDRESS}(?=:[\d<]| port)|(?<=\bIP:? )${IP_ADDRESS}`, 'g'), '<host>'],
  [/\b(?=[a-f]{0,40}\d)(?=\d{0,40}[a-f])[\da-f]{7,}\b/g, '<id>'],
]

const QUOTES_VALUES =
  /\b(?:assert\w*|expect(?:ed)?|received|actual|got|want(?:ed)?|migrat\w+|revision|versions?|checksum)\b|Assertion|\s[!=]==?\s|^(?:[-+] |left:|right:)/i

/** Most names are plain words, and a run may list thousands. */
const MAY_VARY = /[^\w ]| {2}|0x|localhost|port/i

/** Removes what differs between runs from a test's name. Durations stay, because they may be the test's parameters. */
export function normaliseName(name: string): string {
  if (!MAY_VARY.test(name)) return name.trim()
  const portable = name.normalize().replace(/\\+/g, '/').replace(/[‘’`]/g, "'").replace(/[“”]/g, '"')
  return apply(CHOSEN_BY_MACHINE, withoutMachinePaths(portable))
}

/** Removes what differs between two runs of the same thing. Sizes, versions and asserted values are the failure. */
export function normalise(text: string): string {
  return text.split('\n').map(normaliseLine).filter(Boolean).join(' ')
}

function normaliseLine(text: string): string {
  const line = apply(INCIDENTAL, normaliseName(text))
  return QUOTES_VALUES.test(line) ? line : apply(MEASURED, line)
}

function apply(rules: readonly Rule[], text: string): string {
  const replaced = rules.reduce((result, [pattern, replacement]) => result.replace(pattern, replacement), text)
  return replaced.replace(/\s+/g, ' ').trim()
}

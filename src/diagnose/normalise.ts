const ABSOLUTE_PATH = /(?<![\w./<>*-])(?:file:\/\/\/?)?(?:[A-Za-z]:)?(?:\/+[\w@.+~*-]+){2,}\/?/g
const TEMPORARY = /\/(?:tmp|_?temp|var\/folders\/[^/]+\/[^/]+\/T)\/(?<within>.+)/i

type Rule = readonly [RegExp, string]

const ADDRESSES_AND_IDS: readonly Rule[] = [
  [/(?<=:\/\/)[^\s/@]{1,300}@/g, ''],
  [/\b[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}\b/gi, '<id>'],
  [/\b0x[\da-f]{5,}\b/gi, '<address>'],
  [/(?<=\w@)[\da-f]{6,8}\b/g, '<address>'],
  [/\b(?:\d{1,3}\.){3}\d{1,3}\b|\blocalhost\b|\[::1?\]|::1?(?=:\d)/g, '<host>'],
  [/(?<=<host>:|\bport[ :=]{1,2})\d{2,5}\b/gi, '<port>'],
]

const MEASUREMENTS: readonly Rule[] = [
  [/\b\d{4}[-/]\d\d[-/]\d\d(?:[T _]\d\d[:_-]\d\d[:_-]\d\d(?:[.,_]\d+)?(?:Z|[+-]\d\d:?\d\d)?)?/g, '<time>'],
  [/\b(?:Mon|Tue|Wed|Thu|Fri|Sat|Sun),? +(?:\w{3} +\d\d?|\d\d? \w{3})\b/g, '<time>'],
  [/(?<![\w.:])\d\d?:\d\d:\d\d(?:[.,]\d+)?\b/g, '<time>'],
  [
    /(?<![\w.])(?:\d+(?:[.,]\d+)? ?(?:[nµum]?s|m|h|secs?|mins?|(?:milli)?seconds?|minutes?)(?![a-z]) ?)+/gi,
    '<duration> ',
  ],
  [/(?<![\w.])\d+(?:\.\d+)? ?[kMG]i?B(?:\/s)?\b/gi, '<size>'],
  [/\b(?=[a-f]{0,40}\d)(?=\d{0,40}[a-f])[\da-f]{7,}\b|\b\d{10,}\b/g, '<id>'],
  [
    /(?<=\b(?:pid|process|thread|goroutine|worker|seed)[ :=#-]{0,2})\d+|(?<=\(node:|^==|^#|: line \d{1,6}: {1,4})\d+/gi,
    '<n>',
  ],
  [/(?<=^thread '[^']{0,200}') \(\d+\)/g, ''],
  [/\btmp[._]?\w{6,}/g, '<temporary>'],
]

/** Removes what differs between runs from a test's name. Durations stay, because they may be the test's parameters. */
export function normaliseName(name: string): string {
  const portable = name.normalize().replace(/\\+/g, '/').replace(ABSOLUTE_PATH, withoutRoot)
  return apply(ADDRESSES_AND_IDS, portable)
}

/** Removes what differs between runs and machines from a message. Other numbers stay: they are often the failure. */
export function normalise(text: string): string {
  return apply(MEASUREMENTS, normaliseName(text))
}

function apply(rules: readonly Rule[], text: string): string {
  const replaced = rules.reduce((result, [pattern, replacement]) => result.replace(pattern, replacement), text)
  return replaced.replace(/\s+/g, ' ').trim()
}

function withoutRoot(path: string): string {
  const name = path.split('/').findLast(Boolean) ?? ''
  const within = TEMPORARY.exec(path)?.groups?.within
  const isRandom = within !== undefined && (!within.includes('/') || !/^\D+\.\w+$/.test(name))
  return isRandom ? '<temporary>' : name
}

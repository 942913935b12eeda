import { findAssignments } from './assignments.js'
import { isSecretValue, secrecyOf } from './secret-heuristics.js'
import { matching, type Finder, type Span } from './spans.js'

const certain = (pattern: RegExp): Finder => matching(pattern, (value) => isSecretValue(value, 'certain'))
const likely = (pattern: RegExp): Finder => matching(pattern, (value) => isSecretValue(value, 'likely'))

/** Places that hold a credential without naming it. */
const POSITIONS = [
  // The last `@` ends a password, as people leave the others unescaped.
  certain(/:\/\/[^\s:/@"']{0,256}:(?!\d{1,5}[/?#])(?<secret>(?:(?!:\/\/)[^\s"'<>]){1,2048})(?=@[\w[$])/g),
  likely(/:\/\/(?<secret>[\w.~%-]{20,2048})(?=(?::[\w-]{0,20})?@)/g),
  certain(/:(?<secret>[^\s@]{1,256})(?=@(?:tcp|unix)\()/g),
  certain(
    /authorization\\?["']?\]? ?[:=]>? ?\[?\\?["']?(?:basic|bearer|token|negotiate|ntlm|apikey|bot) (?<secret>[^\s"'`\\,]+)/gi,
  ),
  likely(/authorization\\?["']?\]? ?[:=]>? ?\\?["']?(?<secret>[\w.~+/=-]+)(?![^\s"'\\,])/gi),
  likely(/\b(?:[Bb]earer|Signature=) ?(?<secret>[\w.~+/=-]{16,})/g),
  matching(/\bcookie\\?["']?[:=] ?\[?\\?["']?(?<secret>[\w.-]{1,100}=(?!\$)(?:="[^"]{0,4096}"|[^"'\\])+)/gi),
  certain(
    /(?:\bcurl\b.{0,300}? -u|--(?:proxy-)?user)[ =]?["']?[^\s:"']{0,100}:(?!\/\/|\d+(?![^\s"']))(?<secret>[^\s"']+)/g,
  ),
  certain(/\b(?:mysql|mariadb)[a-z]{0,8} (?:.{0,200}? )?-p["']?(?<secret>[^\s"']+)/g),
  certain(/\b(?:sshpass|(?:docker|podman|az|oc|registry) login) (?:.{0,200}? )?-p ?["']?(?<secret>[^\s"']+)/g),
  certain(/\bredis-cli (?:.{0,200}? )?-a ["']?(?<secret>[^\s"']+)/g),
  certain(/\blogin \S{1,100} password (?<secret>\S+)(?= *$| machine )/g),
  certain(/\b(?:IDENTIFIED BY|PASSWORD) '(?<secret>[^']+)/g),
  likely(/\b(?:config|configure) set \S{0,200}?(?:[Tt]oken|password|_key) ["']?(?<secret>[^\s"']+)/g),
  certain(/(?:::add-mask::|##\[add-mask\])(?<secret>[^"']+)/g),
]

/** A name and its value as neighbours: XML elements, and pairs of attributes or fields. */
const PAIRS = [
  /<(?:\w{1,20}:)?(?<name>[\w.-]{2,100})(?: [^<>]{0,200})?>(?:<!\[CDATA\[)?(?<value>[^<]+?)(?=\]\]>|<\/)/g,
  /\b(?:name|key)["']?[:=] ?["'](?<name>[\w.-]{2,100})["'],? ?["']?value["']?[:=] ?["'](?<value>[^"']+)/gi,
]

/** Most lines have none of these words, and skip the slower search for secrets' names. */
const NAME_HINT = /pass|pw|secret|token|key|auth|cred|sig|code=|jwt|hmac|sess|pat\b/i

export const CONTEXTS: readonly Finder[] = [
  ...POSITIONS,
  (line) => (NAME_HINT.test(line) ? [...findAssignments(line), ...findPairs(line)] : []),
]

function* findPairs(line: string): Generator<Span> {
  for (const match of PAIRS.flatMap((pattern) => [...line.matchAll(pattern)])) {
    const { name = '', value = '' } = match.groups ?? {}
    const secrecy = secrecyOf(name)
    const end = match.index + match[0].length
    if (secrecy !== undefined && isSecretValue(value, secrecy)) yield { start: end - value.length, end }
  }
}

import type { Failure } from '../model/diagnosis.js'
import { anyOf } from './scan.js'

const CROSS_DEVICE = /\bEXDEV\b|cross-device link/

/** The first match wins, so the proxy's own words come before the network errors that they cause. */
const SYMPTOMS: readonly (readonly [string, readonly RegExp[]])[] = [
  ['a read-only file system', [/\bEROFS\b|read-only file ?system/]],
  ['a move or link across file systems', [CROSS_DEVICE]],
  [
    "the proxy's failure to reach a host",
    [
      /refail: the connection to the host failed|(?:tunnel|proxy)\w*\b.{0,60}\b502\b|\b502\b.{0,30}\bproxy\b/,
      /alert[ _]internal[ _]error|fatal alert: internal_?error|remote error: tls: internal error/,
    ],
  ],
  [
    "the proxy's refusal",
    [
      /Forbidden \(refail: |(?:tunnel|proxy)\w*\b.{0,60}\b403\b|\b403\b.{0,30}\bproxy\b|\brefail: \S+ (?:is not|was|resolves) /,
      /alert[ _]access[ _]denied|fatal alert: access_?denied|remote error: tls: access denied/,
    ],
  ],
  ['a port that allow-hosts does not list', [/\b127\.42\.\d+\.\d+\b/]],
  [
    'port 80 or 443, on which the sandbox carries outgoing connections',
    [/(?:EADDRINUSE|address already in use)\b.{0,60}:(?:80|443)\b|:(?:80|443)\b.{0,40}address already in use/],
  ],
  ['a program in /dev/shm, where nothing can be run', [/\/dev\/shm\/\S*.{0,20}(?:permission denied|EACCES)/]],
  ['a missing user namespace', [/no usable sandbox|creat\w+ (?:a )?new namespace|failed to move to new namespace/]],
  [
    'a failed name resolution',
    [
      /\b(?:ENOTFOUND|EAI_AGAIN|gaierror|UnknownHostException)\b|\bquery[A-Z]\w* E[A-Z]+\b|could not resolve host/,
      /temporary failure (?:in name resolution|resolving)|name or service not known|failed to lookup address/,
      /\blookup \S+(?: on \S+)?: .{0,100}(?:no such host|server misbehaving|connection refused)/,
    ],
  ],
  [
    'a missing network interface',
    [
      /\b(?:ENETUNREACH|EHOSTUNREACH|EADDRNOTAVAIL|EAFNOSUPPORT)\b|network is unreachable|no route to host/,
      /cannot assign requested address|address family not supported/,
      /\bno (?:[\w-]+ ){0,3}(?:network (?:interface|adapter)s?|(?:external|non-loopback) (?:\w+ )?(?:interface|address))/,
    ],
  ],
  [
    'a refused system call',
    [
      /\b(?:EPERM|ENOSYS|SIGSYS)\b|operation not permitted|function not implemented|bad system call|"no new privileges" flag/,
    ],
  ],
]

/** Case matters here: only a name in capitals is taken for an environment variable. */
const VARIABLE = String.raw`['"\x60$]?\b[A-Z][A-Z\d]*(?:_[A-Z\d]+)+\b['"\x60]?`
const MISSING_VARIABLE = [
  /unbound variable|parameter (?:null or )?not set|Input required and not supplied/i,
  /\b(?:missing|empty|undefined|unset) (?:required )?env(?:ironment)?[ -]var/i,
  /\benv(?:ironment)?[ -]var\w*\b.{0,60}\b(?:not (?:set|found|defined|present)|missing|empty|required|must be)/i,
  new RegExp(String.raw`${VARIABLE} (?:is |was )?(?:not (?:set|defined)|unset|missing|empty|required|must be set)`),
  new RegExp(String.raw`(?:KeyError:|key not found:|[Mm]issing|[Pp]lease set) ${VARIABLE}`),
]
/** These name a variable of the program, not of its environment. */
const PROGRAM_VARIABLE = /\b(?:ReferenceError|NameError)\b/

const PATTERNS = SYMPTOMS.map(([phrase, patterns]) => ({ phrase, pattern: anyOf(patterns, 'i') }))

/** Names the kind of a failure, if it is one that a sandbox causes. That does not prove that the sandbox caused it. */
export function sandboxSymptomOf(
  { message }: Pick<Failure, 'message'>,
  excerpt: readonly string[] = [],
): string | undefined {
  return symptomIn(message.split('\n')) ?? symptomIn(excerpt.filter((line) => !isHarmless(line)))
}

export function crossesFileSystems(line: string): boolean {
  return CROSS_DEVICE.test(line)
}

function symptomIn(lines: readonly string[]): string | undefined {
  const known = PATTERNS.find(({ pattern }) => lines.some((line) => pattern.test(line)))
  return known?.phrase ?? (lines.some(lacksVariable) ? 'a missing or empty variable' : undefined)
}

function lacksVariable(line: string): boolean {
  return !PROGRAM_VARIABLE.test(line) && MISSING_VARIABLE.some((pattern) => pattern.test(line))
}

/** Warnings, passing tests and quoted source may name an error that did not happen. */
function isHarmless(line: string): boolean {
  return /\bwarn(?:ing)?\b|^\s*(?:[✓✔√]|ok \d|# Subtest|>?\s*\d+ ?\|)/i.test(line)
}

import type { Category, PlatformFault } from '../model/diagnosis.js'
import { anyOf } from './scan.js'

export interface FaultKind extends PlatformFault {
  readonly category: Category
  /** Matches GitHub's own messages. They count only in a line marked as an error, or in an annotation on the job. */
  readonly announced?: RegExp
  /** Matches what tools print for this fault. The project's code can cause the same, so this is only a suspicion. */
  readonly printed?: RegExp
  readonly exitCode?: number
}

export const CANCELLED: FaultKind = {
  kind: 'cancelled',
  category: 'infra',
  announced:
    /^(?:The operation was canceled|The (?:run|job) was canceled|Canceling since)|strategy configuration was canceled/,
  explanation:
    'The job was cancelled: by a person, by a newer run, by another leg of its matrix, or at its time limit.',
  advice: 'Look at the leg that failed first, or run the job again. `fail-fast: false` lets every leg finish.',
}

export const TIMEOUT: FaultKind = {
  kind: 'timeout',
  category: 'timeout',
  announced: /^The action (?:'.*' )?has timed out|exceeded the maximum execution time/,
  explanation: 'GitHub stopped the job at its time limit.',
  advice:
    'Check which command ran last. If it was making progress, raise `timeout-minutes`; if not, look for a hang there.',
}

export const GATE: FaultKind = {
  kind: 'gate',
  category: 'other',
  explanation: 'This job only reports the results of other jobs.',
  advice: 'Look at the jobs that it needs: one of them failed or was cancelled.',
}

/** The first match wins, so causes come before their effects: a full disk breaks downloads, for example. */
export const FAULT_KINDS: readonly FaultKind[] = [
  {
    kind: 'disk-full',
    category: 'infra',
    announced: /^(?:Unhandled exception\. )?System\.IO\.IOException: No space left|^You are running out of disk space/,
    printed: /No space left on device|ENOSPC: no space|not enough space on the disk|disk quota exceeded/i,
    explanation: "The runner's disk filled up.",
    advice: 'Free space early in the job, by removing unused toolchains and images, or use a larger runner.',
  },
  {
    kind: 'lost-runner',
    category: 'infra',
    announced: /runner has received a shutdown signal|lost communication with the server|runner encountered an error/i,
    explanation: 'The runner shut down or lost contact with GitHub.',
    advice: 'Run the job again. If it keeps happening at the same point, the job is probably running out of memory.',
  },
  {
    kind: 'not-started',
    category: 'infra',
    announced:
      /job was not (?:started|acquired)|while awaiting a runner|No runner matching|internal error .*running your job/i,
    explanation: 'No runner picked up the job.',
    advice: "Check the `runs-on` labels, the account's spending limit and GitHub's status, then run the job again.",
  },
  TIMEOUT,
  {
    kind: 'out-of-memory',
    category: 'oom',
    exitCode: 137,
    printed: /\bOOMKilled\b|Out of memory: Killed|exit(?:ed with)? code:? 137\b|Killed signal terminated program/,
    explanation: 'A process was killed with SIGKILL, which on a runner nearly always means that memory ran out.',
    advice: 'Run fewer things in parallel, or use a larger runner.',
  },
  {
    kind: 'terminated',
    category: 'infra',
    exitCode: 143,
    explanation:
      'The step was stopped with SIGTERM (exit code 143), as happens when a runner is shut down or short of memory.',
    advice: 'Run the job again. If it stops at the same point, reduce its memory use.',
  },
  {
    kind: 'rate-limit',
    category: 'network',
    printed:
      /rate limit (?:exceeded|reached)|secondary rate limit|toomanyrequests|429:? \(?Too Many Requests|\bE429\b/i,
    explanation: 'A service refused the job for making too many requests.',
    advice: 'Run the job again later. Signing in to the service, or caching the download, raises the limit.',
  },
  {
    kind: 'permission',
    category: 'config',
    announced: /Resource not accessible by integration/,
    printed: anyOf(
      [
        /Resource not accessible by (?:integration|personal access token)|Permission to \S+ denied to/,
        /refusing to allow a GitHub App|Write access to repository not granted|denied: (?:permission_denied|installation not allowed)/,
        /Unable to get ACTIONS_ID_TOKEN_REQUEST|GitHub Actions is not permitted to/,
      ],
      'i',
    ),
    explanation: "The job's token lacks a permission.",
    advice:
      'Grant the permission under `permissions`. Runs for pull requests from forks and from Dependabot get a read-only token.',
  },
  {
    kind: 'missing-secret',
    category: 'config',
    announced: /^(?:Error: )?Input required and not supplied: \S{0,40}(?:token|key|secret|password|credential)/i,
    printed: anyOf(
      [
        /Input required and not supplied: \S{0,40}(?:token|key|secret|password|credential)/,
        /Username and password required|\bENEEDAUTH\b|\bBad credentials\b|set the GH_TOKEN environment variable/,
        /Credentials could not be loaded|Unable to locate credentials|could not read Username for/,
      ],
      'i',
    ),
    explanation: 'A secret that the step needs is empty or no longer valid.',
    advice:
      "Check the secret's name, and that it is passed to the step. Runs from forks and from Dependabot get no secrets.",
  },
  {
    kind: 'server-error',
    category: 'network',
    printed: anyOf(
      [
        /\b50[0234]\b[ :(-]{1,4}(?:Internal Server Error|Bad Gateway|Service (?:Temporarily )?Unavailable|Gateway Time-?out|Server Error)/,
        /(?:returned error|HTTP (?:error|response|status)(?: code)?|status code|server response)[ :]{1,3}5(?:0[0234]|2\d)\b/,
        /\bE50[0234]\b|ERR_PNPM_FETCH_5\d\d/,
      ],
      'i',
    ),
    explanation: 'A server that the job depends on answered with a 5xx error.',
    advice: "Run the job again. If it keeps failing, look at that service's status page.",
  },
  {
    kind: 'network',
    category: 'network',
    printed: anyOf(
      [
        /\b(?:ECONNRESET|ETIMEDOUT|ESOCKETTIMEDOUT|EAI_AGAIN|ENETUNREACH|ERR_SOCKET_TIMEOUT|getaddrinfo ENOTFOUND)\b/,
        /connection (?:reset|timed out)|could not resolve host|temporary failure (?:in name resolution|resolving)/,
        /TLS handshake timeout|dial tcp .{0,100}(?:i\/o timeout|no such host)|network is unreachable|UnknownHostException/,
        /(?:could ?n.?t|could not|failed to|unable to) connect to '?(?:https?:|[\w-]+\.[a-z])|Max retries exceeded with url/,
        /(?:read|connect) timed out|the remote end hung up|RPC failed; curl|trouble with your network|Retry\(total=0.*Connect/,
      ],
      'i',
    ),
    explanation: 'A connection to another machine failed.',
    advice: 'Run the job again. If it happens often, cache the download or retry the step.',
  },
  CANCELLED,
]

import { npmRelease, uvRelease } from './releases.js'
import * as shape from './shapes.js'
import type { History } from './stage.js'
import { GCC, NODE_TEST, PYTEST, TSC, UNKNOWN_TOOL } from './tools.js'

export const LONG_HISTORIES: readonly History[] = [
  shape.push(NODE_TEST, [22, 41]),
  shape.pullRequest(UNKNOWN_TOOL, [0, 63]),
  shape.pullRequestOntoRed(UNKNOWN_TOOL, [45, 18]),
]

export function histories(uv?: string): History[] {
  return [
    ...LONG_HISTORIES,
    shape.push(PYTEST, [0, 0]),
    shape.push(TSC, [1, 1]),
    shape.push(GCC, [4, 0]),
    shape.pushPastBrokenCommits(NODE_TEST),
    shape.pushPastBrokenCommits(UNKNOWN_TOOL),
    shape.pushOfMerge(GCC, [1, 2]),
    shape.pushWithExpiredLog(NODE_TEST, [1, 0]),
    shape.pullRequest(PYTEST, [1, 1]),
    shape.pullRequest(GCC, [0, 0]),

    shape.pushOntoRed(NODE_TEST, [1, 1]),
    shape.pushOntoRed(GCC, [0, 2]),
    shape.pullRequestOntoRed(PYTEST, [0, 0]),
    shape.pullRequestOntoRed(TSC, [1, 0]),

    ...[NODE_TEST, PYTEST, TSC, UNKNOWN_TOOL].map(shape.mergeOnly),

    shape.drift(PYTEST, 'push'),
    shape.drift(GCC, 'pull request'),
    shape.drift(UNKNOWN_TOOL, 'scheduled run'),
    npmRelease,
    ...(uv === undefined ? [] : [uvRelease(uv)]),

    shape.flake(NODE_TEST, 'push', 'FP'),
    shape.flake(PYTEST, 'push', 'PPF'),
    shape.flake(NODE_TEST, 'pull request', 'FFP'),
    shape.flake(UNKNOWN_TOOL, 'pull request', 'FPFFF'),
    shape.flake(UNKNOWN_TOOL, 'push', 'FFFFFP'),
    shape.flake(UNKNOWN_TOOL, 'scheduled run', 'FFP'),
    shape.flakeOnGitHub(NODE_TEST),

    shape.platformFault(
      'the registry drops a connection',
      'npm ci',
      'npm error code ECONNRESET\nnpm error network aborted',
    ),
    shape.platformFault('the disk fills', 'tar xf cache.tar', 'tar: data.bin: Cannot write: No space left on device'),
  ]
}

import type { CauseHistory } from './answer.js'
import * as event from './events.js'
import * as missing from './missing-evidence.js'
import * as others from './other-runs.js'
import * as platform from './platform.js'
import { npmRelease, uvRelease } from './releases.js'
import { GO, NODE, PYTEST, SCRIPT } from './runners.js'
import * as sameness from './sameness.js'
import * as several from './several-failures.js'
import * as shape from './shapes.js'
import { GCC, NODE_TEST, PYTEST_TOOL, TSC, UNKNOWN_TOOL } from './tools.js'

const TWO = [NODE, PYTEST]
const THREE = [NODE, PYTEST, GO]

/** `uv` is that program's path. Without it, its one history is left out. */
export function histories(uv?: string): Record<string, CauseHistory[]> {
  return {
    'among 64 commits': [
      shape.push(NODE_TEST, [22, 41]),
      shape.pullRequest(UNKNOWN_TOOL, [0, 63]),
      shape.pullRequestOntoRed(UNKNOWN_TOOL, [45, 18]),
    ],
    'this change': [
      shape.push(PYTEST_TOOL, [0, 0]),
      shape.push(TSC, [1, 1]),
      shape.push(GCC, [4, 0]),
      shape.pushPastBrokenCommits(NODE_TEST),
      shape.pushPastBrokenCommits(UNKNOWN_TOOL),
      shape.pushOfMerge(GCC, [1, 2]),
      shape.pullRequest(PYTEST_TOOL, [1, 1]),
      shape.pullRequest(GCC, [0, 0]),
    ],
    'already broken': [
      shape.pushOntoRed(NODE_TEST, [1, 1]),
      shape.pushOntoRed(GCC, [0, 2]),
      shape.pullRequestOntoRed(PYTEST_TOOL, [0, 0]),
      shape.pullRequestOntoRed(TSC, [1, 0]),
    ],
    'merge only': [NODE_TEST, PYTEST_TOOL, TSC, UNKNOWN_TOOL].map(shape.mergeOnly),
    drift: [
      shape.drift(PYTEST_TOOL, 'push'),
      shape.drift(GCC, 'pull request'),
      shape.drift(UNKNOWN_TOOL, 'scheduled run'),
      npmRelease,
      ...(uv === undefined ? [] : [uvRelease(uv)]),
    ],
    flakes: [
      shape.flake(NODE_TEST, 'push', 0.5),
      shape.flake(PYTEST_TOOL, 'push', 0.3),
      shape.flake(NODE_TEST, 'pull request', 0.7),
      shape.flake(UNKNOWN_TOOL, 'pull request', 0.8),
      shape.flake(UNKNOWN_TOOL, 'push', 0.8),
      shape.flake(UNKNOWN_TOOL, 'scheduled run', 0.7),
      shape.flakeOnGitHub(NODE_TEST),
      several.oldFlake(NODE, 0.8, 'push'),
      several.oldFlake(PYTEST, 0.8, 'pull request'),
    ],
    'name alone': [
      ...THREE.map(sameness.brokenTwice),
      ...TWO.map(sameness.stopsEarlierInSandbox),
      ...THREE.map(sameness.namesake),
    ],
    normalising: [
      sameness.otherMessage(SCRIPT, 'error: bundle is 251 kB', 'error: bundle is 9000 kB'),
      sameness.otherMessage(NODE, 'bundle is 251 kB', 'bundle is 9000 kB'),
      sameness.otherMessage(SCRIPT, 'error: cannot load src/cart/index.js', 'error: cannot load src/tax/index.js'),
      sameness.otherMessage(PYTEST, 'migration 20260114093000 failed', 'migration 20260302110000 failed'),
      sameness.otherMessage(GO, 'scales 1.4.2 is not supported', 'scales 2.0.1 is not supported'),
      ...sameness.coreDumped,
      ...sameness.curlyQuotes,
    ],
    'the event': [...event.changelog, ...event.title, ...TWO.map(event.nightly)],
    'several failures': [
      ...TWO.map(several.regressionBesideFlake),
      several.newFailureOnRedBase(NODE, true),
      several.newFailureOnRedBase(PYTEST, false),
      several.newFailureOnRedBase(GO, true),
      ...TWO.map(several.crashAfterSlowTests),
      ...TWO.map(several.extraFailureInSandbox),
    ],
    'several steps': [several.testAfterBrokenLint, several.gate, several.gateForRareFlake].flatMap((each) =>
      TWO.map(each),
    ),
    'the platform': [
      ...platform.platformFaults,
      ...platform.ownServer,
      platform.ownMessage(SCRIPT, 'AxiosError: Request failed with status code 500'),
      platform.ownMessage(SCRIPT, 'expected 200, got status code 500'),
      platform.ownMessage(PYTEST, 'expected 200, got status code 500'),
      platform.ownMessage(SCRIPT, 'one or more cron jobs failed validation'),
    ],
    'did not run': [...TWO.map(missing.skippedWithoutSecret), ...TWO.map(missing.fixThatRunsNoTest)],
    'no log': [
      shape.pushWithExpiredLog(NODE_TEST, [1, 0]),
      missing.partialLog(NODE, 'empty'),
      missing.partialLog(PYTEST, 'cut short'),
    ],
    'no time': TWO.map(missing.shortBudget),
    'other runs': [
      others.windowsOnRedBase,
      others.windowsOnOtherRedBase,
      others.windowsFlake,
      others.seenOnBase,
      others.seenOnOtherBranches,
    ].flatMap((each) => TWO.map(each)),
  }
}

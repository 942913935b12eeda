import type { JobReport, ReplayDetails, Report } from '../../src/model/report.js'

export const HEAD_SHA = '3f2a9c1e7b5d4a6f8c0e2d4b6a8f1c3e5d7b9a01'
export const MERGE_SHA = '9b8e7d6c5f4a3b2c1d0e9f8a7b6c5d4e3f2a1b0c'

export function aJobReport(overrides: Partial<JobReport> = {}): JobReport {
  return {
    name: 'test (20)',
    id: 7001,
    url: 'https://github.com/acme/shop/actions/runs/42/job/7001',
    commit: MERGE_SHA,
    failedStep: { name: 'Run the tests', header: 'npm test', exitCode: 1 },
    category: 'test',
    excerpt: [
      'FAIL test/cart.test.js',
      '  ● cart › applies the discount once',
      '',
      '    expect(received).toBe(expected) // Object.is equality',
      '',
      '    Expected: 90',
      '    Received: 81',
      '',
      '      at Object.toBe (test/cart.test.js:14:29)',
    ],
    failures: [
      {
        tool: 'jest',
        test: 'cart › applies the discount once',
        message: 'expect(received).toBe(expected)\nExpected: 90\nReceived: 81',
        path: 'test/cart.test.js',
        line: 14,
      },
    ],
    signature: '5d41402abc4b2a76',
    verdict: 'reproduced',
    reason: 'The same test failed in the replay.',
    cause: { kind: 'unknown' },
    nextSteps: [],
    replays: [{ purpose: 'reproduce', commit: MERGE_SHA, outcome: 'same-failure', seconds: 12.4 }],
    blockers: [],
    risks: [],
    ...overrides,
  }
}

export function someReplayDetails(overrides: Partial<ReplayDetails> = {}): ReplayDetails {
  return {
    environment: [],
    skippedSteps: [],
    emptySecrets: [],
    deniedHosts: [],
    obstacles: [],
    notes: [],
    receipt: [],
    ...overrides,
  }
}

export function aReport(overrides: Partial<Report> = {}): Report {
  return {
    schemaVersion: 1,
    run: {
      repository: 'acme/shop',
      id: 42,
      attempt: 1,
      url: 'https://github.com/acme/shop/actions/runs/42',
      workflow: 'CI',
      event: 'pull_request',
      headSha: HEAD_SHA,
      headBranch: 'discounts',
      pullRequest: 17,
    },
    jobs: [aJobReport()],
    warnings: [],
    ...overrides,
  }
}

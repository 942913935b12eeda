import { expect, test } from '@jest/globals'
import { looksLikeAddress, parseRunAddress } from '../../src/settings/run-address.js'

const repository = { owner: 'acme', name: 'shop' }
const parse = (text: string) => parseRunAddress(text, { serverUrl: 'https://github.com', repository })
const RUN = 'https://github.com/acme/shop/actions/runs/12'

test.each([
  ['12', {}],
  [` <${RUN}>. `, {}],
  ['www.github.com/acme/shop/actions/runs/12/workflow', {}],
  ['https://api.github.com/repos/acme/shop/actions/runs/12', {}],
  ['acme/shop/actions/runs/12', {}],
  [`${RUN}?check_suite_focus=true`, {}],
  [`${RUN}/attempts/2?pr=4`, { attempt: 2 }],
  [`${RUN}/job/34#step:5:67`, { jobId: 34 }],
  [`${RUN}/jobs/34`, { jobId: 34 }],
])('%s is a run', (text, more) => {
  expect(parse(text)).toEqual({ kind: 'run', reference: { repository, runId: 12, ...more } })
})

test.each([
  'https://github.com/acme/shop/runs/99?check_suite_focus=true',
  'github.com/acme/shop/runs/99#step:4:1',
  'https://api.github.com/repos/acme/shop/actions/jobs/99',
  'https://api.github.com/repos/acme/shop/check-runs/99',
])('%s is a job, and not run 99', (text) => {
  expect(looksLikeAddress(text)).toBe(true)
  expect(parse(text)).toEqual({ kind: 'job', repository, jobId: 99 })
})

test.each(['#4', 'acme/shop#4', 'acme/shop.git#4', 'https://github.com/acme/shop/pull/4/checks?check_run_id=9'])(
  '%s is a pull request',
  (text) => expect(parse(text)).toEqual({ kind: 'pull-request', repository, number: 4 }),
)

test.each([
  ['https://github.com.example/acme/shop/actions/runs/12', 'set to use github.com'],
  ['https://me:secret@github.com/acme/shop/actions/runs/12', /^The run's URL holds credentials\. [\w ,]+\.$/],
  ['https://github.com/acme/shop/issues/4', "is not a run's id"],
  [`${RUN}x`, "is not a run's id"],
  ['https://github.com/acme/shop.git', "Copy a failed run's URL from https://github.com/acme/shop/actions."],
  ['//elsewhere.example/acme/shop/actions/runs/12', 'set to use github.com'],
  ['0', "is not a run's id"],
  ['9'.repeat(20), "is not a run's id"],
])('%s is refused', (text, message) => expect(() => parse(text)).toThrow(message))

test('an id alone needs a repository', () => {
  expect(() => parseRunAddress('12', { serverUrl: 'https://github.com' })).toThrow('Which repository is run 12 in?')
})

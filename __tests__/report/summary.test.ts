import { describe, expect, it } from '@jest/globals'
import fc from 'fast-check'
import type { JobReport } from '../../src/model/report.js'
import { renderSummary } from '../../src/report/summary.js'
import { createSanitizer } from '../../src/sanitize/sanitizer.js'
import { SEEDED, liveParts } from '../sanitize/hostile-text.js'
import { HEAD_SHA, aJobReport, aReport } from '../support/reports.js'
import { hostileReport } from './hostile-report.js'
import { elements, hrefs, render, textOf } from './page.js'

const OPTIONS = { maxBytes: 65_535, serverUrl: 'https://github.com' }
const OWN_TAGS = 'h2 h3 h4 p a code pre strong em sub ul li table thead tbody tr th td details summary'.split(' ')

const summaryOf = (jobs: JobReport[], maxBytes = OPTIONS.maxBytes): string =>
  renderSummary(createSanitizer().data(aReport({ jobs })), { ...OPTIONS, maxBytes })

describe('renderSummary', () => {
  it('answers the three questions in order, above the folds', () => {
    const job = aJobReport({
      cause: { kind: 'this-change', commit: HEAD_SHA },
      nextSteps: [{ text: 'Run it:', paste: { language: 'sh', code: 'npm test' } }],
    })
    const page = render(summaryOf([job]))
    expect(textOf(page, 'details')).toMatch(
      /applies the discount once.*cart\.test\.js:14.*Received: 81.*Reproduced.*this change.*3f2a9c1.*Run it:.*npm test/s,
    )
    expect(hrefs(page)).toContain(`https://github.com/acme/shop/blob/${HEAD_SHA}/test/cart.test.js#L14`)
  })

  it('makes one entry of jobs with one signature, led by the one that was replayed', () => {
    const legs = Array.from({ length: 255 }, (_, leg) => aJobReport({ name: `leg ${leg}`, verdict: 'not-replayed' }))
    const page = render(summaryOf([...legs, aJobReport({ name: 'linux' })]))
    expect(elements(page).filter(({ tagName }) => /^h\d/.test(tagName))).toHaveLength(1)
    expect(textOf(page, 'details')).toMatch(/linux and 255 other jobs.*Reproduced/s)
  })

  it.each(['https://github.com.evil.example/acme/shop/x', 'https://github.com/acme/shop/../../evil', 'javascript:x'])(
    'does not link to %s',
    (url) => {
      expect(summaryOf([aJobReport({ url })])).toContain('job `test (20)`')
    },
  )

  it.each([65_535, 8000, 1500, 200])('fits 256 distinct failures into %i bytes, and stays whole', (maxBytes) => {
    const excerpt = Array<string>(30).fill('語'.repeat(150))
    const summary = summaryOf(
      Array.from({ length: 256 }, (_, index) => aJobReport({ signature: `${index}`, excerpt })),
      maxBytes,
    )
    expect(Buffer.byteLength(summary)).toBeLessThanOrEqual(maxBytes)
    expect(summary).toContain('256 jobs failed in 256 ways')
    expect(textOf(render(summary), 'details')).toMatch(/Shortened to fit\. report\.json has everything\.\s*$/)
  })

  it('keeps hostile text as text', () => {
    fc.assert(
      fc.property(hostileReport, (report) => {
        const summary = renderSummary(report, OPTIONS)
        const page = render(summary)
        const tags = elements(page).map(({ tagName }) => tagName)
        expect(liveParts(summary)).toEqual([])
        expect(tags.filter((tag) => !OWN_TAGS.includes(tag))).toEqual([])
        expect(hrefs(page).filter((href) => !href.startsWith('https://github.com/acme/shop/'))).toEqual([])
        // Outside code, GitHub makes mentions, references, emoji and math of these. A stray pipe or tick is a broken cell.
        expect(textOf(page, 'code')).not.toMatch(/[@#$|`<]|GH-\d|:\w+:|evil/)
        expect(textOf(page, 'details')).toMatch(/run 42 of CI · commit 3f2a9c1\s*$/)
      }),
      { ...SEEDED, numRuns: 50 },
    )
  })
})

import type { DiagnosedFailure, Diagnosis, Failure, TestResults } from '../../model/diagnosis.js'
import { truncateMiddle } from '../../text/clip.js'
import { distinctBy, only } from '../../model/collections.js'
import { MAX_FAILURES, MAX_MESSAGE_LENGTH, SHOWN_MESSAGE_LINES } from '../limits.js'
import type { Locator } from '../locations/locator.js'
import { anyPlaces, jvmPlaces } from '../locations/stack.js'
import { normalise, normaliseName } from '../normalise.js'
import { messageIn, NO_REASON } from '../scan.js'
import type { TestCase } from './junit.js'

// Result files add what a step's output leaves out. They never overrule it.

const TOOL = 'junit'

type Source = NonNullable<DiagnosedFailure['completedFrom']>

/** Whether result files could add a test's name, its place or its message. */
export function isIncomplete({ category, failures, platformFault }: Diagnosis): boolean {
  const lacks = ({ kind, line, message }: DiagnosedFailure): boolean =>
    kind === 'text' || (kind === 'test' && (line === undefined || message === NO_REASON))
  return !platformFault && (category === 'test' || category === 'other') && failures.some(lacks)
}

export function namesNoTest({ failures }: Diagnosis): boolean {
  return failures.every(({ kind }) => kind === 'text')
}

/** Changes what is shown of the failures, and not how another run recognises them. */
export function completedByCases(
  diagnosis: Diagnosis,
  cases: readonly TestCase[],
  { locator, source }: { locator: Locator; source: Source },
): Diagnosis {
  const failed = failedAmong(cases)
  const [first] = diagnosis.failures
  if (!first || failed.length === 0) return diagnosis
  if (namesNoTest(diagnosis)) {
    const { kind, identity, symptom, unexplained } = first
    const id = { kind, identity, symptom, unexplained, completedFrom: source }
    return { ...diagnosis, failures: failed.map((each) => ({ ...failureOf(each, locator), ...id })) }
  }

  const complete = (failure: DiagnosedFailure): DiagnosedFailure => {
    const own = failure.kind === 'test' ? caseNamed(failure.test ?? '', failed) : undefined
    if (!own) return failure
    const { path, line, message } = failureOf(own, locator)
    const place = failure.line === undefined && line !== undefined ? { path, line } : undefined
    const reason = failure.message === NO_REASON && message !== NO_REASON ? { message } : undefined
    return (place ?? reason) ? { ...failure, ...place, ...reason, completedFrom: source } : failure
  }
  return { ...diagnosis, failures: diagnosis.failures.map(complete) }
}

/** Uses the result files in place of the runner's report, so that each test is judged by itself. */
export function diagnosedByCases(diagnosis: Diagnosis, cases: readonly TestCase[], locator: Locator): Diagnosis {
  const { activity } = diagnosis
  if (!activity || cases.length === 0) return diagnosis
  const withResults = {
    ...diagnosis,
    activity: { ...activity, testResults: [...activity.testResults, resultsOf(cases)] },
  }
  const failures = failedAmong(cases).map((each): DiagnosedFailure => {
    const failure = failureOf(each, locator)
    const name = normaliseName(fullNameOf(each))
    return { ...failure, kind: 'test', identity: name, symptom: normalise(failure.message), completedFrom: 'replay' }
  })
  const replaces = !diagnosis.passed && namesNoTest(diagnosis) && failures.length > 0
  return replaces ? { ...withResults, failures, inconclusive: undefined } : withResults
}

function failedAmong(cases: readonly TestCase[]): TestCase[] {
  const failed = cases.filter(({ outcome }) => outcome === 'failed')
  return distinctBy(failed, fullNameOf).slice(0, MAX_FAILURES)
}

function failureOf(testCase: TestCase, locator: Locator): Failure {
  const { message, report, className, file, line } = testCase
  const places = [...jvmPlaces(report, className), ...anyPlaces([...message, ...report])]
  const text = messageIn(message, messageIn(report)).split('\n', SHOWN_MESSAGE_LINES).join('\n')
  return {
    tool: TOOL,
    test: fullNameOf(testCase),
    message: truncateMiddle(text, MAX_MESSAGE_LENGTH),
    ...locator.locate(file === undefined ? places : [...places, { path: file, line }], {}),
  }
}

function resultsOf(cases: readonly TestCase[]): TestResults {
  const countOf = (wanted: TestCase['outcome']): number => cases.filter(({ outcome }) => outcome === wanted).length
  return {
    tool: TOOL,
    summaries: 1,
    counts: { passed: countOf('passed'), failed: countOf('failed'), skipped: countOf('skipped') },
    tests: cases.flatMap((each) =>
      each.outcome === 'failed' ? [] : { name: normaliseName(fullNameOf(each)), scope: {}, outcome: each.outcome },
    ),
    groups: [],
    stoppedEarly: 'unknown',
    foundNoTests: false,
  }
}

function fullNameOf({ name, className = '' }: TestCase): string {
  return name.includes(className) ? name : `${className}.${name}`
}

/** Runners join a test's file, class and name differently in their output and in XML, so only the words are compared. */
function caseNamed(test: string, cases: readonly TestCase[]): TestCase | undefined {
  const wordsOf = (text: string): string => ` ${text.match(/[\p{L}\d_]+/gu)?.join(' ') ?? ''} `
  const printed = wordsOf(test)
  const namesakes = cases.filter(({ name }) => printed.endsWith(wordsOf(name)))
  const inClass = namesakes.filter(({ className = '' }) => printed.includes(wordsOf(className.split('.').at(-1) ?? '')))
  return only(namesakes) ?? only(inClass)
}

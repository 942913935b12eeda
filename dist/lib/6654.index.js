export const id = 6654;
export const ids = [6654];
export const modules = {

/***/ 21847:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  UD: () => (/* binding */ compare),
  QE: () => (/* binding */ extraFailures),
  hO: () => (/* binding */ hasFewerTests),
  sG: () => (/* binding */ outcomeOf)
});

// EXTERNAL MODULE: ./src/model/diagnosis.ts
var model_diagnosis = __webpack_require__(48228);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
;// CONCATENATED MODULE: ./src/diagnose/comparison/error-outcome.ts

/** After one of these errors, a checker skips the rest of a file or of the project. */
const STOPS_A_CHECKER = /syntax ?error|invalid[- ]syntax|\[syntax\]|parsing error|cannot (?:parse|format)|\b(?:TS[156]\d{3}|TS18003|E999|E0001|F0\d{3})\b|\(typecheck\)|duplicate module|found twice/i;
/** What happened to a compiler's or linter's error, a crash or a step's text that did not recur in the run. */
function errorOutcome(failure, pair) {
    const { original, run, same, extra, shared } = pair;
    if (run.passed) {
        const hasLostItsTests = failure.kind === 'text' && summariesIn(original) > 0 && run.activity?.output === 'none';
        return hasLostItsTests ? 'not-reached' : outcomeOfPassingStep(pair);
    }
    // A program ends at its first crash, so another failure hides whether this one would have followed.
    if (failure.reportedBy === undefined)
        return 'other';
    const isOfTool = ({ tool }) => tool === failure.tool;
    const isInFile = (other) => same.scope(failure.scope, other.scope);
    const [newErrors, oldErrors] = [extra.filter(isOfTool), shared.filter(isOfTool)];
    const takesItsPlace = (other) => same.subject(failure, other) || (isInFile(other) && other.line === failure.line);
    if (newErrors.some(takesItsPlace))
        return 'other';
    if (run.activity?.output === 'abridged')
        return 'not-reached';
    if (newErrors.length + oldErrors.length === 0)
        return wentFurther(pair) ? 'passed' : 'not-reached';
    // A compiler works in phases, and a build stops at any file. Only errors that both runs have show how far it got.
    if (failure.reportedBy === 'compiler')
        return oldErrors.some(isInFile) && !newErrors.some(isInFile) ? 'passed' : 'not-reached';
    if (newErrors.some(({ message }) => STOPS_A_CHECKER.test(message)))
        return 'not-reached';
    // A step may run one checker on several folders in turn, and stop after the first that fails.
    const isSameInvocation = oldErrors.some(({ scope }) => scope?.task === failure.scope?.task) ||
        newErrors.some((other) => areNeighbours(failure, other));
    return isSameInvocation ? 'passed' : 'not-reached';
}
/** A step that passed did its work, unless it newly says that it skipped some. */
function outcomeOfPassingStep({ original, run }) {
    const known = original.activity?.skipNotices ?? [];
    return run.activity?.skipNotices.some((notice) => !known.includes(notice)) ? 'skipped' : 'passed';
}
/** Whether the run got to tests that the original's errors kept it from. */
function wentFurther({ original, run, extra }) {
    return summariesIn(run) > summariesIn(original) && extra.every(({ kind }) => kind === 'test');
}
function summariesIn({ activity }) {
    return (activity?.testResults ?? []).reduce((sum, { summaries }) => sum + summaries, 0);
}
function areNeighbours({ scope: ours = {} }, { scope: theirs = {} }) {
    if (ours.file === undefined || theirs.file === undefined || ours.task !== theirs.task)
        return false;
    const [one, other] = [`${external_node_path_.posix.dirname(ours.file)}/`, `${external_node_path_.posix.dirname(theirs.file)}/`];
    return one.startsWith(other) || other.startsWith(one);
}

// EXTERNAL MODULE: ./src/text/mask.ts
var mask = __webpack_require__(72019);
// EXTERNAL MODULE: ./src/model/collections.ts
var collections = __webpack_require__(6644);
;// CONCATENATED MODULE: ./src/diagnose/comparison/sameness.ts

/**
 * Decides whether two runs speak of the same thing. Each method takes the original's value first: only its masks stand
 * for anything, because a replay can ask to mask whatever would tell its failure from the original.
 */
class Sameness {
    isSameCommand;
    /** Another command, such as one that runs a single test, may start in another folder or without a task runner. */
    constructor(isSameCommand) {
        this.isSameCommand = isSameCommand;
    }
    /** Whether the same test or error failed in the same way. */
    failure(original, other) {
        if (!this.subject(original, other))
            return false;
        if (original.kind === 'text')
            return sharedLines(original, other) === 'all';
        const [ours, theirs] = [original.details, other.details];
        return (sameText(original.symptom, other.symptom) &&
            agree(ours?.statement, theirs?.statement, sameText) &&
            agree(ours?.runningTest, theirs?.runningTest, sameText) &&
            agree(ours?.diff, theirs?.diff, sameText) &&
            agree(ours?.raisedIn, theirs?.raisedIn, endAlike));
    }
    /** Whether the same test or error failed, in any way. */
    subject(original, other) {
        return (original.kind === other.kind &&
            sameText(nameOf(original), nameOf(other)) &&
            this.scope(original.scope, other.scope));
    }
    scope(original = {}, other = {}) {
        return (this.file(original, other) &&
            agree(original.package, other.package, this.isSameCommand ? sameText : endAlike) &&
            agree(original.suite, other.suite, sameText) &&
            (!this.isSameCommand || agree(original.task, other.task, sameText)));
    }
    file(original, other) {
        if (original.fileInTree && other.fileInTree)
            return original.fileInTree === other.fileInTree;
        return agree(original.file, other.file, (ours, theirs) => {
            const haveOneRoot = this.isSameCommand && ours.startsWith('/') === theirs.startsWith('/');
            return haveOneRoot ? sameText(ours, theirs) : endAlike(ours, theirs);
        });
    }
}
function nameOf({ name, identity }) {
    return name ?? identity;
}
/** How two failures that are known only by their text overlap: `some` when one has all the other's lines, and more. */
function sharedLines(original, other) {
    const [ours, theirs] = [original.symptom.split('\n'), other.symptom.split('\n')];
    const allRecur = ours.every((line) => theirs.some((candidate) => sameText(line, candidate)));
    const noneIsNew = theirs.every((candidate) => ours.some((line) => sameText(line, candidate)));
    return allRecur && noneIsNew ? 'all' : allRecur || noneIsNew ? 'some' : 'none';
}
/** A mask stands for one word or none. Otherwise a message that ends in a secret would match any that starts alike. */
function sameText(original, other) {
    if (original === other)
        return true;
    if (!original.includes(mask/* MASK */.v) || !/[\p{L}\d]/u.test(original))
        return false;
    const [ours, theirs] = [original.split(' '), other.split(' ')];
    return theirs.length <= ours.length && (0,mask/* matchesMasked */.f)(ours.join(''), theirs.join(''));
}
function agree(original, other, isSame) {
    return original === undefined || other === undefined || isSame(original, other);
}
/** Whether two paths can name one file from different folders. One with a leading slash starts at the workspace. */
function endAlike(original, other) {
    const endsWith = (path, end) => !end.startsWith('/') && `/${path}`.endsWith(`/${end.replace(/^(?:\.\.\/)+/, '')}`);
    return sameText(original, other) || endsWith(original, other) || endsWith(other, original);
}

;// CONCATENATED MODULE: ./src/diagnose/comparison/run-pair.ts




/** Callers ask about each of what may be thousands of failures, so two diagnoses are paired only once. */
const pairs = new WeakMap();
/** A name with a mask in it has to be tried against every failure of the run. */
const MAX_MASKED_NAMES = 200;
function runPairOf(original, run) {
    const ofOriginal = pairs.get(original) ?? new WeakMap();
    const pair = ofOriginal.get(run) ?? pairUp(original, run);
    pairs.set(original, ofOriginal.set(run, pair));
    return pair;
}
function pairUp(original, run) {
    const same = new Sameness(original.activity?.command === run.activity?.command);
    const [ours, theirs] = [(0,model_diagnosis/* allFailures */.ZJ)(original), (0,model_diagnosis/* allFailures */.ZJ)(run)];
    const [unpaired, extra] = [new Set(ours), new Set(theirs)];
    const pairBy = (keyOf, failures) => {
        const candidates = (0,collections/* groupBy */.$z)([...extra], keyOf);
        for (const failure of failures) {
            const alike = candidates.get(keyOf(failure)) ?? [];
            const at = alike.findIndex((other) => same.failure(failure, other));
            for (const partner of at < 0 ? [] : alike.splice(at, 1)) {
                unpaired.delete(failure);
                extra.delete(partner);
            }
        }
    };
    // Of several equal errors, those that stayed on their lines are the old ones.
    pairBy((failure) => [nameOf(failure), failure.scope?.file, failure.line].join(), unpaired);
    pairBy((failure) => [nameOf(failure), failure.scope?.file].join(), unpaired);
    pairBy(nameOf, unpaired);
    pairBy(({ kind }) => kind, [...unpaired].filter((failure) => nameOf(failure).includes(mask/* MASK */.v)).slice(0, MAX_MASKED_NAMES));
    // A step's text is one failure, however many places it points at.
    const textRecurs = ours.some((failure) => failure.kind === 'text' && !unpaired.has(failure));
    const shared = ours.filter((failure) => !unpaired.has(failure) || (textRecurs && failure.kind === 'text'));
    const keyOf = ({ identity, symptom }) => `${identity}\n${symptom}`;
    const sharedKeys = new Set(shared.map(keyOf));
    return {
        original,
        run,
        same,
        recurs: (failure) => sharedKeys.has(keyOf(failure)),
        shared,
        extra: [...extra].filter(({ kind }) => !textRecurs || kind !== 'text'),
    };
}

;// CONCATENATED MODULE: ./src/diagnose/comparison/stopped-outcome.ts


/** What happened to a hang or a lack of memory that did not recur. The original was cut off, so it has no counts. */
function stoppedOutcome({ test }, pair) {
    const { run } = pair;
    const results = run.activity?.testResults ?? [];
    const isIt = (name) => test !== undefined && !!name && (test.endsWith(name) || name.endsWith(test));
    const isSkipped = results.some(({ tests }) => tests.some(({ name, outcome }) => outcome === 'skipped' && isIt(name)));
    const counted = results.flatMap(({ counts }) => counts ?? []);
    const ranNothing = counted.length > 0 && counted.every(({ passed, failed }) => passed + failed === 0);
    if (isSkipped || ranNothing)
        return 'skipped';
    // A runner counts the tests that a filter leaves out as skipped, which says nothing about this one.
    if (run.passed)
        return results.some(({ counts }) => counts?.passed) ? 'passed' : outcomeOfPassingStep(pair);
    const failedOnlyInOthers = (0,model_diagnosis/* allFailures */.ZJ)(run).every((other) => other.kind === 'test' && other.name && !isIt(other.test));
    const reachedItsEnd = results.some(({ summaries, stoppedEarly }) => summaries > 0 && stoppedEarly === 'no');
    return test !== undefined && failedOnlyInOthers && reachedItsEnd ? 'passed' : 'other';
}

// EXTERNAL MODULE: ./src/diagnose/tool.ts
var diagnose_tool = __webpack_require__(21264);
;// CONCATENATED MODULE: ./src/diagnose/comparison/listed-tests.ts


/**
 * The outcome of a test that the run names. A list may omit files and suites, so a name can stand for several tests.
 * It then proves a pass only if none of them is newly skipped or missing.
 */
function listedOutcome(evidence) {
    const { failure, before, after, original, run, same, isNarrowed } = evidence;
    const name = nameOf(failure);
    const inScope = (tests = []) => tests.filter(({ scope }) => same.scope(failure.scope, scope));
    const [earlier, later] = [inScope(before?.tests), inScope(after.tests)];
    if (skippedSuitesIn(after, evidence) > skippedSuitesIn(before, evidence))
        return 'skipped';
    const hasFullName = (test) => sameText(plain(name), plain(`${test.scope.suite ?? ''} ${test.name}`));
    const hasLastName = (test) => sameText(name, test.name) || name.endsWith(` ${test.name}`);
    const isNamesake = failure.scope?.suite === undefined && later.some(hasFullName) ? hasFullName : hasLastName;
    const [was, is] = [earlier.filter(isNamesake), later.filter(isNamesake)];
    if (is.length === 0)
        return undefined;
    if (skipsAmong(is) > skipsAmong(was) || (isNarrowed && skipsAmong(is) === is.length))
        return 'skipped';
    if (skipsAmong(is) === is.length)
        return undefined;
    const showsWhere = is.some(({ scope }) => scope.file !== undefined || scope.package !== undefined);
    const scope = showsWhere ? failure.scope : { suite: failure.scope?.suite, task: failure.scope?.task };
    const failedIn = (diagnosis) => (0,model_diagnosis/* allFailures */.ZJ)(diagnosis).filter((other) => nameOf(other) === name && same.scope(scope, other.scope)).length;
    const ranAlone = after.counts?.passed === is.length && (before?.counts?.passed ?? 0) > was.length;
    return isNarrowed || ranAlone || is.length + failedIn(run) >= was.length + failedIn(original) ? 'passed' : undefined;
}
/** Whether a test lies inside another, as Go's subtests do, or inside a class or module. */
function contains(outer, inner) {
    return outer !== '' && inner.startsWith(outer) && /^(?:[/.]|::| [>›] )\S/.test(inner.slice(outer.length));
}
/** Counts the skipped suites and parent tests that would hold the failed test. */
function skippedSuitesIn(results, { failure, same }) {
    const { suite, ...place } = failure.scope ?? {};
    const suites = suite?.split(' › ') ?? [];
    const holdsIt = ({ name, scope }) => (suites.includes(name) || contains(name, nameOf(failure))) && same.scope(place, scope);
    return skipsAmong((results?.tests ?? []).filter(holdsIt));
}
function skipsAmong(tests) {
    return tests.filter(({ outcome }) => outcome === 'skipped').length;
}
function plain(name) {
    return name.replace(/ [>›] /g, ' ').trim();
}

;// CONCATENATED MODULE: ./src/diagnose/comparison/test-evidence.ts


/** These tools run other runners, and show their output only on failure. */
const WRAPPERS = ['ctest', 'go test'];
/** The options with which jest, vitest and pytest select tests by name. */
const NAME_FILTER = /\s(?:-t|--testNamePattern|-k)[ =](?!["']?not )/;
/** Returns undefined when the test's runner printed no results in the run. */
function evidenceFor(failure, pair) {
    const [original, run] = [pair.original.activity, pair.run.activity];
    if (!run)
        return undefined;
    const wrappers = (original?.testResults ?? []).map(({ tool }) => tool).filter((tool) => WRAPPERS.includes(tool));
    const [after] = [failure.tool, ...wrappers].flatMap((tool) => run.testResults.filter((one) => one.tool === tool));
    if (!after)
        return undefined;
    const isAdded = (text) => run.command.includes(text) && !original?.command.includes(text);
    const lastWord = /[\p{L}\d_]{3,}(?=[^\p{L}\d_]{0,9}$)/u.exec(nameOf(failure))?.[0] ?? '';
    const skipsByFilter = NAME_FILTER.test(run.command) && run.command !== original?.command;
    return {
        ...pair,
        failure,
        before: original?.testResults.find(({ tool }) => tool === after.tool),
        after,
        isNarrowed: skipsByFilter || [external_node_path_.posix.basename(failure.scope?.file ?? ''), lastWord].filter(Boolean).some(isAdded),
        skipsByFilter,
    };
}

// EXTERNAL MODULE: ./src/diagnose/results/counts.ts
var results_counts = __webpack_require__(4181);
;// CONCATENATED MODULE: ./src/diagnose/comparison/unlisted-tests.ts





/** Runners report these as failed tests, but list them nowhere when they pass. */
const NOT_A_TEST = /^$|\bhook\b|\b(?:setUp|tearDown)(?:Class|Module)$/;
/** Infers the outcome of a test that the run does not name, from its file or package and from the runner's counts. */
function inferredOutcome(evidence) {
    const { failure, before, after, run } = evidence;
    const groups = groupsOf(after, evidence);
    if (groups.some(({ outcome }) => outcome === 'broken'))
        return 'not-reached';
    if (after.foundNoTests && !after.counts?.passed && after.groups.length === 0)
        return 'absent';
    if (!(run.passed ? ignoredNoFailure(evidence, groups) : reachedItsEnd(evidence, groups)))
        return 'not-reached';
    if (listsEveryTest(evidence))
        return 'absent';
    if (mayBeSkipped(evidence, groups))
        return 'skipped';
    if (after.counts && (0,results_counts/* totalOf */.e)(after.counts) === 0)
        return 'absent';
    if (groups.length > 0)
        return groups.every(({ outcome }) => outcome === 'empty') ? 'absent' : 'passed';
    const listsEveryGroup = groupsOf(before, evidence).length > 0 && after.groups.some(({ outcome }) => outcome !== 'failed');
    if (listsEveryGroup)
        return run.activity?.output === 'whole' ? 'absent' : 'not-reached';
    if (failure.tool === diagnose_tool/* UNKNOWN_RUNNER */.E && run.passed)
        return outcomeOfPassingStep(evidence);
    return after.counts ? 'passed' : 'not-reached';
}
function groupsOf(results, { failure: { scope = {} }, same }) {
    const isComparable = ({ scope: listed }) => listed.file === undefined ? scope.package !== undefined : scope.file !== undefined;
    return (results?.groups ?? []).filter((group) => isComparable(group) && same.scope(scope, group.scope));
}
/** A step passes in spite of failed tests when its script ignores the runner's exit code. */
function ignoredNoFailure({ after }, groups) {
    return groups.length > 0 ? groups.every(({ outcome }) => outcome !== 'failed') : !after.counts?.failed;
}
/** Whether a run that failed gave this test its turn, and named every test that failed. */
function reachedItsEnd(evidence, groups) {
    const { before, after, run, extra } = evidence;
    // A step may run one file or package twice, and the original's failure may lie in the second time.
    const isRunAgain = groups.length > groupsOf(before, evidence).filter(({ outcome }) => outcome === 'passed').length;
    const hasPassed = isRunAgain && groups.every(({ outcome }) => outcome !== 'failed');
    // pytest shows a file that it has only begun in the same way as one that has passed.
    if (after.stoppedEarly === 'yes')
        return hasPassed && after.counts === undefined;
    if (hasPassed && after.summaries > 0)
        return true;
    const ranAsOften = after.summaries >= Math.max(before?.summaries ?? 0, 1);
    if (!after.counts) {
        if (run.activity?.output !== 'whole')
            return false;
        // A failure that did not stop the original has not stopped this run either.
        return groups.length > 0 ? isRunAgain : extra.length === 0 || (ranAsOften && after.stoppedEarly === 'no');
    }
    const named = (0,model_diagnosis/* allFailures */.ZJ)(run).filter(({ kind }) => kind === 'test').length;
    return (ranAsOften &&
        after.counts.failed <= named &&
        (after.stoppedEarly === 'no' || rulesOutFailFast(after.counts, before?.counts)));
}
/** A limit that let the original have more failures was not reached, and a run that stops early has fewer tests. */
function rulesOutFailFast(after, before) {
    return (before !== undefined && (after.failed < before.failed || (after.passed > 0 && (0,results_counts/* totalOf */.e)(after) === (0,results_counts/* totalOf */.e)(before))));
}
function listsEveryTest({ failure, after: { counts, tests }, run, same }) {
    const name = nameOf(failure);
    const isSuite = tests.some((test) => test.scope.suite?.split(' › ').includes(name) ?? test.name.startsWith(`${name} > `));
    if (failure.tool === diagnose_tool/* UNKNOWN_RUNNER */.E || NOT_A_TEST.test(name) || isSuite)
        return false;
    if (!counts)
        return run.activity?.output === 'whole' && tests.some(({ scope }) => same.scope(failure.scope, scope));
    const listed = (outcome) => tests.filter((test) => test.outcome === outcome).length;
    return listed('passed') >= Math.max(counts.passed, 1) && listed('skipped') >= counts.skipped;
}
/** Tests that a project always skips are skipped in the original too, so only a higher count is suspect. */
function mayBeSkipped(evidence, groups) {
    const { before, after, isNarrowed, skipsByFilter } = evidence;
    if (!after.counts?.skipped)
        return false;
    if (after.counts.skipped === (0,results_counts/* totalOf */.e)(after.counts))
        return true;
    if (skipsByFilter)
        return false;
    if (groups.length > 0 && countsSkipsByGroup(after))
        return skipsIn(groups) > (before && countsSkipsByGroup(before) ? skipsIn(groupsOf(before, evidence)) : 0);
    return isNarrowed || after.counts.skipped > (before?.counts?.skipped ?? 0);
}
function countsSkipsByGroup({ groups, counts }) {
    return skipsIn(groups) === counts?.skipped;
}
function skipsIn(groups) {
    return groups.reduce((sum, { skipped = 0 }) => sum + skipped, 0);
}

;// CONCATENATED MODULE: ./src/diagnose/comparison/test-outcome.ts






/** What happened to a test that did not fail in the same way in the run. */
function testOutcome(failure, pair) {
    const { same, extra } = pair;
    const name = nameOf(failure);
    const nearby = extra.filter((other) => other.kind === 'test' && same.scope(failure.scope, other.scope));
    if (nearby.some((other) => same.subject(failure, other) || contains(name, nameOf(other))))
        return 'other';
    if (nearby.some((other) => nameOf(other) === '' || contains(nameOf(other), name)))
        return 'not-reached';
    // A file in which a test failed has loaded.
    if (name === '' && nearby.some(({ scope }) => scope?.file !== undefined))
        return 'passed';
    const evidence = evidenceFor(failure, pair);
    return evidence ? (listedOutcome(evidence) ?? inferredOutcome(evidence)) : outcomeWithoutResults(failure, pair);
}
/** A runner that reported its results in the original, and reports none now, did not run. */
function outcomeWithoutResults({ tool }, pair) {
    const { original, run } = pair;
    const didReport = original.activity?.testResults.some((results) => results.tool === tool) === true;
    const isSilenced = didReport || (run.activity?.output === 'none' && tool !== diagnose_tool/* UNKNOWN_RUNNER */.E);
    return run.passed && !isSilenced ? outcomeOfPassingStep(pair) : 'not-reached';
}

;// CONCATENATED MODULE: ./src/diagnose/compare.ts







/** What happened to one of the original's failures in another run of the same step, or of a narrower command. */
function outcomeOf(failure, original, run) {
    const pair = runPairOf(original, run);
    if (pair.recurs(failure))
        return original.inconclusive ? 'other' : 'same';
    if (run.activity?.ignoredFailures.some((other) => pair.same.subject(failure, other)))
        return 'not-reached';
    if (failure.kind === 'hang' || failure.kind === 'memory')
        return stoppedOutcome(failure, pair);
    return failure.kind === 'test' ? testOutcome(failure, pair) : errorOutcome(failure, pair);
}
/** The failures that only `run` has. A test that fails there in another way is one of them. */
function extraFailures(original, run) {
    return [...runPairOf(original, run).extra];
}
/**
 * Whether a run of the same command counts fewer tests than the original. A runner that names no passing test shows
 * a deleted one in no other way, so a fix is not proven by such a run, whatever its outcomes.
 */
function hasFewerTests(original, run) {
    return (original.activity?.testResults ?? []).some(({ tool, counts }) => {
        const later = run.activity?.testResults.find((results) => results.tool === tool)?.counts;
        return counts !== undefined && later !== undefined && (0,results_counts/* totalOf */.e)(later) < (0,results_counts/* totalOf */.e)(counts);
    });
}
/** Decides whether a replay failed as the original did. The same exit code or category is never enough. */
function compare(original, replay) {
    const { shared } = runPairOf(original, replay);
    if (shared.length > 0)
        return shared.length === (0,model_diagnosis/* allFailures */.ZJ)(original).length && !original.inconclusive ? 'same' : 'partial';
    const [[ours], [theirs]] = [original.failures, replay.failures];
    const areTexts = ours?.kind === 'text' && theirs?.kind === 'text';
    return areTexts && sharedLines(ours, theirs) === 'some' ? 'partial' : 'different';
}


/***/ }),

/***/ 85504:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ sandboxSymptomOf),
/* harmony export */   l: () => (/* binding */ crossesFileSystems)
/* harmony export */ });
/* harmony import */ var _scan_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(84287);

const CROSS_DEVICE = /\bEXDEV\b|cross-device link/;
/** The first match wins, so the proxy's own words come before the network errors that they cause. */
const SYMPTOMS = [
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
];
/** Case matters here: only a name in capitals is taken for an environment variable. */
const VARIABLE = String.raw `['"\x60$]?\b[A-Z][A-Z\d]*(?:_[A-Z\d]+)+\b['"\x60]?`;
const MISSING_VARIABLE = [
    /unbound variable|parameter (?:null or )?not set|Input required and not supplied/i,
    /\b(?:missing|empty|undefined|unset) (?:required )?env(?:ironment)?[ -]var/i,
    /\benv(?:ironment)?[ -]var\w*\b.{0,60}\b(?:not (?:set|found|defined|present)|missing|empty|required|must be)/i,
    new RegExp(String.raw `${VARIABLE} (?:is |was )?(?:not (?:set|defined)|unset|missing|empty|required|must be set)`),
    new RegExp(String.raw `(?:KeyError:|key not found:|[Mm]issing|[Pp]lease set) ${VARIABLE}`),
];
/** These name a variable of the program, not of its environment. */
const PROGRAM_VARIABLE = /\b(?:ReferenceError|NameError)\b/;
const PATTERNS = SYMPTOMS.map(([phrase, patterns]) => ({ phrase, pattern: (0,_scan_js__WEBPACK_IMPORTED_MODULE_0__/* .anyOf */ .EB)(patterns, 'i') }));
/** Names the kind of a failure, if it is one that a sandbox causes. That does not prove that the sandbox caused it. */
function sandboxSymptomOf({ message }, excerpt = []) {
    return symptomIn(message.split('\n')) ?? symptomIn(excerpt.filter((line) => !isHarmless(line)));
}
function crossesFileSystems(line) {
    return CROSS_DEVICE.test(line);
}
function symptomIn(lines) {
    const known = PATTERNS.find(({ pattern }) => lines.some((line) => pattern.test(line)));
    return known?.phrase ?? (lines.some(lacksVariable) ? 'a missing or empty variable' : undefined);
}
function lacksVariable(line) {
    return !PROGRAM_VARIABLE.test(line) && MISSING_VARIABLE.some((pattern) => pattern.test(line));
}
/** Warnings, passing tests and quoted source may name an error that did not happen. */
function isHarmless(line) {
    return /\bwarn(?:ing)?\b|^\s*(?:[✓✔√]|ok \d|# Subtest|>?\s*\d+ ?\|)/i.test(line);
}


/***/ }),

/***/ 17586:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   i: () => (/* binding */ canResolveAsOf),
/* harmony export */   x: () => (/* binding */ resolvingAsOf)
/* harmony export */ });
const PACKAGE_MANAGERS = new Set(['npm', 'npx', 'uv', 'uvx']);
/** These files reveal installs that no step spells out, because a repository's script or an action runs them. */
const MANIFESTS = /(?:^|\/)(?:package\.json|uv\.lock|uv\.toml)$/;
/** Whether the job may install with a package manager that can resolve as of a date. */
function canResolveAsOf({ steps }, files) {
    return steps.some(({ commands }) => commands.some(startsPackageManager)) || files.some((path) => MANIFESTS.test(path));
}
/** Arguments count too, because another program may start the package manager, as in `python -m uv`. */
function startsPackageManager({ program, args }) {
    return [program, ...args].some((word) => PACKAGE_MANAGERS.has(word));
}
/** The environment variables that make npm and uv ignore versions published after `time`. */
function resolvingAsOf(time) {
    return { npm_config_before: time, UV_EXCLUDE_NEWER: time };
}


/***/ }),

/***/ 69171:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   II: () => (/* binding */ whyUnusable),
/* harmony export */   Ub: () => (/* binding */ unknownCause),
/* harmony export */   gu: () => (/* binding */ settled),
/* harmony export */   n5: () => (/* binding */ withDoubt)
/* harmony export */ });
/* harmony import */ var _evidence_row_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(15818);

function settled(cause) {
    return { cause, wanted: [] };
}
function unknownCause(explanation) {
    return { kind: 'unknown', explanation };
}
function withDoubt(cause, doubt) {
    return doubt === undefined ? cause : { ...cause, doubt: [cause.doubt, doubt].filter(Boolean).join(' ') };
}
/** Why a tree that was tried is neither good nor bad, as a clause or a sentence. */
function whyUnusable(row, tree) {
    const cells = row.cells(tree);
    if (cells.some(({ outcome }) => outcome === 'other'))
        return 'it fails there in another way.';
    const problem = cells.find((cell) => cell.problem !== undefined)?.problem;
    return problem === undefined ? 'the step failed before it got that far.' : `the job could not be replayed. ${problem}`;
}


/***/ }),

/***/ 17445:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Sm: () => (/* binding */ isQuick),
/* harmony export */   _H: () => (/* binding */ isBeyondChance),
/* harmony export */   jy: () => (/* binding */ ruleOutStreak),
/* harmony export */   k2: () => (/* binding */ canRepeat),
/* harmony export */   rT: () => (/* binding */ withChance),
/* harmony export */   zV: () => (/* binding */ ruleOutChance)
/* harmony export */ });
/* harmony import */ var _evidence_row_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(15818);
/* harmony import */ var _assessment_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(69171);


// A flaky test can give any pattern of results. These functions repeat experiments until that is unlikely.
/** The failure rates that a flaky test is assumed to lie between. */
const FLAKE_RATES = { low: 0.05, high: 0.8 };
/** How likely a claim's evidence may be for a flaky test. */
const ACCEPTED_CHANCE = {
    /** For a claim that the guilty lines and the commit then put to further tests, or when runs are slow. */
    usual: 0.01,
    /** For any other claim, when runs are quick. */
    strict: 0.002,
    /** For a failure that does not lead the report, and is not worth many slow runs. */
    lenient: 0.05,
};
const QUICK_SECONDS = 10;
/** A tree that has not repeated its result by then keeps failing in other ways. */
const MAX_UNUSABLE_REPEATS = 2;
/** How often the worst flaky test would fail `fails` times and pass `passes` times in a given order. */
function chanceOf(fails, passes) {
    const rate = Math.min(FLAKE_RATES.high, Math.max(FLAKE_RATES.low, fails / (fails + passes)));
    return rate ** fails * (1 - rate) ** passes;
}
/** Repeats both sides of a claim that the failure is on `bad` and not on `good`. `passesDue` will be run in any case. */
function ruleOutChance(row, { good, bad }, { isLeading, isExcuse, passesDue = 0 }) {
    // Any result of a search step fits some culprit, so those say nothing against chance.
    const predicted = row.counted.filter(({ purpose }) => purpose !== 'bisect' && purpose !== 'revert');
    const fails = predicted.filter(_evidence_row_js__WEBPACK_IMPORTED_MODULE_0__/* .isSame */ .Ft).length;
    const ran = predicted.filter(({ outcome }) => outcome !== 'absent');
    // An excuse starts from the last green commit, which was chosen for its pass.
    const passes = ran.filter(_evidence_row_js__WEBPACK_IMPORTED_MODULE_0__/* .isNotFailing */ .GZ).length + Number(!isExcuse && row.logged(good) === 'passed');
    const isAbsent = row.cells(good).some(({ outcome }) => outcome === 'absent');
    const accepted = acceptedChance(row, good, { isLeading, isExcuse });
    const isEnough = (seen) => row.failure.isDeterministic ? seen >= 2 : chanceOf(fails, seen) <= accepted;
    if (isEnough(passes))
        return { wanted: [] };
    // A test that the good side lacks cannot have passed there by chance.
    if (isAbsent)
        return { wanted: [] };
    const sides = fails <= passes && !row.failure.isDeterministic ? [bad, good] : [good, bad];
    return {
        wanted: sides
            .filter((tree) => !isEnough(passes + passesDue) && canRepeat(row, tree))
            .map((tree) => row.run('confirm', tree)),
        doubt: `It failed ${times(fails)} and passed ${times(passes)}, which is too few to rule out a flaky test.`,
    };
}
function acceptedChance(row, good, { isLeading, isExcuse }) {
    const { usual, strict, lenient } = ACCEPTED_CHANCE;
    const needsCare = isExcuse || row.isInconsistent;
    // A test that takes a second on the tested commit may need a whole build on another.
    const isSlowThere = row.cells(good).every(({ seconds }) => seconds > QUICK_SECONDS);
    if (!isQuick(row) || isSlowThere)
        return isLeading || needsCare ? usual : lenient;
    return (isLeading || sharesGuiltyLines(row)) && !needsCare ? usual : strict;
}
/** Whether the failure went away in the run that confirmed another failure's guilty lines. */
function sharesGuiltyLines({ counted }) {
    return counted.some(({ purpose, tree, outcome }) => purpose === 'confirm' && typeof tree !== 'string' && outcome === 'passed');
}
/**
 * Repeats `tree` for a claim that rests on failures alone. Slow runs stop at `enough` failures, and quick ones go on
 * until chance is ruled out.
 */
function ruleOutStreak(row, tree, enough) {
    const fails = row.counted.filter(_evidence_row_js__WEBPACK_IMPORTED_MODULE_0__/* .isSame */ .Ft).length + Number(row.logged(tree) === 'same');
    const chance = chanceOf(fails, 0);
    if (row.failure.isDeterministic ? fails >= 2 : chance <= ACCEPTED_CHANCE.strict)
        return { wanted: [], isEnough: true };
    const isEnough = !row.failure.isDeterministic && fails >= enough;
    const goesOn = (!isEnough || isQuick(row)) && canRepeat(row, tree);
    return {
        wanted: goesOn ? [row.run('confirm', tree)] : [],
        isEnough,
        doubt: `It failed ${times(fails)} without a pass. A test that fails four times in five does that in ${Math.round(chance * 100)}% of cases.`,
    };
}
/** Whether another observation of this failure would be cheap. */
function isQuick({ counted }) {
    return counted.some((cell) => cell.seconds <= QUICK_SECONDS && ((0,_evidence_row_js__WEBPACK_IMPORTED_MODULE_0__/* .isSame */ .Ft)(cell) || cell.outcome === 'passed'));
}
function canRepeat(row, tree) {
    return row.cells(tree).filter((cell) => !(0,_evidence_row_js__WEBPACK_IMPORTED_MODULE_0__/* .isSame */ .Ft)(cell) && !(0,_evidence_row_js__WEBPACK_IMPORTED_MODULE_0__/* .isNotFailing */ .GZ)(cell)).length < MAX_UNUSABLE_REPEATS;
}
function times(amount) {
    return amount === 1 ? 'once' : `${amount} times`;
}
/** Whether these results, in an order that was predicted, are hard to put down to a flaky test. */
function isBeyondChance(fails, passes) {
    return chanceOf(fails, passes) <= ACCEPTED_CHANCE.strict;
}
/** Adds what is left to do, and to doubt, about chance. Its experiments go first. */
function withChance(assessment, { wanted, doubt }) {
    return {
        cause: (0,_assessment_js__WEBPACK_IMPORTED_MODULE_1__/* .withDoubt */ .n5)(assessment.cause, doubt),
        wanted: [...wanted, ...assessment.wanted],
        mayBeChance: doubt !== undefined,
    };
}


/***/ }),

/***/ 54410:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ assessDrift),
/* harmony export */   E: () => (/* binding */ isDriftProven)
/* harmony export */ });
/* harmony import */ var _model_names_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(81601);
/* harmony import */ var _evidence_row_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(15818);
/* harmony import */ var _evidence_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(82299);
/* harmony import */ var _experiment_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(72293);
/* harmony import */ var _assessment_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(69171);
/* harmony import */ var _chance_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(17445);
/* harmony import */ var _excuse_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(53140);







/** A test that passed in the green run is likelier to be flaky than one that was never seen to pass. */
const FAILURES_FOR_DRIFT = 10;
const PASSES_TO_PROVE_DRIFT = 2;
/** Given that `lastGreen` fails now. Undefined when its green run does not show that something has changed since. */
function assessDrift(row, lastGreen) {
    if (row.logged(lastGreen) !== 'passed')
        return undefined;
    const finding = `It passed in the green run of ${(0,_model_names_js__WEBPACK_IMPORTED_MODULE_0__/* .shortSha */ .Fu)(lastGreen)}, and fails on that commit now`;
    // A pass under the same sandbox, event and secrets shows that none of those is the reason.
    if (isDriftProven(row)) {
        const cause = { kind: 'drift', explanation: `${finding}, except with packages as of that run.` };
        const isSure = row.failure.isDeterministic || (0,_chance_js__WEBPACK_IMPORTED_MODULE_5__/* .isBeyondChance */ ._H)(row.counted.filter(_evidence_row_js__WEBPACK_IMPORTED_MODULE_1__/* .isSame */ .Ft).length, PASSES_TO_PROVE_DRIFT);
        return (0,_chance_js__WEBPACK_IMPORTED_MODULE_5__/* .withChance */ .rT)((0,_assessment_js__WEBPACK_IMPORTED_MODULE_4__/* .settled */ .gu)(cause), {
            wanted: isSure ? [] : (0,_chance_js__WEBPACK_IMPORTED_MODULE_5__/* .ruleOutStreak */ .jy)(row, lastGreen, FAILURES_FOR_DRIFT).wanted,
        });
    }
    const cause = { kind: 'drift', explanation: `${finding}, so something outside the repository changed.` };
    const excused = (0,_excuse_js__WEBPACK_IMPORTED_MODULE_6__/* .excuseWithoutPass */ .j)(row, lastGreen, { finding, cause, enough: FAILURES_FOR_DRIFT });
    if (!excused)
        return undefined;
    const assessment = excused.cause.kind === 'drift' ? unlessChangeIsNear(row, lastGreen, finding, excused) : excused;
    const mayProve = row.evidence.canResolveAsOf && row.cells(lastGreen, _experiment_js__WEBPACK_IMPORTED_MODULE_3__/* .AS_OF_GREEN */ .tD).every(({ outcome }) => outcome === 'passed');
    if (!mayProve)
        return assessment;
    // The proof makes the repeats needless, but a quick repeat that shows a flake makes the proof needless.
    const proof = { ...row.runWhole('as-of', lastGreen, _experiment_js__WEBPACK_IMPORTED_MODULE_3__/* .AS_OF_GREEN */ .tD), cleanStart: true };
    return { ...assessment, wanted: (0,_chance_js__WEBPACK_IMPORTED_MODULE_5__/* .isQuick */ .Sm)(row) ? [...assessment.wanted, proof] : [proof, ...assessment.wanted] };
}
function isDriftProven({ counted }) {
    const passes = counted.filter(({ variation, outcome }) => variation === _experiment_js__WEBPACK_IMPORTED_MODULE_3__/* .AS_OF_GREEN */ .tD && outcome === 'passed');
    return passes.length >= PASSES_TO_PROVE_DRIFT;
}
/** The sandbox may break a test in the same words as the change did, and then no replay can tell the two apart. */
function unlessChangeIsNear(row, lastGreen, finding, drift) {
    const { tested, previous, pullRequest } = row.evidence;
    const failedBefore = row.logged(pullRequest?.base ?? previous) === 'same';
    if (lastGreen === tested || failedBefore || row.failure.isDeterministic)
        return drift;
    const lookup = { kind: 'hunks', since: lastGreen, failure: row.index };
    const change = (0,_evidence_js__WEBPACK_IMPORTED_MODULE_2__/* .answerTo */ .o)(row.evidence, lookup);
    if (change?.isNear === false)
        return drift;
    const cause = (0,_assessment_js__WEBPACK_IMPORTED_MODULE_4__/* .unknownCause */ .Ub)(`${finding}. No replay passed, and code that it uses has changed since, so either may be the reason.`);
    return { cause, wanted: change ? drift.wanted : [lookup] };
}


/***/ }),

/***/ 53140:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   j: () => (/* binding */ excuseWithoutPass),
/* harmony export */   t: () => (/* binding */ notConfirmedCleanly)
/* harmony export */ });
/* harmony import */ var _evidence_row_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(15818);
/* harmony import */ var _experiment_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(72293);
/* harmony import */ var _assessment_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(69171);
/* harmony import */ var _chance_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(17445);




/**
 * Allows the excuse although no replay has passed, once nothing that they all share can be the reason. The commit must
 * fail from a clean start and for its own event. Undefined when it passes for its own event.
 */
function excuseWithoutPass(row, commit, { finding, cause, enough }) {
    const { sharedInput } = row.failure;
    const streak = (0,_chance_js__WEBPACK_IMPORTED_MODULE_3__/* .ruleOutStreak */ .jy)(row, commit, enough);
    if (sharedInput) {
        // Quick repeats may still show a flake.
        const wanted = (0,_chance_js__WEBPACK_IMPORTED_MODULE_3__/* .isQuick */ .Sm)(row) ? streak.wanted : [];
        return { cause: (0,_assessment_js__WEBPACK_IMPORTED_MODULE_2__/* .unknownCause */ .Ub)(`${finding}. No replay passed, so the reason may be ${sharedInput.name}.`), wanted };
    }
    switch (row.state(commit, _experiment_js__WEBPACK_IMPORTED_MODULE_1__/* .OWN_EVENT */ .Av)) {
        case 'good':
            return (0,_chance_js__WEBPACK_IMPORTED_MODULE_3__/* .isQuick */ .Sm)(row) && streak.wanted.length > 0
                ? { cause: (0,_assessment_js__WEBPACK_IMPORTED_MODULE_2__/* .unknownCause */ .Ub)(`${finding}.`), wanted: streak.wanted }
                : undefined;
        case 'unusable':
            return (0,_assessment_js__WEBPACK_IMPORTED_MODULE_2__/* .settled */ .gu)((0,_assessment_js__WEBPACK_IMPORTED_MODULE_2__/* .unknownCause */ .Ub)(`${finding}, but not from a clean start for that commit's own event.`));
        case 'untried': {
            const confirmation = { ...row.runWhole('confirm', commit, _experiment_js__WEBPACK_IMPORTED_MODULE_1__/* .OWN_EVENT */ .Av), cleanStart: true };
            // Quick repeats come first, because a flake makes the clean start needless.
            const wanted = (0,_chance_js__WEBPACK_IMPORTED_MODULE_3__/* .isQuick */ .Sm)(row) ? [...streak.wanted, confirmation] : [confirmation, ...streak.wanted];
            return { cause: notConfirmedCleanly(finding), wanted };
        }
        case 'bad':
            return (0,_chance_js__WEBPACK_IMPORTED_MODULE_3__/* .withChance */ .rT)((0,_assessment_js__WEBPACK_IMPORTED_MODULE_2__/* .settled */ .gu)(streak.isEnough ? cause : (0,_assessment_js__WEBPACK_IMPORTED_MODULE_2__/* .unknownCause */ .Ub)(`${finding}.`)), streak);
    }
}
function notConfirmedCleanly(finding) {
    return (0,_assessment_js__WEBPACK_IMPORTED_MODULE_2__/* .withDoubt */ .n5)((0,_assessment_js__WEBPACK_IMPORTED_MODULE_2__/* .unknownCause */ .Ub)(`${finding}.`), 'That was not confirmed from a clean start.');
}


/***/ }),

/***/ 24688:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ failingFactor),
/* harmony export */   b: () => (/* binding */ notReproduced)
/* harmony export */ });
/* harmony import */ var _evidence_row_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(15818);
/* harmony import */ var _evidence_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(82299);
/* harmony import */ var _assessment_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(69171);
/* harmony import */ var _chance_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(17445);




/** A test that fails one time in ten shows itself within this many runs seven times in eight. */
const MAX_RUNS_TO_FIND_A_FLAKE = 20;
/** A flaky test fails under some factor by chance, so a factor must bring the failure this many times running. */
const FAILURES_TO_BLAME_A_FACTOR = 3;
/** The factor under which the tested commit has failed in the original's way. */
function failingFactor(row) {
    return row.evidence.factors.find((factor) => row.state(row.evidence.tested, factor) === 'bad');
}
/** For a failure that passes in the replay: it may be the platform's, a rare flake, or tied to the runner's machine. */
function notReproduced(row) {
    const { tested, factors } = row.evidence;
    const { suspectedFault, sharedInput } = row.failure;
    // A step may pass only because it lacks the secret for the service that failed, or has more memory than the job had.
    const difference = sharedInput?.kind === 'secret' || sharedInput?.kind === 'memory' ? sharedInput.name : undefined;
    const lacking = difference === undefined ? '' : `, such as ${difference}`;
    const cause = (0,_assessment_js__WEBPACK_IMPORTED_MODULE_2__/* .unknownCause */ .Ub)(`It passed in the replay, so it is flaky or depends on how the replay differs${lacking}.`);
    const repeat = repeatToFindFlake(row);
    if (repeat && (suspectedFault === undefined || (0,_chance_js__WEBPACK_IMPORTED_MODULE_3__/* .isQuick */ .Sm)(row)))
        return { cause, wanted: [repeat] };
    if (suspectedFault !== undefined && difference === undefined) {
        return (0,_assessment_js__WEBPACK_IMPORTED_MODULE_2__/* .settled */ .gu)({ kind: 'infrastructure', explanation: `${suspectedFault} The same commit passed in the replay.` });
    }
    // With no original to match, a factor could bring a failure of its own.
    if (sharedInput?.kind === 'no-log' || row.failure.isDeterministic)
        return (0,_assessment_js__WEBPACK_IMPORTED_MODULE_2__/* .settled */ .gu)(cause);
    const factor = factors.find((candidate) => row.cells(tested, candidate).every(_evidence_row_js__WEBPACK_IMPORTED_MODULE_0__/* .isSame */ .Ft));
    if (!factor)
        return (0,_assessment_js__WEBPACK_IMPORTED_MODULE_2__/* .settled */ .gu)(cause);
    if (row.count('same', tested, factor) < FAILURES_TO_BLAME_A_FACTOR) {
        return { cause, wanted: [row.runWhole('factor', tested, factor)] };
    }
    return (0,_assessment_js__WEBPACK_IMPORTED_MODULE_2__/* .settled */ .gu)((0,_assessment_js__WEBPACK_IMPORTED_MODULE_2__/* .unknownCause */ .Ub)(`It depends on the machine: it fails only with ${factor.label}.`));
}
function repeatToFindFlake(row) {
    const { tested, enabled, attempts } = row.evidence;
    const runs = row.all.filter(({ tree, variation }) => tree === tested && !variation);
    const isWanted = enabled.includes('repeat') && attempts === undefined && !row.failure.isDeterministic;
    if (!isWanted || runs.length >= MAX_RUNS_TO_FIND_A_FLAKE)
        return undefined;
    if (row.failure.isTest && enabled.includes('narrow')) {
        const lookup = { kind: 'narrow-commands', failure: row.index };
        const commands = (0,_evidence_js__WEBPACK_IMPORTED_MODULE_1__/* .answerTo */ .o)(row.evidence, lookup);
        if (!commands)
            return lookup;
        const runsTheTest = runs.every((cell) => !cell.narrow || (0,_evidence_row_js__WEBPACK_IMPORTED_MODULE_0__/* .isSame */ .Ft)(cell) || cell.outcome === 'passed');
        if (commands.length > 0 && runsTheTest)
            return row.runNarrow('repeat', tested, 0);
    }
    return (0,_chance_js__WEBPACK_IMPORTED_MODULE_3__/* .isQuick */ .Sm)(row) && (0,_chance_js__WEBPACK_IMPORTED_MODULE_3__/* .canRepeat */ .k2)(row, tested) ? row.runWhole('repeat', tested) : undefined;
}


/***/ }),

/***/ 15818:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ft: () => (/* binding */ isSame),
/* harmony export */   GZ: () => (/* binding */ isNotFailing),
/* harmony export */   a4: () => (/* binding */ EvidenceRow)
/* harmony export */ });
/* harmony import */ var _evidence_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(82299);
/* harmony import */ var _experiment_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(72293);


/** A test that a tree lacks or skips does not fail there. That clears the tree, though it is no pass. */
const NOT_FAILING = ['passed', 'absent', 'skipped'];
const RUNS_OF_A_PASSING_COMMAND = 3;
/** The evidence on one failure. */
class EvidenceRow {
    evidence;
    index;
    prefersWholeStep;
    failure;
    /** Everything that was observed, whether or not it can be relied on. */
    all;
    /** The observations that causes may rest on. */
    counted;
    /** The narrow command that has shown this failure on the tested commit. */
    narrowCommand;
    /** Set once a whole step or a clean start has contradicted a quicker experiment. */
    distrustsTrials;
    constructor(evidence, index, 
    /** Set when so many failures are open that one run of the whole step costs less than narrowing each. */
    prefersWholeStep = false) {
        this.evidence = evidence;
        this.index = index;
        this.prefersWholeStep = prefersWholeStep;
        const failure = evidence.failures[index];
        if (!failure)
            throw new RangeError(`There is no failure ${index}.`);
        this.failure = failure;
        this.all = evidence.observations
            .filter(({ narrow }) => !narrow || narrow.failure === index)
            .map((observation) => ({ ...observation, outcome: observation.outcomes[index] ?? 'not-reached' }));
        this.narrowCommand = this.all.find(({ narrow, tree, outcome }) => narrow && tree === evidence.tested && outcome === 'same')?.narrow?.command;
        const usable = this.all.filter(({ narrow }) => !narrow || narrow.command === this.narrowCommand);
        this.distrustsTrials = usable.some((quick) => usable.some((thorough) => contradicts(thorough, quick)));
        this.counted = this.distrustsTrials ? usable.filter(({ narrow, source }) => !narrow && source === 'replay') : usable;
    }
    /** Whether one tree both failed and passed, in runs that differed. The difference may be why, or a flake. */
    get isInconsistent() {
        const plain = this.all.filter(({ variation }) => !variation || variation === _experiment_js__WEBPACK_IMPORTED_MODULE_1__/* .OWN_EVENT */ .Av);
        const failing = new Set(plain.filter(isSame).map(({ tree }) => (0,_experiment_js__WEBPACK_IMPORTED_MODULE_1__/* .keyOf */ .TN)(tree)));
        return plain.some(({ tree, outcome }) => outcome === 'passed' && failing.has((0,_experiment_js__WEBPACK_IMPORTED_MODULE_1__/* .keyOf */ .TN)(tree)));
    }
    /** The runs of the tested commit in which this failure could have shown. */
    get testedRuns() {
        return this.all.filter(({ tree, variation, narrow, outcome }) => tree === this.evidence.tested &&
            !variation &&
            (!narrow || narrow.command === this.narrowCommand) &&
            (outcome === 'same' || outcome === 'other' || outcome === 'passed'));
    }
    cells(tree, variation) {
        const key = (0,_experiment_js__WEBPACK_IMPORTED_MODULE_1__/* .keyOf */ .TN)(this.equivalentOf(tree));
        return this.counted.filter((cell) => (0,_experiment_js__WEBPACK_IMPORTED_MODULE_1__/* .keyOf */ .TN)(cell.tree) === key && cell.variation?.label === variation?.label);
    }
    count(outcome, tree, variation) {
        return this.cells(tree, variation).filter(outcome === 'same' ? isSame : isNotFailing).length;
    }
    state(tree, variation) {
        const cells = this.cells(tree, variation);
        if (cells.length === 0)
            return 'untried';
        if (cells.some(isSame))
            return 'bad';
        if (cells.some(({ outcome }) => outcome === 'passed'))
            return 'good';
        return cells.some(isNotFailing) && !cells.some(({ outcome }) => outcome === 'other') ? 'good' : 'unusable';
    }
    /** What GitHub's own runs of the commit show. A failure outweighs a pass. */
    logged(commit) {
        const outcomes = this.evidence.logs.filter((log) => log.commit === commit).map((log) => log.outcomes[this.index]);
        return outcomes.includes('same') ? 'same' : outcomes[0];
    }
    /** The cheapest experiment that observes this failure on `tree`, or one that has to come before it. */
    run(purpose, tree) {
        const mayNarrow = this.failure.isTest && this.evidence.enabled.includes('narrow') && !this.distrustsTrials;
        if (!mayNarrow || this.narrowMisses(tree))
            return this.runWhole(purpose, tree);
        if (this.narrowCommand !== undefined)
            return this.runNarrow(purpose, tree, this.narrowCommand);
        if (this.prefersWholeStep)
            return this.runWhole(purpose, tree);
        const lookup = { kind: 'narrow-commands', failure: this.index };
        const commands = (0,_evidence_js__WEBPACK_IMPORTED_MODULE_0__/* .answerTo */ .o)(this.evidence, lookup);
        if (!commands)
            return lookup;
        // A test that passes alone may need other tests to fail, or it may be flaky. A few more runs tell which.
        const isOpen = (command) => {
            const runs = this.all.filter(({ narrow }) => narrow?.command === command);
            return runs.length < RUNS_OF_A_PASSING_COMMAND && runs.every(({ outcome }) => outcome === 'passed');
        };
        const next = commands.findIndex((_, command) => isOpen(command));
        return next < 0 ? this.runWhole(purpose, tree) : this.runNarrow('narrow', this.evidence.tested, next);
    }
    runWhole(purpose, tree, variation) {
        return { kind: 'run', purpose, tree: this.equivalentOf(tree), variation, cleanStart: this.distrustsTrials };
    }
    runNarrow(purpose, tree, command) {
        return { kind: 'run', purpose, tree: this.equivalentOf(tree), narrow: { failure: this.index, command } };
    }
    /** Whether the narrow command was tried on the tree, and showed neither the failure nor its absence. */
    narrowMisses(tree) {
        const runs = this.cells(tree).filter(({ narrow }) => narrow);
        return runs.length > 0 && !runs.some((cell) => isSame(cell) || isNotFailing(cell));
    }
    /** A head that is up to date is the same experiment as its merge. */
    equivalentOf(tree) {
        const { pullRequest, tested } = this.evidence;
        return pullRequest?.isUpToDate && tree === pullRequest.head ? tested : tree;
    }
}
function isSame({ outcome }) {
    return outcome === 'same';
}
function isNotFailing({ outcome }) {
    return NOT_FAILING.includes(outcome);
}
/** Whether a more thorough experiment on the same tree gave the opposite result to a quicker one. */
function contradicts(thorough, quick) {
    const isMoreThorough = !thorough.narrow && (quick.narrow !== undefined || (quick.source === 'trial' && thorough.source === 'replay'));
    const isComparable = !quick.variation && (!thorough.variation || thorough.variation === _experiment_js__WEBPACK_IMPORTED_MODULE_1__/* .OWN_EVENT */ .Av);
    if (!isMoreThorough || !isComparable || (0,_experiment_js__WEBPACK_IMPORTED_MODULE_1__/* .keyOf */ .TN)(thorough.tree) !== (0,_experiment_js__WEBPACK_IMPORTED_MODULE_1__/* .keyOf */ .TN)(quick.tree))
        return false;
    return isSame(quick)
        ? isNotFailing(thorough) || thorough.outcome === 'other'
        : isNotFailing(quick) && isSame(thorough);
}


/***/ }),

/***/ 82299:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   o: () => (/* binding */ answerTo)
/* harmony export */ });
/* harmony import */ var _experiment_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(72293);

/** Undefined until the lookup has been made. */
function answerTo({ answers }, lookup) {
    return answers.get((0,_experiment_js__WEBPACK_IMPORTED_MODULE_0__/* .keyOf */ .TN)(lookup));
}


/***/ }),

/***/ 72293:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Av: () => (/* binding */ OWN_EVENT),
/* harmony export */   PY: () => (/* binding */ COMPARING),
/* harmony export */   TN: () => (/* binding */ keyOf),
/* harmony export */   tD: () => (/* binding */ AS_OF_GREEN)
/* harmony export */ });
/** A bisection needs its two ends, and drift the last green commit, so each of these settings brings those replays. */
const COMPARING = ['base', 'bisect', 'lines', 'drift'];
/** The commit runs for the event of its own run on GitHub, and not for the failed run's. */
const OWN_EVENT = { label: 'its own event' };
/** Packages are resolved as of the last green run. */
const AS_OF_GREEN = { label: 'packages as of its run' };
function keyOf(value) {
    return typeof value === 'string' ? value : JSON.stringify(value, Object.keys(value).sort());
}


/***/ }),

/***/ 20569:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ referenceCommitsOf),
/* harmony export */   b: () => (/* binding */ baseOf)
/* harmony export */ });
const EVENTS_WITH_A_CHANGE = /^(?:push|merge_group|pull_request\w*)$/;
function referenceCommitsOf(target, history) {
    const { run, pullRequest, commit, tested } = target;
    const common = { tested: tested.sha, lastGreen: history.lastGreen?.run.headSha };
    if (pullRequest) {
        const testsThePullRequest = tested.sha === run.headSha || tested.parents[1] === run.headSha;
        const ends = { base: baseOf(run, pullRequest, commit), head: run.headSha };
        return testsThePullRequest ? { ...common, pullRequest: ends } : { tested: tested.sha };
    }
    const [parent] = tested.parents;
    // A job that checks out some other ref has a history of its own, which the runs do not show.
    if (tested.sha !== run.headSha)
        return { tested: tested.sha, parent };
    return {
        ...common,
        parent,
        branchStart: history.start,
        hasNoChange: !EVENTS_WITH_A_CHANGE.test(run.event),
        isHistoryUnreadable: history.isUnreadable,
        // A merge queue makes a fresh branch each time, on top of what is queued before.
        previous: run.event === 'merge_group' ? parent : history.previous?.headSha,
    };
}
/** The commit that the pull request was merged into for this run. Its base branch may have moved on since. */
function baseOf(run, pullRequest, commit) {
    const [mergedInto, merged] = commit?.parents ?? [];
    return merged === run.headSha && mergedInto !== undefined ? mergedInto : pullRequest.baseSha;
}


/***/ }),

/***/ 93665:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dh: () => (/* binding */ isDeterministic),
/* harmony export */   Rl: () => (/* binding */ outcomesIn),
/* harmony export */   ds: () => (/* binding */ extraFailuresIn),
/* harmony export */   m8: () => (/* binding */ originalFailuresOf)
/* harmony export */ });
/* harmony import */ var _diagnose_compare_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(21847);

function originalFailuresOf(diagnoses) {
    return diagnoses.flatMap((diagnosis, ordinal) => diagnosis && !diagnosis.passed
        ? diagnosis.failures.map((failure) => ({ ordinal, known: { failure, diagnosis } }))
        : [{ ordinal }]);
}
/** What happened to each failure in another run of the job. */
function outcomesIn(run, failures) {
    const extras = extraFailuresIn(run, failures);
    return failures.map(({ ordinal, known }) => {
        const diagnosis = run[ordinal];
        if (!diagnosis)
            return 'not-reached';
        if (!known)
            return diagnosis.passed ? 'passed' : 'same';
        const outcome = (0,_diagnose_compare_js__WEBPACK_IMPORTED_MODULE_0__/* .outcomeOf */ .sG)(known.failure, known.diagnosis, diagnosis);
        return outcome !== 'same' && mayBeRenamed(known.failure, extras) ? 'other' : outcome;
    });
}
/** The failures of a run that the job did not have. */
function extraFailuresIn(run, failures) {
    return run.flatMap((diagnosis, ordinal) => {
        const original = failures.find((failure) => failure.ordinal === ordinal)?.known?.diagnosis;
        return diagnosis && original ? (0,_diagnose_compare_js__WEBPACK_IMPORTED_MODULE_0__/* .extraFailures */ .QE)(original, diagnosis) : [];
    });
}
/** A failing test that a change only renames or moves must not look new. It keeps its message. */
function mayBeRenamed(failure, extras) {
    return extras.some(({ kind, symptom }) => kind === failure.kind && symptom === failure.symptom);
}
/** Compilers and linters give the same answer each time. */
function isDeterministic(diagnosis) {
    return ['compile', 'lint', 'typecheck'].includes(diagnosis?.category ?? '');
}


/***/ }),

/***/ 75507:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  q: () => (/* binding */ assessAll),
  S: () => (/* binding */ wantedExperiments)
});

// EXTERNAL MODULE: ./src/model/names.ts
var names = __webpack_require__(81601);
// EXTERNAL MODULE: ./src/experiments/evidence-row.ts
var evidence_row = __webpack_require__(15818);
// EXTERNAL MODULE: ./src/experiments/experiment.ts
var experiment = __webpack_require__(72293);
// EXTERNAL MODULE: ./src/experiments/causes/assessment.ts
var causes_assessment = __webpack_require__(69171);
// EXTERNAL MODULE: ./src/experiments/evidence.ts
var experiments_evidence = __webpack_require__(82299);
// EXTERNAL MODULE: ./src/experiments/causes/chance.ts
var causes_chance = __webpack_require__(17445);
;// CONCATENATED MODULE: ./src/experiments/causes/bisect.ts
/**
 * `line` runs from old to new, and its last commit fails. Commits that fail in another way are skipped. A `likely`
 * culprit and its parent are tried first.
 */
function bisect(line, stateOf, likely) {
    const upToBad = line.slice(0, line.findIndex((commit) => stateOf(commit) === 'bad') + 1);
    const goodAt = upToBad.findLastIndex((commit) => stateOf(commit) === 'good');
    const suspects = upToBad.slice(goodAt + 1);
    const gap = longestRun(suspects, (commit) => stateOf(commit) === 'untried');
    const at = suspects.indexOf(likely ?? '');
    const hinted = suspects.slice(Math.max(0, at - 1), at + 1).findLast((commit) => stateOf(commit) === 'untried');
    return { lastGood: upToBad[goodAt], suspects, next: hinted ?? gap[Math.floor(gap.length / 2)], isHinted: !!hinted };
}
/** Broken commits come in stretches, so the middle of the widest untried gap says most. */
function longestRun(commits, belongs) {
    let longest = [];
    let current = [];
    for (const commit of commits) {
        if (belongs(commit))
            current.push(commit);
        else
            current = [];
        if (current.length > longest.length)
            longest = current;
    }
    return longest;
}

;// CONCATENATED MODULE: ./src/experiments/causes/culprit.ts






/**
 * Looks for the commit that turned `good` into `bad`. `shown` is what those two show by themselves, and `suspect` is
 * the commit that wrote the guilty lines.
 */
function findCulprit(row, range, shown, suspect) {
    const { evidence } = row;
    const lookup = { kind: 'commits', from: range.good, to: range.bad };
    const commits = (0,experiments_evidence/* answerTo */.o)(evidence, lookup);
    if (!commits)
        return { cause: { ...shown, range }, wanted: [lookup] };
    // The history may have forked or been rewritten, so the line starts at the last commit that both ends have.
    const line = [commits[0]?.parents[0] ?? [], commits.map(({ sha }) => sha)].flat();
    const { lastGood, suspects, next, isHinted } = bisect(line, (commit) => row.state(commit), suspect);
    // The guilty lines predict the results of their commit and its parent, so those results confirm rather than search.
    const wanted = next !== undefined && evidence.enabled.includes('bisect') ? [row.run(isHinted ? 'confirm' : 'bisect', next)] : [];
    const [culprit] = suspects;
    const firstBad = suspects.at(-1);
    if (lastGood === undefined || culprit === undefined || firstBad === undefined)
        return { cause: { ...shown, range }, wanted };
    const kind = shown.kind === 'unknown' ? sideOf(evidence, line, suspects) : shown.kind;
    const found = { ...shown, kind };
    if (suspects.length > 1) {
        const why = next === undefined ? ' The earlier ones fail in another way or cannot be replayed.' : '';
        const doubt = `One of ${suspects.length} commits brought the failure.${why}`;
        return { cause: (0,causes_assessment/* withDoubt */.n5)({ ...found, range: { good: lastGood, bad: firstBad } }, doubt), wanted };
    }
    const merged = commits.find(({ sha }) => sha === culprit)?.parents[1];
    const inBranch = merged === undefined ? undefined : inMergedBranch(row, { good: lastGood, bad: merged }, found, suspect);
    return inBranch ?? nameCulprit(row, { good: lastGood, bad: culprit }, found, culprit === suspect);
}
/** A commit that wrote the guilty lines needs no second result. Any other must repeat its own and its parent's. */
function nameCulprit(row, range, found, wroteGuiltyLines) {
    const { good, bad } = range;
    const needed = wroteGuiltyLines ? 1 : 2;
    const fails = row.count('same', bad) + Number(bad === row.evidence.tested || row.logged(bad) === 'same');
    const unrepeated = [...(row.count('not-failing', good) < needed ? [good] : []), ...(fails < needed ? [bad] : [])];
    if (unrepeated.length > 0) {
        const doubt = `It first failed on ${(0,names/* shortSha */.Fu)(bad)}, but that result was not repeated.`;
        const wanted = unrepeated.filter((commit) => (0,causes_chance/* canRepeat */.k2)(row, commit)).map((commit) => row.run('confirm', commit));
        return { cause: (0,causes_assessment/* withDoubt */.n5)({ ...found, range }, doubt), wanted };
    }
    const lookup = { kind: 'commit', sha: bad };
    const facts = (0,experiments_evidence/* answerTo */.o)(row.evidence, lookup);
    return { cause: { ...found, commit: bad, ...facts }, wanted: facts ? [] : [lookup] };
}
/** Follows a merge into the branch that it brought. Undefined when no commit there takes the blame from the merge. */
function inMergedBranch(row, range, shown, suspect) {
    const { pullRequest, enabled } = row.evidence;
    // What a pull request merges into itself is mostly its base, whose commits are not its own.
    const isPullRequestsOwn = pullRequest !== undefined && shown.kind !== 'already-broken';
    if (isPullRequestsOwn || !enabled.includes('bisect'))
        return undefined;
    const state = row.state(range.bad);
    if (state === 'untried')
        return { cause: shown, wanted: [row.run('bisect', range.bad)] };
    const assessment = state === 'bad' ? findCulprit(row, range, shown, suspect) : undefined;
    return assessment?.cause.commit !== undefined || assessment?.wanted.length ? assessment : undefined;
}
/** Whether the suspects came with this push or before it, when the previous commit itself could not be compared. */
function sideOf({ previous, tested }, line, suspects) {
    const tip = line.indexOf(previous ?? '');
    const areNewer = suspects[0] === tested || (tip >= 0 && suspects.every((commit) => line.indexOf(commit) > tip));
    return areNewer ? 'this-change' : 'unknown';
}

;// CONCATENATED MODULE: ./src/hunks/search.ts
/** However the hints mislead, one guilty hunk among 256 or fewer is found within this many trials. */
const TRIALS_FOR_ONE_HUNK = 10;
/** Trying hints one by one is quicker than bisecting them only for the first few. */
const MAX_SINGLE_HINTS = 3;
/** How many groups of hunks are tried in a row, in case they only need each other. Six hunks have no more than this. */
const MAX_GROUPS = 32;
/**
 * Says which hunks to revert next, or gives the guilty ones: a set whose revert was seen to pass, and from which no
 * hunk can be left out. It keeps no state, but goes through the search again with the results so far.
 *
 * `candidates` are in order of suspicion, and the failure points to the first `hints` of them. `resultOf` is given
 * sorted sets, and returns undefined for one that has not been tried.
 */
function searchHunks(candidates, hints, resultOf) {
    const all = sorted(candidates);
    let narrowest = (resultOf(all) ?? 'passes') === 'passes' ? all : [];
    const search = findGuilty(candidates, hints);
    let step = search.next();
    while (!step.done) {
        const reverted = sorted(step.value);
        const result = reverted.length === 0 ? 'fails' : resultOf(reverted);
        if (result === undefined)
            return { next: reverted, narrowest };
        if (result === 'passes' && (narrowest.length === 0 || reverted.length < narrowest.length))
            narrowest = reverted;
        step = search.next(result);
    }
    return step.value ? { guilty: sorted(step.value), narrowest } : { stuck: true, narrowest };
}
function* findGuilty(candidates, hints) {
    // Bisection ends with a trial of the hunk that it found. One more tries all the hints at once.
    const spareTrials = Math.max(0, TRIALS_FOR_ONE_HUNK - Math.ceil(Math.log2(candidates.length)) - 2);
    const singles = Math.min(hints, MAX_SINGLE_HINTS, spareTrials);
    for (const hint of candidates.slice(0, singles)) {
        if ((yield [hint]) === 'passes')
            return [hint];
    }
    const passing = yield* narrow(candidates, hints > singles ? hints : 0);
    return passing && (yield* minimise(passing));
}
/**
 * Finds a small set that passes. Bisection finds the shortest start of the list that passes, whose last hunk must
 * be needed. That hunk is kept, and the search goes on among those before it until the kept hunks pass alone.
 */
function* narrow(hunks, hints = 0, isRegrouped = false) {
    const kept = [];
    let rest = hunks;
    while (rest.length > 0) {
        let [low, high] = [0, rest.length];
        while (high - low > 1) {
            const middle = low < hints && hints < high ? hints : Math.floor((low + high) / 2);
            const result = yield [...kept, ...rest.slice(0, middle)];
            if (result === 'unusable' && !isRegrouped)
                return yield* regroup([...rest.slice(0, high), ...kept]);
            if (result === 'passes')
                high = middle;
            else
                low = middle;
        }
        kept.unshift(...rest.slice(low, high));
        if ((yield kept) === 'passes')
            return kept;
        // This has been tried already, unless it is the whole list, which was only assumed to pass.
        if ((yield [...rest.slice(0, low), ...kept]) !== 'passes')
            return undefined;
        rest = rest.slice(0, low);
    }
    return undefined;
}
/**
 * Goes on after a split has parted hunks that need each other. Small sets build more often than large ones, so it
 * looks for a part that passes alone. Failing that, it moves the hunks that do not build alone behind all the others,
 * where every start of the list that has one of them is likely to have what it needs as well.
 */
function* regroup(hunks) {
    const dependent = [];
    const parts = halves(hunks);
    for (let part = parts.shift(); part; part = parts.shift()) {
        const result = yield part;
        if (result === 'passes')
            return yield* narrow(part);
        if (result === 'unusable' && part.length === 1)
            dependent.push(...part);
        else if (result === 'unusable')
            parts.unshift(...halves(part));
    }
    return yield* narrow([...without(hunks, dependent), ...dependent], hunks.length - dependent.length, true);
}
/**
 * Drops what a passing set does not need. Innocent hunks that need each other can only be dropped together, so groups
 * are tried after single hunks. Returns undefined when there are too many groups to rule that out.
 */
function* minimise(passing) {
    const neededToBuild = [];
    for (const hunk of passing) {
        const result = yield without(passing, [hunk]);
        if (result === 'passes')
            return yield* minimise(without(passing, [hunk]));
        if (result === 'unusable')
            neededToBuild.push(hunk);
    }
    const neededToPass = without(passing, neededToBuild);
    let groups = 0;
    for (let size = 0; size <= neededToBuild.length / 2; size++) {
        for (const group of combinations(neededToBuild, size)) {
            if (size > 1 && ++groups > MAX_GROUPS + neededToBuild.length)
                return undefined;
            for (const smaller of [[...neededToPass, ...group], without(passing, group)]) {
                if (smaller.length < passing.length && (yield smaller) === 'passes')
                    return yield* minimise(smaller);
            }
        }
    }
    return passing;
}
function* combinations(items, size) {
    if (size === 0)
        return yield [];
    for (const [index, first] of items.entries()) {
        for (const others of combinations(items.slice(index + 1), size - 1))
            yield [first, ...others];
    }
}
function halves(hunks) {
    const middle = Math.floor(hunks.length / 2);
    return [hunks.slice(0, middle), hunks.slice(middle)];
}
function without(hunks, dropped) {
    return hunks.filter((hunk) => !dropped.includes(hunk));
}
function sorted(hunks) {
    return hunks.toSorted((a, b) => a - b);
}

// EXTERNAL MODULE: ./src/text/count.ts
var count = __webpack_require__(50896);
;// CONCATENATED MODULE: ./src/experiments/causes/guilty-lines.ts




const NO_GUILTY_LINES = { wanted: [] };
/** A larger set says little more than that the change is at fault. */
const MAX_GUILTY_HUNKS = 10;
const FILES_TO_NAME = 3;
const TEST_IS_CHANGED = "The test's own file is changed, and reverting other lines does not make it pass.";
/** Looks for the smallest set of the hunks since `since` whose revert makes the failure pass. */
function findGuiltyLines(row, since) {
    const { evidence } = row;
    if (!evidence.enabled.includes('lines'))
        return NO_GUILTY_LINES;
    const lookup = { kind: 'hunks', since, failure: row.index };
    const change = (0,experiments_evidence/* answerTo */.o)(evidence, lookup);
    if (!change)
        return { wanted: [lookup] };
    if (change.hunks.length === 0)
        return NO_GUILTY_LINES;
    const resultOf = (reverted) => revertResult(row, { since, reverted });
    const search = change.candidates.length > 0 ? searchHunks(change.candidates, change.hints, resultOf) : undefined;
    if (search && 'next' in search) {
        const doubt = resultOf(search.narrowest) === 'passes' ? unconfirmed(change, search.narrowest) : undefined;
        return { wanted: [row.run('revert', { since, reverted: search.next })], doubt };
    }
    if (search && 'guilty' in search) {
        if (search.guilty.length <= MAX_GUILTY_HUNKS)
            return guilty_lines_confirm(row, change, { since, reverted: search.guilty });
        return { wanted: [], note: `It passes only with ${search.guilty.length} hunks reverted together.` };
    }
    const changesTest = change.candidates.length < change.hunks.length;
    return { wanted: [], note: changesTest ? TEST_IS_CHANGED : 'No small set of its lines was found to be the reason.' };
}
/** Only a pass counts. A revert that removes or skips the test proves nothing. */
function revertResult(row, tree) {
    const cells = row.cells(tree);
    if (cells.length === 0)
        return undefined;
    if (cells.some(evidence_row/* isSame */.Ft))
        return 'fails';
    return cells.every(({ outcome }) => outcome === 'passed') ? 'passes' : 'unusable';
}
/** The search used the narrow command, and may have seen one pass by chance, so the whole step runs with the revert. */
function guilty_lines_confirm(row, change, tree) {
    const { since, reverted } = tree;
    const lookup = { kind: 'authors', since, hunks: reverted };
    const authors = (0,experiments_evidence/* answerTo */.o)(row.evidence, lookup);
    const doubt = unconfirmed(change, reverted);
    if (!authors)
        return { wanted: [lookup], doubt };
    const [author] = authors.commits;
    const confirms = ({ purpose, narrow }) => !narrow && (purpose === 'confirm' || row.failure.isDeterministic);
    if (!row.cells(tree).some(confirms))
        return { wanted: [], confirmation: row.runWhole('confirm', tree), author, doubt };
    return {
        wanted: [],
        hunks: hunksAt(change, reverted).map(({ path, line, endLine, diff }) => ({ path, line, endLine, diff })),
        packages: authors.packages.length > 0 ? authors.packages : undefined,
        author,
    };
}
function unconfirmed(change, reverted) {
    const paths = [...new Set(hunksAt(change, reverted).map(({ path }) => `\`${path}\``))];
    const files = paths.length > FILES_TO_NAME ? (0,count/* count */.U)(paths.length, 'file') : paths.join(', ');
    return `It passed with ${(0,count/* count */.U)(reverted.length, 'hunk')} in ${files} reverted, but the guilty lines are not confirmed.`;
}
function hunksAt({ hunks }, indexes) {
    return indexes.flatMap((index) => hunks[index] ?? []);
}

;// CONCATENATED MODULE: ./src/experiments/causes/with-change.ts






/** A flaky test can pass on the head by chance, and would then look like a failure of the merge alone. */
const QUICK_PASSES_OF_HEAD = 6;
/** Given that the failure is on the tested commit, and not on the earlier commit `good`. */
function withChange(row, good, isLeading) {
    const { tested, previous, pullRequest } = row.evidence;
    const chanceSince = (commit, passesDue = 0) => (0,causes_chance/* ruleOutChance */.zV)(row, { good: commit, bad: tested }, { isLeading, isExcuse: false, passesDue });
    if (row.logged(good.commit) === 'same') {
        const explanation = `It passes on ${good.name} in a replay, but failed the same way in GitHub's own run of it.`;
        return { cause: (0,causes_assessment/* unknownCause */.Ub)(explanation), wanted: chanceSince(good.commit).wanted };
    }
    // When the previous commit could not be compared, an older one does not show which push brought the failure.
    const isTheChange = pullRequest !== undefined || previous === undefined || good.commit === previous || good.purpose === 'parent';
    const outcomes = row.cells(good.commit).map(({ outcome }) => outcome);
    const isNew = !outcomes.includes('passed');
    const explanation = isNew
        ? `The test is new: ${good.name} ${outcomes.includes('skipped') ? 'skips' : 'does not have'} it.`
        : `It passes on ${good.name}, and fails with ${isTheChange ? 'this change' : 'the commits since'}.`;
    const shown = { kind: isTheChange ? 'this-change' : 'unknown', explanation };
    if (!isLeading && isTheChange)
        return (0,causes_chance/* withChance */.rT)((0,causes_assessment/* settled */.gu)(shown), chanceSince(good.commit));
    const findCommit = (suspect) => pullRequest
        ? inPullRequest(row, { good: good.commit, bad: pullRequest.head }, shown, suspect)
        : findCulprit(row, { good: good.commit, bad: tested }, shown, suspect);
    const passedOn = isNew ? lastPassOfNewTest(row, findCommit()) : good.commit;
    const lines = isTheChange && passedOn !== undefined ? findGuiltyLines(row, passedOn) : NO_GUILTY_LINES;
    const commit = findCommit(lines.author);
    const { hunks, packages, note } = lines;
    const earlierPass = isNew && passedOn !== undefined && `It passed on ${(0,names/* shortSha */.Fu)(passedOn)}, and broke after that.`;
    const told = [commit.cause.explanation, earlierPass, note].filter(Boolean).join(' ');
    const cause = { ...commit.cause, explanation: told, hunks, packages };
    // An annotation cannot be taken back, so quick checks go before the confirmation that publishes the guilty lines.
    const confirmation = lines.confirmation ? [lines.confirmation] : [];
    const chance = chanceSince(passedOn ?? good.commit, confirmation.length);
    const rest = (0,causes_chance/* isQuick */.Sm)(row)
        ? [...commit.wanted, ...chance.wanted, ...confirmation]
        : [...confirmation, ...chance.wanted, ...commit.wanted];
    return { ...(0,causes_chance/* withChance */.rT)((0,causes_assessment/* settled */.gu)((0,causes_assessment/* withDoubt */.n5)(cause, lines.doubt)), chance), wanted: [...lines.wanted, ...rest] };
}
/** A change may add a test in one commit and break it in a later one. Only a finished bisection shows that. */
function lastPassOfNewTest({ counted }, bisection) {
    if (bisection.wanted.length > 0)
        return undefined;
    const tree = counted.findLast(({ purpose, outcome }) => purpose === 'bisect' && outcome === 'passed')?.tree;
    return typeof tree === 'string' ? tree : undefined;
}
function inPullRequest(row, range, shown, suspect) {
    const head = range.bad;
    switch (row.state(head)) {
        case 'untried':
            return {
                cause: (0,causes_assessment/* withDoubt */.n5)(shown, 'The head was not replayed alone, so it may fail only when merged.'),
                wanted: [row.run('head', head)],
            };
        case 'bad':
            return findCulprit(row, range, shown, suspect);
        case 'unusable':
            return (0,causes_assessment/* settled */.gu)((0,causes_assessment/* withDoubt */.n5)(shown, `The head could not be compared alone: ${(0,causes_assessment/* whyUnusable */.II)(row, head)}`));
        case 'good': {
            const explanation = `It fails on the merge, but neither on the base (${(0,names/* shortSha */.Fu)(range.good)}) nor on the head (${(0,names/* shortSha */.Fu)(head)}).`;
            const isRepeated = row.count('not-failing', head) >= ((0,causes_chance/* isQuick */.Sm)(row) ? QUICK_PASSES_OF_HEAD : 2) || !(0,causes_chance/* canRepeat */.k2)(row, head);
            return { cause: { kind: 'merge-only', explanation }, wanted: isRepeated ? [] : [row.run('confirm', head)] };
        }
    }
}

// EXTERNAL MODULE: ./src/experiments/causes/drift.ts
var drift = __webpack_require__(54410);
// EXTERNAL MODULE: ./src/experiments/causes/excuse.ts
var excuse = __webpack_require__(53140);
;// CONCATENATED MODULE: ./src/experiments/causes/without-change.ts









/** How many failures without a pass are needed when runs are slow. */
const FAILURES_FOR_ALREADY_BROKEN = 6;
/** The same when one of them is in GitHub's own log, which settles everything but a flake. */
const FAILURES_BESIDE_A_LOG = 5;
/** How far back to look for a commit that passes, when no green run shows one. */
const ANCESTOR_STEPS = [0, 1, 3, 7, 15];
/** Given that the failure is also on `bad`, a commit without the change. */
function withoutChange(row, bad, isLeading) {
    const { lastGreen, tested, hasNoChange } = row.evidence;
    const finding = `It fails the same way on ${bad.name}`;
    if (row.failure.sharedInput?.kind === 'pull-request')
        return (0,causes_assessment/* settled */.gu)((0,causes_assessment/* unknownCause */.Ub)(`${finding}.`));
    if (lastGreen === undefined)
        return alreadyBroken(row, bad);
    switch (row.state(lastGreen)) {
        case 'untried':
            return { cause: (0,causes_assessment/* unknownCause */.Ub)(`${finding}.`), wanted: [row.run('last-green', lastGreen)] };
        case 'good':
            return brokenSince(row, { good: lastGreen, bad: bad.commit }, finding, isLeading);
        case 'unusable':
            return alreadyBroken(row, bad);
        case 'bad': {
            const drifted = (0,drift/* assessDrift */.C)(row, lastGreen);
            if (drifted)
                return drifted;
            // The green run did not test this: it skipped the test, or ran for another event.
            if (hasNoChange && bad.purpose === 'last-green')
                return searchAncestors(row, lastGreen, isLeading);
            if (bad.commit !== tested && bad.commit !== lastGreen)
                return alreadyBroken(row, bad);
            return (0,causes_assessment/* settled */.gu)((0,causes_assessment/* unknownCause */.Ub)(`${finding}, whose green run does not show this passing under the same conditions.`));
        }
    }
}
/** An older commit passes under the same conditions, so nothing that the replays share explains the failure. */
function brokenSince(row, range, finding, isLeading) {
    const chance = (0,causes_chance/* ruleOutChance */.zV)(row, range, { isLeading, isExcuse: true });
    const isConfirmed = row.logged(range.bad) === 'same' || row.cells(range.bad).some((cell) => (0,evidence_row/* isSame */.Ft)(cell) && isClean(cell));
    if (!isConfirmed) {
        const confirmation = (0,causes_chance/* canRepeat */.k2)(row, range.bad) ? [{ ...row.runWhole('confirm', range.bad), cleanStart: true }] : [];
        return { cause: (0,excuse/* notConfirmedCleanly */.t)(finding), wanted: [...chance.wanted, ...confirmation] };
    }
    const shown = { kind: 'already-broken', explanation: `${finding}, without this change.` };
    return (0,causes_chance/* withChance */.rT)(isLeading ? findCulprit(row, range, shown) : (0,causes_assessment/* settled */.gu)(shown), chance);
}
function alreadyBroken(row, { commit, name }) {
    const finding = `It fails the same way on ${name}`;
    const cause = { kind: 'already-broken', explanation: `${finding}, without this change.` };
    if (row.logged(commit) !== 'same') {
        return ((0,excuse/* excuseWithoutPass */.j)(row, commit, { finding, cause, enough: FAILURES_FOR_ALREADY_BROKEN }) ??
            (0,causes_assessment/* settled */.gu)(dependsOnEvent(finding)));
    }
    return (0,causes_chance/* withChance */.rT)((0,causes_assessment/* settled */.gu)(cause), (0,causes_chance/* ruleOutStreak */.jy)(row, commit, FAILURES_BESIDE_A_LOG));
}
/** For a scheduled run that tests more than the pushes before it did. */
function searchAncestors(row, bad, isLeading) {
    const cause = (0,causes_assessment/* unknownCause */.Ub)(`It also fails on ${(0,names/* shortSha */.Fu)(bad)}, whose green run was for another event or skipped it.`);
    const lookup = { kind: 'ancestors', of: bad };
    const ancestors = (0,experiments_evidence/* answerTo */.o)(row.evidence, lookup);
    if (!ancestors)
        return { cause, wanted: [lookup] };
    const probes = ANCESTOR_STEPS.flatMap((steps) => ancestors[Math.min(steps, ancestors.length - 1)] ?? []);
    const commit = probes.find((probe) => ['untried', 'good'].includes(row.state(probe)));
    if (commit === undefined)
        return (0,causes_assessment/* settled */.gu)(cause);
    if (row.state(commit) === 'untried')
        return { cause, wanted: [row.run('bisect', commit)] };
    return withChange(row, { purpose: 'parent', commit, name: (0,names/* shortSha */.Fu)(commit) }, isLeading);
}
function isClean({ source, narrow }) {
    return source === 'replay' && !narrow;
}
function dependsOnEvent(finding) {
    return (0,causes_assessment/* unknownCause */.Ub)(`${finding} for this run's event, and passes there for that commit's own event.`);
}

;// CONCATENATED MODULE: ./src/experiments/causes/blame.ts






const BRANCH_START = "the branch's starting point";
/** Whose fault a failure is, given that the tested commit has it in every replay. */
function blame(row, isLeading) {
    const { tested, lastGreen, pullRequest } = row.evidence;
    if (lastGreen === tested)
        return withoutChange(row, reference('last-green', tested, 'this commit'), isLeading);
    return pullRequest ? blamePullRequest(row, pullRequest, isLeading) : blamePush(row, isLeading);
}
function blamePullRequest(row, { base, head }, isLeading) {
    const { tested } = row.evidence;
    const theBase = reference('base', base, 'the base');
    const open = compareWith(row, theBase);
    if (open)
        return open;
    if (row.state(base) === 'bad')
        return withoutChange(row, theBase, isLeading);
    if (head !== tested)
        return withChange(row, theBase, isLeading);
    // A job that tests the head alone can inherit a failure that the base has since lost.
    const lookup = { kind: 'commits', from: base, to: head };
    const commits = (0,experiments_evidence/* answerTo */.o)(row.evidence, lookup);
    if (!commits)
        return { cause: (0,causes_assessment/* unknownCause */.Ub)(`It passes on ${theBase.name}.`), wanted: [lookup] };
    const fork = commits[0]?.parents[0] ?? base;
    const start = fork === base ? theBase : reference('base', fork, BRANCH_START);
    return compareWith(row, start) ?? (row.state(fork) === 'bad' ? withoutChange : withChange)(row, start, isLeading);
}
function blamePush(row, isLeading) {
    const { tested, previous, lastGreen, branchStart, parent, isHistoryUnreadable } = row.evidence;
    const references = [
        previous && previous !== tested && reference('previous', previous, 'the previous commit'),
        lastGreen && reference('last-green', lastGreen, 'the last green commit'),
        branchStart && reference('base', branchStart, BRANCH_START),
        parent && reference('parent', parent, 'the parent'),
    ].filter((each) => typeof each === 'object');
    const isOpen = (each) => compareWith(row, each)?.wanted.length !== 0;
    const usable = references.find(isOpen) ?? references[0];
    if (!usable)
        return (0,causes_assessment/* settled */.gu)((0,causes_assessment/* unknownCause */.Ub)('There is no earlier commit to compare with.'));
    const open = compareWith(row, usable);
    if (open)
        return open;
    if (row.state(usable.commit) === 'good')
        return withChange(row, usable, isLeading);
    // The starting point was replayed under this branch's name. A check of that name would fail on any commit.
    if (usable.purpose === 'base')
        return (0,causes_assessment/* settled */.gu)((0,causes_assessment/* unknownCause */.Ub)(`It fails the same way on ${usable.name}.`));
    if (usable.purpose !== 'parent')
        return withoutChange(row, usable, isLeading);
    const history = isHistoryUnreadable ? 'the earlier runs could not be read' : 'no earlier run shows where to look';
    return (0,causes_assessment/* settled */.gu)((0,causes_assessment/* unknownCause */.Ub)(`It fails the same way on ${usable.name}, and ${history}.`));
}
/** Undefined once the commit is known to be good or bad. */
function compareWith(row, { purpose, commit, name }) {
    const state = row.state(commit);
    const cause = (0,causes_assessment/* unknownCause */.Ub)(`It has not been compared with ${name}.`);
    if (state === 'untried')
        return { cause, wanted: [row.run(purpose, commit)] };
    // The narrow command may not suit that commit, and it misses a test that has another name there.
    const missedTheTest = row
        .cells(commit)
        .every(({ narrow, outcome, problem }) => narrow && !problem && (outcome === 'absent' || outcome === 'not-reached'));
    const isConfirmedAbsent = state === 'good' && row.logged(commit) === 'absent';
    if (missedTheTest && !isConfirmedAbsent)
        return { cause, wanted: [row.runWhole(purpose, commit)] };
    if (state !== 'unusable')
        return undefined;
    return (0,causes_assessment/* settled */.gu)((0,causes_assessment/* unknownCause */.Ub)(`It could not be compared with ${name}: ${(0,causes_assessment/* whyUnusable */.II)(row, commit)}`));
}
function reference(purpose, commit, name) {
    return { purpose, commit, name: `${name} (${(0,names/* shortSha */.Fu)(commit)})` };
}

;// CONCATENATED MODULE: ./src/experiments/causes/flakiness.ts






/** Undefined unless one tree was seen both to fail this way and to pass, under the same conditions. */
function assessFlakiness(row) {
    const { tested, passedInAttempt } = row.evidence;
    const mixed = mixedCells(row);
    const here = mixed.find(({ tree }) => tree === tested);
    if (here)
        return (0,causes_assessment/* settled */.gu)(flaky(`It both failed this way and passed on this commit${withVariation(here)}.`));
    if (passedInAttempt !== undefined) {
        return (0,causes_assessment/* settled */.gu)(flaky(`This job passed on the same commit in attempt ${passedInAttempt} of the run.`));
    }
    const elsewhere = mixed[0] ? mixedOnOtherTree(mixed[0]) : passedOnRetry(row);
    if (elsewhere === undefined)
        return undefined;
    if (row.state(tested) !== 'bad' || row.count('not-failing', tested) > 0)
        return (0,causes_assessment/* settled */.gu)(flaky(elsewhere));
    // A change can make a flaky test fail every time, so the tested commit gets the chance to pass too.
    const failures = row.count('same', tested);
    const streak = `With this change it failed in ${failures} of ${(0,count/* count */.U)(failures, 'run')}`;
    if ((0,causes_chance/* isBeyondChance */._H)(failures, 0))
        return (0,causes_assessment/* settled */.gu)((0,causes_assessment/* unknownCause */.Ub)(`${elsewhere} ${streak}, so the change may have broken it for good.`));
    const { enabled, attempts } = row.evidence;
    const repeats = enabled.includes('repeat') && attempts === undefined && (0,causes_chance/* isQuick */.Sm)(row) && (0,causes_chance/* canRepeat */.k2)(row, tested);
    return { cause: (0,causes_assessment/* withDoubt */.n5)(flaky(elsewhere), `${streak}.`), wanted: repeats ? [row.run('repeat', tested)] : [] };
}
/** The passes that have a failure beside them. A narrow command or a trial can differ from a replay without any flake. */
function mixedCells({ all }) {
    const conditions = ({ tree, variation, narrow, source }) => [(0,experiment/* keyOf */.TN)(tree), variation?.label, narrow?.command, source].join();
    const failing = new Set(all.filter(evidence_row/* isSame */.Ft).map(conditions));
    return all.filter((cell) => cell.outcome === 'passed' && failing.has(conditions(cell)));
}
function mixedOnOtherTree(cell) {
    const where = typeof cell.tree === 'string' ? `on ${(0,names/* shortSha */.Fu)(cell.tree)}` : 'with the same lines reverted';
    return `It both failed this way and passed ${where}${withVariation(cell)}.`;
}
function passedOnRetry({ evidence, index }) {
    const retried = evidence.logs.find((log) => log.passedOnRetry && log.outcomes[index] === 'same');
    return (retried && `It failed the same way in a run of ${(0,names/* shortSha */.Fu)(retried.commit)}, and passed when that was run again.`);
}
function withVariation({ variation }) {
    return variation ? `, with ${variation.label}` : '';
}
function flaky(explanation) {
    return { kind: 'flaky', explanation };
}

// EXTERNAL MODULE: ./src/experiments/causes/not-reproduced.ts
var not_reproduced = __webpack_require__(24688);
;// CONCATENATED MODULE: ./src/experiments/causes/assess.ts







const NOT_COMPARED = 'No other commit was replayed, because `experiments` does not include `base`.';
/** The cause of one failure. Only the leading failure is traced to a commit and to lines. */
function assess(row, isLeading) {
    const flaky = assessFlakiness(row);
    if (flaky)
        return flaky;
    const { tested, enabled } = row.evidence;
    const cells = row.cells(tested);
    if (cells.some(evidence_row/* isSame */.Ft)) {
        const mayCompare = experiment/* COMPARING */.PY.some((name) => enabled.includes(name));
        return orFromLogs(row, mayCompare ? unlessErratic(row, blame(row, isLeading)) : (0,causes_assessment/* settled */.gu)((0,causes_assessment/* unknownCause */.Ub)(NOT_COMPARED)));
    }
    if (cells.some(({ outcome }) => outcome === 'passed'))
        return orFromLogs(row, (0,not_reproduced/* notReproduced */.b)(row));
    return orFromLogs(row, (0,causes_assessment/* settled */.gu)((0,causes_assessment/* unknownCause */.Ub)(whyNotSeen(row))));
}
/** A cause that is still in doubt is withheld when some result does not fit it, as that hints at a flake. */
function unlessErratic(row, assessment) {
    const { kind, explanation, doubt } = assessment.cause;
    const isExcuse = kind === 'already-broken' || kind === 'drift';
    const passedWithRevert = row.all.some(({ tree, outcome }) => typeof tree !== 'string' && outcome === 'passed');
    const isErratic = row.isInconsistent || (isExcuse && passedWithRevert);
    if (kind === 'unknown' || !isErratic || !assessment.mayBeChance)
        return assessment;
    const cause = { ...(0,causes_assessment/* unknownCause */.Ub)(`${explanation ?? ''} Other runs disagree, so it may be flaky.`), doubt };
    return { ...assessment, cause };
}
/** Where the replays leave the cause open, GitHub's own run of the commit before the change may settle it. */
function orFromLogs(row, assessment) {
    if (assessment.cause.kind !== 'unknown')
        return assessment;
    const { pullRequest, previous, tested } = row.evidence;
    const { sharedInput } = row.failure;
    const before = pullRequest?.base ?? previous;
    const isStillOpen = pullRequest && row.state(pullRequest.base) !== 'good' && row.state(tested) !== 'good';
    if (sharedInput?.kind === 'pull-request' && isStillOpen) {
        return { ...assessment, cause: dependsOnPullRequest(sharedInput, row) };
    }
    if (before === undefined || before === tested || sharedInput?.kind === 'pull-request')
        return assessment;
    const name = pullRequest ? `the base (${(0,names/* shortSha */.Fu)(before)})` : `the previous commit (${(0,names/* shortSha */.Fu)(before)})`;
    const logged = row.logged(before);
    const isErratic = row.all.some(evidence_row/* isSame */.Ft) && row.all.some(({ outcome }) => outcome === 'passed');
    if (logged === 'same' && !isErratic && row.state(before) !== 'good' && row.failure.suspectedFault === undefined) {
        const explanation = `It failed the same way in GitHub's own run of ${name}.`;
        return { ...assessment, cause: { kind: 'already-broken', explanation } };
    }
    if (logged === 'absent' && row.state(before) === 'untried' && row.state(tested) !== 'good') {
        return { ...assessment, cause: { kind: 'this-change', explanation: `The test is new: ${name} does not have it.` } };
    }
    if (logged !== 'passed' || row.counted.length > 0)
        return assessment;
    return (0,causes_assessment/* settled */.gu)((0,causes_assessment/* unknownCause */.Ub)(`It passed in GitHub's own run of ${name}. Only a replay could show that the change is why.`));
}
/** A check that is written out in the workflow, and uses nothing from outside, can fail only for the pull request's sake. */
function dependsOnPullRequest({ name, isSelfContained }, row) {
    const explanation = `This check depends on the pull request itself: it reads ${name}.`;
    const isCertain = isSelfContained && row.state(row.evidence.tested) === 'bad';
    return { kind: isCertain ? 'this-change' : 'unknown', explanation };
}
function whyNotSeen({ failure, counted }) {
    if (failure.suspectedFault !== undefined)
        return `${failure.suspectedFault} No replay settled that.`;
    if (counted.length === 0)
        return 'The job was not replayed.';
    return counted.some(({ outcome }) => outcome === 'other')
        ? 'The replay failed in another way.'
        : 'It did not run in the replay.';
}

;// CONCATENATED MODULE: ./src/experiments/policy.ts


/** An unknown cause may be this change, so it comes before any that would excuse the change. */
const CAUSES_IN_ORDER = [
    ['this-change', 'merge-only'],
    ['unknown'],
    ['already-broken', 'drift'],
    ['flaky', 'infrastructure'],
];
/** These come before the repeats. Searches come after them, because a flaky failure must not be searched for. */
const COMPARISONS = ['narrow', 'base', 'previous', 'last-green', 'parent'];
const NEEDED_SETTINGS = {
    bisect: 'bisect',
    factor: 'factors',
    'as-of': 'drift',
};
const DEFAULT_ATTEMPTS = 3;
/** With more failures than this, those that do not lead are observed together, by the whole step. */
const MAX_NARROWED = 4;
/** Each failure's cause, in the order of the report. The first leads, and is the only one traced to its lines. */
function assessAll(evidence) {
    const prefersWholeStep = evidence.failures.length > MAX_NARROWED;
    const [leading, ...others] = evidence.failures
        .map((_, index) => new evidence_row/* EvidenceRow */.a4(evidence, index, prefersWholeStep))
        .map((row) => ({ row, ...assess(row, false) }))
        .sort((a, b) => rankOf(a) - rankOf(b));
    if (!leading)
        return [];
    const row = new evidence_row/* EvidenceRow */.a4(evidence, leading.row.index);
    return [{ row, ...assess(row, true) }, ...others];
}
/** The experiments that would show more, best first. */
function wantedExperiments(assessments) {
    const [leading] = assessments;
    if (!leading)
        return [];
    const { enabled } = leading.row.evidence;
    const isAllowed = (experiment) => {
        const needed = experiment.kind === 'run' ? NEEDED_SETTINGS[experiment.purpose] : undefined;
        return needed === undefined || enabled.includes(needed);
    };
    // Until one failure is known to be new, any of them may be, so each is compared with the base before anything else.
    const contenders = rankOf(leading) === 0 ? [leading] : assessments;
    const comparisons = contenders.flatMap(({ wanted }) => wanted.slice(0, 1)).filter(isComparison);
    return [...comparisons, ...repeats(leading.row), ...assessments.flatMap(({ wanted }) => wanted).filter(isAllowed)];
}
function rankOf({ cause }) {
    return CAUSES_IN_ORDER.findIndex((kinds) => kinds.includes(cause.kind));
}
function isComparison(experiment) {
    return experiment.kind !== 'run' || COMPARISONS.includes(experiment.purpose);
}
/** `attempts` asks for whole runs of the step. Without it, runs of the narrow command count too. */
function repeats(row) {
    const { tested, enabled, attempts } = row.evidence;
    const cells = row.cells(tested);
    // What blocked one replay would block the next.
    if (cells.at(-1)?.isBlocked)
        return [];
    if (attempts !== undefined) {
        return cells.filter(({ narrow }) => !narrow).length < attempts ? [row.runWhole('repeat', tested)] : [];
    }
    if (!enabled.includes('repeat') || row.failure.isDeterministic || cells.length >= DEFAULT_ATTEMPTS)
        return [];
    return [cells.some(evidence_row/* isSame */.Ft) ? row.run('repeat', tested) : row.runWhole('repeat', tested)];
}


/***/ }),

/***/ 21721:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ scriptsRunBy),
/* harmony export */   u: () => (/* binding */ sourcesOf)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _model_plan_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(67978);


const INTERPRETERS = /^(?:(?:ba|z)?sh|source|\.|node|python[\d.]*|ruby|perl|php|pwsh|tsx)$/;
/** The repository's files that a step runs as programs. */
function scriptsRunBy({ commands }, files) {
    const words = commands.flatMap(({ program, path, args }) => (INTERPRETERS.test(program) ? args.slice(0, 1) : path));
    // The step may run in any folder, so a name matches in all of them.
    const endings = words.map((word) => `/${node_path__WEBPACK_IMPORTED_MODULE_0__.posix.normalize(word)}`);
    return endings.length === 0 ? [] : files.filter((file) => endings.some((ending) => `/${file}`.endsWith(ending)));
}
/** The files that say what a failure checks: its step's scripts, and its test's own file. */
function sourcesOf({ ordinal, known }, plan, files) {
    const step = (0,_model_plan_js__WEBPACK_IMPORTED_MODULE_1__/* .failedSteps */ .th)(plan).find(({ failedOrdinal }) => failedOrdinal === ordinal);
    const testFile = known?.failure.kind === 'test' ? (known.failure.scope?.fileInTree ?? known.failure.path) : undefined;
    return [...(step ? scriptsRunBy(step, files) : []), ...(testFile === undefined ? [] : [testFile])];
}


/***/ }),

/***/ 73063:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Yu: () => (/* binding */ byMention),
/* harmony export */   cv: () => (/* binding */ versionChanges),
/* harmony export */   x4: () => (/* binding */ versionsOf)
/* harmony export */ });
function versionsOf(found) {
    const versions = new Map();
    for (const [name, version] of found)
        versions.set(name, (versions.get(name) ?? new Set()).add(version));
    return new Map([...versions].map(([name, all]) => [name, [...all].sort().join(', ')]));
}
/** What was added, removed or changed. */
function versionChanges(before, after) {
    return [...new Set([...after.keys(), ...before.keys()])]
        .map((subject) => ({ subject, before: before.get(subject), after: after.get(subject) }))
        .filter((change) => change.before !== change.after);
}
/** Splits changes by whether a failure's excerpt names their subject, as a word of its own. */
function byMention(changes, excerpt) {
    // Python installs `typing-extensions`, and imports it as `typing_extensions`.
    const words = (text) => ` ${text
        .toLowerCase()
        .replace(/[^a-z\d]+/g, ' ')
        .trim()} `;
    const text = words(excerpt.join('\n'));
    const isNamed = ({ subject }) => subject.length > 2 && text.includes(words(subject));
    return { named: changes.filter(isNamed), others: changes.filter((change) => !isNamed(change)) };
}


/***/ }),

/***/ 86932:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   c: () => (/* binding */ withDriftedPackages),
/* harmony export */   w: () => (/* binding */ describeCauses)
/* harmony export */ });
/* harmony import */ var _experiments_causes_assessment_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(69171);
/* harmony import */ var _experiments_causes_drift_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(54410);
/* harmony import */ var _experiments_experiment_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(72293);
/* harmony import */ var _experiments_original_failures_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(93665);
/* harmony import */ var _experiments_versions_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(73063);





const OUT_OF_TIME = 'The time-budget ran out before more was shown.';
const PACKAGES_TO_NAME = 20;
/** The job's failures with their causes, in the order of the report. The job's own cause is that of the first. */
function describeCauses(assessments, { failures, reported, ranOutOfTime }, { elsewhere }) {
    const runsElsewhere = elsewhere.map((steps) => (0,_experiments_original_failures_js__WEBPACK_IMPORTED_MODULE_3__/* .outcomesIn */ .Rl)(steps, failures));
    const described = assessments.flatMap(({ row: { index }, cause, wanted }) => {
        const failure = reported[index];
        const runs = runsElsewhere.filter((outcomes) => outcomes[index] === 'same' && failures[index]?.known).length;
        const isUnfinished = ranOutOfTime === true && wanted.length > 0;
        const seenElsewhere = runs > 0 ? { runs, of: runsElsewhere.length } : undefined;
        return failure ? { ...failure, cause: isUnfinished ? cutShort(cause) : cause, seenElsewhere } : [];
    });
    return {
        cause: described[0]?.cause ?? (0,_experiments_causes_assessment_js__WEBPACK_IMPORTED_MODULE_0__/* .unknownCause */ .Ub)('The job shows no failure.'),
        failures: described,
        leadingStep: failures[assessments[0]?.row.index ?? 0]?.ordinal,
    };
}
function cutShort(cause) {
    if (cause.kind !== 'unknown')
        return (0,_experiments_causes_assessment_js__WEBPACK_IMPORTED_MODULE_0__/* .withDoubt */ .n5)(cause, OUT_OF_TIME);
    return { ...cause, explanation: `${cause.explanation ?? ''} ${OUT_OF_TIME}`.trim() };
}
/** Adds the packages that differ to proven drift. Both installs are of the last green commit, so only the date differs. */
function withDriftedPackages(assessment, { evidence, results, failures }) {
    const { row, cause } = assessment;
    if (cause.kind !== 'drift' || !(0,_experiments_causes_drift_js__WEBPACK_IMPORTED_MODULE_1__/* .isDriftProven */ .E)(row))
        return assessment;
    const listed = results.filter(({ observation, replay }) => observation.tree === evidence.lastGreen && replay.packages?.size);
    const then = listed.find(({ observation }) => observation.variation === _experiments_experiment_js__WEBPACK_IMPORTED_MODULE_2__/* .AS_OF_GREEN */ .tD)?.replay.packages;
    // The tested commit's install serves when the last green commit was only tried on top of it.
    const now = [...listed, results[0]].find(({ observation }) => observation.variation !== _experiments_experiment_js__WEBPACK_IMPORTED_MODULE_2__/* .AS_OF_GREEN */ .tD)?.replay.packages;
    if (!then || !now)
        return assessment;
    const { named, others } = (0,_experiments_versions_js__WEBPACK_IMPORTED_MODULE_4__/* .byMention */ .Yu)((0,_experiments_versions_js__WEBPACK_IMPORTED_MODULE_4__/* .versionChanges */ .cv)(then, now), failures[row.index]?.known?.diagnosis.excerpt ?? []);
    const packages = [...named, ...others].slice(0, PACKAGES_TO_NAME);
    return packages.length > 0 ? { ...assessment, cause: { ...cause, packages } } : assessment;
}


/***/ }),

/***/ 36654:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AU: () => (/* binding */ concludeFromLog),
/* harmony export */   L9: () => (/* binding */ concludeSetupFailure),
/* harmony export */   U6: () => (/* binding */ withCausesFromLogs),
/* harmony export */   Uz: () => (/* binding */ concludeUnconfirmedRisks),
/* harmony export */   jq: () => (/* binding */ concludeWithoutReplay),
/* harmony export */   ol: () => (/* binding */ concludeBlocked)
/* harmony export */ });
/* harmony import */ var _experiments_causes_assessment_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(69171);
/* harmony import */ var _experiments_original_failures_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(93665);
/* harmony import */ var _experiments_policy_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(75507);
/* harmony import */ var _model_diagnosis_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(48228);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(87206);
/* harmony import */ var _text_count_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(50896);
/* harmony import */ var _investigate_known_evidence_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(30468);
/* harmony import */ var _investigate_run_history_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(94306);
/* harmony import */ var _triage_failure_groups_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(62275);
/* harmony import */ var _triage_replayable_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(34136);
/* harmony import */ var _causes_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(86932);











// Conclusions for failures that are not replayed.
/** The code itself can hang, run out of memory, break the workflow, or fail the job that a gate watches. */
const NOT_THE_PLATFORMS = ['gate', 'cancelled', 'timeout', 'out-of-memory', 'startup'];
function concludeFromLog(fault) {
    const isPlatforms = fault !== undefined && !fault.suspected && !NOT_THE_PLATFORMS.includes(fault.kind);
    return {
        verdict: 'not-replayed',
        reason: fault?.explanation ?? 'Only the log was read.',
        cause: isPlatforms ? { kind: 'infrastructure' } : (0,_experiments_causes_assessment_js__WEBPACK_IMPORTED_MODULE_0__/* .unknownCause */ .Ub)('The job was not replayed.'),
        replays: [],
        blockers: [],
    };
}
function concludeBlocked(blockers) {
    const conclusion = concludeFromLog(undefined);
    return { ...conclusion, reason: blockers[0]?.message ?? conclusion.reason, blockers };
}
/** A missing engine or a failed download costs the replay, and leaves the log's diagnosis. */
function concludeSetupFailure(error) {
    if (!(0,_model_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .isRefailError */ .qr)(error) || error.kind === 'interrupted')
        throw error;
    if (error instanceof _model_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .RootUnavailableError */ .FS) {
        return { ...concludeBlocked([{ code: 'root', message: error.message }]), verdict: 'blocked' };
    }
    return concludeBlocked([{ code: error.kind === 'no-engine' ? 'no-engine' : 'setup-failed', message: error.message }]);
}
function concludeUnconfirmedRisks(risks) {
    const unconfirmed = risks.filter(({ needsConfirmation }) => needsConfirmation);
    const first = unconfirmed.slice(0, 1).map(({ path, line, message }) => `the first at \`${path}:${line}\`. ${message}`);
    const reason = `The job has ${(0,_text_count_js__WEBPACK_IMPORTED_MODULE_10__/* .count */ .U)(unconfirmed.length, 'risk')} that nobody has confirmed, ${first.join()} Set \`accept-risks\` to replay it anyway.`;
    return { ...concludeFromLog(undefined), verdict: 'blocked', reason };
}
/** For a failure that is blocked, is the platform's fault, or is beyond `max-replays`. */
async function concludeWithoutReplay(failure, triage, context) {
    const { platformFault } = failure.lead.diagnosis;
    if (!(0,_model_diagnosis_js__WEBPACK_IMPORTED_MODULE_3__/* .mayBeTheCode */ .rm)(platformFault))
        return concludeFromLog(platformFault);
    const limit = context.settings['max-replays'];
    const message = `Only ${(0,_text_count_js__WEBPACK_IMPORTED_MODULE_10__/* .count */ .U)(limit, 'failure')} of a run may be replayed.`;
    const conclusion = concludeBlocked((0,_triage_replayable_js__WEBPACK_IMPORTED_MODULE_8__/* .isReplayable */ .e)(failure) ? [{ code: 'max-replays', message, setting: 'max-replays' }] : failure.blockers);
    // Each failure's history costs requests, which a run with a great many failures cannot afford.
    const readsHistory = triage.failures.indexOf(failure) < Math.max(limit, 1);
    const history = readsHistory ? await (0,_investigate_run_history_js__WEBPACK_IMPORTED_MODULE_6__/* .readRunHistory */ .i)(failure, triage, context) : _investigate_run_history_js__WEBPACK_IMPORTED_MODULE_6__/* .NO_HISTORY */ .V;
    return withCausesFromLogs(conclusion, { failure, triage, history }, context);
}
/** GitHub's own runs can show that a failure is old or flaky, with no replay. */
async function withCausesFromLogs(conclusion, { failure, triage, history }, context) {
    const failures = (0,_experiments_original_failures_js__WEBPACK_IMPORTED_MODULE_1__/* .originalFailuresOf */ .m8)((0,_triage_failure_groups_js__WEBPACK_IMPORTED_MODULE_7__/* .originalsOf */ .iV)(failure));
    const { run, pullRequest } = triage;
    const evidence = await (0,_investigate_known_evidence_js__WEBPACK_IMPORTED_MODULE_5__/* .evidenceBeforeExperiments */ .B)({ run, pullRequest, failure, failures, history }, context);
    const causes = (0,_causes_js__WEBPACK_IMPORTED_MODULE_9__/* .describeCauses */ .w)((0,_experiments_policy_js__WEBPACK_IMPORTED_MODULE_2__/* .assessAll */ .q)(evidence), { failures, reported: failure.failures }, history);
    const verdict = failure.passedInAttempt === undefined ? {} : { verdict: 'flaky', reason: causes.cause.explanation ?? '' };
    return { ...conclusion, ...causes, ...verdict, lastGreen: history.lastGreen, warnings: history.warnings };
}


/***/ }),

/***/ 43380:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   g: () => (/* binding */ firstParents)
/* harmony export */ });
/** A commit's parent, that one's parent and so on, to at most `limit`. Merged branches are left out. */
async function* firstParents({ repository, sha }, limit, sources) {
    let [parent] = (await sources.fetch({ repository, revision: sha, depth: limit + 1 })).parents;
    for (let steps = 0; parent !== undefined && steps < limit; steps++) {
        const commit = await sources.fetch({ repository, revision: parent });
        yield commit;
        parent = commit.parents[0];
    }
}


/***/ }),

/***/ 30468:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  B: () => (/* binding */ evidenceBeforeExperiments)
});

// EXTERNAL MODULE: ./src/experiments/history/reference-commits.ts
var reference_commits = __webpack_require__(20569);
// EXTERNAL MODULE: ./src/diagnose/lock-files.ts
var lock_files = __webpack_require__(43951);
// EXTERNAL MODULE: ./src/experiments/as-of.ts
var as_of = __webpack_require__(17586);
;// CONCATENATED MODULE: ./src/experiments/factors.ts
/** Zones on both sides of UTC, so that at any hour one of them has another date. */
const TIME_ZONES = ['America/Los_Angeles', 'Pacific/Kiritimati'];
/** The ways in which the runner may have differed from the replay. */
function factorsFor({ cpus, canSnapshot }) {
    return [
        // Only a copy of the sandbox can be given other limits than the steps before had.
        ...(cpus > 1 && canSnapshot ? [{ label: 'one CPU', cpus: 1 }] : []),
        ...TIME_ZONES.map((zone) => ({ label: `TZ=${zone}`, env: { TZ: zone } })),
        // C needs no locale data. Runtimes that bring their own, such as Node.js and Java, follow the other.
        ...['C', 'de_DE.UTF-8'].map((locale) => ({ label: `LC_ALL=${locale}`, env: { LC_ALL: locale, LANG: locale } })),
    ];
}

// EXTERNAL MODULE: ./src/experiments/original-failures.ts
var original_failures = __webpack_require__(93665);
;// CONCATENATED MODULE: ./src/experiments/inputs.ts




function initialEvidence({ commits, failures, sharedInputs, logs, passedInAttempt, job }, settings) {
    return {
        ...commits,
        failures: failures.map(({ known }, index) => ({
            isTest: known?.failure.kind === 'test' || (known?.failure.kind === 'hang' && known.failure.test !== undefined),
            isDeterministic: known !== undefined && cannotBeFlaky(known),
            suspectedFault: known?.diagnosis.platformFault?.suspected ? known.diagnosis.platformFault.explanation : undefined,
            sharedInput: sharedInputs[index],
        })),
        logs,
        passedInAttempt,
        enabled: settings.experiments,
        attempts: settings.attempts,
        factors: job ? factorsFor({ cpus: job.cpus, canSnapshot: job.plan.services.length === 0 }) : [],
        canResolveAsOf: job !== undefined && (0,as_of/* canResolveAsOf */.i)(job.plan, job.files),
        observations: [],
        answers: new Map(),
    };
}
/** A test may be flaky whatever else its step prints. A lock file is stale in every run. */
function cannotBeFlaky({ failure, diagnosis }) {
    return failure.kind !== 'test' && ((0,original_failures/* isDeterministic */.Dh)(diagnosis) || (0,lock_files/* renewalCommandFor */.Nb)(failure.message) !== undefined);
}

// EXTERNAL MODULE: ./src/diagnose/sandbox-symptoms.ts
var sandbox_symptoms = __webpack_require__(85504);
// EXTERNAL MODULE: ./src/model/plan.ts
var model_plan = __webpack_require__(67978);
// EXTERNAL MODULE: ./src/text/bytes.ts
var bytes = __webpack_require__(1080);
// EXTERNAL MODULE: ./src/workflow/references.ts
var workflow_references = __webpack_require__(26247);
;// CONCATENATED MODULE: ./src/experiments/shared-input.ts





/** What a pull request says about itself. These can decide a check wherever in the job they are read. */
const DESCRIPTIONS = ['title', 'body', 'labels', 'draft', 'milestone', 'user', 'assignees', 'changed_files'];
const READS_PULL_REQUEST = /GITHUB_(?:BASE_REF|HEAD_REF|EVENT_PATH)\b|\bgit\b.*\b(?:diff|log|merge-base|rev-list)\b.*(?:\borigin\/|\.\.)/;
/** Programs that give the same answer wherever they run. */
const UTILITIES = new Set('[ [[ : awk cat cut echo exit false git grep head jq printf sed set sort tail test tr true wc'.split(' '));
/** A step that takes this much may fit one machine and not another. */
const LARGE_PEAK_BYTES = 2 * 2 ** 30;
const BROKEN_SCRIPT = /\bfatal:|not found|No such file|syntax error/i;
function sharedInputOf(facts) {
    const { plan, failure, event, hasLog } = facts;
    const step = (0,model_plan/* failedSteps */.th)(plan).find(({ failedOrdinal }) => failedOrdinal === failure.ordinal);
    if (!step)
        return undefined;
    const earlier = plan.steps.slice(0, plan.steps.indexOf(step)).filter(({ treatment }) => treatment.kind !== 'skip');
    const inJob = [...plan.references, ...[...earlier, step].filter((each) => !(0,model_plan/* isCheckout */.VI)(each)).flatMap(readBy)];
    const isPullRequest = event.startsWith('pull_request');
    const pullRequest = isPullRequest ? pullRequestInput(step, inJob, facts) : undefined;
    if (pullRequest)
        return pullRequest;
    if (!hasLog)
        return { kind: 'no-log', name: "something that only the replays do, as the job's own log could not be read" };
    if (earlier.some(downloadsArtifacts) || (0,workflow_references/* readsContext */.Hz)(inJob, 'needs')) {
        return { kind: 'other-job', name: "what this run's other jobs produced" };
    }
    if (event === 'workflow_dispatch' && (0,workflow_references/* readsContext */.Hz)(inJob, 'inputs', 'github.event.inputs')) {
        return { kind: 'event', name: "this run's inputs" };
    }
    if (isPullRequest && !facts.ranOnBranch && failure.known?.failure.kind === 'text') {
        return { kind: 'event', name: 'the pull request itself, as GitHub has no run of this step without one' };
    }
    return sandboxInput([...earlier.filter((each) => each.step.kind === 'run'), step], facts);
}
function pullRequestInput(planned, inJob, { sources, failure }) {
    const { step, commands } = planned;
    const variables = commands.flatMap((command) => command.variables);
    const inStep = [...readBy(planned), ...inJob.filter(({ variable }) => variables.includes(variable ?? ''))];
    const describes = (references) => DESCRIPTIONS.find((member) => (0,workflow_references/* readsContext */.Hz)(references, `github.event.pull_request.${member}`));
    const script = step.kind === 'run' ? step.script : '';
    const readsItself = READS_PULL_REQUEST.test(script) ||
        (0,workflow_references/* readsContext */.Hz)(inStep, 'github.event.pull_request', 'github.head_ref', 'github.base_ref');
    const member = describes(inStep) ?? describes(inJob);
    if (member === undefined && !readsItself && !sources.some((text) => READS_PULL_REQUEST.test(text)))
        return undefined;
    const isBroken = failure.known?.diagnosis.excerpt.some((line) => BROKEN_SCRIPT.test(line)) ?? true;
    const isSelfContained = readsItself && !isBroken && commands.length > 0 && commands.every(({ program }) => UTILITIES.has(program));
    return {
        kind: 'pull-request',
        name: member ? `its ${member.replace('_', ' ')}` : 'its branches or its commits',
        isSelfContained,
    };
}
function sandboxInput(steps, { failure: { known }, replay }) {
    if (known?.failure.kind === 'hang')
        return { kind: 'sandbox', name: 'the sandbox, or its short wait for progress' };
    const peakBytes = known?.diagnosis.category === 'oom' ? (replay?.measurements?.peakBytes ?? 0) : 0;
    if (peakBytes > LARGE_PEAK_BYTES) {
        return { kind: 'memory', name: `this machine's memory, of which the step took ${(0,bytes/* formatBytes */.z3)(peakBytes)}` };
    }
    const symptom = known && (0,sandbox_symptoms/* sandboxSymptomOf */.O)(known.failure);
    if (symptom !== undefined)
        return { kind: 'sandbox', name: `the sandbox, which can cause ${symptom}` };
    // A compiler or a linter does not use secrets or the network, but its version matters.
    const isStatic = (0,original_failures/* isDeterministic */.Dh)(known?.diagnosis);
    const given = new Set(steps.flatMap(({ secrets }) => secrets));
    const secret = isStatic ? undefined : replay?.emptySecrets.find((name) => given.has(name));
    if (secret !== undefined)
        return { kind: 'secret', name: `the empty secret \`${secret}\`` };
    const obstacle = replay?.obstacles.find(({ kind }) => !isStatic || kind === 'missing-tool' || kind === 'skipped-step');
    return obstacle && { kind: 'sandbox', name: `the sandbox (${obstacle.detail.replace(/\.$/, '')})` };
}
/** A step's `if` and its name do not reach what it runs. */
function readBy({ references }) {
    return references.filter(({ field }) => field !== 'if' && field !== 'name');
}
function downloadsArtifacts({ treatment }) {
    return treatment.kind === 'stand-in' && treatment.standIn === 'download-artifact';
}

// EXTERNAL MODULE: ./src/experiments/step-scripts.ts
var step_scripts = __webpack_require__(21721);
// EXTERNAL MODULE: ./src/model/errors.ts
var errors = __webpack_require__(87206);
// EXTERNAL MODULE: ./src/pipeline/investigate/source-text.ts
var source_text = __webpack_require__(44233);
;// CONCATENATED MODULE: ./src/pipeline/investigate/known-evidence.ts







const MAX_SOURCES = 20;
/** What GitHub's records, the workflow and the repository show about each failure. */
async function evidenceBeforeExperiments(facts, context) {
    const { run, failure, failures, history } = facts;
    const { plan, source, passedInAttempt } = failure;
    const { settings, machine } = context;
    const logs = history.logs.map(({ run: { headSha }, steps, passedOnRetry }) => ({
        commit: headSha,
        outcomes: (0,original_failures/* outcomesIn */.Rl)(steps, failures).map((outcome, index) => shownByLog(outcome, failures[index])),
        passedOnRetry,
    }));
    return initialEvidence({
        commits: source ? await commitsToCompare({ ...facts, ...source }, history, context) : { tested: run.headSha },
        failures,
        sharedInputs: await sharedInputs(facts, context),
        logs,
        passedInAttempt,
        job: plan && source && { plan, files: source.files, cpus: settings.cpus ?? machine.cpus },
    }, settings);
}
function shownByLog(outcome, { known } = {}) {
    // Without the job's own log, a failure of the same step elsewhere need not be the same failure.
    if (!known)
        return 'not-reached';
    // Two steps that ran out of time end with the same words, whatever held each of them up.
    return outcome === 'same' && known.diagnosis.platformFault?.kind === 'timeout' ? 'other' : outcome;
}
async function commitsToCompare(target, history, { sources, logger }) {
    const commits = (0,reference_commits/* referenceCommitsOf */.F)(target, history.branch);
    if (!commits.pullRequest)
        return commits;
    const fetching = sources.fetch({ repository: target.run.repository, revision: commits.pullRequest.head });
    const head = await (0,errors/* optional */.lq)(fetching, ({ message }) => logger.debug(message));
    return { ...commits, pullRequest: { ...commits.pullRequest, isUpToDate: head?.tree === target.tested.tree } };
}
async function sharedInputs({ run, failure, failures, history, replay }, context) {
    const { plan, source, log } = failure;
    if (!plan || !source)
        return [];
    const pathsOf = (each) => (0,step_scripts/* sourcesOf */.u)(each, plan, source.files);
    const texts = new Map();
    for (const path of [...new Set(failures.flatMap(pathsOf))].slice(0, MAX_SOURCES)) {
        texts.set(path, await (0,source_text/* readSourceText */.V)(source.tested, path, context));
    }
    return failures.map((each) => sharedInputOf({
        event: run.event,
        plan,
        failure: each,
        hasLog: log !== undefined,
        sources: pathsOf(each).flatMap((path) => texts.get(path) ?? []),
        ranOnBranch: history.logs.some(({ steps }) => steps[each.ordinal] !== undefined),
        replay,
    }));
}


/***/ }),

/***/ 94306:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  V: () => (/* binding */ NO_HISTORY),
  i: () => (/* binding */ readRunHistory)
});

// EXTERNAL MODULE: ./src/experiments/experiment.ts
var experiment = __webpack_require__(72293);
// EXTERNAL MODULE: ./src/experiments/history/branch-history.ts
var branch_history = __webpack_require__(10774);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/model/names.ts
var names = __webpack_require__(81601);
// EXTERNAL MODULE: ./src/experiments/versions.ts
var versions = __webpack_require__(73063);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
;// CONCATENATED MODULE: ./src/experiments/history/logged-packages.ts


/** How package managers announce one package. Build tools that print nothing, such as npm, have their lock files. */
const ANNOUNCEMENTS = [
    /^ ?\+ (?<name>[\w.-]+)==(?<version>[\w.+!-]+)/, // uv
    /^\s*- Installing (?<name>[\w./-]+) \((?<version>v?\d[\w.+-]*)/, // Poetry, Composer
    /^\+ (?<name>@?[\w./-]+)[ @](?<version>\d[\w.+-]*)/, // pnpm, Bun
    /^\s*(?:Downloaded|Compiling|Checking) (?<name>[\w-]+) v(?<version>\d[\w.+-]*)$/, // Cargo
    /^go: downloading (?<name>\S+) (?<version>v\S+)/,
    /^(?:Installing|Using) (?<name>[\w.-]+) (?<version>\d[\w.]*)(?: with native extensions)?$/, // Bundler
    /^Setting up (?<name>[\w.+-]+)(?::\w+)? \((?<version>[^)]+)\)/, // apt
];
const PIP_SUMMARY = 'Successfully installed ';
const PIP_PACKAGE = /^(?<name>\S+)-(?<version>\d[\w.+!]*)$/;
const LONGEST_ANNOUNCEMENT = 300;
/** The versions that a log shows being installed, by package. */
function loggedPackages(log) {
    const lines = log.steps.flatMap(({ output }) => output);
    const announced = lines.flatMap((line) => announcedIn((0,external_node_util_.stripVTControlCharacters)(line)));
    return (0,versions/* versionsOf */.x4)(announced.map(({ name = '', version = '' }) => [name, version]));
}
function announcedIn(line) {
    const matches = line.startsWith(PIP_SUMMARY)
        ? line.split(' ').map((word) => PIP_PACKAGE.exec(word.slice(0, LONGEST_ANNOUNCEMENT)))
        : ANNOUNCEMENTS.map((pattern) => pattern.exec(line.slice(0, LONGEST_ANNOUNCEMENT)));
    return matches.map((match) => match?.groups).filter((groups) => groups !== undefined);
}

;// CONCATENATED MODULE: ./src/experiments/history/changes.ts




/** Files that pin dependencies or toolchains. */
const PINS = /^(?:.+[.-]lock(?:b|file|\.json|\.ya?ml)?|npm-shrinkwrap\.json|go\.(?:mod|sum)|(?:requirements|constraints).*\.txt|\.[\w-]+-versions?|\.nvmrc|rust-toolchain(?:\.toml)?|global\.json|(?:gradle|maven)-wrapper\.properties|libs\.versions\.toml|\.?mise\.toml)$/;
/** What differs between a green job and a failed one, from their logs and the files that differ between their commits. */
function changesBetween(logs, changedFiles, context) {
    // What only one log shows may just have come from a cache, or from a step that the failed job never reached.
    const between = (read) => logs ? (0,versions/* versionChanges */.cv)(read(logs.green), read(logs.failed)).filter(({ before, after }) => before && after) : [];
    const isPin = (path) => PINS.test(external_node_path_.posix.basename(path));
    // A package that the failure names comes first; the others are many, and come last.
    const packages = (0,versions/* byMention */.Yu)(between(loggedPackages), context.excerpt);
    return [
        ...packages.named,
        ...between(({ facts }) => new Map(Object.entries(facts.toolVersions))),
        ...between(runnerImage),
        ...changedFiles.filter((path) => path === context.workflowPath || isPin(path)).map((subject) => ({ subject })),
        ...between(actions),
        ...packages.others,
    ];
}
function runnerImage({ facts: { image } }) {
    return new Map(image && [['Runner image', [image.name, image.version].filter(Boolean).join(' ')]]);
}
function actions({ facts }) {
    return (0,versions/* versionsOf */.x4)(Object.entries(facts.actionShas).map(([uses, sha]) => {
        const [action = uses, ref = sha] = uses.split('@');
        return [action, ref === sha ? (0,names/* shortSha */.Fu)(sha) : `${ref} (${(0,names/* shortSha */.Fu)(sha)})`];
    }));
}

// EXTERNAL MODULE: ./src/experiments/history/reference-commits.ts
var reference_commits = __webpack_require__(20569);
// EXTERNAL MODULE: ./src/model/errors.ts
var errors = __webpack_require__(87206);
// EXTERNAL MODULE: ./src/diagnose/diagnose.ts + 91 modules
var diagnose = __webpack_require__(52113);
// EXTERNAL MODULE: ./src/diagnose/from-log.ts
var from_log = __webpack_require__(97745);
// EXTERNAL MODULE: ./src/log/api-steps.ts
var api_steps = __webpack_require__(25748);
// EXTERNAL MODULE: ./src/log/recorded-failures.ts
var recorded_failures = __webpack_require__(64170);
// EXTERNAL MODULE: ./src/log/runner-messages.ts
var runner_messages = __webpack_require__(3863);
;// CONCATENATED MODULE: ./src/log/same-step.ts



/** How a step ended in another job. Undefined if it did not run to its end there, or cannot be told from other steps. */
function findSameStep(wanted, job, log) {
    const apiStep = sameApiStep(wanted, job);
    const conclusion = job.steps[apiStep ?? -1]?.conclusion;
    if (conclusion === 'failure') {
        const span = (0,recorded_failures/* recordedFailures */.A)({ job, log }).find((failure) => failure.apiStep === apiStep)?.span;
        const step = span && (0,recorded_failures/* stepIn */.e)(log, span);
        return step && { step, passed: false };
    }
    if (wanted.apiStep !== undefined && conclusion !== 'success')
        return undefined;
    const owners = apiStep === undefined ? [] : (0,api_steps/* apiStepsOf */.X8)(log, job);
    const own = log.steps.filter((_, at) => apiStep !== undefined && owners[at] === apiStep);
    const alike = log.steps.filter((step, at) => (0,api_steps/* hasHeader */.ou)(step) && step.header === wanted.header && (owners[at] ?? apiStep) === apiStep);
    const ownAlike = alike.filter((step) => own.includes(step));
    // The header differs when the script was edited, or holds a value of the run. A composite action has several.
    const edited = own.length === 1 ? own.filter(({ kind }) => kind === 'run') : [];
    const [step, other] = [ownAlike, alike, edited].find(({ length }) => length > 0) ?? [];
    if (!step || other)
        return undefined;
    // The API lists a step with `continue-on-error` as a success, so only the log can show that it passed.
    if ((0,runner_messages/* hasFailed */.WN)(step))
        return { step, passed: false };
    return step === log.steps.at(-1) ? undefined : { step, passed: true };
}
/** Steps are paired by name. Namesakes are paired in order, provided that both jobs have equally many. */
function sameApiStep({ job: own, apiStep = -1 }, other) {
    const name = own.steps[apiStep]?.name;
    const namesakes = ({ steps }) => steps.flatMap((step, at) => (step.name === name ? at : []));
    const [here, there] = [namesakes(own), namesakes(other)];
    return here.length === there.length ? there[here.indexOf(apiStep)] : undefined;
}

// EXTERNAL MODULE: ./src/pipeline/triage/failure-groups.ts + 1 modules
var failure_groups = __webpack_require__(62275);
;// CONCATENATED MODULE: ./src/pipeline/triage/other-runs.ts




/** Diagnoses the steps that failed in one job as they ran in another, such as the base commit's. It costs one download. */
async function readStepsElsewhere(failed, { run, job }, { files, workingDirectories = [] }, { runs, sanitizer }) {
    const download = await (0,failure_groups/* downloadLog */.fF)(run, job, runs);
    if ('missing' in download)
        return { steps: failed.steps.map(() => undefined) };
    const { log } = download;
    const redactLines = (lines) => sanitizer.redactLines(lines);
    const steps = failed.steps.map(({ apiStep, header }, ordinal) => {
        const found = findSameStep({ job: failed.job, apiStep, header }, job, log);
        if (!found)
            return undefined;
        const { step, passed } = found;
        const tree = { files, workingDirectory: workingDirectories[ordinal] };
        // The step ran to its end, so a later cancellation or time limit of its job says nothing about it.
        if (!passed)
            return (0,from_log/* diagnoseLog */.V)(log, { job: { ...job, conclusion: 'failure' }, step, redactLines, ...tree })?.diagnosis;
        const [shownHeader = ''] = redactLines([step.header]);
        return (0,diagnose/* diagnose */.h)({
            passed,
            output: redactLines(step.output),
            header: shownHeader,
            workspace: log.facts.workspace,
            ...tree,
        });
    });
    return { log, steps: structuredClone(steps) };
}

// EXTERNAL MODULE: ./src/pipeline/triage/planning.ts + 2 modules
var planning = __webpack_require__(59698);
// EXTERNAL MODULE: ./src/pipeline/investigate/first-parents.ts
var first_parents = __webpack_require__(43380);
;// CONCATENATED MODULE: ./src/pipeline/investigate/branch-start.ts

const MAX_NEW_COMMITS = 50;
const LOOKUP_SECONDS = 30;
/**
 * The commit that a new branch started from. The API does not list a push's commits, so this is the nearest one that is on
 * another branch or has a run. Both signs are needed: a branch can be deleted, and a push can start no run.
 */
async function findBranchStart(run, head, { runs, sources }) {
    const { headBranch, defaultBranch } = run;
    if (headBranch === undefined || defaultBranch === undefined)
        return undefined;
    // Neither a tag nor the default branch starts from another branch, though an old one shares their history.
    if (headBranch === defaultBranch || run.ref?.startsWith('refs/tags/'))
        return undefined;
    const [earlier, onOthers] = await Promise.all([
        runs.earlierRuns(run),
        sources.within(LOOKUP_SECONDS).commitsOfOtherBranches(head.repository, headBranch),
    ]);
    const older = new Set([...earlier.map(({ headSha }) => headSha), ...onOthers]);
    // A branch that has merged the push no longer tells its own commits from the push's.
    if (onOthers.includes(head.sha) || older.size === 0)
        return undefined;
    if (isMerge(head))
        return undefined;
    for await (const commit of (0,first_parents/* firstParents */.g)(head, MAX_NEW_COMMITS, sources)) {
        if (older.has(commit.sha))
            return commit.sha;
        if (isMerge(commit))
            return undefined;
    }
    return undefined;
}
/** A merge brings in other people's commits, which must not count as the push's own. */
function isMerge({ parents }) {
    return parents.length > 1;
}

;// CONCATENATED MODULE: ./src/pipeline/investigate/run-history.ts








const NO_HISTORY = { branch: {}, logs: [], elsewhere: [], warnings: [] };
const CHANGES_TO_SHOW = 20;
async function readRunHistory(failure, triage, context) {
    const { runs, settings } = context;
    if (!settings.experiments.some((name) => name === 'changes' || experiment/* COMPARING */.PY.includes(name)))
        return NO_HISTORY;
    const { run, pullRequest } = triage;
    const { lead, plan, source } = failure;
    const warnings = [];
    const warn = ({ message }) => void warnings.push(`Earlier runs could not be read. ${message}`);
    const base = pullRequest && { baseRef: pullRequest.baseRef, baseSha: (0,reference_commits/* baseOf */.b)(run, pullRequest, source?.commit) };
    const branch = await (0,errors/* optional */.lq)((0,branch_history/* findHistory */.iz)(run, lead.job, base, runs), warn);
    if (!branch)
        return { ...NO_HISTORY, branch: { isUnreadable: true }, warnings };
    const tree = { files: source?.files, workingDirectories: plan && (0,planning/* workingDirectoriesOf */.WN)(plan) };
    const read = async (other) => ({
        ...other,
        ...((await (0,errors/* optional */.lq)(readStepsElsewhere(lead, other, tree, context), warn)) ?? { steps: [] }),
    });
    const { withoutChange, retried } = branch;
    const showsChanges = settings.experiments.includes('changes');
    const ownGreen = showsChanges && pullRequest && !branch.lastGreen
        ? await (0,errors/* optional */.lq)((0,branch_history/* findGreenOfPullRequest */.Wy)(run, lead.job, runs), warn)
        : undefined;
    const green = branch.lastGreen ?? ownGreen;
    const greenLog = green && (await read(green));
    const others = [withoutChange?.job.id === green?.job.id ? undefined : withoutChange, retried].filter((each) => each !== undefined);
    const logs = [...(await Promise.all(others.map(read))), ...(branch.lastGreen && greenLog ? [greenLog] : [])];
    // Other branches cost the most requests, so they are read for the run's first failure only.
    const failedElsewhere = triage.failures[0] === failure ? await (0,errors/* optional */.lq)((0,branch_history/* findFailedElsewhere */.FA)(run, lead.job, runs), warn) : [];
    const elsewhere = await Promise.all((failedElsewhere ?? []).map(async (other) => logs.find(({ job }) => job.id === other.job.id) ?? read(other)));
    // A pull request's own green run is known by its head, so it is compared with this head and not with the merge.
    const failedAt = (branch.lastGreen && source?.tested.sha) ?? run.headSha;
    const isNewBranch = run.event === 'push' && !branch.previous && source?.tested.sha === run.headSha;
    const warnOfStart = ({ message }) => void warnings.push(`The branch's starting point could not be found. ${message}`);
    const start = isNewBranch ? await (0,errors/* optional */.lq)(findBranchStart(run, source.tested, context), warnOfStart) : undefined;
    return {
        branch: { ...branch, start },
        logs: logs.map((each) => ({ run: each.run, steps: each.steps, passedOnRetry: each.job === retried?.job })),
        elsewhere: elsewhere.map(({ steps }) => steps),
        lastGreen: showsChanges && greenLog ? await changesSince(greenLog, failedAt, failure, context) : undefined,
        warnings,
    };
}
async function changesSince(green, failedAt, { log, lead, plan, source }, { sources, logger }) {
    const { repository, headSha, url } = green.run;
    const warn = ({ message }) => logger.warn(`The comparison with the last green run is incomplete. ${message}`);
    const fetch = (revision) => sources.fetch({ repository, revision });
    const changedFiles = async () => sources.changedFiles(await fetch(headSha), await fetch(failedAt));
    const files = (source && (await (0,errors/* optional */.lq)(changedFiles(), warn))) ?? [];
    const logs = log && green.log && { green: green.log, failed: log };
    const workflowPath = plan?.workflowPath ?? green.run.workflowPath;
    const changes = changesBetween(logs, files, { workflowPath, excerpt: lead.diagnosis.excerpt });
    const changesLeftOut = Math.max(0, changes.length - CHANGES_TO_SHOW);
    return { url, commit: headSha, changes: changes.slice(0, CHANGES_TO_SHOW), changesLeftOut };
}


/***/ }),

/***/ 34136:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   e: () => (/* binding */ isReplayable)
/* harmony export */ });
/* harmony import */ var _model_diagnosis_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48228);

function isReplayable(failure) {
    const { lead, plan, source, blockers } = failure;
    return ((0,_model_diagnosis_js__WEBPACK_IMPORTED_MODULE_0__/* .mayBeTheCode */ .rm)(lead.diagnosis.platformFault) && plan !== undefined && source !== undefined && blockers.length === 0);
}


/***/ })

};

export const id = 1156;
export const ids = [1156];
export const modules = {

/***/ 37066:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GM: () => (/* binding */ completedByCases),
/* harmony export */   LI: () => (/* binding */ diagnosedByCases),
/* harmony export */   Ne: () => (/* binding */ isIncomplete),
/* harmony export */   Y1: () => (/* binding */ namesNoTest)
/* harmony export */ });
/* harmony import */ var _text_clip_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(29893);
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6644);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(22674);
/* harmony import */ var _locations_stack_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12099);
/* harmony import */ var _normalise_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(93670);
/* harmony import */ var _scan_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(84287);






// Result files add what a step's output leaves out. They never overrule it.
const TOOL = 'junit';
/** Whether result files could add a test's name, its place or its message. */
function isIncomplete({ category, failures, platformFault }) {
    const lacks = ({ kind, line, message }) => kind === 'text' || (kind === 'test' && (line === undefined || message === _scan_js__WEBPACK_IMPORTED_MODULE_2__/* .NO_REASON */ .je));
    return !platformFault && (category === 'test' || category === 'other') && failures.some(lacks);
}
function namesNoTest({ failures }) {
    return failures.every(({ kind }) => kind === 'text');
}
/** Changes what is shown of the failures, and not how another run recognises them. */
function completedByCases(diagnosis, cases, { locator, source }) {
    const failed = failedAmong(cases);
    const [first] = diagnosis.failures;
    if (!first || failed.length === 0)
        return diagnosis;
    if (namesNoTest(diagnosis)) {
        const { kind, identity, symptom, unexplained } = first;
        const id = { kind, identity, symptom, unexplained, completedFrom: source };
        return { ...diagnosis, failures: failed.map((each) => ({ ...failureOf(each, locator), ...id })) };
    }
    const complete = (failure) => {
        const own = failure.kind === 'test' ? caseNamed(failure.test ?? '', failed) : undefined;
        if (!own)
            return failure;
        const { path, line, message } = failureOf(own, locator);
        const place = failure.line === undefined && line !== undefined ? { path, line } : undefined;
        const reason = failure.message === _scan_js__WEBPACK_IMPORTED_MODULE_2__/* .NO_REASON */ .je && message !== _scan_js__WEBPACK_IMPORTED_MODULE_2__/* .NO_REASON */ .je ? { message } : undefined;
        return (place ?? reason) ? { ...failure, ...place, ...reason, completedFrom: source } : failure;
    };
    return { ...diagnosis, failures: diagnosis.failures.map(complete) };
}
/** Uses the result files in place of the runner's report, so that each test is judged by itself. */
function diagnosedByCases(diagnosis, cases, locator) {
    const { activity } = diagnosis;
    if (!activity || cases.length === 0)
        return diagnosis;
    const withResults = {
        ...diagnosis,
        activity: { ...activity, testResults: [...activity.testResults, resultsOf(cases)] },
    };
    const failures = failedAmong(cases).map((each) => {
        const failure = failureOf(each, locator);
        const name = (0,_normalise_js__WEBPACK_IMPORTED_MODULE_1__/* .normaliseName */ .G)(fullNameOf(each));
        return { ...failure, kind: 'test', identity: name, symptom: (0,_normalise_js__WEBPACK_IMPORTED_MODULE_1__/* .normalise */ .j)(failure.message), completedFrom: 'replay' };
    });
    const replaces = !diagnosis.passed && namesNoTest(diagnosis) && failures.length > 0;
    return replaces ? { ...withResults, failures, inconclusive: undefined } : withResults;
}
function failedAmong(cases) {
    const failed = cases.filter(({ outcome }) => outcome === 'failed');
    return (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .distinctBy */ .ey)(failed, fullNameOf).slice(0, _limits_js__WEBPACK_IMPORTED_MODULE_4__/* .MAX_FAILURES */ .T9);
}
function failureOf(testCase, locator) {
    const { message, report, className, file, line } = testCase;
    const places = [...(0,_locations_stack_js__WEBPACK_IMPORTED_MODULE_0__/* .jvmPlaces */ .A7)(report, className), ...(0,_locations_stack_js__WEBPACK_IMPORTED_MODULE_0__/* .anyPlaces */ .d6)([...message, ...report])];
    const text = (0,_scan_js__WEBPACK_IMPORTED_MODULE_2__/* .messageIn */ .v6)(message, (0,_scan_js__WEBPACK_IMPORTED_MODULE_2__/* .messageIn */ .v6)(report)).split('\n', _limits_js__WEBPACK_IMPORTED_MODULE_4__/* .SHOWN_MESSAGE_LINES */ .ut).join('\n');
    return {
        tool: TOOL,
        test: fullNameOf(testCase),
        message: (0,_text_clip_js__WEBPACK_IMPORTED_MODULE_5__/* .truncateMiddle */ .kU)(text, _limits_js__WEBPACK_IMPORTED_MODULE_4__/* .MAX_MESSAGE_LENGTH */ .uv),
        ...locator.locate(file === undefined ? places : [...places, { path: file, line }], {}),
    };
}
function resultsOf(cases) {
    const countOf = (wanted) => cases.filter(({ outcome }) => outcome === wanted).length;
    return {
        tool: TOOL,
        summaries: 1,
        counts: { passed: countOf('passed'), failed: countOf('failed'), skipped: countOf('skipped') },
        tests: cases.flatMap((each) => each.outcome === 'failed' ? [] : { name: (0,_normalise_js__WEBPACK_IMPORTED_MODULE_1__/* .normaliseName */ .G)(fullNameOf(each)), scope: {}, outcome: each.outcome }),
        groups: [],
        stoppedEarly: 'unknown',
        foundNoTests: false,
    };
}
function fullNameOf({ name, className = '' }) {
    return name.includes(className) ? name : `${className}.${name}`;
}
/** Runners join a test's file, class and name differently in their output and in XML, so only the words are compared. */
function caseNamed(test, cases) {
    const wordsOf = (text) => ` ${text.match(/[\p{L}\d_]+/gu)?.join(' ') ?? ''} `;
    const printed = wordsOf(test);
    const namesakes = cases.filter(({ name }) => printed.endsWith(wordsOf(name)));
    const inClass = namesakes.filter(({ className = '' }) => printed.includes(wordsOf(className.split('.').at(-1) ?? '')));
    return (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .only */ .j6)(namesakes) ?? (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .only */ .j6)(inClass);
}


/***/ }),

/***/ 13962:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   f: () => (/* binding */ testCasesIn),
/* harmony export */   l: () => (/* binding */ RESULT_LIMITS)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _exodus_bytes_encoding_lite_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(37333);
/* harmony import */ var saxes__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(59800);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(87206);




/** The code under test writes these files. docs/diagnosis.md states the same limits. */
const RESULT_LIMITS = { files: 200, fileBytes: 5 * 2 ** 20, totalBytes: 25 * 2 ** 20, cases: 50_000, depth: 50 };
const MAX_REPORT_LINES = 200;
const MAX_LINE_LENGTH = 1000;
/** The tests in some JUnit XML files, redacted. A file that is broken or past a limit is skipped. */
function testCasesIn(files, { sanitizer, logger }) {
    // Text is redacted before it is cut, because half a secret would not be recognised.
    const linesOf = (text) => sanitizer
        .redactLines(text.trim().split(/\r?\n/))
        .slice(0, MAX_REPORT_LINES)
        .map((line) => line.slice(0, MAX_LINE_LENGTH));
    const lineOf = (text) => (text ? linesOf(text).join(' ') : undefined);
    let raw = [];
    for (const [path, content] of files) {
        try {
            raw = raw.concat(parse((0,_exodus_bytes_encoding_lite_js__WEBPACK_IMPORTED_MODULE_3__/* .legacyHookDecode */ .Jv)(content), RESULT_LIMITS.cases - raw.length));
        }
        catch (error) {
            logger.debug(`The result file ${path} was left out: ${(0,_model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(error)}`);
        }
    }
    return raw.map(({ attributes: { name, classname, file, line }, outcome, message, report }) => ({
        name: lineOf(name) ?? '',
        className: lineOf(classname),
        outcome,
        ...(outcome === 'failed'
            ? { file: lineOf(file), line: Number(line) || undefined, message: linesOf(message), report: linesOf(report) }
            : { message: [], report: [] }),
    }));
}
/** The parser expands no entity that a file defines, and reads nothing that it refers to. */
function parse(xml, maxCases) {
    const cases = [];
    const open = [];
    const isFailure = (name = '') => name === 'failure' || name === 'error';
    const addText = (text) => {
        const current = cases.at(-1);
        if (current && isFailure(open.at(-1)?.name) && open.at(-2)?.name === 'testcase')
            current.report += `${text}\n`;
    };
    const parser = new saxes__WEBPACK_IMPORTED_MODULE_1__/* .SaxesParser */ .wT();
    parser.on('opentag', ({ name, attributes }) => {
        const parent = open.at(-1);
        const current = parent?.name === 'testcase' ? cases.at(-1) : undefined;
        if (open.push({ name, attributes }) > RESULT_LIMITS.depth)
            throw new Error('It is nested too deeply.');
        if (name === 'testcase') {
            const inherited = { file: parent?.attributes.file, ...attributes };
            if (cases.push({ attributes: inherited, outcome: 'passed', message: '', report: '' }) > maxCases) {
                throw new Error('It has too many tests.');
            }
        }
        else if (current && isFailure(name)) {
            current.outcome = 'failed';
            current.message ||= attributes.message ?? '';
        }
        else if (current?.outcome === 'passed' && name === 'skipped')
            current.outcome = 'skipped';
    });
    parser.on('closetag', () => open.pop());
    parser.on('text', addText);
    parser.on('cdata', addText);
    // Test runners copy colour codes into their reports, although XML forbids them.
    parser.write((0,node_util__WEBPACK_IMPORTED_MODULE_0__.stripVTControlCharacters)(xml.trimStart())).close();
    return cases;
}


/***/ }),

/***/ 72705:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   JX: () => (/* binding */ defaultCheckoutOf),
/* harmony export */   Wf: () => (/* binding */ isAboutPullRequest),
/* harmony export */   ZR: () => (/* binding */ prefetchCommit),
/* harmony export */   fq: () => (/* binding */ findCommit),
/* harmony export */   no: () => (/* binding */ findTested)
/* harmony export */ });
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(87206);
/* harmony import */ var _model_names_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(81601);
/* harmony import */ var _model_plan_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(67978);
/* harmony import */ var _text_mask_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(72019);




const MERGE_EVENTS = ['pull_request', 'pull_request_review', 'pull_request_review_comment'];
const PULL_REQUEST_HEAD = [
    'github.head_ref',
    'github.event.pull_request.head.sha',
    'github.event.pull_request.head.ref',
];
function isAboutPullRequest({ event }) {
    return MERGE_EVENTS.includes(event) || event === 'pull_request_target';
}
/**
 * Gets the run's head while its logs are read. A pull request's test merge is known only from those logs, but downloads
 * faster when its head is there already.
 */
async function prefetchCommit(run, context) {
    // Planning fetches the commit again, and reports a failure.
    await (0,_model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .optional */ .lq)(context.sources.borrow(run.repository, [run.headSha]), ({ message }) => context.logger.debug(message));
    if (!isAboutPullRequest(run))
        await tryFetch(run, run.headSha, context);
}
async function findCommit(evidence, context) {
    const { run } = evidence;
    const { sources } = context;
    if (MERGE_EVENTS.includes(run.event))
        return testMerge(evidence, context);
    if (run.event !== 'pull_request_target')
        return { commit: await fetchFrom(run, run.headSha, sources) };
    // This event runs the default branch's workflow, whatever the run's head is.
    const [sha] = namedShas(evidence);
    if (sha !== undefined)
        return { commit: await fetchFrom(run, sha, sources) };
    const caveat = "The run does not say which commit its workflow came from, so the default branch's tip stands in.";
    return { commit: await fetchFrom(run, 'HEAD', sources), caveat };
}
/** The workflow's own commit, unless the job's checkout asked for another. */
async function findTested({ run, log, commit, plan }, sources) {
    const [logged] = checkoutsOf(run, log);
    if (!logged) {
        const wantsHead = isAboutPullRequest(run) && plan && (0,_model_plan_js__WEBPACK_IMPORTED_MODULE_2__/* .checkoutSteps */ .O0)(plan)[0]?.references.some(isRefOfHead);
        return wantsHead ? fetchFrom(run, run.headSha, sources) : commit;
    }
    return isDefaultCheckout(logged, run, log) ? commit : fetchFrom(run, logged.sha, sources);
}
function isRefOfHead(reference) {
    return (reference.field === 'with.ref' &&
        reference.kind === 'context' &&
        PULL_REQUEST_HEAD.includes(reference.path.join('.').toLowerCase()));
}
function tryFetch(run, revision, { sources, logger }) {
    return (0,_model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .optional */ .lq)(fetchFrom(run, revision, sources), ({ message }) => logger.debug(message));
}
function fetchFrom({ repository }, revision, sources) {
    return sources.fetch({ repository, revision });
}
function isOf(repository, checkout) {
    // The runner masks an owner's name that is also a secret's value, such as a registry's user name.
    const logged = checkout.repository?.toLowerCase();
    return !logged || (repository !== undefined && (0,_text_mask_js__WEBPACK_IMPORTED_MODULE_3__/* .matchesMasked */ .f)(logged, (0,_model_names_js__WEBPACK_IMPORTED_MODULE_1__/* .fullName */ .fq)(repository).toLowerCase()));
}
/** The job's checkouts of the run's own code, a fork's head included. */
function checkoutsOf(run, log) {
    return (log?.facts.checkouts ?? []).filter((each) => isOf(run.repository, each) || isOf(run.headRepository, each));
}
/** Whether the checkout took `GITHUB_SHA`, as it does by default. */
function isDefaultCheckout(checkout, run, log) {
    const isTestMerge = MERGE_EVENTS.includes(run.event) && checkout.merge?.head === run.headSha;
    return isTestMerge || (isOf(run.repository, checkout) && !log?.steps[checkout.step]?.with.ref);
}
function defaultCheckoutOf(run, log) {
    return checkoutsOf(run, log).find((each) => isDefaultCheckout(each, run, log));
}
/** The SHAs that the run itself gives for its commit. A workflow that is called by its `./` path is listed under that commit. */
function namedShas({ run, log, ownSha }) {
    const checkout = defaultCheckoutOf(run, log);
    const called = run.referencedWorkflows.find(({ path, sha }) => path.startsWith(`${(0,_model_names_js__WEBPACK_IMPORTED_MODULE_1__/* .fullName */ .fq)(run.repository)}/`) && path.endsWith(`@${sha}`));
    return [...new Set([ownSha, checkout?.sha, called?.sha].filter((sha) => sha !== undefined))];
}
async function testMerge(evidence, context) {
    const { run, log, pullRequest } = evidence;
    const { sources } = context;
    // A log can be forged, so only a merge of the run's own head is accepted.
    const mergeAt = async (revision) => {
        const commit = await tryFetch(run, revision, context);
        return commit?.parents.length === 2 && commit.parents[1] === run.headSha ? commit : undefined;
    };
    for (const sha of namedShas(evidence)) {
        const commit = await mergeAt(sha);
        if (commit)
            return { commit };
    }
    // Once a pull request is merged, its runs test the commit that it became on the base branch.
    const landed = run.ref === undefined ? undefined : defaultCheckoutOf(run, log)?.sha;
    const commit = landed && (await tryFetch(run, landed, context));
    if (commit && (await sources.isOnOwnRef(commit, run.ref)))
        return { commit };
    const head = await fetchFrom(run, run.headSha, sources);
    const loggedBase = checkoutsOf(run, log).find(({ merge }) => merge?.head === run.headSha)?.merge?.base;
    if (loggedBase !== undefined) {
        const merged = await sources.merge(await fetchFrom(run, loggedBase, sources), head);
        if (merged)
            return {
                commit: merged,
                caveat: `The test merge is gone from GitHub, so ${(0,_model_names_js__WEBPACK_IMPORTED_MODULE_1__/* .shortSha */ .Fu)(head.sha)} was merged again.`,
            };
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .RefailError */ .oC('setup', 'The test merge is gone from GitHub, and its parents do not merge here.');
    }
    const current = pullRequest && (await mergeAt(`refs/pull/${pullRequest.number}/merge`));
    const standIn = current ? "the pull request's current one" : "the pull request's head";
    return { commit: current ?? head, caveat: `The run does not name its test merge, so ${standIn} stands in.` };
}


/***/ }),

/***/ 98692:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  R: () => (/* binding */ onHeadCommit)
});

;// CONCATENATED MODULE: ./src/diagnose/locations/line-map.ts
/** Maps a line number through the diff from a test merge to its head commit. Undefined if the head lacks the line. */
function mapLine(hunks, line) {
    let shift = 0;
    for (const { fromLine, fromCount, toCount } of hunks) {
        // Git numbers a pure insertion by the line before it.
        const firstAffected = fromCount === 0 ? fromLine + 1 : fromLine;
        if (line < firstAffected)
            continue;
        if (line < firstAffected + fromCount)
            return undefined;
        shift += toCount - fromCount;
    }
    return line + shift;
}

// EXTERNAL MODULE: ./src/model/errors.ts
var errors = __webpack_require__(87206);
;// CONCATENATED MODULE: ./src/pipeline/triage/head-lines.ts


/** Annotations sit on the run's head commit, while a log's line numbers are those of the tested commit. */
async function onHeadCommit(failures, { run, tested }, { sources, logger }) {
    if (tested.sha === run.headSha || !failures.some(({ line }) => line))
        return failures;
    const hunks = await (0,errors/* optional */.lq)(hunksByPath(failures, tested, run, sources), ({ message }) => logger.warn(`Lines could not be mapped to the head commit, so they are left out. ${message}`));
    return failures.map((failure) => {
        const { path = '', line } = failure;
        return { ...failure, line: hunks && line ? mapLine(hunks.get(path) ?? [], line) : undefined };
    });
}
async function hunksByPath(failures, tested, run, sources) {
    const head = await sources.fetch({ repository: run.repository, revision: run.headSha });
    const named = new Set(failures.map(({ path }) => path));
    const hunks = new Map();
    for (const path of await sources.changedFiles(tested, head)) {
        if (named.has(path))
            hunks.set(path, await sources.hunks(tested, head, path));
    }
    return hunks;
}


/***/ }),

/***/ 74660:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  h: () => (/* binding */ isTolerated),
  R: () => (/* binding */ planFailures)
});

// EXTERNAL MODULE: ./src/model/errors.ts
var model_errors = __webpack_require__(87206);
// EXTERNAL MODULE: ./src/plan/failures/real-failures.ts + 1 modules
var real_failures = __webpack_require__(36855);
// EXTERNAL MODULE: ./src/plan/plan-failed-job.ts + 2 modules
var plan_failed_job = __webpack_require__(65955);
// EXTERNAL MODULE: ./src/pipeline/triage/commits.ts
var commits = __webpack_require__(72705);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/diagnose/locations/locator.ts + 1 modules
var locations_locator = __webpack_require__(43934);
// EXTERNAL MODULE: ./src/diagnose/lock-files.ts
var lock_files = __webpack_require__(43951);
// EXTERNAL MODULE: ./src/log/runner-messages.ts
var runner_messages = __webpack_require__(3863);
// EXTERNAL MODULE: ./src/text/clip.ts
var clip = __webpack_require__(29893);
// EXTERNAL MODULE: ./src/model/collections.ts
var collections = __webpack_require__(6644);
// EXTERNAL MODULE: ./src/diagnose/limits.ts
var limits = __webpack_require__(22674);
// EXTERNAL MODULE: ./src/diagnose/result-files/completion.ts
var completion = __webpack_require__(37066);
;// CONCATENATED MODULE: ./src/diagnose/placed-errors.ts





const LINE_BYTES = 500;
/** The lines of a step's output that it, or a problem matcher, marked as errors. The exit code's line is the runner's. */
function markedErrorsIn(output) {
    return output.filter((line) => line.startsWith(runner_messages/* ERROR_MARK */.fg) && (0,runner_messages/* exitCodeIn */.JD)(line) === undefined);
}
/** Whether GitHub's annotations could give a failure the line that it lacks. */
function lacksLines({ failures, platformFault }) {
    return !platformFault && failures.every(({ line }) => line === undefined);
}
/** Places a step's failures by the job's annotations. One counts only if this very step printed its message. */
function completedByAnnotations(diagnosis, errors, { marked, locator }) {
    const own = errors.flatMap(({ message, ...place }) => {
        const { path, line } = locator.locate([place], {});
        const opening = (0,clip/* firstLine */.TM)(message);
        const at = marked.findIndex((text) => opening !== '' && text.includes(opening));
        return line !== undefined && at >= 0 ? { path, line, message, at } : [];
    });
    const [first] = diagnosis.failures;
    if (!first || own.length === 0)
        return diagnosis;
    const completedFrom = 'annotation';
    if ((0,completion/* namesNoTest */.Y1)(diagnosis)) {
        const failures = own
            .toSorted((a, b) => a.at - b.at)
            .map(({ path, line, message }) => {
            return { ...first, path, line, message: (0,clip/* clipLines */.U_)(message, limits/* SHOWN_MESSAGE_LINES */.ut, LINE_BYTES), completedFrom };
        });
        return { ...diagnosis, failures };
    }
    const failures = diagnosis.failures.map((failure) => {
        const placed = (0,collections/* only */.j6)(own.filter(({ message }) => message.includes(failure.test ?? (0,clip/* firstLine */.TM)(failure.message))));
        return placed ? { ...failure, path: placed.path, line: placed.line, completedFrom } : failure;
    });
    return { ...diagnosis, failures };
}

// EXTERNAL MODULE: ./src/diagnose/result-files/junit.ts
var junit = __webpack_require__(13962);
// EXTERNAL MODULE: ./src/log/text.ts
var log_text = __webpack_require__(43271);
// EXTERNAL MODULE: ./src/pipeline/investigate/source-text.ts
var source_text = __webpack_require__(44233);
;// CONCATENATED MODULE: ./src/pipeline/triage/uploaded-results.ts


const MAX_ARTIFACTS = 3;
const UPLOAD = /^actions\/upload-artifact@/;
const ABOUT_TESTS = /junit|test|report|result|\.xml\b/i;
/** The XML files among a job's artifacts. The API does not say which job an artifact is from, but the job's log does. */
async function uploadedResultFiles(run, log, { runs, logger }) {
    const names = log.steps.flatMap(({ header, with: { name = 'artifact', path = '' } }) => UPLOAD.test(header) && ABOUT_TESTS.test(`${name} ${path}`) ? name : []);
    const debug = ({ message }) => logger.debug(`Result files could not be read. ${message}`);
    const listed = (names.length > 0 ? await (0,model_errors/* optional */.lq)(runs.artifacts(run), debug) : undefined) ?? [];
    const isOwn = (name) => names.includes(name) && listed.filter((each) => each.name === name).length === 1;
    const artifacts = listed.filter(({ name, expired, bytes }) => isOwn(name) && !expired && bytes <= junit/* RESULT_LIMITS */.l.totalBytes);
    const files = new Map();
    const room = { files: junit/* RESULT_LIMITS */.l.files, bytes: junit/* RESULT_LIMITS */.l.totalBytes };
    const wants = (path, bytes) => path.endsWith('.xml') && bytes <= junit/* RESULT_LIMITS */.l.fileBytes && --room.files >= 0 && (room.bytes -= bytes) >= 0;
    for (const artifact of artifacts.slice(0, MAX_ARTIFACTS)) {
        const own = await (0,model_errors/* optional */.lq)(runs.artifactFiles(run, artifact, { wants }), debug);
        for (const [path, content] of own ?? [])
            files.set(`${artifact.name}/${path}`, content);
    }
    return files;
}

;// CONCATENATED MODULE: ./src/pipeline/triage/complete-steps.ts










/** Adds the names and places that the first failed step's log lacks. It takes no replay, so it works for any runner. */
async function completeSteps([step, ...later], records, context) {
    let diagnosis = await withManifestLine(step.diagnosis, records, context);
    // An artifact does not say which of several steps wrote it.
    if (later.length === 0 && (0,completion/* isIncomplete */.Ne)(diagnosis)) {
        const cases = (0,junit/* testCasesIn */.f)(await uploadedResultFiles(records.run, records.log, context), context);
        diagnosis = (0,completion/* completedByCases */.GM)(diagnosis, cases, { locator: locatorOf(records), source: 'artifact' });
    }
    return [{ ...step, diagnosis: await withAnnotatedLines(diagnosis, records, context) }, ...later];
}
async function withManifestLine(diagnosis, { output, tested, tree }, context) {
    const stale = (0,lock_files/* stalePackagesIn */.CS)(diagnosis, output.map(log_text/* withoutColour */.Zb));
    if (!stale)
        return diagnosis;
    const path = external_node_path_.posix.join(tree.workingDirectories?.[0] ?? '.', stale.manifest);
    return (0,lock_files/* completedByManifest */.mT)(diagnosis, stale.names, path, (await (0,source_text/* readSourceText */.V)(tested, path, context)) ?? '');
}
async function withAnnotatedLines(diagnosis, records, { runs, sanitizer, logger }) {
    const marked = sanitizer.redactLines(markedErrorsIn(records.output).map(log_text/* withoutColour */.Zb));
    if (!runs.placedErrors || marked.length === 0 || !lacksLines(diagnosis))
        return diagnosis;
    const errors = await (0,model_errors/* optional */.lq)(runs.placedErrors(records.run, records.job), ({ message }) => logger.debug(message));
    const redacted = (errors ?? []).map((error) => ({
        ...error,
        message: sanitizer.redactLines(error.message.split('\n')).join('\n'),
    }));
    // The runner has made the annotations' paths relative to the repository.
    const locator = new locations_locator/* Locator */.h({ workspace: records.log.facts.workspace, files: records.tree.files });
    return completedByAnnotations(diagnosis, redacted, { marked, locator });
}
function locatorOf({ log, tree }) {
    return new locations_locator/* Locator */.h({
        workspace: log.facts.workspace,
        files: tree.files,
        workingDirectory: tree.workingDirectories?.[0],
    });
}

// EXTERNAL MODULE: ./src/pipeline/triage/failed-steps.ts
var failed_steps = __webpack_require__(60404);
// EXTERNAL MODULE: ./src/pipeline/triage/failure-groups.ts + 1 modules
var failure_groups = __webpack_require__(62275);
// EXTERNAL MODULE: ./src/pipeline/triage/head-lines.ts + 1 modules
var head_lines = __webpack_require__(98692);
// EXTERNAL MODULE: ./src/pipeline/triage/planning.ts + 2 modules
var planning = __webpack_require__(59698);
;// CONCATENATED MODULE: ./src/pipeline/triage/planned-failures.ts









/** Artifacts and annotations cost requests, so they are read only for a run's first failures. */
const MAX_COMPLETED = 2;
const TOO_MANY = {
    code: 'too-many-failures',
    message: `Only ${failure_groups/* MAX_PLANNED */.i6} distinct failures of a run are examined.`,
};
/** Fetches the code and plans a replay for each of the first groups. */
async function planFailures(groups, facts, context) {
    const planned = [];
    for (const [index, group] of groups.slice(0, failure_groups/* MAX_PLANNED */.i6).entries()) {
        try {
            const completes = index < MAX_COMPLETED;
            planned.push(await planFailure(await (0,failure_groups/* withLog */.X1)(facts.run, group, context), { ...facts, completes }, context));
        }
        catch (error) {
            if (!(0,model_errors/* isRefailError */.qr)(error) || error.kind === 'interrupted')
                throw error;
            const message = `The code could not be read. ${error.message}`;
            planned.push(unplanned(group, facts.run, { code: 'setup-failed', message }));
        }
    }
    return [...planned, ...groups.slice(failure_groups/* MAX_PLANNED */.i6).map((group) => unplanned(group, facts.run, TOO_MANY))];
}
/** Whether `continue-on-error` kept all of the group's jobs from failing the run. */
function isTolerated({ plan, lead, others }) {
    const withoutLeg = (name) => name.replace(/ \(.*/, '');
    const isCovered = ({ job }) => plan?.tolerated === 'job' && withoutLeg(job.name) === withoutLeg(lead.job.name);
    return plan?.tolerated !== undefined && others.every(isCovered);
}
function unplanned(group, run, blocker) {
    const failures = (0,failed_steps/* failuresOf */.dJ)(group.lead.steps);
    // Without the code, a line of the test merge cannot be mapped to a line of the head.
    const placed = (0,commits/* isAboutPullRequest */.Wf)(run) ? failures.map((failure) => ({ ...failure, line: undefined })) : failures;
    return { ...group, failures: placed, blockers: [blocker] };
}
async function planFailure(group, facts, context) {
    const { run, ownJob } = facts;
    const { log, messages } = group;
    const { job } = group.lead;
    const { sources } = context;
    const { commit, caveat } = await (0,commits/* findCommit */.fq)({ ...facts, log }, context);
    const workflow = (0,planning/* workflowAt */.V0)({ ...facts, commit }, context);
    const outcome = workflow
        ? await (0,plan_failed_job/* planFailedJob */.y)({ ...workflow, job, log, ownJob, referencedWorkflows: run.referencedWorkflows })
        : { blocker: planning/* NO_WORKFLOW */.gk };
    const [plan, blockers] = 'plan' in outcome ? [outcome.plan, outcome.plan.blockers] : [undefined, [outcome.blocker]];
    const tested = await (0,commits/* findTested */.no)({ run, log, commit, plan }, sources);
    const files = await sources.listFiles(tested);
    const tree = { files, workingDirectories: plan && (0,planning/* workingDirectoriesOf */.WN)(plan) };
    const failed = 'plan' in outcome ? outcome.failures : (0,real_failures/* realFailuresIn */.z)({ job, log });
    const logged = (0,failed_steps/* diagnoseSteps */.iQ)(failed, { job, log, messages }, context.sanitizer, tree);
    const output = failed[0]?.logged?.output ?? [];
    const steps = log && facts.completes ? await completeSteps(logged, { run, job, log, output, tested, tree }, context) : logged;
    const lead = (0,failure_groups/* withSteps */.uQ)(group.lead, steps);
    const others = group.others.map((other) => (0,failure_groups/* sharingDiagnoses */.sX)(other, lead));
    const failures = await (0,head_lines/* onHeadCommit */.R)((0,failed_steps/* failuresOf */.dJ)(lead.steps), { run, tested }, context);
    return { ...group, lead, others, failures, source: { commit, tested, caveat, files }, plan, blockers };
}


/***/ }),

/***/ 91156:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  triage: () => (/* binding */ triage),
  triageRun: () => (/* binding */ triageRun)
});

// EXTERNAL MODULE: ./src/experiments/history/branch-history.ts
var branch_history = __webpack_require__(10774);
// EXTERNAL MODULE: ./src/model/errors.ts
var errors = __webpack_require__(87206);
// EXTERNAL MODULE: ./src/model/plan.ts
var model_plan = __webpack_require__(67978);
// EXTERNAL MODULE: ./src/text/count.ts
var count = __webpack_require__(50896);
// EXTERNAL MODULE: ./src/pipeline/triage/failure-groups.ts + 1 modules
var failure_groups = __webpack_require__(62275);
;// CONCATENATED MODULE: ./src/pipeline/triage/cancellations.ts


/** Each cancelled job costs two requests, and one click can cancel hundreds. */
const MAX_READ = 20;
const SHORTEST_TIME_LIMIT_MS = 60_000;
/** How long a leg takes to stop once `fail-fast` has cancelled it. */
const FAIL_FAST_DELAY_MS = 120_000;
/**
 * The cancelled jobs that are worth reporting. When other jobs failed, those are only the ones that timed out, which
 * GitHub also calls cancelled. When nothing else explains the run, all of them are.
 */
async function groupCancellations({ run, failed, cancelled }, failures, context) {
    const isExplained = failures.some(({ lead }) => lead.diagnosis.platformFault?.kind !== 'gate');
    const suspects = cancelled
        .filter((job) => !isExplained || mayHaveTimedOut(job, failed))
        .sort((a, b) => durationOf(b) - durationOf(a));
    const groups = await (0,failure_groups/* groupFailures */.BR)(run, suspects.slice(0, MAX_READ), context);
    const unread = suspects.length - MAX_READ;
    return {
        groups: groups.filter(({ lead }) => !isExplained || lead.diagnosis.category === 'timeout'),
        warnings: unread > 0 ? [`Only the longest cancelled jobs were read, which leaves out ${(0,count/* count */.U)(unread, 'job')}.`] : [],
    };
}
function mayHaveTimedOut(job, failed) {
    const follows = (failure) => {
        const gap = between(failure.completedAt, job.completedAt);
        return gap >= 0 && gap <= FAIL_FAST_DELAY_MS;
    };
    return durationOf(job) >= SHORTEST_TIME_LIMIT_MS && !failed.some(follows);
}
function durationOf({ startedAt, completedAt }) {
    return between(startedAt, completedAt) || 0;
}
/** NaN for a missing time. */
function between(earlier = '', later = '') {
    return Date.parse(later) - Date.parse(earlier);
}

// EXTERNAL MODULE: ./src/pipeline/triage/commits.ts
var commits = __webpack_require__(72705);
// EXTERNAL MODULE: ./src/pipeline/triage/failed-run.ts
var failed_run = __webpack_require__(33934);
// EXTERNAL MODULE: ./src/pipeline/triage/planned-failures.ts + 3 modules
var planned_failures = __webpack_require__(74660);
// EXTERNAL MODULE: ./src/workflow/workflow-definition.ts
var workflow_definition = __webpack_require__(35940);
;// CONCATENATED MODULE: ./src/pipeline/triage/run-facts.ts



// The API's record of a run lacks parts of the `github` context. These functions find them in other places.
const LOOKUP_SECONDS = 10;
const MAX_WORKFLOW_BYTES = 1024 * 1024;
/** Adds the default branch, whether a push was of a tag, and the commit before a push. A saved run has them already. */
async function withRepositoryFacts(run, { runs, sources, logger }) {
    if (run.defaultBranch !== undefined)
        return run;
    const { repository, event, headBranch = '' } = run;
    const debug = ({ message }) => logger.debug(message);
    const [refs, earlier] = await Promise.all([
        (0,errors/* optional */.lq)(sources.within(LOOKUP_SECONDS).lookUpRefs(repository, headBranch), debug),
        event === 'push' && headBranch !== '' ? (0,errors/* optional */.lq)(runs.earlierRuns(run, headBranch), debug) : undefined,
    ]);
    const isTag = refs?.isOnlyTag === true && !event.startsWith('pull_request');
    return {
        ...run,
        defaultBranch: refs?.defaultBranch,
        ref: run.ref ?? (isTag ? `refs/tags/${headBranch}` : undefined),
        before: earlier?.find((other) => other.event === event && other.headSha !== run.headSha)?.headSha,
    };
}
/** The log knows what the ref was at the time. It can be forged, so only a ref that fits the run is taken. */
function withLoggedRef(run, pullRequest, logs) {
    const fitting = pullRequest
        ? [`refs/heads/${pullRequest.baseRef}`]
        : [`refs/tags/${run.headBranch}`, `refs/heads/${run.headBranch}`];
    const ref = logs.map((log) => (0,commits/* defaultCheckoutOf */.JX)(run, log)?.ref).find((each) => fitting.includes(each ?? ''));
    return ref === undefined ? run : { ...run, ref };
}
/** With `run-name`, the API gives the run's title in place of the workflow's name. */
async function withWorkflowName(run, commit, { sources, logger }) {
    const { workflowPath: path } = run;
    if (!commit || path === undefined || run.workflowName !== run.title)
        return run;
    const reading = sources
        .readFile(commit, path, MAX_WORKFLOW_BYTES)
        .then((bytes) => bytes && (0,workflow_definition/* workflowNameIn */.s)(bytes, path));
    return { ...run, workflowName: (await (0,errors/* optional */.lq)(reading, ({ message }) => logger.debug(message))) ?? run.workflowName };
}

;// CONCATENATED MODULE: ./src/pipeline/triage/triage.ts










async function triage(selection, context) {
    return triageRun(await (0,failed_run/* readFailedRun */.zN)(selection, context), context);
}
/** Groups a run's failed jobs by signature, and plans one replay for each group. */
async function triageRun(failedRun, context) {
    const { run: listed, failed, selection } = failedRun;
    const { host } = selection;
    const { runs, logger } = context;
    if (failed.length > 0)
        logger.info(`Reading ${(0,count/* count */.U)(failed.length, 'failed job')} of run ${listed.id}`);
    const [failedGroups, described] = await Promise.all([
        (0,failure_groups/* groupFailures */.BR)(listed, failed, context),
        withRepositoryFacts(listed, context),
        failed.length > 0 && (0,commits/* prefetchCommit */.ZR)(listed, context),
    ]);
    const { groups: cancellations, warnings } = await groupCancellations(failedRun, failedGroups, context);
    const groups = [...cancellations, ...failedGroups].sort(mostImportantFirst);
    const warn = ({ message }) => void warnings.push(message);
    const logged = groups.flatMap(({ log }) => log?.facts.checkouts ?? []).find(({ pullRequest }) => pullRequest);
    const pullRequest = (0,commits/* isAboutPullRequest */.Wf)(listed)
        ? await (0,errors/* optional */.lq)(runs.pullRequest(listed, logged?.pullRequest), warn)
        : undefined;
    const run = withLoggedRef(described, pullRequest, groups.map(({ log }) => log));
    const ownJob = failedRun.isOwn ? host : undefined;
    const ownSha = host?.runId === run.id ? host.sha : undefined;
    const all = await (0,planned_failures/* planFailures */.R)(groups, { run, pullRequest, ownJob, ownSha }, context);
    const planned = all
        .filter((failure) => !isForeignCheck(failure))
        .sort((a, b) => Number((0,planned_failures/* isTolerated */.h)(a)) - Number((0,planned_failures/* isTolerated */.h)(b)));
    if (all.length > 0 && planned.length === 0) {
        throw new errors/* RefailError */.oC('nothing-failed', 'No job failed in this run, only a check that one of its actions added.');
    }
    // A report on refail's own failure could fail in turn, and so on without end.
    const inRefail = planned.filter((failure) => host && failedInRefail(failure, host));
    const others = planned.filter((failure) => !inRefail.includes(failure));
    if (inRefail.length > 0 && others.length === 0) {
        throw new errors/* RefailError */.oC('nothing-failed', 'Only refail itself failed in this run.');
    }
    warnings.push(...inRefail.map(({ lead }) => `"${lead.job.name}" is left out: it failed in refail's own step.`));
    const reading = passingAttemptsOf(others, failedRun, runs);
    const attempts = await (0,errors/* optional */.lq)(reading, ({ message }) => warnings.push(`The run's other attempts could not be read. ${message}`));
    const failures = others.map((failure) => ({ ...failure, passedInAttempt: attempts?.get(failure.lead.job.id) }));
    const named = await withWorkflowName(run, failures.find(({ source }) => source)?.source?.commit, context);
    return { run: named, pullRequest, ownJob, failures, warnings };
}
async function passingAttemptsOf(groups, { run, selection }, runs) {
    const { reference, passingAttempts } = selection;
    if (passingAttempts)
        return passingAttempts;
    const isPinned = (reference.attempt ?? reference.jobId) !== undefined;
    const mayHaveOthers = run.attempt > 1 || (isPinned && run.status === 'completed');
    const attempts = mayHaveOthers ? await (0,branch_history/* readOtherAttempts */.JJ)(run, runs) : [];
    return new Map(groups.flatMap(({ lead, others }) => {
        const attempt = (0,branch_history/* passingAttempt */.Tn)([lead, ...others].map(({ job }) => job), attempts);
        return attempt === undefined ? [] : [[lead.job.id, attempt]];
    }));
}
/** The code's failures come first, then the platform's, and last the jobs that only reflect other jobs' results. */
function mostImportantFirst(a, b) {
    const rank = ({ lead }) => {
        const kind = lead.diagnosis.platformFault?.kind;
        return kind === undefined ? 0 : kind === 'gate' || kind === 'cancelled' ? 2 : 1;
    };
    return rank(a) - rank(b) || b.others.length - a.others.length;
}
/** GitHub lists the checks that actions make among a run's jobs. They ran on no runner, and the workflow lacks them. */
function isForeignCheck({ lead, others, blockers }) {
    return blockers[0]?.code === 'job-not-found' && [lead, ...others].every(({ job }) => (0,failed_run/* ranNowhere */.SY)(job));
}
/** The second form is where the reusable workflow checks refail out. */
const USES_REFAIL = /^(?:[\w-]+\/refail@\S+|\.\/\.refail)$/i;
/** A script can print any step's header. It is told from an action by the workflow, or by its exit code, which an action's log lacks. */
function failedInRefail({ plan, lead, others }, { action }) {
    const step = plan && (0,model_plan/* failingStep */.HB)(plan)?.step;
    const hasScript = step?.kind === 'run' || [lead, ...others].some(({ failedStep }) => failedStep.exitCode !== undefined);
    const uses = step?.kind === 'uses' ? step.uses : lead.failedStep.header;
    return !hasScript && (uses === action || USES_REFAIL.test(uses));
}


/***/ }),

/***/ 65955:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  y: () => (/* binding */ planFailedJob)
});

// EXTERNAL MODULE: ./src/plan/actions/catalog.ts
var catalog = __webpack_require__(34536);
// EXTERNAL MODULE: ./src/plan/build-plan.ts + 6 modules
var build_plan = __webpack_require__(61990);
// EXTERNAL MODULE: ./src/plan/jobs/legs.ts + 1 modules
var legs = __webpack_require__(44208);
// EXTERNAL MODULE: ./src/plan/matching/find-leg.ts + 4 modules
var find_leg = __webpack_require__(12704);
// EXTERNAL MODULE: ./src/text/mask.ts
var mask = __webpack_require__(72019);
// EXTERNAL MODULE: ./src/workflow/values.ts
var values = __webpack_require__(5027);
// EXTERNAL MODULE: ./src/plan/matching/logged-steps.ts
var logged_steps = __webpack_require__(21739);
;// CONCATENATED MODULE: ./src/plan/matching/logged-exports.ts



/**
 * The variables that an action exported. The header of each step in the log lists the job's variables, so these are the
 * ones that are new in the next step's, and that the workflow does not set there.
 */
function loggedExports(view, step, logged) {
    const next = view.job.steps.find(({ index }) => index > step.index && logged.has(index));
    const [before, after] = [logged.get(step.index), next && logged.get(next.index)];
    if (step.kind !== 'uses' || !before || !next || !after || typeof next.env === 'string')
        return {};
    const written = (0,logged_steps/* envOf */.B)(view, next);
    return (0,values/* keepValues */.CL)(after.env, (value, name) => {
        const isNew = (0,values/* entryOf */.Ms)(before.env, name) !== value && (0,values/* entryOf */.Ms)(written, name) === undefined;
        // `ACTIONS_*` point to GitHub's services, which a replay cannot use.
        return isNew && !value.includes(mask/* MASK */.v) && !name.startsWith('ACTIONS_') ? value : undefined;
    });
}

// EXTERNAL MODULE: ./src/workflow/partial-evaluation.ts
var partial_evaluation = __webpack_require__(72931);
// EXTERNAL MODULE: ./src/workflow/syntax.ts
var syntax = __webpack_require__(73110);
// EXTERNAL MODULE: ./src/plan/jobs/unknown-values.ts
var unknown_values = __webpack_require__(2301);
// EXTERNAL MODULE: ./src/plan/steps/step-text.ts
var step_text = __webpack_require__(29585);
// EXTERNAL MODULE: ./src/plan/matching/text-match.ts
var text_match = __webpack_require__(95032);
;// CONCATENATED MODULE: ./src/plan/matching/logged-values.ts







/**
 * Reads from the log the values of expressions that no replay can evaluate. The YAML stays the authority: a logged
 * script only ever fills the gaps of the script that the YAML has.
 */
function readLoggedValues(original, logged) {
    const { steps } = original.job;
    const own = new Map();
    let view = original;
    for (const step of steps) {
        const shown = logged.get(step.index);
        if (!shown)
            continue;
        const bindings = bindingsOf(view, step, shown);
        own.set(step.index, bindings);
        view = (0,unknown_values/* withBindings */.tR)(view, bindings);
    }
    const anywhere = new Map([...own.values()].reverse().flatMap((bindings) => [...bindings]));
    const recordedFor = (step) => Object.fromEntries((0,step_text/* expressionsReaching */.Zk)(step, view.env).flatMap((expression) => {
        const { source } = expression;
        const value = own.get(step.index)?.get(source) ?? (isSameInEveryStep(expression) ? anywhere.get(source) : undefined);
        return value !== undefined && prefersLoggedValue(expression, view) ? [[source, value]] : [];
    }));
    return { view, recorded: new Map(steps.map((step) => [step.index, recordedFor(step)])) };
}
function bindingsOf(view, step, logged) {
    const pairs = (map, shown) => Object.entries(map).map(([name, template]) => [template, shown(name)]);
    const templates = [
        ...pairs((0,logged_steps/* envOf */.B)(view, step), (name) => (0,values/* entryOf */.Ms)(logged.env, name)),
        // The log leaves out inputs that are empty.
        ...pairs(step.kind === 'uses' ? step.with : {}, (name) => (0,values/* entryOf */.Ms)(logged.with, name) ?? ''),
        [step.kind === 'run' ? step.script : '', logged.script],
    ];
    return new Map(templates.flatMap(([template, shown]) => {
        if (shown === undefined)
            return [];
        const bindings = (0,text_match/* matchLogged */.K)((0,partial_evaluation/* partialText */.Tj)(template, view.scope), shown) ?? (0,text_match/* matchLogged */.K)((0,syntax/* parseTemplate */.QC)(template), shown);
        return [...(bindings ?? [])];
    }));
}
/** The log supplies unavailable values. It also wins for the event, because the API shows the event's current state. */
function prefersLoggedValue({ tree }, { scope, job }) {
    const references = (0,syntax/* contextPathsOf */.v5)(tree);
    if (references.some((reference) => (0,unknown_values/* isUnavailable */.Pd)(reference, scope, job.steps)))
        return true;
    return references.length > 0 && references.every(unknown_values/* isAboutTheRun */.eh);
}
function isSameInEveryStep({ tree }) {
    return (0,syntax/* contextPathsOf */.v5)(tree).every(([context]) => context !== 'env' && context !== 'steps');
}

// EXTERNAL MODULE: ./src/plan/outcome.ts
var outcome = __webpack_require__(98655);
;// CONCATENATED MODULE: ./src/plan/plan-failed-job.ts







/** Plans the leg that the job's API record, its log, or both show, with at least one step failed. */
function planFailedJob(request) {
    return (0,outcome/* outcomeOf */.s)(request.path, plan(request));
}
async function plan(request) {
    const { job, log, files, capabilities } = request;
    const { actionShas = {}, toolVersions = {}, calledWorkflow, checkouts = [], image, jobName } = log?.facts ?? {};
    const loggedCall = calledWorkflow?.sha ? [{ path: calledWorkflow.path, sha: calledWorkflow.sha }] : [];
    const referencedWorkflows = request.referencedWorkflows ?? loggedCall;
    const found = (0,find_leg/* findLeg */.GJ)(await (0,legs/* legsOf */.x)({ ...request, referencedWorkflows, logged: calledWorkflow }), request);
    if ('code' in found)
        return found;
    const { located } = found;
    const { failures } = located;
    const logged = loggedSteps(located, log);
    const { view, recorded } = readLoggedValues(found.view, logged);
    const failed = failures.flatMap(({ step }) => step?.index ?? []);
    const built = await (0,build_plan/* buildPlan */.G)({
        view,
        capabilities,
        catalog: new catalog/* ActionCatalog */.c(files, actionShas),
        image: image?.name,
        failure: { first: Math.min(...failed), last: Math.max(...failed) },
        evidenceOf: (own) => {
            const { index } = own;
            const exported = loggedExports(view, own, logged);
            const ordinal = failures.findIndex(({ step }) => step?.index === index);
            return {
                ...(ordinal >= 0 && { failedOrdinal: ordinal, loggedFailure: failures[ordinal]?.logged }),
                ...(located.consequences.has(index) && { followsFailure: true }),
                ranOriginally: located.ran.get(index),
                recorded: recorded.get(index),
                ...(Object.keys(exported).length > 0 && { loggedExports: exported }),
                checkedOutSha: checkouts.find(({ step }) => step === located.logged.get(index))?.sha,
            };
        },
    });
    const name = job?.name ?? jobName ?? built.name;
    const notes = [...built.notes, ...failures.filter(({ step }) => !step).map(notInWorkflow)];
    return { plan: { ...built, name, notes, actionShas, toolVersions, referencedWorkflows }, failures };
}
function notInWorkflow({ name, logged }) {
    return `The failed step "${name ?? logged?.header ?? ''}" was not found in the workflow, so it is not replayed.`;
}
function loggedSteps({ logged }, log) {
    return new Map([...logged].flatMap(([step, entry]) => {
        const shown = log?.steps[entry];
        return shown ? [[step, shown]] : [];
    }));
}


/***/ })

};

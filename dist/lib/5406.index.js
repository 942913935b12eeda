export const id = 5406;
export const ids = [5406];
export const modules = {

/***/ 15406:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  explainCommand: () => (/* binding */ explainCommand)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/model/errors.ts
var errors = __webpack_require__(87206);
// EXTERNAL MODULE: ./src/model/saved-run.ts
var saved_run = __webpack_require__(28090);
// EXTERNAL MODULE: ./src/diagnose/from-log.ts
var from_log = __webpack_require__(97745);
// EXTERNAL MODULE: ./src/model/diagnosis.ts
var diagnosis = __webpack_require__(48228);
// EXTERNAL MODULE: ./src/plan/failures/real-failures.ts + 1 modules
var real_failures = __webpack_require__(36855);
// EXTERNAL MODULE: ./src/pipeline/triage/failed-steps.ts
var failed_steps = __webpack_require__(60404);
// EXTERNAL MODULE: ./src/pipeline/conclude/not-replayed.ts
var not_replayed = __webpack_require__(36654);
;// CONCATENATED MODULE: ./src/pipeline/conclude/explain-logs.ts





/** Diagnoses logs that come with no run: a file, an archive or standard input. */
function explainLogs(logs, fallbackName, sanitizer) {
    const jobs = logs.flatMap(({ name, log }) => {
        const [first, ...later] = failedStepsIn(log, sanitizer);
        if (!first)
            return [];
        const steps = [first, ...later];
        const { category, excerpt } = first.diagnosis;
        // A failure of the code in any step is not excused by a fault of the platform in another.
        const platformFault = later.every(({ diagnosis }) => diagnosis.platformFault)
            ? first.diagnosis.platformFault
            : undefined;
        const failures = (0,failed_steps/* failuresOf */.dJ)(steps).map(({ step, ...failure }) => ({
            ...(0,diagnosis/* publicFailure */.kA)(failure),
            ...(step && { step }),
        }));
        const total = steps.reduce((sum, { diagnosis }) => sum + (diagnosis.failureCount ?? diagnosis.failures.length), 0);
        return [
            {
                name: log.facts.jobName ?? name ?? fallbackName,
                commit: log.facts.checkouts[0]?.sha,
                failedStep: { header: first.header, exitCode: first.exitCode },
                category,
                excerpt,
                failures,
                failureCount: total > failures.length ? total : undefined,
                signature: (0,failed_steps/* signatureOfSteps */.hJ)(steps),
                platformFault,
                ...(0,not_replayed/* concludeFromLog */.AU)(platformFault),
                nextSteps: platformFault ? [{ text: platformFault.advice }] : [],
                risks: [],
            },
        ];
    });
    const report = { schemaVersion: 1, jobs, warnings: jobs.length > 0 ? [] : ['The log shows no failure.'] };
    return sanitizer.data(report);
}
function failedStepsIn(log, sanitizer) {
    return (0,real_failures/* realFailuresIn */.z)({ log }).flatMap(({ logged: step }) => {
        const found = step && (0,from_log/* diagnoseLog */.V)(log, { step, redactLines: (lines) => sanitizer.redactLines(lines) });
        return found ? { header: step.header, exitCode: step.exitCode, diagnosis: found.diagnosis } : [];
    });
}

// EXTERNAL MODULE: ./src/report/terminal.ts + 1 modules
var terminal = __webpack_require__(26322);
// EXTERNAL MODULE: ./src/settings/run-address.ts
var run_address = __webpack_require__(25601);
// EXTERNAL MODULE: ./src/store/log-file.ts + 3 modules
var log_file = __webpack_require__(33617);
// EXTERNAL MODULE: ./src/cli/invocation.ts
var cli_invocation = __webpack_require__(95230);
;// CONCATENATED MODULE: ./src/cli/commands/explain.ts









async function explainCommand(log, invocation) {
    const report = log === undefined || isRun(log) ? await explainAddress(log, invocation) : await explainFile(log, invocation);
    (0,cli_invocation/* show */.WU)(report, terminal/* renderTerminal */.b, invocation);
    return 0;
}
function isRun(argument) {
    return (0,external_node_fs_.existsSync)(argument) ? (0,external_node_fs_.existsSync)((0,external_node_path_.join)(argument, saved_run/* MANIFEST_FILE */.h1)) : (0,run_address/* looksLikeAddress */.is)(argument);
}
async function explainFile(path, { sanitizer }) {
    const logs = await (0,log_file/* readLogFile */.j)(path === '-' ? process.stdin : path);
    return explainLogs(logs, path === '-' ? 'standard input' : (0,external_node_path_.basename)(path), sanitizer);
}
async function explainAddress(run, invocation) {
    const [{ withRun }, { triage }, { explainRun }] = await Promise.all([
        Promise.all(/* import() */[__webpack_require__.e(1260), __webpack_require__.e(7934), __webpack_require__.e(7381), __webpack_require__.e(1564), __webpack_require__.e(8905)]).then(__webpack_require__.bind(__webpack_require__, 62008)),
        Promise.all(/* import() */[__webpack_require__.e(9800), __webpack_require__.e(1156), __webpack_require__.e(3934)]).then(__webpack_require__.bind(__webpack_require__, 91156)),
        Promise.all(/* import() */[__webpack_require__.e(9800), __webpack_require__.e(2088), __webpack_require__.e(100), __webpack_require__.e(1156), __webpack_require__.e(3700), __webpack_require__.e(3639), __webpack_require__.e(4228), __webpack_require__.e(7246)]).then(__webpack_require__.bind(__webpack_require__, 84228)),
    ]);
    try {
        return await withRun(run, invocation, async (target, context) => explainRun(await triage(target, context), context));
    }
    catch (error) {
        if (!(0,errors/* isRefailError */.qr)(error, 'nothing-failed'))
            throw error;
        return invocation.sanitizer.data({ schemaVersion: 1, jobs: [], warnings: [error.message] });
    }
}


/***/ }),

/***/ 85909:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   SL: () => (/* binding */ nextStepsOf),
/* harmony export */   VH: () => (/* binding */ replayProblemsOf),
/* harmony export */   f: () => (/* binding */ STATUSES),
/* harmony export */   k_: () => (/* binding */ suspectsOf),
/* harmony export */   sf: () => (/* binding */ verdictAnswer),
/* harmony export */   wK: () => (/* binding */ causeAnswer)
/* harmony export */ });
/* harmony import */ var _model_diagnosis_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48228);
/* harmony import */ var _failure_lists_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(31188);
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(25594);



const STATUSES = {
    'in-progress': { label: 'In progress', text: 'This is what is known so far.' },
    interrupted: { label: 'Interrupted', text: 'refail was stopped before it finished. This is what it knew by then.' },
};
/** Whether the job's first replay is still to come. */
function awaitsReplay(job, status) {
    const isPossible = job.blockers.length === 0 && (0,_model_diagnosis_js__WEBPACK_IMPORTED_MODULE_0__/* .mayBeTheCode */ .rm)(job.platformFault);
    return status === 'in-progress' && job.verdict === 'not-replayed' && isPossible;
}
function verdictAnswer(job, status) {
    const { verdict, reason, cause, repeats } = job;
    const label = awaitsReplay(job, status) ? 'Not replayed yet' : _wording_js__WEBPACK_IMPORTED_MODULE_2__/* .VERDICTS */ .bk[verdict];
    const isMixed = repeats !== undefined && repeats.failed > 0 && repeats.failed < repeats.total;
    const more = verdict === 'flaky' && cause.kind === 'flaky' && !isMixed ? newIn(cause.explanation, reason) : '';
    const tolerated = job.tolerated ? 'The job has `continue-on-error`, so it did not fail the run.' : '';
    return { label, text: [reason, more, tolerated].filter(Boolean).join(' ') };
}
/** Undefined when it would only repeat the verdict. */
function causeAnswer(job, status) {
    const { cause, verdict, reason } = job;
    if (cause.kind === 'flaky' && verdict === 'flaky')
        return undefined;
    const verdictText = `${reason} The job was ${_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .VERDICTS */ .bk[verdict].toLowerCase()}.`;
    const text = newIn(cause.explanation ?? (0,_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .platformFaultOf */ .FL)(job)?.explanation, verdictText);
    if (cause.kind !== 'unknown')
        return { label: _wording_js__WEBPACK_IMPORTED_MODULE_2__/* .CAUSES */ .hE[cause.kind], text };
    if (text === '')
        return undefined;
    return { label: status === 'in-progress' ? `${_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .CAUSES */ .hE.unknown} yet` : _wording_js__WEBPACK_IMPORTED_MODULE_2__/* .CAUSES */ .hE.unknown, text };
}
function newIn(sentence, above) {
    return sentence === undefined || above.includes(sentence) ? '' : sentence;
}
/**
 * The blockers and obstacles that stopped a replay, as sentences. With any other verdict they did not decide the
 * outcome.
 */
function replayProblemsOf(job) {
    if (job.verdict !== 'blocked' && job.verdict !== 'not-replayed')
        return [];
    const alreadyShown = [job.reason, ...job.nextSteps.map((step) => step.text)].join('\n');
    const problems = [
        ...job.blockers.map(({ message, setting }) => ({ message, setting })),
        ...(job.details?.obstacles ?? []).map(({ detail, setting }) => ({ message: detail, setting })),
    ];
    return problems
        .filter(({ message, setting = '' }) => !alreadyShown.includes(message) || !alreadyShown.includes(setting))
        .map(({ message, setting }) => (0,_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .withSetting */ .$e)(message, setting));
}
/** The changes that may explain the failure: the packages of a proven drift or, if no commit is blamed, all changes. */
function suspectsOf({ cause, lastGreen }) {
    if (cause.hunks !== undefined)
        return [];
    const unproven = cause.kind === 'drift' || cause.kind === 'unknown' ? lastGreen?.changes : undefined;
    return (cause.packages ?? unproven ?? []).map(_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .changeOf */ .C2);
}
/** The steps to suggest, of which there is always at least one. The fallbacks have no snippet to paste. */
function nextStepsOf(job) {
    if (job.nextSteps.length > 0)
        return job.nextSteps;
    const location = (0,_failure_lists_js__WEBPACK_IMPORTED_MODULE_1__/* .leadingFailures */ .Qo)(job).map(_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .locationOf */ .hD).find(Boolean);
    const fallback = location === undefined ? "Read the failing step's log." : `Start at \`${location}\`.`;
    return [{ text: (0,_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .platformFaultOf */ .FL)(job)?.advice ?? fallback }];
}


/***/ }),

/***/ 53877:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X: () => (/* binding */ evidenceOf),
/* harmony export */   h: () => (/* binding */ findingOf)
/* harmony export */ });
/* harmony import */ var _text_clip_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(29893);
/* harmony import */ var _post_mortem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(89563);
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(25594);



const EVIDENCE_LINES = 10;
const LINES_FOR_EACH_SIDE = 8;
/** A line of an assertion's diff. pytest puts an `E` before it. */
const CHANGED = /^(?:E\s)?\s*([-+])(?:\s|$)/;
/** The few lines that show the failure: its message, or else the end of the excerpt. */
function evidenceOf({ failures, excerpt }) {
    const ending = excerpt.join('\n').trimEnd().split('\n').slice(-EVIDENCE_LINES).join('\n');
    const text = [failures[0]?.message, ending].find(Boolean) ?? '';
    const shortened = shortenDiff(text.trimEnd().split('\n'));
    return (0,_text_clip_js__WEBPACK_IMPORTED_MODULE_2__/* .clipLines */ .U_)(shortened?.join('\n') ?? text, shortened?.length ?? EVIDENCE_LINES, _wording_js__WEBPACK_IMPORTED_MODULE_1__/* .LINE_BYTES */ .Z5);
}
/** Cutting a long diff at its end would lose one side, so it loses its context, and each side is cut by itself. */
function shortenDiff(lines) {
    const signs = lines.map((line) => CHANGED.exec(line)?.[1]);
    const sides = ['-', '+'].map((side) => signs.flatMap((sign, index) => (sign === side ? index : [])));
    if (lines.length <= EVIDENCE_LINES || sides.some(({ length }) => length === 0))
        return undefined;
    const changed = sides.flatMap((side) => side.slice(0, LINES_FOR_EACH_SIDE));
    const opening = Math.min(...changed, EVIDENCE_LINES / 2);
    const isKept = (index) => index < opening || changed.includes(index) || (signs[index] === undefined && changed.includes(index + 1));
    return lines.flatMap((line, index) => {
        if (isKept(index))
            return line;
        // A single line is no longer than the mark that would stand for it.
        return isKept(index - 1) ? (isKept(index + 1) ? line : '…') : [];
    });
}
/** What the replay measured, or what the runtime values show unless the message gives every name and value in it. */
function findingOf(job) {
    const finding = (0,_post_mortem_js__WEBPACK_IMPORTED_MODULE_0__/* .peakComparison */ .b)(job.postMortem) ?? job.inspection?.values?.finding;
    const wordsOf = (text) => ` ${text.replace(/[^\p{L}\p{N}_]+/gu, ' ').trim()} `;
    const evidence = wordsOf(evidenceOf(job));
    const quoted = finding?.match(/`[^`]+`/g) ?? [];
    return quoted.length > 1 && quoted.every((each) => evidence.includes(wordsOf(each))) ? undefined : finding;
}


/***/ }),

/***/ 85008:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O2: () => (/* binding */ isToldByPackages),
/* harmony export */   Pf: () => (/* binding */ isOneLine),
/* harmony export */   X$: () => (/* binding */ guiltyRanges),
/* harmony export */   nb: () => (/* binding */ guiltyWording),
/* harmony export */   z7: () => (/* binding */ shownPlace)
/* harmony export */ });
/* harmony import */ var _text_paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58559);

/** The guilty hunks as a reader takes them in: those that touch are one, and a lone `@@` header is left out. */
function guiltyRanges({ hunks = [] }) {
    const ranges = [];
    for (const { diff, ...place } of hunks) {
        const hunk = {
            ...place,
            diff: diff?.includes('\n@@') ? diff.trimEnd() : diff?.replace(/^@@.*\n/, '').replace(/[\r\n]+$/, ''),
        };
        const last = ranges.at(-1);
        if (last?.path !== hunk.path || hunk.line < last.line || hunk.line > last.endLine + 1) {
            ranges.push(hunk);
            continue;
        }
        const joined = last.diff === undefined || hunk.diff === undefined ? undefined : `${last.diff}\n${hunk.diff}`;
        ranges.splice(-1, 1, { ...last, endLine: Math.max(last.endLine, hunk.endLine), diff: joined });
    }
    return ranges;
}
function isOneLine(ranges) {
    return (ranges.length === 1 && ranges.every(({ line, endLine, diff = '' }) => line === endLine && !/^-.*\n-/m.test(diff)));
}
/** Whether the cause's packages say more than this hunk's diff would. */
function isToldByPackages({ path }, { packages = [] }) {
    return packages.length > 0 && (0,_text_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .isLockFile */ .ue)(path);
}
/** The lines of a lock file mean nothing to a reader, so it goes by its path alone. */
function shownPlace(range, cause) {
    return isToldByPackages(range, cause) ? { path: range.path } : range;
}
/** A heading for the guilty lines, and the sentence that says what was seen. */
function guiltyWording(ranges, cause) {
    if (ranges.every((range) => isToldByPackages(range, cause))) {
        return { label: 'Guilty update', finding: 'The failure goes away when it alone is reverted.' };
    }
    return isOneLine(ranges)
        ? { label: 'Guilty line', finding: 'The failure goes away when it alone is reverted.' }
        : { label: 'Guilty lines', finding: 'The failure goes away when they alone are reverted.' };
}


/***/ }),

/***/ 89563:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ peakComparison),
/* harmony export */   t: () => (/* binding */ processLines)
/* harmony export */ });
/* harmony import */ var _model_names_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(81601);
/* harmony import */ var _text_bytes_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1080);


/** A report may be forged, so its depths do not decide how wide a line gets. */
const MAX_DEPTH = 10;
/** The tree of processes, each with the project's own frames. */
function processLines(postMortem) {
    return (postMortem?.processes ?? []).flatMap(linesOf);
}
/** Compares the step's memory with that of a commit on which it passed. */
function peakComparison(postMortem) {
    const { peakBytes = 0, passing } = postMortem?.memory ?? {};
    if (!passing)
        return undefined;
    const before = `On ${(0,_model_names_js__WEBPACK_IMPORTED_MODULE_0__/* .shortSha */ .Fu)(passing.commit)}, where it passed, its peak was ${(0,_text_bytes_js__WEBPACK_IMPORTED_MODULE_1__/* .formatBytes */ .z3)(passing.peakBytes)}.`;
    return `The step held ${(0,_text_bytes_js__WEBPACK_IMPORTED_MODULE_1__/* .formatBytes */ .z3)(peakBytes)} when it failed. ${before}`;
}
function linesOf({ command, depth, state, stacks }) {
    const inner = stacks.flatMap(({ title, frames }) => [
        `  | ${title}`,
        ...frames.map(({ name, path, line }) => `  |   at ${name} (${path}:${line})`),
    ]);
    return [`${command} (${state})`, ...inner].map((line) => '  '.repeat(Math.min(depth, MAX_DEPTH)) + line);
}


/***/ }),

/***/ 81857:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ replayRows),
/* harmony export */   j: () => (/* binding */ ratesOf)
/* harmony export */ });
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6644);
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(25594);


const OUTCOMES = {
    passed: 'passed',
    'same-failure': 'same failure',
    'partly-same-failure': 'partly the same failure',
    'other-failure': 'another failure',
    failed: 'failed',
    blocked: 'blocked',
};
/** Runs with one purpose share a row when they would otherwise take more rows than this. */
const ROWS_FOR_A_PURPOSE = 4;
/** A search makes dozens of runs, so those that differ only in their outcome are one row. */
function replayRows(replays) {
    return (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .groupsOf */ .c1)(replays, ({ purpose, scope }) => [purpose, scope].join()).flatMap((alike) => {
        const rows = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .groupsOf */ .c1)(alike, ({ commit, variation }) => [commit, variation].join());
        // A replay does not say which hunks it reverted, so a row for each would tell nothing.
        return (rows.length > ROWS_FOR_A_PURPOSE || alike[0].purpose === 'revert' ? [alike] : rows).map(rowOf);
    });
}
function rowOf(runs) {
    const [{ purpose, scope, variation }] = runs;
    const outcomes = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .groupsOf */ .c1)(runs, ({ outcome }) => outcome).map(({ 0: { outcome }, length }) => OUTCOMES[outcome] + (runs.length > 1 ? ` (${length})` : ''));
    return {
        purpose,
        scope,
        variation: runs.every((run) => run.variation === variation) ? variation : undefined,
        commits: [...new Set(runs.map(({ commit }) => commit))],
        outcomes: outcomes.join(', '),
        time: (0,_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .duration */ .p0)(runs.reduce((sum, { seconds }) => sum + seconds, 0)),
    };
}
/** The failure rates worth an interval: those of failures that did not come back every time. */
function ratesOf({ repeats, failures }) {
    if (repeats === undefined)
        return [];
    const others = repeats.tests.filter(({ test, failed }) => test !== failures[0]?.test && failed > 0);
    return [{ ...repeats, test: failures[0]?.test }, ...others]
        .filter(({ failed, total }) => failed < total)
        .map((each) => ({ test: each.test, rate: (0,_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .rateOf */ .MK)(each) }));
}


/***/ }),

/***/ 26322:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  b: () => (/* binding */ renderTerminal)
});

// EXTERNAL MODULE: ./src/model/names.ts
var names = __webpack_require__(81601);
// EXTERNAL MODULE: ./src/sanitize/terminal-lines.ts
var terminal_lines = __webpack_require__(26569);
// EXTERNAL MODULE: ./src/text/count.ts
var count = __webpack_require__(50896);
// EXTERNAL MODULE: ./src/report/answers.ts
var answers = __webpack_require__(85909);
// EXTERNAL MODULE: ./src/report/guilty-lines.ts
var guilty_lines = __webpack_require__(85008);
// EXTERNAL MODULE: ./src/report/inspection-results.ts
var inspection_results = __webpack_require__(14113);
// EXTERNAL MODULE: ./src/report/job-groups.ts
var job_groups = __webpack_require__(17010);
// EXTERNAL MODULE: ./src/report/replay-rows.ts
var replay_rows = __webpack_require__(81857);
// EXTERNAL MODULE: ./src/text/clip.ts
var clip = __webpack_require__(29893);
// EXTERNAL MODULE: ./src/report/evidence.ts
var evidence = __webpack_require__(53877);
// EXTERNAL MODULE: ./src/report/failure-lists.ts
var failure_lists = __webpack_require__(31188);
// EXTERNAL MODULE: ./src/report/post-mortem.ts
var post_mortem = __webpack_require__(89563);
// EXTERNAL MODULE: ./src/report/wording.ts
var wording = __webpack_require__(25594);
;// CONCATENATED MODULE: ./src/report/terminal-failures.ts








const LISTED = 5;
const EXCERPT_LINES = 40;
/** The first failure in full, and a list of those that stand as it does. */
function whatFailed(group) {
    const { lead } = group;
    const { alike } = (0,failure_lists/* failureLists */.UW)(lead, LISTED);
    return [
        [headline(lead), (0,terminal_lines/* line */.n8) `  ${(0,terminal_lines/* styled */.I4)('dim', locationText(group))}`],
        evidenceLines(lead),
        processes(lead),
        values(lead),
        alike ? [(0,terminal_lines/* line */.n8) `${alike.label}:`, ...items(alike)] : [],
    ];
}
/** The failures that have another cause than the first. */
function failuresApart(job) {
    const { apart, unlisted } = (0,failure_lists/* failureLists */.UW)(job, LISTED);
    return [
        apart.length > 0 ? [(0,terminal_lines/* line */.n8) `Other failures of this job:`] : [],
        ...apart.map((list) => [(0,terminal_lines/* line */.n8) `${(0,terminal_lines/* styled */.I4)('bold', `${list.label}.`)} ${list.note}`, ...items(list)]),
        unlisted > 0 ? [(0,terminal_lines/* line */.n8) `The job's log has ${(0,count/* count */.U)(unlisted, 'more failure')}.`] : [],
    ];
}
function headline(job) {
    const { kind, subject } = (0,wording/* headlineOf */.gD)(job);
    return (0,terminal_lines/* line */.n8) `${(0,terminal_lines/* styled */.I4)('red', '✗')} ${(0,terminal_lines/* styled */.I4)('bold', `${kind}: ${terminal_failures_short(subject)}`)}`;
}
/** A terminal cannot collapse text, so this shows the whole excerpt, and the message too if the excerpt lacks it. */
function evidenceLines(failed) {
    const excerpt = (0,clip/* clipLines */.U_)(failed.excerpt.join('\n'), EXCERPT_LINES, 2 * wording/* LINE_BYTES */.Z5);
    const isCovered = excerpt.includes((0,clip/* firstLine */.TM)(failed.failures[0]?.message ?? ''));
    const text = [isCovered ? '' : (0,evidence/* evidenceOf */.X)(failed), excerpt].filter(Boolean).join('\n\n');
    return text === '' ? [] : (0,terminal_lines/* quoted */.TL)(text);
}
function failureText(failure, showsPlace = true) {
    return dotted([terminal_failures_short(failure.test ?? failure.message), showsPlace ? (0,wording/* locationOf */.hD)(failure) : undefined]);
}
function listed(texts, max = LISTED) {
    return texts.length > max + 1 ? [...texts.slice(0, max), `and ${texts.length - max} more`] : texts;
}
function terminal_failures_short(text) {
    return (0,clip/* clip */.$Q)((0,clip/* firstLine */.TM)(text), wording/* LINE_BYTES */.Z5);
}
function locationText({ lead, jobs }) {
    const [first] = lead.failures;
    const [step, exitCode] = [(0,wording/* stepOf */.cg)(lead), (0,wording/* exitCodeOf */.FO)(lead)];
    return dotted([
        first?.test === undefined ? undefined : (0,wording/* locationOf */.hD)(first),
        `job ${terminal_failures_short(lead.name)}${jobs.length > 1 ? ` and ${(0,count/* count */.U)(jobs.length - 1, 'other job')}` : ''}`,
        step && `step ${terminal_failures_short(step)}`,
        exitCode === undefined ? undefined : `exit code ${exitCode}`,
        first && (0,failure_lists/* seenElsewhereOf */.tJ)(first),
    ]);
}
function processes({ postMortem }) {
    const text = (0,clip/* clipLines */.U_)((0,post_mortem/* processLines */.t)(postMortem).join('\n'), EXCERPT_LINES, wording/* LINE_BYTES */.Z5);
    return text === '' ? [] : [(0,terminal_lines/* line */.n8) `${(0,terminal_lines/* styled */.I4)('bold', 'Where each process stood.')}`, ...(0,terminal_lines/* quoted */.TL)(text)];
}
function values(job) {
    const [finding = '', text] = [(0,evidence/* findingOf */.h)(job), (0,inspection_results/* valuesText */.kF)(job.inspection)];
    if (finding === '' && text === undefined)
        return [];
    const shown = text === undefined ? [] : (0,terminal_lines/* quoted */.TL)((0,clip/* clipLines */.U_)(text, EXCERPT_LINES, wording/* LINE_BYTES */.Z5));
    return [(0,terminal_lines/* line */.n8) `${(0,terminal_lines/* styled */.I4)('bold', job.postMortem?.memory ? 'Memory.' : 'Runtime values.')} ${finding}`, ...shown];
}
function items({ shown, more }) {
    const lines = shown.map(({ failure, showsPlace, step, note }) => {
        const text = dotted([
            failureText(failure, showsPlace),
            step && `step ${terminal_failures_short(step)}`,
            (0,failure_lists/* seenElsewhereOf */.tJ)(failure),
            note,
        ]);
        return (0,terminal_lines/* line */.n8) `  ${(0,terminal_lines/* styled */.I4)('red', '✗')} ${text}`;
    });
    return more > 0 ? [...lines, (0,terminal_lines/* line */.n8) `  and ${more} more`] : lines;
}
function dotted(parts) {
    return parts.filter(Boolean).join(' · ');
}

;// CONCATENATED MODULE: ./src/report/terminal.ts










const SHOWN_IN_FULL = 10;
const REPLAY_ROWS = 12;
/** A longer diff is left out, because half of one misleads. */
const DIFF_LINES = 100;
const STYLES = {
    reproduced: 'red',
    'failed-again': 'red',
    flaky: 'yellow',
    'partly-reproduced': 'yellow',
    'different-failure': 'yellow',
    blocked: 'yellow',
    'not-reproduced': 'green',
    'not-replayed': 'bold',
};
/** Renders the report for a terminal or a job's log, ending in a line feed. */
function renderTerminal(report, options) {
    return (0,terminal_lines/* deriveTerminalText */.Fy)(report, options.colour, ({ jobs, warnings, run, status }) => {
        const groups = (0,job_groups/* groupJobs */.q)(jobs);
        const sections = [
            groups.length === 0 ? [(0,terminal_lines/* line */.n8) `No failed jobs.`] : [],
            groups.length > 1 ? [(0,terminal_lines/* styled */.I4)('bold', (0,wording/* overviewOf */.bq)(jobs.length, groups.length))] : [],
            ...groups
                .slice(0, SHOWN_IN_FULL)
                .flatMap((group) => [
                ...whatFailed(group),
                [...verdict(group.lead, status), ...cause(group.lead, status)],
                ...(0,answers/* nextStepsOf */.SL)(group.lead).map(nextStep),
                fix(group.lead),
                ...failuresApart(group.lead),
                details(group.lead),
            ]),
            groups
                .slice(SHOWN_IN_FULL)
                .map(({ lead }) => (0,terminal_lines/* line */.n8) `${headline(lead)} in ${terminal_failures_short(lead.name)}: ${wording/* VERDICTS */.bk[lead.verdict]}.`),
            warnings.map((warning) => (0,terminal_lines/* line */.n8) `${(0,terminal_lines/* styled */.I4)('yellow', '!')} ${warning}`),
            // The end is what a terminal leaves in view.
            status === undefined ? [] : [answer(answers/* STATUSES */.f[status], 'yellow')],
            run === undefined ? [] : [(0,terminal_lines/* styled */.I4)('dim', `View this run on GitHub: ${run.url}`)],
        ];
        return sections.flatMap((section) => (section.length === 0 ? [] : [(0,terminal_lines/* line */.n8) ``, ...section])).slice(1);
    });
}
function verdict(job, status) {
    const { otherFailure, extraFailures = [] } = job.details ?? {};
    const unaccepted = job.verdict === 'blocked' ? job.risks.filter((risk) => risk.needsConfirmation) : [];
    return [
        answer((0,answers/* verdictAnswer */.sf)(job, status), STYLES[job.verdict]),
        ...bullets([
            ...(0,answers/* replayProblemsOf */.VH)(job),
            ...unaccepted.map((risk) => `${terminal_failures_short(risk.code)} · ${risk.path}:${risk.line}`),
        ]),
        ...(otherFailure && job.verdict === 'different-failure' ? evidenceLines(otherFailure) : []),
        ...(extraFailures.length > 0 ? [(0,terminal_lines/* line */.n8) `${(0,wording/* extraFailuresLabel */.wx)(extraFailures)}`] : []),
        ...bullets(extraFailures.map((failure) => failureText(failure))),
    ];
}
function cause(job, status) {
    const { commit, subject = '', files = [], range, hunks, doubt } = job.cause;
    const found = (0,answers/* causeAnswer */.wK)(job, status);
    const ends = range && `after ${(0,names/* shortSha */.Fu)(range.good)}, up to and including ${(0,names/* shortSha */.Fu)(range.bad)}`;
    return [
        ...(found ? [answer(found)] : []),
        ...(commit === undefined ? [] : [(0,terminal_lines/* line */.n8) `  ${(0,terminal_lines/* styled */.I4)('cyan', (0,names/* shortSha */.Fu)(commit))} ${terminal_failures_short(subject)}`]),
        ...listed(hunks ? [] : files).map((file) => (0,terminal_lines/* line */.n8) `    ${(0,terminal_lines/* styled */.I4)('dim', file)}`),
        ...bullets(commit === undefined && ends ? [`It came with one of the commits ${ends}`] : []),
        ...bullets((0,answers/* suspectsOf */.k_)(job).map((change) => `Changed since the last green run: ${change}`)),
        ...guiltyLines(job.cause),
        ...(doubt === undefined ? [] : [answer({ label: 'Caveat', text: doubt }, 'yellow')]),
    ];
}
function guiltyLines(cause) {
    const ranges = (0,guilty_lines/* guiltyRanges */.X$)(cause);
    if (ranges.length === 0)
        return [];
    const { label, finding } = (0,guilty_lines/* guiltyWording */.nb)(ranges, cause);
    return [
        answer({ label, text: finding }),
        ...ranges.flatMap((range) => [
            (0,terminal_lines/* line */.n8) `  ${(0,terminal_lines/* styled */.I4)('cyan', (0,wording/* locationOf */.hD)((0,guilty_lines/* shownPlace */.z7)(range, cause)) ?? '')}`,
            ...((0,guilty_lines/* isToldByPackages */.O2)(range, cause) ? [] : diff(range.diff)),
        ]),
        ...bullets((cause.packages ?? []).map(wording/* changeOf */.C2)),
    ];
}
function nextStep({ text, paste }, index) {
    const code = paste === undefined ? [] : ['', ...paste.code.trimEnd().split('\n')];
    return [
        index === 0 ? answer({ label: 'Next', text }) : (0,terminal_lines/* line */.n8) `${text}`,
        ...code.map((content) => (0,terminal_lines/* line */.n8) `    ${(0,terminal_lines/* styled */.I4)('cyan', content)}`),
    ];
}
function fix({ inspection }) {
    if (!inspection?.fix)
        return [];
    const { text, patch, label = '', repeatsGuiltyLines } = (0,inspection_results/* shownFix */.$X)(inspection.fix, '`refail apply` applies it.');
    return patch === undefined ? [(0,terminal_lines/* line */.n8) `${text}`] : [answer({ label, text }), ...(repeatsGuiltyLines ? [] : diff(patch))];
}
function details(job) {
    const { environment = [], deniedHosts = [], emptySecrets = [], skippedSteps = [], notes = [] } = job.details ?? {};
    const replays = (0,replay_rows/* replayRows */.T)(job.replays).map(({ purpose, commits, scope, variation, outcomes, time }) => {
        const where = commits.length === 1 ? (0,names/* shortSha */.Fu)(commits.join()) : (0,count/* count */.U)(commits.length, 'commit');
        return `${purpose}${scope ? ` (${scope})` : ''} at ${where}${variation ? ` with ${variation}` : ''}: ${outcomes} in ${time}`;
    });
    const differences = environment.flatMap(({ subject, original, replay }) => original === undefined || replay === undefined || original === replay ? [] : `${subject}: ${original} → ${replay}`);
    const rows = Object.entries({
        Replays: replays,
        'Failure rate': (0,replay_rows/* ratesOf */.j)(job).map(({ test, rate }) => (test === undefined ? rate : `${terminal_failures_short(test)}: ${rate}`)),
        Differences: differences,
        'Denied hosts': deniedHosts,
        'Empty secrets': emptySecrets,
        'Skipped steps': skippedSteps.map(({ name, reason }) => `${terminal_failures_short(name)}: ${reason}`),
        Notes: [...notes, ...(job.inspection?.notes ?? [])],
    });
    return rows.flatMap(([label, values]) => listed(values, values === replays ? REPLAY_ROWS : undefined).map((value, index) => (0,terminal_lines/* styled */.I4)('dim', (index === 0 ? label : '').padEnd(15) + value)));
}
function answer({ label, text }, style = 'bold') {
    return (0,terminal_lines/* line */.n8) `${(0,terminal_lines/* styled */.I4)(style, `${label}.`)} ${text}`;
}
function bullets(texts) {
    return listed(texts).map((text) => (0,terminal_lines/* line */.n8) `  - ${text}`);
}
function diff(text) {
    const lines = text === undefined ? [] : (0,terminal_lines/* quoted */.TL)(text.replace(/\r?\n$/, ''));
    return lines.length <= DIFF_LINES
        ? lines
        : [(0,terminal_lines/* styled */.I4)('dim', `  The diff has ${lines.length} lines. \`--json\` prints it.`)];
}


/***/ })

};

export const id = 4706;
export const ids = [4706];
export const modules = {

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

/***/ 84706:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  B: () => (/* binding */ renderSummary)
});

// EXTERNAL MODULE: ./src/sanitize/markdown.ts
var markdown = __webpack_require__(16986);
// EXTERNAL MODULE: ./src/text/count.ts
var count = __webpack_require__(50896);
// EXTERNAL MODULE: ./src/report/answers.ts
var answers = __webpack_require__(85909);
// EXTERNAL MODULE: ./src/report/inline.ts
var inline = __webpack_require__(28837);
// EXTERNAL MODULE: ./src/report/inspection-results.ts
var inspection_results = __webpack_require__(14113);
// EXTERNAL MODULE: ./src/report/job-groups.ts
var job_groups = __webpack_require__(17010);
// EXTERNAL MODULE: ./src/model/names.ts
var names = __webpack_require__(81601);
// EXTERNAL MODULE: ./src/text/paths.ts
var paths = __webpack_require__(58559);
// EXTERNAL MODULE: ./src/report/wording.ts
var wording = __webpack_require__(25594);
;// CONCATENATED MODULE: ./src/report/links.ts





const LONGEST_URL = 1000;
/** Makes links into the run's own repository. A report may be forged, so any other address is dropped. */
class Links {
    #run;
    #repositoryUrl;
    constructor(run, serverUrl) {
        const isValid = run !== undefined && (0,names/* parseRepository */.SU)(run.repository) !== undefined;
        this.#run = run;
        this.#repositoryUrl = isValid ? `${serverUrl.replace(/\/$/, '')}/${run.repository}` : '';
    }
    page(label, url) {
        return url !== undefined && url.length <= LONGEST_URL ? (0,markdown/* link */.nf)(label, url, this.#repositoryUrl) : label;
    }
    job(job) {
        return this.page((0,inline/* name */.UU)(job.name), job.url);
    }
    commit(sha) {
        if (!names/* shaSchema */.Ye.safeParse(sha).success)
            return (0,inline/* name */.UU)(sha);
        return this.page((0,inline/* name */.UU)((0,names/* shortSha */.Fu)(sha)), `${this.#repositoryUrl}/commit/${sha}`);
    }
    comparison(label, { good, bad }) {
        const areValid = [good, bad].every((sha) => names/* shaSchema */.Ye.safeParse(sha).success);
        return areValid ? this.page(label, `${this.#repositoryUrl}/compare/${good}...${bad}`) : label;
    }
    /** Links to the file at the head commit, which the report's line numbers refer to. */
    location(place) {
        const location = (0,wording/* locationOf */.hD)(place);
        if (location === undefined)
            return undefined;
        const path = (0,paths/* containedPath */.fX)(place.path ?? '');
        const sha = names/* shaSchema */.Ye.safeParse(this.#run?.headSha).data;
        if (path === undefined || sha === undefined)
            return (0,inline/* name */.UU)(location);
        const { line, endLine = 0 } = place;
        const anchor = line === undefined ? '' : `#L${line}${endLine > line ? `-L${endLine}` : ''}`;
        const escaped = path.replace(/[%#?]/g, encodeURIComponent);
        return this.page((0,inline/* name */.UU)(location), `${this.#repositoryUrl}/blob/${sha}/${escaped}${anchor}`);
    }
}

// EXTERNAL MODULE: ./src/text/clip.ts
var clip = __webpack_require__(29893);
// EXTERNAL MODULE: ./src/report/evidence.ts
var report_evidence = __webpack_require__(53877);
// EXTERNAL MODULE: ./src/report/failure-lists.ts
var failure_lists = __webpack_require__(31188);
// EXTERNAL MODULE: ./src/report/post-mortem.ts
var post_mortem = __webpack_require__(89563);
// EXTERNAL MODULE: ./src/report/replay-rows.ts
var replay_rows = __webpack_require__(81857);
;// CONCATENATED MODULE: ./src/report/summary-failures.ts







/** However many steps a forged report names, a list stays this short. */
const MAX_ITEMS = 20;
/** The first failure in full, and a list of those that stand as it does. */
function whatFailed({ lead, jobs }, level, links) {
    const { kind, subject } = (0,wording/* headlineOf */.gD)(lead);
    const [first] = lead.failures;
    const [step, exitCode, finding] = [(0,wording/* stepOf */.cg)(lead), (0,wording/* exitCodeOf */.FO)(lead), (0,report_evidence/* findingOf */.h)(lead)];
    const otherJobs = jobs.length > 1 ? (0,markdown/* gfm */.Te) ` and ${(0,markdown/* prose */.CS)((0,count/* count */.U)(jobs.length - 1, 'other job'))}` : (0,markdown/* gfm */.Te) ``;
    const location = first && links.location(first);
    const seen = first && (0,failure_lists/* seenElsewhereOf */.tJ)(first);
    const isNamedByLocation = location !== undefined && first?.test === undefined;
    const where = [
        isNamedByLocation ? undefined : location,
        (0,markdown/* gfm */.Te) `job ${links.job(lead)}${otherJobs}`,
        step === undefined || step === subject ? undefined : (0,markdown/* gfm */.Te) `step ${(0,inline/* name */.UU)(step)}`,
        exitCode === undefined ? undefined : (0,markdown/* gfm */.Te) `exit code ${exitCode}`,
        seen === undefined ? undefined : (0,markdown/* prose */.CS)(seen),
    ];
    const { alike } = (0,failure_lists/* failureLists */.UW)(lead, inline/* LISTED */.CQ);
    return [
        (0,markdown/* heading */.R_)(level, (0,markdown/* gfm */.Te) `${(0,markdown/* prose */.CS)(kind)}: ${isNamedByLocation ? location : (0,inline/* name */.UU)(subject)}`),
        (0,markdown/* paragraph */.FY)((0,inline/* dotted */.Bs)(where)),
        ...evidenceBlocks(lead),
        ...(finding === undefined ? [] : [(0,markdown/* paragraph */.FY)((0,markdown/* gfm */.Te) `💡 ${(0,inline/* sentence */.em)(finding)}`)]),
        ...(alike ? [(0,markdown/* paragraph */.FY)((0,markdown/* gfm */.Te) `${(0,markdown/* prose */.CS)(alike.label)}:`), items(alike, links)] : []),
    ];
}
/** The failures that have another cause than the first. */
function failuresApart(job, links) {
    const { apart, unlisted } = (0,failure_lists/* failureLists */.UW)(job, inline/* LISTED */.CQ);
    return [
        ...(apart.length > 0 ? [(0,markdown/* heading */.R_)(4, (0,markdown/* gfm */.Te) `Other failures of this job`)] : []),
        ...apart.flatMap((each) => [(0,markdown/* paragraph */.FY)((0,inline/* answer */.ZF)({ label: each.label, text: each.note })), items(each, links)]),
        ...(unlisted > 0 ? [(0,markdown/* paragraph */.FY)((0,markdown/* gfm */.Te) `The job's log has ${(0,markdown/* prose */.CS)((0,count/* count */.U)(unlisted, 'more failure'))}.`)] : []),
    ];
}
function failureItem(failure, links) {
    return (0,inline/* dotted */.Bs)([nameOf(failure), links.location(failure)]);
}
function evidenceBlocks(failed) {
    const text = (0,report_evidence/* evidenceOf */.X)(failed);
    return text === '' ? [] : [(0,markdown/* fence */.EU)('text', text)];
}
function items({ shown, more }, links) {
    const rest = more + Math.max(0, shown.length - MAX_ITEMS);
    const lines = shown.slice(0, MAX_ITEMS).map((each) => item(each, links));
    return (0,markdown/* list */.p_)(rest > 0 ? [...lines, (0,markdown/* gfm */.Te) `and ${rest} more`] : lines);
}
function item({ failure, showsPlace, step, note }, links) {
    const seen = (0,failure_lists/* seenElsewhereOf */.tJ)(failure);
    return (0,inline/* dotted */.Bs)([
        nameOf(failure),
        showsPlace ? links.location(failure) : undefined,
        step === undefined ? undefined : (0,markdown/* gfm */.Te) `step ${(0,inline/* name */.UU)(step)}`,
        seen === undefined ? undefined : (0,markdown/* prose */.CS)(seen),
        note === '' ? undefined : (0,inline/* sentence */.em)(note),
    ]);
}
function nameOf({ test, message }) {
    return (0,inline/* name */.UU)(test ?? (0,clip/* firstLine */.TM)(message));
}

;// CONCATENATED MODULE: ./src/report/summary-details.ts











const EXCERPT_LINES = 40;
/** The collapsed sections below a failure's main text. Each list is cut to `max` items. */
function detailBlocks({ lead, jobs }, max, links) {
    const { details, lastGreen, inspection } = lead;
    const evidence = (0,report_evidence/* evidenceOf */.X)(lead);
    const isExcerptShown = lead.excerpt.every((line) => evidence.includes(line.trim()));
    const jobItems = (0,inline/* firstItems */.J9)(jobs, max, (job) => (0,inline/* dotted */.Bs)([links.job(job), (0,markdown/* prose */.CS)(wording/* VERDICTS */.bk[job.verdict].toLowerCase())]));
    return [
        (0,markdown/* folded */.TM) `Where each process stood`(...excerpt((0,post_mortem/* processLines */.t)(lead.postMortem))),
        (0,markdown/* folded */.TM) `Runtime values`(...excerpt((0,inspection_results/* valuesText */.kF)(inspection)?.split('\n') ?? [])),
        (0,markdown/* folded */.TM) `Log excerpt`(...excerpt(isExcerptShown ? [] : lead.excerpt)),
        allFailures(lead, max, links),
        (0,markdown/* folded */.TM) `All ${jobs.length} jobs`((0,markdown/* list */.p_)(jobs.length > 1 ? jobItems : [])),
        (0,markdown/* folded */.TM) `Replays (${lead.replays.length})`(...replays(lead, max, links)),
        (0,markdown/* folded */.TM) `Changes since the last green run`(...(lastGreen?.changes.length ? changes(lastGreen, max, links) : [])),
        (0,markdown/* folded */.TM) `Differences from the original job`(...(details === undefined ? [] : differences(details, max))),
        (0,markdown/* folded */.TM) `Risky commands (${lead.risks.length})`((0,markdown/* list */.p_)((0,inline/* firstItems */.J9)(lead.risks, max, (risk) => (0,inline/* dotted */.Bs)([(0,inline/* name */.UU)(risk.code), links.location(risk), (0,inline/* sentence */.em)(risk.message)])))),
        (0,markdown/* folded */.TM) `Sandbox isolation check`(...cutTable([(0,markdown/* gfm */.Te) `Control`, (0,markdown/* gfm */.Te) `Observed in the sandbox`], details?.receipt ?? [], max, ({ check, observed }) => [
            (0,inline/* sentence */.em)(check),
            (0,inline/* name */.UU)(observed),
        ])),
    ];
}
/** Left out when the lists above already name every failure that the report holds. */
function allFailures(job, max, links) {
    const { failures, failureCount = 0 } = job;
    const { alike, apart } = (0,failure_lists/* failureLists */.UW)(job, inline/* LISTED */.CQ);
    const named = [alike ?? [], apart].flat().reduce((sum, { shown }) => sum + shown.length, 1);
    const items = (0,markdown/* list */.p_)(named < failures.length ? (0,inline/* firstItems */.J9)(failures, max, (each) => failureItem(each, links)) : []);
    return failureCount > failures.length
        ? (0,markdown/* folded */.TM) `The first ${failures.length} of ${failureCount} failures`(items)
        : (0,markdown/* folded */.TM) `All ${failures.length} failures`(items);
}
function replays(job, max, links) {
    const other = job.details?.otherFailure;
    const header = [(0,markdown/* gfm */.Te) `Purpose`, (0,markdown/* gfm */.Te) `Commit`, (0,markdown/* gfm */.Te) `Ran`, (0,markdown/* gfm */.Te) `Outcome`, (0,markdown/* gfm */.Te) `Time`];
    return [
        ...cutTable(header, (0,replay_rows/* replayRows */.T)(job.replays), max, ({ purpose, variation, commits, scope, outcomes, time }) => [
            (0,inline/* dotted */.Bs)([(0,inline/* sentence */.em)(purpose), variation === undefined ? undefined : (0,inline/* name */.UU)(variation)]),
            commits.length === 1 ? links.commit(commits.join()) : (0,markdown/* prose */.CS)((0,count/* count */.U)(commits.length, 'commit')),
            (0,markdown/* prose */.CS)(`the ${scope ?? 'job'}`),
            (0,markdown/* prose */.CS)(outcomes),
            (0,markdown/* prose */.CS)(time),
        ]),
        (0,markdown/* list */.p_)([
            ...(0,inline/* firstItems */.J9)((0,replay_rows/* ratesOf */.j)(job), max, ({ test, rate }) => test === undefined
                ? (0,markdown/* gfm */.Te) `The failure came back in ${(0,markdown/* prose */.CS)(rate)}`
                : (0,markdown/* gfm */.Te) `${(0,inline/* name */.UU)(test)} failed this way in ${(0,markdown/* prose */.CS)(rate)}`),
            ...((0,inspection_results/* scriptOf */.Fl)(job.inspection) === undefined ? [] : [(0,markdown/* gfm */.Te) `The artifact's \`reproduce.sh\` failed in the same way.`]),
            ...(0,inline/* firstItems */.J9)(job.inspection?.notes ?? [], max, inline/* sentence */.em),
        ]),
        ...(other === undefined
            ? []
            : [(0,markdown/* paragraph */.FY)((0,markdown/* gfm */.Te) `The replay failed in ${(0,inline/* name */.UU)(other.step)}:`), ...excerpt(other.excerpt)]),
    ];
}
function changes(lastGreen, max, links) {
    const shown = lastGreen.changes.slice(0, max).map((change) => (0,inline/* name */.UU)((0,wording/* changeOf */.C2)(change)));
    const leftOut = lastGreen.changesLeftOut + lastGreen.changes.length - shown.length;
    return [
        (0,markdown/* paragraph */.FY)((0,markdown/* gfm */.Te) `The job ${links.page((0,markdown/* gfm */.Te) `last passed`, lastGreen.url)} at ${links.commit(lastGreen.commit)}.`),
        (0,markdown/* list */.p_)(leftOut === 0 ? shown : [...shown, (0,markdown/* gfm */.Te) `and ${leftOut} more`]),
    ];
}
function differences(details, max) {
    const { environment, deniedHosts, emptySecrets, skippedSteps, obstacles, notes } = details;
    const value = (text) => (text === undefined ? (0,markdown/* gfm */.Te) `unknown` : (0,inline/* name */.UU)(text));
    const rows = environment.some(({ original, replay }) => original !== replay) ? environment : [];
    return [
        ...cutTable([(0,markdown/* gfm */.Te) ``, (0,markdown/* gfm */.Te) `Original`, (0,markdown/* gfm */.Te) `Replay`], rows, max, ({ subject, original, replay }) => {
            if (original === undefined || replay === undefined)
                return [(0,inline/* sentence */.em)(subject), value(original), value(replay)];
            return [(0,inline/* sentence */.em)(subject), (0,inline/* name */.UU)(original), original === replay ? (0,markdown/* gfm */.Te) `the same` : (0,markdown/* gfm */.Te) `≠ ${(0,inline/* name */.UU)(replay)}`];
        }),
        (0,markdown/* list */.p_)([
            ...(deniedHosts.length === 0 ? [] : [(0,markdown/* gfm */.Te) `Denied hosts: ${(0,inline/* names */.Dy)(deniedHosts, max)}`]),
            ...(emptySecrets.length === 0 ? [] : [(0,markdown/* gfm */.Te) `Secrets left empty: ${(0,inline/* names */.Dy)(emptySecrets, max)}`]),
            ...(0,inline/* firstItems */.J9)(skippedSteps, max, (step) => (0,markdown/* gfm */.Te) `Skipped ${(0,inline/* name */.UU)(step.name)}: ${(0,inline/* sentence */.em)(step.reason)}`),
            ...(0,inline/* firstItems */.J9)(obstacles, max, ({ detail, setting }) => (0,inline/* sentence */.em)((0,wording/* withSetting */.$e)(detail, setting))),
            ...(0,inline/* firstItems */.J9)(notes, max, inline/* sentence */.em),
        ]),
    ];
}
function excerpt(lines) {
    return lines.length === 0 ? [] : [(0,markdown/* fence */.EU)('text', (0,clip/* clipLines */.U_)(lines.join('\n'), EXCERPT_LINES, 2 * wording/* LINE_BYTES */.Z5))];
}
function cutTable(header, items, max, row) {
    const more = items.length > max ? [(0,markdown/* paragraph */.FY)((0,markdown/* gfm */.Te) `And ${items.length - max} more.`)] : [];
    return [(0,markdown/* table */.tp)(header, items.slice(0, max).map(row)), ...more];
}

// EXTERNAL MODULE: ./src/report/guilty-lines.ts
var guilty_lines = __webpack_require__(85008);
;// CONCATENATED MODULE: ./src/report/summary-cause.ts





const MAX_RANGES = 10;
const MAX_PACKAGES = 10;
/** A diff is shown whole or not at all. Those that would push the advice off the first screen are folded. */
const OPEN_DIFF_LINES = 20;
const DIFF_BYTES = 16_000;
/** Whose fault the first failure is: the guilty lines, the commit, and what is still in doubt. */
function causeBlocks(job, status, links) {
    const { cause } = job;
    const found = (0,answers/* causeAnswer */.wK)(job, status);
    const suspects = (0,answers/* suspectsOf */.k_)(job);
    const lastGreen = links.page((0,markdown/* gfm */.Te) `the last green run`, job.lastGreen?.url);
    return [
        ...(found ? [(0,markdown/* paragraph */.FY)((0,markdown/* gfm */.Te) `🔎 ${(0,inline/* answer */.ZF)(found)}`)] : []),
        (0,markdown/* list */.p_)([
            ...commitItems(cause, links),
            ...(suspects.length === 0 ? [] : [(0,markdown/* gfm */.Te) `Changed since ${lastGreen}: ${(0,inline/* names */.Dy)(suspects, inline/* LISTED */.CQ)}`]),
        ]),
        ...guiltyBlocks(cause, links),
        ...(cause.doubt === undefined ? [] : [(0,markdown/* paragraph */.FY)((0,markdown/* gfm */.Te) `⚠️ **Caveat.** ${(0,inline/* sentence */.em)(cause.doubt)}`)]),
    ];
}
function commitItems({ commit, subject, files = [], range, hunks }, links) {
    if (commit === undefined) {
        if (range === undefined)
            return [];
        const ends = (0,markdown/* gfm */.Te) `after ${links.commit(range.good)}, up to and including ${links.commit(range.bad)}`;
        return [(0,markdown/* gfm */.Te) `It came with one of ${links.comparison((0,markdown/* gfm */.Te) `the commits`, range)} ${ends}`];
    }
    const title = subject === undefined ? (0,markdown/* gfm */.Te) `` : (0,markdown/* gfm */.Te) ` · ${(0,inline/* name */.UU)(subject)}`;
    const touched = files.length === 0 || hunks !== undefined ? (0,markdown/* gfm */.Te) `` : (0,markdown/* gfm */.Te) `, which touched ${(0,inline/* names */.Dy)(files, inline/* LISTED */.CQ)}`;
    return [(0,markdown/* gfm */.Te) `Commit ${links.commit(commit)}${title}${touched}`];
}
function guiltyBlocks(cause, links) {
    const ranges = (0,guilty_lines/* guiltyRanges */.X$)(cause);
    if (ranges.length === 0)
        return [];
    const { label, finding } = (0,guilty_lines/* guiltyWording */.nb)(ranges, cause);
    const placeOf = (range) => links.location((0,guilty_lines/* shownPlace */.z7)(range, cause)) ?? (0,markdown/* gfm */.Te) ``;
    const places = (0,markdown/* joined */.oR)((0,inline/* firstItems */.J9)(ranges, MAX_RANGES, placeOf), (0,markdown/* gfm */.Te) `, `);
    const diffs = ranges.slice(0, MAX_RANGES).flatMap((range) => {
        if (range.diff === undefined || (0,guilty_lines/* isToldByPackages */.O2)(range, cause))
            return [];
        return ranges.length > 1 ? `@@ ${range.path.replaceAll('\n', ' ')}:${range.line} @@\n${range.diff}` : range.diff;
    });
    const text = diffs.join('\n');
    const diff = text !== '' && Buffer.byteLength(text) <= DIFF_BYTES ? [(0,markdown/* fence */.EU)('diff', text)] : [];
    return [
        (0,markdown/* paragraph */.FY)((0,markdown/* gfm */.Te) `🎯 **${(0,markdown/* prose */.CS)(label)}:** ${places}. ${(0,markdown/* prose */.CS)(finding)}`),
        (0,markdown/* list */.p_)((0,inline/* firstItems */.J9)(cause.packages ?? [], MAX_PACKAGES, (change) => (0,inline/* name */.UU)((0,wording/* changeOf */.C2)(change)))),
        ...(text.split('\n').length <= OPEN_DIFF_LINES ? diff : [(0,markdown/* folded */.TM) `The diff`(...diff)]),
    ];
}

;// CONCATENATED MODULE: ./src/report/summary-main.ts







const NEXT_STEPS = 4;
/** A snippet to paste is shown whole or not at all, because a truncated command may do harm. */
const PASTE_BYTES = 4000;
const PATCH_BYTES = 20_000;
const OPEN_PATCH_LINES = 25;
/** The top of a failure's summary: what failed and where, the verdict, the cause, and what to do next. */
function mainBlocks(group, { level, links, status, folder }) {
    const { lead } = group;
    return [
        ...whatFailed(group, level, links),
        ...verdictBlocks(lead, status, links),
        ...causeBlocks(lead, status, links),
        ...(0,answers/* nextStepsOf */.SL)(lead).slice(0, NEXT_STEPS).flatMap(nextStep),
        ...fix(lead, folder),
        ...failuresApart(lead, links),
    ];
}
function verdictBlocks(job, status, links) {
    const { otherFailure, extraFailures = [] } = job.details ?? {};
    const unaccepted = job.verdict === 'blocked' ? job.risks.filter((risk) => risk.needsConfirmation) : [];
    return [
        (0,markdown/* paragraph */.FY)((0,markdown/* gfm */.Te) `${inline/* ICONS */.Ze[job.verdict]} ${(0,inline/* answer */.ZF)((0,answers/* verdictAnswer */.sf)(job, status))}`),
        (0,markdown/* list */.p_)([
            ...(0,inline/* firstItems */.J9)((0,answers/* replayProblemsOf */.VH)(job), inline/* LISTED */.CQ, inline/* sentence */.em),
            ...(0,inline/* firstItems */.J9)(unaccepted, inline/* LISTED */.CQ, (risk) => (0,inline/* dotted */.Bs)([(0,inline/* name */.UU)(risk.code), links.location(risk)])),
        ]),
        ...(otherFailure && job.verdict === 'different-failure' ? evidenceBlocks(otherFailure) : []),
        ...(extraFailures.length > 0 ? [(0,markdown/* paragraph */.FY)((0,markdown/* prose */.CS)((0,wording/* extraFailuresLabel */.wx)(extraFailures)))] : []),
        (0,markdown/* list */.p_)((0,inline/* firstItems */.J9)(extraFailures, inline/* LISTED */.CQ, (failure) => failureItem(failure, links))),
    ];
}
function nextStep({ text, paste }, index) {
    const lead = (0,markdown/* paragraph */.FY)(index === 0 ? (0,markdown/* gfm */.Te) `👉 **Next.** ${(0,inline/* sentence */.em)(text)}` : (0,inline/* sentence */.em)(text));
    if (paste === undefined)
        return [lead];
    const fits = Buffer.byteLength(paste.code) <= PASTE_BYTES;
    return [
        lead,
        fits
            ? (0,markdown/* fence */.EU)(paste.language, paste.code.trimEnd())
            : (0,markdown/* paragraph */.FY)((0,markdown/* gfm */.Te) `The snippet is too long to show here. It is in \`report.json\`.`),
    ];
}
function fix({ inspection }, folder = '') {
    if (!inspection?.fix)
        return [];
    const saved = `It is the artifact's \`${folder}fix.patch\`, which \`refail apply\` applies.`;
    const { text, patch, label = '', repeatsGuiltyLines } = (0,inspection_results/* shownFix */.$X)(inspection.fix, saved);
    if (patch === undefined)
        return [(0,markdown/* paragraph */.FY)((0,inline/* sentence */.em)(text))];
    const isShown = !repeatsGuiltyLines && Buffer.byteLength(patch) <= PATCH_BYTES;
    const diff = isShown ? [(0,markdown/* fence */.EU)('diff', patch.replace(/\r?\n$/, ''))] : [];
    const isShort = patch.split('\n').length <= OPEN_PATCH_LINES;
    return [(0,markdown/* paragraph */.FY)((0,markdown/* gfm */.Te) `🔧 ${(0,inline/* answer */.ZF)({ label, text })}`), ...(isShort ? diff : [(0,markdown/* folded */.TM) `The patch`(...diff)])];
}

;// CONCATENATED MODULE: ./src/report/summary.ts










/** Levels of detail, from most to least. The first that fits the size limit is used. */
const DETAIL_LEVELS = [
    { inFull: 20, withDetails: 20, listed: 256 },
    { inFull: 10, withDetails: 10, listed: 50 },
    { inFull: 10, withDetails: 3, listed: 20 },
    { inFull: 10, withDetails: 1, listed: 10 },
    { inFull: 3, withDetails: 0, listed: 10 },
    { inFull: 1, withDetails: 0, listed: 3 },
];
/** More visible rows in the overview would push the first failure off the first screen. */
const OPEN_ROWS = 6;
/** Renders the report as GitHub-flavoured Markdown, for the job summary, the check and the comment. */
function renderSummary(safeReport, options) {
    return (0,markdown/* deriveMarkdown */.xd)(safeReport, (report) => {
        const fits = (blocks) => (0,markdown/* byteLength */.dp)(blocks) <= options.maxBytes;
        const shortened = (0,markdown/* paragraph */.FY)((0,markdown/* gfm */.Te) `_Shortened to fit. \`report.json\` has everything._`);
        let blocks = [];
        for (const [index, detail] of DETAIL_LEVELS.entries()) {
            blocks = summaryBlocks(report, detail, options);
            const whole = index === 0 ? blocks : [...blocks, shortened];
            if (fits(whole))
                return whole;
        }
        const cuts = blocks.map((_, length) => [...blocks.slice(0, length), shortened]);
        return cuts.findLast(fits) ?? [];
    });
}
function summaryBlocks(report, detail, options) {
    const { status } = report;
    const links = new Links(report.run, options.serverUrl);
    const groups = (0,job_groups/* groupJobs */.q)(report.jobs);
    const folders = (0,inspection_results/* foldersOf */.pd)(groups);
    const shown = groups
        .slice(0, detail.inFull)
        .flatMap((group, index) => [
        ...mainBlocks(group, { level: groups.length === 1 ? 2 : 3, links, status, folder: folders.get(group.lead) }),
        ...(index < detail.withDetails ? detailBlocks(group, detail.listed, links) : []),
    ]);
    const omitted = groups.length - detail.inFull;
    return [
        ...(status ? [(0,markdown/* paragraph */.FY)((0,markdown/* gfm */.Te) `${status === 'in-progress' ? (0,markdown/* gfm */.Te) `⏳` : (0,markdown/* gfm */.Te) `⚠️`} ${(0,inline/* answer */.ZF)(answers/* STATUSES */.f[status])}`)] : []),
        ...(groups.length === 0 ? [(0,markdown/* heading */.R_)(2, (0,markdown/* gfm */.Te) `No failed jobs`)] : []),
        ...(groups.length > 1 ? overview(report, groups, detail.listed, links) : []),
        ...shown,
        ...(omitted > 0
            ? [(0,markdown/* paragraph */.FY)((0,markdown/* gfm */.Te) `\`report.json\` has the details of ${(0,markdown/* prose */.CS)((0,count/* count */.U)(omitted, 'more failure'))}.`)]
            : []),
        ...(0,inline/* firstItems */.J9)(report.warnings, detail.listed, (warning) => (0,markdown/* gfm */.Te) `⚠️ ${(0,inline/* sentence */.em)(warning)}`).map(markdown/* paragraph */.FY),
        (0,markdown/* paragraph */.FY)(footer(report, options.annotationsLeftOut ?? 0, links)),
    ];
}
function overview(report, groups, listed, links) {
    const header = [(0,markdown/* gfm */.Te) `What failed`, (0,markdown/* gfm */.Te) `Jobs`, (0,markdown/* gfm */.Te) `Replay`, (0,markdown/* gfm */.Te) `Cause`];
    const row = ({ lead, jobs }) => [
        (0,inline/* name */.UU)((0,wording/* headlineOf */.gD)(lead).subject),
        jobs.length === 1 ? links.job(lead) : (0,markdown/* gfm */.Te) `${links.job(lead)} +${jobs.length - 1}`,
        (0,markdown/* gfm */.Te) `${inline/* ICONS */.Ze[lead.verdict]} ${(0,markdown/* prose */.CS)((0,answers/* verdictAnswer */.sf)(lead, report.status).label)}`,
        lead.cause.kind === 'unknown' ? (0,markdown/* gfm */.Te) `–` : (0,markdown/* prose */.CS)(wording/* CAUSES */.hE[lead.cause.kind]),
    ];
    const rest = groups.slice(OPEN_ROWS);
    return [
        (0,markdown/* heading */.R_)(2, (0,markdown/* prose */.CS)((0,wording/* overviewOf */.bq)(report.jobs.length, groups.length))),
        (0,markdown/* table */.tp)(header, groups.slice(0, OPEN_ROWS).map(row)),
        (0,markdown/* folded */.TM) `${rest.length} more`(...cutTable(header, rest, listed, row)),
    ];
}
function footer({ run }, annotationsLeftOut, links) {
    const parts = [
        (0,markdown/* gfm */.Te) `refail`,
        run && (0,markdown/* gfm */.Te) `${links.page((0,markdown/* gfm */.Te) `run ${run.id}`, run.url)} of ${(0,inline/* name */.UU)(run.workflow)}`,
        run && run.attempt > 1 ? (0,markdown/* gfm */.Te) `attempt ${run.attempt}` : undefined,
        run && (0,markdown/* gfm */.Te) `commit ${links.commit(run.headSha)}`,
        annotationsLeftOut > 0 ? (0,markdown/* gfm */.Te) `${(0,markdown/* prose */.CS)((0,count/* count */.U)(annotationsLeftOut, 'annotation'))} left out` : undefined,
    ];
    return (0,markdown/* gfm */.Te) `<sub>${(0,inline/* dotted */.Bs)(parts)}</sub>`;
}


/***/ })

};

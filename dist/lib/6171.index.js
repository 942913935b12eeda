export const id = 6171;
export const ids = [6171];
export const modules = {

/***/ 46171:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   statusCommand: () => (/* binding */ statusCommand)
/* harmony export */ });
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(87206);
/* harmony import */ var _report_terminal_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(26322);
/* harmony import */ var _store_last_results_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(81058);
/* harmony import */ var _invocation_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(95230);
/* harmony import */ var _last_result_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(32192);
/* harmony import */ var _local_rerun_text_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(48658);
/* harmony import */ var _since_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(98896);







const NO_REPORT = { schemaVersion: 1, jobs: [], warnings: [] };
async function statusCommand(invocation) {
    const { env, settings, sanitizer, logger } = invocation;
    const [here, rerun] = await Promise.all([(0,_last_result_js__WEBPACK_IMPORTED_MODULE_4__/* .findLastResult */ .x1)('result', invocation), (0,_last_result_js__WEBPACK_IMPORTED_MODULE_4__/* .findLastResult */ .x1)('rerun', invocation)]);
    if (rerun && rerun.finishedAt > (here?.finishedAt ?? '')) {
        (0,_invocation_js__WEBPACK_IMPORTED_MODULE_3__/* .say */ .cv)(`Last rerun: ${rerun.address}, ${(0,_since_js__WEBPACK_IMPORTED_MODULE_6__/* .since */ .X)(rerun.finishedAt)}\n\n`, invocation);
        // The document stays a report, as programs expect of `status --json`.
        const report = here?.report ?? NO_REPORT;
        (0,_invocation_js__WEBPACK_IMPORTED_MODULE_3__/* .showLines */ .P6)({ ...report, reruns: rerun.reruns }, invocation, ({ reruns }) => (0,_local_rerun_text_js__WEBPACK_IMPORTED_MODULE_5__/* .rerunLines */ .O)(reruns));
        return 0;
    }
    const last = here ?? (settings.repository ? undefined : await new _store_last_results_js__WEBPACK_IMPORTED_MODULE_2__/* .LastResults */ .L(env, logger).newest('result'));
    if (!last)
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .RefailError */ .oC('input', 'There is no result yet. Replay a run first: refail RUN');
    const { finishedAt, address, report } = last;
    (0,_invocation_js__WEBPACK_IMPORTED_MODULE_3__/* .say */ .cv)(`${here ? 'Last' : 'This clone has no result. The last'} replay: ${address}, ${(0,_since_js__WEBPACK_IMPORTED_MODULE_6__/* .since */ .X)(finishedAt)}\n\n`, invocation);
    (0,_invocation_js__WEBPACK_IMPORTED_MODULE_3__/* .show */ .WU)(sanitizer.data(report), _report_terminal_js__WEBPACK_IMPORTED_MODULE_1__/* .renderTerminal */ .b, invocation);
    return 0;
}


/***/ }),

/***/ 32192:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $8: () => (/* binding */ lastRerunsOf),
/* harmony export */   Zw: () => (/* binding */ jobOf),
/* harmony export */   bB: () => (/* binding */ saveResult),
/* harmony export */   x1: () => (/* binding */ findLastResult),
/* harmony export */   yb: () => (/* binding */ conditionsOf)
/* harmony export */ });
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(87206);
/* harmony import */ var _model_inspection_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(29563);
/* harmony import */ var _model_names_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(81601);
/* harmony import */ var _report_artifact_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(43714);
/* harmony import */ var _store_last_results_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(81058);
/* harmony import */ var _find_run_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(27381);






/** The settings that can decide whether a job fails. */
const DECIDING_SETTINGS = [
    'image',
    'allow-hosts',
    'offline',
    'credentials',
    'allow-root',
    'allow-docker-socket',
    'memory',
    'cpus',
    'processes',
    'disk',
];
/** Saves a command's result for `status` and `apply`, and its run's address as the default for the next command. */
async function saveResult(kind, content, { run, context, env }) {
    const { sanitizer, logger, now } = context;
    const result = { finishedAt: new Date(now()).toISOString(), address: addressOf(run, context), ...content };
    const saving = new _store_last_results_js__WEBPACK_IMPORTED_MODULE_4__/* .LastResults */ .L(env, logger).save(kind, run.repository, (0,_report_artifact_js__WEBPACK_IMPORTED_MODULE_3__/* .renderJson */ .h)(sanitizer.data(result)));
    await (0,_model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .optional */ .lq)(saving, ({ message }) => logger.warn(message));
}
/** What the last rerun found, if it was of this run in the same kind of sandbox. */
async function lastRerunsOf(run, context, env) {
    const last = await new _store_last_results_js__WEBPACK_IMPORTED_MODULE_4__/* .LastResults */ .L(env, context.logger).newest('rerun', [run.repository]);
    return last?.conditions === conditionsOf(run, context) ? last.reruns : [];
}
/** A digest of the run and the settings. The run's address would not do: a saved run's folder can come to hold another. */
function conditionsOf({ id, attempt, headSha }, { settings }) {
    return (0,_model_inspection_js__WEBPACK_IMPORTED_MODULE_1__/* .sha256Of */ .Bj)(JSON.stringify([id, attempt, headSha, DECIDING_SETTINGS.map((name) => settings[name])]));
}
function addressOf({ repository, id, attempt }, { folder, github }) {
    return folder ?? `${github.serverUrl}/${(0,_model_names_js__WEBPACK_IMPORTED_MODULE_2__/* .fullName */ .fq)(repository)}/actions/runs/${id}/attempts/${attempt}`;
}
/** The last result for this clone's repositories. Outside a clone, it is the last result for any repository. */
async function findLastResult(kind, invocation) {
    const repositories = (0,_find_run_js__WEBPACK_IMPORTED_MODULE_5__/* .defaultRepositories */ .mP)(await (0,_find_run_js__WEBPACK_IMPORTED_MODULE_5__/* .cloneOf */ .JP)(invocation), invocation);
    return new _store_last_results_js__WEBPACK_IMPORTED_MODULE_4__/* .LastResults */ .L(invocation.env, invocation.logger).newest(kind, repositories);
}
/** The id of a result's first job, if all of its jobs failed in the same way. */
function jobOf({ report: { jobs } }) {
    const [lead, ...others] = jobs;
    const isAlike = ({ signature }) => signature !== '' && signature === lead?.signature;
    return others.every(isAlike) ? lead?.id?.toString() : undefined;
}


/***/ }),

/***/ 48658:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ rerunLines)
/* harmony export */ });
/* harmony import */ var _report_wording_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(25594);
/* harmony import */ var _sanitize_terminal_lines_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(26569);
/* harmony import */ var _text_clip_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(29893);
/* harmony import */ var _text_count_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(50896);




const LISTED = 10;
const NAMED = 5;
const EXCERPT_LINES = 40;
const HEADLINES = {
    fixed: ['green', '✓ Fixed.'],
    'not-reproduced': ['green', '✓ Not reproduced.'],
    'still-failing': ['red', '✗ Still failing.'],
    'failing-differently': ['yellow', '✗ Failing differently.'],
    inconclusive: ['yellow', '? Inconclusive.'],
    blocked: ['yellow', '! Blocked.'],
    'not-replayed': ['bold', '! Not replayed.'],
};
/** The verdicts come last, so that they are next to the prompt. */
function rerunLines(reruns) {
    const jobOf = ({ job }) => (reruns.length > 1 ? `${job}: ` : '');
    return [
        ...reruns.flatMap((each) => [...(reruns.length > 1 ? [(0,_sanitize_terminal_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .styled */ .I4)('bold', each.job)] : []), ...details(each)]),
        ...reruns.map((each) => (0,_sanitize_terminal_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .line */ .n8) `${(0,_sanitize_terminal_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .styled */ .I4)(...HEADLINES[each.verdict])} ${jobOf(each)}${each.reason}`),
    ];
}
function details({ excerpt = [], failures = [], obstacles = [], notes = [], reusedSteps = [], notRun, reason, }) {
    const more = failures.length - LISTED;
    const reuse = reusedSteps.length > 0 ? [`Reused what ${(0,_text_count_js__WEBPACK_IMPORTED_MODULE_2__/* .count */ .U)(reusedSteps.length, 'step')} had set up.`] : [];
    const named = (label, names = []) => names.length === 0 ? [] : [`${label}: ${names.slice(0, NAMED).join(', ')}${names.length > NAMED ? ', …' : ''}`];
    return [
        ...(excerpt.length > 0 ? (0,_sanitize_terminal_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .quoted */ .TL)((0,_text_clip_js__WEBPACK_IMPORTED_MODULE_3__/* .clipLines */ .U_)(excerpt.join('\n'), EXCERPT_LINES, 2 * _report_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .LINE_BYTES */ .Z5)) : []),
        ...failures.slice(0, LISTED).map((failure) => (0,_sanitize_terminal_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .line */ .n8) `  ${(0,_sanitize_terminal_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .styled */ .I4)('red', '✗')} ${describe(failure)}`),
        ...(more > 0 ? [(0,_sanitize_terminal_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .line */ .n8) `    and ${more} more`] : []),
        ...obstacles
            .filter(({ detail, setting }) => detail !== reason || setting !== undefined)
            .map(({ detail, setting }) => (0,_sanitize_terminal_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .line */ .n8) `  ${(0,_sanitize_terminal_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .styled */ .I4)('yellow', '!')} ${detail}${setting ? ` See --${setting}.` : ''}`),
        ...[...reuse, ...notes].map((note) => (0,_sanitize_terminal_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .styled */ .I4)('dim', note)),
        ...[...named('Steps not run', notRun?.steps), ...named('Failed jobs not run', notRun?.jobs)].map((text) => (0,_sanitize_terminal_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .styled */ .I4)('yellow', text)),
    ];
}
function describe(failure) {
    return [(0,_report_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .locationOf */ .hD)(failure), (0,_text_clip_js__WEBPACK_IMPORTED_MODULE_3__/* .clip */ .$Q)((0,_text_clip_js__WEBPACK_IMPORTED_MODULE_3__/* .firstLine */ .TM)(failure.test ?? failure.message), _report_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .LINE_BYTES */ .Z5)].filter(Boolean).join(' · ');
}


/***/ }),

/***/ 6644:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $z: () => (/* binding */ groupBy),
/* harmony export */   c1: () => (/* binding */ groupsOf),
/* harmony export */   ey: () => (/* binding */ distinctBy),
/* harmony export */   j6: () => (/* binding */ only)
/* harmony export */ });
function groupBy(items, keyOf) {
    const groups = new Map();
    for (const item of items) {
        const key = keyOf(item);
        const group = groups.get(key);
        if (group)
            group.push(item);
        else
            groups.set(key, [item]);
    }
    return groups;
}
function groupsOf(items, keyOf) {
    return [...groupBy(items, keyOf).values()];
}
/** Keeps the first item with each key, in order. */
function distinctBy(items, keyOf) {
    const firsts = new Map();
    for (const item of items) {
        const key = keyOf(item);
        if (!firsts.has(key))
            firsts.set(key, item);
    }
    return [...firsts.values()];
}
/** The item of a list that has exactly one. */
function only(items) {
    return items.length === 1 ? items[0] : undefined;
}


/***/ }),

/***/ 63935:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ rerunSchema),
/* harmony export */   N: () => (/* binding */ rerunVerdictSchema)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(42047);
/* harmony import */ var _diagnosis_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48228);
/* harmony import */ var _plan_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(67978);
/* harmony import */ var _sandbox_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(93318);




/** In order of precedence: with several jobs, the exit code follows the first that occurs. */
const rerunVerdictSchema = zod__WEBPACK_IMPORTED_MODULE_3__/* ["enum"] */ .k5n([
    'still-failing',
    'failing-differently',
    'inconclusive',
    'blocked',
    'not-replayed',
    'fixed',
    'not-reproduced',
]);
const strings = zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP());
/** The fields after `reproducedBy` are present only when steps ran. */
const rerunSchema = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    job: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    verdict: rerunVerdictSchema,
    reason: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    blocker: _plan_js__WEBPACK_IMPORTED_MODULE_1__/* .blockerSchema */ .wI.optional(),
    /** How this or an earlier rerun saw CI's failure in the sandbox: in the whole step, or in the failing tests alone. */
    reproducedBy: zod__WEBPACK_IMPORTED_MODULE_3__/* ["enum"] */ .k5n(['step', 'tests']).optional(),
    /** The files that differ from the commit that CI tested. */
    changedFiles: strings.optional(),
    /** The steps whose work was reused from an earlier rerun. */
    reusedSteps: strings.optional(),
    /** What CI still has to get through, of which this result says nothing. */
    notRun: zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ steps: strings, jobs: strings }).optional(),
    failures: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(_diagnosis_js__WEBPACK_IMPORTED_MODULE_0__/* .failureSchema */ .Ig).optional(),
    excerpt: strings.optional(),
    obstacles: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(_sandbox_js__WEBPACK_IMPORTED_MODULE_2__/* .obstacleSchema */ .z).optional(),
    notes: strings.optional(),
    seconds: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig().optional(),
});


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


/***/ }),

/***/ 81058:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  L: () => (/* binding */ LastResults)
});

// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 5 modules
var schemas = __webpack_require__(42047);
// EXTERNAL MODULE: ./node_modules/zod/v4/core/api.js
var api = __webpack_require__(43759);
;// CONCATENATED MODULE: ./node_modules/zod/v4/classic/iso.js



function datetime(params) {
    return api/* _isoDateTime */.G1(schemas/* ZodISODateTime */.You, params);
}
function date(params) {
    return core._isoDate(ZodISODate, params);
}
function time(params) {
    return core._isoTime(ZodISOTime, params);
}
function duration(params) {
    return core._isoDuration(ZodISODuration, params);
}

// EXTERNAL MODULE: ./src/model/errors.ts
var errors = __webpack_require__(87206);
// EXTERNAL MODULE: ./src/model/report.ts
var report = __webpack_require__(55235);
// EXTERNAL MODULE: ./src/model/rerun.ts
var rerun = __webpack_require__(63935);
// EXTERNAL MODULE: ./src/store/file-errors.ts
var file_errors = __webpack_require__(44455);
// EXTERNAL MODULE: ./src/store/report-folder.ts
var report_folder = __webpack_require__(38232);
;// CONCATENATED MODULE: ./src/store/last-results.ts









const RESULT_FILE = /^[\w-]+\+[\w.-]+\.(?:result|rerun|edits)\.json$/;
const common = schemas/* object */.Ikc({
    finishedAt: datetime(),
    /** The argument that opens the same run again: its attempt's URL, or a saved run's absolute path. */
    address: schemas/* string */.YjP(),
});
const SCHEMAS = {
    result: common.extend({ report: report/* reportSchema */.Q }),
    /** `conditions` is a digest of the run and the sandbox's settings. A `reproducedBy` holds only under the same ones. */
    rerun: common.extend({ reruns: schemas/* array */.YOg(rerun/* rerunSchema */.I), conditions: schemas/* string */.YjP().optional() }),
    /** What was changed in a shell. Like a report, it holds the patch with visible line ends, and the patch's own digest. */
    edits: common.extend({ code: schemas/* string */.YjP(), sha256: schemas/* string */.YjP() }),
};
/** For each repository, the result of the last replay, rerun and shell, in the user's state folder. */
class LastResults {
    logger;
    folder;
    constructor({ XDG_STATE_HOME = '' }, logger) {
        this.logger = logger;
        this.folder = (0,external_node_path_.join)((0,external_node_path_.isAbsolute)(XDG_STATE_HOME) ? XDG_STATE_HOME : (0,external_node_path_.join)((0,external_node_os_.homedir)(), '.local', 'state'), 'refail');
    }
    async save(kind, repository, result) {
        await (0,promises_.mkdir)(this.folder, { recursive: true, mode: 0o700 }).catch((error) => {
            throw new errors/* RefailError */.oC('setup', `Could not keep the result for \`refail status\`: ${(0,errors/* messageOf */.bD)(error)}`);
        });
        await (0,report_folder/* writeFolder */.C)(this.folder, new Map([[fileOf(kind, repository), result]]));
    }
    /** The newest readable result for any of `repositories`, or for any repository when the list is empty. */
    async newest(kind, repositories = []) {
        const names = repositories.length > 0 ? repositories.map((each) => fileOf(kind, each)) : await this.names(kind);
        const read = async (name) => SCHEMAS[kind].parse(JSON.parse(await (0,promises_.readFile)((0,external_node_path_.join)(this.folder, name), 'utf8')));
        const results = await Promise.all(names.map((name) => read(name).catch((error) => this.skip(`read ${name}`, error))));
        return results.flat().sort((a, b) => b.finishedAt.localeCompare(a.finishedAt))[0];
    }
    /** Removes all results and returns their number. The folder is removed too, unless it holds other files. */
    async clear() {
        const names = await this.names();
        await Promise.all(names.map((name) => (0,promises_.rm)((0,external_node_path_.join)(this.folder, name), { force: true })));
        await (0,promises_.rmdir)(this.folder).catch((error) => this.skip(`remove ${this.folder}`, error));
        return names.length;
    }
    async names(kind) {
        const names = await (0,promises_.readdir)(this.folder).catch((error) => this.skip(`list ${this.folder}`, error));
        return names.filter((name) => RESULT_FILE.test(name) && (kind === undefined || name.endsWith(`.${kind}.json`)));
    }
    /** Saved results are a convenience, so a failure to reach one ends no command. */
    skip(action, error) {
        if (!(0,file_errors/* isMissing */.b)(error))
            this.logger.debug(`Could not ${action}: ${(0,errors/* messageOf */.bD)(error)}`);
        return [];
    }
}
function fileOf(kind, { owner, name }) {
    return `${owner}+${name}.${kind}.json`.toLowerCase();
}


/***/ }),

/***/ 38232:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ writeFolder),
/* harmony export */   v: () => (/* binding */ createFolder)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(87206);
/* harmony import */ var _text_paths_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(58559);
/* harmony import */ var _file_errors_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(44455);







/** Writes each file whole or not at all. The keys of `files` are paths relative to `folder`. */
async function writeFolder(folder, files) {
    for (const [name, content] of files) {
        const path = (0,_text_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .safeJoin */ .gt)((0,node_path__WEBPACK_IMPORTED_MODULE_3__.resolve)(folder), name);
        if (path === undefined)
            throw new Error(`${name} is outside the report's folder.`);
        const draft = `${path}.${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)()}.tmp`;
        try {
            await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.mkdir)((0,node_path__WEBPACK_IMPORTED_MODULE_3__.dirname)(path), { recursive: true });
            await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.writeFile)(draft, content, { flag: 'wx' });
            await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.rename)(draft, path);
        }
        catch (error) {
            const leftover = await (0,_file_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .unlessMissing */ .F)((0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.rm)(draft)).then(() => '', (removal) => `. Its temporary file could not be removed either: ${(0,_model_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .messageOf */ .bD)(removal)}`);
            throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .RefailError */ .oC('setup', `Could not write ${path}: ${(0,_model_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .messageOf */ .bD)(error)}${leftover}`, { cause: error });
        }
    }
}
/** Makes a new folder that appears whole or not at all. `fill` is given a draft beside it. */
async function createFolder(folder, fill) {
    const path = (0,node_path__WEBPACK_IMPORTED_MODULE_3__.resolve)(folder);
    const refuse = (error) => {
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .RefailError */ .oC('input', `Could not make the folder ${folder}: ${(0,_model_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .messageOf */ .bD)(error)}`);
    };
    const entries = (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync)(path) ? await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.readdir)(path).catch(refuse) : [];
    if (entries.length > 0)
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .RefailError */ .oC('input', `${folder} is not empty. Name a new folder.`);
    const draft = `${path}.${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)()}.tmp`;
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.mkdir)(draft, { recursive: true }).catch(refuse);
    try {
        const result = await fill(draft);
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.rename)(draft, path).catch(refuse);
        return result;
    }
    finally {
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.rm)(draft, { recursive: true, force: true });
    }
}


/***/ })

};

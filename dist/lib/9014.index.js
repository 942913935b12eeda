export const id = 9014;
export const ids = [9014];
export const modules = {

/***/ 69014:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   replayCommand: () => (/* binding */ replayCommand)
/* harmony export */ });
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(87206);
/* harmony import */ var _pipeline_publish_publication_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(32849);
/* harmony import */ var _pipeline_publish_report_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(30000);
/* harmony import */ var _pipeline_run_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(84228);
/* harmony import */ var _pipeline_triage_failed_run_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(33934);
/* harmony import */ var _report_terminal_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(26322);
/* harmony import */ var _store_report_folder_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(38232);
/* harmony import */ var _wiring_answer_lines_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(87524);
/* harmony import */ var _wiring_interruption_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(71887);
/* harmony import */ var _choose_failure_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(59706);
/* harmony import */ var _exit_codes_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(28551);
/* harmony import */ var _invocation_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(95230);
/* harmony import */ var _last_result_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(32192);
/* harmony import */ var _with_run_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(62008);














async function replayCommand(run, invocation) {
    const unsandboxed = invocation.sandbox ? undefined : await __webpack_require__.e(/* import() */ 964).then(__webpack_require__.bind(__webpack_require__, 964));
    unsandboxed?.checkFlags(invocation);
    return (0,_with_run_js__WEBPACK_IMPORTED_MODULE_13__.withRun)(run, invocation, async (selection, context) => {
        const select = async (triage) => {
            const chosen = await (0,_choose_failure_js__WEBPACK_IMPORTED_MODULE_9__/* .chooseFailures */ .D)(triage, invocation);
            return unsandboxed?.withHostRisk(chosen) ?? chosen;
        };
        const replayContext = unsandboxed?.hostContext(context, invocation) ?? context;
        const hooks = { select, ...(await receiverFor(replayContext, invocation)) };
        return (0,_exit_codes_js__WEBPACK_IMPORTED_MODULE_10__/* .exitCodeOfReport */ .j0)(await (0,_pipeline_run_js__WEBPACK_IMPORTED_MODULE_3__.runPipeline)(await (0,_pipeline_triage_failed_run_js__WEBPACK_IMPORTED_MODULE_4__/* .readFailedRun */ .zN)(selection, context), hooks, replayContext));
    });
}
/** Early answers go to standard error, so that standard output holds the one last report. */
async function receiverFor(context, invocation) {
    const { settings, github, logger } = context;
    const { terminal } = invocation;
    const printAnswer = (0,_wiring_answer_lines_js__WEBPACK_IMPORTED_MODULE_7__/* .answerPrinter */ .f)((text) => terminal.note(text), terminal.notesHaveColour);
    const check = settings.check === true;
    const publication = check || settings.comment || settings.suggest ? await openPublication(context) : undefined;
    const targetOf = ({ run, pullRequest }) => ({ run, pullRequest, scope: settings.job, check });
    return {
        update: (report, triage) => {
            printAnswer(report);
            return publication?.update(report, targetOf(triage));
        },
        deliver: async (report, triage) => {
            await (0,_last_result_js__WEBPACK_IMPORTED_MODULE_12__/* .saveResult */ .bB)('result', { report }, { run: triage.run, context, env: invocation.env });
            if (settings['report-dir'] !== undefined) {
                const writing = (0,_store_report_folder_js__WEBPACK_IMPORTED_MODULE_6__/* .writeFolder */ .C)(settings['report-dir'], (0,_pipeline_publish_report_files_js__WEBPACK_IMPORTED_MODULE_2__/* .reportFiles */ .IU)(report, github.serverUrl));
                await (0,_model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .optional */ .lq)(writing, ({ message }) => logger.warn(message));
            }
            (0,_invocation_js__WEBPACK_IMPORTED_MODULE_11__/* .show */ .WU)(report, _report_terminal_js__WEBPACK_IMPORTED_MODULE_5__/* .renderTerminal */ .b, invocation);
            await publication?.finish(report, targetOf(triage));
        },
    };
}
async function openPublication(context) {
    const { connection, signal, logger } = context;
    const { createPublisher } = await Promise.all(/* import() */[__webpack_require__.e(8280), __webpack_require__.e(3293), __webpack_require__.e(4119), __webpack_require__.e(7464), __webpack_require__.e(2043)]).then(__webpack_require__.bind(__webpack_require__, 94424));
    return new _pipeline_publish_publication_js__WEBPACK_IMPORTED_MODULE_1__.Publication(createPublisher(connection, { logger, signal: (0,_wiring_interruption_js__WEBPACK_IMPORTED_MODULE_8__/* .withGracePeriod */ .i)(signal) }), context);
}


/***/ }),

/***/ 32849:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Publication: () => (/* binding */ Publication)
});

// EXTERNAL MODULE: ./src/model/errors.ts
var errors = __webpack_require__(87206);
// EXTERNAL MODULE: ./src/report/inspection-results.ts
var inspection_results = __webpack_require__(14113);
// EXTERNAL MODULE: ./src/sanitize/disarm.ts
var disarm = __webpack_require__(14973);
// EXTERNAL MODULE: ./src/sanitize/markdown.ts
var markdown = __webpack_require__(16986);
;// CONCATENATED MODULE: ./src/text/suggestions.ts
const HUNK_HEADER = /^@@ -(\d+)(?:,\d+)? \+(\d+)(?:,\d+)? @@.*\n/m;
/** A suggestion replaces whole lines of a file that exists. How GitHub ends them in a CRLF file is not documented. */
const BEYOND_A_SUGGESTION = /^(?:new file|deleted file|old) mode |^\\ No newline|\r/m;
/**
 * Restates a patch, which has passed `reviewPatch`, as suggestions on a pull request's diff. Undefined unless all of it
 * lies within that diff, because half of a fix has not been verified.
 */
function suggestionsFor(patch, diff) {
    if (BEYOND_A_SUGGESTION.test(patch))
        return undefined;
    const suggestions = patch
        .split(/^diff --git a\/(?<path>.+) b\/(?=\k<path>\n)/m)
        .filter((_, index) => index > 0 && index % 2 === 0)
        .flatMap((file) => {
        const path = file.slice(0, file.indexOf('\n'));
        const shown = hunksIn(`${diff.get(path) ?? ''}\n`);
        return hunksIn(file).flatMap((hunk) => editsIn(hunk).map((edit) => placed({ ...edit, path }, hunk, shown)));
    });
    return suggestions.every((each) => each !== undefined) ? suggestions : undefined;
}
function hunksIn(text) {
    const [, ...parts] = text.split(HUNK_HEADER);
    return Array.from({ length: parts.length / 3 }, (_, index) => {
        const [oldStart, newStart, body = ''] = parts.slice(3 * index);
        const lines = body.split('\n').filter((line) => /^[ +-]/.test(line));
        return {
            oldStart: Number(oldStart),
            newStart: Number(newStart),
            lines: lines.map((line) => ({ sign: line.charAt(0), text: line.slice(1) })),
        };
    });
}
/** The runs of changed lines. A suggestion has to replace a line, so one that only adds takes in a line beside it. */
function editsIn({ oldStart, lines }) {
    const edits = [];
    let next = oldStart;
    for (const [at, { sign, text }] of lines.entries()) {
        const [previous, following] = [lines[at - 1], lines[at + 1]];
        const isAnchor = sign === ' ' && (following?.sign === '+' || (previous?.sign === '+' && next === oldStart));
        if (sign !== ' ' || isAnchor) {
            const last = edits.at(-1);
            const edit = last?.endLine === next - 1 ? last : { line: next, endLine: next - 1, lines: [] };
            if (edit !== last)
                edits.push(edit);
            if (sign !== '+')
                edit.endLine = next;
            if (sign !== '-')
                edit.lines.push(text);
        }
        if (sign !== '+')
            next++;
    }
    return edits;
}
/**
 * Finds an edit's lines in the pull request's diff. The patch is of the test merge, so where the base has changed the
 * same file, they have other numbers on the head. They are then taken only where all of the hunk's context fits.
 */
function placed(edit, { oldStart, lines }, shown) {
    const old = lines.filter(({ sign }) => sign !== '+').map(({ text }) => text);
    const fits = shown.flatMap(({ newStart, lines: own }) => {
        const head = own.filter(({ sign }) => sign !== '-').map(({ text }) => text);
        const covers = (shift) => edit.line + shift >= newStart && edit.endLine + shift < newStart + head.length;
        const seenAt = (shift) => old.map((_, at) => head[oldStart + at + shift - newStart]);
        const isUnmoved = covers(0) && seenAt(0).every((text, at) => text === undefined || text === old[at]);
        const shifts = head.map((_, at) => newStart + at - oldStart);
        return isUnmoved ? [0] : shifts.filter((shift) => seenAt(shift).every((text, at) => text === old[at]));
    });
    const [shift] = fits.includes(0) ? [0] : fits.length === 1 ? fits : [];
    if (shift === undefined || edit.endLine < edit.line)
        return undefined;
    return { ...edit, line: edit.line + shift, endLine: edit.endLine + shift };
}

// EXTERNAL MODULE: ./src/report/inline.ts
var inline = __webpack_require__(28837);
;// CONCATENATED MODULE: ./src/report/review.ts





/** More comments than this are no longer one click, and GitHub may time out on them. */
const MAX_COMMENTS = 50;
/** A comment may have 65,536 characters, and each of its two fences may be as long as its text. */
const MAX_SUGGESTION_BYTES = 20_000;
const MAX_FIXES = 10;
/** The report's verified fixes as one review. A fix is left out if any of it cannot be a suggestion on `diff`. */
function renderReview(report, diff) {
    const all = [];
    const fixes = (0,inspection_results/* verifiedPatches */.Dd)(report.jobs)
        .slice(0, MAX_FIXES)
        .filter(({ patch }) => {
        const own = suggestionsFor(patch, diff);
        const overlaps = (one) => all.some(({ path, line, endLine }) => path === one.path && line <= one.endLine && one.line <= endLine);
        const fits = own !== undefined && own.every(staysExact) && !own.some(overlaps) && all.length + own.length <= MAX_COMMENTS;
        if (fits)
            all.push(...own);
        return fits;
    });
    if (all.length === 0)
        return undefined;
    const body = (0,markdown/* deriveMarkdown */.xd)(report, () => [
        (0,markdown/* paragraph */.FY)((0,markdown/* gfm */.Te) `refail suggests these changes. Commit all of them together.`),
        (0,markdown/* list */.p_)(fixes.map(({ job, text }) => (0,markdown/* gfm */.Te) `${(0,inline/* name */.UU)(job.name)}: ${(0,inline/* sentence */.em)(text)}`)),
    ]);
    const comments = all.map(({ lines, ...place }) => ({
        ...place,
        body: (0,markdown/* deriveMarkdown */.xd)(report, () => [(0,markdown/* suggestion */.h)(lines)]),
    }));
    return { body, comments, content: JSON.stringify(all.map(({ path, lines }) => [path, lines])) };
}
/** Without its `+`, a line may look like a workflow command, and the sanitizer would then change it. */
function staysExact({ lines }) {
    const text = lines.join('\n');
    return (0,disarm/* disarm */.J)(text) === text && Buffer.byteLength(text) <= MAX_SUGGESTION_BYTES;
}

// EXTERNAL MODULE: ./src/report/summary.ts + 5 modules
var report_summary = __webpack_require__(84706);
// EXTERNAL MODULE: ./src/sanitize/derive.ts
var derive = __webpack_require__(95588);
// EXTERNAL MODULE: ./src/text/clip.ts
var clip = __webpack_require__(29893);
// EXTERNAL MODULE: ./src/text/count.ts
var count = __webpack_require__(50896);
// EXTERNAL MODULE: ./src/report/answers.ts
var report_answers = __webpack_require__(85909);
// EXTERNAL MODULE: ./src/report/guilty-lines.ts
var guilty_lines = __webpack_require__(85008);
// EXTERNAL MODULE: ./src/report/job-groups.ts
var job_groups = __webpack_require__(17010);
// EXTERNAL MODULE: ./src/report/wording.ts
var wording = __webpack_require__(25594);
;// CONCATENATED MODULE: ./src/report/title.ts







const SUBJECT_BYTES = 80;
/** Renders the check's one-line title. GitHub often cuts off its end, so the verdict comes first. */
function renderTitle(report) {
    return (0,derive/* deriveText */.P5)(report, ({ jobs, status }) => {
        const [first, ...others] = (0,job_groups/* groupJobs */.q)(jobs);
        if (first === undefined)
            return 'No failed jobs';
        const { verdict, cause } = first.lead;
        const { kind, subject } = (0,wording/* headlineOf */.gD)(first.lead);
        const [guilty, ...moreGuilty] = (0,guilty_lines/* guiltyRanges */.X$)(cause).map((range) => title_short((0,wording/* locationOf */.hD)((0,guilty_lines/* shownPlace */.z7)(range, cause)) ?? ''));
        const lines = guilty === undefined ? '' : ` at ${guilty}${moreGuilty.length > 0 ? ' and elsewhere' : ''}`;
        const answers = [
            status && report_answers/* STATUSES */.f[status].label,
            status && verdict === 'not-replayed' ? kind : wording/* VERDICTS */.bk[verdict],
            cause.kind === 'unknown' || cause.kind === verdict ? undefined : wording/* CAUSES */.hE[cause.kind],
        ].filter((label) => label !== undefined);
        const opening = answers.map((label, index) => (index === 0 ? label : label.toLowerCase())).join(', ');
        const more = others.length === 0 ? '' : ` (and ${(0,count/* count */.U)(others.length, 'other failure')})`;
        return `${opening}${lines}: ${title_short(subject)}${more}`;
    });
}
function title_short(text) {
    return (0,clip/* clip */.$Q)((0,clip/* firstLine */.TM)(text), SUBJECT_BYTES);
}

// EXTERNAL MODULE: ./src/text/paths.ts
var paths = __webpack_require__(58559);
;// CONCATENATED MODULE: ./src/report/annotations.ts







// An annotation is posted early and can never be changed, so it holds only what was seen, and no verdict.
// GitHub allows 255 characters in a title. A message may have 64 kB through the API, but 4,096 bytes in a workflow
// command.
const TITLE_BYTES = 250;
const MESSAGE_BYTES = 2400;
const NAME_BYTES = 200;
const NAMED = 4;
const PATH_BYTES = 4096;
const LAST_LINE = 2 ** 31 - 1;
/**
 * Picks up to `max` annotations, one for a line. The guilty lines come first. Then each distinct failure gets its best
 * annotation before any gets a second.
 */
function rankAnnotations(report, max) {
    const taken = new Set();
    const isNew = (place) => !taken.has(keyOf(place)) && Boolean(taken.add(keyOf(place)));
    const groups = (0,job_groups/* groupJobs */.q)(report.jobs);
    const guilty = groups.flatMap(onGuiltyLines).filter(isNew);
    const others = groups
        .flatMap((group) => onFailures(group)
        .filter(isNew)
        .map((annotation, rank) => ({ annotation, rank })))
        .sort((a, b) => a.rank - b.rank);
    const ranked = [...guilty, ...others.map(({ annotation }) => annotation)];
    const annotations = ranked.slice(0, Math.max(0, max)).map((annotation) => (0,derive/* deriveRecord */.hl)(report, () => annotation));
    return { annotations, leftOut: ranked.length - annotations.length };
}
function onGuiltyLines(group) {
    const { lead } = group;
    const ranges = (0,guilty_lines/* guiltyRanges */.X$)(lead.cause);
    const subject = annotations_short((0,wording/* headlineOf */.gD)(lead).subject);
    return ranges.flatMap((range) => {
        const place = placeOf(range);
        if (place === undefined)
            return [];
        const packages = (0,guilty_lines/* isToldByPackages */.O2)(range, lead.cause) ? (lead.cause.packages ?? []).map(wording/* changeOf */.C2) : [];
        const what = packages.length > 0 ? 'this file was' : (0,guilty_lines/* isOneLine */.Pf)([range]) ? 'this line was' : 'these lines were';
        const along = ranges.length > 1 ? `, along with ${(0,count/* count */.U)(ranges.length - 1, 'other place')}` : '';
        const finding = `The failure went away when ${what} reverted${along}.`;
        return {
            ...place,
            endLine: Math.min(LAST_LINE, Math.max(range.line, range.endLine)),
            title: (0,clip/* clip */.$Q)(`Breaks ${subject}`, TITLE_BYTES),
            message: paragraphs([finding, named(packages), messageOf(lead.failures[0]), footerOf(group)]),
        };
    });
}
function onFailures(group) {
    // Matrix legs with the same failure may print it differently, so the first that has a location is used.
    const job = [group.lead, ...group.jobs].find(({ failures }) => failures.some(placeOf));
    const byLine = new Map();
    for (const failure of job?.failures ?? []) {
        const place = placeOf(failure);
        if (place === undefined)
            continue;
        const known = byLine.get(keyOf(place));
        if (!known)
            byLine.set(keyOf(place), { place, first: failure, others: new Set() });
        else if (nameOf(failure) !== nameOf(known.first))
            known.others.add(nameOf(failure));
    }
    return [...byLine.values()].map(({ place, first, others }) => ({
        ...place,
        title: (0,clip/* clip */.$Q)((0,clip/* firstLine */.TM)(first.test ?? '') || first.tool, TITLE_BYTES),
        message: paragraphs([
            messageOf(first),
            others.size > 0 ? `Also failed here:\n${named([...others])}` : '',
            footerOf(group),
        ]),
    }));
}
/** Returns only a location that GitHub accepts, because one invalid annotation fails its whole batch. */
function placeOf({ path = '', line }) {
    const file = /\n/.test(path) || Buffer.byteLength(path) > PATH_BYTES ? undefined : (0,paths/* containedPath */.fX)(path);
    return file === undefined || file === '.' || line === undefined || line > LAST_LINE ? undefined : { path: file, line };
}
function keyOf({ path, line }) {
    return `${path}:${line}`;
}
function nameOf({ test, message }) {
    return test ?? message;
}
function messageOf(failure) {
    return (0,clip/* clip */.$Q)(failure?.message.trim() ?? '', MESSAGE_BYTES);
}
function footerOf({ lead, jobs }) {
    const others = jobs.length > 1 ? ` and ${(0,count/* count */.U)(jobs.length - 1, 'other job')}` : '';
    return `Failed in ${annotations_short(lead.name)}${others}.`;
}
function named(names) {
    const more = names.length > NAMED ? [`and ${names.length - NAMED} more`] : [];
    return [...names.slice(0, NAMED).map(annotations_short), ...more].join('\n');
}
function paragraphs(texts) {
    return texts.filter(Boolean).join('\n\n');
}
function annotations_short(text) {
    return (0,clip/* clip */.$Q)((0,clip/* firstLine */.TM)(text), NAME_BYTES);
}

;// CONCATENATED MODULE: ./src/pipeline/publish/annotations.ts



/** Guilty lines are seldom more than a few hunks. */
const ROOM_FOR_GUILTY_LINES = 5;
/** The annotations that a check should have for `report`, which may be followed by later reports. */
function checkAnnotations(report, { 'max-annotations': max, experiments }) {
    const { annotations, leftOut } = rankAnnotations(report, max);
    const isEarly = report.status === 'in-progress';
    const causes = (0,job_groups/* groupJobs */.q)(report.jobs).map(({ lead }) => lead.cause);
    const onLinesOf = (chosen) => {
        const ranges = chosen.flatMap(guilty_lines/* guiltyRanges */.X$);
        return annotations.filter(({ path, line }) => ranges.some((range) => range.path === path && range.line === line));
    };
    const suspected = onLinesOf(causes);
    // An annotation cannot be taken back, so lines that are still in doubt wait for the last report.
    const guilty = isEarly ? onLinesOf(causes.filter(({ doubt }) => doubt === undefined)) : suspected;
    const others = annotations.filter((annotation) => !suspected.includes(annotation));
    const reserved = isEarly && experiments.includes('lines') ? Math.min(ROOM_FOR_GUILTY_LINES, Math.ceil(max / 2)) : 0;
    return { guilty, others, max, reserved, leftOut };
}

;// CONCATENATED MODULE: ./src/pipeline/publish/publication.ts






/** GitHub's limit on a check's summary and on a comment, less room for the comment's marker. */
const MAX_BODY_BYTES = 65_000;
/** Enough for the diagnosis, the verdict, the cause and its commit. A job's token has only 1,000 requests an hour. */
const UNPACED_UPDATES = 4;
const UPDATE_INTERVAL_MS = 30_000;
/** The check, the comment and the review about one run, from the first answer to the last. */
class Publication {
    publisher;
    context;
    updates = { count: 0, lastAt: 0, guiltyLines: 0 };
    refused = new Set();
    checkUrl;
    constructor(publisher, context) {
        this.publisher = publisher;
        this.context = context;
    }
    /** Posts an early answer. One that is skipped or fails is made up for by the next. */
    async update(report, target) {
        const { settings, logger, now } = this.context;
        const { count, lastAt, guiltyLines } = this.updates;
        const { guilty } = checkAnnotations(report, settings);
        if (count >= UNPACED_UPDATES && now() - lastAt < UPDATE_INTERVAL_MS && guilty.length <= guiltyLines)
            return;
        this.updates = { count: count + 1, lastAt: now(), guiltyLines: guilty.length };
        await this.post(report, target, (channel, { kind, message }) => {
            if (kind === 'authentication')
                this.refused.add(channel);
            logger.debug(`The ${channel} was not updated with an early answer. ${message}`);
        });
    }
    /** Posts the last answer. What cannot be written is a warning. */
    async finish(report, target) {
        const warn = ({ message }) => this.context.logger.warn(message);
        this.refused.clear();
        const published = await this.post(report, target, (_, error) => warn(error));
        if (this.context.settings.suggest && report.status === undefined)
            await (0,errors/* optional */.lq)(this.suggest(report, target), warn);
        return published;
    }
    async suggest(report, { run, pullRequest, scope }) {
        const { repository, headSha, workflowId } = run;
        // After another push, the patch is of code that the pull request no longer has.
        if (pullRequest?.headSha !== headSha || (0,inspection_results/* verifiedPatches */.Dd)(report.jobs).length === 0)
            return;
        const review = renderReview(report, await this.publisher.diffOf(repository, pullRequest.number));
        if (!review) {
            this.context.logger.info("The fix is not suggested, because not all of it fits into the pull request's diff.");
            return;
        }
        // A commit gets one review, and a later commit does not get the same suggestions again.
        const keys = [[headSha, workflowId, scope].join(' '), review.content];
        await this.publisher.review({ ...review, repository, pullRequest: pullRequest.number, headSha, keys });
    }
    async post(report, { run, pullRequest, scope, check }, onError) {
        const { settings, sanitizer, github } = this.context;
        const { repository, headSha } = run;
        const { leftOut: annotationsLeftOut, ...annotations } = checkAnnotations(report, settings);
        const summary = (0,report_summary/* renderSummary */.B)(report, { maxBytes: MAX_BODY_BYTES, serverUrl: github.serverUrl, annotationsLeftOut });
        // Unlike `optional`, this outlasts an interruption, after which the report's other outlets are still written.
        const write = async (channel, send) => {
            try {
                return this.refused.has(channel) ? undefined : await send();
            }
            catch (error) {
                if (!(0,errors/* isRefailError */.qr)(error))
                    throw error;
                onError(channel, error);
                return undefined;
            }
        };
        // Annotations cannot be removed from a check, so each attempt has a check of its own.
        const key = [run.id, run.attempt, scope].join(' ');
        const name = sanitizer.text(`${settings['check-name']}: ${scope ?? run.workflowName}`);
        const content = { name, conclusion: settings['check-conclusion'], title: renderTitle(report), summary, annotations };
        const sendCheck = () => this.publisher.check({ repository, headSha, key, ...content });
        const posted = check ? await write('check', sendCheck) : undefined;
        this.checkUrl = posted?.url ?? this.checkUrl;
        if (settings.comment && pullRequest) {
            const comment = { repository, pullRequest: pullRequest.number, key: [run.workflowId, scope].join(' ') };
            await write('comment', () => this.publisher.comment({ ...comment, body: summary }));
        }
        // A check that only an early answer reached has the log's annotations, which must not be shown twice.
        const others = this.checkUrl === undefined ? annotations.others : [];
        return { checkUrl: this.checkUrl, unposted: posted ? [] : [...annotations.guilty, ...others], annotationsLeftOut };
    }
}


/***/ }),

/***/ 30000:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AZ: () => (/* binding */ fullSummary),
/* harmony export */   IU: () => (/* binding */ reportFiles),
/* harmony export */   Uq: () => (/* binding */ REPORT_FILE)
/* harmony export */ });
/* harmony import */ var _report_artifact_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(43714);
/* harmony import */ var _report_summary_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(84706);


const REPORT_FILE = 'report.json';
/** GitHub discards a job summary that is larger than this. */
const MAX_SUMMARY_BYTES = 1_000_000;
function fullSummary(report, serverUrl, annotationsLeftOut) {
    return (0,_report_summary_js__WEBPACK_IMPORTED_MODULE_1__/* .renderSummary */ .B)(report, { maxBytes: MAX_SUMMARY_BYTES, serverUrl, annotationsLeftOut });
}
/** The files of the report's folder and of the artifact. */
function reportFiles(report, serverUrl) {
    return new Map([
        [REPORT_FILE, (0,_report_artifact_js__WEBPACK_IMPORTED_MODULE_0__/* .renderJson */ .h)(report)],
        ['summary.md', fullSummary(report, serverUrl)],
        ...(0,_report_artifact_js__WEBPACK_IMPORTED_MODULE_0__/* .inspectionFiles */ .m)(report),
    ]);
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

/***/ 87524:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   f: () => (/* binding */ answerPrinter)
/* harmony export */ });
/* harmony import */ var _model_names_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(81601);
/* harmony import */ var _report_guilty_lines_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(85008);
/* harmony import */ var _report_job_groups_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(17010);
/* harmony import */ var _report_wording_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(25594);
/* harmony import */ var _sanitize_terminal_lines_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(26569);
/* harmony import */ var _text_clip_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(29893);






const SHOWN_JOBS = 10;
const SHOWN_HUNKS = 5;
const MESSAGE_LINES = 4;
/** Returns a function that prints what a report adds to the ones before it, in a few lines. */
function answerPrinter(print, colour) {
    const printed = new Map();
    const isNews = (topic, lines) => {
        const text = JSON.stringify(lines);
        if (printed.get(topic) === text)
            return false;
        printed.set(topic, text);
        return true;
    };
    return (report) => {
        const news = (0,_sanitize_terminal_lines_js__WEBPACK_IMPORTED_MODULE_4__/* .deriveTerminalText */ .Fy)(report, colour, ({ jobs }) => {
            const groups = (0,_report_job_groups_js__WEBPACK_IMPORTED_MODULE_2__/* .groupJobs */ .q)(jobs).slice(0, SHOWN_JOBS);
            return groups.flatMap(({ lead }) => {
                const label = groups.length > 1 ? `${short(lead.name)}: ` : '';
                const answers = Object.entries({ failure: failureLines(lead), ...findingLines(lead, label) });
                return answers.flatMap(([topic, lines]) => (isNews(`${lead.id} ${topic}`, lines) ? lines : []));
            });
        });
        if (news !== '')
            print(news);
    };
}
function failureLines(job) {
    const { kind, subject } = (0,_report_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .headlineOf */ .gD)(job);
    const [first] = job.failures;
    const where = [first?.test === undefined ? undefined : (0,_report_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .locationOf */ .hD)(first), `job ${short(job.name)}`].filter(Boolean);
    return [
        (0,_sanitize_terminal_lines_js__WEBPACK_IMPORTED_MODULE_4__/* .line */ .n8) `${(0,_sanitize_terminal_lines_js__WEBPACK_IMPORTED_MODULE_4__/* .styled */ .I4)('red', '✗')} ${(0,_sanitize_terminal_lines_js__WEBPACK_IMPORTED_MODULE_4__/* .styled */ .I4)('bold', `${kind}: ${short(subject)}`)} ${(0,_sanitize_terminal_lines_js__WEBPACK_IMPORTED_MODULE_4__/* .styled */ .I4)('dim', `(${where.join(', ')})`)}`,
        ...(first?.message ? (0,_sanitize_terminal_lines_js__WEBPACK_IMPORTED_MODULE_4__/* .quoted */ .TL)((0,_text_clip_js__WEBPACK_IMPORTED_MODULE_5__/* .clipLines */ .U_)(first.message, MESSAGE_LINES, _report_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .LINE_BYTES */ .Z5)) : []),
    ];
}
function findingLines({ verdict, cause }, label) {
    const { kind, commit, subject = '', doubt } = cause;
    const finding = (heading, detail = '') => [
        (0,_sanitize_terminal_lines_js__WEBPACK_IMPORTED_MODULE_4__/* .line */ .n8) `${(0,_sanitize_terminal_lines_js__WEBPACK_IMPORTED_MODULE_4__/* .styled */ .I4)('cyan', '→')} ${label}${(0,_sanitize_terminal_lines_js__WEBPACK_IMPORTED_MODULE_4__/* .styled */ .I4)('bold', heading)} ${detail}`,
    ];
    const places = (0,_report_guilty_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .guiltyRanges */ .X$)(cause).map(({ path, line: start, endLine }) => `${path}:${start}${endLine > start ? `-${endLine}` : ''}`);
    const more = places.length > SHOWN_HUNKS ? ` and ${places.length - SHOWN_HUNKS} more` : '';
    return {
        verdict: verdict === 'not-replayed' ? [] : finding(`${_report_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .VERDICTS */ .bk[verdict]}.`),
        cause: kind === 'unknown' || kind === verdict ? [] : finding(`${_report_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .CAUSES */ .hE[kind]}.`),
        commit: commit === undefined ? [] : finding('Commit:', `${(0,_model_names_js__WEBPACK_IMPORTED_MODULE_0__/* .shortSha */ .Fu)(commit)} ${short(subject)}`),
        hunks: places.length === 0 ? [] : finding('Guilty lines:', places.slice(0, SHOWN_HUNKS).join(', ') + more),
        doubt: doubt === undefined ? [] : finding('Not confirmed yet.', short(doubt)),
    };
}
function short(text) {
    return (0,_text_clip_js__WEBPACK_IMPORTED_MODULE_5__/* .clip */ .$Q)((0,_text_clip_js__WEBPACK_IMPORTED_MODULE_5__/* .firstLine */ .TM)(text), _report_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .LINE_BYTES */ .Z5);
}


/***/ })

};

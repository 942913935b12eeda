export const id = 9014;
export const ids = [9014];
export const modules = {

/***/ 69014:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   replayCommand: () => (/* binding */ replayCommand)
/* harmony export */ });
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(87206);
/* harmony import */ var _pipeline_publish_publication_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(25556);
/* harmony import */ var _pipeline_publish_report_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(30000);
/* harmony import */ var _pipeline_run_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(71418);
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
    const unsandboxed = invocation.sandbox ? undefined : await __webpack_require__.e(/* import() */ 6647).then(__webpack_require__.bind(__webpack_require__, 76647));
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
    const publication = check || settings.comment ? await openPublication(context) : undefined;
    const targetOf = ({ run, pullRequest }) => ({ run, pullRequest, scope: settings.job, check });
    return {
        update: (report, triage) => {
            printAnswer(report);
            return publication?.update(report, targetOf(triage));
        },
        deliver: async (report, triage) => {
            await (0,_last_result_js__WEBPACK_IMPORTED_MODULE_12__/* .rememberResult */ .fs)(report, triage.run, context, invocation.env);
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
    const { createPublisher } = await Promise.all(/* import() */[__webpack_require__.e(8280), __webpack_require__.e(3293), __webpack_require__.e(4119), __webpack_require__.e(7464), __webpack_require__.e(4933)]).then(__webpack_require__.bind(__webpack_require__, 97314));
    return new _pipeline_publish_publication_js__WEBPACK_IMPORTED_MODULE_1__.Publication(createPublisher(connection, { logger, signal: (0,_wiring_interruption_js__WEBPACK_IMPORTED_MODULE_8__/* .withGracePeriod */ .i)(signal) }), context);
}


/***/ }),

/***/ 25556:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Publication: () => (/* binding */ Publication)
});

// EXTERNAL MODULE: ./src/model/errors.ts
var errors = __webpack_require__(87206);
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
    return (0,derive/* deriveText */.P)(report, ({ jobs, status }) => {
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
    const annotations = ranked.slice(0, Math.max(0, max)).map((annotation) => (0,derive/* deriveRecord */.h)(report, () => annotation));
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
/** The check and the comment about one run, from the first answer to the last. */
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
    finish(report, target) {
        this.refused.clear();
        return this.post(report, target, (_, { message }) => this.context.logger.warn(message));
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
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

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

/***/ 87524:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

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

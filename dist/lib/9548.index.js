export const id = 9548;
export const ids = [9548];
export const modules = {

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

/***/ 31188:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   IQ: () => (/* binding */ rankOf),
/* harmony export */   Qo: () => (/* binding */ leadingFailures),
/* harmony export */   UW: () => (/* binding */ failureLists),
/* harmony export */   tJ: () => (/* binding */ seenElsewhereOf)
/* harmony export */ });
/** Whose fault a failure is, in the order in which the reader should attend to it. */
const STANDINGS = ['new', 'unknown', 'already-broken', 'drift', 'infrastructure', 'flaky'];
const LABELS = {
    new: 'New with this change',
    unknown: 'Cause not established',
    'already-broken': 'Already failing without this change',
    drift: 'Failing from drift outside the repository',
    infrastructure: 'Failed by the infrastructure',
    flaky: 'Flaky',
};
function standingOf({ kind }) {
    return kind === 'this-change' || kind === 'merge-only' ? 'new' : kind;
}
function rankOf(cause) {
    return STANDINGS.indexOf(standingOf(cause));
}
/** The first failure, and those that stand as it does. */
function leadingFailures(job) {
    return job.failures.filter((each, index) => index === 0 || standingIn(job, each) === standingOf(job.cause));
}
/** The job's cause stands for all its failures only in a report that gives none of them a cause of its own. */
function standingIn({ failures, cause }, failure) {
    if (failure.cause)
        return standingOf(failure.cause);
    return failures[0]?.cause ? 'unknown' : standingOf(cause);
}
/** Sorts a job's further failures into lists of about `max` lines. Each failed step gets a line in any case. */
function failureLists(job, max) {
    const [first, ...others] = job.failures;
    const unlisted = Math.max(0, (job.failureCount ?? 0) - job.failures.length);
    const own = standingOf(job.cause);
    const lists = STANDINGS.flatMap((standing) => {
        const failures = others.filter((each) => standingIn(job, each) === standing);
        if (failures.length === 0)
            return [];
        const above = standing === own ? first : first && { ...first, path: undefined };
        return { standing, ...listOf(failures, max, above, standing !== own) };
    });
    const alike = lists.find(({ standing }) => standing === own);
    const apart = lists.filter((list) => list !== alike).map((list) => ({ ...list, label: LABELS[list.standing] }));
    if (apart.length === 0 && alike) {
        return { alike: { ...alike, label: 'Also failed', more: alike.more + unlisted }, apart, unlisted: 0 };
    }
    const label = own === 'unknown' ? 'Also failed' : `Also ${LABELS[own].toLowerCase()}`;
    return { alike: alike && { ...alike, label }, apart, unlisted };
}
function listOf(failures, max, above, isExplained) {
    const startsStep = (failure, index) => failure.step !== above?.step && failures.findIndex(({ step }) => step === failure.step) === index;
    // "And 1 more" would take the room of the line that it stands for.
    const chosen = failures.filter((each, index) => index < max || failures.length === max + 1 || startsStep(each, index));
    const noteOf = ({ cause }) => isExplained ? [cause?.explanation, cause?.doubt].filter(Boolean).join(' ') : '';
    const [sharedNote = '', ...otherNotes] = new Set(failures.map(noteOf));
    const shown = chosen.map((failure, index) => {
        const previous = chosen[index - 1] ?? above;
        return {
            failure,
            showsPlace: failure.path !== previous?.path || failure.line !== previous?.line,
            step: failure.step === above?.step && failure.step === previous?.step ? undefined : failure.step,
            note: otherNotes.length > 0 ? noteOf(failure) : '',
        };
    });
    return { note: otherNotes.length > 0 ? '' : sharedNote, shown, more: failures.length - chosen.length };
}
/** Such as "seen in 3 of 5 other recent failed runs". */
function seenElsewhereOf({ seenElsewhere: seen }) {
    if (seen === undefined)
        return undefined;
    return seen.of === 1
        ? 'seen in the one other recent failed run'
        : `seen in ${seen.runs} of ${seen.of} other recent failed runs`;
}


/***/ }),

/***/ 28837:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bs: () => (/* binding */ dotted),
/* harmony export */   CQ: () => (/* binding */ LISTED),
/* harmony export */   Dy: () => (/* binding */ names),
/* harmony export */   J9: () => (/* binding */ firstItems),
/* harmony export */   UU: () => (/* binding */ name),
/* harmony export */   ZF: () => (/* binding */ answer),
/* harmony export */   Ze: () => (/* binding */ ICONS),
/* harmony export */   em: () => (/* binding */ sentence)
/* harmony export */ });
/* harmony import */ var _sanitize_markdown_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(16986);
/* harmony import */ var _text_clip_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(29893);


// Every string from a report enters the summary through these functions. They clip it, so that it cannot crowd out the
// rest.
/** How many items a list on the first screen shows. */
const LISTED = 3;
const NAME_BYTES = 200;
const SENTENCE_BYTES = 800;
const ICONS = {
    reproduced: (0,_sanitize_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .gfm */ .Te) `🔴`,
    'failed-again': (0,_sanitize_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .gfm */ .Te) `🔴`,
    flaky: (0,_sanitize_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .gfm */ .Te) `🟡`,
    'partly-reproduced': (0,_sanitize_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .gfm */ .Te) `🟠`,
    'different-failure': (0,_sanitize_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .gfm */ .Te) `🟠`,
    blocked: (0,_sanitize_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .gfm */ .Te) `🚧`,
    'not-reproduced': (0,_sanitize_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .gfm */ .Te) `🟢`,
    'not-replayed': (0,_sanitize_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .gfm */ .Te) `⚪`,
};
function name(text) {
    return (0,_sanitize_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)((0,_text_clip_js__WEBPACK_IMPORTED_MODULE_1__/* .clip */ .$Q)(text, NAME_BYTES));
}
function sentence(text) {
    return (0,_sanitize_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .prose */ .CS)((0,_text_clip_js__WEBPACK_IMPORTED_MODULE_1__/* .clip */ .$Q)(text, SENTENCE_BYTES));
}
function answer({ label, text }) {
    return (0,_sanitize_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .gfm */ .Te) `**${(0,_sanitize_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .prose */ .CS)(label)}.** ${sentence(text)}`;
}
function dotted(parts) {
    return (0,_sanitize_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .joined */ .oR)(parts.filter((part) => part !== undefined), (0,_sanitize_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .gfm */ .Te) ` · `);
}
/** Shows the first `max` items, and then says how many more there are. */
function firstItems(items, max, show) {
    const shown = items.slice(0, max).map(show);
    return items.length > max ? [...shown, (0,_sanitize_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .gfm */ .Te) `and ${items.length - max} more`] : shown;
}
function names(texts, max) {
    return (0,_sanitize_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .joined */ .oR)(firstItems(texts, max, name), (0,_sanitize_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .gfm */ .Te) `, `);
}


/***/ }),

/***/ 14113:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $X: () => (/* binding */ shownFix),
/* harmony export */   Dd: () => (/* binding */ verifiedPatches),
/* harmony export */   Fl: () => (/* binding */ scriptOf),
/* harmony export */   kF: () => (/* binding */ valuesText),
/* harmony export */   pd: () => (/* binding */ foldersOf)
/* harmony export */ });
/* harmony import */ var _model_inspection_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(29563);
/* harmony import */ var _text_count_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(50896);
/* harmony import */ var _text_patch_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(74985);



/** The artifact folder of each failure's files: the top level for the first failure, and a subfolder for each other. */
function foldersOf(groups) {
    const inspected = groups.map(({ lead }) => lead).filter(({ inspection }) => inspection !== undefined);
    return new Map(inspected.map((job, index) => [job, index === 0 ? '' : `failure-${index + 1}/`]));
}
function scriptOf(inspection) {
    const script = (0,_model_inspection_js__WEBPACK_IMPORTED_MODULE_0__/* .intact */ .E)(inspection?.instructions?.script);
    return script?.startsWith(_model_inspection_js__WEBPACK_IMPORTED_MODULE_0__/* .SCRIPT_HEAD */ .L3) ? script : undefined;
}
/** `whereSaved` is a sentence that tells the reader where the patch is. */
function shownFix({ by, outcome, reason = '', stepsNotRun = [], patch: verified }, whereSaved = 'It is `fix.patch`.') {
    const tried = by === _model_inspection_js__WEBPACK_IMPORTED_MODULE_0__/* .REVERT */ .tH ? 'A revert of the guilty lines was tried' : `A fix was tried with \`${by}\``;
    const withheld = (why) => ({ text: `${tried}. Its patch is withheld, because ${why}.` });
    if (outcome === 'withheld')
        return withheld(reason);
    if (outcome === 'inconclusive')
        return { text: `${tried}. The step then passed, but that proves nothing. ${reason}` };
    if (outcome === 'failed' || verified?.replay.outcome !== 'passed')
        return { text: `${tried}, and failed.` };
    const patch = (0,_model_inspection_js__WEBPACK_IMPORTED_MODULE_0__/* .intact */ .E)(verified);
    if (patch === undefined)
        return withheld('it needed redaction');
    const review = (0,_text_patch_js__WEBPACK_IMPORTED_MODULE_1__/* .reviewPatch */ .H)(patch);
    if ('refusal' in review)
        return withheld(review.refusal);
    const sentences = [
        by === _model_inspection_js__WEBPACK_IMPORTED_MODULE_0__/* .REVERT */ .tH
            ? 'With the guilty lines reverted, the step passed. That also undoes what they were meant to do.'
            : `With this patch from \`${by}\`, the step passed in a clean replay.`,
        stepsNotRun.length > 0 && `${(0,_text_count_js__WEBPACK_IMPORTED_MODULE_2__/* .count */ .U)(stepsNotRun.length, 'later step')} did not run.`,
        whereSaved,
        review.touches.length > 0 && `Read it with care: it touches ${review.touches.join(', and ')}.`,
        by.endsWith(' snapshots') && 'An updated snapshot accepts whatever the code does now, right or wrong.',
    ];
    const label = by === _model_inspection_js__WEBPACK_IMPORTED_MODULE_0__/* .REVERT */ .tH ? 'Verified revert' : 'Verified fix';
    return { text: sentences.filter(Boolean).join(' '), patch, label, repeatsGuiltyLines: by === _model_inspection_js__WEBPACK_IMPORTED_MODULE_0__/* .REVERT */ .tH };
}
/** Each distinct failure's verified patch, with its job. */
function verifiedPatches(jobs) {
    return jobs.flatMap((job) => {
        const { text = '', patch } = job.inspection?.fix ? shownFix(job.inspection.fix, '') : {};
        return patch === undefined ? [] : { job, text, patch };
    });
}
/**
 * Renders runtime values: the failing expression, the values that it used, the error, and the stack, innermost first.
 * Without values, the rest only repeats the log.
 */
function valuesText(inspection) {
    if (!inspection?.values?.values.length)
        return undefined;
    const { error, expression, frames, values } = inspection.values;
    return [
        expression,
        ...values.map((each) => `  ${each.expression} = ${each.value}`),
        '',
        error,
        ...frames.map(({ path, line, name }) => `  at ${name} (${path}:${line})`),
    ].join('\n');
}


/***/ }),

/***/ 17010:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ leadingJob),
/* harmony export */   q: () => (/* binding */ groupJobs)
/* harmony export */ });
/* harmony import */ var _model_report_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(55235);
/* harmony import */ var _failure_lists_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(31188);


/** Groups jobs by signature, and sorts the groups by verdict, then with the change's own first, and then by size. Tolerated jobs go last. */
function groupJobs(jobs) {
    const groups = new Map();
    for (const job of jobs) {
        const key = job.signature === '' ? job : job.signature;
        const group = groups.get(key) ?? { lead: job, jobs: [] };
        group.jobs.push(job);
        if ((precedence(job) - precedence(group.lead) || sharesReplay(job) - sharesReplay(group.lead)) < 0)
            group.lead = job;
        groups.set(key, group);
    }
    return [...groups.values()].sort((a, b) => Number(a.lead.tolerated ?? false) - Number(b.lead.tolerated ?? false) ||
        precedence(a.lead) - precedence(b.lead) ||
        (0,_failure_lists_js__WEBPACK_IMPORTED_MODULE_1__/* .rankOf */ .IQ)(a.lead.cause) - (0,_failure_lists_js__WEBPACK_IMPORTED_MODULE_1__/* .rankOf */ .IQ)(b.lead.cause) ||
        b.jobs.length - a.jobs.length);
}
function precedence(job) {
    return _model_report_js__WEBPACK_IMPORTED_MODULE_0__/* .verdictSchema */ .$.options.indexOf(job.verdict);
}
function sharesReplay(job) {
    return job.replayedAs === undefined ? 0 : 1;
}
/** The job that decides the outputs and the exit code. It is the one that the summary shows first. */
function leadingJob({ jobs }) {
    return groupJobs(jobs)[0]?.lead;
}


/***/ }),

/***/ 95588:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P5: () => (/* binding */ deriveText),
/* harmony export */   Uz: () => (/* binding */ derivePatch),
/* harmony export */   hl: () => (/* binding */ deriveRecord)
/* harmony export */ });
/* harmony import */ var _disarm_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(14973);

// What is put together from a safe value holds no secret, but joining and cutting can form a workflow command anew.
/** Plain text made from `source` and the program's own words. */
function deriveText(source, write) {
    return (0,_disarm_js__WEBPACK_IMPORTED_MODULE_0__/* .disarm */ .J)(write(source));
}
/** A flat record made from `source` and the program's own words. */
function deriveRecord(source, build) {
    const fields = Object.entries(build(source));
    // `fromEntries` loses the record's type, and the brand exists only for the type checker.
    const disarmed = Object.fromEntries(fields.map(([key, value]) => [key, typeof value === 'string' ? (0,_disarm_js__WEBPACK_IMPORTED_MODULE_0__/* .disarm */ .J)(value) : value]));
    return disarmed;
}
/** A patch from `source`. It keeps a carriage return that a line feed follows, which is harmless there. */
function derivePatch(source, write) {
    return write(source).split('\r\n').map(_disarm_js__WEBPACK_IMPORTED_MODULE_0__/* .disarm */ .J).join('\r\n');
}


/***/ }),

/***/ 16986:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CS: () => (/* binding */ prose),
/* harmony export */   EU: () => (/* binding */ fence),
/* harmony export */   FY: () => (/* binding */ paragraph),
/* harmony export */   R_: () => (/* binding */ heading),
/* harmony export */   TM: () => (/* binding */ folded),
/* harmony export */   Te: () => (/* binding */ gfm),
/* harmony export */   aY: () => (/* binding */ code),
/* harmony export */   dp: () => (/* binding */ byteLength),
/* harmony export */   h: () => (/* binding */ suggestion),
/* harmony export */   nf: () => (/* binding */ link),
/* harmony export */   oR: () => (/* binding */ joined),
/* harmony export */   p_: () => (/* binding */ list),
/* harmony export */   tp: () => (/* binding */ table),
/* harmony export */   xd: () => (/* binding */ deriveMarkdown)
/* harmony export */ });
/* harmony import */ var _disarm_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(14973);

// Markdown is built from these parts alone. A string enters only through `code`, `prose` or `fence`, and a block
// does not fit where a line is wanted, so the type checker keeps hostile text in its cell or fence.
const source = Symbol('source');
const inline = (text) => ({ kind: 'inline', [source]: text });
const block = (text) => ({ kind: 'block', [source]: text });
/** The program's own markup, around parts. Not named `md`, as Prettier rewrites templates with that tag. */
function gfm(literals, ...holes) {
    return inline(String.raw({ raw: literals }, ...holes.map((hole) => (typeof hole === 'number' ? hole : hole[source]))));
}
function joined(parts, separator) {
    return inline(parts.map((part) => part[source]).join(separator[source]));
}
/** Only in a code span does GitHub leave mentions, references, addresses, emoji codes and math alone. */
function code(text) {
    const content = oneLine(text) || ' ';
    const ticks = '`'.repeat(longestBacktickRun(content) + 1);
    const padding = ticks.length > 1 ? ' ' : '';
    return inline(ticks + padding + content + padding + ticks);
}
const PROSE_PART = /(?<=^|[ ("])`(?<quoted>[^`]+)`(?<punctuation>[.,;:!?)"]{0,3})(?= |$)|[^ ("][^ ]*|[("]/g;
const WORD = /^(?:[\p{L}\p{M}\p{N}'’–—…›%-]|(?<=\d)[.,](?=\d))*$/u;
const REFERENCE = /[A-Za-z]-\d|(?<![a-z])(?=[a-f]{0,63}\d)[0-9a-f]{7}/i;
/**
 * Sentences that may quote hostile names. Escapes would not do, as GitHub finds mentions and addresses after it has
 * parsed the Markdown, so everything but plain words is set as code. So is text in backticks.
 */
function prose(text) {
    const marked = oneLine(text).replace(PROSE_PART, (part, quoted, punctuation) => quoted === undefined ? proseWord(part) : code(quoted)[source] + (punctuation ?? ''));
    return inline(marked.replace(/^(\d*)(-|(?<=\d)[.)])/, '$1\\$2'));
}
function proseWord(part) {
    const word = part.replace(/[.,;:!?)"]{1,3}$/, '');
    const isPlain = part === '(' || (WORD.test(word) && !REFERENCE.test(word));
    return isPlain ? part : code(word)[source] + part.slice(word.length);
}
/** A link if `url` lies under `serverUrl`, and otherwise the label alone. */
function link(label, url, serverUrl) {
    if (url === undefined || !URL.canParse(url) || !URL.canParse(serverUrl))
        return label;
    const { href, protocol } = new URL(url);
    if (!/^https?:$/.test(protocol) || !href.startsWith(new URL(serverUrl).href.replace(/\/?$/, '/')))
        return label;
    const destination = href.replace(/[^\w:/.#?=%~-]/g, (character) => `%${Buffer.from(character).toString('hex')}`);
    return inline(`[${label[source]}](${destination})`);
}
function heading(level, title) {
    return block(`${'#'.repeat(level)} ${title[source]}`);
}
function paragraph(text) {
    return block(text[source]);
}
function list(items) {
    return block(items.map((item) => `- ${item[source]}`).join('\n'));
}
function fence(language, text) {
    const content = (0,_disarm_js__WEBPACK_IMPORTED_MODULE_0__/* .disarm */ .J)(text);
    const ticks = '`'.repeat(Math.max(3, longestBacktickRun(content) + 1));
    return block(`${ticks}${language}\n${content}\n${ticks}`);
}
/** The lines that a review comment offers in place of those that it is on. With none, it offers to delete those. */
function suggestion(lines) {
    const ticks = '`'.repeat(Math.max(3, longestBacktickRun(lines.join('\n')) + 1));
    return block([`${ticks}suggestion`, ...lines.map(_disarm_js__WEBPACK_IMPORTED_MODULE_0__/* .disarm */ .J), ticks].join('\n'));
}
/** A table, or an empty block when there are no rows. */
function table(header, rows) {
    // A pipe ends its cell even inside code, and renderers disagree on one that follows a backslash.
    const cell = (part) => part[source].replace(/\\?\|/g, (pipe) => (pipe === '|' ? '\\|' : '\\ \\|'));
    const lines = [header, header.map(() => gfm `---`), ...rows].map((row) => `| ${row.map(cell).join(' | ')} |`);
    return block(rows.length === 0 ? '' : lines.join('\n'));
}
/** A `<details>` block, left out when empty. Its label takes only numbers, as code spans do not work in HTML. */
function folded(label, ...numbers) {
    const summary = String.raw({ raw: label }, ...numbers);
    return (...content) => {
        const body = sourceOf(content);
        return block(body && `<details><summary>${summary}</summary>\n\n${body}\n\n</details>`);
    };
}
/** The size of the document that these blocks make, in UTF-8. */
function byteLength(blocks) {
    return Buffer.byteLength(documentOf(blocks));
}
function deriveMarkdown(from, write) {
    return documentOf(write(from));
}
function documentOf(blocks) {
    const text = (0,_disarm_js__WEBPACK_IMPORTED_MODULE_0__/* .disarm */ .J)(sourceOf(blocks));
    return text && `${text}\n`;
}
function sourceOf(blocks) {
    return blocks.flatMap((part) => part[source] || []).join('\n\n');
}
function oneLine(text) {
    return (0,_disarm_js__WEBPACK_IMPORTED_MODULE_0__/* .disarm */ .J)(text).replace(/\s+/g, ' ').trim();
}
function longestBacktickRun(text) {
    return (text.match(/`+/g) ?? []).reduce((longest, run) => Math.max(longest, run.length), 0);
}


/***/ }),

/***/ 74985:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ reviewPatch)
/* harmony export */ });
/* harmony import */ var _model_inspection_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(29563);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(58559);


const SENSITIVE = {
    tests: /(?:^|\/)(?:tests?|specs?|__tests__|__mocks__|testdata|fixtures|e2e)\/|(?:^|[/._-])(?:tests?|spec|conftest)[._-][^/]{0,200}$|Tests?\.\w+$/,
    snapshots: /(?:^|\/)(?:__snapshots__|snapshots)\/|\.(?:snap|snapshot|ambr|golden)$/,
    'CI or tool configuration': /^\.(?:github|ci|circleci)\/|(?:^|\/)(?:action\.ya?ml|package\.json|pyproject\.toml|setup\.cfg|(?:tox|pytest)\.ini|noxfile\.py|Makefile|\.?ruff\.toml|\.(?:eslint|prettier|mocha)[\w.]{1,20}|[\w-]{1,40}\.config\.\w+)$/,
};
const FILE_HEADER = /^diff --git a\/(?<path>.+) b\/\k<path>$/;
const HUNK_HEADER = /^@@ -\d+(?:,(?<before>\d+))? \+\d+(?:,(?<after>\d+))? @@/;
const PLAIN_FILE_METADATA = /^(?:(?:old|new|new file|deleted file) mode 100(?:644|755)|index [\da-f]+\.\.[\da-f]+(?: 100(?:644|755))?)$/;
const NO_FINAL_NEWLINE = '\\ No newline at end of file';
const MAX_HEADER_LENGTH = 1000;
/**
 * Checks a patch that code in the sandbox wrote, because a person will apply it outside. Every line must be one that
 * git writes for an edit to a plain text file: no links, submodules, renames, binary data or second file name.
 */
function reviewPatch(patch) {
    if (patch.length > _model_inspection_js__WEBPACK_IMPORTED_MODULE_0__/* .MAX_CODE_LENGTH */ .KG)
        return { refusal: 'it is too large' };
    const files = filesOf(patch.replace(/\n$/, '').split('\n'));
    if (!files)
        return { refusal: 'it does more than edit text files' };
    if (!files.every(isInWorkTree))
        return { refusal: 'it reaches into .git or out of the tree' };
    const touches = Object.entries(SENSITIVE).filter(([, pattern]) => files.some((file) => pattern.test(file)));
    return { files, touches: touches.map(([kind]) => kind) };
}
function filesOf(lines) {
    const files = [];
    let [before, after] = [0, 0];
    for (const line of lines.filter((each) => each !== NO_FINAL_NEWLINE)) {
        if (before > 0 || after > 0) {
            if (!/^[ +-]/.test(line))
                return undefined;
            if (!line.startsWith('+'))
                before--;
            if (!line.startsWith('-'))
                after--;
            continue;
        }
        if (line.length > MAX_HEADER_LENGTH)
            return undefined;
        const path = FILE_HEADER.exec(line)?.groups?.path;
        const hunk = HUNK_HEADER.exec(line)?.groups;
        if (path !== undefined)
            files.push(path);
        else if (!hunk && !isHeaderLineOf(line, files.at(-1)))
            return undefined;
        if (hunk)
            [before, after] = [Number(hunk.before ?? 1), Number(hunk.after ?? 1)];
    }
    return files.length > 0 && before === 0 && after === 0 ? files : undefined;
}
function isHeaderLineOf(line, path) {
    const names = [`--- a/${path ?? ''}`, `+++ b/${path ?? ''}`, '--- /dev/null', '+++ /dev/null'];
    return path !== undefined && (PLAIN_FILE_METADATA.test(line) || names.includes(line.replace(/\t$/, '')));
}
/** Whether a path is inside the work tree and outside `.git`, under any name that Windows or macOS accepts for it. */
function isInWorkTree(path) {
    const isGit = /(?:^|\/)(?:\.git|git~\d)[. ]*(?:[/:]|$)/i.test(path.replace(/\p{Cf}/gu, ''));
    return (0,_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .containedPath */ .fX)(path) === path && !isGit;
}


/***/ })

};

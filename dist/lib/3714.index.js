export const id = 3714;
export const ids = [3714];
export const modules = {

/***/ 43714:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  m: () => (/* binding */ inspectionFiles),
  h: () => (/* binding */ renderJson)
});

// EXTERNAL MODULE: ./src/model/names.ts
var names = __webpack_require__(81601);
// EXTERNAL MODULE: ./src/sanitize/derive.ts
var derive = __webpack_require__(95588);
// EXTERNAL MODULE: ./src/sanitize/markdown.ts
var markdown = __webpack_require__(16986);
// EXTERNAL MODULE: ./src/report/inspection-results.ts
var inspection_results = __webpack_require__(14113);
// EXTERNAL MODULE: ./src/report/job-groups.ts
var job_groups = __webpack_require__(17010);
// EXTERNAL MODULE: ./src/model/inspection.ts
var inspection = __webpack_require__(29563);
// EXTERNAL MODULE: ./src/report/inline.ts
var inline = __webpack_require__(28837);
// EXTERNAL MODULE: ./src/report/wording.ts
var wording = __webpack_require__(25594);
;// CONCATENATED MODULE: ./src/report/readme.ts





const LISTED = 20;
/**
 * The artifact's README, which says how to reproduce one failure locally. It has only commands that a replay verified.
 */
function readme(job, run) {
    const { kind, subject } = (0,wording/* headlineOf */.gD)(job);
    const { smallest, fix, instructions, notes = [] } = job.inspection ?? {};
    const command = (0,inspection/* intact */.E)(smallest?.command);
    const hasScript = (0,inspection_results/* scriptOf */.Fl)(job.inspection) !== undefined;
    const shown = fix && (0,inspection_results/* shownFix */.$X)(fix);
    const actions = (instructions?.actions ?? []).filter((action) => !action.startsWith('actions/checkout@'));
    const machine = (job.details?.environment ?? []).flatMap(({ subject: part, replay }) => replay === undefined || part === 'Commit' ? [] : `${part}: ${replay}`);
    const steps = [
        [
            'Get the code',
            (0,markdown/* paragraph */.FY)((0,markdown/* gfm */.Te) `Check out commit ${(0,inline/* name */.UU)(job.commit ?? '')} of ${(0,inline/* name */.UU)(run?.repository ?? 'the repository')}.`),
            ...(job.commit === run?.headSha
                ? []
                : [(0,markdown/* paragraph */.FY)((0,markdown/* gfm */.Te) `This is not the run's head commit. For a pull request, it is the test merge.`)]),
        ],
        [
            'Match the machine',
            (0,markdown/* list */.p_)([
                ...(0,inline/* firstItems */.J9)(machine, LISTED, inline/* name */.UU),
                ...(actions.length > 0 ? [(0,markdown/* gfm */.Te) `What these actions provide: ${(0,inline/* names */.Dy)(actions, LISTED)}`] : []),
                (0,markdown/* gfm */.Te) `\`manifest.json\` lists every command that the replay ran.`,
            ]),
        ],
    ];
    if (hasScript) {
        steps.push([
            'Run the job',
            (0,markdown/* paragraph */.FY)((0,markdown/* gfm */.Te) `Run \`reproduce.sh\` with Bash, from the root of the checkout. It reproduced the failure in a fresh container without credentials.`),
        ]);
    }
    if (command !== undefined) {
        steps.push([
            'Run just what fails',
            (0,markdown/* paragraph */.FY)((0,markdown/* gfm */.Te) `After the job's earlier steps have run, this command reproduces the failure:`),
            (0,markdown/* fence */.EU)('sh', command),
        ]);
    }
    if (shown?.patch !== undefined)
        steps.push(['Try the fix', (0,markdown/* paragraph */.FY)((0,inline/* sentence */.em)(shown.text))]);
    return [
        (0,markdown/* heading */.R_)(2, (0,markdown/* gfm */.Te) `${(0,markdown/* prose */.CS)(kind)}: ${(0,inline/* name */.UU)(subject)}`),
        (0,markdown/* paragraph */.FY)((0,markdown/* gfm */.Te) `Job ${(0,inline/* name */.UU)(job.name)}. **${(0,markdown/* prose */.CS)(wording/* VERDICTS */.bk[job.verdict])}.** ${(0,inline/* sentence */.em)(job.reason)}`),
        (0,markdown/* paragraph */.FY)((0,markdown/* gfm */.Te) `These steps run the repository's code. If you do not trust the commit, use a container or a virtual machine.`),
        ...steps.flatMap(([title, ...blocks], index) => [(0,markdown/* heading */.R_)(3, (0,markdown/* gfm */.Te) `${index + 1}. ${(0,markdown/* prose */.CS)(title)}`), ...blocks]),
        (0,markdown/* heading */.R_)(3, (0,markdown/* gfm */.Te) `Other files and notes`),
        (0,markdown/* list */.p_)([
            (0,markdown/* gfm */.Te) `\`logs/\` has the replays' output, with secrets hidden. Long output is cut from the top.`,
            (0,markdown/* gfm */.Te) `\`replay.cast\` is a recording of the replay's last step, for asciinema.`,
            ...(0,inline/* firstItems */.J9)(notes, LISTED, inline/* sentence */.em),
        ]),
    ];
}

;// CONCATENATED MODULE: ./src/report/artifact.ts






const PATCH_FILE = 'fix.patch';
const MAX_LOGS = 20;
const TERMINAL = { width: 120, height: 40 };
/** The artifact's files besides the report, by path. No path comes from the report, which may be forged. */
function inspectionFiles(report) {
    const files = new Map();
    for (const [job, folder] of (0,inspection_results/* foldersOf */.pd)((0,job_groups/* groupJobs */.q)(report.jobs))) {
        for (const [name, text] of plainFiles(job, report.run)) {
            files.set(folder + name, (name === PATCH_FILE ? derive/* derivePatch */.Uz : derive/* deriveText */.P5)(report, () => text));
        }
        if (job.inspection?.instructions)
            files.set(`${folder}README.md`, (0,markdown/* deriveMarkdown */.xd)(report, () => readme(job, report.run)));
    }
    return files;
}
function plainFiles(job, run) {
    const { fix, instructions } = job.inspection ?? {};
    const logs = (instructions?.logs ?? []).slice(0, MAX_LOGS).map(({ purpose, commit, lines }, index) => {
        const text = [`${purpose} at ${(0,names/* shortSha */.Fu)(commit)}`, ...lines, ''].join('\n');
        return [`logs/replay-${index + 1}.log`, text];
    });
    const files = Object.entries({
        [PATCH_FILE]: fix && (0,inspection_results/* shownFix */.$X)(fix).patch,
        'reproduce.sh': (0,inspection_results/* scriptOf */.Fl)(job.inspection),
        'manifest.json': instructions && `${JSON.stringify(manifest(job, instructions, run), null, 2)}\n`,
        'replay.cast': instructions?.recording && asciicast(instructions.recording),
    });
    return [...files, ...logs].flatMap(([name, text]) => (text === undefined ? [] : [[name, text]]));
}
function manifest(job, { actions, commands, script }, run) {
    const seen = (job.details?.environment ?? []).flatMap(({ subject, replay }) => replay === undefined ? [] : [[subject, replay]]);
    const { Image: image, 'Operating system': os, Architecture: architecture, ...rest } = Object.fromEntries(seen);
    return {
        repository: run?.repository,
        run: run?.url,
        job: job.name,
        commit: job.commit,
        verdict: job.verdict,
        image: image ?? "the replaying machine's own toolchains",
        os,
        architecture,
        versions: { ...rest, Commit: undefined },
        actions,
        commands,
        verified: {
            script: (0,inspection_results/* scriptOf */.Fl)(job.inspection) && { ...script, code: undefined },
            command: job.inspection?.smallest?.command,
        },
    };
}
/** Renders asciicast version 2: a header, and then one event on each line. */
function asciicast({ title, lines, seconds }) {
    const header = { version: 2, ...TERMINAL, idle_time_limit: 2, title };
    const events = lines.map((line, index) => [seconds[index] ?? 0, 'o', `${line}\r\n`]);
    return [header, [0, 'o', `$ ${title}\r\n`], ...events].map((each) => `${JSON.stringify(each)}\n`).join('');
}
/** Renders one JSON document, ending in a line feed. */
function renderJson(value) {
    return (0,derive/* deriveText */.P5)(value, (data) => `${JSON.stringify(data, null, 2)}\n`);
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

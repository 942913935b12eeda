export const id = 4483;
export const ids = [4483];
export const modules = {

/***/ 57336:
/***/ ((module) => {

let p = process || {}, argv = p.argv || [], env = p.env || {}
let isColorSupported =
	!(!!env.NO_COLOR || argv.includes("--no-color")) &&
	(!!env.FORCE_COLOR || argv.includes("--color") || p.platform === "win32" || ((p.stdout || {}).isTTY && env.TERM !== "dumb") || !!env.CI)

let formatter = (open, close, replace = open) =>
	input => {
		let string = "" + input, index = string.indexOf(close, open.length)
		return ~index ? open + replaceClose(string, close, replace, index) + close : open + string + close
	}

let replaceClose = (string, close, replace, index) => {
	let result = "", cursor = 0
	do {
		result += string.substring(cursor, index) + replace
		cursor = index + close.length
		index = string.indexOf(close, cursor)
	} while (~index)
	return result + string.substring(cursor)
}

let createColors = (enabled = isColorSupported) => {
	let f = enabled ? formatter : () => String
	return {
		isColorSupported: enabled,
		reset: f("\x1b[0m", "\x1b[0m"),
		bold: f("\x1b[1m", "\x1b[22m", "\x1b[22m\x1b[1m"),
		dim: f("\x1b[2m", "\x1b[22m", "\x1b[22m\x1b[2m"),
		italic: f("\x1b[3m", "\x1b[23m"),
		underline: f("\x1b[4m", "\x1b[24m"),
		inverse: f("\x1b[7m", "\x1b[27m"),
		hidden: f("\x1b[8m", "\x1b[28m"),
		strikethrough: f("\x1b[9m", "\x1b[29m"),

		black: f("\x1b[30m", "\x1b[39m"),
		red: f("\x1b[31m", "\x1b[39m"),
		green: f("\x1b[32m", "\x1b[39m"),
		yellow: f("\x1b[33m", "\x1b[39m"),
		blue: f("\x1b[34m", "\x1b[39m"),
		magenta: f("\x1b[35m", "\x1b[39m"),
		cyan: f("\x1b[36m", "\x1b[39m"),
		white: f("\x1b[37m", "\x1b[39m"),
		gray: f("\x1b[90m", "\x1b[39m"),

		bgBlack: f("\x1b[40m", "\x1b[49m"),
		bgRed: f("\x1b[41m", "\x1b[49m"),
		bgGreen: f("\x1b[42m", "\x1b[49m"),
		bgYellow: f("\x1b[43m", "\x1b[49m"),
		bgBlue: f("\x1b[44m", "\x1b[49m"),
		bgMagenta: f("\x1b[45m", "\x1b[49m"),
		bgCyan: f("\x1b[46m", "\x1b[49m"),
		bgWhite: f("\x1b[47m", "\x1b[49m"),

		blackBright: f("\x1b[90m", "\x1b[39m"),
		redBright: f("\x1b[91m", "\x1b[39m"),
		greenBright: f("\x1b[92m", "\x1b[39m"),
		yellowBright: f("\x1b[93m", "\x1b[39m"),
		blueBright: f("\x1b[94m", "\x1b[39m"),
		magentaBright: f("\x1b[95m", "\x1b[39m"),
		cyanBright: f("\x1b[96m", "\x1b[39m"),
		whiteBright: f("\x1b[97m", "\x1b[39m"),

		bgBlackBright: f("\x1b[100m", "\x1b[49m"),
		bgRedBright: f("\x1b[101m", "\x1b[49m"),
		bgGreenBright: f("\x1b[102m", "\x1b[49m"),
		bgYellowBright: f("\x1b[103m", "\x1b[49m"),
		bgBlueBright: f("\x1b[104m", "\x1b[49m"),
		bgMagentaBright: f("\x1b[105m", "\x1b[49m"),
		bgCyanBright: f("\x1b[106m", "\x1b[49m"),
		bgWhiteBright: f("\x1b[107m", "\x1b[49m"),
	}
}

module.exports = createColors()
module.exports.createColors = createColors


/***/ }),

/***/ 33207:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ reviewPatch)
/* harmony export */ });
/* harmony import */ var _inspection_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(29563);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(91933);


const SENSITIVE = {
    tests: /(?:^|\/)(?:tests?|specs?|__tests__|__mocks__|testdata|fixtures|e2e)\/|(?:^|[/._-])(?:tests?|spec|conftest)[._-][^/]{0,200}$|Tests?\.\w+$/,
    snapshots: /(?:^|\/)(?:__snapshots__|snapshots)\/|\.(?:snap|snapshot|ambr|golden)$/,
    'CI or tool configuration': /^\.(?:github|ci|circleci)\/|(?:^|\/)(?:action\.ya?ml|package\.json|pyproject\.toml|setup\.cfg|(?:tox|pytest)\.ini|noxfile\.py|Makefile|\.?ruff\.toml|\.(?:eslint|prettier|mocha)[\w.]{1,20}|[\w-]{1,40}\.config\.\w+)$/,
};
const FILE_HEADER = /^diff --git a\/(?<path>.+) b\/\k<path>$/;
const HUNK_HEADER = /^@@ -\d+(?:,(?<before>\d+))? \+\d+(?:,(?<after>\d+))? @@/;
const OF_PLAIN_FILE = /^(?:(?:old|new|new file|deleted file) mode 100(?:644|755)|index [\da-f]+\.\.[\da-f]+(?: 100(?:644|755))?)$/;
const NO_FINAL_NEWLINE = '\\ No newline at end of file';
const MAX_HEADER_LENGTH = 1000;
/**
 * Code in the sandbox wrote the patch, and a person will apply it outside. So every line must be one that git writes
 * for an edit to a plain text file: no links, submodules, renames or binary data, and no second name for a file.
 */
function reviewPatch(patch) {
    if (patch.length > _inspection_js__WEBPACK_IMPORTED_MODULE_0__/* .MAX_CODE_LENGTH */ .KG)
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
        else if (!hunk && !describes(line, files.at(-1)))
            return undefined;
        if (hunk)
            [before, after] = [Number(hunk.before ?? 1), Number(hunk.after ?? 1)];
    }
    return files.length > 0 && before === 0 && after === 0 ? files : undefined;
}
function describes(line, path) {
    const names = [`--- a/${path ?? ''}`, `+++ b/${path ?? ''}`, '--- /dev/null', '+++ /dev/null'];
    return path !== undefined && (OF_PLAIN_FILE.test(line) || names.includes(line.replace(/\t$/, '')));
}
/** Windows and macOS know `.git` by more names than one. */
function isInWorkTree(path) {
    const isGit = /(?:^|\/)(?:\.git|git~\d)[. ]*(?:[/:]|$)/i.test(path.replace(/\p{Cf}/gu, ''));
    return (0,_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .containedPath */ .f)(path) === path && !isGit;
}


/***/ }),

/***/ 68490:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  m: () => (/* binding */ publish)
});

// EXTERNAL MODULE: ./src/model/errors.ts
var errors = __webpack_require__(87206);
// EXTERNAL MODULE: ./src/model/paths.ts
var paths = __webpack_require__(91933);
// EXTERNAL MODULE: ./src/model/wording.ts
var wording = __webpack_require__(81017);
// EXTERNAL MODULE: ./src/sanitize/derive.ts
var derive = __webpack_require__(95588);
// EXTERNAL MODULE: ./src/report/clip.ts
var clip = __webpack_require__(62050);
// EXTERNAL MODULE: ./src/report/entries.ts
var entries = __webpack_require__(28682);
// EXTERNAL MODULE: ./src/report/wording.ts
var report_wording = __webpack_require__(25594);
;// CONCATENATED MODULE: ./src/report/annotations.ts






// GitHub takes 255 for a title, and of a message 64 kB through the API but 4,096 through a workflow command.
const TITLE_BYTES = 250;
const MESSAGE_BYTES = 3500;
const JOB_NAME_BYTES = 200;
const PATH_BYTES = 4096;
const LAST_LINE = 2 ** 31 - 1;
/** The most telling annotations first: each distinct failure gets its best one before any gets a second. */
function rankAnnotations(report, max) {
    const seen = new Set();
    const isNew = ({ identity }) => !seen.has(identity) && Boolean(seen.add(identity));
    const ranked = (0,entries/* entriesOf */.M)(report.jobs)
        .flatMap((entry) => candidatesOf(entry)
        .filter(isNew)
        .map(({ annotation }, rank) => ({ annotation, rank })))
        .sort((a, b) => a.rank - b.rank);
    const annotations = ranked.slice(0, Math.max(0, max)).map(({ annotation }) => (0,derive/* deriveRecord */.h)(report, () => annotation));
    return { annotations, leftOut: ranked.length - annotations.length };
}
function candidatesOf(entry) {
    // Legs of one failure word it differently, and only some may know its place.
    const job = [entry.lead, ...entry.jobs].find(({ failures }) => failures.some(placeOf));
    return (job?.failures ?? []).flatMap((failure) => {
        const place = placeOf(failure);
        if (place === undefined)
            return [];
        const title = (0,clip/* clip */.$Q)((0,clip/* firstLine */.TM)(failure.test ?? '') || failure.tool, TITLE_BYTES);
        const message = [(0,clip/* clip */.$Q)(failure.message.trim(), MESSAGE_BYTES), footerOf(entry)].filter(Boolean).join('\n\n');
        const identity = JSON.stringify([place, failure.test ?? failure.message]);
        return [{ annotation: { ...place, title, message }, identity }];
    });
}
/** One place that GitHub refuses would lose its whole batch. */
function placeOf({ path = '', line }) {
    const file = /\n/.test(path) || Buffer.byteLength(path) > PATH_BYTES ? undefined : (0,paths/* containedPath */.f)(path);
    return file === undefined || file === '.' || line === undefined || line > LAST_LINE ? undefined : { path: file, line };
}
function footerOf({ lead, jobs }) {
    const others = jobs.length > 1 ? ` and ${(0,wording/* count */.U)(jobs.length - 1, 'other job')}` : '';
    return `Failed in ${(0,clip/* clip */.$Q)(lead.name, JOB_NAME_BYTES)}${others}. ${report_wording/* VERDICTS */.bk[lead.verdict]}.`;
}

// EXTERNAL MODULE: ./src/report/summary.ts + 3 modules
var report_summary = __webpack_require__(11798);
;// CONCATENATED MODULE: ./src/report/title.ts





const SUBJECT_BYTES = 80;
/** One line for the list of checks, whose end is often cut off, so the verdict leads. */
function renderTitle(report) {
    return (0,derive/* deriveText */.P)(report, ({ jobs }) => {
        const [first, ...others] = (0,entries/* entriesOf */.M)(jobs);
        if (first === undefined)
            return 'No failed jobs';
        const { verdict, cause } = first.lead;
        const blame = cause.kind === 'unknown' || cause.kind === verdict ? '' : `, ${report_wording/* CAUSES */.hE[cause.kind].toLowerCase()}`;
        const subject = (0,clip/* clip */.$Q)((0,clip/* firstLine */.TM)((0,report_wording/* headlineOf */.gD)(first.lead).subject), SUBJECT_BYTES);
        const more = others.length === 0 ? '' : ` (and ${(0,wording/* count */.U)(others.length, 'other failure')})`;
        return `${report_wording/* VERDICTS */.bk[verdict]}${blame}: ${subject}${more}`;
    });
}

;// CONCATENATED MODULE: ./src/pipeline/publish.ts




/** GitHub's limit on a check's summary and on a comment, less room for the comment's marker. */
const MAX_BODY_BYTES = 65_000;
/** The third stage: writes the check and the comment. What cannot be written is a warning. */
async function publish(report, { run, pullRequest, scope, check }, publisher, { settings, sanitizer, github }) {
    const { repository, headSha } = run;
    const { annotations, leftOut: annotationsLeftOut } = rankAnnotations(report, settings['max-annotations']);
    const summary = (0,report_summary/* renderSummary */.B)(report, { maxBytes: MAX_BODY_BYTES, serverUrl: github.serverUrl, annotationsLeftOut });
    const warnings = [];
    const warn = ({ message }) => void warnings.push(message);
    // Annotations cannot be taken back, so each attempt has a check of its own.
    const key = [run.id, run.attempt, scope].join(' ');
    const name = sanitizer.text(`${settings['check-name']}: ${scope ?? run.workflowName}`);
    const content = { name, conclusion: settings['check-conclusion'], title: renderTitle(report), summary, annotations };
    const posted = check ? await (0,errors/* optional */.lq)(publisher.check({ repository, headSha, key, ...content }), warn) : undefined;
    if (settings.comment && pullRequest) {
        const comment = {
            repository,
            pullRequest: pullRequest.number,
            key: [run.workflowId, scope].join(' '),
            body: summary,
        };
        await (0,errors/* optional */.lq)(publisher.comment(comment), warn);
    }
    return { checkUrl: posted?.url, unposted: posted ? [] : annotations, annotationsLeftOut, warnings };
}


/***/ }),

/***/ 18357:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Uq: () => (/* binding */ REPORT_FILE),
  AZ: () => (/* binding */ fullSummary),
  IU: () => (/* binding */ reportFiles)
});

// EXTERNAL MODULE: ./src/model/names.ts
var names = __webpack_require__(81601);
// EXTERNAL MODULE: ./src/sanitize/derive.ts
var derive = __webpack_require__(95588);
// EXTERNAL MODULE: ./src/sanitize/markdown.ts
var markdown = __webpack_require__(16986);
// EXTERNAL MODULE: ./src/report/entries.ts
var entries = __webpack_require__(28682);
// EXTERNAL MODULE: ./src/report/inspected.ts
var inspected = __webpack_require__(81663);
// EXTERNAL MODULE: ./src/model/inspection.ts
var inspection = __webpack_require__(29563);
// EXTERNAL MODULE: ./src/report/phrases.ts
var phrases = __webpack_require__(64792);
// EXTERNAL MODULE: ./src/report/wording.ts
var wording = __webpack_require__(25594);
;// CONCATENATED MODULE: ./src/report/readme.ts





const LISTED = 20;
/** How to see one failure at a desk. Its only commands are those that a replay has verified. */
function readme(job, run) {
    const { kind, subject } = (0,wording/* headlineOf */.gD)(job);
    const { smallest, fix, instructions, notes = [] } = job.inspection ?? {};
    const command = (0,inspection/* intact */.E)(smallest?.command);
    const hasScript = (0,inspected/* scriptOf */.Fl)(job.inspection) !== undefined;
    const shown = fix && (0,inspected/* shownFix */.$X)(fix);
    const actions = (instructions?.actions ?? []).filter((action) => !action.startsWith('actions/checkout@'));
    const machine = (job.details?.environment ?? []).flatMap(({ subject: part, replay }) => replay === undefined || part === 'Commit' ? [] : `${part}: ${replay}`);
    const steps = [
        [
            'Get the code',
            (0,markdown/* paragraph */.FY)((0,markdown/* gfm */.Te) `Check out commit ${(0,phrases/* name */.UU)(job.commit ?? '')} of ${(0,phrases/* name */.UU)(run?.repository ?? 'the repository')}.`),
            ...(job.commit === run?.headSha
                ? []
                : [(0,markdown/* paragraph */.FY)((0,markdown/* gfm */.Te) `It is not the run's head commit. For a pull request, it is the test merge.`)]),
        ],
        [
            'Match the machine',
            (0,markdown/* list */.p_)([
                ...(0,phrases/* some */.zN)(machine, LISTED, phrases/* name */.UU),
                ...(actions.length > 0 ? [(0,markdown/* gfm */.Te) `What these actions provide: ${(0,phrases/* names */.Dy)(actions, LISTED)}`] : []),
                (0,markdown/* gfm */.Te) `\`manifest.json\` lists every command that the replay ran.`,
            ]),
        ],
    ];
    if (hasScript) {
        steps.push([
            'Run the job',
            (0,markdown/* paragraph */.FY)((0,markdown/* gfm */.Te) `Run \`reproduce.sh\` with Bash, from the root of the checkout. It made the failure come back in a fresh container without credentials.`),
        ]);
    }
    if (command !== undefined) {
        steps.push([
            'Run just what fails',
            (0,markdown/* paragraph */.FY)((0,markdown/* gfm */.Te) `Once the job's earlier steps have run, this is enough:`),
            (0,markdown/* fence */.EU)('sh', command),
        ]);
    }
    if (shown?.patch !== undefined)
        steps.push(['Try the fix', (0,markdown/* paragraph */.FY)((0,phrases/* sentence */.em)(shown.text))]);
    return [
        (0,markdown/* heading */.R_)(2, (0,markdown/* gfm */.Te) `${(0,markdown/* prose */.CS)(kind)}: ${(0,phrases/* name */.UU)(subject)}`),
        (0,markdown/* paragraph */.FY)((0,markdown/* gfm */.Te) `Job ${(0,phrases/* name */.UU)(job.name)}. **${(0,markdown/* prose */.CS)(wording/* VERDICTS */.bk[job.verdict])}.** ${(0,phrases/* sentence */.em)(job.reason)}`),
        (0,markdown/* paragraph */.FY)((0,markdown/* gfm */.Te) `These steps run the repository's code. If you do not trust the commit, use a container or a virtual machine.`),
        ...steps.flatMap(([title, ...blocks], index) => [(0,markdown/* heading */.R_)(3, (0,markdown/* gfm */.Te) `${index + 1}. ${(0,markdown/* prose */.CS)(title)}`), ...blocks]),
        (0,markdown/* heading */.R_)(3, (0,markdown/* gfm */.Te) `Also here`),
        (0,markdown/* list */.p_)([
            (0,markdown/* gfm */.Te) `\`logs/\` has the replays' output, with secrets hidden. Long output is cut from the top.`,
            (0,markdown/* gfm */.Te) `\`replay.cast\` is a recording of the replay's last step, for asciinema.`,
            ...(0,phrases/* some */.zN)(notes, LISTED, phrases/* sentence */.em),
        ]),
    ];
}

;// CONCATENATED MODULE: ./src/report/artifact.ts






const MAX_LOGS = 20;
const TERMINAL = { width: 120, height: 40 };
/** The files that go beside the report, by path. Nothing in a report chooses a path. */
function inspectionFiles(report) {
    const files = new Map();
    for (const [job, folder] of (0,inspected/* foldersOf */.pd)((0,entries/* entriesOf */.M)(report.jobs))) {
        const texts = plainFiles(job, report.run);
        for (const [name, text] of texts)
            files.set(folder + name, (0,derive/* deriveText */.P)(report, () => text));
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
        'fix.patch': fix && (0,inspected/* shownFix */.$X)(fix).patch,
        'reproduce.sh': (0,inspected/* scriptOf */.Fl)(job.inspection),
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
            script: (0,inspected/* scriptOf */.Fl)(job.inspection) && { ...script, code: undefined },
            command: job.inspection?.smallest?.command,
        },
    };
}
/** Version 2 of the format: a header, and then one event on each line. */
function asciicast({ title, lines, seconds }) {
    const header = { version: 2, ...TERMINAL, idle_time_limit: 2, title };
    const events = lines.map((line, index) => [seconds[index] ?? 0, 'o', `${line}\r\n`]);
    return [header, [0, 'o', `$ ${title}\r\n`], ...events].map((each) => `${JSON.stringify(each)}\n`).join('');
}

// EXTERNAL MODULE: ./src/report/json.ts
var json = __webpack_require__(32794);
// EXTERNAL MODULE: ./src/report/summary.ts + 3 modules
var summary = __webpack_require__(11798);
;// CONCATENATED MODULE: ./src/pipeline/report-files.ts



const REPORT_FILE = 'report.json';
/** GitHub drops a larger job summary whole. */
const MAX_SUMMARY_BYTES = 1_000_000;
function fullSummary(report, serverUrl, annotationsLeftOut) {
    return (0,summary/* renderSummary */.B)(report, { maxBytes: MAX_SUMMARY_BYTES, serverUrl, annotationsLeftOut });
}
/** What the report's folder, and so the artifact, holds. */
function reportFiles(report, serverUrl) {
    return new Map([
        [REPORT_FILE, (0,json/* renderJson */.h)(report)],
        ['summary.md', fullSummary(report, serverUrl)],
        ...inspectionFiles(report),
    ]);
}


/***/ }),

/***/ 11521:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   q: () => (/* binding */ notReplayed)
/* harmony export */ });
/** The code itself can hang, run out of memory, break the workflow, or fail the job that a gate watches. */
const MAY_BE_THE_CODE = ['gate', 'cancelled', 'timeout', 'out-of-memory', 'startup'];
/** A platform's fault needs no replay, so what would have blocked one is beside the point. */
function notReplayed(fault, blockers = []) {
    return {
        verdict: 'not-replayed',
        reason: fault?.explanation ?? blockers[0]?.message ?? 'Only the log was read.',
        cause: causeOfFault(fault),
        replays: [],
        blockers: fault ? [] : [...blockers],
    };
}
function causeOfFault(fault) {
    return { kind: fault && !MAY_BE_THE_CODE.includes(fault.kind) ? 'infrastructure' : 'unknown' };
}


/***/ }),

/***/ 81663:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $X: () => (/* binding */ shownFix),
/* harmony export */   Fl: () => (/* binding */ scriptOf),
/* harmony export */   kF: () => (/* binding */ valuesText),
/* harmony export */   pd: () => (/* binding */ foldersOf)
/* harmony export */ });
/* harmony import */ var _model_inspection_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(29563);
/* harmony import */ var _model_patch_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(33207);


/** Where each failure's files are in the artifact: the first one's at its top, and the others' in folders. */
function foldersOf(entries) {
    const inspected = entries.map(({ lead }) => lead).filter(({ inspection }) => inspection !== undefined);
    return new Map(inspected.map((job, index) => [job, index === 0 ? '' : `failure-${index + 1}/`]));
}
function scriptOf(inspection) {
    const script = (0,_model_inspection_js__WEBPACK_IMPORTED_MODULE_0__/* .intact */ .E)(inspection?.instructions?.script);
    return script?.startsWith(_model_inspection_js__WEBPACK_IMPORTED_MODULE_0__/* .SCRIPT_HEAD */ .L3) ? script : undefined;
}
function shownFix({ by, outcome, reason = '', patch: verified }, folder = '') {
    const tried = `A fix was tried with \`${by}\``;
    const withheld = (why) => ({ text: `${tried}. Its patch is withheld, as ${why}.` });
    if (outcome === 'withheld')
        return withheld(reason);
    if (outcome === 'failed' || verified?.replay.outcome !== 'passed')
        return { text: `${tried}, and failed.` };
    const patch = (0,_model_inspection_js__WEBPACK_IMPORTED_MODULE_0__/* .intact */ .E)(verified);
    if (patch === undefined)
        return withheld('it needed redaction');
    const review = (0,_model_patch_js__WEBPACK_IMPORTED_MODULE_1__/* .reviewPatch */ .H)(patch);
    if ('refusal' in review)
        return withheld(review.refusal);
    const flag = review.touches.length > 0 ? ` Read it with care: it touches ${review.touches.join(', and ')}.` : '';
    return {
        text: `With this patch from \`${by}\`, the step passed in a clean replay. It is \`${folder}fix.patch\`.${flag}`,
        patch,
    };
}
/** The values in a few lines: the frames from the inside out, and then what the expression used. */
function valuesText({ error, expression, frames, values }) {
    return [
        expression,
        ...values.map((each) => `  ${each.expression} = ${each.value}`),
        '',
        error,
        ...frames.map(({ path, line, name }) => `  at ${name} (${path}:${line})`),
    ].join('\n');
}


/***/ }),

/***/ 64792:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bs: () => (/* binding */ dotted),
/* harmony export */   Dy: () => (/* binding */ names),
/* harmony export */   UU: () => (/* binding */ name),
/* harmony export */   Ze: () => (/* binding */ ICONS),
/* harmony export */   em: () => (/* binding */ sentence),
/* harmony export */   zN: () => (/* binding */ some)
/* harmony export */ });
/* harmony import */ var _sanitize_markdown_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(16986);
/* harmony import */ var _clip_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(62050);


// Every string enters the summary through here, clipped, so that no one of them can crowd out the rest.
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
    return (0,_sanitize_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)((0,_clip_js__WEBPACK_IMPORTED_MODULE_1__/* .clip */ .$Q)(text, NAME_BYTES));
}
function sentence(text) {
    return (0,_sanitize_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .prose */ .CS)((0,_clip_js__WEBPACK_IMPORTED_MODULE_1__/* .clip */ .$Q)(text, SENTENCE_BYTES));
}
function dotted(parts) {
    return (0,_sanitize_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .joined */ .oR)(parts.filter((part) => part !== undefined), (0,_sanitize_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .gfm */ .Te) ` · `);
}
/** The first `max` items, and then how many more there are. */
function some(items, max, show) {
    const shown = items.slice(0, max).map(show);
    return items.length > max ? [...shown, (0,_sanitize_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .gfm */ .Te) `and ${items.length - max} more`] : shown;
}
function names(texts, max) {
    return (0,_sanitize_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .joined */ .oR)(some(texts, max, name), (0,_sanitize_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .gfm */ .Te) `, `);
}


/***/ }),

/***/ 11798:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  B: () => (/* binding */ renderSummary)
});

// EXTERNAL MODULE: ./src/model/wording.ts
var wording = __webpack_require__(81017);
// EXTERNAL MODULE: ./src/sanitize/markdown.ts
var markdown = __webpack_require__(16986);
// EXTERNAL MODULE: ./src/report/clip.ts
var clip = __webpack_require__(62050);
// EXTERNAL MODULE: ./src/report/inspected.ts
var inspected = __webpack_require__(81663);
// EXTERNAL MODULE: ./src/report/phrases.ts
var phrases = __webpack_require__(64792);
// EXTERNAL MODULE: ./src/report/wording.ts
var report_wording = __webpack_require__(25594);
;// CONCATENATED MODULE: ./src/report/answers.ts






const LISTED = 3;
const NEXT_STEPS = 4;
/** Something to paste is shown whole or not at all: half a command may do harm. */
const PASTE_BYTES = 4000;
const PATCH_BYTES = 20_000;
const OPEN_PATCH_LINES = 25;
/** The first screen: what failed and where, whether it failed again and whose fault it is, and what to do next. */
function answers(entry, level, links, folder) {
    const { lead } = entry;
    return [
        ...whatFailed(entry, level, links),
        ...whetherAgain(lead, links),
        ...whoseFault(lead, links),
        ...(0,report_wording/* nextStepsOf */.SL)(lead).slice(0, NEXT_STEPS).flatMap(nextStep),
        ...fix(lead, folder),
    ];
}
function failureItem(failure, links) {
    return (0,phrases/* dotted */.Bs)([links.location(failure), (0,phrases/* name */.UU)(failure.test ?? (0,clip/* firstLine */.TM)(failure.message))]);
}
function whatFailed({ lead, jobs }, level, links) {
    const { kind, subject } = (0,report_wording/* headlineOf */.gD)(lead);
    const [first, ...others] = lead.failures;
    const step = (0,report_wording/* stepOf */.cg)(lead);
    const finding = lead.inspection?.values?.finding;
    const { exitCode } = lead.failedStep;
    const otherJobs = jobs.length > 1 ? (0,markdown/* gfm */.Te) ` and ${(0,markdown/* prose */.CS)((0,wording/* count */.U)(jobs.length - 1, 'other job'))}` : (0,markdown/* gfm */.Te) ``;
    const location = first && links.location(first);
    const isNamedByLocation = location !== undefined && first?.test === undefined;
    const where = [
        isNamedByLocation ? undefined : location,
        (0,markdown/* gfm */.Te) `job ${links.job(lead)}${otherJobs}`,
        step === undefined ? undefined : (0,markdown/* gfm */.Te) `step ${(0,phrases/* name */.UU)(step)}`,
        exitCode === undefined ? undefined : (0,markdown/* gfm */.Te) `exit code ${exitCode}`,
    ];
    const alsoFailed = [
        (0,markdown/* paragraph */.FY)((0,markdown/* gfm */.Te) `Also failed:`),
        (0,markdown/* list */.p_)((0,phrases/* some */.zN)(others, LISTED, (failure) => failureItem(failure, links))),
    ];
    return [
        (0,markdown/* heading */.R_)(level, (0,markdown/* gfm */.Te) `${(0,markdown/* prose */.CS)(kind)}: ${isNamedByLocation ? location : (0,phrases/* name */.UU)(subject)}`),
        (0,markdown/* paragraph */.FY)((0,phrases/* dotted */.Bs)(where)),
        ...evidence(lead),
        ...(finding === undefined ? [] : [(0,markdown/* paragraph */.FY)((0,markdown/* gfm */.Te) `💡 ${(0,phrases/* sentence */.em)(finding)}`)]),
        ...(others.length > 0 ? alsoFailed : []),
    ];
}
function whetherAgain(job, links) {
    const other = job.details?.otherFailure;
    const unaccepted = job.verdict === 'blocked' ? job.risks.filter((risk) => risk.needsConfirmation) : [];
    return [
        (0,markdown/* paragraph */.FY)((0,markdown/* gfm */.Te) `${phrases/* ICONS */.Ze[job.verdict]} **${(0,markdown/* prose */.CS)(report_wording/* VERDICTS */.bk[job.verdict])}.** ${(0,phrases/* sentence */.em)(job.reason)}`),
        (0,markdown/* list */.p_)([
            ...(0,phrases/* some */.zN)((0,report_wording/* hindrancesOf */.Vj)(job), LISTED, phrases/* sentence */.em),
            ...(0,phrases/* some */.zN)(unaccepted, LISTED, (risk) => (0,phrases/* dotted */.Bs)([(0,phrases/* name */.UU)(risk.code), links.location(risk)])),
        ]),
        ...(other && job.verdict === 'different-failure' ? evidence(other) : []),
    ];
}
function whoseFault(job, links) {
    if (!(0,report_wording/* hasCauseToTell */.Sm)(job))
        return [];
    const { kind, commit, subject, files = [] } = job.cause;
    const culprit = commit === undefined ? [] : [links.commit(commit), ...(subject === undefined ? [] : [(0,phrases/* name */.UU)(subject)])];
    const suspects = (0,report_wording/* suspectsOf */.k_)(job);
    const lastGreen = links.page((0,markdown/* gfm */.Te) `the last green run`, job.lastGreen?.url);
    const touched = files.length === 0 ? (0,markdown/* gfm */.Te) `` : (0,markdown/* gfm */.Te) `, which touched ${(0,phrases/* names */.Dy)(files, LISTED)}`;
    return [
        (0,markdown/* paragraph */.FY)((0,markdown/* gfm */.Te) `🔎 **${(0,markdown/* prose */.CS)(report_wording/* CAUSES */.hE[kind])}.** ${(0,phrases/* sentence */.em)((0,report_wording/* causeExplanationOf */.K9)(job))}`),
        (0,markdown/* list */.p_)([
            ...(culprit.length === 0 ? [] : [(0,markdown/* gfm */.Te) `Commit ${(0,markdown/* joined */.oR)(culprit, (0,markdown/* gfm */.Te) ` · `)}${touched}`]),
            ...(suspects.length === 0 ? [] : [(0,markdown/* gfm */.Te) `Changed since ${lastGreen}: ${(0,phrases/* names */.Dy)(suspects, LISTED)}`]),
        ]),
    ];
}
function nextStep({ text, paste }, index) {
    const lead = (0,markdown/* paragraph */.FY)(index === 0 ? (0,markdown/* gfm */.Te) `👉 **Next.** ${(0,phrases/* sentence */.em)(text)}` : (0,phrases/* sentence */.em)(text));
    if (paste === undefined)
        return [lead];
    const fits = Buffer.byteLength(paste.code) <= PASTE_BYTES;
    return [lead, fits ? (0,markdown/* fence */.EU)(paste.language, paste.code.trimEnd()) : (0,markdown/* paragraph */.FY)((0,markdown/* gfm */.Te) `It is in \`report.json\`.`)];
}
function fix({ inspection }, folder) {
    if (!inspection?.fix)
        return [];
    const { text, patch } = (0,inspected/* shownFix */.$X)(inspection.fix, folder);
    if (patch === undefined)
        return [(0,markdown/* paragraph */.FY)((0,phrases/* sentence */.em)(text))];
    const diff = Buffer.byteLength(patch) <= PATCH_BYTES ? [(0,markdown/* fence */.EU)('diff', patch.replace(/\n$/, ''))] : [];
    const isShort = patch.split('\n').length <= OPEN_PATCH_LINES;
    return [(0,markdown/* paragraph */.FY)((0,markdown/* gfm */.Te) `🔧 **Verified fix.** ${(0,phrases/* sentence */.em)(text)}`), ...(isShort ? diff : [(0,markdown/* folded */.TM) `The patch`(...diff)])];
}
function evidence(failed) {
    const text = (0,report_wording/* evidenceOf */.X1)(failed);
    return text === '' ? [] : [(0,markdown/* fence */.EU)('text', text)];
}

// EXTERNAL MODULE: ./src/report/entries.ts
var report_entries = __webpack_require__(28682);
;// CONCATENATED MODULE: ./src/report/folds.ts






const EXCERPT_LINES = 40;
/** The details below an entry's answers, each list cut to `max` items. */
function folds({ lead, jobs }, max, links) {
    const { failures, details, lastGreen, inspection } = lead;
    const isExcerptShown = (0,report_wording/* evidenceOf */.X1)(lead) === lead.excerpt.join('\n');
    const failureItems = (0,phrases/* some */.zN)(failures, max, (failure) => failureItem(failure, links));
    const jobItems = (0,phrases/* some */.zN)(jobs, max, (job) => (0,phrases/* dotted */.Bs)([links.job(job), (0,markdown/* prose */.CS)(report_wording/* VERDICTS */.bk[job.verdict].toLowerCase())]));
    return [
        (0,markdown/* folded */.TM) `Runtime values`(...excerpt(inspection?.values ? (0,inspected/* valuesText */.kF)(inspection.values).split('\n') : [])),
        (0,markdown/* folded */.TM) `Log excerpt`(...excerpt(isExcerptShown ? [] : lead.excerpt)),
        (0,markdown/* folded */.TM) `All ${failures.length} failures`((0,markdown/* list */.p_)(failures.length > LISTED + 1 ? failureItems : [])),
        (0,markdown/* folded */.TM) `All ${jobs.length} jobs`((0,markdown/* list */.p_)(jobs.length > 1 ? jobItems : [])),
        (0,markdown/* folded */.TM) `Replays (${lead.replays.length})`(...replays(lead, max, links)),
        (0,markdown/* folded */.TM) `Changes since the last green run`(...(lastGreen === undefined ? [] : changes(lastGreen, max, links))),
        (0,markdown/* folded */.TM) `Differences from the original job`(...(details === undefined ? [] : differences(details, max))),
        (0,markdown/* folded */.TM) `Risky commands (${lead.risks.length})`((0,markdown/* list */.p_)((0,phrases/* some */.zN)(lead.risks, max, (risk) => (0,phrases/* dotted */.Bs)([(0,phrases/* name */.UU)(risk.code), links.location(risk), (0,phrases/* sentence */.em)(risk.message)])))),
        (0,markdown/* folded */.TM) `Sandbox receipt`(...cutTable([(0,markdown/* gfm */.Te) `Control`, (0,markdown/* gfm */.Te) `Seen from inside`], details?.receipt ?? [], max, ({ check, observed }) => [
            (0,phrases/* sentence */.em)(check),
            (0,phrases/* name */.UU)(observed),
        ])),
    ];
}
function replays(job, max, links) {
    const other = job.details?.otherFailure;
    return [
        ...cutTable([(0,markdown/* gfm */.Te) `Purpose`, (0,markdown/* gfm */.Te) `Commit`, (0,markdown/* gfm */.Te) `Outcome`, (0,markdown/* gfm */.Te) `Time`], job.replays, max, (replay) => [
            (0,phrases/* dotted */.Bs)([(0,phrases/* sentence */.em)(replay.purpose), replay.variation === undefined ? undefined : (0,phrases/* name */.UU)(replay.variation)]),
            links.commit(replay.commit),
            (0,markdown/* prose */.CS)(report_wording/* OUTCOMES */.im[replay.outcome]),
            (0,markdown/* prose */.CS)((0,report_wording/* duration */.p0)(replay.seconds)),
        ]),
        (0,markdown/* list */.p_)([
            ...(job.repeats === undefined ? [] : rates(job.repeats, max)),
            ...((0,inspected/* scriptOf */.Fl)(job.inspection) === undefined ? [] : [(0,markdown/* gfm */.Te) `The artifact's \`reproduce.sh\` failed in the same way.`]),
            ...(0,phrases/* some */.zN)(job.inspection?.notes ?? [], max, phrases/* sentence */.em),
        ]),
        ...(other === undefined
            ? []
            : [(0,markdown/* paragraph */.FY)((0,markdown/* gfm */.Te) `The replay failed in ${(0,phrases/* name */.UU)(other.step)}:`), ...excerpt(other.excerpt)]),
    ];
}
function rates(repeats, max) {
    return [
        (0,markdown/* gfm */.Te) `The step failed in ${(0,markdown/* prose */.CS)((0,report_wording/* rateOf */.MK)(repeats))}`,
        ...(0,phrases/* some */.zN)(repeats.tests, max, (rate) => (0,markdown/* gfm */.Te) `${(0,phrases/* name */.UU)(rate.test)} failed in ${(0,markdown/* prose */.CS)((0,report_wording/* rateOf */.MK)(rate))}`),
    ];
}
function changes(lastGreen, max, links) {
    const shown = lastGreen.changes.slice(0, max).map((change) => (0,phrases/* name */.UU)((0,report_wording/* changeOf */.C2)(change)));
    const leftOut = lastGreen.changesLeftOut + lastGreen.changes.length - shown.length;
    return [
        (0,markdown/* paragraph */.FY)((0,markdown/* gfm */.Te) `The job ${links.page((0,markdown/* gfm */.Te) `last passed`, lastGreen.url)} at ${links.commit(lastGreen.commit)}.`),
        (0,markdown/* list */.p_)(leftOut === 0 ? shown : [...shown, (0,markdown/* gfm */.Te) `and ${leftOut} more`]),
    ];
}
function differences(details, max) {
    const { environment, deniedHosts, emptySecrets, skippedSteps, obstacles, notes } = details;
    const value = (text) => (text === undefined ? (0,markdown/* gfm */.Te) `unknown` : (0,phrases/* name */.UU)(text));
    return [
        ...cutTable([(0,markdown/* gfm */.Te) ``, (0,markdown/* gfm */.Te) `Original`, (0,markdown/* gfm */.Te) `Replay`], environment, max, ({ subject, original, replay }) => {
            if (original === undefined || replay === undefined)
                return [(0,phrases/* sentence */.em)(subject), value(original), value(replay)];
            return [(0,phrases/* sentence */.em)(subject), (0,phrases/* name */.UU)(original), original === replay ? (0,markdown/* gfm */.Te) `the same` : (0,markdown/* gfm */.Te) `≠ ${(0,phrases/* name */.UU)(replay)}`];
        }),
        (0,markdown/* list */.p_)([
            ...(deniedHosts.length === 0 ? [] : [(0,markdown/* gfm */.Te) `Denied hosts: ${(0,phrases/* names */.Dy)(deniedHosts, max)}`]),
            ...(emptySecrets.length === 0 ? [] : [(0,markdown/* gfm */.Te) `Secrets left empty: ${(0,phrases/* names */.Dy)(emptySecrets, max)}`]),
            ...(0,phrases/* some */.zN)(skippedSteps, max, (step) => (0,markdown/* gfm */.Te) `Skipped ${(0,phrases/* name */.UU)(step.name)}: ${(0,phrases/* sentence */.em)(step.reason)}`),
            ...(0,phrases/* some */.zN)(obstacles, max, ({ detail, setting }) => (0,phrases/* sentence */.em)((0,report_wording/* withSetting */.$e)(detail, setting))),
            ...(0,phrases/* some */.zN)(notes, max, phrases/* sentence */.em),
        ]),
    ];
}
function excerpt(lines) {
    return lines.length === 0 ? [] : [(0,markdown/* fence */.EU)('text', (0,clip/* clipLines */.U_)(lines.join('\n'), EXCERPT_LINES, 2 * report_wording/* LINE_BYTES */.Z5))];
}
function cutTable(header, items, max, row) {
    const more = items.length > max ? [(0,markdown/* paragraph */.FY)((0,markdown/* gfm */.Te) `And ${items.length - max} more.`)] : [];
    return [(0,markdown/* table */.tp)(header, items.slice(0, max).map(row)), ...more];
}

// EXTERNAL MODULE: ./src/model/names.ts
var names = __webpack_require__(81601);
// EXTERNAL MODULE: ./src/model/paths.ts
var paths = __webpack_require__(91933);
;// CONCATENATED MODULE: ./src/report/links.ts





const LONGEST_URL = 1000;
/** Names as links into the run's own repository. A report may be forged, so any other address is dropped. */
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
        return this.page((0,phrases/* name */.UU)(job.name), job.url);
    }
    commit(sha) {
        if (!names/* shaSchema */.Ye.safeParse(sha).success)
            return (0,phrases/* name */.UU)(sha);
        return this.page((0,phrases/* name */.UU)((0,names/* shortSha */.Fu)(sha)), `${this.#repositoryUrl}/commit/${sha}`);
    }
    /** At the head commit, whose lines the report gives. */
    location(failure) {
        const location = (0,report_wording/* locationOf */.hD)(failure);
        if (location === undefined)
            return undefined;
        const path = (0,paths/* containedPath */.f)(failure.path ?? '');
        const sha = names/* shaSchema */.Ye.safeParse(this.#run?.headSha).data;
        if (path === undefined || sha === undefined)
            return (0,phrases/* name */.UU)(location);
        const anchor = failure.line === undefined ? '' : `#L${failure.line}`;
        const escaped = path.replace(/[%#?]/g, encodeURIComponent);
        return this.page((0,phrases/* name */.UU)(location), `${this.#repositoryUrl}/blob/${sha}/${escaped}${anchor}`);
    }
}

;// CONCATENATED MODULE: ./src/report/summary.ts









/** The first that fits is used. */
const DETAIL = [
    { told: 20, withFolds: 20, listed: 256 },
    { told: 10, withFolds: 10, listed: 50 },
    { told: 10, withFolds: 3, listed: 20 },
    { told: 10, withFolds: 1, listed: 10 },
    { told: 3, withFolds: 0, listed: 10 },
    { told: 1, withFolds: 0, listed: 3 },
];
/** More rows would push the first entry off the first screen. */
const OPEN_ROWS = 6;
/** The report as GitHub-flavoured Markdown, for the job summary, the check and the comment. */
function renderSummary(safeReport, options) {
    return (0,markdown/* deriveMarkdown */.xd)(safeReport, (report) => {
        const fits = (blocks) => (0,markdown/* byteLength */.dp)(blocks) <= options.maxBytes;
        const shortened = (0,markdown/* paragraph */.FY)((0,markdown/* gfm */.Te) `_Shortened to fit. \`report.json\` has everything._`);
        let blocks = [];
        for (const [index, detail] of DETAIL.entries()) {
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
    const links = new Links(report.run, options.serverUrl);
    const entries = (0,report_entries/* entriesOf */.M)(report.jobs);
    const folders = (0,inspected/* foldersOf */.pd)(entries);
    const told = entries
        .slice(0, detail.told)
        .flatMap((entry, index) => [
        ...answers(entry, entries.length === 1 ? 2 : 3, links, folders.get(entry.lead)),
        ...(index < detail.withFolds ? folds(entry, detail.listed, links) : []),
    ]);
    const untold = entries.length - detail.told;
    return [
        ...(entries.length === 0 ? [(0,markdown/* heading */.R_)(2, (0,markdown/* gfm */.Te) `No failed jobs`)] : []),
        ...(entries.length > 1 ? overview(report, entries, detail.listed, links) : []),
        ...told,
        ...(untold > 0
            ? [(0,markdown/* paragraph */.FY)((0,markdown/* gfm */.Te) `\`report.json\` has the details of ${(0,markdown/* prose */.CS)((0,wording/* count */.U)(untold, 'more failure'))}.`)]
            : []),
        ...(0,phrases/* some */.zN)(report.warnings, detail.listed, (warning) => (0,markdown/* gfm */.Te) `⚠️ ${(0,phrases/* sentence */.em)(warning)}`).map(markdown/* paragraph */.FY),
        (0,markdown/* paragraph */.FY)(footer(report, options.annotationsLeftOut ?? 0, links)),
    ];
}
function overview(report, entries, listed, links) {
    const header = [(0,markdown/* gfm */.Te) `What failed`, (0,markdown/* gfm */.Te) `Jobs`, (0,markdown/* gfm */.Te) `Replay`, (0,markdown/* gfm */.Te) `Cause`];
    const row = ({ lead, jobs }) => [
        (0,phrases/* name */.UU)((0,report_wording/* headlineOf */.gD)(lead).subject),
        jobs.length === 1 ? links.job(lead) : (0,markdown/* gfm */.Te) `${links.job(lead)} +${jobs.length - 1}`,
        (0,markdown/* gfm */.Te) `${phrases/* ICONS */.Ze[lead.verdict]} ${(0,markdown/* prose */.CS)(report_wording/* VERDICTS */.bk[lead.verdict])}`,
        lead.cause.kind === 'unknown' ? (0,markdown/* gfm */.Te) `–` : (0,markdown/* prose */.CS)(report_wording/* CAUSES */.hE[lead.cause.kind]),
    ];
    const rest = entries.slice(OPEN_ROWS);
    return [
        (0,markdown/* heading */.R_)(2, (0,markdown/* prose */.CS)((0,report_wording/* overviewOf */.bq)(report.jobs.length, entries.length))),
        (0,markdown/* table */.tp)(header, entries.slice(0, OPEN_ROWS).map(row)),
        (0,markdown/* folded */.TM) `${rest.length} more`(...cutTable(header, rest, listed, row)),
    ];
}
function footer({ run }, annotationsLeftOut, links) {
    const parts = [
        (0,markdown/* gfm */.Te) `refail`,
        run && (0,markdown/* gfm */.Te) `${links.page((0,markdown/* gfm */.Te) `run ${run.id}`, run.url)} of ${(0,phrases/* name */.UU)(run.workflow)}`,
        run && run.attempt > 1 ? (0,markdown/* gfm */.Te) `attempt ${run.attempt}` : undefined,
        run && (0,markdown/* gfm */.Te) `commit ${links.commit(run.headSha)}`,
        annotationsLeftOut > 0 ? (0,markdown/* gfm */.Te) `${(0,markdown/* prose */.CS)((0,wording/* count */.U)(annotationsLeftOut, 'annotation'))} left out` : undefined,
    ];
    return (0,markdown/* gfm */.Te) `<sub>${(0,phrases/* dotted */.Bs)(parts)}</sub>`;
}


/***/ }),

/***/ 87496:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ renderTerminal)
/* harmony export */ });
/* harmony import */ var _model_names_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(81601);
/* harmony import */ var _model_wording_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(81017);
/* harmony import */ var _sanitize_terminal_lines_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(26569);
/* harmony import */ var _clip_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(62050);
/* harmony import */ var _entries_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(28682);
/* harmony import */ var _inspected_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(81663);
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(25594);







const TOLD = 10;
const LISTED = 5;
const EXCERPT_LINES = 40;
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
/** The report for a terminal or a job's log. Ends in a line feed. */
function renderTerminal(report, options) {
    return (0,_sanitize_terminal_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .deriveTerminalText */ .Fy)(report, options.colour, ({ jobs, warnings, run }) => {
        const entries = (0,_entries_js__WEBPACK_IMPORTED_MODULE_2__/* .entriesOf */ .M)(jobs);
        const folders = (0,_inspected_js__WEBPACK_IMPORTED_MODULE_3__/* .foldersOf */ .pd)(entries);
        const sections = [
            entries.length === 0 ? [(0,_sanitize_terminal_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .line */ .n8) `No failed jobs.`] : [],
            entries.length > 1 ? [(0,_sanitize_terminal_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .styled */ .I4)('bold', (0,_wording_js__WEBPACK_IMPORTED_MODULE_4__/* .overviewOf */ .bq)(jobs.length, entries.length))] : [],
            ...entries
                .slice(0, TOLD)
                .flatMap((entry) => [...answers(entry), fix(entry.lead, folders.get(entry.lead)), details(entry.lead)]),
            entries.slice(TOLD).map(({ lead }) => (0,_sanitize_terminal_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .line */ .n8) `${headline(lead)} in ${short(lead.name)}: ${verdictOf(lead)}`),
            warnings.map((warning) => (0,_sanitize_terminal_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .line */ .n8) `${(0,_sanitize_terminal_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .styled */ .I4)('yellow', '!')} ${warning}`),
            run === undefined ? [] : [(0,_sanitize_terminal_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .styled */ .I4)('dim', `View this run on GitHub: ${run.url}`)],
        ];
        return sections.flatMap((section) => (section.length === 0 ? [] : [(0,_sanitize_terminal_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .line */ .n8) ``, ...section])).slice(1);
    });
}
function answers(entry) {
    const { lead } = entry;
    const other = lead.verdict === 'different-failure' ? lead.details?.otherFailure : undefined;
    return [
        [headline(lead), (0,_sanitize_terminal_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .line */ .n8) `  ${(0,_sanitize_terminal_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .styled */ .I4)('dim', whereabouts(entry))}`],
        evidence(lead),
        values(lead),
        listed(lead.failures.slice(1).map(failureText)).map((text) => (0,_sanitize_terminal_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .line */ .n8) `  ${(0,_sanitize_terminal_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .styled */ .I4)('red', '✗')} ${text}`),
        [
            (0,_sanitize_terminal_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .line */ .n8) `${verdictOf(lead)} ${lead.reason}`,
            ...listed([...(0,_wording_js__WEBPACK_IMPORTED_MODULE_4__/* .hindrancesOf */ .Vj)(lead), ...unacceptedRisks(lead)]).map((text) => (0,_sanitize_terminal_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .line */ .n8) `  - ${text}`),
            ...(other === undefined ? [] : evidence(other)),
            ...cause(lead),
        ],
        ...(0,_wording_js__WEBPACK_IMPORTED_MODULE_4__/* .nextStepsOf */ .SL)(lead).map(nextStep),
    ];
}
function headline(job) {
    const { kind, subject } = (0,_wording_js__WEBPACK_IMPORTED_MODULE_4__/* .headlineOf */ .gD)(job);
    return (0,_sanitize_terminal_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .line */ .n8) `${(0,_sanitize_terminal_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .styled */ .I4)('red', '✗')} ${(0,_sanitize_terminal_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .styled */ .I4)('bold', `${kind}: ${short(subject)}`)}`;
}
function whereabouts({ lead, jobs }) {
    const [first] = lead.failures;
    const step = (0,_wording_js__WEBPACK_IMPORTED_MODULE_4__/* .stepOf */ .cg)(lead);
    const { exitCode } = lead.failedStep;
    const parts = [
        first?.test === undefined ? undefined : (0,_wording_js__WEBPACK_IMPORTED_MODULE_4__/* .locationOf */ .hD)(first),
        `job ${short(lead.name)}${jobs.length > 1 ? ` and ${(0,_model_wording_js__WEBPACK_IMPORTED_MODULE_5__/* .count */ .U)(jobs.length - 1, 'other job')}` : ''}`,
        step && `step ${short(step)}`,
        exitCode === undefined ? undefined : `exit code ${exitCode}`,
    ];
    return parts.filter(Boolean).join(' · ');
}
/** A terminal has no folds, so it shows the whole excerpt, and the message where the excerpt lacks it. */
function evidence(failed) {
    const excerpt = (0,_clip_js__WEBPACK_IMPORTED_MODULE_6__/* .clipLines */ .U_)(failed.excerpt.join('\n'), EXCERPT_LINES, 2 * _wording_js__WEBPACK_IMPORTED_MODULE_4__/* .LINE_BYTES */ .Z5);
    const isCovered = excerpt.includes((0,_clip_js__WEBPACK_IMPORTED_MODULE_6__/* .firstLine */ .TM)(failed.failures[0]?.message ?? ''));
    const text = [isCovered ? '' : (0,_wording_js__WEBPACK_IMPORTED_MODULE_4__/* .evidenceOf */ .X1)(failed), excerpt].filter(Boolean).join('\n\n');
    return text === '' ? [] : (0,_sanitize_terminal_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .quoted */ .TL)(text);
}
function values({ inspection }) {
    if (!inspection?.values)
        return [];
    const { finding = '' } = inspection.values;
    const text = (0,_clip_js__WEBPACK_IMPORTED_MODULE_6__/* .clipLines */ .U_)((0,_inspected_js__WEBPACK_IMPORTED_MODULE_3__/* .valuesText */ .kF)(inspection.values), EXCERPT_LINES, _wording_js__WEBPACK_IMPORTED_MODULE_4__/* .LINE_BYTES */ .Z5);
    return [(0,_sanitize_terminal_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .line */ .n8) `${(0,_sanitize_terminal_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .styled */ .I4)('bold', 'Runtime values.')} ${finding}`, ...(0,_sanitize_terminal_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .quoted */ .TL)(text)];
}
function fix({ inspection }, folder) {
    if (!inspection?.fix)
        return [];
    const { text, patch } = (0,_inspected_js__WEBPACK_IMPORTED_MODULE_3__/* .shownFix */ .$X)(inspection.fix, folder);
    if (patch === undefined)
        return [(0,_sanitize_terminal_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .line */ .n8) `${text}`];
    return [(0,_sanitize_terminal_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .line */ .n8) `${(0,_sanitize_terminal_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .styled */ .I4)('bold', 'Verified fix.')} ${text}`, ...(0,_sanitize_terminal_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .quoted */ .TL)((0,_clip_js__WEBPACK_IMPORTED_MODULE_6__/* .clipLines */ .U_)(patch, EXCERPT_LINES, _wording_js__WEBPACK_IMPORTED_MODULE_4__/* .LINE_BYTES */ .Z5))];
}
function failureText(failure) {
    return [(0,_wording_js__WEBPACK_IMPORTED_MODULE_4__/* .locationOf */ .hD)(failure), short(failure.test ?? failure.message)].filter(Boolean).join(' · ');
}
function verdictOf({ verdict }) {
    return (0,_sanitize_terminal_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .styled */ .I4)(STYLES[verdict], `${_wording_js__WEBPACK_IMPORTED_MODULE_4__/* .VERDICTS */ .bk[verdict]}.`);
}
function unacceptedRisks({ verdict, risks }) {
    const unaccepted = verdict === 'blocked' ? risks.filter((risk) => risk.needsConfirmation) : [];
    return unaccepted.map((risk) => `${short(risk.code)} · ${risk.path}:${risk.line}`);
}
function cause(job) {
    if (!(0,_wording_js__WEBPACK_IMPORTED_MODULE_4__/* .hasCauseToTell */ .Sm)(job))
        return [];
    const { kind, commit, subject = '', files = [] } = job.cause;
    return [
        (0,_sanitize_terminal_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .line */ .n8) `${(0,_sanitize_terminal_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .styled */ .I4)('bold', `${_wording_js__WEBPACK_IMPORTED_MODULE_4__/* .CAUSES */ .hE[kind]}.`)} ${(0,_wording_js__WEBPACK_IMPORTED_MODULE_4__/* .causeExplanationOf */ .K9)(job)}`,
        ...(commit === undefined ? [] : [(0,_sanitize_terminal_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .line */ .n8) `  ${(0,_sanitize_terminal_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .styled */ .I4)('cyan', (0,_model_names_js__WEBPACK_IMPORTED_MODULE_0__/* .shortSha */ .Fu)(commit))} ${short(subject)}`]),
        ...listed(files).map((file) => (0,_sanitize_terminal_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .line */ .n8) `    ${(0,_sanitize_terminal_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .styled */ .I4)('dim', file)}`),
        ...listed((0,_wording_js__WEBPACK_IMPORTED_MODULE_4__/* .suspectsOf */ .k_)(job)).map((change) => (0,_sanitize_terminal_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .line */ .n8) `  - Changed since the last green run: ${change}`),
    ];
}
function nextStep({ text, paste }, index) {
    const code = paste === undefined ? [] : ['', ...paste.code.trimEnd().split('\n')];
    return [
        index === 0 ? (0,_sanitize_terminal_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .line */ .n8) `${(0,_sanitize_terminal_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .styled */ .I4)('bold', 'Next.')} ${text}` : (0,_sanitize_terminal_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .line */ .n8) `${text}`,
        ...code.map((content) => (0,_sanitize_terminal_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .line */ .n8) `    ${(0,_sanitize_terminal_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .styled */ .I4)('cyan', content)}`),
    ];
}
function details(job) {
    const { environment = [], deniedHosts = [], emptySecrets = [], skippedSteps = [], notes = [] } = job.details ?? {};
    const replays = job.replays.map(({ purpose, commit, variation, outcome, seconds }) => `${purpose} at ${(0,_model_names_js__WEBPACK_IMPORTED_MODULE_0__/* .shortSha */ .Fu)(commit)}${variation ? ` with ${variation}` : ''}: ${_wording_js__WEBPACK_IMPORTED_MODULE_4__/* .OUTCOMES */ .im[outcome]} in ${(0,_wording_js__WEBPACK_IMPORTED_MODULE_4__/* .duration */ .p0)(seconds)}`);
    const differences = environment.flatMap(({ subject, original, replay }) => original === undefined || replay === undefined || original === replay ? [] : `${subject}: ${original} → ${replay}`);
    const rows = Object.entries({
        Replays: replays,
        'Failure rate': job.repeats === undefined ? [] : [(0,_wording_js__WEBPACK_IMPORTED_MODULE_4__/* .rateOf */ .MK)(job.repeats)],
        Differences: differences,
        'Denied hosts': deniedHosts,
        'Empty secrets': emptySecrets,
        'Skipped steps': skippedSteps.map(({ name, reason }) => `${short(name)}: ${reason}`),
        Notes: [...notes, ...(job.inspection?.notes ?? [])],
    });
    return rows.flatMap(([label, values]) => listed(values).map((value, index) => (0,_sanitize_terminal_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .styled */ .I4)('dim', (index === 0 ? label : '').padEnd(15) + value)));
}
function listed(items) {
    return items.length > LISTED + 1 ? [...items.slice(0, LISTED), `and ${items.length - LISTED} more`] : items;
}
function short(text) {
    return (0,_clip_js__WEBPACK_IMPORTED_MODULE_6__/* .clip */ .$Q)((0,_clip_js__WEBPACK_IMPORTED_MODULE_6__/* .firstLine */ .TM)(text), _wording_js__WEBPACK_IMPORTED_MODULE_4__/* .LINE_BYTES */ .Z5);
}


/***/ }),

/***/ 16986:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CS: () => (/* binding */ prose),
/* harmony export */   EU: () => (/* binding */ fence),
/* harmony export */   FY: () => (/* binding */ paragraph),
/* harmony export */   R_: () => (/* binding */ heading),
/* harmony export */   TM: () => (/* binding */ folded),
/* harmony export */   Te: () => (/* binding */ gfm),
/* harmony export */   aY: () => (/* binding */ code),
/* harmony export */   dp: () => (/* binding */ byteLength),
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
/** The only place where GitHub leaves mentions, references, addresses, emoji codes and math alone. */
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
/** Nothing, when there are no rows. */
function table(header, rows) {
    // A pipe ends its cell even inside code, and renderers disagree on one that follows a backslash.
    const cell = (part) => part[source].replace(/\\?\|/g, (pipe) => (pipe === '|' ? '\\|' : '\\ \\|'));
    const lines = [header, header.map(() => gfm `---`), ...rows].map((row) => `| ${row.map(cell).join(' | ')} |`);
    return block(rows.length === 0 ? '' : lines.join('\n'));
}
/** Nothing, when it would hold nothing. The label is HTML, where a code span protects nothing, so it takes no parts. */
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

/***/ 38232:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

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
/* harmony import */ var _model_paths_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(91933);






/** Writes each file whole or not at all. `files` are by path relative to `folder`. */
async function writeFolder(folder, files) {
    for (const [name, content] of files) {
        const path = (0,_model_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .safeJoin */ .g)((0,node_path__WEBPACK_IMPORTED_MODULE_3__.resolve)(folder), name);
        if (path === undefined)
            throw new Error(`${name} is outside the report's folder.`);
        const draft = `${path}.${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)()}.tmp`;
        try {
            await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.mkdir)((0,node_path__WEBPACK_IMPORTED_MODULE_3__.dirname)(path), { recursive: true });
            await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.writeFile)(draft, content, { flag: 'wx' });
            await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.rename)(draft, path);
        }
        catch (error) {
            await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.rm)(draft, { force: true }).catch(() => undefined);
            throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .RefailError */ .oC('setup', `Could not write ${path}: ${(0,_model_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .messageOf */ .bD)(error)}`);
        }
    }
}
/** Makes a new folder that appears whole or not at all. `fill` is given a draft beside it. */
async function createFolder(folder, fill) {
    const path = (0,node_path__WEBPACK_IMPORTED_MODULE_3__.resolve)(folder);
    const refuse = (error) => {
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .RefailError */ .oC('input', `Could not make the folder ${folder}: ${(0,_model_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .messageOf */ .bD)(error)}`);
    };
    const entries = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.readdir)(path).catch((error) => ((0,node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync)(path) ? refuse(error) : []));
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

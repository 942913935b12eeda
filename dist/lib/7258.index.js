export const id = 7258;
export const ids = [7258];
export const modules = {

/***/ 6996:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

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
// EXTERNAL MODULE: ./src/model/run-address.ts
var run_address = __webpack_require__(46009);
// EXTERNAL MODULE: ./src/model/saved-run.ts
var saved_run = __webpack_require__(28090);
// EXTERNAL MODULE: ./src/diagnose/from-log.ts
var from_log = __webpack_require__(97745);
// EXTERNAL MODULE: ./src/pipeline/unreplayed.ts
var unreplayed = __webpack_require__(11521);
;// CONCATENATED MODULE: ./src/pipeline/explain-logs.ts


/** Diagnoses logs that come with no run: a file, an archive or standard input. */
function explainLogs(logs, fallbackName, sanitizer) {
    const jobs = logs.flatMap(({ name, log }) => {
        const found = (0,from_log/* diagnoseLog */.V)(log, { redactLines: (lines) => sanitizer.redactLines(lines) });
        if (!found)
            return [];
        const { category, excerpt, failures, signature, platformFault } = found.diagnosis;
        return [
            {
                name: log.facts.jobName ?? name ?? fallbackName,
                commit: log.facts.checkouts[0]?.sha,
                failedStep: { header: found.step?.header ?? '', exitCode: found.step?.exitCode },
                category,
                excerpt: [...excerpt],
                failures: [...failures],
                signature,
                platformFault,
                ...(0,unreplayed/* notReplayed */.q)(platformFault),
                nextSteps: platformFault ? [{ text: platformFault.advice }] : [],
                risks: [],
            },
        ];
    });
    const report = { schemaVersion: 1, jobs, warnings: jobs.length > 0 ? [] : ['The log shows no failure.'] };
    return sanitizer.data(report);
}

// EXTERNAL MODULE: ./src/report/terminal.ts
var terminal = __webpack_require__(87496);
// EXTERNAL MODULE: ./src/store/log-file.ts + 3 modules
var log_file = __webpack_require__(33617);
// EXTERNAL MODULE: ./src/cli/invocation.ts
var cli_invocation = __webpack_require__(95230);
;// CONCATENATED MODULE: ./src/cli/commands/explain.ts









async function explainCommand(log, invocation) {
    const report = isRun(log) ? await explainRun(log, invocation) : await explainFile(log, invocation);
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
async function explainRun(run, invocation) {
    const [{ withRun }, { triage }, { explain }] = await Promise.all([
        Promise.all(/* import() */[__webpack_require__.e(9661), __webpack_require__.e(6278), __webpack_require__.e(3328), __webpack_require__.e(2500), __webpack_require__.e(95)]).then(__webpack_require__.bind(__webpack_require__, 80095)),
        Promise.all(/* import() */[__webpack_require__.e(5798), __webpack_require__.e(146), __webpack_require__.e(2877), __webpack_require__.e(7590)]).then(__webpack_require__.bind(__webpack_require__, 2877)),
        Promise.all(/* import() */[__webpack_require__.e(5798), __webpack_require__.e(2088), __webpack_require__.e(100), __webpack_require__.e(146), __webpack_require__.e(3654), __webpack_require__.e(2841), __webpack_require__.e(7459)]).then(__webpack_require__.bind(__webpack_require__, 22841)),
    ]);
    try {
        return await withRun(run, invocation, async (target, context) => explain(await triage(target, context), context));
    }
    catch (error) {
        if (!(0,errors/* isRefailError */.qr)(error, 'nothing-failed'))
            throw error;
        return invocation.sanitizer.data({ schemaVersion: 1, jobs: [], warnings: [error.message] });
    }
}


/***/ }),

/***/ 95230:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P6: () => (/* binding */ showLines),
/* harmony export */   WU: () => (/* binding */ show),
/* harmony export */   cv: () => (/* binding */ say)
/* harmony export */ });
/* harmony import */ var _report_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(32794);
/* harmony import */ var _sanitize_terminal_lines_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(26569);


/** Prints a command's result: one JSON document with `--json`, and otherwise text. */
function show(result, render, { json, terminal }) {
    terminal.result(json ? (0,_report_json_js__WEBPACK_IMPORTED_MODULE_0__/* .renderJson */ .h)(result) : render(result, { colour: terminal.resultsHaveColour }));
}
/** `show` for a result that has no renderer of its own. */
function showLines(result, invocation, write) {
    show(invocation.sanitizer.data(result), (safe, { colour }) => (0,_sanitize_terminal_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .deriveTerminalText */ .Fy)(safe, colour, write), invocation);
}
/** Tells the user something that is no part of the result. */
function say(message, { sanitizer, terminal }) {
    terminal.note(sanitizer.text(message));
}


/***/ }),

/***/ 35097:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   f: () => (/* binding */ matchesMasked),
/* harmony export */   v: () => (/* binding */ MASK)
/* harmony export */ });
/** What stands in place of a secret, in the runner's logs and in refail's own output. */
const MASK = '***';
/** Whether `text` is `masked` with anything, or nothing, in place of each `***`. */
function matchesMasked(masked, text) {
    if (!masked.includes(MASK))
        return masked === text;
    const [start = '', ...inner] = masked.split(MASK);
    const end = inner.pop() ?? '';
    let at = start.length;
    for (const part of inner) {
        const found = text.indexOf(part, at);
        if (found < 0)
            return false;
        at = found + part.length;
    }
    return text.startsWith(start) && text.endsWith(end) && at <= text.length - end.length;
}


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

/***/ 33617:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  j: () => (/* binding */ readLogFile)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:stream"
var external_node_stream_ = __webpack_require__(57075);
// EXTERNAL MODULE: external "node:zlib"
var external_node_zlib_ = __webpack_require__(38522);
;// CONCATENATED MODULE: ./src/log/not-a-log.ts
const OTHER_FILES = [
    [/^%PDF-/, 'is a PDF document'],
    [/^<(?:!doctype html|html)/i, 'is a web page, perhaps a sign-in page saved in place of the log'],
    [/^<(?:\?xml|Error>|testsuite)/, 'is an XML document'],
    [/^(?:\[\s*)?\{\s*"[^"\n]*"\s*:(?![^\n]*\}\n\{)/, 'is a JSON document'],
    [/^jobs:[ \t]*$/m, 'is a workflow file'],
];
const SIGN_OF_TOOL_OUTPUT = /err(?:or|!)|fail|fatal|panic|exception|warn|\bpass|\bok\b|not found|denied|cannot|could ?n.?t|unable|no such|missing|invalid|expected|killed|abort|fault|timed? ?out|would reformat|^E: |[✖✗×]|\w\.\w{1,6}[:(]\d/im;
/** Completes "The file …" for input that is plainly neither a job's log nor a tool's output. */
function whyNotALog({ steps }) {
    if (steps.some((step) => step.kind !== 'text' || step.exitCode !== undefined))
        return undefined;
    const text = steps.flatMap((step) => step.output).join('\n');
    const start = text.trimStart().slice(0, 16_000);
    if (start === '')
        return 'is empty';
    const unreadable = start.match(/(?![\t\n])[\p{Cc}\uFFFD](?!\[)/gu)?.length ?? 0;
    if (unreadable > start.length / 10)
        return 'is binary';
    const other = OTHER_FILES.find(([pattern]) => pattern.test(start))?.[1];
    return other ?? (SIGN_OF_TOOL_OUTPUT.test(text) ? undefined : 'shows no steps and no errors');
}

// EXTERNAL MODULE: ./src/model/errors.ts
var errors = __webpack_require__(87206);
// EXTERNAL MODULE: ./src/log/lines.ts
var log_lines = __webpack_require__(34701);
// EXTERNAL MODULE: ./src/log/log-splitter.ts + 3 modules
var log_splitter = __webpack_require__(79796);
// EXTERNAL MODULE: ./src/log/text.ts
var log_text = __webpack_require__(43271);
// EXTERNAL MODULE: ./src/log/timestamp.ts
var timestamp = __webpack_require__(98570);
;// CONCATENATED MODULE: ./src/log/saved-logs.ts





const MAX_JOBS = 1_000;
const GH_PREFIX = /^\uFEFF?([^\t]{1,300})\t[^\t]{1,1000}\t/;
/** Reads one job's log, or the output of `gh run view --log`, which starts each line with its job and its step. */
async function readSavedLogs(bytes) {
    const logs = [];
    let name;
    let splitter = new log_splitter/* LogSplitter */.k();
    let isFromGh;
    for await (const lines of (0,log_lines/* lineBatches */.b)(bytes)) {
        isFromGh ??= looksLikeGh(lines);
        for (const line of lines) {
            const [prefix = '', job] = (isFromGh && GH_PREFIX.exec(line)) || [];
            if (job !== undefined && job !== name) {
                if (name !== undefined)
                    logs.push({ name, log: splitter.finish() });
                if (logs.length >= MAX_JOBS)
                    throw new errors/* RefailError */.oC('input', `The log holds more than ${MAX_JOBS} jobs.`);
                name = job;
                splitter = new log_splitter/* LogSplitter */.k();
            }
            splitter.push(line.slice(prefix.length));
        }
    }
    return [...logs, { ...(name !== undefined && { name }), log: splitter.finish() }];
}
/** Undefined while only blank lines have been seen. */
function looksLikeGh(lines) {
    const sample = lines.filter((line) => line.trim() !== '').slice(0, 5);
    if (sample.length === 0)
        return undefined;
    return sample.some((line) => {
        const prefix = GH_PREFIX.exec(line)?.[0];
        return prefix !== undefined && (0,timestamp/* textStart */.m1)(line) <= 1 && (0,timestamp/* textStart */.m1)((0,log_text/* withoutColour */.Zb)(line.slice(prefix.length))) > 1;
    });
}

// EXTERNAL MODULE: ./node_modules/fflate/esm/index.mjs
var esm = __webpack_require__(51306);
// EXTERNAL MODULE: ./src/log/read-log.ts
var read_log = __webpack_require__(3875);
;// CONCATENATED MODULE: ./src/store/log-archive.ts





const MAX_ARCHIVE_MIB = 256;
const MAX_EXPANDED_GIB = 2;
const MAX_ENTRIES = 20_000;
/** fflate recurses once for each file within a slice. */
const SLICE_BYTES = 16 * 1024;
const DEFLATE = 8;
const JOB_FILE = /^(?:-?\d+_)?([^/]+)\.(?:txt|log)$/;
const STEP_FILE = /^([^/]+)\/(\d+)_[^/]*\.txt$/;
/** Leaves files deflated, so that only those that are needed get expanded, and as streams. */
class KeepDeflated extends esm/* UnzipPassThrough */.XL {
    static compression = DEFLATE;
}
/** The jobs in a run's archive. Nothing is written to disk, so the names in it are never paths. */
async function readLogArchive(bytes) {
    const logs = [];
    const expanded = { bytes: 0 };
    for (const [name, files] of jobsIn(await entriesOf(bytes))) {
        logs.push({ name, log: await (0,read_log/* readLog */.x)(withinExpansionLimit(contentOf(files), expanded)) });
    }
    return logs;
}
async function* withinExpansionLimit(bytes, expanded = { bytes: 0 }) {
    for await (const chunk of bytes) {
        expanded.bytes += chunk.length;
        if (expanded.bytes > MAX_EXPANDED_GIB * 1024 ** 3)
            throw refusal(`expands to more than ${MAX_EXPANDED_GIB} GiB`);
        yield chunk;
    }
}
async function entriesOf(bytes) {
    const entries = [];
    const unzip = new esm/* Unzip */.HJ((file) => {
        const entry = { name: file.name, isDeflated: file.compression === DEFLATE, stored: [] };
        if (entries.push(entry) > MAX_ENTRIES)
            throw refusal(`holds more than ${MAX_ENTRIES} files`);
        file.ondata = (error, data) => {
            if (error)
                throw error;
            entry.stored.push(data);
        };
        if (file.compression !== 0 && !entry.isDeflated)
            throw refusal('uses a compression other than deflate');
        file.start();
    });
    unzip.register(KeepDeflated);
    let size = 0;
    for await (const chunk of bytes) {
        size += chunk.length;
        if (size > MAX_ARCHIVE_MIB * 1024 ** 2)
            throw refusal(`is larger than ${MAX_ARCHIVE_MIB} MiB`);
        for (let at = 0; at < chunk.length; at += SLICE_BYTES)
            unzip.push(chunk.subarray(at, at + SLICE_BYTES));
    }
    unzip.push(new Uint8Array(), true);
    return entries;
}
/** A job is `1_name.txt`, or `name/1_step.txt` and so on, or both. */
function jobsIn(entries) {
    const whole = entries.flatMap((entry) => {
        const name = JOB_FILE.exec(entry.name)?.[1];
        return name === undefined ? [] : [[name, [entry]]];
    });
    const wholeNames = new Set(whole.map(([name]) => name));
    const stepNumber = (entry) => Number(STEP_FILE.exec(entry.name)?.[2] ?? 0);
    const bySteps = new Map();
    for (const entry of entries.toSorted((a, b) => stepNumber(a) - stepNumber(b))) {
        const name = STEP_FILE.exec(entry.name)?.[1];
        if (name !== undefined && !wholeNames.has(name))
            bySteps.set(name, [...(bySteps.get(name) ?? []), entry]);
    }
    return [...whole, ...bySteps];
}
async function* contentOf(files) {
    for (const [index, { isDeflated, stored }] of files.entries()) {
        if (index > 0)
            yield Buffer.from('\n');
        yield* isDeflated ? (0,external_node_stream_.pipeline)(external_node_stream_.Readable.from(stored), (0,external_node_zlib_.createInflateRaw)(), () => undefined) : stored;
    }
}
function refusal(problem) {
    return new errors/* RefailError */.oC('input', `The archive ${problem}. Unpack it, and give the failed job's file.`);
}

;// CONCATENATED MODULE: ./src/store/log-file.ts







const ZIP_MAGIC = Buffer.from('PK\u0003\u0004');
const GZIP_MAGIC = Buffer.from([0x1f, 0x8b]);
const ACCEPTED = "Give a job's log, the output of `gh run view --log`, a run's zip archive, or a tool's output.";
/** Every job in a saved log, from a path or a stream. */
async function readLogFile(source) {
    const subject = typeof source === 'string' ? source : 'The input';
    const logs = await read(typeof source === 'string' ? (0,external_node_fs_.createReadStream)(source) : source).catch((error) => {
        throw (0,errors/* isRefailError */.qr)(error) ? error : unreadable(subject, error);
    });
    const reasons = logs.map(({ log }) => whyNotALog(log));
    if (reasons.includes(undefined))
        return logs;
    throw new errors/* RefailError */.oC('input', `${subject} is not a log: it ${reasons[0] ?? 'holds no job logs'}. ${ACCEPTED}`);
}
async function read(source) {
    const { start, bytes } = await peek(source, ZIP_MAGIC.length);
    const startsWith = (magic) => start.subarray(0, magic.length).equals(magic);
    if (startsWith(ZIP_MAGIC))
        return readLogArchive(bytes);
    if (!startsWith(GZIP_MAGIC))
        return readSavedLogs(bytes);
    // A failure anywhere in the pipeline reaches the reader through its last stream.
    return readSavedLogs(withinExpansionLimit((0,external_node_stream_.pipeline)(external_node_stream_.Readable.from(bytes), (0,external_node_zlib_.createGunzip)(), () => undefined)));
}
async function peek(source, length) {
    const iterator = source[Symbol.asyncIterator]();
    let start = Buffer.alloc(0);
    while (start.length < length) {
        const next = await iterator.next();
        if (next.done)
            break;
        start = Buffer.concat([start, next.value]);
    }
    async function* bytes() {
        yield start;
        yield* { [Symbol.asyncIterator]: () => iterator };
    }
    return { start, bytes: bytes() };
}
function unreadable(subject, error) {
    const code = typeof error === 'object' && error !== null && 'code' in error ? error.code : undefined;
    if (code === undefined)
        return error;
    const problem = code === 'ENOENT' ? 'does not exist' : code === 'EISDIR' ? 'is a folder' : `cannot be read: ${(0,errors/* messageOf */.bD)(error)}`;
    return new errors/* RefailError */.oC('input', `${subject} ${problem}. ${ACCEPTED}`, { cause: error });
}


/***/ })

};

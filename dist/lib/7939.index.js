export const id = 7939;
export const ids = [7939,95,7590];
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

/***/ 62694:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ chooseCases),
/* harmony export */   I: () => (/* binding */ chooseCase)
/* harmony export */ });
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(87206);
/* harmony import */ var _model_wording_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(81017);
/* harmony import */ var _report_clip_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(62050);
/* harmony import */ var _invocation_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(95230);




const HINT_BYTES = 80;
/** One of the run's distinct failures. With nobody to ask, that is the first one that can be replayed. */
async function chooseCase({ cases, run }, invocation) {
    const { sanitizer, terminal } = invocation;
    const likeliest = cases.find(({ plan, blockers }) => plan && blockers.length === 0) ?? cases[0];
    if (!likeliest)
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .RefailError */ .oC('input', `Run ${run.id} failed before any of its jobs started.`);
    if (cases.length === 1)
        return likeliest;
    if (terminal.canAsk) {
        const choices = cases.map((failure) => choiceOf(failure, invocation));
        return terminal.choose(sanitizer.text('Which job?'), choices);
    }
    const taken = likeliest.lead.job.name;
    (0,_invocation_js__WEBPACK_IMPORTED_MODULE_1__/* .say */ .cv)(`The run failed in ${cases.length} ways. This is about "${taken}"; --job names another.`, invocation);
    return likeliest;
}
/** The triage with only the failures that the user wants. With nobody to ask, those are all of them. */
async function chooseCases(triage, invocation) {
    const { sanitizer, terminal } = invocation;
    if (triage.cases.length < 2 || !terminal.canAsk)
        return triage;
    const cases = await terminal.choose(sanitizer.text('Which job should be replayed?'), [
        ...triage.cases.map((failure) => ({ ...choiceOf(failure, invocation), value: [failure] })),
        { value: triage.cases, label: sanitizer.text('All of them') },
    ]);
    return { ...triage, cases };
}
function choiceOf(failure, { sanitizer }) {
    const { lead, others, failures, blockers } = failure;
    const alike = others.length > 0 ? ` and ${(0,_model_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .count */ .U)(others.length, 'job')} like it` : '';
    const what = failures[0]?.test ?? failures[0]?.message ?? lead.failedStep.name ?? lead.diagnosis.category;
    // Cutting comes after sanitizing, which would not recognise half a secret.
    const hint = (0,_report_clip_js__WEBPACK_IMPORTED_MODULE_3__/* .clip */ .$Q)((0,_report_clip_js__WEBPACK_IMPORTED_MODULE_3__/* .firstLine */ .TM)(sanitizer.text(blockers.length > 0 ? `cannot be replayed: ${what}` : what)), HINT_BYTES);
    return { value: failure, label: sanitizer.text(`${lead.job.name}${alike}`), hint: sanitizer.text(hint) };
}


/***/ }),

/***/ 72017:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  envCommand: () => (/* binding */ envCommand)
});

// EXTERNAL MODULE: ./src/model/errors.ts
var errors = __webpack_require__(87206);
// EXTERNAL MODULE: ./src/model/failing-step.ts
var failing_step = __webpack_require__(66816);
// EXTERNAL MODULE: ./src/plan/step-text.ts
var step_text = __webpack_require__(81761);
// EXTERNAL MODULE: ./src/workflow/syntax.ts
var syntax = __webpack_require__(73110);
;// CONCATENATED MODULE: ./src/pipeline/needed-variables.ts



/** Where several places set a variable, the last before the failure counts. */
function neededVariables({ env, container, steps }) {
    const running = (0,failing_step/* stepsToFailure */.J)({ steps }).filter(({ treatment }) => treatment.kind !== 'skip');
    const variables = [
        ...Object.keys(container?.env ?? {}).map((name) => ({ name, setBy: 'container', secrets: [] })),
        ...env.flatMap((map, index) => variablesIn(map, index < env.length - 1 ? 'workflow' : 'job')),
        ...running.flatMap(({ step, name }) => variablesIn(step.env, `step "${name}"`)),
    ];
    const inVariables = new Set(variables.flatMap(({ secrets }) => secrets));
    const otherSecrets = running.flatMap(({ name: step, secrets }) => secrets
        .filter((name) => !inVariables.has(name))
        .map((name) => ({ name, setBy: `step "${step}"`, secrets: [name] })));
    return [...new Map([...otherSecrets, ...variables].map((each) => [each.name, each])).values()].sort((a, b) => a.name.localeCompare(b.name, 'en'));
}
/** A mapping that is one expression does not tell its names. */
function variablesIn(map, setBy) {
    return Object.entries(typeof map === 'string' ? {} : map).map(([name, template]) => {
        return { name, setBy, secrets: (0,step_text/* secretsIn */.VY)((0,syntax/* expressionsIn */.l$)(template)) };
    });
}

// EXTERNAL MODULE: ./src/pipeline/triage.ts + 2 modules
var triage = __webpack_require__(2877);
// EXTERNAL MODULE: ./src/report/clip.ts
var clip = __webpack_require__(62050);
// EXTERNAL MODULE: ./src/sanitize/terminal-lines.ts
var terminal_lines = __webpack_require__(26569);
// EXTERNAL MODULE: ./src/cli/choose-case.ts
var choose_case = __webpack_require__(62694);
// EXTERNAL MODULE: ./src/cli/invocation.ts
var cli_invocation = __webpack_require__(95230);
// EXTERNAL MODULE: ./src/cli/table.ts
var table = __webpack_require__(82170);
// EXTERNAL MODULE: ./src/cli/with-run.ts
var with_run = __webpack_require__(80095);
;// CONCATENATED MODULE: ./src/cli/commands/env.ts









/** Says only whether each variable is set here, and never to what. */
async function envCommand(run, invocation) {
    const { lead, plan, blockers } = await (0,with_run.withRun)(run, invocation, async (target, context) => (0,choose_case/* chooseCase */.I)(await (0,triage.triage)(target, context), invocation), { preferLastResult: true });
    if (!plan)
        throw new errors/* RefailError */.oC('setup', `The job's variables are not known. ${blockers[0]?.message ?? ''}`);
    const variables = neededVariables(plan).map((variable) => ({
        ...variable,
        present: Object.hasOwn(invocation.env, variable.name),
    }));
    (0,cli_invocation/* showLines */.P6)({ job: lead.job.name, variables }, invocation, ({ job, variables }) => {
        if (variables.length === 0)
            return [(0,terminal_lines/* line */.n8) `${(0,terminal_lines/* styled */.I4)('bold', job)} sets no variables and uses no secrets.`];
        const rows = variables.map(({ name, present, setBy, secrets }) => ({
            cells: [name, present ? 'present' : 'absent', (0,clip/* firstLine */.TM)(setBy), secrets.join(', ')],
            style: secrets.length > 0 && !present ? 'yellow' : undefined,
        }));
        return [
            (0,terminal_lines/* line */.n8) `Variables of ${(0,terminal_lines/* styled */.I4)('bold', job)}, and whether this shell has them:`,
            ...(0,table/* table */.t)([{ cells: ['NAME', 'HERE', 'SET BY', 'FROM SECRETS'], style: 'dim' }, ...rows]),
            (0,terminal_lines/* styled */.I4)('dim', "A replay gets the workflow's own values and none of this shell's. Its secrets are empty."),
        ];
    });
    return 0;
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

/***/ 32192:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   SH: () => (/* binding */ lastResultHere),
/* harmony export */   Zw: () => (/* binding */ jobOf),
/* harmony export */   fs: () => (/* binding */ rememberResult)
/* harmony export */ });
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(87206);
/* harmony import */ var _model_names_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(81601);
/* harmony import */ var _report_json_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(32794);
/* harmony import */ var _store_last_results_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(81058);
/* harmony import */ var _find_run_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(27381);





/** Keeps a replay's report for `status`, and its run for the commands that carry on from there. */
async function rememberResult(report, run, context, env) {
    const { folder, github, sanitizer, audience, now } = context;
    const url = `${github.serverUrl}/${(0,_model_names_js__WEBPACK_IMPORTED_MODULE_1__/* .fullName */ .fq)(run.repository)}/actions/runs/${run.id}/attempts/${run.attempt}`;
    const result = { finishedAt: new Date(now()).toISOString(), address: folder ?? url, report };
    const saving = new _store_last_results_js__WEBPACK_IMPORTED_MODULE_3__/* .LastResults */ .L(env).save(run.repository, (0,_report_json_js__WEBPACK_IMPORTED_MODULE_2__/* .renderJson */ .h)(sanitizer.data(result)));
    await (0,_model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .optional */ .lq)(saving, ({ message }) => audience.warn(message));
}
/** The last result for this clone's repositories. Where no repository is at hand, the last of all. */
async function lastResultHere(invocation) {
    const repositories = (0,_find_run_js__WEBPACK_IMPORTED_MODULE_4__/* .repositoriesAtHand */ .V)(await (0,_find_run_js__WEBPACK_IMPORTED_MODULE_4__/* .cloneOf */ .JP)(invocation), invocation);
    return new _store_last_results_js__WEBPACK_IMPORTED_MODULE_3__/* .LastResults */ .L(invocation.env).newest(repositories);
}
/** The id of the job that a result is about, if it is about one failure only. */
function jobOf({ report: { jobs } }) {
    const [lead, ...others] = jobs;
    const isAlike = ({ signature }) => signature !== '' && signature === lead?.signature;
    return others.every(isAlike) ? lead?.id?.toString() : undefined;
}


/***/ }),

/***/ 82170:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   t: () => (/* binding */ table)
/* harmony export */ });
/* harmony import */ var _sanitize_terminal_lines_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(26569);

/** Rows in aligned columns, indented. */
function table(rows) {
    const widths = rows[0]?.cells.map((_, column) => Math.max(...rows.map(({ cells }) => cells[column]?.length ?? 0)));
    return rows.map(({ cells, style }) => {
        const text = cells
            .map((cell, column) => cell.padEnd(widths?.[column] ?? 0))
            .join('  ')
            .trimEnd();
        return (0,_sanitize_terminal_lines_js__WEBPACK_IMPORTED_MODULE_0__/* .line */ .n8) `  ${style ? (0,_sanitize_terminal_lines_js__WEBPACK_IMPORTED_MODULE_0__/* .styled */ .I4)(style, text) : text}`;
    });
}


/***/ }),

/***/ 80095:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   withRun: () => (/* binding */ withRun)
/* harmony export */ });
/* harmony import */ var _wiring_context_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(19309);
/* harmony import */ var _audience_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(28534);
/* harmony import */ var _find_run_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(27381);
/* harmony import */ var _interruption_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(15611);
/* harmony import */ var _invocation_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(95230);
/* harmony import */ var _last_result_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(32192);






/**
 * Opens RUN, which is a URL, an id or a saved run's folder, for as long as `work` lasts. When none is given, that is
 * the branch's latest failed run, or with `preferLastResult` the run that was last replayed here.
 */
function withRun(given, invocation, work, { preferLastResult = false } = {}) {
    return (0,_interruption_js__WEBPACK_IMPORTED_MODULE_3__/* .untilInterrupted */ .t)(invocation, async (signal) => {
        const { settings } = invocation;
        const named = given ?? settings['run-id'];
        const last = named === undefined && preferLastResult ? await (0,_last_result_js__WEBPACK_IMPORTED_MODULE_5__/* .lastResultHere */ .SH)(invocation) : undefined;
        if (last)
            (0,_invocation_js__WEBPACK_IMPORTED_MODULE_4__/* .say */ .cv)(`Carrying on with the run that was last replayed: ${last.address}`, invocation);
        const { reference, folder, ...found } = await (0,_find_run_js__WEBPACK_IMPORTED_MODULE_2__/* .findRun */ .Lc)(named ?? last?.address, invocation, signal);
        const target = { reference, job: settings.job ?? (last && (0,_last_result_js__WEBPACK_IMPORTED_MODULE_5__/* .jobOf */ .Zw)(last)) };
        const audience = (0,_audience_js__WEBPACK_IMPORTED_MODULE_1__/* .terminalAudience */ .x)(invocation);
        const wiring = { ...invocation, ...found, signal, audience, repository: reference.repository };
        return (0,_wiring_context_js__WEBPACK_IMPORTED_MODULE_0__/* .withContext */ .e)(wiring, (context) => work(target, { ...context, connection: found.connection, signal, folder }));
    });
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

/***/ 7590:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ findFailedJobs),
/* harmony export */   W: () => (/* binding */ hasFailed)
/* harmony export */ });
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(87206);

const FAILED = ['failure', 'timed_out', 'startup_failure'];
const NAMES_TO_LIST = 10;
/** The API can lag behind the runner by a few seconds. */
const WAITS_FOR_OWN_STEP = [1000, 2000, 4000];
function hasFailed({ conclusion }) {
    return FAILED.includes(conclusion ?? '');
}
/** Needs none of the pipeline's heavy parts, so an entry can learn that nothing failed before it loads them. */
async function findFailedJobs(target, context) {
    const run = await context.runs.run(target.reference);
    const jobs = (await context.runs.jobs(run)).filter((job) => !isOwnCheck(job, context));
    const selector = target.job ?? target.reference.jobId?.toString();
    const own = selector === undefined ? await ownFailure(run, jobs, target, context) : undefined;
    if (own)
        return { target, run, failed: [own], cancelled: [], scope: own.name, isOwn: true };
    const { chosen, scope } = selector === undefined ? { chosen: jobs, scope: undefined } : select(jobs, selector);
    const failed = chosen.filter(hasFailed);
    const cancelled = chosen.filter(({ conclusion }) => conclusion === 'cancelled');
    const failedAtStart = scope === undefined && hasFailed(run);
    if (failed.length > 0 || cancelled.length > 0 || failedAtStart) {
        return { target, run, failed, cancelled, scope, isOwn: false };
    }
    throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .RefailError */ .oC('nothing-failed', whyNothingFailed(run, chosen, scope));
}
/** GitHub files a check that a job's token made under one of the commit's runs, and lists it among that run's jobs. */
function isOwnCheck({ name, steps, labels }, { settings }) {
    return name.startsWith(`${settings['check-name']}: `) && steps.length === 0 && labels.length === 0;
}
function select(jobs, selector) {
    const byId = jobs.find(({ id }) => String(id) === selector);
    if (byId)
        return { chosen: [byId], scope: byId.name };
    const exact = jobs.filter(({ name }) => name === selector);
    const legs = jobs.filter(({ name }) => name.startsWith(`${selector} (`) || name.startsWith(`${selector} / `));
    const chosen = exact.length > 0 ? exact : legs;
    if (chosen.length > 0)
        return { chosen, scope: selector };
    const failed = jobs.filter(hasFailed).map(({ name }) => `"${name}"`);
    const hint = failed.length > 0 ? ` These failed: ${failed.slice(0, NAMES_TO_LIST).join(', ')}.` : '';
    throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .RefailError */ .oC('input', `The run has no job "${selector}".${hint}`);
}
function whyNothingFailed(run, chosen, scope) {
    const [what, parts] = scope === undefined ? [`Run ${run.id}`, [run]] : [`Job "${scope}"`, chosen];
    if (parts.some(({ status }) => status !== 'completed'))
        return `${what} has not failed so far, and is not finished.`;
    return `${what} did not fail: its conclusion is "${parts[0]?.conclusion ?? 'unknown'}".`;
}
/** The job that refail runs in, if one of its steps has failed. */
async function ownFailure(run, jobs, { host }, context) {
    if (host?.runId !== run.id || host.hasFailed === false)
        return undefined;
    const ownAmong = (all) => {
        const here = all.filter(({ status, runnerName }) => status === 'in_progress' && runnerName === host.runnerName);
        return all.find(({ checkRunId }) => checkRunId === host.checkRunId) ?? (here.length === 1 ? here[0] : undefined);
    };
    const showsFailure = (job) => job?.steps.some(hasFailed) === true;
    let own = ownAmong(jobs);
    for (const milliseconds of host.hasFailed ? WAITS_FOR_OWN_STEP : []) {
        if (showsFailure(own))
            break;
        await context.wait(milliseconds);
        own = ownAmong(await context.runs.jobs(run));
    }
    if (showsFailure(own))
        return own;
    if (!host.hasFailed)
        return undefined;
    const what = own ? 'does not show which step of this job failed' : 'does not show which of the running jobs this is';
    throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .RefailError */ .oC('setup', `GitHub's API ${what}. Run refail in a later job, which can read this job's log.`);
}


/***/ }),

/***/ 81058:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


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
// EXTERNAL MODULE: ./src/model/report.ts + 3 modules
var report = __webpack_require__(83234);
// EXTERNAL MODULE: ./src/store/report-folder.ts
var report_folder = __webpack_require__(38232);
;// CONCATENATED MODULE: ./src/store/last-results.ts







const RESULT_FILE = /^[\w-]+\+[\w.-]+\.result\.json$/;
const resultSchema = schemas/* object */.Ikc({
    finishedAt: datetime(),
    /** What opens the same run again: its attempt's URL, or a saved run's absolute path. */
    address: schemas/* string */.YjP(),
    report: report/* reportSchema */.Qh,
});
/** The last replay's result for each repository, in the user's state folder. */
class LastResults {
    folder;
    constructor({ XDG_STATE_HOME = '' }) {
        this.folder = (0,external_node_path_.join)((0,external_node_path_.isAbsolute)(XDG_STATE_HOME) ? XDG_STATE_HOME : (0,external_node_path_.join)((0,external_node_os_.homedir)(), '.local', 'state'), 'refail');
    }
    async save(repository, result) {
        await (0,promises_.mkdir)(this.folder, { recursive: true, mode: 0o700 }).catch((error) => {
            throw new errors/* RefailError */.oC('setup', `Could not keep the result for \`refail status\`: ${(0,errors/* messageOf */.bD)(error)}`);
        });
        await (0,report_folder/* writeFolder */.C)(this.folder, new Map([[fileOf(repository), result]]));
    }
    /** The newest for any of `repositories`, or with none named, of all. One that cannot be read counts as absent. */
    async newest(repositories = []) {
        const names = repositories.length > 0 ? repositories.map(fileOf) : await this.names();
        const results = await Promise.all(names.map((name) => this.read(name).catch(() => [])));
        return results.flat().sort((a, b) => b.finishedAt.localeCompare(a.finishedAt))[0];
    }
    /** Says how many there were. The folder goes too, unless it holds something else. */
    async clear() {
        const names = await this.names();
        await Promise.all(names.map((name) => (0,promises_.rm)((0,external_node_path_.join)(this.folder, name), { force: true })));
        await (0,promises_.rmdir)(this.folder).catch(() => undefined);
        return names.length;
    }
    async names() {
        return (await (0,promises_.readdir)(this.folder).catch(() => [])).filter((name) => RESULT_FILE.test(name));
    }
    async read(name) {
        return resultSchema.parse(JSON.parse(await (0,promises_.readFile)((0,external_node_path_.join)(this.folder, name), 'utf8')));
    }
}
function fileOf({ owner, name }) {
    return `${owner}+${name}.result.json`.toLowerCase();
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


/***/ }),

/***/ 19309:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   e: () => (/* binding */ withContext)
/* harmony export */ });
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(58500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _source_git_sources_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(23860);
/* harmony import */ var _store_scratch_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(24295);
/* harmony import */ var _executor_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(37645);






/** Builds the adapters, and removes what they fetched once `work` is over. */
async function withContext(wiring, work) {
    const { env, settings, sanitizer, audience, runs, signal } = wiring;
    const { serverUrl, apiUrl } = wiring.connection;
    const executor = (0,_executor_js__WEBPACK_IMPORTED_MODULE_5__/* .sandboxExecutor */ .L)(wiring);
    return (0,_store_scratch_js__WEBPACK_IMPORTED_MODULE_4__/* .withScratch */ .h)(env, async (scratch) => work({
        settings,
        github: { serverUrl, apiUrl },
        machine: { cpus: (0,node_os__WEBPACK_IMPORTED_MODULE_0__.availableParallelism)(), architecture: process.arch },
        runs,
        // The inner folder is readable by the sandbox's user; the outer one keeps this machine's other users out.
        sources: await openSources((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(scratch, 'sources'), wiring),
        executor,
        sanitizer,
        audience,
        now: Date.now,
        wait: (milliseconds) => (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_2__.setTimeout)(milliseconds, undefined, { signal }),
    }));
}
async function openSources(folder, wiring) {
    const { settings, repository, bundles, stock, signal } = wiring;
    const { serverUrl, token } = wiring.connection;
    await stock?.(folder);
    const tokenRepositories = [repository, ...settings['token-repositories']];
    return (0,_source_git_sources_js__WEBPACK_IMPORTED_MODULE_3__/* .createSources */ .L)({ folder, serverUrl, token, tokenRepositories, bundles, signal });
}


/***/ })

};

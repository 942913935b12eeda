export const id = 2973;
export const ids = [2973,95,7590];
export const modules = {

/***/ 306:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  planCommand: () => (/* binding */ planCommand)
});

// EXTERNAL MODULE: ./src/log/failed-step.ts
var failed_step = __webpack_require__(4912);
// EXTERNAL MODULE: ./src/model/errors.ts
var errors = __webpack_require__(87206);
// EXTERNAL MODULE: ./src/pipeline/triage.ts + 2 modules
var triage = __webpack_require__(2877);
// EXTERNAL MODULE: ./src/plan/plan-failed-job.ts + 1 modules
var plan_failed_job = __webpack_require__(55977);
// EXTERNAL MODULE: ./src/workflow/knowledge.ts
var knowledge = __webpack_require__(14561);
// EXTERNAL MODULE: ./src/workflow/syntax.ts
var syntax = __webpack_require__(73110);
// EXTERNAL MODULE: ./src/plan/action-catalog.ts
var action_catalog = __webpack_require__(64227);
// EXTERNAL MODULE: ./src/plan/build-plan.ts + 7 modules
var build_plan = __webpack_require__(58762);
// EXTERNAL MODULE: ./src/plan/find-leg.ts + 2 modules
var find_leg = __webpack_require__(14071);
// EXTERNAL MODULE: ./src/plan/job-view.ts
var job_view = __webpack_require__(72528);
// EXTERNAL MODULE: ./src/plan/legs.ts + 2 modules
var legs = __webpack_require__(34368);
;// CONCATENATED MODULE: ./src/plan/plan-workflow.ts








/**
 * One plan for each matrix leg of each job. No step is known to have failed, so a leg has a blocker if any of its steps
 * could not be replayed. A broken file is an `input` error with its line and cause.
 */
async function planWorkflow(request) {
    const catalog = new action_catalog/* ActionCatalog */.c(request.files);
    const plans = [];
    try {
        for (const leg of await (0,legs/* legsOf */.x)({ ...request, assumeDefaults: true })) {
            const { dockerSocket } = request;
            plans.push((0,job_view/* hasSteps */.yx)(leg) ? await (0,build_plan/* buildPlan */.G)({ view: (0,job_view/* viewOf */.du)(leg), catalog, dockerSocket }) : unreadCall(leg));
        }
    }
    catch (cause) {
        throw cause instanceof syntax/* ExpressionError */.tj
            ? new errors/* RefailError */.oC('input', `${request.path}: ${cause.message}`, { cause })
            : cause;
    }
    return plans;
}
function unreadCall(leg) {
    return {
        key: leg.job.key,
        name: (0,knowledge/* showText */.h$)(leg.name.likely).trim(),
        workflowPath: leg.workflow.path,
        runsOn: [],
        blockers: [(0,find_leg/* unreadable */.O$)(leg)],
        risks: [],
        notes: [],
        contexts: {},
        env: [],
        defaults: {},
        services: [],
        steps: [],
        actionShas: {},
        toolVersions: {},
    };
}

// EXTERNAL MODULE: ./src/report/plan-text.ts
var plan_text = __webpack_require__(38495);
// EXTERNAL MODULE: ./src/store/log-file.ts + 3 modules
var log_file = __webpack_require__(33617);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/model/paths.ts
var paths = __webpack_require__(91933);
;// CONCATENATED MODULE: ./src/store/workflow-files.ts




const MAX_FILE_BYTES = 8 * 2 ** 20;
/** A workflow file on disk, with the local workflows and actions that it may call. */
async function openWorkflow(file) {
    const found = await (0,promises_.stat)(file).catch(() => undefined);
    if (!found)
        throw new errors/* RefailError */.oC('input', `There is no workflow file at ${file}.`);
    if (found.isDirectory())
        throw new errors/* RefailError */.oC('input', `${file} is a folder. Name one workflow file.`);
    const folder = await (0,promises_.realpath)((0,external_node_path_.dirname)((0,external_node_path_.resolve)(file)));
    const root = folder.endsWith(`${external_node_path_.sep}.github${external_node_path_.sep}workflows`) ? (0,external_node_path_.resolve)(folder, '../..') : folder;
    const own = (0,external_node_path_.relative)(root, (0,external_node_path_.resolve)(folder, (0,external_node_path_.basename)(file))).replaceAll(external_node_path_.sep, '/');
    const read = async (path) => {
        if (path === own)
            return bounded(file, found.size);
        // A file saved on its own may still have the workflows that it calls beside it.
        const candidates = root === folder ? [path, path.replace(/^\.github\/workflows\//, '')] : [path];
        for (const candidate of candidates.flatMap((each) => (0,paths/* safeJoin */.g)(root, each) ?? [])) {
            const real = await (0,promises_.realpath)(candidate).catch(() => undefined);
            const entry = real?.startsWith(root + external_node_path_.sep) ? await (0,promises_.lstat)(real) : undefined;
            if (real && entry?.isFile())
                return bounded(real, entry.size);
        }
        return undefined;
    };
    return { path: own, read };
}
function bounded(path, bytes) {
    if (bytes > MAX_FILE_BYTES)
        throw new errors/* RefailError */.oC('input', `${path} has ${bytes} bytes, which is too large for a workflow.`);
    return (0,promises_.readFile)(path).catch((cause) => {
        throw new errors/* RefailError */.oC('input', `${path} cannot be read: ${(0,errors/* messageOf */.bD)(cause)}`, { cause });
    });
}

// EXTERNAL MODULE: ./src/cli/invocation.ts
var cli_invocation = __webpack_require__(95230);
// EXTERNAL MODULE: ./src/cli/with-run.ts
var with_run = __webpack_require__(80095);
;// CONCATENATED MODULE: ./src/cli/commands/plan.ts










async function planCommand(run, files, invocation) {
    const { workflow, log } = files;
    if (workflow !== undefined && run !== undefined)
        throw new errors/* RefailError */.oC('input', 'Give a run or --workflow, not both.');
    if (workflow === undefined && log !== undefined)
        throw new errors/* RefailError */.oC('input', '--log needs --workflow, the file that the log is of.');
    const plans = workflow === undefined ? await planRun(run, invocation) : await planFile(workflow, log, invocation);
    (0,cli_invocation/* show */.WU)(invocation.sanitizer.data((0,plan_text.planDocument)(plans)), plan_text.renderPlan, invocation);
    return 0;
}
function planRun(run, invocation) {
    return (0,with_run.withRun)(run, invocation, async (target, context) => {
        const { cases } = await (0,triage.triage)(target, context);
        return cases.flatMap(({ plan, lead, others, blockers }) => {
            const outline = plan ?? unplanned(lead.job.name, blockers);
            const note = `It failed as "${lead.job.name}" did, whose replay stands for it.`;
            return [outline, ...others.map(({ job }) => ({ ...outline, name: job.name, runsOn: job.labels, notes: [note] }))];
        });
    });
}
async function planFile(file, logFile, { settings }) {
    const workflow = await openWorkflow(file);
    const files = { read: (path, from) => (from ? Promise.resolve(undefined) : workflow.read(path)) };
    const request = { path: workflow.path, files, dockerSocket: settings['allow-docker-socket'] };
    if (logFile === undefined)
        return planWorkflow(request);
    const logs = (await (0,log_file/* readLogFile */.j)(logFile === '-' ? process.stdin : logFile)).filter(({ log }) => (0,failed_step/* failedStepIndex */.Y)(log) !== undefined);
    if (logs.length === 0)
        throw new errors/* RefailError */.oC('input', `${logFile} shows no failed step.`);
    const planLog = async ({ name, log }) => {
        const outcome = await (0,plan_failed_job/* planFailedJob */.y)({ ...request, log });
        if ('plan' in outcome)
            return outcome.plan;
        if (outcome.blocker.code === 'invalid-workflow')
            throw new errors/* RefailError */.oC('input', outcome.blocker.message);
        return unplanned(log.facts.jobName ?? name ?? '', [outcome.blocker]);
    };
    return Promise.all(logs.map(planLog));
}
function unplanned(name, blockers) {
    return {
        key: '',
        name,
        runsOn: [],
        blockers,
        risks: [],
        notes: [],
        steps: [],
        workflowPath: '',
        contexts: {},
        env: [],
        defaults: {},
        services: [],
        actionShas: {},
        toolVersions: {},
    };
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

export const id = 3771;
export const ids = [3771,2008,3934];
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
// EXTERNAL MODULE: ./src/pipeline/triage/triage.ts + 2 modules
var triage = __webpack_require__(99930);
// EXTERNAL MODULE: ./src/plan/plan-failed-job.ts + 1 modules
var plan_failed_job = __webpack_require__(81700);
// EXTERNAL MODULE: ./src/workflow/partial-evaluation.ts
var partial_evaluation = __webpack_require__(72931);
// EXTERNAL MODULE: ./src/workflow/syntax.ts
var syntax = __webpack_require__(73110);
// EXTERNAL MODULE: ./src/plan/actions/catalog.ts
var actions_catalog = __webpack_require__(34536);
// EXTERNAL MODULE: ./src/plan/build-plan.ts + 7 modules
var build_plan = __webpack_require__(85382);
// EXTERNAL MODULE: ./src/plan/jobs/job-view.ts
var job_view = __webpack_require__(18757);
// EXTERNAL MODULE: ./src/plan/jobs/legs.ts + 2 modules
var legs = __webpack_require__(43726);
// EXTERNAL MODULE: ./src/plan/matching/find-leg.ts + 4 modules
var find_leg = __webpack_require__(12704);
;// CONCATENATED MODULE: ./src/plan/plan-workflow.ts








/**
 * One plan for each matrix leg of each job. No step is known to have failed, so a leg has a blocker if any of its steps
 * could not be replayed. A broken file is an `input` error with its line and cause.
 */
async function planWorkflow(request) {
    const catalog = new actions_catalog/* ActionCatalog */.c(request.files);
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
        name: (0,partial_evaluation/* showText */.h$)(leg.name.likely).trim(),
        workflowPath: leg.workflow.path,
        runsOn: [],
        blockers: [(0,find_leg/* unreadableCallBlocker */.Ow)(leg)],
        risks: [],
        notes: [],
        contexts: {},
        env: [],
        defaults: {},
        services: [],
        steps: [],
        references: [],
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
// EXTERNAL MODULE: ./src/text/paths.ts
var paths = __webpack_require__(58559);
// EXTERNAL MODULE: ./src/store/file-errors.ts
var file_errors = __webpack_require__(44455);
;// CONCATENATED MODULE: ./src/store/workflow-files.ts





const MAX_FILE_BYTES = 8 * 2 ** 20;
/** A workflow file on disk, with the local workflows and actions that it may call. */
async function openWorkflow(file) {
    const found = await (0,file_errors/* unlessMissing */.F2)((0,promises_.stat)(file)).catch(unreadable(file));
    if (!found)
        throw new errors/* RefailError */.oC('input', `There is no workflow file at ${file}.`);
    if (found.isDirectory())
        throw new errors/* RefailError */.oC('input', `${file} is a folder. Name one workflow file.`);
    const folder = await (0,promises_.realpath)((0,external_node_path_.dirname)((0,external_node_path_.resolve)(file)));
    const root = folder.endsWith(`${external_node_path_.sep}.github${external_node_path_.sep}workflows`) ? (0,external_node_path_.resolve)(folder, '../..') : folder;
    const own = (0,external_node_path_.relative)(root, (0,external_node_path_.resolve)(folder, (0,external_node_path_.basename)(file))).replaceAll(external_node_path_.sep, '/');
    const read = async (path) => {
        if (path === own)
            return readWithinLimit(file, found.size);
        // A file saved on its own may still have the workflows that it calls beside it.
        const candidates = root === folder ? [path, path.replace(/^\.github\/workflows\//, '')] : [path];
        for (const candidate of candidates.flatMap((each) => (0,paths/* safeJoin */.gt)(root, each) ?? [])) {
            const real = await (0,file_errors/* unlessMissing */.F2)((0,promises_.realpath)(candidate)).catch(unreadable(candidate));
            const entry = real?.startsWith(root + external_node_path_.sep) ? await (0,promises_.lstat)(real) : undefined;
            if (real && entry?.isFile())
                return readWithinLimit(real, entry.size);
        }
        return undefined;
    };
    return { path: own, read };
}
function readWithinLimit(path, bytes) {
    if (bytes > MAX_FILE_BYTES)
        throw new errors/* RefailError */.oC('input', `${path} has ${bytes} bytes, which is too large for a workflow.`);
    return (0,promises_.readFile)(path).catch(unreadable(path));
}
function unreadable(path) {
    return (cause) => {
        throw new errors/* RefailError */.oC('input', `${path} cannot be read: ${(0,errors/* messageOf */.bD)(cause)}`, { cause });
    };
}

// EXTERNAL MODULE: ./src/cli/invocation.ts
var cli_invocation = __webpack_require__(95230);
// EXTERNAL MODULE: ./src/cli/with-run.ts + 1 modules
var with_run = __webpack_require__(62008);
;// CONCATENATED MODULE: ./src/cli/commands/plan.ts










async function planCommand(run, files, invocation) {
    const { workflow, log } = files;
    if (workflow !== undefined && run !== undefined)
        throw new errors/* RefailError */.oC('input', 'Give a run or --workflow, not both.');
    if (workflow === undefined && log !== undefined)
        throw new errors/* RefailError */.oC('input', '--log needs --workflow, the workflow file of the logged job.');
    const plans = workflow === undefined ? await planRun(run, invocation) : await planFile(workflow, log, invocation);
    (0,cli_invocation/* show */.WU)(invocation.sanitizer.data((0,plan_text.planDocument)(plans)), plan_text.renderPlan, invocation);
    return 0;
}
function planRun(run, invocation) {
    return (0,with_run.withRun)(run, invocation, async (target, context) => {
        const { failures: cases } = await (0,triage.triage)(target, context);
        return cases.flatMap(({ plan, lead, others, blockers }) => {
            const outline = plan ?? unplanned(lead.job.name, blockers);
            const note = `This job failed in the same way as "${lead.job.name}", so only that one is replayed.`;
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
    const logs = (await (0,log_file/* readLogFile */.j)(logFile === '-' ? process.stdin : logFile)).filter(({ log }) => (0,failed_step/* failedSpan */.A)(log) !== undefined);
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
        references: [],
        actionShas: {},
        toolVersions: {},
    };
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
/* harmony import */ var _report_artifact_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(43714);
/* harmony import */ var _store_last_results_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(81058);
/* harmony import */ var _find_run_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(27381);





/**
 * Saves a replay's report for `status`, and its run's address as the default for `shell`, `rerun`, `diff` and `env`.
 */
async function rememberResult(report, run, context, env) {
    const { folder, github, sanitizer, logger, now } = context;
    const url = `${github.serverUrl}/${(0,_model_names_js__WEBPACK_IMPORTED_MODULE_1__/* .fullName */ .fq)(run.repository)}/actions/runs/${run.id}/attempts/${run.attempt}`;
    const result = { finishedAt: new Date(now()).toISOString(), address: folder ?? url, report };
    const saving = new _store_last_results_js__WEBPACK_IMPORTED_MODULE_3__/* .LastResults */ .L(env, logger).save(run.repository, (0,_report_artifact_js__WEBPACK_IMPORTED_MODULE_2__/* .renderJson */ .h)(sanitizer.data(result)));
    await (0,_model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .optional */ .lq)(saving, ({ message }) => logger.warn(message));
}
/** The last result for this clone's repositories. Outside a clone, it is the last result for any repository. */
async function lastResultHere(invocation) {
    const repositories = (0,_find_run_js__WEBPACK_IMPORTED_MODULE_4__/* .defaultRepositories */ .mP)(await (0,_find_run_js__WEBPACK_IMPORTED_MODULE_4__/* .cloneOf */ .JP)(invocation), invocation);
    return new _store_last_results_js__WEBPACK_IMPORTED_MODULE_3__/* .LastResults */ .L(invocation.env, invocation.logger).newest(repositories);
}
/** The id of a result's first job, if all of its jobs failed in the same way. */
function jobOf({ report: { jobs } }) {
    const [lead, ...others] = jobs;
    const isAlike = ({ signature }) => signature !== '' && signature === lead?.signature;
    return others.every(isAlike) ? lead?.id?.toString() : undefined;
}


/***/ }),

/***/ 62008:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  withRun: () => (/* binding */ withRun)
});

// EXTERNAL MODULE: ./src/wiring/context.ts
var context = __webpack_require__(19309);
// EXTERNAL MODULE: ./src/cli/find-run.ts + 1 modules
var find_run = __webpack_require__(27381);
// EXTERNAL MODULE: ./src/cli/interruption.ts
var interruption = __webpack_require__(15611);
// EXTERNAL MODULE: ./src/cli/invocation.ts
var cli_invocation = __webpack_require__(95230);
// EXTERNAL MODULE: ./src/cli/last-result.ts
var last_result = __webpack_require__(32192);
// EXTERNAL MODULE: ./src/report/plan-text.ts
var plan_text = __webpack_require__(38495);
// EXTERNAL MODULE: ./src/sanitize/terminal-lines.ts
var terminal_lines = __webpack_require__(26569);
// EXTERNAL MODULE: ./src/text/clip.ts
var clip = __webpack_require__(29893);
// EXTERNAL MODULE: ./src/wiring/progress.ts
var progress = __webpack_require__(47135);
;// CONCATENATED MODULE: ./src/cli/user-interface.ts




const STYLES = {
    success: 'green',
    failure: 'red',
    skipped: 'dim',
    'left-out': 'dim',
};
function terminalInterface(invocation) {
    const { sanitizer, terminal } = invocation;
    return {
        settingStyle: 'flags',
        stepStarted: (name) => terminal.busy(sanitizer.text((0,clip/* firstLine */.TM)(sanitizer.text(name)))),
        stepEnded: (step) => showStep(step, invocation),
        reviewRisks: (plan) => reviewRisks(plan, invocation),
    };
}
function showStep(step, { verbose, sanitizer, terminal }) {
    const shown = sanitizer.data({ summary: (0,progress/* stepLine */.l)(step), output: verbose ? step.output : [] });
    terminal.idle();
    terminal.note((0,terminal_lines/* deriveTerminalText */.Fy)(shown, terminal.notesHaveColour, ({ summary, output }) => [
        (0,terminal_lines/* styled */.I4)(STYLES[step.outcome], summary),
        ...output.flatMap(terminal_lines/* quoted */.TL),
    ]));
}
async function reviewRisks(plan, { settings, sandbox, sanitizer, terminal }) {
    const isAccepted = settings['accept-risks'] || !plan.risks.some((risk) => risk.needsConfirmation);
    // The plan must not say "needs accept-risks" when it is about to run, or when the user is about to be asked.
    const jobs = (0,plan_text.planDocument)([plan]).jobs.map((job) => ({ ...job, replayable: isAccepted || terminal.canAsk }));
    terminal.note((0,plan_text.renderPlan)(sanitizer.data({ jobs }), { colour: terminal.notesHaveColour }));
    if (isAccepted)
        return true;
    const question = sandbox ? 'Replay it in the sandbox, with these risks?' : 'Run these steps with no sandbox?';
    return terminal.canAsk && terminal.confirm(sanitizer.text(question));
}

;// CONCATENATED MODULE: ./src/cli/with-run.ts






/**
 * Opens RUN, which is a URL, an id or a saved run's folder, for as long as `work` lasts. When none is given, that is
 * the branch's latest failed run, or with `preferLastResult` the run that was last replayed here.
 */
function withRun(given, invocation, work, { preferLastResult = false } = {}) {
    return (0,interruption/* untilInterrupted */.t)(invocation, async (signal) => {
        const { settings } = invocation;
        const named = given ?? settings['run-id'];
        const last = named === undefined && preferLastResult ? await (0,last_result/* lastResultHere */.SH)(invocation) : undefined;
        if (last)
            (0,cli_invocation/* say */.cv)(`Carrying on with the run that was last replayed: ${last.address}`, invocation);
        const { reference, folder, ...found } = await (0,find_run/* findRun */.Lc)(named ?? last?.address, invocation, signal);
        const target = { reference, job: settings.job ?? (last && (0,last_result/* jobOf */.Zw)(last)) };
        const ui = terminalInterface(invocation);
        const wiring = { ...invocation, ...found, signal, ui, repository: reference.repository };
        return (0,context/* withContext */.e)(wiring, (context) => work(target, { ...context, connection: found.connection, folder }));
    });
}


/***/ }),

/***/ 33934:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   z: () => (/* binding */ readFailedRun)
/* harmony export */ });
/* unused harmony export hasFailed */
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(87206);

const FAILED = ['failure', 'timed_out', 'startup_failure'];
const NAMES_TO_LIST = 10;
/** The API can lag behind the runner by a few seconds. */
const WAITS_FOR_OWN_STEP = [1000, 2000, 4000];
function hasFailed({ conclusion }) {
    return FAILED.includes(conclusion ?? '');
}
/** Needs none of the pipeline's heavy parts, so an entry can learn that nothing failed before it loads them. */
async function readFailedRun(selection, context) {
    const run = await context.runs.run(selection.reference);
    const jobs = (await context.runs.jobs(run)).filter((job) => !isOwnCheck(job, context.settings));
    const selector = selection.job ?? selection.reference.jobId?.toString();
    const own = selector === undefined ? await ownFailure(run, jobs, selection, context) : undefined;
    if (own)
        return { selection, run, failed: [own], cancelled: [], scope: own.name, isOwn: true };
    const { chosen, scope } = selector === undefined ? { chosen: jobs, scope: undefined } : select(jobs, selector);
    const failed = chosen.filter(hasFailed);
    const cancelled = chosen.filter(({ conclusion }) => conclusion === 'cancelled');
    const failedAtStart = scope === undefined && hasFailed(run);
    if (failed.length > 0 || cancelled.length > 0 || failedAtStart) {
        return { selection, run, failed, cancelled, scope, isOwn: false };
    }
    throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .RefailError */ .oC('nothing-failed', whyNothingFailed(run, chosen, scope));
}
/** GitHub lists a check that was made with a job's token among the jobs of one of the commit's runs. */
function isOwnCheck({ name, steps, labels }, settings) {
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

/***/ 38495:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   planDocument: () => (/* binding */ planDocument),
/* harmony export */   renderPlan: () => (/* binding */ renderPlan)
/* harmony export */ });
/* harmony import */ var _sanitize_terminal_lines_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(26569);
/* harmony import */ var _text_clip_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(29893);
/* harmony import */ var _text_count_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(50896);
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(25594);




function planDocument(plans) {
    return {
        jobs: plans.map(({ key, name, runsOn, blockers, risks, notes, steps }) => ({
            key,
            name,
            runsOn,
            replayable: blockers.length === 0 && !risks.some((risk) => risk.needsConfirmation),
            blockers,
            risks,
            notes,
            steps: steps.map(stepEntry),
        })),
    };
}
function stepEntry({ name, step, failed, treatment }) {
    return { name, index: step.index, failed, treatment };
}
function renderPlan(document, options) {
    return (0,_sanitize_terminal_lines_js__WEBPACK_IMPORTED_MODULE_0__/* .deriveTerminalText */ .Fy)(document, options.colour, ({ jobs }) => [
        ...jobs.flatMap((job) => [...jobLines(job), (0,_sanitize_terminal_lines_js__WEBPACK_IMPORTED_MODULE_0__/* .line */ .n8) ``]),
        (0,_sanitize_terminal_lines_js__WEBPACK_IMPORTED_MODULE_0__/* .line */ .n8) `${jobs.filter((job) => job.replayable).length} of ${(0,_text_count_js__WEBPACK_IMPORTED_MODULE_2__/* .count */ .U)(jobs.length, 'job')} can be replayed.`,
    ]);
}
function jobLines(job) {
    const failedAt = job.steps.find((step) => step.failed)?.index ?? Infinity;
    return [
        (0,_sanitize_terminal_lines_js__WEBPACK_IMPORTED_MODULE_0__/* .line */ .n8) `${(0,_sanitize_terminal_lines_js__WEBPACK_IMPORTED_MODULE_0__/* .styled */ .I4)('bold', job.name)} ${(0,_sanitize_terminal_lines_js__WEBPACK_IMPORTED_MODULE_0__/* .styled */ .I4)('dim', job.runsOn.join(', '))} · ${status(job)}`,
        ...job.steps.map((step) => stepLine(step, step.index > failedAt)),
        ...job.blockers.map(blockerLine),
        ...job.risks.flatMap(riskLines),
        ...job.notes.map((note) => (0,_sanitize_terminal_lines_js__WEBPACK_IMPORTED_MODULE_0__/* .line */ .n8) `  ${(0,_sanitize_terminal_lines_js__WEBPACK_IMPORTED_MODULE_0__/* .styled */ .I4)('dim', `Note: ${note}`)}`),
    ];
}
function status({ replayable, blockers }) {
    if (replayable)
        return (0,_sanitize_terminal_lines_js__WEBPACK_IMPORTED_MODULE_0__/* .styled */ .I4)('green', 'replayable');
    return blockers.length > 0 ? (0,_sanitize_terminal_lines_js__WEBPACK_IMPORTED_MODULE_0__/* .styled */ .I4)('red', 'not replayable') : (0,_sanitize_terminal_lines_js__WEBPACK_IMPORTED_MODULE_0__/* .styled */ .I4)('yellow', 'needs accept-risks');
}
function stepLine({ name, index, failed, treatment }, isAfterFailure) {
    const label = `${String(index + 1).padStart(2)}. ${(0,_text_clip_js__WEBPACK_IMPORTED_MODULE_3__/* .firstLine */ .TM)(name)}`;
    if (isAfterFailure)
        return (0,_sanitize_terminal_lines_js__WEBPACK_IMPORTED_MODULE_0__/* .line */ .n8) `  ${(0,_sanitize_terminal_lines_js__WEBPACK_IMPORTED_MODULE_0__/* .styled */ .I4)('dim', `${label} (after the failure)`)}`;
    return (0,_sanitize_terminal_lines_js__WEBPACK_IMPORTED_MODULE_0__/* .line */ .n8) `  ${label}${(0,_sanitize_terminal_lines_js__WEBPACK_IMPORTED_MODULE_0__/* .styled */ .I4)('dim', treatmentText(treatment))}${(0,_sanitize_terminal_lines_js__WEBPACK_IMPORTED_MODULE_0__/* .styled */ .I4)('red', failed ? ' ✗ failed' : '')}`;
}
function treatmentText(treatment) {
    if (treatment.kind === 'skip')
        return ` (skipped: ${treatment.reason})`;
    return treatment.kind === 'stand-in' ? ` (replaced by refail's own ${treatment.standIn})` : '';
}
function blockerLine(blocker) {
    const message = (0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .withSetting */ .$e)(blocker.message, blocker.setting);
    return (0,_sanitize_terminal_lines_js__WEBPACK_IMPORTED_MODULE_0__/* .line */ .n8) `  ${(0,_sanitize_terminal_lines_js__WEBPACK_IMPORTED_MODULE_0__/* .styled */ .I4)('red', 'Blocker:')} ${message} ${(0,_sanitize_terminal_lines_js__WEBPACK_IMPORTED_MODULE_0__/* .styled */ .I4)('dim', (0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .locationOf */ .hD)(blocker) ?? '')}`;
}
function riskLines({ kind, message, code, path, line: number, needsConfirmation }) {
    const label = (0,_sanitize_terminal_lines_js__WEBPACK_IMPORTED_MODULE_0__/* .styled */ .I4)(needsConfirmation ? 'yellow' : 'dim', `Risk (${kind}):`);
    return [(0,_sanitize_terminal_lines_js__WEBPACK_IMPORTED_MODULE_0__/* .line */ .n8) `  ${label} ${message} ${(0,_sanitize_terminal_lines_js__WEBPACK_IMPORTED_MODULE_0__/* .styled */ .I4)('dim', `${path}:${number}`)}`, ...(0,_sanitize_terminal_lines_js__WEBPACK_IMPORTED_MODULE_0__/* .quoted */ .TL)(code)];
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
// EXTERNAL MODULE: ./src/model/report.ts + 1 modules
var report = __webpack_require__(11522);
// EXTERNAL MODULE: ./src/store/file-errors.ts
var file_errors = __webpack_require__(44455);
// EXTERNAL MODULE: ./src/store/report-folder.ts
var report_folder = __webpack_require__(38232);
;// CONCATENATED MODULE: ./src/store/last-results.ts








const RESULT_FILE = /^[\w-]+\+[\w.-]+\.result\.json$/;
const resultSchema = schemas/* object */.Ikc({
    finishedAt: datetime(),
    /** The argument that opens the same run again: its attempt's URL, or a saved run's absolute path. */
    address: schemas/* string */.YjP(),
    report: report/* reportSchema */.Qh,
});
/** The last replay's result for each repository, in the user's state folder. */
class LastResults {
    logger;
    folder;
    constructor({ XDG_STATE_HOME = '' }, logger) {
        this.logger = logger;
        this.folder = (0,external_node_path_.join)((0,external_node_path_.isAbsolute)(XDG_STATE_HOME) ? XDG_STATE_HOME : (0,external_node_path_.join)((0,external_node_os_.homedir)(), '.local', 'state'), 'refail');
    }
    async save(repository, result) {
        await (0,promises_.mkdir)(this.folder, { recursive: true, mode: 0o700 }).catch((error) => {
            throw new errors/* RefailError */.oC('setup', `Could not keep the result for \`refail status\`: ${(0,errors/* messageOf */.bD)(error)}`);
        });
        await (0,report_folder/* writeFolder */.C)(this.folder, new Map([[fileOf(repository), result]]));
    }
    /** The newest readable result for any of `repositories`, or for any repository when the list is empty. */
    async newest(repositories = []) {
        const names = repositories.length > 0 ? repositories.map(fileOf) : await this.names();
        const results = await Promise.all(names.map((name) => this.read(name).catch((error) => this.skip(`read ${name}`, error))));
        return results.flat().sort((a, b) => b.finishedAt.localeCompare(a.finishedAt))[0];
    }
    /** Removes all results and returns their number. The folder is removed too, unless it holds other files. */
    async clear() {
        const names = await this.names();
        await Promise.all(names.map((name) => (0,promises_.rm)((0,external_node_path_.join)(this.folder, name), { force: true })));
        await (0,promises_.rmdir)(this.folder).catch((error) => this.skip(`remove ${this.folder}`, error));
        return names.length;
    }
    async names() {
        const names = await (0,promises_.readdir)(this.folder).catch((error) => this.skip(`list ${this.folder}`, error));
        return names.filter((name) => RESULT_FILE.test(name));
    }
    async read(name) {
        return resultSchema.parse(JSON.parse(await (0,promises_.readFile)((0,external_node_path_.join)(this.folder, name), 'utf8')));
    }
    /** Saved results are a convenience, so a failure to reach one ends no command. */
    skip(action, error) {
        if (!(0,file_errors/* isMissing */.b2)(error))
            this.logger.debug(`Could not ${action}: ${(0,errors/* messageOf */.bD)(error)}`);
        return [];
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
            const leftover = await (0,_file_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .unlessMissing */ .F2)((0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.rm)(draft)).then(() => '', (removal) => `. Its temporary file could not be removed either: ${(0,_model_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .messageOf */ .bD)(removal)}`);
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
/* harmony import */ var _source_git_sources_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(90226);
/* harmony import */ var _store_scratch_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(24295);
/* harmony import */ var _executor_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(37645);






/** Builds the adapters, and removes what they fetched once `work` is over. */
async function withContext(wiring, work) {
    const { env, settings, sanitizer, logger, ui, runs, signal } = wiring;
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
        logger,
        ui,
        signal,
        now: Date.now,
        wait: (milliseconds) => (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_2__.setTimeout)(milliseconds, undefined, { signal }),
    }));
}
async function openSources(folder, wiring) {
    const { settings, repository, bundles, stock, logger, signal } = wiring;
    const { serverUrl, token } = wiring.connection;
    await stock?.(folder);
    const tokenRepositories = [repository, ...settings['token-repositories']];
    return (0,_source_git_sources_js__WEBPACK_IMPORTED_MODULE_3__/* .createSources */ .L)({ folder, serverUrl, token, tokenRepositories, bundles, logger, signal });
}


/***/ }),

/***/ 47135:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   l: () => (/* binding */ stepLine),
/* harmony export */   x: () => (/* binding */ sanitizingLogger)
/* harmony export */ });
/* harmony import */ var _report_wording_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(25594);

const MARKS = {
    success: '✓',
    failure: '✗',
    skipped: '-',
    'left-out': '-',
};
/** One line of progress for a step that has ended. */
function stepLine({ name, outcome, seconds, note }) {
    const remark = outcome === 'left-out' ? `left out: ${note ?? ''}` : outcome === 'skipped' ? 'skipped' : (0,_report_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .duration */ .p0)(seconds);
    return `  ${MARKS[outcome]} ${name.split('\n', 1).join()} (${remark})`;
}
function sanitizingLogger(sanitizer, { info, warn, debug }) {
    return {
        info: (message) => info(sanitizer.text(message)),
        warn: (message) => warn(sanitizer.text(message)),
        debug: (message) => debug?.(sanitizer.text(message)),
    };
}


/***/ })

};

export const id = 3771;
export const ids = [3771,3934];
export const modules = {

/***/ 306:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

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
var triage = __webpack_require__(91156);
// EXTERNAL MODULE: ./src/plan/plan-failed-job.ts + 2 modules
var plan_failed_job = __webpack_require__(65955);
// EXTERNAL MODULE: ./src/workflow/partial-evaluation.ts
var partial_evaluation = __webpack_require__(72931);
// EXTERNAL MODULE: ./src/workflow/syntax.ts
var syntax = __webpack_require__(73110);
// EXTERNAL MODULE: ./src/plan/actions/catalog.ts
var actions_catalog = __webpack_require__(34536);
// EXTERNAL MODULE: ./src/plan/build-plan.ts + 6 modules
var build_plan = __webpack_require__(61990);
// EXTERNAL MODULE: ./src/plan/jobs/job-view.ts
var job_view = __webpack_require__(18757);
// EXTERNAL MODULE: ./src/plan/jobs/legs.ts + 1 modules
var legs = __webpack_require__(44208);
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
            const { capabilities } = request;
            plans.push((0,job_view/* hasSteps */.yx)(leg) ? await (0,build_plan/* buildPlan */.G)({ view: (0,job_view/* viewOf */.du)(leg), catalog, capabilities }) : unreadCall(leg));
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
    const found = await (0,file_errors/* unlessMissing */.F)((0,promises_.stat)(file)).catch(unreadable(file));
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
            const real = await (0,file_errors/* unlessMissing */.F)((0,promises_.realpath)(candidate)).catch(unreadable(candidate));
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

// EXTERNAL MODULE: ./src/wiring/executor.ts
var executor = __webpack_require__(37645);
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
        const { failures } = await (0,triage.triage)(target, context);
        return failures.flatMap(({ plan, lead, others, blockers }) => {
            const outline = plan ?? unplanned(lead.job.name, blockers);
            const note = `This job failed in the same way as "${lead.job.name}", so only that one is replayed.`;
            return [outline, ...others.map(({ job }) => ({ ...outline, name: job.name, runsOn: job.labels, notes: [note] }))];
        });
    });
}
async function planFile(file, logFile, { settings }) {
    const workflow = await openWorkflow(file);
    const files = { read: (path, from) => (from ? Promise.resolve(undefined) : workflow.read(path)) };
    const request = { path: workflow.path, files, capabilities: (0,executor/* capabilitiesOf */.S)(settings) };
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

/***/ 33934:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   SY: () => (/* binding */ ranNowhere),
/* harmony export */   zN: () => (/* binding */ readFailedRun)
/* harmony export */ });
/* unused harmony export hasFailed */
/* harmony import */ var _log_api_steps_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(25748);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(87206);


const FAILED = ['failure', 'timed_out', 'startup_failure'];
const NAMES_TO_LIST = 10;
/** The API lags behind the runner. These delays between readings add up to 45 s. */
const POLL_DELAYS_MS = [1000, 2000, 4000, 8000, 10_000, 10_000, 10_000];
function hasFailed({ conclusion }) {
    return FAILED.includes(conclusion ?? '');
}
/** Needs none of the pipeline's heavy parts, so an entry can learn that nothing failed before it loads them. */
async function readFailedRun(selection, context) {
    const run = await context.runs.run(selection.reference);
    const jobs = await readJobs(run, selection, context);
    const selector = selectorOf(selection);
    const own = selector === undefined ? ownFailure(run, jobs, selection) : undefined;
    if (own)
        return { selection, run, failed: [own], notSelected: [], cancelled: [], scope: own.name, isOwn: true };
    const { chosen, scope } = selector === undefined ? { chosen: jobs, scope: undefined } : select(jobs, selector);
    const failed = chosen.filter(hasFailed);
    const cancelled = chosen.filter(({ conclusion }) => conclusion === 'cancelled');
    const failedAtStart = scope === undefined && hasFailed(run);
    if (failed.length > 0 || cancelled.length > 0 || failedAtStart) {
        const notSelected = jobs.filter((job) => hasFailed(job) && !chosen.includes(job));
        return { selection, run, failed, notSelected, cancelled, scope, isOwn: false };
    }
    throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .RefailError */ .oC('nothing-failed', whyNothingFailed(run, chosen, scope));
}
/** In refail's own run, reads the jobs again until they show what the runner is known to have done. */
async function readJobs(run, selection, { runs, wait, settings }) {
    const read = async () => (await runs.jobs(run)).filter((job) => !isOwnCheck(job, settings));
    let jobs = await read();
    for (const milliseconds of POLL_DELAYS_MS) {
        if (selection.host?.runId !== run.id || !seemsToLag(jobs, selection.host, selectorOf(selection)))
            break;
        await wait(milliseconds);
        jobs = await read();
    }
    return jobs;
}
function seemsToLag(jobs, host, selector) {
    const own = ownAmong(jobs, host);
    if (host.hasFailed && selector === undefined)
        return !own?.steps.some(hasFailed);
    // A job that has done other work runs beside the rest. One that only runs refail has waited for them to end.
    const work = own ? (0,_log_api_steps_js__WEBPACK_IMPORTED_MODULE_1__/* .workflowStepsRun */ ._i)(own).filter((at) => own.steps[at]?.status === 'completed') : [];
    const hasWorked = work.some((at) => !/checkout/i.test(own?.steps[at]?.name ?? ''));
    const isAnotherOpen = jobs.filter(({ status }) => status !== 'completed').length > 1;
    return !hasWorked && isAnotherOpen && !jobs.some(hasFailed);
}
function selectorOf({ job, reference }) {
    return job ?? reference.jobId?.toString();
}
/** GitHub lists a check that was made with a job's token among the jobs of one of the commit's runs. */
function ranNowhere({ steps, labels }) {
    return steps.length === 0 && labels.length === 0;
}
function isOwnCheck(job, settings) {
    return job.name.startsWith(`${settings['check-name']}: `) && ranNowhere(job);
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
function ownFailure(run, jobs, { host }) {
    if (host?.runId !== run.id || host.hasFailed === false)
        return undefined;
    const own = ownAmong(jobs, host);
    if (own?.steps.some(hasFailed))
        return own;
    if (!host.hasFailed)
        return undefined;
    const what = own ? 'does not show which step of this job failed' : 'does not show which of the running jobs this is';
    throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .RefailError */ .oC('setup', `GitHub's API ${what}. Run refail in a later job, which can read this job's log.`);
}
function ownAmong(jobs, host) {
    const here = jobs.filter(({ status, runnerName }) => status === 'in_progress' && runnerName === host.runnerName);
    return jobs.find(({ checkRunId }) => checkRunId === host.checkRunId) ?? (here.length === 1 ? here[0] : undefined);
}


/***/ })

};

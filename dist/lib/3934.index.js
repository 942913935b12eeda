export const id = 3934;
export const ids = [3934];
export const modules = {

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

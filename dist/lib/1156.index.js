export const id = 1156;
export const ids = [1156];
export const modules = {

/***/ 72705:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   JX: () => (/* binding */ defaultCheckoutOf),
/* harmony export */   Wf: () => (/* binding */ isAboutPullRequest),
/* harmony export */   fq: () => (/* binding */ findCommit),
/* harmony export */   no: () => (/* binding */ findTested)
/* harmony export */ });
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(87206);
/* harmony import */ var _model_names_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(81601);
/* harmony import */ var _model_plan_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(67978);
/* harmony import */ var _text_mask_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(72019);




const MERGE_EVENTS = ['pull_request', 'pull_request_review', 'pull_request_review_comment'];
const PULL_REQUEST_HEAD = [
    'github.head_ref',
    'github.event.pull_request.head.sha',
    'github.event.pull_request.head.ref',
];
function isAboutPullRequest({ event }) {
    return MERGE_EVENTS.includes(event) || event === 'pull_request_target';
}
async function findCommit(evidence, context) {
    const { run } = evidence;
    const { sources } = context;
    if (MERGE_EVENTS.includes(run.event))
        return testMerge(evidence, context);
    if (run.event !== 'pull_request_target')
        return { commit: await fetchFrom(run, run.headSha, sources) };
    // This event runs the default branch's workflow, whatever the run's head is.
    const [sha] = namedShas(evidence);
    if (sha !== undefined)
        return { commit: await fetchFrom(run, sha, sources) };
    const caveat = "The run does not say which commit its workflow came from, so the default branch's tip stands in.";
    return { commit: await fetchFrom(run, 'HEAD', sources), caveat };
}
/** The workflow's own commit, unless the job's checkout asked for another. */
async function findTested({ run, log, commit, plan }, sources) {
    const [logged] = checkoutsOf(run, log);
    if (!logged) {
        const wantsHead = isAboutPullRequest(run) && plan && (0,_model_plan_js__WEBPACK_IMPORTED_MODULE_2__/* .checkoutSteps */ .O0)(plan)[0]?.references.some(isRefOfHead);
        return wantsHead ? fetchFrom(run, run.headSha, sources) : commit;
    }
    return isDefaultCheckout(logged, run, log) ? commit : fetchFrom(run, logged.sha, sources);
}
function isRefOfHead(reference) {
    return (reference.field === 'with.ref' &&
        reference.kind === 'context' &&
        PULL_REQUEST_HEAD.includes(reference.path.join('.').toLowerCase()));
}
function fetchFrom({ repository }, revision, sources) {
    return sources.fetch({ repository, revision });
}
function isOf(repository, checkout) {
    // The runner masks an owner's name that is also a secret's value, such as a registry's user name.
    const logged = checkout.repository?.toLowerCase();
    return !logged || (repository !== undefined && (0,_text_mask_js__WEBPACK_IMPORTED_MODULE_3__/* .matchesMasked */ .f)(logged, (0,_model_names_js__WEBPACK_IMPORTED_MODULE_1__/* .fullName */ .fq)(repository).toLowerCase()));
}
/** The job's checkouts of the run's own code, a fork's head included. */
function checkoutsOf(run, log) {
    return (log?.facts.checkouts ?? []).filter((each) => isOf(run.repository, each) || isOf(run.headRepository, each));
}
/** Whether the checkout took `GITHUB_SHA`, as it does by default. */
function isDefaultCheckout(checkout, run, log) {
    const isTestMerge = MERGE_EVENTS.includes(run.event) && checkout.merge?.head === run.headSha;
    return isTestMerge || (isOf(run.repository, checkout) && !log?.steps[checkout.step]?.with.ref);
}
function defaultCheckoutOf(run, log) {
    return checkoutsOf(run, log).find((each) => isDefaultCheckout(each, run, log));
}
/** The SHAs that the run itself gives for its commit. A workflow that is called by its `./` path is listed under that commit. */
function namedShas({ run, log, ownSha }) {
    const checkout = defaultCheckoutOf(run, log);
    const called = run.referencedWorkflows.find(({ path, sha }) => path.startsWith(`${(0,_model_names_js__WEBPACK_IMPORTED_MODULE_1__/* .fullName */ .fq)(run.repository)}/`) && path.endsWith(`@${sha}`));
    return [...new Set([ownSha, checkout?.sha, called?.sha].filter((sha) => sha !== undefined))];
}
async function testMerge(evidence, { sources, logger }) {
    const { run, log, pullRequest } = evidence;
    // A log can be forged, so only a merge of the run's own head is accepted.
    const mergeAt = async (revision) => {
        const commit = await (0,_model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .optional */ .lq)(fetchFrom(run, revision, sources), ({ message }) => logger.debug(message));
        return commit?.parents.length === 2 && commit.parents[1] === run.headSha ? commit : undefined;
    };
    for (const sha of namedShas(evidence)) {
        const commit = await mergeAt(sha);
        if (commit)
            return { commit };
    }
    // Once a pull request is merged, its runs test the commit that it became on the base branch.
    const landed = run.ref === undefined ? undefined : defaultCheckoutOf(run, log)?.sha;
    const commit = landed && (await (0,_model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .optional */ .lq)(fetchFrom(run, landed, sources), ({ message }) => logger.debug(message)));
    if (commit && (await sources.isOnOwnRef(commit, run.ref)))
        return { commit };
    const head = await fetchFrom(run, run.headSha, sources);
    const loggedBase = checkoutsOf(run, log).find(({ merge }) => merge?.head === run.headSha)?.merge?.base;
    if (loggedBase !== undefined) {
        const merged = await sources.merge(await fetchFrom(run, loggedBase, sources), head);
        if (merged)
            return {
                commit: merged,
                caveat: `The test merge is gone from GitHub, so ${(0,_model_names_js__WEBPACK_IMPORTED_MODULE_1__/* .shortSha */ .Fu)(head.sha)} was merged again.`,
            };
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .RefailError */ .oC('setup', 'The test merge is gone from GitHub, and its parents do not merge here.');
    }
    const current = pullRequest && (await mergeAt(`refs/pull/${pullRequest.number}/merge`));
    const standIn = current ? "the pull request's current one" : "the pull request's head";
    return { commit: current ?? head, caveat: `The run does not name its test merge, so ${standIn} stands in.` };
}


/***/ }),

/***/ 98692:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  R: () => (/* binding */ onHeadCommit)
});

;// CONCATENATED MODULE: ./src/diagnose/locations/line-map.ts
/** Maps a line number through the diff from a test merge to its head commit. Undefined if the head lacks the line. */
function mapLine(hunks, line) {
    let shift = 0;
    for (const { fromLine, fromCount, toCount } of hunks) {
        // Git numbers a pure insertion by the line before it.
        const firstAffected = fromCount === 0 ? fromLine + 1 : fromLine;
        if (line < firstAffected)
            continue;
        if (line < firstAffected + fromCount)
            return undefined;
        shift += toCount - fromCount;
    }
    return line + shift;
}

// EXTERNAL MODULE: ./src/model/errors.ts
var errors = __webpack_require__(87206);
;// CONCATENATED MODULE: ./src/pipeline/triage/head-lines.ts


/** Annotations sit on the run's head commit, while a log's line numbers are those of the tested commit. */
async function onHeadCommit(failures, { run, tested }, { sources, logger }) {
    if (tested.sha === run.headSha || !failures.some(({ line }) => line))
        return failures;
    const hunks = await (0,errors/* optional */.lq)(hunksByPath(failures, tested, run, sources), ({ message }) => logger.warn(`Lines could not be mapped to the head commit, so they are left out. ${message}`));
    return failures.map((failure) => {
        const { path = '', line } = failure;
        return { ...failure, line: hunks && line ? mapLine(hunks.get(path) ?? [], line) : undefined };
    });
}
async function hunksByPath(failures, tested, run, sources) {
    const head = await sources.fetch({ repository: run.repository, revision: run.headSha });
    const named = new Set(failures.map(({ path }) => path));
    const hunks = new Map();
    for (const path of await sources.changedFiles(tested, head)) {
        if (named.has(path))
            hunks.set(path, await sources.hunks(tested, head, path));
    }
    return hunks;
}


/***/ }),

/***/ 16581:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ planFailures),
/* harmony export */   h: () => (/* binding */ isTolerated)
/* harmony export */ });
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(87206);
/* harmony import */ var _plan_failures_real_failures_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(36855);
/* harmony import */ var _plan_plan_failed_job_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(65955);
/* harmony import */ var _commits_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(72705);
/* harmony import */ var _failed_steps_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(60404);
/* harmony import */ var _failure_groups_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(62275);
/* harmony import */ var _head_lines_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(98692);
/* harmony import */ var _planning_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(59698);








const TOO_MANY = {
    code: 'too-many-failures',
    message: `Only ${_failure_groups_js__WEBPACK_IMPORTED_MODULE_5__/* .MAX_PLANNED */ .i6} distinct failures of a run are examined.`,
};
/** Fetches the code and plans a replay for each of the first groups. */
async function planFailures(groups, facts, context) {
    const planned = [];
    for (const group of groups.slice(0, _failure_groups_js__WEBPACK_IMPORTED_MODULE_5__/* .MAX_PLANNED */ .i6)) {
        try {
            planned.push(await planFailure(await (0,_failure_groups_js__WEBPACK_IMPORTED_MODULE_5__/* .withLog */ .X1)(facts.run, group, context), facts, context));
        }
        catch (error) {
            if (!(0,_model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .isRefailError */ .qr)(error) || error.kind === 'interrupted')
                throw error;
            const message = `The code could not be read. ${error.message}`;
            planned.push(unplanned(group, facts.run, { code: 'setup-failed', message }));
        }
    }
    return [...planned, ...groups.slice(_failure_groups_js__WEBPACK_IMPORTED_MODULE_5__/* .MAX_PLANNED */ .i6).map((group) => unplanned(group, facts.run, TOO_MANY))];
}
/** Whether `continue-on-error` kept all of the group's jobs from failing the run. */
function isTolerated({ plan, lead, others }) {
    const withoutLeg = (name) => name.replace(/ \(.*/, '');
    const isCovered = ({ job }) => plan?.tolerated === 'job' && withoutLeg(job.name) === withoutLeg(lead.job.name);
    return plan?.tolerated !== undefined && others.every(isCovered);
}
function unplanned(group, run, blocker) {
    const failures = (0,_failed_steps_js__WEBPACK_IMPORTED_MODULE_4__/* .failuresOf */ .dJ)(group.lead.steps);
    // Without the code, a line of the test merge cannot be mapped to a line of the head.
    const placed = (0,_commits_js__WEBPACK_IMPORTED_MODULE_3__/* .isAboutPullRequest */ .Wf)(run) ? failures.map((failure) => ({ ...failure, line: undefined })) : failures;
    return { ...group, failures: placed, blockers: [blocker] };
}
async function planFailure(group, facts, context) {
    const { run, ownJob } = facts;
    const { log, messages } = group;
    const { job } = group.lead;
    const { sources } = context;
    const { commit, caveat } = await (0,_commits_js__WEBPACK_IMPORTED_MODULE_3__/* .findCommit */ .fq)({ ...facts, log }, context);
    const workflow = (0,_planning_js__WEBPACK_IMPORTED_MODULE_7__/* .workflowAt */ .V0)({ ...facts, commit }, context);
    const outcome = workflow
        ? await (0,_plan_plan_failed_job_js__WEBPACK_IMPORTED_MODULE_2__/* .planFailedJob */ .y)({ ...workflow, job, log, ownJob, referencedWorkflows: run.referencedWorkflows })
        : { blocker: _planning_js__WEBPACK_IMPORTED_MODULE_7__/* .NO_WORKFLOW */ .gk };
    const [plan, blockers] = 'plan' in outcome ? [outcome.plan, outcome.plan.blockers] : [undefined, [outcome.blocker]];
    const tested = await (0,_commits_js__WEBPACK_IMPORTED_MODULE_3__/* .findTested */ .no)({ run, log, commit, plan }, sources);
    const files = await sources.listFiles(tested);
    const tree = { files, workingDirectories: plan && (0,_planning_js__WEBPACK_IMPORTED_MODULE_7__/* .workingDirectoriesOf */ .WN)(plan) };
    const failed = 'plan' in outcome ? outcome.failures : (0,_plan_failures_real_failures_js__WEBPACK_IMPORTED_MODULE_1__/* .realFailuresIn */ .z)({ job, log });
    const lead = (0,_failure_groups_js__WEBPACK_IMPORTED_MODULE_5__/* .withSteps */ .uQ)(group.lead, (0,_failed_steps_js__WEBPACK_IMPORTED_MODULE_4__/* .diagnoseSteps */ .iQ)(failed, { job, log, messages }, context.sanitizer, tree));
    const others = group.others.map((other) => (0,_failure_groups_js__WEBPACK_IMPORTED_MODULE_5__/* .sharingDiagnoses */ .sX)(other, lead));
    const failures = await (0,_head_lines_js__WEBPACK_IMPORTED_MODULE_6__/* .onHeadCommit */ .R)((0,_failed_steps_js__WEBPACK_IMPORTED_MODULE_4__/* .failuresOf */ .dJ)(lead.steps), { run, tested }, context);
    return { ...group, lead, others, failures, source: { commit, tested, caveat, files }, plan, blockers };
}


/***/ }),

/***/ 91156:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  triage: () => (/* binding */ triage),
  triageRun: () => (/* binding */ triageRun)
});

// EXTERNAL MODULE: ./src/experiments/history/branch-history.ts
var branch_history = __webpack_require__(10774);
// EXTERNAL MODULE: ./src/model/errors.ts
var errors = __webpack_require__(87206);
// EXTERNAL MODULE: ./src/model/plan.ts
var model_plan = __webpack_require__(67978);
// EXTERNAL MODULE: ./src/text/count.ts
var count = __webpack_require__(50896);
// EXTERNAL MODULE: ./src/pipeline/triage/failure-groups.ts + 1 modules
var failure_groups = __webpack_require__(62275);
;// CONCATENATED MODULE: ./src/pipeline/triage/cancellations.ts


/** Each cancelled job costs two requests, and one click can cancel hundreds. */
const MAX_READ = 20;
const SHORTEST_TIME_LIMIT_MS = 60_000;
/** How long a leg takes to stop once `fail-fast` has cancelled it. */
const FAIL_FAST_DELAY_MS = 120_000;
/**
 * The cancelled jobs that are worth reporting. When other jobs failed, those are only the ones that timed out, which
 * GitHub also calls cancelled. When nothing else explains the run, all of them are.
 */
async function groupCancellations({ run, failed, cancelled }, failures, context) {
    const isExplained = failures.some(({ lead }) => lead.diagnosis.platformFault?.kind !== 'gate');
    const suspects = cancelled
        .filter((job) => !isExplained || mayHaveTimedOut(job, failed))
        .sort((a, b) => durationOf(b) - durationOf(a));
    const groups = await (0,failure_groups/* groupFailures */.BR)(run, suspects.slice(0, MAX_READ), context);
    const unread = suspects.length - MAX_READ;
    return {
        groups: groups.filter(({ lead }) => !isExplained || lead.diagnosis.category === 'timeout'),
        warnings: unread > 0 ? [`Only the longest cancelled jobs were read, which leaves out ${(0,count/* count */.U)(unread, 'job')}.`] : [],
    };
}
function mayHaveTimedOut(job, failed) {
    const follows = (failure) => {
        const gap = between(failure.completedAt, job.completedAt);
        return gap >= 0 && gap <= FAIL_FAST_DELAY_MS;
    };
    return durationOf(job) >= SHORTEST_TIME_LIMIT_MS && !failed.some(follows);
}
function durationOf({ startedAt, completedAt }) {
    return between(startedAt, completedAt) || 0;
}
/** NaN for a missing time. */
function between(earlier = '', later = '') {
    return Date.parse(later) - Date.parse(earlier);
}

// EXTERNAL MODULE: ./src/pipeline/triage/commits.ts
var commits = __webpack_require__(72705);
// EXTERNAL MODULE: ./src/pipeline/triage/failed-run.ts
var failed_run = __webpack_require__(33934);
// EXTERNAL MODULE: ./src/pipeline/triage/planned-failures.ts
var planned_failures = __webpack_require__(16581);
// EXTERNAL MODULE: ./src/workflow/workflow-definition.ts
var workflow_definition = __webpack_require__(35940);
;// CONCATENATED MODULE: ./src/pipeline/triage/run-facts.ts



// The API's record of a run lacks parts of the `github` context. These functions find them in other places.
const LOOKUP_SECONDS = 10;
const MAX_WORKFLOW_BYTES = 1024 * 1024;
/** Adds the default branch, whether a push was of a tag, and the commit before a push. A saved run has them already. */
async function withRepositoryFacts(run, { runs, sources, logger }) {
    if (run.defaultBranch !== undefined)
        return run;
    const { repository, event, headBranch = '' } = run;
    const debug = ({ message }) => logger.debug(message);
    const [refs, earlier] = await Promise.all([
        (0,errors/* optional */.lq)(sources.within(LOOKUP_SECONDS).lookUpRefs(repository, headBranch), debug),
        event === 'push' && headBranch !== '' ? (0,errors/* optional */.lq)(runs.earlierRuns(run, headBranch), debug) : undefined,
    ]);
    const isTag = refs?.isOnlyTag === true && !event.startsWith('pull_request');
    return {
        ...run,
        defaultBranch: refs?.defaultBranch,
        ref: run.ref ?? (isTag ? `refs/tags/${headBranch}` : undefined),
        before: earlier?.find((other) => other.event === event && other.headSha !== run.headSha)?.headSha,
    };
}
/** The log knows what the ref was at the time. It can be forged, so only a ref that fits the run is taken. */
function withLoggedRef(run, pullRequest, logs) {
    const fitting = pullRequest
        ? [`refs/heads/${pullRequest.baseRef}`]
        : [`refs/tags/${run.headBranch}`, `refs/heads/${run.headBranch}`];
    const ref = logs.map((log) => (0,commits/* defaultCheckoutOf */.JX)(run, log)?.ref).find((each) => fitting.includes(each ?? ''));
    return ref === undefined ? run : { ...run, ref };
}
/** With `run-name`, the API gives the run's title in place of the workflow's name. */
async function withWorkflowName(run, commit, { sources, logger }) {
    const { workflowPath: path } = run;
    if (!commit || path === undefined || run.workflowName !== run.title)
        return run;
    const reading = sources
        .readFile(commit, path, MAX_WORKFLOW_BYTES)
        .then((bytes) => bytes && (0,workflow_definition/* workflowNameIn */.s)(bytes, path));
    return { ...run, workflowName: (await (0,errors/* optional */.lq)(reading, ({ message }) => logger.debug(message))) ?? run.workflowName };
}

;// CONCATENATED MODULE: ./src/pipeline/triage/triage.ts










async function triage(selection, context) {
    return triageRun(await (0,failed_run/* readFailedRun */.zN)(selection, context), context);
}
/** Groups a run's failed jobs by signature, and plans one replay for each group. */
async function triageRun(failedRun, context) {
    const { run: listed, failed, selection } = failedRun;
    const { host } = selection;
    const { runs, logger } = context;
    if (failed.length > 0)
        logger.info(`Reading ${(0,count/* count */.U)(failed.length, 'failed job')} of run ${listed.id}`);
    const [failedGroups, described] = await Promise.all([
        (0,failure_groups/* groupFailures */.BR)(listed, failed, context),
        withRepositoryFacts(listed, context),
    ]);
    const { groups: cancellations, warnings } = await groupCancellations(failedRun, failedGroups, context);
    const groups = [...cancellations, ...failedGroups].sort(mostImportantFirst);
    const warn = ({ message }) => void warnings.push(message);
    const logged = groups.flatMap(({ log }) => log?.facts.checkouts ?? []).find(({ pullRequest }) => pullRequest);
    const pullRequest = (0,commits/* isAboutPullRequest */.Wf)(listed)
        ? await (0,errors/* optional */.lq)(runs.pullRequest(listed, logged?.pullRequest), warn)
        : undefined;
    const run = withLoggedRef(described, pullRequest, groups.map(({ log }) => log));
    const ownJob = failedRun.isOwn ? host : undefined;
    const ownSha = host?.runId === run.id ? host.sha : undefined;
    const all = await (0,planned_failures/* planFailures */.R)(groups, { run, pullRequest, ownJob, ownSha }, context);
    const planned = all
        .filter((failure) => !isForeignCheck(failure))
        .sort((a, b) => Number((0,planned_failures/* isTolerated */.h)(a)) - Number((0,planned_failures/* isTolerated */.h)(b)));
    if (all.length > 0 && planned.length === 0) {
        throw new errors/* RefailError */.oC('nothing-failed', 'No job failed in this run, only a check that one of its actions added.');
    }
    // A report on refail's own failure could fail in turn, and so on without end.
    const inRefail = planned.filter((failure) => host && failedInRefail(failure, host));
    const others = planned.filter((failure) => !inRefail.includes(failure));
    if (inRefail.length > 0 && others.length === 0) {
        throw new errors/* RefailError */.oC('nothing-failed', 'Only refail itself failed in this run.');
    }
    warnings.push(...inRefail.map(({ lead }) => `"${lead.job.name}" is left out: it failed in refail's own step.`));
    const reading = passingAttemptsOf(others, failedRun, runs);
    const attempts = await (0,errors/* optional */.lq)(reading, ({ message }) => warnings.push(`The run's other attempts could not be read. ${message}`));
    const failures = others.map((failure) => ({ ...failure, passedInAttempt: attempts?.get(failure.lead.job.id) }));
    const named = await withWorkflowName(run, failures.find(({ source }) => source)?.source?.commit, context);
    return { run: named, pullRequest, ownJob, failures, warnings };
}
async function passingAttemptsOf(groups, { run, selection }, runs) {
    const { reference, passingAttempts } = selection;
    if (passingAttempts)
        return passingAttempts;
    const isPinned = (reference.attempt ?? reference.jobId) !== undefined;
    const mayHaveOthers = run.attempt > 1 || (isPinned && run.status === 'completed');
    const attempts = mayHaveOthers ? await (0,branch_history/* readOtherAttempts */.JJ)(run, runs) : [];
    return new Map(groups.flatMap(({ lead, others }) => {
        const attempt = (0,branch_history/* passingAttempt */.Tn)([lead, ...others].map(({ job }) => job), attempts);
        return attempt === undefined ? [] : [[lead.job.id, attempt]];
    }));
}
/** The code's failures come first, then the platform's, and last the jobs that only reflect other jobs' results. */
function mostImportantFirst(a, b) {
    const rank = ({ lead }) => {
        const kind = lead.diagnosis.platformFault?.kind;
        return kind === undefined ? 0 : kind === 'gate' || kind === 'cancelled' ? 2 : 1;
    };
    return rank(a) - rank(b) || b.others.length - a.others.length;
}
/** GitHub lists the checks that actions make among a run's jobs. They ran on no runner, and the workflow lacks them. */
function isForeignCheck({ lead, others, blockers }) {
    return blockers[0]?.code === 'job-not-found' && [lead, ...others].every(({ job }) => (0,failed_run/* ranNowhere */.SY)(job));
}
/** The second form is where the reusable workflow checks refail out. */
const USES_REFAIL = /^(?:[\w-]+\/refail@\S+|\.\/\.refail)$/i;
/** A script can print any step's header. It is told from an action by the workflow, or by its exit code, which an action's log lacks. */
function failedInRefail({ plan, lead, others }, { action }) {
    const step = plan && (0,model_plan/* failingStep */.HB)(plan)?.step;
    const hasScript = step?.kind === 'run' || [lead, ...others].some(({ failedStep }) => failedStep.exitCode !== undefined);
    const uses = step?.kind === 'uses' ? step.uses : lead.failedStep.header;
    return !hasScript && (uses === action || USES_REFAIL.test(uses));
}


/***/ }),

/***/ 65955:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  y: () => (/* binding */ planFailedJob)
});

// EXTERNAL MODULE: ./src/plan/actions/catalog.ts
var catalog = __webpack_require__(34536);
// EXTERNAL MODULE: ./src/plan/build-plan.ts + 7 modules
var build_plan = __webpack_require__(85382);
// EXTERNAL MODULE: ./src/plan/jobs/legs.ts + 1 modules
var legs = __webpack_require__(44208);
// EXTERNAL MODULE: ./src/plan/matching/find-leg.ts + 4 modules
var find_leg = __webpack_require__(12704);
// EXTERNAL MODULE: ./src/text/mask.ts
var mask = __webpack_require__(72019);
// EXTERNAL MODULE: ./src/workflow/values.ts
var values = __webpack_require__(5027);
// EXTERNAL MODULE: ./src/plan/matching/logged-steps.ts
var logged_steps = __webpack_require__(21739);
;// CONCATENATED MODULE: ./src/plan/matching/logged-exports.ts



/**
 * The variables that an action exported. The header of each step in the log lists the job's variables, so these are the
 * ones that are new in the next step's, and that the workflow does not set there.
 */
function loggedExports(view, step, logged) {
    const next = view.job.steps.find(({ index }) => index > step.index && logged.has(index));
    const [before, after] = [logged.get(step.index), next && logged.get(next.index)];
    if (step.kind !== 'uses' || !before || !next || !after || typeof next.env === 'string')
        return {};
    const written = (0,logged_steps/* envOf */.B)(view, next);
    return (0,values/* keepValues */.CL)(after.env, (value, name) => {
        const isNew = (0,values/* entryOf */.Ms)(before.env, name) !== value && (0,values/* entryOf */.Ms)(written, name) === undefined;
        // `ACTIONS_*` point to GitHub's services, which a replay cannot use.
        return isNew && !value.includes(mask/* MASK */.v) && !name.startsWith('ACTIONS_') ? value : undefined;
    });
}

// EXTERNAL MODULE: ./src/workflow/partial-evaluation.ts
var partial_evaluation = __webpack_require__(72931);
// EXTERNAL MODULE: ./src/workflow/syntax.ts
var syntax = __webpack_require__(73110);
// EXTERNAL MODULE: ./src/plan/jobs/unknown-values.ts
var unknown_values = __webpack_require__(2301);
// EXTERNAL MODULE: ./src/plan/steps/step-text.ts
var step_text = __webpack_require__(29585);
// EXTERNAL MODULE: ./src/plan/matching/text-match.ts
var text_match = __webpack_require__(95032);
;// CONCATENATED MODULE: ./src/plan/matching/logged-values.ts







/**
 * Reads from the log the values of expressions that no replay can evaluate. The YAML stays the authority: a logged
 * script only ever fills the gaps of the script that the YAML has.
 */
function readLoggedValues(original, logged) {
    const { steps } = original.job;
    const own = new Map();
    let view = original;
    for (const step of steps) {
        const shown = logged.get(step.index);
        if (!shown)
            continue;
        const bindings = bindingsOf(view, step, shown);
        own.set(step.index, bindings);
        view = (0,unknown_values/* withBindings */.tR)(view, bindings);
    }
    const anywhere = new Map([...own.values()].reverse().flatMap((bindings) => [...bindings]));
    const recordedFor = (step) => Object.fromEntries((0,step_text/* expressionsReaching */.Zk)(step, view.env).flatMap((expression) => {
        const { source } = expression;
        const value = own.get(step.index)?.get(source) ?? (isSameInEveryStep(expression) ? anywhere.get(source) : undefined);
        return value !== undefined && prefersLoggedValue(expression, view) ? [[source, value]] : [];
    }));
    return { view, recorded: new Map(steps.map((step) => [step.index, recordedFor(step)])) };
}
function bindingsOf(view, step, logged) {
    const pairs = (map, shown) => Object.entries(map).map(([name, template]) => [template, shown(name)]);
    const templates = [
        ...pairs((0,logged_steps/* envOf */.B)(view, step), (name) => (0,values/* entryOf */.Ms)(logged.env, name)),
        // The log leaves out inputs that are empty.
        ...pairs(step.kind === 'uses' ? step.with : {}, (name) => (0,values/* entryOf */.Ms)(logged.with, name) ?? ''),
        [step.kind === 'run' ? step.script : '', logged.script],
    ];
    return new Map(templates.flatMap(([template, shown]) => {
        if (shown === undefined)
            return [];
        const bindings = (0,text_match/* matchLogged */.K)((0,partial_evaluation/* partialText */.Tj)(template, view.scope), shown) ?? (0,text_match/* matchLogged */.K)((0,syntax/* parseTemplate */.QC)(template), shown);
        return [...(bindings ?? [])];
    }));
}
/** The log supplies unavailable values. It also wins for the event, because the API shows the event's current state. */
function prefersLoggedValue({ tree }, { scope, job }) {
    const references = (0,syntax/* contextPathsOf */.v5)(tree);
    if (references.some((reference) => (0,unknown_values/* isUnavailable */.Pd)(reference, scope, job.steps)))
        return true;
    return references.length > 0 && references.every(unknown_values/* isAboutTheRun */.eh);
}
function isSameInEveryStep({ tree }) {
    return (0,syntax/* contextPathsOf */.v5)(tree).every(([context]) => context !== 'env' && context !== 'steps');
}

// EXTERNAL MODULE: ./src/plan/outcome.ts
var outcome = __webpack_require__(98655);
;// CONCATENATED MODULE: ./src/plan/plan-failed-job.ts







/** Plans the leg that the job's API record, its log, or both show, with at least one step failed. */
function planFailedJob(request) {
    return (0,outcome/* outcomeOf */.sG)(request.path, plan(request));
}
async function plan(request) {
    const { job, log, files, dockerSocket } = request;
    const { actionShas = {}, toolVersions = {}, calledWorkflow, checkouts = [], image, jobName } = log?.facts ?? {};
    const loggedCall = calledWorkflow?.sha ? [{ path: calledWorkflow.path, sha: calledWorkflow.sha }] : [];
    const referencedWorkflows = request.referencedWorkflows ?? loggedCall;
    const found = (0,find_leg/* findLeg */.GJ)(await (0,legs/* legsOf */.x)({ ...request, referencedWorkflows, logged: calledWorkflow }), request);
    if ('code' in found)
        return found;
    const { located } = found;
    const { failures } = located;
    const logged = loggedSteps(located, log);
    const { view, recorded } = readLoggedValues(found.view, logged);
    const failed = failures.flatMap(({ step }) => step?.index ?? []);
    const built = await (0,build_plan/* buildPlan */.G)({
        view,
        dockerSocket,
        catalog: new catalog/* ActionCatalog */.c(files, actionShas),
        image: image?.name,
        failure: { first: Math.min(...failed), last: Math.max(...failed) },
        evidenceOf: (own) => {
            const { index } = own;
            const exported = loggedExports(view, own, logged);
            const ordinal = failures.findIndex(({ step }) => step?.index === index);
            return {
                ...(ordinal >= 0 && { failedOrdinal: ordinal, loggedFailure: failures[ordinal]?.logged }),
                ...(located.consequences.has(index) && { followsFailure: true }),
                ranOriginally: located.ran.get(index),
                recorded: recorded.get(index),
                ...(Object.keys(exported).length > 0 && { loggedExports: exported }),
                checkedOutSha: checkouts.find(({ step }) => step === located.logged.get(index))?.sha,
            };
        },
    });
    const name = job?.name ?? jobName ?? built.name;
    const notes = [...built.notes, ...failures.filter(({ step }) => !step).map(notInWorkflow)];
    return { plan: { ...built, name, notes, actionShas, toolVersions, referencedWorkflows }, failures };
}
function notInWorkflow({ name, logged }) {
    return `The failed step "${name ?? logged?.header ?? ''}" was not found in the workflow, so it is not replayed.`;
}
function loggedSteps({ logged }, log) {
    return new Map([...logged].flatMap(([step, entry]) => {
        const shown = log?.steps[entry];
        return shown ? [[step, shown]] : [];
    }));
}


/***/ })

};

export const id = 2877;
export const ids = [2877];
export const modules = {

/***/ 7552:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Wf: () => (/* binding */ isAboutPullRequest),
/* harmony export */   fq: () => (/* binding */ findCommit),
/* harmony export */   no: () => (/* binding */ findTested)
/* harmony export */ });
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(87206);
/* harmony import */ var _model_names_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(81601);
/* harmony import */ var _planning_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(58589);



const MERGE_EVENTS = ['pull_request', 'pull_request_review', 'pull_request_review_comment'];
const PULL_REQUEST_HEAD = /\bgithub\.(?:head_ref|event\.pull_request\.head\.(?:sha|ref))\b/;
function isAboutPullRequest({ event }) {
    return MERGE_EVENTS.includes(event) || event === 'pull_request_target';
}
async function findCommit(clues, sources) {
    const { run } = clues;
    if (MERGE_EVENTS.includes(run.event))
        return testMerge(clues, sources);
    if (run.event !== 'pull_request_target')
        return { commit: await fetchFrom(run, run.headSha, sources) };
    // This event runs the default branch's workflow, whatever the run's head is.
    const [sha] = namedShas(clues);
    if (sha !== undefined)
        return { commit: await fetchFrom(run, sha, sources) };
    const caveat = "The run does not say which commit its workflow came from, so the default branch's tip stands in.";
    return { commit: await fetchFrom(run, 'HEAD', sources), caveat };
}
/** The workflow's own commit, unless the job's checkout asked for another. */
async function findTested({ run, log, commit, plan }, sources) {
    const [logged] = checkoutsOf(run, log);
    if (!logged) {
        const step = plan && (0,_planning_js__WEBPACK_IMPORTED_MODULE_2__/* .checkouts */ .mn)(plan)[0]?.step;
        const wantsHead = isAboutPullRequest(run) && step?.kind === 'uses' && PULL_REQUEST_HEAD.test(step.with.ref ?? '');
        return wantsHead ? fetchFrom(run, run.headSha, sources) : commit;
    }
    return isPlain(logged, run, log) ? commit : fetchFrom(run, logged.sha, sources);
}
function fetchFrom({ repository }, revision, sources) {
    return sources.fetch({ repository, revision });
}
function isOf(repository, checkout) {
    return (!checkout.repository || checkout.repository.toLowerCase() === (repository && (0,_model_names_js__WEBPACK_IMPORTED_MODULE_1__/* .fullName */ .fq)(repository).toLowerCase()));
}
/** The job's checkouts of the run's own code, a fork's head included. */
function checkoutsOf(run, log) {
    return (log?.facts.checkouts ?? []).filter((each) => isOf(run.repository, each) || isOf(run.headRepository, each));
}
/** Whether the checkout took `GITHUB_SHA`, as it does when it is told nothing else. */
function isPlain(checkout, run, log) {
    const isTestMerge = MERGE_EVENTS.includes(run.event) && checkout.merge?.head === run.headSha;
    return isTestMerge || (isOf(run.repository, checkout) && !log?.steps[checkout.step]?.with.ref);
}
/** Where the run itself names its commit. A workflow that is called by its `./` path is listed under that commit. */
function namedShas({ run, log, ownSha }) {
    const checkout = checkoutsOf(run, log).find((each) => isPlain(each, run, log));
    const called = run.referencedWorkflows.find(({ path, sha }) => path.startsWith(`${(0,_model_names_js__WEBPACK_IMPORTED_MODULE_1__/* .fullName */ .fq)(run.repository)}/`) && path.endsWith(`@${sha}`));
    return [...new Set([ownSha, checkout?.sha, called?.sha].filter((sha) => sha !== undefined))];
}
async function testMerge(clues, sources) {
    const { run, log, pullRequest } = clues;
    // A log can be forged, but not into a merge of some other head.
    const mergeAt = async (revision) => {
        const commit = await (0,_model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .optional */ .lq)(fetchFrom(run, revision, sources));
        return commit?.parents.length === 2 && commit.parents[1] === run.headSha ? commit : undefined;
    };
    for (const sha of namedShas(clues)) {
        const commit = await mergeAt(sha);
        if (commit)
            return { commit };
    }
    const head = await fetchFrom(run, run.headSha, sources);
    const loggedBase = checkoutsOf(run, log).find(({ merge }) => merge?.head === run.headSha)?.merge?.base;
    if (loggedBase !== undefined) {
        const commit = await sources.merge(await fetchFrom(run, loggedBase, sources), head);
        if (commit)
            return { commit, caveat: `The test merge is gone from GitHub, so ${(0,_model_names_js__WEBPACK_IMPORTED_MODULE_1__/* .shortSha */ .Fu)(head.sha)} was merged again.` };
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .RefailError */ .oC('setup', 'The test merge is gone from GitHub, and its parents do not merge here.');
    }
    const current = pullRequest && (await mergeAt(`refs/pull/${pullRequest.number}/merge`));
    const standIn = current ? "the pull request's current one" : "the pull request's head";
    return { commit: current ?? head, caveat: `The run does not name its test merge, so ${standIn} stands in.` };
}


/***/ }),

/***/ 57906:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BR: () => (/* binding */ groupFailures),
/* harmony export */   X1: () => (/* binding */ withLog),
/* harmony export */   a6: () => (/* binding */ diagnoseJob),
/* harmony export */   fW: () => (/* binding */ MAX_EXAMINED)
/* harmony export */ });
/* harmony import */ var _diagnose_diagnose_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(97472);
/* harmony import */ var _diagnose_from_log_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(97745);
/* harmony import */ var _log_read_log_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3875);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(87206);
/* harmony import */ var _failed_jobs_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7590);





/** The most distinct failures that get more than a diagnosis. */
const MAX_EXAMINED = 20;
const LOGS_AT_ONCE = 4;
async function groupFailures(run, jobs, context) {
    const groups = new Map();
    for (let start = 0; start < jobs.length; start += LOGS_AT_ONCE) {
        const batch = jobs.slice(start, start + LOGS_AT_ONCE).map((job) => readFinding(run, job, context));
        for (const found of await Promise.all(batch)) {
            const key = found.lead.signature || found.lead.job;
            const group = groups.get(key);
            if (group)
                groups.set(key, joined(group, found, context));
            else
                groups.set(key, groups.size < MAX_EXAMINED ? found : { ...found, log: undefined });
        }
    }
    return [...groups.values()];
}
/** Reads the lead's log again, if there was no room to keep it. */
async function withLog(run, group, context) {
    if (group.log ?? group.lead.missingLog)
        return group;
    return { ...group, log: (await readFinding(run, group.lead.job, context)).log };
}
function joined(group, found, { machine }) {
    const fitness = ({ log }) => log?.facts.os === 'linux' ? ((log.facts.architecture ?? 'x64') === machine.architecture ? 2 : 1) : 0;
    const [better, other] = group.log && fitness(found) > fitness(group) ? [found, group.lead] : [group, found.lead];
    const diagnosis = { ...better.lead.diagnosis, excerpt: other.diagnosis.excerpt };
    return { ...better, others: [...group.others, { ...other, diagnosis }] };
}
async function readFinding(run, job, context) {
    const isRunning = job.status !== 'completed';
    const download = isRunning ? { missing: 'job-running' } : await context.runs.log(run, job, _log_read_log_js__WEBPACK_IMPORTED_MODULE_2__/* .readLog */ .x);
    const { log, missing } = download;
    const apiStep = job.steps.find(_failed_jobs_js__WEBPACK_IMPORTED_MODULE_4__/* .hasFailed */ .W) ?? job.steps.find(({ conclusion }) => conclusion === 'cancelled');
    // They cost a request, and add to the log only when something other than a step ended the job.
    const needsMessages = !isRunning && (!log || job.conclusion !== 'failure' || !apiStep);
    const messages = (needsMessages ? await (0,_model_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .optional */ .lq)(context.runs.jobMessages(run, job)) : undefined) ?? [];
    // Copied, as a line that was cut from a log would keep its whole block of the log in memory.
    const { header = '', exitCode, diagnosis } = structuredClone(diagnoseJob({ job, log, messages }, context));
    const failedStep = { name: apiStep?.name, header, exitCode };
    const lead = { job, failedStep, diagnosis, signature: signatureOf(diagnosis, log), missingLog: missing };
    return { lead, log, messages, others: [] };
}
function signatureOf({ platformFault, signature }, log) {
    // What a job was doing when it was cancelled says nothing about why.
    if (platformFault?.kind === 'cancelled')
        return platformFault.kind;
    return log || platformFault ? signature : '';
}
function diagnoseJob({ job, log, messages }, { sanitizer }, tree = {}) {
    const redactLines = (lines) => sanitizer.redactLines(lines);
    const found = log && (0,_diagnose_from_log_js__WEBPACK_IMPORTED_MODULE_1__/* .diagnoseLog */ .V)(log, { job, jobMessages: messages, redactLines, ...tree });
    if (found)
        return { header: found.step?.header, exitCode: found.step?.exitCode, diagnosis: found.diagnosis };
    return {
        diagnosis: (0,_diagnose_diagnose_js__WEBPACK_IMPORTED_MODULE_0__/* .diagnose */ .h)({ output: [], header: '', jobConclusion: job.conclusion, jobMessages: redactLines(messages) }),
    };
}


/***/ }),

/***/ 2877:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  triage: () => (/* binding */ triage),
  triageJobs: () => (/* binding */ triageJobs)
});

// EXTERNAL MODULE: ./src/model/errors.ts
var errors = __webpack_require__(87206);
// EXTERNAL MODULE: ./src/model/failing-step.ts
var failing_step = __webpack_require__(66816);
// EXTERNAL MODULE: ./src/model/wording.ts
var wording = __webpack_require__(81017);
// EXTERNAL MODULE: ./src/pipeline/findings.ts
var findings = __webpack_require__(57906);
;// CONCATENATED MODULE: ./src/pipeline/cancellations.ts


/** Each costs two requests, and one click can cancel hundreds. */
const MAX_READ = 20;
const SHORTEST_TIME_LIMIT_MS = 60_000;
/** How long a leg takes to stop once `fail-fast` has cancelled it. */
const WAKE_OF_A_FAILURE_MS = 120_000;
/**
 * The cancelled jobs that are worth telling of. Beside real failures those are the ones that ran out of time, which
 * GitHub calls cancelled too. With nothing else to explain the run, all are.
 */
async function groupCancellations({ run, failed, cancelled }, failures, context) {
    const isExplained = failures.some(({ lead }) => lead.diagnosis.platformFault?.kind !== 'gate');
    const suspects = cancelled
        .filter((job) => !isExplained || mayHaveTimedOut(job, failed))
        .sort((a, b) => durationOf(b) - durationOf(a));
    const groups = await (0,findings/* groupFailures */.BR)(run, suspects.slice(0, MAX_READ), context);
    const unread = suspects.length - MAX_READ;
    return {
        groups: groups.filter(({ lead }) => !isExplained || lead.diagnosis.category === 'timeout'),
        warnings: unread > 0 ? [`Only the longest cancelled jobs were read, which leaves out ${(0,wording/* count */.U)(unread, 'job')}.`] : [],
    };
}
function mayHaveTimedOut(job, failed) {
    const follows = (failure) => {
        const gap = between(failure.completedAt, job.completedAt);
        return gap >= 0 && gap <= WAKE_OF_A_FAILURE_MS;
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

// EXTERNAL MODULE: ./src/pipeline/commits.ts
var commits = __webpack_require__(7552);
// EXTERNAL MODULE: ./src/plan/plan-failed-job.ts + 1 modules
var plan_failed_job = __webpack_require__(55977);
// EXTERNAL MODULE: ./src/pipeline/locations.ts + 1 modules
var locations = __webpack_require__(63512);
// EXTERNAL MODULE: ./src/pipeline/planning.ts + 1 modules
var planning = __webpack_require__(58589);
;// CONCATENATED MODULE: ./src/pipeline/examination.ts






const TOO_MANY = {
    code: 'too-many-failures',
    message: `Only ${findings/* MAX_EXAMINED */.fW} distinct failures of a run are examined.`,
};
const NO_WORKFLOW = {
    code: 'no-workflow-file',
    message: 'This run has no workflow file in the repository to replay.',
};
/** Sets each of the first groups beside its code and workflow. */
async function examineAll(groups, scene, context) {
    const cases = [];
    for (const group of groups.slice(0, findings/* MAX_EXAMINED */.fW)) {
        try {
            cases.push(await examine(await (0,findings/* withLog */.X1)(scene.run, group, context), scene, context));
        }
        catch (error) {
            if (!(0,errors/* isRefailError */.qr)(error) || error.kind === 'interrupted')
                throw error;
            const message = `The code could not be read. ${error.message}`;
            cases.push(unexamined(group, scene.run, { code: 'setup-failed', message }));
        }
    }
    return [...cases, ...groups.slice(findings/* MAX_EXAMINED */.fW).map((group) => unexamined(group, scene.run, TOO_MANY))];
}
function unexamined(group, run, blocker) {
    const { failures } = group.lead.diagnosis;
    // Unchecked against the tree, a line of a test merge may be some other line of the head.
    const placed = (0,commits/* isAboutPullRequest */.Wf)(run) ? failures.map((failure) => ({ ...failure, line: undefined })) : failures;
    return { ...group, failures: placed, blockers: [blocker] };
}
async function examine(group, scene, context) {
    const { run, ownJob } = scene;
    const { log, messages } = group;
    const { job } = group.lead;
    const { sources } = context;
    const { commit, caveat } = await (0,commits/* findCommit */.fq)({ ...scene, log }, sources);
    const workflow = (0,planning/* workflowAt */.V0)({ ...scene, commit }, context);
    const outcome = workflow
        ? await (0,plan_failed_job/* planFailedJob */.y)({ ...workflow, job, log, ownJob, referencedWorkflows: run.referencedWorkflows })
        : { blocker: NO_WORKFLOW };
    const [plan, blockers] = 'plan' in outcome ? [outcome.plan, outcome.plan.blockers] : [undefined, [outcome.blocker]];
    const tested = await (0,commits/* findTested */.no)({ run, log, commit, plan }, sources);
    const files = await sources.listFiles(tested);
    const tree = { files, workingDirectory: plan && (0,planning/* workingDirectoryOf */._X)(plan) };
    const { diagnosis } = (0,findings/* diagnoseJob */.a6)({ job, log, messages }, context, tree);
    const failures = await (0,locations/* onHeadCommit */.R)(diagnosis.failures, { run, tested }, sources);
    return { ...group, failures, source: { commit, tested, caveat, files }, plan, blockers };
}

// EXTERNAL MODULE: ./src/pipeline/failed-jobs.ts
var failed_jobs = __webpack_require__(7590);
;// CONCATENATED MODULE: ./src/pipeline/triage.ts








/** The first stage: reads the run, groups its failed jobs by signature, and plans one replay for each group. */
async function triage(target, context) {
    return triageJobs(await (0,failed_jobs/* findFailedJobs */.$)(target, context), context);
}
async function triageJobs(jobs, context) {
    const { run, failed, target } = jobs;
    const { reference, host } = target;
    if (failed.length > 0)
        context.audience.say(`Reading ${(0,wording/* count */.U)(failed.length, 'failed job')} of run ${run.id}`);
    const failures = await (0,findings/* groupFailures */.BR)(run, failed, context);
    const { groups: cancellations, warnings } = await groupCancellations(jobs, failures, context);
    const groups = [...cancellations, ...failures].sort(mostImportantFirst);
    const logged = groups.flatMap(({ log }) => log?.facts.checkouts ?? []).find(({ pullRequest }) => pullRequest);
    const pullRequest = (0,commits/* isAboutPullRequest */.Wf)(run)
        ? await (0,errors/* optional */.lq)(context.runs.pullRequest(run, logged?.pullRequest), ({ message }) => warnings.push(message))
        : undefined;
    const ownJob = jobs.isOwn ? host : undefined;
    const ownSha = host?.runId === run.id ? host.sha : undefined;
    const examined = await examineAll(groups, { run, pullRequest, ownJob, ownSha }, context);
    // Reporting on refail's own failure could fail in turn, and so on without end.
    const refailsOwn = examined.filter((failure) => host && failedInRefail(failure, host));
    const cases = examined.filter((failure) => !refailsOwn.includes(failure));
    if (refailsOwn.length > 0 && cases.length === 0) {
        throw new errors/* RefailError */.oC('nothing-failed', 'Only refail itself failed in this run.');
    }
    warnings.push(...refailsOwn.map(({ lead }) => `"${lead.job.name}" is left out: it failed in refail's own step.`));
    const isPinned = (reference.attempt ?? reference.jobId) !== undefined;
    const hasOtherAttempts = run.attempt > 1 || (isPinned && run.status === 'completed');
    return { run, pullRequest, ownJob, hasOtherAttempts, cases, warnings };
}
/** The code's failures, then the platform's, and last the jobs that only mirror others. */
function mostImportantFirst(a, b) {
    const rank = ({ lead }) => {
        const kind = lead.diagnosis.platformFault?.kind;
        return kind === undefined ? 0 : kind === 'gate' || kind === 'cancelled' ? 2 : 1;
    };
    return rank(a) - rank(b) || b.others.length - a.others.length;
}
/** The second form is where the reusable workflow checks refail out. */
const USES_REFAIL = /^(?:[\w-]+\/refail@\S+|\.\/\.refail)$/i;
/** A script can print any step's header. The workflow gives it away, and so does the exit code that no action has. */
function failedInRefail({ plan, lead, others }, { action }) {
    const step = plan && (0,failing_step/* failingStep */.H)(plan)?.step;
    const hasScript = step?.kind === 'run' || [lead, ...others].some(({ failedStep }) => failedStep.exitCode !== undefined);
    const uses = step?.kind === 'uses' ? step.uses : lead.failedStep.header;
    return !hasScript && (uses === action || USES_REFAIL.test(uses));
}


/***/ }),

/***/ 55977:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  y: () => (/* binding */ planFailedJob)
});

// EXTERNAL MODULE: ./src/plan/action-catalog.ts
var action_catalog = __webpack_require__(64227);
// EXTERNAL MODULE: ./src/plan/build-plan.ts + 7 modules
var build_plan = __webpack_require__(58762);
// EXTERNAL MODULE: ./src/plan/find-leg.ts + 2 modules
var find_leg = __webpack_require__(14071);
// EXTERNAL MODULE: ./src/plan/legs.ts + 2 modules
var legs = __webpack_require__(34368);
// EXTERNAL MODULE: ./src/plan/outcome.ts
var outcome = __webpack_require__(98655);
// EXTERNAL MODULE: ./src/workflow/knowledge.ts
var knowledge = __webpack_require__(14561);
// EXTERNAL MODULE: ./src/workflow/syntax.ts
var syntax = __webpack_require__(73110);
// EXTERNAL MODULE: ./src/workflow/values.ts
var values = __webpack_require__(5027);
// EXTERNAL MODULE: ./src/plan/logged-steps.ts
var logged_steps = __webpack_require__(71719);
// EXTERNAL MODULE: ./src/plan/lost-values.ts
var lost_values = __webpack_require__(22900);
// EXTERNAL MODULE: ./src/plan/step-text.ts
var step_text = __webpack_require__(81761);
// EXTERNAL MODULE: ./src/plan/text-match.ts
var text_match = __webpack_require__(7292);
;// CONCATENATED MODULE: ./src/plan/recover.ts







/**
 * Reads from the log the values of expressions that no replay can evaluate. The YAML stays the authority: a logged
 * script only ever fills the gaps of the script that the YAML has.
 */
function recover(original, logged) {
    const { steps } = original.job;
    const own = new Map();
    let view = original;
    for (const step of steps) {
        const shown = logged.get(step.index);
        if (!shown)
            continue;
        const bindings = bindingsOf(view, step, shown);
        own.set(step.index, bindings);
        view = (0,lost_values/* withBindings */.tR)(view, bindings);
    }
    const anywhere = new Map([...own.values()].reverse().flatMap((bindings) => [...bindings]));
    const recordedFor = (step) => Object.fromEntries((0,step_text/* expressionsReaching */.Zk)(step, view.env).flatMap((expression) => {
        const { source } = expression;
        const value = own.get(step.index)?.get(source) ?? (isSameInEveryStep(expression) ? anywhere.get(source) : undefined);
        return value !== undefined && isWanted(expression, view) ? [[source, value]] : [];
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
        const bindings = (0,text_match/* matchLogged */.K)((0,knowledge/* partialText */.Tj)(template, view.knowledge), shown) ?? (0,text_match/* matchLogged */.K)((0,syntax/* parseTemplate */.QC)(template), shown);
        return [...(bindings ?? [])];
    }));
}
/** The API's facts about the event are today's, so where the log differs from them, it is right. */
function isWanted({ tree }, { knowledge, job }) {
    const references = (0,syntax/* referencesOf */.CL)(tree);
    if (references.some((reference) => (0,lost_values/* isLost */.JD)(reference, knowledge, job.steps)))
        return true;
    return references.length > 0 && references.every(lost_values/* isAboutTheRun */.eh);
}
function isSameInEveryStep({ tree }) {
    return (0,syntax/* referencesOf */.CL)(tree).every(([context]) => context !== 'env' && context !== 'steps');
}

;// CONCATENATED MODULE: ./src/plan/plan-failed-job.ts






/** Plans the leg that the job's API record, its log, or both show, with exactly one step failed. */
function planFailedJob(request) {
    return (0,outcome/* outcomeOf */.s)(request.path, plan(request));
}
async function plan(request) {
    const { job, log, files, dockerSocket } = request;
    const { actionShas = {}, toolVersions = {}, calledWorkflow, checkouts = [], image, jobName } = log?.facts ?? {};
    const loggedCall = calledWorkflow?.sha ? [{ path: calledWorkflow.path, sha: calledWorkflow.sha }] : [];
    const referencedWorkflows = request.referencedWorkflows ?? loggedCall;
    const found = (0,find_leg/* findLeg */.GJ)(await (0,legs/* legsOf */.x)({ ...request, referencedWorkflows, logged: calledWorkflow }), request);
    if ('code' in found)
        return found;
    const { failure } = found;
    const { view, recorded } = recover(found.view, loggedSteps(failure, log));
    const built = await (0,build_plan/* buildPlan */.G)({
        view,
        dockerSocket,
        catalog: new action_catalog/* ActionCatalog */.c(files, actionShas),
        image: image?.name,
        failure: { step: failure.step, logged: log?.steps[failure.loggedFailure ?? -1] },
        evidenceOf: ({ index }) => ({
            ranOriginally: failure.ran.get(index),
            recorded: recorded.get(index),
            checkedOutSha: checkouts.find(({ step }) => step === failure.logged.get(index))?.sha,
        }),
    });
    return { ...built, name: job?.name ?? jobName ?? built.name, actionShas, toolVersions, referencedWorkflows };
}
function loggedSteps({ logged }, log) {
    return new Map([...logged].flatMap(([step, entry]) => {
        const shown = log?.steps[entry];
        return shown ? [[step, shown]] : [];
    }));
}


/***/ })

};

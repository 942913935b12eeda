export const id = 8882;
export const ids = [8882,2008,3934];
export const modules = {

/***/ 97681:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  captureCommand: () => (/* binding */ captureCommand)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/model/errors.ts
var errors = __webpack_require__(87206);
// EXTERNAL MODULE: ./src/model/names.ts
var names = __webpack_require__(81601);
// EXTERNAL MODULE: ./src/model/plan.ts
var plan = __webpack_require__(67978);
// EXTERNAL MODULE: ./src/model/saved-run.ts
var saved_run = __webpack_require__(28090);
;// CONCATENATED MODULE: ./src/pipeline/save/fetch-ahead.ts




/** Submodules can contain each other. */
const MAX_SUBMODULES = 200;
/** Fetches the code that replays would ask for, so that it can be saved. What cannot be fetched is a warning. */
async function fetchAhead({ failures, run }, context) {
    for (const { source, plan, log, blockers } of failures) {
        if (!source) {
            for (const { message } of blockers)
                context.logger.warn(message);
            continue;
        }
        for (const revision of new Set([source.commit.sha, source.tested.sha, run.headSha])) {
            await fetch({ repository: run.repository, revision, depth: saved_run/* SAVED_DEPTH */.qB }, context);
        }
        await fetchCheckouts(log, source.tested, context);
        for (const action of plan ? actionsOf(plan) : [])
            await fetch(action, context);
    }
}
function fetch(request, { sources, logger }) {
    return (0,errors/* optional */.lq)(sources.fetch(request), ({ message }) => logger.warn(message));
}
async function fetchCheckouts(log, tested, context) {
    for (const { step, sha, repository: name = '' } of log?.facts.checkouts ?? []) {
        const inputs = log?.steps[step]?.with ?? {};
        const repository = (0,names/* parseRepository */.SU)(name) ?? tested.repository;
        const depth = Number(/^\d{1,6}$/.exec(inputs['fetch-depth'] ?? '')?.[0] ?? 1);
        const commit = await fetch({ repository, revision: sha, depth, tags: inputs['fetch-tags'] === 'true' }, context);
        if (commit && /^(?:true|recursive)$/i.test(inputs.submodules ?? ''))
            await fetchSubmodules(commit, context);
    }
}
async function fetchSubmodules(top, context) {
    const { sources, logger } = context;
    const queue = [top];
    for (const parent of queue) {
        const submodules = await (0,errors/* optional */.lq)(sources.submodules(parent), ({ message }) => logger.warn(message));
        for (const { repository, sha } of submodules ?? []) {
            if (queue.length > MAX_SUBMODULES)
                return;
            const commit = repository && (await fetch({ repository, revision: sha }, context));
            if (commit)
                queue.push(commit);
        }
    }
}
/** Every action that the job downloaded, including those inside composite actions, except those that no replay runs. */
function actionsOf({ steps, actionShas }) {
    const reached = (0,plan/* stepsToFailure */.J8)({ steps }).length;
    const uses = steps.flatMap(({ step, treatment }, index) => {
        if (step.kind !== 'uses' || step.action.kind !== 'remote')
            return [];
        const { repository, ref } = step.action;
        const mayRun = treatment.kind === 'run' || (treatment.kind === 'stand-in' && treatment.standIn === 'toolchain');
        return { name: `${repository.owner}/${repository.name}@${ref}`.toLowerCase(), runs: mayRun && index < reached };
    });
    return Object.entries(actionShas).flatMap(([name, revision]) => {
        const named = uses.filter((each) => each.name === name.toLowerCase());
        const repository = (0,names/* parseRepository */.SU)(name.split('@', 1).join());
        return repository && (named.length === 0 || named.some(({ runs }) => runs)) ? { repository, revision } : [];
    });
}

// EXTERNAL MODULE: ./src/pipeline/save/save-run.ts + 2 modules
var save_run = __webpack_require__(36216);
// EXTERNAL MODULE: ./src/pipeline/triage/triage.ts + 2 modules
var triage = __webpack_require__(99930);
// EXTERNAL MODULE: ./src/sanitize/terminal-lines.ts
var terminal_lines = __webpack_require__(26569);
// EXTERNAL MODULE: ./src/source/saved-sources.ts
var saved_sources = __webpack_require__(16085);
// EXTERNAL MODULE: ./src/store/report-folder.ts
var report_folder = __webpack_require__(38232);
// EXTERNAL MODULE: ./src/store/saved-run.ts
var store_saved_run = __webpack_require__(24022);
// EXTERNAL MODULE: ./src/text/count.ts
var count = __webpack_require__(50896);
// EXTERNAL MODULE: ./src/cli/invocation.ts
var cli_invocation = __webpack_require__(95230);
// EXTERNAL MODULE: ./src/cli/with-run.ts + 1 modules
var with_run = __webpack_require__(62008);
;// CONCATENATED MODULE: ./src/cli/commands/capture.ts













/** The most legs that a matrix can have. */
const MAX_JOBS = 256;
async function captureCommand(run, { folder, source }, invocation) {
    if ((0,external_node_path_.resolve)(folder) === invocation.cwd) {
        throw new errors/* RefailError */.oC('input', 'A run cannot be saved in the current folder. Name a new or empty one.');
    }
    const saved = await (0,with_run.withRun)(run, invocation, (target, context) => (0,report_folder/* createFolder */.v)(folder, (draft) => save(target, { draft, source }, context)));
    (0,cli_invocation/* showLines */.P6)({ folder, ...saved }, invocation, ({ folder, run, jobs, jobsLeftOut, sources }) => [
        (0,terminal_lines/* line */.n8) `${(0,terminal_lines/* styled */.I4)('green', '✓')} Saved ${(0,count/* count */.U)(jobs, 'failed job')} of run ${run} in ${(0,terminal_lines/* styled */.I4)('bold', folder)}.`,
        ...(jobsLeftOut > 0
            ? [(0,terminal_lines/* line */.n8) `  ${jobsLeftOut} more did not fit the size limit. Use --job to save one of them.`]
            : []),
        sources.length > 0
            ? (0,terminal_lines/* line */.n8) `  It holds the code of ${sources.join(', ')} as committed. --no-source leaves that out.`
            : (0,terminal_lines/* line */.n8) `  It holds no code, so a replay takes the code from a clone or from GitHub.`,
    ]);
    return 0;
}
async function save(target, { draft, source }, context) {
    const found = await (0,triage.triage)(target, context);
    for (const warning of found.warnings)
        context.logger.warn(warning);
    if (source)
        await fetchAhead(found, context);
    const sources = source
        ? await (0,saved_sources/* writeBundles */.BY)(draft, { folder: context.sources.folder, signal: context.signal, logger: context.logger })
        : [];
    await (0,report_folder/* writeFolder */.C)(draft, await (0,save_run/* savedRunFiles */.s)(found, context, { maxJobs: MAX_JOBS, sources }));
    context.signal.throwIfAborted();
    const { run, runs, jobsLeftOut } = await (0,store_saved_run/* openSavedRun */.p)(draft).catch((error) => {
        if (!(0,errors/* isRefailError */.qr)(error))
            throw error;
        const problem = "a value that must be hidden is part of the repository's name or of a commit's SHA";
        throw new errors/* RefailError */.oC('input', `The run cannot be saved: ${problem}.`, { cause: error });
    });
    const jobs = (await runs.jobs(run)).length;
    return { run: run.id, jobs, jobsLeftOut, sources: sources.map(({ repository }) => (0,names/* fullName */.fq)(repository)) };
}


/***/ }),

/***/ 95230:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P6: () => (/* binding */ showLines),
/* harmony export */   WU: () => (/* binding */ show),
/* harmony export */   cv: () => (/* binding */ say)
/* harmony export */ });
/* harmony import */ var _report_artifact_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(43714);
/* harmony import */ var _sanitize_terminal_lines_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(26569);


/** Prints a command's result: one JSON document with `--json`, and otherwise text. */
function show(result, render, { json, terminal }) {
    terminal.result(json ? (0,_report_artifact_js__WEBPACK_IMPORTED_MODULE_0__/* .renderJson */ .h)(result) : render(result, { colour: terminal.resultsHaveColour }));
}
/** Prints a result like `show`, with `write` producing the text form. */
function showLines(result, invocation, write) {
    show(invocation.sanitizer.data(result), (safe, { colour }) => (0,_sanitize_terminal_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .deriveTerminalText */ .Fy)(safe, colour, write), invocation);
}
/** Prints a message to standard error, apart from the result. */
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

/***/ 36216:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  s: () => (/* binding */ savedRunFiles)
});

// EXTERNAL MODULE: ./src/model/errors.ts
var errors = __webpack_require__(87206);
// EXTERNAL MODULE: ./src/model/saved-run.ts
var saved_run = __webpack_require__(28090);
// EXTERNAL MODULE: ./src/report/artifact.ts + 1 modules
var artifact = __webpack_require__(43714);
// EXTERNAL MODULE: ./src/sanitize/disarm.ts
var disarm = __webpack_require__(14973);
;// CONCATENATED MODULE: ./src/sanitize/log-lines.ts

/** The characters that `disarm` would change and JSON does not escape, and the bracket that makes `##[` a command. */
const LIVE = /[\p{Cc}\p{Cf}\p{Default_Ignorable_Code_Point}\u2028\u2029]|(?<=#)\[/gu;
/**
 * Encodes a job's log as one JSON string per line. `Sanitizer.text` would destroy the markers and colours by
 * which a log is parsed. Here they are escaped instead: inert wherever the file is shown, and back once it is decoded.
 */
function storableLog(lines, sanitizer) {
    const texts = sanitizer.redactLines(lines.map(({ text }) => text));
    const encoded = lines.map(({ timestamp }, index) => JSON.stringify(timestamp + (texts[index] ?? '')));
    return (0,disarm/* disarm */.J)(encoded.map((line) => `${line.replace(LIVE, escaped)}\n`).join(''));
}
function escaped(character) {
    return character.replace(/[^]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

// EXTERNAL MODULE: ./src/log/bounded-lines.ts
var bounded_lines = __webpack_require__(77357);
// EXTERNAL MODULE: ./src/log/lines.ts
var log_lines = __webpack_require__(34701);
// EXTERNAL MODULE: ./src/log/step-header.ts
var step_header = __webpack_require__(59134);
// EXTERNAL MODULE: ./src/log/text.ts
var log_text = __webpack_require__(43271);
;// CONCATENATED MODULE: ./src/pipeline/save/abridged-log.ts




/** Escaped, a line may be six times as long, and must still be read back whole. */
const MAX_LINE_LENGTH = 40_000;
/** Above what the log's reader keeps of a step, with room for timestamps, so that it finds the same lines again. */
const STEP_LIMITS = {
    head: { lines: 4_000, characters: 500_000 },
    middle: { lines: 2_000, characters: 300_000 },
    end: { lines: 21_000, characters: 2_800_000 },
    lineLength: Infinity,
};
/** Beyond this, the rest of the log counts as one step. */
const MAX_CHARACTERS = 12_000_000;
const TIMESTAMP = /^[\d:.TZ-]*$/;
/** A job's log without the middle of each huge step. */
async function abridgedLog(bytes) {
    const steps = [];
    let characters = 0;
    let step = new bounded_lines/* BoundedLines */.b(STEP_LIMITS);
    for await (const lines of (0,log_lines/* lineBatches */.b)(bytes)) {
        for (const line of lines) {
            const time = (0,log_text/* timestampOf */.U_)(line) ?? '';
            const isStamped = TIMESTAMP.test(time);
            const text = (0,log_text/* cutLine */.Hh)(isStamped ? line.slice((0,log_text/* textStart */.m1)(line)) : line, MAX_LINE_LENGTH);
            if (text.startsWith(step_header/* HEADER_START */.nK) && characters < MAX_CHARACTERS) {
                const kept = step.lines();
                steps.push(kept);
                characters += kept.reduce((sum, { length }) => sum + length, 0);
                step = new bounded_lines/* BoundedLines */.b(STEP_LIMITS);
            }
            // The text goes first, as failures in a step's middle are known by how their lines start.
            step.push(`${text}\n${isStamped ? time : ''}`);
        }
    }
    return [...steps, step.lines()].flat().map((entry) => {
        const [text = '', time] = entry.split('\n');
        return { timestamp: time ? `${time} ` : '', text };
    });
}

;// CONCATENATED MODULE: ./src/pipeline/save/save-run.ts





/** No further log is begun once this much has been saved. */
const MAX_LOG_CHARACTERS = 32_000_000;
const DEFAULT_MAX_JOBS = 20;
/**
 * The files of a saved run, by path. Call it after any replay, which can name new secrets. One job of each distinct
 * failure comes first, so that the limits leave out only jobs that failed alike.
 */
async function savedRunFiles({ run, pullRequest, failures }, context, { maxJobs = DEFAULT_MAX_JOBS, sources = [] } = {}) {
    const failedJobs = [...failures.map(({ lead }) => lead), ...failures.flatMap(({ others }) => others)];
    const files = new Map();
    const jobs = [];
    let characters = 0;
    for (const failedJob of failedJobs.slice(0, maxJobs)) {
        if (characters > MAX_LOG_CHARACTERS)
            break;
        const { log, content } = await savedLog(run, failedJob, context);
        if (content !== undefined)
            files.set((0,saved_run/* logFileOf */.Qw)(failedJob.job), content);
        characters += content?.length ?? 0;
        const { messages = [] } = failures.find(({ lead, others }) => lead === failedJob || others.includes(failedJob)) ?? {};
        jobs.push({ job: asEnded(failedJob.job), messages: [...messages], log });
    }
    const commits = failures.flatMap(({ source }) => (source ? [source.commit, source.tested] : []));
    const manifest = {
        formatVersion: saved_run/* SAVED_RUN_VERSION */.Xj,
        run,
        pullRequest,
        jobs,
        jobsLeftOut: failedJobs.length - jobs.length,
        commits: [...new Set([run.headSha, ...commits.flatMap(({ sha, parents }) => [sha, ...parents])])],
        sources: [...sources],
    };
    return files.set(saved_run/* MANIFEST_FILE */.h1, (0,artifact/* renderJson */.h)(context.sanitizer.data(manifest)));
}
async function savedLog(run, { job, missingLog }, { runs, sanitizer, logger }) {
    const download = missingLog
        ? { missing: missingLog }
        : await (0,errors/* optional */.lq)(runs.log(run, job, abridgedLog), ({ message }) => logger.warn(message));
    if (!download || 'missing' in download)
        return { log: download ?? { missing: 'unavailable' } };
    return { log: { lines: download.log.length }, content: storableLog(download.log, sanitizer) };
}
/** The job that refail runs in is still running, and would not count as failed when it is read back. */
function asEnded(job) {
    if (job.status === 'completed')
        return job;
    const completedAt = job.steps.findLast((step) => step.completedAt)?.completedAt ?? job.startedAt;
    return { ...job, status: 'completed', conclusion: 'failure', completedAt };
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

/***/ 30552:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fz: () => (/* binding */ sizeSchema),
/* harmony export */   _7: () => (/* binding */ switchSchema),
/* harmony export */   cE: () => (/* binding */ listSchema),
/* harmony export */   ef: () => (/* binding */ wholeNumberSchema),
/* harmony export */   fY: () => (/* binding */ idSchema),
/* harmony export */   sK: () => (/* binding */ durationSchema)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(42047);

const BYTES_PER_UNIT = { k: 2 ** 10, m: 2 ** 20, g: 2 ** 30, t: 2 ** 40 };
const SECONDS_PER_UNIT = { s: 1, m: 60, h: 3600 };
const SIZE = /^(\d{1,15}(?:\.\d+)?) ?(?:([kmgt])i?)?b?$/i;
const AMOUNT = /\d{1,6}(?:\.\d+)?/.source;
const DURATION_PART = `(${AMOUNT}) ?(s(?:ec(?:ond)?s?)?|m(?:in(?:ute)?s?)?|h(?:(?:ou)?rs?)?)`;
/** A number after a unit, as in `1m30`, is refused, because its own unit would be a guess. */
const DURATION = new RegExp(`^(?:${AMOUNT}|(?:${DURATION_PART},? ?){1,3})$`, 'i');
/** Parses a size into bytes. Units are binary, as in Docker. */
const sizeSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP()
    .regex(SIZE, 'is not a size, such as 512m or 4g')
    .transform((text) => {
    const [, amount, unit = ''] = SIZE.exec(text) ?? [];
    return Math.round(Number(amount) * (BYTES_PER_UNIT[unit.toLowerCase()] ?? 1));
});
/** Parses a duration into seconds. A bare number means minutes, as in `timeout-minutes`. */
const durationSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP()
    .regex(DURATION, 'is not a duration, such as 90s, 10m or 1h30m')
    .transform((text) => {
    const parts = [...text.toLowerCase().matchAll(new RegExp(DURATION_PART, 'g'))];
    const seconds = parts.map(([, amount, unit = '']) => Number(amount) * (SECONDS_PER_UNIT[unit.charAt(0)] ?? 0));
    return Math.round(parts.length === 0 ? Number(text) * 60 : seconds.reduce((sum, each) => sum + each));
});
function wholeNumberSchema(min, max) {
    const expected = `is not a whole number from ${min} to ${max}`;
    return zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP()
        .regex(/^\d{1,16}$/, expected)
        .transform(Number)
        .refine((number) => number >= min && number <= max, expected);
}
const idSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP()
    .regex(/^[1-9]\d{0,14}$/, 'is not an id')
    .transform(Number);
const switchSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .stringbool */ .uEf({ error: 'is neither true nor false' });
/** Parses a list. A line that starts with `#` is a comment, and `none` is the empty list. */
function listSchema(entry, separator = /[,\n]/) {
    return zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP()
        .transform((text) => text
        .replace(/^[ \t]*#.*/gm, '')
        .replace(/^\s*none\s*$/i, '')
        .split(separator)
        .map((item) => item.trim())
        .filter(Boolean))
        .pipe(zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(entry));
}


/***/ }),

/***/ 1096:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $r: () => (/* binding */ namesHost),
/* harmony export */   bv: () => (/* binding */ repositoryInPath),
/* harmony export */   e8: () => (/* binding */ repositoryAddressSchema),
/* harmony export */   uw: () => (/* binding */ repositoryAt)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(42047);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(88532);
/* harmony import */ var _model_names_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(81601);


/** No account's name has a dot or a colon, so text that starts with such a word starts with a host or a scheme. */
const STARTS_WITH_HOST = /^[^/]*[.:]/;
/** git's short form for SSH, as in `git@github.com:acme/app.git`. A number after the colon is a port. */
const SCP_HOST = /^([^/:]+):(?!\d+\/)\/?/;
function namesHost(text) {
    return STARTS_WITH_HOST.test(text);
}
/** The repository that a URL path starts with, as in `/acme/app.git` or `/acme/app/actions`. */
function repositoryInPath(path) {
    const [owner = '', name = ''] = path.replace(/^\//, '').split('/');
    return (0,_model_names_js__WEBPACK_IMPORTED_MODULE_0__/* .parseRepository */ .SU)(`${owner}/${name.replace(/\.git$/, '')}`);
}
/** The repository that a web address or a git remote names, provided that it is on `server`. */
function repositoryAt(address, server) {
    const url = URL.parse(address.includes('://') ? address : `ssh://${address.replace(SCP_HOST, '$1/')}`);
    // People with two accounts give the host an SSH alias, usually of the form `github.com-work`.
    const host = url?.hostname.toLowerCase().replace(/^(?:ssh|www)\./, '');
    const isAlias = url?.protocol === 'ssh:' && host?.startsWith(`${server.hostname}-`) === true;
    return url && (host === server.hostname || isAlias) ? repositoryInPath(url.pathname) : undefined;
}
/** Parses `owner/name` or an address. One on another host is refused, as the same name here is another repository. */
function repositoryAddressSchema(serverUrl) {
    return zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().transform((text, context) => {
        const server = namesHost(text) ? new URL(serverUrl()) : undefined;
        const repository = server ? repositoryAt(text, server) : (0,_model_names_js__WEBPACK_IMPORTED_MODULE_0__/* .parseRepository */ .SU)(text.replace(/(?:\.git)?\/?$/, ''));
        const message = server ? `is not the address of a repository on ${server.host}` : 'is not of the form owner/name';
        if (!repository)
            context.issues.push({ code: 'custom', input: text, message });
        return repository ?? zod__WEBPACK_IMPORTED_MODULE_2__/* .NEVER */ .tm;
    });
}


/***/ }),

/***/ 25601:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   bw: () => (/* binding */ parseRunAddress),
/* harmony export */   is: () => (/* binding */ looksLikeAddress),
/* harmony export */   yj: () => (/* binding */ needsRepository)
/* harmony export */ });
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(87206);
/* harmony import */ var _model_names_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(81601);
/* harmony import */ var _quantities_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(30552);
/* harmony import */ var _repository_address_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1096);




const RUN_PATH = /^actions\/runs\/(?<run>\d+)(?:\/attempts\/(?<attempt>\d+))?(?:\/jobs?\/(?<job>\d+))?(?:\/|$)/;
/** A check's "Details" link and the API name a job without its run. A job's check run has the job's id. */
const JOB_PATH = /^(?:runs|check-runs|actions\/jobs)\/(\d+)(?:\/|$)/;
const PULL_REQUEST_PATH = /^pulls?\/(\d+)(?:\/|$)/;
const PULL_REQUEST_SHORTHAND = /^([\w.-]+\/[\w.-]+)?#(\d+)$/;
/** The brackets, quotes and punctuation around an address that was copied from a sentence or a chat. */
const WRAPPING = /^[<("'`]{1,4}|[>)"'`.,;]{1,4}$/g;
/** Whether the text is meant as an address, valid or not, and not as a file name. */
function looksLikeAddress(pasted) {
    const text = unwrapped(pasted);
    return (/^\d+$|^https?:\/\/|\/(?:actions\/runs|pull)\/\d|\/runs\/\d+(?:[?#]|$)/.test(text) ||
        PULL_REQUEST_SHORTHAND.test(text));
}
/** Whether the address is only a number, and so does not name its repository. */
function needsRepository(pasted) {
    return /^#?\d+$/.test(unwrapped(pasted));
}
function parseRunAddress(pasted, context) {
    const text = unwrapped(pasted);
    const runId = idOf(text);
    const [, name, digits] = PULL_REQUEST_SHORTHAND.exec(text) ?? [];
    const number = idOf(digits);
    const repository = name === undefined ? context.repository : (0,_repository_address_js__WEBPACK_IMPORTED_MODULE_3__/* .repositoryInPath */ .bv)(name);
    if (repository && runId)
        return { kind: 'run', reference: { repository, runId } };
    if (repository && number)
        return { kind: 'pull-request', repository, number };
    if (!runId && !number)
        return parseUrl(text, new URL(context.serverUrl));
    const subject = runId ? `run ${runId}` : `pull request ${text}`;
    throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .RefailError */ .oC('input', `Which repository is ${subject} in? Give its URL, or set repository.`);
}
function unwrapped(pasted) {
    return pasted.trim().replace(WRAPPING, '');
}
function parseUrl(text, server) {
    const isServer = (host = '') => [server.host, `www.${server.host}`, `api.${server.host}`].includes(host);
    const hasOnlyHost = isServer(text.split('/', 1)[0]?.toLowerCase());
    const url = URL.parse(hasOnlyHost ? `${server.protocol}//${text}` : text, (0,_repository_address_js__WEBPACK_IMPORTED_MODULE_3__/* .namesHost */ .$r)(text) ? undefined : server.origin);
    if (url && (url.username || url.password)) {
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .RefailError */ .oC('input', "The run's URL holds credentials. Remove them, and pass the token separately.");
    }
    if (url?.host && !isServer(url.host)) {
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .RefailError */ .oC('input', `The run is on ${url.host}, but refail is set to use ${server.host}. ` +
            'For another GitHub, set GITHUB_SERVER_URL and GITHUB_API_URL.');
    }
    const address = url && addressIn(url);
    if (address)
        return address;
    const repository = url && /^\/[^/]+\/[^/]+(?:\/actions)?\/?$/.test(url.pathname) && (0,_repository_address_js__WEBPACK_IMPORTED_MODULE_3__/* .repositoryInPath */ .bv)(url.pathname);
    if (repository && (0,_repository_address_js__WEBPACK_IMPORTED_MODULE_3__/* .namesHost */ .$r)(text)) {
        const runs = `${server.origin}/${(0,_model_names_js__WEBPACK_IMPORTED_MODULE_1__/* .fullName */ .fq)(repository)}/actions`;
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .RefailError */ .oC('input', `"${text}" is a repository, and a run is needed. Copy a failed run's URL from ${runs}.`);
    }
    throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .RefailError */ .oC('input', `"${text}" is not a run's id, nor the URL of a run, a job or a pull request, ` +
        `such as ${server.origin}/OWNER/REPO/actions/runs/123.`);
}
function addressIn(url) {
    // `repos` is a reserved account name, so only API URLs start with it.
    const segments = url.pathname
        .replace(/^(?:\/api\/v3)?\/repos(?=\/)/, '')
        .split('/')
        .slice(1);
    const repository = (0,_repository_address_js__WEBPACK_IMPORTED_MODULE_3__/* .repositoryInPath */ .bv)(segments.join('/'));
    if (!repository)
        return undefined;
    const path = segments.slice(2).join('/');
    const { run, attempt, job } = RUN_PATH.exec(path)?.groups ?? {};
    const runId = idOf(run);
    if (runId)
        return { kind: 'run', reference: { repository, runId, attempt: idOf(attempt), jobId: idOf(job) } };
    const jobId = idOf(JOB_PATH.exec(path)?.[1]);
    if (jobId)
        return { kind: 'job', repository, jobId };
    const number = idOf(PULL_REQUEST_PATH.exec(path)?.[1]);
    return number ? { kind: 'pull-request', repository, number } : undefined;
}
function idOf(text) {
    return _quantities_js__WEBPACK_IMPORTED_MODULE_2__/* .idSchema */ .fY.safeParse(text).data;
}


/***/ }),

/***/ 44455:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $N: () => (/* binding */ codeOf),
/* harmony export */   F2: () => (/* binding */ unlessMissing),
/* harmony export */   b2: () => (/* binding */ isMissing)
/* harmony export */ });
/** The code of a system error, such as `ENOENT`. */
function codeOf(error) {
    return typeof error === 'object' && error !== null && 'code' in error ? error.code : undefined;
}
/** Whether a file operation failed because its path leads to nothing. */
function isMissing(error) {
    return ['ENOENT', 'ENOTDIR', 'ELOOP', 'ENAMETOOLONG'].some((code) => code === codeOf(error));
}
/** Resolves to undefined when the operation's path leads to nothing. Any other failure is rethrown. */
async function unlessMissing(operation) {
    try {
        return await operation;
    }
    catch (error) {
        if (isMissing(error))
            return undefined;
        throw error;
    }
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

/***/ 72019:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   f: () => (/* binding */ matchesMasked),
/* harmony export */   v: () => (/* binding */ MASK)
/* harmony export */ });
/** The text that replaces a secret, in the runner's logs and in refail's own output. */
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

export const id = 9374;
export const ids = [9374];
export const modules = {

/***/ 99374:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runStage: () => (/* binding */ runStage)
});

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: ./src/model/errors.ts
var errors = __webpack_require__(87206);
// EXTERNAL MODULE: ./src/model/names.ts
var names = __webpack_require__(81601);
// EXTERNAL MODULE: ./src/pipeline/publish/report-files.ts
var report_files = __webpack_require__(30000);
// EXTERNAL MODULE: ./src/text/count.ts
var count = __webpack_require__(50896);
// EXTERNAL MODULE: ./src/pipeline/conclude/next-steps.ts + 1 modules
var next_steps = __webpack_require__(54509);
// EXTERNAL MODULE: ./src/pipeline/conclude/report.ts
var conclude_report = __webpack_require__(63710);
// EXTERNAL MODULE: ./src/pipeline/publish/answers.ts
var answers = __webpack_require__(82641);
// EXTERNAL MODULE: ./src/pipeline/triage/commits.ts
var commits = __webpack_require__(72705);
// EXTERNAL MODULE: ./src/pipeline/conclude/not-replayed.ts
var not_replayed = __webpack_require__(36654);
// EXTERNAL MODULE: ./src/pipeline/investigate/replay-target.ts
var replay_target = __webpack_require__(33009);
;// CONCATENATED MODULE: ./src/pipeline/reusable-workflow/fan-out.ts



/** A fork chooses its job's labels, and could name a self-hosted runner. Only these labels are followed. */
const HOSTED_LINUX = [
    'ubuntu-latest',
    'ubuntu-22.04',
    'ubuntu-24.04',
    'ubuntu-26.04',
    'ubuntu-22.04-arm',
    'ubuntu-24.04-arm',
    'ubuntu-26.04-arm',
];
const REPLAY_LOST = {
    code: 'replay-lost',
    message: 'The job that was to replay it left no report. Run that job again to fill this in.',
};
/** Assigns each distinct failure to a job of its own. The report is used for any of those jobs that leaves none of its own. */
async function fanOut(triage, context) {
    const toReplay = (0,replay_target/* failuresToReplay */.iw)(triage, context.settings);
    const conclusions = new Map();
    for (const failure of triage.failures) {
        const conclusion = toReplay.includes(failure)
            ? (0,not_replayed/* concludeBlocked */.ol)([REPLAY_LOST])
            : await (0,not_replayed/* concludeWithoutReplay */.jq)(failure, triage, context);
        conclusions.set(failure, conclusion);
    }
    return {
        assignments: toReplay.map(assignment),
        passingAttempts: new Map(toReplay.flatMap(({ lead, passedInAttempt }) => (passedInAttempt ? [[lead.job.id, passedInAttempt]] : []))),
        report: context.sanitizer.data((0,conclude_report/* buildReport */.FK)(triage, conclusions, context.ui.settingStyle)),
    };
}
function assignment({ lead: { job }, log }) {
    const fallback = log?.facts.architecture === 'arm64' ? 'ubuntu-24.04-arm' : 'ubuntu-latest';
    return { job: String(job.id), runner: HOSTED_LINUX.find((label) => job.labels.includes(label)) ?? fallback };
}
/** The jobs in the triage's report that were assigned: the first of each group that waits for a replay. */
function assignedJobs({ jobs }) {
    const isLead = ({ signature }, index) => signature === '' || jobs[index - 1]?.signature !== signature;
    return jobs.filter(isLead).flatMap(({ id, ...job }) => {
        return id !== undefined && job.blockers.some(({ code }) => code === REPLAY_LOST.code) ? { id, ...job } : [];
    });
}

;// CONCATENATED MODULE: ./src/pipeline/reusable-workflow/merge-replay.ts
/** A replay job reports only on its replays. What failed and where stays as triage read it, as far as the log showed it. */
function mergeReplay(replay, assigned, run) {
    const { name, url, commit, signature, risks } = assigned;
    const hadLog = signature !== '';
    const { failedStep, excerpt, failureCount } = hadLog ? assigned : replay;
    const failures = hadLog ? withFindings(assigned.failures, replay.failures) : replay.failures;
    // A replay can clear the platform of a suspected fault, but cannot blame it for one that triage did not see.
    const isCleared = assigned.platformFault?.suspected === true && replay.platformFault === undefined;
    const linksToRun = replay.lastGreen?.url.replace(/\/\d{1,20}$/, `/${run.id}`) === run.url;
    return {
        ...replay,
        ...{ name, url, commit, signature, risks, failedStep, excerpt, failures, failureCount },
        category: hadLog && !isCleared ? assigned.category : replay.category,
        platformFault: isCleared ? undefined : assigned.platformFault,
        replayedAs: undefined,
        lastGreen: linksToRun ? replay.lastGreen : undefined,
    };
}
/** The log's failures, each with what the replay job found out about it, and in that job's order. */
function withFindings(logged, replayed) {
    const unmatched = [...logged];
    const isNew = (found) => found.completedFrom === 'replay' && logged.some((own) => own.step === found.step && own.line === undefined);
    const matched = replayed.flatMap((found) => {
        const candidates = unmatched.filter((failure) => isAtSamePlace(failure, found));
        // The messages differ where the replay job has hidden a secret that only a replay names.
        const own = candidates.find(({ message }) => message === found.message) ?? candidates[0];
        if (own)
            unmatched.splice(unmatched.indexOf(own), 1);
        if (isNew(found) && own?.line === undefined)
            return found;
        return own ? { ...own, cause: found.cause, seenElsewhere: found.seenElsewhere } : [];
    });
    // A failure that the log gave no line is the one that the replay has completed.
    const isReplaced = ({ step, line }) => line === undefined && replayed.some((found) => found.step === step && isNew(found));
    return [...matched, ...unmatched.filter((failure) => !isReplaced(failure))];
}
function isAtSamePlace(a, b) {
    return ['step', 'tool', 'test', 'path', 'line'].every((field) => a[field] === b[field]);
}

// EXTERNAL MODULE: ./src/model/report.ts
var report = __webpack_require__(55235);
// EXTERNAL MODULE: ./src/pipeline/reusable-workflow/handoff.ts
var reusable_workflow_handoff = __webpack_require__(9870);
;// CONCATENATED MODULE: ./src/pipeline/reusable-workflow/stage-reports.ts




/** Far above what one job's report needs, even with guilty lines for each of its failures. */
const MAX_REPLAY_REPORT_BYTES = 32 * 2 ** 20;
/** Any job of the run can write these artifacts, so each is validated, and the triage's must match its digest. */
async function readStageReports({ hostRun, handoff }, runs) {
    // Each attempt of a run can have an artifact of the same name.
    const newestFirst = (await runs.artifacts(hostRun)).filter(({ expired }) => !expired).sort((a, b) => b.id - a.id);
    const read = async (name, isAcceptable) => {
        const artifact = newestFirst.find((candidate) => candidate.name === name);
        if (!artifact)
            return undefined;
        const bytes = (await runs.artifactFiles(hostRun, artifact)).get(report_files/* REPORT_FILE */.Uq);
        try {
            if (!bytes || !isAcceptable(bytes))
                throw new Error(`${report_files/* REPORT_FILE */.Uq} is missing, too large or changed.`);
            return report/* reportSchema */.Q.parse(JSON.parse(new TextDecoder().decode(bytes)));
        }
        catch (cause) {
            const message = `The artifact ${name} is not what refail wrote. Another job may have replaced it.`;
            throw new errors/* RefailError */.oC('setup', message, { cause });
        }
    };
    const triaged = await read((0,reusable_workflow_handoff/* triageArtifact */.pX)(handoff), (bytes) => (0,reusable_workflow_handoff/* digestOf */.ol)(bytes) === handoff.digest);
    if (!triaged)
        throw new errors/* RefailError */.oC('setup', "The triage job's artifact is gone. Run the triage job again.");
    return {
        triaged,
        replayOf: (jobId) => read((0,reusable_workflow_handoff/* replayArtifact */.Md)(handoff, jobId), ({ length }) => length <= MAX_REPLAY_REPORT_BYTES),
    };
}

;// CONCATENATED MODULE: ./src/pipeline/reusable-workflow/fan-in.ts









/** The triage job's report, worded for the time while the replay jobs run. */
async function diagnosisSoFar(stages, context) {
    const status = 'in-progress';
    const { triaged } = await readStageReports(stages, context.runs);
    const leads = assignedJobs(triaged).map((assigned) => ({ ...assigned, ...(0,answers/* concludePending */.n)(status) }));
    return withLeads({ ...triaged, status }, leads, stages, context);
}
/** Merges the reports that the triage and replay jobs left. A replay job that was cancelled leaves a partial one. */
async function fanIn(stages, context) {
    const { triaged, replayOf } = await readStageReports(stages, context.runs);
    const warnings = [...triaged.warnings];
    const leads = [];
    let status;
    for (const assigned of assignedJobs(triaged)) {
        const replayed = await (0,errors/* optional */.lq)(replayOf(assigned.id), ({ message }) => warnings.push(message));
        const replay = replayed?.jobs.find(({ id }) => id === assigned.id);
        if (!replayed || !replay)
            continue;
        // A forged warning could advise anything, so a replay job's warnings are counted and not quoted.
        const { length } = replayed.warnings.filter((warning) => !triaged.warnings.includes(warning));
        if (length > 0) {
            warnings.push(`The replay of "${assigned.name}" had ${(0,count/* count */.U)(length, 'warning')}. See the replay job's log.`);
        }
        if (replayed.status)
            status = 'interrupted';
        leads.push(mergeReplay(replay, assigned, stages.run));
    }
    return withLeads({ ...triaged, status, warnings }, leads, stages, context);
}
/** Untrusted code ran in the other jobs, so the report is sanitized again, and its run and pull request are the API's. */
async function withLeads(triaged, leads, { run }, { runs, sanitizer, ui }) {
    const warnings = new Set(triaged.warnings);
    const warn = ({ message }) => void warnings.add(message);
    const pullRequest = (0,commits/* isAboutPullRequest */.Wf)(run)
        ? await (0,errors/* optional */.lq)(runs.pullRequest(run, triaged.run?.pullRequest), warn)
        : undefined;
    const jobs = leads
        .map((lead) => ({ ...lead, nextSteps: (0,next_steps/* nextSteps */.Z)(lead, ui.settingStyle) }))
        .reduce(withLead, triaged.jobs);
    const report = { ...triaged, run: (0,conclude_report/* runFacts */.pI)(run, pullRequest), jobs, warnings: [...warnings] };
    return { report: sanitizer.data(report), pullRequest };
}
/** A replay's result applies to the jobs that triage grouped with it, and to no others. */
function withLead(jobs, lead) {
    return jobs.map((job) => {
        if (job.id === lead.id)
            return lead;
        return lead.signature !== '' && job.signature === lead.signature ? (0,conclude_report/* sameFailureReport */.N8)(lead, job) : job;
    });
}

// EXTERNAL MODULE: ./src/pipeline/run.ts + 31 modules
var run = __webpack_require__(84228);
// EXTERNAL MODULE: ./src/pipeline/save/save-run.ts + 2 modules
var save_run = __webpack_require__(36216);
// EXTERNAL MODULE: ./src/pipeline/triage/failure-groups.ts + 1 modules
var failure_groups = __webpack_require__(62275);
// EXTERNAL MODULE: ./src/pipeline/triage/triage.ts + 2 modules
var triage_triage = __webpack_require__(91156);
// EXTERNAL MODULE: ./src/report/terminal.ts + 1 modules
var terminal = __webpack_require__(26322);
// EXTERNAL MODULE: ./src/wiring/answer-lines.ts
var answer_lines = __webpack_require__(87524);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/report/job-groups.ts
var job_groups = __webpack_require__(17010);
// EXTERNAL MODULE: ./src/store/report-folder.ts
var report_folder = __webpack_require__(38232);
// EXTERNAL MODULE: ./src/action/runner.ts
var runner = __webpack_require__(75242);
;// CONCATENATED MODULE: ./src/action/delivery.ts









/** Shows the last report wherever it can be shown, and gives its files. */
async function deliverReport(report, to, context) {
    const { publication, github, env } = context;
    runner/* log */.Rm((0,terminal/* renderTerminal */.b)(report, { colour: true }));
    // What needs no network comes first, because a cancelled job has only seconds left.
    const files = await storeReport(report, context);
    const { unposted, annotationsLeftOut, checkUrl } = await publication.finish(report, to);
    const commands = unposted.slice(0, runner/* MAX_COMMAND_ANNOTATIONS */.EE);
    for (const annotation of commands)
        runner/* annotate */.fz(annotation);
    setOutputs({ 'check-url': checkUrl }, context);
    const leftOut = annotationsLeftOut + unposted.length - commands.length;
    await (0,errors/* optional */.lq)(runner/* writeSummary */.Sy((0,report_files/* fullSummary */.AZ)(report, github.serverUrl, leftOut), env), asWarning(context));
    return files;
}
/** Sets the report's outputs, and writes its files: to `report-dir`, or to a fresh folder if that cannot be written. */
async function storeReport(report, context) {
    const lead = (0,job_groups/* leadingJob */.Q)(report);
    if (lead) {
        runner/* setOutput */.uH('verdict', lead.verdict);
        runner/* setOutput */.uH('cause', lead.cause.kind);
    }
    const files = (0,report_files/* reportFiles */.IU)(report, context.github.serverUrl);
    const writeTo = (folder) => (0,errors/* optional */.lq)(writeFiles(files, folder, context), asWarning(context));
    const chosen = context.settings['report-dir'];
    const folder = (chosen === undefined ? undefined : await writeTo(chosen)) ?? (await writeTo());
    setOutputs({ 'report-path': folder && (0,external_node_path_.join)(folder, report_files/* REPORT_FILE */.Uq) }, context);
    return files;
}
/** Says whether the upload worked. It uses a fresh folder, because `report-dir` may hold unsanitized files. */
async function uploadFiles(name, files, context) {
    const send = async () => {
        const [{ uploadArtifact }, folder] = await Promise.all([
            Promise.all(/* import() */[__webpack_require__.e(3293), __webpack_require__.e(3839), __webpack_require__.e(3737), __webpack_require__.e(3021), __webpack_require__.e(2779)]).then(__webpack_require__.bind(__webpack_require__, 32779)),
            writeFiles(files, undefined, context),
        ]);
        await uploadArtifact(name, folder, { signal: context.publishingSignal });
        return true;
    };
    return (await (0,errors/* optional */.lq)(send(), asWarning(context))) ?? false;
}
function setOutputs(outputs, context) {
    for (const [name, value = ''] of Object.entries(outputs)) {
        runner/* setOutput */.uH(name, context.outputSanitizer.text(value));
    }
}
/** Returns the absolute path of `folder`, which defaults to a fresh one. */
async function writeFiles(files, folder, context) {
    const path = (0,external_node_path_.resolve)(folder ?? (await freshFolder(context)));
    await (0,report_folder/* writeFolder */.C)(path, files);
    return path;
}
function freshFolder({ env }) {
    return (0,promises_.mkdtemp)((0,external_node_path_.join)(env.RUNNER_TEMP ?? (0,external_node_os_.tmpdir)(), 'refail-report-')).catch((cause) => {
        throw new errors/* RefailError */.oC('setup', `Could not make a folder for the report: ${(0,errors/* messageOf */.bD)(cause)}`, { cause });
    });
}
function asWarning({ logger }) {
    return ({ message }) => logger.warn(message);
}

;// CONCATENATED MODULE: ./src/action/stages.ts















/** The largest range that `randomInt` accepts. */
const NONCE_RANGE = 2 ** 48 - 1;
/** The pipeline in one job, or one of its stages in a job of its own. Stages pass their reports on as artifacts. */
function runStage(failedRun, context) {
    const { options } = context;
    switch (options.stage) {
        case 'all':
            return wholePipeline(failedRun, context);
        case 'triage':
            return triageStage(failedRun, context);
        case 'announce':
            return announceStage(failedRun, options.handoff, context);
        case 'replay':
            return replayStage(failedRun, options.handoff, context);
        case 'publish':
            return publishStage(failedRun, options.handoff, context);
    }
}
async function wholePipeline(failedRun, context) {
    const printAnswer = (0,answer_lines/* answerPrinter */.f)(runner/* log */.Rm, true);
    const update = (report, { pullRequest }) => {
        printAnswer(report);
        return context.publication.update(report, targetOf(failedRun, pullRequest, context));
    };
    const deliver = (report, triage) => finish({ report, pullRequest: triage.pullRequest, triage }, failedRun, context);
    await (0,run.runPipeline)(failedRun, { update, deliver }, context);
}
async function triageStage(failedRun, context) {
    const triage = await (0,triage_triage.triageRun)(failedRun, context);
    const { assignments, passingAttempts, report } = await fanOut(triage, context);
    const files = (0,report_files/* reportFiles */.IU)(report, context.github.serverUrl);
    const handoff = {
        nonce: String((0,external_node_crypto_.randomInt)(NONCE_RANGE)),
        digest: (0,reusable_workflow_handoff/* digestOf */.ol)(files.get(report_files/* REPORT_FILE */.Uq) ?? ''),
        passingAttempts,
    };
    const diagnosis = (0,run.explainRun)(triage, context);
    if (await uploadFiles((0,reusable_workflow_handoff/* triageArtifact */.pX)(handoff), await asSavedRun(files, triage, context), context)) {
        runner/* log */.Rm((0,terminal/* renderTerminal */.b)(diagnosis, { colour: true }));
        const replays = JSON.stringify(assignments);
        setOutputs({ replays, handoff: (0,reusable_workflow_handoff/* formatHandoff */.Yp)(handoff), 'run-url': pinnedUrl(failedRun, context) }, context);
    }
    else {
        // No later job can take over, so this one publishes the log's diagnosis.
        await deliverReport(diagnosis, { run: failedRun.run, check: false }, context);
    }
}
/** A URL that includes the attempt, so that it stays valid when a later stage is run again in a new attempt. */
function pinnedUrl({ run, selection: { reference } }, { github }) {
    const job = reference.jobId === undefined ? '' : `/job/${reference.jobId}`;
    return `${github.serverUrl}/${(0,names/* fullName */.fq)(run.repository)}/actions/runs/${run.id}/attempts/${run.attempt}${job}`;
}
/** Posts the logs' diagnosis while the replay jobs run. */
async function announceStage(failedRun, handoff, context) {
    const { report, pullRequest } = await diagnosisSoFar(await stagesOf(failedRun, handoff, context), context);
    await context.publication.update(report, targetOf(failedRun, pullRequest, context));
}
async function replayStage(failedRun, handoff, context) {
    const [job, ...others] = [...failedRun.failed, ...failedRun.cancelled];
    if (!job || others.length > 0) {
        throw new errors/* RefailError */.oC('input', "job: the replay stage takes one job's id, from the triage stage's `replays`.");
    }
    const update = (0,answer_lines/* answerPrinter */.f)(runner/* log */.Rm, true);
    const deliver = async (report) => {
        runner/* log */.Rm((0,terminal/* renderTerminal */.b)(report, { colour: true }));
        await uploadFiles((0,reusable_workflow_handoff/* replayArtifact */.Md)(handoff, job.id), await storeReport(report, context), context);
    };
    await (0,run.runPipeline)(failedRun, { update, deliver }, context);
}
async function publishStage(failedRun, handoff, context) {
    await finish(await fanIn(await stagesOf(failedRun, handoff, context), context), failedRun, context);
}
async function stagesOf({ run, selection }, handoff, context) {
    const repository = (0,names/* parseRepository */.SU)(context.env.GITHUB_REPOSITORY ?? '');
    if (!selection.host || !repository) {
        throw new errors/* RefailError */.oC('input', `stage: \`${context.options.stage}\` runs only inside a workflow.`);
    }
    const { runId } = selection.host;
    return { run, hostRun: runId === run.id ? run : await context.runs.run({ repository, runId }), handoff };
}
async function finish({ report, pullRequest, triage }, failedRun, context) {
    const files = await deliverReport(report, targetOf(failedRun, pullRequest, context), context);
    if (!context.options.artifact)
        return;
    const artifact = (0,reusable_workflow_handoff/* reportArtifact */.x8)(failedRun.run, failedRun.scope === undefined ? undefined : report.jobs[0]?.id);
    // A cancelled job has no time to download the logs again.
    const savesRun = triage !== undefined && !context.signal.aborted;
    await uploadFiles(artifact, savesRun ? await asSavedRun(files, triage, context) : files, context);
}
function targetOf({ run, scope }, pullRequest, { settings }) {
    return { run, pullRequest, scope, check: settings.check ?? true };
}
/** Adds what the CLI needs to open the artifact. Each job costs a download, so one job per distinct failure is saved. */
async function asSavedRun(files, triage, context) {
    const maxJobs = Math.min(triage.failures.length, failure_groups/* MAX_PLANNED */.i6);
    return new Map([...files, ...(await (0,save_run/* savedRunFiles */.s)(triage, context, { maxJobs }))]);
}


/***/ }),

/***/ 30000:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AZ: () => (/* binding */ fullSummary),
/* harmony export */   IU: () => (/* binding */ reportFiles),
/* harmony export */   Uq: () => (/* binding */ REPORT_FILE)
/* harmony export */ });
/* harmony import */ var _report_artifact_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(43714);
/* harmony import */ var _report_summary_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(84706);


const REPORT_FILE = 'report.json';
/** GitHub discards a job summary that is larger than this. */
const MAX_SUMMARY_BYTES = 1_000_000;
function fullSummary(report, serverUrl, annotationsLeftOut) {
    return (0,_report_summary_js__WEBPACK_IMPORTED_MODULE_1__/* .renderSummary */ .B)(report, { maxBytes: MAX_SUMMARY_BYTES, serverUrl, annotationsLeftOut });
}
/** The files of the report's folder and of the artifact. */
function reportFiles(report, serverUrl) {
    return new Map([
        [REPORT_FILE, (0,_report_artifact_js__WEBPACK_IMPORTED_MODULE_0__/* .renderJson */ .h)(report)],
        ['summary.md', fullSummary(report, serverUrl)],
        ...(0,_report_artifact_js__WEBPACK_IMPORTED_MODULE_0__/* .inspectionFiles */ .m)(report),
    ]);
}


/***/ }),

/***/ 36216:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {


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
// EXTERNAL MODULE: ./src/sanitize/encodings.ts
var encodings = __webpack_require__(93165);
;// CONCATENATED MODULE: ./src/sanitize/log-lines.ts


/** The characters that `disarm` would change and JSON does not escape, and the bracket that makes `##[` a command. */
const NEEDS_ESCAPE = /[\p{Cc}\p{Cf}\p{Default_Ignorable_Code_Point}\u2028\u2029]|(?<=#)\[/gu;
/**
 * Encodes a job's log as one JSON string per line. `Sanitizer.text` would destroy the markers and colours by
 * which a log is parsed. Here they are escaped instead: inert wherever the file is shown, and back once it is decoded.
 */
function storableLog(lines, sanitizer) {
    const texts = sanitizer.redactLines(lines.map(({ text }) => text));
    const encoded = lines.map(({ timestamp }, index) => JSON.stringify(timestamp + (texts[index] ?? '')));
    return (0,disarm/* disarm */.J)(encoded.map((line) => `${line.replace(NEEDS_ESCAPE, encodings/* unicodeEscape */.R)}\n`).join(''));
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
/**
 * The files of a saved run, by path. Call it after any replay, which can name new secrets. One job of each distinct
 * failure comes first, so that the limits leave out only jobs that failed alike.
 */
async function savedRunFiles({ run, pullRequest, failures }, context, { maxJobs, sources = [] }) {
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

/***/ 26322:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  b: () => (/* binding */ renderTerminal)
});

// EXTERNAL MODULE: ./src/model/names.ts
var names = __webpack_require__(81601);
// EXTERNAL MODULE: ./src/sanitize/terminal-lines.ts
var terminal_lines = __webpack_require__(26569);
// EXTERNAL MODULE: ./src/text/count.ts
var count = __webpack_require__(50896);
// EXTERNAL MODULE: ./src/report/answers.ts
var answers = __webpack_require__(85909);
// EXTERNAL MODULE: ./src/report/guilty-lines.ts
var guilty_lines = __webpack_require__(85008);
// EXTERNAL MODULE: ./src/report/inspection-results.ts
var inspection_results = __webpack_require__(14113);
// EXTERNAL MODULE: ./src/report/job-groups.ts
var job_groups = __webpack_require__(17010);
// EXTERNAL MODULE: ./src/report/replay-rows.ts
var replay_rows = __webpack_require__(81857);
// EXTERNAL MODULE: ./src/text/clip.ts
var clip = __webpack_require__(29893);
// EXTERNAL MODULE: ./src/report/evidence.ts
var evidence = __webpack_require__(53877);
// EXTERNAL MODULE: ./src/report/failure-lists.ts
var failure_lists = __webpack_require__(31188);
// EXTERNAL MODULE: ./src/report/post-mortem.ts
var post_mortem = __webpack_require__(89563);
// EXTERNAL MODULE: ./src/report/wording.ts
var wording = __webpack_require__(25594);
;// CONCATENATED MODULE: ./src/report/terminal-failures.ts








const LISTED = 5;
const EXCERPT_LINES = 40;
/** The first failure in full, and a list of those that stand as it does. */
function whatFailed(group) {
    const { lead } = group;
    const { alike } = (0,failure_lists/* failureLists */.UW)(lead, LISTED);
    return [
        [headline(lead), (0,terminal_lines/* line */.n8) `  ${(0,terminal_lines/* styled */.I4)('dim', locationText(group))}`],
        evidenceLines(lead),
        processes(lead),
        values(lead),
        alike ? [(0,terminal_lines/* line */.n8) `${alike.label}:`, ...items(alike)] : [],
    ];
}
/** The failures that have another cause than the first. */
function failuresApart(job) {
    const { apart, unlisted } = (0,failure_lists/* failureLists */.UW)(job, LISTED);
    return [
        apart.length > 0 ? [(0,terminal_lines/* line */.n8) `Other failures of this job:`] : [],
        ...apart.map((list) => [(0,terminal_lines/* line */.n8) `${(0,terminal_lines/* styled */.I4)('bold', `${list.label}.`)} ${list.note}`, ...items(list)]),
        unlisted > 0 ? [(0,terminal_lines/* line */.n8) `The job's log has ${(0,count/* count */.U)(unlisted, 'more failure')}.`] : [],
    ];
}
function headline(job) {
    const { kind, subject } = (0,wording/* headlineOf */.gD)(job);
    return (0,terminal_lines/* line */.n8) `${(0,terminal_lines/* styled */.I4)('red', '✗')} ${(0,terminal_lines/* styled */.I4)('bold', `${kind}: ${terminal_failures_short(subject)}`)}`;
}
/** A terminal cannot collapse text, so this shows the whole excerpt, and the message too if the excerpt lacks it. */
function evidenceLines(failed) {
    const excerpt = (0,clip/* clipLines */.U_)(failed.excerpt.join('\n'), EXCERPT_LINES, 2 * wording/* LINE_BYTES */.Z5);
    const isCovered = excerpt.includes((0,clip/* firstLine */.TM)(failed.failures[0]?.message ?? ''));
    const text = [isCovered ? '' : (0,evidence/* evidenceOf */.X)(failed), excerpt].filter(Boolean).join('\n\n');
    return text === '' ? [] : (0,terminal_lines/* quoted */.TL)(text);
}
function failureText(failure, showsPlace = true) {
    return dotted([terminal_failures_short(failure.test ?? failure.message), showsPlace ? (0,wording/* locationOf */.hD)(failure) : undefined]);
}
function listed(texts, max = LISTED) {
    return texts.length > max + 1 ? [...texts.slice(0, max), `and ${texts.length - max} more`] : texts;
}
function terminal_failures_short(text) {
    return (0,clip/* clip */.$Q)((0,clip/* firstLine */.TM)(text), wording/* LINE_BYTES */.Z5);
}
function locationText({ lead, jobs }) {
    const [first] = lead.failures;
    const [step, exitCode] = [(0,wording/* stepOf */.cg)(lead), (0,wording/* exitCodeOf */.FO)(lead)];
    return dotted([
        first?.test === undefined ? undefined : (0,wording/* locationOf */.hD)(first),
        `job ${terminal_failures_short(lead.name)}${jobs.length > 1 ? ` and ${(0,count/* count */.U)(jobs.length - 1, 'other job')}` : ''}`,
        step && `step ${terminal_failures_short(step)}`,
        exitCode === undefined ? undefined : `exit code ${exitCode}`,
        first && (0,failure_lists/* seenElsewhereOf */.tJ)(first),
    ]);
}
function processes({ postMortem }) {
    const text = (0,clip/* clipLines */.U_)((0,post_mortem/* processLines */.t)(postMortem).join('\n'), EXCERPT_LINES, wording/* LINE_BYTES */.Z5);
    return text === '' ? [] : [(0,terminal_lines/* line */.n8) `${(0,terminal_lines/* styled */.I4)('bold', 'Where each process stood.')}`, ...(0,terminal_lines/* quoted */.TL)(text)];
}
function values(job) {
    const [finding = '', text] = [(0,evidence/* findingOf */.h)(job), (0,inspection_results/* valuesText */.kF)(job.inspection)];
    if (finding === '' && text === undefined)
        return [];
    const shown = text === undefined ? [] : (0,terminal_lines/* quoted */.TL)((0,clip/* clipLines */.U_)(text, EXCERPT_LINES, wording/* LINE_BYTES */.Z5));
    return [(0,terminal_lines/* line */.n8) `${(0,terminal_lines/* styled */.I4)('bold', job.postMortem?.memory ? 'Memory.' : 'Runtime values.')} ${finding}`, ...shown];
}
function items({ shown, more }) {
    const lines = shown.map(({ failure, showsPlace, step, note }) => {
        const text = dotted([
            failureText(failure, showsPlace),
            step && `step ${terminal_failures_short(step)}`,
            (0,failure_lists/* seenElsewhereOf */.tJ)(failure),
            note,
        ]);
        return (0,terminal_lines/* line */.n8) `  ${(0,terminal_lines/* styled */.I4)('red', '✗')} ${text}`;
    });
    return more > 0 ? [...lines, (0,terminal_lines/* line */.n8) `  and ${more} more`] : lines;
}
function dotted(parts) {
    return parts.filter(Boolean).join(' · ');
}

;// CONCATENATED MODULE: ./src/report/terminal.ts










const SHOWN_IN_FULL = 10;
const REPLAY_ROWS = 12;
/** A longer diff is left out, because half of one misleads. */
const DIFF_LINES = 100;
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
/** Renders the report for a terminal or a job's log, ending in a line feed. */
function renderTerminal(report, options) {
    return (0,terminal_lines/* deriveTerminalText */.Fy)(report, options.colour, ({ jobs, warnings, run, status }) => {
        const groups = (0,job_groups/* groupJobs */.q)(jobs);
        const sections = [
            groups.length === 0 ? [(0,terminal_lines/* line */.n8) `No failed jobs.`] : [],
            groups.length > 1 ? [(0,terminal_lines/* styled */.I4)('bold', (0,wording/* overviewOf */.bq)(jobs.length, groups.length))] : [],
            ...groups
                .slice(0, SHOWN_IN_FULL)
                .flatMap((group) => [
                ...whatFailed(group),
                [...verdict(group.lead, status), ...cause(group.lead, status)],
                ...(0,answers/* nextStepsOf */.SL)(group.lead).map(nextStep),
                fix(group.lead),
                ...failuresApart(group.lead),
                details(group.lead),
            ]),
            groups
                .slice(SHOWN_IN_FULL)
                .map(({ lead }) => (0,terminal_lines/* line */.n8) `${headline(lead)} in ${terminal_failures_short(lead.name)}: ${wording/* VERDICTS */.bk[lead.verdict]}.`),
            warnings.map((warning) => (0,terminal_lines/* line */.n8) `${(0,terminal_lines/* styled */.I4)('yellow', '!')} ${warning}`),
            // The end is what a terminal leaves in view.
            status === undefined ? [] : [answer(answers/* STATUSES */.f[status], 'yellow')],
            run === undefined ? [] : [(0,terminal_lines/* styled */.I4)('dim', `View this run on GitHub: ${run.url}`)],
        ];
        return sections.flatMap((section) => (section.length === 0 ? [] : [(0,terminal_lines/* line */.n8) ``, ...section])).slice(1);
    });
}
function verdict(job, status) {
    const { otherFailure, extraFailures = [] } = job.details ?? {};
    const unaccepted = job.verdict === 'blocked' ? job.risks.filter((risk) => risk.needsConfirmation) : [];
    return [
        answer((0,answers/* verdictAnswer */.sf)(job, status), STYLES[job.verdict]),
        ...bullets([
            ...(0,answers/* replayProblemsOf */.VH)(job),
            ...unaccepted.map((risk) => `${terminal_failures_short(risk.code)} · ${risk.path}:${risk.line}`),
        ]),
        ...(otherFailure && job.verdict === 'different-failure' ? evidenceLines(otherFailure) : []),
        ...(extraFailures.length > 0 ? [(0,terminal_lines/* line */.n8) `${(0,wording/* extraFailuresLabel */.wx)(extraFailures)}`] : []),
        ...bullets(extraFailures.map((failure) => failureText(failure))),
    ];
}
function cause(job, status) {
    const { commit, subject = '', files = [], range, hunks, doubt } = job.cause;
    const found = (0,answers/* causeAnswer */.wK)(job, status);
    const ends = range && `after ${(0,names/* shortSha */.Fu)(range.good)}, up to and including ${(0,names/* shortSha */.Fu)(range.bad)}`;
    return [
        ...(found ? [answer(found)] : []),
        ...(commit === undefined ? [] : [(0,terminal_lines/* line */.n8) `  ${(0,terminal_lines/* styled */.I4)('cyan', (0,names/* shortSha */.Fu)(commit))} ${terminal_failures_short(subject)}`]),
        ...listed(hunks ? [] : files).map((file) => (0,terminal_lines/* line */.n8) `    ${(0,terminal_lines/* styled */.I4)('dim', file)}`),
        ...bullets(commit === undefined && ends ? [`It came with one of the commits ${ends}`] : []),
        ...bullets((0,answers/* suspectsOf */.k_)(job).map((change) => `Changed since the last green run: ${change}`)),
        ...guiltyLines(job.cause),
        ...(doubt === undefined ? [] : [answer({ label: 'Caveat', text: doubt }, 'yellow')]),
    ];
}
function guiltyLines(cause) {
    const ranges = (0,guilty_lines/* guiltyRanges */.X$)(cause);
    if (ranges.length === 0)
        return [];
    const { label, finding } = (0,guilty_lines/* guiltyWording */.nb)(ranges, cause);
    return [
        answer({ label, text: finding }),
        ...ranges.flatMap((range) => [
            (0,terminal_lines/* line */.n8) `  ${(0,terminal_lines/* styled */.I4)('cyan', (0,wording/* locationOf */.hD)((0,guilty_lines/* shownPlace */.z7)(range, cause)) ?? '')}`,
            ...((0,guilty_lines/* isToldByPackages */.O2)(range, cause) ? [] : diff(range.diff)),
        ]),
        ...bullets((cause.packages ?? []).map(wording/* changeOf */.C2)),
    ];
}
function nextStep({ text, paste }, index) {
    const code = paste === undefined ? [] : ['', ...paste.code.trimEnd().split('\n')];
    return [
        index === 0 ? answer({ label: 'Next', text }) : (0,terminal_lines/* line */.n8) `${text}`,
        ...code.map((content) => (0,terminal_lines/* line */.n8) `    ${(0,terminal_lines/* styled */.I4)('cyan', content)}`),
    ];
}
function fix({ inspection }) {
    if (!inspection?.fix)
        return [];
    const { text, patch, label = '', repeatsGuiltyLines } = (0,inspection_results/* shownFix */.$X)(inspection.fix, '`refail apply` applies it.');
    return patch === undefined ? [(0,terminal_lines/* line */.n8) `${text}`] : [answer({ label, text }), ...(repeatsGuiltyLines ? [] : diff(patch))];
}
function details(job) {
    const { environment = [], deniedHosts = [], emptySecrets = [], skippedSteps = [], notes = [] } = job.details ?? {};
    const replays = (0,replay_rows/* replayRows */.T)(job.replays).map(({ purpose, commits, scope, variation, outcomes, time }) => {
        const where = commits.length === 1 ? (0,names/* shortSha */.Fu)(commits.join()) : (0,count/* count */.U)(commits.length, 'commit');
        return `${purpose}${scope ? ` (${scope})` : ''} at ${where}${variation ? ` with ${variation}` : ''}: ${outcomes} in ${time}`;
    });
    const differences = environment.flatMap(({ subject, original, replay }) => original === undefined || replay === undefined || original === replay ? [] : `${subject}: ${original} → ${replay}`);
    const rows = Object.entries({
        Replays: replays,
        'Failure rate': (0,replay_rows/* ratesOf */.j)(job).map(({ test, rate }) => (test === undefined ? rate : `${terminal_failures_short(test)}: ${rate}`)),
        Differences: differences,
        'Denied hosts': deniedHosts,
        'Empty secrets': emptySecrets,
        'Skipped steps': skippedSteps.map(({ name, reason }) => `${terminal_failures_short(name)}: ${reason}`),
        Notes: [...notes, ...(job.inspection?.notes ?? [])],
    });
    return rows.flatMap(([label, values]) => listed(values, values === replays ? REPLAY_ROWS : undefined).map((value, index) => (0,terminal_lines/* styled */.I4)('dim', (index === 0 ? label : '').padEnd(15) + value)));
}
function answer({ label, text }, style = 'bold') {
    return (0,terminal_lines/* line */.n8) `${(0,terminal_lines/* styled */.I4)(style, `${label}.`)} ${text}`;
}
function bullets(texts) {
    return listed(texts).map((text) => (0,terminal_lines/* line */.n8) `  - ${text}`);
}
function diff(text) {
    const lines = text === undefined ? [] : (0,terminal_lines/* quoted */.TL)(text.replace(/\r?\n$/, ''));
    return lines.length <= DIFF_LINES
        ? lines
        : [(0,terminal_lines/* styled */.I4)('dim', `  The diff has ${lines.length} lines. \`--json\` prints it.`)];
}


/***/ }),

/***/ 38232:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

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
            const leftover = await (0,_file_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .unlessMissing */ .F)((0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.rm)(draft)).then(() => '', (removal) => `. Its temporary file could not be removed either: ${(0,_model_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .messageOf */ .bD)(removal)}`);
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

/***/ 87524:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   f: () => (/* binding */ answerPrinter)
/* harmony export */ });
/* harmony import */ var _model_names_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(81601);
/* harmony import */ var _report_guilty_lines_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(85008);
/* harmony import */ var _report_job_groups_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(17010);
/* harmony import */ var _report_wording_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(25594);
/* harmony import */ var _sanitize_terminal_lines_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(26569);
/* harmony import */ var _text_clip_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(29893);






const SHOWN_JOBS = 10;
const SHOWN_HUNKS = 5;
const MESSAGE_LINES = 4;
/** Returns a function that prints what a report adds to the ones before it, in a few lines. */
function answerPrinter(print, colour) {
    const printed = new Map();
    const isNews = (topic, lines) => {
        const text = JSON.stringify(lines);
        if (printed.get(topic) === text)
            return false;
        printed.set(topic, text);
        return true;
    };
    return (report) => {
        const news = (0,_sanitize_terminal_lines_js__WEBPACK_IMPORTED_MODULE_4__/* .deriveTerminalText */ .Fy)(report, colour, ({ jobs }) => {
            const groups = (0,_report_job_groups_js__WEBPACK_IMPORTED_MODULE_2__/* .groupJobs */ .q)(jobs).slice(0, SHOWN_JOBS);
            return groups.flatMap(({ lead }) => {
                const label = groups.length > 1 ? `${short(lead.name)}: ` : '';
                const answers = Object.entries({ failure: failureLines(lead), ...findingLines(lead, label) });
                return answers.flatMap(([topic, lines]) => (isNews(`${lead.id} ${topic}`, lines) ? lines : []));
            });
        });
        if (news !== '')
            print(news);
    };
}
function failureLines(job) {
    const { kind, subject } = (0,_report_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .headlineOf */ .gD)(job);
    const [first] = job.failures;
    const where = [first?.test === undefined ? undefined : (0,_report_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .locationOf */ .hD)(first), `job ${short(job.name)}`].filter(Boolean);
    return [
        (0,_sanitize_terminal_lines_js__WEBPACK_IMPORTED_MODULE_4__/* .line */ .n8) `${(0,_sanitize_terminal_lines_js__WEBPACK_IMPORTED_MODULE_4__/* .styled */ .I4)('red', '✗')} ${(0,_sanitize_terminal_lines_js__WEBPACK_IMPORTED_MODULE_4__/* .styled */ .I4)('bold', `${kind}: ${short(subject)}`)} ${(0,_sanitize_terminal_lines_js__WEBPACK_IMPORTED_MODULE_4__/* .styled */ .I4)('dim', `(${where.join(', ')})`)}`,
        ...(first?.message ? (0,_sanitize_terminal_lines_js__WEBPACK_IMPORTED_MODULE_4__/* .quoted */ .TL)((0,_text_clip_js__WEBPACK_IMPORTED_MODULE_5__/* .clipLines */ .U_)(first.message, MESSAGE_LINES, _report_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .LINE_BYTES */ .Z5)) : []),
    ];
}
function findingLines({ verdict, cause }, label) {
    const { kind, commit, subject = '', doubt } = cause;
    const finding = (heading, detail = '') => [
        (0,_sanitize_terminal_lines_js__WEBPACK_IMPORTED_MODULE_4__/* .line */ .n8) `${(0,_sanitize_terminal_lines_js__WEBPACK_IMPORTED_MODULE_4__/* .styled */ .I4)('cyan', '→')} ${label}${(0,_sanitize_terminal_lines_js__WEBPACK_IMPORTED_MODULE_4__/* .styled */ .I4)('bold', heading)} ${detail}`,
    ];
    const places = (0,_report_guilty_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .guiltyRanges */ .X$)(cause).map(({ path, line: start, endLine }) => `${path}:${start}${endLine > start ? `-${endLine}` : ''}`);
    const more = places.length > SHOWN_HUNKS ? ` and ${places.length - SHOWN_HUNKS} more` : '';
    return {
        verdict: verdict === 'not-replayed' ? [] : finding(`${_report_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .VERDICTS */ .bk[verdict]}.`),
        cause: kind === 'unknown' || kind === verdict ? [] : finding(`${_report_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .CAUSES */ .hE[kind]}.`),
        commit: commit === undefined ? [] : finding('Commit:', `${(0,_model_names_js__WEBPACK_IMPORTED_MODULE_0__/* .shortSha */ .Fu)(commit)} ${short(subject)}`),
        hunks: places.length === 0 ? [] : finding('Guilty lines:', places.slice(0, SHOWN_HUNKS).join(', ') + more),
        doubt: doubt === undefined ? [] : finding('Not confirmed yet.', short(doubt)),
    };
}
function short(text) {
    return (0,_text_clip_js__WEBPACK_IMPORTED_MODULE_5__/* .clip */ .$Q)((0,_text_clip_js__WEBPACK_IMPORTED_MODULE_5__/* .firstLine */ .TM)(text), _report_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .LINE_BYTES */ .Z5);
}


/***/ })

};

export const id = 364;
export const ids = [364];
export const modules = {

/***/ 90364:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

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
// EXTERNAL MODULE: ./src/model/report.ts + 3 modules
var report = __webpack_require__(83234);
// EXTERNAL MODULE: ./src/pipeline/commits.ts
var commits = __webpack_require__(7552);
// EXTERNAL MODULE: ./src/pipeline/replay-stage.ts + 45 modules
var replay_stage = __webpack_require__(86699);
// EXTERNAL MODULE: ./src/pipeline/report.ts
var pipeline_report = __webpack_require__(62222);
// EXTERNAL MODULE: ./src/pipeline/unreplayed.ts
var unreplayed = __webpack_require__(11521);
;// CONCATENATED MODULE: ./src/pipeline/fan-out.ts



/** A job's labels are a stranger's to choose, and could name a self-hosted runner. Only these are followed. */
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
/** Assigns each distinct failure to a job of its own. The report is what stands if none of them comes back. */
async function fanOut(triage, context) {
    const chosen = (0,replay_stage/* casesToReplay */.kd)(triage, context);
    const conclusions = new Map();
    for (const failure of triage.cases) {
        const conclusion = chosen.includes(failure)
            ? (0,unreplayed/* notReplayed */.q)(undefined, [REPLAY_LOST])
            : await (0,replay_stage/* withoutReplay */.w1)(failure, triage, context);
        conclusions.set(failure, conclusion);
    }
    return {
        assignments: chosen.map(assignment),
        report: context.sanitizer.data((0,pipeline_report/* buildReport */.FK)(triage, conclusions, context)),
    };
}
function assignment({ lead: { job }, log }) {
    const fallback = log?.facts.architecture === 'arm64' ? 'ubuntu-24.04-arm' : 'ubuntu-latest';
    return { job: String(job.id), runner: HOSTED_LINUX.find((label) => job.labels.includes(label)) ?? fallback };
}
/** The jobs of the triage's report that were assigned: of each group that waits for a replay, the first. */
function assignedJobs({ jobs }) {
    const isLead = ({ signature }, index) => signature === '' || jobs[index - 1]?.signature !== signature;
    return jobs.filter(isLead).flatMap(({ id, ...job }) => {
        return id !== undefined && job.blockers.some(({ code }) => code === REPLAY_LOST.code) ? { id, ...job } : [];
    });
}

// EXTERNAL MODULE: ./src/pipeline/handoff.ts
var pipeline_handoff = __webpack_require__(15888);
// EXTERNAL MODULE: ./src/pipeline/next-steps.ts
var next_steps = __webpack_require__(76599);
// EXTERNAL MODULE: ./src/pipeline/report-files.ts + 2 modules
var report_files = __webpack_require__(18357);
;// CONCATENATED MODULE: ./src/pipeline/fan-in.ts








/** Far above what one job's report needs. */
const MAX_REPLAY_REPORT_BYTES = 4 * 2 ** 20;
/**
 * Merges the reports that the triage and replay jobs left in `hostRun`. Strangers' code ran beside them, so a report
 * is only data: it is checked, sanitized again, and has no say in which run, commit or pull request it is about.
 */
async function fanIn({ run, hostRun, handoff }, { runs, sanitizer, audience }) {
    const warnings = [];
    const warn = ({ message }) => void warnings.push(message);
    // Each attempt of a run has its own artifact of a name.
    const newestFirst = (await runs.artifacts(hostRun)).filter(({ expired }) => !expired).sort((a, b) => b.id - a.id);
    const read = async (name, isSound) => {
        const artifact = newestFirst.find((candidate) => candidate.name === name);
        if (!artifact)
            return undefined;
        const bytes = (await runs.artifactFiles(hostRun, artifact)).get(report_files/* REPORT_FILE */.Uq);
        const report = bytes && isSound(bytes) ? parseReport(bytes) : undefined;
        if (report)
            return report;
        throw new errors/* RefailError */.oC('setup', `The artifact ${name} is not what refail wrote. Another job may have replaced it.`);
    };
    const triaged = await read((0,pipeline_handoff/* triageArtifact */.pX)(handoff), (bytes) => (0,pipeline_handoff/* digestOf */.ol)(bytes) === handoff.digest);
    if (!triaged)
        throw new errors/* RefailError */.oC('setup', "The triage job's artifact is gone. Run the triage job again.");
    let { jobs } = triaged;
    for (const assigned of assignedJobs(triaged)) {
        const replayed = await (0,errors/* optional */.lq)(read((0,pipeline_handoff/* replayArtifact */.Md)(handoff, assigned.id), isSmallEnough), warn);
        const replay = replayed?.jobs.find(({ id }) => id === assigned.id);
        if (!replay)
            continue;
        const lead = admitted(replay, assigned, run);
        jobs = withLead(jobs, { ...lead, nextSteps: (0,next_steps/* nextSteps */.Z)(lead, audience.speaks) });
    }
    const pullRequest = (0,commits/* isAboutPullRequest */.Wf)(run)
        ? await (0,errors/* optional */.lq)(runs.pullRequest(run, triaged.run?.pullRequest), warn)
        : undefined;
    const report = { ...triaged, run: (0,pipeline_report/* runFacts */.pI)(run, pullRequest), jobs, warnings: [...triaged.warnings, ...warnings] };
    return { report: sanitizer.data(report), pullRequest };
}
/** A replay says how it went. What failed and where stays as triage read it, unless there was no log to read. */
function admitted(replay, assigned, run) {
    const { name, url, commit, signature, platformFault, risks } = assigned;
    const { failedStep, category, excerpt, failures } = signature === '' ? replay : assigned;
    const job = { name, url, commit, signature, platformFault, risks };
    const failure = { failedStep, category, excerpt, failures };
    const linksToRun = replay.lastGreen?.url.replace(/\/\d{1,20}$/, `/${run.id}`) === run.url;
    return { ...replay, ...job, ...failure, replayedAs: undefined, lastGreen: linksToRun ? replay.lastGreen : undefined };
}
/** A replay speaks for the jobs that triage grouped with it, and for no others. */
function withLead(jobs, lead) {
    return jobs.map((job) => {
        if (job.id === lead.id)
            return lead;
        return lead.signature !== '' && job.signature === lead.signature ? (0,pipeline_report/* sharing */.R1)(lead, job) : job;
    });
}
function isSmallEnough({ length }) {
    return length <= MAX_REPLAY_REPORT_BYTES;
}
function parseReport(bytes) {
    try {
        return report/* reportSchema */.Qh.parse(JSON.parse(new TextDecoder().decode(bytes)));
    }
    catch {
        return undefined;
    }
}

// EXTERNAL MODULE: ./src/pipeline/findings.ts
var findings = __webpack_require__(57906);
// EXTERNAL MODULE: ./src/pipeline/investigate.ts
var investigate = __webpack_require__(22841);
// EXTERNAL MODULE: ./src/pipeline/save-run.ts + 2 modules
var save_run = __webpack_require__(28540);
// EXTERNAL MODULE: ./src/pipeline/triage.ts + 2 modules
var triage = __webpack_require__(2877);
// EXTERNAL MODULE: ./src/report/terminal.ts
var terminal = __webpack_require__(87496);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/pipeline/publish.ts + 2 modules
var publish = __webpack_require__(68490);
// EXTERNAL MODULE: ./src/report/leading-job.ts
var leading_job = __webpack_require__(26358);
// EXTERNAL MODULE: ./src/store/report-folder.ts
var report_folder = __webpack_require__(38232);
// EXTERNAL MODULE: ./src/action/runner.ts
var runner = __webpack_require__(75242);
;// CONCATENATED MODULE: ./src/action/delivery.ts










/** Shows a finished report wherever it can be shown, and gives its files. */
async function deliver(report, to, context) {
    const { audience, github, env } = context;
    runner/* log */.Rm((0,terminal/* renderTerminal */.b)(report, { colour: true }));
    const { warnings, unposted, annotationsLeftOut, checkUrl } = await (0,publish/* publish */.m)(report, to, context.publisher, context);
    for (const warning of warnings)
        audience.warn(warning);
    const commands = unposted.slice(0, runner/* MAX_COMMAND_ANNOTATIONS */.EE);
    for (const annotation of commands)
        runner/* annotate */.fz(annotation);
    setOutputs({ 'check-url': checkUrl }, context);
    const leftOut = annotationsLeftOut + unposted.length - commands.length;
    await (0,errors/* optional */.lq)(runner/* writeSummary */.Sy((0,report_files/* fullSummary */.AZ)(report, github.serverUrl, leftOut), env), warnOf(context));
    return store(report, context);
}
/** Writes the report's folder and the outputs that tell of it. */
async function store(report, context) {
    const files = (0,report_files/* reportFiles */.IU)(report, context.github.serverUrl);
    const folder = (0,external_node_path_.resolve)(context.settings['report-dir'] ?? (await freshFolder(context)));
    await (0,report_folder/* writeFolder */.C)(folder, files);
    const lead = (0,leading_job/* leadingJob */.Q)(report);
    if (lead) {
        runner/* setOutput */.uH('verdict', lead.verdict);
        runner/* setOutput */.uH('cause', lead.cause.kind);
    }
    setOutputs({ 'report-path': (0,external_node_path_.join)(folder, report_files/* REPORT_FILE */.Uq) }, context);
    return files;
}
/** Says whether it worked. The files get a folder to themselves, as `report-dir` may hold others, unsanitized. */
async function upload(name, files, context) {
    const send = async () => {
        const [{ uploadArtifact }, folder] = await Promise.all([
            Promise.all(/* import() */[__webpack_require__.e(3293), __webpack_require__.e(3839), __webpack_require__.e(6118), __webpack_require__.e(3021), __webpack_require__.e(2779)]).then(__webpack_require__.bind(__webpack_require__, 32779)),
            freshFolder(context),
        ]);
        await (0,report_folder/* writeFolder */.C)(folder, files);
        await uploadArtifact(name, folder, { signal: context.signal });
        return true;
    };
    return (await (0,errors/* optional */.lq)(send(), warnOf(context))) ?? false;
}
function setOutputs(outputs, context) {
    for (const [name, value = ''] of Object.entries(outputs)) {
        runner/* setOutput */.uH(name, context.outputSanitizer.text(value));
    }
}
function freshFolder({ env }) {
    return (0,promises_.mkdtemp)((0,external_node_path_.join)(env.RUNNER_TEMP ?? (0,external_node_os_.tmpdir)(), 'refail-report-'));
}
function warnOf({ audience }) {
    return ({ message }) => audience.warn(message);
}

;// CONCATENATED MODULE: ./src/action/stages.ts














const NONCES = 2 ** 48 - 1;
/** The pipeline in one job, or one of its three stages in a job of its own. Those hand on their reports as artifacts. */
function runStage(jobs, context) {
    const { options } = context;
    switch (options.stage) {
        case 'all':
            return wholePipeline(jobs, context);
        case 'triage':
            return triageStage(jobs, context);
        case 'replay':
            return replayStage(jobs, options.handoff, context);
        case 'publish':
            return publishStage(jobs, options.handoff, context);
    }
}
async function wholePipeline(jobs, context) {
    const found = await (0,triage.triageJobs)(jobs, context);
    const report = await (0,investigate.investigate)(found, context);
    await finish({ report, pullRequest: found.pullRequest, found }, jobs, context);
}
async function triageStage(jobs, context) {
    const found = await (0,triage.triageJobs)(jobs, context);
    const { assignments, report } = await fanOut(found, context);
    const files = (0,report_files/* reportFiles */.IU)(report, context.github.serverUrl);
    const handoff = { nonce: String((0,external_node_crypto_.randomInt)(NONCES)), digest: (0,pipeline_handoff/* digestOf */.ol)(files.get(report_files/* REPORT_FILE */.Uq) ?? '') };
    const diagnosis = (0,investigate.explain)(found, context);
    if (await upload((0,pipeline_handoff/* triageArtifact */.pX)(handoff), await asSavedRun(files, found, context), context)) {
        runner/* log */.Rm((0,terminal/* renderTerminal */.b)(diagnosis, { colour: true }));
        const replays = JSON.stringify(assignments);
        setOutputs({ replays, handoff: (0,pipeline_handoff/* formatHandoff */.Yp)(handoff), 'run-url': pinnedUrl(jobs, context) }, context);
    }
    else {
        // No later job can take over, so this one says what it can.
        await deliver(diagnosis, { run: jobs.run, check: false }, context);
    }
}
/** Still names the same attempt when a later stage is run again, in a new attempt of the same run. */
function pinnedUrl({ run, target: { reference } }, { github }) {
    const job = reference.jobId === undefined ? '' : `/job/${reference.jobId}`;
    return `${github.serverUrl}/${(0,names/* fullName */.fq)(run.repository)}/actions/runs/${run.id}/attempts/${run.attempt}${job}`;
}
async function replayStage(jobs, handoff, context) {
    const [job, ...others] = [...jobs.failed, ...jobs.cancelled];
    if (!job || others.length > 0) {
        throw new errors/* RefailError */.oC('input', "job: the replay stage takes one job's id, from the triage stage's `replays`.");
    }
    const report = await (0,investigate.investigate)(await (0,triage.triageJobs)(jobs, context), context);
    runner/* log */.Rm((0,terminal/* renderTerminal */.b)(report, { colour: true }));
    await upload((0,pipeline_handoff/* replayArtifact */.Md)(handoff, job.id), await store(report, context), context);
}
async function publishStage(jobs, handoff, context) {
    const { run, target } = jobs;
    const repository = (0,names/* parseRepository */.SU)(context.env.GITHUB_REPOSITORY ?? '');
    if (!target.host || !repository)
        throw new errors/* RefailError */.oC('input', 'stage: `publish` runs only inside a workflow.');
    const { runId } = target.host;
    const hostRun = runId === run.id ? run : await context.runs.run({ repository, runId });
    await finish(await fanIn({ run, hostRun, handoff }, context), jobs, context);
}
async function finish({ report, pullRequest, found }, { run, scope }, context) {
    const files = await deliver(report, { run, pullRequest, scope, check: context.settings.check ?? true }, context);
    const artifact = (0,pipeline_handoff/* reportArtifact */.x8)(run, scope === undefined ? undefined : report.jobs[0]?.id);
    if (context.options.artifact)
        await upload(artifact, found ? await asSavedRun(files, found, context) : files, context);
}
/** Makes an artifact one that the CLI can open. Each job costs a download, so one stands for each distinct failure. */
async function asSavedRun(files, found, context) {
    const maxJobs = Math.min(found.cases.length, findings/* MAX_EXAMINED */.fW);
    return new Map([...files, ...(await (0,save_run/* savedRunFiles */.s)(found, context, { maxJobs }))]);
}


/***/ }),

/***/ 28540:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  s: () => (/* binding */ savedRunFiles)
});

// EXTERNAL MODULE: ./src/model/errors.ts
var errors = __webpack_require__(87206);
// EXTERNAL MODULE: ./src/model/saved-run.ts
var saved_run = __webpack_require__(28090);
// EXTERNAL MODULE: ./src/report/json.ts
var json = __webpack_require__(32794);
// EXTERNAL MODULE: ./src/sanitize/disarm.ts
var disarm = __webpack_require__(14973);
;// CONCATENATED MODULE: ./src/sanitize/log-lines.ts

/** All that `disarm` would change and JSON leaves as it is, with the bracket that makes `##[` a command. */
const LIVE = /[\p{Cc}\p{Cf}\p{Default_Ignorable_Code_Point}\u2028\u2029]|(?<=#)\[/gu;
/**
 * A job log for keeping, as one JSON string on each line. `text` would destroy the runner's markers and colours, by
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
// EXTERNAL MODULE: ./src/log/timestamp.ts
var timestamp = __webpack_require__(98570);
;// CONCATENATED MODULE: ./src/pipeline/abridged-log.ts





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
/** A job's log, less the middle of each huge step. */
async function abridgedLog(bytes) {
    const steps = [];
    let characters = 0;
    let step = new bounded_lines/* BoundedLines */.b(STEP_LIMITS);
    for await (const lines of (0,log_lines/* lineBatches */.b)(bytes)) {
        for (const line of lines) {
            const time = (0,timestamp/* timestampOf */.U_)(line) ?? '';
            const isStamped = TIMESTAMP.test(time);
            const text = (0,log_text/* cutLine */.Hh)(isStamped ? line.slice((0,timestamp/* textStart */.m1)(line)) : line, MAX_LINE_LENGTH);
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

;// CONCATENATED MODULE: ./src/pipeline/save-run.ts





/** No further log is begun once this much has been saved. */
const MAX_LOG_CHARACTERS = 32_000_000;
const DEFAULT_MAX_JOBS = 20;
/**
 * The files of a saved run, by path. Call it after any replay, which can name new secrets. One job of each distinct
 * failure comes first, so that the limits leave out only jobs that failed alike.
 */
async function savedRunFiles({ run, pullRequest, cases }, context, { maxJobs = DEFAULT_MAX_JOBS, sources = [] } = {}) {
    const findings = [...cases.map(({ lead }) => lead), ...cases.flatMap(({ others }) => others)];
    const files = new Map();
    const jobs = [];
    let characters = 0;
    for (const finding of findings.slice(0, maxJobs)) {
        if (characters > MAX_LOG_CHARACTERS)
            break;
        const { log, content } = await savedLog(run, finding, context);
        if (content !== undefined)
            files.set((0,saved_run/* logFileOf */.Qw)(finding.job), content);
        characters += content?.length ?? 0;
        const { messages = [] } = cases.find(({ lead, others }) => lead === finding || others.includes(finding)) ?? {};
        jobs.push({ job: asEnded(finding.job), messages: [...messages], log });
    }
    const commits = cases.flatMap(({ source }) => (source ? [source.commit, source.tested] : []));
    const manifest = {
        formatVersion: saved_run/* SAVED_RUN_VERSION */.Xj,
        run,
        pullRequest,
        jobs,
        jobsLeftOut: findings.length - jobs.length,
        commits: [...new Set([run.headSha, ...commits.flatMap(({ sha, parents }) => [sha, ...parents])])],
        sources: [...sources],
    };
    return files.set(saved_run/* MANIFEST_FILE */.h1, (0,json/* renderJson */.h)(context.sanitizer.data(manifest)));
}
async function savedLog(run, { job, missingLog }, { runs, sanitizer }) {
    const download = missingLog ? { missing: missingLog } : await (0,errors/* optional */.lq)(runs.log(run, job, abridgedLog));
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

/***/ 26358:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ leadingJob)
/* harmony export */ });
/* harmony import */ var _entries_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(28682);

/** The job that the outputs and the exit code follow: the one that the summary tells of first. */
function leadingJob({ jobs }) {
    return (0,_entries_js__WEBPACK_IMPORTED_MODULE_0__/* .entriesOf */ .M)(jobs)[0]?.lead;
}


/***/ })

};

export const id = 4482;
export const ids = [4482,3274,7952];
export const modules = {

/***/ 73673:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   listCommand: () => (/* binding */ listCommand)
/* harmony export */ });
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(87206);
/* harmony import */ var _model_names_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(81601);
/* harmony import */ var _sanitize_terminal_lines_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(26569);
/* harmony import */ var _settings_quantities_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(30552);
/* harmony import */ var _text_clip_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(29893);
/* harmony import */ var _find_run_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(27381);
/* harmony import */ var _interruption_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(15611);
/* harmony import */ var _invocation_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(95230);
/* harmony import */ var _reader_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(66267);
/* harmony import */ var _since_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(98896);
/* harmony import */ var _table_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(82170);
/* harmony import */ var _token_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(61335);












const MAX_RUNS = 100;
const CELL_BYTES = 50;
async function listCommand({ branch, limit: given }, invocation) {
    const limit = (0,_settings_quantities_js__WEBPACK_IMPORTED_MODULE_3__/* .wholeNumberSchema */ .ef)(1, MAX_RUNS).safeParse(given).data;
    if (limit === undefined)
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .RefailError */ .oC('input', `limit: "${given ?? ''}" is not a number from 1 to ${MAX_RUNS}.`);
    const [repository] = (0,_find_run_js__WEBPACK_IMPORTED_MODULE_4__/* .defaultRepositories */ .mP)(await (0,_find_run_js__WEBPACK_IMPORTED_MODULE_4__/* .cloneOf */ .JP)(invocation), invocation);
    if (!repository)
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .RefailError */ .oC('input', 'This folder is not in a clone of a GitHub repository. Name one with --repository.');
    const found = await (0,_interruption_js__WEBPACK_IMPORTED_MODULE_5__/* .untilInterrupted */ .t)(invocation, async (signal) => (0,_reader_js__WEBPACK_IMPORTED_MODULE_7__.readerFor)(await (0,_token_js__WEBPACK_IMPORTED_MODULE_9__/* .connect */ .N)(invocation), invocation, signal).failedRuns(repository, branch));
    const runs = found
        .slice(0, limit)
        .map(({ id, url, workflowName, headBranch, event, title, headMessage, createdAt }) => {
        return { id, url, workflow: workflowName, branch: headBranch, event, title: title ?? headMessage, createdAt };
    });
    (0,_invocation_js__WEBPACK_IMPORTED_MODULE_6__/* .showLines */ .P6)({ schemaVersion: 1, repository: (0,_model_names_js__WEBPACK_IMPORTED_MODULE_1__/* .fullName */ .fq)(repository), runs }, invocation, (shown) => {
        if (shown.runs.length === 0)
            return [(0,_sanitize_terminal_lines_js__WEBPACK_IMPORTED_MODULE_2__/* .line */ .n8) `No run has failed in ${shown.repository}${branch === undefined ? '' : ' on that branch'}.`];
        const rows = shown.runs.map((run) => ({
            cells: [String(run.id), run.title, run.workflow, run.branch, (0,_since_js__WEBPACK_IMPORTED_MODULE_10__/* .since */ .X)(run.createdAt)].map((cell = '') => (0,_text_clip_js__WEBPACK_IMPORTED_MODULE_11__/* .clip */ .$Q)((0,_text_clip_js__WEBPACK_IMPORTED_MODULE_11__/* .firstLine */ .TM)(cell), CELL_BYTES)),
        }));
        return (0,_table_js__WEBPACK_IMPORTED_MODULE_8__/* .table */ .t)([{ cells: ['RUN', 'TITLE', 'WORKFLOW', 'BRANCH', 'STARTED'], style: 'dim' }, ...rows]);
    });
    return 0;
}


/***/ }),

/***/ 28551:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   LL: () => (/* binding */ exitCodeOfError),
/* harmony export */   PF: () => (/* binding */ exitCodeOfLocalResult),
/* harmony export */   dc: () => (/* binding */ EXIT),
/* harmony export */   j0: () => (/* binding */ exitCodeOfReport)
/* harmony export */ });
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(87206);
/* harmony import */ var _report_job_groups_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(17010);


const EXIT = {
    passed: 0,
    failedAgain: 1,
    inconclusive: 2,
    badInput: 3,
    authentication: 4,
    notReplayable: 5,
    setupFailed: 6,
    internalFault: 70,
    interrupted: 130,
};
const BY_VERDICT = {
    'not-reproduced': EXIT.passed,
    reproduced: EXIT.failedAgain,
    'failed-again': EXIT.failedAgain,
    flaky: EXIT.failedAgain,
    'partly-reproduced': EXIT.inconclusive,
    'different-failure': EXIT.inconclusive,
    blocked: EXIT.inconclusive,
    'not-replayed': EXIT.notReplayable,
};
const BY_ERROR = {
    input: EXIT.badInput,
    'nothing-failed': EXIT.badInput,
    authentication: EXIT.authentication,
    'no-engine': EXIT.notReplayable,
    setup: EXIT.setupFailed,
    interrupted: EXIT.interrupted,
};
function exitCodeOfReport(report) {
    const lead = (0,_report_job_groups_js__WEBPACK_IMPORTED_MODULE_1__/* .leadingJob */ .Q)(report);
    return lead ? exitCodeOfJob(lead) : EXIT.notReplayable;
}
function exitCodeOfJob({ verdict, blockers }) {
    return verdict === 'not-replayed' && blockers[0]?.code === 'setup-failed' ? EXIT.setupFailed : BY_VERDICT[verdict];
}
function exitCodeOfError(error) {
    return (0,_model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .isRefailError */ .qr)(error) ? BY_ERROR[error.kind] : EXIT.internalFault;
}
const BY_LOCAL_VERDICT = {
    fixed: EXIT.passed,
    'not-reproduced': EXIT.passed,
    'still-failing': EXIT.failedAgain,
    'failing-differently': EXIT.inconclusive,
    inconclusive: EXIT.inconclusive,
    blocked: EXIT.inconclusive,
    'not-replayed': EXIT.notReplayable,
};
function exitCodeOfLocalResult({ verdict, blocker }) {
    return blocker?.code === 'setup-failed' ? EXIT.setupFailed : BY_LOCAL_VERDICT[verdict];
}


/***/ }),

/***/ 15611:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   t: () => (/* binding */ untilInterrupted)
/* harmony export */ });
/* harmony import */ var _wiring_interruption_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(71887);
/* harmony import */ var _exit_codes_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(28551);
/* harmony import */ var _invocation_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(95230);



/** Under npx, one Ctrl-C arrives twice: from the terminal and from npm. A repeat within this time is ignored. */
const DUPLICATE_SIGINT_MS = 1000;
/** The first Ctrl-C aborts `work`, which then cleans up. A second one exits immediately. */
function untilInterrupted(invocation, work) {
    const leave = () => {
        (0,_invocation_js__WEBPACK_IMPORTED_MODULE_2__/* .say */ .cv)('Exited without cleaning up. `refail clean` removes what remains.', invocation);
        process.exit(_exit_codes_js__WEBPACK_IMPORTED_MODULE_1__/* .EXIT */ .dc.interrupted);
    };
    return (0,_wiring_interruption_js__WEBPACK_IMPORTED_MODULE_0__/* .interruptibly */ .I)((signal) => {
        signal.addEventListener('abort', () => {
            invocation.terminal.interrupt();
            (0,_invocation_js__WEBPACK_IMPORTED_MODULE_2__/* .say */ .cv)('Cleaning up. Press Ctrl-C again to exit immediately.', invocation);
            setTimeout(() => process.once('SIGINT', leave), DUPLICATE_SIGINT_MS).unref();
        });
        return work(signal);
    });
}


/***/ }),

/***/ 66267:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   readerFor: () => (/* binding */ readerFor)
/* harmony export */ });
/* harmony import */ var _github_github_error_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(36419);
/* harmony import */ var _github_run_reader_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(63274);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(87206);
/* harmony import */ var _invocation_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(95230);
/* harmony import */ var _token_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(61335);





const ANONYMOUS = 'Warning: there is no token, so GitHub shows only public repositories, and none of their logs.';
function readerFor(connection, invocation, signal) {
    const runs = (0,_github_run_reader_js__WEBPACK_IMPORTED_MODULE_1__.createRunReader)(connection, { logger: invocation.logger, signal });
    if (connection.token !== undefined)
        return runs;
    (0,_invocation_js__WEBPACK_IMPORTED_MODULE_3__/* .say */ .cv)(`${ANONYMOUS} ${_token_js__WEBPACK_IMPORTED_MODULE_4__/* .HOW_TO_SIGN_IN */ .D}`, invocation);
    return {
        ...runs,
        run: (reference) => runs.run(reference).catch(asAuthenticationError),
        runOfJob: (repository, jobId) => runs.runOfJob(repository, jobId).catch(asAuthenticationError),
        failedRuns: (repository, branch) => runs.failedRuns(repository, branch).catch(asAuthenticationError),
        latestFailedRun: (repository, by) => runs.latestFailedRun(repository, by).catch(asAuthenticationError),
    };
}
/** GitHub answers 404 for a private repository when there is no token, so a 404 becomes an authentication error. */
function asAuthenticationError(error) {
    throw (0,_github_github_error_js__WEBPACK_IMPORTED_MODULE_0__/* .failedWith */ .Mf)(error, 'not-found') ? new _model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .RefailError */ .oC('authentication', error.message) : error;
}


/***/ }),

/***/ 82170:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   t: () => (/* binding */ table)
/* harmony export */ });
/* harmony import */ var _sanitize_terminal_lines_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(26569);

/** Formats rows as indented, aligned columns. */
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

/***/ 63274:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  createRunReader: () => (/* binding */ createRunReader)
});

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 5 modules
var schemas = __webpack_require__(42047);
// EXTERNAL MODULE: ./src/model/errors.ts
var errors = __webpack_require__(87206);
// EXTERNAL MODULE: ./src/model/names.ts
var names = __webpack_require__(81601);
// EXTERNAL MODULE: ./src/text/bytes.ts
var bytes = __webpack_require__(1080);
// EXTERNAL MODULE: ./src/github/api.ts + 5 modules
var github_api = __webpack_require__(69480);
// EXTERNAL MODULE: external "node:stream/consumers"
var consumers_ = __webpack_require__(38321);
// EXTERNAL MODULE: ./node_modules/yauzl/index.js
var yauzl = __webpack_require__(20663);
// EXTERNAL MODULE: ./src/text/paths.ts
var paths = __webpack_require__(58559);
;// CONCATENATED MODULE: ./src/github/artifact-archive.ts





const MAX_ARCHIVE_BYTES = 256 * bytes/* MIB */.D6;
const MAX_EXPANDED_BYTES = 512 * bytes/* MIB */.D6;
const MAX_ENTRIES = 50_000;
const FILE_TYPE_BITS = 0o170000;
const REGULAR_FILE = 0o100000;
/** The regular files of an artifact. A job wrote the archive, so its names, types and sizes are all untrusted. */
async function unpackArtifact(name, archive, { fileName, keepArchive = false, wants = () => true } = {}) {
    try {
        // A single file can be uploaded without a zip, and may be one itself, as a wheel is. It keeps the artifact's name.
        const isPacked = archive.toString('latin1', 0, 2) === 'PK' && fileName !== name;
        if (isPacked && !keepArchive)
            return await unzip(archive, wants);
        const path = checkedPath(isPacked ? `${name}.zip` : name);
        return new Map(wants(path, archive.length) ? [[path, archive]] : []);
    }
    catch (error) {
        throw new errors/* RefailError */.oC('input', `The artifact "${name}" cannot be unpacked: ${(0,errors/* messageOf */.bD)(error)}.`);
    }
}
async function unzip(archive, wants) {
    // yauzl stops an entry that outgrows its declared size, so the declared sizes can be trusted.
    const zip = await (0,yauzl/* fromBufferPromise */.SY)(archive, { validateEntrySizes: true });
    if (zip.entryCount > MAX_ENTRIES)
        throw new Error(`it has over ${MAX_ENTRIES} entries`);
    const entries = [];
    for await (const entry of zip.eachEntry()) {
        if (isRegularFile(entry) && wants(entry.fileName, entry.uncompressedSize))
            entries.push(entry);
    }
    if (entries.reduce((sum, entry) => sum + entry.uncompressedSize, 0) > MAX_EXPANDED_BYTES) {
        throw new Error(`it expands to over ${MAX_EXPANDED_BYTES / bytes/* MIB */.D6} MiB`);
    }
    const files = new Map();
    for (const entry of entries)
        files.set(checkedPath(entry.fileName), await (0,consumers_.buffer)(await zip.openReadStreamPromise(entry)));
    return files;
}
/** An archive made on Windows records no file type, so a missing type counts as a regular file. */
function isRegularFile({ fileName, externalFileAttributes }) {
    const type = (externalFileAttributes >>> 16) & FILE_TYPE_BITS;
    return !fileName.endsWith('/') && (type === 0 || type === REGULAR_FILE);
}
function checkedPath(name) {
    const path = (0,paths/* containedPath */.fX)(name);
    if (path === undefined || path === '.')
        throw new Error(`"${name}" is not a path inside it`);
    return path;
}

// EXTERNAL MODULE: ./src/github/github-error.ts
var github_error = __webpack_require__(36419);
// EXTERNAL MODULE: ./src/github/retry.ts
var retry = __webpack_require__(48129);
;// CONCATENATED MODULE: ./src/github/job-log.ts


const JUST_ENDED_MS = 5 * 60_000;
/** A missing log is a result and not an error, because the job's steps and a replay are useful without it. */
async function readJobLog(api, call, job, read) {
    if (job.status !== 'completed')
        return { missing: 'job-running' };
    if (job.conclusion === 'skipped')
        return { missing: 'never-started' };
    const started = job.steps.length > 0 || job.runnerName !== undefined;
    const whileLate = { on: 'not-found', retries: started ? retriesForLateLog(job) : 0 };
    try {
        return { log: await (0,retry/* retrying */.R$)(api.settings, whileLate, () => api.download(call, read)) };
    }
    catch (error) {
        if ((0,github_error/* failedWith */.Mf)(error, 'not-found', 'gone'))
            api.settings.logger.debug(error.message);
        if ((0,github_error/* failedWith */.Mf)(error, 'not-found'))
            return { missing: started ? 'unavailable' : 'never-started' };
        if ((0,github_error/* failedWith */.Mf)(error, 'gone'))
            return { missing: 'expired' };
        if (!(0,github_error/* failedWith */.Mf)(error, 'forbidden', 'no-answer', 'rate-limit', 'rejected', 'bad-reply'))
            throw error;
        api.settings.logger.info(error.message);
        return { missing: error.reason === 'forbidden' ? 'forbidden' : 'unavailable' };
    }
}
/** A log reaches storage some seconds after its job ends: wait half a minute for a fresh one, and less for others. */
function retriesForLateLog({ completedAt = '' }) {
    return Date.now() - Date.parse(completedAt) < JUST_ENDED_MS ? 5 : 3;
}

// EXTERNAL MODULE: ./src/github/replies.ts
var replies = __webpack_require__(8527);
;// CONCATENATED MODULE: ./src/github/pull-requests.ts




const branchSchema = schemas/* object */.Ikc({ ref: schemas/* string */.YjP(), sha: names/* shaSchema */.Ye, repo: (0,replies/* optional */.lq)(replies/* repositorySchema */._L) });
const candidateSchema = schemas/* object */.Ikc({
    number: replies.id,
    title: replies/* text */.Qq,
    user: replies/* login */.iD,
    draft: (0,replies/* optional */.lq)(schemas/* boolean */.zMY()),
    labels: (0,replies/* listOf */.c3)(schemas/* object */.Ikc({ name: schemas/* string */.YjP() })),
    head: branchSchema,
    base: branchSchema,
    created_at: replies/* text */.Qq,
    closed_at: replies/* text */.Qq,
})
    .transform((pull) => ({
    number: pull.number,
    title: pull.title ?? '',
    author: pull.user,
    draft: pull.draft ?? false,
    labels: pull.labels.map(({ name }) => name),
    headRef: pull.head.ref,
    headSha: pull.head.sha,
    baseRef: pull.base.ref,
    baseSha: pull.base.sha,
    origin: { repository: pull.head.repo?.names, openedAt: pull.created_at, closedAt: pull.closed_at },
}));
function pulls(repository, path, parameters, to) {
    return { route: `GET /repos/{owner}/{repo}/${path}`, repository, parameters, to, needs: 'pull-requests: read' };
}
function readPullRequest(api, repository, number) {
    const to = `read pull request ${number} in ${(0,names/* fullName */.fq)(repository)}`;
    return api.request(pulls(repository, 'pulls/{number}', { number }, to), candidateSchema);
}
async function findPullRequest(api, run, hint) {
    if (!run.event.startsWith('pull_request'))
        return undefined;
    try {
        const found = (await firstThatFits(api, run, [hint, run.likelyPullRequest])) ?? (await search(api, run));
        return found && withoutOrigin(found);
    }
    catch (error) {
        if (!(0,github_error/* failedWith */.Mf)(error, 'forbidden'))
            throw error;
        api.settings.logger.info(error.message);
        return undefined;
    }
}
/** Pull requests are read by number first, because it needs only `contents: read`. */
async function firstThatFits(api, run, numbers) {
    for (const number of new Set(numbers)) {
        if (number === undefined || !Number.isSafeInteger(number))
            continue;
        const candidate = await (0,github_error/* unless */.NJ)(['not-found'], readPullRequest(api, run.repository, number));
        if (candidate && fits(candidate, run))
            return candidate;
    }
    return undefined;
}
/** The API names no pull request on a fork's run, so look by its branch, or by its commit when the fork is gone. */
async function search(api, run) {
    const { repository, headRepository, headBranch, headSha } = run;
    const to = `find the pull request of run ${run.id}`;
    const call = headRepository && headBranch
        ? pulls(repository, 'pulls', { head: `${headRepository.owner}:${headBranch}`, state: 'all' }, to)
        : pulls(repository, 'commits/{sha}/pulls', { sha: headSha }, to);
    const listed = await (0,github_error/* unless */.NJ)(['not-found', 'rejected'], api.firstPage(call, schemas/* array */.YOg(candidateSchema)));
    const fitting = listed?.filter((candidate) => fits(candidate, run)) ?? [];
    const open = fitting.filter((candidate) => wasOpen(candidate, run));
    return open.find((candidate) => candidate.headSha === headSha) ?? open[0] ?? fitting[0];
}
/** Both branch and commit or time must match: anyone can reuse a commit, and a branch's name can be reused too. */
function fits(candidate, run) {
    return isSameBranch(candidate, run) && (candidate.headSha === run.headSha || wasOpen(candidate, run));
}
function isSameBranch({ origin, headRef, headSha }, run) {
    if (!origin.repository || !run.headRepository)
        return !origin.repository && headSha === run.headSha;
    return headRef === run.headBranch && (0,names/* isSameRepository */.ve)(origin.repository, run.headRepository);
}
function wasOpen({ origin: { openedAt = '', closedAt = '' } }, run) {
    const time = Date.parse(run.createdAt);
    return !(time < Date.parse(openedAt) || time > Date.parse(closedAt));
}
function withoutOrigin(candidate) {
    const { number, title, author, draft, labels, headRef, headSha, baseRef, baseSha } = candidate;
    return { number, title, author, draft, labels, headRef, headSha, baseRef, baseSha };
}

// EXTERNAL MODULE: ./src/github/transport.ts
var transport = __webpack_require__(65038);
;// CONCATENATED MODULE: ./src/github/run-reader.ts











function createRunReader(connection, options) {
    const api = new github_api/* Api */.j(connection, options);
    return {
        run: (reference) => readRun(api, reference),
        jobs: (run) => listJobs(api, run),
        log: (run, job, read) => {
            const call = actions(run.repository, 'jobs/{job_id}/logs', { job_id: job.id }, `read the log of job ${job.id}`);
            return readJobLog(api, call, job, read);
        },
        jobMessages: async (run, job) => (await listErrors(api, run, job)).map(({ message }) => message),
        placedErrors: async (run, job) => (await listErrors(api, run, job)).filter(isPlaced),
        pullRequest: (run, number) => findPullRequest(api, run, number),
        earlierRuns: (run, branch) => listEarlierRuns(api, run, branch),
        recentFailedRuns: (run) => listRecentFailedRuns(api, run),
        artifacts: (run) => listArtifacts(api, run),
        artifactFiles: (run, artifact, options) => readArtifact(api, run, artifact, options),
        runOfJob: async (repository, jobId) => ({
            repository,
            jobId,
            runId: (await readJob(api, repository, jobId)).run_id,
        }),
        failedRuns: (repository, branch) => listFailedRuns(api, repository, branch),
        latestFailedRun: (repository, by) => findLatestFailedRun(api, repository, by),
    };
}
function actions(repository, path, parameters, to) {
    const route = `GET /repos/{owner}/{repo}/actions/${path}`;
    return { route, repository, parameters, to: `${to} in ${(0,names/* fullName */.fq)(repository)}`, needs: 'actions: read' };
}
async function readRun(api, reference) {
    const { repository, runId: run_id, jobId } = reference;
    const attempt = (jobId === undefined ? undefined : await attemptOfJob(api, reference, jobId)) ?? reference.attempt;
    const call = attempt === undefined
        ? actions(repository, 'runs/{run_id}', { run_id }, `read run ${run_id}`)
        : actions(repository, 'runs/{run_id}/attempts/{attempt}', { run_id, attempt }, `read attempt ${attempt} of run ${run_id}`);
    return api.request(call, replies/* runSchema */.Lx);
}
function readJob(api, repository, jobId) {
    const call = actions(repository, 'jobs/{job_id}', { job_id: jobId }, `read job ${jobId}`);
    return api.request(call, schemas/* object */.Ikc({ run_id: replies.id, run_attempt: replies.id.optional() }));
}
async function attemptOfJob(api, { repository, runId }, jobId) {
    const job = await readJob(api, repository, jobId);
    if (job.run_id === runId)
        return job.run_attempt;
    throw new errors/* RefailError */.oC('input', `Job ${jobId} belongs to run ${job.run_id}, not to run ${runId}.`);
}
function listJobs(api, { repository, id: run_id, attempt }) {
    const path = 'runs/{run_id}/attempts/{attempt}/jobs';
    return api.allPages(actions(repository, path, { run_id, attempt }, `list the jobs of run ${run_id}`), replies/* jobsSchema */.Us);
}
/** Lists only failure annotations. A job's warnings and notices are about deprecations, not about how it ended. */
async function listErrors(api, { repository }, job) {
    const call = {
        route: 'GET /repos/{owner}/{repo}/check-runs/{check_run_id}/annotations',
        repository,
        parameters: { check_run_id: job.checkRunId },
        to: `read GitHub's messages about job ${job.id}`,
        needs: 'checks: read',
    };
    const annotations = (await (0,github_error/* unless */.NJ)(['forbidden', 'not-found'], api.firstPage(call, replies/* annotationsSchema */.Sp))) ?? [];
    return annotations.flatMap(({ annotation_level, path = '', start_line = 0, message }) => annotation_level === 'failure' && message ? { path, line: start_line, message } : []);
}
/** GitHub files an error that names no file under `.github`, with the number of the log's line. */
function isPlaced({ path, line }) {
    return path !== '' && path !== '.github' && line > 0;
}
async function listEarlierRuns(api, run, branch) {
    const where = branch === undefined ? { event: 'push' } : { branch };
    // Unfinished runs count too: the newest marks where this push began.
    const filter = { workflow_id: run.workflowId, ...where, created: `<=${run.createdAt}` };
    const call = actions(run.repository, 'workflows/{workflow_id}/runs', filter, `list the runs before ${run.id}`);
    const runs = (await (0,github_error/* unless */.NJ)(['not-found'], api.firstPage(call, replies/* runsSchema */.gf))) ?? [];
    // The API matches a branch by name alone, so forks' runs from their own `main` are among these.
    return runs.filter((other) => !other.fromFork && newestFirst(run, other) < 0).sort(newestFirst);
}
async function listRecentFailedRuns(api, run) {
    const filter = { workflow_id: run.workflowId, status: 'failure' };
    const call = actions(run.repository, 'workflows/{workflow_id}/runs', filter, "list the workflow's failed runs");
    const runs = (await (0,github_error/* unless */.NJ)(['not-found'], api.firstPage(call, replies/* runsSchema */.gf))) ?? [];
    return runs.filter((other) => other.id !== run.id).sort(newestFirst);
}
/** Orders one workflow's runs by number. Times would mislead, because a re-run attempt has a later time. */
function newestFirst(a, b) {
    return b.number - a.number || b.id - a.id;
}
function listFailedRuns(api, repository, branch) {
    const filter = { status: 'failure', ...(branch !== undefined && { branch }) };
    return api.firstPage(actions(repository, 'runs', filter, 'list the failed runs'), replies/* runsSchema */.gf);
}
async function findLatestFailedRun(api, repository, by) {
    const failedOn = (branch) => listFailedRuns(api, repository, branch);
    let run;
    if ('branch' in by) {
        run = (await failedOn(by.branch)).find(({ fromFork }) => !fromFork);
    }
    else {
        const pull = await readPullRequest(api, repository, by.pullRequest);
        run = (await failedOn(pull.headRef)).find((each) => isSameBranch(pull, each));
    }
    return run && { repository: run.repository, runId: run.id, attempt: run.attempt };
}
function listArtifacts(api, { repository, id: run_id }) {
    const call = actions(repository, 'runs/{run_id}/artifacts', { run_id }, `list the artifacts of run ${run_id}`);
    return api.allPages(call, replies/* artifactsSchema */.$Y);
}
async function readArtifact(api, { repository }, artifact, options) {
    const what = `The artifact "${artifact.name}"`;
    if (artifact.bytes > MAX_ARCHIVE_BYTES) {
        throw new errors/* RefailError */.oC('input', `${what} is over the limit of ${MAX_ARCHIVE_BYTES / bytes/* MIB */.D6} MiB.`);
    }
    const to = `download the artifact "${artifact.name}"`;
    const call = actions(repository, 'artifacts/{artifact_id}/zip', { artifact_id: artifact.id }, to);
    return api.download(call, async (bytes, fileName) => unpackArtifact(artifact.name, await (0,transport/* readWhole */.oD)(bytes, MAX_ARCHIVE_BYTES, what), { ...options, fileName }));
}


/***/ }),

/***/ 92122:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bk: () => (/* binding */ parseEndpoint),
/* harmony export */   MW: () => (/* binding */ hostRuleSchema),
/* harmony export */   PW: () => (/* binding */ isAddress),
/* harmony export */   Pt: () => (/* binding */ parseAuthority),
/* harmony export */   T0: () => (/* binding */ formatEndpoint),
/* harmony export */   Vz: () => (/* binding */ spellAsRule),
/* harmony export */   X5: () => (/* binding */ endpointOf),
/* harmony export */   a5: () => (/* binding */ portsOf),
/* harmony export */   hU: () => (/* binding */ covers),
/* harmony export */   sG: () => (/* binding */ ruleFor),
/* harmony export */   sm: () => (/* binding */ isSameEndpoint)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(42047);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(88532);

const WEB_PORTS = [443, 80];
const AUTHORITY = /^(\[[\da-f:.]{2,45}\]|[\p{L}\p{M}\p{N}_.-]{1,254})(?::(\d{1,5}))?$/iu;
const LABEL = /^(?!-)[a-z\d_-]{1,63}(?<!-)$/;
/** Matches a top-level domain, or a country's public second-level domain such as `co.uk`. */
const PUBLIC_SUFFIX = /^(?:[^.]+|(?:ac|co|com|edu|gov|ne|net|or|org)\.[a-z]{2})$/;
/** Parses one entry of the `allow-hosts` setting. */
const hostRuleSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().transform((text, context) => {
    const rule = parseRule(text.trim());
    if (typeof rule !== 'string')
        return rule;
    context.addIssue(rule);
    return zod__WEBPACK_IMPORTED_MODULE_1__/* .NEVER */ .tm;
});
/** Returns the rule or an error message. A URL may hold a password, so the message quotes only validated parts. */
function parseRule(text) {
    if (text.includes('://')) {
        const endpoint = URL.canParse(text) ? endpointOf(new URL(text)) : undefined;
        return `takes a host, not a URL: write ${endpoint ? spellAsRule(endpoint) : 'example.com'}`;
    }
    const isWildcard = text.startsWith('*.');
    const authority = parseAuthority(isWildcard ? text.slice(2) : text);
    if (text === '*' || (isWildcard && authority && PUBLIC_SUFFIX.test(authority.host))) {
        return 'is too broad: a wildcard needs a domain of its own, as in *.example.com';
    }
    if (!authority || (isWildcard && isAddress(authority.host))) {
        return 'is not a host: write example.com, example.com:8443, *.example.com, 192.0.2.7:8080 or [2001:db8::7]:8080';
    }
    const { host, port } = authority;
    if (host === 'localhost')
        return `names the sandbox itself: for this machine, write 127.0.0.1:${port ?? 8080}`;
    if (!isAddress(host))
        return { kind: isWildcard ? 'wildcard' : 'name', ...authority };
    if (port === undefined)
        return `needs a port, as every address does: write ${spellAsRule({ host, port: 443 })}`;
    return { kind: 'address', host, port };
}
/** Parses `host` or `host:port`. Any spelling of an IP address, such as `0x7f.1`, is converted to the canonical one. */
function parseAuthority(text) {
    const [, spelling, digits] = AUTHORITY.exec(text) ?? [];
    if (spelling === undefined || !URL.canParse(`http://${spelling}`))
        return undefined;
    const host = new URL(`http://${spelling}`).hostname.replace(/^\[|\]$|\.$/g, '');
    if (!isAddress(host) && (host.length > 253 || !host.split('.').every((label) => LABEL.test(label))))
        return undefined;
    if (digits === undefined)
        return { host };
    const port = Number(digits);
    return port >= 1 && port <= 65_535 ? { host, port } : undefined;
}
function parseEndpoint(text, defaultPort) {
    const authority = parseAuthority(text);
    return authority && { port: defaultPort, ...authority };
}
function endpointOf(url) {
    return parseEndpoint(url.host, url.protocol === 'http:' ? 80 : 443);
}
function isSameEndpoint(a, b) {
    return a.host === b.host && a.port === b.port;
}
function isAddress(canonicalHost) {
    return canonicalHost.includes(':') || /^(?:\d{1,3}\.){3}\d{1,3}$/.test(canonicalHost);
}
/** Formats `host:port`, leaving out the port when it is `defaultPort`. */
function formatEndpoint({ host, port }, defaultPort) {
    return `${host.includes(':') ? `[${host}]` : host}${port === defaultPort ? '' : `:${port}`}`;
}
/** The shortest `allow-hosts` entry that covers the endpoint. */
function spellAsRule(endpoint) {
    return !isAddress(endpoint.host) && WEB_PORTS.includes(endpoint.port) ? endpoint.host : formatEndpoint(endpoint);
}
function ruleFor({ host, port }) {
    return { kind: isAddress(host) ? 'address' : 'name', host, port };
}
function covers(rule, { host, port }) {
    return portsOf(rule, host).includes(port);
}
/** The ports of `host` that the rule allows. */
function portsOf(rule, host) {
    const coversHost = rule.kind === 'wildcard' ? host.endsWith(`.${rule.host}`) : host === rule.host;
    if (!coversHost)
        return [];
    return rule.port === undefined ? WEB_PORTS : [rule.port];
}


/***/ }),

/***/ 71887:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ interruptibly),
/* harmony export */   i: () => (/* binding */ withGracePeriod)
/* harmony export */ });
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78474);
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_events__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(87206);


const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'];
/** Runs `work` with a signal that aborts when the process is asked to end, so that it can clean up first. */
async function interruptibly(work) {
    const controller = new AbortController();
    const abort = () => controller.abort(new _model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .RefailError */ .oC('interrupted', 'Interrupted.'));
    for (const name of SIGNALS)
        process.on(name, abort);
    try {
        const result = await work(controller.signal);
        controller.signal.throwIfAborted();
        return result;
    }
    catch (error) {
        // Ctrl-C reaches child processes too, whose deaths then look like failures of their own.
        controller.signal.throwIfAborted();
        throw error;
    }
    finally {
        for (const name of SIGNALS)
            process.off(name, abort);
    }
}
/** GitHub sends a cancelled step SIGINT, then SIGTERM after 7.5 s, and kills it 2.5 s later. */
const GRACE_MS = 6000;
/** A signal that aborts a few seconds after `interruption`, for the work of publishing what is known by then. */
function withGracePeriod(interruption) {
    const controller = new AbortController();
    (0,node_events__WEBPACK_IMPORTED_MODULE_0__.addAbortListener)(interruption, () => setTimeout(() => controller.abort(interruption.reason), GRACE_MS).unref());
    return controller.signal;
}


/***/ })

};

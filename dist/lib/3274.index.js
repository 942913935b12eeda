export const id = 3274;
export const ids = [3274];
export const modules = {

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


/***/ })

};

export const id = 3989;
export const ids = [3989,3274];
export const modules = {

/***/ 57336:
/***/ ((module) => {

let p = process || {}, argv = p.argv || [], env = p.env || {}
let isColorSupported =
	!(!!env.NO_COLOR || argv.includes("--no-color")) &&
	(!!env.FORCE_COLOR || argv.includes("--color") || p.platform === "win32" || ((p.stdout || {}).isTTY && env.TERM !== "dumb") || !!env.CI)

let formatter = (open, close, replace = open) =>
	input => {
		let string = "" + input, index = string.indexOf(close, open.length)
		return ~index ? open + replaceClose(string, close, replace, index) + close : open + string + close
	}

let replaceClose = (string, close, replace, index) => {
	let result = "", cursor = 0
	do {
		result += string.substring(cursor, index) + replace
		cursor = index + close.length
		index = string.indexOf(close, cursor)
	} while (~index)
	return result + string.substring(cursor)
}

let createColors = (enabled = isColorSupported) => {
	let f = enabled ? formatter : () => String
	return {
		isColorSupported: enabled,
		reset: f("\x1b[0m", "\x1b[0m"),
		bold: f("\x1b[1m", "\x1b[22m", "\x1b[22m\x1b[1m"),
		dim: f("\x1b[2m", "\x1b[22m", "\x1b[22m\x1b[2m"),
		italic: f("\x1b[3m", "\x1b[23m"),
		underline: f("\x1b[4m", "\x1b[24m"),
		inverse: f("\x1b[7m", "\x1b[27m"),
		hidden: f("\x1b[8m", "\x1b[28m"),
		strikethrough: f("\x1b[9m", "\x1b[29m"),

		black: f("\x1b[30m", "\x1b[39m"),
		red: f("\x1b[31m", "\x1b[39m"),
		green: f("\x1b[32m", "\x1b[39m"),
		yellow: f("\x1b[33m", "\x1b[39m"),
		blue: f("\x1b[34m", "\x1b[39m"),
		magenta: f("\x1b[35m", "\x1b[39m"),
		cyan: f("\x1b[36m", "\x1b[39m"),
		white: f("\x1b[37m", "\x1b[39m"),
		gray: f("\x1b[90m", "\x1b[39m"),

		bgBlack: f("\x1b[40m", "\x1b[49m"),
		bgRed: f("\x1b[41m", "\x1b[49m"),
		bgGreen: f("\x1b[42m", "\x1b[49m"),
		bgYellow: f("\x1b[43m", "\x1b[49m"),
		bgBlue: f("\x1b[44m", "\x1b[49m"),
		bgMagenta: f("\x1b[45m", "\x1b[49m"),
		bgCyan: f("\x1b[46m", "\x1b[49m"),
		bgWhite: f("\x1b[47m", "\x1b[49m"),

		blackBright: f("\x1b[90m", "\x1b[39m"),
		redBright: f("\x1b[91m", "\x1b[39m"),
		greenBright: f("\x1b[92m", "\x1b[39m"),
		yellowBright: f("\x1b[93m", "\x1b[39m"),
		blueBright: f("\x1b[94m", "\x1b[39m"),
		magentaBright: f("\x1b[95m", "\x1b[39m"),
		cyanBright: f("\x1b[96m", "\x1b[39m"),
		whiteBright: f("\x1b[97m", "\x1b[39m"),

		bgBlackBright: f("\x1b[100m", "\x1b[49m"),
		bgRedBright: f("\x1b[101m", "\x1b[49m"),
		bgGreenBright: f("\x1b[102m", "\x1b[49m"),
		bgYellowBright: f("\x1b[103m", "\x1b[49m"),
		bgBlueBright: f("\x1b[104m", "\x1b[49m"),
		bgMagentaBright: f("\x1b[105m", "\x1b[49m"),
		bgCyanBright: f("\x1b[106m", "\x1b[49m"),
		bgWhiteBright: f("\x1b[107m", "\x1b[49m"),
	}
}

module.exports = createColors()
module.exports.createColors = createColors


/***/ }),

/***/ 23475:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  doctorCommand: () => (/* binding */ doctorCommand)
});

// EXTERNAL MODULE: ./src/model/mask.ts
var mask = __webpack_require__(35097);
// EXTERNAL MODULE: ./src/model/settings-help.ts
var settings_help = __webpack_require__(4298);
// EXTERNAL MODULE: ./src/sanitize/terminal-lines.ts
var terminal_lines = __webpack_require__(26569);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./node_modules/semver/index.js
var semver = __webpack_require__(62088);
var semver_default = /*#__PURE__*/__webpack_require__.n(semver);
// EXTERNAL MODULE: ./src/github/run-reader.ts + 3 modules
var run_reader = __webpack_require__(63274);
// EXTERNAL MODULE: ./src/host/this-machine.ts
var this_machine = __webpack_require__(64828);
// EXTERNAL MODULE: ./src/model/errors.ts
var errors = __webpack_require__(87206);
// EXTERNAL MODULE: ./src/model/names.ts
var names = __webpack_require__(81601);
// EXTERNAL MODULE: ./src/sandbox/engine.ts
var sandbox_engine = __webpack_require__(15237);
// EXTERNAL MODULE: ./src/source/bare-repository.ts
var bare_repository = __webpack_require__(96978);
// EXTERNAL MODULE: ./src/store/scratch.ts
var scratch = __webpack_require__(24295);
// EXTERNAL MODULE: ./src/wiring/executor.ts
var executor = __webpack_require__(37645);
// EXTERNAL MODULE: ./src/cli/audience.ts
var cli_audience = __webpack_require__(28534);
// EXTERNAL MODULE: ./src/cli/exit-codes.ts
var exit_codes = __webpack_require__(28551);
// EXTERNAL MODULE: ./src/cli/find-run.ts + 1 modules
var find_run = __webpack_require__(27381);
// EXTERNAL MODULE: ./src/cli/token.ts
var token = __webpack_require__(61335);
;// CONCATENATED MODULE: ./src/cli/checks.ts














const OLDEST_GIT = '2.38.0';
const SANDBOX_SECONDS = 600;
async function checkGit() {
    const version = await (0,this_machine/* installedVersion */.n)('git');
    if (semver_default().gte(semver_default().coerce(version) ?? '0.0.0', OLDEST_GIT))
        return { name: 'git', state: 'ok', detail: version ?? '' };
    const detail = `${version ?? 'Not found'}. Install ${OLDEST_GIT} or later.`;
    return { name: 'git', state: 'failed', detail, exitCode: exit_codes/* EXIT */.dc.setupFailed };
}
function checkToken(invocation, signal) {
    return checked('token', async () => {
        const connection = await (0,token/* connect */.N)(invocation);
        const { host } = new URL(connection.serverUrl);
        if (!connection.tokenSource)
            return { state: 'warning', detail: `None for ${host}. ${token/* HOW_TO_SIGN_IN */.D}` };
        const found = `From ${connection.tokenSource}, for ${host}.`;
        const [repository] = (0,find_run/* repositoriesAtHand */.V)(await (0,find_run/* cloneOf */.JP)(invocation), invocation);
        if (!repository)
            return { state: 'ok', detail: `${found} Not tried: that takes a clone, or --repository.` };
        await (0,run_reader.createRunReader)(connection, { signal }).latestFailedRun(repository, { branch: 'HEAD' });
        return { state: 'ok', detail: `${found} It reads the runs of ${(0,names/* fullName */.fq)(repository)}.` };
    });
}
/** Opens a real sandbox with the given settings, and runs nothing in it but the survey. */
async function checkSandbox(invocation, signal) {
    const { env, settings } = invocation;
    const engine = await checked('engine', async () => {
        const { docker, cpus, memoryBytes } = await (0,sandbox_engine/* reachEngine */.OX)(env);
        const { Version } = await docker.version();
        const size = `${cpus} CPUs and ${(memoryBytes / 2 ** 30).toFixed(1)} GiB`;
        return { state: 'ok', detail: `${Version} at ${(0,sandbox_engine/* engineAddress */.ZK)(env)}, with ${size}.` };
    });
    if (engine.state !== 'ok')
        return { engine, receipt: [] };
    let receipt = [];
    const tryOut = async (scratch) => {
        const sourcesFolder = (0,external_node_path_.join)(scratch, 'sources');
        await (0,bare_repository/* makeReadableFolder */.fY)(sourcesFolder);
        const spec = {
            image: settings.image === undefined ? undefined : { name: settings.image, chosenBy: 'operator' },
            layout: 'host',
            services: [],
            sourcesFolder,
            trust: 'fork',
            lifetimeSeconds: SANDBOX_SECONDS,
        };
        const audience = (0,cli_audience/* terminalAudience */.x)(invocation);
        const opened = await (0,executor/* sandboxExecutor */.L)({ ...invocation, audience, signal }).open(spec);
        receipt = opened.receipt;
        await opened.close();
        return { state: 'ok', detail: ['It starts.', ...opened.notes].join(' ') };
    };
    const sandbox = await checked('sandbox', () => (0,scratch/* withScratch */.h)(env, tryOut));
    return { engine, sandbox, receipt };
}
async function checked(name, look) {
    try {
        return { name, ...(await look()) };
    }
    catch (error) {
        if (!(0,errors/* isRefailError */.qr)(error))
            throw error;
        return { name, state: 'failed', detail: error.message, exitCode: (0,exit_codes/* exitCodeOfError */.LL)(error) };
    }
}

// EXTERNAL MODULE: ./src/cli/interruption.ts
var interruption = __webpack_require__(15611);
// EXTERNAL MODULE: ./src/cli/invocation.ts
var cli_invocation = __webpack_require__(95230);
// EXTERNAL MODULE: ./src/cli/table.ts
var table = __webpack_require__(82170);
;// CONCATENATED MODULE: ./src/cli/commands/doctor.ts







const MARKS = {
    ok: ['✓'],
    warning: ['!', 'yellow'],
    failed: ['✗', 'red'],
};
const NEVER_SHOWN = ['token', 'redact'];
/** Exits as a replay would for the first check that failed. */
async function doctorCommand(invocation) {
    const [git, token, { engine, sandbox, receipt }] = await (0,interruption/* untilInterrupted */.t)(invocation, (signal) => Promise.all([checkGit(), checkToken(invocation, signal), checkSandbox(invocation, signal)]));
    const checks = [git, token, engine, sandbox].filter((check) => check !== undefined);
    (0,cli_invocation/* showLines */.P6)({ checks, receipt, settings: effectiveSettings(invocation) }, invocation, ({ checks, receipt, settings }) => [
        ...(0,table/* table */.t)(checks.map(checkRow)),
        ...(receipt.length > 0 ? [(0,terminal_lines/* line */.n8) ``, (0,terminal_lines/* styled */.I4)('bold', 'Seen from inside the sandbox')] : []),
        ...(0,table/* table */.t)(receipt.map(({ check, observed }) => ({ cells: [check, observed] }))),
        (0,terminal_lines/* line */.n8) ``,
        (0,terminal_lines/* styled */.I4)('bold', 'Settings'),
        ...(0,table/* table */.t)(settings.map(({ name, value, from }) => ({ cells: [name, value], style: from === 'flag' ? 'bold' : 'dim' }))),
    ]);
    return checks.find(({ exitCode }) => exitCode !== undefined)?.exitCode ?? 0;
}
function checkRow({ name, state, detail }) {
    const [mark, style] = MARKS[state];
    return { cells: [`${mark} ${name}`, detail], style };
}
function effectiveSettings({ setting }) {
    return Object.keys(settings_help/* SETTINGS_HELP */.I).flatMap((name) => {
        const { default: fallback } = settings_help/* SETTINGS_HELP */.I[name];
        const given = setting(name);
        const value = given !== undefined && NEVER_SHOWN.includes(name) ? mask/* MASK */.v : (given ?? fallback);
        const from = given === undefined ? 'default' : 'flag';
        return value === undefined ? [] : { name, value: value.replaceAll('\n', ', '), from };
    });
}


/***/ }),

/***/ 95230:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P6: () => (/* binding */ showLines),
/* harmony export */   WU: () => (/* binding */ show),
/* harmony export */   cv: () => (/* binding */ say)
/* harmony export */ });
/* harmony import */ var _report_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(32794);
/* harmony import */ var _sanitize_terminal_lines_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(26569);


/** Prints a command's result: one JSON document with `--json`, and otherwise text. */
function show(result, render, { json, terminal }) {
    terminal.result(json ? (0,_report_json_js__WEBPACK_IMPORTED_MODULE_0__/* .renderJson */ .h)(result) : render(result, { colour: terminal.resultsHaveColour }));
}
/** `show` for a result that has no renderer of its own. */
function showLines(result, invocation, write) {
    show(invocation.sanitizer.data(result), (safe, { colour }) => (0,_sanitize_terminal_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .deriveTerminalText */ .Fy)(safe, colour, write), invocation);
}
/** Tells the user something that is no part of the result. */
function say(message, { sanitizer, terminal }) {
    terminal.note(sanitizer.text(message));
}


/***/ }),

/***/ 82170:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   t: () => (/* binding */ table)
/* harmony export */ });
/* harmony import */ var _sanitize_terminal_lines_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(26569);

/** Rows in aligned columns, indented. */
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
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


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
// EXTERNAL MODULE: ./src/github/api.ts + 4 modules
var github_api = __webpack_require__(2560);
// EXTERNAL MODULE: external "node:stream/consumers"
var consumers_ = __webpack_require__(38321);
// EXTERNAL MODULE: ./node_modules/yauzl/index.js
var yauzl = __webpack_require__(20663);
// EXTERNAL MODULE: ./src/model/paths.ts
var paths = __webpack_require__(91933);
// EXTERNAL MODULE: ./src/github/transport.ts
var transport = __webpack_require__(65038);
;// CONCATENATED MODULE: ./src/github/artifact-archive.ts





const MAX_ARCHIVE_BYTES = 256 * transport/* MEBIBYTE */.gJ;
const MAX_EXPANDED_BYTES = 512 * transport/* MEBIBYTE */.gJ;
const MAX_ENTRIES = 50_000;
const FILE_TYPE_BITS = 0o170000;
const REGULAR_FILE = 0o100000;
/** The regular files of an artifact. A job wrote the archive, so its names, types and sizes are all hostile. */
async function unpackArtifact(name, archive) {
    try {
        // A single file can be uploaded as it is, and then gives the artifact its name.
        return archive.toString('latin1', 0, 2) === 'PK' ? await unzip(archive) : new Map([[checkedPath(name), archive]]);
    }
    catch (error) {
        throw new errors/* RefailError */.oC('input', `The artifact "${name}" cannot be unpacked: ${(0,errors/* messageOf */.bD)(error)}.`);
    }
}
async function unzip(archive) {
    // Checked sizes stop an entry as soon as it outgrows what it declared, so the declared sizes can be trusted.
    const zip = await (0,yauzl/* fromBufferPromise */.SY)(archive, { validateEntrySizes: true });
    if (zip.entryCount > MAX_ENTRIES)
        throw new Error(`it has over ${MAX_ENTRIES} entries`);
    const entries = [];
    for await (const entry of zip.eachEntry())
        if (isRegularFile(entry))
            entries.push(entry);
    if (entries.reduce((sum, entry) => sum + entry.uncompressedSize, 0) > MAX_EXPANDED_BYTES) {
        throw new Error(`it expands to over ${MAX_EXPANDED_BYTES / transport/* MEBIBYTE */.gJ} MiB`);
    }
    const files = new Map();
    for (const entry of entries)
        files.set(checkedPath(entry.fileName), await (0,consumers_.buffer)(await zip.openReadStreamPromise(entry)));
    return files;
}
/** An archive made on Windows gives no type. */
function isRegularFile({ fileName, externalFileAttributes }) {
    const type = (externalFileAttributes >>> 16) & FILE_TYPE_BITS;
    return !fileName.endsWith('/') && (type === 0 || type === REGULAR_FILE);
}
function checkedPath(name) {
    const path = (0,paths/* containedPath */.f)(name);
    if (path === undefined || path === '.')
        throw new Error(`"${name}" is not a path inside it`);
    return path;
}

// EXTERNAL MODULE: ./src/github/github-error.ts
var github_error = __webpack_require__(36419);
// EXTERNAL MODULE: ./src/github/patience.ts
var patience = __webpack_require__(95412);
;// CONCATENATED MODULE: ./src/github/job-log.ts


const JUST_ENDED_MS = 5 * 60_000;
/** A log that cannot be had is an answer, not an error: the steps and a replay can still tell much. */
async function readJobLog(api, call, job, read) {
    if (job.status !== 'completed')
        return { missing: 'job-running' };
    if (job.conclusion === 'skipped')
        return { missing: 'never-started' };
    const started = job.steps.length > 0 || job.runnerName !== undefined;
    const whileLate = { on: 'not-found', retries: started ? retriesForLateLog(job) : 0 };
    try {
        return { log: await (0,patience/* retrying */.R$)(api.settings, whileLate, () => api.download(call, read)) };
    }
    catch (error) {
        if ((0,github_error/* failedWith */.Mf)(error, 'not-found'))
            return { missing: started ? 'unavailable' : 'never-started' };
        if ((0,github_error/* failedWith */.Mf)(error, 'gone'))
            return { missing: 'expired' };
        if (!(0,github_error/* failedWith */.Mf)(error, 'forbidden', 'no-answer', 'rate-limit', 'rejected', 'bad-reply'))
            throw error;
        api.settings.onNotice(error.message);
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




const end = schemas/* object */.Ikc({ ref: schemas/* string */.YjP(), sha: names/* shaSchema */.Ye, repo: (0,replies/* optional */.lq)(replies/* repositorySchema */._L) });
const candidateSchema = schemas/* object */.Ikc({
    number: replies.id,
    title: replies/* text */.Qq,
    user: replies/* login */.iD,
    draft: (0,replies/* optional */.lq)(schemas/* boolean */.zMY()),
    labels: (0,replies/* listOf */.c3)(schemas/* object */.Ikc({ name: schemas/* string */.YjP() })),
    head: end,
    base: end,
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
        api.settings.onNotice(error.message);
        return undefined;
    }
}
/** Reading by number comes first because it needs only `contents: read`. */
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
/** Anyone can open a pull request with the same commit, and a branch's name can be used again for another. */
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

;// CONCATENATED MODULE: ./src/github/run-reader.ts










function createRunReader(connection, options = {}) {
    const api = new github_api/* Api */.j(connection, options);
    return {
        run: (reference) => readRun(api, reference),
        jobs: (run) => listJobs(api, run),
        log: (run, job, read) => {
            const call = actions(run.repository, 'jobs/{job_id}/logs', { job_id: job.id }, `read the log of job ${job.id}`);
            return readJobLog(api, call, job, read);
        },
        jobMessages: (run, job) => listJobMessages(api, run, job),
        pullRequest: (run, number) => findPullRequest(api, run, number),
        earlierRuns: (run, branch) => listEarlierRuns(api, run, branch),
        artifacts: (run) => listArtifacts(api, run),
        artifactFiles: (run, artifact) => readArtifact(api, run, artifact),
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
async function attemptOfJob(api, { repository, runId }, jobId) {
    const call = actions(repository, 'jobs/{job_id}', { job_id: jobId }, `read job ${jobId}`);
    const job = await api.request(call, schemas/* object */.Ikc({ run_id: replies.id, run_attempt: replies.id.optional() }));
    if (job.run_id === runId)
        return job.run_attempt;
    throw new errors/* RefailError */.oC('input', `Job ${jobId} belongs to run ${job.run_id}, not to run ${runId}.`);
}
function listJobs(api, { repository, id: run_id, attempt }) {
    const path = 'runs/{run_id}/attempts/{attempt}/jobs';
    return api.allPages(actions(repository, path, { run_id, attempt }, `list the jobs of run ${run_id}`), replies/* jobsSchema */.Us);
}
/** Failures only: the warnings and notices on a job are about deprecations and the like, not about how it ended. */
async function listJobMessages(api, { repository }, job) {
    const call = {
        route: 'GET /repos/{owner}/{repo}/check-runs/{check_run_id}/annotations',
        repository,
        parameters: { check_run_id: job.checkRunId },
        to: `read GitHub's messages about job ${job.id}`,
        needs: 'checks: read',
    };
    const annotations = (await (0,github_error/* unless */.NJ)(['forbidden', 'not-found'], api.firstPage(call, replies/* annotationsSchema */.Sp))) ?? [];
    return annotations.flatMap(({ annotation_level, message }) => annotation_level === 'failure' && message ? message : []);
}
async function listEarlierRuns(api, run, branch) {
    // Unfinished runs count too: the newest marks where this push began.
    const filter = { workflow_id: run.workflowId, branch, created: `<=${run.createdAt}` };
    const call = actions(run.repository, 'workflows/{workflow_id}/runs', filter, `list the runs before ${run.id}`);
    const runs = (await (0,github_error/* unless */.NJ)(['not-found'], api.firstPage(call, replies/* runsSchema */.gf))) ?? [];
    // The API matches a branch by name alone, so forks' runs from their own `main` are among these.
    return runs.filter((other) => !other.fromFork && newestFirst(run, other) < 0).sort(newestFirst);
}
/** For one workflow. Times will not do: a later attempt carries its own. */
function newestFirst(a, b) {
    return b.number - a.number || b.id - a.id;
}
async function findLatestFailedRun(api, repository, by) {
    const failedOn = (branch) => api.firstPage(actions(repository, 'runs', { branch, status: 'failure' }, 'list the failed runs'), replies/* runsSchema */.gf);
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
async function readArtifact(api, { repository }, artifact) {
    const what = `The artifact "${artifact.name}"`;
    if (artifact.bytes > MAX_ARCHIVE_BYTES) {
        throw new errors/* RefailError */.oC('input', `${what} is over the limit of ${MAX_ARCHIVE_BYTES / transport/* MEBIBYTE */.gJ} MiB.`);
    }
    const to = `download the artifact "${artifact.name}"`;
    const call = actions(repository, 'artifacts/{artifact_id}/zip', { artifact_id: artifact.id }, to);
    return unpackArtifact(artifact.name, await api.download(call, (bytes) => (0,transport/* readWhole */.oD)(bytes, MAX_ARCHIVE_BYTES, what)));
}


/***/ }),

/***/ 64828:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ operatingSystem),
/* harmony export */   n: () => (/* binding */ installedVersion)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(57975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var _model_tool_versions_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(43229);





const TIMEOUT_MS = 10_000;
async function operatingSystem() {
    const facts = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.readFile)('/etc/os-release', 'utf8').catch(() => '');
    return /^PRETTY_NAME="?([^"\n]+)/m.exec(facts)?.[1] ?? `${(0,node_os__WEBPACK_IMPORTED_MODULE_2__.type)()} ${(0,node_os__WEBPACK_IMPORTED_MODULE_2__.release)()}`;
}
/** Asked outside the clone, whose files could tell a version manager to download and run something. */
async function installedVersion(tool) {
    const [program, ...args] = _model_tool_versions_js__WEBPACK_IMPORTED_MODULE_4__/* .VERSION_COMMANDS */ .m.get(tool) ?? [];
    if (program === undefined)
        return undefined;
    const answer = await (0,node_util__WEBPACK_IMPORTED_MODULE_3__.promisify)(node_child_process__WEBPACK_IMPORTED_MODULE_0__.execFile)(program, args, { cwd: (0,node_os__WEBPACK_IMPORTED_MODULE_2__.tmpdir)(), timeout: TIMEOUT_MS }).catch(() => undefined);
    return answer && _model_tool_versions_js__WEBPACK_IMPORTED_MODULE_4__/* .VERSION */ .x.exec(answer.stdout + answer.stderr)?.[1];
}


/***/ }),

/***/ 34701:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ lineBatches)
/* harmony export */ });
/* harmony import */ var node_string_decoder__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(46193);
/* harmony import */ var node_string_decoder__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_string_decoder__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(43271);


const BLOCK_BYTES = 64 * 1024;
const SNIFFED_BYTES = 64;
/** Above the longest value that Linux lets the runner put in a variable. */
const MAX_LINE_LENGTH = 256 * 1024;
/** Lines in batches, as awaiting each line would cost more than reading it. LF, CRLF and a lone CR all end a line. */
async function* lineBatches(bytes) {
    let partial = '';
    let returns = '';
    for await (const decoded of textBlocks(bytes)) {
        // A line ending can straddle two blocks.
        const text = returns + decoded;
        returns = /\r{0,2}$/.exec(text.slice(-2))?.[0] ?? '';
        const [first = '', ...rest] = splitLines(text.slice(0, text.length - returns.length));
        if (partial.length <= MAX_LINE_LENGTH)
            partial += first;
        const unfinished = rest.pop();
        if (unfinished === undefined)
            continue;
        yield [(0,_text_js__WEBPACK_IMPORTED_MODULE_1__/* .cutLine */ .Hh)(partial, MAX_LINE_LENGTH), ...rest];
        partial = unfinished;
    }
    if (partial !== '' || returns !== '')
        yield [(0,_text_js__WEBPACK_IMPORTED_MODULE_1__/* .cutLine */ .Hh)(partial, MAX_LINE_LENGTH)];
}
function splitLines(text) {
    return text.split(text.includes('\r') ? /\r\r\n|\r\n?|\n/ : '\n');
}
async function* textBlocks(bytes) {
    let start = Buffer.alloc(0);
    let decode;
    for await (const chunk of bytes) {
        for (let offset = 0; offset < chunk.length; offset += BLOCK_BYTES) {
            const block = chunk.subarray(offset, offset + BLOCK_BYTES);
            if (decode) {
                yield decode(block);
                continue;
            }
            start = Buffer.concat([start, block]);
            if (start.length < SNIFFED_BYTES)
                continue;
            decode = decoderFor(start);
            yield decode(start);
        }
    }
    if (!decode)
        yield decoderFor(start)(start);
}
function decoderFor(start) {
    const encoding = encodingOf(start);
    if (encoding === 'utf-8') {
        // Several times faster than a streaming TextDecoder.
        const decoder = new node_string_decoder__WEBPACK_IMPORTED_MODULE_0__.StringDecoder('utf8');
        return (block) => decoder.write(block);
    }
    const decoder = new TextDecoder(encoding);
    return (block) => decoder.decode(block, { stream: true });
}
/** PowerShell's `>` writes UTF-16. Without a byte-order mark, it shows as a zero in every other byte. */
function encodingOf(start) {
    const sample = start.subarray(0, SNIFFED_BYTES);
    const mostlyZero = (parity) => sample.filter((byte, index) => byte === 0 && index % 2 === parity).length > sample.length / 3;
    if ((sample[0] === 0xff && sample[1] === 0xfe) || mostlyZero(1))
        return 'utf-16le';
    if ((sample[0] === 0xfe && sample[1] === 0xff) || mostlyZero(0))
        return 'utf-16be';
    return 'utf-8';
}


/***/ }),

/***/ 43271:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Hh: () => (/* binding */ cutLine),
/* harmony export */   Zb: () => (/* binding */ withoutColour),
/* harmony export */   ht: () => (/* binding */ detached)
/* harmony export */ });
const ESCAPE = '\u001b';
/** Colours, cursor moves and hyperlinks. `gh` and some archives store the escape byte as `^[`. */
const TERMINAL_CODE = new RegExp(String.raw `(?:${ESCAPE}|\^\[)(?:\[[\d;:?]{0,64}[A-Za-z]|\(B)|${ESCAPE}\]\P{Cc}{0,2048}\p{Cc}\\?`, 'gu');
function withoutColour(text) {
    return text.includes(ESCAPE) || text.includes('^[') ? text.replace(TERMINAL_CODE, '') : text;
}
/** A copy of its own. V8 makes a substring a view of its source, so one kept line can pin a whole block of input. */
function detached(text) {
    return structuredClone(text);
}
/** Cuts only between tokens: redaction comes later, and would not recognise half a secret. */
function cutLine(line, maxLength) {
    if (line.length <= maxLength)
        return line;
    const start = line.slice(0, maxLength - 1);
    const lastOf = (...separators) => Math.max(...separators.map((mark) => start.lastIndexOf(mark)));
    const space = lastOf(' ', '\t');
    const end = space >= 0 ? space : lastOf('"', '<', '>');
    return detached(`${start.slice(0, end + 1)}…`);
}


/***/ }),

/***/ 35097:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   f: () => (/* binding */ matchesMasked),
/* harmony export */   v: () => (/* binding */ MASK)
/* harmony export */ });
/** What stands in place of a secret, in the runner's logs and in refail's own output. */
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

/***/ 28090:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Qw: () => (/* binding */ logFileOf),
/* harmony export */   Xj: () => (/* binding */ SAVED_RUN_VERSION),
/* harmony export */   h1: () => (/* binding */ MANIFEST_FILE),
/* harmony export */   ku: () => (/* binding */ bundleFileOf),
/* harmony export */   qB: () => (/* binding */ SAVED_DEPTH),
/* harmony export */   rc: () => (/* binding */ manifestSchema)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(42047);
/* harmony import */ var _names_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(81601);


// Folders in this format must open for ever. A new field has to be optional, and any other change is a new version.
const SAVED_RUN_VERSION = 1;
const MANIFEST_FILE = 'run.json';
/** Commits of history: enough to find where most branches left their base, and to bisect them. */
const SAVED_DEPTH = 100;
function logFileOf({ id }) {
    return `logs/${id}.jsonl`;
}
function bundleFileOf(repository) {
    return `sources/${(0,_names_js__WEBPACK_IMPORTED_MODULE_0__/* .fullName */ .fq)(repository).replace('/', '+').toLowerCase()}.bundle`;
}
const text = zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP();
const repository = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ owner: _names_js__WEBPACK_IMPORTED_MODULE_0__/* .ownerSchema */ .$K, name: _names_js__WEBPACK_IMPORTED_MODULE_0__/* .repositoryNameSchema */ .d4 });
const progress = { status: text, conclusion: text.optional(), startedAt: text.optional(), completedAt: text.optional() };
const runSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    repository,
    id: zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr(),
    attempt: zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr(),
    number: zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr(),
    url: text,
    workflowId: zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr(),
    workflowName: text,
    workflowPath: text.optional(),
    event: text,
    status: text,
    conclusion: text.optional(),
    headSha: _names_js__WEBPACK_IMPORTED_MODULE_0__/* .shaSchema */ .Ye,
    headBranch: text.optional(),
    headMessage: text.optional(),
    headRepository: repository.optional(),
    fromFork: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY(),
    actor: text,
    createdAt: text,
    referencedWorkflows: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ path: text, sha: _names_js__WEBPACK_IMPORTED_MODULE_0__/* .shaSchema */ .Ye })),
});
const jobSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    id: zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr().nonnegative(),
    checkRunId: zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr(),
    name: text,
    url: text.optional(),
    labels: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(text),
    ...progress,
    steps: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ number: zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr(), name: text, ...progress })),
});
const pullRequestSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    number: zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr(),
    title: text,
    author: text,
    draft: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY(),
    labels: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(text),
    headRef: text,
    headSha: _names_js__WEBPACK_IMPORTED_MODULE_0__/* .shaSchema */ .Ye,
    baseRef: text,
    baseSha: _names_js__WEBPACK_IMPORTED_MODULE_0__/* .shaSchema */ .Ye,
});
const savedJobSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    job: jobSchema,
    messages: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(text),
    /** The number of lines tells a file that was cut short. */
    log: zod__WEBPACK_IMPORTED_MODULE_1__/* .union */ .KCZ([
        zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ lines: zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr().nonnegative() }),
        zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ missing: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(['job-running', 'never-started', 'expired', 'forbidden', 'unavailable']) }),
    ]),
});
/** A bundle's history may be cut off: `shallow` lists the commits whose parents it lacks. */
const savedSourceSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ repository, shallow: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(_names_js__WEBPACK_IMPORTED_MODULE_0__/* .shaSchema */ .Ye) });
const manifestSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    formatVersion: zod__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz(SAVED_RUN_VERSION),
    run: runSchema,
    pullRequest: pullRequestSchema.optional(),
    /** The failed jobs only. */
    jobs: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(savedJobSchema),
    jobsLeftOut: zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr().nonnegative(),
    /** What a replay starts from, to look for in a local clone when there are no `sources`. */
    commits: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(_names_js__WEBPACK_IMPORTED_MODULE_0__/* .shaSchema */ .Ye),
    sources: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(savedSourceSchema),
});


/***/ }),

/***/ 43229:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   m: () => (/* binding */ VERSION_COMMANDS),
/* harmony export */   x: () => (/* binding */ VERSION)
/* harmony export */ });
/** By the tool's name in `LogFacts.toolVersions`. A log names the tools, and must not get to name a program. */
const VERSION_COMMANDS = new Map([
    ...['git', 'node', 'ruby', 'dotnet', 'php', 'uv', 'pnpm', 'bun', 'deno'].map((tool) => [tool, [tool, '--version']]),
    ['python', ['python3', '--version']],
    ['go', ['go', 'version']],
    ['java', ['java', '-version']],
    ['rust', ['rustc', '--version']],
]);
/** Finds the version in what those commands print. */
const VERSION = /(?:^|[\sv"]|go)(\d{1,9}(?:\.\d{1,9}){1,2}(?:-[a-z]{1,20})?|\d{1,3}(?="))/m;


/***/ }),

/***/ 28682:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ entriesOf)
/* harmony export */ });
/* harmony import */ var _model_report_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83234);

/** In the verdicts' order of precedence, and then with the most jobs first. */
function entriesOf(jobs) {
    const entries = new Map();
    for (const job of jobs) {
        const key = job.signature === '' ? job : job.signature;
        const entry = entries.get(key) ?? { lead: job, jobs: [] };
        entry.jobs.push(job);
        if ((precedence(job) - precedence(entry.lead) || borrows(job) - borrows(entry.lead)) < 0)
            entry.lead = job;
        entries.set(key, entry);
    }
    return [...entries.values()].sort((a, b) => precedence(a.lead) - precedence(b.lead) || b.jobs.length - a.jobs.length);
}
function precedence(job) {
    return _model_report_js__WEBPACK_IMPORTED_MODULE_0__/* .verdictSchema */ .$D.options.indexOf(job.verdict);
}
function borrows(job) {
    return job.replayedAs === undefined ? 0 : 1;
}


/***/ }),

/***/ 32794:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   h: () => (/* binding */ renderJson)
/* harmony export */ });
/* harmony import */ var _sanitize_derive_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(95588);

/** One JSON document, ending in a line feed. */
function renderJson(value) {
    return (0,_sanitize_derive_js__WEBPACK_IMPORTED_MODULE_0__/* .deriveText */ .P)(value, (data) => `${JSON.stringify(data, null, 2)}\n`);
}


/***/ }),

/***/ 15237:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Em: () => (/* binding */ request),
/* harmony export */   I6: () => (/* binding */ engineSocket),
/* harmony export */   OX: () => (/* binding */ reachEngine),
/* harmony export */   Ro: () => (/* binding */ hasStatus),
/* harmony export */   Sr: () => (/* binding */ takesNoFilter),
/* harmony export */   Xv: () => (/* binding */ engineIsElsewhere),
/* harmony export */   ZK: () => (/* binding */ engineAddress)
/* harmony export */ });
/* unused harmony export createClient */
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var dockerode__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(39040);
/* harmony import */ var dockerode__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(dockerode__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(42047);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(87206);






const DEFAULT_HOST = 'unix:///var/run/docker.sock';
const ANSWER_WITHIN_MS = 10_000;
const WAY_FORWARD = 'For a replay, run refail on a Linux machine with its own Docker Engine, such as ubuntu-latest.';
const infoSchema = zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
    KernelVersion: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
    OperatingSystem: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
    DockerRootDir: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
    Driver: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
    NCPU: zod__WEBPACK_IMPORTED_MODULE_5__/* .number */ .aig(),
    MemTotal: zod__WEBPACK_IMPORTED_MODULE_5__/* .number */ .aig(),
});
function engineAddress(env) {
    return env.DOCKER_HOST === undefined || ['', 'unix://'].includes(env.DOCKER_HOST) ? DEFAULT_HOST : env.DOCKER_HOST;
}
function engineSocket(env) {
    return /^unix:\/\/(.+)/.exec(engineAddress(env))?.[1];
}
function createClient(env) {
    // dockerode fills what is not named here from process.env.
    const unset = { host: undefined, port: undefined, ca: undefined, cert: undefined, key: undefined };
    try {
        const socketPath = engineSocket(env);
        return new (dockerode__WEBPACK_IMPORTED_MODULE_3___default())({ ...unset, ...(socketPath ? { socketPath, protocol: 'http' } : tcpOptions(env)) });
    }
    catch (cause) {
        throw noEngine(`DOCKER_HOST (${engineAddress(env)}) cannot be used: ${(0,_model_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .messageOf */ .bD)(cause)}.`, cause);
    }
}
function tcpOptions(env) {
    const address = engineAddress(env);
    const { protocol, hostname: host, port } = new URL(address.includes('://') ? address : `tcp://${address}`);
    if (protocol !== 'tcp:')
        throw new Error('only unix:// and tcp:// addresses are supported');
    if (!env.DOCKER_TLS_VERIFY)
        return { protocol: 'http', host, port: port || 2375 };
    const pem = (name) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(env.DOCKER_CERT_PATH ?? (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)((0,node_os__WEBPACK_IMPORTED_MODULE_1__.homedir)(), '.docker'), name));
    return { protocol: 'https', host, port: port || 2376, ca: pem('ca.pem'), cert: pem('cert.pem'), key: pem('key.pem') };
}
/** Throws `no-engine` unless an engine answers. */
async function reachEngine(env, client) {
    if (process.platform === 'win32')
        throw noEngine('On Windows, the sandbox works only inside WSL 2.');
    const docker = client ?? createClient(env);
    const info = await request(docker, {
        path: '/info',
        method: 'GET',
        abortSignal: AbortSignal.timeout(ANSWER_WITHIN_MS),
    })
        .then((reply) => infoSchema.parse(reply))
        .catch((cause) => {
        const problem = (0,_model_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .messageOf */ .bD)(cause).includes('EACCES')
            ? `This user may not use the Docker engine at ${engineAddress(env)}: add it to the docker group.`
            : `No Docker engine answers at ${engineAddress(env)}: start one, or set DOCKER_HOST.`;
        throw noEngine(problem, cause);
    });
    // Under WSL, Docker Desktop has the same kernel and other files.
    const isElsewhere = info.KernelVersion !== (0,node_os__WEBPACK_IMPORTED_MODULE_1__.release)() || info.OperatingSystem === 'Docker Desktop' || !engineSocket(env);
    const { DockerRootDir: dataRoot, Driver: storageDriver, NCPU: cpus, MemTotal: memoryBytes } = info;
    return { docker, isElsewhere, dataRoot, storageDriver, cpus, memoryBytes };
}
/** For the calls that dockerode's own methods cannot make, or cannot cancel. */
function request(docker, options) {
    return new Promise((resolve, reject) => {
        docker.modem.dial({ statusCodes: { 200: true }, ...options }, (error, reply) => {
            if (error)
                reject(error);
            else
                resolve(reply);
        });
    });
}
function engineIsElsewhere(cause) {
    return noEngine(`The Docker engine cannot see this machine's files, so it needs an image. ${(0,_model_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .messageOf */ .bD)(cause)}`, cause);
}
function takesNoFilter() {
    return noEngine("This engine does not take a seccomp filter through its API, as Podman's socket does not.");
}
function noEngine(problem, cause) {
    return new _model_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .RefailError */ .oC('no-engine', `${problem} ${WAY_FORWARD}`, { cause });
}
function hasStatus(error, ...statuses) {
    return statuses.includes(zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ statusCode: zod__WEBPACK_IMPORTED_MODULE_5__/* .number */ .aig() }).safeParse(error).data?.statusCode ?? 0);
}


/***/ }),

/***/ 95588:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ deriveText),
/* harmony export */   h: () => (/* binding */ deriveRecord)
/* harmony export */ });
/* harmony import */ var _disarm_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(14973);

// What is put together from a safe value holds no secret, but joining and cutting can form a workflow command anew.
/** Plain text made from `source` and the program's own words. */
function deriveText(source, write) {
    return (0,_disarm_js__WEBPACK_IMPORTED_MODULE_0__/* .disarm */ .J)(write(source));
}
/** A flat record made from `source` and the program's own words. */
function deriveRecord(source, build) {
    const fields = Object.entries(build(source));
    return Object.fromEntries(fields.map(([key, value]) => [key, typeof value === 'string' ? (0,_disarm_js__WEBPACK_IMPORTED_MODULE_0__/* .disarm */ .J)(value) : value]));
}


/***/ }),

/***/ 26569:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fy: () => (/* binding */ deriveTerminalText),
/* harmony export */   I4: () => (/* binding */ styled),
/* harmony export */   TL: () => (/* binding */ quoted),
/* harmony export */   n8: () => (/* binding */ line)
/* harmony export */ });
/* harmony import */ var picocolors__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(57336);
/* harmony import */ var picocolors__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(picocolors__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _disarm_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(14973);


function styled(style, text) {
    return [{ text, style }];
}
function line(literals, ...holes) {
    return literals.flatMap((text, index) => {
        const hole = holes[index] ?? [];
        return [{ text }, ...(typeof hole === 'object' ? hole : [{ text: String(hole) }])];
    });
}
/** Program output, behind a gutter. The gutter also keeps it from the problem matchers that read from a line's start. */
function quoted(text) {
    return (0,_disarm_js__WEBPACK_IMPORTED_MODULE_0__/* .disarm */ .J)(text)
        .split('\n')
        .map((content) => line `  ${styled('dim', '│')} ${content}`);
}
function deriveTerminalText(source, colour, write) {
    return write(source)
        .map((segments) => `${paint(segments, colour)}\n`)
        .join('');
}
function paint(raw, colour) {
    const segments = raw.map(({ text, style }) => ({ style, text: (0,_disarm_js__WEBPACK_IMPORTED_MODULE_0__/* .disarm */ .J)(text).replaceAll('\n', ' ') }));
    const plain = segments.map(({ text }) => text).join('');
    const inert = (0,_disarm_js__WEBPACK_IMPORTED_MODULE_0__/* .disarm */ .J)(plain);
    if (!colour || inert !== plain)
        return inert.trimEnd();
    const colours = picocolors__WEBPACK_IMPORTED_MODULE_1___default().createColors(true);
    return segments.map(({ text, style }) => (style === undefined || text === '' ? text : colours[style](text))).join('');
}


/***/ }),

/***/ 45984:
/***/ (() => {

// refail builds no image, so nothing here is ever called.


/***/ }),

/***/ 68260:
/***/ ((__unused_webpack_module, exports) => {

exports.K = class Client {
  constructor() {
    throw new Error('refail cannot reach a Docker engine over SSH. Forward its socket and set DOCKER_HOST to that.')
  }
}


/***/ })

};

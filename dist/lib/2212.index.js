export const id = 2212;
export const ids = [2212,3274];
export const modules = {

/***/ 57336:
/***/ (function(module) {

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

/***/ 65229:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  doctorCommand: () => (/* binding */ doctorCommand)
});

// EXTERNAL MODULE: ./src/sanitize/terminal-lines.ts
var terminal_lines = __webpack_require__(26569);
// EXTERNAL MODULE: ./src/settings/settings-help.ts
var settings_help = __webpack_require__(16514);
// EXTERNAL MODULE: ./src/text/mask.ts
var mask = __webpack_require__(72019);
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
// EXTERNAL MODULE: ./src/sandbox/engine/connection.ts
var connection = __webpack_require__(64532);
// EXTERNAL MODULE: ./src/source/bare-repository.ts
var bare_repository = __webpack_require__(96978);
// EXTERNAL MODULE: ./src/store/scratch.ts
var scratch = __webpack_require__(24295);
// EXTERNAL MODULE: ./src/wiring/executor.ts
var executor = __webpack_require__(37645);
// EXTERNAL MODULE: ./src/cli/exit-codes.ts
var exit_codes = __webpack_require__(28551);
// EXTERNAL MODULE: ./src/cli/find-run.ts + 1 modules
var find_run = __webpack_require__(27381);
// EXTERNAL MODULE: ./src/cli/token.ts
var token = __webpack_require__(61335);
;// CONCATENATED MODULE: ./src/cli/doctor-checks.ts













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
    return runCheck('token', async () => {
        const connection = await (0,token/* connect */.N)(invocation);
        const { host } = new URL(connection.serverUrl);
        if (!connection.tokenSource)
            return { state: 'warning', detail: `There is no token for ${host}. ${token/* HOW_TO_SIGN_IN */.D}` };
        const found = `From ${connection.tokenSource}, for ${host}.`;
        const [repository] = (0,find_run/* defaultRepositories */.mP)(await (0,find_run/* cloneOf */.JP)(invocation), invocation);
        if (!repository)
            return { state: 'ok', detail: `${found} To test it, run doctor in a clone or give --repository.` };
        await (0,run_reader.createRunReader)(connection, { logger: invocation.logger, signal }).latestFailedRun(repository, {
            branch: 'HEAD',
        });
        return { state: 'ok', detail: `${found} It can read the runs of ${(0,names/* fullName */.fq)(repository)}.` };
    });
}
/** Checks the engine, and then opens a sandbox with the given settings. Only the isolation check runs in it. */
async function checkSandbox(invocation, signal) {
    const { env, settings } = invocation;
    const engine = await runCheck('engine', async () => ({
        state: 'ok',
        detail: (0,connection/* describeEngine */.sk)(await (0,connection/* connectEngine */.xn)(env)),
    }));
    if (engine.state !== 'ok')
        return { engine, receipt: [] };
    let receipt = [];
    const openSandbox = async (scratch) => {
        const sourcesFolder = (0,external_node_path_.join)(scratch, 'sources');
        await (0,bare_repository/* makeReadableFolder */.fY)(sourcesFolder);
        const spec = {
            image: settings.image === undefined ? undefined : { name: settings.image, chosenBy: 'operator' },
            layout: 'host',
            services: [],
            sourcesFolder,
            trust: 'untrusted',
            lifetimeSeconds: SANDBOX_SECONDS,
        };
        const opened = await (0,executor/* sandboxExecutor */.L)({ ...invocation, signal }).open(spec);
        receipt = opened.receipt;
        await opened.close();
        return { state: 'ok', detail: ['It starts.', ...opened.notes].join(' ') };
    };
    const sandbox = await runCheck('sandbox', () => (0,scratch/* withScratch */.h)(env, openSandbox));
    return { engine, sandbox, receipt };
}
async function runCheck(name, check) {
    try {
        return { name, ...(await check()) };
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
/** Exits with the code that a replay would give for the first failed check. */
async function doctorCommand(invocation) {
    const [git, token, { engine, sandbox, receipt }] = await (0,interruption/* untilInterrupted */.t)(invocation, (signal) => Promise.all([checkGit(), checkToken(invocation, signal), checkSandbox(invocation, signal)]));
    const checks = [git, token, engine, sandbox].filter((check) => check !== undefined);
    (0,cli_invocation/* showLines */.P6)({ checks, receipt, settings: effectiveSettings(invocation) }, invocation, ({ checks, receipt, settings }) => [
        ...(0,table/* table */.t)(checks.map(checkRow)),
        ...(receipt.length > 0 ? [(0,terminal_lines/* line */.n8) ``, (0,terminal_lines/* styled */.I4)('bold', 'Sandbox isolation check')] : []),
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

/***/ 95230:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P6: () => (/* binding */ showLines),
/* harmony export */   WU: () => (/* binding */ show),
/* harmony export */   cv: () => (/* binding */ say),
/* harmony export */   qN: () => (/* binding */ showJson)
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
/** Prints a result that has no text form, if `--json` is given. */
function showJson(result, { json, sanitizer, terminal }) {
    if (json)
        terminal.result((0,_report_artifact_js__WEBPACK_IMPORTED_MODULE_0__/* .renderJson */ .h)(sanitizer.data(result)));
}
/** Prints a message to standard error, apart from the result. */
function say(message, { sanitizer, terminal }) {
    terminal.note(sanitizer.text(message));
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

/***/ 64828:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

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
/* harmony import */ var _model_error_codes_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(88008);
/* harmony import */ var _text_tool_versions_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(79299);






const TIMEOUT_MS = 10_000;
async function operatingSystem() {
    const osRelease = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.readFile)('/etc/os-release', 'utf8').catch((error) => {
        if ((0,_model_error_codes_js__WEBPACK_IMPORTED_MODULE_5__/* .hasErrorCode */ .U)(error, 'ENOENT', 'EACCES'))
            return '';
        throw error;
    });
    return /^PRETTY_NAME="?([^"\n]+)/m.exec(osRelease)?.[1] ?? `${(0,node_os__WEBPACK_IMPORTED_MODULE_2__.type)()} ${(0,node_os__WEBPACK_IMPORTED_MODULE_2__.release)()}`;
}
/** Runs the tool outside the clone, whose files could make a version manager download and run something. */
async function installedVersion(tool) {
    const [program, ...args] = _text_tool_versions_js__WEBPACK_IMPORTED_MODULE_4__/* .VERSION_COMMANDS */ .m.get(tool) ?? [];
    if (program === undefined)
        return undefined;
    try {
        const { stdout, stderr } = await (0,node_util__WEBPACK_IMPORTED_MODULE_3__.promisify)(node_child_process__WEBPACK_IMPORTED_MODULE_0__.execFile)(program, args, { cwd: (0,node_os__WEBPACK_IMPORTED_MODULE_2__.tmpdir)(), timeout: TIMEOUT_MS });
        return _text_tool_versions_js__WEBPACK_IMPORTED_MODULE_4__/* .VERSION */ .x.exec(stdout + stderr)?.[1];
    }
    catch (error) {
        if (isUnusableProgram(error))
            return undefined;
        throw error;
    }
}
/** The program is not installed, or it ran and failed, as a version manager's shim does when it has no version. */
function isUnusableProgram(error) {
    const hasRun = typeof error === 'object' && error !== null && 'signal' in error;
    return hasRun || (0,_model_error_codes_js__WEBPACK_IMPORTED_MODULE_5__/* .hasErrorCode */ .U)(error, 'ENOENT', 'ENOTDIR', 'EACCES');
}


/***/ }),

/***/ 34701:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ lineBatches)
/* harmony export */ });
/* harmony import */ var node_string_decoder__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(46193);
/* harmony import */ var node_string_decoder__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_string_decoder__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _exodus_bytes_encoding_lite_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(27775);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(43271);



const BLOCK_BYTES = 64 * 1024;
const SNIFFED_BYTES = 64;
/** This is longer than any value that Linux lets the runner put in a variable. */
const MAX_LINE_LENGTH = 256 * 1024;
/** Yields lines in batches, as awaiting each one would be slow. LF, CRLF and a lone CR all end a line. */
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
    const encoding = (0,_exodus_bytes_encoding_lite_js__WEBPACK_IMPORTED_MODULE_2__/* .getBOMEncoding */ .s)(start) ?? unmarkedEncodingOf(start);
    if (encoding === 'utf-8') {
        // StringDecoder is several times faster than a streaming TextDecoder.
        const decoder = new node_string_decoder__WEBPACK_IMPORTED_MODULE_0__.StringDecoder('utf8');
        return (block) => decoder.write(block);
    }
    const decoder = new TextDecoder(encoding);
    return (block) => decoder.decode(block, { stream: true });
}
/** PowerShell's `>` writes UTF-16, and a log that was cut has lost its byte-order mark. Every other byte is then zero. */
function unmarkedEncodingOf(start) {
    const sample = start.subarray(0, SNIFFED_BYTES);
    const mostlyZero = (parity) => sample.filter((byte, index) => byte === 0 && index % 2 === parity).length > sample.length / 3;
    return mostlyZero(1) ? 'utf-16le' : mostlyZero(0) ? 'utf-16be' : 'utf-8';
}


/***/ }),

/***/ 43271:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Hh: () => (/* binding */ cutLine),
/* harmony export */   U_: () => (/* binding */ timestampOf),
/* harmony export */   Zb: () => (/* binding */ withoutColour),
/* harmony export */   ht: () => (/* binding */ detached),
/* harmony export */   m1: () => (/* binding */ textStart),
/* harmony export */   vE: () => (/* binding */ withTimestampFirst)
/* harmony export */ });
const ESCAPE = '\u001b';
/** Colours, cursor moves and hyperlinks. `gh` and some archives store the escape byte as `^[`. */
const TERMINAL_CODE = new RegExp(String.raw `(?:${ESCAPE}|\^\[)(?:\[[\d;:?]{0,64}[A-Za-z]|\(B)|${ESCAPE}\]\P{Cc}{0,2048}\p{Cc}\\?`, 'gu');
function withoutColour(text) {
    return text.includes(ESCAPE) || text.includes('^[') ? text.replace(TERMINAL_CODE, '') : text;
}
/** Copies a string. V8 makes a substring a view of its source, so one kept line can pin a whole block of input. */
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
const BYTE_ORDER_MARK = 0xfeff;
const TIMESTAMP = /^\uFEFF{0,2}\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(?:\.\d{1,9})?Z(?:[ \u00A0]|$)/;
const USUAL_LENGTH = '2026-01-01T00:00:00.0000000Z '.length;
/** Where a line's text starts: after the timestamp, and the byte-order mark that opens each of the runner's blocks. */
function textStart(line) {
    if (line[USUAL_LENGTH - 2] === 'Z' && line[USUAL_LENGTH - 1] === ' ' && line[10] === 'T' && line[4] === '-') {
        return USUAL_LENGTH;
    }
    return TIMESTAMP.exec(line)?.[0].length ?? (line.charCodeAt(0) === BYTE_ORDER_MARK ? 1 : 0);
}
/** A pager or a terminal may have coloured the whole line, and so hidden its timestamp. */
function withTimestampFirst(line) {
    if (textStart(line) > 1)
        return line;
    const plain = withoutColour(line);
    return textStart(plain) > 1 ? plain : line;
}
function timestampOf(line) {
    // `trim` removes byte-order marks too.
    return line.slice(0, textStart(line)).trim() || undefined;
}


/***/ }),

/***/ 28090:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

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


// Every later release must open this format. A new field has to be optional, and any other change needs a new version.
const SAVED_RUN_VERSION = 1;
const MANIFEST_FILE = 'run.json';
/** How many commits of history are saved: enough to find where most branches left their base, and to bisect them. */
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
    triggeringActor: text.optional(),
    ids: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ repository: zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr(), owner: zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr(), actor: zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr() }).partial().optional(),
    defaultBranch: text.optional(),
    ref: text.optional(),
    before: _names_js__WEBPACK_IMPORTED_MODULE_0__/* .shaSchema */ .Ye.optional(),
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
    /** The number of lines is stored so that a truncated log file is detected. */
    log: zod__WEBPACK_IMPORTED_MODULE_1__/* .union */ .KCZ([
        zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ lines: zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr().nonnegative() }),
        zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
            missing: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(['job-running', 'never-started', 'expired', 'forbidden', 'unavailable', 'incomplete']),
        }),
    ]),
});
/** A bundle's history may be cut off: `shallow` lists the commits whose parents it lacks. */
const savedSourceSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ repository, shallow: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(_names_js__WEBPACK_IMPORTED_MODULE_0__/* .shaSchema */ .Ye) });
const manifestSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    formatVersion: zod__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz(SAVED_RUN_VERSION),
    run: runSchema,
    pullRequest: pullRequestSchema.optional(),
    /** Only the failed jobs are saved. */
    jobs: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(savedJobSchema),
    jobsLeftOut: zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr().nonnegative(),
    /** The commits that a replay needs. When there are no `sources`, they are looked for in a local clone. */
    commits: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(_names_js__WEBPACK_IMPORTED_MODULE_0__/* .shaSchema */ .Ye),
    sources: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(savedSourceSchema),
});


/***/ }),

/***/ 64532:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Em: () => (/* binding */ request),
/* harmony export */   I6: () => (/* binding */ engineSocket),
/* harmony export */   Ro: () => (/* binding */ hasStatus),
/* harmony export */   Zi: () => (/* binding */ profileUnsupported),
/* harmony export */   sk: () => (/* binding */ describeEngine),
/* harmony export */   xn: () => (/* binding */ connectEngine),
/* harmony export */   zk: () => (/* binding */ remoteEngineNeedsImage)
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
const REPLY_TIMEOUT_MS = 10_000;
const ADVICE = 'For a replay, run refail on a Linux machine with its own Docker Engine, such as ubuntu-latest.';
const infoSchema = zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
    ServerVersion: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().default('unknown version'),
    CgroupVersion: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().default('unknown'),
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
    // dockerode reads any option that is not named here from process.env.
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
/** Connects to the engine and reads its properties. Throws a `no-engine` error if it does not answer. */
async function connectEngine(env, client, signal) {
    if (process.platform === 'win32')
        throw noEngine('On Windows, the sandbox works only inside WSL 2.');
    const docker = client ?? createClient(env);
    const timeout = AbortSignal.timeout(REPLY_TIMEOUT_MS);
    const info = await request(docker, {
        path: '/info',
        method: 'GET',
        abortSignal: AbortSignal.any([timeout, ...(signal ? [signal] : [])]),
    })
        .then((reply) => infoSchema.parse(reply))
        .catch((cause) => {
        const problem = (0,_model_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .messageOf */ .bD)(cause).includes('EACCES')
            ? `This user has no permission to use the Docker engine at ${engineAddress(env)}: add the user to the docker group.`
            : `No Docker engine answers at ${engineAddress(env)}: start one, or set DOCKER_HOST.`;
        throw noEngine(problem, cause);
    });
    // Under WSL, Docker Desktop has the same kernel but a different file system.
    const isRemote = info.KernelVersion !== (0,node_os__WEBPACK_IMPORTED_MODULE_1__.release)() || info.OperatingSystem === 'Docker Desktop' || !engineSocket(env);
    const { DockerRootDir: dataRoot, Driver: storageDriver, NCPU: cpus, MemTotal: memoryBytes } = info;
    const platform = `${info.OperatingSystem}, kernel ${info.KernelVersion}, cgroup version ${info.CgroupVersion}, storage driver ${storageDriver}`;
    const identity = { address: engineAddress(env), version: info.ServerVersion, platform };
    return { docker, ...identity, isRemote, dataRoot, storageDriver, cpus, memoryBytes };
}
/** One sentence with the engine's version, address and size. */
function describeEngine({ version, address, cpus, memoryBytes }) {
    return `${version} at ${address}, with ${cpus} CPUs and ${(memoryBytes / 2 ** 30).toFixed(1)} GiB.`;
}
/** Makes a raw API call, for requests that dockerode's own methods cannot make or cannot cancel. */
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
function remoteEngineNeedsImage(cause) {
    return noEngine(`The Docker engine cannot see this machine's files, so it needs an image. ${(0,_model_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .messageOf */ .bD)(cause)}`, cause);
}
function profileUnsupported(cause) {
    return noEngine(`This engine cannot create a container with refail's controls. Podman's socket, for one, takes no seccomp filter. ${(0,_model_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .messageOf */ .bD)(cause)}`, cause);
}
function noEngine(problem, cause) {
    return new _model_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .RefailError */ .oC('no-engine', `${problem} ${ADVICE}`, { cause });
}
function hasStatus(error, ...statuses) {
    return statuses.includes(zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ statusCode: zod__WEBPACK_IMPORTED_MODULE_5__/* .number */ .aig() }).safeParse(error).data?.statusCode ?? 0);
}


/***/ }),

/***/ 26569:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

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
/** Sets program output behind a gutter, which also hides it from problem matchers that read from a line's start. */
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

/***/ 30552:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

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
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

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
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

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

/***/ 24295:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   h: () => (/* binding */ withScratch),
/* harmony export */   j: () => (/* binding */ removeAbandonedScratch)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _model_error_codes_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(88008);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(87206);
/* harmony import */ var _file_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(44455);






const NAME = /^refail-sources-(\d+)-\w{6}$/;
/** Gives `work` a private temporary folder. Its name has the process id, so `clean` can remove it after a crash. */
async function withScratch(env, work) {
    const folder = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.mkdtemp)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(parentFolder(env), `refail-sources-${process.pid}-`)).catch((cause) => {
        const advice = `Set ${env.RUNNER_TEMP ? 'RUNNER_TEMP' : 'TMPDIR'} to a folder that you can write.`;
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .RefailError */ .oC('setup', `Could not make a temporary folder (${(0,_model_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .bD)(cause)}). ${advice}`, { cause });
    });
    try {
        return await work(folder);
    }
    finally {
        await remove(folder);
    }
}
/** Removes this user's scratch folders whose processes are gone, and says how many there were. */
async function removeAbandonedScratch(env, logger) {
    let removed = 0;
    const names = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readdir)(parentFolder(env)).catch((error) => {
        logger.debug(`Could not look for abandoned temporary folders: ${(0,_model_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .bD)(error)}`);
        return [];
    });
    for (const name of names) {
        const pid = NAME.exec(name)?.[1];
        if (pid === undefined || isRunning(Number(pid)))
            continue;
        const folder = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(parentFolder(env), name);
        const stats = await (0,_file_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .unlessMissing */ .F)((0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.lstat)(folder));
        if (!stats?.isDirectory() || stats.uid !== (process.getuid?.() ?? stats.uid))
            continue;
        await remove(folder);
        removed++;
    }
    return removed;
}
/** An empty `RUNNER_TEMP` would mean the current folder, which may be the user's clone. */
function parentFolder({ RUNNER_TEMP = '' }) {
    return RUNNER_TEMP === '' ? (0,node_os__WEBPACK_IMPORTED_MODULE_1__.tmpdir)() : RUNNER_TEMP;
}
function remove(folder) {
    return (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.rm)(folder, { recursive: true, force: true, maxRetries: 3 });
}
function isRunning(pid) {
    try {
        return process.kill(pid, 0);
    }
    catch (error) {
        // Only ESRCH proves that the process is gone. EPERM means that it is another user's.
        return !(0,_model_error_codes_js__WEBPACK_IMPORTED_MODULE_5__/* .hasErrorCode */ .U)(error, 'ESRCH');
    }
}


/***/ }),

/***/ 72019:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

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

/***/ 79299:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   m: () => (/* binding */ VERSION_COMMANDS),
/* harmony export */   x: () => (/* binding */ VERSION)
/* harmony export */ });
/**
 * The command that prints each tool's version, by its name in `LogFacts.toolVersions`. The list is fixed, because the
 * names come from an untrusted log, which must not choose a program to run.
 */
const VERSION_COMMANDS = new Map([
    ...['git', 'node', 'ruby', 'dotnet', 'php', 'uv', 'pnpm', 'bun', 'deno'].map((tool) => [tool, [tool, '--version']]),
    ['python', ['python3', '--version']],
    ['go', ['go', 'version']],
    ['java', ['java', '-version']],
    ['rust', ['rustc', '--version']],
]);
/** Finds the version in the output of one of the `VERSION_COMMANDS`. */
const VERSION = /(?:^|[\sv"]|go)(\d{1,9}(?:\.\d{1,9}){1,2}(?:-[a-z]{1,20})?|\d{1,3}(?="))/m;


/***/ }),

/***/ 37645:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ sandboxExecutor),
/* harmony export */   S: () => (/* binding */ capabilitiesOf)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _secrets_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73079);


const DOCKER_SOCKET_WARNING = "allow-docker-socket is on: the repository's own code can take over this machine. A fork's code does not get the socket.";
const SELF_HOSTED_WARNING = 'This is a self-hosted runner. A replay shares its kernel and can read its toolchains, so prefer a runner that is thrown away after the job.';
/** With root the steps have a daemon of their own, so the machine's socket is not needed. */
function capabilitiesOf(settings) {
    return settings['allow-root'] ? { root: true } : { dockerSocket: settings['allow-docker-socket'] };
}
/** The sandbox. Docker's client is slow to load and most commands never need it, so it is loaded on first use. */
function sandboxExecutor(wiring) {
    const { env, settings, sanitizer, logger, guestFolder, signal, onFirstSandbox } = wiring;
    const credentials = (0,_secrets_js__WEBPACK_IMPORTED_MODULE_1__/* .boundCredentials */ .DQ)(settings, env, sanitizer, (message) => logger.warn(message));
    const capabilities = capabilitiesOf(settings);
    const load = async () => {
        const [{ createDockerExecutor }, { createEgress }, { readMachineNetwork }] = await Promise.all([
            Promise.all(/* import() */[__webpack_require__.e(8989), __webpack_require__.e(100), __webpack_require__.e(3839), __webpack_require__.e(9040), __webpack_require__.e(3737), __webpack_require__.e(9809), __webpack_require__.e(5775)]).then(__webpack_require__.bind(__webpack_require__, 15775)),
            Promise.all(/* import() */[__webpack_require__.e(8280), __webpack_require__.e(6659)]).then(__webpack_require__.bind(__webpack_require__, 69040)),
            Promise.all(/* import() */[__webpack_require__.e(8280), __webpack_require__.e(3165)]).then(__webpack_require__.bind(__webpack_require__, 73165)),
        ]);
        const egress = createEgress({
            allowHosts: settings['allow-hosts'],
            offline: settings.offline,
            allowsImagePulls: capabilities.root,
            credentials,
            credentialsForForks: settings['credentials-for-forks'],
            machine: await readMachineNetwork(env, logger),
            logger,
        });
        const { memory: memoryBytes, cpus, processes, disk: diskBytes, 'max-output': outputBytes } = settings;
        if (capabilities.dockerSocket)
            logger.warn(DOCKER_SOCKET_WARNING);
        if (env.RUNNER_ENVIRONMENT === 'self-hosted')
            logger.warn(SELF_HOSTED_WARNING);
        const owner = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)();
        onFirstSandbox?.(owner);
        const limits = { memoryBytes, cpus, processes, diskBytes, outputBytes };
        return createDockerExecutor({ env, guestFolder, limits, egress, capabilities, owner, logger, signal });
    };
    let loading;
    const loaded = () => (loading ??= load());
    return {
        capabilities,
        open: async (spec) => (await loaded()).open(spec),
        prepare(likely) {
            const preparing = loaded().then((executor) => executor.prepare(likely));
            // `open` reports a failure to load.
            const settled = Promise.allSettled([preparing]);
            return {
                capabilities,
                open: async (spec) => (await preparing).open(spec),
                close: () => settled.then(([result]) => (result.status === 'fulfilled' ? result.value.close() : undefined)),
            };
        },
    };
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


/***/ }),

/***/ 49940:
/***/ (function() {

// refail builds no image, so nothing here is ever called.


/***/ }),

/***/ 26014:
/***/ (function() {

// refail builds no image, so nothing here is ever called.


/***/ }),

/***/ 97656:
/***/ (function() {

// refail builds no image, so nothing here is ever called.


/***/ }),

/***/ 68260:
/***/ (function(__unused_webpack_module, exports) {

exports.K = class Client {
  constructor() {
    throw new Error('refail cannot reach a Docker engine over SSH. Forward its socket and set DOCKER_HOST to that.')
  }
}


/***/ }),

/***/ 27775:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   q: () => (/* binding */ fromSource),
/* harmony export */   s: () => (/* binding */ getBOMEncoding)
/* harmony export */ });
// TODO: make this more strict against Symbol.toStringTag
// Is not very significant though, anything faking Symbol.toStringTag could as well override
// prototypes, which is not something we protect against

function isAnyArrayBuffer(x) {
  if (x instanceof ArrayBuffer) return true
  if (globalThis.SharedArrayBuffer && x instanceof SharedArrayBuffer) return true
  if (!x || typeof x.byteLength !== 'number') return false
  const s = Object.prototype.toString.call(x)
  return s === '[object ArrayBuffer]' || s === '[object SharedArrayBuffer]'
}

function fromSource(x) {
  if (x instanceof Uint8Array) return x
  if (ArrayBuffer.isView(x)) return new Uint8Array(x.buffer, x.byteOffset, x.byteLength)
  if (isAnyArrayBuffer(x)) {
    if ('detached' in x) return x.detached === true ? new Uint8Array() : new Uint8Array(x)
    // Old engines without .detached, try-catch
    try {
      return new Uint8Array(x)
    } catch {
      return new Uint8Array()
    }
  }

  throw new TypeError('Argument must be a SharedArrayBuffer, ArrayBuffer or ArrayBufferView')
}

// Warning: unlike whatwg-encoding, returns lowercased labels
// Those are case-insensitive and that's how TextDecoder encoding getter normalizes them
function getBOMEncoding(input) {
  const u8 = fromSource(input) // asserts
  if (u8.length >= 3 && u8[0] === 0xef && u8[1] === 0xbb && u8[2] === 0xbf) return 'utf-8'
  if (u8.length < 2) return null
  if (u8[0] === 0xff && u8[1] === 0xfe) return 'utf-16le'
  if (u8[0] === 0xfe && u8[1] === 0xff) return 'utf-16be'
  return null
}


/***/ })

};

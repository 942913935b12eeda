export const id = 6171;
export const ids = [6171];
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

/***/ 46171:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   statusCommand: () => (/* binding */ statusCommand)
/* harmony export */ });
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(87206);
/* harmony import */ var _report_terminal_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(87496);
/* harmony import */ var _store_last_results_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(81058);
/* harmony import */ var _invocation_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(95230);
/* harmony import */ var _last_result_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(32192);





async function statusCommand(invocation) {
    const { env, settings, sanitizer } = invocation;
    const here = await (0,_last_result_js__WEBPACK_IMPORTED_MODULE_4__/* .lastResultHere */ .SH)(invocation);
    const last = here ?? (settings.repository ? undefined : await new _store_last_results_js__WEBPACK_IMPORTED_MODULE_2__/* .LastResults */ .L(env).newest());
    if (!last)
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .RefailError */ .oC('input', 'There is no result yet. Replay a run first: refail RUN');
    const { finishedAt, address, report } = last;
    (0,_invocation_js__WEBPACK_IMPORTED_MODULE_3__/* .say */ .cv)(`${here ? 'Last' : 'None for this clone. The last'} replay: ${address}, ${since(finishedAt)}\n\n`, invocation);
    (0,_invocation_js__WEBPACK_IMPORTED_MODULE_3__/* .show */ .WU)(sanitizer.data(report), _report_terminal_js__WEBPACK_IMPORTED_MODULE_1__/* .renderTerminal */ .b, invocation);
    return 0;
}
function since(time) {
    const minutes = Math.round((Date.now() - Date.parse(time)) / 60_000);
    const format = new Intl.RelativeTimeFormat('en');
    if (minutes < 1)
        return 'just now';
    if (minutes < 120)
        return format.format(-minutes, 'minute');
    const hours = Math.round(minutes / 60);
    return hours < 48 ? format.format(-hours, 'hour') : format.format(-Math.round(hours / 24), 'day');
}


/***/ }),

/***/ 27381:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  JP: () => (/* binding */ cloneOf),
  Lc: () => (/* binding */ findRun),
  V: () => (/* binding */ repositoriesAtHand)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/github/connection.ts
var github_connection = __webpack_require__(78063);
// EXTERNAL MODULE: ./src/model/errors.ts
var errors = __webpack_require__(87206);
// EXTERNAL MODULE: ./src/model/names.ts
var names = __webpack_require__(81601);
// EXTERNAL MODULE: ./src/model/run-address.ts
var run_address = __webpack_require__(46009);
// EXTERNAL MODULE: ./src/model/wording.ts
var wording = __webpack_require__(81017);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: ./src/source/git.ts + 2 modules
var source_git = __webpack_require__(99779);
;// CONCATENATED MODULE: ./src/source/local-clone.ts





const TIMEOUT_MS = 60_000;
const USUAL_REMOTES = ['origin', 'upstream'];
/** The clone that `folder` lies in, if any. */
async function findClone(folder, serverUrl) {
    const root = rootOf((0,external_node_path_.resolve)(folder));
    if (root === undefined)
        return undefined;
    const git = new source_git/* Git */.T((0,external_node_path_.join)(root, '.git'), { home: (0,external_node_os_.tmpdir)(), timeoutMs: TIMEOUT_MS });
    const ask = async (...args) => {
        const { ok, stdout } = await git.attempt(args);
        return ok ? stdout.toString().trim() : undefined;
    };
    const [ref, listing = ''] = await Promise.all([
        ask('symbolic-ref', '--quiet', 'HEAD'),
        ask('config', '-z', '--get-regexp', String.raw `^(remote\..*\.url|branch\..*\.(remote|merge))$`),
    ]);
    const settings = new Map(listing.split('\0').map((entry) => entry.split('\n', 2)));
    const branch = ref?.replace(/^refs\/heads\//, '');
    const ofBranch = (key) => settings.get(`branch.${branch ?? ''}.${key}`);
    const likeliest = [ofBranch('remote') ?? [], USUAL_REMOTES].flat().map((name) => `remote.${name}.url`);
    const keys = new Set([...likeliest, ...[...settings.keys()].filter((key) => key.startsWith('remote.'))]);
    const repositories = [...keys].flatMap((key) => repositoryAt(settings.get(key) ?? '', new URL(serverUrl)) ?? []);
    return {
        root,
        git,
        repositories,
        search: branch === undefined ? undefined : searchFor(branch, ofBranch('merge')),
    };
}
function rootOf(folder) {
    if ((0,external_node_fs_.existsSync)((0,external_node_path_.join)(folder, '.git')))
        return folder;
    return (0,external_node_path_.dirname)(folder) === folder ? undefined : rootOf((0,external_node_path_.dirname)(folder));
}
/** `gh pr checkout` tracks a fork's pull request by its ref. Any other upstream may be just what the branch began at. */
function searchFor(branch, upstream = '') {
    const number = /^refs\/pull\/(\d{1,15})\/head$/.exec(upstream)?.[1];
    return number === undefined ? { branch } : { pullRequest: Number(number) };
}
function repositoryAt(remote, server) {
    const url = URL.parse(remote.includes('://') ? remote : `ssh://${remote.replace(/:\/?/, '/')}`);
    // People with two accounts give the host an SSH alias, by custom `github.com-work`.
    const host = url?.hostname.toLowerCase().replace(/^(?:ssh|www)\./, '');
    const isAlias = url?.protocol === 'ssh:' && host?.startsWith(`${server.hostname}-`) === true;
    if (!url || (host !== server.hostname && !isAlias))
        return undefined;
    return (0,names/* parseRepository */.SU)(url.pathname.replace(/^\/|(?:\.git)?\/?$/g, ''));
}

// EXTERNAL MODULE: ./src/source/saved-sources.ts
var saved_sources = __webpack_require__(16085);
// EXTERNAL MODULE: ./src/store/saved-run.ts
var saved_run = __webpack_require__(24022);
// EXTERNAL MODULE: ./src/wiring/reference.ts
var reference = __webpack_require__(44563);
// EXTERNAL MODULE: ./src/cli/invocation.ts
var cli_invocation = __webpack_require__(95230);
// EXTERNAL MODULE: ./src/cli/token.ts
var token = __webpack_require__(61335);
;// CONCATENATED MODULE: ./src/cli/find-run.ts













const GIVE_A_RUN = "Give a run's URL, its id, or a saved run's folder. See refail --help.";
/** Without `run`, it is the latest failed one of the branch that is checked out. */
function findRun(run, invocation, signal) {
    if (run === undefined)
        return onGitHub(run, invocation, signal);
    const kind = kindOfPath(run);
    if (kind === 'file') {
        const advice = 'Unpack an artifact first. For a log, use `refail explain`.';
        throw new errors/* RefailError */.oC('input', `${run} is a file, and a saved run is a folder. ${advice}`);
    }
    return kind === 'folder' ? inFolder(run, invocation, signal) : onGitHub(run, invocation, signal);
}
function cloneOf({ cwd, env }) {
    return findClone(cwd, (0,github_connection/* connectionFrom */.pw)(env).serverUrl);
}
/** The repositories that the user may mean without saying, the likeliest first. */
function repositoriesAtHand(clone, { settings, env }) {
    const named = settings.repository ?? (0,names/* parseRepository */.SU)(env.GITHUB_REPOSITORY ?? '');
    return named ? [named] : (clone?.repositories ?? []);
}
function kindOfPath(path) {
    try {
        return (0,external_node_fs_.statSync)(path).isDirectory() ? 'folder' : 'file';
    }
    catch {
        return undefined;
    }
}
async function inFolder(folder, invocation, signal) {
    const { run, runs, sources, commits, jobsLeftOut } = await (0,saved_run/* openSavedRun */.p)(folder);
    const { env, settings } = invocation;
    const { repository, attempt } = run;
    if ((settings.attempt ?? attempt) !== attempt) {
        throw new errors/* RefailError */.oC('input', `${folder} holds attempt ${attempt} of the run, and no other.`);
    }
    if (jobsLeftOut > 0)
        (0,cli_invocation/* say */.cv)(`Warning: this saved run leaves out ${(0,wording/* count */.U)(jobsLeftOut, 'failed job')}.`, invocation);
    const hasCode = sources.some((source) => (0,names/* isSameRepository */.ve)(source.repository, repository));
    const needsGitHub = !hasCode || settings.check === true || settings.comment;
    const stock = async (sourcesFolder) => {
        const place = { folder: sourcesFolder, signal };
        for (const source of sources)
            await (0,saved_sources/* expectBundle */.us)(source, place);
        const clone = hasCode ? undefined : await cloneOf(invocation);
        if (clone)
            await (0,saved_sources/* borrowCommits */.MS)({ repository, commits }, clone, place);
    };
    return {
        reference: { repository, runId: run.id },
        folder: (0,external_node_path_.resolve)(folder),
        connection: needsGitHub ? await (0,token/* connect */.N)(invocation) : (0,github_connection/* connectionFrom */.pw)(env, settings.token),
        runs,
        bundles: Object.fromEntries(sources.map((source) => [(0,names/* fullName */.fq)(source.repository), source.bundle])),
        stock,
    };
}
async function onGitHub(run, invocation, signal) {
    const { env, settings } = invocation;
    const { serverUrl } = (0,github_connection/* connectionFrom */.pw)(env);
    const clone = run === undefined || (0,run_address/* needsRepository */.yj)(run) ? await cloneOf(invocation) : undefined;
    const repositories = repositoriesAtHand(clone, invocation);
    const address = run === undefined ? undefined : (0,run_address/* parseRunAddress */.bw)(run, { serverUrl, repository: repositories[0] });
    const locate = address
        ? (runs) => (0,reference/* referenceOf */.B)(address, settings, runs)
        : latestOfBranch(clone, repositories, invocation);
    const [connection, { readerFor }] = await Promise.all([(0,token/* connect */.N)(invocation), Promise.all(/* import() */[__webpack_require__.e(3293), __webpack_require__.e(4119), __webpack_require__.e(9797), __webpack_require__.e(1936), __webpack_require__.e(6267)]).then(__webpack_require__.bind(__webpack_require__, 66267))]);
    const runs = readerFor(connection, invocation, signal);
    return { reference: await locate(runs), connection, runs };
}
/** Throws at once if there is no branch to search for, before GitHub or gh is troubled. */
function latestOfBranch(clone, repositories, invocation) {
    if (!clone)
        throw new errors/* RefailError */.oC('input', `Which run? This folder is not in a clone. ${GIVE_A_RUN}`);
    const { search } = clone;
    if (!search)
        throw new errors/* RefailError */.oC('input', `Which run? This clone is on no branch. ${GIVE_A_RUN}`);
    if (repositories.length === 0) {
        const { host } = new URL((0,github_connection/* connectionFrom */.pw)(invocation.env).serverUrl);
        const advice = 'Name the repository with --repository, or set GITHUB_SERVER_URL for another GitHub.';
        throw new errors/* RefailError */.oC('input', `This clone has no remote on ${host}. ${advice}`);
    }
    const subject = 'branch' in search ? `branch ${search.branch}` : `pull request ${search.pullRequest}`;
    return async (runs) => {
        for (const repository of repositories) {
            const found = await runs.latestFailedRun?.(repository, search);
            if (!found)
                continue;
            (0,cli_invocation/* say */.cv)(`The latest failed run of ${subject} in ${(0,names/* fullName */.fq)(repository)} is ${found.runId}.`, invocation);
            return { ...found, attempt: invocation.settings.attempt ?? found.attempt };
        }
        const searched = repositories.map(names/* fullName */.fq).join(' or ');
        const advice = "For a pull request from a fork, give the pull request's URL.";
        throw new errors/* RefailError */.oC('nothing-failed', `No run of ${subject} has failed in ${searched}. ${advice}`);
    };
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

/***/ 32192:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   SH: () => (/* binding */ lastResultHere),
/* harmony export */   Zw: () => (/* binding */ jobOf),
/* harmony export */   fs: () => (/* binding */ rememberResult)
/* harmony export */ });
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(87206);
/* harmony import */ var _model_names_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(81601);
/* harmony import */ var _report_json_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(32794);
/* harmony import */ var _store_last_results_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(81058);
/* harmony import */ var _find_run_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(27381);





/** Keeps a replay's report for `status`, and its run for the commands that carry on from there. */
async function rememberResult(report, run, context, env) {
    const { folder, github, sanitizer, audience, now } = context;
    const url = `${github.serverUrl}/${(0,_model_names_js__WEBPACK_IMPORTED_MODULE_1__/* .fullName */ .fq)(run.repository)}/actions/runs/${run.id}/attempts/${run.attempt}`;
    const result = { finishedAt: new Date(now()).toISOString(), address: folder ?? url, report };
    const saving = new _store_last_results_js__WEBPACK_IMPORTED_MODULE_3__/* .LastResults */ .L(env).save(run.repository, (0,_report_json_js__WEBPACK_IMPORTED_MODULE_2__/* .renderJson */ .h)(sanitizer.data(result)));
    await (0,_model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .optional */ .lq)(saving, ({ message }) => audience.warn(message));
}
/** The last result for this clone's repositories. Where no repository is at hand, the last of all. */
async function lastResultHere(invocation) {
    const repositories = (0,_find_run_js__WEBPACK_IMPORTED_MODULE_4__/* .repositoriesAtHand */ .V)(await (0,_find_run_js__WEBPACK_IMPORTED_MODULE_4__/* .cloneOf */ .JP)(invocation), invocation);
    return new _store_last_results_js__WEBPACK_IMPORTED_MODULE_3__/* .LastResults */ .L(invocation.env).newest(repositories);
}
/** The id of the job that a result is about, if it is about one failure only. */
function jobOf({ report: { jobs } }) {
    const [lead, ...others] = jobs;
    const isAlike = ({ signature }) => signature !== '' && signature === lead?.signature;
    return others.every(isAlike) ? lead?.id?.toString() : undefined;
}


/***/ }),

/***/ 61335:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ HOW_TO_SIGN_IN),
/* harmony export */   N: () => (/* binding */ connect)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(57975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _github_connection_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(78063);




const HOW_TO_SIGN_IN = 'Set GITHUB_TOKEN or GH_TOKEN, or run `gh auth login`.';
const GH_TIMEOUT_MS = 10_000;
/** The configured GitHub, with the first token that there is. `gh` is only asked for that same host's. */
async function connect({ env, settings, setting, sanitizer }) {
    const connection = (0,_github_connection_js__WEBPACK_IMPORTED_MODULE_3__/* .connectionFrom */ .pw)(env, settings.token);
    if (connection.token !== undefined) {
        const variable = env.GITHUB_TOKEN?.trim() ? 'GITHUB_TOKEN' : 'GH_TOKEN';
        return { ...connection, tokenSource: setting('token')?.trim() ? '--token' : variable };
    }
    const token = await tokenOfGh(new URL(connection.serverUrl).host, env);
    if (token === undefined)
        return connection;
    sanitizer.hide(token);
    return { ...connection, token, tokenSource: 'gh auth token' };
}
/** Undefined when gh is missing or signed out. */
async function tokenOfGh(host, env) {
    // Windows looks for a program in the current folder first, and that may be a stranger's checkout.
    const options = { env, cwd: (0,node_os__WEBPACK_IMPORTED_MODULE_1__.tmpdir)(), timeout: GH_TIMEOUT_MS };
    const answer = await (0,node_util__WEBPACK_IMPORTED_MODULE_2__.promisify)(node_child_process__WEBPACK_IMPORTED_MODULE_0__.execFile)('gh', ['auth', 'token', '--hostname', host], options).catch(() => undefined);
    return /^[!-~]+$/.exec(answer?.stdout.trim() ?? '')?.[0];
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

/***/ 33207:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ reviewPatch)
/* harmony export */ });
/* harmony import */ var _inspection_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(29563);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(91933);


const SENSITIVE = {
    tests: /(?:^|\/)(?:tests?|specs?|__tests__|__mocks__|testdata|fixtures|e2e)\/|(?:^|[/._-])(?:tests?|spec|conftest)[._-][^/]{0,200}$|Tests?\.\w+$/,
    snapshots: /(?:^|\/)(?:__snapshots__|snapshots)\/|\.(?:snap|snapshot|ambr|golden)$/,
    'CI or tool configuration': /^\.(?:github|ci|circleci)\/|(?:^|\/)(?:action\.ya?ml|package\.json|pyproject\.toml|setup\.cfg|(?:tox|pytest)\.ini|noxfile\.py|Makefile|\.?ruff\.toml|\.(?:eslint|prettier|mocha)[\w.]{1,20}|[\w-]{1,40}\.config\.\w+)$/,
};
const FILE_HEADER = /^diff --git a\/(?<path>.+) b\/\k<path>$/;
const HUNK_HEADER = /^@@ -\d+(?:,(?<before>\d+))? \+\d+(?:,(?<after>\d+))? @@/;
const OF_PLAIN_FILE = /^(?:(?:old|new|new file|deleted file) mode 100(?:644|755)|index [\da-f]+\.\.[\da-f]+(?: 100(?:644|755))?)$/;
const NO_FINAL_NEWLINE = '\\ No newline at end of file';
const MAX_HEADER_LENGTH = 1000;
/**
 * Code in the sandbox wrote the patch, and a person will apply it outside. So every line must be one that git writes
 * for an edit to a plain text file: no links, submodules, renames or binary data, and no second name for a file.
 */
function reviewPatch(patch) {
    if (patch.length > _inspection_js__WEBPACK_IMPORTED_MODULE_0__/* .MAX_CODE_LENGTH */ .KG)
        return { refusal: 'it is too large' };
    const files = filesOf(patch.replace(/\n$/, '').split('\n'));
    if (!files)
        return { refusal: 'it does more than edit text files' };
    if (!files.every(isInWorkTree))
        return { refusal: 'it reaches into .git or out of the tree' };
    const touches = Object.entries(SENSITIVE).filter(([, pattern]) => files.some((file) => pattern.test(file)));
    return { files, touches: touches.map(([kind]) => kind) };
}
function filesOf(lines) {
    const files = [];
    let [before, after] = [0, 0];
    for (const line of lines.filter((each) => each !== NO_FINAL_NEWLINE)) {
        if (before > 0 || after > 0) {
            if (!/^[ +-]/.test(line))
                return undefined;
            if (!line.startsWith('+'))
                before--;
            if (!line.startsWith('-'))
                after--;
            continue;
        }
        if (line.length > MAX_HEADER_LENGTH)
            return undefined;
        const path = FILE_HEADER.exec(line)?.groups?.path;
        const hunk = HUNK_HEADER.exec(line)?.groups;
        if (path !== undefined)
            files.push(path);
        else if (!hunk && !describes(line, files.at(-1)))
            return undefined;
        if (hunk)
            [before, after] = [Number(hunk.before ?? 1), Number(hunk.after ?? 1)];
    }
    return files.length > 0 && before === 0 && after === 0 ? files : undefined;
}
function describes(line, path) {
    const names = [`--- a/${path ?? ''}`, `+++ b/${path ?? ''}`, '--- /dev/null', '+++ /dev/null'];
    return path !== undefined && (OF_PLAIN_FILE.test(line) || names.includes(line.replace(/\t$/, '')));
}
/** Windows and macOS know `.git` by more names than one. */
function isInWorkTree(path) {
    const isGit = /(?:^|\/)(?:\.git|git~\d)[. ]*(?:[/:]|$)/i.test(path.replace(/\p{Cf}/gu, ''));
    return (0,_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .containedPath */ .f)(path) === path && !isGit;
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

/***/ 81663:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $X: () => (/* binding */ shownFix),
/* harmony export */   Fl: () => (/* binding */ scriptOf),
/* harmony export */   kF: () => (/* binding */ valuesText),
/* harmony export */   pd: () => (/* binding */ foldersOf)
/* harmony export */ });
/* harmony import */ var _model_inspection_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(29563);
/* harmony import */ var _model_patch_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(33207);


/** Where each failure's files are in the artifact: the first one's at its top, and the others' in folders. */
function foldersOf(entries) {
    const inspected = entries.map(({ lead }) => lead).filter(({ inspection }) => inspection !== undefined);
    return new Map(inspected.map((job, index) => [job, index === 0 ? '' : `failure-${index + 1}/`]));
}
function scriptOf(inspection) {
    const script = (0,_model_inspection_js__WEBPACK_IMPORTED_MODULE_0__/* .intact */ .E)(inspection?.instructions?.script);
    return script?.startsWith(_model_inspection_js__WEBPACK_IMPORTED_MODULE_0__/* .SCRIPT_HEAD */ .L3) ? script : undefined;
}
function shownFix({ by, outcome, reason = '', patch: verified }, folder = '') {
    const tried = `A fix was tried with \`${by}\``;
    const withheld = (why) => ({ text: `${tried}. Its patch is withheld, as ${why}.` });
    if (outcome === 'withheld')
        return withheld(reason);
    if (outcome === 'failed' || verified?.replay.outcome !== 'passed')
        return { text: `${tried}, and failed.` };
    const patch = (0,_model_inspection_js__WEBPACK_IMPORTED_MODULE_0__/* .intact */ .E)(verified);
    if (patch === undefined)
        return withheld('it needed redaction');
    const review = (0,_model_patch_js__WEBPACK_IMPORTED_MODULE_1__/* .reviewPatch */ .H)(patch);
    if ('refusal' in review)
        return withheld(review.refusal);
    const flag = review.touches.length > 0 ? ` Read it with care: it touches ${review.touches.join(', and ')}.` : '';
    return {
        text: `With this patch from \`${by}\`, the step passed in a clean replay. It is \`${folder}fix.patch\`.${flag}`,
        patch,
    };
}
/** The values in a few lines: the frames from the inside out, and then what the expression used. */
function valuesText({ error, expression, frames, values }) {
    return [
        expression,
        ...values.map((each) => `  ${each.expression} = ${each.value}`),
        '',
        error,
        ...frames.map(({ path, line, name }) => `  at ${name} (${path}:${line})`),
    ].join('\n');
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

/***/ 87496:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ renderTerminal)
/* harmony export */ });
/* harmony import */ var _model_names_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(81601);
/* harmony import */ var _model_wording_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(81017);
/* harmony import */ var _sanitize_terminal_lines_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(26569);
/* harmony import */ var _clip_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(62050);
/* harmony import */ var _entries_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(28682);
/* harmony import */ var _inspected_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(81663);
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(25594);







const TOLD = 10;
const LISTED = 5;
const EXCERPT_LINES = 40;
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
/** The report for a terminal or a job's log. Ends in a line feed. */
function renderTerminal(report, options) {
    return (0,_sanitize_terminal_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .deriveTerminalText */ .Fy)(report, options.colour, ({ jobs, warnings, run }) => {
        const entries = (0,_entries_js__WEBPACK_IMPORTED_MODULE_2__/* .entriesOf */ .M)(jobs);
        const folders = (0,_inspected_js__WEBPACK_IMPORTED_MODULE_3__/* .foldersOf */ .pd)(entries);
        const sections = [
            entries.length === 0 ? [(0,_sanitize_terminal_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .line */ .n8) `No failed jobs.`] : [],
            entries.length > 1 ? [(0,_sanitize_terminal_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .styled */ .I4)('bold', (0,_wording_js__WEBPACK_IMPORTED_MODULE_4__/* .overviewOf */ .bq)(jobs.length, entries.length))] : [],
            ...entries
                .slice(0, TOLD)
                .flatMap((entry) => [...answers(entry), fix(entry.lead, folders.get(entry.lead)), details(entry.lead)]),
            entries.slice(TOLD).map(({ lead }) => (0,_sanitize_terminal_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .line */ .n8) `${headline(lead)} in ${short(lead.name)}: ${verdictOf(lead)}`),
            warnings.map((warning) => (0,_sanitize_terminal_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .line */ .n8) `${(0,_sanitize_terminal_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .styled */ .I4)('yellow', '!')} ${warning}`),
            run === undefined ? [] : [(0,_sanitize_terminal_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .styled */ .I4)('dim', `View this run on GitHub: ${run.url}`)],
        ];
        return sections.flatMap((section) => (section.length === 0 ? [] : [(0,_sanitize_terminal_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .line */ .n8) ``, ...section])).slice(1);
    });
}
function answers(entry) {
    const { lead } = entry;
    const other = lead.verdict === 'different-failure' ? lead.details?.otherFailure : undefined;
    return [
        [headline(lead), (0,_sanitize_terminal_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .line */ .n8) `  ${(0,_sanitize_terminal_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .styled */ .I4)('dim', whereabouts(entry))}`],
        evidence(lead),
        values(lead),
        listed(lead.failures.slice(1).map(failureText)).map((text) => (0,_sanitize_terminal_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .line */ .n8) `  ${(0,_sanitize_terminal_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .styled */ .I4)('red', '✗')} ${text}`),
        [
            (0,_sanitize_terminal_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .line */ .n8) `${verdictOf(lead)} ${lead.reason}`,
            ...listed([...(0,_wording_js__WEBPACK_IMPORTED_MODULE_4__/* .hindrancesOf */ .Vj)(lead), ...unacceptedRisks(lead)]).map((text) => (0,_sanitize_terminal_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .line */ .n8) `  - ${text}`),
            ...(other === undefined ? [] : evidence(other)),
            ...cause(lead),
        ],
        ...(0,_wording_js__WEBPACK_IMPORTED_MODULE_4__/* .nextStepsOf */ .SL)(lead).map(nextStep),
    ];
}
function headline(job) {
    const { kind, subject } = (0,_wording_js__WEBPACK_IMPORTED_MODULE_4__/* .headlineOf */ .gD)(job);
    return (0,_sanitize_terminal_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .line */ .n8) `${(0,_sanitize_terminal_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .styled */ .I4)('red', '✗')} ${(0,_sanitize_terminal_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .styled */ .I4)('bold', `${kind}: ${short(subject)}`)}`;
}
function whereabouts({ lead, jobs }) {
    const [first] = lead.failures;
    const step = (0,_wording_js__WEBPACK_IMPORTED_MODULE_4__/* .stepOf */ .cg)(lead);
    const { exitCode } = lead.failedStep;
    const parts = [
        first?.test === undefined ? undefined : (0,_wording_js__WEBPACK_IMPORTED_MODULE_4__/* .locationOf */ .hD)(first),
        `job ${short(lead.name)}${jobs.length > 1 ? ` and ${(0,_model_wording_js__WEBPACK_IMPORTED_MODULE_5__/* .count */ .U)(jobs.length - 1, 'other job')}` : ''}`,
        step && `step ${short(step)}`,
        exitCode === undefined ? undefined : `exit code ${exitCode}`,
    ];
    return parts.filter(Boolean).join(' · ');
}
/** A terminal has no folds, so it shows the whole excerpt, and the message where the excerpt lacks it. */
function evidence(failed) {
    const excerpt = (0,_clip_js__WEBPACK_IMPORTED_MODULE_6__/* .clipLines */ .U_)(failed.excerpt.join('\n'), EXCERPT_LINES, 2 * _wording_js__WEBPACK_IMPORTED_MODULE_4__/* .LINE_BYTES */ .Z5);
    const isCovered = excerpt.includes((0,_clip_js__WEBPACK_IMPORTED_MODULE_6__/* .firstLine */ .TM)(failed.failures[0]?.message ?? ''));
    const text = [isCovered ? '' : (0,_wording_js__WEBPACK_IMPORTED_MODULE_4__/* .evidenceOf */ .X1)(failed), excerpt].filter(Boolean).join('\n\n');
    return text === '' ? [] : (0,_sanitize_terminal_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .quoted */ .TL)(text);
}
function values({ inspection }) {
    if (!inspection?.values)
        return [];
    const { finding = '' } = inspection.values;
    const text = (0,_clip_js__WEBPACK_IMPORTED_MODULE_6__/* .clipLines */ .U_)((0,_inspected_js__WEBPACK_IMPORTED_MODULE_3__/* .valuesText */ .kF)(inspection.values), EXCERPT_LINES, _wording_js__WEBPACK_IMPORTED_MODULE_4__/* .LINE_BYTES */ .Z5);
    return [(0,_sanitize_terminal_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .line */ .n8) `${(0,_sanitize_terminal_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .styled */ .I4)('bold', 'Runtime values.')} ${finding}`, ...(0,_sanitize_terminal_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .quoted */ .TL)(text)];
}
function fix({ inspection }, folder) {
    if (!inspection?.fix)
        return [];
    const { text, patch } = (0,_inspected_js__WEBPACK_IMPORTED_MODULE_3__/* .shownFix */ .$X)(inspection.fix, folder);
    if (patch === undefined)
        return [(0,_sanitize_terminal_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .line */ .n8) `${text}`];
    return [(0,_sanitize_terminal_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .line */ .n8) `${(0,_sanitize_terminal_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .styled */ .I4)('bold', 'Verified fix.')} ${text}`, ...(0,_sanitize_terminal_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .quoted */ .TL)((0,_clip_js__WEBPACK_IMPORTED_MODULE_6__/* .clipLines */ .U_)(patch, EXCERPT_LINES, _wording_js__WEBPACK_IMPORTED_MODULE_4__/* .LINE_BYTES */ .Z5))];
}
function failureText(failure) {
    return [(0,_wording_js__WEBPACK_IMPORTED_MODULE_4__/* .locationOf */ .hD)(failure), short(failure.test ?? failure.message)].filter(Boolean).join(' · ');
}
function verdictOf({ verdict }) {
    return (0,_sanitize_terminal_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .styled */ .I4)(STYLES[verdict], `${_wording_js__WEBPACK_IMPORTED_MODULE_4__/* .VERDICTS */ .bk[verdict]}.`);
}
function unacceptedRisks({ verdict, risks }) {
    const unaccepted = verdict === 'blocked' ? risks.filter((risk) => risk.needsConfirmation) : [];
    return unaccepted.map((risk) => `${short(risk.code)} · ${risk.path}:${risk.line}`);
}
function cause(job) {
    if (!(0,_wording_js__WEBPACK_IMPORTED_MODULE_4__/* .hasCauseToTell */ .Sm)(job))
        return [];
    const { kind, commit, subject = '', files = [] } = job.cause;
    return [
        (0,_sanitize_terminal_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .line */ .n8) `${(0,_sanitize_terminal_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .styled */ .I4)('bold', `${_wording_js__WEBPACK_IMPORTED_MODULE_4__/* .CAUSES */ .hE[kind]}.`)} ${(0,_wording_js__WEBPACK_IMPORTED_MODULE_4__/* .causeExplanationOf */ .K9)(job)}`,
        ...(commit === undefined ? [] : [(0,_sanitize_terminal_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .line */ .n8) `  ${(0,_sanitize_terminal_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .styled */ .I4)('cyan', (0,_model_names_js__WEBPACK_IMPORTED_MODULE_0__/* .shortSha */ .Fu)(commit))} ${short(subject)}`]),
        ...listed(files).map((file) => (0,_sanitize_terminal_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .line */ .n8) `    ${(0,_sanitize_terminal_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .styled */ .I4)('dim', file)}`),
        ...listed((0,_wording_js__WEBPACK_IMPORTED_MODULE_4__/* .suspectsOf */ .k_)(job)).map((change) => (0,_sanitize_terminal_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .line */ .n8) `  - Changed since the last green run: ${change}`),
    ];
}
function nextStep({ text, paste }, index) {
    const code = paste === undefined ? [] : ['', ...paste.code.trimEnd().split('\n')];
    return [
        index === 0 ? (0,_sanitize_terminal_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .line */ .n8) `${(0,_sanitize_terminal_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .styled */ .I4)('bold', 'Next.')} ${text}` : (0,_sanitize_terminal_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .line */ .n8) `${text}`,
        ...code.map((content) => (0,_sanitize_terminal_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .line */ .n8) `    ${(0,_sanitize_terminal_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .styled */ .I4)('cyan', content)}`),
    ];
}
function details(job) {
    const { environment = [], deniedHosts = [], emptySecrets = [], skippedSteps = [], notes = [] } = job.details ?? {};
    const replays = job.replays.map(({ purpose, commit, variation, outcome, seconds }) => `${purpose} at ${(0,_model_names_js__WEBPACK_IMPORTED_MODULE_0__/* .shortSha */ .Fu)(commit)}${variation ? ` with ${variation}` : ''}: ${_wording_js__WEBPACK_IMPORTED_MODULE_4__/* .OUTCOMES */ .im[outcome]} in ${(0,_wording_js__WEBPACK_IMPORTED_MODULE_4__/* .duration */ .p0)(seconds)}`);
    const differences = environment.flatMap(({ subject, original, replay }) => original === undefined || replay === undefined || original === replay ? [] : `${subject}: ${original} → ${replay}`);
    const rows = Object.entries({
        Replays: replays,
        'Failure rate': job.repeats === undefined ? [] : [(0,_wording_js__WEBPACK_IMPORTED_MODULE_4__/* .rateOf */ .MK)(job.repeats)],
        Differences: differences,
        'Denied hosts': deniedHosts,
        'Empty secrets': emptySecrets,
        'Skipped steps': skippedSteps.map(({ name, reason }) => `${short(name)}: ${reason}`),
        Notes: [...notes, ...(job.inspection?.notes ?? [])],
    });
    return rows.flatMap(([label, values]) => listed(values).map((value, index) => (0,_sanitize_terminal_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .styled */ .I4)('dim', (index === 0 ? label : '').padEnd(15) + value)));
}
function listed(items) {
    return items.length > LISTED + 1 ? [...items.slice(0, LISTED), `and ${items.length - LISTED} more`] : items;
}
function short(text) {
    return (0,_clip_js__WEBPACK_IMPORTED_MODULE_6__/* .clip */ .$Q)((0,_clip_js__WEBPACK_IMPORTED_MODULE_6__/* .firstLine */ .TM)(text), _wording_js__WEBPACK_IMPORTED_MODULE_4__/* .LINE_BYTES */ .Z5);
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

/***/ 16085:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BY: () => (/* binding */ writeBundles),
/* harmony export */   MS: () => (/* binding */ borrowCommits),
/* harmony export */   us: () => (/* binding */ expectBundle)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _model_names_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(81601);
/* harmony import */ var _model_saved_run_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(28090);
/* harmony import */ var _bare_repository_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(96978);
/* harmony import */ var _git_sources_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(23860);
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(99779);







const TIMEOUT_MS = 10 * 60_000;
/** Writes all that has been fetched, however shallow, into a saved run's folder: one git bundle for each repository. */
async function writeBundles(savedRun, place) {
    const saved = [];
    const names = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readdir)(place.folder).catch(() => []);
    for (const repository of names.flatMap((name) => (0,_model_names_js__WEBPACK_IMPORTED_MODULE_2__/* .parseRepository */ .SU)(name.replace('+', '/')) ?? [])) {
        const git = mirrorOf(repository, place);
        if ((await git.records(['for-each-ref', '--count=1'])).length === 0)
            continue;
        const file = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(savedRun, (0,_model_saved_run_js__WEBPACK_IMPORTED_MODULE_3__/* .bundleFileOf */ .ku)(repository));
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.mkdir)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(file), { recursive: true });
        await git.bytes(['bundle', 'create', '--quiet', file, '--all']);
        saved.push({ repository, shallow: [...(await (0,_bare_repository_js__WEBPACK_IMPORTED_MODULE_4__/* .readShallow */ .J5)(git))] });
    }
    return saved;
}
/** A bundle cannot say that its history is cut off, and git takes such a one only where it knows of the cuts. */
async function expectBundle({ repository, shallow }, place) {
    if (shallow.length === 0)
        return;
    const file = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)((await emptyMirror(repository, place)).gitDir, 'shallow');
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.writeFile)(file, `${shallow.join('\n')}\n`);
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.chmod)(file, _bare_repository_js__WEBPACK_IMPORTED_MODULE_4__/* .READABLE_FILE */ .Up);
}
/** Copies those of the commits that the clone has, which then need not be fetched from GitHub. */
async function borrowCommits({ repository, commits }, clone, place) {
    // A partial clone would otherwise ask its own remote for what it lacks.
    const env = { GIT_NO_LAZY_FETCH: '1' };
    const { stdout } = await clone.git.attempt(['cat-file', '--batch-check'], { input: `${commits.join('\n')}\n`, env });
    const present = commits.filter((sha) => stdout.includes(`${sha} commit `));
    if (present.length === 0)
        return;
    const git = await emptyMirror(repository, place);
    const options = ['--quiet', '--no-tags', '--no-write-fetch-head', '--update-shallow', `--depth=${_model_saved_run_js__WEBPACK_IMPORTED_MODULE_3__/* .SAVED_DEPTH */ .qB}`];
    const refspecs = present.map((sha) => `${sha}:refs/refail/borrowed/${sha}`);
    await git.attempt(['fetch', ...options, '--', clone.root, ...refspecs], { access: { protocol: 'file' }, env });
}
async function emptyMirror(repository, place) {
    const git = mirrorOf(repository, place);
    await (0,_bare_repository_js__WEBPACK_IMPORTED_MODULE_4__/* .makeReadableFolder */ .fY)(place.folder);
    await (0,_bare_repository_js__WEBPACK_IMPORTED_MODULE_4__/* .initBareRepository */ .P_)(git);
    return git;
}
/** Where `Sources` keeps a repository. */
function mirrorOf(repository, { folder, signal }) {
    const gitDir = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, (0,_git_sources_js__WEBPACK_IMPORTED_MODULE_5__/* .folderName */ .u)(repository), 'mirror.git');
    return new _git_js__WEBPACK_IMPORTED_MODULE_6__/* .Git */ .T(gitDir, { home: folder, timeoutMs: TIMEOUT_MS, signal });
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
// EXTERNAL MODULE: ./src/model/report.ts + 3 modules
var report = __webpack_require__(83234);
// EXTERNAL MODULE: ./src/store/report-folder.ts
var report_folder = __webpack_require__(38232);
;// CONCATENATED MODULE: ./src/store/last-results.ts







const RESULT_FILE = /^[\w-]+\+[\w.-]+\.result\.json$/;
const resultSchema = schemas/* object */.Ikc({
    finishedAt: datetime(),
    /** What opens the same run again: its attempt's URL, or a saved run's absolute path. */
    address: schemas/* string */.YjP(),
    report: report/* reportSchema */.Qh,
});
/** The last replay's result for each repository, in the user's state folder. */
class LastResults {
    folder;
    constructor({ XDG_STATE_HOME = '' }) {
        this.folder = (0,external_node_path_.join)((0,external_node_path_.isAbsolute)(XDG_STATE_HOME) ? XDG_STATE_HOME : (0,external_node_path_.join)((0,external_node_os_.homedir)(), '.local', 'state'), 'refail');
    }
    async save(repository, result) {
        await (0,promises_.mkdir)(this.folder, { recursive: true, mode: 0o700 }).catch((error) => {
            throw new errors/* RefailError */.oC('setup', `Could not keep the result for \`refail status\`: ${(0,errors/* messageOf */.bD)(error)}`);
        });
        await (0,report_folder/* writeFolder */.C)(this.folder, new Map([[fileOf(repository), result]]));
    }
    /** The newest for any of `repositories`, or with none named, of all. One that cannot be read counts as absent. */
    async newest(repositories = []) {
        const names = repositories.length > 0 ? repositories.map(fileOf) : await this.names();
        const results = await Promise.all(names.map((name) => this.read(name).catch(() => [])));
        return results.flat().sort((a, b) => b.finishedAt.localeCompare(a.finishedAt))[0];
    }
    /** Says how many there were. The folder goes too, unless it holds something else. */
    async clear() {
        const names = await this.names();
        await Promise.all(names.map((name) => (0,promises_.rm)((0,external_node_path_.join)(this.folder, name), { force: true })));
        await (0,promises_.rmdir)(this.folder).catch(() => undefined);
        return names.length;
    }
    async names() {
        return (await (0,promises_.readdir)(this.folder).catch(() => [])).filter((name) => RESULT_FILE.test(name));
    }
    async read(name) {
        return resultSchema.parse(JSON.parse(await (0,promises_.readFile)((0,external_node_path_.join)(this.folder, name), 'utf8')));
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
/* harmony import */ var _model_paths_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(91933);






/** Writes each file whole or not at all. `files` are by path relative to `folder`. */
async function writeFolder(folder, files) {
    for (const [name, content] of files) {
        const path = (0,_model_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .safeJoin */ .g)((0,node_path__WEBPACK_IMPORTED_MODULE_3__.resolve)(folder), name);
        if (path === undefined)
            throw new Error(`${name} is outside the report's folder.`);
        const draft = `${path}.${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)()}.tmp`;
        try {
            await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.mkdir)((0,node_path__WEBPACK_IMPORTED_MODULE_3__.dirname)(path), { recursive: true });
            await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.writeFile)(draft, content, { flag: 'wx' });
            await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.rename)(draft, path);
        }
        catch (error) {
            await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.rm)(draft, { force: true }).catch(() => undefined);
            throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .RefailError */ .oC('setup', `Could not write ${path}: ${(0,_model_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .messageOf */ .bD)(error)}`);
        }
    }
}
/** Makes a new folder that appears whole or not at all. `fill` is given a draft beside it. */
async function createFolder(folder, fill) {
    const path = (0,node_path__WEBPACK_IMPORTED_MODULE_3__.resolve)(folder);
    const refuse = (error) => {
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .RefailError */ .oC('input', `Could not make the folder ${folder}: ${(0,_model_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .messageOf */ .bD)(error)}`);
    };
    const entries = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.readdir)(path).catch((error) => ((0,node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync)(path) ? refuse(error) : []));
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

/***/ 24022:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   p: () => (/* binding */ openSavedRun)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(42047);
/* harmony import */ var _log_lines_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(34701);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(87206);
/* harmony import */ var _model_saved_run_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(28090);







const MAX_MANIFEST_BYTES = 16 * 2 ** 20;
/** Opens what `refail capture` or the action saved. Anyone may have written the folder. */
async function openSavedRun(folder) {
    const { run, pullRequest, jobs, jobsLeftOut, commits, sources } = await readManifest(folder);
    for (const { job, log } of jobs)
        if ('lines' in log)
            regularFile(folder, (0,_model_saved_run_js__WEBPACK_IMPORTED_MODULE_5__/* .logFileOf */ .Qw)(job));
    const savedAs = ({ id }) => jobs.find(({ job }) => job.id === id);
    const runs = {
        run: () => Promise.resolve(run),
        jobs: ({ attempt }) => Promise.resolve(attempt === run.attempt ? jobs.map(({ job }) => job) : []),
        log: async (_, job, read) => {
            const log = savedAs(job)?.log ?? { missing: 'unavailable' };
            return 'lines' in log ? { log: await read(logBytes((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, (0,_model_saved_run_js__WEBPACK_IMPORTED_MODULE_5__/* .logFileOf */ .Qw)(job)), log.lines)) } : log;
        },
        jobMessages: (_, job) => Promise.resolve(savedAs(job)?.messages ?? []),
        pullRequest: () => Promise.resolve(pullRequest),
        earlierRuns: () => Promise.resolve([]),
        artifacts: () => Promise.resolve([]),
        artifactFiles: () => Promise.resolve(new Map()),
    };
    const bundled = sources.map((source) => ({ ...source, bundle: regularFile(folder, (0,_model_saved_run_js__WEBPACK_IMPORTED_MODULE_5__/* .bundleFileOf */ .ku)(source.repository)) }));
    return { run, runs, jobsLeftOut, commits, sources: bundled };
}
async function readManifest(folder) {
    const path = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, _model_saved_run_js__WEBPACK_IMPORTED_MODULE_5__/* .MANIFEST_FILE */ .h1);
    const stats = readableFile(path);
    if (!stats)
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .RefailError */ .oC('input', `${folder} is not a saved run: it has no ${_model_saved_run_js__WEBPACK_IMPORTED_MODULE_5__/* .MANIFEST_FILE */ .h1} that can be read.`);
    if (stats.size > MAX_MANIFEST_BYTES)
        throw damaged(path, `it has ${stats.size} bytes`);
    let json;
    try {
        json = JSON.parse(new TextDecoder().decode(await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.readFile)(path)));
    }
    catch (error) {
        throw damaged(path, (0,_model_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .messageOf */ .bD)(error));
    }
    const version = zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({ formatVersion: zod__WEBPACK_IMPORTED_MODULE_6__/* .int */ .Whr() }).safeParse(json).data?.formatVersion ?? _model_saved_run_js__WEBPACK_IMPORTED_MODULE_5__/* .SAVED_RUN_VERSION */ .Xj;
    if (version > _model_saved_run_js__WEBPACK_IMPORTED_MODULE_5__/* .SAVED_RUN_VERSION */ .Xj) {
        const problem = `has format ${version}, and this refail reads up to ${_model_saved_run_js__WEBPACK_IMPORTED_MODULE_5__/* .SAVED_RUN_VERSION */ .Xj}`;
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .RefailError */ .oC('input', `${path} ${problem}. Upgrade refail.`);
    }
    const { data, error } = _model_saved_run_js__WEBPACK_IMPORTED_MODULE_5__/* .manifestSchema */ .rc.safeParse(json);
    if (data)
        return data;
    const [issue] = error.issues;
    throw damaged(path, `${issue?.path.join('.') ?? ''}: ${issue?.message ?? ''}`);
}
function regularFile(folder, name) {
    const path = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.resolve)(folder, name);
    if (readableFile(path))
        return path;
    throw damaged(folder, `${name} is missing, unreadable or no regular file`);
}
/** Regular files only: a link could lead to any file of this machine, and reading a pipe would never end. */
function readableFile(path) {
    try {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.accessSync)(path, node_fs__WEBPACK_IMPORTED_MODULE_0__.constants.R_OK);
        const stats = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)(path);
        return stats.isFile() ? stats : undefined;
    }
    catch {
        return undefined;
    }
}
async function* logBytes(path, expectedLines) {
    let count = 0;
    for await (const batch of (0,_log_lines_js__WEBPACK_IMPORTED_MODULE_3__/* .lineBatches */ .b)((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.createReadStream)(path))) {
        const lines = batch.filter((line) => line.trim() !== '').map((line) => stringIn(line.trim()));
        if (lines.includes(undefined))
            throw damaged(path, `line ${count + lines.indexOf(undefined) + 1} is no JSON string`);
        count += lines.length;
        yield Buffer.from([...lines, ''].join('\n'));
    }
    if (count !== expectedLines)
        throw damaged(path, `it has ${count} lines, not ${expectedLines}`);
}
function stringIn(json) {
    try {
        return zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP().parse(JSON.parse(json));
    }
    catch {
        return undefined;
    }
}
function damaged(path, problem) {
    return new _model_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .RefailError */ .oC('input', `${path} is damaged (${problem}). Capture or download the run again.`);
}


/***/ })

};

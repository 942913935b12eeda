export const id = 6171;
export const ids = [6171];
export const modules = {

/***/ 46171:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   statusCommand: () => (/* binding */ statusCommand)
/* harmony export */ });
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(87206);
/* harmony import */ var _report_terminal_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(26322);
/* harmony import */ var _store_last_results_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(81058);
/* harmony import */ var _invocation_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(95230);
/* harmony import */ var _last_result_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(32192);
/* harmony import */ var _local_rerun_text_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(48658);
/* harmony import */ var _since_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(98896);







const NO_REPORT = { schemaVersion: 1, jobs: [], warnings: [] };
async function statusCommand(invocation) {
    const { env, settings, sanitizer, logger } = invocation;
    const [here, rerun] = await Promise.all([(0,_last_result_js__WEBPACK_IMPORTED_MODULE_4__/* .lastHere */ .T4)('result', invocation), (0,_last_result_js__WEBPACK_IMPORTED_MODULE_4__/* .lastHere */ .T4)('rerun', invocation)]);
    if (rerun && rerun.finishedAt > (here?.finishedAt ?? '')) {
        (0,_invocation_js__WEBPACK_IMPORTED_MODULE_3__/* .say */ .cv)(`Last rerun: ${rerun.address}, ${(0,_since_js__WEBPACK_IMPORTED_MODULE_6__/* .since */ .X)(rerun.finishedAt)}\n\n`, invocation);
        // The document stays a report, as programs expect of `status --json`.
        const report = here?.report ?? NO_REPORT;
        (0,_invocation_js__WEBPACK_IMPORTED_MODULE_3__/* .showLines */ .P6)({ ...report, reruns: rerun.reruns }, invocation, ({ reruns }) => (0,_local_rerun_text_js__WEBPACK_IMPORTED_MODULE_5__/* .rerunLines */ .O)(reruns));
        return 0;
    }
    const last = here ?? (settings.repository ? undefined : await new _store_last_results_js__WEBPACK_IMPORTED_MODULE_2__/* .LastResults */ .L(env, logger).newest('result'));
    if (!last)
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .RefailError */ .oC('input', 'There is no result yet. Replay a run first: refail RUN');
    const { finishedAt, address, report } = last;
    (0,_invocation_js__WEBPACK_IMPORTED_MODULE_3__/* .say */ .cv)(`${here ? 'Last' : 'This clone has no result. The last'} replay: ${address}, ${(0,_since_js__WEBPACK_IMPORTED_MODULE_6__/* .since */ .X)(finishedAt)}\n\n`, invocation);
    (0,_invocation_js__WEBPACK_IMPORTED_MODULE_3__/* .show */ .WU)(sanitizer.data(report), _report_terminal_js__WEBPACK_IMPORTED_MODULE_1__/* .renderTerminal */ .b, invocation);
    return 0;
}


/***/ }),

/***/ 27381:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  JP: () => (/* binding */ cloneOf),
  mP: () => (/* binding */ defaultRepositories),
  Lc: () => (/* binding */ findRun)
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
// EXTERNAL MODULE: ./src/settings/run-address.ts
var run_address = __webpack_require__(25601);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: ./src/settings/repository-address.ts
var repository_address = __webpack_require__(1096);
// EXTERNAL MODULE: ./src/source/git.ts + 2 modules
var source_git = __webpack_require__(38471);
;// CONCATENATED MODULE: ./src/source/local-clone.ts





const TIMEOUT_MS = 60_000;
const USUAL_REMOTES = ['origin', 'upstream'];
/** The clone that `folder` lies in, if any. */
async function findClone(folder, serverUrl, logger) {
    const root = rootOf((0,external_node_path_.resolve)(folder));
    if (root === undefined)
        return undefined;
    const git = new source_git/* Git */.TU((0,external_node_path_.join)(root, '.git'), { home: (0,external_node_os_.tmpdir)(), timeoutMs: TIMEOUT_MS, logger });
    const ask = async (...args) => {
        const { ok, stdout } = await git.run(args);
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
    const repositories = [...keys].flatMap((key) => (0,repository_address/* repositoryAt */.uw)(settings.get(key) ?? '', new URL(serverUrl)) ?? []);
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
/** `gh pr checkout` tracks a fork's pull request by its ref. Any other upstream may be only the branch's base. */
function searchFor(branch, upstream = '') {
    const number = /^refs\/pull\/(\d{1,15})\/head$/.exec(upstream)?.[1];
    return number === undefined ? { branch } : { pullRequest: Number(number) };
}

// EXTERNAL MODULE: ./src/source/saved-sources.ts
var saved_sources = __webpack_require__(16085);
// EXTERNAL MODULE: ./src/store/saved-run.ts
var saved_run = __webpack_require__(24022);
// EXTERNAL MODULE: ./src/text/count.ts
var count = __webpack_require__(50896);
// EXTERNAL MODULE: ./src/wiring/reference.ts
var reference = __webpack_require__(44563);
// EXTERNAL MODULE: ./src/cli/invocation.ts
var cli_invocation = __webpack_require__(95230);
// EXTERNAL MODULE: ./src/cli/token.ts
var token = __webpack_require__(61335);
;// CONCATENATED MODULE: ./src/cli/find-run.ts













const GIVE_A_RUN = "Give a run's URL, its id, or a saved run's folder. See refail --help.";
/** Finds the run that the user named. The default is the latest failed run of the branch that is checked out. */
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
function cloneOf({ cwd, env, logger }) {
    return findClone(cwd, (0,github_connection/* connectionFrom */.pw)(env).serverUrl, logger);
}
/** The repositories to assume when the user names only a run's id or no run, most likely first. */
function defaultRepositories(clone, { settings, env }) {
    const named = settings.repository ?? (0,names/* parseRepository */.SU)(env.GITHUB_REPOSITORY ?? '');
    return named ? [named] : (clone?.repositories ?? []);
}
function kindOfPath(path) {
    if (!(0,external_node_fs_.existsSync)(path))
        return undefined;
    return (0,external_node_fs_.statSync)(path).isDirectory() ? 'folder' : 'file';
}
async function inFolder(folder, invocation, signal) {
    const { run, runs, sources, commits, jobsLeftOut } = await (0,saved_run/* openSavedRun */.p)(folder);
    const { env, settings } = invocation;
    const { repository, attempt } = run;
    if ((settings.attempt ?? attempt) !== attempt) {
        throw new errors/* RefailError */.oC('input', `${folder} holds only attempt ${attempt} of the run.`);
    }
    if (jobsLeftOut > 0)
        (0,cli_invocation/* say */.cv)(`Warning: this saved run leaves out ${(0,count/* count */.U)(jobsLeftOut, 'failed job')}.`, invocation);
    const hasCode = sources.some((source) => (0,names/* isSameRepository */.ve)(source.repository, repository));
    const needsGitHub = !hasCode || settings.check === true || settings.comment || settings.suggest;
    const stock = async (sourcesFolder) => {
        const place = { folder: sourcesFolder, signal, logger: invocation.logger };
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
    const repositories = defaultRepositories(clone, invocation);
    const address = run === undefined ? undefined : (0,run_address/* parseRunAddress */.bw)(run, { serverUrl, repository: repositories[0] });
    const locate = address
        ? (runs) => (0,reference/* referenceOf */.B)(address, settings, runs)
        : latestOfBranch(clone, repositories, invocation);
    const [connection, { readerFor }] = await Promise.all([(0,token/* connect */.N)(invocation), Promise.all(/* import() */[__webpack_require__.e(8280), __webpack_require__.e(3293), __webpack_require__.e(663), __webpack_require__.e(4119), __webpack_require__.e(7464), __webpack_require__.e(7952)]).then(__webpack_require__.bind(__webpack_require__, 66267))]);
    const runs = readerFor(connection, invocation, signal);
    return { reference: await locate(runs), connection, runs };
}
/** Returns the search for the branch's latest failed run. Without a branch it throws before GitHub or gh is called. */
function latestOfBranch(clone, repositories, invocation) {
    if (!clone)
        throw new errors/* RefailError */.oC('input', `No run was given, and this folder is not in a clone. ${GIVE_A_RUN}`);
    const { search } = clone;
    if (!search)
        throw new errors/* RefailError */.oC('input', `No run was given, and this clone has no branch checked out. ${GIVE_A_RUN}`);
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

/***/ 32192:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T4: () => (/* binding */ lastHere),
/* harmony export */   Zw: () => (/* binding */ jobOf),
/* harmony export */   kY: () => (/* binding */ remember)
/* harmony export */ });
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(87206);
/* harmony import */ var _model_names_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(81601);
/* harmony import */ var _report_artifact_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(43714);
/* harmony import */ var _store_last_results_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(81058);
/* harmony import */ var _find_run_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(27381);





/** Saves a command's result for `status` and `apply`, and its run's address as the default for the next command. */
async function remember(kind, content, { run, context, env }) {
    const { folder, github, sanitizer, logger, now } = context;
    const url = `${github.serverUrl}/${(0,_model_names_js__WEBPACK_IMPORTED_MODULE_1__/* .fullName */ .fq)(run.repository)}/actions/runs/${run.id}/attempts/${run.attempt}`;
    const result = { finishedAt: new Date(now()).toISOString(), address: folder ?? url, ...content };
    const saving = new _store_last_results_js__WEBPACK_IMPORTED_MODULE_3__/* .LastResults */ .L(env, logger).save(kind, run.repository, (0,_report_artifact_js__WEBPACK_IMPORTED_MODULE_2__/* .renderJson */ .h)(sanitizer.data(result)));
    await (0,_model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .optional */ .lq)(saving, ({ message }) => logger.warn(message));
}
/** The last result for this clone's repositories. Outside a clone, it is the last result for any repository. */
async function lastHere(kind, invocation) {
    const repositories = (0,_find_run_js__WEBPACK_IMPORTED_MODULE_4__/* .defaultRepositories */ .mP)(await (0,_find_run_js__WEBPACK_IMPORTED_MODULE_4__/* .cloneOf */ .JP)(invocation), invocation);
    return new _store_last_results_js__WEBPACK_IMPORTED_MODULE_3__/* .LastResults */ .L(invocation.env, invocation.logger).newest(kind, repositories);
}
/** The id of a result's first job, if all of its jobs failed in the same way. */
function jobOf({ report: { jobs } }) {
    const [lead, ...others] = jobs;
    const isAlike = ({ signature }) => signature !== '' && signature === lead?.signature;
    return others.every(isAlike) ? lead?.id?.toString() : undefined;
}


/***/ }),

/***/ 48658:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ rerunLines)
/* harmony export */ });
/* harmony import */ var _report_wording_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(25594);
/* harmony import */ var _sanitize_terminal_lines_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(26569);
/* harmony import */ var _text_clip_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(29893);
/* harmony import */ var _text_count_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(50896);




const LISTED = 10;
const NAMED = 5;
const EXCERPT_LINES = 40;
const HEADLINES = {
    fixed: ['green', '✓ Fixed.'],
    'not-reproduced': ['green', '✓ Not reproduced.'],
    'still-failing': ['red', '✗ Still failing.'],
    'failing-differently': ['yellow', '✗ Failing differently.'],
    inconclusive: ['yellow', '? Inconclusive.'],
    blocked: ['yellow', '! Blocked.'],
    'not-replayed': ['bold', '! Not replayed.'],
};
/** The verdicts come last, so that they are next to the prompt. */
function rerunLines(reruns) {
    const jobOf = ({ job }) => (reruns.length > 1 ? `${job}: ` : '');
    return [
        ...reruns.flatMap((each) => [...(reruns.length > 1 ? [(0,_sanitize_terminal_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .styled */ .I4)('bold', each.job)] : []), ...details(each)]),
        ...reruns.map((each) => (0,_sanitize_terminal_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .line */ .n8) `${(0,_sanitize_terminal_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .styled */ .I4)(...HEADLINES[each.verdict])} ${jobOf(each)}${each.reason}`),
    ];
}
function details({ excerpt = [], failures = [], obstacles = [], notes = [], reusedSteps = [], notRun, reason, }) {
    const more = failures.length - LISTED;
    const reuse = reusedSteps.length > 0 ? [`Reused what ${(0,_text_count_js__WEBPACK_IMPORTED_MODULE_2__/* .count */ .U)(reusedSteps.length, 'step')} had set up.`] : [];
    const named = (label, names = []) => names.length === 0 ? [] : [`${label}: ${names.slice(0, NAMED).join(', ')}${names.length > NAMED ? ', …' : ''}`];
    return [
        ...(excerpt.length > 0 ? (0,_sanitize_terminal_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .quoted */ .TL)((0,_text_clip_js__WEBPACK_IMPORTED_MODULE_3__/* .clipLines */ .U_)(excerpt.join('\n'), EXCERPT_LINES, 2 * _report_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .LINE_BYTES */ .Z5)) : []),
        ...failures.slice(0, LISTED).map((failure) => (0,_sanitize_terminal_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .line */ .n8) `  ${(0,_sanitize_terminal_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .styled */ .I4)('red', '✗')} ${describe(failure)}`),
        ...(more > 0 ? [(0,_sanitize_terminal_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .line */ .n8) `    and ${more} more`] : []),
        ...obstacles
            .filter(({ detail, setting }) => detail !== reason || setting !== undefined)
            .map(({ detail, setting }) => (0,_sanitize_terminal_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .line */ .n8) `  ${(0,_sanitize_terminal_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .styled */ .I4)('yellow', '!')} ${detail}${setting ? ` See --${setting}.` : ''}`),
        ...[...reuse, ...notes].map((note) => (0,_sanitize_terminal_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .styled */ .I4)('dim', note)),
        ...[...named('Steps not run', notRun?.steps), ...named('Failed jobs not run', notRun?.jobs)].map((text) => (0,_sanitize_terminal_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .styled */ .I4)('yellow', text)),
    ];
}
function describe(failure) {
    return [(0,_report_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .locationOf */ .hD)(failure), (0,_text_clip_js__WEBPACK_IMPORTED_MODULE_3__/* .clip */ .$Q)((0,_text_clip_js__WEBPACK_IMPORTED_MODULE_3__/* .firstLine */ .TM)(failure.test ?? failure.message), _report_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .LINE_BYTES */ .Z5)].filter(Boolean).join(' · ');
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
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(87206);





const HOW_TO_SIGN_IN = 'Set GITHUB_TOKEN or GH_TOKEN, or run `gh auth login`.';
const GH_TIMEOUT_MS = 10_000;
/** Connects to the configured GitHub with the first token found. `gh` is asked only for that host's token. */
async function connect({ env, settings, setting, sanitizer, logger, }) {
    const connection = (0,_github_connection_js__WEBPACK_IMPORTED_MODULE_3__/* .connectionFrom */ .pw)(env, settings.token);
    if (connection.token !== undefined) {
        const variable = env.GITHUB_TOKEN?.trim() ? 'GITHUB_TOKEN' : 'GH_TOKEN';
        return { ...connection, tokenSource: setting('token')?.trim() ? '--token' : variable };
    }
    const token = await tokenOfGh(new URL(connection.serverUrl).host, env, logger);
    if (token === undefined)
        return connection;
    sanitizer.hide(token);
    return { ...connection, token, tokenSource: 'gh auth token' };
}
/** Returns undefined when gh is not installed or is signed out. */
async function tokenOfGh(host, env, logger) {
    // Windows looks for a program in the current folder first, which may be an untrusted checkout.
    const options = { env, cwd: (0,node_os__WEBPACK_IMPORTED_MODULE_1__.tmpdir)(), timeout: GH_TIMEOUT_MS };
    const answer = await (0,node_util__WEBPACK_IMPORTED_MODULE_2__.promisify)(node_child_process__WEBPACK_IMPORTED_MODULE_0__.execFile)('gh', ['auth', 'token', '--hostname', host], options).catch((error) => logger.debug(`gh auth token gave no token: ${(0,_model_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .messageOf */ .bD)(error)}`));
    return /^[!-~]+$/.exec(answer?.stdout.trim() ?? '')?.[0];
}


/***/ }),

/***/ 63935:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ rerunSchema),
/* harmony export */   N: () => (/* binding */ rerunVerdictSchema)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(42047);
/* harmony import */ var _diagnosis_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48228);
/* harmony import */ var _plan_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(67978);
/* harmony import */ var _sandbox_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(93318);




/** In order of precedence: with several jobs, the exit code follows the first that occurs. */
const rerunVerdictSchema = zod__WEBPACK_IMPORTED_MODULE_3__/* ["enum"] */ .k5n([
    'still-failing',
    'failing-differently',
    'inconclusive',
    'blocked',
    'not-replayed',
    'fixed',
    'not-reproduced',
]);
const names = zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP());
/** All but the first three are present only when steps ran. */
const rerunSchema = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    job: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    verdict: rerunVerdictSchema,
    reason: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    blocker: _plan_js__WEBPACK_IMPORTED_MODULE_1__/* .blockerSchema */ .wI.optional(),
    /** The files that differ from the commit that CI tested. */
    changedFiles: names.optional(),
    /** The steps whose work was reused from an earlier rerun. */
    reusedSteps: names.optional(),
    /** What CI still has to get through, of which this result says nothing. */
    notRun: zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ steps: names, jobs: names }).optional(),
    failures: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(_diagnosis_js__WEBPACK_IMPORTED_MODULE_0__/* .failureSchema */ .Ig).optional(),
    excerpt: names.optional(),
    obstacles: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(_sandbox_js__WEBPACK_IMPORTED_MODULE_2__/* .obstacleSchema */ .z).optional(),
    notes: names.optional(),
    seconds: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig().optional(),
});


/***/ }),

/***/ 85909:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   SL: () => (/* binding */ nextStepsOf),
/* harmony export */   VH: () => (/* binding */ replayProblemsOf),
/* harmony export */   f: () => (/* binding */ STATUSES),
/* harmony export */   k_: () => (/* binding */ suspectsOf),
/* harmony export */   sf: () => (/* binding */ verdictAnswer),
/* harmony export */   wK: () => (/* binding */ causeAnswer)
/* harmony export */ });
/* harmony import */ var _model_diagnosis_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48228);
/* harmony import */ var _failure_lists_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(31188);
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(25594);



const STATUSES = {
    'in-progress': { label: 'In progress', text: 'This is what is known so far.' },
    interrupted: { label: 'Interrupted', text: 'refail was stopped before it finished. This is what it knew by then.' },
};
/** Whether the job's first replay is still to come. */
function awaitsReplay(job, status) {
    const isPossible = job.blockers.length === 0 && (0,_model_diagnosis_js__WEBPACK_IMPORTED_MODULE_0__/* .mayBeTheCode */ .rm)(job.platformFault);
    return status === 'in-progress' && job.verdict === 'not-replayed' && isPossible;
}
function verdictAnswer(job, status) {
    const { verdict, reason, cause, repeats } = job;
    const label = awaitsReplay(job, status) ? 'Not replayed yet' : _wording_js__WEBPACK_IMPORTED_MODULE_2__/* .VERDICTS */ .bk[verdict];
    const isMixed = repeats !== undefined && repeats.failed > 0 && repeats.failed < repeats.total;
    const more = verdict === 'flaky' && cause.kind === 'flaky' && !isMixed ? newIn(cause.explanation, reason) : '';
    const tolerated = job.tolerated ? 'The job has `continue-on-error`, so it did not fail the run.' : '';
    return { label, text: [reason, more, tolerated].filter(Boolean).join(' ') };
}
/** Undefined when it would only repeat the verdict. */
function causeAnswer(job, status) {
    const { cause, verdict, reason } = job;
    if (cause.kind === 'flaky' && verdict === 'flaky')
        return undefined;
    const verdictText = `${reason} The job was ${_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .VERDICTS */ .bk[verdict].toLowerCase()}.`;
    const text = newIn(cause.explanation ?? (0,_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .platformFaultOf */ .FL)(job)?.explanation, verdictText);
    if (cause.kind !== 'unknown')
        return { label: _wording_js__WEBPACK_IMPORTED_MODULE_2__/* .CAUSES */ .hE[cause.kind], text };
    if (text === '')
        return undefined;
    return { label: status === 'in-progress' ? `${_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .CAUSES */ .hE.unknown} yet` : _wording_js__WEBPACK_IMPORTED_MODULE_2__/* .CAUSES */ .hE.unknown, text };
}
function newIn(sentence, above) {
    return sentence === undefined || above.includes(sentence) ? '' : sentence;
}
/**
 * The blockers and obstacles that stopped a replay, as sentences. With any other verdict they did not decide the
 * outcome.
 */
function replayProblemsOf(job) {
    if (job.verdict !== 'blocked' && job.verdict !== 'not-replayed')
        return [];
    const alreadyShown = [job.reason, ...job.nextSteps.map((step) => step.text)].join('\n');
    const problems = [
        ...job.blockers.map(({ message, setting }) => ({ message, setting })),
        ...(job.details?.obstacles ?? []).map(({ detail, setting }) => ({ message: detail, setting })),
    ];
    return problems
        .filter(({ message, setting = '' }) => !alreadyShown.includes(message) || !alreadyShown.includes(setting))
        .map(({ message, setting }) => (0,_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .withSetting */ .$e)(message, setting));
}
/** The changes that may explain the failure: the packages of a proven drift or, if no commit is blamed, all changes. */
function suspectsOf({ cause, lastGreen }) {
    if (cause.hunks !== undefined)
        return [];
    const unproven = cause.kind === 'drift' || cause.kind === 'unknown' ? lastGreen?.changes : undefined;
    return (cause.packages ?? unproven ?? []).map(_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .changeOf */ .C2);
}
/** The steps to suggest, of which there is always at least one. The fallbacks have no snippet to paste. */
function nextStepsOf(job) {
    if (job.nextSteps.length > 0)
        return job.nextSteps;
    const location = (0,_failure_lists_js__WEBPACK_IMPORTED_MODULE_1__/* .leadingFailures */ .Qo)(job).map(_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .locationOf */ .hD).find(Boolean);
    const fallback = location === undefined ? "Read the failing step's log." : `Start at \`${location}\`.`;
    return [{ text: (0,_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .platformFaultOf */ .FL)(job)?.advice ?? fallback }];
}


/***/ }),

/***/ 53877:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X: () => (/* binding */ evidenceOf),
/* harmony export */   h: () => (/* binding */ findingOf)
/* harmony export */ });
/* harmony import */ var _text_clip_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(29893);
/* harmony import */ var _post_mortem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(89563);
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(25594);



const EVIDENCE_LINES = 10;
const LINES_FOR_EACH_SIDE = 8;
/** A line of an assertion's diff. pytest puts an `E` before it. */
const CHANGED = /^(?:E\s)?\s*([-+])(?:\s|$)/;
/** The few lines that show the failure: its message, or else the end of the excerpt. */
function evidenceOf({ failures, excerpt }) {
    const ending = excerpt.join('\n').trimEnd().split('\n').slice(-EVIDENCE_LINES).join('\n');
    const text = [failures[0]?.message, ending].find(Boolean) ?? '';
    const shortened = shortenDiff(text.trimEnd().split('\n'));
    return (0,_text_clip_js__WEBPACK_IMPORTED_MODULE_2__/* .clipLines */ .U_)(shortened?.join('\n') ?? text, shortened?.length ?? EVIDENCE_LINES, _wording_js__WEBPACK_IMPORTED_MODULE_1__/* .LINE_BYTES */ .Z5);
}
/** Cutting a long diff at its end would lose one side, so it loses its context, and each side is cut by itself. */
function shortenDiff(lines) {
    const signs = lines.map((line) => CHANGED.exec(line)?.[1]);
    const sides = ['-', '+'].map((side) => signs.flatMap((sign, index) => (sign === side ? index : [])));
    if (lines.length <= EVIDENCE_LINES || sides.some(({ length }) => length === 0))
        return undefined;
    const changed = sides.flatMap((side) => side.slice(0, LINES_FOR_EACH_SIDE));
    const opening = Math.min(...changed, EVIDENCE_LINES / 2);
    const isKept = (index) => index < opening || changed.includes(index) || (signs[index] === undefined && changed.includes(index + 1));
    return lines.flatMap((line, index) => {
        if (isKept(index))
            return line;
        // A single line is no longer than the mark that would stand for it.
        return isKept(index - 1) ? (isKept(index + 1) ? line : '…') : [];
    });
}
/** What the replay measured, or what the runtime values show unless the message gives every name and value in it. */
function findingOf(job) {
    const finding = (0,_post_mortem_js__WEBPACK_IMPORTED_MODULE_0__/* .peakComparison */ .b)(job.postMortem) ?? job.inspection?.values?.finding;
    const wordsOf = (text) => ` ${text.replace(/[^\p{L}\p{N}_]+/gu, ' ').trim()} `;
    const evidence = wordsOf(evidenceOf(job));
    const quoted = finding?.match(/`[^`]+`/g) ?? [];
    return quoted.length > 1 && quoted.every((each) => evidence.includes(wordsOf(each))) ? undefined : finding;
}


/***/ }),

/***/ 85008:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O2: () => (/* binding */ isToldByPackages),
/* harmony export */   Pf: () => (/* binding */ isOneLine),
/* harmony export */   X$: () => (/* binding */ guiltyRanges),
/* harmony export */   nb: () => (/* binding */ guiltyWording),
/* harmony export */   z7: () => (/* binding */ shownPlace)
/* harmony export */ });
/* harmony import */ var _text_paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58559);

/** The guilty hunks as a reader takes them in: those that touch are one, and a lone `@@` header is left out. */
function guiltyRanges({ hunks = [] }) {
    const ranges = [];
    for (const { diff, ...place } of hunks) {
        const hunk = {
            ...place,
            diff: diff?.includes('\n@@') ? diff.trimEnd() : diff?.replace(/^@@.*\n/, '').replace(/[\r\n]+$/, ''),
        };
        const last = ranges.at(-1);
        if (last?.path !== hunk.path || hunk.line < last.line || hunk.line > last.endLine + 1) {
            ranges.push(hunk);
            continue;
        }
        const joined = last.diff === undefined || hunk.diff === undefined ? undefined : `${last.diff}\n${hunk.diff}`;
        ranges.splice(-1, 1, { ...last, endLine: Math.max(last.endLine, hunk.endLine), diff: joined });
    }
    return ranges;
}
function isOneLine(ranges) {
    return (ranges.length === 1 && ranges.every(({ line, endLine, diff = '' }) => line === endLine && !/^-.*\n-/m.test(diff)));
}
/** Whether the cause's packages say more than this hunk's diff would. */
function isToldByPackages({ path }, { packages = [] }) {
    return packages.length > 0 && (0,_text_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .isLockFile */ .ue)(path);
}
/** The lines of a lock file mean nothing to a reader, so it goes by its path alone. */
function shownPlace(range, cause) {
    return isToldByPackages(range, cause) ? { path: range.path } : range;
}
/** A heading for the guilty lines, and the sentence that says what was seen. */
function guiltyWording(ranges, cause) {
    if (ranges.every((range) => isToldByPackages(range, cause))) {
        return { label: 'Guilty update', finding: 'The failure goes away when it alone is reverted.' };
    }
    return isOneLine(ranges)
        ? { label: 'Guilty line', finding: 'The failure goes away when it alone is reverted.' }
        : { label: 'Guilty lines', finding: 'The failure goes away when they alone are reverted.' };
}


/***/ }),

/***/ 89563:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ peakComparison),
/* harmony export */   t: () => (/* binding */ processLines)
/* harmony export */ });
/* harmony import */ var _model_names_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(81601);
/* harmony import */ var _text_bytes_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1080);


/** A report may be forged, so its depths do not decide how wide a line gets. */
const MAX_DEPTH = 10;
/** The tree of processes, each with the project's own frames. */
function processLines(postMortem) {
    return (postMortem?.processes ?? []).flatMap(linesOf);
}
/** Compares the step's memory with that of a commit on which it passed. */
function peakComparison(postMortem) {
    const { peakBytes = 0, passing } = postMortem?.memory ?? {};
    if (!passing)
        return undefined;
    const before = `On ${(0,_model_names_js__WEBPACK_IMPORTED_MODULE_0__/* .shortSha */ .Fu)(passing.commit)}, where it passed, its peak was ${(0,_text_bytes_js__WEBPACK_IMPORTED_MODULE_1__/* .formatBytes */ .z)(passing.peakBytes)}.`;
    return `The step held ${(0,_text_bytes_js__WEBPACK_IMPORTED_MODULE_1__/* .formatBytes */ .z)(peakBytes)} when it failed. ${before}`;
}
function linesOf({ command, depth, state, stacks }) {
    const inner = stacks.flatMap(({ title, frames }) => [
        `  | ${title}`,
        ...frames.map(({ name, path, line }) => `  |   at ${name} (${path}:${line})`),
    ]);
    return [`${command} (${state})`, ...inner].map((line) => '  '.repeat(Math.min(depth, MAX_DEPTH)) + line);
}


/***/ }),

/***/ 81857:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ replayRows),
/* harmony export */   j: () => (/* binding */ ratesOf)
/* harmony export */ });
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(25594);

const OUTCOMES = {
    passed: 'passed',
    'same-failure': 'same failure',
    'partly-same-failure': 'partly the same failure',
    'other-failure': 'another failure',
    failed: 'failed',
    blocked: 'blocked',
};
/** Runs with one purpose share a row when they would otherwise take more rows than this. */
const ROWS_FOR_A_PURPOSE = 4;
/** A search makes dozens of runs, so those that differ only in their outcome are one row. */
function replayRows(replays) {
    return groupBy(replays, ({ purpose, scope }) => [purpose, scope].join()).flatMap((alike) => {
        const rows = groupBy(alike, ({ commit, variation }) => [commit, variation].join());
        // A replay does not say which hunks it reverted, so a row for each would tell nothing.
        return (rows.length > ROWS_FOR_A_PURPOSE || alike[0].purpose === 'revert' ? [alike] : rows).map(rowOf);
    });
}
function rowOf(runs) {
    const [{ purpose, scope, variation }] = runs;
    const outcomes = groupBy(runs, ({ outcome }) => outcome).map(({ 0: { outcome }, length }) => OUTCOMES[outcome] + (runs.length > 1 ? ` (${length})` : ''));
    return {
        purpose,
        scope,
        variation: runs.every((run) => run.variation === variation) ? variation : undefined,
        commits: [...new Set(runs.map(({ commit }) => commit))],
        outcomes: outcomes.join(', '),
        time: (0,_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .duration */ .p0)(runs.reduce((sum, { seconds }) => sum + seconds, 0)),
    };
}
/** The failure rates worth an interval: those of failures that did not come back every time. */
function ratesOf({ repeats, failures }) {
    if (repeats === undefined)
        return [];
    const others = repeats.tests.filter(({ test, failed }) => test !== failures[0]?.test && failed > 0);
    return [{ ...repeats, test: failures[0]?.test }, ...others]
        .filter(({ failed, total }) => failed < total)
        .map((each) => ({ test: each.test, rate: (0,_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .rateOf */ .MK)(each) }));
}
function groupBy(items, keyOf) {
    const groups = new Map();
    for (const item of items) {
        const group = groups.get(keyOf(item));
        if (group)
            group.push(item);
        else
            groups.set(keyOf(item), [item]);
    }
    return [...groups.values()];
}


/***/ }),

/***/ 26322:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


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

/***/ 16085:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BY: () => (/* binding */ writeBundles),
/* harmony export */   MS: () => (/* binding */ borrowCommits),
/* harmony export */   us: () => (/* binding */ expectBundle)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _model_names_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(81601);
/* harmony import */ var _model_saved_run_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(28090);
/* harmony import */ var _bare_repository_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(96978);
/* harmony import */ var _git_sources_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(90226);
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(38471);








const TIMEOUT_MS = 10 * 60_000;
/** Writes all that has been fetched, however shallow, into a saved run's folder: one git bundle for each repository. */
async function writeBundles(savedRun, sources) {
    const saved = [];
    const names = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(sources.folder) ? await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.readdir)(sources.folder) : [];
    for (const repository of names.flatMap((name) => (0,_model_names_js__WEBPACK_IMPORTED_MODULE_3__/* .parseRepository */ .SU)(name.replace('+', '/')) ?? [])) {
        const git = mirrorOf(repository, sources);
        if ((await git.records(['for-each-ref', '--count=1'])).length === 0)
            continue;
        const file = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.resolve)(savedRun, (0,_model_saved_run_js__WEBPACK_IMPORTED_MODULE_4__/* .bundleFileOf */ .ku)(repository));
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.mkdir)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(file), { recursive: true });
        await git.bytes(['bundle', 'create', '--quiet', file, '--all']);
        saved.push({ repository, shallow: [...(await (0,_bare_repository_js__WEBPACK_IMPORTED_MODULE_5__/* .readShallow */ .J5)(git))] });
    }
    return saved;
}
/** Lists a bundle's shallow commits in the mirror. A bundle cannot record them, and git rejects it without them. */
async function expectBundle({ repository, shallow }, sources) {
    if (shallow.length === 0)
        return;
    const file = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)((await emptyMirror(repository, sources)).gitDir, 'shallow');
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.writeFile)(file, `${shallow.join('\n')}\n`);
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.chmod)(file, _bare_repository_js__WEBPACK_IMPORTED_MODULE_5__/* .READABLE_FILE */ .Up);
}
/** Copies those of the commits that the clone has, which then need not be fetched from GitHub. */
async function borrowCommits({ repository, commits }, clone, sources) {
    // A partial clone would otherwise ask its own remote for what it lacks.
    const env = { GIT_NO_LAZY_FETCH: '1' };
    const { stdout } = await clone.git.run(['cat-file', '--batch-check'], { input: `${commits.join('\n')}\n`, env });
    const present = commits.filter((sha) => stdout.includes(`${sha} commit `));
    if (present.length === 0)
        return;
    const git = await emptyMirror(repository, sources);
    const options = ['--quiet', '--no-tags', '--no-write-fetch-head', '--update-shallow', `--depth=${_model_saved_run_js__WEBPACK_IMPORTED_MODULE_4__/* .SAVED_DEPTH */ .qB}`];
    const refspecs = present.map((sha) => `${sha}:refs/refail/borrowed/${sha}`);
    await git.run(['fetch', ...options, '--', clone.root, ...refspecs], { access: { protocol: 'file' }, env });
}
async function emptyMirror(repository, sources) {
    const git = mirrorOf(repository, sources);
    await (0,_bare_repository_js__WEBPACK_IMPORTED_MODULE_5__/* .makeReadableFolder */ .fY)(sources.folder);
    await (0,_bare_repository_js__WEBPACK_IMPORTED_MODULE_5__/* .initBareRepository */ .P_)(git);
    return git;
}
/** Where `Sources` keeps a repository. */
function mirrorOf(repository, { folder, signal, logger }) {
    const gitDir = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, (0,_git_sources_js__WEBPACK_IMPORTED_MODULE_6__/* .folderName */ .u)(repository), 'mirror.git');
    return new _git_js__WEBPACK_IMPORTED_MODULE_7__/* .Git */ .TU(gitDir, { home: folder, timeoutMs: TIMEOUT_MS, signal, logger });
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
var report = __webpack_require__(40608);
// EXTERNAL MODULE: ./src/model/rerun.ts
var rerun = __webpack_require__(63935);
// EXTERNAL MODULE: ./src/store/file-errors.ts
var file_errors = __webpack_require__(44455);
// EXTERNAL MODULE: ./src/store/report-folder.ts
var report_folder = __webpack_require__(38232);
;// CONCATENATED MODULE: ./src/store/last-results.ts









const RESULT_FILE = /^[\w-]+\+[\w.-]+\.(?:result|rerun|edits)\.json$/;
const common = schemas/* object */.Ikc({
    finishedAt: datetime(),
    /** The argument that opens the same run again: its attempt's URL, or a saved run's absolute path. */
    address: schemas/* string */.YjP(),
});
const SCHEMAS = {
    result: common.extend({ report: report/* reportSchema */.Qh }),
    rerun: common.extend({ reruns: schemas/* array */.YOg(rerun/* rerunSchema */.I) }),
    /** What was changed in a shell. Like a report, it holds the patch with visible line ends, and the patch's own digest. */
    edits: common.extend({ code: schemas/* string */.YjP(), sha256: schemas/* string */.YjP() }),
};
/** For each repository, the result of the last replay, rerun and shell, in the user's state folder. */
class LastResults {
    logger;
    folder;
    constructor({ XDG_STATE_HOME = '' }, logger) {
        this.logger = logger;
        this.folder = (0,external_node_path_.join)((0,external_node_path_.isAbsolute)(XDG_STATE_HOME) ? XDG_STATE_HOME : (0,external_node_path_.join)((0,external_node_os_.homedir)(), '.local', 'state'), 'refail');
    }
    async save(kind, repository, result) {
        await (0,promises_.mkdir)(this.folder, { recursive: true, mode: 0o700 }).catch((error) => {
            throw new errors/* RefailError */.oC('setup', `Could not keep the result for \`refail status\`: ${(0,errors/* messageOf */.bD)(error)}`);
        });
        await (0,report_folder/* writeFolder */.C)(this.folder, new Map([[fileOf(kind, repository), result]]));
    }
    /** The newest readable result for any of `repositories`, or for any repository when the list is empty. */
    async newest(kind, repositories = []) {
        const names = repositories.length > 0 ? repositories.map((each) => fileOf(kind, each)) : await this.names(kind);
        const read = async (name) => SCHEMAS[kind].parse(JSON.parse(await (0,promises_.readFile)((0,external_node_path_.join)(this.folder, name), 'utf8')));
        const results = await Promise.all(names.map((name) => read(name).catch((error) => this.skip(`read ${name}`, error))));
        return results.flat().sort((a, b) => b.finishedAt.localeCompare(a.finishedAt))[0];
    }
    /** Removes all results and returns their number. The folder is removed too, unless it holds other files. */
    async clear() {
        const names = await this.names();
        await Promise.all(names.map((name) => (0,promises_.rm)((0,external_node_path_.join)(this.folder, name), { force: true })));
        await (0,promises_.rmdir)(this.folder).catch((error) => this.skip(`remove ${this.folder}`, error));
        return names.length;
    }
    async names(kind) {
        const names = await (0,promises_.readdir)(this.folder).catch((error) => this.skip(`list ${this.folder}`, error));
        return names.filter((name) => RESULT_FILE.test(name) && (kind === undefined || name.endsWith(`.${kind}.json`)));
    }
    /** Saved results are a convenience, so a failure to reach one ends no command. */
    skip(action, error) {
        if (!(0,file_errors/* isMissing */.b2)(error))
            this.logger.debug(`Could not ${action}: ${(0,errors/* messageOf */.bD)(error)}`);
        return [];
    }
}
function fileOf(kind, { owner, name }) {
    return `${owner}+${name}.${kind}.json`.toLowerCase();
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
/* harmony import */ var _file_errors_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(44455);








const MAX_MANIFEST_BYTES = 16 * 2 ** 20;
/** Opens what `refail capture` or the action saved. The folder's content is untrusted. */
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
    throw damaged(folder, `${name} is missing, unreadable or not a regular file`);
}
/** Accepts only regular files: a link could lead to any file on this machine, and reading a pipe would never end. */
function readableFile(path) {
    try {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.accessSync)(path, node_fs__WEBPACK_IMPORTED_MODULE_0__.constants.R_OK);
        const stats = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)(path);
        return stats.isFile() ? stats : undefined;
    }
    catch (cause) {
        if ((0,_file_errors_js__WEBPACK_IMPORTED_MODULE_7__/* .isMissing */ .b2)(cause) || (0,_file_errors_js__WEBPACK_IMPORTED_MODULE_7__/* .codeOf */ .$N)(cause) === 'EACCES')
            return undefined;
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .RefailError */ .oC('input', `${path} cannot be read: ${(0,_model_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .messageOf */ .bD)(cause)}`, { cause });
    }
}
async function* logBytes(path, expectedLines) {
    let count = 0;
    for await (const batch of (0,_log_lines_js__WEBPACK_IMPORTED_MODULE_3__/* .lineBatches */ .b)((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.createReadStream)(path))) {
        const lines = batch.filter((line) => line.trim() !== '').map((line) => stringIn(line.trim()));
        if (lines.includes(undefined))
            throw damaged(path, `line ${count + lines.indexOf(undefined) + 1} is not a JSON string`);
        count += lines.length;
        yield Buffer.from([...lines, ''].join('\n'));
    }
    if (count !== expectedLines)
        throw damaged(path, `it has ${count} lines, not ${expectedLines}`);
}
function stringIn(json) {
    try {
        return zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP().safeParse(JSON.parse(json)).data;
    }
    catch (error) {
        if (error instanceof SyntaxError)
            return undefined;
        throw error;
    }
}
function damaged(path, problem) {
    return new _model_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .RefailError */ .oC('input', `${path} is damaged (${problem}). Capture or download the run again.`);
}


/***/ }),

/***/ 1080:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   z: () => (/* binding */ formatBytes)
/* harmony export */ });
const MIB = 2 ** 20;
const GIB = 2 ** 30;
function formatBytes(bytes) {
    const [unit, size] = bytes >= GIB ? ['GiB', GIB] : bytes >= MIB ? ['MiB', MIB] : ['KiB', 1024];
    return `${Number((bytes / size).toFixed(1))} ${unit}`;
}


/***/ })

};

export const id = 2500;
export const ids = [2500];
export const modules = {

/***/ 28534:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   x: () => (/* binding */ terminalAudience)
/* harmony export */ });
/* harmony import */ var _report_clip_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(62050);
/* harmony import */ var _report_plan_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38495);
/* harmony import */ var _sanitize_terminal_lines_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(26569);
/* harmony import */ var _wiring_progress_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(47135);
/* harmony import */ var _invocation_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(95230);





const STYLES = {
    success: 'green',
    failure: 'red',
    skipped: 'dim',
    'left-out': 'dim',
};
function terminalAudience(invocation) {
    const { sanitizer, terminal } = invocation;
    return {
        speaks: 'flags',
        say: (message) => (0,_invocation_js__WEBPACK_IMPORTED_MODULE_3__/* .say */ .cv)(message, invocation),
        warn: (message) => (0,_invocation_js__WEBPACK_IMPORTED_MODULE_3__/* .say */ .cv)(`Warning: ${message}`, invocation),
        stepStarted: (name) => terminal.busy(sanitizer.text((0,_report_clip_js__WEBPACK_IMPORTED_MODULE_4__/* .firstLine */ .TM)(sanitizer.text(name)))),
        stepEnded: (step) => showStep(step, invocation),
        reviewRisks: (plan) => reviewRisks(plan, invocation),
    };
}
function showStep(step, { verbose, sanitizer, terminal }) {
    const shown = sanitizer.data({ summary: (0,_wiring_progress_js__WEBPACK_IMPORTED_MODULE_2__/* .stepLine */ .l)(step), output: verbose ? step.output : [] });
    terminal.idle();
    terminal.note((0,_sanitize_terminal_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .deriveTerminalText */ .Fy)(shown, terminal.notesHaveColour, ({ summary, output }) => [
        (0,_sanitize_terminal_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .styled */ .I4)(STYLES[step.outcome], summary),
        ...output.flatMap(_sanitize_terminal_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .quoted */ .TL),
    ]));
}
async function reviewRisks(plan, { settings, sandbox, sanitizer, terminal }) {
    const isAccepted = settings['accept-risks'] || !plan.risks.some((risk) => risk.needsConfirmation);
    // A plan that is about to run, or to be asked about, must not say that it needs a flag.
    const jobs = (0,_report_plan_text_js__WEBPACK_IMPORTED_MODULE_0__.planDocument)([plan]).jobs.map((job) => ({ ...job, replayable: isAccepted || terminal.canAsk }));
    terminal.note((0,_report_plan_text_js__WEBPACK_IMPORTED_MODULE_0__.renderPlan)(sanitizer.data({ jobs }), { colour: terminal.notesHaveColour }));
    if (isAccepted)
        return true;
    const question = sandbox ? 'Replay it in the sandbox, with these risks?' : 'Run these steps with no sandbox?';
    return terminal.canAsk && terminal.confirm(sanitizer.text(question));
}


/***/ }),

/***/ 28551:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   LL: () => (/* binding */ exitCodeOfError),
/* harmony export */   dc: () => (/* binding */ EXIT),
/* harmony export */   j0: () => (/* binding */ exitCodeOfReport)
/* harmony export */ });
/* unused harmony export exitCodeOfJob */
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(87206);
/* harmony import */ var _report_leading_job_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(26358);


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
    const lead = (0,_report_leading_job_js__WEBPACK_IMPORTED_MODULE_1__/* .leadingJob */ .Q)(report);
    return lead ? exitCodeOfJob(lead) : EXIT.notReplayable;
}
function exitCodeOfJob({ verdict, blockers }) {
    return verdict === 'not-replayed' && blockers[0]?.code === 'setup-failed' ? EXIT.setupFailed : BY_VERDICT[verdict];
}
function exitCodeOfError(error) {
    return (0,_model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .isRefailError */ .qr)(error) ? BY_ERROR[error.kind] : EXIT.internalFault;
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

/***/ 15611:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   t: () => (/* binding */ untilInterrupted)
/* harmony export */ });
/* harmony import */ var _wiring_interruption_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(71887);
/* harmony import */ var _exit_codes_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(28551);
/* harmony import */ var _invocation_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(95230);



/** Under npx, one Ctrl-C arrives twice: from the terminal, and passed on by npm. */
const ECHO_MS = 1000;
/** The first Ctrl-C aborts `work`, which then cleans up. A second one leaves at once. */
function untilInterrupted(invocation, work) {
    const leave = () => {
        (0,_invocation_js__WEBPACK_IMPORTED_MODULE_2__/* .say */ .cv)('Left without cleaning up. `refail clean` removes what remains.', invocation);
        process.exit(_exit_codes_js__WEBPACK_IMPORTED_MODULE_1__/* .EXIT */ .dc.interrupted);
    };
    return (0,_wiring_interruption_js__WEBPACK_IMPORTED_MODULE_0__/* .interruptibly */ .I)((signal) => {
        signal.addEventListener('abort', () => {
            invocation.terminal.interrupt();
            (0,_invocation_js__WEBPACK_IMPORTED_MODULE_2__/* .say */ .cv)('Cleaning up. Press Ctrl-C again to leave at once.', invocation);
            setTimeout(() => process.once('SIGINT', leave), ECHO_MS).unref();
        });
        return work(signal);
    });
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


/***/ }),

/***/ 38495:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   planDocument: () => (/* binding */ planDocument),
/* harmony export */   renderPlan: () => (/* binding */ renderPlan)
/* harmony export */ });
/* harmony import */ var _model_wording_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(81017);
/* harmony import */ var _sanitize_terminal_lines_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(26569);
/* harmony import */ var _clip_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(62050);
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
        (0,_sanitize_terminal_lines_js__WEBPACK_IMPORTED_MODULE_0__/* .line */ .n8) `${jobs.filter((job) => job.replayable).length} of ${(0,_model_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .count */ .U)(jobs.length, 'job')} can be replayed.`,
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
    const label = `${String(index + 1).padStart(2)}. ${(0,_clip_js__WEBPACK_IMPORTED_MODULE_3__/* .firstLine */ .TM)(name)}`;
    if (isAfterFailure)
        return (0,_sanitize_terminal_lines_js__WEBPACK_IMPORTED_MODULE_0__/* .line */ .n8) `  ${(0,_sanitize_terminal_lines_js__WEBPACK_IMPORTED_MODULE_0__/* .styled */ .I4)('dim', `${label} (after the failure)`)}`;
    return (0,_sanitize_terminal_lines_js__WEBPACK_IMPORTED_MODULE_0__/* .line */ .n8) `  ${label}${(0,_sanitize_terminal_lines_js__WEBPACK_IMPORTED_MODULE_0__/* .styled */ .I4)('dim', treatmentText(treatment))}${(0,_sanitize_terminal_lines_js__WEBPACK_IMPORTED_MODULE_0__/* .styled */ .I4)('red', failed ? ' ✗ failed' : '')}`;
}
function treatmentText(treatment) {
    if (treatment.kind === 'skip')
        return ` (skipped: ${treatment.reason})`;
    return treatment.kind === 'stand-in' ? ` (refail's own ${treatment.standIn})` : '';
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


/***/ }),

/***/ 24295:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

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
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(87206);




const NAME = /^refail-sources-(\d+)-\w{6}$/;
/** A private folder for as long as `work` lasts. Its name tells whose it is, in case this process is killed. */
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
async function removeAbandonedScratch(env) {
    let removed = 0;
    for (const name of await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readdir)(parentFolder(env)).catch(() => [])) {
        const pid = NAME.exec(name)?.[1];
        if (pid === undefined || isRunning(Number(pid)))
            continue;
        const folder = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(parentFolder(env), name);
        const stats = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.lstat)(folder).catch(() => undefined);
        if (!stats?.isDirectory() || stats.uid !== (process.getuid?.() ?? stats.uid))
            continue;
        await remove(folder);
        removed++;
    }
    return removed;
}
/** An empty value would mean the current folder, which may be the user's clone. */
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
        return error.code !== 'ESRCH';
    }
}


/***/ }),

/***/ 37645:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ sandboxExecutor)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _secrets_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3328);


const DOCKER_SOCKET_WARNING = "allow-docker-socket is on: the repository's own code can take over this machine. A fork's code does not get the socket.";
const SELF_HOSTED_WARNING = 'This is a self-hosted runner. A replay shares its kernel and can read its toolchains, so prefer a runner that is thrown away after the job.';
/** The sandbox. Docker's client is slow to load and most commands never need it, so it is loaded on first use. */
function sandboxExecutor(wiring) {
    const { env, settings, sanitizer, audience, guestFolder, signal, onFirstSandbox } = wiring;
    const credentials = (0,_secrets_js__WEBPACK_IMPORTED_MODULE_1__/* .boundCredentials */ .DQ)(settings, env, sanitizer, (message) => audience.warn(message));
    const load = async () => {
        const [{ createDockerExecutor }, { createEgress }, { readMachineNetwork }] = await Promise.all([
            Promise.all(/* import() */[__webpack_require__.e(100), __webpack_require__.e(3839), __webpack_require__.e(9040), __webpack_require__.e(6118), __webpack_require__.e(5971), __webpack_require__.e(1131)]).then(__webpack_require__.bind(__webpack_require__, 71131)),
            Promise.all(/* import() */[__webpack_require__.e(5899), __webpack_require__.e(2476)]).then(__webpack_require__.bind(__webpack_require__, 2476)),
            Promise.all(/* import() */[__webpack_require__.e(5899), __webpack_require__.e(3165)]).then(__webpack_require__.bind(__webpack_require__, 73165)),
        ]);
        const egress = createEgress({
            allowHosts: settings['allow-hosts'],
            offline: settings.offline,
            credentials,
            credentialsForForks: settings['credentials-for-forks'],
            machine: await readMachineNetwork(env),
        });
        const { memory: memoryBytes, cpus, processes, disk: diskBytes, 'max-output': outputBytes } = settings;
        const allowDockerSocket = settings['allow-docker-socket'];
        if (allowDockerSocket)
            audience.warn(DOCKER_SOCKET_WARNING);
        if (env.RUNNER_ENVIRONMENT === 'self-hosted')
            audience.warn(SELF_HOSTED_WARNING);
        const owner = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)();
        onFirstSandbox?.(owner);
        const limits = { memoryBytes, cpus, processes, diskBytes, outputBytes };
        return createDockerExecutor({ env, guestFolder, limits, egress, allowDockerSocket, owner, signal });
    };
    let loading;
    return { open: async (spec) => (await (loading ??= load())).open(spec) };
}


/***/ }),

/***/ 71887:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ interruptibly)
/* harmony export */ });
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(87206);

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'];
/** Runs `work` with a signal that aborts when the process is asked to end, so that it can clean up first. */
async function interruptibly(work) {
    const controller = new AbortController();
    const abort = () => controller.abort(new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .RefailError */ .oC('interrupted', 'Interrupted.'));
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


/***/ }),

/***/ 47135:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   l: () => (/* binding */ stepLine)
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


/***/ })

};

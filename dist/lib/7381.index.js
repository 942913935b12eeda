export const id = 7381;
export const ids = [7381];
export const modules = {

/***/ 27381:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {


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
// EXTERNAL MODULE: ./src/model/saved-run.ts
var saved_run = __webpack_require__(28090);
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
var store_saved_run = __webpack_require__(24022);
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
    const { run, runs, sources, commits, jobsLeftOut } = await (0,store_saved_run/* openSavedRun */.p)(folder);
    const { env, settings } = invocation;
    const { repository, attempt } = run;
    if ((settings.attempt ?? attempt) !== attempt) {
        throw new errors/* RefailError */.oC('input', `${folder} holds only attempt ${attempt} of the run.`);
    }
    if (jobsLeftOut > 0)
        (0,cli_invocation/* say */.cv)(`Warning: this saved run leaves out ${(0,count/* count */.U)(jobsLeftOut, 'failed job')}.`, invocation);
    const hasCode = sources.some((source) => (0,names/* isSameRepository */.ve)(source.repository, repository));
    const needsGitHub = !hasCode || settings.check === true || settings.comment || settings.suggest;
    const addLocalCommits = async (mirrors) => {
        const place = { folder: mirrors.folder, signal, logger: invocation.logger };
        for (const source of sources)
            await (0,saved_sources/* expectBundle */.u)(source, place);
        await mirrors.borrow(repository, commits, saved_run/* SAVED_DEPTH */.qB);
    };
    return {
        reference: { repository, runId: run.id },
        folder: (0,external_node_path_.resolve)(folder),
        connection: needsGitHub ? await (0,token/* connect */.N)(invocation) : (0,github_connection/* connectionFrom */.pw)(env, settings.token),
        runs,
        bundles: Object.fromEntries(sources.map((source) => [(0,names/* fullName */.fq)(source.repository), source.bundle])),
        findClone: hasCode ? undefined : () => cloneOf(invocation),
        addLocalCommits,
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
    return { reference: await locate(runs), connection, runs, findClone: async () => clone ?? cloneOf(invocation) };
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

/***/ 61335:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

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

/***/ 96978:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J5: () => (/* binding */ readShallow),
/* harmony export */   P_: () => (/* binding */ initBareRepository),
/* harmony export */   QG: () => (/* binding */ unshallow),
/* harmony export */   Up: () => (/* binding */ READABLE_FILE),
/* harmony export */   fY: () => (/* binding */ makeReadableFolder),
/* harmony export */   qn: () => (/* binding */ sharePromisorFiles),
/* harmony export */   wd: () => (/* binding */ keepingHistory)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);



// The sandbox reads these folders under another uid, so everything in them is readable by all, whatever the umask.
const READABLE_FILE = 0o644;
/** These override a commit's own `.gitattributes`, which could hide files from an archive or alter a merge or diff. */
const ATTRIBUTES = '* -export-ignore -export-subst !merge !diff !filter\n';
async function makeReadableFolder(path) {
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.mkdir)(path, { recursive: true });
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.chmod)(path, 0o755);
}
/** Creates the repository. If it exists already, its contents are kept. */
async function initBareRepository(git) {
    await makeReadableFolder(git.gitDir);
    await git.bytes(['init', '--quiet', '--bare', '--template=', '--shared=0644', '--initial-branch=main']);
    await makeReadableFolder((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(git.gitDir, 'info'));
    await replaceFile((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(git.gitDir, 'info', 'attributes'), ATTRIBUTES);
}
/** The commits whose parents git treats as absent. */
async function readShallow(git) {
    const file = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(git.gitDir, 'shallow');
    return new Set((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(file) ? (await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.readFile)(file, 'utf8')).split('\n').filter(Boolean) : []);
}
/** The option that makes a fetch bring all history. git rejects it in a repository that is not shallow. */
async function unshallow(git) {
    return (await readShallow(git)).size > 0 ? ['--unshallow'] : [];
}
/** A fetch with a depth hides older history that was fetched before. This runs `fetch` and restores that history. */
async function keepingHistory(git, fetch) {
    const cutBefore = await readShallow(git);
    const known = new Set(await git.records(['rev-list', '--all']));
    try {
        await fetch();
    }
    finally {
        const cuts = [...(await readShallow(git))].filter((sha) => cutBefore.has(sha) || !known.has(sha));
        const file = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(git.gitDir, 'shallow');
        await (cuts.length > 0 ? replaceFile(file, `${cuts.join('\n')}\n`) : (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.rm)(file, { force: true }));
    }
}
/** Makes the `.promisor` files of a filtered fetch readable by all. git ignores `--shared` when it creates them. */
async function sharePromisorFiles(git) {
    const packs = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(git.gitDir, 'objects', 'pack');
    const files = (await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.readdir)(packs)).filter((name) => name.endsWith('.promisor'));
    await Promise.all(files.map((name) => (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.chmod)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(packs, name), READABLE_FILE)));
}
async function replaceFile(path, content) {
    const draft = `${path}.new`;
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.writeFile)(draft, content);
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.chmod)(draft, READABLE_FILE);
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.rename)(draft, path);
}


/***/ }),

/***/ 24632:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V: () => (/* binding */ mirrorPath),
/* harmony export */   u: () => (/* binding */ folderName)
/* harmony export */ });
/* harmony import */ var _model_names_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(81601);

/** A repository's folder name is unambiguous: GitHub ignores case, and neither owner nor name can hold a `+`. */
function folderName(repository) {
    (0,_model_names_js__WEBPACK_IMPORTED_MODULE_0__/* .assertValidRepository */ .N3)(repository);
    return `${repository.owner}+${repository.name}`.toLowerCase();
}
/** The path of a repository's mirror, relative to `Sources.folder`. */
function mirrorPath(repository) {
    return `${folderName(repository)}/mirror.git`;
}


/***/ }),

/***/ 38471:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  TU: () => (/* binding */ Git),
  vL: () => (/* binding */ describeCommand),
  N5: () => (/* binding */ errorSummary)
});

// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(78474);
// EXTERNAL MODULE: ./src/model/errors.ts
var errors = __webpack_require__(87206);
;// CONCATENATED MODULE: ./src/source/git-environment.ts
/** git inherits the variables that locate programs, the proxy and certificates. Windows sockets need `SystemRoot`. */
const INHERITED = /^(?:PATH|SystemRoot|TMPDIR|TE?MP|(?:https?|all|no)_proxy|GIT_(?:PROXY_)?SSL_CA(?:INFO|PATH)|SSL_CERT_(?:FILE|DIR)|CURL_CA_BUNDLE)$/i;
const FIXED = {
    GIT_CONFIG_NOSYSTEM: '1',
    GIT_CONFIG_GLOBAL: '/dev/null',
    GIT_ATTR_NOSYSTEM: '1',
    GIT_TERMINAL_PROMPT: '0',
    GIT_LITERAL_PATHSPECS: '1',
    GIT_NO_REPLACE_OBJECTS: '1',
    // refail classifies failures by git's messages, so they must be in English.
    LC_ALL: 'C',
};
const SETTINGS = {
    'core.hooksPath': '/dev/null',
    // Nothing may repack in the background while a sandbox reads.
    'gc.auto': '0',
    'maintenance.auto': 'false',
    // A pack appears whole or not at all, so a commit that is present has its files.
    'fetch.unpackLimit': '1',
    'http.lowSpeedLimit': '1',
    'http.lowSpeedTime': '60',
    'tar.umask': '022',
};
/** All of git's environment. None of the user's configuration applies: no hook, helper, alias or URL rewrite. */
function gitEnvironment(home, access) {
    const inherited = Object.entries(process.env).filter(([name]) => INHERITED.test(name));
    const settings = Object.entries({ ...SETTINGS, ...credentialSettings(access?.credential) });
    return {
        ...Object.fromEntries(inherited.map(([name, value = '']) => [name, value])),
        ...FIXED,
        HOME: home,
        GIT_ALLOW_PROTOCOL: access?.protocol ?? 'none',
        GIT_CONFIG_COUNT: String(settings.length),
        ...Object.fromEntries(settings.map(([key], index) => [`GIT_CONFIG_KEY_${index}`, key])),
        ...Object.fromEntries(settings.map(([, value], index) => [`GIT_CONFIG_VALUE_${index}`, value])),
    };
}
function credentialSettings(credential) {
    if (!credential)
        return {};
    const basic = Buffer.from(`x-access-token:${credential.token}`).toString('base64');
    return {
        [`http.${credential.url}.extraHeader`]: `Authorization: Basic ${basic}`,
        // After a redirect, git would send the header to the new address too.
        'http.followRedirects': 'false',
    };
}

// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(31421);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./node_modules/@actions/exec/lib/exec.js + 3 modules
var exec = __webpack_require__(81260);
;// CONCATENATED MODULE: ./src/source/git-process.ts





const MAX_STDERR_BYTES = 64 * 1024;
/** Runs a git command that ends at once and prints little. @actions/exec can neither abort one nor limit its output. */
async function execGit(args, options) {
    // The library's own search prints to standard output for each folder of PATH that it may not read.
    const program = options.env.PATH?.split(external_node_path_.delimiter)
        .filter(external_node_path_.isAbsolute)
        .map((folder) => (0,external_node_path_.join)(folder, 'git'))
        .find(external_node_fs_.existsSync);
    // The library parses its first argument as a command line, so the path is quoted.
    const { exitCode, stdout, stderr } = await (0,exec/* getExecOutput */.H)(JSON.stringify(program ?? 'git'), args, {
        ...options,
        silent: true,
        ignoreReturnCode: true,
    });
    return { exitCode, stdout: Buffer.from(stdout), stderr };
}
/** Runs a git command whose duration or output depends on the repository or the network. */
async function spawnGit(args, options) {
    const { cwd, env, input, signal, maxBytes, onOverflow, logger } = options;
    const child = (0,external_node_child_process_.spawn)('git', args, { cwd, env });
    const stdout = collector(maxBytes, onOverflow);
    const stderr = collector(MAX_STDERR_BYTES);
    // This rejects when git cannot be started.
    await (0,external_node_events_.once)(child, 'spawn');
    child.stdout.on('data', stdout.add);
    child.stderr.on('data', stderr.add);
    // When git fails before it has read its input, its exit code reports the failure.
    child.stdin.on('error', ({ message }) => logger.debug(`git did not read all of its input: ${message}`)).end(input);
    const listener = (0,external_node_events_.addAbortListener)(signal, () => {
        child.kill();
        // A helper that git started can outlive it, and would hold the pipes open.
        for (const pipe of child.stdio)
            pipe?.destroy();
    });
    try {
        await (0,external_node_events_.once)(child, 'close');
        return { exitCode: child.exitCode, stdout: stdout.bytes(), stderr: stderr.bytes().toString() };
    }
    finally {
        listener[Symbol.dispose]();
    }
}
function collector(maxBytes, onOverflow) {
    const chunks = [];
    let size = 0;
    return {
        add(chunk) {
            size += chunk.length;
            if (size <= maxBytes)
                chunks.push(chunk);
            else
                onOverflow?.();
        },
        bytes: () => Buffer.concat(chunks),
    };
}

;// CONCATENATED MODULE: ./src/source/git.ts




/** Enough for several hundred thousand paths or commits. */
const MAX_OUTPUT_BYTES = 32 * 1024 * 1024;
/** These commands read no input, use no network and print one line at most, so they never have to be stopped. */
const SHORT_COMMANDS = new Set(['init', 'rev-parse', 'commit-tree']);
/** Runs git on one bare repository: without a shell, in an environment of its own, and within limits. */
class Git {
    gitDir;
    settings;
    constructor(gitDir, settings) {
        this.gitDir = gitDir;
        this.settings = settings;
    }
    until(deadline) {
        return new Git(this.gitDir, { ...this.settings, deadline });
    }
    /** The output of a command that must succeed. */
    async bytes(args, call) {
        const { ok, stdout, stderr } = await this.run(args, call);
        if (!ok)
            throw new errors/* RefailError */.oC('setup', `${commandName(args)} failed: ${errorSummary(stderr)}`);
        return stdout;
    }
    /** The output's lines, or with `-z` its records. */
    async records(args, call) {
        const output = (await this.bytes(args, call)).toString();
        return output.split(args.includes('-z') ? '\0' : '\n').filter((record) => record !== '');
    }
    /** Leaves a failing exit code to the caller, but throws when git is missing or had to be stopped. */
    async run(args, call = {}) {
        const { deadline = Infinity, signal, logger } = this.settings;
        const started = Date.now();
        const timeoutMs = Math.min(this.settings.timeoutMs, deadline - started);
        if (timeoutMs <= 0)
            throw new errors/* RefailError */.oC('setup', `No time was left for ${commandName(args)}.`);
        const stop = new AbortController();
        const giveUp = (problem) => stop.abort(new errors/* RefailError */.oC('setup', `${commandName(args)} ${problem}.`));
        const interrupt = () => stop.abort(new errors/* RefailError */.oC('interrupted', 'Interrupted while git was running.'));
        const timer = setTimeout(() => giveUp(`did not finish in ${Math.ceil(timeoutMs / 1000)} s`), timeoutMs);
        const listener = signal && (0,external_node_events_.addAbortListener)(signal, interrupt);
        try {
            const result = await this.start(args, call, stop.signal, giveUp).catch((cause) => {
                const message = `Could not run git. Install version 2.38 or later. (${(0,errors/* messageOf */.bD)(cause)})`;
                throw new errors/* RefailError */.oC('setup', message, { cause });
            });
            logger.debug(describeCommand(args, result, Date.now() - started));
            stop.signal.throwIfAborted();
            return { ...result, ok: result.exitCode === 0 };
        }
        finally {
            clearTimeout(timer);
            listener?.[Symbol.dispose]();
        }
    }
    start(args, { access, env, input, maxBytes = MAX_OUTPUT_BYTES }, signal, giveUp) {
        const { home, logger } = this.settings;
        const argv = [`--git-dir=${this.gitDir}`, ...args];
        const options = { cwd: home, env: { ...gitEnvironment(home, access), ...env } };
        if (SHORT_COMMANDS.has(args[0] ?? ''))
            return execGit(argv, options);
        const onOverflow = () => giveUp(`printed more than the limit of ${maxBytes} bytes`);
        return spawnGit(argv, { ...options, input, signal, maxBytes, onOverflow, logger });
    }
}
/** A debug line for a finished command. Credentials reach git through its environment, so `args` holds none. */
function describeCommand(args, { exitCode, stderr }, milliseconds) {
    const ending = exitCode === null ? 'stopped' : `exit code ${exitCode}`;
    const summary = errorSummary(stderr);
    return `git ${args.join(' ')}: ${ending} after ${milliseconds} ms${summary && ` (${summary})`}`;
}
/** The lines in which git says why it failed, on one line. */
function errorSummary(stderr) {
    const lines = stderr.split(/[\r\n]/).map((line) => line.trim());
    const reasons = lines.filter((line) => /^(?:fatal|error|remote):/.test(line));
    return (reasons.length > 0 ? reasons : lines.filter(Boolean)).slice(0, 3).join(' ');
}
function commandName(args) {
    return `git ${args.find((arg, index) => arg !== '-c' && args[index - 1] !== '-c') ?? ''}`;
}


/***/ }),

/***/ 16085:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ writeBundles),
/* harmony export */   u: () => (/* binding */ expectBundle)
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
/* harmony import */ var _folder_layout_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(24632);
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
    const git = mirrorOf(repository, sources);
    await (0,_bare_repository_js__WEBPACK_IMPORTED_MODULE_5__/* .makeReadableFolder */ .fY)(sources.folder);
    await (0,_bare_repository_js__WEBPACK_IMPORTED_MODULE_5__/* .initBareRepository */ .P_)(git);
    const file = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(git.gitDir, 'shallow');
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.writeFile)(file, `${shallow.join('\n')}\n`);
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.chmod)(file, _bare_repository_js__WEBPACK_IMPORTED_MODULE_5__/* .READABLE_FILE */ .Up);
}
function mirrorOf(repository, { folder, signal, logger }) {
    const gitDir = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, (0,_folder_layout_js__WEBPACK_IMPORTED_MODULE_6__/* .mirrorPath */ .V)(repository));
    return new _git_js__WEBPACK_IMPORTED_MODULE_7__/* .Git */ .TU(gitDir, { home: folder, timeoutMs: TIMEOUT_MS, signal, logger });
}


/***/ }),

/***/ 44455:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ unlessMissing),
/* harmony export */   b: () => (/* binding */ isMissing)
/* harmony export */ });
/* harmony import */ var _model_error_codes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(88008);

/** Whether a file operation failed because its path leads to nothing. */
function isMissing(error) {
    return (0,_model_error_codes_js__WEBPACK_IMPORTED_MODULE_0__/* .hasErrorCode */ .U)(error, 'ENOENT', 'ENOTDIR', 'ELOOP', 'ENAMETOOLONG');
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

/***/ 24022:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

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
/* harmony import */ var _model_error_codes_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(88008);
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
        if ((0,_file_errors_js__WEBPACK_IMPORTED_MODULE_7__/* .isMissing */ .b)(cause) || (0,_model_error_codes_js__WEBPACK_IMPORTED_MODULE_8__/* .hasErrorCode */ .U)(cause, 'EACCES'))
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

/***/ 44563:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ referenceOf)
/* harmony export */ });
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(87206);

/** The run that an address leads to. The `attempt` setting outranks an attempt in a URL. */
async function referenceOf(address, { attempt }, runs) {
    const withAttempt = (reference) => (attempt ? { ...reference, attempt } : reference);
    if (address.kind === 'run')
        return withAttempt(address.reference);
    if (address.kind === 'job') {
        const ofJob = await runs.runOfJob?.(address.repository, address.jobId);
        if (ofJob)
            return ofJob;
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .RefailError */ .oC('input', `Job ${address.jobId} cannot be looked up in a saved run.`);
    }
    const reference = await runs.latestFailedRun?.(address.repository, { pullRequest: address.number });
    if (reference)
        return withAttempt(reference);
    throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .RefailError */ .oC('nothing-failed', `Pull request ${address.number} has no failed run.`);
}


/***/ })

};

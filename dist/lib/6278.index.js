export const id = 6278;
export const ids = [6278];
export const modules = {

/***/ 78063:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FX: () => (/* binding */ isConfidential),
/* harmony export */   U9: () => (/* binding */ isLoopback),
/* harmony export */   pw: () => (/* binding */ connectionFrom)
/* harmony export */ });
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77030);
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_net__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(87206);


/** Either address follows from the other, so that a token meant for one GitHub is never sent to github.com. */
function connectionFrom(env, token) {
    const api = parseAddress('GITHUB_API_URL', env.GITHUB_API_URL);
    const server = parseAddress('GITHUB_SERVER_URL', env.GITHUB_SERVER_URL) ?? serverOf(api);
    return { apiUrl: bare(api ?? apiOf(server)), serverUrl: bare(server), token: parseToken(token) };
}
function isLoopback({ hostname }) {
    return (0,node_net__WEBPACK_IMPORTED_MODULE_0__.isIPv4)(hostname) ? hostname.startsWith('127.') : /^\[::1\]$|(?:^|\.)localhost$/.test(hostname);
}
/** Whether nobody on the network can read what is sent there. */
function isConfidential(url) {
    return url.protocol === 'https:' || (url.protocol === 'http:' && isLoopback(url));
}
function parseAddress(variable, value = '') {
    if (value.trim() === '')
        return undefined;
    // The value is never quoted, as it may hold a password.
    const refusal = (problem) => new _model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .RefailError */ .oC('input', `${variable} ${problem}`);
    if (!URL.canParse(value))
        throw refusal('is not a URL. It should look like https://github.example.com.');
    const url = new URL(value);
    if (url.username || url.password)
        throw refusal('has credentials in it. Remove them, and pass a token instead.');
    if (!isConfidential(url))
        throw refusal('must start with https://. Plain HTTP is accepted for loopback only.');
    if (url.search || url.hash)
        throw refusal('must not have a query or a fragment.');
    return url;
}
function parseToken(value = '') {
    const token = value.trim();
    if (/^[!-~]*$/.test(token))
        return token || undefined;
    throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .RefailError */ .oC('input', 'The token has spaces or other characters that no GitHub token has. Copy it again.');
}
/** github.com and Enterprise Cloud have the API on a host of its own; Enterprise Server has it under a path. */
function apiOf(server) {
    const isCloud = server.hostname === 'github.com' || server.hostname.endsWith('.ghe.com');
    return new URL(isCloud ? `https://api.${server.host}` : `${bare(server)}/api/v3`);
}
function serverOf(api = new URL('https://api.github.com')) {
    const address = bare(api);
    return new URL(address.endsWith('/api/v3') ? address.slice(0, -'/api/v3'.length) : address.replace('//api.', '//'));
}
function bare(url) {
    return `${url.origin}/${url.pathname.split('/').filter(Boolean).join('/')}`.replace(/\/$/, '');
}


/***/ }),

/***/ 96978:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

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
/** Outranks a commit's own `.gitattributes`, which could hide files from an archive or change a merge or a diff. */
const ATTRIBUTES = '* -export-ignore -export-subst !merge !diff !filter\n';
async function makeReadableFolder(path) {
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.mkdir)(path, { recursive: true });
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.chmod)(path, 0o755);
}
/** Leaves the contents of a repository that is already there. */
async function initBareRepository(git) {
    await makeReadableFolder(git.gitDir);
    await git.bytes(['init', '--quiet', '--bare', '--template=', '--shared=0644', '--initial-branch=main']);
    await git.bytes(['config', 'uploadpack.allowAnySHA1InWant', 'true']);
    await makeReadableFolder((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(git.gitDir, 'info'));
    await replaceFile((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(git.gitDir, 'info', 'attributes'), ATTRIBUTES);
}
/** The commits whose parents git treats as absent. */
async function readShallow(git) {
    const file = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(git.gitDir, 'shallow');
    return new Set((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(file) ? (await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.readFile)(file, 'utf8')).split('\n').filter(Boolean) : []);
}
/** The option that makes a fetch bring all history. git refuses it where nothing is missing. */
async function unshallow(git) {
    return (await readShallow(git)).size > 0 ? ['--unshallow'] : [];
}
/** A fetch with a depth cuts the history there, even where more had been fetched before. This mends such cuts. */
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
/** A filtered fetch leaves these beside its packs, and git makes them without regard to `--shared`. */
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

/***/ 23860:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  L: () => (/* binding */ createSources),
  u: () => (/* binding */ folderName)
});

// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(78474);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 5 modules
var schemas = __webpack_require__(42047);
// EXTERNAL MODULE: ./src/model/errors.ts
var errors = __webpack_require__(87206);
// EXTERNAL MODULE: ./src/model/names.ts
var model_names = __webpack_require__(81601);
// EXTERNAL MODULE: ./src/model/paths.ts
var paths = __webpack_require__(91933);
// EXTERNAL MODULE: ./src/source/bare-repository.ts
var bare_repository = __webpack_require__(96978);
// EXTERNAL MODULE: ./src/source/git.ts + 2 modules
var source_git = __webpack_require__(99779);
;// CONCATENATED MODULE: ./src/source/history.ts


const DIFF = ['diff-tree', '-r', '--no-renames', '--no-ext-diff', '--no-textconv'];
/** For commits that the mirror has connected, as is `commitsBetween`. */
async function mergeCommits(mirror, base, head) {
    const { git } = mirror;
    if (!(await git.attempt(['merge-base', base, head])).ok)
        return undefined;
    const merge = await git.attempt(['merge-tree', '--write-tree', '--no-messages', base, head]);
    if (merge.exitCode === 1)
        return undefined;
    if (!merge.ok) {
        throw new errors/* RefailError */.oC('setup', `Could not merge, which needs git 2.38 or later: ${(0,source_git/* complaint */.U)(merge.stderr)}`);
    }
    // A time taken from the parents makes the same merge the same commit, whenever it is made.
    const [time = '0'] = await git.records(['log', '-1', '--format=%ct', base, head, '--']);
    const env = { ...identity('AUTHOR', time), ...identity('COMMITTER', time) };
    const tree = merge.stdout.toString().trim();
    const message = `Merge ${head} into ${base}`;
    const sha = await git.bytes(['commit-tree', tree, '-p', base, '-p', head, '-m', message], { env });
    return mirror.adopt(sha.toString().trim(), [base, head]);
}
function identity(role, time) {
    return {
        [`GIT_${role}_NAME`]: 'refail',
        [`GIT_${role}_EMAIL`]: 'refail@localhost',
        [`GIT_${role}_DATE`]: `@${time} +0000`,
    };
}
async function commitsBetween(mirror, older, newer) {
    const { git } = mirror;
    if (!(await git.attempt(['merge-base', older, newer])).ok)
        return undefined;
    return mirror.pin(await git.records(['rev-list', '--first-parent', '--reverse', `${older}..${newer}`]));
}
function changedFiles(git, from, to) {
    return git.records([...DIFF, '-z', '--name-only', from, to]);
}
async function hunks(git, from, to, path) {
    const lines = await git.records([...DIFF, '--patch', '--unified=0', from, to, '--', path]);
    return lines.flatMap((line) => {
        const [, fromLine, fromCount = 1, toLine, toCount = 1] = /^@@ -(\d+)(?:,(\d+))? \+(\d+)(?:,(\d+))? @@/.exec(line) ?? [];
        if (fromLine === undefined)
            return [];
        return {
            fromLine: Number(fromLine),
            fromCount: Number(fromCount),
            toLine: Number(toLine),
            toCount: Number(toCount),
        };
    });
}

// EXTERNAL MODULE: ./node_modules/p-limit/index.js + 1 modules
var p_limit = __webpack_require__(70370);
;// CONCATENATED MODULE: ./src/source/commit-objects.ts
/** Reads `git cat-file --batch`. The object itself names its parents even where `git log` hides them as shallow. */
function parseCommits(batch) {
    const commits = [];
    for (let offset = 0; offset < batch.length;) {
        const start = batch.indexOf('\n', offset) + 1;
        const [sha = '', , size] = batch.toString('latin1', offset, start - 1).split(' ');
        const end = start + Number(size);
        commits.push({ sha, ...parseCommit(batch.toString('utf8', start, end)) });
        offset = end + 1;
    }
    return commits;
}
function parseCommit(object) {
    // git counts only the parents that directly follow the tree. A later such header is a forgery.
    const parentLines = /^tree \w+\n((?:parent [0-9a-f]+\n)*)/.exec(object)?.[1] ?? '';
    const headersEnd = object.indexOf('\n\n');
    const [subject = ''] = headersEnd < 0 ? [] : object.slice(headersEnd).trimStart().split('\n', 1);
    return { parents: parentLines.match(/[0-9a-f]{40,}/g) ?? [], subject: subject.trimEnd() };
}

;// CONCATENATED MODULE: ./src/source/once.ts
/** Shares one result among all who ask with the same key. A failure is forgotten, so that it can be tried again. */
class Once {
    results = new Map();
    run(key, work) {
        const result = this.results.get(key) ??
            work().catch((error) => {
                this.results.delete(key);
                throw error;
            });
        this.results.set(key, result);
        return result;
    }
}

// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
;// CONCATENATED MODULE: ./src/source/remote.ts




const RETRIES = 2;
const UNKNOWN_REVISION = /couldn't find remote ref|not our ref|unadvertised object/;
const REFUSED = /could not read Username|Authentication failed|returned error: 40[13]/;
const UNKNOWN_REPOSITORY = /repository '[^']*' not found/;
const REDIRECTED = /returned error: 30\d/;
const BRANCHES = '+refs/heads/*:refs/heads/*';
const TAGS = '+refs/tags/*:refs/tags/*';
/** Where a repository's commits come from. */
class Remote {
    repository;
    address;
    access;
    constructor(repository, address, access) {
        this.repository = repository;
        this.address = address;
        this.access = access;
    }
    static onServer(repository, serverUrl, token) {
        const url = `${serverUrl}/${(0,model_names/* fullName */.fq)(repository)}.git`;
        const protocol = new URL(url).protocol === 'http:' ? 'http' : 'https';
        return new Remote(repository, url, { protocol, credential: token ? { url, token } : undefined });
    }
    static inBundle(repository, path) {
        return new Remote(repository, path, { protocol: 'file' });
    }
    get bundle() {
        return this.access.protocol === 'file' ? this.address : undefined;
    }
    /** `what` names the things fetched, for a failure's message. */
    async fetch(git, what, options, refspecs) {
        const quietly = ['--quiet', '--no-tags', '--no-recurse-submodules', '--no-write-fetch-head'];
        await this.run(git, what, ['fetch', ...quietly, ...options, '--', this.address, ...refspecs]);
    }
    /** The commits at the tips of the branches and tags, by full ref. */
    async ownRefs(git) {
        const output = await this.run(git, 'the branches and tags', ['ls-remote', '--heads', '--tags', '--', this.address]);
        const lines = output
            .split('\n')
            .filter((line) => /^\w+\trefs\/(?:heads|tags)\//.test(line))
            .map((line) => line.split('\t'));
        // An annotated tag is followed by the commit that it points at, which then takes its place.
        return new Map(lines.map(([sha = '', ref = '']) => [ref.replace(/\^\{\}$/, ''), sha]));
    }
    async run(git, what, args) {
        for (let retry = 0;; retry++) {
            const { ok, stdout, stderr } = await git.attempt(args, { access: this.access });
            if (ok)
                return stdout.toString();
            const failed = `Could not fetch ${what} from ${(0,model_names/* fullName */.fq)(this.repository)}`;
            const lasting = this.lastingFailure(failed, stderr);
            if (lasting)
                throw lasting;
            if (retry === RETRIES)
                throw new errors/* RefailError */.oC('setup', `${failed}: ${(0,source_git/* complaint */.U)(stderr)}`);
            await (0,promises_.setTimeout)(2 ** retry * 500);
        }
    }
    lastingFailure(failed, stderr) {
        if (this.bundle)
            return new errors/* RefailError */.oC('input', `${failed}: its bundle is damaged (${(0,source_git/* complaint */.U)(stderr)}).`);
        if (UNKNOWN_REVISION.test(stderr))
            return new errors/* RefailError */.oC('input', `${failed}: it is not there, or no longer.`);
        if (UNKNOWN_REPOSITORY.test(stderr)) {
            return new errors/* RefailError */.oC('input', `${failed}: the repository does not exist, or the token cannot see it.`);
        }
        if (REDIRECTED.test(stderr)) {
            return new errors/* RefailError */.oC('setup', `${failed}: it has moved, and the token follows no redirect. Use its new name.`);
        }
        if (!REFUSED.test(stderr))
            return undefined;
        const problem = this.access.credential
            ? 'the token was refused. It must be valid and have the `contents: read` permission'
            : 'the repository is private or does not exist, and refail has no token that it may use for it';
        return new errors/* RefailError */.oC('authentication', `${failed}: ${problem}.`);
    }
}

;// CONCATENATED MODULE: ./src/source/mirror.ts







/** Outside `refs/heads` and `refs/tags`, so that a checkout in the sandbox sees the repository's own refs only. */
const PINNED = 'refs/refail/commits';
const INCOMING = 'refs/refail/incoming';
const BUNDLED = 'refs/refail/bundle';
/** How far back to look, in turn, for the point at which two commits' histories meet. */
const SEARCH_DEPTHS = [100, 2000, 0];
/** As much of one repository as has been asked for. Its history only ever grows. */
class Mirror {
    git;
    remote;
    relativeGitDir;
    /** git locks the list of shallow commits, and fails rather than waits. */
    inTurn = (0,p_limit/* default */.A)(1);
    fetches = new Once();
    /** The parents of commits that were made here, which the remote cannot be asked for. */
    madeHere = new Map();
    hasEverything = false;
    constructor(git, remote, relativeGitDir) {
        this.git = git;
        this.remote = remote;
        this.relativeGitDir = relativeGitDir;
    }
    fetch(revision, options = {}) {
        const { depth = 1, tags = false, deadline } = options;
        return this.fetches.run(`${revision} ${depth} ${tags}`, async () => {
            for (const parent of this.madeHere.get(revision) ?? [])
                await this.fetch(parent, options);
            const [commit] = await this.pin([await this.inTurn(() => this.obtain(revision, { depth, tags, deadline }))]);
            if (!commit)
                throw this.noCommit(revision);
            return commit;
        });
    }
    /** Takes in a commit that was made in this repository. */
    adopt(sha, parents) {
        this.madeHere.set(sha, parents);
        return this.fetch(sha);
    }
    /** Points a ref at each commit, and describes it. */
    async pin(shas) {
        if (shas.length === 0)
            return [];
        const updates = shas.map((sha) => `update ${PINNED}/${sha} ${sha}\n`).join('');
        await this.inTurn(() => this.git.bytes(['update-ref', '--stdin'], { input: updates }));
        const objects = await this.git.bytes(['cat-file', '--batch'], { input: `${shas.join('\n')}\n` });
        const place = { repository: this.remote.repository, gitDir: this.relativeGitDir };
        return parseCommits(objects).map((commit) => ({ ...place, ...commit }));
    }
    /** Fetches history until what lies between the two commits is known for certain. */
    async connect(a, b, deadline) {
        for (const depth of SEARCH_DEPTHS) {
            if (await this.inTurn(() => this.areConnected(a, b)))
                return;
            await this.fetch(a, { depth, deadline });
            await this.fetch(b, { depth, deadline });
        }
    }
    /** A common ancestor is not enough: behind a cut on either side there may be a nearer one. */
    async areConnected(a, b) {
        const cuts = await (0,bare_repository/* readShallow */.J5)(this.git);
        return cuts.size === 0 || !(await this.git.records(['rev-list', `${a}...${b}`])).some((sha) => cuts.has(sha));
    }
    async obtain(revision, { depth, tags, deadline }) {
        if (this.remote.bundle)
            return this.findInBundle(this.remote.bundle, revision);
        const present = model_names/* shaSchema */.Ye.safeParse(revision).success ? await this.resolve(revision) : undefined;
        if (present && (this.hasEverything || (depth === 1 && !tags)))
            return present;
        const wanted = this.madeHere.has(revision) ? [] : [`+${revision}:${INCOMING}`];
        const download = (options, refspecs) => this.remote.fetch(this.git.until(deadline), revision, options, refspecs);
        if (this.hasEverything) {
            await download([], wanted);
        }
        else if (depth === 0) {
            await download(await (0,bare_repository/* unshallow */.QG)(this.git), [BRANCHES, TAGS, ...wanted]);
            this.hasEverything = true;
        }
        else if (wanted.length > 0) {
            const refspecs = tags ? [TAGS, ...wanted] : wanted;
            await (0,bare_repository/* keepingHistory */.wd)(this.git, () => download([`--depth=${depth}`], refspecs));
        }
        const sha = present ?? (await this.resolve(INCOMING));
        if (!sha)
            throw this.noCommit(revision);
        return sha;
    }
    /** A bundle has no depths and answers no questions, so all of it is taken in at once. */
    async findInBundle(bundle, revision) {
        if (!this.hasEverything) {
            // Given a folder, or a file that points to one, git would fetch from the repository there.
            if (!(await this.git.attempt(['bundle', 'list-heads', bundle])).ok) {
                throw new errors/* RefailError */.oC('input', `${bundle} is missing or is not a git bundle.`);
            }
            await this.remote.fetch(this.git, revision, [], [BRANCHES, TAGS, `+*:${BUNDLED}/*`]);
            this.hasEverything = true;
        }
        const names = model_names/* shaSchema */.Ye.safeParse(revision).success
            ? [revision]
            : ['', 'refs/', 'refs/tags/', 'refs/heads/'].map((prefix) => `${BUNDLED}/${prefix}${revision}`);
        for (const name of names) {
            const sha = await this.resolve(name);
            if (sha)
                return sha;
        }
        throw this.noCommit(revision);
    }
    async resolve(name) {
        const { ok, stdout } = await this.git.attempt(['rev-parse', '--quiet', '--verify', `${name}^{commit}`]);
        return ok ? stdout.toString().trim() : undefined;
    }
    noCommit(revision) {
        return new errors/* RefailError */.oC('input', `${revision} names no commit in ${(0,model_names/* fullName */.fq)(this.remote.repository)}.`);
    }
}

;// CONCATENATED MODULE: ./src/source/own-refs.ts





const RECENT_COMMITS = 100;
/**
 * Tells a repository's own commits from its forks'. GitHub serves a fork's commit through the repository too, by SHA
 * and under `refs/pull/`, so being fetchable proves nothing: only a path from a branch or a tag does.
 *
 * The proof is sought in a repository of its own, which holds commits without files and is never asked for a SHA.
 */
class OwnRefs {
    git;
    remote;
    inTurn = (0,p_limit/* default */.A)(1);
    answers = new Once();
    tips;
    hasEverything = false;
    constructor(git, remote) {
        this.git = git;
        this.remote = remote;
    }
    async contain(sha, likelyRef = '') {
        try {
            return await this.answers.run(sha, () => this.inTurn(() => this.search(sha, likelyRef)));
        }
        catch (error) {
            if ((0,errors/* isRefailError */.qr)(error, 'input', 'authentication', 'setup'))
                return false;
            throw error;
        }
    }
    /** From the cheapest proof to the dearest: a tip, the likely ref's recent history, all history. */
    async search(sha, likelyRef) {
        const { git, remote } = this;
        if (!this.tips)
            await (0,bare_repository/* initBareRepository */.P_)(git);
        const tips = (this.tips ??= await remote.ownRefs(git));
        if ([...tips.values()].includes(sha))
            return true;
        const likely = [likelyRef, `refs/heads/${likelyRef}`, `refs/tags/${likelyRef}`].find((ref) => tips.has(ref));
        if (likely && !this.hasEverything) {
            await this.fetchCommits(likely, [`--depth=${RECENT_COMMITS}`], [`+${likely}:${likely}`]);
            if (await this.reaches(sha, [likely]))
                return true;
        }
        if (!this.hasEverything) {
            await this.fetchCommits('the history', ['--prune', ...(await (0,bare_repository/* unshallow */.QG)(git))], [BRANCHES, TAGS]);
            this.hasEverything = true;
        }
        return this.reaches(sha, ['refs/heads', 'refs/tags']);
    }
    async fetchCommits(what, options, refspecs) {
        await this.remote.fetch(this.git, what, ['--filter=tree:0', ...options], refspecs);
        await (0,bare_repository/* sharePromisorFiles */.qn)(this.git);
    }
    async reaches(sha, refs) {
        const { ok, stdout } = await this.git.attempt(['for-each-ref', '--count=1', `--contains=${sha}`, ...refs]);
        return ok && stdout.length > 0;
    }
}

// EXTERNAL MODULE: ./src/source/trees.ts
var trees = __webpack_require__(99576);
;// CONCATENATED MODULE: ./src/source/submodules.ts





const MAX_GITMODULES_BYTES = 1024 * 1024;
/** The submodules that are both declared and in the tree, as git itself would check out. */
async function listSubmodules(git, commit, serverUrl) {
    const settings = await readGitmodules(git, commit.sha);
    if (settings.size === 0)
        return [];
    const links = (await (0,trees/* listTree */.nT)(git, commit.sha)).filter(({ type }) => type === 'commit');
    const shas = new Map(links.map(({ path, sha }) => [path, sha]));
    return [...settings].flatMap(([key, value]) => {
        const name = /^submodule\.(.+)\.path$/s.exec(key)?.[1];
        if (name === undefined)
            return [];
        const path = (0,paths/* containedPath */.f)(value) ?? '';
        const sha = shas.get(path);
        const url = settings.get(`submodule.${name}.url`);
        if (sha === undefined || url === undefined || !isSafeFolder(name) || !isSafeFolder(path))
            return [];
        return { name, path, sha, url, repository: repositoryAt(url, commit.repository, serverUrl) };
    });
}
async function readGitmodules(git, commit) {
    const blob = await (0,trees/* findFile */.qE)(git, commit, '.gitmodules', MAX_GITMODULES_BYTES);
    if (blob === undefined)
        return new Map();
    // git 2.39 reads a byte-order mark in a file but not in a blob, so the text goes through standard input.
    const input = (await git.bytes(['cat-file', 'blob', blob])).toString();
    const { ok, stdout, stderr } = await git.attempt(['config', '--no-includes', '--file=-', '-z', '--list'], { input });
    if (!ok)
        throw new errors/* RefailError */.oC('input', `.gitmodules is malformed at ${(0,model_names/* shortSha */.Fu)(commit)}: ${(0,source_git/* complaint */.U)(stderr)}`);
    const records = stdout.toString().split('\0').filter(Boolean);
    return new Map(records.map((record) => record.split('\n')).map(([key = '', ...value]) => [key, value.join('\n')]));
}
/** A name becomes a folder under `.git/modules`, and a path one in the work tree. */
function isSafeFolder(name) {
    return (0,paths/* containedPath */.f)(name) !== undefined && !name.split('/').some((part) => /^(?:\.\.|\.git)$/i.test(part));
}
/** Takes the forms that people use: relative to the parent, HTTPS, `ssh://`, `git://` and `git@host:owner/name`. */
function repositoryAt(address, parent, serverUrl) {
    const server = new URL(serverUrl);
    const base = /^\.\.?\//.test(address) ? `${server.origin}/${(0,model_names/* fullName */.fq)(parent)}/` : undefined;
    const spelledOut = address.replace(/^([\w.-]+@[\w.-]+):\/?/, 'ssh://$1/');
    if (!URL.canParse(spelledOut, base))
        return undefined;
    const { protocol, host, hostname, pathname } = new URL(spelledOut, base);
    const isOnServer = /^https?:$/.test(protocol)
        ? host === server.host
        : /^(?:ssh|git):$/.test(protocol) && hostname.toLowerCase() === server.hostname;
    return isOnServer ? (0,model_names/* parseRepository */.SU)(pathname.slice(1).replace(/(?:\.git)?\/?$/, '')) : undefined;
}

;// CONCATENATED MODULE: ./src/source/git-sources.ts















const depthSchema = schemas/* int32 */.HA5('is not a depth').min(0, 'is not a depth');
function createSources(options) {
    // Every running git listens, and above ten Node 20 prints a warning.
    if (options.signal)
        (0,external_node_events_.setMaxListeners)(0, options.signal);
    return new GitSources(options, { repositories: new Once(), archives: new Once() });
}
class GitSources {
    options;
    contents;
    deadline;
    folder;
    constructor(options, contents, deadline = Infinity) {
        this.options = options;
        this.contents = contents;
        this.deadline = deadline;
        this.folder = (0,external_node_path_.resolve)(options.folder);
    }
    within(seconds) {
        return new GitSources(this.options, this.contents, Math.min(this.deadline, Date.now() + seconds * 1000));
    }
    async fetch({ repository, revision, depth = 1, tags }) {
        // git takes a SHA in either case.
        const name = model_names/* shaSchema */.Ye.safeParse(revision.toLowerCase()).data ?? checked(model_names/* refSchema */.DF, revision);
        checked(depthSchema, depth);
        return (await this.open(repository)).mirror.fetch(name, { depth, tags, deadline: this.deadline });
    }
    async merge(base, head) {
        return mergeCommits(await this.connecting(base, head), base.sha, head.sha);
    }
    async isOnOwnRef({ repository, sha }, likelyRef) {
        // Whoever wrote a saved run chose its repository and branches too, so they prove nothing about whose code it is.
        if (this.options.bundles)
            return false;
        return (await this.open(repository)).ownRefs.contain(checked(model_names/* shaSchema */.Ye, sha), likelyRef);
    }
    async readFile(commit, path, maxBytes) {
        const { git } = await this.holding(commit);
        const inside = (0,paths/* containedPath */.f)(path);
        const blob = inside && (await (0,trees/* findFile */.qE)(git, commit.sha, inside, maxBytes));
        return blob ? git.bytes(['cat-file', 'blob', blob], { maxBytes }) : undefined;
    }
    async listFiles(commit) {
        const entries = await (0,trees/* listTree */.nT)((await this.holding(commit)).git, commit.sha);
        return entries.filter(({ type }) => type === 'blob').map(({ path }) => path);
    }
    async submodules(commit) {
        return listSubmodules((await this.holding(commit)).git, commit, this.options.serverUrl);
    }
    async hunks(from, to, path) {
        const inside = (0,paths/* containedPath */.f)(path);
        return inside === undefined ? [] : hunks((await this.holding(from, to)).git, from.sha, to.sha, inside);
    }
    async changedFiles(from, to) {
        return changedFiles((await this.holding(from, to)).git, from.sha, to.sha);
    }
    async commitsBetween(older, newer) {
        return commitsBetween(await this.connecting(older, newer), older.sha, newer.sha);
    }
    async archive(commit) {
        const { git } = await this.holding(commit);
        const path = `${folderName(commit.repository)}/${commit.sha}.tar`;
        await this.contents.archives.run(path, () => (0,trees/* writeArchive */._d)(git, commit.sha, (0,external_node_path_.join)(this.folder, path)));
        return path;
    }
    /** The first commit's mirror, with all the commits in it. GitHub serves a fork's commits through its parent. */
    async holding(first, ...others) {
        const { mirror } = await this.open(first.repository);
        for (const { sha } of [first, ...others])
            await mirror.fetch(checked(model_names/* shaSchema */.Ye, sha), { deadline: this.deadline });
        return mirror;
    }
    /** With the history between the two as well. */
    async connecting(a, b) {
        const mirror = await this.holding(a, b);
        await mirror.connect(a.sha, b.sha, this.deadline);
        return mirror;
    }
    open(repository) {
        const name = folderName(repository);
        return this.contents.repositories.run(name, async () => {
            const { signal, timeoutMs = 10 * 60_000 } = this.options;
            const gitIn = (gitDir) => new source_git/* Git */.T((0,external_node_path_.join)(this.folder, gitDir), { home: this.folder, timeoutMs, signal });
            const remote = this.remoteOf(repository);
            const gitDir = `${name}/mirror.git`;
            const mirror = new Mirror(gitIn(gitDir), remote, gitDir);
            await (0,bare_repository/* makeReadableFolder */.fY)(this.folder);
            await (0,bare_repository/* makeReadableFolder */.fY)((0,external_node_path_.join)(this.folder, name));
            await (0,bare_repository/* initBareRepository */.P_)(mirror.git);
            return { mirror, ownRefs: new OwnRefs(gitIn(`${name}/own-refs.git`), remote) };
        });
    }
    remoteOf(repository) {
        const { bundles = {}, serverUrl, token, tokenRepositories } = this.options;
        const bundle = Object.entries(bundles).find(([name]) => name.toLowerCase() === (0,model_names/* fullName */.fq)(repository).toLowerCase());
        if (bundle)
            return Remote.inBundle(repository, (0,external_node_path_.resolve)(bundle[1]));
        const trusted = tokenRepositories.some((each) => (0,model_names/* isSameRepository */.ve)(each, repository));
        return Remote.onServer(repository, serverUrl, trusted ? token : undefined);
    }
}
/** GitHub ignores case in names, and neither part can hold a `+`. */
function folderName(repository) {
    if ((0,model_names/* parseRepository */.SU)((0,model_names/* fullName */.fq)(repository)))
        return `${repository.owner}+${repository.name}`.toLowerCase();
    throw new errors/* RefailError */.oC('input', `"${(0,model_names/* fullName */.fq)(repository)}" is not a repository. It should look like owner/name.`);
}
function checked(schema, value) {
    const { error } = schema.safeParse(value);
    if (error)
        throw new errors/* RefailError */.oC('input', `"${String(value)}" ${error.issues[0]?.message ?? 'is not valid'}.`);
    return value;
}


/***/ }),

/***/ 99779:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  T: () => (/* binding */ Git),
  U: () => (/* binding */ complaint)
});

// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(78474);
// EXTERNAL MODULE: ./node_modules/@actions/exec/lib/exec.js + 3 modules
var exec = __webpack_require__(81260);
// EXTERNAL MODULE: ./src/model/errors.ts
var errors = __webpack_require__(87206);
;// CONCATENATED MODULE: ./src/source/git-environment.ts
/** How to find programs, the proxy and trusted certificates. Windows cannot open a socket without `SystemRoot`. */
const INHERITED = /^(?:PATH|SystemRoot|TMPDIR|TE?MP|(?:https?|all|no)_proxy|GIT_(?:PROXY_)?SSL_CA(?:INFO|PATH)|SSL_CERT_(?:FILE|DIR)|CURL_CA_BUNDLE)$/i;
const FIXED = {
    GIT_CONFIG_NOSYSTEM: '1',
    GIT_CONFIG_GLOBAL: '/dev/null',
    GIT_ATTR_NOSYSTEM: '1',
    GIT_TERMINAL_PROMPT: '0',
    GIT_LITERAL_PATHSPECS: '1',
    GIT_NO_REPLACE_OBJECTS: '1',
    // Failures are told apart by git's own words.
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

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: external "node:diagnostics_channel"
var external_node_diagnostics_channel_ = __webpack_require__(53053);
;// CONCATENATED MODULE: ./src/source/kill-on-abort.ts



/**
 * @actions/exec neither takes a signal nor gives out its child. Node announces every child on a diagnostics channel,
 * where ours is known by `marker`, a meaningless setting among its arguments.
 */
function killOnAbort(signal) {
    const marker = `refail.call=${(0,external_node_crypto_.randomUUID)()}`;
    const onChild = (message) => {
        const child = message.process;
        child.once('spawn', () => {
            if (!child.spawnargs.includes(marker))
                return;
            // A git that fails before it has read its input is reported by its exit code.
            child.stdin?.on('error', () => undefined);
            (0,external_node_events_.addAbortListener)(signal, () => {
                child.kill();
                // A helper that git started can outlive it, and would hold the pipes open.
                for (const pipe of child.stdio)
                    pipe?.destroy();
            });
        });
    };
    (0,external_node_diagnostics_channel_.subscribe)('child_process', onChild);
    return { marker, release: () => (0,external_node_diagnostics_channel_.unsubscribe)('child_process', onChild) };
}

;// CONCATENATED MODULE: ./src/source/git.ts





/** Several hundred thousand paths or commits. */
const MAX_OUTPUT_BYTES = 32 * 1024 * 1024;
const MAX_ERROR_BYTES = 64 * 1024;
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
        const { ok, stdout, stderr } = await this.attempt(args, call);
        if (!ok)
            throw new errors/* RefailError */.oC('setup', `${commandName(args)} failed: ${complaint(stderr)}`);
        return stdout;
    }
    /** The output's lines, or with `-z` its records. */
    async records(args, call) {
        const output = (await this.bytes(args, call)).toString();
        return output.split(args.includes('-z') ? '\0' : '\n').filter((record) => record !== '');
    }
    /** Leaves a failing exit code to the caller, but throws when git is missing or had to be stopped. */
    async attempt(args, call = {}) {
        const { home, deadline = Infinity, signal } = this.settings;
        const timeoutMs = Math.min(this.settings.timeoutMs, deadline - Date.now());
        if (timeoutMs <= 0)
            throw new errors/* RefailError */.oC('setup', `No time was left for ${commandName(args)}.`);
        const stop = new AbortController();
        const giveUp = (problem) => stop.abort(new errors/* RefailError */.oC('setup', `${commandName(args)} ${problem}.`));
        const interrupt = () => stop.abort(new errors/* RefailError */.oC('interrupted', 'Interrupted while git was running.'));
        const maxBytes = call.maxBytes ?? MAX_OUTPUT_BYTES;
        const stdout = collector(maxBytes, () => giveUp(`printed more than the limit of ${maxBytes} bytes`));
        const stderr = collector(MAX_ERROR_BYTES);
        const timer = setTimeout(() => giveUp(`did not finish in ${Math.ceil(timeoutMs / 1000)} s`), timeoutMs);
        const listener = signal && (0,external_node_events_.addAbortListener)(signal, interrupt);
        const child = killOnAbort(stop.signal);
        try {
            const exitCode = await (0,exec/* exec */.m)('git', ['-c', child.marker, `--git-dir=${this.gitDir}`, ...args], {
                cwd: home,
                env: { ...gitEnvironment(home, call.access), ...call.env },
                input: call.input === undefined ? undefined : Buffer.from(call.input),
                listeners: { stdout: stdout.add, stderr: stderr.add },
                silent: true,
                ignoreReturnCode: true,
            }).catch((error) => {
                throw new errors/* RefailError */.oC('setup', `Could not run git. Install version 2.38 or later. (${(0,errors/* messageOf */.bD)(error)})`);
            });
            stop.signal.throwIfAborted();
            return { ok: exitCode === 0, exitCode, stdout: stdout.bytes(), stderr: stderr.bytes().toString() };
        }
        finally {
            clearTimeout(timer);
            listener?.[Symbol.dispose]();
            child.release();
        }
    }
}
/** The lines in which git says why it failed, on one line. */
function complaint(stderr) {
    const lines = stderr.split(/[\r\n]/).map((line) => line.trim());
    const reasons = lines.filter((line) => /^(?:fatal|error|remote):/.test(line));
    return (reasons.length > 0 ? reasons : lines.filter(Boolean)).slice(0, 3).join(' ');
}
function commandName(args) {
    return `git ${args[0] ?? ''}`;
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


/***/ }),

/***/ 99576:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _d: () => (/* binding */ writeArchive),
/* harmony export */   nT: () => (/* binding */ listTree),
/* harmony export */   qE: () => (/* binding */ findFile)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(87206);
/* harmony import */ var _model_names_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(81601);
/* harmony import */ var _bare_repository_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(96978);




/** A few kilobytes of trees can name one large file any number of times. */
const MAX_ARCHIVE_BYTES = 2 * 1024 ** 3;
/** Every entry but folders, or with `paths` only those. */
async function listTree(git, commit, paths) {
    const records = await git.records([
        'ls-tree',
        '-z',
        '--long',
        ...(paths ? [] : ['-r']),
        commit,
        '--',
        ...(paths ?? []),
    ]);
    return records.map((record) => {
        const tab = record.indexOf('\t');
        const [mode = '', type = '', sha = '', size] = record.slice(0, tab).split(/ +/);
        return { mode, type, sha, bytes: Number(size) || 0, path: record.slice(tab + 1) };
    });
}
/** The blob of the regular file at `path`. A symbolic link is none, and is not followed. */
async function findFile(git, commit, path, maxBytes) {
    const entry = (await listTree(git, commit, [path])).find((each) => each.path === path);
    if (!entry?.mode.startsWith('100'))
        return undefined;
    if (entry.bytes <= maxBytes)
        return entry.sha;
    throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .RefailError */ .oC('input', `${path} has ${entry.bytes} bytes at ${(0,_model_names_js__WEBPACK_IMPORTED_MODULE_2__/* .shortSha */ .Fu)(commit)}. The limit is ${maxBytes}.`);
}
async function writeArchive(git, commit, file) {
    const bytes = (await listTree(git, commit)).reduce((sum, entry) => sum + entry.bytes, 0);
    if (bytes > MAX_ARCHIVE_BYTES) {
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .RefailError */ .oC('input', `The files of ${(0,_model_names_js__WEBPACK_IMPORTED_MODULE_2__/* .shortSha */ .Fu)(commit)} have ${bytes} bytes. The limit is ${MAX_ARCHIVE_BYTES}.`);
    }
    const draft = `${file}.new`;
    await git.bytes(['archive', '--format=tar', `--output=${draft}`, commit]);
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.chmod)(draft, _bare_repository_js__WEBPACK_IMPORTED_MODULE_3__/* .READABLE_FILE */ .Up);
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.rename)(draft, file);
}


/***/ }),

/***/ 44563:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ referenceOf)
/* harmony export */ });
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(87206);

/** The run that an address leads to. The `attempt` setting outranks an attempt in a URL. */
async function referenceOf(address, { attempt }, runs) {
    const withAttempt = (reference) => (attempt ? { ...reference, attempt } : reference);
    if (address.kind === 'run')
        return withAttempt(address.reference);
    const reference = await runs.latestFailedRun?.(address.repository, { pullRequest: address.number });
    if (reference)
        return withAttempt(reference);
    throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .RefailError */ .oC('nothing-failed', `Pull request ${address.number} has no failed run.`);
}


/***/ })

};

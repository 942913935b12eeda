export const id = 1564;
export const ids = [1564];
export const modules = {

/***/ 16286:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ SUBMODULE),
/* harmony export */   Z: () => (/* binding */ isRegularFile)
/* harmony export */ });
/** The mode of a submodule's entry in a tree or in the index. */
const SUBMODULE = '160000';
/** Whether an entry is a file, executable or not, and neither a symbolic link nor a submodule. */
function isRegularFile({ mode }) {
    return mode.startsWith('100');
}


/***/ }),

/***/ 66972:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ey: () => (/* binding */ credentialBindingSchema),
/* harmony export */   fr: () => (/* binding */ placeholderFor),
/* harmony export */   yX: () => (/* binding */ isInScope)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(42047);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(88532);
/* harmony import */ var _host_rule_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(92122);


/** TRACE is not allowed, because its response echoes the request, including the credential. */
const METHODS = ['GET', 'HEAD', 'POST', 'PUT', 'PATCH', 'DELETE', 'OPTIONS'];
const EXAMPLE = 'NPM_TOKEN https://npm.example.com/scope/ GET,HEAD';
/** Parses one line of the `credentials` setting. */
const credentialBindingSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().transform((line, context) => {
    const binding = parseBinding(line.trim());
    if (typeof binding !== 'string')
        return binding;
    context.addIssue(`${binding}, as in: ${EXAMPLE}`);
    return zod__WEBPACK_IMPORTED_MODULE_2__/* .NEVER */ .tm;
});
/** Returns the binding or an error message. The message never quotes the line, which may hold the secret by mistake. */
function parseBinding(line) {
    const [variable = '', location = '', ...rest] = line.split(/\s+/);
    if (!/^[A-Za-z]\w{0,127}$/.test(variable))
        return 'must start with the name of the variable that holds the secret';
    const url = URL.canParse(location) ? new URL(location) : undefined;
    if (url?.protocol !== 'https:')
        return 'needs an https:// URL after the variable';
    if (url.username || url.password || url.search || url.hash)
        return 'takes a URL with no user, password or query';
    const endpoint = (0,_host_rule_js__WEBPACK_IMPORTED_MODULE_0__/* .endpointOf */ .X5)(url);
    if (!endpoint)
        return 'takes exactly one host, with no wildcard';
    if (endpoint.host === 'localhost')
        return 'takes 127.0.0.1 for this machine, or a host name';
    const pathPrefix = plainPath(url.pathname);
    if (pathPrefix === undefined || pathPrefix.includes('*'))
        return 'takes a plain path prefix, with no wildcard';
    const methods = rest.flatMap((word) => word.toUpperCase().split(',')).filter(Boolean);
    if (!methods.every((method) => METHODS.includes(method)))
        return `takes only the methods ${METHODS.join(', ')}`;
    return { variable, ...endpoint, pathPrefix, methods: methods.length > 0 ? methods : ['GET', 'HEAD'] };
}
/** The value that the variable has in the sandbox. The proxy replaces it with the secret. */
function placeholderFor({ variable }) {
    return `refail-placeholder-${variable}`;
}
/** Whether a request to the binding's host may carry its secret. `target` is the path and query as sent. */
function isInScope(binding, method, target) {
    const [path = ''] = target.split('?', 1);
    return binding.methods.includes(method) && plainPath(path)?.startsWith(binding.pathPrefix) === true;
}
/**
 * Decodes a path (npm asks for `/@scope%2fname`) and adds a final `/`, so that a prefix ends at a segment. Returns
 * undefined for bad encoding, and for dot segments, backslashes and double encoding, which servers read differently.
 */
function plainPath(encoded) {
    let path;
    try {
        path = decodeURIComponent(encoded);
    }
    catch (error) {
        if (!(error instanceof URIError))
            throw error;
        return undefined;
    }
    if (/[\p{Cc}\\]|%(?:2[5ef]|5c|u)|\/\.+(?:[/;?# ]|$)/iu.test(path.normalize('NFKC')))
        return undefined;
    return path.endsWith('/') ? path : `${path}/`;
}


/***/ }),

/***/ 27100:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ag: () => (/* binding */ PUBLIC_SERVER),
/* harmony export */   P$: () => (/* binding */ parseSettings),
/* harmony export */   a4: () => (/* binding */ INSPECTIONS)
/* harmony export */ });
/* unused harmony export EXPERIMENTS */
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(42047);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(87206);
/* harmony import */ var _model_names_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(81601);
/* harmony import */ var _text_bytes_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(1080);
/* harmony import */ var _credential_binding_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(66972);
/* harmony import */ var _host_rule_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(92122);
/* harmony import */ var _quantities_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(30552);
/* harmony import */ var _repository_address_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(1096);
/* harmony import */ var _settings_help_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(16514);









const PUBLIC_SERVER = 'https://github.com';
/** These experiments examine the failure itself. The others look for its cause. */
const INSPECTIONS = ['narrow', 'values', 'fix', 'instructions'];
const EXPERIMENTS = [
    'repeat',
    'base',
    'bisect',
    'lines',
    'drift',
    'factors',
    'changes',
    'backtrace',
    ...INSPECTIONS,
];
const experimentsSchema = zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP()
    .toLowerCase()
    .transform((text) => (text === 'auto' ? EXPERIMENTS.join() : text))
    .pipe((0,_quantities_js__WEBPACK_IMPORTED_MODULE_4__/* .listSchema */ .cE)(zod__WEBPACK_IMPORTED_MODULE_7__/* ["enum"] */ .k5n(EXPERIMENTS, `is not auto, none, or one of ${EXPERIMENTS.join(', ')}`)));
const sizeOfAtLeast = (bytes, spelled) => _quantities_js__WEBPACK_IMPORTED_MODULE_4__/* .sizeSchema */ .Fz.refine((size) => size >= bytes, `is less than the minimum of ${spelled}`);
const cpusSchema = zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP()
    .transform(Number)
    .pipe(zod__WEBPACK_IMPORTED_MODULE_7__/* .number */ .aig('is not a number of CPUs').min(0.1, 'is less than the minimum of 0.1'));
const settingsSchema = zod__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ikc({
    token: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP()
        .regex(/^[!-~]+$/, 'holds a space or a character that no token has')
        .optional(),
    'run-id': zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP().optional(),
    attempt: (0,_quantities_js__WEBPACK_IMPORTED_MODULE_4__/* .wholeNumberSchema */ .ef)(1, 10_000).optional(),
    job: _model_names_js__WEBPACK_IMPORTED_MODULE_1__/* .jobNameSchema */ .Wm.optional(),
    image: _model_names_js__WEBPACK_IMPORTED_MODULE_1__/* .imageSchema */ .Fi.optional(),
    attempts: (0,_quantities_js__WEBPACK_IMPORTED_MODULE_4__/* .wholeNumberSchema */ .ef)(1, 100).optional(),
    experiments: experimentsSchema,
    'time-budget': _quantities_js__WEBPACK_IMPORTED_MODULE_4__/* .durationSchema */ .sK,
    'max-replays': (0,_quantities_js__WEBPACK_IMPORTED_MODULE_4__/* .wholeNumberSchema */ .ef)(0, 20),
    'fix-command': zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP().optional(),
    'allow-hosts': (0,_quantities_js__WEBPACK_IMPORTED_MODULE_4__/* .listSchema */ .cE)(_host_rule_js__WEBPACK_IMPORTED_MODULE_3__/* .hostRuleSchema */ .MW).default([]),
    offline: _quantities_js__WEBPACK_IMPORTED_MODULE_4__/* .switchSchema */ ._7,
    credentials: (0,_quantities_js__WEBPACK_IMPORTED_MODULE_4__/* .listSchema */ .cE)(_credential_binding_js__WEBPACK_IMPORTED_MODULE_2__/* .credentialBindingSchema */ .Ey, /\n/).default([]),
    'credentials-for-forks': _quantities_js__WEBPACK_IMPORTED_MODULE_4__/* .switchSchema */ ._7,
    'accept-risks': _quantities_js__WEBPACK_IMPORTED_MODULE_4__/* .switchSchema */ ._7,
    'allow-root': _quantities_js__WEBPACK_IMPORTED_MODULE_4__/* .switchSchema */ ._7,
    'allow-docker-socket': _quantities_js__WEBPACK_IMPORTED_MODULE_4__/* .switchSchema */ ._7,
    redact: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP().optional(),
    memory: sizeOfAtLeast(32 * _text_bytes_js__WEBPACK_IMPORTED_MODULE_8__/* .MIB */ .D6, '32m').optional(),
    cpus: cpusSchema.optional(),
    processes: (0,_quantities_js__WEBPACK_IMPORTED_MODULE_4__/* .wholeNumberSchema */ .ef)(32, 1_000_000),
    disk: sizeOfAtLeast(_text_bytes_js__WEBPACK_IMPORTED_MODULE_8__/* .MIB */ .D6, '1m').optional(),
    'max-output': sizeOfAtLeast(1024, '1k'),
    timeout: _quantities_js__WEBPACK_IMPORTED_MODULE_4__/* .durationSchema */ .sK.refine((seconds) => seconds > 0, 'must be more than zero').optional(),
    check: _quantities_js__WEBPACK_IMPORTED_MODULE_4__/* .switchSchema */ ._7.optional(),
    'check-name': zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP().max(100, 'is longer than 100 characters'),
    'check-conclusion': zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP()
        .toLowerCase()
        .pipe(zod__WEBPACK_IMPORTED_MODULE_7__/* ["enum"] */ .k5n(['neutral', 'failure', 'success'], 'is not neutral, failure or success')),
    'max-annotations': (0,_quantities_js__WEBPACK_IMPORTED_MODULE_4__/* .wholeNumberSchema */ .ef)(0, 1000),
    comment: _quantities_js__WEBPACK_IMPORTED_MODULE_4__/* .switchSchema */ ._7,
    suggest: _quantities_js__WEBPACK_IMPORTED_MODULE_4__/* .switchSchema */ ._7,
    'report-dir': zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP().optional(),
});
/** Errors never quote these settings, because a wrong value may be a secret that the sanitizer does not know. */
const NEVER_QUOTED = ['token', 'redact', 'credentials'];
/**
 * Reads and validates every setting. An empty value counts as unset, because an action's unset inputs are empty.
 * `serverUrl` is called only for a repository's URL, so that a wrong server does not stop commands that need none.
 */
function parseSettings(read, serverUrl = () => PUBLIC_SERVER) {
    const repository = (0,_repository_address_js__WEBPACK_IMPORTED_MODULE_5__/* .repositoryAddressSchema */ .e8)(serverUrl);
    const schema = settingsSchema.extend({
        repository: repository.optional(),
        'token-repositories': (0,_quantities_js__WEBPACK_IMPORTED_MODULE_4__/* .listSchema */ .cE)(repository).default([]),
    });
    const names = schema.keyof().options;
    const given = names.map((name) => {
        const text = read(name)?.trim();
        const help = _settings_help_js__WEBPACK_IMPORTED_MODULE_6__/* .SETTINGS_HELP */ .I[name];
        return [name, text === undefined || text === '' ? help.default : text];
    });
    const parsed = schema.safeParse(Object.fromEntries(given), { reportInput: true });
    if (parsed.success)
        return parsed.data;
    throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .RefailError */ .oC('input', parsed.error.issues.map(describeIssue).join('\n'));
}
function describeIssue({ path: [name = ''], input, message }) {
    const quotable = typeof input === 'string' && !NEVER_QUOTED.includes(name);
    return `${String(name)}: ${quotable ? `"${input}"` : 'the value'} ${message.replace(/\.$/, '')}.`;
}


/***/ }),

/***/ 99576:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Md: () => (/* binding */ filesContaining),
/* harmony export */   _d: () => (/* binding */ writeArchive),
/* harmony export */   nT: () => (/* binding */ listTree),
/* harmony export */   qE: () => (/* binding */ findFile)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(87206);
/* harmony import */ var _model_file_modes_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(16286);
/* harmony import */ var _model_names_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(81601);
/* harmony import */ var _text_comments_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(85301);
/* harmony import */ var _bare_repository_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(96978);
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(38471);







/** Archives need a limit, because a few kilobytes of trees can name one large file any number of times. */
const MAX_ARCHIVE_BYTES = 2 * 1024 ** 3;
/** Lists every entry of a commit except folders. With `paths`, it lists only the entries at those paths. */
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
/** The blob of the regular file at `path`. A symbolic link does not count, and is not followed. */
async function findFile(git, commit, path, maxBytes) {
    const entry = (await listTree(git, commit, [path])).find((each) => each.path === path);
    if (!entry || !(0,_model_file_modes_js__WEBPACK_IMPORTED_MODULE_6__/* .isRegularFile */ .Z)(entry))
        return undefined;
    if (entry.bytes <= maxBytes)
        return entry.sha;
    throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .RefailError */ .oC('input', `${path} has ${entry.bytes} bytes at ${(0,_model_names_js__WEBPACK_IMPORTED_MODULE_2__/* .shortSha */ .Fu)(commit)}. The limit is ${maxBytes}.`);
}
async function filesContaining(git, commit, text) {
    // git would take each line as a pattern of its own, and an empty pattern as a match for every file.
    if (text === '' || /[\0\r\n]/.test(text))
        return [];
    const options = ['-z', '--files-with-matches', '--extended-regexp', '-I', '--no-textconv'];
    const patterns = ['-f', '-', '--and', '--not', '-e', `^[[:space:]]*${_text_comments_js__WEBPACK_IMPORTED_MODULE_3__/* .COMMENT_START */ .N}`];
    const input = text.replace(/[$()*+.?[\\^{|]/g, '\\$&');
    const { exitCode, stdout, stderr } = await git.run(['grep', ...options, ...patterns, commit, '--'], { input });
    if (exitCode !== 0 && exitCode !== 1)
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .RefailError */ .oC('setup', `git grep failed: ${(0,_git_js__WEBPACK_IMPORTED_MODULE_5__/* .errorSummary */ .N5)(stderr)}`);
    const matches = stdout.toString().split('\0').slice(0, -1);
    return matches.map((match) => match.slice(`${commit}:`.length));
}
async function writeArchive(git, commit, file) {
    const bytes = (await listTree(git, commit)).reduce((sum, entry) => sum + entry.bytes, 0);
    if (bytes > MAX_ARCHIVE_BYTES) {
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .RefailError */ .oC('input', `The files of ${(0,_model_names_js__WEBPACK_IMPORTED_MODULE_2__/* .shortSha */ .Fu)(commit)} have ${bytes} bytes. The limit is ${MAX_ARCHIVE_BYTES}.`);
    }
    const draft = `${file}.new`;
    await git.bytes(['archive', '--format=tar', `--output=${draft}`, commit]);
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.chmod)(draft, _bare_repository_js__WEBPACK_IMPORTED_MODULE_4__/* .READABLE_FILE */ .Up);
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.rename)(draft, file);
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

/***/ 85301:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ isComment),
/* harmony export */   N: () => (/* binding */ COMMENT_START)
/* harmony export */ });
/** What begins a comment in most languages, as a pattern that git can use too. Rust's `#[` begins none. */
const COMMENT_START = '([/][/*]|[*] |#[^[]|-- )';
const COMMENT_LINE = new RegExp(String.raw `^\s*${COMMENT_START}`);
function isComment(line) {
    return COMMENT_LINE.test(line);
}


/***/ }),

/***/ 11712:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  e: () => (/* binding */ withContext)
});

// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./src/settings/settings.ts
var settings_settings = __webpack_require__(27100);
// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(78474);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 5 modules
var schemas = __webpack_require__(42047);
// EXTERNAL MODULE: ./src/model/errors.ts
var errors = __webpack_require__(87206);
// EXTERNAL MODULE: ./src/model/names.ts
var model_names = __webpack_require__(81601);
// EXTERNAL MODULE: ./src/text/paths.ts
var paths = __webpack_require__(58559);
// EXTERNAL MODULE: ./src/source/bare-repository.ts
var bare_repository = __webpack_require__(96978);
// EXTERNAL MODULE: ./src/model/file-modes.ts
var file_modes = __webpack_require__(16286);
;// CONCATENATED MODULE: ./src/source/blob-diffs.ts
/** Hand-written files are smaller, and the time that a diff takes can grow with the square of the size. */
const MAX_FILE_BYTES = 1024 ** 2;
const MAX_TOTAL_BYTES = 12 * 1024 ** 2;
/** Compares any number of pairs in three git commands. The smallest pairs are compared first, up to a limit. */
async function diffBlobs(git, pairs) {
    const diffs = pairs.map(() => 'too-large');
    const chosen = await withinLimits(git, pairs);
    if (chosen.length === 0)
        return diffs;
    // Two trees that name each pair by its index keep the repository's file names and attributes out of the patch.
    const listing = (side) => chosen.map((index) => (pairs[index]?.[side] ? `100644 blob ${pairs[index][side]}\t${index}\n` : '')).join('');
    const trees = await git.records(['mktree', '--batch'], { input: `${listing('before')}\n${listing('after')}\n` });
    const options = ['--patch', '--unified=1', '--no-renames', '--no-ext-diff', '--no-textconv'];
    const patch = (await git.bytes(['diff-tree', ...options, ...trees])).toString();
    for (const index of chosen)
        diffs[index] = [];
    for (const file of `\n${patch}`.split('\ndiff --git a/').slice(1)) {
        const lines = file.split('\n');
        diffs[parseInt(file)] = lines.some((line) => line.startsWith('Binary files ')) ? 'binary' : parseEdits(lines);
    }
    return diffs;
}
/** The indexes of the pairs that are small enough to compare. */
async function withinLimits(git, pairs) {
    const shas = pairs.flatMap(({ before, after }) => [before ?? [], after ?? []].flat());
    if (shas.length === 0)
        return [];
    const sizes = await git.records(['cat-file', '--batch-check=%(objectsize)'], { input: `${shas.join('\n')}\n` });
    const sizeOf = new Map(shas.map((sha, index) => [sha, Number(sizes[index])]));
    let total = 0;
    return pairs
        .map(({ before, after }, index) => ({ index, bytes: Math.max(sizeOf.get(before) ?? 0, sizeOf.get(after) ?? 0) }))
        .filter(({ bytes }) => bytes <= MAX_FILE_BYTES)
        .sort((a, b) => a.bytes - b.bytes)
        .filter(({ bytes }) => (total += 2 * bytes) <= MAX_TOTAL_BYTES)
        .map(({ index }) => index);
}
/** Splits one file's patch at every unchanged line. The one line of context shows whether an edit ends the file. */
function parseEdits(patch) {
    const edits = [];
    let passed;
    let lines = [];
    const endEdit = (endsFile) => {
        if (!passed || lines.length === 0)
            return;
        const fromCount = lines.filter((line) => line.startsWith('-')).length;
        const toCount = lines.length - fromCount;
        const [fromLine, toLine] = [passed.from + Math.sign(fromCount), passed.to + Math.sign(toCount)];
        edits.push({ fromLine, fromCount, toLine, toCount, lines, endsFile });
        passed = { from: passed.from + fromCount, to: passed.to + toCount };
        lines = [];
    };
    for (const line of patch) {
        const [, from, to] = /^@@ -(\d+)(?:,\d+)? \+(\d+)/.exec(line) ?? [];
        if (from !== undefined) {
            passed = { from: Math.max(0, Number(from) - 1), to: Math.max(0, Number(to) - 1) };
        }
        else if (passed && /^[+-]/.test(line)) {
            lines.push(line);
        }
        else if (passed && line.startsWith(' ')) {
            endEdit(false);
            passed = { from: passed.from + 1, to: passed.to + 1 };
        }
    }
    endEdit(true);
    return edits;
}
/** How many lines come before one side of a hunk. git numbers an empty side by the line before it. */
function linesBefore(line, count) {
    return count === 0 ? line : line - 1;
}

;// CONCATENATED MODULE: ./src/source/commit-objects.ts
/** The contents of objects, by SHA. */
async function readObjects(git, shas, encoding) {
    if (shas.length === 0)
        return new Map();
    const batch = await git.bytes(['cat-file', '--batch'], { input: `${[...new Set(shas)].join('\n')}\n` });
    return new Map(parseObjects(batch).map(({ sha, content }) => [sha, content.toString(encoding)]));
}
/** Splits the output of `git cat-file --batch` into its objects. */
function parseObjects(batch) {
    const objects = [];
    for (let offset = 0; offset < batch.length;) {
        const start = batch.indexOf('\n', offset) + 1;
        const [sha = '', , size] = batch.toString('latin1', offset, start - 1).split(' ');
        const end = start + Number(size);
        objects.push({ sha, content: batch.subarray(start, end) });
        offset = end + 1;
    }
    return objects;
}
/** Reads `git cat-file --batch`. The object itself names its parents even where `git log` hides them as shallow. */
function parseCommits(batch) {
    return parseObjects(batch).map(({ sha, content }) => ({ sha, ...parseCommit(content.toString()) }));
}
function parseCommit(object) {
    // git counts only the parents that directly follow the tree. A later such header is a forgery.
    const [, tree = '', parentLines = ''] = /^tree (\w+)\n((?:parent [0-9a-f]+\n)*)/.exec(object) ?? [];
    const headersEnd = object.indexOf('\n\n');
    const [subject = ''] = headersEnd < 0 ? [] : object.slice(headersEnd).trimStart().split('\n', 1);
    return { tree, parents: parentLines.match(/[0-9a-f]{40,}/g) ?? [], subject: subject.trimEnd() };
}

;// CONCATENATED MODULE: ./src/source/split-edit.ts

// git joins adjacent changed lines into one edit, though one may be a bug and the next a comment. Splitting is a guess
// that only affects how small an answer can be: a part that does not build alone is reverted with the others.
/** A longer edit is a rewrite, whose lines do not pair up. */
const MAX_LINES = 40;
const MAX_LINE_LENGTH = 500;
/** Splits an edit around each line that was modified, unless the parts look as if they need each other. */
function splitEdit(edit) {
    const { fromCount, toCount, lines } = edit;
    if (lines.length > MAX_LINES || lines.some(({ length }) => length > MAX_LINE_LENGTH))
        return [edit];
    const texts = lines.map((line) => line.slice(1));
    const sides = { removed: texts.slice(0, fromCount), added: texts.slice(fromCount) };
    const end = [fromCount, toCount];
    const cuts = cutsAroundPairs(sides, [0, 0], end).filter((cut) => isClean(sides, cut));
    return [...cuts, end]
        .map((cut, index) => partOf(edit, cuts[index - 1] ?? [0, 0], cut))
        .filter((part) => part.lines.length > 0);
}
/** Pairs the two most similar lines, and does the same above and below them. */
function cutsAroundPairs(sides, start, end) {
    const pairs = sides.removed.slice(start[0], end[0]).flatMap((before, row) => sides.added.slice(start[1], end[1]).map((after, column) => ({
        above: [start[0] + row, start[1] + column],
        score: similarity(before, after),
    })));
    const [best] = pairs.filter(({ score }) => score >= 0.5).sort((a, b) => b.score - a.score);
    if (!best)
        return [];
    const below = [best.above[0] + 1, best.above[1] + 1];
    return [...cutsAroundPairs(sides, start, best.above), best.above, below, ...cutsAroundPairs(sides, below, end)];
}
/** The share of two lines that lies in their common start and end. A line that moved to another depth has none. */
function similarity(before, after) {
    if (before.search(/\S/) !== after.search(/\S/))
        return 0;
    const [a, b] = [before.trim(), after.trim()];
    const shorter = Math.min(a.length, b.length);
    let [start, end] = [0, 0];
    while (start < shorter && a[start] === b[start])
        start++;
    while (start + end < shorter && a.at(-1 - end) === b.at(-1 - end))
        end++;
    return (2 * (start + end)) / (a.length + b.length || 1);
}
/** Whether as many brackets are open at the cut before the edit as after, and no added or removed name spans it. */
function isClean({ removed, added }, cut) {
    const sharesName = (lines, at, otherSide) => {
        const [below, kept] = [namesIn(lines.slice(at)), namesIn(otherSide)];
        return namesIn(lines.slice(0, at)).some((name) => below.includes(name) && !kept.includes(name));
    };
    return (openBrackets(removed.slice(0, cut[0])) === openBrackets(added.slice(0, cut[1])) &&
        !sharesName(removed, cut[0], added) &&
        !sharesName(added, cut[1], removed));
}
function namesIn(lines) {
    return lines.flatMap((line) => line.replace(/(?:^|\s)(?:\/\/|# ).*/, '').match(/[\p{L}_][\p{L}\w]*/gu) ?? []);
}
function openBrackets(lines) {
    const text = lines.join('');
    return text.replace(/[^([{]/g, '').length - text.replace(/[^)\]}]/g, '').length;
}
function partOf(edit, start, end) {
    const [fromCount, toCount] = [end[0] - start[0], end[1] - start[1]];
    const [removed, added] = [edit.lines.slice(0, edit.fromCount), edit.lines.slice(edit.fromCount)];
    return {
        fromLine: linesBefore(edit.fromLine, edit.fromCount) + start[0] + Math.sign(fromCount),
        fromCount,
        toLine: linesBefore(edit.toLine, edit.toCount) + start[1] + Math.sign(toCount),
        toCount,
        lines: [...removed.slice(start[0], end[0]), ...added.slice(start[1], end[1])],
        endsFile: edit.endsFile && end[1] === edit.toCount,
    };
}

;// CONCATENATED MODULE: ./src/source/diff.ts





const MAX_DIFF_LENGTH = 4000;
/** A file with more edits was rewritten by a program. */
const MAX_HUNKS_PER_FILE = 1000;
async function diffCommits(git, from, to) {
    const files = await fileChanges(git, from, to);
    const diffs = await diffBlobs(git, files.map(({ before, after }) => (before?.sha === after?.sha ? {} : { before: blob(before), after: blob(after) })));
    const hunks = files.flatMap((file, index) => hunksOf(file, diffs[index] ?? []).map(({ part, ...hunk }) => ({
        path: pathOf(file.after ?? file.before),
        ...hunk,
        origin: { tree: to.tree, file, part },
    })));
    const editedBlob = ({ kind, origin }) => kind === 'lines' ? origin.file.after?.sha : undefined;
    const texts = await readObjects(git, hunks.flatMap((hunk) => editedBlob(hunk) ?? []), 'utf8');
    return hunks.map((hunk) => ({ ...hunk, fileText: texts.get(editedBlob(hunk) ?? '') }));
}
async function fileChanges(git, from, to) {
    const listing = await git.bytes(['diff-tree', '-r', '-z', '--raw', '--find-renames', from.sha, to.sha]);
    return parseFileChanges(listing.toString('latin1'));
}
/** Reads the records of `--raw -z`, which must have been decoded as Latin-1. */
function parseFileChanges(listing) {
    const changes = [];
    const fields = listing.split('\0').slice(0, -1).values();
    for (const header of fields) {
        const [oldMode = '', newMode = '', oldSha = '', newSha = '', status = ''] = header.trim().slice(1).split(' ');
        const oldPath = fields.next().value ?? '';
        const newPath = status.startsWith('R') ? (fields.next().value ?? '') : oldPath;
        changes.push({
            before: status === 'A' ? undefined : { rawPath: oldPath, mode: oldMode, sha: oldSha },
            after: status === 'D' ? undefined : { rawPath: newPath, mode: newMode, sha: newSha },
        });
    }
    return changes;
}
function pathOf(version) {
    return Buffer.from(version?.rawPath ?? '', 'latin1').toString();
}
/** A submodule's SHA names a commit of another repository. */
function blob(version) {
    return version?.mode === file_modes/* SUBMODULE */.N ? undefined : version?.sha;
}
function hunksOf({ before, after }, content) {
    if (!before || !after)
        return [wholeFile(before ? 'deleted' : 'added', content)];
    const hunks = [];
    const top = { line: 1, endLine: 1 };
    if (before.rawPath !== after.rawPath) {
        const diff = `rename from ${pathOf(before)}\nrename to ${pathOf(after)}`;
        hunks.push({ kind: 'renamed', part: 'name', ...top, diff });
    }
    const areFiles = (0,file_modes/* isRegularFile */.Z)(before) && (0,file_modes/* isRegularFile */.Z)(after);
    if (areFiles && before.mode !== after.mode) {
        hunks.push({ kind: 'other', part: 'mode', ...top, diff: `old mode ${before.mode}\nnew mode ${after.mode}` });
    }
    if (before.sha === after.sha && (areFiles || before.mode === after.mode))
        return hunks;
    if (content === 'binary')
        return [...hunks, wholeFile('binary', content)];
    // A part of a lock file cannot be reverted alone: the package manager would refuse the rest.
    if (!areFiles || content === 'too-large' || content.length > MAX_HUNKS_PER_FILE || (0,paths/* isLockFile */.ue)(pathOf(after))) {
        return [...hunks, wholeFile('other', content)];
    }
    return [...hunks, ...content.flatMap(splitEdit).map(lineHunk)];
}
function lineHunk(edit) {
    const { fromLine, fromCount, toLine, toCount } = edit;
    return { kind: 'lines', part: { fromLine, fromCount, toLine, toCount }, ...placeOf(edit), diff: diffText([edit]) };
}
/** The hunk is placed on the file's first edit. */
function wholeFile(kind, content) {
    const edits = typeof content === 'string' ? [] : content;
    return { kind, part: 'content', ...(edits[0] ? placeOf(edits[0]) : { line: 1, endLine: 1 }), diff: diffText(edits) };
}
function placeOf({ toLine, toCount, endsFile }) {
    if (toCount > 0)
        return { line: toLine, endLine: toLine + toCount - 1 };
    const line = endsFile ? Math.max(1, toLine) : toLine + 1;
    return { line, endLine: line };
}
function diffText(edits) {
    const text = edits
        .flatMap((edit) => [`@@ -${edit.fromLine},${edit.fromCount} +${edit.toLine},${edit.toCount} @@`, ...edit.lines])
        .join('\n');
    return text !== '' && text.length <= MAX_DIFF_LENGTH ? text : undefined;
}

// EXTERNAL MODULE: ./src/source/git.ts + 2 modules
var source_git = __webpack_require__(38471);
;// CONCATENATED MODULE: ./src/source/blame.ts






/** `range` is `base..head`, for commits that the mirror has connected. */
async function blame(git, range, lines) {
    const [commits, blamed] = await Promise.all([
        git.records(['rev-list', '--topo-order', range]),
        'origin' in lines ? blameHunk(git, range, lines) : whoWrote(git, range, lines),
    ]);
    const shas = new Set(blamed);
    return commits.filter((sha) => shas.has(sha));
}
async function blameHunk(git, range, hunk) {
    const { file, part } = hunk.origin;
    if (typeof part !== 'string' && part.toCount > 0)
        return whoWrote(git, range, hunk);
    const history = await fileHistory(git, range, file);
    if (typeof part !== 'string')
        return whoRemoved(git, history, file.before?.sha, part);
    const changesPart = ({ before, after }) => {
        if (part === 'name')
            return before?.rawPath !== after?.rawPath;
        if (part === 'mode')
            return before !== undefined && after !== undefined && before.mode !== after.mode;
        return file.after ? before?.sha !== after?.sha : after === undefined;
    };
    return history.filter(changesPart).map(({ commit }) => commit);
}
/** Lines that the file does not have were written by no commit. */
async function whoWrote(git, range, { path, line, endLine }) {
    const inside = (0,paths/* containedPath */.fX)(path);
    if (inside === undefined)
        return [];
    const options = ['--incremental', '--no-textconv', `-L${line},${endLine}`];
    const { ok, stdout, stderr } = await git.run(['blame', ...options, range, '--', inside]);
    if (ok)
        return stdout.toString().match(/(?<=^|\n)[0-9a-f]{40,}(?= \d+ \d+ \d+\n)/g) ?? [];
    if (/^fatal: (?:no such path |file .* has only \d+ line)/s.test(stderr))
        return [];
    throw new errors/* RefailError */.oC('setup', `git blame failed: ${(0,source_git/* errorSummary */.N5)(stderr)}`);
}
/** The changes to a file under its old and its new name, newest first. Merges are left out. */
async function fileHistory(git, range, { before, after }) {
    const paths = [before ?? [], after ?? []].flat().map(pathOf);
    const options = ['--topo-order', '--no-merges', '-z', '--raw', '--no-abbrev', '--find-renames', '--format=%x00%H'];
    const log = (await git.bytes(['log', ...options, range, '--', ...paths])).toString('latin1');
    // No field is empty, so two separators in a row start the next commit.
    return `\0${log}`.split(/(?<=\0)\0/).flatMap((entry) => {
        const [commit = ''] = entry.split('\0', 1);
        return parseFileChanges(entry.slice(commit.length + 1)).map((change) => ({ commit, ...change }));
    });
}
/**
 * For each removed line, the newest commit before which the file had it and after which it did not. Each version is
 * compared with the base's, because `git blame --reverse` loses its way in a branch that forked before the base.
 */
async function whoRemoved(git, history, baseBlob, { fromLine, fromCount }) {
    const edits = history.filter(({ before, after }) => before && after && (0,file_modes/* isRegularFile */.Z)(before) && (0,file_modes/* isRegularFile */.Z)(after));
    const versions = edits.flatMap(({ before, after }) => [before?.sha, after?.sha]);
    const diffs = await diffBlobs(git, versions.map((sha) => ({ before: baseBlob, after: sha })));
    const lacks = (diff, line) => typeof diff === 'object'
        ? diff.some((edit) => edit.fromLine <= line && line < edit.fromLine + edit.fromCount)
        : undefined;
    return Array.from({ length: fromCount }, (_, offset) => fromLine + offset).flatMap((line) => edits.find((_, index) => lacks(diffs[2 * index], line) === false && lacks(diffs[2 * index + 1], line))?.commit ??
        []);
}

// EXTERNAL MODULE: ./src/source/folder-layout.ts
var folder_layout = __webpack_require__(24632);
;// CONCATENATED MODULE: ./src/source/history.ts


const DIFF = ['diff-tree', '-r', '--no-renames', '--no-ext-diff', '--no-textconv'];
/** Merges two commits, unless they conflict. Like `commitsBetween`, it needs `Mirror.connect` to have run. */
async function mergeCommits(mirror, base, head) {
    const { git } = mirror;
    if (!(await git.run(['merge-base', base, head])).ok)
        return undefined;
    const merge = await git.run(['merge-tree', '--write-tree', '--no-messages', base, head]);
    if (merge.exitCode === 1)
        return undefined;
    if (!merge.ok) {
        throw new errors/* RefailError */.oC('setup', `Could not merge the commits. This needs git 2.38 or later: ${(0,source_git/* errorSummary */.N5)(merge.stderr)}`);
    }
    // The merge takes its time from its parents, so that it has the same SHA whenever it is made.
    const [time = '0'] = await git.records(['log', '-1', '--format=%ct', base, head, '--']);
    const env = { ...identity('AUTHOR', time), ...identity('COMMITTER', time) };
    const tree = merge.stdout.toString().trim();
    const message = `Merge ${head} into ${base}`;
    const sha = await git.bytes(['commit-tree', tree, '-p', base, '-p', head, '-m', message], { env });
    return mirror.addLocalCommit(sha.toString().trim(), [base, head]);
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
    if (!(await git.run(['merge-base', older, newer])).ok)
        return undefined;
    return mirror.pin(await git.records(['rev-list', '--first-parent', '--reverse', `${older}..${newer}`]));
}
function changedFiles(git, from, to) {
    return git.records([...DIFF, '-z', '--name-only', from, to]);
}
function patchBetween(git, from, to) {
    return git.bytes(['-c', 'core.quotePath=false', ...DIFF, '--patch', from, to]);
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
;// CONCATENATED MODULE: ./src/source/promise-cache.ts
/** Runs the work for each key once, and shares its result. A failure is not kept, so the work can be retried. */
class PromiseCache {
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

;// CONCATENATED MODULE: ./src/source/remote.ts




const RETRIES = 2;
const UNKNOWN_REVISION = /couldn't find remote ref|not our ref|unadvertised object/;
const REFUSED = /could not read Username|Authentication failed|returned error: 40[13]/;
const UNKNOWN_REPOSITORY = /repository '[^']*' not found/;
const REDIRECTED = /returned error: 30\d/;
const BRANCHES = '+refs/heads/*:refs/heads/*';
const TAGS = '+refs/tags/*:refs/tags/*';
/** The options with which a fetch prints nothing, and brings only what is asked for. */
const FETCH_OPTIONS = ['--quiet', '--no-tags', '--no-recurse-submodules', '--no-write-fetch-head'];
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
        await this.run(git, what, ['fetch', ...FETCH_OPTIONS, ...options, '--', this.address, ...refspecs]);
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
    async lookUpRefs(git, name) {
        const [branch, tag] = [`refs/heads/${name}`, `refs/tags/${name}`];
        const output = await this.run(git, 'the default branch', [
            'ls-remote',
            '--symref',
            '--',
            this.address,
            'HEAD',
            branch,
            tag,
        ]);
        const has = (ref) => output.includes(`\t${ref}\n`);
        return { defaultBranch: /^ref: refs\/heads\/(.+)\tHEAD$/m.exec(output)?.[1], isOnlyTag: has(tag) && !has(branch) };
    }
    async run(git, what, args) {
        for (let retry = 0;; retry++) {
            const { ok, stdout, stderr } = await git.run(args, { access: this.access });
            if (ok)
                return stdout.toString();
            const failed = `Could not fetch ${what} from ${(0,model_names/* fullName */.fq)(this.repository)}`;
            const permanent = this.permanentFailure(failed, stderr);
            if (permanent)
                throw permanent;
            if (retry === RETRIES)
                throw new errors/* RefailError */.oC('setup', `${failed}: ${(0,source_git/* errorSummary */.N5)(stderr)}`);
            await (0,promises_.setTimeout)(2 ** retry * 500);
        }
    }
    permanentFailure(failed, stderr) {
        if (this.bundle)
            return new errors/* RefailError */.oC('input', `${failed}: its bundle is damaged (${(0,source_git/* errorSummary */.N5)(stderr)}).`);
        if (UNKNOWN_REVISION.test(stderr))
            return new errors/* RefailError */.oC('input', `${failed}: it does not exist, or has been deleted.`);
        if (UNKNOWN_REPOSITORY.test(stderr)) {
            return new errors/* RefailError */.oC('input', `${failed}: the repository does not exist, or the token cannot see it.`);
        }
        if (REDIRECTED.test(stderr)) {
            return new errors/* RefailError */.oC('setup', `${failed}: it has moved, and refail does not send the token after a redirect. Use its new name.`);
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







/** These lie outside `refs/heads` and `refs/tags`, so a checkout in the sandbox sees only the repository's refs. */
const PINNED = 'refs/refail/commits';
const INCOMING = 'refs/refail/incoming';
const BORROWED = 'refs/refail/borrowed';
const BUNDLED = 'refs/refail/bundle';
/** A clone's grafts and replacements would put other objects, perhaps private ones, in the place of those asked for. */
const UPLOAD_TRUE_HISTORY = 'GIT_GRAFT_FILE=/dev/null git -c core.useReplaceRefs=false upload-pack';
/** How far back to look, in turn, for the point at which two commits' histories meet. */
const SEARCH_DEPTHS = [100, 2000, 0];
/** A local copy of the parts of one repository that have been fetched. Its history only ever grows. */
class Mirror {
    git;
    remote;
    relativeGitDir;
    /** Commands run one at a time, because git fails when another process has locked the list of shallow commits. */
    inTurn = (0,p_limit/* default */.A)(1);
    fetches = new PromiseCache();
    /** The parents of commits that were made here, which the remote cannot be asked for. */
    localCommitParents = new Map();
    hasEverything = false;
    constructor(git, remote, relativeGitDir) {
        this.git = git;
        this.remote = remote;
        this.relativeGitDir = relativeGitDir;
    }
    fetch(revision, options = {}) {
        const { depth = 1, tags = false, deadline } = options;
        return this.fetches.run(`${revision} ${depth} ${tags}`, async () => {
            for (const parent of this.localCommitParents.get(revision) ?? [])
                await this.fetch(parent, options);
            const [commit] = await this.pin([await this.inTurn(() => this.obtain(revision, { depth, tags, deadline }))]);
            if (!commit)
                throw this.noCommit(revision);
            return commit;
        });
    }
    /** Gets one commit from another server than the mirror's own. */
    async fetchFrom(other, sha, deadline) {
        const download = () => other.fetch(this.git.until(deadline), sha, ['--depth=1'], [`+${sha}:${INCOMING}`]);
        await this.inTurn(() => (0,bare_repository/* keepingHistory */.wd)(this.git, download));
        return this.fetch(sha);
    }
    /** Copies those of the commits that the clone has. */
    async borrow(clone, shas, depth) {
        // A partial clone would otherwise ask its own remote for what it lacks.
        const env = { GIT_NO_LAZY_FETCH: '1' };
        const { stdout } = await clone.git.run(['cat-file', '--batch-check'], { input: `${shas.join('\n')}\n`, env });
        const refspecs = shas.filter((sha) => stdout.includes(`${sha} commit `)).map((sha) => `${sha}:${BORROWED}/${sha}`);
        if (refspecs.length === 0)
            return;
        const options = [...FETCH_OPTIONS, `--upload-pack=${UPLOAD_TRUE_HISTORY}`, '--update-shallow', `--depth=${depth}`];
        // `fsckObjects` refuses a pack that lacks objects. Otherwise the pack would stay, and its commit would count as present.
        const args = ['-c', 'fetch.fsckObjects=true', 'fetch', ...options, '--', clone.root, ...refspecs];
        // A failure is only logged, because a commit that is still missing is fetched when it is needed.
        await this.inTurn(() => (0,bare_repository/* keepingHistory */.wd)(this.git, () => this.git.run(args, { access: { protocol: 'file' }, env })));
    }
    /** Registers a commit that refail made in this mirror, such as a merge. */
    addLocalCommit(sha, parents) {
        this.localCommitParents.set(sha, parents);
        return this.fetch(sha);
    }
    /** Points a ref at each commit, and describes it. */
    async pin(shas) {
        if (shas.length === 0)
            return [];
        const updates = shas.map((sha) => `update ${PINNED}/${sha} ${sha}\n`).join('');
        const [objects] = await Promise.all([
            this.git.bytes(['cat-file', '--batch'], { input: `${shas.join('\n')}\n` }),
            this.inTurn(() => this.git.bytes(['update-ref', '--stdin'], { input: updates })),
        ]);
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
    /** A common ancestor is not enough: a nearer one may lie behind a shallow commit on either side. */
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
        const wanted = this.localCommitParents.has(revision) ? [] : [`+${revision}:${INCOMING}`];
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
    /** A bundle supports neither shallow fetches nor fetches by SHA, so all of it is fetched at once. */
    async findInBundle(bundle, revision) {
        if (!this.hasEverything) {
            // Given a folder, or a file that points to one, git would fetch from the repository there.
            if (!(await this.git.run(['bundle', 'list-heads', bundle])).ok) {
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
        const { ok, stdout } = await this.git.run(['rev-parse', '--quiet', '--verify', `${name}^{commit}`]);
        return ok ? stdout.toString().trim() : undefined;
    }
    noCommit(revision) {
        return new errors/* RefailError */.oC('input', `${revision} names no commit in ${(0,model_names/* fullName */.fq)(this.remote.repository)}.`);
    }
}

;// CONCATENATED MODULE: ./src/source/own-refs.ts





const RECENT_COMMITS = 100;
const MAX_LISTED_COMMITS = 100_000;
/**
 * Tells a repository's own commits from its forks'. GitHub serves a fork's commit through the repository too, by SHA
 * and under `refs/pull/`, so being fetchable proves nothing: only a path from a branch or a tag does.
 *
 * The search uses a separate repository, which holds commits without files and is never asked for a SHA.
 */
class OwnRefs {
    git;
    remote;
    logger;
    inTurn = (0,p_limit/* default */.A)(1);
    answers = new PromiseCache();
    listings = new PromiseCache();
    tips;
    hasEverything = false;
    constructor(git, remote, logger) {
        this.git = git;
        this.remote = remote;
        this.logger = logger;
    }
    async contain(sha, likelyRef = '') {
        try {
            return await this.answers.run(sha, () => this.inTurn(() => this.search(sha, likelyRef)));
        }
        catch (error) {
            if (!(0,errors/* isRefailError */.qr)(error, 'input', 'authentication', 'setup'))
                throw error;
            this.logger.debug(`${sha} counts as a fork's commit, because the branches could not be searched: ${error.message}`);
            return false;
        }
    }
    /** Each failed job of a run asks the same, so the branches are fetched once. */
    commitsOfOtherBranches(branch, deadline) {
        return this.listings.run(branch, () => this.inTurn(() => this.listOthers(branch, deadline)));
    }
    /** Recent history would not do: a busy branch leaves the commit at which another forked far behind. */
    async listOthers(branch, deadline) {
        const { git } = this;
        await (0,bare_repository/* initBareRepository */.P_)(git);
        await this.fetchEverything(deadline);
        const refs = await git.records(['for-each-ref', '--format=%(refname)', 'refs/heads']);
        const input = refs.flatMap((ref) => (ref === `refs/heads/${branch}` ? [] : `${ref}\n`)).join('');
        return git.records(['rev-list', `--max-count=${MAX_LISTED_COMMITS}`, '--stdin'], { input });
    }
    /** Searches the cheapest places first: the tips, then the likely ref's recent history, then all history. */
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
        await this.fetchEverything();
        return this.reaches(sha, ['refs/heads', 'refs/tags']);
    }
    async fetchEverything(deadline) {
        if (this.hasEverything)
            return;
        await this.fetchCommits('the history', ['--prune', ...(await (0,bare_repository/* unshallow */.QG)(this.git))], [BRANCHES, TAGS], deadline);
        this.hasEverything = true;
    }
    async fetchCommits(what, options, refspecs, deadline) {
        await this.remote.fetch(this.git.until(deadline), what, ['--filter=tree:0', ...options], refspecs);
        await (0,bare_repository/* sharePromisorFiles */.qn)(this.git);
    }
    async reaches(sha, refs) {
        const { ok, stdout } = await this.git.run(['for-each-ref', '--count=1', `--contains=${sha}`, ...refs]);
        return ok && stdout.length > 0;
    }
}

;// CONCATENATED MODULE: ./src/source/revert.ts




/** fast-import commits only to a branch. This one is reset before the command ends, so it is never written. */
const BRANCH = 'refs/refail/revert';
const MESSAGE = 'Revert part of the change\n';
/**
 * Writes a child of `commit` with the hunks undone, and returns its SHA. Paths and contents are handled as Latin-1
 * throughout, which keeps every byte.
 */
async function revertHunks(git, commit, hunks) {
    const foreign = hunks.find(({ origin }) => origin.tree !== commit.tree);
    if (foreign) {
        throw new errors/* RefailError */.oC('input', `The hunk in ${foreign.path} is not from a diff to ${(0,model_names/* shortSha */.Fu)(commit.sha)}.`);
    }
    const files = byFile(hunks);
    const edited = files.filter((file) => lineHunks(file).length > 0);
    const blobs = edited.flatMap(({ before, after }) => [before?.sha ?? [], after?.sha ?? []].flat());
    const objects = await readObjects(git, [commit.sha, ...blobs], 'latin1');
    // A time taken from the parent makes the same revert the same commit, whenever it is made.
    const time = /\ncommitter .*> (\d+) /.exec(objects.get(commit.sha) ?? '')?.[1] ?? '0';
    const script = [
        `commit ${BRANCH}`,
        'mark :1',
        `committer refail <refail@localhost> ${time} +0000`,
        data(MESSAGE),
        `from ${commit.sha}`,
        // Removals come first, because a restored file can take the place of a folder, or the reverse.
        ...files.flatMap(({ after }) => (after ? `D ${quoted(after.rawPath)}` : [])),
        ...files.flatMap((file) => restore(file, objects)),
        '',
        'get-mark :1',
        `reset ${BRANCH}\n`,
    ];
    const input = Buffer.from(script.join('\n'), 'latin1');
    return (await git.records(['-c', 'core.ignoreCase=false', 'fast-import', '--quiet'], { input })).join();
}
/** Groups the hunks by file. The files are sorted by path, so that the order of the hunks does not matter. */
function byFile(hunks) {
    const files = new Map();
    for (const { file, part } of hunks.map(({ origin }) => origin)) {
        const path = (file.after ?? file.before)?.rawPath ?? '';
        files.set(path, { ...file, parts: (files.get(path)?.parts ?? new Set()).add(part) });
    }
    return [...files].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, file]) => file);
}
function lineHunks({ parts }) {
    const position = (hunk) => linesBefore(hunk.fromLine, hunk.fromCount) + linesBefore(hunk.toLine, hunk.toCount);
    return [...parts].filter((part) => typeof part !== 'string').sort((a, b) => position(a) - position(b));
}
/** The fast-import commands that write the file with the chosen parts as they were before. */
function restore(file, objects) {
    const { before, after = before, parts } = file;
    if (!before || !after)
        return [];
    const side = (part) => (parts.has(part) ? before : after);
    const path = quoted(side('name').rawPath);
    // Where a file has become a link or a submodule, the mode says how to read the content, so the two go together.
    const { mode } = before.mode.slice(0, 3) === after.mode.slice(0, 3) ? side('mode') : side('content');
    const hunks = lineHunks(file);
    if (hunks.length === 0)
        return [`M ${mode} ${side('content').sha} ${path}`];
    return [`M ${mode} inline ${path}`, data(undo(hunks, objects.get(before.sha) ?? '', objects.get(after.sha) ?? ''))];
}
function undo(hunks, before, after) {
    const [oldLines, newLines] = [before.split(/(?<=\n)/), after.split(/(?<=\n)/)];
    const pieces = [];
    let copied = 0;
    for (const { fromLine, fromCount, toLine, toCount } of hunks) {
        const [from, to] = [linesBefore(fromLine, fromCount), linesBefore(toLine, toCount)];
        pieces.push(newLines.slice(copied, to), oldLines.slice(from, from + fromCount));
        copied = to + toCount;
    }
    const lines = [...pieces, newLines.slice(copied)].flat().filter(Boolean);
    // A line that ended its file without a line feed may no longer be the last.
    return lines.map((line, index) => (line.endsWith('\n') || index === lines.length - 1 ? line : `${line}\n`)).join('');
}
function data(content) {
    return `data ${content.length}\n${content}`;
}
/** Escapes every byte but the plainest, so that a file name cannot become a command. */
function quoted(rawPath) {
    return `"${rawPath.replace(/[^\w./-]/g, (byte) => `\\${byte.charCodeAt(0).toString(8).padStart(3, '0')}`)}"`;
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
        const path = (0,paths/* containedPath */.fX)(value) ?? '';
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
    const { ok, stdout, stderr } = await git.run(['config', '--no-includes', '--file=-', '-z', '--list'], { input });
    if (!ok)
        throw new errors/* RefailError */.oC('input', `.gitmodules is malformed at ${(0,model_names/* shortSha */.Fu)(commit)}: ${(0,source_git/* errorSummary */.N5)(stderr)}`);
    const records = stdout.toString().split('\0').filter(Boolean);
    return new Map(records.map((record) => record.split('\n')).map(([key = '', ...value]) => [key, value.join('\n')]));
}
/** A submodule's name becomes a folder under `.git/modules`, and its path becomes a folder in the work tree. */
function isSafeFolder(name) {
    return (0,paths/* containedPath */.fX)(name) !== undefined && !name.split('/').some((part) => /^(?:\.\.|\.git)$/i.test(part));
}
/** Accepts a submodule's URL in the usual forms: relative, HTTPS, `ssh://`, `git://` and `git@host:owner/name`. */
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
    // Every running git command listens to the signal, and Node 20 prints a warning above ten listeners.
    if (options.signal)
        (0,external_node_events_.setMaxListeners)(0, options.signal);
    return new GitSources(options, { repositories: new PromiseCache(), archives: new PromiseCache() });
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
    async fetch({ repository, revision, depth = 1, tags, isAction }) {
        // git takes a SHA in either case.
        const sha = model_names/* shaSchema */.Ye.safeParse(revision.toLowerCase()).data;
        const name = sha ?? checked(model_names/* refSchema */.DF, revision);
        checked(depthSchema, depth);
        const { mirror } = await this.open(repository);
        try {
            return await mirror.fetch(name, { depth, tags, deadline: this.deadline });
        }
        catch (error) {
            const { actionsServerUrl, logger } = this.options;
            // Anyone may own that name on the other server, so only a SHA makes sure that it is the same action.
            if (!isAction || !sha || !actionsServerUrl || !(0,errors/* isRefailError */.qr)(error, 'input', 'authentication'))
                throw error;
            logger.debug(`${error.message} Trying ${actionsServerUrl}.`);
            return mirror.fetchFrom(Remote.onServer(repository, actionsServerUrl), sha, this.deadline);
        }
    }
    async borrow(repository, shas, depth = 1) {
        const clone = await this.options.findClone?.();
        if (clone)
            await (await this.open(repository)).mirror.borrow(clone, checked(schemas/* array */.YOg(model_names/* shaSchema */.Ye), [...shas]), depth);
    }
    async lookUpRefs(repository, name) {
        const { remote, git } = (await this.open(repository)).mirror;
        return remote.bundle ? undefined : remote.lookUpRefs(git.until(this.deadline), name);
    }
    async merge(base, head) {
        return mergeCommits(await this.mirrorWithHistory(base, head), base.sha, head.sha);
    }
    async isOnOwnRef({ repository, sha }, likelyRef) {
        // Whoever wrote a saved run chose its repository and branches too, so they prove nothing about whose code it is.
        if (this.options.bundles)
            return false;
        return (await this.open(repository)).ownRefs.contain(checked(model_names/* shaSchema */.Ye, sha), likelyRef);
    }
    async commitsOfOtherBranches(repository, branch) {
        if (this.options.bundles)
            return [];
        return (await this.open(repository)).ownRefs.commitsOfOtherBranches(branch, this.deadline);
    }
    async readFile(commit, path, maxBytes) {
        const { git } = await this.mirrorWith(commit);
        const inside = (0,paths/* containedPath */.fX)(path);
        const blob = inside && (await (0,trees/* findFile */.qE)(git, commit.sha, inside, maxBytes));
        return blob ? git.bytes(['cat-file', 'blob', blob], { maxBytes }) : undefined;
    }
    async listFiles(commit) {
        const entries = await (0,trees/* listTree */.nT)((await this.mirrorWith(commit)).git, commit.sha);
        return entries.filter(({ type }) => type === 'blob').map(({ path }) => path);
    }
    async submodules(commit) {
        return listSubmodules((await this.mirrorWith(commit)).git, commit, this.options.serverUrl);
    }
    async hunks(from, to, path) {
        const inside = (0,paths/* containedPath */.fX)(path);
        return inside === undefined ? [] : hunks((await this.mirrorWith(from, to)).git, from.sha, to.sha, inside);
    }
    async changedFiles(from, to) {
        return changedFiles((await this.mirrorWith(from, to)).git, from.sha, to.sha);
    }
    async patch(from, to) {
        return patchBetween((await this.mirrorWith(from, to)).git, from.sha, to.sha);
    }
    async fileChanges(from, to) {
        return fileChanges((await this.mirrorWith(from, to)).git, from, to);
    }
    async diff(from, to) {
        return diffCommits((await this.mirrorWith(from, to)).git, from, to);
    }
    async revert(commit, hunks) {
        const mirror = await this.mirrorWith(commit);
        return mirror.addLocalCommit(await revertHunks(mirror.git, commit, hunks), [commit.sha]);
    }
    async filesContaining(commit, text) {
        return (0,trees/* filesContaining */.Md)((await this.mirrorWith(commit)).git, commit.sha, text);
    }
    async blame(base, head, lines) {
        return blame((await this.mirrorWithHistory(base, head)).git, `${base.sha}..${head.sha}`, lines);
    }
    async commitsBetween(older, newer) {
        return commitsBetween(await this.mirrorWithHistory(older, newer), older.sha, newer.sha);
    }
    async archive(commit) {
        const { git } = await this.mirrorWith(commit);
        const path = `${(0,folder_layout/* folderName */.u)(commit.repository)}/${commit.sha}.tar`;
        await this.contents.archives.run(path, () => (0,trees/* writeArchive */._d)(git, commit.sha, (0,external_node_path_.join)(this.folder, path)));
        return path;
    }
    /** The first commit's mirror, with all the commits in it. GitHub serves a fork's commits through its parent. */
    async mirrorWith(first, ...others) {
        const { mirror } = await this.open(first.repository);
        for (const { sha } of [first, ...others])
            await mirror.fetch(checked(model_names/* shaSchema */.Ye, sha), { deadline: this.deadline });
        return mirror;
    }
    /** The first commit's mirror, with both commits and the history between them. */
    async mirrorWithHistory(a, b) {
        const mirror = await this.mirrorWith(a, b);
        await mirror.connect(a.sha, b.sha, this.deadline);
        return mirror;
    }
    open(repository) {
        const name = (0,folder_layout/* folderName */.u)(repository);
        return this.contents.repositories.run(name, async () => {
            const { signal, logger, timeoutMs = 10 * 60_000 } = this.options;
            const gitIn = (gitDir) => new source_git/* Git */.TU((0,external_node_path_.join)(this.folder, gitDir), { home: this.folder, timeoutMs, signal, logger });
            const remote = this.remoteOf(repository);
            const gitDir = (0,folder_layout/* mirrorPath */.V)(repository);
            const mirror = new Mirror(gitIn(gitDir), remote, gitDir);
            await (0,bare_repository/* makeReadableFolder */.fY)(this.folder);
            await (0,bare_repository/* makeReadableFolder */.fY)((0,external_node_path_.join)(this.folder, name));
            await (0,bare_repository/* initBareRepository */.P_)(mirror.git);
            return { mirror, ownRefs: new OwnRefs(gitIn(`${name}/own-refs.git`), remote, logger) };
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
function checked(schema, value) {
    const { error } = schema.safeParse(value);
    if (error)
        throw new errors/* RefailError */.oC('input', `"${String(value)}" ${error.issues[0]?.message ?? 'is not valid'}.`);
    return value;
}

// EXTERNAL MODULE: ./src/store/scratch.ts
var scratch = __webpack_require__(24295);
// EXTERNAL MODULE: ./src/wiring/executor.ts
var wiring_executor = __webpack_require__(37645);
;// CONCATENATED MODULE: ./src/wiring/context.ts







/** Builds the adapters, and removes what they fetched once `work` is over. */
async function withContext(wiring, work) {
    const { env, settings, sanitizer, logger, ui, runs, signal } = wiring;
    const { serverUrl, apiUrl } = wiring.connection;
    const executor = (0,wiring_executor/* sandboxExecutor */.L)(wiring);
    return (0,scratch/* withScratch */.h)(env, async (scratch) => work({
        settings,
        github: { serverUrl, apiUrl },
        machine: { cpus: (0,external_node_os_.availableParallelism)(), architecture: process.arch },
        runs,
        // The inner folder is readable by the sandbox's user; the outer one keeps this machine's other users out.
        sources: await openSources((0,external_node_path_.join)(scratch, 'sources'), wiring),
        executor,
        sanitizer,
        logger,
        ui,
        signal,
        now: Date.now,
        wait: (milliseconds) => (0,promises_.setTimeout)(milliseconds, undefined, { signal }),
    }));
}
async function openSources(folder, wiring) {
    const { settings, repository, bundles, findClone, logger, signal } = wiring;
    const { serverUrl, token } = wiring.connection;
    const tokenRepositories = [repository, ...settings['token-repositories']];
    const isEnterprise = serverUrl.startsWith('https:') && serverUrl !== settings_settings/* PUBLIC_SERVER */.Ag;
    const actionsServerUrl = isEnterprise && !settings.offline ? settings_settings/* PUBLIC_SERVER */.Ag : undefined;
    const remotes = { serverUrl, actionsServerUrl, token, tokenRepositories, bundles, findClone };
    const sources = createSources({ folder, ...remotes, logger, signal });
    await wiring.addLocalCommits?.(sources);
    return sources;
}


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

/***/ 47135:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   l: () => (/* binding */ stepLine),
/* harmony export */   x: () => (/* binding */ sanitizingLogger)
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
function sanitizingLogger(sanitizer, { info, warn, debug }) {
    return {
        info: (message) => info(sanitizer.text(message)),
        warn: (message) => warn(sanitizer.text(message)),
        debug: (message) => debug?.(sanitizer.text(message)),
    };
}


/***/ })

};

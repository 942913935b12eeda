export const id = 5265;
export const ids = [5265];
export const modules = {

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

/***/ 25748:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DQ: () => (/* binding */ epochSeconds),
/* harmony export */   X8: () => (/* binding */ apiStepsOf),
/* harmony export */   YK: () => (/* binding */ addedByRunner),
/* harmony export */   _i: () => (/* binding */ workflowStepsRun),
/* harmony export */   h9: () => (/* binding */ failedApiSteps),
/* harmony export */   ou: () => (/* binding */ hasHeader),
/* harmony export */   s7: () => (/* binding */ isNamedAfter),
/* harmony export */   y3: () => (/* binding */ plainStepName)
/* harmony export */ });
const RUNNER_STEP = /^(?:(?:Set up|Complete) (?:job|runner)|(?:Initialize|Stop) containers|(?:Build|Pull) [^\s@:]+[@:]\S+)$/;
/** For each step, whether its name shows that the runner added it. */
function addedByRunner(steps) {
    const names = new Set(steps.map(({ name }) => name));
    return steps.map(({ name }) => {
        const [, action] = /^(?:Pre|Post) (.*)/.exec(name) ?? [];
        return RUNNER_STEP.test(name) || (action !== undefined && (names.has(action) || action.includes('@')));
    });
}
/** The workflow's own steps that ran, as indexes into `job.steps`. */
function workflowStepsRun({ steps }) {
    const isAdded = addedByRunner(steps);
    return steps.flatMap(({ status, conclusion }, at) => !isAdded[at] && (status === 'in_progress' || (status === 'completed' && conclusion !== 'skipped')) ? at : []);
}
/** The steps that the API lists as failed, as indexes into `job.steps`. */
function failedApiSteps(job) {
    const hasFailed = ({ conclusion }) => conclusion === 'failure' || conclusion === 'timed_out';
    // In a job that is still running, the step in progress is refail's own.
    const wasStopped = ({ status, conclusion }) => conclusion === 'cancelled' || (job.status === 'completed' && status === 'in_progress');
    // A step that was stopped counts only when nothing failed before it.
    const first = job.steps.findIndex((step) => hasFailed(step) || wasStopped(step));
    return job.steps.flatMap((step, at) => (at === first || hasFailed(step) ? at : []));
}
/** For each of the log's steps, the index in `job.steps` of the step that it belongs to, where that is certain. */
function apiStepsOf({ steps }, job) {
    const ran = workflowStepsRun(job).flatMap((at) => {
        const step = job.steps[at];
        return step ? { at, step, start: epochSeconds(step.startedAt), end: epochSeconds(step.completedAt) } : [];
    });
    const headed = steps.filter(hasHeader);
    const pairsInOrder = headed.length === ran.length &&
        headed.every((logged, place) => {
            const namesakes = ran.filter(({ step }) => isNamedAfter(step, logged));
            return namesakes.length === 0 || namesakes.some((each) => each === ran[place]);
        });
    if (pairsInOrder)
        return steps.map((logged) => ran[headed.indexOf(logged)]?.at);
    // Composite actions add headers, so only times can tell. The API's are whole seconds.
    return steps.map((logged, index) => {
        const from = epochSeconds(logged.startedAt);
        const to = epochSeconds(logged.failedAt) || epochSeconds(steps[index + 1]?.startedAt) - 1;
        const around = ran.filter(({ start, end }) => start <= from && from <= end && to <= end);
        const [only, other] = around.length > 1 ? around.filter(({ step }) => isNamedAfter(step, logged)) : around;
        return hasHeader(logged) && !other ? only?.at : undefined;
    });
}
/** Whether the step is one of the workflow's, or of a composite action's. */
function hasHeader({ kind }) {
    return kind === 'run' || kind === 'uses';
}
function isNamedAfter({ name }, { header }) {
    return plainStepName(name.trim()) === plainStepName(`Run ${header}`);
}
/** The API writes an unnamed local action as `/./path`, and an image without its `docker://`. */
function plainStepName(name) {
    return name.replace(/^Run (?:\/(?=\.\/)|docker:\/\/)/, 'Run ');
}
/** A time in whole seconds. A missing time gives NaN, so that every comparison with it is false. */
function epochSeconds(time) {
    return Math.floor(Date.parse(time ?? '') / 1000);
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

/***/ 33617:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  j: () => (/* binding */ readLogFile)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:stream"
var external_node_stream_ = __webpack_require__(57075);
// EXTERNAL MODULE: external "node:zlib"
var external_node_zlib_ = __webpack_require__(38522);
;// CONCATENATED MODULE: ./src/log/not-a-log.ts
const OTHER_FILES = [
    [/^%PDF-/, 'is a PDF document'],
    [/^<(?:!doctype html|html)/i, 'is a web page, perhaps a sign-in page saved in place of the log'],
    [/^<(?:\?xml|Error>|testsuite)/, 'is an XML document'],
    [/^(?:\[\s*)?\{\s*"[^"\n]*"\s*:(?![^\n]*\}\n\{)/, 'is a JSON document'],
    [/^jobs:[ \t]*$/m, 'is a workflow file'],
];
const SIGN_OF_TOOL_OUTPUT = /err(?:or|!)|fail|fatal|panic|exception|warn|\bpass|\bok\b|not found|denied|cannot|could ?n.?t|unable|no such|missing|invalid|expected|killed|abort|fault|timed? ?out|would reformat|^E: |[✖✗×]|\w\.\w{1,6}[:(]\d/im;
/** Completes "The file …" for input that is plainly neither a job's log nor a tool's output. */
function whyNotALog({ steps }) {
    if (steps.some((step) => step.kind !== 'text' || step.exitCode !== undefined))
        return undefined;
    const text = steps.flatMap((step) => step.output).join('\n');
    const start = text.trimStart().slice(0, 16_000);
    if (start === '')
        return 'is empty';
    const unreadable = start.match(/(?![\t\n])[\p{Cc}\uFFFD](?!\[)/gu)?.length ?? 0;
    if (unreadable > start.length / 10)
        return 'is binary';
    const other = OTHER_FILES.find(([pattern]) => pattern.test(start))?.[1];
    return other ?? (SIGN_OF_TOOL_OUTPUT.test(text) ? undefined : 'shows no steps and no errors');
}

// EXTERNAL MODULE: ./src/model/errors.ts
var errors = __webpack_require__(87206);
// EXTERNAL MODULE: ./src/log/lines.ts
var log_lines = __webpack_require__(34701);
// EXTERNAL MODULE: ./src/log/read-log.ts + 3 modules
var read_log = __webpack_require__(83019);
// EXTERNAL MODULE: ./src/log/text.ts
var log_text = __webpack_require__(43271);
;// CONCATENATED MODULE: ./src/log/saved-logs.ts




const MAX_JOBS = 1_000;
const GH_PREFIX = /^\uFEFF?([^\t]{1,300})\t[^\t]{1,1000}\t/;
/** Reads one job's log, or the output of `gh run view --log`, which starts each line with its job and its step. */
async function readSavedLogs(bytes) {
    const logs = [];
    let name;
    let splitter = new read_log/* LogSplitter */.k();
    let isFromGh;
    for await (const lines of (0,log_lines/* lineBatches */.b)(bytes)) {
        isFromGh ??= looksLikeGh(lines);
        for (const line of lines) {
            const [prefix = '', job] = (isFromGh && GH_PREFIX.exec(line)) || [];
            if (job !== undefined && job !== name) {
                if (name !== undefined)
                    logs.push({ name, log: splitter.finish() });
                if (logs.length >= MAX_JOBS)
                    throw new errors/* RefailError */.oC('input', `The log holds more than ${MAX_JOBS} jobs.`);
                name = job;
                splitter = new read_log/* LogSplitter */.k();
            }
            splitter.push(line.slice(prefix.length));
        }
    }
    return [...logs, { ...(name !== undefined && { name }), log: splitter.finish() }];
}
/** Whether `gh run view --log` wrote the lines. It is undefined while only blank lines have been seen. */
function looksLikeGh(lines) {
    const sample = lines.filter((line) => line.trim() !== '').slice(0, 5);
    if (sample.length === 0)
        return undefined;
    return sample.some((line) => {
        const prefix = GH_PREFIX.exec(line)?.[0];
        return prefix !== undefined && (0,log_text/* textStart */.m1)(line) <= 1 && (0,log_text/* textStart */.m1)((0,log_text/* withoutColour */.Zb)(line.slice(prefix.length))) > 1;
    });
}

// EXTERNAL MODULE: ./src/model/error-codes.ts
var error_codes = __webpack_require__(88008);
// EXTERNAL MODULE: ./node_modules/yauzl/index.js
var yauzl = __webpack_require__(20663);
;// CONCATENATED MODULE: ./src/store/log-archive.ts



const MAX_ARCHIVE_MIB = 256;
const MAX_EXPANDED_GIB = 2;
const MAX_ENTRIES = 20_000;
const JOB_FILE = /^(?:-?\d+_)?([^/]+)\.(?:txt|log)$/;
const STEP_FILE = /^([^/]+)\/(\d+)_[^/]*\.txt$/;
/** The jobs' logs in a run's archive. Nothing is written to disk, so entry names are never used as paths. */
async function readLogArchive(bytes) {
    const { zip, entries } = await openArchive(await readWithinLimit(bytes));
    const logs = [];
    const expanded = { bytes: 0 };
    for (const [name, files] of jobsIn(entries)) {
        logs.push({ name, log: await (0,read_log/* readLog */.x)(withinExpansionLimit(contentOf(zip, files), expanded)) });
    }
    return logs;
}
/** Stops a decompression bomb. Streams that share `expanded` share the limit. */
async function* withinExpansionLimit(bytes, expanded = { bytes: 0 }) {
    for await (const chunk of bytes) {
        expanded.bytes += chunk.length;
        if (expanded.bytes > MAX_EXPANDED_GIB * 1024 ** 3)
            throw unsupported(`expands to more than ${MAX_EXPANDED_GIB} GiB`);
        yield chunk;
    }
}
/** A zip's index is at its end, so the whole archive is read first. Its files stay compressed until they are needed. */
async function readWithinLimit(bytes) {
    const chunks = [];
    let size = 0;
    for await (const chunk of bytes) {
        size += chunk.length;
        if (size > MAX_ARCHIVE_MIB * 1024 ** 2)
            throw unsupported(`is larger than ${MAX_ARCHIVE_MIB} MiB`);
        chunks.push(chunk);
    }
    return Buffer.concat(chunks);
}
async function openArchive(archive) {
    // When yauzl decodes the names, one that looks like an unsafe path makes it reject the whole archive.
    const zip = await (0,yauzl/* fromBufferPromise */.SY)(archive, { decodeStrings: false }).catch(damaged);
    if (zip.entryCount > MAX_ENTRIES)
        throw unsupported(`holds more than ${MAX_ENTRIES} files`);
    const entries = [];
    try {
        for await (const entry of zip.eachEntry()) {
            const name = (0,yauzl/* getFileNameLowLevel */.ax)(entry.generalPurposeBitFlag, entry.fileNameRaw, entry.extraFields, false);
            entries.push({ name, entry });
        }
    }
    catch (error) {
        damaged(error);
    }
    if (entries.some(({ entry }) => !entry.canDecodeFileData())) {
        throw unsupported('is encrypted or uses a compression other than deflate');
    }
    return { zip, entries };
}
/** A job is `1_name.txt`, or `name/1_step.txt` and so on, or both. */
function jobsIn(entries) {
    const whole = entries.flatMap((entry) => {
        const name = JOB_FILE.exec(entry.name)?.[1];
        return name === undefined ? [] : [[name, [entry]]];
    });
    const wholeNames = new Set(whole.map(([name]) => name));
    const stepNumber = (entry) => Number(STEP_FILE.exec(entry.name)?.[2] ?? 0);
    const bySteps = new Map();
    for (const entry of entries.toSorted((a, b) => stepNumber(a) - stepNumber(b))) {
        const name = STEP_FILE.exec(entry.name)?.[1];
        if (name !== undefined && !wholeNames.has(name))
            bySteps.set(name, [...(bySteps.get(name) ?? []), entry]);
    }
    return [...whole, ...bySteps];
}
async function* contentOf(zip, files) {
    try {
        for (const [index, { entry }] of files.entries()) {
            if (index > 0)
                yield Buffer.from('\n');
            yield* await zip.openReadStreamPromise(entry);
        }
    }
    catch (error) {
        damaged(error);
    }
}
function damaged(cause) {
    const message = `The archive cannot be read. Download it again. (${(0,errors/* messageOf */.bD)(cause)})`;
    throw new errors/* RefailError */.oC('input', message, { cause });
}
function unsupported(problem) {
    return new errors/* RefailError */.oC('input', `The archive ${problem}. Unpack it, and give the failed job's file.`);
}

;// CONCATENATED MODULE: ./src/store/log-file.ts








const ZIP_MAGIC = Buffer.from('PK\u0003\u0004');
const GZIP_MAGIC = Buffer.from([0x1f, 0x8b]);
const ACCEPTED = "Give a job's log, the output of `gh run view --log`, a run's zip archive, or a tool's output.";
/** Every job in a saved log, from a path or a stream. */
async function readLogFile(source) {
    const subject = typeof source === 'string' ? source : 'The input';
    const logs = await read(typeof source === 'string' ? (0,external_node_fs_.createReadStream)(source) : source).catch((error) => {
        throw (0,errors/* isRefailError */.qr)(error) ? error : unreadable(subject, error);
    });
    const reasons = logs.map(({ log }) => whyNotALog(log));
    if (reasons.includes(undefined))
        return logs;
    throw new errors/* RefailError */.oC('input', `${subject} is not a log: it ${reasons[0] ?? 'holds no job logs'}. ${ACCEPTED}`);
}
async function read(source) {
    const { start, bytes } = await peek(source, ZIP_MAGIC.length);
    const startsWith = (magic) => start.subarray(0, magic.length).equals(magic);
    if (startsWith(ZIP_MAGIC))
        return readLogArchive(bytes);
    if (!startsWith(GZIP_MAGIC))
        return readSavedLogs(bytes);
    // The callback has nothing to do, because the pipeline's last stream throws any failure to its reader.
    return readSavedLogs(withinExpansionLimit((0,external_node_stream_.pipeline)(external_node_stream_.Readable.from(bytes), (0,external_node_zlib_.createGunzip)(), () => undefined)));
}
async function peek(source, length) {
    const iterator = source[Symbol.asyncIterator]();
    let start = Buffer.alloc(0);
    while (start.length < length) {
        const next = await iterator.next();
        if (next.done)
            break;
        start = Buffer.concat([start, next.value]);
    }
    async function* bytes() {
        yield start;
        yield* { [Symbol.asyncIterator]: () => iterator };
    }
    return { start, bytes: bytes() };
}
function unreadable(subject, error) {
    const code = (0,error_codes/* errorCodeOf */.D)(error);
    if (code === undefined)
        return error;
    const problem = code === 'ENOENT' ? 'does not exist' : code === 'EISDIR' ? 'is a folder' : `cannot be read: ${(0,errors/* messageOf */.bD)(error)}`;
    return new errors/* RefailError */.oC('input', `${subject} ${problem}. ${ACCEPTED}`, { cause: error });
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


/***/ })

};

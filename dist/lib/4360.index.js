export const id = 4360;
export const ids = [4360];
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

/***/ 98896:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X: () => (/* binding */ since)
/* harmony export */ });
/** How long ago a time was, in words. */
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

/***/ 78063:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FX: () => (/* binding */ isConfidential),
/* harmony export */   U9: () => (/* binding */ isLoopback),
/* harmony export */   pw: () => (/* binding */ connectionFrom),
/* harmony export */   rO: () => (/* binding */ withDefaults)
/* harmony export */ });
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77030);
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_net__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(87206);


/** Derives a missing URL from the other one, so that an Enterprise token is never sent to github.com. */
function connectionFrom(env, token) {
    const api = parseAddress('GITHUB_API_URL', env.GITHUB_API_URL);
    const server = parseAddress('GITHUB_SERVER_URL', env.GITHUB_SERVER_URL) ?? serverOf(api);
    return { apiUrl: baseUrl(api ?? apiOf(server)), serverUrl: baseUrl(server), token: parseToken(token) };
}
function isLoopback({ hostname }) {
    return (0,node_net__WEBPACK_IMPORTED_MODULE_0__.isIPv4)(hostname) ? hostname.startsWith('127.') : /^\[::1\]$|(?:^|\.)localhost$/.test(hostname);
}
/** Whether a request to the URL is encrypted, or never leaves this machine. */
function isConfidential(url) {
    return url.protocol === 'https:' || (url.protocol === 'http:' && isLoopback(url));
}
function parseAddress(variable, value = '') {
    if (value.trim() === '')
        return undefined;
    // The value is never quoted, as it may hold a password.
    const invalid = (problem) => new _model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .RefailError */ .oC('input', `${variable} ${problem}`);
    if (!URL.canParse(value))
        throw invalid('is not a URL. It should look like https://github.example.com.');
    const url = new URL(value);
    if (url.username || url.password)
        throw invalid('has credentials in it. Remove them, and pass a token instead.');
    if (!isConfidential(url))
        throw invalid('must start with https://. Plain HTTP is accepted for loopback only.');
    if (url.search || url.hash)
        throw invalid('must not have a query or a fragment.');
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
    return new URL(isCloud ? `https://api.${server.host}` : `${baseUrl(server)}/api/v3`);
}
function serverOf(api = new URL('https://api.github.com')) {
    const address = baseUrl(api);
    return new URL(address.endsWith('/api/v3') ? address.slice(0, -'/api/v3'.length) : address.replace('//api.', '//'));
}
function baseUrl(url) {
    return `${url.origin}/${url.pathname.split('/').filter(Boolean).join('/')}`.replace(/\/$/, '');
}
function withDefaults(options) {
    const { signal, logger, timeoutMs = 20_000, waitUnitMs = 1000 } = options;
    return { signal, logger, timeoutMs, waitUnitMs };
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

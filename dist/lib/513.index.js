export const id = 513;
export const ids = [513];
export const modules = {

/***/ 43195:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  execute: () => (/* binding */ execute)
});

// EXTERNAL MODULE: ./src/github/connection.ts
var connection = __webpack_require__(78063);
// EXTERNAL MODULE: ./src/model/errors.ts
var errors = __webpack_require__(87206);
// EXTERNAL MODULE: ./src/report/artifact.ts + 1 modules
var artifact = __webpack_require__(43714);
// EXTERNAL MODULE: ./src/settings/settings.ts
var settings_settings = __webpack_require__(27100);
// EXTERNAL MODULE: ./src/wiring/failure.ts
var failure = __webpack_require__(78136);
// EXTERNAL MODULE: ./src/wiring/progress.ts
var progress = __webpack_require__(47135);
// EXTERNAL MODULE: ./src/wiring/secrets.ts + 16 modules
var secrets = __webpack_require__(73079);
// EXTERNAL MODULE: ./src/wiring/tune-v8.ts
var tune_v8 = __webpack_require__(94229);
// EXTERNAL MODULE: ./src/cli/exit-codes.ts
var exit_codes = __webpack_require__(28551);
// EXTERNAL MODULE: external "node:tty"
var external_node_tty_ = __webpack_require__(7066);
;// CONCATENATED MODULE: ./src/cli/spinner.ts
const FRAMES = '⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏';
const FRAME_MS = 120;
const ERASE = '\r\u001b[K';
/** Wrapping is turned off, because a wrapped line cannot be erased. Only the terminal knows where to cut the line. */
const [NO_WRAP, WRAP] = ['\u001b[?7l', '\u001b[?7h'];
/** A spinner on the terminal's last line, which shows what is running and for how long. */
class Spinner {
    stream;
    timer;
    constructor(stream) {
        this.stream = stream;
    }
    start(label) {
        this.stop();
        const started = Date.now();
        const draw = () => {
            const elapsed = Date.now() - started;
            const frame = FRAMES.charAt(Math.floor(elapsed / FRAME_MS) % FRAMES.length);
            this.stream.write(`${ERASE}${NO_WRAP}  ${frame} ${Math.floor(elapsed / 1000)} s ${label}${WRAP}`);
        };
        draw();
        this.timer = setInterval(draw, FRAME_MS).unref();
    }
    /** Erases the line so that other output can be written. The next frame draws it again below that output. */
    erase() {
        if (this.timer)
            this.stream.write(ERASE);
    }
    stop() {
        this.erase();
        clearInterval(this.timer);
        this.timer = undefined;
    }
}

;// CONCATENATED MODULE: ./src/cli/terminal.ts



const CHOICES_AT_ONCE = 12;
/** All of the CLI's output and prompts. Results go to standard output, and everything else to standard error. */
class Terminal {
    env;
    spinner = new Spinner(process.stderr);
    interruption = new AbortController();
    resultCount = 0;
    constructor(env) {
        this.env = env;
    }
    get resultsHaveColour() {
        return this.canDraw(process.stdout) && !this.env.NO_COLOR;
    }
    get notesHaveColour() {
        return this.canDraw(process.stderr) && !this.env.NO_COLOR;
    }
    get canAsk() {
        return (0,external_node_tty_.isatty)(process.stdin.fd) && this.canDraw(process.stderr) && !this.env.CI;
    }
    get hasShownResult() {
        return this.resultCount > 0;
    }
    result(text) {
        this.idle();
        this.resultCount++;
        process.stdout.write(withNewline(text));
    }
    /** Writes text unchanged, for `redact` and `exec`. It resolves once the text is written, which gives backpressure. */
    pass(text) {
        return new Promise((resolve) => process.stdout.write(text, () => resolve()));
    }
    note(text) {
        this.spinner.erase();
        process.stderr.write(withNewline(text));
    }
    /** Shows a spinner with the elapsed time until `idle` is called, if standard error is a terminal. */
    busy(label) {
        if (this.canDraw(process.stderr))
            this.spinner.start(label);
    }
    idle() {
        this.spinner.stop();
    }
    /** Stops the spinner and cancels any open prompt. */
    interrupt() {
        this.idle();
        this.interruption.abort();
    }
    confirm(question) {
        return this.ask(({ confirm }, common) => confirm({ ...common, message: question, initialValue: false }));
    }
    async choose(question, choices) {
        const options = choices.map((choice) => ({ ...choice, value: { chosen: choice.value } }));
        const { chosen } = await this.ask(({ select }, common) => select({ ...common, message: question, options, maxItems: CHOICES_AT_ONCE }));
        return chosen;
    }
    async ask(prompt) {
        this.idle();
        const common = { output: process.stderr, signal: this.interruption.signal };
        const answer = await prompt(await __webpack_require__.e(/* import() */ 6170).then(__webpack_require__.bind(__webpack_require__, 26170)), common);
        // A prompt reads Ctrl-C as a key, so there is no SIGINT. It returns a symbol instead.
        if (typeof answer === 'symbol')
            throw new errors/* RefailError */.oC('interrupted', 'Interrupted.');
        return answer;
    }
    canDraw(stream) {
        return stream.isTTY && this.env.TERM !== 'dumb';
    }
}
function withNewline(text) {
    return text.endsWith('\n') ? text : `${text}\n`;
}

;// CONCATENATED MODULE: ./src/cli/execute.ts










async function execute({ run, ...flags }, guestFolder) {
    (0,tune_v8/* tuneV8 */.H)();
    const { json, setting } = flags;
    const { env } = process;
    // @actions/github reads this file when it loads, and prints to standard output if it is missing. The CLI never needs
    // it.
    delete env.GITHUB_EVENT_PATH;
    const token = [setting('token'), env.GITHUB_TOKEN, env.GH_TOKEN].find((value) => value?.trim());
    const sanitizer = (0,secrets/* sanitizerFor */.Rt)(env);
    (0,secrets/* hideGivenSecrets */.h5)(sanitizer, { token, redact: setting('redact') });
    const terminal = new Terminal(env);
    const labelled = (label) => (text) => terminal.note(sanitizer.text(`${label}: ${text}`));
    const logger = (0,progress/* sanitizingLogger */.x)(sanitizer, {
        info: (text) => terminal.note(text),
        warn: labelled('Warning'),
        debug: flags.verbose || env.RUNNER_DEBUG === '1' ? labelled('Debug') : undefined,
    });
    const reportError = (error) => {
        const message = (0,failure/* describeFailure */.Ic)(error);
        terminal.idle();
        terminal.note(sanitizer.text(`refail: ${message}`));
        if (flags.verbose)
            for (const cause of causesOf(error))
                terminal.note(sanitizer.text(`  because: ${cause}`));
        const kind = (0,errors/* isRefailError */.qr)(error) ? error.kind : 'internal';
        // Standard output is one document, so a partial report stands in for the error that cut it short.
        if (json && !terminal.hasShownResult)
            terminal.result((0,artifact/* renderJson */.h)(sanitizer.data({ error: { kind, message } })));
    };
    (0,failure/* onStrayError */.Dx)(reportError, exit_codes/* EXIT */.dc.internalFault);
    process.stdout.on('error', (error) => {
        // EPIPE only means that a reader such as `head` has stopped reading.
        const level = error.code === 'EPIPE' ? 'debug' : 'warn';
        logger[level](`Standard output could not be written: ${error.message}`);
    });
    // An error on standard error cannot be reported anywhere, and must not stop the clean-up.
    process.stderr.on('error', () => undefined);
    try {
        const settings = (0,settings_settings/* parseSettings */.P$)((name) => (name === 'token' ? token : setting(name)), () => (0,connection/* connectionFrom */.pw)(env).serverUrl);
        return await run({ ...flags, env, cwd: process.cwd(), settings, sanitizer, logger, terminal, guestFolder });
    }
    catch (error) {
        reportError(error);
        if ((0,errors/* isRefailError */.qr)(error, 'interrupted'))
            (0,failure/* exitSoon */.Cp)();
        return (0,exit_codes/* exitCodeOfError */.LL)(error);
    }
}
function causesOf(error) {
    return error instanceof Error && error.cause !== undefined ? [(0,errors/* messageOf */.bD)(error.cause), ...causesOf(error.cause)] : [];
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

/***/ 78136:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cp: () => (/* binding */ exitSoon),
/* harmony export */   Dx: () => (/* binding */ onStrayError),
/* harmony export */   Ic: () => (/* binding */ describeFailure)
/* harmony export */ });
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(87206);

function describeFailure(error) {
    if ((0,_model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .isRefailError */ .qr)(error))
        return error.message;
    const detail = (error instanceof Error ? error.stack : undefined) ?? (0,_model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error);
    return `refail had an internal error. Please report it.\n${detail}`;
}
/** After an interruption, a library's timer may still be waiting to retry. Output gets a moment to drain. */
function exitSoon() {
    setTimeout(() => process.exit(), 100).unref();
}
/** By default, Node.js would print an uncaught error without the sanitizer. */
function onStrayError(report, exitCode) {
    process.on('uncaughtException', (error) => {
        report(error);
        process.exit(exitCode);
    });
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


/***/ }),

/***/ 94229:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ tuneV8)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_http2__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(32467);
/* harmony import */ var node_http2__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_http2__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var node_https__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(44708);
/* harmony import */ var node_https__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(node_https__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var node_stream_web__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(37830);
/* harmony import */ var node_stream_web__WEBPACK_IMPORTED_MODULE_4___default = /*#__PURE__*/__webpack_require__.n(node_stream_web__WEBPACK_IMPORTED_MODULE_4__);
/* harmony import */ var node_worker_threads__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(75919);
/* harmony import */ var node_worker_threads__WEBPACK_IMPORTED_MODULE_5___default = /*#__PURE__*/__webpack_require__.n(node_worker_threads__WEBPACK_IMPORTED_MODULE_5__);
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(38522);
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_6___default = /*#__PURE__*/__webpack_require__.n(node_zlib__WEBPACK_IMPORTED_MODULE_6__);
/* harmony import */ var node_v8__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(78877);
/* harmony import */ var node_v8__WEBPACK_IMPORTED_MODULE_7___default = /*#__PURE__*/__webpack_require__.n(node_v8__WEBPACK_IMPORTED_MODULE_7__);
// Once a flag has changed, V8 rejects the compiled code that Node.js ships for its own modules, so the large ones load first.








/** V8 complains of a flag that it does not know, so each is set only on the versions of Node.js that it was tried on. */
const FLAGS = [
    // V8 would compile a regular expression to machine code on its second use, and a short log uses hundreds a few times each.
    { flag: '--regexp-tier-up-ticks=200', newestNode: 24 },
    // V8 would optimize undici's HTTP parser after a few replies, and hold up the exit for 0.1 s to finish that.
    { flag: '--liftoff-only', newestNode: 20 },
];
/** Stops V8 from optimizing code that a command hardly runs. It applies to the modules that load afterwards. */
function tuneV8() {
    const node = Number.parseInt(process.versions.node, 10);
    for (const { flag, newestNode } of FLAGS)
        if (node <= newestNode)
            (0,node_v8__WEBPACK_IMPORTED_MODULE_7__.setFlagsFromString)(flag);
}


/***/ })

};

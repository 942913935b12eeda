export const id = 7151;
export const ids = [7151];
export const modules = {

/***/ 53275:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  execute: () => (/* binding */ execute)
});

// EXTERNAL MODULE: ./src/model/errors.ts
var errors = __webpack_require__(87206);
// EXTERNAL MODULE: ./src/model/settings.ts
var model_settings = __webpack_require__(34692);
// EXTERNAL MODULE: ./src/report/json.ts
var report_json = __webpack_require__(32794);
// EXTERNAL MODULE: ./src/wiring/failure.ts
var failure = __webpack_require__(78136);
// EXTERNAL MODULE: ./src/wiring/secrets.ts + 15 modules
var secrets = __webpack_require__(3328);
// EXTERNAL MODULE: ./src/cli/exit-codes.ts
var exit_codes = __webpack_require__(28551);
;// CONCATENATED MODULE: ./src/cli/live-line.ts
const FRAMES = '⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏';
const FRAME_MS = 120;
const ERASE = '\r\u001b[K';
/** A line that wrapped could not be erased. The terminal cuts it, as only that knows how wide each character is. */
const [NO_WRAP, WRAP] = ['\u001b[?7l', '\u001b[?7h'];
/** A terminal's last line, which shows what is running and for how long. */
class LiveLine {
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
    /** Makes room for other output. The next frame draws the line again below that. */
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
/** The CLI's only ways out. Results go to standard output and all else to standard error. */
class Terminal {
    env;
    liveLine = new LiveLine(process.stderr);
    interruption = new AbortController();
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
        return process.stdin.isTTY && this.canDraw(process.stderr) && !this.env.CI;
    }
    result(text) {
        this.idle();
        process.stdout.write(withNewline(text));
    }
    /** For a filter: adds nothing, and resolves once the reader has taken it. */
    pass(text) {
        return new Promise((resolve) => process.stdout.write(text, () => resolve()));
    }
    note(text) {
        this.liveLine.erase();
        process.stderr.write(withNewline(text));
    }
    /** Shows one line with the elapsed time, until `idle`. Only a terminal gets it. */
    busy(label) {
        if (this.canDraw(process.stderr))
            this.liveLine.start(label);
    }
    idle() {
        this.liveLine.stop();
    }
    /** Ends the moving line and any question. */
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
        // A prompt reads Ctrl-C as a key, so no signal comes of it.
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
    const { json, setting } = flags;
    const { env } = process;
    // @actions/github reads this file as it loads, and complains on standard output. The CLI has no use for it.
    delete env.GITHUB_EVENT_PATH;
    const token = [setting('token'), env.GITHUB_TOKEN, env.GH_TOKEN].find((value) => value?.trim());
    const sanitizer = (0,secrets/* sanitizerFor */.Rt)(env);
    (0,secrets/* hideGivenSecrets */.h5)(sanitizer, { token, redact: setting('redact') });
    const terminal = new Terminal(env);
    const report = (error) => {
        const message = (0,failure/* describeFailure */.Ic)(error);
        terminal.idle();
        terminal.note(sanitizer.text(`refail: ${message}`));
        if (flags.verbose)
            for (const cause of causesOf(error))
                terminal.note(sanitizer.text(`  because: ${cause}`));
        const kind = (0,errors/* isRefailError */.qr)(error) ? error.kind : 'internal';
        if (json)
            terminal.result((0,report_json/* renderJson */.h)(sanitizer.data({ error: { kind, message } })));
    };
    (0,failure/* onStrayError */.Dx)(report, exit_codes/* EXIT */.dc.internalFault);
    // A reader that has had enough, such as `head`, is no fault.
    for (const stream of [process.stdout, process.stderr])
        stream.on('error', () => undefined);
    try {
        const settings = (0,model_settings/* parseSettings */.P$)((name) => (name === 'token' ? token : setting(name)));
        return await run({ ...flags, env, cwd: process.cwd(), settings, sanitizer, terminal, guestFolder });
    }
    catch (error) {
        report(error);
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

/***/ 90116:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ey: () => (/* binding */ credentialBindingSchema),
/* harmony export */   fr: () => (/* binding */ placeholderFor),
/* harmony export */   yX: () => (/* binding */ isInScope)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(42047);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(88532);
/* harmony import */ var _host_rule_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(10994);


/** TRACE is absent because its answer is the request, credential included. */
const METHODS = ['GET', 'HEAD', 'POST', 'PUT', 'PATCH', 'DELETE', 'OPTIONS'];
const EXAMPLE = 'NPM_TOKEN https://npm.example.com/scope/ GET,HEAD';
/** One line of `credentials`. */
const credentialBindingSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().transform((line, context) => {
    const binding = parseBinding(line.trim());
    if (typeof binding !== 'string')
        return binding;
    context.addIssue(`${binding}, as in: ${EXAMPLE}`);
    return zod__WEBPACK_IMPORTED_MODULE_2__/* .NEVER */ .tm;
});
/** The binding, or what is wrong with it. The line is never quoted: someone will paste the secret itself into it. */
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
/** What the sandbox holds in the variable, and the proxy replaces. */
function placeholderFor({ variable }) {
    return `refail-placeholder-${variable}`;
}
/** Whether a request to the binding's host may carry its secret. `target` is the path and query as sent. */
function isInScope(binding, method, target) {
    const [path = ''] = target.split('?', 1);
    return binding.methods.includes(method) && plainPath(path)?.startsWith(binding.pathPrefix) === true;
}
/**
 * The path decoded (npm asks for `/@scope%2fname`), with a final `/` so that prefixes end at a segment.
 * Servers disagree on dot segments, backslashes and double encoding, so a path with any of them has no plain form.
 */
function plainPath(encoded) {
    let path;
    try {
        path = decodeURIComponent(encoded);
    }
    catch {
        return undefined;
    }
    if (/[\p{Cc}\\]|%(?:2[5ef]|5c|u)|\/\.+(?:[/;?# ]|$)/iu.test(path.normalize('NFKC')))
        return undefined;
    return path.endsWith('/') ? path : `${path}/`;
}


/***/ }),

/***/ 10994:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bk: () => (/* binding */ parseEndpoint),
/* harmony export */   MW: () => (/* binding */ hostRuleSchema),
/* harmony export */   PW: () => (/* binding */ isAddress),
/* harmony export */   Pt: () => (/* binding */ parseAuthority),
/* harmony export */   T0: () => (/* binding */ formatEndpoint),
/* harmony export */   Vz: () => (/* binding */ spellAsRule),
/* harmony export */   X5: () => (/* binding */ endpointOf),
/* harmony export */   hU: () => (/* binding */ covers),
/* harmony export */   sG: () => (/* binding */ ruleFor),
/* harmony export */   sm: () => (/* binding */ isSameEndpoint)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(42047);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(88532);

const WEB_PORTS = [443, 80];
const AUTHORITY = /^(\[[\da-f:.]{2,45}\]|[\p{L}\p{M}\p{N}_.-]{1,254})(?::(\d{1,5}))?$/iu;
const LABEL = /^(?!-)[a-z\d_-]{1,63}(?<!-)$/;
/** A top-level domain, or one of the second levels that countries hand out as such. */
const PUBLIC_SUFFIX = /^(?:[^.]+|(?:ac|co|com|edu|gov|ne|net|or|org)\.[a-z]{2})$/;
/** One entry of `allow-hosts`. */
const hostRuleSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().transform((text, context) => {
    const rule = parseRule(text.trim());
    if (typeof rule !== 'string')
        return rule;
    context.addIssue(rule);
    return zod__WEBPACK_IMPORTED_MODULE_1__/* .NEVER */ .tm;
});
/** The rule, or what is wrong with it. A URL may hold a password, so only validated parts are quoted. */
function parseRule(text) {
    if (text.includes('://')) {
        const endpoint = URL.canParse(text) ? endpointOf(new URL(text)) : undefined;
        return `takes a host, not a URL: write ${endpoint ? spellAsRule(endpoint) : 'example.com'}`;
    }
    const isWildcard = text.startsWith('*.');
    const authority = parseAuthority(isWildcard ? text.slice(2) : text);
    if (text === '*' || (isWildcard && authority && PUBLIC_SUFFIX.test(authority.host))) {
        return 'is too broad: a wildcard needs a domain of its own, as in *.example.com';
    }
    if (!authority || (isWildcard && isAddress(authority.host))) {
        return 'is not a host: write example.com, example.com:8443, *.example.com, 192.0.2.7:8080 or [2001:db8::7]:8080';
    }
    const { host, port } = authority;
    if (host === 'localhost')
        return `names the sandbox itself: for this machine, write 127.0.0.1:${port ?? 8080}`;
    if (!isAddress(host))
        return { kind: isWildcard ? 'wildcard' : 'name', ...authority };
    if (port === undefined)
        return `needs a port, as every address does: write ${spellAsRule({ host, port: 443 })}`;
    return { kind: 'address', host, port };
}
/** Reads `host` or `host:port`. Every spelling of an address, such as `0x7f.1`, comes out as the usual one. */
function parseAuthority(text) {
    const [, spelling, digits] = AUTHORITY.exec(text) ?? [];
    if (spelling === undefined || !URL.canParse(`http://${spelling}`))
        return undefined;
    const host = new URL(`http://${spelling}`).hostname.replace(/^\[|\]$|\.$/g, '');
    if (!isAddress(host) && (host.length > 253 || !host.split('.').every((label) => LABEL.test(label))))
        return undefined;
    if (digits === undefined)
        return { host };
    const port = Number(digits);
    return port >= 1 && port <= 65_535 ? { host, port } : undefined;
}
function parseEndpoint(text, defaultPort) {
    const authority = parseAuthority(text);
    return authority && { port: defaultPort, ...authority };
}
function endpointOf(url) {
    return parseEndpoint(url.host, url.protocol === 'http:' ? 80 : 443);
}
function isSameEndpoint(a, b) {
    return a.host === b.host && a.port === b.port;
}
function isAddress(canonicalHost) {
    return canonicalHost.includes(':') || /^(?:\d{1,3}\.){3}\d{1,3}$/.test(canonicalHost);
}
/** `host:port`, without the port when it is `defaultPort`. */
function formatEndpoint({ host, port }, defaultPort) {
    return `${host.includes(':') ? `[${host}]` : host}${port === defaultPort ? '' : `:${port}`}`;
}
/** The shortest `allow-hosts` entry that covers the endpoint. */
function spellAsRule(endpoint) {
    return !isAddress(endpoint.host) && WEB_PORTS.includes(endpoint.port) ? endpoint.host : formatEndpoint(endpoint);
}
function ruleFor({ host, port }) {
    return { kind: isAddress(host) ? 'address' : 'name', host, port };
}
function covers(rule, { host, port }) {
    const coversHost = rule.kind === 'wildcard' ? host.endsWith(`.${rule.host}`) : host === rule.host;
    return coversHost && (rule.port === undefined ? WEB_PORTS.includes(port) : port === rule.port);
}


/***/ }),

/***/ 29563:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bj: () => (/* binding */ sha256Of),
/* harmony export */   E: () => (/* binding */ intact),
/* harmony export */   KG: () => (/* binding */ MAX_CODE_LENGTH),
/* harmony export */   L3: () => (/* binding */ SCRIPT_HEAD),
/* harmony export */   Q7: () => (/* binding */ inspectionSchema)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(42047);


/** In characters. A report that claims more was not written by refail. */
const MAX_CODE_LENGTH = 128 * 1024;
const verifiedSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    code: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().max(MAX_CODE_LENGTH).brand(),
    sha256: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().describe('Of `code` as it ran. If they disagree, the text has been redacted since and is void.'),
    replay: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ commit: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), outcome: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(['failed', 'passed']), seconds: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig().nonnegative() })
        .describe('How it went in a fresh container without credentials.'),
});
const smallestSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    scope: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(['test', 'file', 'suite', 'step']).describe('What the command runs.'),
    test: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
    passesAlone: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY().describe('The test passed by itself, so its failure depends on other tests.'),
    command: verifiedSchema,
});
const runtimeValuesSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    error: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    expression: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    finding: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional().describe('The broken assumption, where the values show it.'),
    frames: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ path: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), line: zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr().positive(), name: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP() }))
        .describe("The project's own frames, innermost first. Lines are those of the tested commit."),
    values: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ expression: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), value: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP() })),
});
const fixSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    by: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().describe('`fix-command`, or the name of a default fixer.'),
    outcome: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(['verified', 'failed', 'withheld']),
    reason: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional().describe('Why the patch was withheld.'),
    patch: verifiedSchema.optional(),
});
const linesSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP());
const instructionsSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    script: verifiedSchema.optional().describe('`reproduce.sh`, when it made the failure come back.'),
    actions: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()).describe('Actions that ran before the script, and whose work it does not do.'),
    commands: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ step: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), script: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), folder: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), exitCode: zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr().optional() }))
        .describe('A record of what the replay ran.'),
    logs: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ purpose: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), commit: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), lines: linesSchema })),
    recording: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ title: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), lines: linesSchema, seconds: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig().nonnegative()) })
        .optional()
        .describe("The end of the failing step's output, and when each line came."),
});
const inspectionSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    smallest: smallestSchema.optional(),
    values: runtimeValuesSchema.optional(),
    fix: fixSchema.optional(),
    instructions: instructionsSchema.optional(),
    notes: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()).describe('What could not be looked into, and why.'),
});
function sha256Of(code) {
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(code).digest('hex');
}
/** The text, if it is still what ran. A secret that came to light later may have been cut out of it. */
function intact(verified) {
    return verified && sha256Of(verified.code) === verified.sha256 ? verified.code : undefined;
}
/** How `reproduce.sh` starts. A script that starts otherwise is not stored. */
const SCRIPT_HEAD = `#!/usr/bin/env bash
# WARNING: this runs the repository's code, with all your permissions. If you do not trust
# the commit, read this script first, and run it in a container or a virtual machine.
`;


/***/ }),

/***/ 35097:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   f: () => (/* binding */ matchesMasked),
/* harmony export */   v: () => (/* binding */ MASK)
/* harmony export */ });
/** What stands in place of a secret, in the runner's logs and in refail's own output. */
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

/***/ 81601:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $K: () => (/* binding */ ownerSchema),
/* harmony export */   DF: () => (/* binding */ refSchema),
/* harmony export */   Fi: () => (/* binding */ imageSchema),
/* harmony export */   Fu: () => (/* binding */ shortSha),
/* harmony export */   SU: () => (/* binding */ parseRepository),
/* harmony export */   Wm: () => (/* binding */ jobNameSchema),
/* harmony export */   X7: () => (/* binding */ variableNameSchema),
/* harmony export */   Ye: () => (/* binding */ shaSchema),
/* harmony export */   _L: () => (/* binding */ repositorySchema),
/* harmony export */   d4: () => (/* binding */ repositoryNameSchema),
/* harmony export */   fq: () => (/* binding */ fullName),
/* harmony export */   ve: () => (/* binding */ isSameRepository)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(42047);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(88532);

/** Managed accounts have an underscore. */
const ownerSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().regex(/^[A-Za-z0-9][\w-]{0,99}$/, 'is not a GitHub account name');
const repositoryNameSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().regex(/^(?!\.\.?$)[\w.-]{1,100}$/, 'is not a repository name');
const shaSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().regex(/^(?:[0-9a-f]{40}|[0-9a-f]{64})$/, 'is not a full commit SHA');
/** What `git check-ref-format` allows, less a leading `-` or `+`, which git would read as an option or a flag. */
const refSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP()
    .min(1)
    .max(1024)
    .refine((ref) => !/[\p{Cc} ~^:?*[\\]|\.\.|@\{|\/\/|^[-+/]|[/.]$|(?:^|\/)\.|\.lock(?:\/|$)|^@$/u.test(ref), 'is not a valid git ref');
/** Job names hold spaces, slashes and emoji. */
const jobNameSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().regex(/^[^\0]{1,1024}$/u, 'is not a job name');
/** The runner allows more than a shell does, such as the hyphens in `INPUT_NODE-VERSION`. */
const variableNameSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().regex(/^[^=\p{Cc}]{1,512}$/u, 'is not an environment variable name');
const REGISTRY = /[a-z0-9][a-z0-9.-]*(?::\d{1,5})?\//.source;
const IMAGE_PATH = /[a-z0-9][a-z0-9._-]*(?:\/[a-z0-9][a-z0-9._-]*)*/.source;
const imageSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP()
    .max(512)
    .regex(new RegExp(`^(?:${REGISTRY})?${IMAGE_PATH}(?::\\w[\\w.-]{0,127})?(?:@sha256:[0-9a-f]{64})?$`), 'is not an image name');
function parseRepository(fullName) {
    const [owner, name, ...rest] = fullName.split('/');
    const parsed = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ owner: ownerSchema, name: repositoryNameSchema }).safeParse({ owner, name });
    return rest.length === 0 ? parsed.data : undefined;
}
const repositorySchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().transform((text, context) => {
    const repository = parseRepository(text);
    if (!repository)
        context.issues.push({ code: 'custom', input: text, message: 'is not of the form owner/name' });
    return repository ?? zod__WEBPACK_IMPORTED_MODULE_1__/* .NEVER */ .tm;
});
function fullName({ owner, name }) {
    return `${owner}/${name}`;
}
function isSameRepository(a, b) {
    return fullName(a).toLowerCase() === fullName(b).toLowerCase();
}
function shortSha(sha) {
    return sha.slice(0, 7);
}


/***/ }),

/***/ 19088:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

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
function quantity(pattern, units, bareUnit, expected) {
    return zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP()
        .regex(pattern, expected)
        .transform((text) => {
        const [, amount, unit] = pattern.exec(text) ?? [];
        return Math.round(Number(amount) * (units[unit?.toLowerCase() ?? ''] ?? bareUnit));
    });
}
/** In bytes. Units are binary, as they are to Docker. */
const sizeSchema = quantity(/^(\d{1,15}(?:\.\d+)?) ?(?:([kmgt])i?)?b?$/i, BYTES_PER_UNIT, 1, 'is not a size, such as 512m or 4g');
/** In seconds. A bare number counts minutes, as `timeout-minutes` does. */
const durationSchema = quantity(/^(\d{1,6}(?:\.\d+)?) ?(?:(s|m|h)(?:ec(?:ond)?s?|in(?:ute)?s?|ours?)?)?$/i, SECONDS_PER_UNIT, 60, 'is not a duration, such as 90s or 10m');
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
/** Entries stand on lines of their own, or between `separator`s. A line that starts with `#` is a comment. */
function listSchema(entry, separator = /[,\n]/) {
    return zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP()
        .transform((text) => text
        .replace(/^[ \t]*#.*/gm, '')
        .split(separator)
        .map((item) => item.trim())
        .filter(Boolean))
        .pipe(zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(entry));
}


/***/ }),

/***/ 83234:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Qh: () => (/* binding */ reportSchema),
  $D: () => (/* binding */ verdictSchema)
});

// UNUSED EXPORTS: causeSchema, jobReportSchema

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 5 modules
var schemas = __webpack_require__(42047);
;// CONCATENATED MODULE: ./src/model/diagnosis.ts

const categorySchema = schemas/* enum */.k5n([
    'test',
    'compile',
    'lint',
    'typecheck',
    'dependency',
    'network',
    'timeout',
    'oom',
    'config',
    'infra',
    'other',
]);
const failureSchema = schemas/* object */.Ikc({
    tool: schemas/* string */.YjP(),
    message: schemas/* string */.YjP(),
    test: schemas/* string */.YjP().optional(),
    path: schemas/* string */.YjP().optional().describe('Relative to the repository.'),
    line: schemas/* int */.Whr().positive().optional(),
});
const platformFaultSchema = schemas/* object */.Ikc({
    kind: schemas/* string */.YjP().describe('Such as `network`, `rate-limit`, `disk-full`, `lost-runner`, `cancelled` or `gate`.'),
    explanation: schemas/* string */.YjP(),
    advice: schemas/* string */.YjP().describe('The next thing to try.'),
});

// EXTERNAL MODULE: ./src/model/inspection.ts
var inspection = __webpack_require__(29563);
;// CONCATENATED MODULE: ./src/model/plan.ts

const blockerSchema = schemas/* object */.Ikc({
    code: schemas/* string */.YjP().describe('A stable identifier, such as `other-os` or `docker-daemon`.'),
    message: schemas/* string */.YjP(),
    path: schemas/* string */.YjP().optional(),
    line: schemas/* int */.Whr().positive().optional(),
    setting: schemas/* string */.YjP().optional().describe('The setting that lifts it, where one does.'),
});
const riskSchema = schemas/* object */.Ikc({
    kind: schemas/* enum */.k5n(['elevation', 'destructive', 'download-to-shell', 'obfuscation', 'deployment']),
    message: schemas/* string */.YjP(),
    code: schemas/* string */.YjP().describe('The line that was found, after substitution.'),
    path: schemas/* string */.YjP(),
    line: schemas/* int */.Whr().positive(),
    needsConfirmation: schemas/* boolean */.zMY(),
});

;// CONCATENATED MODULE: ./src/model/sandbox.ts

const obstacleSchema = schemas/* object */.Ikc({
    kind: schemas/* enum */.k5n([
        'memory',
        'processes',
        'disk',
        'output',
        'time',
        'denied-host',
        'root',
        'package',
        'missing-secret',
        'missing-tool',
        'skipped-step',
        'unsupported',
    ]),
    detail: schemas/* string */.YjP().describe('One sentence on what happened.'),
    setting: schemas/* string */.YjP().optional().describe('The setting that lifts it, where one does.'),
});
const receiptSchema = schemas/* array */.YOg(schemas/* object */.Ikc({ check: schemas/* string */.YjP(), observed: schemas/* string */.YjP() }));

;// CONCATENATED MODULE: ./src/model/report.ts





/** In order of precedence: with several jobs, the outputs and the exit code follow the first that occurs. */
const verdictSchema = schemas/* enum */.k5n([
    'reproduced',
    'failed-again',
    'flaky',
    'partly-reproduced',
    'different-failure',
    'blocked',
    'not-reproduced',
    'not-replayed',
]);
const changeSchema = schemas/* object */.Ikc({
    subject: schemas/* string */.YjP(),
    before: schemas/* string */.YjP().optional(),
    after: schemas/* string */.YjP().optional(),
});
const causeSchema = schemas/* object */.Ikc({
    kind: schemas/* enum */.k5n(['this-change', 'already-broken', 'merge-only', 'drift', 'flaky', 'infrastructure', 'unknown']),
    explanation: schemas/* string */.YjP().optional().describe('One sentence on what was shown.'),
    commit: schemas/* string */.YjP().optional().describe('The commit that brought the failure, when one is proven.'),
    subject: schemas/* string */.YjP().optional(),
    files: schemas/* array */.YOg(schemas/* string */.YjP()).optional().describe('What that commit touched.'),
    packages: schemas/* array */.YOg(changeSchema).optional().describe('For proven drift, the packages that differ.'),
});
const replaySchema = schemas/* object */.Ikc({
    purpose: schemas/* string */.YjP().describe('Why it ran, such as `reproduce`, `repeat`, `base` or `bisect`.'),
    commit: schemas/* string */.YjP(),
    variation: schemas/* string */.YjP().optional().describe('What was changed for this replay, such as `TZ=Asia/Tokyo`.'),
    outcome: schemas/* enum */.k5n(['passed', 'same-failure', 'partly-same-failure', 'other-failure', 'failed', 'blocked']),
    seconds: schemas/* number */.aig().nonnegative(),
});
const nextStepSchema = schemas/* object */.Ikc({
    text: schemas/* string */.YjP(),
    paste: schemas/* object */.Ikc({ language: schemas/* enum */.k5n(['yaml', 'sh']), code: schemas/* string */.YjP() }).optional(),
});
const differenceSchema = schemas/* object */.Ikc({
    subject: schemas/* string */.YjP(),
    original: schemas/* string */.YjP().optional(),
    replay: schemas/* string */.YjP().optional(),
});
const failureRateSchema = schemas/* object */.Ikc({
    failed: schemas/* int */.Whr().nonnegative(),
    total: schemas/* int */.Whr().positive(),
    low: schemas/* number */.aig().describe("The lower end of the failure rate's 95% Wilson interval, from 0 to 1."),
    high: schemas/* number */.aig(),
});
const repeatsSchema = failureRateSchema.extend({ tests: schemas/* array */.YOg(failureRateSchema.extend({ test: schemas/* string */.YjP() })) });
const lastGreenSchema = schemas/* object */.Ikc({
    url: schemas/* string */.YjP(),
    commit: schemas/* string */.YjP(),
    changes: schemas/* array */.YOg(changeSchema).describe('What differs between that run and the failed one, most telling first.'),
    changesLeftOut: schemas/* int */.Whr().nonnegative(),
});
const replayDetailsSchema = schemas/* object */.Ikc({
    otherFailure: schemas/* object */.Ikc({ step: schemas/* string */.YjP(), excerpt: schemas/* array */.YOg(schemas/* string */.YjP()), failures: schemas/* array */.YOg(failureSchema) })
        .optional()
        .describe('How the replay failed, when that is not how the job failed.'),
    environment: schemas/* array */.YOg(differenceSchema).describe('The failed job beside the replay. Equal values are listed too.'),
    skippedSteps: schemas/* array */.YOg(schemas/* object */.Ikc({ name: schemas/* string */.YjP(), reason: schemas/* string */.YjP() })),
    emptySecrets: schemas/* array */.YOg(schemas/* string */.YjP()),
    deniedHosts: schemas/* array */.YOg(schemas/* string */.YjP()),
    obstacles: schemas/* array */.YOg(obstacleSchema),
    notes: schemas/* array */.YOg(schemas/* string */.YjP()),
    receipt: receiptSchema,
});
const jobReportSchema = schemas/* object */.Ikc({
    name: schemas/* string */.YjP(),
    id: schemas/* int */.Whr().optional(),
    url: schemas/* string */.YjP().optional(),
    commit: schemas/* string */.YjP().optional().describe('The commit that was tested: for a pull request, the test merge.'),
    failedStep: schemas/* object */.Ikc({
        name: schemas/* string */.YjP().optional(),
        header: schemas/* string */.YjP().describe('The text after "Run " in the header of the step in the log.'),
        exitCode: schemas/* int */.Whr().optional(),
    }),
    category: categorySchema,
    excerpt: schemas/* array */.YOg(schemas/* string */.YjP()).max(30),
    failures: schemas/* array */.YOg(failureSchema).describe('Most telling first. Lines are those of the head commit.'),
    signature: schemas/* string */.YjP().describe('Equal for jobs that failed in the same way.'),
    platformFault: platformFaultSchema.optional(),
    verdict: verdictSchema,
    reason: schemas/* string */.YjP(),
    replayedAs: schemas/* string */.YjP().optional().describe('The job with the same failure whose replay stands for this one.'),
    cause: causeSchema,
    nextSteps: schemas/* array */.YOg(nextStepSchema),
    replays: schemas/* array */.YOg(replaySchema),
    repeats: repeatsSchema
        .optional()
        .describe('How often the tested commit failed, when it was replayed more than once.'),
    lastGreen: lastGreenSchema.optional().describe('The last run in which this job passed.'),
    blockers: schemas/* array */.YOg(blockerSchema),
    risks: schemas/* array */.YOg(riskSchema),
    details: replayDetailsSchema.optional().describe('Present when a replay ran.'),
    inspection: inspection/* inspectionSchema */.Q7.optional().describe('What further replays showed about a failure that came back.'),
});
const reportSchema = schemas/* object */.Ikc({
    schemaVersion: schemas/* literal */.euz(1),
    run: schemas/* object */.Ikc({
        repository: schemas/* string */.YjP(),
        id: schemas/* int */.Whr(),
        attempt: schemas/* int */.Whr(),
        url: schemas/* string */.YjP(),
        workflow: schemas/* string */.YjP(),
        event: schemas/* string */.YjP(),
        headSha: schemas/* string */.YjP(),
        headBranch: schemas/* string */.YjP().optional(),
        pullRequest: schemas/* int */.Whr().optional(),
    })
        .optional()
        .describe('Absent when a log file was read on its own.'),
    jobs: schemas/* array */.YOg(jobReportSchema),
    warnings: schemas/* array */.YOg(schemas/* string */.YjP()),
});


/***/ }),

/***/ 34692:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P$: () => (/* binding */ parseSettings),
/* harmony export */   a4: () => (/* binding */ INSPECTIONS)
/* harmony export */ });
/* unused harmony export EXPERIMENTS */
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(42047);
/* harmony import */ var _credential_binding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(90116);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(87206);
/* harmony import */ var _host_rule_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(10994);
/* harmony import */ var _names_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(81601);
/* harmony import */ var _quantities_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(19088);
/* harmony import */ var _settings_help_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(4298);







/** These look into the failure itself, where the others ask whose fault it is. */
const INSPECTIONS = ['narrow', 'values', 'fix', 'instructions'];
const EXPERIMENTS = ['repeat', 'base', 'bisect', 'drift', 'factors', 'changes', ...INSPECTIONS];
const MEBIBYTE = 2 ** 20;
const experimentsSchema = zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP()
    .transform((text) => (text === 'auto' ? EXPERIMENTS.join() : text === 'none' ? '' : text))
    .pipe((0,_quantities_js__WEBPACK_IMPORTED_MODULE_4__/* .listSchema */ .cE)(zod__WEBPACK_IMPORTED_MODULE_6__/* ["enum"] */ .k5n(EXPERIMENTS, `is not auto, none, or one of ${EXPERIMENTS.join(', ')}`)));
const sizeOfAtLeast = (bytes, spelled) => _quantities_js__WEBPACK_IMPORTED_MODULE_4__/* .sizeSchema */ .Fz.refine((size) => size >= bytes, `is less than the minimum of ${spelled}`);
const cpusSchema = zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP()
    .transform(Number)
    .pipe(zod__WEBPACK_IMPORTED_MODULE_6__/* .number */ .aig('is not a number of CPUs').min(0.1, 'is less than the minimum of 0.1'));
const settingsSchema = zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({
    token: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP()
        .regex(/^[!-~]+$/, 'holds a space or a character that no token has')
        .optional(),
    'run-id': zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP().optional(),
    repository: _names_js__WEBPACK_IMPORTED_MODULE_3__/* .repositorySchema */ ._L.optional(),
    attempt: (0,_quantities_js__WEBPACK_IMPORTED_MODULE_4__/* .wholeNumberSchema */ .ef)(1, 10_000).optional(),
    job: _names_js__WEBPACK_IMPORTED_MODULE_3__/* .jobNameSchema */ .Wm.optional(),
    image: _names_js__WEBPACK_IMPORTED_MODULE_3__/* .imageSchema */ .Fi.optional(),
    attempts: (0,_quantities_js__WEBPACK_IMPORTED_MODULE_4__/* .wholeNumberSchema */ .ef)(1, 100).optional(),
    experiments: experimentsSchema,
    'time-budget': _quantities_js__WEBPACK_IMPORTED_MODULE_4__/* .durationSchema */ .sK,
    'max-replays': (0,_quantities_js__WEBPACK_IMPORTED_MODULE_4__/* .wholeNumberSchema */ .ef)(0, 20),
    'fix-command': zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP().optional(),
    'allow-hosts': (0,_quantities_js__WEBPACK_IMPORTED_MODULE_4__/* .listSchema */ .cE)(_host_rule_js__WEBPACK_IMPORTED_MODULE_2__/* .hostRuleSchema */ .MW).default([]),
    offline: _quantities_js__WEBPACK_IMPORTED_MODULE_4__/* .switchSchema */ ._7,
    credentials: (0,_quantities_js__WEBPACK_IMPORTED_MODULE_4__/* .listSchema */ .cE)(_credential_binding_js__WEBPACK_IMPORTED_MODULE_0__/* .credentialBindingSchema */ .Ey, /\n/).default([]),
    'credentials-for-forks': _quantities_js__WEBPACK_IMPORTED_MODULE_4__/* .switchSchema */ ._7,
    'token-repositories': (0,_quantities_js__WEBPACK_IMPORTED_MODULE_4__/* .listSchema */ .cE)(_names_js__WEBPACK_IMPORTED_MODULE_3__/* .repositorySchema */ ._L).default([]),
    'accept-risks': _quantities_js__WEBPACK_IMPORTED_MODULE_4__/* .switchSchema */ ._7,
    'allow-docker-socket': _quantities_js__WEBPACK_IMPORTED_MODULE_4__/* .switchSchema */ ._7,
    redact: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP().optional(),
    memory: sizeOfAtLeast(32 * MEBIBYTE, '32m').optional(),
    cpus: cpusSchema.optional(),
    processes: (0,_quantities_js__WEBPACK_IMPORTED_MODULE_4__/* .wholeNumberSchema */ .ef)(32, 1_000_000),
    disk: sizeOfAtLeast(MEBIBYTE, '1m').optional(),
    'max-output': sizeOfAtLeast(1024, '1k'),
    timeout: _quantities_js__WEBPACK_IMPORTED_MODULE_4__/* .durationSchema */ .sK.refine((seconds) => seconds > 0, 'leaves no time').optional(),
    check: _quantities_js__WEBPACK_IMPORTED_MODULE_4__/* .switchSchema */ ._7.optional(),
    'check-name': zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP().max(100, 'is longer than 100 characters'),
    'check-conclusion': zod__WEBPACK_IMPORTED_MODULE_6__/* ["enum"] */ .k5n(['neutral', 'failure', 'success'], 'is not neutral, failure or success'),
    'max-annotations': (0,_quantities_js__WEBPACK_IMPORTED_MODULE_4__/* .wholeNumberSchema */ .ef)(0, 1000),
    comment: _quantities_js__WEBPACK_IMPORTED_MODULE_4__/* .switchSchema */ ._7,
    'report-dir': zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP().optional(),
});
/** A wrong value of these may be a secret that the sanitizer has not been told of. */
const NEVER_QUOTED = ['token', 'redact', 'credentials'];
/** Reads every setting by its name. Empty means unset, since that is all an action's input can say. */
function parseSettings(read) {
    const names = settingsSchema.keyof().options;
    const given = names.map((name) => {
        const text = read(name)?.trim();
        const help = _settings_help_js__WEBPACK_IMPORTED_MODULE_5__/* .SETTINGS_HELP */ .I[name];
        return [name, text === undefined || text === '' ? help.default : text];
    });
    const parsed = settingsSchema.safeParse(Object.fromEntries(given), { reportInput: true });
    if (parsed.success)
        return parsed.data;
    throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .RefailError */ .oC('input', parsed.error.issues.map(describeIssue).join('\n'));
}
function describeIssue({ path: [name = ''], input, message }) {
    const quotable = typeof input === 'string' && !NEVER_QUOTED.includes(name);
    return `${String(name)}: ${quotable ? `"${input}"` : 'the value'} ${message.replace(/\.$/, '')}.`;
}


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

/***/ 14973:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ withoutControls),
/* harmony export */   J: () => (/* binding */ disarm)
/* harmony export */ });
/* eslint-disable no-control-regex -- Control characters are this file's subject. */
const CONTROL_SEQUENCE = /(?:\x1b\[|\x9b)[0-?]*[ -/]*[@-~]/.source;
const CONTROL_STRING = /\x1b[\]PX^_][^\x07\x1b\n]*(?:\x07|\x1b\\)/.source;
const SHORT_ESCAPE = /\x1b(?:[()][0-9A-Z]|[78=>])/.source;
const CONTROL_CHARACTER = /[\0-\x08\x0b-\x1f\x7f-\x9f]/.source;
const TERMINAL_CONTROL = new RegExp([CONTROL_SEQUENCE, CONTROL_STRING, SHORT_ESCAPE, CONTROL_CHARACTER].join('|'), 'g');
const REORDERING = /[\p{Bidi_Control}\u2028\u2029]/gu;
// The runner's searches are culture-sensitive, so they may skip over characters that have no width.
const IGNORED = /\p{Default_Ignorable_Code_Point}\p{Cf}/u.source;
const COMMAND = new RegExp(`^([\\t\\p{Zs}${IGNORED}]*:)(?=[${IGNORED}]*:[${IGNORED}]*[a-z][\\w${IGNORED}-]*[ :])`, 'gimu');
const LEGACY_COMMAND = new RegExp(`#[${IGNORED}]*#(?=[${IGNORED}]*\\[)`, 'gu');
/** Leaves tabs and line feeds. A lone carriage return ends a line for the runner, so it becomes a line feed. */
function withoutControls(text) {
    return text.replace(/\r\n?/g, '\n').replace(TERMINAL_CONTROL, '');
}
/** Makes text inert for terminals and for the runner. Idempotent. */
function disarm(text) {
    return withoutControls(text).replace(REORDERING, codePoint).replace(COMMAND, '$1 ').replace(LEGACY_COMMAND, '$& ');
}
function codePoint(character) {
    return `<U+${character.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}>`;
}


/***/ }),

/***/ 78136:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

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
    return `refail met a fault of its own. Please report it.\n${detail}`;
}
/** After an interruption, a library's timer may still be waiting to retry. Output gets a moment to drain. */
function exitSoon() {
    setTimeout(() => process.exit(), 100).unref();
}
/** Left to itself, Node.js would print a stray error without the sanitizer. */
function onStrayError(report, exitCode) {
    process.on('uncaughtException', (error) => {
        report(error);
        process.exit(exitCode);
    });
}


/***/ })

};

export const id = 2244;
export const ids = [2244,7590];
export const modules = {

/***/ 62694:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ chooseCases),
/* harmony export */   I: () => (/* binding */ chooseCase)
/* harmony export */ });
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(87206);
/* harmony import */ var _model_wording_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(81017);
/* harmony import */ var _report_clip_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(62050);
/* harmony import */ var _invocation_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(95230);




const HINT_BYTES = 80;
/** One of the run's distinct failures. With nobody to ask, that is the first one that can be replayed. */
async function chooseCase({ cases, run }, invocation) {
    const { sanitizer, terminal } = invocation;
    const likeliest = cases.find(({ plan, blockers }) => plan && blockers.length === 0) ?? cases[0];
    if (!likeliest)
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .RefailError */ .oC('input', `Run ${run.id} failed before any of its jobs started.`);
    if (cases.length === 1)
        return likeliest;
    if (terminal.canAsk) {
        const choices = cases.map((failure) => choiceOf(failure, invocation));
        return terminal.choose(sanitizer.text('Which job?'), choices);
    }
    const taken = likeliest.lead.job.name;
    (0,_invocation_js__WEBPACK_IMPORTED_MODULE_1__/* .say */ .cv)(`The run failed in ${cases.length} ways. This is about "${taken}"; --job names another.`, invocation);
    return likeliest;
}
/** The triage with only the failures that the user wants. With nobody to ask, those are all of them. */
async function chooseCases(triage, invocation) {
    const { sanitizer, terminal } = invocation;
    if (triage.cases.length < 2 || !terminal.canAsk)
        return triage;
    const cases = await terminal.choose(sanitizer.text('Which job should be replayed?'), [
        ...triage.cases.map((failure) => ({ ...choiceOf(failure, invocation), value: [failure] })),
        { value: triage.cases, label: sanitizer.text('All of them') },
    ]);
    return { ...triage, cases };
}
function choiceOf(failure, { sanitizer }) {
    const { lead, others, failures, blockers } = failure;
    const alike = others.length > 0 ? ` and ${(0,_model_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .count */ .U)(others.length, 'job')} like it` : '';
    const what = failures[0]?.test ?? failures[0]?.message ?? lead.failedStep.name ?? lead.diagnosis.category;
    // Cutting comes after sanitizing, which would not recognise half a secret.
    const hint = (0,_report_clip_js__WEBPACK_IMPORTED_MODULE_3__/* .clip */ .$Q)((0,_report_clip_js__WEBPACK_IMPORTED_MODULE_3__/* .firstLine */ .TM)(sanitizer.text(blockers.length > 0 ? `cannot be replayed: ${what}` : what)), HINT_BYTES);
    return { value: failure, label: sanitizer.text(`${lead.job.name}${alike}`), hint: sanitizer.text(hint) };
}


/***/ }),

/***/ 69014:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   replayCommand: () => (/* binding */ replayCommand)
/* harmony export */ });
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(87206);
/* harmony import */ var _pipeline_investigate_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(22841);
/* harmony import */ var _pipeline_publish_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(68490);
/* harmony import */ var _pipeline_report_files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(18357);
/* harmony import */ var _pipeline_triage_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2877);
/* harmony import */ var _report_terminal_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(87496);
/* harmony import */ var _store_report_folder_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(38232);
/* harmony import */ var _choose_case_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(62694);
/* harmony import */ var _exit_codes_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(28551);
/* harmony import */ var _invocation_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(95230);
/* harmony import */ var _last_result_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(32192);
/* harmony import */ var _with_run_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(80095);












async function replayCommand(run, invocation) {
    const unsandboxed = invocation.sandbox ? undefined : await __webpack_require__.e(/* import() */ 9722).then(__webpack_require__.bind(__webpack_require__, 59722));
    unsandboxed?.checkFlags(invocation);
    return (0,_with_run_js__WEBPACK_IMPORTED_MODULE_11__.withRun)(run, invocation, async (target, context) => {
        const { settings, github } = context;
        const found = await (0,_choose_case_js__WEBPACK_IMPORTED_MODULE_7__/* .chooseCases */ .$)(await (0,_pipeline_triage_js__WEBPACK_IMPORTED_MODULE_4__.triage)(target, context), invocation);
        const report = await (unsandboxed?.investigateOnHost(found, context, invocation) ?? (0,_pipeline_investigate_js__WEBPACK_IMPORTED_MODULE_1__.investigate)(found, context));
        context.signal.throwIfAborted();
        await (0,_last_result_js__WEBPACK_IMPORTED_MODULE_10__/* .rememberResult */ .fs)(report, found.run, context, invocation.env);
        if (settings['report-dir'] !== undefined) {
            const writing = (0,_store_report_folder_js__WEBPACK_IMPORTED_MODULE_6__/* .writeFolder */ .C)(settings['report-dir'], (0,_pipeline_report_files_js__WEBPACK_IMPORTED_MODULE_3__/* .reportFiles */ .IU)(report, github.serverUrl));
            await (0,_model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .optional */ .lq)(writing, ({ message }) => context.audience.warn(message));
        }
        if (settings.check === true || settings.comment)
            await post(report, found, context);
        (0,_invocation_js__WEBPACK_IMPORTED_MODULE_9__/* .show */ .WU)(report, _report_terminal_js__WEBPACK_IMPORTED_MODULE_5__/* .renderTerminal */ .b, invocation);
        return (0,_exit_codes_js__WEBPACK_IMPORTED_MODULE_8__/* .exitCodeOfReport */ .j0)(report);
    });
}
async function post(report, { run, pullRequest }, context) {
    const { settings, connection, signal, audience } = context;
    const { createPublisher } = await Promise.all(/* import() */[__webpack_require__.e(3293), __webpack_require__.e(4119), __webpack_require__.e(1936), __webpack_require__.e(9385)]).then(__webpack_require__.bind(__webpack_require__, 6064));
    const destination = { run, pullRequest, scope: settings.job, check: settings.check === true };
    const { warnings } = await (0,_pipeline_publish_js__WEBPACK_IMPORTED_MODULE_2__/* .publish */ .m)(report, destination, createPublisher(connection, { signal }), context);
    for (const warning of warnings)
        audience.warn(warning);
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

/***/ 80095:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   withRun: () => (/* binding */ withRun)
/* harmony export */ });
/* harmony import */ var _wiring_context_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(19309);
/* harmony import */ var _audience_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(28534);
/* harmony import */ var _find_run_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(27381);
/* harmony import */ var _interruption_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(15611);
/* harmony import */ var _invocation_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(95230);
/* harmony import */ var _last_result_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(32192);






/**
 * Opens RUN, which is a URL, an id or a saved run's folder, for as long as `work` lasts. When none is given, that is
 * the branch's latest failed run, or with `preferLastResult` the run that was last replayed here.
 */
function withRun(given, invocation, work, { preferLastResult = false } = {}) {
    return (0,_interruption_js__WEBPACK_IMPORTED_MODULE_3__/* .untilInterrupted */ .t)(invocation, async (signal) => {
        const { settings } = invocation;
        const named = given ?? settings['run-id'];
        const last = named === undefined && preferLastResult ? await (0,_last_result_js__WEBPACK_IMPORTED_MODULE_5__/* .lastResultHere */ .SH)(invocation) : undefined;
        if (last)
            (0,_invocation_js__WEBPACK_IMPORTED_MODULE_4__/* .say */ .cv)(`Carrying on with the run that was last replayed: ${last.address}`, invocation);
        const { reference, folder, ...found } = await (0,_find_run_js__WEBPACK_IMPORTED_MODULE_2__/* .findRun */ .Lc)(named ?? last?.address, invocation, signal);
        const target = { reference, job: settings.job ?? (last && (0,_last_result_js__WEBPACK_IMPORTED_MODULE_5__/* .jobOf */ .Zw)(last)) };
        const audience = (0,_audience_js__WEBPACK_IMPORTED_MODULE_1__/* .terminalAudience */ .x)(invocation);
        const wiring = { ...invocation, ...found, signal, audience, repository: reference.repository };
        return (0,_wiring_context_js__WEBPACK_IMPORTED_MODULE_0__/* .withContext */ .e)(wiring, (context) => work(target, { ...context, connection: found.connection, signal, folder }));
    });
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

/***/ 7590:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ findFailedJobs),
/* harmony export */   W: () => (/* binding */ hasFailed)
/* harmony export */ });
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(87206);

const FAILED = ['failure', 'timed_out', 'startup_failure'];
const NAMES_TO_LIST = 10;
/** The API can lag behind the runner by a few seconds. */
const WAITS_FOR_OWN_STEP = [1000, 2000, 4000];
function hasFailed({ conclusion }) {
    return FAILED.includes(conclusion ?? '');
}
/** Needs none of the pipeline's heavy parts, so an entry can learn that nothing failed before it loads them. */
async function findFailedJobs(target, context) {
    const run = await context.runs.run(target.reference);
    const jobs = (await context.runs.jobs(run)).filter((job) => !isOwnCheck(job, context));
    const selector = target.job ?? target.reference.jobId?.toString();
    const own = selector === undefined ? await ownFailure(run, jobs, target, context) : undefined;
    if (own)
        return { target, run, failed: [own], cancelled: [], scope: own.name, isOwn: true };
    const { chosen, scope } = selector === undefined ? { chosen: jobs, scope: undefined } : select(jobs, selector);
    const failed = chosen.filter(hasFailed);
    const cancelled = chosen.filter(({ conclusion }) => conclusion === 'cancelled');
    const failedAtStart = scope === undefined && hasFailed(run);
    if (failed.length > 0 || cancelled.length > 0 || failedAtStart) {
        return { target, run, failed, cancelled, scope, isOwn: false };
    }
    throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .RefailError */ .oC('nothing-failed', whyNothingFailed(run, chosen, scope));
}
/** GitHub files a check that a job's token made under one of the commit's runs, and lists it among that run's jobs. */
function isOwnCheck({ name, steps, labels }, { settings }) {
    return name.startsWith(`${settings['check-name']}: `) && steps.length === 0 && labels.length === 0;
}
function select(jobs, selector) {
    const byId = jobs.find(({ id }) => String(id) === selector);
    if (byId)
        return { chosen: [byId], scope: byId.name };
    const exact = jobs.filter(({ name }) => name === selector);
    const legs = jobs.filter(({ name }) => name.startsWith(`${selector} (`) || name.startsWith(`${selector} / `));
    const chosen = exact.length > 0 ? exact : legs;
    if (chosen.length > 0)
        return { chosen, scope: selector };
    const failed = jobs.filter(hasFailed).map(({ name }) => `"${name}"`);
    const hint = failed.length > 0 ? ` These failed: ${failed.slice(0, NAMES_TO_LIST).join(', ')}.` : '';
    throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .RefailError */ .oC('input', `The run has no job "${selector}".${hint}`);
}
function whyNothingFailed(run, chosen, scope) {
    const [what, parts] = scope === undefined ? [`Run ${run.id}`, [run]] : [`Job "${scope}"`, chosen];
    if (parts.some(({ status }) => status !== 'completed'))
        return `${what} has not failed so far, and is not finished.`;
    return `${what} did not fail: its conclusion is "${parts[0]?.conclusion ?? 'unknown'}".`;
}
/** The job that refail runs in, if one of its steps has failed. */
async function ownFailure(run, jobs, { host }, context) {
    if (host?.runId !== run.id || host.hasFailed === false)
        return undefined;
    const ownAmong = (all) => {
        const here = all.filter(({ status, runnerName }) => status === 'in_progress' && runnerName === host.runnerName);
        return all.find(({ checkRunId }) => checkRunId === host.checkRunId) ?? (here.length === 1 ? here[0] : undefined);
    };
    const showsFailure = (job) => job?.steps.some(hasFailed) === true;
    let own = ownAmong(jobs);
    for (const milliseconds of host.hasFailed ? WAITS_FOR_OWN_STEP : []) {
        if (showsFailure(own))
            break;
        await context.wait(milliseconds);
        own = ownAmong(await context.runs.jobs(run));
    }
    if (showsFailure(own))
        return own;
    if (!host.hasFailed)
        return undefined;
    const what = own ? 'does not show which step of this job failed' : 'does not show which of the running jobs this is';
    throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .RefailError */ .oC('setup', `GitHub's API ${what}. Run refail in a later job, which can read this job's log.`);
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

/***/ 19309:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   e: () => (/* binding */ withContext)
/* harmony export */ });
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(58500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _source_git_sources_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(23860);
/* harmony import */ var _store_scratch_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(24295);
/* harmony import */ var _executor_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(37645);






/** Builds the adapters, and removes what they fetched once `work` is over. */
async function withContext(wiring, work) {
    const { env, settings, sanitizer, audience, runs, signal } = wiring;
    const { serverUrl, apiUrl } = wiring.connection;
    const executor = (0,_executor_js__WEBPACK_IMPORTED_MODULE_5__/* .sandboxExecutor */ .L)(wiring);
    return (0,_store_scratch_js__WEBPACK_IMPORTED_MODULE_4__/* .withScratch */ .h)(env, async (scratch) => work({
        settings,
        github: { serverUrl, apiUrl },
        machine: { cpus: (0,node_os__WEBPACK_IMPORTED_MODULE_0__.availableParallelism)(), architecture: process.arch },
        runs,
        // The inner folder is readable by the sandbox's user; the outer one keeps this machine's other users out.
        sources: await openSources((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(scratch, 'sources'), wiring),
        executor,
        sanitizer,
        audience,
        now: Date.now,
        wait: (milliseconds) => (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_2__.setTimeout)(milliseconds, undefined, { signal }),
    }));
}
async function openSources(folder, wiring) {
    const { settings, repository, bundles, stock, signal } = wiring;
    const { serverUrl, token } = wiring.connection;
    await stock?.(folder);
    const tokenRepositories = [repository, ...settings['token-repositories']];
    return (0,_source_git_sources_js__WEBPACK_IMPORTED_MODULE_3__/* .createSources */ .L)({ folder, serverUrl, token, tokenRepositories, bundles, signal });
}


/***/ })

};

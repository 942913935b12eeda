export const id = 2008;
export const ids = [2008];
export const modules = {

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

/***/ 62008:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  withRun: () => (/* binding */ withRun)
});

// EXTERNAL MODULE: ./src/wiring/context.ts
var context = __webpack_require__(19309);
// EXTERNAL MODULE: ./src/cli/find-run.ts + 1 modules
var find_run = __webpack_require__(27381);
// EXTERNAL MODULE: ./src/cli/interruption.ts
var interruption = __webpack_require__(15611);
// EXTERNAL MODULE: ./src/cli/invocation.ts
var cli_invocation = __webpack_require__(95230);
// EXTERNAL MODULE: ./src/cli/last-result.ts
var last_result = __webpack_require__(32192);
// EXTERNAL MODULE: ./src/report/plan-text.ts
var plan_text = __webpack_require__(38495);
// EXTERNAL MODULE: ./src/sanitize/terminal-lines.ts
var terminal_lines = __webpack_require__(26569);
// EXTERNAL MODULE: ./src/text/clip.ts
var clip = __webpack_require__(29893);
// EXTERNAL MODULE: ./src/wiring/progress.ts
var progress = __webpack_require__(47135);
;// CONCATENATED MODULE: ./src/cli/user-interface.ts




const STYLES = {
    success: 'green',
    failure: 'red',
    skipped: 'dim',
    'left-out': 'dim',
};
function terminalInterface(invocation) {
    const { sanitizer, terminal } = invocation;
    return {
        settingStyle: 'flags',
        stepStarted: (name) => terminal.busy(sanitizer.text((0,clip/* firstLine */.TM)(sanitizer.text(name)))),
        stepEnded: (step) => showStep(step, invocation),
        reviewRisks: (plan) => reviewRisks(plan, invocation),
    };
}
function showStep(step, { verbose, sanitizer, terminal }) {
    const shown = sanitizer.data({ summary: (0,progress/* stepLine */.l)(step), output: verbose ? step.output : [] });
    terminal.idle();
    terminal.note((0,terminal_lines/* deriveTerminalText */.Fy)(shown, terminal.notesHaveColour, ({ summary, output }) => [
        (0,terminal_lines/* styled */.I4)(STYLES[step.outcome], summary),
        ...output.flatMap(terminal_lines/* quoted */.TL),
    ]));
}
async function reviewRisks(plan, { settings, sandbox, sanitizer, terminal }) {
    const isAccepted = settings['accept-risks'] || !plan.risks.some((risk) => risk.needsConfirmation);
    // The plan must not say "needs accept-risks" when it is about to run, or when the user is about to be asked.
    const jobs = (0,plan_text.planDocument)([plan]).jobs.map((job) => ({ ...job, replayable: isAccepted || terminal.canAsk }));
    terminal.note((0,plan_text.renderPlan)(sanitizer.data({ jobs }), { colour: terminal.notesHaveColour }));
    if (isAccepted)
        return true;
    const question = sandbox ? 'Replay it in the sandbox, with these risks?' : 'Run these steps with no sandbox?';
    return terminal.canAsk && terminal.confirm(sanitizer.text(question));
}

;// CONCATENATED MODULE: ./src/cli/with-run.ts






/**
 * Opens RUN, which is a URL, an id or a saved run's folder, for as long as `work` lasts. When none is given, that is
 * the branch's latest failed run, or with `preferLastResult` the run that was last replayed here.
 */
function withRun(given, invocation, work, { preferLastResult = false, allJobs = false } = {}) {
    return (0,interruption/* untilInterrupted */.t)(invocation, async (signal) => {
        const { settings } = invocation;
        const named = given ?? settings['run-id'];
        const last = named === undefined && preferLastResult ? await (0,last_result/* lastHere */.T4)('result', invocation) : undefined;
        if (last)
            (0,cli_invocation/* say */.cv)(`Carrying on with the run that was last replayed: ${last.address}`, invocation);
        const { reference, folder, ...found } = await (0,find_run/* findRun */.Lc)(named ?? last?.address, invocation, signal);
        const target = { reference, job: settings.job ?? (last && !allJobs ? (0,last_result/* jobOf */.Zw)(last) : undefined) };
        const ui = terminalInterface(invocation);
        const wiring = { ...invocation, ...found, signal, ui, repository: reference.repository };
        return (0,context/* withContext */.e)(wiring, (context) => work(target, { ...context, connection: found.connection, folder }));
    });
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

/***/ 38495:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   planDocument: () => (/* binding */ planDocument),
/* harmony export */   renderPlan: () => (/* binding */ renderPlan)
/* harmony export */ });
/* harmony import */ var _sanitize_terminal_lines_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(26569);
/* harmony import */ var _text_clip_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(29893);
/* harmony import */ var _text_count_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(50896);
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
        (0,_sanitize_terminal_lines_js__WEBPACK_IMPORTED_MODULE_0__/* .line */ .n8) `${jobs.filter((job) => job.replayable).length} of ${(0,_text_count_js__WEBPACK_IMPORTED_MODULE_2__/* .count */ .U)(jobs.length, 'job')} can be replayed.`,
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
    const label = `${String(index + 1).padStart(2)}. ${(0,_text_clip_js__WEBPACK_IMPORTED_MODULE_3__/* .firstLine */ .TM)(name)}`;
    if (isAfterFailure)
        return (0,_sanitize_terminal_lines_js__WEBPACK_IMPORTED_MODULE_0__/* .line */ .n8) `  ${(0,_sanitize_terminal_lines_js__WEBPACK_IMPORTED_MODULE_0__/* .styled */ .I4)('dim', `${label} (after the failure)`)}`;
    return (0,_sanitize_terminal_lines_js__WEBPACK_IMPORTED_MODULE_0__/* .line */ .n8) `  ${label}${(0,_sanitize_terminal_lines_js__WEBPACK_IMPORTED_MODULE_0__/* .styled */ .I4)('dim', treatmentText(treatment))}${(0,_sanitize_terminal_lines_js__WEBPACK_IMPORTED_MODULE_0__/* .styled */ .I4)('red', failed ? ' ✗ failed' : '')}`;
}
function treatmentText(treatment) {
    if (treatment.kind === 'skip')
        return ` (skipped: ${treatment.reason})`;
    return treatment.kind === 'stand-in' ? ` (replaced by refail's own ${treatment.standIn})` : '';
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

/***/ 66972:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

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
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ag: () => (/* binding */ PUBLIC_SERVER),
/* harmony export */   P$: () => (/* binding */ parseSettings),
/* harmony export */   a4: () => (/* binding */ INSPECTIONS)
/* harmony export */ });
/* unused harmony export EXPERIMENTS */
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(42047);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(87206);
/* harmony import */ var _model_names_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(81601);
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
const MEBIBYTE = 2 ** 20;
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
    memory: sizeOfAtLeast(32 * MEBIBYTE, '32m').optional(),
    cpus: cpusSchema.optional(),
    processes: (0,_quantities_js__WEBPACK_IMPORTED_MODULE_4__/* .wholeNumberSchema */ .ef)(32, 1_000_000),
    disk: sizeOfAtLeast(MEBIBYTE, '1m').optional(),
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
        const stats = await (0,_file_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .unlessMissing */ .F2)((0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.lstat)(folder));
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
        return (0,_file_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .codeOf */ .$N)(error) !== 'ESRCH';
    }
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
/* harmony import */ var _settings_settings_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(27100);
/* harmony import */ var _source_git_sources_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(90226);
/* harmony import */ var _store_scratch_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(24295);
/* harmony import */ var _executor_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(37645);







/** Builds the adapters, and removes what they fetched once `work` is over. */
async function withContext(wiring, work) {
    const { env, settings, sanitizer, logger, ui, runs, signal } = wiring;
    const { serverUrl, apiUrl } = wiring.connection;
    const executor = (0,_executor_js__WEBPACK_IMPORTED_MODULE_6__/* .sandboxExecutor */ .L)(wiring);
    return (0,_store_scratch_js__WEBPACK_IMPORTED_MODULE_5__/* .withScratch */ .h)(env, async (scratch) => work({
        settings,
        github: { serverUrl, apiUrl },
        machine: { cpus: (0,node_os__WEBPACK_IMPORTED_MODULE_0__.availableParallelism)(), architecture: process.arch },
        runs,
        // The inner folder is readable by the sandbox's user; the outer one keeps this machine's other users out.
        sources: await openSources((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(scratch, 'sources'), wiring),
        executor,
        sanitizer,
        logger,
        ui,
        signal,
        now: Date.now,
        wait: (milliseconds) => (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_2__.setTimeout)(milliseconds, undefined, { signal }),
    }));
}
async function openSources(folder, wiring) {
    const { settings, repository, bundles, stock, logger, signal } = wiring;
    const { serverUrl, token } = wiring.connection;
    await stock?.(folder);
    const tokenRepositories = [repository, ...settings['token-repositories']];
    const isEnterprise = serverUrl.startsWith('https:') && serverUrl !== _settings_settings_js__WEBPACK_IMPORTED_MODULE_3__/* .PUBLIC_SERVER */ .Ag;
    const actionsServerUrl = isEnterprise && !settings.offline ? _settings_settings_js__WEBPACK_IMPORTED_MODULE_3__/* .PUBLIC_SERVER */ .Ag : undefined;
    return (0,_source_git_sources_js__WEBPACK_IMPORTED_MODULE_4__/* .createSources */ .L)({ folder, serverUrl, actionsServerUrl, token, tokenRepositories, bundles, logger, signal });
}


/***/ }),

/***/ 37645:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ sandboxExecutor),
/* harmony export */   S: () => (/* binding */ capabilitiesOf)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _secrets_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(95377);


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
            Promise.all(/* import() */[__webpack_require__.e(8989), __webpack_require__.e(100), __webpack_require__.e(3839), __webpack_require__.e(9040), __webpack_require__.e(6118), __webpack_require__.e(9809), __webpack_require__.e(5345)]).then(__webpack_require__.bind(__webpack_require__, 74346)),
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
    return { capabilities, open: async (spec) => (await (loading ??= load())).open(spec) };
}


/***/ }),

/***/ 47135:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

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

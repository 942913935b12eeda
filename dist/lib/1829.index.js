export const id = 1829;
export const ids = [1829,3934];
export const modules = {

/***/ 59706:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ chooseFailures),
/* harmony export */   Q: () => (/* binding */ chooseFailure)
/* harmony export */ });
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(87206);
/* harmony import */ var _text_clip_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(29893);
/* harmony import */ var _text_count_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(50896);
/* harmony import */ var _invocation_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(95230);




const HINT_BYTES = 80;
/** Asks which of the run's failures to use. Without a terminal, takes the first one that can be replayed. */
async function chooseFailure({ failures, run }, invocation) {
    const { sanitizer, terminal } = invocation;
    const preferred = failures.find(({ plan, blockers }) => plan && blockers.length === 0) ?? failures[0];
    if (!preferred)
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .RefailError */ .oC('input', `Run ${run.id} failed before any of its jobs started.`);
    if (failures.length === 1)
        return preferred;
    if (terminal.canAsk) {
        const choices = failures.map((failure) => choiceOf(failure, invocation));
        return terminal.choose(sanitizer.text('Which job?'), choices);
    }
    const taken = preferred.lead.job.name;
    (0,_invocation_js__WEBPACK_IMPORTED_MODULE_1__/* .say */ .cv)(`The run failed in ${failures.length} ways. Using the job "${taken}". Pass --job to choose another.`, invocation);
    return preferred;
}
/** Asks which of the run's failures to replay. Without a terminal, keeps all of them. */
async function chooseFailures(triage, invocation) {
    const { sanitizer, terminal } = invocation;
    if (triage.failures.length < 2 || !terminal.canAsk)
        return triage;
    const failures = await terminal.choose(sanitizer.text('Which job should be replayed?'), [
        ...triage.failures.map((failure) => ({ ...choiceOf(failure, invocation), value: [failure] })),
        { value: triage.failures, label: sanitizer.text('All of them') },
    ]);
    return { ...triage, failures };
}
function choiceOf(failure, { sanitizer }) {
    const { lead, others, failures, blockers } = failure;
    const alike = others.length > 0 ? ` and ${(0,_text_count_js__WEBPACK_IMPORTED_MODULE_2__/* .count */ .U)(others.length, 'job')} like it` : '';
    const what = failures[0]?.test ?? failures[0]?.message ?? lead.failedStep.name ?? lead.diagnosis.category;
    // Cutting comes after sanitizing, which would not recognise half a secret.
    const hint = (0,_text_clip_js__WEBPACK_IMPORTED_MODULE_3__/* .clip */ .$Q)((0,_text_clip_js__WEBPACK_IMPORTED_MODULE_3__/* .firstLine */ .TM)(sanitizer.text(blockers.length > 0 ? `cannot be replayed: ${what}` : what)), HINT_BYTES);
    return { value: failure, label: sanitizer.text(`${lead.job.name}${alike}`), hint: sanitizer.text(hint) };
}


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

/***/ 33934:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   SY: () => (/* binding */ ranNowhere),
/* harmony export */   zN: () => (/* binding */ readFailedRun)
/* harmony export */ });
/* unused harmony export hasFailed */
/* harmony import */ var _log_api_steps_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(25748);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(87206);


const FAILED = ['failure', 'timed_out', 'startup_failure'];
const NAMES_TO_LIST = 10;
/** The API lags behind the runner. These delays between readings add up to 45 s. */
const POLL_DELAYS_MS = [1000, 2000, 4000, 8000, 10_000, 10_000, 10_000];
function hasFailed({ conclusion }) {
    return FAILED.includes(conclusion ?? '');
}
/** Needs none of the pipeline's heavy parts, so an entry can learn that nothing failed before it loads them. */
async function readFailedRun(selection, context) {
    const run = await context.runs.run(selection.reference);
    const jobs = await readJobs(run, selection, context);
    const selector = selectorOf(selection);
    const own = selector === undefined ? ownFailure(run, jobs, selection) : undefined;
    if (own)
        return { selection, run, failed: [own], notSelected: [], cancelled: [], scope: own.name, isOwn: true };
    const { chosen, scope } = selector === undefined ? { chosen: jobs, scope: undefined } : select(jobs, selector);
    const failed = chosen.filter(hasFailed);
    const cancelled = chosen.filter(({ conclusion }) => conclusion === 'cancelled');
    const failedAtStart = scope === undefined && hasFailed(run);
    if (failed.length > 0 || cancelled.length > 0 || failedAtStart) {
        const notSelected = jobs.filter((job) => hasFailed(job) && !chosen.includes(job));
        return { selection, run, failed, notSelected, cancelled, scope, isOwn: false };
    }
    throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .RefailError */ .oC('nothing-failed', whyNothingFailed(run, chosen, scope));
}
/** In refail's own run, reads the jobs again until they show what the runner is known to have done. */
async function readJobs(run, selection, { runs, wait, settings }) {
    const read = async () => (await runs.jobs(run)).filter((job) => !isOwnCheck(job, settings));
    let jobs = await read();
    for (const milliseconds of POLL_DELAYS_MS) {
        if (selection.host?.runId !== run.id || !seemsToLag(jobs, selection.host, selectorOf(selection)))
            break;
        await wait(milliseconds);
        jobs = await read();
    }
    return jobs;
}
function seemsToLag(jobs, host, selector) {
    const own = ownAmong(jobs, host);
    if (host.hasFailed && selector === undefined)
        return !own?.steps.some(hasFailed);
    // A job that has done other work runs beside the rest. One that only runs refail has waited for them to end.
    const work = own ? (0,_log_api_steps_js__WEBPACK_IMPORTED_MODULE_1__/* .workflowStepsRun */ ._i)(own).filter((at) => own.steps[at]?.status === 'completed') : [];
    const hasWorked = work.some((at) => !/checkout/i.test(own?.steps[at]?.name ?? ''));
    const isAnotherOpen = jobs.filter(({ status }) => status !== 'completed').length > 1;
    return !hasWorked && isAnotherOpen && !jobs.some(hasFailed);
}
function selectorOf({ job, reference }) {
    return job ?? reference.jobId?.toString();
}
/** GitHub lists a check that was made with a job's token among the jobs of one of the commit's runs. */
function ranNowhere({ steps, labels }) {
    return steps.length === 0 && labels.length === 0;
}
function isOwnCheck(job, settings) {
    return job.name.startsWith(`${settings['check-name']}: `) && ranNowhere(job);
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
function ownFailure(run, jobs, { host }) {
    if (host?.runId !== run.id || host.hasFailed === false)
        return undefined;
    const own = ownAmong(jobs, host);
    if (own?.steps.some(hasFailed))
        return own;
    if (!host.hasFailed)
        return undefined;
    const what = own ? 'does not show which step of this job failed' : 'does not show which of the running jobs this is';
    throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .RefailError */ .oC('setup', `GitHub's API ${what}. Run refail in a later job, which can read this job's log.`);
}
function ownAmong(jobs, host) {
    const here = jobs.filter(({ status, runnerName }) => status === 'in_progress' && runnerName === host.runnerName);
    return jobs.find(({ checkRunId }) => checkRunId === host.checkRunId) ?? (here.length === 1 ? here[0] : undefined);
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

export const id = 6545;
export const ids = [6545,3934];
export const modules = {

/***/ 16907:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runAction: () => (/* binding */ runAction),
  runPostStep: () => (/* binding */ runPostStep)
});

// EXTERNAL MODULE: ./node_modules/@actions/core/lib/core.js + 7 modules
var core = __webpack_require__(33838);
// EXTERNAL MODULE: ./src/github/connection.ts
var github_connection = __webpack_require__(78063);
// EXTERNAL MODULE: ./src/model/errors.ts
var errors = __webpack_require__(87206);
// EXTERNAL MODULE: ./src/pipeline/triage/failed-run.ts
var failed_run = __webpack_require__(33934);
// EXTERNAL MODULE: ./src/settings/settings.ts
var settings_settings = __webpack_require__(27100);
// EXTERNAL MODULE: ./src/wiring/context.ts
var context = __webpack_require__(19309);
// EXTERNAL MODULE: ./src/wiring/failure.ts
var failure = __webpack_require__(78136);
// EXTERNAL MODULE: ./src/wiring/interruption.ts
var interruption = __webpack_require__(71887);
// EXTERNAL MODULE: ./src/wiring/reference.ts
var wiring_reference = __webpack_require__(44563);
// EXTERNAL MODULE: ./src/wiring/secrets.ts + 17 modules
var secrets = __webpack_require__(95377);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 5 modules
var schemas = __webpack_require__(42047);
// EXTERNAL MODULE: ./src/pipeline/reusable-workflow/handoff.ts
var handoff = __webpack_require__(9870);
// EXTERNAL MODULE: ./src/settings/quantities.ts
var quantities = __webpack_require__(30552);
;// CONCATENATED MODULE: ./src/action/inputs.ts




/** Inputs that apply only inside a workflow, and so have no CLI flag. */
const ACTION_INPUTS_HELP = {
    artifact: { default: 'true', description: 'Uploads the report and its files as an artifact.' },
    stage: {
        default: 'all',
        description: 'For the reusable workflow: `triage`, `announce`, `replay` or `publish`, in jobs of their own.',
    },
    handoff: { description: 'For the later stages: the `handoff` output of the `triage` stage.' },
    'job-check-run-id': {
        default: '${{ job.check_run_id }}',
        description: 'Lets refail find its own job. Leave it as it is.',
    },
    'job-status': {
        default: '${{ job.status }}',
        description: 'Tells refail whether its own job has failed. Leave it as it is.',
    },
    'job-matrix': {
        default: '${{ toJSON(matrix) }}',
        description: 'Lets refail find its own matrix leg. Leave it as it is.',
    },
};
const OUTPUTS_HELP = {
    verdict: 'The verdict, such as `reproduced`. With several failures, the verdict of the first one in the summary. Empty if nothing failed.',
    cause: 'The kind of cause for that failure, such as `this-change` or `flaky`.',
    'report-path': 'The path of `report.json`.',
    'check-url': 'The URL of the check run, if one was created.',
    replays: 'From the `triage` stage: the matrix of replay jobs, as JSON.',
    'run-url': 'From the `triage` stage: the run and attempt that were read, as the `run-id` of the later stages.',
    handoff: "From the `triage` stage: a value that names the stages' artifacts, with a digest of the triage's report. Empty if it uploaded none.",
};
const stageSchema = schemas/* enum */.k5n(['all', 'triage', 'announce', 'replay', 'publish'], 'is not all, triage, announce, replay or publish');
function parseActionOptions(input) {
    const read = (name, schema, fallback = '') => {
        const text = input(name) || fallback;
        const parsed = schema.safeParse(text);
        if (parsed.success)
            return parsed.data;
        throw new errors/* RefailError */.oC('input', parsed.error.issues.map(({ message }) => `${name}: "${text}" ${message}.`).join('\n'));
    };
    const artifact = read('artifact', quantities/* switchSchema */._7, ACTION_INPUTS_HELP.artifact.default);
    const stage = read('stage', stageSchema, ACTION_INPUTS_HELP.stage.default);
    return stage === 'all' || stage === 'triage'
        ? { artifact, stage }
        : { artifact, stage, handoff: read('handoff', handoff/* handoffSchema */.Q8) };
}
/** Describes the job that refail runs in. Older runners and Enterprise Server leave some of these inputs empty. */
function hostJobOf(input, env) {
    const runId = quantities/* idSchema */.fY.safeParse(env.GITHUB_RUN_ID).data;
    if (runId === undefined)
        return undefined;
    const status = schemas/* enum */.k5n(['success', 'failure']).safeParse(input('job-status')).data;
    const { GITHUB_ACTION_REPOSITORY: action, GITHUB_ACTION_REF: ref } = env;
    return {
        runId,
        sha: env.GITHUB_SHA,
        key: env.GITHUB_JOB ?? '',
        matrix: parseJson(input('job-matrix')) ?? undefined,
        checkRunId: quantities/* idSchema */.fY.safeParse(input('job-check-run-id')).data,
        runnerName: env.RUNNER_NAME,
        hasFailed: status && status === 'failure',
        action: action && ref ? `${action}@${ref}` : undefined,
    };
}
/** Returns undefined for text that is not JSON, such as the empty input of an older runner. */
function parseJson(text) {
    try {
        return schemas/* json */.Pq9().safeParse(JSON.parse(text)).data;
    }
    catch (error) {
        if (!(error instanceof SyntaxError))
            throw error;
        return undefined;
    }
}

// EXTERNAL MODULE: ./src/action/runner.ts
var runner = __webpack_require__(75242);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./src/model/names.ts
var names = __webpack_require__(81601);
// EXTERNAL MODULE: ./src/settings/run-address.ts
var run_address = __webpack_require__(25601);
;// CONCATENATED MODULE: ./src/action/target.ts






/** A workflow may have inputs of these names for its own use, so a value of another type is ignored. */
const scalar = schemas/* union */.KCZ([schemas/* string */.YjP(), schemas/* number */.aig()]).transform(String).optional().catch(undefined);
const eventSchema = schemas/* object */.Ikc({
    workflow_run: schemas/* object */.Ikc({ id: schemas/* int */.Whr(), run_attempt: schemas/* int */.Whr().optional(), path: schemas/* string */.YjP().nullish() }).nullish(),
    inputs: schemas/* object */.Ikc({ 'run-id': scalar, job: scalar, attempt: scalar }).nullish(),
});
/** The run and job that the inputs name, or else those of the triggering event. */
function requestOf(settings, host, env, serverUrl) {
    const given = settings['run-id'];
    const { run, attempt, job } = given === undefined ? impliedBy(env, host) : { run: given };
    const repository = settings.repository ?? (0,names/* parseRepository */.SU)(env.GITHUB_REPOSITORY ?? '');
    const address = (0,run_address/* parseRunAddress */.bw)(String(run), { serverUrl, repository });
    return {
        address: address.kind === 'run' && attempt ? { ...address, reference: { ...address.reference, attempt } } : address,
        job: settings.job ?? job,
    };
}
function impliedBy(env, host) {
    // When an earlier step of refail's own job failed, that failure is the target, whatever triggered the workflow.
    if (host?.hasFailed)
        return { run: host.runId };
    const named = namedByEvent(env);
    if (named)
        return named;
    if (host)
        return { run: host.runId };
    throw new errors/* RefailError */.oC('input', 'run-id: there is no current run, so give the id or URL of one.');
}
function namedByEvent(env) {
    switch (env.GITHUB_EVENT_NAME) {
        case 'workflow_run': {
            const trigger = readEvent(env).workflow_run;
            if (trigger?.path && env.GITHUB_WORKFLOW_REF?.includes(`/${trigger.path}@`)) {
                throw new errors/* RefailError */.oC('nothing-failed', 'This workflow was started by a run of itself, so refail stops to avoid a loop.');
            }
            return trigger ? { run: trigger.id, attempt: trigger.run_attempt } : undefined;
        }
        case 'workflow_dispatch': {
            const inputs = new Map(Object.entries(readEvent(env).inputs ?? {}));
            // Without a `run-id` input, a `job` input is meant for the workflow and not for refail.
            if (!inputs.get('run-id')?.trim())
                return undefined;
            const { 'run-id': run = '', attempt, job } = (0,settings_settings/* parseSettings */.P$)((name) => inputs.get(name));
            return { run, attempt, job };
        }
        default:
            return undefined;
    }
}
function readEvent({ GITHUB_EVENT_PATH: path }) {
    try {
        return path ? eventSchema.parse(JSON.parse((0,external_node_fs_.readFileSync)(path, 'utf8'))) : {};
    }
    catch (cause) {
        throw new errors/* RefailError */.oC('setup', `The event in ${path ?? ''} could not be read. Set run-id instead.`, { cause });
    }
}

// EXTERNAL MODULE: ./src/wiring/progress.ts
var progress = __webpack_require__(47135);
;// CONCATENATED MODULE: ./src/action/user-interface.ts


function jobLogger(sanitizer) {
    const debug = runner/* isDebug */._o() ? runner/* debug */.Yz : undefined;
    return (0,progress/* sanitizingLogger */.x)(sanitizer, { info: runner/* log */.Rm, warn: runner/* warn */.R8, debug });
}
/** A job cannot prompt, so only `accept-risks` confirms a risk. */
function jobLogInterface(settings, sanitizer) {
    return {
        settingStyle: 'inputs',
        stepStarted: () => undefined,
        stepEnded: (step) => runner/* log */.Rm(sanitizer.text((0,progress/* stepLine */.l)(step))),
        reviewRisks: async (plan) => {
            const { planDocument, renderPlan } = await __webpack_require__.e(/* import() */ 8495).then(__webpack_require__.bind(__webpack_require__, 38495));
            runner/* log */.Rm(renderPlan(sanitizer.data(planDocument([plan])), { colour: false }));
            return settings['accept-risks'] || !plan.risks.some((risk) => risk.needsConfirmation);
        },
    };
}

;// CONCATENATED MODULE: ./src/action/main.ts














const OWNER_STATE = 'owner';
async function runAction(guestFolder) {
    const sanitizer = actionSanitizer();
    const fail = (error) => runner/* fail */.fJ(sanitizer.text((0,failure/* describeFailure */.Ic)(error)));
    (0,failure/* onStrayError */.Dx)(fail, 1);
    try {
        await (0,interruption/* interruptibly */.I)((signal) => run(process.env, { sanitizer, guestFolder, signal }));
    }
    catch (error) {
        if ((0,errors/* isRefailError */.qr)(error, 'nothing-failed'))
            runner/* notice */.lm(sanitizer.text(error.message));
        else
            fail(error);
        if ((0,errors/* isRefailError */.qr)(error, 'interrupted'))
            (0,failure/* exitSoon */.Cp)();
    }
}
/** Removes what a killed main step left behind. It only ever warns, because a post step must not change the job's result. */
async function runPostStep() {
    const owner = (0,core/* getState */.Gu)(OWNER_STATE);
    if (owner === '')
        return;
    try {
        const { removeLeftovers } = await Promise.all(/* import() */[__webpack_require__.e(3839), __webpack_require__.e(9040), __webpack_require__.e(6118), __webpack_require__.e(9809), __webpack_require__.e(8008)]).then(__webpack_require__.bind(__webpack_require__, 76287));
        await removeLeftovers({ env: process.env, owner });
    }
    catch (error) {
        runner/* warn */.R8(actionSanitizer().text((0,failure/* describeFailure */.Ic)(error)));
    }
}
function actionSanitizer() {
    const sanitizer = (0,secrets/* sanitizerFor */.Rt)(process.env);
    (0,secrets/* hideGivenSecrets */.h5)(sanitizer, { token: (0,core/* getInput */.V4)('token'), redact: (0,core/* getInput */.V4)('redact') });
    return sanitizer;
}
async function run(env, base) {
    const { sanitizer, signal } = base;
    const settings = (0,settings_settings/* parseSettings */.P$)(core/* getInput */.V4, () => (0,github_connection/* connectionFrom */.pw)(env).serverUrl);
    const options = parseActionOptions(core/* getInput */.V4);
    const connection = (0,github_connection/* connectionFrom */.pw)(env, settings.token);
    const host = hostJobOf(core/* getInput */.V4, env);
    const { address, job } = requestOf(settings, host, env, connection.serverUrl);
    // @actions/github reads the environment as it loads, so that waits until the environment has been checked.
    const { createRunReader } = await Promise.all(/* import() */[__webpack_require__.e(8280), __webpack_require__.e(3293), __webpack_require__.e(663), __webpack_require__.e(7464), __webpack_require__.e(3274)]).then(__webpack_require__.bind(__webpack_require__, 63274));
    const logger = jobLogger(sanitizer);
    const ui = jobLogInterface(settings, sanitizer);
    const runs = createRunReader(connection, { logger, signal });
    const reference = await (0,wiring_reference/* referenceOf */.B)(address, settings, runs);
    const onFirstSandbox = (owner) => (0,core/* saveState */.LZ)(OWNER_STATE, owner);
    const wiring = { ...base, env, settings, connection, logger, ui, runs, onFirstSandbox };
    await (0,context/* withContext */.e)({ ...wiring, repository: reference.repository }, async (context) => {
        const passingAttempts = options.stage === 'replay' ? options.handoff.passingAttempts : undefined;
        const failedRun = await (0,failed_run/* readFailedRun */.zN)({ reference, job, host, passingAttempts }, context);
        // Most of refail loads only here, once something is known to have failed.
        const [{ runStage }, { createPublisher }, { Publication }] = await Promise.all([
            Promise.all(/* import() */[__webpack_require__.e(8989), __webpack_require__.e(9800), __webpack_require__.e(2961), __webpack_require__.e(2088), __webpack_require__.e(100), __webpack_require__.e(3714), __webpack_require__.e(1156), __webpack_require__.e(5356), __webpack_require__.e(3700), __webpack_require__.e(6654), __webpack_require__.e(5755), __webpack_require__.e(4706), __webpack_require__.e(8155), __webpack_require__.e(9374)]).then(__webpack_require__.bind(__webpack_require__, 99374)),
            Promise.all(/* import() */[__webpack_require__.e(8280), __webpack_require__.e(3293), __webpack_require__.e(7464), __webpack_require__.e(4424)]).then(__webpack_require__.bind(__webpack_require__, 94424)),
            Promise.all(/* import() */[__webpack_require__.e(4706), __webpack_require__.e(9640)]).then(__webpack_require__.bind(__webpack_require__, 32849)),
        ]);
        const publishingSignal = (0,interruption/* withGracePeriod */.i)(signal);
        const publication = new Publication(createPublisher(connection, { logger, signal: publishingSignal }), context);
        const outputSanitizer = actionSanitizer();
        await runStage(failedRun, { ...context, env, options, publication, publishingSignal, outputSanitizer });
    });
}


/***/ }),

/***/ 75242:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EE: () => (/* binding */ MAX_COMMAND_ANNOTATIONS),
/* harmony export */   R8: () => (/* binding */ warn),
/* harmony export */   Rm: () => (/* binding */ log),
/* harmony export */   Sy: () => (/* binding */ writeSummary),
/* harmony export */   Yz: () => (/* binding */ debug),
/* harmony export */   _o: () => (/* binding */ isDebug),
/* harmony export */   fJ: () => (/* binding */ fail),
/* harmony export */   fz: () => (/* binding */ annotate),
/* harmony export */   lm: () => (/* binding */ notice),
/* harmony export */   uH: () => (/* binding */ setOutput)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _actions_core__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(33838);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(87206);



// All of the action's output to the runner goes through these functions, which take only sanitized text.
/** The runner drops a step's annotations beyond these. */
const MAX_COMMAND_ANNOTATIONS = 10;
function log(text) {
    _actions_core__WEBPACK_IMPORTED_MODULE_1__/* .info */ .pq(text);
}
/** True when the job was started with debug logging, which sets `RUNNER_DEBUG`. */
function isDebug() {
    return _actions_core__WEBPACK_IMPORTED_MODULE_1__/* .isDebug */ ._o();
}
function debug(text) {
    _actions_core__WEBPACK_IMPORTED_MODULE_1__/* .debug */ .Yz(text);
}
function notice(text) {
    _actions_core__WEBPACK_IMPORTED_MODULE_1__/* .notice */ .lm(text);
}
function warn(text) {
    _actions_core__WEBPACK_IMPORTED_MODULE_1__/* .warning */ .$e(text);
}
function fail(text) {
    _actions_core__WEBPACK_IMPORTED_MODULE_1__/* .setFailed */ .C1(text);
}
function annotate({ path, line, endLine, title, message }) {
    _actions_core__WEBPACK_IMPORTED_MODULE_1__/* .error */ .z3(message, { file: path, startLine: line, endLine, title });
}
/** A verdict or cause is one of refail's own words, which no mask that a replay asks for may change. */
function setOutput(name, value) {
    _actions_core__WEBPACK_IMPORTED_MODULE_1__/* .setOutput */ .uH(name, value);
}
async function writeSummary(markdown, { GITHUB_STEP_SUMMARY: path }) {
    try {
        if (path)
            await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.appendFile)(path, markdown);
    }
    catch (error) {
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .RefailError */ .oC('setup', `Could not write the job summary: ${(0,_model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(error)}`);
    }
}


/***/ }),

/***/ 25748:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Rc: () => (/* binding */ second),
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
        return step ? { at, step, start: second(step.startedAt), end: second(step.completedAt) } : [];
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
        const from = second(logged.startedAt);
        const to = second(logged.failedAt) || second(steps[index + 1]?.startedAt) - 1;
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
function second(time) {
    return Math.floor(Date.parse(time ?? '') / 1000);
}


/***/ }),

/***/ 87206:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FS: () => (/* binding */ RootUnavailableError),
/* harmony export */   bD: () => (/* binding */ messageOf),
/* harmony export */   lq: () => (/* binding */ optional),
/* harmony export */   oC: () => (/* binding */ RefailError),
/* harmony export */   qr: () => (/* binding */ isRefailError)
/* harmony export */ });
/** An expected failure. Its message names the cause and the way forward, and is shown without a stack. */
class RefailError extends Error {
    kind;
    name = 'RefailError';
    constructor(kind, message, options) {
        super(message, options);
        this.kind = kind;
    }
}
function isRefailError(error, ...kinds) {
    return error instanceof RefailError && (kinds.length === 0 || kinds.includes(error.kind));
}
function messageOf(error) {
    const hasMessage = typeof error === 'object' && error !== null && 'message' in error;
    return String(hasMessage ? error.message : error);
}
/**
 * For work that the report can do without: an expected failure goes to `onError`, which must report it somewhere.
 * Internal faults and interruptions still end the run.
 */
async function optional(work, onError) {
    try {
        return await work;
    }
    catch (error) {
        if (!isRefailError(error) || error.kind === 'interrupted')
            throw error;
        onError(error);
        return undefined;
    }
}
/** The machine cannot give a sandbox root. A weaker sandbox is never opened in its place. */
class RootUnavailableError extends RefailError {
    constructor(reason) {
        super('setup', `allow-root cannot work here: ${reason}. Leave it out to use the ordinary sandbox.`);
    }
}


/***/ }),

/***/ 9870:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Md: () => (/* binding */ replayArtifact),
/* harmony export */   Q8: () => (/* binding */ handoffSchema),
/* harmony export */   Yp: () => (/* binding */ formatHandoff),
/* harmony export */   ol: () => (/* binding */ digestOf),
/* harmony export */   pX: () => (/* binding */ triageArtifact),
/* harmony export */   x8: () => (/* binding */ reportArtifact)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(42047);


const handoffSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()
    .regex(/^\d{1,20}-[0-9a-f]{64}(?:-\d{1,20}@\d{1,9})*$/, "is not the triage stage's `handoff` output")
    .transform((text) => {
    const [nonce = '', digest = '', ...passes] = text.split('-');
    const pairs = passes.map((pass) => pass.split('@').map(Number));
    return { nonce, digest, passingAttempts: new Map(pairs.map(([job = 0, attempt = 0]) => [job, attempt])) };
});
function formatHandoff({ nonce, digest, passingAttempts }) {
    return [nonce, digest, ...[...passingAttempts].map(([job, attempt]) => `${job}@${attempt}`)].join('-');
}
function digestOf(report) {
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(report).digest('hex');
}
/** The finished report, on the whole run or on one job. */
function reportArtifact({ id, attempt }, jobId) {
    return `refail-${id}-${attempt}${jobId === undefined ? '' : `-job-${jobId}`}`;
}
function triageArtifact({ nonce }) {
    return `refail-triage-${nonce}`;
}
function replayArtifact({ nonce }, jobId) {
    return `refail-replay-${nonce}-job-${jobId}`;
}


/***/ }),

/***/ 33934:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   SY: () => (/* binding */ ranNowhere),
/* harmony export */   zN: () => (/* binding */ readFailedRun)
/* harmony export */ });
/* unused harmony export hasFailed */
/* harmony import */ var _log_api_steps_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(25748);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(87206);


const FAILED = ['failure', 'timed_out', 'startup_failure'];
const NAMES_TO_LIST = 10;
/** The API lags behind the runner. These are the milliseconds between readings, 45 s in all. */
const WAITS = [1000, 2000, 4000, 8000, 10_000, 10_000, 10_000];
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
    for (const milliseconds of WAITS) {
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

/***/ 30552:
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
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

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
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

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

/***/ 16514:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ SETTINGS_HELP)
/* harmony export */ });
/** The source of `--help`, `action.yml` and the settings page. Each name is both an input and a flag. */
const SETTINGS_HELP = {
    token: {
        group: 'Which failure',
        value: 'token',
        description: "Reads the run and writes the check. The action uses the job's own; the CLI reads `GITHUB_TOKEN`.",
    },
    'run-id': {
        group: 'Which failure',
        value: 'run',
        description: "A run's id, or a run's or job's URL. The action's default is the run of the triggering event.",
    },
    repository: {
        group: 'Which failure',
        value: 'owner/name',
        description: 'The repository of a run that is given by its id. The default is the current one.',
    },
    attempt: { group: 'Which failure', value: 'n', description: "The run's attempt. The default is the latest." },
    job: {
        group: 'Which failure',
        value: 'name',
        description: "One job's name or id. A matrix job's name covers its legs. The default is every failed job.",
    },
    image: {
        group: 'Replays',
        value: 'name',
        description: "A container image to replay on, instead of this machine's own toolchains.",
    },
    attempts: {
        group: 'Replays',
        value: 'n',
        description: 'How many times to replay the failing commit. The default is 3, or 1 for compile, lint and type errors.',
    },
    experiments: {
        group: 'Replays',
        value: 'list',
        default: 'auto',
        description: '`auto`, `none`, or some of `repeat`, `base`, `bisect`, `lines`, `drift`, `factors`, `changes`, `backtrace`, `narrow`, `values`, `fix` and `instructions`. `auto` runs them all. `lines` searches the change for the guilty lines.',
    },
    'time-budget': {
        group: 'Replays',
        value: 'duration',
        default: '10m',
        description: "The time limit for all experiments together. Each failure's first replay is not counted.",
    },
    'max-replays': {
        group: 'Replays',
        value: 'n',
        default: '5',
        description: 'The maximum number of distinct failures to replay. The others are diagnosed from their logs.',
    },
    'fix-command': {
        group: 'Replays',
        value: 'command',
        description: 'A command that tries to fix the failure in the sandbox. Its patch is shown if the step then passes.',
    },
    'allow-hosts': {
        group: 'Permissions',
        value: 'hosts',
        description: 'More hosts that a replay may reach: `name`, `*.name` or `address:port`, separated by commas or newlines.',
    },
    offline: { group: 'Permissions', default: 'false', description: 'Blocks all network access from a replay.' },
    credentials: {
        group: 'Permissions',
        value: 'binding',
        description: 'Secrets that the proxy adds to requests, one per line: `VARIABLE https://host/path/ [METHODS]`.',
    },
    'credentials-for-forks': {
        group: 'Permissions',
        default: 'false',
        description: "Lets a fork's code use `credentials` too.",
    },
    'token-repositories': {
        group: 'Permissions',
        value: 'list',
        description: 'Other repositories, such as private submodules, to fetch with the token. The replay can read them.',
    },
    'accept-risks': {
        group: 'Permissions',
        default: 'false',
        description: 'Replays a job even if its scripts have risky commands that need confirmation.',
    },
    'allow-root': {
        group: 'Permissions',
        default: 'false',
        description: "Gives the steps root and a Docker daemon, both inside the sandbox. A fork's code never gets them.",
    },
    'allow-docker-socket': {
        group: 'Permissions',
        default: 'false',
        description: 'Gives the replay the Docker socket, and so control of the machine. Prefer `allow-root`.',
    },
    redact: { group: 'Permissions', value: 'value', description: 'More values to hide in all output, one per line.' },
    memory: {
        group: 'Limits',
        value: 'size',
        description: "The memory limit of a replay, such as `4g`. The default is the machine's, less a reserve.",
    },
    cpus: { group: 'Limits', value: 'n', description: "The CPU limit of a replay. The default is all of the machine's." },
    processes: {
        group: 'Limits',
        value: 'n',
        default: '4096',
        description: 'The limit on processes and threads in a replay.',
    },
    disk: {
        group: 'Limits',
        value: 'size',
        description: 'The disk limit for workspace, home and temporary files together. The default is the free space, less a reserve.',
    },
    'max-output': {
        group: 'Limits',
        value: 'size',
        default: '256m',
        description: 'The limit on the output of one step.',
    },
    timeout: {
        group: 'Limits',
        value: 'duration',
        description: "The time limit of a failure's first replay. The default is twice the job's duration, and at least `10m`.",
    },
    check: {
        group: 'Publishing',
        description: 'Creates a check run with annotations. On by default in the action, off in the CLI.',
    },
    'check-name': {
        group: 'Publishing',
        value: 'name',
        default: 'refail',
        description: "The start of the check run's name.",
    },
    'check-conclusion': {
        group: 'Publishing',
        value: 'conclusion',
        default: 'neutral',
        description: "The check run's conclusion: `neutral`, `failure` or `success`.",
    },
    'max-annotations': {
        group: 'Publishing',
        value: 'n',
        default: '100',
        description: 'The maximum number of annotations to post.',
    },
    comment: {
        group: 'Publishing',
        default: 'false',
        description: 'Keeps one comment on the pull request up to date. Needs `pull-requests: write`.',
    },
    suggest: {
        group: 'Publishing',
        default: 'false',
        description: "Posts a verified fix that lies within the pull request's diff as review suggestions. Needs `pull-requests: write`.",
    },
    'report-dir': {
        group: 'Publishing',
        value: 'folder',
        description: "Where to write `report.json` and its files. The action's default is a folder in `RUNNER_TEMP`.",
    },
};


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

/***/ 44455:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $N: () => (/* binding */ codeOf),
/* harmony export */   F2: () => (/* binding */ unlessMissing),
/* harmony export */   b2: () => (/* binding */ isMissing)
/* harmony export */ });
/** The code of a system error, such as `ENOENT`. */
function codeOf(error) {
    return typeof error === 'object' && error !== null && 'code' in error ? error.code : undefined;
}
/** Whether a file operation failed because its path leads to nothing. */
function isMissing(error) {
    return ['ENOENT', 'ENOTDIR', 'ELOOP', 'ENAMETOOLONG'].some((code) => code === codeOf(error));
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

/***/ 72019:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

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

/***/ 71887:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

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

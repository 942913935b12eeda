export const id = 6118;
export const ids = [6118,3934];
export const modules = {

/***/ 16907:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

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
// EXTERNAL MODULE: ./src/wiring/context.ts + 13 modules
var context = __webpack_require__(11712);
// EXTERNAL MODULE: ./src/wiring/failure.ts
var failure = __webpack_require__(78136);
// EXTERNAL MODULE: ./src/wiring/interruption.ts
var interruption = __webpack_require__(71887);
// EXTERNAL MODULE: ./src/wiring/reference.ts
var wiring_reference = __webpack_require__(44563);
// EXTERNAL MODULE: ./src/wiring/secrets.ts + 16 modules
var secrets = __webpack_require__(73079);
// EXTERNAL MODULE: ./src/wiring/tune-v8.ts
var tune_v8 = __webpack_require__(94229);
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
    (0,tune_v8/* tuneV8 */.H)();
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
        const { removeLeftovers } = await Promise.all(/* import() */[__webpack_require__.e(3839), __webpack_require__.e(9040), __webpack_require__.e(3737), __webpack_require__.e(9809)]).then(__webpack_require__.bind(__webpack_require__, 76287));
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
            Promise.all(/* import() */[__webpack_require__.e(8989), __webpack_require__.e(9800), __webpack_require__.e(2961), __webpack_require__.e(2088), __webpack_require__.e(100), __webpack_require__.e(3714), __webpack_require__.e(1156), __webpack_require__.e(8950), __webpack_require__.e(3700), __webpack_require__.e(6654), __webpack_require__.e(3639), __webpack_require__.e(4706), __webpack_require__.e(4228), __webpack_require__.e(9374)]).then(__webpack_require__.bind(__webpack_require__, 99374)),
            Promise.all(/* import() */[__webpack_require__.e(8280), __webpack_require__.e(3293), __webpack_require__.e(7464), __webpack_require__.e(4424)]).then(__webpack_require__.bind(__webpack_require__, 94424)),
            Promise.all(/* import() */[__webpack_require__.e(4706), __webpack_require__.e(9548)]).then(__webpack_require__.bind(__webpack_require__, 32849)),
        ]);
        const publishingSignal = (0,interruption/* withGracePeriod */.i)(signal);
        const publication = new Publication(createPublisher(connection, { logger, signal: publishingSignal }), context);
        const outputSanitizer = actionSanitizer();
        await runStage(failedRun, { ...context, env, options, publication, publishingSignal, outputSanitizer });
    });
}


/***/ }),

/***/ 75242:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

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

/***/ 88008:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ errorCodeOf),
/* harmony export */   U: () => (/* binding */ hasErrorCode)
/* harmony export */ });
/** The code of a system error, such as `ENOENT`. */
function errorCodeOf(error) {
    return typeof error === 'object' && error !== null && 'code' in error ? error.code : undefined;
}
/** Whether `error` is a system error with one of these codes. */
function hasErrorCode(error, ...codes) {
    return codes.some((code) => code === errorCodeOf(error));
}


/***/ }),

/***/ 87206:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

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
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Md: () => (/* binding */ replayArtifact),
/* harmony export */   Q8: () => (/* binding */ handoffSchema),
/* harmony export */   Yp: () => (/* binding */ formatHandoff),
/* harmony export */   nZ: () => (/* binding */ isReportArtifact),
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
function isReportArtifact(name) {
    return /^refail-\d+-\d+(?:-job-\d+)?$/.test(name);
}
function triageArtifact({ nonce }) {
    return `refail-triage-${nonce}`;
}
function replayArtifact({ nonce }, jobId) {
    return `refail-replay-${nonce}-job-${jobId}`;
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

/***/ 16514:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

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

/***/ 96978:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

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
/** These override a commit's own `.gitattributes`, which could hide files from an archive or alter a merge or diff. */
const ATTRIBUTES = '* -export-ignore -export-subst !merge !diff !filter\n';
async function makeReadableFolder(path) {
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.mkdir)(path, { recursive: true });
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.chmod)(path, 0o755);
}
/** Creates the repository. If it exists already, its contents are kept. */
async function initBareRepository(git) {
    await makeReadableFolder(git.gitDir);
    await git.bytes(['init', '--quiet', '--bare', '--template=', '--shared=0644', '--initial-branch=main']);
    await makeReadableFolder((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(git.gitDir, 'info'));
    await replaceFile((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(git.gitDir, 'info', 'attributes'), ATTRIBUTES);
}
/** The commits whose parents git treats as absent. */
async function readShallow(git) {
    const file = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(git.gitDir, 'shallow');
    return new Set((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(file) ? (await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.readFile)(file, 'utf8')).split('\n').filter(Boolean) : []);
}
/** The option that makes a fetch bring all history. git rejects it in a repository that is not shallow. */
async function unshallow(git) {
    return (await readShallow(git)).size > 0 ? ['--unshallow'] : [];
}
/** A fetch with a depth hides older history that was fetched before. This runs `fetch` and restores that history. */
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
/** Makes the `.promisor` files of a filtered fetch readable by all. git ignores `--shared` when it creates them. */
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

/***/ 24632:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V: () => (/* binding */ mirrorPath),
/* harmony export */   u: () => (/* binding */ folderName)
/* harmony export */ });
/* harmony import */ var _model_names_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(81601);

/** A repository's folder name is unambiguous: GitHub ignores case, and neither owner nor name can hold a `+`. */
function folderName(repository) {
    (0,_model_names_js__WEBPACK_IMPORTED_MODULE_0__/* .assertValidRepository */ .N3)(repository);
    return `${repository.owner}+${repository.name}`.toLowerCase();
}
/** The path of a repository's mirror, relative to `Sources.folder`. */
function mirrorPath(repository) {
    return `${folderName(repository)}/mirror.git`;
}


/***/ }),

/***/ 38471:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  TU: () => (/* binding */ Git),
  vL: () => (/* binding */ describeCommand),
  N5: () => (/* binding */ errorSummary)
});

// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(78474);
// EXTERNAL MODULE: ./src/model/errors.ts
var errors = __webpack_require__(87206);
;// CONCATENATED MODULE: ./src/source/git-environment.ts
/** git inherits the variables that locate programs, the proxy and certificates. Windows sockets need `SystemRoot`. */
const INHERITED = /^(?:PATH|SystemRoot|TMPDIR|TE?MP|(?:https?|all|no)_proxy|GIT_(?:PROXY_)?SSL_CA(?:INFO|PATH)|SSL_CERT_(?:FILE|DIR)|CURL_CA_BUNDLE)$/i;
const FIXED = {
    GIT_CONFIG_NOSYSTEM: '1',
    GIT_CONFIG_GLOBAL: '/dev/null',
    GIT_ATTR_NOSYSTEM: '1',
    GIT_TERMINAL_PROMPT: '0',
    GIT_LITERAL_PATHSPECS: '1',
    GIT_NO_REPLACE_OBJECTS: '1',
    // refail classifies failures by git's messages, so they must be in English.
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

// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(31421);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./node_modules/@actions/exec/lib/exec.js + 3 modules
var exec = __webpack_require__(81260);
;// CONCATENATED MODULE: ./src/source/git-process.ts





const MAX_STDERR_BYTES = 64 * 1024;
/** Runs a git command that ends at once and prints little. @actions/exec can neither abort one nor limit its output. */
async function execGit(args, options) {
    // The library's own search prints to standard output for each folder of PATH that it may not read.
    const program = options.env.PATH?.split(external_node_path_.delimiter)
        .filter(external_node_path_.isAbsolute)
        .map((folder) => (0,external_node_path_.join)(folder, 'git'))
        .find(external_node_fs_.existsSync);
    // The library parses its first argument as a command line, so the path is quoted.
    const { exitCode, stdout, stderr } = await (0,exec/* getExecOutput */.H)(JSON.stringify(program ?? 'git'), args, {
        ...options,
        silent: true,
        ignoreReturnCode: true,
    });
    return { exitCode, stdout: Buffer.from(stdout), stderr };
}
/** Runs a git command whose duration or output depends on the repository or the network. */
async function spawnGit(args, options) {
    const { cwd, env, input, signal, maxBytes, onOverflow, logger } = options;
    const child = (0,external_node_child_process_.spawn)('git', args, { cwd, env });
    const stdout = collector(maxBytes, onOverflow);
    const stderr = collector(MAX_STDERR_BYTES);
    // This rejects when git cannot be started.
    await (0,external_node_events_.once)(child, 'spawn');
    child.stdout.on('data', stdout.add);
    child.stderr.on('data', stderr.add);
    // When git fails before it has read its input, its exit code reports the failure.
    child.stdin.on('error', ({ message }) => logger.debug(`git did not read all of its input: ${message}`)).end(input);
    const listener = (0,external_node_events_.addAbortListener)(signal, () => {
        child.kill();
        // A helper that git started can outlive it, and would hold the pipes open.
        for (const pipe of child.stdio)
            pipe?.destroy();
    });
    try {
        await (0,external_node_events_.once)(child, 'close');
        return { exitCode: child.exitCode, stdout: stdout.bytes(), stderr: stderr.bytes().toString() };
    }
    finally {
        listener[Symbol.dispose]();
    }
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

;// CONCATENATED MODULE: ./src/source/git.ts




/** Enough for several hundred thousand paths or commits. */
const MAX_OUTPUT_BYTES = 32 * 1024 * 1024;
/** These commands read no input, use no network and print one line at most, so they never have to be stopped. */
const SHORT_COMMANDS = new Set(['init', 'rev-parse', 'commit-tree']);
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
        const { ok, stdout, stderr } = await this.run(args, call);
        if (!ok)
            throw new errors/* RefailError */.oC('setup', `${commandName(args)} failed: ${errorSummary(stderr)}`);
        return stdout;
    }
    /** The output's lines, or with `-z` its records. */
    async records(args, call) {
        const output = (await this.bytes(args, call)).toString();
        return output.split(args.includes('-z') ? '\0' : '\n').filter((record) => record !== '');
    }
    /** Leaves a failing exit code to the caller, but throws when git is missing or had to be stopped. */
    async run(args, call = {}) {
        const { deadline = Infinity, signal, logger } = this.settings;
        const started = Date.now();
        const timeoutMs = Math.min(this.settings.timeoutMs, deadline - started);
        if (timeoutMs <= 0)
            throw new errors/* RefailError */.oC('setup', `No time was left for ${commandName(args)}.`);
        const stop = new AbortController();
        const giveUp = (problem) => stop.abort(new errors/* RefailError */.oC('setup', `${commandName(args)} ${problem}.`));
        const interrupt = () => stop.abort(new errors/* RefailError */.oC('interrupted', 'Interrupted while git was running.'));
        const timer = setTimeout(() => giveUp(`did not finish in ${Math.ceil(timeoutMs / 1000)} s`), timeoutMs);
        const listener = signal && (0,external_node_events_.addAbortListener)(signal, interrupt);
        try {
            const result = await this.start(args, call, stop.signal, giveUp).catch((cause) => {
                const message = `Could not run git. Install version 2.38 or later. (${(0,errors/* messageOf */.bD)(cause)})`;
                throw new errors/* RefailError */.oC('setup', message, { cause });
            });
            logger.debug(describeCommand(args, result, Date.now() - started));
            stop.signal.throwIfAborted();
            return { ...result, ok: result.exitCode === 0 };
        }
        finally {
            clearTimeout(timer);
            listener?.[Symbol.dispose]();
        }
    }
    start(args, { access, env, input, maxBytes = MAX_OUTPUT_BYTES }, signal, giveUp) {
        const { home, logger } = this.settings;
        const argv = [`--git-dir=${this.gitDir}`, ...args];
        const options = { cwd: home, env: { ...gitEnvironment(home, access), ...env } };
        if (SHORT_COMMANDS.has(args[0] ?? ''))
            return execGit(argv, options);
        const onOverflow = () => giveUp(`printed more than the limit of ${maxBytes} bytes`);
        return spawnGit(argv, { ...options, input, signal, maxBytes, onOverflow, logger });
    }
}
/** A debug line for a finished command. Credentials reach git through its environment, so `args` holds none. */
function describeCommand(args, { exitCode, stderr }, milliseconds) {
    const ending = exitCode === null ? 'stopped' : `exit code ${exitCode}`;
    const summary = errorSummary(stderr);
    return `git ${args.join(' ')}: ${ending} after ${milliseconds} ms${summary && ` (${summary})`}`;
}
/** The lines in which git says why it failed, on one line. */
function errorSummary(stderr) {
    const lines = stderr.split(/[\r\n]/).map((line) => line.trim());
    const reasons = lines.filter((line) => /^(?:fatal|error|remote):/.test(line));
    return (reasons.length > 0 ? reasons : lines.filter(Boolean)).slice(0, 3).join(' ');
}
function commandName(args) {
    return `git ${args.find((arg, index) => arg !== '-c' && args[index - 1] !== '-c') ?? ''}`;
}


/***/ }),

/***/ 44455:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ unlessMissing),
/* harmony export */   b: () => (/* binding */ isMissing)
/* harmony export */ });
/* harmony import */ var _model_error_codes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(88008);

/** Whether a file operation failed because its path leads to nothing. */
function isMissing(error) {
    return (0,_model_error_codes_js__WEBPACK_IMPORTED_MODULE_0__/* .hasErrorCode */ .U)(error, 'ENOENT', 'ENOTDIR', 'ELOOP', 'ENAMETOOLONG');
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

/***/ 44563:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ referenceOf)
/* harmony export */ });
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(87206);

/** The run that an address leads to. The `attempt` setting outranks an attempt in a URL. */
async function referenceOf(address, { attempt }, runs) {
    const withAttempt = (reference) => (attempt ? { ...reference, attempt } : reference);
    if (address.kind === 'run')
        return withAttempt(address.reference);
    if (address.kind === 'job') {
        const ofJob = await runs.runOfJob?.(address.repository, address.jobId);
        if (ofJob)
            return ofJob;
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .RefailError */ .oC('input', `Job ${address.jobId} cannot be looked up in a saved run.`);
    }
    const reference = await runs.latestFailedRun?.(address.repository, { pullRequest: address.number });
    if (reference)
        return withAttempt(reference);
    throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .RefailError */ .oC('nothing-failed', `Pull request ${address.number} has no failed run.`);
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

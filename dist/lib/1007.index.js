export const id = 1007;
export const ids = [1007];
export const modules = {

/***/ 24701:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   r: () => (/* binding */ localRequest)
/* harmony export */ });
/* harmony import */ var _pipeline_local_local_target_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12047);
/* harmony import */ var _source_working_tree_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76767);


/** The failed job as CI had it and, if `files` are given, the working tree to run it on. */
async function localRequest(failure, found, files, context) {
    const inCi = await (0,_pipeline_local_local_target_js__WEBPACK_IMPORTED_MODULE_0__/* .localTarget */ .b7)(failure, found, context);
    if ('verdict' in inCi)
        return inCi;
    const original = { tested: inCi.source.tested, headSha: found.run.headSha };
    return { inCi, tree: files && (await (0,_source_working_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .commitWorkingTree */ .Z)(files, original, context.sources, context)) };
}


/***/ }),

/***/ 85771:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  T: () => (/* binding */ withLocalRun)
});

// EXTERNAL MODULE: ./src/pipeline/investigate/trust.ts
var trust = __webpack_require__(81004);
// EXTERNAL MODULE: ./src/pipeline/local/local-target.ts
var local_target = __webpack_require__(12047);
;// CONCATENATED MODULE: ./src/pipeline/local/likely-sandbox.ts


/**
 * Begins to open the sandbox that most jobs need, while `work` reads the run and plans. A job with a container or
 * services gets another sandbox, as it would have anyway.
 */
async function withLikelySandbox(context, work) {
    const { settings, sources } = context;
    if (settings.image !== undefined || (0,trust/* hasGrants */.cj)(context) || !context.executor.prepare)
        return work(context);
    const executor = context.executor.prepare({
        layout: 'host',
        services: [],
        sourcesFolder: sources.folder,
        trust: 'untrusted',
        lifetimeSeconds: local_target/* LIFETIME_SECONDS */.sr,
    });
    try {
        return await work({ ...context, executor });
    }
    finally {
        await executor.close();
    }
}

// EXTERNAL MODULE: ./src/cli/with-run.ts + 1 modules
var with_run = __webpack_require__(62008);
;// CONCATENATED MODULE: ./src/cli/local/with-local-run.ts


/** Opens RUN for `shell`, `exec` or `rerun`. Its default is the run that was last replayed here. */
function withLocalRun(run, invocation, work, { allJobs = false } = {}) {
    const withSandbox = (selection, context) => withLikelySandbox(context, (ready) => work(selection, ready));
    return (0,with_run.withRun)(run, invocation, withSandbox, { preferLastResult: true, allJobs });
}


/***/ }),

/***/ 21007:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  vE: () => (/* binding */ notesOn),
  aj: () => (/* binding */ warningOf),
  fQ: () => (/* binding */ withSession)
});

// EXTERNAL MODULE: ./src/model/plan.ts
var plan = __webpack_require__(67978);
// EXTERNAL MODULE: ./src/pipeline/local/local-job.ts + 2 modules
var local_job = __webpack_require__(75508);
// EXTERNAL MODULE: ./src/pipeline/triage/triage.ts + 2 modules
var triage = __webpack_require__(91156);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/model/errors.ts
var errors = __webpack_require__(87206);
// EXTERNAL MODULE: ./src/shell/quote.ts
var quote = __webpack_require__(61250);
// EXTERNAL MODULE: ./src/replay/commands/file-commands.ts
var file_commands = __webpack_require__(61917);
// EXTERNAL MODULE: ./src/replay/environment.ts
var environment = __webpack_require__(45402);
// EXTERNAL MODULE: ./src/replay/guest.ts
var guest = __webpack_require__(44651);
// EXTERNAL MODULE: ./src/replay/stand-ins/origin.ts
var origin = __webpack_require__(94803);
// EXTERNAL MODULE: ./src/replay/step-context.ts
var step_context = __webpack_require__(69339);
;// CONCATENATED MODULE: ./src/replay/step-session.ts









async function openSession(runner, timeoutSeconds) {
    const { job } = runner;
    const { sandbox, system, folders, state, request } = job;
    const { cwd: folder, env, files, history } = await shellSetupOf(job);
    const historyFolder = external_node_path_.posix.join(folders.temp, 'history');
    const historyFiles = history.map((content, index) => ({ path: `${historyFolder}/${index}`, content }));
    await sandbox.writeFiles([...files, ...historyFiles]);
    const hasFolder = (await (0,guest/* ask */.k)(sandbox, ['/bin/sh', '-c', 'cd "$0"', folder])).exitCode === 0;
    const cwd = hasFolder ? folder : folders.workspace;
    const { bash } = system;
    const onGitFetch = () => (0,origin/* fillMirror */.B)(job, timeoutSeconds);
    return {
        earlierSteps: runner.result(),
        reachedStep: !runner.hasStopped,
        context: { sandbox, workspace: folders.workspace, checkout: state.checkoutFolder, cwd, env },
        command: history[0],
        hasHistory: bash !== undefined,
        run: (script, onOutput) => sandbox.run({ argv: [bash ?? '/bin/sh', '-c', script], cwd, env, timeoutSeconds, onOutput, onGitFetch }),
        enter(terminal, TERM) {
            if (!sandbox.interact)
                throw new errors/* RefailError */.oC('input', 'A shell needs the sandbox. Leave out --no-sandbox.');
            const argv = bash ? [bash, '--rcfile', external_node_path_.posix.join(sandbox.paths.guest, 'shell/bashrc'), '-i'] : ['/bin/sh', '-i'];
            const shell = { argv, cwd, env: { ...env, TERM, REFAIL_HISTORY: historyFolder }, onGitFetch };
            return sandbox.interact({ ...shell, timeoutSeconds: request.lifetimeSeconds }, terminal);
        },
    };
}
/** The failing step's folder, variables and script. If they cannot be evaluated, the shell gets the job's own. */
async function shellSetupOf(job) {
    const { workspace, temp } = job.folders;
    const paths = (0,file_commands/* commandFiles */.n)(temp);
    const files = Object.values(paths).map((path) => ({ path, content: '' }));
    const planned = (0,plan/* failingStep */.HB)(job.request.plan);
    const step = planned && (await (0,step_context/* stepContextOf */.D)(job, planned, { github: paths }));
    if (!step)
        return { cwd: workspace, env: (0,environment/* processEnvironment */.h)(job, { ...job.github, ...paths }), files, history: [] };
    const { cwd, env, script, shell } = step;
    if (script === undefined || !shell)
        return { cwd, env, files, history: [] };
    const path = external_node_path_.posix.join(temp, `failing-step${shell.extension}`);
    const history = [shell.argv(path).map(quote/* quote */.h).join(' '), ...(isTypable(script, shell.program) ? [script.trim()] : [])];
    return { cwd, env, history, files: [...files, { path, content: shell.wrap(script) }] };
}
/** Typed at a prompt, a script of several lines would go on after an error, and one that exits would end the session. */
function isTypable(script, program) {
    return /(?:^|\/)(?:ba)?sh$/.test(program) && !/\n|\b(?:exit|exec|set)\b/.test(script.trim());
}

// EXTERNAL MODULE: ./src/source/working-files.ts
var working_files = __webpack_require__(59892);
// EXTERNAL MODULE: ./src/cli/choose-failure.ts
var choose_failure = __webpack_require__(59706);
// EXTERNAL MODULE: ./src/cli/local/local-request.ts
var local_request = __webpack_require__(24701);
// EXTERNAL MODULE: ./src/cli/local/with-local-run.ts + 1 modules
var with_local_run = __webpack_require__(85771);
;// CONCATENATED MODULE: ./src/cli/local/with-session.ts








/** Opens the sandbox just before a run's failing step, for `shell` and `exec`. */
async function withSession(run, { workingTree, fresh, isReadOnly }, invocation, work) {
    const files = workingTree ? await (0,working_files/* listWorkingFiles */.D)(invocation) : undefined;
    return (0,with_local_run/* withLocalRun */.T)(run, invocation, async (selection, runContext) => {
        const found = await (0,triage.triage)(selection, runContext);
        const request = await (0,local_request/* localRequest */.r)(await (0,choose_failure/* chooseFailure */.Q)(found, invocation), found, files, runContext);
        if ('verdict' in request)
            return request;
        return (0,local_job/* withLocalJob */.H)({ ...request, isFresh: fresh, isReadOnly }, runContext, async ({ runner, target }) => {
            const session = await openSession(runner, target.timeoutSeconds);
            invocation.terminal.idle();
            return work({ ...session, failedRun: found.run, step: (0,plan/* failingStep */.HB)(target.plan)?.name ?? '', runContext });
        });
    });
}
/** What the user should know of the earlier steps. */
function notesOn({ earlierSteps: { steps, obstacles, notes, emptySecrets }, reachedStep, }) {
    const last = steps.at(-1);
    const lastLines = last?.outcome === 'failure' && !reachedStep ? last.output.slice(-10) : [];
    return [
        ...lastLines.map((text) => `  │ ${text}`),
        ...obstacles.map(warningOf),
        ...notes,
        ...(emptySecrets.length > 0 ? [`These secrets are empty: ${emptySecrets.join(', ')}.`] : []),
    ];
}
function warningOf({ detail, setting }) {
    return `! ${detail}${setting ? ` See --${setting}.` : ''}`;
}


/***/ }),

/***/ 75508:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  w: () => (/* binding */ diagnosedResult),
  H: () => (/* binding */ withLocalJob)
});

// EXTERNAL MODULE: ./src/replay/job-runner.ts + 26 modules
var job_runner = __webpack_require__(26521);
;// CONCATENATED MODULE: ./src/replay/saved-state.ts
function serializeState(saved) {
    const { state } = saved;
    const records = state.records.map((record) => ({ ...record, output: [], outputSeconds: [], children: undefined }));
    // A step's outputs are always strings, so no step can forge a `$map` or a `$set`.
    return JSON.stringify({ ...saved, state: { ...state, records } }, (_, value) => {
        if (value instanceof Map)
            return { $map: [...value] };
        return value instanceof Set ? { $set: [...value] } : value;
    });
}
/** The text needs no validation: refail wrote it, and stored it where no step can reach it. */
function deserializeState(text) {
    return JSON.parse(text, (_, value) => {
        if (Array.isArray(value?.$map))
            return new Map(value.$map);
        return Array.isArray(value?.$set) ? new Set(value.$set) : value;
    });
}

// EXTERNAL MODULE: ./src/replay/trials/earlier-steps.ts
var earlier_steps = __webpack_require__(90979);
// EXTERNAL MODULE: ./src/replay/trials/move.ts
var move = __webpack_require__(99848);
// EXTERNAL MODULE: ./src/replay/trials/request-keys.ts
var request_keys = __webpack_require__(24133);
// EXTERNAL MODULE: ./src/replay/trials/reuse.ts
var reuse = __webpack_require__(19909);
// EXTERNAL MODULE: ./src/replay/trials/tree-changes.ts
var tree_changes = __webpack_require__(18869);
;// CONCATENATED MODULE: ./src/replay/reuse-set-up.ts







const NOT_KEPT = 'What the earlier steps set up could not be kept, so they will run again next time.';
/** Runs a job's earlier steps. It continues from a checkpoint that an earlier process saved, or else saves some. */
async function withPreparedJob(request, effects, { name, tested, timeoutSeconds, isFresh = false, isReadOnly = false }, work) {
    const deadline = effects.now() + timeoutSeconds * 1000;
    const tree = await (0,tree_changes/* treeDelta */.P)(effects.sources, tested, request.commit);
    const accepts = (memo) => !isFresh && isReusable(memo, request, tree);
    let first = await job_runner/* JobRunner */.o.start(request, effects, { resume: { name, accepts, progressIn: deserializeState } });
    try {
        if (!(await (0,move/* moveTo */.t)(first, request, deadline)) && first.job.state.nextStep > 0) {
            await first.close();
            first = await job_runner/* JobRunner */.o.start(request, effects);
        }
        const reusedSteps = first.job.state.nextStep;
        const saves = reusedSteps === 0 && !isReadOnly;
        if (!saves)
            await first.runUntilFailingStep(deadline);
        return await work({ runner: saves ? await runAndSave(first, deadline, name, tree) : first, reusedSteps, deadline });
    }
    finally {
        await first.close();
    }
}
function isReusable(memo, request, tree) {
    const saved = deserializeState(memo);
    const { state } = saved;
    if (saved.setUpKey !== (0,request_keys/* setUpKey */.dg)(request, state.nextStep))
        return false;
    return saved.commitKey === (0,request_keys/* commitKey */.d9)(request) || (0,reuse/* standsFor */.j)(state, request.plan, (0,tree_changes/* changesBetween */.i)(saved.tree, tree));
}
/** Saves a checkpoint after each step that could be the last to leave the next edit unread. */
async function runAndSave(first, deadline, name, tree) {
    const { request } = first.job;
    const saves = [];
    const runner = await (0,earlier_steps/* runEarlierSteps */.N)(first, deadline, {
        afterSeconds: 0,
        atEnd: false,
        take: async (owner) => {
            const checkpoint = isWorthKeeping(owner.job.state, request) ? await owner.checkpoint() : undefined;
            if (!checkpoint) {
                saves.push(false);
                return owner;
            }
            const { state, masks } = checkpoint;
            const keys = { setUpKey: (0,request_keys/* setUpKey */.dg)(request, state.nextStep), commitKey: (0,request_keys/* commitKey */.d9)(request) };
            saves.push(await checkpoint.save(name, serializeState({ state, masks, tree, ...keys })));
            return checkpoint.restore();
        },
    });
    if (saves.length > 0 && !saves.includes(true))
        runner.job.state.notes.push(NOT_KEPT);
    return runner;
}
function isWorthKeeping({ obstacles, movableCheckout: checkout }, request) {
    // A set-up that met an obstacle may be incomplete.
    if (obstacles.some(({ kind }) => kind !== 'root' && kind !== 'skipped-step'))
        return false;
    // The saved tree is the request's own commit's.
    return !checkout || checkout.commit.sha === request.commit.sha;
}

// EXTERNAL MODULE: ./src/pipeline/investigate/diagnose-replay.ts + 2 modules
var diagnose_replay = __webpack_require__(12258);
// EXTERNAL MODULE: ./src/pipeline/investigate/replay-target.ts
var replay_target = __webpack_require__(33009);
// EXTERNAL MODULE: ./src/pipeline/investigate/replays.ts + 4 modules
var replays = __webpack_require__(66399);
// EXTERNAL MODULE: ./src/pipeline/local/local-target.ts
var local_target = __webpack_require__(12047);
;// CONCATENATED MODULE: ./src/pipeline/local/local-job.ts





/** Increase this when the saved state of a job changes its shape. */
const SAVED_STATE_FORMAT = 4;
/** Runs a failed job up to its failing step, once its plan may run, and keeps it open for `work`. */
async function withLocalJob({ inCi, tree, ...options }, context, work) {
    const moved = tree ? await (0,replay_target/* targetAt */.to)(tree.commit, inCi, context) : inCi;
    if ('code' in moved)
        return (0,local_target/* blockedBy */.yJ)(moved);
    const files = tree?.entries.map(({ path }) => path) ?? inCi.source.files;
    const target = { ...moved, source: { ...moved.source, files } };
    const notRun = await (0,local_target/* checkPlan */.Gy)(target.plan, context.ui);
    if (notRun)
        return notRun;
    const effects = (0,replays/* replayEffects */.O_)({ ...context, sources: tree?.sources ?? context.sources });
    const reuse = {
        ...options,
        name: snapshotName(target, context),
        tested: inCi.source.tested,
        timeoutSeconds: target.timeoutSeconds,
    };
    return withPreparedJob((0,replays/* replayRequest */.Ty)(target, context), effects, reuse, (job) => work({ ...job, target }));
}
/** What the job has done so far. It is not timed, as the caller knows when it began. */
function diagnosedResult({ runner, target }, context) {
    return (0,diagnose_replay/* diagnoseReplay */.M8)({ ...runner.result(), start: 'job', seconds: 0 }, target.source, context.sanitizer);
}
/** Names the job's run, and the policy that its steps ran under. */
function snapshotName({ run, plan }, { settings, github, executor }) {
    const policy = [settings['allow-hosts'], settings.offline, settings.credentials, executor.capabilities];
    const job = [github.serverUrl, run.repository, run.id, plan.key, plan.contexts, plan.actionShas];
    return JSON.stringify([SAVED_STATE_FORMAT, job, policy]);
}


/***/ }),

/***/ 12047:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gy: () => (/* binding */ checkPlan),
/* harmony export */   b7: () => (/* binding */ localTarget),
/* harmony export */   sr: () => (/* binding */ LIFETIME_SECONDS),
/* harmony export */   yJ: () => (/* binding */ blockedBy)
/* harmony export */ });
/* harmony import */ var _investigate_trust_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(81004);
/* harmony import */ var _triage_failure_groups_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(62275);


// What `shell`, `exec` and `rerun` share. The user can interrupt them, so they get as long as GitHub gives a job.
const LONGEST_JOB_SECONDS = 6 * 3600;
const LIFETIME_SECONDS = 2 * LONGEST_JOB_SECONDS;
/** The failed job as CI had it. Its plan, or the one that replaces it, must pass `checkPlan` before it runs. */
async function localTarget(failure, { run, pullRequest }, context) {
    const { plan, source, blockers } = failure;
    if (!plan || !source)
        return blockedBy(blockers[0]);
    return {
        run,
        pullRequest,
        source,
        plan,
        originals: (0,_triage_failure_groups_js__WEBPACK_IMPORTED_MODULE_1__/* .originalsOf */ .iV)(failure),
        laterSteps: (0,_triage_failure_groups_js__WEBPACK_IMPORTED_MODULE_1__/* .laterStepsOf */ .Ln)(failure.lead),
        trust: await (0,_investigate_trust_js__WEBPACK_IMPORTED_MODULE_0__/* .trustOf */ .An)(run, source, plan, context),
        timeoutSeconds: context.settings.timeout ?? LONGEST_JOB_SECONDS,
        lifetimeSeconds: LIFETIME_SECONDS,
    };
}
/** Undefined when the plan may run. */
async function checkPlan(plan, ui) {
    if (plan.blockers.length > 0)
        return blockedBy(plan.blockers[0]);
    if (plan.risks.length === 0 || (await ui.reviewRisks(plan)))
        return undefined;
    return {
        verdict: 'blocked',
        reason: 'The job has risks that nobody has confirmed. Pass --accept-risks to run it anyway.',
    };
}
function blockedBy(blocker) {
    return { verdict: 'not-replayed', reason: blocker?.message ?? 'The job cannot be replayed.', blocker };
}


/***/ }),

/***/ 59892:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ listWorkingFiles)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(57975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(87206);
/* harmony import */ var _model_file_modes_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(16286);
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(38471);







const MAX_LISTING_BYTES = 64 * 1024 ** 2;
const MAX_TREE_BYTES = 2 * 1024 ** 3;
/** How `ls-files -t` marks what a sparse checkout leaves off the disk. */
const LEFT_OFF_DISK = 'S';
async function listWorkingFiles(folder) {
    const root = (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.realpathSync)((await read(folder, 'rev-parse', '--show-toplevel')).replace(/\r?\n$/, ''));
    const atRoot = { ...folder, cwd: root };
    const [tracked, untracked, autocrlf] = await Promise.all([
        read(atRoot, 'ls-files', '-z', '-t', '--stage'),
        read(atRoot, 'ls-files', '-z', '--others', '--exclude-standard'),
        read(atRoot, 'config', '--default=false', '--get', 'core.autocrlf'),
    ]);
    const entries = records(tracked).map((record) => {
        const [tag, mode = '', sha = ''] = record.split(' ', 3);
        return { tag, mode, sha, path: record.slice(record.indexOf('\t') + 1) };
    });
    const paths = new Set([...entries.map(({ path }) => path), ...records(untracked)]);
    const sizes = sizesInTree(root, paths, folder.logger);
    const bytes = [...sizes.values()].reduce((sum, size) => sum + size, 0);
    if (bytes > MAX_TREE_BYTES) {
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .RefailError */ .oC('input', 'The working tree holds more than 2 GiB. Add what CI does not need to .gitignore.');
    }
    return {
        root,
        onDisk: [...sizes.keys()],
        indexed: entries
            .filter(({ tag, mode, path }) => !sizes.has(path) && (mode === _model_file_modes_js__WEBPACK_IMPORTED_MODULE_6__/* .SUBMODULE */ .N || tag === LEFT_OFF_DISK))
            .map(({ mode, sha, path }) => `${mode} ${sha}\t${path}`),
        settings: [`core.autocrlf=${autocrlf.trim()}`],
    };
}
/** The size of each file or link. Where a tracked folder has become a link, the files behind it are not the tree's. */
function sizesInTree(root, paths, logger) {
    const sizes = new Map();
    const realFolders = new Set();
    for (const path of paths) {
        const file = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(root, path);
        const folder = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(file);
        try {
            const stats = (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.lstatSync)(file);
            if (!realFolders.has(folder) && (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.realpathSync)(folder) !== folder)
                continue;
            realFolders.add(folder);
            if (stats.isFile() || stats.isSymbolicLink())
                sizes.set(path, stats.size);
        }
        catch (error) {
            logger.debug(`${path} is left out of the working tree: ${(0,_model_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .messageOf */ .bD)(error)}`);
        }
    }
    return sizes;
}
function records(listing) {
    return listing.split('\0').filter(Boolean);
}
/**
 * Runs git with the user's configuration, for their global ignore file. These commands run no hook or filter, and a
 * repository's two other ways to start a program, a file system monitor and a lazy fetch, are turned off.
 */
async function read({ cwd, env, signal, logger }, ...args) {
    const options = { cwd, signal, maxBuffer: MAX_LISTING_BYTES };
    const restrictions = { GIT_ALLOW_PROTOCOL: 'none', GIT_NO_LAZY_FETCH: '1', GIT_OPTIONAL_LOCKS: '0' };
    const started = Date.now();
    try {
        const argv = ['-c', 'core.fsmonitor=false', ...args];
        const { stdout, stderr } = await (0,node_util__WEBPACK_IMPORTED_MODULE_3__.promisify)(node_child_process__WEBPACK_IMPORTED_MODULE_0__.execFile)('git', argv, { ...options, env: { ...env, ...restrictions } });
        logger.debug((0,_git_js__WEBPACK_IMPORTED_MODULE_5__/* .describeCommand */ .vL)(args, { exitCode: 0, stderr }, Date.now() - started));
        return stdout;
    }
    catch (cause) {
        const { code } = cause;
        const result = { exitCode: typeof code === 'number' ? code : null, stderr: (0,_model_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .messageOf */ .bD)(cause) };
        logger.debug((0,_git_js__WEBPACK_IMPORTED_MODULE_5__/* .describeCommand */ .vL)(args, result, Date.now() - started));
        const message = `The working tree cannot be read. Run this in a clone of the repository. (${(0,_git_js__WEBPACK_IMPORTED_MODULE_5__/* .errorSummary */ .N5)((0,_model_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .messageOf */ .bD)(cause))})`;
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .RefailError */ .oC('input', message, { cause });
    }
}


/***/ }),

/***/ 76767:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z: () => (/* binding */ commitWorkingTree)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _model_names_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(81601);
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(38471);
/* harmony import */ var _trees_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(99576);





const TIMEOUT_MS = 10 * 60_000;
const AUTHOR = ['-c', 'user.name=refail', '-c', 'user.email=refail@localhost'];
/** Commits the files on top of what CI tested. This happens in refail's mirror, whose configuration runs nothing. */
async function commitWorkingTree(files, { tested, headSha }, sources, { signal, logger }) {
    const git = new _git_js__WEBPACK_IMPORTED_MODULE_3__/* .Git */ .TU((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(sources.folder, tested.gitDir), {
        home: sources.folder,
        timeoutMs: TIMEOUT_MS,
        signal,
        logger,
    });
    const fetch = (revision) => sources.fetch({ repository: tested.repository, revision });
    const commitOnto = async (parent, tree) => fetch((await git.records([...AUTHOR, 'commit-tree', tree, '-p', parent.sha, '-m', 'The working tree'])).join());
    let tree = await writeTree(git, files);
    const notes = [];
    const [baseSha, mergedSha] = tested.parents;
    // Without the base, a failure that only the merge has would seem to be fixed.
    if (baseSha !== undefined && mergedSha === headSha) {
        const [base, head] = await Promise.all([fetch(baseSha), fetch(headSha)]);
        // This fetches their history, which cannot be fetched later through a commit that GitHub has never seen.
        await sources.commitsBetween(base, head);
        const merged = await sources.merge(base, await commitOnto(head, tree));
        if (merged)
            tree = `${merged.sha}^{tree}`;
        const outcome = merged
            ? 'The working tree was merged with it too.'
            : 'The working tree conflicts with it, so it ran unmerged.';
        notes.push(`CI tested a merge with ${(0,_model_names_js__WEBPACK_IMPORTED_MODULE_2__/* .shortSha */ .Fu)(base.sha)}. ${outcome}`);
    }
    const commit = await commitOnto(tested, tree);
    return {
        commit,
        notes,
        entries: await (0,_trees_js__WEBPACK_IMPORTED_MODULE_4__/* .listTree */ .nT)(git, commit.sha),
        sources: withWorkingTreeCommit(commit, tested, sources),
    };
}
async function writeTree(git, { root, onDisk, indexed, settings }) {
    const index = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(git.gitDir, 'working-tree.index');
    const env = { GIT_INDEX_FILE: index, GIT_WORK_TREE: root };
    const update = (options, records) => git.bytes([...settings.flatMap((each) => ['-c', each]), 'update-index', '-z', ...options], {
        env,
        input: records.map((record) => `${record}\0`).join(''),
    });
    try {
        if (indexed.length > 0)
            await update(['--index-info'], indexed);
        if (onDisk.length > 0)
            await update(['--add', '--replace', '--stdin'], onDisk);
        return (await git.records(['write-tree'], { env })).join();
    }
    finally {
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.rm)(index, { force: true });
    }
}
/** Sources that also have the working tree's commit. A request for its history fetches its parent's history. */
function withWorkingTreeCommit(commit, parent, sources) {
    const fetch = async (request) => {
        if (request.revision !== commit.sha)
            return sources.fetch(request);
        await sources.fetch({ ...request, revision: parent.sha });
        return commit;
    };
    return Object.assign(Object.create(sources), { fetch });
}


/***/ })

};

export const id = 4197;
export const ids = [4197];
export const modules = {

/***/ 14197:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  rerunCommand: () => (/* binding */ rerunCommand)
});

// EXTERNAL MODULE: ./src/model/rerun.ts
var rerun = __webpack_require__(63935);
// EXTERNAL MODULE: ./src/experiments/original-failures.ts
var original_failures = __webpack_require__(93665);
// EXTERNAL MODULE: ./src/model/diagnosis.ts
var diagnosis = __webpack_require__(48228);
// EXTERNAL MODULE: ./src/experiments/observation.ts
var observation = __webpack_require__(45318);
// EXTERNAL MODULE: ./src/experiments/proof-of-fix.ts
var proof_of_fix = __webpack_require__(51560);
// EXTERNAL MODULE: ./src/narrow/step/runs-nothing.ts
var runs_nothing = __webpack_require__(61830);
// EXTERNAL MODULE: ./src/pipeline/investigate/missing-tests.ts
var missing_tests = __webpack_require__(29718);
// EXTERNAL MODULE: ./src/pipeline/investigate/source-text.ts
var source_text = __webpack_require__(44233);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/model/plan.ts
var model_plan = __webpack_require__(67978);
// EXTERNAL MODULE: ./src/narrow/narrow-commands.ts + 13 modules
var narrow_commands = __webpack_require__(64866);
// EXTERNAL MODULE: ./src/replay/step-context.ts
var step_context = __webpack_require__(69339);
// EXTERNAL MODULE: ./src/text/count.ts
var count = __webpack_require__(50896);
;// CONCATENATED MODULE: ./src/pipeline/local/failing-tests.ts






/** Each test starts its runner anew, so more of them are likely to take longer than the whole step. */
const MAX_TESTS = 10;
/** A script that runs only the tests that failed in CI. Undefined unless each of the job's failures has such a command. */
async function onlyFailingTests({ runner, target: { plan, source, originals } }, log, context) {
    const [[planned, ...otherSteps], [original]] = [(0,model_plan/* failedSteps */.th)(plan), originals];
    if (!planned || !original || otherSteps.length > 0 || original.failures.length > MAX_TESTS)
        return undefined;
    const evaluated = await (0,step_context/* stepContextOf */.D)(runner.job, planned);
    if (evaluated?.script === undefined)
        return undefined;
    const { script, shell, cwd, workspace } = evaluated;
    const step = {
        ...{ index: planned.step.index, name: planned.name, header: '', outcome: 'failure', seconds: 0, outputs: {} },
        script,
        shell: shell?.argv('{0}'),
        workingDirectory: external_node_path_.posix.relative(workspace, cwd) || '.',
        output: log?.steps.findLast((logged) => logged.script === original.activity?.command)?.output ?? [],
    };
    const readFile = (path) => (0,source_text/* readSourceText */.V)(source.tested, path, context);
    const scripts = new Set();
    for (const failure of original.failures) {
        const request = {
            failure,
            step,
            excerpt: original.excerpt,
            files: source.files,
            readFile,
            sanitizer: context.sanitizer,
        };
        const [command] = await (0,narrow_commands/* narrowCommands */.c)(request);
        if (!command)
            return undefined;
        scripts.add((0,narrow_commands/* standaloneScript */.N)(command));
    }
    const runs = [...scripts].map((each) => `(\nset -e\n${each}\n)\n[ $? = 0 ] || failed=1`);
    return {
        name: `Run the ${original.failures.length === 1 ? 'failing test' : (0,count/* count */.U)(original.failures.length, 'failing test')} alone`,
        script: ['set +e', 'failed=0', ...runs, 'exit $failed'].join('\n'),
    };
}

// EXTERNAL MODULE: ./src/pipeline/local/local-job.ts + 2 modules
var local_job = __webpack_require__(75508);
;// CONCATENATED MODULE: ./src/pipeline/local/check-pass.ts








const FAILS_ALONE = 'Run alone, what failed in CI still fails.';
const SKIPS_HIDDEN = 'The step names no tests, and the failing ones could not be run alone, so a skipped one would not show.';
/** Checks that steps which passed ran what had failed. If their output would hide a skipped test, that runs again alone. */
async function checkPass(replay, job, { inCi, log, isNarrow }, context) {
    if (replay.outcome !== 'passed')
        return {};
    const { runner, target, deadline } = job;
    const doubt = await doubtAbout(replay, { inCi, target, isNarrow }, context);
    const hidesSkips = target.originals.some((original, ordinal) => {
        const diagnosis = replay.diagnoses[ordinal];
        return original !== undefined && diagnosis !== undefined && (0,proof_of_fix/* hidesSkippedTests */.zO)(original, diagnosis);
    });
    if (doubt !== undefined || isNarrow || !hidesSkips)
        return { doubt };
    const instead = await onlyFailingTests(job, log, context);
    if (!instead)
        return { note: SKIPS_HIDDEN };
    await runner.runAfterPass(deadline, instead);
    const alone = (0,local_job/* diagnosedResult */.w)(job, context);
    if (alone.outcome === 'passed')
        return { doubt: await doubtAbout(alone, { inCi, target, isNarrow: true }, context) };
    const { outcomes } = (0,observation/* observeReplay */.Uh)(alone, (0,original_failures/* originalFailuresOf */.m8)(target.originals));
    return outcomes.includes('same') ? { doubt: FAILS_ALONE } : { note: SKIPS_HIDDEN };
}
async function doubtAbout(replay, { inCi, target, isNarrow }, context) {
    const failures = (0,original_failures/* originalFailuresOf */.m8)(target.originals);
    const trees = { failures, tested: inCi.source.tested, other: target.source.tested };
    const marked = await (0,missing_tests/* markMissingTests */.v)(failures.map(() => 'passed'), trees, context.sources);
    const wasDeleted = (failure) => marked[failures.findIndex(({ known }) => known?.failure === failure)] === 'absent';
    const isEmptyOn = ({ source: { tested, files } }, step) => (0,runs_nothing/* runsNothing */.a)(step, { files, output: [], readFile: (path) => (0,source_text/* readSourceText */.V)(tested, path, context) });
    for (const [ordinal, original] of target.originals.entries()) {
        const [step, diagnosis] = [replay.failedSteps[ordinal], replay.diagnoses[ordinal]];
        if (!original || !step || !diagnosis)
            continue;
        const asInCi = { ...step, script: original.activity?.command };
        const wasEmptied = !isNarrow && (await isEmptyOn(target, step)) && !(await isEmptyOn(inCi, asInCi));
        const doubt = (0,proof_of_fix/* doubtAboutFix */.lK)(original, { diagnosis, wasEmptied, isNarrow, wasDeleted });
        if (doubt !== undefined)
            return doubt;
    }
    return undefined;
}

;// CONCATENATED MODULE: ./src/pipeline/local/judge-rerun.ts


function judge(replay, failures, { changes, isNarrow }) {
    const last = replay.failedSteps.find((each) => each?.outcome === 'failure') ?? replay.steps.at(-1);
    const step = isNarrow ? 'Run alone, what failed in CI' : `"${last?.name ?? ''}"`;
    const seen = { reproducedBy: isNarrow ? 'tests' : 'step' };
    // A failure that cannot be compared with CI's may be the changes' own doing.
    const uncompared = { verdict: 'still-failing', ...(changes === 0 && seen) };
    if ((0,observation/* failedSilently */.G$)(replay, failures)) {
        return { ...uncompared, reason: `${step} fails silently, as in CI, though perhaps in another command.` };
    }
    const findings = (0,observation/* observeTestedCommit */.nm)(replay, failures);
    const hasLog = failures.some(({ known }) => known);
    switch ((0,observation/* summariseReplay */.wZ)(replay, findings, hasLog)) {
        case 'passed':
            return changes > 0
                ? { verdict: 'fixed', reason: `${step} passes with your changes to ${(0,count/* count */.U)(changes, 'file')}.` }
                : { verdict: 'not-reproduced', reason: `${step} passes here, but on the same files that it failed on in CI.` };
        case 'same-failure':
            return { ...seen, verdict: 'still-failing', reason: `${step} fails as it did in CI.` };
        case 'failed':
            return { ...uncompared, reason: `${step} fails. There is no log from CI to compare with.` };
        case 'partly-same-failure':
            return {
                ...seen,
                verdict: 'failing-differently',
                reason: `${step} has some of the failures that it had in CI, not all.`,
            };
        case 'other-failure': {
            const how = replay.outcome === 'failed' ? 'but not as it did in CI' : 'before the step that failed in CI';
            return { verdict: 'failing-differently', reason: `${step} fails, ${how}.` };
        }
        case 'blocked':
            return { verdict: 'blocked', reason: findings.problem ?? 'The step that failed in CI did not run.' };
    }
}

;// CONCATENATED MODULE: ./src/pipeline/local/rerun.ts






const NOT_NARROWED = 'The failing tests could not be run alone, so the whole step ran.';
const PASSES_ANYWAY = 'But it passes here without your changes too, so they may not be the fix.';
const NOT_SEEN = "But CI's failure was not seen here, so they may not be the fix. Without them:";
/**
 * Runs the failed job on the working tree, with the working tree's workflow, and compares it with the original. Any
 * change would seem to fix what never fails in the sandbox, so a pass counts only once the failure has been seen there.
 */
async function rerun_rerun(request, context) {
    const started = context.now();
    const { isNarrow = false, ...result } = await runAndJudge(request, context);
    const reproducedBy = request.reproducedBy === 'tests' ? 'tests' : (result.reproducedBy ?? request.reproducedBy);
    // A test that fails with the others may pass alone, so the whole step's failure says nothing about a narrow run.
    const isKnownToFail = reproducedBy === 'tests' || (reproducedBy === 'step' && !isNarrow);
    if (isKnownToFail || result.verdict !== 'fixed')
        return { ...result, reproducedBy };
    context.logger.info('It passes. Checking that it fails without your changes.');
    const { inCi, log, isFresh } = request;
    const unchanged = await runAndJudge({ inCi, log, isFresh, isQuick: isNarrow, isReadOnly: true }, context);
    const checked = { ...result, seconds: (context.now() - started) / 1000 };
    if (unchanged.reproducedBy)
        return { ...checked, reproducedBy: unchanged.reproducedBy };
    const caveat = unchanged.verdict === 'not-reproduced' ? PASSES_ANYWAY : `${NOT_SEEN} ${unchanged.reason}`;
    return { ...checked, reproducedBy, verdict: 'not-reproduced', reason: `${result.reason} ${caveat}` };
}
function runAndJudge(request, context) {
    const { inCi, tree, log, isQuick } = request;
    const started = context.now();
    return (0,local_job/* withLocalJob */.H)(request, context, async (job) => {
        const { runner, target, reusedSteps, deadline } = job;
        const instead = isQuick && !runner.hasStopped ? await onlyFailingTests(job, log, context) : undefined;
        await runner.runFailedSteps(deadline, { instead });
        const replay = (0,local_job/* diagnosedResult */.w)(job, context);
        const isNarrow = instead !== undefined;
        const changedFiles = await context.sources.changedFiles(inCi.source.tested, target.source.tested);
        const sawTree = replay.checkedOutSha === target.source.tested.sha;
        const changes = sawTree ? changedFiles.length : 0;
        const { doubt, note } = changes > 0 ? await checkPass(replay, job, { inCi, log, isNarrow }, context) : {};
        const judged = judge(replay, (0,original_failures/* originalFailuresOf */.m8)(target.originals), { changes, isNarrow });
        // A test that skips itself for want of a secret is the sandbox's doing, and stays `blocked`.
        const isHindered = replay.emptySecrets.length > 0 || replay.obstacles.length > 0;
        const isInDoubt = doubt !== undefined && (judged.verdict === 'fixed' || !isHindered);
        const failed = [replay.earlierFailure, ...replay.diagnoses].flatMap((each) => (each && !each.passed ? each : []));
        const restOfStep = instead ? [`the rest of ${target.plan.steps.find((step) => step.failed)?.name ?? ''}`] : [];
        return {
            ...(isInDoubt
                ? { verdict: 'inconclusive', reason: `The step passes, but that proves nothing. ${doubt}` }
                : judged),
            isNarrow,
            changedFiles,
            reusedSteps: target.plan.steps.slice(0, reusedSteps).map((step) => step.name),
            notRun: { steps: [...restOfStep, ...target.laterSteps], jobs: [] },
            failures: failed.flatMap(({ failures }) => failures.map(diagnosis/* publicFailure */.kA)),
            excerpt: failed[0]?.excerpt ?? [],
            obstacles: replay.obstacles,
            notes: [
                ...(tree?.notes ?? []),
                ...(sawTree ? [] : ['The job did not check out the working tree.']),
                ...(isQuick && !instead && !runner.hasStopped ? [NOT_NARROWED] : []),
                ...(note === undefined ? [] : [note]),
                ...replay.notes,
            ],
            seconds: (context.now() - started) / 1000,
        };
    });
}

// EXTERNAL MODULE: ./src/pipeline/triage/failed-run.ts
var failed_run = __webpack_require__(33934);
// EXTERNAL MODULE: ./src/pipeline/triage/triage.ts + 2 modules
var triage = __webpack_require__(91156);
// EXTERNAL MODULE: ./src/source/working-files.ts
var working_files = __webpack_require__(59892);
// EXTERNAL MODULE: ./src/cli/choose-failure.ts
var choose_failure = __webpack_require__(59706);
// EXTERNAL MODULE: ./src/cli/exit-codes.ts
var exit_codes = __webpack_require__(28551);
// EXTERNAL MODULE: ./src/cli/invocation.ts
var cli_invocation = __webpack_require__(95230);
// EXTERNAL MODULE: ./src/cli/last-result.ts
var last_result = __webpack_require__(32192);
// EXTERNAL MODULE: ./src/cli/local/local-request.ts
var local_request = __webpack_require__(24701);
// EXTERNAL MODULE: ./src/cli/local/rerun-text.ts
var rerun_text = __webpack_require__(48658);
// EXTERNAL MODULE: ./src/cli/local/with-local-run.ts + 1 modules
var with_local_run = __webpack_require__(85771);
;// CONCATENATED MODULE: ./src/cli/commands/rerun.ts












async function rerunCommand(run, options, invocation) {
    const files = await (0,working_files/* listWorkingFiles */.D)(invocation);
    const rerunOne = async (failure, found, context) => {
        const request = await (0,local_request/* localRequest */.r)(failure, found, files, context);
        if ('verdict' in request)
            return request;
        const earlier = options.fresh ? [] : await (0,last_result/* lastRerunsOf */.$8)(found.run, context, invocation.env);
        const { reproducedBy } = earlier.find(({ job }) => job === failure.lead.job.name) ?? {};
        const { fresh: isFresh, quick: isQuick = false } = options;
        return rerun_rerun({ ...request, log: failure.log, reproducedBy, isFresh, isQuick }, context);
    };
    return (0,with_local_run/* withLocalRun */.T)(run, invocation, async (selection, context) => {
        const failedRun = await (0,failed_run/* readFailedRun */.zN)(selection, context);
        const found = await (0,triage.triageRun)(failedRun, context);
        const chosen = options.all && found.failures.length > 0 ? found.failures : [await (0,choose_failure/* chooseFailure */.Q)(found, invocation)];
        const reruns = [];
        for (const failure of chosen) {
            const result = await rerunOne(failure, found, context);
            const left = [
                ...failure.others,
                ...found.failures.filter((each) => !chosen.includes(each)).flatMap(({ lead, others }) => [lead, ...others]),
            ];
            const jobs = [...left.map(({ job }) => job), ...failedRun.notSelected].map(({ name }) => name);
            const notRun = result.notRun && { ...result.notRun, jobs };
            reruns.push({ job: failure.lead.job.name, ...result, notRun });
        }
        const conditions = (0,last_result/* conditionsOf */.yb)(found.run, context);
        await (0,last_result/* saveResult */.bB)('rerun', { reruns, conditions }, { run: found.run, context, env: invocation.env });
        const rankOf = ({ verdict }) => rerun/* rerunVerdictSchema */.N.options.indexOf(verdict);
        const [worst] = reruns.toSorted((a, b) => rankOf(a) - rankOf(b));
        const heading = { schemaVersion: 1, runId: found.run.id };
        if (options.all)
            (0,cli_invocation/* showLines */.P6)({ ...heading, verdict: worst?.verdict, reruns }, invocation, (shown) => (0,rerun_text/* rerunLines */.O)(shown.reruns));
        else if (worst)
            (0,cli_invocation/* showLines */.P6)({ ...heading, ...worst }, invocation, (shown) => (0,rerun_text/* rerunLines */.O)([shown]));
        return worst ? (0,exit_codes/* exitCodeOfLocalResult */.PF)(worst) : exit_codes/* EXIT */.dc.notReplayable;
    }, { allJobs: options.all });
}


/***/ }),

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

/***/ 48658:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ rerunLines)
/* harmony export */ });
/* harmony import */ var _report_wording_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(25594);
/* harmony import */ var _sanitize_terminal_lines_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(26569);
/* harmony import */ var _text_clip_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(29893);
/* harmony import */ var _text_count_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(50896);




const LISTED = 10;
const NAMED = 5;
const EXCERPT_LINES = 40;
const HEADLINES = {
    fixed: ['green', '✓ Fixed.'],
    'not-reproduced': ['green', '✓ Not reproduced.'],
    'still-failing': ['red', '✗ Still failing.'],
    'failing-differently': ['yellow', '✗ Failing differently.'],
    inconclusive: ['yellow', '? Inconclusive.'],
    blocked: ['yellow', '! Blocked.'],
    'not-replayed': ['bold', '! Not replayed.'],
};
/** The verdicts come last, so that they are next to the prompt. */
function rerunLines(reruns) {
    const jobOf = ({ job }) => (reruns.length > 1 ? `${job}: ` : '');
    return [
        ...reruns.flatMap((each) => [...(reruns.length > 1 ? [(0,_sanitize_terminal_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .styled */ .I4)('bold', each.job)] : []), ...details(each)]),
        ...reruns.map((each) => (0,_sanitize_terminal_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .line */ .n8) `${(0,_sanitize_terminal_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .styled */ .I4)(...HEADLINES[each.verdict])} ${jobOf(each)}${each.reason}`),
    ];
}
function details({ excerpt = [], failures = [], obstacles = [], notes = [], reusedSteps = [], notRun, reason, }) {
    const more = failures.length - LISTED;
    const reuse = reusedSteps.length > 0 ? [`Reused what ${(0,_text_count_js__WEBPACK_IMPORTED_MODULE_2__/* .count */ .U)(reusedSteps.length, 'step')} had set up.`] : [];
    const named = (label, names = []) => names.length === 0 ? [] : [`${label}: ${names.slice(0, NAMED).join(', ')}${names.length > NAMED ? ', …' : ''}`];
    return [
        ...(excerpt.length > 0 ? (0,_sanitize_terminal_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .quoted */ .TL)((0,_text_clip_js__WEBPACK_IMPORTED_MODULE_3__/* .clipLines */ .U_)(excerpt.join('\n'), EXCERPT_LINES, 2 * _report_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .LINE_BYTES */ .Z5)) : []),
        ...failures.slice(0, LISTED).map((failure) => (0,_sanitize_terminal_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .line */ .n8) `  ${(0,_sanitize_terminal_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .styled */ .I4)('red', '✗')} ${describe(failure)}`),
        ...(more > 0 ? [(0,_sanitize_terminal_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .line */ .n8) `    and ${more} more`] : []),
        ...obstacles
            .filter(({ detail, setting }) => detail !== reason || setting !== undefined)
            .map(({ detail, setting }) => (0,_sanitize_terminal_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .line */ .n8) `  ${(0,_sanitize_terminal_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .styled */ .I4)('yellow', '!')} ${detail}${setting ? ` See --${setting}.` : ''}`),
        ...[...reuse, ...notes].map((note) => (0,_sanitize_terminal_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .styled */ .I4)('dim', note)),
        ...[...named('Steps not run', notRun?.steps), ...named('Failed jobs not run', notRun?.jobs)].map((text) => (0,_sanitize_terminal_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .styled */ .I4)('yellow', text)),
    ];
}
function describe(failure) {
    return [(0,_report_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .locationOf */ .hD)(failure), (0,_text_clip_js__WEBPACK_IMPORTED_MODULE_3__/* .clip */ .$Q)((0,_text_clip_js__WEBPACK_IMPORTED_MODULE_3__/* .firstLine */ .TM)(failure.test ?? failure.message), _report_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .LINE_BYTES */ .Z5)].filter(Boolean).join(' · ');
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

export const id = 5205;
export const ids = [5205];
export const modules = {

/***/ 85205:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  rerunCommand: () => (/* binding */ rerunCommand)
});

// EXTERNAL MODULE: ./src/pipeline/local/local-target.ts
var local_target = __webpack_require__(12047);
// EXTERNAL MODULE: ./src/experiments/observation.ts
var observation = __webpack_require__(45318);
// EXTERNAL MODULE: ./src/experiments/original-failures.ts
var original_failures = __webpack_require__(93665);
// EXTERNAL MODULE: ./src/model/diagnosis.ts
var diagnosis = __webpack_require__(48228);
// EXTERNAL MODULE: ./src/replay/job-runner.ts + 25 modules
var job_runner = __webpack_require__(95101);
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
/** One replay, which continues from a checkpoint that an earlier process saved, or else saves some for a later one. */
async function replayReusingSetUp(request, effects, { name, tested, timeoutSeconds }) {
    const started = effects.now();
    const deadline = started + timeoutSeconds * 1000;
    const tree = await (0,tree_changes/* treeDelta */.P)(effects.sources, tested, request.commit);
    const accepts = (memo) => isReusable(memo, request, tree);
    let first = await job_runner/* JobRunner */.o.start(request, effects, { resume: { name, accepts, progressIn: deserializeState } });
    try {
        if (!(await (0,move/* moveTo */.t)(first, request, deadline)) && first.job.state.nextStep > 0) {
            await first.close();
            first = await job_runner/* JobRunner */.o.start(request, effects);
        }
        const reusedSteps = first.job.state.nextStep;
        if (reusedSteps > 0)
            await first.runUntilFailingStep(deadline);
        const runner = reusedSteps > 0 ? first : await runAndSave(first, deadline, name, tree);
        await runner.runFailedSteps(deadline);
        const start = reusedSteps > 0 ? 'trial' : 'job';
        return { ...runner.result(), start, reusedSteps, seconds: (effects.now() - started) / 1000 };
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

// EXTERNAL MODULE: ./src/text/count.ts
var count = __webpack_require__(50896);
// EXTERNAL MODULE: ./src/pipeline/investigate/replay-target.ts
var replay_target = __webpack_require__(33009);
// EXTERNAL MODULE: ./src/pipeline/investigate/replays.ts + 5 modules
var replays = __webpack_require__(83632);
;// CONCATENATED MODULE: ./src/pipeline/local/rerun.ts








/** Increase this when the saved state of a job changes its shape. */
const SAVED_STATE_FORMAT = 3;
/** Runs the failed job on the working tree, with the working tree's workflow, and compares it with the original. */
async function rerun(inCi, tree, context) {
    const moved = await (0,replay_target/* targetAt */.to)(tree.commit, inCi, context);
    if ('code' in moved)
        return (0,local_target/* blockedBy */.yJ)(moved);
    const target = { ...moved, source: { ...moved.source, files: tree.entries.map(({ path }) => path) } };
    const notRun = await (0,local_target/* checkPlan */.Gy)(target.plan, context.ui);
    if (notRun)
        return notRun;
    const { plan, source, originals, timeoutSeconds } = target;
    const effects = (0,replays/* replayEffects */.O_)({ ...context, sources: tree.sources });
    const reuse = { name: snapshotName(target, context), tested: inCi.source.tested, timeoutSeconds };
    const replay = await replayReusingSetUp((0,replays/* replayRequest */.Ty)(target, context), effects, reuse);
    const changedFiles = await context.sources.changedFiles(inCi.source.tested, tree.commit);
    const diagnosed = (0,replays/* diagnoseReplay */.M8)(replay, source, context.sanitizer);
    const failed = [diagnosed.earlierFailure, ...diagnosed.diagnoses].flatMap((each) => each && !each.passed ? each : []);
    const sawTree = replay.checkedOutSha === tree.commit.sha;
    return {
        ...judge(diagnosed, (0,original_failures/* originalFailuresOf */.m8)(originals), sawTree ? changedFiles.length : 0),
        changedFiles,
        reusedSteps: plan.steps.slice(0, replay.reusedSteps).map((step) => step.name),
        failures: failed.flatMap(({ failures }) => failures.map(diagnosis/* publicFailure */.kA)),
        excerpt: failed[0]?.excerpt ?? [],
        obstacles: replay.obstacles,
        notes: [...tree.notes, ...(sawTree ? [] : ['The job did not check out the working tree.']), ...replay.notes],
        seconds: replay.seconds,
    };
}
/** Names the job's run, and the policy that its steps ran under. */
function snapshotName({ run, plan }, { settings, github }) {
    const policy = [settings['allow-hosts'], settings.offline, settings.credentials, settings['allow-docker-socket']];
    const job = [github.serverUrl, run.repository, run.id, plan.key, plan.contexts, plan.actionShas];
    return JSON.stringify([SAVED_STATE_FORMAT, job, policy]);
}
function judge(replay, failures, changes) {
    const step = `"${(replay.failedSteps.find((each) => each?.outcome === 'failure') ?? replay.steps.at(-1))?.name ?? ''}"`;
    if ((0,observation/* failedSilently */.G$)(replay, failures)) {
        return { verdict: 'still-failing', reason: `${step} fails silently, as in CI, though perhaps in another command.` };
    }
    const findings = (0,observation/* observeTestedCommit */.nm)(replay, failures);
    const hasLog = failures.some(({ known }) => known);
    switch ((0,observation/* summariseReplay */.wZ)(replay, findings, hasLog)) {
        case 'passed':
            return changes > 0
                ? { verdict: 'fixed', reason: `${step} passes with your changes to ${(0,count/* count */.U)(changes, 'file')}.` }
                : { verdict: 'not-reproduced', reason: `${step} passes here, but on the same files that it failed on in CI.` };
        case 'same-failure':
            return { verdict: 'still-failing', reason: `${step} fails as it did in CI.` };
        case 'failed':
            return { verdict: 'still-failing', reason: `${step} fails. There is no log from CI to compare with.` };
        case 'partly-same-failure':
            return { verdict: 'failing-differently', reason: `${step} has some of the failures that it had in CI, not all.` };
        case 'other-failure': {
            const how = replay.outcome === 'failed' ? 'but not as it did in CI' : 'before the step that failed in CI';
            return { verdict: 'failing-differently', reason: `${step} fails, ${how}.` };
        }
        case 'blocked':
            return { verdict: 'blocked', reason: findings.problem ?? 'The step that failed in CI did not run.' };
    }
}

// EXTERNAL MODULE: ./src/pipeline/triage/triage.ts + 2 modules
var triage = __webpack_require__(91156);
// EXTERNAL MODULE: ./src/source/working-files.ts
var working_files = __webpack_require__(59892);
// EXTERNAL MODULE: ./src/source/working-tree.ts
var working_tree = __webpack_require__(76767);
// EXTERNAL MODULE: ./src/cli/choose-failure.ts
var choose_failure = __webpack_require__(59706);
// EXTERNAL MODULE: ./src/cli/exit-codes.ts
var exit_codes = __webpack_require__(28551);
// EXTERNAL MODULE: ./src/cli/invocation.ts
var cli_invocation = __webpack_require__(95230);
// EXTERNAL MODULE: ./src/report/wording.ts
var wording = __webpack_require__(25594);
// EXTERNAL MODULE: ./src/sanitize/terminal-lines.ts
var terminal_lines = __webpack_require__(26569);
// EXTERNAL MODULE: ./src/text/clip.ts
var clip = __webpack_require__(29893);
;// CONCATENATED MODULE: ./src/cli/local/rerun-text.ts




const LISTED = 10;
const EXCERPT_LINES = 40;
const HEADLINES = {
    fixed: ['green', '✓ Fixed.'],
    'not-reproduced': ['green', '✓ Not reproduced.'],
    'still-failing': ['red', '✗ Still failing.'],
    'failing-differently': ['yellow', '✗ Failing differently.'],
    blocked: ['yellow', '! Blocked.'],
    'not-replayed': ['bold', '! Not replayed.'],
};
/** Renders a rerun's result. The verdict comes last, so that it is next to the prompt. */
function renderRerun(safe, { colour }) {
    return (0,terminal_lines/* deriveTerminalText */.Fy)(safe, colour, (result) => [
        ...('failures' in result ? details(result) : []),
        (0,terminal_lines/* line */.n8) `${(0,terminal_lines/* styled */.I4)(...HEADLINES[result.verdict])} ${result.reason}`,
    ]);
}
function details({ excerpt, failures, obstacles, notes, reusedSteps, reason }) {
    const more = failures.length - LISTED;
    const reuse = reusedSteps.length > 0 ? [`Reused what ${(0,count/* count */.U)(reusedSteps.length, 'step')} had set up.`] : [];
    return [
        ...(excerpt.length > 0 ? (0,terminal_lines/* quoted */.TL)((0,clip/* clipLines */.U_)(excerpt.join('\n'), EXCERPT_LINES, 2 * wording/* LINE_BYTES */.Z5)) : []),
        ...failures.slice(0, LISTED).map((failure) => (0,terminal_lines/* line */.n8) `  ${(0,terminal_lines/* styled */.I4)('red', '✗')} ${describe(failure)}`),
        ...(more > 0 ? [(0,terminal_lines/* line */.n8) `    and ${more} more`] : []),
        ...obstacles
            .filter(({ detail, setting }) => detail !== reason || setting !== undefined)
            .map(({ detail, setting }) => (0,terminal_lines/* line */.n8) `  ${(0,terminal_lines/* styled */.I4)('yellow', '!')} ${detail}${setting ? ` See --${setting}.` : ''}`),
        ...[...reuse, ...notes].map((note) => (0,terminal_lines/* styled */.I4)('dim', note)),
    ];
}
function describe(failure) {
    return [(0,wording/* locationOf */.hD)(failure), (0,clip/* clip */.$Q)((0,clip/* firstLine */.TM)(failure.test ?? failure.message), wording/* LINE_BYTES */.Z5)].filter(Boolean).join(' · ');
}

// EXTERNAL MODULE: ./src/cli/with-run.ts + 1 modules
var with_run = __webpack_require__(62008);
;// CONCATENATED MODULE: ./src/cli/commands/rerun.ts










async function rerunCommand(run, invocation) {
    const files = await (0,working_files/* listWorkingFiles */.D)(invocation);
    return (0,with_run.withRun)(run, invocation, async (selection, context) => {
        const found = await (0,triage.triage)(selection, context);
        const failure = await (0,choose_failure/* chooseFailure */.Q)(found, invocation);
        const result = await rerunFailure(failure, found, files, context);
        const document = { schemaVersion: 1, runId: found.run.id, job: failure.lead.job.name, ...result };
        (0,cli_invocation/* show */.WU)(invocation.sanitizer.data(document), renderRerun, invocation);
        return (0,exit_codes/* exitCodeOfLocalResult */.PF)(result);
    }, { preferLastResult: true });
}
async function rerunFailure(failure, found, files, context) {
    const target = await (0,local_target/* localTarget */.b7)(failure, found, context);
    if ('verdict' in target)
        return target;
    const inCi = { tested: target.source.tested, headSha: found.run.headSha };
    const tree = await (0,working_tree/* commitWorkingTree */.Z)(files, inCi, context.sources, context);
    return rerun(target, tree, context);
}


/***/ }),

/***/ 84515:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _: () => (/* binding */ Budget)
/* harmony export */ });
/** Time that work may still take. A part of a budget never ends later than the budget did when the part was taken. */
class Budget {
    now;
    /** In the milliseconds of `now`. */
    deadline;
    constructor(seconds, now) {
        this.now = now;
        this.deadline = now() + seconds * 1000;
    }
    get secondsLeft() {
        return Math.max(0, (this.deadline - this.now()) / 1000);
    }
    /** The first of `parts` equal parts of what is left. Whatever it does not use remains for the others. */
    share(parts) {
        return this.atMost(this.secondsLeft / parts);
    }
    /** All but the last `seconds`, which are left for later work. */
    reserve(seconds) {
        return this.atMost(this.secondsLeft - seconds);
    }
    atMost(seconds) {
        return new Budget(Math.min(seconds, this.secondsLeft), this.now);
    }
    /** Stops the clock while `work` runs. */
    async excluding(work) {
        const started = this.now();
        try {
            return await work();
        }
        finally {
            this.deadline += this.now() - started;
        }
    }
}


/***/ }),

/***/ 45318:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G$: () => (/* binding */ failedSilently),
/* harmony export */   S4: () => (/* binding */ isLimit),
/* harmony export */   Uh: () => (/* binding */ observeReplay),
/* harmony export */   nm: () => (/* binding */ observeTestedCommit),
/* harmony export */   wZ: () => (/* binding */ summariseReplay)
/* harmony export */ });
/* harmony import */ var _diagnose_sandbox_symptoms_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(85504);
/* harmony import */ var _original_failures_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(93665);


const LIMITS = ['memory', 'processes', 'disk', 'output', 'time'];
const HOSTS_TO_NAME = 3;
const NOT_RUN = ['skipped', 'absent', 'not-reached'];
function isLimit({ kind }) {
    return LIMITS.includes(kind);
}
/** What a replay of any tree shows about each failure. */
function observeReplay(replay, failures) {
    const { outcome, obstacles, steps } = replay;
    const seen = (0,_original_failures_js__WEBPACK_IMPORTED_MODULE_1__/* .outcomesIn */ .Rl)(replay.diagnoses, failures);
    // A limit cuts a step short, and a pipeline whose first command was killed still exits with 0.
    const hitLimit = obstacles.some(isLimit);
    const outcomes = seen.map((each, index) => {
        const isUnproven = each === 'same' ? !failures[index]?.known && obstacles.length > 0 : hitLimit;
        return isUnproven ? 'not-reached' : each;
    });
    if (outcomes.includes('same') || (outcome === 'passed' && !hitLimit))
        return { outcomes };
    const hindrance = hindranceOf(replay, failures);
    if (hindrance !== undefined)
        return { outcomes, problem: hindrance, isBlocked: true };
    if (outcome === 'not-reached')
        return { outcomes, problem: 'The replay did not reach the failing step.', isBlocked: true };
    return outcome === 'failed-earlier'
        ? { outcomes, problem: `An earlier step, "${steps.at(-1)?.name ?? ''}", failed.` }
        : { outcomes };
}
/** On the tested commit every failure is known to exist, so one that did not run was kept from running. */
function observeTestedCommit(replay, failures) {
    const findings = observeReplay(replay, failures);
    const { outcome, emptySecrets, failedSteps } = replay;
    if (outcome !== 'passed' || findings.problem !== undefined)
        return findings;
    // No parser can tell that an unknown tool skipped its work, but it usually says so.
    const saysSkipped = emptySecrets.length > 0 && failedSteps.some((step) => step?.output.some((line) => /\bskip/i.test(line)));
    const outcomes = findings.outcomes.map((each, index) => saysSkipped && failures[index]?.known?.failure.kind !== 'test' ? 'skipped' : each);
    if (!outcomes.every((each) => NOT_RUN.includes(each)))
        return { outcomes };
    const secrets = emptySecrets.length > 0 ? ` These secrets are empty in a replay: ${emptySecrets.join(', ')}.` : '';
    return { outcomes, problem: `What failed in the job did not run in the replay.${secrets}`, isBlocked: true };
}
/** The replay as a whole, in the report's words. `outcomes` are those of the failures that it was meant to run. */
function summariseReplay(replay, { outcomes, isBlocked }, hasOriginal) {
    if (isBlocked)
        return 'blocked';
    if (!outcomes.includes('same'))
        return replay.outcome === 'passed' ? 'passed' : 'other-failure';
    if (!hasOriginal)
        return 'failed';
    return outcomes.every((outcome) => outcome === 'same') ? 'same-failure' : 'partly-same-failure';
}
/** How the sandbox got in the way of a replay that had none of the job's failures. */
function hindranceOf(replay, failures) {
    const { obstacles, deniedHosts } = replay;
    const obstacle = obstacles.find(isLimit) ?? obstacles.find(({ kind }) => kind === 'denied-host') ?? obstacles.at(-1);
    if (!obstacle)
        return sandboxFailureIn(replay, failures);
    if (obstacle.kind === 'denied-host') {
        return `The sandbox refused ${deniedHosts.slice(0, HOSTS_TO_NAME).join(', ')}. Set allow-hosts to permit that.`;
    }
    const { kind, detail, setting = kind === 'time' ? 'timeout' : undefined } = obstacle;
    return setting === undefined || detail.includes(`\`${setting}\``)
        ? detail
        : `${detail} The ${setting} setting changes that.`;
}
function sandboxFailureIn({ diagnoses, earlierFailure }, failures) {
    const { excerpt = [] } = earlierFailure ?? diagnoses.find((diagnosis) => diagnosis && !diagnosis.passed) ?? {};
    const extras = earlierFailure?.failures ?? (0,_original_failures_js__WEBPACK_IMPORTED_MODULE_1__/* .extraFailuresIn */ .ds)(diagnoses, failures);
    for (const failure of extras) {
        const symptom = (0,_diagnose_sandbox_symptoms_js__WEBPACK_IMPORTED_MODULE_0__/* .sandboxSymptomOf */ .O)(failure, extras.length === 1 ? excerpt : []);
        if (symptom === undefined)
            continue;
        const subject = failure.test === undefined ? 'The replay' : `In the replay, \`${failure.test}\``;
        return `${subject} failed on ${symptom}, which the job did not. The sandbox is the likely reason.`;
    }
    return undefined;
}
/** Whether the job and the replay both failed without a word, so that nothing shows whether they failed alike. */
function failedSilently({ diagnoses }, failures) {
    return failures.some(({ ordinal, known }) => known?.diagnosis.inconclusive && known.diagnosis.signature === diagnoses[ordinal]?.signature);
}


/***/ }),

/***/ 33009:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fq: () => (/* binding */ approveReplay),
/* harmony export */   gU: () => (/* binding */ approvedTargetAt),
/* harmony export */   iw: () => (/* binding */ failuresToReplay),
/* harmony export */   to: () => (/* binding */ targetAt),
/* harmony export */   zx: () => (/* binding */ timeLeftInJob)
/* harmony export */ });
/* harmony import */ var _experiments_budget_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(84515);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(87206);
/* harmony import */ var _conclude_not_replayed_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(36654);
/* harmony import */ var _triage_failure_groups_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(62275);
/* harmony import */ var _triage_planning_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(59698);
/* harmony import */ var _triage_replayable_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(34136);
/* harmony import */ var _trust_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(81004);







const MIN_TIMEOUT_SECONDS = 600;
const DEFAULT_JOB_MINUTES = 360;
/** Kept back from the job's own timeout, to clean up and publish in. */
const PUBLISHING_SECONDS = 45;
/** How long a sandbox outlives its last experiment. This also bounds an image's pull. */
const CLOSING_SECONDS = 20;
const SHORTEST_USEFUL_REPLAY_SECONDS = 5;
const OUT_OF_TIME = {
    code: 'out-of-time',
    message: "The job's own timeout-minutes leaves no time for a replay.",
};
function failuresToReplay({ failures }, settings) {
    return failures.filter(_triage_replayable_js__WEBPACK_IMPORTED_MODULE_5__/* .isReplayable */ .e).slice(0, settings['max-replays']);
}
/** As a step of the failed job, refail must end before that job's own `timeout-minutes`. */
function timeLeftInJob({ lead, plan }, { ownJob }, now) {
    const limit = (plan.timeoutMinutes ?? DEFAULT_JOB_MINUTES) * 60;
    return new _experiments_budget_js__WEBPACK_IMPORTED_MODULE_6__/* .Budget */ ._(ownJob ? limit - durationOf(lead.job, now()) - PUBLISHING_SECONDS : Infinity, now);
}
/** Has the plan's risks confirmed, and decides how far to trust the code and how long it may run. */
async function approveReplay(failure, { run, pullRequest }, jobTime, context) {
    const { plan, source, lead } = failure;
    const { settings, ui, now } = context;
    if (plan.risks.length > 0 && !(await ui.reviewRisks(plan)))
        return (0,_conclude_not_replayed_js__WEBPACK_IMPORTED_MODULE_1__/* .concludeUnconfirmedRisks */ .Uz)(plan.risks);
    if (jobTime.secondsLeft < SHORTEST_USEFUL_REPLAY_SECONDS)
        return (0,_conclude_not_replayed_js__WEBPACK_IMPORTED_MODULE_1__/* .concludeBlocked */ .ol)([OUT_OF_TIME]);
    const trust = await (0,_trust_js__WEBPACK_IMPORTED_MODULE_4__/* .trustOf */ .A)(run, source, plan, context);
    const wanted = settings.timeout ?? Math.max(MIN_TIMEOUT_SECONDS, 2 * durationOf(lead.job, now()));
    const timeoutSeconds = Math.min(wanted, jobTime.secondsLeft);
    const lifetimeSeconds = Math.min(timeoutSeconds + settings['time-budget'], jobTime.secondsLeft) + CLOSING_SECONDS;
    return { run, pullRequest, source, plan, originals: (0,_triage_failure_groups_js__WEBPACK_IMPORTED_MODULE_2__/* .originalsOf */ .iV)(failure), trust, timeoutSeconds, lifetimeSeconds };
}
/** The same job on another commit, by that commit's own workflow. */
async function targetAt(commit, target, context) {
    const run = { ...target.run, headSha: commit.sha };
    const pullRequest = target.pullRequest && { ...target.pullRequest, headSha: commit.sha };
    const outcome = await (0,_triage_planning_js__WEBPACK_IMPORTED_MODULE_3__/* .planAt */ .Jl)({ run, pullRequest, commit }, { plan: target.plan, tested: target.source.tested }, context);
    if ('blocker' in outcome)
        return outcome.blocker;
    return { ...target, run, pullRequest, plan: outcome.plan, source: { ...target.source, commit, tested: commit } };
}
/** Throws, with the reason, when the job cannot or may not be replayed on `commit`. */
async function approvedTargetAt(commit, target, context) {
    const other = await targetAt(commit, target, context);
    if ('code' in other)
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .RefailError */ .oC('setup', other.message);
    const { blockers, risks } = other.plan;
    if (blockers[0])
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .RefailError */ .oC('setup', blockers[0].message);
    // Whoever confirmed the tested commit's risks has not seen another commit's.
    const isNew = ({ code }) => !target.plan.risks.some((seen) => seen.code === code);
    const unconfirmed = risks.find((risk) => risk.needsConfirmation && isNew(risk));
    if (!unconfirmed || context.settings['accept-risks'])
        return other;
    throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .RefailError */ .oC('setup', `Its workflow has a risk that nobody has confirmed. ${unconfirmed.message}`);
}
function durationOf({ startedAt, completedAt }, now) {
    if (startedAt === undefined)
        return 0;
    return ((completedAt === undefined ? now : Date.parse(completedAt)) - Date.parse(startedAt)) / 1000;
}


/***/ }),

/***/ 12047:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gy: () => (/* binding */ checkPlan),
/* harmony export */   b7: () => (/* binding */ localTarget),
/* harmony export */   yJ: () => (/* binding */ blockedBy)
/* harmony export */ });
/* harmony import */ var _investigate_trust_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(81004);
/* harmony import */ var _triage_failure_groups_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(62275);


// What `shell` and `rerun` share. The user can interrupt them, so they get as long as GitHub gives a job.
const LONGEST_JOB_SECONDS = 6 * 3600;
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
        trust: await (0,_investigate_trust_js__WEBPACK_IMPORTED_MODULE_0__/* .trustOf */ .A)(run, source, plan, context),
        timeoutSeconds: context.settings.timeout ?? LONGEST_JOB_SECONDS,
        lifetimeSeconds: 2 * LONGEST_JOB_SECONDS,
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
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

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
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(38471);






const MAX_LISTING_BYTES = 64 * 1024 ** 2;
const MAX_TREE_BYTES = 2 * 1024 ** 3;
const SUBMODULE = '160000';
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
    const sizes = new Map([...paths].flatMap((path) => statInTree(root, path, folder.logger).map(({ size }) => [path, size])));
    const bytes = [...sizes.values()].reduce((sum, size) => sum + size, 0);
    if (bytes > MAX_TREE_BYTES) {
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .RefailError */ .oC('input', 'The working tree holds more than 2 GiB. Add what CI does not need to .gitignore.');
    }
    return {
        root,
        onDisk: [...sizes.keys()],
        indexed: entries
            .filter(({ tag, mode, path }) => !sizes.has(path) && (mode === SUBMODULE || tag === LEFT_OFF_DISK))
            .map(({ mode, sha, path }) => `${mode} ${sha}\t${path}`),
        settings: [`core.autocrlf=${autocrlf.trim()}`],
    };
}
/** Where a tracked folder has become a link, the files behind that link are not the tree's. */
function statInTree(root, path, logger) {
    const file = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(root, path);
    try {
        const stats = (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.lstatSync)(file);
        const isInside = (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.realpathSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(file)) === (0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(file);
        return isInside && (stats.isFile() || stats.isSymbolicLink()) ? [stats] : [];
    }
    catch (error) {
        logger.debug(`${path} is left out of the working tree: ${(0,_model_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .messageOf */ .bD)(error)}`);
        return [];
    }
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
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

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

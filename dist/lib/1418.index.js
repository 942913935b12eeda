export const id = 1418;
export const ids = [1418];
export const modules = {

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

/***/ 54509:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Z: () => (/* binding */ nextSteps)
});

// EXTERNAL MODULE: ./src/model/inspection.ts
var model_inspection = __webpack_require__(29563);
// EXTERNAL MODULE: ./src/report/wording.ts
var wording = __webpack_require__(25594);
// EXTERNAL MODULE: ./src/settings/host-rule.ts
var host_rule = __webpack_require__(92122);
// EXTERNAL MODULE: ./src/model/names.ts
var names = __webpack_require__(81601);
// EXTERNAL MODULE: ./src/report/failure-lists.ts
var failure_lists = __webpack_require__(31188);
// EXTERNAL MODULE: ./src/report/guilty-lines.ts
var guilty_lines = __webpack_require__(85008);
;// CONCATENATED MODULE: ./src/pipeline/conclude/advice.ts




const NAMED = 3;
const EXCUSES = ['already-broken', 'drift', 'flaky', 'infrastructure'];
/** How each package manager says that its lock file lags behind the manifest, and the command that renews it. */
const STALE_LOCK_FILES = [
    [/ERR_PNPM_OUTDATED_LOCKFILE|pnpm-lock\.yaml is not up to date/, 'pnpm install'],
    [/package-lock\.json.* are in sync|Missing: \S+ from lock file|Invalid: lock file's/, 'npm install'],
    [/Your lockfile needs to be updated|lockfile would have been modified/, 'yarn install'],
    [/The lockfile at `uv\.lock` needs to be updated/, 'uv lock'],
    [/pyproject\.toml changed significantly since poetry\.lock/, 'poetry lock'],
    [/Cargo\.lock.* --(?:locked|frozen) was passed/, 'cargo update --workspace'],
    [/updates to go\.mod needed|missing go\.sum entry/, 'go mod tidy'],
];
/** What to do about the job's first failure. Undefined when nothing is known beyond where it showed. */
function adviceFor(job) {
    const { cause } = job;
    const [located] = (0,failure_lists/* leadingFailures */.Qo)(job).filter(({ path, line }) => path && line);
    const start = located ? ` Start at \`${(0,wording/* locationOf */.hD)(located)}\`.` : '';
    const commit = cause.commit && `commit ${(0,names/* shortSha */.Fu)(cause.commit)}`;
    const renewal = STALE_LOCK_FILES.find(([message]) => message.test(job.failures[0]?.message ?? ''))?.[1];
    if (renewal && !EXCUSES.includes(cause.kind))
        return `Run \`${renewal}\`, and commit the lock file.`;
    const excuse = hasOnly(job, EXCUSES) ? 'This change is not to blame for this job. ' : '';
    const retry = hasOnly(job, ['flaky', 'infrastructure']) ? 'Running the job again may pass. ' : '';
    switch (cause.kind) {
        case 'this-change':
            return guiltyLinesAdvice(cause) ?? `Fix or revert ${commit ?? 'this change'}.${start}`;
        case 'already-broken':
            return `${excuse}Fix ${commit ?? 'the failure'} in a separate change, then run the job again.${start}`;
        case 'merge-only':
            return `Merge the base branch into this one, or rebase, to see the failure locally.${start}`;
        case 'drift':
            return `Pin what changed since the last green run, or adapt the code to it.${start}`;
        case 'flaky':
            return `${retry}The flake stays until it is fixed.${start}`;
        case 'infrastructure':
            return 'Run the job again.';
        case 'unknown':
            if (job.verdict !== 'not-reproduced')
                return undefined;
            return `Run the job again. If it still fails, look at ${job.lastGreen?.changes.length ? 'what changed and at ' : ''}how the two machines differ.`;
    }
}
function guiltyLinesAdvice(cause) {
    const ranges = (0,guilty_lines/* guiltyRanges */.X$)(cause);
    if (ranges.length === 0)
        return undefined;
    if (ranges.every((range) => (0,guilty_lines/* isToldByPackages */.O2)(range, cause))) {
        const packages = (cause.packages ?? []).map(({ subject }) => subject);
        return `Adapt the code to the update of ${namesOr(packages, 'these packages')}, or undo that update.`;
    }
    const places = ranges.flatMap((range) => (0,wording/* locationOf */.hD)(range) ?? []);
    return `Fix or revert ${namesOr(places, 'the guilty lines')}.`;
}
function namesOr(names, tooMany) {
    return names.length > NAMED ? tooMany : new Intl.ListFormat('en-GB').format(names.map((name) => `\`${name}\``));
}
/** A failure that the report only counts, or that has no cause of its own, could be of any kind. */
function hasOnly({ failures, failureCount = 0 }, kinds) {
    const others = failures.slice(1);
    return failureCount <= failures.length && others.every(({ cause }) => cause && kinds.includes(cause.kind));
}

;// CONCATENATED MODULE: ./src/pipeline/conclude/next-steps.ts




/** The whole step is no news to the reader, so it is not offered. */
const SCOPES = {
    test: 'Run just this test',
    file: "Run just this test's file",
    suite: 'Run just the tests',
};
const HOSTS_TO_PASTE = 10;
function nextSteps(job, settingStyle, ownJob) {
    const fault = (0,wording/* platformFaultOf */.FL)(job);
    if (fault && !fault.suspected)
        return [{ text: fault.advice }];
    const advice = fault?.advice ?? adviceFor(job);
    const isStuck = job.verdict === 'blocked' || job.verdict === 'not-replayed';
    return [
        ...(ownJob && isStuck ? [laterJob(job, ownJob)] : []),
        ...settingsToChange(job, settingStyle),
        ...(advice === undefined ? [] : [{ text: advice }]),
        ...smallestCommand(job),
    ];
}
function smallestCommand({ inspection }) {
    const code = (0,model_inspection/* intact */.E)(inspection?.smallest?.command);
    if (!inspection?.smallest || code === undefined)
        return [];
    const { scope, passesAlone } = inspection.smallest;
    if (scope === 'step')
        return [];
    const text = passesAlone
        ? "The test passes alone, so its failure depends on other tests. To see it fail, run this after the job's earlier steps:"
        : `${SCOPES[scope]}, after the job's earlier steps. It failed in a fresh container:`;
    return [{ text, paste: { language: 'sh', code } }];
}
/** Settings that would let the replay go further. */
function settingsToChange({ verdict, details, risks }, settingStyle) {
    const paste = (name, value) => settingStyle === 'inputs'
        ? { language: 'yaml', code: `with:\n  ${name}: ${value === 'true' ? value : `'${value}'`}` }
        : { language: 'sh', code: value === 'true' ? `--${name}` : `--${name} '${value}'` };
    if (verdict !== 'blocked')
        return [];
    if (!details && risks.some(({ needsConfirmation }) => needsConfirmation)) {
        return [{ text: 'Read the risks below. To replay in spite of them:', paste: paste('accept-risks', 'true') }];
    }
    // An IP address may be the runner's own or its cloud's, so refail never suggests allowing one.
    const names = details?.deniedHosts.filter((denied) => !(0,host_rule/* isAddress */.PW)((0,host_rule/* parseAuthority */.Pt)(denied)?.host ?? '')) ?? [];
    const hosts = names.slice(0, HOSTS_TO_PASTE);
    const text = 'The code under test chose these hosts. If you trust them, allow them:';
    return hosts.length > 0 ? [{ text, paste: paste('allow-hosts', hosts.join(', ')) }] : [];
}
function laterJob({ failedStep }, { key, action = 'OWNER/refail@v1' }) {
    const code = [
        'refail:',
        `  needs: ${key}`,
        '  if: failure()',
        '  runs-on: ubuntu-latest',
        '  permissions: { actions: read, checks: write, contents: read }',
        '  steps:',
        `    - uses: ${action}`,
    ];
    const text = `A step cannot read its own job's log. To learn why \`${failedStep.name ?? failedStep.header}\` failed, add a later job:`;
    return { text, paste: { language: 'yaml', code: code.join('\n') } };
}


/***/ }),

/***/ 63710:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FK: () => (/* binding */ buildReport),
/* harmony export */   N8: () => (/* binding */ sameFailureReport),
/* harmony export */   pI: () => (/* binding */ runFacts)
/* harmony export */ });
/* harmony import */ var _model_diagnosis_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48228);
/* harmony import */ var _model_names_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(81601);
/* harmony import */ var _triage_planned_failures_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(16581);
/* harmony import */ var _next_steps_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(54509);
/* harmony import */ var _not_replayed_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(36654);





const MISSING_LOGS = {
    'job-running': undefined,
    'never-started': undefined,
    expired: 'GitHub no longer keeps the log of',
    forbidden: 'A token with `actions: read` is needed for the log of',
    incomplete: 'GitHub delivered an empty or incomplete log for',
    unavailable: 'GitHub did not deliver the log of',
};
/** The lead job lists all failures. Repeating them for each of 256 legs would make the report tens of megabytes. */
const SHARED_FAILURES = 10;
/** A failure that has no conclusion is reported from its log alone. */
function buildReport(triage, conclusions, settingStyle) {
    const warnings = [...conclusions.values()].flatMap((conclusion) => conclusion.warnings ?? []);
    const jobs = triage.failures.flatMap((failure) => {
        const described = leadReport(failure, conclusions.get(failure) ?? (0,_not_replayed_js__WEBPACK_IMPORTED_MODULE_4__/* .concludeFromLog */ .AU)(failure.lead.diagnosis.platformFault));
        const lead = { ...described, nextSteps: (0,_next_steps_js__WEBPACK_IMPORTED_MODULE_3__/* .nextSteps */ .Z)(described, settingStyle, triage.ownJob) };
        return [lead, ...failure.others.map((other) => sameFailureReport(lead, ownFacts(other)))];
    });
    return {
        schemaVersion: 1,
        run: runFacts(triage.run, triage.pullRequest),
        jobs: jobs.length > 0 ? jobs : [neverStarted(triage.run)],
        warnings: [...new Set([...triage.warnings, ...missingLogWarnings(triage.failures), ...warnings])],
    };
}
function runFacts(run, pullRequest) {
    const { id, attempt, url, workflowName: workflow, event, headSha, headBranch } = run;
    return {
        repository: (0,_model_names_js__WEBPACK_IMPORTED_MODULE_1__/* .fullName */ .fq)(run.repository),
        id,
        attempt,
        url,
        workflow,
        event,
        headSha,
        headBranch,
        pullRequest: pullRequest?.number,
    };
}
function ownFacts({ job: { name, id, url }, failedStep, diagnosis }) {
    return { name, id, url, failedStep, excerpt: diagnosis.excerpt };
}
function leadReport(failure, conclusion) {
    const { lead, source, plan } = failure;
    const { verdict, reason, cause, replays, blockers, repeats, lastGreen, details, inspection } = conclusion;
    const { name, header, exitCode, diagnosis } = lead.steps[conclusion.leadingStep ?? 0] ?? {
        ...lead.failedStep,
        ...lead,
    };
    // A suspicion of the platform ends when the replays show another cause.
    const isRefuted = diagnosis.platformFault?.suspected === true && ['this-change', 'merge-only', 'already-broken'].includes(cause.kind);
    const platformFault = isRefuted ? undefined : diagnosis.platformFault;
    const failures = conclusion.failures ?? failure.failures;
    const total = lead.steps.reduce((sum, step) => sum + (step.diagnosis.failureCount ?? step.diagnosis.failures.length), 0);
    return {
        ...ownFacts(lead),
        failedStep: { name, header, exitCode },
        excerpt: diagnosis.excerpt,
        commit: source?.tested.sha,
        category: diagnosis.category,
        failures: failures.map(({ step, cause: own, seenElsewhere, ...rest }) => ({
            ...(0,_model_diagnosis_js__WEBPACK_IMPORTED_MODULE_0__/* .publicFailure */ .kA)(rest),
            step,
            cause: own,
            seenElsewhere,
        })),
        failureCount: total > failures.length ? total : undefined,
        signature: lead.signature,
        tolerated: (0,_triage_planned_failures_js__WEBPACK_IMPORTED_MODULE_2__/* .isTolerated */ .h)(failure) || undefined,
        platformFault,
        risks: platformFault && !platformFault.suspected ? [] : (plan?.risks ?? []),
        verdict,
        reason,
        cause,
        replays,
        blockers,
        repeats,
        lastGreen,
        details,
        inspection,
        ...conclusion.seenInReplay,
    };
}
/** The report of a job that failed as `lead` did. The replays stay with the lead, as they ran only once. */
function sameFailureReport(lead, { name, id, url, failedStep, excerpt }) {
    const wasReplayed = lead.replays.length > 0;
    return {
        ...lead,
        name,
        id,
        url,
        failedStep,
        excerpt,
        failures: lead.failures.slice(0, SHARED_FAILURES),
        reason: wasReplayed ? `It failed as \`${lead.name}\` did, which was replayed. ${lead.reason}` : lead.reason,
        replayedAs: wasReplayed ? lead.name : undefined,
        replays: [],
        repeats: undefined,
        lastGreen: undefined,
        details: undefined,
        inspection: undefined,
    };
}
function missingLogWarnings(failures) {
    return failures.flatMap(({ lead: { missingLog, job } }) => {
        const warning = missingLog && MISSING_LOGS[missingLog];
        return warning ? `${warning} "${job.name}".` : [];
    });
}
function neverStarted({ workflowName, url }) {
    const platformFault = {
        kind: 'startup',
        explanation: 'The run failed, but none of its jobs did: GitHub refused to start the workflow or one of its jobs.',
        advice: "GitHub names the cause on the run's page only. It is usually a mistake in the workflow file.",
    };
    return {
        name: workflowName,
        url,
        failedStep: { header: '' },
        category: 'config',
        excerpt: [],
        failures: [],
        signature: '',
        platformFault,
        ...(0,_not_replayed_js__WEBPACK_IMPORTED_MODULE_4__/* .concludeFromLog */ .AU)(platformFault),
        nextSteps: [{ text: platformFault.advice }],
        risks: [],
    };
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

/***/ 82641:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ Answers),
/* harmony export */   n: () => (/* binding */ concludePending)
/* harmony export */ });
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(57975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(87206);
/* harmony import */ var _conclude_not_replayed_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(36654);
/* harmony import */ var _conclude_report_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(63710);





/** The first replay does not wait longer than this for a GitHub that is slow to take the diagnosis. */
const DIAGNOSIS_WAIT_MS = 5000;
/** Writes to GitHub are a second apart, so an update just before the last report would only delay that. */
const UPDATE_DELAY_MS = 400;
/** The conclusions so far, and their publication. */
class Answers {
    triage;
    receiver;
    context;
    updateDelayMs;
    conclusions = new Map();
    phase = 'unpublished';
    awaited = [];
    updates = Promise.resolve();
    isUpdateQueued = false;
    publishedGist;
    stopWaiting;
    constructor(triage, receiver, context, updateDelayMs = UPDATE_DELAY_MS) {
        this.triage = triage;
        this.receiver = receiver;
        this.context = context;
        this.updateDelayMs = updateDelayMs;
    }
    /** Publishes the logs' diagnosis ahead of the replays of `awaited`. Nothing is updated without this call. */
    async publishDiagnosis(awaited) {
        this.awaited = awaited;
        this.phase = 'updating';
        this.queueUpdate();
        await Promise.race([this.updates, (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setTimeout)(DIAGNOSIS_WAIT_MS, undefined, { ref: false })]);
    }
    /** Replaces a failure's conclusion. It returns at once, so it can be called after every trial. */
    record(failure, conclusion) {
        // An interruption kills what is running, which must not pass for evidence.
        if (this.context.signal.aborted)
            return;
        this.conclusions.set(failure, conclusion);
        if (this.phase === 'updating')
            this.queueUpdate();
    }
    /**
     * Delivers the report when `investigation` has ended. After an interruption it delivers at once, since the process
     * may be killed before the sandboxes have closed, and then waits for them.
     */
    async deliverAfter(investigation) {
        const { signal } = this.context;
        try {
            await Promise.race([investigation, (0,node_util__WEBPACK_IMPORTED_MODULE_1__.aborted)(signal, this)]);
            signal.throwIfAborted();
        }
        catch (error) {
            const [delivery] = await Promise.allSettled([this.deliver('interrupted'), investigation]);
            if (delivery.status === 'rejected')
                this.context.logger.warn((0,_model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(delivery.reason));
            throw error;
        }
        return this.deliver();
    }
    /** Waits for an update that is under way, drops any that is not, and delivers the last report. */
    async deliver(status) {
        this.phase = 'ended';
        this.stopWaiting?.();
        await this.updates;
        const report = this.context.sanitizer.data(this.report(status));
        await this.receiver.deliver(report, this.triage);
        return report;
    }
    /** One queued update is enough, because it reads the conclusions only when its turn has come. */
    queueUpdate() {
        if (this.isUpdateQueued || !this.receiver.update)
            return;
        this.isUpdateQueued = true;
        this.updates = this.updates
            .then(() => this.update())
            .catch((error) => this.context.logger.warn(`An early answer was not published. ${(0,_model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(error)}`));
    }
    async update() {
        const mayWait = this.phase !== 'ended' && this.publishedGist !== undefined;
        await new Promise((resolve) => {
            this.stopWaiting = resolve;
            void (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setTimeout)(mayWait ? this.updateDelayMs : 0).then(resolve);
        });
        this.isUpdateQueued = false;
        if (this.phase === 'ended')
            return;
        const report = this.report('in-progress');
        const gist = gistOf(report);
        if (gist === this.publishedGist)
            return;
        this.publishedGist = gist;
        // Each report is sanitized anew, because a replay can name new secrets.
        await this.receiver.update?.(this.context.sanitizer.data(report), this.triage);
    }
    report(status) {
        const pending = status ? this.awaited.map((failure) => [failure, concludePending(status)]) : [];
        const conclusions = new Map([...pending, ...this.conclusions]);
        return { ...(0,_conclude_report_js__WEBPACK_IMPORTED_MODULE_4__/* .buildReport */ .FK)(this.triage, conclusions, this.context.ui.settingStyle), status };
    }
}
/** For a failure whose first replay has not ended. */
function concludePending(status) {
    const reason = status === 'in-progress'
        ? 'Only the log has been read so far.'
        : 'refail was stopped before a replay of this job had ended.';
    return { ...(0,_conclude_not_replayed_js__WEBPACK_IMPORTED_MODULE_3__/* .concludeFromLog */ .AU)(undefined), reason };
}
/** What a reader acts on. Counts of trials and the wording of explanations change too often to be worth an update. */
function gistOf({ jobs }) {
    const gistOfCause = (cause) => [
        cause?.kind ?? 'unknown',
        cause?.commit,
        cause?.hunks?.map(({ path, line, endLine }) => [path, line, endLine, cause.doubt === undefined]),
    ];
    return JSON.stringify(jobs.map(({ verdict, cause, failures }) => [
        verdict,
        gistOfCause(cause),
        failures.map((failure) => gistOfCause(failure.cause)),
    ]));
}


/***/ }),

/***/ 71418:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  explainRun: () => (/* binding */ explainRun),
  runPipeline: () => (/* binding */ runPipeline)
});

// EXTERNAL MODULE: ./src/experiments/budget.ts
var experiments_budget = __webpack_require__(84515);
// EXTERNAL MODULE: ./src/experiments/observation.ts
var experiments_observation = __webpack_require__(45318);
// EXTERNAL MODULE: ./src/experiments/policy.ts + 9 modules
var policy = __webpack_require__(75507);
// EXTERNAL MODULE: ./src/experiments/evidence-row.ts
var evidence_row = __webpack_require__(15818);
;// CONCATENATED MODULE: ./src/experiments/repeats.ts

const Z_95 = 1.96;
const TESTS_TO_COUNT = 50;
/** How often the leading failure and each test came back on the tested commit. `tests` has the rows' test names. */
function repeatsOf(rows, tests) {
    const [leading] = rows;
    if (!leading || leading.testedRuns.length < 2)
        return undefined;
    const rateOf = ({ testedRuns }) => failureRate(testedRuns.filter(evidence_row/* isSame */.Ft).length, testedRuns.length);
    return {
        ...rateOf(leading),
        tests: rows.slice(0, TESTS_TO_COUNT).flatMap((row) => {
            const test = tests[row.index];
            return test !== undefined && row.testedRuns.length > 0 ? { test, ...rateOf(row) } : [];
        }),
    };
}
/** With Wilson's interval, which stays honest for few runs and at 0 or all of them. */
function failureRate(failed, total) {
    const rate = failed / total;
    const spread = Z_95 ** 2 / total;
    const centre = (rate + spread / 2) / (1 + spread);
    const margin = (Z_95 * Math.sqrt((rate * (1 - rate) + spread / 4) / total)) / (1 + spread);
    const rounded = (value) => Math.round(Math.min(1, Math.max(0, value)) * 100) / 100;
    return { failed, total, low: rounded(centre - margin), high: rounded(centre + margin) };
}

// EXTERNAL MODULE: ./src/text/count.ts
var count = __webpack_require__(50896);
// EXTERNAL MODULE: ./src/experiments/causes/not-reproduced.ts
var not_reproduced = __webpack_require__(24688);
;// CONCATENATED MODULE: ./src/experiments/verdict.ts



const SILENT = 'The step failed again with the same exit code. It runs several commands and printed nothing, so nothing shows that the same one failed.';
/** Whether the job failed again. `assessments` are in the report's order, and the tested commit has been replayed. */
function judge(assessments, facts) {
    const [leading] = assessments;
    if (!leading)
        throw new RangeError('A failed job has at least one failure.');
    const { row, cause } = leading;
    const step = `"${facts.steps[facts.failures[row.index]?.ordinal ?? 0] ?? ''}"`;
    if (cause.kind === 'flaky')
        return { verdict: 'flaky', reason: flakyReason(row, cause) };
    const returned = assessments.filter((each) => each.row.testedRuns.some(evidence_row/* isSame */.Ft));
    const [first] = returned;
    if (!first)
        return judgeWithoutFailure(row, step, facts);
    const runs = tally(first.row.testedRuns, evidence_row/* isSame */.Ft);
    if (!facts.hasLog)
        return { verdict: 'failed-again', reason: `${step} failed in ${runs} too. There was no log to compare with.` };
    // A flaky test that stayed away does not make the rest any less reproduced.
    const missing = assessments.filter((each) => !returned.includes(each) && each.cause.kind !== 'flaky');
    if (missing.length > 0) {
        const reason = `Of the job's ${assessments.length} failures, ${returned.length} came back in the replay.`;
        return { verdict: 'partly-reproduced', reason };
    }
    const always = returned.filter((each) => each.row.testedRuns.every(evidence_row/* isSame */.Ft));
    const told = always.includes(first) ? always : [first];
    const isEvenlyRun = told.every((each) => each.row.testedRuns.length === first.row.testedRuns.length);
    return { verdict: 'reproduced', reason: `${sameness(told, facts)} in ${isEvenlyRun ? runs : 'every replay'}.` };
}
function judgeWithoutFailure(row, step, facts) {
    const { tested } = row.evidence;
    const cells = row.cells(tested);
    const unhindered = cells.filter(({ isBlocked }) => !isBlocked);
    if (unhindered.length === 0)
        return { verdict: 'blocked', reason: cells[0]?.problem ?? '' };
    if (facts.failedSilently)
        return { verdict: 'partly-reproduced', reason: SILENT };
    const failed = unhindered.find(({ stepsPassed }) => !stepsPassed);
    if (failed)
        return { verdict: 'different-failure', reason: failed.problem ?? `${step} failed in another way.` };
    const passes = `${step} passed in ${tally(unhindered, () => true)}.`;
    const factor = (0,not_reproduced/* failingFactor */.I)(row);
    if (!factor)
        return { verdict: 'not-reproduced', reason: passes };
    const reason = `${sameness([{ row }], facts)} in ${tally(row.cells(tested, factor), evidence_row/* isSame */.Ft)} with ${factor.label}. Without, ${passes}`;
    return { verdict: 'reproduced', reason };
}
function flakyReason({ testedRuns }, { explanation = '' }) {
    if (testedRuns.length === 0)
        return explanation;
    if (testedRuns.some(evidence_row/* isSame */.Ft))
        return `It failed in ${tally(testedRuns, evidence_row/* isSame */.Ft)}.`;
    return testedRuns.some(evidence_row/* isNotFailing */.GZ) ? `It passed in ${tally(testedRuns, evidence_row/* isNotFailing */.GZ)}.` : explanation;
}
function tally(cells, counts) {
    return cells.length === 1 ? 'the replay' : `${cells.filter(counts).length} of ${(0,count/* count */.U)(cells.length, 'replay')}`;
}
function sameness(told, { failures }) {
    const [kind, ...otherKinds] = new Set(told.map(({ row }) => failures[row.index]?.known?.failure.kind));
    const the = (noun) => `The same ${told.length === 1 ? noun : (0,count/* count */.U)(told.length, noun)}`;
    if (otherKinds.length > 0)
        return `${the('failure')} came back`;
    if (kind === 'test')
        return `${the('test')} failed`;
    return kind === 'error' ? `${the('error')} came back` : 'The step failed with the same output';
}

// EXTERNAL MODULE: ./src/pipeline/conclude/causes.ts
var conclude_causes = __webpack_require__(86932);
// EXTERNAL MODULE: ./src/experiments/original-failures.ts
var original_failures = __webpack_require__(93665);
// EXTERNAL MODULE: ./src/model/diagnosis.ts
var model_diagnosis = __webpack_require__(48228);
;// CONCATENATED MODULE: ./src/pipeline/conclude/replay-details.ts


const OTHER_FAILURES_TO_SHOW = 10;
function replayDetails({ replay, observation }, failures, log, { plan, source }) {
    const cameBack = observation.outcomes.includes('same');
    const ordinal = replay.diagnoses.findIndex((diagnosis) => diagnosis && !diagnosis.passed);
    const other = cameBack ? undefined : (replay.earlierFailure ?? replay.diagnoses[ordinal]);
    const extras = cameBack ? (0,original_failures/* extraFailuresIn */.ds)(replay.diagnoses, failures) : [];
    return {
        otherFailure: other && {
            step: (replay.failedSteps[ordinal] ?? replay.steps.at(-1))?.name ?? '',
            excerpt: other.excerpt,
            failures: other.failures.slice(0, OTHER_FAILURES_TO_SHOW).map(model_diagnosis/* publicFailure */.kA),
        },
        extraFailures: extras.length > 0 ? extras.slice(0, OTHER_FAILURES_TO_SHOW).map(model_diagnosis/* publicFailure */.kA) : undefined,
        environment: sideBySide(log?.facts, replay, source.tested.sha),
        skippedSteps: leftOut(replay.steps),
        emptySecrets: replay.emptySecrets,
        deniedHosts: replay.deniedHosts,
        obstacles: replay.obstacles,
        notes: [...new Set([source.caveat ?? [], plan.notes, replay.notes].flat())],
        receipt: replay.receipt,
    };
}
function leftOut(steps) {
    return steps.flatMap(({ name, outcome, note = '', children = [] }) => outcome === 'left-out' ? { name, reason: note } : leftOut(children));
}
function sideBySide(facts, { machine, checkedOutSha }, tested) {
    const image = facts?.image && [facts.image.name, facts.image.version].filter(Boolean).join(' ');
    const tools = new Set([...Object.keys(facts?.toolVersions ?? {}), ...Object.keys(machine.toolVersions)]);
    return [
        { subject: 'Operating system', original: facts?.osRelease, replay: machine.osRelease },
        { subject: 'Image', original: image, replay: machine.image },
        { subject: 'Architecture', original: facts?.architecture, replay: machine.architecture },
        ...[...tools].map((tool) => ({
            subject: tool,
            original: facts?.toolVersions[tool],
            replay: machine.toolVersions[tool],
        })),
        { subject: 'Commit', original: facts?.checkouts[0]?.sha ?? tested, replay: checkedOutSha },
    ].filter(({ original, replay }) => (original ?? replay) !== undefined);
}

;// CONCATENATED MODULE: ./src/pipeline/conclude/conclusion.ts







const OUT_OF_TIME = 'Some experiments did not fit into the time-budget.';
/** What the evidence shows so far. It is cheap enough to call after every experiment. */
function concludeInvestigation(investigation, { failure, target, history }) {
    const { failures, evidence, results, ranOutOfTime } = investigation;
    const assessments = (0,policy/* assessAll */.q)(evidence).map((each) => (0,conclude_causes/* withDriftedPackages */.c)(each, investigation));
    const causes = (0,conclude_causes/* describeCauses */.w)(assessments, investigation, history);
    const main = mainResult(investigation, assessments);
    const { steps } = failure.lead;
    const hasLog = failure.log !== undefined;
    const names = steps.map(({ name, header }, ordinal) => main.replay.failedSteps[ordinal]?.name ?? name ?? header);
    const details = replayDetails(main, failures, failure.log, target);
    return {
        ...judge(assessments, { failures, steps: names, hasLog, failedSilently: (0,experiments_observation/* failedSilently */.G$)(main.replay, failures) }),
        ...causes,
        replays: results.map((result) => summaryOf(result, evidence.tested, hasLog)),
        blockers: [],
        repeats: repeatsOf(assessments.map(({ row }) => row), failures.map(({ known }) => known?.failure.test)),
        lastGreen: history.lastGreen,
        details: ranOutOfTime ? { ...details, notes: [...details.notes, OUT_OF_TIME] } : details,
        seenInReplay: hasLog ? undefined : seenInReplay(main, causes.leadingStep ?? 0, names),
        warnings: history.warnings,
    };
}
/** The replay of the tested commit that the report describes: one that has the leading failure, or else any failure. */
function mainResult({ evidence, results }, [leading]) {
    const whole = results.filter(({ observation: { tree, variation, narrow } }) => tree === evidence.tested && !variation && !narrow);
    return (whole.find(({ observation }) => observation.outcomes[leading?.row.index ?? 0] === 'same') ??
        whole.find(({ observation }) => !observation.stepsPassed && !observation.isBlocked) ??
        results[0]);
}
function summaryOf({ observation, replay }, tested, hasLog) {
    const { purpose, tree, variation, narrow, outcomes, seconds } = observation;
    const sought = narrow ? outcomes.slice(narrow.failure, narrow.failure + 1) : outcomes;
    return {
        purpose,
        commit: typeof tree === 'string' ? tree : tested,
        scope: narrow ? 'test' : replay.start === 'job' ? 'job' : 'step',
        variation: typeof tree === 'string' ? variation?.label : `${(0,count/* count */.U)(tree.reverted.length, 'hunk')} reverted`,
        outcome: (0,experiments_observation/* summariseReplay */.wZ)(replay, { ...observation, outcomes: sought }, hasLog),
        seconds: Math.round(seconds * 10) / 10,
    };
}
function seenInReplay({ observation, replay }, ordinal, names) {
    const [step, diagnosis] = [replay.failedSteps[ordinal], replay.diagnoses[ordinal]];
    if (!step || !diagnosis || diagnosis.passed || !observation.outcomes.includes('same'))
        return undefined;
    const { category, excerpt } = diagnosis;
    return { failedStep: { name: names[ordinal], header: step.header, exitCode: step.exitCode }, category, excerpt };
}

// EXTERNAL MODULE: ./src/pipeline/conclude/not-replayed.ts
var not_replayed = __webpack_require__(36654);
// EXTERNAL MODULE: ./src/pipeline/conclude/report.ts
var report = __webpack_require__(63710);
// EXTERNAL MODULE: ./src/experiments/experiment.ts
var experiments_experiment = __webpack_require__(72293);
;// CONCATENATED MODULE: ./src/experiments/costs.ts

/** No replay is expected to be quicker than the start of a container. */
const LEAST_SECONDS = 1;
/** What an experiment is expected to take, going by those so far. `stepSeconds` is the failing steps' share of a replay. */
function expectedSeconds(experiment, { observations }, stepSeconds) {
    if (experiment.kind !== 'run')
        return 0;
    const { narrow, cleanStart, variation } = experiment;
    const [first, ...later] = observations;
    const fromStart = first?.seconds ?? LEAST_SECONDS;
    if (cleanStart === true || variation === experiments_experiment/* AS_OF_GREEN */.tD)
        return Math.max(LEAST_SECONDS, fromStart);
    const alike = later.filter((other) => other.problem === undefined &&
        other.variation === undefined &&
        other.narrow?.failure === narrow?.failure &&
        other.narrow?.command === narrow?.command);
    const seconds = alike.map((other) => other.seconds).sort((a, b) => a - b);
    const guess = narrow ? LEAST_SECONDS : Math.min(fromStart, stepSeconds + LEAST_SECONDS);
    return Math.max(LEAST_SECONDS, seconds[Math.floor((seconds.length - 1) / 2)] ?? guess);
}

;// CONCATENATED MODULE: ./src/experiments/run-experiments.ts




/** Runs what the policy asks for, until it asks for nothing more or for nothing that fits the budget. */
async function runExperiments(start, { budget, stepSeconds }, effects) {
    let evidence = start;
    for (;;) {
        effects.onEvidence(evidence);
        const fits = (experiment) => expectedSeconds(experiment, evidence, stepSeconds) <= budget.secondsLeft;
        const next = (0,policy/* wantedExperiments */.S)((0,policy/* assessAll */.q)(evidence)).find(fits);
        if (!next)
            return evidence;
        if (next.kind === 'run') {
            const observation = await effects.run(next, evidence, budget.secondsLeft);
            // A run that the budget cut short says nothing for or against its tree.
            if (observation.problem !== undefined && budget.secondsLeft < LEAST_SECONDS)
                continue;
            evidence = { ...evidence, observations: [...evidence.observations, observation] };
        }
        else {
            evidence = { ...evidence, answers: new Map(evidence.answers).set((0,experiments_experiment/* keyOf */.TN)(next), await effects.lookUp(next)) };
        }
    }
}

// EXTERNAL MODULE: ./src/pipeline/triage/head-lines.ts + 1 modules
var head_lines = __webpack_require__(98692);
// EXTERNAL MODULE: ./src/experiments/as-of.ts
var as_of = __webpack_require__(17586);
// EXTERNAL MODULE: ./src/experiments/evidence.ts
var experiments_evidence = __webpack_require__(82299);
// EXTERNAL MODULE: ./src/model/errors.ts
var errors = __webpack_require__(87206);
// EXTERNAL MODULE: ./src/model/names.ts
var names = __webpack_require__(81601);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/experiments/step-scripts.ts
var step_scripts = __webpack_require__(21721);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 5 modules
var schemas = __webpack_require__(42047);
;// CONCATENATED MODULE: ./src/hunks/lock-files.ts


const npmEntrySchema = schemas/* lazy */.RZV(() => schemas/* object */.Ikc({ version: schemas/* string */.YjP().optional(), dependencies: schemas/* record */.g1P(schemas/* string */.YjP(), npmEntrySchema).optional() }));
const npmSchema = schemas/* union */.KCZ([
    schemas/* object */.Ikc({ packages: schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* object */.Ikc({ version: schemas/* string */.YjP().optional() })) }),
    npmEntrySchema,
]);
const composerPackages = schemas/* array */.YOg(schemas/* object */.Ikc({ name: schemas/* string */.YjP(), version: schemas/* string */.YjP() })).nullish();
const composerSchema = schemas/* object */.Ikc({ packages: composerPackages, 'packages-dev': composerPackages });
const READERS = [
    [/^(?:package-lock|npm-shrinkwrap)\.json$/, readNpm],
    [/^pnpm-lock\.yaml$/, readPnpm],
    [/^yarn\.lock$/, matching(/^"?(@?[^@\s"]+)@.*:\n {2}version:? "?([^\s"]+)/gm)],
    [/^(?:uv|poetry|pdm|Cargo)\.lock$/, matching(/^\[\[package\]\]\nname = "(.+)"\nversion = "(.+)"/gm)],
    // A line for a `go.mod` alone names a version that was considered and not built.
    [/^go\.sum$/, matching(/^(\S+) (v[^\s/]+) h1:/gm)],
    [/^go\.mod$/, readGoMod],
    [/^(?:Gemfile\.lock|gems\.locked)$/, matching(/^ {4}([\w.-]+) \((\d[^)\s]*)\)$/gm)],
    [/^composer\.lock$/, readComposer],
    [/(?:requirements|constraints).*\.txt$/, readRequirements],
];
/**
 * The packages whose versions differ between two texts of a lock file, by name. Pass an empty text for a file that does
 * not exist. Returns undefined when the file is of no known format, or cannot be read as one.
 */
function changedPackages(path, before, after) {
    const { base, dir } = external_node_path_.posix.parse(path);
    const name = external_node_path_.posix.basename(dir) === 'requirements' ? `requirements-${base}` : base;
    const read = READERS.find(([fileName]) => fileName.test(name))?.[1];
    const [older, newer] = [before, after].map((text) => read && (text === '' ? [] : read(text.replaceAll('\r\n', '\n'))));
    if (!older || !newer)
        return undefined;
    const [was, is] = [versionsByName(older), versionsByName(newer)];
    return [...new Set([...was.keys(), ...is.keys()])].sort().flatMap((subject) => {
        const [from = [], to = []] = [was.get(subject), is.get(subject)];
        const [removed, added] = [from.filter((each) => !to.includes(each)), to.filter((each) => !from.includes(each))];
        if (removed.length === 0 && added.length === 0)
            return [];
        // When one of several copies comes or goes, listing that alone would read as if the package had.
        const [left, right] = removed.length > 0 && added.length > 0 ? [removed, added] : [from, to];
        return { subject, before: left.join(', ') || undefined, after: right.join(', ') || undefined };
    });
}
function versionsByName(packages) {
    const versions = new Map();
    for (const [name, version] of packages)
        versions.set(name, (versions.get(name) ?? new Set()).add(version));
    return new Map([...versions].map(([name, each]) => [name, [...each].sort()]));
}
/** A reader for a pattern whose two groups are the name and the version. */
function matching(pattern) {
    return (text) => [...text.matchAll(pattern)].map(([, name = '', version = '']) => [name, version]);
}
function readNpm(text) {
    const lock = npmSchema.safeParse(parseJson(text)).data;
    if (!lock || !('packages' in lock))
        return lock && nestedPackages(lock);
    return Object.entries(lock.packages).flatMap(([folder, { version }]) => {
        const [, ...names] = folder.split('node_modules/');
        const name = names.at(-1);
        return name && version ? [[name, version]] : [];
    });
}
/** The first version of npm's format nests each package in the one that needs it. */
function nestedPackages({ dependencies = {} }) {
    return Object.entries(dependencies).flatMap(([name, entry]) => [
        [name, entry.version ?? ''],
        ...nestedPackages(entry),
    ]);
}
/** A package's key is `/name/1.0.0_peer` in version 5, `/name@1.0.0(peer)` in 6, and `name@1.0.0` in 9. */
function readPnpm(text) {
    const sections = text.split(/^(?=\w)/m).filter((section) => section.startsWith('packages:'));
    return matching(/^ {2}'?\/?((?:@[^/\s]+\/)?[^@/\s']+)[@/]([^\s'(_]*[^\s'(_:])/gm)(sections.join(''));
}
function readGoMod(text) {
    const required = text.match(/^require(?: \(\n(?:[^)\n].*\n|\n)*| .*)/gm) ?? [];
    return matching(/^(?:require|[ \t])[ \t]*([^\s(]+) (v\S+)/gm)(required.join('\n'));
}
function readComposer(text) {
    const lock = composerSchema.safeParse(parseJson(text)).data;
    return lock && [...(lock.packages ?? []), ...(lock['packages-dev'] ?? [])].map(({ name, version }) => [name, version]);
}
/** pip ignores case in names, and takes `-`, `_` and `.` as the same. A range stands in for the version. */
function readRequirements(text) {
    const packages = matching(/^([A-Za-z\d][\w.-]*)(?:\[[^\]\n]*\])? *((?:[=<>~!]=?=? *[\w.*+!-]+(?:, *)?)+)/gm)(text);
    return packages.map(([name, version]) => [name.toLowerCase().replace(/[_.-]+/g, '-'), version.replace(/^=+ */, '')]);
}
function parseJson(text) {
    try {
        return JSON.parse(text);
    }
    catch (error) {
        if (error instanceof SyntaxError)
            return undefined;
        throw error;
    }
}

;// CONCATENATED MODULE: ./src/hunks/definitions.ts
/** The name after a keyword that defines one, or else before the first bracket, as in C and Java. */
const DEFINED = /\b(?:class|const|def|fn|fun|func|function|let|val|var)\s+(?:\([^()]*\) )?(\w+)|(?<!\w)(\w+)\(/;
const MAX_LINE_LENGTH = 200;
/** For each line of a file, the names that it and the blocks around it define. Blocks are told by their indentation. */
function namesAroundLines(text) {
    let open = [];
    return text.split('\n').map((whole) => {
        const line = whole.slice(0, MAX_LINE_LENGTH);
        const depth = line.search(/\S/);
        if (depth >= 0) {
            const [, afterKeyword, beforeBracket] = DEFINED.exec(line) ?? [];
            const name = afterKeyword ?? beforeBracket;
            open = [...open.filter((block) => block.depth < depth), { depth, name: name === undefined ? [] : [name] }];
        }
        return open.flatMap(({ name }) => name);
    });
}

;// CONCATENATED MODULE: ./src/hunks/places.ts
const MAX_PLACES = 200;
const places_MAX_LINE_LENGTH = 1000;
/** `a.js:3`, `a.ts(3,1)`, `"a.py", line 3`, `A.cs:line 3` and `a.php on line 3`. */
const PLACE = /(?<![\p{L}\w@+./-])([\p{L}\w@+./-]+\.[A-Za-z]\w*)(?::|\(|", line |:line | on line )(\d+)/gu;
const INSTALLED = /^.*\/(?:node_modules|site-packages|dist-packages)\//;
/**
 * The places that a failure points to, most telling first. The output is read from the test's name onwards first,
 * because what comes before is about other failures.
 */
function placesIn(failure, output) {
    const name = failure.test?.split(/::| [›>] /).at(-1) ?? '';
    const named = output.findIndex((line) => line.includes(name));
    const start = Math.max(0, named);
    const places = failure.path === undefined ? [] : [{ path: failure.path, line: failure.line }];
    for (const text of [...failure.message.split('\n'), ...output.slice(start), ...output.slice(0, start)]) {
        for (const [, path = '', line] of text.slice(0, places_MAX_LINE_LENGTH).replaceAll('\\', '/').matchAll(PLACE)) {
            places.push({ path: path.replace(/^(?:\.\.?\/)+/, ''), line: Number(line) });
        }
        if (places.length >= MAX_PLACES)
            break;
    }
    return places.slice(0, MAX_PLACES);
}
function isInstalled(printed) {
    return INSTALLED.test(printed);
}
/** A tool prints a path as absolute, as relative to some folder of the repository, or as that of an installed copy. */
function isSameFile(printed, path) {
    const relative = printed.replace(INSTALLED, '');
    if (`/${path}`.endsWith(`/${relative}`))
        return true;
    return relative.startsWith('/') && relative.endsWith(`/${path}`);
}

;// CONCATENATED MODULE: ./src/hunks/own-test.ts


const TEST_FOLDER = /(?:^|\/)(?:tests?|specs?|__tests__|e2e|[^/]+\.Tests?)\//;
/** What marks a file name, without its extension, as a test's. The rest of the name is usually that of the source. */
const TEST_MARK = /^tests?(?:[_-]|$)|^Test(?=[A-Z])|[._-](?:tests?|spec|unittest|cy)$|(?<=[a-z\d])(?:Tests?|Spec|IT)$/;
/** Files that tests share. A change to one can be the bug, like a change to the source. */
const HELPER = /(?:^|\/)(?:test[_-]?|spec_|rails_)?(?:helpers?|utils?|support|common|setup|conftest)\.\w+$/i;
const HELPER_FOLDER = /(?:^|\/)(?:helpers?|utils?|support|common|fixtures?|data|__snapshots__)\//;
const SCRIPT = /\.(?:py|[cm]?[jt]sx?|rb|php)$/;
/** A line that belongs to the definition below it. */
const ATTRIBUTE = /^\s*(?:#\[|@\w)/;
function isTestFile(path) {
    return isNamedAsTest(path) || TEST_FOLDER.test(path);
}
/** The name of the module that a test file is about, in lower case. */
function subjectOf(testFile) {
    return external_node_path_.posix.parse(testFile).name.replace(TEST_MARK, '').toLowerCase();
}
/**
 * The failing test's own file, as the output names it and as any changed files that may be it. A failure's path can be
 * in the source or in a helper, so the test's name and its stack trace are read too.
 */
function ownTestFiles({ test, path }, places, changed) {
    if (test === undefined)
        return [];
    const inName = test.split(/::|\s/).find((word) => SCRIPT.test(word) && isNamedAsTest(word));
    const traced = places.map((place) => place.path).filter((each) => !isInstalled(each) && !HELPER.test(each));
    const own = inName ?? traced.find(isNamedAsTest) ?? traced.find((each) => isTestFile(each) && !HELPER_FOLDER.test(each));
    if (own === undefined) {
        const words = test.split(/[^\p{L}\w/-]+/u);
        return changed.filter((file) => isNamedAsTest(file) && words.includes(external_node_path_.posix.parse(file).name));
    }
    return own === path ? [own] : [own, ...changed.filter((file) => isTestFile(file) && isSameFile(own, file))];
}
/** Those of one file's hunks that change a test which is written beside its source, as in Rust or in a doctest. */
function hunksInInlineTest(hunks, test) {
    const { path = '', fileText } = hunks.find((hunk) => hunk.fileText !== undefined) ?? {};
    if (test === undefined || fileText === undefined)
        return [];
    const lines = fileText.split('\n');
    const spans = rustDoctest(test, path, lines) ?? namedTests(test, lines);
    return hunks.filter(({ line, endLine }) => spans.some(([start, end]) => line <= end && endLine > start));
}
/** Rust names a doctest by the line of its opening fence: `src/lib.rs - total (line 12)`. */
function rustDoctest(test, path, lines) {
    const [, file, line] = /^(\S+) - .*\(line (\d+)\)/.exec(test) ?? [];
    if (file === undefined)
        return undefined;
    const start = Number(line) - 1;
    return isSameFile(file, path) ? [[start, indexAfter(lines, start, (text) => /```|~~~/.test(text)) + 1]] : [];
}
/** The definitions with the test's name. One that is not itself a test is source, and only its examples count. */
function namedTests(test, lines) {
    const title = test.split(/::| [›>] /).at(-1) ?? '';
    const name = title.split('.').at(-1);
    return lines.flatMap((text, index) => {
        const isTitled = /^\s*(?:it|test)\W+(\w.*?)['"`]/.exec(text)?.[1] === title;
        if (!isTitled && (name === undefined || /\b(?:fn|def|class) (\w+)/.exec(text)?.[1] !== name))
            return [];
        const start = lines.findLastIndex((above, at) => at < index && !ATTRIBUTE.test(above)) + 1;
        const end = endOfBlock(lines, index);
        const isTest = isTitled || lines.slice(start, index).some((above) => /^\s*#\[[\w:]*test/.test(above));
        return isTest ? [[start, end]] : pythonExamples(lines, [index, end]);
    });
}
/** A block ends with its closing bracket, or before the next line that is indented no further than its first. */
function endOfBlock(lines, start) {
    const depth = lines[start]?.search(/\S/) ?? 0;
    const next = indexAfter(lines, start, (text) => /^\s*[^\s)]/.test(text) && text.search(/\S/) <= depth);
    return next + Number(lines[next]?.trimStart().startsWith('}') ?? false);
}
/** An example is a prompt and the output after it. */
function pythonExamples(lines, [start, end]) {
    return lines.slice(start, end).flatMap((text, offset) => {
        if (!/^\s*>>> /.test(text))
            return [];
        return [[start + offset, indexAfter(lines, start + offset, (below) => /^\s*(?:$|>>> |"""|''')/.test(below))]];
    });
}
/** The index of the first line after `start` that matches, or else the number of lines. */
function indexAfter(lines, start, matches) {
    let index = start + 1;
    while (index < lines.length && !matches(lines[index] ?? ''))
        index++;
    return index;
}
function isNamedAsTest(path) {
    return TEST_MARK.test(external_node_path_.posix.parse(path).name);
}

;// CONCATENATED MODULE: ./src/hunks/suspects.ts




/** A hunk this close to a line of the stack trace is likely to be in the same function. */
const NEAR_LINES = 10;
/** Jest and pytest mark the failing line of the source that they quote. */
const QUOTED_LINE = /^\s*>\s+(?:\d+ \||assert )/;
const DOCUMENT = /\.(?:mdx?|rst|adoc|png|jpe?g|gif|svg)$|^(?:docs?|\.github)\/|(?:^|\/)(?:LICEN[CS]E|CHANGE(?:LOG|S)|README|NEWS)(?:\.txt)?$/;
/**
 * Orders the indexes of the hunks by suspicion: those near the stack trace or in a function that the test names, and
 * then file by file. The failure points to the first `hints` of them. Hunks in the failing test are left out, because a
 * revert that removes or changes the test proves nothing.
 */
function rankHunks(hunks, { failure, output }) {
    const places = placesIn(failure, output);
    const files = byFile(hunks);
    const testFiles = ownTestFiles(failure, places, [...files.keys()]);
    const subjects = testFiles.map(subjectOf);
    const mentioned = namesIn({ failure, output });
    const ranked = [...files]
        .filter(([path]) => !testFiles.includes(path))
        .flatMap(([path, inFile], position) => {
        const inTrace = places.filter((place) => isSameFile(place.path, path));
        const order = inTrace[0] ? places.indexOf(inTrace[0]) : MAX_PLACES + untracedRank(path, subjects);
        const inTest = hunksInInlineTest(inFile, failure.test);
        const isSource = !DOCUMENT.test(path) && !isTestFile(path);
        const names = isSource ? namesAroundLines(inFile.at(-1)?.fileText ?? '') : [];
        return inFile
            .filter((hunk) => !inTest.includes(hunk))
            .map((hunk) => {
            const distance = Math.min(NEAR_LINES + 1, ...inTrace.map((place) => distanceTo(hunk, place)));
            const isNamed = names[hunk.line - 1]?.some((name) => mentioned.has(plainName(name))) ?? false;
            const clues = Number(isNamed) + Number(distance <= NEAR_LINES);
            return { index: hunk.index, clues, order, position, distance };
        });
    })
        .sort((a, b) => b.clues - a.clues || a.order - b.order || a.position - b.position || a.distance - b.distance);
    const hints = ranked.filter(({ clues, order }) => clues > 0 || order <= MAX_PLACES).length;
    return { candidates: ranked.map(({ index }) => index), hints };
}
function byFile(hunks) {
    const files = new Map(hunks.map(({ path }) => [path, new Array()]));
    for (const [index, hunk] of hunks.entries())
        files.get(hunk.path)?.push({ ...hunk, index });
    return files;
}
/** The words of the test's title, and the functions that its failing line calls. */
function namesIn({ failure: { test = '', message }, output }) {
    const quoted = output.filter((line) => QUOTED_LINE.test(line));
    const called = [message, ...quoted].join('\n').match(/(?<!\w)\w+(?=\()/g) ?? [];
    const titled = test.match(/\w+/g)?.map((word) => word.replace(/^test_?/i, '')) ?? [];
    return new Set([...called, ...titled].map(plainName));
}
/** `TestAddTax` and `test_add_tax` are both about `addTax`. */
function plainName(name) {
    return name.replaceAll('_', '').toLowerCase();
}
/** Of the files that the output does not name, the test's subject comes first, then source, tests and documents. */
function untracedRank(path, subjects) {
    if (DOCUMENT.test(path))
        return 3;
    if (isTestFile(path))
        return 2;
    return subjects.includes(moduleName(path)) ? 0 : 1;
}
function distanceTo({ line, endLine }, place) {
    return place.line === undefined ? Infinity : Math.max(0, line - place.line, place.line - endLine);
}
/** A file such as `cart/index.js` goes by the name of its folder. */
function moduleName(path) {
    const { dir, name } = external_node_path_.posix.parse(path);
    return (/^(?:index|__init__|mod)$/.test(name) ? external_node_path_.posix.basename(dir) : name).toLowerCase();
}

;// CONCATENATED MODULE: ./src/inspect/effects.ts



/** The time limit for a replay that should take about `seconds`. Throws when the budget has less than that. */
function timeFor({ secondsLeft }, seconds) {
    if (secondsLeft >= Math.max(seconds, LEAST_SECONDS))
        return secondsLeft;
    throw new errors/* RefailError */.oC('setup', 'It did not fit into the `time-budget`.');
}
/** How long the step may take again, perhaps under a debugger, before it counts as hanging. */
function stepTimeout({ replay, step }) {
    return replay.seconds + 4 * step.seconds + 60;
}
function innermostFailure(step) {
    const part = step.children?.find(({ outcome, output }) => outcome === 'failure' && output === step.output);
    return part ? innermostFailure(part) : step;
}
/** One of the files in `src/guest/inspect`. */
function guestFile({ sandbox }, name) {
    return external_node_path_.posix.join(sandbox.paths.guest, 'inspect', name);
}
/** Outside the workspace, so that it is in no diff. */
function scratchFile({ sandbox }, name) {
    return external_node_path_.posix.join(sandbox.paths.work, '_temp/refail', name);
}

// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
;// CONCATENATED MODULE: ./src/narrow/arguments.ts
function sortArguments(args, { valued, dropped, switches }, namesTests = () => false) {
    const options = [];
    const operands = [];
    const queue = [...args];
    for (let word = queue.shift(); word && word.value !== '--'; word = queue.shift()) {
        if (!word.value.startsWith('-')) {
            operands.push(word);
            continue;
        }
        const next = queue[0]?.value ?? '-';
        const mayBeValued = /^(?:-\w|--[^=]+)$/.test(word.value) && !switches?.test(word.value) && !namesTests(next);
        const value = !next.startsWith('-') && (valued.test(word.value) || mayBeValued) ? queue.splice(0, 1) : [];
        if (!dropped.test(word.value))
            options.push([word, ...value].map(({ text }) => text).join(' '));
    }
    return { options, operands, rest: queue };
}
function textsOf(words) {
    return words.map(({ text }) => text);
}

// EXTERNAL MODULE: ./src/shell/quote.ts
var quote = __webpack_require__(61250);
// EXTERNAL MODULE: ./src/text/paths.ts
var paths = __webpack_require__(58559);
;// CONCATENATED MODULE: ./src/narrow/project.ts


/** The innermost folder around the failing file that has a file whose name matches `manifest`. */
function nearestFolderWith(manifest, { files, failingFile = '' }) {
    return files
        .filter((file) => manifest.test(external_node_path_.posix.basename(file)))
        .map((file) => external_node_path_.posix.dirname(file))
        .filter((folder) => isWithin(folder, failingFile))
        .sort((a, b) => b.length - a.length || (a === '.' ? 1 : -1))[0];
}
function isWithin(folder, path) {
    return folder === '.' || `${path}/`.startsWith(`${folder}/`);
}
function relativePath(from, to) {
    return external_node_path_.posix.relative(`/${from}`, `/${to}`) || '.';
}
/** The workspace's path for a word of a command that runs in `folder`, unless it has expansions or leads outside. */
function resolvePath(folder, word) {
    const fromWorkspace = word.replace(/^\$(?:GITHUB_WORKSPACE\b|\{GITHUB_WORKSPACE\})/, '.');
    if (/^[/~-]|[$`*?]/.test(fromWorkspace))
        return undefined;
    return (0,paths/* containedPath */.fX)(external_node_path_.posix.join(fromWorkspace === word ? folder : '.', fromWorkspace, '.').replace(/\/$/, ''));
}
/** A file that is missing or malformed says nothing that a tool could have acted on. */
async function readJson(path, schema, project) {
    const text = await project.readFile(path);
    try {
        return text === undefined ? undefined : schema.safeParse(JSON.parse(text.trimStart())).data;
    }
    catch (error) {
        if (error instanceof SyntaxError)
            return undefined;
        throw error;
    }
}
/** The first group of the first line that matches. */
function firstCapture(pattern, lines) {
    return pattern.exec(lines.find((line) => pattern.test(line)) ?? '')?.[1];
}

;// CONCATENATED MODULE: ./src/narrow/runners/runner.ts
/** The syntax of a runner whose options with a value are all known. */
const ALL_OTHERS = /^/;
/** A regular expression for `text`, in the syntax that JavaScript, Go, Ruby, PHP and CMake share. */
function literal(text) {
    return text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
}
function exactly(text) {
    return `^${literal(text)}$`;
}
/** `words`, if the step's output has a line that matches. */
function ifPrinted(pattern, { output }, ...words) {
    return output.some((line) => pattern.test(line)) ? words : [];
}

;// CONCATENATED MODULE: ./src/narrow/runners/ctest.ts



const ctest = {
    program: /^ctest$/,
    usualLauncher: 'ctest',
    takesFiles: false,
    valued: /^(?:-(?:[CEIjLORT]|LE)|--(?:test-dir|preset|build-config|timeout|parallel|repeat|output-(?:junit|log)|(?:tests|exclude|label)-(?:regex|exclude)))$/,
    switches: ALL_OTHERS,
    dropped: /^(?:-[IQRT]$|--(?:tests-regex|quiet|rerun-failed|output-junit|progress))/,
    select({ name }, { launcher, options, basis, project }) {
        const filter = ['-R', (0,quote/* quote */.h)(exactly(name))];
        if (basis === 'step')
            return { test: [launcher, ...options, ...filter] };
        // Whatever hid the call of CTest may have hidden the build as well.
        const folder = buildFolder(project);
        if (folder === undefined)
            return {};
        const verbosity = ifPrinted(/^Errors while running CTest/, project, '--output-on-failure');
        const isQuiet = project.output.some((line) => line.includes('--output-on-failure" to re-run'));
        return {
            test: ['cmake --build', folder, '&&', launcher, '--test-dir', folder, ...(isQuiet ? [] : verbosity), ...filter],
        };
    },
};
function buildFolder({ output }) {
    const folder = firstCapture(/^Test project (\/.*)/, output);
    return folder && (0,quote/* quote */.h)(folder);
}

;// CONCATENATED MODULE: ./src/narrow/shell-text.ts


/** A path as one word that no program takes for an option or for a file of arguments. */
function pathWord(path) {
    return (0,quote/* quote */.h)(path.replace(/^[-@+]/, './$&'));
}
/** `command`, run in `folder`. */
function inFolder(folder, command) {
    if (folder === '.')
        return command;
    return `cd ${pathWord(folder)}${command.includes('\n') ? '\n' : ' && '}${command}`;
}
/** Lines that set `variables`, except those that a shell cannot name or that look like secrets. */
function exportsOf(variables, sanitizer, spell = quote/* quote */.h) {
    return Object.entries(variables)
        .filter(([name]) => /^[a-z_]\w*$/i.test(name))
        .map(([name, value]) => `export ${name}=${spell(value)}`)
        .filter((line) => sanitizer.text(line) === line);
}
/** `script` with the step's folder and variables. */
function asInStep(script, step, sanitizer) {
    return inFolder(step.workingDirectory ?? '.', [...exportsOf(step.variables ?? {}, sanitizer), script].join('\n'));
}
/** A script that starts in the workspace, sets the step's variables, and runs each command in its folder. */
function scriptOf(commands, step, sanitizer) {
    const lines = commands.flatMap(({ text, folder }, at) => {
        const way = relativePath(commands[at - 1]?.folder ?? '.', folder);
        return way === '.' ? [text] : [`cd ${pathWord(way)}`, text];
    });
    // `&&` stops at a failed build in a reader's terminal too. Separate lines rely on the step's `bash -e`.
    const separator = commands.every(({ isChainable }) => isChainable) ? ' && ' : '\n';
    return [...exportsOf(step.variables ?? {}, sanitizer), lines.join(separator)].join('\n');
}

;// CONCATENATED MODULE: ./src/narrow/runners/dotnet.ts





const dotnetTest = {
    program: /^dotnet test$/,
    usualLauncher: 'dotnet test',
    takesFiles: false,
    valued: /^(?:-[acefloprsv]|--(?:configuration|framework|runtime|arch|os|output|settings|environment|filter|logger|collect|verbosity|results-directory|blame-\w+-\S+))$/,
    switches: ALL_OTHERS,
    dropped: /^(?:-l$|--(?:filter|logger|collect)|-p:(?:CollectCoverage|Threshold))/,
    select({ name }, { launcher, options, operands, rest, folder, project }) {
        // A name ends with the test's arguments. Only xUnit starts it with the class.
        const method = name.replace(/ ?\(.*/, '');
        if (!/^[\p{L}\d_.+]+$/u.test(method))
            return {};
        const filter = `FullyQualifiedName${method.includes('.') ? '=' : '~.'}${method}`;
        const properties = operands.filter(({ value }) => /^\/p:(?!CollectCoverage|Threshold)/i.test(value));
        const ownProject = nearestFolderWith(/test.*\.(?:cs|fs|vb)proj$/i, project);
        const projects = ownProject === undefined
            ? textsOf(operands.filter(({ value }) => !/^\/p:/i.test(value)))
            : [pathWord(relativePath(folder, ownProject))];
        const logger = ['--logger', (0,quote/* quote */.h)('console;verbosity=normal')];
        const settings = rest.length > 0 ? ['--', ...textsOf(rest)] : [];
        return {
            test: [
                launcher,
                ...projects,
                ...options,
                ...textsOf(properties),
                ...logger,
                '--filter',
                (0,quote/* quote */.h)(filter),
                ...settings,
            ],
        };
    },
};

;// CONCATENATED MODULE: ./src/narrow/runners/go.ts




const goTest = {
    program: /^(?:go test|gotestsum)$/,
    usualLauncher: 'go test',
    manifest: /^go\.mod$/,
    valued: /^--?(?:C|run|skip|bench|tags|count|cpu|p|parallel|timeout|shuffle|mod|modfile|exec|vet|(?:ld|gc|asm)flags|cover(?:profile|pkg|mode))$/,
    switches: ALL_OTHERS,
    dropped: /^--?(?:run|bench|count|cover|json|v$|v=)/,
    select(test, call) {
        const { options, operands } = call.launcher.endsWith('gotestsum') ? sortArguments(call.rest, goTest) : call;
        const folderOption = options.filter((option) => /^-C\b/.test(option));
        // Without `-count=1`, Go would repeat an earlier pass from its cache.
        const start = [call.launcher.replace(/\S*gotestsum$/, 'go test'), ...folderOption, '-v', '-count=1'];
        // Flags that Go does not know are for the test binary, and must follow the packages.
        const end = options.filter((option) => !folderOption.includes(option));
        const filter = ['-run', (0,quote/* quote */.h)(test.name.split('/').map(exactly).join('/'))];
        const own = packageOf(folderOption.length > 0 ? { ...test, file: undefined } : test);
        const all = call.basis === 'step' ? textsOf(operands) : ['./...'];
        if (own === undefined)
            return { test: [...start, ...filter, ...all, ...end] };
        return { test: [...start, ...filter, (0,quote/* quote */.h)(own), ...end], file: [...start, (0,quote/* quote */.h)(own), ...end] };
    },
};
function packageOf({ file, package: importPath = '' }) {
    if (file?.endsWith('_test.go'))
        return `./${external_node_path_.posix.dirname(file)}`.replace(/^\.\/\.$/, '.');
    return /^\w/.test(importPath) && importPath !== 'command-line-arguments' ? importPath : undefined;
}

;// CONCATENATED MODULE: ./src/narrow/runners/javascript.ts




const PACKAGE_JSON = /^package\.json$/;
const COVERAGE_REPORT = /% Stmts|Coverage (?:summary|report)|coverage threshold/;
/** For runners that take a filter on names, and then files. Without the test's file, the step's own files stay. */
function byNameAndFile(start, filter, { file }, targets) {
    if (file === undefined)
        return { test: [...start, ...filter, ...targets] };
    return { test: [...start, ...filter, pathWord(file)], file: [...start, pathWord(file)] };
}
const jest = {
    program: /^(?:jest(?:\.js)?|(?:react-scripts|craco) test)$/,
    usualLauncher: 'npx jest',
    manifest: /^(?:package\.json|jest\.config\.\w+)$/,
    valued: /^(?:-[ctw]|--(?:config|rootDir|roots|projects|env|reporters|setupFiles\w*|test[A-Z]\w+|coverage\w+|collectCoverageFrom|outputFile))$/,
    switches: /^(?:-i|--(?:ci|runInBand|verbose|silent|coverage|passWithNoTests|forceExit))$/,
    dropped: /^(?:-[to]$|--(?:testNamePattern|testPathPattern|shard|coverage|collectCoverage|verbose|reporters|json|outputFile|onlyChanged|changedSince|findRelatedTests|runTestsByPath))/,
    select(test, { launcher, options, operands, project }) {
        // jest prints ` › ` where the full name has a space, and a title may hold that mark itself.
        const gap = test.source.includes('›') ? ' (?:› )?' : ' ';
        const pattern = `^${test.name.split(' › ').map(literal).join(gap)}$`;
        // jest reads other operands as regular expressions.
        const byPath = test.file !== undefined && /[^\w./-]/.test(test.file) ? ['--runTestsByPath'] : [];
        const start = [launcher, ...options, ...ifPrinted(COVERAGE_REPORT, project, '--coverage=false'), ...byPath];
        return byNameAndFile([...start, '--verbose'], ['-t', (0,quote/* quote */.h)(pattern)], test, textsOf(operands));
    },
};
const vitest = {
    program: /^vitest(?:\.mjs)?(?: run)?$/,
    usualLauncher: 'npx vitest run',
    manifest: /^(?:package\.json|vitest\.config\.\w+)$/,
    valued: /^(?:-[crt]|--(?:config|root|dir|project|workspace|exclude|reporter|outputFile\S*|testNamePattern))$/,
    switches: /^--(?:run|coverage|silent|globals|passWithNoTests)$/,
    dropped: /^(?:-t$|--(?:testNamePattern|shard|coverage|reporter|outputFile|changed|run$))/,
    select({ name, source }, { launcher, options, project }) {
        const [file = '', ...titles] = name.split(' > ');
        const once = launcher.endsWith(' run') ? [] : ['--run'];
        const coverage = ifPrinted(COVERAGE_REPORT, project, '--coverage.enabled=false');
        const start = [launcher, ...once, ...options, ...coverage, '--reporter=verbose'];
        // Versions differ in how they join a test's title to its suites', and in what comes before the first.
        const filter = ['-t', (0,quote/* quote */.h)(`(^| )${titles.map(literal).join(' (> )?')}$`)];
        return byNameAndFile(start, filter, { name, file, source }, []);
    },
};
const mocha = {
    program: /^(?:_?|ts-)mocha(?:\.js)?$/,
    usualLauncher: 'npx mocha',
    manifest: PACKAGE_JSON,
    valued: /^(?:-[fgprRO]|--(?:config|package|require|import|loader|file|ignore|exclude|f?grep|reporter\S*))$/,
    switches: /^(?:-b|--(?:recursive|exit|bail|check-leaks|parallel))$/,
    dropped: /^(?:-[fgiRO]$|--(?:f?grep|invert|reporter))/,
    select({ name, file }, { launcher, options, operands }) {
        const start = [launcher, ...options, '--reporter', 'spec'];
        const isHook = /"(?:before|after) (?:each|all)" hook/.test(name);
        return {
            // Any file may hold hooks for all tests, so the step's files are still loaded.
            test: isHook ? undefined : [...start, '--grep', (0,quote/* quote */.h)(exactly(name)), ...textsOf(operands)],
            file: file === undefined ? undefined : [...start, pathWord(file)],
        };
    },
};
const nodeTest = {
    program: /^(?:node|tsx)$/,
    accepts: (args) => args.includes('--test'),
    usualLauncher: 'node --test',
    manifest: PACKAGE_JSON,
    valued: /^(?:-[rC]|--(?:require|import|(?:experimental-)?loader|env-file|tsconfig|test-(?!only|force|update)[\w-]+))$/,
    switches: /^--(?:test$|test-|experimental-|enable-|no-|expose-)/,
    dropped: /^--(?:test-(?:name-pattern|shard|coverage)|experimental-test-coverage)/,
    select(test, { launcher, options, operands }) {
        const start = [launcher, ...options];
        const filter = [(0,quote/* quote */.h)(`--test-name-pattern=${exactly(test.name)}`)];
        const selections = byNameAndFile(start, filter, test, textsOf(operands));
        // A subtest runs only if its parent is chosen too, and a failure's name does not hold the parent's.
        const hasSubtests = /\b(?:t|ctx|context)\.test\(/.test(test.source);
        return hasSubtests && selections.file ? { file: selections.file } : selections;
    },
};
const ava = {
    program: /^ava$/,
    usualLauncher: 'npx ava',
    manifest: PACKAGE_JSON,
    valued: /^(?:-m|--(?:match|config|node-arguments))$/,
    dropped: /^(?:-[mt]$|--(?:match|tap))/,
    select({ name }, { launcher, options, operands, rest }) {
        // AVA puts the file before a title only when it loads several files, so the step's files stay.
        const title = name.split(' › ').at(-1) ?? name;
        // Its patterns have `*` and a leading `!`, which versions do not all let one escape.
        const filter = (0,quote/* quote */.h)(`--match=${title.replace(/^!|\\/g, '*')}`);
        return {
            test: [launcher, ...options, filter, ...textsOf(operands), ...(rest.length > 0 ? ['--', ...textsOf(rest)] : [])],
        };
    },
};
/** A failure is named for its assertion, and node-tap filters only by the tests around that. */
const tap = {
    program: /^tap(?: run)?$/,
    usualLauncher: 'npx tap',
    manifest: PACKAGE_JSON,
    valued: /^(?:-[gR]|--(?:grep|reporter|before|after|node-arg|coverage-\w+))$/,
    dropped: /^(?:-[gi]$|--(?:grep|invert|100|(?:check-|show-full-)?coverage|branches|functions|lines|statements))/,
    select({ file }, { launcher, options, project }) {
        if (file === undefined || !/\.[cm]?[jt]sx?$/.test(file))
            return {};
        // The options for coverage were renamed in version 18, which brought the `.tap` folder and this comment.
        const isRecent = project.output.some((line) => /^TAP version 14/.test(line));
        const coverage = isRecent ? ['--disable-coverage', '--allow-empty-coverage'] : ['--no-coverage'];
        return { file: [launcher, ...options, ...coverage, pathWord(file)] };
    },
};
const bun = {
    program: /^bun test$/,
    usualLauncher: 'bun test',
    manifest: PACKAGE_JSON,
    valued: /^(?:-t|--(?:test-name-pattern|preload|env-file|coverage-\w+|reporter\S*))$/,
    switches: /^--(?:coverage|todo|only)$/,
    dropped: /^(?:-t$|--(?:test-name-pattern|coverage|reporter))/,
    select(test, { launcher, options, operands }) {
        const filter = ['-t', (0,quote/* quote */.h)(`(^| )${test.name.split(' > ').map(literal).join(' (> )?')}$`)];
        // Without `./`, bun reads a path as a filter on paths.
        const file = test.file && `./${test.file}`;
        return byNameAndFile([launcher, ...options], filter, { ...test, file }, textsOf(operands));
    },
};

;// CONCATENATED MODULE: ./src/narrow/runners/jvm.ts




const IDENTIFIER = String.raw `[\p{L}_$][\p{L}\d_$]*`;
const CLASS_AND_METHOD = new RegExp(String.raw `^((?:${IDENTIFIER}\.)*${IDENTIFIER})\.(${IDENTIFIER})(?:$|[([{])`, 'u');
const METHOD = new RegExp(String.raw `^${IDENTIFIER}(?=$|[([])`, 'u');
const RUNS_TESTS = /^(?:test|package|verify|install|deploy|integration-test|(?:sure|fail)\w+:\S+)$/;
/** A class is named for its file, whatever name it displays. */
function classOf({ file }) {
    return file && external_node_path_.posix.parse(file).name;
}
const maven = {
    program: /^mvn[wd]?$/,
    accepts: (args) => args.some((arg) => RUNS_TESTS.test(arg)) &&
        !args.some((arg) => /^-D(?:skipTests|maven\.test\.skip)(?:=true)?$/.test(arg)),
    usualLauncher: 'mvn -B',
    takesFiles: false,
    valued: /^(?:-(?:[DPTfst]|pl|gs|rf)|--(?:file|settings|projects|activate-profiles|threads|define|toolchains))$/,
    switches: ALL_OTHERS,
    dropped: /^(?:-(?:q|U|pl|amd?|rf)$|--(?:quiet|update-snapshots|projects|also-make|resume-from)|-D(?:it\.)?test=)/,
    select(test, call) {
        const [, named, method] = CLASS_AND_METHOD.exec(test.name) ?? [];
        const owner = named ?? classOf(test);
        if (owner === undefined)
            return {};
        const isIntegration = call.project.output.some((line) => /Failed to execute goal \S+failsafe/.test(line));
        // The modules that the test's module depends on are built too, and have no such test.
        const start = [call.launcher, ...call.options, ...moduleOptions(call), '-Dsurefire.failIfNoSpecifiedTests=false'];
        const line = (pattern) => isIntegration
            ? [...start, '-Dfailsafe.failIfNoSpecifiedTests=false', '-Dtest=none', (0,quote/* quote */.h)(`-Dit.test=${pattern}`), 'verify']
            : [...start, (0,quote/* quote */.h)(`-Dtest=${pattern}`), 'test'];
        // JUnit 4 adds the parameters to a method's name.
        const suffix = /^[^(]*\[/.test(test.name) ? '[*]' : '';
        return { test: method === undefined ? undefined : line(`${owner}#${method}${suffix}`), file: line(owner) };
    },
};
function moduleOptions({ folder, options, project }) {
    const pom = firstCapture(/^(?:-f|--file)[ =](\S+)/, options)?.replace(/(?:^|\/)[^/]*\.xml$/, '');
    const root = external_node_path_.posix.join(folder, pom ?? '.');
    const module = relativePath(root, nearestFolderWith(/^pom\.xml$/, project) ?? root);
    return module === '.' ? [] : ['-pl', (0,quote/* quote */.h)(module.replace(/^[-!+?]/, './$&')), '-am'];
}
const gradle = {
    program: /^gradlew?$/,
    accepts: (args) => args.some((arg) => /test|check|build|report/i.test(arg)) && !args.join(' ').includes('-x test'),
    usualLauncher: './gradlew',
    manifest: /^gradlew$/,
    takesFiles: false,
    valued: /^(?:-[DIPbcgpx]|--(?:tests|exclude-task|project-dir|init-script|console|max-workers|warning-mode|include-build))$/,
    switches: ALL_OTHERS,
    dropped: /^--(?:tests|scan|build-cache|refresh-dependencies|rerun|fail-fast)/,
    select(test, { launcher, options }) {
        const [suite = '', ...titles] = test.name.split(' > ');
        const owner = METHOD.exec(suite)?.[0] === suite ? suite : classOf(test);
        if (owner === undefined)
            return {};
        const path = (test.package ?? 'test').split(':');
        // Without its clean task, Gradle would take an earlier pass for this one.
        const clean = path.with(-1, `clean${path.at(-1)?.replace(/^./, (first) => first.toUpperCase()) ?? ''}`);
        const start = [launcher, ...options, '--no-build-cache', (0,quote/* quote */.h)(clean.join(':')), (0,quote/* quote */.h)(path.join(':')), '--tests'];
        // A title without brackets may be a nested class, unless it is the last.
        const [title = ''] = titles;
        const method = titles.length === 1 || title.includes('(') ? METHOD.exec(title)?.[0] : undefined;
        return {
            test: method === undefined ? undefined : [...start, (0,quote/* quote */.h)(`*${owner}.${method}`)],
            file: [...start, (0,quote/* quote */.h)(`*${owner}*`)],
        };
    },
};

;// CONCATENATED MODULE: ./src/narrow/runners/php.ts




const phpunit = {
    program: /^(?:simple-)?phpunit(?:\.phar)?$/,
    usualLauncher: 'vendor/bin/phpunit',
    manifest: /^phpunit\.(?:dist\.)?xml(?:\.dist)?$/,
    valued: /^(?:-[cd]|--(?:configuration|bootstrap|filter|testsuite|(?:exclude-)?group|coverage-(?!text)\w+|log-\w+))$/,
    switches: /^--(?:coverage-text|colors|testdox|verbose|(?:no|fail|stop|display)-\S+)$/,
    dropped: /^--(?:filter|coverage|no-coverage|log-|testsuite)/,
    select({ name, file }, { launcher, options, operands }) {
        const start = [launcher, ...options, '--no-coverage'];
        const files = file?.endsWith('Test.php') ? [pathWord(file)] : undefined;
        // Some versions print a data set's values after its name.
        const filter = ['--filter', (0,quote/* quote */.h)(`/^${literal(name).replaceAll('/', '\\/')}( \\(.*)?$/s`)];
        return { test: [...start, ...filter, ...(files ?? textsOf(operands))], file: files && [...start, ...files] };
    },
};

;// CONCATENATED MODULE: ./src/narrow/runners/python.ts




const pytest = {
    program: /^py\.?test(?:-3)?$/,
    usualLauncher: 'python3 -m pytest',
    valued: /^(?:-[ckmnoprW]|--(?:rootdir|confcutdir|basetemp|ignore(?:-glob)?|deselect|cov(?:-report|-config)?|junit-?xml|dist))$/,
    switches: /^(?:-[lqsvx]|--(?:verbose|quiet|pyargs|strict\S*|doctest-modules))$/,
    dropped: /^(?:-[kmnr]|--(?:cov|no-cov|junit|dist|numprocesses|splits|group|lf|last-failed))/,
    select({ name, file }, { launcher, options, project }) {
        // `-v` would name the passed tests too, but it changes the text of failed assertions.
        const start = [launcher, ...options, ...ifPrinted(/[-_] coverage: /, project, '--no-cov'), '-rap'];
        const ownFile = name.includes('::') ? name.split('::', 1).join() : file;
        return {
            test: name.includes('::') ? [...start, pathWord(name)] : undefined,
            file: ownFile === undefined ? undefined : [...start, pathWord(ownFile)],
        };
    },
};
const unittest = {
    program: /^(?:-m unittest(?: discover)?|manage\.py test)$/,
    usualLauncher: 'python3 -m unittest',
    valued: /^(?:-[kpst]|--(?:start-directory|top-level-directory|pattern|settings|parallel|tag|exclude-tag))$/,
    switches: ALL_OTHERS,
    dropped: /^(?:-[kqv]$|--(?:quiet|verbose))/,
    select({ name }, { launcher, options, operands }) {
        if (!/^[\p{L}\d_.]+$/u.test(name))
            return {};
        const verbose = launcher.endsWith('manage.py test') ? '-v2' : '-v';
        // Discovery stays, because it decides from where modules are imported.
        const matching = (pattern) => [
            launcher,
            ...options,
            verbose,
            '-k',
            (0,quote/* quote */.h)(pattern),
            ...textsOf(operands),
        ];
        const owner = name.slice(0, name.lastIndexOf('.'));
        const isFixture = /\.(?:setUp|tearDown)(?:Class|Module)$/.test(name);
        return { test: isFixture ? undefined : matching(`*${name}`), file: matching(`*${owner}.*`) };
    },
};

;// CONCATENATED MODULE: ./src/narrow/runners/ruby.ts



const GEMFILE = /^Gemfile$/;
/** RSpec describes an example that has no title by its expectation, and only after it has run. */
const GENERATED_TITLE = / (?:is expected (?:not )?to|example at) /;
const rspec = {
    program: /^rspec$/,
    usualLauncher: 'rspec',
    manifest: GEMFILE,
    valued: /^(?:-[EIOPefort]|--(?:require|options|format|out|tag|pattern|exclude-pattern|example\S*|default-path))$/,
    dropped: /^(?:-[Eef]|-o$|--(?:example|format|out|only-failures|profile))/,
    select({ name, file }, { launcher, options, operands }) {
        const start = [launcher, ...options, '--format', 'documentation'];
        const files = file?.endsWith('_spec.rb') ? [pathWord(file)] : undefined;
        // A line number would choose another example on another tree.
        const filter = ['--example-matches', (0,quote/* quote */.h)(exactly(name))];
        return {
            test: GENERATED_TITLE.test(name)
                ? undefined
                : [...start, ...filter, ...(files ?? operands.map(({ text }) => text))],
            file: files && [...start, ...files],
        };
    },
};
/** Both frameworks run from the test's own file, which Rake's test task only loads. */
function fromOwnFile(filterFor) {
    return {
        program: /^(?:ruby|rails test)$/,
        accepts: (args) => !args.some((arg) => /^-[eS]$/.test(arg) || /(?<!test|spec)\.rb$/.test(arg.replace(/.*\btest_.*/, ''))),
        usualLauncher: 'ruby -Ilib -Itest',
        manifest: GEMFILE,
        valued: /^(?:-[Inrt]|--(?:name|testcase|seed))$/,
        dropped: /^(?:-[ntv]$|--(?:name|testcase|verbose|seed))/,
        select({ name, file }, { launcher, options }) {
            if (file === undefined)
                return {};
            const start = [launcher, ...options, pathWord(file), '-v'];
            const filter = filterFor(name);
            return { test: filter && [...start, ...filter], file: start };
        },
    };
}
const minitest = fromOwnFile((name) => {
    // A spec's tests are numbered in their order, which differs between trees.
    const pattern = exactly(name).replace(/#test_\d{4}_/, String.raw `#test_\d+_`);
    return ['-n', (0,quote/* quote */.h)(`/${pattern}/`)];
});
const testUnit = fromOwnFile((name) => {
    const [, method, owner] = /^(.+?)(?:\[.*\])?\(([A-Z].*)\)$/.exec(name) ?? [];
    if (method === undefined || owner === undefined)
        return undefined;
    return [(0,quote/* quote */.h)(`--name=/${exactly(method).slice(0, -1)}(\\[|$)/`), (0,quote/* quote */.h)(`--testcase=/${exactly(owner)}/`)];
});

;// CONCATENATED MODULE: ./src/narrow/runners/rust.ts




const CARGO_TOML = /^Cargo\.toml$/;
const VALUED = /^(?:-[pFjZEP]|--(?:package|manifest-path|features|test|bin|example|bench|exclude|target|target-dir|profile|cargo-profile|jobs|config|config-file|color|filterset|filter-expr|partition|retries|run-ignored|test-threads|archive-file|\w+-level|\w+-output))$/;
const TARGET_OPTION = /^--(?:lib|doc|bins?|tests?|examples?|bench(?:es)?|all-targets)(?:[ =]|$)/;
const RERUN_HINT = /^error: (?:doc)?test failed, to rerun pass [`']((?:-p [\w-]+ )?--(?:lib|doc|\w+ [\w-]+))[`']/;
const DOCTEST = /^(?<path>\S+) - (?<item>\S*).*\(line \d+\)/;
const HARNESS = {
    valued: /^(?:-Z|--(?:skip|test-threads|format|color))$/,
    switches: ALL_OTHERS,
    dropped: /^(?:-q$|--(?:exact|quiet|format))/,
};
/** The step's choice of packages stays. A smaller one would unify features differently, and so rebuild dependencies. */
const cargoTest = {
    program: /^cargo (?:\+\S+ )?test$/,
    accepts: (args) => !args.includes('--no-run'),
    usualLauncher: 'cargo test',
    manifest: CARGO_TOML,
    takesFiles: false,
    valued: VALUED,
    switches: ALL_OTHERS,
    dropped: /^(?:-q|--quiet|--no-fail-fast)$/,
    select({ name }, call) {
        const { path, item } = DOCTEST.exec(name)?.groups ?? {};
        const target = path === undefined ? targetOf(name, call) : '--doc';
        const options = target === undefined ? call.options : [...call.options.filter((each) => !TARGET_OPTION.test(each)), target];
        // An earlier package may have a failing test of the same name.
        const start = [call.launcher, ...options, '--no-fail-fast'];
        const harness = sortArguments(call.rest, HARNESS).options;
        // A doctest's name has its line number, which differs between trees, and rustdoc splits filters at spaces.
        const filter = path === undefined ? ['--exact', (0,quote/* quote */.h)(name)] : [(0,quote/* quote */.h)(item?.replace(/<.*/, '') || path)];
        return {
            test: [...start, '--', ...harness, ...filter],
            file: target === undefined ? undefined : [...start, ...(harness.length > 0 ? ['--', ...harness] : [])],
        };
    },
};
/** The option that builds only the test's own binary, as cargo itself suggests below the failure. */
function targetOf(name, { project: { output } }) {
    const failed = output.findIndex((line) => line.trim() === name);
    return failed < 0 ? undefined : firstCapture(RERUN_HINT, output.slice(failed))?.replace(/^-p \S+ /, '');
}
const nextest = {
    program: /^cargo nextest r(?:un)?$/,
    accepts: (args) => !args.includes('--no-run'),
    usualLauncher: 'cargo nextest run',
    manifest: CARGO_TOML,
    takesFiles: false,
    valued: VALUED,
    switches: ALL_OTHERS,
    dropped: /^(?:-E|--(?:filterset|filter-expr|partition|status-level))/,
    select({ name }, { launcher, options }) {
        const [binary = '', ...words] = name.split(/ +/);
        const equals = (text) => `=${text.replace(/[\\),]/g, '\\$&')}`;
        const inBinary = `binary_id(${equals(binary)})`;
        const start = [launcher, ...options, '--status-level=pass', '-E'];
        return {
            test: [...start, (0,quote/* quote */.h)(`${inBinary} & test(${equals(words.join(' '))})`)],
            file: [...start, (0,quote/* quote */.h)(inBinary)],
        };
    },
};

;// CONCATENATED MODULE: ./src/narrow/runners/index.ts









/** By the tool's name in a diagnosis. */
const TEST_RUNNERS = new Map(Object.entries({
    jest: jest,
    vitest: vitest,
    mocha: mocha,
    'node:test': nodeTest,
    ava: ava,
    tap: tap,
    'bun test': bun,
    pytest: pytest,
    unittest: unittest,
    'go test': goTest,
    'cargo test': cargoTest,
    nextest: nextest,
    surefire: maven,
    'gradle test': gradle,
    ctest: ctest,
    'dotnet test': dotnetTest,
    rspec: rspec,
    minitest: minitest,
    'test-unit': testUnit,
    phpunit: phpunit,
}));

// EXTERNAL MODULE: ./src/shell/command.ts
var command = __webpack_require__(32951);
// EXTERNAL MODULE: ./node_modules/minimatch/dist/esm/index.min.js
var index_min = __webpack_require__(90100);
;// CONCATENATED MODULE: ./src/narrow/glob.ts

/** The time that a match takes grows steeply with the wildcards of a pattern, and the repository wrote the pattern. */
const MAX_WILDCARDS = 6;
const MAX_LENGTH = 200;
function matchesGlob(path, pattern) {
    const isSimple = pattern.length <= MAX_LENGTH && pattern.split(/[*{(]/).length <= MAX_WILDCARDS + 1;
    return isSimple && !/\.\.\w+\}/.test(pattern) && (0,index_min/* minimatch */.xF)(path, pattern, { nonegate: true });
}

;// CONCATENATED MODULE: ./src/narrow/step/wrappers.ts

/** Programs that can start another one, which a later word names. */
const STARTS_ANOTHER = /^(?:env|dotenv|nice|timeout|time|sudo|exec|xvfb-run|dbus-run-session|c8|nyc|npx|bunx|npm|pnpm|yarn|node|tsx|uvx?|poetry|pdm|pipenv|hatch|pixi|conda|(?:micro)?mamba|mise|coverage|(?:python|pypy)[\d.]*|bundle|ruby|php|composer|(?:ba)?sh|\$\{?\w+\}?)$/;
/** A command with one of these words names a program without running it. */
const ONLY_MENTIONS = /^(?:install|add|i|remove|uninstall|list|show|why)$/;
const TAKES_A_PACKAGE = /^(?:--(?:with|from|group|extra|package|filter)|-p)$/;
const SIMPLE_WRAPPER = /^(?:(?:npx|uvx|xvfb-run) |(?:\S+ (?:exec|-m)|(?:uv|poetry|pipenv) run) )/;
/** These measure coverage, which would fail the run for being too low. */
const COVERAGE_TOOL = /^(?:c8|nyc)$/;
/** Finds a program that the command starts. `name` matches up to three words, such as `cargo nextest run`. */
function findProgram(name, words) {
    const names = words.map(({ value }) => external_node_path_.posix.basename(value));
    const lastStart = STARTS_ANOTHER.test(names[0] ?? '') ? words.length - 1 : 0;
    for (let at = 0; at <= lastStart && !ONLY_MENTIONS.test(names[at] ?? ''); at++) {
        const length = [3, 2, 1].find((count) => name.test(names.slice(at, at + count).join(' ')));
        if (length === undefined || TAKES_A_PACKAGE.test(names[at - 1] ?? ''))
            continue;
        const end = at + length;
        return { wrappers: withoutCoverage(words.slice(0, at)), name: words.slice(at, end), args: words.slice(end) };
    }
    return undefined;
}
/** The command that a wrapper without options starts, such as `ruff check` for `uv run ruff check`. */
function withoutWrappers(words) {
    const start = words.slice(0, 3).map(({ value }) => value);
    const wrapper = SIMPLE_WRAPPER.exec(start.join(' '))?.[0] ?? '';
    return words.slice(wrapper.split(' ').length - 1);
}
function withoutCoverage(wrappers) {
    const from = wrappers.findIndex(({ value }) => COVERAGE_TOOL.test(external_node_path_.posix.basename(value)));
    if (from < 0 || wrappers.some(({ value }) => value.startsWith('--require')))
        return wrappers;
    const next = wrappers.findIndex(({ value }, at) => at > from && STARTS_ANOTHER.test(value) && value !== 'coverage');
    return wrappers.toSpliced(from, (next < 0 ? wrappers.length : next) - from);
}

;// CONCATENATED MODULE: ./src/narrow/step/package-scripts.ts






const EXEC = { npm: 'npx', pnpm: 'pnpm exec', yarn: 'yarn', bun: 'bun run' };
const FOLDER_OPTION = /^(?:--(?:prefix|dir|cwd)|-C)(?:=|$)/;
const WORKSPACE_OPTION = /^(?:--(?:workspaces?|filter|recursive)|-[rFw]|-ws|workspaces?|recursive)(?:=|$)/;
const TAKES_A_VALUE = /^(?:--(?:prefix|dir|cwd|workspace|filter|from|include|exclude|jobs|loglevel|reporter|workspace-concurrency)|-[CFj]|workspace)$/;
const SUBCOMMAND = /^(?:run|run-script|workspaces|foreach|recursive)$/;
const manifestSchema = schemas/* object */.Ikc({ name: schemas/* string */.YjP().optional(), scripts: schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* string */.YjP()).default({}) });
function readManifest(folder, project) {
    return readJson(external_node_path_.posix.join(folder, 'package.json'), manifestSchema, project);
}
/** `npm test` and its like, also for the packages of a workspace. Only the package of the failing file is followed. */
const packageScript = async (words, from, project) => {
    const match = findProgram(/^(?:npm|pnpm|yarn|bun)$/, words);
    if (!match)
        return undefined;
    const manager = external_node_path_.posix.basename(match.name[0]?.value ?? '');
    if (manager === 'bun' && match.args[0]?.value === 'test')
        return undefined;
    const { options, name, rest } = parseArguments(manager, match.args);
    // pnpm's -w means the workspace's root.
    const isForWorkspaces = options.some((option) => WORKSPACE_OPTION.test(option) && manager + option !== 'pnpm-w');
    const named = options.find((option) => FOLDER_OPTION.test(option))?.replace(FOLDER_OPTION, '') ?? '.';
    const folder = isForWorkspaces ? nearestFolderWith(/^package\.json$/, project) : resolvePath(from, named);
    if (folder === undefined || name === undefined)
        return undefined;
    const delegation = { wrappers: match.wrappers, exec: EXEC[manager] };
    const script = await scriptIn(folder, name === 't' ? 'test' : name, rest, project);
    if (script)
        return { ...script, ...delegation };
    const startsProgram = name === 'exec' || (manager !== 'npm' && !/^(?:install|i|add)$/.test(name));
    if (folder === from || !startsProgram)
        return undefined;
    return { ...delegation, folder, scripts: [[...(name === 'exec' ? [] : [(0,quote/* quote */.h)(name)]), ...rest].join(' ')] };
};
/** A package's script with `args` added, after its `pre` script. */
async function scriptIn(folder, name, args, project) {
    const scripts = new Map(Object.entries((await readManifest(folder, project))?.scripts ?? {}));
    const body = scripts.get(name);
    if (body === undefined)
        return undefined;
    const source = external_node_path_.posix.join(folder, 'package.json');
    return { folder, source, scripts: [scripts.get(`pre${name}`) ?? '', [body, ...args].join(' ')] };
}
/** `run-s build "test:*"` and its like. */
const scriptSequence = async (words, folder, project) => {
    const match = findProgram(/^(?:run-[sp]|npm-run-all2?)$/, words);
    if (!match)
        return undefined;
    const asPath = (name) => name.replaceAll(':', '/');
    const names = Object.keys((await readManifest(folder, project))?.scripts ?? {});
    const scripts = match.args
        .flatMap(({ value }) => names.filter((name) => matchesGlob(asPath(name), asPath(value))))
        .map((name) => `npm run ${(0,quote/* quote */.h)(name)}`);
    return { folder, wrappers: match.wrappers, scripts };
};
/** `options` have their values after `=`, and `rest` is what the script is given. */
function parseArguments(manager, args) {
    const options = [];
    const operands = [];
    const queue = [...args];
    // npm reads its own options after the script's name too.
    while (operands.length === 0 || manager === 'npm') {
        const word = queue.shift();
        if (!word || word.value === '--')
            break;
        const takesValue = TAKES_A_VALUE.test(word.value) || manager + word.value === 'npm-w';
        if (takesValue)
            options.push(`${word.value}=${queue.shift()?.value ?? ''}`);
        else if (word.value.startsWith('-') || SUBCOMMAND.test(word.value))
            options.push(word.value);
        else
            operands.push(word);
    }
    const rest = [...operands.slice(1), ...queue.slice(queue[0]?.value === '--' ? 1 : 0)];
    return { options, name: operands[0]?.value, rest: rest.map(({ text }) => text) };
}

;// CONCATENATED MODULE: ./src/narrow/step/building-installs.ts

const INSTALL_HOOKS = ['preinstall', 'install', 'postinstall', 'prepare'];
const ONLY_GIT_HOOKS = /^(?:husky|lefthook|simple-git-hooks)[\w |]*$/;
const INSTALLS_PYTHON_PROJECT = /\s(?:-e|--editable)\b|^(?:uv sync|poetry install|pdm (?:install|sync))/;
const EXTENSION_SOURCE = /\.(?:pyx|c|cc|cpp|rs|f90)$/;
/** Whether a command that installs dependencies also builds the project: by a hook, or as a Python extension. */
async function installBuilds(command, folder, project) {
    if (INSTALLS_PYTHON_PROJECT.test(command))
        return project.files.some((file) => EXTENSION_SOURCE.test(file));
    if (!/^(?:npm|pnpm|yarn|bun)\b/.test(command) || /\s(?:--ignore-scripts|-g|--global)\b/.test(command))
        return false;
    const scripts = Object.entries((await readManifest(folder, project))?.scripts ?? {});
    return scripts.some(([name, body]) => INSTALL_HOOKS.includes(name) && !ONLY_GIT_HOOKS.test(body));
}

;// CONCATENATED MODULE: ./src/narrow/step/site.ts


const ASSIGNMENT = /^\w+=/;
const BUILT_IN = /^(?:cd|pushd|popd|export|unset|set|source|\.)$/;
/** Programs that a package script does not find in `node_modules`. */
const OUTSIDE_PACKAGES = /^(?:node|npx|npm|pnpm|yarn|bunx?|rm|cp|mv|mkdir|touch|cat|echo|test|\[|true|make|(?:ba)?sh|git|python3?)$|\//;
const PACKAGE_EXEC = /^(?:npx|pnpm exec|yarn|bun run)$/;
/** The site at the start of the scripts to which `statement` delegates. */
function entering(site, statement, delegation) {
    const { folder, wrappers, first = [], exec = site.exec, source } = delegation;
    const commands = first.map((text) => ({
        text: launcherAt(site, statement.assignments, text),
        folder: site.folder,
        purpose: 'needed',
        isChainable: true,
        isPrerequisite: true,
    }));
    const wrapping = wrappers.map(({ text }) => text).join(' ');
    return {
        folder,
        exec,
        preparation: [...site.preparation, ...commands],
        sources: source === undefined ? site.sources : [...new Set([...site.sources, source])],
        prefix: [...site.prefix, ...statement.assignments, ...(wrapping ? [withExec(site, wrapping)] : [])],
        depth: site.depth + 1,
    };
}
/** The site after a change to a known folder. Any other statement gives nothing. */
function afterMove(site, { words: [program, operand] }) {
    if (!/^(?:cd|pushd|popd)$/.test(program?.value ?? ''))
        return undefined;
    const goesBack = program?.value === 'popd' || operand?.value === '-';
    const folder = goesBack ? site.previousFolder : operand && resolvePath(site.folder, operand.value);
    return folder === undefined ? undefined : { ...site, folder, previousFolder: site.folder };
}
function withCommand(site, statement, purpose) {
    return { ...site, preparation: [...site.preparation, commandAt(site, statement, purpose)] };
}
function commandAt(site, statement, purpose) {
    const { words, assignments, isChainable } = statement;
    // A trial finds the folder made already.
    const text = statement.text.replace(/^mkdir (?!-p)/, 'mkdir -p ');
    const program = words[0]?.value;
    const isForShell = program === undefined || BUILT_IN.test(program);
    const command = { folder: site.folder, purpose, isChainable };
    if (isForShell)
        return { ...command, text: [...assignments, text].join(' '), isPrerequisite: program !== undefined };
    // Given a program that no package has, plain npx would download a package of that name.
    const isForNpx = site.exec === 'npx' && !OUTSIDE_PACKAGES.test(program);
    const line = launcherAt(site, assignments, isForNpx ? `npx -c ${(0,quote/* quote */.h)(text)}` : text);
    return { ...command, text: line, isPrerequisite: /^g?make$/.test(program) && site.depth > 0 };
}
/** `command` with all that it inherits at `site`. */
function launcherAt(site, assignments, command) {
    const words = [...site.prefix, ...assignments];
    const wrappers = words.filter((word) => !ASSIGNMENT.test(word));
    return [...words.filter((word) => ASSIGNMENT.test(word)), ...wrappers, withExec(site, command)].join(' ');
}
function withExec({ exec }, command) {
    const isFound = exec === undefined || (PACKAGE_EXEC.test(exec) && OUTSIDE_PACKAGES.test(command.split(' ', 1).join()));
    return isFound ? command : `${exec} ${command}`;
}

;// CONCATENATED MODULE: ./src/narrow/step/guess.ts



const ONLY_PREPARES = /^(?:mkdir|cp|rm|echo|cmake|make$|\w+=\S*$)|[ /]build(?:\.sh)?$/;
/** The tool's usual launcher, in place of a command at `site` that starts the tool in an unknown way. */
function guessAt(site, tool, project) {
    const { preparation, sources } = site;
    const folder = (tool.manifest && nearestFolderWith(tool.manifest, project)) ?? site.folder;
    return { folder, preparation, sources, launcher: launcherAt(site, [], tool.usualLauncher), args: [], basis: 'guess' };
}
/** The guess for a script whose commands were all followed from `start` to `end`: its last one starts the tool. */
function guessAtEnd(start, end, tool, project) {
    const added = end.preparation.slice(start.preparation.length);
    const kept = added.at(-1)?.isPrerequisite ? added : added.slice(0, -1);
    const guess = guessAt({ ...end, preparation: [...start.preparation, ...kept] }, tool, project);
    const isClear = kept.every((each) => each.purpose !== 'needed' || each.isPrerequisite === true || ONLY_PREPARES.test(each.text));
    return isClear ? guess : { ...guess, basis: 'unclear' };
}
/** `site` with the variables and the environment that `statement` gives its program, as `uv run make test` does. */
function insideWrappers(site, statement) {
    const wrappers = statement.words.slice(0, statement.words.length - withoutWrappers(statement.words).length);
    const givesEnvironment = /^(?:run|exec)$/.test(wrappers.at(-1)?.value ?? '');
    return entering(site, statement, { folder: site.folder, wrappers: givesEnvironment ? wrappers : [], scripts: [] });
}

;// CONCATENATED MODULE: ./src/narrow/step/makefile.ts




const NAMES = ['GNUmakefile', 'makefile', 'Makefile'];
const VARIABLE = /^(export +)?(\w+) *[:?]{0,2}= *(.*)/;
const REFERENCE = /\$\$|\$[({](\w+)[)}]/g;
/** What is left of a function, an automatic variable or a variable that refers to another. */
const UNEXPANDED = /(?<!\$)\$[^$]/;
const MAX_MAKEFILE_CHARACTERS = 64 * 1024;
const MAX_VALUE_CHARACTERS = 500;
/** `make test`, when the Makefile spells the target's rule out. Its prerequisites stay calls of make. */
const makeRule = async (words, from, project) => {
    const match = findProgram(/^g?make$/, words);
    if (!match)
        return undefined;
    const args = match.args.map(({ value }) => value);
    const at = args.indexOf('-C');
    const folder = resolvePath(from, at < 0 ? '.' : (args.splice(at, 2)[1] ?? '.'));
    const source = NAMES.map((name) => external_node_path_.posix.join(folder ?? '', name)).find((path) => project.files.includes(path));
    if (folder === undefined || source === undefined || args.includes('-f'))
        return undefined;
    const overrides = args.filter((arg) => VARIABLE.test(arg));
    const make = (target) => ['make', target, ...overrides].map(quote/* quote */.h).join(' ');
    const targets = args.filter((arg) => /^[a-z][^=]*$/i.test(arg));
    const delegation = { folder, source, wrappers: match.wrappers };
    if (targets.length > 1)
        return { ...delegation, scripts: targets.map(make) };
    const text = (await project.readFile(source)) ?? '';
    const lines = text
        .slice(0, MAX_MAKEFILE_CHARACTERS)
        .replace(/\\\r?\n\s*/g, ' ')
        .split(/\r?\n/);
    const start = lines.findIndex((line) => line.startsWith(`${targets[0] ?? ''}:`) && !line.includes('='));
    if (start < 0)
        return undefined;
    const { expand, exports } = variablesIn([...lines, ...overrides]);
    const length = lines.slice(start + 1).findIndex((line) => !/^(?:\t|#|$)/.test(line));
    const recipe = lines.slice(start + 1, length < 0 ? undefined : start + 1 + length).map(expand);
    const prerequisites = expand(lines[start] ?? '').replace(/^[^:]*:+|#.*|\|/g, '');
    if (UNEXPANDED.test(prerequisites))
        return undefined;
    // Lines that only make can expand stand for tests that refail cannot see.
    const unknown = recipe.findIndex((line) => UNEXPANDED.test(line) && !line.startsWith('#'));
    const known = recipe.slice(0, unknown < 0 ? undefined : unknown).map((line) => line.replace(/^[\t @+-]+/, ''));
    const scripts = [
        ...exports,
        ...prerequisites.split(/\s+/).filter(Boolean).map(make),
        ...known.map((line) => line.replaceAll('$$', '$')),
    ];
    return { ...delegation, scripts };
};
function variablesIn(lines) {
    const values = new Map([['MAKE', 'make']]);
    const exports = [];
    const expand = (text) => text.replace(REFERENCE, (reference, name) => values.get(name ?? '') ?? reference);
    for (const line of lines) {
        const [, exported, name, written = ''] = VARIABLE.exec(line) ?? [];
        const value = expand(written.replace(/#.*/, '').trim());
        if (name === undefined || value.length > MAX_VALUE_CHARACTERS)
            continue;
        values.set(name, value);
        if (exported && !value.includes('$'))
            exports.push(`export ${name}=${(0,quote/* quote */.h)(value)}`);
    }
    return { expand, exports };
}

;// CONCATENATED MODULE: ./src/narrow/step/monorepo-tasks.ts






const dependency = schemas/* union */.KCZ([schemas/* string */.YjP(), schemas/* object */.Ikc({ target: schemas/* string */.YjP() }).transform(({ target }) => target)]);
const tasks = schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* object */.Ikc({ dependsOn: schemas/* array */.YOg(dependency).optional() })).optional();
const configSchema = schemas/* object */.Ikc({ tasks, pipeline: tasks, targetDefaults: tasks });
const TEST_TASK = /^(?:test|unit|spec|e2e|cov)/;
/** `turbo run test`, `nx run-many -t test` and `lerna run test`: the script of the failing file's package. */
const monorepoTask = async (words, root, project) => {
    const match = findProgram(/^(?:turbo|nx|lerna)$/, words);
    const folder = nearestFolderWith(/^package\.json$/, project);
    if (!match || folder === undefined || folder === root)
        return undefined;
    const tool = external_node_path_.posix.basename(match.name[0]?.value ?? '');
    const values = match.args.map(({ value }) => value);
    const end = values.includes('--') ? values.indexOf('--') : values.length;
    const named = values.slice(0, end).flatMap((value) => [value, ...value.split(/[=,:]/)]);
    const task = named.find((name) => TEST_TASK.test(name));
    if (task === undefined)
        return undefined;
    const forwarded = match.args.slice(end + 1).map(({ text }) => text);
    const script = await scriptIn(folder, task, forwarded, project);
    const packageName = (await readManifest(folder, project))?.name;
    if (!script || packageName === undefined)
        return undefined;
    const launcher = [...match.wrappers, ...match.name].map(({ text }) => text).join(' ');
    const needed = [...(await dependenciesOf(task, tool, root, project)), ...named.filter((name) => name === 'build')];
    const first = [...new Set(needed)].map((name) => `${launcher} ${buildArguments(tool, name, packageName)}`);
    return { ...script, wrappers: [], first, exec: project.files.includes('.yarnrc.yml') ? 'yarn' : 'npx' };
};
/** The tasks that run before `task`. One that starts with `^` runs in the package's dependencies. */
async function dependenciesOf(task, tool, root, project) {
    const path = external_node_path_.posix.join(root, tool === 'turbo' ? 'turbo.json' : 'nx.json');
    if (!project.files.includes(path))
        return [];
    const config = await readJson(path, configSchema, project);
    // Both files may have comments. A needless build costs less than a stale one.
    if (!config)
        return ['build'];
    return (new Map(Object.entries({ ...config.pipeline, ...config.tasks, ...config.targetDefaults })).get(task)?.dependsOn ??
        []);
}
function buildArguments(tool, dependency, packageName) {
    const task = (0,quote/* quote */.h)(dependency.replace(/^\^/, ''));
    if (tool === 'nx')
        return `run-many -t ${task}`;
    if (tool === 'lerna')
        return `run ${task} ${(0,quote/* quote */.h)(`--scope=${packageName}`)} --include-dependencies`;
    return `run ${task} ${(0,quote/* quote */.h)(`--filter=${packageName}${dependency.startsWith('^') ? '^...' : ''}`)}`;
}

// EXTERNAL MODULE: ./src/shell/bash.ts
var bash = __webpack_require__(31874);
;// CONCATENATED MODULE: ./src/shell/installers.ts
// These are allowlists. A command that is not on them is assumed to read the project's code.
/** Installers that copy the project's code when an operand is a folder, so their operands are checked. */
const PACKAGE_INSTALLERS = [
    /^(?:(?:npm|bun) (?:ci|i|install)|pnpm (?:i|install)|yarn install)(?= |$)/,
    /^(?:pip3?|pipx|pipenv|poetry|pdm|uv(?: pip| tool)?|gem|bundle|composer|conda|mamba|mise|asdf) (?:install|sync)(?= |$)/,
    /^(?:apt|apt-get|apk|dnf|yum|brew)(?= |$)/,
];
/** Commands that configure a tool or download dependencies, whatever their operands are. */
const TOOL_SET_UP = [
    /^yarn(?: --[\w-]+)*$/,
    /^(?:p?npm|bun|yarn|pip3?|poetry|pdm|bundle|composer|conda|mamba|mise|git) config(?: |$)/,
    /^(?:venv|virtualenv|uv venv|uv python install)(?: |$)/,
    /^(?:corepack|rustup|nvm) (?:enable|prepare|install|use|update|default|show|toolchain|component|target)(?: |$)/,
    /^(?:go mod download|cargo fetch|dotnet restore|mix deps\.get|(?:npx )?playwright install)(?: |$)/,
];
const READS_NO_FILE = [
    /^(?:echo|printf|export|set|cd|pwd|mkdir|touch|sleep|date|true|which|uname)(?: |$)/,
    /^(?:[\w-]+ --version|go version|(?:node|p?npm|yarn|ruby) -v)$/,
    /^(?:source|\.) \S*bin\/activate$/,
];
/** A name with optional scope, extras and version: `@types/node@^20`, `black[d]>=24`, `libpq-dev=16.2`. */
const PACKAGE_NAME = /^(?:@[\w.-]+\/)?[a-z\d][\w.+-]*(?:\[[\w,. -]*\])?(?:(?:@(?!\.)| ?(?=[<>=!~]))[\w.*,<>=!~^+ -]+)?$/i;
const PACKAGE_FILE = /\.(?:whl|zip|tar|tgz|gz|bz2|xz|gem|deb|rpm|apk)$/i;
const FLAG = /^--?[a-z\d][\w-]*$/i;
/** Options whose value says where or how to install, and never what. */
const LOCATION_OPTION = /^(?:-[ioC]|--(?:prefix|cwd|dir|directory|working-dir|project|path|filter|python|cache|cache-dir|cache-folder|store-dir|registry|(?:extra-)?index-url))$/;
const PYTHON_INSTALLER = /^(?:pip3?|pipx|pipenv|uv)$/;
const REQUIREMENTS_OPTION = /^(?:-[rc]|--requirements?|--constraints?)$/;
const EDITABLE_OPTION = /^(?:-e|--editable)$/;
/** Whether a command only installs tools or dependencies, so that the project's code cannot affect its result. */
function isSetUpCommand({ program, path, args, wrappers, reads }) {
    // A program given by its path may be the project's own, and `xargs` adds operands that cannot be seen.
    if (path.includes('/') || reads.length > 0 || wrappers.some((name) => name !== 'sudo' && name !== 'env'))
        return false;
    if (program === '')
        return args.length === 0;
    const words = /^python[\d.]*$/.test(program) && args[0] === '-m' ? args.slice(1) : [program, ...args];
    const line = words.join(' ');
    if ([...READS_NO_FILE, ...TOOL_SET_UP].some((pattern) => pattern.test(line)))
        return true;
    const installer = PACKAGE_INSTALLERS.map((pattern) => pattern.exec(line)?.[0]).find(Boolean);
    if (installer === undefined)
        return false;
    return namesOnlyPackages(words.slice(installer.split(' ').length), PYTHON_INSTALLER.test(words[0] ?? ''));
}
function namesOnlyPackages(args, isPython) {
    const words = args.flatMap((arg) => /^(--[\w-]+)=([^]*)$/.exec(arg)?.slice(1) ?? arg);
    return words.every((word, index) => {
        const option = words[index - 1] ?? '';
        if (FLAG.test(word))
            return word !== '--no-editable';
        if (LOCATION_OPTION.test(option) || (isPython && EDITABLE_OPTION.test(option)))
            return true;
        // A requirements file must be written out, so that a change to it can be noticed.
        if (isPython && REQUIREMENTS_OPTION.test(option))
            return /^[\w./@+-]+$/.test(word);
        return PACKAGE_NAME.test(word) && !PACKAGE_FILE.test(word);
    });
}

;// CONCATENATED MODULE: ./src/narrow/step/purpose.ts




const TASK_RUNNER = String.raw `(?:(?:npm|pnpm|yarn|bun|composer|hatch|pdm|pixi)(?: run(?:-script)?)?|g?make|just|task|rake|ninja)(?: -\S+)*`;
/** Commands that only judge the code, or describe the machine. */
const UNRELATED = [
    /^(?:eslint|prettier|biome|oxlint|xo|standard|stylelint|tsd|rubocop|phpstan|phpcs|shellcheck)(?: |$)/,
    /^(?:ruff|flake8|pylint|mypy|pyright|black|isort|pre-commit|gofmt|golangci-lint|staticcheck)(?: |$)/,
    /^(?:go vet|cargo (?:\+\S+ )?(?:clippy|fmt)|dotnet format|tsc (?:.* )?--noEmit)(?: |$)/,
    new RegExp(`^${TASK_RUNNER} (?:lint|fmt|format|type-?check)(?::\\S+)?$`),
    /^(?:jest|vitest|mocha|ava|pytest|unittest|rspec|phpunit|ctest|go test|cargo test|node --test)(?: |$)/,
    /^(?:(?:echo|printf|pwd|ls)(?: |$)|\S+ (?:--)?version$|set -[eux]*(?:o pipefail)?$)/,
];
const purpose_TEST_TASK = String.raw `(?:(?:run|unit)[-_]?)?(?:tests?|check|ci|spec|cover(?:age)?)`;
const purpose_RUNS_TESTS = new RegExp(String.raw `^(?:${TASK_RUNNER} ${purpose_TEST_TASK}(?:[-_:]\S*)?(?: |$)|(?:(?:ba)?sh )?(?:\S*/)?${purpose_TEST_TASK}\.\w+(?: |$)|(?:tox|nox|rake)(?: -|$))`);
const PREPARES_TESTS = /[-_:](?:build|compile|deps|setup|prepare|install|gen|fixtures|data|db)/;
const DOWNLOADS = /(?:^| )(?:i|ci|install|sync|download|fetch|restore|update|venv|virtualenv)(?: |$)|^yarn(?: -|$)/;
/** A redirection, a pipe or a substitution can make any command matter to later ones. */
const HAS_EFFECTS = /[>|`]|\$\(/;
function purposeOf(statement) {
    const line = plainLine(statement);
    if (!HAS_EFFECTS.test(statement.text) && UNRELATED.some((pattern) => pattern.test(line)))
        return 'unrelated';
    if (line.startsWith('git clone '))
        return 'install';
    // nvm also changes the shell's PATH.
    if (!DOWNLOADS.test(line) || /^(?:nvm|echo|export|source|\.) /.test(line))
        return 'needed';
    const { commands, complete } = (0,bash/* bashCommands */.N)(statement.text);
    return complete && commands.every(isSetUpCommand) ? 'install' : 'needed';
}
/** Whether a command's name says that it runs tests, as that of `make test` or `ci/run-tests.sh` does. */
function isNamedForTests(statement) {
    const line = plainLine(statement);
    return purpose_RUNS_TESTS.test(line) && !PREPARES_TESTS.test(line.replace(/ -\S+/g, '')) && !/^npm ci\b/.test(line);
}
function plainLine({ words }) {
    const [program = '', ...args] = withoutWrappers(words).map(({ value }) => value);
    return [external_node_path_.posix.basename(program), ...args].join(' ');
}

;// CONCATENATED MODULE: ./src/narrow/step/shell-script.ts


const SHELL = /^(?:ba)?sh$/;
const SHEBANG = /^#!.*\b(?:ba)?sh\b/;
/** The usual first line of a script that must start at the repository's root. */
const OWN_FOLDER = /^cd "?\$\(dirname "?\$(?:0|\{BASH_SOURCE(?:\[0\])?\})"?\)"?([\w./-]*)"?/m;
/** The script would not do the same if its commands were run in its place. */
const NEEDS_OWN_PROCESS = /\$\{?(?:\d|BASH_SOURCE)|\b(?:getopts|shift|trap)\b/;
/** A shell script of the repository, such as `ci/test.sh`. */
const shellScript = async (words, folder, project) => {
    const hasShell = SHELL.test(words[0]?.value ?? '');
    const [file, ...args] = words.slice(hasShell ? 1 : 0);
    const source = file && (hasShell || file.value.includes('/')) ? resolvePath(folder, file.value) : undefined;
    const text = source !== undefined && project.files.includes(source) ? await project.readFile(source) : undefined;
    if (!file || text === undefined || !(hasShell || SHEBANG.test(text)))
        return undefined;
    const ownFolder = external_node_path_.posix.dirname(file.value);
    const script = text
        .replace(OWN_FOLDER, (line, rest) => (/^[\w./-]+$/.test(ownFolder) ? `cd ${ownFolder}${rest}` : line))
        .replace(/"\$@"|\$[@*]/g, () => args.map(({ text }) => text).join(' '));
    return NEEDS_OWN_PROCESS.test(script) ? undefined : { folder, source, wrappers: [], scripts: [script] };
};

// EXTERNAL MODULE: ./node_modules/unbash/dist/parser.js + 16 modules
var parser = __webpack_require__(88989);
;// CONCATENATED MODULE: ./src/narrow/step/statements.ts


const MAX_STATEMENTS = 300;
const CONDITION = /^(?:\[\[?|!|test|command|which|type|hash)\s/;
/** Splits a Bash script at its line ends, `;` and `&&`. One that is too long to be a list of commands has none. */
function statementsOf(script) {
    if (script.length > bash/* MAX_BASH_CHARACTERS */.Z)
        return [];
    const { commands } = (0,parser/* parse */.qg)(script);
    // A statement's own range leaves out the body of a here-document.
    const statements = commands.flatMap((statement, at) => partsOf(statement, script, commands[at + 1]?.pos));
    return statements.length > MAX_STATEMENTS ? [] : statements;
}
/** The commands inside a compound statement, such as a loop. They can be recognised, but not run by themselves. */
function nestedCommands(statement) {
    if (statement.words.length > 0)
        return [];
    return (0,bash/* bashCommands */.N)(statement.text).commands.map(({ path, args }) => ({
        ...statement,
        words: [path, ...args].map((value) => ({ text: value, value })),
    }));
}
function partsOf({ command, pos, background }, script, nextPos) {
    const text = script.slice(pos, command.end);
    const whole = (text) => [{ text, assignments: [], words: [], isChainable: false }];
    if (text.includes('<<'))
        return whole(script.slice(pos, nextPos).trimEnd());
    if (background)
        return whole(`${text} &`);
    if (command.type !== 'AndOr')
        return [describe(command, script)];
    return CONDITION.test(text) ? whole(text) : partsOfList(command, script);
}
/** What follows the first `||` stays with the command before it. */
function partsOfList({ commands, operators, end }, script) {
    const guarded = operators.indexOf('||');
    return commands.slice(0, guarded < 0 ? undefined : guarded + 1).map((command, at) => ({
        ...describe(command, script, at === guarded ? end : command.end),
        ...(at === guarded && { isChainable: false }),
    }));
}
function describe(node, script, end = node.end) {
    const first = node.type === 'Pipeline' ? node.commands[0] : node;
    const statement = { text: script.slice(node.pos, end), assignments: [], words: [], isChainable: false };
    if (first?.type === 'Subshell' || first?.type === 'BraceGroup')
        return { ...statement, group: script.slice(first.pos + 1, first.end - 1) };
    if (first?.type !== 'Command')
        return statement;
    if (!first.name)
        return { ...statement, isChainable: true };
    // cross-env rewrites the quotes, backslashes and dollars of arguments, so plain assignments take its place.
    const all = [first.name, ...first.args];
    const start = first.name.value === 'cross-env' ? all.findIndex(({ text }, at) => at > 0 && !/^\w+=/.test(text)) : 0;
    const words = all.slice(Math.max(start, 0));
    return {
        text: script.slice(words[0]?.pos, end),
        assignments: [...first.prefix.filter(({ type }) => type === 'Assignment'), ...all.slice(1, Math.max(start, 1))].map((each) => script.slice(each.pos, each.end)),
        words: words.map((word) => ({ text: word.text, value: word.type === 'Word' ? word.value : word.text })),
        isChainable: true,
    };
}

;// CONCATENATED MODULE: ./src/narrow/step/tox.ts



const FAILED_ENVIRONMENT = /^(\w[\w.-]*): exit -?[1-9]/;
const COMMAND = /^(?<environment>[\w.-]+): commands(?:_pre)?\[\d+\](?: \S+)?> (?<command>.+)/;
const CONFIGURATION_OPTION = /^(?:-c|--(?:conf|workdir|root))(?:=|$)/;
/**
 * tox 4 prints its commands with all substitutions made, which spares reading its four formats of configuration.
 * `--notest` installs the package again, and `tox exec` gives a command the environment's variables and folder.
 */
const toxCommands = (words, folder, { output }) => {
    const match = findProgram(/^tox$/, words);
    const environment = match && firstCapture(FAILED_ENVIRONMENT, output);
    if (!match || environment === undefined)
        return Promise.resolve(undefined);
    const options = match.args.filter(({ value }, at, args) => CONFIGURATION_OPTION.test(value) || /^(?:-c|--(?:conf|workdir|root))$/.test(args[at - 1]?.value ?? ''));
    const launcher = [...match.wrappers, ...match.name].map(({ text }) => text);
    const tox = (command, last) => [...launcher, command, ...options.map(({ text }) => text), '-e', (0,quote/* quote */.h)(environment), last].join(' ');
    const scripts = output
        .map((line) => COMMAND.exec(line)?.groups)
        .flatMap((groups) => (groups?.environment === environment ? (groups.command ?? []) : []));
    return Promise.resolve({ folder, wrappers: [], first: [tox('run', '--notest')], exec: tox('exec', '--'), scripts });
};

;// CONCATENATED MODULE: ./src/narrow/step/invocation.ts













const invocation_READERS = [
    monorepoTask,
    packageScript,
    scriptSequence,
    toxCommands,
    makeRule,
    shellScript,
];
const MAX_DEPTH = 5;
const MAX_DELEGATIONS = 50;
/**
 * Finds every place where the step starts `tool`, directly or through scripts. If it finds none, it guesses one.
 * Only a run shows which is right.
 */
async function invocationsOf(tool, step, project) {
    const found = [];
    let guess;
    let delegationsLeft = MAX_DELEGATIONS;
    /** Returns the site after the scripts. `mayGuess` is false inside a command that is not for tests, such as a build. */
    async function walk(scripts, start, mayGuess) {
        let site = start;
        for (const script of scripts) {
            site = { ...site, folder: start.folder };
            for (const statement of statementsOf(script))
                site = afterMove(site, statement) ?? (await visit(statement, site, mayGuess));
        }
        return site;
    }
    async function visit(statement, site, mayGuess) {
        const mayFollow = site.depth < MAX_DEPTH && delegationsLeft > 0;
        const delegation = mayFollow ? await delegationOf(statement, site.folder, project) : undefined;
        if (delegation)
            return follow(statement, delegation, site, mayGuess);
        const invocation = invocationIn(statement, tool, site);
        const hidesTests = isNamedForTests(statement) || nestedCommands(statement).some((each) => startsTests(each, tool, site));
        if (invocation)
            found.push(invocation);
        else if (!hidesTests)
            return keep(statement, site);
        else if (mayGuess)
            guess ??= guessAt(insideWrappers(site, statement), tool, project);
        return site;
    }
    async function follow(statement, delegation, site, mayGuess) {
        delegationsLeft--;
        const isNamed = isNamedForTests(statement);
        const count = found.length;
        const start = entering(site, statement, delegation);
        const end = await walk(delegation.scripts, start, mayGuess && (isNamed || statement.group !== undefined));
        if (isNamed && mayGuess)
            guess ??= guessAtEnd(start, end, tool, project);
        // A script that runs tests is not repeated whole, but later commands may need what it builds.
        if (isNamed || found.length > count)
            return { ...site, preparation: end.preparation };
        const added = end.preparation.slice(site.preparation.length);
        const isOwnScript = delegation.source?.endsWith('package.json') === true && delegation.folder === site.folder;
        const onlyChecks = isOwnScript && added.length > 0 && added.every(({ purpose }) => purpose === 'unrelated');
        return onlyChecks ? withCommand(site, statement, 'unrelated') : keep(statement, site);
    }
    async function keep(statement, site) {
        const purpose = purposeOf(statement);
        const builds = purpose === 'install' && (await installBuilds(statement.text, site.folder, project));
        return withCommand(site, statement, builds ? 'needed' : purpose);
    }
    const start = { folder: step.workingDirectory ?? '.', preparation: [], sources: [], prefix: [], depth: 0 };
    const isBash = (0,command/* isShell */.H7)(external_node_path_.posix.basename(step.shell?.[0] ?? 'bash'));
    const end = await walk(isBash ? [step.script ?? ''] : [], start, true);
    const [first, ...others] = found;
    return first ? [first, ...others] : [guess ?? guessAtEnd(start, end, tool, project)];
}
async function delegationOf(statement, folder, project) {
    if (statement.group !== undefined)
        return { folder, wrappers: [], scripts: [statement.group] };
    for (const read of invocation_READERS) {
        const delegation = await read(statement.words, folder, project);
        if (delegation)
            return delegation;
    }
    return undefined;
}
function invocationIn({ words, assignments }, tool, site) {
    const match = findProgram(tool.program, words);
    const values = match?.args.map(({ value }) => value) ?? [];
    if (!match || values.some((value) => /^--(?:version|help)$/.test(value)) || tool.accepts?.(values) === false)
        return undefined;
    const { folder, preparation, sources } = site;
    const command = [...match.wrappers, ...match.name].map(({ text }) => text).join(' ');
    const launcher = launcherAt(site, assignments, command);
    return { folder, preparation, sources, launcher, args: match.args, basis: 'step' };
}
function startsTests(statement, tool, site) {
    return isNamedForTests(statement) || invocationIn(statement, tool, site) !== undefined;
}

;// CONCATENATED MODULE: ./src/narrow/test-file.ts



const TEST_FILE = /[._-](?:test|spec)\.\w+$|(?:^|\/)(?:(?:tests?|specs?|__tests__)\/|test[._-][^/]*$)/;
/** The tracked file that holds the test. A failure is located where it was thrown, which may be in the code under test. */
function testFileOf({ path, scope, test = '' }, files, excerpt) {
    if (scope?.fileInTree !== undefined)
        return scope.fileInTree;
    if (path !== undefined && TEST_FILE.test(path))
        return path;
    const text = [test, ...excerpt].join('\n');
    const mentioned = files.filter((file) => TEST_FILE.test(file) && text.includes(external_node_path_.posix.basename(file)));
    return mentioned.find((file) => text.includes(file)) ?? (mentioned.length === 1 ? mentioned[0] : undefined);
}
/** Whether the test ran from a file that a build made, such as `dist/cart.test.js`. */
function isCompiled({ scope }, files) {
    const name = scope?.file && external_node_path_.posix.basename(scope.file);
    return name !== undefined && !files.some((file) => external_node_path_.posix.basename(file) === name);
}
/** Whether a word of a command that runs in `folder` looks like a choice of test files. */
function namesTests(word, folder, files) {
    const path = pathIn(folder, word);
    return /\*|\.\.\.$|\/$/.test(word) || TEST_FILE.test(word) || files.some((file) => isWithin(path, file));
}
/**
 * The test's file as a runner in `folder` can be given it, if `targets` include it. They do not when a source map
 * located the failure in a file from which the tests were compiled.
 */
function fileAmong(targets, folder, { scope }, tracked) {
    const printed = scope?.file && external_node_path_.posix.join(scope.file.startsWith('/') ? '.' : folder, scope.file);
    const isIncluded = (file) => targets.length === 0 ||
        targets.some((target) => {
            const path = pathIn(folder, target);
            return target.includes('$') || isWithin(path, file) || matchesGlob(file, path);
        });
    const file = [tracked ?? [], printed ?? []].flat().find((each) => isWithin(folder, each) && isIncluded(each));
    return file && relativePath(folder, file);
}
function pathIn(folder, word) {
    return external_node_path_.posix.join(folder, word.replace(/::.*|\.\.\.$/, ''), '.').replace(/\/$/, '');
}

;// CONCATENATED MODULE: ./src/narrow/narrow-commands.ts






/** Each candidate that does not show the failure costs a run. */
const MAX_COMMANDS = 3;
const MAX_INVOCATIONS = 2;
/** No runner prints such a name as it is, and no command could hold a NUL. */
const UNUSABLE_NAME = /\p{Cc}/u;
/** Commands that may show a failed test in less time than its step, best first. None runs the whole suite. */
async function narrowCommands(request) {
    const { failure, step, files, excerpt } = request;
    const { test: name } = failure;
    const runner = TEST_RUNNERS.get(failure.tool);
    if (name === undefined || UNUSABLE_NAME.test(name) || !runner)
        return [];
    const tracked = testFileOf(failure, files, excerpt);
    const project = {
        files,
        output: step.output.map((line) => (0,external_node_util_.stripVTControlCharacters)(line)),
        failingFile: tracked ?? (failure.scope?.file?.startsWith('/') ? failure.scope.file.slice(1) : failure.path),
        readFile: (path) => request.readFile(path),
    };
    const source = (tracked && (await request.readFile(tracked))) ?? '';
    const invocations = await invocationsOf(runner, step, project);
    const [{ basis }] = invocations;
    // Whatever hides the runner may hide the build too, and tests that are not built again fail alike on every tree.
    if (basis === 'unclear' || (basis === 'guess' && isCompiled(failure, files)))
        return [];
    const calls = invocations.map((invocation) => {
        const call = callOf(invocation, runner, project);
        const targets = runner.takesFiles === false ? [] : call.operands.map(({ value }) => value);
        return { invocation, call, file: fileAmong(targets, invocation.folder, failure, tracked) };
    });
    const including = calls.filter(({ file }) => file !== undefined);
    const likeliest = (including.length > 0 ? including : calls).slice(0, MAX_INVOCATIONS);
    const selected = likeliest.map(({ invocation, call, file }) => ({
        invocation,
        selections: runner.select({ name, file, source, package: failure.scope?.package }, call),
    }));
    // A file that failed to load has no test to choose.
    const scopes = failure.name === '' ? ['file'] : ['test', 'file'];
    const commands = scopes.flatMap((scope) => selected.flatMap(({ invocation, selections: { [scope]: words } }) => words ? { scope, ...scriptsOf(words.join(' '), invocation, request) } : []));
    return [...new Map(commands.map((command) => [command.script, command])).values()].slice(0, MAX_COMMANDS);
}
/** The form of a command to publish. */
function standaloneScript({ script, fromScratch }) {
    return fromScratch ?? script;
}
function callOf({ launcher, folder, basis, args }, runner, project) {
    const sorted = sortArguments(args, runner, (word) => namesTests(word, folder, project.files));
    return { ...sorted, launcher, folder, basis, project };
}
function scriptsOf(text, { preparation, folder, sources }, { step, sanitizer }) {
    const keeping = (...purposes) => {
        const kept = preparation.filter(({ purpose }) => purposes.includes(purpose));
        return scriptOf([...kept, { text, folder, isChainable: true }], step, sanitizer);
    };
    const [script, fromScratch] = [keeping('needed'), keeping('needed', 'install')];
    return { script, ...(fromScratch !== script && { fromScratch }), ...(sources.length > 0 && { sources }) };
}

// EXTERNAL MODULE: ./src/pipeline/investigate/source-text.ts
var source_text = __webpack_require__(44233);
;// CONCATENATED MODULE: ./src/pipeline/investigate/lookups.ts









const MAX_ANCESTORS = 16;
const FILES_TO_NAME = 50;
const PACKAGES_TO_NAME = 20;
const MAX_LOCK_FILE_BYTES = 16 * 2 ** 20;
const NO_ANSWERS = {
    commits: [],
    ancestors: [],
    'narrow-commands': [],
    hunks: { hunks: [], candidates: [], hints: 0, isNear: true },
    authors: { commits: [], packages: [] },
    commit: {},
};
/** Answers the experiments' questions about commits and files. */
class Lookups {
    subject;
    context;
    /** The hunks since each commit, with the tested commit's own line numbers. */
    changes = new Map();
    constructor(subject, context) {
        this.subject = subject;
        this.context = context;
    }
    /** A lookup that fails costs one part of the cause, and never the report. */
    async answer(lookup) {
        const answer = await (0,errors/* optional */.lq)(this.find(lookup), ({ message }) => this.context.logger.warn(message));
        return answer ?? NO_ANSWERS[lookup.kind];
    }
    /** Fetches the commit, or makes the one in which the hunks are reverted. */
    async commitOf(tree) {
        const { run, source } = this.subject.target;
        if (typeof tree === 'string')
            return this.context.sources.fetch({ repository: run.repository, revision: tree });
        return this.context.sources.revert(source.tested, await this.hunksAt(tree.since, tree.reverted));
    }
    async find(lookup) {
        const { sources } = this.context;
        switch (lookup.kind) {
            case 'commits':
                return (await sources.commitsBetween(await this.commitOf(lookup.from), await this.commitOf(lookup.to))) ?? [];
            case 'ancestors':
                return this.ancestorsOf(lookup.of);
            case 'narrow-commands':
                return this.narrowCommandsFor(lookup.failure);
            case 'hunks':
                return this.rankedHunks(lookup.since, lookup.failure);
            case 'authors':
                return this.authorsOf(lookup.since, await this.hunksAt(lookup.since, lookup.hunks));
            case 'commit': {
                const commit = await this.commitOf(lookup.sha);
                const files = await sources.changedFiles(await this.commitOf(commit.parents[0] ?? lookup.sha), commit);
                return { subject: commit.subject, files: files.slice(0, FILES_TO_NAME) };
            }
        }
    }
    async ancestorsOf(sha) {
        const { repository } = this.subject.target.run;
        let commit = await this.context.sources.fetch({ repository, revision: sha, depth: MAX_ANCESTORS + 1 });
        const ancestors = [];
        for (let [parent] = commit.parents; parent && ancestors.length < MAX_ANCESTORS; [parent] = commit.parents) {
            ancestors.push(parent);
            commit = await this.commitOf(parent);
        }
        return ancestors;
    }
    async narrowCommandsFor(index) {
        const { target, failures, first } = this.subject;
        const { ordinal = 0, known } = failures[index] ?? {};
        const step = first.failedSteps[ordinal];
        if (!known || !step)
            return [];
        return narrowCommands({
            failure: known.failure,
            step: innermostFailure(step),
            excerpt: known.diagnosis.excerpt,
            files: target.source.files,
            readFile: (path) => (0,source_text/* readSourceText */.V)(target.source.tested, path, this.context),
            sanitizer: this.context.sanitizer,
        });
    }
    async rankedHunks(since, index) {
        const { target, failures, first } = this.subject;
        const { ordinal = 0, known } = failures[index] ?? {};
        if (!known)
            return NO_ANSWERS.hunks;
        const hunks = await this.hunksSince(since);
        const ranking = rankHunks(hunks, { failure: known.failure, output: first.failedSteps[ordinal]?.output ?? [] });
        const paths = (0,step_scripts/* sourcesOf */.u)({ ordinal, known }, target.plan, target.source.files);
        const texts = await Promise.all(paths.map((path) => (0,source_text/* readSourceText */.V)(target.source.tested, path, this.context)));
        const words = new Set(texts.flatMap((text) => text?.split(/[^\w-]+/) ?? []));
        const isNear = ranking.hints > 0 || hunks.some(({ path }) => paths.includes(path) || words.has(external_node_path_.posix.parse(path).name));
        return { hunks: await this.onHead(hunks, target), ...ranking, isNear };
    }
    /** Reviewers read the head commit, whose lines differ from a test merge's where the base has changed the same file. */
    async onHead(hunks, { run, source }) {
        const ends = hunks.flatMap(({ path, line, endLine }) => [line, endLine].map((end) => ({ path, line: end })));
        const mapped = await (0,head_lines/* onHeadCommit */.R)(ends, { run, tested: source.tested }, this.context);
        return hunks.map((hunk, index) => {
            const line = mapped[2 * index]?.line ?? hunk.line;
            return { ...hunk, line, endLine: Math.max(line, mapped[2 * index + 1]?.line ?? line) };
        });
    }
    async authorsOf(since, hunks) {
        const { sources } = this.context;
        const { tested } = this.subject.target.source;
        const base = await this.commitOf(since);
        const text = async (commit, path) => (await (0,source_text/* readSourceText */.V)(commit, path, this.context, MAX_LOCK_FILE_BYTES)) ?? '';
        const reverted = await sources.revert(tested, hunks);
        const packages = [];
        for (const path of new Set(hunks.map((hunk) => hunk.path))) {
            packages.push(...(changedPackages(path, await text(reverted, path), await text(tested, path)) ?? []));
        }
        const commits = await Promise.all(hunks.map((hunk) => sources.blame(base, tested, hunk)));
        return { commits: commits.flat(), packages: packages.slice(0, PACKAGES_TO_NAME) };
    }
    async hunksAt(since, indexes) {
        const hunks = await this.hunksSince(since);
        return indexes.flatMap((index) => hunks[index] ?? []);
    }
    async hunksSince(since) {
        const hunks = this.changes.get(since) ??
            (await this.context.sources.diff(await this.commitOf(since), this.subject.target.source.tested));
        this.changes.set(since, hunks);
        return hunks;
    }
}

;// CONCATENATED MODULE: ./src/pipeline/investigate/missing-tests.ts
/** Each takes a search of two trees, so a job with a great many failures has only its first ones checked. */
const TESTS_TO_CHECK = 5;
const SHORTEST_NAME = 4;
/**
 * Marks the tests that another commit does not have. Many runners do not list the tests that passed, so their output
 * cannot tell a test that passed from one that was not there.
 */
async function markMissingTests(outcomes, { failures, tested, other }, sources) {
    const marked = [...outcomes];
    for (const [index, { known }] of failures.slice(0, TESTS_TO_CHECK).entries()) {
        const name = ownNameOf(known?.failure.test);
        if (name.length < SHORTEST_NAME || marked[index] === 'same' || marked[index] === 'other')
            continue;
        // A name that the source does not spell out is generated, and then nothing follows from its absence.
        const isMissing = (await sources.filesContaining(other, name)).length === 0 &&
            (await sources.filesContaining(tested, name)).length > 0;
        if (isMissing)
            marked[index] = 'absent';
    }
    return marked;
}
/** The last part of a test's name, without its parameters. */
function ownNameOf(test = '') {
    const last = test
        .replace(/\[.*\]$/s, '')
        .split(/::| [›>] /)
        .at(-1) ?? '';
    return last.includes(' ') ? last : (last.split('/', 1).join().split(/[.#]/).at(-1) ?? '');
}

// EXTERNAL MODULE: ./src/pipeline/investigate/replay-target.ts
var replay_target = __webpack_require__(33009);
// EXTERNAL MODULE: ./src/pipeline/investigate/replays.ts + 5 modules
var replays = __webpack_require__(83632);
;// CONCATENATED MODULE: ./src/pipeline/investigate/experiment-runner.ts











/** A revert can make a test hang. This is the least that it may take before it is stopped. */
const MIN_TRIAL_SECONDS = 60;
/** Turns the experiments that the policy asks for into replays, and the replays into observations. */
class ExperimentRunner {
    subject;
    context;
    results;
    constructor(subject, context) {
        this.subject = subject;
        this.context = context;
        const { target, first, failures } = subject;
        const experiment = { kind: 'run', purpose: 'reproduce', tree: target.source.tested.sha };
        this.results = [
            { observation: observationOf(experiment, first, (0,experiments_observation/* observeTestedCommit */.nm)(first, failures)), replay: first },
        ];
    }
    /** A commit that is gone, or whose workflow is broken, costs one experiment and not the report. */
    async run(experiment, evidence, secondsLeft) {
        let problem = '';
        const result = await (0,errors/* optional */.lq)(this.replay(experiment, evidence, secondsLeft), ({ message }) => (problem = message));
        if (result && !(result.observation.problem !== undefined && result.replay.seconds >= secondsLeft))
            this.results.push(result);
        if (result)
            return result.observation;
        this.context.logger.debug(`The experiment did not run. ${problem}`);
        const { purpose, tree, variation, narrow } = experiment;
        return {
            purpose,
            tree,
            variation,
            narrow,
            source: 'replay',
            outcomes: [],
            stepsPassed: false,
            seconds: 0,
            problem,
            isBlocked: true,
        };
    }
    async replay(experiment, evidence, secondsLeft) {
        const { target, replayer, failures, lookups, first } = this.subject;
        const { tree, variation, cleanStart } = experiment;
        const isTested = tree === evidence.tested;
        const commit = isTested ? target.source.tested : await lookups.commitOf(tree);
        const other = await this.targetFor(experiment, commit);
        this.context.logger.info(`Replaying ${describeExperiment(experiment)}`);
        const timeout = experiment.purpose === 'revert' ? Math.max(MIN_TRIAL_SECONDS, 2 * first.seconds) : target.timeoutSeconds;
        const options = {
            at: other && (0,replays/* replayRequest */.Ty)(other, this.context),
            cleanStart,
            env: variation?.env,
            cpus: variation?.cpus,
            instead: this.substituteFor(experiment, evidence),
            timeoutSeconds: Math.min(timeout, target.timeoutSeconds, secondsLeft),
            listsPackages: tree === evidence.lastGreen && cleanStart === true,
        };
        const replay = await (0,replays/* replayAndDiagnose */.pl)(replayer, options, target, this.context);
        assertRanAsAsked(experiment, { commit, first, replay });
        const findings = (isTested && !experiment.narrow ? experiments_observation/* observeTestedCommit */.nm : experiments_observation/* observeReplay */.Uh)(replay, failures);
        const mayLackTests = typeof tree === 'string' && !isTested && findings.problem === undefined;
        const trees = { failures, tested: target.source.tested, other: commit };
        const outcomes = mayLackTests
            ? await markMissingTests(findings.outcomes, trees, this.context.sources)
            : findings.outcomes;
        return { observation: observationOf(experiment, replay, { ...findings, outcomes }), replay };
    }
    /** Undefined when the experiment runs the failed job as it was. */
    async targetFor({ variation }, commit) {
        const { target, history } = this.subject;
        if (variation === experiments_experiment/* OWN_EVENT */.Av)
            return (0,replay_target/* approvedTargetAt */.gU)(commit, forOwnEvent(target, commit, history), this.context);
        const other = commit === target.source.tested ? undefined : await (0,replay_target/* approvedTargetAt */.gU)(commit, target, this.context);
        const green = history.branch.lastGreen;
        if (variation !== experiments_experiment/* AS_OF_GREEN */.tD || !green)
            return other;
        const { plan } = other ?? target;
        const env = [...plan.env, (0,as_of/* resolvingAsOf */.x)(green.job.startedAt ?? green.run.createdAt)];
        return { ...(other ?? target), plan: { ...plan, env } };
    }
    substituteFor({ narrow }, evidence) {
        if (!narrow)
            return undefined;
        const command = (0,experiments_evidence/* answerTo */.o)(evidence, { kind: 'narrow-commands', failure: narrow.failure })?.[narrow.command];
        if (!command)
            throw new RangeError(`There is no narrow command ${narrow.command}.`);
        const failedOrdinal = this.subject.failures[narrow.failure]?.ordinal;
        return { name: `Run the failing ${command.scope} alone`, script: command.script, failedOrdinal, warm: true };
    }
}
function observationOf({ purpose, tree, variation, narrow }, replay, findings) {
    const source = replay.start === 'trial' ? 'trial' : 'replay';
    return {
        purpose,
        tree,
        variation,
        narrow,
        source,
        stepsPassed: replay.outcome === 'passed',
        seconds: replay.seconds,
        ...findings,
    };
}
/** The run that GitHub made of the commit, or else a push of it to the branch. */
function forOwnEvent(target, { sha }, { logs }) {
    const { run, pullRequest } = target;
    const own = logs.find((log) => log.run.headSha === sha)?.run;
    const event = own?.event ?? (pullRequest ? 'push' : run.event);
    return {
        ...target,
        pullRequest: undefined,
        run: { ...run, event, headBranch: pullRequest?.baseRef ?? run.headBranch },
    };
}
function assertRanAsAsked({ variation }, { commit, first, replay }) {
    // A checkout with a ref of its own may have tested some other commit than the one asked for.
    const isOtherCommit = first.checkedOutSha !== undefined && ![commit.sha, undefined].includes(replay.checkedOutSha);
    if (isOtherCommit)
        throw new errors/* RefailError */.oC('setup', 'The job checks out a commit of its own choosing.');
    // A job with background processes has no snapshot, and reports that it could not be given fewer CPUs.
    const unsupported = ({ obstacles }) => obstacles.filter(({ kind }) => kind === 'unsupported').length;
    if (variation?.cpus !== undefined && unsupported(replay) > unsupported(first)) {
        throw new errors/* RefailError */.oC('setup', 'The job could not be given fewer CPUs.');
    }
}
function describeExperiment({ purpose, tree, variation }) {
    if (typeof tree !== 'string')
        return `with ${(0,count/* count */.U)(tree.reverted.length, 'hunk')} reverted`;
    return `${(0,names/* shortSha */.Fu)(tree)}: ${variation?.label ?? purpose}`;
}

// EXTERNAL MODULE: ./src/pipeline/investigate/known-evidence.ts + 3 modules
var known_evidence = __webpack_require__(30468);
;// CONCATENATED MODULE: ./src/pipeline/investigate/find-cause.ts









/** Spends the budget on experiments that show whose fault each of the job's failures is. */
async function findCauses(search, given) {
    const { failure, target, replayer, first, history, budget, onProgress } = search;
    const context = { ...given, sources: given.sources.within(budget.secondsLeft) };
    const { failures, reported } = await soughtFailures(failure, target, first, context);
    const lookups = new Lookups({ target, failures, first }, context);
    const runner = new ExperimentRunner({ target, replayer, failures, history, lookups, first }, context);
    const start = await (0,known_evidence/* evidenceBeforeExperiments */.B)({ ...target, failure, failures, history, replay: first }, context);
    const investigationOf = (evidence) => ({
        failures,
        reported,
        evidence,
        results: runner.results,
    });
    const stepSeconds = first.failedSteps.reduce((sum, step) => sum + (step?.seconds ?? 0), 0);
    const evidence = await runExperiments({ ...start, observations: [runner.results[0].observation] }, { budget, stepSeconds }, {
        run: (experiment, sofar, secondsLeft) => runner.run(experiment, sofar, secondsLeft),
        lookUp: (lookup) => lookups.answer(lookup),
        onEvidence: (sofar) => onProgress(investigationOf(sofar)),
    });
    return { ...investigationOf(evidence), ranOutOfTime: (0,policy/* wantedExperiments */.S)((0,policy/* assessAll */.q)(evidence)).length > 0 };
}
/** Without a log, the failures of the first replay stand in for the job's, unless the sandbox may have caused them. */
async function soughtFailures(failure, { run, source, originals }, first, context) {
    if (failure.log)
        return { failures: (0,original_failures/* originalFailuresOf */.m8)(originals), reported: failure.failures };
    const failures = (0,original_failures/* originalFailuresOf */.m8)(first.obstacles.length === 0 ? originals.map((_, ordinal) => first.diagnoses[ordinal]) : originals);
    const { steps } = failure.lead;
    const described = failures.map(({ ordinal, known }) => ({
        ...(0,model_diagnosis/* publicFailure */.kA)(known?.failure ?? steps[ordinal]?.diagnosis.failures[0] ?? { tool: 'output', message: '' }),
        ...(steps.length > 1 && { step: steps[ordinal]?.name }),
    }));
    return { failures, reported: await (0,head_lines/* onHeadCommit */.R)(described, { run, tested: source.tested }, context) };
}

// EXTERNAL MODULE: ./src/model/inspection.ts
var inspection = __webpack_require__(29563);
// EXTERNAL MODULE: ./src/model/plan.ts
var model_plan = __webpack_require__(67978);
// EXTERNAL MODULE: ./src/text/patch.ts
var text_patch = __webpack_require__(74985);
;// CONCATENATED MODULE: ./src/inspect/fix.ts






/** The operator's command, run from the root of the checkout. */
function operatorsFix(command) {
    return { by: 'fix-command', script: `cd "$REFAIL_CHECKOUT"\n${command}` };
}
/** Runs a fixer in a copy of the job, and keeps its diff only if a clean replay passes with it. */
async function tryFix(fix, reproduced, verifier, effects) {
    const { by } = fix;
    const withheld = (reason) => ({ by, outcome: 'withheld', reason });
    const diff = await diffOf(fix, reproduced, effects);
    if (diff === 'too-large')
        return withheld('it is too large');
    if (!diff?.length)
        return { by, outcome: 'failed' };
    const text = Buffer.from(diff).toString();
    const review = (0,text_patch/* reviewPatch */.H)(text);
    if ('refusal' in review)
        return withheld(review.refusal);
    if (changesStepScript(review.files, reproduced))
        return withheld('it changes the script that the step runs, so a pass would prove nothing');
    if (!Buffer.from(text).equals(diff))
        return withheld('it is not UTF-8');
    if (!verifier.canPublish(text))
        return withheld('it would need redaction');
    effects.logger.info('Replaying with the patch applied');
    const patch = await verifier.patch(text);
    return patch ? { by, outcome: 'verified', patch } : { by, outcome: 'failed' };
}
function changesStepScript(paths, { plan, files, ordinal, diagnosis }) {
    const step = (0,model_plan/* failedSteps */.th)(plan).find(({ failedOrdinal }) => failedOrdinal === ordinal);
    const isAtFault = (script) => diagnosis.failures.some(({ path }) => path === script);
    return step !== undefined && (0,step_scripts/* scriptsRunBy */.B)(step, files).some((script) => paths.includes(script) && !isAtFault(script));
}
/** The exit code is ignored: a linter that fixes one fault and still sees another exits with 1. */
async function diffOf({ by, script }, reproduced, effects) {
    let diff;
    const { seconds } = reproduced.replay;
    const collector = {
        async prepare(context) {
            const path = scratchFile(context, 'diagnosis.json');
            await context.sandbox.writeFiles([{ path, content: fix_describe(reproduced, effects) }]);
            await changes('mark', context, effects);
            return { REFAIL_DIAGNOSIS: path, REFAIL_CHECKOUT: context.checkout ?? context.workspace };
        },
        async collect(context) {
            const path = scratchFile(context, 'changes.patch');
            if (await changes('diff', context, effects))
                diff = (await context.sandbox.readFiles([path], inspection/* MAX_CODE_LENGTH */.KG)).get(path);
        },
    };
    await effects.replayer.replay({
        // The replay that verifies the patch needs its time too.
        timeoutSeconds: timeFor(effects.budget, 2 * seconds) - seconds,
        instead: { name: `Try a fix with ${by}`, script },
        collectors: [collector],
    });
    return diff;
}
async function changes(action, context, effects) {
    const { sandbox, checkout, workspace } = context;
    const argv = ['/bin/sh', guestFile(context, 'changes.sh'), action, scratchFile(context, '.')];
    const command = { argv, cwd: checkout ?? workspace, env: sandbox.env, timeoutSeconds: timeFor(effects.budget, 0) };
    return (await sandbox.run(command)).exitCode === 0;
}
/** Sanitized, as an agent will send it to its model. */
function fix_describe({ commit, step, diagnosis }, { sanitizer }) {
    const { name, script, workingDirectory, exitCode } = step;
    const { category, excerpt } = diagnosis;
    const failures = diagnosis.failures.map(model_diagnosis/* publicFailure */.kA);
    const failedStep = { name, script, workingDirectory, exitCode };
    return JSON.stringify(sanitizer.data({ commit, failedStep, category, excerpt, failures }), null, 2);
}

// EXTERNAL MODULE: ./src/shell/script.ts + 1 modules
var script = __webpack_require__(35298);
;// CONCATENATED MODULE: ./src/inspect/fixers.ts





const FIXERS = [
    {
        name: 'Prettier',
        fixes: /^prettier /,
        program: /^prettier(?:\.cjs)?$/,
        usualLauncher: 'npx --no-install prettier',
        checking: /^(?:-[cl]|--check|--list-different)$/,
        fixing: '--write',
    },
    {
        name: 'ESLint',
        fixes: /^eslint /,
        program: /^eslint(?:\.js)?$/,
        usualLauncher: 'npx --no-install eslint',
        checking: /^--fix-dry-run$/,
        fixing: '--fix',
    },
    {
        name: 'ruff format',
        fixes: /^ruff (?:Would reformat|unformatted)/,
        program: /^ruff format$/,
        usualLauncher: 'ruff format',
        checking: /^--(?:check|diff)$/,
    },
    {
        name: 'ruff',
        fixes: /^ruff /,
        program: /^ruff check$/,
        usualLauncher: 'ruff check',
        checking: /^--(?:no-fix|diff)$/,
        fixing: '--fix',
    },
    { name: 'black', fixes: /^black /, program: /^black$/, usualLauncher: 'black', checking: /^--(?:check|diff)$/ },
    {
        name: 'cargo fmt',
        fixes: /^rustfmt /,
        program: /^cargo fmt$/,
        usualLauncher: 'cargo fmt --all',
        checking: /^--check$/,
        takesNoFiles: true,
    },
];
const MAX_FILES = 200;
/** gofmt prints a bare list of files, a diff or nothing, so it is recognised by its command or by its name in the output. */
const GOFMT = {
    name: 'gofmt',
    fixes: /\bgofmt\b/,
    program: /^gofmt$/,
    usualLauncher: 'gofmt',
    checking: /^-[dl]$/,
    fixing: '-w',
};
/** The failed formatter or linter, run as the step ran it but told to write. */
async function defaultFix(reproduced, effects) {
    const fixer = fixerFor(reproduced);
    if (!fixer)
        return undefined;
    const [{ preparation, folder, launcher, args }] = await invocationsOf(fixer, reproduced.step, {
        files: reproduced.files,
        output: [],
        readFile: (path) => effects.readFile(path),
    });
    const own = args.filter(({ value }) => !fixer.checking.test(value)).map(({ text }) => text);
    const named = new Set(reproduced.diagnosis.failures.flatMap(({ path }) => path ?? []));
    const files = [...named].slice(0, MAX_FILES).map((path) => (0,quote/* quote */.h)(`./${external_node_path_.posix.relative(`/${folder}`, `/${path}`)}`));
    const operands = own.length > 0 || fixer.takesNoFiles ? own : files.length > 0 ? files : ['.'];
    const fix = { text: [launcher, fixer.fixing ?? [], operands].flat().join(' '), folder, isChainable: true };
    const commands = [...preparation.filter(({ purpose }) => purpose !== 'unrelated'), fix];
    return { by: fixer.name, script: scriptOf(commands, reproduced.step, effects.sanitizer) };
}
function fixerFor({ diagnosis, step }) {
    const [failure] = diagnosis.failures;
    const named = failure && FIXERS.find(({ fixes }) => fixes.test(`${failure.tool} ${failure.message}`));
    if (named || failure?.kind !== 'text')
        return named;
    // The record's script is parsed, because the plan has no commands for a step inside a composite action.
    const runsIt = (0,script/* commandsOf */.K)(step.script ?? '').some(({ program }) => GOFMT.program.test(program));
    return runsIt || diagnosis.excerpt.some((line) => GOFMT.fixes.test(line)) ? GOFMT : undefined;
}

;// CONCATENATED MODULE: ./src/inspect/reproduce-script.ts





const MARK = '==> ';
/** The script makes these itself. */
const OWN_VARIABLES = /^(?:GITHUB_(?:WORKSPACE|ACTIONS)|RUNNER_TEMP)$/;
const RUNNER = `export CI=true GITHUB_ACTIONS=true GITHUB_WORKSPACE="$PWD" RUNNER_TEMP="$(mktemp -d)"
export GITHUB_ENV="$RUNNER_TEMP/env" GITHUB_PATH="$RUNNER_TEMP/path"
export GITHUB_OUTPUT="$RUNNER_TEMP/output" GITHUB_STEP_SUMMARY="$RUNNER_TEMP/summary"
trap 'rm -rf "$RUNNER_TEMP"' EXIT

# Starts a step with what the one before it wrote to GITHUB_ENV and GITHUB_PATH.
step() {
  local line value more
  touch "$GITHUB_ENV" "$GITHUB_PATH"
  while IFS= read -r line; do
    case \${line%%=*} in
      '') ;;
      *'<<'*)
        value=
        while IFS= read -r more && [ "$more" != "\${line#*<<}" ]; do value+=$more$'\\n'; done
        export "\${line%%<<*}=\${value%$'\\n'}"
        ;;
      *) export "$line" ;;
    esac
  done <"$GITHUB_ENV"
  while IFS= read -r line; do PATH=$line:$PATH; done <"$GITHUB_PATH"
  : >"$GITHUB_ENV" >"$GITHUB_PATH"
  printf '\\n${MARK}%s\\n' "$1"
}`;
function recipeOf({ plan, replay, ordinal, step: failing, narrow, prefersNarrow }) {
    const isScripted = ({ step, failed }) => failed || step.kind === 'run' || (step.kind === 'uses' && step.action.kind === 'local' && isComposite(step.index));
    const recordOf = (index) => replay.steps.find((record) => record.index === index);
    const isComposite = (index) => recordOf(index)?.children !== undefined;
    const ran = plan.steps.filter(isScripted).flatMap(({ step }) => runSteps(recordOf(step.index)));
    const actions = plan.steps.filter((each) => !isScripted(each) && recordOf(each.step.index)?.outcome === 'success');
    const place = plan.steps
        .filter(({ failedOrdinal }) => failedOrdinal === ordinal)
        .map((each) => ({ ...each, step: { ...each.step, env: {} } }));
    const steps = ran.slice(0, ran.indexOf(failing) + 1);
    const isNarrowed = narrow !== undefined && prefersNarrow === true && steps.length > 0;
    return {
        steps: isNarrowed
            ? steps.with(-1, { ...failing, script: standaloneScript(narrow), workingDirectory: '.', shell: ['bash', '-e'] })
            : steps,
        isNarrowed,
        setUp: {
            ...plan,
            steps: [...actions.map((each) => ({ ...each, step: { ...each.step, if: undefined } })), ...place],
        },
        actions: actions.flatMap(({ step }) => (step.kind === 'uses' ? step.uses : [])),
    };
}
function runSteps(record) {
    if (record?.children)
        return record.children.flatMap(runSteps);
    return record?.shell && (record.outcome === 'success' || record.outcome === 'failure') ? [record] : [];
}
function reproduceScript({ steps }, { commit, replay, plan }, sanitizer) {
    const places = [
        [replay.workspace, 'GITHUB_WORKSPACE'],
        [external_node_path_.posix.join(replay.workspace, '../../_temp'), 'RUNNER_TEMP'],
    ];
    const portable = (text, spell) => places.reduce((result, [path, name]) => result.split(path).join(spell(name)), text);
    const word = (value) => places.some(([path]) => value.includes(path))
        ? `"${portable(value.replace(/["$\\`]/g, '\\$&'), (name) => `\${${name}}`)}"`
        : (0,quote/* quote */.h)(value);
    const blocks = steps.map((step, index) => {
        const { variables = {}, workingDirectory = '.', script = '', shell = [] } = step;
        const declared = Object.entries(variables).filter(([name]) => !OWN_VARIABLES.test(name));
        const lines = [
            '(',
            ...(workingDirectory === '.' ? [] : [`cd -- ${(0,quote/* quote */.h)(workingDirectory)}`]),
            ...exportsOf(Object.fromEntries(declared), sanitizer, word),
            ...body(portable(script.trimEnd(), (name) => `\${${name}}`), shell),
            ')',
        ];
        const mayFail = step.outcome === 'failure' && index < steps.length - 1;
        const block = mayFail ? ['set +e', '(', 'set -e', ...lines.slice(1), 'set -e'] : lines;
        return [`step ${(0,quote/* quote */.h)(titleOf(step, index))}`, ...block].join('\n');
    });
    const isNested = plan.steps.some(({ step, treatment }) => treatment.kind === 'stand-in' && treatment.standIn === 'checkout' && step.kind === 'uses' && step.with.path);
    const place = isNested
        ? `a folder that holds the job's checkouts, each at its \`path\`, with ${commit} for its own`
        : `the root of a checkout of ${commit}`;
    const usage = `#\n# Run it from ${place}.\nset -e`;
    return `${[inspection/* SCRIPT_HEAD */.L3 + usage, RUNNER, ...blocks].join('\n\n')}\n`;
}
/** What the last step printed, if the script got that far. */
function outputOfLastStep({ steps }, output) {
    const start = output.lastIndexOf(steps.map((step, index) => MARK + titleOf(step, index)).at(-1) ?? MARK);
    return start < 0 ? undefined : output.slice(start + 1);
}
function titleOf({ name }, index) {
    return `${index + 1}. ${name.replace(/\s+/g, ' ')}`.trim();
}
function body(script, shell) {
    if (/^(?:ba)?sh$/.test(shell[0] ?? '') && shell.includes('-e')) {
        return [...(shell.includes('pipefail') ? ['set -o pipefail'] : []), script];
    }
    let end = 'END_OF_STEP';
    while (script.includes(end))
        end += '_';
    const file = '"$RUNNER_TEMP/step"';
    const command = shell.map((part) => (part === '{0}' ? file : (0,quote/* quote */.h)(part)));
    return [`cat >${file} <<'${end}'`, script, end, command.join(' ')];
}

// EXTERNAL MODULE: ./src/diagnose/compare.ts + 7 modules
var compare = __webpack_require__(38339);
// EXTERNAL MODULE: ./src/diagnose/diagnose.ts + 79 modules
var diagnose = __webpack_require__(48392);
;// CONCATENATED MODULE: ./src/inspect/smallest.ts




/** Longer than this, a command is no longer something to paste, and `reproduce.sh` serves better. */
const MAX_LINES = 12;
/** Pasted as it is, such a command would close the reader's terminal. */
const ENDS_A_SHELL = /(?:^|[;&|{]|\b(?:then|else|do)) {0,40}(?:exit|exec|set -\w+)(?:[ ;]|$)/m;
/** The smallest command that was seen to reproduce the failure: one test, its file, or else the step itself. */
async function findSmallest(reproduced, verifier, effects) {
    return (await narrow(reproduced, verifier, effects)) ?? (await wholeStep(reproduced, verifier, effects));
}
async function narrow({ step, files, diagnosis, narrow: known }, verifier, effects) {
    const [failure] = diagnosis.failures;
    if (!failure)
        return undefined;
    const readFile = (path) => effects.readFile(path);
    const request = { failure, step, files, excerpt: diagnosis.excerpt, readFile, sanitizer: effects.sanitizer };
    const others = (await narrowCommands(request)).filter(({ script }) => script !== known?.script);
    const outcomeIn = (run) => (0,compare/* outcomeOf */.sG)(failure, diagnosis, run.diagnosis ?? (0,diagnose/* diagnose */.h)({ header: step.header, output: run.output, files, passed: true }));
    // Only a run of the test by itself can show that its failure depends on other tests.
    const alone = known && known.scope !== 'test' ? others.find(({ scope }) => scope === 'test') : undefined;
    let passesAlone = false;
    for (const command of new Set([alone ?? [], known ?? [], others].flat())) {
        const { scope } = command;
        const run = await tryCommand(standaloneScript(command), verifier);
        const outcome = run && outcomeIn(run);
        if (run && outcome === 'same')
            return { scope, test: failure.test, passesAlone: passesAlone && scope !== 'test', command: run.verified };
        passesAlone ||= scope === 'test' && outcome === 'passed';
    }
    return undefined;
}
async function wholeStep({ step }, verifier, { sanitizer }) {
    const { script, shell, workingDirectory = '.' } = step;
    if (script === undefined || !/^(?:ba)?sh$/.test(shell?.[0] ?? ''))
        return undefined;
    const pipefail = shell?.includes('pipefail') && script.includes('|') ? 'set -o pipefail\n' : '';
    const commands = pipefail + script.trim();
    // Without its variables a step may build everything again, so they are left out only when there are too many.
    const code = [asInStep(commands, step, sanitizer), inFolder(workingDirectory, commands)].find(isShort);
    const run = code === undefined ? undefined : await tryCommand(code, verifier);
    return run && verifier.isSameFailure(run.diagnosis)
        ? { scope: 'step', passesAlone: false, command: run.verified }
        : undefined;
}
async function tryCommand(code, verifier) {
    return isShort(code) ? verifier.command(ENDS_A_SHELL.test(code) ? `(\n${code}\n)` : code) : undefined;
}
function isShort(code) {
    return code.split('\n').length <= MAX_LINES;
}

// EXTERNAL MODULE: ./src/diagnose/normalise.ts
var normalise = __webpack_require__(93670);
// EXTERNAL MODULE: ./src/sanitize/disarm.ts
var disarm = __webpack_require__(14973);
;// CONCATENATED MODULE: ./src/inspect/values/nearest.ts
/** The share of pairs of letters that two names must have in common. */
const NEAR = 0.4;
const nearest_MAX_LENGTH = 100;
/** The name that `wanted` was most likely meant to be, if any is near enough. */
function nearest(wanted, names) {
    const own = pairsOf(wanted);
    const scores = names.map((name) => {
        const other = pairsOf(name);
        return (2 * [...own].filter((pair) => other.has(pair)).length) / (own.size + other.size);
    });
    return names[scores.indexOf(Math.max(NEAR, ...scores))];
}
/** `userId` and `user_id` have the same pairs. */
function pairsOf(name) {
    const letters = `^${name
        .slice(0, nearest_MAX_LENGTH)
        .toLowerCase()
        .replace(/[\s_-]/g, '')}$`;
    return new Set(Array.from({ length: letters.length - 1 }, (_, at) => letters.slice(at, at + 2)));
}

// EXTERNAL MODULE: ./src/sanitize/secret-heuristics.ts
var secret_heuristics = __webpack_require__(66221);
// EXTERNAL MODULE: ./src/text/mask.ts
var mask = __webpack_require__(72019);
;// CONCATENATED MODULE: ./src/inspect/values/value-printer.ts


const value_printer_MAX_LENGTH = 200;
const MAX_ITEMS = 8;
/** Shorter values would be found in all kinds of text. */
const SHORTEST_TO_TRACE = 6;
const MAX_TRACED = 100;
const PLAIN_WORD = /^[a-z]{1,10}$/i;
/**
 * A variable holds the real value, with no context for the sanitizer to go by, so its name decides. That errs towards
 * hiding: `key` alone is spared, as it is the usual name for a mapping's key.
 */
const SECRET_WORD = /passw|passphrase|secret|token(?!i[sz])|credential|authorization|cookie|bearer|private|salt\b|dsn\b|[a-z_-]key\b/i;
/** Prints a probe's values. What goes by a secret's name is hidden there, and wherever else it turns up. */
class ValuePrinter {
    sanitizer;
    #secrets;
    constructor(named, sanitizer) {
        this.sanitizer = sanitizer;
        const found = named.flatMap(([name, value]) => stringsIn(value, [name]));
        const long = found.filter(({ string, names }) => string.length >= SHORTEST_TO_TRACE && names.some(looksSecret));
        const traced = long.slice(0, MAX_TRACED);
        this.#secrets = traced.map(({ string }) => string).sort((a, b) => b.length - a.length);
        // A test runner may have printed it too. A plain word, or a parser's `token`, is not hidden all over the report.
        for (const { string, names } of traced) {
            if ((0,secret_heuristics/* secrecyOf */.oW)(names.at(-1) ?? '') === 'certain' && !PLAIN_WORD.test(string))
                sanitizer.hide(string);
        }
    }
    /** Redacted before it is cut, as half a secret is no longer recognised. */
    text(raw) {
        const text = this.sanitizer.text(this.#withoutSecrets(raw));
        return text.length > value_printer_MAX_LENGTH ? `${text.slice(0, value_printer_MAX_LENGTH)}…` : text;
    }
    value(value, name) {
        return this.text(this.#print(value, name));
    }
    #print(value, name) {
        if ('text' in value && /^(?:None|null|undefined)$/.test(value.text))
            return value.text;
        if (looksSecret(name))
            return mask/* MASK */.v;
        if ('text' in value)
            return value.text;
        if ('string' in value)
            return JSON.stringify(this.sanitizer.text(this.#withoutSecrets(value.string)));
        const { type, size = 0, items, entries } = value;
        const parts = items?.slice(0, MAX_ITEMS).map((item) => this.#print(item, '')) ??
            entries?.slice(0, MAX_ITEMS).map(([key, item]) => `${key}: ${this.#print(item, key)}`);
        if (!parts)
            return size > 0 ? `<${type} of ${size}>` : `<${type}>`;
        const content = [...parts, ...(size > parts.length ? [`… ${size - parts.length} more`] : [])].join(', ');
        const label = /^(?:dict|list|Object|Array)$/.test(type) ? '' : `${type} `;
        return items ? `${label}[${content}]` : `${label}{${content}}`;
    }
    #withoutSecrets(text) {
        return this.#secrets.reduce((result, secret) => result.replaceAll(secret, mask/* MASK */.v), text);
    }
}
function looksSecret(expression) {
    return (SECRET_WORD.test(expression) || (expression.match(/[\w-]+/g) ?? []).some((name) => (0,secret_heuristics/* secrecyOf */.oW)(name) !== undefined));
}
/** Each with the names on the way to it. */
function stringsIn(value, names) {
    if ('string' in value)
        return [{ string: value.string, names }];
    if ('text' in value)
        return [];
    return [
        ...(value.items ?? []).flatMap((item) => stringsIn(item, names)),
        ...(value.entries ?? []).flatMap(([key, item]) => stringsIn(item, [...names, key])),
    ];
}

;// CONCATENATED MODULE: ./src/inspect/values/describe.ts


const MAX_FRAMES = 8;
const MAX_VALUES = 8;
const MAX_KEYS = 8;
function describeRecord(record, sanitizer) {
    const { error, expression, frames, values, scope, fact } = record;
    const printer = new ValuePrinter([...scope, ...values], sanitizer);
    return {
        error: printer.text(error).split('\n', 1).join(),
        expression: printer.text(expression),
        finding: fact && findingOf(fact, expression, printer),
        frames: frames
            .slice(0, MAX_FRAMES)
            .map(({ path, line, name }) => ({ path: printer.text(path), line, name: printer.text(name) })),
        values: values
            .slice(0, MAX_VALUES)
            .map(([name, value]) => ({ expression: printer.text(name), value: printer.value(value, name) })),
    };
}
function findingOf(fact, expression, printer) {
    const code = (text) => `\`${printer
        .text(text)
        .replace(/[`\s]+/g, ' ')
        .trim() || "''"}\``;
    switch (fact.kind) {
        case 'nothing':
            return `${code(fact.of)} was ${code(fact.is)}.`;
        case 'index':
            return `The index was ${fact.index}, and the length of ${code(fact.of)} was ${fact.length}.`;
        case 'unequal': {
            // Both sides stand for the same thing, so if either goes by a secret's name, both are secrets.
            const [actual, expected] = [printer.value(fact.actual, expression), printer.value(fact.expected, expression)];
            return actual === expected ? undefined : `It got ${code(actual)} where it expected ${code(expected)}.`;
        }
        case 'missing': {
            const { of, noun, key, keys, size } = fact;
            const lack = `${code(of)} had no ${noun} ${code(key)}`;
            if (keys.length === 0)
                return `${lack}, nor any other.`;
            const near = nearest(key, keys);
            const more = size > MAX_KEYS ? ` and ${size - MAX_KEYS} more` : '';
            const had = `It had ${keys.slice(0, MAX_KEYS).map(code).join(', ')}${more}.`;
            return near === undefined ? `${lack}. ${had}` : `${lack}; the nearest was ${code(near)}. ${had}`;
        }
    }
}

;// CONCATENATED MODULE: ./src/inspect/values/probe-record.ts

// What the probes write, one JSON document on a line. The code under test can write there too.
const probe_record_MAX_ITEMS = 250;
const probe_record_text = schemas/* string */.YjP().max(4_000);
function valueSchema(depth) {
    const inner = depth > 0 ? valueSchema(depth - 1) : schemas/* never */.ZmZ();
    return schemas/* union */.KCZ([
        schemas/* object */.Ikc({ text: probe_record_text }),
        schemas/* object */.Ikc({ string: probe_record_text }),
        schemas/* object */.Ikc({
            type: probe_record_text,
            size: schemas/* int */.Whr().optional(),
            items: schemas/* array */.YOg(inner).max(probe_record_MAX_ITEMS).optional(),
            entries: schemas/* array */.YOg(schemas/* tuple */.PVZ([probe_record_text, inner]))
                .max(probe_record_MAX_ITEMS)
                .optional(),
        }),
    ]);
}
const value = valueSchema(3);
const named = schemas/* array */.YOg(schemas/* tuple */.PVZ([probe_record_text, value])).max(probe_record_MAX_ITEMS);
const factSchema = schemas/* discriminatedUnion */.gMt('kind', [
    schemas/* object */.Ikc({
        kind: schemas/* literal */.euz('missing'),
        of: probe_record_text,
        noun: schemas/* enum */.k5n(['key', 'attribute', 'property']),
        key: probe_record_text,
        keys: schemas/* array */.YOg(probe_record_text).max(probe_record_MAX_ITEMS),
        size: schemas/* int */.Whr(),
    }),
    schemas/* object */.Ikc({ kind: schemas/* literal */.euz('nothing'), of: probe_record_text, is: schemas/* enum */.k5n(['None', 'null', 'undefined']) }),
    schemas/* object */.Ikc({ kind: schemas/* literal */.euz('index'), of: probe_record_text, index: schemas/* int */.Whr(), length: schemas/* int */.Whr() }),
    schemas/* object */.Ikc({ kind: schemas/* literal */.euz('unequal'), actual: value, expected: value }),
]);
const recordSchema = schemas/* object */.Ikc({
    error: probe_record_text,
    test: probe_record_text.optional(),
    expression: probe_record_text,
    frames: schemas/* array */.YOg(schemas/* object */.Ikc({ path: probe_record_text, line: schemas/* int */.Whr().positive(), name: probe_record_text })).max(probe_record_MAX_ITEMS),
    /** What the expression used. */
    values: named,
    /** All that was in scope. Never shown: it tells which values go by a secret's name. */
    scope: named,
    fact: factSchema.optional(),
});
function parseRecords(file, logger) {
    return new TextDecoder()
        .decode(file)
        .split('\n')
        .filter(Boolean)
        .flatMap((line) => {
        try {
            return recordSchema.parse(JSON.parse(line));
        }
        catch (error) {
            // The error's message would quote the record, which holds the values of secret variables.
            const fault = error instanceof SyntaxError ? 'is not JSON' : 'does not fit the schema';
            logger.debug(`A record of the value probe was skipped, because it ${fault}.`);
            return [];
        }
    });
}

;// CONCATENATED MODULE: ./src/inspect/values/probe.ts





const LANGUAGES = {
    python: ['python', 'pytest', 'unittest'],
    node: ['node', 'node:test', 'jest', 'vitest', 'mocha'],
};
const MAX_FILE_BYTES = 4 * 2 ** 20;
/** Runs the step once more under a probe. How that run ends has no bearing on the verdict. */
async function probeValues(reproduced, effects) {
    const [failure] = reproduced.diagnosis.failures;
    const language = ['python', 'node'].find((each) => LANGUAGES[each].includes(failure?.tool ?? ''));
    if (!language || failure?.path === undefined || failure.line === undefined)
        return undefined;
    const place = `${failure.path}:${failure.line}`;
    effects.logger.info('Replaying under a probe, for the values');
    let records = [];
    const file = (context) => scratchFile(context, 'sightings.jsonl');
    const probe = {
        async prepare(context) {
            const argv = ['/bin/sh', guestFile(context, 'install.sh'), language, scratchFile(context, '.')];
            await context.sandbox.run({
                argv,
                cwd: context.cwd,
                env: context.env,
                timeoutSeconds: timeFor(effects.budget, 0),
            });
            return {
                ...loading(language, context),
                REFAIL_PROBE_ROOT: context.checkout ?? context.workspace,
                REFAIL_PROBE_AT: place,
                REFAIL_PROBE_FILE: file(context),
            };
        },
        async collect(context) {
            const content = (await context.sandbox.readFiles([file(context)], MAX_FILE_BYTES)).get(file(context));
            if (typeof content === 'object')
                records = parseRecords(content, effects.logger);
        },
    };
    const { narrow, prefersNarrow, step } = reproduced;
    const instead = narrow && prefersNarrow ? { name: step.name, script: narrow.script, warm: true } : undefined;
    const timeoutSeconds = Math.min(timeFor(effects.budget, instead ? 0 : step.seconds), stepTimeout(reproduced));
    const { outcome } = await effects.replayer.replay({ timeoutSeconds, instead, collectors: [probe] });
    const record = outcome === 'failed' ? recordOfFailure(failure, records, effects) : undefined;
    return record && describeRecord(record, effects.sanitizer);
}
function loading(language, context) {
    const { PYTHONPATH, NODE_OPTIONS, PATH } = context.env;
    const list = (separator, ...parts) => parts.filter(Boolean).join(separator);
    if (language === 'python')
        return { PYTHONPATH: list(':', guestFile(context, 'python'), PYTHONPATH) };
    return {
        NODE_OPTIONS: list(' ', NODE_OPTIONS, `--require=${guestFile(context, 'node/probe.cjs')}`),
        PATH: list(':', scratchFile(context, 'bin'), PATH),
    };
}
/** One line may throw many times: for other tests, and for tests that expect it to. */
function recordOfFailure(failure, records, { sanitizer }) {
    const linesOf = (text) => sanitizer.redactLines((0,disarm/* withoutControls */.D)(text).split('\n')).map(normalise/* normalise */.j).filter(Boolean);
    const reported = linesOf(failure.message);
    const likeness = ({ error, test }) => {
        const thrown = linesOf(error.replace(/^[\w.]+: /, ''));
        const shared = thrown.filter((line) => reported.some((other) => other.includes(line) || line.includes(other)));
        const isItsTest = test !== undefined && (failure.test?.endsWith(test) ?? false);
        if (test !== undefined && failure.test !== undefined && !isItsTest)
            return 0;
        return shared.length + Number(isItsTest || thrown.length === 0);
    };
    const scores = records.slice(0, 100).map(likeness);
    const best = Math.max(1, ...scores);
    return records[scores.indexOf(best)];
}

;// CONCATENATED MODULE: ./src/inspect/verifier.ts





/** The script will be run outside Actions, so it is verified without the runner's variables. */
const UNSET_RUNNER_VARIABLES = String.raw `unset CI $(env | sed -nE 's/^((GITHUB|RUNNER)_[A-Z_]+)=.*/\1/p')`;
/** Runs commands and patches in fresh containers without credentials. Nothing else can call one verified. */
class Verifier {
    reproduced;
    effects;
    #ownReplayer;
    constructor(reproduced, effects) {
        this.reproduced = reproduced;
        this.effects = effects;
    }
    /** What is published must be what ran, so code that the sanitizer would alter is not worth running. */
    canPublish(code) {
        return code.length <= inspection/* MAX_CODE_LENGTH */.KG && this.effects.sanitizer.text(code) === code;
    }
    /** Runs `code` in place of the failing step, and without the variables that the workflow set for it. */
    async command(code) {
        if (!this.canPublish(code))
            return undefined;
        const names = Object.keys(this.reproduced.step.variables ?? {}).filter((name) => /^(?!PATH$)[a-z_]\w*$/i.test(name));
        const instead = { name: 'Try a smaller command', script: `unset ${names.join(' ')}\n${code}` };
        const timeoutSeconds = Math.min(timeFor(this.effects.budget, 0), stepTimeout(this.reproduced));
        return this.#verifiedRun(code, await this.#replayer().replay({ instead, timeoutSeconds }));
    }
    /** Runs a Bash script in place of the failing step of `plan`. `ownOutput` picks the lines to diagnose. */
    async script(code, plan, ownOutput) {
        const path = (workspace) => `${workspace}/../reproduce.sh`;
        const writeScript = async ({ sandbox, workspace }) => {
            await sandbox.writeFiles([{ path: path(workspace), content: code }]);
            return {};
        };
        const result = await this.#fromStart(plan, {
            collectors: [{ prepare: writeScript }],
            instead: { name: 'Try reproduce.sh', script: `${UNSET_RUNNER_VARIABLES}\nexec bash ${path('.')}` },
        });
        const output = ownOutput(result.steps.at(-1)?.output ?? []);
        return output && this.#verifiedRun(code, result, output);
    }
    /** The proof, if the whole job passes the failing step with `patch` applied to a clean checkout. */
    async patch(patch) {
        // Otherwise it may be the lack of credentials that makes the step pass, as when tests skip themselves.
        if (this.effects.hasCredentials && !(await this.#failsUnpatched())) {
            throw new errors/* RefailError */.oC('setup', 'The job does not fail this way without credentials.');
        }
        const result = await this.#fromStart(this.reproduced.plan, { patch });
        if (result.outcome === 'not-reached' || (result.outcome === 'failed-earlier' && result.obstacles.length > 0)) {
            throw new errors/* RefailError */.oC('setup', 'The replay with the patch did not reach the failing step.');
        }
        return result.patched && result.outcome === 'passed' && this.#ranAndPassed(result)
            ? this.#verifiedRun(patch, result)?.verified
            : undefined;
    }
    isSameFailure(diagnosis) {
        return diagnosis !== undefined && (0,compare/* compare */.UD)(this.reproduced.diagnosis, diagnosis) === 'same';
    }
    /** Whether a run of the narrow command had the failure that is being inspected. */
    hasFirstFailure(diagnosis) {
        const original = this.reproduced.diagnosis;
        return original.failures
            .slice(0, 1)
            .some((failure) => diagnosis && (0,compare/* outcomeOf */.sG)(failure, original, diagnosis) === 'same');
    }
    async close() {
        await this.#ownReplayer?.close();
    }
    #replayer() {
        const { effects, reproduced } = this;
        return effects.hasCredentials
            ? (this.#ownReplayer ??= effects.openWithoutCredentials(reproduced.plan))
            : effects.replayer;
    }
    /** A patch that removes or skips the failing tests makes the step pass too, and fixes nothing. */
    #ranAndPassed({ steps, workspace }) {
        const original = this.reproduced.diagnosis;
        const [run] = steps.slice(-1).map((step) => this.effects.diagnose(step, workspace));
        return original.failures.every((failure) => run && (0,compare/* outcomeOf */.sG)(failure, original, run) === 'passed');
    }
    async #failsUnpatched() {
        const result = await this.#replayer().replay({
            timeoutSeconds: timeFor(this.effects.budget, this.reproduced.step.seconds),
        });
        return result.outcome === 'failed';
    }
    async #fromStart(plan, options) {
        const timeoutSeconds = timeFor(this.effects.budget, this.reproduced.replay.seconds);
        const replayer = this.effects.openWithoutCredentials(plan);
        const result = await replayer.replay({ ...options, timeoutSeconds, isLast: true }).finally(() => replayer.close());
        // A replay that a limit cut short proves nothing.
        const limit = result.obstacles.find(experiments_observation/* isLimit */.S4);
        if (limit)
            throw new errors/* RefailError */.oC('setup', limit.detail);
        return result;
    }
    #verifiedRun(code, result, ownOutput) {
        const { outcome, steps, obstacles, seconds } = result;
        const last = steps.at(-1);
        if (!last || (outcome !== 'passed' && outcome !== 'failed'))
            return undefined;
        if (obstacles.some(experiments_observation/* isLimit */.S4))
            return undefined;
        // A diagnosis reads paths against the step's folder, and knows a silent failure by the step's header.
        const { header, workingDirectory } = this.reproduced.step;
        const output = ownOutput ?? last.output;
        const step = { ...last, header, workingDirectory, output };
        const diagnosis = outcome === 'failed' ? this.effects.diagnose(step, result.workspace) : undefined;
        const replay = { commit: this.reproduced.commit, outcome, seconds: Math.round(seconds * 10) / 10 };
        return { verified: { code, sha256: (0,inspection/* sha256Of */.Bj)(code), replay }, output, diagnosis };
    }
}

;// CONCATENATED MODULE: ./src/inspect/inspect.ts







/** Runs the inspections, cheapest first. A pass means something only if the failure `alwaysFails` otherwise. */
async function inspect(reproduced, { alwaysFails, settings }, effects) {
    const { experiments, 'fix-command': fixCommand } = settings;
    const verifier = new Verifier(reproduced, effects);
    const recipe = recipeOf(reproduced);
    const notes = [];
    /** Whatever goes wrong here, even a fault of refail's own, costs one section and never the verdict. */
    async function section(title, isWanted, work) {
        try {
            return isWanted ? await work() : undefined;
        }
        catch (error) {
            if ((0,errors/* isRefailError */.qr)(error, 'interrupted'))
                throw error;
            notes.push(`${title} was left out. ${(0,errors/* messageOf */.bD)(error)}`);
            return undefined;
        }
    }
    async function fix() {
        const attempt = fixCommand === undefined ? await defaultFix(reproduced, effects) : operatorsFix(fixCommand);
        return attempt && tryFix(attempt, reproduced, verifier, effects);
    }
    async function script() {
        const code = reproduceScript(recipe, reproduced, effects.sanitizer);
        if (!verifier.canPublish(code))
            throw new Error("The job's commands are too long, or would need redaction.");
        const trial = await verifier.script(code, recipe.setUp, (output) => outputOfLastStep(recipe, output));
        const cameBack = recipe.isNarrowed
            ? verifier.hasFirstFailure(trial?.diagnosis)
            : verifier.isSameFailure(trial?.diagnosis);
        if (trial && cameBack)
            return trial.verified;
        throw new Error('It did not make the failure come back in a fresh container.');
    }
    const wantsFix = fixCommand !== undefined || experiments.includes('fix');
    if (fixCommand !== undefined && !alwaysFails)
        notes.push('`fix-command` did not run, as the step did not fail every time.');
    try {
        return {
            smallest: await section('The smallest command', alwaysFails && experiments.includes('narrow'), () => findSmallest(reproduced, verifier, effects)),
            values: await section('The probe for values', experiments.includes('values'), () => probeValues(reproduced, effects)),
            fix: await section('The fix', alwaysFails && wantsFix, fix),
            script: await section('`reproduce.sh`', experiments.includes('instructions') && recipe.steps.length > 0, script),
            actions: [...recipe.actions],
            notes,
        };
    }
    finally {
        await verifier.close();
    }
}

// EXTERNAL MODULE: ./src/text/clip.ts
var clip = __webpack_require__(29893);
;// CONCATENATED MODULE: ./src/inspect/records.ts


// These limits are in characters. All of this travels in the report.
const MAIN_LOG = { failingStep: 48_000, otherSteps: 24_000 };
const OTHER_LOG = 4_000;
const RECORDING = 24_000;
const records_COMMAND = 2_000;
const LINE = 1_000;
const MAX_OTHER_LOGS = 12;
const MAX_STEPS = 50;
const records_MAX_LINES = 1_000;
/** Earlier lines that the sanitizer reads, so that it recognises a private key by its first line. */
const LINES_OF_CONTEXT = 200;
/** What the replays ran and printed. `main` is the one that the report describes. */
function recordsOf(main, others, sanitizer) {
    const log = ({ purpose, commit }, lines) => ({
        purpose,
        commit,
        lines,
    });
    const section = (step, characters) => {
        const lines = ending(step.output, characters, sanitizer);
        const missing = step.output.length - lines.length;
        return [`==> ${step.name}: ${step.outcome}`, ...(missing > 0 ? [`[${missing} lines left out]`] : []), ...lines];
    };
    const steps = main.steps.slice(-MAX_STEPS);
    const last = steps.at(-1);
    const share = (step) => step === last ? MAIN_LOG.failingStep : MAIN_LOG.otherSteps / steps.length;
    return {
        commands: steps
            .flatMap(runSteps)
            .slice(-MAX_STEPS)
            .map(({ name, script = '', workingDirectory = '.', exitCode }) => {
            return { step: name, script: (0,clip/* truncate */.xv)(sanitizer.text(script), records_COMMAND), folder: workingDirectory, exitCode };
        }),
        logs: [
            log(main, steps.flatMap((step) => section(step, share(step)))),
            ...others.slice(0, MAX_OTHER_LOGS).map((other) => log(other, other.steps.slice(-1).flatMap((step) => section(step, OTHER_LOG)))),
        ],
        recording: last && recordingOf(last, sanitizer),
    };
}
function recordingOf({ header, output, outputSeconds = [], seconds }, sanitizer) {
    const lines = ending(output, RECORDING, sanitizer);
    const first = output.length - lines.length;
    const times = lines.map((_, index) => Math.round((outputSeconds[first + index] ?? seconds) * 1000) / 1000);
    return { title: header, lines, seconds: times };
}
/** Redacted before it is cut, as half a secret is no longer recognised. */
function ending(output, characters, sanitizer) {
    const redacted = sanitizer.redactLines(output.slice(-records_MAX_LINES - LINES_OF_CONTEXT)).slice(-records_MAX_LINES);
    const lines = redacted.map((line) => (0,clip/* truncate */.xv)(line, LINE));
    let room = characters;
    return lines.slice(lines.findLastIndex((line) => (room -= line.length + 1) < 0) + 1);
}

// EXTERNAL MODULE: ./src/settings/settings.ts
var settings = __webpack_require__(27100);
;// CONCATENATED MODULE: ./src/pipeline/investigate/inspection.ts











/** Up to this time, running the whole step again costs too little to be worth avoiding. */
const QUICK_STEP_SECONDS = 5;
function wantsInspection({ experiments, 'fix-command': fixCommand }) {
    return fixCommand !== undefined || settings/* INSPECTIONS */.a4.some((name) => experiments.includes(name));
}
/**
 * The time that the search for causes leaves for a fix. A `fix-command` may be an agent, which uses all that it is
 * given. For a linter's errors, a patch is worth as much as the guilty lines.
 */
function secondsForFix({ secondsLeft }, first, settings) {
    if (first.outcome !== 'failed')
        return 0;
    if (settings['fix-command'] !== undefined)
        return secondsLeft / 2;
    const mayFix = settings.experiments.includes('fix') && first.diagnoses.some((each) => each?.category === 'lint');
    return mayFix ? Math.min(secondsLeft / 3, 2 * first.seconds) : 0;
}
/** Looks inside the leading failure if it came back. If it did not, only the replays' logs are kept. */
async function inspectFailure(request, context) {
    const { settings, sanitizer } = context;
    const { investigation } = request;
    if (!wantsInspection(settings))
        return undefined;
    const assessments = (0,policy/* assessAll */.q)(investigation.evidence);
    const main = mainResult(investigation, assessments);
    const [leading] = assessments;
    const reproduced = leading && reproducedFailure(leading.row, main, request);
    const alwaysFails = leading?.cause.kind !== 'flaky' && leading?.row.cells(investigation.evidence.tested).every(evidence_row/* isSame */.Ft) === true;
    const { script, actions, ...findings } = reproduced
        ? await inspect(reproduced, { alwaysFails, settings }, inspectionEffects(reproduced, request, context))
        : { script: undefined, actions: [], notes: [] };
    if (!settings.experiments.includes('instructions'))
        return findings;
    const logged = ({ observation: { purpose, tree }, replay }) => ({
        purpose,
        commit: typeof tree === 'string' ? tree : investigation.evidence.tested,
        steps: replay.steps,
    });
    const others = investigation.results.filter((each) => each !== main);
    return { ...findings, instructions: { script, actions, ...recordsOf(logged(main), others.map(logged), sanitizer) } };
}
/** The failure as the replay had it, placed first among those of its step. */
function reproducedFailure(row, { observation, replay }, request) {
    const { plan, source } = request.target;
    const { ordinal = 0, known } = request.investigation.failures[row.index] ?? {};
    const [step, diagnosis] = [replay.failedSteps[ordinal], replay.diagnoses[ordinal]];
    const cameBack = observation.outcomes[row.index] === 'same' || (0,experiments_observation/* failedSilently */.G$)(replay, request.investigation.failures);
    if (!cameBack || !step || !diagnosis || diagnosis.passed)
        return undefined;
    const isLeading = ({ identity }) => Number(identity === known?.failure.identity);
    const failures = diagnosis.failures.toSorted((a, b) => isLeading(b) - isLeading(a));
    const narrow = (0,experiments_evidence/* answerTo */.o)(row.evidence, { kind: 'narrow-commands', failure: row.index })?.[row.narrowCommand ?? -1];
    return {
        commit: source.tested.sha,
        plan,
        files: source.files,
        replay,
        ordinal,
        step: innermostFailure(step),
        diagnosis: { ...diagnosis, failures },
        narrow,
        prefersNarrow: step.seconds > QUICK_STEP_SECONDS,
    };
}
function inspectionEffects({ ordinal }, { target, replayer, budget }, context) {
    const { settings, sanitizer, logger } = context;
    const isBound = settings.credentials.length > 0;
    const hasCredentials = target.trust === 'trusted'
        ? isBound || settings['allow-docker-socket']
        : isBound && settings['credentials-for-forks'];
    return {
        replayer: forOneStep(replayer, ordinal),
        hasCredentials,
        openWithoutCredentials: (plan) => forOneStep((0,replays/* openReplayer */.jN)({ ...target, plan, trust: hasCredentials ? 'no-credentials' : target.trust }, context), ordinal),
        diagnose: (step, workspace) => (0,replays/* diagnoseStep */.lp)(step, { workspace, files: target.source.files }, sanitizer),
        readFile: (path) => (0,source_text/* readSourceText */.V)(target.source.tested, path, context),
        sanitizer,
        logger,
        budget,
    };
}
/** An inspection concerns one of the job's failed steps, so every replay stops after that one. */
function forOneStep(replayer, ordinal) {
    return {
        replay: ({ instead, ...options }) => replayer.replay(instead ? { ...options, instead: { ...instead, failedOrdinal: ordinal } } : { ...options, only: ordinal }),
        close: () => replayer.close(),
    };
}

// EXTERNAL MODULE: ./src/pipeline/investigate/run-history.ts + 4 modules
var run_history = __webpack_require__(44399);
// EXTERNAL MODULE: ./src/pipeline/publish/answers.ts
var publish_answers = __webpack_require__(82641);
// EXTERNAL MODULE: ./src/pipeline/triage/triage.ts + 2 modules
var triage_triage = __webpack_require__(91156);
;// CONCATENATED MODULE: ./src/pipeline/run.ts











/** From a failed run to a delivered report. When it is cut short, it delivers what is known before it throws. */
async function runPipeline(failedRun, hooks, context) {
    const found = await (0,triage_triage.triageRun)(failedRun, context);
    const triage = (await hooks.select?.(found)) ?? found;
    const answers = new publish_answers/* Answers */.C(triage, hooks, context);
    return answers.deliverAfter(investigateAll(triage, answers, context));
}
async function investigateAll(triage, answers, context) {
    const toReplay = (0,replay_target/* failuresToReplay */.iw)(triage, context.settings);
    if (toReplay.length > 0)
        await answers.publishDiagnosis(toReplay);
    for (const failure of triage.failures.filter((each) => !toReplay.some((chosen) => chosen === each))) {
        answers.record(failure, await (0,not_replayed/* concludeWithoutReplay */.jq)(failure, triage, context));
    }
    // Replays share one machine, so they run one at a time.
    const budget = new experiments_budget/* Budget */._(context.settings['time-budget'], context.now);
    for (const [index, failure] of toReplay.entries()) {
        const record = (conclusion) => answers.record(failure, conclusion);
        // GitHub's other runs are read while the first replay runs.
        const reading = (0,run_history/* readRunHistory */.i)(failure, triage, context);
        const task = { failure, triage, reading, budget, sharers: toReplay.length - index, record };
        const [history, obstacle] = await Promise.all([reading, investigate(task, context).catch(not_replayed/* concludeSetupFailure */.L9)]);
        if (obstacle)
            record(await (0,not_replayed/* withCausesFromLogs */.U6)(obstacle, { failure, triage, history }, context));
    }
}
/** Replays one failed job, finds whose fault it is, and looks inside it. Gives a conclusion only if it may not start. */
async function investigate(task, context) {
    const { failure, triage, reading, budget, sharers, record } = task;
    const jobTime = (0,replay_target/* timeLeftInJob */.zx)(failure, triage, context.now);
    const approved = await budget.excluding(() => (0,replay_target/* approveReplay */.Fq)(failure, triage, jobTime, context));
    if ('verdict' in approved)
        return approved;
    const { target, replayer, first } = await budget.excluding(() => (0,replays/* startReplays */.JW)(approved, context));
    try {
        const history = await budget.excluding(() => reading);
        const conclude = (sofar) => concludeInvestigation(sofar, { failure, target, history });
        const share = budget.share(sharers).atMost(jobTime.secondsLeft);
        const search = {
            failure,
            target,
            replayer,
            first,
            history,
            budget: share.reserve(secondsForFix(share, first, context.settings)),
        };
        const investigation = await findCauses({ ...search, onProgress: (sofar) => record(conclude(sofar)) }, context);
        const conclusion = conclude(investigation);
        record(conclusion);
        record({
            ...conclusion,
            inspection: await inspectFailure({ target, replayer, investigation, budget: share }, context),
        });
        return undefined;
    }
    finally {
        await replayer.close();
    }
}
/** A report from the logs alone. */
function explainRun(triage, { sanitizer, ui }) {
    return sanitizer.data((0,report/* buildReport */.FK)(triage, new Map(), ui.settingStyle));
}


/***/ }),

/***/ 61250:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   h: () => (/* binding */ quote)
/* harmony export */ });
/** Quotes text so that a POSIX shell reads it as one word. */
function quote(word) {
    return /^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", String.raw `'\''`)}'`;
}


/***/ })

};

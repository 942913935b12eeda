export const id = 4228;
export const ids = [4228];
export const modules = {

/***/ 42949:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ZI: () => (/* binding */ changesSinceMark),
/* harmony export */   eG: () => (/* binding */ markCheckout),
/* harmony export */   g$: () => (/* binding */ publishable)
/* harmony export */ });
/* harmony import */ var _model_inspection_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(29563);
/* harmony import */ var _text_patch_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(74985);
/* harmony import */ var _effects_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(75374);



const GIT_SECONDS = 120;
/** Starts to record changes to the checkout. Those that earlier steps made to tracked files count only from `commit`. */
async function markCheckout(context, from = 'now') {
    await changes(`mark-${from}`, context);
}
/** Undefined when nothing has changed, or when the job has no git checkout. */
async function changesSinceMark(context, sanitizer) {
    if (!(await changes('diff', context)))
        return undefined;
    const path = (0,_effects_js__WEBPACK_IMPORTED_MODULE_2__/* .scratchFile */ .LE)(context, 'changes.patch');
    const diff = (await context.sandbox.readFiles([path], _model_inspection_js__WEBPACK_IMPORTED_MODULE_0__/* .MAX_CODE_LENGTH */ .KG)).get(path);
    if (diff === 'too-large')
        return { refusal: 'it is too large' };
    return diff?.length ? publishable(diff, sanitizer) : undefined;
}
/** What is published must be what ran, so a patch that the sanitizer would alter is refused. */
function publishable(diff, sanitizer) {
    const patch = Buffer.from(diff).toString();
    const review = (0,_text_patch_js__WEBPACK_IMPORTED_MODULE_1__/* .reviewPatch */ .H)(patch);
    if ('refusal' in review)
        return review;
    if (!Buffer.from(patch).equals(diff))
        return { refusal: 'it is not UTF-8' };
    const forms = [(0,_model_inspection_js__WEBPACK_IMPORTED_MODULE_0__/* .withVisibleLineEnds */ .bn)(patch), patch.replaceAll('\r\n', '\n')];
    return forms.every((form) => sanitizer.text(form) === form)
        ? { patch, files: review.files }
        : { refusal: 'it would need redaction' };
}
async function changes(action, context) {
    const { sandbox, checkout, workspace } = context;
    const argv = ['/bin/sh', (0,_effects_js__WEBPACK_IMPORTED_MODULE_2__/* .guestFile */ .to)(context, 'changes.sh'), action, (0,_effects_js__WEBPACK_IMPORTED_MODULE_2__/* .scratchFile */ .LE)(context, '.')];
    const command = { argv, cwd: checkout ?? workspace, env: sandbox.env, timeoutSeconds: GIT_SECONDS };
    return (await sandbox.run(command)).exitCode === 0;
}


/***/ }),

/***/ 54509:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Z: () => (/* binding */ nextSteps)
});

// EXTERNAL MODULE: ./src/model/diagnosis.ts
var diagnosis = __webpack_require__(48228);
// EXTERNAL MODULE: ./src/model/inspection.ts
var model_inspection = __webpack_require__(29563);
// EXTERNAL MODULE: ./src/report/wording.ts
var wording = __webpack_require__(25594);
// EXTERNAL MODULE: ./src/settings/host-rule.ts
var host_rule = __webpack_require__(92122);
// EXTERNAL MODULE: ./src/diagnose/lock-files.ts
var lock_files = __webpack_require__(43951);
// EXTERNAL MODULE: ./src/model/names.ts
var names = __webpack_require__(81601);
// EXTERNAL MODULE: ./src/report/failure-lists.ts
var failure_lists = __webpack_require__(31188);
// EXTERNAL MODULE: ./src/report/guilty-lines.ts
var guilty_lines = __webpack_require__(85008);
;// CONCATENATED MODULE: ./src/pipeline/conclude/advice.ts





const NAMED = 3;
const EXCUSES = ['already-broken', 'drift', 'flaky', 'infrastructure'];
/** What to do about the job's first failure. Undefined when nothing is known beyond where it showed. */
function adviceFor(job) {
    const { cause } = job;
    const [located] = (0,failure_lists/* leadingFailures */.Qo)(job).filter(({ path, line }) => path && line);
    const start = located ? ` Start at \`${(0,wording/* locationOf */.hD)(located)}\`.` : '';
    const commit = cause.commit && `commit ${(0,names/* shortSha */.Fu)(cause.commit)}`;
    const renewal = (0,lock_files/* renewalCommandFor */.Nb)(job.failures[0]?.message ?? '');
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
            if (job.postMortem?.kind === 'slow')
                return 'Make the step faster, or raise its `timeout-minutes`.';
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
    if (fault && !(0,diagnosis/* mayBeTheCode */.rm)(fault))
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
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FK: () => (/* binding */ buildReport),
/* harmony export */   N8: () => (/* binding */ sameFailureReport),
/* harmony export */   pI: () => (/* binding */ runFacts)
/* harmony export */ });
/* harmony import */ var _model_diagnosis_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48228);
/* harmony import */ var _model_names_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(81601);
/* harmony import */ var _triage_planned_failures_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(74660);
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
    const { verdict, reason, cause, replays, blockers, repeats, lastGreen, details, postMortem, inspection } = conclusion;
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
        failures: failures.map(({ step, completedFrom, cause: own, seenElsewhere, ...rest }) => ({
            ...(0,_model_diagnosis_js__WEBPACK_IMPORTED_MODULE_0__/* .publicFailure */ .kA)(rest),
            step,
            completedFrom,
            cause: own,
            seenElsewhere,
        })),
        failureCount: total > failures.length ? total : undefined,
        signature: lead.signature,
        tolerated: (0,_triage_planned_failures_js__WEBPACK_IMPORTED_MODULE_2__/* .isTolerated */ .h)(failure) || undefined,
        platformFault,
        risks: (0,_model_diagnosis_js__WEBPACK_IMPORTED_MODULE_0__/* .mayBeTheCode */ .rm)(platformFault) ? (plan?.risks ?? []) : [],
        verdict,
        reason,
        cause,
        replays,
        blockers,
        repeats,
        lastGreen,
        details,
        postMortem,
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
        postMortem: undefined,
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

/***/ 82641:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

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
    publishedFingerprint;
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
        const mayWait = this.phase !== 'ended' && this.publishedFingerprint !== undefined;
        await new Promise((resolve) => {
            this.stopWaiting = resolve;
            void (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setTimeout)(mayWait ? this.updateDelayMs : 0).then(resolve);
        });
        this.isUpdateQueued = false;
        if (this.phase === 'ended')
            return;
        const report = this.report('in-progress');
        const fingerprint = fingerprintOf(report);
        if (fingerprint === this.publishedFingerprint)
            return;
        this.publishedFingerprint = fingerprint;
        // Each report is sanitized anew, because a replay can name new secrets.
        await this.receiver.update?.(this.context.sanitizer.data(report), this.triage);
    }
    report(status) {
        const pending = status ? this.awaited.map((failure) => [failure, concludePending(status)]) : [];
        const conclusions = new Map([...pending, ...this.conclusions]);
        return { ...(0,_conclude_report_js__WEBPACK_IMPORTED_MODULE_4__/* .buildReport */ .FK)(this.triage, conclusions, this.context.ui.settingStyle), status };
    }
}
/** The conclusion for a failure whose first replay has not ended. */
function concludePending(status) {
    const reason = status === 'in-progress'
        ? 'Only the log has been read so far.'
        : 'refail was stopped before a replay of this job had ended.';
    return { ...(0,_conclude_not_replayed_js__WEBPACK_IMPORTED_MODULE_3__/* .concludeFromLog */ .AU)(undefined), reason };
}
/**
 * The parts of a report that a reader acts on, as a string to compare. Counts of trials and the wording of explanations
 * change too often to be worth an update.
 */
function fingerprintOf({ jobs }) {
    const factsOf = (cause) => [
        cause?.kind ?? 'unknown',
        cause?.commit,
        cause?.hunks?.map(({ path, line, endLine }) => [path, line, endLine, cause.doubt === undefined]),
    ];
    return JSON.stringify(jobs.map(({ verdict, cause, failures }) => [
        verdict,
        factsOf(cause),
        failures.map((failure) => factsOf(failure.cause)),
    ]));
}


/***/ }),

/***/ 84228:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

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
    if (kind === 'hang')
        return 'The step did not end';
    if (kind === 'memory')
        return 'The step ran out of memory';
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
    // One of the job's own tests that failed with another message is no extra failure.
    const own = new Set(failures.map(({ known }) => known?.failure.identity));
    const extras = cameBack
        ? (0,original_failures/* extraFailuresIn */.ds)(replay.diagnoses, failures).filter(({ identity }) => !own.has(identity))
        : [];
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
        postMortem: withPassingPeak(main.replay.postMortem, investigation),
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
/** Adds how much memory the step took on the first commit that was seen to pass, such as the base. */
function withPassingPeak(postMortem, { evidence, results }) {
    const [passing] = results.flatMap(({ observation: { tree, narrow, variation, stepsPassed }, replay }) => stepsPassed && typeof tree === 'string' && tree !== evidence.tested && !narrow && !variation && replay.measurements
        ? { commit: tree, peakBytes: replay.measurements.peakBytes }
        : []);
    return postMortem?.memory ? { ...postMortem, memory: { ...postMortem.memory, passing } } : postMortem;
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
// EXTERNAL MODULE: ./src/diagnose/compare.ts + 8 modules
var compare = __webpack_require__(21847);
// EXTERNAL MODULE: ./src/diagnose/result-files/completion.ts
var completion = __webpack_require__(37066);
// EXTERNAL MODULE: ./src/inspect/post-mortem/stopped-step.ts + 2 modules
var stopped_step = __webpack_require__(12215);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/diagnose/signals.ts
var signals = __webpack_require__(31549);
// EXTERNAL MODULE: ./src/inspect/post-mortem/trace.ts + 2 modules
var trace = __webpack_require__(60438);
;// CONCATENATED MODULE: ./src/inspect/post-mortem/crash.ts


/** How shells and test runners report that a program died of a fault. */
const DIED = /\bSIG(?:SEGV|ABRT|BUS|FPE|ILL)\b|segmentation (?:fault|violation)|\bSEGFAULT\b|core dumped|\bSubprocess aborted\b|\d Aborted\b|\bBus error\b|Illegal instruction|Floating point exception|has overflowed its stack/i;
const MARK = /^Crash: process \d+, thread (\d+), signal (SIG[A-Z]+)$/m;
/** Whether a failure that has no line may be a crash, so that a backtrace would give it one. */
function mayHaveCrashed({ category, excerpt, failures }, exitCode) {
    const died = (0,signals/* faultSignalOf */.q)(exitCode) !== undefined || excerpt.some((line) => DIED.test(line));
    return died && category !== 'oom' && failures.some(({ line }) => line === undefined);
}
/** Reads what the debugger wrote. Of each process, only the thread that faulted is kept. */
function crashesIn(backtraces, reader) {
    const [, ...parts] = backtraces.split(MARK);
    return Array.from({ length: parts.length / 3 }, (_, index) => {
        const [thread = '', signal = '', text = ''] = parts.slice(3 * index);
        const isFaulting = new RegExp(String.raw `^Thread .*\b(?:LWP|process) ${thread}\b`);
        // gdb prints the thread twice: the top of its stack, and then the bottom.
        const frames = text
            .split(/^(?=Thread \d)/m)
            .flatMap((each) => (isFaulting.test(each) ? each.split('\n').slice(1) : []));
        const command = reader.command(/^exe = '(.*)'$/m.exec(text)?.[1] ?? 'a program');
        return { command, depth: 0, state: signal, ...reader.trace(['Current thread:', ...frames].join('\n')) };
    });
}
/** When Python crashes inside a library, the project's frames are in what its fault handler printed. */
function withPythonFrames(crashes, output, reader) {
    const start = output.findLastIndex((line) => line.includes('Fatal Python error: '));
    const last = crashes.findLast(({ command }) => command.startsWith('python'));
    const isUnplaced = (crash) => start >= 0 && crash === last && crash.stacks.length === 0;
    return crashes.map((crash) => isUnplaced(crash) ? { ...crash, ...reader.trace(output.slice(start).join('\n')) } : crash);
}
/**
 * Gives a failure the backtrace's line. Programs crash on purpose too, as in death tests, so that is done only when
 * one crash and one failure are left to pair.
 */
function withBacktrace(diagnosis, crashes) {
    const located = new Map(crashes.filter(({ stacks }) => stacks.length > 0).map((crash) => [(0,trace/* frameLines */.D$)(crash).join(), crash]));
    const unplaced = diagnosis.failures.filter(({ line }) => line === undefined);
    const died = unplaced.filter(({ message }) => DIED.test(message));
    const [failure, ...otherFailures] = died.length > 0 ? died : unplaced;
    const [crash, ...otherCrashes] = located.values();
    if (!failure || !crash || otherFailures.length + otherCrashes.length > 0)
        return diagnosis;
    const isHang = failure.kind === 'hang';
    const opening = isHang ? failure.message : `${crash.command} was killed by ${crash.state}.`;
    const completed = {
        ...failure,
        ...(0,trace/* placeIn */.VV)(crash),
        test: failure.test ?? crash.running?.test,
        message: [opening, ...(0,trace/* frameLines */.D$)(crash)].join('\n'),
        completedFrom: 'replay',
    };
    return { ...diagnosis, failures: diagnosis.failures.map((each) => (each === failure ? completed : each)) };
}

// EXTERNAL MODULE: ./src/inspect/effects.ts
var inspect_effects = __webpack_require__(75374);
;// CONCATENATED MODULE: ./src/inspect/post-mortem/debugger.ts

const MAX_BACKTRACE_BYTES = 8 * 2 ** 20;
const INSTALL_SECONDS = 180;
/** In a root sandbox these are the real sudo and apt, and otherwise the shims. */
const INSTALL = `command -v gdb && test -x /usr/bin/python3 ||
  { sudo apt-get update; sudo apt-get install -y --no-install-recommends gdb python3; }`;
/** Runs one failed step under a tracer, which has gdb print the stacks of each process that dies of a fault. */
class Debugger {
    only;
    backtraces = '';
    /** Set once gdb is known to be there, or to be unobtainable. */
    isInstalled;
    /** The variables that make compilers record line numbers. */
    buildVariables = {};
    constructor(only) {
        this.only = only;
    }
    async prepare(context) {
        const { sandbox, workspace } = context;
        const install = { argv: ['/bin/sh', '-c', INSTALL], cwd: workspace, env: sandbox.env };
        this.isInstalled = (await sandbox.run({ ...install, timeoutSeconds: INSTALL_SECONDS })).exitCode === 0;
        this.buildVariables = {
            COMPILER_PATH: (0,inspect_effects/* guestFile */.to)(context, 'compiler'),
            // For clang. The `#` keeps it from announcing the change.
            CCC_OVERRIDE_OPTIONS: '#+-g',
            CARGO_PROFILE_DEV_DEBUG: 'true',
            CARGO_PROFILE_TEST_DEBUG: 'true',
            CARGO_PROFILE_RELEASE_DEBUG: 'true',
        };
        return { ...this.buildVariables, PYTHONFAULTHANDLER: '1' };
    }
    async launch({ timeoutSeconds, ...program }, context) {
        const { sandbox, workspace } = context;
        await sandbox.writeFiles([{ path: (0,inspect_effects/* scratchFile */.LE)(context, 'debugger.json'), content: JSON.stringify(program) }]);
        const argv = ['/usr/bin/python3', '-I', '-S', (0,inspect_effects/* guestFile */.to)(context, 'debugger.py'), (0,inspect_effects/* scratchFile */.LE)(context, '.')];
        // Without gdb, running the step would show nothing new.
        return { argv: this.isInstalled ? argv : ['/bin/false'], cwd: workspace, env: sandbox.env, timeoutSeconds };
    }
    async collect(context) {
        const path = (0,inspect_effects/* scratchFile */.LE)(context, 'backtraces.txt');
        const content = (await context.sandbox.readFiles([path], MAX_BACKTRACE_BYTES)).get(path);
        if (typeof content === 'object')
            this.backtraces = new TextDecoder().decode(content);
    }
}

// EXTERNAL MODULE: ./src/inspect/post-mortem/monitoring.ts
var post_mortem_monitoring = __webpack_require__(7650);
// EXTERNAL MODULE: ./src/model/errors.ts
var errors = __webpack_require__(87206);
// EXTERNAL MODULE: ./src/pipeline/investigate/diagnose-replay.ts + 2 modules
var diagnose_replay = __webpack_require__(12258);
// EXTERNAL MODULE: ./src/pipeline/investigate/replays.ts + 4 modules
var replays = __webpack_require__(66399);
;// CONCATENATED MODULE: ./src/pipeline/investigate/backtraces.ts








/** The rest of the budget is for the cause. */
const BUDGET_SHARERS = 2;
/** The programs of a shell script, and the runtimes whose stacks the monitor has read. gdb would add nothing. */
const NOT_NATIVE = /^(?:(?:ba|da|z)?sh|sleep|cat|tail|tee|curl|wget|git|timeout|node|java|python|ruby|perl|php)[\d.]*(?: |$)/;
/** Runs a step once more under the debugger, if native code crashed or hung in it. How that run ends proves nothing. */
async function withBacktraces(started, budget, context) {
    const { target, first } = started;
    const ordinal = first.diagnoses.findIndex((_, each) => needsDebugger(started, each));
    if (ordinal < 0 || !context.settings.experiments.includes('backtrace'))
        return started;
    const notes = [...first.notes];
    const debugging = debug(started, ordinal, budget.share(BUDGET_SHARERS), context);
    const crashes = await (0,errors/* optional */.lq)(debugging, ({ message }) => notes.push(`There is no backtrace. ${message}`));
    if (!crashes)
        return { ...started, first: { ...first, notes } };
    const complete = (diagnosis, each) => diagnosis && each === ordinal ? withBacktrace(diagnosis, crashes) : diagnosis;
    return {
        ...started,
        target: { ...target, originals: target.originals.map(complete) },
        first: { ...first, diagnoses: first.diagnoses.map(complete), postMortem: withCrashes(first.postMortem, crashes) },
    };
}
function needsDebugger({ target, first }, ordinal) {
    const replayed = first.diagnoses[ordinal];
    const original = target.originals[ordinal] ?? replayed;
    if (!original || !replayed || replayed.passed || (0,compare/* compare */.UD)(original, replayed) === 'different')
        return false;
    const { postMortem } = first;
    if (!postMortem)
        return mayHaveCrashed(replayed, first.failedSteps[ordinal]?.exitCode);
    const { kind, processes } = postMortem;
    const leaves = processes.filter(({ depth }, at) => (processes[at + 1]?.depth ?? 0) <= depth);
    const isUnplaced = processes.every(({ stacks }) => stacks.length === 0);
    const isNative = leaves.some(({ command }) => !NOT_NATIVE.test(command));
    return kind === 'hang' && ordinal === target.monitoring?.ordinal && isUnplaced && isNative;
}
async function debug({ target, replayer, first }, only, budget, context) {
    const { monitoring, plan, source } = target;
    const pause = first.measurements?.longestPauseSeconds ?? Infinity;
    const hangLimits = monitoring?.kind === 'hang'
        ? { ...(0,post_mortem_monitoring/* shortenedTo */.cq)(pause, (0,post_mortem_monitoring/* hangLimitsOf */.gX)(monitoring)), abortsNativeCode: true }
        : undefined;
    const gdb = new Debugger(only);
    const crashesOf = async (seconds, at) => {
        if (budget.secondsLeft < seconds)
            throw new errors/* RefailError */.oC('setup', 'It did not fit into the `time-budget`.');
        const options = { at, cleanStart: at !== undefined, only, hangLimits, collectors: [gdb] };
        const timeoutSeconds = Math.min(budget.secondsLeft, target.timeoutSeconds);
        const replay = await (0,diagnose_replay/* replayAndDiagnose */.pl)(replayer, { ...options, timeoutSeconds }, target, context);
        if (gdb.isInstalled === false)
            throw new errors/* RefailError */.oC('setup', 'The machine has no gdb, and apt could not install it.');
        const reader = (0,diagnose_replay/* traceReaderFor */.cF)(replay, only, source, context.sanitizer);
        return withPythonFrames(crashesIn(gdb.backtraces, reader), replay.failedSteps[only]?.output ?? [], reader);
    };
    context.logger.info('Replaying under the debugger, for a backtrace');
    const crashes = await crashesOf(first.failedSteps[only]?.seconds ?? 0);
    if (crashes.length === 0)
        throw new errors/* RefailError */.oC('setup', 'No program crashed under the debugger.');
    if (crashes.some(({ stacks }) => stacks.length > 0) || budget.secondsLeft < first.seconds)
        return crashes;
    context.logger.info('Replaying from the start, so that earlier steps build with line numbers');
    const withLines = { ...target, plan: { ...plan, env: [...plan.env, gdb.buildVariables] } };
    const rebuilt = await crashesOf(0, (0,replays/* replayRequest */.Ty)(withLines, context));
    return rebuilt.length > 0 ? rebuilt : crashes;
}
function withCrashes(hang, crashes) {
    if (!hang) {
        return {
            kind: 'crash',
            processes: crashes.map(({ command, depth, state, stacks }) => ({ command, depth, state, stacks })),
        };
    }
    const nameOf = (command) => external_node_path_.posix.basename(command.split(' ', 1).join());
    const processes = hang.processes.map((each) => ({
        ...each,
        stacks: crashes.find(({ command }) => nameOf(command) === nameOf(each.command))?.stacks ?? each.stacks,
    }));
    return { ...hang, processes };
}

;// CONCATENATED MODULE: ./src/pipeline/investigate/complete-failures.ts





/** Adds to the job's failures what its log could not show and the first replay did: a test, a line, a message. */
function completeFailures(started, budget, context) {
    return withBacktraces(withResultFiles(withMonitoredFailure(started)), budget, context);
}
function withMonitoredFailure(started) {
    const { target, first } = started;
    const ordinal = target.monitoring?.ordinal ?? -1;
    const original = target.originals[ordinal];
    if (!original)
        return started;
    const originals = target.originals.with(ordinal, (0,stopped_step/* completedByMonitor */.V)(original, first, ordinal));
    return { ...started, target: { ...target, originals } };
}
function withResultFiles(started) {
    const { target, first } = started;
    const ordinal = target.resultFiles?.ordinal ?? -1;
    const [original, replayed] = [target.originals[ordinal], first.diagnoses[ordinal]];
    const unchanged = { ...started, target: { ...target, resultFiles: undefined } };
    if (!replayed || replayed.passed || !first.testCases?.some(({ outcome }) => outcome === 'failed'))
        return unchanged;
    if (!(0,completion/* namesNoTest */.Y1)(replayed)) {
        const how = { locator: (0,diagnose_replay/* locatorFor */.qe)(first, ordinal, target.source), source: 'replay' };
        const completed = (0,completion/* completedByCases */.GM)(original ?? replayed, first.testCases, how);
        if (!original)
            return { ...unchanged, first: { ...first, diagnoses: first.diagnoses.with(ordinal, completed) } };
        const originals = target.originals.with(ordinal, (0,compare/* compare */.UD)(original, replayed) === 'same' ? completed : original);
        return { ...unchanged, target: { ...unchanged.target, originals } };
    }
    const named = (0,diagnose_replay/* withTestsOfCases */.QD)(first, ordinal, target.source);
    const tests = original && testsOfJob(original, replayed, named.diagnoses[ordinal]);
    if (original && !tests)
        return unchanged;
    const originals = target.originals.with(ordinal, tests);
    return { ...started, first: named, target: { ...target, originals, resultFiles: { ordinal, namesTests: true } } };
}
/** The replay's failed tests are the job's if its artifact names them too, or else if the two printed the same. */
function testsOfJob(original, printed, named) {
    if (!named || !(0,completion/* namesNoTest */.Y1)(original))
        return undefined;
    const uploaded = original.failures.filter(({ completedFrom }) => completedFrom === 'artifact');
    if (uploaded.length === 0)
        return (0,compare/* compare */.UD)(original, printed) === 'same' ? named : undefined;
    const failures = named.failures.filter(({ test }) => uploaded.some((each) => each.test === test));
    return failures.length === uploaded.length ? { ...named, failures } : undefined;
}

// EXTERNAL MODULE: ./src/experiments/costs.ts
var costs = __webpack_require__(98238);
// EXTERNAL MODULE: ./src/experiments/experiment.ts
var experiment = __webpack_require__(72293);
;// CONCATENATED MODULE: ./src/experiments/run-experiments.ts




/** Runs what the policy asks for, until it asks for nothing more or for nothing that fits the budget. */
async function runExperiments(start, { budget, stepSeconds }, effects) {
    let evidence = start;
    for (;;) {
        effects.onEvidence(evidence);
        const fits = (experiment) => (0,costs/* expectedSeconds */.i)(experiment, evidence, stepSeconds) <= budget.secondsLeft;
        const next = (0,policy/* wantedExperiments */.S)((0,policy/* assessAll */.q)(evidence)).find(fits);
        if (!next)
            return evidence;
        if (next.kind === 'run') {
            const observation = await effects.run(next, evidence, budget.secondsLeft);
            // A run that the budget cut short says nothing for or against its tree.
            if (observation.problem !== undefined && budget.secondsLeft < costs/* LEAST_SECONDS */.Q)
                continue;
            evidence = { ...evidence, observations: [...evidence.observations, observation] };
        }
        else {
            evidence = { ...evidence, answers: new Map(evidence.answers).set((0,experiment/* keyOf */.TN)(next), await effects.lookUp(next)) };
        }
    }
}

// EXTERNAL MODULE: ./src/pipeline/triage/head-lines.ts + 1 modules
var head_lines = __webpack_require__(98692);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: ./src/experiments/as-of.ts
var as_of = __webpack_require__(17586);
// EXTERNAL MODULE: ./src/model/names.ts
var names = __webpack_require__(81601);
;// CONCATENATED MODULE: ./src/experiments/describe-experiment.ts


const REASONS = {
    reproduce: 'as CI ran it',
    repeat: 'once more',
    narrow: 'with only what failed',
    base: 'as the base of the change',
    head: "as the pull request's head",
    previous: 'as the commit of the previous run',
    'last-green': 'as the last commit that passed',
    parent: 'as the commit before',
    bisect: 'to find the first commit that fails',
    revert: 'with part of the change reverted',
    confirm: 'to confirm the result',
    factor: 'in another environment',
    'as-of': 'with earlier packages',
};
/** Completes the progress line "Replaying ...". */
function describeExperiment({ purpose, tree, variation }) {
    if (typeof tree !== 'string')
        return `with ${(0,count/* count */.U)(tree.reverted.length, 'hunk')} reverted`;
    return `${(0,names/* shortSha */.Fu)(tree)} ${variation ? `with ${variation.label}` : REASONS[purpose]}`;
}

// EXTERNAL MODULE: ./src/experiments/evidence.ts
var experiments_evidence = __webpack_require__(82299);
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

// EXTERNAL MODULE: ./src/hunks/own-test.ts
var own_test = __webpack_require__(6182);
// EXTERNAL MODULE: ./src/hunks/places.ts
var hunks_places = __webpack_require__(80949);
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
    const places = (0,hunks_places/* placesIn */.yN)(failure, output);
    const files = byFile(hunks);
    const testFiles = (0,own_test/* ownTestFiles */.S$)(failure, places, [...files.keys()]);
    const subjects = testFiles.map(own_test/* subjectOf */.et);
    const mentioned = namesIn({ failure, output });
    const ranked = [...files]
        .filter(([path]) => !testFiles.includes(path))
        .flatMap(([path, inFile], position) => {
        const inTrace = places.filter((place) => (0,hunks_places/* isSameFile */.Dl)(place.path, path));
        const order = inTrace[0] ? places.indexOf(inTrace[0]) : hunks_places/* MAX_PLACES */.WD + untracedRank(path, subjects);
        const inTest = (0,own_test/* hunksInInlineTest */.gH)(inFile, failure.test);
        const isSource = !DOCUMENT.test(path) && !(0,own_test/* isTestFile */.hl)(path);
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
    const hints = ranked.filter(({ clues, order }) => clues > 0 || order <= hunks_places/* MAX_PLACES */.WD).length;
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
    if ((0,own_test/* isTestFile */.hl)(path))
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

// EXTERNAL MODULE: ./src/narrow/narrow-commands.ts + 13 modules
var narrow_commands = __webpack_require__(64866);
// EXTERNAL MODULE: ./src/pipeline/investigate/first-parents.ts
var first_parents = __webpack_require__(43380);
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
        const ancestors = [];
        for await (const each of (0,first_parents/* firstParents */.g)({ repository, sha }, MAX_ANCESTORS, this.context.sources))
            ancestors.push(each.sha);
        return ancestors;
    }
    async narrowCommandsFor(index) {
        const { target, failures, first } = this.subject;
        const { ordinal = 0, known } = failures[index] ?? {};
        const step = first.failedSteps[ordinal];
        if (!known || !step)
            return [];
        return (0,narrow_commands/* narrowCommands */.c)({
            failure: known.failure,
            step: (0,inspect_effects/* innermostFailure */.eT)(step),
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

// EXTERNAL MODULE: ./src/pipeline/investigate/missing-tests.ts
var missing_tests = __webpack_require__(29718);
// EXTERNAL MODULE: ./src/pipeline/investigate/replay-target.ts
var replay_target = __webpack_require__(33009);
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
            hangLimits: this.hangLimitsFor(experiment),
            listsPackages: tree === evidence.lastGreen && cleanStart === true,
        };
        const replay = await (0,diagnose_replay/* replayAndDiagnose */.pl)(replayer, options, target, this.context);
        assertRanAsAsked(experiment, { commit, first, replay });
        const findings = (isTested && !experiment.narrow ? experiments_observation/* observeTestedCommit */.nm : experiments_observation/* observeReplay */.Uh)(replay, failures);
        const mayLackTests = typeof tree === 'string' && !isTested && findings.problem === undefined;
        const trees = { failures, tested: target.source.tested, other: commit };
        const outcomes = mayLackTests
            ? await (0,missing_tests/* markMissingTests */.v)(findings.outcomes, trees, this.context.sources)
            : findings.outcomes;
        return { observation: observationOf(experiment, replay, { ...findings, outcomes }), replay };
    }
    /** Undefined when the experiment runs the failed job as it was. */
    async targetFor({ variation }, commit) {
        const { target, history } = this.subject;
        if (variation === experiment/* OWN_EVENT */.Av)
            return (0,replay_target/* approvedTargetAt */.gU)(commit, forOwnEvent(target, commit, history), this.context);
        const other = commit === target.source.tested ? undefined : await (0,replay_target/* approvedTargetAt */.gU)(commit, target, this.context);
        const green = history.branch.lastGreen;
        if (variation !== experiment/* AS_OF_GREEN */.tD || !green)
            return other;
        const { plan } = other ?? target;
        const env = [...plan.env, (0,as_of/* resolvingAsOf */.x)(green.job.startedAt ?? green.run.createdAt)];
        return { ...(other ?? target), plan: { ...plan, env } };
    }
    /** A passing run shows how long the same command may pause. A clean start has cold caches, and so longer pauses. */
    hangLimitsFor({ purpose, narrow, cleanStart, variation }) {
        const { target, first } = this.subject;
        if (target.monitoring?.kind !== 'hang' || cleanStart || variation)
            return undefined;
        const pauses = this.results.flatMap(({ observation, replay }) => observation.stepsPassed && (0,external_node_util_.isDeepStrictEqual)(observation.narrow, narrow)
            ? (replay.measurements?.longestPauseSeconds ?? [])
            : []);
        // Trying a narrow command only has to show the hang that the whole step has shown.
        if (purpose === 'narrow')
            pauses.push(first.measurements?.longestPauseSeconds ?? Infinity);
        return pauses.length > 0 ? (0,post_mortem_monitoring/* shortenedTo */.cq)(Math.max(...pauses), (0,post_mortem_monitoring/* hangLimitsOf */.gX)(target.monitoring)) : undefined;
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
    const { steps } = failure.lead;
    const isAsLogged = originals.every((original, ordinal) => original === steps[ordinal]?.diagnosis);
    if (isAsLogged)
        return { failures: (0,original_failures/* originalFailuresOf */.m8)(originals), reported: failure.failures };
    const isUnhindered = !failure.log && first.obstacles.length === 0;
    const failures = (0,original_failures/* originalFailuresOf */.m8)(isUnhindered ? originals.map((_, ordinal) => first.diagnoses[ordinal]) : originals);
    const described = failures.map(({ ordinal, known }) => ({
        ...(0,model_diagnosis/* publicFailure */.kA)(known?.failure ?? steps[ordinal]?.diagnosis.failures[0] ?? { tool: 'output', message: '' }),
        completedFrom: known?.failure.completedFrom,
        ...(steps.length > 1 && { step: steps[ordinal]?.name }),
    }));
    return { failures, reported: await (0,head_lines/* onHeadCommit */.R)(described, { run, tested: source.tested }, context) };
}

// EXTERNAL MODULE: ./src/model/inspection.ts
var inspection = __webpack_require__(29563);
// EXTERNAL MODULE: ./src/model/plan.ts
var model_plan = __webpack_require__(67978);
// EXTERNAL MODULE: ./src/inspect/changes.ts
var inspect_changes = __webpack_require__(42949);
// EXTERNAL MODULE: ./src/narrow/shell-text.ts
var shell_text = __webpack_require__(31777);
// EXTERNAL MODULE: ./src/narrow/step/invocation.ts + 11 modules
var step_invocation = __webpack_require__(2431);
// EXTERNAL MODULE: ./src/shell/quote.ts
var quote = __webpack_require__(61250);
// EXTERNAL MODULE: ./src/shell/script.ts + 1 modules
var script = __webpack_require__(35298);
// EXTERNAL MODULE: ./src/diagnose/lock-files.ts
var lock_files = __webpack_require__(43951);
;// CONCATENATED MODULE: ./src/inspect/fixes/fixers.ts

const npx = (name) => `npx --no-install ${name}`;
const linter = { isLinter: true, operands: 'failed' };
const CHECK_OR_DIFF = /^--(?:check|diff)$/;
/** Any use of the package manager shows the folder in which to renew the lock file. */
function renewal({ command, message, options, variables }) {
    const [manager = ''] = command.split(' ');
    const program = new RegExp(`^${manager}$`);
    return {
        name: command,
        fixes: message,
        program,
        usualLauncher: manager,
        subcommand: [new RegExp(`${manager}$`), command],
        fixing: options,
        variables,
        operands: 'none',
    };
}
/** The first that applies is tried first. */
const FIXERS = [
    {
        ...linter,
        name: 'Prettier',
        fixes: /^prettier /,
        program: /^prettier(?:\.cjs)?$/,
        usualLauncher: npx('prettier'),
        checking: /^(?:-[cl]|--check|--list-different)$/,
        fixing: '--write',
    },
    {
        ...linter,
        name: 'ESLint',
        fixes: /^eslint /,
        program: /^eslint(?:\.js)?$/,
        usualLauncher: npx('eslint'),
        checking: /^--fix-dry-run$/,
        fixing: '--fix',
    },
    { ...linter, name: 'xo', program: /^xo$/, usualLauncher: npx('xo'), fixing: '--fix' },
    {
        ...linter,
        name: 'Biome',
        fixes: /^biome /,
        program: /^biome (?:ci|check|lint|format)$/,
        usualLauncher: npx('biome check'),
        subcommand: [/\bci$/, 'check'],
        fixing: '--write',
    },
    {
        ...linter,
        name: 'ruff format',
        fixes: /^ruff (?:Would reformat|unformatted)/,
        program: /^ruff format$/,
        usualLauncher: 'ruff format',
        checking: CHECK_OR_DIFF,
    },
    {
        ...linter,
        name: 'ruff',
        fixes: /^ruff /,
        program: /^ruff check$/,
        usualLauncher: 'ruff check',
        checking: /^--(?:no-fix|diff)$/,
        fixing: '--fix',
    },
    { ...linter, name: 'black', fixes: /^black /, program: /^black$/, usualLauncher: 'black', checking: CHECK_OR_DIFF },
    {
        ...linter,
        name: 'gofmt',
        fixes: /\bgofmt\b/,
        program: /^gofmt$/,
        usualLauncher: 'gofmt',
        checking: /^-[dl]$/,
        fixing: '-w',
    },
    {
        name: 'cargo fmt',
        fixes: /^rustfmt /,
        program: /^cargo fmt$/,
        usualLauncher: 'cargo fmt --all',
        checking: /^--check$/,
    },
    {
        isLinter: true,
        name: 'clippy',
        program: /^cargo clippy$/,
        usualLauncher: 'cargo clippy',
        fixing: '--fix --allow-dirty',
    },
    {
        ...linter,
        name: 'clang-format',
        fixes: /clang-formatted/,
        program: /^clang-format(?:-\d+)?$/,
        usualLauncher: 'clang-format',
        checking: /^(?:-n|--?dry-run|--?Werror)$/,
        fixing: '-i',
    },
    {
        ...linter,
        name: 'RuboCop',
        fixes: /\[Correctable\]/,
        program: /^rubocop$/,
        usualLauncher: 'bundle exec rubocop',
        fixing: '--autocorrect',
    },
    {
        name: 'Spotless',
        fixes: /spotless:apply|spotless-maven-plugin/,
        program: /^mvnw?$/,
        usualLauncher: 'mvn',
        fixing: 'spotless:apply',
        operands: 'none',
    },
    {
        name: 'Spotless',
        fixes: /spotless\w*(?:Apply|Check)/,
        program: /^gradlew?$/,
        usualLauncher: './gradlew',
        fixing: 'spotlessApply',
        operands: 'none',
    },
    // Its hooks write as they check.
    {
        isLinter: true,
        name: 'pre-commit',
        fixes: /^pre-commit /,
        program: /^pre[-_]commit run$/,
        usualLauncher: 'pre-commit run --all-files',
    },
    ...lock_files/* STALE_LOCK_FILES */.s$.map(renewal),
    {
        name: 'jest snapshots',
        fixes: /^jest .*Snapshot/,
        program: /^jest(?:\.js)?$/,
        usualLauncher: npx('jest'),
        checking: /^--ci$/,
        fixing: '--updateSnapshot',
    },
    {
        name: 'vitest snapshots',
        fixes: /^vitest .*Snapshot/,
        program: /^vitest(?:\.mjs)?(?: run)?$/,
        usualLauncher: npx('vitest run'),
        fixing: '--update=true',
    },
    {
        name: 'syrupy snapshots',
        fixes: /^pytest .*(?:\[- snapshot\]|== snapshot)/,
        program: /^pytest$/,
        usualLauncher: 'python3 -m pytest',
        fixing: '--snapshot-update',
    },
];

;// CONCATENATED MODULE: ./src/inspect/fixes/choose-fixer.ts






const MAX_FILES = 200;
const REGENERATION = 'regeneration';
const CHECKS_FOR_CHANGES = /\bgit (?:diff\b.* --(?:exit-code|quiet)|status\b.* (?:--porcelain|-s)\b)/;
/** The operator's command, run from the root of the checkout. */
function operatorsFix(command) {
    return { by: 'fix-command', script: `cd "$REFAIL_CHECKOUT"\n${command}` };
}
/** The next fixer to try for the way in which the step fails now. */
async function nextFixer(diagnosis, tried, { step, files }, effects) {
    const isNew = (name) => tried.every(({ by }) => by !== name);
    // A linter's fix may undo a formatter's work, so a fixer runs again when its tool fails after another's fix.
    const last = tried.at(-1);
    const isUndone = (name) => last?.by !== name && last?.signature !== diagnosis.signature;
    const project = { files, output: [], readFile: (path) => effects.readFile(path) };
    const candidates = [];
    for (const fixer of FIXERS) {
        const [isNamed, mayApply] = [isNamedBy(diagnosis, fixer), fixer.isLinter === true && mayBeLint(diagnosis)];
        const isDue = isNew(fixer.name) ? isNamed || mayApply : isNamed && isUndone(fixer.name);
        if (!isDue)
            continue;
        const [invocation] = await (0,step_invocation/* invocationsOf */.Z)(fixer, step, project);
        // A program inside `$(…)` is not followed, but the step does run it.
        const isRun = invocation.basis === 'step' || (0,script/* commandsOf */.K)(step.script ?? '').some(({ program }) => fixer.program.test(program));
        if (isNamed || isRun)
            candidates.push({ fixer, invocation, rank: 2 * Number(isRun) + Number(isNamed) });
    }
    const [best] = candidates.sort((a, b) => b.rank - a.rank);
    if (best) {
        const script = (0,shell_text/* scriptOf */.Fl)(commandsFor(best, diagnosis), step, effects.sanitizer);
        return { by: best.fixer.name, script, signature: diagnosis.signature };
    }
    const checksForChanges = diagnosis.failures[0]?.tool === 'git diff' || CHECKS_FOR_CHANGES.test(step.script ?? '');
    if (!checksForChanges || !isNew(REGENERATION) || step.script === undefined)
        return undefined;
    // The step, or one before it, has generated the files anew, and they only have to be committed.
    const own = { text: step.script, folder: step.workingDirectory ?? '.', isChainable: false };
    return { by: REGENERATION, script: (0,shell_text/* scriptOf */.Fl)([own], step, effects.sanitizer), includesEarlierSteps: true };
}
/** Output that no parser knows may name the tool anywhere, as in "run gofmt". */
function isNamedBy({ failures: [first], excerpt }, { fixes }) {
    const texts = [
        `${first?.tool ?? ''} ${first?.message ?? ''}`,
        ...(first?.kind === 'test' ? [] : excerpt.map((line) => ` ${line}`)),
    ];
    return texts.some((text) => fixes?.test(text));
}
function mayBeLint({ category, failures }) {
    return category === 'lint' || failures.every(({ kind }) => kind === 'text');
}
function commandsFor({ fixer, invocation: { preparation, folder, launcher, args } }, { failures }) {
    const own = args.filter(({ value }) => !fixer.checking?.test(value)).map(({ text }) => text);
    const failed = [...new Set(failures.flatMap(({ path }) => path ?? []))]
        .slice(0, MAX_FILES)
        .map((path) => (0,quote/* quote */.h)(`./${external_node_path_.posix.relative(`/${folder}`, `/${path}`)}`));
    const fallback = fixer.operands === 'failed' ? (failed.length > 0 ? failed : ['.']) : [];
    const operands = fixer.operands === 'none' ? [] : own.length > 0 ? own : fallback;
    const program = fixer.subcommand ? launcher.replace(...fixer.subcommand) : launcher;
    const text = [fixer.variables ?? [], program, fixer.fixing ?? [], operands].flat().join(' ');
    const fix = { text, folder, isChainable: true };
    return [...preparation.filter(({ purpose }) => purpose !== 'unrelated'), fix];
}

;// CONCATENATED MODULE: ./src/inspect/fixes/fix.ts








const MAX_FIXERS = 4;
/** Tries the operator's command, or else the project's own tools and then a revert of the guilty lines. */
async function findFix(fixCommand, subject) {
    const fix = fixCommand === undefined ? await fixOrRevert(subject) : await tryFix([operatorsFix(fixCommand)], subject);
    if (!fix)
        return undefined;
    const { by, outcome, reason, patch } = fix;
    const { laterSteps } = subject.reproduced;
    return { by, outcome, reason, patch, stepsNotRun: patch && laterSteps.length > 0 ? laterSteps : undefined };
}
/** The revert has been replayed already, so it is offered even when the fixers run out of time or meet a limit. */
async function fixOrRevert(subject) {
    const chaining = chainFixers(subject);
    const tried = await (0,errors/* optional */.lq)(chaining, ({ message }) => subject.effects.logger.debug(`No fixer finished. ${message}`));
    const revert = tried?.outcome === 'verified' ? undefined : await tryRevert(subject);
    // Without a revert, the fixers' result or error is the answer.
    return revert?.outcome === 'verified' ? revert : chaining;
}
/** A step stops at its first failing tool, so each fixer's patch may uncover work for another. */
async function chainFixers(subject) {
    const { reproduced, effects } = subject;
    const chain = [];
    let last;
    let { diagnosis } = reproduced;
    while (chain.length < MAX_FIXERS && (last?.outcome ?? 'failed') === 'failed') {
        const next = await nextFixer(diagnosis, chain, reproduced, effects);
        if (!next)
            break;
        chain.push(next);
        last = await tryFix(chain, subject);
        diagnosis = last.diagnosis ?? diagnosis;
    }
    return last;
}
/** Runs the fixers in a copy of the job, and keeps their diff only if a clean replay passes with it. */
async function tryFix(chain, subject) {
    const { reproduced, verifier, effects } = subject;
    const by = [...new Set(chain.map((each) => each.by))].join(', ');
    const changes = await changesBy(by, chain, subject);
    if (!changes)
        return { by, outcome: 'failed' };
    if ('refusal' in changes)
        return { by, outcome: 'withheld', reason: changes.refusal };
    if (changesStepScript(changes.files, reproduced)) {
        return {
            by,
            outcome: 'withheld',
            reason: 'it changes the script that the step runs, so a pass would prove nothing',
        };
    }
    effects.logger.info('Replaying with the patch applied');
    return fixOf(by, await verifier.patch(changes.patch));
}
async function tryRevert({ reproduced: { revert }, verifier, effects }) {
    if (!revert)
        return undefined;
    const changes = (0,inspect_changes/* publishable */.g$)(revert.diff, effects.sanitizer);
    return 'patch' in changes ? fixOf(inspection/* REVERT */.tH, await verifier.patch(changes.patch, revert.replay)) : undefined;
}
function fixOf(by, verdict) {
    if ('verified' in verdict)
        return { by, outcome: 'verified', patch: verdict.verified };
    if ('doubt' in verdict)
        return { by, outcome: 'inconclusive', reason: verdict.doubt };
    return { by, outcome: 'failed', diagnosis: verdict.diagnosis };
}
function changesStepScript(paths, { plan, files, ordinal, diagnosis }) {
    const step = (0,model_plan/* failedSteps */.th)(plan).find(({ failedOrdinal }) => failedOrdinal === ordinal);
    const isAtFault = (script) => diagnosis.failures.some(({ path }) => path === script);
    return step !== undefined && (0,step_scripts/* scriptsRunBy */.B)(step, files).some((script) => paths.includes(script) && !isAtFault(script));
}
/** Exit codes are ignored: a linter that fixes one fault and still sees another exits with 1. */
async function changesBy(by, chain, { reproduced, effects }) {
    let changes;
    const { seconds } = reproduced.replay;
    const collector = {
        async prepare(context) {
            const path = (0,inspect_effects/* scratchFile */.LE)(context, 'diagnosis.json');
            await context.sandbox.writeFiles([{ path, content: describe(reproduced, effects) }]);
            await (0,inspect_changes/* markCheckout */.eG)(context, chain.some((each) => each.includesEarlierSteps) ? 'commit' : 'now');
            return { REFAIL_DIAGNOSIS: path, REFAIL_CHECKOUT: context.checkout ?? context.workspace };
        },
        async collect(context) {
            changes = await (0,inspect_changes/* changesSinceMark */.ZI)(context, effects.sanitizer);
        },
    };
    const script = chain.map((each) => `set +e\n(\nset -e\n${each.script}\n)`).join('\n');
    await effects.replayer.replay({
        // The replay that verifies the patch needs its time too.
        timeoutSeconds: (0,inspect_effects/* timeFor */.tn)(effects.budget, 2 * seconds) - seconds,
        instead: { name: `Try a fix with ${by}`, script },
        collectors: [collector],
    });
    return changes;
}
/** Sanitized, as an agent will send it to its model. */
function describe({ commit, step, diagnosis }, { sanitizer }) {
    const { name, script, workingDirectory, exitCode } = step;
    const { category, excerpt } = diagnosis;
    const failures = diagnosis.failures.map(model_diagnosis/* publicFailure */.kA);
    const failedStep = { name, script, workingDirectory, exitCode };
    return JSON.stringify(sanitizer.data({ commit, failedStep, category, excerpt, failures }), null, 2);
}

;// CONCATENATED MODULE: ./src/inspect/reproduce-script.ts





const reproduce_script_MARK = '==> ';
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
  printf '\\n${reproduce_script_MARK}%s\\n' "$1"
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
            ? steps.with(-1, { ...failing, script: (0,narrow_commands/* standaloneScript */.N)(narrow), workingDirectory: '.', shell: ['bash', '-e'] })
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
            ...(0,shell_text/* exportsOf */.v1)(Object.fromEntries(declared), sanitizer, word),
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
    const start = output.lastIndexOf(steps.map((step, index) => reproduce_script_MARK + titleOf(step, index)).at(-1) ?? reproduce_script_MARK);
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

// EXTERNAL MODULE: ./src/diagnose/diagnose.ts + 91 modules
var diagnose = __webpack_require__(52113);
;// CONCATENATED MODULE: ./src/inspect/smallest.ts




/** Longer than this, a command is no longer something to paste, and `reproduce.sh` serves better. */
const MAX_LINES = 12;
/** The reader already knows the step's own script, so verifying it is not worth a longer run than this. */
const MAX_STEP_SECONDS = 30;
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
    const others = (await (0,narrow_commands/* narrowCommands */.c)(request)).filter(({ script }) => script !== known?.script);
    const outcomeIn = (run) => (0,compare/* outcomeOf */.sG)(failure, diagnosis, run.diagnosis ?? (0,diagnose/* diagnose */.h)({ header: step.header, output: run.output, files, passed: true }));
    // Only a run of the test by itself can show that its failure depends on other tests.
    const alone = known && known.scope !== 'test' ? others.find(({ scope }) => scope === 'test') : undefined;
    let passesAlone = false;
    for (const command of new Set([alone ?? [], known ?? [], others].flat())) {
        const { scope } = command;
        const run = await tryCommand((0,narrow_commands/* standaloneScript */.N)(command), verifier);
        const outcome = run && outcomeIn(run);
        if (run && outcome === 'same')
            return { scope, test: failure.test, passesAlone: passesAlone && scope !== 'test', command: run.verified };
        passesAlone ||= scope === 'test' && outcome === 'passed';
    }
    return undefined;
}
async function wholeStep({ step }, verifier, { sanitizer }) {
    const { script, shell, seconds, workingDirectory = '.' } = step;
    if (script === undefined || seconds > MAX_STEP_SECONDS || !/^(?:ba)?sh$/.test(shell?.[0] ?? ''))
        return undefined;
    const pipefail = shell?.includes('pipefail') && script.includes('|') ? 'set -o pipefail\n' : '';
    const commands = pipefail + script.trim();
    // Without its variables a step may build everything again, so they are left out only when there are too many.
    const code = [(0,shell_text/* asInStep */.AB)(commands, step, sanitizer), (0,shell_text/* inFolder */._z)(workingDirectory, commands)].find(isShort);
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
// EXTERNAL MODULE: ./src/inspect/probes.ts
var probes = __webpack_require__(80549);
;// CONCATENATED MODULE: ./src/inspect/values/nearest.ts
/** The share of pairs of letters that two names must have in common. */
const NEAR = 0.4;
const MAX_LENGTH = 100;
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
        .slice(0, MAX_LENGTH)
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
            const isSmall = (side) => /^[^…<]{0,60}$/.test(printer.value(side, expression));
            const difference = isSmall(fact.actual) && isSmall(fact.expected) ? undefined : fact.difference;
            const { at, ...sides } = difference ?? { ...fact, at: '' };
            // Both sides stand for the same thing, so if either goes by a secret's name, both are secrets.
            const [actual, expected] = [sides.actual, sides.expected].map((side) => printer.value(side, expression + at));
            const contrast = actual === expected ? '' : `It got ${code(actual ?? '')} where it expected ${code(expected ?? '')}.`;
            return ([at && `The values first differ at ${code(at.replace(/^ at /, ''))}.`, contrast].join(' ').trim() || undefined);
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
    schemas/* object */.Ikc({
        kind: schemas/* literal */.euz('unequal'),
        actual: value,
        expected: value,
        /** The way to the first parts that differ, such as `[3].price`, and those parts. */
        difference: schemas/* object */.Ikc({ at: probe_record_text, actual: value, expected: value }).optional(),
    }),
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
    const file = (context) => (0,probes/* probeFile */.p)(context, 'values.jsonl');
    const probe = {
        async prepare(context) {
            const variables = await (0,probes/* installProbes */.P)(context, [language]);
            const content = JSON.stringify({ root: context.checkout ?? context.workspace, place });
            await context.sandbox.writeFiles([{ path: (0,probes/* probeFile */.p)(context, 'values.json'), content }]);
            return variables;
        },
        async collect(context) {
            const content = (await context.sandbox.readFiles([file(context)], MAX_FILE_BYTES)).get(file(context));
            if (typeof content === 'object')
                records = parseRecords(content, effects.logger);
        },
    };
    const { narrow, prefersNarrow, step } = reproduced;
    const instead = narrow && prefersNarrow ? { name: step.name, script: narrow.script, warm: true } : undefined;
    const timeoutSeconds = Math.min((0,inspect_effects/* timeFor */.tn)(effects.budget, instead ? 0 : step.seconds), (0,inspect_effects/* stepTimeout */.iL)(reproduced));
    const { outcome } = await effects.replayer.replay({ timeoutSeconds, instead, collectors: [probe] });
    const record = outcome === 'failed' ? recordOfFailure(failure, records, effects) : undefined;
    return record && describeRecord(record, effects.sanitizer);
}
/** One line may throw many times: for other tests, and for tests that expect it to. */
function recordOfFailure(failure, records, { sanitizer }) {
    const linesOf = (text) => sanitizer.redactLines((0,disarm/* withoutControls */.D)(text).split('\n')).map(normalise/* normalise */.j).filter(Boolean);
    const reported = linesOf(failure.message);
    const likeness = ({ error, test }) => {
        const thrown = linesOf(error.replace(/^[\w.]+: /, ''));
        const shared = thrown.filter((line) => reported.some((other) => other.includes(line) || line.includes(other)));
        const isItsTest = test !== undefined && (failure.test?.replace(/ \(\w+=.*\)$/, '').endsWith(test) ?? false);
        if (test !== undefined && failure.test !== undefined && !isItsTest)
            return 0;
        return shared.length + Number(isItsTest || thrown.length === 0);
    };
    const scores = records.slice(0, 100).map(likeness);
    const best = Math.max(1, ...scores);
    return records[scores.indexOf(best)];
}

// EXTERNAL MODULE: ./src/experiments/proof-of-fix.ts
var proof_of_fix = __webpack_require__(51560);
// EXTERNAL MODULE: ./src/narrow/step/runs-nothing.ts
var runs_nothing = __webpack_require__(61830);
// EXTERNAL MODULE: ./src/text/comments.ts
var comments = __webpack_require__(85301);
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
        const timeoutSeconds = Math.min((0,inspect_effects/* timeFor */.tn)(this.effects.budget, 0), (0,inspect_effects/* stepTimeout */.iL)(this.reproduced));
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
    /**
     * Whether the failing step passes, and what had failed ran in it, with `patch` applied to a clean checkout. `earlier`
     * is a replay of the patched tree that has already run. It serves if it had no credentials.
     */
    async patch(patch, earlier) {
        const { reproduced, effects } = this;
        // Otherwise it may be the lack of credentials that makes the step pass, as when tests skip themselves.
        if (effects.hasCredentials && !(await this.#failsUnpatched())) {
            throw new errors/* RefailError */.oC('setup', 'The job does not fail this way without credentials.');
        }
        let wasEmptied = false;
        const collect = async (context) => {
            wasEmptied = await isEmptiedIn(context, reproduced, effects);
        };
        const ran = effects.hasCredentials ? undefined : earlier;
        const result = ran ?? (await this.#fromStart(reproduced.plan, { patch, collectors: [{ collect }] }));
        if (result.outcome === 'not-reached' || (result.outcome === 'failed-earlier' && result.obstacles.length > 0)) {
            throw new errors/* RefailError */.oC('setup', 'The replay with the patch did not reach the failing step.');
        }
        const step = result.failedSteps[reproduced.ordinal];
        const diagnosis = step && (ran ?? result.patched) ? effects.diagnose(step, result.workspace) : undefined;
        if (!diagnosis?.passed)
            return { diagnosis };
        const wasDeleted = ({ kind, test }) => kind === 'test' && removesName(patch, (0,proof_of_fix/* nameInSource */.cF)(test));
        const doubt = (0,proof_of_fix/* doubtAboutFix */.lK)(reproduced.diagnosis, { diagnosis, wasEmptied, wasDeleted });
        if (doubt !== undefined)
            return { doubt };
        const replay = { commit: reproduced.commit, outcome: 'passed', seconds: Math.round(result.seconds * 10) / 10 };
        return { verified: { code: (0,inspection/* withVisibleLineEnds */.bn)(patch), sha256: (0,inspection/* sha256Of */.Bj)(patch), replay } };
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
    async #failsUnpatched() {
        const result = await this.#replayer().replay({
            timeoutSeconds: (0,inspect_effects/* timeFor */.tn)(this.effects.budget, this.reproduced.step.seconds),
        });
        return result.outcome === 'failed';
    }
    async #fromStart(plan, options) {
        const timeoutSeconds = (0,inspect_effects/* timeFor */.tn)(this.effects.budget, this.reproduced.replay.seconds);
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
/** Whether the step had something to run on the tested commit, and has nothing in this sandbox's checkout. */
async function isEmptiedIn(context, { step, files }, effects) {
    const readPatched = async (path) => {
        const file = external_node_path_.posix.join(context.workspace, path);
        const content = (await context.sandbox.readFiles([file], inspection/* MAX_CODE_LENGTH */.KG)).get(file);
        return typeof content === 'object' ? new TextDecoder().decode(content) : undefined;
    };
    const isEmptyWith = (readFile) => (0,runs_nothing/* runsNothing */.a)(step, { files, output: [], readFile });
    return (await isEmptyWith(readPatched)) && !(await isEmptyWith((path) => effects.readFile(path)));
}
function removesName(patch, name) {
    const hasName = (code) => name !== undefined && code.includes(name) && !(0,comments/* isComment */.C)(code);
    const signs = new Set(patch.split('\n').flatMap((line) => (hasName(line.slice(1)) ? line.charAt(0) : [])));
    return signs.has('-') && !signs.has('+') && !signs.has(' ');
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
            fix: await section('The fix', alwaysFails && wantsFix, () => findFix(fixCommand, { reproduced, verifier, effects })),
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
const COMMAND = 2_000;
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
            return { step: name, script: (0,clip/* truncate */.xv)(sanitizer.text(script), COMMAND), folder: workingDirectory, exitCode };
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
    // Inspections run the step without the monitor, so one that hangs would use up the budget.
    const isInspectable = request.target.monitoring === undefined || main.replay.postMortem === undefined;
    const found = leading && isInspectable ? reproducedFailure(leading.row, main, request, sanitizer) : undefined;
    const mayRevert = settings.experiments.includes('fix') && leading?.cause.hunks !== undefined;
    const reproduced = found && {
        ...found,
        revert: mayRevert ? await confirmedRevert(request, leading.row.index, context) : undefined,
    };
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
function reproducedFailure(row, { observation, replay }, request, sanitizer) {
    const { plan, source } = request.target;
    const { ordinal = 0, known } = request.investigation.failures[row.index] ?? {};
    const step = replay.failedSteps[ordinal];
    // Inspections compare what their own runs print, and read no result files.
    const diagnosis = step && (0,diagnose_replay/* diagnoseStep */.lp)(step, { workspace: replay.workspace, files: source.files }, sanitizer);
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
        step: (0,inspect_effects/* innermostFailure */.eT)(step),
        diagnosis: { ...diagnosis, failures },
        narrow,
        laterSteps: request.target.laterSteps,
        prefersNarrow: step.seconds > QUICK_STEP_SECONDS,
    };
}
/** The run of the whole step that confirmed the guilty lines. It is a fix only if nothing else failed in it. */
async function confirmedRevert({ target: { run, source }, investigation }, failure, { sources, logger }) {
    const confirmation = investigation.results.findLast(({ observation: { tree, narrow, outcomes } }) => typeof tree !== 'string' && !narrow && outcomes[failure] === 'passed');
    const revision = confirmation?.replay.checkedOutSha;
    if (!confirmation?.observation.stepsPassed || revision === undefined)
        return undefined;
    const reading = sources
        .fetch({ repository: run.repository, revision })
        .then((commit) => sources.patch(source.tested, commit));
    const diff = await (0,errors/* optional */.lq)(reading, ({ message }) => logger.debug(`The revert has no patch. ${message}`));
    return diff && { diff, replay: confirmation.replay };
}
function inspectionEffects({ ordinal }, { target, replayer, budget }, context) {
    const { settings, sanitizer, logger } = context;
    const isBound = settings.credentials.length > 0;
    const hasCredentials = target.trust === 'trusted'
        ? isBound || context.executor.capabilities.dockerSocket === true
        : isBound && settings['credentials-for-forks'];
    const withoutCredentials = target.trust === 'trusted' ? 'trusted-no-credentials' : 'no-credentials';
    return {
        replayer: forOneStep(replayer, ordinal),
        hasCredentials,
        openWithoutCredentials: (plan) => forOneStep((0,replays/* openReplayer */.jN)({ ...target, plan, trust: hasCredentials ? withoutCredentials : target.trust }, context), ordinal),
        diagnose: (step, workspace) => (0,diagnose_replay/* diagnoseStep */.lp)(step, { workspace, files: target.source.files }, sanitizer),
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

;// CONCATENATED MODULE: ./src/pipeline/investigate/monitored-step.ts


/** The exit code of `timeout`. */
const TIMED_OUT = 124;
/** Chooses the failed step, if any, that has to run under the monitor. Only a hang waits for the run's history. */
async function monitoringFor({ lead, plan }, reading) {
    const recordOf = ({ apiStep = -1 }) => lead.job.steps[apiStep];
    const ranOutOfTime = (step, ordinal) => {
        // A job's own log cannot be read while it runs, and then only the step's duration shows its time limit.
        const limit = 60 * Number((0,model_plan/* failedSteps */.th)(plan).find((each) => each.failedOrdinal === ordinal)?.step.timeoutMinutes);
        const wasStopped = step.exitCode === undefined && step.diagnosis.category === 'timeout';
        return wasStopped || step.exitCode === TIMED_OUT || (limit > 0 && (secondsOf(recordOf(step)) ?? 0) >= limit);
    };
    const hung = lead.steps.find(ranOutOfTime);
    if (!hung) {
        const ordinal = lead.steps.findIndex(({ diagnosis }) => (0,post_mortem_monitoring/* mayLackMemory */.Ax)(diagnosis));
        return ordinal < 0 ? undefined : { kind: 'memory', ordinal };
    }
    const record = recordOf(hung);
    const green = (await reading).branch.lastGreen?.job.steps.filter(({ name, conclusion }) => name === record?.name && conclusion === 'success');
    const greenTimes = (green ?? []).flatMap((step) => secondsOf(step) ?? []);
    return {
        kind: 'hang',
        ordinal: lead.steps.indexOf(hung),
        originalSeconds: secondsOf(record) ?? Infinity,
        greenSeconds: greenTimes.length > 0 ? Math.max(...greenTimes) : undefined,
    };
}
function secondsOf({ startedAt = '', completedAt = '' } = {}) {
    const seconds = (Date.parse(completedAt) - Date.parse(startedAt)) / 1000;
    return seconds >= 0 ? seconds : undefined;
}

// EXTERNAL MODULE: ./src/pipeline/investigate/run-history.ts + 5 modules
var run_history = __webpack_require__(94306);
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
    const monitoring = await budget.excluding(() => monitoringFor(failure, reading));
    const approved = await budget.excluding(() => (0,replay_target/* approveReplay */.Fq)(failure, triage, { jobTime, monitoring }, context));
    if ('verdict' in approved)
        return approved;
    const started = await budget.excluding(() => (0,replays/* startReplays */.JW)(approved, context));
    const { replayer } = started;
    try {
        const history = await budget.excluding(() => reading);
        const share = budget.share(sharers).atMost(jobTime.secondsLeft);
        const { target, first } = await completeFailures(started, share, context);
        const conclude = (sofar) => concludeInvestigation(sofar, { failure, target, history });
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


/***/ })

};

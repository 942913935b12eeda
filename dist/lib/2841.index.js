export const id = 2841;
export const ids = [2841];
export const modules = {

/***/ 18631:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U: () => (/* binding */ compare)
/* harmony export */ });
/* harmony import */ var _model_mask_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(35097);

/** Each masked identity is tried against all of the other side's, so their number is bounded. */
const MAX_MASKED = 500;
/** Whether a replay failed as the original did. The same exit code or category is never enough. */
function compare(original, replay) {
    const returned = sharedWith(original.identities, replay.identities);
    if (returned === 0)
        return 'different';
    const allReturned = returned === original.identities.length;
    if (original.basis !== 'text')
        return allReturned ? 'same' : 'partial';
    // Different failures of one tool share lines, so text is alike only when one side says all that the other does.
    const nothingNew = sharedWith(replay.identities, original.identities) === replay.identities.length;
    if (allReturned && nothingNew)
        return original.inconclusive ? 'partial' : 'same';
    return allReturned || nothingNew ? 'partial' : 'different';
}
/** How many of `ours` are among `theirs`. A secret may be masked on either side, and be empty on the other. */
function sharedWith(ours, theirs) {
    // An empty secret takes the space beside it with it.
    const squeeze = (identity) => identity.replaceAll(' ', '');
    const masked = (identities) => identities.filter((one) => one.includes(_model_mask_js__WEBPACK_IMPORTED_MODULE_0__/* .MASK */ .v)).slice(0, MAX_MASKED);
    const [own, others] = [ours.map(squeeze), theirs.map(squeeze)];
    const [ownMasked, othersMasked, exact] = [new Set(masked(own)), masked(others), new Set(others)];
    return own.filter((identity) => exact.has(identity) ||
        othersMasked.some((other) => (0,_model_mask_js__WEBPACK_IMPORTED_MODULE_0__/* .matchesMasked */ .f)(other, identity)) ||
        (ownMasked.has(identity) && others.some((other) => (0,_model_mask_js__WEBPACK_IMPORTED_MODULE_0__/* .matchesMasked */ .f)(identity, other)))).length;
}


/***/ }),

/***/ 45318:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ isLimit),
/* harmony export */   l: () => (/* binding */ observe)
/* harmony export */ });
/* harmony import */ var _diagnose_compare_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(18631);
/* harmony import */ var _diagnose_normalise_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(93670);
/* harmony import */ var _log_runner_messages_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3863);



const LIMITS = ['memory', 'processes', 'disk', 'output', 'time'];
function isLimit({ kind }) {
    return LIMITS.includes(kind);
}
function observe(sighting, sought) {
    const outcome = outcomeOf(sighting, sought);
    const inDoubt = outcome === 'same-failure' && sought !== undefined && mayHaveOtherReason(sighting, sought);
    return { outcome, inDoubt };
}
function outcomeOf({ attempt, diagnosis }, sought) {
    const hitLimit = attempt.obstacles.some(isLimit);
    const otherwise = wasHindered(attempt) ? 'blocked' : 'other-failure';
    switch (attempt.outcome) {
        case 'not-reached':
            return 'blocked';
        case 'passed':
            // A pipeline whose first command was killed still exits with 0.
            return hitLimit ? 'blocked' : 'passed';
        case 'failed-earlier':
            return otherwise;
        case 'failed': {
            if (!sought || !diagnosis)
                return wasHindered(attempt) ? 'blocked' : 'failed';
            const match = (0,_diagnose_compare_js__WEBPACK_IMPORTED_MODULE_1__/* .compare */ .U)(sought, diagnosis);
            if (match === 'same')
                return 'same-failure';
            return match === 'partial' && !hitLimit ? 'partly-same-failure' : otherwise;
        }
    }
}
function wasHindered({ obstacles }) {
    return obstacles.length > 0;
}
/**
 * Tests are matched by name. One also fails when the sandbox refuses it a host, or on a commit that breaks every test.
 * Where either may be so, only the same message shows the same reason, and a step that prints nothing shows none.
 */
function mayHaveOtherReason({ attempt, diagnosis }, sought) {
    if (sought.basis === 'text')
        return wasHindered(attempt) && printedNothing(attempt);
    if (sought.basis !== 'tests' || !diagnosis)
        return false;
    if (!wasHindered(attempt) && diagnosis.identities.length <= sought.identities.length)
        return false;
    const complaints = ({ failures }) => failures.map(({ test, message }) => (0,_diagnose_normalise_js__WEBPACK_IMPORTED_MODULE_2__/* .normalise */ .j)(`${test ?? ''} ${message.split('\n', 1).join()}`));
    const original = new Set(complaints(sought));
    return !complaints(diagnosis).some((complaint) => original.has(complaint));
}
function printedNothing({ steps }) {
    return steps.at(-1)?.output.every((line) => line.trim() === '' || line.startsWith(_log_runner_messages_js__WEBPACK_IMPORTED_MODULE_0__/* .ERROR_MARK */ .fg)) ?? true;
}


/***/ }),

/***/ 4412:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   h: () => (/* binding */ quote)
/* harmony export */ });
/** One word of a POSIX shell. */
function quote(word) {
    return /^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", String.raw `'\''`)}'`;
}


/***/ }),

/***/ 22841:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   explain: () => (/* binding */ explain),
/* harmony export */   investigate: () => (/* binding */ investigate)
/* harmony export */ });
/* harmony import */ var _replay_stage_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(86699);
/* harmony import */ var _report_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(62222);
/* harmony import */ var _unreplayed_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(11521);



/** Replays what triage found, and reports on it. The report is sanitized last, as a replay can name new secrets. */
async function investigate(triage, context) {
    const conclusions = await (0,_replay_stage_js__WEBPACK_IMPORTED_MODULE_0__/* .replayCases */ .Bp)(triage, context);
    return context.sanitizer.data((0,_report_js__WEBPACK_IMPORTED_MODULE_1__/* .buildReport */ .FK)(triage, conclusions, context));
}
/** Reports on what triage found, from the logs alone. */
function explain(triage, context) {
    const conclusions = new Map(triage.cases.map((failure) => [failure, (0,_unreplayed_js__WEBPACK_IMPORTED_MODULE_2__/* .notReplayed */ .q)(failure.lead.diagnosis.platformFault)]));
    return context.sanitizer.data((0,_report_js__WEBPACK_IMPORTED_MODULE_1__/* .buildReport */ .FK)(triage, conclusions, context));
}


/***/ }),

/***/ 76599:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z: () => (/* binding */ nextSteps)
/* harmony export */ });
/* harmony import */ var _model_host_rule_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(10994);
/* harmony import */ var _model_inspection_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(29563);
/* harmony import */ var _model_names_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(81601);



const SCOPES = {
    test: 'The test also fails alone.',
    file: "The test's file also fails alone.",
    suite: 'The tests also fail without the rest of the step.',
    step: "The step's commands fail by themselves.",
};
const HOSTS_TO_PASTE = 10;
function nextSteps(job, speaks, ownJob) {
    if (job.platformFault)
        return [{ text: job.platformFault.advice }];
    const isStuck = job.verdict === 'blocked' || job.verdict === 'not-replayed';
    return [
        ...(ownJob && isStuck ? [laterJob(job, ownJob)] : []),
        ...lifts(job, speaks),
        ...advice(job),
        ...smallestCommand(job),
    ];
}
function smallestCommand({ inspection }) {
    const code = (0,_model_inspection_js__WEBPACK_IMPORTED_MODULE_1__/* .intact */ .E)(inspection?.smallest?.command);
    if (!inspection?.smallest || code === undefined)
        return [];
    const { scope, passesAlone } = inspection.smallest;
    const finding = passesAlone ? 'The test passes alone, so its failure depends on other tests.' : SCOPES[scope];
    const text = `${finding} This failed in a fresh container, after the job's earlier steps:`;
    return [{ text, paste: { language: 'sh', code } }];
}
/** Settings that would let the replay go further. */
function lifts({ verdict, details, risks, blockers }, speaks) {
    const paste = (name, value) => speaks === 'inputs'
        ? { language: 'yaml', code: `with:\n  ${name}: ${value === 'true' ? value : `'${value}'`}` }
        : { language: 'sh', code: value === 'true' ? `--${name}` : `--${name} '${value}'` };
    if (blockers.some(({ code }) => code === 'no-engine')) {
        return [{ text: 'For a replay, run refail on Linux with a Docker engine, such as on an `ubuntu-latest` runner.' }];
    }
    if (verdict !== 'blocked')
        return [];
    if (!details && risks.some(({ needsConfirmation }) => needsConfirmation)) {
        return [{ text: 'Read the risks below. To replay in spite of them:', paste: paste('accept-risks', 'true') }];
    }
    // An address may be the runner's own, or its cloud's. Nobody should paste that on a stranger's word.
    const names = details?.deniedHosts.filter((denied) => !(0,_model_host_rule_js__WEBPACK_IMPORTED_MODULE_0__/* .isAddress */ .PW)((0,_model_host_rule_js__WEBPACK_IMPORTED_MODULE_0__/* .parseAuthority */ .Pt)(denied)?.host ?? '')) ?? [];
    const hosts = names.slice(0, HOSTS_TO_PASTE);
    const text = 'The code under test chose these hosts. If you trust them, allow them:';
    return hosts.length > 0 ? [{ text, paste: paste('allow-hosts', hosts.join(', ')) }] : [];
}
function advice({ verdict, cause, failures, lastGreen }) {
    const [located] = failures.flatMap(({ path, line }) => (path && line ? `\`${path}:${line}\`` : []));
    const start = located ? ` Start at ${located}.` : '';
    const commit = cause.commit && `commit ${(0,_model_names_js__WEBPACK_IMPORTED_MODULE_2__/* .shortSha */ .Fu)(cause.commit)}`;
    switch (cause.kind) {
        case 'this-change':
            return [{ text: `Fix or revert ${commit ?? 'this change'}.${start}` }];
        case 'already-broken':
            return [
                { text: `This change is not to blame. Fix ${commit ?? 'the branch'} first, then run the job again.${start}` },
            ];
        case 'merge-only':
            return [{ text: `Merge the base branch into this one, or rebase, to see the failure locally.${start}` }];
        case 'drift':
            return [{ text: `Pin what changed since the last green run, or adapt the code to it.${start}` }];
        case 'flaky':
            return [{ text: `Running the job again may pass. The flake stays until it is fixed.${start}` }];
        default:
            if (verdict !== 'not-reproduced')
                return [];
            return [
                {
                    text: `Run the job again. If it still fails, look at ${lastGreen ? 'what changed and at ' : ''}how the two machines differ.`,
                },
            ];
    }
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

/***/ 86699:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  kd: () => (/* binding */ casesToReplay),
  Bp: () => (/* binding */ replayCases),
  w1: () => (/* binding */ withoutReplay)
});

// EXTERNAL MODULE: ./src/model/names.ts
var names = __webpack_require__(81601);
;// CONCATENATED MODULE: ./src/experiments/evidence.ts
function failedThisWay({ outcome }) {
    return outcome === 'same-failure' || outcome === 'failed';
}
function passed({ outcome }) {
    return outcome === 'passed';
}
/** The commit's replays under the job's own conditions. */
function plainTrials({ trials }, commit) {
    return trials.filter((trial) => trial.commit === commit && trial.purpose !== 'factor' && trial.purpose !== 'as-of');
}
function asOfTrials({ trials }) {
    return trials.filter(({ purpose }) => purpose === 'as-of');
}
function factorTrials({ trials }, factor) {
    return trials.filter((trial) => trial.factor?.label === factor.label);
}
function stateOf(trials) {
    if (trials.length === 0)
        return 'untried';
    if (!trials.some(passed))
        return trials.some((trial) => failedThisWay(trial) && !trial.inDoubt) ? 'bad' : 'unusable';
    if (trials.some((trial) => failedThisWay(trial) || trial.outcome === 'partly-same-failure'))
        return 'mixed';
    return 'good';
}
function commitState(evidence, commit) {
    return stateOf(plainTrials(evidence, commit));
}

;// CONCATENATED MODULE: ./src/experiments/flakiness.ts


/** How one commit was seen both to fail this way and to pass, under the same conditions. */
function flakiness(evidence) {
    const { tested, trials, factors, passedInAttempt } = evidence;
    const bothWays = (commit, conditions = '') => `${commit === tested ? 'This commit' : `Commit ${(0,names/* shortSha */.Fu)(commit)}`} both failed this way and passed${conditions}.`;
    const mixed = trials.find(({ commit }) => commitState(evidence, commit) === 'mixed');
    if (mixed)
        return bothWays(mixed.commit);
    const factor = factors.find((candidate) => stateOf(factorTrials(evidence, candidate)) === 'mixed');
    if (factor)
        return bothWays(tested, ` with ${factor.label}`);
    const asOf = asOfTrials(evidence);
    if (asOf[0] && stateOf(asOf) === 'mixed')
        return bothWays(asOf[0].commit, ' with packages as of its green run');
    return passedInAttempt === undefined ? undefined : passedOnGitHub(passedInAttempt);
}
function passedOnGitHub(attempt) {
    return `This job passed on the same commit in attempt ${attempt} of the run.`;
}

// EXTERNAL MODULE: ./src/model/errors.ts
var errors = __webpack_require__(87206);
// EXTERNAL MODULE: ./src/model/wording.ts
var wording = __webpack_require__(81017);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: ./src/experiments/versions.ts
var versions = __webpack_require__(73063);
;// CONCATENATED MODULE: ./src/experiments/logged-packages.ts


/** How package managers announce one package. Build tools that print nothing, such as npm, have their lock files. */
const ANNOUNCEMENTS = [
    /^ ?\+ (?<name>[\w.-]+)==(?<version>[\w.+!-]+)/, // uv
    /^\s*- Installing (?<name>[\w./-]+) \((?<version>v?\d[\w.+-]*)/, // Poetry, Composer
    /^\+ (?<name>@?[\w./-]+)[ @](?<version>\d[\w.+-]*)/, // pnpm, Bun
    /^\s*(?:Downloaded|Compiling|Checking) (?<name>[\w-]+) v(?<version>\d[\w.+-]*)$/, // Cargo
    /^go: downloading (?<name>\S+) (?<version>v\S+)/,
    /^(?:Installing|Using) (?<name>[\w.-]+) (?<version>\d[\w.]*)(?: with native extensions)?$/, // Bundler
    /^Setting up (?<name>[\w.+-]+)(?::\w+)? \((?<version>[^)]+)\)/, // apt
];
const PIP_SUMMARY = 'Successfully installed ';
const PIP_PACKAGE = /^(?<name>\S+)-(?<version>\d[\w.+!]*)$/;
const LONGEST_ANNOUNCEMENT = 300;
/** The versions that a log shows being installed, by package. */
function loggedPackages(log) {
    const lines = log.steps.flatMap(({ output }) => output);
    const announced = lines.flatMap((line) => announcedIn((0,external_node_util_.stripVTControlCharacters)(line)));
    return (0,versions/* versionsOf */.x4)(announced.map(({ name = '', version = '' }) => [name, version]));
}
function announcedIn(line) {
    const matches = line.startsWith(PIP_SUMMARY)
        ? line.split(' ').map((word) => PIP_PACKAGE.exec(word.slice(0, LONGEST_ANNOUNCEMENT)))
        : ANNOUNCEMENTS.map((pattern) => pattern.exec(line.slice(0, LONGEST_ANNOUNCEMENT)));
    return matches.map((match) => match?.groups).filter((groups) => groups !== undefined);
}

;// CONCATENATED MODULE: ./src/experiments/changes.ts




/** Files that pin dependencies or toolchains. */
const PINS = /^(?:.+[.-]lock(?:b|file|\.json|\.ya?ml)?|npm-shrinkwrap\.json|go\.(?:mod|sum)|(?:requirements|constraints).*\.txt|\.[\w-]+-versions?|\.nvmrc|rust-toolchain(?:\.toml)?|global\.json|(?:gradle|maven)-wrapper\.properties|libs\.versions\.toml|\.?mise\.toml)$/;
/** What differs between a green job and a failed one, from their logs and the files that differ between their commits. */
function changesBetween(logs, changedFiles, context) {
    // What only one log shows may just have come from a cache, or from a step that the failed job never reached.
    const between = (read) => logs ? (0,versions/* versionChanges */.cv)(read(logs.green), read(logs.failed)).filter(({ before, after }) => before && after) : [];
    const isPin = (path) => PINS.test(external_node_path_.posix.basename(path));
    // A package that the failure names comes first; the others are many, and come last.
    const packages = (0,versions/* byMention */.Yu)(between(loggedPackages), context.excerpt);
    return [
        ...packages.named,
        ...between(({ facts }) => new Map(Object.entries(facts.toolVersions))),
        ...between(runnerImage),
        ...changedFiles.filter((path) => path === context.workflowPath || isPin(path)).map((subject) => ({ subject })),
        ...between(actions),
        ...packages.others,
    ];
}
function runnerImage({ facts: { image } }) {
    return new Map(image && [['Runner image', [image.name, image.version].filter(Boolean).join(' ')]]);
}
function actions({ facts }) {
    return (0,versions/* versionsOf */.x4)(Object.entries(facts.actionShas).map(([uses, sha]) => {
        const [action = uses, ref = sha] = uses.split('@');
        return [action, ref === sha ? (0,names/* shortSha */.Fu)(sha) : `${ref} (${(0,names/* shortSha */.Fu)(sha)})`];
    }));
}

;// CONCATENATED MODULE: ./src/experiments/history.ts
/** Each costs a request. A red run can hold a green job, so the newest few are worth a look. */
const RED_RUNS_TO_OPEN = 2;
const GREEN_RUNS_TO_OPEN = 2;
const ATTEMPTS_TO_OPEN = 3;
/** A pull request's history is that of its base branch. */
async function findHistory(run, job, pullRequest, runs) {
    const branch = pullRequest?.baseRef ?? run.headBranch;
    if (branch === undefined)
        return {};
    // A pull request's run tests a merge, and so says nothing about the commit that it is filed under.
    const earlier = (await runs.earlierRuns(run, branch)).filter(({ event }) => !event.startsWith('pull_request'));
    return { previous: earlier[0], lastGreen: await newestGreen(earlier, job, runs) };
}
/** For a workflow that only pull requests start. It serves to compare logs, as its merge is not there to replay. */
async function findGreenOfPullRequest(run, job, runs) {
    // A fork's branch shares its name with others, and their runs are not its own.
    if (run.fromFork || run.headBranch === undefined)
        return undefined;
    return newestGreen(await runs.earlierRuns(run, run.headBranch), job, runs);
}
async function newestGreen(earlier, job, runs) {
    const candidates = new Set([
        ...earlier.slice(0, RED_RUNS_TO_OPEN),
        ...earlier.filter(({ conclusion }) => conclusion === 'success').slice(0, GREEN_RUNS_TO_OPEN),
    ]);
    for (const run of candidates) {
        const twin = passingTwin(job, await runs.jobs(run));
        if (twin)
            return { run, job: twin };
    }
    return undefined;
}
/** Another attempt of the same run, in which all these jobs passed: they will share one verdict. */
async function findPassingAttempt(run, jobs, runs) {
    const latest = await runs.run({ repository: run.repository, runId: run.id });
    const others = Array.from({ length: latest.attempt }, (_, index) => latest.attempt - index);
    for (const attempt of others.filter((other) => other !== run.attempt).slice(0, ATTEMPTS_TO_OPEN)) {
        const twins = await runs.jobs({ ...run, attempt });
        if (jobs.every((job) => passingTwin(job, twins)))
            return attempt;
    }
    return undefined;
}
/** The same job among another run's, if it passed there without skipping the step that failed here. */
function passingTwin(job, others) {
    const [twin, ...namesakes] = others.filter(({ name }) => name === job.name);
    if (twin?.conclusion !== 'success' || namesakes.length > 0)
        return undefined;
    const failedStep = job.steps.find(({ conclusion }) => conclusion === 'failure');
    return twin.steps.some(({ name, conclusion }) => name === failedStep?.name && conclusion === 'skipped')
        ? undefined
        : twin;
}

;// CONCATENATED MODULE: ./src/experiments/assessment.ts

const UNKNOWN = { kind: 'unknown' };
/** A commit that has not repeated its result by then keeps failing in other ways. */
const MOST_REPLAYS_TO_CONFIRM = 4;
function replayOf(purpose, commit) {
    return { kind: 'replay', purpose, commit };
}
function settled(cause) {
    return { cause, wanted: [] };
}
function onceConfirmed(evidence, claim) {
    const { cause, deciding, meanwhile = cause } = claim;
    // The tested commit has failed twice already: in the run, and in a replay. `attempts` says how often more.
    const unconfirmed = deciding.filter((commit) => commit !== evidence.tested && !isConfirmed(evidence, commit, claim));
    if (unconfirmed.length === 0)
        return settled(cause);
    const hopeful = unconfirmed.filter((commit) => plainTrials(evidence, commit).length < MOST_REPLAYS_TO_CONFIRM);
    return { cause: meanwhile, wanted: hopeful.map((commit) => replayOf('confirm', commit)) };
}
/** A flaky test passes more often than it fails, so a pass is the weaker evidence. */
function isConfirmed(evidence, commit, { doubtsFailures }) {
    const trials = plainTrials(evidence, commit);
    const beyondChance = evidence.deterministic ? 2 : 3;
    return (trials.filter(passed).length >= beyondChance ||
        trials.filter(failedThisWay).length >= (doubtsFailures ? beyondChance : 2));
}

;// CONCATENATED MODULE: ./src/experiments/bisect.ts
/** `line` runs from old to new, and its last commit fails. Commits that fail otherwise are stepped round. */
function bisect(line, stateOf) {
    const upToBad = line.slice(0, line.findIndex((commit) => stateOf(commit) === 'bad') + 1);
    const goodAt = upToBad.findLastIndex((commit) => stateOf(commit) === 'good');
    const suspects = upToBad.slice(goodAt + 1);
    const gap = longestRun(suspects, (commit) => stateOf(commit) === 'untried');
    return { lastGood: upToBad[goodAt], suspects, next: gap[Math.floor(gap.length / 2)] };
}
/** Broken commits come in stretches, so the middle of the widest untried gap says most. */
function longestRun(commits, belongs) {
    let longest = [];
    let current = [];
    for (const commit of commits) {
        if (belongs(commit))
            current.push(commit);
        else
            current = [];
        if (current.length > longest.length)
            longest = current;
    }
    return longest;
}

;// CONCATENATED MODULE: ./src/experiments/culprit.ts




/** Looks for the commit that turned `good` into `bad`. `shown` is what those two show by themselves. */
function findCulprit(evidence, range, shown) {
    const commits = commitsIn(evidence, range);
    if (!commits)
        return { cause: shown, wanted: [{ kind: 'list-commits', from: range.good, to: range.bad }] };
    const line = [forkPoint(evidence, range) ?? [], commits.map(({ sha }) => sha)].flat();
    const { lastGood, suspects, next } = bisect(line, (commit) => commitState(evidence, commit));
    const goesOn = next !== undefined && evidence.enabled.includes('bisect');
    const [culprit, ...others] = suspects;
    if (lastGood === undefined || culprit === undefined) {
        if (goesOn)
            return { cause: shown, wanted: [replayOf('bisect', next)] };
        return onceConfirmed(evidence, { cause: shown, deciding: [range.good, range.bad] });
    }
    const kind = shown.kind === 'unknown' ? sideOf(evidence, line, suspects) : shown.kind;
    const passes = `The step passes on ${(0,names/* shortSha */.Fu)(lastGood)}`;
    const when = kind === 'already-broken' ? ', before this change' : '';
    if (others.length > 0) {
        const why = next === undefined ? '; all but the last fail in another way or cannot be replayed' : '';
        const explanation = `${passes}, and one of the next ${suspects.length} commits brought the failure${when}${why}.`;
        const cause = { kind, explanation };
        if (goesOn)
            return { cause, wanted: [replayOf('bisect', next)] };
        return onceConfirmed(evidence, { cause, deciding: [lastGood, ...suspects.slice(-1)] });
    }
    const meanwhile = { ...shown, kind };
    const merged = commits.find(({ sha }) => sha === culprit)?.parents[1];
    const inBranch = merged === undefined ? undefined : inMergedBranch(evidence, { good: lastGood, bad: merged }, meanwhile);
    if (inBranch)
        return inBranch;
    const explanation = `${passes} and fails on the next commit, ${(0,names/* shortSha */.Fu)(culprit)}${when}.`;
    const cause = { kind, explanation, commit: culprit };
    return onceConfirmed(evidence, { cause, deciding: [lastGood, culprit], meanwhile });
}
/** The last commit that both ends have: `good` itself, unless the history has forked or been rewritten. */
function forkPoint(evidence, range) {
    return commitsIn(evidence, range)?.[0]?.parents[0];
}
function commitsIn({ listings }, { good, bad }) {
    return listings.find(({ from, to }) => from === good && to === bad)?.commits;
}
/** Follows a merge into the branch that it brought. Undefined when no commit there takes the blame from it. */
function inMergedBranch(evidence, range, shown) {
    // What a pull request merges into itself is mostly its base, whose commits are not its own.
    const isPullRequestsOwn = evidence.pullRequest !== undefined && shown.kind !== 'already-broken';
    if (isPullRequestsOwn || !evidence.enabled.includes('bisect'))
        return undefined;
    const state = commitState(evidence, range.bad);
    if (state === 'untried')
        return { cause: shown, wanted: [replayOf('bisect', range.bad)] };
    const assessment = state === 'bad' ? findCulprit(evidence, range, shown) : undefined;
    return assessment?.cause.commit !== undefined || assessment?.wanted.length ? assessment : undefined;
}
/** Whether the suspects came with this change or before it, where the two ends of the search do not say. */
function sideOf({ previous, tested }, line, suspects) {
    if (previous === undefined || suspects[0] === tested)
        return 'this-change';
    const tip = line.indexOf(previous);
    const areOlder = suspects.map((commit) => line.indexOf(commit) <= tip);
    if (tip >= 0 && areOlder.every(Boolean))
        return 'already-broken';
    return tip < 0 || areOlder.some(Boolean) ? 'unknown' : 'this-change';
}

;// CONCATENATED MODULE: ./src/experiments/drift.ts



const PASSES_TO_PROVE = 2;
/** Given that the last green commit now fails in the same way. */
function drift(evidence, lastGreen, meanwhile) {
    const finding = `${(0,names/* shortSha */.Fu)(lastGreen)} was green then and fails the same way now`;
    const cause = { kind: 'drift', explanation: `${finding}, so something outside the repository changed.` };
    // Its green run and a failure now are also just what a flake would leave.
    const assessment = onceConfirmed(evidence, { cause, deciding: [lastGreen], meanwhile, doubtsFailures: true });
    if (assessment.cause !== cause || !evidence.canResolveAsOf)
        return assessment;
    if (isDriftProven(evidence)) {
        return settled({ kind: 'drift', explanation: `${finding}, but passes with packages as of that run.` });
    }
    return { cause, wanted: asOfTrials(evidence).every(passed) ? [replayOf('as-of', lastGreen)] : [] };
}
function isDriftProven(evidence) {
    return asOfTrials(evidence).filter(passed).length >= PASSES_TO_PROVE;
}

;// CONCATENATED MODULE: ./src/experiments/blame.ts





/** Whose fault a failure is, given that the tested commit fails in every replay. */
function blame(evidence) {
    if (evidence.lastGreen === evidence.tested)
        return drift(evidence, evidence.tested, UNKNOWN);
    return evidence.pullRequest ? blamePullRequest(evidence, evidence.pullRequest) : blamePush(evidence);
}
function blamePullRequest(evidence, { base, head }) {
    const theBase = `the base (${(0,names/* shortSha */.Fu)(base)})`;
    const baseState = commitState(evidence, base);
    if (baseState === 'untried')
        return { cause: UNKNOWN, wanted: [replayOf('base', base)] };
    if (baseState === 'bad') {
        return blameEarlier(evidence, base, `It fails the same way on ${theBase}, without this pull request.`);
    }
    if (baseState !== 'good')
        return settled(noComparison(evidence, base, theBase));
    if (head === evidence.tested)
        return blameUnmergedHead(evidence, base, theBase);
    const theHead = `the head (${(0,names/* shortSha */.Fu)(head)})`;
    const basePasses = { kind: 'unknown', explanation: `The step passes on ${theBase}, and fails on the merge.` };
    switch (commitState(evidence, head)) {
        case 'untried':
            return { cause: basePasses, wanted: [replayOf('head', head)] };
        case 'good': {
            const explanation = `The step passes on ${theBase} and on ${theHead}, and fails on their merge.`;
            const cause = { kind: 'merge-only', explanation };
            return onceConfirmed(evidence, { cause, deciding: [base, head] });
        }
        case 'bad': {
            const explanation = `The step passes on ${theBase}, and fails on ${theHead}.`;
            return findCulprit(evidence, { good: base, bad: head }, { kind: 'this-change', explanation });
        }
        default:
            return settled(basePasses);
    }
}
/** A job that tests the head alone can inherit a failure that the base has since lost. */
function blameUnmergedHead(evidence, base, theBase) {
    const range = { good: base, bad: evidence.tested };
    const fork = forkPoint(evidence, range);
    if (fork !== undefined && commitState(evidence, fork) === 'bad') {
        const explanation = `It fails the same way on ${(0,names/* shortSha */.Fu)(fork)}, where this branch began; ${theBase} has since been mended.`;
        return onceConfirmed(evidence, { cause: { kind: 'already-broken', explanation }, deciding: [fork] });
    }
    const kind = fork === base ? 'this-change' : 'unknown';
    return findCulprit(evidence, range, { kind, explanation: `The step passes on ${theBase}, and fails on the head.` });
}
function blamePush(evidence) {
    const { tested, previous, lastGreen, parent } = evidence;
    const starts = [
        { purpose: 'previous', commit: previous === lastGreen ? undefined : previous },
        { purpose: 'last-green', commit: lastGreen },
        { purpose: 'parent', commit: parent },
    ];
    for (const { purpose, commit } of starts) {
        if (commit === undefined)
            continue;
        const state = commitState(evidence, commit);
        if (state === 'untried')
            return { cause: UNKNOWN, wanted: [replayOf(purpose, commit)] };
        if (state === 'good')
            return findCulprit(evidence, { good: commit, bad: tested }, passesOn(commit, previous));
        if (state !== 'bad')
            continue;
        if (purpose === 'last-green')
            return drift(evidence, commit, failsOn(commit, 'which was green then'));
        if (purpose === 'parent')
            return settled(failsOn(commit, 'and no earlier run shows where to look'));
        return blameEarlier(evidence, commit, `It fails the same way on ${(0,names/* shortSha */.Fu)(commit)}, as of the branch's last run.`);
    }
    const nearest = previous ?? parent;
    return settled(nearest === undefined ? UNKNOWN : noComparison(evidence, nearest, (0,names/* shortSha */.Fu)(nearest)));
}
/** `bad` is the base or the previous tip, and fails too: either an earlier commit broke it, or none did. */
function blameEarlier(evidence, bad, explanation) {
    const { lastGreen } = evidence;
    const cause = { kind: 'already-broken', explanation };
    if (lastGreen !== undefined) {
        const state = commitState(evidence, lastGreen);
        if (state === 'untried')
            return { cause, wanted: [replayOf('last-green', lastGreen)] };
        if (state === 'good')
            return findCulprit(evidence, { good: lastGreen, bad }, cause);
        if (state === 'bad')
            return drift(evidence, lastGreen, failsOn(lastGreen, 'which was green then'));
    }
    return onceConfirmed(evidence, { cause, deciding: [bad] });
}
function passesOn(commit, previous) {
    const passes = `The step passes on ${(0,names/* shortSha */.Fu)(commit)}`;
    return commit === previous
        ? { kind: 'this-change', explanation: `${passes}, the tip before this push, and fails after it.` }
        : { kind: 'unknown', explanation: `${passes}, so a later commit brought the failure.` };
}
function failsOn(commit, remark) {
    return { kind: 'unknown', explanation: `It fails the same way on ${(0,names/* shortSha */.Fu)(commit)}, ${remark}.` };
}
function noComparison(evidence, commit, name) {
    const [trial] = plainTrials(evidence, commit);
    if (trial?.outcome === 'partly-same-failure') {
        return { kind: 'unknown', explanation: `Some of the failures, but not all, are on ${name} too.` };
    }
    const why = trial?.outcome === 'blocked' ? 'the job could not be replayed there' : 'it fails in another way';
    return { kind: 'unknown', explanation: `There is no comparing with ${name}: ${why}.` };
}

;// CONCATENATED MODULE: ./src/experiments/only-in-ci.ts


/** A flaky test fails under some factor by chance, so a factor must flip the result this many times running. */
const FLIPS_NEEDED = 3;
/** The factor under which the tested commit has failed in the original's way, and never passed. */
function suspectFactor(evidence) {
    return evidence.factors.find((factor) => stateOf(factorTrials(evidence, factor)) === 'bad');
}
/** Varies one factor at a time, given that the tested commit passes in every plain replay. */
function onlyInCi(evidence) {
    // With no original to match, a factor could bring a failure of its own.
    if (!evidence.hasOriginal)
        return settled(UNKNOWN);
    const factor = evidence.factors.find((candidate) => factorTrials(evidence, candidate).every(failedThisWay));
    if (!factor)
        return settled(UNKNOWN);
    if (factorTrials(evidence, factor).length < FLIPS_NEEDED) {
        return { cause: UNKNOWN, wanted: [{ ...replayOf('factor', evidence.tested), factor }] };
    }
    return settled({ kind: 'unknown', explanation: `It depends on the machine: ${factor.label} brings it on.` });
}

;// CONCATENATED MODULE: ./src/experiments/policy.ts





/** A bisection needs its ends, and drift the last green commit, so each of these brings those replays. */
const COMPARING = ['base', 'bisect', 'drift'];
/**
 * What each kind of replay is worth, and the entries of `experiments` that allow it. Those worth nothing yet wait for
 * the repeats, since a flaky failure must not be bisected.
 */
const PURPOSES = {
    reproduce: { worth: Infinity },
    base: { worth: 20, needs: COMPARING },
    previous: { worth: 20, needs: COMPARING },
    'last-green': { worth: 20, needs: COMPARING },
    parent: { worth: 20, needs: COMPARING },
    head: { worth: 10, needs: COMPARING },
    repeat: { worth: 1 },
    bisect: { worth: 0, needs: ['bisect'] },
    confirm: { worth: 0 },
    factor: { worth: 0, needs: ['factors'] },
    'as-of': { worth: 0, needs: ['drift'] },
};
/** The experiment that says most for its cost among those that fit, or undefined when it is time to stop. */
function nextExperiment(evidence, budget) {
    const yieldOf = (experiment) => experiment.kind === 'replay' ? PURPOSES[experiment.purpose].worth / budget.costOf(experiment) : 0;
    return wantedExperiments(evidence)
        .filter((experiment) => budget.costOf(experiment) < budget.secondsLeft)
        .toSorted((a, b) => yieldOf(b) - yieldOf(a))[0];
}
function wantedExperiments(evidence) {
    const isAllowed = (experiment) => experiment.kind !== 'replay' ||
        (PURPOSES[experiment.purpose].needs?.some((name) => evidence.enabled.includes(name)) ?? true);
    return [...repeats(evidence), ...assess(evidence).wanted].filter(isAllowed);
}
function causeOf(evidence) {
    const { cause } = assess(evidence);
    if (cause.kind === 'unknown' || cause.kind === 'flaky' || evidence.trials.some(passed))
        return cause;
    // Failures alone are also what something that is common to all replays would leave.
    const noPass = 'No replay passed the step, so the failure may come from';
    if (!evidence.hasOriginal)
        return { kind: 'unknown', explanation: `${noPass} the sandbox.` };
    if (evidence.dependsOnRun)
        return { kind: 'unknown', explanation: `${noPass} this run's event or artifacts.` };
    return cause;
}
function repeats(evidence) {
    const trials = plainTrials(evidence, evidence.tested);
    // What blocked one replay would block the next.
    const isFruitless = trials.at(-1)?.outcome === 'blocked';
    return isFruitless || trials.length >= evidence.attempts ? [] : [replayOf('repeat', evidence.tested)];
}
function assess(evidence) {
    const explanation = flakiness(evidence);
    if (explanation)
        return settled({ kind: 'flaky', explanation });
    const state = commitState(evidence, evidence.tested);
    if (state === 'bad')
        return blame(evidence);
    if (state === 'good')
        return onlyInCi(evidence);
    if (!plainTrials(evidence, evidence.tested).some(({ inDoubt }) => inDoubt))
        return settled(UNKNOWN);
    return settled({ kind: 'unknown', explanation: 'The replay may have failed for another reason than the job did.' });
}

// EXTERNAL MODULE: ./src/log/read-log.ts
var read_log = __webpack_require__(3875);
;// CONCATENATED MODULE: ./src/pipeline/background.ts





const CHANGES_TO_SHOW = 20;
async function readBackground(failure, triage, context) {
    const { run, pullRequest, hasOtherAttempts } = triage;
    const { runs, settings } = context;
    const { job } = failure.lead;
    const needsHistory = settings.experiments.some((name) => name === 'changes' || COMPARING.includes(name));
    const [history = {}, passedInAttempt] = await Promise.all([
        needsHistory ? (0,errors/* optional */.lq)(findHistory(run, job, pullRequest, runs)) : undefined,
        hasOtherAttempts
            ? (0,errors/* optional */.lq)(findPassingAttempt(run, [job, ...failure.others.map((other) => other.job)], runs))
            : undefined,
    ]);
    if (!settings.experiments.includes('changes'))
        return { history, passedInAttempt };
    const green = history.lastGreen ?? (pullRequest && (await (0,errors/* optional */.lq)(findGreenOfPullRequest(run, job, runs))));
    // A pull request's own green run is known by its head, so it is compared with this head and not with the merge.
    const failedAt = history.lastGreen ? failure.source?.tested.sha : undefined;
    return {
        history,
        passedInAttempt,
        lastGreen: green && (await since(green, failedAt ?? run.headSha, failure, context)),
    };
}
async function since(green, failedAt, failure, context) {
    const { log, lead, plan } = failure;
    const { runs, sources } = context;
    const { repository, headSha, url } = green.run;
    const fetch = (revision) => sources.fetch({ repository, revision });
    const filesChanged = async () => sources.changedFiles(await fetch(headSha), await fetch(failedAt));
    const [download, files = []] = await Promise.all([
        log && (0,errors/* optional */.lq)(runs.log(green.run, green.job, read_log/* readLog */.x)),
        failure.source && (0,errors/* optional */.lq)(filesChanged()),
    ]);
    const logs = log && download && 'log' in download ? { green: download.log, failed: log } : undefined;
    const workflowPath = plan?.workflowPath ?? green.run.workflowPath;
    const changes = changesBetween(logs, files, { workflowPath, excerpt: lead.diagnosis.excerpt });
    const changesLeftOut = Math.max(0, changes.length - CHANGES_TO_SHOW);
    return { url, commit: headSha, changes: changes.slice(0, CHANGES_TO_SHOW), changesLeftOut };
}

// EXTERNAL MODULE: ./src/pipeline/bench.ts + 2 modules
var pipeline_bench = __webpack_require__(10307);
;// CONCATENATED MODULE: ./src/experiments/repeats.ts

const Z_95 = 1.96;
const TESTS_TO_COUNT = 50;
/** How often the step and each test failed, among the replays in which the step ran unhindered. */
function repeatsOf(observations, original) {
    const counted = observations.filter((each) => passed(each) || (each.attempt.outcome === 'failed' && each.outcome !== 'blocked'));
    if (counted.length < 2)
        return undefined;
    const failedTests = counted.map(({ diagnosis }) => testsOf(diagnosis));
    const tests = [...new Set([testsOf(original), ...failedTests].flat())].slice(0, TESTS_TO_COUNT);
    return {
        ...failureRate(counted.filter(failedThisWay).length, counted.length),
        tests: tests.map((test) => ({
            test,
            ...failureRate(failedTests.filter((names) => names.includes(test)).length, counted.length),
        })),
    };
}
function testsOf(diagnosis) {
    return diagnosis?.failures.flatMap(({ test }) => test ?? []) ?? [];
}
/** With Wilson's interval, which stays honest for few trials and at 0 or all of them. */
function failureRate(failed, total) {
    const rate = failed / total;
    const spread = Z_95 ** 2 / total;
    const centre = (rate + spread / 2) / (1 + spread);
    const margin = (Z_95 * Math.sqrt((rate * (1 - rate) + spread / 4) / total)) / (1 + spread);
    const rounded = (value) => Math.round(Math.min(1, Math.max(0, value)) * 100) / 100;
    return { failed, total, low: rounded(centre - margin), high: rounded(centre + margin) };
}

// EXTERNAL MODULE: ./src/experiments/observation.ts
var observation = __webpack_require__(45318);
;// CONCATENATED MODULE: ./src/experiments/verdict.ts





const HOSTS_TO_NAME = 3;
const MOST_TELLING_FIRST = [
    'same-failure',
    'failed',
    'partly-same-failure',
    'other-failure',
    'passed',
    'blocked',
];
/** The tested commit's replays, and the one among them that the report describes. A study always has one. */
function testedReplays({ observations }) {
    const all = observations.filter(({ purpose }) => purpose === 'reproduce' || purpose === 'repeat');
    const rank = ({ outcome }) => MOST_TELLING_FIRST.indexOf(outcome);
    return { all, telling: all.reduce((best, other) => (rank(other) < rank(best) ? other : best)) };
}
function judge(evidence, telling, original) {
    const trials = plainTrials(evidence, evidence.tested);
    const [failures, passes] = [tally(trials, failedThisWay), tally(trials, passed)];
    const flaky = flakiness(evidence);
    if (flaky) {
        const here = trials.some(failedThisWay) ? `failed in ${failures}` : trials.some(passed) && `passed in ${passes}`;
        return { verdict: 'flaky', reason: here ? `The step ${here}. ${flaky}` : flaky };
    }
    const step = `"${telling.attempt.steps.at(-1)?.name ?? ''}"`;
    switch (telling.outcome) {
        case 'same-failure':
            return { verdict: 'reproduced', reason: `${sameness(original)} in ${failures}.` };
        case 'failed':
            return { verdict: 'failed-again', reason: `${step} failed in ${failures} too. There was no log to compare with.` };
        case 'partly-same-failure':
            return { verdict: 'partly-reproduced', reason: 'Only some of the original failures came back in the replay.' };
        case 'other-failure': {
            const isEarlier = telling.attempt.outcome === 'failed-earlier';
            const reason = isEarlier ? `An earlier step, ${step}, failed in the replay.` : `${step} failed in another way.`;
            return { verdict: 'different-failure', reason };
        }
        case 'passed': {
            const factor = suspectFactor(evidence);
            if (!factor)
                return { verdict: 'not-reproduced', reason: `${step} passed in ${passes}.` };
            const flips = tally(factorTrials(evidence, factor), failedThisWay);
            const reason = `${sameness(original)} in ${flips} with ${factor.label}. Without, ${step} passed in ${passes}.`;
            return { verdict: 'reproduced', reason };
        }
        case 'blocked':
            return { verdict: 'blocked', reason: hindrance(telling) };
    }
}
function tally(trials, counts) {
    return trials.length === 1 ? 'the replay' : `${trials.filter(counts).length} of ${(0,wording/* count */.U)(trials.length, 'replay')}`;
}
function sameness(original) {
    const several = original && original.identities.length > 1 ? `${original.identities.length} ` : '';
    const plural = several && 's';
    if (original?.basis === 'tests')
        return `The same ${several}test${plural} failed`;
    if (original?.basis === 'errors')
        return `The same ${several}error${plural} came back`;
    return 'The step failed with the same output';
}
function hindrance({ attempt }) {
    const obstacle = attempt.obstacles.find(observation/* isLimit */.S) ?? attempt.obstacles.find(({ kind }) => kind === 'denied-host');
    if (obstacle?.kind === 'denied-host') {
        return `The sandbox refused ${attempt.deniedHosts.slice(0, HOSTS_TO_NAME).join(', ')}. The allow-hosts setting lifts that.`;
    }
    const { kind, detail, setting = kind === 'time' ? 'timeout' : undefined } = obstacle ?? attempt.obstacles.at(-1) ?? {};
    if (detail === undefined)
        return 'The replay did not reach the failing step.';
    return setting === undefined || detail.includes(`\`${setting}\``)
        ? detail
        : `${detail} The ${setting} setting lifts that.`;
}

;// CONCATENATED MODULE: ./src/pipeline/cause.ts




const FILES_TO_NAME = 50;
const PACKAGES_TO_NAME = 20;
/** What the study has shown, with the commit or the packages that it points to. */
async function describeCause(study, subject, context) {
    const cause = causeOf(study.evidence);
    if (cause.commit !== undefined)
        return { ...cause, ...(await (0,errors/* optional */.lq)(commitFacts(cause.commit, subject, context))) };
    if (cause.kind === 'drift' && isDriftProven(study.evidence))
        return { ...cause, packages: driftedPackages(study) };
    if (cause.kind !== 'unknown' || !study.ranOutOfTime)
        return cause;
    return { ...cause, explanation: `${cause.explanation ?? ''} The time-budget ran out before more was shown.`.trim() };
}
async function commitFacts(sha, { run }, { sources }) {
    const fetch = (revision) => sources.fetch({ repository: run.repository, revision });
    const commit = await fetch(sha);
    const files = await sources.changedFiles(await fetch(commit.parents[0] ?? sha), commit);
    return { subject: commit.subject, files: files.slice(0, FILES_TO_NAME) };
}
/** Both installs are of the last green commit, so all that differs between them is the date. */
function driftedPackages({ evidence, observations }) {
    const listed = observations.filter(({ commit, packages }) => commit === evidence.lastGreen && packages?.size);
    const then = listed.find(({ purpose }) => purpose === 'as-of');
    const now = listed.find(({ purpose }) => purpose !== 'as-of');
    if (!then?.packages || !now?.packages)
        return undefined;
    const { named, others } = (0,versions/* byMention */.Yu)((0,versions/* versionChanges */.cv)(then.packages, now.packages), now.diagnosis?.excerpt ?? []);
    const changes = [...named, ...others].slice(0, PACKAGES_TO_NAME);
    return changes.length > 0 ? changes : undefined;
}

// EXTERNAL MODULE: ./src/pipeline/locations.ts + 1 modules
var locations = __webpack_require__(63512);
;// CONCATENATED MODULE: ./src/pipeline/replay-details.ts

const OTHER_FAILURES_TO_SHOW = 10;
function replayDetails({ attempt, diagnosis, outcome }, { log }, { plan, source }) {
    const otherFailure = diagnosis && !failedThisWay({ outcome }) ? diagnosis : undefined;
    return {
        otherFailure: otherFailure && {
            step: attempt.steps.at(-1)?.name ?? '',
            excerpt: [...otherFailure.excerpt],
            failures: otherFailure.failures.slice(0, OTHER_FAILURES_TO_SHOW),
        },
        environment: sideBySide(log?.facts, attempt, source.tested.sha),
        skippedSteps: leftOut(attempt.steps),
        emptySecrets: [...attempt.emptySecrets],
        deniedHosts: [...attempt.deniedHosts],
        obstacles: [...attempt.obstacles],
        notes: [...new Set([source.caveat ?? [], plan.notes, attempt.notes].flat())],
        receipt: attempt.receipt,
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

;// CONCATENATED MODULE: ./src/pipeline/conclusion.ts






const OUT_OF_TIME = 'Some experiments did not fit into the time-budget.';
async function concludeStudy(study, failure, subject, context) {
    const { evidence, observations, ranOutOfTime } = study;
    const { all, telling } = testedReplays(study);
    const original = failure.log && failure.lead.diagnosis;
    const details = replayDetails(telling, failure, subject);
    return {
        ...judge(evidence, telling, original),
        cause: await describeCause(study, subject, context),
        replays: observations.map(({ purpose, commit, factor, outcome, attempt }) => {
            return { purpose, commit, variation: factor?.label, outcome, seconds: Math.round(attempt.seconds * 10) / 10 };
        }),
        blockers: [],
        repeats: repeatsOf(all, original),
        details: ranOutOfTime ? { ...details, notes: [...details.notes, OUT_OF_TIME] } : details,
        seenInReplay: original ? undefined : await seenIn(telling, failure, subject, context),
    };
}
async function seenIn({ attempt, diagnosis, outcome }, { lead }, { run, source }, { sources }) {
    const step = attempt.steps.at(-1);
    if (!diagnosis || !step || !failedThisWay({ outcome }))
        return undefined;
    return {
        failedStep: { name: lead.failedStep.name, header: step.header, exitCode: step.exitCode },
        category: diagnosis.category,
        excerpt: [...diagnosis.excerpt],
        failures: [...(await (0,locations/* onHeadCommit */.R)(diagnosis.failures, { run, tested: source.tested }, sources))],
    };
}

// EXTERNAL MODULE: ./src/model/inspection.ts
var inspection = __webpack_require__(29563);
// EXTERNAL MODULE: ./src/model/patch.ts
var model_patch = __webpack_require__(33207);
;// CONCATENATED MODULE: ./src/inspect/places.ts

/** One of the files in `src/guest/inspect`. */
function guestFile({ sandbox }, name) {
    return external_node_path_.posix.join(sandbox.paths.guest, 'inspect', name);
}
/** Outside the workspace, so that it is in no diff. */
function scratchFile({ sandbox }, name) {
    return external_node_path_.posix.join(sandbox.paths.work, '_temp/refail', name);
}

;// CONCATENATED MODULE: ./src/inspect/fix.ts



/** The operator's command, run from the root of the checkout. */
function operatorsFix(command) {
    return { by: 'fix-command', script: `cd "$REFAIL_CHECKOUT"\n${command}` };
}
/** Lets a fixer loose in a copy of the job, and keeps its diff only if a clean replay passes with it. */
async function tryFix(fix, specimen, verifier, bench) {
    const { by } = fix;
    const withheld = (reason) => ({ by, outcome: 'withheld', reason });
    const diff = await diffOf(fix, specimen, bench);
    if (diff === 'too-large')
        return withheld('it is too large');
    if (!diff?.length)
        return { by, outcome: 'failed' };
    const text = Buffer.from(diff).toString();
    const review = (0,model_patch/* reviewPatch */.H)(text);
    if ('refusal' in review)
        return withheld(review.refusal);
    if (!Buffer.from(text).equals(diff))
        return withheld('it is not UTF-8');
    if (!verifier.canPublish(text))
        return withheld('it would need redaction');
    bench.say('Replaying with the patch applied');
    const patch = await verifier.patch(text);
    return patch ? { by, outcome: 'verified', patch } : { by, outcome: 'failed' };
}
/** The exit code is ignored: a linter that mends one fault and still sees another exits with 1. */
async function diffOf({ by, script }, specimen, bench) {
    let diff;
    const { seconds } = specimen.attempt;
    const diagnosisFile = (scene) => scratchFile(scene, 'diagnosis.json');
    await bench.replay.attempt({
        // The replay that verifies the patch needs its time too.
        timeoutSeconds: bench.allow(2 * seconds) - seconds,
        instead: { name: `Try a fix with ${by}`, script },
        envFor: (scene) => ({ REFAIL_DIAGNOSIS: diagnosisFile(scene), REFAIL_CHECKOUT: scene.checkout ?? scene.workspace }),
        beforehand: async (scene) => {
            await scene.sandbox.writeFiles([{ path: diagnosisFile(scene), content: describe(specimen, bench) }]);
            await changes('mark', scene, bench);
        },
        afterwards: async (scene) => {
            const path = scratchFile(scene, 'changes.patch');
            if (await changes('diff', scene, bench))
                diff = (await scene.sandbox.readFiles([path], inspection/* MAX_CODE_LENGTH */.KG)).get(path);
        },
    });
    return diff;
}
async function changes(action, scene, bench) {
    const { sandbox, checkout, workspace } = scene;
    const argv = ['/bin/sh', guestFile(scene, 'changes.sh'), action, scratchFile(scene, '.')];
    const command = { argv, cwd: checkout ?? workspace, env: sandbox.env, timeoutSeconds: bench.allow(0) };
    return (await sandbox.run(command)).exitCode === 0;
}
/** Sanitized, as an agent will send it to its model. */
function describe({ commit, step, diagnosis }, { sanitizer }) {
    const { name, script, workingDirectory, exitCode } = step;
    const { category, excerpt, failures } = diagnosis;
    const failedStep = { name, script, workingDirectory, exitCode };
    return JSON.stringify(sanitizer.data({ commit, failedStep, category, excerpt, failures }), null, 2);
}

// EXTERNAL MODULE: ./src/model/shell-word.ts
var shell_word = __webpack_require__(4412);
// EXTERNAL MODULE: ./node_modules/unbash/dist/parser.js + 16 modules
var parser = __webpack_require__(88989);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 5 modules
var schemas = __webpack_require__(42047);
;// CONCATENATED MODULE: ./src/inspect/invocation.ts



const ONLY_MENTIONS = /^(?:install|add|i|echo|printf|which|command|--version|--help)$/;
const BINARY_RUNNERS = new Map([
    ['npm', 'npx'],
    ['pnpm', 'pnpm exec'],
    ['yarn', 'yarn'],
]);
const MAX_NESTED_SCRIPTS = 3;
const MAX_COMMANDS = 100;
const packageSchema = schemas/* object */.Ikc({ scripts: schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* string */.YjP()) });
/** How the step runs `tool`, directly or through the scripts of `package.json`. A guess, for a replay to try. */
async function invocationOf(tool, { step }, bench) {
    const start = { prelude: '', folder: step.workingDirectory ?? '.' };
    let commandsLeft = MAX_COMMANDS;
    async function search(script, from, runners) {
        let { folder } = from;
        for (const command of (0,parser/* parse */.qg)(script).commands.flatMap((statement) => plainCommands(statement.command))) {
            if (commandsLeft-- <= 0)
                return undefined;
            const words = [command.name, ...command.args].flatMap((word) => (word?.type === 'Word' ? word : []));
            const here = { folder, prelude: from.prelude + script.slice(0, command.pos) };
            const [program, first] = words;
            if (!program)
                continue;
            if (program.value === 'cd' && first)
                folder = external_node_path_.posix.join(folder, first.value);
            const runner = BINARY_RUNNERS.get(program.value);
            const mayNest = runner !== undefined && runners.length < MAX_NESTED_SCRIPTS;
            const body = mayNest ? await packageScript(words, folder, bench) : undefined;
            const inner = runner && body !== undefined ? await search(body, here, [...runners, runner]) : undefined;
            if (inner)
                return inner;
            const end = endOfName(tool, words);
            if (end === undefined)
                continue;
            const needsRunner = !/^(?:node|npx|npm|pnpm|yarn)$|\//.test(program.value);
            const launcher = [
                script.slice(command.pos, program.pos).trim(),
                needsRunner ? runners.at(-1) : undefined,
                ...words.slice(0, end).map(({ text }) => text),
            ];
            return { ...here, launcher: launcher.filter(Boolean).join(' '), args: words.slice(end) };
        }
        return undefined;
    }
    return (await search(step.script ?? '', start, [])) ?? { ...start, launcher: tool.usualLauncher, args: [] };
}
/** Only these can be cut from the script with the text before them still making sense. */
function plainCommands(node) {
    if (node.type === 'AndOr')
        return node.commands.flatMap(plainCommands);
    if (node.type === 'Pipeline')
        return node.commands.slice(0, 1).flatMap(plainCommands);
    return node.type === 'Command' ? [node] : [];
}
function endOfName({ program, requires }, words) {
    const values = words.map(({ value }) => value);
    if (values.some((value) => ONLY_MENTIONS.test(value)) || (requires && !values.includes(requires)))
        return undefined;
    const names = values.map((value, at) => (values[at - 1] === '--with' ? '' : external_node_path_.posix.basename(value)));
    const at = names.findIndex((name, index) => program.test(name) || program.test(`${names[index - 1] ?? ''} ${name}`));
    return at < 0 ? undefined : at + 1;
}
async function packageScript(words, folder, bench) {
    const name = words.slice(1).find(({ value }) => !/^(?:-|run$|run-script$)/.test(value))?.value ?? '';
    const text = await bench.readFile(external_node_path_.posix.join(folder, 'package.json'));
    try {
        const { scripts } = packageSchema.parse(JSON.parse(text?.trimStart() ?? ''));
        return Object.hasOwn(scripts, name) ? scripts[name] : undefined;
    }
    catch {
        return undefined;
    }
}

// EXTERNAL MODULE: ./src/diagnose/normalise.ts
var normalise = __webpack_require__(93670);
// EXTERNAL MODULE: ./src/sanitize/disarm.ts
var disarm = __webpack_require__(14973);
;// CONCATENATED MODULE: ./src/inspect/candidates.ts


const TEST_FILE = /[._-](?:test|spec)\.\w+$|(?:^|\/)(?:tests?|specs?|__tests__)\//;
/** A failure is located where it was thrown, which may be in the code under test. */
function failedTest(name, { path }, folder, specimen) {
    const output = specimen.diagnosis.excerpt.join('\n');
    const isOwnFile = path !== undefined && (TEST_FILE.test(path) || path.endsWith('.go'));
    const relative = (file) => external_node_path_.posix.relative(`/${folder}`, `/${file}`);
    const file = isOwnFile ? path : specimen.files.find((each) => TEST_FILE.test(each) && output.includes(relative(each)));
    return { name, file: file && relative(file) };
}
function candidatesFor(test, runner, { launcher, args, folder }, files) {
    const namesTests = ({ value }) => {
        const path = external_node_path_.posix.join(folder, value.split('::', 1).join()).replace(/\/$/, '');
        return /\*|\.\.\.$/.test(value) || path === '.' || files.some((file) => `${file}/`.startsWith(`${path}/`));
    };
    const { options, targets } = sortArguments(args, runner, namesTests);
    const place = runner.place(test)?.map(shell_word/* quote */.h) ?? targets;
    const only = runner.only(test).map(shell_word/* quote */.h);
    // pytest's name for a test holds its file.
    const isOwnPlace = place.length === 1 && test.name.startsWith(`${runner.place(test)?.join() ?? ''}::`);
    const line = (...words) => [launcher, ...options, ...words].join(' ');
    return { test: line(...only, ...(isOwnPlace ? [] : place)), file: line(...place), suite: line(...targets) };
}
function sortArguments(args, { valued, dropped }, namesTests) {
    const options = [];
    const targets = [];
    const queue = [...args];
    for (let word = queue.shift(); word; word = queue.shift()) {
        const value = valued.test(word.value) && !queue[0]?.value.startsWith('-') ? queue.splice(0, 1) : [];
        const list = !word.value.startsWith('-') && namesTests(word) ? targets : options;
        if (!dropped.test(word.value))
            list.push(word.text, ...value.map(({ text }) => text));
        else if (word.value === '--')
            break;
    }
    return { options, targets };
}

;// CONCATENATED MODULE: ./src/inspect/shell-text.ts

/** `command`, run in `folder`. */
function inFolder(folder, command) {
    if (folder === '.')
        return command;
    return `cd ${(0,shell_word/* quote */.h)(folder.replace(/^-/, './-'))}${command.includes('\n') ? '\n' : ' && '}${command}`;
}
/** Lines that set `variables`, less those that a shell cannot name or that look like secrets. */
function exportsOf(variables, sanitizer, spell = shell_word/* quote */.h) {
    return Object.entries(variables)
        .filter(([name]) => /^[a-z_]\w*$/i.test(name))
        .map(([name, value]) => `export ${name}=${spell(value)}`)
        .filter((line) => sanitizer.text(line) === line);
}

;// CONCATENATED MODULE: ./src/inspect/test-runners.ts

const literal = (text) => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
const exactly = (text) => `^${literal(text)}$`;
const itsFile = ({ file }) => (file === undefined ? undefined : [file]);
const before = (separator, text) => text.split(separator, 1);
const pytest = {
    program: /^py\.?test$/,
    usualLauncher: 'python3 -m pytest',
    valued: /^(?:-[ckmnop]|--(?:rootdir|confcutdir|ignore|deselect|cov(?:-report|-config|-fail-under)?|junit-?xml|dist))$/,
    dropped: /^(?:-[kmn]$|-n\w+$|-q+$|--(?:cov|junit|dist|numprocesses))/,
    only: ({ name }) => [name],
    place: ({ name }) => before('::', name),
    passed: (line) => /\b1 passed\b/.test(line),
};
const unittest = {
    program: /^-m unittest$/,
    usualLauncher: 'python3 -m unittest',
    valued: /^(?:-[kpst]|--(?:start-directory|top-level-directory|pattern))$/,
    dropped: /^-k$/,
    only: ({ name }) => ['-k', `*${name}`],
    place: () => undefined,
    passed: (line) => line.startsWith('Ran 1 test '),
};
const jest = {
    program: /^jest(?:\.js)?$/,
    usualLauncher: 'npx jest',
    valued: /^(?:-[ct]|--(?:config|rootDir|testNamePattern|shard|coverageDirectory|coverageReporters))$/,
    dropped: /^(?:-t$|--(?:testNamePattern|shard|coverage|collectCoverage))/,
    only: ({ name }) => ['-t', exactly(name.replaceAll(' › ', ' '))],
    place: itsFile,
    passed: (line) => /^Tests:.* \d+ passed/.test(line),
};
const vitest = {
    program: /^vitest(?:\.mjs)?$/,
    usualLauncher: 'npx vitest run',
    valued: /^(?:-[crt]|--(?:config|root|dir|project|testNamePattern|shard))$/,
    dropped: /^(?:-t$|--(?:testNamePattern|shard|coverage))/,
    // Versions differ in how they join a test's name to its suites'.
    only: ({ name }) => ['-t', `${literal(name.split(' > ').at(-1) ?? '')}$`],
    place: ({ name }) => before(' > ', name),
    passed: (line) => /^\s*Tests +\d+ passed/.test(line),
};
const mocha = {
    program: /^_?mocha(?:\.js)?$/,
    usualLauncher: 'npx mocha',
    valued: /^(?:-[fgr]|--(?:config|require|import|file|ignore|exclude|f?grep))$/,
    dropped: /^(?:-[fg]$|--f?grep)/,
    only: ({ name }) => ['--grep', exactly(name)],
    place: itsFile,
    passed: (line) => /^\s*[1-9]\d* passing/.test(line),
};
const nodeTest = {
    program: /^(?:node|tsx)$/,
    requires: '--test',
    usualLauncher: 'node --test',
    valued: /^(?:-r|--(?:require|import|loader|env-file|test-name-pattern|test-shard))$/,
    dropped: /^--(?:test-name-pattern|test-shard|test-coverage|experimental-test-coverage)/,
    only: ({ name }) => [`--test-name-pattern=${exactly(name)}`],
    place: itsFile,
    passed: (line, { name }) => /^\s*(?:ok \d+ -|✔) /.test(line) && line.includes(name) && !/# (?:SKIP|TODO)/.test(line),
};
const goTest = {
    program: /^go test$/,
    usualLauncher: 'go test',
    valued: /^-(?:run|tags|coverprofile|coverpkg|covermode)$/,
    dropped: /^-(?:run|cover)/,
    only: ({ name }) => ['-run', name.split('/').map(exactly).join('/')],
    place: ({ file }) => [file === undefined ? './...' : `./${external_node_path_.posix.dirname(file)}`.replace(/^\.\/\.$/, '.')],
    passed: (line) => /^ok\s/.test(line) && !line.includes('[no tests to run]'),
};
const cargoTest = {
    program: /^cargo test$/,
    usualLauncher: 'cargo test',
    valued: /^(?:-[pF]|--(?:package|manifest-path|features|test|bin|example|exclude|target|target-dir))$/,
    dropped: /^--$/,
    only: ({ name }) => ['--', '--exact', name],
    place: () => undefined,
    passed: (line, { name }) => line.startsWith(`test ${name} `) && line.endsWith('... ok'),
};
/** By the tool's name in a diagnosis. */
const TEST_RUNNERS = new Map(Object.entries({
    pytest,
    unittest,
    jest,
    vitest,
    mocha,
    'node:test': nodeTest,
    'go test': goTest,
    'cargo test': cargoTest,
}));

;// CONCATENATED MODULE: ./src/inspect/smallest.ts






/** Longer than this, a command is no longer something to paste, and `reproduce.sh` serves better. */
const MAX_LINES = 12;
/** Pasted as it is, such a command would close the reader's terminal. */
const ENDS_A_SHELL = /(?:^|[;&|{]|\b(?:then|else|do)) {0,40}(?:exit|exec|set -\w+)(?:[ ;]|$)/m;
/** The least that was seen to make the failure come back: one test, its file, its suite, or else the step itself. */
async function findSmallest(specimen, verifier, bench) {
    const trials = new Map();
    const run = async (code) => {
        const isNew = !trials.has(code) && code.split('\n').length <= MAX_LINES;
        if (isNew)
            trials.set(code, await verifier.command(ENDS_A_SHELL.test(code) ? `(\n${code}\n)` : code));
        return trials.get(code);
    };
    const narrowed = await narrow(specimen, run, bench);
    if (narrowed)
        return narrowed;
    const { script, shell, workingDirectory = '.' } = specimen.step;
    if (script === undefined || !/^(?:ba)?sh$/.test(shell?.[0] ?? ''))
        return undefined;
    const pipefail = shell?.includes('pipefail') && script.includes('|') ? 'set -o pipefail\n' : '';
    const commands = pipefail + script.trim();
    for (const code of [inFolder(workingDirectory, commands), asInStep(commands, specimen, bench)]) {
        const trial = await run(code);
        if (trial && verifier.isSameFailure(trial.diagnosis))
            return { scope: 'step', passesAlone: false, command: trial.verified };
    }
    return undefined;
}
async function narrow(specimen, run, bench) {
    const [failure] = specimen.diagnosis.failures;
    const runner = failure && TEST_RUNNERS.get(failure.tool);
    if (failure?.test === undefined || !runner)
        return undefined;
    const invocation = await invocationOf(runner, specimen, bench);
    const test = failedTest(failure.test, failure, invocation.folder, specimen);
    const candidates = candidatesFor(test, runner, invocation, specimen.files);
    const inContext = (command) => asInStep(invocation.prelude + command, specimen, bench);
    const found = (scope, trial, passesAlone = false) => trial?.diagnosis?.failures.some((other) => isSameComplaint(failure, other))
        ? { scope, test: test.name, passesAlone, command: trial.verified }
        : undefined;
    const bare = found('test', await run(inFolder(invocation.folder, candidates.test)));
    if (bare)
        return bare;
    const alone = await run(inContext(candidates.test));
    // That the test needs others is shown only when the same command, but for more tests, fails.
    const passed = alone && !alone.diagnosis && alone.output.some((line) => runner.passed((0,disarm/* withoutControls */.D)(line), test));
    const fileScope = candidates.file === candidates.suite ? 'suite' : 'file';
    return (found('test', alone) ??
        found(fileScope, await run(inContext(candidates.file)), passed) ??
        (passed ? found('suite', await run(inContext(candidates.suite)), passed) : undefined));
}
/** `script` with the step's folder and variables. */
function asInStep(script, { step }, { sanitizer }) {
    return inFolder(step.workingDirectory ?? '.', [...exportsOf(step.variables ?? {}, sanitizer), script].join('\n'));
}
/** A test also fails when it lacks what the rest of the step gave it, so its name is not enough. */
function isSameComplaint(sought, other) {
    const gist = ({ message }) => (0,normalise/* normalise */.j)(message.split('\n', 1).join());
    return other.test === sought.test && gist(other) === gist(sought);
}

;// CONCATENATED MODULE: ./src/inspect/fixers.ts




const FIXERS = [
    {
        name: 'Prettier',
        mends: /^prettier /,
        program: /^prettier(?:\.cjs)?$/,
        usualLauncher: 'npx --no-install prettier',
        checking: /^(?:-[cl]|--check|--list-different)$/,
        fixing: '--write',
    },
    {
        name: 'ESLint',
        mends: /^eslint /,
        program: /^eslint(?:\.js)?$/,
        usualLauncher: 'npx --no-install eslint',
        checking: /^--fix-dry-run$/,
        fixing: '--fix',
    },
    {
        name: 'ruff format',
        mends: /^ruff (?:Would reformat|unformatted)/,
        program: /^ruff format$/,
        usualLauncher: 'ruff format',
        checking: /^--(?:check|diff)$/,
    },
    {
        name: 'ruff',
        mends: /^ruff /,
        program: /^ruff check$/,
        usualLauncher: 'ruff check',
        checking: /^--(?:no-fix|diff)$/,
        fixing: '--fix',
    },
    { name: 'black', mends: /^black /, program: /^black$/, usualLauncher: 'black', checking: /^--(?:check|diff)$/ },
    {
        name: 'cargo fmt',
        mends: /^rustfmt /,
        program: /^cargo fmt$/,
        usualLauncher: 'cargo fmt --all',
        checking: /^--check$/,
        takesNoFiles: true,
    },
];
const MAX_FILES = 200;
/** Checks that print a bare list of files, a diff or nothing at all, so that only the script gives them away. */
const GOFMT = {
    name: 'gofmt',
    mends: /\bgofmt\b/,
    program: /^gofmt$/,
    usualLauncher: 'gofmt',
    checking: /^-[dl]$/,
    fixing: '-w',
};
/** The failed formatter or linter, run as the step ran it but told to write. */
async function defaultFix(specimen, bench) {
    const fixer = fixerFor(specimen);
    if (!fixer)
        return undefined;
    const { prelude, folder, launcher, args } = await invocationOf(fixer, specimen, bench);
    const own = args.filter(({ value }) => !fixer.checking.test(value)).map(({ text }) => text);
    const named = new Set(specimen.diagnosis.failures.flatMap(({ path }) => path ?? []));
    const files = [...named].slice(0, MAX_FILES).map((path) => (0,shell_word/* quote */.h)(`./${external_node_path_.posix.relative(`/${folder}`, `/${path}`)}`));
    const operands = own.length > 0 || fixer.takesNoFiles ? own : files.length > 0 ? files : ['.'];
    const command = [launcher, fixer.fixing ?? [], operands].flat().join(' ');
    return { by: fixer.name, script: asInStep(prelude + command, specimen, bench) };
}
function fixerFor({ diagnosis, step }) {
    const [failure] = diagnosis.failures;
    const named = failure && FIXERS.find(({ mends }) => mends.test(`${failure.tool} ${failure.message}`));
    if (named || diagnosis.basis !== 'text')
        return named;
    return GOFMT.mends.test([step.script, ...diagnosis.excerpt].join('\n')) ? GOFMT : undefined;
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
function recipeOf({ plan, attempt, step: failing }) {
    const isScripted = ({ step, failed }) => failed || step.kind === 'run' || (step.kind === 'uses' && step.action.kind === 'local' && isComposite(step.index));
    const recordOf = (index) => attempt.steps.find((record) => record.index === index);
    const isComposite = (index) => recordOf(index)?.children !== undefined;
    const ran = plan.steps.filter(isScripted).flatMap(({ step }) => runSteps(recordOf(step.index)));
    const actions = plan.steps.filter((each) => !isScripted(each) && recordOf(each.step.index)?.outcome === 'success');
    const place = plan.steps.filter(({ failed }) => failed).map((each) => ({ ...each, step: { ...each.step, env: {} } }));
    return {
        steps: ran.slice(0, ran.indexOf(failing) + 1),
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
function reproduceScript({ steps }, { commit, attempt, plan }, sanitizer) {
    const places = [
        [attempt.workspace, 'GITHUB_WORKSPACE'],
        [external_node_path_.posix.join(attempt.workspace, '../../_temp'), 'RUNNER_TEMP'],
    ];
    const portable = (text, spell) => places.reduce((result, [path, name]) => result.split(path).join(spell(name)), text);
    const word = (value) => places.some(([path]) => value.includes(path))
        ? `"${portable(value.replace(/["$\\`]/g, '\\$&'), (name) => `\${${name}}`)}"`
        : (0,shell_word/* quote */.h)(value);
    const blocks = steps.map((step, index) => {
        const { variables = {}, workingDirectory = '.', script = '', shell = [] } = step;
        const declared = Object.entries(variables).filter(([name]) => !OWN_VARIABLES.test(name));
        const lines = [
            '(',
            ...(workingDirectory === '.' ? [] : [`cd -- ${(0,shell_word/* quote */.h)(workingDirectory)}`]),
            ...exportsOf(Object.fromEntries(declared), sanitizer, word),
            ...body(portable(script.trimEnd(), (name) => `\${${name}}`), shell),
            ')',
        ];
        const mayFail = step.outcome === 'failure' && index < steps.length - 1;
        const block = mayFail ? ['set +e', '(', 'set -e', ...lines.slice(1), 'set -e'] : lines;
        return [`step ${(0,shell_word/* quote */.h)(titleOf(step, index))}`, ...block].join('\n');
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
    const command = shell.map((part) => (part === '{0}' ? file : (0,shell_word/* quote */.h)(part)));
    return [`cat >${file} <<'${end}'`, script, end, command.join(' ')];
}

;// CONCATENATED MODULE: ./src/inspect/workbench.ts
/** How long the step may take again, perhaps under a debugger, before it counts as hanging and others get the time. */
function patienceFor({ attempt, step }) {
    return attempt.seconds + 4 * step.seconds + 60;
}
function innermostFailure(step) {
    const part = step.children?.find(({ outcome, output }) => outcome === 'failure' && output === step.output);
    return part ? innermostFailure(part) : step;
}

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
/** `userId` and `user_id` have the same. */
function pairsOf(name) {
    const letters = `^${name
        .slice(0, MAX_LENGTH)
        .toLowerCase()
        .replace(/[\s_-]/g, '')}$`;
    return new Set(Array.from({ length: letters.length - 1 }, (_, at) => letters.slice(at, at + 2)));
}

// EXTERNAL MODULE: ./src/model/mask.ts
var mask = __webpack_require__(35097);
// EXTERNAL MODULE: ./src/sanitize/secret-names.ts
var secret_names = __webpack_require__(43898);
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
            if ((0,secret_names/* secrecyOf */.o)(names.at(-1) ?? '') === 'certain' && !PLAIN_WORD.test(string))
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
    return (SECRET_WORD.test(expression) || (expression.match(/[\w-]+/g) ?? []).some((name) => (0,secret_names/* secrecyOf */.o)(name) !== undefined));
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
function describeSighting(sighting, sanitizer) {
    const { error, expression, frames, values, scope, fact } = sighting;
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

;// CONCATENATED MODULE: ./src/inspect/values/sighting.ts

// What the probes write, one JSON document on a line. The code under test can write there too.
const sighting_MAX_ITEMS = 250;
const sighting_text = schemas/* string */.YjP().max(4_000);
function valueSchema(depth) {
    const inner = depth > 0 ? valueSchema(depth - 1) : schemas/* never */.ZmZ();
    return schemas/* union */.KCZ([
        schemas/* object */.Ikc({ text: sighting_text }),
        schemas/* object */.Ikc({ string: sighting_text }),
        schemas/* object */.Ikc({
            type: sighting_text,
            size: schemas/* int */.Whr().optional(),
            items: schemas/* array */.YOg(inner).max(sighting_MAX_ITEMS).optional(),
            entries: schemas/* array */.YOg(schemas/* tuple */.PVZ([sighting_text, inner]))
                .max(sighting_MAX_ITEMS)
                .optional(),
        }),
    ]);
}
const value = valueSchema(3);
const named = schemas/* array */.YOg(schemas/* tuple */.PVZ([sighting_text, value])).max(sighting_MAX_ITEMS);
const factSchema = schemas/* discriminatedUnion */.gMt('kind', [
    schemas/* object */.Ikc({
        kind: schemas/* literal */.euz('missing'),
        of: sighting_text,
        noun: schemas/* enum */.k5n(['key', 'attribute', 'property']),
        key: sighting_text,
        keys: schemas/* array */.YOg(sighting_text).max(sighting_MAX_ITEMS),
        size: schemas/* int */.Whr(),
    }),
    schemas/* object */.Ikc({ kind: schemas/* literal */.euz('nothing'), of: sighting_text, is: schemas/* enum */.k5n(['None', 'null', 'undefined']) }),
    schemas/* object */.Ikc({ kind: schemas/* literal */.euz('index'), of: sighting_text, index: schemas/* int */.Whr(), length: schemas/* int */.Whr() }),
    schemas/* object */.Ikc({ kind: schemas/* literal */.euz('unequal'), actual: value, expected: value }),
]);
const sightingSchema = schemas/* object */.Ikc({
    error: sighting_text,
    test: sighting_text.optional(),
    expression: sighting_text,
    frames: schemas/* array */.YOg(schemas/* object */.Ikc({ path: sighting_text, line: schemas/* int */.Whr().positive(), name: sighting_text })).max(sighting_MAX_ITEMS),
    /** What the expression used. */
    values: named,
    /** All that was in scope. Never shown: it tells which values go by a secret's name. */
    scope: named,
    fact: factSchema.optional(),
});
function parseSightings(file) {
    return new TextDecoder()
        .decode(file)
        .split('\n')
        .flatMap((line) => {
        try {
            return sightingSchema.parse(JSON.parse(line));
        }
        catch {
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
async function probeValues(specimen, bench) {
    const [failure] = specimen.diagnosis.failures;
    const language = ['python', 'node'].find((each) => LANGUAGES[each].includes(failure?.tool ?? ''));
    if (!language || failure?.path === undefined || failure.line === undefined)
        return undefined;
    const place = `${failure.path}:${failure.line}`;
    bench.say('Replaying under a probe, for the values');
    let sightings = [];
    const file = (scene) => scratchFile(scene, 'sightings.jsonl');
    const { outcome } = await bench.replay.attempt({
        timeoutSeconds: Math.min(bench.allow(specimen.step.seconds), patienceFor(specimen)),
        beforehand: async (scene) => {
            const argv = ['/bin/sh', guestFile(scene, 'install.sh'), language, scratchFile(scene, '.')];
            await scene.sandbox.run({ argv, cwd: scene.cwd, env: scene.env, timeoutSeconds: bench.allow(0) });
        },
        envFor: (scene) => ({
            ...loading(language, scene),
            REFAIL_PROBE_ROOT: scene.checkout ?? scene.workspace,
            REFAIL_PROBE_AT: place,
            REFAIL_PROBE_FILE: file(scene),
        }),
        afterwards: async (scene) => {
            const content = (await scene.sandbox.readFiles([file(scene)], MAX_FILE_BYTES)).get(file(scene));
            if (typeof content === 'object')
                sightings = parseSightings(content);
        },
    });
    const sighting = outcome === 'failed' ? theOneBehind(failure, sightings, bench) : undefined;
    return sighting && describeSighting(sighting, bench.sanitizer);
}
function loading(language, scene) {
    const { PYTHONPATH, NODE_OPTIONS, PATH } = scene.env;
    const list = (separator, ...parts) => parts.filter(Boolean).join(separator);
    if (language === 'python')
        return { PYTHONPATH: list(':', guestFile(scene, 'python'), PYTHONPATH) };
    return {
        NODE_OPTIONS: list(' ', NODE_OPTIONS, `--require=${guestFile(scene, 'node/probe.cjs')}`),
        PATH: list(':', scratchFile(scene, 'bin'), PATH),
    };
}
/** One line may throw many times: for other tests, and for tests that expect it to. */
function theOneBehind(failure, sightings, { sanitizer }) {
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
    const scores = sightings.slice(0, 100).map(likeness);
    const best = Math.max(1, ...scores);
    return sightings[scores.indexOf(best)];
}

// EXTERNAL MODULE: ./src/diagnose/compare.ts
var compare = __webpack_require__(18631);
;// CONCATENATED MODULE: ./src/inspect/verifier.ts





/** Whoever runs the script has no runner, so it must do without a runner's variables. */
const FORGET_THE_RUNNER = String.raw `unset CI $(env | sed -nE 's/^((GITHUB|RUNNER)_[A-Z_]+)=.*/\1/p')`;
/** Runs commands and patches in fresh containers without credentials. Nothing else can call one verified. */
class Verifier {
    specimen;
    bench;
    #ownReplay;
    constructor(specimen, bench) {
        this.specimen = specimen;
        this.bench = bench;
    }
    /** What is published must be what ran, so code that the sanitizer would alter is not worth running. */
    canPublish(code) {
        return code.length <= inspection/* MAX_CODE_LENGTH */.KG && this.bench.sanitizer.text(code) === code;
    }
    /** Runs `code` in place of the failing step, and without the variables that the workflow set for it. */
    async command(code) {
        if (!this.canPublish(code))
            return undefined;
        const names = Object.keys(this.specimen.step.variables ?? {}).filter((name) => /^(?!PATH$)[a-z_]\w*$/i.test(name));
        const instead = { name: 'Try a smaller command', script: `unset ${names.join(' ')}\n${code}` };
        const timeoutSeconds = Math.min(this.bench.allow(0), patienceFor(this.specimen));
        return this.#trial(code, await this.#replay().attempt({ instead, timeoutSeconds }));
    }
    /** Runs a Bash script in place of the failing step of `plan`. `ownOutput` picks the lines to diagnose. */
    async script(code, plan, ownOutput) {
        const path = (workspace) => `${workspace}/../reproduce.sh`;
        const attempt = await this.#fromStart(plan, {
            beforehand: ({ sandbox, workspace }) => sandbox.writeFiles([{ path: path(workspace), content: code }]),
            instead: { name: 'Try reproduce.sh', script: `${FORGET_THE_RUNNER}\nexec bash ${path('.')}` },
        });
        const output = ownOutput(attempt.steps.at(-1)?.output ?? []);
        return output && this.#trial(code, attempt, output);
    }
    /** The proof, if the whole job passes the failing step with `patch` applied to a clean checkout. */
    async patch(patch) {
        // Otherwise it may be the lack of credentials that makes the step pass, as when tests skip themselves.
        if (this.bench.hasCredentials && !(await this.#failsUnpatched())) {
            throw new errors/* RefailError */.oC('setup', 'The job does not fail this way without credentials.');
        }
        const attempt = await this.#fromStart(this.specimen.plan, { patch });
        if (attempt.outcome === 'not-reached' || (attempt.outcome === 'failed-earlier' && attempt.obstacles.length > 0)) {
            throw new errors/* RefailError */.oC('setup', 'The replay with the patch did not reach the failing step.');
        }
        return attempt.patched && attempt.outcome === 'passed' ? this.#trial(patch, attempt)?.verified : undefined;
    }
    isSameFailure(diagnosis) {
        return diagnosis !== undefined && (0,compare/* compare */.U)(this.specimen.diagnosis, diagnosis) === 'same';
    }
    async close() {
        await this.#ownReplay?.close();
    }
    #replay() {
        const { bench, specimen } = this;
        return bench.hasCredentials ? (this.#ownReplay ??= bench.openWithoutCredentials(specimen.plan)) : bench.replay;
    }
    async #failsUnpatched() {
        const attempt = await this.#replay().attempt({ timeoutSeconds: this.bench.allow(this.specimen.step.seconds) });
        return attempt.outcome === 'failed';
    }
    async #fromStart(plan, options) {
        const timeoutSeconds = this.bench.allow(this.specimen.attempt.seconds);
        const replay = this.bench.openWithoutCredentials(plan);
        const attempt = await replay.attempt({ ...options, timeoutSeconds, isLast: true }).finally(() => replay.close());
        // A replay that a limit cut short speaks neither for nor against what it tried.
        const limit = attempt.obstacles.find(observation/* isLimit */.S);
        if (limit)
            throw new errors/* RefailError */.oC('setup', limit.detail);
        return attempt;
    }
    #trial(code, attempt, ownOutput) {
        const { outcome, steps, obstacles, seconds } = attempt;
        const last = steps.at(-1);
        if (!last || (outcome !== 'passed' && outcome !== 'failed'))
            return undefined;
        if (obstacles.some(observation/* isLimit */.S))
            return undefined;
        // A diagnosis reads paths against the step's folder, and knows a silent failure by the step's header.
        const { header, workingDirectory } = this.specimen.step;
        const output = ownOutput ?? last.output;
        const diagnosis = this.bench.diagnose({ ...attempt, steps: [{ ...last, header, workingDirectory, output }] });
        const replay = { commit: this.specimen.commit, outcome, seconds: Math.round(seconds * 10) / 10 };
        return { verified: { code, sha256: (0,inspection/* sha256Of */.Bj)(code), replay }, output, diagnosis };
    }
}

;// CONCATENATED MODULE: ./src/inspect/inspect.ts







/** Looks into a failure, cheapest first. `isSteady` says that it failed in every attempt, which alone makes a pass mean something. */
async function inspect(specimen, { isSteady, settings }, bench) {
    const { experiments, 'fix-command': fixCommand } = settings;
    const verifier = new Verifier(specimen, bench);
    const recipe = recipeOf(specimen);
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
        const attempt = fixCommand === undefined ? await defaultFix(specimen, bench) : operatorsFix(fixCommand);
        return attempt && tryFix(attempt, specimen, verifier, bench);
    }
    async function script() {
        const code = reproduceScript(recipe, specimen, bench.sanitizer);
        if (!verifier.canPublish(code))
            throw new Error("The job's commands are too long, or would need redaction.");
        const trial = await verifier.script(code, recipe.setUp, (output) => outputOfLastStep(recipe, output));
        if (trial && verifier.isSameFailure(trial.diagnosis))
            return trial.verified;
        throw new Error('It did not make the failure come back in a fresh container.');
    }
    const wantsFix = fixCommand !== undefined || experiments.includes('fix');
    if (fixCommand !== undefined && !isSteady)
        notes.push('`fix-command` did not run, as the step did not fail every time.');
    try {
        return {
            smallest: await section('The smallest command', isSteady && experiments.includes('narrow'), () => findSmallest(specimen, verifier, bench)),
            values: await section('The probe for values', experiments.includes('values'), () => probeValues(specimen, bench)),
            fix: await section('The fix', isSteady && wantsFix, fix),
            script: await section('`reproduce.sh`', experiments.includes('instructions') && recipe.steps.length > 0, script),
            actions: [...recipe.actions],
            notes,
        };
    }
    finally {
        await verifier.close();
    }
}

;// CONCATENATED MODULE: ./src/inspect/records.ts

// In characters. All of this travels in the report.
const MAIN_LOG = { failingStep: 48_000, otherSteps: 24_000 };
const OTHER_LOG = 4_000;
const RECORDING = 24_000;
const COMMAND = 2_000;
const LINE = 1_000;
const MAX_OTHER_LOGS = 12;
const MAX_STEPS = 50;
const records_MAX_LINES = 1_000;
/** Read but not kept, so that a private key is known by its first line. */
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
    const steps = main.attempt.steps.slice(-MAX_STEPS);
    const last = steps.at(-1);
    const share = (step) => step === last ? MAIN_LOG.failingStep : MAIN_LOG.otherSteps / steps.length;
    return {
        commands: steps
            .flatMap(runSteps)
            .slice(-MAX_STEPS)
            .map(({ name, script = '', workingDirectory = '.', exitCode }) => {
            return { step: name, script: cut(sanitizer.text(script), COMMAND), folder: workingDirectory, exitCode };
        }),
        logs: [
            log(main, steps.flatMap((step) => section(step, share(step)))),
            ...others.slice(0, MAX_OTHER_LOGS).map((other) => log(other, other.attempt.steps.slice(-1).flatMap((step) => section(step, OTHER_LOG)))),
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
    const lines = redacted.map((line) => cut(line, LINE));
    let room = characters;
    return lines.slice(lines.findLastIndex((line) => (room -= line.length + 1) < 0) + 1);
}
function cut(text, length) {
    return text.length > length ? `${text.slice(0, length)}…` : text;
}

// EXTERNAL MODULE: ./src/model/paths.ts
var paths = __webpack_require__(91933);
// EXTERNAL MODULE: ./src/model/settings.ts
var settings = __webpack_require__(34692);
;// CONCATENATED MODULE: ./src/pipeline/inspection.ts









const inspection_MAX_FILE_BYTES = 512 * 1024;
/** No attempt is quicker than the start of a container. */
const LEAST_SECONDS = 1;
function wantsInspection({ experiments, 'fix-command': fixCommand }) {
    return fixCommand !== undefined || settings/* INSPECTIONS */.a4.some((name) => experiments.includes(name));
}
/** Looks deeper into a failure that came back. Of one that did not, there are only the logs to keep. */
async function inspectStudy(left, subject, context) {
    const { settings, sanitizer } = context;
    const { observations, evidence } = left.study;
    if (!wantsInspection(settings))
        return undefined;
    const { all, telling: main } = testedReplays(left.study);
    const { attempt, diagnosis, commit } = main;
    const step = attempt.steps.at(-1);
    const cameBack = failedThisWay(main) || main.outcome === 'partly-same-failure';
    const isSteady = evidence.passedInAttempt === undefined && all.every((each) => each.attempt.outcome === 'failed');
    const { plan, source } = subject;
    const { script, actions, ...findings } = cameBack && step && diagnosis
        ? await inspect({ commit, plan, files: source.files, attempt, step: innermostFailure(step), diagnosis }, { isSteady, settings }, workbench(left, subject, context))
        : { script: undefined, actions: [], notes: [] };
    if (!settings.experiments.includes('instructions'))
        return findings;
    const others = observations.filter((each) => each !== main);
    return { ...findings, instructions: { script, actions, ...recordsOf(main, others, sanitizer) } };
}
function workbench({ replay, secondsLeft }, subject, context) {
    const { settings, sources, sanitizer } = context;
    const isBound = settings.credentials.length > 0;
    const hasCredentials = subject.trust === 'own' ? isBound || settings['allow-docker-socket'] : isBound && settings['credentials-for-forks'];
    return {
        replay,
        hasCredentials,
        openWithoutCredentials: (plan) => (0,pipeline_bench/* replayOfSubject */.bl)({ ...subject, plan, trust: hasCredentials ? 'none' : subject.trust }, context),
        diagnose: (attempt) => (0,pipeline_bench/* diagnoseAttempt */.ad)(attempt, subject, context),
        async readFile(untrusted) {
            const path = (0,paths/* containedPath */.f)(untrusted);
            const bytes = path && (await (0,errors/* optional */.lq)(sources.readFile(subject.source.tested, path, inspection_MAX_FILE_BYTES)));
            return bytes ? new TextDecoder().decode(bytes) : undefined;
        },
        sanitizer,
        say: (message) => context.audience.say(message),
        allow(seconds) {
            if (secondsLeft() >= Math.max(seconds, LEAST_SECONDS))
                return secondsLeft();
            throw new errors/* RefailError */.oC('setup', 'It did not fit into the `time-budget`.');
        },
    };
}

;// CONCATENATED MODULE: ./src/experiments/costs.ts
/** No replay is taken to be quicker than the start of a container. */
const costs_LEAST_SECONDS = 1;
/** What a replay is expected to take, going by those so far. */
class Costs {
    fromStart;
    again = [];
    /** Until a repeat has shown whether there is a snapshot to start from. */
    guessForAgain;
    constructor({ seconds, steps }, canSnapshot) {
        this.fromStart = [seconds];
        this.guessForAgain = canSnapshot ? Math.min(seconds, (steps.at(-1)?.seconds ?? 0) + costs_LEAST_SECONDS) : seconds;
    }
    of(isRepeat) {
        const seen = isRepeat ? this.again : this.fromStart;
        const median = seen.toSorted((a, b) => a - b)[Math.floor(seen.length / 2)];
        return Math.max(costs_LEAST_SECONDS, median ?? this.guessForAgain);
    }
    /** A job that stopped early says nothing about how long a whole one takes. */
    learn({ outcome, seconds }, isRepeat) {
        const seen = isRepeat ? this.again : this.fromStart;
        if (outcome === 'passed' || outcome === 'failed')
            seen.push(seconds);
    }
}

;// CONCATENATED MODULE: ./src/experiments/replay-shelf.ts
/** An open replay holds a snapshot on disk. These few cover both ends of a bisection, and the replay between them. */
const CAPACITY = 3;
/** Keeps the most recently used replays open, so that repeating one skips its install. */
class ReplayShelf {
    /** Least recently used first. */
    replays = new Map();
    has(key) {
        return this.replays.has(key);
    }
    async take(key, open) {
        const replay = this.replays.get(key) ?? (await open());
        if (!replay)
            return undefined;
        this.replays.delete(key);
        this.replays.set(key, replay);
        for (const [oldKey, old] of [...this.replays].slice(0, -CAPACITY)) {
            this.replays.delete(oldKey);
            await old.close();
        }
        return replay;
    }
    async close() {
        await Promise.all([...this.replays.values()].map((replay) => replay.close()));
    }
}

;// CONCATENATED MODULE: ./src/experiments/lab.ts






/** Runs what the policy asks for until it asks for nothing more, or nothing that fits the budget. */
async function runExperiments(start, bench) {
    const lab = new Lab(start, bench);
    try {
        for (let experiment = lab.next(); experiment; experiment = lab.next()) {
            await (experiment.kind === 'replay' ? lab.replay(experiment) : lab.list(experiment));
        }
        return lab.study;
    }
    finally {
        await lab.close();
    }
}
class Lab {
    start;
    bench;
    trials = [];
    listings = [];
    observations = [];
    shelf = new ReplayShelf();
    costs;
    deadline;
    /** The failure to look for: the original's or, without its log, the tested commit's first. */
    sought;
    constructor(start, bench) {
        this.start = start;
        this.bench = bench;
        this.deadline = bench.now() + start.budgetSeconds * 1000;
        this.costs = new Costs(start.first.attempt, start.premises.canSnapshot);
        this.sought = start.original;
        this.record(replayOf('reproduce', start.premises.tested), start.first);
    }
    get study() {
        const { evidence, observations } = this;
        return { evidence, observations, ranOutOfTime: wantedExperiments(evidence).length > 0 };
    }
    next() {
        return nextExperiment(this.evidence, {
            secondsLeft: this.secondsLeft,
            costOf: (experiment) => (experiment.kind === 'replay' ? this.costs.of(this.isRepeat(experiment)) : 0),
        });
    }
    async list({ from, to }) {
        this.listings.push({ from, to, commits: (await (0,errors/* optional */.lq)(this.bench.listCommits(from, to))) ?? [] });
    }
    async replay(experiment) {
        const isRepeat = this.isRepeat(experiment);
        // A commit that is gone, or whose workflow is broken, costs one experiment and not the report.
        const sighting = await (0,errors/* optional */.lq)(this.sight(experiment));
        // A replay that the budget cut short says nothing, for or against its commit.
        if (this.secondsLeft < costs_LEAST_SECONDS && (!sighting || wasCutShort(sighting)))
            return;
        if (sighting)
            this.costs.learn(sighting.attempt, isRepeat);
        if (sighting && this.ranAsAsked(experiment, sighting))
            this.record(experiment, sighting);
        else
            this.trials.push({ ...experiment, outcome: 'blocked' });
    }
    close() {
        return this.shelf.close();
    }
    get evidence() {
        return { ...this.start.premises, trials: this.trials, listings: this.listings };
    }
    get secondsLeft() {
        return (this.deadline - this.bench.now()) / 1000;
    }
    isTested(experiment) {
        return keyOf(experiment) === this.start.premises.tested;
    }
    isRepeat(experiment) {
        return this.isTested(experiment) || this.shelf.has(keyOf(experiment));
    }
    async sight(experiment) {
        const replay = this.isTested(experiment)
            ? this.start.replay
            : await this.shelf.take(keyOf(experiment), () => this.bench.open(experiment));
        const timeoutSeconds = Math.min(this.start.timeoutSeconds, this.secondsLeft);
        if (!replay || timeoutSeconds <= 0)
            return undefined;
        const { env, cpus } = experiment.factor ?? {};
        return this.bench.attempt(replay, experiment, { timeoutSeconds, env, cpus });
    }
    ranAsAsked(experiment, { attempt }) {
        const first = this.start.first.attempt;
        // A checkout with a ref of its own may have tested some other commit than the one asked for.
        if (!this.isTested(experiment))
            return first.checkedOutSha === undefined || attempt.checkedOutSha === experiment.commit;
        // A job with background processes has no snapshot, and reports that it could not be given fewer CPUs.
        const unsupported = ({ obstacles }) => obstacles.filter(({ kind }) => kind === 'unsupported').length;
        return experiment.factor?.cpus === undefined || unsupported(attempt) <= unsupported(first);
    }
    record(experiment, sighting) {
        const { outcome: seen, inDoubt } = (0,observation/* observe */.l)(sighting, this.sought);
        if (seen === 'failed')
            this.sought ??= sighting.diagnosis;
        // Without an original, nothing is the same as it: the step just failed.
        const outcome = seen === 'same-failure' && !this.start.original ? 'failed' : seen;
        this.trials.push({ ...experiment, outcome, inDoubt });
        this.observations.push({ ...experiment, ...sighting, outcome, inDoubt });
    }
}
/** A download that ran out of time shows only as a job that did not get as far as its step. */
function wasCutShort({ attempt: { outcome, obstacles } }) {
    return outcome === 'failed-earlier' || outcome === 'not-reached' || obstacles.some(({ kind }) => kind === 'time');
}
function keyOf({ purpose, commit }) {
    return purpose === 'as-of' ? `${commit} as-of` : commit;
}

;// CONCATENATED MODULE: ./src/experiments/landmarks.ts
/** `commit` is the run's `GITHUB_SHA`, and `tested` what the job checked out. */
function landmarksOf({ run, pullRequest, commit, tested }, history) {
    const common = { tested: tested.sha, lastGreen: history.lastGreen?.run.headSha };
    const [mergedInto, merged] = commit.parents;
    if (pullRequest) {
        const base = merged === run.headSha && mergedInto !== undefined ? mergedInto : pullRequest.baseSha;
        const testsThePullRequest = tested.sha === run.headSha || tested.parents[1] === run.headSha;
        return testsThePullRequest ? { ...common, pullRequest: { base, head: run.headSha } } : { tested: tested.sha };
    }
    const [parent] = tested.parents;
    // A job that checks out some other ref has a history of its own, which the runs do not show.
    if (tested.sha !== run.headSha)
        return { tested: tested.sha, parent };
    // A merge queue makes a fresh branch each time, on top of what is queued before.
    return { ...common, parent, previous: run.event === 'merge_group' ? parent : history.previous?.headSha };
}

// EXTERNAL MODULE: ./src/model/failing-step.ts
var failing_step = __webpack_require__(66816);
// EXTERNAL MODULE: ./src/experiments/as-of.ts
var as_of = __webpack_require__(17586);
;// CONCATENATED MODULE: ./src/experiments/factors.ts
/** Zones on both sides of UTC, so that at any hour one of them has another date. */
const TIME_ZONES = ['America/Los_Angeles', 'Pacific/Kiritimati'];
function factorsFor({ cpus, canSnapshot }) {
    return [
        // Only a copy of the sandbox can be given other limits than the steps before had.
        ...(cpus > 1 && canSnapshot ? [{ label: 'one CPU', cpus: 1 }] : []),
        ...TIME_ZONES.map((zone) => ({ label: `TZ=${zone}`, env: { TZ: zone } })),
        // C needs no locale data. Runtimes that bring their own, such as Node.js and Java, follow the other.
        ...['C', 'de_DE.UTF-8'].map((locale) => ({ label: `LC_ALL=${locale}`, env: { LC_ALL: locale, LANG: locale } })),
    ];
}

;// CONCATENATED MODULE: ./src/experiments/premises.ts



const DETERMINISTIC = ['compile', 'lint', 'typecheck'];
const DEFAULT_ATTEMPTS = 3;
const READS_EVENT = /github\.(?:event\.(?!inputs|repository)|head_ref|event_path)|GITHUB_(?:HEAD_REF|EVENT_PATH)/;
function premisesOf(known, settings) {
    const { landmarks, plan, files, original, replayed, passedInAttempt, cpus } = known;
    const deterministic = DETERMINISTIC.includes((original ?? replayed)?.category ?? 'other');
    const repeats = settings.experiments.includes('repeat') && !deterministic;
    const canSnapshot = plan.services.length === 0;
    return {
        ...landmarks,
        enabled: settings.experiments,
        attempts: settings.attempts ?? (repeats ? DEFAULT_ATTEMPTS : 1),
        deterministic,
        hasOriginal: original !== undefined,
        dependsOnRun: dependsOnRun(plan),
        passedInAttempt,
        canSnapshot,
        factors: deterministic ? [] : factorsFor({ cpus, canSnapshot }),
        canResolveAsOf: (0,as_of/* canResolveAsOf */.i)(plan, files),
    };
}
/** A check of a pull request's title, or a test of what an earlier job built, would fail on any commit. */
function dependsOnRun(plan) {
    return (0,failing_step/* stepsToFailure */.J)(plan).some(({ step, treatment, failed }) => {
        if (treatment.kind === 'stand-in')
            return treatment.standIn === 'download-artifact';
        const inputs = [step.env, step.kind === 'run' && step.script, step.kind === 'uses' && step.with];
        return failed && READS_EVENT.test(JSON.stringify(inputs));
    });
}

;// CONCATENATED MODULE: ./src/pipeline/study.ts





/** Replays a failure once, and then spends the allowance on finding whose fault it is. The caller closes `replay`. */
async function study(subject, replay, { original, background }, allowance, context) {
    const { settings, machine, audience } = context;
    const { plan, source } = subject;
    const timeoutSeconds = allowance.firstReplaySeconds;
    audience.say(`Replaying "${plan.name}" at ${(0,names/* shortSha */.Fu)(source.tested.sha)}`);
    // This may turn out to be the last green commit too.
    const first = await (0,pipeline_bench/* sight */.Wx)(replay, { timeoutSeconds, listsPackages: true }, subject, context);
    const { history, passedInAttempt } = await background;
    const circumstances = {
        landmarks: landmarksOf({ ...subject, ...source }, history),
        plan,
        files: source.files,
        original,
        replayed: first.diagnosis,
        passedInAttempt,
        cpus: settings.cpus ?? machine.cpus,
    };
    const premises = premisesOf(circumstances, settings);
    const budgetSeconds = allowance.experimentSeconds();
    const bench = (0,pipeline_bench/* benchFor */.wL)(subject, history.lastGreen, { ...context, sources: context.sources.within(budgetSeconds) });
    return runExperiments({ premises, replay, first, original, timeoutSeconds, budgetSeconds }, bench);
}

;// CONCATENATED MODULE: ./src/pipeline/replay-session.ts




const INCONCLUSIVE = 'The step failed again with the same exit code. It runs several commands and printed nothing, so nothing shows that the same one failed.';
/** All that is done with one failure's replay: whose fault it is, and then what it looks like from inside. */
async function replayAndInspect(failure, subject, { background, allowance }, context) {
    const { settings, now } = context;
    const original = failure.log && failure.lead.diagnosis;
    const opened = (0,pipeline_bench/* replayOfSubject */.bl)(subject, context);
    const isLast = settings.experiments.length === 0 && !wantsInspection(settings) && (settings.attempts ?? 1) === 1;
    let first;
    let deadline = 0;
    const replay = {
        async attempt(options) {
            const attempt = await opened.attempt({ ...options, isLast });
            first ??= attempt;
            return attempt;
        },
        close: () => opened.close(),
    };
    const experimentSeconds = () => {
        const seconds = allowance.experimentSeconds();
        deadline = now() + seconds * 1000;
        return seconds - keptForInspection(seconds, first, settings);
    };
    try {
        const studied = await study(subject, replay, { original, background }, { ...allowance, experimentSeconds }, context);
        const conclusion = await concludeStudy(studied, failure, subject, context);
        const secondsLeft = () => (deadline - now()) / 1000;
        const inspection = await inspectStudy({ study: studied, replay, secondsLeft }, subject, context);
        return { ...conclusion, reason: reasonOf(conclusion, original), inspection };
    }
    finally {
        await replay.close();
    }
}
/** An inspection costs about four replays. An agent may use all that it is given. */
function keptForInspection(seconds, first, settings) {
    if (first?.outcome !== 'failed' || !wantsInspection(settings))
        return 0;
    return settings['fix-command'] === undefined ? Math.min(seconds / 3, 4 * first.seconds) : seconds / 2;
}
function reasonOf({ verdict, reason }, original) {
    return verdict === 'partly-reproduced' && original?.inconclusive ? INCONCLUSIVE : reason;
}

// EXTERNAL MODULE: ./src/pipeline/trust.ts
var pipeline_trust = __webpack_require__(7696);
// EXTERNAL MODULE: ./src/pipeline/unreplayed.ts
var unreplayed = __webpack_require__(11521);
;// CONCATENATED MODULE: ./src/pipeline/replay-stage.ts







const LEAST_FIRST_REPLAY_SECONDS = 600;
const DEFAULT_JOB_MINUTES = 360;
/** What is kept back from a job's own timeout, to clean up and publish in. */
const PUBLISHING_SECONDS = 45;
/** How long a sandbox outlives its last experiment. It also bounds an image's pull. */
const CLOSING_SECONDS = 20;
const SHORTEST_USEFUL_REPLAY_SECONDS = 5;
function isReplayable(failure) {
    return !failure.lead.diagnosis.platformFault && failure.plan !== undefined && failure.blockers.length === 0;
}
function casesToReplay({ cases }, { settings }) {
    return cases.filter(isReplayable).slice(0, settings['max-replays']);
}
/** The second stage: one conclusion for each of the triage's cases. Replays run one at a time, as they share a machine. */
async function replayCases(triage, context) {
    const { settings, now } = context;
    const chosen = casesToReplay(triage, context);
    let budgetSeconds = settings['time-budget'];
    const conclusions = new Map();
    for (const failure of triage.cases) {
        if (!chosen.includes(failure)) {
            conclusions.set(failure, await withoutReplay(failure, triage, context));
            continue;
        }
        const share = budgetSeconds / (chosen.length - chosen.indexOf(failure));
        let experimentsBegan;
        const takeShare = () => {
            experimentsBegan = now();
            return share;
        };
        conclusions.set(failure, await withReplay(failure, triage, takeShare, context));
        budgetSeconds -= (now() - (experimentsBegan ?? now())) / 1000;
    }
    return conclusions;
}
/** All that can be said of a case that is not replayed here. */
async function withoutReplay(failure, triage, context) {
    const limit = context.settings['max-replays'];
    const overLimit = {
        code: 'max-replays',
        message: `Only ${(0,wording/* count */.U)(limit, 'failure')} of a run may be replayed.`,
        setting: 'max-replays',
    };
    const conclusion = (0,unreplayed/* notReplayed */.q)(failure.lead.diagnosis.platformFault, isReplayable(failure) ? [overLimit] : failure.blockers);
    // Each case's background costs requests, which a run with a great many failures cannot afford.
    const isWorthIt = !failure.lead.diagnosis.platformFault && triage.cases.indexOf(failure) < Math.max(limit, 1);
    return isWorthIt ? withBackground(conclusion, await readBackground(failure, triage, context)) : conclusion;
}
function withBackground(conclusion, { lastGreen, passedInAttempt }) {
    if (passedInAttempt === undefined || conclusion.verdict === 'flaky')
        return { ...conclusion, lastGreen };
    const explanation = passedOnGitHub(passedInAttempt);
    return { ...conclusion, lastGreen, verdict: 'flaky', reason: explanation, cause: { kind: 'flaky', explanation } };
}
async function withReplay(failure, triage, takeShare, context) {
    const background = readBackground(failure, triage, context);
    const [conclusion] = await Promise.all([tryReplay(failure, triage, { background, takeShare }, context), background]);
    return withBackground(conclusion, await background);
}
async function tryReplay(failure, triage, { background, takeShare }, context) {
    const { plan, source, lead } = failure;
    if (!plan || !source)
        return (0,unreplayed/* notReplayed */.q)(undefined, failure.blockers);
    if (plan.risks.length > 0 && !(await context.audience.reviewRisks(plan)))
        return risksRefused(plan);
    const secondsLeft = () => (triage.ownJob ? secondsUntilTimeout(lead.job, plan, context.now()) : Infinity);
    const wanted = context.settings.timeout ?? Math.max(LEAST_FIRST_REPLAY_SECONDS, 2 * durationOf(lead.job, context.now()));
    if (secondsLeft() < SHORTEST_USEFUL_REPLAY_SECONDS)
        return (0,unreplayed/* notReplayed */.q)(undefined, [replay_stage_OUT_OF_TIME]);
    const allowance = {
        firstReplaySeconds: Math.min(wanted, secondsLeft()),
        experimentSeconds: () => Math.min(takeShare(), secondsLeft()),
    };
    const { run, pullRequest } = triage;
    const trust = await (0,pipeline_trust/* trustOf */.A)(run, source, plan, context);
    const lifetimeSeconds = Math.min(allowance.firstReplaySeconds + context.settings['time-budget'], secondsLeft()) + CLOSING_SECONDS;
    const subject = { run, pullRequest, source, plan, trust, lifetimeSeconds };
    try {
        return await replayAndInspect(failure, subject, { background, allowance }, context);
    }
    catch (error) {
        if (!(0,errors/* isRefailError */.qr)(error) || error.kind === 'interrupted')
            throw error;
        return (0,unreplayed/* notReplayed */.q)(undefined, [
            { code: error.kind === 'no-engine' ? 'no-engine' : 'setup-failed', message: error.message },
        ]);
    }
}
const replay_stage_OUT_OF_TIME = {
    code: 'out-of-time',
    message: "The job's own timeout-minutes leaves no time for a replay.",
};
function risksRefused({ risks }) {
    const unconfirmed = risks.filter(({ needsConfirmation }) => needsConfirmation);
    const [{ message, path, line } = { message: '', path: '', line: 0 }] = unconfirmed;
    const reason = `The job has ${(0,wording/* count */.U)(unconfirmed.length, 'risk')} that nobody has confirmed, the first at \`${path}:${line}\`. ${message} The \`accept-risks\` setting lifts that.`;
    return { ...(0,unreplayed/* notReplayed */.q)(undefined), verdict: 'blocked', reason };
}
function durationOf({ startedAt, completedAt }, now) {
    return startedAt === undefined
        ? 0
        : ((completedAt === undefined ? now : Date.parse(completedAt)) - Date.parse(startedAt)) / 1000;
}
function secondsUntilTimeout(job, plan, now) {
    return (plan.timeoutMinutes ?? DEFAULT_JOB_MINUTES) * 60 - durationOf(job, now) - PUBLISHING_SECONDS;
}


/***/ }),

/***/ 62222:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FK: () => (/* binding */ buildReport),
/* harmony export */   R1: () => (/* binding */ sharing),
/* harmony export */   pI: () => (/* binding */ runFacts)
/* harmony export */ });
/* harmony import */ var _model_names_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(81601);
/* harmony import */ var _next_steps_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76599);
/* harmony import */ var _unreplayed_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(11521);



const MISSING_LOGS = {
    'job-running': undefined,
    'never-started': undefined,
    expired: 'GitHub no longer keeps the log of',
    forbidden: 'A token with `actions: read` is needed for the log of',
    unavailable: 'GitHub did not deliver the log of',
};
/** The lead has them all. Repeated for each of 256 legs, they would make the report tens of megabytes. */
const SHARED_FAILURES = 10;
function buildReport(triage, conclusions, context) {
    const jobs = [...conclusions].flatMap(([failure, conclusion]) => {
        const lead = leadReport(failure, conclusion, triage, context);
        return [lead, ...failure.others.map((other) => sharing(lead, ownFacts(other)))];
    });
    return {
        schemaVersion: 1,
        run: runFacts(triage.run, triage.pullRequest),
        jobs: jobs.length > 0 ? jobs : [neverStarted(triage.run)],
        warnings: [...triage.warnings, ...missingLogWarnings(triage.cases)],
    };
}
function runFacts(run, pullRequest) {
    const { id, attempt, url, workflowName: workflow, event, headSha, headBranch } = run;
    return {
        repository: (0,_model_names_js__WEBPACK_IMPORTED_MODULE_0__/* .fullName */ .fq)(run.repository),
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
    return { name, id, url, failedStep, excerpt: [...diagnosis.excerpt] };
}
function leadReport(failure, { seenInReplay, ...conclusion }, { ownJob }, { audience }) {
    const { lead, source, plan, failures } = failure;
    const { category, platformFault } = lead.diagnosis;
    const report = {
        ...ownFacts(lead),
        commit: source?.tested.sha,
        category,
        failures: [...failures],
        signature: lead.signature,
        platformFault,
        risks: platformFault ? [] : [...(plan?.risks ?? [])],
        ...conclusion,
        ...seenInReplay,
    };
    return { ...report, nextSteps: (0,_next_steps_js__WEBPACK_IMPORTED_MODULE_1__/* .nextSteps */ .Z)(report, audience.speaks, ownJob) };
}
/** The report of a job that failed as `lead` did. The replays stay with the lead, as they ran only once. */
function sharing(lead, { name, id, url, failedStep, excerpt }) {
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
function missingLogWarnings(cases) {
    return cases.flatMap(({ lead: { missingLog, job } }) => {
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
        ...(0,_unreplayed_js__WEBPACK_IMPORTED_MODULE_2__/* .notReplayed */ .q)(platformFault),
        nextSteps: [{ text: platformFault.advice }],
        risks: [],
    };
}


/***/ })

};

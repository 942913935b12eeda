export const id = 5397;
export const ids = [5397];
export const modules = {

/***/ 35397:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  rerunCommand: () => (/* binding */ rerunCommand)
});

// EXTERNAL MODULE: ./src/pipeline/desk.ts
var desk = __webpack_require__(53661);
// EXTERNAL MODULE: ./src/experiments/observation.ts
var observation = __webpack_require__(45318);
// EXTERNAL MODULE: ./src/model/wording.ts
var wording = __webpack_require__(81017);
// EXTERNAL MODULE: ./src/model/failing-step.ts
var failing_step = __webpack_require__(66816);
// EXTERNAL MODULE: ./src/replay/attempt.ts
var attempt = __webpack_require__(43114);
// EXTERNAL MODULE: ./src/replay/fresh-sandbox.ts
var fresh_sandbox = __webpack_require__(47757);
// EXTERNAL MODULE: ./src/replay/guest.ts
var guest = __webpack_require__(44651);
;// CONCATENATED MODULE: ./src/replay/job-memo.ts
function writeMemo({ state, masks }) {
    const records = state.records.map((record) => ({ ...record, output: [], outputSeconds: [], children: undefined }));
    // Steps choose the names of their outputs, but only ever give them text, so no output can pass for these.
    return JSON.stringify({ state: { ...state, records }, masks }, (_, value) => {
        if (value instanceof Map)
            return { $map: [...value] };
        return value instanceof Set ? { $set: [...value] } : value;
    });
}
/** refail wrote it, and kept it where no step can reach. */
function readMemo(memo) {
    return JSON.parse(memo, (_, value) => {
        if (Array.isArray(value?.$map))
            return new Map(value.$map);
        return Array.isArray(value?.$set) ? new Set(value.$set) : value;
    });
}

// EXTERNAL MODULE: ./src/replay/job.ts + 1 modules
var replay_job = __webpack_require__(34815);
// EXTERNAL MODULE: ./src/replay/run-job.ts + 15 modules
var run_job = __webpack_require__(59706);
;// CONCATENATED MODULE: ./src/replay/resumable.ts







/** One attempt, which starts from what an earlier process's set-up steps made, or else leaves that for a later one. */
function attemptResuming(request, given, { setUpSteps, name, timeoutSeconds }) {
    const started = given.now();
    const deadline = started + timeoutSeconds * 1000;
    const masks = [];
    const onEvent = (event) => {
        if (event.kind === 'secret')
            masks.push(event.value);
        given.onEvent(event);
    };
    const steps = (0,failing_step/* stepsToFailure */.J)(request.plan);
    const [setUp, between] = [steps.slice(0, setUpSteps), steps.slice(setUpSteps, -1)];
    return (0,fresh_sandbox/* inSandbox */.H)({ request, effects: { ...given, onEvent }, resume: name }, async (setting) => {
        const { memo } = setting.sandbox;
        const prepared = memo ? await resume(setting, memo, setUp, deadline) : await runSetUp(setting, setUpSteps, deadline);
        const isNew = !memo && !prepared.stopped && setUp.some(isWorthKeeping);
        const job = isNew ? await keep(prepared.job, name, masks) : prepared.job;
        const outcome = prepared.stopped ??
            (await (0,run_job/* runInTurn */.Cl)(job, between, deadline)) ??
            (await (0,run_job/* runFailingStep */.Ad)(job, deadline, { timeoutSeconds }));
        return { ...(0,attempt/* attemptOf */.t)(job, outcome), reused: Boolean(memo), seconds: (given.now() - started) / 1000 };
    });
}
/** A job is prepared as far as the step that is marked as failed, so the mark is moved for a while. */
async function runSetUp(setting, count, deadline) {
    const { request } = setting;
    const steps = request.plan.steps.map((step, index) => ({ ...step, failed: index === count }));
    const { job, stopped } = await (0,run_job/* prepareJob */.LS)({ ...setting, request: { ...request, plan: { ...request.plan, steps } } }, deadline);
    return { job: { ...job, request }, stopped };
}
async function keep(job, name, masks) {
    const { sandbox, state } = job;
    // A later checkout would undo what set-up did to a tracked file, and without git it would empty the folder.
    const folder = state.checkoutFolder;
    const isPristine = !folder || (await (0,guest/* ask */.k)(sandbox, ['git', '-C', folder, 'diff', '--quiet', 'HEAD'])).exitCode === 0;
    // What was set up in spite of an obstacle may be incomplete, and the next try may fare better.
    const isWhole = state.obstacles.every(({ kind }) => kind === 'root' || kind === 'skipped-step');
    const snapshot = isPristine && isWhole ? await sandbox.snapshot() : undefined;
    if (!(await snapshot?.keep?.(name, writeMemo({ state, masks })))) {
        state.notes.push('What the earlier steps set up could not be kept, so they will run again next time.');
    }
    return snapshot ? (0,replay_job/* forkJob */.i)(job, await snapshot.open()) : job;
}
async function resume(setting, memo, setUp, deadline) {
    const { state, masks } = readMemo(memo);
    for (const value of masks)
        setting.effects.onEvent({ kind: 'secret', value });
    const fresh = await (0,replay_job/* startJob */._)(setting);
    const job = { ...fresh, state: { ...fresh.state, ...state, checkedOutSha: undefined } };
    return { job, stopped: await (0,run_job/* runInTurn */.Cl)(job, setUp.flatMap(checkoutInPlace), deadline) };
}
/** Brings the tracked files up to date, and leaves what was installed among them. */
function checkoutInPlace(planned) {
    const { step } = planned;
    if (step.kind !== 'uses' || !isCheckout(planned))
        return [];
    return [{ ...planned, step: { ...step, with: { ...step.with, clean: 'false', submodules: 'false' } } }];
}
function isCheckout({ treatment }) {
    return treatment.kind === 'stand-in' && treatment.standIn === 'checkout';
}
function isWorthKeeping(planned) {
    return planned.treatment.kind !== 'skip' && !isCheckout(planned);
}

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
;// CONCATENATED MODULE: ./src/replay/set-up-steps.ts

// What a step made may be used again only if an edit to the code would not change it. So these are lists of what is
// known to be so, and a step that is not on them runs every time.
const INSTALLERS = [
    /^(?:(?:npm|bun) (?:ci|i)|pnpm i|(?:npm|pnpm|bun|yarn) (?:install|config))(?: |$)/,
    /^yarn(?: --[\w-]+)*$/,
    /^(?:pip3?|pipx|pipenv|poetry|pdm|uv(?: pip| tool| python)?|gem|bundle|composer|conda|mamba|mise|asdf) (?:install|sync|config)(?: |$)/,
    /^(?:apt|apt-get|apk|dnf|yum|brew|venv|virtualenv|uv venv)(?: |$)/,
    /^(?:corepack|rustup|nvm) (?:enable|prepare|install|use|update|default|show|toolchain|component|target)(?: |$)/,
    /^(?:go mod download|cargo fetch|dotnet restore|mix deps\.get|(?:npx )?playwright install|git config)\b/,
];
const READS_NO_FILE = /^(?:(?:echo|printf|export|set|cd|pwd|mkdir|touch|sleep|date|true|which|uname)(?: |$)|(?:[\w-]+ --version|go version|(?:node|p?npm|yarn|ruby) -v)$|(?:source|\.) \S*bin\/activate$|\w+=\S*$)/;
const PREFIX = /^(?:sudo |\w+=\S* |python[\d.]* -m )/;
/** Installing a folder copies the code, unless the install is editable. */
const INSTALLS_FOLDER = /\binstall\b(?:(?! -e | --editable ).){0,500} ["']?(?:\.|\S{1,200}\/(?: |$))/;
const DEPENDS_ON_COMMIT = /hashFiles|github\.sha|GITHUB_SHA|head\.sha/i;
const SET_UP_ACTION = /(?:^|[-/])(?:setup|install|toolchain|cache)(?:[-/@])/i;
const MANIFEST = /^(?:.*[.-]lock(?:b|file|\.json|\.ya?ml)?|package\.json|npm-shrinkwrap\.json|pnpm-workspace\.yaml|\.(?:npm|yarn|nvm)rc(?:\.yml)?|.*(?:requirements|constraints).*\.(?:txt|in)|pyproject\.toml|setup\.(?:py|cfg)|Pipfile|environment\.ya?ml|go\.(?:mod|sum|work)|Cargo\.toml|rust-toolchain(?:\.toml)?|Gemfile|.*\.gemspec|composer\.json|mix\.exs|.*\.(?:csproj|fsproj|props|patch|tgz|whl)|global\.json|\.?mise\.toml|\.[\w-]+-versions?|\.gitmodules)$/;
/** How many of the job's first steps only set it up: they check out, and install tools and dependencies. */
function countSetUpSteps({ steps }) {
    const first = steps.findIndex((step) => step.failed || !onlySetsUp(step));
    return Math.max(first, 0);
}
/** The files that set-up steps go by: lock files, manifests, submodules, and any other that one of them names. */
function setUpInputs(steps, entries) {
    const words = JSON.stringify(steps.map(({ step }) => step)).split(/\\[nt]|[^\w./@+-]+/);
    const named = new Set(words.map((word) => external_node_path_.posix.basename(word)));
    return entries.filter(({ path, type }) => {
        const name = external_node_path_.posix.basename(path);
        return type !== 'blob' || named.has(name) || MANIFEST.test(name) || /(?:^|\/)requirements\//.test(path);
    });
}
function onlySetsUp({ step, treatment }) {
    if (treatment.kind !== 'run')
        return true;
    if (DEPENDS_ON_COMMIT.test(JSON.stringify(step)))
        return false;
    if (step.kind === 'run')
        return commandsOf(step.script).every(isSetUpCommand);
    return step.kind === 'uses' && step.action.kind === 'remote' && SET_UP_ACTION.test(step.uses);
}
/** Blind to quotes, so it cuts too often. A piece that is no command is then unknown, which errs on the safe side. */
function commandsOf(script) {
    return script
        .replaceAll('\\\n', ' ')
        .replace(/\$\{\{[^{}]*\}\}/g, 'value')
        .replace(/\d?>&\d/g, '')
        .split(/[\n;&|`]|\$\(/)
        .map((command) => command.trim().replace(/\s+/g, ' '))
        .filter((command) => command !== '' && !command.startsWith('#'));
}
function isSetUpCommand(command) {
    let bare = command;
    while (PREFIX.test(bare))
        bare = bare.replace(PREFIX, '');
    if (/(?:^|[\s(])<|<\(/.test(bare))
        return false;
    return (READS_NO_FILE.test(bare) || (INSTALLERS.some((installer) => installer.test(bare)) && !INSTALLS_FOLDER.test(bare)));
}

// EXTERNAL MODULE: ./src/pipeline/bench.ts + 2 modules
var bench = __webpack_require__(10307);
// EXTERNAL MODULE: ./src/pipeline/planning.ts + 1 modules
var planning = __webpack_require__(58589);
;// CONCATENATED MODULE: ./src/pipeline/rerun.ts







/** Raised when what is kept between runs changes its shape. */
const KEPT_FORMAT = 1;
const NO_WORKFLOW = { code: 'no-workflow-file', message: 'The working tree has no workflow for this run.' };
/** Runs the failed job as the working tree has it, workflow included, and sets the outcome beside the original. */
async function rerun({ subject: tested, original, tree }, context) {
    const subject = await movedTo(tree, tested, context);
    if ('verdict' in subject)
        return subject;
    const refusal = await (0,desk/* vet */.Az)(subject.plan, context);
    if (refusal)
        return refusal;
    const setUp = subject.plan.steps.slice(0, countSetUpSteps(subject.plan));
    const { request, effects, timeoutSeconds } = (0,desk/* sittingFor */.m7)(subject, { ...context, sources: tree.sources });
    const name = nameOfSetUp({ ...subject, plan: { ...subject.plan, steps: setUp } }, tree, context);
    const attempt = await attemptResuming(request, effects, { setUpSteps: setUp.length, name, timeoutSeconds });
    const changedFiles = await context.sources.changedFiles(tested.source.tested, tree.commit);
    const diagnosis = (0,bench/* diagnoseAttempt */.ad)(attempt, subject, context);
    const sawTree = attempt.checkedOutSha === tree.commit.sha;
    return {
        ...judge(attempt, { original, diagnosis, changes: sawTree ? changedFiles.length : 0 }),
        changedFiles,
        reusedSteps: attempt.reused ? setUp.map((step) => step.name) : [],
        failures: diagnosis?.failures ?? [],
        excerpt: diagnosis?.excerpt ?? [],
        obstacles: attempt.obstacles,
        notes: [...tree.notes, ...(sawTree ? [] : ['The job did not check out the working tree.']), ...attempt.notes],
        seconds: attempt.seconds,
    };
}
async function movedTo({ commit, entries }, subject, context) {
    const run = { ...subject.run, headSha: commit.sha };
    const pullRequest = subject.pullRequest && { ...subject.pullRequest, headSha: commit.sha };
    const original = { plan: subject.plan, tested: subject.source.tested };
    const outcome = (await (0,planning/* planAt */.Jl)({ run, pullRequest, commit }, original, context)) ?? { blocker: NO_WORKFLOW };
    if ('blocker' in outcome)
        return (0,desk/* refusalFor */.II)(outcome.blocker);
    const source = { commit, tested: commit, files: entries.map(({ path }) => path) };
    return { ...subject, run, pullRequest, source, plan: outcome.plan };
}
/** All that the set-up steps' work depends on, and all that decided what they were let do. */
function nameOfSetUp({ run, plan, trust }, { entries }, { settings, github }) {
    const { key, contexts, env, defaults, container, actionShas } = plan;
    const steps = plan.steps.map(({ step, treatment }) => [step, treatment]);
    const policy = [
        settings['allow-hosts'],
        settings.offline,
        settings.credentials,
        settings['allow-docker-socket'],
        trust,
    ];
    const job = [github.serverUrl, run.repository, run.id, key, contexts, env, defaults, container, actionShas, steps];
    // A line added above the job moves its steps, and changes nothing that they do.
    const withoutLines = (name, value) => typeof value === 'number' && /line$/i.test(name) ? undefined : value;
    return JSON.stringify([KEPT_FORMAT, job, policy, setUpInputs(plan.steps, entries)], withoutLines);
}
function judge(attempt, { original, diagnosis, changes }) {
    const step = `"${attempt.steps.at(-1)?.name ?? ''}"`;
    switch ((0,observation/* observe */.l)({ attempt, diagnosis }, original).outcome) {
        case 'passed':
            return changes > 0
                ? { verdict: 'fixed', reason: `${step} passes with your changes to ${(0,wording/* count */.U)(changes, 'file')}.` }
                : { verdict: 'not-reproduced', reason: `${step} passes here, but on the very files that it failed on in CI.` };
        case 'same-failure':
            return { verdict: 'still-failing', reason: `${step} fails as it did in CI.` };
        case 'failed':
            return { verdict: 'still-failing', reason: `${step} fails. There is no log from CI to compare with.` };
        case 'partly-same-failure':
            if (diagnosis?.inconclusive) {
                return {
                    verdict: 'still-failing',
                    reason: `${step} fails silently, as in CI, though perhaps in another command.`,
                };
            }
            return { verdict: 'failing-differently', reason: `${step} has some of the failures that it had in CI, not all.` };
        case 'other-failure': {
            const how = attempt.outcome === 'failed' ? 'but not as it did in CI' : 'before the step that failed in CI';
            return { verdict: 'failing-differently', reason: `${step} fails, ${how}.` };
        }
        default:
            return { verdict: 'blocked', reason: attempt.obstacles[0]?.detail ?? 'The step that failed in CI did not run.' };
    }
}

// EXTERNAL MODULE: ./src/pipeline/triage.ts + 2 modules
var triage = __webpack_require__(2877);
// EXTERNAL MODULE: ./src/source/working-files.ts
var working_files = __webpack_require__(59892);
// EXTERNAL MODULE: ./src/source/working-tree.ts
var working_tree = __webpack_require__(76767);
// EXTERNAL MODULE: ./src/cli/choose-case.ts
var choose_case = __webpack_require__(62694);
// EXTERNAL MODULE: ./src/cli/desk/exit-code.ts
var exit_code = __webpack_require__(79760);
// EXTERNAL MODULE: ./src/report/clip.ts
var clip = __webpack_require__(62050);
// EXTERNAL MODULE: ./src/report/wording.ts
var report_wording = __webpack_require__(25594);
// EXTERNAL MODULE: ./src/sanitize/terminal-lines.ts
var terminal_lines = __webpack_require__(26569);
;// CONCATENATED MODULE: ./src/cli/desk/rerun-text.ts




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
/** The verdict comes last, where the eye is after a command has run. */
function renderRerun(safe, { colour }) {
    return (0,terminal_lines/* deriveTerminalText */.Fy)(safe, colour, (result) => [
        ...('failures' in result ? details(result) : []),
        (0,terminal_lines/* line */.n8) `${(0,terminal_lines/* styled */.I4)(...HEADLINES[result.verdict])} ${result.reason}`,
    ]);
}
function details({ excerpt, failures, obstacles, notes, reusedSteps, reason }) {
    const more = failures.length - LISTED;
    const reuse = reusedSteps.length > 0 ? [`Reused what ${(0,wording/* count */.U)(reusedSteps.length, 'step')} had set up.`] : [];
    return [
        ...(excerpt.length > 0 ? (0,terminal_lines/* quoted */.TL)((0,clip/* clipLines */.U_)(excerpt.join('\n'), EXCERPT_LINES, 2 * report_wording/* LINE_BYTES */.Z5)) : []),
        ...failures.slice(0, LISTED).map((failure) => (0,terminal_lines/* line */.n8) `  ${(0,terminal_lines/* styled */.I4)('red', '✗')} ${describe(failure)}`),
        ...(more > 0 ? [(0,terminal_lines/* line */.n8) `    and ${more} more`] : []),
        ...obstacles
            .filter(({ detail, setting }) => detail !== reason || setting !== undefined)
            .map(({ detail, setting }) => (0,terminal_lines/* line */.n8) `  ${(0,terminal_lines/* styled */.I4)('yellow', '!')} ${detail}${setting ? ` See --${setting}.` : ''}`),
        ...[...reuse, ...notes].map((note) => (0,terminal_lines/* styled */.I4)('dim', note)),
    ];
}
function describe(failure) {
    return [(0,report_wording/* locationOf */.hD)(failure), (0,clip/* clip */.$Q)((0,clip/* firstLine */.TM)(failure.test ?? failure.message), report_wording/* LINE_BYTES */.Z5)].filter(Boolean).join(' · ');
}

// EXTERNAL MODULE: ./src/cli/invocation.ts
var cli_invocation = __webpack_require__(95230);
// EXTERNAL MODULE: ./src/cli/with-run.ts
var with_run = __webpack_require__(80095);
;// CONCATENATED MODULE: ./src/cli/commands/rerun.ts










async function rerunCommand(run, invocation) {
    const files = await (0,working_files/* listWorkingFiles */.D)(invocation);
    return (0,with_run.withRun)(run, invocation, async (target, context) => {
        const found = await (0,triage.triage)(target, context);
        const failure = await (0,choose_case/* chooseCase */.I)(found, invocation);
        const result = await rerunCase(failure, found, files, context);
        const document = { schemaVersion: 1, runId: found.run.id, job: failure.lead.job.name, ...result };
        (0,cli_invocation/* show */.WU)(invocation.sanitizer.data(document), renderRerun, invocation);
        return (0,exit_code/* exitCodeOf */.F)(result);
    }, { preferLastResult: true });
}
async function rerunCase(failure, found, files, context) {
    const subject = await (0,desk/* subjectOf */.et)(failure, found, context);
    if ('verdict' in subject)
        return subject;
    const inCi = { tested: subject.source.tested, headSha: found.run.headSha };
    const tree = await (0,working_tree/* commitWorkingTree */.Z)(files, inCi, context.sources, context.signal);
    return rerun({ subject, tree, original: failure.log && failure.lead.diagnosis }, context);
}


/***/ }),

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
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(99779);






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
    const sizes = new Map([...paths].flatMap((path) => present(root, path).map(({ size }) => [path, size])));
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
function present(root, path) {
    const file = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(root, path);
    try {
        const stats = (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.lstatSync)(file);
        const isInside = (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.realpathSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(file)) === (0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(file);
        return isInside && (stats.isFile() || stats.isSymbolicLink()) ? [stats] : [];
    }
    catch {
        return [];
    }
}
function records(listing) {
    return listing.split('\0').filter(Boolean);
}
/**
 * With the user's own configuration, for their global ignore file. These commands run no hook or filter, and a
 * repository's two other ways to start a program, a file system monitor and a lazy fetch, are shut.
 */
async function read({ cwd, env, signal }, ...args) {
    const options = { cwd, signal, maxBuffer: MAX_LISTING_BYTES };
    const shut = { GIT_ALLOW_PROTOCOL: 'none', GIT_NO_LAZY_FETCH: '1', GIT_OPTIONAL_LOCKS: '0' };
    try {
        const argv = ['-c', 'core.fsmonitor=false', ...args];
        return (await (0,node_util__WEBPACK_IMPORTED_MODULE_3__.promisify)(node_child_process__WEBPACK_IMPORTED_MODULE_0__.execFile)('git', argv, { ...options, env: { ...env, ...shut } })).stdout;
    }
    catch (cause) {
        const message = `The working tree cannot be read. Run this in a clone of the repository. (${(0,_git_js__WEBPACK_IMPORTED_MODULE_5__/* .complaint */ .U)((0,_model_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .messageOf */ .bD)(cause))})`;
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
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(99779);
/* harmony import */ var _trees_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(99576);





const TIMEOUT_MS = 10 * 60_000;
const AUTHOR = ['-c', 'user.name=refail', '-c', 'user.email=refail@localhost'];
/** Commits the files on top of what CI tested. The work is done in refail's mirror, whose configuration runs nothing. */
async function commitWorkingTree(files, { tested, headSha }, sources, signal) {
    const git = new _git_js__WEBPACK_IMPORTED_MODULE_3__/* .Git */ .T((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(sources.folder, tested.gitDir), { home: sources.folder, timeoutMs: TIMEOUT_MS, signal });
    const fetch = (revision) => sources.fetch({ repository: tested.repository, revision });
    const commitOnto = async (parent, tree) => fetch((await git.records([...AUTHOR, 'commit-tree', tree, '-p', parent.sha, '-m', 'The working tree'])).join());
    let tree = await writeTree(git, files);
    const notes = [];
    const [baseSha, mergedSha] = tested.parents;
    // Without the base, a failure that only the merge has would seem to be fixed.
    if (baseSha !== undefined && mergedSha === headSha) {
        const [base, head] = await Promise.all([fetch(baseSha), fetch(headSha)]);
        // This fetches their history, which GitHub could not be asked for by way of a commit that it has never seen.
        await sources.commitsBetween(base, head);
        const merged = await sources.merge(base, await commitOnto(head, tree));
        if (merged)
            tree = `${merged.sha}^{tree}`;
        const outcome = merged ? 'The working tree was merged with it too.' : 'The working tree conflicts, so it ran alone.';
        notes.push(`CI tested a merge with ${(0,_model_names_js__WEBPACK_IMPORTED_MODULE_2__/* .shortSha */ .Fu)(base.sha)}. ${outcome}`);
    }
    const commit = await commitOnto(tested, tree);
    return { commit, notes, entries: await (0,_trees_js__WEBPACK_IMPORTED_MODULE_4__/* .listTree */ .nT)(git, commit.sha), sources: serving(commit, tested, sources) };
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
/** A checkout that wants history gets the parent's. */
function serving(commit, parent, sources) {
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

export const id = 146;
export const ids = [146];
export const modules = {

/***/ 66816:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ failingStep),
/* harmony export */   J: () => (/* binding */ stepsToFailure)
/* harmony export */ });
function failingStep({ steps }) {
    return steps.find(({ failed }) => failed);
}
/** The steps that a replay comes to, the failing one last. None when no step has failed. */
function stepsToFailure({ steps }) {
    return steps.slice(0, steps.findIndex(({ failed }) => failed) + 1);
}


/***/ }),

/***/ 63512:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  R: () => (/* binding */ onHeadCommit)
});

;// CONCATENATED MODULE: ./src/diagnose/line-map.ts
/** Follows a line through the diff from a test merge to its head. Undefined when the head does not have the line. */
function mapLine(hunks, line) {
    let shift = 0;
    for (const { fromLine, fromCount, toCount } of hunks) {
        // Git numbers a pure insertion by the line before it.
        const firstAffected = fromCount === 0 ? fromLine + 1 : fromLine;
        if (line < firstAffected)
            continue;
        if (line < firstAffected + fromCount)
            return undefined;
        shift += toCount - fromCount;
    }
    return line + shift;
}

// EXTERNAL MODULE: ./src/model/errors.ts
var errors = __webpack_require__(87206);
;// CONCATENATED MODULE: ./src/pipeline/locations.ts


/** Annotations sit on the run's head commit, while a log speaks of the commit that was tested. */
async function onHeadCommit(failures, { run, tested }, sources) {
    if (tested.sha === run.headSha || !failures.some(({ line }) => line))
        return failures;
    const hunks = await (0,errors/* optional */.lq)(hunksByPath(failures, tested, run, sources));
    return failures.map(({ line, ...failure }) => {
        const mapped = hunks && line && mapLine(hunks.get(failure.path ?? '') ?? [], line);
        return mapped ? { ...failure, line: mapped } : failure;
    });
}
async function hunksByPath(failures, tested, run, sources) {
    const head = await sources.fetch({ repository: run.repository, revision: run.headSha });
    const named = new Set(failures.map(({ path }) => path));
    const hunks = new Map();
    for (const path of await sources.changedFiles(tested, head)) {
        if (named.has(path))
            hunks.set(path, await sources.hunks(tested, head, path));
    }
    return hunks;
}


/***/ }),

/***/ 58589:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  mn: () => (/* binding */ checkouts),
  Jl: () => (/* binding */ planAt),
  V0: () => (/* binding */ workflowAt),
  _X: () => (/* binding */ workingDirectoryOf)
});

// EXTERNAL MODULE: ./src/model/errors.ts
var errors = __webpack_require__(87206);
// EXTERNAL MODULE: ./src/model/failing-step.ts
var failing_step = __webpack_require__(66816);
// EXTERNAL MODULE: ./src/workflow/knowledge.ts
var workflow_knowledge = __webpack_require__(14561);
// EXTERNAL MODULE: ./src/workflow/syntax.ts
var syntax = __webpack_require__(73110);
// EXTERNAL MODULE: ./src/workflow/values.ts
var workflow_values = __webpack_require__(5027);
// EXTERNAL MODULE: ./src/plan/action-catalog.ts
var action_catalog = __webpack_require__(64227);
// EXTERNAL MODULE: ./src/plan/action-roles.ts
var action_roles = __webpack_require__(57905);
// EXTERNAL MODULE: ./src/plan/align.ts
var align = __webpack_require__(40714);
// EXTERNAL MODULE: ./src/plan/blockers.ts
var blockers = __webpack_require__(33236);
// EXTERNAL MODULE: ./src/plan/build-plan.ts + 7 modules
var build_plan = __webpack_require__(58762);
// EXTERNAL MODULE: ./src/plan/find-leg.ts + 2 modules
var find_leg = __webpack_require__(14071);
// EXTERNAL MODULE: ./src/plan/job-view.ts
var job_view = __webpack_require__(72528);
// EXTERNAL MODULE: ./src/plan/legs.ts + 2 modules
var legs = __webpack_require__(34368);
// EXTERNAL MODULE: ./src/plan/lost-values.ts
var lost_values = __webpack_require__(22900);
// EXTERNAL MODULE: ./src/plan/named-legs.ts
var named_legs = __webpack_require__(40210);
// EXTERNAL MODULE: ./src/plan/outcome.ts
var outcome = __webpack_require__(98655);
;// CONCATENATED MODULE: ./src/plan/plan-other-commit.ts














/** Plans the same job, leg and failing step in another commit's own workflow, without what was true of one commit only. */
function planForOtherCommit(original, request) {
    return (0,outcome/* outcomeOf */.s)(request.path, plan(original, request));
}
async function plan(original, request) {
    const { referencedWorkflows } = original;
    const view = sameLeg(original, await (0,legs/* legsOf */.x)({ ...request, referencedWorkflows }));
    if ('code' in view)
        return view;
    const counterparts = sameSteps(original, view);
    if ('code' in counterparts)
        return counterparts;
    const inUse = new Set(view.job.steps.flatMap((step) => step.kind === 'uses' && step.action.kind === 'remote' ? (0,action_catalog/* actionKey */.M)(step.action) : []));
    const actionShas = (0,workflow_values/* keepValues */.CL)(original.actionShas, (sha, key) => (inUse.has(key) ? sha : undefined));
    const built = await (0,build_plan/* buildPlan */.G)({
        view,
        dockerSocket: request.dockerSocket,
        catalog: new action_catalog/* ActionCatalog */.c(request.files, actionShas),
        failure: { step: Math.max(...counterparts.keys()) },
        evidenceOf: (step) => carriedEvidence(step, counterparts.get(step.index)),
    });
    const toolVersions = (0,workflow_values/* keepValues */.CL)(original.toolVersions, (version, tool) => {
        const asked = toolRequest(original, tool);
        return asked !== undefined && asked === toolRequest(built, tool) ? version : undefined;
    });
    return { ...built, name: original.name, actionShas, toolVersions, referencedWorkflows };
}
function sameLeg(original, legs) {
    const { key, name, contexts } = original;
    const fits = (leg) => (0,find_leg/* fitsMatrix */.iU)(leg, contexts.matrix);
    const byName = (0,named_legs/* legsNamed */.x)(legs, name).filter(job_view/* hasSteps */.yx);
    const renamed = legs.filter(job_view/* hasSteps */.yx).filter((leg) => leg.job.key === key && !leg.called && fits(leg));
    const sameKey = (0,find_leg/* prefer */.D8)(byName.length > 0 ? byName : renamed, (leg) => leg.job.key === key);
    const candidates = (0,find_leg/* prefer */.D8)(sameKey, fits);
    const [leg] = candidates;
    if (!leg)
        return (0,blockers/* blocker */.Z)('job-not-found', `At this commit, the workflow has no job "${name}".`);
    if (candidates.length > 1)
        return (0,find_leg/* ambiguous */.zs)(candidates);
    const carried = (0,workflow_values/* keepValues */.CL)(contexts, (value, context) => {
        if (leg.knowledge.complete.includes(context))
            return undefined;
        const own = (0,workflow_values/* valueAt */.fK)(leg.knowledge.contexts, [context]);
        return (0,workflow_values/* isMapping */.pi)(value) ? { ...withoutCommits(value), ...((0,workflow_values/* isMapping */.pi)(own) && own) } : undefined;
    });
    const view = (0,job_view/* viewOf */.du)({ ...leg, knowledge: (0,workflow_knowledge/* withContexts */.b$)(leg.knowledge, carried) });
    return view.labels ? view : (0,job_view/* viewOf */.du)(view, { labels: original.runsOn });
}
function carriedEvidence(step, before) {
    if (!before)
        return {};
    const isSameCondition = before.step.if === step.if && !(0,job_view/* dependsOnState */.i5)(step.if);
    return {
        ranOriginally: isSameCondition ? before.ranOriginally : undefined,
        recorded: (0,workflow_values/* keepValues */.CL)(before.recorded, (value, source) => isSetting(source) && !namesCommit(value) ? value : undefined),
    };
}
/** Whether an expression reads only how the run was set up, and nothing of its event or its steps. */
function isSetting(source) {
    return (0,syntax/* referencesOf */.CL)((0,syntax/* parseExpression */.YK)(source).tree).every((reference) => lost_values/* PLANNED_CONTEXTS */.MM.includes(reference[0]) || reference.join('.').startsWith('github.event.inputs.'));
}
/** What other jobs handed on is assumed to hold for this commit too, unless it looks as if it names a commit. */
function withoutCommits(values) {
    return (0,workflow_values/* keepValues */.CL)(values, (value) => {
        if ((0,workflow_values/* isMapping */.pi)(value))
            return withoutCommits(value);
        return typeof value === 'string' && namesCommit(value) ? undefined : value;
    });
}
function namesCommit(text) {
    return /(?<![0-9a-z])g?[0-9a-f]{7,64}(?![0-9a-z])/.test(text);
}
/** The original's steps by the index of their counterparts. The last is the failing one. */
function sameSteps(original, { job, workflow }) {
    const failed = original.steps.findIndex((step) => step.failed);
    const [best, next] = (0,align/* align */.M)({
        steps: job.steps.length,
        entries: failed + 1,
        score: (step, entry) => likeness(job.steps[step], original.steps[entry]?.step),
        missing: () => 1,
        stray: () => 1,
    }).filter(({ last }) => last?.entry === failed);
    const name = original.steps[failed]?.name ?? '';
    const position = { path: workflow.path, line: job.lineOf() };
    if (!best)
        return (0,blockers/* blocker */.Z)('step-not-found', `At this commit, the job has no step "${name}".`, position);
    if (best.score === next?.score)
        return (0,blockers/* blocker */.Z)('ambiguous-step', `At this commit, several steps are like "${name}".`, position);
    return new Map([...(0,align/* entriesByStep */.E)(best.last)].flatMap(([step, entry]) => {
        const before = original.steps[entry];
        return before ? [[step, before]] : [];
    }));
}
function likeness(a, b) {
    const work = (step) => {
        if (step.kind === 'uses')
            return (0,action_roles/* actionName */.aM)(step.action) || step.uses;
        return step.kind === 'run' ? step.script.trim() : undefined;
    };
    if (!a || !b)
        return undefined;
    const shared = [
        [a.id, b.id],
        [a.name, b.name],
        [work(a), work(b)],
    ].filter(([own, other]) => own !== undefined && own === other);
    return shared.length > 0 ? 10 * shared.length + (a.if === b.if ? 2 : 0) : undefined;
}
/** What a plan's steps ask of a tool, as text to compare. Undefined when the commit's files have a say in it. */
function toolRequest({ steps, contexts, env }, tool) {
    const requests = steps.flatMap(({ step }) => {
        if (step.kind !== 'uses' || (0,action_roles/* toolOf */.wS)(step.action) !== tool)
            return [];
        const knowledge = (0,workflow_knowledge/* withEnv */.Eh)({ contexts, complete: [] }, [...env, step.env]);
        const inputs = (0,workflow_values/* keepValues */.CL)(step.with, (value, name) => /version|toolchain|distribution|json/i.test(name) ? value : undefined);
        const values = (0,workflow_values/* mapValues */.LG)(inputs, (template) => (0,workflow_knowledge/* knownText */.bG)(template, knowledge));
        const isFixed = Object.entries(values).every(([name, value]) => !/file$/i.test(name) && !/^(?:\.|default$|$)/.test(value ?? ''));
        // Only Rust's action takes its version from its own ref. The others read the repository when they are given none.
        return [
            isFixed && (tool === 'rust' || Object.keys(values).length > 0) ? JSON.stringify([step.uses, values]) : undefined,
        ];
    });
    return requests.length > 0 && requests.every(Boolean) ? requests.join() : undefined;
}

// EXTERNAL MODULE: ./src/workflow/github-context.ts
var github_context = __webpack_require__(67764);
;// CONCATENATED MODULE: ./src/pipeline/planning.ts




/** Above the planner's own limit on YAML, which then gives the better message. */
const MAX_FILE_BYTES = 8 * 2 ** 20;
/** What the planner needs to read the run's workflow at a commit. Undefined for a run with no workflow file. */
function workflowAt({ run, pullRequest, commit }, context) {
    if (run.workflowPath === undefined)
        return undefined;
    return {
        path: run.workflowPath,
        files: filesOf(commit, context.sources),
        github: (0,github_context/* githubContext */.h)({ run, pullRequest, sha: commit.sha, ...context.github }),
        dockerSocket: context.settings['allow-docker-socket'] && !run.fromFork,
    };
}
function filesOf(commit, sources) {
    const read = async (path, from) => {
        const source = from ? await (0,errors/* optional */.lq)(sources.fetch(from)) : commit;
        return source && sources.readFile(source, path, MAX_FILE_BYTES);
    };
    return { read };
}
/** The failed job as that commit's own workflow has it, with the commit in place of the one that was `tested`. */
async function planAt(occasion, original, context) {
    const workflow = workflowAt(occasion, context);
    const outcome = workflow && (await planForOtherCommit(original.plan, workflow));
    if (!outcome || 'blocker' in outcome)
        return outcome;
    const wereTested = checkouts(original.plan).map(({ checkedOutSha }) => checkedOutSha === original.tested.sha);
    const toPin = checkouts(outcome.plan).filter((_, ordinal) => wereTested[ordinal]);
    const steps = outcome.plan.steps.map((step) => toPin.includes(step) ? { ...step, checkedOutSha: occasion.commit.sha } : step);
    return { plan: { ...outcome.plan, steps } };
}
function checkouts({ steps }) {
    return steps.filter(({ treatment }) => treatment.kind === 'stand-in' && treatment.standIn === 'checkout');
}
/** Where the failing step ran, when the workflow spells that out. */
function workingDirectoryOf({ steps, defaults }) {
    const step = (0,failing_step/* failingStep */.H)({ steps })?.step;
    const folder = step?.kind === 'run' ? (step.workingDirectory ?? defaults.workingDirectory) : undefined;
    return folder?.includes('${{') ? undefined : folder;
}


/***/ }),

/***/ 64227:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ actionKey),
/* harmony export */   c: () => (/* binding */ ActionCatalog)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _model_names_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(81601);
/* harmony import */ var _workflow_action_definition_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(22261);
/* harmony import */ var _workflow_values_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5027);
/* harmony import */ var _workflow_workflow_error_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(68555);





/** Each remote action costs a fetch. */
const MAX_ACTIONS = 200;
/** `owner/repo@ref`, as `JobPlan.actionShas` has it. */
function actionKey({ repository, ref }) {
    return `${(0,_model_names_js__WEBPACK_IMPORTED_MODULE_1__/* .fullName */ .fq)(repository)}@${ref}`;
}
/** Reads the definition of each action once, at the SHA that ran where that is known. */
class ActionCatalog {
    files;
    shas;
    actions = new Map();
    constructor(files, shas = {}) {
        this.files = files;
        this.shas = shas;
    }
    /** Undefined for one that is out of reach, or that only a replay can make sense of. */
    async find(action) {
        const key = JSON.stringify(action);
        if (!this.actions.has(key) && this.actions.size < MAX_ACTIONS)
            this.actions.set(key, await this.read(action));
        return this.actions.get(key);
    }
    async read(action) {
        if (action.kind === 'docker')
            return undefined;
        const origin = action.kind === 'remote'
            ? { repository: action.repository, revision: (0,_workflow_values_js__WEBPACK_IMPORTED_MODULE_4__/* .entryOf */ .Ms)(this.shas, actionKey(action)) ?? action.ref }
            : undefined;
        for (const name of ['action.yml', 'action.yaml', 'Dockerfile']) {
            const file = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(action.path, name);
            const bytes = await this.files.read(file, origin);
            if (!bytes)
                continue;
            const path = origin ? `${(0,_model_names_js__WEBPACK_IMPORTED_MODULE_1__/* .fullName */ .fq)(origin.repository)}/${file}` : file;
            try {
                return {
                    path,
                    definition: name === 'Dockerfile' ? { inputs: {}, runs: { using: 'docker' } } : (0,_workflow_action_definition_js__WEBPACK_IMPORTED_MODULE_2__/* .parseAction */ .w)(bytes, path),
                };
            }
            catch (error) {
                if (error instanceof _workflow_workflow_error_js__WEBPACK_IMPORTED_MODULE_3__/* .WorkflowError */ .s)
                    return undefined;
                throw error;
            }
        }
        return undefined;
    }
}


/***/ }),

/***/ 57905:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   aM: () => (/* binding */ actionName),
/* harmony export */   kp: () => (/* binding */ roleOf),
/* harmony export */   wS: () => (/* binding */ toolOf)
/* harmony export */ });
/* harmony import */ var _model_names_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(81601);

/** `owner/repo[/path]` in lower case. Empty for a local action, whose name says nothing that can be relied on. */
function actionName(action) {
    if (action.kind !== 'remote')
        return '';
    return [(0,_model_names_js__WEBPACK_IMPORTED_MODULE_0__/* .fullName */ .fq)(action.repository), action.path].filter(Boolean).join('/').toLowerCase();
}
/** The tool that each toolchain action installs, as `LogFacts.toolVersions` names it. */
const TOOLCHAINS = new Map([
    ['actions/setup-node', 'node'],
    ['actions/setup-python', 'python'],
    ['actions/setup-go', 'go'],
    ['actions/setup-java', 'java'],
    ['actions/setup-dotnet', 'dotnet'],
    ['ruby/setup-ruby', 'ruby'],
    ['dtolnay/rust-toolchain', 'rust'],
]);
function toolOf(action) {
    return TOOLCHAINS.get(actionName(action));
}
/** Later steps need what such an action installs, whatever else its name says. */
const INSTALLS = words('setup install installer apt pkgs packages ccache sccache');
/** `build-and-deploy` and `release-lint` do the job's real work. */
const WORKS = words('build test lint check');
/** Authors name actions after what they do, so words serve for actions that nobody has listed. The first match wins. */
const ROLES = [
    ['report', words('upload codecov coveralls octocov comment commenter reporter report summary annotate annotations')],
    [
        'report',
        words('refail notify notification slack discord telegram mail labeler badge sonarcloud sonarqube results'),
    ],
    ['report', /^(?:codecov|coverallsapp|test-summary|codacy)\/|\/publish-.*-result|dependency-(?:review|submission)/],
    ['sign-in', words('login auth credentials token')],
    ['runner-upkeep', /harden-runner|disk-space|maximize-build-space|cancel-workflow|workflow-telemetry|tmate|upterm/],
];
const ROLES_UNLESS_IT_WORKS = [
    ['cache', words('cache')],
    ['publish', words('publish release releaser deploy attest sigstore dispatch merge automerge pages push')],
    ['publish', /create-pull-request|auto-commit|add-and-commit/],
];
function roleOf(action) {
    const name = actionName(action);
    if (name === 'actions/checkout')
        return 'checkout';
    if (name === 'actions/download-artifact')
        return 'download-artifact';
    if (TOOLCHAINS.has(name))
        return 'toolchain';
    if (INSTALLS.test(name))
        return undefined;
    const rules = WORKS.test(name) ? ROLES : [...ROLES, ...ROLES_UNLESS_IT_WORKS];
    return rules.find(([, names]) => names.test(name))?.[0];
}
/** Matches a name that has one of the words after its owner. */
function words(list) {
    return new RegExp(`^[^/]*/(?:.*[-_/])?(?:${list.replaceAll(' ', '|')})(?:[-_/]|$)`);
}


/***/ }),

/***/ 40714:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ entriesByStep),
/* harmony export */   M: () => (/* binding */ align)
/* harmony export */ });
/**
 * Pairs steps with entries, keeping the order of both. For each step that can be the last one paired, gives the best
 * alignment that ends there, best first. Steps after the last pair cost nothing, since the job stopped before them.
 */
function align({ steps, entries, score, missing, stray }) {
    // Index 0 has no pair yet, and index n ends with step n - 1.
    let endings = [{ score: 0 }];
    for (let entry = 0; entry < entries; entry++) {
        const next = endings.map((ending) => ending && { ...ending, score: ending.score - stray(ending.last) });
        let before;
        for (let step = 0; step < steps; step++) {
            before = better(endings[step], before);
            if (!before)
                continue;
            const own = score(step, entry);
            if (own !== undefined) {
                const paired = { score: before.score + own, last: { step, entry, previous: before.last } };
                next[step + 1] = better(next[step + 1], paired);
            }
            before = { ...before, score: before.score - missing(step) };
        }
        endings = next;
    }
    return endings.filter((ending) => ending !== undefined).sort((a, b) => b.score - a.score);
}
function better(first, second) {
    return first && (!second || first.score >= second.score) ? first : second;
}
/** The entry of each paired step. */
function entriesByStep(last) {
    const entries = new Map();
    for (let pair = last; pair; pair = pair.previous)
        entries.set(pair.step, pair.entry);
    return entries;
}


/***/ }),

/***/ 33236:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z: () => (/* binding */ blocker),
/* harmony export */   c: () => (/* binding */ listOf)
/* harmony export */ });
function blocker(code, message, details = {}) {
    return { code, message, ...details };
}
const LISTED = 5;
/** Quotes the first few of what may be hundreds. */
function listOf(items, quote = '`', most = LISTED) {
    const distinct = [...new Set(items)];
    const shown = distinct.slice(0, most).map((item) => `${quote}${item}${quote}`);
    return shown.join(', ') + (distinct.length > most ? ` and ${distinct.length - most} more` : '');
}


/***/ }),

/***/ 58762:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  G: () => (/* binding */ buildPlan)
});

// EXTERNAL MODULE: ./src/model/names.ts
var names = __webpack_require__(81601);
// EXTERNAL MODULE: ./src/workflow/knowledge.ts
var workflow_knowledge = __webpack_require__(14561);
// EXTERNAL MODULE: ./src/workflow/values.ts
var workflow_values = __webpack_require__(5027);
// EXTERNAL MODULE: ./src/plan/blockers.ts
var plan_blockers = __webpack_require__(33236);
// EXTERNAL MODULE: ./src/plan/shell/bash.ts
var bash = __webpack_require__(83794);
;// CONCATENATED MODULE: ./src/plan/container-options.ts

const KEPT = /^(?:-e|--env|-p|--publish|--health-[a-z-]+)$/;
const UNIT_SECONDS = new Map([
    ['ms', 0.001],
    ['s', 1],
    ['m', 60],
    ['h', 3600],
]);
function parseOptions(text) {
    const options = pairUp((0,bash/* shellWords */.C)(text));
    const all = (...names) => options.filter(([name]) => names.includes(name)).map(([, value]) => value);
    const last = (name) => all(`--health-${name}`).at(-1) ?? '';
    // The defaults are Docker's. Failures during the start period do not count, so it buys further tries.
    const intervalSeconds = secondsOf(last('interval')) ?? 30;
    const extraTries = Math.ceil((secondsOf(last('start-period')) ?? 0) / intervalSeconds);
    const retries = (/^[1-9]\d{0,5}$/.test(last('retries')) ? Number(last('retries')) : 3) + extraTries;
    const command = last('cmd');
    return {
        env: all('-e', '--env')
            .filter((entry) => entry.includes('='))
            .map(splitAtEquals),
        ports: all('-p', '--publish'),
        health: command
            ? { command, intervalSeconds, timeoutSeconds: secondsOf(last('timeout')) ?? 30, retries }
            : undefined,
        dropped: options.map(([name]) => name).filter((name) => !KEPT.test(name)),
    };
}
function pairUp(words) {
    return words.flatMap((word, at) => {
        if (!word.startsWith('-'))
            return [];
        return [word.includes('=') ? splitAtEquals(word) : [word, words[at + 1] ?? '']];
    });
}
function splitAtEquals(text) {
    const at = text.indexOf('=');
    return [text.slice(0, at), text.slice(at + 1)];
}
/** A duration in Go's notation, such as `1m30s`. */
function secondsOf(duration) {
    const parts = [...duration.slice(0, 64).matchAll(/([\d.]+)(ms|s|m|h)/g)];
    const seconds = parts.reduce((sum, [, amount, unit = '']) => sum + Number(amount) * (UNIT_SECONDS.get(unit) ?? 0), 0);
    return seconds > 0 ? seconds : undefined;
}
/** `6379`, `6380:6379` or `127.0.0.1:6380:6379/tcp`. Undefined for ranges and UDP, which a replay cannot map. */
function parsePort(text) {
    const [, host, container] = /^(?:(?:[\d.]{7,15}:)?(\d{0,5}):)?(\d{1,5})(?:\/tcp)?$/.exec(text.trim()) ?? [];
    const isPort = (value) => Number(value) >= 1 && Number(value) <= 65535;
    if (!isPort(container))
        return undefined;
    return isPort(host) ? { host: Number(host), container: Number(container) } : { container: Number(container) };
}

;// CONCATENATED MODULE: ./src/plan/containers.ts






const HOST_NAME = /^[A-Za-z_][\w-]{0,62}$/;
/** The job's `container` and `services`, reduced to what the sandbox's one profile allows. */
function containersOf(view) {
    const { job, workflow } = view;
    const withJobEnv = (0,workflow_knowledge/* withEnv */.Eh)(view.knowledge, view.env);
    // Secrets are empty in a replay, which makes them known.
    const knowledge = { ...withJobEnv, complete: [...withJobEnv.complete, 'secrets'] };
    const subject = (title, ...keys) => ({
        title,
        position: { path: workflow.path, line: job.lineOf(...keys) },
    });
    const container = read(job.container ?? null, knowledge, subject("The job's container", 'container'));
    const written = typeof job.services === 'string' ? (0,workflow_knowledge/* knownValue */.jj)(job.services, knowledge) : (job.services ?? null);
    const services = Object.entries((0,workflow_values/* isMapping */.pi)(written) ? written : {}).map(([name, definition]) => {
        const about = subject(`The service \`${name}\``, 'services', name);
        return {
            name,
            ...(HOST_NAME.test(name)
                ? read(definition, knowledge, about, written === job.services)
                : invalid(about, 'has a name that is no host name')),
        };
    });
    const all = [container, ...services, ...(written === undefined ? [unknown(subject('A service', 'services'))] : [])];
    return {
        container: container.spec && { image: container.spec.image, env: container.spec.env },
        services: services.flatMap(({ name, spec }) => (spec ? { name, ...spec } : [])),
        notes: all.flatMap(({ notes }) => notes),
        blockers: all.flatMap(({ blockers }) => blockers),
    };
}
/** `isTemplate` is false for the result of an expression, which is never evaluated again. */
function read(definition, knowledge, subject, isTemplate = true) {
    const fields = isTemplate ? evaluateFields(definition, knowledge) : asFields(definition);
    if (!fields || ('image' in fields && fields.image === undefined))
        return unknown(subject);
    const text = (key) => (0,workflow_values/* textOf */.b6)(fields[key] ?? '').trim();
    const list = (key) => (0,workflow_values/* leavesOf */.wf)(fields[key] ?? [])
        .map(workflow_values/* textOf */.b6)
        .filter(Boolean);
    // GitHub starts no container for an empty image, which is how one is made conditional.
    const image = text('image').replace(/^docker:\/\//, '');
    if (image === '')
        return { notes: [], blockers: [] };
    if (!names/* imageSchema */.Fi.safeParse(image).success)
        return invalid(subject, `names \`${image}\`, which is not an image`);
    const options = parseOptions(text('options'));
    const ports = [...list('ports'), ...options.ports];
    const env = {
        ...Object.fromEntries(options.env),
        ...((0,workflow_values/* isMapping */.pi)(fields.env) ? (0,workflow_values/* mapValues */.LG)(fields.env, workflow_values/* textOf */.b6) : {}),
    };
    const dropped = [
        ...options.dropped,
        ...['volumes', 'credentials', 'entrypoint'].filter((key) => (0,workflow_values/* valueAt */.fK)(definition, [key]) ?? list(key).length),
        ...ports.filter((port) => !parsePort(port)).map((port) => `port ${port}`),
        ...Object.keys(fields).filter((key) => fields[key] === undefined),
    ];
    return {
        spec: {
            image,
            env: (0,workflow_values/* keepValues */.CL)(env, (value, name) => (names/* variableNameSchema */.X7.safeParse(name).success ? value : undefined)),
            ports: ports.flatMap((port) => parsePort(port) ?? []),
            ...(options.health && { health: options.health }),
            ...(text('command') && { command: (0,bash/* shellWords */.C)(text('command')) }),
        },
        notes: dropped.length > 0 ? [`${subject.title} runs without its ${(0,plan_blockers/* listOf */.c)(dropped, '`', Infinity)}.`] : [],
        blockers: [],
    };
}
/** A field that is unknown is undefined, and so is a variable's own entry `env.NAME`. */
function evaluateFields(definition, knowledge) {
    if (!(0,workflow_values/* isMapping */.pi)(definition)) {
        const value = (0,workflow_knowledge/* knownValue */.jj)(definition, knowledge);
        return value === undefined ? undefined : asFields(value);
    }
    const fields = (0,workflow_values/* mapValues */.LG)(definition, (value) => (0,workflow_knowledge/* knownValue */.jj)(value, knowledge));
    if (!(0,workflow_values/* isMapping */.pi)(definition.env))
        return fields;
    const env = (0,workflow_values/* mapValues */.LG)(definition.env, (value) => (0,workflow_knowledge/* knownValue */.jj)(value, knowledge));
    const lost = Object.keys(env).filter((name) => env[name] === undefined);
    return {
        ...fields,
        env: (0,workflow_values/* keepValues */.CL)(env, (value) => value),
        ...Object.fromEntries(lost.map((name) => [`env.${name}`, undefined])),
    };
}
function asFields(value) {
    return (0,workflow_values/* isMapping */.pi)(value) ? value : { image: value };
}
function unknown({ title, position }) {
    const message = `${title} has an image that is computed while the workflow runs, and its value is not known.`;
    return { notes: [], blockers: [(0,plan_blockers/* blocker */.Z)('unknown-value', message, position)] };
}
function invalid({ title, position }, problem) {
    return { notes: [], blockers: [(0,plan_blockers/* blocker */.Z)('invalid-image', `${title} ${problem}.`, position)] };
}

// EXTERNAL MODULE: ./src/plan/legs.ts + 2 modules
var legs = __webpack_require__(34368);
// EXTERNAL MODULE: ./src/plan/lost-values.ts
var lost_values = __webpack_require__(22900);
// EXTERNAL MODULE: ./src/plan/action-roles.ts
var action_roles = __webpack_require__(57905);
// EXTERNAL MODULE: ./src/workflow/syntax.ts
var syntax = __webpack_require__(73110);
// EXTERNAL MODULE: ./src/plan/requirements.ts
var requirements = __webpack_require__(15963);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/plan/shell/command.ts
var shell_command = __webpack_require__(41959);
;// CONCATENATED MODULE: ./src/plan/risks.ts


/** How far back a pipeline is searched for the source of its text. */
const MAX_STAGES = 32;
const RULES = [
    ['elevation', 'Runs a command as another user.', elevatesOtherwise],
    ['destructive', 'Deletes the root or the home folder.', deletesEverything],
    ['destructive', 'Formats a disk.', formats],
    ['destructive', 'Writes to a device.', writesToDevice],
    ['destructive', 'Shuts the machine down or restarts it.', shutsDown],
    ['destructive', 'Changes the owner or the permissions of the root folder.', changesRoot],
    ['destructive', 'Pushes to a remote repository.', git('push')],
    ['destructive', 'Discards uncommitted changes.', git('reset', ({ args }) => args.includes('--hard'))],
    ['destructive', 'Deletes untracked files.', git('clean', (command) => (0,shell_command/* hasOption */.Kz)(command, /f/, '--force'))],
    ['download-to-shell', 'Runs a script straight from the network.', (command) => codeSources(command).some(downloads)],
    ['obfuscation', 'Runs text that it decodes first.', runsEncoded],
    ['obfuscation', 'Evaluates the output of another command.', evaluatesOutput],
    [
        'obfuscation',
        'Is a fork bomb.',
        ({ program, within, pipedFrom }) => program === within && pipedFrom?.program === within,
    ],
];
const SUDO = {
    kind: 'elevation',
    message: 'Uses sudo, which grants nothing in the sandbox.',
    needsConfirmation: false,
};
function findingsIn(command) {
    const found = RULES.filter(([, , test]) => test(command));
    const findings = found.map(([kind, message]) => ({ kind, message, needsConfirmation: true }));
    return command.wrappers.includes('sudo') ? [SUDO, ...findings] : findings;
}
function elevatesOtherwise({ program, wrappers, args }) {
    if ([...wrappers, program].some((name) => /^(?:doas|su|runas|gsudo|pkexec)$/.test(name)))
        return true;
    return (program !== 'echo' &&
        args.some((arg, at) => /^-verb:runas$/i.test(arg) || /^-verb runas$/i.test(`${arg} ${args[at + 1] ?? ''}`)));
}
function deletesEverything(command) {
    if (!/^(?:rm|remove-item|ri|rd|rmdir|del)$/.test(command.program))
        return false;
    const isRecursive = (0,shell_command/* hasOption */.Kz)(command, /r/i, '--recursive') || command.args.some((arg) => /^\/s$/i.test(arg));
    return isRecursive && (0,shell_command/* operandsOf */.ep)(command).some((path) => isRoot(path) || isHome(path));
}
function plainPath(path) {
    return external_node_path_.posix.normalize(path.replaceAll('\\', '/')).replace(/\/(?:\.?\*)?$/, '');
}
function isRoot(path) {
    return /^(?:[a-z]:)?$/i.test(plainPath(path));
}
function isHome(path) {
    return /^(?:~\w*|\$HOME|\$\{HOME(?::?\?[^}]*)?\}|\$env:(?:USERPROFILE|HOME)|%USERPROFILE%|\/root|\/home(?:\/[^/]+)?)$/i.test(plainPath(path));
}
function formats({ program, args }) {
    if (/^format(?:\.com)?$/.test(program))
        return args.some((arg) => /^[a-z]:/i.test(arg));
    return /^(?:mkfs(?:\..*)?|mke2fs|wipefs|format-volume|clear-disk)$/.test(program);
}
function writesToDevice(command) {
    const { program, args, writes } = command;
    const outputs = program === 'dd' ? args.filter((arg) => arg.startsWith('of=')).map((arg) => arg.slice(3)) : [];
    const targets = [...writes, ...outputs, ...(/^(?:tee|shred)$/.test(program) ? (0,shell_command/* operandsOf */.ep)(command) : [])];
    return targets.some((path) => /^\/dev\/(?!(?:null|zero|full|tty|stdout|stderr|stdin|u?random)$|(?:fd|tcp|udp|shm|pts)\/)/.test(path));
}
function shutsDown(command) {
    const [verb = ''] = (0,shell_command/* operandsOf */.ep)(command);
    if (command.program === 'systemctl')
        return /^(?:reboot|poweroff|halt)$/.test(verb);
    if (command.program === 'init')
        return verb === '0' || verb === '6';
    return /^(?:shutdown|reboot|halt|poweroff|(?:stop|restart)-computer)$/.test(command.program);
}
function changesRoot(command) {
    return /^ch(?:mod|own|grp)$/.test(command.program) && (0,shell_command/* operandsOf */.ep)(command).some(isRoot);
}
function git(verb, test = () => true) {
    return (command) => {
        const { program, args } = command;
        const isValue = (at) => /^(?:-[cC]|--git-dir|--work-tree)$/.test(args[at - 1] ?? '');
        return program === 'git' && args.find((arg, at) => !arg.startsWith('-') && !isValue(at)) === verb && test(command);
    };
}
/** The commands whose output this one runs as code. */
function codeSources(command) {
    const { program, substituted } = command;
    const evaluates = /^(?:eval|source|\.|iex|invoke-expression)$/.test(program);
    if (!evaluates && !(0,shell_command/* isShell */.H7)(program) && !/^(?:python[\d.]*|perl|ruby|node|php|pwsh|powershell)$/.test(program))
        return [];
    const stages = [];
    for (let stage = command.pipedFrom; stage && stages.length < MAX_STAGES; stage = stage.pipedFrom)
        stages.push(stage);
    return [...substituted, ...(runsItsInput(command) ? stages.flatMap((stage) => [stage, ...stage.substituted]) : [])];
}
/** `curl … | python -m json.tool` runs a program of its own, and takes the download as data. */
function runsItsInput(command) {
    const { program, args } = command;
    if ((0,shell_command/* isShell */.H7)(program) && (0,shell_command/* hasOption */.Kz)(command, /s/))
        return true;
    const first = args.find((arg, at) => arg === '--' || !(/^-./.test(arg) || ((0,shell_command/* isShell */.H7)(program) && /^-[a-z]*o$/.test(args[at - 1] ?? ''))));
    return first === undefined || ['-', '--', '/dev/stdin'].includes(first);
}
function downloads({ program }) {
    return /^(?:curl|wget|iwr|irm|invoke-webrequest|invoke-restmethod)$|\.downloadstring$/.test(program);
}
function runsEncoded(command) {
    if (/^(?:pwsh|powershell)$/.test(command.program) &&
        command.args.some((arg) => /^-(?:e|ec|enc|encodedcommand)$/i.test(arg)))
        return true;
    return codeSources(command).some(({ program, args }) => program === 'openssl'
        ? args.includes('-d')
        : /^(?:base64|base32|basenc|xxd|uudecode)$|frombase64string$/.test(program));
}
function evaluatesOutput({ program, substituted }) {
    return program === 'eval' && substituted.length > 0;
}

// EXTERNAL MODULE: ./src/plan/shell/script.ts + 1 modules
var script = __webpack_require__(84731);
;// CONCATENATED MODULE: ./src/plan/inspect-step.ts








/** The runner's own limit. */
const MAX_DEPTH = 9;
const MAX_NESTED_STEPS = 500;
const MAX_CODE_LENGTH = 300;
const NOTHING = { nested: [], risks: [], unread: [] };
function inspectStep(step, setting) {
    return inspect(step, { ...setting, thirdParty: false, depth: 0, budget: { steps: MAX_NESTED_STEPS } });
}
async function inspect(step, within) {
    if (step.kind === 'run')
        return inspectScript(step, within);
    // An action with a role is skipped or stood in for, unless it is the one that failed.
    return step.kind === 'uses' && (within.failed || !(0,action_roles/* roleOf */.kp)(step.action)) ? inspectAction(step, within) : NOTHING;
}
function inspectScript(step, { knowledge, path, defaultShell, asRoot, thirdParty }) {
    const { text, origins } = substituted(step, knowledge);
    const commands = (0,script/* commandsOf */.K)(text, step.shell === undefined ? defaultShell : (0,workflow_knowledge/* knownText */.bG)(step.shell, knowledge));
    const lines = text.split('\n');
    const risks = new Map();
    for (const command of commands) {
        for (const finding of findingsIn(command)) {
            const line = Math.min(step.scriptLine + (origins[command.line] ?? 0), step.scriptEndLine ?? Infinity);
            const code = (lines[command.line] ?? '').trim().slice(0, MAX_CODE_LENGTH);
            const needsConfirmation = finding.needsConfirmation && !thirdParty;
            risks.set(`${command.line} ${finding.message}`, { ...finding, needsConfirmation, code, path, line });
        }
    }
    return { ...NOTHING, risks: [...risks.values()], requirement: (0,requirements/* scriptRequirement */.j9)(commands, asRoot) };
}
/** The script with what is known put in, and for each of its lines the line of the template that it comes from. */
function substituted({ script }, knowledge) {
    const written = (0,syntax/* parseTemplate */.QC)(script);
    const parts = (0,workflow_knowledge/* partialText */.Tj)(script, knowledge).map((part) => (typeof part === 'string' ? part : '…'));
    const breaksIn = (text) => text.split('\n').length - 1;
    const origins = [0];
    let line = 0;
    for (const [index, part] of written.entries()) {
        const isLiteral = typeof part === 'string';
        for (let left = breaksIn(parts[index] ?? ''); left > 0; left--)
            origins.push(isLiteral ? ++line : line);
        if (!isLiteral)
            line += breaksIn(part.source);
    }
    return { text: parts.join(''), origins };
}
async function inspectAction(step, within) {
    const requirement = (0,requirements/* actionRequirement */.OX)(step);
    if (requirement)
        return { ...NOTHING, requirement };
    const action = within.depth < MAX_DEPTH && within.budget.steps > 0 ? await within.catalog.find(step.action) : undefined;
    if (!action)
        return { ...NOTHING, unread: [step.uses] };
    const { inputs, runs } = action.definition;
    if (runs.using === 'docker')
        return { ...NOTHING, requirement: { kind: 'container-action', by: step.uses } };
    if (runs.using === 'node')
        return NOTHING;
    const given = (name) => (0,workflow_values/* entryOf */.Ms)(step.with, name) ?? (0,workflow_values/* entryOf */.Ms)(inputs, name) ?? '';
    const values = (0,workflow_values/* keepValues */.CL)({ ...inputs, ...step.with }, (_, name) => (0,workflow_knowledge/* knownText */.bG)(given(name), within.knowledge));
    const complete = within.knowledge.complete.filter((context) => context !== 'inputs');
    const knowledge = (0,workflow_knowledge/* withContexts */.b$)({ ...within.knowledge, complete, recorded: {} }, { inputs: values });
    const thirdParty = within.thirdParty || isOfAnotherRepository(step, knowledge);
    const inner = { ...within, path: action.path, depth: within.depth + 1, thirdParty };
    const children = [];
    within.budget.steps -= runs.steps.length;
    for (const child of runs.steps.filter((each) => (0,workflow_knowledge/* knownCondition */.Z0)(each.if, (0,workflow_knowledge/* withContexts */.b$)(knowledge, { env: {} })) !== false)) {
        children.push(await inspect(child, { ...inner, knowledge: (0,workflow_knowledge/* withEnv */.Eh)(knowledge, [child.env]) }));
    }
    return {
        nested: children.flatMap((child) => [child.requirement ?? [], child.nested].flat()),
        risks: children.flatMap((child) => child.risks),
        unread: children.flatMap((child) => child.unread),
    };
}
function isOfAnotherRepository({ action }, { contexts }) {
    const own = (0,workflow_values/* textOf */.b6)((0,workflow_values/* valueAt */.fK)(contexts, ['github', 'repository']) ?? '');
    return action.kind === 'remote' && (0,names/* fullName */.fq)(action.repository).toLowerCase() !== own.toLowerCase();
}

// EXTERNAL MODULE: ./src/plan/job-view.ts
var job_view = __webpack_require__(72528);
;// CONCATENATED MODULE: ./src/plan/preinstalled-php.ts



/** The one PHP of each hosted image. */
const VERSIONS = new Map([
    ['ubuntu-22.04', '8.1'],
    ['ubuntu-24.04', '8.3'],
    ['ubuntu-26.04', '8.5'],
    ['ubuntu-latest', '8.5'],
]);
const EXTENSIONS = new Set(`amqp apcu bcmath bz2 calendar ctype curl dom exif fileinfo gd gettext gmp iconv igbinary imagick intl json ldap libxml
  mbstring memcached mongodb mysql mysqli opcache openssl pcntl pdo pdo_mysql pdo_pgsql pdo_sqlite pgsql phar posix redis
  simplexml soap sockets sodium sqlite sqlite3 tokenizer xdebug xml xmlreader xmlwriter xsl yaml zip zlib`.split(/\s+/));
/**
 * setup-php needs root, but has nothing to install when the hosted image already has the version, the extensions and
 * the tools that it is asked for. Gives that version, or undefined if the step is another or asks for more.
 */
function preinstalledPhp(step, knowledge, image) {
    if (step.kind !== 'uses' || (0,action_roles/* actionName */.aM)(step.action) !== 'shivammathur/setup-php')
        return undefined;
    const input = (name) => (0,workflow_knowledge/* knownText */.bG)((0,workflow_values/* entryOf */.Ms)(step.with, name) ?? '', knowledge);
    const items = (name) => input(name)
        ?.toLowerCase()
        .split(/[\s,]+/)
        .filter(Boolean);
    const version = VERSIONS.get(image ?? '');
    const isThere = input('php-version') === version &&
        items('extensions')?.every((extension) => EXTENSIONS.has(extension)) &&
        items('tools')?.every((tool) => /^(?:composer(?::v?2)?|pecl|none)$/.test(tool));
    return isThere ? version : undefined;
}

// EXTERNAL MODULE: ./src/plan/step-text.ts
var step_text = __webpack_require__(81761);
// EXTERNAL MODULE: ./src/plan/treatment.ts
var plan_treatment = __webpack_require__(36435);
;// CONCATENATED MODULE: ./src/plan/plan-step.ts










const GITHUB_SERVICES = /^actions\/(?:checkout|cache|(?:up|down)load-artifact|deploy-pages|attest[\w-]*)(?:\/|$)/;
async function planStep(step, evidence, circumstances) {
    const { view, catalog, failure, dockerSocket, inContainer, image } = circumstances;
    const { recorded = {} } = evidence;
    const failed = step.index === failure?.step;
    const knowledge = { ...(0,job_view/* knowledgeAt */.q3)(view, step), recorded };
    const name = (0,step_text/* stepName */.u)(step, knowledge);
    const secrets = (0,step_text/* secretsIn */.VY)((0,step_text/* expressionsReaching */.Zk)(step, view.env));
    const withTreatment = (treatment) => ({
        ...evidence,
        step,
        name,
        failed,
        recorded,
        secrets,
        treatment,
    });
    const idle = { isActive: false, blockers: [], notes: [], risks: [], unread: [] };
    if (!failed && (step.index > (failure?.step ?? Infinity) || !mayRun(view, step, evidence))) {
        return { ...idle, planned: withTreatment((0,plan_treatment/* treatmentOf */.Wh)(step, { failed, dockerSocket })) };
    }
    const php = failed || inContainer ? undefined : preinstalledPhp(step, knowledge, image);
    if (php) {
        const reason = `It needs root. The runner image's own PHP ${php} serves, without the step's ini and coverage settings.`;
        return {
            ...idle,
            notes: [`"${name}" is left out. ${reason}`],
            planned: withTreatment({ kind: 'skip', harmless: false, reason }),
        };
    }
    const defaultShell = (0,workflow_knowledge/* knownText */.bG)(view.job.defaults.shell ?? (view.os === 'windows' ? 'pwsh' : 'bash'), knowledge);
    const inspection = await inspectStep(step, {
        path: view.workflow.path,
        knowledge,
        catalog,
        failed,
        defaultShell,
        asRoot: inContainer,
    });
    const treatment = (0,plan_treatment/* treatmentGiven */.aQ)(step, inspection.requirement, { failed, dockerSocket });
    const planned = withTreatment(treatment);
    const isActive = treatment.kind !== 'skip';
    const problem = isActive &&
        (0,workflow_knowledge/* evaluationProblem */.uf)([...(0,step_text/* workTemplates */.pZ)(step), ...(0,step_text/* templatesOfMap */.zP)(step.env)], { ...view.knowledge, recorded });
    const position = { path: view.workflow.path, line: step.line };
    const { blocking, tolerated } = sortRequirements(planned, inspection, circumstances);
    const blockers = [
        ...blocking.map((requirement) => requirementBlocker(name, requirement)),
        ...ownBlockers(planned),
        ...(problem ? [(0,plan_blockers/* blocker */.Z)('bad-expression', problem)] : []),
    ];
    return {
        planned,
        isActive,
        blockers: blockers.map((each) => ({ ...each, ...position })),
        notes: tolerated.map((requirement) => lacks(name, requirement)),
        // With no run at hand, a step that would be left out may yet be the failing one.
        risks: isActive || !failure ? inspection.risks : [],
        unread: inspection.unread,
    };
}
function mayRun(view, step, { ranOriginally }) {
    if (ranOriginally)
        return true;
    return (0,job_view/* wouldRun */.TQ)(view, step) !== false && (ranOriginally === undefined || (0,job_view/* dependsOnState */.i5)(step.if));
}
/**
 * A replay leaves out an earlier step that needs a daemon. It runs a script that uses sudo, and sees for itself whether
 * that mattered. It could not see that of a container's script, which is root without asking.
 */
function sortRequirements({ step, failed }, { requirement, nested }, { failure, dockerSocket, inContainer }) {
    const failedChild = failed && step.kind === 'uses' ? failure?.logged?.script : undefined;
    const childRequirement = failedChild === undefined ? undefined : (0,requirements/* scriptRequirement */.j9)((0,script/* commandsOf */.K)(failedChild));
    const all = [requirement, childRequirement, ...nested].flatMap((each) => each && !(0,plan_treatment/* isMet */.TD)(each, { dockerSocket }) ? each : []);
    const blocks = (each) => {
        if (!failure)
            return true;
        if (each.kind === 'root')
            return each === requirement && (step.kind === 'uses' || inContainer);
        return failed && (each === requirement || each === childRequirement);
    };
    return { blocking: all.filter(blocks).slice(0, 1), tolerated: all.filter((each) => !blocks(each)) };
}
function requirementBlocker(name, requirement) {
    const { kind } = requirement;
    const message = lacks(name, requirement);
    if (kind === 'container-action')
        return (0,plan_blockers/* blocker */.Z)('docker-daemon', message);
    return (0,plan_blockers/* blocker */.Z)(kind, message, kind === 'docker-daemon' ? { setting: 'allow-docker-socket' } : {});
}
function ownBlockers({ step, name, failed }) {
    if (step.kind === 'unsupported')
        return [(0,plan_blockers/* blocker */.Z)('unsupported-step', `A replay cannot run \`${step.keyword}\` steps.`)];
    if (step.kind === 'uses' && step.action.kind === 'local' && step.action.besideDefinition) {
        return [(0,plan_blockers/* blocker */.Z)('unsupported-step', `The repository and commit that \`${step.uses}\` stands for are not known.`)];
    }
    if (!failed || step.kind !== 'uses' || !GITHUB_SERVICES.test((0,action_roles/* actionName */.aM)(step.action)))
        return [];
    const message = `The failed step "${name}" calls GitHub with the job's own token, and a replay has none.`;
    return [(0,plan_blockers/* blocker */.Z)('needs-github', message)];
}
function lacks(name, { by, kind }) {
    return `${name.includes(by) ? '' : `In "${name}", `}\`${by}\` needs ${requirements/* LACKING */.iM[kind]}, which a replay does not have.`;
}

// EXTERNAL MODULE: ./src/plan/runner.ts
var runner = __webpack_require__(45773);
;// CONCATENATED MODULE: ./src/plan/unknown-values.ts





/** What the steps that will run read, and neither the plan nor a replay knows. */
function unknownValues(view, steps) {
    return steps.flatMap((planned) => lostIn(view, planned, allExpressions(view, planned)).map(show));
}
/**
 * Without its matrix values a replay would be of another leg, and without what other jobs gave it, the failing step
 * would be another command.
 */
function unknownValueBlockers(view, steps) {
    return steps.flatMap((planned) => {
        const work = planned.failed ? (0,step_text/* workTemplates */.pZ)(planned.step).flatMap(syntax/* expressionsIn */.l$) : [];
        const lost = [
            ...lostIn(view, planned, allExpressions(view, planned)).filter(([context]) => context === 'matrix'),
            ...lostIn(view, planned, work).filter(([context]) => context === 'needs'),
        ];
        if (lost.length === 0)
            return [];
        const message = `"${planned.name}" depends on ${(0,plan_blockers/* listOf */.c)(lost.map(show))}, which neither the API nor the log shows.`;
        return [(0,plan_blockers/* blocker */.Z)('unknown-value', message, { path: view.workflow.path, line: planned.step.line })];
    });
}
function allExpressions({ env, job: { defaults } }, { step }) {
    return (0,step_text/* expressionsReaching */.Zk)(step.kind === 'run'
        ? {
            ...step,
            shell: step.shell ?? defaults.shell,
            workingDirectory: step.workingDirectory ?? defaults.workingDirectory,
        }
        : step, env);
}
function lostIn(view, { recorded }, expressions) {
    const knowledge = { ...view.knowledge, recorded };
    return expressions
        .filter((expression) => (0,workflow_knowledge/* knownResult */.Fq)(expression, knowledge) === undefined)
        .flatMap(({ tree }) => (0,syntax/* referencesOf */.CL)(tree))
        .filter((reference) => (0,lost_values/* isLost */.JD)(reference, knowledge, view.job.steps));
}
function show(reference) {
    return reference.join('.');
}

;// CONCATENATED MODULE: ./src/plan/build-plan.ts










/** The plan of one leg, with nothing yet of what the log says about actions and tools. */
async function buildPlan(request) {
    const { view, failure } = request;
    const { job, workflow, knowledge } = view;
    const { container, services, ...containers } = containersOf(view);
    const circumstances = { ...request, image: request.image ?? view.labels?.[0], inContainer: container !== undefined };
    const steps = [];
    for (const step of job.steps) {
        steps.push(await planStep(withOrigin(step, view), request.evidenceOf?.(step) ?? {}, circumstances));
    }
    const active = steps.filter(({ isActive }) => isActive).map(({ planned }) => planned);
    // With no run at hand it is too early to miss a value.
    const isDue = ({ code }) => failure !== undefined || code !== 'unknown-value';
    const found = [
        ...containers.blockers,
        ...steps.flatMap(({ blockers }) => blockers),
        ...unknownValueBlockers(view, active),
    ];
    const blockers = otherSystem(view) ?? found.filter(isDue);
    if (blockers.length === 0 && !active.some(({ treatment }) => treatment.kind === 'run'))
        blockers.push(nothingToRun(view));
    const timeoutMinutes = Number((0,workflow_knowledge/* knownText */.bG)(job.timeoutMinutes ?? '', knowledge));
    const notes = [...containers.notes, ...steps.flatMap((step) => step.notes), ...gaps(request, steps, active)];
    return {
        key: job.key,
        name: (0,workflow_knowledge/* showText */.h$)(view.name.likely).trim(),
        workflowPath: workflow.path,
        runsOn: view.labels ?? [],
        ...(timeoutMinutes > 0 && { timeoutMinutes }),
        blockers,
        risks: [...deployment(view), ...steps.flatMap(({ risks }) => risks)],
        notes: [
            ...new Set([...notes, ...containers.blockers.filter((each) => !isDue(each)).map(({ message }) => message)]),
        ],
        contexts: contextsOf(view),
        env: view.env,
        defaults: job.defaults,
        ...(container && { container }),
        services,
        steps: steps.map(({ planned }) => planned),
        actionShas: {},
        toolVersions: {},
    };
}
/** `$/path` is an action in the repository and at the commit of the workflow file. */
function withOrigin(step, view) {
    if (step.kind !== 'uses' || step.action.kind !== 'local' || !step.action.besideDefinition)
        return step;
    const origin = view.origin ?? ownOrigin(view.knowledge.contexts);
    if (!origin)
        return step;
    return {
        ...step,
        action: { kind: 'remote', repository: origin.repository, ref: origin.revision, path: step.action.path },
    };
}
function ownOrigin(contexts) {
    const [name = '', revision] = ['repository', 'sha'].map((key) => (0,workflow_values/* textOf */.b6)((0,workflow_values/* valueAt */.fK)(contexts, ['github', key]) ?? ''));
    const repository = (0,names/* parseRepository */.SU)(name);
    return repository && revision ? { repository, revision } : undefined;
}
function otherSystem({ os, workflow, job }) {
    if (os === undefined || os === 'linux')
        return undefined;
    const message = `The job runs on ${runner/* OS_NAMES */._2[os]}, and a replay runs on Linux.`;
    return [(0,plan_blockers/* blocker */.Z)('other-os', message, { path: workflow.path, line: job.lineOf('runs-on') })];
}
function nothingToRun({ workflow, job }) {
    const message = 'A replay would skip or stand in for every step of this job.';
    return (0,plan_blockers/* blocker */.Z)('nothing-to-run', message, { path: workflow.path, line: job.lineOf() });
}
function deployment({ job, workflow, knowledge }) {
    const written = (0,workflow_values/* isMapping */.pi)(job.environment) ? (0,workflow_values/* valueAt */.fK)(job.environment, ['name']) : job.environment;
    const name = (0,workflow_knowledge/* showText */.h$)((0,workflow_knowledge/* partialText */.Tj)((0,workflow_values/* textOf */.b6)(written ?? ''), knowledge));
    if (name === '')
        return [];
    const position = { path: workflow.path, line: job.lineOf('environment') };
    const message = 'The job deploys to an environment.';
    return [{ kind: 'deployment', message, code: `environment: ${name}`, needsConfirmation: true, ...position }];
}
/** What the plan could not find out. */
function gaps({ view, failure }, steps, active) {
    const unread = steps.flatMap((step) => step.unread);
    const unknown = unknownValues(view, active).filter((name) => failure ?? !name.startsWith('github.'));
    return [
        view.os === undefined && "The runner's system is not known, and is taken to be Linux.",
        !failure &&
            !view.knowledge.complete.includes('matrix') &&
            'The matrix is computed while the workflow runs. This entry stands for all its legs.',
        unread.length > 0 &&
            `These actions could not be read, so their needs and risks were not inspected: ${(0,plan_blockers/* listOf */.c)(unread)}.`,
        unknown.length > 0 &&
            (failure
                ? `These values are not known, and are empty or take their defaults in a replay: ${(0,plan_blockers/* listOf */.c)(unknown)}.`
                : `These values are known only from a run: ${(0,plan_blockers/* listOf */.c)(unknown)}.`),
    ].filter((note) => note !== false);
}
function contextsOf({ knowledge: { contexts }, inputs: definitions, called }) {
    const known = (0,workflow_values/* keepValues */.CL)(contexts, (value, name) => (lost_values/* PLANNED_CONTEXTS */.MM.includes(name) ? value : undefined));
    // A called workflow's unknown inputs are those that its caller set, so their defaults would be wrong.
    return {
        ...known,
        inputs: { ...(!called && (0,legs/* assumedInputs */.y)(definitions)), ...((0,workflow_values/* isMapping */.pi)(known.inputs) && known.inputs) },
    };
}


/***/ }),

/***/ 14071:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  zs: () => (/* binding */ ambiguous),
  GJ: () => (/* binding */ findLeg),
  iU: () => (/* binding */ fitsMatrix),
  D8: () => (/* binding */ prefer),
  O$: () => (/* binding */ unreadable)
});

// EXTERNAL MODULE: ./src/model/mask.ts
var mask = __webpack_require__(35097);
// EXTERNAL MODULE: ./src/workflow/knowledge.ts
var workflow_knowledge = __webpack_require__(14561);
// EXTERNAL MODULE: ./src/workflow/values.ts
var workflow_values = __webpack_require__(5027);
// EXTERNAL MODULE: ./src/plan/blockers.ts
var blockers = __webpack_require__(33236);
// EXTERNAL MODULE: ./src/plan/job-view.ts
var job_view = __webpack_require__(72528);
// EXTERNAL MODULE: ./src/log/failed-step.ts
var failed_step = __webpack_require__(4912);
// EXTERNAL MODULE: ./src/plan/align.ts
var align = __webpack_require__(40714);
// EXTERNAL MODULE: ./src/plan/name-match.ts
var name_match = __webpack_require__(65340);
// EXTERNAL MODULE: ./src/plan/step-text.ts
var step_text = __webpack_require__(81761);
;// CONCATENATED MODULE: ./src/plan/api-steps.ts





const NOTHING_KNOWN = { contexts: {}, complete: [] };
const RUNNER_STEP = /^(?:(?:Set up|Complete) (?:job|runner)|(?:Initialize|Stop) containers|(?:Build|Pull) [^\s@:]+[@:]\S+)$/;
/** The API lists skipped steps too, so in a true alignment no step is missing, and strays are the runner's own. */
const SCORES = { exact: 100, withGaps: 80, otherValues: 50, missing: 40, stray: 10 };
/** Where the job may have failed, as indexes into `job.steps`, most likely first. */
function failedApiSteps(job) {
    const where = (test) => job.steps.flatMap((step, at) => (test(step) ? at : []));
    // In a job that is still running, the step in progress is refail's own.
    const wasCutOff = (step) => job.status === 'completed' && step.status === 'in_progress';
    return where((step) => wasCutOff(step) || ['failure', 'timed_out', 'cancelled'].includes(step.conclusion ?? ''));
}
/** The steps that the runner adds, by their names. */
function runnersOwn(steps) {
    const names = new Set(steps.map(({ name }) => name));
    return steps.map(({ name }) => {
        const [, action] = /^(?:Pre|Post) (.*)/.exec(name) ?? [];
        return RUNNER_STEP.test(name) || (action !== undefined && (names.has(action) || action.includes('@')));
    });
}
/** The ways in which the API's steps up to `failed` fit the YAML's, with that one paired. Best first. */
function alignWithApi(view, entries, failed) {
    const names = view.job.steps.map((step) => ({
        known: (0,step_text/* stepNamePattern */.IS)(step, (0,job_view/* knowledgeAt */.q3)(view, step)),
        written: (0,step_text/* stepNamePattern */.IS)(step, NOTHING_KNOWN),
    }));
    const isRunners = runnersOwn(entries);
    return (0,align/* align */.M)({
        steps: names.length,
        entries: failed + 1,
        score: (step, entry) => {
            const [name, shown] = [names[step], entries[entry]];
            if (!name || !shown)
                return undefined;
            const score = scoreOf(name, shown.name);
            // A name that is all expression would match the runner's own steps too.
            return score !== SCORES.exact && isRunners[entry] ? undefined : score;
        },
        missing: () => SCORES.missing,
        stray: () => SCORES.stray,
    }).filter(({ last }) => last?.entry === failed);
}
function scoreOf({ known, written }, shown) {
    if ((0,name_match/* matchName */.h)(known, shown))
        return (0,workflow_knowledge/* isWhole */.wP)(known) ? SCORES.exact : SCORES.withGaps;
    return (0,name_match/* matchName */.h)(written, shown) && SCORES.otherValues;
}

// EXTERNAL MODULE: ./src/plan/logged-steps.ts
var logged_steps = __webpack_require__(71719);
;// CONCATENATED MODULE: ./src/plan/locate-failure.ts







/** More failed steps than this are not tried in turn. */
const MAX_TOLERATED = 16;
/** Finds the step of this leg that failed the job. The API decides where it can; the log fills in the rest. */
function locateFailure(view, { job, log }) {
    const byApi = job && locateByApi(view, job);
    if (byApi && 'step' in byApi)
        return log ? { ...byApi, ...loggedPairs(view, log, job, byApi) } : byApi;
    if (byApi?.code === 'runner-step')
        return byApi;
    const byLog = log && locateByLog(view, log, job);
    return byLog ?? byApi ?? (0,blockers/* blocker */.Z)('no-failed-step', 'No step of the job failed, so there is nothing to replay.');
}
function locateByApi(view, job) {
    return firstUntolerated(view, failedApiSteps(job), (failed) => {
        const shown = job.steps[failed];
        if (!shown)
            return undefined;
        const best = soleBest(view, alignWithApi(view, job.steps, failed));
        if (!best)
            return runnersOwn(job.steps)[failed] ? runnerStep(shown.name) : notFound(view, shown.name);
        if ('code' in best)
            return best;
        const ran = [...best.entries].map(([step, entry]) => [step, job.steps[entry]?.conclusion !== 'skipped']);
        return { score: best.score, step: best.step, ran: new Map(ran), logged: new Map() };
    });
}
function locateByLog(view, log, job) {
    const first = (0,failed_step/* failedStepIndex */.Y)(log, job);
    if (first === undefined)
        return undefined;
    const later = log.steps.flatMap(({ exitCode, kind, failedAt }, at) => at > first && (exitCode ?? (kind === 'uses' && failedAt)) ? at : []);
    return firstUntolerated(view, [first, ...later], (failed) => {
        const shown = log.steps[failed];
        if (!shown)
            return undefined;
        if (shown.kind === 'runner')
            return runnerStep(shown.header);
        const best = soleBest(view, (0,logged_steps/* alignWithLog */.c)(view, log.steps, failed, new Map()));
        if (!best || 'code' in best)
            return best ?? notFound(view, shown.header);
        // A step without `if` ran, even where the log has lost it.
        const earlier = view.job.steps.slice(0, best.step + 1);
        const ran = earlier.map((step) => [step.index, step.if === undefined || best.entries.has(step.index)]);
        return { score: best.score, step: best.step, ran: new Map(ran), logged: best.entries, loggedFailure: failed };
    });
}
function loggedPairs(view, log, job, known) {
    const loggedFailure = (0,failed_step/* failedStepIndex */.Y)(log, job);
    const fitting = (0,logged_steps/* alignWithLog */.c)(view, log.steps, loggedFailure ?? log.steps.length - 1, known.ran);
    const best = fitting.find(({ last }) => last?.step === known.step);
    return best ? { score: known.score + best.score, logged: (0,align/* entriesByStep */.E)(best.last), loggedFailure } : {};
}
/** A step with `continue-on-error` did not fail the job, unless no other step did. */
function firstUntolerated(view, failures, locate) {
    let tolerated;
    for (const failed of failures.slice(0, MAX_TOLERATED)) {
        const found = locate(failed);
        if (!found || 'code' in found)
            return found;
        if ((0,workflow_knowledge/* knownText */.bG)(view.job.steps[found.step]?.continueOnError ?? '', view.knowledge) !== 'true')
            return found;
        tolerated ??= found;
    }
    return tolerated;
}
function soleBest(view, alignments) {
    const [best] = alignments;
    if (!best?.last)
        return undefined;
    const tied = view.job.steps.filter(({ index }) => alignments.some(({ score, last }) => score === best.score && last?.step === index));
    if (tied.length === 1)
        return { score: best.score, step: best.last.step, entries: (0,align/* entriesByStep */.E)(best.last) };
    const names = tied.map((step) => `"${(0,step_text/* stepName */.u)(step, view.knowledge)}" (line ${step.line})`);
    const message = `The failed step could be any of ${(0,blockers/* listOf */.c)(names, '')}. Give each its own \`name\`.`;
    return (0,blockers/* blocker */.Z)('ambiguous-step', message, { path: view.workflow.path, line: tied[0]?.line });
}
function runnerStep(name) {
    return (0,blockers/* blocker */.Z)('runner-step', `The job failed in "${name}", which is the runner's own work and no step to replay.`);
}
function notFound({ workflow: { path }, job }, name) {
    const unsupported = job.steps.find((step) => step.kind === 'unsupported');
    if (unsupported) {
        const message = `The job has a \`${unsupported.keyword}\` step, which a replay cannot run.`;
        return (0,blockers/* blocker */.Z)('unsupported-step', message, { path, line: unsupported.line });
    }
    const message = `The failed step "${name}" is not in the job \`${job.key}\`. Is this the workflow file that ran?`;
    return (0,blockers/* blocker */.Z)('step-not-found', message, { path, line: job.lineOf() });
}

// EXTERNAL MODULE: ./src/plan/named-legs.ts
var named_legs = __webpack_require__(40210);
;// CONCATENATED MODULE: ./src/plan/find-leg.ts







/** The most pairs of a step and a record's entry that are compared, over all legs that are still in question. */
const MAX_COMPARISONS = 2_000_000;
/** Picks the one leg that the clues fit best, with its failed step. A tie is refused. */
function findLeg(legs, clues) {
    const { job, log, ownJob } = clues;
    const name = job?.name ?? log?.facts.jobName;
    const own = ownJob ? legs.flatMap((leg) => asOwnJob(leg, ownJob) ?? []) : legs;
    const byName = name === undefined ? own : (0,named_legs/* legsNamed */.x)(own, name);
    const candidates = byName.length === 0 && ownJob ? own : byName;
    const views = narrow(candidates.filter(job_view/* hasSteps */.yx), clues).map((leg) => (0,job_view/* viewOf */.du)(leg, { labels: job?.labels, os: log?.facts.os }));
    const entries = (job?.steps.length ?? 0) + (log?.steps.length ?? 0);
    if (views.length > 1 && views.reduce((sum, view) => sum + view.job.steps.length, 0) * entries > MAX_COMPARISONS) {
        return ambiguous(views);
    }
    const attempts = views.map((view) => ({ view, outcome: locateFailure(view, clues) }));
    const found = attempts.flatMap(({ view, outcome }) => ('code' in outcome ? [] : { view, failure: outcome }));
    const highest = Math.max(...found.map(({ failure }) => failure.score));
    const best = prefer(found.filter(({ failure }) => failure.score === highest), ({ view }) => (0,workflow_knowledge/* isWhole */.wP)(view.name.likely));
    if (best[0])
        return best.length === 1 ? best[0] : ambiguous(best.map(({ view }) => view));
    const problems = attempts.flatMap(({ outcome }) => ('code' in outcome ? outcome : []));
    const unread = candidates.find((leg) => !(0,job_view/* hasSteps */.yx)(leg));
    const [problem] = prefer(problems, ({ code }) => code !== 'step-not-found');
    if (unread && (!problem || problem.code === 'step-not-found'))
        return unreadable(unread);
    return problem ?? find_leg_notFound(legs, name ?? ownJob?.key ?? '');
}
function asOwnJob(leg, { key, matrix }) {
    // The job may be in a called workflow that could not be read.
    if (!(0,job_view/* hasSteps */.yx)(leg))
        return leg;
    if (leg.job.key !== key)
        return undefined;
    if (matrix === undefined)
        return leg;
    if (!fitsMatrix(leg, matrix))
        return undefined;
    const knowledge = { ...leg.knowledge, complete: [...leg.knowledge.complete, 'matrix'] };
    return { ...leg, knowledge: (0,workflow_knowledge/* withContexts */.b$)(knowledge, { matrix }) };
}
/** Whether a leg has these values, as far as its own are known. */
function fitsMatrix({ knowledge }, matrix) {
    const own = (0,workflow_values/* valueAt */.fK)(knowledge.contexts, ['matrix']);
    const [ownKeys, keys] = [own, matrix].map((values) => ((0,workflow_values/* isMapping */.pi)(values) ? Object.keys(values) : []));
    if (knowledge.complete.includes('matrix') && ownKeys.length !== keys.length)
        return false;
    return ownKeys.every((key) => JSON.stringify((0,workflow_values/* valueAt */.fK)(own, [key])) === JSON.stringify((0,workflow_values/* valueAt */.fK)(matrix, [key])));
}
function narrow(legs, { job, log }) {
    const tests = [
        ({ labels }) => !labels || !job || sameLabels(labels, job.labels),
        ({ os }) => !os || !log?.facts.os || os === log.facts.os,
        ({ labels = [] }) => !labels.some((label) => isOtherImage(label, log?.facts.image?.name)),
        ({ knowledge }) => Object.entries(log?.facts.calledWorkflow?.inputs ?? {}).every(([name, shown]) => {
            const value = (0,workflow_values/* valueAt */.fK)(knowledge.contexts, ['inputs', name]);
            return value === undefined || shown.includes(mask/* MASK */.v) || (0,workflow_values/* textOf */.b6)(value).trim() === shown.trim();
        }),
    ];
    return tests.reduce((remaining, test) => prefer(remaining, (leg) => test((0,job_view/* viewOf */.du)(leg))), legs);
}
function sameLabels(a, b) {
    const canonical = (labels) => labels.toSorted().join().toLowerCase();
    return canonical(a) === canonical(b);
}
function isOtherImage(label, image) {
    const release = (name = '') => /^(?:ubuntu|windows|macos)-[\d.]+/.exec(name)?.[0];
    return release(label) !== undefined && release(image) !== undefined && release(label) !== release(image);
}
/** The items that pass, or all of them if none does. */
function prefer(items, test) {
    const passing = items.filter(test);
    return passing.length > 0 ? passing : items;
}
function ambiguous(legs) {
    const names = legs.map(({ job, knowledge }) => {
        const matrix = (0,workflow_values/* valueAt */.fK)(knowledge.contexts, ['matrix']);
        return (0,workflow_values/* isMapping */.pi)(matrix) ? `${job.key} ${JSON.stringify(matrix)}` : job.key;
    });
    return (0,blockers/* blocker */.Z)('ambiguous-job', `The job could be any of ${legs.length}: ${(0,blockers/* listOf */.c)(names)}. Give each job and matrix leg its own \`name\`.`, { path: legs[0]?.workflow.path, line: legs[0]?.job.lineOf() });
}
function unreadable({ job, workflow }) {
    const message = `The called workflow \`${job.kind === 'call' ? job.uses : job.key}\` could not be read, so its jobs are not known.`;
    return (0,blockers/* blocker */.Z)('workflow-unreadable', message, { path: workflow.path, line: job.lineOf('uses') });
}
function find_leg_notFound(legs, name) {
    const names = legs.map((leg) => (0,workflow_knowledge/* showText */.h$)(leg.name.likely));
    return (0,blockers/* blocker */.Z)('job-not-found', `The workflow has no job named "${name}". It has ${(0,blockers/* listOf */.c)(names, '"')}.`);
}


/***/ }),

/***/ 72528:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   TQ: () => (/* binding */ wouldRun),
/* harmony export */   du: () => (/* binding */ viewOf),
/* harmony export */   i5: () => (/* binding */ dependsOnState),
/* harmony export */   q3: () => (/* binding */ knowledgeAt),
/* harmony export */   yx: () => (/* binding */ hasSteps)
/* harmony export */ });
/* harmony import */ var _workflow_knowledge_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(14561);
/* harmony import */ var _runner_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(45773);


function hasSteps(leg) {
    return leg.job.kind === 'steps';
}
/** What the API or the log says of the runner comes before what the YAML asks for. */
function viewOf(leg, seen = {}) {
    const labels = seen.labels?.length ? seen.labels : (0,_runner_js__WEBPACK_IMPORTED_MODULE_1__/* .labelsOf */ .PC)(leg.job.runsOn, leg.knowledge);
    const os = seen.os ?? (0,_runner_js__WEBPACK_IMPORTED_MODULE_1__/* .osOf */ .mJ)(labels ?? []);
    return { ...leg, labels, os, env: [leg.workflow.env, leg.job.env], knowledge: (0,_runner_js__WEBPACK_IMPORTED_MODULE_1__/* .withRunner */ .T4)(leg.knowledge, os) };
}
/** The `env` context is as the YAML sets it, which is a good guess: an earlier step may have changed it. */
function knowledgeAt({ knowledge, env }, step) {
    return (0,_workflow_knowledge_js__WEBPACK_IMPORTED_MODULE_0__/* .withEnv */ .Eh)(knowledge, [...env, step.env]);
}
/** Undefined when only the run can tell. */
function wouldRun({ knowledge }, step) {
    return (0,_workflow_knowledge_js__WEBPACK_IMPORTED_MODULE_0__/* .knownCondition */ .Z0)(step.if, knowledge);
}
/** Whether a condition is about the machine's own state, so that a replay may well decide it otherwise. */
function dependsOnState(condition = '') {
    return /\bsteps[.[]|hashFiles|cache/i.test(condition);
}


/***/ }),

/***/ 34368:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  y: () => (/* binding */ assumedInputs),
  x: () => (/* binding */ legsOf)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/model/errors.ts
var errors = __webpack_require__(87206);
// EXTERNAL MODULE: ./src/model/mask.ts
var mask = __webpack_require__(35097);
// EXTERNAL MODULE: ./src/workflow/inputs.ts
var workflow_inputs = __webpack_require__(59624);
// EXTERNAL MODULE: ./src/workflow/job-name.ts
var job_name = __webpack_require__(88036);
// EXTERNAL MODULE: ./src/workflow/knowledge.ts
var workflow_knowledge = __webpack_require__(14561);
// EXTERNAL MODULE: ./src/workflow/limits.ts
var limits = __webpack_require__(50013);
// EXTERNAL MODULE: ./src/workflow/matrix.ts
var workflow_matrix = __webpack_require__(86884);
// EXTERNAL MODULE: ./src/workflow/values.ts
var values = __webpack_require__(5027);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 5 modules
var schemas = __webpack_require__(42047);
// EXTERNAL MODULE: ./src/workflow/fields.ts
var fields = __webpack_require__(66168);
// EXTERNAL MODULE: ./src/workflow/steps.ts
var steps = __webpack_require__(9478);
// EXTERNAL MODULE: ./src/workflow/yaml.ts + 1 modules
var yaml = __webpack_require__(44941);
;// CONCATENATED MODULE: ./src/workflow/workflow-definition.ts





const defaultsSchema = (0,fields/* mapping */.pq)(schemas/* object */.Ikc({ run: (0,fields/* mapping */.pq)(schemas/* object */.Ikc({ shell: fields/* template */.vs.optional(), 'working-directory': fields/* template */.vs.optional() })) }));
const jobSchema = schemas/* object */.Ikc({
    name: fields/* template */.vs.optional(),
    strategy: fields/* templateTree */.Xw.optional(),
    'runs-on': fields/* templateTree */.Xw.optional(),
    environment: fields/* templateTree */.Xw.optional(),
    container: fields/* templateTree */.Xw.optional(),
    services: fields/* templateTree */.Xw.optional(),
    'timeout-minutes': fields/* template */.vs.optional(),
    env: fields/* templateMap */.rW,
    defaults: defaultsSchema,
    steps: steps/* stepsSchema */.tx.optional(),
    uses: fields/* text */.Qq.optional(),
    with: (0,fields/* mapping */.pq)(schemas/* record */.g1P(schemas/* string */.YjP(), fields/* templateTree */.Xw)),
})
    .refine((job) => job.uses ?? job['runs-on'], 'needs `runs-on`, or `uses` to call a workflow')
    .refine((job) => job.uses ?? job.steps?.length, 'has no `steps`');
const workflowSchema = schemas/* object */.Ikc({
    on: fields/* anyValue */.mh,
    env: fields/* templateMap */.rW,
    defaults: defaultsSchema,
    jobs: schemas/* record */.g1P(schemas/* string */.YjP(), jobSchema).refine((jobs) => Object.keys(jobs).length > 0, 'is empty'),
});
/** A broken file is an `input` error with its line and cause. */
function parseWorkflow(bytes, path) {
    const { content, linesOf } = (0,yaml/* readYaml */.g)(bytes, path, workflowSchema);
    const { on, env, defaults, jobs } = content;
    return {
        path,
        env,
        events: (0,values/* isMapping */.pi)(on) ? Object.keys(on) : (0,values/* leavesOf */.wf)(on).map(values/* textOf */.b6),
        inputs: { workflow_call: inputsOf(on, 'workflow_call'), workflow_dispatch: inputsOf(on, 'workflow_dispatch') },
        jobs: Object.entries(jobs).map(([key, job]) => toJob(key, job, defaults, (keys) => linesOf(['jobs', key, ...keys]))),
    };
}
function inputsOf(on, event) {
    const inputs = (0,values/* valueAt */.fK)(on, [event, 'inputs']);
    return (0,values/* mapValues */.LG)((0,values/* isMapping */.pi)(inputs) ? inputs : {}, (input) => ({
        type: (0,values/* textOf */.b6)((0,values/* valueAt */.fK)(input, ['type']) ?? 'string'),
        default: (0,values/* valueAt */.fK)(input, ['default']),
    }));
}
function toJob(key, job, inherited, linesOf) {
    const base = { key, name: job.name, strategy: job.strategy, lineOf: (...keys) => linesOf(keys).entry };
    if (job.uses !== undefined)
        return { ...base, kind: 'call', uses: job.uses, with: job.with };
    const { shell, 'working-directory': workingDirectory } = { ...inherited.run, ...job.defaults.run };
    return {
        ...base,
        kind: 'steps',
        runsOn: job['runs-on'] ?? null,
        environment: job.environment,
        container: job.container,
        services: job.services,
        timeoutMinutes: job['timeout-minutes'],
        env: job.env,
        defaults: { shell, workingDirectory },
        steps: (0,steps/* toSteps */.fe)(job.steps ?? [], (keys) => linesOf(['steps', ...keys])),
    };
}

// EXTERNAL MODULE: ./src/workflow/workflow-error.ts
var workflow_error = __webpack_require__(68555);
// EXTERNAL MODULE: ./src/model/names.ts
var names = __webpack_require__(81601);
;// CONCATENATED MODULE: ./src/plan/called-workflows.ts





/** Reads each called workflow once, at the SHA that the run used where that is known. */
class CalledWorkflows {
    files;
    referenced;
    loaded = new Map();
    constructor(files, referenced) {
        this.files = files;
        this.referenced = referenced;
    }
    /** `callerOrigin` is where a `./` path leads. Undefined when the file is absent or out of reach. */
    async load(uses, callerOrigin, position) {
        const target = (0,steps/* parseUses */.Ap)(uses);
        if (!target || target.kind === 'docker') {
            throw new workflow_error/* WorkflowError */.s(position, '`uses` must be `./path` or `owner/repo/path@ref`.');
        }
        const sha = this.referenced.find(({ path }) => path.toLowerCase() === uses.toLowerCase())?.sha;
        const origin = target.kind === 'local' ? callerOrigin : { repository: target.repository, revision: sha ?? target.ref };
        const name = origin ? `${(0,names/* fullName */.fq)(origin.repository)}/${target.path}` : target.path;
        const key = `${name}@${origin?.revision ?? ''}`;
        if (!this.loaded.has(key)) {
            if (this.loaded.size >= limits/* LIMITS */.b.calledFiles) {
                throw new workflow_error/* WorkflowError */.s(position, `more than GitHub's limit of ${limits/* LIMITS */.b.calledFiles} workflows are called.`);
            }
            const bytes = await this.files.read(target.path, origin);
            this.loaded.set(key, bytes && { workflow: parseWorkflow(bytes, name), origin });
        }
        return this.loaded.get(key);
    }
}

;// CONCATENATED MODULE: ./src/plan/legs.ts












/** Every matrix leg of every job, with called workflows followed. */
async function legsOf(request) {
    const bytes = await request.files.read(request.path);
    if (!bytes)
        throw new errors/* RefailError */.oC('input', `The workflow file ${request.path} does not exist, or cannot be read.`);
    const workflow = parseWorkflow(bytes, request.path);
    const calledWorkflows = new CalledWorkflows(request.files, request.referencedWorkflows ?? []);
    const legs = [];
    let characters = 0;
    async function visit({ depth, name: callerName, ...caller }) {
        for (const job of caller.workflow.jobs) {
            const position = { path: caller.workflow.path, line: job.lineOf('strategy', 'matrix') };
            const matrix = (0,workflow_matrix/* expandMatrix */.E)(job.strategy ?? null, caller.knowledge, position);
            for (const [index, matrixLeg] of (matrix ?? [undefined]).entries()) {
                const knowledge = withMatrix(caller.knowledge, job, matrixLeg, { index, total: matrix?.length ?? 1 });
                const ownName = (0,job_name/* jobName */.dZ)(job, matrixLeg, knowledge);
                const name = callerName ? (0,job_name/* calledJobName */.gB)(callerName, ownName) : ownName;
                const leg = { ...caller, job, name, knowledge, called: depth > 0 };
                if (job.kind === 'call')
                    await follow({ ...leg, job }, depth + 1);
                else
                    add(leg);
            }
        }
    }
    async function follow(leg, depth) {
        const position = { path: leg.workflow.path, line: leg.job.lineOf('uses') };
        if (depth >= limits/* LIMITS */.b.callDepth) {
            throw new workflow_error/* WorkflowError */.s(position, `workflows call each other deeper than GitHub's limit of ${limits/* LIMITS */.b.callDepth}.`);
        }
        const callee = await calledWorkflows.load(leg.job.uses, leg.origin, position);
        if (!callee) {
            add(leg);
            return;
        }
        const inputs = callee.workflow.inputs.workflow_call;
        const values = { ...loggedInputs(callee.workflow, request), ...(0,workflow_inputs/* givenInputs */.PC)(inputs, leg.job.with, leg.knowledge) };
        await visit({ ...callee, inputs, depth, name: leg.name, knowledge: knowledgeOf(request, inputs, values) });
    }
    function add(leg) {
        characters += JSON.stringify(leg.job).length;
        if (legs.push(leg) <= limits/* LIMITS */.b.legsInWorkflow && characters <= limits/* LIMITS */.b.charactersInWorkflow)
            return;
        throw new workflow_error/* WorkflowError */.s({ path: leg.workflow.path, line: leg.job.lineOf() }, `the jobs expand to more than the limit of ${limits/* LIMITS */.b.legsInWorkflow} legs or ${limits/* LIMITS */.b.charactersInWorkflow} characters.`);
    }
    const inputs = triggerInputs(workflow, request.github);
    const assumed = request.assumeDefaults ? assumedInputs(inputs) : {};
    const values = { ...assumed, ...loggedInputs(workflow, request) };
    await visit({ workflow, inputs, depth: 0, knowledge: knowledgeOf(request, inputs, values) });
    return legs;
}
/** The defaults, but nothing for an input of text that has none and so was probably given. */
function assumedInputs(inputs) {
    const likely = (0,values/* keepValues */.CL)(inputs, (input) => input.default !== undefined || input.type === 'boolean' ? input : undefined);
    return (0,workflow_inputs/* defaultInputs */.jG)(likely, { contexts: {}, complete: [] });
}
function triggerInputs({ inputs }, github) {
    const event = (0,values/* valueAt */.fK)(github, ['event_name']);
    if (event === undefined)
        return { ...inputs.workflow_call, ...inputs.workflow_dispatch };
    return event === 'workflow_dispatch' ? inputs.workflow_dispatch : {};
}
function loggedInputs({ path, inputs }, { logged }) {
    if (!logged || external_node_path_.posix.basename(logged.path.split('@')[0] ?? '') !== external_node_path_.posix.basename(path))
        return {};
    return (0,values/* keepValues */.CL)(inputs.workflow_call, ({ type }, name) => {
        const value = (0,values/* entryOf */.Ms)(logged.inputs, name);
        return value === undefined || value.includes(mask/* MASK */.v) ? undefined : (0,workflow_inputs/* typedInput */.dC)(value, type);
    });
}
function knowledgeOf({ github = {} }, definitions, inputs) {
    const allKnown = Object.keys(definitions).every((name) => Object.hasOwn(inputs, name));
    return { contexts: { github, inputs, needs: {}, vars: {} }, complete: allKnown ? ['inputs'] : [] };
}
function withMatrix(knowledge, { strategy: written }, leg, { index, total }) {
    const isComplete = leg?.complete ?? true;
    const setting = (key, fallback) => ({
        [key]: (0,workflow_knowledge/* knownValue */.jj)((0,values/* valueAt */.fK)(written, [key]) ?? fallback, knowledge) ?? fallback,
    });
    const place = { 'job-index': index, 'job-total': total, ...setting('max-parallel', total) };
    const strategy = { ...setting('fail-fast', true), ...(isComplete && place) };
    const complete = [...knowledge.complete, ...(isComplete ? ['matrix', 'strategy'] : [])];
    return (0,workflow_knowledge/* withContexts */.b$)({ ...knowledge, complete }, { matrix: leg?.values ?? null, strategy });
}


/***/ }),

/***/ 71719:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ envOf),
/* harmony export */   c: () => (/* binding */ alignWithLog)
/* harmony export */ });
/* harmony import */ var _model_mask_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(35097);
/* harmony import */ var _workflow_knowledge_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(14561);
/* harmony import */ var _workflow_syntax_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73110);
/* harmony import */ var _workflow_values_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(5027);
/* harmony import */ var _align_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(40714);
/* harmony import */ var _job_view_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(72528);
/* harmony import */ var _text_match_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7292);







const SCORES = {
    exact: 100,
    /** The script fits, with gaps that anything would fill. */
    withGaps: 80,
    /** The script fits only with other values than this leg's. */
    otherValues: 50,
    /** Times the share of its lines that the log shows. */
    similar: 40,
    /** For each variable or input. */
    disagrees: -3,
    shouldNotRun: -45,
    /** Enough to make it the step of a composite action before it, if there is one. */
    otherShell: -105,
    missing: 40,
    stray: 40,
};
/** What the runner prints between a composite action's header and that of its first step. */
const RUNNER_CHATTER = /^(?:$|##\[|Prepare all required|Getting action|Download |Version: |Digest: |Source commit SHA)/;
/** A step's variables: the workflow's and the job's, unless it sets its own. */
function envOf({ env }, step) {
    const entries = (map) => (typeof map === 'string' ? [] : Object.entries(map));
    return Object.fromEntries([...env, step.env].flatMap(entries));
}
/**
 * The ways in which the log's steps up to `failed` fit the YAML's, best first. Each ends with the step that is, or that
 * holds, the failed one. `ran` is the API's word on which steps ran.
 */
function alignWithLog(view, entries, failed, ran) {
    const { steps } = view.job;
    const scorers = steps.map((step) => scorerOf(view, step));
    const expected = steps.map((step) => ran.get(step.index) ?? (0,_job_view_js__WEBPACK_IMPORTED_MODULE_2__/* .wouldRun */ .TQ)(view, step));
    const composites = entries.map(isComposite);
    const holdsNext = (last) => last !== undefined && composites[last.entry] === true;
    return (0,_align_js__WEBPACK_IMPORTED_MODULE_4__/* .align */ .M)({
        steps: steps.length,
        entries: failed + 1,
        score: (step, entry) => {
            const logged = entries[entry];
            const score = logged && scorers[step]?.(logged);
            return score !== undefined && expected[step] === false ? score + SCORES.shouldNotRun : score;
        },
        missing: (step) => (expected[step] ? SCORES.missing : 0),
        stray: (last) => (holdsNext(last) ? 0 : SCORES.stray),
    }).filter(({ last }) => last?.entry === failed || (holdsNext(last) && !leavesComposite(entries.slice(last?.entry, failed + 1))));
}
/** A composite action's scripts must name their shell, so one with the default shell comes after its end. */
function leavesComposite(entries) {
    const named = entries.findIndex(namesBash);
    return named >= 0 && entries.slice(named).some(({ shell }) => shell?.endsWith('/bash -e {0}'));
}
function namesBash({ shell }) {
    return shell?.includes('--noprofile') === true;
}
/** A composite action prints nothing under its own header. */
function isComposite({ kind, header, output }) {
    return kind === 'uses' && !header.startsWith('actions/checkout@') && output.every((line) => RUNNER_CHATTER.test(line));
}
function scorerOf(view, step) {
    if (step.kind === 'unsupported')
        return () => undefined;
    const knowledge = (0,_job_view_js__WEBPACK_IMPORTED_MODULE_2__/* .knowledgeAt */ .q3)(view, step);
    const known = (map) => (0,_workflow_values_js__WEBPACK_IMPORTED_MODULE_5__/* .keepValues */ .CL)(map, (template) => (0,_workflow_knowledge_js__WEBPACK_IMPORTED_MODULE_0__/* .knownText */ .bG)(template, knowledge));
    const env = known(envOf(view, step));
    if (step.kind === 'uses') {
        const inputs = known(step.with);
        return (logged) => logged.kind === 'uses' && (0,_text_match_js__WEBPACK_IMPORTED_MODULE_3__/* .matchText */ .H)([plainUses(step.uses)], plainUses(logged.header))
            ? SCORES.exact + disagreement(inputs, logged.with) + disagreement(env, logged.env)
            : undefined;
    }
    const scoreScript = scriptScorer(step.script, knowledge);
    const hasDefaultShell = (step.shell ?? view.job.defaults.shell) === undefined;
    return (logged) => {
        const score = logged.script === undefined ? undefined : scoreScript(logged.script);
        if (score === undefined)
            return undefined;
        const shell = hasDefaultShell && namesBash(logged) ? SCORES.otherShell : 0;
        return score + shell + disagreement(env, logged.env);
    };
}
function plainUses(uses) {
    return uses.toLowerCase().replace(/\/(?=@|$)/, '');
}
function scriptScorer(script, knowledge) {
    const known = (0,_workflow_knowledge_js__WEBPACK_IMPORTED_MODULE_0__/* .partialText */ .Tj)(script, knowledge);
    const written = (0,_workflow_syntax_js__WEBPACK_IMPORTED_MODULE_1__/* .parseTemplate */ .QC)(script);
    const lines = linesOf((0,_workflow_knowledge_js__WEBPACK_IMPORTED_MODULE_0__/* .showText */ .h$)(known)).filter((line) => !line.includes('${{'));
    return (logged) => {
        if ((0,_text_match_js__WEBPACK_IMPORTED_MODULE_3__/* .matchLogged */ .K)(known, logged))
            return (0,_workflow_knowledge_js__WEBPACK_IMPORTED_MODULE_0__/* .isWhole */ .wP)(known) ? SCORES.exact : SCORES.withGaps;
        if ((0,_text_match_js__WEBPACK_IMPORTED_MODULE_3__/* .matchLogged */ .K)(written, logged))
            return SCORES.otherValues;
        const shown = new Set(linesOf(logged));
        const share = lines.filter((line) => shown.has(line)).length / Math.max(lines.length, shown.size);
        return share >= 0.5 ? Math.round(SCORES.similar * share) : undefined;
    };
}
function linesOf(script) {
    return script
        .split('\n')
        .map((line) => line.trim())
        .filter(Boolean);
}
/** The log leaves out inputs that are empty. */
function disagreement(expected, logged) {
    const differing = Object.entries(expected).filter(([name, value]) => {
        const shown = (0,_workflow_values_js__WEBPACK_IMPORTED_MODULE_5__/* .entryOf */ .Ms)(logged, name) ?? '';
        return !shown.includes(_model_mask_js__WEBPACK_IMPORTED_MODULE_6__/* .MASK */ .v) && shown.trim() !== value.trim();
    });
    return Math.max(differing.length * SCORES.disagrees, -SCORES.similar);
}


/***/ }),

/***/ 22900:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   JD: () => (/* binding */ isLost),
/* harmony export */   MM: () => (/* binding */ PLANNED_CONTEXTS),
/* harmony export */   eh: () => (/* binding */ isAboutTheRun),
/* harmony export */   tR: () => (/* binding */ withBindings)
/* harmony export */ });
/* harmony import */ var _workflow_inputs_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(59624);
/* harmony import */ var _workflow_knowledge_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(14561);
/* harmony import */ var _workflow_syntax_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(73110);
/* harmony import */ var _workflow_values_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5027);
/* harmony import */ var _treatment_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(36435);





/** Contexts that GitHub fills before a job starts, and that the API does not show. */
const PLANNED_CONTEXTS = ['matrix', 'strategy', 'inputs', 'needs', 'vars'];
/** Keys of `github` that describe the machine and the step, for which a replay has its own values. */
const REPLAYS_OWN = /^(?:action\w*|env|event_path|job|output|path|state|step_summary|token|workspace)$/i;
function isAboutTheRun([context, key]) {
    return context === 'github' && key !== undefined && !REPLAYS_OWN.test(key);
}
/** Whether a replay has no way to come by the value. */
function isLost(reference, knowledge, steps) {
    const [context, id, member, output = ''] = reference;
    if (PLANNED_CONTEXTS.includes(context) || isAboutTheRun(reference))
        return !(0,_workflow_knowledge_js__WEBPACK_IMPORTED_MODULE_1__/* .isKnown */ .qE)(reference, knowledge);
    // A replay has no caches, so it must see a miss whatever the original saw.
    if (context !== 'steps' || member !== 'outputs' || /cache/i.test(output))
        return false;
    const source = steps.find((step) => step.id?.toLowerCase() === id?.toLowerCase());
    return source !== undefined && (0,_treatment_js__WEBPACK_IMPORTED_MODULE_3__/* .treatmentOf */ .Wh)(source, { failed: false }).kind === 'skip';
}
/** Puts values that were read from a name or a log into the contexts, where they stand for one unknown entry. */
function withBindings(leg, bindings) {
    let contexts = leg.knowledge.contexts;
    for (const [source, text] of bindings) {
        const reference = (0,_workflow_syntax_js__WEBPACK_IMPORTED_MODULE_2__/* .plainReference */ .yo)((0,_workflow_syntax_js__WEBPACK_IMPORTED_MODULE_2__/* .parseExpression */ .YK)(source).tree);
        if (!reference || reference.length < 2 || !PLANNED_CONTEXTS.includes(reference[0]))
            continue;
        if (!(0,_workflow_knowledge_js__WEBPACK_IMPORTED_MODULE_1__/* .isKnown */ .qE)(reference, { ...leg.knowledge, contexts }))
            contexts = (0,_workflow_values_js__WEBPACK_IMPORTED_MODULE_4__/* .withValueAt */ .h7)(contexts, reference, typed(text, reference, leg));
    }
    return { ...leg, knowledge: (0,_workflow_knowledge_js__WEBPACK_IMPORTED_MODULE_1__/* .withContexts */ .b$)(leg.knowledge, contexts) };
}
function typed(text, [context, name = ''], { inputs }) {
    if (context === 'inputs')
        return (0,_workflow_inputs_js__WEBPACK_IMPORTED_MODULE_0__/* .typedInput */ .dC)(text, (0,_workflow_values_js__WEBPACK_IMPORTED_MODULE_4__/* .entryOf */ .Ms)(inputs, name)?.type);
    return context === 'matrix' && (text === 'true' || text === 'false') ? text === 'true' : text;
}


/***/ }),

/***/ 65340:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   h: () => (/* binding */ matchName)
/* harmony export */ });
/* harmony import */ var _workflow_job_name_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(88036);
/* harmony import */ var _workflow_knowledge_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(14561);
/* harmony import */ var _text_match_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7292);



/** A shorter name that ends in dots was written that way. */
const MIN_CUT_LENGTH = 90;
/** Matches the name of a job or step as GitHub shows it: with its white space changed, and perhaps cut short. */
function matchName(pattern, shown) {
    const name = collapse(shown).trim();
    const parts = tidy(pattern);
    const bindings = (0,_text_match_js__WEBPACK_IMPORTED_MODULE_2__/* .matchText */ .H)(pattern, shown) ?? (0,_text_match_js__WEBPACK_IMPORTED_MODULE_2__/* .matchText */ .H)(parts, name);
    if (bindings || shown.length < MIN_CUT_LENGTH || !name.endsWith(_workflow_job_name_js__WEBPACK_IMPORTED_MODULE_0__/* .ELLIPSIS */ .Gr))
        return bindings;
    const start = name.slice(0, -_workflow_job_name_js__WEBPACK_IMPORTED_MODULE_0__/* .ELLIPSIS */ .Gr.length);
    const known = typeof parts[0] === 'string' ? parts[0] : '';
    return known.startsWith(start) || (!(0,_workflow_knowledge_js__WEBPACK_IMPORTED_MODULE_1__/* .isWhole */ .wP)(parts) && start.startsWith(known)) ? new Map() : undefined;
}
function tidy(pattern) {
    const merged = [];
    for (const part of pattern) {
        const previous = merged.at(-1);
        if (typeof part === 'string' && typeof previous === 'string')
            merged[merged.length - 1] = previous + part;
        else
            merged.push(part);
    }
    return merged.map((part, index) => {
        if (typeof part !== 'string')
            return part;
        const text = index === 0 ? collapse(part).trimStart() : collapse(part);
        return index === merged.length - 1 ? text.trimEnd() : text;
    });
}
function collapse(text) {
    return text.replace(/\s+/g, ' ');
}


/***/ }),

/***/ 40210:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   x: () => (/* binding */ legsNamed)
/* harmony export */ });
/* harmony import */ var _job_view_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(72528);
/* harmony import */ var _lost_values_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(22900);
/* harmony import */ var _name_match_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(65340);



/** Stands for the name of a job in a file that is not at hand. */
const OTHER_JOB = { source: 'github.job' };
/** The legs that GitHub may have shown under this name, each with the values that the name tells of it. */
function legsNamed(legs, name) {
    const found = [];
    for (const form of ['likely', 'loose', 'unlabelled']) {
        // A less likely form is tried only for jobs of which no leg has matched yet.
        const settled = new Set(found.map(({ job }) => job));
        for (const leg of legs.filter(({ job }) => !settled.has(job))) {
            const bindings = fullNames(leg, leg.name[form])
                .map((pattern) => (0,_name_match_js__WEBPACK_IMPORTED_MODULE_2__/* .matchName */ .h)(pattern, name))
                .find(Boolean);
            if (bindings)
                found.push((0,_lost_values_js__WEBPACK_IMPORTED_MODULE_1__/* .withBindings */ .tR)(leg, bindings));
        }
    }
    return found;
}
function fullNames(leg, own) {
    if (!(0,_job_view_js__WEBPACK_IMPORTED_MODULE_0__/* .hasSteps */ .yx)(leg))
        return [[...own, ' / ', OTHER_JOB]];
    const mayHaveCaller = !leg.called && leg.workflow.events.includes('workflow_call');
    return mayHaveCaller ? [own, [OTHER_JOB, ' / ', ...own]] : [own];
}


/***/ }),

/***/ 98655:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   s: () => (/* binding */ outcomeOf)
/* harmony export */ });
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(87206);
/* harmony import */ var _workflow_syntax_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73110);
/* harmony import */ var _workflow_workflow_error_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(68555);
/* harmony import */ var _blockers_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(33236);




/** A run's workflow is not the operator's input, so a missing or broken one is a finding and no error. */
async function outcomeOf(path, planning) {
    try {
        const result = await planning;
        return 'code' in result ? { blocker: result } : { plan: result };
    }
    catch (error) {
        if (error instanceof _workflow_workflow_error_js__WEBPACK_IMPORTED_MODULE_2__/* .WorkflowError */ .s)
            return { blocker: (0,_blockers_js__WEBPACK_IMPORTED_MODULE_3__/* .blocker */ .Z)('invalid-workflow', error.message, error.position) };
        if (error instanceof _workflow_syntax_js__WEBPACK_IMPORTED_MODULE_1__/* .ExpressionError */ .tj)
            return { blocker: (0,_blockers_js__WEBPACK_IMPORTED_MODULE_3__/* .blocker */ .Z)('bad-expression', error.message, { path }) };
        if ((0,_model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .isRefailError */ .qr)(error, 'input'))
            return { blocker: (0,_blockers_js__WEBPACK_IMPORTED_MODULE_3__/* .blocker */ .Z)('workflow-unreadable', error.message, { path }) };
        throw error;
    }
}


/***/ }),

/***/ 15963:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   OX: () => (/* binding */ actionRequirement),
/* harmony export */   iM: () => (/* binding */ LACKING),
/* harmony export */   j9: () => (/* binding */ scriptRequirement)
/* harmony export */ });
/* harmony import */ var _action_roles_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57905);
/* harmony import */ var _shell_command_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(41959);


const LACKING = {
    'container-action': 'a Docker daemon to run its own image',
    'docker-daemon': 'a Docker daemon',
    'virtual-machine': 'a virtual machine',
    root: 'root',
};
const SHOWN_CHARACTERS = 60;
/** Actions whose need does not show in an `action.yml`, or that are common enough to be known without reading one. */
const KNOWN_ACTIONS = [
    ['virtual-machine', /^(?:vmactions|cross-platform-actions)\/|\/android-emulator-runner$/],
    ['docker-daemon', /^docker\/(?!metadata-action)|^(?:supercharge|devcontainers|super-linter|hadolint)\//],
    ['docker-daemon', /[/-](?:docker|buildx|podman|buildah|kind|minikube|k3[sd]|localstack|cibuildwheel)(?:-|$)/],
    ['docker-daemon', /\/(?:run-on-arch|cargo-deny|zizmor|couchdb|tidb|mysql|mariadb)-action$|\/(?:super|mega)-?linter/],
    ['root', /^(?:ankane|egor-tensin)\/setup-|\/(?:setup-php|cuda-toolkit|setup-cross-toolchain-action|setup-alpine)$/],
    ['root', /^codspeedhq\/action$|\/(?:install-nix|nix-installer|nix-quick-install)-action$/],
];
function actionRequirement({ action, uses }) {
    if (action.kind === 'docker')
        return { kind: 'container-action', by: uses };
    const kind = KNOWN_ACTIONS.find(([, names]) => names.test((0,_action_roles_js__WEBPACK_IMPORTED_MODULE_0__/* .actionName */ .aM)(action)))?.[0];
    return kind && { kind, by: uses };
}
/** The first need of a script, a daemon before root. `asRoot`: the original ran as root, as in most containers. */
function scriptRequirement(commands, asRoot = false) {
    const find = (kind, test) => {
        const command = commands.find(test);
        return command && { kind, by: abridged(command) };
    };
    return (find('docker-daemon', needsDaemon) ??
        find('virtual-machine', ({ program }) => /^(?:vagrant|qemu-system-.*|virsh|multipass|limactl)$/.test(program)) ??
        find('root', (command) => (asRoot || (0,_shell_command_js__WEBPACK_IMPORTED_MODULE_1__/* .isElevated */ .Jn)(command)) && needsRoot(command)));
}
function abridged({ wrappers, program, args, writes }) {
    const words = [...wrappers, program, ...args, ...writes.filter(isSystemPath).map((path) => `> ${path}`)];
    const text = words.join(' ').replace(/\s+/g, ' ').trim();
    return text.length > SHOWN_CHARACTERS ? `${text.slice(0, SHOWN_CHARACTERS)}…` : text;
}
function needsDaemon(command) {
    const [verb] = (0,_shell_command_js__WEBPACK_IMPORTED_MODULE_1__/* .operandsOf */ .ep)(command);
    if (/^(?:docker|docker-compose|podman|nerdctl|buildah)$/.test(command.program))
        return verb !== undefined;
    if (/^(?:kind|k3d|minikube)$/.test(command.program))
        return /^(?:create|cluster|start|load)$/.test(verb ?? '');
    return command.program === 'cross' && /^(?:build|test|run|check)$/.test(verb ?? '');
}
const ADMINISTRATION = new Set(`add-apt-repository addgroup adduser apk apt-add-repository apt-key chroot dnf dpkg-reconfigure groupadd insmod ip
  ip6tables iptables locale-gen losetup microdnf mkswap modprobe mount pacman service setcap snap swapoff swapon
  systemctl timedatectl udevadm ufw umount update-alternatives update-ca-certificates update-locale useradd usermod
  yum zypper`.split(/\s+/));
const BEYOND_INSTALLING = /\.deb$|^(?:build-dep|remove|purge|reinstall|(?:dist-|full-)?upgrade)$/;
/** Steps may write to `/usr/local` and the tool cache, and the sandbox installs apt packages for them. */
function needsRoot(command) {
    const { program, args, writes } = command;
    if (ADMINISTRATION.has(program))
        return true;
    if (program === 'sysctl')
        return args.some((arg) => arg.includes('=')) || (0,_shell_command_js__WEBPACK_IMPORTED_MODULE_1__/* .hasOption */ .Kz)(command, /p/, '--system');
    if (program === 'dpkg')
        return (0,_shell_command_js__WEBPACK_IMPORTED_MODULE_1__/* .hasOption */ .Kz)(command, /[irP]/, '--install') || args.includes('--add-architecture');
    if (/^apt(?:-get)?$/.test(program))
        return args.some((arg) => BEYOND_INSTALLING.test(arg));
    return [...writes, ...changedPaths(command)].some(isSystemPath);
}
function changedPaths(command) {
    const operands = (0,_shell_command_js__WEBPACK_IMPORTED_MODULE_1__/* .operandsOf */ .ep)(command);
    if (/^(?:tee|rm|mkdir|touch|chmod|chown)$/.test(command.program))
        return operands;
    if (/^(?:cp|mv|ln|install)$/.test(command.program))
        return operands.slice(-1);
    if (command.program === 'sed')
        return (0,_shell_command_js__WEBPACK_IMPORTED_MODULE_1__/* .hasOption */ .Kz)(command, /i/, '--in-place') ? operands.slice(-1) : [];
    return command.args.filter((_, index) => /^(?:-[oO]|--output)$/.test(command.args[index - 1] ?? ''));
}
function isSystemPath(path) {
    return /^\/(?:etc|proc|sys|boot|s?bin|lib|var(?!\/tmp)|usr(?!\/local))\//.test(path);
}


/***/ }),

/***/ 45773:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   PC: () => (/* binding */ labelsOf),
/* harmony export */   T4: () => (/* binding */ withRunner),
/* harmony export */   _2: () => (/* binding */ OS_NAMES),
/* harmony export */   mJ: () => (/* binding */ osOf)
/* harmony export */ });
/* harmony import */ var _workflow_knowledge_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(14561);
/* harmony import */ var _workflow_values_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5027);


const OS_NAMES = {
    linux: 'Linux',
    windows: 'Windows',
    macos: 'macOS',
};
/** The labels of `runs-on`, in any of its forms. Undefined when they are computed while the workflow runs. */
function labelsOf(runsOn, knowledge) {
    const value = (0,_workflow_knowledge_js__WEBPACK_IMPORTED_MODULE_0__/* .knownValue */ .jj)(runsOn, knowledge);
    if (value === undefined)
        return undefined;
    return (0,_workflow_values_js__WEBPACK_IMPORTED_MODULE_1__/* .leavesOf */ .wf)((0,_workflow_values_js__WEBPACK_IMPORTED_MODULE_1__/* .isMapping */ .pi)(value) ? ((0,_workflow_values_js__WEBPACK_IMPORTED_MODULE_1__/* .valueAt */ .fK)(value, ['labels']) ?? null) : value)
        .map((label) => (0,_workflow_values_js__WEBPACK_IMPORTED_MODULE_1__/* .textOf */ .b6)(label).trim())
        .filter(Boolean);
}
/** Hosted runners, their third-party twins and self-hosted ones all name their system in a label. */
function osOf(labels) {
    const has = (pattern) => labels.some((label) => pattern.test(label));
    if (has(/ubuntu|linux|debian/i))
        return 'linux';
    if (has(/windows|(?:^|[-_.])win(?:\d|[-_.]|$)/i))
        return 'windows';
    return has(/macos|osx|darwin|xcode|(?:^|[-_.])mac(?:\d|[-_.]|$)/i) ? 'macos' : undefined;
}
function withRunner(knowledge, os) {
    return os ? (0,_workflow_knowledge_js__WEBPACK_IMPORTED_MODULE_0__/* .withContexts */ .b$)(knowledge, { runner: { os: OS_NAMES[os] } }) : knowledge;
}


/***/ }),

/***/ 83794:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ shellWords),
/* harmony export */   N: () => (/* binding */ bashCommands)
/* harmony export */ });
/* harmony import */ var unbash__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(88989);
/* harmony import */ var _command_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(41959);


// The parser reads each substitution afresh when asked, and sets no limit on their depth.
const MAX_DEPTH = 100;
/** How many times over the script's text may be parsed, for scripts within scripts. */
const MAX_PASSES = 6;
/** The commands of a Bash script, nested ones too. `sound` is false when some of it could not be parsed. */
function bashCommands(script) {
    const commands = [];
    let sound = true;
    let budget = MAX_PASSES * script.length;
    function visit(node, outer) {
        const place = { ...outer, depth: outer.depth + 1 };
        if (node.type === 'Script')
            budget -= node.end - node.pos;
        if (place.depth > MAX_DEPTH || budget < 0) {
            sound = false;
            return;
        }
        if (node.type === 'Script' && node.errors?.length)
            sound = false;
        if (node.type === 'Redirected')
            commands.push(describe([], node.redirects, node.end - 1, place));
        const inner = node.type === 'Function' ? { ...place, within: node.name.value.toLowerCase() } : place;
        if (node.type === 'Command')
            visitCommand(node, place);
        else if (node.type === 'Pipeline')
            visitPipeline(node.commands, place);
        else
            (0,unbash__WEBPACK_IMPORTED_MODULE_0__/* .forEachChild */ .dK)(node, (child) => visit(child, inner));
    }
    function visitPipeline(stages, place) {
        let { pipedFrom } = place;
        for (const stage of stages) {
            visit(stage, { ...place, pipedFrom });
            pipedFrom = commands.at(-1);
        }
    }
    function visitCommand(node, place) {
        const words = [node.name, ...node.args].flatMap((word) => word ?? []);
        const texts = words.map((word) => (word.type === 'Word' ? word.value : word.text));
        const command = describe(texts, node.redirects, node.pos, place);
        const firstOperand = words[texts.indexOf((0,_command_js__WEBPACK_IMPORTED_MODULE_1__/* .operandsOf */ .ep)(command)[0] ?? '', words.length - command.args.length)];
        let substituted = [];
        (0,unbash__WEBPACK_IMPORTED_MODULE_0__/* .forEachChild */ .dK)(node, (child) => {
            const start = commands.length;
            visit(child, { ...place, pipedFrom: undefined });
            const feeds = child === firstOperand || child.type === 'HereString' || (child.type === 'Redirect' && child.operator === '<');
            if (feeds)
                substituted = substituted.concat(commands.slice(start));
        });
        const inline = inlineScript(command, node.redirects);
        if (inline && budget >= 0) {
            const first = place.lineAt(inline.offset ?? node.pos);
            const lineAt = lineFinder(inline.text);
            const { wrappers } = command;
            visit((0,unbash__WEBPACK_IMPORTED_MODULE_0__/* .parse */ .qg)(inline.text), { wrappers, depth: place.depth, lineAt: (offset) => first + lineAt(offset) });
        }
        commands.push({ ...command, substituted });
    }
    visit((0,unbash__WEBPACK_IMPORTED_MODULE_0__/* .parse */ .qg)(script), { lineAt: lineFinder(script), depth: 0, wrappers: [] });
    return { commands, sound };
}
function describe(words, redirects, offset, place) {
    const { program, args, wrappers } = (0,_command_js__WEBPACK_IMPORTED_MODULE_1__/* .unwrap */ .oA)(words);
    return {
        program,
        args,
        wrappers: [...place.wrappers, ...wrappers],
        line: place.lineAt(offset),
        writes: redirects.flatMap((each) => each.type === 'Redirect' && each.operator.includes('>') ? (each.target?.value ?? []) : []),
        pipedFrom: place.pipedFrom,
        substituted: [],
        within: place.within,
    };
}
/** Quoted text that is a script after all, because a shell is told to run it. */
function inlineScript({ program, args }, redirects) {
    if (program === 'eval')
        return { text: args.join(' ') };
    if (!(0,_command_js__WEBPACK_IMPORTED_MODULE_1__/* .isShell */ .H7)(program) && !/^(?:su|pwsh|powershell)$/.test(program))
        return undefined;
    const option = args.findIndex((arg) => /^(?:-[a-z]{0,8}c|--?command)$/i.test(arg));
    if (option >= 0)
        return { text: args[option + 1] ?? '' };
    const input = redirects.find((redirect) => redirect.type !== 'Redirect');
    if (input?.type === 'HereDoc')
        return { text: input.body.text, offset: input.body.pos };
    return input && { text: input.target?.value ?? '' };
}
function lineFinder(text) {
    const lines = new Uint32Array(text.length + 1);
    for (let offset = 0; offset < text.length; offset++) {
        lines[offset + 1] = (lines[offset] ?? 0) + (text[offset] === '\n' ? 1 : 0);
    }
    return (offset) => lines[offset] ?? 0;
}
/** Splits a command line as a shell would, without expanding anything. */
function shellWords(line) {
    const command = (0,unbash__WEBPACK_IMPORTED_MODULE_0__/* .parse */ .qg)(`: ${line.replaceAll('\n', ' ')}`).commands[0]?.command;
    return command?.type === 'Command' ? command.args.map((word) => (word.type === 'Word' ? word.value : word.text)) : [];
}


/***/ }),

/***/ 41959:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H7: () => (/* binding */ isShell),
/* harmony export */   Jn: () => (/* binding */ isElevated),
/* harmony export */   Kz: () => (/* binding */ hasOption),
/* harmony export */   ep: () => (/* binding */ operandsOf),
/* harmony export */   oA: () => (/* binding */ unwrap)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);

/** Programs that run their arguments, with the options of theirs that take a value. */
const WRAPPERS = new Map([
    ['sudo', /^(?:-[a-zA-Z]*[ugCDhpRrTtU]|--user|--group)$/],
    ['doas', /^-[uC]$/],
    ['gsudo', /^-[ui]$/],
    ['pkexec', /^--user$/],
    ['env', /^-[uC]$/],
    ['nice', /^-n$/],
    ['timeout', /^-[ks]$/],
    ['xargs', /^-[adEILnPs]$/],
    ['xvfb-run', /^-[efnpsw]$/],
    ['exec', /^-a$/],
    ['time', /^-[fo]$/],
    ...['builtin', 'command', 'nohup', 'setsid', 'stdbuf'].map((name) => [name, /^--$/]),
]);
/** Finds the program that a command's words finally run. */
function unwrap(words) {
    const wrappers = [];
    let index = 0;
    for (;;) {
        const program = node_path__WEBPACK_IMPORTED_MODULE_0__.posix
            .basename(words[index] ?? '')
            .toLowerCase()
            .replace(/\.exe$/, '');
        const takesValue = WRAPPERS.get(program);
        const onlyLooksUp = program === 'command' && /^-[vV]$/.test(words[index + 1] ?? '');
        if (!takesValue || onlyLooksUp)
            return { program, wrappers, args: words.slice(index + 1) };
        wrappers.push(program);
        index++;
        // Options, variable assignments, and a duration.
        while (/^(?:-|\w+=|[\d.]+[smhd]?$)/.test(words[index] ?? ''))
            index += takesValue.test(words[index] ?? '') ? 2 : 1;
    }
}
function operandsOf({ args }) {
    return args.filter((arg) => !arg.startsWith('-'));
}
/** Whether one of the letters is given as a short option, alone or in a group, or the long option is. */
function hasOption({ args }, letters, long) {
    return args.some((arg) => arg === long || (/^-[a-zA-Z]+$/.test(arg) && letters.test(arg)));
}
function isShell(program) {
    return /^(?:ba|da|z|k|a)?sh$/.test(program);
}
function isElevated({ program, wrappers }) {
    return [...wrappers, program].some((name) => /^(?:sudo|doas|su|runas|gsudo|pkexec)$/.test(name));
}


/***/ }),

/***/ 84731:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  K: () => (/* binding */ commandsOf)
});

// EXTERNAL MODULE: ./src/plan/shell/bash.ts
var bash = __webpack_require__(83794);
// EXTERNAL MODULE: ./src/plan/shell/command.ts
var shell_command = __webpack_require__(41959);
;// CONCATENATED MODULE: ./src/plan/shell/loose.ts

// An unclosed comment or string runs to the end, so that nothing is scanned twice.
const TOKEN = /<#[^]*?(?:#>|$)|#.*|@'[^]*?(?:\n'@|$)|@"[^]*?(?:\n"@|$)|'[^']*'?|"[^"]*"?|`\n|\|\||[|;&\n(){}]|[^\s|;&(){}'"]+/g;
/** How many commands in brackets count as the input of the one before them. */
const MAX_SUBSTITUTED = 16;
/**
 * The commands of a script that is not Bash, such as PowerShell or cmd. It knows only what those share: comments,
 * quotes, pipes, separators and brackets.
 */
function looseCommands(script) {
    const commands = [];
    let words = [];
    let line = 0;
    let firstLine = 0;
    let pipedFrom;
    let substituted;
    for (const [token] of `${script}\n`.matchAll(TOKEN)) {
        if (/^[|;&\n(){}]/.test(token)) {
            if (words.length > 0) {
                const own = [];
                const command = {
                    ...(0,shell_command/* unwrap */.oA)(withoutAssignment(words)),
                    line: firstLine,
                    writes: [],
                    pipedFrom,
                    substituted: own,
                };
                commands.push(command);
                if (substituted && substituted.length < MAX_SUBSTITUTED)
                    substituted.push(command);
                if (token === '(')
                    substituted ??= own;
                pipedFrom = undefined;
                words = [];
            }
            if (token === '|')
                pipedFrom = commands.at(-1);
            if (!/^[()]/.test(token))
                substituted = undefined;
        }
        else if (!/^(?:<?#|`\n)/.test(token)) {
            if (words.length === 0)
                firstLine = line;
            // A string that stands first is a value, not a command.
            words.push(words.length === 0 ? token : token.replace(/^['"]|['"]$/g, ''));
        }
        line += token.split('\n').length - 1;
    }
    return commands;
}
function withoutAssignment(words) {
    return words[1] === '=' ? words.slice(2) : words;
}

;// CONCATENATED MODULE: ./src/plan/shell/script.ts



/** Real scripts have a few kilobytes. On one nested without end, the Bash parser would spend many seconds. */
const MAX_BASH_CHARACTERS = 64 * 1024;
/** The commands of a step's script. A script in another language, such as `shell: python`, has none. */
function commandsOf(script, shell = 'bash') {
    const { program } = (0,shell_command/* unwrap */.oA)(shell.trim().split(/\s+/));
    if (/^(?:python|node|perl|ruby|rscript|julia|php|deno|bun|uv)/.test(program))
        return [];
    if (/^(?:pwsh|powershell|cmd)$/.test(program) || script.length > MAX_BASH_CHARACTERS)
        return looseCommands(script);
    const { commands, sound } = (0,bash/* bashCommands */.N)(script);
    return sound ? commands : [...commands, ...looseCommands(script)];
}


/***/ }),

/***/ 81761:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   IS: () => (/* binding */ stepNamePattern),
/* harmony export */   VY: () => (/* binding */ secretsIn),
/* harmony export */   Zk: () => (/* binding */ expressionsReaching),
/* harmony export */   pZ: () => (/* binding */ workTemplates),
/* harmony export */   u: () => (/* binding */ stepName),
/* harmony export */   zP: () => (/* binding */ templatesOfMap)
/* harmony export */ });
/* harmony import */ var _workflow_knowledge_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(14561);
/* harmony import */ var _workflow_syntax_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73110);


/** The name that GitHub shows: the first line of the step's `name`, or else of what it runs. */
function stepNamePattern(step, knowledge) {
    if (step.name?.trim())
        return firstLine((0,_workflow_knowledge_js__WEBPACK_IMPORTED_MODULE_0__/* .partialText */ .Tj)(step.name, knowledge));
    if (step.kind === 'unsupported')
        return [step.keyword];
    return ['Run ', ...(step.kind === 'uses' ? [step.uses] : firstLine((0,_workflow_knowledge_js__WEBPACK_IMPORTED_MODULE_0__/* .partialText */ .Tj)(step.script, knowledge)))];
}
function stepName(step, knowledge) {
    return (0,_workflow_knowledge_js__WEBPACK_IMPORTED_MODULE_0__/* .showText */ .h$)(stepNamePattern(step, knowledge)).trim();
}
function firstLine(text) {
    const line = [];
    for (const part of text) {
        if (typeof part !== 'string') {
            line.push(part);
            continue;
        }
        const [first = '', next] = (line.length === 0 ? part.trimStart() : part).split('\n', 2);
        if (first !== '')
            line.push(first);
        if (next !== undefined)
            break;
    }
    return line;
}
function templatesOfMap(map) {
    return typeof map === 'string' ? [map] : Object.values(map);
}
/** The templates that say what a step does: its script, or its action's inputs. */
function workTemplates(step) {
    if (step.kind === 'run')
        return [step.script, step.shell ?? '', step.workingDirectory ?? ''];
    return step.kind === 'uses' ? Object.values(step.with) : [];
}
/** The expressions that reach a step's process, through its own keys or the job's `env`. */
function expressionsReaching(step, jobEnv) {
    return [...workTemplates(step), ...[step.env, ...jobEnv].flatMap(templatesOfMap)].flatMap(_workflow_syntax_js__WEBPACK_IMPORTED_MODULE_1__/* .expressionsIn */ .l$);
}
/** The names of the secrets that expressions read. `*` stands for names that are computed. */
function secretsIn(expressions) {
    const names = expressions
        .flatMap(({ tree }) => (0,_workflow_syntax_js__WEBPACK_IMPORTED_MODULE_1__/* .referencesOf */ .CL)(tree))
        .flatMap(([context, name = '*']) => {
        if (context === 'secrets')
            return [name];
        return context === 'github' && name.toLowerCase() === 'token' ? ['GITHUB_TOKEN'] : [];
    });
    return [...new Set(names)];
}


/***/ }),

/***/ 7292:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ matchText),
/* harmony export */   K: () => (/* binding */ matchLogged)
/* harmony export */ });
/* harmony import */ var _model_mask_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(35097);
/* harmony import */ var _workflow_knowledge_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(14561);


/**
 * Matches a text with gaps against what was shown, and gives the values of the gaps. A gap that could be filled in more
 * than one way, or that holds a masked secret, gets no value. Undefined when the two do not match.
 */
function matchText(pattern, shown) {
    if (!(0,_workflow_knowledge_js__WEBPACK_IMPORTED_MODULE_0__/* .isWhole */ .wP)(pattern))
        return fillGaps(pattern, shown);
    // A secret's value is also masked where it happens to be part of ordinary text.
    return (0,_model_mask_js__WEBPACK_IMPORTED_MODULE_1__/* .matchesMasked */ .f)(shown, pattern.join('')) ? new Map() : undefined;
}
function fillGaps(pattern, shown) {
    const { gaps, texts } = split(pattern);
    const [head = '', ...middle] = texts;
    const tail = middle.pop() ?? '';
    if (shown.length < head.length + tail.length || !shown.startsWith(head) || !shown.endsWith(tail))
        return undefined;
    const body = shown.slice(head.length, shown.length - tail.length);
    const shortest = cutEarly(body, middle);
    if (!shortest)
        return undefined;
    const longest = cutLate(body, middle);
    const sure = gaps.flatMap((source, index) => {
        const [early, late] = [shortest[index], longest[index]];
        if (!early || early.start !== late?.start || early.end !== late.end)
            return [];
        const value = body.slice(early.start, early.end);
        return value.includes(_model_mask_js__WEBPACK_IMPORTED_MODULE_1__/* .MASK */ .v) ? [] : [[source, value]];
    });
    return new Map(sure);
}
/** There is one more text than there are gaps. */
function split(pattern) {
    const gaps = [];
    const texts = [''];
    for (const part of pattern) {
        if (typeof part === 'string')
            texts.push(`${texts.pop() ?? ''}${part}`);
        else {
            gaps.push(part.source);
            texts.push('');
        }
    }
    return { gaps, texts };
}
/** The spans around the separators, with each separator as early as it can be. */
function cutEarly(body, separators) {
    const spans = [];
    let start = 0;
    for (const separator of separators) {
        const end = body.indexOf(separator, start);
        if (end < 0)
            return undefined;
        spans.push({ start, end });
        start = end + separator.length;
    }
    return [...spans, { start, end: body.length }];
}
function cutLate(body, separators) {
    const spans = [];
    let end = body.length;
    for (const separator of separators.toReversed()) {
        const at = body.lastIndexOf(separator, end - separator.length);
        spans.push({ start: at + separator.length, end });
        end = at;
    }
    return [...spans, { start: 0, end }].reverse();
}
/** As `matchText`, for a script or value in a log, which drops the line ends at its end. */
function matchLogged(pattern, logged) {
    const last = pattern.at(-1);
    const trimmed = typeof last === 'string' ? pattern.with(-1, last.trimEnd()) : pattern;
    return matchText(trimmed, logged.trimEnd()) ?? matchText(trimmed, logged) ?? matchText(trimmed, `${logged}\n`);
}


/***/ }),

/***/ 36435:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   TD: () => (/* binding */ isMet),
/* harmony export */   Wh: () => (/* binding */ treatmentOf),
/* harmony export */   aQ: () => (/* binding */ treatmentGiven)
/* harmony export */ });
/* harmony import */ var _workflow_syntax_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73110);
/* harmony import */ var _action_roles_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(57905);
/* harmony import */ var _requirements_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(15963);
/* harmony import */ var _shell_script_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(84731);




const RUN = { kind: 'run' };
const BY_ROLE = {
    checkout: { kind: 'stand-in', standIn: 'checkout' },
    'download-artifact': { kind: 'stand-in', standIn: 'download-artifact' },
    toolchain: { kind: 'stand-in', standIn: 'toolchain' },
    cache: { kind: 'skip', harmless: true, reason: 'A replay starts without caches.' },
    report: { kind: 'skip', harmless: true, reason: 'It only uploads or reports results.' },
    publish: { kind: 'skip', harmless: true, reason: 'A replay publishes nothing.' },
    'runner-upkeep': { kind: 'skip', harmless: true, reason: 'It only looks after the runner.' },
    'sign-in': { kind: 'skip', harmless: false, reason: 'It signs in with a secret, and a replay has none.' },
};
const HANDOVER = {
    kind: 'skip',
    harmless: false,
    reason: 'It takes files from another job through the cache, and a replay has none.',
};
/** What a replay does with a step, judged from the step alone. The failing step always runs. */
function treatmentOf(step, options) {
    return treatmentGiven(step, ownRequirement(step), options);
}
/** As `treatmentOf`, for a caller who has looked deeper into what the step needs. */
function treatmentGiven(step, requirement, options) {
    if (options.failed)
        return RUN;
    const role = step.kind === 'uses' ? (0,_action_roles_js__WEBPACK_IMPORTED_MODULE_1__/* .roleOf */ .kp)(step.action) : undefined;
    if (role === 'cache' && handsOverFiles(step))
        return HANDOVER;
    if (role)
        return BY_ROLE[role];
    // A step that asks for root is still run, without it, since much of what it does may work.
    if (!requirement || requirement.kind === 'root' || isMet(requirement, options))
        return RUN;
    return { kind: 'skip', harmless: false, reason: `\`${requirement.by}\` needs ${_requirements_js__WEBPACK_IMPORTED_MODULE_2__/* .LACKING */ .iM[requirement.kind]}.` };
}
function isMet({ kind }, { dockerSocket = false }) {
    return kind === 'docker-daemon' && dockerSocket;
}
/** A cache that must hit, or that is keyed by the run, is no mere speed-up. */
function handsOverFiles(step) {
    const { key = '', 'restore-keys': fallbacks, 'fail-on-cache-miss': mustHit } = step.kind === 'uses' ? step.with : {};
    return mustHit === 'true' || (fallbacks === undefined && /github\.(?:sha|run_id|run_number)\b/.test(key));
}
function ownRequirement(step) {
    if (step.kind === 'uses')
        return (0,_requirements_js__WEBPACK_IMPORTED_MODULE_2__/* .actionRequirement */ .OX)(step);
    if (step.kind !== 'run')
        return undefined;
    const parts = (0,_workflow_syntax_js__WEBPACK_IMPORTED_MODULE_0__/* .parseTemplate */ .QC)(step.script).map((part) => (typeof part === 'string' ? part : '_'));
    return (0,_requirements_js__WEBPACK_IMPORTED_MODULE_2__/* .scriptRequirement */ .j9)((0,_shell_script_js__WEBPACK_IMPORTED_MODULE_3__/* .commandsOf */ .K)(parts.join(''), step.shell));
}


/***/ }),

/***/ 22261:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   w: () => (/* binding */ parseAction)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(42047);
/* harmony import */ var _fields_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(66168);
/* harmony import */ var _steps_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9478);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(5027);
/* harmony import */ var _workflow_error_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(68555);
/* harmony import */ var _yaml_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(44941);






const actionSchema = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    inputs: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .mapping */ .pq)(zod__WEBPACK_IMPORTED_MODULE_4__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(), (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .mapping */ .pq)(zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ default: _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .template */ .vs.optional() })))),
    outputs: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .mapping */ .pq)(zod__WEBPACK_IMPORTED_MODULE_4__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(), (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .mapping */ .pq)(zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ value: _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .template */ .vs.optional() })))),
    runs: zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
        using: _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq,
        main: _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq.optional(),
        pre: _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq.optional(),
        'pre-if': _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .condition */ .uH.optional(),
        steps: _steps_js__WEBPACK_IMPORTED_MODULE_1__/* .stepsSchema */ .tx.optional(),
    }),
});
/** Reads an `action.yml`. A broken one is an `input` error with its line and cause. */
function parseAction(bytes, path) {
    const { content, linesOf } = (0,_yaml_js__WEBPACK_IMPORTED_MODULE_3__/* .readYaml */ .g)(bytes, path, actionSchema);
    const { main, pre, 'pre-if': preIf, steps } = content.runs;
    const inputs = (0,_values_js__WEBPACK_IMPORTED_MODULE_5__/* .mapValues */ .LG)(content.inputs, (input) => input.default);
    const using = content.runs.using.toLowerCase();
    if (using === 'docker')
        return { inputs, runs: { using } };
    if (/^node\d+$/.test(using) && main)
        return { inputs, runs: { using: 'node', main, pre, preIf } };
    if (using === 'composite' && steps) {
        const outputs = (0,_values_js__WEBPACK_IMPORTED_MODULE_5__/* .mapValues */ .LG)(content.outputs, (output) => output.value ?? '');
        return { inputs, runs: { using, outputs, steps: (0,_steps_js__WEBPACK_IMPORTED_MODULE_1__/* .toSteps */ .fe)(steps, (keys) => linesOf(['runs', 'steps', ...keys])) } };
    }
    throw new _workflow_error_js__WEBPACK_IMPORTED_MODULE_2__/* .WorkflowError */ .s({ path, line: linesOf(['runs']).entry }, '`runs` must use `composite` with `steps`, a Node.js version with `main`, or `docker`.');
}


/***/ }),

/***/ 92700:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   o: () => (/* binding */ looselyEqual),
/* harmony export */   q: () => (/* binding */ evaluateTree)
/* harmony export */ });
/* harmony import */ var _actions_expressions__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(17928);
/* harmony import */ var _actions_expressions_result__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(96856);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(87206);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(50013);
/* harmony import */ var _syntax_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(73110);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(5027);






function evaluateTree({ source, tree }, scope) {
    try {
        const contexts = new _actions_expressions__WEBPACK_IMPORTED_MODULE_0__/* .data.Dictionary */ .p.bT();
        for (const name of new Set((0,_syntax_js__WEBPACK_IMPORTED_MODULE_4__/* .referencesOf */ .CL)(tree).map(([context]) => context))) {
            contexts.add(name, toData((0,_values_js__WEBPACK_IMPORTED_MODULE_5__/* .entryOf */ .Ms)(scope.contexts, name) ?? null));
        }
        const functions = (0,_syntax_js__WEBPACK_IMPORTED_MODULE_4__/* .callsOf */ .p9)(tree).length > 0 ? functionsFor(scope) : undefined;
        return fromData(new _actions_expressions__WEBPACK_IMPORTED_MODULE_0__/* .Evaluator */ .oi(tree, contexts, functions).evaluate());
    }
    catch (cause) {
        throw new _syntax_js__WEBPACK_IMPORTED_MODULE_4__/* .ExpressionError */ .tj(source, (0,_model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(cause), { cause });
    }
}
/** GitHub's `==`, which ignores case and converts between types. */
function looselyEqual(a, b) {
    return (0,_actions_expressions_result__WEBPACK_IMPORTED_MODULE_1__/* .equals */ .aI)(toData(a), toData(b));
}
function functionsFor({ status = 'success', hashFiles }) {
    const calls = {
        ...textBuilders(),
        always: () => toData(true),
        cancelled: () => toData(false),
        failure: () => toData(status === 'failure'),
        success: () => toData(status === 'success'),
        hashfiles: (...patterns) => toData(hashFiles?.(patterns.map((pattern) => pattern.coerceString())) ?? ''),
        // The library's own reader sets no limit on depth.
        fromjson: (text) => toData(JSON.parse(text.coerceString())),
    };
    return new Map(Object.entries(calls).map(([name, call]) => [name, { name, call, minArgs: 0, maxArgs: Infinity }]));
}
/** Nested calls can multiply a text's size at each level, so these share a budget and are refused before they build. */
function textBuilders() {
    let budget = _limits_js__WEBPACK_IMPORTED_MODULE_3__/* .LIMITS */ .b.builtCharacters;
    const bounded = (name, estimate) => {
        return (...args) => {
            const result = estimate(...args) > budget ? undefined : _actions_expressions__WEBPACK_IMPORTED_MODULE_0__/* .wellKnownFunctions */ .j7[name]?.call(...args);
            budget -= sizeOf(result);
            if (result && budget >= 0)
                return result;
            throw new Error(`it builds more than the limit of ${_limits_js__WEBPACK_IMPORTED_MODULE_3__/* .LIMITS */ .b.builtCharacters} characters`);
        };
    };
    return {
        format: bounded('format', (pattern, ...values) => [...pattern.coerceString().matchAll(/\{(\d+)/g)].reduce((sum, [, n]) => sum + sizeOf(values[Number(n)]), 0)),
        join: bounded('join', (list, ...rest) => (list instanceof _actions_expressions__WEBPACK_IMPORTED_MODULE_0__/* .data.Array */ .p.O3 ? list.values().length * sizeOf(rest[0]) : 0)),
        tojson: bounded('tojson', sizeOf),
    };
}
function sizeOf(value) {
    return value?.coerceString().length ?? 0;
}
function toData(value, depth = 0) {
    if (value === null)
        return new _actions_expressions__WEBPACK_IMPORTED_MODULE_0__/* .data.Null */ .p.Uv();
    if (typeof value === 'string')
        return new _actions_expressions__WEBPACK_IMPORTED_MODULE_0__/* .data.StringData */ .p.uQ(value);
    if (typeof value === 'number')
        return new _actions_expressions__WEBPACK_IMPORTED_MODULE_0__/* .data.NumberData */ .p.Q9(value);
    if (typeof value === 'boolean')
        return new _actions_expressions__WEBPACK_IMPORTED_MODULE_0__/* .data.BooleanData */ .p.bo(value);
    if (depth > 2 * _limits_js__WEBPACK_IMPORTED_MODULE_3__/* .LIMITS */ .b.depth)
        throw new Error('a value is nested too deeply');
    if ((0,_values_js__WEBPACK_IMPORTED_MODULE_5__/* .isList */ .Lv)(value)) {
        const list = new _actions_expressions__WEBPACK_IMPORTED_MODULE_0__/* .data.Array */ .p.O3();
        for (const item of value)
            list.add(toData(item, depth + 1));
        return list;
    }
    const mapping = new _actions_expressions__WEBPACK_IMPORTED_MODULE_0__/* .data.Dictionary */ .p.bT();
    for (const [key, item] of Object.entries(value))
        mapping.add(key, toData(item, depth + 1));
    return mapping;
}
function fromData(value) {
    if (value instanceof _actions_expressions__WEBPACK_IMPORTED_MODULE_0__/* .data.Array */ .p.O3)
        return value.values().map(fromData);
    if (value instanceof _actions_expressions__WEBPACK_IMPORTED_MODULE_0__/* .data.Dictionary */ .p.bT) {
        return Object.fromEntries(value.pairs().map((pair) => [pair.key, fromData(pair.value)]));
    }
    if (value instanceof _actions_expressions__WEBPACK_IMPORTED_MODULE_0__/* .data.Null */ .p.Uv)
        return null;
    // The library finds `constructor` and its kin among its functions.
    if (!value.primitive)
        throw new Error('it calls an unknown function');
    return value.value;
}


/***/ }),

/***/ 44070:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F9: () => (/* binding */ evaluateCondition),
/* harmony export */   GW: () => (/* binding */ interpolate),
/* harmony export */   Sp: () => (/* binding */ recordedValue),
/* harmony export */   V2: () => (/* binding */ substitute),
/* harmony export */   cV: () => (/* binding */ evaluateMap),
/* harmony export */   tj: () => (/* reexport safe */ _syntax_js__WEBPACK_IMPORTED_MODULE_2__.tj)
/* harmony export */ });
/* unused harmony export evaluateValue */
/* harmony import */ var _evaluator_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(92700);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(50013);
/* harmony import */ var _syntax_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(73110);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5027);





function interpolate(template, scope) {
    return substitute(template, (expression) => (0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .textOf */ .b6)(evaluate(expression, scope))).join('');
}
/** Like `interpolate`, but a template that is one expression keeps its type. */
function evaluateValue(template, scope) {
    const expression = (0,_syntax_js__WEBPACK_IMPORTED_MODULE_2__/* .loneExpression */ .pD)(template);
    return expression ? evaluate(expression, scope) : interpolate(template, scope);
}
function evaluateMap(map, scope) {
    if (typeof map !== 'string')
        return (0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .mapValues */ .LG)(map, (template) => interpolate(template, scope));
    const value = evaluateValue(map, scope);
    if ((0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .isMapping */ .pi)(value))
        return (0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .mapValues */ .LG)(value, _values_js__WEBPACK_IMPORTED_MODULE_3__/* .textOf */ .b6);
    if (value === null || value === '')
        return {};
    throw new _syntax_js__WEBPACK_IMPORTED_MODULE_2__/* .ExpressionError */ .tj(map, 'it must give a mapping');
}
/** As on the runner, a condition that calls no status function also needs `success()`. */
function evaluateCondition(condition, scope) {
    const template = (0,_syntax_js__WEBPACK_IMPORTED_MODULE_2__/* .conditionTemplate */ .UB)(condition);
    const calls = (0,_syntax_js__WEBPACK_IMPORTED_MODULE_2__/* .expressionsIn */ .l$)(template).flatMap(({ tree }) => (0,_syntax_js__WEBPACK_IMPORTED_MODULE_2__/* .callsOf */ .p9)(tree));
    if (scope.status === 'failure' && !calls.some((name) => _syntax_js__WEBPACK_IMPORTED_MODULE_2__/* .STATUS_FUNCTIONS */ .Ns.includes(name)))
        return false;
    // A log shows the boolean false as text, which would count as true.
    const expression = (0,_syntax_js__WEBPACK_IMPORTED_MODULE_2__/* .loneExpression */ .pD)(template);
    if (expression && recordedValue(expression, scope) === 'false')
        return false;
    return Boolean(evaluateValue(template, scope));
}
function recordedValue({ source }, { recorded = {} }) {
    return Object.hasOwn(recorded, source) ? recorded[source] : undefined;
}
/** The template's parts, with each expression replaced by what `replace` gives, within the limit on size. */
function substitute(template, replace) {
    let size = 0;
    return (0,_syntax_js__WEBPACK_IMPORTED_MODULE_2__/* .parseTemplate */ .QC)(template).map((part) => {
        if (typeof part === 'string')
            return part;
        const replacement = replace(part);
        size += typeof replacement === 'string' ? replacement.length : 0;
        if (size <= _limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b.textCharacters)
            return replacement;
        throw new _syntax_js__WEBPACK_IMPORTED_MODULE_2__/* .ExpressionError */ .tj(part.source, `the text grows beyond the limit of ${_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b.textCharacters} characters`);
    });
}
function evaluate(expression, scope) {
    return recordedValue(expression, scope) ?? (0,_evaluator_js__WEBPACK_IMPORTED_MODULE_0__/* .evaluateTree */ .q)(expression, scope);
}


/***/ }),

/***/ 66168:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Qq: () => (/* binding */ text),
/* harmony export */   Xw: () => (/* binding */ templateTree),
/* harmony export */   kT: () => (/* binding */ templates),
/* harmony export */   mh: () => (/* binding */ anyValue),
/* harmony export */   pq: () => (/* binding */ mapping),
/* harmony export */   rW: () => (/* binding */ templateMap),
/* harmony export */   uH: () => (/* binding */ condition),
/* harmony export */   vs: () => (/* binding */ template)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(42047);
/* harmony import */ var _syntax_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73110);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5027);



// The kinds of value that workflow and action files share. Unknown keys pass, since GitHub keeps adding them.
const anyValue = zod__WEBPACK_IMPORTED_MODULE_1__/* .custom */ .IeY((value) => value !== undefined);
function checkSyntax(templates, context) {
    try {
        for (const template of templates)
            if (typeof template === 'string')
                (0,_syntax_js__WEBPACK_IMPORTED_MODULE_0__/* .parseTemplate */ .QC)(template);
    }
    catch (error) {
        if (!(error instanceof _syntax_js__WEBPACK_IMPORTED_MODULE_0__/* .ExpressionError */ .tj))
            throw error;
        context.addIssue({ code: 'custom', message: `has an error. ${error.message}` });
    }
}
/** Any scalar, as text. */
const text = anyValue
    .refine((value) => value === null || typeof value !== 'object', 'must be text, not a list or a mapping')
    .transform(_values_js__WEBPACK_IMPORTED_MODULE_2__/* .textOf */ .b6);
const template = text.superRefine((value, context) => checkSyntax([value], context));
const condition = text.superRefine((value, context) => checkSyntax([(0,_syntax_js__WEBPACK_IMPORTED_MODULE_0__/* .conditionTemplate */ .UB)(value)], context));
/** A value of any shape, with templates anywhere in it. */
const templateTree = anyValue.superRefine((value, context) => checkSyntax((0,_values_js__WEBPACK_IMPORTED_MODULE_2__/* .leavesOf */ .wf)(value), context));
/** A key with nothing after it counts as an empty mapping. */
function mapping(schema) {
    return zod__WEBPACK_IMPORTED_MODULE_1__/* .preprocess */ .vkY((value) => value ?? {}, schema);
}
const templates = mapping(zod__WEBPACK_IMPORTED_MODULE_1__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), template));
/** A mapping of templates, or one expression that gives a mapping. */
const templateMap = anyValue.default({}).transform((value, context) => {
    const schema = typeof value === 'string' && value.includes('${{') ? template : templates;
    const parsed = schema.safeParse(value, { error: () => 'must be a mapping' });
    for (const { path, message } of parsed.error?.issues ?? [])
        context.addIssue({ code: 'custom', path, message });
    return parsed.data ?? {};
});


/***/ }),

/***/ 67764:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   h: () => (/* binding */ githubContext)
/* harmony export */ });
/* harmony import */ var _model_names_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(81601);

/**
 * The `github` context, as far as the API tells it. A key that the API cannot tell is left out, and one that the event
 * is known to lack is null. The runner adds the keys of the job and the step, such as `job` and `workspace`.
 */
function githubContext(facts) {
    const { run, sha, serverUrl, apiUrl } = facts;
    const repository = (0,_model_names_js__WEBPACK_IMPORTED_MODULE_0__/* .fullName */ .fq)(run.repository);
    const pullRequest = isAboutPullRequest(run) ? facts.pullRequest : undefined;
    const ref = refOf(run, pullRequest);
    return {
        actor: run.actor,
        triggering_actor: run.actor,
        api_url: apiUrl,
        graphql_url: `${apiUrl.replace(/\/v3$/, '')}/graphql`,
        server_url: serverUrl,
        event: eventOf({ ...facts, pullRequest }, ref),
        event_name: run.event,
        base_ref: pullRequest?.baseRef ?? '',
        head_ref: isAboutPullRequest(run) ? (pullRequest?.headRef ?? run.headBranch ?? '') : '',
        ref,
        ref_name: ref.split('/').slice(2).join('/'),
        ref_type: ref.startsWith('refs/tags/') ? 'tag' : 'branch',
        repository,
        repository_owner: run.repository.owner,
        run_attempt: String(run.attempt),
        run_id: String(run.id),
        run_number: String(run.number),
        sha,
        token: '',
        workflow: run.workflowName,
        ...(run.workflowPath && { workflow_ref: `${repository}/${run.workflowPath}@${ref}`, workflow_sha: sha }),
    };
}
function isAboutPullRequest({ event }) {
    return event.startsWith('pull_request');
}
function refOf(run, pullRequest) {
    if (pullRequest && run.event === 'pull_request_target')
        return `refs/heads/${pullRequest.baseRef}`;
    if (pullRequest)
        return `refs/pull/${pullRequest.number}/merge`;
    if (run.headBranch === undefined)
        return '';
    // The API gives a tag's name as the branch. Only a release is sure to be of a tag.
    return `refs/${run.event === 'release' ? 'tags' : 'heads'}/${run.headBranch}`;
}
function eventOf({ run, pullRequest, sha, serverUrl }, ref) {
    const repository = repositoryOf(run.repository, serverUrl);
    const common = { repository, sender: { login: run.actor } };
    if (pullRequest) {
        const { number, title, draft, labels, author } = pullRequest;
        const headRepository = run.headRepository && repositoryOf(run.headRepository, serverUrl);
        const head = { ref: pullRequest.headRef, sha: run.headSha, repo: headRepository ?? null };
        const base = { ref: pullRequest.baseRef, sha: pullRequest.baseSha, repo: repository };
        const html_url = `${serverUrl}/${(0,_model_names_js__WEBPACK_IMPORTED_MODULE_0__/* .fullName */ .fq)(run.repository)}/pull/${number}`;
        const details = { number, title, draft, html_url, head, base, user: { login: author } };
        return { ...common, number, pull_request: { ...details, labels: labels.map((name) => ({ name })) } };
    }
    if (isAboutPullRequest(run))
        return { ...common, pull_request: { head: { sha: run.headSha } } };
    if (run.event !== 'push')
        return { ...common, pull_request: null };
    return { ...common, pull_request: null, ref, after: sha, head_commit: { id: sha, message: run.headMessage ?? '' } };
}
function repositoryOf(repository, serverUrl) {
    const full_name = (0,_model_names_js__WEBPACK_IMPORTED_MODULE_0__/* .fullName */ .fq)(repository);
    return { full_name, name: repository.name, owner: { login: repository.owner }, html_url: `${serverUrl}/${full_name}` };
}


/***/ }),

/***/ 59624:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   PC: () => (/* binding */ givenInputs),
/* harmony export */   dC: () => (/* binding */ typedInput),
/* harmony export */   jG: () => (/* binding */ defaultInputs)
/* harmony export */ });
/* harmony import */ var _knowledge_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(14561);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5027);


/** An input in its declared type. A log shows every value as text. */
function typedInput(value, type) {
    if (type === 'boolean')
        return (0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .textOf */ .b6)(value).toLowerCase() === 'true';
    return type === 'number' ? Number(value) : (0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .textOf */ .b6)(value);
}
function defaultInputs(definitions, knowledge) {
    return givenInputs(definitions, {}, knowledge);
}
/** The inputs that follow from a caller's `with`. Those that are unknown are left out. */
function givenInputs(definitions, given, knowledge) {
    return (0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .keepValues */ .CL)(definitions, (definition, name) => {
        const value = (0,_knowledge_js__WEBPACK_IMPORTED_MODULE_0__/* .knownValue */ .jj)((0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .entryOf */ .Ms)(given, name) ?? definition.default ?? null, knowledge);
        return value === undefined ? undefined : typedInput(value, definition.type);
    });
}


/***/ }),

/***/ 88036:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gr: () => (/* binding */ ELLIPSIS),
/* harmony export */   dZ: () => (/* binding */ jobName),
/* harmony export */   gB: () => (/* binding */ calledJobName)
/* harmony export */ });
/* harmony import */ var _knowledge_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(14561);
/* harmony import */ var _matrix_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(86884);
/* harmony import */ var _syntax_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(73110);



const MAX_LENGTH = 100;
const ELLIPSIS = '...';
function jobName(job, leg, knowledge) {
    const written = job.name?.trim() ?? '';
    const evaluated = (0,_knowledge_js__WEBPACK_IMPORTED_MODULE_0__/* .partialText */ .Tj)(written, knowledge);
    const isNamed = (0,_knowledge_js__WEBPACK_IMPORTED_MODULE_0__/* .showText */ .h$)(evaluated).trim() !== '';
    const name = isNamed ? evaluated : [job.key];
    const references = (0,_syntax_js__WEBPACK_IMPORTED_MODULE_2__/* .expressionsIn */ .l$)(written).flatMap(({ tree }) => (0,_syntax_js__WEBPACK_IMPORTED_MODULE_2__/* .referencesOf */ .CL)(tree));
    const namesItsLeg = isNamed && references.some(([context]) => context === 'matrix' || context === 'strategy');
    const label = namesItsLeg ? [] : (leg?.label ?? []);
    const likely = labelled(name, label.flatMap((value) => [', ', value]).slice(1));
    const loose = label.flatMap((value, at) => {
        if (typeof value !== 'string')
            return [_matrix_js__WEBPACK_IMPORTED_MODULE_1__/* .ANY_VALUES */ .M];
        return typeof label[at - 1] === 'string' ? [', ', value] : [value];
    });
    return { likely, unlabelled: written.includes('${{') ? name : likely, loose: labelled(name, loose) };
}
function calledJobName(caller, callee) {
    const joined = (form) => [...caller[form], ' / ', ...callee[form]];
    return { likely: joined('likely'), unlabelled: joined('unlabelled'), loose: joined('loose') };
}
function labelled(name, label) {
    if (label.length === 0)
        return name;
    const parts = [...name, ' (', ...label, ')'];
    const text = (0,_knowledge_js__WEBPACK_IMPORTED_MODULE_0__/* .showText */ .h$)(parts);
    return (0,_knowledge_js__WEBPACK_IMPORTED_MODULE_0__/* .isWhole */ .wP)(parts) && text.length > MAX_LENGTH ? [text.slice(0, MAX_LENGTH - ELLIPSIS.length) + ELLIPSIS] : parts;
}


/***/ }),

/***/ 14561:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Eh: () => (/* binding */ withEnv),
/* harmony export */   Fq: () => (/* binding */ knownResult),
/* harmony export */   Tj: () => (/* binding */ partialText),
/* harmony export */   Z0: () => (/* binding */ knownCondition),
/* harmony export */   b$: () => (/* binding */ withContexts),
/* harmony export */   bG: () => (/* binding */ knownText),
/* harmony export */   h$: () => (/* binding */ showText),
/* harmony export */   jj: () => (/* binding */ knownValue),
/* harmony export */   qE: () => (/* binding */ isKnown),
/* harmony export */   uf: () => (/* binding */ evaluationProblem),
/* harmony export */   wP: () => (/* binding */ isWhole)
/* harmony export */ });
/* harmony import */ var _actions_expressions_ast__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12049);
/* harmony import */ var _evaluator_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(92700);
/* harmony import */ var _expressions_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(44070);
/* harmony import */ var _syntax_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(73110);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5027);





function isKnown(reference, { contexts, complete }) {
    if (complete.includes(reference[0]))
        return true;
    const value = (0,_values_js__WEBPACK_IMPORTED_MODULE_4__/* .valueAt */ .fK)(contexts, reference);
    // Of a mapping, only some keys may be known.
    if (value !== undefined)
        return !(0,_values_js__WEBPACK_IMPORTED_MODULE_4__/* .isMapping */ .pi)(value);
    return reference.some((_, length) => (0,_values_js__WEBPACK_IMPORTED_MODULE_4__/* .valueAt */ .fK)(contexts, reference.slice(0, length)) === null);
}
function knownResult(expression, knowledge) {
    return (0,_expressions_js__WEBPACK_IMPORTED_MODULE_2__/* .recordedValue */ .Sp)(expression, knowledge) ?? resultOf(expression, knowledge);
}
function partialText(template, knowledge) {
    return (0,_expressions_js__WEBPACK_IMPORTED_MODULE_2__/* .substitute */ .V2)(template, (expression) => {
        const value = knownResult(expression, knowledge);
        return value === undefined ? expression : (0,_values_js__WEBPACK_IMPORTED_MODULE_4__/* .textOf */ .b6)(value);
    });
}
function isWhole(text) {
    return text.every((part) => typeof part === 'string');
}
function showText(text) {
    return text.map((part) => (typeof part === 'string' ? part : `\${{ ${part.source} }}`)).join('');
}
function knownText(template, knowledge) {
    const text = partialText(template, knowledge);
    return isWhole(text) ? text.join('') : undefined;
}
/** Evaluates every template within a YAML value. Undefined if any is unknown. */
function knownValue(value, knowledge) {
    if (typeof value === 'string') {
        const expression = (0,_syntax_js__WEBPACK_IMPORTED_MODULE_3__/* .loneExpression */ .pD)(value);
        return expression ? knownResult(expression, knowledge) : knownText(value, knowledge);
    }
    if ((0,_values_js__WEBPACK_IMPORTED_MODULE_4__/* .isList */ .Lv)(value)) {
        const items = value.map((item) => knownValue(item, knowledge));
        return items.every((item) => item !== undefined) ? items : undefined;
    }
    if (!(0,_values_js__WEBPACK_IMPORTED_MODULE_4__/* .isMapping */ .pi)(value))
        return value;
    const entries = Object.entries((0,_values_js__WEBPACK_IMPORTED_MODULE_4__/* .mapValues */ .LG)(value, (item) => knownValue(item, knowledge)));
    return entries.every((entry) => entry[1] !== undefined)
        ? Object.fromEntries(entries)
        : undefined;
}
/** Whether a step with this `if` runs while all is well. Undefined if that depends on something unknown. */
function knownCondition(condition, knowledge) {
    const expression = (0,_syntax_js__WEBPACK_IMPORTED_MODULE_3__/* .loneExpression */ .pD)((0,_syntax_js__WEBPACK_IMPORTED_MODULE_3__/* .conditionTemplate */ .UB)(condition));
    // Text around an expression makes a string that is never empty.
    return expression ? truthOf(expression, knowledge) : true;
}
function resultOf({ source, tree }, knowledge) {
    if (tree instanceof _actions_expressions_ast__WEBPACK_IMPORTED_MODULE_0__/* .Grouping */ .aU)
        return resultOf({ source, tree: tree.group }, knowledge);
    if (tree instanceof _actions_expressions_ast__WEBPACK_IMPORTED_MODULE_0__/* .Logical */ .oD) {
        const passesOver = tree.operator.lexeme === '&&';
        const deciding = tree.args.find((operand, index) => index === tree.args.length - 1 || truthOf({ source, tree: operand }, knowledge) !== passesOver);
        return deciding && resultOf({ source, tree: deciding }, knowledge);
    }
    return attempt({ source, tree }, knowledge);
}
/** Three-valued logic: `unknown && false` is false. */
function truthOf({ source, tree }, knowledge) {
    const of = (operand) => truthOf({ source, tree: operand }, knowledge);
    if (tree instanceof _actions_expressions_ast__WEBPACK_IMPORTED_MODULE_0__/* .Grouping */ .aU)
        return of(tree.group);
    if (tree instanceof _actions_expressions_ast__WEBPACK_IMPORTED_MODULE_0__/* .Unary */ ._c) {
        const truth = of(tree.expr);
        return truth === undefined ? undefined : !truth;
    }
    if (tree instanceof _actions_expressions_ast__WEBPACK_IMPORTED_MODULE_0__/* .Logical */ .oD) {
        const decisive = tree.operator.lexeme === '||';
        const truths = tree.args.map(of);
        if (truths.includes(decisive))
            return decisive;
        return truths.includes(undefined) ? undefined : !decisive;
    }
    const result = attempt({ source, tree }, knowledge);
    return result === undefined ? undefined : Boolean(result);
}
function attempt(expression, knowledge) {
    const { tree } = expression;
    if ((0,_syntax_js__WEBPACK_IMPORTED_MODULE_3__/* .callsOf */ .p9)(tree).includes('hashfiles') || !(0,_syntax_js__WEBPACK_IMPORTED_MODULE_3__/* .referencesOf */ .CL)(tree).every((each) => isKnown(each, knowledge)))
        return undefined;
    try {
        return (0,_evaluator_js__WEBPACK_IMPORTED_MODULE_1__/* .evaluateTree */ .q)(expression, knowledge);
    }
    catch (error) {
        if (!(error instanceof _syntax_js__WEBPACK_IMPORTED_MODULE_3__/* .ExpressionError */ .tj))
            throw error;
        knowledge.onError?.(error);
        return undefined;
    }
}
/** Why one of the templates cannot be evaluated, although all that it reads is known. */
function evaluationProblem(templates, knowledge) {
    const errors = [];
    for (const template of templates)
        partialText(template, { ...knowledge, onError: (error) => errors.push(error) });
    return errors[0]?.message;
}
/** Adds the variables of `env` blocks, in order, as far as they are known. */
function withEnv(knowledge, maps) {
    return maps.reduce((known, map) => {
        const outer = (0,_values_js__WEBPACK_IMPORTED_MODULE_4__/* .valueAt */ .fK)(known.contexts, ['env']);
        const own = typeof map === 'string' ? {} : (0,_values_js__WEBPACK_IMPORTED_MODULE_4__/* .mapValues */ .LG)(map, (template) => knownText(template, known));
        return withContexts(known, { env: (0,_values_js__WEBPACK_IMPORTED_MODULE_4__/* .keepValues */ .CL)({ ...((0,_values_js__WEBPACK_IMPORTED_MODULE_4__/* .isMapping */ .pi)(outer) ? outer : {}), ...own }, (value) => value) });
    }, knowledge);
}
function withContexts(knowledge, contexts) {
    return { ...knowledge, contexts: { ...knowledge.contexts, ...contexts } };
}


/***/ }),

/***/ 50013:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ LIMITS)
/* harmony export */ });
/** Far above what real files need. The largest seen has 25 KB, 1,067 nodes and depth 8. */
const LIMITS = {
    fileBytes: 512 * 1024,
    /** After aliases are expanded, like `expandedCharacters`. */
    nodes: 50_000,
    expandedCharacters: 2 * 1024 * 1024,
    depth: 32,
    stepsInJob: 1000,
    /** GitHub's own limit. */
    matrixLegs: 256,
    /** Combinations before `exclude`, times the size of `include` and `exclude`. */
    matrixComparisons: 1_000_000,
    /** GitHub's own limit. */
    expressionCharacters: 21_000,
    /** All the text that the functions of one expression build. */
    builtCharacters: 256 * 1024,
    /** A template after substitution. */
    textCharacters: 2 * 1024 * 1024,
    /** GitHub's own limits on called workflows. */
    callDepth: 10,
    calledFiles: 50,
    legsInWorkflow: 4096,
    /** The steps of all legs together. */
    charactersInWorkflow: 16 * 1024 * 1024,
};


/***/ }),

/***/ 86884:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ expandMatrix),
/* harmony export */   M: () => (/* binding */ ANY_VALUES)
/* harmony export */ });
/* harmony import */ var _evaluator_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(92700);
/* harmony import */ var _knowledge_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(14561);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(50013);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5027);
/* harmony import */ var _workflow_error_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(68555);





/** A gap in a name that stands for no one value. */
const ANY_VALUES = { source: 'matrix.*' };
const UNKNOWN_LEG = { values: {}, complete: false, label: [ANY_VALUES] };
/** The legs of a job's `strategy`, in GitHub's order. Undefined for a job without a matrix. */
function expandMatrix(strategy, knowledge, position) {
    const written = typeof strategy === 'string' ? strategy : (0,_values_js__WEBPACK_IMPORTED_MODULE_4__/* .valueAt */ .fK)(strategy, ['matrix']);
    if (written === undefined || written === null)
        return undefined;
    const problem = (0,_knowledge_js__WEBPACK_IMPORTED_MODULE_1__/* .evaluationProblem */ .uf)((0,_values_js__WEBPACK_IMPORTED_MODULE_4__/* .leavesOf */ .wf)(written).map(_values_js__WEBPACK_IMPORTED_MODULE_4__/* .textOf */ .b6), knowledge);
    if (problem)
        throw new _workflow_error_js__WEBPACK_IMPORTED_MODULE_3__/* .WorkflowError */ .s(position, problem);
    if ((0,_values_js__WEBPACK_IMPORTED_MODULE_4__/* .isMapping */ .pi)(written))
        return expand((0,_values_js__WEBPACK_IMPORTED_MODULE_4__/* .mapValues */ .LG)(written, (value) => (0,_knowledge_js__WEBPACK_IMPORTED_MODULE_1__/* .knownValue */ .jj)(value, knowledge)), position);
    const computed = (0,_knowledge_js__WEBPACK_IMPORTED_MODULE_1__/* .knownValue */ .jj)(written, knowledge);
    if (computed === undefined)
        return [UNKNOWN_LEG];
    const matrix = written === strategy ? (0,_values_js__WEBPACK_IMPORTED_MODULE_4__/* .valueAt */ .fK)(computed, ['matrix']) : computed;
    if (matrix === undefined)
        return undefined;
    if (!(0,_values_js__WEBPACK_IMPORTED_MODULE_4__/* .isMapping */ .pi)(matrix))
        throw new _workflow_error_js__WEBPACK_IMPORTED_MODULE_3__/* .WorkflowError */ .s(position, 'the matrix must be a mapping.');
    return expand(matrix, position);
}
function expand(matrix, position) {
    const { include, exclude, ...axes } = matrix;
    const includes = filtersOf(include, 'include', position);
    const excludes = filtersOf(exclude, 'exclude', position);
    const known = (0,_values_js__WEBPACK_IMPORTED_MODULE_4__/* .keepValues */ .CL)(axes, (values, name) => {
        if (values === undefined || ((0,_values_js__WEBPACK_IMPORTED_MODULE_4__/* .isList */ .Lv)(values) && values.length > 0))
            return values;
        throw new _workflow_error_js__WEBPACK_IMPORTED_MODULE_3__/* .WorkflowError */ .s(position, `the matrix's \`${name}\` must be a list with at least one value.`);
    });
    const size = Object.values(known).reduce((product, values) => product * values.length, 1);
    if (excludes.length === 0)
        checkCount(size, position);
    if (size * (Object.keys(axes).length + (0,_values_js__WEBPACK_IMPORTED_MODULE_4__/* .leavesOf */ .wf)([includes, excludes]).length) > _limits_js__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b.matrixComparisons) {
        throw new _workflow_error_js__WEBPACK_IMPORTED_MODULE_3__/* .WorkflowError */ .s(position, `the matrix has too many combinations to expand: ${size}.`);
    }
    const includeIsUnknown = 'include' in matrix && include === undefined;
    const complete = !includeIsUnknown && Object.values(axes).every((values) => values !== undefined);
    const combinations = (Object.keys(axes).length === 0 ? [] : product(known)).filter((combination) => !excludes.some((filter) => matches(filter, combination)));
    const isAxis = (key) => Object.hasOwn(axes, key);
    const additions = includes.map((entry) => ({
        filter: (0,_values_js__WEBPACK_IMPORTED_MODULE_4__/* .keepValues */ .CL)(entry, (value, key) => (isAxis(key) ? value : undefined)),
        extra: (0,_values_js__WEBPACK_IMPORTED_MODULE_4__/* .keepValues */ .CL)(entry, (value, key) => (isAxis(key) ? undefined : value)),
    }));
    const legs = [
        ...combinations.map((combination) => {
            const extras = additions.filter(({ filter }) => matches(filter, combination)).map(({ extra }) => extra);
            const values = Object.fromEntries([combination, ...extras].flatMap((part) => Object.entries(part)));
            return { values, complete, label: labelOf((0,_values_js__WEBPACK_IMPORTED_MODULE_4__/* .mapValues */ .LG)(axes, (_, key) => (0,_values_js__WEBPACK_IMPORTED_MODULE_4__/* .entryOf */ .Ms)(combination, key))) };
        }),
        ...additions
            .filter(({ filter }) => !combinations.some((combination) => matches(filter, combination)))
            .map(({ filter, extra }) => ({ ...filter, ...extra }))
            .map((values) => ({ values, complete: true, label: labelOf(values) })),
        ...(includeIsUnknown ? [UNKNOWN_LEG] : []),
    ];
    checkCount(legs.length, position);
    return legs;
}
function checkCount(legs, position) {
    if (legs <= _limits_js__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b.matrixLegs)
        return;
    throw new _workflow_error_js__WEBPACK_IMPORTED_MODULE_3__/* .WorkflowError */ .s(position, `the matrix has ${legs} legs, and GitHub allows ${_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b.matrixLegs}.`);
}
function filtersOf(entries, key, position) {
    if (entries === undefined || entries === null)
        return [];
    if ((0,_values_js__WEBPACK_IMPORTED_MODULE_4__/* .isList */ .Lv)(entries) && entries.every(_values_js__WEBPACK_IMPORTED_MODULE_4__/* .isMapping */ .pi))
        return entries;
    throw new _workflow_error_js__WEBPACK_IMPORTED_MODULE_3__/* .WorkflowError */ .s(position, `the matrix's \`${key}\` must be a list of mappings.`);
}
function product(axes) {
    return Object.entries(axes)
        .reduce((rows, [name, values]) => rows.flatMap((row) => values.map((value) => [...row, [name, value]])), [[]])
        .map((row) => Object.fromEntries(row));
}
/** GitHub compares each scalar of the filter by `==`, so a filter may name only part of an object. */
function matches(filter, value) {
    if (typeof filter !== 'object' || filter === null)
        return (0,_evaluator_js__WEBPACK_IMPORTED_MODULE_0__/* .looselyEqual */ .o)(filter, value ?? null);
    return Object.entries(filter).every(([key, part]) => matches(part, (0,_values_js__WEBPACK_IMPORTED_MODULE_4__/* .valueAt */ .fK)(value, [key])));
}
function labelOf(values) {
    return Object.entries(values).flatMap(([key, value]) => {
        if (value === undefined)
            return [{ source: /^[A-Za-z_][\w-]*$/.test(key) ? `matrix.${key}` : ANY_VALUES.source }];
        return (0,_values_js__WEBPACK_IMPORTED_MODULE_4__/* .leavesOf */ .wf)(value).map(_values_js__WEBPACK_IMPORTED_MODULE_4__/* .textOf */ .b6).filter(Boolean);
    });
}


/***/ }),

/***/ 9478:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ap: () => (/* binding */ parseUses),
/* harmony export */   fe: () => (/* binding */ toSteps),
/* harmony export */   tx: () => (/* binding */ stepsSchema)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(42047);
/* harmony import */ var _model_names_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(81601);
/* harmony import */ var _model_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(91933);
/* harmony import */ var _fields_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(66168);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(50013);





/** Keys of steps that run beside others. */
const CONCURRENT = ['background', 'parallel', 'wait', 'wait-all', 'cancel'];
const fields = zod__WEBPACK_IMPORTED_MODULE_4__/* .looseObject */ ._H3({
    id: _fields_js__WEBPACK_IMPORTED_MODULE_2__/* .text */ .Qq.optional(),
    name: _fields_js__WEBPACK_IMPORTED_MODULE_2__/* .template */ .vs.optional(),
    if: _fields_js__WEBPACK_IMPORTED_MODULE_2__/* .condition */ .uH.optional(),
    env: _fields_js__WEBPACK_IMPORTED_MODULE_2__/* .templateMap */ .rW,
    'continue-on-error': _fields_js__WEBPACK_IMPORTED_MODULE_2__/* .template */ .vs.optional(),
    'timeout-minutes': _fields_js__WEBPACK_IMPORTED_MODULE_2__/* .template */ .vs.optional(),
    run: _fields_js__WEBPACK_IMPORTED_MODULE_2__/* .template */ .vs.optional(),
    shell: _fields_js__WEBPACK_IMPORTED_MODULE_2__/* .template */ .vs.optional(),
    'working-directory': _fields_js__WEBPACK_IMPORTED_MODULE_2__/* .template */ .vs.optional(),
    uses: _fields_js__WEBPACK_IMPORTED_MODULE_2__/* .text */ .Qq
        .refine((uses) => /^[.$][/\\]/.test(uses) || parseUses(uses) !== undefined, 'must be `owner/repo@ref`, `./path` or `docker://image`')
        .optional(),
    with: _fields_js__WEBPACK_IMPORTED_MODULE_2__/* .templates */ .kT,
});
const stepsSchema = zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(fields
    .refine((step) => step.run === undefined || step.uses === undefined, 'cannot have both `run` and `uses`')
    .refine((step) => (step.run ?? step.uses ?? concurrentKey(step)) !== undefined, 'needs `run` or `uses`'))
    .max(_limits_js__WEBPACK_IMPORTED_MODULE_3__/* .LIMITS */ .b.stepsInJob, `has more than the limit of ${_limits_js__WEBPACK_IMPORTED_MODULE_3__/* .LIMITS */ .b.stepsInJob} steps`);
function toSteps(steps, linesOf) {
    return steps.map((step, index) => {
        const base = {
            index,
            line: linesOf([index]).entry,
            id: step.id,
            name: step.name,
            if: step.if,
            env: step.env,
            continueOnError: step['continue-on-error'],
            timeoutMinutes: step['timeout-minutes'],
        };
        const keyword = concurrentKey(step);
        if (keyword)
            return { ...base, kind: 'unsupported', keyword };
        if (step.uses === undefined) {
            const { first: scriptLine, last: scriptEndLine } = linesOf([index, 'run']);
            const { run: script = '', shell, 'working-directory': workingDirectory } = step;
            return { ...base, kind: 'run', script, scriptLine, scriptEndLine, shell, workingDirectory };
        }
        const action = parseUses(step.uses);
        if (!action)
            return { ...base, kind: 'unsupported', keyword: `uses: ${step.uses}` };
        return { ...base, kind: 'uses', uses: step.uses, action, with: step.with };
    });
}
function concurrentKey(step) {
    return CONCURRENT.find((key) => step[key] !== undefined && step[key] !== false);
}
/** Reads the `uses` of a step or of a job. Undefined if it is malformed, or its path leaves the repository. */
function parseUses(uses) {
    if (uses.startsWith('docker://'))
        return { kind: 'docker', image: uses.slice('docker://'.length) };
    if (/^[.$]\//.test(uses)) {
        const path = (0,_model_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .containedPath */ .f)(`.${uses.slice(1)}`);
        if (path === undefined)
            return undefined;
        return uses.startsWith('$') ? { kind: 'local', path, besideDefinition: true } : { kind: 'local', path };
    }
    const at = uses.indexOf('@');
    const [owner = '', name = '', ...folders] = uses.slice(0, Math.max(at, 0)).split('/');
    const repository = (0,_model_names_js__WEBPACK_IMPORTED_MODULE_0__/* .parseRepository */ .SU)(`${owner}/${name}`);
    const path = (0,_model_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .containedPath */ .f)(folders.join('/'));
    const ref = uses.slice(at + 1);
    if (!repository || path === undefined || ref === '')
        return undefined;
    return { kind: 'remote', repository, path: path === '.' ? '' : path, ref };
}


/***/ }),

/***/ 73110:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CL: () => (/* binding */ referencesOf),
/* harmony export */   Ns: () => (/* binding */ STATUS_FUNCTIONS),
/* harmony export */   QC: () => (/* binding */ parseTemplate),
/* harmony export */   UB: () => (/* binding */ conditionTemplate),
/* harmony export */   YK: () => (/* binding */ parseExpression),
/* harmony export */   l$: () => (/* binding */ expressionsIn),
/* harmony export */   p9: () => (/* binding */ callsOf),
/* harmony export */   pD: () => (/* binding */ loneExpression),
/* harmony export */   tj: () => (/* binding */ ExpressionError),
/* harmony export */   yo: () => (/* binding */ plainReference)
/* harmony export */ });
/* harmony import */ var _actions_expressions__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(17928);
/* harmony import */ var _actions_expressions_ast__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(12049);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(87206);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(50013);




const SHOWN_CHARACTERS = 200;
/** An expression that cannot be parsed or evaluated. */
class ExpressionError extends Error {
    name = 'ExpressionError';
    constructor(source, problem, options) {
        super(`The expression \`${shorten(source)}\` is not valid: ${shorten(problem)}`, options);
    }
}
function shorten(text) {
    return text.length > SHOWN_CHARACTERS ? `${text.slice(0, SHOWN_CHARACTERS)}…` : text;
}
const CONTEXTS = 'env github inputs job jobs matrix needs runner secrets steps strategy vars'.split(' ');
const STATUS_FUNCTIONS = ['always', 'cancelled', 'failure', 'success'];
const RUNNER_FUNCTIONS = [
    { name: 'hashFiles', minArgs: 1, maxArgs: 255 },
    ...STATUS_FUNCTIONS.map((name) => ({ name, minArgs: 0, maxArgs: 255 })),
];
function parseExpression(source) {
    if (source === '')
        throw new ExpressionError(source, 'it is empty');
    if (source.length > _limits_js__WEBPACK_IMPORTED_MODULE_3__/* .LIMITS */ .b.expressionCharacters) {
        throw new ExpressionError(source, `it is longer than the limit of ${_limits_js__WEBPACK_IMPORTED_MODULE_3__/* .LIMITS */ .b.expressionCharacters} characters`);
    }
    try {
        return { source, tree: new _actions_expressions__WEBPACK_IMPORTED_MODULE_0__/* .Parser */ .iX(new _actions_expressions__WEBPACK_IMPORTED_MODULE_0__/* .Lexer */ .JG(source).lex().tokens, CONTEXTS, RUNNER_FUNCTIONS).parse() };
    }
    catch (cause) {
        throw new ExpressionError(source, (0,_model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(cause), { cause });
    }
}
/** The template's literal text and expressions, in order. No text is empty. */
function parseTemplate(template) {
    const parts = [];
    let position = 0;
    for (let open = template.indexOf('${{'); open >= 0; open = template.indexOf('${{', position)) {
        const close = closingBraces(template, open + 3);
        parts.push(template.slice(position, open), parseExpression(template.slice(open + 3, close).trim()));
        position = close + 2;
    }
    return [...parts, template.slice(position)].filter((part) => part !== '');
}
function closingBraces(template, start) {
    let quoted = false;
    for (let index = start; index < template.length; index++) {
        if (template[index] === "'")
            quoted = !quoted;
        else if (!quoted && template.startsWith('}}', index))
            return index;
    }
    throw new ExpressionError(template.slice(start).trim(), 'no `}}` closes it');
}
function expressionsIn(template) {
    return parseTemplate(template).filter((part) => typeof part !== 'string');
}
/** The expression that is the whole template. Only such a one keeps its type. */
function loneExpression(template) {
    const [first, ...rest] = parseTemplate(template);
    return typeof first === 'object' && rest.length === 0 ? first : undefined;
}
/** An `if` may leave out `${{ }}`. */
function conditionTemplate(condition) {
    const source = condition?.trim() ? condition : 'success()';
    return source.includes('${{') ? source : `\${{ ${source} }}`;
}
/** The reference that is the whole of `tree`, such as `needs.build.outputs.version`. */
function plainReference(tree) {
    if (tree instanceof _actions_expressions_ast__WEBPACK_IMPORTED_MODULE_1__/* .ContextAccess */ .QC)
        return [tree.name.lexeme.toLowerCase()];
    if (!(tree instanceof _actions_expressions_ast__WEBPACK_IMPORTED_MODULE_1__/* .IndexAccess */ .p_ && tree.index instanceof _actions_expressions_ast__WEBPACK_IMPORTED_MODULE_1__/* .Literal */ .uS))
        return undefined;
    const parent = plainReference(tree.expr);
    return parent && [...parent, tree.index.literal.coerceString()];
}
function referencesOf(tree) {
    const reference = plainReference(tree);
    return reference ? [reference] : operandsOf(tree).flatMap(referencesOf);
}
/** Names of the functions that are called, in lower case. */
function callsOf(tree) {
    const own = tree instanceof _actions_expressions_ast__WEBPACK_IMPORTED_MODULE_1__/* .FunctionCall */ .R6 ? [tree.functionName.lexeme.toLowerCase()] : [];
    return [...own, ...operandsOf(tree).flatMap(callsOf)];
}
function operandsOf(tree) {
    if (tree instanceof _actions_expressions_ast__WEBPACK_IMPORTED_MODULE_1__/* .FunctionCall */ .R6 || tree instanceof _actions_expressions_ast__WEBPACK_IMPORTED_MODULE_1__/* .Logical */ .oD)
        return tree.args;
    if (tree instanceof _actions_expressions_ast__WEBPACK_IMPORTED_MODULE_1__/* .Binary */ .yI)
        return [tree.left, tree.right];
    if (tree instanceof _actions_expressions_ast__WEBPACK_IMPORTED_MODULE_1__/* .IndexAccess */ .p_)
        return [tree.expr, tree.index];
    if (tree instanceof _actions_expressions_ast__WEBPACK_IMPORTED_MODULE_1__/* .Unary */ ._c)
        return [tree.expr];
    return tree instanceof _actions_expressions_ast__WEBPACK_IMPORTED_MODULE_1__/* .Grouping */ .aU ? [tree.group] : [];
}


/***/ }),

/***/ 5027:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CL: () => (/* binding */ keepValues),
/* harmony export */   LG: () => (/* binding */ mapValues),
/* harmony export */   Lv: () => (/* binding */ isList),
/* harmony export */   Ms: () => (/* binding */ entryOf),
/* harmony export */   b6: () => (/* binding */ textOf),
/* harmony export */   fK: () => (/* binding */ valueAt),
/* harmony export */   h7: () => (/* binding */ withValueAt),
/* harmony export */   pi: () => (/* binding */ isMapping),
/* harmony export */   wf: () => (/* binding */ leavesOf)
/* harmony export */ });
function isList(value) {
    return Array.isArray(value);
}
function isMapping(value) {
    return typeof value === 'object' && value !== null && !isList(value);
}
/** Keys match in any case, as everywhere in GitHub's expressions, and never through the prototype. */
function entryOf(mapping, key) {
    if (Object.hasOwn(mapping, key))
        return mapping[key];
    const wanted = key.toLowerCase();
    return Object.entries(mapping).find(([name]) => name.toLowerCase() === wanted)?.[1];
}
function valueAt(root, path) {
    return path.reduce((value, key) => {
        if (isList(value))
            return value[Number(key)];
        return isMapping(value) ? entryOf(value, key) : undefined;
    }, root);
}
/** A copy of `root` with `value` at `path`. */
function withValueAt(root, [key, ...rest], value) {
    const mapping = isMapping(root) ? root : {};
    const name = Object.keys(mapping).find((existing) => existing.toLowerCase() === key.toLowerCase()) ?? key;
    const [next, ...deeper] = rest;
    return {
        ...mapping,
        [name]: next === undefined ? value : withValueAt(entryOf(mapping, name), [next, ...deeper], value),
    };
}
function mapValues(mapping, change) {
    return Object.fromEntries(Object.entries(mapping).map(([key, value]) => [key, change(value, key)]));
}
/** Like `mapValues`, leaving out the entries for which `change` has no result. */
function keepValues(mapping, change) {
    return Object.fromEntries(Object.entries(mapValues(mapping, change)).filter((entry) => entry[1] !== undefined));
}
/** The scalars within a value, in order. */
function leavesOf(value) {
    return typeof value === 'object' && value !== null ? Object.values(value).flatMap(leavesOf) : [value];
}
/** A value as the runner turns it into text. An unquoted `3.10` is a number, and so becomes `3.1`. */
function textOf(value) {
    if (value === null)
        return '';
    if (typeof value === 'object')
        return isList(value) ? 'Array' : 'Object';
    return typeof value === 'number' ? numberText(value) : String(value);
}
/** .NET's "G15" format. */
function numberText(value) {
    if (!Number.isFinite(value))
        return String(value);
    const [digits, power] = value.toExponential(14).split('e').map(Number);
    if (power > -5 && power < 15)
        return String(Number(value.toPrecision(15)));
    return `${digits}E${power < 0 ? '-' : '+'}${String(Math.abs(power)).padStart(2, '0')}`;
}


/***/ }),

/***/ 68555:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   s: () => (/* binding */ WorkflowError)
/* harmony export */ });
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(87206);

/** A workflow or action file that GitHub would refuse, or that is beyond refail's limits. */
class WorkflowError extends _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .RefailError */ .oC {
    position;
    constructor(position, problem) {
        super('input', `${position.path}, line ${position.line}: ${problem}`);
        this.position = position;
    }
}


/***/ }),

/***/ 44941:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  g: () => (/* binding */ readYaml)
});

// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(38815);
// EXTERNAL MODULE: ./src/workflow/limits.ts
var limits = __webpack_require__(50013);
// EXTERNAL MODULE: ./src/workflow/values.ts
var values = __webpack_require__(5027);
// EXTERNAL MODULE: ./src/workflow/workflow-error.ts
var workflow_error = __webpack_require__(68555);
;// CONCATENATED MODULE: ./src/workflow/yaml-document.ts


const OPEN_QUOTE = /^Missing closing ["']quote/;
/** Deeper than any block that a real value stands in. */
const INDENT = ' '.repeat(64);
/** For all attempts at mending a file together. */
const MAX_PARSED_CHARACTERS = 1024 * 1024;
/**
 * YAML wants the further lines of a quoted text or a `[ ]` list indented, and GitHub's reader does not. Indentation
 * means nothing there, so such lines are indented, one at a time. If that does not mend the file, its own error stands.
 */
function parseYaml(bytes) {
    let text = decode(bytes);
    const original = parse(text);
    let error = original.document.errors[0];
    for (let parsed = text.length; error && parsed < MAX_PARSED_CHARACTERS; parsed += text.length) {
        const at = underIndentedLine(text, error);
        if (at === undefined || text.endsWith(INDENT, at))
            break;
        text = text.slice(0, at) + INDENT + text.slice(at);
        const mended = parse(text);
        error = mended.document.errors[0];
        if (!error)
            return mended;
    }
    return original;
}
/** Where the mistake is. The parser places an open quote where it gave up, which may be many lines further. */
function offsetOfError(document, { message, pos: [offset] }) {
    if (!OPEN_QUOTE.test(message))
        return offset;
    let start = offset;
    // Depth is not yet checked here, so the walk stops before it could overflow the stack.
    (0,dist/* visit */.YR)(document, (_, node, path) => {
        if ((0,dist/* isScalar */.jn)(node) && node.range?.[1] === offset)
            start = Math.min(start, node.range[0]);
        return path.length > 2 * limits/* LIMITS */.b.depth ? dist/* visit */.YR.SKIP : undefined;
    });
    return start;
}
function decode(bytes) {
    const mark = ((bytes[0] ?? 0) << 8) | (bytes[1] ?? 0);
    const encoding = mark === 0xfffe ? 'utf-16le' : mark === 0xfeff ? 'utf-16be' : 'utf-8';
    return new TextDecoder(encoding).decode(bytes).replace(/\r\n?/g, '\n');
}
function parse(text) {
    const lineCounter = new dist/* LineCounter */.HN();
    // The library's own check for repeated keys takes quadratic time.
    const options = { lineCounter, schema: 'core', merge: false, uniqueKeys: false, prettyErrors: false };
    return { document: (0,dist/* parseDocument */.Tp)(text, options), lineCounter };
}
/** The offset of the first text after the point where the parser gave up on a quote or a bracket. */
function underIndentedLine(text, { message, pos: [offset] }) {
    if (!OPEN_QUOTE.test(message) && !message.includes('must be sufficiently indented'))
        return undefined;
    const next = text.slice(offset).search(/\S/);
    return next < 0 ? undefined : offset + next;
}

;// CONCATENATED MODULE: ./src/workflow/yaml.ts





/** Reads YAML 1.2 as GitHub does, within limits, and checks it against `schema`. Throws `WorkflowError`. */
function readYaml(bytes, path, schema) {
    const root = yaml_parse(bytes, path);
    const linesOf = (keys) => locate(root, keys).lines;
    const parsed = schema.safeParse(root.value, { error: describeIssue });
    if (parsed.success)
        return { content: parsed.data, linesOf };
    const issue = parsed.error.issues[0];
    const keys = issue?.path ?? [];
    const subject = keys.length === 0 ? 'the file' : `\`${keys.join('.')}\``;
    throw new workflow_error/* WorkflowError */.s({ path, line: linesOf(keys).entry }, `${subject} ${issue?.message ?? 'is not valid'}.`);
}
function describeIssue(issue) {
    if (issue.input === undefined)
        return 'is missing';
    if (issue.code !== 'invalid_type')
        return undefined;
    if (issue.input === null)
        return 'is empty';
    return `must be ${issue.expected === 'array' ? 'a list' : issue.expected === 'string' ? 'text' : 'a mapping'}`;
}
function locate(node, [key, ...rest]) {
    const child = key === undefined ? undefined : node.children?.get(String(key));
    return child ? locate(child, rest) : node;
}
function yaml_parse(bytes, path) {
    if (bytes.length > limits/* LIMITS */.b.fileBytes) {
        throw new workflow_error/* WorkflowError */.s({ path, line: 1 }, `the file is larger than the limit of ${limits/* LIMITS */.b.fileBytes / 1024} KiB.`);
    }
    const { document, lineCounter } = parseYaml(bytes);
    const expansion = new Expansion(path, lineCounter);
    const [error] = document.errors;
    if (error?.code === 'RESOURCE_EXHAUSTION')
        expansion.refuse(error.pos[0], TOO_DEEP);
    if (error?.code === 'MULTIPLE_DOCS')
        expansion.refuse(error.pos[0], 'a second YAML document starts here.');
    if (error)
        expansion.refuse(offsetOfError(document, error), `this is not valid YAML. ${error.message}.`);
    return expansion.expand(document.contents, 0, 1);
}
const TOO_DEEP = `values are nested deeper than the limit of ${limits/* LIMITS */.b.depth} levels.`;
/** Turns the library's nodes into plain values, counting each use of an alias at its full size. */
class Expansion {
    path;
    lineCounter;
    anchors = new Map();
    /** An alias keeps the meaning that it had where it was written, even if its anchor is defined again later. */
    targets = new Map();
    seen = new Set();
    nodes = 0;
    characters = 0;
    constructor(path, lineCounter) {
        this.path = path;
        this.lineCounter = lineCounter;
    }
    refuse(offset, problem) {
        throw new workflow_error/* WorkflowError */.s({ path: this.path, line: this.lineAt(offset) }, problem);
    }
    expand(written, entryOffset, depth) {
        if (depth > limits/* LIMITS */.b.depth)
            this.refuse(entryOffset, TOO_DEEP);
        if (++this.nodes > limits/* LIMITS */.b.nodes) {
            this.refuse(entryOffset, `the file has more than the limit of ${limits/* LIMITS */.b.nodes} values, with aliases expanded.`);
        }
        const node = this.resolve(written);
        const lines = this.linesOf(node, entryOffset);
        if ((0,dist/* isMap */.jh)(node)) {
            const children = this.entries(node, depth);
            return { lines, children, value: Object.fromEntries([...children].map(([key, { value }]) => [key, value])) };
        }
        if ((0,dist/* isSeq */.oP)(node)) {
            const items = node.items.map((item) => this.expand(item, offsetOf(item) ?? entryOffset, depth + 1));
            const children = new Map(items.map((item, index) => [String(index), item]));
            return { lines, children, value: items.map(({ value }) => value) };
        }
        return { lines, value: (0,dist/* isScalar */.jn)(node) ? this.scalar(node.value, entryOffset) : null };
    }
    entries(map, depth) {
        const entries = new Map();
        for (const pair of map.items) {
            const offset = offsetOf(pair.key) ?? offsetOf(map) ?? 0;
            const { value: name, children } = this.expand(pair.key, offset, depth + 1);
            if (children)
                this.refuse(offset, 'a key must be text. Quote a value that starts with `{` or `[`.');
            const key = (0,values/* textOf */.b6)(name);
            if (key === '<<')
                this.refuse(offset, 'GitHub does not support the merge key `<<`.');
            if (entries.has(key))
                this.refuse(offset, `\`${key}\` is defined twice.`);
            entries.set(key, this.expand(pair.value, offset, depth + 1));
        }
        return entries;
    }
    scalar(value, offset) {
        if (typeof value === 'number' || typeof value === 'boolean' || value === null)
            return value;
        if (typeof value !== 'string')
            this.refuse(offset, 'GitHub does not support this YAML tag.');
        this.characters += value.length;
        if (this.characters > limits/* LIMITS */.b.expandedCharacters) {
            this.refuse(offset, `aliases expand to more than the limit of ${limits/* LIMITS */.b.expandedCharacters} characters.`);
        }
        return value;
    }
    resolve(node) {
        if (!(0,dist/* isNode */.Ll)(node))
            return undefined;
        if ((0,dist/* isAlias */.Vj)(node)) {
            const target = this.targets.get(node) ?? this.anchors.get(node.source);
            if (!target)
                this.refuse(offsetOf(node) ?? 0, `no anchor \`&${node.source}\` comes before this alias.`);
            this.targets.set(node, target);
            return target;
        }
        if (node.anchor && !this.seen.has(node)) {
            this.seen.add(node);
            this.anchors.set(node.anchor, node);
        }
        return node;
    }
    linesOf(node, entryOffset) {
        const [start, end] = node?.range ?? [entryOffset, entryOffset];
        const hasHeader = (0,dist/* isScalar */.jn)(node) && (node.type === 'BLOCK_LITERAL' || node.type === 'BLOCK_FOLDED');
        const first = this.lineAt(start) + (hasHeader ? 1 : 0);
        return { entry: this.lineAt(entryOffset), first, last: Math.max(first, this.lineAt(end - 1)) };
    }
    lineAt(offset) {
        return Math.max(1, this.lineCounter.linePos(offset).line);
    }
}
function offsetOf(node) {
    return (0,dist/* isNode */.Ll)(node) ? node.range?.[0] : undefined;
}


/***/ })

};

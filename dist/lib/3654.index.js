export const id = 3654;
export const ids = [3654];
export const modules = {

/***/ 17586:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   i: () => (/* binding */ canResolveAsOf),
/* harmony export */   x: () => (/* binding */ resolvingAsOf)
/* harmony export */ });
const COMMANDS = /\b(?:npm|npx|uvx?)\s/;
/** For installs that a script or an action runs. */
const MANIFESTS = /(?:^|\/)(?:package\.json|uv\.lock|uv\.toml)$/;
/** Whether the job may install with a package manager that can resolve as of a date. */
function canResolveAsOf({ steps }, files) {
    return (steps.some(({ step }) => step.kind === 'run' && COMMANDS.test(step.script)) ||
        files.some((path) => MANIFESTS.test(path)));
}
function resolvingAsOf(time) {
    return { npm_config_before: time, UV_EXCLUDE_NEWER: time };
}


/***/ }),

/***/ 73063:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Yu: () => (/* binding */ byMention),
/* harmony export */   cv: () => (/* binding */ versionChanges),
/* harmony export */   x4: () => (/* binding */ versionsOf)
/* harmony export */ });
function versionsOf(sightings) {
    const versions = new Map();
    for (const [name, version] of sightings)
        versions.set(name, (versions.get(name) ?? new Set()).add(version));
    return new Map([...versions].map(([name, all]) => [name, [...all].sort().join(', ')]));
}
/** What was added, removed or changed. */
function versionChanges(before, after) {
    return [...new Set([...after.keys(), ...before.keys()])]
        .map((subject) => ({ subject, before: before.get(subject), after: after.get(subject) }))
        .filter((change) => change.before !== change.after);
}
/** Splits changes by whether a failure's excerpt names their subject, as a word of its own. */
function byMention(changes, excerpt) {
    // Python installs `typing-extensions`, and imports it as `typing_extensions`.
    const words = (text) => ` ${text
        .toLowerCase()
        .replace(/[^a-z\d]+/g, ' ')
        .trim()} `;
    const text = words(excerpt.join('\n'));
    const isNamed = ({ subject }) => subject.length > 2 && text.includes(words(subject));
    return { named: changes.filter(isNamed), others: changes.filter((change) => !isNamed(change)) };
}


/***/ }),

/***/ 43229:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   m: () => (/* binding */ VERSION_COMMANDS),
/* harmony export */   x: () => (/* binding */ VERSION)
/* harmony export */ });
/** By the tool's name in `LogFacts.toolVersions`. A log names the tools, and must not get to name a program. */
const VERSION_COMMANDS = new Map([
    ...['git', 'node', 'ruby', 'dotnet', 'php', 'uv', 'pnpm', 'bun', 'deno'].map((tool) => [tool, [tool, '--version']]),
    ['python', ['python3', '--version']],
    ['go', ['go', 'version']],
    ['java', ['java', '-version']],
    ['rust', ['rustc', '--version']],
]);
/** Finds the version in what those commands print. */
const VERSION = /(?:^|[\sv"]|go)(\d{1,9}(?:\.\d{1,9}){1,2}(?:-[a-z]{1,20})?|\d{1,3}(?="))/m;


/***/ }),

/***/ 10307:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  wL: () => (/* binding */ benchFor),
  ad: () => (/* binding */ diagnoseAttempt),
  O_: () => (/* binding */ replayEffects),
  bl: () => (/* binding */ replayOfSubject),
  Wx: () => (/* binding */ sight)
});

// EXTERNAL MODULE: ./src/diagnose/diagnose.ts + 79 modules
var diagnose = __webpack_require__(97472);
// EXTERNAL MODULE: ./src/experiments/as-of.ts
var as_of = __webpack_require__(17586);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/replay/guest.ts
var replay_guest = __webpack_require__(44651);
// EXTERNAL MODULE: ./src/experiments/versions.ts
var versions = __webpack_require__(73063);
;// CONCATENATED MODULE: ./src/experiments/sandbox-packages.ts



const TIMEOUT_SECONDS = 20;
const MAX_LISTING_BYTES = 2 ** 20;
/** The job has had the sandbox to itself, so the listing says whatever the job wants. */
const ENTRY = /^([\w@./-]{1,214}) ([\w.+!-]{1,64})$/;
/** The npm and Python packages that a job has installed. Undefined when they could not be listed. */
async function listPackages({ sandbox, workspace, env }) {
    const { node, guest, work } = sandbox.paths;
    const file = external_node_path_.posix.join(work, '_temp/refail-packages');
    const program = external_node_path_.posix.join(guest, 'experiments/list-packages.mjs');
    await (0,replay_guest/* ask */.k)(sandbox, [...node, program, workspace, file], {
        env: { ...env, NODE_OPTIONS: '' },
        timeoutSeconds: TIMEOUT_SECONDS,
    });
    const listing = (await sandbox.readFiles([file], MAX_LISTING_BYTES)).get(file);
    if (listing === undefined || listing === 'too-large')
        return undefined;
    const lines = new TextDecoder().decode(listing).split('\n');
    const entries = lines.map((line) => ENTRY.exec(line)).filter((match) => match !== null);
    return (0,versions/* versionsOf */.x4)(entries.map(([, name = '', version = '']) => [name, version]));
}

// EXTERNAL MODULE: ./src/model/errors.ts
var errors = __webpack_require__(87206);
// EXTERNAL MODULE: ./src/model/names.ts
var names = __webpack_require__(81601);
// EXTERNAL MODULE: ./src/replay/action-archives.ts
var action_archives = __webpack_require__(8713);
// EXTERNAL MODULE: ./src/replay/attempt.ts
var attempt = __webpack_require__(43114);
// EXTERNAL MODULE: ./src/replay/job.ts + 1 modules
var replay_job = __webpack_require__(34815);
// EXTERNAL MODULE: ./src/replay/run-job.ts + 15 modules
var run_job = __webpack_require__(59706);
// EXTERNAL MODULE: ./src/replay/sandbox-spec.ts + 1 modules
var sandbox_spec = __webpack_require__(57953);
;// CONCATENATED MODULE: ./src/replay/open-replay.ts






/** Does nothing until the first attempt. Attempts run one at a time. */
function openReplay(request, effects) {
    return new JobReplay(request, effects);
}
class JobReplay {
    request;
    effects;
    #actions;
    #sandbox;
    #checkpoint;
    #closed = false;
    constructor(request, effects) {
        this.request = request;
        this.effects = effects;
        this.#actions = new action_archives/* ActionArchives */.E(effects.sources, request.plan.actionShas);
    }
    async attempt(options) {
        const started = this.effects.now();
        const deadline = started + options.timeoutSeconds * 1000;
        const running = this.#checkpoint && options.patch === undefined
            ? fromCheckpoint(this.#checkpoint, options, deadline)
            : this.#fromStart(options, deadline);
        // However an attempt ends once its sandbox has been taken away, that says nothing about the job.
        const outcome = await running.finally(() => this.#assertOpen());
        return { ...outcome, seconds: (this.effects.now() - started) / 1000 };
    }
    async close() {
        this.#closed = true;
        await this.#closeSandbox();
    }
    async #fromStart(options, deadline) {
        const { request, effects } = this;
        await this.#closeSandbox();
        this.#assertOpen();
        this.#actions.prefetch(request.plan);
        this.#sandbox = effects.executor.open((0,sandbox_spec/* sandboxSpec */.n)(request, effects.sources.folder));
        const sandbox = await this.#sandbox;
        const { patch, cpus, isLast } = options;
        const { job, stopped } = await (0,run_job/* prepareJob */.LS)({ request, effects, sandbox, patch, actions: this.#actions }, deadline);
        if (stopped)
            return (0,attempt/* attemptOf */.t)(job, stopped);
        const wantsSnapshot = patch === undefined && (!isLast || cpus !== undefined);
        const snapshot = wantsSnapshot ? await sandbox.snapshot() : undefined;
        if (snapshot) {
            this.#checkpoint = { job, snapshot };
            return fromCheckpoint(this.#checkpoint, options, deadline);
        }
        if (cpus !== undefined) {
            const detail = `The step was not limited to ${cpus} CPUs, as that takes a snapshot and this job allows none.`;
            job.state.obstacles.push({ kind: 'unsupported', detail });
        }
        return (0,attempt/* attemptOf */.t)(job, await (0,run_job/* runFailingStep */.Ad)(job, deadline, options));
    }
    #assertOpen() {
        if (this.#closed)
            throw new errors/* RefailError */.oC('interrupted', 'The replay has been closed.');
    }
    async #closeSandbox() {
        const opening = this.#sandbox;
        this.#sandbox = this.#checkpoint = undefined;
        // A failure to open was reported by the attempt that met it, and left nothing to close.
        const sandbox = await opening?.catch(() => undefined);
        await sandbox?.close();
    }
}
async function fromCheckpoint(checkpoint, options, deadline) {
    const view = await checkpoint.snapshot.open({ cpus: options.cpus });
    try {
        const job = (0,replay_job/* forkJob */.i)(checkpoint.job, view);
        return (0,attempt/* attemptOf */.t)(job, await (0,run_job/* runFailingStep */.Ad)(job, deadline, options));
    }
    finally {
        await view.close();
    }
}

// EXTERNAL MODULE: ./src/pipeline/planning.ts + 1 modules
var planning = __webpack_require__(58589);
;// CONCATENATED MODULE: ./src/pipeline/bench.ts







function replayOfSubject(subject, context) {
    return bench_open({ ...subject, commit: subject.source.commit }, subject.plan, subject, context);
}
function benchFor(subject, lastGreen, context) {
    const { sources, audience } = context;
    const fetch = (revision) => sources.fetch({ repository: subject.run.repository, revision });
    const asOfLastGreen = lastGreen && (0,as_of/* resolvingAsOf */.x)(lastGreen.job.startedAt ?? lastGreen.run.createdAt);
    return {
        open: async ({ commit, purpose }) => openAt(await fetch(commit), purpose === 'as-of' ? asOfLastGreen : undefined, subject, context),
        attempt: (replay, { purpose, commit, factor }, options) => {
            audience.say(`Replaying ${(0,names/* shortSha */.Fu)(commit)}: ${factor?.label ?? purpose}`);
            return sight(replay, { ...options, listsPackages: commit === lastGreen?.run.headSha }, subject, context);
        },
        listCommits: async (from, to) => (await sources.commitsBetween(await fetch(from), await fetch(to))) ?? [],
        now: context.now,
    };
}
/** Attempts a replay once. Its packages are listed only where they could prove a drift. */
async function sight(replay, { listsPackages, ...options }, subject, context) {
    let packages;
    const list = async (scene) => {
        packages = await (0,errors/* optional */.lq)(listPackages(scene));
    };
    const mayProve = context.settings.experiments.includes('drift') && (0,as_of/* canResolveAsOf */.i)(subject.plan, subject.source.files);
    const attempt = await replay.attempt({ ...options, afterwards: listsPackages && mayProve ? list : undefined });
    return { attempt, packages, diagnosis: diagnoseAttempt(attempt, subject, context) };
}
function diagnoseAttempt(attempt, { source }, { sanitizer }) {
    const step = attempt.steps.at(-1);
    if (step?.outcome !== 'failure')
        return undefined;
    const [header = ''] = sanitizer.redactLines([step.header]);
    const { exitCode, workingDirectory } = step;
    const output = sanitizer.redactLines(step.output);
    const script = step.script && sanitizer.redactLines(step.script.split('\n')).join('\n');
    return (0,diagnose/* diagnose */.h)({
        output,
        header,
        script,
        exitCode,
        workingDirectory,
        workspace: attempt.workspace,
        files: source.files,
    });
}
async function openAt(commit, env, subject, context) {
    const occasion = {
        commit,
        run: { ...subject.run, headSha: commit.sha },
        pullRequest: subject.pullRequest && { ...subject.pullRequest, headSha: commit.sha },
    };
    const outcome = await (0,planning/* planAt */.Jl)(occasion, { plan: subject.plan, tested: subject.source.tested }, context);
    if (!outcome || 'blocker' in outcome || outcome.plan.blockers.length > 0)
        return undefined;
    // Whoever confirmed the tested commit's risks has not seen another commit's.
    const wasSeen = ({ code }) => subject.plan.risks.some((seen) => seen.code === code);
    const { risks } = outcome.plan;
    if (!context.settings['accept-risks'] && risks.some((risk) => risk.needsConfirmation && !wasSeen(risk)))
        return undefined;
    return bench_open(occasion, { ...outcome.plan, env: [...outcome.plan.env, env ?? {}] }, subject, context);
}
function bench_open({ run, pullRequest, commit }, plan, { trust, lifetimeSeconds }, context) {
    const { settings, github } = context;
    const request = { plan, run, pullRequest, commit, trust, lifetimeSeconds, image: settings.image, ...github };
    const replay = openReplay(request, replayEffects(context));
    return {
        attempt: (options) => replay.attempt(options),
        // What could not be removed is swept by the next run, and must not cost this one its verdict.
        close: () => (0,errors/* optional */.lq)(replay.close(), ({ message }) => context.audience.warn(message)),
    };
}
function replayEffects({ executor, sources, runs, now, sanitizer, audience }) {
    const onEvent = (event) => {
        if (event.kind === 'secret')
            sanitizer.hide(event.value);
        else if (event.kind === 'step-started')
            audience.stepStarted(event.name);
        else
            audience.stepEnded(event.step);
    };
    return { executor, sources, runs, now, onEvent };
}


/***/ }),

/***/ 7696:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ trustOf)
/* harmony export */ });
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(87206);
/* harmony import */ var _model_names_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(81601);
/* harmony import */ var _planning_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(58589);



/** These run on the repository's own commit, yet exist to fetch a stranger's code or artifacts by themselves. */
const EVENTS_THAT_RELAY = ['workflow_run', 'issue_comment', 'issues', 'repository_dispatch'];
/** Code counts as a fork's unless it is shown to come from the repository's own branches or tags. */
async function trustOf(run, commits, plan, { settings, sources }) {
    // Trust decides on credentials, the Docker socket, and apt in the job's own image. Showing it costs a fetch.
    const isAtStake = settings.credentials.length > 0 || settings['allow-docker-socket'] || plan.container !== undefined;
    if (!isAtStake || run.fromFork || EVENTS_THAT_RELAY.includes(run.event))
        return 'fork';
    const distinct = [...new Set([commits.commit, commits.tested])];
    if (!(0,_planning_js__WEBPACK_IMPORTED_MODULE_2__/* .checkouts */ .mn)(plan).every((step) => staysHome(step, distinct, run, settings['token-repositories'])))
        return 'fork';
    const areOwn = await (0,_model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .optional */ .lq)(Promise.all(distinct.map((commit) => isOwn(commit, run, sources))));
    return areOwn?.every(Boolean) ? 'own' : 'fork';
}
/** Whether a checkout gets one of `commits`, or the default branch of a repository that the operator named. */
function staysHome({ step, checkedOutSha }, commits, run, named) {
    const { repository = (0,_model_names_js__WEBPACK_IMPORTED_MODULE_1__/* .fullName */ .fq)(run.repository), ref } = step.kind === 'uses' ? step.with : {};
    const isNamed = (candidate) => (0,_model_names_js__WEBPACK_IMPORTED_MODULE_1__/* .fullName */ .fq)(candidate).toLowerCase() === repository.toLowerCase();
    if (!isNamed(run.repository))
        return named.some(isNamed) && ref === undefined;
    return ref === undefined || commits.some(({ sha }) => sha === checkedOutSha);
}
async function isOwn(commit, run, sources) {
    if (commit.parents[1] !== run.headSha)
        return sources.isOnOwnRef(commit, run.headBranch);
    // No branch holds a test merge, and only the log names it. So it must be just what its parents merge to.
    const fetch = (revision) => sources.fetch({ repository: run.repository, revision });
    const [base, head] = await Promise.all(commit.parents.map(fetch));
    if (!base || !head)
        return false;
    if (!(await sources.isOnOwnRef(base)) || !(await sources.isOnOwnRef(head, run.headBranch)))
        return false;
    const merged = await sources.merge(base, head);
    return merged !== undefined && (await sources.changedFiles(merged, commit)).length === 0;
}


/***/ }),

/***/ 8713:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ ActionArchives)
/* harmony export */ });
/* harmony import */ var _model_failing_step_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(66816);
/* harmony import */ var _model_names_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(81601);
/* harmony import */ var _step_error_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(60570);



/** Remote actions as tar files among the sources. Each is fetched once, so a moving ref is the same in every attempt. */
class ActionArchives {
    sources;
    #archives = new Map();
    #shas;
    constructor(sources, shas) {
        this.sources = sources;
        this.#shas = new Map(Object.entries(shas).map(([name, sha]) => [name.toLowerCase(), sha]));
    }
    /** Gives the archive's path relative to the sources folder. */
    get({ repository, ref }) {
        const name = `${(0,_model_names_js__WEBPACK_IMPORTED_MODULE_0__/* .fullName */ .fq)(repository)}@${ref}`;
        let archive = this.#archives.get(name);
        if (!archive) {
            const fetched = this.sources.fetch({ repository, revision: this.#shas.get(name.toLowerCase()) ?? ref });
            archive = (0,_step_error_js__WEBPACK_IMPORTED_MODULE_1__/* .obtain */ .A)(`The action ${name}`, fetched.then((commit) => this.sources.archive(commit)));
            this.#archives.set(name, archive);
        }
        return archive;
    }
    /** Starts on the actions that the job is sure to need, so that they arrive while the sandbox starts. */
    prefetch(plan) {
        for (const { step, treatment, ranOriginally } of (0,_model_failing_step_js__WEBPACK_IMPORTED_MODULE_2__/* .stepsToFailure */ .J)(plan)) {
            if (step.kind !== 'uses' || step.action.kind !== 'remote' || treatment.kind !== 'run' || !ranOriginally)
                continue;
            // A failure belongs to the step, which meets it when it asks for the same promise.
            this.get(step.action).catch(() => undefined);
        }
    }
}


/***/ }),

/***/ 43114:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   t: () => (/* binding */ attemptOf)
/* harmony export */ });
/** What a job has come to, as its caller sees it. */
function attemptOf(job, outcome) {
    const { state, sandbox } = job;
    const deniedHosts = [...new Set([...state.deniedHosts, ...sandbox.deniedHosts()])];
    const obstacles = [...state.obstacles, ...deniedHosts.filter((host) => mayMatter(state, host)).map(deniedHost)];
    return {
        outcome,
        steps: [...state.records],
        obstacles: [...new Map(obstacles.map((obstacle) => [obstacle.detail, obstacle])).values()],
        deniedHosts,
        emptySecrets: [...state.emptySecrets].sort(),
        notes: [...new Set([...sandbox.notes, ...state.notes])],
        workspace: job.folders.workspace,
        checkedOutSha: state.checkedOutSha,
        patched: state.patched,
        machine: machineOf(job),
        receipt: sandbox.receipt,
    };
}
/** The proxy does not say who asked, so a host that one step could do without counts again if the last one hints at it. */
function mayMatter({ unneededHosts, records }, host) {
    const hints = (line) => line.includes(host) || /\b403\b|proxy|tunnel/i.test(line);
    return !unneededHosts.has(host) || (records.at(-1)?.output.some(hints) ?? false);
}
function deniedHost(host) {
    return { kind: 'denied-host', detail: `A connection to ${host} was refused.`, setting: 'allow-hosts' };
}
function machineOf({ request, sandbox, system, state }) {
    return {
        osRelease: system.osRelease,
        architecture: system.architecture,
        image: request.plan.container?.image ?? request.image ?? hostedImage(sandbox.env.ImageOS, sandbox.env.ImageVersion),
        toolVersions: Object.fromEntries(state.toolVersions),
    };
}
/** A hosted runner's variable says `ubuntu24` where its log says `ubuntu-24.04`. */
function hostedImage(os, version) {
    const name = os?.replace(/^ubuntu(\d\d)/, 'ubuntu-$1.04');
    return name && version ? `${name} ${version}` : name;
}


/***/ }),

/***/ 61917:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   n: () => (/* binding */ commandFiles),
/* harmony export */   z: () => (/* binding */ readCommandFiles)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _step_error_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(60570);
/* harmony import */ var _workflow_command_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(75777);




/** GitHub's own cap on a job's outputs. */
const MAX_FILE_BYTES = 1024 * 1024;
function commandFiles(temp) {
    const id = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)();
    const file = (prefix) => node_path__WEBPACK_IMPORTED_MODULE_1__.posix.join(temp, '_runner_file_commands', `${prefix}_${id}`);
    return {
        env: file('set_env'),
        path: file('add_path'),
        output: file('set_output'),
        state: file('save_state'),
        step_summary: file('step_summary'),
    };
}
/** Adds what the files hold to `exports`. Throws for one that is malformed or too large. */
async function readCommandFiles(sandbox, files, exports) {
    const contents = await sandbox.readFiles([files.path, files.env, files.output, files.state], MAX_FILE_BYTES);
    const textOf = (name) => {
        const content = contents.get(files[name]);
        if (content !== 'too-large')
            return new TextDecoder().decode(content);
        throw new _step_error_js__WEBPACK_IMPORTED_MODULE_2__/* .StepError */ .z(`GITHUB_${name.toUpperCase()} is larger than the 1 MiB that a replay reads.`, 'output');
    };
    const read = (name, values) => {
        for (const [key, value] of assignments(name, textOf(name)))
            values.set(key, value);
    };
    for (const folder of textOf('path').split(/[\r\n]/))
        if (folder !== '')
            exports.path.push(folder);
    read('env', exports.env);
    read('output', exports.outputs);
    read('state', exports.state);
}
/** `NAME=value` or `NAME<<DELIMITER`, whichever operator comes first. There is no quoting or trimming, and CR is kept. */
function* assignments(file, text) {
    const malformed = (reason) => new _step_error_js__WEBPACK_IMPORTED_MODULE_2__/* .StepError */ .z(`Unable to process file command '${file}' successfully.\n##[error]${reason}`);
    const lines = text.split('\n');
    for (let index = 0; index < lines.length; index++) {
        const line = lines[index];
        if (!line)
            continue;
        const [name, value] = (0,_workflow_command_js__WEBPACK_IMPORTED_MODULE_3__/* .splitOnce */ .E)(line, '=');
        if (value !== undefined && !name.includes('<<')) {
            yield [name, value];
            continue;
        }
        const [blockName, delimiter] = (0,_workflow_command_js__WEBPACK_IMPORTED_MODULE_3__/* .splitOnce */ .E)(line, '<<');
        if (!blockName || !delimiter)
            throw malformed(`Invalid format '${line}'`);
        const end = lines.indexOf(delimiter, index + 1);
        if (end < 0)
            throw malformed(`Invalid value. Matching delimiter not found '${delimiter}'`);
        yield [blockName, lines.slice(index + 1, end).join('\n')];
        index = end;
    }
}


/***/ }),

/***/ 75777:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ splitOnce),
/* harmony export */   Q: () => (/* binding */ parseWorkflowCommand)
/* harmony export */ });
const CURRENT = {
    open: '::',
    close: '::',
    separator: ',',
    propertyEscapes: /%(?:0D|0A|3A|2C|25)/g,
    dataEscapes: /%(?:0D|0A|25)/g,
};
const LEGACY_ESCAPES = /%(?:3B|0D|0A|5D|25)/g;
const LEGACY = {
    open: '##[',
    close: ']',
    separator: ';',
    propertyEscapes: LEGACY_ESCAPES,
    dataEscapes: LEGACY_ESCAPES,
};
/** `::name::` counts at the start of a line only, and `##[name]` anywhere in it. */
function parseWorkflowCommand(line, isKnown) {
    const trimmed = line.trimStart();
    const current = trimmed.startsWith(CURRENT.open) ? parse(trimmed, CURRENT) : undefined;
    if (current && isKnown(current.name))
        return current;
    const legacyStart = line.indexOf(LEGACY.open);
    const legacy = legacyStart < 0 ? undefined : parse(line.slice(legacyStart), LEGACY);
    return legacy && isKnown(legacy.name) ? legacy : undefined;
}
function parse(text, syntax) {
    const [head, data] = splitOnce(text.slice(syntax.open.length), syntax.close);
    if (data === undefined)
        return undefined;
    const [name, list = ''] = splitOnce(head, ' ');
    const properties = new Map();
    for (const property of list.trim().split(syntax.separator)) {
        const [key, value] = splitOnce(property, '=');
        if (key && value)
            properties.set(key.toLowerCase(), value.replace(syntax.propertyEscapes, decodeURIComponent));
    }
    return { name: name.toLowerCase(), properties, data: data.replace(syntax.dataEscapes, decodeURIComponent) };
}
function splitOnce(text, separator) {
    const at = text.indexOf(separator);
    return at < 0 ? [text] : [text.slice(0, at), text.slice(at + separator.length)];
}


/***/ }),

/***/ 60975:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   As: () => (/* binding */ emptySecretsOf),
/* harmony export */   Si: () => (/* binding */ jobContexts),
/* harmony export */   cE: () => (/* binding */ runnerContext),
/* harmony export */   jQ: () => (/* binding */ stepsContext)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _model_credential_binding_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(90116);


/** The expression contexts that do not depend on the step. */
function jobContexts(job) {
    const { plan } = job.request;
    return {
        ...plan.contexts,
        github: job.github,
        runner: runnerContext(job),
        job: jobContext(plan),
        secrets: boundSecrets(job),
        env: Object.fromEntries(job.state.env),
    };
}
/** Secrets are empty, but for the placeholders of those that the proxy holds. */
function boundSecrets({ sandbox }) {
    return Object.fromEntries(Object.entries(sandbox.env).filter(([variable, value]) => value === (0,_model_credential_binding_js__WEBPACK_IMPORTED_MODULE_1__/* .placeholderFor */ .fr)({ variable })));
}
function emptySecretsOf(job, { secrets }) {
    const bound = Object.keys(boundSecrets(job)).map((name) => name.toUpperCase());
    return secrets.filter((name) => !bound.includes(name.toUpperCase()));
}
function stepsContext(results) {
    return Object.fromEntries([...results].map(([id, { outputs, outcome, conclusion }]) => [id, { outputs, outcome, conclusion }]));
}
function runnerContext({ request, sandbox, system, folders }) {
    return {
        os: 'Linux',
        arch: system.architecture.toUpperCase(),
        name: 'refail',
        environment: request.plan.runsOn.includes('self-hosted') ? 'self-hosted' : 'github-hosted',
        temp: folders.temp,
        tool_cache: sandbox.paths.toolCache,
        workspace: node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(folders.workspace),
    };
}
/** A replay ends at the first failure, so no step sees another status. Names stand in for Docker's ids. */
function jobContext({ container, services }) {
    const network = 'refail';
    const described = services.map(({ name, ports }) => {
        const mapped = ports.map(({ host, container }) => [container, String(host ?? container)]);
        return [name, { id: name, network, ports: Object.fromEntries(mapped) }];
    });
    return {
        status: 'success',
        ...(container && { container: { id: 'job', network } }),
        ...(services.length > 0 && { services: Object.fromEntries(described) }),
    };
}


/***/ }),

/***/ 45402:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   h: () => (/* binding */ processEnvironment)
/* harmony export */ });
/* harmony import */ var _model_names_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(81601);
/* harmony import */ var _contexts_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(60975);


/** The members of the `github` context that the runner also exports. `token` is not among them. */
const EXPORTED = `action action_path action_ref action_repository actor actor_id api_url base_ref env event_name event_path
  graphql_url head_ref job output path ref ref_name ref_protected ref_type repository repository_id repository_owner
  repository_owner_id retention_days run_attempt run_id run_number server_url sha state step_summary triggering_actor
  workflow workflow_ref workflow_sha workspace`.split(/\s+/);
/** The environment of a process in the job as it now stands. `own` is the step's `env`, inputs and state. */
function processEnvironment(job, github = job.github, own = {}) {
    const chosen = {
        ...job.sandbox.env,
        CI: 'true',
        ...job.request.plan.container?.env,
        ...Object.fromEntries(job.state.env),
        ...own,
    };
    return passable({
        ...chosen,
        PATH: [...job.state.path, chosen.PATH].filter(Boolean).join(':'),
        GITHUB_ACTIONS: 'true',
        ...variablesOf('GITHUB', github, EXPORTED),
        ...variablesOf('RUNNER', (0,_contexts_js__WEBPACK_IMPORTED_MODULE_1__/* .runnerContext */ .cE)(job)),
    });
}
function variablesOf(prefix, context, keys = Object.keys(context)) {
    return Object.fromEntries(keys.flatMap((key) => {
        const value = context[key];
        return value === undefined || typeof value === 'object' ? [] : [[`${prefix}_${key.toUpperCase()}`, String(value)]];
    }));
}
/** What the kernel could not pass on is dropped: a name with `=`, and all that follows a NUL. */
function passable(env) {
    return Object.fromEntries(Object.entries(env)
        .filter(([name]) => _model_names_js__WEBPACK_IMPORTED_MODULE_0__/* .variableNameSchema */ .X7.safeParse(name).success)
        .map(([name, value]) => [name, value.replace(/\0.*/s, '')]));
}


/***/ }),

/***/ 44651:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ guestProgram),
/* harmony export */   k: () => (/* binding */ ask)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);

/** The runner's own limit for `hashFiles`. */
const TIMEOUT_SECONDS = 120;
const MAX_ANSWER_LENGTH = 64 * 1024;
/** The command line for one of the programs in `src/guest/replay`. */
function guestProgram({ paths }, name) {
    return [...(name.endsWith('.sh') ? ['/bin/sh'] : paths.node), node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(paths.guest, 'replay', name)];
}
/** Runs a command for the little that it prints. Steps can replace what it runs, so the answer is as hostile as they. */
async function ask(sandbox, argv, options = {}) {
    let text = '';
    const result = await sandbox.run({
        argv,
        cwd: sandbox.paths.work,
        env: sandbox.env,
        timeoutSeconds: TIMEOUT_SECONDS,
        ...options,
        onOutput: (chunk) => {
            if (text.length < MAX_ANSWER_LENGTH)
                text += chunk;
        },
    });
    return { ...result, text: text.trim() };
}


/***/ }),

/***/ 34815:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  i: () => (/* binding */ forkJob),
  _: () => (/* binding */ startJob)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/workflow/github-context.ts
var github_context = __webpack_require__(67764);
// EXTERNAL MODULE: ./src/model/errors.ts
var errors = __webpack_require__(87206);
// EXTERNAL MODULE: ./src/replay/guest.ts
var guest = __webpack_require__(44651);
;// CONCATENATED MODULE: ./src/replay/probe.ts


const ARCHITECTURES = new Map([
    ['x86_64', 'x64'],
    ['aarch64', 'arm64'],
    ['armv7l', 'arm'],
    ['i686', 'x86'],
]);
/** Also makes the workspace, which saves a round trip. */
async function probeSystem(sandbox, workspace) {
    const { exitCode, text } = await (0,guest/* ask */.k)(sandbox, [...(0,guest/* guestProgram */.B)(sandbox, 'probe.sh'), workspace]);
    if (exitCode !== 0) {
        throw new errors/* RefailError */.oC('setup', 'The sandbox cannot run a shell script. Use an image that has /bin/sh and mkdir.');
    }
    const fact = (name) => new RegExp(`^${name}=(.{1,200})$`, 'm').exec(text)?.[1];
    const machine = fact('machine') ?? 'unknown';
    return {
        bash: fact('bash'),
        architecture: ARCHITECTURES.get(machine) ?? machine,
        osRelease: fact('release'),
    };
}

;// CONCATENATED MODULE: ./src/replay/job.ts



/** Makes the runner's folders and event file, and finds out what the sandbox is. */
async function startJob(setting) {
    const { request, sandbox } = setting;
    const { run, pullRequest, commit, serverUrl, apiUrl, plan } = request;
    const { work } = sandbox.paths;
    const folders = {
        workspace: external_node_path_.posix.join(work, run.repository.name, run.repository.name),
        temp: external_node_path_.posix.join(work, '_temp'),
        actions: external_node_path_.posix.join(work, '_actions'),
    };
    const eventPath = external_node_path_.posix.join(folders.temp, '_github_workflow/event.json');
    const github = {
        ...(0,github_context/* githubContext */.h)({ run, pullRequest, sha: commit.sha, serverUrl, apiUrl }),
        job: plan.key,
        token: '',
        workspace: folders.workspace,
        event_path: eventPath,
    };
    const [system] = await Promise.all([
        probeSystem(sandbox, folders.workspace),
        sandbox.writeFiles([{ path: eventPath, content: JSON.stringify(github.event ?? {}, null, 2) }]),
    ]);
    return { ...setting, folders, system, github, state: initialState() };
}
/** The job carried on in a copy of its sandbox. Nothing that happens there reaches the original. */
function forkJob(job, sandbox) {
    return { ...job, sandbox, state: structuredClone(job.state) };
}
function initialState() {
    return {
        env: new Map(),
        exported: new Set(),
        path: [],
        results: new Map(),
        records: [],
        obstacles: [],
        notes: [],
        emptySecrets: new Set(),
        deniedHosts: new Set(),
        unneededHosts: new Set(),
        toolVersions: new Map(),
        unpackedActions: new Set(),
        compositeSteps: 0,
    };
}


/***/ }),

/***/ 59706:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  LS: () => (/* binding */ prepareJob),
  Ad: () => (/* binding */ runFailingStep),
  Cl: () => (/* binding */ runInTurn)
});

// EXTERNAL MODULE: ./src/model/failing-step.ts
var failing_step = __webpack_require__(66816);
// EXTERNAL MODULE: ./src/workflow/expressions.ts
var expressions = __webpack_require__(44070);
// EXTERNAL MODULE: ./src/replay/contexts.ts
var contexts = __webpack_require__(60975);
// EXTERNAL MODULE: ./src/replay/job.ts + 1 modules
var replay_job = __webpack_require__(34815);
// EXTERNAL MODULE: ./src/replay/environment.ts
var environment = __webpack_require__(45402);
// EXTERNAL MODULE: ./src/replay/step-error.ts
var step_error = __webpack_require__(60570);
// EXTERNAL MODULE: ./src/replay/steps/frame.ts
var steps_frame = __webpack_require__(15846);
// EXTERNAL MODULE: ./src/replay/steps/script.ts
var steps_script = __webpack_require__(28196);
// EXTERNAL MODULE: ./src/replay/steps/step-run.ts + 1 modules
var step_run = __webpack_require__(11863);
;// CONCATENATED MODULE: ./src/replay/scene.ts






/** Where the failing step runs. Undefined when its expressions cannot be evaluated, which the step itself reports. */
async function sceneOf(job, deadline, overrides = {}) {
    const planned = (0,failing_step/* failingStep */.H)(job.request.plan);
    if (!planned)
        return undefined;
    try {
        const run = await (0,step_run/* enterStep */.Rx)(job, planned, (0,steps_frame/* jobFrame */.B)(job, planned, deadline));
        const { workspace } = job.folders;
        const { script, cwd = workspace } = planned.step.kind === 'run' ? await (0,steps_script/* evaluateScript */.z$)(run, planned.step) : {};
        const env = { ...(0,environment/* processEnvironment */.h)(job, run.frame.github, run.frame.env), ...overrides };
        return { sandbox: job.sandbox, workspace, checkout: job.state.checkoutFolder, cwd, env, script };
    }
    catch (error) {
        if (error instanceof step_error/* StepError */.z)
            return undefined;
        throw error;
    }
}

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./node_modules/semver/index.js
var semver = __webpack_require__(62088);
var semver_default = /*#__PURE__*/__webpack_require__.n(semver);
// EXTERNAL MODULE: ./src/model/tool-versions.ts
var tool_versions = __webpack_require__(43229);
// EXTERNAL MODULE: ./src/replay/guest.ts
var guest = __webpack_require__(44651);
;// CONCATENATED MODULE: ./src/replay/stand-ins/tool-versions.ts





/** Notes the version on PATH of each tool that the original's log names, unless a stand-in has done so. */
async function recordToolVersions(job) {
    const { toolVersions } = job.state;
    for (const tool of Object.keys(job.request.plan.toolVersions)) {
        const version = toolVersions.get(tool) ?? (await versionOnPath(job, tool));
        if (version !== undefined)
            toolVersions.set(tool, version);
    }
}
async function versionOnPath(job, tool) {
    const argv = tool_versions/* VERSION_COMMANDS */.m.get(tool);
    if (!argv)
        return undefined;
    const { exitCode, text } = await (0,guest/* ask */.k)(job.sandbox, argv, { env: (0,environment/* processEnvironment */.h)(job) });
    // Java first echoes the proxy's options, which hold an address. Up to 8 it calls itself 1.8.0_392.
    const report = text.replace(/^Picked up .*/gm, '').replace(/"1\.(\d)\.0_(\d+)/, '"$1.0.$2');
    return exitCode === 0 ? tool_versions/* VERSION */.x.exec(report)?.[1] : undefined;
}
/** The complete installations in the tool cache, newest first. */
async function cachedInstallations({ sandbox, system }, cacheName) {
    const root = external_node_path_.posix.join(sandbox.paths.toolCache, cacheName);
    const { text } = await (0,guest/* ask */.k)(sandbox, [...(0,guest/* guestProgram */.B)(sandbox, 'cached-versions.sh'), root, system.architecture]);
    return text
        .split('\n')
        .filter((name) => semver_default().valid(name))
        .sort((semver_default()).rcompare)
        .map((name) => ({
        // Java's build number stands after a hyphen there, where it would read as a pre-release.
        version: name.replace(/-(?=\d)/, '+'),
        folder: external_node_path_.posix.join(root, name, system.architecture),
    }));
}

// EXTERNAL MODULE: ./src/model/names.ts
var names = __webpack_require__(81601);
// EXTERNAL MODULE: ./src/model/paths.ts
var paths = __webpack_require__(91933);
// EXTERNAL MODULE: ./src/log/text.ts
var log_text = __webpack_require__(43271);
// EXTERNAL MODULE: ./src/replay/steps/process.ts + 3 modules
var process = __webpack_require__(59277);
;// CONCATENATED MODULE: ./src/replay/steps/own-program.ts






/** Runs work that refail does on a step's behalf. Its failure is never the project's, so it comes with an obstacle. */
async function runOwnProgram(run, { argv, env, failure, expected }) {
    const { job, frame } = run;
    const { exitCode, obstacles, text } = await (0,guest/* ask */.k)(job.sandbox, argv, {
        env: (0,environment/* processEnvironment */.h)(job, frame.github, { ...frame.env, ...env }),
        timeoutSeconds: (0,process/* secondsLeft */.Li)(run),
    });
    job.state.obstacles.push(...obstacles);
    if (exitCode === 0 || exitCode === expected)
        return exitCode;
    throw new step_error/* StepError */.z(`${failure}: ${(0,log_text/* cutLine */.Hh)(text.replace(/\s+/g, ' '), 500)}`, 'unsupported');
}
/** `archive` is relative to the sources folder. */
async function unpackArchive(run, archive, folder) {
    const { sandbox } = run.job;
    const argv = [...(0,guest/* guestProgram */.B)(sandbox, 'unpack.sh'), external_node_path_.posix.join(sandbox.paths.sources, archive), folder];
    await runOwnProgram(run, { argv, failure: `An archive could not be unpacked into ${folder}` });
}

// EXTERNAL MODULE: ./src/model/errors.ts
var errors = __webpack_require__(87206);
;// CONCATENATED MODULE: ./src/replay/stand-ins/checkout-target.ts



async function checkoutTarget({ job, planned }, inputs) {
    const { run, commit } = job.request;
    const repository = inputs.text('repository') === '' ? run.repository : (0,names/* parseRepository */.SU)(inputs.text('repository'));
    if (!repository) {
        throw new step_error/* StepError */.z(`Invalid repository '${inputs.text('repository')}'. Expected format {owner}/{repo}.`);
    }
    const depth = Math.floor(Number(inputs.text('fetch-depth') || '1'));
    const history = { depth: depth > 0 ? depth : 0, tags: inputs.flag('fetch-tags') };
    const fetch = (revision) => (0,step_error/* obtain */.A)(`${(0,names/* fullName */.fq)(repository)} at ${revision}`, fetchCommit(job, { repository, revision, ...history }));
    const isOwn = (0,names/* isSameRepository */.ve)(repository, run.repository);
    const ownRef = typeof job.github.ref === 'string' ? job.github.ref : '';
    const asked = inputs.text('ref');
    if (asked === '' && isOwn)
        return { commit: await fetch(commit.sha), ref: ownRef, history };
    if (asked === '' || names/* shaSchema */.Ye.safeParse(asked.toLowerCase()).success) {
        return { commit: await fetch(planned.checkedOutSha ?? (asked.toLowerCase() || 'HEAD')), ref: '', history };
    }
    if (!names/* refSchema */.DF.safeParse(asked).success)
        throw new step_error/* StepError */.z(`'${asked}' is not a valid git ref.`);
    // The run's own ref has moved on since, so without the log's word it means the commit under replay.
    const isOwnRef = isOwn && (ownRef === asked || ownRef.replace(/^refs\/(?:heads|tags)\//, '') === asked);
    const ref = isOwnRef ? ownRef : await qualified(job, repository, asked);
    return { commit: await fetch(planned.checkedOutSha ?? (isOwnRef ? commit.sha : ref)), ref, history };
}
/** A name is a branch, unless there is only a tag of that name. A branch may well have been deleted since. */
async function qualified({ effects }, repository, name) {
    if (name.startsWith('refs/'))
        return name;
    const exists = (revision) => effects.sources.fetch({ repository, revision }).then(() => true, (error) => {
        if ((0,errors/* isRefailError */.qr)(error, 'input', 'authentication', 'setup'))
            return false;
        throw error;
    });
    const [branch, tag] = [`refs/heads/${name}`, `refs/tags/${name}`];
    return !(await exists(branch)) && (await exists(tag)) ? tag : branch;
}
async function fetchCommit({ request, effects }, wanted) {
    const { commit } = request;
    const isAtHand = wanted.revision === commit.sha && wanted.depth === 1 && !wanted.tags;
    return isAtHand ? commit : effects.sources.fetch(wanted);
}

;// CONCATENATED MODULE: ./src/replay/stand-ins/checkout.ts







/** How checkout.sh says that the sandbox has no git. */
const NO_GIT = 90;
/** Submodules can contain each other. */
const MAX_SUBMODULES = 200;
/** Given even when empty, so that the job's own variables of these names are not taken for them. */
const NO_OPTIONS = { CLEAN: '', SPARSE: '', CONE: '', SUPERPROJECT: '' };
/** Stands in for actions/checkout. The host only fetches: the files are written by git inside the sandbox. */
async function checkOut(run, inputs) {
    const { folders, request, state } = run.job;
    const path = external_node_path_.posix.relative(folders.workspace, external_node_path_.posix.resolve(folders.workspace, inputs.text('path')));
    const folder = (0,paths/* safeJoin */.g)(folders.workspace, path);
    if (folder === undefined) {
        throw new step_error/* StepError */.z(`Repository path '${inputs.text('path')}' is not under '${folders.workspace}'`);
    }
    const target = await checkoutTarget(run, inputs);
    const { commit, ref } = target;
    const isOwn = (0,names/* isSameRepository */.ve)(commit.repository, request.run.repository);
    // Trust was settled on the job's own steps, without sight of what their composite actions check out.
    const isUnvetted = request.trust === 'own' && run.frame.depth > 0 && commit.sha !== request.commit.sha;
    if (isUnvetted && !(isOwn && (await (0,step_error/* obtain */.A)('The commit', run.job.effects.sources.isOnOwnRef(commit))))) {
        throw new step_error/* StepError */.z("A composite action checks out code that is not the repository's own, in a replay that trusts the job.", 'unsupported');
    }
    const usedGit = await write(run, target, folder, {
        CLEAN: String(inputs.flag('clean', true)),
        SPARSE: inputs.lines('sparse-checkout').join('\n'),
        CONE: String(inputs.flag('sparse-checkout-cone-mode', true)),
    });
    if (path === '' || (isOwn && state.checkedOutSha === undefined)) {
        state.checkedOutSha = commit.sha;
        state.checkoutFolder = folder;
        await applyPatch(run, folder);
    }
    const submodules = inputs.text('submodules').toLowerCase();
    if (usedGit && ['true', 'recursive'].includes(submodules)) {
        await checkOutSubmodules(run, target, folder, submodules === 'recursive');
    }
    if (inputs.flag('lfs')) {
        state.obstacles.push({ kind: 'unsupported', detail: 'Files in Git LFS were checked out as pointers.' });
    }
    const output = [`Checked out ${(0,names/* fullName */.fq)(commit.repository)} at ${commit.sha}.`];
    return { outcome: 'success', outputs: { ref, commit: commit.sha }, output };
}
/** False when there is no git, and the files came from an archive, as they would on a runner. */
async function write(run, target, folder, options) {
    const { sandbox, effects, request } = run.job;
    const { commit, ref, history } = target;
    const exitCode = await runOwnProgram(run, {
        argv: [...(0,guest/* guestProgram */.B)(sandbox, 'checkout.sh'), folder],
        env: {
            SOURCE: external_node_path_.posix.join(sandbox.paths.sources, commit.gitDir),
            URL: `${request.serverUrl}/${(0,names/* fullName */.fq)(commit.repository)}`,
            SHA: commit.sha,
            REF: ref,
            DEPTH: String(history.depth),
            TAGS: String(history.tags),
            ...NO_OPTIONS,
            ...options,
        },
        failure: `${(0,names/* fullName */.fq)(commit.repository)} could not be checked out`,
        expected: NO_GIT,
    });
    if (exitCode === 0)
        return true;
    const archive = await (0,step_error/* obtain */.A)(`An archive of ${(0,names/* fullName */.fq)(commit.repository)}`, effects.sources.archive(commit));
    await unpackArchive(run, archive, folder);
    return false;
}
async function applyPatch(run, folder) {
    const { patch, sandbox, folders, state } = run.job;
    if (patch === undefined)
        return;
    const path = external_node_path_.posix.join(folders.temp, 'fix.patch');
    await sandbox.writeFiles([{ path, content: patch }]);
    await runOwnProgram(run, { argv: ['git', '-C', folder, 'apply', path], failure: 'The patch could not be applied' });
    state.patched = true;
}
async function checkOutSubmodules(run, top, root, recursive) {
    const { sources } = run.job.effects;
    const history = { depth: top.history.depth, tags: false };
    const queue = [{ commit: top.commit, folder: root }];
    for (const parent of recursive ? queue : queue.slice()) {
        for (const submodule of await (0,step_error/* obtain */.A)('The list of submodules', sources.submodules(parent.commit))) {
            if (queue.length > MAX_SUBMODULES) {
                throw new step_error/* StepError */.z(`A replay checks out at most ${MAX_SUBMODULES} submodules.`, 'unsupported');
            }
            const { repository, sha, path } = submodule;
            if (!repository) {
                await cloneFromElsewhere(run, parent.folder, submodule);
                continue;
            }
            const commit = await (0,step_error/* obtain */.A)(`The submodule ${path}`, sources.fetch({ repository, revision: sha, ...history }));
            const folder = external_node_path_.posix.join(parent.folder, path);
            await write(run, { commit, ref: '', history }, folder, { SUPERPROJECT: parent.folder });
            queue.push({ commit, folder });
        }
    }
}
/** The host fetches from GitHub only. Any other server is for git in the sandbox to reach, if the proxy lets it. */
async function cloneFromElsewhere(run, superproject, { path }) {
    const argv = ['git', '-C', superproject, 'submodule', 'update', '--init', '--recursive', '--', path];
    await runOwnProgram(run, { argv, failure: `The submodule ${path} could not be cloned` });
}

// EXTERNAL MODULE: ./node_modules/minimatch/dist/esm/index.min.js
var index_min = __webpack_require__(90100);
;// CONCATENATED MODULE: ./src/replay/stand-ins/download-artifact.ts






/** The pattern is matched on the host, and its braces multiply. */
const MAX_PATTERN_LENGTH = 1024;
const MAX_ALTERNATIVES = 256;
/** Stands in for actions/download-artifact, with the artifacts of the original run. */
async function downloadArtifacts(run, step, inputs) {
    const { job } = run;
    const { request, effects, folders, sandbox } = job;
    const isOwn = (name, own) => ['', own.toLowerCase()].includes(inputs.text(name).toLowerCase());
    if (!isOwn('run-id', String(request.run.id)) || !isOwn('repository', (0,names/* fullName */.fq)(request.run.repository))) {
        return (0,step_run/* leaveOut */.ov)(run, "It downloads another run's artifacts.", 'skipped-step');
    }
    const artifacts = chosen(await (0,step_error/* obtain */.A)("The run's artifacts", effects.runs.artifacts(request.run)), inputs);
    const folder = external_node_path_.posix.resolve(folders.workspace, inputs.text('path').replace(/^~(?=\/|$)/, sandbox.paths.home));
    const isMerged = inputs.text('name') !== '' || inputs.flag('merge-multiple') || isLone(artifacts, step);
    for (const artifact of artifacts)
        await download(job, artifact, isMerged ? folder : external_node_path_.posix.join(folder, artifact.name));
    if (artifacts.length > 0 && ![request.commit.sha, ...request.commit.parents.slice(1)].includes(request.run.headSha)) {
        const detail = `"${run.planned.name}" got the original run's artifacts, which were not built from this commit.`;
        job.state.obstacles.push({ kind: 'unsupported', detail });
    }
    const output = artifacts.map(({ name }) => `Downloaded ${name} from the original run.`);
    return { outcome: 'success', outputs: { 'download-path': folder }, output };
}
function chosen(all, inputs) {
    const newest = [...new Map(all.toSorted((a, b) => a.id - b.id).map((artifact) => [artifact.name, artifact])).values()];
    const [name, ids, pattern] = [inputs.text('name'), inputs.text('artifact-ids'), inputs.text('pattern')];
    if (name === '' && ids === '')
        return pattern === '' ? newest : matching(newest, pattern);
    const wantedIds = ids.split(',').map(Number);
    const named = newest.filter((artifact) => artifact.name === name || wantedIds.includes(artifact.id));
    if (named.length === 0)
        throw new step_error/* StepError */.z(`The original run has no artifact ${name || ids}.`, 'unsupported');
    return named;
}
function matching(artifacts, pattern) {
    if (pattern.length > MAX_PATTERN_LENGTH)
        throw new step_error/* StepError */.z("The artifacts' pattern is too long.", 'unsupported');
    const glob = new index_min/* Minimatch */.VR(pattern, { braceExpandMax: MAX_ALTERNATIVES });
    return artifacts.filter(({ name }) => glob.match(name));
}
/** Since version 5, an artifact that is the only one gets no folder of its own. */
function isLone(artifacts, { action }) {
    return artifacts.length === 1 && !(action.kind === 'remote' && /^v[1-4](?:\.|$)/.test(action.ref));
}
async function download({ request, effects, sandbox }, artifact, folder) {
    if (artifact.expired)
        throw new step_error/* StepError */.z(`The artifact ${artifact.name} has expired.`, 'unsupported');
    const files = await (0,step_error/* obtain */.A)(`The artifact ${artifact.name}`, effects.runs.artifactFiles(request.run, artifact));
    try {
        await sandbox.writeFiles([...files].map(([path, content]) => ({ path: external_node_path_.posix.join(folder, path), content })));
    }
    catch (error) {
        // The workflow chose the folder, so this says nothing about the sandbox.
        if (!(0,errors/* isRefailError */.qr)(error, 'setup'))
            throw error;
        throw new step_error/* StepError */.z(`The artifact ${artifact.name} could not be written to ${folder}.`, 'unsupported');
    }
}

// EXTERNAL MODULE: ./src/plan/action-roles.ts
var action_roles = __webpack_require__(57905);
// EXTERNAL MODULE: ./src/replay/steps/failure.ts
var failure = __webpack_require__(44133);
;// CONCATENATED MODULE: ./src/replay/stand-ins/toolchains.ts

const JAVA_DISTRIBUTIONS = new Map([
    ['temurin', 'Temurin-Hotspot'],
    ['zulu', 'Zulu'],
    ['corretto', 'Corretto'],
    ['microsoft', 'Microsoft'],
]);
/** By the tool's name in `JobPlan.toolVersions`. */
const TOOLCHAINS = new Map(Object.entries({
    node: {
        versionInput: 'node-version',
        versionFile: { input: 'node-version-file' },
        extras: ['registry-url'],
        significant: 'major',
        cacheName: () => 'node',
        activation: ({ version }) => ({ outputs: { 'node-version': `v${version}` } }),
    },
    python: {
        versionInput: 'python-version',
        versionFile: { input: 'python-version-file', otherwise: '.python-version' },
        extras: ['freethreaded', 'pip-install', 'pip-version'],
        significant: 'minor',
        cacheName: () => 'Python',
        activation: activatePython,
    },
    go: {
        versionInput: 'go-version',
        versionFile: { input: 'go-version-file' },
        extras: [],
        significant: 'minor',
        cacheName: () => 'go',
        activation: ({ version }) => ({ path: ['go/bin'], outputs: { 'go-version': version } }),
    },
    java: {
        versionInput: 'java-version',
        versionFile: { input: 'java-version-file' },
        extras: [],
        significant: 'major',
        cacheName: (inputs) => {
            const distribution = JAVA_DISTRIBUTIONS.get(inputs.text('distribution'));
            return distribution && `Java_${distribution}_${inputs.text('java-package') || 'jdk'}`;
        },
        activation: ({ version, folder }) => folder ? { env: { JAVA_HOME: folder }, outputs: { version, path: folder } } : { outputs: { version } },
    },
    dotnet: {
        versionInput: 'dotnet-version',
        versionFile: { input: 'global-json-file', otherwise: 'global.json' },
        extras: ['source-url', 'workloads'],
        significant: 'major',
        activation: ({ version }) => ({ outputs: { 'dotnet-version': version } }),
    },
    ruby: {
        versionInput: 'ruby-version',
        versionFile: { otherwise: '.ruby-version' },
        extras: ['bundler', 'bundler-cache', 'rubygems'],
        significant: 'minor',
        cacheName: () => 'Ruby',
    },
    rust: {
        versionInput: 'toolchain',
        versionInRef: true,
        extras: ['components', 'target', 'targets'],
        significant: 'minor',
        activation: () => ({ env: { CARGO_INCREMENTAL: '0' } }),
    },
}));
function activatePython({ version, folder }) {
    if (folder === undefined) {
        // A distribution's Python has no `python` command, and its pip refuses to install outside a virtual environment.
        return {
            env: { PIP_BREAK_SYSTEM_PACKAGES: '1' },
            path: ['.local/bin'],
            aliases: { python: 'python3', pip: 'python3 -m pip' },
            outputs: { 'python-version': version, 'python-path': 'python3' },
        };
    }
    const roots = ['pythonLocation', 'Python_ROOT_DIR', 'Python2_ROOT_DIR', 'Python3_ROOT_DIR'];
    return {
        env: {
            ...Object.fromEntries(roots.map((name) => [name, folder])),
            PKG_CONFIG_PATH: external_node_path_.posix.join(folder, 'lib/pkgconfig'),
            LD_LIBRARY_PATH: external_node_path_.posix.join(folder, 'lib'),
        },
        outputs: { 'python-version': version, 'python-path': external_node_path_.posix.join(folder, 'bin/python') },
    };
}

;// CONCATENATED MODULE: ./src/replay/stand-ins/wanted-version.ts


const MAX_FILE_BYTES = 256 * 1024;
/** Several versions, or another build than the usual one. A bare version number stands for neither. */
const SPECIAL_BUILD = /\n|pypy|graalpy|jruby|truffleruby|head|nightly|beta|canary|\dt\b/i;
/** Where a version stands in a file, by the file's name. Any other file holds nothing but the version. */
const VERSION_IN_FILE = new Map([
    ['go.mod', /^go (\S+)/m],
    ['go.work', /^go (\S+)/m],
    ['package.json', /"node"\s?:\s?"([^"]+)"/],
    ['global.json', /"version"\s?:\s?"([^"]+)"/],
    ['pyproject.toml', /^requires-python ?= ?["']([^"']+)/m],
]);
const TOOL_VERSIONS_NAMES = new Map([
    ['node', 'node(?:js)?'],
    ['go', 'go(?:lang)?'],
]);
async function wantedVersion(job, request) {
    const { tool, toolchain, step, inputs } = request;
    const ref = toolchain.versionInRef && step.action.kind === 'remote' ? step.action.ref : '';
    const asked = inputs.text(toolchain.versionInput) || ref;
    if (SPECIAL_BUILD.test(asked))
        return { text: asked.replaceAll('\n', ', ') };
    // The log keeps one version for each tool, which is not this step's if the job sets the tool up twice.
    const logged = job.request.plan.toolVersions[tool];
    const parsed = parseVersion(logged ?? '');
    if (logged && parsed && semver_default().satisfies(parsed, rangeOf(asked) ?? '*', { includePrerelease: true })) {
        return { text: logged, exact: logged, range: parsed.version };
    }
    const text = asked || (await versionInFile(job, request));
    return text === undefined ? { text: '(as its version file says)' } : { text, range: rangeOf(text) };
}
function parseVersion(text) {
    return semver_default().coerce(text, { includePrerelease: true }) ?? undefined;
}
function rangeOf(text) {
    const range = text.length > 200 ? null : semver_default().validRange(text.replaceAll(',', ' ').replace(/^ruby-/, ''));
    return range ?? undefined;
}
/** Empty when there is no such file and none was named; undefined when it is one that refail cannot read. */
async function versionInFile({ sandbox, folders }, { tool, toolchain, inputs }) {
    const { input, otherwise } = toolchain.versionFile ?? {};
    const named = input === undefined ? '' : inputs.text(input);
    const file = named || otherwise;
    if (!file)
        return '';
    const path = external_node_path_.posix.resolve(folders.workspace, file);
    const content = (await sandbox.readFiles([path], MAX_FILE_BYTES)).get(path);
    if (typeof content !== 'object')
        return named ? undefined : '';
    return patternFor(external_node_path_.posix.basename(path), tool).exec(new TextDecoder().decode(content))?.[1]?.slice(0, 200);
}
function patternFor(fileName, tool) {
    if (fileName === '.tool-versions')
        return new RegExp(`^${TOOL_VERSIONS_NAMES.get(tool) ?? tool} +(\\S+)`, 'm');
    return VERSION_IN_FILE.get(fileName) ?? /^[ \t]{0,9}([^\s#]+)/m;
}

;// CONCATENATED MODULE: ./src/replay/stand-ins/toolchain.ts








/** Provides a tool: from the machine if it has the right version, else by the action, else in the nearest version. */
async function setUpToolchain(run, step, inputs, runAction) {
    const { job } = run;
    const tool = (0,action_roles/* toolOf */.wS)(step.action) ?? '';
    const toolchain = TOOLCHAINS.get(tool);
    if (!toolchain)
        return runAction(inputs);
    const wanted = await wantedVersion(job, { tool, toolchain, step, inputs });
    const extras = toolchain.extras.filter((name) => !['', 'false', 'default'].includes(inputs.text(name)));
    const setup = { job, uses: step.uses, tool, toolchain, wanted, extras };
    const installations = await installationsOf(setup, inputs);
    const fitting = installations.find((installation) => fits(installation, wanted.range));
    if (fitting && extras.length === 0)
        return activate(setup, fitting);
    const before = { obstacles: job.state.obstacles.length, deniedHosts: job.sandbox.deniedHosts() };
    const ending = await runAction(pinned(setup, inputs)).catch((error) => (0,failure/* failureOf */.g)(run, error));
    if (ending.outcome !== 'success')
        return { ...ending, ...(await makeDo(setup, installations, before)) };
    const version = await versionOnPath(job, tool);
    if (version !== undefined)
        job.state.toolVersions.set(tool, version);
    return ending;
}
/** Goes on with the nearest version that there is. Undefined when there is none. */
async function makeDo(setup, installations, before) {
    const { job, uses, tool, wanted, extras } = setup;
    const { state, sandbox } = job;
    const within = (range) => installations.find((each) => fits(each, range));
    const close = within(wanted.range) ?? within(nearRange(setup));
    const substitute = close ?? installations.find(({ folder }) => folder === undefined) ?? installations[0];
    const lacking = `${uses} could not set up ${[tool, wanted.text].filter(Boolean).join(' ')}`;
    if (!substitute) {
        state.obstacles.push({ kind: 'missing-tool', detail: `${lacking}, and this machine has none.`, setting: 'image' });
        return undefined;
    }
    const without = extras.length > 0 ? `, without the step's ${extras.join(' and ')}` : '';
    const note = `${lacking}, so this machine's ${substitute.version} was used${without}.`;
    state.notes.push(note);
    // What got in the action's way no longer stands between the job and its tool.
    state.obstacles.length = before.obstacles;
    if (close && extras.length === 0) {
        for (const host of sandbox.deniedHosts())
            if (!before.deniedHosts.includes(host))
                state.unneededHosts.add(host);
    }
    else {
        state.obstacles.push({ kind: 'missing-tool', detail: note, setting: 'image' });
    }
    const { outputs } = await activate(setup, substitute);
    return { outcome: 'success', exitCode: undefined, note, outputs };
}
/** In the action's order of preference: the tool cache first, unless the step names no version. */
async function installationsOf({ job, tool, toolchain, wanted }, inputs) {
    const cacheName = toolchain.cacheName?.(inputs);
    const [cached, version] = await Promise.all([
        cacheName === undefined ? [] : cachedInstallations(job, cacheName),
        versionOnPath(job, tool),
    ]);
    const onPath = version === undefined ? [] : [{ version }];
    return wanted.text === '' ? [...onPath, ...cached] : [...cached, ...onPath];
}
function fits({ version }, range) {
    const parsed = parseVersion(version);
    return range !== undefined && parsed !== undefined && semver_default().satisfies(parsed, range);
}
/** The versions that differ from the wanted one in no way that is likely to matter. */
function nearRange({ toolchain, wanted }) {
    const lowest = wanted.range === undefined ? null : semver_default().minVersion(wanted.range);
    if (!lowest)
        return undefined;
    return toolchain.significant === 'major' ? `${lowest.major}.x` : `${lowest.major}.${lowest.minor}.x`;
}
function pinned({ toolchain, wanted }, inputs) {
    if (wanted.exact === undefined)
        return inputs;
    const fileInput = toolchain.versionFile?.input;
    return inputs.with({
        [toolchain.versionInput]: wanted.exact,
        ...(fileInput !== undefined && { [fileInput]: '' }),
        'check-latest': 'false',
    });
}
async function activate({ job, tool, toolchain }, installation) {
    const { sandbox, folders, state } = job;
    const { version, folder } = installation;
    const { env = {}, path = [], aliases = {}, outputs } = toolchain.activation?.(installation) ?? {};
    const added = path.map((relative) => external_node_path_.posix.join(sandbox.paths.home, relative));
    if (folder !== undefined)
        added.push(external_node_path_.posix.join(folder, 'bin'));
    const aliasFolder = external_node_path_.posix.join(folders.temp, '_aliases', tool);
    const files = Object.entries(aliases).map(([name, command]) => ({
        path: external_node_path_.posix.join(aliasFolder, name),
        content: `#!/bin/sh\nexec ${command} "$@"\n`,
        executable: true,
    }));
    if (files.length > 0) {
        await sandbox.writeFiles(files);
        added.push(aliasFolder);
    }
    (0,process/* applyExports */.u1)(state, { env: new Map(Object.entries(env)), path: added });
    state.toolVersions.set(tool, version);
    const output = [`Using ${tool} ${version} from ${folder ?? 'PATH'}.`];
    return { outcome: 'success', outputs: { 'cache-hit': 'false', ...outputs }, output };
}

// EXTERNAL MODULE: ./src/plan/treatment.ts
var plan_treatment = __webpack_require__(36435);
;// CONCATENATED MODULE: ./src/replay/steps/composite.ts





/** The runner's own limit. */
const MAX_DEPTH = 9;
/** Within that depth, a few small actions that use each other still make billions of steps. */
const MAX_STEPS = 1000;
async function runComposite(run, composite, runChild) {
    const { job, planned, frame: outer } = run;
    if (outer.depth >= MAX_DEPTH)
        throw new step_error/* StepError */.z(`Composite action depth exceeded max depth ${MAX_DEPTH}.`);
    job.state.compositeSteps += composite.steps.length;
    if (job.state.compositeSteps > MAX_STEPS) {
        throw new step_error/* StepError */.z(`A replay runs at most ${MAX_STEPS} steps of composite actions.`, 'unsupported');
    }
    const inner = { ...outer, results: new Map(), inputs: composite.inputs, depth: outer.depth + 1 };
    const children = [];
    let failed;
    let unrun;
    const frame = () => {
        const status = failed ? 'failure' : 'success';
        return { ...inner, status, github: { ...outer.github, action_path: composite.folder, action_status: status } };
    };
    for (const step of composite.steps) {
        const child = planChild(step, outer.failing);
        const { record, conclusion } = await runChild(job, child, frame());
        children.push(record);
        if (conclusion === 'failure')
            failed ??= record;
        if (record.outcome === 'left-out') {
            job.state.notes.push(`"${record.name}" in "${planned.name}" was left out. ${record.note ?? ''}`);
            if (child.treatment.kind !== 'skip')
                unrun ??= record;
        }
    }
    // What the log recorded is the workflow's: `inputs.name` means something else in here.
    const ended = { job, planned: { ...planned, recorded: {} }, frame: frame() };
    const outputs = await (0,step_run/* evaluate */._3)(ended, (scope) => (0,expressions/* evaluateMap */.cV)(composite.outputs, scope));
    // The part that could not run may be the very one that failed originally.
    if (!failed && unrun && outer.failing)
        return { outcome: 'left-out', note: unrun.note, outputs, children };
    if (!failed)
        return { outcome: 'success', outputs, children };
    const { script, output, outputSeconds, exitCode, workingDirectory } = failed;
    return { outcome: 'failure', outputs, children, script, output, outputSeconds, exitCode, workingDirectory };
}
/** In the failing step, all is tried that could bear on how it ends. */
function planChild(step, failing) {
    const usual = (0,plan_treatment/* treatmentOf */.Wh)(step, { failed: false });
    const treatment = failing && usual.kind === 'skip' && !usual.harmless ? (0,plan_treatment/* treatmentOf */.Wh)(step, { failed: true }) : usual;
    const name = step.name ?? `Run ${headerOf(step)}`;
    return { step, name, failed: false, treatment, recorded: {}, secrets: [] };
}
/** What follows "Run " in the log, before expressions are evaluated. */
function headerOf(step) {
    if (step.kind === 'run')
        return (0,steps_script/* firstLine */.TM)(step.script);
    return step.kind === 'uses' ? step.uses : step.keyword;
}

// EXTERNAL MODULE: ./src/workflow/action-definition.ts
var action_definition = __webpack_require__(22261);
;// CONCATENATED MODULE: ./src/replay/steps/load-action.ts






const MAX_DEFINITION_BYTES = 512 * 1024;
const DEFINITIONS = ['action.yml', 'action.yaml'];
const DOCKERFILES = ['Dockerfile', 'dockerfile'];
const DOCKER_ACTION = { inputs: {}, runs: { using: 'docker' } };
/** Definitions are read from the sandbox, where an earlier step may have written or changed a local one. */
async function loadAction(run, action) {
    const { job } = run;
    if (action.kind === 'docker')
        return { folder: job.folders.workspace, definition: DOCKER_ACTION };
    const root = action.kind === 'remote' ? await unpack(run, action) : job.folders.workspace;
    const folder = external_node_path_.posix.join(root, action.path);
    const candidates = [...DEFINITIONS, ...DOCKERFILES].map((name) => external_node_path_.posix.join(folder, name));
    const files = await job.sandbox.readFiles(candidates, MAX_DEFINITION_BYTES);
    const path = candidates.find((candidate) => files.has(candidate));
    if (path === undefined) {
        throw new step_error/* StepError */.z(`Can't find 'action.yml', 'action.yaml' or 'Dockerfile' under '${folder}'. Did you forget to run actions/checkout before running your local action?`);
    }
    if (DOCKERFILES.includes(external_node_path_.posix.basename(path)))
        return { folder, definition: DOCKER_ACTION };
    return { folder, definition: parse(files.get(path), external_node_path_.posix.relative(root, path)) };
}
function parse(content, path) {
    if (typeof content !== 'object')
        throw new step_error/* StepError */.z(`${path} is too large for a replay to read.`, 'unsupported');
    try {
        return (0,action_definition/* parseAction */.w)(content, path);
    }
    catch (error) {
        throw (0,errors/* isRefailError */.qr)(error, 'input') ? new step_error/* StepError */.z(error.message, 'unsupported') : error;
    }
}
async function unpack(run, action) {
    const { folders, actions, state } = run.job;
    const folder = external_node_path_.posix.join(folders.actions, (0,names/* fullName */.fq)(action.repository), action.ref);
    if (state.unpackedActions.has(folder))
        return folder;
    await unpackArchive(run, await actions.get(action), folder);
    state.unpackedActions.add(folder);
    return folder;
}

;// CONCATENATED MODULE: ./src/replay/steps/action.ts






/** Runs a `uses` step for real. Post steps never run: they come after the failure. */
async function runAction(run, step, given, runChild) {
    const { folder, definition } = await loadAction(run, step.action);
    const { runs } = definition;
    if (runs.using === 'docker') {
        return (0,step_run/* leaveOut */.ov)(run, 'It is a Docker action, and a replay has no Docker daemon.', 'unsupported');
    }
    const inputs = await withDefaults(run, given, definition);
    if (runs.using === 'composite') {
        const steps = runs.steps.map((child) => beside(step.action, child));
        return runComposite(run, { ...runs, steps, folder, inputs }, runChild);
    }
    // The runner does not run the `pre` of a local action.
    return runNodeAction(run, folder, step.action.kind === 'local' ? { ...runs, pre: undefined } : runs, inputs);
}
/** In a remote action, `$/path` is another action of the same repository and commit. */
function beside(parent, child) {
    if (parent.kind !== 'remote' || child.kind !== 'uses')
        return child;
    const { action } = child;
    return action.kind === 'local' && action.besideDefinition
        ? { ...child, action: { ...parent, path: action.path } }
        : child;
}
async function withDefaults(run, given, { inputs }) {
    const absent = Object.entries(inputs).filter(([name]) => !given.has(name));
    const templates = Object.fromEntries(absent.map(([name, template]) => [name, template ?? '']));
    return given.with(await (0,step_run/* evaluate */._3)(run, (scope) => (0,expressions/* evaluateMap */.cV)(templates, scope))).all();
}
async function runNodeAction(run, folder, action, inputs) {
    const { pre, preIf = 'always()', main } = action;
    const wantsPre = pre !== undefined && (await (0,step_run/* evaluate */._3)(run, (scope) => (0,expressions/* evaluateCondition */.F9)(preIf, scope)));
    const env = prefixed('INPUT_', inputs, (name) => name.replaceAll(' ', '_').toUpperCase());
    let ending = { outcome: 'success' };
    let state = {};
    for (const script of wantsPre ? [pre, main] : [main]) {
        const argv = [...run.job.sandbox.paths.node, external_node_path_.posix.join(folder, script)];
        const stage = await (0,process/* runProcess */.R3)(run, { argv, env: { ...env, ...prefixed('STATE_', state) } });
        // Like a job log, the record has no exit code for a JavaScript action.
        ending = {
            outcome: stage.outcome,
            output: stage.output,
            outputSeconds: stage.outputSeconds,
            outputs: stage.outputs,
        };
        state = stage.state;
        if (stage.outcome === 'failure')
            break;
    }
    return ending;
}
function prefixed(prefix, values, spell = (name) => name) {
    return Object.fromEntries(Object.entries(values).map(([name, value]) => [prefix + spell(name), value]));
}

;// CONCATENATED MODULE: ./src/replay/steps/condition.ts



const CACHE_HIT = /cache[-_]?(?:hit|matched|restored)/i;
const ON_CACHE_HIT = /cache[-_]?hit['\]]{0,2}\s{0,9}==\s{0,9}'true'/i;
const STEP_MEMBER = /\bsteps(?:\.|\[')([\w-]+)(?:'\])?\.(\w+)/gi;
/**
 * A replay knows little of the event and nothing of the secrets, so where it and the original disagree on an `if`, the
 * original is followed. The exception is an `if` about the replay's own state: its caches, files and earlier steps.
 */
async function shouldRun(run) {
    const { step, failed, ranOriginally } = run.planned;
    const verdict = await (0,step_run/* evaluate */._3)(run, (scope) => (0,expressions/* evaluateCondition */.F9)(step.if, scope)).catch((error) => {
        if (ranOriginally === undefined || !(error instanceof step_error/* StepError */.z))
            throw error;
        return ranOriginally;
    });
    if (ranOriginally === undefined || ranOriginally === verdict)
        return verdict;
    if (failed)
        return true;
    const condition = step.if ?? '';
    const observed = observedMembers(run, condition);
    if (verdict)
        return CACHE_HIT.test(condition) || /hashFiles/i.test(condition) || observed.length > 0;
    return !ON_CACHE_HIT.test(condition) && !observed.includes('outcome');
}
/** What the condition reads (`outputs`, `outcome`, `conclusion`) of steps that really ran here. */
function observedMembers({ frame }, condition) {
    return [...condition.matchAll(STEP_MEMBER)]
        .filter(([, id = '']) => frame.results.get(id)?.observed)
        .map(([, , member = '']) => member);
}

;// CONCATENATED MODULE: ./src/replay/steps/inputs.ts


/** A step's `with`, evaluated. Names are not case-sensitive, and are kept in lower case. */
class Inputs {
    #values;
    constructor(values) {
        this.#values = new Map(Object.entries(values).map(([name, value]) => [name.toLowerCase(), value]));
    }
    static async of(run, step) {
        return new Inputs(await (0,step_run/* evaluate */._3)(run, (scope) => (0,expressions/* evaluateMap */.cV)(step.with, scope)));
    }
    has(name) {
        return this.#values.has(name.toLowerCase());
    }
    /** Trimmed, and empty when absent, as an action would read it. */
    text(name) {
        return this.#values.get(name)?.trim() ?? '';
    }
    flag(name, fallback = false) {
        return this.text(name) === '' ? fallback : this.text(name).toLowerCase() === 'true';
    }
    lines(name) {
        return this.text(name)
            .split('\n')
            .map((line) => line.trim())
            .filter(Boolean);
    }
    with(values) {
        return new Inputs({ ...this.all(), ...values });
    }
    all() {
        return Object.fromEntries(this.#values);
    }
}

;// CONCATENATED MODULE: ./src/replay/steps/run-step.ts














/** Runs one step of a job or of a composite action, from its `if` to its entry in the `steps` context. */
async function runStep(job, planned, frame) {
    const { effects } = job;
    const { step, name } = planned;
    const started = effects.now();
    if (frame.depth === 0)
        effects.onEvent({ kind: 'step-started', name });
    const { tolerated, ...ending } = await carryOut(job, planned, frame).catch((error) => ({
        ...(0,failure/* failureOf */.g)({ job }, error),
        tolerated: false,
    }));
    const seconds = (effects.now() - started) / 1000;
    const record = {
        index: step.index,
        name,
        header: headerOf(step),
        outputs: {},
        output: [],
        seconds,
        ...ending,
    };
    const result = resultOf(record, tolerated);
    if (step.id !== undefined)
        frame.results.set(step.id, result);
    if (frame.depth === 0)
        effects.onEvent({ kind: 'step-ended', step: record });
    return { record, conclusion: result.conclusion };
}
async function carryOut(job, planned, frame) {
    const { treatment, ranOriginally, step } = planned;
    const entered = await (0,step_run/* enterStep */.Rx)(job, planned, frame).catch((error) => {
        // A replay may lack the values for the `env` of a step that it is not going to run.
        const isIdle = treatment.kind === 'skip' || ranOriginally === false;
        if (isIdle && error instanceof step_error/* StepError */.z)
            return { job, planned, frame };
        throw error;
    });
    if (!(await shouldRun(entered)))
        return { outcome: 'skipped' };
    for (const secret of (0,contexts/* emptySecretsOf */.As)(job, planned))
        job.state.emptySecrets.add(secret);
    const run = await withTimeout(entered);
    const performed = await perform(run).catch((error) => (0,failure/* failureOf */.g)(run, error));
    const ending = performed.outcome === 'failure' ? (0,failure/* accountForFailure */.n)(run, performed) : performed;
    if (ending.outcome !== 'failure')
        return ending;
    return { ...ending, tolerated: (await textOf(run, step.continueOnError)).toLowerCase() === 'true' };
}
async function perform(run) {
    const { step, treatment, failed } = run.planned;
    if (treatment.kind === 'skip' && !failed) {
        return (0,step_run/* leaveOut */.ov)(run, treatment.reason, treatment.harmless ? undefined : 'skipped-step');
    }
    if (step.kind === 'run')
        return (0,steps_script/* runScript */.j3)(run, step);
    if (step.kind === 'uses')
        return performUses(run, step);
    return (0,step_run/* leaveOut */.ov)(run, `A replay cannot run \`${step.keyword}\` steps.`, 'unsupported');
}
async function performUses(run, step) {
    const { treatment, failed } = run.planned;
    const inputs = await Inputs.of(run, step);
    const runForReal = (given) => runAction(run, step, given, runStep);
    if (failed || treatment.kind !== 'stand-in')
        return runForReal(inputs);
    switch (treatment.standIn) {
        case 'checkout':
            return checkOut(run, inputs);
        case 'download-artifact':
            return downloadArtifacts(run, step, inputs);
        case 'toolchain':
            return setUpToolchain(run, step, inputs, runForReal);
    }
}
async function withTimeout(run) {
    const { job, planned, frame } = run;
    const minutes = Number(await textOf(run, planned.step.timeoutMinutes));
    const message = `The action '${planned.name}' has timed out after ${minutes} minutes.`;
    return { ...run, frame: { ...frame, deadline: (0,steps_frame/* tightened */.F)(frame.deadline, job, minutes, message) } };
}
async function textOf(run, template) {
    return template === undefined ? '' : (0,step_run/* evaluate */._3)(run, (scope) => (0,expressions/* interpolate */.GW)(template, scope));
}
/** To later steps, one that was left out has succeeded, as it did in the original job. */
function resultOf({ outcome, outputs }, tolerated = false) {
    const seen = outcome === 'left-out' ? 'success' : outcome;
    const observed = outcome === 'success' || outcome === 'failure';
    return { outcome: seen, conclusion: tolerated ? 'success' : seen, outputs, observed };
}

;// CONCATENATED MODULE: ./src/replay/run-job.ts








/** Brings a fresh sandbox to the state that the failing step started from. */
async function prepareJob(setting, deadline) {
    const job = await (0,replay_job/* startJob */._)(setting);
    const stopped = evaluateJobEnv(job) ? await runEarlierSteps(job, deadline) : 'not-reached';
    await recordToolVersions(job);
    for (const host of job.sandbox.deniedHosts())
        job.state.deniedHosts.add(host);
    return { job, stopped };
}
async function runFailingStep(job, deadline, { env, envFor, instead, beforehand, afterwards }) {
    const planned = (0,failing_step/* failingStep */.H)(job.request.plan);
    if (!planned)
        return 'not-reached';
    const scene = (envFor ?? beforehand ?? afterwards) && (await sceneOf(job, deadline, env));
    if (scene)
        await beforehand?.(scene);
    const overrides = { ...env, ...(scene && envFor?.(scene)) };
    const frame = { ...(0,steps_frame/* jobFrame */.B)(job, planned, deadline), overrides, substitute: instead?.script };
    const { record } = await runStep(job, instead ? substituted(planned, instead.name) : planned, frame);
    job.state.records.push(record);
    if (scene)
        await afterwards?.(scene);
    if (record.outcome === 'success')
        return 'passed';
    return record.outcome === 'failure' ? 'failed' : 'not-reached';
}
/** The step's `env` stays. Its time limit was meant for other work. */
function substituted(planned, name) {
    const { index, line, env } = planned.step;
    const step = { kind: 'run', index, line, env, script: '', scriptLine: line };
    return { ...planned, name, step, ranOriginally: true };
}
async function runEarlierSteps(job, deadline) {
    const steps = (0,failing_step/* stepsToFailure */.J)(job.request.plan);
    return steps.length === 0 ? 'not-reached' : runInTurn(job, steps.slice(0, -1), deadline);
}
async function runInTurn(job, steps, deadline) {
    for (const planned of steps) {
        const { record, conclusion } = await runStep(job, planned, (0,steps_frame/* jobFrame */.B)(job, planned, deadline));
        job.state.records.push(record);
        if (conclusion === 'failure')
            return 'failed-earlier';
    }
    return undefined;
}
function evaluateJobEnv(job) {
    const { plan } = job.request;
    const { env, obstacles } = job.state;
    // The log shows the job's variables only as part of each step's.
    const recorded = Object.fromEntries(plan.steps.flatMap((step) => Object.entries(step.recorded)).reverse());
    try {
        for (const map of plan.env) {
            const values = (0,expressions/* evaluateMap */.cV)(map, { contexts: (0,contexts/* jobContexts */.Si)(job), recorded });
            for (const [name, value] of Object.entries(values))
                env.set(name, value);
        }
        return true;
    }
    catch (error) {
        if (!(error instanceof expressions/* ExpressionError */.tj))
            throw error;
        obstacles.push({ kind: 'unsupported', detail: `The job's env could not be evaluated: ${error.message}` });
        return false;
    }
}


/***/ }),

/***/ 57953:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  n: () => (/* binding */ sandboxSpec)
});

// EXTERNAL MODULE: ./src/model/failing-step.ts
var failing_step = __webpack_require__(66816);
;// CONCATENATED MODULE: ./src/replay/fitting-image.ts

const MAJOR = /^\d{1,3}\b/;
const MINOR = /^\d{1,3}\.\d{1,3}\b/;
/** Docker Hub's official images. Node.js is last, as a job in any language may use some. */
const FAMILIES = [
    { tool: 'rust', commands: /\b(?:cargo|rustup)\s/, prefix: 'rust:', tag: MINOR, otherwise: '1' },
    { tool: 'go', commands: /\bgo (?:build|test|vet|mod)\b/, prefix: 'golang:', tag: MINOR, otherwise: '1' },
    { tool: 'java', commands: /\b(?:mvnw?|gradlew)\s/, prefix: 'maven:3-eclipse-temurin-', tag: MAJOR, otherwise: '21' },
    { tool: 'ruby', commands: /\bbundle (?:exec|install)\b/, prefix: 'ruby:', tag: MINOR, otherwise: '3' },
    { tool: 'python', commands: /\b(?:pip3?|pytest|poetry|tox)\b/, prefix: 'python:', tag: MINOR, otherwise: '3' },
    { tool: 'node', commands: /\b(?:node|npm|npx|yarn|pnpm)\b/, prefix: 'node:', tag: MAJOR, otherwise: '24' },
];
/** An image for the tool that the failing step runs, or else one that the job set up or ran before it. */
function fittingImage({ steps, toolVersions }) {
    const scripts = (0,failing_step/* stepsToFailure */.J)({ steps }).map(({ step }) => (step.kind === 'run' ? step.script : ''));
    const family = FAMILIES.find(({ commands }) => commands.test(scripts.at(-1) ?? '')) ??
        FAMILIES.find(({ tool }) => toolVersions[tool] !== undefined) ??
        FAMILIES.find(({ commands }) => scripts.some((script) => commands.test(script)));
    return family && family.prefix + (family.tag.exec(toolVersions[family.tool] ?? '')?.[0] ?? family.otherwise);
}

;// CONCATENATED MODULE: ./src/replay/sandbox-spec.ts

function sandboxSpec({ plan, image, trust, lifetimeSeconds }, sourcesFolder) {
    const common = { services: plan.services, sourcesFolder, trust, lifetimeSeconds };
    if (plan.container) {
        return { ...common, layout: 'container', image: { name: plan.container.image, chosenBy: 'workflow' } };
    }
    if (image !== undefined)
        return { ...common, layout: 'host', image: { name: image, chosenBy: 'operator' } };
    return { ...common, layout: 'host', fittingImage: fittingImage(plan) };
}


/***/ }),

/***/ 60570:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ obtain),
/* harmony export */   z: () => (/* binding */ StepError)
/* harmony export */ });
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(87206);

/** Fails the step, as the runner does with an error of its own. With an obstacle, the replay may be to blame. */
class StepError extends Error {
    obstacle;
    name = 'StepError';
    constructor(message, obstacle) {
        super(message);
        this.obstacle = obstacle;
    }
}
/** For what a workflow names and GitHub does not hand over: that fails the step, and not refail. */
async function obtain(what, request) {
    try {
        return await request;
    }
    catch (error) {
        if (!(0,_model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .isRefailError */ .qr)(error, 'input', 'authentication', 'setup'))
            throw error;
        const obstacle = error.kind === 'authentication' ? 'missing-secret' : 'unsupported';
        throw new StepError(`${what} could not be fetched. ${error.message}`, obstacle);
    }
}


/***/ }),

/***/ 44133:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   g: () => (/* binding */ failureOf),
/* harmony export */   n: () => (/* binding */ accountForFailure)
/* harmony export */ });
/* harmony import */ var _contexts_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(60975);
/* harmony import */ var _step_error_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(60570);
/* harmony import */ var _step_run_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(11863);



/** What ended a step is in its last lines. Further up, the same words are as likely a test's own. */
const LAST_LINES = 40;
const NOT_FOUND = [
    /(?:^|: )([\w./+-]{1,200}): (?:command )?not found$/,
    /^(?:\/usr\/bin\/)?env: .([\w./+-]{1,200}).: No such file or directory$/,
    /^make(?:\[\d+\])?: ([\w.+-]{1,200}): (?:No such file or directory|Command not found)$/,
    /\bspawn(?:Sync)? ([\w./+-]{1,200}) ENOENT\b/,
    /Unable to locate executable file: ([\w./+-]{1,200})\. /,
    /exec: "([\w./+-]{1,200})": executable file not found/,
];
const NO_DOCKER_DAEMON = /connect to the docker (?:daemon|API)|docker\.sock\b|find a (?:valid Docker environment|working container runtime)/i;
/** Most actions take the token by default, so only their own complaint shows that one needed it. */
const NO_TOKEN = /not supplied: [\w-]{0,40}token|opts\.auth is required|Bad credentials|Requires authentication|API rate limit|GH_TOKEN/i;
/** Turns an error of the runner's into the step's failure. Any other error is thrown on. */
function failureOf({ job }, error) {
    if (!(error instanceof _step_error_js__WEBPACK_IMPORTED_MODULE_1__/* .StepError */ .z))
        throw error;
    if (error.obstacle)
        job.state.obstacles.push({ kind: error.obstacle, detail: error.message });
    return { outcome: 'failure', output: `##[error]${error.message}`.split('\n') };
}
/** Notes what a failed step lacked. An earlier step that lacked a secret or Docker is left out, so that the job goes on. */
function accountForFailure(run, ending) {
    const { job, planned, frame } = run;
    const lastLines = ending.output?.slice(-LAST_LINES) ?? [];
    const tool = missingTool(lastLines);
    const lacks = lacksOf(run, lastLines, tool);
    const [excuse] = lacks;
    if (excuse && !frame.failing && job.effects.now() < frame.deadline.at) {
        return { ...ending, ...(0,_step_run_js__WEBPACK_IMPORTED_MODULE_2__/* .leaveOut */ .ov)(run, `It failed, and ${excuse.detail}`, excuse.kind) };
    }
    // A composite action's steps have answered for themselves.
    if (!ending.children && tool !== 'docker' && (tool !== undefined || ending.exitCode === 127)) {
        lacks.push({ kind: 'missing-tool', detail: `${tool ?? 'a command'} was not found.`, setting: 'image' });
    }
    job.state.obstacles.push(...lacks.map((lack) => ({ ...lack, detail: `"${planned.name}" failed, and ${lack.detail}` })));
    return ending;
}
function lacksOf({ job, planned }, lines, tool) {
    const lacks = [];
    if (tool === 'docker' || lines.some((line) => NO_DOCKER_DAEMON.test(line))) {
        lacks.push({ kind: 'unsupported', detail: 'it needs a Docker daemon, which a replay does not have.' });
    }
    const secrets = new Set((0,_contexts_js__WEBPACK_IMPORTED_MODULE_0__/* .emptySecretsOf */ .As)(job, planned));
    if (planned.step.kind === 'uses' && lines.some((line) => NO_TOKEN.test(line))) {
        secrets.add('GITHUB_TOKEN');
        job.state.emptySecrets.add('GITHUB_TOKEN');
    }
    if (secrets.size > 0) {
        lacks.push({ kind: 'missing-secret', detail: `its secrets are empty in a replay: ${[...secrets].join(', ')}.` });
    }
    return lacks;
}
function missingTool(lines) {
    return lines.flatMap((line) => NOT_FOUND.flatMap((pattern) => pattern.exec(line)?.[1] ?? [])).at(-1);
}


/***/ }),

/***/ 15846:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ jobFrame),
/* harmony export */   F: () => (/* binding */ tightened)
/* harmony export */ });
function jobFrame(job, planned, deadline) {
    const { plan } = job.request;
    const replays = { at: deadline };
    // Earlier steps run on cold caches, so the job's timeout is held against the failing step alone.
    const minutes = planned.failed ? plan.timeoutMinutes : undefined;
    return {
        results: job.state.results,
        status: 'success',
        github: { ...job.github, action: actionName(planned.step, plan.steps) },
        env: {},
        overrides: {},
        deadline: tightened(replays, job, minutes, 'The operation was canceled.'),
        failing: planned.failed,
        depth: 0,
    };
}
/** The earlier of `deadline` and a `timeout-minutes` that starts now. */
function tightened(deadline, job, minutes, message) {
    const at = job.effects.now() + (minutes ?? Infinity) * 60_000;
    return minutes && minutes > 0 && at < deadline.at ? { at, message } : deadline;
}
/** `github.action`: the step's id, or a name such as `__run_2`. */
function actionName(step, steps) {
    const name = baseName(step);
    const count = steps.filter((other) => other.step.index <= step.index && baseName(other.step) === name).length;
    return count > 1 ? `${name}_${count}` : name;
}
function baseName(step) {
    if (step.id !== undefined)
        return step.id;
    if (step.kind !== 'uses')
        return '__run';
    const { action } = step;
    return action.kind === 'remote' ? `__${action.repository.owner}_${action.repository.name}` : '__self';
}


/***/ }),

/***/ 59277:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  u1: () => (/* binding */ applyExports),
  R3: () => (/* binding */ runProcess),
  Li: () => (/* binding */ secondsLeft)
});

// EXTERNAL MODULE: ./src/replay/commands/file-commands.ts
var file_commands = __webpack_require__(61917);
// EXTERNAL MODULE: ./src/log/bounded-lines.ts
var bounded_lines = __webpack_require__(77357);
;// CONCATENATED MODULE: ./src/replay/commands/exports.ts
function noExports() {
    return { env: new Map(), path: [], outputs: new Map(), state: new Map() };
}

;// CONCATENATED MODULE: ./src/replay/commands/line-splitter.ts
const MAX_LINE_LENGTH = 1024 * 1024;
const CUT = '[rest of line dropped]';
/** Splits a stream at LF, CRLF or a lone CR, as the runner does, in bounded memory. */
class LineSplitter {
    onLine;
    #pending = '';
    #overflowed = false;
    #afterCarriageReturn = false;
    constructor(onLine) {
        this.onLine = onLine;
    }
    write(chunk) {
        if (chunk === '')
            return;
        const text = this.#afterCarriageReturn && chunk.startsWith('\n') ? chunk.slice(1) : chunk;
        this.#afterCarriageReturn = chunk.endsWith('\r');
        for (const [index, piece] of text.split(/\r\n|\r|\n/).entries()) {
            if (index > 0)
                this.#endLine();
            this.#append(piece);
        }
    }
    end() {
        if (this.#pending !== '')
            this.#endLine();
    }
    #append(piece) {
        if (this.#overflowed)
            return;
        this.#pending += piece;
        if (this.#pending.length <= MAX_LINE_LENGTH)
            return;
        // Half a token would no longer look like one to the sanitizer, so the cut goes back to a space.
        this.#pending = this.#pending.slice(0, this.#pending.lastIndexOf(' ', MAX_LINE_LENGTH) + 1) + CUT;
        this.#overflowed = true;
    }
    #endLine() {
        this.onLine(this.#pending);
        this.#pending = '';
        this.#overflowed = false;
    }
}

// EXTERNAL MODULE: ./src/replay/commands/workflow-command.ts
var workflow_command = __webpack_require__(75777);
;// CONCATENATED MODULE: ./src/replay/commands/step-output.ts




const COMMANDS = new Set(`add-mask add-matcher add-path debug echo endgroup error group notice remove-matcher save-state set-env set-output
  stop-commands warning`.split(/\s+/));
const LOGGED = ['error', 'warning', 'notice', 'group'];
/** Each mask costs the sanitizer time on all later text. */
const MAX_MASKS = 1000;
/** A sanitizer that is given more than it can hold withholds everything, other jobs' diagnoses too. */
const MAX_MASKED_CHARACTERS = 16_384;
const TIMED_LINES = 1000;
/** Reads one process's output as the runner would. Its commands become data here, and none is passed on. */
class StepOutput {
    options;
    exports = noExports();
    /** A command that the runner refuses fails the step, whatever its exit code. */
    refusedCommand = false;
    #log = new bounded_lines/* BoundedLines */.b();
    #splitter = new LineSplitter((line) => this.#read(line));
    #masks = new Set();
    #maskedCharacters = 0;
    #arrivals = [];
    #stopToken;
    constructor(options) {
        this.options = options;
    }
    write(chunk) {
        this.#splitter.write(chunk);
    }
    end() {
        this.#splitter.end();
        // Without its masks the output cannot be shown safely, not even what came before them.
        if (this.#masks.size > MAX_MASKS)
            return [`[Output withheld: the step asked to mask over ${MAX_MASKS} values.]`];
        if (this.#maskedCharacters > MAX_MASKED_CHARACTERS)
            return ['[Output withheld: the step asked to mask too much.]'];
        return [...this.#log.lines()];
    }
    /** When each line of `end()` came. Only the last ones are timed, and those before them count as just as late. */
    secondsOf(output) {
        const untimed = output.length - this.#arrivals.length;
        return output.map((_, index) => this.#arrivals[Math.max(0, index - untimed)] ?? 0);
    }
    #keep(line) {
        this.#log.push(line);
        this.#arrivals.push(this.options.elapsed?.() ?? 0);
        if (this.#arrivals.length > 2 * TIMED_LINES)
            this.#arrivals = this.#arrivals.slice(-TIMED_LINES);
    }
    #read(line) {
        const stopToken = this.#stopToken;
        const command = (0,workflow_command/* parseWorkflowCommand */.Q)(line, (name) => (stopToken ? name === stopToken : COMMANDS.has(name)));
        if (command && !stopToken)
            this.#obey(command, line);
        else
            this.#keep(line);
        if (command && stopToken)
            this.#stopToken = undefined;
    }
    /** A job log does not show the commands that are not named here. */
    #obey(command, line) {
        const { name, data } = command;
        if (LOGGED.includes(name))
            this.#print(`##[${name}]${data}`);
        else if (name === 'endgroup')
            this.#print('##[endgroup]');
        else if (name === 'add-mask')
            this.#mask(data);
        else if (name === 'stop-commands')
            this.#stop(data, line);
        else if (name === 'set-output')
            this.#assign(this.exports.outputs, command);
        else if (name === 'save-state')
            this.#assign(this.exports.state, command);
        else if (name === 'set-env' || name === 'add-path')
            this.#obeyUnsecure(command);
    }
    #obeyUnsecure(command) {
        if (!this.options.allowUnsecureCommands)
            this.#refuse(`The \`${command.name}\` command is disabled.`);
        else if (command.name === 'set-env')
            this.#assign(this.exports.env, command);
        else
            this.exports.path.push(command.data);
    }
    #assign(values, { name, properties, data }) {
        const key = properties.get('name');
        if (key === undefined)
            this.#refuse(`Required field 'name' is missing in ##[${name}] command.`);
        else
            values.set(key, data);
    }
    #mask(value) {
        for (const secret of [value, ...value.split(/[\r\n]/).map((line) => line.trim())]) {
            if (secret.trim() === '' || this.#masks.has(secret) || this.#masks.size > MAX_MASKS)
                continue;
            this.#masks.add(secret);
            this.#maskedCharacters += secret.length;
            if (this.#maskedCharacters <= MAX_MASKED_CHARACTERS)
                this.options.onSecret(secret);
        }
    }
    #stop(token, line) {
        const name = token.toLowerCase();
        if (name === '' || name === 'pause-logging' || COMMANDS.has(name)) {
            this.#refuse('The token of `stop-commands` cannot be empty, `pause-logging` or the name of a command.');
            return;
        }
        this.#stopToken = name;
        if (token.length > 6)
            this.#mask(token);
        this.#keep(line);
    }
    #refuse(reason) {
        this.refusedCommand = true;
        this.#print(`##[error]${reason}`);
    }
    #print(message) {
        for (const line of message.split(/\r\n|\r|\n/))
            this.#keep(line);
    }
}

// EXTERNAL MODULE: ./src/replay/environment.ts
var environment = __webpack_require__(45402);
// EXTERNAL MODULE: ./src/replay/step-error.ts
var step_error = __webpack_require__(60570);
// EXTERNAL MODULE: ./src/replay/steps/failure.ts
var failure = __webpack_require__(44133);
;// CONCATENATED MODULE: ./src/replay/steps/process.ts





/** Runs one of a step's processes, and applies what it exports to the job. */
async function runProcess(run, { argv, cwd, env: own, files = [] }) {
    const { job, frame } = run;
    const timeoutSeconds = secondsLeft(run);
    const paths = (0,file_commands/* commandFiles */.n)(job.folders.temp);
    const env = {
        ...(0,environment/* processEnvironment */.h)(job, { ...frame.github, ...paths }, { ...frame.env, ...own }),
        ...frame.overrides,
    };
    const started = job.effects.now();
    const reader = new StepOutput({
        elapsed: () => (job.effects.now() - started) / 1000,
        allowUnsecureCommands: env.ACTIONS_ALLOW_UNSECURE_COMMANDS?.toLowerCase() === 'true',
        onSecret: (value) => job.effects.onEvent({ kind: 'secret', value }),
    });
    await job.sandbox.writeFiles([...files, ...Object.values(paths).map((path) => ({ path, content: '' }))]);
    const { exitCode, obstacles } = await job.sandbox.run({
        argv,
        cwd: cwd ?? job.folders.workspace,
        env,
        timeoutSeconds,
        onOutput: (text) => reader.write(text),
    });
    const output = reader.end();
    const outputSeconds = reader.secondsOf(output);
    const timedOut = obstacles.some(({ kind }) => kind === 'time');
    job.state.obstacles.push(...obstacles.flatMap((obstacle) => asTheReplays(run, obstacle)));
    if (timedOut && frame.deadline.message)
        output.push(`##[error]${frame.deadline.message}`);
    const fileErrors = await collectExports(run, paths, reader.exports);
    const succeeded = exitCode === 0 && !timedOut && !reader.refusedCommand && fileErrors.length === 0;
    return {
        outcome: succeeded ? 'success' : 'failure',
        exitCode: timedOut ? undefined : exitCode,
        output: [...output, ...fileErrors],
        outputSeconds,
        outputs: Object.fromEntries(reader.exports.outputs),
        state: Object.fromEntries(reader.exports.state),
    };
}
function secondsLeft({ job, frame: { deadline } }) {
    const seconds = (deadline.at - job.effects.now()) / 1000;
    if (seconds > 0)
        return seconds;
    throw deadline.message ? new step_error/* StepError */.z(deadline.message) : new step_error/* StepError */.z('The replay ran out of time.', 'time');
}
function applyExports(state, { env, path }) {
    for (const [name, value] of env) {
        if (name.toUpperCase() === 'NODE_OPTIONS')
            continue;
        state.env.set(name, value);
        state.exported.add(name);
    }
    state.path = [...new Set([...path.toReversed(), ...state.path])];
}
/** The workflow's own timeout is no obstacle in the failing step. In an earlier one, cold caches may have caused it. */
function asTheReplays({ planned, frame }, obstacle) {
    if (obstacle.kind !== 'time' || !frame.deadline.message)
        return [obstacle];
    return frame.failing ? [] : [{ kind: 'time', detail: `"${planned.name}" took longer than its timeout-minutes.` }];
}
/** Gives the lines of the error, if a file was refused. What came before it still counts, as on a runner. */
async function collectExports(run, paths, exports) {
    try {
        await (0,file_commands/* readCommandFiles */.z)(run.job.sandbox, paths, exports);
        return [];
    }
    catch (error) {
        return (0,failure/* failureOf */.g)(run, error).output;
    }
    finally {
        applyExports(run.job.state, exports);
    }
}


/***/ }),

/***/ 28196:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   TM: () => (/* binding */ firstLine),
/* harmony export */   j3: () => (/* binding */ runScript),
/* harmony export */   z$: () => (/* binding */ evaluateScript)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _workflow_expressions_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(44070);
/* harmony import */ var _environment_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(45402);
/* harmony import */ var _guest_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(44651);
/* harmony import */ var _process_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(59277);
/* harmony import */ var _shell_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(96769);
/* harmony import */ var _step_run_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(11863);








/** Runs a `run` step from a script file. */
async function runScript(run, step) {
    const { job } = run;
    const { workspace, temp } = job.folders;
    const { script, shellOption, folder, cwd } = await evaluateScript(run, step);
    const shell = (0,_shell_js__WEBPACK_IMPORTED_MODULE_6__/* .parseShell */ .a)(shellOption);
    const path = node_path__WEBPACK_IMPORTED_MODULE_1__.posix.join(temp, (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)() + shell.extension);
    const { outcome, exitCode, output, outputSeconds, outputs } = await (0,_process_js__WEBPACK_IMPORTED_MODULE_5__/* .runProcess */ .R3)(run, {
        argv: shell.argv(path),
        cwd,
        files: [{ path, content: shell.wrap(script) }],
    });
    const place = { header: firstLine(script), script, workingDirectory: node_path__WEBPACK_IMPORTED_MODULE_1__.posix.relative(workspace, cwd) || '.' };
    if (exitCode === 127 && !(await isFolder(job, cwd)))
        return { ...place, ...notStarted(job, shell.program, folder) };
    return {
        ...place,
        outcome,
        exitCode,
        outputs,
        outputSeconds,
        shell: shell.argv('{0}'),
        variables: variablesOf(run, script),
        output: exitCode ? [...output, `##[error]Process completed with exit code ${exitCode}.`] : output,
    };
}
function evaluateScript(run, step) {
    const { job, frame } = run;
    if (frame.substitute !== undefined) {
        const cwd = job.folders.workspace;
        return Promise.resolve({ script: frame.substitute, shellOption: defaultShell(job), folder: '', cwd });
    }
    const defaults = frame.depth === 0 ? job.request.plan.defaults : {};
    return (0,_step_run_js__WEBPACK_IMPORTED_MODULE_7__/* .evaluate */ ._3)(run, (scope) => {
        const text = (template = '') => (0,_workflow_expressions_js__WEBPACK_IMPORTED_MODULE_2__/* .interpolate */ .GW)(template, scope);
        const folder = text(step.workingDirectory ?? defaults.workingDirectory);
        const shellOption = text(step.shell) || text(defaults.shell) || defaultShell(job);
        return { script: text(step.script), shellOption, folder, cwd: node_path__WEBPACK_IMPORTED_MODULE_1__.posix.resolve(job.folders.workspace, folder) };
    });
}
function variablesOf({ job, frame }, script) {
    const { env, exported } = job.state;
    const named = new Set(script.match(/\b(?:GITHUB|RUNNER)_\w+/g));
    return Object.fromEntries([
        ...Object.entries((0,_environment_js__WEBPACK_IMPORTED_MODULE_3__/* .processEnvironment */ .h)(job, frame.github)).filter(([name]) => named.has(name)),
        ...Object.entries(job.request.plan.container?.env ?? {}),
        ...[...env].filter(([name]) => !exported.has(name)),
        ...Object.entries(frame.env),
    ]);
}
async function isFolder({ sandbox }, path) {
    return (await (0,_guest_js__WEBPACK_IMPORTED_MODULE_4__/* .ask */ .k)(sandbox, ['/bin/sh', '-c', 'test -d "$0"', path])).exitCode === 0;
}
/** In the runner's words, so that an original that failed this way is recognised. */
function notStarted({ system, folders }, program, folder) {
    const file = program === 'bash' ? (system.bash ?? program) : program;
    const cwd = node_path__WEBPACK_IMPORTED_MODULE_1__.posix.isAbsolute(folder) ? folder : `${folders.workspace}/${folder}`;
    const error = `An error occurred trying to start process '${file}' with working directory '${cwd}'.`;
    return { outcome: 'failure', output: [`##[error]${error} No such file or directory`] };
}
function firstLine(script) {
    return script.trimStart().split(/[\r\n]/, 1)[0] ?? '';
}
/** Unlike `shell: bash`, this has no pipefail. */
function defaultShell({ request, system }) {
    return system.bash !== undefined && !request.plan.container ? 'bash -e {0}' : 'sh';
}


/***/ }),

/***/ 96769:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ parseShell)
/* harmony export */ });
/* harmony import */ var _commands_workflow_command_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(75777);
/* harmony import */ var _step_error_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(60570);


const POWERSHELL = { format: `-command ". '{0}'"`, extension: '.ps1' };
const BUILT_IN = new Map([
    ['bash', { format: '--noprofile --norc -e -o pipefail {0}', extension: '.sh' }],
    ['sh', { format: '-e {0}', extension: '.sh' }],
    ['python', { format: '{0}', extension: '.py' }],
    ['pwsh', POWERSHELL],
    ['powershell', POWERSHELL],
]);
/** Reads a `shell` value: a built-in name, or a command line with `{0}` for the script. */
function parseShell(option) {
    const [program, custom = ''] = (0,_commands_workflow_command_js__WEBPACK_IMPORTED_MODULE_0__/* .splitOnce */ .E)(option, ' ');
    const builtIn = BUILT_IN.get(program.toLowerCase());
    const format = custom.trim() || builtIn?.format;
    if (!format?.includes('{0}')) {
        throw new _step_error_js__WEBPACK_IMPORTED_MODULE_1__/* .StepError */ .z("Invalid shell option. Shell must be a valid built-in (bash, sh, cmd, powershell, pwsh) or a format string containing '{0}'");
    }
    return {
        program,
        extension: builtIn?.extension ?? '',
        wrap: builtIn === POWERSHELL ? stoppingOnError : (script) => script,
        argv: (scriptPath) => [program, ...splitArguments(format).map((word) => word.split('{0}').join(scriptPath))],
    };
}
function stoppingOnError(script) {
    const passExitCode = 'if ((Test-Path -LiteralPath variable:\\LASTEXITCODE)) { exit $LASTEXITCODE }';
    return ["$ErrorActionPreference = 'stop'", script, passExitCode].join('\n');
}
/** No shell reads this line. .NET splits it, and knows double quotes and `\"` only. */
function splitArguments(line) {
    const words = [];
    let word;
    let quoted = false;
    for (const token of line.match(/\\"|[^]/g) ?? []) {
        if (!quoted && /[ \t]/.test(token)) {
            if (word !== undefined)
                words.push(word);
            word = undefined;
        }
        else {
            if (token === '"')
                quoted = !quoted;
            word = (word ?? '') + (token === '"' ? '' : token.slice(-1));
        }
    }
    return word === undefined ? words : [...words, word];
}


/***/ }),

/***/ 11863:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Rx: () => (/* binding */ enterStep),
  _3: () => (/* binding */ evaluate),
  ov: () => (/* binding */ leaveOut)
});

// EXTERNAL MODULE: ./src/model/names.ts
var names = __webpack_require__(81601);
// EXTERNAL MODULE: ./src/workflow/expressions.ts
var expressions = __webpack_require__(44070);
// EXTERNAL MODULE: ./src/replay/contexts.ts
var replay_contexts = __webpack_require__(60975);
// EXTERNAL MODULE: ./src/replay/guest.ts
var guest = __webpack_require__(44651);
// EXTERNAL MODULE: ./src/replay/step-error.ts
var step_error = __webpack_require__(60570);
;// CONCATENATED MODULE: ./src/replay/hash-files.ts


/** The `hashFiles` function. Its patterns are matched in the sandbox, where a slow one meets a deadline. */
async function hashFiles({ sandbox, folders }, patterns) {
    const argv = [...(0,guest/* guestProgram */.B)(sandbox, 'hash-files.mjs'), folders.workspace, patterns.join('\n')];
    const { exitCode, text } = await (0,guest/* ask */.k)(sandbox, argv);
    if (exitCode === 0 && /^(?:[0-9a-f]{64})?$/.test(text))
        return text;
    throw new step_error/* StepError */.z(`hashFiles('${patterns.join(', ')}') failed.`, 'unsupported');
}

;// CONCATENATED MODULE: ./src/replay/steps/step-run.ts





const MAX_HASHES = 64;
/** The runner evaluates a step's `env` first, since its `if` may read it. */
async function enterStep(job, planned, outer) {
    const frame = { ...outer, github: { ...outer.github, ...actionIdentity(planned.step) } };
    const env = await evaluate({ job, planned, frame }, (scope) => (0,expressions/* evaluateMap */.cV)(planned.step.env, scope));
    return { job, planned, frame: { ...frame, env: { ...frame.env, ...env } } };
}
/** Expressions are synchronous and hashing is not, so `evaluation` runs again after each `hashFiles` that is new. */
async function evaluate(run, evaluation) {
    const hashes = new Map();
    while (hashes.size <= MAX_HASHES) {
        let wanted;
        const lookUp = (patterns) => {
            const hash = hashes.get(patterns.join('\n'));
            if (hash === undefined)
                wanted ??= patterns;
            return hash ?? '';
        };
        try {
            const value = evaluation({ ...scopeOf(run), hashFiles: lookUp });
            if (!wanted)
                return value;
        }
        catch (error) {
            if (!(error instanceof expressions/* ExpressionError */.tj))
                throw error;
            // The cause is as likely a value that only the original run had as a fault in the workflow.
            if (!wanted)
                throw new step_error/* StepError */.z(`The template is not valid. ${error.message}`, 'unsupported');
        }
        hashes.set(wanted.join('\n'), await hashFiles(run.job, wanted));
    }
    throw new step_error/* StepError */.z(`A replay hashes at most ${MAX_HASHES} sets of files for one value.`, 'unsupported');
}
/** Leaves the step out. An `obstacle` says that later steps may end differently for it. */
function leaveOut({ job, planned }, reason, obstacle) {
    if (obstacle)
        job.state.obstacles.push({ kind: obstacle, detail: `"${planned.name}" was left out. ${reason}` });
    return { outcome: 'left-out', note: reason };
}
function scopeOf({ job, planned, frame }) {
    const contexts = {
        ...(0,replay_contexts/* jobContexts */.Si)(job),
        ...(frame.inputs && { inputs: frame.inputs }),
        github: frame.github,
        env: { ...Object.fromEntries(job.state.env), ...frame.env },
        steps: (0,replay_contexts/* stepsContext */.jQ)(frame.results),
    };
    return { contexts, status: frame.status, recorded: planned.recorded };
}
function actionIdentity(step) {
    if (step.kind !== 'uses')
        return {};
    const { action } = step;
    if (action.kind !== 'remote')
        return { action_repository: '', action_ref: '' };
    return { action_repository: (0,names/* fullName */.fq)(action.repository), action_ref: action.ref };
}


/***/ })

};

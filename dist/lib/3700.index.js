export const id = 3700;
export const ids = [3700];
export const modules = {

/***/ 84515:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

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

/***/ 98238:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ LEAST_SECONDS),
/* harmony export */   i: () => (/* binding */ expectedSeconds)
/* harmony export */ });
/* harmony import */ var _experiment_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(72293);

/** No replay is expected to be quicker than the start of a container. */
const LEAST_SECONDS = 1;
/** What an experiment is expected to take, going by those so far. `stepSeconds` is the failing steps' share of a replay. */
function expectedSeconds(experiment, { observations }, stepSeconds) {
    if (experiment.kind !== 'run')
        return 0;
    const { narrow, cleanStart, variation } = experiment;
    const [first, ...later] = observations;
    const fromStart = first?.seconds ?? LEAST_SECONDS;
    if (cleanStart === true || variation === _experiment_js__WEBPACK_IMPORTED_MODULE_0__/* .AS_OF_GREEN */ .tD)
        return Math.max(LEAST_SECONDS, fromStart);
    const alike = later.filter((other) => other.problem === undefined &&
        other.variation === undefined &&
        other.narrow?.failure === narrow?.failure &&
        other.narrow?.command === narrow?.command);
    const seconds = alike.map((other) => other.seconds).sort((a, b) => a - b);
    const guess = narrow ? LEAST_SECONDS : Math.min(fromStart, stepSeconds + LEAST_SECONDS);
    return Math.max(LEAST_SECONDS, seconds[Math.floor((seconds.length - 1) / 2)] ?? guess);
}


/***/ }),

/***/ 6182:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S$: () => (/* binding */ ownTestFiles),
/* harmony export */   et: () => (/* binding */ subjectOf),
/* harmony export */   gH: () => (/* binding */ hunksInInlineTest),
/* harmony export */   hl: () => (/* binding */ isTestFile)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _places_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(80949);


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
    return node_path__WEBPACK_IMPORTED_MODULE_0__.posix.parse(testFile).name.replace(TEST_MARK, '').toLowerCase();
}
/**
 * The failing test's own file, as the output names it and as any changed files that may be it. A failure's path can be
 * in the source or in a helper, so the test's name and its stack trace are read too.
 */
function ownTestFiles({ test, path }, places, changed) {
    if (test === undefined)
        return [];
    const inName = test.split(/::|\s/).find((word) => SCRIPT.test(word) && isNamedAsTest(word));
    const traced = places.map((place) => place.path).filter((each) => !(0,_places_js__WEBPACK_IMPORTED_MODULE_1__/* .isInstalled */ .j$)(each) && !HELPER.test(each));
    const own = inName ?? traced.find(isNamedAsTest) ?? traced.find((each) => isTestFile(each) && !HELPER_FOLDER.test(each));
    if (own === undefined) {
        const words = test.split(/[^\p{L}\w/-]+/u);
        return changed.filter((file) => isNamedAsTest(file) && words.includes(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.parse(file).name));
    }
    return own === path ? [own] : [own, ...changed.filter((file) => isTestFile(file) && (0,_places_js__WEBPACK_IMPORTED_MODULE_1__/* .isSameFile */ .Dl)(own, file))];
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
    return (0,_places_js__WEBPACK_IMPORTED_MODULE_1__/* .isSameFile */ .Dl)(file, path) ? [[start, indexAfter(lines, start, (text) => /```|~~~/.test(text)) + 1]] : [];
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
    return TEST_MARK.test(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.parse(path).name);
}


/***/ }),

/***/ 80949:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dl: () => (/* binding */ isSameFile),
/* harmony export */   WD: () => (/* binding */ MAX_PLACES),
/* harmony export */   j$: () => (/* binding */ isInstalled),
/* harmony export */   yN: () => (/* binding */ placesIn)
/* harmony export */ });
const MAX_PLACES = 200;
const MAX_LINE_LENGTH = 1000;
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
        for (const [, path = '', line] of text.slice(0, MAX_LINE_LENGTH).replaceAll('\\', '/').matchAll(PLACE)) {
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


/***/ }),

/***/ 75374:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   LE: () => (/* binding */ scratchFile),
/* harmony export */   eT: () => (/* binding */ innermostFailure),
/* harmony export */   iL: () => (/* binding */ stepTimeout),
/* harmony export */   tn: () => (/* binding */ timeFor),
/* harmony export */   to: () => (/* binding */ guestFile)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _experiments_costs_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(98238);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(87206);



/** The time limit for a replay that should take about `seconds`. Throws when the budget has less than that. */
function timeFor({ secondsLeft }, seconds) {
    if (secondsLeft >= Math.max(seconds, _experiments_costs_js__WEBPACK_IMPORTED_MODULE_1__/* .LEAST_SECONDS */ .Q))
        return secondsLeft;
    throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .RefailError */ .oC('setup', 'It did not fit into the `time-budget`.');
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
    return node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(sandbox.paths.guest, 'inspect', name);
}
/** Outside the workspace, so that it is in no diff. */
function scratchFile({ sandbox }, name) {
    return node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(sandbox.paths.work, '_temp/refail', name);
}


/***/ }),

/***/ 50572:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  V: () => (/* binding */ Monitor),
  h: () => (/* binding */ STOPPING_SECONDS)
});

// EXTERNAL MODULE: ./src/inspect/effects.ts
var effects = __webpack_require__(75374);
// EXTERNAL MODULE: ./src/inspect/probes.ts
var probes = __webpack_require__(80549);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 5 modules
var schemas = __webpack_require__(42047);
;// CONCATENATED MODULE: ./src/inspect/post-mortem/monitor-protocol.ts

const amount = schemas/* number */.aig().nonnegative();
const processSchema = schemas/* object */.Ikc({ pid: schemas/* int */.Whr(), parent: schemas/* int */.Whr(), command: schemas/* string */.YjP(), executable: schemas/* string */.YjP() });
const monitorReportSchema = schemas/* object */.Ikc({
    seconds: amount,
    /** How long before its end the step last made progress. */
    quietSeconds: amount,
    /** The longest pause that progress followed. */
    longestQuietSeconds: amount,
    /** Present if the monitor stopped the step: its processes, oldest first. */
    stopped: schemas/* array */.YOg(processSchema.extend({ isBusy: schemas/* boolean */.zMY(), trace: schemas/* string */.YjP().optional() }))
        .max(50)
        .optional(),
    memory: schemas/* object */.Ikc({
        peakBytes: amount,
        largest: processSchema.extend({ bytes: amount }).optional(),
        /** The largest process's stacks at the last few times that it had grown. */
        traces: schemas/* array */.YOg(schemas/* string */.YjP()).max(3),
    }),
});

;// CONCATENATED MODULE: ./src/inspect/post-mortem/monitor.ts



const MAX_REPORT_BYTES = 16 * 2 ** 20;
/** The monitor stops a step this long before the step's own time limit, so that it has time to read the stacks. */
const STOPPING_SECONDS = 8;
/** Runs one failed step under the monitor, which measures its memory and stops it when it is stuck. */
class Monitor {
    only;
    limits;
    logger;
    /** Absent if the step did not run, or if the monitor was killed. */
    report;
    constructor(only, limits, logger) {
        this.only = only;
        this.limits = limits;
        this.logger = logger;
    }
    prepare(context) {
        return (0,probes/* installProbes */.P)(context, ['python', 'node']);
    }
    async launch({ timeoutSeconds, ...program }, context) {
        const { sandbox, workspace } = context;
        const latest = Math.max(timeoutSeconds / 2, timeoutSeconds - STOPPING_SECONDS);
        const hang = this.limits && { ...this.limits, limitSeconds: Math.min(this.limits.limitSeconds, latest) };
        const content = JSON.stringify({ program, hang });
        await sandbox.writeFiles([{ path: (0,probes/* probeFile */.p)(context, 'monitor.json'), content }]);
        const argv = [...sandbox.paths.node, (0,effects/* guestFile */.to)(context, 'monitor/monitor.mjs'), (0,probes/* probeFile */.p)(context)];
        return { argv, cwd: workspace, env: sandbox.env, timeoutSeconds };
    }
    async collect(context) {
        const path = (0,probes/* probeFile */.p)(context, 'monitor-report.json');
        const content = (await context.sandbox.readFiles([path], MAX_REPORT_BYTES)).get(path);
        try {
            if (typeof content === 'object')
                this.report = monitorReportSchema.parse(JSON.parse(new TextDecoder().decode(content)));
        }
        catch (error) {
            // The error's message would quote the report, which is not redacted yet.
            this.logger.debug(`The monitor's report ${error instanceof SyntaxError ? 'is not JSON' : 'does not fit the schema'}.`);
        }
    }
}


/***/ }),

/***/ 7650:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ax: () => (/* binding */ mayLackMemory),
/* harmony export */   Ey: () => (/* binding */ exhaustedHeap),
/* harmony export */   Ry: () => (/* binding */ isAboutMemory),
/* harmony export */   cq: () => (/* binding */ shortenedTo),
/* harmony export */   gX: () => (/* binding */ hangLimitsOf)
/* harmony export */ });
/** Stands in for the step's usual time when no green run is known. */
const ASSUMED_GREEN_SECONDS = 45;
/** A replay has cold caches, and may have a slower machine. */
const MARGIN_SECONDS = 15;
const TRIAL_MARGIN_SECONDS = 3;
const KILLED = /\bSIGKILL\b|\bsignal: killed\b/;
const HEAP_EXHAUSTED = /out of memory|OutOfMemoryError|\bMemoryError\b|std::bad_alloc|memory allocation of \d+ bytes/i;
/** Whether a step's output says that it ran out of memory, or that one of its processes was killed without warning. */
function mayLackMemory({ category, failures }) {
    return category === 'oom' || failures.some(isAboutMemory);
}
function isAboutMemory({ message }) {
    return KILLED.test(message) || HEAP_EXHAUSTED.test(message);
}
/** Whether a runtime gave up at a limit of its own, such as the size of its heap. */
function exhaustedHeap({ excerpt }) {
    return excerpt.some((line) => HEAP_EXHAUSTED.test(line));
}
/** A step is stuck once it has made no progress for longer than all of it used to take. */
function hangLimitsOf({ originalSeconds, greenSeconds = ASSUMED_GREEN_SECONDS }) {
    return {
        quietSeconds: greenSeconds + MARGIN_SECONDS,
        limitSeconds: Math.max(originalSeconds, 2 * greenSeconds + MARGIN_SECONDS),
    };
}
/** The limits for a command whose pauses have been measured. */
function shortenedTo(longestPauseSeconds, limits) {
    return { ...limits, quietSeconds: Math.min(limits.quietSeconds, 2 * longestPauseSeconds + TRIAL_MARGIN_SECONDS) };
}


/***/ }),

/***/ 12215:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  V: () => (/* binding */ completedByMonitor),
  r: () => (/* binding */ withMonitorFindings)
});

// EXTERNAL MODULE: ./src/diagnose/last-lines.ts
var last_lines = __webpack_require__(25796);
// EXTERNAL MODULE: ./src/hunks/own-test.ts
var own_test = __webpack_require__(6182);
// EXTERNAL MODULE: ./src/text/count.ts
var count = __webpack_require__(50896);
// EXTERNAL MODULE: ./src/inspect/post-mortem/monitor.ts + 1 modules
var monitor = __webpack_require__(50572);
// EXTERNAL MODULE: ./src/inspect/post-mortem/trace.ts + 2 modules
var post_mortem_trace = __webpack_require__(60438);
;// CONCATENATED MODULE: ./src/inspect/post-mortem/hang.ts




/** GitHub's times are whole seconds, and include the time that it takes to stop a step. */
const TIMING_SLACK_SECONDS = monitor/* STOPPING_SECONDS */.h + 12;
/** Describes a step that the monitor stopped. Undefined if that was too early to tell anything. */
function examineHang(step, reader) {
    const { report, monitoring, lastLine = '' } = step;
    const kind = stuckOrSlow(step);
    if (!kind)
        return undefined;
    const stopped = report.stopped ?? [];
    const depths = new Map();
    const processes = stopped.map(({ pid, parent, command, isBusy, trace }) => {
        const depth = (depths.get(parent) ?? -1) + 1;
        depths.set(pid, depth);
        return { command: reader.command(command), depth, state: isBusy ? 'busy' : 'waiting', ...reader.trace(trace) };
    });
    const postMortem = { kind, processes: processes.map(examined) };
    const common = { kind: 'hang', identity: 'hang', completedFrom: 'replay' };
    const { greenSeconds } = monitoring;
    const usual = greenSeconds === undefined ? '' : ` When it last passed, the whole step took ${seconds(greenSeconds)}.`;
    if (kind === 'slow') {
        // The step would have moved on, so the place at which it was stopped means nothing.
        const message = `The step is slow, not stuck: in the replay it was still making progress after ${seconds(report.seconds)}.${usual}`;
        return { postMortem, failure: { ...common, tool: 'output', message, symptom: 'slow' } };
    }
    const main = mostTelling(processes);
    const { tool = 'output', test } = main?.running ?? {};
    const message = [
        `The step is stuck: it made no progress for ${seconds(report.quietSeconds)}.${usual}`,
        ...(main ? [`This process was ${main.state}: ${main.command}`, ...(0,post_mortem_trace/* frameLines */.D$)(main)] : []),
    ].join('\n');
    // Without a test's name, only the output tells one hang from another.
    const symptom = test === undefined ? `stuck after ${lastLine}` : 'stuck';
    const scope = {
        fileInTree: main?.stacks.flatMap(({ frames }) => frames).findLast(({ path }) => (0,own_test/* isTestFile */.hl)(path))?.path,
    };
    const place = main && (0,post_mortem_trace/* placeIn */.VV)(main);
    return {
        postMortem,
        failure: { ...common, tool, test, message, ...place, symptom, scope, details: { runningTest: test } },
    };
}
function stuckOrSlow({ report, monitoring, limits }) {
    if (report.quietSeconds >= limits.quietSeconds)
        return 'hang';
    const { originalSeconds } = monitoring;
    if (report.seconds < originalSeconds - Math.min(TIMING_SLACK_SECONDS, originalSeconds / 3))
        return undefined;
    // The step's own time limit may be shorter than the wait for silence.
    return report.quietSeconds >= report.seconds / 2 ? 'hang' : 'slow';
}
/** A parent only waits for its children, so of processes that show equally much, the youngest is chosen. */
function mostTelling(processes) {
    const score = ({ running, stacks, state }) => 4 * Number(running !== undefined) + 2 * Number(stacks.length > 0) + Number(state === 'busy');
    return processes.toSorted((a, b) => score(a) - score(b)).at(-1);
}
function examined({ command, depth, state, stacks }) {
    return { command, depth, state, stacks };
}
function seconds(amount) {
    return (0,count/* count */.U)(Math.max(1, Math.round(amount)), 'second');
}

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/text/bytes.ts
var bytes = __webpack_require__(1080);
;// CONCATENATED MODULE: ./src/inspect/post-mortem/memory.ts



/** Describes a step that ran out of memory, by the process that grew most. */
function examineMemory({ memory: { peakBytes, largest, traces } }, limit, reader) {
    if (!largest)
        return undefined;
    const command = reader.command(largest.command);
    const trace = steadyTrace(traces.map((text) => reader.trace(text)));
    const { tool = 'output', test } = trace.running ?? {};
    const ending = limit === 'sandbox' ? "the step reached the sandbox's limit" : 'its heap was exhausted';
    const message = [
        `A process grew to ${(0,bytes/* formatBytes */.z3)(largest.bytes)} of memory before ${ending}: ${command}`,
        ...(0,post_mortem_trace/* frameLines */.D$)(trace),
    ].join('\n');
    return {
        postMortem: {
            kind: 'memory',
            processes: [{ command, depth: 0, state: 'largest', stacks: trace.stacks }],
            memory: { peakBytes },
        },
        failure: {
            kind: 'memory',
            identity: 'memory',
            symptom: reader.command(external_node_path_.posix.basename(largest.executable)),
            details: { runningTest: test },
            completedFrom: 'replay',
            tool,
            test,
            message,
            ...(0,post_mortem_trace/* placeIn */.VV)(trace),
        },
    };
}
/**
 * When every test leaks a little, the one that runs last is not to blame. So a test and a place are named only if the
 * process was in that same test the last two times that it had grown.
 */
function steadyTrace(traces) {
    const [earlier, last] = traces.filter(({ running, stacks }) => running ?? stacks.length > 0).slice(-2);
    return earlier && last && earlier.running?.test === last.running?.test ? last : { stacks: [] };
}

// EXTERNAL MODULE: ./src/inspect/post-mortem/monitoring.ts
var post_mortem_monitoring = __webpack_require__(7650);
;// CONCATENATED MODULE: ./src/inspect/post-mortem/stopped-step.ts




// Turns what the monitor saw into a failure like any other, so that it gets a cause and guilty lines in the same way.
function withMonitorFindings(replay, { report, limits }, monitoring, reader) {
    const diagnosis = replay.diagnoses[monitoring.ordinal];
    if (!report || !diagnosis)
        return replay;
    const longestPauseSeconds = Math.max(report.longestQuietSeconds, report.stopped ? 0 : report.quietSeconds);
    const measured = { ...replay, measurements: { longestPauseSeconds, peakBytes: report.memory.peakBytes } };
    const withFailure = (examined) => {
        if (!examined)
            return measured;
        const diagnoses = replay.diagnoses.with(monitoring.ordinal, withStoppedFailure(diagnosis, examined.failure));
        return { ...measured, diagnoses, postMortem: examined.postMortem };
    };
    if (monitoring.kind === 'memory') {
        const hitLimit = replay.obstacles.some(({ kind }) => kind === 'memory');
        if (diagnosis.passed || !(hitLimit || (0,post_mortem_monitoring/* exhaustedHeap */.Ey)(diagnosis)))
            return measured;
        return withFailure(examineMemory(report, hitLimit ? 'sandbox' : 'heap', reader));
    }
    if (!report.stopped || !limits)
        return measured;
    const hang = examineHang({ report, monitoring, limits, lastLine: diagnosis.lastLines?.at(-1) }, reader);
    return hang ? withFailure(hang) : { ...measured, obstacles: [...replay.obstacles, stillMoving(report.seconds)] };
}
/** The job's own diagnosis, with the hang or the lack of memory that the replay showed, if that is what the job had. */
function completedByMonitor(original, replay, ordinal) {
    const { postMortem, obstacles, diagnoses, failedSteps } = replay;
    const failure = diagnoses[ordinal]?.failures.find(({ kind }) => kind === 'hang' || kind === 'memory');
    if (!failure)
        return original;
    if (postMortem?.kind === 'hang') {
        // A step may wait forever for a host that only the sandbox refuses.
        const mayAwaitHost = obstacles.some(({ kind }) => kind === 'denied-host') &&
            postMortem.processes.every(({ state }) => state !== 'busy');
        if (mayAwaitHost || !(0,last_lines/* stoppedAlike */.q)(original, failedSteps[ordinal]?.output ?? []))
            return original;
    }
    return withStoppedFailure(original, failure);
}
/** Keeps the tests and errors that failed before the step was stopped, and drops what only says that it was. */
function withStoppedFailure(diagnosis, stopped) {
    const own = diagnosis.failures.filter(({ kind, reportedBy }) => kind === 'test' || reportedBy !== undefined);
    const aboutMemory = stopped.kind === 'memory' ? own.filter(post_mortem_monitoring/* isAboutMemory */.Ry) : [];
    // A runtime that survives the exhaustion of its heap has named the test and the line itself.
    if (aboutMemory.some(({ line }) => line !== undefined))
        return diagnosis;
    const failures = [stopped, ...own.filter((failure) => !aboutMemory.includes(failure))];
    return { ...diagnosis, failures, inconclusive: undefined };
}
function stillMoving(seconds) {
    const detail = `The step was slow, not stuck: it was still making progress when it was stopped after ${Math.round(seconds)} seconds.`;
    return { kind: 'time', detail };
}


/***/ }),

/***/ 60438:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  lC: () => (/* binding */ TraceReader),
  D$: () => (/* binding */ frameLines),
  VV: () => (/* binding */ placeIn)
});

// EXTERNAL MODULE: ./src/text/clip.ts
var clip = __webpack_require__(29893);
// EXTERNAL MODULE: ./src/diagnose/scan.ts
var scan = __webpack_require__(84287);
;// CONCATENATED MODULE: ./src/inspect/post-mortem/running-test.ts

/** The probes ask Python's and Node's test runners. */
const STATED = /^Running (?<tool>pytest|unittest|node:test|jest|vitest) test: (?<test>.{1,500})$/;
/** A Go test that waits for its subtests or for its turn is not the one that runs. */
const GO_WAITS = /^testing\.\(\*T\)\.(?:Run|Parallel)$|^testing\.tRunner\.func/;
/** The test that a process was running, if exactly one was. */
function runningTestIn(lines, stacks) {
    const { tool, test } = (0,scan/* firstMatch */.o4)(lines, STATED) ?? {};
    if (tool !== undefined && test !== undefined)
        return { tool, test };
    const found = stacks.flatMap(({ frames }) => testOn(frames.map(({ name }) => name)) ?? []);
    return new Set(found.map((each) => each.test)).size === 1 ? found[0] : undefined;
}
/** In compiled languages, a test is the function that its runner called. `names` are innermost first. */
function testOn(names) {
    const calledBy = (runner) => {
        const at = names.findIndex((name) => runner.test(name));
        return names.slice(0, Math.max(at, 0)).toReversed();
    };
    const named = (tool, callees, pattern) => {
        const { suite, test } = (0,scan/* firstMatch */.o4)(callees, pattern) ?? {};
        return test === undefined ? undefined : { tool, test: suite === undefined ? test : `${suite}.${test}` };
    };
    const outermostFirst = names.toReversed();
    const isGoWaiting = names.some((name) => GO_WAITS.test(name));
    const inJunit = calledBy(/^org\.(?:junit|testng)\..*\.(?:invokeMethod|runReflectiveCall)$/);
    return (named('go test', isGoWaiting ? [] : calledBy(/^testing\.tRunner$/), /^[^.]+\.(?<test>(?:Test|Fuzz)\w*)/) ??
        named('cargo test', calledBy(/^test::__rust_begin_short_backtrace/), /^(?!core::)\w+::(?<test>[\w:]+)$/) ??
        named('junit', inJunit, /^(?!(?:java|jdk|sun)\.)(?<test>[\w.$]+)$/) ??
        named('googletest', outermostFirst, /\b(?<suite>[A-Za-z\d]+)_(?<test>\w+)_Test::TestBody$/) ??
        named('program', outermostFirst, /^(?<test>test_\w+)$/));
}

;// CONCATENATED MODULE: ./src/inspect/post-mortem/stack-traces.ts

const MAX_LINE_LENGTH = 2000;
const MAX_NAME_LENGTH = 120;
const MAX_STACKS = 5;
const MAX_FRAMES = 10;
const TITLE = /^(?:(?:Current thread|Thread|goroutine|Task|Open|Main thread|Unfinished test)\b.*:$|"[^"]*"(?= ))/;
const FRAMES = [
    /^ {2}File "(?<path>[^"]+)", line (?<line>\d+) in (?<name>.+)/, // Python
    /^ {4}at (?:async )?(?:(?<name>[^(]+) \()?(?<path>\S[^()]*):(?<line>\d+):\d+\)?$/, // Node.js
    /^#\d+ +(?:0x[\da-f]+ in )?(?<name>.+?) \([^()]*\)(?: at (?<path>.+):(?<line>\d+)| from .+)?$/, // gdb
];
const JVM_FRAME = /^\tat (?:\S*\/)?(?<name>(?<folder>(?:[\w$]+\.)*)[\w$]+\.[^.(]+)\((?:\S*\/)?(?<file>[\w$-]+\.\w+):(?<line>\d+)\)/;
/** Go prints a frame's function on the line above. */
const GO_FRAME = /^\t(?<path>\S.*\.(?:go|s)):(?<line>\d+)/;
/** Reads the stacks that Python's faulthandler, the Node.js probe, Go, jstack and gdb print. */
function stacksIn(lines) {
    const stacks = [];
    for (const [at, line] of lines.entries()) {
        if (line.length > MAX_LINE_LENGTH)
            continue;
        const title = TITLE.exec(line)?.[0];
        if (title === undefined)
            stacks.at(-1)?.frames.push(...frameIn(line, lines[at - 1] ?? ''));
        else
            stacks.push({ title: titleOf(title), frames: [] });
    }
    return stacks;
}
/** Keeps the frames that are in the repository, and the stacks that have any. Repeats, as from recursion, go. */
function projectStacks(stacks, locator) {
    const distinct = new Map();
    for (const { title, frames } of stacks) {
        const own = projectFrames(frames, locator);
        const key = JSON.stringify(own);
        if (own.length > 0 && !distinct.has(key))
            distinct.set(key, { title, frames: own });
        if (distinct.size === MAX_STACKS)
            break;
    }
    return [...distinct.values()];
}
function projectFrames(frames, locator) {
    const distinct = new Map();
    for (const frame of frames) {
        // A library that was built elsewhere has relative paths, which only look like the repository's.
        const { path, line } = frame.partial || /^(?:file:|\/)/.test(frame.path) ? locator.locate([frame], {}) : {};
        if (path && line)
            distinct.set(`${path}:${line}`, { path, line, name: (0,clip/* truncate */.xv)(frame.name, MAX_NAME_LENGTH) });
    }
    const own = [...distinct.values()];
    // The outermost frames are the test's.
    return own.length > MAX_FRAMES ? [...own.slice(0, MAX_FRAMES - 2), ...own.slice(-2)] : own;
}
function frameIn(text, above) {
    const go = GO_FRAME.exec(text)?.groups;
    if (go) {
        const name = above.replace(/\([^()]*\)$/, '').replace(/^.*\//, '');
        return above.startsWith('created by ') ? [] : [{ path: go.path ?? '', line: Number(go.line), name }];
    }
    const jvm = JVM_FRAME.exec(text)?.groups;
    if (jvm) {
        const { name = '', folder = '', file = '', line } = jvm;
        return [{ path: folder.replaceAll('.', '/') + file, line: Number(line), name, partial: true }];
    }
    const groups = FRAMES.find((pattern) => pattern.test(text))?.exec(text)?.groups;
    return groups ? [{ path: groups.path ?? '', line: Number(groups.line ?? 0), name: groups.name ?? '<anonymous>' }] : [];
}
/** Drops the addresses and ids, which mean nothing outside the replay. */
function titleOf(printed) {
    const title = printed.replace(/:$| 0x[\da-f]+| \(most recent call first\)| \((?:Thread|LWP|process) .*\)| [a-z]+=\S+/g, '');
    return (0,clip/* truncate */.xv)(title, MAX_NAME_LENGTH);
}

;// CONCATENATED MODULE: ./src/inspect/post-mortem/trace.ts



const MAX_COMMAND_LENGTH = 200;
const FRAMES_IN_MESSAGE = 5;
/** Reads what the sandbox says about its processes. All of it is redacted before it is parsed or cut. */
class TraceReader {
    locator;
    sanitizer;
    workspace;
    constructor(locator, sanitizer, workspace) {
        this.locator = locator;
        this.sanitizer = sanitizer;
        this.workspace = workspace;
    }
    trace(text = '') {
        const lines = this.sanitizer.redactLines(text.split('\n'));
        const printed = stacksIn(lines);
        const ranked = printed.toSorted((a, b) => rankOf(a) - rankOf(b));
        return { running: runningTestIn(lines, printed), stacks: projectStacks(ranked, this.locator) };
    }
    command(raw) {
        const redacted = this.sanitizer.redactLines(raw.split('\n')).join(' ');
        const short = redacted.replaceAll(`${this.workspace}/`, '').replace(/^\/\S*\//, '');
        return (0,clip/* truncate */.xv)(short.replace(/\S*\/_temp\/[\da-f-]{36}\S*/, '{0}'), MAX_COMMAND_LENGTH);
    }
}
/** The lines of a message that show where a process stood. */
function frameLines({ stacks: [first] }) {
    const frames = first?.frames.slice(0, FRAMES_IN_MESSAGE) ?? [];
    const handle = first?.title.startsWith('Open ') ? [`${first.title}, which keeps Node.js running, was made:`] : [];
    return [...handle, ...frames.map(({ name, path, line }) => `  at ${name} (${path}:${line})`)];
}
/** The innermost of the project's lines. */
function placeIn({ stacks: [first] }) {
    const [frame] = first?.frames ?? [];
    return frame ? { path: frame.path, line: frame.line } : {};
}
/** A thread that runs says most. One that only waits in Python's event loop says less than the loop's tasks. */
function rankOf({ title, frames }) {
    if (frames.some(({ name }) => name === '_run_once') && frames[0]?.name === 'select')
        return 3;
    if (/^Current thread|\[runn(?:ing|able)/.test(title))
        return 0;
    return frames.some(({ name }) => name.startsWith('testing.(*T).')) ? 2 : 1;
}


/***/ }),

/***/ 80549:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ installProbes),
/* harmony export */   p: () => (/* binding */ probeFile)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _effects_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(75374);


const INSTALL_SECONDS = 30;
/** A file of the folder through which the probes take their settings and give their answers. */
function probeFile(context, name = '.') {
    return (0,_effects_js__WEBPACK_IMPORTED_MODULE_1__/* .scratchFile */ .LE)(context, node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join('probe', name));
}
/** Empties the probes' folder, and gives the variables that load them into each of the step's processes. */
async function installProbes(context, languages) {
    const { sandbox, cwd, env } = context;
    const argv = ['/bin/sh', (0,_effects_js__WEBPACK_IMPORTED_MODULE_1__/* .guestFile */ .to)(context, 'install.sh'), probeFile(context), ...languages];
    await sandbox.run({ argv, cwd, env, timeoutSeconds: INSTALL_SECONDS });
    const list = (separator, ...parts) => parts.filter(Boolean).join(separator);
    return {
        REFAIL_PROBE: probeFile(context),
        ...(languages.includes('python') && { PYTHONPATH: list(':', (0,_effects_js__WEBPACK_IMPORTED_MODULE_1__/* .guestFile */ .to)(context, 'python'), env.PYTHONPATH) }),
        ...(languages.includes('node') && {
            NODE_OPTIONS: list(' ', env.NODE_OPTIONS, `--require=${(0,_effects_js__WEBPACK_IMPORTED_MODULE_1__/* .guestFile */ .to)(context, 'node/probe.cjs')}`),
            PATH: list(':', probeFile(context, 'bin'), env.PATH),
        }),
    };
}


/***/ }),

/***/ 11494:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ isOwnCode)
/* harmony export */ });
function isOwnCode(trust) {
    return trust === 'trusted' || trust === 'trusted-no-credentials';
}


/***/ }),

/***/ 75180:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   z: () => (/* binding */ MAX_SUBMODULES)
/* harmony export */ });
/** Submodules can contain each other, so the number that one checkout follows is limited. */
const MAX_SUBMODULES = 200;


/***/ }),

/***/ 12258:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  M8: () => (/* binding */ diagnoseReplay),
  lp: () => (/* binding */ diagnoseStep),
  qe: () => (/* binding */ locatorFor),
  pl: () => (/* binding */ replayAndDiagnose),
  cF: () => (/* binding */ traceReaderFor),
  QD: () => (/* binding */ withTestsOfCases)
});

// EXTERNAL MODULE: ./src/diagnose/diagnose.ts + 91 modules
var diagnose = __webpack_require__(52113);
// EXTERNAL MODULE: ./src/diagnose/locations/locator.ts + 1 modules
var locator = __webpack_require__(43934);
// EXTERNAL MODULE: ./src/diagnose/result-files/completion.ts
var completion = __webpack_require__(37066);
// EXTERNAL MODULE: ./src/diagnose/result-files/junit.ts
var junit = __webpack_require__(13962);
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

// EXTERNAL MODULE: ./src/inspect/post-mortem/monitor.ts + 1 modules
var post_mortem_monitor = __webpack_require__(50572);
// EXTERNAL MODULE: ./src/inspect/post-mortem/monitoring.ts
var post_mortem_monitoring = __webpack_require__(7650);
// EXTERNAL MODULE: ./src/inspect/post-mortem/stopped-step.ts + 2 modules
var stopped_step = __webpack_require__(12215);
// EXTERNAL MODULE: ./src/inspect/post-mortem/trace.ts + 2 modules
var trace = __webpack_require__(60438);
// EXTERNAL MODULE: ./src/inspect/effects.ts
var effects = __webpack_require__(75374);
;// CONCATENATED MODULE: ./src/inspect/result-files.ts


const SEARCH_SECONDS = 20;
const MAX_LISTING_LENGTH = 100_000;
const FILES_AT_ONCE = 5;
/** Fetches the JUnit XML files that one failed step writes. Those of earlier steps, or in the commit, are not its own. */
class ResultFiles {
    only;
    files = new Map();
    constructor(only) {
        this.only = only;
    }
    async prepare(context) {
        await context.sandbox.writeFiles([{ path: (0,effects/* scratchFile */.LE)(context, 'step-start'), content: '.' }]);
        return {};
    }
    async collect(context) {
        const paths = await this.find(context);
        let room = junit/* RESULT_LIMITS */.l.totalBytes;
        for (let start = 0; start < paths.length && room > 0; start += FILES_AT_ONCE) {
            const batch = await context.sandbox.readFiles(paths.slice(start, start + FILES_AT_ONCE), junit/* RESULT_LIMITS */.l.fileBytes);
            for (const [path, content] of batch) {
                if (content !== 'too-large' && (room -= content.length) >= 0)
                    this.files.set(path, content);
            }
        }
    }
    async find(context) {
        const { sandbox, workspace } = context;
        const script = (0,effects/* guestFile */.to)(context, 'find-results.sh');
        let listing = '';
        await sandbox.run({
            argv: ['/bin/sh', script, (0,effects/* scratchFile */.LE)(context, 'step-start'), sandbox.paths.work, '/tmp'],
            cwd: workspace,
            env: sandbox.env,
            timeoutSeconds: SEARCH_SECONDS,
            onOutput: (text) => (listing += listing.length < MAX_LISTING_LENGTH ? text : ''),
        });
        return listing.split('\n', junit/* RESULT_LIMITS */.l.files).filter((path) => path.startsWith('/'));
    }
}

// EXTERNAL MODULE: ./src/model/errors.ts
var errors = __webpack_require__(87206);
;// CONCATENATED MODULE: ./src/pipeline/investigate/diagnose-replay.ts












/** Replays a job, and reads its failures from its output and from whatever else the target asks to have collected. */
async function replayAndDiagnose(replayer, { listsPackages, hangLimits, collectors: given = [], ...options }, target, context) {
    const { plan, source, monitoring, resultFiles } = target;
    const { settings, sanitizer, logger } = context;
    let packages;
    const collect = async (step) => {
        packages = await (0,errors/* optional */.lq)(listPackages(step), ({ message }) => logger.debug(`No package list: ${message}`));
    };
    // Listing takes time, and is of use only in proving drift.
    const mayProveDrift = settings.experiments.includes('drift') && (0,as_of/* canResolveAsOf */.i)(plan, source.files);
    const limits = monitoring?.kind === 'hang' ? (hangLimits ?? (0,post_mortem_monitoring/* hangLimitsOf */.gX)(monitoring)) : undefined;
    const monitor = monitoring && new post_mortem_monitor/* Monitor */.V(monitoring.ordinal, limits, logger);
    const results = resultFiles && new ResultFiles(resultFiles.ordinal);
    const collectors = [listsPackages && mayProveDrift ? { collect } : [], monitor ?? [], results ?? [], given].flat();
    const replay = { ...diagnoseReplay(await replayer.replay({ ...options, collectors }), source, sanitizer), packages };
    if (monitor) {
        return (0,stopped_step/* withMonitorFindings */.r)(replay, monitor, monitoring, traceReaderFor(replay, monitor.only, source, sanitizer));
    }
    if (!results)
        return replay;
    const withCases = { ...replay, testCases: (0,junit/* testCasesIn */.f)(results.files, context) };
    return resultFiles.namesTests ? withTestsOfCases(withCases, results.only, source) : withCases;
}
/** Takes a step's failed tests from its result files. */
function withTestsOfCases(replay, ordinal, source) {
    const { diagnoses, testCases = [] } = replay;
    const diagnosis = diagnoses[ordinal];
    if (!diagnosis)
        return replay;
    const named = (0,completion/* diagnosedByCases */.LI)(diagnosis, testCases, locatorFor(replay, ordinal, source));
    return { ...replay, diagnoses: diagnoses.with(ordinal, named) };
}
function locatorFor({ workspace, failedSteps }, ordinal, { files }) {
    return new locator/* Locator */.h({ workspace, files, workingDirectory: failedSteps[ordinal]?.workingDirectory });
}
function traceReaderFor(replay, ordinal, source, sanitizer) {
    return new trace/* TraceReader */.lC(locatorFor(replay, ordinal, source), sanitizer, replay.workspace);
}
/** Diagnoses each originally failed step as it ran in the replay, or else the earlier step that stopped it. */
function diagnoseReplay(result, { files }, sanitizer) {
    const { outcome, steps, failedSteps, workspace } = result;
    const diagnoseRecord = (step) => step && diagnoseStep(step, { workspace, files }, sanitizer);
    return {
        ...result,
        diagnoses: Array.from(failedSteps, diagnoseRecord),
        earlierFailure: outcome === 'failed-earlier' ? diagnoseRecord(steps.at(-1)) : undefined,
    };
}
function diagnoseStep(step, layout, sanitizer) {
    const { exitCode, workingDirectory, outcome } = step;
    const [header = ''] = sanitizer.redactLines([step.header]);
    const output = sanitizer.redactLines(step.output);
    const script = step.script && sanitizer.redactLines(step.script.split('\n')).join('\n');
    return (0,diagnose/* diagnose */.h)({ output, header, script, exitCode, workingDirectory, ...layout, passed: outcome === 'success' });
}


/***/ }),

/***/ 33009:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fq: () => (/* binding */ approveReplay),
/* harmony export */   gU: () => (/* binding */ approvedTargetAt),
/* harmony export */   iw: () => (/* binding */ failuresToReplay),
/* harmony export */   to: () => (/* binding */ targetAt),
/* harmony export */   zx: () => (/* binding */ timeLeftInJob)
/* harmony export */ });
/* harmony import */ var _diagnose_result_files_completion_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(37066);
/* harmony import */ var _experiments_budget_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(84515);
/* harmony import */ var _inspect_post_mortem_monitoring_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(7650);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(87206);
/* harmony import */ var _conclude_not_replayed_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(36654);
/* harmony import */ var _triage_failure_groups_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(62275);
/* harmony import */ var _triage_planning_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(59698);
/* harmony import */ var _triage_replayable_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(34136);
/* harmony import */ var _trust_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(81004);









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
    return new _experiments_budget_js__WEBPACK_IMPORTED_MODULE_7__/* .Budget */ ._(ownJob ? limit - durationOf(lead.job, now()) - PUBLISHING_SECONDS : Infinity, now);
}
/** Has the plan's risks confirmed, and decides how far to trust the code and how long it may run. */
async function approveReplay(failure, { run, pullRequest }, { jobTime, monitoring }, context) {
    const { plan, source, lead } = failure;
    const { settings, ui, now } = context;
    if (plan.risks.length > 0 && !(await ui.reviewRisks(plan)))
        return (0,_conclude_not_replayed_js__WEBPACK_IMPORTED_MODULE_2__/* .concludeUnconfirmedRisks */ .Uz)(plan.risks);
    if (jobTime.secondsLeft < SHORTEST_USEFUL_REPLAY_SECONDS)
        return (0,_conclude_not_replayed_js__WEBPACK_IMPORTED_MODULE_2__/* .concludeBlocked */ .ol)([OUT_OF_TIME]);
    const trust = await (0,_trust_js__WEBPACK_IMPORTED_MODULE_6__/* .trustOf */ .An)(run, source, plan, context);
    const wanted = settings.timeout ?? Math.max(MIN_TIMEOUT_SECONDS, 2 * usualDuration(durationOf(lead.job, now()), monitoring));
    const timeoutSeconds = Math.min(wanted, jobTime.secondsLeft);
    const lifetimeSeconds = Math.min(timeoutSeconds + settings['time-budget'], jobTime.secondsLeft) + CLOSING_SECONDS;
    const originals = (0,_triage_failure_groups_js__WEBPACK_IMPORTED_MODULE_3__/* .originalsOf */ .iV)(failure);
    const ordinal = originals.findIndex((original) => !original || (0,_diagnose_result_files_completion_js__WEBPACK_IMPORTED_MODULE_0__/* .isIncomplete */ .Ne)(original));
    const resultFiles = ordinal < 0 || monitoring ? undefined : { ordinal, namesTests: false };
    return {
        run,
        pullRequest,
        source,
        plan,
        originals,
        laterSteps: (0,_triage_failure_groups_js__WEBPACK_IMPORTED_MODULE_3__/* .laterStepsOf */ .Ln)(lead),
        trust,
        timeoutSeconds,
        lifetimeSeconds,
        monitoring,
        resultFiles,
    };
}
/** A job that hung may have run for hours, which says nothing about how long a replay needs. */
function usualDuration(jobSeconds, monitoring) {
    if (monitoring?.kind !== 'hang')
        return jobSeconds;
    return Math.max(0, jobSeconds - monitoring.originalSeconds) + 2 * (0,_inspect_post_mortem_monitoring_js__WEBPACK_IMPORTED_MODULE_8__/* .hangLimitsOf */ .gX)(monitoring).quietSeconds;
}
/** The same job on another commit, by that commit's own workflow. */
async function targetAt(commit, target, context) {
    const run = { ...target.run, headSha: commit.sha };
    const pullRequest = target.pullRequest && { ...target.pullRequest, headSha: commit.sha };
    const outcome = await (0,_triage_planning_js__WEBPACK_IMPORTED_MODULE_4__/* .planAt */ .Jl)({ run, pullRequest, commit }, { plan: target.plan, tested: target.source.tested }, context);
    if ('blocker' in outcome)
        return outcome.blocker;
    return { ...target, run, pullRequest, plan: outcome.plan, source: { ...target.source, commit, tested: commit } };
}
/** Throws, with the reason, when the job cannot or may not be replayed on `commit`. */
async function approvedTargetAt(commit, target, context) {
    const other = await targetAt(commit, target, context);
    if ('code' in other)
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .RefailError */ .oC('setup', other.message);
    const { blockers, risks } = other.plan;
    if (blockers[0])
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .RefailError */ .oC('setup', blockers[0].message);
    // Whoever confirmed the tested commit's risks has not seen another commit's.
    const isNew = ({ code }) => !target.plan.risks.some((seen) => seen.code === code);
    const unconfirmed = risks.find((risk) => risk.needsConfirmation && isNew(risk));
    if (!unconfirmed || context.settings['accept-risks'])
        return other;
    throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .RefailError */ .oC('setup', `Its workflow has a risk that nobody has confirmed. ${unconfirmed.message}`);
}
function durationOf({ startedAt, completedAt }, now) {
    if (startedAt === undefined)
        return 0;
    return ((completedAt === undefined ? now : Date.parse(completedAt)) - Date.parse(startedAt)) / 1000;
}


/***/ }),

/***/ 66399:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  jN: () => (/* binding */ openReplayer),
  O_: () => (/* binding */ replayEffects),
  Ty: () => (/* binding */ replayRequest),
  JW: () => (/* binding */ startReplays)
});

// UNUSED EXPORTS: firstReplay

// EXTERNAL MODULE: ./src/diagnose/sandbox-symptoms.ts
var sandbox_symptoms = __webpack_require__(85504);
// EXTERNAL MODULE: ./src/model/errors.ts
var errors = __webpack_require__(87206);
// EXTERNAL MODULE: ./src/model/names.ts
var names = __webpack_require__(81601);
// EXTERNAL MODULE: ./src/text/count.ts
var count = __webpack_require__(50896);
// EXTERNAL MODULE: ./src/replay/job-runner.ts + 26 modules
var job_runner = __webpack_require__(26521);
;// CONCATENATED MODULE: ./src/replay/trials/checkpoint-store.ts

/** Each checkpoint holds an install or a build on disk, and a small container. */
const MAX_UNPINNED = 4;
/** Owns a replayer's sandboxes. It opens and closes them in the background, so that a replay seldom waits for that. */
class CheckpointStore {
    logger;
    /** Least recently used first. */
    stored = [];
    spares = new Map();
    /** The runners that began at the job's start. Closing one closes all that were restored from it. */
    roots = [];
    isClosed = false;
    constructor(logger) {
        this.logger = logger;
    }
    /** Most recently used first. */
    get all() {
        return this.stored.toReversed();
    }
    start(startRunner) {
        this.assertOpen();
        const runner = startRunner();
        this.roots.push(runner);
        return runner;
    }
    add(checkpoint) {
        this.stored.push(checkpoint);
    }
    /** Gives a fresh runner at the checkpoint. With `again`, the one after it starts to open at once. */
    async restore(checkpoint, { cpus, again }) {
        if (this.stored.includes(checkpoint))
            this.stored = [...this.stored.filter((it) => it !== checkpoint), checkpoint];
        if (cpus !== undefined)
            return checkpoint.restore({ cpus });
        const spare = this.spares.get(checkpoint);
        this.spares.delete(checkpoint);
        const runner = await (spare ?? checkpoint.restore());
        if (again)
            this.prepareSpare(checkpoint);
        return runner;
    }
    prepareSpare(checkpoint) {
        if (this.isClosed || this.spares.has(checkpoint))
            return;
        const spare = checkpoint.restore();
        this.spares.set(checkpoint, spare);
        this.inBackground('Preparing a sandbox', spare, () => this.spares.delete(checkpoint));
    }
    /** Closes a runner that no replay will use again, unless it holds a checkpoint. */
    release(runner) {
        if (!this.stored.some(({ owner }) => owner === runner))
            this.inBackground('Removing a sandbox', runner.close());
    }
    /** Removes the least recently used checkpoints that no other is built on. No replay may be running. */
    evict() {
        while (this.stored.filter(({ isPinned }) => !isPinned).length > MAX_UNPINNED) {
            const oldest = this.stored.find((it) => !it.isPinned && !this.stored.some(({ parent }) => parent === it));
            if (!oldest)
                return;
            this.stored = this.stored.filter((it) => it !== oldest);
            this.spares.delete(oldest);
            this.release(oldest.owner);
        }
    }
    assertOpen() {
        if (this.isClosed)
            throw new errors/* RefailError */.oC('interrupted', 'The replay has been closed.');
    }
    async close() {
        this.isClosed = true;
        // A runner that did not start has failed its replay with that error, and left nothing to close.
        const started = await Promise.allSettled(this.roots);
        const closed = await Promise.allSettled(started.flatMap((it) => (it.status === 'fulfilled' ? it.value.close() : [])));
        const failure = closed.find((result) => result.status === 'rejected');
        if (failure)
            throw failure.reason;
    }
    /** A failure here costs no replay its result: a missing spare is opened when needed, and leftovers are swept later. */
    inBackground(what, work, onError) {
        work.catch((error) => {
            onError?.();
            if (!this.isClosed)
                this.logger.debug(`${what} in the background failed: ${(0,errors/* messageOf */.bD)(error)}`);
        });
    }
}

// EXTERNAL MODULE: ./src/replay/trials/earlier-steps.ts
var earlier_steps = __webpack_require__(90979);
// EXTERNAL MODULE: ./src/replay/trials/move.ts
var move = __webpack_require__(99848);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/replay/guest.ts
var guest = __webpack_require__(44651);
// EXTERNAL MODULE: ./src/replay/trials/step-inputs.ts
var step_inputs = __webpack_require__(94669);
;// CONCATENATED MODULE: ./src/replay/trials/repeat-steps.ts



/**
 * Runs steps again on top of their own output, after a move from the state `before`. False if they passed but seem to
 * have kept what they made of the old files. A step that fails stops the job as usual.
 */
async function repeatSteps(runner, before, repeats, deadline) {
    if (repeats.length === 0)
        return true;
    const { job } = runner;
    const { logger } = job.effects;
    const changed = [...new Set(repeats.flatMap(({ mustRead }) => mustRead))];
    const watcher = new step_inputs/* ReadWatcher */.l(job, changed);
    for (const { step, mustRead } of repeats) {
        const { reads } = await watcher.observe(() => runner.runEarlierStep(step, deadline));
        if (runner.hasStopped)
            return true;
        const read = new Set(reads?.files);
        const unread = mustRead.find((path) => !read.has(path));
        if (unread === undefined)
            continue;
        logger.debug(`Step ${step + 1} did not read ${unread} again, so its output may be stale.`);
        return false;
    }
    const isStale = await hasStaleCopies(job, before, changed);
    if (isStale)
        logger.debug('The repeated steps left a copy of a changed file as it was.');
    return !isStale;
}
/** `cp -r src out`, for one, reads every file again, but copies to `out/src` the second time. */
async function hasStaleCopies({ sandbox }, before, changed) {
    const { checkoutFolder = '', checkedOutSha = '' } = before;
    const patterns = new Set(changed.map((path) => `*${external_node_path_.posix.basename(path).replace(/[^\w.-]+/g, '*')}`));
    const program = (0,guest/* guestProgram */.B)(sandbox, 'stale-copies.sh');
    const { exitCode, text } = await (0,guest/* ask */.k)(sandbox, [...program, checkoutFolder, checkedOutSha, ...patterns]);
    return exitCode !== 0 || text !== '';
}

// EXTERNAL MODULE: ./src/replay/trials/request-keys.ts
var request_keys = __webpack_require__(24133);
// EXTERNAL MODULE: ./src/replay/trials/reuse.ts
var reuse = __webpack_require__(19909);
// EXTERNAL MODULE: ./src/replay/trials/tree-changes.ts
var tree_changes = __webpack_require__(18869);
;// CONCATENATED MODULE: ./src/replay/trials/tree-comparer.ts



/** Finds the files that a move would change. Each commit is diffed once, however many checkpoints there are. */
class TreeComparer {
    fixed;
    effects;
    deltas = new Map();
    constructor(fixed, effects) {
        this.fixed = fixed;
        this.effects = effects;
    }
    /** Undefined if the trees cannot be compared. */
    changes({ movableCheckout }, request) {
        if (!movableCheckout)
            return Promise.resolve([]);
        const { sources, logger } = this.effects;
        const compare = async () => {
            const revision = (0,request_keys/* shaToCheckOut */.GK)(request, movableCheckout.step);
            const { commit } = request;
            const target = revision === commit.sha ? commit : await sources.fetch({ repository: commit.repository, revision });
            return (0,tree_changes/* changesBetween */.i)(await this.deltaOf(movableCheckout.commit), await this.deltaOf(target));
        };
        return (0,errors/* optional */.lq)(compare(), ({ message }) => logger.debug(`Two trees could not be compared: ${message}`));
    }
    deltaOf(commit) {
        const delta = this.deltas.get(commit.tree) ?? (0,tree_changes/* treeDelta */.P)(this.effects.sources, this.fixed, commit);
        this.deltas.set(commit.tree, delta);
        return delta;
    }
}

;// CONCATENATED MODULE: ./src/replay/replayer.ts










/** Taking a checkpoint and restoring it costs about a second. */
const WORTH_A_CHECKPOINT_SECONDS = 2;
/** Opens no sandbox until the first replay. Replays run one at a time. */
function createReplayer(request, effects) {
    return new CheckpointReplayer(request, effects);
}
/** Starts each replay from the latest checkpoint whose steps would have done the same on its tree. See docs/trials.md. */
class CheckpointReplayer {
    request;
    effects;
    store;
    trees;
    /** The files as the tested commit's failed steps left them. */
    warm;
    /** The steps that have been seen to work on top of their own output. */
    repeatable = new Set();
    constructor(request, effects) {
        this.request = request;
        this.effects = effects;
        this.store = new CheckpointStore(effects.logger);
        this.trees = new TreeComparer(request.commit, effects);
    }
    async replay(options) {
        const started = this.effects.now();
        const attempt = {
            ...options,
            request: options.at ?? this.request,
            deadline: started + options.timeoutSeconds * 1000,
        };
        this.store.assertOpen();
        this.store.evict();
        // A replay whose sandbox was closed under it says nothing about the job, however it ended.
        const result = await this.run(attempt).finally(() => this.store.assertOpen());
        return { ...result, seconds: (this.effects.now() - started) / 1000 };
    }
    close() {
        return this.store.close();
    }
    async run(attempt) {
        const prepared = (await this.fromWarm(attempt)) ?? (await this.prepare(attempt));
        const { runner, start, from } = prepared;
        if (attempt.cpus !== undefined && !runner.hasStopped && !isAtFailedStep(from, attempt.request)) {
            const detail = `The step was not limited to ${(0,count/* count */.U)(attempt.cpus, 'CPU')}: that needs a snapshot, and this job allows none.`;
            runner.job.state.obstacles.push({ kind: 'unsupported', detail });
        }
        await runner.runFailedSteps(attempt.deadline, attempt);
        const result = { ...runner.result(), start };
        if (from && this.leavesWarmState(attempt, from))
            this.warm = this.keepWarm(runner, from);
        else
            this.store.release(runner);
        return result;
    }
    async prepare(attempt) {
        const { request, deadline, patch, cpus, isLast = false } = attempt;
        const begun = (await this.fromCheckpoint(attempt)) ?? {
            runner: await this.store.start(() => job_runner/* JobRunner */.o.start(request, this.effects, { patch })),
            start: 'job',
        };
        if (isAtFailedStep(begun.from, request))
            return begun;
        if (patch !== undefined || (isLast && cpus === undefined)) {
            await begun.runner.runUntilFailingStep(deadline);
            return begun;
        }
        let { from } = begun;
        const isClean = begun.start !== 'trial';
        const isPinned = isClean && isSameJob(request, this.request);
        const runner = await (0,earlier_steps/* runEarlierSteps */.N)(begun.runner, deadline, {
            afterSeconds: WORTH_A_CHECKPOINT_SECONDS,
            atEnd: isClean || cpus !== undefined,
            take: async (owner, isAtEnd) => {
                const checkpoint = await owner.checkpoint();
                if (!checkpoint)
                    return owner;
                from = { ...checkpoint, isClean, isPinned, owner, parent: from };
                this.store.add(from);
                return this.store.restore(from, { cpus: isAtEnd ? cpus : undefined, again: false });
            },
        });
        return { runner, start: begun.start, from };
    }
    /** Restores the latest checkpoint that stands for the request, and of those a clean one. */
    async fromCheckpoint(attempt) {
        const { request, deadline, cpus, isLast } = attempt;
        if (attempt.patch !== undefined)
            return undefined;
        const isOwn = (it) => it.isClean && (0,request_keys/* commitKey */.d9)(it.request) === (0,request_keys/* commitKey */.d9)(request);
        const candidates = this.store.all
            .filter((it) => hasSameSteps(it, request) && (isOwn(it) || !attempt.cleanStart))
            .sort((a, b) => b.state.nextStep - a.state.nextStep || Number(isOwn(b)) - Number(isOwn(a)));
        for (const from of candidates) {
            if ((0,request_keys/* commitKey */.d9)(from.request) !== (0,request_keys/* commitKey */.d9)(request)) {
                const changes = await this.trees.changes(from.state, request);
                if (!changes || !(0,reuse/* standsFor */.j)(from.state, request.plan, changes))
                    continue;
            }
            const limit = isAtFailedStep(from, request) ? cpus : undefined;
            const runner = await this.store.restore(from, { cpus: limit, again: !isLast });
            if (await (0,move/* moveTo */.t)(runner, request, deadline))
                return { runner, from, start: isOwn(from) ? 'checkpoint' : 'trial' };
            this.store.release(runner);
        }
        return undefined;
    }
    async fromWarm(attempt) {
        const { request, deadline, cpus, isLast } = attempt;
        const isAllowed = attempt.instead?.warm && !attempt.cleanStart && attempt.patch === undefined;
        const from = isAllowed ? await this.warm : undefined;
        if (!from || !hasSameSteps(from, request) || !isAtFailedStep(from, request))
            return undefined;
        const isSameCommit = (0,request_keys/* commitKey */.d9)(from.request) === (0,request_keys/* commitKey */.d9)(request);
        const changes = await this.trees.changes(from.state, request);
        const repeats = isSameCommit ? [] : changes && (0,reuse/* stepsToRepeat */.m)(from.state, request.plan, changes);
        if (!repeats)
            return undefined;
        const runner = await this.store.restore(from, { cpus, again: !isLast });
        if ((await (0,move/* moveTo */.t)(runner, request, deadline)) && (await repeatSteps(runner, from.state, repeats, deadline))) {
            if (!runner.hasStopped)
                for (const { step } of repeats)
                    this.repeatable.add(step);
            // Until a step has passed on top of its own output, its failure may only mean that it cannot, as with `mkdir`.
            if (repeats.every(({ step }) => this.repeatable.has(step)))
                return { runner, from, start: 'trial' };
        }
        this.store.release(runner);
        return undefined;
    }
    /** Whether this was the tested commit's first run of its failed steps, as the workflow has them. */
    leavesWarmState({ request, instead, only, env, cpus, isLast }, from) {
        const isPlain = [instead, only, env, cpus].every((option) => option === undefined);
        return (!this.warm &&
            !isLast &&
            isPlain &&
            from.isPinned &&
            isSameJob(request, this.request) &&
            isAtFailedStep(from, request));
    }
    /** Runs in the background, while the caller reads the replay's result. */
    async keepWarm(owner, parent) {
        const checkpoint = await owner.checkpoint(parent.state).catch((error) => {
            this.effects.logger.debug(`What the failed steps left behind was not kept: ${(0,errors/* messageOf */.bD)(error)}`);
        });
        if (!checkpoint) {
            this.store.release(owner);
            return undefined;
        }
        const warm = { ...checkpoint, isClean: false, isPinned: true, owner, parent };
        this.store.prepareSpare(warm);
        return warm;
    }
}
function hasSameSteps({ request, state }, other) {
    return (0,request_keys/* setUpKey */.dg)(request, state.nextStep) === (0,request_keys/* setUpKey */.dg)(other, state.nextStep);
}
function isAtFailedStep(checkpoint, { plan }) {
    return checkpoint !== undefined && plan.steps[checkpoint.state.nextStep]?.failed === true;
}
function isSameJob(a, b) {
    return (0,request_keys/* commitKey */.d9)(a) === (0,request_keys/* commitKey */.d9)(b) && (0,request_keys/* setUpKey */.dg)(a, Infinity) === (0,request_keys/* setUpKey */.dg)(b, Infinity);
}

// EXTERNAL MODULE: ./src/pipeline/investigate/diagnose-replay.ts + 2 modules
var diagnose_replay = __webpack_require__(12258);
;// CONCATENATED MODULE: ./src/pipeline/investigate/replays.ts





function openReplayer(target, context) {
    const replayer = createReplayer(replayRequest(target, context), replayEffects(context));
    return {
        replay: (options) => replayer.replay(options),
        // The next run removes what is left behind, so a failed cleanup must not cost this run its verdict.
        close: () => (0,errors/* optional */.lq)(replayer.close(), ({ message }) => context.logger.warn(message)),
    };
}
function replayRequest({ plan, run, pullRequest, source, trust, lifetimeSeconds, linksTemporaryFolder }, { settings, github }) {
    return {
        plan,
        run,
        pullRequest,
        commit: source.commit,
        trust,
        lifetimeSeconds,
        linksTemporaryFolder,
        image: settings.image,
        ...github,
    };
}
function replayEffects({ executor, sources, runs, sanitizer, logger, ui, now }) {
    const onEvent = (event) => {
        if (event.kind === 'secret')
            sanitizer.hide(event.value);
        else if (event.kind === 'step-started')
            ui.stepStarted(event.name);
        else
            ui.stepEnded(event.step);
    };
    return { executor, sources, runs, logger, now, onEvent };
}
/**
 * On a runner `/tmp` and the workspace are one file system, and in the sandbox that takes making `/tmp` a link. Programs
 * can notice a link too, so only a job that is seen to rename between the two gets it.
 */
async function startReplays(target, context) {
    const replayer = openReplayer(target, context);
    const first = await firstReplay(replayer, target, context).catch(async (error) => {
        await replayer.close();
        throw error;
    });
    const mayLink = !target.linksTemporaryFolder && !target.plan.container && context.settings.image === undefined;
    const hasCrossed = (diagnosis) => diagnosis?.excerpt.some(sandbox_symptoms/* crossesFileSystems */.l) ?? false;
    if (!mayLink || target.originals.some(hasCrossed) || ![first.earlierFailure, ...first.diagnoses].some(hasCrossed)) {
        return { target, replayer, first };
    }
    context.logger.info('A step could not move a file across file systems, so /tmp joins the workspace');
    await replayer.close();
    return startReplays({ ...target, linksTemporaryFolder: true }, context);
}
function firstReplay(replayer, target, context) {
    const { settings, logger } = context;
    const { plan, source, timeoutSeconds } = target;
    logger.info(`Replaying "${plan.name}" at ${(0,names/* shortSha */.Fu)(source.tested.sha)}`);
    const isLast = settings.experiments.length === 0 && settings['fix-command'] === undefined && (settings.attempts ?? 1) === 1;
    // The packages are listed in case they turn out to have drifted.
    return (0,diagnose_replay/* replayAndDiagnose */.pl)(replayer, { timeoutSeconds, isLast, listsPackages: true }, target, context);
}


/***/ }),

/***/ 61917:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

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




/** GitHub's own limit on a job's outputs. */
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
/** Parses `NAME=value` and `NAME<<DELIMITER`, by whichever operator comes first. Nothing is unquoted or trimmed. */
function* assignments(file, text) {
    const malformed = (reason) => new _step_error_js__WEBPACK_IMPORTED_MODULE_2__/* .StepError */ .z(`Unable to process file command '${file}' successfully.\n##[error]${reason}`);
    const lines = text.split('\n');
    for (let index = 0; index < lines.length; index++) {
        const line = lines[index];
        if (!line)
            continue;
        const [name, value] = (0,_workflow_command_js__WEBPACK_IMPORTED_MODULE_3__/* .splitOnce */ .E2)(line, '=');
        if (value !== undefined && !name.includes('<<')) {
            yield [name, value];
            continue;
        }
        const [blockName, delimiter] = (0,_workflow_command_js__WEBPACK_IMPORTED_MODULE_3__/* .splitOnce */ .E2)(line, '<<');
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
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E2: () => (/* binding */ splitOnce),
/* harmony export */   Q8: () => (/* binding */ parseWorkflowCommand),
/* harmony export */   R8: () => (/* binding */ noExports)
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
function noExports() {
    return { env: new Map(), path: [], outputs: new Map(), state: new Map() };
}


/***/ }),

/***/ 60975:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   As: () => (/* binding */ emptySecretsOf),
/* harmony export */   Si: () => (/* binding */ jobContexts),
/* harmony export */   cE: () => (/* binding */ runnerContext),
/* harmony export */   jQ: () => (/* binding */ stepsContext)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _settings_credential_binding_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(66972);


/** The expression contexts that do not depend on the step. */
function jobContexts(job) {
    const { plan } = job.request;
    return {
        ...plan.contexts,
        github: job.github,
        runner: runnerContext(job),
        job: jobContext(plan, job.state.status),
        secrets: boundSecrets(job),
        env: Object.fromEntries(job.state.env),
    };
}
/** Secrets are empty in a replay, except those bound with `credentials`, which hold the proxy's placeholder. */
function boundSecrets({ sandbox }) {
    return Object.fromEntries(Object.entries(sandbox.env).filter(([variable, value]) => value === (0,_settings_credential_binding_js__WEBPACK_IMPORTED_MODULE_1__/* .placeholderFor */ .fr)({ variable })));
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
/** The `job` context. Names replace Docker's ids. */
function jobContext({ container, services }, status) {
    const network = 'refail';
    const described = services.map(({ name, ports }) => {
        const mapped = ports.map(({ host, container }) => [container, String(host ?? container)]);
        return [name, { id: name, network, ports: Object.fromEntries(mapped) }];
    });
    return {
        status,
        ...(container && { container: { id: 'job', network } }),
        ...(services.length > 0 && { services: Object.fromEntries(described) }),
    };
}


/***/ }),

/***/ 45402:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   h: () => (/* binding */ processEnvironment)
/* harmony export */ });
/* harmony import */ var _model_names_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(81601);
/* harmony import */ var _contexts_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(60975);


/** The members of the `github` context that the runner also exports as variables. `token` is not among them. */
const EXPORTED = `action action_path action_ref action_repository actor actor_id api_url base_ref env event_name event_path
  graphql_url head_ref job output path ref ref_name ref_protected ref_type repository repository_id repository_owner
  repository_owner_id retention_days run_attempt run_id run_number server_url sha state step_summary triggering_actor
  workflow workflow_ref workflow_sha workspace`.split(/\s+/);
/** The environment for the job's next process. `own` is the step's `env`, inputs and state. */
function processEnvironment(job, github = job.github, own = {}) {
    const chosen = {
        ...job.sandbox.env,
        CI: 'true',
        ...job.request.plan.container?.env,
        ...Object.fromEntries(job.state.env),
        ...own,
    };
    return validForProcess({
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
/** Drops what a process environment cannot hold: a name that contains `=`, and the rest of a value after a NUL. */
function validForProcess(env) {
    return Object.fromEntries(Object.entries(env)
        .filter(([name]) => _model_names_js__WEBPACK_IMPORTED_MODULE_0__/* .variableNameSchema */ .X7.safeParse(name).success)
        .map(([name, value]) => [name, value.replace(/\0.*/s, '')]));
}


/***/ }),

/***/ 44651:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ guestProgram),
/* harmony export */   k: () => (/* binding */ ask)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);

/** The default time limit is the runner's own for `hashFiles`. */
const TIMEOUT_SECONDS = 120;
const MAX_OUTPUT_LENGTH = 64 * 1024;
/** The command line for one of the programs in `src/guest/replay`. */
function guestProgram({ paths }, name) {
    return [...(name.endsWith('.sh') ? ['/bin/sh'] : paths.node), node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(paths.guest, 'replay', name)];
}
/**
 * Runs a command in the sandbox and returns its short output. A step may have replaced the program, so that is
 * untrusted.
 */
async function ask(sandbox, argv, options = {}) {
    let text = '';
    const result = await sandbox.run({
        argv,
        cwd: sandbox.paths.work,
        env: sandbox.env,
        timeoutSeconds: TIMEOUT_SECONDS,
        ...options,
        onOutput: (chunk) => {
            if (text.length < MAX_OUTPUT_LENGTH)
                text += chunk;
        },
    });
    return { ...result, text: text.trim() };
}


/***/ }),

/***/ 26521:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  o: () => (/* binding */ JobRunner)
});

// EXTERNAL MODULE: ./src/model/plan.ts
var model_plan = __webpack_require__(67978);
// EXTERNAL MODULE: ./src/workflow/expressions.ts
var expressions = __webpack_require__(44070);
// EXTERNAL MODULE: ./src/workflow/syntax.ts
var syntax = __webpack_require__(73110);
// EXTERNAL MODULE: ./src/model/errors.ts
var errors = __webpack_require__(87206);
// EXTERNAL MODULE: ./src/model/names.ts
var names = __webpack_require__(81601);
// EXTERNAL MODULE: ./src/replay/step-error.ts
var step_error = __webpack_require__(60570);
;// CONCATENATED MODULE: ./src/replay/action-archives.ts




/**
 * Stores remote actions as tar files in the sources folder. Each is fetched once, so every replay gets the same commit.
 */
class ActionArchives {
    sources;
    #archives = new Map();
    #shas;
    constructor(sources, shas) {
        this.sources = sources;
        this.#shas = new Map(Object.entries(shas).map(([name, sha]) => [name.toLowerCase(), sha]));
    }
    /** Returns the archive's path, relative to the sources folder. */
    get({ repository, ref }) {
        const name = `${(0,names/* fullName */.fq)(repository)}@${ref}`;
        let archive = this.#archives.get(name);
        if (!archive) {
            const fetched = this.sources.fetch({
                repository,
                revision: this.#shas.get(name.toLowerCase()) ?? ref,
                isAction: true,
            });
            archive = (0,step_error/* fetchOrFailStep */.o)(`The action ${name}`, fetched.then((commit) => this.sources.archive(commit)));
            this.#archives.set(name, archive);
        }
        return archive;
    }
    /** Starts fetching the actions that the job will certainly need, so that they download while the sandbox starts. */
    prefetch(plan, logger) {
        for (const { step, treatment, ranOriginally } of (0,model_plan/* stepsToFailure */.J8)(plan)) {
            if (step.kind !== 'uses' || step.action.kind !== 'remote' || treatment.kind !== 'run' || !ranOriginally)
                continue;
            // The step that needs the action awaits the same promise, and fails with this error if it is reached.
            this.get(step.action).catch((error) => logger.debug(`Prefetching failed: ${(0,errors/* messageOf */.bD)(error)}`));
        }
    }
}

// EXTERNAL MODULE: ./src/replay/contexts.ts
var contexts = __webpack_require__(60975);
// EXTERNAL MODULE: ./src/replay/step-context.ts
var step_context = __webpack_require__(69339);
// EXTERNAL MODULE: ./src/replay/steps/frame.ts
var steps_frame = __webpack_require__(15846);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/model/egress.ts
var egress = __webpack_require__(11494);
// EXTERNAL MODULE: ./src/model/source.ts
var source = __webpack_require__(75180);
// EXTERNAL MODULE: ./src/text/paths.ts
var paths = __webpack_require__(58559);
// EXTERNAL MODULE: ./src/replay/guest.ts
var guest = __webpack_require__(44651);
// EXTERNAL MODULE: ./src/log/text.ts
var log_text = __webpack_require__(43271);
// EXTERNAL MODULE: ./src/replay/environment.ts
var environment = __webpack_require__(45402);
// EXTERNAL MODULE: ./src/replay/steps/process.ts + 2 modules
var process = __webpack_require__(57556);
;// CONCATENATED MODULE: ./src/replay/steps/own-program.ts






/** Runs one of refail's own programs for a step. Its failure is never the project's fault, so it adds an obstacle. */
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
/** Unpacks a tar archive in the sandbox. `archive` is relative to the sources folder. */
async function unpackArchive(run, archive, folder) {
    const { sandbox } = run.job;
    const argv = [...(0,guest/* guestProgram */.B)(sandbox, 'unpack.sh'), external_node_path_.posix.join(sandbox.paths.sources, archive), folder];
    await runOwnProgram(run, { argv, failure: `An archive could not be unpacked into ${folder}` });
}

;// CONCATENATED MODULE: ./src/replay/stand-ins/checkout-target.ts



async function checkoutTarget({ job, planned }, inputs) {
    const { run, commit } = job.request;
    const repository = inputs.text('repository') === '' ? run.repository : (0,names/* parseRepository */.SU)(inputs.text('repository'));
    if (!repository) {
        throw new step_error/* StepError */.z(`Invalid repository '${inputs.text('repository')}'. Expected format {owner}/{repo}.`);
    }
    const depth = Math.floor(Number(inputs.text('fetch-depth') || '1'));
    const history = { depth: depth > 0 ? depth : 0, tags: inputs.flag('fetch-tags') };
    const fetch = (revision) => (0,step_error/* fetchOrFailStep */.o)(`${(0,names/* fullName */.fq)(repository)} at ${revision}`, fetchCommit(job, { repository, revision, ...history }));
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
    // The run's own ref may have moved since. Unless the log gives a SHA, it means the commit that is being replayed.
    const isOwnRef = isOwn && (ownRef === asked || ownRef.replace(/^refs\/(?:heads|tags)\//, '') === asked);
    const ref = isOwnRef ? ownRef : await qualified(job, repository, asked);
    return { commit: await fetch(planned.checkedOutSha ?? (isOwnRef ? commit.sha : ref)), ref, history };
}
/**
 * Expands a short name to a full ref. It is a tag only if just the tag exists, since a branch may have been deleted.
 */
async function qualified({ effects }, repository, name) {
    if (name.startsWith('refs/'))
        return name;
    const exists = (revision) => effects.sources.fetch({ repository, revision }).then(() => true, (error) => {
        if (!(0,errors/* isRefailError */.qr)(error, 'input', 'authentication', 'setup'))
            throw error;
        effects.logger.debug(`${revision} of ${(0,names/* fullName */.fq)(repository)} is taken not to exist: ${error.message}`);
        return false;
    });
    const [branch, tag] = [`refs/heads/${name}`, `refs/tags/${name}`];
    return !(await exists(branch)) && (await exists(tag)) ? tag : branch;
}
async function fetchCommit({ request, effects }, wanted) {
    const { commit } = request;
    const isFetched = wanted.revision === commit.sha && wanted.depth === 1 && !wanted.tags;
    return isFetched ? commit : effects.sources.fetch(wanted);
}

// EXTERNAL MODULE: ./src/replay/stand-ins/origin.ts
var origin = __webpack_require__(94803);
;// CONCATENATED MODULE: ./src/replay/stand-ins/checkout.ts










/** The exit code with which checkout.sh reports that the sandbox has no git. */
const NO_GIT = 90;
/** These are always set, so that checkout.sh does not read the job's own variables of the same names. */
const NO_OPTIONS = { CLEAN: '', SPARSE: '', CONE: '', SUPERPROJECT: '', MOVE_FROM: '', ORIGIN_HEAD: '', PULL_REFS: '' };
/** Replaces actions/checkout. The host only fetches the commit, and git writes the files inside the sandbox. */
async function checkOut(run, inputs) {
    const { folders, request, state } = run.job;
    const path = external_node_path_.posix.relative(folders.workspace, external_node_path_.posix.resolve(folders.workspace, inputs.text('path')));
    const folder = (0,paths/* safeJoin */.gt)(folders.workspace, path);
    if (folder === undefined) {
        throw new step_error/* StepError */.z(`Repository path '${inputs.text('path')}' is not under '${folders.workspace}'`);
    }
    const target = await checkoutTarget(run, inputs);
    const { commit, ref } = target;
    const isOwn = (0,names/* isSameRepository */.ve)(commit.repository, request.run.repository);
    // Trust was decided from the job's own steps, which do not show what a composite action checks out.
    const isUnvetted = (0,egress/* isOwnCode */.K)(request.trust) && run.frame.depth > 0 && commit.sha !== request.commit.sha;
    if (isUnvetted && !(isOwn && (await (0,step_error/* fetchOrFailStep */.o)('The commit', run.job.effects.sources.isOnOwnRef(commit))))) {
        throw new step_error/* StepError */.z("A composite action checks out code that is not the repository's own, in a replay that trusts the job.", 'unsupported');
    }
    const { movesFrom } = run.frame;
    const usedGit = await write(run, target, folder, {
        CLEAN: String(inputs.flag('clean', true)),
        SPARSE: inputs.lines('sparse-checkout').join('\n'),
        CONE: String(inputs.flag('sparse-checkout-cone-mode', true)),
        MOVE_FROM: movesFrom ?? '',
        ...(isOwn && run.job.sandbox.servesGitFetches && (0,origin/* originOptions */.j)(request)),
    });
    if (isOwn || path === '') {
        const isOnly = movesFrom !== undefined || state.checkedOutSha === undefined;
        const canMove = isOnly && isOwn && usedGit && run.frame.depth === 0;
        state.movableCheckout = canMove ? { step: run.job.request.plan.steps.indexOf(run.planned), commit } : undefined;
    }
    if (path === '' || movesFrom !== undefined || (isOwn && state.checkedOutSha === undefined)) {
        state.checkedOutSha = commit.sha;
        state.checkoutFolder = folder;
        await applyPatch(run, folder);
    }
    const submodules = inputs.text('submodules').toLowerCase();
    if (usedGit && movesFrom === undefined && ['true', 'recursive'].includes(submodules)) {
        await checkOutSubmodules(run, target, folder, submodules === 'recursive');
    }
    if (inputs.flag('lfs')) {
        state.obstacles.push({ kind: 'unsupported', detail: 'Files in Git LFS were checked out as pointers.' });
    }
    const output = [`Checked out ${(0,names/* fullName */.fq)(commit.repository)} at ${commit.sha}.`];
    return { outcome: 'success', outputs: { ref, commit: commit.sha }, output };
}
/** Writes the commit's files. Returns false if the sandbox has no git and an archive was used, as on a runner. */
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
    const archive = await (0,step_error/* fetchOrFailStep */.o)(`An archive of ${(0,names/* fullName */.fq)(commit.repository)}`, effects.sources.archive(commit));
    await unpackArchive(run, archive, folder);
    return false;
}
const COMMIT_PATCH = `cd "$0"
git apply --index --whitespace=nowarn "$1"
git -c user.name=refail -c user.email=refail@localhost commit --quiet --amend --no-edit --no-verify --allow-empty`;
async function applyPatch(run, folder) {
    const { patch, sandbox, folders, state } = run.job;
    if (patch === undefined)
        return;
    const path = external_node_path_.posix.join(folders.temp, 'fix.patch');
    await sandbox.writeFiles([{ path, content: patch }]);
    // The patch is committed, as its reader would commit it. Otherwise a check for uncommitted changes would fail on it.
    const argv = ['/bin/sh', '-ec', COMMIT_PATCH, folder, path];
    await runOwnProgram(run, { argv, failure: 'The patch could not be applied' });
    state.patched = true;
}
async function checkOutSubmodules(run, top, root, recursive) {
    const { sources } = run.job.effects;
    const history = { depth: top.history.depth, tags: false };
    const queue = [{ commit: top.commit, folder: root }];
    for (const parent of recursive ? queue : queue.slice()) {
        for (const submodule of await (0,step_error/* fetchOrFailStep */.o)('The list of submodules', sources.submodules(parent.commit))) {
            if (queue.length > source/* MAX_SUBMODULES */.z) {
                throw new step_error/* StepError */.z(`A replay checks out at most ${source/* MAX_SUBMODULES */.z} submodules.`, 'unsupported');
            }
            const { repository, sha, path } = submodule;
            if (!repository) {
                await cloneFromElsewhere(run, parent.folder, submodule);
                continue;
            }
            const commit = await (0,step_error/* fetchOrFailStep */.o)(`The submodule ${path}`, sources.fetch({ repository, revision: sha, ...history }));
            const folder = external_node_path_.posix.join(parent.folder, path);
            await write(run, { commit, ref: '', history }, folder, { SUPERPROJECT: parent.folder });
            queue.push({ commit, folder });
        }
    }
}
/** Clones a submodule that is not on GitHub. The host fetches only from GitHub, so git does it through the proxy. */
async function cloneFromElsewhere(run, superproject, { path }) {
    const argv = ['git', '-C', superproject, 'submodule', 'update', '--init', '--recursive', '--', path];
    await runOwnProgram(run, { argv, failure: `The submodule ${path} could not be cloned` });
}

;// CONCATENATED MODULE: ./src/replay/stand-ins/compiler-cache.ts


/** Options such as `--show-stats` do nothing. Any other arguments are the compiler's command line. */
const PASS_THROUGH = '#!/bin/sh\ncase $1 in -* | "") exit 0 ;; esac\nexec "$@"\n';
/** Replaces the action that installs sccache, which needs a token. Builds name it as a wrapper, so it has to exist. */
async function standInForSccache({ job }) {
    const folder = external_node_path_.posix.join(job.folders.temp, '_aliases/sccache');
    const path = external_node_path_.posix.join(folder, 'sccache');
    await job.sandbox.writeFiles([{ path, content: PASS_THROUGH, executable: true }]);
    (0,process/* applyExports */.u1)(job.state, { env: new Map([['SCCACHE_PATH', path]]), path: [folder] });
    return { outcome: 'success', output: ['sccache runs the compiler directly, because a replay has no caches.'] };
}

// EXTERNAL MODULE: ./node_modules/minimatch/dist/esm/index.min.js
var index_min = __webpack_require__(90100);
// EXTERNAL MODULE: ./src/replay/steps/step-run.ts + 1 modules
var step_run = __webpack_require__(11863);
;// CONCATENATED MODULE: ./src/replay/stand-ins/download-artifact.ts






/**
 * The pattern is untrusted and is matched on the host, and brace expansion grows exponentially, so both are limited.
 */
const MAX_PATTERN_LENGTH = 1024;
const MAX_ALTERNATIVES = 256;
const MAX_MANIFEST_BYTES = 64 * 1024;
/** Replaces actions/download-artifact, using the artifacts of the original run. */
async function downloadArtifacts(run, step, inputs) {
    const { job } = run;
    const { request, effects, folders, sandbox } = job;
    const isOwn = (name, own) => ['', own.toLowerCase()].includes(inputs.text(name).toLowerCase());
    if (!isOwn('run-id', String(request.run.id)) || !isOwn('repository', (0,names/* fullName */.fq)(request.run.repository))) {
        return (0,step_run/* leaveOut */.ov)(run, "It downloads another run's artifacts.", 'skipped-step');
    }
    const artifacts = chosen(await (0,step_error/* fetchOrFailStep */.o)("The run's artifacts", effects.runs.artifacts(request.run)), inputs);
    const folder = external_node_path_.posix.resolve(folders.workspace, inputs.text('path').replace(/^~(?=\/|$)/, sandbox.paths.home));
    // Since version 5 of the action, a single artifact is not put in a folder of its own.
    const isMerged = inputs.text('name') !== '' ||
        inputs.flag('merge-multiple') ||
        (artifacts.length === 1 && (await majorOf(job, step)) >= 5);
    for (const artifact of artifacts)
        await download(job, artifact, isMerged ? folder : external_node_path_.posix.join(folder, artifact.name), inputs.flag('skip-decompress'));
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
        throw new step_error/* StepError */.z('The `pattern` input of download-artifact is too long.', 'unsupported');
    const glob = new index_min/* Minimatch */.VR(pattern, { braceExpandMax: MAX_ALTERNATIVES });
    return artifacts.filter(({ name }) => glob.match(name));
}
/** The action's major version. A ref that does not show it, such as a SHA, is looked up. */
async function majorOf({ effects }, { action }) {
    if (action.kind !== 'remote')
        return Infinity;
    const named = /^v(\d+)/.exec(action.ref)?.[1];
    if (named !== undefined)
        return Number(named);
    const { sources, logger } = effects;
    const reading = sources
        .fetch({ repository: action.repository, revision: action.ref, isAction: true })
        .then((commit) => sources.readFile(commit, 'package.json', MAX_MANIFEST_BYTES));
    const manifest = await (0,errors/* optional */.lq)(reading, ({ message }) => logger.debug(message));
    return Number(/"version":\s*"(\d+)/.exec(new TextDecoder().decode(manifest))?.[1] ?? Infinity);
}
async function download({ request, effects, sandbox }, artifact, folder, keepArchive) {
    if (artifact.expired)
        throw new step_error/* StepError */.z(`The artifact ${artifact.name} has expired.`, 'unsupported');
    const files = await (0,step_error/* fetchOrFailStep */.o)(`The artifact ${artifact.name}`, effects.runs.artifactFiles(request.run, artifact, { keepArchive }));
    try {
        await sandbox.writeFiles([...files].map(([path, content]) => ({ path: external_node_path_.posix.join(folder, path), content })));
    }
    catch (error) {
        // The workflow chose the folder, so this error fails the step and does not mean that the sandbox is broken.
        if (!(0,errors/* isRefailError */.qr)(error, 'setup'))
            throw error;
        effects.logger.debug(`Writing the artifact ${artifact.name} failed: ${error.message}`);
        throw new step_error/* StepError */.z(`The artifact ${artifact.name} could not be written to ${folder}.`, 'unsupported');
    }
}

;// CONCATENATED MODULE: ./src/replay/stand-ins/logged-exports.ts


const MAX_PATHS = 20;
/** Sets the variables that the log shows an action to have exported, for a step in which that action does not run. */
async function adoptLoggedExports({ job, planned }) {
    const { sandbox, state } = job;
    const entries = Object.entries(planned.loggedExports ?? {});
    // A folder outside the home is something that the action installed, and this machine may lack it.
    const paths = entries
        .map(([, value]) => value)
        .filter((value) => value.startsWith('/') && !value.startsWith(`${sandbox.paths.home}/`));
    const script = 'for path; do if [ -e "$path" ]; then echo "$path"; fi; done';
    const found = paths.length > 0 ? await (0,guest/* ask */.k)(sandbox, ['/bin/sh', '-c', script, 'sh', ...paths.slice(0, MAX_PATHS)]) : undefined;
    const existing = found?.text.split('\n') ?? [];
    const usable = entries.filter(([, value]) => !paths.includes(value) || existing.includes(value));
    (0,process/* applyExports */.u1)(state, { env: new Map(usable), path: [] });
}

// EXTERNAL MODULE: ./src/plan/actions/roles.ts
var roles = __webpack_require__(51994);
;// CONCATENATED MODULE: ./src/replay/stand-ins/pinned-version.ts


const MAX_FILE_BYTES = 1024 * 1024;
/** Set-up actions that really run: the input for the version, and where the repository can name one in its place. */
const INSTALLERS = new Map([
    ['uv', { input: 'version', files: ['uv.toml', 'pyproject.toml'], setting: /^\s*required-version\b/m }],
    ['pnpm', { input: 'version', files: ['package.json'], setting: /"packageManager"/ }],
    ['bun', { input: 'bun-version', files: ['package.json'], setting: /"bun(?:@|"\s*:)/ }],
]);
/**
 * Asks for the version that ran originally, where the action would take today's latest. A version that the repository
 * names is left alone, because it may be the very thing that the change changed.
 */
async function withLoggedVersion(job, { action }, inputs) {
    const tool = (0,roles/* toolOf */.wS)(action) ?? '';
    const [installer, version] = [INSTALLERS.get(tool), job.request.plan.toolVersions[tool]];
    const namesFile = Object.entries(inputs.all()).some(([name, value]) => name.endsWith('file') && value !== '');
    if (!installer || version === undefined || namesFile)
        return inputs;
    const folder = external_node_path_.posix.resolve(job.folders.workspace, inputs.text('working-directory'));
    const files = await job.sandbox.readFiles(installer.files.map((name) => external_node_path_.posix.join(folder, name)), MAX_FILE_BYTES);
    const isNamed = [...files.values()].some((bytes) => installer.setting.test(Buffer.from(bytes).toString()));
    return isNamed ? inputs : inputs.with({ [installer.input]: version });
}

// EXTERNAL MODULE: ./node_modules/semver/index.js
var semver = __webpack_require__(62088);
var semver_default = /*#__PURE__*/__webpack_require__.n(semver);
// EXTERNAL MODULE: ./src/replay/steps/failure.ts
var failure = __webpack_require__(44133);
// EXTERNAL MODULE: ./src/text/tool-versions.ts
var tool_versions = __webpack_require__(79299);
;// CONCATENATED MODULE: ./src/replay/stand-ins/tool-versions.ts





/** Records the version on PATH of each tool that the original log names, unless a set-up step already recorded one. */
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
    // Java first prints the proxy options, whose IP address looks like a version. Java 8 calls itself 1.8.0_392.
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
        // The tool cache puts a hyphen before Java's build number, which semver would read as a pre-release.
        version: name.replace(/-(?=\d)/, '+'),
        folder: external_node_path_.posix.join(root, name, system.architecture),
    }));
}

;// CONCATENATED MODULE: ./src/replay/stand-ins/toolchains.ts

const JAVA_DISTRIBUTIONS = new Map([
    ['temurin', 'Temurin-Hotspot'],
    ['zulu', 'Zulu'],
    ['corretto', 'Corretto'],
    ['microsoft', 'Microsoft'],
]);
/** The known toolchains, by the tool's name in `JobPlan.toolVersions`. */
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
        activation: activateJava,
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
function activateJava({ version, folder }, inputs) {
    if (folder === undefined)
        return { outputs: { version } };
    const element = (name, value) => `<${name}>${value.replace(/[<&]/g, '')}</${name}>`;
    const provides = element('version', inputs.text('java-version') || version) + element('vendor', inputs.text('distribution'));
    const toolchain = `<type>jdk</type><provides>${provides}</provides><configuration>${element('jdkHome', folder)}</configuration>`;
    return {
        env: { JAVA_HOME: folder },
        homeFiles: { '.m2/toolchains.xml': `<toolchains><toolchain>${toolchain}</toolchain></toolchains>\n` },
        outputs: { version, path: folder },
    };
}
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


const wanted_version_MAX_FILE_BYTES = 256 * 1024;
/** Matches a list of versions or a special build, such as PyPy. A plain version number cannot describe either. */
const SPECIAL_BUILD = /\n|pypy|graalpy|jruby|truffleruby|head|nightly|beta|canary|\dt\b/i;
/** Finds the version in a version file, by the file's name. Any other file holds only the version. */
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
    // The log keeps one version for each tool, which may be another step's if the job sets the tool up twice.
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
/**
 * Reads the step's version file. Returns '' if none is named or found by default, and undefined if it cannot be read.
 */
async function versionInFile({ sandbox, folders }, { tool, toolchain, inputs }) {
    const { input, otherwise } = toolchain.versionFile ?? {};
    const named = input === undefined ? '' : inputs.text(input);
    const file = named || otherwise;
    if (!file)
        return '';
    const path = external_node_path_.posix.resolve(folders.workspace, file);
    const content = (await sandbox.readFiles([path], wanted_version_MAX_FILE_BYTES)).get(path);
    if (typeof content !== 'object')
        return named ? undefined : '';
    return patternFor(external_node_path_.posix.basename(path), tool).exec(new TextDecoder().decode(content))?.[1]?.slice(0, 200);
}
function patternFor(fileName, tool) {
    if (fileName === '.tool-versions')
        return new RegExp(`^${TOOL_VERSIONS_NAMES.get(tool) ?? tool} +(\\S+)`, 'm');
    return VERSION_IN_FILE.get(fileName) ?? /^[ \t]{0,9}([^\s#]+)/m;
}

;// CONCATENATED MODULE: ./src/replay/stand-ins/set-up-toolchain.ts









/**
 * Sets up a tool. It tries the machine's matching version, then the action itself, then the closest installed version.
 */
async function setUpToolchain(run, step, inputs, runAction) {
    const { job } = run;
    const tool = (0,roles/* toolOf */.wS)(step.action) ?? '';
    const toolchain = TOOLCHAINS.get(tool);
    if (!toolchain)
        return runAction(inputs);
    const wanted = await wantedVersion(job, { tool, toolchain, step, inputs });
    const extras = toolchain.extras.filter((name) => !['', 'false', 'default'].includes(inputs.text(name)));
    const setup = { run, inputs, job, uses: step.uses, tool, toolchain, wanted, extras };
    const installations = await installationsOf(setup, inputs);
    const fitting = installations.find((installation) => fits(installation, wanted.range));
    if (fitting && extras.length === 0)
        return activate(setup, fitting);
    const before = { obstacles: job.state.obstacles.length, deniedHosts: job.sandbox.deniedHosts() };
    const ending = await runAction(pinned(setup, inputs)).catch((error) => (0,failure/* failureOf */.g)(run, error));
    if (ending.outcome !== 'success')
        return { ...ending, ...(await useClosestVersion(setup, installations, before)) };
    const version = await versionOnPath(job, tool);
    if (version !== undefined)
        job.state.toolVersions.set(tool, version);
    return ending;
}
/** Uses the closest installed version after the action failed. Returns undefined when no version is installed. */
async function useClosestVersion(setup, installations, before) {
    const { job, uses, tool, wanted, extras } = setup;
    const { state, sandbox } = job;
    const within = (range) => installations.find((each) => fits(each, range));
    const close = within(wanted.range) ?? within(nearRange(setup));
    const substitute = close ?? installations.find(({ folder }) => folder === undefined) ?? installations[0];
    const problem = `${uses} could not set up ${[tool, wanted.text].filter(Boolean).join(' ')}`;
    if (!substitute) {
        state.obstacles.push({ kind: 'missing-tool', detail: `${problem}, and this machine has none.`, setting: 'image' });
        return undefined;
    }
    const without = extras.length > 0 ? `, without the step's ${extras.join(' and ')}` : '';
    const note = `${problem}, so this machine's ${substitute.version} was used${without}.`;
    state.notes.push(note);
    // The job has the tool now, so the obstacles that the action met are dropped.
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
/**
 * The installed versions in the action's order of preference: the tool cache first, unless the step names no version.
 */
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
/** The range of versions that are close enough to the wanted one to be unlikely to change a result. */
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
async function activate({ run, inputs, job, tool, toolchain }, installation) {
    const { sandbox, folders, state } = job;
    const { version, folder } = installation;
    const { env = {}, path = [], aliases = {}, homeFiles = {}, outputs, } = toolchain.activation?.(installation, inputs) ?? {};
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
    for (const [name, content] of Object.entries(homeFiles)) {
        await sandbox.writeFiles([{ path: external_node_path_.posix.join(sandbox.paths.home, name), content }]);
    }
    if (inputs.flag('update-environment', true)) {
        // The log's paths are those of the runner's installation, so this one's come after them.
        await adoptLoggedExports(run);
        (0,process/* applyExports */.u1)(state, { env: new Map(Object.entries(env)), path: added });
        state.toolVersions.set(tool, version);
    }
    const output = [`Using ${tool} ${version} from ${folder ?? 'PATH'}.`];
    return { outcome: 'success', outputs: { 'cache-hit': 'false', ...outputs }, output };
}

// EXTERNAL MODULE: ./src/replay/trials/step-mentions.ts
var step_mentions = __webpack_require__(519);
;// CONCATENATED MODULE: ./src/replay/steps/action-node.ts



/** refail needs at least this version itself. The runner also runs older actions on a newer Node.js. */
const OLDEST_OWN_MAJOR = 20;
/** The Node.js for an action that asks for `major`: refail's own if that is new enough, or else the tool cache's. */
async function nodeForAction(job, major) {
    const own = { argv: job.sandbox.paths.node };
    if (major <= OLDEST_OWN_MAJOR)
        return own;
    const ownMajor = parseInt((await (0,guest/* ask */.k)(job.sandbox, [...own.argv, '--print', 'process.versions.node'])).text);
    if (ownMajor >= major)
        return own;
    const { folder } = (await cachedInstallations(job, 'node')).findLast(({ version }) => parseInt(version) >= major) ?? {};
    if (folder !== undefined)
        return { argv: [external_node_path_.posix.join(folder, 'bin/node')] };
    return {
        ...own,
        shortfall: `asks for Node.js ${major}, and ran on ${ownMajor}. Run refail on Node.js ${major} to match it.`,
    };
}

// EXTERNAL MODULE: ./src/plan/steps/parse-step.ts
var parse_step = __webpack_require__(6451);
// EXTERNAL MODULE: ./src/plan/steps/treatment.ts
var steps_treatment = __webpack_require__(96899);
// EXTERNAL MODULE: ./src/replay/steps/script.ts
var script = __webpack_require__(28196);
;// CONCATENATED MODULE: ./src/replay/steps/composite.ts






/** The runner's own limit on nested composite actions. */
const MAX_DEPTH = 9;
/** Even within that depth, a few small actions that use each other can expand to billions of steps. */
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
    let notRun;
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
                notRun ??= record;
        }
    }
    // The values recorded from the log belong to the workflow. Inside the action, `inputs.name` means something else.
    const ended = { job, planned: { ...planned, recorded: {} }, frame: frame() };
    const outputs = await (0,step_run/* evaluate */._3)(ended, (scope) => (0,expressions/* evaluateMap */.cV)(composite.outputs, scope));
    // A step that the replay could not run may be the one that failed in the original job.
    if (!failed && notRun && outer.failing)
        return { outcome: 'left-out', note: notRun.note, outputs, children };
    if (!failed)
        return { outcome: 'success', outputs, children };
    const { script, output, outputSeconds, exitCode, workingDirectory } = failed;
    return { outcome: 'failure', outputs, children, script, output, outputSeconds, exitCode, workingDirectory };
}
/** Plans a step of a composite action. Inside the failing step, only harmless steps are skipped. */
function planChild(step, failing) {
    const usual = (0,steps_treatment/* treatmentOf */.Wh)(step, { failed: false });
    const treatment = failing && usual.kind === 'skip' && !usual.harmless ? (0,steps_treatment/* treatmentOf */.Wh)(step, { failed: true }) : usual;
    const name = step.name ?? `Run ${headerOf(step)}`;
    return { step, name, failed: false, treatment, recorded: {}, secrets: [], ...(0,parse_step/* parseStep */.kq)(step) };
}
/** What follows "Run " in the log, before expressions are evaluated. */
function headerOf(step) {
    if (step.kind === 'run')
        return (0,script/* scriptHeader */.ji)(step.script);
    return step.kind === 'uses' ? step.uses : step.keyword;
}

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: ./src/shell/words.ts
var words = __webpack_require__(39503);
// EXTERNAL MODULE: ./src/workflow/values.ts
var values = __webpack_require__(5027);
;// CONCATENATED MODULE: ./src/replay/steps/container-action.ts






const PUBLISHED = 'docker://';
const WORKSPACE = '/github/workspace';
const SOCKET = '/var/run/docker.sock';
/** The commands that build a container action's image and run it, with the runner's mounts, on the private daemon. */
async function containerStages(run, action, { folder, inputs, env, pre }) {
    const { folders, sandbox } = run.job;
    const within = { ...run, frame: { ...run.frame, inputs } };
    const args = await (0,step_run/* evaluate */._3)(within, (scope) => action.args?.map((each) => (0,expressions/* interpolate */.GW)(each, scope)));
    const defaults = await (0,step_run/* evaluate */._3)(within, (scope) => (0,expressions/* evaluateMap */.cV)(action.env ?? {}, scope));
    const isPublished = action.image.startsWith(PUBLISHED);
    const image = isPublished ? action.image.slice(PUBLISHED.length) : `action:${(0,external_node_crypto_.randomUUID)()}`;
    const dockerfile = external_node_path_.posix.join(folder, action.image);
    const mounts = mountsOf(folders);
    const start = (entrypoint) => ({
        env,
        argv: (all) => {
            // The sandbox's own variables describe its file system, and not the image's.
            const own = Object.entries(all).filter(([name, value]) => name !== 'PATH' && sandbox.env[name] !== value);
            const variables = Object.entries({ ...defaults, ...Object.fromEntries(own), HOME: '/github/home' });
            return [
                ...['docker', 'run', '--rm', '--workdir', WORKSPACE],
                ...variables.flatMap(([name, value]) => ['--env', `${name}=${inContainer(value, mounts)}`]),
                ...mounts.flatMap(([source, target]) => ['--volume', `${source}:${target}`]),
                ...(entrypoint ? ['--entrypoint', entrypoint] : []),
                ...['--', image, ...(args ?? (0,words/* shellWords */.C)((0,values/* entryOf */.Ms)(inputs, 'args') ?? ''))],
            ];
        },
    });
    const preparation = isPublished
        ? ['sh', '-c', 'docker image inspect -- "$0" >/dev/null 2>&1 || docker pull -- "$0"', image]
        : ['docker', 'build', '--tag', image, '--file', dockerfile, external_node_path_.posix.dirname(dockerfile)];
    return [
        { argv: preparation },
        ...(pre === undefined ? [] : [start(pre)]),
        start(action.entrypoint ?? (0,values/* entryOf */.Ms)(inputs, 'entrypoint')),
    ];
}
/** Each folder of the sandbox with its path in the container. One that lies within another comes first. */
function mountsOf({ workspace, temp }) {
    return [
        [workspace, WORKSPACE],
        [`${temp}/_github_home`, '/github/home'],
        [`${temp}/_github_workflow`, '/github/workflow'],
        [`${temp}/_runner_file_commands`, '/github/file_commands'],
        [temp, '/github/runner_temp'],
        [SOCKET, SOCKET],
    ];
}
function inContainer(value, mounts) {
    const mount = mounts.find(([source]) => `${value}/`.startsWith(`${source}/`));
    return mount ? mount[1] + value.slice(mount[0].length) : value;
}

// EXTERNAL MODULE: ./src/workflow/action-definition.ts
var action_definition = __webpack_require__(22261);
;// CONCATENATED MODULE: ./src/replay/steps/load-action.ts






const MAX_DEFINITION_BYTES = 512 * 1024;
const DEFINITIONS = ['action.yml', 'action.yaml'];
const DOCKERFILES = ['Dockerfile', 'dockerfile'];
const dockerAction = (image) => ({ inputs: {}, runs: { using: 'docker', image } });
/**
 * Reads an action's definition from the sandbox, because an earlier step may have written or changed a local action.
 */
async function loadAction(run, action) {
    const { job } = run;
    if (action.kind === 'docker')
        return { folder: job.folders.workspace, definition: dockerAction(`docker://${action.image}`) };
    const root = action.kind === 'remote' ? await unpack(run, action) : job.folders.workspace;
    const folder = external_node_path_.posix.join(root, action.path);
    const candidates = [...DEFINITIONS, ...DOCKERFILES].map((name) => external_node_path_.posix.join(folder, name));
    const files = await job.sandbox.readFiles(candidates, MAX_DEFINITION_BYTES);
    const path = candidates.find((candidate) => files.has(candidate));
    if (path === undefined) {
        throw new step_error/* StepError */.z(`Can't find 'action.yml', 'action.yaml' or 'Dockerfile' under '${folder}'. Did you forget to run actions/checkout before running your local action?`);
    }
    if (DOCKERFILES.includes(external_node_path_.posix.basename(path)))
        return { folder, definition: dockerAction(external_node_path_.posix.basename(path)) };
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








/** Runs the action of a `uses` step. Post steps never run, because they would come after the failure. */
async function runAction(run, step, given, runChild) {
    const { folder, definition } = await loadAction(run, step.action);
    const { runs } = definition;
    if (runs.using === 'docker' && !run.job.sandbox.hasPrivateDaemon) {
        return (0,step_run/* leaveOut */.ov)(run, 'It is a Docker action, and this replay has no Docker daemon. See allow-root.', 'unsupported');
    }
    const inputs = await withDefaults(run, given, definition);
    if (runs.using === 'composite') {
        const steps = runs.steps.map((child) => resolveSiblingAction(step.action, child));
        return runComposite(run, { ...runs, steps, folder, inputs }, runChild);
    }
    // The runner does not run the `pre` of a local action.
    const { pre, preIf = 'always()' } = runs;
    const wantsPre = pre !== undefined &&
        step.action.kind !== 'local' &&
        (await (0,step_run/* evaluate */._3)(run, (scope) => (0,expressions/* evaluateCondition */.F9)(preIf, scope)));
    const env = {
        ...cacheVariables(run.job.sandbox.cacheUrl),
        ...prefixed('INPUT_', inputs, (name) => name.replaceAll(' ', '_').toUpperCase()),
    };
    const action = { folder, inputs, env, pre: wantsPre ? pre : undefined };
    return runs.using === 'node'
        ? runNodeAction(run, runs, action)
        : runStages(run, await containerStages(run, runs, action));
}
/** Resolves `$/path` in a remote action, which means another action of the same repository and commit. */
function resolveSiblingAction(parent, child) {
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
async function runNodeAction(run, { main, nodeMajor }, { folder, env, pre }) {
    const { job, planned } = run;
    const node = await nodeForAction(job, nodeMajor);
    const scripts = [pre ?? [], main].flat();
    const ending = await runStages(run, scripts.map((script) => ({ argv: [...node.argv, external_node_path_.posix.join(folder, script)], env })));
    if (node.shortfall) {
        const detail = `"${planned.name}" ${node.shortfall}`;
        job.state.notes.push(detail);
        if (ending.outcome === 'failure')
            job.state.obstacles.push({ kind: 'missing-tool', detail });
    }
    return ending;
}
/** Runs an action's processes until one fails. Each gets the state that the one before it saved. */
async function runStages(run, stages) {
    let ending = { outcome: 'success' };
    let state = {};
    for (const { env, ...stage } of stages) {
        const result = await (0,process/* runProcess */.R3)(run, { ...stage, env: { ...env, ...prefixed('STATE_', state) } });
        const { outcome, output, outputSeconds, outputs } = result;
        // Like a job log, the record has no exit code for an action.
        ending = { outcome, output, outputSeconds, outputs };
        state = result.state;
        if (outcome === 'failure')
            break;
    }
    return ending;
}
/** The cache service's variables, which the runner gives to actions and not to scripts. */
function cacheVariables(url) {
    if (url === undefined)
        return {};
    return {
        ACTIONS_CACHE_URL: url,
        ACTIONS_RESULTS_URL: url,
        ACTIONS_CACHE_SERVICE_V2: 'true',
        ACTIONS_RUNTIME_TOKEN: 'none',
    };
}
function prefixed(prefix, values, spell = (name) => name) {
    return Object.fromEntries(Object.entries(values).map(([name, value]) => [prefix + spell(name), value]));
}

// EXTERNAL MODULE: ./src/workflow/conditions.ts
var conditions = __webpack_require__(77679);
// EXTERNAL MODULE: ./src/workflow/partial-evaluation.ts
var partial_evaluation = __webpack_require__(72931);
// EXTERNAL MODULE: ./src/workflow/references.ts
var workflow_references = __webpack_require__(26247);
;// CONCATENATED MODULE: ./src/replay/steps/condition.ts






/**
 * Decides a step's `if`. A replay knows little of the event and nothing of the secrets, so when it disagrees with the
 * original job, the original wins. The exception is an `if` about the replay's own caches, files and earlier steps.
 */
async function shouldRun(run) {
    const { step, references, failed, ranOriginally } = run.planned;
    if (isRuledOutByResults(run))
        return false;
    const runsHere = await (0,step_run/* evaluate */._3)(run, (scope) => (0,expressions/* evaluateCondition */.F9)(step.if, scope)).catch((error) => {
        if (ranOriginally === undefined || !(error instanceof step_error/* StepError */.z))
            throw error;
        return ranOriginally;
    });
    if (ranOriginally === undefined || ranOriginally === runsHere)
        return runsHere;
    if (!runsHere)
        return failed || !(0,conditions/* testsForCacheHit */._n)(step.if);
    const inCondition = (0,workflow_references/* inField */.K$)(references, 'if');
    return (0,conditions/* readsCacheResult */.RG)(references) || (0,workflow_references/* callsFunction */.KB)(inCondition, 'hashFiles') || readsObserved(run, inCondition);
}
/**
 * Whether the job's status and the outcomes of earlier steps make the `if` false, whatever else it reads. Such a step
 * is never forced to run: a gate that was forced would fail a replay whose tests had passed.
 */
function isRuledOutByResults({ planned: { step }, frame: { results, status } }) {
    if (status === 'failure' && !(0,conditions/* checksJobStatus */.Zu)(step.if))
        return true;
    const observed = [...results].flatMap(([id, { observed, outcome, conclusion }]) => observed ? [[id, { outcome, conclusion }]] : []);
    const contexts = { steps: Object.fromEntries(observed), job: { status } };
    return (0,partial_evaluation/* knownCondition */.Z0)(step.if, { contexts, status, complete: [] }) === false;
}
/** Whether the references read a step that ran in this replay. */
function readsObserved({ frame }, references) {
    return (0,workflow_references/* contextPaths */.A9)(references).some(([context, id = '', member]) => context === 'steps' && member !== undefined && frame.results.get(id)?.observed);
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
    /** Returns the input as an action would read it: trimmed, and empty when it is not given. */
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
    if ((0,step_mentions/* mentionsCommit */.v)(planned, job.request.plan))
        job.state.commitMentions++;
    const { tolerated, ...ending } = await runIfEnabled(job, planned, frame).catch((error) => ({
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
async function runIfEnabled(job, planned, frame) {
    const { treatment, ranOriginally, step } = planned;
    const entered = await (0,step_run/* enterStep */.Rx)(job, planned, frame).catch((error) => {
        // The step will not run, so it does not matter that the replay lacks the values for its `env`.
        const willNotRun = treatment.kind === 'skip' || ranOriginally === false;
        if (!willNotRun || !(error instanceof step_error/* StepError */.z))
            throw error;
        job.effects.logger.debug(`The env of "${planned.name}" could not be evaluated: ${error.message}`);
        return { job, planned, frame };
    });
    if (!(await shouldRun(entered)))
        return { outcome: 'skipped' };
    for (const secret of (0,contexts/* emptySecretsOf */.As)(job, planned))
        job.state.emptySecrets.add(secret);
    const run = await withTimeout(entered);
    const performed = await perform(run).catch((error) => (0,failure/* failureOf */.g)(run, error));
    const ending = performed.outcome === 'failure' ? (0,failure/* recordObstacles */.k)(run, performed) : performed;
    if (ending.outcome !== 'failure')
        return ending;
    return { ...ending, tolerated: (await textOf(run, step.continueOnError)).toLowerCase() === 'true' };
}
async function perform(run) {
    const { step, treatment } = run.planned;
    if (treatment.kind === 'skip') {
        await adoptLoggedExports(run);
        return (0,step_run/* leaveOut */.ov)(run, treatment.reason, treatment.harmless ? undefined : 'skipped-step');
    }
    if (step.kind === 'run')
        return (0,script/* runScript */.j3)(run, step);
    if (step.kind === 'uses')
        return performUses(run, step);
    return (0,step_run/* leaveOut */.ov)(run, `A replay cannot run \`${step.keyword}\` steps.`, 'unsupported');
}
async function performUses(run, step) {
    const { treatment, failed } = run.planned;
    const inputs = await Inputs.of(run, step);
    const runForReal = (given) => runAction(run, step, given, runStep);
    if (failed || treatment.kind !== 'stand-in')
        return runForReal(await withLoggedVersion(run.job, step, inputs));
    switch (treatment.standIn) {
        case 'checkout':
            return checkOut(run, inputs);
        case 'download-artifact':
            return downloadArtifacts(run, step, inputs);
        case 'compiler-cache':
            return standInForSccache(run);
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
/** Later steps see a left-out step as successful, as it was in the original job. */
function resultOf({ outcome, outputs }, tolerated = false) {
    const seen = outcome === 'left-out' ? 'success' : outcome;
    const observed = outcome === 'success' || outcome === 'failure';
    return { outcome: seen, conclusion: tolerated ? 'success' : seen, outputs, observed };
}

;// CONCATENATED MODULE: ./src/replay/failed-steps.ts




/** Runs from the first failed step through the last one that is asked for. Like the runner, it goes on after a failure. */
async function runFailedSteps(job, deadline, options) {
    const { state, request } = job;
    const failed = (0,model_plan/* failedSteps */.th)(request.plan);
    const ordinalOf = (planned) => planned.failedOrdinal ?? failed.indexOf(planned);
    const only = options.instead ? (options.instead.failedOrdinal ?? 0) : options.only;
    const wanted = failed.filter((planned) => only === undefined || ordinalOf(planned) === only);
    const end = request.plan.steps.findLastIndex((planned) => wanted.includes(planned)) + 1;
    const outcomes = [];
    for (const planned of request.plan.steps.slice(state.nextStep, end)) {
        const isWanted = wanted.includes(planned);
        if (planned.failed && !isWanted && options.instead) {
            if (planned.step.continueOnError === undefined)
                state.status = 'failure';
            continue;
        }
        const collectors = options.collectors?.filter((each) => (each.only ?? ordinalOf(planned)) === ordinalOf(planned));
        const { record, conclusion } = await runWith(job, planned, deadline, isWanted ? { ...options, collectors } : {});
        state.records.push(record);
        if (isWanted)
            outcomes.push(record.outcome);
        if (planned.failed && (record.outcome === 'success' || record.outcome === 'failure')) {
            state.failedRecords.set(ordinalOf(planned), record);
        }
        if (conclusion !== 'failure')
            continue;
        state.status = 'failure';
        // This step passed in the original job, so the later ones would not run as they did there.
        if (!planned.failed)
            return outcomes.includes('failure') ? 'failed' : 'failed-earlier';
    }
    if (outcomes.includes('failure'))
        return 'failed';
    return outcomes.length > 0 && outcomes.every((outcome) => outcome === 'success') ? 'passed' : 'not-reached';
}
async function runWith(job, planned, deadline, { env, instead, collectors = [] }) {
    const context = collectors.length > 0 ? await (0,step_context/* stepContextOf */.D)(job, planned, { env }) : undefined;
    let overrides = { ...env };
    if (context)
        for (const collector of collectors)
            overrides = { ...overrides, ...(await collector.prepare?.(context)) };
    const launch = async (own) => {
        let program = own;
        if (context)
            for (const collector of collectors)
                program = (await collector.launch?.(program, context)) ?? program;
        return program;
    };
    const frame = { ...(0,steps_frame/* jobFrame */.B)(job, planned, deadline), overrides, launch, substitute: instead?.script };
    const finished = await runStep(job, instead ? substitute(planned, instead.name) : planned, frame);
    if (context)
        for (const collector of collectors)
            await collector.collect?.(context);
    return finished;
}
/** A script in a step's place keeps the step's `env`, but not its `if` or its time limit. */
function substitute(planned, name) {
    const { index, line, env } = planned.step;
    const step = { kind: 'run', index, line, env, if: 'always()', script: '', scriptLine: line };
    return { ...planned, name, step, treatment: { kind: 'run' }, ranOriginally: true };
}

;// CONCATENATED MODULE: ./src/replay/fitting-image.ts

const MAJOR = /^\d{1,3}\b/;
const MINOR = /^\d{1,3}\.\d{1,3}\b/;
/** Docker Hub's official images. Node.js is last, because jobs in other languages often use it too. */
const FAMILIES = [
    { tool: 'rust', programs: /^(?:cargo|rustup)$/, prefix: 'rust:', tag: MINOR, otherwise: '1' },
    { tool: 'go', programs: /^go$/, prefix: 'golang:', tag: MINOR, otherwise: '1' },
    { tool: 'java', programs: /^(?:mvnw?|gradlew)$/, prefix: 'maven:3-eclipse-temurin-', tag: MAJOR, otherwise: '21' },
    { tool: 'ruby', programs: /^bundle$/, prefix: 'ruby:', tag: MINOR, otherwise: '3' },
    { tool: 'python', programs: /^(?:pip3?|pytest|poetry|tox)$/, prefix: 'python:', tag: MINOR, otherwise: '3' },
    { tool: 'node', programs: /^(?:node|npm|npx|yarn|pnpm)$/, prefix: 'node:', tag: MAJOR, otherwise: '24' },
];
/** Suggests an image for the tool that the failing step runs, or else for one that the job set up or ran earlier. */
function fittingImage({ steps, toolVersions }) {
    const ran = (0,model_plan/* stepsToFailure */.J8)({ steps }).map(({ commands }) => commands.map(toolOf));
    const family = FAMILIES.find(({ programs }) => ran.at(-1)?.some((program) => programs.test(program))) ??
        FAMILIES.find(({ tool }) => toolVersions[tool] !== undefined) ??
        FAMILIES.find(({ programs }) => ran.flat().some((program) => programs.test(program)));
    return family && family.prefix + (family.tag.exec(toolVersions[family.tool] ?? '')?.[0] ?? family.otherwise);
}
/** `python -m pytest` and `uv run pytest` both count as pytest. */
function toolOf({ program, args: [first, second = ''] }) {
    const launches = /^python[\d.]*$/.test(program)
        ? first === '-m'
        : /^(?:uv|pipenv|pdm)$/.test(program) && first === 'run';
    return launches ? second : program;
}

// EXTERNAL MODULE: ./src/workflow/github-context.ts
var github_context = __webpack_require__(67764);
;// CONCATENATED MODULE: ./src/replay/event-file.ts


/** The API does not show an event's `action`. These are the usual ones. */
const LIKELY_ACTIONS = new Map([
    ['pull_request', 'synchronize'],
    ['pull_request_target', 'synchronize'],
    ['merge_group', 'checks_requested'],
    ['release', 'published'],
]);
/**
 * The payload that actions read from `GITHUB_EVENT_PATH`: what is `known` from the API, completed by the values that
 * the log shows, and then by likely ones. A plan must not rely on those last.
 */
function eventPayload(known, { plan, run }) {
    const action = LIKELY_ACTIONS.get(run.event);
    const { inputs } = plan.contexts;
    const hasOwnInputs = run.event === 'workflow_dispatch' && plan.workflowPath === run.workflowPath && (0,values/* isMapping */.pi)(inputs);
    let payload = {
        ...(action && { action }),
        ...(hasOwnInputs && { inputs: (0,values/* mapValues */.LG)(inputs, values/* textOf */.b6) }),
        ...known,
    };
    for (const [source, value] of plan.steps.flatMap(({ recorded }) => Object.entries(recorded))) {
        const [context, member, key, ...rest] = (0,syntax/* plainContextPath */.pW)((0,syntax/* parseExpression */.YK)(source).tree) ?? [];
        if (context !== 'github' || member !== 'event' || key === undefined || value === '')
            continue;
        if ((0,values/* valueAt */.fK)(known, [key, ...rest]) === undefined)
            payload = (0,values/* withValueAt */.h7)(payload, [key, ...rest], value);
    }
    return payload;
}

;// CONCATENATED MODULE: ./src/replay/probe.ts


const ARCHITECTURES = new Map([
    ['x86_64', 'x64'],
    ['aarch64', 'arm64'],
    ['armv7l', 'arm'],
    ['i686', 'x86'],
]);
/** Reads the sandbox's system facts. The same script creates the workspace, which saves a round trip. */
async function probeSystem(sandbox, workspace) {
    const { exitCode, text } = await (0,guest/* ask */.k)(sandbox, [...(0,guest/* guestProgram */.B)(sandbox, 'probe.sh'), workspace]);
    if (exitCode !== 0) {
        throw new errors/* RefailError */.oC('setup', 'The sandbox cannot run a shell script. Use an image that has /bin/sh and mkdir.', {
            cause: text,
        });
    }
    const fact = (name) => new RegExp(`^${name}=(.{1,200})$`, 'm').exec(text)?.[1];
    const machine = fact('machine') ?? 'unknown';
    return {
        bash: fact('bash'),
        env: fact('env'),
        architecture: ARCHITECTURES.get(machine) ?? machine,
        osRelease: fact('release'),
    };
}

;// CONCATENATED MODULE: ./src/replay/job.ts





/** The API does not show these, and the runner always sets them. */
const LIKELY_VALUES = { ref_protected: false, retention_days: '90' };
/** Makes the runner's folders and event file, and finds out which system the sandbox has. */
async function startJob(inputs) {
    const { request, sandbox } = inputs;
    const { work } = sandbox.paths;
    const { name } = request.run.repository;
    const folders = {
        workspace: external_node_path_.posix.join(work, name, name),
        temp: external_node_path_.posix.join(work, '_temp'),
        actions: external_node_path_.posix.join(work, '_actions'),
    };
    const [system, github] = await Promise.all([
        probeSystem(sandbox, folders.workspace),
        writeEvent(request, sandbox, folders),
    ]);
    return { ...inputs, folders, system, github, state: initialState() };
}
/** The same job on behalf of another commit, whose `github` context and event file replace the old ones. */
async function withRequest(job, request) {
    return { ...job, request, github: await writeEvent(request, job.sandbox, job.folders) };
}
/** Writes the event file, and gives the `github` context that points to it. */
async function writeEvent(request, sandbox, folders) {
    const { run, pullRequest, commit, serverUrl, apiUrl, plan } = request;
    const path = external_node_path_.posix.join(folders.temp, '_github_workflow/event.json');
    const known = (0,github_context/* githubContext */.h)({ run, pullRequest, sha: commit.sha, parent: commit.parents[0], serverUrl, apiUrl });
    const event = eventPayload((0,values/* isMapping */.pi)(known.event) ? known.event : {}, request);
    // A key that is null stands for one that the event is known to lack.
    const content = JSON.stringify((0,values/* keepValues */.CL)(event, (value) => value ?? undefined), null, 2);
    await sandbox.writeFiles([{ path, content }]);
    return { ...LIKELY_VALUES, ...known, event, job: plan.key, token: '', workspace: folders.workspace, event_path: path };
}
function initialState() {
    return {
        nextStep: 0,
        env: new Map(),
        exported: new Set(),
        path: [],
        results: new Map(),
        records: [],
        failedRecords: new Map(),
        status: 'success',
        obstacles: [],
        notes: [],
        emptySecrets: new Set(),
        deniedHosts: new Set(),
        unneededHosts: new Set(),
        toolVersions: new Map(),
        unpackedActions: new Set(),
        compositeSteps: 0,
        inputs: new Map(),
        commitMentions: 0,
    };
}

;// CONCATENATED MODULE: ./src/replay/result.ts
function result_resultOf(job, outcome) {
    const { state, sandbox } = job;
    const deniedHosts = [...new Set([...state.deniedHosts, ...sandbox.deniedHosts()])];
    const obstacles = [...state.obstacles, ...deniedHosts.filter((host) => mayMatter(state, host)).map(deniedHost)];
    return {
        outcome,
        steps: [...state.records],
        failedSteps: Array.from({ length: Math.max(-1, ...state.failedRecords.keys()) + 1 }, (_, ordinal) => state.failedRecords.get(ordinal)),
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
/** The proxy does not know which step asked for a host. One that set-up did not need still counts if the last step names it. */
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

;// CONCATENATED MODULE: ./src/replay/job-runner.ts












/** Runs one job's steps in one sandbox. Replays, `rerun` and `shell` all run their jobs through it. */
class JobRunner {
    current;
    masks;
    /** Set once the job has stopped or its failed steps have run. No earlier step runs after that. */
    outcome;
    constructor(current, masks) {
        this.current = current;
        this.masks = masks;
    }
    static async start(request, given, options = {}) {
        const masks = [];
        const onEvent = (event) => {
            if (event.kind === 'secret')
                masks.push(event.value);
            given.onEvent(event);
        };
        const effects = { ...given, onEvent };
        const actions = new ActionArchives(effects.sources, request.plan.actionShas);
        if (options.resume === undefined)
            actions.prefetch(request.plan, effects.logger);
        const sandbox = await effects.executor.open({ ...sandboxSpec(request, effects.sources), resume: options.resume });
        try {
            const runner = new JobRunner(await startJob({ request, effects, actions, sandbox, patch: options.patch }), masks);
            if (options.resume && sandbox.memo !== undefined)
                runner.load(options.resume.progressIn(sandbox.memo));
            else if (!evaluateJobEnv(runner.current))
                runner.outcome = 'not-reached';
            return runner;
        }
        catch (error) {
            await sandbox.close();
            throw error;
        }
    }
    get job() {
        return this.current;
    }
    get hasStopped() {
        return this.outcome !== undefined;
    }
    /** The steps that are still to run before the first failed one. */
    get earlierSteps() {
        const { request, state } = this.job;
        const end = request.plan.steps.findIndex(({ failed }) => failed);
        return [...request.plan.steps.keys()].filter((index) => index >= state.nextStep && index < end);
    }
    /** Runs one of the steps before the first failed one. If it has run before, its new record replaces the old one. */
    async runEarlierStep(index, deadline, frame = {}) {
        const { job } = this;
        const { state } = job;
        const planned = job.request.plan.steps[index];
        if (!planned || this.outcome)
            return;
        const { record, conclusion } = await runStep(job, planned, { ...(0,steps_frame/* jobFrame */.B)(job, planned, deadline), ...frame });
        state.records[index] = record;
        state.nextStep = Math.max(state.nextStep, index + 1);
        if (conclusion !== 'failure')
            return;
        state.records.length = index + 1;
        this.outcome = 'failed-earlier';
    }
    /** Runs the remaining earlier steps, and says whether the job got to its first failed step. */
    async runUntilFailingStep(deadline) {
        for (const index of this.earlierSteps)
            await this.runEarlierStep(index, deadline);
        if (!(0,model_plan/* failingStep */.HB)(this.job.request.plan))
            this.outcome ??= 'not-reached';
        await recordToolVersions(this.job);
        return !this.hasStopped;
    }
    async runFailedSteps(deadline, options = {}) {
        this.outcome ??= await runFailedSteps(this.job, deadline, options);
    }
    /** After the failed steps have passed, runs a script in the first one's place. The result is then the script's. */
    async runAfterPass(deadline, instead) {
        if (this.outcome === 'passed')
            this.outcome = await runFailedSteps(this.job, deadline, { instead });
    }
    /** Continues the job on behalf of another request. The workspace stays as it is. */
    async adopt(request) {
        if (request === this.job.request)
            return;
        this.current = await withRequest(this.job, request);
        if (!evaluateJobEnv(this.job))
            this.outcome = 'not-reached';
    }
    /**
     * Freezes the job, after which only restored copies can run steps. Undefined, with nothing changed, when the sandbox
     * cannot take a snapshot, as when services or background processes are running. With `rewindTo`, the copies have
     * today's files but that earlier state, which needed none of the processes that run now.
     */
    async checkpoint(rewindTo) {
        const { job, masks } = this;
        for (const host of job.sandbox.deniedHosts())
            job.state.deniedHosts.add(host);
        const snapshot = await job.sandbox.snapshot({ endProcesses: rewindTo !== undefined });
        if (!snapshot)
            return undefined;
        const state = { ...(rewindTo ?? job.state), frozenAt: job.effects.now() };
        return {
            request: job.request,
            state,
            masks,
            restore: async (limits) => new JobRunner({ ...job, sandbox: await snapshot.open(limits), state: structuredClone(state) }, masks),
            save: async (name, memo) => (await snapshot.keep?.(name, memo)) ?? false,
        };
    }
    result() {
        return result_resultOf(this.job, this.outcome ?? 'not-reached');
    }
    close() {
        return this.job.sandbox.close();
    }
    load({ state, masks }) {
        for (const value of masks)
            this.job.effects.onEvent({ kind: 'secret', value });
        this.current = { ...this.job, state };
        if (!evaluateJobEnv(this.job))
            this.outcome = 'not-reached';
    }
}
/** Evaluates the workflow's and the job's `env`. False, with an obstacle recorded, when that is impossible. */
function evaluateJobEnv(job) {
    const { plan } = job.request;
    const { env, exported, obstacles } = job.state;
    // The log shows the job's variables only as part of each step's.
    const recorded = Object.fromEntries(plan.steps.flatMap((step) => Object.entries(step.recorded)).reverse());
    try {
        for (const map of plan.env) {
            const values = (0,expressions/* evaluateMap */.cV)(map, { contexts: (0,contexts/* jobContexts */.Si)(job), recorded });
            for (const [name, value] of Object.entries(values))
                if (!exported.has(name))
                    env.set(name, value);
        }
        return true;
    }
    catch (error) {
        if (!(error instanceof syntax/* ExpressionError */.tj))
            throw error;
        obstacles.push({ kind: 'unsupported', detail: `The job's env could not be evaluated: ${error.message}` });
        return false;
    }
}
function sandboxSpec({ plan, image, trust, lifetimeSeconds, linksTemporaryFolder }, { folder }) {
    const common = { services: plan.services, sourcesFolder: folder, trust, lifetimeSeconds };
    if (plan.container) {
        return { ...common, layout: 'container', image: { name: plan.container.image, chosenBy: 'workflow' } };
    }
    if (image !== undefined)
        return { ...common, layout: 'host', image: { name: image, chosenBy: 'operator' } };
    return { ...common, layout: 'host', linksTemporaryFolder, fittingImage: fittingImage(plan) };
}


/***/ }),

/***/ 94803:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ fillMirror),
/* harmony export */   j: () => (/* binding */ originOptions)
/* harmony export */ });
// On a runner, the checkout leaves the job's token behind for later fetches. A replay serves those from the mirror.
/** The variables with which checkout.sh points `origin` to the mirror. */
function originOptions({ run, pullRequest, commit }) {
    const isMerge = commit.parents[1] === run.headSha;
    const prefix = pullRequest && `refs/pull/${pullRequest.number}`;
    const refs = prefix ? [`${run.headSha} ${prefix}/head`, ...(isMerge ? [`${commit.sha} ${prefix}/merge`] : [])] : [];
    return { ORIGIN_HEAD: run.defaultBranch ?? 'main', PULL_REFS: refs.join('\n') };
}
/** Fetches all that a step could ask `origin` for. It is no more than `fetch-depth: 0` would get. */
async function fillMirror({ request: { run, commit }, effects }, seconds) {
    const sources = effects.sources.within(seconds);
    for (const revision of [commit.sha, run.headSha])
        await sources.fetch({ repository: run.repository, revision, depth: 0 });
}


/***/ }),

/***/ 69339:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ stepContextOf)
/* harmony export */ });
/* harmony import */ var _environment_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(45402);
/* harmony import */ var _step_error_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(60570);
/* harmony import */ var _steps_frame_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(15846);
/* harmony import */ var _steps_script_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(28196);
/* harmony import */ var _steps_shell_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(96769);
/* harmony import */ var _steps_step_run_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(11863);






/**
 * What a step would be started with, without running it. `github` adds to the `github` context. Undefined when the
 * step's expressions cannot be evaluated, which the step reports itself when it runs.
 */
async function stepContextOf(job, planned, extra = {}) {
    const { sandbox, folders, state, effects } = job;
    const { workspace } = folders;
    try {
        const run = await (0,_steps_step_run_js__WEBPACK_IMPORTED_MODULE_4__/* .enterStep */ .Rx)(job, planned, (0,_steps_frame_js__WEBPACK_IMPORTED_MODULE_5__/* .jobFrame */ .B)(job, planned, Infinity));
        const env = { ...(0,_environment_js__WEBPACK_IMPORTED_MODULE_0__/* .processEnvironment */ .h)(job, { ...run.frame.github, ...extra.github }, run.frame.env), ...extra.env };
        const context = { sandbox, workspace, checkout: state.checkoutFolder, cwd: workspace, env };
        if (planned.step.kind !== 'run')
            return context;
        const { script, shellOption, cwd } = await (0,_steps_script_js__WEBPACK_IMPORTED_MODULE_2__/* .evaluateScript */ .z$)(run, planned.step);
        return { ...context, cwd, script, shell: (0,_steps_shell_js__WEBPACK_IMPORTED_MODULE_3__/* .parseShell */ .a)(shellOption) };
    }
    catch (error) {
        if (!(error instanceof _step_error_js__WEBPACK_IMPORTED_MODULE_1__/* .StepError */ .z))
            throw error;
        effects.logger.debug(`The step "${planned.name}" could not be evaluated: ${error.message}`);
        return undefined;
    }
}


/***/ }),

/***/ 60570:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   o: () => (/* binding */ fetchOrFailStep),
/* harmony export */   z: () => (/* binding */ StepError)
/* harmony export */ });
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(87206);

/** Fails the step, as an error of the runner's own does. With an `obstacle`, the replay may be to blame. */
class StepError extends Error {
    obstacle;
    name = 'StepError';
    constructor(message, obstacle) {
        super(message);
        this.obstacle = obstacle;
    }
}
/** Awaits a download that the workflow asked for. If GitHub refuses it, the step fails and refail continues. */
async function fetchOrFailStep(what, request) {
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
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   g: () => (/* binding */ failureOf),
/* harmony export */   k: () => (/* binding */ recordObstacles)
/* harmony export */ });
/* harmony import */ var _contexts_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(60975);
/* harmony import */ var _step_error_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(60570);
/* harmony import */ var _step_run_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(11863);



/** Only this many last lines are searched. Earlier matches are as likely to be a test's own output. */
const LAST_LINES = 40;
const NOT_FOUND = [
    /(?:^|: |^##\[error\])([\w./+-]{1,200}): (?:command )?not found$/,
    /^(?:\/usr\/bin\/)?env: .([\w./+-]{1,200}).: No such file or directory$/,
    /^make(?:\[\d+\])?: ([\w.+-]{1,200}): (?:No such file or directory|Command not found)$/,
    /\bspawn(?:Sync)? ([\w./+-]{1,200}) ENOENT\b/,
    /Unable to locate executable file: ([\w./+-]{1,200})\. /,
    /exec: "([\w./+-]{1,200})": executable file not found/,
];
const NO_DOCKER_DAEMON = /connect to the docker (?:daemon|API)|docker\.sock\b|find a (?:valid Docker environment|working container runtime)/i;
/** Most actions receive the token by default, so only an error like these shows that an action needed it. */
const NO_TOKEN = /not supplied: [\w-]{0,40}token|opts\.auth is required|Bad credentials|Requires authentication|API rate limit|GH_TOKEN/i;
/** Turns a `StepError` into the step's failure, and rethrows any other error. */
function failureOf({ job }, error) {
    if (!(error instanceof _step_error_js__WEBPACK_IMPORTED_MODULE_1__/* .StepError */ .z))
        throw error;
    if (error.obstacle)
        job.state.obstacles.push({ kind: error.obstacle, detail: error.message });
    return { outcome: 'failure', output: `##[error]${error.message}`.split('\n') };
}
/**
 * Records what a failed step lacked in the replay, as obstacles. A step before the failing one that lacked a secret or
 * Docker is marked as left out, so that the job continues.
 */
function recordObstacles(run, ending) {
    const { job, planned, frame } = run;
    const lastLines = ending.output?.slice(-LAST_LINES) ?? [];
    const tool = missingTool(lastLines);
    const obstacles = missingResourcesOf(run, lastLines, tool);
    const [firstObstacle] = obstacles;
    if (firstObstacle && !frame.failing && job.effects.now() < frame.deadline.at) {
        return { ...ending, ...(0,_step_run_js__WEBPACK_IMPORTED_MODULE_2__/* .leaveOut */ .ov)(run, `It failed, and ${firstObstacle.detail}`, firstObstacle.kind) };
    }
    // A composite action's own steps have already recorded their missing tools.
    if (!ending.children && tool !== 'docker' && (tool !== undefined || ending.exitCode === 127)) {
        obstacles.push({ kind: 'missing-tool', detail: `${tool ?? 'a command'} was not found.`, setting: 'image' });
    }
    job.state.obstacles.push(...obstacles.map((obstacle) => ({ ...obstacle, detail: `"${planned.name}" failed, and ${obstacle.detail}` })));
    return ending;
}
function missingResourcesOf({ job, planned }, lines, tool) {
    const obstacles = [];
    if (tool === 'docker' || lines.some((line) => NO_DOCKER_DAEMON.test(line))) {
        obstacles.push({ kind: 'unsupported', detail: 'it needs a Docker daemon, which a replay does not have.' });
    }
    const secrets = new Set((0,_contexts_js__WEBPACK_IMPORTED_MODULE_0__/* .emptySecretsOf */ .As)(job, planned));
    if (planned.step.kind === 'uses' && lines.some((line) => NO_TOKEN.test(line))) {
        secrets.add('GITHUB_TOKEN');
        job.state.emptySecrets.add('GITHUB_TOKEN');
    }
    if (secrets.size > 0) {
        obstacles.push({ kind: 'missing-secret', detail: `its secrets are empty in a replay: ${[...secrets].join(', ')}.` });
    }
    return obstacles;
}
function missingTool(lines) {
    return lines.flatMap((line) => NOT_FOUND.flatMap((pattern) => pattern.exec(line)?.[1] ?? [])).at(-1);
}


/***/ }),

/***/ 15846:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ jobFrame),
/* harmony export */   F: () => (/* binding */ tightened)
/* harmony export */ });
function jobFrame(job, planned, deadline) {
    const { plan } = job.request;
    // Earlier steps run on cold caches, so the job's timeout applies to the failing step alone.
    const minutes = planned.failed ? plan.timeoutMinutes : undefined;
    return {
        results: job.state.results,
        status: job.state.status,
        github: { ...job.github, action: actionName(planned.step, plan.steps) },
        env: {},
        overrides: {},
        deadline: tightened({ at: deadline }, job, minutes, 'The operation was canceled.'),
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

/***/ 57556:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {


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
        // The line is cut at a space, because the sanitizer would not recognise half of a token.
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
/** The runner's own words. A replay's failure is compared with the original's, so it must print the same. */
const UNSECURE_ADVICE = 'Please upgrade to using Environment Files or opt into unsecure command execution by setting the `ACTIONS_ALLOW_UNSECURE_COMMANDS` environment variable to `true`. For more information see: https://github.blog/changelog/2020-10-01-github-actions-deprecating-set-env-and-add-path-commands/';
/** Each mask slows the sanitizer on all later text, so their number is limited. */
const MAX_MASKS = 1000;
/** An overloaded sanitizer withholds all text, even other jobs' diagnoses, so the masks' total length is limited. */
const MAX_MASKED_CHARACTERS = 16_384;
const TIMED_LINES = 1000;
/**
 * Reads one process's output as the runner would. Workflow commands become data here, and none reaches the real runner.
 */
class StepOutput {
    options;
    exports = (0,workflow_command/* noExports */.R8)();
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
        // If some masks were not applied, no part of the output is safe to show, not even the lines before them.
        if (this.#masks.size > MAX_MASKS)
            return [`[Output withheld: the step asked to mask over ${MAX_MASKS} values.]`];
        if (this.#maskedCharacters > MAX_MASKED_CHARACTERS)
            return ['[Output withheld: the step asked to mask too much.]'];
        return [...this.#log.lines()];
    }
    /**
     * When each line of `end()` was printed. Only the last lines are timed, and earlier ones get the first known time.
     */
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
        const command = (0,workflow_command/* parseWorkflowCommand */.Q8)(line, (name) => (stopToken ? name === stopToken : COMMANDS.has(name)));
        if (command && !stopToken)
            this.#obey(command, line);
        else
            this.#keep(line);
        if (command && stopToken)
            this.#stopToken = undefined;
    }
    /** Carries out a command. Any other known command is dropped, as a job log does not show it. */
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
            this.#assign(this.exports.outputs, command, line);
        else if (name === 'save-state')
            this.#assign(this.exports.state, command, line);
        else if (name === 'set-env' || name === 'add-path')
            this.#obeyUnsecure(command, line);
    }
    #obeyUnsecure(command, line) {
        if (!this.options.allowUnsecureCommands)
            this.#refuse(line, `The \`${command.name}\` command is disabled. ${UNSECURE_ADVICE}`);
        else if (command.name === 'set-env')
            this.#assign(this.exports.env, command, line);
        else
            this.exports.path.push(command.data);
    }
    #assign(values, { name, properties, data }, line) {
        const key = properties.get('name');
        if (key === undefined)
            this.#refuse(line, `Required field 'name' is missing in ##[${name}] command.`);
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
            this.#refuse(line, 'The token of `stop-commands` cannot be empty, `pause-logging` or the name of a command.');
            return;
        }
        this.#stopToken = name;
        if (token.length > 6)
            this.#mask(token);
        this.#keep(line);
    }
    #refuse(line, reason) {
        this.refusedCommand = true;
        this.#print(`##[error]Unable to process command '${line}' successfully.\n##[error]${reason}`);
    }
    #print(message) {
        for (const line of message.split(/\r\n|\r|\n/))
            this.#keep(line);
    }
}

// EXTERNAL MODULE: ./src/replay/environment.ts
var environment = __webpack_require__(45402);
// EXTERNAL MODULE: ./src/replay/stand-ins/origin.ts
var origin = __webpack_require__(94803);
// EXTERNAL MODULE: ./src/replay/step-error.ts
var step_error = __webpack_require__(60570);
// EXTERNAL MODULE: ./src/replay/steps/failure.ts
var failure = __webpack_require__(44133);
;// CONCATENATED MODULE: ./src/replay/steps/process.ts






/** The runner prints this when a step exports NODE_OPTIONS, and lets the step pass. */
const RESERVED_ERROR = "##[error]Can't store NODE_OPTIONS output parameter using '$GITHUB_ENV' command.";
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
    const program = {
        argv: typeof argv === 'function' ? argv(env) : argv,
        cwd: cwd ?? job.folders.workspace,
        env,
        timeoutSeconds,
    };
    const { exitCode, obstacles } = await job.sandbox.run({
        ...((await frame.launch?.(program)) ?? program),
        onOutput: (text) => reader.write(text),
        onGitFetch: () => (0,origin/* fillMirror */.B)(job, timeoutSeconds),
    });
    const output = reader.end();
    const outputSeconds = reader.secondsOf(output);
    const timedOut = obstacles.some(({ kind }) => kind === 'time');
    job.state.obstacles.push(...obstacles.flatMap((obstacle) => replayObstaclesOf(run, obstacle)));
    if (timedOut && frame.deadline.message)
        output.push(`##[error]${frame.deadline.message}`);
    const fileErrors = await collectExports(run, paths, reader.exports);
    if ([...reader.exports.env.keys()].some(isReserved))
        output.push(RESERVED_ERROR);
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
        if (isReserved(name))
            continue;
        state.env.set(name, value);
        state.exported.add(name);
    }
    state.path = [...new Set([...path.toReversed(), ...state.path])];
}
function isReserved(variable) {
    return variable.toUpperCase() === 'NODE_OPTIONS';
}
/**
 * Decides whether an obstacle counts against the replay. The workflow's own timeout does not in the failing step, where
 * it may be the failure. In an earlier step it does, because the replay's cold caches may have caused it.
 */
function replayObstaclesOf({ planned, frame }, obstacle) {
    if (obstacle.kind !== 'time' || !frame.deadline.message)
        return [obstacle];
    return frame.failing ? [] : [{ kind: 'time', detail: `"${planned.name}" took longer than its timeout-minutes.` }];
}
/**
 * Applies the process's command files, and returns error lines if one is invalid. As on a runner, the entries before
 * the invalid one still apply.
 */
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
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   j3: () => (/* binding */ runScript),
/* harmony export */   ji: () => (/* binding */ scriptHeader),
/* harmony export */   z$: () => (/* binding */ evaluateScript)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _workflow_expressions_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(44070);
/* harmony import */ var _environment_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(45402);
/* harmony import */ var _guest_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(44651);
/* harmony import */ var _process_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(57556);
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
        argv: [...ignoringSigpipe(job), ...shell.argv(path)],
        cwd,
        files: [{ path, content: shell.wrap(script) }],
    });
    const place = { header: scriptHeader(script), script, workingDirectory: node_path__WEBPACK_IMPORTED_MODULE_1__.posix.relative(workspace, cwd) || '.' };
    if (exitCode === 127 && !(await isFolder(job, cwd)))
        return { ...place, ...notStarted(job, shell.program, folder) };
    if (exitCode === 127 && !(await isOnPath(run, shell.program))) {
        return { ...place, outcome: 'failure', output: [`##[error]${shell.program}: command not found`] };
    }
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
/** The runner ignores SIGPIPE and its steps inherit that, so `yes | head` ends with a write error. Container jobs do not. */
function ignoringSigpipe({ request, system }) {
    return system.env === undefined || request.plan.container ? [] : [system.env, '--ignore-signal=PIPE', '--'];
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
async function isOnPath({ job, frame }, program) {
    const env = (0,_environment_js__WEBPACK_IMPORTED_MODULE_3__/* .processEnvironment */ .h)(job, frame.github, frame.env);
    return (await (0,_guest_js__WEBPACK_IMPORTED_MODULE_4__/* .ask */ .k)(job.sandbox, ['/bin/sh', '-c', 'command -v "$0"', program], { env })).exitCode === 0;
}
/** The failure for a missing working directory. It uses the runner's wording, so that it matches the original's. */
function notStarted({ system, folders }, program, folder) {
    const file = program === 'bash' ? (system.bash ?? program) : program;
    const cwd = node_path__WEBPACK_IMPORTED_MODULE_1__.posix.isAbsolute(folder) ? folder : `${folders.workspace}/${folder}`;
    const error = `An error occurred trying to start process '${file}' with working directory '${cwd}'.`;
    return { outcome: 'failure', output: [`##[error]${error} No such file or directory`] };
}
function scriptHeader(script) {
    return script.trimStart().split(/[\r\n]/, 1)[0] ?? '';
}
/** The runner's default shell. Unlike `shell: bash`, it does not set pipefail. */
function defaultShell({ request, system }) {
    return system.bash !== undefined && !request.plan.container ? 'bash -e {0}' : 'sh';
}


/***/ }),

/***/ 96769:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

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
    const [program, custom = ''] = (0,_commands_workflow_command_js__WEBPACK_IMPORTED_MODULE_0__/* .splitOnce */ .E2)(option, ' ');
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
/** Splits a command line as .NET does for the runner. No shell reads it, so only double quotes and `\"` are special. */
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
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {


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


/** Implements `hashFiles`. The untrusted patterns are matched in the sandbox, where a slow one times out. */
async function hashFiles({ sandbox, folders, effects }, patterns) {
    const argv = [...(0,guest/* guestProgram */.B)(sandbox, 'hash-files.mjs'), folders.workspace, patterns.join('\n')];
    const { exitCode, text } = await (0,guest/* ask */.k)(sandbox, argv);
    if (exitCode === 0 && /^(?:[0-9a-f]{64})?$/.test(text))
        return text;
    effects.logger.debug(`hashFiles exited with code ${exitCode}: ${text}`);
    throw new step_error/* StepError */.z(`hashFiles('${patterns.join(', ')}') failed.`, 'unsupported');
}

;// CONCATENATED MODULE: ./src/replay/steps/step-run.ts





const MAX_HASHES = 64;
/** Evaluates a step's `env`. The runner does this first, because the step's `if` may read it. */
async function enterStep(job, planned, outer) {
    const frame = { ...outer, github: { ...outer.github, ...actionIdentity(planned.step) } };
    const env = await evaluate({ job, planned, frame }, (scope) => (0,expressions/* evaluateMap */.cV)(planned.step.env, scope));
    return { job, planned, frame: { ...frame, env: { ...frame.env, ...env } } };
}
/**
 * Evaluates expressions. They are synchronous and hashing is not, so `evaluation` is repeated after each new
 * `hashFiles`.
 */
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
            // This counts as an obstacle, because the replay may lack a value that the original run had.
            if (!wanted)
                throw new step_error/* StepError */.z(`The template is not valid. ${error.message}`, 'unsupported');
        }
        hashes.set(wanted.join('\n'), await hashFiles(run.job, wanted));
    }
    throw new step_error/* StepError */.z(`A replay hashes at most ${MAX_HASHES} sets of files for one value.`, 'unsupported');
}
/** Marks the step as left out. Pass an `obstacle` if that may change the outcome of later steps. */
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
    const action = step.kind === 'uses' ? step.action : undefined;
    if (action?.kind !== 'remote')
        return { action_repository: '', action_ref: '' };
    return { action_repository: (0,names/* fullName */.fq)(action.repository), action_ref: action.ref };
}


/***/ }),

/***/ 90979:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ runEarlierSteps)
/* harmony export */ });
/* harmony import */ var _model_plan_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(67978);
/* harmony import */ var _step_inputs_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(94669);


/** Each checkpoint adds a folder to an overlay's options, which must fit in one page. */
const MAX_CHECKPOINTS = 8;
/**
 * Runs the job up to its first failed step, and records what each step reads. Whether a step reads the source is known
 * only afterwards, so a checkpoint comes before any step that might, unless what it would save is quick to repeat.
 */
async function runEarlierSteps(first, deadline, policy) {
    const { request } = first.job;
    let runner = first;
    let watcher = new _step_inputs_js__WEBPACK_IMPORTED_MODULE_1__/* .ReadWatcher */ .l(runner.job);
    let unsavedSeconds;
    let checkpoints = 0;
    const isWorthSaving = () => unsavedSeconds !== undefined && unsavedSeconds >= policy.afterSeconds;
    for (const index of first.earlierSteps) {
        const planned = request.plan.steps[index];
        if (!planned || runner.hasStopped)
            break;
        const mayRun = planned.treatment.kind === 'run' && planned.ranOriginally !== false;
        if (mayRun && isWorthSaving() && checkpoints < MAX_CHECKPOINTS) {
            const next = await policy.take(runner, false);
            if (next !== runner)
                [runner, watcher, unsavedSeconds] = [next, new _step_inputs_js__WEBPACK_IMPORTED_MODULE_1__/* .ReadWatcher */ .l(next.job), undefined];
            checkpoints++;
        }
        if (planned.treatment.kind === 'skip') {
            await runner.runEarlierStep(index, deadline);
            continue;
        }
        const { state } = runner.job;
        const inputs = await watcher.observe(() => runner.runEarlierStep(index, deadline));
        runner.job.effects.logger.debug(`Step ${index + 1} depends on ${(0,_step_inputs_js__WEBPACK_IMPORTED_MODULE_1__/* .describeInputs */ .j)(inputs)}.`);
        // A move repeats that checkout anyway.
        if (index !== state.movableCheckout?.step)
            state.inputs.set(index, inputs);
        if (!(0,_model_plan_js__WEBPACK_IMPORTED_MODULE_0__/* .isCheckout */ .VI)(planned))
            unsavedSeconds = (unsavedSeconds ?? 0) + (state.records[index]?.seconds ?? 0);
    }
    const isThere = await runner.runUntilFailingStep(deadline);
    return isThere && (policy.atEnd || isWorthSaving()) ? policy.take(runner, true) : runner;
}


/***/ }),

/***/ 99848:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   t: () => (/* binding */ moveTo)
/* harmony export */ });
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _request_keys_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(24133);


/** Python's bytecode cache, and some build tools, compare times in whole seconds. The kernel's clock lags a little. */
const NEW_SECOND_MS = 1020;
/**
 * Moves a restored job to another commit. Only the files that differ are written, and they are newer than all that the
 * steps have made. False if what the steps did is in the way, which leaves the runner useless.
 */
async function moveTo(runner, request, deadline) {
    await runner.adopt(request);
    const { state, effects } = runner.job;
    const { movableCheckout: checkout, frozenAt = 0 } = state;
    const sha = checkout && (0,_request_keys_js__WEBPACK_IMPORTED_MODULE_1__/* .shaToCheckOut */ .GK)(request, checkout.step);
    if (!checkout || checkout.commit.sha === sha)
        return !runner.hasStopped;
    await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setTimeout)(Math.max(0, Math.min(NEW_SECOND_MS, frozenAt + NEW_SECOND_MS - effects.now())));
    await runner.runEarlierStep(checkout.step, deadline, { movesFrom: checkout.commit.sha });
    const hasMoved = !runner.hasStopped && state.checkedOutSha === sha;
    if (!hasMoved)
        effects.logger.debug(`The workspace did not move: ${state.records[checkout.step]?.output.join(' ')}`);
    return hasMoved;
}


/***/ }),

/***/ 24133:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GK: () => (/* binding */ shaToCheckOut),
/* harmony export */   d9: () => (/* binding */ commitKey),
/* harmony export */   dg: () => (/* binding */ setUpKey)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _model_plan_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(67978);
/* harmony import */ var _workflow_github_context_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(67764);
/* harmony import */ var _workflow_references_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(26247);
/* harmony import */ var _workflow_values_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5027);





/** Equal for two requests whose first `steps` steps do the same, apart from what they read of the commit. */
function setUpKey(request, steps) {
    const { plan, run, pullRequest, trust, image, serverUrl, apiUrl } = request;
    const event = (0,_workflow_github_context_js__WEBPACK_IMPORTED_MODULE_2__/* .githubContext */ .h)({ run: { ...run, headSha: '' }, pullRequest, sha: '', serverUrl, apiUrl });
    const { key, contexts, env, defaults, container, services } = plan;
    const done = plan.steps.slice(0, steps);
    // Another commit's plan lacks some of the original's values, so only those that these steps use are compared.
    const references = [...plan.references, ...done.flatMap((planned) => planned.references)];
    const values = (0,_workflow_references_js__WEBPACK_IMPORTED_MODULE_3__/* .contextPaths */ .A9)(references).map((path) => (0,_workflow_values_js__WEBPACK_IMPORTED_MODULE_4__/* .valueAt */ .fK)(contexts, path));
    const job = [key, env, defaults, container, services, values];
    const work = done.map(({ step, treatment, failed }) => [step, treatment, failed]);
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256')
        .update(JSON.stringify([event, trust, image, job, work], withoutLines))
        .digest('hex');
}
/** Equal for two requests that name and check out the same commits. */
function commitKey({ commit, run, plan }) {
    return [commit.sha, run.headSha, ...(0,_model_plan_js__WEBPACK_IMPORTED_MODULE_1__/* .checkoutSteps */ .O0)(plan).map(({ checkedOutSha }) => checkedOutSha)].join();
}
/** The commit that the checkout at this index is expected to get. */
function shaToCheckOut({ plan, commit }, step) {
    return plan.steps[step]?.checkedOutSha ?? commit.sha;
}
/** A line added above the job moves its steps, and changes nothing that they do. */
function withoutLines(name, value) {
    return typeof value === 'number' && /line$/i.test(name) ? undefined : value;
}


/***/ }),

/***/ 19909:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   j: () => (/* binding */ standsFor),
/* harmony export */   m: () => (/* binding */ stepsToRepeat)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _plan_actions_roles_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51994);
/* harmony import */ var _shell_installers_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(87377);
/* harmony import */ var _shell_linters_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(40373);
/* harmony import */ var _step_mentions_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(519);





// Pure rules for when the steps that ran on one tree can stand for those of another.
/** Tools look for these files by name, so adding one changes an install without any read to show for it. */
const MANIFEST = /^(?:.*[.-]lock(?:b|file|\.json|\.ya?ml)?|package\.json|npm-shrinkwrap\.json|pnpm-workspace\.yaml|\.pnpmfile\.cjs|binding\.gyp|\.(?:npm|yarn|nvm)rc(?:\.yml)?|.*(?:requirements|constraints).*\.(?:txt|in)|pyproject\.toml|setup\.(?:py|cfg)|MANIFEST\.in|(?:uv|poetry)\.toml|tox\.ini|Pipfile|environment\.ya?ml|go\.(?:mod|sum|work)|Cargo\.toml|rust-toolchain(?:\.toml)?|pom\.xml|Gemfile|.*\.gemspec|composer\.json|mix\.exs|.*\.(?:csproj|fsproj|props)|global\.json|\.?mise\.toml|\.[\w-]+-versions?)$/;
/** These decide how git writes other files, which a move leaves as they are. */
const GIT_SETTINGS = /^\.git(?:attributes|modules)$/;
/** Whether the steps would have done the same on another commit, whose tree differs by `changes`. */
function standsFor(done, { steps }, changes) {
    if (!canMove(done, changes))
        return false;
    return [...done.inputs].every(([index, { reads, mentionsCommit }]) => {
        const planned = steps[index];
        if (!planned || !reads)
            return false;
        const knowsCommit = mentionsCommit || reads.history || (reads.event && !onlyInstalls(planned));
        return !knowsCommit && noticedBy(planned, reads, changes).length === 0;
    });
}
/** Yarn and pnpm read the event file each time that they start, only to learn whether the repository is public. */
function onlyInstalls({ step, commands }) {
    if (step.kind === 'uses')
        return (0,_plan_actions_roles_js__WEBPACK_IMPORTED_MODULE_1__/* .toolOf */ .wS)(step.action) !== undefined;
    return commands.length > 0 && commands.every(_shell_installers_js__WEBPACK_IMPORTED_MODULE_4__/* .isSetUpCommand */ .r);
}
/**
 * The steps to run again on top of their own output, as an incremental build does. Undefined where stale output could
 * go unnoticed. Such a start only finds candidates, so it overlooks what seldom matters: the commit's SHA, a step that
 * only lints, and a new file that a step would list, but of a type that it has not read.
 */
function stepsToRepeat(done, { steps }, changes) {
    if (!canMove(done, changes))
        return undefined;
    const repeats = [];
    for (const [step, { reads }] of changes.length > 0 ? done.inputs : []) {
        const planned = steps[step];
        if (planned && onlyLints(planned))
            continue;
        if (!planned || !reads)
            return undefined;
        const types = new Set(reads.files.filter((path) => !isManifest(path)).map((path) => node_path__WEBPACK_IMPORTED_MODULE_0__.posix.extname(path)));
        const [read, names] = [new Set(reads.files), (0,_step_mentions_js__WEBPACK_IMPORTED_MODULE_3__/* .mentionedNames */ .K)(planned)];
        const noticed = noticedBy(planned, reads, changes).filter(({ path }) => read.has(path) || types.has(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.extname(path)) || names.has(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(path)));
        // A deleted file's output would stay. And a later step may skip its work, as pip does for a version that it has.
        if (noticed.some(({ kind }) => kind === 'deleted') || (noticed.length === 0 && repeats.length > 0))
            return undefined;
        if (noticed.length > 0)
            repeats.push({ step, mustRead: noticed.map(({ path }) => path) });
    }
    return repeats;
}
/** A redirection could keep a linter's output for a later step. */
function onlyLints({ step, commands }) {
    if (step.kind !== 'run' || step.script.includes('>') || commands.length === 0)
        return false;
    return commands.every(({ program, args }) => (0,_shell_linters_js__WEBPACK_IMPORTED_MODULE_2__/* .isLintCommand */ .l)([program, ...args].join(' ')));
}
function canMove({ checkedOutSha, movableCheckout }, changes) {
    if (checkedOutSha === undefined)
        return true;
    const needsOwnInstall = ({ path, kind }) => kind === 'submodule' || isManifest(path) || GIT_SETTINGS.test(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(path));
    return movableCheckout !== undefined && !changes.some(needsOwnInstall);
}
function isManifest(path) {
    return MANIFEST.test(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(path));
}
/** The changes that the step would have noticed. */
function noticedBy(planned, reads, changes) {
    const [files, listed, unlisted] = [new Set(reads.files), new Set(reads.listed), new Set(reads.unlisted)];
    const names = (0,_step_mentions_js__WEBPACK_IMPORTED_MODULE_3__/* .mentionedNames */ .K)(planned);
    const readIn = new Set(reads.files.map((path) => node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(path)));
    // A file in a new folder shows in the listing of the nearest folder that was there.
    const showsIn = (folder) => listed.has(folder) || (folder !== '.' && !unlisted.has(folder) && showsIn(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(folder)));
    return changes.filter(({ path, kind }) => {
        if (files.has(path))
            return true;
        if (kind === 'modified')
            return false;
        const { dir, base } = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.parse(path);
        const isSettingsFile = /^\.|\bconfig\./.test(base) && readIn.has(dir || '.');
        return showsIn(dir || '.') || isSettingsFile || names.has(base);
    });
}


/***/ }),

/***/ 94669:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   j: () => (/* binding */ describeInputs),
/* harmony export */   l: () => (/* binding */ ReadWatcher)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(42047);
/* harmony import */ var _text_count_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(50896);
/* harmony import */ var _guest_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(44651);




const MAX_REPORT_BYTES = 16 * 1024 ** 2;
/** Watching must not slow a replay down much. A larger checkout is not watched. */
const TIMEOUT_SECONDS = 15;
/** Paths are relative to the checkout, and written as `FileVersion.rawPath` is. */
const readsSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    /** The tracked files that were read, written or removed. */
    files: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()),
    listed: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()),
    /** The tracked folders that were not listed, though their parents were. */
    unlisted: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()),
    /** Whether git's history or index was read. */
    history: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY(),
    /** Whether the event file was read. */
    event: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY(),
});
const NO_READS = { files: [], listed: [], unlisted: [], history: false, event: false };
/**
 * Observes what steps read in one sandbox. A step could falsify that, as it could anything else in a checkpoint, which
 * is why a trial's result is confirmed from a clean start before it excuses a change.
 */
class ReadWatcher {
    job;
    only;
    state = 'idle';
    /** `only` limits the watch to these files. */
    constructor(job, only) {
        this.job = job;
        this.only = only;
    }
    async observe(runStep) {
        const { state } = this.job;
        const { commitMentions, checkedOutSha } = state;
        if (checkedOutSha !== undefined && this.state === 'idle')
            await this.start();
        await runStep();
        const reads = checkedOutSha === undefined ? NO_READS : await this.collect();
        return { reads, mentionsCommit: state.commitMentions > commitMentions };
    }
    async start() {
        const { state, sandbox, github } = this.job;
        this.state = 'unavailable';
        if (!state.movableCheckout || !sandbox.allowsSnapshots)
            return;
        const { checkoutFolder: checkout, checkedOutSha: sha } = state;
        const content = JSON.stringify({ checkout, sha, eventFile: github.event_path, only: this.only });
        await sandbox.writeFiles([{ path: this.path('request.json'), content }]);
        if (await this.call('start'))
            this.state = 'watching';
    }
    async collect() {
        if (this.state !== 'watching')
            return undefined;
        const path = this.path('reads.json');
        const files = (await this.call('collect')) ? await this.job.sandbox.readFiles([path], MAX_REPORT_BYTES) : undefined;
        const reads = parseReads(files?.get(path));
        if (!reads)
            this.state = 'unavailable';
        return reads;
    }
    async call(command) {
        const { sandbox, effects } = this.job;
        const argv = [...(0,_guest_js__WEBPACK_IMPORTED_MODULE_1__/* .guestProgram */ .B)(sandbox, 'watch-reads.mjs'), command, this.path('.')];
        const { exitCode, text } = await (0,_guest_js__WEBPACK_IMPORTED_MODULE_1__/* .ask */ .k)(sandbox, argv, { timeoutSeconds: TIMEOUT_SECONDS });
        if (exitCode !== 0)
            effects.logger.debug(`Steps are assumed to read every file, as watching failed: ${text}`);
        return exitCode === 0;
    }
    path(name) {
        return node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(this.job.sandbox.paths.work, '_refail', name);
    }
}
function describeInputs({ reads, mentionsCommit }) {
    if (!reads)
        return 'every file, as its reads could not be observed';
    const inputs = [
        (0,_text_count_js__WEBPACK_IMPORTED_MODULE_3__/* .count */ .U)(reads.files.length, 'file'),
        (0,_text_count_js__WEBPACK_IMPORTED_MODULE_3__/* .count */ .U)(reads.listed.length, 'folder listing'),
        reads.history && "git's history",
        reads.event && 'the event file',
        mentionsCommit && "the commit's SHA",
    ];
    return inputs.filter(Boolean).join(', ');
}
function parseReads(content) {
    if (typeof content !== 'object')
        return undefined;
    try {
        return readsSchema.safeParse(JSON.parse(new TextDecoder().decode(content))).data;
    }
    catch (error) {
        if (error instanceof SyntaxError)
            return undefined;
        throw error;
    }
}


/***/ }),

/***/ 519:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ mentionedNames),
/* harmony export */   v: () => (/* binding */ mentionsCommit)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _plan_steps_step_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(29585);
/* harmony import */ var _workflow_references_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(26247);



// Reading a variable, or testing whether a file exists, leaves no trace. These inputs are taken from a step's text.
const COMMIT_VARIABLES = ['GITHUB_SHA', 'GITHUB_WORKFLOW_SHA'];
const COMMIT_CONTEXTS = [
    'sha',
    'workflow_sha',
    'event.after',
    'event.before',
    'event.merge_group',
    'event.head_commit.id',
    'event.pull_request.head.sha',
];
function mentionsCommit(planned, plan) {
    if (planned.references.some(isCommit))
        return true;
    const variables = [...COMMIT_VARIABLES, ...plan.references.filter(isCommit).flatMap(({ variable }) => variable ?? [])];
    const words = new Set(textsOf(planned).flatMap((text) => text.split(/\W+/)));
    return variables.some((name) => words.has(name));
}
/** Everything in a step that could be a file's name. One too many only costs a repeated step. */
function mentionedNames(planned) {
    const words = textsOf(planned).flatMap((text) => text.split(/[^\w./@+-]+/));
    return new Set(words.map((word) => node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(word)));
}
function isCommit(reference) {
    const isCheckoutOutput = (0,_workflow_references_js__WEBPACK_IMPORTED_MODULE_2__/* .contextPaths */ .A9)([reference]).some((path) => path[0] === 'steps' && path[3] === 'commit');
    return isCheckoutOutput || (0,_workflow_references_js__WEBPACK_IMPORTED_MODULE_2__/* .readsContext */ .Hz)([reference], ...COMMIT_CONTEXTS.map((name) => `github.${name}`));
}
/** The commands add the values of known expressions. */
function textsOf({ step, commands }) {
    const env = typeof step.env === 'string' ? [step.env] : Object.values(step.env);
    return [step.if ?? '', ...(0,_plan_steps_step_text_js__WEBPACK_IMPORTED_MODULE_1__/* .workTemplates */ .pZ)(step), ...env, ...commands.flatMap(({ args }) => args)];
}


/***/ }),

/***/ 18869:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ treeDelta),
/* harmony export */   i: () => (/* binding */ changesBetween)
/* harmony export */ });
/* harmony import */ var _model_file_modes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(16286);

async function treeDelta(sources, fixed, commit) {
    const delta = new Map();
    const record = (side, file) => {
        if (file)
            delta.set(file.rawPath, { ...delta.get(file.rawPath), [side]: `${file.mode} ${file.sha}` });
    };
    for (const { before, after } of fixed.tree === commit.tree ? [] : await sources.fileChanges(fixed, commit)) {
        record('before', before);
        record('after', after);
    }
    return delta;
}
function changesBetween(from, to) {
    return [...new Set([...from.keys(), ...to.keys()])].flatMap((path) => {
        const old = from.has(path) ? from.get(path)?.after : to.get(path)?.before;
        const now = to.has(path) ? to.get(path)?.after : from.get(path)?.before;
        if (old === now)
            return [];
        if ([old, now].some((version) => version?.startsWith(_model_file_modes_js__WEBPACK_IMPORTED_MODULE_0__/* .SUBMODULE */ .N)))
            return [{ path, kind: 'submodule' }];
        return [{ path, kind: old === undefined ? 'added' : now === undefined ? 'deleted' : 'modified' }];
    });
}


/***/ }),

/***/ 87377:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   r: () => (/* binding */ isSetUpCommand)
/* harmony export */ });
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


/***/ }),

/***/ 40373:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ TASK_RUNNER),
/* harmony export */   l: () => (/* binding */ isLintCommand)
/* harmony export */ });
/** The start of a command that runs one of the project's named tasks, as the source of a regular expression. */
const TASK_RUNNER = String.raw `(?:(?:npm|pnpm|yarn|bun|composer|hatch|pdm|pixi)(?: run(?:-script)?)?|g?make|just|task|rake|ninja)(?: -\S+)*`;
const LINT_COMMANDS = [
    /^(?:eslint|prettier|biome|oxlint|xo|standard|stylelint|tsd|rubocop|phpstan|phpcs|shellcheck)(?: |$)/,
    /^(?:ruff|flake8|pylint|mypy|pyright|black|isort|pre-commit|gofmt|golangci-lint|staticcheck)(?: |$)/,
    /^(?:go vet|cargo (?:\+\S+ )?(?:clippy|fmt)|dotnet format|tsc (?:.* )?--noEmit)(?: |$)/,
    new RegExp(String.raw `^${TASK_RUNNER} (?:lint|fmt|format|type-?check|(?:test|check)[-:]types)(?::\S+)?$`),
];
/** Whether a program and its arguments, joined by spaces, run a linter, a formatter or a type checker. */
function isLintCommand(line) {
    return LINT_COMMANDS.some((pattern) => pattern.test(line));
}


/***/ }),

/***/ 61250:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   h: () => (/* binding */ quote)
/* harmony export */ });
/** Quotes text so that a POSIX shell reads it as one word. */
function quote(word) {
    return /^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", String.raw `'\''`)}'`;
}


/***/ }),

/***/ 79299:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   m: () => (/* binding */ VERSION_COMMANDS),
/* harmony export */   x: () => (/* binding */ VERSION)
/* harmony export */ });
/**
 * The command that prints each tool's version, by its name in `LogFacts.toolVersions`. The list is fixed, because the
 * names come from an untrusted log, which must not choose a program to run.
 */
const VERSION_COMMANDS = new Map([
    ...['git', 'node', 'ruby', 'dotnet', 'php', 'uv', 'pnpm', 'bun', 'deno'].map((tool) => [tool, [tool, '--version']]),
    ['python', ['python3', '--version']],
    ['go', ['go', 'version']],
    ['java', ['java', '-version']],
    ['rust', ['rustc', '--version']],
]);
/** Finds the version in the output of one of the `VERSION_COMMANDS`. */
const VERSION = /(?:^|[\sv"]|go)(\d{1,9}(?:\.\d{1,9}){1,2}(?:-[a-z]{1,20})?|\d{1,3}(?="))/m;


/***/ })

};

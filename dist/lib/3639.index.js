export const id = 3639;
export const ids = [3639];
export const modules = {

/***/ 45318:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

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

/***/ 51560:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   cF: () => (/* binding */ nameInSource),
/* harmony export */   lK: () => (/* binding */ doubtAboutFix),
/* harmony export */   zO: () => (/* binding */ hidesSkippedTests)
/* harmony export */ });
/* harmony import */ var _diagnose_compare_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(21847);
/* harmony import */ var _diagnose_text_identity_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(71544);


const NOT_PASSED = {
    passed: undefined,
    same: 'still fails',
    other: 'fails in another way',
    skipped: 'was skipped',
    absent: 'is no longer there',
    'not-reached': 'did not run, or its failure was ignored',
};
/** Deleting or skipping a test makes a step pass too. Undefined when what had failed ran and passed. */
function doubtAboutFix(original, run) {
    if (run.wasEmptied)
        return 'The step no longer runs anything.';
    for (const failure of original.failures) {
        const problem = NOT_PASSED[run.wasDeleted(failure) ? 'absent' : (0,_diagnose_compare_js__WEBPACK_IMPORTED_MODULE_0__/* .outcomeOf */ .sG)(failure, original, run.diagnosis)];
        if (problem !== undefined)
            return `${failure.test === undefined ? 'What had failed' : `\`${failure.test}\``} ${problem}.`;
    }
    if ((0,_diagnose_text_identity_js__WEBPACK_IMPORTED_MODULE_1__/* .repeatsErrors */ .WO)(original, run.diagnosis))
        return 'It still prints the errors that it printed in CI.';
    const namesPasses = run.diagnosis.activity?.testResults.some(({ tests }) => tests.some(({ outcome }) => outcome === 'passed'));
    if (run.isNarrow || namesPasses || !(0,_diagnose_compare_js__WEBPACK_IMPORTED_MODULE_0__/* .hasFewerTests */ .hO)(original, run.diagnosis))
        return undefined;
    return 'Fewer tests ran than in the failed job, and the runner does not say which.';
}
/** Whether a test had failed, and the run neither names nor counts its tests, so that a skipped one would not show. */
function hidesSkippedTests(original, { activity }) {
    const showing = activity?.testResults.filter(({ counts, tests }) => counts !== undefined || tests.length > 0) ?? [];
    return original.failures.some(({ kind, tool }) => kind === 'test' && !showing.some((results) => results.tool === tool));
}
const SHORTEST_NAME = 4;
/** The part of a test's name that its source spells out: the last, without its parameters. Undefined if it is too short to search for. */
function nameInSource(test = '') {
    const last = test
        .replace(/ ?\[.*\]$| \(\w+=.*\)$/s, '')
        .split(/::| [›>] /)
        .at(-1) ?? '';
    const name = last.includes(' ') ? last : (last.split('/', 1).join().split(/[.#]/).at(-1) ?? '');
    return name.length >= SHORTEST_NAME ? name : undefined;
}


/***/ }),

/***/ 59333:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   k: () => (/* binding */ matchesGlob)
/* harmony export */ });
/* harmony import */ var minimatch__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(90100);

/** The time that a match takes grows steeply with the wildcards of a pattern, and the repository wrote the pattern. */
const MAX_WILDCARDS = 6;
const MAX_LENGTH = 200;
function matchesGlob(path, pattern) {
    const isSimple = pattern.length <= MAX_LENGTH && pattern.split(/[*{(]/).length <= MAX_WILDCARDS + 1;
    return isSimple && !/\.\.\w+\}/.test(pattern) && (0,minimatch__WEBPACK_IMPORTED_MODULE_0__/* .minimatch */ .xF)(path, pattern, { nonegate: true });
}


/***/ }),

/***/ 64866:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  c: () => (/* binding */ narrowCommands),
  N: () => (/* binding */ standaloneScript)
});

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
// EXTERNAL MODULE: ./src/narrow/project.ts
var narrow_project = __webpack_require__(41638);
;// CONCATENATED MODULE: ./src/narrow/runners/runner.ts
/** The `switches` of a runner whose options with a value are all listed: any other option takes none. */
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
    const folder = (0,narrow_project/* firstCapture */.HH)(/^Test project (\/.*)/, output);
    return folder && (0,quote/* quote */.h)(folder);
}

// EXTERNAL MODULE: ./src/narrow/shell-text.ts
var shell_text = __webpack_require__(31777);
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
        const ownProject = (0,narrow_project/* nearestFolderWith */.vB)(/test.*\.(?:cs|fs|vb)proj$/i, project);
        const projects = ownProject === undefined
            ? textsOf(operands.filter(({ value }) => !/^\/p:/i.test(value)))
            : [(0,shell_text/* pathWord */.Um)((0,narrow_project/* relativePath */.iZ)(folder, ownProject))];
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

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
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
    return { test: [...start, ...filter, (0,shell_text/* pathWord */.Um)(file)], file: [...start, (0,shell_text/* pathWord */.Um)(file)] };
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
            file: file === undefined ? undefined : [...start, (0,shell_text/* pathWord */.Um)(file)],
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
        return { file: [launcher, ...options, ...coverage, (0,shell_text/* pathWord */.Um)(file)] };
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
    const pom = (0,narrow_project/* firstCapture */.HH)(/^(?:-f|--file)[ =](\S+)/, options)?.replace(/(?:^|\/)[^/]*\.xml$/, '');
    const root = external_node_path_.posix.join(folder, pom ?? '.');
    const module = (0,narrow_project/* relativePath */.iZ)(root, (0,narrow_project/* nearestFolderWith */.vB)(/^pom\.xml$/, project) ?? root);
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
        const files = file?.endsWith('Test.php') ? [(0,shell_text/* pathWord */.Um)(file)] : undefined;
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
            test: name.includes('::') ? [...start, (0,shell_text/* pathWord */.Um)(name)] : undefined,
            file: ownFile === undefined ? undefined : [...start, (0,shell_text/* pathWord */.Um)(ownFile)],
        };
    },
};
const unittest = {
    program: /^(?:-m unittest(?: discover)?|manage\.py test)$/,
    usualLauncher: 'python3 -m unittest',
    valued: /^(?:-[kpst]|--(?:start-directory|top-level-directory|pattern|settings|parallel|tag|exclude-tag))$/,
    switches: ALL_OTHERS,
    dropped: /^(?:-[kqv]$|--(?:quiet|verbose))/,
    select(test, { launcher, options, operands }) {
        // A subtest cannot be chosen apart from its test.
        const name = test.name.replace(/ [[(].*/, '');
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
        const files = file?.endsWith('_spec.rb') ? [(0,shell_text/* pathWord */.Um)(file)] : undefined;
        // A line number would choose another example on another tree.
        const filter = ['--example-matches', (0,quote/* quote */.h)(exactly(name))];
        return {
            test: GENERATED_TITLE.test(name) ? undefined : [...start, ...filter, ...(files ?? textsOf(operands))],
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
            const start = [launcher, ...options, (0,shell_text/* pathWord */.Um)(file), '-v'];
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
    return failed < 0 ? undefined : (0,narrow_project/* firstCapture */.HH)(RERUN_HINT, output.slice(failed))?.replace(/^-p \S+ /, '');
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









/** The runners that can be narrowed, by the tool's name in a diagnosis. */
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

// EXTERNAL MODULE: ./src/narrow/step/invocation.ts + 11 modules
var invocation = __webpack_require__(2431);
// EXTERNAL MODULE: ./src/narrow/glob.ts
var glob = __webpack_require__(59333);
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
    return /\*|\.\.\.$|\/$/.test(word) || TEST_FILE.test(word) || files.some((file) => (0,narrow_project/* isWithin */.UO)(path, file));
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
            return target.includes('$') || (0,narrow_project/* isWithin */.UO)(path, file) || (0,glob/* matchesGlob */.k)(file, path);
        });
    const file = [tracked ?? [], printed ?? []].flat().find((each) => (0,narrow_project/* isWithin */.UO)(folder, each) && isIncluded(each));
    return file && (0,narrow_project/* relativePath */.iZ)(folder, file);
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
    const invocations = await (0,invocation/* invocationsOf */.Z)(runner, step, project);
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
        return (0,shell_text/* scriptOf */.Fl)([...kept, { text, folder, isChainable: true }], step, sanitizer);
    };
    const [script, fromScratch] = [keeping('needed'), keeping('needed', 'install')];
    return { script, ...(fromScratch !== script && { fromScratch }), ...(sources.length > 0 && { sources }) };
}


/***/ }),

/***/ 41638:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   HH: () => (/* binding */ firstCapture),
/* harmony export */   UO: () => (/* binding */ isWithin),
/* harmony export */   Vh: () => (/* binding */ readJson),
/* harmony export */   iZ: () => (/* binding */ relativePath),
/* harmony export */   o1: () => (/* binding */ resolvePath),
/* harmony export */   vB: () => (/* binding */ nearestFolderWith)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _text_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(58559);


/** The innermost folder around the failing file that has a file whose name matches `manifest`. */
function nearestFolderWith(manifest, { files, failingFile = '' }) {
    return files
        .filter((file) => manifest.test(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(file)))
        .map((file) => node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(file))
        .filter((folder) => isWithin(folder, failingFile))
        .sort((a, b) => b.length - a.length || (a === '.' ? 1 : -1))[0];
}
function isWithin(folder, path) {
    return folder === '.' || `${path}/`.startsWith(`${folder}/`);
}
function relativePath(from, to) {
    return node_path__WEBPACK_IMPORTED_MODULE_0__.posix.relative(`/${from}`, `/${to}`) || '.';
}
/** The workspace's path for a word of a command that runs in `folder`, unless it has expansions or leads outside. */
function resolvePath(folder, word) {
    const fromWorkspace = word.replace(/^\$(?:GITHUB_WORKSPACE\b|\{GITHUB_WORKSPACE\})/, '.');
    if (/^[/~-]|[$`*?]/.test(fromWorkspace))
        return undefined;
    return (0,_text_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .containedPath */ .fX)(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(fromWorkspace === word ? folder : '.', fromWorkspace, '.').replace(/\/$/, ''));
}
/** Returns undefined for a file that is missing or malformed, because no tool could have acted on it either. */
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


/***/ }),

/***/ 31777:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AB: () => (/* binding */ asInStep),
/* harmony export */   Fl: () => (/* binding */ scriptOf),
/* harmony export */   Um: () => (/* binding */ pathWord),
/* harmony export */   _z: () => (/* binding */ inFolder),
/* harmony export */   v1: () => (/* binding */ exportsOf)
/* harmony export */ });
/* harmony import */ var _shell_quote_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(61250);
/* harmony import */ var _project_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(41638);


/** A path as one word that no program takes for an option or for a file of arguments. */
function pathWord(path) {
    return (0,_shell_quote_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .h)(path.replace(/^[-@+]/, './$&'));
}
/** `command`, run in `folder`. */
function inFolder(folder, command) {
    if (folder === '.')
        return command;
    return `cd ${pathWord(folder)}${command.includes('\n') ? '\n' : ' && '}${command}`;
}
/** Lines that set `variables`, except those that a shell cannot name or that look like secrets. */
function exportsOf(variables, sanitizer, spell = _shell_quote_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .h) {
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
        const path = (0,_project_js__WEBPACK_IMPORTED_MODULE_0__/* .relativePath */ .iZ)(commands[at - 1]?.folder ?? '.', folder);
        return path === '.' ? [text] : [`cd ${pathWord(path)}`, text];
    });
    // `&&` stops at a failed build in a reader's terminal too. Separate lines rely on the step's `bash -e`.
    const separator = commands.every(({ isChainable }) => isChainable) ? ' && ' : '\n';
    return [...exportsOf(step.variables ?? {}, sanitizer), lines.join(separator)].join('\n');
}


/***/ }),

/***/ 2431:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Z: () => (/* binding */ invocationsOf)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/shell/command.ts
var command = __webpack_require__(32951);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 5 modules
var schemas = __webpack_require__(42047);
// EXTERNAL MODULE: ./src/shell/quote.ts
var quote = __webpack_require__(61250);
// EXTERNAL MODULE: ./src/narrow/glob.ts
var glob = __webpack_require__(59333);
// EXTERNAL MODULE: ./src/narrow/project.ts
var narrow_project = __webpack_require__(41638);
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
/** The command up to and including the program's name, as written. */
function launcherOf({ wrappers, name }) {
    return [...wrappers, ...name].map(({ text }) => text).join(' ');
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
    return (0,narrow_project/* readJson */.Vh)(external_node_path_.posix.join(folder, 'package.json'), manifestSchema, project);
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
    const folder = isForWorkspaces ? (0,narrow_project/* nearestFolderWith */.vB)(/^package\.json$/, project) : (0,narrow_project/* resolvePath */.o1)(from, named);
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
        .flatMap(({ value }) => names.filter((name) => (0,glob/* matchesGlob */.k)(asPath(name), asPath(value))))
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
    const folder = goesBack ? site.previousFolder : operand && (0,narrow_project/* resolvePath */.o1)(site.folder, operand.value);
    return folder === undefined ? undefined : { ...site, folder, previousFolder: site.folder };
}
function withCommand(site, statement, purpose) {
    return { ...site, preparation: [...site.preparation, commandAt(site, statement, purpose)] };
}
function commandAt(site, statement, purpose) {
    const { words, assignments, isChainable } = statement;
    // In a trial, the folder already exists.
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
    const folder = (tool.manifest && (0,narrow_project/* nearestFolderWith */.vB)(tool.manifest, project)) ?? site.folder;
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
    const folder = (0,narrow_project/* resolvePath */.o1)(from, at < 0 ? '.' : (args.splice(at, 2)[1] ?? '.'));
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
    const folder = (0,narrow_project/* nearestFolderWith */.vB)(/^package\.json$/, project);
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
    const launcher = launcherOf(match);
    const needed = [...(await dependenciesOf(task, tool, root, project)), ...named.filter((name) => name === 'build')];
    const first = [...new Set(needed)].map((name) => `${launcher} ${buildArguments(tool, name, packageName)}`);
    return { ...script, wrappers: [], first, exec: project.files.includes('.yarnrc.yml') ? 'yarn' : 'npx' };
};
/** The tasks that run before `task`. One that starts with `^` runs in the package's dependencies. */
async function dependenciesOf(task, tool, root, project) {
    const path = external_node_path_.posix.join(root, tool === 'turbo' ? 'turbo.json' : 'nx.json');
    if (!project.files.includes(path))
        return [];
    const config = await (0,narrow_project/* readJson */.Vh)(path, configSchema, project);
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
// EXTERNAL MODULE: ./src/shell/installers.ts
var installers = __webpack_require__(87377);
// EXTERNAL MODULE: ./src/shell/linters.ts
var linters = __webpack_require__(40373);
;// CONCATENATED MODULE: ./src/narrow/step/purpose.ts





/** Commands that, like linters, leave nothing for later ones: other test runners, and those that describe the machine. */
const UNRELATED = [
    /^(?:jest|vitest|mocha|ava|pytest|unittest|rspec|phpunit|ctest|go test|cargo test|node --test)(?: |$)/,
    /^(?:(?:echo|printf|pwd|ls)(?: |$)|\S+ (?:--)?version$|set -[eux]*(?:o pipefail)?$)/,
];
const purpose_TEST_TASK = String.raw `(?:(?:run|unit)[-_]?)?(?:tests?|check|ci|spec|cover(?:age)?)`;
const RUNS_TESTS = new RegExp(String.raw `^(?:${linters/* TASK_RUNNER */.L} ${purpose_TEST_TASK}(?:[-_:]\S*)?(?: |$)|(?:(?:ba)?sh )?(?:\S*/)?${purpose_TEST_TASK}\.\w+(?: |$)|(?:tox|nox|rake)(?: -|$))`);
const PREPARES_TESTS = /[-_:](?:build|compile|deps|setup|prepare|install|gen|fixtures|data|db)/;
const DOWNLOADS = /(?:^| )(?:i|ci|install|sync|download|fetch|restore|update|venv|virtualenv)(?: |$)|^yarn(?: -|$)/;
/** A redirection, a pipe or a substitution can make any command matter to later ones. */
const HAS_EFFECTS = /[>|`]|\$\(/;
function purposeOf(statement) {
    const line = plainLine(statement);
    const isUnrelated = (0,linters/* isLintCommand */.l)(line) || UNRELATED.some((pattern) => pattern.test(line));
    if (isUnrelated && !HAS_EFFECTS.test(statement.text))
        return 'unrelated';
    if (line.startsWith('git clone '))
        return 'install';
    // nvm also changes the shell's PATH.
    if (!DOWNLOADS.test(line) || /^(?:nvm|echo|export|source|\.) /.test(line))
        return 'needed';
    const { commands, complete } = (0,bash/* bashCommands */.N)(statement.text);
    return complete && commands.every(installers/* isSetUpCommand */.r) ? 'install' : 'needed';
}
/** Whether a command's name says that it runs tests, as that of `make test` or `ci/run-tests.sh` does. */
function isNamedForTests(statement) {
    const line = plainLine(statement);
    return RUNS_TESTS.test(line) && !PREPARES_TESTS.test(line.replace(/ -\S+/g, '')) && !/^npm ci\b/.test(line);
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
    const source = file && (hasShell || file.value.includes('/')) ? (0,narrow_project/* resolvePath */.o1)(folder, file.value) : undefined;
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
    const environment = match && (0,narrow_project/* firstCapture */.HH)(FAILED_ENVIRONMENT, output);
    if (!match || environment === undefined)
        return Promise.resolve(undefined);
    const options = match.args.filter(({ value }, at, args) => CONFIGURATION_OPTION.test(value) || /^(?:-c|--(?:conf|workdir|root))$/.test(args[at - 1]?.value ?? ''));
    const tox = (command, last) => [launcherOf(match), command, ...options.map(({ text }) => text), '-e', (0,quote/* quote */.h)(environment), last].join(' ');
    const scripts = output
        .map((line) => COMMAND.exec(line)?.groups)
        .flatMap((groups) => (groups?.environment === environment ? (groups.command ?? []) : []));
    return Promise.resolve({ folder, wrappers: [], first: [tox('run', '--notest')], exec: tox('exec', '--'), scripts });
};

;// CONCATENATED MODULE: ./src/narrow/step/invocation.ts













const READERS = [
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
    for (const read of READERS) {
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
    const launcher = launcherAt(site, assignments, launcherOf(match));
    return { folder, preparation, sources, launcher, args: match.args, basis: 'step' };
}
function startsTests(statement, tool, site) {
    return isNamedForTests(statement) || invocationIn(statement, tool, site) !== undefined;
}


/***/ }),

/***/ 61830:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ runsNothing)
/* harmony export */ });
/* harmony import */ var _invocation_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2431);

const ANY_WORK = { program: /^(?!(?:true|:|exit|echo|printf|set|cd|sleep)$)\S+$/, usualLauncher: '' };
/** Whether a step, followed through the project's scripts, starts no program that could check anything. */
async function runsNothing(step, project) {
    const isShellScript = step.script !== undefined && /^(?:.*\/)?(?:ba)?sh$/.test(step.shell?.[0] ?? 'bash');
    if (!isShellScript)
        return false;
    // Only whole commands are followed, so a condition or a loop counts as work.
    const [{ basis, preparation }] = await (0,_invocation_js__WEBPACK_IMPORTED_MODULE_0__/* .invocationsOf */ .Z)(ANY_WORK, step, project);
    return basis !== 'step' && preparation.every(({ text }) => !/^(?:if|for|while|case|until)\b/.test(text));
}


/***/ }),

/***/ 29718:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   v: () => (/* binding */ markMissingTests)
/* harmony export */ });
/* harmony import */ var _experiments_proof_of_fix_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51560);

/** Each takes a search of two trees, so a job with a great many failures has only its first ones checked. */
const TESTS_TO_CHECK = 5;
/**
 * Marks the tests that another commit does not have. Many runners do not list the tests that passed, so their output
 * cannot tell a test that passed from one that was not there.
 */
async function markMissingTests(outcomes, { failures, tested, other }, sources) {
    const marked = [...outcomes];
    for (const [index, { known }] of failures.slice(0, TESTS_TO_CHECK).entries()) {
        const name = (0,_experiments_proof_of_fix_js__WEBPACK_IMPORTED_MODULE_0__/* .nameInSource */ .cF)(known?.failure.test);
        if (name === undefined || marked[index] === 'same' || marked[index] === 'other')
            continue;
        // A name that the source does not spell out is generated, and then nothing follows from its absence.
        const isMissing = (await sources.filesContaining(other, name)).length === 0 &&
            (await sources.filesContaining(tested, name)).length > 0;
        if (isMissing)
            marked[index] = 'absent';
    }
    return marked;
}


/***/ })

};

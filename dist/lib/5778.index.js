export const id = 5778;
export const ids = [5778];
export const modules = {

/***/ 16030:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ anyOf)
/* harmony export */ });
/** One pattern from several short ones, which are easier to read. Their own flags do not carry over. */
function anyOf(patterns, flags = '') {
    return new RegExp(patterns.map(({ source }) => source).join('|'), flags);
}


/***/ }),

/***/ 97472:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  h: () => (/* binding */ diagnose)
});

// EXTERNAL MODULE: ./src/log/runner-messages.ts
var runner_messages = __webpack_require__(3863);
;// CONCATENATED MODULE: ./src/diagnose/category.ts
const IN_OUTPUT = [
    ['oom', /out of memory|OutOfMemoryError|\bMemoryError\b|cannot allocate memory|std::bad_alloc/i],
    [
        'dependency',
        /command not found|: not found$|is not recognized as|Unable to locate executable|No module named|Cannot find (?:module|package)/im,
    ],
    [
        'dependency',
        /could not (?:resolve|find) (?:all |dependenc|artifact|plugin|a package)|No (?:available )?formulae?\b|lock ?file|updates to go\.mod needed/i,
    ],
    ['compile', /\bSyntaxError\b|compilation (?:error|fail)|failed to compile|could not compile/i],
    [
        'config',
        /Input required|Unable to resolve action|Can't find 'action\.yml'|template is not valid|dubious ownership|Missing script|\b40[13]\b.{0,20}(?:Forbidden|Unauthorized)|HTTP 40[13]|Permission denied/i,
    ],
    [
        'lint',
        /format(?:ting)? violations|not (?:properly |correctly )?formatted|code style|not up.to.date|^diff --git /im,
    ],
    ['timeout', /\btimed out\b|deadline exceeded|\btimeout(?: exceeded| reached|$)/im],
];
const IN_COMMAND = [
    ['typecheck', /\b(?:type-?check|check-?types|tsc|mypy|pyright|phpstan|psalm|flow)\b/i],
    [
        'lint',
        /lint|fmt\b|format|prettier|spotless|checkstyle|clippy|rubocop|shellcheck|spell|pre-commit|\bruff\b|biome|detekt|\bpmd\b|spotbugs|licen[sc]e|enforcer/i,
    ],
    ['test', /test|\b(?:spec|e2e|tox|nox|jest|mocha|cypress)\b/i],
    ['dependency', /\b(?:install|restore|npm ci|uv sync|audit)\b/i],
    ['compile', /\b(?:build|compile|make|xcodebuild)\b/i],
    // An action that refuses to go on has usually been given something wrong.
    ['config', /^[\w.-]+\/\S+@\S+$/],
];
/** For a failure that no tool claims: what its complaints suggest, or else what the step set out to do. */
function guessCategory(complaints, command) {
    return suggestedBy(IN_OUTPUT, complaints.join('\n')) ?? categoryOfCommand(command) ?? 'other';
}
/** Also fits the names of build tasks, such as `spotlessCheck`. */
function categoryOfCommand(command) {
    return suggestedBy(IN_COMMAND, command);
}
function suggestedBy(clues, text) {
    return clues.find(([, clue]) => clue.test(text))?.[0];
}

// EXTERNAL MODULE: ./src/diagnose/scan.ts
var scan = __webpack_require__(84287);
;// CONCATENATED MODULE: ./src/diagnose/directories.ts

/** Lines in which pytest, vitest, pnpm, make and ninja say where they run, or that they have left. */
const ANNOUNCEMENTS = [
    /^rootdir: (?<folder>[^,]+)/,
    /^ ?RUN +v\d\S* (?<folder>\S+)/,
    /^> @?[^\s@]+@\S* \S+ (?<folder>(?:\/|[A-Z]:\\)\S+)$/,
    /^(?:g?make(?:\[\d+\])?|ninja): (?:Entering directory ['`](?<folder>.+)'$|Leaving directory)/,
];
function whereaboutsIn(lines, script) {
    const texts = lines.map(({ text }) => text);
    const announced = ANNOUNCEMENTS.flatMap((pattern) => (0,scan/* matches */.cK)(texts, pattern)).sort((a, b) => a.from - b.from);
    const changes = [...script.matchAll(/(?:^|&&|;)[ \t]{0,40}(?:cd|pushd) +([^\s;&]+)/gm)].map(([, folder]) => folder);
    const entered = changes.length === 1 && /^[\w./-]+$/.test(changes[0] ?? '') ? changes[0] : undefined;
    return (at) => {
        const stream = lines[at]?.stream;
        const announcement = (0,scan/* nearestAbove */.kq)(announced, at);
        const own = announcement && lines[announcement.from]?.stream === stream ? announcement.groups.folder : undefined;
        const task = stream?.split(/[ :]/).find((name) => /^[@a-z]/.test(name));
        const taskFolder = task?.includes('/') && !task.startsWith('@') ? task : undefined;
        return { folder: own ?? taskFolder ?? entered, package: task?.split('/').at(-1) };
    };
}

// EXTERNAL MODULE: ./src/diagnose/distinct.ts
var distinct = __webpack_require__(41898);
// EXTERNAL MODULE: ./src/diagnose/shorten.ts
var shorten = __webpack_require__(2137);
// EXTERNAL MODULE: ./src/diagnose/stack.ts
var diagnose_stack = __webpack_require__(70968);
// EXTERNAL MODULE: ./src/diagnose/telling-lines.ts
var telling_lines = __webpack_require__(45839);
;// CONCATENATED MODULE: ./src/diagnose/excerpt.ts





const MAX_LINES = 30;
const MAX_LENGTH = 500;
/** Several failures in brief, and then the first ones in more detail. */
const LINES_IN_BRIEF = 18;
const BRIEF_LINES_EACH = 3;
const LINES_OF_FIRST = 10;
const CLOSING_LINES = 10;
const LATER_COMPLAINTS = 2;
/** Where no tool explains the failure: how full the excerpt may be after each source has had its turn. */
const FILLED_BY = { findings: 14, complaints: 18, closing: 25 };
const TALLY = /^\W{0,80}(?:Tests?(?: run)?:? .*fail|\d+ (?:failed|failing|problems?|errors?)\b|Found \d+ errors?|test result: FAILED)/i;
const LIBRARY = /node_modules|node:|site-packages|<anonymous>\)|<Jasmine>|\/rustc\/|hostedtoolcache|\b(?:java\.base|jdk|java\.lang|sun\.reflect|org\.(?:junit|gradle|apache\.maven|codehaus))\b/;
/** The lines that explain the failure, in the order of the output. */
function excerptOf(lines, sources) {
    const { findings, evidence, isExplained, telling } = sources;
    const chosen = new Set();
    const take = (candidates, limit = MAX_LINES) => {
        for (const at of candidates) {
            if (at !== undefined && chosen.size < limit && /[\p{L}\d^]/u.test(lines[at]?.text ?? ''))
                chosen.add(at);
        }
    };
    take(evidence);
    const ranked = variedFirst(findings)
        .slice(0, MAX_LINES)
        .map((finding) => linesOf(finding, lines));
    const shown = ranked.filter((own) => {
        take(own.slice(0, BRIEF_LINES_EACH), isExplained ? LINES_IN_BRIEF : LINES_IN_BRIEF / 2);
        return chosen.has(own[0] ?? -1);
    });
    if (isExplained) {
        take([lines.findLastIndex(({ text }) => TALLY.test(text))]);
        take(shown[0]?.slice(0, LINES_OF_FIRST) ?? []);
        // The findings may have been tolerated, and something later have stopped the step.
        take(telling.slice(0, LATER_COMPLAINTS));
        take(interleave(shown));
        take(ranked.flat());
        if (findings.every(({ message }) => message === scan/* NO_REASON */.je))
            take(telling.slice(0, CLOSING_LINES));
    }
    else {
        const closing = ownWords(lines, findings).reverse();
        const around = interleave(telling.slice(0, 4).map((at) => [at + 1, at + 2, at - 1, at + 3, at + 4]));
        take(interleave(shown), FILLED_BY.findings);
        take(telling, FILLED_BY.complaints);
        take(closing.slice(0, CLOSING_LINES), FILLED_BY.closing);
        take(around.filter((at) => !isNoise(lines[at]?.text ?? '')));
        take(findings.length > 0 ? interleave(shown) : closing);
        if (chosen.size === 0)
            take([lines.findLastIndex(({ text }) => text.trim())]);
    }
    return [...chosen].sort((a, b) => a - b).map((at) => (0,shorten/* shorten */.m)(lines[at]?.shown ?? '', MAX_LENGTH));
}
/** A hundred failures with one message say less than two with different ones, or from different tools. */
function variedFirst(findings) {
    const byTool = (0,distinct/* distinctBy */.e)(findings, ({ tool }) => tool);
    const byMessage = (0,distinct/* distinctBy */.e)(findings, ({ message }) => (0,scan/* firstLine */.TM)(message));
    const byKind = (0,distinct/* distinctBy */.e)(byMessage, ({ message }) => (0,scan/* firstLine */.TM)(message).replace(/(["'`]).{0,200}?\1|\d+/g, ''));
    return [...new Set([...findings.slice(0, 2), ...byTool, ...byKind, ...byMessage, ...findings])];
}
/** A finding's lines, best first: its title, its message, its place, and then what surrounds the message. */
function linesOf(finding, lines) {
    const { from, to, heading, message, located, highlights } = finding;
    if (highlights)
        return [...highlights];
    const textAt = (at) => lines[at]?.text ?? '';
    const all = Array.from({ length: to - from }, (_, offset) => from + offset);
    const said = all.find((at) => textAt(at).includes((0,scan/* firstLine */.TM)(message))) ?? from;
    const file = located.path?.split('/').at(-1);
    const place = all.find((at) => file && textAt(at).includes(file) && textAt(at).includes(String(located.line ?? '')));
    const useful = all.filter((at) => /\S/.test(textAt(at)) && !isNoise(textAt(at)));
    const words = useful.filter((at) => !(0,diagnose_stack/* isFrame */.qt)(textAt(at)));
    const after = words.filter((at) => at > said);
    const before = words.filter((at) => at < said).reverse();
    const context = [...after.slice(0, 4), ...before.slice(0, 2), ...interleave([after.slice(4), before.slice(2, 6)])];
    return [
        ...new Set([
            from,
            said,
            heading ?? place ?? said,
            place ?? said,
            ...context,
            ...useful.filter((at) => (0,diagnose_stack/* isFrame */.qt)(textAt(at))).slice(0, 3),
        ]),
    ];
}
/** The lines that are neither noise nor quoted from a file. */
function ownWords(lines, findings) {
    const quotations = findings.filter(({ highlights }) => highlights);
    const isQuoted = (0,scan/* coveredBy */.UJ)(quotations, lines.length);
    return lines.flatMap(({ text }, at) => (text.trim() && !isNoise(text) && !isQuoted(at) ? [at] : []));
}
function isNoise(text) {
    return (0,telling_lines/* isBoilerplate */.Mj)(text) || ((0,diagnose_stack/* isFrame */.qt)(text) && LIBRARY.test(text));
}
function interleave(lists) {
    return Array.from({ length: MAX_LINES }, (_, turn) => lists.flatMap((list) => list[turn] ?? [])).flat();
}

// EXTERNAL MODULE: ./src/diagnose/normalise.ts
var normalise = __webpack_require__(93670);
;// CONCATENATED MODULE: ./src/diagnose/tool.ts
/**
 * How much a finding tells, most first. Only the best kind present is reported, but tests and errors go together.
 * A `marked` test is known only by a mark that runners commonly use. A `pointer` says where and not what, so the failure is then identified by its text.
 */
const RANKS = ['test', 'error', 'install', 'marked', 'crash', 'summary', 'pointer'];

;// CONCATENATED MODULE: ./src/diagnose/tools/apt.ts

const ERROR = /^E: (?<message>(?:Unable to|Package '|Version '|Failed to fetch|Unmet dep|Could not get lock|The repository|Sub-process).*)/;
const apt = {
    name: 'apt',
    category: 'dependency',
    rank: 'install',
    find: (lines) => (0,scan/* diagnostics */.R3)(lines, ERROR),
};

;// CONCATENATED MODULE: ./src/diagnose/tools/ava.ts


const FAILED = /^\s*✘ \[fail\]: (?<title>.+)/;
const RULE = /^ {2}─$/;
const HEADING = /^ {2}(?<test>\S.*)/;
const SOURCE = /^\s*(?:\d+:|\S+:\d+$)/;
/** AVA lists a failed test with its error's message appended, and explains it further down under its bare title. */
const ava = {
    name: 'ava',
    category: 'test',
    rank: 'test',
    find(lines) {
        const listed = (0,scan/* matches */.cK)(lines, FAILED).slice(0, 200);
        if (listed.length === 0)
            return [];
        const start = lines.findIndex((line) => RULE.test(line));
        const headings = (0,scan/* matches */.cK)(lines, HEADING).filter(({ from }) => start >= 0 && from > start);
        const reports = listed.map(({ from, groups: { title = '' } }) => {
            const heading = headings.find(({ groups: { test = '' } }) => `${title} `.startsWith(`${test} `));
            return { from: heading?.from ?? from, test: heading?.groups.test ?? title };
        });
        const starts = new Set(reports.map(({ from }) => from));
        return reports.map(({ from, test }) => {
            const following = lines.slice(from + 1, from + 100);
            const length = following.findIndex((line, at) => RULE.test(line) || starts.has(from + 1 + at));
            const body = length < 0 ? following : following.slice(0, length);
            const message = (0,scan/* messageIn */.v6)(body.filter((line) => !SOURCE.test(line)));
            return { from, to: from + 1 + body.length, test, message, places: (0,diagnose_stack/* anyPlaces */.d6)(body) };
        });
    },
};

;// CONCATENATED MODULE: ./src/diagnose/tools/black.ts

const black_ERROR = /^(?<message>would reformat|error: cannot format) (?<path>(?:[A-Za-z]:)?[^\s:]+)/;
const black = {
    name: 'black',
    category: 'lint',
    rank: 'error',
    find: (lines) => (0,scan/* diagnostics */.R3)(lines, black_ERROR),
};

;// CONCATENATED MODULE: ./src/diagnose/tools/bundlers.ts

const WEBPACK = /^(?:\[tsl\] )?ERROR(?:\[\w+\])? in (?<path>(?:[A-Za-z]:)?[^\s:]+\.\w+)(?:[ :(](?<line>\d+)[:,]\d+[\d:)-]*)?$/;
const ESBUILD = /^[✘X] \[ERROR\] (?<message>.+)/;
const ESBUILD_PLACE = /^ {4}(?<path>[^\s:]+):(?<line>\d+):\d+:$/;
const ROLLUP = /^error during build:$|^\[!\] (?<message>.+)/;
const ROLLUP_PLACES = [
    /^(?<path>(?:[A-Za-z]:)?[^\s:]+)(?::| \()(?<line>\d+):\d+(?:\)|: ERROR)/,
    /^file: (?<path>\S+?)(?::(?<line>\d+):\d+)?$/,
];
const NEXT_JS = (0,scan/* startingWithFile */.VR)('[cm]?[jt]sx?|s?css|mdx', /(?::(?<line>\d+):\d+)?$/);
const NEXT_JS_REASON = /^(?:Module not found|Module parse failed|Attempted import error|Syntax error): /;
/** webpack, esbuild, Rollup, Vite and Next.js. */
const bundlers = {
    name: 'bundler',
    category: 'compile',
    rank: 'error',
    find: (lines) => [
        // ts-loader's errors have a second title, with the line.
        ...(0,scan/* sections */.V0)(lines, WEBPACK, /^$/)
            .filter(({ to }) => !lines[to]?.startsWith('[tsl] '))
            .map((report) => described(report)),
        ...(0,scan/* sections */.V0)(lines, ESBUILD, /^\S/).map((report) => described(report, [ESBUILD_PLACE])),
        ...(0,scan/* sections */.V0)(lines, ROLLUP, /^\s+at /).map((report) => described(report, ROLLUP_PLACES)),
        ...(0,scan/* sections */.V0)(lines, NEXT_JS, /^$/)
            .filter(({ body: [reason = ''] }) => NEXT_JS_REASON.test(reason))
            .map((report) => described(report)),
    ],
};
function described({ from, to, body, groups }, placePatterns = []) {
    const message = groups.message ?? (0,scan/* messageIn */.v6)(body);
    const places = [groups, ...placePatterns.map((pattern) => (0,scan/* firstMatch */.o4)(body, pattern))].flatMap((one) => (0,scan/* placeOf */.$t)(one));
    return { from, to, message, places, ...(/^TS\d+: /.test(message) && { category: 'typecheck' }) };
}

;// CONCATENATED MODULE: ./src/diagnose/tools/cargo.ts

const cargo_ERROR = /^error: (?<message>(?:failed to (?:run custom build|select a version|get|load|download|parse|compile)|no matching package|linking with|the lock file|package `|rustc \S+ is not supported).*)/;
const END = /^(?:error|warning)\b|^\s+Compiling /;
const cargo = {
    name: 'cargo',
    category: 'dependency',
    rank: 'install',
    find: (lines) => (0,scan/* diagnostics */.R3)(lines, cargo_ERROR, END).map((finding) => {
        // A package from this repository is shown with its folder.
        const isOwn = /^linking|^failed to run custom build.*\)`/.test(finding.message);
        return isOwn ? { ...finding, category: 'compile' } : finding;
    }),
};

;// CONCATENATED MODULE: ./src/diagnose/tools/cargo-test.ts


const OUTPUT = /^---- (?<test>.+) stdout ----$/;
const VERDICT = /^test (?<test>.+?)(?: - should panic)? \.\.\. FAILED$/;
const NEXTEST = /^\s*(?:TRY \d+ )?(?<outcome>FAIL|SIG[A-Z]+|ABORT|TIMEOUT) \[ *[\d.]+s\] (?:\([ \d/─]+\) )?(?<test>\S.*)/;
const NEXTEST_END = /^\s*(?:TRY \d+ )?(?:PASS|SLOW|SKIP|Summary) \[|^────/;
const PANIC = /^\s*thread '(?<test>.*?)'(?: \(\d+\))? panicked at (?:'(?<message>.*)', )?(?:(?<path>\S+):(?<line>\d+):\d+:?$)?/;
const DOCTEST = /^(?<path>\S+) - .*\(line (?<line>\d+)\)/;
const AFTER_PANIC = /^\s*(?:stack backtrace:|note: run with)/;
const cargoTest = {
    name: 'cargo test',
    category: 'test',
    rank: 'test',
    find(lines) {
        const explained = (0,scan/* sections */.V0)(lines, OUTPUT, /^(?:failures|successes):$/);
        const names = new Set(explained.map(({ groups }) => groups.test));
        // With --nocapture, a test's panic comes while it runs, on a thread of its name.
        const panics = new Map(panicsIn(lines).map((panic) => [panic.groups.test, panic]));
        const listed = (0,scan/* sections */.V0)(lines, /^failures:$/, /^(?! {4}\S)/).flatMap(({ from, body }) => body.map((name, at) => ({ from: from + 1 + at, to: from + 2 + at, body: [], groups: { test: name.trim() } })));
        const isCargo = lines.some((line) => line.startsWith('test result: FAILED'));
        const unexplained = [...(0,scan/* sections */.V0)(lines, VERDICT, /^/), ...(isCargo ? listed : [])]
            .filter(({ groups }) => !names.has(groups.test))
            .map((verdict) => panics.get(verdict.groups.test) ?? verdict);
        // nextest quotes these lines, and names the tests more fully.
        return lines.some((line) => NEXTEST.test(line)) ? [] : [...explained, ...unexplained].map(cargo_test_described);
    },
};
const nextest = {
    name: 'nextest',
    category: 'test',
    rank: 'test',
    find(lines) {
        const flaky = new Set((0,scan/* matches */.cK)(lines, /^\s*(?:FLAKY \d+\/\d+|TRY \d+ PASS) \[.*?\] (?:\([ \d/]+\) )?(?<test>\S.*)/).map(({ groups }) => groups.test));
        return (0,scan/* sections */.V0)(lines, NEXTEST, NEXTEST_END)
            .filter(({ groups }) => !flaky.has(groups.test))
            .map(cargo_test_described);
    },
};
const rustPanic = {
    name: 'rust',
    category: 'other',
    rank: 'crash',
    find(lines) {
        // A tool that was installed from its source names its own `src/main.rs` in the same way.
        const speculative = !lines.some((line) => /^\s+Running `/.test(line));
        return panicsIn(lines)
            .map(cargo_test_described)
            .map(({ from, to, message, places = [] }) => ({
            from,
            to,
            message,
            identity: message,
            places: places.map((place) => ({ ...place, speculative })),
        }));
    },
};
/** With their first line in their body, as a captured report has it. */
function panicsIn(lines) {
    return (0,scan/* sections */.V0)(lines, PANIC, /^(?:$|note: |test |FAILED$|error: )/).map((panic) => ({
        ...panic,
        body: lines.slice(panic.from, panic.to),
    }));
}
function cargo_test_described({ from, to, body, groups: { test = '', outcome } }) {
    const [panic] = (0,scan/* sections */.V0)(body, PANIC, AFTER_PANIC);
    const doctest = (0,scan/* firstMatch */.o4)([test], DOCTEST);
    const said = panic ? [panic.groups.message ?? '', ...panic.body] : body.filter((line) => /^\s*error\b/i.test(line));
    return {
        from,
        to,
        test,
        // A documentation test is named after its line, which moves.
        identity: test.replace(/ \(line \d+\)/, ''),
        message: (0,scan/* messageIn */.v6)(said, outcome),
        // The lines of its panic are those of the program that rustdoc made from it.
        places: doctest ? (0,scan/* placeOf */.$t)(doctest) : [...(0,scan/* placeOf */.$t)(panic?.groups), ...(0,diagnose_stack/* anyPlaces */.d6)(body)],
    };
}

;// CONCATENATED MODULE: ./src/diagnose/tools/checkstyle.ts

const AUDIT = /^(?:\[ant:checkstyle\] \[\w+\] )?(?<path>(?:[A-Za-z]:)?[^\s:]+):(?<line>\d+)(?::\d+)?: (?<message>.+ \[[A-Z]\w+\])$/;
const THROUGH_MAVEN = (0,scan/* startingWithFile */.VR)(String.raw `\w+`, /:\[(?<line>\d+)(?:,\d+)?\] (?<message>\(\w+\) \w+: .+)/);
const checkstyle_VERDICT = /Checkstyle (?:rule )?violation|Failed during checkstyle|Checkstyle ends with|reported by Checkstyle/i;
const checkstyle = {
    name: 'checkstyle',
    category: 'lint',
    rank: 'error',
    find(lines, levels) {
        if (!lines.some((line) => checkstyle_VERDICT.test(line)))
            return [];
        const all = [...(0,scan/* diagnostics */.R3)(lines, AUDIT), ...(0,scan/* diagnostics */.R3)(lines, THROUGH_MAVEN)];
        // A build can be set to fail on warnings.
        const errors = all.filter(({ from }) => levels[from] === 'error' || lines[from]?.includes('[ERROR]'));
        return errors.length > 0 ? errors : all;
    },
};

;// CONCATENATED MODULE: ./src/diagnose/tools/cmake.ts

const TITLE = /^\s*CMake Error(?: at (?<path>.+?):(?<line>\d+)(?: \(\w+\))?| in [^:]+)?:(?: (?<message>.+))?$/;
const cmake_END = /^(?!\s|$|Call Stack)/;
const CALLER = /^\s+(?<path>\S+):(?<line>\d+) \(\w+\)$/;
const MISSING = /could not find|not found|By not providing|\brequire[sd]\b/i;
const cmake = {
    name: 'cmake',
    category: 'config',
    rank: 'install',
    find: (lines) => (0,scan/* sections */.V0)(lines, TITLE, cmake_END).map(({ from, to, body, groups }) => {
        const message = groups.message ?? (0,scan/* messageIn */.v6)(body.filter((line) => !CALLER.test(line) && !line.startsWith('Call Stack')));
        const places = [groups, ...(0,scan/* matches */.cK)(body, CALLER).map((caller) => caller.groups)].flatMap(scan/* placeOf */.$t);
        return { from, to, message, places, ...(MISSING.test(message) && { category: 'dependency' }) };
    }),
};

// EXTERNAL MODULE: ./src/diagnose/any-of.ts
var any_of = __webpack_require__(16030);
;// CONCATENATED MODULE: ./src/diagnose/tools/coverage.ts


const SHORTFALL = (0,any_of/* anyOf */.E)([
    /^(?:Jest|ERROR): .*(?:threshold .*not met|does not meet .*threshold)/,
    /^FAIL Required test coverage of |^(?:ERROR: )?Coverage failure: total of /,
    /^(?:\[ant:jacocoReport\] )?Rule violated for .* covered ratio is /,
    /^\w+ coverage \([\d.]+%\) is below the expected minimum/,
]);
/** The thresholds of jest, vitest, nyc, c8, coverage.py, JaCoCo and SimpleCov. */
const coverage = {
    name: 'coverage',
    category: 'test',
    rank: 'summary',
    find: (lines) => 
    // The share that was reached moves a little from run to run.
    (0,scan/* diagnostics */.R3)(lines, SHORTFALL).map((finding) => ({ ...finding, identity: finding.message.replace(/[\d.]+/g, '') })),
};

;// CONCATENATED MODULE: ./src/diagnose/tools/ctest.ts


const RESULT = /^\s*\d+\/\d+ Test +#\d+: (?<test>.+?) \.+(?<outcome>(?:\w[\w ]*)?\*\*\*(?!Skipped|Not Run \(Disabled).*?) +[\d.]+ sec$/;
const ctest_END = /^\s*(?:Start +\d+: |\d+\/\d+ Test +#|\d+% tests passed)/;
const LISTED = /^\s+\d+ - (?<test>.+) \((?<outcome>[^()]+)\)(?: +\S.*)?$/;
const FRAMEWORK = /^\[[ =-]*[A-Z]* *\]|^Note: Google Test|^Running main\(\)/;
/** Catch2, doctest, Boost.Test, Unity and `assert`. */
const PLACE = /(?:^|: )(?<path>(?:[A-Za-z]:)?[^\s:(]+\.(?:c|cc|cpp|cxx|h|hpp))[:(](?<line>\d+)\)?:(?: (?:FAILED|Failure|(?:fatal )?error|(?:FATAL )?ERROR|.*Assertion)|\w+:FAIL\b)/;
const ctest = {
    name: 'ctest',
    category: 'test',
    rank: 'test',
    find(lines) {
        const results = new Map((0,scan/* sections */.V0)(lines, RESULT, ctest_END).map((result) => [result.groups.test, result]));
        // The closing list leaves out the tests that passed when repeated.
        const listed = (0,scan/* sections */.V0)(lines, /^The following tests FAILED:/, /^\S|^$/).flatMap(({ from, body }) => (0,scan/* matches */.cK)(body, LISTED).map((entry) => ({
            ...entry,
            from: from + 1 + entry.from,
            to: from + 2 + entry.from,
            body: [],
        })));
        return (listed.length > 0 ? listed : [...results.values()]).map((entry) => {
            const { test = '', outcome = '' } = entry.groups;
            const { from, to, body } = results.get(test) ?? entry;
            const said = body.filter((line) => !FRAMEWORK.test(line));
            const start = Math.max(said.findIndex((line) => PLACE.test(line)), 0);
            return {
                from,
                to,
                test,
                message: (0,scan/* messageIn */.v6)(said.slice(start), outcome),
                places: [...(0,scan/* placeOf */.$t)((0,scan/* firstMatch */.o4)(body, PLACE)), ...(0,diagnose_stack/* stackPlaces */.Ly)(body)],
            };
        });
    },
};

;// CONCATENATED MODULE: ./src/diagnose/tools/docker.ts

const docker_PLACE = /^(?<path>\S*(?:Dockerfile|Containerfile|dockerfile)[\w.-]*):(?<line>\d+)$/;
const REASON = /^ERROR: .*failed to solve: (?<message>.+)/;
const docker = {
    name: 'docker',
    category: 'other',
    rank: 'pointer',
    find: (lines) => (0,scan/* sections */.V0)(lines, docker_PLACE, /^(?!-{10}|\s+\d+ \|)/).map(({ from, to, groups }) => ({
        from,
        to,
        message: (0,scan/* firstMatch */.o4)(lines.slice(to, to + 5), REASON)?.message ?? 'This instruction failed',
        places: (0,scan/* placeOf */.$t)(groups).map((place) => ({ ...place, partial: true })),
    })),
};

;// CONCATENATED MODULE: ./src/diagnose/tools/doctest.ts

const doctest_TITLE = /^File "(?<path>[^"]+)", line (?<line>\d+), in (?<test>\S+)$/;
const doctest = {
    name: 'doctest',
    category: 'test',
    rank: 'test',
    find: (lines) => (0,scan/* sections */.V0)(lines, doctest_TITLE, /^[*=-]{20,}$/)
        .filter(({ body }) => body[0] === 'Failed example:')
        .map(({ from, to, body, groups }) => ({
        from,
        to,
        test: groups.test,
        message: (0,scan/* messageIn */.v6)(body.slice(1)),
        places: (0,scan/* placeOf */.$t)(groups),
    })),
};

;// CONCATENATED MODULE: ./src/diagnose/tools/dotnet-test.ts


const dotnet_test_TITLE = /^\s*(?:Failed|failed|X) (?<test>\S.*?) [[(](?:< )?\d[\d hms]*s[\])]$/;
const dotnet_test_END = /^\s*(?:Passed|Skipped|passed|skipped)[ !]|^(?:Failed!|Test [Rr]un |Results File|Total tests|\[xUnit)/;
const dotnetTest = {
    name: 'dotnet test',
    category: 'test',
    rank: 'test',
    find: (lines) => (0,scan/* sections */.V0)(lines, dotnet_test_TITLE, dotnet_test_END).map(({ from, to, body, groups: { test } }) => ({
        from,
        to,
        test,
        message: (0,scan/* messageIn */.v6)(body.filter((line) => !/^\s*(?:Error Message|Stack Trace):$/.test(line))),
        places: (0,diagnose_stack/* stackPlaces */.Ly)(body),
    })),
};

;// CONCATENATED MODULE: ./src/diagnose/tools/eslint.ts

const FILE = /^(?<path>(?:[A-Za-z]:)?[^\s:]+\.\w+)$/;
const eslint_ERROR = /^\s*(?<line>\d+):\d+ +(?:error|Error:|✖) +(?<message>\S.*)/;
const WARNING = /^\s*(?:Line (?=\S+: {2})|(?=\S+ +(?:warning|Warning:|⚠) ))(?<line>\d+):\d+(?::| +\S+) +(?<message>\S.*)/;
/** Create React App prints no severity, only that the build failed. */
const WARNINGS_FAIL = /too many warnings|^Max warnings exceeded|^Treating warnings as errors|^\[eslint\]/;
const ONE_LINE = [
    /:(?<line>\d+):\d+: (?<message>.+ \[Error(?:\/\S+)?\])$/,
    /: line (?<line>\d+), col \d+, Error - (?<message>.+)/,
    /\((?<line>\d+),\d+\): error (?<message>[a-z@]\S* : .+)/,
].map((rest) => (0,scan/* startingWithFile */.VR)(String.raw `\w+`, rest));
/** The "stylish" format, which Next.js, stylelint and yamllint print too, and "unix", "compact" and "visualstudio". */
const eslint = {
    name: 'eslint',
    category: 'lint',
    rank: 'error',
    find(lines) {
        const errors = [...(0,scan/* listedUnder */.MM)(lines, FILE, eslint_ERROR), ...ONE_LINE.flatMap((pattern) => (0,scan/* diagnostics */.R3)(lines, pattern))];
        return errors.length === 0 && lines.some((line) => WARNINGS_FAIL.test(line))
            ? (0,scan/* listedUnder */.MM)(lines, FILE, WARNING)
            : errors;
    },
};

;// CONCATENATED MODULE: ./src/diagnose/tools/faulthandler.ts

const FATAL = /(?:^|[ .sFx])(?<message>(?:Fatal Python error|Windows fatal exception): .+)/;
const faulthandler_END = /^(?!$|\s|(?:Current thread|Thread) 0x)/;
const FRAME = /^ {2}File "(?<path>[^"]+)", line (?<line>\d+) in (?<name>\S+)$/;
/** When the interpreter itself dies, no runner gets to name the test, but the stack does. */
const faulthandler = {
    name: 'python',
    category: 'other',
    rank: 'crash',
    find: (lines) => (0,scan/* sections */.V0)(lines, FATAL, faulthandler_END).map(({ from, to, body, groups: { message = '' } }) => {
        const current = body.findIndex((line) => line.startsWith('Current thread'));
        const frames = (0,scan/* matches */.cK)(body.slice(Math.max(current, 0)), FRAME).map(({ groups }) => groups);
        const test = frames.find(({ name }) => name?.startsWith('test_'))?.name;
        const places = frames.flatMap((frame) => (0,scan/* placeOf */.$t)(frame));
        return { from, to, message, places, ...(test !== undefined && { test, category: 'test' }) };
    }),
};

;// CONCATENATED MODULE: ./src/diagnose/tools/flake8.ts

const flake8_ERROR = (0,scan/* startingWithFile */.VR)('pyi?|ipynb', /:(?<line>\d+):\d+: (?<message>(?:[A-Z]{1,5}\d{2,4} |SyntaxError: |invalid-syntax: ).+)/);
const flake8 = {
    name: 'flake8',
    category: 'lint',
    rank: 'error',
    find: (lines) => (0,scan/* diagnostics */.R3)(lines, flake8_ERROR),
};

;// CONCATENATED MODULE: ./src/diagnose/tools/gcc.ts

const gcc_ERROR = (0,scan/* startingWithFile */.VR)(String.raw `[\w+]+`, /:(?<line>\d+)(?::\d+)?: (?:fatal )?error: (?<message>.+)/);
const UNDEFINED = /(?:^|: )(?:(?<path>[^\s:]+):(?<line>\d+):(?:\(\S+\):)? )?(?<message>(?:undefined reference to|multiple definition of|undefined symbol:|cannot find -l|Undefined symbols for|duplicate symbol|library (?='.*' not found|not found)) ?.+)/;
const LINKER_FAILED = /ld returned \d+ exit status|linker command failed/;
const INCLUDED_FROM = /^\s*(?:In file included )?from (?<path>\S+?):(?<line>\d+)[,:]/;
const REQUIRED_FROM = /^\s*(?<path>\S+?):(?<line>\d+):\d+: +required from here/;
const LINT = /clang-formatted|-warnings-as-errors\]$| Violation: /;
const LINES_OF_CONTEXT = 12;
/** The format of gcc and clang, which swiftc, kotlinc, gfortran and many linters follow. */
const gcc = {
    name: 'compiler',
    category: 'compile',
    rank: 'error',
    find: (lines) => [
        ...(0,scan/* diagnostics */.R3)(lines, gcc_ERROR).map((finding) => {
            // An error in a system header is the doing of the file that led to it.
            const above = lines.slice(Math.max(0, finding.from - LINES_OF_CONTEXT), finding.from);
            const users = [REQUIRED_FROM, INCLUDED_FROM]
                .flatMap((pattern) => (0,scan/* matches */.cK)(above, pattern))
                .flatMap(({ groups }) => (0,scan/* placeOf */.$t)(groups));
            const places = [...(finding.places ?? []), ...users];
            return { ...finding, places, ...(LINT.test(finding.message) && { category: 'lint' }) };
        }),
        ...(lines.some((line) => LINKER_FAILED.test(line)) ? (0,scan/* diagnostics */.R3)(lines, UNDEFINED) : []),
    ],
};

;// CONCATENATED MODULE: ./src/diagnose/tools/ginkgo.ts

const ginkgo_TITLE = /^•.{0,3} ?(?:\[(?:FAILED|PANICKED|TIMEDOUT)\]|Failure|Panic).* \[[\d.]+ seconds\]$/;
const FAILED_AT = /^\s*(?:In \[[^\]]+\] at: )?(?<path>\S+\.go):(?<line>\d+)(?: @ .*)?$/;
const ginkgo_REASON = /^\s*\[(?:FAILED|PANICKED|TIMEDOUT)\] (?!in \[)/;
const ginkgo = {
    name: 'ginkgo',
    category: 'test',
    rank: 'test',
    find: (lines) => (0,scan/* sections */.V0)(lines, ginkgo_TITLE, /^-{30}$/).map(({ from, to, body }) => ({
        from,
        to,
        heading: from + 1,
        test: body[0]?.trim() ?? '',
        message: (0,scan/* messageIn */.v6)(body.slice(Math.max(body.findIndex((line) => ginkgo_REASON.test(line)), 2))),
        places: (0,scan/* matches */.cK)(body, FAILED_AT)
            .flatMap(({ groups }) => (0,scan/* placeOf */.$t)(groups))
            .reverse(),
    })),
};

;// CONCATENATED MODULE: ./src/diagnose/tools/git-diff.ts

const git_diff_TITLE = /^diff --git a\/\S+ b\/(?<path>\S+)$/;
const git_diff_END = /^(?![ +\\-]|$|@@ |index |(?:new|old|deleted) (?:file )?mode |similarity |rename |Binary files )/;
const CHANGE = /^[+-](?!\+\+ |-- )/;
const LINES_OF_VERDICT = 15;
/** A step that ends in a diff checks that generated or formatted files were committed. */
const gitDiff = {
    name: 'git diff',
    category: 'lint',
    rank: 'pointer',
    find(lines) {
        const diffs = (0,scan/* sections */.V0)(lines, git_diff_TITLE, git_diff_END);
        if (lines.length - (diffs.at(-1)?.to ?? -Infinity) > LINES_OF_VERDICT)
            return [];
        return diffs.map(({ from, to, body, groups }) => ({
            from,
            to,
            message: body.find((line) => CHANGE.test(line)) ?? 'Differs from what was committed',
            places: (0,scan/* placeOf */.$t)(groups).map((place) => ({ ...place, partial: true })),
            highlights: [from, ...(0,scan/* matches */.cK)(body, CHANGE).map((change) => from + 1 + change.from)],
        }));
    },
};

;// CONCATENATED MODULE: ./src/diagnose/tools/go-build.ts

const go_build_ERROR = (0,scan/* startingWithFile */.VR)('go', /:(?<line>\d+):\d+: (?<message>.+)/);
/** Linters of whole lines, such as gofmt and lll, give no column. */
const WHOLE_LINE = /^(?<path>[^\s:]+\.go):(?<line>\d+): (?<message>.+ \([a-z][a-z\d_]+\))$/;
const VET = /^vet: (?<path>\S+\.go):(?<line>\d+):\d+: (?<message>.+)/;
const LINTER = / \((?:[A-Z]{1,2}\d{4}|[a-z][a-z\d_]+)\)$/;
const MODULE = /missing go\.sum entry|no required module provides|cannot find module/;
/** The compiler, vet, staticcheck and golangci-lint, which names its linter at the end of the line. */
const goBuild = {
    name: 'go',
    category: 'compile',
    rank: 'error',
    find: (lines) => [go_build_ERROR, WHOLE_LINE, VET]
        .flatMap((pattern) => (0,scan/* diagnostics */.R3)(lines, pattern))
        .map((finding) => ({
        ...finding,
        ...(LINTER.test(finding.message) && !finding.message.endsWith('(typecheck)') && { category: 'lint' }),
        ...(MODULE.test(finding.message) && { category: 'dependency' }),
    })),
};

;// CONCATENATED MODULE: ./src/diagnose/tools/go-panic.ts


const go_panic_PANIC = /^(?<message>(?:panic|fatal error): .+)/;
const goPanic = {
    name: 'go',
    category: 'other',
    rank: 'crash',
    find: (lines) => (0,scan/* sections */.V0)(lines, go_panic_PANIC, /^(?:FAIL|exit status)/)
        .filter(({ body }) => body.some((line) => line.startsWith('goroutine ')))
        .map(({ from, to, body, groups: { message = '' } }) => ({
        from,
        to,
        message,
        identity: message,
        places: (0,diagnose_stack/* stackPlaces */.Ly)(body),
    })),
};

;// CONCATENATED MODULE: ./src/diagnose/tools/go-test.ts


const go_test_FAILED = /^\s*--- FAIL: (?<test>\S+) \(|^=== FAIL: (?<folder>\S+) (?<summarised>\S+) /;
const RUNNING = /^=== (?:RUN|CONT|NAME) +(?<test>\S+)/;
const go_test_END = /^\s*--- (?:PASS|SKIP|FAIL)|^=== |^(?:FAIL|PASS|ok)(?:\s|$)|^DONE \d/;
const PACKAGE = /^FAIL\s+(?<name>\S+)\s+[\d.]+s/;
const LOGGED = /^\s+(?<file>\S+\.go):(?<line>\d+):(?: (?<message>.*))?$/;
const ERROR_TRACE = /^\s+Error Trace:\s+(?<path>(?:[A-Z]:)?\/\S+):(?<line>\d+)$/;
const TIMED_OUT = /^panic: (?<message>test timed out after .*)/;
const RACE = /^WARNING: DATA RACE$/;
const ON_A_FORGE = /^(?:github\.com|gitlab\.com|bitbucket\.org)\/[^/]+\/[^/]+(?:\/v\d+)?\/(?!v\d+$)(?<folder>.+)/;
const EXAMPLE_OUTPUT = 'got:';
const MAX_FOLDERS = 20;
const COMPLAINT = /\b(?:got|want|expected|error|fail|unexpected|mismatch)/i;
const goTest = {
    name: 'go test',
    category: 'test',
    rank: 'test',
    find(lines) {
        const packages = (0,scan/* matches */.cK)(lines, PACKAGE);
        const races = (0,scan/* sections */.V0)(lines, RACE, /^={18}$/);
        // With -v, a test's messages come while it runs, and not under its verdict.
        const running = new Map();
        for (const section of (0,scan/* sections */.V0)(lines, RUNNING, go_test_END).filter(({ body }) => body.length > 0)) {
            running.set(section.groups.test, (running.get(section.groups.test) ?? []).concat(section).slice(-100));
        }
        const failed = (0,scan/* sections */.V0)(lines, go_test_FAILED, go_test_END).map((verdict) => {
            const test = verdict.groups.test ?? verdict.groups.summarised ?? '';
            const importPath = (0,scan/* nearestBelow */.Cv)(packages, verdict.from)?.groups.name ?? '';
            const whileRunning = (0,scan/* nearestAbove */.kq)(running.get(test) ?? [], verdict.from);
            const own = verdict.body.some(Boolean) ? verdict : (whileRunning ?? verdict);
            const race = own.body.some((line) => line.includes('race detected')) && (0,scan/* nearestAbove */.kq)(races, own.to);
            const { from, to, body } = race || own;
            const account = race
                ? { message: 'DATA RACE', places: (0,diagnose_stack/* stackPlaces */.Ly)(body) }
                : accountIn(body, verdict.groups.folder ?? importPath);
            return { from, to, heading: verdict.from, test, ...account };
        });
        return [...withCauses(failed), ...timeouts(lines)];
    },
};
function accountIn(body, importPath) {
    const panic = body.find((line) => line.startsWith('panic: '));
    if (panic !== undefined)
        return { message: panic, places: (0,diagnose_stack/* stackPlaces */.Ly)(body) };
    // `t.Log` and `t.Error` print alike.
    const logged = (0,scan/* sections */.V0)(body, LOGGED, /^\S/);
    const complaint = logged.find(({ groups: { message } }) => message === undefined || COMPLAINT.test(message));
    const entry = complaint ?? logged.at(-1);
    if (!entry)
        return { message: body[0] === EXAMPLE_OUTPUT ? (0,scan/* messageIn */.v6)(body) : scan/* NO_REASON */.je };
    const { file = '', line, message = '' } = entry.groups;
    return {
        message: (0,scan/* messageIn */.v6)([message, ...entry.body.filter((text) => !/Error Trace:|^\s+\S+\.go:\d+$/.test(text))]),
        places: [...(0,scan/* placeOf */.$t)((0,scan/* firstMatch */.o4)(entry.body, ERROR_TRACE)), ...placesIn(importPath, file, Number(line))],
    };
}
/** A test that fails only through a subtest borrows that subtest's message. */
function withCauses(failed) {
    const causes = new Map();
    for (const finding of failed.filter(({ places }) => places).reverse())
        causes.set(finding.test?.split('/', 1)[0] ?? '', finding);
    return failed.map((finding) => {
        const cause = finding.places ? undefined : causes.get(finding.test ?? '');
        return cause ? { ...finding, message: cause.message } : finding;
    });
}
function timeouts(lines) {
    return (0,scan/* sections */.V0)(lines, TIMED_OUT, go_test_END).flatMap(({ from, to, body, groups: { message = '' } }) => {
        const places = (0,diagnose_stack/* stackPlaces */.Ly)(body).filter(({ path }) => path.endsWith('_test.go'));
        const stuck = (0,scan/* matches */.cK)(body, /^\s+(?<test>(?:Test|Example|Fuzz)\S*) \(\w[\w.]*\)$/).map(({ groups }) => groups.test);
        return (stuck.length > 0 ? stuck : [undefined]).slice(0, 100).map((test) => ({ from, to, test, message, places }));
    });
}
/** Go prints a file's bare name. Its folder is some end of the import path: where the module's name stops is not shown. */
function placesIn(importPath, file, line) {
    if (/[\\/]/.test(file))
        return [{ path: file, line }];
    const parts = importPath.split('/').slice(0, MAX_FOLDERS);
    const readings = parts.map((_, from) => ({ path: [...parts.slice(from), file].join('/'), speculative: true }));
    const folder = ON_A_FORGE.exec(importPath)?.groups?.folder ?? '';
    return [...readings, { path: `./${folder}/${file}` }, { path: file }].map((place) => ({
        ...place,
        line,
        partial: true,
    }));
}

;// CONCATENATED MODULE: ./src/diagnose/tools/googletest.ts

const STARTED = /^\[ RUN {6}\] (?<test>\S+)/;
const googletest_VERDICT = /^\[ +(?:OK|FAILED|SKIPPED) +\] /;
const FAILURE = /^(?<path>(?:[A-Za-z]:)?[^:(]+)[:(](?<line>\d+)\)?: (?:Failure$|error: (?<message>.*))/;
const googletest = {
    name: 'googletest',
    category: 'test',
    rank: 'test',
    find: (lines) => (0,scan/* sections */.V0)(lines, STARTED, googletest_VERDICT)
        .filter(({ to }) => lines[to]?.startsWith('[  FAILED  ]'))
        .map(({ from, to, body, groups: { test } }) => {
        const [failure] = (0,scan/* sections */.V0)(body, FAILURE, /^$/);
        const message = (0,scan/* messageIn */.v6)(failure ? [failure.groups.message ?? '', ...failure.body] : body);
        return { from, to: to + 1, test, message, places: (0,scan/* placeOf */.$t)(failure?.groups) };
    }),
};

;// CONCATENATED MODULE: ./src/diagnose/tools/spotless.ts
const VIOLATIONS = /The following files had format violations:$|Formatting violations found in the following files:$/;
/** The first file that Spotless or Spring's formatter lists, within Maven's or Gradle's report. */
function unformattedIn(report) {
    const at = report.findIndex((line) => VIOLATIONS.test(line));
    const path = at < 0 ? undefined : report[at + 1]?.replace(/^[\s*]+/, '');
    // It starts from the folder of a module.
    return path ? [{ path, partial: true }] : [];
}

;// CONCATENATED MODULE: ./src/diagnose/tools/gradle.ts



const gradle_TITLE = /^\* What went wrong:$/;
const gradle_END = /^\* (?:Try|Exception is|Get more help)|^BUILD FAILED/;
const WHERE = /^(?:Build file|Settings file|Script) '(?<path>.+)' line: (?<line>\d+)$/;
const TASK = /^Execution failed for task '(?:.*:)?(?<task>[^:']+)'/;
const UNRESOLVED = /Could not (?:resolve|find \S+:\S+:)|^Plugin \[.* was not found/;
const gradle = {
    name: 'gradle',
    category: 'other',
    rank: 'summary',
    find: (lines) => (0,scan/* sections */.V0)(lines, gradle_TITLE, gradle_END).map(({ from, to, body }) => {
        const message = (0,scan/* messageIn */.v6)(body);
        const task = (0,scan/* firstMatch */.o4)(body, TASK)?.task;
        const byTask = task === undefined ? 'config' : categoryOfTask(task);
        return {
            from,
            to,
            message,
            identity: message,
            places: [...(0,scan/* placeOf */.$t)((0,scan/* firstMatch */.o4)(lines.slice(Math.max(0, from - 3), from), WHERE)), ...unformattedIn(body)],
            category: body.some((line) => UNRESOLVED.test(line)) ? 'dependency' : byTask,
        };
    }),
};
function categoryOfTask(task) {
    return (categoryOfCommand(task.replace(/(?=[A-Z])/g, ' ')) ??
        (/check|verify|validate|health/i.test(task) ? 'lint' : undefined));
}

;// CONCATENATED MODULE: ./src/diagnose/tools/gradle-test.ts


const gradle_test_TITLE = /^(?:Gradle (?:suite|test|Test \w+ \S+) > ){0,2}(?<suite>[\w.$][^>]*) > (?<name>.+) FAILED$/;
/** The test-logger plugin names the class once, above its tests. */
const LOGGER_TITLE = /^\s+(?:Test (?<name>.+) FAILED|✘ (?<marked>.+?))(?: \([\dms. ]+\))?$/;
const LOGGER_SUITE = /^(?<suite>(?:[a-z]\w*\.)+[A-Z][\w$]*)(?: .*)?$/;
const gradle_test_END = /^(?!\s|$|(?:[a-z]\w*\.)+\w*(?:Error|Exception|Failure)\b|Caused by)|^\s+(?:Test .* (?:PASSED|SKIPPED)|✔ )/;
const SHORT_FRAME = / at (?<path>[\w$-]+\.(?:java|kt|groovy|scala)):(?<line>\d+)$/;
const gradleTest = {
    name: 'gradle test',
    category: 'test',
    rank: 'test',
    find(lines) {
        const suites = (0,scan/* matches */.cK)(lines, LOGGER_SUITE);
        const logged = (0,scan/* sections */.V0)(lines, LOGGER_TITLE, gradle_test_END).flatMap((report) => {
            const suite = (0,scan/* nearestAbove */.kq)(suites, report.from)?.groups.suite;
            return suite === undefined
                ? []
                : [{ ...report, groups: { suite, name: report.groups.name ?? report.groups.marked } }];
        });
        return [...(0,scan/* sections */.V0)(lines, gradle_test_TITLE, gradle_test_END), ...logged].map(({ from, to, body, groups: { suite = '', name = '' } }) => ({
            from,
            to,
            test: `${suite.replace(/^(?:[a-z]\w*\.)+/, '')} > ${name}`,
            message: (0,scan/* messageIn */.v6)(body),
            places: [
                ...(0,diagnose_stack/* jvmPlaces */.A7)(body, suite),
                ...(0,scan/* placeOf */.$t)((0,scan/* firstMatch */.o4)(body, SHORT_FRAME)).map((place) => ({ ...place, partial: true })),
            ],
        }));
    },
};

;// CONCATENATED MODULE: ./src/diagnose/tools/isort.ts

const isort_ERROR = /^ERROR: (?<path>\S+) (?<message>Imports are incorrectly sorted.*)/;
const isort = {
    name: 'isort',
    category: 'lint',
    rank: 'error',
    find: (lines) => (0,scan/* diagnostics */.R3)(lines, isort_ERROR),
};

;// CONCATENATED MODULE: ./src/diagnose/tools/java.ts


const UNCAUGHT = /^Exception in thread "main" (?<message>.+)/;
const java = {
    name: 'java',
    category: 'other',
    rank: 'crash',
    find: (lines) => (0,scan/* sections */.V0)(lines, UNCAUGHT, /^(?!\s|Caused by: )/).map(({ from, to, body, groups: { message = '' } }) => ({
        from,
        to,
        message,
        identity: message,
        places: (0,diagnose_stack/* jvmPlaces */.A7)(body),
    })),
};

;// CONCATENATED MODULE: ./src/diagnose/tools/javac.ts

/** Maven's javadoc plugin puts its exit code before the first. */
const javac_ERROR = /^\s*(?:Exit code: \d+ - )?(?<path>(?:[A-Za-z]:)?[^\s:]+\.java):(?<line>\d+): error: (?<message>.+)/;
const javac_WARNING = (0,scan/* startingWithFile */.VR)('java', /:(?<line>\d+): warning: (?<message>.+)/);
const javac_WARNINGS_FAIL = /warnings found and -Werror specified/;
const javac_THROUGH_MAVEN = (0,scan/* startingWithFile */.VR)('java', /:\[(?<line>\d+)(?:,\d+)?\] (?!\()(?:error: )?(?<message>.+)/);
const javac = {
    name: 'javac',
    category: 'compile',
    rank: 'error',
    find(lines, levels) {
        const throughMaven = (0,scan/* diagnostics */.R3)(lines, javac_THROUGH_MAVEN);
        const errors = [...(0,scan/* diagnostics */.R3)(lines, javac_ERROR), ...throughMaven.filter(({ from }) => levels[from] === 'error')];
        const warningsFail = errors.length === 0 && lines.some((line) => javac_WARNINGS_FAIL.test(line));
        return warningsFail ? [...(0,scan/* diagnostics */.R3)(lines, javac_WARNING), ...throughMaven] : errors;
    },
};

;// CONCATENATED MODULE: ./src/diagnose/tools/jest.ts


const jest_TITLE = /^\s*● (?!Console$|Validation |Deprecation |Cannot log after)(?<name>\S.*)/;
const SUITE = /^ ?(?:FAIL|PASS) +(?:\S+ +)??(?<file>\S+\.[cm]?[jt]sx?)(?: \(.*\))?$/;
const jest_END = /^ ?(?:FAIL|PASS) |^(?:Test Suites:|Summary of all failing|Snapshot Summary|-{5,}\|)|^\s*● |^ {2}console\.\w+(?: |$)/;
/** How ts-jest, Babel and Node.js name the line that kept a suite from loading. */
const UNPARSED = [
    /^\s*(?<path>[^\s:]+):(?<line>\d+):\d+ - error/,
    /^\s*SyntaxError: (?<path>(?:[A-Z]:)?[^\s:]+): .* \((?<line>\d+):\d+\)/,
    /^ {4}(?<path>(?:[A-Z]:)?[\\/][^\s:]+):(?<line>\d+)$/,
];
const jest = {
    name: 'jest',
    category: 'test',
    rank: 'test',
    find(lines) {
        const suites = (0,scan/* matches */.cK)(lines, SUITE);
        if (suites.length === 0 && !lines.some((line) => line.startsWith('Test Suites:')))
            return [];
        return (0,scan/* sections */.V0)(lines, jest_TITLE, jest_END).map(({ from, to, body, groups: { name = '' } }) => {
            const path = (0,scan/* nearestAbove */.kq)(suites, from)?.groups.file;
            // A page of advice comes before a syntax error.
            const details = body.findIndex((line) => /^ {4}SyntaxError: /.test(line));
            const message = (0,scan/* messageIn */.v6)(body.slice(Math.max(details, 0)));
            const unparsed = UNPARSED.flatMap((pattern) => (0,scan/* placeOf */.$t)((0,scan/* firstMatch */.o4)(body, pattern)));
            const places = [...unparsed, ...(0,diagnose_stack/* stackPlaces */.Ly)(body), ...(0,scan/* placeOf */.$t)({ path })];
            const failure = name === 'Test suite failed to run'
                ? (0,scan/* failedToLoad */.Dz)(path ?? name, message)
                : { test: name, message, identity: `${path ?? ''} ${name}` };
            return { from, to, places, ...failure };
        });
    },
};

;// CONCATENATED MODULE: ./src/diagnose/tools/just.ts

const just_ERROR = /^error: (?<message>[Rr]ecipe `[^`]+` failed on line (?<line>\d+).*)/;
const just = {
    name: 'just',
    category: 'other',
    rank: 'pointer',
    find: (lines) => (0,scan/* matches */.cK)(lines, just_ERROR).map(({ from, groups: { message = '', line } }) => ({
        from,
        to: from + 1,
        message,
        places: [{ path: 'justfile', line: Number(line), partial: true }],
    })),
};

;// CONCATENATED MODULE: ./src/diagnose/tools/kotlin.ts

const kotlin_ERROR = /^(?:e: )?(?<path>\S+\.kts?)(?::|: ?[([])(?<line>\d+)(?::\d+:?|, ?\d+[)\]]:?) (?<message>.+)/;
const LINT_RULE = /[[(][\w:-]+[\])]$/;
const kotlin = {
    name: 'kotlin',
    category: 'compile',
    rank: 'error',
    find: (lines, levels) => (0,scan/* diagnostics */.R3)(lines, kotlin_ERROR).filter(({ from, message }) => lines[from]?.startsWith('e: ') === true || (levels[from] === 'error' && !LINT_RULE.test(message))),
};

;// CONCATENATED MODULE: ./src/diagnose/tools/located-line.ts

const located_line_FILE = String.raw `(?<path>(?:[A-Za-z]:)?(?:[^\s:]+\.[A-Za-z]\w{0,9}|(?:[^\s:]*\/)?(?:GNUm|M)akefile))`;
const LOCATED = new RegExp(String.raw `^\s*(?:(?:ERROR|[Ee]rror):? )?${located_line_FILE}(?::|: line |: )(?<line>\d+)(?::\d+)?:? (?<message>\S.*)`);
const PERL = /^(?<message>\S.*) at (?<path>\S+\.(?:p[lm]|t)) line (?<line>\d+)[.,]/;
const HARMLESS = /^(?:\[?(?:warn|note|info|debug)|\w*Warning\b|in [\w<`'])/i;
const SERIOUS = /error|\bFAILED\b|not found|denied|No such file|unbound variable|^\*\*\* /i;
/** Programs log their own file and line, but only a tool that reads code gives a column. */
const WITH_COLUMN = /^\s*\S+:\d+:\d+:? /;
const located_line_CLOSING_LINES = 60;
const LINES_AFTER_DYING = 5;
/** `file:line: message`, which most linters and shells print. */
const locatedLine = {
    name: 'output',
    category: 'other',
    rank: 'pointer',
    find(lines, levels) {
        const isComplaint = ({ from, message }) => {
            if (levels[from] !== undefined)
                return levels[from] === 'error';
            const isSerious = SERIOUS.test(message) || WITH_COLUMN.test(lines[from] ?? '');
            return lines.length - from <= located_line_CLOSING_LINES && isSerious && !HARMLESS.test(message);
        };
        return [
            ...(0,scan/* diagnostics */.R3)(lines, LOCATED).filter(isComplaint),
            // Perl words its warnings as it does its errors.
            ...(0,scan/* diagnostics */.R3)(lines, PERL).filter(({ from }) => lines.length - from <= LINES_AFTER_DYING),
        ];
    },
};

;// CONCATENATED MODULE: ./src/diagnose/tools/marked-test.ts




const MARK_BEFORE = String.raw `(?:[✖✗✘×✕❌]\uFE0F?|\[ ?FAIL(?:ED)? ?\]:?|FAIL(?:ED|URE)?(?::| in)?|Failure:|not ok|\d{1,4}\)(?: (?:Failed|Error) :)?|# +Failed test)`;
const MARK_AFTER = String.raw `(?:\[FAIL(?:ED)?\]|(?:\.\.\. ?|: ?)?FAIL(?:ED)?)`;
const DURATION = String.raw `(?: [([]?[\d.]+ ?m?s[)\]]?)?`;
const marked_test_TITLE = new RegExp(String.raw `^ {0,16}(?:${MARK_BEFORE} {1,4}(?<after>\S.*?)|(?<before>\S.*?)[ .]${MARK_AFTER})${DURATION}$`);
const marked_test_TALLY = (0,any_of/* anyOf */.E)([
    /\b\d+ (?:tests?|specs?|examples?|scenarios?|assertions?|checks?|passed|passing|failed|failing|failures?)\b/,
    /^\W{0,8}(?:Total|Passed|Failed|Failures|Tests?(?: run)?): {1,8}\d/,
], 'i');
const SOME_FAILED = /\b[1-9]\d* (?:\w+ )?fail|\bfail(?:ed|ures?): {0,8}[1-9]|\btests? failed/i;
const marked_test_END = (0,any_of/* anyOf */.E)([marked_test_TALLY, /^\s*(?:[✓✔√✅]|\[? ?(?:PASS(?:ED)?|OK|ok)\b)|^-{5,}\||^npm /], 'i');
const ASSERTION = /assert|\bexpect|\bactual\b|\bgot\b/i;
/** What a build says of itself with the same marks. */
const NOT_A_TEST = /^(?:BUILD|> Task |Build (?:failed|completed))|\b\d+ (?:problems?|errors?)\b|^[^\p{L}]*$/u;
const LABEL = /^\s*(?:Message|Stack(?: Trace)?):$|^=+$/;
const MAX_REPORT_LINES = 60;
/** A runner that nobody has described still marks a failed test, and follows the mark with a message and a place. */
const markedTest = {
    name: 'test runner',
    category: 'test',
    rank: 'marked',
    find(lines) {
        const reports = (0,scan/* sections */.V0)(lines, marked_test_TITLE, marked_test_END).filter(({ from }) => !marked_test_TALLY.test(lines[from] ?? ''));
        const isTallied = reports.length > 0 && lines.some((line) => SOME_FAILED.test(line));
        return reports.flatMap((report) => {
            const finding = marked_test_described(report);
            // Scripts use these marks for their own stages, so a mark needs two more signs of a test.
            const signs = [isTallied, ASSERTION.test(finding.message), Boolean(finding.places?.length)];
            return signs.filter(Boolean).length >= 2 && !NOT_A_TEST.test(finding.test ?? '') ? [finding] : [];
        });
    },
};
function marked_test_described({ from, body, groups: { before, after = '' } }) {
    const test = (before ?? after).replace(/^(["'])(.*)\1$/, '$2').replace(/(?<![ .:])[ .:]+$/, '');
    const near = body.slice(0, MAX_REPORT_LINES);
    // A stack ends the report, unless it opened it.
    const lastFrame = near.findLastIndex(diagnose_stack/* isFrame */.qt);
    const report = lastFrame > 0 ? near.slice(0, lastFrame + 1) : near;
    const message = (0,scan/* messageIn */.v6)(report.filter((line) => !LABEL.test(line)).map((line) => line.replace(/^# /, '')));
    return {
        from,
        to: from + 1 + report.length,
        test,
        message,
        // What was taken for a name may be as vague as "Tests", so it does not identify the failure alone.
        identity: (0,normalise/* normalise */.j)(`${test}: ${(0,scan/* firstLine */.TM)(message)}`),
        places: (0,diagnose_stack/* anyPlaces */.d6)([...report, test]),
    };
}

;// CONCATENATED MODULE: ./src/diagnose/tools/maven.ts



const maven_FAILURE = /^\s*(?<message>(?:Failed to execute goal|Plugin \S+ or one of|Non-resolvable|Non-parseable POM|Unresolveable build extension|Could not find goal|No plugin found|Rule \d+: \S+ failed with message) ?.*)/;
const maven_END = /^(?:-{20}|-> \[Help|To see the full stack|Re-run Maven)/;
const maven_UNRESOLVED = /could not (?:be )?resolve|Non-resolvable|Unresolveable|Could not (?:find|transfer) artifact/i;
const PLUGIN = /^Failed to execute goal [^\s:]+:(?<plugin>[^\s:]+)/;
const maven = {
    name: 'maven',
    category: 'other',
    rank: 'summary',
    find: (lines) => (0,scan/* diagnostics */.R3)(lines, maven_FAILURE, maven_END).map((finding) => {
        const plugin = PLUGIN.exec(finding.message)?.groups?.plugin ?? '';
        const places = unformattedIn(lines.slice(finding.from, finding.to));
        return {
            ...finding,
            places,
            category: maven_UNRESOLVED.test(finding.message) ? 'dependency' : categoryOfCommand(plugin),
        };
    }),
};

;// CONCATENATED MODULE: ./src/diagnose/tools/minitest.ts


const minitest_TITLE = /^\s*(?:\d+\) )?(?:Failure|Error):$/;
const minitest_END = /^\d+ (?:runs|tests), |^(?:bin\/)?rails test |^Finished in /;
const TEST = /^(?<test>[A-Z][^#]*#\S.*?)(?: \[(?<path>[^\]]+):(?<line>\d+)\])?:$/;
const minitest = {
    name: 'minitest',
    category: 'test',
    rank: 'test',
    find: (lines) => (0,scan/* sections */.V0)(lines, minitest_TITLE, minitest_END).flatMap(({ from, to, body: [title = '', ...body] }) => {
        const groups = (0,scan/* firstMatch */.o4)([title], TEST);
        const places = [...(0,scan/* placeOf */.$t)(groups), ...(0,diagnose_stack/* stackPlaces */.Ly)(body)];
        return groups ? [{ from: from + 1, to, test: groups.test, message: (0,scan/* messageIn */.v6)(body), places }] : [];
    }),
};

;// CONCATENATED MODULE: ./src/diagnose/tools/mocha.ts


const mocha_TALLY = /^\s*\d+ failing$/;
const mocha_TITLE = /^ {1,4}\d+\)(?: (?<name>.*))?$/;
const mocha_END = /^(?:-{5,}\||={5,}|npm |error Command)|^\s*\d+ passing/;
const MAX_TITLE_LINES = 12;
const mocha = {
    name: 'mocha',
    category: 'test',
    rank: 'test',
    find(lines) {
        // Before the tally, the same numbers mark failures in the running list.
        const tallies = (0,scan/* matches */.cK)(lines, mocha_TALLY);
        return (0,scan/* sections */.V0)(lines, mocha_TITLE, mocha_END).flatMap(({ from, to, body, groups: { name = '' } }) => {
            const title = [name, ...body.slice(0, MAX_TITLE_LINES)];
            const last = title.findIndex((line) => line.endsWith(':'));
            if (last < 0 || !(0,scan/* nearestAbove */.kq)(tallies, from) || title.slice(0, last).some((line) => /[✓✔]/.test(line)))
                return [];
            const test = title
                .slice(0, last + 1)
                .map((line) => line.trim())
                .filter(Boolean)
                .join(' ')
                .slice(0, -1);
            const report = body.slice(last);
            const timedOutIn = (0,scan/* placeOf */.$t)((0,scan/* firstMatch */.o4)(report, /Timeout of \d+ms exceeded.* \((?<path>[^()]+)\)$/));
            const end = from + 2 + body.findLastIndex(diagnose_stack/* isFrame */.qt);
            return [
                {
                    from,
                    to: end > from + 1 ? end : to,
                    ...(last > 0 && { heading: from + last }),
                    test,
                    message: (0,scan/* messageIn */.v6)(report),
                    places: [...(0,diagnose_stack/* stackPlaces */.Ly)(report), ...timedOutIn],
                },
            ];
        });
    },
};

;// CONCATENATED MODULE: ./src/diagnose/tools/msbuild.ts

const msbuild_ERROR = /^\s*(?<path>\S[^(]*(?:\(x86\)[^(]*)?)\((?<line>\d+)(?:,\d+){0,3}\) ?: (?:fatal |catastrophic )?error ?(?<message>(?:[A-Z]+\d+)?: .+?)(?: \[[^[\]]+\])?$/;
const UNPLACED = /^\s*(?:[A-Za-z]:)?[^:]+ : (?:fatal )?error (?<message>(?:LNK|NU|CS|NETSDK|MSB1)\d+: .+?)(?: \[[^[\]]+\])?$/;
/** MSBuild's own errors only say that a command of the build failed. */
const COMMAND_FAILED = /^MSB(?:3073|3721|6006|8066)/;
/** MSVC, C#, F# and NuGet. */
const msbuild = {
    name: 'msbuild',
    category: 'compile',
    rank: 'error',
    find: (lines) => [...(0,scan/* diagnostics */.R3)(lines, msbuild_ERROR, /^/), ...(0,scan/* diagnostics */.R3)(lines, UNPLACED, /^/)]
        .filter(({ message }) => !COMMAND_FAILED.test(message))
        .map((finding) => ({
        ...finding,
        message: finding.message.replace(/^: /, ''),
        ...(/^(?:NU|NETSDK)/.test(finding.message) && { category: 'dependency' }),
        ...(/^(?:IDE|SA|CA)\d/.test(finding.message) && { category: 'lint' }),
    })),
};

;// CONCATENATED MODULE: ./src/diagnose/tools/mypy.ts

const mypy_ERROR = (0,scan/* startingWithFile */.VR)('pyi?', /:(?<line>\d+)(?::\d+){0,3}: error: (?<message>.+)/);
const mypy = {
    name: 'mypy',
    category: 'typecheck',
    rank: 'error',
    find: (lines) => (0,scan/* diagnostics */.R3)(lines, mypy_ERROR),
};

;// CONCATENATED MODULE: ./src/diagnose/tools/node.ts


const THROWN = /^(?:.{0,80}?[\s[])??(?<message>\w{0,40}(?:Error|Exception)(?: \[\w+\])?: .*)/;
const THROWN_AT = /^(?<path>(?:file:\/\/|[A-Za-z]:)?[\\/][^\s:]+):(?<line>\d+)$/;
const LINES_OF_SOURCE = 5;
const node = {
    name: 'node',
    category: 'other',
    rank: 'crash',
    find: (lines) => (lines.some((line) => /^\s+at /.test(line)) ? (0,scan/* sections */.V0)(lines, THROWN, /^Node\.js v|^npm /) : []).flatMap(({ from, body, groups }) => {
        const start = body.slice(0, 20).findIndex((line) => /^\s+at .*:\d+:\d+\)?(?: \{)?$/.test(line));
        if (start < 0)
            return [];
        const message = (0,scan/* messageIn */.v6)([groups.message ?? '', ...body.slice(0, start)]);
        const after = body.findIndex((line, at) => at > start && !(0,diagnose_stack/* isFrame */.qt)(line));
        const stack = after < 0 ? body : body.slice(0, after);
        // A syntax error's own file is not on its stack, only above its message.
        const source = (0,scan/* placeOf */.$t)((0,scan/* firstMatch */.o4)(lines.slice(Math.max(0, from - LINES_OF_SOURCE), from), THROWN_AT));
        return [
            { from, to: from + 1 + stack.length, message, identity: message, places: [...source, ...(0,diagnose_stack/* stackPlaces */.Ly)(stack)] },
        ];
    }),
};

;// CONCATENATED MODULE: ./src/diagnose/tools/node-test.ts


const TAP_TITLE = /^\s*not ok \d+ (?:- )?(?<name>(?:[^#\\]|\\.)*?)(?: # time=.*)?$/;
const TAP_END = /^\s*(?:\.\.\.$|ok \d|1\.\.\d|# (?:Subtest|tests))/;
const SPEC_TITLE = /^\s*✖ (?<name>.+) \([\d.]+ms\)$/;
const SPEC_END = /^\s*[✔▶ℹ﹣⚠] |^test at |^✖ failing tests:/;
const DECLARED_AT = /^(?:test at |\s*location: ')(?<path>.+):(?<line>\d+):\d+'?$/;
const CONSEQUENCE = /subtestsFailed|subtests? failed|cancelledByParent|did not finish before its parent/;
const TEST_FILE = /^\S+\.[cm]?[jt]s$/;
const LINES_OF_CRASH = 40;
/** Node.js picks TAP or its spec reporter by version, so a test goes by its own name alone, which both show. */
const nodeTest = {
    name: 'node:test',
    category: 'test',
    rank: 'test',
    find(lines) {
        const recap = lines.indexOf('✖ failing tests:');
        const spec = (0,scan/* sections */.V0)(lines, SPEC_TITLE, SPEC_END).filter(({ from, body }) => from > recap && body.some((line) => /^\s+\S/.test(line)));
        return [
            ...(0,scan/* sections */.V0)(lines, TAP_TITLE, TAP_END).map((report) => ({ report, message: tapMessage(report.body) })),
            ...spec.map((report) => ({ report, message: (0,scan/* messageIn */.v6)(report.body) })),
        ]
            .filter(({ report }) => !report.body.slice(0, 8).some((line) => CONSEQUENCE.test(line)))
            .map(({ report, message }) => node_test_described(report, message, lines));
    },
};
function node_test_described({ from, to, body, groups }, message, lines) {
    const test = (groups.name ?? '').replace(/\\([#\\])/g, '$1');
    const declared = (0,scan/* placeOf */.$t)((0,scan/* firstMatch */.o4)([lines[from - 1] ?? '', ...body], DECLARED_AT));
    // TAP leaves "at" out of its stacks.
    const frames = body.map((line) => line.replace(/^\s+(?=(?:file:|\/)\S+$)/, '  at '));
    if (!TEST_FILE.test(test))
        return { from, to, test, message, places: [...(0,diagnose_stack/* stackPlaces */.Ly)(frames), ...declared, ...(0,diagnose_stack/* anyPlaces */.d6)(body)] };
    // A file that crashed is named by its full path or a relative one, and its error stands further up.
    const start = Math.max(0, from - LINES_OF_CRASH);
    const above = lines.slice(start, from).map((line) => line.replace(/^# /, ''));
    const thrown = above.findLastIndex((line) => /^\w*Error\b/.test(line));
    const crash = (0,scan/* failedToLoad */.Dz)(test.split(/[\\/]/).at(-1) ?? test, above[thrown] ?? message);
    const places = [...(0,diagnose_stack/* stackPlaces */.Ly)(thrown < 0 ? [] : above.slice(thrown)), { path: test }];
    return { ...crash, from: thrown < 0 ? from : start + thrown, to, places };
}
function tapMessage(body) {
    const at = body.findIndex((line) => /^\s*(?:error|message): /.test(line));
    const value = body[at]?.replace(/^\s*\w+: /, '');
    if (value === undefined)
        return (0,scan/* messageIn */.v6)(body.filter((line) => !/^\s*(?:---$|duration_ms:|# \((?:in|from) )/.test(line)));
    if (!/^[|>][-+]?$/.test(value))
        return value.replace(/^(['"])(.*)\1$/, '$2');
    const rest = body.slice(at + 1);
    const end = rest.findIndex((line) => /^\s*(?:code|name|stack): /.test(line));
    return (0,scan/* messageIn */.v6)(end < 0 ? rest : rest.slice(0, end));
}

;// CONCATENATED MODULE: ./src/diagnose/tools/npm.ts

const CODE = /^npm (?:ERR!|error) code (?!ELIFECYCLE)(?<code>E[A-Z\d_]+)$/;
const PREFIX = /^npm (?:ERR!|error) ?/;
const npm_END = /^(?!npm (?:ERR!|error))|A complete log|Clean install a project/;
const npm = {
    name: 'npm',
    category: 'dependency',
    rank: 'install',
    find: (lines) => (0,scan/* sections */.V0)(lines, CODE, npm_END).map(({ from, to, body, groups: { code = '' } }) => {
        const said = body.map((line) => line.replace(PREFIX, '')).filter((line) => !/^(?:syscall|errno|path) /.test(line));
        const message = (0,scan/* messageIn */.v6)(said, code);
        return { from, to, message, identity: `${code} ${message}` };
    }),
};

;// CONCATENATED MODULE: ./src/diagnose/tools/other-compilers.ts

/** These count only where sbt or Maven marks them as errors. */
const MARKED = [
    (0,scan/* startingWithFile */.VR)('scala', /:(?<line>\d+)(?::\d+)?: (?<message>.+)/),
    /^-- (?:\[E\d+\] )?(?<message>[\w ]*Error): (?<path>\S+\.scala):(?<line>\d+):\d+/,
];
const UNMARKED = [
    (0,scan/* startingWithFile */.VR)('dart', /:(?<line>\d+):\d+: Error: (?<message>.+)/),
    (0,scan/* startingWithFile */.VR)('rs', /:(?<line>\d+):\d+: error(?<message>\[E\d+\]: .+)/),
    (0,scan/* startingWithFile */.VR)('groovy', /: (?<line>\d+): (?<message>.+)/),
    /^\*\* \((?:Compile|Syntax|TokenMissing)Error\) (?<path>\S+\.exs?):(?<line>\d+)(?::\d+)?: (?<message>.+)/,
];
/** Compilers that need no more than a line each. */
const otherCompilers = {
    name: 'compiler',
    category: 'compile',
    rank: 'error',
    find: (lines, levels) => [
        ...MARKED.flatMap((pattern) => (0,scan/* diagnostics */.R3)(lines, pattern)).filter(({ from }) => levels[from] === 'error'),
        ...UNMARKED.flatMap((pattern) => (0,scan/* diagnostics */.R3)(lines, pattern)),
    ],
};

;// CONCATENATED MODULE: ./src/diagnose/tools/other-crashes.ts


const TITLES = [
    /^(?<path>[^\s:]+):(?<line>\d+):in [`'][^']*': (?<message>.+ \([A-Z][\w:]*\))$/, // Ruby
    /^(?:PHP )?(?:Fatal|Parse) error: +(?<message>\S.*) in (?<path>\S+\.php)(?::| on line )(?<line>\d+)$/,
    /^[^\s:]+: (?<path>[^\s:]+):(?<line>\d+): .*(?<message>Assertion [`'].*' failed)\.$/, // C
    /^(?:==\d+==)?(?:ERROR|WARNING): (?<message>\w+Sanitizer: [a-zA-Z -]+?)(?: on | \(|:|$)/,
    /^(?<path>[^\s:]+):(?<line>\d+):\d+: (?<message>runtime error: .+)/, // UndefinedBehaviorSanitizer
];
const other_crashes_END = /^(?!\s+\S|#\d|Stack trace:|(?:READ|WRITE) of size|==\d+==)/;
/** Programs that die of an error of their own, in languages that need no more than a line each. */
const otherCrashes = {
    name: 'program',
    category: 'other',
    rank: 'crash',
    find: (lines) => TITLES.flatMap((title) => (0,scan/* sections */.V0)(lines, title, other_crashes_END)).map(({ from, to, body, groups }) => {
        const message = groups.message ?? '';
        return { from, to, message, identity: message, places: [...(0,scan/* placeOf */.$t)(groups), ...(0,diagnose_stack/* stackPlaces */.Ly)(body)] };
    }),
};

;// CONCATENATED MODULE: ./src/diagnose/tools/other-linters.ts

const other_linters_ONE_LINE = [
    (0,scan/* startingWithFile */.VR)('rb|rake|gemspec', /:(?<line>\d+):\d+: [CWEF]: (?<message>.+)/), // RuboCop
    (0,scan/* startingWithFile */.VR)('md', /:(?<line>\d+)(?::\d+)? (?:error )?(?<message>MD\d{3}.+)/), // markdownlint
    (0,scan/* startingWithFile */.VR)(String.raw `\w+`, /:(?<line>\d+): (?<message>\S+ ==> .+)/), // codespell
    (0,scan/* startingWithFile */.VR)('ya?ml', /:(?<line>\d+):\d+: (?:\[error\] )?(?<message>[^[].+ [[(][a-z-]+[\])])$/), // actionlint, yamllint
    (0,scan/* startingWithFile */.VR)('kts?', /:(?<line>\d+):\d+:? (?!error: |warning: )(?<message>.+ [[(][\w:-]+[\])])$/), // ktlint, detekt
    (0,scan/* startingWithFile */.VR)(String.raw `\w+`, /:(?<line>\d+):\d+: (?:error|warning|note): (?<message>.+ \[SC\d+\])$/), // ShellCheck
    (0,scan/* startingWithFile */.VR)(String.raw `\w+`, /:(?<line>\d+):\d+ - (?<message>(?:Unknown|Forbidden) word .+)/), // CSpell
    /^(?<message>(?:High|Medium|Low): .+) At (?<path>\w+\.java):\[lines? (?<line>\d+)/, // SpotBugs
];
const UNDER_THEIR_FILE = [
    [/^FILE: (?<path>\S+)$/, /^ +(?<line>\d+) \| ERROR +\| (?<message>.+)/], // PHP_CodeSniffer
    [/^(?<path>\S+\.ya?ml)$/, /^(?<line>\d+):\d+ (?<message>\[[a-z-]+\] .+)/], // yamllint, on GitHub
];
const BANDIT = /^>> Issue: (?<message>.+)/;
/** oxlint, and other tools that draw with miette. */
const MIETTE = /^ {2}[×x] (?<message>\S.*)/;
const SHELLCHECK = /^In (?<path>\S+) line (?<line>\d+):$/;
const BIOME = (0,scan/* startingWithFile */.VR)(String.raw `\w+`, /(?::(?<line>\d+):\d+)? [a-z][\w/]+ +(?:FIXABLE +)?━+$/);
/** Linters that need no more than a line each. */
const otherLinters = {
    name: 'linter',
    category: 'lint',
    rank: 'error',
    find: (lines, levels) => [
        ...other_linters_ONE_LINE.flatMap((pattern) => (0,scan/* diagnostics */.R3)(lines, pattern)),
        ...UNDER_THEIR_FILE.flatMap(([file, row]) => (0,scan/* listedUnder */.MM)(lines, file, row)).filter(({ from }) => levels[from] !== 'warning'),
        ...explainedBelow((0,scan/* sections */.V0)(lines, BANDIT, /^\S/), /^ +Location: (?<path>\S+?):(?<line>\d+)/),
        ...explainedBelow((0,scan/* sections */.V0)(lines, MIETTE, /^$/), /^ +(?:╭─|,-)\[(?<path>\S+):(?<line>\d+):\d+\]$/),
        ...explainedBelow((0,scan/* sections */.V0)(lines, SHELLCHECK, /^$/), /[\^-] (?<message>SC\d+.+)/),
        ...explainedBelow((0,scan/* sections */.V0)(lines, BIOME, /^\S/), /^ {2}[×✖] (?<message>.+)/),
    ],
};
/** Reports whose title has the message or the place, and a later line the other. */
function explainedBelow(reports, rest) {
    return reports.flatMap(({ from, to, body, groups }) => {
        const below = (0,scan/* firstMatch */.o4)(body, rest);
        const all = { ...groups, ...below };
        return below ? [{ from, to, message: all.message ?? '', places: (0,scan/* placeOf */.$t)(all) }] : [];
    });
}

;// CONCATENATED MODULE: ./src/diagnose/tools/other-runners.ts


/** The line in which each runner names a failed test. */
const other_runners_TITLES = [
    /^\(fail\) (?<test>.+?)(?: \[[\d.]+m?s\])?$/, // Bun
    /^(?<test>\S.*) => (?<path>\S+\.[jt]sx?):(?<line>\d+):\d+$/, // Deno
    /^(?:Chrome|Firefox|Safari|HeadlessChrome)[^()]*\([^()]*\) (?!Executed)(?<test>.+) FAILED$/, // Karma
    /^\s*(?<path>\S+\.(?:swift|mm?)):(?<line>\d+): error: (?:-\[)?(?<test>[^:\]]+)\]? : (?<message>.+)/, // XCTest
    /^✘ Test (?<test>.+) recorded an issue at (?<path>\S+\.swift):(?<line>\d+):\d+: (?<message>.+)/, // Swift Testing
    /^\s+\d+\) (?:doc)?test (?<test>.+ \([A-Z][\w.]*\))$/, // ExUnit
    /^\s*- (?<test>.+) \*\*\* FAILED \*\*\*/, // ScalaTest
    /^\d\d:\d\d \+\d+(?: ~\d+)? -\d+: (?<test>.+) \[E\]$/, // Dart
    /^\s+FAILED {2}(?<test>\S+ > .*\S)/, // Pest
    /^(?<test>\/\/\S+) +(?:FAILED|TIMEOUT) in /, // Bazel
    /^\s*\d+\/\d+ (?<test>\S+(?: \/ \S+)?) +(?:FAIL|TIMEOUT|ERROR) +[\d.]+s/, // Meson
    /^cucumber (?<path>\S+\.feature):(?<line>\d+) # Scenario(?: Outline)?: (?<test>.+)/, // Cucumber
    /^ {2}(?<path>\S+\.feature):(?<line>\d+) {2}(?<test>\S.*)/, // behave
    /^FAIL: (?<test>[\w./-]+)$/, // Automake
];
const other_runners_END = /^$|^\s*(?:\(pass\)|[✓✔]|PASS|Test Case )/;
const DART_PLACE = /^\s*(?<path>[\w./-]+\.dart) (?<line>\d+)/;
/** Runners that need no more than a line each. */
const otherRunners = {
    name: 'test runner',
    category: 'test',
    rank: 'test',
    find: (lines) => other_runners_TITLES.flatMap((title) => (0,scan/* sections */.V0)(lines, title, other_runners_END)).map(({ from, to, body, groups }) => ({
        from,
        to,
        test: groups.test,
        message: groups.message ?? (0,scan/* messageIn */.v6)(body),
        places: [...(0,scan/* placeOf */.$t)(groups), ...(0,diagnose_stack/* anyPlaces */.d6)(body), ...(0,scan/* placeOf */.$t)((0,scan/* firstMatch */.o4)(body, DART_PLACE))],
    })),
};

;// CONCATENATED MODULE: ./src/diagnose/tools/phpstan.ts

const phpstan_FILE = /^ +Line +(?<path>\S+\.php)\b/;
const ROW = /^ {2}:?(?<line>\d+) {2,}(?<message>\S.*)/;
const PSALM = /^ERROR: \w+ - (?<path>\S+\.php):(?<line>\d+):\d+ - (?<message>.+)/;
/** PHPStan, and Psalm. PHPStan's paths start from the folder that the analysed files share. */
const phpstan = {
    name: 'phpstan',
    category: 'typecheck',
    rank: 'error',
    find: (lines) => [
        ...(0,scan/* listedUnder */.MM)(lines, phpstan_FILE, ROW).filter(({ heading }) => heading !== undefined),
        ...(0,scan/* diagnostics */.R3)(lines, PSALM),
    ],
};

;// CONCATENATED MODULE: ./src/diagnose/tools/phpunit.ts

const phpunit_HEADING = /^There (?:was|were) \d+ (?<kind>[\w ]+?)s?:$|^\d+ tests? triggered /;
const phpunit_TITLE = /^\d+\) (?<test>[\w\\]+::\w+(?: with data set (?:#\d+|"[^"]*"))?)/;
const phpunit_END = /^(?:--$|FAILURES!|ERRORS!|There (?:was|were) \d)/;
const phpunit_FRAME = /^(?<path>\S+\.php):(?<line>\d+)$/;
const phpunit = {
    name: 'phpunit',
    category: 'test',
    rank: 'test',
    find(lines) {
        const headings = (0,scan/* matches */.cK)(lines, phpunit_HEADING);
        return (0,scan/* sections */.V0)(lines, phpunit_TITLE, phpunit_END)
            .filter(({ from }) => /^(?:error|failure)$/.test((0,scan/* nearestAbove */.kq)(headings, from)?.groups.kind ?? ''))
            .map(({ from, to, body, groups: { test } }) => ({
            from,
            to,
            test,
            message: (0,scan/* messageIn */.v6)(body.filter((line) => !phpunit_FRAME.test(line))),
            places: (0,scan/* matches */.cK)(body, phpunit_FRAME).flatMap(({ groups }) => (0,scan/* placeOf */.$t)(groups)),
        }));
    },
};

;// CONCATENATED MODULE: ./src/diagnose/tools/pip.ts

const pip_ERROR = /^\s*ERROR: (?<message>(?:Could not (?:find a version|install|build wheels|open requirements)|No matching distribution|Cannot install|ResolutionImpossible|Failed (?:building|to build)|Package '|Invalid requirement|THESE PACKAGES).*)/;
const BUILD = /^\s*error: (?<message>subprocess-exited-with-error|metadata-generation-failed|externally-managed-environment)/;
const pip = {
    name: 'pip',
    category: 'dependency',
    rank: 'install',
    find: (lines) => [
        // The versions on offer change with every release.
        ...(0,scan/* diagnostics */.R3)(lines, pip_ERROR, /^\s*(?:ERROR: |\[notice\])/).map((finding) => ({
            ...finding,
            identity: finding.message.replace(/ \(from versions: .*/, ''),
        })),
        ...(0,scan/* sections */.V0)(lines, BUILD, /^\s*note: This/).map(({ from, to, body, groups: { message = '' } }) => ({
            from,
            to,
            message: body.findLast((line) => /^\s*\w*(?:Error|error): /.test(line))?.trim() ?? message,
        })),
    ],
};

;// CONCATENATED MODULE: ./src/diagnose/tools/playwright.ts


const playwright_TEST = String.raw `(?<project>\[[^\]]+\] › )?(?<path>\S+):(?<line>\d+):\d+ › (?<name>[^─]*[^─ ])(?: ─*)?$`;
const playwright_TITLE = new RegExp(String.raw `^\s+\d+\) ${playwright_TEST}`);
const playwright_LISTED = new RegExp(String.raw `^ {4}${playwright_TEST}`);
const playwright_TALLY = /^ {2}\d+ (?<outcome>failed|flaky|passed|skipped|interrupted|did not run)\b/;
const playwright = {
    name: 'playwright',
    category: 'test',
    rank: 'test',
    find(lines) {
        const tallies = (0,scan/* matches */.cK)(lines, playwright_TALLY);
        // A flaky test passed on a retry, and did not fail the run.
        const flaky = (0,scan/* matches */.cK)(lines, playwright_LISTED).filter(({ from }) => (0,scan/* nearestAbove */.kq)(tallies, from)?.groups.outcome === 'flaky');
        const passed = new Set(flaky.map(({ groups: { project, path, line } }) => [project, path, line].join()));
        return (0,scan/* sections */.V0)(lines, playwright_TITLE, playwright_TALLY)
            .filter(({ groups: { project, path, line } }) => !passed.has([project, path, line].join()))
            .map(({ from, to, body, groups: { project = '', path = '', line = '', name = '' } }) => ({
            from,
            to,
            test: `${project}${path} › ${name}`,
            message: (0,scan/* messageIn */.v6)(body),
            places: [...(0,diagnose_stack/* stackPlaces */.Ly)(body), { path, line: Number(line), partial: true }],
        }));
    },
};

;// CONCATENATED MODULE: ./src/diagnose/tools/pnpm.ts

const pnpm_ERROR = /^\s*\[?(?<message>ERR_PNPM_(?!RECURSIVE_(?:RUN|EXEC)_FIRST_FAIL|NO_SCRIPT)\w+.*)/;
const pnpm = {
    name: 'pnpm',
    category: 'dependency',
    rank: 'install',
    find: (lines) => (0,scan/* diagnostics */.R3)(lines, pnpm_ERROR, /^Progress: /),
};

;// CONCATENATED MODULE: ./src/diagnose/tools/pre-commit.ts

const FAILED_HOOK = /^(?<message>[^.].{0,80}?)\.{3,100}Failed$/;
const pre_commit_END = /\.{3}(?:\(no files to check\))?(?:Passed|Skipped)$|^diff --git /;
const CHANGED = /^(?:diff --git a\/\S+ b\/|Fixing |reformatted )(?<path>\S+)$/;
const pre_commit_PLACE = /^(?<path>[^\s:]+\.\w+):(?<line>\d+):/;
/** Reports a hook only when no other tool recognises its output. */
const preCommit = {
    name: 'pre-commit',
    category: 'lint',
    rank: 'summary',
    find(lines) {
        const changed = (0,scan/* placeOf */.$t)((0,scan/* firstMatch */.o4)(lines, CHANGED));
        return (0,scan/* sections */.V0)(lines, FAILED_HOOK, pre_commit_END).map(({ from, to, body, groups }) => {
            const hook = (0,scan/* firstMatch */.o4)(body, /^- hook id: (?<id>.+)/)?.id ?? groups.message ?? '';
            const message = `${hook}: ${(0,scan/* messageIn */.v6)(body.filter((line) => !/^- (?:hook id|exit code|duration):/.test(line)))}`;
            const places = [...(0,scan/* placeOf */.$t)((0,scan/* firstMatch */.o4)(body, pre_commit_PLACE) ?? (0,scan/* firstMatch */.o4)(body, CHANGED)), ...changed];
            return { from, to, message, places };
        });
    },
};

;// CONCATENATED MODULE: ./src/diagnose/tools/prettier.ts

const prettier_VERDICT = /^Code style issues (?:were )?found in/;
const prettier_FILE = /^(?<path>\S+\.\w+)$/;
const prettier_UNPARSED = /^(?<path>\S+\.\w+): (?<message>SyntaxError: .* \((?<line>\d+):\d+\))$/;
const prettier = {
    name: 'prettier',
    category: 'lint',
    rank: 'error',
    find(lines, levels) {
        const verdict = lines.findLastIndex((line) => prettier_VERDICT.test(line));
        const unformatted = (0,scan/* matches */.cK)(lines, prettier_FILE).filter(({ from }) => from < verdict && levels[from] === 'warning');
        return [
            ...unformatted.map(({ from, groups }) => ({
                from,
                to: from + 1,
                heading: verdict,
                message: 'Code style issues found',
                places: (0,scan/* placeOf */.$t)(groups),
            })),
            ...(0,scan/* diagnostics */.R3)(lines, prettier_UNPARSED),
        ];
    },
};

;// CONCATENATED MODULE: ./src/diagnose/tools/pylint.ts

const pylint_ERROR = (0,scan/* startingWithFile */.VR)('py', /:(?<line>\d+):(?:\d+:)? (?<message>\[?[CRWEF]\d{4}[:(].+)/);
const pylint = {
    name: 'pylint',
    category: 'lint',
    rank: 'error',
    find: (lines) => (0,scan/* diagnostics */.R3)(lines, pylint_ERROR),
};

;// CONCATENATED MODULE: ./src/diagnose/tools/pyright.ts

const pyright_ERROR = (0,scan/* startingWithFile */.VR)('pyi?', /:(?<line>\d+):\d+ - error: (?<message>.+)/);
const pyright = {
    name: 'pyright',
    category: 'typecheck',
    rank: 'error',
    find: (lines) => (0,scan/* diagnostics */.R3)(lines, pyright_ERROR),
};

;// CONCATENATED MODULE: ./src/diagnose/tools/pytest.ts



const START = /^=+ (?:FAILURES|ERRORS|short test summary info) =+$|^Test session starts \(/;
/** pytest-sugar rules its titles with bars. */
const pytest_TITLE = /^[_―]+ (?!_ )(?:ERROR (?:at \w+ of|(?<collecting>collecting)) |\[doctest\] )?(?<name>\S.*?) [_―]+$/;
/** Coverage plugins and tox rule their own headings with underscores. */
const BANNER = /^(?:coverage: |summary$)/;
const pytest_END = /^={3,} |^-{3,} (?:Captured|generated|coverage)|^ \S+ [✓⨯s]|^Results \(/;
const ID = String.raw `(?<id>[^\s:[]+(?:::[^\s[]+(?:\[.*?\])?)?)`;
const LISTINGS = [
    String.raw `^(?:FAILED|ERROR)(?: \[[\d.]+s\])? ${ID}(?: - (?<message>.*))?$`,
    String.raw `^${ID} (?:FAILED|ERROR)(?: +\[ *\d+(?:%|/\d+)\])?$`,
    String.raw `^(?:\[gw\d+\] )?(?:\[ *\d+%\] )?(?:FAILED|ERROR) ${ID}$`,
].map((source) => new RegExp(source));
const pytest_FRAME = /^(?<path>(?:[A-Za-z]:)?[^\s:]+\.\w+):(?<line>\d+)(?::(?: in \S+| \w+)?)?$/;
/** All that `--tb=line` says of a failure. */
const pytest_ONE_LINE = /^(?<path>(?:[A-Za-z]:)?[^\s:]+\.py):(?<line>\d+): (?<message>.+)/;
const CONFTEST = /^\w+ while loading conftest '(?:.*[\\/])?(?<name>[^\\/]+)'\.$/;
const EXPLANATION = /^E(?: |$)/;
const MAX_CANDIDATES = 50;
const pytest = {
    name: 'pytest',
    category: 'test',
    rank: 'test',
    find(lines) {
        const start = lines.findIndex((line) => START.test(line));
        const isReported = ({ from }) => start >= 0 && from > start;
        const listed = LISTINGS.flatMap((pattern) => (0,scan/* matches */.cK)(lines, pattern)).filter(({ groups: { id = '' } }) => /\.py::|\.py$/.test(id) || (start >= 0 && /::|\//.test(id)));
        const reports = (0,scan/* sections */.V0)(lines, pytest_TITLE, pytest_END).filter((report) => isReported(report) && !BANNER.test(titleOf(report)));
        const oneLiners = reports.length > 0 ? [] : (0,scan/* matches */.cK)(lines, pytest_ONE_LINE).filter(isReported).slice(0, MAX_CANDIDATES);
        const byTitle = new Map();
        for (const report of reports) {
            byTitle.set(titleOf(report), (byTitle.get(titleOf(report)) ?? []).concat(report).slice(0, MAX_CANDIDATES));
        }
        const named = (0,distinct/* distinctBy */.e)(listed, ({ groups: { id = '' } }) => id).map((entry) => {
            const { id = '' } = entry.groups;
            // Tests in different files can share a title.
            const candidates = byTitle.get(titleFor(id)) ?? [];
            const report = candidates.find(({ body }) => body.some((line) => line.startsWith(fileOf(id)))) ?? candidates[0];
            return report ? pytest_described(report, id) : summarised(entry, oneLiners);
        });
        const claimed = new Set(listed.map(({ groups: { id = '' } }) => titleFor(id)));
        const unlisted = reports.filter((report) => !claimed.has(titleOf(report)));
        const unloaded = (0,scan/* sections */.V0)(lines, CONFTEST, /^$/).map((report) => ({
            ...report,
            groups: { ...report.groups, collecting: 'conftest' },
        }));
        return [...named, ...[...unlisted, ...unloaded].map((report) => pytest_described(report, idFor(report)))];
    },
};
/** On Windows, a file's title has backslashes where its id has slashes. */
function titleOf({ groups: { collecting, name = '' } }) {
    return collecting ? name.replaceAll('\\', '/') : name;
}
function fileOf(id) {
    return id.split('::', 1)[0] ?? id;
}
function titleFor(id) {
    const file = fileOf(id);
    return id === file ? id : id.slice(file.length + 2).replace(/^[^[]*/, (path) => path.replaceAll('::', '.'));
}
/** Options such as `-rs` leave failures out of the summary. The outermost frame is then all that names the file. */
function idFor(report) {
    const file = framesOf(report.body)[0]?.path.replaceAll('\\', '/') ?? '';
    const isTestFile = !report.groups.collecting && /^(?:\w[\w.-]*\/)*(?:test\w*|\w+_test)\.py$/.test(file);
    const title = titleOf(report);
    return isTestFile ? `${file}::${title.replace(/^[^[]*/, (path) => path.replaceAll('.', '::'))}` : title;
}
function summarised({ from, groups: { id = '', message } }, oneLiners) {
    // The summary is cut to the terminal's width.
    const start = message?.replace(/\.\.\.$/, '');
    const alike = oneLiners.filter(({ groups }) => start !== undefined && groups.message?.startsWith(start));
    const own = alike.find(({ groups }) => groups.path?.replaceAll('\\', '/').endsWith(fileOf(id))) ?? alike[0];
    const places = [...(0,scan/* placeOf */.$t)(own?.groups), { path: fileOf(id) }];
    return {
        from,
        to: from + 1,
        heading: own?.from,
        test: id,
        message: own?.groups.message ?? message ?? scan/* NO_REASON */.je,
        places,
    };
}
function pytest_described({ from, to, body, groups }, test) {
    const explained = body.findLastIndex((line, at) => EXPLANATION.test(line) && !EXPLANATION.test(body[at - 1] ?? ''));
    const explanation = body
        .slice(explained)
        .filter((line) => EXPLANATION.test(line))
        .map((line) => line.slice(1));
    const raised = explanation.findIndex((line) => /^ {3}\w*Error: /.test(line));
    const native = body.findLast((line) => /^[\w.]+(?:Error|Exception)\b|^Expected\b/.test(line));
    const message = explained < 0 ? (native ?? (0,scan/* messageIn */.v6)(body)) : (0,scan/* messageIn */.v6)(explanation.slice(Math.max(raised, 0)));
    const places = [...(0,diagnose_stack/* stackPlaces */.Ly)(explanation), ...framesOf(body).reverse(), ...(0,diagnose_stack/* stackPlaces */.Ly)(body)];
    return { from, to, places, ...(groups.collecting ? (0,scan/* failedToLoad */.Dz)(test, message) : { test, message }) };
}
function framesOf(body) {
    return (0,scan/* matches */.cK)(body, pytest_FRAME).flatMap(({ groups }) => (0,scan/* placeOf */.$t)(groups));
}

;// CONCATENATED MODULE: ./src/diagnose/tools/python.ts


const python_FRAME = /^(?<indent>\s*) {2}File "[^"]+", line \d+(?:,|$)/;
const RAISED = /^[A-Za-z_][\w.]*(?::|$)/;
const python = {
    name: 'python',
    category: 'other',
    rank: 'crash',
    find(lines) {
        const found = [];
        // A syntax error in the main script has a frame, but no "Traceback" line.
        for (const { from, groups: { indent = '' }, } of (0,scan/* matches */.cK)(lines, python_FRAME)) {
            if (from < (found.at(-1)?.to ?? 0))
                continue;
            let end = from;
            while (lines[end]?.startsWith(`${indent} `))
                end++;
            const raised = lines[end]?.trim() ?? '';
            found.push({
                from,
                to: Math.min(end + 2, lines.length),
                message: RAISED.test(raised) ? raised : '',
                // A bare `AssertionError` is told from another only by the statement that raised it.
                identity: raised.includes(': ')
                    ? raised
                    : `${raised} ${lines.slice(from, end).findLast((line) => /\w/.test(line)) ?? ''}`,
                places: (0,diagnose_stack/* stackPlaces */.Ly)(lines.slice(from, end)),
            });
        }
        return found.filter(({ message }) => message !== '');
    },
};

;// CONCATENATED MODULE: ./src/diagnose/tools/rspec.ts


const rspec_HEADING = /^(?:(?<failures>Failures):$|Pending: |Finished in )/;
const rspec_TITLE = /^ {2}\d+\) (?<test>.+)/;
const LOAD_ERROR = /^An error occurred while loading (?<file>\S+)\.$/;
const rspec = {
    name: 'rspec',
    category: 'test',
    rank: 'test',
    find(lines) {
        const headings = (0,scan/* matches */.cK)(lines, rspec_HEADING);
        const examples = (0,scan/* sections */.V0)(lines, rspec_TITLE, rspec_HEADING)
            .filter(({ from, body }) => (0,scan/* nearestAbove */.kq)(headings, from)?.groups.failures && body.some((line) => /Failure\/Error|^\s+# /.test(line)))
            .map(({ from, to, body, groups: { test } }) => ({
            from,
            to,
            test,
            message: (0,scan/* messageIn */.v6)(body),
            places: (0,diagnose_stack/* stackPlaces */.Ly)(body),
        }));
        const unloaded = (0,scan/* sections */.V0)(lines, LOAD_ERROR, rspec_HEADING).map(({ from, to, body, groups: { file = '' } }) => ({
            from,
            to,
            places: (0,diagnose_stack/* stackPlaces */.Ly)(body),
            ...(0,scan/* failedToLoad */.Dz)(file, (0,scan/* messageIn */.v6)(body)),
        }));
        return [...unloaded, ...examples];
    },
};

;// CONCATENATED MODULE: ./src/diagnose/tools/ruff.ts


const ruff_TITLE = /^(?<message>(?:[A-Z]{1,5}\d{2,4}|invalid-syntax:|unformatted:) .+)/;
const ruff_PLACE = /^\s*--> (?<path>\S+\.(?:pyi?|ipynb|toml)):(?:cell \d+:)?(?<line>\d+):\d+$/;
const GROUP = /^(?<path>\S+\.(?:pyi?|ipynb)):$/;
const GROUPED = /^ +(?<line>\d+):\d+ +(?<message>[A-Z]{1,5}\d{2,4} .+)/;
const UNFORMATTED = /^(?<message>Would reformat): (?<path>.+)/;
const ruff = {
    name: 'ruff',
    category: 'lint',
    rank: 'error',
    find: (lines, levels) => [
        ...(0,scan/* sections */.V0)(lines, ruff_TITLE, /^$/).flatMap(({ from, to, body, groups: { message = '' } }) => {
            const places = (0,scan/* placeOf */.$t)((0,scan/* firstMatch */.o4)(body.slice(0, 1), ruff_PLACE));
            return places.length > 0 ? [{ from, to, message, places }] : [];
        }),
        ...(0,scan/* listedUnder */.MM)(lines, GROUP, GROUPED),
        ...(0,scan/* diagnostics */.R3)(lines, UNFORMATTED),
        // The concise format is flake8's, but for its tally.
        ...(lines.some((line) => /^Found \d+ errors?\b(?! in)/.test(line)) ? flake8.find(lines, levels) : []),
    ],
};

;// CONCATENATED MODULE: ./src/diagnose/tools/rustc.ts

const rustc_TITLE = /^\s*error(?<code>\[E\d+\])?: (?<message>.+)/;
const rustc_PLACE = /^\s*--> (?<path>\S+):(?<line>\d+):\d+$/;
const rustc_LINT = /clippy|implied by `-D |#\[deny\(/;
const rustc = {
    name: 'rustc',
    category: 'compile',
    rank: 'error',
    find: (lines) => (0,scan/* sections */.V0)(lines, rustc_TITLE, /^$/).flatMap(({ from, to, body, groups: { code, message = '' } }) => {
        const places = (0,scan/* placeOf */.$t)((0,scan/* firstMatch */.o4)(body.slice(0, 3), rustc_PLACE));
        if (places.length === 0 && code === undefined)
            return [];
        const isLint = code === undefined && body.some((line) => rustc_LINT.test(line));
        return [
            {
                from,
                to,
                message: code ? `${code} ${message}` : message,
                places,
                ...(isLint && { category: 'lint' }),
            },
        ];
    }),
};

;// CONCATENATED MODULE: ./src/diagnose/tools/rustfmt.ts

const DIFF = /^Diff in (?<path>.+\.rs)(?::| at line )(?<line>\d+):$/;
const rustfmt = {
    name: 'rustfmt',
    category: 'lint',
    rank: 'error',
    find: (lines) => (0,scan/* diagnostics */.R3)(lines, DIFF, /^[^ +-]/).map((finding) => ({ ...finding, message: 'Not formatted' })),
};

;// CONCATENATED MODULE: ./src/diagnose/tools/sphinx.ts

const sphinx_PLACE = String.raw `(?<path>(?:[A-Za-z]:)?[^\s:]+\.(?:rst|md|txt|py|ipynb))(?::docstring of [^\s:]+:\d*|:(?<line>\d+))?`;
const sphinx_WARNING = new RegExp(String.raw `^${sphinx_PLACE}::? (?:WARNING|ERROR|CRITICAL): (?<message>.+)`);
const FIRST_WARNING = new RegExp(String.raw `^${sphinx_PLACE}:(?<message>.+)`);
const sphinx = {
    name: 'sphinx',
    category: 'lint',
    rank: 'error',
    find(lines) {
        if (lines.some((line) => line.startsWith('build finished with problems')))
            return (0,scan/* diagnostics */.R3)(lines, sphinx_WARNING);
        const stop = lines.indexOf('Warning, treated as error:');
        return stop < 0 ? [] : (0,scan/* diagnostics */.R3)(lines, FIRST_WARNING).filter(({ from }) => from === stop + 1);
    },
};

;// CONCATENATED MODULE: ./src/diagnose/tools/surefire.ts


const surefire_TITLE = /^(?!Tests run:)(?<name>\S.*?) (?: |-- )Time elapsed: [^<]*<<< (?:FAILURE|ERROR)!/;
const CLASS = /^Running (?<name>[\w.$]+)$|^Tests run:.* in (?<failed>[\w.$]+)$/;
const surefire_END = /^(?:Running |Tests run:|Results ?:)/;
const SUMMARY = /^(?:Failures|Errors|Failed tests|Tests in error):$/;
const ENTRY = /^ {2}(?<test>(?:\w+>)?(?<owner>[A-Z]\w*)(?:\$\w+)*\.\w+\b)(?::(?<line>\d+)\b)?\S* (?:» )?(?<message>.+)/;
const FLAKE = /^(?<name>[\w.$]+)\S*$/;
const surefire = {
    name: 'surefire',
    category: 'test',
    rank: 'test',
    find(lines) {
        const classes = (0,scan/* matches */.cK)(lines, CLASS);
        // These passed when they were run again.
        const flakes = (0,scan/* sections */.V0)(lines, /^Flakes:/, surefire_END).flatMap(({ body }) => (0,scan/* matches */.cK)(body, FLAKE));
        const passed = new Set(flakes.map(({ groups }) => groups.name));
        const reported = (0,scan/* sections */.V0)(lines, surefire_TITLE, surefire_END).flatMap(({ from, to, body, groups: { name = '' } }) => {
            const { name: running, failed } = (0,scan/* nearestAbove */.kq)(classes, from)?.groups ?? {};
            const test = qualified(name, failed ?? running);
            const plain = test.replace(/[([{].*/, '');
            const places = (0,diagnose_stack/* jvmPlaces */.A7)(body, plain === failed ? plain : plain.slice(0, plain.lastIndexOf('.')));
            return passed.has(plain) ? [] : [{ from, to, test, message: (0,scan/* messageIn */.v6)(body), places }];
        });
        return reported.length > 0 ? reported : surefire_summarised(lines);
    },
};
/** All that there is when reports go to files. */
function surefire_summarised(lines) {
    if (!lines.some((line) => line.startsWith('Tests run:')))
        return [];
    return (0,scan/* sections */.V0)(lines, SUMMARY, /^(?:Tests run|Flakes):/).flatMap(({ from, body }) => (0,scan/* matches */.cK)(body, ENTRY).map(({ from: at, groups: { test, owner, line, message = scan/* NO_REASON */.je } }) => ({
        from: from + 1 + at,
        to: from + 2 + at,
        test,
        message,
        places: (0,scan/* placeOf */.$t)({ path: `${owner ?? ''}.java`, line }).map((place) => ({ ...place, partial: true })),
    })));
}
/** By its version, Surefire prints `method(Class)`, `Class.method` or `method`. */
function qualified(name, className) {
    const { method, owner } = /^(?<method>[^.(]+)\((?<owner>(?:\w+\.)+[\w$]+)\)$/.exec(name)?.groups ?? {};
    if (method && owner)
        return `${owner}.${method}`;
    return className === undefined || /^\w+\./.test(name) ? name : `${className}.${name}`;
}

;// CONCATENATED MODULE: ./src/diagnose/tools/tsc.ts

const EXTENSIONS = '[cm]?[jt]sx?|vue|svelte|astro|json';
const PLAIN = (0,scan/* startingWithFile */.VR)(EXTENSIONS, /\((?<line>\d+),\d+\): error (?<message>TS\d+: .+)/);
/** Angular puts a word before it, and has codes of its own. */
const PRETTY = /^\s*(?:Error: |ERROR in )?(?<path>(?:[A-Za-z]:)?[^\s:]+):(?<line>\d+):\d+ - error (?<message>(?:TS|NG)\d+: .+)/;
const GLOBAL = /^error (?<message>TS\d+: .+)/;
/** Next.js and svelte-check give the place, and the error below it. */
const tsc_PLACE = (0,scan/* startingWithFile */.VR)(EXTENSIONS, /:(?<line>\d+):\d+$/);
const BELOW_PLACE = /^Type error: |^Error: .* \([jt]s\)$/;
const tsc = {
    name: 'tsc',
    category: 'typecheck',
    rank: 'error',
    find: (lines) => [
        ...[PLAIN, PRETTY, GLOBAL].flatMap((pattern) => (0,scan/* diagnostics */.R3)(lines, pattern)),
        ...(0,scan/* matches */.cK)(lines, tsc_PLACE).flatMap(({ from, groups }) => {
            const message = lines[from + 1] ?? '';
            return BELOW_PLACE.test(message) ? [{ from, to: from + 2, message, places: (0,scan/* placeOf */.$t)(groups) }] : [];
        }),
    ],
};

;// CONCATENATED MODULE: ./src/diagnose/tools/unittest.ts


const unittest_TITLE = /^(?:FAIL|ERROR|UNEXPECTED SUCCESS)(?: \[[\d.]+s\])?: (?<name>\S+) \((?<owner>[\w.]+)\)/;
/** nose names a test freely, so only the rule above it tells its title from any other error. */
const FREE_TITLE = /^(?:FAIL|ERROR): (?!\S+ \([\w.]+\))(?<described>\S.*)/;
const unittest_RULE = /^={70}$/;
const unittest_END = /^={20,}$|^Ran \d+ tests? in /;
const unittest = {
    name: 'unittest',
    category: 'test',
    rank: 'test',
    find: (lines) => [
        ...(0,scan/* sections */.V0)(lines, unittest_TITLE, unittest_END),
        ...(0,scan/* sections */.V0)(lines, FREE_TITLE, unittest_END).filter(({ from }) => unittest_RULE.test(lines[from - 1] ?? '')),
    ].map(({ from, to, body, groups: { name = '', owner = '', described } }) => {
        const lastFrame = body.findLastIndex(diagnose_stack/* isFrame */.qt);
        const raised = body.findIndex((line, at) => at > lastFrame && /^\w/.test(line));
        const message = (0,scan/* messageIn */.v6)(body.slice(Math.max(raised, 0)).filter((line) => !/^-{20,}$/.test(line)));
        // From 3.11 on, Python repeats the method's name in the brackets.
        const test = described ?? (owner.endsWith(`.${name}`) ? owner : `${owner}.${name}`);
        const failure = owner.includes('._FailedTest') ? (0,scan/* failedToLoad */.Dz)(name, message) : { test, message };
        return { from, to, places: (0,diagnose_stack/* stackPlaces */.Ly)(body), ...failure };
    }),
};

;// CONCATENATED MODULE: ./src/diagnose/tools/uv.ts

const uv_ERROR = /^\s*(?:×|error:) (?<message>(?:No solution found|Failed to (?:build|download|fetch|prepare|install)|The lockfile at|Distribution `|No interpreter found).*)/;
const uv = {
    name: 'uv',
    category: 'dependency',
    rank: 'install',
    find: (lines) => (0,scan/* sections */.V0)(lines, uv_ERROR, /^\S/).map(({ from, to, body, groups }) => {
        const message = (0,scan/* messageIn */.v6)([groups.message ?? '', ...body]);
        return { from, to, message, identity: message };
    }),
};

;// CONCATENATED MODULE: ./src/diagnose/tools/vitest.ts


const vitest_TITLE = /^ ?FAIL +(?:\|[^|]+\| +|[\w@/:()-]+ {2})?(?<file>\S+\.\w+)(?<name> > .+| \[ .+ \])$/;
const UNHANDLED = /^⎯+ (?:Unhandled Rejection|Uncaught Exception|Unhandled Error) ⎯+$/;
const vitest_END = /^⎯{4}|^ Test Files /;
const vitest = {
    name: 'vitest',
    category: 'test',
    rank: 'test',
    find(lines) {
        const reports = (0,scan/* sections */.V0)(lines, vitest_TITLE, vitest_END);
        const explained = reports.filter(({ body }) => body.length > 0);
        const tests = reports.map(({ from, to, groups: { file = '', name = '' } }) => {
            // Tests that failed with one error are listed together above it.
            const { body = [], to: end = to } = (0,scan/* nearestBelow */.Cv)(explained, from - 1) ?? {};
            const own = to === end ? body : body.slice(0, 30);
            const message = (0,scan/* messageIn */.v6)(own);
            const failure = name.startsWith(' > ') ? { test: file + name, message } : (0,scan/* failedToLoad */.Dz)(file, message);
            return { from, to: end, places: [...(0,diagnose_stack/* stackPlaces */.Ly)(own), { path: file }], ...failure };
        });
        const unhandled = (0,scan/* sections */.V0)(lines, UNHANDLED, vitest_END).map(({ from, to, body }) => ({
            from,
            to,
            message: (0,scan/* messageIn */.v6)(body),
            places: (0,diagnose_stack/* stackPlaces */.Ly)(body),
        }));
        return tests.length > 0 ? tests : unhandled;
    },
};

;// CONCATENATED MODULE: ./src/diagnose/tools/yarn.ts

const CLASSIC = /^error (?<message>(?:Couldn't find|An unexpected error|Your lockfile|\S+: (?:The engine|Request failed|Integrity check)).*)/;
const MODERN = /^➤ (?<message>YN00(?:01|09|16|18|27|28|35|41|82): (?!.*[+-] {2}).*)/;
const yarn = {
    name: 'yarn',
    category: 'dependency',
    rank: 'install',
    find: (lines) => [...(0,scan/* diagnostics */.R3)(lines, CLASSIC), ...(0,scan/* diagnostics */.R3)(lines, MODERN)],
};

;// CONCATENATED MODULE: ./src/diagnose/tools/index.ts



































































/** Where two tools recognise the same line, the earlier one has it. */
const TOOLS = [
    pytest,
    unittest,
    doctest,
    jest,
    vitest,
    mocha,
    ava,
    nodeTest,
    playwright,
    ginkgo,
    goTest,
    cargoTest,
    nextest,
    surefire,
    gradleTest,
    googletest,
    ctest,
    dotnetTest,
    rspec,
    minitest,
    phpunit,
    otherRunners,
    mypy,
    pyright,
    ruff,
    flake8,
    pylint,
    black,
    isort,
    tsc,
    eslint,
    prettier,
    goBuild,
    rustc,
    rustfmt,
    checkstyle,
    javac,
    kotlin,
    msbuild,
    phpstan,
    sphinx,
    otherLinters,
    gcc,
    otherCompilers,
    bundlers,
    npm,
    pnpm,
    yarn,
    pip,
    uv,
    apt,
    cargo,
    cmake,
    markedTest,
    python,
    faulthandler,
    node,
    goPanic,
    rustPanic,
    java,
    otherCrashes,
    coverage,
    preCommit,
    maven,
    gradle,
    docker,
    just,
    gitDiff,
    locatedLine,
];

;// CONCATENATED MODULE: ./src/diagnose/findings.ts




/** A program that goes on this long after a stack trace has caught it. */
const MAX_LINES_AFTER_CRASH = 100;
/** Errors beside failed tests may have been tolerated. They lead only when a build says that they stopped it. */
const BUILD_BROKEN = /\[(?:build|setup) failed\]$|^error: could not compile|^COMPILATION ERROR|^> Compilation (?:failed|error)/;
/** What every tool makes of the output, reduced to the most telling kind, without repeats. */
function findingsIn(lines) {
    const texts = lines.map(({ text }) => text);
    const levels = lines.map(({ level }) => level);
    const ofRank = (rank) => TOOLS.filter((tool) => tool.rank === rank)
        .flatMap((tool) => tool.find(texts, levels).map((finding) => ({
        ...finding,
        tool: tool.name,
        rank,
        category: finding.category ?? tool.category,
        identity: identityOf(finding),
    })))
        .sort((a, b) => a.from - b.from);
    const tests = ofRank('test');
    const errors = outside(tests, ofRank('error'), lines.length);
    if (tests.length + errors.length > 0) {
        const isBuildBroken = texts.some((text) => BUILD_BROKEN.test(text));
        return findings_distinct(isBuildBroken ? [...errors, ...tests] : [...tests, ...errors]);
    }
    for (const rank of RANKS.slice(RANKS.indexOf('install'))) {
        const all = ofRank(rank);
        const found = rank === 'crash' ? all.filter(({ to }) => lines.length - to < MAX_LINES_AFTER_CRASH).reverse() : all;
        if (found.length > 0)
            return findings_distinct(found);
    }
    return [];
}
/** Tests print compiler errors and the like as their own output. */
function outside(tests, errors, lineCount) {
    const isInTest = (0,scan/* coveredBy */.UJ)(tests, lineCount);
    const unclaimed = errors.filter(({ from }) => !isInTest(from));
    // Where two tools recognise a line, the one registered first has it.
    return unclaimed.filter(({ from }, index) => from !== unclaimed[index - 1]?.from);
}
/** Retries and summaries repeat a failure. The first report that has a place is kept. */
function findings_distinct(findings) {
    const kept = new Map();
    for (const finding of findings) {
        const [place] = finding.places ?? [];
        const key = finding.test === undefined ? [finding.identity, place?.path, place?.line].join() : finding.identity;
        const earlier = kept.get(key);
        if (!earlier || (place && !earlier.places?.length))
            kept.set(key, finding);
    }
    return [...kept.values()];
}
/** Line numbers are left out, so that a failure is still itself on a neighbouring commit. */
function identityOf({ identity, test, message, places }) {
    if (identity !== undefined)
        return test === undefined ? (0,normalise/* normalise */.j)(identity) : (0,normalise/* normaliseName */.G)(identity);
    if (test !== undefined)
        return (0,normalise/* normaliseName */.G)(test);
    const file = places?.[0]?.path.replace(/^\.[\\/]/, '');
    return (0,normalise/* normalise */.j)(file === undefined ? (0,scan/* firstLine */.TM)(message) : `${file}: ${(0,scan/* firstLine */.TM)(message)}`);
}

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
;// CONCATENATED MODULE: ./src/diagnose/identity.ts



/** Says that another program failed, and would say the same whatever went wrong in it. */
const RELAYS_A_FAILURE = /command (?:execution )?failed|non-zero exit|exit(?:ed with)? (?:code|status)|failing tests|test failures|custom build command/i;
/** What makes a failure the same one again: its tests, else its errors, else its text. */
function identify(lines, findings, step) {
    const isSpecific = ({ rank, message }) => ['test', 'error', 'marked'].includes(rank) || (rank !== 'pointer' && !RELAYS_A_FAILURE.test(message));
    if (findings.some(isSpecific)) {
        const basis = findings.some(({ rank }) => rank === 'test' || rank === 'marked') ? 'tests' : 'errors';
        return { basis, identities: sortedSet(findings.map(({ identity }) => identity)) };
    }
    const text = (0,telling_lines/* identifyingText */.wz)(lines);
    if (text.length > 0)
        return { basis: 'text', identities: sortedSet(text) };
    const commands = (step.script ?? step.header).split(/(?<!\\)\n|;|&&/).filter((part) => /^\s*(?!#|set -)\S/.test(part));
    return {
        basis: 'text',
        identities: [`${(0,normalise/* normalise */.j)(step.header)} printed nothing, and exited with ${step.exitCode ?? 'no code'}`],
        ...(commands.length > 1 && { inconclusive: true }),
    };
}
function sortedSet(items) {
    return [...new Set(items)].sort();
}
function signatureOf(parts) {
    return (0,external_node_crypto_.createHash)('sha256').update(parts.join('\n')).digest('hex').slice(0, 16);
}

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/model/mask.ts
var mask = __webpack_require__(35097);
// EXTERNAL MODULE: ./src/model/paths.ts
var paths = __webpack_require__(91933);
;// CONCATENATED MODULE: ./src/diagnose/file-tree.ts


/** A commit's files, by name. The index is built on first use, as many failures name no file. */
class FileTree {
    files;
    byName;
    constructor(files) {
        this.files = files;
    }
    /** The one file at this path, in which the runner may have masked a part. */
    exactly(path) {
        return only(this.named(path).filter((file) => (0,mask/* matchesMasked */.f)(path, file)));
    }
    endingWith(path) {
        return this.named(path).filter((file) => (0,mask/* matchesMasked */.f)(`***/${path}`, `/${file}`));
    }
    named(path) {
        this.byName ??= indexByName(this.files);
        return this.byName.get(external_node_path_.posix.basename(path)) ?? [];
    }
}
function only(items) {
    return items.length === 1 ? items[0] : undefined;
}
function indexByName(files) {
    const index = new Map();
    for (const file of files) {
        const name = file.slice(file.lastIndexOf('/') + 1);
        const namesakes = index.get(name);
        if (namesakes)
            namesakes.push(file);
        else
            index.set(name, [file]);
    }
    return index;
}

;// CONCATENATED MODULE: ./src/diagnose/locate.ts




const RUNNER_WORKSPACE = /^(?:.*?\/_?work|\/__w|[A-Z]:\/a)\/([^/]+)\/\1(?:\/|$)/i;
/** Where Dockerfiles and `docker run` commonly put the checkout. */
const CONTAINER_ROOT = /^(?:(?:\/[\w.-]+){0,3}\/workspace|(?:\/usr\/src|\/opt)?\/app|\/(?:work|src|code|project|repo))(?:\/|$)/;
const DEPENDENCY = /(?:^|\/)(?:node_modules|(?:site|dist)-packages|\.?venv|\.tox|\.nox|\.pixi|\.yarn|\.cargo|\.rustup|_deps|CMakeFiles|vendor|pkg\/mod|hostedtoolcache|lib\/(?:python|pypy)\d[\d.t]*|libsanitizer|sysdeps|csu)\//;
const INSTALLED = /\/(?:site|dist)-packages\/(?<module>[^/]+\/.+)/;
const SOURCE_ROOTS = ['', 'src/', 'lib/', 'python/'];
const SYSTEM_FOLDER = /^(?:usr\/(?!src\/)|opt\/|rustc\/|Library\/|Applications\/|\.\w)/;
const NOT_A_FILE = /^(?:<|\[|[a-z][\w+.-]+:|internal\/.*\.js$)|[<>|"]/;
/** Cython modules and Rust's library name their sources as they were in their own repositories. */
const COMPILED_ELSEWHERE = /^[^/].*\.p(?:yx|xi)$|^library\/(?:std|core|alloc|test)\//;
const MAX_MENTIONS = 100;
const MAX_LINE = 10_000_000;
/** Turns the paths that tools print into paths in the repository, or into nothing where that would be a guess. */
class Locator {
    repository;
    output;
    tree;
    spelled = new Map();
    constructor(repository, output = []) {
        this.repository = repository;
        this.output = output;
        this.tree = repository.files && new FileTree(repository.files);
    }
    /** The first place that is the repository's own. */
    locate(places, whereabouts) {
        for (const place of places) {
            const path = this.resolve(place, whereabouts);
            const { line = 0 } = place;
            if (path !== undefined)
                return { path, ...(line > 0 && line < MAX_LINE && { line }) };
        }
        return {};
    }
    resolve(place, whereabouts) {
        const path = portable(place.path);
        if (DEPENDENCY.test(path))
            return this.sourceOfInstalled(path);
        const isSpeculative = place.speculative === true || COMPILED_ELSEWHERE.test(path);
        if (NOT_A_FILE.test(path) || (isSpeculative && !this.tree))
            return undefined;
        if (isAbsolute(path))
            return this.resolveAbsolute(path);
        const fromFolder = place.partial ? [] : this.folders(whereabouts, path).map((folder) => external_node_path_.posix.join(folder, path));
        const candidates = fromFolder.flatMap((candidate) => (0,paths/* containedPath */.f)(candidate) ?? []);
        // A compiler that runs in a build folder climbs back to the sources.
        const tail = (0,paths/* containedPath */.f)(external_node_path_.posix.normalize(path).replace(/^(?:\.\.\/)+/, ''));
        if (tail === undefined || tail === '.')
            return undefined;
        if (!this.tree) {
            const isOutside = path.startsWith('../') && SYSTEM_FOLDER.test(tail);
            const inFull = place.partial && !path.startsWith('./') ? this.spelledInFull(tail) : undefined;
            return unmasked(candidates[0] ?? inFull ?? (isOutside ? undefined : tail));
        }
        const tree = this.tree;
        const exact = candidates.map((candidate) => tree.exactly(candidate)).find(Boolean);
        const namesakes = tree.endingWith(tail);
        const inPackage = namesakes.filter((file) => file.split('/').includes(whereabouts.package ?? ''));
        const here = namesakes.filter((file) => file.startsWith(`${this.repository.workingDirectory ?? ''}/`));
        return only(inPackage) ?? exact ?? only(namesakes) ?? only(here) ?? (place.partial ? tree.exactly(tail) : undefined);
    }
    /** Without a tree, a compiler's warning or the like may still have shown where a class's file is. */
    spelledInFull(tail) {
        if (!this.spelled.has(tail)) {
            const mentions = this.output.filter((line) => line.includes(`/${tail}`)).slice(0, MAX_MENTIONS);
            const paths = mentions.flatMap((line) => line.split(/[\s:'"()[\]]+/)).filter((word) => word.endsWith(`/${tail}`));
            this.spelled.set(tail, only([...new Set(paths.flatMap((path) => this.withinWorkspace(path) ?? []))]));
        }
        return this.spelled.get(tail);
    }
    /** tox and `pip install .` test a copy of the repository's own package. */
    sourceOfInstalled(path) {
        const module = INSTALLED.exec(path)?.groups?.module;
        return module && SOURCE_ROOTS.map((root) => this.tree?.exactly(root + module)).find(Boolean);
    }
    resolveAbsolute(path) {
        const inWorkspace = this.withinWorkspace(path);
        const rootless = inWorkspace ?? within(path, CONTAINER_ROOT.exec(path)?.[0]);
        if (!this.tree)
            return rootless === '.' ? undefined : unmasked(rootless);
        // Under an unknown root, or a checkout with its own `path`, the file is the longest end of the path that exists.
        const parts = (rootless ?? path).split('/');
        const shortest = rootless === undefined ? 2 : 1;
        if (rootless === undefined && SYSTEM_FOLDER.test(path.slice(1)))
            return undefined;
        for (let from = 0; from <= parts.length - shortest; from++) {
            const isBareName = from > 0 && from === parts.length - 1;
            const file = isBareName ? undefined : this.tree.exactly(parts.slice(from).join('/'));
            if (file !== undefined)
                return file;
        }
        // An image may have been built from a subfolder.
        return inWorkspace === undefined && rootless !== undefined ? only(this.tree.endingWith(rootless)) : undefined;
    }
    /** Where a relative path may start, likeliest first. */
    folders({ folder }, path) {
        const { workingDirectory = '.' } = this.repository;
        if (folder === undefined)
            return [workingDirectory, '.'];
        const named = portable(folder);
        const announced = isAbsolute(named) ? this.withinWorkspace(named) : external_node_path_.posix.join(workingDirectory, named);
        const isRedundant = announced === undefined || path.startsWith(`${announced}/`);
        return isRedundant ? [workingDirectory, '.'] : [announced, workingDirectory, '.'];
    }
    withinWorkspace(path) {
        const { workspace } = this.repository;
        return within(path, workspace && portable(workspace)) ?? within(path, RUNNER_WORKSPACE.exec(path)?.[0]);
    }
}
function portable(path) {
    return path
        .trim()
        .replace(/\\+/g, '/')
        .replace(/^file:\/\/|^webpack:\/\/[^.]*\/(?=\.\/)/, '')
        .replace(/^\/([A-Za-z]):?\/(?=a\/)|^\/([A-Za-z]):\//, '$1$2:/')
        .replace(/\?.*/, '');
}
function isAbsolute(path) {
    return /^(?:[A-Za-z]:)?\//.test(path);
}
function within(path, root) {
    if (!root)
        return undefined;
    const folder = root.replace(/\/?$/, '/');
    const isWithin = `${path}/`.toLowerCase().startsWith(folder.toLowerCase());
    return isWithin ? (0,paths/* containedPath */.f)(path.slice(folder.length)) : undefined;
}
function unmasked(path) {
    return path?.includes(mask/* MASK */.v) ? undefined : path;
}

// EXTERNAL MODULE: ./src/diagnose/peel.ts
var peel = __webpack_require__(76072);
;// CONCATENATED MODULE: ./src/diagnose/platform-faults.ts

const CANCELLED = {
    kind: 'cancelled',
    category: 'infra',
    announced: /The operation was canceled|The (?:run|job) was canceled|Canceling since|strategy configuration was canceled/,
    explanation: 'The job was cancelled: by a person, by a newer run, by another leg of its matrix, or at its time limit.',
    advice: 'Look at the leg that failed first, or run the job again. `fail-fast: false` lets every leg finish.',
};
const TIMEOUT = {
    kind: 'timeout',
    category: 'timeout',
    announced: /^The action (?:'.*' )?has timed out|exceeded the maximum execution time/,
    explanation: 'GitHub stopped the job at its time limit.',
    advice: 'See what ran last. If it was making progress, raise `timeout-minutes`; if not, look for a hang there.',
};
const GATE = {
    kind: 'gate',
    category: 'other',
    explanation: 'This job only reports the results of other jobs.',
    advice: 'Look at the jobs that it needs: one of them failed or was cancelled.',
};
/** Causes come before their effects: a full disk breaks downloads, and a lost runner cancels the job. */
const FAULT_KINDS = [
    {
        kind: 'disk-full',
        category: 'infra',
        printed: /No space left on device|ENOSPC: no space|not enough space on the disk|disk quota exceeded/i,
        explanation: "The runner's disk filled up.",
        advice: 'Free space early in the job, by removing unused toolchains and images, or use a larger runner.',
    },
    {
        kind: 'lost-runner',
        category: 'infra',
        announced: /runner has received a shutdown signal|lost communication with the server|runner encountered an error/i,
        explanation: 'The runner shut down or lost contact with GitHub.',
        advice: 'Run the job again. If it keeps happening at the same point, the job is starving the machine of memory.',
    },
    {
        kind: 'not-started',
        category: 'infra',
        announced: /job was not (?:started|acquired)|while awaiting a runner|No runner matching|internal error .*running your job/i,
        explanation: 'No runner took the job.',
        advice: "Check the `runs-on` labels, the account's spending limit and GitHub's status, then run the job again.",
    },
    TIMEOUT,
    {
        kind: 'out-of-memory',
        category: 'oom',
        exitCode: 137,
        printed: /\bOOMKilled\b|Out of memory: Killed|exit(?:ed with)? code:? 137\b|Killed signal terminated program/,
        explanation: 'A process was killed outright, which on a runner nearly always means that memory ran out.',
        advice: 'Run fewer things in parallel, or use a larger runner.',
    },
    {
        kind: 'terminated',
        category: 'infra',
        exitCode: 143,
        explanation: 'The step was told to stop (exit code 143), as happens when a runner is shut down or short of memory.',
        advice: 'Run the job again. If it stops at the same point, reduce its memory use.',
    },
    {
        kind: 'rate-limit',
        category: 'network',
        printed: /rate limit (?:exceeded|reached)|secondary rate limit|toomanyrequests|429:? \(?Too Many Requests|\bE429\b/i,
        explanation: 'A service refused the job for making too many requests.',
        advice: 'Run the job again later. Signing in to the service, or caching the download, raises the limit.',
    },
    {
        kind: 'permission',
        category: 'config',
        printed: (0,any_of/* anyOf */.E)([
            /Resource not accessible by (?:integration|personal access token)|Permission to \S+ denied to/,
            /refusing to allow a GitHub App|Write access to repository not granted|denied: (?:permission_denied|installation not allowed)/,
            /Unable to get ACTIONS_ID_TOKEN_REQUEST|GitHub Actions is not permitted to/,
        ], 'i'),
        explanation: "The job's token lacks a permission.",
        advice: 'Grant it under `permissions`. Runs for pull requests from forks and from Dependabot get a read-only token.',
    },
    {
        kind: 'missing-secret',
        category: 'config',
        printed: (0,any_of/* anyOf */.E)([
            /Input required and not supplied: \S{0,40}(?:token|key|secret|password|credential)/,
            /Username and password required|\bENEEDAUTH\b|\bBad credentials\b|set the GH_TOKEN environment variable/,
            /Credentials could not be loaded|Unable to locate credentials|could not read Username for/,
        ], 'i'),
        explanation: 'A secret that the step needs is empty or no longer valid.',
        advice: 'Check its name, and that it is passed to the step. Runs from forks and from Dependabot get no secrets.',
    },
    {
        kind: 'server-error',
        category: 'network',
        printed: (0,any_of/* anyOf */.E)([
            /\b50[0234]\b[ :(-]{1,4}(?:Internal Server Error|Bad Gateway|Service (?:Temporarily )?Unavailable|Gateway Time-?out|Server Error)/,
            /(?:returned error|HTTP (?:error|response|status)(?: code)?|status code|server response)[ :]{1,3}5(?:0[0234]|2\d)\b/,
            /\bE50[0234]\b|ERR_PNPM_FETCH_5\d\d/,
        ], 'i'),
        explanation: 'A server that the job depends on answered with an error of its own.',
        advice: "Run the job again. If it keeps failing, look at that service's status page.",
    },
    {
        kind: 'network',
        category: 'network',
        printed: (0,any_of/* anyOf */.E)([
            /\b(?:ECONNRESET|ETIMEDOUT|ESOCKETTIMEDOUT|EAI_AGAIN|ENETUNREACH|ERR_SOCKET_TIMEOUT|getaddrinfo ENOTFOUND)\b/,
            /connection (?:reset|timed out)|could not resolve host|temporary failure (?:in name resolution|resolving)/,
            /TLS handshake timeout|dial tcp .{0,100}(?:i\/o timeout|no such host)|network is unreachable|UnknownHostException/,
            /(?:could ?n.?t|could not|failed to|unable to) connect to '?(?:https?:|[\w-]+\.[a-z])|Max retries exceeded with url/,
            /(?:read|connect) timed out|the remote end hung up|RPC failed; curl|trouble with your network|Retry\(total=0.*Connect/,
        ], 'i'),
        explanation: 'A connection to another machine failed.',
        advice: 'Run the job again. If it happens often, cache the download or retry it.',
    },
    CANCELLED,
];

;// CONCATENATED MODULE: ./src/diagnose/platform.ts


/** Trouble further up was survived, unless a tool's own report quotes it. */
const platform_CLOSING_LINES = 25;
/** A failure of the job's own services is the job's, and a warning or a retry is no failure yet. */
const NOT_THE_PLATFORM = /localhost|127\.0\.0\.1|0\.0\.0\.0|::1\b|\bwarn(?:ing)?\b(?!.*total=0)|retrying in|will retry|^\++ /i;
const LINES_OF_A_HANG = 4;
const platform_CODE = new Set(['test', 'compile', 'lint', 'typecheck']);
const platform_RESULT = String.raw `["']?(?:success|failure|cancelled|skipped)["']?`;
const COMPARES_RESULTS = new RegExp(String.raw `\b${platform_RESULT} +(?:==?|!=) +${platform_RESULT}|"result": *"(?:failure|cancelled)"`);
const BLAMES_OTHER_JOBS = /\b(?:one or more|some|required|dependent|upstream|needed)\b.{0,40}\bjobs?\b.{0,40}\b(?:fail|cancel|not succe)/i;
const GATE_NAME = /\b(?:status|results?|conclusion|gate|required|success(?:ful)?|green|summary|complete|passed|ok)\b/i;
/** The platform's fault, unless the code has failed as well: a test that says "timed out" is still a test failure. */
function platformFaultIn(lines, findings, step) {
    if (findings.some(blamesCode))
        return undefined;
    const suspects = suspectLines(lines, findings);
    for (const fault of FAULT_KINDS) {
        const at = suspects.find((index) => lines[index] && shows(fault, lines[index]));
        // The runner says "canceled" too when it stops a job at its time limit.
        if (at !== undefined)
            return { fault: fault === CANCELLED && step.jobConclusion === 'timed_out' ? TIMEOUT : fault, at };
        if (fault.exitCode !== undefined && fault.exitCode === step.exitCode)
            return { fault };
    }
    if (step.jobConclusion === 'timed_out')
        return { fault: TIMEOUT };
    if (step.jobConclusion === 'cancelled' && step.exitCode === undefined)
        return { fault: CANCELLED };
    return isGate(lines, step) ? { fault: GATE } : undefined;
}
/** The line in which GitHub stopped a step at its time limit, and the last ones before it, which show where it hung. */
function timeLimitIn(lines) {
    const stoppedAt = lines.findLastIndex((line) => shows(TIMEOUT, line));
    return stoppedAt < 0 ? [] : nonBlank(lines.slice(0, stoppedAt + 1)).slice(-LINES_OF_A_HANG);
}
/** Go and NuGet report a failed download as a compiler error, and scripts mark one as runners mark a test. */
function blamesCode({ rank, category, message }) {
    if (rank === 'test')
        return true;
    const mayBePlatforms = rank === 'marked' || category === 'compile';
    if (mayBePlatforms && FAULT_KINDS.some(({ printed }) => printed?.test(message)))
        return false;
    return (rank === 'error' || rank === 'marked') && platform_CODE.has(category);
}
function suspectLines(lines, findings) {
    const said = nonBlank(lines);
    const closing = said.at(-platform_CLOSING_LINES) ?? 0;
    const isQuoted = (0,scan/* coveredBy */.UJ)(findings, lines.length);
    return said.filter((at) => at >= closing || isQuoted(at) || lines[at]?.annotated).reverse();
}
function nonBlank(lines) {
    return lines.flatMap(({ text }, at) => (text.trim() === '' ? [] : [at]));
}
function shows({ announced, printed }, { text, shown, annotated, level }) {
    if (annotated && announced?.test(text))
        return true;
    return level !== 'warning' && printed !== undefined && printed.test(text) && !NOT_THE_PLATFORM.test(shown);
}
function isGate(lines, { header, script = header, jobName = '' }) {
    if (/\/alls-green@/.test(header))
        return true;
    const onlyReports = script.split(/\n|;|&&|\|\|/).every((command) => /^\s*(?:echo\b|exit\b|false$|#|$)/.test(command));
    if (onlyReports && GATE_NAME.test(jobName))
        return true;
    const isBrief = lines.length <= platform_CLOSING_LINES;
    return isBrief && (COMPARES_RESULTS.test(script) || lines.some(({ text }) => BLAMES_OTHER_JOBS.test(text)));
}

;// CONCATENATED MODULE: ./src/diagnose/diagnose.ts












const MAX_FAILURES = 200;
const MAX_MESSAGE_LENGTH = 1_000;
const COMPLAINTS = 5;
/** Says why one step failed, from its output in a log or in a replay. */
function diagnose(input) {
    const printed = (0,peel/* peel */.z)(input.output);
    const lines = [...printed, ...unprintedMessages(input, printed)];
    const found = findingsIn(printed);
    const { fault, at: faultAt } = platformFaultIn(lines, found, input) ?? {};
    const isExplained = found.some(blamesCode);
    const telling = (0,telling_lines/* tellingLines */.$h)(lines, passedOver(found, isExplained));
    const complaints = telling.slice(0, COMPLAINTS).map((at) => lines[at]?.text ?? '');
    const timeLimit = timeLimitIn(lines);
    const findings = located(found.slice(0, MAX_FAILURES), printed, input, fault !== undefined);
    const excerpt = excerptOf(lines, { findings, isExplained, telling, evidence: [faultAt, ...timeLimit] });
    const headline = lines[faultAt ?? -1]?.text ?? complaints[0] ?? lines.findLast(({ text }) => text.trim())?.text;
    const identity = identify(printed, found, input);
    return {
        category: fault?.category ?? (timeLimit.length > 0 ? 'timeout' : categoryOf(found, complaints, input)),
        excerpt: excerpt.length > 0 ? excerpt : scriptExcerpt(input),
        failures: findings.length > 0 || !headline ? findings.map(failureOf) : [{ tool: 'output', message: headline.trim() }],
        ...(fault && { platformFault: { kind: fault.kind, explanation: fault.explanation, advice: fault.advice } }),
        ...identity,
        signature: signatureOf([...identity.identities, fault?.kind ?? '']),
    };
}
function located(findings, lines, input, isPlatformFault) {
    const locator = new Locator(input, lines.map(({ text }) => text));
    const whereabouts = whereaboutsIn(lines, input.script ?? '');
    return findings.map((finding) => {
        // A build tool names the line that needed a download, and that line is not to blame when it fails.
        const isBlameless = isPlatformFault && (finding.rank === 'error' || finding.rank === 'install');
        return { ...finding, located: isBlameless ? {} : locator.locate(finding.places ?? [], whereabouts(finding.from)) };
    });
}
/** Complaints before a tool's report were survived, unless that report names a failure and gives no reason. */
function passedOver(findings, isExplained) {
    if (!isExplained)
        return findings.filter(({ highlights }) => highlights);
    if (findings.every(({ message }) => message === scan/* NO_REASON */.je))
        return findings;
    return [{ from: 0, to: findings.reduce((last, { to }) => Math.max(last, to), 0) }];
}
function failureOf({ tool, message, test, located }) {
    return { tool, message: (0,shorten/* shorten */.m)(message, MAX_MESSAGE_LENGTH), ...(test !== undefined && { test }), ...located };
}
function unprintedMessages({ jobMessages = [] }, printed) {
    const known = new Set(printed.map(({ text }) => text));
    const messages = jobMessages.map((message) => runner_messages/* ERROR_MARK */.fg + (message.split('\n', 1)[0] ?? ''));
    return (0,peel/* peel */.z)(messages).filter(({ text }) => !known.has(text));
}
function categoryOf(findings, complaints, step) {
    const stated = findings[0]?.category ?? 'other';
    const said = [...findings.slice(0, 1).map(({ message }) => message), ...complaints];
    return stated === 'other' ? guessCategory(said, step.header) : stated;
}
/** When a step printed nothing, its script is all that there is to show. */
function scriptExcerpt({ script }) {
    const lines = (0,peel/* peel */.z)(script?.split('\n') ?? []);
    return excerptOf(lines, { findings: [], isExplained: false, evidence: [], telling: [] });
}


/***/ }),

/***/ 41898:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   e: () => (/* binding */ distinctBy)
/* harmony export */ });
/** The first item with each key, in order. */
function distinctBy(items, keyOf) {
    const firsts = new Map();
    for (const item of items) {
        const key = keyOf(item);
        if (!firsts.has(key))
            firsts.set(key, item);
    }
    return [...firsts.values()];
}


/***/ }),

/***/ 97745:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V: () => (/* binding */ diagnoseLog)
/* harmony export */ });
/* harmony import */ var _log_failed_step_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4912);
/* harmony import */ var _diagnose_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(97472);
/* harmony import */ var _peel_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76072);
/* harmony import */ var _telling_lines_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(45839);




/** Finds the step that failed a job, and says why it did. Undefined when the log shows no failure. */
function diagnoseLog(log, { job, jobMessages = [], files, workingDirectory, redactLines }) {
    const step = failedStep(log, job);
    const jobFailed = job?.conclusion !== 'success' && (jobMessages.length > 0 || job?.conclusion !== undefined);
    if (!step && !jobFailed)
        return undefined;
    const redactText = (text) => redactLines(text.split('\n')).join('\n');
    const output = redactLines(step?.output ?? []);
    const diagnosis = (0,_diagnose_js__WEBPACK_IMPORTED_MODULE_1__/* .diagnose */ .h)({
        output,
        header: redactText(step?.header ?? ''),
        script: step?.script === undefined ? undefined : redactText(step.script),
        exitCode: step?.exitCode,
        workspace: log.facts.workspace,
        workingDirectory,
        files,
        jobName: job?.name ?? log.facts.jobName,
        jobConclusion: job?.conclusion,
        jobMessages: jobMessages.map(redactText),
    });
    // Bare output has no exit code, so only its words can show that it failed.
    const isBare = step?.kind === 'text' && step.exitCode === undefined && !jobFailed;
    const isCalm = isBare && diagnosis.basis === 'text' && !diagnosis.platformFault && (0,_telling_lines_js__WEBPACK_IMPORTED_MODULE_3__/* .tellingLines */ .$h)((0,_peel_js__WEBPACK_IMPORTED_MODULE_2__/* .peel */ .z)(output)).length === 0;
    return isCalm ? undefined : { ...(step && { step }), diagnosis };
}
/** With the output that stands under any headers that the step printed itself. */
function failedStep(log, job) {
    const span = (0,_log_failed_step_js__WEBPACK_IMPORTED_MODULE_0__/* .failedSpan */ .A)(log, job);
    const [step, ...printed] = span ? log.steps.slice(span.first, span.last + 1) : [];
    if (!step || printed.length === 0)
        return step;
    return { ...step, exitCode: printed.at(-1)?.exitCode, output: [step, ...printed].flatMap(({ output }) => output) };
}


/***/ }),

/***/ 93670:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ normaliseName),
/* harmony export */   j: () => (/* binding */ normalise)
/* harmony export */ });
const ABSOLUTE_PATH = /(?<![\w./<>*-])(?:file:\/\/\/?)?(?:[A-Za-z]:)?(?:\/+[\w@.+~*-]+){2,}\/?/g;
const TEMPORARY = /\/(?:tmp|_?temp|var\/folders\/[^/]+\/[^/]+\/T)\/(?<within>.+)/i;
const ACCIDENTS = [
    [/(?<=:\/\/)[^\s/@]{1,300}@/g, ''],
    [/\b[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}\b/gi, '<id>'],
    [/\b0x[\da-f]{5,}\b/gi, '<address>'],
    [/(?<=\w@)[\da-f]{6,8}\b/g, '<address>'],
    [/\b(?:\d{1,3}\.){3}\d{1,3}\b|\blocalhost\b|\[::1?\]|::1?(?=:\d)/g, '<host>'],
    [/(?<=<host>:|\bport[ :=]{1,2})\d{2,5}\b/gi, '<port>'],
];
const MEASUREMENTS = [
    [/\b\d{4}[-/]\d\d[-/]\d\d(?:[T _]\d\d[:_-]\d\d[:_-]\d\d(?:[.,_]\d+)?(?:Z|[+-]\d\d:?\d\d)?)?/g, '<time>'],
    [/\b(?:Mon|Tue|Wed|Thu|Fri|Sat|Sun),? +(?:\w{3} +\d\d?|\d\d? \w{3})\b/g, '<time>'],
    [/(?<![\w.:])\d\d?:\d\d:\d\d(?:[.,]\d+)?\b/g, '<time>'],
    [
        /(?<![\w.])(?:\d+(?:[.,]\d+)? ?(?:[nµum]?s|m|h|secs?|mins?|(?:milli)?seconds?|minutes?)(?![a-z]) ?)+/gi,
        '<duration> ',
    ],
    [/(?<![\w.])\d+(?:\.\d+)? ?[kMG]i?B(?:\/s)?\b/gi, '<size>'],
    [/\b(?=[a-f]{0,40}\d)(?=\d{0,40}[a-f])[\da-f]{7,}\b|\b\d{10,}\b/g, '<id>'],
    [
        /(?<=\b(?:pid|process|thread|goroutine|worker|seed)[ :=#-]{0,2})\d+|(?<=\(node:|^==|^#|: line \d{1,6}: {1,4})\d+/gi,
        '<n>',
    ],
    [/(?<=^thread '[^']{0,200}') \(\d+\)/g, ''],
    [/\btmp[._]?\w{6,}/g, '<temporary>'],
];
/** A test's name without what differs from run to run. Durations stay, as they may be its parameters. */
function normaliseName(name) {
    const portable = name.normalize().replace(/\\+/g, '/').replace(ABSOLUTE_PATH, withoutRoot);
    return apply(ACCIDENTS, portable);
}
/** A message without what differs between runs and machines. Other numbers stay: they often are the failure. */
function normalise(text) {
    return apply(MEASUREMENTS, normaliseName(text));
}
function apply(rules, text) {
    const replaced = rules.reduce((result, [pattern, replacement]) => result.replace(pattern, replacement), text);
    return replaced.replace(/\s+/g, ' ').trim();
}
function withoutRoot(path) {
    const name = path.split('/').findLast(Boolean) ?? '';
    const within = TEMPORARY.exec(path)?.groups?.within;
    const isRandom = within !== undefined && (!within.includes('/') || !/^\D+\.\w+$/.test(name));
    return isRandom ? '<temporary>' : name;
}


/***/ }),

/***/ 76072:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   z: () => (/* binding */ peel)
/* harmony export */ });
/* harmony import */ var _log_runner_messages_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3863);
/* harmony import */ var _log_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(43271);
/* harmony import */ var _shorten_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2137);



const MAX_LENGTH = 1_000;
const MARK = /^##\[([\w-]+)(?:\]| )/;
const RUNNER_CHATTER = new Set(['debug', 'endgroup', 'command', 'start-action', 'end-action']);
/** In bare output and under a wrapper, no runner has turned workflow commands into marks. */
const COMMAND = /^::(error|warning|notice|group|endgroup)(?: .*?)?::/;
const NO_BREAK_SPACE = '\u00A0';
const UNPRINTABLE = /(?!\t)[\p{Cc}\uFEFF]/gu;
const LEVEL = /^(?:\[INFO\] )?\[(?<level>INFO|ERROR|WARNING|WARN|info|error|warn)\](?: |$)/;
/** Gulp's, and the one that Maven can be told to put before its levels. */
const CLOCK = /^\[\d\d:\d\d:\d\d(?:\.\d+)?\] |^\d[\d:.,T -]{1,28} (?=\[(?:INFO|WARNING|ERROR)\])/;
/** `go test -json` wraps each line that it would have printed. */
const GO_EVENT = /^\{"(?:Time|ImportPath)":"[^"]*","Action":"[\w-]+"(?:.*?,"Output":(?<output>"(?:[^"\\]|\\.)*"))?/;
/** Prefixes that nothing but a wrapper prints. */
const BUILDKIT = /^(?<stream>#\d+) \d+\.\d+(?: |$)/;
/** Prefixes that a tool might print by chance, and that count only when they recur. */
const STREAMS = [
    /^(?<stream>@?[a-z][\w/.-]*:[a-z][\w:-]*):(?: |$)/, // turbo
    /^(?<stream>[\w.-]+\/[\w/.-]+) [a-z][\w:-]*:(?: |$)/, // pnpm --recursive
    /^(?<stream>@[\w.-]+\/[\w.-]+|[a-z][a-z\d]*(?:-[a-z\d]+)+):(?: |$)/, // lerna and nx
    /^\[(?<stream>@?[a-z\d][\w/.:-]*)\]:?(?: |$)/, // concurrently and yarn workspaces
    /^(?<stream>[a-z][\w.-]*[-_]\d+) +\|(?: |$)/, // docker compose
    /^ {0,8}(?<stream>\d{1,3})>(?=\S| {2})/, // MSBuild
    /^(?<stream>\d{1,4}):(?: |$)/, // ctest --verbose
];
const ANY_STREAM = new RegExp(STREAMS.map(({ source }) => source.replace('?<stream>', '?:')).join('|'));
const RECURRING = 3;
/** Takes off colour, the runner's marks and the prefixes of wrappers, so that each tool needs to know only itself. */
function peel(output) {
    const unwrap = (lines) => withoutStreams(lines.map((line) => withoutPrefix(line, BUILDKIT)));
    // Twice, because wrappers run wrappers.
    return untangle(unwrap(unwrap(output.flatMap(unmark)))
        .flatMap(withoutGoEvent)
        .map(withoutCommand)
        .map(withoutLevel));
}
function unmark(raw) {
    const plain = (0,_log_text_js__WEBPACK_IMPORTED_MODULE_1__/* .withoutColour */ .Zb)(raw).replaceAll(NO_BREAK_SPACE, ' ').trimEnd();
    // A progress bar redraws its line after a carriage return.
    const last = (0,_shorten_js__WEBPACK_IMPORTED_MODULE_2__/* .shorten */ .m)(plain.slice(plain.lastIndexOf('\r') + 1), MAX_LENGTH).replace(UNPRINTABLE, '');
    const [prefix = '', mark = ''] = MARK.exec(last) ?? [];
    return RUNNER_CHATTER.has(mark) || (0,_log_runner_messages_js__WEBPACK_IMPORTED_MODULE_0__/* .exitCodeIn */ .JD)(last) !== undefined ? [] : [marked(last.slice(prefix.length), mark)];
}
function withoutGoEvent(line) {
    const event = GO_EVENT.exec(line.text);
    if (!event)
        return [line];
    try {
        return unmark(String(JSON.parse(event.groups?.output ?? '')));
    }
    catch {
        // It has no output, or was cut short.
        return [];
    }
}
function withoutCommand(line) {
    const [prefix, mark = ''] = COMMAND.exec(line.text) ?? [];
    return prefix ? { ...line, ...marked(line.text.slice(prefix.length).replaceAll('%0A', ' '), mark) } : line;
}
function marked(text, mark) {
    const level = mark === 'error' || mark === 'warning' ? mark : undefined;
    return { text, shown: text, level, annotated: mark === 'error' };
}
function withoutStreams(lines) {
    const patterns = lines.map(({ text }) => (ANY_STREAM.test(text) ? STREAMS.find((one) => one.test(text)) : undefined));
    const names = lines.map(({ text }, at) => (LEVEL.test(text) ? undefined : patterns[at]?.exec(text)?.groups?.stream));
    const counts = new Map();
    for (const name of names)
        counts.set(name, (counts.get(name) ?? 0) + 1);
    return lines.map((line, at) => {
        const pattern = names[at] !== undefined && (counts.get(names[at]) ?? 0) >= RECURRING ? patterns[at] : undefined;
        return pattern ? withoutPrefix(line, pattern) : line;
    });
}
function withoutPrefix(line, pattern) {
    const match = pattern.exec(line.text);
    if (!match)
        return line;
    const stream = [line.stream, match.groups?.stream].filter(Boolean).join(' ');
    return { ...line, text: line.text.slice(match[0].length), stream };
}
function withoutLevel(line) {
    if (!/^[[\d]/.test(line.text))
        return line;
    const text = line.text.replace(CLOCK, '');
    const match = LEVEL.exec(text);
    const name = match?.groups?.level?.toLowerCase() ?? 'info';
    const level = name === 'info' ? line.level : name === 'error' ? name : 'warning';
    return { ...line, text: text.slice(match?.[0].length ?? 0), level };
}
/** Parallel tasks interleave. Within each stretch of prefixed lines, this brings each task's lines together. */
function untangle(lines) {
    const ordered = [];
    const open = new Map();
    for (const line of lines) {
        if (line.stream === undefined)
            open.clear();
        const task = open.get(line.stream) ?? [];
        if (task.length === 0)
            ordered.push(task);
        task.push(line);
        if (line.stream !== undefined)
            open.set(line.stream, task);
    }
    return ordered.flat();
}


/***/ }),

/***/ 84287:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $t: () => (/* binding */ placeOf),
/* harmony export */   Cv: () => (/* binding */ nearestBelow),
/* harmony export */   Dz: () => (/* binding */ failedToLoad),
/* harmony export */   MM: () => (/* binding */ listedUnder),
/* harmony export */   R3: () => (/* binding */ diagnostics),
/* harmony export */   TM: () => (/* binding */ firstLine),
/* harmony export */   UJ: () => (/* binding */ coveredBy),
/* harmony export */   V0: () => (/* binding */ sections),
/* harmony export */   VR: () => (/* binding */ startingWithFile),
/* harmony export */   cK: () => (/* binding */ matches),
/* harmony export */   je: () => (/* binding */ NO_REASON),
/* harmony export */   kq: () => (/* binding */ nearestAbove),
/* harmony export */   o4: () => (/* binding */ firstMatch),
/* harmony export */   v6: () => (/* binding */ messageIn)
/* harmony export */ });
/* harmony import */ var _normalise_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(93670);
/* harmony import */ var _stack_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(70968);


const NO_REASON = 'Failed';
const MAX_SECTION_LINES = 1_000;
const MAX_MESSAGE_LINES = 6;
const CODE_FRAME = /^\s*(?:=?>\s*)?\d+(?: ?[|│]|:(?: |$))/;
/** Ends a diagnostic: any line but the indented ones and the code frame that follow it. */
const NOT_A_DETAIL = /^(?!\s+\S|\d+ +\|)/;
function matches(lines, pattern) {
    const found = [];
    lines.forEach((line, from) => {
        const match = pattern.exec(line);
        if (match)
            found.push({ from, groups: match.groups ?? {} });
    });
    return found;
}
function firstMatch(lines, pattern) {
    const line = lines.find((candidate) => pattern.test(candidate));
    return line === undefined ? undefined : (pattern.exec(line)?.groups ?? {});
}
/** Each runs from a line that matches `title` to the next such line, or to one that matches `end`. */
function sections(lines, title, end) {
    return matches(lines, title).map(({ from, groups }, index, all) => {
        const limit = Math.min(all[index + 1]?.from ?? lines.length, from + MAX_SECTION_LINES);
        let to = from + 1;
        while (to < limit && !end.test(lines[to] ?? ''))
            to++;
        return { from, to, groups, body: lines.slice(from + 1, to) };
    });
}
/** For any line, the nearest of `found` above it. */
function nearestAbove(found, at) {
    return found[countUpTo(found, at) - 1];
}
function nearestBelow(found, at) {
    return found[countUpTo(found, at)];
}
function countUpTo(found, at) {
    let [low, high] = [0, found.length];
    while (low < high) {
        const middle = (low + high) >>> 1;
        if ((found[middle]?.from ?? Infinity) <= at)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}
/** A pattern for lines that start with a file of one of these extensions, which becomes the group `path`. */
function startingWithFile(extensions, rest) {
    return new RegExp(String.raw `^\s*(?<path>(?:/?[A-Za-z]:)?[^\s:]+\.(?:${extensions}))${rest.source}`);
}
/** One finding for each line that matches. The pattern's groups are `message`, and perhaps `path` and `line`. */
function diagnostics(lines, pattern, end = NOT_A_DETAIL) {
    return sections(lines, pattern, end).map(({ from, to, groups }) => ({
        from,
        to,
        message: groups.message ?? lines[from]?.trim() ?? '',
        places: placeOf(groups),
    }));
}
/** One finding for each `row`, in the file that the nearest `heading` above it names. */
function listedUnder(lines, heading, row) {
    const rows = matches(lines, row);
    const files = rows.length > 0 ? matches(lines, heading) : [];
    return rows.map(({ from, groups: { line, message = '' } }) => {
        const file = nearestAbove(files, from);
        const places = placeOf({ path: file?.groups.path, line });
        return { from, to: from + 1, heading: file?.from, message: message.replace(/ {2,}/g, '  '), places };
    });
}
function placeOf({ path, line } = {}) {
    return path === undefined ? [] : [{ path, ...(line !== undefined && { line: Number(line) }) }];
}
/** What a failure's body says before its code frame or stack begins. */
function messageIn(body, fallback = NO_REASON) {
    const said = [];
    for (const line of body) {
        const isDetail = (0,_stack_js__WEBPACK_IMPORTED_MODULE_0__/* .isFrame */ .qt)(line) || CODE_FRAME.test(line);
        if (said.length === MAX_MESSAGE_LINES || (isDetail && said.length > 0))
            break;
        if (!isDetail && line.trim() !== '')
            said.push(line.trim());
    }
    return said.join('\n') || fallback;
}
/** Whether a line lies in one of these stretches. */
function coveredBy(stretches, lineCount) {
    const covered = new Uint8Array(lineCount);
    for (const { from, to } of stretches)
        covered.fill(1, from, to);
    return (at) => covered[at] === 1;
}
function firstLine(text) {
    return text.split('\n', 1)[0] ?? '';
}
/** A file that failed to load stands for all its tests, and is the same failure only if it fails in the same way. */
function failedToLoad(file, message) {
    return { test: file, message, identity: `${file}: ${(0,_normalise_js__WEBPACK_IMPORTED_MODULE_1__/* .normalise */ .j)(firstLine(message))}` };
}


/***/ }),

/***/ 2137:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   m: () => (/* binding */ shorten)
/* harmony export */ });
/** Drops the middle: after a long command or URL, the reason comes last. */
function shorten(text, maxLength) {
    if (text.length <= maxLength)
        return text;
    const endLength = Math.floor(maxLength / 3);
    return `${text.slice(0, maxLength - endLength - 3)} … ${text.slice(-endLength)}`.replace(/\p{Surrogate}/gu, '');
}


/***/ }),

/***/ 70968:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A7: () => (/* binding */ jvmPlaces),
/* harmony export */   Ly: () => (/* binding */ stackPlaces),
/* harmony export */   d6: () => (/* binding */ anyPlaces),
/* harmony export */   qt: () => (/* binding */ isFrame)
/* harmony export */ });
const PYTHON = /^[\s|]*File "(?<path>[^"]+)", line (?<line>\d+)/;
const JVM = /^\s*at (?:[^\s/(]*\/){0,2}(?<owner>[\w$.]+)\.[^.(]+\((?<file>[\w$-]+\.\w+):(?<line>\d+)\)/;
const OTHERS = [
    // JavaScript and Rust, with and without a function's name.
    /^\s*(?:at )?[^\s(][^(]* \((?<path>\S.*?):(?<line>\d+):\d+\)(?: \{)?$/,
    /^\s*(?:at (?:async )?|❯ (?:\S+ ){0,2})(?<path>\S+):(?<line>\d+):\d+(?: \{)?$/,
    // .NET, Go and Ruby.
    /^\s*at [^)]*\) in (?<path>\S.*):line (?<line>\d+)/,
    /^\s+(?<path>\S+\.go):(?<line>\d+)(?: \+0x[\da-f]+.*)?$/,
    /^\s*(?:# |from )?(?<path>\S+\.(?:rb|rake|erb)):(?<line>\d+):in [`']/,
    // Sanitizers and PHP.
    /^\s*#\d+ \S.* (?<path>[^\s:]+\.(?:[ch]|cc|[ch]pp|cxx|rs)):(?<line>\d+)(?::\d+)?(?: \(\S+\))?$/,
    /^#\d+ (?<path>\S+\.php)\((?<line>\d+)\): /,
];
const JVM_LIBRARY = /^(?:javax?|jdk|sun|kotlinx?|scala|groovy|junit|reactor|com\.sun|net\.bytebuddy|io\.(?:kotest|netty|mockk)|org\.(?:junit|opentest4j|testng|assertj|hamcrest|mockito|gradle|spockframework|springframework|codehaus|apache\.maven))\./;
const SOURCE = 'c|cc|cpp|cxx|h|hpp|cs|fs|go|rs|zig|swift|py|rb|php|p[lm]|t|lua|exs?|erl|hs|ml|jl|R|dart|[cm]?[jt]sx?|vue|sh|bats|feature';
const JVM_SOURCE = 'java|kt|scala|groovy|clj[cs]?';
const MENTION = new RegExp(String.raw `(?:^|[\s(['"])(?<path>(?:file://|[A-Z]:)?[\w@./\\-]+\.(?:${SOURCE}|(?<jvm>${JVM_SOURCE})))(?::|\(|,? (?:on )?line )(?<line>\d+)`);
function isFrame(line) {
    return /^\s+at \S|^\s*❯ \S/.test(line) || PYTHON.test(line) || OTHERS.some((pattern) => pattern.test(line));
}
/** The frames of any language's stack trace, innermost first. */
function stackPlaces(lines) {
    const framesOf = (patterns) => lines.flatMap((text) => {
        const { path, line } = patterns.find((pattern) => pattern.test(text))?.exec(text)?.groups ?? {};
        return path === undefined ? [] : [{ path, line: Number(line) }];
    });
    return [...framesOf([PYTHON]).reverse(), ...framesOf(OTHERS)];
}
/** For a tool that nobody has described: its stack's frames, or else the lines of source files that it mentions. */
function anyPlaces(lines) {
    const mentioned = lines.flatMap((text) => {
        const { path, line, jvm } = (JVM.test(text) ? undefined : MENTION.exec(text)?.groups) ?? {};
        return path === undefined ? [] : [{ path, line: Number(line), partial: jvm !== undefined }];
    });
    return [...stackPlaces(lines), ...jvmPlaces(lines), ...mentioned];
}
/** A JVM frame does not show whose code it is, so those of the test's own class come first. */
function jvmPlaces(lines, testClass = '') {
    const frames = lines.flatMap((text) => {
        const { owner, file, line } = JVM.exec(text)?.groups ?? {};
        if (owner === undefined || file === undefined)
            return [];
        const path = [...owner.split('.').slice(0, -1), file].join('/');
        return [{ owner, place: { path, line: Number(line), partial: true } }];
    });
    const own = frames.filter(({ owner }) => simpleName(owner) === simpleName(testClass));
    const others = frames.filter(({ owner }) => !JVM_LIBRARY.test(owner));
    // Code from outside the test's organisation is most likely a library's.
    const organisation = /^(?:[a-z]\w*\.){1,2}/.exec(testClass)?.[0] ?? '';
    return [...own, ...others].map(({ owner, place }) => ({ ...place, speculative: !owner.startsWith(organisation) }));
}
function simpleName(className) {
    return className.split('.').at(-1)?.split('$')[0];
}


/***/ }),

/***/ 45839:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $h: () => (/* binding */ tellingLines),
/* harmony export */   Mj: () => (/* binding */ isBoilerplate),
/* harmony export */   wz: () => (/* binding */ identifyingText)
/* harmony export */ });
/* harmony import */ var _any_of_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(16030);
/* harmony import */ var _distinct_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(41898);
/* harmony import */ var _normalise_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(93670);
/* harmony import */ var _scan_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(84287);
/* harmony import */ var _stack_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(70968);





/** What programs say when they give up, with how surely each phrase means that. */
const SIGNS = [
    [/(?:^|[\s[:])(?:fatal|error|panic|err!)(?: ?\[[\w-]+\]| [A-Z]+\d+)?[:\]]|^\W*(?:error|fatal)\b|^E: /i, 5],
    [/(?:Error|Exception)(?:Msg)?:|\b(?:ERROR|FATAL|FAIL|FAILED|FAILURE|CRITICAL)\b|^\s*[✖✗✘×❌⨯]/, 4],
    [
        /segmentation fault|core dumped|\bAborted\b|\bKilled\b|\btrap:|\wSanitizer:|assertion.{0,200}failed|out of memory/i,
        4,
    ],
    [/\bnot found\b|no such file|does not exist|\bdenied\b|\bunauthori[sz]ed\b|\bforbidden\b|not recognized/i, 3],
    [/\b(?:cannot|can't|could not|couldn't|unable to|failed to|timed out|refused|mismatch|violations?)\b/i, 3],
    [
        /\b(?:out of (?:date|sync)|not up.to.date|not (?:met|meet|formatted|allowed|set)|please (?:run|add|fix|update))\b/i,
        3,
    ],
    [/^diff --git |^\s*modified: {2}/, 3],
    [
        /(?<![\w./-])(?:errors?|fail(?:s|ed|ures?|ing)?|invalid|missing|unexpected|expected|unsupported|exceed(?:s|ed)|must)\b(?![./_-]\w)/i,
        2,
    ],
];
const ANY_SIGN = (0,_any_of_js__WEBPACK_IMPORTED_MODULE_2__/* .anyOf */ .E)(SIGNS.map(([sign]) => sign), 'i');
/** Lines that use those words and report no failure. */
const HARMLESS = /\bwarn(?:ing)?\b|Warning:|deprecat|\bretrying\b|\b(?:0|no) (?:errors?|fail)|\b(?:errors?|fail\w*)[:=] ?0\b|^\s*(?:[✓✔√]|ok\b|PASS|\++ |-- |hint:|note:|\d+ +\| |go: downloading|Compiling |Download|Checking |Collecting |inflating:)|(?:\.\.\. ok|PASSED|Passed|SKIPPED)\b| -W(?:no-)?error| -[ID]\S/i;
/** What wrappers say of any failure, and the closing remarks of tools. */
const BOILERPLATE = (0,_any_of_js__WEBPACK_IMPORTED_MODULE_2__/* .anyOf */ .E)([
    /^g?make(?:\[\d+\])?: (?:\*\*\* \[|\*\*\* Waiting|Leaving|Entering)|^ninja: build stopped/,
    /^npm (?:ERR!|error)(?:$| (?:code (?:ELIFECYCLE|\d)|errno|path|command|workspace|location|Lifecycle|A complete log|Exit status|Failed at|This is probably|\s*\/))/,
    /^npm notice|ELIFECYCLE|^info Visit |^error Command failed|^\(Use `node --trace|^Node\.js v\d|^Node \d+ is being deprecated/,
    /^(?:Error: )?(?:The process '.*' failed with exit code|Process (?:completed|exited) with|exit (?:status|code):? \d+$)/,
    /^(?:Cleaning up orphan|Terminate orphan|Prepare all required actions|Getting action download|Download action repo)/,
    /^\++ |^\[command\]|^cargo:(?!warning)|^\s*cargo:(?:rerun|rustc)/,
    /^note: (?:run with `RUST_BACKTRACE|Some details are omitted)|^(?:To see the full stack trace|Re-run Maven|For more information about the errors)/,
    /^After correcting the problems|^ +mvn <args> -rf /,
    /^\[Help \d\] |^> (?:Run with --|Get more help)|^\* (?:Try:|Get more help)/,
]);
const ANNOTATED = 7;
const NEAR_THE_END = 2.5;
/** Weighing a line is slow, and a complaint further back than this was survived. */
const SEARCHED_LINES = 8_000;
const CLOSING_STRETCH = 30;
const CLOSING_LINES = 3;
const MAX_IDENTIFYING_LINES = 20;
function isBoilerplate(text) {
    return BOILERPLATE.test(text);
}
/** Indexes of the lines that best explain an unknown tool's failure, best first. */
function tellingLines(lines, passedOver = []) {
    const isPassedOver = (0,_scan_js__WEBPACK_IMPORTED_MODULE_0__/* .coveredBy */ .UJ)(passedOver, lines.length);
    const scored = lines.flatMap((line, at) => {
        if (isPassedOver(at))
            return [];
        const isSearched = lines.length - at <= SEARCHED_LINES;
        const weight = line.annotated && !isBoilerplate(line.text) ? ANNOTATED : isSearched ? weightOf(line) : 0;
        const nearness = at / lines.length + (lines.length - at <= CLOSING_STRETCH ? NEAR_THE_END : 0);
        return weight === 0 ? [] : [{ at, score: weight + nearness, text: line.text }];
    });
    scored.sort((a, b) => b.score - a.score);
    // Lines that differ only in numbers, paths and names make one point.
    return (0,_distinct_js__WEBPACK_IMPORTED_MODULE_3__/* .distinctBy */ .e)(scored, ({ text }) => text
        .split(/\s+/)
        .filter((word) => !/[\d/\\]/.test(word))
        .join(' ')).map(({ at }) => at);
}
/**
 * The text that stands for an unknown tool's failure: its complaints, and the words around the last of them. It
 * leaves out progress, which depends on caches, and the runner's marks, as a replay has no problem matchers.
 */
function identifyingText(lines) {
    const said = lines
        .slice(-SEARCHED_LINES)
        .filter(({ text }) => /[\p{L}\d]/u.test(text) && !isBoilerplate(text) && !(0,_stack_js__WEBPACK_IMPORTED_MODULE_1__/* .isFrame */ .qt)(text));
    const complaints = said.filter((line) => weightOf(line) > 0).slice(-MAX_IDENTIFYING_LINES);
    const last = complaints.at(-1);
    const after = last ? said.slice(said.lastIndexOf(last) + 1) : said;
    // "Check failed" could follow anything, so what came before it has to match too.
    const isTerse = complaints.every(({ text }) => !/\S: +\S/.test(text) && text.trim().split(/\s+/).length <= 4);
    const before = last && isTerse ? said.slice(0, said.lastIndexOf(last)).slice(-CLOSING_LINES) : [];
    const around = [...before, ...after.slice(0, last ? CLOSING_LINES : 0), ...after.slice(-CLOSING_LINES)];
    return [...complaints, ...around.filter(({ text }) => !/\bwarn(?:ing)?\b|deprecat/i.test(text) || !last)].map(({ text }) => (0,_normalise_js__WEBPACK_IMPORTED_MODULE_4__/* .normalise */ .j)(text));
}
function weightOf({ shown, text }) {
    const hasSign = ANY_SIGN.test(text) || (shown !== text && ANY_SIGN.test(shown));
    if (!hasSign || isBoilerplate(text) || (0,_stack_js__WEBPACK_IMPORTED_MODULE_1__/* .isFrame */ .qt)(text))
        return 0;
    const weight = SIGNS.find(([sign]) => sign.test(text) || sign.test(shown))?.[1] ?? 0;
    const opensWithError = /^\W*(?:error|fatal)\b/i.test(text);
    return HARMLESS.test(shown) && !opensWithError ? 0 : weight;
}


/***/ }),

/***/ 77357:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ BoundedLines)
/* harmony export */ });
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(43271);

const DEFAULT_LIMITS = {
    head: { lines: 3_000, characters: 300_000 },
    middle: { lines: 2_000, characters: 200_000 },
    end: { lines: 20_000, characters: 2_000_000 },
    lineLength: 8_000,
};
/** Anchored, because it is tried on every line of a huge log. */
const FAILURE_MARK = /^ {0,8}(?:--- FAIL|FAIL|##\[error\]|panic: |not ok |error[:[]|\[ERROR\]|\[ {2}FAILED|● )/;
const LINES_BEFORE_MARK = 12;
const LINES_AROUND_MARK = 40;
class Portion {
    allowance;
    lines = [];
    characters = 0;
    constructor(allowance) {
        this.allowance = allowance;
    }
    get isFull() {
        return this.lines.length >= this.allowance.lines || this.characters >= this.allowance.characters;
    }
    push(line) {
        this.lines.push(line);
        this.characters += line.length;
    }
}
/** Any amount of output in bounded memory: its head, its end, and the first failures between them. */
class BoundedLines {
    omitted = 0;
    limits;
    head;
    middle;
    middleLinesWanted = 0;
    /** A queue whose front is at `endStart`. */
    end = [];
    endStart = 0;
    endCharacters = 0;
    constructor(limits = {}) {
        this.limits = { ...DEFAULT_LIMITS, ...limits };
        this.head = new Portion(this.limits.head);
        this.middle = new Portion(this.limits.middle);
    }
    push(line) {
        const kept = (0,_text_js__WEBPACK_IMPORTED_MODULE_0__/* .cutLine */ .Hh)(line, this.limits.lineLength);
        if (!this.head.isFull) {
            this.head.push(kept);
            return;
        }
        this.end.push(kept);
        this.endCharacters += kept.length;
        const { lines, characters } = this.limits.end;
        while (this.end.length - this.endStart > lines || this.endCharacters > characters)
            this.evict();
    }
    lines() {
        return [...this.head.lines, ...this.middle.lines, ...this.end.slice(this.endStart)];
    }
    evict() {
        const line = this.end[this.endStart] ?? '';
        if (this.belongsInMiddle())
            this.middle.push((0,_text_js__WEBPACK_IMPORTED_MODULE_0__/* .detached */ .ht)(line));
        else
            this.omitted++;
        this.endCharacters -= line.length;
        this.end[this.endStart++] = '';
        if (this.endStart > this.limits.end.lines) {
            this.end = this.end.slice(this.endStart);
            this.endStart = 0;
        }
    }
    belongsInMiddle() {
        if (this.middle.isFull)
            return false;
        if (FAILURE_MARK.test(this.end[this.endStart + LINES_BEFORE_MARK] ?? ''))
            this.middleLinesWanted = LINES_AROUND_MARK;
        return this.middleLinesWanted-- > 0;
    }
}


/***/ }),

/***/ 4912:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ failedSpan),
/* harmony export */   Y: () => (/* binding */ failedStepIndex)
/* harmony export */ });
/* harmony import */ var _runner_messages_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3863);

const FAILED = new Set(['failure', 'timed_out', 'cancelled']);
const HEADERLESS = new Set(['Set up job', 'Set up runner', 'Initialize containers']);
const SCRIPTS_OF_FURTHER_WORK = 3;
const SET_UP_ACTION = /^actions\/(?:checkout|setup-[\w-]+)@/;
/** The step that failed the job. With `job`, the API's record decides where the log could mislead. */
function failedStepIndex(log, job) {
    return failedSpan(log, job)?.first;
}
function failedSpan(log, job) {
    if (job?.conclusion === 'success')
        return undefined;
    const entries = log.steps.map((step, index) => ({ step, index }));
    const record = job && apiFailureOf(job);
    if (!record)
        return alone(firstFailure(entries) ?? unfinished(entries));
    const byTime = timesFit(entries, record) ? spanByTime(entries, record) : undefined;
    const named = entries.find(({ step }) => isNamedAfter(record.failed, step));
    return byTime ?? alone(byNameOrPlace(entries, record) ?? firstFailure(entries) ?? named ?? unfinished(entries));
}
function apiFailureOf({ steps }) {
    const ran = steps.filter(({ conclusion }) => conclusion !== 'skipped');
    const at = ran.findIndex(({ conclusion = '', status }) => FAILED.has(conclusion) || status === 'in_progress');
    const failed = ran[at];
    return failed && { failed, before: ran.slice(0, at), next: ran[at + 1] };
}
/** Times that are rounded, made up or from another clock would cut the log in the wrong places. */
function timesFit(entries, { failed, before, next }) {
    const overlaps = (earlier, later) => second(earlier?.completedAt) > second(later?.startedAt);
    if (overlaps(before.at(-1), failed) || overlaps(failed, next))
        return false;
    const boundary = second(next?.startedAt ?? failed.startedAt);
    return entries.some(({ step }) => Math.abs(second(step.startedAt) - boundary) <= 1);
}
function spanByTime(entries, { failed, before, next }) {
    const start = second(failed.startedAt);
    const end = failed.completedAt === undefined ? Infinity : second(failed.completedAt);
    // The API's times are whole seconds, so quick earlier steps start in the same one.
    const during = entries
        .filter(({ step }) => second(step.startedAt) >= start && second(step.startedAt) <= end)
        .slice(before.filter(({ startedAt }) => second(startedAt) === start).length);
    const namesakes = during.filter(({ step }) => isNamedAfter(failed, step));
    const named = namesakes.find(({ step }) => (0,_runner_messages_js__WEBPACK_IMPORTED_MODULE_0__/* .hasFailed */ .WN)(step)) ?? namesakes[0];
    const own = named ?? during[0];
    if (!own)
        return undefined;
    const fromOwn = during.filter(({ index }) => index >= own.index);
    // Only a composite action has steps within it. A header that shows while a script runs is the script's own output.
    const startsAlone = second(own.step.startedAt) <= start + 1 && second(fromOwn[1]?.step.startedAt) > start + 1;
    if (own.step.kind === 'run' && (named || startsAlone)) {
        // With no next step to bound it, the end may have been rounded up over the job's later steps.
        const isBounded = next !== undefined || !(0,_runner_messages_js__WEBPACK_IMPORTED_MODULE_0__/* .hasFailed */ .WN)(own.step);
        const printed = isBounded ? fromOwn.filter(({ step }) => second(step.startedAt) < end) : [];
        const ending = [own, ...printed].findLast(({ step }) => (0,_runner_messages_js__WEBPACK_IMPORTED_MODULE_0__/* .hasFailed */ .WN)(step)) ?? firstFailure(fromOwn);
        return ending && { first: own.index, last: ending.index };
    }
    const failsUnmarked = own.step.kind !== 'run' && !entries.some(({ step }) => second(step.failedAt) >= start);
    return alone(firstFailure(fromOwn) ?? (failsUnmarked ? own : undefined));
}
/** Without times, the API can only choose among the failures that the log shows. */
function byNameOrPlace(entries, { failed, before }) {
    const named = entries.filter(({ step }) => isNamedAfter(failed, step));
    const place = before.filter(({ name }) => !HEADERLESS.has(name)).length;
    const placed = entries.filter(({ step }) => step.kind === 'run' || step.kind === 'uses').slice(place, place + 1);
    return HEADERLESS.has(failed.name) ? undefined : [...named, ...placed].find(({ step }) => (0,_runner_messages_js__WEBPACK_IMPORTED_MODULE_0__/* .hasFailed */ .WN)(step));
}
function firstFailure(entries) {
    const failures = entries.filter(({ step }) => (0,_runner_messages_js__WEBPACK_IMPORTED_MODULE_0__/* .hasFailed */ .WN)(step));
    const offset = entries[0]?.index ?? 0;
    const decisive = failures.find((failure, at) => {
        const next = failures[at + 1];
        const between = next ? entries.slice(failure.index - offset + 1, next.index - offset) : [];
        return !next || !wasTolerated(failure.step, between, next.step);
    });
    return decisive ?? entries.find(({ step }) => step.kind !== 'run' && step.output.some(_runner_messages_js__WEBPACK_IMPORTED_MODULE_0__/* .isError */ .bJ));
}
/** Without the API, `continue-on-error` shows only in that the job went on to more work, and not just to clean up. */
function wasTolerated(failure, between, nextFailure) {
    if (between.some(({ step }) => SET_UP_ACTION.test(step.header)))
        return true;
    const scripts = between.filter(({ step }) => step.kind === 'run').length;
    if (failure.kind === 'uses')
        return scripts > 0;
    return scripts >= SCRIPTS_OF_FURTHER_WORK && nextFailure.output.length > failure.output.length;
}
/** Bare output, or a log that breaks off in a step. */
function unfinished(entries) {
    const last = entries.at(-1);
    if (last?.step.kind === 'text')
        return last;
    const isFragment = entries[0]?.step.kind !== 'runner';
    return last && last.step.kind !== 'runner' && (isFragment || last.step.output.some(_runner_messages_js__WEBPACK_IMPORTED_MODULE_0__/* .isError */ .bJ)) ? last : undefined;
}
function isNamedAfter({ name }, { header }) {
    return name.trim() === `Run ${header}`;
}
function alone(entry) {
    return entry && { first: entry.index, last: entry.index };
}
/** NaN for a missing time, which no comparison satisfies. */
function second(time) {
    return Math.floor(Date.parse(time ?? '') / 1000);
}


/***/ }),

/***/ 34701:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ lineBatches)
/* harmony export */ });
/* harmony import */ var node_string_decoder__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(46193);
/* harmony import */ var node_string_decoder__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_string_decoder__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(43271);


const BLOCK_BYTES = 64 * 1024;
const SNIFFED_BYTES = 64;
/** Above the longest value that Linux lets the runner put in a variable. */
const MAX_LINE_LENGTH = 256 * 1024;
/** Lines in batches, as awaiting each line would cost more than reading it. LF, CRLF and a lone CR all end a line. */
async function* lineBatches(bytes) {
    let partial = '';
    let returns = '';
    for await (const decoded of textBlocks(bytes)) {
        // A line ending can straddle two blocks.
        const text = returns + decoded;
        returns = /\r{0,2}$/.exec(text.slice(-2))?.[0] ?? '';
        const [first = '', ...rest] = splitLines(text.slice(0, text.length - returns.length));
        if (partial.length <= MAX_LINE_LENGTH)
            partial += first;
        const unfinished = rest.pop();
        if (unfinished === undefined)
            continue;
        yield [(0,_text_js__WEBPACK_IMPORTED_MODULE_1__/* .cutLine */ .Hh)(partial, MAX_LINE_LENGTH), ...rest];
        partial = unfinished;
    }
    if (partial !== '' || returns !== '')
        yield [(0,_text_js__WEBPACK_IMPORTED_MODULE_1__/* .cutLine */ .Hh)(partial, MAX_LINE_LENGTH)];
}
function splitLines(text) {
    return text.split(text.includes('\r') ? /\r\r\n|\r\n?|\n/ : '\n');
}
async function* textBlocks(bytes) {
    let start = Buffer.alloc(0);
    let decode;
    for await (const chunk of bytes) {
        for (let offset = 0; offset < chunk.length; offset += BLOCK_BYTES) {
            const block = chunk.subarray(offset, offset + BLOCK_BYTES);
            if (decode) {
                yield decode(block);
                continue;
            }
            start = Buffer.concat([start, block]);
            if (start.length < SNIFFED_BYTES)
                continue;
            decode = decoderFor(start);
            yield decode(start);
        }
    }
    if (!decode)
        yield decoderFor(start)(start);
}
function decoderFor(start) {
    const encoding = encodingOf(start);
    if (encoding === 'utf-8') {
        // Several times faster than a streaming TextDecoder.
        const decoder = new node_string_decoder__WEBPACK_IMPORTED_MODULE_0__.StringDecoder('utf8');
        return (block) => decoder.write(block);
    }
    const decoder = new TextDecoder(encoding);
    return (block) => decoder.decode(block, { stream: true });
}
/** PowerShell's `>` writes UTF-16. Without a byte-order mark, it shows as a zero in every other byte. */
function encodingOf(start) {
    const sample = start.subarray(0, SNIFFED_BYTES);
    const mostlyZero = (parity) => sample.filter((byte, index) => byte === 0 && index % 2 === parity).length > sample.length / 3;
    if ((sample[0] === 0xff && sample[1] === 0xfe) || mostlyZero(1))
        return 'utf-16le';
    if ((sample[0] === 0xfe && sample[1] === 0xff) || mostlyZero(0))
        return 'utf-16be';
    return 'utf-8';
}


/***/ }),

/***/ 79796:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  k: () => (/* binding */ LogSplitter)
});

// EXTERNAL MODULE: ./src/log/bounded-lines.ts
var bounded_lines = __webpack_require__(77357);
// EXTERNAL MODULE: ./src/log/text.ts
var log_text = __webpack_require__(43271);
;// CONCATENATED MODULE: ./src/log/tool-versions.ts

const VERSION = String.raw `(\d[\w.+-]{0,40})`;
/** For each tool: the actions that install it, and the lines in which they report its version, most exact first. */
const REPORTS = [
    ['node', /setup-node/, '^node: v%', String.raw `^Found in cache @ .*[\\/]node[\\/]%`, '^Acquiring %', '^v%$'],
    ['python', /setup-python/, String.raw `^Successfully set ?up CPython \(%\)`],
    ['pypy', /setup-python/, String.raw `^Successfully set ?up PyPy .*with Python \(%\)`],
    ['go', /setup-go/, '^go version go%', '^Successfully set ?up [Gg]o version %'],
    ['java', /setup-java/, '^ {2}Version: %', '^Resolved Java %'],
    ['ruby', /setup-ruby/, String.raw `^ruby (\d+\.\d+\.\d+)`],
    // Its actions are composites of scripts, which are known by their commands.
    ['rust', /toolchain|^rust(?:c|up) /, '^rustc %', ' - rustc %'],
    ['dotnet', /setup-dotnet/, 'Installed version is %', "SDK with version '%' is already installed"],
    ['php', /setup-php/, 'PHP (?:Installed|Found|Switched to|Updated to) PHP %'],
    ['uv', /setup-uv/, '^Successfully installed uv version %'],
    ['pnpm', /pnpm\/action-setup/, String.raw `^\+ (?:pnpm|@pnpm/exe) %`],
    ['bun', /setup-bun/, String.raw `^(\d+\.\d+\.\d+)\+`, '/bun-v%/'],
    ['deno', /setup-deno/, String.raw `^Going to install \w+ version (\d+\.\d+\.\d+)`],
];
/** When a tool is set up twice, the later version is the one on the PATH. */
function toolVersionsIn(steps) {
    const versions = steps.flatMap((step) => REPORTS.flatMap(([tool, action, ...templates]) => {
        const reports = action.test(step.header) && (step.kind === 'uses' || tool === 'rust');
        const version = reports ? versionIn(step.output.map(log_text/* withoutColour */.Zb), templates) : undefined;
        return version === undefined ? [] : [[tool, version]];
    }));
    return Object.fromEntries(versions);
}
function versionIn(lines, templates) {
    return templates
        .map((template) => new RegExp(template.replace('%', VERSION)))
        .map((pattern) => pattern.exec(lines.findLast((line) => pattern.test(line)) ?? '')?.[1])
        .find(Boolean);
}

;// CONCATENATED MODULE: ./src/log/facts.ts


/** A run step can print anything, so facts come from the runner's set-up and from actions wherever they can. */
function factsOf(steps, inputs) {
    const setUp = steps[0]?.header === 'Set up job' ? steps[0].output : [];
    const actions = steps.filter((step) => step.kind === 'uses');
    const image = imageIn(setUp);
    const osRelease = group(setUp, 'Operating System').join(' ') || undefined;
    const workspace = actions.map((step) => first(step.output, /^Working directory is '(.+)'$/)).find(Boolean);
    const shell = steps.find((step) => step.shell)?.shell;
    return withoutUndefined({
        jobName: first(setUp, /^Complete job name: (.+)/),
        runnerVersion: first(setUp, /^Current runner version: '(.+)'/),
        os: [osRelease, image?.name, workspace, shell].map(osNamedBy).find(Boolean),
        osRelease,
        architecture: architectureOf(setUp, actions),
        image,
        workspace,
        checkouts: steps.flatMap(checkoutIn),
        actionShas: actionShasIn(steps),
        toolVersions: toolVersionsIn(steps),
        calledWorkflow: calledWorkflowIn(setUp, inputs),
    });
}
function imageIn(setUp) {
    const lines = imageGroup(setUp);
    const name = first(lines, /^(?:Image|Environment): (\S+)/);
    return name === undefined ? undefined : withoutUndefined({ name, version: first(lines, /^Version: (\S+)/) });
}
/** Its title changed in 2022. */
function imageGroup(setUp) {
    return [...group(setUp, 'Runner Image'), ...group(setUp, 'Virtual Environment')];
}
function osNamedBy(text = '') {
    if (/^(?:Microsoft )?Windows|^[A-Z]:\\/i.test(text))
        return 'windows';
    if (/^mac ?OS|^\/Users\//i.test(text))
        return 'macos';
    return /^ubuntu|^\/(?!bin\/)/i.test(text) ? 'linux' : undefined;
}
function architectureOf(setUp, actions) {
    const image = imageGroup(setUp).join(' ');
    if (image !== '')
        return /\barm(?:64)?\b/i.test(image) ? 'arm64' : 'x64';
    const cached = actions.map((step) => first(step.output, /^Found in cache @ .*[\\/](x64|arm64)$/)).find(Boolean);
    return cached === 'x64' || cached === 'arm64' ? cached : undefined;
}
function checkoutIn(step, index) {
    if (step.kind !== 'uses' || !step.output.some((line) => line.startsWith('Syncing repository: ')))
        return [];
    const lines = step.output.map(log_text/* withoutColour */.Zb);
    const asked = lines.findLastIndex((line) => /^(?:##)?\[command\].* log -1 --format=['"]?%H/.test(line));
    const sha = asked < 0
        ? first(lines, /^commit ([0-9a-f]{40,64})\b/)
        : first(lines.slice(asked + 1, asked + 5), /^'?([0-9a-f]{40}|[0-9a-f]{64})'?\s*$/);
    if (sha === undefined)
        return [];
    const pullRequest = first(lines, /^(?:##)?\[command\].*refs\/remotes\/pull\/(\d{1,10})\/(?:merge|head)/);
    const subject = first(lines, /^HEAD is now at \w+ Merge ([0-9a-f]{40,64} into [0-9a-f]{40,64})/);
    const [head, base] = subject?.split(' into ') ?? [];
    return [
        withoutUndefined({
            step: index,
            repository: first(lines, /^Syncing repository: (\S+)/),
            sha,
            pullRequest: pullRequest === undefined ? undefined : Number(pullRequest),
            merge: head && base ? { head, base } : undefined,
        }),
    ];
}
/** Local composite actions download theirs in mid-job. The first mention wins, so a step cannot repoint an action. */
function actionShasIn(steps) {
    const shas = new Map();
    for (const { output } of steps) {
        output.forEach((line, at) => {
            const action = /^(?:Download action repository|##\[group\]Download immutable action package) '([^']+)'/.exec(line);
            if (!action?.[1] || shas.has(action[1]))
                return;
            const sha = first(output.slice(at, line.startsWith('#') ? at + 5 : at + 1), /SHA: ?([0-9a-f]{40,64})\b/);
            if (sha !== undefined)
                shas.set(action[1], sha);
        });
    }
    return Object.fromEntries(shas);
}
function calledWorkflowIn(setUp, inputs) {
    const path = first(setUp, /^Uses: (\S+)/);
    const sha = first(setUp, /^Uses: \S+(?: \(|@)([0-9a-f]{40,64})\)?\s*$/);
    return path === undefined ? undefined : withoutUndefined({ path, sha, inputs });
}
function group(lines, title) {
    const start = lines.indexOf(`##[group]${title}`);
    return start < 0 ? [] : lines.slice(start + 1, Math.max(start, lines.indexOf('##[endgroup]', start)));
}
function first(lines, pattern) {
    return pattern.exec(lines.find((line) => pattern.test(line)) ?? '')?.[1];
}
function withoutUndefined(value) {
    return Object.fromEntries(Object.entries(value).filter(([, field]) => field !== undefined));
}

// EXTERNAL MODULE: ./src/log/runner-messages.ts
var runner_messages = __webpack_require__(3863);
// EXTERNAL MODULE: ./src/log/step-header.ts
var step_header = __webpack_require__(59134);
;// CONCATENATED MODULE: ./src/log/step-list.ts



/** What a kept line costs beyond its text: its timestamp, and V8's header. */
const LINE_OVERHEAD = 64;
const MAX_OUTPUT_WEIGHT = 6_000_000;
const MAX_HEADER_WEIGHT = 16_000_000;
const MAX_STEPS = 5_000;
const FAILED_STEPS_KEPT_WHOLE = 3;
/** Output that is held for a while before it is dropped makes the heap grow, so after this many none is held. */
const MAX_SHRUNK_STEPS = 200;
const SHRUNK = {
    head: { lines: 30, characters: 2_000 },
    middle: { lines: 0, characters: 0 },
    end: { lines: 40, characters: 3_000 },
    lineLength: 500,
};
/** Still shows how the step ended. */
const VESTIGIAL = { ...SHRUNK, head: SHRUNK.middle, end: { lines: 5, characters: 1_000 } };
/** A job's steps in bounded memory: when they hold too much, the oldest give up most of their output. */
class StepList {
    steps = [];
    shrinkable = [];
    outputWeight = 0;
    headerWeight = 0;
    failedSteps = 0;
    shrunkSteps = 0;
    get isFull() {
        return this.steps.length >= MAX_STEPS || this.headerWeight >= MAX_HEADER_WEIGHT;
    }
    add(step) {
        const index = this.steps.push(step) - 1;
        const values = [step.with, step.env].flatMap((variables) => Object.entries(variables).flat());
        this.headerWeight += weightOf([step.header, step.script ?? '', step.shell ?? '', ...values]);
        const holdsFacts = index === 0;
        if (holdsFacts || ((0,runner_messages/* hasFailed */.WN)(step) && this.failedSteps++ < FAILED_STEPS_KEPT_WHOLE))
            return;
        const weight = weightOf(step.output);
        this.shrinkable.push({ index, weight });
        this.outputWeight += weight;
        while (this.shrinkable.length > 1 && (this.isExhausted || this.outputWeight > MAX_OUTPUT_WEIGHT))
            this.shrinkOldest();
    }
    get isExhausted() {
        return this.shrunkSteps >= MAX_SHRUNK_STEPS;
    }
    shrinkOldest() {
        const oldest = this.shrinkable.shift();
        const step = oldest && this.steps[oldest.index];
        if (!oldest || !step)
            return;
        const kept = new bounded_lines/* BoundedLines */.b(this.isExhausted ? VESTIGIAL : SHRUNK);
        for (const line of step.output)
            kept.push(line);
        const output = kept.lines().map(log_text/* detached */.ht);
        this.steps[oldest.index] = { ...step, output, omittedLines: step.omittedLines + kept.omitted };
        this.outputWeight -= oldest.weight;
        if (kept.omitted > 0)
            this.shrunkSteps++;
    }
}
function weightOf(lines) {
    return lines.reduce((sum, line) => sum + line.length + LINE_OVERHEAD, 0);
}

// EXTERNAL MODULE: ./src/log/timestamp.ts
var timestamp = __webpack_require__(98570);
;// CONCATENATED MODULE: ./src/log/log-splitter.ts







const INPUTS_START = '##[group] Inputs';
const MAX_GROUP_LENGTH = 4_000_000;
const MAX_GROUP_LINES = 20_000;
const SET_UP_LINE = /^(?:Current runner version: |Complete job name: |Prepare workflow directory|Requested labels: )/;
/** Takes one job's log line by line, and splits it into steps. */
class LogSplitter {
    list = new StepList();
    step = { header: { kind: 'text', header: '', with: {}, env: {} }, output: new bounded_lines/* BoundedLines */.b() };
    /** A group that may be a step's header, held back until its end shows whether it is. */
    group;
    inputs = {};
    firstTime;
    timestamped;
    push(saved) {
        const line = (0,timestamp/* withTimestampFirst */.vE)(saved);
        const start = (0,timestamp/* textStart */.m1)(line);
        const text = line.slice(start);
        if (start > 1)
            this.firstTime ??= (0,timestamp/* timestampOf */.U_)(line);
        if (this.group)
            this.pushToGroup(this.group, line, text);
        else if (!(0,runner_messages/* mayBeFromRunner */.dE)(text) || !this.startsMessage(line, text))
            this.step.output.push(text);
        else if (this.opensGroup(text))
            this.group = { lines: [line], length: 0 };
        else
            this.pushMessage(line, text);
    }
    finish() {
        this.releaseGroup();
        this.closeStep();
        return { facts: factsOf(this.list.steps, this.inputs), steps: this.list.steps };
    }
    /** Where messages have timestamps, a line without one continues a message and means nothing to the runner. */
    startsMessage(line, text) {
        const stamped = line.length - text.length > 1;
        if (text.startsWith('##['))
            this.timestamped ??= stamped;
        return stamped || this.timestamped !== true;
    }
    opensGroup(text) {
        return !this.list.isFull && (text.startsWith(step_header/* HEADER_START */.nK) || text.startsWith(INPUTS_START));
    }
    pushMessage(line, text) {
        const runnerStep = (0,runner_messages/* runnerStepOpenedBy */.x2)(text);
        if (runnerStep !== undefined && runnerStep !== this.step.header.header && !this.list.isFull) {
            this.openStep(runnerHeader(runnerStep, (0,timestamp/* timestampOf */.U_)(line)));
        }
        const exitCode = (0,runner_messages/* exitCodeIn */.JD)(text);
        if (exitCode !== undefined || (0,runner_messages/* isError */.bJ)(text)) {
            const failedAt = (0,timestamp/* timestampOf */.U_)(line);
            this.step.ending = {
                ...this.step.ending,
                ...(exitCode !== undefined && { exitCode }),
                ...(failedAt !== undefined && { failedAt: (0,log_text/* detached */.ht)(failedAt) }),
            };
        }
        this.step.output.push(text);
    }
    pushToGroup(group, line, text) {
        const isMarker = text.startsWith('##[') && !text.startsWith('##[debug]') && this.startsMessage(line, text);
        if (isMarker && text.trimEnd() === '##[endgroup]' && this.acceptGroup(group.lines)) {
            this.group = undefined;
        }
        else if (isMarker || group.length > MAX_GROUP_LENGTH || group.lines.length > MAX_GROUP_LINES) {
            this.releaseGroup();
            this.push(line);
        }
        else {
            group.lines.push(line);
            group.length += line.length;
        }
    }
    acceptGroup(lines) {
        const [title = '', ...body] = lines;
        if (title.startsWith(INPUTS_START, (0,timestamp/* textStart */.m1)(title))) {
            if (this.list.steps.length === 0)
                this.inputs = (0,step_header/* parseEntries */.Km)(body, this.timestamped === true);
            return false;
        }
        const header = (0,step_header/* parseStepHeader */.XQ)(lines);
        if (header)
            this.openStep(header);
        return header !== undefined;
    }
    releaseGroup() {
        for (const line of this.group?.lines ?? [])
            this.step.output.push(line.slice((0,timestamp/* textStart */.m1)(line)));
        this.group = undefined;
    }
    openStep(header) {
        if (this.step.header.kind !== 'text' || this.step.output.lines().some((line) => line.trim()))
            this.closeStep();
        this.step = { header, output: new bounded_lines/* BoundedLines */.b() };
    }
    closeStep() {
        const { header, ending } = this.step;
        const output = this.step.output.lines();
        const isSetUp = header.kind === 'text' && output.some((line) => SET_UP_LINE.test(line));
        this.list.add({
            ...(isSetUp ? runnerHeader('Set up job', this.firstTime) : header),
            ...ending,
            output,
            omittedLines: this.step.output.omitted,
        });
    }
}
function runnerHeader(name, time) {
    return { kind: 'runner', header: name, with: {}, env: {}, ...(time !== undefined && { startedAt: (0,log_text/* detached */.ht)(time) }) };
}


/***/ }),

/***/ 3875:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   x: () => (/* binding */ readLog)
/* harmony export */ });
/* harmony import */ var _lines_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(34701);
/* harmony import */ var _log_splitter_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(79796);


/** Reads one job's log, of any size, in bounded memory. */
async function readLog(bytes) {
    const splitter = new _log_splitter_js__WEBPACK_IMPORTED_MODULE_1__/* .LogSplitter */ .k();
    for await (const lines of (0,_lines_js__WEBPACK_IMPORTED_MODULE_0__/* .lineBatches */ .b)(bytes)) {
        for (const line of lines)
            splitter.push(line);
    }
    return splitter.finish();
}


/***/ }),

/***/ 3863:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   JD: () => (/* binding */ exitCodeIn),
/* harmony export */   WN: () => (/* binding */ hasFailed),
/* harmony export */   bJ: () => (/* binding */ isError),
/* harmony export */   dE: () => (/* binding */ mayBeFromRunner),
/* harmony export */   fg: () => (/* binding */ ERROR_MARK),
/* harmony export */   x2: () => (/* binding */ runnerStepOpenedBy)
/* harmony export */ });
const ERROR_MARK = '##[error]';
/** `Error: ` is how the web page shows the mark, for a log that was copied from there. */
const EXIT = /^(?:##\[error\]|Error: )Process completed with exit code (-?\d{1,10})\.?\s*$/;
const STOPPED = /^##\[error\](?:The action (?:'.*' )?has timed out|The operation was canceled|The runner has received a shutdown|The job .*exceeded the maximum|An error occurred trying to start process|Unable to process file command)/;
function exitCodeIn(line) {
    const code = EXIT.exec(line)?.[1];
    return code === undefined ? undefined : Number(code);
}
/** The runner's own steps have no header, only these first lines. */
const RUNNER_STEPS = [
    ['Post job cleanup.', 'Post job cleanup'],
    ['Cleaning up orphan processes', 'Complete job'],
    ['Evaluate and set job outputs', 'Complete job'],
    ['##[group]Checking docker version', 'Initialize containers'],
    ['Print service container logs: ', 'Stop containers'],
    ['Stop and remove container: ', 'Stop containers'],
    // A step that cannot start prints no header, and is no part of the one before it.
    ["##[error]Can't find 'action.yml'", 'Prepare step'],
    ['##[error]The template is not valid', 'Prepare step'],
];
const OPENINGS = ['##[', 'Error: Process', ...RUNNER_STEPS.map(([firstLine]) => firstLine)];
const ANY_OPENING = new RegExp(`^(?:${OPENINGS.map((opening) => opening.replace(/[.[\]]/g, '\\$&')).join('|')})`);
/** The one test that most lines of a log ever meet. */
function mayBeFromRunner(line) {
    return ANY_OPENING.test(line);
}
function runnerStepOpenedBy(line) {
    return RUNNER_STEPS.find(([firstLine]) => line.startsWith(firstLine))?.[1];
}
function isError(line) {
    return line.startsWith(ERROR_MARK);
}
/** A script can report errors and still pass. An action has no exit code: it reports an error, and ends. */
function hasFailed({ kind, exitCode, output }) {
    if (exitCode !== undefined)
        return exitCode !== 0;
    return output.some((line) => STOPPED.test(line)) || (kind === 'uses' && output.slice(-3).some(isError));
}


/***/ }),

/***/ 59134:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Km: () => (/* binding */ parseEntries),
/* harmony export */   XQ: () => (/* binding */ parseStepHeader),
/* harmony export */   nK: () => (/* binding */ HEADER_START)
/* harmony export */ });
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(43271);
/* harmony import */ var _timestamp_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(98570);


const HEADER_START = '##[group]Run ';
const ACTION = /^(?:[\w.*-]+\/[^\s@]+@\S+|\.{0,2}\/.*|\$\/\S+|docker:\/\/\S+)$/;
const SCRIPT_ECHO = /^(?:\p{Cc}|\^\[)?\[36;1m(.*?)(?:\p{Cc}|\^\[)?\[0m *$/su;
const ENTRY = /^ {2}([^\s:][^:\n]*):(?: |$)/;
/** All that tells a new entry from the next line of a value, in a log that has lost its timestamps. */
const LIKELY_ENTRY = /^ {2}[\w.-]+:(?: |$)/;
/** Reads a `Run` group, given without its end marker. Undefined when it is a program's own group. */
function parseStepHeader([title = '', ...rest]) {
    const header = (0,_text_js__WEBPACK_IMPORTED_MODULE_0__/* .detached */ .ht)(title.slice((0,_timestamp_js__WEBPACK_IMPORTED_MODULE_1__/* .textStart */ .m1)(title) + HEADER_START.length).trim());
    const time = (0,_timestamp_js__WEBPACK_IMPORTED_MODULE_1__/* .timestampOf */ .U_)(title);
    const startedAt = time === undefined ? {} : { startedAt: (0,_text_js__WEBPACK_IMPORTED_MODULE_0__/* .detached */ .ht)(time) };
    const body = rest.filter((line) => !line.startsWith('##[debug]', (0,_timestamp_js__WEBPACK_IMPORTED_MODULE_1__/* .textStart */ .m1)(line)));
    const texts = body.map((line) => line.slice((0,_timestamp_js__WEBPACK_IMPORTED_MODULE_1__/* .textStart */ .m1)(line)));
    if (ACTION.test(header) && /^(?:with:|env:|)$/.test(texts[0]?.trim() ?? '')) {
        return { kind: 'uses', header, ...sections(body, time !== undefined), ...startedAt };
    }
    const shellAt = texts.findIndex((text, at) => text.startsWith('shell: ') && /^(?:env:)?$/.test(texts[at + 1]?.trimEnd() ?? ''));
    const shell = texts[shellAt];
    if (shell === undefined)
        return undefined;
    const script = texts.slice(0, shellAt).map((text) => SCRIPT_ECHO.exec(text)?.[1] ?? text);
    return {
        kind: 'run',
        header,
        script: (0,_text_js__WEBPACK_IMPORTED_MODULE_0__/* .detached */ .ht)(script.join('\n')),
        shell: (0,_text_js__WEBPACK_IMPORTED_MODULE_0__/* .detached */ .ht)(shell.slice('shell: '.length).trimEnd()),
        ...sections(body.slice(shellAt + 1), time !== undefined),
        ...startedAt,
    };
}
function sections(lines, timestamped) {
    const envAt = lines.findLastIndex((line) => line.slice((0,_timestamp_js__WEBPACK_IMPORTED_MODULE_1__/* .textStart */ .m1)(line)).trimEnd() === 'env:' && (!timestamped || (0,_timestamp_js__WEBPACK_IMPORTED_MODULE_1__/* .timestampOf */ .U_)(line) !== undefined));
    return {
        with: parseEntries(lines.slice(1, envAt < 0 ? undefined : envAt), timestamped),
        env: parseEntries(envAt < 0 ? [] : lines.slice(envAt + 1), timestamped),
    };
}
/** `  name: value` lines. The further lines of a value are those without a timestamp. */
function parseEntries(lines, timestamped) {
    const entries = [];
    for (const line of lines) {
        const text = line.slice((0,_timestamp_js__WEBPACK_IMPORTED_MODULE_1__/* .textStart */ .m1)(line));
        const opensEntry = timestamped ? (0,_timestamp_js__WEBPACK_IMPORTED_MODULE_1__/* .timestampOf */ .U_)(line) !== undefined : LIKELY_ENTRY.test(text);
        const [prefix, name] = (opensEntry && ENTRY.exec(text)) || [];
        if (prefix && name)
            entries.push({ name, value: [text.slice(prefix.length)] });
        else
            entries.at(-1)?.value.push(line);
    }
    return Object.fromEntries(entries.map(({ name, value }) => [name, (0,_text_js__WEBPACK_IMPORTED_MODULE_0__/* .detached */ .ht)(value.join('\n'))]));
}


/***/ }),

/***/ 43271:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Hh: () => (/* binding */ cutLine),
/* harmony export */   Zb: () => (/* binding */ withoutColour),
/* harmony export */   ht: () => (/* binding */ detached)
/* harmony export */ });
const ESCAPE = '\u001b';
/** Colours, cursor moves and hyperlinks. `gh` and some archives store the escape byte as `^[`. */
const TERMINAL_CODE = new RegExp(String.raw `(?:${ESCAPE}|\^\[)(?:\[[\d;:?]{0,64}[A-Za-z]|\(B)|${ESCAPE}\]\P{Cc}{0,2048}\p{Cc}\\?`, 'gu');
function withoutColour(text) {
    return text.includes(ESCAPE) || text.includes('^[') ? text.replace(TERMINAL_CODE, '') : text;
}
/** A copy of its own. V8 makes a substring a view of its source, so one kept line can pin a whole block of input. */
function detached(text) {
    return structuredClone(text);
}
/** Cuts only between tokens: redaction comes later, and would not recognise half a secret. */
function cutLine(line, maxLength) {
    if (line.length <= maxLength)
        return line;
    const start = line.slice(0, maxLength - 1);
    const lastOf = (...separators) => Math.max(...separators.map((mark) => start.lastIndexOf(mark)));
    const space = lastOf(' ', '\t');
    const end = space >= 0 ? space : lastOf('"', '<', '>');
    return detached(`${start.slice(0, end + 1)}…`);
}


/***/ }),

/***/ 98570:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U_: () => (/* binding */ timestampOf),
/* harmony export */   m1: () => (/* binding */ textStart),
/* harmony export */   vE: () => (/* binding */ withTimestampFirst)
/* harmony export */ });
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(43271);

const BYTE_ORDER_MARK = 0xfeff;
const TIMESTAMP = /^\uFEFF{0,2}\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(?:\.\d{1,9})?Z(?:[ \u00A0]|$)/;
const USUAL_LENGTH = '2026-01-01T00:00:00.0000000Z '.length;
/** Where a line's text starts: after the timestamp, and the byte-order mark that opens each of the runner's blocks. */
function textStart(line) {
    if (line[USUAL_LENGTH - 2] === 'Z' && line[USUAL_LENGTH - 1] === ' ' && line[10] === 'T' && line[4] === '-') {
        return USUAL_LENGTH;
    }
    return TIMESTAMP.exec(line)?.[0].length ?? (line.charCodeAt(0) === BYTE_ORDER_MARK ? 1 : 0);
}
/** A pager or a terminal may have coloured the whole line, and so hidden its timestamp. */
function withTimestampFirst(line) {
    if (textStart(line) > 1)
        return line;
    const plain = (0,_text_js__WEBPACK_IMPORTED_MODULE_0__/* .withoutColour */ .Zb)(line);
    return textStart(plain) > 1 ? plain : line;
}
function timestampOf(line) {
    // `trim` takes byte-order marks too.
    return line.slice(0, textStart(line)).trim() || undefined;
}


/***/ }),

/***/ 28090:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Qw: () => (/* binding */ logFileOf),
/* harmony export */   Xj: () => (/* binding */ SAVED_RUN_VERSION),
/* harmony export */   h1: () => (/* binding */ MANIFEST_FILE),
/* harmony export */   ku: () => (/* binding */ bundleFileOf),
/* harmony export */   qB: () => (/* binding */ SAVED_DEPTH),
/* harmony export */   rc: () => (/* binding */ manifestSchema)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(42047);
/* harmony import */ var _names_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(81601);


// Folders in this format must open for ever. A new field has to be optional, and any other change is a new version.
const SAVED_RUN_VERSION = 1;
const MANIFEST_FILE = 'run.json';
/** Commits of history: enough to find where most branches left their base, and to bisect them. */
const SAVED_DEPTH = 100;
function logFileOf({ id }) {
    return `logs/${id}.jsonl`;
}
function bundleFileOf(repository) {
    return `sources/${(0,_names_js__WEBPACK_IMPORTED_MODULE_0__/* .fullName */ .fq)(repository).replace('/', '+').toLowerCase()}.bundle`;
}
const text = zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP();
const repository = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ owner: _names_js__WEBPACK_IMPORTED_MODULE_0__/* .ownerSchema */ .$K, name: _names_js__WEBPACK_IMPORTED_MODULE_0__/* .repositoryNameSchema */ .d4 });
const progress = { status: text, conclusion: text.optional(), startedAt: text.optional(), completedAt: text.optional() };
const runSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    repository,
    id: zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr(),
    attempt: zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr(),
    number: zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr(),
    url: text,
    workflowId: zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr(),
    workflowName: text,
    workflowPath: text.optional(),
    event: text,
    status: text,
    conclusion: text.optional(),
    headSha: _names_js__WEBPACK_IMPORTED_MODULE_0__/* .shaSchema */ .Ye,
    headBranch: text.optional(),
    headMessage: text.optional(),
    headRepository: repository.optional(),
    fromFork: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY(),
    actor: text,
    createdAt: text,
    referencedWorkflows: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ path: text, sha: _names_js__WEBPACK_IMPORTED_MODULE_0__/* .shaSchema */ .Ye })),
});
const jobSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    id: zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr().nonnegative(),
    checkRunId: zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr(),
    name: text,
    url: text.optional(),
    labels: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(text),
    ...progress,
    steps: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ number: zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr(), name: text, ...progress })),
});
const pullRequestSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    number: zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr(),
    title: text,
    author: text,
    draft: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY(),
    labels: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(text),
    headRef: text,
    headSha: _names_js__WEBPACK_IMPORTED_MODULE_0__/* .shaSchema */ .Ye,
    baseRef: text,
    baseSha: _names_js__WEBPACK_IMPORTED_MODULE_0__/* .shaSchema */ .Ye,
});
const savedJobSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    job: jobSchema,
    messages: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(text),
    /** The number of lines tells a file that was cut short. */
    log: zod__WEBPACK_IMPORTED_MODULE_1__/* .union */ .KCZ([
        zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ lines: zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr().nonnegative() }),
        zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ missing: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(['job-running', 'never-started', 'expired', 'forbidden', 'unavailable']) }),
    ]),
});
/** A bundle's history may be cut off: `shallow` lists the commits whose parents it lacks. */
const savedSourceSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ repository, shallow: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(_names_js__WEBPACK_IMPORTED_MODULE_0__/* .shaSchema */ .Ye) });
const manifestSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    formatVersion: zod__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz(SAVED_RUN_VERSION),
    run: runSchema,
    pullRequest: pullRequestSchema.optional(),
    /** The failed jobs only. */
    jobs: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(savedJobSchema),
    jobsLeftOut: zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr().nonnegative(),
    /** What a replay starts from, to look for in a local clone when there are no `sources`. */
    commits: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(_names_js__WEBPACK_IMPORTED_MODULE_0__/* .shaSchema */ .Ye),
    sources: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(savedSourceSchema),
});


/***/ }),

/***/ 28682:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ entriesOf)
/* harmony export */ });
/* harmony import */ var _model_report_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83234);

/** In the verdicts' order of precedence, and then with the most jobs first. */
function entriesOf(jobs) {
    const entries = new Map();
    for (const job of jobs) {
        const key = job.signature === '' ? job : job.signature;
        const entry = entries.get(key) ?? { lead: job, jobs: [] };
        entry.jobs.push(job);
        if ((precedence(job) - precedence(entry.lead) || borrows(job) - borrows(entry.lead)) < 0)
            entry.lead = job;
        entries.set(key, entry);
    }
    return [...entries.values()].sort((a, b) => precedence(a.lead) - precedence(b.lead) || b.jobs.length - a.jobs.length);
}
function precedence(job) {
    return _model_report_js__WEBPACK_IMPORTED_MODULE_0__/* .verdictSchema */ .$D.options.indexOf(job.verdict);
}
function borrows(job) {
    return job.replayedAs === undefined ? 0 : 1;
}


/***/ }),

/***/ 32794:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   h: () => (/* binding */ renderJson)
/* harmony export */ });
/* harmony import */ var _sanitize_derive_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(95588);

/** One JSON document, ending in a line feed. */
function renderJson(value) {
    return (0,_sanitize_derive_js__WEBPACK_IMPORTED_MODULE_0__/* .deriveText */ .P)(value, (data) => `${JSON.stringify(data, null, 2)}\n`);
}


/***/ }),

/***/ 95588:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ deriveText),
/* harmony export */   h: () => (/* binding */ deriveRecord)
/* harmony export */ });
/* harmony import */ var _disarm_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(14973);

// What is put together from a safe value holds no secret, but joining and cutting can form a workflow command anew.
/** Plain text made from `source` and the program's own words. */
function deriveText(source, write) {
    return (0,_disarm_js__WEBPACK_IMPORTED_MODULE_0__/* .disarm */ .J)(write(source));
}
/** A flat record made from `source` and the program's own words. */
function deriveRecord(source, build) {
    const fields = Object.entries(build(source));
    return Object.fromEntries(fields.map(([key, value]) => [key, typeof value === 'string' ? (0,_disarm_js__WEBPACK_IMPORTED_MODULE_0__/* .disarm */ .J)(value) : value]));
}


/***/ }),

/***/ 26569:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fy: () => (/* binding */ deriveTerminalText),
/* harmony export */   I4: () => (/* binding */ styled),
/* harmony export */   TL: () => (/* binding */ quoted),
/* harmony export */   n8: () => (/* binding */ line)
/* harmony export */ });
/* harmony import */ var picocolors__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(57336);
/* harmony import */ var picocolors__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(picocolors__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _disarm_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(14973);


function styled(style, text) {
    return [{ text, style }];
}
function line(literals, ...holes) {
    return literals.flatMap((text, index) => {
        const hole = holes[index] ?? [];
        return [{ text }, ...(typeof hole === 'object' ? hole : [{ text: String(hole) }])];
    });
}
/** Program output, behind a gutter. The gutter also keeps it from the problem matchers that read from a line's start. */
function quoted(text) {
    return (0,_disarm_js__WEBPACK_IMPORTED_MODULE_0__/* .disarm */ .J)(text)
        .split('\n')
        .map((content) => line `  ${styled('dim', '│')} ${content}`);
}
function deriveTerminalText(source, colour, write) {
    return write(source)
        .map((segments) => `${paint(segments, colour)}\n`)
        .join('');
}
function paint(raw, colour) {
    const segments = raw.map(({ text, style }) => ({ style, text: (0,_disarm_js__WEBPACK_IMPORTED_MODULE_0__/* .disarm */ .J)(text).replaceAll('\n', ' ') }));
    const plain = segments.map(({ text }) => text).join('');
    const inert = (0,_disarm_js__WEBPACK_IMPORTED_MODULE_0__/* .disarm */ .J)(plain);
    if (!colour || inert !== plain)
        return inert.trimEnd();
    const colours = picocolors__WEBPACK_IMPORTED_MODULE_1___default().createColors(true);
    return segments.map(({ text, style }) => (style === undefined || text === '' ? text : colours[style](text))).join('');
}


/***/ })

};

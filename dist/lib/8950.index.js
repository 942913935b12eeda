export const id = 8950;
export const ids = [8950];
export const modules = {

/***/ 52113:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  h: () => (/* binding */ diagnose)
});

// EXTERNAL MODULE: ./src/log/runner-messages.ts
var runner_messages = __webpack_require__(3863);
// EXTERNAL MODULE: ./src/text/clip.ts
var clip = __webpack_require__(29893);
// EXTERNAL MODULE: ./src/shell/script.ts + 1 modules
var shell_script = __webpack_require__(35298);
// EXTERNAL MODULE: ./src/diagnose/scan.ts
var scan = __webpack_require__(84287);
;// CONCATENATED MODULE: ./src/diagnose/platform-faults.ts

const CANCELLED = {
    kind: 'cancelled',
    category: 'infra',
    announced: /^(?:The operation was canceled|The (?:run|job) was canceled|Canceling since)|strategy configuration was canceled/,
    explanation: 'The job was cancelled: by a person, by a newer run, by another leg of its matrix, or at its time limit.',
    advice: 'Look at the leg that failed first, or run the job again. `fail-fast: false` lets every leg finish.',
};
const TIMEOUT = {
    kind: 'timeout',
    category: 'timeout',
    announced: /^The action (?:'.*' )?has timed out|exceeded the maximum execution time/,
    explanation: 'GitHub stopped the job at its time limit.',
    advice: 'Check which command ran last. If it was making progress, raise `timeout-minutes`; if not, look for a hang there.',
};
const GATE = {
    kind: 'gate',
    category: 'other',
    explanation: 'This job only reports the results of other jobs.',
    advice: 'Look at the jobs that it needs: one of them failed or was cancelled.',
};
/** The first match wins, so causes come before their effects: a full disk breaks downloads, for example. */
const FAULT_KINDS = [
    {
        kind: 'disk-full',
        category: 'infra',
        announced: /^(?:Unhandled exception\. )?System\.IO\.IOException: No space left|^You are running out of disk space/,
        printed: /No space left on device|ENOSPC: no space|not enough space on the disk|disk quota exceeded/i,
        explanation: "The runner's disk filled up.",
        advice: 'Free space early in the job, by removing unused toolchains and images, or use a larger runner.',
    },
    {
        kind: 'lost-runner',
        category: 'infra',
        announced: /runner has received a shutdown signal|lost communication with the server|runner encountered an error/i,
        explanation: 'The runner shut down or lost contact with GitHub.',
        advice: 'Run the job again. If it keeps happening at the same point, the job is probably running out of memory.',
    },
    {
        kind: 'not-started',
        category: 'infra',
        announced: /job was not (?:started|acquired)|while awaiting a runner|No runner matching|internal error .*running your job/i,
        explanation: 'No runner picked up the job.',
        advice: "Check the `runs-on` labels, the account's spending limit and GitHub's status, then run the job again.",
    },
    TIMEOUT,
    {
        kind: 'out-of-memory',
        category: 'oom',
        exitCode: 137,
        printed: /\bOOMKilled\b|Out of memory: Killed|exit(?:ed with)? code:? 137\b|Killed signal terminated program/,
        explanation: 'A process was killed with SIGKILL, which on a runner nearly always means that memory ran out.',
        advice: 'Run fewer things in parallel, or use a larger runner.',
    },
    {
        kind: 'terminated',
        category: 'infra',
        exitCode: 143,
        explanation: 'The step was stopped with SIGTERM (exit code 143), as happens when a runner is shut down or short of memory.',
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
        announced: /Resource not accessible by integration/,
        printed: (0,scan/* anyOf */.EB)([
            /Resource not accessible by (?:integration|personal access token)|Permission to \S+ denied to/,
            /refusing to allow a GitHub App|Write access to repository not granted|denied: (?:permission_denied|installation not allowed)/,
            /Unable to get ACTIONS_ID_TOKEN_REQUEST|GitHub Actions is not permitted to/,
        ], 'i'),
        explanation: "The job's token lacks a permission.",
        advice: 'Grant the permission under `permissions`. Runs for pull requests from forks and from Dependabot get a read-only token.',
    },
    {
        kind: 'missing-secret',
        category: 'config',
        announced: /^(?:Error: )?Input required and not supplied: \S{0,40}(?:token|key|secret|password|credential)/i,
        printed: (0,scan/* anyOf */.EB)([
            /Input required and not supplied: \S{0,40}(?:token|key|secret|password|credential)/,
            /Username and password required|\bENEEDAUTH\b|\bBad credentials\b|set the GH_TOKEN environment variable/,
            /Credentials could not be loaded|Unable to locate credentials|could not read Username for/,
        ], 'i'),
        explanation: 'A secret that the step needs is empty or no longer valid.',
        advice: "Check the secret's name, and that it is passed to the step. Runs from forks and from Dependabot get no secrets.",
    },
    {
        kind: 'server-error',
        category: 'network',
        printed: (0,scan/* anyOf */.EB)([
            /\b50[0234]\b[ :(-]{1,4}(?:Internal Server Error|Bad Gateway|Service (?:Temporarily )?Unavailable|Gateway Time-?out|Server Error)/,
            /(?:returned error|HTTP (?:error|response|status)(?: code)?|status code|server response)[ :]{1,3}5(?:0[0234]|2\d)\b/,
            /\bE50[0234]\b|ERR_PNPM_FETCH_5\d\d/,
        ], 'i'),
        explanation: 'A server that the job depends on answered with a 5xx error.',
        advice: "Run the job again. If it keeps failing, look at that service's status page.",
    },
    {
        kind: 'network',
        category: 'network',
        printed: (0,scan/* anyOf */.EB)([
            /\b(?:ECONNRESET|ETIMEDOUT|ESOCKETTIMEDOUT|EAI_AGAIN|ENETUNREACH|ERR_SOCKET_TIMEOUT|getaddrinfo ENOTFOUND)\b/,
            /connection (?:reset|timed out)|could not resolve host|temporary failure (?:in name resolution|resolving)/,
            /TLS handshake timeout|dial tcp .{0,100}(?:i\/o timeout|no such host)|network is unreachable|UnknownHostException/,
            /(?:could ?n.?t|could not|failed to|unable to) connect to '?(?:https?:|[\w-]+\.[a-z])|Max retries exceeded with url/,
            /(?:read|connect) timed out|the remote end hung up|RPC failed; curl|trouble with your network|Retry\(total=0.*Connect/,
        ], 'i'),
        explanation: 'A connection to another machine failed.',
        advice: 'Run the job again. If it happens often, cache the download or retry the step.',
    },
    CANCELLED,
];

;// CONCATENATED MODULE: ./src/diagnose/category.ts


const OUTPUT_PATTERNS = [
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
const COMMAND_PATTERNS = [
    [
        'typecheck',
        /\b(?:type-?check|check-?types|tsc|mypy|pyright|pyrefly|pytype|phpstan|psalm|flow|dialyzer|srb|(?:ty|deno|svelte)[ -]check)\b/i,
    ],
    [
        'lint',
        /lint|fmt\b|format|prettier|spotless|checkstyle|clippy|rubocop|shellcheck|spell|pre-commit|\bruff\b|biome|detekt|\bpmd\b|spotbugs|licen[sc]e|enforcer|style\b|flake|\b(?:typos|vale|vulture|knip|doc8|credo|cppcheck|clang-tidy|analy[sz]e|phpcs|cs-fixer|black|isort|(?:js|html|sol)hint)\b/i,
    ],
    ['test', /test|\b(?:spec|e2e|tox|nox|jest|mocha|cypress)\b/i],
    ['dependency', /\b(?:install|restore|npm ci|uv sync|audit)\b/i],
    ['compile', /\b(?:build|compile|make|xcodebuild)\b/i],
    ['config', /\b(?:terraform|tofu|packer|kubeconform|compose) (?:validate|config|plan)\b/],
    // A failed `uses` step most often has a wrong input.
    ['config', /^[\w.-]+\/\S+@\S+$/],
];
const PREPARING_PROGRAMS = new Set('set cd pushd popd echo printf export source . mkdir cp mv rm cat ls test [ [[ exit git'.split(' '));
const REMOTE_HOST = /(?:https?:\/\/|host=')(?!localhost|127\.|example\.)[\w-]+\.[a-z]/;
/** Guesses the category of a failure that no tool parser recognised: from its error lines, or else its command. */
function guessCategory(errorLines, { header, script = '' }) {
    // A script starts by preparing, and ends with its real work.
    const commands = (0,shell_script/* commandsOf */.K)(script)
        .filter(({ program }) => !PREPARING_PROGRAMS.has(program))
        .toReversed();
    const ofScript = commands.map(({ program, args }) => categoryOfCommand([program, ...args].join(' '))).find(Boolean);
    return firstMatching(OUTPUT_PATTERNS, errorLines.join('\n')) ?? categoryOfCommand(header) ?? ofScript ?? 'other';
}
/** Whether a test failed because another machine could not be reached, and not because of what it asserts. */
function isFailedConnection(message) {
    const isFault = FAULT_KINDS.some(({ category, printed }) => category === 'network' && printed?.test(message));
    return isFault && REMOTE_HOST.test(message) && !/\bassert|\bexpect/i.test(message);
}
/** Guesses a category from a command, or from the name of a build task such as `spotlessCheck`. */
function categoryOfCommand(command) {
    return firstMatching(COMMAND_PATTERNS, command);
}
function firstMatching(patterns, text) {
    return patterns.find(([, pattern]) => pattern.test(text))?.[0];
}

// EXTERNAL MODULE: ./src/diagnose/error-lines.ts
var error_lines = __webpack_require__(27412);
// EXTERNAL MODULE: ./src/model/collections.ts
var collections = __webpack_require__(6644);
// EXTERNAL MODULE: ./src/diagnose/locations/stack.ts
var locations_stack = __webpack_require__(12099);
;// CONCATENATED MODULE: ./src/diagnose/excerpt.ts





const MAX_LINES = 30;
const MAX_LENGTH = 500;
/** The excerpt first shows several failures briefly, and then the first ones in more detail. */
const LINES_IN_BRIEF = 18;
const BRIEF_LINES_EACH = 3;
const LINES_OF_FIRST = 10;
const CLOSING_LINES = 10;
const LATER_ERROR_LINES = 2;
/** When no tool parser explains the failure: the excerpt's greatest length after each kind of line has been added. */
const MAX_LINES_AFTER = { findings: 14, errorLines: 18, closing: 25 };
const TOTALS = /^\W{0,80}(?:Tests?(?: run)?:? .*fail|\d+ (?:failed|failing|problems?|errors?)\b|Found \d+ errors?|test result: FAILED)/i;
const LIBRARY = /node_modules|node:|site-packages|<anonymous>\)|<Jasmine>|\/rustc\/|hostedtoolcache|\b(?:java\.base|jdk|java\.lang|sun\.reflect|org\.(?:junit|gradle|apache\.maven|codehaus))\b/;
/** Chooses the lines that explain the failure, and returns them in the order of the output. */
function excerptOf(lines, sources) {
    const { findings, required, isExplained, errorLines } = sources;
    const chosen = new Set();
    const take = (candidates, limit = MAX_LINES) => {
        for (const at of candidates) {
            if (at !== undefined && chosen.size < limit && /[\p{L}\d^]/u.test(lines[at]?.text ?? ''))
                chosen.add(at);
        }
    };
    take(required);
    const ranked = variedFirst(findings)
        .slice(0, MAX_LINES)
        .map((finding) => linesOf(finding, lines));
    const shown = ranked.filter((own) => {
        take(own.slice(0, BRIEF_LINES_EACH), isExplained ? LINES_IN_BRIEF : LINES_IN_BRIEF / 2);
        return chosen.has(own[0] ?? -1);
    });
    if (isExplained) {
        take([lines.findLastIndex(({ text }) => TOTALS.test(text))]);
        take(shown[0]?.slice(0, LINES_OF_FIRST) ?? []);
        // The step may have ignored these findings and failed on a later error.
        take(errorLines.slice(0, LATER_ERROR_LINES));
        take(interleave(shown));
        take(ranked.flat());
        if (findings.every(({ message }) => message === scan/* NO_REASON */.je))
            take(errorLines.slice(0, CLOSING_LINES));
    }
    else {
        const closing = unquotedLines(lines, findings).reverse();
        const around = interleave(errorLines.slice(0, 4).map((at) => [at + 1, at + 2, at - 1, at + 3, at + 4]));
        take(interleave(shown), MAX_LINES_AFTER.findings);
        take(errorLines, MAX_LINES_AFTER.errorLines);
        take(closing.slice(0, CLOSING_LINES), MAX_LINES_AFTER.closing);
        take(around.filter((at) => !isNoise(lines[at]?.text ?? '')));
        take(findings.length > 0 ? interleave(shown) : closing);
        if (chosen.size === 0)
            take([lines.findLastIndex(({ text }) => text.trim())]);
    }
    return [...chosen].sort((a, b) => a - b).map((at) => (0,clip/* truncateMiddle */.kU)(lines[at]?.shown ?? '', MAX_LENGTH));
}
/** Orders findings so that different tools and messages come first: repeats of one message add little. */
function variedFirst(findings) {
    const byTool = (0,collections/* distinctBy */.ey)(findings, ({ tool }) => tool);
    const byMessage = (0,collections/* distinctBy */.ey)(findings, ({ message }) => (0,clip/* firstLine */.TM)(message));
    const byKind = (0,collections/* distinctBy */.ey)(byMessage, ({ message }) => (0,clip/* firstLine */.TM)(message).replace(/(["'`]).{0,200}?\1|\d+/g, ''));
    return [...new Set([...findings.slice(0, 2), ...byTool, ...byKind, ...byMessage, ...findings])];
}
/** Ranks a finding's lines: its title, its message, its location, and then the lines around the message. */
function linesOf(finding, lines) {
    const { from, to, heading, message, located, highlights } = finding;
    if (highlights)
        return [...highlights];
    const textAt = (at) => lines[at]?.text ?? '';
    const all = Array.from({ length: to - from }, (_, offset) => from + offset);
    const messageAt = all.find((at) => textAt(at).includes((0,clip/* firstLine */.TM)(message))) ?? from;
    const file = located.path?.split('/').at(-1);
    const place = all.find((at) => file && textAt(at).includes(file) && textAt(at).includes(String(located.line ?? '')));
    const useful = all.filter((at) => /\S/.test(textAt(at)) && !isNoise(textAt(at)));
    const nonFrames = useful.filter((at) => !(0,locations_stack/* isFrame */.qt)(textAt(at)));
    const after = nonFrames.filter((at) => at > messageAt);
    const before = nonFrames.filter((at) => at < messageAt).reverse();
    const context = [...after.slice(0, 4), ...before.slice(0, 2), ...interleave([after.slice(4), before.slice(2, 6)])];
    return [
        ...new Set([
            from,
            messageAt,
            heading ?? place ?? messageAt,
            place ?? messageAt,
            ...context,
            ...useful.filter((at) => (0,locations_stack/* isFrame */.qt)(textAt(at))).slice(0, 3),
        ]),
    ];
}
/** Indexes of the lines that are neither noise nor quoted from a file. */
function unquotedLines(lines, findings) {
    const quotations = findings.filter(({ highlights }) => highlights);
    const isQuoted = (0,scan/* coveredBy */.UJ)(quotations, lines.length);
    return lines.flatMap(({ text }, at) => (text.trim() && !isNoise(text) && !isQuoted(at) ? [at] : []));
}
function isNoise(text) {
    return (0,error_lines/* isBoilerplate */.Mj)(text) || ((0,locations_stack/* isFrame */.qt)(text) && LIBRARY.test(text));
}
function interleave(lists) {
    return Array.from({ length: MAX_LINES }, (_, turn) => lists.flatMap((list) => list[turn] ?? [])).flat();
}

// EXTERNAL MODULE: ./src/diagnose/limits.ts
var limits = __webpack_require__(22674);
// EXTERNAL MODULE: ./src/diagnose/tool.ts
var diagnose_tool = __webpack_require__(21264);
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
const SOURCE = /^\s*(?:\d+:|\S+:\d+$)|^ {2}› /;
const MAX_FAILURES = 2_000;
/** AVA lists a failed test with the error message appended to its title, and prints details below the bare title. */
const ava = {
    name: 'ava',
    category: 'test',
    rank: 'test',
    find(lines) {
        const listed = (0,scan/* matches */.cK)(lines, FAILED).slice(0, MAX_FAILURES);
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
            const places = (0,locations_stack/* anyPlaces */.d6)(body);
            // AVA puts the file's name before a title only when it runs several files.
            const [name, suite] = test.split(' › ').reverse();
            const scope = { file: (0,scan/* testFileAmong */.Xl)(places), suite };
            return { from, to: from + 1 + body.length, test, name, scope, message, places };
        });
    },
};

;// CONCATENATED MODULE: ./src/diagnose/tools/biome.ts

const TITLE = (0,scan/* startingWithFile */.VR)(String.raw `\w+`, /(?::(?<line>\d+):\d+)? (?<rule>[a-z][\w/]+) +(?:FIXABLE +)?━+$/);
const biome_ERROR = /^ {2}[×✖] (?<message>.+)/;
/** A line that the formatter would remove, with its number in the file as it is. */
const REMOVED = /^ +(?<line>\d+) +│ - /;
const biome = {
    name: 'biome',
    category: 'lint',
    rank: 'error',
    find: (lines) => (0,scan/* sections */.V0)(lines, TITLE, /^\S/).flatMap(({ from, to, body, groups: { path, line, rule = '' } }) => {
        const message = (0,scan/* firstMatch */.o4)(body, biome_ERROR)?.message;
        const places = (0,scan/* placeOf */.$t)({ path, line: line ?? (0,scan/* firstMatch */.o4)(body, REMOVED)?.line });
        return message === undefined ? [] : { from, to, message: `${message} (${rule})`, places };
    }),
};

;// CONCATENATED MODULE: ./src/diagnose/tools/black.ts

const black_ERROR = /^(?<message>would reformat|error: cannot format) (?<path>(?:[A-Za-z]:)?[^\s:]+)/;
const black = {
    name: 'black',
    category: 'lint',
    rank: 'error',
    find: (lines) => (0,scan/* diagnostics */.R3)(lines, black_ERROR),
};

;// CONCATENATED MODULE: ./src/diagnose/tools/bun.ts


const BUN_FILE = /^(?<file>\S+[._](?:test|spec)\.[cm]?[jt]sx?):$/;
const RESULT = /^\((?<status>pass|fail|skip|todo)\) (?<test>.+?)(?: \[[\d.]+m?s\])?$/;
const RECAP = /^\d+ tests? failed:$/;
const THROWN = /^(?:error|\w*Error): /;
const MAX_REPORT_LINES = 300;
/** Bun prints a test's error above the line that names the test. */
const bun = {
    name: 'bun test',
    category: 'test',
    rank: 'test',
    namesMayRepeat: true,
    find(lines) {
        const results = (0,scan/* matches */.cK)(lines, RESULT);
        if (results.length === 0)
            return [];
        const [files, recaps] = [(0,scan/* matches */.cK)(lines, BUN_FILE), (0,scan/* matches */.cK)(lines, RECAP)];
        return results.flatMap(({ from: at, groups: { status, test } }, index) => {
            const file = (0,scan/* nearestAbove */.kq)(files, at);
            if (status !== 'fail' || ((0,scan/* nearestAbove */.kq)(recaps, at)?.from ?? -1) > (file?.from ?? -1))
                return [];
            const start = Math.max(results[index - 1]?.from ?? -1, file?.from ?? -1, at - MAX_REPORT_LINES) + 1;
            const report = lines.slice(start, at);
            const thrown = report.findIndex((line) => THROWN.test(line));
            return {
                from: start,
                to: at + 1,
                heading: at,
                test,
                scope: { file: file?.groups.file },
                message: (0,scan/* messageIn */.v6)(thrown < 0 ? [] : report.slice(thrown)),
                places: [...(0,locations_stack/* stackPlaces */.Ly)(report), ...(0,scan/* placeOf */.$t)({ path: file?.groups.file })],
            };
        });
    },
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
        // ts-loader follows webpack's title with a second one that has the line number, and only that one is used.
        ...(0,scan/* sections */.V0)(lines, WEBPACK, /^$/)
            .filter(({ to }) => !lines[to]?.startsWith('[tsl] '))
            .map((report) => findingOf(report)),
        ...(0,scan/* sections */.V0)(lines, ESBUILD, /^\S/).map((report) => findingOf(report, [ESBUILD_PLACE])),
        ...(0,scan/* sections */.V0)(lines, ROLLUP, /^\s+at /).map((report) => findingOf(report, ROLLUP_PLACES)),
        ...(0,scan/* sections */.V0)(lines, NEXT_JS, /^$/)
            .filter(({ body: [reason = ''] }) => NEXT_JS_REASON.test(reason))
            .map((report) => findingOf(report)),
    ],
};
function findingOf({ from, to, body, groups }, placePatterns = []) {
    const message = groups.message ?? (0,scan/* messageIn */.v6)(body);
    const places = [groups, ...placePatterns.map((pattern) => (0,scan/* firstMatch */.o4)(body, pattern))].flatMap((one) => (0,scan/* placeOf */.$t)(one));
    return { from, to, message, places, ...(/^TS\d+: /.test(message) && { category: 'typecheck' }) };
}

;// CONCATENATED MODULE: ./src/diagnose/tools/cargo-test.ts


const OUTPUT = /^---- (?<test>.+) stdout ----$/;
const FAILED_TEST = /^test (?<test>.+?)(?: - should panic)? \.\.\. FAILED$/;
const NEXTEST = /^\s*(?:TRY \d+ )?(?<outcome>FAIL|SIG[A-Z]+|ABORT|TIMEOUT) \[ *[\d.]+s\] (?:\([ \d/─]+\) )?(?<test>\S.*)/;
const NEXTEST_END = /^\s*(?:TRY \d+ )?(?:PASS|SLOW|SKIP|Summary) \[|^────/;
const PANIC = /^\s*thread '(?<test>.*?)'(?: \(\d+\))? panicked at (?:'(?<message>.*)', )?(?:(?<path>\S+):(?<line>\d+):\d+:?$)?/;
const OVERFLOW = /^thread '(?!main'|<unknown>'|rustc'|[\w-]*-)(?<test>[^']+)'(?: \(\d+\))? has overflowed its stack/;
const BINARY = /^\s+(?:Running (?:unittests )?(?<source>\S+) \(.*[\\/](?<target>\w+)-[\da-f]{16}(?:\.exe)?\)|Doc-tests (?<crate>\S+))$/;
const DOCTEST = /^(?<path>\S+) - .*\(line (?<line>\d+)\)/;
const AFTER_PANIC = /^\s*(?:stack backtrace:|note: run with)/;
const cargoTest = {
    name: 'cargo test',
    category: 'test',
    rank: 'test',
    find(lines) {
        const explained = (0,scan/* sections */.V0)(lines, OUTPUT, /^(?:failures|successes):$/);
        const names = new Set(explained.map(({ groups }) => groups.test));
        // With --nocapture, a panic is printed while the test runs, on a thread that is named after the test.
        const panics = new Map(panicsIn(lines).map((panic) => [panic.groups.test, panic]));
        const listed = (0,scan/* sections */.V0)(lines, /^failures:$/, /^(?! {4}\S)/).flatMap(({ from, body }) => body.map((name, at) => ({ from: from + 1 + at, to: from + 2 + at, body: [], groups: { test: name.trim() } })));
        const isCargo = lines.some((line) => line.startsWith('test result: FAILED'));
        const unexplained = [...(0,scan/* sections */.V0)(lines, FAILED_TEST, /^/), ...(isCargo ? listed : [])]
            .filter(({ groups }) => !names.has(groups.test))
            .map((failure) => panics.get(failure.groups.test) ?? failure);
        // nextest repeats these lines and gives fuller test names, so its parser takes over.
        if (lines.some((line) => NEXTEST.test(line)))
            return [];
        const found = [...[...explained, ...unexplained].map(cargo_test_findingOf), ...overflowsIn(lines)];
        const binaryAt = found.length > 0 ? testBinariesIn(lines) : undefined;
        return found.map((finding) => ({ ...finding, scope: { package: binaryAt?.(finding.from) } }));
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
            .map(cargo_test_findingOf);
    },
};
const rustPanic = {
    name: 'rust',
    category: 'other',
    rank: 'crash',
    find(lines) {
        // A tool built by `cargo install` also prints `src/main.rs`, so the path is certain only after `cargo run`.
        const speculative = !lines.some((line) => /^\s+Running `/.test(line));
        return panicsIn(lines)
            .map(cargo_test_findingOf)
            .map(({ from, to, message, places = [] }) => ({
            from,
            to,
            message,
            places: places.map((place) => ({ ...place, speculative })),
        }));
    },
};
/** Returns the test binary that printed a line: its crate or test target, and its source file. */
function testBinariesIn(lines) {
    const [binaries, starts] = [(0,scan/* matches */.cK)(lines, BINARY), (0,scan/* matches */.cK)(lines, /^running \d+ tests?$/)];
    // Cargo and the binaries write to different streams, which a log may hold in a slightly different order.
    const inOrder = binaries.length === starts.length
        ? binaries.map((binary, at) => ({ ...binary, from: starts[at]?.from ?? 0 }))
        : binaries;
    return (at) => {
        const { target, source = 'doc-tests', crate } = (0,scan/* nearestAbove */.kq)(inOrder, at)?.groups ?? {};
        return (target ?? crate) && `${target ?? crate} ${source.replaceAll('\\', '/')}`;
    };
}
/** A stack overflow aborts the whole binary, which then reports no result. */
function overflowsIn(lines) {
    return (0,scan/* matches */.cK)(lines, OVERFLOW).map(({ from, groups: { test } }) => ({
        from,
        to: from + 2,
        test,
        message: 'has overflowed its stack',
    }));
}
/** Finds panics. Each body includes the "panicked at" line, as the captured output of a test does. */
function panicsIn(lines) {
    return (0,scan/* sections */.V0)(lines, PANIC, /^(?:$|note: |test |FAILED$|error: )/).map((panic) => ({
        ...panic,
        body: lines.slice(panic.from, panic.to),
    }));
}
function cargo_test_findingOf({ from, to, body, groups: { test = '', outcome } }) {
    const [panic] = (0,scan/* sections */.V0)(body, PANIC, AFTER_PANIC);
    const doctest = (0,scan/* firstMatch */.o4)([test], DOCTEST);
    const messageLines = panic
        ? [panic.groups.message ?? '', ...panic.body]
        : body.filter((line) => /^\s*error\b/i.test(line));
    return {
        from,
        to,
        test,
        // A doctest's name contains its line number, which changes between commits.
        name: test.replace(/ \(line \d+\)/, ''),
        message: (0,scan/* messageIn */.v6)(messageLines, outcome),
        // A doctest's panic has the line numbers of the program that rustdoc generated, so they are not used.
        places: doctest ? (0,scan/* placeOf */.$t)(doctest) : [...(0,scan/* placeOf */.$t)(panic?.groups), ...(0,locations_stack/* anyPlaces */.d6)(body)],
    };
}

;// CONCATENATED MODULE: ./src/diagnose/tools/cargo.ts

const cargo_ERROR = /^error: (?<message>(?:failed to (?:run custom build|select a version|get|load|download|parse|compile)|no matching package|linking with|the lock file|package `|rustc \S+ is not supported).*)/;
const END = /^(?:error|warning)\b|^\s+Compiling /;
const cargo = {
    name: 'cargo',
    category: 'dependency',
    rank: 'install',
    find: (lines) => (0,scan/* diagnostics */.R3)(lines, cargo_ERROR, END).map((finding) => {
        // Cargo prints a folder after a package of this repository. Its failure is a compile error, not a dependency's.
        const isOwn = /^linking|^failed to run custom build.*\)`/.test(finding.message);
        return isOwn ? { ...finding, category: 'compile' } : finding;
    }),
};

;// CONCATENATED MODULE: ./src/diagnose/tools/catch2.ts

const catch2_RULE = /^-{40,}$/;
const DOCTEST_CASE = /^TEST CASE: +(?<name>.+)/;
const ASSERTION = /^(?<path>\S+?)(?::|\()(?<line>\d+)\)?: (?:FAILED:$|(?:FATAL )?ERROR: (?<message>.+))/;
const catch2_TOTALS = /^(?:\[doctest\] )?test cases: /;
const MAX_TITLE_LINES = 8;
/** Catch2 and doctest name a test in a banner, above its failed assertions. */
const catch2 = {
    name: 'catch2',
    category: 'test',
    rank: 'test',
    find(lines) {
        if (!lines.some((line) => catch2_TOTALS.test(line)))
            return [];
        // Catch2 puts the test's name, and those of its sections, between two rules.
        const banners = (0,scan/* sections */.V0)(lines, catch2_RULE, /^$/)
            .filter(({ to, body }) => catch2_RULE.test(lines[to] ?? '') && body.length <= MAX_TITLE_LINES)
            .map(({ from, body }) => ({ from: from + 1, name: body.map((line) => line.trim()).join(' › ') }));
        const cases = (0,scan/* matches */.cK)(lines, DOCTEST_CASE).map(({ from, groups: { name = '' } }) => ({ from, name }));
        return (0,scan/* sections */.V0)(lines, ASSERTION, /^$/).flatMap(({ from, to, body, groups }) => {
            const test = (0,scan/* nearestAbove */.kq)(cases.length > 0 ? cases : banners, from);
            const message = [groups.message ?? [], body.map((line) => line.trim())].flat().join('\n');
            return test ? { from, to, heading: test.from, test: test.name, message, places: (0,scan/* placeOf */.$t)(groups) } : [];
        });
    },
};

;// CONCATENATED MODULE: ./src/diagnose/tools/checkstyle.ts

const AUDIT = /^(?:\[ant:checkstyle\] \[\w+\] )?(?<path>(?:[A-Za-z]:)?[^\s:]+):(?<line>\d+)(?::\d+)?: (?<message>.+ \[[A-Z]\w+\])$/;
const THROUGH_MAVEN = (0,scan/* startingWithFile */.VR)(String.raw `\w+`, /:\[(?<line>\d+)(?:,\d+)?\] (?<message>\(\w+\) \w+: .+)/);
const CHECK_FAILED = /Checkstyle (?:rule )?violation|Failed during checkstyle|Checkstyle ends with|reported by Checkstyle/i;
const checkstyle = {
    name: 'checkstyle',
    category: 'lint',
    rank: 'error',
    find(lines, levels) {
        if (!lines.some((line) => CHECK_FAILED.test(line)))
            return [];
        const all = [...(0,scan/* diagnostics */.R3)(lines, AUDIT), ...(0,scan/* diagnostics */.R3)(lines, THROUGH_MAVEN)];
        // Without any errors, the build must have been configured to fail on warnings.
        const errors = all.filter(({ from }) => levels[from] === 'error' || lines[from]?.includes('[ERROR]'));
        return errors.length > 0 ? errors : all;
    },
};

;// CONCATENATED MODULE: ./src/diagnose/tools/cmake.ts

const cmake_TITLE = /^\s*CMake Error(?: at (?<path>.+?):(?<line>\d+)(?: \(\w+\))?| in [^:]+)?:(?: (?<message>.+))?$/;
const cmake_END = /^(?!\s|$|Call Stack)/;
const CALLER = /^\s+(?<path>\S+):(?<line>\d+) \(\w+\)$/;
const MISSING = /could not find|not found|By not providing|\brequire[sd]\b/i;
const cmake = {
    name: 'cmake',
    category: 'config',
    rank: 'install',
    find: (lines) => (0,scan/* sections */.V0)(lines, cmake_TITLE, cmake_END).map(({ from, to, body, groups }) => {
        const message = groups.message ?? (0,scan/* messageIn */.v6)(body.filter((line) => !CALLER.test(line) && !line.startsWith('Call Stack')));
        const places = [groups, ...(0,scan/* matches */.cK)(body, CALLER).map((caller) => caller.groups)].flatMap(scan/* placeOf */.$t);
        return { from, to, message, places, ...(MISSING.test(message) && { category: 'dependency' }) };
    }),
};

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
;// CONCATENATED MODULE: ./src/diagnose/tools/coverage.ts


const SHORTFALL = (0,scan/* anyOf */.EB)([
    /^(?:Jest|ERROR): .*(?:threshold .*not met|does not meet .*threshold)/,
    /^FAIL Required test coverage of |^(?:ERROR: )?Coverage failure: total of /,
    /^(?:\[ant:jacocoReport\] )?Rule violated for .* covered ratio is /,
    /^\w+ coverage \([\d.]+%\) is below the expected minimum/,
]);
/** Istanbul's table has a row for each folder, and one, indented further, for each of its files. */
const ISTANBUL_FOLDER = /^ (?<folder>[^\s|]+) +\|(?: +[\d.]+ \|){4}$/;
const ISTANBUL_FILE = /^ {1,2}(?<path>[^\s|]+) +\|(?: +[\d.]+ \|){4} (?:\.\.\.\S*?,)?(?<line>\d+)/;
const COVERAGE_PY_FILE = /^(?<path>\S+\.py)(?: +\d+)+ +[\d.]+% +(?<line>\d+)/;
const NEEDS_EVERY_LINE = /\(100%\)|fail-under=100\b|coverage of 100(?:\.0+)?%/;
/** Missed coverage thresholds in jest, vitest, nyc, c8, coverage.py, JaCoCo and SimpleCov. */
const coverage = {
    name: 'coverage',
    category: 'test',
    rank: 'summary',
    find(lines) {
        const shortfalls = (0,scan/* diagnostics */.R3)(lines, SHORTFALL);
        const gaps = shortfalls.length > 0 ? gapsIn(lines) : [];
        return shortfalls.map((finding) => {
            // Under a lower threshold, nothing shows which of several files caused the shortfall.
            const [gap] = gaps.length === 1 || NEEDS_EVERY_LINE.test(finding.message) ? gaps : [];
            // The measured percentage varies a little between runs, so its decimals are left out.
            return {
                ...finding,
                symptom: finding.message.replace(/(?<=\d)\.\d+/g, ''),
                heading: gap?.from,
                places: gap?.places,
            };
        });
    },
};
/** The table's rows that have uncovered lines, each with the first of those. */
function gapsIn(lines) {
    const folders = (0,scan/* matches */.cK)(lines, ISTANBUL_FOLDER);
    return [...(0,scan/* matches */.cK)(lines, COVERAGE_PY_FILE), ...(0,scan/* matches */.cK)(lines, ISTANBUL_FILE)].map(({ from, groups }) => {
        const folder = lines[from]?.startsWith('  ') ? (0,scan/* nearestAbove */.kq)(folders, from)?.groups.folder : undefined;
        const path = external_node_path_.posix.join(folder ?? '', groups.path ?? '');
        // Istanbul's paths start at a folder that all files share, which may be the checkout's own.
        const root = folders[0]?.groups.folder ?? '';
        const mayBeCheckout = folder !== undefined && folders.every((each) => `${each.groups.folder}/`.startsWith(`${root}/`));
        const speculative = path.includes('...') || (mayBeCheckout && !/^(?:src|lib|app|source)\b/.test(root));
        const paths = mayBeCheckout ? [path, external_node_path_.posix.relative(root, path)] : [path];
        return {
            from,
            places: paths.map((each) => ({ path: each, line: Number(groups.line), partial: true, speculative })),
        };
    });
}

;// CONCATENATED MODULE: ./src/diagnose/tools/ctest.ts



const ctest_RESULT = /^\s*\d+\/\d+ Test +#\d+: (?<test>.+?) \.+(?<outcome>(?:\w[\w ]*)?\*\*\*(?!Skipped|Not Run \(Disabled).*?) +[\d.]+ sec$/;
const ctest_END = /^\s*(?:Start +\d+: |\d+\/\d+ Test +#|\d+% tests passed)/;
const LISTED = /^\s+\d+ - (?<test>.+) \((?<outcome>[^()]+)\)(?: +\S.*)?$/;
const FRAMEWORK = /^\[[ =-]*[A-Z]* *\]|^Note: Google Test|^Running main\(\)/;
/** The location of a failed assertion in Catch2, doctest, Boost.Test, Unity and `assert`. */
const PLACE = /(?:^|: )(?<path>(?:[A-Za-z]:)?[^\s:(]+\.(?:c|cc|cpp|cxx|h|hpp))[:(](?<line>\d+)\)?:(?: (?:FAILED|Failure|(?:fatal )?error|(?:FATAL )?ERROR|.*Assertion)|\w+:FAIL\b)/;
const ctest = {
    name: 'ctest',
    category: 'test',
    rank: 'test',
    find(lines) {
        const results = new Map((0,scan/* sections */.V0)(lines, ctest_RESULT, ctest_END).map((result) => [result.groups.test, result]));
        // CTest's final list is preferred, because it omits tests that passed on a retry.
        const listed = (0,scan/* sections */.V0)(lines, /^The following tests FAILED:/, /^\S|^$/).flatMap(({ from, body }) => (0,scan/* matches */.cK)(body, LISTED).map((entry) => ({
            ...entry,
            from: from + 1 + entry.from,
            to: from + 2 + entry.from,
            body: [],
        })));
        return (listed.length > 0 ? listed : [...results.values()]).map((entry) => {
            const { test = '', outcome = '' } = entry.groups;
            const { from, to, body } = results.get(test) ?? entry;
            const output = body.filter((line) => !FRAMEWORK.test(line));
            const start = output.findIndex((line) => PLACE.test(line));
            // With no failed assertion to start from, the reason is how the test ended and what it printed last.
            const ending = /^\W*Failed$/.test(outcome) ? [] : [outcome.replace('***', '')];
            const closing = output.filter((line) => line.trim() !== '').slice(ending.length - limits/* SHOWN_MESSAGE_LINES */.ut);
            return {
                from,
                to,
                test,
                message: (0,scan/* messageIn */.v6)(start < 0 ? [...ending, ...closing] : output.slice(start)),
                places: [...(0,scan/* placeOf */.$t)((0,scan/* firstMatch */.o4)(body, PLACE)), ...(0,locations_stack/* stackPlaces */.Ly)(body)],
            };
        });
    },
};

;// CONCATENATED MODULE: ./src/diagnose/tools/cucumber-js.ts



const cucumber_js_HEADING = /^(?:(?<failures>Failures)|Warnings):$/;
const SCENARIO = /^\d+\) Scenario: (?<test>.+?)(?: \(attempt \d+\))? # (?<path>\S+):(?<line>\d+)$/;
const cucumber_js_END = /^\S/;
/** The mark of a step that failed or has no definition. */
const FAILED_STEP = /^\s+[✖×?] /;
const LATER_STEP = /^ {3,5}[-✔√] /;
/** The failed test is the scenario. Its steps are listed below it, and the error is below the step that failed. */
const cucumberJs = {
    name: diagnose_tool/* UNKNOWN_RUNNER */.E,
    category: 'test',
    rank: 'test',
    find(lines) {
        const headings = (0,scan/* matches */.cK)(lines, cucumber_js_HEADING);
        return (0,scan/* sections */.V0)(lines, SCENARIO, cucumber_js_END)
            .filter(({ from }) => (0,scan/* nearestAbove */.kq)(headings, from)?.groups.failures)
            .map(({ from, to, body, groups }) => {
            const error = (0,scan/* sections */.V0)(body, FAILED_STEP, LATER_STEP)[0]?.body ?? [];
            const places = [...(0,locations_stack/* stackPlaces */.Ly)(error), ...(0,scan/* placeOf */.$t)(groups)];
            return { from, to, test: groups.test, message: (0,scan/* messageIn */.v6)(error), places };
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
        places: (0,locations_stack/* stackPlaces */.Ly)(body),
    })),
};

;// CONCATENATED MODULE: ./src/diagnose/tools/eslint.ts

const FILE = /^ ?(?<path>(?:[A-Za-z]:)?[^\s:]+\.\w+)$/;
const eslint_ERROR = /^\s*(?<line>\d+):\d+ +(?:error|Error:|✖) +(?<message>\S.*)/;
const WARNING = /^\s*(?:Line (?=\S+: {2})|(?=\S+ +(?:warning|Warning:|⚠) ))(?<line>\d+):\d+(?::| +\S+) +(?<message>\S.*)/;
/** Warnings count when one of these lines says that they failed the step. Create React App prints no severity. */
const WARNINGS_FAIL = /too many warnings|^Max warnings exceeded|^Treating warnings as errors|^\[eslint\]/;
const ONE_LINE = [
    /:(?<line>\d+):\d+: (?<message>.+ \[Error(?:\/\S+)?\])$/,
    /: line (?<line>\d+), col \d+, Error - (?<message>.+)/,
    /\((?<line>\d+),\d+\): error (?<message>[a-z@]\S* : .+)/,
].map((rest) => (0,scan/* startingWithFile */.VR)(String.raw `\w+`, rest));
/**
 * ESLint's formats "unix", "compact", "visualstudio" and "stylish". Next.js, stylelint and yamllint also print the
 * last.
 */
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
/** When the Python interpreter crashes, the test runner cannot name the test, but the stack dump does. */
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
/** The diagnostic format of gcc and clang, which swiftc, kotlinc, gfortran and many linters also use. */
const gcc = {
    name: 'compiler',
    category: 'compile',
    rank: 'error',
    find: (lines) => [
        ...(0,scan/* diagnostics */.R3)(lines, gcc_ERROR).map((finding) => {
            // An error in a system header is located at the file that included it.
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

;// CONCATENATED MODULE: ./src/diagnose/tools/diffs.ts
const MAX_LINES_AFTER_DIFF = 15;
/** Whether the last of `diffs` is at or near the end of the output. */
function endsInDiff(lines, diffs) {
    const last = diffs.at(-1);
    return last !== undefined && lines.length - last.to <= MAX_LINES_AFTER_DIFF;
}
/** The number of the first line that a diff's hunk changes, given that of the hunk's first line. */
function firstChangedLine(start, hunk) {
    const offset = hunk.findIndex((line) => /^[+-]/.test(line));
    return start + Math.max(0, offset);
}

;// CONCATENATED MODULE: ./src/diagnose/tools/git-diff.ts


const git_diff_TITLE = /^diff --git a\/\S+ b\/(?<path>\S+)$/;
const git_diff_END = /^(?![ +\\-]|$|@@ |index |(?:new|old|deleted) (?:file )?mode |similarity |rename |Binary files )/;
const CHANGE = /^[+-](?!\+\+ |-- )/;
/** A step whose output ends in a diff is taken to check that generated or formatted files were committed. */
const gitDiff = {
    name: 'git diff',
    category: 'lint',
    rank: 'pointer',
    find(lines) {
        const diffs = (0,scan/* sections */.V0)(lines, git_diff_TITLE, git_diff_END);
        if (!endsInDiff(lines, diffs))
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
/** Linters that check whole lines, such as gofmt and lll, print no column. */
const WHOLE_LINE = /^(?<path>[^\s:]+\.go):(?<line>\d+): (?<message>.+ \([a-z][a-z\d_]+\))$/;
const VET = /^vet: (?<path>\S+\.go):(?<line>\d+):\d+: (?<message>.+)/;
const LINTER = / \((?:[A-Z]{1,2}\d{4}|[a-z][a-z\d_]+)\)$/;
const MODULE = /missing go\.sum entry|no required module provides|cannot find module/;
/** The Go compiler, vet, staticcheck and golangci-lint, which ends each line with the linter's name. */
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
        places: (0,locations_stack/* stackPlaces */.Ly)(body),
    })),
};

;// CONCATENATED MODULE: ./src/diagnose/tools/go-test.ts


const go_test_FAILED = /^\s*--- FAIL: (?<test>\S+) \(|^=== FAIL: (?<folder>\S+) (?<summarised>\S+) /;
const RUNNING = /^=== (?:RUN|CONT|NAME) +(?<test>\S+)/;
const go_test_END = /^\s*--- (?:PASS|SKIP|FAIL)|^=== |^(?:FAIL|PASS|ok)(?:\s|$)|^DONE \d/;
const PACKAGE = /^FAIL\s+(?<name>\S+)\s+[\d.]+s/;
const SUMMARISED = /^=== FAIL: (?<folder>\S+) /;
const LOGGED = /^\s+(?<file>\S+\.go):(?<line>\d+):(?: (?<message>.*))?$/;
const ERROR_TRACE = /^\s+Error Trace:\s+(?<path>(?:[A-Z]:)?\/\S+):(?<line>\d+)$/;
const TIMED_OUT = /^panic: (?<message>test timed out after .*)/;
const RACE = /^WARNING: DATA RACE$/;
const HOSTED_IMPORT_PATH = /^(?:github\.com|gitlab\.com|bitbucket\.org)\/[^/]+\/[^/]+(?:\/v\d+)?\/(?!v\d+$)(?<folder>.+)/;
const EXAMPLE_OUTPUT = 'got:';
const MAX_FOLDERS = 20;
const MAX_SUBTEST_DEPTH = 20;
const ERROR_WORDS = /\b(?:got|want|expected|error|fail|unexpected|mismatch)/i;
const goTest = {
    name: 'go test',
    category: 'test',
    rank: 'test',
    find(lines) {
        const packages = (0,scan/* matches */.cK)(lines, PACKAGE);
        const summarised = (0,scan/* matches */.cK)(lines, SUMMARISED);
        const packageAt = (at) => {
            const folder = (0,scan/* nearestAbove */.kq)(summarised, at)?.groups.folder;
            return (0,scan/* nearestBelow */.Cv)(packages, at)?.groups.name ?? (folder && importPathOf(folder, packages));
        };
        const races = (0,scan/* sections */.V0)(lines, RACE, /^={18}$/);
        // With -v, a test's messages are printed while it runs, and not below its `--- FAIL` line.
        const running = new Map();
        for (const section of (0,scan/* sections */.V0)(lines, RUNNING, go_test_END).filter(({ body }) => body.length > 0)) {
            running.set(section.groups.test, (running.get(section.groups.test) ?? []).concat(section).slice(-100));
        }
        const failed = (0,scan/* sections */.V0)(lines, go_test_FAILED, go_test_END).map((failure) => {
            const test = failure.groups.test ?? failure.groups.summarised ?? '';
            const importPath = packageAt(failure.from);
            const whileRunning = (0,scan/* nearestAbove */.kq)(running.get(test) ?? [], failure.from);
            const own = failure.body.some(Boolean) ? failure : (whileRunning ?? failure);
            const race = own.body.some((line) => line.includes('race detected')) && (0,scan/* nearestAbove */.kq)(races, own.to);
            const { from, to, body } = race || own;
            const details = race
                ? { message: 'DATA RACE', places: (0,locations_stack/* stackPlaces */.Ly)(body) }
                : detailsIn(body, failure.groups.folder ?? importPath ?? '');
            return { from, to, heading: failure.from, test, scope: { package: importPath }, ...details };
        });
        return [
            ...withoutEmptyParents(failed),
            ...timeouts(lines).map((finding) => ({ ...finding, scope: { package: packageAt(finding.from) } })),
        ];
    },
};
function detailsIn(body, importPath) {
    const panic = body.find((line) => line.startsWith('panic: '));
    if (panic !== undefined)
        return { message: panic, symptom: panic.replace(/ \[recovered.*\]$/, ''), places: (0,locations_stack/* stackPlaces */.Ly)(body) };
    // `t.Log` and `t.Error` print in the same format, so the wording has to tell them apart.
    const logged = (0,scan/* sections */.V0)(body, LOGGED, /^\S/);
    const error = logged.find(isError);
    const entry = error ?? logged.at(-1);
    if (!entry)
        return { message: body[0] === EXAMPLE_OUTPUT ? (0,scan/* messageIn */.v6)(body) : scan/* NO_REASON */.je };
    const { file = '', line } = entry.groups;
    // `t.Error` lets a test go on, so a second error makes it another failure.
    const errors = logged.filter((other) => other === entry || isError(other));
    return {
        message: textOf(entry),
        symptom: errors.map(textOf).join('\n'),
        places: [...(0,scan/* placeOf */.$t)((0,scan/* firstMatch */.o4)(entry.body, ERROR_TRACE)), ...placesIn(importPath, file, Number(line))],
    };
}
function isError({ groups: { message } }) {
    return message === undefined || ERROR_WORDS.test(message);
}
function textOf({ groups: { message = '' }, body }) {
    return (0,scan/* messageIn */.v6)([message, ...body.filter((text) => !/Error Trace:|^\s+\S+\.go:\d+$/.test(text))]);
}
/** Drops the tests that failed only because a subtest did. */
function withoutEmptyParents(failed) {
    const keyOf = ({ scope, test }) => `${scope?.package} ${test}`;
    const parents = new Set(failed.flatMap((finding) => {
        const parts = (finding.test ?? '').split('/').slice(0, MAX_SUBTEST_DEPTH);
        return parts.slice(1).map((_, depth) => keyOf({ ...finding, test: parts.slice(0, depth + 1).join('/') }));
    }));
    return failed.filter((finding) => !parents.has(keyOf(finding)) || ERROR_WORDS.test(finding.places ? finding.message : ''));
}
/** gotestsum's summary names a package by its folder. */
function importPathOf(folder, packages) {
    const names = packages.map(({ groups: { name = '' } }) => name).sort((a, b) => a.length - b.length);
    return (names.find((name) => folder === '.' || `/${name}`.endsWith(`/${folder}`)) ?? (folder === '.' ? undefined : folder));
}
function timeouts(lines) {
    return (0,scan/* sections */.V0)(lines, TIMED_OUT, go_test_END).flatMap(({ from, to, body, groups: { message = '' } }) => {
        const places = (0,locations_stack/* stackPlaces */.Ly)(body).filter(({ path }) => path.endsWith('_test.go'));
        const stuck = (0,scan/* matches */.cK)(body, /^\s+(?<test>(?:Test|Example|Fuzz)\S*) \(\w[\w.]*\)$/).map(({ groups }) => groups.test);
        return (stuck.length > 0 ? stuck : [undefined]).slice(0, 100).map((test) => ({ from, to, test, message, places }));
    });
}
/** Go prints only a file's name. Its folder is a suffix of the import path, but the output does not show which one. */
function placesIn(importPath, file, line) {
    if (/[\\/]/.test(file))
        return [{ path: file, line }];
    const parts = importPath.split('/').slice(0, MAX_FOLDERS);
    const guesses = parts.map((_, from) => ({ path: [...parts.slice(from), file].join('/'), speculative: true }));
    const folder = HOSTED_IMPORT_PATH.exec(importPath)?.groups?.folder ?? '';
    return [...guesses, { path: `./${folder}/${file}` }, { path: file }].map((place) => ({
        ...place,
        line,
        partial: true,
    }));
}

;// CONCATENATED MODULE: ./src/diagnose/tools/googletest.ts

const STARTED = /^\[ RUN {6}\] (?<test>\S+)/;
const googletest_RESULT = /^\[ +(?:OK|FAILED|SKIPPED) +\] /;
const FAILURE = /^(?<path>(?:[A-Za-z]:)?[^:(]+)[:(](?<line>\d+)\)?: (?:Failure$|error: (?<message>.*))/;
const googletest = {
    name: 'googletest',
    category: 'test',
    rank: 'test',
    find: (lines) => (0,scan/* sections */.V0)(lines, STARTED, googletest_RESULT)
        .filter(({ to }) => lines[to]?.startsWith('[  FAILED  ]'))
        .map(({ from, to, body, groups: { test } }) => {
        const [failure] = (0,scan/* sections */.V0)(body, FAILURE, /^$/);
        const message = (0,scan/* messageIn */.v6)(failure ? [failure.groups.message ?? '', ...failure.body] : body);
        return { from, to: to + 1, test, message, places: (0,scan/* placeOf */.$t)(failure?.groups) };
    }),
};

;// CONCATENATED MODULE: ./src/diagnose/tools/gradle-test.ts


const GRADLE_TEST_TASK = /^> Task (?<task>\S*:(?:test(?:\w*Test)?|(?!compile|process|lint|ktlint|checkstyle|pmd|spotbugs|detekt)\w+Test))(?: (?<status>[A-Z-]+))?$/;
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
        const tasks = (0,scan/* matches */.cK)(lines, GRADLE_TEST_TASK);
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
            scope: { package: (0,scan/* nearestAbove */.kq)(tasks, from)?.groups.task },
            message: (0,scan/* messageIn */.v6)(body),
            places: [
                ...(0,locations_stack/* jvmPlaces */.A7)(body, suite),
                ...(0,scan/* placeOf */.$t)((0,scan/* firstMatch */.o4)(body, SHORT_FRAME)).map((place) => ({ ...place, partial: true })),
            ],
        }));
    },
};

;// CONCATENATED MODULE: ./src/diagnose/tools/spotless.ts
const VIOLATIONS = /The following files had format violations:$|Formatting violations found in the following files:$/;
/** Finds the first file that Spotless or Spring's formatter lists in a Maven or Gradle failure report. */
function unformattedIn(report) {
    const at = report.findIndex((line) => VIOLATIONS.test(line));
    const path = at < 0 ? undefined : report[at + 1]?.replace(/^[\s*]+/, '');
    // The path is relative to a module's folder, which is unknown.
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
            places: [...(0,scan/* placeOf */.$t)((0,scan/* firstMatch */.o4)(lines.slice(Math.max(0, from - 3), from), WHERE)), ...unformattedIn(body)],
            category: body.some((line) => UNRESOLVED.test(line)) ? 'dependency' : byTask,
        };
    }),
};
function categoryOfTask(task) {
    return (categoryOfCommand(task.replace(/(?=[A-Z])/g, ' ')) ??
        (/check|verify|validate|health/i.test(task) ? 'lint' : undefined));
}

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
        places: (0,locations_stack/* jvmPlaces */.A7)(body),
    })),
};

;// CONCATENATED MODULE: ./src/diagnose/tools/javac.ts

/** Maven's javadoc plugin prints its exit code before the first error. */
const javac_ERROR = /^\s*(?:Exit code: \d+ - )?(?<path>(?:[A-Za-z]:)?[^\s:]+\.java):(?<line>\d+): error: (?<message>.+)/;
const javac_WARNING = (0,scan/* startingWithFile */.VR)('java', /:(?<line>\d+): warning: (?<message>.+)/);
const javac_WARNINGS_FAIL = /warnings found and -Werror specified/;
const javac_THROUGH_MAVEN = (0,scan/* startingWithFile */.VR)('java', /:\[(?<line>\d+)(?:,\d+)?\] (?!\()(?:error: )?(?<message>.+)/);
/** "cannot find symbol" names the symbol on a later line. */
const SYMBOL = /^\s+symbol: +(?<name>.+)/;
const javac = {
    name: 'javac',
    category: 'compile',
    rank: 'error',
    find(lines, levels) {
        const throughMaven = (0,scan/* diagnostics */.R3)(lines, javac_THROUGH_MAVEN);
        const errors = [...(0,scan/* diagnostics */.R3)(lines, javac_ERROR), ...throughMaven.filter(({ from }) => levels[from] === 'error')];
        const warningsFail = errors.length === 0 && lines.some((line) => javac_WARNINGS_FAIL.test(line));
        return (warningsFail ? [...(0,scan/* diagnostics */.R3)(lines, javac_WARNING), ...throughMaven] : errors).map((finding) => {
            const symbol = (0,scan/* firstMatch */.o4)(lines.slice(finding.from + 1, finding.to), SYMBOL)?.name;
            return symbol === undefined ? finding : { ...finding, symptom: `${finding.message}\n${symbol}` };
        });
    },
};

;// CONCATENATED MODULE: ./src/diagnose/tools/jest.ts


const jest_TITLE = /^\s*● (?!Console$|Validation |Deprecation |Cannot log after)(?<name>\S.*)/;
const JEST_FILE = /^ ?(?<status>FAIL|PASS) +(?:\S+ +)??(?<file>\S+\.[cm]?[jt]sx?)(?: \(.*\))?$/;
const jest_END = /^ ?(?:FAIL|PASS) |^(?:Test Suites:|Summary of all failing|Snapshot Summary|-{5,}\|)|^\s*● |^ {2}console\.\w+(?: |$)/;
/** The formats in which ts-jest, Babel and Node.js locate the error that kept a suite from loading. */
const UNPARSED = [
    /^\s*(?<path>[^\s:]+):(?<line>\d+):\d+ - error/,
    /^\s*SyntaxError: (?<path>(?:[A-Z]:)?[^\s:]+): .* \((?<line>\d+):\d+\)/,
    /^ {4}(?<path>(?:[A-Z]:)?[\\/][^\s:]+):(?<line>\d+)$/,
];
const jest = {
    name: 'jest',
    category: 'test',
    rank: 'test',
    namesMayRepeat: true,
    find(lines) {
        const suites = (0,scan/* matches */.cK)(lines, JEST_FILE);
        if (suites.length === 0 && !lines.some((line) => line.startsWith('Test Suites:')))
            return [];
        return (0,scan/* sections */.V0)(lines, jest_TITLE, jest_END).map(({ from, to, body, groups: { name = '' } }) => {
            const path = (0,scan/* nearestAbove */.kq)(suites, from)?.groups.file;
            // jest prints a page of advice before a syntax error, and the message starts after it.
            const details = body.findIndex((line) => /^ {4}SyntaxError: /.test(line));
            const message = (0,scan/* messageIn */.v6)(body.slice(Math.max(details, 0)));
            const unparsed = UNPARSED.flatMap((pattern) => (0,scan/* placeOf */.$t)((0,scan/* firstMatch */.o4)(body, pattern)));
            const places = [...unparsed, ...(0,locations_stack/* stackPlaces */.Ly)(body), ...(0,scan/* placeOf */.$t)({ path })];
            const failure = name === 'Test suite failed to run'
                ? (0,scan/* failedToLoad */.Dz)(path ?? name, message)
                : { test: name, message, scope: { file: path } };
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

// EXTERNAL MODULE: ./src/diagnose/locations/mentions.ts
var mentions = __webpack_require__(81196);
// EXTERNAL MODULE: ./src/diagnose/remarks.ts
var remarks = __webpack_require__(71437);
;// CONCATENATED MODULE: ./src/diagnose/tools/marked-test.ts





const MARK_BEFORE = String.raw `(?:[✖✗✘×✕❌⨯]\uFE0F?|\[ {0,2}(?:FAIL(?:ED)?|-|[Ff]ail(?:ed)?) {0,2}\]:?|FAIL(?:ED|URE|! +:)?(?::| in)?|Failure:|(?:Failure|Error) (?:→|->)|==> X|not ok|\d{1,4}\)(?: (?:Failed|Error) :)?)`;
const MARK_AFTER = String.raw `(?:\[FAIL(?:ED)?\]|\| FAIL \||\*failed\*|(?:\.\.\. ?|: ?)?FAIL(?:ED)?(?: \(\w+\))?|\.\. ?failed)`;
const DURATION = String.raw `(?: \(failed\)|:? {1,80}[([]?[\d.]+ ?m?s[)\]]?(?: \([\d.|ms]+\))?)?`;
const marked_test_TITLE = new RegExp(String.raw `^ {0,16}(?:${MARK_BEFORE} {1,4}(?<after>\S.*?)|(?<before>\S.*?)[ .]${MARK_AFTER})${DURATION}$`);
const marked_test_TOTALS = (0,scan/* anyOf */.EB)([
    /\b\d+ (?:tests?|specs?|examples?|scenarios?|assertions?|checks?|passed|passing|failed|failing|failures?)\b/,
    /^\W{0,8}(?:Total|Passed|Failed|Failures|Tests?(?: run)?): {1,8}\d/,
], 'i');
const SOME_FAILED = /\b[1-9]\d* (?:\w+ )?fail|\bfail(?:ed|ures?):? {1,8}[1-9]|\btests? failed/i;
const marked_test_END = (0,scan/* anyOf */.EB)([marked_test_TOTALS, /^\s*(?:[✓✔√✅]|\[? ?(?:PASS(?:ED)?|OK|ok)\b)|^-{5,}\||^npm |^Finished in |^\s*(?:Finished:|=== TEST )/], 'i');
const marked_test_ASSERTION = /assert|\bexpect|\bactual\b|\bgot\b|\bcheck failed| != /i;
/** Matches build status lines that use the same marks as failed tests. */
const NOT_A_TEST = /^(?:BUILD|> Task |Build (?:failed|completed))|\b\d+ (?:problems?|errors?)\b|^[^\p{L}]*$/u;
const LABEL = /^\s*(?:Message|Stack(?: Trace)?):$|^=+$/;
const marked_test_MAX_REPORT_LINES = 60;
const LINES_ABOVE = 12;
/** A test's own file, which some runners put before its name. */
const OWN_FILE = /^\S+\/\S+\.\w+: (?=\S)/;
/**
 * The fallback for unknown test runners, which mark a failed test, and print a message and a place beside the mark.
 */
const markedTest = {
    name: diagnose_tool/* UNKNOWN_RUNNER */.E,
    category: 'test',
    rank: 'marked',
    find(lines) {
        const reports = (0,scan/* sections */.V0)(lines, marked_test_TITLE, marked_test_END).filter(({ from }) => !marked_test_TOTALS.test(lines[from] ?? ''));
        const hasFailureCount = reports.length > 0 && lines.some((line) => SOME_FAILED.test(line));
        const aboveOf = ({ from }, index) => reportIn(lines.slice(Math.max(reports[index - 1]?.from ?? -1, from - LINES_ABOVE) + 1, from));
        // What stands between two marks may be either test's, so the first mark decides for all.
        const reportsComeFirst = reports
            .slice(0, 1)
            .some((first) => aboveOf(first, 0).length > 0 && !startsWithPlace(first));
        return reports.flatMap((report, index) => {
            const finding = marked_test_findingOf(report, reportsComeFirst ? aboveOf(report, index) : []);
            // Scripts use the same marks for their own stages, so a mark counts only with two more signs of a test.
            const signs = [hasFailureCount, marked_test_ASSERTION.test(finding.message), Boolean(finding.places?.length)];
            return signs.filter(Boolean).length >= 2 && !NOT_A_TEST.test(finding.test ?? '') ? [finding] : [];
        });
    },
};
function marked_test_findingOf({ from, body, groups: { before, after = '' } }, above) {
    const title = (before ?? after).replace(/^(["'])(.*)\1$/, '$2').replace(/(?<![ .:])[ .:]+$/, '');
    const near = body.slice(0, marked_test_MAX_REPORT_LINES);
    // The report ends with its stack trace, unless it starts with one.
    const lastFrame = near.findLastIndex(locations_stack/* isFrame */.qt);
    const below = lastFrame > 0 ? near.slice(0, lastFrame + 1) : near;
    // A place alone above the mark leaves the message to the lines below it.
    const isWhole = above.length > 1 || /\p{L}/u.test((0,mentions/* mentionIn */.M_)(above[0] ?? '')?.after ?? '');
    const report = isWhole ? above : below;
    const places = (0,locations_stack/* anyPlaces */.d6)([...above, ...(isWhole ? [] : below), title]);
    return {
        from: from - above.length,
        to: from + 1 + (isWhole ? 0 : below.length),
        test: nameIn(title, body),
        message: (0,scan/* messageIn */.v6)(report.filter((line) => !LABEL.test(line)).map((line) => line.replace(/^# /, ''))),
        scope: { file: (0,scan/* testFileAmong */.Xl)(places) },
        places,
    };
}
/** A runner that prints as it goes has a test's failed assertions right before its mark. They start with their place. */
function reportIn(earlier) {
    const paragraph = earlier.slice(earlier.findLastIndex((line) => line.trim() === '' || marked_test_END.test(line)) + 1);
    const start = paragraph.findIndex((line) => !(0,locations_stack/* isFrame */.qt)(line) && /^\W*$/.test((0,mentions/* mentionIn */.M_)(line)?.before ?? 'none'));
    return start < 0 || paragraph.some((line) => remarks/* WARNING */.Nz.test(line)) ? [] : paragraph.slice(start);
}
/** Whether the text right below a mark has a place, before another test's report could start. */
function startsWithPlace({ body }) {
    const end = body.findIndex((line) => line.trim() === '' || /^\W*$/.test((0,mentions/* mentionIn */.M_)(line)?.before ?? 'none'));
    return (0,locations_stack/* anyPlaces */.d6)(body.slice(0, end < 0 ? marked_test_MAX_REPORT_LINES : end)).length > 0;
}
/** A title may hold more than the test's name, or only its place. */
function nameIn(title, [next = '']) {
    const { before = title, after = '' } = (0,mentions/* mentionIn */.M_)(title) ?? {};
    if (before === '' && after === '')
        return next.trim();
    const name = after === ')' && before.endsWith(' (') ? before.slice(0, -2) : title;
    return name
        .replace(OWN_FILE, '')
        .replace(/ {2}[\d.]+m?s .*/, '')
        .replace(/^\((.*)\)$/, '$1');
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
        const places = [...(0,scan/* placeOf */.$t)(groups), ...(0,locations_stack/* stackPlaces */.Ly)(body)];
        return groups ? [{ from: from + 1, to, test: groups.test, message: (0,scan/* messageIn */.v6)(body), places }] : [];
    }),
};

;// CONCATENATED MODULE: ./src/diagnose/tools/mocha.ts


const FAILURE_COUNT = /^\s*\d+ failing$/;
const mocha_TITLE = /^ {1,4}\d+\)(?: (?<name>.*))?$/;
const mocha_END = /^(?:-{5,}\||={5,}|npm |error Command)|^\s*\d+ passing/;
const mocha_MAX_TITLE_LINES = 12;
const mocha = {
    name: 'mocha',
    category: 'test',
    rank: 'test',
    namesMayRepeat: true,
    find(lines) {
        // mocha uses the same numbers in its progress list, so only titles below the "N failing" line count.
        const counts = (0,scan/* matches */.cK)(lines, FAILURE_COUNT);
        return (0,scan/* sections */.V0)(lines, mocha_TITLE, mocha_END).flatMap(({ from, to, body, groups: { name = '' } }) => {
            const title = [name, ...body.slice(0, mocha_MAX_TITLE_LINES)];
            const last = title.findIndex((line) => line.endsWith(':'));
            if (last < 0 || !(0,scan/* nearestAbove */.kq)(counts, from) || title.slice(0, last).some((line) => /[✓✔]/.test(line)))
                return [];
            const test = title
                .slice(0, last + 1)
                .map((line) => line.trim())
                .filter(Boolean)
                .join(' ')
                .slice(0, -1);
            const report = body.slice(last);
            const timedOutIn = (0,scan/* placeOf */.$t)((0,scan/* firstMatch */.o4)(report, /Timeout of \d+ms exceeded.* \((?<path>[^()]+)\)$/));
            // mocha does not name a test's file, but it calls the test's function on a `Context`.
            const declared = (0,locations_stack/* stackPlaces */.Ly)(report.filter((line) => /^\s+at (?:async )?Context\./.test(line))).at(-1);
            const end = from + 2 + body.findLastIndex(locations_stack/* isFrame */.qt);
            return [
                {
                    from,
                    to: end > from + 1 ? end : to,
                    ...(last > 0 && { heading: from + last }),
                    test,
                    scope: { file: declared?.path },
                    message: (0,scan/* messageIn */.v6)(report),
                    places: [...(0,locations_stack/* stackPlaces */.Ly)(report), ...timedOutIn],
                },
            ];
        });
    },
};

;// CONCATENATED MODULE: ./src/diagnose/tools/msbuild.ts

const msbuild_ERROR = /^\s*(?<path>\S[^(]*(?:\(x86\)[^(]*)?)\((?<line>\d+)(?:,\d+){0,3}\) ?: (?:fatal |catastrophic )?error ?(?<message>(?:[A-Z]+\d+)?: .+?)(?: \[[^[\]]+\])?$/;
const UNPLACED = /^\s*(?:[A-Za-z]:)?[^:]+ : (?:fatal )?error (?<message>(?:LNK|NU|CS|NETSDK|MSB1)\d+: .+?)(?: \[[^[\]]+\])?$/;
/** These MSBuild errors only say that a command of the build failed, so they are ignored. */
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

const mypy_ERROR = (0,scan/* startingWithFile */.VR)('pyi?', /:(?<line>\d+)(?::\d+){0,3}: error:(?: |$)(?<message>.*)/);
const ENDS_WITH_CODE = /(?:^| )\[[a-z-]+\]$/;
const NOT_WRAPPED = /^\s|^$|: (?:error|note):/;
const MAX_WRAPPED_LINES = 8;
const mypy = {
    name: 'mypy',
    category: 'typecheck',
    rank: 'error',
    find: (lines) => (0,scan/* diagnostics */.R3)(lines, mypy_ERROR).map((finding) => {
        // With `--pretty`, a message is wrapped, and ends with its error code.
        const below = lines.slice(finding.from + 1, finding.from + 1 + MAX_WRAPPED_LINES);
        const last = ENDS_WITH_CODE.test(finding.message) ? -1 : below.findIndex((line) => ENDS_WITH_CODE.test(line));
        const rest = below.slice(0, last + 1);
        if (rest.length === 0 || rest.some((line) => NOT_WRAPPED.test(line)))
            return finding;
        return { ...finding, to: finding.from + 1 + rest.length, message: [finding.message, ...rest].join(' ').trim() };
    }),
};

// EXTERNAL MODULE: ./src/diagnose/normalise.ts
var normalise = __webpack_require__(93670);
;// CONCATENATED MODULE: ./src/diagnose/results/suites.ts

/** Node.js 18 and node-tap report each file as a suite. */
const TEST_FILE = /^\S+\.[cm]?[jt]s$/;
const MAX_DEPTH = 20;
/**
 * For a reporter that indents tests below their suites, returns the suites around the test on a line. `heading`
 * matches a suite's line, and has the group `name`.
 */
function suitesIn(lines, heading) {
    let open = [];
    const openAt = lines.map((line) => {
        const name = heading.exec(line)?.groups?.name;
        if (name === undefined)
            return open;
        const indent = indentOf(line);
        open = [...open.filter((suite) => suite.indent < indent).slice(0, MAX_DEPTH), { indent, name }];
        return open;
    });
    return (at) => {
        const around = (openAt[at] ?? []).filter(({ indent, name }) => indent < indentOf(lines[at] ?? '') && !TEST_FILE.test(name));
        return (0,normalise/* normaliseName */.G)(around.map(({ name }) => name).join(' › '));
    };
}
function indentOf(line) {
    return line.length - line.trimStart().length;
}

;// CONCATENATED MODULE: ./src/diagnose/tools/tap.ts



const SUBTEST = /^\s*# Subtest: (?<name>.+)/;
const NOT_OK = /^\s*not ok \d+ (?:- )?(?<name>(?:[^#\\]|\\.)*?)(?: # time=.*)?$/;
const tap_END = /^\s*(?:ok \d|1\.\.\d|# (?:Subtest|tests))/;
/** Only node:test writes this key in the YAML block of a failed test. */
const NODE_TEST_KEY = /^\s*failureType: /;
/** Without `--verbose`, prove hides the `not ok` lines and shows only these comments of Perl's test modules. */
const PERL_TITLE = /^\s*# +Failed test (?:'(?<name>.*)'|(?<unnamed>\S.*?)\.?)$/;
const PERL_END = /^(?!\s*#)|^\s*# Looks like /;
const NOT_A_MESSAGE = /^\s*(?:---$|duration_ms:|# \((?:in|from) |# +Failed test )/;
/** The Test Anything Protocol, as bats, prove, node-tap and others print it. node:test has its own parser. */
const tap = {
    name: 'tap',
    category: 'test',
    rank: 'test',
    find: (lines) => [
        ...failuresIn(lines),
        ...(0,scan/* sections */.V0)(lines, PERL_TITLE, PERL_END).map((report) => tap_findingOf(report, report.groups.name ?? report.groups.unnamed ?? '')),
    ],
};
function failuresIn(lines) {
    const reports = tapFailures(lines).filter((report) => !isFromNodeTest(report));
    if (reports.length === 0)
        return [];
    const suiteAt = suitesIn(lines, SUBTEST);
    const depthOf = (report) => lines[report?.from ?? -1]?.indexOf('not ok') ?? 0;
    // A subtest's failure is repeated by each test around it.
    return reports
        .filter((report, at) => depthOf(reports[at - 1]) <= depthOf(report))
        .map((report) => {
        const finding = tap_findingOf(report, tapTestName(report));
        const suites = suiteAt(report.from).split(' › ');
        const name = suites.pop();
        if (!name)
            return TEST_FILE.test(finding.test ?? '')
                ? { ...finding, ...(0,scan/* failedToLoad */.Dz)(finding.test ?? '', finding.message) }
                : finding;
        // Within a subtest, each line is an assertion, and its title is the reason.
        const message = [finding.test, finding.message].filter((text) => text !== scan/* NO_REASON */.je).join('\n');
        return { ...finding, test: name, message, scope: { ...finding.scope, suite: suites.join(' › ') } };
    });
}
function tap_findingOf({ from, to, body }, test) {
    const places = (0,locations_stack/* anyPlaces */.d6)([...withFramePrefixes(body), test]);
    return { from, to, test, scope: { file: (0,scan/* testFileAmong */.Xl)(places) }, message: tapMessage(body), places };
}
function tapFailures(lines) {
    return (0,scan/* sections */.V0)(lines, NOT_OK, tap_END).map((report, at, all) => {
        if (report.body[0]?.trim() !== '---')
            return report;
        // A YAML block ends with `...` at its own depth, however long the values before its stack are.
        const rest = lines.slice(report.from + 1, all[at + 1]?.from);
        const length = rest.indexOf(report.body[0].replace('---', '...'));
        return length > 0 ? { ...report, to: report.from + 1 + length, body: rest.slice(0, length) } : report;
    });
}
function isFromNodeTest({ body }) {
    return body.some((line) => NODE_TEST_KEY.test(line));
}
function tapTestName({ groups: { name = '' } }) {
    return name.replace(/\\([#\\])/g, '$1');
}
/** Stack traces in TAP have no "at" before a frame. This adds it, so that the frames are recognised. */
function withFramePrefixes(body) {
    return body.map((line) => line.replace(/^\s+(?=(?:file:|\/)\S+$)/, '  at '));
}
/** Reads the `error`, `message` or `diff` key of a failed test's YAML block, or else the comments below the test. */
function tapMessage(body) {
    const at = body.findIndex((line) => /^\s*(?:error|message|diff): /.test(line));
    const value = body[at]?.replace(/^\s*\w+: /, '');
    if (value === undefined) {
        return (0,scan/* messageIn */.v6)(body.filter((line) => !NOT_A_MESSAGE.test(line)).map((line) => line.replace(/^\s*#/, '')));
    }
    if (!/^[|>][-+]?$/.test(value))
        return value.replace(/^(['"])(.*)\1$/, '$2');
    const rest = body.slice(at + 1);
    const end = rest.findIndex((line) => /^\s*(?:code|name|stack|at):(?: |$)/.test(line));
    return (0,scan/* messageIn */.v6)(end < 0 ? rest : rest.slice(0, end));
}

;// CONCATENATED MODULE: ./src/diagnose/tools/node-test.ts




const NODE_SUITE = /^\s*(?:# Subtest:|▶) (?<name>.+?)(?: \([\d.]+ms\))?$/;
const SPEC_TITLE = /^\s*✖ (?<name>.+) \([\d.]+ms\)$/;
const SPEC_END = /^\s*[✔▶ℹ﹣⚠] |^test at |^✖ failing tests:/;
const DECLARED_AT = /^(?:test at |\s*location: ')(?<path>.+):(?<line>\d+):\d+'?$/;
const FAILED_THROUGH_ANOTHER_TEST = /subtestsFailed|subtests? failed|cancelledByParent|did not finish before its parent/;
/** The spec reporter starts a message with this, and TAP does not. */
const ERROR_TYPE = /^\w*(?:Error|Exception)(?: \[\w+\])?: /;
const LINES_OF_CRASH = 40;
/** The default reporter is TAP or spec, by Node.js version. A test's name omits its suites, to match in both. */
const nodeTest = {
    name: 'node:test',
    category: 'test',
    rank: 'test',
    namesMayRepeat: true,
    find(lines) {
        const recap = lines.indexOf('✖ failing tests:');
        const spec = (0,scan/* sections */.V0)(lines, SPEC_TITLE, SPEC_END).filter(({ from, body }) => from > recap && body.some((line) => /^\s+\S/.test(line)));
        const reports = [
            ...tapFailures(lines)
                .filter(isFromNodeTest)
                .map((report) => ({ report, message: tapMessage(report.body) })),
            ...spec.map((report) => ({ report, message: (0,scan/* messageIn */.v6)(report.body) })),
        ].filter(({ report }) => !report.body.slice(0, 8).some((line) => FAILED_THROUGH_ANOTHER_TEST.test(line)));
        if (reports.length === 0)
            return [];
        const suiteAt = suitesIn(lines, NODE_SUITE);
        // The recap omits suites. The list above it has them, and the same line with the same duration.
        const listedAt = new Map(lines.slice(0, Math.max(recap, 0)).map((line, at) => [line.trim(), at]));
        return reports.map(({ report, message }) => {
            const at = recap < 0 ? report.from : listedAt.get(lines[report.from]?.trim() ?? '');
            return TEST_FILE.test(tapTestName(report))
                ? crashOf(report, message, lines)
                : node_test_findingOf(report, message, lines[report.from - 1] ?? '', at === undefined ? undefined : suiteAt(at));
        });
    },
};
function node_test_findingOf(report, message, lineAbove, suite) {
    const { from, to, body } = report;
    const declared = (0,scan/* placeOf */.$t)((0,scan/* firstMatch */.o4)([lineAbove, ...body], DECLARED_AT));
    const frames = (0,locations_stack/* stackPlaces */.Ly)(withFramePrefixes(body));
    // The spec reporter gives the file from the working directory, and a frame gives it in full, as TAP does.
    const file = declared[0] && (frames.find(({ path }) => path.endsWith(`/${declared[0]?.path}`)) ?? declared[0]).path;
    return {
        from,
        to,
        test: tapTestName(report),
        scope: { file: file ?? (0,scan/* testFileAmong */.Xl)(frames), suite },
        message,
        symptom: message.replace(ERROR_TYPE, '').replace(/^'(.*)'$/, '$1'),
        places: [...frames, ...declared, ...(0,locations_stack/* anyPlaces */.d6)(body)],
    };
}
/** A test file that crashed is reported under its absolute or relative path, and its error is printed above that. */
function crashOf(report, message, lines) {
    const { from, to } = report;
    const path = tapTestName(report);
    // The spec reporter prints the error above the file's line in the list, and not in the recap.
    const end = lines.indexOf(lines[from] ?? '');
    const start = Math.max(0, end - LINES_OF_CRASH);
    const above = lines.slice(start, end).map((line) => line.replace(/^# /, ''));
    const thrown = above.findLastIndex((line) => /^\w*Error\b/.test(line));
    return {
        ...(0,scan/* failedToLoad */.Dz)(path, above[thrown] ?? message),
        test: path.split(/[\\/]/).at(-1),
        from: thrown < 0 ? from : start + thrown,
        to: thrown < 0 || end === from ? to : end + 1,
        places: [...(0,locations_stack/* stackPlaces */.Ly)(thrown < 0 ? [] : above.slice(thrown)), { path }],
    };
}

;// CONCATENATED MODULE: ./src/diagnose/tools/node.ts


const node_THROWN = /^(?:.{0,80}?[\s[])??(?<message>\w{0,40}(?:Error|Exception)(?: \[\w+\])?: .*)/;
const THROWN_AT = /^(?<path>(?:file:\/\/|[A-Za-z]:)?[\\/][^\s:]+):(?<line>\d+)$/;
const LINES_OF_SOURCE = 5;
const node = {
    name: 'node',
    category: 'other',
    rank: 'crash',
    find: (lines) => (lines.some((line) => /^\s+at /.test(line)) ? (0,scan/* sections */.V0)(lines, node_THROWN, /^Node\.js v|^npm /) : []).flatMap(({ from, body, groups }) => {
        const start = body.slice(0, 20).findIndex((line) => /^\s+at .*:\d+:\d+\)?(?: \{)?$/.test(line));
        if (start < 0)
            return [];
        const message = (0,scan/* messageIn */.v6)([groups.message ?? '', ...body.slice(0, start)]);
        const after = body.findIndex((line, at) => at > start && !(0,locations_stack/* isFrame */.qt)(line));
        const stack = after < 0 ? body : body.slice(0, after);
        // For a syntax error, Node.js prints the file above the message and not in the stack trace.
        const source = (0,scan/* placeOf */.$t)((0,scan/* firstMatch */.o4)(lines.slice(Math.max(0, from - LINES_OF_SOURCE), from), THROWN_AT));
        return [{ from, to: from + 1 + stack.length, message, places: [...source, ...(0,locations_stack/* stackPlaces */.Ly)(stack)] }];
    }),
};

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
        return { from, to, message, symptom: `${code} ${message}` };
    }),
};

;// CONCATENATED MODULE: ./src/diagnose/tools/other-compilers.ts

/** These patterns count only on lines that sbt or Maven marks as errors. */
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
/** Compilers whose errors can be recognised by one pattern each. */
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
    /^(?:==\d+==)?(?:ERROR|WARNING): (?<message>(?!Leak)\w+Sanitizer: [a-zA-Z -]+?)(?: on | \(|:|$)/,
    /^(?<path>[^\s:]+):(?<line>\d+):\d+: (?<message>runtime error: .+)/, // UndefinedBehaviorSanitizer
];
const other_crashes_END = /^(?!\s+\S|#\d|Stack trace:|(?:READ|WRITE) of size|==\d+==)/;
/** LeakSanitizer leaves a blank line between its title and the first stack trace. */
const LEAKS = /^==\d+==ERROR: (?<message>LeakSanitizer: detected memory leaks)/;
const NATIVE_FRAME = /^\s*#\d+ (?:0x[\da-f]+ in )?(?<caller>[A-Za-z_][\w:~]*)/;
const RUNTIME = /^(?:_|operator$|(?:[mc]|re)alloc$)/;
const MAX_CALLERS = 2;
/** Uncaught errors and crashes that can be recognised by one pattern each. */
const otherCrashes = {
    name: 'program',
    category: 'other',
    rank: 'crash',
    find: (lines) => [...(0,scan/* sections */.V0)(lines, LEAKS, /^SUMMARY: /), ...TITLES.flatMap((title) => (0,scan/* sections */.V0)(lines, title, other_crashes_END))].map(({ from, to, body, groups }) => {
        const message = groups.message ?? '';
        // A sanitizer's message names only the kind of fault, so the functions that led to it are part of the symptom.
        const callers = (0,scan/* matches */.cK)(body, NATIVE_FRAME).flatMap(({ groups: { caller = '' } }) => RUNTIME.test(caller) ? [] : caller);
        const symptom = [message, ...callers.slice(0, MAX_CALLERS)].join('\n');
        return { from, to, message, symptom, places: [...(0,scan/* placeOf */.$t)(groups), ...(0,locations_stack/* stackPlaces */.Ly)(body)] };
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
/** The error format of oxlint and other tools that use the miette library. */
const MIETTE = /^ {2}[×x] (?<message>\S.*)/;
const SHELLCHECK = /^In (?<path>\S+) line (?<line>\d+):$/;
/** Linters whose errors can be recognised by one or two patterns each. */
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
    ],
};
/** Reads reports that have the message in their title and the location on a later line, or the other way round. */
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
    /^error: '(?<test>[^']*test\.[^']+)' failed: ?(?<message>.+)?/, // Zig
    /^(?<path>\S+)\((?<line>\d+)\): (?:fatal )?error: in "(?<test>[^"]+)": (?<message>.+)/, // Boost.Test
    /^(?<path>[^\s:]+):(?<line>\d+):(?<test>\w+):FAIL(?:: ?(?<message>.+))?$/, // Unity
    /^(?<path>[^\s:]+):(?<line>\d+):[FE]:[^:]+:(?<test>\w+):\d+: (?<message>.+)/, // Check
    /^(?<test>\S.*): (?:Test Failed|Error During Test) at (?<path>\S+\.jl):(?<line>\d+)$/, // Julia
    /^(?:[─-]+ )?(?:\d+\. )?(?:Failure|Error) \('?(?<path>[^\s':]+\.[Rr]):(?<line>\d+):\d+'?\): (?<test>.+?)(?: [─-]+)?$/, // testthat
];
const other_runners_END = /^$|^\s*(?:\(pass\)|[✓✔]|PASS|Test Case )/;
/** Some runners leave a blank line between the message and its place. */
const LINES_TO_PLACE = 6;
/** Test runners whose failures can be recognised by one pattern each. */
const otherRunners = {
    name: diagnose_tool/* UNKNOWN_RUNNER */.E,
    category: 'test',
    rank: 'test',
    find: (lines) => other_runners_TITLES.flatMap((title) => (0,scan/* sections */.V0)(lines, title, other_runners_END)).map(({ from, to, body, groups }) => ({
        from,
        to,
        test: groups.test,
        scope: { file: (0,scan/* testFileAmong */.Xl)((0,scan/* placeOf */.$t)(groups)) },
        message: groups.message ?? (0,scan/* messageIn */.v6)(body),
        places: [...(0,scan/* placeOf */.$t)(groups), ...(0,locations_stack/* anyPlaces */.d6)(body), ...(0,locations_stack/* anyPlaces */.d6)(continuation(lines, to))],
    })),
};
function continuation(lines, from) {
    const following = lines.slice(from, from + LINES_TO_PLACE);
    const end = following.findIndex((line) => line !== '' && (other_runners_END.test(line) || other_runners_TITLES.some((title) => title.test(line))));
    return following.slice(0, end < 0 ? undefined : end);
}

;// CONCATENATED MODULE: ./src/diagnose/tools/phpstan.ts

const phpstan_FILE = /^ +Line +(?<path>\S+\.php)\b/;
const ROW = /^ {2}:?(?<line>\d+) {2,}(?<message>\S.*)/;
const PSALM = /^ERROR: \w+ - (?<path>\S+\.php):(?<line>\d+):\d+ - (?<message>.+)/;
/** PHPStan and Psalm. PHPStan's paths are relative to the common folder of the analysed files. */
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
        // The list of available versions changes with every release, so the symptom omits it.
        ...(0,scan/* diagnostics */.R3)(lines, pip_ERROR, /^\s*(?:ERROR: |\[notice\])/).map((finding) => ({
            ...finding,
            symptom: finding.message.replace(/ \(from versions: .*/, ''),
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
const playwright_TOTALS = /^ {2}\d+ (?<outcome>failed|flaky|passed|skipped|interrupted|did not run)\b/;
const playwright = {
    name: 'playwright',
    category: 'test',
    rank: 'test',
    find(lines) {
        const totals = (0,scan/* matches */.cK)(lines, playwright_TOTALS);
        // A flaky test passed on a retry, and did not fail the run.
        const flaky = (0,scan/* matches */.cK)(lines, playwright_LISTED).filter(({ from }) => (0,scan/* nearestAbove */.kq)(totals, from)?.groups.outcome === 'flaky');
        const passed = new Set(flaky.map(({ groups: { project, path, line } }) => [project, path, line].join()));
        return (0,scan/* sections */.V0)(lines, playwright_TITLE, playwright_TOTALS)
            .filter(({ groups: { project, path, line } }) => !passed.has([project, path, line].join()))
            .map(({ from, to, body, groups: { project = '', path = '', line = '', name = '' } }) => ({
            from,
            to,
            test: `${project}${path} › ${name}`,
            message: (0,scan/* messageIn */.v6)(body),
            places: [...(0,locations_stack/* stackPlaces */.Ly)(body), { path, line: Number(line), partial: true }],
        }));
    },
};

;// CONCATENATED MODULE: ./src/diagnose/tools/pnpm.ts

const pnpm_ERROR = /^\s*(?:\[|Error: )?(?<message>ERR_PNPM_(?!RECURSIVE_(?:RUN|EXEC)_FIRST_FAIL|NO_SCRIPT)\w+.*)/;
const pnpm_REASON = /^ +╰─▶ (?<reason>.+)/;
const pnpm = {
    name: 'pnpm',
    category: 'dependency',
    rank: 'install',
    find: (lines) => (0,scan/* sections */.V0)(lines, pnpm_ERROR, /^Progress: /).map(({ from, to, body, groups: { message = '' } }) => ({
        from,
        to,
        // Newer versions print the code alone, and the reason below it.
        message: message.includes(' ') ? message : `${message} ${(0,scan/* firstMatch */.o4)(body, pnpm_REASON)?.reason ?? ''}`.trim(),
    })),
};

;// CONCATENATED MODULE: ./src/diagnose/tools/poetry.ts

const STALE_LOCK_FILE = /^(?:Error: )?(?<message>pyproject\.toml changed significantly since poetry\.lock.*)/;
const UNSOLVABLE = /^\s*(?<message>(?:Because|So, because) .*, version solving failed\.)$/;
/** Dart's pub has the same solver and wording, but not these lines. */
const PROGRESS = /^(?:Updating dependencies|Installing dependencies from lock file)$/;
const poetry = {
    name: 'poetry',
    category: 'dependency',
    rank: 'install',
    find: (lines) => [
        ...(0,scan/* diagnostics */.R3)(lines, STALE_LOCK_FILE),
        ...((0,scan/* firstMatch */.o4)(lines, PROGRESS) ? (0,scan/* diagnostics */.R3)(lines, UNSOLVABLE) : []),
    ],
};

;// CONCATENATED MODULE: ./src/diagnose/tools/pre-commit.ts

const FAILED_HOOK = /^(?<message>[^.].{0,80}?)\.{3,100}Failed$/;
const pre_commit_END = /\.{3}(?:\(no files to check\))?(?:Passed|Skipped)$|^diff --git /;
const CHANGED = /^(?:diff --git a\/\S+ b\/|Fixing |reformatted )(?<path>\S+)$/;
const pre_commit_PLACE = /^(?<path>[^\s:]+\.\w+):(?<line>\d+):/;
/** This has a low rank, so a failed hook is reported only when no other parser recognises its output. */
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


const prettier_CHECK_FAILED = /^Code style issues (?:were )?found in/;
const LISTS = /\bprettier\b[^&|;\n]* (?:-l|--list-different)\b/;
const prettier_FILE = /^(?<path>\S+\.\w+)$/;
const prettier_UNPARSED = /^(?<path>\S+\.\w+): (?<message>SyntaxError: .* \((?<line>\d+):\d+\))$/;
const prettier = {
    name: 'prettier',
    category: 'lint',
    rank: 'error',
    find(lines, levels, command) {
        const checkFailedAt = lines.findLastIndex((line) => prettier_CHECK_FAILED.test(line));
        const checked = (0,scan/* matches */.cK)(lines, prettier_FILE).filter(({ from }) => from < checkFailedAt && levels[from] === 'warning');
        return [
            ...(checkFailedAt < 0 ? listedFiles(lines, command) : checked).map(({ from, groups }) => ({
                from,
                to: from + 1,
                heading: checkFailedAt < 0 ? undefined : checkFailedAt,
                message: 'Code style issues found',
                places: (0,scan/* placeOf */.$t)(groups),
            })),
            ...(0,scan/* diagnostics */.R3)(lines, prettier_UNPARSED),
        ];
    },
};
/** `prettier -l` prints nothing but the files. A package manager prints the command of the script that it runs. */
function listedFiles(lines, command) {
    const announcedAt = lines.findLastIndex((line) => /^[>$] /.test(line) && LISTS.test(line));
    if (announcedAt < 0 && !LISTS.test(command))
        return [];
    const lastOutput = lines.findLastIndex((line) => line !== '' && !(0,error_lines/* isBoilerplate */.Mj)(line));
    const start = lines.slice(0, lastOutput + 1).findLastIndex((line) => !prettier_FILE.test(line));
    return (0,scan/* matches */.cK)(lines, prettier_FILE).filter(({ from }) => from > Math.max(start, announcedAt) && from <= lastOutput);
}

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

;// CONCATENATED MODULE: ./src/diagnose/tools/pytest-assertion.ts
const FULL_DIFF = 'Full diff:';
const pytest_assertion_WHERE = /^\+ +(?:where|and) /;
/** The lines that say how two values differ, at any verbosity. */
const DIFFERENCE = /^(?:[-+] |At index \d+ diff|(?:Left|Right) contains |Extra items in |\{.*\} != \{)/;
/** Such an assertion shows its values only in the "where" lines below it. */
const BARE = /^assert (?:not )?(?:True|False|None)$/;
/** Separates what pytest says about a failed assertion at any verbosity from what it says only at some. */
function symptomOf(message) {
    const lines = message.replace(/^AssertionError: (?=assert )/, '').split('\n');
    const at = lines.findIndex((line) => line.startsWith('assert '));
    const assertion = lines[at];
    if (assertion === undefined)
        return {};
    const fullDiffAt = lines.includes(FULL_DIFF) ? lines.indexOf(FULL_DIFF) : lines.length;
    const below = lines.slice(at + 1, fullDiffAt);
    // The order of a dictionary's differing items changes with the interpreter's hash seed.
    const differences = below.filter((line) => DIFFERENCE.test(line) && !pytest_assertion_WHERE.test(line)).sort();
    const where = BARE.test(assertion) ? below.filter((line) => pytest_assertion_WHERE.test(line)).slice(0, 1) : [];
    // The assertion's own line abbreviates long values, unless pytest is very verbose.
    const values = differences.length > 0 ? differences : [assertion, ...where];
    const diff = lines.slice(fullDiffAt).filter((line) => /^[-+] /.test(line) && !pytest_assertion_WHERE.test(line));
    return { symptom: [...lines.slice(0, at), ...values].join('\n'), diff: diff.join('\n') || undefined };
}

;// CONCATENATED MODULE: ./src/diagnose/tools/pytest.ts




const START = /^=+ (?:FAILURES|ERRORS|short test summary info) =+$|^Test session starts \(/;
/** A test's title stands between underscores, or between horizontal bars with pytest-sugar. */
const pytest_TITLE = /^[_―]+ (?!_ )(?:ERROR (?:at \w+ of|(?<collecting>collecting)) |\[doctest\] )?(?<name>\S.*?) [_―]+$/;
/** Coverage plugins and tox also print headings between underscores, and those are not tests. */
const BANNER = /^(?:coverage: |summary$)/;
const pytest_END = /^={3,} |^-{3,} (?:Captured|generated|coverage)|^ \S+ [✓⨯s]|^Results \(/;
const ID = String.raw `(?<id>[^\s:[]+(?:::[^\s[]+(?:\[.*?\])?)?)`;
const LISTINGS = [
    String.raw `^(?:FAILED|ERROR)(?: \[[\d.]+s\])? ${ID}(?: - (?<message>.*))?$`,
    String.raw `^${ID} (?:FAILED|ERROR)(?: +\[ *\d+(?:%|/\d+)\])?$`,
    String.raw `^(?:\[gw\d+\] )?(?:\[ *\d+%\] )?(?:FAILED|ERROR) ${ID}$`,
].map((source) => new RegExp(source));
const pytest_FRAME = /^(?<path>(?:[A-Za-z]:)?[^\s:]+\.\w+):(?<line>\d+)(?::(?: in \S+| \w+)?)?$/;
/** The single line that `--tb=line` prints for a failure. */
const pytest_ONE_LINE = /^(?<path>(?:[A-Za-z]:)?[^\s:]+\.py):(?<line>\d+): (?<message>.+)/;
const CONFTEST = /^\w+ while loading conftest '(?:.*[\\/])?(?<name>[^\\/]+)'\.$/;
const EXPLANATION = /^E(?: |$)/;
/** A doctest's report numbers the lines up to the example that failed, and then says what went wrong. */
const DOCTEST_PROMPT = /^\d{3,} +(?=>>> )/;
const WORKER_CRASH = /^worker '\w+' crashed while running /;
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
        const named = (0,collections/* distinctBy */.ey)(listed, ({ groups: { id = '' } }) => id).map((entry) => {
            const { id = '' } = entry.groups;
            // Tests in different files can share a title.
            const candidates = byTitle.get(titleFor(id)) ?? [];
            const report = candidates.find(({ body }) => body.some((line) => line.startsWith(fileOf(id)))) ?? candidates[0];
            return report ? pytest_findingOf(report, id) : findingFromSummary(entry, oneLiners);
        });
        const claimed = new Set(listed.map(({ groups: { id = '' } }) => titleFor(id)));
        // When one of xdist's workers crashes, the report has the file's title, and the summary has the test.
        const isListedCrash = ({ body }) => listed.length > 0 && body.some((line) => WORKER_CRASH.test(line));
        const unlisted = reports.filter((report) => !claimed.has(titleOf(report)) && !isListedCrash(report));
        const unloaded = (0,scan/* sections */.V0)(lines, CONFTEST, /^$/).map((report) => ({
            ...report,
            groups: { ...report.groups, collecting: 'conftest' },
        }));
        return [...named, ...[...unlisted, ...unloaded].map((report) => pytest_findingOf(report, idFor(report)))];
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
/** Builds the id of a test that the summary omits, as it does with `-rs`. Only the outermost frame names its file. */
function idFor(report) {
    const file = framesOf(report.body)[0]?.path.replaceAll('\\', '/') ?? '';
    const isTestFile = !report.groups.collecting && /^(?:\w[\w.-]*\/)*(?:test\w*|\w+_test)\.py$/.test(file);
    const title = titleOf(report);
    return isTestFile ? `${file}::${title.replace(/^[^[]*/, (path) => path.replaceAll('.', '::'))}` : title;
}
function findingFromSummary({ from, groups: { id = '', message } }, oneLiners) {
    // pytest cuts the summary's messages to the terminal's width, so only their start can be matched.
    const start = message?.replace(/\.\.\.$/, '');
    const alike = oneLiners.filter(({ groups }) => start !== undefined && groups.message?.startsWith(start));
    const own = alike.find(({ groups }) => groups.path?.replaceAll('\\', '/').endsWith(fileOf(id))) ?? alike[0];
    const reason = own?.groups.message ?? message ?? scan/* NO_REASON */.je;
    const places = [...(0,scan/* placeOf */.$t)(own?.groups), { path: fileOf(id) }];
    return {
        from,
        to: from + 1,
        heading: own?.from,
        ...testOf(id, reason),
        ...symptomOf(reason),
        places,
    };
}
function pytest_findingOf({ from, to, body, groups }, test) {
    const explained = body.findLastIndex((line, at) => EXPLANATION.test(line) && !EXPLANATION.test(body[at - 1] ?? ''));
    const explanation = body
        .slice(explained)
        .filter((line) => EXPLANATION.test(line))
        .map((line) => line.slice(1));
    const raised = explanation.findIndex((line) => /^ {3}\w*Error: /.test(line));
    const native = body.findLast((line) => /^[\w.]+(?:Error|Exception)\b|^Expected\b/.test(line));
    const message = explained < 0 ? (doctestMessage(body) ?? native ?? (0,scan/* messageIn */.v6)(body)) : pytest_textOf(explanation.slice(Math.max(raised, 0)));
    const places = [...(0,locations_stack/* stackPlaces */.Ly)(explanation), ...framesOf(body).reverse(), ...(0,locations_stack/* stackPlaces */.Ly)(body)];
    const statement = body.findLast((line) => line.startsWith('> '))?.slice(1);
    const failure = groups.collecting ? (0,scan/* failedToLoad */.Dz)(test, message) : testOf(test, message);
    return { from, to, places, statement, ...failure, ...symptomOf(message) };
}
/** The failed example and its result, without the prose above it. Undefined if the report is not a doctest's. */
function doctestMessage(body) {
    const example = body.findLastIndex((line) => DOCTEST_PROMPT.test(line));
    const end = body.findLastIndex((line) => pytest_FRAME.test(line));
    if (example < 0 || end < example)
        return undefined;
    const lines = body.slice(example, end).map((line) => line.replace(/^\d{3,} +(?=>>> |\.\.\. )/, ''));
    return pytest_textOf(lines.filter((line) => !line.startsWith('Traceback ')));
}
function testOf(id, message) {
    const file = fileOf(id);
    if (id === file)
        return id.endsWith('.py') ? (0,scan/* failedToLoad */.Dz)(id, message) : { test: id, message };
    return { test: id, message, name: id.slice(file.length + '::'.length), scope: { file } };
}
/** `messageIn` for pytest's own explanations, in which a blank line ends nothing. */
function pytest_textOf(explanation) {
    return (0,scan/* messageIn */.v6)(explanation.filter((line) => line.trim() !== ''));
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
            const statement = raisingStatement(lines.slice(from, end));
            found.push({
                from,
                to: Math.min(end + 2, lines.length),
                message: RAISED.test(raised) ? raised : '',
                // An exception without a message, such as `AssertionError`, is identified by the statement that raised it.
                symptom: raised.includes(': ') ? raised : `${raised} ${statement ?? ''}`,
                statement,
                places: (0,locations_stack/* stackPlaces */.Ly)(lines.slice(from, end)),
            });
        }
        return found.filter(({ message }) => message !== '');
    },
};
/** The source line that a traceback quotes below its last frame. */
function raisingStatement(traceback) {
    const last = traceback.findLastIndex((line) => python_FRAME.test(line));
    const quoted = last < 0 ? undefined : traceback[last + 1];
    return quoted?.startsWith('    ') ? quoted : undefined;
}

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
            scope: { file: (0,scan/* testFileAmong */.Xl)((0,locations_stack/* anyPlaces */.d6)(body)) },
            message: (0,scan/* messageIn */.v6)(body),
            places: (0,locations_stack/* anyPlaces */.d6)(body),
        }));
        const unloaded = (0,scan/* sections */.V0)(lines, LOAD_ERROR, rspec_HEADING).map(({ from, to, body, groups: { file = '' } }) => ({
            from,
            to,
            places: (0,locations_stack/* anyPlaces */.d6)(body),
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
    find: (lines, levels, command) => [
        ...(0,scan/* sections */.V0)(lines, ruff_TITLE, /^$/).flatMap(({ from, to, body, groups: { message = '' } }) => {
            const places = (0,scan/* placeOf */.$t)((0,scan/* firstMatch */.o4)(body.slice(0, 1), ruff_PLACE));
            return places.length > 0 ? [{ from, to, message, places }] : [];
        }),
        ...(0,scan/* listedUnder */.MM)(lines, GROUP, GROUPED),
        ...(0,scan/* diagnostics */.R3)(lines, UNFORMATTED),
        // ruff's concise format is the same as flake8's. Only its "Found N errors" line tells them apart.
        ...(lines.some((line) => /^Found \d+ errors?\b(?! in)/.test(line)) ? flake8.find(lines, levels, command) : []),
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
    find: (lines) => (0,scan/* sections */.V0)(lines, DIFF, /^[^ +-]/).map(({ from, to, body, groups: { path = '', line } }) => ({
        from,
        to,
        message: 'Not formatted',
        places: [{ path, line: firstChangedLine(Number(line), body) }],
    })),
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
        // Tests under "Flakes:" passed on a retry.
        const flakes = (0,scan/* sections */.V0)(lines, /^Flakes:/, surefire_END).flatMap(({ body }) => (0,scan/* matches */.cK)(body, FLAKE));
        const passed = new Set(flakes.map(({ groups }) => groups.name));
        const reported = (0,scan/* sections */.V0)(lines, surefire_TITLE, surefire_END).flatMap(({ from, to, body, groups: { name = '' } }) => {
            const { name: running, failed } = (0,scan/* nearestAbove */.kq)(classes, from)?.groups ?? {};
            const test = qualified(name, failed ?? running);
            const plain = test.replace(/[([{].*/, '');
            const owner = plain === failed ? plain : plain.slice(0, plain.lastIndexOf('.'));
            const places = (0,locations_stack/* jvmPlaces */.A7)(body, owner);
            return passed.has(plain) ? [] : [{ from, to, test, scope: { package: owner }, message: (0,scan/* messageIn */.v6)(body), places }];
        });
        return reported.length > 0 ? reported : findingsFromSummary(lines);
    },
};
/** Reads Surefire's summary, which is the only output when the test reports are written to files. */
function findingsFromSummary(lines) {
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
/**
 * Depending on its version, Surefire prints `method(Class)`, `Class.method` or `method`. This returns `Class.method`.
 */
function qualified(name, className) {
    const { method, owner } = /^(?<method>[^.(]+)\((?<owner>(?:\w+\.)+[\w$]+)\)$/.exec(name)?.groups ?? {};
    if (method && owner)
        return `${owner}.${method}`;
    return className === undefined || /^\w+\./.test(name) ? name : `${className}.${name}`;
}

;// CONCATENATED MODULE: ./src/diagnose/tools/test-unit.ts

const test_unit_RULE = /^={20,}$/;
const test_unit_TITLE = /^(?:Failure|Error): (?<test>\S.*?\([A-Z][^()]*\))(?:: (?<message>.*))?$/;
const test_unit_FRAME = /^(?<path>\S+\.rb):(?<line>\d+):in /;
const test_unit_SOURCE = /^ +(?:=> +)?\d+:(?: |$)/;
/** Ruby's test-unit prints each failure between two rules, with the message below the stack trace and the source. */
const testUnit = {
    name: 'test-unit',
    category: 'test',
    rank: 'test',
    find: (lines) => (0,scan/* sections */.V0)(lines, test_unit_TITLE, test_unit_RULE)
        .filter(({ from }) => test_unit_RULE.test(lines[from - 1] ?? ''))
        .map(({ from, to, body, groups: { test, message = '' } }) => ({
        from,
        to,
        test,
        message: (0,scan/* messageIn */.v6)([message, ...body.filter((line) => !test_unit_FRAME.test(line) && !test_unit_SOURCE.test(line))]),
        places: (0,scan/* matches */.cK)(body, test_unit_FRAME).flatMap(({ groups }) => (0,scan/* placeOf */.$t)(groups)),
    })),
};

;// CONCATENATED MODULE: ./src/diagnose/tools/tsc.ts

const EXTENSIONS = '[cm]?[jt]sx?|vue|svelte|astro|json';
const PLAIN = (0,scan/* startingWithFile */.VR)(EXTENSIONS, /\((?<line>\d+),\d+\): error (?<message>TS\d+: .+)/);
/** The `--pretty` format. Angular adds a prefix to it, and has its own `NG` codes. */
const PRETTY = /^\s*(?:Error: |ERROR in )?(?<path>(?:[A-Za-z]:)?[^\s:]+):(?<line>\d+):\d+ - error (?<message>(?:TS|NG)\d+: .+)/;
const GLOBAL = /^error (?<message>TS\d+: .+)/;
/** Next.js and svelte-check print the location on one line and the error on the next. */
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

;// CONCATENATED MODULE: ./src/diagnose/tools/unified-diff.ts


const NEW_FILE = /^\+\+\+ (?:b\/|new\/)?(?<path>[^\s:]+)/;
const unified_diff_END = /^(?![ +\\-]|$|@@ )|^--- /;
const HUNK = /^@@ -(?<line>\d+)/;
/** A formatter's check, such as `gofmt -d` or `shfmt -d`, ends in the diff that it would apply. */
const unifiedDiff = {
    name: 'diff',
    category: 'lint',
    rank: 'pointer',
    find(lines, _, command) {
        const isFormatter = /fmt\b|format/i.test(command) || lines.some((line) => /^--- \S+\.orig\b/.test(line));
        const isOfGit = lines.some((line) => line.startsWith('diff --git '));
        const diffs = isFormatter && !isOfGit ? (0,scan/* sections */.V0)(lines, NEW_FILE, unified_diff_END) : [];
        if (!endsInDiff(lines, diffs))
            return [];
        return diffs.map(({ from, to, body, groups: { path = '' } }) => {
            const start = Number(HUNK.exec(body[0] ?? '')?.groups?.line);
            return {
                from,
                to,
                message: 'Not formatted',
                places: [{ path, line: firstChangedLine(start, body.slice(1)) || undefined }],
                highlights: [from, ...(0,scan/* matches */.cK)(body, /^[+-]/).map((change) => from + 1 + change.from)],
            };
        });
    },
};

;// CONCATENATED MODULE: ./src/diagnose/tools/unittest.ts



const unittest_TITLE = /^(?:FAIL|ERROR|UNEXPECTED SUCCESS)(?: \[[\d.]+s\])?: (?<name>\S+) \((?<owner>[\w.]+)\)/;
/** nose's test names can be any text, so a title counts only below a line of `=` signs. */
const FREE_TITLE = /^(?:FAIL|ERROR): (?!\S+ \([\w.]+\))(?<described>\S.*)/;
const unittest_RULE = /^={70}$/;
const unittest_END = /^={20,}$|^Ran \d+ tests? in /;
const unittest = {
    name: 'unittest',
    category: 'test',
    rank: 'test',
    namesMayRepeat: true,
    find: (lines) => [
        ...(0,scan/* sections */.V0)(lines, unittest_TITLE, unittest_END),
        ...(0,scan/* sections */.V0)(lines, FREE_TITLE, unittest_END).filter(({ from }) => unittest_RULE.test(lines[from - 1] ?? '')),
    ].map(({ from, to, body, groups: { name = '', owner = '', described } }) => {
        const lastFrame = body.findLastIndex(locations_stack/* isFrame */.qt);
        const raised = body.findIndex((line, at) => at > lastFrame && /^\w/.test(line));
        const message = (0,scan/* messageIn */.v6)(body.slice(Math.max(raised, 0)).filter((line) => !/^-{20,}$/.test(line)));
        // Since Python 3.11, the name in brackets already ends with the method.
        const test = described ?? (owner.endsWith(`.${name}`) ? owner : `${owner}.${name}`);
        const isUnloaded = owner.includes('._FailedTest');
        // A subtest's parameters follow its name.
        const parameters = /^\S+ \S+ \(\S+\)( [[(].*)/.exec(lines[from] ?? '')?.[1] ?? '';
        return {
            from,
            to,
            test: isUnloaded ? name : test + parameters,
            name: isUnloaded ? name : test,
            message,
            symptom: `${parameters} ${message}`,
            statement: raisingStatement(body),
            places: (0,locations_stack/* stackPlaces */.Ly)(body),
        };
    }),
};

;// CONCATENATED MODULE: ./src/diagnose/tools/unknown-tool.ts





/** The step survived whatever it printed before its closing lines, unless that was marked as an error. */
const unknown_tool_CLOSING_LINES = 60;
/** A title, an excerpt of the source, and the place fit into this many lines. */
const REPORT_LINES = 10;
/** Perl's warnings look like its errors, so only those at the very end count. */
const PERL_CLOSING_LINES = 5;
const SEVERITY = /^\W{0,8}(?:\[?(?:error|fatal|fail(?:ed|ure)?|warn(?:ing)?|info|note)\]?|[a-z][\w.-]*:|File|In|[EWF]:)?\W{0,8}$/i;
const unknown_tool_TITLE = /^\W{0,8}(?:\w+ )?\[?(?:error|fatal|\w*(?:Error|Exception))\b(?!s| count)|^\s*[×✖✘✗] /i;
const WARNING_TITLE = /^\W{0,8}warning\b/i;
const SERIOUS = /error|\bFAILED\b|not found|denied|No such file|unbound variable|^\*\*\* /i;
const HARMLESS = /^\W*(?:note|debug|hint|help)\b|^\w+Warning\b|^in (?:main chunk|function|[<`'])|^required from|^In instantiation/i;
const WARNS = /^\W*(?:warn|info\b|W:)/i;
/** What may stand before the place that a title refers to: an arrow, a box's corner, or a word such as "at". */
const POINTS = /^[^\p{L}\d]*(?:(?:at|on|in|from|file|location|source):? )?[^\p{L}\d]*$/iu;
const QUOTED = /^\s*\d+ ?[|│]/;
/** A row below a file's name: `3:1 …`, `H006 3:1 …`, `L3 …`, `line 3: …`, or a quoted line such as `3 | …`. */
const unknown_tool_ROW = /^\s*(?:(?:[A-Z]\w{0,9} |\W )?(?<line>\d+):\d+\b|(?:L|[Ll]ine):? *(?<spelled>\d+)\b|(?<quoted>\d+) \|)/;
/** The fallback for a tool that has no parser. It knows the few layouts in which tools say where an error is. */
const unknownTool = {
    name: 'output',
    category: 'other',
    rank: 'pointer',
    find(lines, levels, command) {
        const start = Math.max(0, lines.length - unknown_tool_CLOSING_LINES);
        const closing = lines.slice(start);
        const runsChecker = ['lint', 'typecheck'].includes(categoryOfCommand(command) ?? '');
        const isChecker = runsChecker || closing.some(remarks/* isClosingRemark */._c);
        const hasTitle = closing.some((text) => isTitle(text, false));
        const read = (isStrict) => lines.flatMap((_, at) => at >= start || levels[at] === 'error'
            ? (reportAt(at, { lines, levels, isStrict, isChecker, hasTitle }) ?? [])
            : []);
        const errors = read(false);
        // A checker that fails without an error has failed on its warnings.
        const isStrict = (0,remarks/* warningsAreFatal */.Gi)(closing.slice(-REPORT_LINES), command) || (runsChecker && !hasTitle);
        const found = errors.length === 0 && isStrict ? read(true) : errors;
        // A line that names a place for the title above it is no report of its own.
        const reports = found.filter(({ from }, index) => from >= (found[index - 1]?.to ?? 0));
        const laterLines = lines.slice((reports.at(-1)?.to ?? 0) + REPORT_LINES);
        return laterLines.some((text) => isTitle(text, false)) ? [] : reports;
    },
};
function reportAt(at, output) {
    const text = output.lines[at] ?? '';
    if ((0,error_lines/* isBoilerplate */.Mj)(text) || (output.levels[at] === 'warning' && !output.isStrict))
        return undefined;
    const mention = (0,mentions/* mentionIn */.M_)(text);
    if (mention)
        return SEVERITY.test(mention.before) ? placeFirst(at, mention, output) : placeWithin(at, mention, output);
    return isTitle(text, output.isStrict) ? placeBelow(at, output) : rowOfFile(at, output);
}
/** `file:3:1: message`. */
function placeFirst(at, { place, before, after, isExplicit }, output) {
    const { lines, levels, isStrict, isChecker, hasTitle } = output;
    const { message, ...range } = messageBeside(at, after.replace(/^["']?[\s:,|-]*/, ''), output);
    if (message === '' || HARMLESS.test(message) || HARMLESS.test(before))
        return undefined;
    if (!isStrict && [before, message].some((text) => WARNS.test(text)))
        return undefined;
    // An interpreter puts its own name before the error that ends a script.
    const isFinalError = lines.length - at <= REPORT_LINES && (/^\S+: $/.test(before) || (before === '' && !hasTitle));
    const isError = levels[at] === 'error' || SERIOUS.test(before + message) || (isFinalError && /^:|:$/.test(after));
    if (!isError && !isExplicit && !(isChecker && before === ''))
        return undefined;
    const mayBeLogged = /\w/.test(before) && !isExplicit && !after.startsWith(':');
    return { ...range, message, places: [mayBeLogged ? { ...place, speculative: true } : place] };
}
/** A place with no words of its own has its message on the next line, below an excerpt of the source, or above it. */
function messageBeside(at, own, { lines, isChecker }) {
    const isProse = (text = '') => /^\W*\p{L}.* \S/u.test(text) && !(0,mentions/* mentionIn */.M_)(text);
    const next = lines[at + 1]?.trim() ?? '';
    if (own.endsWith(':') || own === '') {
        const title = lines.slice(at + 1, at + REPORT_LINES).findIndex((text) => isTitle(text, false) || (0,mentions/* mentionIn */.M_)(text));
        const below = lines[at + 1 + title] ?? '';
        if (/^\p{L}/u.test(next) && !(0,mentions/* mentionIn */.M_)(next))
            return { from: at, to: at + 2, message: `${own} ${next}`.trim() };
        if (title > 0 && QUOTED.test(next) && isProse(below))
            return { from: at, to: at + title + 2, message: below.trim() };
    }
    const above = lines[at - 1] ?? '';
    const isBelowMessage = isChecker && !own.includes(' ') && isProse(above) && !(0,remarks/* isClosingRemark */._c)(above);
    return isBelowMessage
        ? { from: at - 1, to: at + 1, message: above.replace(/^[\s┃│|]+/, '') }
        : { from: at, to: at + 1, message: own };
}
/** `Error: message in file on line 3`. */
function placeWithin(at, { place, before, after, isExplicit }, output) {
    const text = output.lines[at] ?? '';
    const isPerl = / at $/.test(before) && /\.(?:p[lm]|t)$/.test(place.path);
    if (isPerl && output.lines.length - at <= PERL_CLOSING_LINES) {
        return { from: at, to: at + 1, message: before.replace(/ at $/, ''), places: [place] };
    }
    // A checker's table may have the place in its last column.
    const isRow = output.isChecker && isExplicit && after === '' && /\S {2,}$/.test(before) && !(0,locations_stack/* isFrame */.qt)(text);
    if (output.levels[at] !== 'error' && !isTitle(text, output.isStrict) && !isRow)
        return undefined;
    // A program's log names the program's own source, which need not be the repository's.
    return { from: at, to: at + 1, message: text.trim(), places: [isExplicit ? place : { ...place, speculative: true }] };
}
/** A title, and a few lines below it the place, perhaps after a blank line or an excerpt of the source. */
function placeBelow(at, { lines, isStrict }) {
    for (let below = at + 1; below <= at + REPORT_LINES && !isTitle(lines[below] ?? '', isStrict); below++) {
        const mention = (0,mentions/* mentionIn */.M_)(lines[below] ?? '');
        if (!mention || !POINTS.test(mention.before))
            continue;
        // A line with a place and a message of its own is a whole report.
        if (mention.before.trim() === '' && /^:? \S/.test(mention.after))
            return undefined;
        const message = (lines[at] ?? '').replace(/^[\s│|]+/, '');
        return { from: at, to: below + 1, message, places: [asPointedTo(mention)] };
    }
    return undefined;
}
/** A numbered row, in a list that starts with its file's name. */
function rowOfFile(at, { lines, isStrict, isChecker }) {
    const text = lines[at] ?? '';
    const row = isChecker ? unknown_tool_ROW.exec(text) : null;
    const { line, spelled, quoted } = row?.groups ?? {};
    if (!row || (!isStrict && /^\W*(?:warning|info)\b/i.test(text.slice(row[0].length))))
        return undefined;
    const start = Math.max(0, at - unknown_tool_CLOSING_LINES);
    const heading = start + lines.slice(start, at).findLastIndex((above) => (0,mentions/* fileAloneIn */.tK)(above) !== undefined);
    const file = heading < start ? undefined : (0,mentions/* fileAloneIn */.tK)(lines[heading] ?? '');
    // Of the quoted lines, only the first right below the name is known to be at fault.
    if (!file || (quoted !== undefined && heading !== at - 1))
        return undefined;
    const explanation = /^\s*\^+ (\S.*)/.exec(lines[at + 1] ?? '')?.[1];
    const message = explanation ?? text.trim();
    return { from: at, to: at + 1, heading, message, places: [{ ...file, line: Number(line ?? spelled ?? quoted) }] };
}
function isTitle(text, isStrict) {
    return (unknown_tool_TITLE.test(text) || (isStrict && WARNING_TITLE.test(text))) && !(0,remarks/* isClosingRemark */._c)(text) && !(0,error_lines/* isBoilerplate */.Mj)(text);
}
/** A stack trace of a tool that was built elsewhere has relative paths too, and they are not the repository's. */
function asPointedTo({ place, before, isExplicit }) {
    const isRelativeFrame = /\bat $/.test(before) && !/^(?:file:|\/|[A-Z]:)/.test(place.path);
    return isRelativeFrame || !isExplicit ? { ...place, speculative: true } : place;
}

;// CONCATENATED MODULE: ./src/diagnose/tools/uv.ts

const uv_ERROR = /^\s*(?:×|error:) (?<message>(?:No solution found|Failed to (?:build|download|fetch|prepare|install)|The lockfile at|Distribution `|No interpreter found).*)/;
const uv = {
    name: 'uv',
    category: 'dependency',
    rank: 'install',
    find: (lines) => (0,scan/* sections */.V0)(lines, uv_ERROR, /^\S/).map(({ from, to, body, groups }) => {
        const message = (0,scan/* messageIn */.v6)([groups.message ?? '', ...body]);
        return { from, to, message };
    }),
};

;// CONCATENATED MODULE: ./src/diagnose/tools/vitest.ts


const vitest_TITLE = /^ ?FAIL +(?:\|[^|]+\| +|[\w@/:()-]+ {2})?(?<file>\S+\.\w+)(?<name> > .+| \[ .+ \])$/;
const UNHANDLED = /^⎯+ (?:Unhandled Rejection|Uncaught Exception|Unhandled Error) ⎯+$/;
const MAX_SHARED_LINES = 200;
const vitest_END = /^⎯{4}|^ Test Files /;
const vitest = {
    name: 'vitest',
    category: 'test',
    rank: 'test',
    namesMayRepeat: true,
    find(lines) {
        const reports = (0,scan/* sections */.V0)(lines, vitest_TITLE, vitest_END);
        const explained = reports.filter(({ body }) => body.length > 0);
        const tests = reports.map(({ from, to, groups: { file = '', name = '' } }) => {
            // Vitest lists tests that failed with the same error together, above that error.
            const { body = [], to: end = to } = (0,scan/* nearestBelow */.Cv)(explained, from - 1) ?? {};
            const own = to === end ? body : body.slice(0, MAX_SHARED_LINES);
            const message = (0,scan/* messageIn */.v6)(own);
            const failure = name.startsWith(' > ')
                ? { test: file + name, name: name.slice(' > '.length), scope: { file }, message }
                : (0,scan/* failedToLoad */.Dz)(file, message);
            return { from, to: end, places: [...(0,locations_stack/* stackPlaces */.Ly)(own), { path: file }], ...failure };
        });
        const unhandled = (0,scan/* sections */.V0)(lines, UNHANDLED, vitest_END).map(({ from, to, body }) => ({
            from,
            to,
            message: (0,scan/* messageIn */.v6)(body),
            places: (0,locations_stack/* stackPlaces */.Ly)(body),
        }));
        return tests.length > 0 ? tests : unhandled;
    },
};

;// CONCATENATED MODULE: ./src/diagnose/tools/yarn.ts

const CLASSIC = /^error (?<message>(?:Couldn't find|An unexpected error|Your lockfile|\S+: (?:The engine|Request failed|Integrity check)).*)/;
const MODERN = /^➤ (?<message>YN00(?:01|09|16|18|27|28|35|41|56|82): (?!(?:│ )?(?:[+-]|$)).*)/;
const yarn = {
    name: 'yarn',
    category: 'dependency',
    rank: 'install',
    find: (lines) => [...(0,scan/* diagnostics */.R3)(lines, CLASSIC), ...(0,scan/* diagnostics */.R3)(lines, MODERN)].map((finding) => ({
        ...finding,
        message: finding.message.replace(': │ ', ': '),
    })),
};

;// CONCATENATED MODULE: ./src/diagnose/tools/index.ts











































































/** When two parsers recognise the same line, the earlier one wins. */
const TOOLS = [
    pytest,
    unittest,
    doctest,
    jest,
    vitest,
    mocha,
    ava,
    bun,
    nodeTest,
    tap,
    playwright,
    ginkgo,
    goTest,
    cargoTest,
    nextest,
    surefire,
    gradleTest,
    googletest,
    catch2,
    ctest,
    dotnetTest,
    rspec,
    minitest,
    testUnit,
    phpunit,
    cucumberJs,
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
    biome,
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
    poetry,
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
    unifiedDiff,
    unknownTool,
];

;// CONCATENATED MODULE: ./src/diagnose/findings.ts




/** A program that prints this many lines after a stack trace has handled the exception. */
const MAX_LINES_AFTER_CRASH = 100;
/** Compiler errors rank above failed tests only if the build says that it failed. Otherwise they may be harmless. */
const BUILD_BROKEN = /\[(?:build|setup) failed\]$|^error: could not compile|^COMPILATION ERROR|^> Compilation (?:failed|error)/;
/** Runs every tool parser on the output, and keeps the findings of the best rank. */
function findingsIn(lines, command) {
    const texts = lines.map(({ text }) => text);
    const levels = lines.map(({ level }) => level);
    const ofRank = (rank) => TOOLS.filter((tool) => tool.rank === rank)
        .flatMap((tool) => tool.find(texts, levels, command).map((finding) => ({
        ...finding,
        tool: tool.name,
        rank,
        category: finding.category ?? tool.category,
        message: finding.message.split('\n', limits/* SHOWN_MESSAGE_LINES */.ut).join('\n'),
        wholeMessage: finding.message,
        namesMayRepeat: tool.namesMayRepeat,
    })))
        .sort((a, b) => a.from - b.from);
    const tests = ofRank('test');
    const errors = outsideTests(tests, ofRank('error'), lines.length);
    if (tests.length + errors.length > 0) {
        const isBuildBroken = texts.some((text) => BUILD_BROKEN.test(text));
        return isBuildBroken ? [...errors, ...tests] : [...tests, ...errors];
    }
    for (const rank of diagnose_tool/* RANKS */.G.slice(diagnose_tool/* RANKS */.G.indexOf('install'))) {
        const all = ofRank(rank);
        const found = rank === 'crash' ? all.filter(({ to }) => lines.length - to < MAX_LINES_AFTER_CRASH).reverse() : all;
        if (found.length > 0)
            return rank === 'summary' ? withPlaceOf(ofRank('pointer'), found) : found;
    }
    return [];
}
/** A build tool's summary says which task failed. Only the output of that task's own tool says where. */
function withPlaceOf([pointer], summaries) {
    const lacksPlace = ({ category, places = [] }) => places.length === 0 && ['lint', 'typecheck', 'compile', 'other'].includes(category);
    const [summary, ...others] = summaries;
    if (!summary || others.length > 0 || !lacksPlace(summary) || !pointer?.places?.[0]?.line)
        return [...summaries];
    return [{ ...summary, places: pointer.places, heading: pointer.from }];
}
/** Drops the errors that lie inside a failed test's report: they are that test's own output. */
function outsideTests(tests, errors, lineCount) {
    const isInTest = (0,scan/* coveredBy */.UJ)(tests, lineCount);
    const unclaimed = errors.filter(({ from }) => !isInTest(from));
    // When two parsers recognise the same line, the one that comes first in `TOOLS` wins.
    return unclaimed.filter(({ from }, index) => from !== unclaimed[index - 1]?.from);
}

// EXTERNAL MODULE: ./src/diagnose/signals.ts
var signals = __webpack_require__(31549);
// EXTERNAL MODULE: ./src/diagnose/text-identity.ts
var text_identity = __webpack_require__(71544);
;// CONCATENATED MODULE: ./src/diagnose/headline.ts





const CANDIDATES = 5;
const headline_CLOSING_LINES = 3;
/** A line further above the closing remark than this is as likely to be about something that the step survived. */
const NEAR_LINES = 60;
/** How a shell reports that a signal killed a program. */
const SHELL_REPORT = /: line \d+: +\d+ [A-Z]/;
/** The message for a failure that no parser recognised. `errorLines` are indexes, best first. */
function headlineOf(lines, errorLines, exitCode) {
    const error = lines[reasonAmong(lines, errorLines) ?? -1]?.text.trim();
    const signal = (0,signals/* faultSignalOf */.q)(exitCode);
    if (signal === undefined) {
        const printed = lines.map(({ text }) => text.trim()).filter(Boolean);
        return error ?? printed.findLast((text) => !(0,error_lines/* isBoilerplate */.Mj)(text)) ?? printed.at(-1);
    }
    // A program that is killed prints no error, so its last lines are about something that went well.
    const killedMessage = `A program was killed by ${signal}.`;
    return error === undefined || SHELL_REPORT.test(error) ? killedMessage : `${killedMessage}\n${error}`;
}
function reasonAmong(lines, errorLines) {
    const textAt = (at) => lines[at]?.text ?? '';
    const givesReason = (at) => !(0,remarks/* isClosingRemark */._c)(textAt(at)) && !(0,text_identity/* saysNothing */._X)(textAt(at));
    const [best] = errorLines;
    const closing = lines
        .map(({ text }) => text)
        .filter(Boolean)
        .slice(-headline_CLOSING_LINES);
    if ((0,remarks/* warningsAreFatal */.Gi)(closing)) {
        const isWarning = ({ shown, text }, at) => remarks/* WARNING */.Nz.test(shown) && !(0,locations_stack/* isFrame */.qt)(text) && givesReason(at) && !closing.slice(-1).includes(text);
        const warning = lines.findLastIndex(isWarning);
        if (warning >= 0)
            return warning;
    }
    const isNear = (at) => Math.abs(at - (best ?? 0)) <= NEAR_LINES;
    let reason = errorLines.slice(0, CANDIDATES).find((at) => isNear(at) && givesReason(at));
    // When a tool has marked several lines in a row as errors for the runner, the first is the headline.
    while (reason !== undefined && lines[reason]?.annotated && lines[reason - 1]?.annotated && givesReason(reason - 1))
        reason--;
    return reason ?? best;
}

// EXTERNAL MODULE: ./src/diagnose/identity.ts
var identity = __webpack_require__(9848);
// EXTERNAL MODULE: ./src/diagnose/last-lines.ts
var last_lines = __webpack_require__(25796);
// EXTERNAL MODULE: ./src/diagnose/locations/locator.ts + 1 modules
var locator = __webpack_require__(43934);
;// CONCATENATED MODULE: ./src/diagnose/directories.ts


/** The lines in which pytest, vitest, pnpm, make and ninja print the directory that they enter or leave. */
const ANNOUNCEMENTS = [
    /^rootdir: (?<folder>[^,]+)/,
    /^ ?RUN +v\d\S* (?<folder>\S+)/,
    /^> @?[^\s@]+@\S* \S+ (?<folder>(?:\/|[A-Z]:\\)\S+)$/,
    /^(?:g?make(?:\[\d+\])?|ninja): (?:Entering directory ['`](?<folder>.+)'$|Leaving directory)/,
];
/** npm, pnpm and yarn print this before they run a package's script. */
const SCRIPT_BANNER = /^> (?:@[^\s/]+\/)?(?<name>[^\s@]+)@\S* \S/;
function pathBasesIn(lines, script) {
    const texts = lines.map(({ text }) => text);
    const announced = ANNOUNCEMENTS.flatMap((pattern) => (0,scan/* matches */.cK)(texts, pattern)).sort((a, b) => a.from - b.from);
    const changes = (0,shell_script/* commandsOf */.K)(script)
        .filter(({ program, inSubstitution }) => (program === 'cd' || program === 'pushd') && !inSubstitution)
        .flatMap(({ args }) => args.slice(0, 1));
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
/** Returns the package of a monorepo whose task printed a line. */
function tasksIn(lines, pathBaseAt) {
    const banners = (0,scan/* matches */.cK)(lines.map(({ text }) => text), SCRIPT_BANNER);
    const isMonorepo = new Set(banners.map(({ groups }) => groups.name)).size > 1;
    return (at) => pathBaseAt(at).package ?? (isMonorepo ? (0,scan/* nearestAbove */.kq)(banners, at)?.groups.name : undefined);
}

;// CONCATENATED MODULE: ./src/diagnose/locations/scopes.ts


/** Turns the files and packages that tools print into scopes, which are equal on any machine. */
class ScopeReader {
    workspace;
    pathBaseAt;
    taskAt;
    locator;
    hasTree;
    constructor(lines, layout) {
        this.workspace = layout.workspace;
        this.pathBaseAt = pathBasesIn(lines, layout.script ?? '');
        this.taskAt = tasksIn(lines, this.pathBaseAt);
        this.locator = new locator/* Locator */.h(layout);
        this.hasTree = layout.files !== undefined;
    }
    /** The scope of something that is printed on line `at`. */
    at(at, { file, package: owner, suite } = {}) {
        const isLocated = this.hasTree && file !== undefined;
        return {
            file: file && this.portable(file),
            fileInTree: isLocated ? this.locator.locate([{ path: file }], this.pathBaseAt(at)).path : undefined,
            package: owner,
            suite,
            task: this.taskAt(at),
        };
    }
    portable(path) {
        return this.locator.portable(path) ?? path.split(/[\\/]/).at(-1) ?? path;
    }
    /** Judges by the path alone, so that the answer is the same with and without the commit's tree. */
    isInRepository({ path, speculative }) {
        return !speculative && !(0,locator/* isForeign */.j)(path) && this.locator.portable(path) !== undefined;
    }
}

// EXTERNAL MODULE: ./src/diagnose/output-lines.ts
var output_lines = __webpack_require__(86117);
;// CONCATENATED MODULE: ./src/diagnose/platform.ts



/** Only this many last lines are searched, plus those in a tool's report: the step survived earlier errors. */
const platform_CLOSING_LINES = 25;
/** A failed connection to the job's own services is not a platform fault, and neither is a warning or a retry. */
const NOT_THE_PLATFORM = /localhost|127\.0\.0\.1|0\.0\.0\.0|::1\b|\bwarn(?:ing)?\b(?!.*total=0)|retrying in|will retry|^\++ /i;
const LINES_OF_A_HANG = 4;
const CODE_CATEGORIES = new Set(['test', 'compile', 'lint', 'typecheck']);
const platform_RESULT = String.raw `["']?(?:success|failure|cancelled|skipped)["']?`;
const COMPARES_RESULTS = new RegExp(String.raw `\b${platform_RESULT} +(?:==?|!=) +${platform_RESULT}|"result": *"(?:failure|cancelled)"`);
const BLAMES_OTHER_JOBS = /\b(?:one or more|some|required|dependent|upstream|needed)(?: of the)?(?: (?:CI|test|build|matrix|previous))? jobs?\b.{0,40}\b(?:fail|cancel|not succe)/i;
const GATE_NAME = /\b(?:status|results?|conclusion|gate|required|success(?:ful)?|green|summary|complete|passed|ok)\b/i;
/** Finds a platform fault, unless the code failed as well: a test that prints "timed out" is still a test failure. */
function platformFaultIn(lines, findings, step) {
    if (findings.some(blamesCode))
        return undefined;
    const suspects = suspectLines(lines, findings);
    const firstShown = (shows, exitCode) => {
        for (const fault of FAULT_KINDS) {
            const at = suspects.find((index) => lines[index] && shows(fault, lines[index]));
            if (at !== undefined || (exitCode !== undefined && fault.exitCode === exitCode))
                return { fault, at };
        }
        return undefined;
    };
    const announced = firstShown(isAnnounced);
    // The runner also prints "canceled" when it stops a job at its time limit.
    if (step.jobConclusion === 'timed_out' && (!announced || announced.fault === CANCELLED))
        return { fault: TIMEOUT, at: announced?.at };
    if (announced)
        return announced;
    if (step.jobConclusion === 'cancelled' && step.exitCode === undefined)
        return { fault: CANCELLED };
    if (isGate(lines, step))
        return { fault: GATE };
    const soundsLikeGate = lines.length <= platform_CLOSING_LINES && lines.some(({ text }) => BLAMES_OTHER_JOBS.test(text));
    const suspicion = firstShown(isPrinted, step.exitCode) ?? (soundsLikeGate ? { fault: GATE } : undefined);
    return suspicion && { ...suspicion, suspected: true };
}
function describeFault({ fault: { kind, explanation, advice }, suspected }) {
    if (!suspected)
        return { kind, explanation, advice };
    const caveat = "Only the step's own output suggests this, so the code may be at fault instead.";
    return { kind, explanation: `${explanation} ${caveat}`, advice, suspected };
}
/** Indexes of the line in which GitHub stopped a step at its time limit, and of the lines that show where it hung. */
function timeLimitIn(lines) {
    const stoppedAt = lines.findLastIndex((line) => isAnnounced(TIMEOUT, line));
    return stoppedAt < 0 ? [] : nonBlank(lines.slice(0, stoppedAt + 1)).slice(-LINES_OF_A_HANG);
}
/**
 * Whether a finding blames the code and not the platform. Go and NuGet report a failed download as a compiler error,
 * and a script may mark one like a failed test, so those messages are checked for platform faults.
 */
function blamesCode({ rank, category, message }) {
    if (rank === 'test')
        return true;
    const mayBePlatformFault = rank === 'marked' || category === 'compile';
    if (mayBePlatformFault && FAULT_KINDS.some(({ printed }) => printed?.test(message)))
        return false;
    return (rank === 'error' || rank === 'marked') && CODE_CATEGORIES.has(category);
}
function suspectLines(lines, findings) {
    const nonBlankLines = nonBlank(lines);
    const closing = nonBlankLines.at(-platform_CLOSING_LINES) ?? 0;
    const isQuoted = (0,scan/* coveredBy */.UJ)(findings, lines.length);
    return nonBlankLines.filter((at) => at >= closing || isQuoted(at) || lines[at]?.annotated).reverse();
}
function nonBlank(lines) {
    return lines.flatMap(({ text }, at) => (text.trim() === '' ? [] : [at]));
}
function isAnnounced({ announced }, { text, annotated }) {
    return annotated && announced !== undefined && announced.test(text);
}
function isPrinted({ printed }, { text, shown, level }) {
    return level !== 'warning' && printed !== undefined && printed.test(text) && !NOT_THE_PLATFORM.test(shown);
}
function isGate(lines, { header, script = header, jobName = '' }) {
    if (/\/alls-green@/.test(header))
        return true;
    const onlyReports = ({ program }) => ['echo', 'exit', 'false'].includes(program);
    if (GATE_NAME.test(jobName) && (0,shell_script/* commandsOf */.K)(script).every(onlyReports))
        return true;
    return lines.length <= platform_CLOSING_LINES && COMPARES_RESULTS.test(script);
}

// EXTERNAL MODULE: ./src/diagnose/locations/machine-paths.ts
var machine_paths = __webpack_require__(28855);
// EXTERNAL MODULE: ./src/diagnose/results/counts.ts
var results_counts = __webpack_require__(4181);
;// CONCATENATED MODULE: ./src/diagnose/results/javascript-runners.ts






const javascript_runners_DURATION = String.raw `(?: \([\d.]+ ?m?s\))?`;
/** In the lists of jest and mocha, any indented line without a mark may be a suite. */
const PLAIN_SUITE = /^(?: {2})+(?![✓✔√✕×○✎●-] |\d+\) )(?<name>\S.*)/;
const VITEST_FILE = /^ (?<mark>[✓❯↓]) +(?:\|[^|]+\| +|\S+ {2})?(?<file>\S+\.\w+) +\((?<counts>\d+ tests?[^)]*)\)/;
const VITEST_TEST = String.raw `(?:(?:\|[^|]+\| +)?(?<file>\S+\.\w+) > |(?<=^ {3,40}. ))(?<name>.+?)(?: +\d+ms| \[.*\])?$`;
const javascript_runners_nodeTest = {
    tool: 'node:test',
    summary: /^[#ℹ] tests \d+$/,
    counts: /^[#ℹ] (?<counts>(?:pass|fail|cancelled|skipped|todo) \d+)$/,
    passed: /^\s*(?:ok \d+ - |✔ )(?<name>.+?)(?: \([\d.]+ms\))?$/,
    skipped: /^\s*(?:(?:not )?ok \d+ - |[﹣✔✖⚠] )(?<name>.+?)(?: \([\d.]+ms\))? # (?:SKIP|TODO|(?<=ms\) # ))/,
    scopes(lines) {
        const suiteAt = suitesIn(lines, NODE_SUITE);
        return (at) => ({ suite: suiteAt(at) });
    },
};
const javascript_runners_jest = {
    tool: 'jest',
    summary: /^Tests: +(?<counts>\d.* total|0 total)$/,
    passed: new RegExp(String.raw `^ +[✓√] (?<name>.+?)${javascript_runners_DURATION}$`),
    skipped: /^ +(?:○ skipped|✎ todo) (?<name>.+)/,
    scopes(lines) {
        const [files, suiteAt] = [(0,scan/* matches */.cK)(lines, JEST_FILE), suitesIn(lines, PLAIN_SUITE)];
        return (at) => ({ file: (0,scan/* nearestAbove */.kq)(files, at)?.groups.file, suite: suiteAt(at) });
    },
    groups: (lines) => (0,scan/* matches */.cK)(lines, JEST_FILE).map(({ from, groups: { file, status } }) => ({
        from,
        scope: { file },
        outcome: status === 'PASS' ? 'passed' : 'failed',
    })),
    stopped: /^Test Suites: (?!.*skipped).*failed.* \d+ of \d+ total/,
    noTests: /^No tests found/,
};
const javascript_runners_vitest = {
    tool: 'vitest',
    summary: /^ +Tests {2}(?<counts>\d.*) \(\d+\)$/,
    passed: new RegExp(`^ +✓ ${VITEST_TEST}`),
    skipped: new RegExp(`^ +[↓□] ${VITEST_TEST}`),
    scopes(lines) {
        const files = (0,scan/* matches */.cK)(lines, VITEST_FILE);
        return (at) => ({ file: (0,scan/* nearestAbove */.kq)(files, at)?.groups.file });
    },
    groups: (lines) => (0,scan/* matches */.cK)(lines, VITEST_FILE).map(({ from, groups: { mark, file, counts = '' } }) => ({
        from,
        scope: { file },
        outcome: mark === '❯' ? 'failed' : 'passed',
        skipped: (0,results_counts/* countsIn */.E)([counts]).skipped,
    })),
    stopped: /^ {3,40}· \S|^Cancelling test run|Worker exited unexpectedly/,
    stopsSilently: true,
    noTests: /^No test files found/,
};
const javascript_runners_mocha = {
    tool: 'mocha',
    summary: /^ {2}\d+ passing \(/,
    counts: /^ {2}(?<counts>\d+ (?:passing|pending|failing))(?: \(\w+\))?$/,
    passed: new RegExp(String.raw `^ +[✓✔√] (?<name>.+?)${javascript_runners_DURATION}$`),
    skipped: /^(?: {2})+- (?<name>.+)/,
    scopes(lines) {
        const suiteAt = suitesIn(lines, PLAIN_SUITE);
        return (at) => ({ suite: suiteAt(at) });
    },
    stopped: /"(?:before|after) (?:all|each)" hook|\s--bail\b/,
    stopsSilently: true,
};
/** AVA puts the file's name before a title only when it runs several files. */
const AVA_TITLE = String.raw `(?:(?:[^›]+ › )*(?<suite>[^›]+) › )?(?<name>[^›]+?)${javascript_runners_DURATION}$`;
const javascript_runners_ava = {
    tool: 'ava',
    summary: /^ {2}\d+ tests? (?:passed|failed)$/,
    counts: /^ {2}(?<counts>\d+ (?:tests? (?:passed|failed|skipped|todo)|known failures?))$/,
    passed: new RegExp(`^ {2}✔ ${AVA_TITLE}`),
    skipped: new RegExp(String.raw `^ {2}(?:- \[(?:skip|todo)\]|✔ \[expected fail\]) ${AVA_TITLE}`),
    stopped: /`--fail-fast` is on|^ {2}\d+ (?:uncaught exception|hooks? failed|tests? remained pending)|^ {2}✘ \S+ exited /,
    noTests: /^ {2}✘ Couldn.t find any (?:matching tests|files to test)/,
};
const javascript_runners_bun = {
    tool: 'bun test',
    summary: /^Ran \d+ tests? across \d+ files?\./,
    counts: /^ +(?<counts>\d+ (?:pass|fail|skip|todo|errors?))$/,
    passed: /^\(pass\) (?<name>.+?)(?: \[[\d.]+m?s\])?$/,
    skipped: /^\((?:skip|todo)\) (?<name>.+)/,
    scopes(lines) {
        const files = (0,scan/* matches */.cK)(lines, BUN_FILE);
        return (at) => ({ file: (0,scan/* nearestAbove */.kq)(files, at)?.groups.file });
    },
    stopped: /^Bailed out after|^# Unhandled error between tests/,
    noTests: /^error: regex .* matched 0 tests/,
};
const JAVASCRIPT_RUNNERS = [javascript_runners_nodeTest, javascript_runners_jest, javascript_runners_vitest, javascript_runners_mocha, javascript_runners_ava, javascript_runners_bun];

;// CONCATENATED MODULE: ./src/diagnose/results/runners.ts








const PYTEST_ID = String.raw `(?<file>[^\s:]+\.py)::(?<name>[^\s[]+(?:\[.*?\])?)`;
const PYTEST_FILE = /^(?<file>[^\s:]+\.py) (?<marks>[.sxXFER]+)(?: +\[ *\d+%\])?$/;
const GO_PACKAGE = /^(?<status>ok|FAIL|\?) *\t(?<name>\S+)\s(?<rest>.*)/;
const GO_NO_TESTS = 'testing: warning: no tests to run';
const SUREFIRE_CLASS = /^(?<counts>Tests run: .*), Time elapsed: .* in (?<name>[\w.$]+)$/;
const CTEST_TEST = String.raw `^\s*\d+/\d+ Test +#\d+: (?<name>.+?) \.+`;
const NEXTEST_TEST = String.raw ` \[[ \d.]*s?\] (?:\([ \d/─]+\) )?(?<name>\S.*)`;
const runners_pytest = {
    tool: 'pytest',
    summary: /^(?:=+ )?(?<counts>\d+ [a-z]+(?: [a-z]+)?(?:, \d+ [a-z ]+)*|no tests ran) in [\d.]+(?:s| seconds)(?: \(\S+\))?(?: =+)?$/,
    passed: new RegExp(String.raw `^(?=.*\b(?:PASSED|XPASS)\b)(?:\[gw\d+\] \[ *\d+%\] )?(?:PASSED )?${PYTEST_ID}(?: |$)`),
    skipped: new RegExp(String.raw `^(?=.*\b(?:SKIPPED|XFAIL)\b)(?:\[gw\d+\] \[ *\d+%\] )?(?:SKIPPED |XFAIL )?${PYTEST_ID}(?: |$)`),
    groups: (lines) => (0,scan/* matches */.cK)(lines, PYTEST_FILE).map(({ from, groups: { file, marks = '' } }) => {
        // A long row of marks goes on in the next lines, and its end is lost in anything that the tests print.
        const rest = lines.slice(from + 1, from + 100).map((line) => /^([.sxXFER]+) +\[ *\d+%\]$/.exec(line)?.[1] ?? '\n');
        const [all = ''] = (marks + rest.join('')).split('\n', 1);
        return {
            from,
            scope: { file },
            outcome: /[FE]/.test(all) ? 'failed' : 'passed',
            skipped: all.replace(/[^sx]/g, '').length,
        };
    }),
    stopped: /^!+ .* !+$|^INTERNALERROR>|^\[gw\d+\] node down/,
    noTests: /^ERROR: (?:not found|file or directory not found): /,
};
const runners_unittest = {
    tool: 'unittest',
    summary: /^Ran \d+ tests? in /,
    counts: /^(?:OK \(|FAILED \()?(?<counts>Ran \d+(?= tests? in )|(?<=\()[a-z ]+=\d.*)/,
    passed: /^(\w+) \((?<name>[\w.]+\.\1)\) \.\.\. ok$/,
    skipped: /^(\w+) \((?<name>[\w.]+\.\1)\) \.\.\. (?:skipped|expected failure)/,
    stopped: /^ERROR: setUp(?:Class|Module) |\s--failfast\b/,
    stopsSilently: true,
    noTests: /^AttributeError: (?:type object|module) '[\w.]+' has no attribute '[tT]est/,
};
const runners_goTest = {
    tool: 'go test',
    summary: /^(?:ok|FAIL) *\t\S+\s+(?:[\d.]+s|\(cached\))|^DONE \d+ tests/,
    counts: /^DONE (?<counts>\d+ tests.*) in /,
    passed: /^\s*--- PASS: (?<name>\S+) \(/,
    skipped: /^\s*(?:--- SKIP:|=== SKIP: \S+) (?<name>\S+) \(/,
    scopes(lines) {
        const packages = (0,scan/* matches */.cK)(lines, GO_PACKAGE);
        return (at) => ({ package: (0,scan/* nearestBelow */.Cv)(packages, at)?.groups.name });
    },
    groups: (lines) => (0,scan/* matches */.cK)(lines, GO_PACKAGE).map(({ from, groups: { status, name, rest = '' } }) => {
        // A test binary that reaches its end prints a bare FAIL. One that panics or exits does not.
        const above = lines.slice(Math.max(0, from - 3), from);
        const hasEnded = above.includes('FAIL') && !rest.includes('failed]');
        const ifPassed = rest.includes('[no test') || (above.includes(GO_NO_TESTS) && above.at(-1) === 'PASS') ? 'empty' : 'passed';
        return {
            from,
            scope: { package: name },
            outcome: status === 'FAIL' ? (hasEnded ? 'failed' : 'broken') : ifPassed,
        };
    }),
    stopped: /\s-(?:test\.)?failfast\b/,
    noTests: /^\? *\t\S+\s\[no test files\]/,
};
const runners_cargoTest = {
    tool: 'cargo test',
    summary: /^test result: \w+\. (?<counts>\d.*)/,
    passed: /^test (?<name>.+?)(?: \(line \d+\))?(?: - (?:should panic|compile(?: fail)?))? \.\.\. ok$/,
    skipped: /^test (?<name>.+?)(?: \(line \d+\))?(?: - should panic)? \.\.\. ignored/,
    scopes(lines) {
        const binaryAt = testBinariesIn(lines);
        return (at) => ({ package: binaryAt(at) });
    },
    stopped: /process didn't exit successfully: .*\(signal|^error: could not compile/,
};
const runners_nextest = {
    tool: 'nextest',
    // nextest counts the tests that a filter leaves out as skipped, and it names every test that passes.
    summary: /^\s*Summary \[ *[\d.]+s\] [\d/]+ tests? run: (?<counts>\d.*)/,
    passed: new RegExp(String.raw `^\s*(?:TRY \d+ )?(?:PASS|LEAK)${NEXTEST_TEST}`),
    skipped: new RegExp(String.raw `^\s*SKIP${NEXTEST_TEST}`),
    stopped: /^\s*Summary \[.*\] \d+\/\d+ tests? run/,
};
const runners_surefire = {
    tool: 'surefire',
    summary: /^(?<counts>Tests run: \d+, Failures: \d+, Errors: \d+, Skipped: \d+)(?:, Flakes: \d+)?$/,
    groups: (lines) => (0,scan/* matches */.cK)(lines, SUREFIRE_CLASS).map(({ from, groups: { name, counts = '' } }) => {
        const { passed, failed, skipped } = (0,results_counts/* countsIn */.E)([counts]);
        const outcome = failed > 0 ? 'failed' : passed + skipped > 0 ? 'passed' : 'empty';
        return { from, scope: { package: name }, outcome, skipped };
    }),
    stopped: /The forked VM terminated without/,
    noTests: /No tests (?:matching pattern .* )?were executed!/,
};
const GRADLE_OUTCOMES = {
    FAILED: 'failed',
    SKIPPED: 'broken',
    'NO-SOURCE': 'empty',
};
/** Gradle counts tests only when some fail, so its tasks stand for them. */
const runners_gradleTest = {
    tool: 'gradle test',
    summary: GRADLE_TEST_TASK,
    groups: (lines) => (0,scan/* matches */.cK)(lines, GRADLE_TEST_TASK).map(({ from, groups: { task, status = '' } }) => ({
        from,
        scope: { package: task },
        outcome: GRADLE_OUTCOMES[status] ?? 'passed',
    })),
    skipped: /^(?:(?:[a-z]\w*\.)+)?(?<name>\S.* > .+) SKIPPED$/,
    stopped: /--fail-fast\b|finished with non-zero exit value|No tests found for given includes/,
};
const runners_ctest = {
    tool: 'ctest',
    summary: /^\d+% tests passed/,
    count(lines) {
        const results = (0,scan/* matches */.cK)(lines, new RegExp(String.raw `${CTEST_TEST}(?<result>.*)`)).map(({ groups }) => groups.result ?? '');
        const passed = results.filter((result) => /^ +Passed/.test(result)).length;
        const skipped = results.filter((result) => /Skipped|Disabled/.test(result)).length;
        return { passed, skipped, failed: results.length - passed - skipped };
    },
    passed: new RegExp(`${CTEST_TEST} +Passed`),
    skipped: new RegExp(String.raw `${CTEST_TEST}\*\*\*(?:Skipped|Not Run \(Disabled)`),
    stopsSilently: true,
    noTests: /^No tests were found!!!/,
};
const runners_googletest = {
    tool: 'googletest',
    summary: /^\[={10}\] \d+ tests? from .* ran\./,
    passed: /^\[ {7}OK \] (?<name>\S+)/,
    skipped: /^\[ {2}SKIPPED \] (?<name>\S+) \(/,
    stopsSilently: true,
};
const runners_tap = {
    tool: 'tap',
    summary: /^1\.\.\d+|^Files=\d+, Tests=\d+/,
    counts: /^Files=\d+, (?<counts>Tests=\d+)/,
    passed: /^\s*ok \d+ (?:- )?(?<name>.+?)(?: # time=.*| in \d+ms)?$/,
    skipped: /^\s*(?:not )?ok \d+ (?:- )?(?<name>.+?) # (?:skip|todo)/i,
    scopes(lines) {
        const suiteAt = suitesIn(lines, SUBTEST);
        return (at) => ({ suite: suiteAt(at) });
    },
    stopped: /^\s*Bail out!|^# bats warning: Executed|^\s*Parse errors: /,
};
const runners_dotnetTest = {
    tool: 'dotnet test',
    summary: /^(?:Passed|Failed|Skipped)! +- (?<counts>Failed: .*Total: +\d+)|^Total tests: \d+|^Test summary: total/,
    counts: /^(?:(?:Passed|Failed|Skipped)! +- |Test summary: | +(?=\w+: \d+$))(?<counts>(?:Passed|Failed|Skipped|total): +\d.*)/,
    passed: /^\s*Passed (?<name>\S.*?) \[[^\]]*s\]$/,
    skipped: /^\s*Skipped (?<name>\S.*?)(?: \[[^\]]*s\])?$/,
    stopped: /test run was aborted|^Test Run Aborted|: error [A-Z]+\d+: /,
    noTests: /^No test matches the given testcase filter/,
};
const runners_rspec = {
    tool: 'rspec',
    summary: /^(?<counts>\d+ examples?, \d+ failures?.*)/,
    stopped: /errors? occurred outside of examples|\s--fail-fast\b/,
    stopsSilently: true,
};
const runners_minitest = {
    tool: 'minitest',
    summary: /^(?<counts>\d+ (?:runs|tests), \d+ assertions, .*)/,
    passed: /^(?<name>[A-Z]\S*#.+) = [\d.]+ s = \.$/,
    skipped: /^(?<name>[A-Z]\S*#.+) = [\d.]+ s = S$/,
    stopped: /^Interrupted\. Exiting/,
    stopsSilently: true,
    noTests: /^Nothing ran for filter/,
};
const runners_phpunit = {
    tool: 'phpunit',
    summary: /^(?:OK \()?(?<counts>(?<=\()\d+ tests?, \d+ assertion|Tests: \d+, Assertions: .*)/,
    stopped: /\s--stop-on-/,
    stopsSilently: true,
    noTests: /^No tests executed!/,
};
/** Any other runner, or a script, that counts or names the tests that pass. */
const unknown = {
    tool: diagnose_tool/* UNKNOWN_RUNNER */.E,
    summary: /^(?=.{0,200}$)\D{0,20}(?<counts>(?=.*\b\d+ (?:\w+ )?(?:passed|passing)\b|\d+ (?:tests?|specs?|examples?|scenarios?), )\d.*)/,
    passed: /^\s*(?:[✓✔√✅]|\[? ?(?:PASS(?:ED)?|ok)\b ?\]?:?(?: -)?) +(?<name>.+?)(?: [([]?[\d.]+ ?m?s[)\]]?)?$/,
    skipped: /^\s*\[? ?SKIP(?:PED)?\b ?\]?:? +(?<name>.+?)(?: \(.*\))?$/i,
    stopsSilently: true,
};
const RUNNERS = [
    ...JAVASCRIPT_RUNNERS,
    runners_pytest,
    runners_unittest,
    runners_goTest,
    runners_cargoTest,
    runners_nextest,
    runners_surefire,
    runners_gradleTest,
    runners_ctest,
    runners_googletest,
    runners_tap,
    runners_dotnetTest,
    runners_rspec,
    runners_minitest,
    runners_phpunit,
    unknown,
];

;// CONCATENATED MODULE: ./src/diagnose/results/activity.ts






/** Matches a line that says that work was skipped, unless it is a count or the work had already been done. */
const SKIP_NOTICE = /^(?!.*\b(?:up.to.date|already)\b).*(?<!\d )\bskip(?:ping|ped)?\b(?![:=]? ?\d|-)/i;
/** In longer output, a word about skipping most likely comes from a tool that went on with its work. */
const MAX_LINES_OF_A_SKIPPED_STEP = 10;
/** Only a runner whose signs are in the output is read further, which keeps a huge output cheap. */
const PRESENCE = new Map(RUNNERS.map((runner) => {
    const { summary, counts, noTests, passed, tool } = runner;
    const signs = [summary, counts, noTests, tool === diagnose_tool/* UNKNOWN_RUNNER */.E ? passed : undefined];
    return [runner, (0,scan/* anyOf */.EB)(signs.flatMap((sign) => (sign ? withoutGroups(sign) : [])))];
}));
/** Reads what a step's output shows about the work that did not fail. */
function activityIn(sources) {
    const { lines, command, isAbridged, ignoredFailures } = sources;
    const printed = lines.filter((line) => line.trim() !== '');
    const notices = printed.length > MAX_LINES_OF_A_SKIPPED_STEP ? [] : printed.filter((line) => SKIP_NOTICE.test(line));
    return {
        command: command.replace(/\s+/g, ' ').trim(),
        testResults: RUNNERS.flatMap((runner) => resultsOf(runner, sources) ?? []),
        output: isAbridged ? 'abridged' : printed.length === 0 ? 'none' : 'whole',
        skipNotices: notices.map(normalise/* normalise */.j),
        ignoredFailures,
    };
}
function resultsOf(runner, sources) {
    const { lines, scopes, command } = sources;
    const { tool, summary, counts = summary, stopped, stopsSilently, noTests } = runner;
    const signs = lines.filter((line) => PRESENCE.get(runner)?.test(line));
    if (signs.length === 0)
        return undefined;
    const countLines = (0,scan/* matches */.cK)(signs, counts).flatMap(({ groups }) => groups.counts ?? []);
    const hasStopped = stopped !== undefined && [command, ...lines].some((line) => stopped.test(line));
    return {
        tool,
        summaries: (0,scan/* matches */.cK)(signs, summary).length,
        counts: countLines.length > 0 ? (0,results_counts/* countsIn */.E)(countLines) : runner.count?.(lines),
        tests: listedTests(runner, sources),
        groups: (runner.groups?.(lines) ?? []).map(({ from, scope, ...rest }) => ({
            ...rest,
            scope: scopes.at(from, scope),
        })),
        stoppedEarly: hasStopped ? 'yes' : stopsSilently ? 'unknown' : 'no',
        foundNoTests: signs.some((line) => noTests?.test(line)),
    };
}
function listedTests(runner, { lines, scopes }) {
    const scopeAt = runner.scopes?.(lines);
    return lines.flatMap((line, at) => {
        const skipped = runner.skipped?.exec(line);
        const { name, file, suite } = (skipped ?? runner.passed?.exec(line))?.groups ?? {};
        if (name === undefined)
            return [];
        return {
            name: (0,normalise/* normaliseName */.G)((0,machine_paths/* withoutWorkspace */.kn)(name.replaceAll('\\#', '#'), scopes.workspace)),
            scope: scopes.at(at, { ...scopeAt?.(at), ...(file && { file }), ...(suite && { suite }) }),
            outcome: skipped ? 'skipped' : 'passed',
        };
    });
}
/** Removes the names of groups, because a joined pattern cannot have two groups of one name. */
function withoutGroups({ source }) {
    return new RegExp(source.replace(/\(\?<\w+>/g, '(?:'));
}

;// CONCATENATED MODULE: ./src/diagnose/diagnose.ts

















/** Logs and replays keep this much of an output's end, and only parts of what came before it. */
const HUGE_OUTPUT = { lines: 20_000, characters: 2_000_000 };
const CATEGORY_ERROR_LINES = 5;
/** Diagnoses one step from its output, which may come from GitHub's log or from a replay. */
function diagnose(input) {
    const printed = (0,output_lines/* parseOutput */.F)(input.output);
    const texts = printed.map(({ text }) => text);
    const scopes = new ScopeReader(printed, input);
    const found = (0,identity/* identify */.ls)(findingsIn(printed, input.script ?? input.header), texts, scopes);
    const activity = activityIn({
        lines: texts,
        scopes,
        command: input.script ?? input.header,
        isAbridged: mayBeAbridged(input.output),
        ignoredFailures: input.passed ? found.map((finding) => ({ ...failureOf(finding), ...finding.id })) : [],
    });
    if (!input.passed)
        return diagnoseFailure(input, { printed, found, scopes, activity });
    const passingOutput = (0,text_identity/* portableLines */.zp)(printed, input.workspace);
    return { passed: true, category: 'other', excerpt: [], failures: [], activity, passingOutput, signature: '' };
}
function diagnoseFailure(input, parsed) {
    const { printed, found, activity } = parsed;
    const lines = [...printed, ...unprintedMessages(input, printed)];
    const detected = platformFaultIn(lines, found, input);
    const { fault, at: faultAt } = detected ?? {};
    const isExplained = found.some(blamesCode);
    const errorLines = (0,error_lines/* rankErrorLines */.Wz)(lines, rangesToSkip(found, isExplained));
    const errorTexts = errorLines.slice(0, CATEGORY_ERROR_LINES).map((at) => lines[at]?.text ?? '');
    const timeLimit = timeLimitIn(lines);
    const located = withLocations(parsed, input, fault !== undefined).filter((finding) => !isUnconfirmedPointer(finding));
    const findings = located.slice(0, limits/* MAX_FAILURES */.T9);
    const excerpt = excerptOf(lines, { findings, isExplained, errorLines, required: [faultAt, ...timeLimit] });
    const headline = lines[faultAt ?? -1]?.text ?? headlineOf(lines, errorLines, input.exitCode);
    const asText = found.some(identity/* isSpecific */.bh) ? undefined : (0,text_identity/* identifyText */.EM)(printed, found, input);
    // Every step in a log has a header, so an empty one means that the log does not have the step.
    const noOutputMessage = input.header === '' ? "The step's output could not be read." : 'The step printed nothing.';
    const failures = asText && located.length === 0
        ? [{ tool: 'output', message: headline?.trim() ?? noOutputMessage, ...asText.id }]
        : located.map((finding) => ({ ...failureOf(finding), ...finding.located, ...(asText ?? finding).id }));
    const failureCount = Math.max(failures.length, activity.output === 'abridged' ? failedTestsIn(activity) : 0);
    return {
        category: fault?.category ?? (timeLimit.length > 0 ? 'timeout' : categoryOf(found, errorTexts, input)),
        excerpt: excerpt.length > 0 ? excerpt : scriptExcerpt(input),
        failures: failures.slice(0, limits/* MAX_FAILURES */.T9),
        ...(failureCount > Math.min(failures.length, limits/* MAX_FAILURES */.T9) && { failureCount }),
        ...(failures.length > limits/* MAX_FAILURES */.T9 && { unlistedFailures: failures.slice(limits/* MAX_FAILURES */.T9) }),
        ...(detected && { platformFault: describeFault(detected) }),
        ...(asText?.isInconclusive && { inconclusive: true }),
        ...(asText && { errorReport: asText.errorReport }),
        activity,
        lastLines: (0,last_lines/* lastLinesOf */.l)(printed),
        signature: (0,identity/* signatureOfFailures */.t5)(failures, fault?.kind),
    };
}
/** Whether a finding rests only on a word that looked like a path, but is no file of the repository. */
function isUnconfirmedPointer({ rank, places = [], located }) {
    return rank === 'pointer' && located.path === undefined && places.every(({ speculative }) => speculative);
}
function withLocations({ printed, found, scopes }, input, isPlatformFault) {
    const texts = printed.map(({ text }) => text);
    // Searching the output for a file's full path is slow, so that is done only for the failures that are shown.
    const [thorough, quick] = [new locator/* Locator */.h(input, texts), new locator/* Locator */.h(input)];
    return found.map((finding, index) => {
        // When a download fails, a build tool names the line that declared the dependency. That line is not at fault.
        const isBlameless = isPlatformFault && (finding.rank === 'error' || finding.rank === 'install');
        const locator = index < limits/* MAX_FAILURES */.T9 ? thorough : quick;
        const places = isBlameless ? [] : (finding.places ?? []);
        return { ...finding, located: locator.locate(places, scopes.pathBaseAt(finding.from)) };
    });
}
function mayBeAbridged(output) {
    const characters = output.reduce((sum, line) => sum + line.length, 0);
    return output.length >= HUGE_OUTPUT.lines || characters >= HUGE_OUTPUT.characters;
}
/** The runner's own count, which includes the failures whose reports were dropped from a huge output. */
function failedTestsIn({ testResults }) {
    return Math.max(0, ...testResults.map(({ counts }) => counts?.failed ?? 0));
}
/**
 * The ranges to leave out of the search for error lines. The step survived any error that was printed before a tool's
 * report, so those are skipped too, unless the report gives no reason for its failures.
 */
function rangesToSkip(findings, isExplained) {
    if (!isExplained)
        return findings.filter(({ highlights }) => highlights);
    if (findings.every(({ message }) => message === scan/* NO_REASON */.je))
        return findings;
    return [{ from: 0, to: findings.reduce((last, { to }) => Math.max(last, to), 0) }];
}
function failureOf({ tool, message, test }) {
    return { tool, message: (0,clip/* truncateMiddle */.kU)(message, limits/* MAX_MESSAGE_LENGTH */.uv), ...(test !== undefined && { test }) };
}
function unprintedMessages({ jobMessages = [] }, printed) {
    const known = new Set(printed.map(({ text }) => text));
    const messages = jobMessages.map((message) => runner_messages/* ERROR_MARK */.fg + (message.split('\n', 1)[0] ?? ''));
    return (0,output_lines/* parseOutput */.F)(messages).filter(({ text }) => !known.has(text));
}
function categoryOf(findings, errorTexts, step) {
    const [first] = findings;
    if (first?.rank === 'test' && isFailedConnection(first.wholeMessage))
        return 'network';
    const stated = first?.category ?? 'other';
    const texts = [...findings.slice(0, 1).map(({ message }) => message), ...errorTexts];
    return stated === 'other' ? guessCategory(texts, step) : stated;
}
/** The excerpt for a step that printed nothing: its script. */
function scriptExcerpt({ script }) {
    const lines = (0,output_lines/* parseOutput */.F)(script?.split('\n') ?? []);
    return excerptOf(lines, { findings: [], isExplained: false, required: [], errorLines: [] });
}


/***/ }),

/***/ 27412:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Mj: () => (/* binding */ isBoilerplate),
/* harmony export */   SO: () => (/* binding */ SEARCHED_LINES),
/* harmony export */   Wz: () => (/* binding */ rankErrorLines),
/* harmony export */   mm: () => (/* binding */ weightOf)
/* harmony export */ });
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6644);
/* harmony import */ var _locations_stack_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12099);
/* harmony import */ var _scan_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(84287);



/** Phrases that programs print when they fail, each with a weight for how reliably it means a failure. */
const ERROR_PHRASES = [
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
const ANY_ERROR_PHRASE = (0,_scan_js__WEBPACK_IMPORTED_MODULE_1__/* .anyOf */ .EB)(ERROR_PHRASES.map(([phrase]) => phrase), 'i');
/** Matches lines that contain those phrases but report no failure. */
const HARMLESS = /\bwarn(?:ing)?\b|Warning:|deprecat|\bretrying\b|\b(?:0|no) (?:errors?|fail)|\b(?:errors?|fail\w*)[:=] ?0\b|^\s*(?:[✓✔√]|ok\b|PASS|\++ |-- |hint:|note:|\d+ +\| |go: downloading|Compiling |Download|Checking |Collecting |inflating:)|(?:\.\.\. ok|PASSED|Passed|SKIPPED)\b| -W(?:no-)?error| -[ID]\S/i;
/** Matches lines that are the same for every failure, such as the closing remarks of make, npm and Maven. */
const BOILERPLATE = (0,_scan_js__WEBPACK_IMPORTED_MODULE_1__/* .anyOf */ .EB)([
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
const ANNOTATED_WEIGHT = 7;
const NEAR_END_BONUS = 2.5;
/** Scoring a line is slow, so only this many last lines are scored. The step survived any earlier error. */
const SEARCHED_LINES = 8_000;
const NEAR_END_LINES = 30;
function isBoilerplate(text) {
    return BOILERPLATE.test(text);
}
/** Indexes of the lines that look most like an error, best first. They explain the failure of an unknown tool. */
function rankErrorLines(lines, skipped = []) {
    const isSkipped = (0,_scan_js__WEBPACK_IMPORTED_MODULE_1__/* .coveredBy */ .UJ)(skipped, lines.length);
    const scored = lines.flatMap((line, at) => {
        if (isSkipped(at))
            return [];
        const isSearched = lines.length - at <= SEARCHED_LINES;
        const weight = line.annotated && !isBoilerplate(line.text) ? ANNOTATED_WEIGHT : isSearched ? weightOf(line) : 0;
        const nearness = at / lines.length + (lines.length - at <= NEAR_END_LINES ? NEAR_END_BONUS : 0);
        return weight === 0 ? [] : [{ at, score: weight + nearness, text: line.text }];
    });
    scored.sort((a, b) => b.score - a.score);
    // Lines that differ only in numbers and paths count as one.
    return (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .distinctBy */ .ey)(scored, ({ text }) => text
        .split(/\s+/)
        .filter((word) => !/[\d/\\]/.test(word))
        .join(' ')).map(({ at }) => at);
}
/** How much a line looks like an error. Zero means not at all. */
function weightOf({ shown, text }) {
    const hasPhrase = ANY_ERROR_PHRASE.test(text) || (shown !== text && ANY_ERROR_PHRASE.test(shown));
    if (!hasPhrase || isBoilerplate(text) || (0,_locations_stack_js__WEBPACK_IMPORTED_MODULE_0__/* .isFrame */ .qt)(text))
        return 0;
    const weight = ERROR_PHRASES.find(([phrase]) => phrase.test(text) || phrase.test(shown))?.[1] ?? 0;
    const opensWithError = /^\W*(?:error|fatal)\b/i.test(text);
    return HARMLESS.test(shown) && !opensWithError ? 0 : weight;
}


/***/ }),

/***/ 97745:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V: () => (/* binding */ diagnoseLog)
/* harmony export */ });
/* harmony import */ var _log_failed_step_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4912);
/* harmony import */ var _log_recorded_failures_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(64170);
/* harmony import */ var _diagnose_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(52113);
/* harmony import */ var _error_lines_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(27412);
/* harmony import */ var _output_lines_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(86117);





/** Diagnoses a step that failed a job. Returns undefined when the log shows no failure. */
function diagnoseLog(log, { job, step = firstFailedStep(log, job), jobMessages = [], files, workingDirectory, redactLines, }) {
    const jobFailed = job?.conclusion !== 'success' && (jobMessages.length > 0 || job?.conclusion !== undefined);
    if (!step && !jobFailed)
        return undefined;
    const redactText = (text) => redactLines(text.split('\n')).join('\n');
    const output = redactLines(step?.output ?? []);
    const diagnosis = (0,_diagnose_js__WEBPACK_IMPORTED_MODULE_2__/* .diagnose */ .h)({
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
    // A tool's bare output has no exit code, so only its text can show that it failed.
    const isBare = step?.kind === 'text' && step.exitCode === undefined && !jobFailed;
    const showsNoFailure = isBare &&
        diagnosis.failures[0]?.kind === 'text' &&
        !diagnosis.platformFault &&
        (0,_error_lines_js__WEBPACK_IMPORTED_MODULE_3__/* .rankErrorLines */ .Wz)((0,_output_lines_js__WEBPACK_IMPORTED_MODULE_4__/* .parseOutput */ .F)(output)).length === 0;
    return showsNoFailure ? undefined : { ...(step && { step }), diagnosis };
}
function firstFailedStep(log, job) {
    const span = (0,_log_failed_step_js__WEBPACK_IMPORTED_MODULE_0__/* .failedSpan */ .A)(log, job);
    return span && (0,_log_recorded_failures_js__WEBPACK_IMPORTED_MODULE_1__/* .stepIn */ .e)(log, span);
}


/***/ }),

/***/ 9848:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   bh: () => (/* binding */ isSpecific),
/* harmony export */   ls: () => (/* binding */ identify),
/* harmony export */   t5: () => (/* binding */ signatureOfFailures),
/* harmony export */   yK: () => (/* binding */ signatureOf)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _text_clip_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(29893);
/* harmony import */ var _locations_machine_paths_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(28855);
/* harmony import */ var _normalise_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(93670);
/* harmony import */ var _scan_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(84287);
/* harmony import */ var _text_identity_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(71544);






/** Matches messages that only say that another program failed, and so are the same for any cause. */
const RELAYS_A_FAILURE = /command (?:execution )?failed|non-zero exit|exit(?:ed with)? (?:code|status)|failing tests|test failures|custom build command/i;
const QUOTED_SOURCE = /^\s*(?:>\s*)?(?<line>\d+) ?[|│:] (?<code>.*\S)/;
/** Whether a finding tells this failure from another. If none does, the step's text has to. */
function isSpecific({ rank, message }) {
    return ['test', 'error', 'marked'].includes(rank) || (rank !== 'pointer' && !RELAYS_A_FAILURE.test(message));
}
/** Identifies each finding, and drops the repeats that retries and summaries print. */
function identify(findings, lines, scopes) {
    const kept = new Map();
    for (const finding of findings) {
        const id = identityOf(finding, lines, scopes);
        const key = `${id.identity}\n${occurrenceOf(finding, id, lines)}`;
        const earlier = kept.get(key);
        if (!earlier || (finding.places?.length && !earlier.places?.length))
            kept.set(key, { ...finding, id });
    }
    return numbered([...kept.values()]);
}
/** A digest of failures that does not depend on their order. */
function signatureOfFailures(failures, faultKind = '') {
    const parts = new Set(failures.map(({ identity, symptom }) => `${identity}\n${symptom}`));
    return signatureOf([...[...parts].sort(), faultKind]);
}
function signatureOf(parts) {
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(parts.join('\n')).digest('hex').slice(0, 16);
}
/** An identity has no line number, so that a failure still matches on a neighbouring commit. */
function identityOf(finding, lines, scopes) {
    const { test, rank, category, from, places = [] } = finding;
    const portable = (text) => (0,_locations_machine_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .withoutWorkspace */ .kn)(text, scopes.workspace);
    const reason = portable(finding.symptom ?? finding.wholeMessage);
    const raisedAt = places.find((place) => scopes.isInRepository(place));
    const isTest = test !== undefined;
    const symptom = (0,_normalise_js__WEBPACK_IMPORTED_MODULE_1__/* .normalise */ .j)(reason);
    const headline = () => (reason.includes('\n') ? (0,_normalise_js__WEBPACK_IMPORTED_MODULE_1__/* .normalise */ .j)((0,_text_clip_js__WEBPACK_IMPORTED_MODULE_5__/* .firstLine */ .TM)(reason)) : symptom);
    const name = isTest ? (0,_normalise_js__WEBPACK_IMPORTED_MODULE_1__/* .normaliseName */ .G)(portable(finding.name ?? test)) : headline();
    const scope = scopes.at(from, isTest ? finding.scope : { file: (raisedAt ?? (rank === 'error' ? places[0] : undefined))?.path });
    const statement = (finding.statement ?? quotedSource(finding, lines))?.replace(/\s+/g, '');
    const details = {
        raisedIn: isTest && raisedAt?.line ? scopes.portable(raisedAt.path) : undefined,
        // Some reporters cut a long line to the terminal's width.
        statement: statement?.includes('…') ? undefined : statement,
        diff: finding.diff && (0,_normalise_js__WEBPACK_IMPORTED_MODULE_1__/* .normalise */ .j)(portable(finding.diff)),
    };
    return {
        kind: isTest ? 'test' : 'error',
        identity: [...partsOf(scope), name].filter(Boolean).join(' › '),
        symptom,
        name,
        scope,
        details,
        ...(rank === 'error' && { reportedBy: category === 'lint' || category === 'typecheck' ? 'checker' : 'compiler' }),
        ...(rank !== 'error' && !details.statement && (0,_text_identity_js__WEBPACK_IMPORTED_MODULE_3__/* .saysNothing */ ._X)(reason) && { unexplained: true }),
    };
}
function partsOf({ task, package: owner, file, suite }) {
    return [task, owner, file?.replace(/^\//, ''), suite];
}
function quotedSource({ from, to, places = [] }, lines) {
    const quoted = (0,_scan_js__WEBPACK_IMPORTED_MODULE_2__/* .matches */ .cK)(lines.slice(from, to), QUOTED_SOURCE).map(({ groups }) => groups);
    const failing = places.find(({ line }) => line !== undefined)?.line;
    // A Rust backtrace numbers its frames as a code frame numbers its lines.
    return quoted.find(({ line, code = '' }) => Number(line) === failing && !/^\S*::/.test(code))?.code;
}
/** What tells two failures with one identity from one failure that was printed twice. */
function occurrenceOf(finding, { kind, symptom }, lines) {
    const line = finding.places?.[0]?.line;
    if (kind === 'test')
        return finding.namesMayRepeat ? `${line} ${symptom}` : '';
    const position = finding.category === 'lint' ? /\b\d+:\d+\b/.exec(lines[finding.from] ?? '')?.[0] : undefined;
    return position ?? String(line);
}
function numbered(findings) {
    const seen = new Map();
    return findings.map((finding) => {
        const { identity } = finding.id;
        const count = (seen.get(identity) ?? 0) + 1;
        seen.set(identity, count);
        return count === 1 ? finding : { ...finding, id: { ...finding.id, identity: `${identity} #${count}` } };
    });
}


/***/ }),

/***/ 25796:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   l: () => (/* binding */ lastLinesOf),
/* harmony export */   q: () => (/* binding */ stoppedAlike)
/* harmony export */ });
/* harmony import */ var _normalise_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(93670);
/* harmony import */ var _output_lines_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(86117);


const KEPT_LINES = 2;
const SEARCHED_LINES = 200;
/** GitHub interrupts a step before it kills it, and programs answer with a report of their own. */
const INTERRUPTED = /KeyboardInterrupt|\bSIGINT\b|signal: interrupt|\bInterrupt(?:ed)?\b|^Terminate/;
const PYTHON_TRACEBACK = 'Traceback (most recent call last):';
/** The last lines that a step printed of its own accord, in a form that is equal for two runs. */
function lastLinesOf(lines, kept = KEPT_LINES) {
    const closing = lines.slice(-SEARCHED_LINES).flatMap(({ text, annotated }) => (annotated || !text.trim() ? [] : text));
    const interrupt = closing.findIndex((text) => INTERRUPTED.test(text));
    const traceback = closing.lastIndexOf(PYTHON_TRACEBACK, interrupt);
    const own = interrupt < 0 ? closing : closing.slice(0, traceback < 0 ? interrupt : traceback);
    return own.slice(-kept).map((text) => (0,_normalise_js__WEBPACK_IMPORTED_MODULE_0__/* .normalise */ .j)(text).replace(/\d+/g, '0'));
}
/** Whether a replay hung where the original did. A step that is killed may lose its last, unfinished line. */
function stoppedAlike({ lastLines = [] }, replayOutput) {
    const printed = lastLinesOf((0,_output_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .parseOutput */ .F)(replayOutput.slice(-SEARCHED_LINES)), SEARCHED_LINES);
    return lastLines.length === 0 || lastLines.some((line) => printed.includes(line));
}


/***/ }),

/***/ 22674:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T9: () => (/* binding */ MAX_FAILURES),
/* harmony export */   ut: () => (/* binding */ SHOWN_MESSAGE_LINES),
/* harmony export */   uv: () => (/* binding */ MAX_MESSAGE_LENGTH)
/* harmony export */ });
// These limits bound what a diagnosis shows, whether its failures come from a step's output or from result files.
const MAX_FAILURES = 200;
const MAX_MESSAGE_LENGTH = 1_000;
const SHOWN_MESSAGE_LINES = 6;


/***/ }),

/***/ 43934:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  h: () => (/* binding */ Locator),
  j: () => (/* binding */ isForeign)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/text/mask.ts
var mask = __webpack_require__(72019);
// EXTERNAL MODULE: ./src/text/paths.ts
var paths = __webpack_require__(58559);
// EXTERNAL MODULE: ./src/model/collections.ts
var collections = __webpack_require__(6644);
;// CONCATENATED MODULE: ./src/diagnose/locations/file-tree.ts



/** Looks up a commit's files by name. The index is built on first use, because many failures name no file. */
class FileTree {
    files;
    byName;
    constructor(files) {
        this.files = files;
    }
    /** The only file that matches this path. The runner may have masked part of the path as `***`. */
    exactly(path) {
        return (0,collections/* only */.j6)(this.named(path).filter((file) => (0,mask/* matchesMasked */.f)(path, file)));
    }
    endingWith(path) {
        return this.named(path).filter((file) => (0,mask/* matchesMasked */.f)(`***/${path}`, `/${file}`));
    }
    named(path) {
        this.byName ??= (0,collections/* groupBy */.$z)(this.files, (file) => file.slice(file.lastIndexOf('/') + 1));
        return this.byName.get(external_node_path_.posix.basename(path)) ?? [];
    }
}

// EXTERNAL MODULE: ./src/diagnose/locations/machine-paths.ts
var machine_paths = __webpack_require__(28855);
;// CONCATENATED MODULE: ./src/diagnose/locations/locator.ts






/** The directories in which Dockerfiles and `docker run` commonly put the checkout. */
const CONTAINER_ROOT = /^(?:(?:\/[\w.-]+){0,3}\/workspace|(?:\/usr\/src|\/opt)?\/app|\/(?:work|src|code|project|repo))(?:\/|$)/;
const DEPENDENCY = /(?:^|\/)(?:node_modules|(?:site|dist)-packages|\.?venv|\.tox|\.nox|\.pixi|\.yarn|\.cargo|\.rustup|_deps|CMakeFiles|vendor|pkg\/mod|hostedtoolcache|lib\/(?:python|pypy)\d[\d.t]*|libsanitizer|sysdeps|csu)\//;
const INSTALLED = /\/(?:site|dist)-packages\/(?<module>[^/]+\/.+)/;
const SOURCE_ROOTS = ['', 'src/', 'lib/', 'python/'];
const SYSTEM_FOLDER = /^(?:usr\/(?!src\/)|opt\/|rustc\/|Library\/|Applications\/|\.\w)/;
const NOT_A_FILE = /^(?:<|\[|[a-z][\w+.-]+:|internal\/.*\.js$)|[<>|"]/;
/** Cython modules and Rust's standard library print source paths that are relative to their own repositories. */
const COMPILED_ELSEWHERE = /^[^/].*\.p(?:yx|xi)$|^library\/(?:std|core|alloc|test)\//;
const MAX_MENTIONS = 100;
const MAX_LINE = 10_000_000;
/** Converts the paths that tools print into repository paths. It gives no path when it would have to guess. */
class Locator {
    layout;
    output;
    tree;
    fullPaths = new Map();
    constructor(layout, output = []) {
        this.layout = layout;
        this.output = output;
        this.tree = layout.files && new FileTree(layout.files);
    }
    /** Returns the first of `places` that is a file of the repository. */
    locate(places, base) {
        for (const place of places) {
            const path = this.resolve(place, base);
            const { line = 0 } = place;
            if (path !== undefined)
                return { path, ...(line > 0 && line < MAX_LINE && { line }) };
        }
        return {};
    }
    /**
     * A printed path without what depends on the machine: a leading slash stands for the workspace. Undefined for an
     * absolute path that lies outside the checkout.
     */
    portable(printed) {
        const path = withForwardSlashes(printed);
        if (!isAbsolute(path))
            return external_node_path_.posix.normalize(path);
        const inWorkspace = this.withinWorkspace(path);
        return inWorkspace === undefined ? within(path, CONTAINER_ROOT.exec(path)?.[0]) : `/${inWorkspace}`;
    }
    resolve(place, base) {
        const path = withForwardSlashes(place.path);
        if (DEPENDENCY.test(path))
            return this.sourceOfInstalled(path);
        const isSpeculative = place.speculative === true || COMPILED_ELSEWHERE.test(path);
        if (NOT_A_FILE.test(path) || (isSpeculative && !this.tree))
            return undefined;
        if (isAbsolute(path))
            return this.resolveAbsolute(path);
        const fromFolder = place.partial ? [] : this.folders(base, path).map((folder) => external_node_path_.posix.join(folder, path));
        const candidates = fromFolder.flatMap((candidate) => (0,paths/* containedPath */.fX)(candidate) ?? []);
        // A compiler that runs in a build folder prints source paths that start with `../`.
        const tail = (0,paths/* containedPath */.fX)(external_node_path_.posix.normalize(path).replace(/^(?:\.\.\/)+/, ''));
        if (tail === undefined || tail === '.')
            return undefined;
        if (!this.tree) {
            const isOutside = path.startsWith('../') && SYSTEM_FOLDER.test(tail);
            const inFull = place.partial && !path.startsWith('./') ? this.fullPathInOutput(tail) : undefined;
            return unmasked(candidates[0] ?? inFull ?? (isOutside ? undefined : tail));
        }
        const tree = this.tree;
        const exact = candidates.map((candidate) => tree.exactly(candidate)).find(Boolean);
        const sameSuffix = tree.endingWith(tail);
        const inPackage = sameSuffix.filter((file) => file.split('/').includes(base.package ?? ''));
        const here = sameSuffix.filter((file) => file.startsWith(`${this.layout.workingDirectory ?? ''}/`));
        return ((0,collections/* only */.j6)(inPackage) ?? exact ?? (0,collections/* only */.j6)(sameSuffix) ?? (0,collections/* only */.j6)(here) ?? (place.partial ? tree.exactly(tail) : undefined));
    }
    /** Without the commit's file list, another line, such as a compiler warning, may still give the file's full path. */
    fullPathInOutput(tail) {
        if (!this.fullPaths.has(tail)) {
            const mentions = this.output.filter((line) => line.includes(`/${tail}`)).slice(0, MAX_MENTIONS);
            const paths = mentions.flatMap((line) => line.split(/[\s:'"()[\]]+/)).filter((word) => word.endsWith(`/${tail}`));
            this.fullPaths.set(tail, (0,collections/* only */.j6)([...new Set(paths.flatMap((path) => this.withinWorkspace(path) ?? []))]));
        }
        return this.fullPaths.get(tail);
    }
    /** Maps an installed Python module to its source, because tox and `pip install .` test a copy of the package. */
    sourceOfInstalled(path) {
        const module = INSTALLED.exec(path)?.groups?.module;
        return module && SOURCE_ROOTS.map((root) => this.tree?.exactly(root + module)).find(Boolean);
    }
    resolveAbsolute(path) {
        const inWorkspace = this.withinWorkspace(path);
        const rootless = inWorkspace ?? within(path, CONTAINER_ROOT.exec(path)?.[0]);
        if (!this.tree)
            return rootless === '.' ? undefined : unmasked(rootless);
        // The root may be unknown, or the checkout may have its own `path`, so the longest suffix that exists is used.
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
        // A container image may have been built from a subfolder of the repository.
        return inWorkspace === undefined && rootless !== undefined ? (0,collections/* only */.j6)(this.tree.endingWith(rootless)) : undefined;
    }
    /** The folders that a relative path may start from, most likely first. */
    folders({ folder }, path) {
        const { workingDirectory = '.' } = this.layout;
        if (folder === undefined)
            return [workingDirectory, '.'];
        const named = withForwardSlashes(folder);
        const announced = isAbsolute(named) ? this.withinWorkspace(named) : external_node_path_.posix.join(workingDirectory, named);
        const isRedundant = announced === undefined || path.startsWith(`${announced}/`);
        return isRedundant ? [workingDirectory, '.'] : [announced, workingDirectory, '.'];
    }
    withinWorkspace(path) {
        const { workspace } = this.layout;
        return within(path, workspace && withForwardSlashes(workspace)) ?? within(path, machine_paths/* RUNNER_WORKSPACE */.v5.exec(path)?.[0]);
    }
}
/** Whether a printed path names a dependency, a toolchain's source or no file at all. */
function isForeign(printed) {
    const path = withForwardSlashes(printed);
    return DEPENDENCY.test(path) || NOT_A_FILE.test(path) || COMPILED_ELSEWHERE.test(path);
}
function withForwardSlashes(path) {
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
    return isWithin ? (0,paths/* containedPath */.fX)(path.slice(folder.length)) : undefined;
}
function unmasked(path) {
    return path?.includes(mask/* MASK */.v) ? undefined : path;
}


/***/ }),

/***/ 28855:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ez: () => (/* binding */ withoutMachinePaths),
/* harmony export */   kn: () => (/* binding */ withoutWorkspace),
/* harmony export */   v5: () => (/* binding */ RUNNER_WORKSPACE)
/* harmony export */ });
const RUNNER_WORKSPACE = /^(?:.*?\/_?work|\/__w|[A-Z]:\/a)\/([^/]+)\/\1(?:\/|$)/i;
const ABSOLUTE_PATH = /(?<![\w./<>*-])(?:file:\/\/\/?)?(?:[A-Za-z]:)?(?:\/+[\w@.+~*-]+){2,}\/?/g;
const TEMPORARY = /\/(?:tmp|_?temp|var\/folders\/[^/]+\/[^/]+\/T)\/(?<within>.+)/i;
const INSTALLED = /.*\/(?:node_modules|(?:site|dist)-packages)\//;
/** Toolchains and home folders lie elsewhere on each machine. Any other path, such as a URL's, is left as it is. */
const MACHINE_FOLDER = /^(?:[A-Za-z]:\/|\/(?:home|root|Users|opt|usr|bin|lib|Library|Applications|nix|rustc|github)\/)/;
const CHOSEN_NAME = /^\D+\.\w+$/;
/** Directly in the temporary folder, mixed case is a sign of a random name too. */
const PLAIN_NAME = /^[a-z_-]+\.\w+$/;
/** Rewrites the absolute paths in a text so that they are equal on any machine. Slashes must already be forward. */
function withoutMachinePaths(text) {
    return text.replace(ABSOLUTE_PATH, (found) => portable(found.replace(/^file:\/\/(?:\/(?=[A-Za-z]:))?/, '')));
}
/** Removes a workspace whose path does not have the form of a runner's. */
function withoutWorkspace(text, workspace = '') {
    const root = workspace.replace(/[\\/]+$/, '');
    if (root.length < 2 || !text.includes(root))
        return text;
    const prefixes = [`file://${root}/`, `${root}/`, `${root}\\`];
    return prefixes.reduce((rest, prefix) => rest.replaceAll(prefix, ''), text).replaceAll(`"${root}"`, '""');
}
function portable(path) {
    if (INSTALLED.test(path))
        return path.replace(INSTALLED, '');
    if (RUNNER_WORKSPACE.test(path))
        return path.replace(RUNNER_WORKSPACE, '');
    const name = path.split('/').findLast(Boolean) ?? '';
    const within = TEMPORARY.exec(path)?.groups?.within;
    if (within === undefined)
        return MACHINE_FOLDER.test(path) ? name : path;
    return (within.includes('/') ? CHOSEN_NAME : PLAIN_NAME).test(name) ? name : '<temporary>';
}


/***/ }),

/***/ 81196:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M_: () => (/* binding */ mentionIn),
/* harmony export */   fQ: () => (/* binding */ SOURCE_EXTENSIONS),
/* harmony export */   tK: () => (/* binding */ fileAloneIn)
/* harmony export */ });
const CODE = 'c|cc|cpp|cxx|h|hpp|cs|fs|go|rs|zig|swift|py|rb|php|p[lm]|t|lua|exs?|erl|hs|ml|jl|R|dart|[cm]?[jt]sx?|vue|sh|bats|feature';
const JVM_CODE = 'java|kt|scala|groovy|clj[cs]?';
const SOURCE_EXTENSIONS = `${CODE}|${JVM_CODE}`;
const OTHER_TEXT = `hh|cu|mm?|[fF](?:9[05]|0[38])?|d|v|sv|vhdl?|nim|cr|elm|gleam|mli|hrl|r|Rmd|rkt|lisp|el|vim|tcl|ps[dm]?1|bash|zsh|fish|bat|vb|fsx|kts|gradle|sbt
  |py[xi]|pxd|ipynb|robot|rake|gemspec|erb|haml|slim|twig|coffee|svelte|astro|html?|css|s[ac]ss|less|sql|proto|graphql|gql|sol|nix|tf|tfvars|hcl|rego|bicep|cue
  |jsonnet|bzl|bazel|cmake|mk|ya?ml|json[c5]?|toml|xml|ini|cfg|conf|mdx?|rst|adoc|txt|tex|po`.replace(/\s/g, '');
const KNOWN_FILE = new RegExp(String.raw `\.(?:${SOURCE_EXTENSIONS}|${OTHER_TEXT})$|(?:[Mm]ake|Docker|Gem|Rake|[Jj]ust)file$|BUILD$`);
const JVM_FILE = new RegExp(String.raw `\.(?:${JVM_CODE})$`);
/** Top-level domains that are also the extensions of source files. */
const HOST = /^[\w-]+(?:\.[\w-]+)+\.(?:sh|pl|rs|md|cc|ml|tf|py)$/;
const PATH = String.raw `(?<path>(?:file://|[A-Z]:)?[\w@./\\+~-]*(?:\.[A-Za-z]\w{0,9}|[a-z]file|BUILD))`;
/** A browser's stack trace names the files of a development server, which Karma serves below `/base`. */
const SERVER = String.raw `(?<server>https?://(?:localhost|127\.0\.0\.1)(?::\d+)?/(?:base/)?)?`;
const NUMBERS = [
    String.raw `(?::| ?:\[| @ |#L)(?<line>\d+)(?<column>[:,.]\d+)?\]?`, // a.c:3:1, A.java:[3,1]
    String.raw `\((?<line2>\d+)(?<column2>, ?\d+)?[\d, -]*\)`, // a.nim(3, 1)
    String.raw ` (?<line3>\d+)(?<column3>:\d+)`, // a.scss 3:1
    String.raw `["'\x60]?[,:]? ?\(?(?:on |at |near )?[Ll]ines?:? (?<spelled>\d+)(?:,? (?:col(?:umn)?|characters?) [\d-]+)?\)?`,
];
const FILE_FIRST = new RegExp(String.raw `(?<![^\s(['"\x60=<])${SERVER}${PATH}(?:\?[\w=&.-]*)?(?:${NUMBERS.join('|')})(?![\w/]|\.\d)`);
const LINE_FIRST = new RegExp(String.raw `\b[Ll]ine (?<spelled>\d+)(?:,? col(?:umn)? \d+)?,? (?:of|in) (?:file )?["'\x60]?${PATH}\b`);
const FILE_ALONE = new RegExp(String.raw `^\s*(?:(?:from|[Ii]n|[Ff]ile:?|==) )?\[?${PATH}\]?:?(?: FAIL)?$`);
/** The first place that a line names, in any of the forms that tools commonly use. */
function mentionIn(text) {
    const match = /\d/.test(text) ? (FILE_FIRST.exec(text) ?? LINE_FIRST.exec(text)) : null;
    if (!match?.groups)
        return undefined;
    const { server, path = '', line, line2, line3, spelled, column, column2, column3 } = match.groups;
    return {
        place: { ...placeOfFile(path), line: Number(line ?? line2 ?? line3 ?? spelled), ...(server && { partial: true }) },
        before: text.slice(0, match.index),
        after: text.slice(match.index + match[0].length),
        isExplicit: (column ?? column2 ?? column3 ?? spelled) !== undefined,
    };
}
/** The file that a line consists of, as a heading above that file's errors does. */
function fileAloneIn(text) {
    const path = FILE_ALONE.exec(text)?.groups?.path;
    return path === undefined ? undefined : placeOfFile(path);
}
/** Any word may be a file. Unless its name shows that it is one, only the commit's tree can tell. */
function placeOfFile(path) {
    return {
        path,
        partial: JVM_FILE.test(path) && !/[/\\]/.test(path),
        speculative: !KNOWN_FILE.test(path) || HOST.test(path),
    };
}


/***/ }),

/***/ 12099:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A7: () => (/* binding */ jvmPlaces),
/* harmony export */   Ly: () => (/* binding */ stackPlaces),
/* harmony export */   d6: () => (/* binding */ anyPlaces),
/* harmony export */   qt: () => (/* binding */ isFrame)
/* harmony export */ });
/* harmony import */ var _mentions_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(81196);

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
const JVM_LIBRARY = /^(?:javax?|jdk|sun|kotlinx?|scala|groovy|clojure|munit|utest|junit|reactor|com\.sun|net\.bytebuddy|io\.(?:kotest|netty|mockk)|org\.(?:junit|opentest4j|testng|assertj|hamcrest|mockito|gradle|spockframework|scalatest|specs2|springframework|codehaus|apache\.maven))\./;
function isFrame(line) {
    return /^\s+at \S|^\s*❯ \S/.test(line) || PYTHON.test(line) || OTHERS.some((pattern) => pattern.test(line));
}
/** Reads the locations in a stack trace of any language but the JVM's, innermost first. */
function stackPlaces(lines) {
    const framesOf = (patterns) => lines.flatMap((text) => {
        const { path, line } = patterns.find((pattern) => pattern.test(text))?.exec(text)?.groups ?? {};
        return path === undefined ? [] : [{ path, line: Number(line) }];
    });
    return [...framesOf([PYTHON]).reverse(), ...framesOf(OTHERS)];
}
/** Reads locations from an unknown tool's output: stack frames first, and then any other mention of a file and a line. */
function anyPlaces(lines) {
    const mentioned = lines.flatMap((text) => (JVM.test(text) ? undefined : (0,_mentions_js__WEBPACK_IMPORTED_MODULE_0__/* .mentionIn */ .M_)(text)?.place) ?? []);
    return [...stackPlaces(lines), ...jvmPlaces(lines), ...mentioned];
}
/** Reads the locations in a JVM stack trace. It has no paths to tell library code by, so the test's own class leads. */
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
    // A class outside the test's top-level package, such as `com.acme`, most likely belongs to a library.
    const organisation = /^(?:[a-z]\w*\.){1,2}/.exec(testClass)?.[0] ?? '';
    return [...own, ...others].map(({ owner, place }) => ({ ...place, speculative: !owner.startsWith(organisation) }));
}
function simpleName(className) {
    return className.split('.').at(-1)?.split('$')[0];
}


/***/ }),

/***/ 43951:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CS: () => (/* binding */ stalePackagesIn),
/* harmony export */   Nb: () => (/* binding */ renewalCommandFor),
/* harmony export */   mT: () => (/* binding */ completedByManifest),
/* harmony export */   s$: () => (/* binding */ STALE_LOCK_FILES)
/* harmony export */ });
/* harmony import */ var _scan_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(84287);

const STALE_LOCK_FILES = [
    {
        message: /ERR_PNPM_OUTDATED_LOCKFILE|pnpm-lock\.yaml is not up to date/,
        command: 'pnpm install',
        options: '--lockfile-only --no-frozen-lockfile',
    },
    {
        message: /package-lock\.json.* are in sync|Missing: \S+ from lock file|Invalid: lock file's/,
        command: 'npm install',
        options: '--package-lock-only --ignore-scripts',
    },
    { message: /Your lockfile needs to be updated/, command: 'yarn install' },
    { message: /lockfile would have been modified/, command: 'yarn install', options: '--no-immutable' },
    {
        message: /The lockfile at `uv\.lock` needs to be updated/,
        command: 'uv lock',
        variables: 'UV_LOCKED=0 UV_FROZEN=0',
    },
    { message: /pyproject\.toml changed significantly since poetry\.lock/, command: 'poetry lock' },
    { message: /Cargo\.lock.* --(?:locked|frozen) was passed/, command: 'cargo update --workspace' },
    { message: /updates to go\.mod needed|missing go\.sum entry/, command: 'go mod tidy' },
];
const NAME = String.raw `(?<name>(?:@[\w.-]+/)?[\w.-]+)`;
/** How npm, pnpm and Yarn name a package that the lock file lacks. Other package managers do not name it. */
const STALE_PACKAGES = [
    String.raw `(?:Missing:|Invalid: lock file's) ${NAME}@`, // npm
    String.raw `dependenc(?:y was|ies were) added: ${NAME}@`, // pnpm
    String.raw `- ${NAME} \(lockfile: `,
    String.raw `YN0028: (?:│ )?\+ {4}"?${NAME}"?: `, // Yarn
].map((source) => new RegExp(source));
const NAMED_MANIFEST = /not up to date with (?:<ROOT>\/)?(?<path>[\w@./-]*package\.json)/;
function renewalCommandFor(message) {
    return STALE_LOCK_FILES.find((each) => each.message.test(message))?.command;
}
/** The packages that a stale lock file lacks, and their manifest, relative to the folder of the install. */
function stalePackagesIn({ failures: [first] }, output) {
    if (!first || first.line !== undefined || renewalCommandFor(first.message) === undefined)
        return undefined;
    const names = STALE_PACKAGES.flatMap((pattern) => (0,_scan_js__WEBPACK_IMPORTED_MODULE_0__/* .matches */ .cK)(output, pattern)).flatMap(({ groups }) => groups.name ?? []);
    return names.length > 0 ? { manifest: (0,_scan_js__WEBPACK_IMPORTED_MODULE_0__/* .firstMatch */ .o4)(output, NAMED_MANIFEST)?.path ?? 'package.json', names } : undefined;
}
/** Places the failure on the first of the packages that the manifest itself asks for. The others come with those. */
function completedByManifest(diagnosis, names, path, text) {
    const [first, ...others] = diagnosis.failures;
    const dependencies = (0,_scan_js__WEBPACK_IMPORTED_MODULE_0__/* .sections */ .V0)(text.split(/\r?\n/), /"\w*[dD]ependencies"\s*:/, /^\s*}/);
    const [entry] = dependencies.flatMap(({ from, body }) => body.flatMap((line, at) => {
        const name = names.find((each) => line.trimStart().startsWith(`"${each}"`));
        return name === undefined ? [] : { name, line: from + at + 2 };
    }));
    if (!first || !entry)
        return diagnosis;
    const message = `The lock file does not have \`${entry.name}\` as this line asks for it.\n${first.message}`;
    const completed = { ...first, path, line: entry.line, message, completedFrom: 'manifest' };
    return { ...diagnosis, failures: [completed, ...others] };
}


/***/ }),

/***/ 93670:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ normaliseName),
/* harmony export */   j: () => (/* binding */ normalise)
/* harmony export */ });
/* harmony import */ var _locations_machine_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(28855);
/* harmony import */ var _locations_mentions_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(81196);


const DURATION = String.raw `(?:\d+(?:[.,]\d+)? ?(?:[nµum]?s|m|h|secs?|mins?|(?:milli)?seconds?|minutes?)(?![a-z\d]{2}|[a-z]) ?|\d+[hm](?=\d))+`;
const CLOCK = String.raw `\d\d?:\d\d:\d\d(?:[.,]\d+)?`;
const TIMESTAMP = String.raw `\d{4}[-/]\d\d[-/]\d\d[T _]\d\d[:_-]\d\d[:_-]\d\d(?:[.,_]\d+)?(?:Z|[+-]\d\d:?\d\d)?`;
const IP_ADDRESS = String.raw `(?:\d{1,3}\.){3}\d{1,3}`;
const SOURCE_FILE = String.raw `\.(?:${_locations_mentions_js__WEBPACK_IMPORTED_MODULE_0__/* .SOURCE_EXTENSIONS */ .fQ})`;
/** What the machine chooses anew for each run. */
const CHOSEN_BY_MACHINE = [
    [/(?<=:\/\/)[^\s/@]{1,300}@/g, ''],
    [/\b[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}\b/gi, '<id>'],
    [/(?<=\bat )0x[\da-f]{5,}\b|\b0x(?:0000)?(?:[5-7][\da-f]{11}|c0[\da-f]{8})\b/gi, '<address>'],
    [/(?<=[A-Z][\w$]{0,80};?@)[\da-f]{6,8}\b/g, '<address>'],
    [/\b(?:127\.0\.0\.1|0\.0\.0\.0|localhost)\b|\[::1?\]|::1?(?=:\d)/g, '<host>'],
    // A lower port is one that somebody chose, and tells a database from a cache.
    [/(?<=(?:<host>|\d\.\d{1,3}):|<host>', |\bport[ :=]{1,2})[3-6]\d{4}\b/gi, '<port>'],
];
/** What varies even in a line that quotes values. */
const INCIDENTAL = [
    [new RegExp(String.raw `^(\W{0,3}|\w{1,8}\W{1,3})(?:${TIMESTAMP}|${CLOCK})(?=\]? )`), '$1<time>'],
    [new RegExp(String.raw `(?<=\b(?:in|after|took|elapsed|waited):? )${DURATION}`, 'gi'), '<duration> '],
    [/(?<=\b(?:pid|process|thread|goroutine|worker|seed)[ :=#-]{0,2})\d+|(?<=\(node:|^==|^#)\d+/gi, '<n>'],
    [/(?<=\bthread '[^']{0,200}') \(\d+\)/g, ''],
    [/\btmp[._]?(?=[a-z]{0,20}[\dA-Z_]|[a-z]{8}\b)\w{6,}/g, '<temporary>'],
    // A shell names the process that a signal killed. Whether it dumped core depends on the machine's limits.
    [/(?<=: line \d{1,6}: ) {0,6}\d+ (?=[A-Z])| ?\(core dumped\)/g, ''],
    [new RegExp(String.raw `(?<=\w${SOURCE_FILE})(?::\d+(?::\d+)?\b|\(\d+(?:,\d+)?\)|"?[,:]? (?:on )?line \d+)`, 'g'), ''],
    [/ \(\d+:\d+\)(?=:|$)| @ \d\d\/\d\d\/\d\d [\d:.]+$/g, ''],
    [/(?<=^(?:\S{0,200}sh|<temporary>|[\w./-]{1,200}(?=: line))): (?:line )?\d+(?=: )/, ''],
];
/** What varies in a log line, but may be the very point of an assertion. */
const MEASURED = [
    [new RegExp(String.raw `\b${TIMESTAMP}|(?<![\w.:])${CLOCK}\b`, 'g'), '<time>'],
    [/\b(?:Mon|Tue|Wed|Thu|Fri|Sat|Sun),? +(?:\w{3} +\d\d?|\d\d? \w{3})\b/g, '<time>'],
    [/(?<![\w.])1[6-9]\d{8}(?:\d{3}){0,3}\b(?![-.][A-Za-z]| bytes)/g, '<time>'],
    [new RegExp(String.raw `(?<![\w.'"-])${DURATION}`, 'g'), '<duration> '],
    [/(?<![\w.])\d+(?:\.\d+)? ?[kMG]i?B\/s\b/gi, '<speed>'],
    [/\b0x[\da-f]{9,}\b/gi, '<address>'],
    [new RegExp(String.raw `(?<![\w.@=-])${IP_ADDRESS}(?=:[\d<]| port)|(?<=\bIP:? )${IP_ADDRESS}`, 'g'), '<host>'],
    [/\b(?=[a-f]{0,40}\d)(?=\d{0,40}[a-f])[\da-f]{7,}\b/g, '<id>'],
];
const QUOTES_VALUES = /\b(?:assert\w*|expect(?:ed)?|received|actual|got|want(?:ed)?|migrat\w+|revision|versions?|checksum)\b|Assertion|\s[!=]==?\s|^(?:[-+] |left:|right:)/i;
/** Most names are plain words, and a run may list thousands. */
const MAY_VARY = /[^\w ]| {2}|0x|localhost|port/i;
/** Removes what differs between runs from a test's name. Durations stay, because they may be the test's parameters. */
function normaliseName(name) {
    if (!MAY_VARY.test(name))
        return name.trim();
    const portable = name.normalize().replace(/\\+/g, '/').replace(/[‘’`]/g, "'").replace(/[“”]/g, '"');
    return apply(CHOSEN_BY_MACHINE, (0,_locations_machine_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .withoutMachinePaths */ .Ez)(portable));
}
/** Removes what differs between two runs of the same thing. Sizes, versions and asserted values are the failure. */
function normalise(text) {
    return text.split('\n').map(normaliseLine).filter(Boolean).join(' ');
}
function normaliseLine(text) {
    const line = apply(INCIDENTAL, normaliseName(text));
    return QUOTES_VALUES.test(line) ? line : apply(MEASURED, line);
}
function apply(rules, text) {
    const replaced = rules.reduce((result, [pattern, replacement]) => result.replace(pattern, replacement), text);
    return replaced.replace(/\s+/g, ' ').trim();
}


/***/ }),

/***/ 86117:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ parseOutput)
/* harmony export */ });
/* harmony import */ var _log_runner_messages_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3863);
/* harmony import */ var _log_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(43271);
/* harmony import */ var _text_clip_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(29893);



const MAX_LENGTH = 1_000;
const MARK = /^##\[([\w-]+)(?:\]| )/;
const RUNNER_ONLY_MARKS = new Set(['debug', 'endgroup', 'command', 'start-action', 'end-action']);
/** Workflow commands stay in this form in a tool's bare output and behind a prefix, where no runner converted them. */
const COMMAND = /^::(error|warning|notice|group|endgroup)(?: .*?)?::/;
/** Node.js 22 prints this at every start when the sandbox has set the proxy variables. The hint follows any warning. */
const PROXY_WARNING = /^\(node:\d+\) \[UNDICI-EHPA\] |^\(Use `node --trace-warnings /;
const NO_BREAK_SPACE = '\u00A0';
const UNPRINTABLE = /(?!\t)[\p{Cc}\uFEFF]/gu;
/** Matches only valid JSON, so that parsing a match cannot throw. */
const JSON_STRING = String.raw `"(?:[^"\\\x00-\x1f]|\\["\\/bfnrt]|\\u[\da-fA-F]{4})*"`;
const LEVEL = /^(?:\[INFO\] )?\[(?<level>INFO|ERROR|WARNING|WARN|info|error|warn)\](?: |$)/;
/** The timestamps of Gulp, and those that Maven can be configured to print before the log level. */
const TIMESTAMP = /^\[\d\d:\d\d:\d\d(?:\.\d+)?\] |^\d[\d:.,T -]{1,28} (?=\[(?:INFO|WARNING|ERROR)\])/;
/** `go test -json` wraps each line of output in a JSON event. */
const GO_EVENT = new RegExp(String.raw `^\{"(?:Time|ImportPath)":"[^"]*","Action":"[\w-]+"(?:.*?,"Output":(?<output>${JSON_STRING}))?`);
/** BuildKit's prefix is distinctive enough to remove wherever it occurs. */
const BUILDKIT = /^(?<stream>#\d+) \d+\.\d+(?: |$)/;
/** A tool might print these prefixes by chance, so they are removed only when they recur. */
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
const MIN_RECURRENCES = 3;
/** Lerna and nx announce each task. Only that tells a package's one-word name from a word such as `error`. */
const ANNOUNCED_TASK = /^> (?:nx run )?(?<stream>[a-z][\w.]*):[a-z][\w:-]*$/;
const ONE_WORD = /^(?<stream>[a-z][\w.]*):(?: |$)/;
/** Removes colour, the runner's `##[...]` marks and the prefixes of wrappers, so that tool parsers see plain output. */
function parseOutput(output) {
    const unwrap = (lines) => withoutAnnouncedStreams(withoutStreams(lines.map((line) => withoutPrefix(line, BUILDKIT))));
    // Prefixes are removed twice, because one wrapper may run another.
    return groupByTask(unwrap(unwrap(output.flatMap(unmark)))
        .flatMap(withoutGoEvent)
        .map(withoutCommand)
        .map(withoutLevel));
}
function unmark(raw) {
    const plain = (0,_log_text_js__WEBPACK_IMPORTED_MODULE_1__/* .withoutColour */ .Zb)(raw).replaceAll(NO_BREAK_SPACE, ' ').trimEnd();
    // A progress bar redraws its line after a carriage return, so only the last drawing is kept.
    const last = (0,_text_clip_js__WEBPACK_IMPORTED_MODULE_2__/* .truncateMiddle */ .kU)(plain.slice(plain.lastIndexOf('\r') + 1), MAX_LENGTH).replace(UNPRINTABLE, '');
    if (PROXY_WARNING.test(last))
        return [];
    const [prefix = '', mark = ''] = MARK.exec(last) ?? [];
    return RUNNER_ONLY_MARKS.has(mark) || (0,_log_runner_messages_js__WEBPACK_IMPORTED_MODULE_0__/* .exitCodeIn */ .JD)(last) !== undefined ? [] : [marked(last.slice(prefix.length), mark)];
}
function withoutGoEvent(line) {
    const event = GO_EVENT.exec(line.text);
    if (!event)
        return [line];
    // An event has no output if it reports only a status, or if its line was shortened.
    const output = event.groups?.output;
    return output === undefined ? [] : unmark(String(JSON.parse(output)));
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
        const pattern = names[at] !== undefined && (counts.get(names[at]) ?? 0) >= MIN_RECURRENCES ? patterns[at] : undefined;
        return pattern ? withoutPrefix(line, pattern) : line;
    });
}
function withoutAnnouncedStreams(lines) {
    const announced = new Set();
    return lines.map((line) => {
        const task = ANNOUNCED_TASK.exec(line.text);
        if (task)
            announced.add(task.groups?.stream);
        const isPrefixed = announced.size > 0 && announced.has(ONE_WORD.exec(line.text)?.groups?.stream);
        return isPrefixed ? withoutPrefix(line, ONE_WORD) : line;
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
    const text = line.text.replace(TIMESTAMP, '');
    const match = LEVEL.exec(text);
    const name = match?.groups?.level?.toLowerCase() ?? 'info';
    const level = name === 'info' ? line.level : name === 'error' ? name : 'warning';
    return { ...line, text: text.slice(match?.[0].length ?? 0), level };
}
/** Parallel tasks interleave their output. This groups the lines by task, within each run of prefixed lines. */
function groupByTask(lines) {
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

/***/ 71437:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gi: () => (/* binding */ warningsAreFatal),
/* harmony export */   Nz: () => (/* binding */ WARNING),
/* harmony export */   _c: () => (/* binding */ isClosingRemark)
/* harmony export */ });
/* harmony import */ var _scan_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(84287);

// What a tool says about its run as a whole, as opposed to what it found.
const CLOSING_REMARK = (0,_scan_js__WEBPACK_IMPORTED_MODULE_0__/* .anyOf */ .EB)([
    /\b\d+ (?:\w+ ){0,2}(?:errors?|problems?|issues?|warnings?|violations?|offenses?|failures?|diagnostics?)\b/,
    /^\W*(?:(?:error|fatal)\W+)?(?:(?:some |\w+ing )?(?:errors?|issues?|problems?|violations?) (?:were |was )?(?:found|detected|emitted|occurred)|found \d+ )/,
    /^\W*(?:(?:error|fatal)\W+)?(?:\w+ ){1,3}failed\W*$|\b(?:errors|failures|failed)\b[\w ]{0,20}[:=] ?\d+\b/,
    /\bexit(?:ed|ing)? (?:with )?(?:a )?(?:non-zero |exit |error )?(?:code|status)\b|^\W*(?:abort|exit)(?:ed|ing)\b/,
], 'i');
const FATAL_WARNINGS = /\bwarnings?\b.{0,40}\b(?:strict|as errors?)\b|\b(?:abort|fail|too many)\w*\b.{0,30}\bwarnings?\b/i;
const STRICT_OPTION = /--(?:strict|max-warnings|fatal-(?:warnings|infos)|error-exitcode|(?:error|fail)-on-warn|warnings-as-errors)/;
const WARNING = /\bwarn(?:ing)?\b|deprecat/i;
/** Whether a line only counts the errors, or says that there were some. */
function isClosingRemark(text) {
    return CLOSING_REMARK.test(text);
}
/** Whether a step's closing lines, or its command, say that warnings fail it. */
function warningsAreFatal(closing, command = '') {
    return STRICT_OPTION.test(command) || closing.some((text) => FATAL_WARNINGS.test(text));
}


/***/ }),

/***/ 4181:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ countsIn),
/* harmony export */   e: () => (/* binding */ totalOf)
/* harmony export */ });
const LABELS = [
    ['passed', /^(?:x?passed|pass(?:ing)?|succeeded)$/],
    ['failed', /^(?:fail(?:ed|ing|ures?)?|errors?|cancelled|timed)$/],
    ['skipped', /^(?:skip(?:ped|s)?|pending|ignored|todo|incomplete|xfailed|deselected|expected|known)$/],
    ['total', /^(?:total|tests?|examples?|specs?|scenarios?|checks?|runs?|completed|ran)$/],
];
const NUMBER_FIRST = /(?<count>\d+) (?:(?:tests?|checks?|specs?) (?=[a-z]+ed\b|todo|run\b))?(?<word>[a-z]+)/g;
const WORD_FIRST = /(?<word>expected(?= failures)|[a-z]+)(?: failures)?[:= ] *(?<count>\d+)/g;
/** Adds up the counts in a runner's summaries, such as "1 failed, 2 passed" or "Tests run: 3, Failures: 1". */
function countsIn(summaries) {
    const sums = new Map();
    for (const summary of summaries) {
        const pattern = /^\d/.test(summary) ? NUMBER_FIRST : WORD_FIRST;
        for (const { groups: { word = '', count } = {} } of summary.toLowerCase().matchAll(pattern)) {
            const label = LABELS.find(([, words]) => words.test(word))?.[0];
            if (label)
                sums.set(label, (sums.get(label) ?? 0) + Number(count));
        }
    }
    const { failed = 0, skipped = 0, total = 0, passed } = Object.fromEntries(sums);
    return { passed: passed ?? Math.max(0, total - failed - skipped), failed, skipped };
}
function totalOf({ passed, failed, skipped }) {
    return passed + failed + skipped;
}


/***/ }),

/***/ 84287:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $t: () => (/* binding */ placeOf),
/* harmony export */   Cv: () => (/* binding */ nearestBelow),
/* harmony export */   Dz: () => (/* binding */ failedToLoad),
/* harmony export */   EB: () => (/* binding */ anyOf),
/* harmony export */   MM: () => (/* binding */ listedUnder),
/* harmony export */   R3: () => (/* binding */ diagnostics),
/* harmony export */   UJ: () => (/* binding */ coveredBy),
/* harmony export */   V0: () => (/* binding */ sections),
/* harmony export */   VR: () => (/* binding */ startingWithFile),
/* harmony export */   Xl: () => (/* binding */ testFileAmong),
/* harmony export */   cK: () => (/* binding */ matches),
/* harmony export */   je: () => (/* binding */ NO_REASON),
/* harmony export */   kq: () => (/* binding */ nearestAbove),
/* harmony export */   o4: () => (/* binding */ firstMatch),
/* harmony export */   v6: () => (/* binding */ messageIn)
/* harmony export */ });
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(22674);
/* harmony import */ var _locations_stack_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12099);


/** The message of a failure for which the tool printed none. */
const NO_REASON = 'Failed';
const MAX_SECTION_LINES = 1_000;
const TEST_FILE = /[._-](?:test|spec)\.\w+$|\.(?:t|bats|feature)$/;
const CODE_FRAME = /^\s*(?:=?>\s*)?\d+(?: ?[|│]|:(?: |$))/;
/** Matches the line that ends a diagnostic: any line that is neither indented nor part of a code frame. */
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
/** Splits out sections. Each starts at a line that matches `title`, and ends at the next title or a match of `end`. */
function sections(lines, title, end) {
    return matches(lines, title).map(({ from, groups }, index, all) => {
        const limit = Math.min(all[index + 1]?.from ?? lines.length, from + MAX_SECTION_LINES);
        let to = from + 1;
        while (to < limit && !end.test(lines[to] ?? ''))
            to++;
        return { from, to, groups, body: lines.slice(from + 1, to) };
    });
}
/** The last item of `found`, which must be sorted, that starts at or above line `at`. */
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
/** Builds a pattern for lines that start with a file of one of these extensions. The file is the group `path`. */
function startingWithFile(extensions, rest) {
    return new RegExp(String.raw `^\s*(?<path>(?:/?[A-Za-z]:)?[^\s:]+\.(?:${extensions}))${rest.source}`);
}
/** Makes one finding for each matching line. The pattern has a `message` group, and optionally `path` and `line`. */
function diagnostics(lines, pattern, end = NOT_A_DETAIL) {
    return sections(lines, pattern, end).map(({ from, to, groups }) => ({
        from,
        to,
        message: groups.message ?? lines[from]?.trim() ?? '',
        places: placeOf(groups),
    }));
}
/** Makes one finding for each `row`, located in the file that the nearest `heading` above it names. */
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
/** Extracts a failure's message: the lines of its body before the code frame or stack trace. */
function messageIn(body, fallback = NO_REASON) {
    const isDetail = (line) => (0,_locations_stack_js__WEBPACK_IMPORTED_MODULE_0__/* .isFrame */ .qt)(line) || CODE_FRAME.test(line);
    const start = body.findIndex((line) => line.trim() !== '' && !isDetail(line));
    if (start < 0)
        return fallback;
    const rest = body.slice(start);
    const end = rest.findIndex(isDetail);
    // With no stack trace to end it, a long message ends with its paragraph: what follows may be other output.
    const gap = end < 0 ? rest.findIndex((line, at) => at > _limits_js__WEBPACK_IMPORTED_MODULE_1__/* .SHOWN_MESSAGE_LINES */ .ut && line.trim() === '') : end;
    return rest
        .slice(0, gap < 0 ? undefined : gap)
        .map((line) => line.trim())
        .filter(Boolean)
        .join('\n');
}
/** Returns a test for whether a line lies in one of these ranges. */
function coveredBy(ranges, lineCount) {
    const covered = new Uint8Array(lineCount);
    for (const { from, to } of ranges)
        covered.fill(1, from, to);
    return (at) => covered[at] === 1;
}
/** Names a test file that failed to load. */
function failedToLoad(file, message) {
    return { test: file, message, name: '', scope: { file } };
}
/** The test file in a stack trace, for a runner that does not say where a test is declared. */
function testFileAmong(places) {
    return places.findLast(({ path }) => TEST_FILE.test(path) && !path.includes('node_modules'))?.path;
}
/** Joins several short patterns, which are easier to read than one long one. Their own flags are dropped. */
function anyOf(patterns, flags = '') {
    return new RegExp(patterns.map(({ source }) => source).join('|'), flags);
}


/***/ }),

/***/ 31549:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   q: () => (/* binding */ faultSignalOf)
/* harmony export */ });
/** The signals with which the kernel or the C library ends a faulty program, by the exit code that a shell then has. */
const FAULTS = new Map([
    [132, 'SIGILL (illegal instruction)'],
    [134, 'SIGABRT (abort)'],
    [135, 'SIGBUS (bus error)'],
    [136, 'SIGFPE (arithmetic error)'],
    [139, 'SIGSEGV (segmentation fault)'],
]);
function faultSignalOf(exitCode) {
    return FAULTS.get(exitCode ?? 0);
}


/***/ }),

/***/ 71544:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EM: () => (/* binding */ identifyText),
/* harmony export */   WO: () => (/* binding */ repeatsErrors),
/* harmony export */   _X: () => (/* binding */ saysNothing),
/* harmony export */   zp: () => (/* binding */ portableLines)
/* harmony export */ });
/* harmony import */ var _shell_script_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(35298);
/* harmony import */ var _error_lines_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(27412);
/* harmony import */ var _locations_machine_paths_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(28855);
/* harmony import */ var _locations_stack_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(12099);
/* harmony import */ var _normalise_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(93670);
/* harmony import */ var _remarks_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(71437);
/* harmony import */ var _scan_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(84287);







const MAX_ERROR_LINES = 50;
const MAX_CHANGED_LINES = 200;
const NEARBY_LINES = 3;
/** BuildKit numbers and times its steps anew for each build. */
const BUILD_STEP = /^#\d+ (?:\[|DONE|CACHED|CANCELED|sha256:|transferring|extracting)/;
/** Progress lines differ between runs, depending on what was cached. */
const PROGRESS = /^\W*(?:(?:fetch|download|install|compil|resolv|collect|restor|pull|unpack|finish)(?:ing|ed)|added|using|get:|hit:)|\bcached?\b|^> |\d%/i;
const CODE_FRAME = /^\s*\d+ \||^\S+:\d+$/;
/** A number, a quotation or a path makes an error say which thing went wrong. */
const PARTICULAR = /\d|['"`‘]\S|\w[./]\w/;
/** Exit codes, counts, places, a class's package and a recipe's name are no reason for a failure. */
const NOT_A_REASON = (0,_scan_js__WEBPACK_IMPORTED_MODULE_5__/* .anyOf */ .EB)([
    /\b(?:exit\w*|code|status):? \d+|\b\d+(?: of \d+)? (?=tests?|checks?|errors?|fail|passed)/,
    /(?<!\S)\S+\.\w+(?::\d+|$)(?<=\bat \S+)|(?<![\w.])(?:[a-z]\w*\.)+(?=[A-Z])|\b[Rr]ecipe \S+ failed(?: on line \d+)?/,
], 'g');
const GENERIC_WORDS = new Set(`a an the some something one or more with was were has have is did not no see above for details log logs output
  error errors err fatal fail fails failed failing failure failures wrong went occurred found aborted aborting
  exit exited exiting code status non zero nonzero returned completed finished successfully unsuccessful ok done
  command process script step job task build run running check checks test tests ci time duration
  assertion assertionerror assertionfailederror at passed`.split(/\s+/));
/** Whether a text gives no reason for a failure, such as "Error: exit code 1" or a bare `AssertionError`. */
function saysNothing(text) {
    const bare = text.replace(NOT_A_REASON, ' ').toLowerCase();
    return (bare.match(/[\p{L}\d]+/gu) ?? []).every((word) => GENERIC_WORDS.has(word));
}
/** Identifies the failure of a step in which no parser found a specific one. */
function identifyText(lines, findings, { header, script = header, exitCode, workspace }) {
    const changes = findings.flatMap(({ highlights = [] }) => highlights).slice(0, MAX_CHANGED_LINES);
    const errors = identifyingLines(lines);
    const errorReport = errorReportOf(errors, workspace);
    const identifying = [...errors, ...changes.flatMap((at) => lines[at] ?? [])];
    const texts = portableLines(identifying, workspace).map(_normalise_js__WEBPACK_IMPORTED_MODULE_3__/* .normalise */ .j);
    const id = { kind: 'text', identity: 'output', symptom: [...new Set(texts)].sort().join('\n') };
    if (!texts.every(saysNothing))
        return { id, isInconclusive: false, errorReport };
    const commands = (0,_shell_script_js__WEBPACK_IMPORTED_MODULE_0__/* .commandsOf */ .K)(script).filter(({ program, pipedFrom, isFallback, inSubstitution }) => program !== 'set' && !pipedFrom && !isFallback && !inSubstitution);
    const symptom = `${(0,_normalise_js__WEBPACK_IMPORTED_MODULE_3__/* .normalise */ .j)(header)} exited with ${exitCode ?? 'no code'}\n${id.symptom}`.trim();
    // A verdict such as "Checks failed" shows that the command ran several things, and any of them may have failed.
    return {
        id: { ...id, symptom, unexplained: true },
        isInconclusive: commands.length > 1 || lines.some(({ text }) => /^\s*[^\s+]/.test(text)),
        errorReport,
    };
}
/**
 * A failure's errors with the lines around them, or nothing if no error gives a reason. The errors alone would not do: a
 * wait loop prints "connection refused" in a passing run too.
 */
function errorReportOf(identifying, workspace) {
    const reasons = identifying.filter(({ text }) => !saysNothing(text));
    return reasons.some((line) => (0,_error_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .weightOf */ .mm)(line) > 0) ? portableLines(reasons, workspace).map(_normalise_js__WEBPACK_IMPORTED_MODULE_3__/* .normalise */ .j) : [];
}
/** Whether a step that passed printed the whole of a failure's error report. */
function repeatsErrors({ errorReport = [] }, { passingOutput = [] }) {
    if (errorReport.length === 0)
        return false;
    const printed = new Set(passingOutput.map(_normalise_js__WEBPACK_IMPORTED_MODULE_3__/* .normalise */ .j));
    return errorReport.every((line) => printed.has(line));
}
/** An output's last lines, without the workspace's path. */
function portableLines(lines, workspace) {
    return lines.slice(-_error_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .SEARCHED_LINES */ .SO).map(({ text }) => (0,_locations_machine_paths_js__WEBPACK_IMPORTED_MODULE_6__/* .withoutWorkspace */ .kn)(text, workspace));
}
/**
 * The error lines, and the lines around them that say what went wrong. The runner's marks play no part, because a
 * replay has no problem matchers.
 */
function identifyingLines(lines) {
    const candidates = lines
        .slice(-_error_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .SEARCHED_LINES */ .SO)
        .filter(({ text }) => /[\p{L}\d]/u.test(text) && !(0,_error_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .isBoilerplate */ .Mj)(text) && !(0,_locations_stack_js__WEBPACK_IMPORTED_MODULE_2__/* .isFrame */ .qt)(text) && !BUILD_STEP.test(text));
    const closing = candidates.slice(-NEARBY_LINES);
    const warningsCount = (0,_remarks_js__WEBPACK_IMPORTED_MODULE_4__/* .warningsAreFatal */ .Gi)(closing.map(({ text }) => text));
    const isError = (line) => (0,_error_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .weightOf */ .mm)(line) > 0 || (warningsCount && _remarks_js__WEBPACK_IMPORTED_MODULE_4__/* .WARNING */ .Nz.test(line.shown));
    const errorsAt = candidates.flatMap((line, at) => (isError(line) ? [at] : [])).slice(-MAX_ERROR_LINES);
    const last = errorsAt.at(-1);
    if (last === undefined)
        return closing;
    const errors = errorsAt.flatMap((at) => candidates[at] ?? []);
    const above = (at) => candidates.slice(Math.max(0, at - NEARBY_LINES), at);
    // A terse error such as "Check failed" could have any cause, so all the lines before it must match too.
    const isTerse = errors.every(({ text }) => saysNothing(text) || (!/\S: +\S/.test(text) && wordsIn(text).length <= 4));
    const before = isTerse
        ? above(last)
        : errorsAt.flatMap((at) => above(at).filter(({ text }) => explains(text, candidates[at]?.text ?? '')));
    const after = candidates.slice(last + 1);
    const around = [...before, ...after.slice(0, NEARBY_LINES), ...after.slice(-NEARBY_LINES)];
    return [...errors, ...around.filter(({ text }) => !_remarks_js__WEBPACK_IMPORTED_MODULE_4__/* .WARNING */ .Nz.test(text))];
}
/** Whether a line supplies what the error below it leaves out, as a size does for "error: the bundle is too large". */
function explains(text, error) {
    if (PROGRESS.test(text) || CODE_FRAME.test(text) || !PARTICULAR.test(text))
        return false;
    const subjects = new Set(wordsIn(error).filter((word) => word.length > 3 && !GENERIC_WORDS.has(word)));
    return !PARTICULAR.test(error) || (0,_locations_stack_js__WEBPACK_IMPORTED_MODULE_2__/* .anyPlaces */ .d6)([text]).length > 0 || wordsIn(text).some((word) => subjects.has(word));
}
function wordsIn(text) {
    return text.toLowerCase().match(/\p{L}+/gu) ?? [];
}


/***/ }),

/***/ 21264:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ UNKNOWN_RUNNER),
/* harmony export */   G: () => (/* binding */ RANKS)
/* harmony export */ });
/**
 * The kinds of finding, most informative first. Only the best kind present is reported, except that tests and errors
 * are reported together. A `marked` finding is a test recognised only by a common mark, such as `✖`. A `pointer` gives
 * a location but no reason, so the output's text then identifies the failure.
 */
const RANKS = ['test', 'error', 'install', 'marked', 'crash', 'summary', 'pointer'];
/** The tool of the failed tests that were recognised only by their title lines or by a common mark. */
const UNKNOWN_RUNNER = 'test runner';


/***/ }),

/***/ 10774:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FA: () => (/* binding */ findFailedElsewhere),
/* harmony export */   JJ: () => (/* binding */ readOtherAttempts),
/* harmony export */   Tn: () => (/* binding */ passingAttempt),
/* harmony export */   Wy: () => (/* binding */ findGreenOfPullRequest),
/* harmony export */   iz: () => (/* binding */ findHistory)
/* harmony export */ });
// Each run that is opened costs a request.
/** A red run can hold a green job, so the newest few are worth a look. */
const RED_RUNS_TO_OPEN = 2;
const GREEN_RUNS_TO_OPEN = 2;
const FAILED_RUNS_TO_OPEN = 3;
const ATTEMPTS_TO_OPEN = 3;
/** A pull request's history is that of its base branch. */
async function findHistory(run, job, pullRequest, runs) {
    const branch = pullRequest?.baseRef ?? run.headBranch;
    if (branch === undefined)
        return {};
    // A pull request's run tests a merge, and so says nothing about the commit that it is filed under.
    const earlier = (await runs.earlierRuns(run, branch)).filter(({ event }) => !event.startsWith('pull_request'));
    // Another event may test more or less, so the same event's runs are preferred.
    const alike = earlier.filter(({ event }) => event === (pullRequest ? 'push' : run.event));
    const opened = new Map();
    const jobsOf = (other) => {
        const jobs = opened.get(other) ?? runs.jobs(other);
        opened.set(other, jobs);
        return jobs;
    };
    const [previous] = alike;
    const before = pullRequest ? alike.find(({ headSha }) => headSha === pullRequest.baseSha) : previous;
    const unlike = earlier.filter((other) => !alike.includes(other));
    return {
        previous,
        withoutChange: before && finishedTwin(job, before, await jobsOf(before)),
        lastGreen: (await newestGreen(alike, job, jobsOf)) ?? (await newestGreen(unlike, job, jobsOf)),
        retried: await newestRetried(earlier, job, jobsOf),
    };
}
/** The job in the workflow's other recent failed runs, on any branch, where it failed too. */
async function findFailedElsewhere(run, job, runs) {
    const recent = (await runs.recentFailedRuns?.(run)) ?? [];
    // Runs of the same branch hold the same change, so they say nothing new.
    const others = recent.filter(({ headBranch }) => headBranch !== run.headBranch).slice(0, FAILED_RUNS_TO_OPEN);
    const twins = await Promise.all(others.map(async (other) => finishedTwin(job, other, await runs.jobs(other))));
    return twins.flatMap((twin) => (twin?.job.conclusion === 'failure' ? twin : []));
}
async function newestRetried(earlier, job, jobsOf) {
    const passed = earlier.find(({ attempt, conclusion }) => attempt > 1 && conclusion === 'success');
    if (!passed)
        return undefined;
    const failed = { ...passed, attempt: passed.attempt - 1 };
    const twin = finishedTwin(job, failed, await jobsOf(failed));
    return twin?.job.conclusion === 'failure' ? twin : undefined;
}
/** For a workflow that only pull requests start. It serves to compare logs, as its merge is not there to replay. */
async function findGreenOfPullRequest(run, job, runs) {
    // A fork's branch shares its name with others, and their runs are not its own.
    if (run.fromFork || run.headBranch === undefined)
        return undefined;
    return newestGreen(await runs.earlierRuns(run, run.headBranch), job, (other) => runs.jobs(other));
}
async function newestGreen(earlier, job, jobsOf) {
    const candidates = new Set([
        ...earlier.slice(0, RED_RUNS_TO_OPEN),
        ...earlier.filter(({ conclusion }) => conclusion === 'success').slice(0, GREEN_RUNS_TO_OPEN),
    ]);
    for (const run of candidates) {
        const twin = passingTwin(job, await jobsOf(run));
        if (twin)
            return { run, job: twin };
    }
    return undefined;
}
/** The run's latest attempts, other than the failed one. */
async function readOtherAttempts(run, runs) {
    const latest = await runs.run({ repository: run.repository, runId: run.id });
    const numbers = Array.from({ length: latest.attempt }, (_, index) => latest.attempt - index);
    const others = numbers.filter((other) => other !== run.attempt).slice(0, ATTEMPTS_TO_OPEN);
    return Promise.all(others.map(async (attempt) => ({ attempt, jobs: await runs.jobs({ ...run, attempt }) })));
}
/** An attempt in which all of `jobs` passed. They share one verdict, so it must hold for each. */
function passingAttempt(jobs, attempts) {
    return attempts.find((other) => jobs.every((job) => passingTwin(job, other.jobs)))?.attempt;
}
function finishedTwin(job, run, others) {
    const twin = twinOf(job, others);
    return twin?.status === 'completed' ? { run, job: twin } : undefined;
}
/** The same job among another run's, if it passed there without skipping a step that failed here. */
function passingTwin(job, others) {
    const twin = twinOf(job, others);
    const failed = job.steps.filter(({ conclusion }) => conclusion === 'failure').map(({ name }) => name);
    const skipsOne = twin?.steps.some(({ name, conclusion }) => failed.includes(name) && conclusion === 'skipped');
    return twin?.conclusion === 'success' && !skipsOne ? twin : undefined;
}
function twinOf(job, others) {
    const [twin, ...namesakes] = others.filter(({ name }) => name === job.name);
    return namesakes.length === 0 ? twin : undefined;
}


/***/ }),

/***/ 77357:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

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
/** This pattern is anchored, because it is tried on every line of a huge log. */
const FAILURE_MARK = /^ {0,8}(?:--- FAIL|FAIL|##\[error\]|panic: |not ok |error[:[]|\[ERROR\]|\[ {2}FAILED|● )/;
const LINES_BEFORE_MARK = 12;
const LINES_AROUND_MARK = 40;
class Section {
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
/** Keeps any amount of output in bounded memory: its head, its end, and the first failures between them. */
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
        this.head = new Section(this.limits.head);
        this.middle = new Section(this.limits.middle);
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
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ failedSpan),
/* harmony export */   _: () => (/* binding */ laterFailedSpan)
/* harmony export */ });
/* harmony import */ var _api_steps_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(25748);
/* harmony import */ var _runner_messages_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3863);


const HEADERLESS = new Set(['Set up job', 'Set up runner', 'Initialize containers']);
const SCRIPTS_OF_FURTHER_WORK = 3;
const SET_UP_ACTION = /^actions\/(?:checkout|setup-[\w-]+)@/;
/** The first step that failed the job. With `job`, the API's record decides where the log could mislead. */
function failedSpan(log, job) {
    if (job?.conclusion === 'success')
        return undefined;
    const entries = log.steps.map((step, index) => ({ step, index }));
    const record = job && apiFailureAt(job, (0,_api_steps_js__WEBPACK_IMPORTED_MODULE_1__/* .failedApiSteps */ .h9)(job)[0]);
    if (!record)
        return singleStepSpan(firstFailure(entries) ?? unfinished(entries));
    const byTime = timesFit(entries, record) ? spanByTime(entries, record) : undefined;
    const named = entries.find(({ step }) => (0,_api_steps_js__WEBPACK_IMPORTED_MODULE_1__/* .isNamedAfter */ .s7)(record.failed, step));
    return (byTime ?? singleStepSpan(byNameOrPlace(entries, record) ?? firstFailure(entries) ?? named ?? unfinished(entries)));
}
/** A further step that the API lists as failed. It is the log's step `from`, or a later one. */
function laterFailedSpan(log, job, { apiStep, from }) {
    const entries = log.steps.map((step, index) => ({ step, index }));
    const record = apiFailureAt(job, apiStep);
    if (!record)
        return undefined;
    const byTime = timesFit(entries, record) ? spanByTime(entries, record) : undefined;
    if (byTime && byTime.first >= from)
        return byTime;
    const shown = entries.slice(from).filter(({ step }) => (0,_runner_messages_js__WEBPACK_IMPORTED_MODULE_0__/* .hasFailed */ .WN)(step));
    const listed = (0,_api_steps_js__WEBPACK_IMPORTED_MODULE_1__/* .failedApiSteps */ .h9)(job).filter((at) => at >= apiStep);
    return singleStepSpan(byNameOrPlace(entries, record, from) ?? (shown.length === listed.length ? shown[0] : undefined));
}
function apiFailureAt({ steps }, at = -1) {
    const failed = steps[at];
    const ran = ({ conclusion }) => conclusion !== 'skipped';
    return failed && { failed, before: steps.slice(0, at).filter(ran), after: steps.slice(at + 1).filter(ran) };
}
/** Times that are rounded, made up or from another clock would cut the log in the wrong places. */
function timesFit(entries, { failed, before, after: [next] }) {
    const overlaps = (earlier, later) => (0,_api_steps_js__WEBPACK_IMPORTED_MODULE_1__/* .epochSeconds */ .DQ)(earlier?.completedAt) > (0,_api_steps_js__WEBPACK_IMPORTED_MODULE_1__/* .epochSeconds */ .DQ)(later?.startedAt);
    if (overlaps(before.at(-1), failed) || overlaps(failed, next))
        return false;
    const boundary = (0,_api_steps_js__WEBPACK_IMPORTED_MODULE_1__/* .epochSeconds */ .DQ)(next?.startedAt ?? failed.startedAt);
    return entries.some(({ step }) => Math.abs((0,_api_steps_js__WEBPACK_IMPORTED_MODULE_1__/* .epochSeconds */ .DQ)(step.startedAt) - boundary) <= 1);
}
function spanByTime(entries, { failed, before, after }) {
    const start = (0,_api_steps_js__WEBPACK_IMPORTED_MODULE_1__/* .epochSeconds */ .DQ)(failed.startedAt);
    const end = failed.completedAt === undefined ? Infinity : (0,_api_steps_js__WEBPACK_IMPORTED_MODULE_1__/* .epochSeconds */ .DQ)(failed.completedAt);
    const within = entries.filter(({ step }) => (0,_api_steps_js__WEBPACK_IMPORTED_MODULE_1__/* .epochSeconds */ .DQ)(step.startedAt) >= start && (0,_api_steps_js__WEBPACK_IMPORTED_MODULE_1__/* .epochSeconds */ .DQ)(step.startedAt) <= end);
    // The API's times are whole seconds, so quick earlier steps start in the same one.
    const quick = before.filter(({ startedAt }) => (0,_api_steps_js__WEBPACK_IMPORTED_MODULE_1__/* .epochSeconds */ .DQ)(startedAt) === start).length;
    const during = within.slice(quick);
    const namesakes = during.filter(({ step }) => (0,_api_steps_js__WEBPACK_IMPORTED_MODULE_1__/* .isNamedAfter */ .s7)(failed, step));
    const named = namesakes.find(({ step }) => (0,_runner_messages_js__WEBPACK_IMPORTED_MODULE_0__/* .hasFailed */ .WN)(step)) ?? namesakes[0];
    // A quick composite action has an unknown number of headers, so the failure is counted from the end instead.
    if (!named && within.slice(0, quick).some(({ step }) => (0,_runner_messages_js__WEBPACK_IMPORTED_MODULE_0__/* .isComposite */ .mO)(step))) {
        const later = after.filter(({ conclusion, startedAt }) => conclusion === 'failure' && (0,_api_steps_js__WEBPACK_IMPORTED_MODULE_1__/* .epochSeconds */ .DQ)(startedAt) <= end);
        const ending = during
            .filter(({ step }) => (0,_runner_messages_js__WEBPACK_IMPORTED_MODULE_0__/* .hasFailed */ .WN)(step) && (0,_api_steps_js__WEBPACK_IMPORTED_MODULE_1__/* .epochSeconds */ .DQ)(step.failedAt) >= end - 1)
            .at(-1 - later.length);
        if (ending)
            return singleStepSpan(ending);
    }
    const own = named ?? during[0];
    if (!own)
        return undefined;
    const fromOwn = during.filter(({ index }) => index >= own.index);
    // Only a composite action has steps within it. A header that shows while a script runs is the script's own output.
    const startsAlone = (0,_api_steps_js__WEBPACK_IMPORTED_MODULE_1__/* .epochSeconds */ .DQ)(own.step.startedAt) <= start + 1 && (0,_api_steps_js__WEBPACK_IMPORTED_MODULE_1__/* .epochSeconds */ .DQ)(fromOwn[1]?.step.startedAt) > start + 1;
    if (own.step.kind === 'run' && (named || startsAlone)) {
        // When no step follows, the failed step's end time may have been rounded up past the job's later headers.
        const isBounded = after.length > 0 || !(0,_runner_messages_js__WEBPACK_IMPORTED_MODULE_0__/* .hasFailed */ .WN)(own.step);
        const printed = isBounded ? fromOwn.filter(({ step }) => (0,_api_steps_js__WEBPACK_IMPORTED_MODULE_1__/* .epochSeconds */ .DQ)(step.startedAt) < end) : [];
        const ending = [own, ...printed].findLast(({ step }) => (0,_runner_messages_js__WEBPACK_IMPORTED_MODULE_0__/* .hasFailed */ .WN)(step)) ?? firstFailure(fromOwn);
        return ending && { first: own.index, last: ending.index };
    }
    const failsUnmarked = own.step.kind !== 'run' && !entries.some(({ step }) => (0,_api_steps_js__WEBPACK_IMPORTED_MODULE_1__/* .epochSeconds */ .DQ)(step.failedAt) >= start);
    return singleStepSpan(firstFailure(fromOwn) ?? (failsUnmarked ? own : undefined));
}
/** Without times, the API can only choose among the failures that the log shows. */
function byNameOrPlace(entries, { failed, before }, from = 0) {
    const named = entries.filter(({ step }) => (0,_api_steps_js__WEBPACK_IMPORTED_MODULE_1__/* .isNamedAfter */ .s7)(failed, step));
    const place = before.filter(({ name }) => !HEADERLESS.has(name)).length;
    const placed = entries.filter(({ step }) => (0,_api_steps_js__WEBPACK_IMPORTED_MODULE_1__/* .hasHeader */ .ou)(step)).slice(place, place + 1);
    return HEADERLESS.has(failed.name)
        ? undefined
        : [...named, ...placed].find(({ step, index }) => index >= from && (0,_runner_messages_js__WEBPACK_IMPORTED_MODULE_0__/* .hasFailed */ .WN)(step));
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
/** The last step, when the log is a tool's bare output or breaks off in that step. */
function unfinished(entries) {
    const last = entries.at(-1);
    if (last?.step.kind === 'text')
        return last;
    const isFragment = entries[0]?.step.kind !== 'runner';
    return last && last.step.kind !== 'runner' && (isFragment || last.step.output.some(_runner_messages_js__WEBPACK_IMPORTED_MODULE_0__/* .isError */ .bJ)) ? last : undefined;
}
function singleStepSpan(entry) {
    return entry && { first: entry.index, last: entry.index };
}


/***/ }),

/***/ 34701:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ lineBatches)
/* harmony export */ });
/* harmony import */ var node_string_decoder__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(46193);
/* harmony import */ var node_string_decoder__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_string_decoder__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _exodus_bytes_encoding_lite_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(27775);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(43271);



const BLOCK_BYTES = 64 * 1024;
const SNIFFED_BYTES = 64;
/** This is longer than any value that Linux lets the runner put in a variable. */
const MAX_LINE_LENGTH = 256 * 1024;
/** Yields lines in batches, as awaiting each one would be slow. LF, CRLF and a lone CR all end a line. */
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
    const encoding = (0,_exodus_bytes_encoding_lite_js__WEBPACK_IMPORTED_MODULE_2__/* .getBOMEncoding */ .s)(start) ?? unmarkedEncodingOf(start);
    if (encoding === 'utf-8') {
        // StringDecoder is several times faster than a streaming TextDecoder.
        const decoder = new node_string_decoder__WEBPACK_IMPORTED_MODULE_0__.StringDecoder('utf8');
        return (block) => decoder.write(block);
    }
    const decoder = new TextDecoder(encoding);
    return (block) => decoder.decode(block, { stream: true });
}
/** PowerShell's `>` writes UTF-16, and a log that was cut has lost its byte-order mark. Every other byte is then zero. */
function unmarkedEncodingOf(start) {
    const sample = start.subarray(0, SNIFFED_BYTES);
    const mostlyZero = (parity) => sample.filter((byte, index) => byte === 0 && index % 2 === parity).length > sample.length / 3;
    return mostlyZero(1) ? 'utf-16le' : mostlyZero(0) ? 'utf-16be' : 'utf-8';
}


/***/ }),

/***/ 83019:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  k: () => (/* binding */ LogSplitter),
  x: () => (/* binding */ readLog)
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
    // Rust's set-up actions are composites of scripts, so their steps are recognised by their commands.
    ['rust', /toolchain|^rust(?:c|up) /, '^rustc %', ' - rustc %'],
    // An SDK's last number has three digits. The action installs a runtime too, and reports it in the same words.
    [
        'dotnet',
        /setup-dotnet/,
        String.raw `Installed version is (?=\d+\.\d+\.\d{3})%`,
        "SDK with version '%' is already installed",
    ],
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
/** The group that describes the runner's image. Its title changed in 2022. */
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
    const local = first(lines, /^(?:##)?\[command\].* checkout .*\b(refs\/(?:tags|remotes\/origin)\/\S+)\s*$/);
    const subject = first(lines, /^HEAD is now at \w+ Merge ([0-9a-f]{40,64} into [0-9a-f]{40,64})/);
    const [head, base] = subject?.split(' into ') ?? [];
    return [
        withoutUndefined({
            step: index,
            repository: first(lines, /^Syncing repository: (\S+)/),
            sha,
            ref: local?.replace('refs/remotes/origin/', 'refs/heads/'),
            pullRequest: pullRequest === undefined ? undefined : Number(pullRequest),
            merge: head && base ? { head, base } : undefined,
        }),
    ];
}
/** Composite actions download actions in mid-job. The first SHA logged wins, so a step cannot forge another. */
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

// EXTERNAL MODULE: ./src/log/lines.ts
var log_lines = __webpack_require__(34701);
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
const FAILED_STEPS_KEPT_WHOLE = 5;
/** Holding output before dropping it grows the heap, so after this many shrunk steps the rest shrink at once. */
const MAX_SHRUNK_STEPS = 200;
const SHRUNK = {
    head: { lines: 30, characters: 2_000 },
    middle: { lines: 0, characters: 0 },
    end: { lines: 40, characters: 3_000 },
    lineLength: 500,
};
/** Keeps just enough to show how a step ended. */
const ENDING_ONLY = { ...SHRUNK, head: SHRUNK.middle, end: { lines: 5, characters: 1_000 } };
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
        const kept = new bounded_lines/* BoundedLines */.b(this.isExhausted ? ENDING_ONLY : SHRUNK);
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

;// CONCATENATED MODULE: ./src/log/read-log.ts







const INPUTS_START = '##[group] Inputs';
const MAX_GROUP_LENGTH = 4_000_000;
const MAX_GROUP_LINES = 20_000;
const SET_UP_LINE = /^(?:Current runner version: |Complete job name: |Prepare workflow directory|Requested labels: )/;
/** Reads one job's log, of any size, in bounded memory. */
async function readLog(bytes) {
    const splitter = new LogSplitter();
    for await (const lines of (0,log_lines/* lineBatches */.b)(bytes)) {
        for (const line of lines)
            splitter.push(line);
    }
    return splitter.finish();
}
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
        const line = (0,log_text/* withTimestampFirst */.vE)(saved);
        const start = (0,log_text/* textStart */.m1)(line);
        const text = line.slice(start);
        if (start > 1)
            this.firstTime ??= (0,log_text/* timestampOf */.U_)(line);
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
            this.openStep(runnerHeader(runnerStep, (0,log_text/* timestampOf */.U_)(line)));
        }
        const exitCode = (0,runner_messages/* exitCodeIn */.JD)(text);
        if (exitCode !== undefined || (0,runner_messages/* isError */.bJ)(text)) {
            const failedAt = (0,log_text/* timestampOf */.U_)(line);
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
            const unfinished = (0,runner_messages/* isError */.bJ)(text) ? (0,step_header/* parseUnfinishedHeader */.GM)(group.lines) : undefined;
            if (unfinished) {
                this.group = undefined;
                this.openStep(unfinished);
            }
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
        if (title.startsWith(INPUTS_START, (0,log_text/* textStart */.m1)(title))) {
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
            this.step.output.push(line.slice((0,log_text/* textStart */.m1)(line)));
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

/***/ 64170:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ recordedFailures),
/* harmony export */   e: () => (/* binding */ stepIn)
/* harmony export */ });
/* harmony import */ var _api_steps_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(25748);
/* harmony import */ var _failed_step_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4912);
/* harmony import */ var _runner_messages_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3863);



/** A step can print any number of headers and exit codes, and each failure costs a diagnosis. */
const MAX_FAILURES = 16;
/** Every step that the API or the log shows to have failed, in the job's order. That includes tolerated failures. */
function recordedFailures({ job, log }) {
    const listed = job ? (0,_api_steps_js__WEBPACK_IMPORTED_MODULE_2__/* .failedApiSteps */ .h9)(job).slice(0, MAX_FAILURES) : [];
    if (!log)
        return listed.map((apiStep) => ({ apiStep, tolerated: false }));
    const decisive = job && listed.length > 0 ? withSpans(listed, log, job) : fromLogAlone(log, job);
    const owners = job ? (0,_api_steps_js__WEBPACK_IMPORTED_MODULE_2__/* .apiStepsOf */ .X8)(log, job) : [];
    const unlisted = failedEntries(log).filter((at) => !decisive.some(({ span, apiStep = -1 }) => apiStep === owners[at] || (span && covers(span, at))));
    const all = [];
    let from = 0;
    for (const failure of decisive) {
        const to = failure.span?.first ?? from;
        const before = unlisted.filter((at) => at >= from && at < to).slice(-MAX_FAILURES);
        all.push(...before.map((at) => ({ apiStep: owners[at], span: { first: at, last: at }, tolerated: true })), failure);
        from = to;
    }
    return all;
}
/** The logged step of a span. A step may print lines that look like headers, and the output below them is included. */
function stepIn(log, { first, last }) {
    const [step, ...printed] = log.steps.slice(first, last + 1);
    if (!step || printed.length === 0)
        return step;
    return { ...step, exitCode: printed.at(-1)?.exitCode, output: [step, ...printed].flatMap(({ output }) => output) };
}
function withSpans(listed, log, job) {
    let from = 0;
    return listed.map((apiStep, ordinal) => {
        const span = ordinal === 0 ? (0,_failed_step_js__WEBPACK_IMPORTED_MODULE_0__/* .failedSpan */ .A)(log, job) : (0,_failed_step_js__WEBPACK_IMPORTED_MODULE_0__/* .laterFailedSpan */ ._)(log, job, { apiStep, from });
        if (span)
            from = span.last + 1;
        return { apiStep, span, tolerated: false };
    });
}
function fromLogAlone(log, job) {
    const first = (0,_failed_step_js__WEBPACK_IMPORTED_MODULE_0__/* .failedSpan */ .A)(log, job);
    if (!first)
        return [];
    const later = failedEntries(log).filter((at) => at > first.last && !wasCancelled(log.steps[at]));
    const spans = [first, ...later.map((at) => ({ first: at, last: at }))];
    return spans.slice(0, MAX_FAILURES).map((span) => ({ span, tolerated: false }));
}
function failedEntries({ steps }) {
    return steps.flatMap((step, at) => ((0,_api_steps_js__WEBPACK_IMPORTED_MODULE_2__/* .hasHeader */ .ou)(step) && (0,_runner_messages_js__WEBPACK_IMPORTED_MODULE_1__/* .hasFailed */ .WN)(step) ? at : []));
}
function wasCancelled(step) {
    return step?.exitCode === undefined && step?.output.includes('##[error]The operation was canceled.') === true;
}
function covers({ first, last }, at) {
    return first <= at && at <= last;
}


/***/ }),

/***/ 3863:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   JD: () => (/* binding */ exitCodeIn),
/* harmony export */   S5: () => (/* binding */ UNSTARTED_STEP),
/* harmony export */   WN: () => (/* binding */ hasFailed),
/* harmony export */   bJ: () => (/* binding */ isError),
/* harmony export */   dE: () => (/* binding */ mayBeFromRunner),
/* harmony export */   ep: () => (/* binding */ POST_STEP),
/* harmony export */   fg: () => (/* binding */ ERROR_MARK),
/* harmony export */   mO: () => (/* binding */ isComposite),
/* harmony export */   mf: () => (/* binding */ endsInError),
/* harmony export */   x2: () => (/* binding */ runnerStepOpenedBy)
/* harmony export */ });
const ERROR_MARK = '##[error]';
/** `Error: ` is how the web page shows the mark, for a log that was copied from there. */
const EXIT = /^(?:##\[error\]|Error: )Process completed with exit code (-?\d{1,10})\.?\s*$/;
const STOPPED = /^##\[error\](?:The action (?:'.*' )?has timed out|The operation was canceled|The runner has received a shutdown|The job .*exceeded the maximum|An error occurred trying to start process|Unable to process (?:file )?command)/;
/** Only a debug log shows how a JavaScript action exited. */
const ACTION_FAILED = /^##\[debug\]Node Action run completed with exit code [1-9]/;
const BOOKKEEPING = /^##\[(?:debug\]|(?:start|end)-action)/;
function exitCodeIn(line) {
    const code = EXIT.exec(line)?.[1];
    return code === undefined ? undefined : Number(code);
}
/** A step that cannot start prints no header, and does not belong to the step before it. */
const UNSTARTED_STEP = 'Prepare step';
const POST_STEP = 'Post job cleanup';
/** The runner's own steps have no header, only these first lines. */
const RUNNER_STEPS = [
    ['Post job cleanup.', POST_STEP],
    ['Cleaning up orphan processes', 'Complete job'],
    ['Evaluate and set job outputs', 'Complete job'],
    ['##[group]Checking docker version', 'Initialize containers'],
    ['Print service container logs: ', 'Stop containers'],
    ['Stop and remove container: ', 'Stop containers'],
    ["##[error]Can't find 'action.yml'", UNSTARTED_STEP],
    ['##[error]The template is not valid', UNSTARTED_STEP],
];
const OPENINGS = ['##[', 'Error: Process', ...RUNNER_STEPS.map(([firstLine]) => firstLine)];
const ANY_OPENING = new RegExp(`^(?:${OPENINGS.map((opening) => opening.replace(/[.[\]]/g, '\\$&')).join('|')})`);
/** A quick test that rules out most lines of a log before the slower ones run. */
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
function hasFailed({ kind, shell, exitCode, output }) {
    if (exitCode !== undefined)
        return exitCode !== 0;
    if (output.some((line) => STOPPED.test(line)))
        return true;
    // A script whose header names no shell could not be started.
    if (kind === 'run')
        return shell === undefined && output.some(isError);
    return kind === 'uses' && (endsInError({ output }) || output.some((line) => ACTION_FAILED.test(line)));
}
function endsInError({ output }) {
    return output
        .filter((line) => !BOOKKEEPING.test(line))
        .slice(-3)
        .some(isError);
}
/** What the runner prints between a composite action's header and that of its first step. */
const PREPARATION = /^(?:$|##\[|Prepare all required|Getting action|Download |Version: |Digest: |Source commit SHA|Node(?:\.js)? \d+ is (?:being )?deprecated)/;
/** A composite action prints nothing under its own header. */
function isComposite({ kind, header, output }) {
    return kind === 'uses' && !header.startsWith('actions/checkout@') && output.every((line) => PREPARATION.test(line));
}


/***/ }),

/***/ 59134:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GM: () => (/* binding */ parseUnfinishedHeader),
/* harmony export */   Km: () => (/* binding */ parseEntries),
/* harmony export */   XQ: () => (/* binding */ parseStepHeader),
/* harmony export */   nK: () => (/* binding */ HEADER_START)
/* harmony export */ });
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(43271);

const HEADER_START = '##[group]Run ';
const ACTION = /^(?:[\w.*-]+\/[^\s@]+@\S+|\.{0,2}\/.*|\$\/\S+|docker:\/\/\S+)$/;
const SCRIPT_ECHO = /^(?:\p{Cc}|\^\[)?\[36;1m(.*?)(?:\p{Cc}|\^\[)?\[0m *$/su;
const ENTRY = /^ {2}([^\s:][^:\n]*):(?: |$)/;
/** In a log without timestamps, only this shape distinguishes a new entry from the next line of a value. */
const LIKELY_ENTRY = /^ {2}[\w.-]+:(?: |$)/;
/** Reads a `Run` group, given without its end marker. Gives undefined for a group that a program printed. */
function parseStepHeader([title = '', ...rest]) {
    const { header, ...startedAt } = titleOf(title);
    const time = (0,_text_js__WEBPACK_IMPORTED_MODULE_0__/* .timestampOf */ .U_)(title);
    const body = rest.filter((line) => !line.startsWith('##[debug]', (0,_text_js__WEBPACK_IMPORTED_MODULE_0__/* .textStart */ .m1)(line)));
    const texts = body.map((line) => line.slice((0,_text_js__WEBPACK_IMPORTED_MODULE_0__/* .textStart */ .m1)(line)));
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
/** Reads a `Run` group that an error broke off after the script, as when the shell does not exist. */
function parseUnfinishedHeader([title = '', ...rest]) {
    const texts = rest.map((line) => line.slice((0,_text_js__WEBPACK_IMPORTED_MODULE_0__/* .textStart */ .m1)(line))).filter((text) => !text.startsWith('##[debug]'));
    const script = texts.map((text) => SCRIPT_ECHO.exec(text)?.[1]);
    if (!title.startsWith(HEADER_START, (0,_text_js__WEBPACK_IMPORTED_MODULE_0__/* .textStart */ .m1)(title)) || script.length === 0 || script.includes(undefined))
        return undefined;
    return { kind: 'run', ...titleOf(title), script: (0,_text_js__WEBPACK_IMPORTED_MODULE_0__/* .detached */ .ht)(script.join('\n')), with: {}, env: {} };
}
function titleOf(line) {
    const time = (0,_text_js__WEBPACK_IMPORTED_MODULE_0__/* .timestampOf */ .U_)(line);
    const header = (0,_text_js__WEBPACK_IMPORTED_MODULE_0__/* .detached */ .ht)(line.slice((0,_text_js__WEBPACK_IMPORTED_MODULE_0__/* .textStart */ .m1)(line) + HEADER_START.length).trim());
    return { header, ...(time !== undefined && { startedAt: (0,_text_js__WEBPACK_IMPORTED_MODULE_0__/* .detached */ .ht)(time) }) };
}
function sections(lines, timestamped) {
    const envAt = lines.findLastIndex((line) => line.slice((0,_text_js__WEBPACK_IMPORTED_MODULE_0__/* .textStart */ .m1)(line)).trimEnd() === 'env:' && (!timestamped || (0,_text_js__WEBPACK_IMPORTED_MODULE_0__/* .timestampOf */ .U_)(line) !== undefined));
    return {
        with: parseEntries(lines.slice(1, envAt < 0 ? undefined : envAt), timestamped),
        env: parseEntries(envAt < 0 ? [] : lines.slice(envAt + 1), timestamped),
    };
}
/** Reads `  name: value` lines. A line without a timestamp continues the value before it. */
function parseEntries(lines, timestamped) {
    const entries = [];
    for (const line of lines) {
        const text = line.slice((0,_text_js__WEBPACK_IMPORTED_MODULE_0__/* .textStart */ .m1)(line));
        const opensEntry = timestamped ? (0,_text_js__WEBPACK_IMPORTED_MODULE_0__/* .timestampOf */ .U_)(line) !== undefined : LIKELY_ENTRY.test(text);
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
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Hh: () => (/* binding */ cutLine),
/* harmony export */   U_: () => (/* binding */ timestampOf),
/* harmony export */   Zb: () => (/* binding */ withoutColour),
/* harmony export */   ht: () => (/* binding */ detached),
/* harmony export */   m1: () => (/* binding */ textStart),
/* harmony export */   vE: () => (/* binding */ withTimestampFirst)
/* harmony export */ });
const ESCAPE = '\u001b';
/** Colours, cursor moves and hyperlinks. `gh` and some archives store the escape byte as `^[`. */
const TERMINAL_CODE = new RegExp(String.raw `(?:${ESCAPE}|\^\[)(?:\[[\d;:?]{0,64}[A-Za-z]|\(B)|${ESCAPE}\]\P{Cc}{0,2048}\p{Cc}\\?`, 'gu');
function withoutColour(text) {
    return text.includes(ESCAPE) || text.includes('^[') ? text.replace(TERMINAL_CODE, '') : text;
}
/** Copies a string. V8 makes a substring a view of its source, so one kept line can pin a whole block of input. */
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
    const plain = withoutColour(line);
    return textStart(plain) > 1 ? plain : line;
}
function timestampOf(line) {
    // `trim` removes byte-order marks too.
    return line.slice(0, textStart(line)).trim() || undefined;
}


/***/ }),

/***/ 6644:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $z: () => (/* binding */ groupBy),
/* harmony export */   c1: () => (/* binding */ groupsOf),
/* harmony export */   ey: () => (/* binding */ distinctBy),
/* harmony export */   j6: () => (/* binding */ only)
/* harmony export */ });
function groupBy(items, keyOf) {
    const groups = new Map();
    for (const item of items) {
        const key = keyOf(item);
        const group = groups.get(key);
        if (group)
            group.push(item);
        else
            groups.set(key, [item]);
    }
    return groups;
}
function groupsOf(items, keyOf) {
    return [...groupBy(items, keyOf).values()];
}
/** Keeps the first item with each key, in order. */
function distinctBy(items, keyOf) {
    const firsts = new Map();
    for (const item of items) {
        const key = keyOf(item);
        if (!firsts.has(key))
            firsts.set(key, item);
    }
    return [...firsts.values()];
}
/** The item of a list that has exactly one. */
function only(items) {
    return items.length === 1 ? items[0] : undefined;
}


/***/ }),

/***/ 28090:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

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


// Every later release must open this format. A new field has to be optional, and any other change needs a new version.
const SAVED_RUN_VERSION = 1;
const MANIFEST_FILE = 'run.json';
/** How many commits of history are saved: enough to find where most branches left their base, and to bisect them. */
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
    triggeringActor: text.optional(),
    ids: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ repository: zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr(), owner: zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr(), actor: zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr() }).partial().optional(),
    defaultBranch: text.optional(),
    ref: text.optional(),
    before: _names_js__WEBPACK_IMPORTED_MODULE_0__/* .shaSchema */ .Ye.optional(),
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
    /** The number of lines is stored so that a truncated log file is detected. */
    log: zod__WEBPACK_IMPORTED_MODULE_1__/* .union */ .KCZ([
        zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ lines: zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr().nonnegative() }),
        zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
            missing: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(['job-running', 'never-started', 'expired', 'forbidden', 'unavailable', 'incomplete']),
        }),
    ]),
});
/** A bundle's history may be cut off: `shallow` lists the commits whose parents it lacks. */
const savedSourceSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ repository, shallow: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(_names_js__WEBPACK_IMPORTED_MODULE_0__/* .shaSchema */ .Ye) });
const manifestSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    formatVersion: zod__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz(SAVED_RUN_VERSION),
    run: runSchema,
    pullRequest: pullRequestSchema.optional(),
    /** Only the failed jobs are saved. */
    jobs: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(savedJobSchema),
    jobsLeftOut: zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr().nonnegative(),
    /** The commits that a replay needs. When there are no `sources`, they are looked for in a local clone. */
    commits: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(_names_js__WEBPACK_IMPORTED_MODULE_0__/* .shaSchema */ .Ye),
    sources: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(savedSourceSchema),
});


/***/ }),

/***/ 44233:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V: () => (/* binding */ readSourceText)
/* harmony export */ });
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(87206);
/* harmony import */ var _text_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(58559);


const SMALL_FILE_BYTES = 512 * 1024;
/** A text file of a commit. The path may come from a step's output, so it is not trusted. */
async function readSourceText(commit, untrusted, { sources, logger }, maxBytes = SMALL_FILE_BYTES) {
    const path = (0,_text_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .containedPath */ .fX)(untrusted);
    if (!path)
        return undefined;
    const bytes = await (0,_model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .optional */ .lq)(sources.readFile(commit, path, maxBytes), ({ message }) => logger.debug(message));
    return bytes && new TextDecoder().decode(bytes);
}


/***/ }),

/***/ 81004:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   An: () => (/* binding */ trustOf),
/* harmony export */   cj: () => (/* binding */ hasGrants),
/* harmony export */   oY: () => (/* binding */ mayBeTrusted)
/* harmony export */ });
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(87206);
/* harmony import */ var _model_names_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(81601);
/* harmony import */ var _model_plan_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(67978);



/** These events run on the repository's own commit, but their jobs commonly fetch a stranger's code or artifacts. */
const EVENTS_THAT_FETCH_OTHER_CODE = ['workflow_run', 'issue_comment', 'issues', 'repository_dispatch'];
function mayBeTrusted({ fromFork, event }) {
    return !fromFork && !EVENTS_THAT_FETCH_OTHER_CODE.includes(event);
}
/** Whether the operator gives trusted code credentials, root or the Docker socket. */
function hasGrants({ settings, executor }) {
    return settings.credentials.length > 0 || Object.values(executor.capabilities).some(Boolean);
}
/** Code is untrusted unless it is shown to come from the repository's own branches or tags. */
async function trustOf(run, commits, plan, { settings, executor, sources, logger }) {
    // Proving trust costs a fetch. Only the operator's grants, and apt in the job's own image, depend on it.
    if (!(hasGrants({ settings, executor }) || plan.container !== undefined) || !mayBeTrusted(run))
        return 'untrusted';
    const distinct = [...new Set([commits.commit, commits.tested])];
    if (!(0,_model_plan_js__WEBPACK_IMPORTED_MODULE_2__/* .checkoutSteps */ .O0)(plan).every((step) => checksOutKnownCode(step, distinct, run, settings['token-repositories'])))
        return 'untrusted';
    const areOwn = await (0,_model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .optional */ .lq)(Promise.all(distinct.map((commit) => isOwn(commit, run, sources))), ({ message }) => logger.warn(`The code is treated as untrusted, because its origin could not be checked. ${message}`));
    return areOwn?.every(Boolean) ? 'trusted' : 'untrusted';
}
/** Whether a checkout gets one of `commits`, or the default branch of a repository that the operator named. */
function checksOutKnownCode({ step, checkedOutSha }, commits, run, named) {
    const { repository = (0,_model_names_js__WEBPACK_IMPORTED_MODULE_1__/* .fullName */ .fq)(run.repository), ref } = step.kind === 'uses' ? step.with : {};
    const isNamed = (candidate) => (0,_model_names_js__WEBPACK_IMPORTED_MODULE_1__/* .fullName */ .fq)(candidate).toLowerCase() === repository.toLowerCase();
    if (!isNamed(run.repository))
        return named.some(isNamed) && ref === undefined;
    return ref === undefined || commits.some(({ sha }) => sha === checkedOutSha);
}
async function isOwn(commit, run, sources) {
    if (commit.parents[1] !== run.headSha)
        return sources.isOnOwnRef(commit, run.headBranch);
    // No branch contains a test merge, and only the log names it, so its tree must equal the merge of its parents.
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

/***/ 60404:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   dJ: () => (/* binding */ failuresOf),
/* harmony export */   hJ: () => (/* binding */ signatureOfSteps),
/* harmony export */   iQ: () => (/* binding */ diagnoseSteps)
/* harmony export */ });
/* harmony import */ var _diagnose_diagnose_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(52113);
/* harmony import */ var _diagnose_from_log_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(97745);
/* harmony import */ var _diagnose_identity_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9848);



/** A job in which no step failed, such as one whose runner was lost, gets one entry for what GitHub says about it. */
function diagnoseSteps([first, ...later], { job, log, messages }, sanitizer, { files, workingDirectories = [] } = {}) {
    const redactLines = (lines) => sanitizer.redactLines(lines);
    const diagnosisOf = (step, ordinal) => {
        // How the job ended is told once, with its first failure.
        const [jobConclusion, jobMessages] = ordinal === 0 ? [job.conclusion, messages] : ['failure', []];
        const tree = { files, workingDirectory: workingDirectories[ordinal] };
        const record = { ...job, conclusion: jobConclusion };
        const found = log && step && (0,_diagnose_from_log_js__WEBPACK_IMPORTED_MODULE_1__/* .diagnoseLog */ .V)(log, { job: record, step, jobMessages, redactLines, ...tree });
        return (found?.diagnosis ?? (0,_diagnose_diagnose_js__WEBPACK_IMPORTED_MODULE_0__/* .diagnose */ .h)({ output: [], header: '', jobConclusion, jobMessages: redactLines(jobMessages) }));
    };
    const stepOf = ({ name, apiStep, logged }, ordinal) => {
        const diagnosis = diagnosisOf(logged, ordinal);
        // The result is copied, because a string that was sliced from the log keeps its whole block in memory.
        return structuredClone({ name, apiStep, header: logged?.header ?? '', exitCode: logged?.exitCode, diagnosis });
    };
    return [stepOf(first ?? {}, 0), ...later.map((failure, at) => stepOf(failure, at + 1))];
}
/** Equal for jobs whose steps all failed in the same way. */
function signatureOfSteps([first, ...later]) {
    if (later.length === 0)
        return first.diagnosis.signature;
    return (0,_diagnose_identity_js__WEBPACK_IMPORTED_MODULE_2__/* .signatureOf */ .yK)([first, ...later].map(({ diagnosis }) => diagnosis.signature));
}
/** The failures of all steps, in order. Each names its step when there are several. */
function failuresOf(steps) {
    return steps.flatMap(({ name, header, diagnosis: { failures } }) => steps.length > 1 ? failures.map((failure) => ({ ...failure, step: name ?? header })) : failures);
}


/***/ }),

/***/ 62275:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  i6: () => (/* binding */ MAX_PLANNED),
  fF: () => (/* binding */ downloadLog),
  BR: () => (/* binding */ groupFailures),
  Ln: () => (/* binding */ laterStepsOf),
  iV: () => (/* binding */ originalsOf),
  sX: () => (/* binding */ sharingDiagnoses),
  X1: () => (/* binding */ withLog),
  uQ: () => (/* binding */ withSteps)
});

// EXTERNAL MODULE: ./src/log/api-steps.ts
var api_steps = __webpack_require__(25748);
// EXTERNAL MODULE: ./src/log/recorded-failures.ts
var recorded_failures = __webpack_require__(64170);
// EXTERNAL MODULE: ./src/log/runner-messages.ts
var runner_messages = __webpack_require__(3863);
;// CONCATENATED MODULE: ./src/log/incomplete.ts



/**
 * Whether a downloaded log is empty, or lacks part of a step that the API lists as failed. GitHub sometimes delivers
 * such a log with status 200. One that breaks off later, or because its job was stopped, has all that there is to know.
 */
function isIncomplete(log, job) {
    if (job.steps.length === 0)
        return false;
    if (log.steps.every((step) => !(0,api_steps/* hasHeader */.ou)(step) && step.output.every((line) => line.trim() === '')))
        return true;
    const failures = (0,recorded_failures/* recordedFailures */.A)({ job, log }).flatMap(({ apiStep = -1, span }) => {
        const listed = job.steps[apiStep];
        return listed?.conclusion === 'failure' ? { apiStep, listed, logged: span && (0,recorded_failures/* stepIn */.e)(log, span) } : [];
    });
    const last = failures.at(-1);
    if (!last)
        return false;
    const started = log.steps.filter((step) => (0,api_steps/* hasHeader */.ou)(step) || step.header === runner_messages/* UNSTARTED_STEP */.S5).length;
    const lacksSteps = started < (0,api_steps/* workflowStepsRun */._i)(job).filter((at) => at <= last.apiStep).length;
    const lacksStart = log.steps[0]?.kind === 'text' && lacksSteps;
    if (lacksStart)
        return failures.some(({ logged }) => !logged || logged.kind === 'text' || !(0,runner_messages/* hasFailed */.WN)(logged));
    if (log.steps.at(-1)?.header === 'Complete job')
        return false;
    return lacksSteps || !last.logged || !hasEnded(last.logged, log) || endsBefore(last.logged, last.listed, log, job);
}
/** A script ends with its exit code. Errors before that are only annotations. */
function hasEnded(step, { steps }) {
    if ((0,runner_messages/* hasFailed */.WN)(step))
        return true;
    return step.kind !== 'run' && ((0,runner_messages/* endsInError */.mf)(step) || step !== steps.at(-1));
}
/** An earlier, tolerated failure must not be taken for the one that is missing. */
function endsBefore({ failedAt }, { startedAt }, log, job) {
    const isSameClock = Math.abs((0,api_steps/* epochSeconds */.DQ)(log.steps[0]?.startedAt) - (0,api_steps/* epochSeconds */.DQ)(job.steps[0]?.startedAt)) <= 1;
    return isSameClock && (0,api_steps/* epochSeconds */.DQ)(failedAt) < (0,api_steps/* epochSeconds */.DQ)(startedAt) - 1;
}

// EXTERNAL MODULE: ./src/log/read-log.ts + 3 modules
var read_log = __webpack_require__(83019);
// EXTERNAL MODULE: ./src/model/errors.ts
var errors = __webpack_require__(87206);
// EXTERNAL MODULE: ./src/plan/failures/real-failures.ts + 1 modules
var real_failures = __webpack_require__(36855);
// EXTERNAL MODULE: ./src/pipeline/triage/failed-steps.ts
var failed_steps = __webpack_require__(60404);
;// CONCATENATED MODULE: ./src/pipeline/triage/failure-groups.ts





/** The most distinct failures that get more than a diagnosis. */
const MAX_PLANNED = 20;
const LOGS_AT_ONCE = 4;
async function groupFailures(run, jobs, context) {
    const groups = new Map();
    // Logs are read in batches and not through a pool, so that jobs are grouped in order with few logs in memory.
    for (let start = 0; start < jobs.length; start += LOGS_AT_ONCE) {
        const batch = jobs.slice(start, start + LOGS_AT_ONCE).map((job) => readFailedJob(run, job, context));
        for (const found of await Promise.all(batch)) {
            const key = found.lead.signature || found.lead.job;
            const group = groups.get(key);
            if (group)
                groups.set(key, joined(group, found, context.machine));
            else
                groups.set(key, groups.size < MAX_PLANNED ? found : { ...found, log: undefined });
        }
    }
    return [...groups.values()];
}
/** The diagnoses that replays are compared with, by `failedOrdinal`. Without a log there are none. */
function originalsOf({ log, lead }) {
    return lead.steps.map(({ diagnosis }) => log && diagnosis);
}
/** The steps that GitHub skipped after the job's last failure. */
function laterStepsOf({ job, steps }) {
    const later = job.steps.slice((steps.at(-1)?.apiStep ?? Infinity) + 1);
    return later.flatMap(({ name, conclusion }) => (conclusion === 'skipped' && !name.startsWith('Post ') ? name : []));
}
/** Reads the lead's log again, if there was no room to keep it. */
async function withLog(run, group, context) {
    if (group.log ?? group.lead.missingLog)
        return group;
    return { ...group, log: (await readFailedJob(run, group.lead.job, context)).log };
}
function joined(group, found, machine) {
    const fitness = ({ log }) => log?.facts.os === 'linux' ? ((log.facts.architecture ?? 'x64') === machine.architecture ? 2 : 1) : 0;
    const [better, other] = group.log && fitness(found) > fitness(group) ? [found, group.lead] : [group, found.lead];
    return { ...better, others: [...group.others, sharingDiagnoses(other, better.lead)] };
}
/** `other` with the lead's steps and diagnoses. It keeps its own header and excerpt wherever it has the same step. */
function sharingDiagnoses(other, lead) {
    const shared = (step, ordinal) => {
        const own = other.steps[ordinal];
        if (own?.diagnosis.signature !== step.diagnosis.signature && lead.signature !== other.signature)
            return step;
        return own ? { ...own, diagnosis: { ...step.diagnosis, excerpt: own.diagnosis.excerpt } } : step;
    };
    const [first, ...later] = lead.steps;
    const steps = [shared(first, 0), ...later.map((step, at) => shared(step, at + 1))];
    return { ...withSteps(other, steps), signature: lead.signature };
}
/** A failed job's entry for these steps. */
function withSteps({ job, missingLog }, steps) {
    const [{ name, header, exitCode, diagnosis }] = steps;
    const fault = diagnosis.platformFault?.kind;
    const isDistinctive = missingLog === undefined || fault !== undefined;
    // What a job was doing when it was cancelled says nothing about why.
    const signature = fault === 'cancelled' ? fault : isDistinctive ? (0,failed_steps/* signatureOfSteps */.hJ)(steps) : '';
    return { job, steps, failedStep: { name, header, exitCode }, diagnosis, signature, missingLog };
}
/** A log that lacks the job's failure would mislead, so it counts as missing. */
async function downloadLog(run, job, runs) {
    if (job.status !== 'completed')
        return { missing: 'job-running' };
    const download = await runs.log(run, job, read_log/* readLog */.x);
    return 'log' in download && isIncomplete(download.log, job) ? { missing: 'incomplete' } : download;
}
async function readFailedJob(run, job, context) {
    const { log, missing } = await downloadLog(run, job, context.runs);
    const failures = (0,real_failures/* realFailuresIn */.z)({ job, log });
    // GitHub's own messages cost a request, and add to the log only when something other than a step ended the job.
    const endedByStep = job.conclusion === 'failure' && job.steps.some(({ conclusion }) => conclusion === 'failure');
    const needsMessages = missing !== 'job-running' && !(log && endedByStep);
    const debug = ({ message }) => context.logger.debug(message);
    const messages = (needsMessages ? await (0,errors/* optional */.lq)(context.runs.jobMessages(run, job), debug) : undefined) ?? [];
    const steps = (0,failed_steps/* diagnoseSteps */.iQ)(failures, { job, log, messages }, context.sanitizer);
    return { lead: withSteps({ job, missingLog: missing }, steps), log, messages, others: [] };
}


/***/ }),

/***/ 59698:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  gk: () => (/* binding */ NO_WORKFLOW),
  Jl: () => (/* binding */ planAt),
  V0: () => (/* binding */ workflowAt),
  WN: () => (/* binding */ workingDirectoriesOf)
});

// EXTERNAL MODULE: ./src/model/errors.ts
var errors = __webpack_require__(87206);
// EXTERNAL MODULE: ./src/model/plan.ts
var model_plan = __webpack_require__(67978);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: ./src/workflow/conditions.ts
var conditions = __webpack_require__(77679);
// EXTERNAL MODULE: ./src/workflow/partial-evaluation.ts
var partial_evaluation = __webpack_require__(72931);
// EXTERNAL MODULE: ./src/workflow/syntax.ts
var syntax = __webpack_require__(73110);
// EXTERNAL MODULE: ./src/workflow/values.ts
var workflow_values = __webpack_require__(5027);
// EXTERNAL MODULE: ./src/plan/actions/catalog.ts
var catalog = __webpack_require__(34536);
// EXTERNAL MODULE: ./src/plan/actions/roles.ts
var roles = __webpack_require__(51994);
// EXTERNAL MODULE: ./src/plan/build-plan.ts + 6 modules
var build_plan = __webpack_require__(61990);
// EXTERNAL MODULE: ./src/plan/jobs/job-view.ts
var job_view = __webpack_require__(18757);
// EXTERNAL MODULE: ./src/plan/jobs/legs.ts + 1 modules
var legs = __webpack_require__(44208);
// EXTERNAL MODULE: ./src/plan/jobs/unknown-values.ts
var unknown_values = __webpack_require__(2301);
// EXTERNAL MODULE: ./src/plan/matching/find-leg.ts + 4 modules
var find_leg = __webpack_require__(12704);
// EXTERNAL MODULE: ./src/plan/matching/name-match.ts
var name_match = __webpack_require__(61432);
// EXTERNAL MODULE: ./src/plan/messages.ts
var messages = __webpack_require__(33895);
// EXTERNAL MODULE: ./src/plan/matching/align.ts
var align = __webpack_require__(75046);
;// CONCATENATED MODULE: ./src/plan/matching/same-steps.ts




/**
 * The original plan's steps up to its last failed one, by the index of their counterparts at another commit. It is a
 * blocker only if none of the failed steps has a counterpart.
 */
function sameSteps(original, view) {
    const results = (0,model_plan/* failedSteps */.th)(original).map((failed) => counterpartOf(failed, original, view));
    const likeness = ({ step, entry }) => similarity(view.job.steps[step], original.steps[entry]?.step) ?? 0;
    // Two failed steps may claim one counterpart. The closer match wins.
    const pairs = [];
    for (const pair of results
        .flatMap((each) => ('code' in each ? [] : each))
        .sort((a, b) => likeness(b) - likeness(a))) {
        if (pairs.every(({ step }) => step !== pair.step))
            pairs.push(pair);
    }
    const problem = results.find((each) => 'code' in each);
    if (problem && pairs.length === 0)
        return problem;
    const leadingUp = pairs
        .toSorted((a, b) => b.step - a.step)
        .flatMap(({ previous }) => [...(0,align/* entriesByStep */.E)(previous)])
        .filter(([, entry]) => !original.steps[entry]?.failed);
    return new Map([...leadingUp, ...pairs.map(({ step, entry }) => [step, entry])].flatMap(([step, entry]) => {
        const before = original.steps[entry];
        return before ? [[step, before]] : [];
    }));
}
function counterpartOf(failed, original, { job, workflow }) {
    const at = original.steps.indexOf(failed);
    const [best, next] = (0,align/* align */.M)({
        steps: job.steps.length,
        entries: at + 1,
        score: (step, entry) => similarity(job.steps[step], original.steps[entry]?.step),
        missing: () => 1,
        unmatched: () => 1,
    }).filter(({ last }) => last?.entry === at);
    const { name } = failed;
    const position = { path: workflow.path, line: job.lineOf() };
    if (!best?.last)
        return (0,messages/* blocker */.Z)('step-not-found', `At this commit, the job has no step "${name}".`, position);
    if (best.score !== next?.score)
        return best.last;
    return (0,messages/* blocker */.Z)('ambiguous-step', `At this commit, several steps match "${name}" equally well.`, position);
}
function similarity(a, b) {
    const work = (step) => {
        if (step.kind === 'uses')
            return (0,roles/* actionName */.aM)(step.action) || step.uses;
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

// EXTERNAL MODULE: ./src/plan/outcome.ts
var outcome = __webpack_require__(98655);
;// CONCATENATED MODULE: ./src/plan/plan-other-commit.ts
















/**
 * Most actions read the repository when they are given no version. Rust's takes it from its own ref, and for the others
 * here a replay pins the logged version only if the repository names none.
 */
const NEED_NO_VERSION = ['rust', 'uv', 'pnpm', 'bun'];
/** Plans the same job, leg and failed steps from another commit's workflow. Commit-specific values are dropped. */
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
    const inUse = new Set(view.job.steps.flatMap((step) => step.kind === 'uses' && step.action.kind === 'remote' ? (0,catalog/* actionKey */.M)(step.action) : []));
    const actionShas = (0,workflow_values/* keepValues */.CL)(original.actionShas, (sha, key) => (inUse.has(key) ? sha : undefined));
    const failed = [...counterparts].flatMap(([index, before]) => (before.failed ? index : []));
    const built = await (0,build_plan/* buildPlan */.G)({
        view,
        capabilities: request.capabilities,
        catalog: new catalog/* ActionCatalog */.c(request.files, actionShas),
        failure: { first: Math.min(...failed), last: Math.max(...failed) },
        evidenceOf: (step) => carriedEvidence(step, counterparts.get(step.index)),
    });
    const toolVersions = (0,workflow_values/* keepValues */.CL)(original.toolVersions, (version, tool) => {
        const asked = toolRequest(original, tool);
        return asked !== undefined && asked === toolRequest(built, tool) ? version : undefined;
    });
    return { plan: { ...built, name: original.name, actionShas, toolVersions, referencedWorkflows } };
}
function sameLeg(original, legs) {
    const { key, name, contexts } = original;
    const fits = (leg) => (0,find_leg/* fitsMatrix */.iU)(leg, contexts.matrix);
    const byName = (0,name_match/* legsNamed */.x)(legs, name).filter(job_view/* hasSteps */.yx);
    const renamed = legs.filter(job_view/* hasSteps */.yx).filter((leg) => leg.job.key === key && !leg.called && fits(leg));
    const sameKey = (0,find_leg/* prefer */.D8)(byName.length > 0 ? byName : renamed, (leg) => leg.job.key === key);
    const candidates = (0,find_leg/* prefer */.D8)(sameKey, fits);
    const [leg] = candidates;
    if (!leg)
        return (0,messages/* blocker */.Z)('job-not-found', `At this commit, the workflow has no job "${name}".`);
    if (candidates.length > 1)
        return (0,find_leg/* ambiguousJobBlocker */.sr)(candidates);
    const carried = (0,workflow_values/* keepValues */.CL)(contexts, (value, context) => {
        if (leg.scope.complete.includes(context))
            return undefined;
        const own = (0,workflow_values/* valueAt */.fK)(leg.scope.contexts, [context]);
        return (0,workflow_values/* isMapping */.pi)(value) ? { ...withoutCommits(value), ...((0,workflow_values/* isMapping */.pi)(own) && own) } : undefined;
    });
    const view = (0,job_view/* viewOf */.du)({ ...leg, scope: (0,partial_evaluation/* withContexts */.b$)(leg.scope, carried) });
    return view.labels ? view : (0,job_view/* viewOf */.du)(view, { labels: original.runsOn });
}
function carriedEvidence(step, before) {
    if (!before)
        return {};
    const isSameCondition = before.step.if === step.if && !(0,conditions/* dependsOnState */.i5)(before.references);
    return {
        ...(before.failed && { failedOrdinal: before.failedOrdinal }),
        ...(before.followsFailure && { followsFailure: true }),
        ...(before.loggedExports && isSameAction(before.step, step) && { loggedExports: before.loggedExports }),
        ranOriginally: isSameCondition ? before.ranOriginally : undefined,
        recorded: (0,workflow_values/* keepValues */.CL)(before.recorded, (value, source) => readsOnlyConfiguration(source) && !namesCommit(value) ? value : undefined),
    };
}
function isSameAction(a, b) {
    return a.kind === 'uses' && b.kind === 'uses' && a.uses === b.uses && (0,external_node_util_.isDeepStrictEqual)(a.with, b.with);
}
/** Whether an expression reads only how the run was set up, and nothing of its event or its steps. */
function readsOnlyConfiguration(source) {
    return (0,syntax/* contextPathsOf */.v5)((0,syntax/* parseExpression */.YK)(source).tree).every((reference) => unknown_values/* PLANNED_CONTEXTS */.MM.includes(reference[0]) || reference.join('.').startsWith('github.event.inputs.'));
}
/** Other jobs' outputs are assumed to hold for this commit too, unless they look like a commit SHA. */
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
/** The version of a tool that a plan's steps request, as comparable text. It is undefined if a file may decide it. */
function toolRequest({ steps, contexts, env }, tool) {
    const requests = steps.flatMap(({ step }) => {
        if (step.kind !== 'uses' || (0,roles/* toolOf */.wS)(step.action) !== tool)
            return [];
        const scope = (0,partial_evaluation/* withEnv */.Eh)({ contexts, complete: [] }, [...env, step.env]);
        const inputs = (0,workflow_values/* keepValues */.CL)(step.with, (value, name) => /version|toolchain|distribution|json/i.test(name) ? value : undefined);
        const values = (0,workflow_values/* mapValues */.LG)(inputs, (template) => (0,partial_evaluation/* knownText */.bG)(template, scope));
        const isFixed = Object.entries(values).every(([name, value]) => !/file$/i.test(name) && !/^(?:\.|default$|$)/.test(value ?? ''));
        return [
            isFixed && (NEED_NO_VERSION.includes(tool) || Object.keys(values).length > 0)
                ? JSON.stringify([step.uses, values])
                : undefined,
        ];
    });
    return requests.length > 0 && requests.every(Boolean) ? requests.join() : undefined;
}

// EXTERNAL MODULE: ./src/workflow/github-context.ts
var github_context = __webpack_require__(67764);
// EXTERNAL MODULE: ./src/pipeline/investigate/trust.ts
var trust = __webpack_require__(81004);
;// CONCATENATED MODULE: ./src/pipeline/triage/planning.ts





/** Higher than the planner's own limit on YAML, whose message is more helpful. */
const MAX_FILE_BYTES = 8 * 2 ** 20;
const NO_WORKFLOW = {
    code: 'no-workflow-file',
    message: 'This run has no workflow file in the repository to replay.',
};
/** What the planner needs to read the run's workflow at a commit. Undefined for a run with no workflow file. */
function workflowAt({ run, pullRequest, commit }, context) {
    if (run.workflowPath === undefined)
        return undefined;
    return {
        path: run.workflowPath,
        files: filesOf(commit, context),
        github: (0,github_context/* githubContext */.h)({ run, pullRequest, sha: commit.sha, parent: commit.parents[0], ...context.github }),
        capabilities: (0,trust/* mayBeTrusted */.oY)(run) ? context.executor.capabilities : {},
    };
}
function filesOf(commit, { sources, logger }) {
    const read = async (path, from) => {
        const source = from
            ? await (0,errors/* optional */.lq)(sources.fetch({ ...from, isAction: true }), ({ message }) => logger.debug(message))
            : commit;
        return source && sources.readFile(source, path, MAX_FILE_BYTES);
    };
    return { read };
}
/** The failed job as that commit's own workflow has it, with the commit in place of the one that was `tested`. */
async function planAt(at, original, context) {
    const workflow = workflowAt(at, context);
    const outcome = workflow ? await planForOtherCommit(original.plan, workflow) : { blocker: NO_WORKFLOW };
    if ('blocker' in outcome)
        return outcome;
    const wereTested = (0,model_plan/* checkoutSteps */.O0)(original.plan).map(({ checkedOutSha }) => checkedOutSha === original.tested.sha);
    const toPin = (0,model_plan/* checkoutSteps */.O0)(outcome.plan).filter((_, ordinal) => wereTested[ordinal]);
    const steps = outcome.plan.steps.map((step) => toPin.includes(step) ? { ...step, checkedOutSha: at.commit.sha } : step);
    return { plan: { ...outcome.plan, steps } };
}
/** Where each failed step ran, by `failedOrdinal`, when the workflow spells that out. */
function workingDirectoriesOf(plan) {
    const folders = [];
    for (const { step, failedOrdinal = 0 } of (0,model_plan/* failedSteps */.th)(plan)) {
        const folder = step.kind === 'run' ? (step.workingDirectory ?? plan.defaults.workingDirectory) : undefined;
        folders[failedOrdinal] = folder?.includes('${{') ? undefined : folder;
    }
    return folders;
}


/***/ }),

/***/ 34536:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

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





/** Each remote action costs a fetch, so a plan reads at most this many. */
const MAX_ACTIONS = 200;
/** The action's key in `JobPlan.actionShas`: `owner/repo@ref`. */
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
    /** Returns undefined if the action's file cannot be read, and the error if the file is invalid. */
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
                    definition: name === 'Dockerfile'
                        ? { inputs: {}, runs: { using: 'docker', image: 'Dockerfile' } }
                        : (0,_workflow_action_definition_js__WEBPACK_IMPORTED_MODULE_2__/* .parseAction */ .w)(bytes, path),
                };
            }
            catch (error) {
                if (error instanceof _workflow_workflow_error_js__WEBPACK_IMPORTED_MODULE_3__/* .WorkflowError */ .s)
                    return error;
                throw error;
            }
        }
        return undefined;
    }
}


/***/ }),

/***/ 51994:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $s: () => (/* binding */ roleByName),
/* harmony export */   aM: () => (/* binding */ actionName),
/* harmony export */   kp: () => (/* binding */ roleOf),
/* harmony export */   wS: () => (/* binding */ toolOf)
/* harmony export */ });
/* harmony import */ var _model_names_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(81601);

/** `owner/repo[/path]` in lower case. It is empty for a local action, whose name may not reflect its role. */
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
/** The same for set-up actions that have no stand-in. */
const INSTALLERS = new Map([
    ['astral-sh/setup-uv', 'uv'],
    ['pnpm/action-setup', 'pnpm'],
    ['oven-sh/setup-bun', 'bun'],
]);
function toolOf(action) {
    return TOOLCHAINS.get(actionName(action)) ?? INSTALLERS.get(actionName(action));
}
/** An action with one of these words installs something that later steps need, so it is never skipped. */
const INSTALLS = words('setup install installer apt pkgs packages ccache sccache');
/** An action with one of these words does work that the job needs, as `build-and-deploy` and `release-downloader` do. */
const MAIN_WORK = words('build test lint check download downloader fetch configure');
/** Authors name actions after what they do, so matching on words covers unlisted actions too. The first match wins. */
const ROLES = [
    ['report', words('upload codecov coveralls octocov comment commenter reporter report summary annotate annotations')],
    [
        'report',
        words('refail notify notification slack discord telegram mail labeler badge sonarcloud sonarqube results'),
    ],
    ['report', /^(?:codecov|coverallsapp|test-summary|codacy)\/|\/publish-.*-result|dependency-(?:review|submission)/],
    ['sign-in', words('login auth credentials token')],
    [
        'runner-maintenance',
        /harden-runner|disk-space|maximize-build-space|cancel-workflow|workflow-telemetry|tmate|upterm/,
    ],
];
const ROLES_WITHOUT_MAIN_WORK = [
    ['cache', words('cache')],
    ['publish', words('publish release releaser deploy attest sigstore dispatch merge automerge pages push')],
    ['publish', /create-pull-request|auto-commit|add-and-commit/],
];
function roleOf(action) {
    return roleByName(actionName(action));
}
/** `name` is an `actionName`. */
function roleByName(name) {
    if (name === 'actions/checkout')
        return 'checkout';
    if (name === 'actions/download-artifact')
        return 'download-artifact';
    if (TOOLCHAINS.has(name))
        return 'toolchain';
    if (name === 'mozilla-actions/sccache-action')
        return 'compiler-cache';
    if (INSTALLS.test(name))
        return undefined;
    const rules = MAIN_WORK.test(name) ? ROLES : [...ROLES, ...ROLES_WITHOUT_MAIN_WORK];
    return rules.find(([, names]) => names.test(name))?.[0];
}
/** Matches a name that has one of the words after its owner. */
function words(list) {
    return new RegExp(`^[^/]*/(?:.*[-_/])?(?:${list.replaceAll(' ', '|')})(?:[-_/]|$)`);
}


/***/ }),

/***/ 61990:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  G: () => (/* binding */ buildPlan)
});

// EXTERNAL MODULE: ./src/model/names.ts
var names = __webpack_require__(81601);
// EXTERNAL MODULE: ./src/workflow/partial-evaluation.ts
var partial_evaluation = __webpack_require__(72931);
// EXTERNAL MODULE: ./src/workflow/references.ts
var workflow_references = __webpack_require__(26247);
// EXTERNAL MODULE: ./src/workflow/values.ts
var workflow_values = __webpack_require__(5027);
// EXTERNAL MODULE: ./src/shell/words.ts
var words = __webpack_require__(39503);
// EXTERNAL MODULE: ./src/plan/messages.ts
var messages = __webpack_require__(33895);
;// CONCATENATED MODULE: ./src/plan/jobs/container-options.ts

const KEPT = /^(?:-e|--env|-p|--publish|--health-[a-z-]+)$/;
const UNIT_SECONDS = new Map([
    ['ms', 0.001],
    ['s', 1],
    ['m', 60],
    ['h', 3600],
]);
function parseOptions(text) {
    const options = pairUp((0,words/* shellWords */.C)(text));
    const all = (...names) => options.filter(([name]) => names.includes(name)).map(([, value]) => value);
    const last = (name) => all(`--health-${name}`).at(-1) ?? '';
    // The defaults are Docker's. Failures during the start period do not count, so that period adds retries.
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
/** Parses a duration in Go's notation, such as `1m30s`. */
function secondsOf(duration) {
    const parts = [...duration.slice(0, 64).matchAll(/([\d.]+)(ms|s|m|h)/g)];
    const seconds = parts.reduce((sum, [, amount, unit = '']) => sum + Number(amount) * (UNIT_SECONDS.get(unit) ?? 0), 0);
    return seconds > 0 ? seconds : undefined;
}
/** Parses `6379`, `6380:6379` or `127.0.0.1:6380:6379/tcp`. Ranges and UDP cannot be mapped, and give undefined. */
function parsePort(text) {
    const [, host, container] = /^(?:(?:[\d.]{7,15}:)?(\d{0,5}):)?(\d{1,5})(?:\/tcp)?$/.exec(text.trim()) ?? [];
    const isPort = (value) => Number(value) >= 1 && Number(value) <= 65535;
    if (!isPort(container))
        return undefined;
    return isPort(host) ? { host: Number(host), container: Number(container) } : { container: Number(container) };
}

;// CONCATENATED MODULE: ./src/plan/jobs/containers.ts






const HOST_NAME = /^[A-Za-z_][\w-]{0,62}$/;
/** The job's `container` and `services`, reduced to the options that the sandbox allows. */
function containersOf(view) {
    const { job, workflow } = view;
    const withJobEnv = (0,partial_evaluation/* withEnv */.Eh)(view.scope, view.env);
    // Secrets are empty in a replay, which makes them known.
    const scope = { ...withJobEnv, complete: [...withJobEnv.complete, 'secrets'] };
    const location = (title, ...keys) => ({
        title,
        position: { path: workflow.path, line: job.lineOf(...keys) },
    });
    const container = readContainer(job.container ?? null, scope, location("The job's container", 'container'));
    const written = typeof job.services === 'string' ? (0,partial_evaluation/* knownValue */.jj)(job.services, scope) : (job.services ?? null);
    const services = Object.entries((0,workflow_values/* isMapping */.pi)(written) ? written : {}).map(([name, definition]) => {
        const about = location(`The service \`${name}\``, 'services', name);
        return {
            name,
            ...(HOST_NAME.test(name)
                ? readContainer(definition, scope, about, written === job.services)
                : invalid(about, 'has a name that is not a valid host name')),
        };
    });
    const all = [container, ...services, ...(written === undefined ? [unknown(location('A service', 'services'))] : [])];
    return {
        container: container.spec && { image: container.spec.image, env: container.spec.env },
        services: services.flatMap(({ name, spec }) => (spec ? { name, ...spec } : [])),
        notes: all.flatMap(({ notes }) => notes),
        blockers: all.flatMap(({ blockers }) => blockers),
    };
}
/** `isTemplate` is false for the result of an expression, which is never evaluated again. */
function readContainer(definition, scope, location, isTemplate = true) {
    const fields = isTemplate ? evaluateFields(definition, scope) : asFields(definition);
    if (!fields || ('image' in fields && fields.image === undefined))
        return unknown(location);
    const text = (key) => (0,workflow_values/* textOf */.b6)(fields[key] ?? '').trim();
    const list = (key) => (0,workflow_values/* leavesOf */.wf)(fields[key] ?? [])
        .map(workflow_values/* textOf */.b6)
        .filter(Boolean);
    // GitHub starts no container for an empty image, which is how workflows make a container conditional.
    const image = text('image').replace(/^docker:\/\//, '');
    if (image === '')
        return { notes: [], blockers: [] };
    if (!names/* imageSchema */.Fi.safeParse(image).success)
        return invalid(location, `names \`${image}\`, which is not a valid image name`);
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
            ...(text('command') && { command: (0,words/* shellWords */.C)(text('command')) }),
        },
        notes: dropped.length > 0 ? [`${location.title} runs without its ${(0,messages/* listOf */.c)(dropped, '`', Infinity)}.`] : [],
        blockers: [],
    };
}
/** An unknown field becomes undefined. An unknown variable is listed as an undefined field `env.NAME`. */
function evaluateFields(definition, scope) {
    if (!(0,workflow_values/* isMapping */.pi)(definition)) {
        const value = (0,partial_evaluation/* knownValue */.jj)(definition, scope);
        return value === undefined ? undefined : asFields(value);
    }
    const fields = (0,workflow_values/* mapValues */.LG)(definition, (value) => (0,partial_evaluation/* knownValue */.jj)(value, scope));
    if (!(0,workflow_values/* isMapping */.pi)(definition.env))
        return fields;
    const env = (0,workflow_values/* mapValues */.LG)(definition.env, (value) => (0,partial_evaluation/* knownValue */.jj)(value, scope));
    const missing = Object.keys(env).filter((name) => env[name] === undefined);
    return {
        ...fields,
        env: (0,workflow_values/* keepValues */.CL)(env, (value) => value),
        ...Object.fromEntries(missing.map((name) => [`env.${name}`, undefined])),
    };
}
function asFields(value) {
    return (0,workflow_values/* isMapping */.pi)(value) ? value : { image: value };
}
function unknown({ title, position }) {
    const message = `${title} has an image that is computed while the workflow runs, and its value is not known.`;
    return { notes: [], blockers: [(0,messages/* blocker */.Z)('unknown-value', message, position)] };
}
function invalid({ title, position }, problem) {
    return { notes: [], blockers: [(0,messages/* blocker */.Z)('invalid-image', `${title} ${problem}.`, position)] };
}

// EXTERNAL MODULE: ./src/plan/jobs/job-view.ts
var job_view = __webpack_require__(18757);
// EXTERNAL MODULE: ./src/plan/jobs/legs.ts + 1 modules
var legs = __webpack_require__(44208);
// EXTERNAL MODULE: ./src/plan/jobs/unknown-values.ts
var unknown_values = __webpack_require__(2301);
// EXTERNAL MODULE: ./src/shell/script.ts + 1 modules
var script = __webpack_require__(35298);
// EXTERNAL MODULE: ./src/workflow/conditions.ts
var conditions = __webpack_require__(77679);
// EXTERNAL MODULE: ./src/plan/actions/roles.ts
var roles = __webpack_require__(51994);
;// CONCATENATED MODULE: ./src/plan/actions/preinstalled-php.ts



/** The PHP version that is preinstalled on each hosted image. */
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
 * the tools that it is asked for. Returns that version, or undefined if the step is not setup-php or asks for more.
 */
function preinstalledPhp(step, scope, image) {
    if (step.kind !== 'uses' || (0,roles/* actionName */.aM)(step.action) !== 'shivammathur/setup-php')
        return undefined;
    const input = (name) => (0,partial_evaluation/* knownText */.bG)((0,workflow_values/* entryOf */.Ms)(step.with, name) ?? '', scope);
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

// EXTERNAL MODULE: ./src/workflow/syntax.ts
var syntax = __webpack_require__(73110);
// EXTERNAL MODULE: ./src/workflow/workflow-error.ts
var workflow_error = __webpack_require__(68555);
// EXTERNAL MODULE: ./src/plan/steps/parse-step.ts
var parse_step = __webpack_require__(6451);
// EXTERNAL MODULE: ./src/plan/steps/requirements.ts
var requirements = __webpack_require__(77419);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/shell/command.ts
var shell_command = __webpack_require__(32951);
;// CONCATENATED MODULE: ./src/plan/steps/risks.ts


/** How far back a pipeline is searched for the source of its text. */
const MAX_STAGES = 32;
const RULES = [
    ['elevation', 'The script runs a command as another user.', elevatesOtherwise],
    ['destructive', 'The script deletes the root or the home folder.', deletesEverything],
    ['destructive', 'The script formats a disk.', formats],
    ['destructive', 'The script writes to a device.', writesToDevice],
    ['destructive', 'The script shuts the machine down or restarts it.', shutsDown],
    ['destructive', 'The script changes the owner or the permissions of the root folder.', changesRoot],
    ['destructive', 'The script pushes to a remote repository.', git('push')],
    ['destructive', 'The script discards uncommitted changes.', git('reset', ({ args }) => args.includes('--hard'))],
    ['destructive', 'The script deletes untracked files.', git('clean', (command) => (0,shell_command/* hasOption */.Kz)(command, /f/, '--force'))],
    [
        'download-to-shell',
        'The script runs code straight from the network.',
        (command) => codeSources(command).some(downloads),
    ],
    ['obfuscation', 'The script runs text that it decodes first.', runsEncoded],
    ['obfuscation', 'The script evaluates the output of another command.', evaluatesOutput],
    [
        'obfuscation',
        'The script contains a fork bomb.',
        ({ program, within, pipedFrom }) => program === within && pipedFrom?.program === within,
    ],
];
const SUDO = {
    kind: 'elevation',
    message: 'The script uses sudo, which grants nothing in the sandbox.',
    needsConfirmation: false,
};
function risksIn(command) {
    const found = RULES.filter(([, , test]) => test(command));
    const risks = found.map(([kind, message]) => ({ kind, message, needsConfirmation: true }));
    return command.wrappers.includes('sudo') ? [SUDO, ...risks] : risks;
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

;// CONCATENATED MODULE: ./src/plan/steps/analyse-step.ts










/** The runner nests composite actions no deeper than this. */
const MAX_DEPTH = 9;
const MAX_NESTED_STEPS = 500;
const MAX_RISKY_LINE_LENGTH = 300;
const NOTHING = { commands: [], nested: [], risks: [], unread: [], problems: [] };
function analyseStep(step, options) {
    return analyse(step, { ...options, thirdParty: false, depth: 0, budget: { steps: MAX_NESTED_STEPS } });
}
async function analyse(step, options) {
    if (step.kind === 'run')
        return analyseScript(step, options);
    // An action with a role is skipped or replaced by a stand-in, unless it is the one that failed.
    return step.kind === 'uses' && (options.failed || !(0,roles/* roleOf */.kp)(step.action)) ? analyseAction(step, options) : NOTHING;
}
function analyseScript(step, { scope, path, defaultShell, asRoot, thirdParty }) {
    const { text, origins } = substituted(step, scope);
    const commands = (0,script/* commandsOf */.K)(text, step.shell === undefined ? defaultShell : (0,partial_evaluation/* knownText */.bG)(step.shell, scope));
    const lines = text.split('\n');
    const risks = new Map();
    for (const command of commands) {
        for (const risk of risksIn(command)) {
            const line = Math.min(step.scriptLine + (origins[command.line] ?? 0), step.scriptEndLine ?? Infinity);
            const code = (lines[command.line] ?? '').trim().slice(0, MAX_RISKY_LINE_LENGTH);
            const needsConfirmation = risk.needsConfirmation && !thirdParty;
            risks.set(`${command.line} ${risk.message}`, { ...risk, needsConfirmation, code, path, line });
        }
    }
    return { ...NOTHING, commands, risks: [...risks.values()], requirement: (0,requirements/* scriptRequirement */.j9)(commands, asRoot) };
}
/** The script with known expressions substituted, and for each of its lines the template's line that produced it. */
function substituted({ script }, scope) {
    const written = (0,syntax/* parseTemplate */.QC)(script);
    const parts = (0,partial_evaluation/* partialText */.Tj)(script, scope).map((part) => (typeof part === 'string' ? part : parse_step/* UNKNOWN_VALUE */.PC));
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
async function analyseAction(step, options) {
    const requirement = (0,requirements/* actionRequirement */.OX)(step);
    if (requirement)
        return { ...NOTHING, requirement };
    const action = options.depth < MAX_DEPTH && options.budget.steps > 0 ? await options.catalog.find(step.action) : undefined;
    if (!action)
        return { ...NOTHING, unread: [step.uses] };
    if (action instanceof workflow_error/* WorkflowError */.s) {
        return { ...NOTHING, unread: [step.uses], problems: [`The action \`${step.uses}\` is invalid. ${action.message}`] };
    }
    const { inputs, runs } = action.definition;
    if (runs.using === 'docker')
        return { ...NOTHING, requirement: { kind: 'container-action', by: step.uses } };
    if (runs.using === 'node')
        return NOTHING;
    const given = (name) => (0,workflow_values/* entryOf */.Ms)(step.with, name) ?? (0,workflow_values/* entryOf */.Ms)(inputs, name) ?? '';
    const values = (0,workflow_values/* keepValues */.CL)({ ...inputs, ...step.with }, (_, name) => (0,partial_evaluation/* knownText */.bG)(given(name), options.scope));
    const complete = options.scope.complete.filter((context) => context !== 'inputs');
    const scope = (0,partial_evaluation/* withContexts */.b$)({ ...options.scope, complete, recorded: {} }, { inputs: values });
    const thirdParty = options.thirdParty || isOfAnotherRepository(step, scope);
    const inner = { ...options, path: action.path, depth: options.depth + 1, thirdParty };
    const children = [];
    options.budget.steps -= runs.steps.length;
    for (const child of runs.steps.filter((each) => (0,partial_evaluation/* knownCondition */.Z0)(each.if, (0,partial_evaluation/* withContexts */.b$)(scope, { env: {} })) !== false)) {
        children.push(await analyse(child, { ...inner, scope: (0,partial_evaluation/* withEnv */.Eh)(scope, [child.env]) }));
    }
    return {
        commands: [],
        nested: children.flatMap((child) => [child.requirement ?? [], child.nested].flat()),
        risks: children.flatMap((child) => child.risks),
        unread: children.flatMap((child) => child.unread),
        problems: children.flatMap((child) => child.problems),
    };
}
function isOfAnotherRepository({ action }, { contexts }) {
    const own = (0,workflow_values/* textOf */.b6)((0,workflow_values/* valueAt */.fK)(contexts, ['github', 'repository']) ?? '');
    return action.kind === 'remote' && (0,names/* fullName */.fq)(action.repository).toLowerCase() !== own.toLowerCase();
}

// EXTERNAL MODULE: ./src/plan/steps/step-text.ts
var step_text = __webpack_require__(29585);
// EXTERNAL MODULE: ./src/plan/steps/treatment.ts
var steps_treatment = __webpack_require__(96899);
;// CONCATENATED MODULE: ./src/plan/steps/plan-step.ts













/** The runner evaluates these fields for itself, so their values never reach the step's process. */
const RUNNER_FIELDS = ['name', 'if', 'continue-on-error', 'timeout-minutes'];
/** These actions cannot work without the job's own token. */
const GITHUB_SERVICES = /^actions\/(?:checkout|cache|(?:up|down)load-artifact|deploy-pages|attest[\w-]*)(?:\/|$)/;
const SKIP_CONSEQUENCE = {
    kind: 'skip',
    harmless: true,
    reason: 'The step failed only because an earlier one did.',
};
async function planStep(step, { loggedFailure, ...evidence }, options) {
    const { view, catalog, failure, capabilities, inContainer, image } = options;
    const { recorded = {} } = evidence;
    const failed = evidence.failedOrdinal !== undefined;
    const scope = { ...(0,job_view/* scopeAt */.c8)(view, step), recorded };
    const name = (0,step_text/* stepName */.u)(step, scope);
    const references = (0,workflow_references/* stepReferences */.$t)(step);
    const reachingProcess = references.filter(({ field }) => !RUNNER_FIELDS.includes(field));
    const secrets = (0,step_text/* secretsIn */.VY)([...reachingProcess, ...options.jobReferences]);
    const withTreatment = (treatment, commands = []) => ({
        ...evidence,
        step,
        name,
        failed,
        recorded,
        secrets,
        treatment,
        commands,
        references,
    });
    const inactive = { isActive: false, blockers: [], notes: [], risks: [], unread: [] };
    if (evidence.followsFailure)
        return { ...inactive, planned: withTreatment(SKIP_CONSEQUENCE, (0,parse_step/* writtenCommands */.qp)(step)) };
    if (!failed && (step.index > (failure?.last ?? Infinity) || !mayRun(view, { step, references }, evidence))) {
        const commands = (0,parse_step/* writtenCommands */.qp)(step);
        const treatment = (0,steps_treatment/* treatmentGiven */.aQ)(step, (0,steps_treatment/* ownRequirement */.Cd)(step, commands), { failed, capabilities, inContainer });
        return { ...inactive, planned: withTreatment(treatment, commands) };
    }
    const php = failed || inContainer || capabilities?.root ? undefined : preinstalledPhp(step, scope, image);
    if (php) {
        const reason = `The action needs root, so the runner image's PHP ${php} is used instead, without the step's ini and coverage settings.`;
        return {
            ...inactive,
            notes: [`"${name}" is skipped. ${reason}`],
            planned: withTreatment({ kind: 'skip', harmless: false, reason }),
        };
    }
    const defaultShell = (0,partial_evaluation/* knownText */.bG)(view.job.defaults.shell ?? (view.os === 'windows' ? 'pwsh' : 'bash'), scope);
    const analysis = await analyseStep(step, {
        path: view.workflow.path,
        scope,
        catalog,
        failed,
        defaultShell,
        asRoot: inContainer,
    });
    const treatment = (0,steps_treatment/* treatmentGiven */.aQ)(step, analysis.requirement, { failed, capabilities, inContainer });
    const planned = withTreatment(treatment, analysis.commands);
    const isActive = treatment.kind !== 'skip';
    const problem = isActive && (0,partial_evaluation/* evaluationProblem */.uf)([...(0,step_text/* workTemplates */.pZ)(step), ...(0,step_text/* templatesOfMap */.zP)(step.env)], { ...view.scope, recorded });
    const position = { path: view.workflow.path, line: step.line };
    const { blocking, tolerated } = sortRequirements(planned, analysis, { ...options, loggedFailure });
    const blockers = [
        ...blocking.map((requirement) => requirementBlocker(name, requirement, inContainer)),
        ...ownBlockers(planned),
        ...(problem ? [(0,messages/* blocker */.Z)('bad-expression', problem)] : []),
    ];
    return {
        planned,
        isActive,
        blockers: blockers.map((each) => ({ ...each, ...position })),
        notes: [...tolerated.map((requirement) => describeRequirement(name, requirement)), ...analysis.problems],
        // When only a workflow is planned, a step that would be skipped may still be the failing one.
        risks: isActive || !failure ? analysis.risks : [],
        unread: analysis.unread,
    };
}
function mayRun(view, { step, references }, { ranOriginally }) {
    if (ranOriginally)
        return true;
    return (0,job_view/* wouldRun */.TQ)(view, step) !== false && (ranOriginally === undefined || (0,conditions/* dependsOnState */.i5)(references));
}
/**
 * Separates the requirements that block a replay from those that only get a note. An earlier step that needs a daemon
 * is skipped. A script that uses sudo runs, and the replay detects whether the lack of root mattered. It cannot detect
 * that for a script in a job container, which expects root without calling sudo, so such a script blocks.
 */
function sortRequirements({ step, failed }, { requirement, nested }, { failure, capabilities, inContainer, loggedFailure }) {
    const failedChild = failed && step.kind === 'uses' ? loggedFailure?.script : undefined;
    const childRequirement = failedChild === undefined ? undefined : (0,requirements/* scriptRequirement */.j9)((0,script/* commandsOf */.K)(failedChild));
    const all = [requirement, childRequirement, ...nested].flatMap((each) => each && !(0,steps_treatment/* isMet */.TD)(each, { capabilities, inContainer }) ? each : []);
    const blocks = (each) => {
        if (!failure)
            return true;
        if (each.kind === 'root')
            return each === requirement && (step.kind === 'uses' || inContainer);
        return failed && (each === requirement || each === childRequirement);
    };
    return { blocking: all.filter(blocks).slice(0, 1), tolerated: all.filter((each) => !blocks(each)) };
}
function requirementBlocker(name, requirement, inContainer) {
    const isMetBy = (capabilities) => (0,steps_treatment/* isMet */.TD)(requirement, { capabilities, inContainer });
    const setting = isMetBy({ root: true })
        ? 'allow-root'
        : isMetBy({ dockerSocket: true })
            ? 'allow-docker-socket'
            : undefined;
    const code = requirement.kind === 'container-action' ? 'docker-daemon' : requirement.kind;
    return (0,messages/* blocker */.Z)(code, describeRequirement(name, requirement), setting ? { setting } : {});
}
function ownBlockers({ step, name, failed }) {
    if (step.kind === 'unsupported')
        return [(0,messages/* blocker */.Z)('unsupported-step', `A replay cannot run \`${step.keyword}\` steps.`)];
    if (step.kind === 'uses' && step.action.kind === 'local' && step.action.besideDefinition) {
        return [(0,messages/* blocker */.Z)('unsupported-step', `The repository and commit that \`${step.uses}\` refers to are not known.`)];
    }
    if (!failed || step.kind !== 'uses' || !GITHUB_SERVICES.test((0,roles/* actionName */.aM)(step.action)))
        return [];
    const message = `The failed step "${name}" calls GitHub with the job's own token, and a replay has none.`;
    return [(0,messages/* blocker */.Z)('needs-github', message)];
}
function describeRequirement(name, requirement) {
    const { by } = requirement;
    return `${name.includes(by) ? '' : `In "${name}", `}\`${by}\` needs ${(0,requirements/* nameOf */.Vb)(requirement)}, which a replay does not have.`;
}

;// CONCATENATED MODULE: ./src/plan/build-plan.ts










/** Plans one leg. The caller adds the action SHAs and tool versions that the log shows. */
async function buildPlan(request) {
    const { view, failure } = request;
    const { job, workflow, scope } = view;
    const { container, services, ...containers } = containersOf(view);
    const references = view.env.flatMap(workflow_references/* envReferences */.Q4);
    const options = {
        ...request,
        jobReferences: references,
        image: request.image ?? view.labels?.[0],
        inContainer: container !== undefined,
    };
    const steps = [];
    for (const step of job.steps) {
        const stepPlan = await planStep(withOrigin(step, view), request.evidenceOf?.(step) ?? {}, options);
        steps.push(failure && step.index > failure.first ? skippedIfBlocked(stepPlan, view) : stepPlan);
    }
    const active = steps.filter(({ isActive }) => isActive).map(({ planned }) => planned);
    // An unknown value blocks only the plan of a run, since a workflow alone cannot show such values.
    const applies = ({ code }) => failure !== undefined || code !== 'unknown-value';
    const found = [
        ...containers.blockers,
        ...steps.flatMap(({ blockers }) => blockers),
        ...(0,unknown_values/* unknownValueBlockers */.tm)(view, active),
    ];
    const blockers = otherOsBlockers(view) ?? found.filter(applies);
    if (blockers.length === 0 && !active.some(({ treatment }) => treatment.kind === 'run'))
        blockers.push(nothingToRun(view));
    const timeoutMinutes = Number((0,partial_evaluation/* knownText */.bG)(job.timeoutMinutes ?? '', scope));
    const isTolerated = (0,partial_evaluation/* knownText */.bG)(job.continueOnError ?? '', scope) === 'true';
    const notes = [
        ...containers.notes,
        ...steps.flatMap((step) => step.notes),
        ...notesOnUnknowns(request, steps, active),
    ];
    return {
        key: job.key,
        name: (0,partial_evaluation/* showText */.h$)(view.name.likely).trim(),
        workflowPath: workflow.path,
        runsOn: view.labels ?? [],
        ...(timeoutMinutes > 0 && { timeoutMinutes }),
        ...(isTolerated && { tolerated: job.continueOnError === 'true' ? 'job' : 'leg' }),
        blockers,
        risks: [...deployment(view), ...steps.flatMap(({ risks }) => risks)],
        notes: [
            ...new Set([...notes, ...containers.blockers.filter((each) => !applies(each)).map(({ message }) => message)]),
        ],
        contexts: contextsOf(view),
        env: view.env,
        references,
        defaults: job.defaults,
        ...(container && { container }),
        services,
        steps: steps.map(({ planned }) => planned),
        actionShas: {},
        toolVersions: {},
    };
}
/** A step after the first failure must not prevent the replay of that failure. */
function skippedIfBlocked(stepPlan, view) {
    const { planned, blockers, risks, isActive } = stepPlan;
    const unknown = (0,unknown_values/* unknownValueBlockers */.tm)(view, isActive ? [planned] : []);
    const reason = [...blockers, ...unknown, ...risks.filter(({ needsConfirmation }) => needsConfirmation)][0]?.message;
    if (reason === undefined)
        return stepPlan;
    return {
        planned: { ...planned, treatment: { kind: 'skip', harmless: false, reason } },
        isActive: false,
        blockers: [],
        notes: [`"${planned.name}" is skipped. ${reason}`],
        risks: [],
        unread: [],
    };
}
/** `$/path` is an action in the repository and at the commit of the workflow file. */
function withOrigin(step, view) {
    if (step.kind !== 'uses' || step.action.kind !== 'local' || !step.action.besideDefinition)
        return step;
    const origin = view.origin ?? ownOrigin(view.scope.contexts);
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
function otherOsBlockers({ os, workflow, job }) {
    if (os === undefined || os === 'linux')
        return undefined;
    const message = `The job runs on ${job_view/* OS_NAMES */._2[os]}, and a replay runs on Linux.`;
    return [(0,messages/* blocker */.Z)('other-os', message, { path: workflow.path, line: job.lineOf('runs-on') })];
}
function nothingToRun({ workflow, job }) {
    const message = 'This job has nothing to replay: each of its steps would be skipped or handled by refail itself.';
    return (0,messages/* blocker */.Z)('nothing-to-run', message, { path: workflow.path, line: job.lineOf() });
}
function deployment({ job, workflow, scope }) {
    const written = (0,workflow_values/* isMapping */.pi)(job.environment) ? (0,workflow_values/* valueAt */.fK)(job.environment, ['name']) : job.environment;
    const name = (0,partial_evaluation/* showText */.h$)((0,partial_evaluation/* partialText */.Tj)((0,workflow_values/* textOf */.b6)(written ?? ''), scope));
    if (name === '')
        return [];
    const position = { path: workflow.path, line: job.lineOf('environment') };
    const message = 'The job deploys to an environment.';
    return [{ kind: 'deployment', message, code: `environment: ${name}`, needsConfirmation: true, ...position }];
}
/** Notes that tell the user what the plan could not find out. */
function notesOnUnknowns({ view, failure }, steps, active) {
    const unread = steps.flatMap((step) => step.unread);
    const unknown = (0,unknown_values/* unknownValues */.LS)(view, active).filter((name) => failure ?? !name.startsWith('github.'));
    return [
        view.os === undefined && "The runner's operating system is not known, so Linux is assumed.",
        !failure &&
            !view.scope.complete.includes('matrix') &&
            'The matrix is computed while the workflow runs, so this one plan covers all of its legs.',
        unread.length > 0 &&
            `These actions could not be read, so their requirements and risks were not inspected: ${(0,messages/* listOf */.c)(unread)}.`,
        unknown.length > 0 &&
            (failure
                ? `These values are not known, and are empty or take their defaults in a replay: ${(0,messages/* listOf */.c)(unknown)}.`
                : `These values are known only from a run: ${(0,messages/* listOf */.c)(unknown)}.`),
    ].filter((note) => note !== false);
}
function contextsOf({ scope: { contexts }, inputs: definitions, called }) {
    const known = (0,workflow_values/* keepValues */.CL)(contexts, (value, name) => (unknown_values/* PLANNED_CONTEXTS */.MM.includes(name) ? value : undefined));
    // A called workflow's unknown inputs are those that its caller set, so their defaults would be wrong.
    return {
        ...known,
        inputs: { ...(!called && (0,legs/* assumedInputs */.y)(definitions)), ...((0,workflow_values/* isMapping */.pi)(known.inputs) && known.inputs) },
    };
}


/***/ }),

/***/ 93978:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ candidateOf)
/* harmony export */ });
/* harmony import */ var _log_api_steps_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(25748);
/* harmony import */ var _log_recorded_failures_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(64170);
/* harmony import */ var _shell_script_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(35298);



function candidateOf(failure, { job, log }) {
    const { apiStep = -1, span } = failure;
    const logged = log && span && (0,_log_recorded_failures_js__WEBPACK_IMPORTED_MODULE_0__/* .stepIn */ .e)(log, span);
    const isRunnerStep = logged?.kind === 'runner' || (0,_log_api_steps_js__WEBPACK_IMPORTED_MODULE_2__/* .addedByRunner */ .YK)(job?.steps ?? [])[apiStep] === true;
    return { ...failure, name: job?.steps[apiStep]?.name, logged, isRunnerStep, work: loggedWork(logged) };
}
function loggedWork(logged) {
    if (logged?.kind === 'uses') {
        const action = logged.header.startsWith('.') ? '' : logged.header.toLowerCase().replace(/@.*/, '');
        return { action, script: logged.with.script ?? '', commands: [] };
    }
    const { script = '', shell = 'bash' } = logged ?? {};
    // On Windows the log gives the shell's path unquoted, with its spaces.
    return { action: '', script, commands: (0,_shell_script_js__WEBPACK_IMPORTED_MODULE_1__/* .commandsOf */ .K)(script, /(\w+)\.exe\b/i.exec(shell)?.[1] ?? shell) };
}


/***/ }),

/***/ 36855:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  W: () => (/* binding */ realFailures),
  z: () => (/* binding */ realFailuresIn)
});

// EXTERNAL MODULE: ./src/log/recorded-failures.ts
var recorded_failures = __webpack_require__(64170);
// EXTERNAL MODULE: ./src/plan/failures/candidate.ts
var candidate = __webpack_require__(93978);
;// CONCATENATED MODULE: ./src/plan/failures/reporters.ts
/** Actions that read a test report, and can fail the job when it lists failures. */
const TEST_REPORTER = /^test-summary\/|\/(?:.*[-_/])?(?:tests?|[jxn]unit|surefire|trx|ctrf|pytest|xcresult)[-_]?(?:report|result|summary)/;
/** The reporter could not do its own work, whatever the tests did. */
const OWN_FAULT = /^##\[error\].*(?:not accessible by|HttpError|rate limit|Bad credentials)/i;
const RUNS_TESTS = /test|\bspecs?\b|rspec|jest|mocha|\b[nt]ox\b|e2e|playwright|cypress|unit\b|verify|gradle|mvn/i;
const MISSING = /No such file|ENOENT|not found|does not exist|cannot find|could not find/i;
const REPORT_FILE = /\b(?:coverage|junit|reports?|results?)\b[\w./\\-]{0,200}\.(?:xml|json|out|html|trx|sarif)\b|\blcov\.info\b/i;
const NO_COVERAGE = /^No data to (?:report|combine)/;
/** A step that prints more than this has done work of its own. */
const BRIEF_LINES = 25;
/** The earlier failures that a test reporter failed the job for. It is empty if the step is not such a reporter. */
function failuresBehindReporter(reporter, earlier) {
    if (!TEST_REPORTER.test(reporter.work.action))
        return [];
    if (reporter.logged?.output.some((line) => OWN_FAULT.test(line)))
        return [];
    const tests = earlier.filter(({ name = '', work }) => RUNS_TESTS.test(`${name} ${work.action} ${work.script}`));
    const suspects = tests.length > 0 ? tests : earlier.slice(-1);
    // A failure that was not tolerated explains the report by itself.
    const decisive = suspects.filter(({ tolerated }) => !tolerated);
    return decisive.length > 0 ? decisive : suspects;
}
/** Whether a step only complains that a test or coverage report was never written. */
function missesReport({ logged }) {
    const lines = logged?.output.filter((line) => line.trim() !== '') ?? [];
    const saysSo = (line) => NO_COVERAGE.test(line) || (MISSING.test(line) && REPORT_FILE.test(line));
    return lines.length <= BRIEF_LINES && lines.some(saysSo);
}

// EXTERNAL MODULE: ./src/plan/failures/step-work.ts
var step_work = __webpack_require__(55723);
;// CONCATENATED MODULE: ./src/plan/failures/real-failures.ts




const GUESSED_FROM_LOG = {
    behindGate: (gate, earlier) => (looksLikeGate(gate) ? earlier.filter(({ tolerated }) => tolerated) : []),
    reactsTo: looksLikeGate,
};
/** The steps that really failed a job, judged from its records alone. A plan also has the workflow, and is more exact. */
function realFailuresIn(records) {
    const candidates = (0,recorded_failures/* recordedFailures */.A)(records).map((failure) => (0,candidate/* candidateOf */.R)(failure, records));
    return realFailures(candidates, GUESSED_FROM_LOG);
}
/**
 * Picks the failures to report, in order. A gate or a test reporter is replaced by the steps that it failed the job
 * for, and a step that failed because an earlier one did is left out. A doubtful step is reported: a needless failure
 * is a nuisance, but a hidden one could excuse the change that brought it.
 */
function realFailures(candidates, dependencies) {
    const real = new Set();
    const isConsequence = (candidate) => candidate.isRunnerStep ||
        (0,step_work/* onlyHandlesResults */.SS)(candidate.work) ||
        missesReport(candidate) ||
        dependencies.reactsTo(candidate, [...real]);
    for (const [at, candidate] of candidates.entries()) {
        if (candidate.tolerated)
            continue;
        const earlier = candidates.slice(0, at).filter((each) => each.tolerated || real.has(each));
        const relayed = (0,step_work/* couldBeGate */.IV)(candidate.work)
            ? dependencies.behindGate(candidate, earlier)
            : failuresBehindReporter(candidate, earlier);
        for (const failure of relayed)
            real.add(failure);
        if (relayed.length === 0 && (real.size === 0 || !isConsequence(candidate)))
            real.add(candidate);
    }
    return candidates.filter((candidate) => real.has(candidate));
}
/** A log shows no `if`, and shows an outcome only as the word that it was replaced with. */
function looksLikeGate({ work, logged }) {
    const namesFailure = [work.script, ...Object.values(logged?.env ?? {})].some((text) => /\bfailure\b/.test(text));
    return (0,step_work/* couldBeGate */.IV)(work) && (namesFailure || !(0,step_work/* decidesInScript */.Gl)(work));
}


/***/ }),

/***/ 55723:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gl: () => (/* binding */ decidesInScript),
/* harmony export */   IV: () => (/* binding */ couldBeGate),
/* harmony export */   SS: () => (/* binding */ onlyHandlesResults)
/* harmony export */ });
/* harmony import */ var _actions_roles_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51994);

/** Programs that only show a message. The empty name is that of an assignment. */
const MESSAGES = /^(?:|:|true|set|echo|printf|cat|head|tail|tee|write-(?:host|output|warning)|get-content|else)$/;
const FAILING = /^(?:exit|false|throw|write-error)$/;
const TESTING = /^(?:test|\[|\[\[|\(\(|case|for|if)$/;
/** A gate may also format or post its message. */
const POSTING = /^(?:gh|curl|jq|grep|sed|local|export|continue|break)$/;
const MOVING_FILES = /^(?:cd|ls|cp|mv|rm|mkdir|tar|zip|gzip|codecov|coveralls)$/;
/** These actions are named like reporters, but fail for findings of their own. */
const OWN_CHECK = /dependency-review|quality-?gate/;
/** A check that an earlier step failed, as it was meant to. */
const EXPECTS_FAILURE = /(?:!==?|-ne) *["']?failure/;
/**
 * Whether a step may be a gate: one that does no work, and only fails the job on purpose because of an earlier result.
 * A step that tries the work again is a failure in its own right.
 */
function couldBeGate({ action, script, commands }) {
    if (EXPECTS_FAILURE.test(script))
        return false;
    if (action === 'actions/github-script')
        return /\bsetFailed\(|\bthrow\b/.test(script);
    return commands.some(isOneOf(FAILING, TESTING)) && commands.every(isOneOf(FAILING, TESTING, MESSAGES, POSTING));
}
/** Whether a gate's script could also pass. One that always fails is a gate only through its `if`. */
function decidesInScript({ action, commands }) {
    const computesCode = ({ program, args: [code = '0'] }) => program === 'exit' && !/^\d+$/.test(code);
    return action !== '' || commands.some(isOneOf(TESTING)) || commands.some(computesCode);
}
/** Whether a step only shows, moves or uploads what earlier steps made. */
function onlyHandlesResults({ action, commands }) {
    if (action !== '')
        return !OWN_CHECK.test(action) && ['report', 'publish', 'cache'].includes((0,_actions_roles_js__WEBPACK_IMPORTED_MODULE_0__/* .roleByName */ .$s)(action) ?? '');
    return commands.length > 0 && commands.every(isOneOf(MESSAGES, MOVING_FILES));
}
function isOneOf(...kinds) {
    // PowerShell compares without a program, so the left operand stands in a program's place.
    return ({ program, args: [first = ''] }) => kinds.some((kind) => kind.test(/^-(?:eq|ne)$/i.test(first) ? 'test' : program));
}


/***/ }),

/***/ 18757:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   TQ: () => (/* binding */ wouldRun),
/* harmony export */   _2: () => (/* binding */ OS_NAMES),
/* harmony export */   c8: () => (/* binding */ scopeAt),
/* harmony export */   du: () => (/* binding */ viewOf),
/* harmony export */   yx: () => (/* binding */ hasSteps)
/* harmony export */ });
/* harmony import */ var _workflow_partial_evaluation_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(72931);
/* harmony import */ var _workflow_values_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5027);


function hasSteps(leg) {
    return leg.job.kind === 'steps';
}
/** What the API or the log shows of the runner takes precedence over the YAML's `runs-on`. */
function viewOf(leg, seen = {}) {
    const labels = seen.labels?.length ? seen.labels : labelsOf(leg.job.runsOn, leg.scope);
    const os = seen.os ?? osOf(labels ?? []);
    const env = [leg.workflow.env, leg.job.env];
    return { ...leg, labels, os, env, scope: withRunner(leg.scope, os) };
}
/** The scope of a step's expressions. Its `env` is the YAML's, although an earlier step may have changed that. */
function scopeAt({ scope, env }, step) {
    return (0,_workflow_partial_evaluation_js__WEBPACK_IMPORTED_MODULE_0__/* .withEnv */ .Eh)(scope, [...env, step.env]);
}
/** Whether the step's `if` holds, or undefined if that is decided only while the job runs. */
function wouldRun({ scope }, step) {
    return (0,_workflow_partial_evaluation_js__WEBPACK_IMPORTED_MODULE_0__/* .knownCondition */ .Z0)(step.if, scope);
}
const OS_NAMES = {
    linux: 'Linux',
    windows: 'Windows',
    macos: 'macOS',
};
/** The labels of `runs-on`, in any of its forms. Returns undefined if they are computed while the workflow runs. */
function labelsOf(runsOn, scope) {
    const value = (0,_workflow_partial_evaluation_js__WEBPACK_IMPORTED_MODULE_0__/* .knownValue */ .jj)(runsOn, scope);
    if (value === undefined)
        return undefined;
    return (0,_workflow_values_js__WEBPACK_IMPORTED_MODULE_1__/* .leavesOf */ .wf)((0,_workflow_values_js__WEBPACK_IMPORTED_MODULE_1__/* .isMapping */ .pi)(value) ? ((0,_workflow_values_js__WEBPACK_IMPORTED_MODULE_1__/* .valueAt */ .fK)(value, ['labels']) ?? null) : value)
        .map((label) => (0,_workflow_values_js__WEBPACK_IMPORTED_MODULE_1__/* .textOf */ .b6)(label).trim())
        .filter(Boolean);
}
/** Hosted, third-party and self-hosted runners all name their operating system in a label. */
function osOf(labels) {
    const has = (pattern) => labels.some((label) => pattern.test(label));
    if (has(/ubuntu|linux|debian/i))
        return 'linux';
    if (has(/windows|(?:^|[-_.])win(?:\d|[-_.]|$)/i))
        return 'windows';
    return has(/macos|osx|darwin|xcode|(?:^|[-_.])mac(?:\d|[-_.]|$)/i) ? 'macos' : undefined;
}
function withRunner(scope, os) {
    return os ? (0,_workflow_partial_evaluation_js__WEBPACK_IMPORTED_MODULE_0__/* .withContexts */ .b$)(scope, { runner: { os: OS_NAMES[os] } }) : scope;
}


/***/ }),

/***/ 44208:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  y: () => (/* binding */ assumedInputs),
  x: () => (/* binding */ legsOf)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/model/errors.ts
var errors = __webpack_require__(87206);
// EXTERNAL MODULE: ./src/text/mask.ts
var mask = __webpack_require__(72019);
// EXTERNAL MODULE: ./src/workflow/inputs.ts
var workflow_inputs = __webpack_require__(59624);
// EXTERNAL MODULE: ./src/workflow/job-name.ts
var job_name = __webpack_require__(88036);
// EXTERNAL MODULE: ./src/workflow/limits.ts
var limits = __webpack_require__(50013);
// EXTERNAL MODULE: ./src/workflow/matrix.ts
var workflow_matrix = __webpack_require__(86884);
// EXTERNAL MODULE: ./src/workflow/partial-evaluation.ts
var partial_evaluation = __webpack_require__(72931);
// EXTERNAL MODULE: ./src/workflow/values.ts
var values = __webpack_require__(5027);
// EXTERNAL MODULE: ./src/workflow/workflow-definition.ts
var workflow_definition = __webpack_require__(35940);
// EXTERNAL MODULE: ./src/workflow/workflow-error.ts
var workflow_error = __webpack_require__(68555);
// EXTERNAL MODULE: ./src/model/names.ts
var names = __webpack_require__(81601);
// EXTERNAL MODULE: ./src/workflow/steps.ts
var steps = __webpack_require__(9478);
;// CONCATENATED MODULE: ./src/plan/jobs/called-workflows.ts





/** Reads each called workflow once, at the SHA that the run used where that is known. */
class CalledWorkflows {
    files;
    referenced;
    loaded = new Map();
    constructor(files, referenced) {
        this.files = files;
        this.referenced = referenced;
    }
    /** A `./` path is resolved in `callerOrigin`. Returns undefined if the file is missing or cannot be fetched. */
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
            this.loaded.set(key, bytes && { workflow: (0,workflow_definition/* parseWorkflow */.h)(bytes, name), origin });
        }
        return this.loaded.get(key);
    }
}

;// CONCATENATED MODULE: ./src/plan/jobs/legs.ts












/** Every matrix leg of every job, with called workflows followed. */
async function legsOf(request) {
    const bytes = await request.files.read(request.path);
    if (!bytes)
        throw new errors/* RefailError */.oC('input', `The workflow file ${request.path} does not exist, or cannot be read.`);
    const workflow = (0,workflow_definition/* parseWorkflow */.h)(bytes, request.path);
    const calledWorkflows = new CalledWorkflows(request.files, request.referencedWorkflows ?? []);
    const legs = [];
    let characters = 0;
    async function visit({ depth, name: callerName, ...caller }) {
        for (const job of caller.workflow.jobs) {
            const position = { path: caller.workflow.path, line: job.lineOf('strategy', 'matrix') };
            const matrix = (0,workflow_matrix/* expandMatrix */.E)(job.strategy ?? null, caller.scope, position);
            for (const [index, matrixLeg] of (matrix ?? [undefined]).entries()) {
                const scope = withMatrix(caller.scope, job, matrixLeg, { index, total: matrix?.length ?? 1 });
                const ownName = (0,job_name/* jobName */.dZ)(job, matrixLeg, scope);
                const name = callerName ? (0,job_name/* calledJobName */.gB)(callerName, ownName) : ownName;
                const leg = { ...caller, job, name, scope, called: depth > 0 };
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
        const values = { ...loggedInputs(callee.workflow, request), ...(0,workflow_inputs/* givenInputs */.PC)(inputs, leg.job.with, leg.scope) };
        await visit({ ...callee, inputs, depth, name: leg.name, scope: scopeOf(request, inputs, values) });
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
    await visit({ workflow, inputs, depth: 0, scope: scopeOf(request, inputs, values) });
    return legs;
}
/** The inputs' defaults. A non-boolean input with no default stays unknown, since it was probably given. */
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
function scopeOf({ github = {} }, definitions, inputs) {
    const allKnown = Object.keys(definitions).every((name) => Object.hasOwn(inputs, name));
    return { contexts: { github, inputs, needs: {}, vars: {} }, complete: allKnown ? ['inputs'] : [] };
}
function withMatrix(scope, { strategy: written }, leg, { index, total }) {
    const isComplete = leg?.complete ?? true;
    const setting = (key, fallback) => ({
        [key]: (0,partial_evaluation/* knownValue */.jj)((0,values/* valueAt */.fK)(written, [key]) ?? fallback, scope) ?? fallback,
    });
    const place = { 'job-index': index, 'job-total': total, ...setting('max-parallel', total) };
    const strategy = { ...setting('fail-fast', true), ...(isComplete && place) };
    const complete = [...scope.complete, ...(isComplete ? ['matrix', 'strategy'] : [])];
    return (0,partial_evaluation/* withContexts */.b$)({ ...scope, complete }, { matrix: leg?.values ?? null, strategy });
}


/***/ }),

/***/ 2301:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   LS: () => (/* binding */ unknownValues),
/* harmony export */   MM: () => (/* binding */ PLANNED_CONTEXTS),
/* harmony export */   Pd: () => (/* binding */ isUnavailable),
/* harmony export */   eh: () => (/* binding */ isAboutTheRun),
/* harmony export */   tR: () => (/* binding */ withBindings),
/* harmony export */   tm: () => (/* binding */ unknownValueBlockers)
/* harmony export */ });
/* harmony import */ var _workflow_inputs_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(59624);
/* harmony import */ var _workflow_partial_evaluation_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(72931);
/* harmony import */ var _workflow_syntax_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(73110);
/* harmony import */ var _workflow_values_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(5027);
/* harmony import */ var _messages_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(33895);
/* harmony import */ var _steps_step_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(29585);
/* harmony import */ var _steps_treatment_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(96899);







/** The contexts that GitHub fills before a job starts, and that the API does not show. */
const PLANNED_CONTEXTS = ['matrix', 'strategy', 'inputs', 'needs', 'vars'];
/** The keys of `github` that describe the machine and the step, for which a replay has its own values. */
const SET_BY_REPLAY = /^(?:action\w*|env|event_path|job|output|path|state|step_summary|token|workspace)$/i;
function isAboutTheRun([context, key]) {
    return context === 'github' && key !== undefined && !SET_BY_REPLAY.test(key);
}
/** Whether a replay cannot obtain the value by itself. */
function isUnavailable(reference, scope, steps) {
    const [context, id, member, output = ''] = reference;
    if (PLANNED_CONTEXTS.includes(context) || isAboutTheRun(reference))
        return !(0,_workflow_partial_evaluation_js__WEBPACK_IMPORTED_MODULE_1__/* .isKnown */ .qE)(reference, scope);
    // A replay has no caches, so it must see a miss whatever the original saw.
    if (context !== 'steps' || member !== 'outputs' || /cache/i.test(output))
        return false;
    const source = steps.find((step) => step.id?.toLowerCase() === id?.toLowerCase());
    return source !== undefined && (0,_steps_treatment_js__WEBPACK_IMPORTED_MODULE_4__/* .treatmentOf */ .Wh)(source, { failed: false }).kind === 'skip';
}
/** Stores values read from a job's name or log in the contexts, if their expression is one unknown context entry. */
function withBindings(leg, bindings) {
    let contexts = leg.scope.contexts;
    for (const [source, text] of bindings) {
        const reference = (0,_workflow_syntax_js__WEBPACK_IMPORTED_MODULE_2__/* .plainContextPath */ .pW)((0,_workflow_syntax_js__WEBPACK_IMPORTED_MODULE_2__/* .parseExpression */ .YK)(source).tree);
        if (!reference || reference.length < 2 || !PLANNED_CONTEXTS.includes(reference[0]))
            continue;
        if (!(0,_workflow_partial_evaluation_js__WEBPACK_IMPORTED_MODULE_1__/* .isKnown */ .qE)(reference, { ...leg.scope, contexts }))
            contexts = (0,_workflow_values_js__WEBPACK_IMPORTED_MODULE_5__/* .withValueAt */ .h7)(contexts, reference, typed(text, reference, leg));
    }
    return { ...leg, scope: (0,_workflow_partial_evaluation_js__WEBPACK_IMPORTED_MODULE_1__/* .withContexts */ .b$)(leg.scope, contexts) };
}
function typed(text, [context, name = ''], { inputs }) {
    if (context === 'inputs')
        return (0,_workflow_inputs_js__WEBPACK_IMPORTED_MODULE_0__/* .typedInput */ .dC)(text, (0,_workflow_values_js__WEBPACK_IMPORTED_MODULE_5__/* .entryOf */ .Ms)(inputs, name)?.type);
    return context === 'matrix' && (text === 'true' || text === 'false') ? text === 'true' : text;
}
/** The values that the steps read, and that neither the plan nor a replay can supply. */
function unknownValues(view, steps) {
    return steps.flatMap((planned) => unavailableIn(view, planned, allExpressions(view, planned)).map(show));
}
/**
 * Two kinds of unknown value block a replay. Without its matrix values it would replay a different leg, and without
 * other jobs' outputs the failing step would run a different command.
 */
function unknownValueBlockers(view, steps) {
    return steps.flatMap((planned) => {
        const work = planned.failed ? (0,_steps_step_text_js__WEBPACK_IMPORTED_MODULE_3__/* .workTemplates */ .pZ)(planned.step).flatMap(_workflow_syntax_js__WEBPACK_IMPORTED_MODULE_2__/* .expressionsIn */ .l$) : [];
        const missing = [
            ...unavailableIn(view, planned, allExpressions(view, planned)).filter(([context]) => context === 'matrix'),
            ...unavailableIn(view, planned, work).filter(([context]) => context === 'needs'),
        ];
        if (missing.length === 0)
            return [];
        const message = `"${planned.name}" depends on ${(0,_messages_js__WEBPACK_IMPORTED_MODULE_6__/* .listOf */ .c)(missing.map(show))}, which neither the API nor the log shows.`;
        return [(0,_messages_js__WEBPACK_IMPORTED_MODULE_6__/* .blocker */ .Z)('unknown-value', message, { path: view.workflow.path, line: planned.step.line })];
    });
}
function allExpressions({ env, job: { defaults } }, { step }) {
    return (0,_steps_step_text_js__WEBPACK_IMPORTED_MODULE_3__/* .expressionsReaching */ .Zk)(step.kind === 'run'
        ? {
            ...step,
            shell: step.shell ?? defaults.shell,
            workingDirectory: step.workingDirectory ?? defaults.workingDirectory,
        }
        : step, env);
}
function unavailableIn(view, { recorded }, expressions) {
    const scope = { ...view.scope, recorded };
    return expressions
        .filter((expression) => (0,_workflow_partial_evaluation_js__WEBPACK_IMPORTED_MODULE_1__/* .knownResult */ .Fq)(expression, scope) === undefined)
        .flatMap(({ tree }) => (0,_workflow_syntax_js__WEBPACK_IMPORTED_MODULE_2__/* .contextPathsOf */ .v5)(tree))
        .filter((reference) => isUnavailable(reference, scope, view.job.steps));
}
function show(reference) {
    return reference.join('.');
}


/***/ }),

/***/ 75046:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ entriesByStep),
/* harmony export */   M: () => (/* binding */ align)
/* harmony export */ });
/**
 * Pairs steps with entries, keeping the order of both. For each step that can be the last one paired, gives the best
 * alignment that ends there, best first. Steps after the last pair cost nothing, since the job stopped before them.
 */
function align({ steps, entries, score, missing, unmatched }) {
    // Index 0 has no pair yet, and index n ends with step n - 1.
    let endings = [{ score: 0 }];
    for (let entry = 0; entry < entries; entry++) {
        const next = endings.map((ending) => ending && { ...ending, score: ending.score - unmatched(ending.last) });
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
/** Maps the index of each paired step to the index of its entry. */
function entriesByStep(last) {
    const entries = new Map();
    for (let pair = last; pair; pair = pair.previous)
        entries.set(pair.step, pair.entry);
    return entries;
}


/***/ }),

/***/ 12704:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  sr: () => (/* binding */ ambiguousJobBlocker),
  GJ: () => (/* binding */ findLeg),
  iU: () => (/* binding */ fitsMatrix),
  D8: () => (/* binding */ prefer),
  Ow: () => (/* binding */ unreadableCallBlocker)
});

// EXTERNAL MODULE: ./src/text/mask.ts
var mask = __webpack_require__(72019);
// EXTERNAL MODULE: ./src/workflow/partial-evaluation.ts
var partial_evaluation = __webpack_require__(72931);
// EXTERNAL MODULE: ./src/workflow/values.ts
var workflow_values = __webpack_require__(5027);
// EXTERNAL MODULE: ./src/plan/jobs/job-view.ts
var job_view = __webpack_require__(18757);
// EXTERNAL MODULE: ./src/plan/messages.ts
var messages = __webpack_require__(33895);
// EXTERNAL MODULE: ./src/log/recorded-failures.ts
var recorded_failures = __webpack_require__(64170);
// EXTERNAL MODULE: ./src/workflow/conditions.ts
var conditions = __webpack_require__(77679);
// EXTERNAL MODULE: ./src/plan/failures/candidate.ts
var failures_candidate = __webpack_require__(93978);
// EXTERNAL MODULE: ./src/workflow/references.ts
var workflow_references = __webpack_require__(26247);
// EXTERNAL MODULE: ./src/plan/actions/roles.ts
var roles = __webpack_require__(51994);
// EXTERNAL MODULE: ./src/plan/steps/parse-step.ts
var parse_step = __webpack_require__(6451);
// EXTERNAL MODULE: ./src/plan/failures/step-work.ts
var step_work = __webpack_require__(55723);
;// CONCATENATED MODULE: ./src/plan/failures/in-workflow.ts





/** How a job's steps depend on each other's results, according to the workflow. */
function dependenciesIn(steps) {
    return {
        behindGate: (gate, earlier) => {
            const { step } = gate;
            if (!step)
                return [];
            const references = (0,workflow_references/* stepReferences */.$t)(step);
            const readBy = (reading) => earlier.filter((each) => each.step?.id !== undefined && (0,workflow_references/* readsContext */.Hz)(reading, `steps.${each.step.id}`));
            // A condition that holds even when every step passes leaves the decision to the script.
            const tested = runsGiven(step, steps, 'success') === true ? [] : readBy((0,workflow_references/* inField */.K$)(references, 'if'));
            if (tested.length > 0 || !(0,step_work/* decidesInScript */.Gl)(writtenWork(step)))
                return tested;
            return readBy(references.filter(({ field }) => field !== 'if' && field !== 'name'));
        },
        reactsTo: ({ step, work }, failures) => {
            if (!step)
                return false;
            const failed = failures.flatMap((failure) => failure.step ?? []);
            const repeatsStatus = (0,step_work/* couldBeGate */.IV)(work) && (0,workflow_references/* readsContext */.Hz)((0,workflow_references/* stepReferences */.$t)(step), 'job.status');
            return repeatsStatus || runsGiven(step, failed, 'success') === false;
        },
    };
}
/**
 * The step that must have failed for a gate to run, when its `if` leaves only one. The API lists a step with
 * `continue-on-error` as a success, so without a log nothing else shows that failure.
 */
function failureImpliedBy({ step, work }, steps) {
    if (!step || !(0,step_work/* couldBeGate */.IV)(work))
        return undefined;
    const [only, ...others] = steps
        .slice(0, step.index)
        .filter((each) => each.continueOnError !== undefined && runsGiven(step, [each], 'success') === false);
    return only && others.length === 0 && runsGiven(step, [only], 'failure') !== false ? only : undefined;
}
function writtenWork(step) {
    if (step.kind === 'uses')
        return { action: (0,roles/* actionName */.aM)(step.action), script: step.with.script ?? '', commands: [] };
    return { action: '', script: step.kind === 'run' ? step.script : '', commands: (0,parse_step/* writtenCommands */.qp)(step) };
}
/** Whether a step's `if` holds when the job is green and `steps` have this outcome. Undefined if more decides it. */
function runsGiven(step, steps, outcome) {
    const results = steps.flatMap(({ id }) => id === undefined ? [] : [[id, { outcome, conclusion: 'success' }]]);
    const contexts = { steps: Object.fromEntries(results), job: { status: 'success' } };
    return (0,partial_evaluation/* knownCondition */.Z0)(step.if, { contexts, complete: [] });
}

// EXTERNAL MODULE: ./src/plan/failures/real-failures.ts + 1 modules
var real_failures = __webpack_require__(36855);
// EXTERNAL MODULE: ./src/log/api-steps.ts
var api_steps = __webpack_require__(25748);
// EXTERNAL MODULE: ./src/log/runner-messages.ts
var runner_messages = __webpack_require__(3863);
// EXTERNAL MODULE: ./src/plan/steps/step-text.ts
var step_text = __webpack_require__(29585);
// EXTERNAL MODULE: ./src/plan/matching/align.ts
var align = __webpack_require__(75046);
// EXTERNAL MODULE: ./src/plan/matching/name-match.ts
var name_match = __webpack_require__(61432);
;// CONCATENATED MODULE: ./src/plan/matching/api-steps.ts






const NOTHING_KNOWN = { contexts: {}, complete: [] };
/** The API lists skipped steps too, so a correct alignment leaves only the runner's own steps unmatched. */
const SCORES = { exact: 100, withGaps: 80, otherValues: 50, missing: 40, unmatched: 10 };
/** The alignments of the YAML's steps with the API's that end at the entry `failed`, best first. */
function alignWithApi(view, entries, failed) {
    const names = view.job.steps.map((step) => ({
        known: (0,step_text/* stepNamePattern */.IS)(step, (0,job_view/* scopeAt */.c8)(view, step)),
        written: (0,step_text/* stepNamePattern */.IS)(step, NOTHING_KNOWN),
    }));
    const isAddedByRunner = (0,api_steps/* addedByRunner */.YK)(entries);
    return (0,align/* align */.M)({
        steps: names.length,
        entries: failed + 1,
        score: (step, entry) => {
            const [name, shown] = [names[step], entries[entry]];
            if (!name || !shown)
                return undefined;
            const score = scoreOf(name, shown.name) ??
                scoreOf(name, (0,api_steps/* plainStepName */.y3)(shown.name)) ??
                scoreOf(name, shown.name.replace(/^Run /, 'Run docker://'));
            // A name that is all expression would match the runner's own steps too.
            return score !== SCORES.exact && isAddedByRunner[entry] ? undefined : score;
        },
        missing: () => SCORES.missing,
        unmatched: () => SCORES.unmatched,
    }).filter(({ last }) => last?.entry === failed);
}
function scoreOf({ known, written }, shown) {
    if ((0,name_match/* matchName */.h)(known, shown))
        return (0,partial_evaluation/* isFullyKnown */.A)(known) ? SCORES.exact : SCORES.withGaps;
    return (0,name_match/* matchName */.h)(written, shown) && SCORES.otherValues;
}

// EXTERNAL MODULE: ./src/plan/matching/logged-steps.ts
var logged_steps = __webpack_require__(21739);
;// CONCATENATED MODULE: ./src/plan/matching/locate-step.ts







const NO_FAILED_STEP = (0,messages/* blocker */.Z)('no-failed-step', 'No step of the job failed, so there is nothing to replay.');
/**
 * Finds a failed step in the workflow. The API decides where it can; the log fills in the rest. `expected` says which
 * steps an earlier failure caused to run, or to be skipped.
 */
function locateStep(view, { job, log }, { apiStep, span }, expected) {
    const byApi = job && apiStep !== undefined ? locateByApi(view, job, apiStep) : undefined;
    if (byApi && 'step' in byApi)
        return log ? withLog(view, log, span?.first ?? log.steps.length - 1, byApi) : byApi;
    if (byApi?.code === 'runner-step')
        return byApi;
    return (log && span && locateByLog(view, log, span.first, expected)) ?? byApi ?? NO_FAILED_STEP;
}
function locateByApi(view, job, failed) {
    const name = job.steps[failed]?.name ?? '';
    const best = soleBest(view, alignWithApi(view, job.steps, failed));
    if (!best)
        return (0,api_steps/* addedByRunner */.YK)(job.steps)[failed] ? runnerStep(name) : notFound(view, name);
    if ('code' in best)
        return best;
    const ran = [...best.entries].map(([step, entry]) => [step, job.steps[entry]?.conclusion !== 'skipped']);
    return { score: best.score, step: best.step, ran: new Map(ran), listed: best.entries, logged: new Map() };
}
function locateByLog(view, log, failed, expected) {
    const { kind, header = '' } = log.steps[failed] ?? {};
    if (kind === 'runner')
        return runnerStep(header);
    const best = soleBest(view, (0,logged_steps/* alignWithLog */.c)(view, log.steps, failed, expected));
    if (!best || 'code' in best)
        return best ?? notFound(view, header);
    // A step without `if` ran, even if the log does not show it.
    const earlier = view.job.steps.slice(0, best.step + 1);
    const ran = earlier.map((step) => [step.index, step.if === undefined || best.entries.has(step.index)]);
    return { score: best.score, step: best.step, ran: new Map(ran), listed: new Map(), logged: best.entries };
}
function withLog(view, log, failed, known) {
    const best = (0,logged_steps/* alignWithLog */.c)(view, log.steps, failed, known.ran).find(({ last }) => last?.step === known.step);
    return best ? { ...known, score: known.score + best.score, logged: (0,align/* entriesByStep */.E)(best.last) } : known;
}
function soleBest(view, alignments) {
    const [best] = alignments;
    if (!best?.last)
        return undefined;
    const tied = view.job.steps.filter(({ index }) => alignments.some(({ score, last }) => score === best.score && last?.step === index));
    if (tied.length === 1)
        return { score: best.score, step: best.last.step, entries: (0,align/* entriesByStep */.E)(best.last) };
    const names = tied.map((step) => `"${(0,step_text/* stepName */.u)(step, view.scope)}" (line ${step.line})`);
    const message = `The failed step could be any of ${(0,messages/* listOf */.c)(names, '')}. Give each step its own \`name\`.`;
    return (0,messages/* blocker */.Z)('ambiguous-step', message, { path: view.workflow.path, line: tied[0]?.line });
}
function runnerStep(name) {
    if (name === runner_messages/* UNSTARTED_STEP */.S5) {
        return (0,messages/* blocker */.Z)('runner-step', 'The runner could not start a step, and the log does not show which. Its error says why.');
    }
    const isPostStep = name === runner_messages/* POST_STEP */.ep || name.startsWith('Post ');
    const place = isPostStep
        ? "an action's post step, after the job's own steps"
        : `"${name}", which the runner itself performs`;
    return (0,messages/* blocker */.Z)('runner-step', `The job failed in ${place}, so there is no step to replay.`);
}
function notFound({ workflow: { path }, job }, name) {
    const unsupported = job.steps.find((step) => step.kind === 'unsupported');
    if (unsupported) {
        const message = `The job has a \`${unsupported.keyword}\` step, which a replay cannot run.`;
        return (0,messages/* blocker */.Z)('unsupported-step', message, { path, line: unsupported.line });
    }
    const message = `The failed step "${name}" is not in the job \`${job.key}\`. Is this the workflow file that ran?`;
    return (0,messages/* blocker */.Z)('step-not-found', message, { path, line: job.lineOf() });
}

;// CONCATENATED MODULE: ./src/plan/matching/locate-failures.ts







/** Finds the steps of this leg that failed the job. */
function locateFailures(view, records) {
    const candidates = placeAll(view, records);
    const real = (0,real_failures/* realFailures */.W)(candidates, dependenciesIn(view.job.steps));
    // A step with `continue-on-error` did not fail the job, unless no other step did.
    const failures = real.length > 0 ? real : candidates.slice(-1);
    const [first] = failures;
    if (!first)
        return NO_FAILED_STEP;
    if ('code' in first.place)
        return first.place;
    const places = failures.flatMap(({ place }) => ('code' in place ? [] : place));
    const merged = (pick) => places.toReversed().flatMap((place) => [...pick(place)]);
    // A step that a failure caused to be skipped may run in a replay, in which that failure need not come back.
    const expected = expectedAfter(view, failures.find(({ tolerated }) => !tolerated)?.step);
    const isKnown = ([index]) => expected.get(index) !== false;
    const others = candidates.filter((candidate) => !candidate.tolerated && !failures.includes(candidate));
    return {
        score: places.reduce((sum, { score }) => sum + score, 0),
        ran: new Map([...merged(({ ran }) => ran).filter(isKnown), ...places.map(({ step }) => [step, true])]),
        logged: new Map(merged(({ logged }) => logged)),
        failures,
        consequences: new Set(others.flatMap(({ step }) => step?.index ?? [])),
    };
}
function placeAll(view, records) {
    const placed = [];
    for (const failure of (0,recorded_failures/* recordedFailures */.A)(records)) {
        const expected = expectedAfter(view, placed.find(({ tolerated }) => !tolerated)?.step);
        const place = locateStep(view, records, failure, expected);
        const step = 'code' in place ? undefined : view.job.steps[place.step];
        const tolerated = isTolerated(view, failure, step, records);
        const candidate = { ...candidateAt(step, failure, records), place, tolerated };
        // Several steps of one composite action may fail. The first that counts stands for the action.
        const sibling = placed.findIndex((each) => step !== undefined && each.step === step);
        if (sibling < 0)
            placed.push(...impliedBy(candidate, placed, view, records), candidate);
        else if (placed[sibling]?.tolerated && !tolerated)
            placed[sibling] = candidate;
    }
    return placed.every(({ step }) => step) ? placed.sort((a, b) => (a.step?.index ?? 0) - (b.step?.index ?? 0)) : placed;
}
function candidateAt(step, failure, records) {
    const candidate = (0,failures_candidate/* candidateOf */.R)(failure, records);
    return { ...candidate, step, ...(step && !candidate.logged && { work: writtenWork(step) }) };
}
/** The workflow overrules a guess from the log alone, except for an action, whose own steps may tolerate failure. */
function isTolerated(view, failure, step, { job }) {
    if ((0,partial_evaluation/* knownText */.bG)(step?.continueOnError ?? '', view.scope) === 'true')
        return true;
    const isOverruled = !job?.steps.length && step?.kind === 'run' && step.continueOnError === undefined;
    return failure.tolerated && !isOverruled;
}
/** The failure that a gate implies, if the records do not show it. */
function impliedBy(gate, known, view, records) {
    const { place } = gate;
    const step = failureImpliedBy(gate, view.job.steps);
    if (!step || 'code' in place || !place.ran.get(step.index) || known.some((each) => each.step === step))
        return [];
    const at = place.logged.get(step.index);
    const span = at === undefined ? undefined : { first: at, last: at };
    const failure = { apiStep: place.listed.get(step.index), span, tolerated: true };
    return [{ ...candidateAt(step, failure, records), place: { ...place, step: step.index } }];
}
/** Which of the steps after `failed` run in a job that has failed, as far as their conditions show. */
function expectedAfter({ job, scope }, failed) {
    const later = failed ? job.steps.slice(failed.index + 1) : [];
    return new Map(later.flatMap((step) => {
        const runs = (0,conditions/* checksJobStatus */.Zu)(step.if) && (0,partial_evaluation/* knownCondition */.Z0)(step.if, { ...scope, status: 'failure' });
        return runs === undefined ? [] : [[step.index, runs]];
    }));
}

;// CONCATENATED MODULE: ./src/plan/matching/find-leg.ts







/** Limits how many pairs of a YAML step and an API or log entry are compared, over all candidate legs. */
const MAX_COMPARISONS = 2_000_000;
/** Picks the leg that fits the evidence best, and finds its failed steps. A tie gives a blocker. */
function findLeg(legs, evidence) {
    const { job, log, ownJob } = evidence;
    const name = job?.name ?? log?.facts.jobName;
    const own = ownJob ? legs.flatMap((leg) => asOwnJob(leg, ownJob) ?? []) : legs;
    const byName = name === undefined ? own : (0,name_match/* legsNamed */.x)(own, name);
    const candidates = byName.length === 0 && ownJob ? own : byName;
    const views = narrow(candidates.filter(job_view/* hasSteps */.yx), evidence).map((leg) => (0,job_view/* viewOf */.du)(leg, { labels: job?.labels, os: log?.facts.os }));
    const entries = (job?.steps.length ?? 0) + (log?.steps.length ?? 0);
    if (views.length > 1 && views.reduce((sum, view) => sum + view.job.steps.length, 0) * entries > MAX_COMPARISONS) {
        return ambiguousJobBlocker(views);
    }
    const attempts = views.map((view) => ({ view, outcome: locateFailures(view, evidence) }));
    const found = attempts.flatMap(({ view, outcome }) => ('code' in outcome ? [] : { view, located: outcome }));
    const highest = Math.max(...found.map(({ located }) => located.score));
    const best = prefer(found.filter(({ located }) => located.score === highest), ({ view }) => (0,partial_evaluation/* isFullyKnown */.A)(view.name.likely));
    if (best[0])
        return best.length === 1 ? best[0] : ambiguousJobBlocker(best.map(({ view }) => view));
    const problems = attempts.flatMap(({ outcome }) => ('code' in outcome ? outcome : []));
    const unread = candidates.find((leg) => !(0,job_view/* hasSteps */.yx)(leg));
    const [problem] = prefer(problems, ({ code }) => code !== 'step-not-found');
    if (unread && (!problem || problem.code === 'step-not-found'))
        return unreadableCallBlocker(unread);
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
    const scope = { ...leg.scope, complete: [...leg.scope.complete, 'matrix'] };
    return { ...leg, scope: (0,partial_evaluation/* withContexts */.b$)(scope, { matrix }) };
}
/** Whether a leg has these values, as far as its own are known. */
function fitsMatrix({ scope }, matrix) {
    const own = (0,workflow_values/* valueAt */.fK)(scope.contexts, ['matrix']);
    const [ownKeys, keys] = [own, matrix].map((values) => ((0,workflow_values/* isMapping */.pi)(values) ? Object.keys(values) : []));
    if (scope.complete.includes('matrix') && ownKeys.length !== keys.length)
        return false;
    return ownKeys.every((key) => JSON.stringify((0,workflow_values/* valueAt */.fK)(own, [key])) === JSON.stringify((0,workflow_values/* valueAt */.fK)(matrix, [key])));
}
function narrow(legs, { job, log }) {
    const tests = [
        ({ labels }) => !labels || !job || sameLabels(labels, job.labels),
        ({ os }) => !os || !log?.facts.os || os === log.facts.os,
        ({ labels = [] }) => !labels.some((label) => isOtherImage(label, log?.facts.image?.name)),
        ({ scope }) => Object.entries(log?.facts.calledWorkflow?.inputs ?? {}).every(([name, shown]) => {
            const value = (0,workflow_values/* valueAt */.fK)(scope.contexts, ['inputs', name]);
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
function ambiguousJobBlocker(legs) {
    const names = legs.map(({ job, scope }) => {
        const matrix = (0,workflow_values/* valueAt */.fK)(scope.contexts, ['matrix']);
        return (0,workflow_values/* isMapping */.pi)(matrix) ? `${job.key} ${JSON.stringify(matrix)}` : job.key;
    });
    return (0,messages/* blocker */.Z)('ambiguous-job', `The failed job could be any of these ${legs.length}: ${(0,messages/* listOf */.c)(names)}. Give each job and matrix leg its own \`name\`.`, { path: legs[0]?.workflow.path, line: legs[0]?.job.lineOf() });
}
function unreadableCallBlocker({ job, workflow }) {
    const message = `The called workflow \`${job.kind === 'call' ? job.uses : job.key}\` could not be read, so its jobs are not known.`;
    return (0,messages/* blocker */.Z)('workflow-unreadable', message, { path: workflow.path, line: job.lineOf('uses') });
}
function find_leg_notFound(legs, name) {
    const names = legs.map((leg) => (0,partial_evaluation/* showText */.h$)(leg.name.likely));
    return (0,messages/* blocker */.Z)('job-not-found', `The workflow has no job named "${name}". It has ${(0,messages/* listOf */.c)(names, '"')}.`);
}


/***/ }),

/***/ 21739:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ envOf),
/* harmony export */   c: () => (/* binding */ alignWithLog)
/* harmony export */ });
/* harmony import */ var _log_runner_messages_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3863);
/* harmony import */ var _text_mask_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(72019);
/* harmony import */ var _workflow_partial_evaluation_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(72931);
/* harmony import */ var _workflow_syntax_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(73110);
/* harmony import */ var _workflow_values_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(5027);
/* harmony import */ var _jobs_job_view_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(18757);
/* harmony import */ var _align_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(75046);
/* harmony import */ var _text_match_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(95032);








const SCORES = {
    exact: 100,
    /** The script fits, but some of its expressions are unknown and match any text. */
    withGaps: 80,
    /** The script fits only with other values than this leg's. */
    otherValues: 50,
    /** This score is multiplied by the share of the script's lines that the log shows. */
    similar: 40,
    /** This penalty applies for each variable or input whose logged value differs. */
    disagrees: -3,
    shouldNotRun: -45,
    /** This penalty is large enough to assign the entry to a preceding composite action, if there is one. */
    otherShell: -105,
    missing: 40,
    unmatched: 40,
};
/** A step's variables: the workflow's and the job's, unless it sets its own. */
function envOf({ env }, step) {
    const entries = (map) => (typeof map === 'string' ? [] : Object.entries(map));
    return Object.fromEntries([...env, step.env].flatMap(entries));
}
/**
 * The ways in which the log's steps up to `failed` fit the YAML's, best first. Each ends with the step that is, or that
 * holds, the failed one. `ran` says which steps ran, according to the API.
 */
function alignWithLog(view, entries, failed, ran) {
    const { steps } = view.job;
    const scorers = steps.map((step) => scorerOf(view, step));
    const expected = steps.map((step) => ran.get(step.index) ?? (0,_jobs_job_view_js__WEBPACK_IMPORTED_MODULE_3__/* .wouldRun */ .TQ)(view, step));
    const composites = entries.map(_log_runner_messages_js__WEBPACK_IMPORTED_MODULE_0__/* .isComposite */ .mO);
    const holdsNext = (last) => last !== undefined && composites[last.entry] === true;
    return (0,_align_js__WEBPACK_IMPORTED_MODULE_5__/* .align */ .M)({
        steps: steps.length,
        entries: failed + 1,
        score: (step, entry) => {
            const logged = entries[entry];
            const score = logged && scorers[step]?.(logged);
            return score !== undefined && expected[step] === false ? score + SCORES.shouldNotRun : score;
        },
        missing: (step) => (expected[step] ? SCORES.missing : 0),
        unmatched: (last) => (holdsNext(last) ? 0 : SCORES.unmatched),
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
function scorerOf(view, step) {
    if (step.kind === 'unsupported')
        return () => undefined;
    const scope = (0,_jobs_job_view_js__WEBPACK_IMPORTED_MODULE_3__/* .scopeAt */ .c8)(view, step);
    const known = (map) => (0,_workflow_values_js__WEBPACK_IMPORTED_MODULE_6__/* .keepValues */ .CL)(map, (template) => (0,_workflow_partial_evaluation_js__WEBPACK_IMPORTED_MODULE_1__/* .knownText */ .bG)(template, scope));
    const env = known(envOf(view, step));
    if (step.kind === 'uses') {
        const inputs = known(step.with);
        return (logged) => logged.kind === 'uses' && (0,_text_match_js__WEBPACK_IMPORTED_MODULE_4__/* .matchText */ .H)([plainUses(step.uses)], plainUses(logged.header))
            ? SCORES.exact + disagreement(inputs, logged.with) + disagreement(env, logged.env)
            : undefined;
    }
    const scoreScript = scriptScorer(step.script, scope);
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
function scriptScorer(script, scope) {
    const known = (0,_workflow_partial_evaluation_js__WEBPACK_IMPORTED_MODULE_1__/* .partialText */ .Tj)(script, scope);
    const written = (0,_workflow_syntax_js__WEBPACK_IMPORTED_MODULE_2__/* .parseTemplate */ .QC)(script);
    const lines = linesOf((0,_workflow_partial_evaluation_js__WEBPACK_IMPORTED_MODULE_1__/* .showText */ .h$)(known)).filter((line) => !line.includes('${{'));
    return (logged) => {
        if ((0,_text_match_js__WEBPACK_IMPORTED_MODULE_4__/* .matchLogged */ .K)(known, logged))
            return (0,_workflow_partial_evaluation_js__WEBPACK_IMPORTED_MODULE_1__/* .isFullyKnown */ .A)(known) ? SCORES.exact : SCORES.withGaps;
        if ((0,_text_match_js__WEBPACK_IMPORTED_MODULE_4__/* .matchLogged */ .K)(written, logged))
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
        const shown = (0,_workflow_values_js__WEBPACK_IMPORTED_MODULE_6__/* .entryOf */ .Ms)(logged, name) ?? '';
        return !shown.includes(_text_mask_js__WEBPACK_IMPORTED_MODULE_7__/* .MASK */ .v) && shown.trim() !== value.trim();
    });
    return Math.max(differing.length * SCORES.disagrees, -SCORES.similar);
}


/***/ }),

/***/ 61432:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   h: () => (/* binding */ matchName),
/* harmony export */   x: () => (/* binding */ legsNamed)
/* harmony export */ });
/* harmony import */ var _workflow_job_name_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(88036);
/* harmony import */ var _workflow_partial_evaluation_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(72931);
/* harmony import */ var _jobs_job_view_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(18757);
/* harmony import */ var _jobs_unknown_values_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2301);
/* harmony import */ var _text_match_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(95032);





/** GitHub shortens only long names, so a shorter name that ends in dots was written that way. */
const MIN_CUT_LENGTH = 90;
/** Matches the name of a job or step as GitHub shows it: with its white space changed, and perhaps cut short. */
function matchName(pattern, shown) {
    const name = collapse(shown).trim();
    const parts = normaliseSpaces(pattern);
    const bindings = (0,_text_match_js__WEBPACK_IMPORTED_MODULE_4__/* .matchText */ .H)(pattern, shown) ?? (0,_text_match_js__WEBPACK_IMPORTED_MODULE_4__/* .matchText */ .H)(parts, name);
    if (bindings || shown.length < MIN_CUT_LENGTH || !name.endsWith(_workflow_job_name_js__WEBPACK_IMPORTED_MODULE_0__/* .ELLIPSIS */ .Gr))
        return bindings;
    const start = name.slice(0, -_workflow_job_name_js__WEBPACK_IMPORTED_MODULE_0__/* .ELLIPSIS */ .Gr.length);
    const known = typeof parts[0] === 'string' ? parts[0] : '';
    return known.startsWith(start) || (!(0,_workflow_partial_evaluation_js__WEBPACK_IMPORTED_MODULE_1__/* .isFullyKnown */ .A)(parts) && start.startsWith(known)) ? new Map() : undefined;
}
function normaliseSpaces(pattern) {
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
/** A placeholder for the name of a job in a workflow file that was not read. */
const OTHER_JOB = { source: 'github.job' };
/** The legs that GitHub may have shown under this name, each with the values that the name reveals. */
function legsNamed(legs, name) {
    const found = [];
    for (const form of ['likely', 'loose', 'unlabelled']) {
        // A less likely form is tried only for jobs of which no leg has matched yet.
        const settled = new Set(found.map(({ job }) => job));
        for (const leg of legs.filter(({ job }) => !settled.has(job))) {
            const bindings = fullNames(leg, leg.name[form])
                .map((pattern) => matchName(pattern, name))
                .find(Boolean);
            if (bindings)
                found.push((0,_jobs_unknown_values_js__WEBPACK_IMPORTED_MODULE_3__/* .withBindings */ .tR)(leg, bindings));
        }
    }
    return found;
}
function fullNames(leg, own) {
    if (!(0,_jobs_job_view_js__WEBPACK_IMPORTED_MODULE_2__/* .hasSteps */ .yx)(leg))
        return [[...own, ' / ', OTHER_JOB]];
    const mayHaveCaller = !leg.called && leg.workflow.events.includes('workflow_call');
    return mayHaveCaller ? [own, [OTHER_JOB, ' / ', ...own]] : [own];
}


/***/ }),

/***/ 95032:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ matchText),
/* harmony export */   K: () => (/* binding */ matchLogged)
/* harmony export */ });
/* harmony import */ var _text_mask_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(72019);
/* harmony import */ var _workflow_partial_evaluation_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(72931);


/**
 * Matches a text with gaps against what was shown, and gives the values of the gaps. A gap that could be filled in more
 * than one way, or that holds a masked secret, gets no value. Returns undefined if the two do not match.
 */
function matchText(pattern, shown) {
    if (!(0,_workflow_partial_evaluation_js__WEBPACK_IMPORTED_MODULE_0__/* .isFullyKnown */ .A)(pattern))
        return fillGaps(pattern, shown);
    // A secret's value is also masked where it happens to be part of ordinary text.
    return (0,_text_mask_js__WEBPACK_IMPORTED_MODULE_1__/* .matchesMasked */ .f)(shown, pattern.join('')) ? new Map() : undefined;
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
        return value.includes(_text_mask_js__WEBPACK_IMPORTED_MODULE_1__/* .MASK */ .v) ? [] : [[source, value]];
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
/** Like `matchText`, but for a script or value in a log, where trailing line breaks are dropped. */
function matchLogged(pattern, logged) {
    const last = pattern.at(-1);
    const trimmed = typeof last === 'string' ? pattern.with(-1, last.trimEnd()) : pattern;
    return matchText(trimmed, logged.trimEnd()) ?? matchText(trimmed, logged) ?? matchText(trimmed, `${logged}\n`);
}


/***/ }),

/***/ 33895:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z: () => (/* binding */ blocker),
/* harmony export */   c: () => (/* binding */ listOf)
/* harmony export */ });
function blocker(code, message, details = {}) {
    return { code, message, ...details };
}
const LISTED = 5;
/** Lists the first few distinct items in quotes, and counts the rest. */
function listOf(items, quote = '`', most = LISTED) {
    const distinct = [...new Set(items)];
    const shown = distinct.slice(0, most).map((item) => `${quote}${item}${quote}`);
    return shown.join(', ') + (distinct.length > most ? ` and ${distinct.length - most} more` : '');
}


/***/ }),

/***/ 98655:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   s: () => (/* binding */ outcomeOf)
/* harmony export */ });
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(87206);
/* harmony import */ var _workflow_syntax_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73110);
/* harmony import */ var _workflow_workflow_error_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(68555);
/* harmony import */ var _messages_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(33895);




/** A run's workflow is not the operator's input, so a missing or broken one gives a blocker instead of an error. */
async function outcomeOf(path, planning) {
    try {
        const result = await planning;
        return 'code' in result ? { blocker: result } : result;
    }
    catch (error) {
        if (error instanceof _workflow_workflow_error_js__WEBPACK_IMPORTED_MODULE_2__/* .WorkflowError */ .s)
            return { blocker: (0,_messages_js__WEBPACK_IMPORTED_MODULE_3__/* .blocker */ .Z)('invalid-workflow', error.message, error.position) };
        if (error instanceof _workflow_syntax_js__WEBPACK_IMPORTED_MODULE_1__/* .ExpressionError */ .tj)
            return { blocker: (0,_messages_js__WEBPACK_IMPORTED_MODULE_3__/* .blocker */ .Z)('bad-expression', error.message, { path }) };
        if ((0,_model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .isRefailError */ .qr)(error, 'input'))
            return { blocker: (0,_messages_js__WEBPACK_IMPORTED_MODULE_3__/* .blocker */ .Z)('workflow-unreadable', error.message, { path }) };
        throw error;
    }
}


/***/ }),

/***/ 6451:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   PC: () => (/* binding */ UNKNOWN_VALUE),
/* harmony export */   kq: () => (/* binding */ parseStep),
/* harmony export */   qp: () => (/* binding */ writtenCommands)
/* harmony export */ });
/* harmony import */ var _shell_script_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(35298);
/* harmony import */ var _workflow_references_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(26247);
/* harmony import */ var _workflow_syntax_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(73110);



/** Replaces an expression whose value is not known before the script is parsed. */
const UNKNOWN_VALUE = '…';
/** A step's commands and references, without evaluating any of its expressions. */
function parseStep(step) {
    return { commands: writtenCommands(step), references: (0,_workflow_references_js__WEBPACK_IMPORTED_MODULE_1__/* .stepReferences */ .$t)(step) };
}
/** The commands of a step's script, with every expression treated as unknown. */
function writtenCommands(step) {
    if (step.kind !== 'run')
        return [];
    const parts = (0,_workflow_syntax_js__WEBPACK_IMPORTED_MODULE_2__/* .parseTemplate */ .QC)(step.script).map((part) => (typeof part === 'string' ? part : UNKNOWN_VALUE));
    return (0,_shell_script_js__WEBPACK_IMPORTED_MODULE_0__/* .commandsOf */ .K)(parts.join(''), step.shell);
}


/***/ }),

/***/ 77419:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   OX: () => (/* binding */ actionRequirement),
/* harmony export */   Vb: () => (/* binding */ nameOf),
/* harmony export */   j9: () => (/* binding */ scriptRequirement)
/* harmony export */ });
/* harmony import */ var _shell_command_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(32951);
/* harmony import */ var _text_clip_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(29893);
/* harmony import */ var _actions_roles_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51994);



const REQUIREMENT_NAMES = {
    'container-action': 'a Docker daemon to run its own image',
    'docker-daemon': 'a Docker daemon',
    'virtual-machine': 'a virtual machine',
    root: 'root',
};
function nameOf({ kind, needsMachine }) {
    return `${REQUIREMENT_NAMES[kind]}${needsMachine ? ' with control of the machine' : ''}`;
}
/** These start clusters or systemd services, or register emulators with the kernel. */
const MACHINE_ACTIONS = /^ankane\/|^codspeedhq\/|[/-](?:qemu|run-on-arch|kind|minikube|k3[sd]|podman|buildah|nix)(?:-|$)|\/nix-|\/setup-docker-action$/;
const MACHINE_PROGRAMS = new Set(`buildah insmod k3d kind losetup minikube mkswap modprobe nerdctl podman service snap swapoff swapon sysctl systemctl
  timedatectl udevadm ufw`.split(/\s+/));
const SHOWN_CHARACTERS = 60;
/** Actions whose requirement does not show in their `action.yml`, or that are too common to depend on reading it. */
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
    const kind = KNOWN_ACTIONS.find(([, names]) => names.test((0,_actions_roles_js__WEBPACK_IMPORTED_MODULE_1__/* .actionName */ .aM)(action)))?.[0];
    return kind && { kind, by: uses, ...(MACHINE_ACTIONS.test((0,_actions_roles_js__WEBPACK_IMPORTED_MODULE_1__/* .actionName */ .aM)(action)) && { needsMachine: true }) };
}
/** A script's most serious requirement. `asRoot` says that the original ran as root, as in most job containers. */
function scriptRequirement(commands, asRoot = false) {
    const find = (kind, test) => {
        const found = commands.filter(test);
        const [command] = [...found.filter(needsMachine), ...found];
        return command && { kind, by: describeCommand(command), ...(needsMachine(command) && { needsMachine: true }) };
    };
    return (find('docker-daemon', needsDaemon) ??
        find('virtual-machine', ({ program }) => /^(?:vagrant|qemu-system-.*|virsh|multipass|limactl)$/.test(program)) ??
        find('root', (command) => (asRoot || (0,_shell_command_js__WEBPACK_IMPORTED_MODULE_0__/* .isElevated */ .Jn)(command)) && needsRoot(command)));
}
function describeCommand({ wrappers, program, args, writes }) {
    const words = [...wrappers, program, ...args, ...writes.filter(isSystemPath).map((path) => `> ${path}`)];
    const text = words.join(' ').replace(/\s+/g, ' ').trim();
    return (0,_text_clip_js__WEBPACK_IMPORTED_MODULE_2__/* .truncate */ .xv)(text, SHOWN_CHARACTERS);
}
function needsMachine(command) {
    const changed = [...command.writes, ...changedPaths(command)];
    return MACHINE_PROGRAMS.has(command.program) || changed.some((path) => /^\/(?:proc|sys)\//.test(path));
}
function needsDaemon(command) {
    const [verb] = (0,_shell_command_js__WEBPACK_IMPORTED_MODULE_0__/* .operandsOf */ .ep)(command);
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
        return args.some((arg) => arg.includes('=')) || (0,_shell_command_js__WEBPACK_IMPORTED_MODULE_0__/* .hasOption */ .Kz)(command, /p/, '--system');
    if (program === 'dpkg')
        return (0,_shell_command_js__WEBPACK_IMPORTED_MODULE_0__/* .hasOption */ .Kz)(command, /[irP]/, '--install') || args.includes('--add-architecture');
    if (/^apt(?:-get)?$/.test(program))
        return args.some((arg) => BEYOND_INSTALLING.test(arg));
    return [...writes, ...changedPaths(command)].some(isSystemPath);
}
function changedPaths(command) {
    const operands = (0,_shell_command_js__WEBPACK_IMPORTED_MODULE_0__/* .operandsOf */ .ep)(command);
    if (/^(?:tee|rm|mkdir|touch|chmod|chown)$/.test(command.program))
        return operands;
    if (/^(?:cp|mv|ln|install)$/.test(command.program))
        return operands.slice(-1);
    if (command.program === 'sed')
        return (0,_shell_command_js__WEBPACK_IMPORTED_MODULE_0__/* .hasOption */ .Kz)(command, /i/, '--in-place') ? operands.slice(-1) : [];
    return command.args.filter((_, index) => /^(?:-[oO]|--output)$/.test(command.args[index - 1] ?? ''));
}
function isSystemPath(path) {
    return /^\/(?:etc|proc|sys|boot|s?bin|lib|var(?!\/tmp)|usr(?!\/local))\//.test(path);
}


/***/ }),

/***/ 29585:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   IS: () => (/* binding */ stepNamePattern),
/* harmony export */   VY: () => (/* binding */ secretsIn),
/* harmony export */   Zk: () => (/* binding */ expressionsReaching),
/* harmony export */   pZ: () => (/* binding */ workTemplates),
/* harmony export */   u: () => (/* binding */ stepName),
/* harmony export */   zP: () => (/* binding */ templatesOfMap)
/* harmony export */ });
/* harmony import */ var _workflow_partial_evaluation_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(72931);
/* harmony import */ var _workflow_references_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(26247);
/* harmony import */ var _workflow_syntax_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(73110);



/** The name that GitHub shows: the first line of the step's `name`, or else of what it runs. */
function stepNamePattern(step, scope) {
    if (step.name?.trim())
        return firstLine((0,_workflow_partial_evaluation_js__WEBPACK_IMPORTED_MODULE_0__/* .partialText */ .Tj)(step.name, scope));
    if (step.kind === 'unsupported')
        return [step.keyword];
    return ['Run ', ...(step.kind === 'uses' ? [step.uses] : firstLine((0,_workflow_partial_evaluation_js__WEBPACK_IMPORTED_MODULE_0__/* .partialText */ .Tj)(step.script, scope)))];
}
function stepName(step, scope) {
    return (0,_workflow_partial_evaluation_js__WEBPACK_IMPORTED_MODULE_0__/* .showText */ .h$)(stepNamePattern(step, scope)).trim();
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
    return [...workTemplates(step), ...[step.env, ...jobEnv].flatMap(templatesOfMap)].flatMap(_workflow_syntax_js__WEBPACK_IMPORTED_MODULE_2__/* .expressionsIn */ .l$);
}
/** The names of the secrets that the references read. A computed name is given as `*`. */
function secretsIn(references) {
    const names = (0,_workflow_references_js__WEBPACK_IMPORTED_MODULE_1__/* .contextPaths */ .A9)(references).flatMap(([context, name = '*']) => {
        if (context === 'secrets')
            return [name];
        return context === 'github' && name.toLowerCase() === 'token' ? ['GITHUB_TOKEN'] : [];
    });
    return [...new Set(names)];
}


/***/ }),

/***/ 96899:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cd: () => (/* binding */ ownRequirement),
/* harmony export */   TD: () => (/* binding */ isMet),
/* harmony export */   Wh: () => (/* binding */ treatmentOf),
/* harmony export */   aQ: () => (/* binding */ treatmentGiven)
/* harmony export */ });
/* harmony import */ var _workflow_references_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(26247);
/* harmony import */ var _actions_roles_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51994);
/* harmony import */ var _parse_step_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6451);
/* harmony import */ var _requirements_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(77419);




const RUN = { kind: 'run' };
const BY_ROLE = {
    checkout: { kind: 'stand-in', standIn: 'checkout' },
    'download-artifact': { kind: 'stand-in', standIn: 'download-artifact' },
    toolchain: { kind: 'stand-in', standIn: 'toolchain' },
    'compiler-cache': { kind: 'stand-in', standIn: 'compiler-cache' },
    cache: { kind: 'skip', harmless: true, reason: 'A replay starts without caches.' },
    report: { kind: 'skip', harmless: true, reason: 'The step only uploads or reports results.' },
    publish: { kind: 'skip', harmless: true, reason: 'A replay publishes nothing.' },
    'runner-maintenance': { kind: 'skip', harmless: true, reason: 'The step only maintains or monitors the runner.' },
    'sign-in': { kind: 'skip', harmless: false, reason: 'The step signs in with a secret, and a replay has no secrets.' },
};
const SKIP_FILE_TRANSFER = {
    kind: 'skip',
    harmless: false,
    reason: 'The step takes files from another job through the cache, and a replay has no caches.',
};
/** What a replay does with a step, judged from the step alone. The failing step always runs. */
function treatmentOf(step, options) {
    return treatmentGiven(step, ownRequirement(step, (0,_parse_step_js__WEBPACK_IMPORTED_MODULE_2__/* .writtenCommands */ .qp)(step)), options);
}
/** Like `treatmentOf`, for a caller that has already found the step's requirement. */
function treatmentGiven(step, requirement, options) {
    if (options.failed)
        return RUN;
    const role = step.kind === 'uses' ? (0,_actions_roles_js__WEBPACK_IMPORTED_MODULE_1__/* .roleOf */ .kp)(step.action) : undefined;
    if (role === 'cache' && transfersFiles(step))
        return SKIP_FILE_TRANSFER;
    if (role)
        return BY_ROLE[role];
    // A step that asks for root is still run, without it, since much of what it does may work.
    if (!requirement || requirement.kind === 'root' || isMet(requirement, options))
        return RUN;
    return {
        kind: 'skip',
        harmless: false,
        reason: `\`${requirement.by}\` needs ${(0,_requirements_js__WEBPACK_IMPORTED_MODULE_3__/* .nameOf */ .Vb)(requirement)}.`,
    };
}
function isMet({ kind, needsMachine }, { capabilities: { root = false, dockerSocket = false } = {}, inContainer }) {
    if (kind === 'docker-daemon' && dockerSocket)
        return true;
    if (!root || needsMachine || kind === 'virtual-machine')
        return false;
    // The private daemon is the machine's own program, which a job's image does not have.
    return kind === 'root' || !inContainer;
}
/** A cache that must hit, or that is keyed by the run, carries files from another job and is not just a speed-up. */
function transfersFiles(step) {
    const { 'restore-keys': fallbacks, 'fail-on-cache-miss': mustHit } = step.kind === 'uses' ? step.with : {};
    const key = (0,_workflow_references_js__WEBPACK_IMPORTED_MODULE_0__/* .inField */ .K$)((0,_workflow_references_js__WEBPACK_IMPORTED_MODULE_0__/* .stepReferences */ .$t)(step), 'with.key');
    const isKeyedByRun = (0,_workflow_references_js__WEBPACK_IMPORTED_MODULE_0__/* .readsContext */ .Hz)(key, 'github.sha', 'github.run_id', 'github.run_number');
    return mustHit === 'true' || (fallbacks === undefined && isKeyedByRun);
}
function ownRequirement(step, commands) {
    return step.kind === 'uses' ? (0,_requirements_js__WEBPACK_IMPORTED_MODULE_3__/* .actionRequirement */ .OX)(step) : (0,_requirements_js__WEBPACK_IMPORTED_MODULE_3__/* .scriptRequirement */ .j9)(commands);
}


/***/ }),

/***/ 26569:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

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
/** Sets program output behind a gutter, which also hides it from problem matchers that read from a line's start. */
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


/***/ }),

/***/ 31874:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ bashCommands),
/* harmony export */   Z: () => (/* binding */ MAX_BASH_CHARACTERS)
/* harmony export */ });
/* harmony import */ var unbash__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(88989);
/* harmony import */ var _command_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(32951);


/** Real scripts have a few kilobytes. A large, deeply nested one could keep the parser busy for many seconds. */
const MAX_BASH_CHARACTERS = 64 * 1024;
/** The parser parses each substitution on demand and does not limit their depth, so this does. */
const MAX_DEPTH = 100;
/** Nested scripts are parsed again, so the total parsed text is limited to this multiple of the script's length. */
const MAX_PASSES = 6;
const SUBSTITUTIONS = new Set(['CommandExpansion', 'ArithmeticCommandExpansion', 'ProcessSubstitution']);
/** Compound commands that expand words of their own, and the program that each is listed as. */
const KEYWORDS = {
    TestCommand: '[[',
    ArithmeticCommand: '((',
    Case: 'case',
    For: 'for',
    ArithmeticFor: 'for',
    Select: 'select',
};
/** The commands of a Bash script, nested ones too. `complete` is false when part of it could not be parsed. */
function bashCommands(script) {
    const commands = [];
    let complete = true;
    let budget = MAX_PASSES * script.length;
    function visit(node, outer, isFallback = false) {
        const keyword = KEYWORDS[node.type];
        const isCommand = keyword !== undefined || node.type === 'Command' || node.type === 'Redirected';
        const around = {
            ...outer,
            depth: outer.depth + 1,
            variables: isCommand ? [] : outer.variables,
            inSubstitution: outer.inSubstitution === true || SUBSTITUTIONS.has(node.type),
        };
        if (node.type === 'Script')
            budget -= node.end - node.pos;
        if (around.depth > MAX_DEPTH || budget < 0) {
            complete = false;
            return;
        }
        if (node.type === 'Script' && node.errors?.length)
            complete = false;
        if (node.type === 'Redirected')
            commands.push(describe([], node.redirects, node.end - 1, around));
        if (keyword)
            commands.push(describe([keyword], [], node.pos, around));
        around.variables.push(...variableIn(node));
        const inner = node.type === 'Function' ? { ...around, within: node.name.value.toLowerCase() } : around;
        if (node.type === 'Command')
            visitCommand(node, around, isFallback);
        else if (node.type === 'AndOr')
            node.commands.forEach((each, at) => visit(each, around, node.operators[at - 1] === '||'));
        else if (node.type === 'Pipeline')
            visitPipeline(node.commands, around);
        else
            (0,unbash__WEBPACK_IMPORTED_MODULE_0__/* .forEachChild */ .dK)(node, (child) => visit(child, inner));
    }
    function visitPipeline(stages, around) {
        let { pipedFrom } = around;
        for (const stage of stages) {
            visit(stage, { ...around, pipedFrom });
            pipedFrom = commands.at(-1);
        }
    }
    function visitCommand(node, around, isFallback) {
        const words = [node.name, ...node.args].flatMap((word) => word ?? []);
        const texts = words.map((word) => (word.type === 'Word' ? word.value : word.text));
        const command = describe(texts, node.redirects, node.pos, around);
        const firstOperand = words[texts.indexOf((0,_command_js__WEBPACK_IMPORTED_MODULE_1__/* .operandsOf */ .ep)(command)[0] ?? '', words.length - command.args.length)];
        let substituted = [];
        (0,unbash__WEBPACK_IMPORTED_MODULE_0__/* .forEachChild */ .dK)(node, (child) => {
            const start = commands.length;
            visit(child, { ...around, pipedFrom: undefined });
            const feeds = child === firstOperand || child.type === 'HereString' || (child.type === 'Redirect' && child.operator === '<');
            if (feeds)
                substituted = substituted.concat(commands.slice(start));
        });
        const inline = inlineScript(command, node.redirects);
        if (inline && budget >= 0) {
            const first = around.lineAt(inline.offset ?? node.pos);
            const lineAt = lineFinder(inline.text);
            const { wrappers, inSubstitution } = command;
            visit((0,unbash__WEBPACK_IMPORTED_MODULE_0__/* .parse */ .qg)(inline.text), {
                wrappers,
                inSubstitution,
                variables: [],
                depth: around.depth,
                lineAt: (offset) => first + lineAt(offset),
            });
        }
        commands.push({ ...command, substituted, isFallback });
    }
    visit((0,unbash__WEBPACK_IMPORTED_MODULE_0__/* .parse */ .qg)(script), { lineAt: lineFinder(script), depth: 0, wrappers: [], variables: [] });
    return { commands, complete };
}
function describe(words, redirects, offset, around) {
    const { program, path, args, wrappers } = (0,_command_js__WEBPACK_IMPORTED_MODULE_1__/* .unwrap */ .oA)(words);
    const targets = (direction) => redirects.flatMap((each) => each.type === 'Redirect' && each.operator.includes(direction) ? (each.target?.value ?? []) : []);
    return {
        program,
        path,
        args,
        wrappers: [...around.wrappers, ...wrappers],
        variables: around.variables,
        line: around.lineAt(offset),
        reads: targets('<'),
        writes: targets('>'),
        pipedFrom: around.pipedFrom,
        isFallback: false,
        inSubstitution: around.inSubstitution === true,
        substituted: [],
        within: around.within,
    };
}
/** The variable that a node expands, if any. Special parameters such as `$1` and `$?` are not variables. */
function variableIn(node) {
    const named = (name) => (/^[a-z_]\w*$/i.test(name) ? [name] : []);
    if (node.type === 'SimpleExpansion')
        return named(node.text.slice(1));
    if (node.type === 'ParameterExpansion')
        return named(node.parameter);
    return node.type === 'ArithmeticWord' && !node.parts ? named(node.value.replace(/^\$/, '')) : [];
}
/** The text that a command runs as a script, as `eval`, `bash -c` and a shell with a here-document do. */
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


/***/ }),

/***/ 32951:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H7: () => (/* binding */ isShell),
/* harmony export */   Jn: () => (/* binding */ isElevated),
/* harmony export */   Kz: () => (/* binding */ hasOption),
/* harmony export */   ep: () => (/* binding */ operandsOf),
/* harmony export */   oA: () => (/* binding */ unwrap)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);

/** Programs that run their arguments as a command, each with a pattern for its options that take a value. */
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
        const path = words[index] ?? '';
        const program = node_path__WEBPACK_IMPORTED_MODULE_0__.posix
            .basename(path)
            .toLowerCase()
            .replace(/\.exe$/, '');
        const takesValue = WRAPPERS.get(program);
        const onlyLooksUp = program === 'command' && /^-[vV]$/.test(words[index + 1] ?? '');
        if (!takesValue || onlyLooksUp)
            return { program, path, wrappers, args: words.slice(index + 1) };
        wrappers.push(program);
        index++;
        // Skip the wrapper's options, variable assignments and duration.
        while (/^(?:-|\w+=|[\d.]+[smhd]?$)/.test(words[index] ?? ''))
            index += takesValue.test(words[index] ?? '') ? 2 : 1;
    }
}
function operandsOf({ args }) {
    return args.filter((arg) => !arg.startsWith('-'));
}
/** Whether the command has the `long` option, or one of `letters` as a short option, alone or in a group. */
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

/***/ 35298:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  K: () => (/* binding */ commandsOf)
});

// EXTERNAL MODULE: ./src/shell/bash.ts
var bash = __webpack_require__(31874);
// EXTERNAL MODULE: ./src/shell/command.ts
var shell_command = __webpack_require__(32951);
;// CONCATENATED MODULE: ./src/shell/loose.ts

// An unclosed comment or string runs to the end, so that nothing is scanned twice.
const TOKEN = /<#[^]*?(?:#>|$)|#.*|@'[^]*?(?:\n'@|$)|@"[^]*?(?:\n"@|$)|'[^']*'?|"[^"]*"?|`\n|\|\||[|;&\n(){}]|[^\s|;&(){}'"]+/g;
/** `$env:NAME` in PowerShell, `%NAME%` in cmd, and `$NAME` or `${NAME}`. */
const VARIABLE = /\$\{?(?:env:)?([a-z_]\w*)|%([a-z_]\w{0,99})%/gi;
/** At most this many commands in brackets count as the input of the command before them. */
const MAX_SUBSTITUTED = 16;
/**
 * The commands of a script that is not Bash, such as PowerShell or cmd. This scanner knows only the syntax that
 * those share: comments, quotes, pipes, separators and brackets.
 */
function looseCommands(script) {
    const commands = [];
    let words = [];
    let variables = [];
    let isFallback = false;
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
                    variables,
                    reads: [],
                    writes: [],
                    pipedFrom,
                    isFallback,
                    inSubstitution: false,
                    substituted: own,
                };
                commands.push(command);
                if (substituted && substituted.length < MAX_SUBSTITUTED)
                    substituted.push(command);
                if (token === '(')
                    substituted ??= own;
                pipedFrom = undefined;
                words = [];
                variables = [];
            }
            isFallback = token === '||';
            if (token === '|')
                pipedFrom = commands.at(-1);
            if (!/^[()]/.test(token))
                substituted = undefined;
        }
        else if (!/^(?:<?#|`\n)/.test(token)) {
            if (words.length === 0)
                firstLine = line;
            if (!/^@?'/.test(token)) {
                for (const [, dollar, percent = ''] of token.matchAll(VARIABLE))
                    variables.push(dollar ?? percent);
            }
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

;// CONCATENATED MODULE: ./src/shell/script.ts



/** The commands of a step's script. A script in another language, such as `shell: python`, has none. */
function commandsOf(script, shell = 'bash') {
    const { program } = (0,shell_command/* unwrap */.oA)(shell.trim().split(/\s+/));
    if (/^(?:python|node|perl|ruby|rscript|julia|php|deno|bun|uv)/.test(program))
        return [];
    if (/^(?:pwsh|powershell|cmd)$/.test(program) || script.length > bash/* MAX_BASH_CHARACTERS */.Z)
        return looseCommands(script);
    const { commands, complete } = (0,bash/* bashCommands */.N)(script);
    return complete ? commands : [...commands, ...looseCommands(script)];
}


/***/ }),

/***/ 39503:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ shellWords)
/* harmony export */ });
/* harmony import */ var unbash__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(88989);

/** Splits a command line as a shell would, without expanding anything. */
function shellWords(line) {
    const command = (0,unbash__WEBPACK_IMPORTED_MODULE_0__/* .parse */ .qg)(`: ${line.replaceAll('\n', ' ')}`).commands[0]?.command;
    return command?.type === 'Command' ? command.args.map((word) => (word.type === 'Word' ? word.value : word.text)) : [];
}


/***/ }),

/***/ 22261:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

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
        image: _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq.optional(),
        entrypoint: _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq.optional(),
        'pre-entrypoint': _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq.optional(),
        args: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .template */ .vs).nullish(),
        env: _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .templates */ .kT,
    }),
});
/** Reads an `action.yml`. A broken one is an `input` error with its line and cause. */
function parseAction(bytes, path) {
    const { content, linesOf } = (0,_yaml_js__WEBPACK_IMPORTED_MODULE_3__/* .readYaml */ .g)(bytes, path, actionSchema);
    const { main, pre, 'pre-if': preIf, steps } = content.runs;
    const inputs = (0,_values_js__WEBPACK_IMPORTED_MODULE_5__/* .mapValues */ .LG)(content.inputs, (input) => input.default);
    const using = content.runs.using.toLowerCase();
    if (using === 'docker') {
        const { image = 'Dockerfile', entrypoint, args, env, 'pre-entrypoint': preEntrypoint } = content.runs;
        return { inputs, runs: { using, image, entrypoint, args: args ?? undefined, env, pre: preEntrypoint, preIf } };
    }
    if (/^node\d+$/.test(using) && main)
        return { inputs, runs: { using: 'node', nodeMajor: Number(using.slice('node'.length)), main, pre, preIf } };
    if (using === 'composite' && steps) {
        const outputs = (0,_values_js__WEBPACK_IMPORTED_MODULE_5__/* .mapValues */ .LG)(content.outputs, (output) => output.value ?? '');
        return { inputs, runs: { using, outputs, steps: (0,_steps_js__WEBPACK_IMPORTED_MODULE_1__/* .toSteps */ .fe)(steps, (keys) => linesOf(['runs', 'steps', ...keys])) } };
    }
    throw new _workflow_error_js__WEBPACK_IMPORTED_MODULE_2__/* .WorkflowError */ .s({ path, line: linesOf(['runs']).entry }, '`runs` must use `composite` with `steps`, a Node.js version with `main`, or `docker`.');
}


/***/ }),

/***/ 77679:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   RG: () => (/* binding */ readsCacheResult),
/* harmony export */   Zu: () => (/* binding */ checksJobStatus),
/* harmony export */   _n: () => (/* binding */ testsForCacheHit),
/* harmony export */   i5: () => (/* binding */ dependsOnState)
/* harmony export */ });
/* harmony import */ var _actions_expressions_ast__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12049);
/* harmony import */ var _references_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(26247);
/* harmony import */ var _syntax_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(73110);



/** Whether a step's `if` reads earlier steps, files or caches, so that a replay may decide it differently. */
function dependsOnState(references) {
    const inCondition = (0,_references_js__WEBPACK_IMPORTED_MODULE_1__/* .inField */ .K$)(references, 'if');
    return ((0,_references_js__WEBPACK_IMPORTED_MODULE_1__/* .readsContext */ .Hz)(inCondition, 'steps') || (0,_references_js__WEBPACK_IMPORTED_MODULE_1__/* .callsFunction */ .KB)(inCondition, 'hashFiles') || readsKey(inCondition, /cache/i));
}
/** Whether an `if` calls a status function. Any other step is skipped once the job has failed. */
function checksJobStatus(condition = '') {
    return condition.trim() !== '' && (0,_syntax_js__WEBPACK_IMPORTED_MODULE_2__/* .callsStatusFunction */ .AT)((0,_syntax_js__WEBPACK_IMPORTED_MODULE_2__/* .conditionTemplate */ .UB)(condition));
}
/** Whether a step's `if` reads whether a cache was restored. */
function readsCacheResult(references) {
    return readsKey((0,_references_js__WEBPACK_IMPORTED_MODULE_1__/* .inField */ .K$)(references, 'if'), /cache[-_]?(?:hit|matched|restored)/i);
}
function readsKey(references, pattern) {
    return (0,_references_js__WEBPACK_IMPORTED_MODULE_1__/* .contextPaths */ .A9)(references).some((path) => path.some((key) => pattern.test(key)));
}
/** Whether an `if` contains a comparison such as `steps.cache.outputs.cache-hit == 'true'`. */
function testsForCacheHit(condition) {
    const isHitAndTrue = (hit, value) => /cache[-_]?hit$/i.test((0,_syntax_js__WEBPACK_IMPORTED_MODULE_2__/* .plainContextPath */ .pW)(hit)?.at(-1) ?? '') &&
        value instanceof _actions_expressions_ast__WEBPACK_IMPORTED_MODULE_0__/* .Literal */ .uS &&
        value.token.lexeme.toLowerCase() === "'true'";
    return (0,_syntax_js__WEBPACK_IMPORTED_MODULE_2__/* .expressionsIn */ .l$)((0,_syntax_js__WEBPACK_IMPORTED_MODULE_2__/* .conditionTemplate */ .UB)(condition))
        .flatMap(({ tree }) => (0,_syntax_js__WEBPACK_IMPORTED_MODULE_2__/* .nodesOf */ .Nh)(tree))
        .filter((node) => node instanceof _actions_expressions_ast__WEBPACK_IMPORTED_MODULE_0__/* .Binary */ .yI)
        .some(({ left, operator, right }) => operator.lexeme === '==' && (isHitAndTrue(left, right) || isHitAndTrue(right, left)));
}


/***/ }),

/***/ 92700:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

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
        for (const name of new Set((0,_syntax_js__WEBPACK_IMPORTED_MODULE_4__/* .contextPathsOf */ .v5)(tree).map(([context]) => context))) {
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
/** Nested calls can multiply a text's size, so these functions share a budget that is checked before each call. */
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
    // The library mistakes inherited members such as `constructor` for functions.
    if (!value.primitive)
        throw new Error('it calls an unknown function');
    return value.value;
}


/***/ }),

/***/ 44070:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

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
    if (scope.status === 'failure' && !(0,_syntax_js__WEBPACK_IMPORTED_MODULE_2__/* .callsStatusFunction */ .AT)(template))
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
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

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



// These schemas are shared by workflow and action files. Unknown keys pass, since GitHub keeps adding them.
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
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   h: () => (/* binding */ githubContext)
/* harmony export */ });
/* harmony import */ var _model_names_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(81601);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5027);


/**
 * The `github` context, as far as the API shows it. A key that the API does not show is left out, and one that the event
 * is known to lack is null. The runner adds the keys of the job and the step, such as `job` and `workspace`.
 */
function githubContext(facts) {
    const { run, sha, serverUrl, apiUrl } = facts;
    const repository = (0,_model_names_js__WEBPACK_IMPORTED_MODULE_0__/* .fullName */ .fq)(run.repository);
    const pullRequest = isAboutPullRequest(run) ? facts.pullRequest : undefined;
    const ref = refOf(run, pullRequest);
    return {
        actor: run.actor,
        triggering_actor: run.triggeringActor ?? run.actor,
        ...idsOf(run),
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
function idsOf({ ids }) {
    const named = { repository_id: ids?.repository, repository_owner_id: ids?.owner, actor_id: ids?.actor };
    return (0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .keepValues */ .CL)(named, (id) => id?.toString());
}
function refOf(run, pullRequest) {
    if (run.ref !== undefined)
        return run.ref;
    if (pullRequest && run.event === 'pull_request_target')
        return `refs/heads/${run.defaultBranch ?? pullRequest.baseRef}`;
    if (pullRequest)
        return `refs/pull/${pullRequest.number}/merge`;
    if (run.headBranch === undefined)
        return '';
    // The API reports a tag's name as the branch, and only a release is certain to come from a tag.
    return `refs/${run.event === 'release' ? 'tags' : 'heads'}/${run.headBranch}`;
}
function eventOf(facts, ref) {
    const { run, pullRequest, serverUrl } = facts;
    const repository = {
        ...repositoryOf(run.repository, serverUrl),
        ...(run.ids?.repository !== undefined && { id: run.ids.repository }),
        ...(run.defaultBranch !== undefined && { default_branch: run.defaultBranch }),
    };
    const common = { repository, sender: { login: run.actor } };
    if (pullRequest) {
        const { number, title, draft, labels, author } = pullRequest;
        const fork = run.headRepository && { ...repositoryOf(run.headRepository, serverUrl), fork: true };
        const head = { ref: pullRequest.headRef, sha: run.headSha, repo: run.fromFork ? (fork ?? null) : repository };
        const base = { ref: pullRequest.baseRef, sha: pullRequest.baseSha, repo: repository };
        const html_url = `${serverUrl}/${(0,_model_names_js__WEBPACK_IMPORTED_MODULE_0__/* .fullName */ .fq)(run.repository)}/pull/${number}`;
        const details = { number, title, draft, html_url, head, base, user: { login: author } };
        return { ...common, number, pull_request: { ...details, labels: labels.map((name) => ({ name })) } };
    }
    if (isAboutPullRequest(run))
        return { ...common, pull_request: { head: { sha: run.headSha } } };
    return { ...common, pull_request: null, ...ownFieldsOf(facts, ref) };
}
/** What only some events have. */
function ownFieldsOf({ run, sha, parent }, ref) {
    const head_commit = { id: sha, message: run.headMessage ?? '' };
    switch (run.event) {
        case 'push': {
            // A tag is new, and then GitHub gives zeros.
            const before = ref.startsWith('refs/tags/') ? '0'.repeat(sha.length) : (run.before ?? parent);
            return { ref, ...(before !== undefined && { before }), after: sha, head_commit };
        }
        case 'merge_group': {
            const base = /^gh-readonly-queue\/(.+)\/pr-[^/]+$/.exec(run.headBranch ?? '')?.[1];
            const known = { base_sha: parent, base_ref: base && `refs/heads/${base}` };
            return { merge_group: { head_sha: sha, head_ref: ref, head_commit, ...(0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .keepValues */ .CL)(known, (value) => value) } };
        }
        case 'release':
            return { release: { tag_name: run.headBranch ?? '' } };
        case 'workflow_dispatch':
            return { ref, workflow: run.workflowPath ?? '' };
        default:
            return {};
    }
}
function repositoryOf(repository, serverUrl) {
    const full_name = (0,_model_names_js__WEBPACK_IMPORTED_MODULE_0__/* .fullName */ .fq)(repository);
    return { full_name, name: repository.name, owner: { login: repository.owner }, html_url: `${serverUrl}/${full_name}` };
}


/***/ }),

/***/ 59624:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   PC: () => (/* binding */ givenInputs),
/* harmony export */   dC: () => (/* binding */ typedInput),
/* harmony export */   jG: () => (/* binding */ defaultInputs)
/* harmony export */ });
/* harmony import */ var _partial_evaluation_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(72931);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5027);


/** Converts an input to its declared type, because a log shows every value as text. */
function typedInput(value, type) {
    if (type === 'boolean')
        return (0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .textOf */ .b6)(value).toLowerCase() === 'true';
    return type === 'number' ? Number(value) : (0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .textOf */ .b6)(value);
}
function defaultInputs(definitions, scope) {
    return givenInputs(definitions, {}, scope);
}
/** The inputs that follow from a caller's `with`. Those that are unknown are left out. */
function givenInputs(definitions, given, scope) {
    return (0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .keepValues */ .CL)(definitions, (definition, name) => {
        const value = (0,_partial_evaluation_js__WEBPACK_IMPORTED_MODULE_0__/* .knownValue */ .jj)((0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .entryOf */ .Ms)(given, name) ?? definition.default ?? null, scope);
        return value === undefined ? undefined : typedInput(value, definition.type);
    });
}


/***/ }),

/***/ 88036:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gr: () => (/* binding */ ELLIPSIS),
/* harmony export */   dZ: () => (/* binding */ jobName),
/* harmony export */   gB: () => (/* binding */ calledJobName)
/* harmony export */ });
/* harmony import */ var _matrix_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(86884);
/* harmony import */ var _partial_evaluation_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(72931);
/* harmony import */ var _syntax_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(73110);



const MAX_LENGTH = 100;
const ELLIPSIS = '...';
function jobName(job, leg, scope) {
    const written = job.name?.trim() ?? '';
    const evaluated = (0,_partial_evaluation_js__WEBPACK_IMPORTED_MODULE_1__/* .partialText */ .Tj)(written, scope);
    const isNamed = (0,_partial_evaluation_js__WEBPACK_IMPORTED_MODULE_1__/* .showText */ .h$)(evaluated).trim() !== '';
    const name = isNamed ? evaluated : [job.key];
    const references = (0,_syntax_js__WEBPACK_IMPORTED_MODULE_2__/* .expressionsIn */ .l$)(written).flatMap(({ tree }) => (0,_syntax_js__WEBPACK_IMPORTED_MODULE_2__/* .contextPathsOf */ .v5)(tree));
    const namesItsLeg = isNamed && references.some(([context]) => context === 'matrix' || context === 'strategy');
    const label = namesItsLeg ? [] : (leg?.label ?? []);
    const likely = labelled(name, label.flatMap((value) => [', ', value]).slice(1));
    const loose = label.flatMap((value, at) => {
        if (typeof value !== 'string')
            return [_matrix_js__WEBPACK_IMPORTED_MODULE_0__/* .ANY_VALUES */ .M];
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
    const text = (0,_partial_evaluation_js__WEBPACK_IMPORTED_MODULE_1__/* .showText */ .h$)(parts);
    return (0,_partial_evaluation_js__WEBPACK_IMPORTED_MODULE_1__/* .isFullyKnown */ .A)(parts) && text.length > MAX_LENGTH
        ? [text.slice(0, MAX_LENGTH - ELLIPSIS.length) + ELLIPSIS]
        : parts;
}


/***/ }),

/***/ 50013:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ LIMITS)
/* harmony export */ });
/** These limits are far above what real files need. The largest file sampled has 25 KB, 1,067 nodes and depth 8. */
const LIMITS = {
    fileBytes: 512 * 1024,
    /** Nodes and `expandedCharacters` are counted after aliases are expanded. */
    nodes: 50_000,
    expandedCharacters: 2 * 1024 * 1024,
    depth: 32,
    stepsInJob: 1000,
    /** This is GitHub's own limit. */
    matrixLegs: 256,
    /** Limits the combinations before `exclude`, times the size of `include` and `exclude`. */
    matrixComparisons: 1_000_000,
    /** This is GitHub's own limit. */
    expressionCharacters: 21_000,
    /** Limits all the text that the functions of one expression build. */
    builtCharacters: 256 * 1024,
    /** Limits a template's length after substitution. */
    textCharacters: 2 * 1024 * 1024,
    /** These two are GitHub's own limits on called workflows. */
    callDepth: 10,
    calledFiles: 50,
    legsInWorkflow: 4096,
    /** Limits the text of all legs' steps together. */
    charactersInWorkflow: 16 * 1024 * 1024,
};


/***/ }),

/***/ 86884:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ expandMatrix),
/* harmony export */   M: () => (/* binding */ ANY_VALUES)
/* harmony export */ });
/* harmony import */ var _evaluator_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(92700);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(50013);
/* harmony import */ var _partial_evaluation_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(72931);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5027);
/* harmony import */ var _workflow_error_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(68555);





/** A placeholder in a job's name for any number of unknown matrix values. */
const ANY_VALUES = { source: 'matrix.*' };
const UNKNOWN_LEG = { values: {}, complete: false, label: [ANY_VALUES] };
/** The legs of a job's `strategy`, in GitHub's order. Returns undefined for a job without a matrix. */
function expandMatrix(strategy, scope, position) {
    const written = typeof strategy === 'string' ? strategy : (0,_values_js__WEBPACK_IMPORTED_MODULE_4__/* .valueAt */ .fK)(strategy, ['matrix']);
    if (written === undefined || written === null)
        return undefined;
    const problem = (0,_partial_evaluation_js__WEBPACK_IMPORTED_MODULE_2__/* .evaluationProblem */ .uf)((0,_values_js__WEBPACK_IMPORTED_MODULE_4__/* .leavesOf */ .wf)(written).map(_values_js__WEBPACK_IMPORTED_MODULE_4__/* .textOf */ .b6), scope);
    if (problem)
        throw new _workflow_error_js__WEBPACK_IMPORTED_MODULE_3__/* .WorkflowError */ .s(position, problem);
    if ((0,_values_js__WEBPACK_IMPORTED_MODULE_4__/* .isMapping */ .pi)(written))
        return expand((0,_values_js__WEBPACK_IMPORTED_MODULE_4__/* .mapValues */ .LG)(written, (value) => (0,_partial_evaluation_js__WEBPACK_IMPORTED_MODULE_2__/* .knownValue */ .jj)(value, scope)), position);
    const computed = (0,_partial_evaluation_js__WEBPACK_IMPORTED_MODULE_2__/* .knownValue */ .jj)(written, scope);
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
    if (size * (Object.keys(axes).length + (0,_values_js__WEBPACK_IMPORTED_MODULE_4__/* .leavesOf */ .wf)([includes, excludes]).length) > _limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b.matrixComparisons) {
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
    if (legs <= _limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b.matrixLegs)
        return;
    throw new _workflow_error_js__WEBPACK_IMPORTED_MODULE_3__/* .WorkflowError */ .s(position, `the matrix has ${legs} legs, and GitHub allows ${_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b.matrixLegs}.`);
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

/***/ 72931:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ isFullyKnown),
/* harmony export */   Eh: () => (/* binding */ withEnv),
/* harmony export */   Fq: () => (/* binding */ knownResult),
/* harmony export */   Tj: () => (/* binding */ partialText),
/* harmony export */   Z0: () => (/* binding */ knownCondition),
/* harmony export */   b$: () => (/* binding */ withContexts),
/* harmony export */   bG: () => (/* binding */ knownText),
/* harmony export */   h$: () => (/* binding */ showText),
/* harmony export */   jj: () => (/* binding */ knownValue),
/* harmony export */   qE: () => (/* binding */ isKnown),
/* harmony export */   uf: () => (/* binding */ evaluationProblem)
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
    // A mapping may have more keys than those that are known.
    if (value !== undefined)
        return !(0,_values_js__WEBPACK_IMPORTED_MODULE_4__/* .isMapping */ .pi)(value);
    return reference.some((_, length) => (0,_values_js__WEBPACK_IMPORTED_MODULE_4__/* .valueAt */ .fK)(contexts, reference.slice(0, length)) === null);
}
function knownResult(expression, scope) {
    return (0,_expressions_js__WEBPACK_IMPORTED_MODULE_2__/* .recordedValue */ .Sp)(expression, scope) ?? resultOf(expression, scope);
}
function partialText(template, scope) {
    return (0,_expressions_js__WEBPACK_IMPORTED_MODULE_2__/* .substitute */ .V2)(template, (expression) => {
        const value = knownResult(expression, scope);
        return value === undefined ? expression : (0,_values_js__WEBPACK_IMPORTED_MODULE_4__/* .textOf */ .b6)(value);
    });
}
function isFullyKnown(text) {
    return text.every((part) => typeof part === 'string');
}
function showText(text) {
    return text.map((part) => (typeof part === 'string' ? part : `\${{ ${part.source} }}`)).join('');
}
function knownText(template, scope) {
    const text = partialText(template, scope);
    return isFullyKnown(text) ? text.join('') : undefined;
}
/** Evaluates every template within a YAML value. Returns undefined if any is unknown. */
function knownValue(value, scope) {
    if (typeof value === 'string') {
        const expression = (0,_syntax_js__WEBPACK_IMPORTED_MODULE_3__/* .loneExpression */ .pD)(value);
        return expression ? knownResult(expression, scope) : knownText(value, scope);
    }
    if ((0,_values_js__WEBPACK_IMPORTED_MODULE_4__/* .isList */ .Lv)(value)) {
        const items = value.map((item) => knownValue(item, scope));
        return items.every((item) => item !== undefined) ? items : undefined;
    }
    if (!(0,_values_js__WEBPACK_IMPORTED_MODULE_4__/* .isMapping */ .pi)(value))
        return value;
    const entries = Object.entries((0,_values_js__WEBPACK_IMPORTED_MODULE_4__/* .mapValues */ .LG)(value, (item) => knownValue(item, scope)));
    return entries.every((entry) => entry[1] !== undefined)
        ? Object.fromEntries(entries)
        : undefined;
}
/** Whether a step with this `if` runs when no step has failed, or undefined if that depends on an unknown value. */
function knownCondition(condition, scope) {
    const expression = (0,_syntax_js__WEBPACK_IMPORTED_MODULE_3__/* .loneExpression */ .pD)((0,_syntax_js__WEBPACK_IMPORTED_MODULE_3__/* .conditionTemplate */ .UB)(condition));
    // Text around an expression makes a string that is never empty.
    return expression ? truthOf(expression, scope) : true;
}
function resultOf({ source, tree }, scope) {
    if (tree instanceof _actions_expressions_ast__WEBPACK_IMPORTED_MODULE_0__/* .Grouping */ .aU)
        return resultOf({ source, tree: tree.group }, scope);
    if (tree instanceof _actions_expressions_ast__WEBPACK_IMPORTED_MODULE_0__/* .Logical */ .oD) {
        const continuesOn = tree.operator.lexeme === '&&';
        const deciding = tree.args.find((operand, index) => index === tree.args.length - 1 || truthOf({ source, tree: operand }, scope) !== continuesOn);
        return deciding && resultOf({ source, tree: deciding }, scope);
    }
    return evaluateIfKnown({ source, tree }, scope);
}
/** Evaluates with three-valued logic, in which `unknown && false` is false. */
function truthOf({ source, tree }, scope) {
    const of = (operand) => truthOf({ source, tree: operand }, scope);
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
    const result = evaluateIfKnown({ source, tree }, scope);
    return result === undefined ? undefined : Boolean(result);
}
function evaluateIfKnown(expression, scope) {
    const { tree } = expression;
    if ((0,_syntax_js__WEBPACK_IMPORTED_MODULE_3__/* .callsOf */ .p9)(tree).includes('hashfiles') || !(0,_syntax_js__WEBPACK_IMPORTED_MODULE_3__/* .contextPathsOf */ .v5)(tree).every((each) => isKnown(each, scope)))
        return undefined;
    try {
        return (0,_evaluator_js__WEBPACK_IMPORTED_MODULE_1__/* .evaluateTree */ .q)(expression, scope);
    }
    catch (error) {
        if (!(error instanceof _syntax_js__WEBPACK_IMPORTED_MODULE_3__/* .ExpressionError */ .tj))
            throw error;
        scope.onError?.(error);
        return undefined;
    }
}
/** Why one of the templates cannot be evaluated, although all that it reads is known. */
function evaluationProblem(templates, scope) {
    const errors = [];
    for (const template of templates)
        partialText(template, { ...scope, onError: (error) => errors.push(error) });
    return errors[0]?.message;
}
/** Adds the variables of `env` blocks, in order, as far as they are known. */
function withEnv(scope, maps) {
    return maps.reduce((known, map) => {
        const outer = (0,_values_js__WEBPACK_IMPORTED_MODULE_4__/* .valueAt */ .fK)(known.contexts, ['env']);
        const own = typeof map === 'string' ? {} : (0,_values_js__WEBPACK_IMPORTED_MODULE_4__/* .mapValues */ .LG)(map, (template) => knownText(template, known));
        return withContexts(known, { env: (0,_values_js__WEBPACK_IMPORTED_MODULE_4__/* .keepValues */ .CL)({ ...((0,_values_js__WEBPACK_IMPORTED_MODULE_4__/* .isMapping */ .pi)(outer) ? outer : {}), ...own }, (value) => value) });
    }, scope);
}
function withContexts(scope, contexts) {
    return { ...scope, contexts: { ...scope.contexts, ...contexts } };
}


/***/ }),

/***/ 26247:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $t: () => (/* binding */ stepReferences),
/* harmony export */   A9: () => (/* binding */ contextPaths),
/* harmony export */   Hz: () => (/* binding */ readsContext),
/* harmony export */   K$: () => (/* binding */ inField),
/* harmony export */   KB: () => (/* binding */ callsFunction),
/* harmony export */   Q4: () => (/* binding */ envReferences)
/* harmony export */ });
/* harmony import */ var _syntax_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73110);

/** Everything that the expressions in a step's own fields read or call. */
function stepReferences(step) {
    const fields = Object.entries({
        name: step.name,
        if: step.if?.trim() && (0,_syntax_js__WEBPACK_IMPORTED_MODULE_0__/* .conditionTemplate */ .UB)(step.if),
        'continue-on-error': step.continueOnError,
        'timeout-minutes': step.timeoutMinutes,
        ...(step.kind === 'run' && { run: step.script, shell: step.shell, 'working-directory': step.workingDirectory }),
    });
    const inputs = Object.entries(step.kind === 'uses' ? step.with : {});
    return [
        ...fields.flatMap(([field, template = '']) => referencesIn(template, { field })),
        ...inputs.flatMap(([input, template]) => referencesIn(template, { field: `with.${input}` })),
        ...envReferences(step.env),
    ];
}
function envReferences(env) {
    if (typeof env === 'string')
        return referencesIn(env, { field: 'env' });
    return Object.entries(env).flatMap(([variable, template]) => referencesIn(template, { field: 'env', variable }));
}
function referencesIn(template, location) {
    return (0,_syntax_js__WEBPACK_IMPORTED_MODULE_0__/* .expressionsIn */ .l$)(template).flatMap(({ tree }) => [
        ...(0,_syntax_js__WEBPACK_IMPORTED_MODULE_0__/* .contextPathsOf */ .v5)(tree).map((path) => ({ ...location, kind: 'context', path })),
        ...(0,_syntax_js__WEBPACK_IMPORTED_MODULE_0__/* .callsOf */ .p9)(tree).map((name) => ({ ...location, kind: 'function', name })),
    ]);
}
function inField(references, field) {
    return references.filter((reference) => reference.field === field);
}
/**
 * Whether a reference reads one of the dotted `names`, a member of it, or an object that contains it. For example,
 * `github.event.before` and `toJSON(github)` both read `github.event`. Case is ignored, as in expressions.
 */
function readsContext(references, ...names) {
    const wanted = names.map((name) => name.toLowerCase().split('.'));
    return contextPaths(references).some((path) => wanted.some((keys) => path.slice(0, keys.length).every((key, index) => key.toLowerCase() === keys[index])));
}
function contextPaths(references) {
    return references.flatMap((reference) => (reference.kind === 'context' ? [reference.path] : []));
}
function callsFunction(references, name) {
    return references.some((reference) => reference.kind === 'function' && reference.name === name.toLowerCase());
}


/***/ }),

/***/ 9478:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ap: () => (/* binding */ parseUses),
/* harmony export */   fe: () => (/* binding */ toSteps),
/* harmony export */   tx: () => (/* binding */ stepsSchema)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(42047);
/* harmony import */ var _model_names_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(81601);
/* harmony import */ var _text_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(58559);
/* harmony import */ var _fields_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(66168);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(50013);





/** The keys that make a step run concurrently with others, or wait for such a step. */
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
/** Reads the `uses` of a step or of a job. Returns undefined if it is malformed or its path leaves the repository. */
function parseUses(uses) {
    if (uses.startsWith('docker://'))
        return { kind: 'docker', image: uses.slice('docker://'.length) };
    if (/^[.$]\//.test(uses)) {
        const path = (0,_text_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .containedPath */ .fX)(`.${uses.slice(1)}`);
        if (path === undefined)
            return undefined;
        return uses.startsWith('$') ? { kind: 'local', path, besideDefinition: true } : { kind: 'local', path };
    }
    const at = uses.indexOf('@');
    const [owner = '', name = '', ...folders] = uses.slice(0, Math.max(at, 0)).split('/');
    const repository = (0,_model_names_js__WEBPACK_IMPORTED_MODULE_0__/* .parseRepository */ .SU)(`${owner}/${name}`);
    const path = (0,_text_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .containedPath */ .fX)(folders.join('/'));
    const ref = uses.slice(at + 1);
    if (!repository || path === undefined || ref === '')
        return undefined;
    return { kind: 'remote', repository, path: path === '.' ? '' : path, ref };
}


/***/ }),

/***/ 73110:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AT: () => (/* binding */ callsStatusFunction),
/* harmony export */   Nh: () => (/* binding */ nodesOf),
/* harmony export */   QC: () => (/* binding */ parseTemplate),
/* harmony export */   UB: () => (/* binding */ conditionTemplate),
/* harmony export */   YK: () => (/* binding */ parseExpression),
/* harmony export */   l$: () => (/* binding */ expressionsIn),
/* harmony export */   p9: () => (/* binding */ callsOf),
/* harmony export */   pD: () => (/* binding */ loneExpression),
/* harmony export */   pW: () => (/* binding */ plainContextPath),
/* harmony export */   tj: () => (/* binding */ ExpressionError),
/* harmony export */   v5: () => (/* binding */ contextPathsOf)
/* harmony export */ });
/* harmony import */ var _actions_expressions__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(17928);
/* harmony import */ var _actions_expressions_ast__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(12049);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(87206);
/* harmony import */ var _text_clip_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(29893);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(50013);





const SHOWN_CHARACTERS = 200;
/** An expression that cannot be parsed or evaluated. */
class ExpressionError extends Error {
    name = 'ExpressionError';
    constructor(source, problem, options) {
        super(`The expression \`${(0,_text_clip_js__WEBPACK_IMPORTED_MODULE_4__/* .truncate */ .xv)(source, SHOWN_CHARACTERS)}\` is not valid: ${(0,_text_clip_js__WEBPACK_IMPORTED_MODULE_4__/* .truncate */ .xv)(problem, SHOWN_CHARACTERS)}`, options);
    }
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
/** Splits a template into its literal texts and expressions, in order. Empty texts are omitted. */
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
/** The expression that makes up the whole template, if there is one. Only such an expression keeps its type. */
function loneExpression(template) {
    const [first, ...rest] = parseTemplate(template);
    return typeof first === 'object' && rest.length === 0 ? first : undefined;
}
/** Turns an `if` into a template, since an `if` may leave out `${{ }}`. */
function conditionTemplate(condition) {
    const source = condition?.trim() ? condition : 'success()';
    return source.includes('${{') ? source : `\${{ ${source} }}`;
}
/** The context path that makes up the whole of `tree`, such as `needs.build.outputs.version`. */
function plainContextPath(tree) {
    if (tree instanceof _actions_expressions_ast__WEBPACK_IMPORTED_MODULE_1__/* .ContextAccess */ .QC)
        return [tree.name.lexeme.toLowerCase()];
    if (!(tree instanceof _actions_expressions_ast__WEBPACK_IMPORTED_MODULE_1__/* .IndexAccess */ .p_ && tree.index instanceof _actions_expressions_ast__WEBPACK_IMPORTED_MODULE_1__/* .Literal */ .uS))
        return undefined;
    const parent = plainContextPath(tree.expr);
    return parent && [...parent, tree.index.literal.coerceString()];
}
function contextPathsOf(tree) {
    const reference = plainContextPath(tree);
    return reference ? [reference] : operandsOf(tree).flatMap(contextPathsOf);
}
/** The names of the functions that `tree` calls, in lower case. */
function callsOf(tree) {
    return nodesOf(tree).flatMap((node) => node instanceof _actions_expressions_ast__WEBPACK_IMPORTED_MODULE_1__/* .FunctionCall */ .R6 ? node.functionName.lexeme.toLowerCase() : []);
}
/** Whether an expression in the template calls `always`, `cancelled`, `failure` or `success`. */
function callsStatusFunction(template) {
    return expressionsIn(template).some(({ tree }) => callsOf(tree).some((name) => STATUS_FUNCTIONS.includes(name)));
}
/** `tree` and all of its subexpressions. */
function nodesOf(tree) {
    return [tree, ...operandsOf(tree).flatMap(nodesOf)];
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
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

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
/** Formats a number as the runner does, in .NET's "G15" format. */
function numberText(value) {
    if (!Number.isFinite(value))
        return String(value);
    const [digits, power] = value.toExponential(14).split('e').map(Number);
    if (power > -5 && power < 15)
        return String(Number(value.toPrecision(15)));
    return `${digits}E${power < 0 ? '-' : '+'}${String(Math.abs(power)).padStart(2, '0')}`;
}


/***/ }),

/***/ 35940:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   h: () => (/* binding */ parseWorkflow),
/* harmony export */   s: () => (/* binding */ workflowNameIn)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(42047);
/* harmony import */ var _fields_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(66168);
/* harmony import */ var _steps_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9478);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5027);
/* harmony import */ var _yaml_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(44941);





const defaultsSchema = (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .mapping */ .pq)(zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ run: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .mapping */ .pq)(zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ shell: _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .template */ .vs.optional(), 'working-directory': _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .template */ .vs.optional() })) }));
const jobSchema = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    name: _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .template */ .vs.optional(),
    strategy: _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .templateTree */ .Xw.optional(),
    'runs-on': _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .templateTree */ .Xw.optional(),
    environment: _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .templateTree */ .Xw.optional(),
    container: _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .templateTree */ .Xw.optional(),
    services: _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .templateTree */ .Xw.optional(),
    'timeout-minutes': _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .template */ .vs.optional(),
    'continue-on-error': _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .template */ .vs.optional(),
    env: _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .templateMap */ .rW,
    defaults: defaultsSchema,
    steps: _steps_js__WEBPACK_IMPORTED_MODULE_1__/* .stepsSchema */ .tx.optional(),
    uses: _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq.optional(),
    with: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .mapping */ .pq)(zod__WEBPACK_IMPORTED_MODULE_3__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .templateTree */ .Xw)),
})
    .refine((job) => job.uses ?? job['runs-on'], 'needs `runs-on`, or `uses` to call a workflow')
    .refine((job) => job.uses ?? job.steps?.length, 'has no `steps`');
const workflowSchema = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    on: _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .anyValue */ .mh,
    env: _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .templateMap */ .rW,
    defaults: defaultsSchema,
    jobs: zod__WEBPACK_IMPORTED_MODULE_3__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), jobSchema).refine((jobs) => Object.keys(jobs).length > 0, 'is empty'),
});
/** Reads a workflow file. A broken one is an `input` error with its line and cause. */
function parseWorkflow(bytes, path) {
    const { content, linesOf } = (0,_yaml_js__WEBPACK_IMPORTED_MODULE_2__/* .readYaml */ .g)(bytes, path, workflowSchema);
    const { on, env, defaults, jobs } = content;
    return {
        path,
        env,
        events: (0,_values_js__WEBPACK_IMPORTED_MODULE_4__/* .isMapping */ .pi)(on) ? Object.keys(on) : (0,_values_js__WEBPACK_IMPORTED_MODULE_4__/* .leavesOf */ .wf)(on).map(_values_js__WEBPACK_IMPORTED_MODULE_4__/* .textOf */ .b6),
        inputs: { workflow_call: inputsOf(on, 'workflow_call'), workflow_dispatch: inputsOf(on, 'workflow_dispatch') },
        jobs: Object.entries(jobs).map(([key, job]) => toJob(key, job, defaults, (keys) => linesOf(['jobs', key, ...keys]))),
    };
}
/** The name that GitHub gives a workflow. */
function workflowNameIn(bytes, path) {
    return (0,_yaml_js__WEBPACK_IMPORTED_MODULE_2__/* .readYaml */ .g)(bytes, path, zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ name: _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq.optional() })).content.name ?? path;
}
function inputsOf(on, event) {
    const inputs = (0,_values_js__WEBPACK_IMPORTED_MODULE_4__/* .valueAt */ .fK)(on, [event, 'inputs']);
    return (0,_values_js__WEBPACK_IMPORTED_MODULE_4__/* .mapValues */ .LG)((0,_values_js__WEBPACK_IMPORTED_MODULE_4__/* .isMapping */ .pi)(inputs) ? inputs : {}, (input) => ({
        type: (0,_values_js__WEBPACK_IMPORTED_MODULE_4__/* .textOf */ .b6)((0,_values_js__WEBPACK_IMPORTED_MODULE_4__/* .valueAt */ .fK)(input, ['type']) ?? 'string'),
        default: (0,_values_js__WEBPACK_IMPORTED_MODULE_4__/* .valueAt */ .fK)(input, ['default']),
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
        continueOnError: job['continue-on-error'],
        env: job.env,
        defaults: { shell, workingDirectory },
        steps: (0,_steps_js__WEBPACK_IMPORTED_MODULE_1__/* .toSteps */ .fe)(job.steps ?? [], (keys) => linesOf(['steps', ...keys])),
    };
}


/***/ }),

/***/ 68555:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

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
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {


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
// EXTERNAL MODULE: ./node_modules/@exodus/bytes/fallback/encoding.js + 12 modules
var encoding = __webpack_require__(37333);
;// CONCATENATED MODULE: ./src/workflow/yaml-document.ts



const OPEN_QUOTE = /^Missing closing ["']quote/;
/** This indentation is deeper than any block of a real workflow. */
const INDENT = ' '.repeat(64);
/** The limit on how much text is parsed, in all, while repairing one file. */
const MAX_PARSED_CHARACTERS = 1024 * 1024;
/**
 * YAML requires continuation lines of a quoted text or a `[ ]` list to be indented, and GitHub does not. Indentation
 * means nothing there, so such lines are indented, one at a time. If that fails, the file's first error is kept.
 */
function parseYaml(bytes) {
    // This is the WHATWG "decode" algorithm: a byte-order mark selects the encoding, and the default is UTF-8.
    let text = (0,encoding/* legacyHookDecode */.Jv)(bytes).replace(/\r\n?/g, '\n');
    const original = parse(text);
    let error = original.document.errors[0];
    for (let parsed = text.length; error && parsed < MAX_PARSED_CHARACTERS; parsed += text.length) {
        const at = underIndentedLine(text, error);
        if (at === undefined || text.endsWith(INDENT, at))
            break;
        text = text.slice(0, at) + INDENT + text.slice(at);
        const repaired = parse(text);
        error = repaired.document.errors[0];
        if (!error)
            return repaired;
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

export const id = 9328;
export const ids = [9328];
export const modules = {

/***/ 57336:
/***/ ((module) => {

let p = process || {}, argv = p.argv || [], env = p.env || {}
let isColorSupported =
	!(!!env.NO_COLOR || argv.includes("--no-color")) &&
	(!!env.FORCE_COLOR || argv.includes("--color") || p.platform === "win32" || ((p.stdout || {}).isTTY && env.TERM !== "dumb") || !!env.CI)

let formatter = (open, close, replace = open) =>
	input => {
		let string = "" + input, index = string.indexOf(close, open.length)
		return ~index ? open + replaceClose(string, close, replace, index) + close : open + string + close
	}

let replaceClose = (string, close, replace, index) => {
	let result = "", cursor = 0
	do {
		result += string.substring(cursor, index) + replace
		cursor = index + close.length
		index = string.indexOf(close, cursor)
	} while (~index)
	return result + string.substring(cursor)
}

let createColors = (enabled = isColorSupported) => {
	let f = enabled ? formatter : () => String
	return {
		isColorSupported: enabled,
		reset: f("\x1b[0m", "\x1b[0m"),
		bold: f("\x1b[1m", "\x1b[22m", "\x1b[22m\x1b[1m"),
		dim: f("\x1b[2m", "\x1b[22m", "\x1b[22m\x1b[2m"),
		italic: f("\x1b[3m", "\x1b[23m"),
		underline: f("\x1b[4m", "\x1b[24m"),
		inverse: f("\x1b[7m", "\x1b[27m"),
		hidden: f("\x1b[8m", "\x1b[28m"),
		strikethrough: f("\x1b[9m", "\x1b[29m"),

		black: f("\x1b[30m", "\x1b[39m"),
		red: f("\x1b[31m", "\x1b[39m"),
		green: f("\x1b[32m", "\x1b[39m"),
		yellow: f("\x1b[33m", "\x1b[39m"),
		blue: f("\x1b[34m", "\x1b[39m"),
		magenta: f("\x1b[35m", "\x1b[39m"),
		cyan: f("\x1b[36m", "\x1b[39m"),
		white: f("\x1b[37m", "\x1b[39m"),
		gray: f("\x1b[90m", "\x1b[39m"),

		bgBlack: f("\x1b[40m", "\x1b[49m"),
		bgRed: f("\x1b[41m", "\x1b[49m"),
		bgGreen: f("\x1b[42m", "\x1b[49m"),
		bgYellow: f("\x1b[43m", "\x1b[49m"),
		bgBlue: f("\x1b[44m", "\x1b[49m"),
		bgMagenta: f("\x1b[45m", "\x1b[49m"),
		bgCyan: f("\x1b[46m", "\x1b[49m"),
		bgWhite: f("\x1b[47m", "\x1b[49m"),

		blackBright: f("\x1b[90m", "\x1b[39m"),
		redBright: f("\x1b[91m", "\x1b[39m"),
		greenBright: f("\x1b[92m", "\x1b[39m"),
		yellowBright: f("\x1b[93m", "\x1b[39m"),
		blueBright: f("\x1b[94m", "\x1b[39m"),
		magentaBright: f("\x1b[95m", "\x1b[39m"),
		cyanBright: f("\x1b[96m", "\x1b[39m"),
		whiteBright: f("\x1b[97m", "\x1b[39m"),

		bgBlackBright: f("\x1b[100m", "\x1b[49m"),
		bgRedBright: f("\x1b[101m", "\x1b[49m"),
		bgGreenBright: f("\x1b[102m", "\x1b[49m"),
		bgYellowBright: f("\x1b[103m", "\x1b[49m"),
		bgBlueBright: f("\x1b[104m", "\x1b[49m"),
		bgMagentaBright: f("\x1b[105m", "\x1b[49m"),
		bgCyanBright: f("\x1b[106m", "\x1b[49m"),
		bgWhiteBright: f("\x1b[107m", "\x1b[49m"),
	}
}

module.exports = createColors()
module.exports.createColors = createColors


/***/ }),

/***/ 79328:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   cleanCommand: () => (/* binding */ cleanCommand)
/* harmony export */ });
/* harmony import */ var _model_wording_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(81017);
/* harmony import */ var _sandbox_leftovers_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76287);
/* harmony import */ var _sanitize_terminal_lines_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(26569);
/* harmony import */ var _store_last_results_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(81058);
/* harmony import */ var _store_scratch_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(24295);
/* harmony import */ var _invocation_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(95230);






/** What a refail that is still running uses is left alone. */
async function cleanCommand(invocation) {
    const { env } = invocation;
    const removed = {
        dockerObjects: await (0,_sandbox_leftovers_js__WEBPACK_IMPORTED_MODULE_0__.removeLeftovers)({ env, kept: true }),
        temporaryFolders: await (0,_store_scratch_js__WEBPACK_IMPORTED_MODULE_3__/* .removeAbandonedScratch */ .j)(env),
        results: await new _store_last_results_js__WEBPACK_IMPORTED_MODULE_2__/* .LastResults */ .L(env).clear(),
    };
    (0,_invocation_js__WEBPACK_IMPORTED_MODULE_4__/* .showLines */ .P6)({ removed }, invocation, ({ removed: { dockerObjects, temporaryFolders, results } }) => {
        const parts = [
            dockerObjects > 0 && `${dockerObjects} of refail's containers, volumes and images`,
            temporaryFolders > 0 && (0,_model_wording_js__WEBPACK_IMPORTED_MODULE_5__/* .count */ .U)(temporaryFolders, 'temporary folder'),
            results > 0 && (0,_model_wording_js__WEBPACK_IMPORTED_MODULE_5__/* .count */ .U)(results, 'saved result'),
        ].filter((part) => part !== false);
        return [parts.length > 0 ? (0,_sanitize_terminal_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .line */ .n8) `Removed ${new Intl.ListFormat('en').format(parts)}.` : (0,_sanitize_terminal_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .line */ .n8) `Nothing to remove.`];
    });
    return 0;
}


/***/ }),

/***/ 95230:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P6: () => (/* binding */ showLines),
/* harmony export */   WU: () => (/* binding */ show),
/* harmony export */   cv: () => (/* binding */ say)
/* harmony export */ });
/* harmony import */ var _report_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(32794);
/* harmony import */ var _sanitize_terminal_lines_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(26569);


/** Prints a command's result: one JSON document with `--json`, and otherwise text. */
function show(result, render, { json, terminal }) {
    terminal.result(json ? (0,_report_json_js__WEBPACK_IMPORTED_MODULE_0__/* .renderJson */ .h)(result) : render(result, { colour: terminal.resultsHaveColour }));
}
/** `show` for a result that has no renderer of its own. */
function showLines(result, invocation, write) {
    show(invocation.sanitizer.data(result), (safe, { colour }) => (0,_sanitize_terminal_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .deriveTerminalText */ .Fy)(safe, colour, write), invocation);
}
/** Tells the user something that is no part of the result. */
function say(message, { sanitizer, terminal }) {
    terminal.note(sanitizer.text(message));
}


/***/ }),

/***/ 29563:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bj: () => (/* binding */ sha256Of),
/* harmony export */   E: () => (/* binding */ intact),
/* harmony export */   KG: () => (/* binding */ MAX_CODE_LENGTH),
/* harmony export */   L3: () => (/* binding */ SCRIPT_HEAD),
/* harmony export */   Q7: () => (/* binding */ inspectionSchema)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(42047);


/** In characters. A report that claims more was not written by refail. */
const MAX_CODE_LENGTH = 128 * 1024;
const verifiedSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    code: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().max(MAX_CODE_LENGTH).brand(),
    sha256: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().describe('Of `code` as it ran. If they disagree, the text has been redacted since and is void.'),
    replay: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ commit: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), outcome: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(['failed', 'passed']), seconds: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig().nonnegative() })
        .describe('How it went in a fresh container without credentials.'),
});
const smallestSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    scope: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(['test', 'file', 'suite', 'step']).describe('What the command runs.'),
    test: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
    passesAlone: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY().describe('The test passed by itself, so its failure depends on other tests.'),
    command: verifiedSchema,
});
const runtimeValuesSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    error: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    expression: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    finding: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional().describe('The broken assumption, where the values show it.'),
    frames: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ path: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), line: zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr().positive(), name: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP() }))
        .describe("The project's own frames, innermost first. Lines are those of the tested commit."),
    values: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ expression: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), value: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP() })),
});
const fixSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    by: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().describe('`fix-command`, or the name of a default fixer.'),
    outcome: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(['verified', 'failed', 'withheld']),
    reason: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional().describe('Why the patch was withheld.'),
    patch: verifiedSchema.optional(),
});
const linesSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP());
const instructionsSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    script: verifiedSchema.optional().describe('`reproduce.sh`, when it made the failure come back.'),
    actions: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()).describe('Actions that ran before the script, and whose work it does not do.'),
    commands: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ step: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), script: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), folder: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), exitCode: zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr().optional() }))
        .describe('A record of what the replay ran.'),
    logs: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ purpose: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), commit: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), lines: linesSchema })),
    recording: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ title: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), lines: linesSchema, seconds: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig().nonnegative()) })
        .optional()
        .describe("The end of the failing step's output, and when each line came."),
});
const inspectionSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    smallest: smallestSchema.optional(),
    values: runtimeValuesSchema.optional(),
    fix: fixSchema.optional(),
    instructions: instructionsSchema.optional(),
    notes: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()).describe('What could not be looked into, and why.'),
});
function sha256Of(code) {
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(code).digest('hex');
}
/** The text, if it is still what ran. A secret that came to light later may have been cut out of it. */
function intact(verified) {
    return verified && sha256Of(verified.code) === verified.sha256 ? verified.code : undefined;
}
/** How `reproduce.sh` starts. A script that starts otherwise is not stored. */
const SCRIPT_HEAD = `#!/usr/bin/env bash
# WARNING: this runs the repository's code, with all your permissions. If you do not trust
# the commit, read this script first, and run it in a container or a virtual machine.
`;


/***/ }),

/***/ 91933:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   f: () => (/* binding */ containedPath),
/* harmony export */   g: () => (/* binding */ safeJoin)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);

/** The one way to join a path from outside to a folder. Undefined when the result would not lie within it. */
function safeJoin(folder, untrusted) {
    const relative = containedPath(untrusted);
    return relative === undefined ? undefined : node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(folder, relative);
}
/** `untrusted` in normal form (`.` for the folder itself), or undefined if it is absolute or climbs out. */
function containedPath(untrusted) {
    // Backslashes and drive letters are separators and roots on a Windows host.
    if (/[\0\\]|^\/|^[A-Za-z]:/.test(untrusted))
        return undefined;
    const path = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.normalize(untrusted).replace(/\/$/, '');
    return path === '..' || path.startsWith('../') ? undefined : path;
}


/***/ }),

/***/ 83234:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Qh: () => (/* binding */ reportSchema),
  $D: () => (/* binding */ verdictSchema)
});

// UNUSED EXPORTS: causeSchema, jobReportSchema

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 5 modules
var schemas = __webpack_require__(42047);
;// CONCATENATED MODULE: ./src/model/diagnosis.ts

const categorySchema = schemas/* enum */.k5n([
    'test',
    'compile',
    'lint',
    'typecheck',
    'dependency',
    'network',
    'timeout',
    'oom',
    'config',
    'infra',
    'other',
]);
const failureSchema = schemas/* object */.Ikc({
    tool: schemas/* string */.YjP(),
    message: schemas/* string */.YjP(),
    test: schemas/* string */.YjP().optional(),
    path: schemas/* string */.YjP().optional().describe('Relative to the repository.'),
    line: schemas/* int */.Whr().positive().optional(),
});
const platformFaultSchema = schemas/* object */.Ikc({
    kind: schemas/* string */.YjP().describe('Such as `network`, `rate-limit`, `disk-full`, `lost-runner`, `cancelled` or `gate`.'),
    explanation: schemas/* string */.YjP(),
    advice: schemas/* string */.YjP().describe('The next thing to try.'),
});

// EXTERNAL MODULE: ./src/model/inspection.ts
var inspection = __webpack_require__(29563);
;// CONCATENATED MODULE: ./src/model/plan.ts

const blockerSchema = schemas/* object */.Ikc({
    code: schemas/* string */.YjP().describe('A stable identifier, such as `other-os` or `docker-daemon`.'),
    message: schemas/* string */.YjP(),
    path: schemas/* string */.YjP().optional(),
    line: schemas/* int */.Whr().positive().optional(),
    setting: schemas/* string */.YjP().optional().describe('The setting that lifts it, where one does.'),
});
const riskSchema = schemas/* object */.Ikc({
    kind: schemas/* enum */.k5n(['elevation', 'destructive', 'download-to-shell', 'obfuscation', 'deployment']),
    message: schemas/* string */.YjP(),
    code: schemas/* string */.YjP().describe('The line that was found, after substitution.'),
    path: schemas/* string */.YjP(),
    line: schemas/* int */.Whr().positive(),
    needsConfirmation: schemas/* boolean */.zMY(),
});

;// CONCATENATED MODULE: ./src/model/sandbox.ts

const obstacleSchema = schemas/* object */.Ikc({
    kind: schemas/* enum */.k5n([
        'memory',
        'processes',
        'disk',
        'output',
        'time',
        'denied-host',
        'root',
        'package',
        'missing-secret',
        'missing-tool',
        'skipped-step',
        'unsupported',
    ]),
    detail: schemas/* string */.YjP().describe('One sentence on what happened.'),
    setting: schemas/* string */.YjP().optional().describe('The setting that lifts it, where one does.'),
});
const receiptSchema = schemas/* array */.YOg(schemas/* object */.Ikc({ check: schemas/* string */.YjP(), observed: schemas/* string */.YjP() }));

;// CONCATENATED MODULE: ./src/model/report.ts





/** In order of precedence: with several jobs, the outputs and the exit code follow the first that occurs. */
const verdictSchema = schemas/* enum */.k5n([
    'reproduced',
    'failed-again',
    'flaky',
    'partly-reproduced',
    'different-failure',
    'blocked',
    'not-reproduced',
    'not-replayed',
]);
const changeSchema = schemas/* object */.Ikc({
    subject: schemas/* string */.YjP(),
    before: schemas/* string */.YjP().optional(),
    after: schemas/* string */.YjP().optional(),
});
const causeSchema = schemas/* object */.Ikc({
    kind: schemas/* enum */.k5n(['this-change', 'already-broken', 'merge-only', 'drift', 'flaky', 'infrastructure', 'unknown']),
    explanation: schemas/* string */.YjP().optional().describe('One sentence on what was shown.'),
    commit: schemas/* string */.YjP().optional().describe('The commit that brought the failure, when one is proven.'),
    subject: schemas/* string */.YjP().optional(),
    files: schemas/* array */.YOg(schemas/* string */.YjP()).optional().describe('What that commit touched.'),
    packages: schemas/* array */.YOg(changeSchema).optional().describe('For proven drift, the packages that differ.'),
});
const replaySchema = schemas/* object */.Ikc({
    purpose: schemas/* string */.YjP().describe('Why it ran, such as `reproduce`, `repeat`, `base` or `bisect`.'),
    commit: schemas/* string */.YjP(),
    variation: schemas/* string */.YjP().optional().describe('What was changed for this replay, such as `TZ=Asia/Tokyo`.'),
    outcome: schemas/* enum */.k5n(['passed', 'same-failure', 'partly-same-failure', 'other-failure', 'failed', 'blocked']),
    seconds: schemas/* number */.aig().nonnegative(),
});
const nextStepSchema = schemas/* object */.Ikc({
    text: schemas/* string */.YjP(),
    paste: schemas/* object */.Ikc({ language: schemas/* enum */.k5n(['yaml', 'sh']), code: schemas/* string */.YjP() }).optional(),
});
const differenceSchema = schemas/* object */.Ikc({
    subject: schemas/* string */.YjP(),
    original: schemas/* string */.YjP().optional(),
    replay: schemas/* string */.YjP().optional(),
});
const failureRateSchema = schemas/* object */.Ikc({
    failed: schemas/* int */.Whr().nonnegative(),
    total: schemas/* int */.Whr().positive(),
    low: schemas/* number */.aig().describe("The lower end of the failure rate's 95% Wilson interval, from 0 to 1."),
    high: schemas/* number */.aig(),
});
const repeatsSchema = failureRateSchema.extend({ tests: schemas/* array */.YOg(failureRateSchema.extend({ test: schemas/* string */.YjP() })) });
const lastGreenSchema = schemas/* object */.Ikc({
    url: schemas/* string */.YjP(),
    commit: schemas/* string */.YjP(),
    changes: schemas/* array */.YOg(changeSchema).describe('What differs between that run and the failed one, most telling first.'),
    changesLeftOut: schemas/* int */.Whr().nonnegative(),
});
const replayDetailsSchema = schemas/* object */.Ikc({
    otherFailure: schemas/* object */.Ikc({ step: schemas/* string */.YjP(), excerpt: schemas/* array */.YOg(schemas/* string */.YjP()), failures: schemas/* array */.YOg(failureSchema) })
        .optional()
        .describe('How the replay failed, when that is not how the job failed.'),
    environment: schemas/* array */.YOg(differenceSchema).describe('The failed job beside the replay. Equal values are listed too.'),
    skippedSteps: schemas/* array */.YOg(schemas/* object */.Ikc({ name: schemas/* string */.YjP(), reason: schemas/* string */.YjP() })),
    emptySecrets: schemas/* array */.YOg(schemas/* string */.YjP()),
    deniedHosts: schemas/* array */.YOg(schemas/* string */.YjP()),
    obstacles: schemas/* array */.YOg(obstacleSchema),
    notes: schemas/* array */.YOg(schemas/* string */.YjP()),
    receipt: receiptSchema,
});
const jobReportSchema = schemas/* object */.Ikc({
    name: schemas/* string */.YjP(),
    id: schemas/* int */.Whr().optional(),
    url: schemas/* string */.YjP().optional(),
    commit: schemas/* string */.YjP().optional().describe('The commit that was tested: for a pull request, the test merge.'),
    failedStep: schemas/* object */.Ikc({
        name: schemas/* string */.YjP().optional(),
        header: schemas/* string */.YjP().describe('The text after "Run " in the header of the step in the log.'),
        exitCode: schemas/* int */.Whr().optional(),
    }),
    category: categorySchema,
    excerpt: schemas/* array */.YOg(schemas/* string */.YjP()).max(30),
    failures: schemas/* array */.YOg(failureSchema).describe('Most telling first. Lines are those of the head commit.'),
    signature: schemas/* string */.YjP().describe('Equal for jobs that failed in the same way.'),
    platformFault: platformFaultSchema.optional(),
    verdict: verdictSchema,
    reason: schemas/* string */.YjP(),
    replayedAs: schemas/* string */.YjP().optional().describe('The job with the same failure whose replay stands for this one.'),
    cause: causeSchema,
    nextSteps: schemas/* array */.YOg(nextStepSchema),
    replays: schemas/* array */.YOg(replaySchema),
    repeats: repeatsSchema
        .optional()
        .describe('How often the tested commit failed, when it was replayed more than once.'),
    lastGreen: lastGreenSchema.optional().describe('The last run in which this job passed.'),
    blockers: schemas/* array */.YOg(blockerSchema),
    risks: schemas/* array */.YOg(riskSchema),
    details: replayDetailsSchema.optional().describe('Present when a replay ran.'),
    inspection: inspection/* inspectionSchema */.Q7.optional().describe('What further replays showed about a failure that came back.'),
});
const reportSchema = schemas/* object */.Ikc({
    schemaVersion: schemas/* literal */.euz(1),
    run: schemas/* object */.Ikc({
        repository: schemas/* string */.YjP(),
        id: schemas/* int */.Whr(),
        attempt: schemas/* int */.Whr(),
        url: schemas/* string */.YjP(),
        workflow: schemas/* string */.YjP(),
        event: schemas/* string */.YjP(),
        headSha: schemas/* string */.YjP(),
        headBranch: schemas/* string */.YjP().optional(),
        pullRequest: schemas/* int */.Whr().optional(),
    })
        .optional()
        .describe('Absent when a log file was read on its own.'),
    jobs: schemas/* array */.YOg(jobReportSchema),
    warnings: schemas/* array */.YOg(schemas/* string */.YjP()),
});


/***/ }),

/***/ 81017:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U: () => (/* binding */ count)
/* harmony export */ });
/** `1 job`, `2 jobs`. */
function count(amount, noun) {
    return `${amount} ${noun}${amount === 1 ? '' : 's'}`;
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

/***/ 14973:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ withoutControls),
/* harmony export */   J: () => (/* binding */ disarm)
/* harmony export */ });
/* eslint-disable no-control-regex -- Control characters are this file's subject. */
const CONTROL_SEQUENCE = /(?:\x1b\[|\x9b)[0-?]*[ -/]*[@-~]/.source;
const CONTROL_STRING = /\x1b[\]PX^_][^\x07\x1b\n]*(?:\x07|\x1b\\)/.source;
const SHORT_ESCAPE = /\x1b(?:[()][0-9A-Z]|[78=>])/.source;
const CONTROL_CHARACTER = /[\0-\x08\x0b-\x1f\x7f-\x9f]/.source;
const TERMINAL_CONTROL = new RegExp([CONTROL_SEQUENCE, CONTROL_STRING, SHORT_ESCAPE, CONTROL_CHARACTER].join('|'), 'g');
const REORDERING = /[\p{Bidi_Control}\u2028\u2029]/gu;
// The runner's searches are culture-sensitive, so they may skip over characters that have no width.
const IGNORED = /\p{Default_Ignorable_Code_Point}\p{Cf}/u.source;
const COMMAND = new RegExp(`^([\\t\\p{Zs}${IGNORED}]*:)(?=[${IGNORED}]*:[${IGNORED}]*[a-z][\\w${IGNORED}-]*[ :])`, 'gimu');
const LEGACY_COMMAND = new RegExp(`#[${IGNORED}]*#(?=[${IGNORED}]*\\[)`, 'gu');
/** Leaves tabs and line feeds. A lone carriage return ends a line for the runner, so it becomes a line feed. */
function withoutControls(text) {
    return text.replace(/\r\n?/g, '\n').replace(TERMINAL_CONTROL, '');
}
/** Makes text inert for terminals and for the runner. Idempotent. */
function disarm(text) {
    return withoutControls(text).replace(REORDERING, codePoint).replace(COMMAND, '$1 ').replace(LEGACY_COMMAND, '$& ');
}
function codePoint(character) {
    return `<U+${character.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}>`;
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


/***/ }),

/***/ 81058:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  L: () => (/* binding */ LastResults)
});

// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 5 modules
var schemas = __webpack_require__(42047);
// EXTERNAL MODULE: ./node_modules/zod/v4/core/api.js
var api = __webpack_require__(43759);
;// CONCATENATED MODULE: ./node_modules/zod/v4/classic/iso.js



function datetime(params) {
    return api/* _isoDateTime */.G1(schemas/* ZodISODateTime */.You, params);
}
function date(params) {
    return core._isoDate(ZodISODate, params);
}
function time(params) {
    return core._isoTime(ZodISOTime, params);
}
function duration(params) {
    return core._isoDuration(ZodISODuration, params);
}

// EXTERNAL MODULE: ./src/model/errors.ts
var errors = __webpack_require__(87206);
// EXTERNAL MODULE: ./src/model/report.ts + 3 modules
var report = __webpack_require__(83234);
// EXTERNAL MODULE: ./src/store/report-folder.ts
var report_folder = __webpack_require__(38232);
;// CONCATENATED MODULE: ./src/store/last-results.ts







const RESULT_FILE = /^[\w-]+\+[\w.-]+\.result\.json$/;
const resultSchema = schemas/* object */.Ikc({
    finishedAt: datetime(),
    /** What opens the same run again: its attempt's URL, or a saved run's absolute path. */
    address: schemas/* string */.YjP(),
    report: report/* reportSchema */.Qh,
});
/** The last replay's result for each repository, in the user's state folder. */
class LastResults {
    folder;
    constructor({ XDG_STATE_HOME = '' }) {
        this.folder = (0,external_node_path_.join)((0,external_node_path_.isAbsolute)(XDG_STATE_HOME) ? XDG_STATE_HOME : (0,external_node_path_.join)((0,external_node_os_.homedir)(), '.local', 'state'), 'refail');
    }
    async save(repository, result) {
        await (0,promises_.mkdir)(this.folder, { recursive: true, mode: 0o700 }).catch((error) => {
            throw new errors/* RefailError */.oC('setup', `Could not keep the result for \`refail status\`: ${(0,errors/* messageOf */.bD)(error)}`);
        });
        await (0,report_folder/* writeFolder */.C)(this.folder, new Map([[fileOf(repository), result]]));
    }
    /** The newest for any of `repositories`, or with none named, of all. One that cannot be read counts as absent. */
    async newest(repositories = []) {
        const names = repositories.length > 0 ? repositories.map(fileOf) : await this.names();
        const results = await Promise.all(names.map((name) => this.read(name).catch(() => [])));
        return results.flat().sort((a, b) => b.finishedAt.localeCompare(a.finishedAt))[0];
    }
    /** Says how many there were. The folder goes too, unless it holds something else. */
    async clear() {
        const names = await this.names();
        await Promise.all(names.map((name) => (0,promises_.rm)((0,external_node_path_.join)(this.folder, name), { force: true })));
        await (0,promises_.rmdir)(this.folder).catch(() => undefined);
        return names.length;
    }
    async names() {
        return (await (0,promises_.readdir)(this.folder).catch(() => [])).filter((name) => RESULT_FILE.test(name));
    }
    async read(name) {
        return resultSchema.parse(JSON.parse(await (0,promises_.readFile)((0,external_node_path_.join)(this.folder, name), 'utf8')));
    }
}
function fileOf({ owner, name }) {
    return `${owner}+${name}.result.json`.toLowerCase();
}


/***/ }),

/***/ 38232:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ writeFolder),
/* harmony export */   v: () => (/* binding */ createFolder)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(87206);
/* harmony import */ var _model_paths_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(91933);






/** Writes each file whole or not at all. `files` are by path relative to `folder`. */
async function writeFolder(folder, files) {
    for (const [name, content] of files) {
        const path = (0,_model_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .safeJoin */ .g)((0,node_path__WEBPACK_IMPORTED_MODULE_3__.resolve)(folder), name);
        if (path === undefined)
            throw new Error(`${name} is outside the report's folder.`);
        const draft = `${path}.${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)()}.tmp`;
        try {
            await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.mkdir)((0,node_path__WEBPACK_IMPORTED_MODULE_3__.dirname)(path), { recursive: true });
            await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.writeFile)(draft, content, { flag: 'wx' });
            await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.rename)(draft, path);
        }
        catch (error) {
            await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.rm)(draft, { force: true }).catch(() => undefined);
            throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .RefailError */ .oC('setup', `Could not write ${path}: ${(0,_model_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .messageOf */ .bD)(error)}`);
        }
    }
}
/** Makes a new folder that appears whole or not at all. `fill` is given a draft beside it. */
async function createFolder(folder, fill) {
    const path = (0,node_path__WEBPACK_IMPORTED_MODULE_3__.resolve)(folder);
    const refuse = (error) => {
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .RefailError */ .oC('input', `Could not make the folder ${folder}: ${(0,_model_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .messageOf */ .bD)(error)}`);
    };
    const entries = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.readdir)(path).catch((error) => ((0,node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync)(path) ? refuse(error) : []));
    if (entries.length > 0)
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .RefailError */ .oC('input', `${folder} is not empty. Name a new folder.`);
    const draft = `${path}.${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)()}.tmp`;
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.mkdir)(draft, { recursive: true }).catch(refuse);
    try {
        const result = await fill(draft);
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.rename)(draft, path).catch(refuse);
        return result;
    }
    finally {
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.rm)(draft, { recursive: true, force: true });
    }
}


/***/ }),

/***/ 24295:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   h: () => (/* binding */ withScratch),
/* harmony export */   j: () => (/* binding */ removeAbandonedScratch)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(87206);




const NAME = /^refail-sources-(\d+)-\w{6}$/;
/** A private folder for as long as `work` lasts. Its name tells whose it is, in case this process is killed. */
async function withScratch(env, work) {
    const folder = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.mkdtemp)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(parentFolder(env), `refail-sources-${process.pid}-`)).catch((cause) => {
        const advice = `Set ${env.RUNNER_TEMP ? 'RUNNER_TEMP' : 'TMPDIR'} to a folder that you can write.`;
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .RefailError */ .oC('setup', `Could not make a temporary folder (${(0,_model_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .bD)(cause)}). ${advice}`, { cause });
    });
    try {
        return await work(folder);
    }
    finally {
        await remove(folder);
    }
}
/** Removes this user's scratch folders whose processes are gone, and says how many there were. */
async function removeAbandonedScratch(env) {
    let removed = 0;
    for (const name of await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readdir)(parentFolder(env)).catch(() => [])) {
        const pid = NAME.exec(name)?.[1];
        if (pid === undefined || isRunning(Number(pid)))
            continue;
        const folder = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(parentFolder(env), name);
        const stats = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.lstat)(folder).catch(() => undefined);
        if (!stats?.isDirectory() || stats.uid !== (process.getuid?.() ?? stats.uid))
            continue;
        await remove(folder);
        removed++;
    }
    return removed;
}
/** An empty value would mean the current folder, which may be the user's clone. */
function parentFolder({ RUNNER_TEMP = '' }) {
    return RUNNER_TEMP === '' ? (0,node_os__WEBPACK_IMPORTED_MODULE_1__.tmpdir)() : RUNNER_TEMP;
}
function remove(folder) {
    return (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.rm)(folder, { recursive: true, force: true, maxRetries: 3 });
}
function isRunning(pid) {
    try {
        return process.kill(pid, 0);
    }
    catch (error) {
        return error.code !== 'ESRCH';
    }
}


/***/ })

};

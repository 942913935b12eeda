export const id = 9967;
export const ids = [9967];
export const modules = {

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

/***/ 81601:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $K: () => (/* binding */ ownerSchema),
/* harmony export */   DF: () => (/* binding */ refSchema),
/* harmony export */   Fi: () => (/* binding */ imageSchema),
/* harmony export */   Fu: () => (/* binding */ shortSha),
/* harmony export */   SU: () => (/* binding */ parseRepository),
/* harmony export */   Wm: () => (/* binding */ jobNameSchema),
/* harmony export */   X7: () => (/* binding */ variableNameSchema),
/* harmony export */   Ye: () => (/* binding */ shaSchema),
/* harmony export */   _L: () => (/* binding */ repositorySchema),
/* harmony export */   d4: () => (/* binding */ repositoryNameSchema),
/* harmony export */   fq: () => (/* binding */ fullName),
/* harmony export */   ve: () => (/* binding */ isSameRepository)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(42047);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(88532);

/** Managed accounts have an underscore. */
const ownerSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().regex(/^[A-Za-z0-9][\w-]{0,99}$/, 'is not a GitHub account name');
const repositoryNameSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().regex(/^(?!\.\.?$)[\w.-]{1,100}$/, 'is not a repository name');
const shaSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().regex(/^(?:[0-9a-f]{40}|[0-9a-f]{64})$/, 'is not a full commit SHA');
/** What `git check-ref-format` allows, less a leading `-` or `+`, which git would read as an option or a flag. */
const refSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP()
    .min(1)
    .max(1024)
    .refine((ref) => !/[\p{Cc} ~^:?*[\\]|\.\.|@\{|\/\/|^[-+/]|[/.]$|(?:^|\/)\.|\.lock(?:\/|$)|^@$/u.test(ref), 'is not a valid git ref');
/** Job names hold spaces, slashes and emoji. */
const jobNameSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().regex(/^[^\0]{1,1024}$/u, 'is not a job name');
/** The runner allows more than a shell does, such as the hyphens in `INPUT_NODE-VERSION`. */
const variableNameSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().regex(/^[^=\p{Cc}]{1,512}$/u, 'is not an environment variable name');
const REGISTRY = /[a-z0-9][a-z0-9.-]*(?::\d{1,5})?\//.source;
const IMAGE_PATH = /[a-z0-9][a-z0-9._-]*(?:\/[a-z0-9][a-z0-9._-]*)*/.source;
const imageSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP()
    .max(512)
    .regex(new RegExp(`^(?:${REGISTRY})?${IMAGE_PATH}(?::\\w[\\w.-]{0,127})?(?:@sha256:[0-9a-f]{64})?$`), 'is not an image name');
function parseRepository(fullName) {
    const [owner, name, ...rest] = fullName.split('/');
    const parsed = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ owner: ownerSchema, name: repositoryNameSchema }).safeParse({ owner, name });
    return rest.length === 0 ? parsed.data : undefined;
}
const repositorySchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().transform((text, context) => {
    const repository = parseRepository(text);
    if (!repository)
        context.issues.push({ code: 'custom', input: text, message: 'is not of the form owner/name' });
    return repository ?? zod__WEBPACK_IMPORTED_MODULE_1__/* .NEVER */ .tm;
});
function fullName({ owner, name }) {
    return `${owner}/${name}`;
}
function isSameRepository(a, b) {
    return fullName(a).toLowerCase() === fullName(b).toLowerCase();
}
function shortSha(sha) {
    return sha.slice(0, 7);
}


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

/***/ 19088:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fz: () => (/* binding */ sizeSchema),
/* harmony export */   _7: () => (/* binding */ switchSchema),
/* harmony export */   cE: () => (/* binding */ listSchema),
/* harmony export */   ef: () => (/* binding */ wholeNumberSchema),
/* harmony export */   fY: () => (/* binding */ idSchema),
/* harmony export */   sK: () => (/* binding */ durationSchema)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(42047);

const BYTES_PER_UNIT = { k: 2 ** 10, m: 2 ** 20, g: 2 ** 30, t: 2 ** 40 };
const SECONDS_PER_UNIT = { s: 1, m: 60, h: 3600 };
function quantity(pattern, units, bareUnit, expected) {
    return zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP()
        .regex(pattern, expected)
        .transform((text) => {
        const [, amount, unit] = pattern.exec(text) ?? [];
        return Math.round(Number(amount) * (units[unit?.toLowerCase() ?? ''] ?? bareUnit));
    });
}
/** In bytes. Units are binary, as they are to Docker. */
const sizeSchema = quantity(/^(\d{1,15}(?:\.\d+)?) ?(?:([kmgt])i?)?b?$/i, BYTES_PER_UNIT, 1, 'is not a size, such as 512m or 4g');
/** In seconds. A bare number counts minutes, as `timeout-minutes` does. */
const durationSchema = quantity(/^(\d{1,6}(?:\.\d+)?) ?(?:(s|m|h)(?:ec(?:ond)?s?|in(?:ute)?s?|ours?)?)?$/i, SECONDS_PER_UNIT, 60, 'is not a duration, such as 90s or 10m');
function wholeNumberSchema(min, max) {
    const expected = `is not a whole number from ${min} to ${max}`;
    return zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP()
        .regex(/^\d{1,16}$/, expected)
        .transform(Number)
        .refine((number) => number >= min && number <= max, expected);
}
const idSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP()
    .regex(/^[1-9]\d{0,14}$/, 'is not an id')
    .transform(Number);
const switchSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .stringbool */ .uEf({ error: 'is neither true nor false' });
/** Entries stand on lines of their own, or between `separator`s. A line that starts with `#` is a comment. */
function listSchema(entry, separator = /[,\n]/) {
    return zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP()
        .transform((text) => text
        .replace(/^[ \t]*#.*/gm, '')
        .split(separator)
        .map((item) => item.trim())
        .filter(Boolean))
        .pipe(zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(entry));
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

/***/ 46009:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   bw: () => (/* binding */ parseRunAddress),
/* harmony export */   is: () => (/* binding */ looksLikeAddress),
/* harmony export */   yj: () => (/* binding */ needsRepository)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(87206);
/* harmony import */ var _names_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(81601);
/* harmony import */ var _quantities_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(19088);



const RUN_PATH = /^actions\/runs\/(?<run>\d+)(?:\/attempts\/(?<attempt>\d+))?(?:\/jobs?\/(?<job>\d+))?(?:\/|$)/;
const PULL_REQUEST_PATH = /^pulls?\/(\d+)(?:\/|$)/;
const PULL_REQUEST_SHORTHAND = /^([\w.-]+\/[\w.-]+)?#(\d+)$/;
/** What clings to an address that was copied out of a sentence or a chat. */
const WRAPPING = /^[<("'`]{1,4}|[>)"'`.,;]{1,4}$/g;
/** Whether the text was meant as an address, valid or not, rather than as a file's name. */
function looksLikeAddress(pasted) {
    const text = unwrapped(pasted);
    return /^\d+$|^https?:\/\/|\/(?:actions\/runs|pull)\/\d/.test(text) || PULL_REQUEST_SHORTHAND.test(text);
}
/** Whether the address leaves its repository unsaid. */
function needsRepository(pasted) {
    return /^#?\d+$/.test(unwrapped(pasted));
}
function parseRunAddress(pasted, context) {
    const text = unwrapped(pasted);
    const runId = idOf(text);
    const [, name, digits] = PULL_REQUEST_SHORTHAND.exec(text) ?? [];
    const number = idOf(digits);
    const repository = name === undefined ? context.repository : (0,_names_js__WEBPACK_IMPORTED_MODULE_1__/* .parseRepository */ .SU)(name);
    if (repository && runId)
        return { kind: 'run', reference: { repository, runId } };
    if (repository && number)
        return { kind: 'pull-request', repository, number };
    if (!runId && !number)
        return parseUrl(text, new URL(context.serverUrl));
    const subject = runId ? `run ${runId}` : `pull request ${text}`;
    throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .RefailError */ .oC('input', `Which repository is ${subject} in? Give its URL, or set repository.`);
}
function unwrapped(pasted) {
    return pasted.trim().replace(WRAPPING, '');
}
function parseUrl(text, server) {
    const isServer = (host = '') => [server.host, `www.${server.host}`, `api.${server.host}`].includes(host);
    const url = URL.parse(isServer(text.split('/', 1)[0]?.toLowerCase()) ? `${server.protocol}//${text}` : text);
    if (url && (url.username || url.password)) {
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .RefailError */ .oC('input', "The run's URL holds credentials. Leave them out, and pass the token by itself.");
    }
    if (url?.host && !isServer(url.host)) {
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .RefailError */ .oC('input', `The run is on ${url.host}, but refail is set to use ${server.host}. ` +
            'For another GitHub, set GITHUB_SERVER_URL and GITHUB_API_URL.');
    }
    const address = url && addressIn(url);
    if (address)
        return address;
    throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .RefailError */ .oC('input', `"${text}" is not a run's id, nor the URL of a run, a job or a pull request, ` +
        `such as ${server.origin}/OWNER/REPO/actions/runs/123.`);
}
function addressIn(url) {
    // `repos` is a reserved name, so only the API's addresses start with it.
    const segments = url.pathname
        .replace(/^(?:\/api\/v3)?\/repos(?=\/)/, '')
        .split('/')
        .slice(1);
    const repository = (0,_names_js__WEBPACK_IMPORTED_MODULE_1__/* .parseRepository */ .SU)(segments.slice(0, 2).join('/'));
    if (!repository)
        return undefined;
    const path = segments.slice(2).join('/');
    const { run, attempt, job } = RUN_PATH.exec(path)?.groups ?? {};
    const runId = idOf(run);
    if (runId)
        return { kind: 'run', reference: { repository, runId, attempt: idOf(attempt), jobId: idOf(job) } };
    const number = idOf(PULL_REQUEST_PATH.exec(path)?.[1]);
    return number ? { kind: 'pull-request', repository, number } : undefined;
}
function idOf(text) {
    return _quantities_js__WEBPACK_IMPORTED_MODULE_2__/* .idSchema */ .fY.safeParse(text).data;
}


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

/***/ 62050:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $Q: () => (/* binding */ clip),
/* harmony export */   TM: () => (/* binding */ firstLine),
/* harmony export */   U_: () => (/* binding */ clipLines)
/* harmony export */ });
const ELLIPSIS = '…';
/** At most `maxBytes` of UTF-8, cut between characters. */
function clip(text, maxBytes) {
    if (Buffer.byteLength(text) <= maxBytes)
        return text;
    const { read } = new TextEncoder().encodeInto(text, new Uint8Array(maxBytes - Buffer.byteLength(ELLIPSIS)));
    return text.slice(0, read) + ELLIPSIS;
}
function clipLines(text, maxLines, maxLineBytes) {
    const lines = text.trimEnd().split('\n');
    const shown = lines.length > maxLines ? [...lines.slice(0, maxLines - 1), ELLIPSIS] : lines;
    return shown.map((line) => clip(line, maxLineBytes)).join('\n');
}
function firstLine(text) {
    return text.trim().split('\n', 1).join('');
}


/***/ }),

/***/ 25594:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $e: () => (/* binding */ withSetting),
/* harmony export */   C2: () => (/* binding */ changeOf),
/* harmony export */   K9: () => (/* binding */ causeExplanationOf),
/* harmony export */   MK: () => (/* binding */ rateOf),
/* harmony export */   SL: () => (/* binding */ nextStepsOf),
/* harmony export */   Sm: () => (/* binding */ hasCauseToTell),
/* harmony export */   Vj: () => (/* binding */ hindrancesOf),
/* harmony export */   X1: () => (/* binding */ evidenceOf),
/* harmony export */   Z5: () => (/* binding */ LINE_BYTES),
/* harmony export */   bk: () => (/* binding */ VERDICTS),
/* harmony export */   bq: () => (/* binding */ overviewOf),
/* harmony export */   cg: () => (/* binding */ stepOf),
/* harmony export */   gD: () => (/* binding */ headlineOf),
/* harmony export */   hD: () => (/* binding */ locationOf),
/* harmony export */   hE: () => (/* binding */ CAUSES),
/* harmony export */   im: () => (/* binding */ OUTCOMES),
/* harmony export */   k_: () => (/* binding */ suspectsOf),
/* harmony export */   p0: () => (/* binding */ duration)
/* harmony export */ });
/* harmony import */ var _model_wording_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(81017);
/* harmony import */ var _clip_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(62050);


// What the summary, the title and the terminal all say, so that they say it alike.
const VERDICTS = {
    reproduced: 'Reproduced',
    'failed-again': 'Failed again',
    flaky: 'Flaky',
    'partly-reproduced': 'Partly reproduced',
    'different-failure': 'Failed differently',
    blocked: 'Replay blocked',
    'not-reproduced': 'Not reproduced',
    'not-replayed': 'Not replayed',
};
const CAUSES = {
    'this-change': 'Caused by this change',
    'already-broken': 'Broken before this change',
    'merge-only': 'Fails only when merged',
    drift: 'Caused by drift outside the repository',
    flaky: 'Caused by flakiness',
    infrastructure: 'Caused by the infrastructure',
    unknown: 'Cause not established',
};
const OUTCOMES = {
    passed: 'passed',
    'same-failure': 'same failure',
    'partly-same-failure': 'partly the same failure',
    'other-failure': 'another failure',
    failed: 'failed',
    blocked: 'blocked',
};
const CATEGORIES = {
    test: 'Test failed',
    compile: 'Compile error',
    lint: 'Lint error',
    typecheck: 'Type error',
    dependency: 'Dependency error',
    network: 'Network error',
    timeout: 'Timed out',
    oom: 'Out of memory',
    config: 'Configuration error',
    infra: 'Infrastructure failure',
    other: 'Step failed',
};
const EVIDENCE_LINES = 10;
const LINE_BYTES = 240;
/** What failed, as our words and the name that they are about: `Type error` and `src/cart.ts:7`. */
function headlineOf(job) {
    const [first] = job.failures;
    return {
        kind: CATEGORIES[job.category],
        subject: first?.test ?? (first && locationOf(first)) ?? stepOf(job) ?? job.name,
    };
}
function stepOf({ failedStep }) {
    return [failedStep.name, (0,_clip_js__WEBPACK_IMPORTED_MODULE_0__/* .firstLine */ .TM)(failedStep.header)].find(Boolean);
}
function locationOf({ path, line }) {
    return path === undefined || line === undefined ? path : `${path}:${line}`;
}
/** The few lines that show the failure: its message, or else the end of the excerpt. */
function evidenceOf({ failures, excerpt }) {
    const ending = excerpt.join('\n').trimEnd().split('\n').slice(-EVIDENCE_LINES).join('\n');
    return (0,_clip_js__WEBPACK_IMPORTED_MODULE_0__/* .clipLines */ .U_)([failures[0]?.message, ending].find(Boolean) ?? '', EVIDENCE_LINES, LINE_BYTES);
}
/** False where the verdict has said it all. */
function hasCauseToTell({ cause, verdict }) {
    return !(cause.kind === 'flaky' && verdict === 'flaky' && cause.explanation === undefined);
}
function causeExplanationOf({ cause, platformFault, reason }) {
    const explanation = cause.explanation ?? platformFault?.explanation ?? '';
    return reason.includes(explanation) ? '' : explanation;
}
/** What stood in a replay's way, as sentences. Beside any other verdict, it did not decide the outcome. */
function hindrancesOf(job) {
    if (job.verdict !== 'blocked' && job.verdict !== 'not-replayed')
        return [];
    const told = [job.reason, ...job.nextSteps.map((step) => step.text)].join('\n');
    const hindrances = [
        ...job.blockers.map(({ message, setting }) => ({ message, setting })),
        ...(job.details?.obstacles ?? []).map(({ detail, setting }) => ({ message: detail, setting })),
    ];
    return hindrances
        .filter(({ message, setting = '' }) => !told.includes(message) || !told.includes(setting))
        .map(({ message, setting }) => withSetting(message, setting));
}
function withSetting(message, setting) {
    return setting === undefined ? message : `${message} See the \`${setting}\` setting.`;
}
/** Never empty, as a reader always asks what to do. Only the report's own steps carry something to paste. */
function nextStepsOf(job) {
    if (job.nextSteps.length > 0)
        return job.nextSteps;
    if (job.platformFault !== undefined)
        return [{ text: job.platformFault.advice }];
    const location = job.failures.map(locationOf).find(Boolean);
    return [{ text: location === undefined ? "Read the failing step's log." : `Start at \`${location}\`.` }];
}
function rateOf({ failed, total, low, high }) {
    return `${failed} of ${total} (95% interval ${Math.round(low * 100)}–${Math.round(high * 100)}%)`;
}
function changeOf({ subject, before, after }) {
    if (before === undefined && after === undefined)
        return subject;
    return `${subject}: ${before ?? 'none'} → ${after ?? 'none'}`;
}
/** What may explain the failure: the packages of a proven drift or, while no commit is to blame, what has changed. */
function suspectsOf({ cause, lastGreen }) {
    const unproven = cause.kind === 'drift' || cause.kind === 'unknown' ? lastGreen?.changes : undefined;
    return (cause.packages ?? unproven ?? []).map(changeOf);
}
function duration(seconds) {
    const whole = Math.round(seconds);
    if (seconds < 10)
        return `${seconds.toFixed(1)}s`;
    return whole < 60 ? `${whole}s` : `${Math.floor(whole / 60)}m ${whole % 60}s`;
}
function overviewOf(jobs, ways) {
    return `${(0,_model_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U)(jobs, 'job')} failed in ${(0,_model_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U)(ways, 'way')}`;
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


/***/ })

};

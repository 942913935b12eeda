export const id = 7333;
export const ids = [7333];
export const modules = {

/***/ 48228:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ig: () => (/* binding */ failureSchema),
/* harmony export */   ZJ: () => (/* binding */ allFailures),
/* harmony export */   kA: () => (/* binding */ publicFailure),
/* harmony export */   rm: () => (/* binding */ mayBeTheCode),
/* harmony export */   tC: () => (/* binding */ platformFaultSchema),
/* harmony export */   uR: () => (/* binding */ categorySchema)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(42047);

const categorySchema = zod__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n([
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
const failureSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    tool: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    message: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    test: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional(),
    path: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional().describe('Relative to the repository.'),
    line: zod__WEBPACK_IMPORTED_MODULE_0__/* .int */ .Whr().positive().optional(),
});
function publicFailure({ tool, message, test, path, line }) {
    return {
        tool,
        message,
        ...(test !== undefined && { test }),
        ...(path !== undefined && { path }),
        ...(line !== undefined && { line }),
    };
}
const platformFaultSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    kind: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().describe('Such as `network`, `rate-limit`, `disk-full`, `lost-runner`, `cancelled` or `gate`.'),
    explanation: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    advice: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().describe('The next thing to try.'),
    suspected: zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY()
        .optional()
        .describe("Set when only the step's own output suggests the fault, so that the code may be the cause instead."),
});
/** A suspicion may be wrong, and a step that reached its time limit may have hung. A replay can settle either. */
function mayBeTheCode(fault) {
    return fault === undefined || fault.suspected === true || fault.kind === 'timeout';
}
function allFailures({ failures, unlistedFailures = [] }) {
    return unlistedFailures.length === 0 ? failures : [...failures, ...unlistedFailures];
}


/***/ }),

/***/ 29563:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bj: () => (/* binding */ sha256Of),
/* harmony export */   E: () => (/* binding */ intact),
/* harmony export */   KG: () => (/* binding */ MAX_CODE_LENGTH),
/* harmony export */   L3: () => (/* binding */ SCRIPT_HEAD),
/* harmony export */   Q7: () => (/* binding */ inspectionSchema),
/* harmony export */   bn: () => (/* binding */ withVisibleLineEnds),
/* harmony export */   tH: () => (/* binding */ REVERT)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(42047);
/* harmony import */ var _post_mortem_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(27735);



/** The longest command or patch, in characters. refail never writes a longer one into a report. */
const MAX_CODE_LENGTH = 128 * 1024;
const CARRIAGE_RETURN = '␍';
const verifiedSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    code: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()
        .max(MAX_CODE_LENGTH)
        .brand()
        .describe('In a patch, `␍` at the end of a line stands for a carriage return.'),
    sha256: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()
        .describe('The SHA-256 of `code` as it ran. If it does not match, `code` was redacted later and must not be used.'),
    replay: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ commit: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), outcome: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(['failed', 'passed']), seconds: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig().nonnegative() })
        .describe('The result of running the code in a fresh container without credentials.'),
});
const smallestSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    scope: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(['test', 'file', 'suite', 'step']).describe('What the command runs.'),
    test: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
    passesAlone: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY().describe('The test passed by itself, so its failure depends on other tests.'),
    command: verifiedSchema,
});
const runtimeValuesSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    error: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    expression: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    finding: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional().describe('The broken assumption, where the values show it.'),
    frames: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(_post_mortem_js__WEBPACK_IMPORTED_MODULE_1__/* .frameSchema */ .P)
        .describe("The project's own frames, innermost first. Lines are those of the tested commit."),
    values: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ expression: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), value: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP() })),
});
/** The `by` of a fix that only undoes the guilty lines. */
const REVERT = 'revert';
const fixSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    by: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().describe('`fix-command`, `revert`, or the names of the default fixers that ran.'),
    outcome: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(['verified', 'failed', 'withheld', 'inconclusive']),
    reason: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional().describe('Why the patch was withheld, or why the pass with it proves nothing.'),
    stepsNotRun: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()).optional().describe("The job's later steps, which were not run with the patch."),
    patch: verifiedSchema.optional(),
});
const linesSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP());
const instructionsSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    script: verifiedSchema.optional().describe('`reproduce.sh`, if it reproduced the failure.'),
    actions: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()).describe('Actions that ran before the script. The script does not repeat their work.'),
    commands: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ step: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), script: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), folder: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), exitCode: zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr().optional() }))
        .describe('A record of what the replay ran.'),
    logs: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ purpose: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), commit: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), lines: linesSchema })),
    recording: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ title: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), lines: linesSchema, seconds: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig().nonnegative()) })
        .optional()
        .describe("The end of the failing step's output, and when each line was printed."),
});
const inspectionSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    smallest: smallestSchema.optional(),
    values: runtimeValuesSchema.optional(),
    fix: fixSchema.optional(),
    instructions: instructionsSchema.optional(),
    notes: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()).describe('What could not be inspected, and why.'),
});
function sha256Of(code) {
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(code).digest('hex');
}
/** Returns the code if it is unchanged since it was verified. A secret that was found later may have been redacted. */
function intact(verified) {
    if (!verified)
        return undefined;
    const { code, sha256 } = verified;
    const decoded = code.replaceAll(`${CARRIAGE_RETURN}\n`, '\r\n');
    return [code, decoded].find((candidate) => sha256Of(candidate) === sha256);
}
/** The sanitizer removes carriage returns, so a report holds a symbol for each one that ends a line of a patch. */
function withVisibleLineEnds(patch) {
    return patch.replaceAll('\r\n', `${CARRIAGE_RETURN}\n`);
}
/** The first lines of `reproduce.sh`. A script that does not start with them is not stored. */
const SCRIPT_HEAD = `#!/usr/bin/env bash
# WARNING: this runs the repository's code, with all your permissions. If you do not trust
# the commit, read this script first, and run it in a container or a virtual machine.
`;


/***/ }),

/***/ 81601:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $K: () => (/* binding */ ownerSchema),
/* harmony export */   DF: () => (/* binding */ refSchema),
/* harmony export */   Fi: () => (/* binding */ imageSchema),
/* harmony export */   Fu: () => (/* binding */ shortSha),
/* harmony export */   N3: () => (/* binding */ assertValidRepository),
/* harmony export */   SU: () => (/* binding */ parseRepository),
/* harmony export */   Wm: () => (/* binding */ jobNameSchema),
/* harmony export */   X7: () => (/* binding */ variableNameSchema),
/* harmony export */   Ye: () => (/* binding */ shaSchema),
/* harmony export */   d4: () => (/* binding */ repositoryNameSchema),
/* harmony export */   fq: () => (/* binding */ fullName),
/* harmony export */   ve: () => (/* binding */ isSameRepository)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(42047);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(87206);


/** The names of Enterprise Managed Users contain an underscore. */
const ownerSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().regex(/^[A-Za-z0-9][\w-]{0,99}$/, 'is not a GitHub account name');
const repositoryNameSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().regex(/^(?!\.\.?$)[\w.-]{1,100}$/, 'is not a repository name');
const shaSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().regex(/^(?:[0-9a-f]{40}|[0-9a-f]{64})$/, 'is not a full commit SHA');
/**
 * Allows what `git check-ref-format` does, except a leading `-` or `+`, which git would read as an option or as force.
 */
const refSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()
    .min(1)
    .max(1024)
    .refine((ref) => !/[\p{Cc} ~^:?*[\\]|\.\.|@\{|\/\/|^[-+/]|[/.]$|(?:^|\/)\.|\.lock(?:\/|$)|^@$/u.test(ref), 'is not a valid git ref');
/** Job names may contain spaces, slashes and emoji. */
const jobNameSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().regex(/^[^\0]{1,1024}$/u, 'is not a job name');
/** The runner allows more than a shell does, such as the hyphens in `INPUT_NODE-VERSION`. */
const variableNameSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().regex(/^[^=\p{Cc}]{1,512}$/u, 'is not an environment variable name');
const REGISTRY = /[a-z0-9][a-z0-9.-]*(?::\d{1,5})?\//.source;
const IMAGE_PATH = /[a-z0-9][a-z0-9._-]*(?:\/[a-z0-9][a-z0-9._-]*)*/.source;
const imageSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()
    .max(512)
    .regex(new RegExp(`^(?:${REGISTRY})?${IMAGE_PATH}(?::\\w[\\w.-]{0,127})?(?:@sha256:[0-9a-f]{64})?$`), 'is not an image name');
function parseRepository(fullName) {
    const [owner, name, ...rest] = fullName.split('/');
    const parsed = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ owner: ownerSchema, name: repositoryNameSchema }).safeParse({ owner, name });
    return rest.length === 0 ? parsed.data : undefined;
}
/** Throws an `input` error unless the repository's names are safe to put in a URL or a path. */
function assertValidRepository(repository) {
    if (parseRepository(fullName(repository)))
        return;
    throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .RefailError */ .oC('input', `"${fullName(repository)}" is not a repository. It should look like owner/name.`);
}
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

/***/ 67978:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   HB: () => (/* binding */ failingStep),
/* harmony export */   J8: () => (/* binding */ stepsToFailure),
/* harmony export */   O0: () => (/* binding */ checkoutSteps),
/* harmony export */   VI: () => (/* binding */ isCheckout),
/* harmony export */   dQ: () => (/* binding */ riskSchema),
/* harmony export */   th: () => (/* binding */ failedSteps),
/* harmony export */   wI: () => (/* binding */ blockerSchema)
/* harmony export */ });
/* unused harmony export BLOCKER_CODES */
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(42047);

/** Every code that refail gives a blocker. docs/when-blocked.md explains each. */
const BLOCKER_CODES = (/* unused pure expression or super */ null && ([
    'ambiguous-job',
    'ambiguous-step',
    'bad-expression',
    'docker-daemon',
    'invalid-image',
    'invalid-workflow',
    'job-not-found',
    'max-replays',
    'needs-github',
    'no-engine',
    'no-failed-step',
    'no-workflow-file',
    'nothing-to-run',
    'other-os',
    'out-of-time',
    'replay-lost',
    'root',
    'runner-step',
    'setup-failed',
    'step-not-found',
    'too-many-failures',
    'unknown-value',
    'unsupported-step',
    'virtual-machine',
    'workflow-unreadable',
]));
/** In a report the code is any string, so that a report from a later version can still be read. */
const blockerSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    code: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().describe('A stable identifier, such as `other-os` or `docker-daemon`.'),
    message: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    path: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional(),
    line: zod__WEBPACK_IMPORTED_MODULE_0__/* .int */ .Whr().positive().optional(),
    setting: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional().describe('The setting that removes the blocker, if there is one.'),
});
const riskSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    kind: zod__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n(['elevation', 'destructive', 'download-to-shell', 'obfuscation', 'deployment']),
    message: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    code: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().describe('The risky line of the script, with expressions substituted.'),
    path: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    line: zod__WEBPACK_IMPORTED_MODULE_0__/* .int */ .Whr().positive(),
    needsConfirmation: zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY(),
});
function failedSteps({ steps }) {
    return steps.filter(({ failed }) => failed);
}
/** The first failed step. */
function failingStep({ steps }) {
    return steps.find(({ failed }) => failed);
}
/** The steps up to and including the last failed one. The list is empty if no step has failed. */
function stepsToFailure({ steps }) {
    return steps.slice(0, steps.findLastIndex(({ failed }) => failed) + 1);
}
function isCheckout({ treatment }) {
    return treatment.kind === 'stand-in' && treatment.standIn === 'checkout';
}
function checkoutSteps({ steps }) {
    return steps.filter(isCheckout);
}


/***/ }),

/***/ 27735:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ postMortemSchema),
/* harmony export */   P: () => (/* binding */ frameSchema)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(42047);

const frameSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ path: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(), line: zod__WEBPACK_IMPORTED_MODULE_0__/* .int */ .Whr().positive(), name: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP() });
const stackSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    title: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().describe('A thread, a goroutine, a task, or a handle that keeps Node.js running.'),
    frames: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(frameSchema).describe("The project's own frames, innermost first, with the tested commit's lines."),
});
const processSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    command: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    depth: zod__WEBPACK_IMPORTED_MODULE_0__/* .int */ .Whr().nonnegative().describe('How many of the listed processes are its ancestors.'),
    state: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().describe('`busy`, `waiting`, `largest`, or the signal that killed it.'),
    stacks: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(stackSchema),
});
const memorySchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    peakBytes: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig().nonnegative().describe("The most that the step's processes held together."),
    passing: zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ commit: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(), peakBytes: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig().nonnegative() })
        .optional()
        .describe('The same for a replay of an earlier commit, in which the step passed.'),
});
const postMortemSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    kind: zod__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n(['hang', 'slow', 'crash', 'memory']),
    processes: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(processSchema),
    memory: memorySchema.optional(),
});


/***/ }),

/***/ 55235:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ verdictSchema),
/* harmony export */   Q: () => (/* binding */ reportSchema)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(42047);
/* harmony import */ var _diagnosis_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48228);
/* harmony import */ var _inspection_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(29563);
/* harmony import */ var _plan_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(67978);
/* harmony import */ var _post_mortem_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(27735);
/* harmony import */ var _sandbox_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(93318);






/** In order of precedence: with several jobs, the outputs and the exit code follow the first that occurs. */
const verdictSchema = zod__WEBPACK_IMPORTED_MODULE_5__/* ["enum"] */ .k5n([
    'reproduced',
    'failed-again',
    'flaky',
    'partly-reproduced',
    'different-failure',
    'blocked',
    'not-reproduced',
    'not-replayed',
]);
const changeSchema = zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
    subject: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
    before: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().optional(),
    after: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().optional(),
});
const guiltyHunkSchema = zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
    path: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
    line: zod__WEBPACK_IMPORTED_MODULE_5__/* .int */ .Whr()
        .positive()
        .describe('The first line of the hunk on the head commit. For a deletion, the line after it.'),
    endLine: zod__WEBPACK_IMPORTED_MODULE_5__/* .int */ .Whr().positive(),
    diff: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().optional().describe('The hunk as a unified diff. Absent for a binary file or a very large hunk.'),
});
const causeSchema = zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
    kind: zod__WEBPACK_IMPORTED_MODULE_5__/* ["enum"] */ .k5n(['this-change', 'already-broken', 'merge-only', 'drift', 'flaky', 'infrastructure', 'unknown']),
    explanation: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().optional().describe('One sentence on what was shown.'),
    commit: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().optional().describe('The commit that brought the failure, when one is proven.'),
    subject: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().optional(),
    files: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP()).optional().describe('What that commit touched.'),
    range: zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ good: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(), bad: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP() })
        .optional()
        .describe('When no single commit is proven: the failure came after `good`, and with `bad` or before it.'),
    hunks: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(guiltyHunkSchema)
        .optional()
        .describe('The guilty lines: the failure passes when these hunks alone are reverted.'),
    packages: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(changeSchema)
        .optional()
        .describe('The packages that differ, for proven drift or for guilty lines in a lock file.'),
    doubt: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().optional().describe('What is not confirmed, such as a result that could be chance.'),
});
const reportedFailureSchema = _diagnosis_js__WEBPACK_IMPORTED_MODULE_0__/* .failureSchema */ .Ig.extend({
    step: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().optional().describe('The step that it is in, when several steps of the job failed.'),
    completedFrom: zod__WEBPACK_IMPORTED_MODULE_5__/* ["enum"] */ .k5n(['replay', 'artifact', 'annotation', 'manifest'])
        .optional()
        .describe("Where the test, place or message comes from, when the job's log does not show it."),
    cause: causeSchema.optional().describe("This failure's own cause. Absent when only the log was read."),
    seenElsewhere: zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ runs: zod__WEBPACK_IMPORTED_MODULE_5__/* .int */ .Whr().positive(), of: zod__WEBPACK_IMPORTED_MODULE_5__/* .int */ .Whr().positive() })
        .optional()
        .describe("In how many of the job's other recent failed runs the same failure was found, and how many were read."),
});
const replaySchema = zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
    purpose: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().describe('Why it ran, such as `reproduce`, `repeat`, `base` or `bisect`.'),
    commit: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
    scope: zod__WEBPACK_IMPORTED_MODULE_5__/* ["enum"] */ .k5n(['job', 'step', 'test'])
        .optional()
        .describe('What ran: the job from its start, the failing step from a checkpoint, or only the failing test.'),
    variation: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().optional().describe('What was changed for this replay, such as `TZ=Asia/Tokyo`.'),
    outcome: zod__WEBPACK_IMPORTED_MODULE_5__/* ["enum"] */ .k5n(['passed', 'same-failure', 'partly-same-failure', 'other-failure', 'failed', 'blocked']),
    seconds: zod__WEBPACK_IMPORTED_MODULE_5__/* .number */ .aig().nonnegative(),
});
const nextStepSchema = zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
    text: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
    paste: zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ language: zod__WEBPACK_IMPORTED_MODULE_5__/* ["enum"] */ .k5n(['yaml', 'sh']), code: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP() }).optional(),
});
const differenceSchema = zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
    subject: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
    original: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().optional(),
    replay: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().optional(),
});
const failureRateSchema = zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
    failed: zod__WEBPACK_IMPORTED_MODULE_5__/* .int */ .Whr().nonnegative(),
    total: zod__WEBPACK_IMPORTED_MODULE_5__/* .int */ .Whr().positive(),
    low: zod__WEBPACK_IMPORTED_MODULE_5__/* .number */ .aig().describe("The lower end of the failure rate's 95% Wilson interval, from 0 to 1."),
    high: zod__WEBPACK_IMPORTED_MODULE_5__/* .number */ .aig(),
});
const repeatsSchema = failureRateSchema.extend({ tests: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(failureRateSchema.extend({ test: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP() })) });
const lastGreenSchema = zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
    url: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
    commit: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
    changes: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(changeSchema).describe('What differs between that run and the failed one, most telling first.'),
    changesLeftOut: zod__WEBPACK_IMPORTED_MODULE_5__/* .int */ .Whr().nonnegative(),
});
const replayDetailsSchema = zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
    otherFailure: zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ step: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(), excerpt: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP()), failures: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(_diagnosis_js__WEBPACK_IMPORTED_MODULE_0__/* .failureSchema */ .Ig) })
        .optional()
        .describe('How the replay failed, when that is not how the job failed.'),
    extraFailures: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(_diagnosis_js__WEBPACK_IMPORTED_MODULE_0__/* .failureSchema */ .Ig)
        .optional()
        .describe("Failures that the replay had beside the job's own, and that the job did not have."),
    environment: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(differenceSchema).describe('The failed job beside the replay. Equal values are listed too.'),
    skippedSteps: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ name: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(), reason: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP() })),
    emptySecrets: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP()),
    deniedHosts: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP()),
    obstacles: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(_sandbox_js__WEBPACK_IMPORTED_MODULE_4__/* .obstacleSchema */ .z),
    notes: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP()),
    receipt: _sandbox_js__WEBPACK_IMPORTED_MODULE_4__/* .receiptSchema */ .K,
});
const jobReportSchema = zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
    name: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
    id: zod__WEBPACK_IMPORTED_MODULE_5__/* .int */ .Whr().optional(),
    url: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().optional(),
    commit: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().optional().describe('The commit that was tested: for a pull request, the test merge.'),
    failedStep: zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
        name: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().optional(),
        header: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().describe('The text after "Run " in the header of the step in the log.'),
        exitCode: zod__WEBPACK_IMPORTED_MODULE_5__/* .int */ .Whr().optional(),
    }),
    category: _diagnosis_js__WEBPACK_IMPORTED_MODULE_0__/* .categorySchema */ .uR,
    excerpt: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP()).max(30),
    failures: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(reportedFailureSchema)
        .describe('Those that are new with this change come first. Lines are those of the head commit.'),
    failureCount: zod__WEBPACK_IMPORTED_MODULE_5__/* .int */ .Whr().positive().optional().describe('How many failures there are, when `failures` lists only some.'),
    signature: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().describe('Equal for jobs that failed in the same way.'),
    tolerated: zod__WEBPACK_IMPORTED_MODULE_5__/* .boolean */ .zMY()
        .optional()
        .describe('Set when the job has `continue-on-error`, so that it did not fail the run.'),
    platformFault: _diagnosis_js__WEBPACK_IMPORTED_MODULE_0__/* .platformFaultSchema */ .tC.optional(),
    verdict: verdictSchema,
    reason: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
    replayedAs: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().optional().describe('The job with the same failure whose replay stands for this one.'),
    cause: causeSchema,
    nextSteps: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(nextStepSchema),
    replays: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(replaySchema),
    repeats: repeatsSchema
        .optional()
        .describe('How often the tested commit failed, when it was replayed more than once.'),
    lastGreen: lastGreenSchema.optional().describe('The last run in which this job passed.'),
    blockers: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(_plan_js__WEBPACK_IMPORTED_MODULE_2__/* .blockerSchema */ .wI),
    risks: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(_plan_js__WEBPACK_IMPORTED_MODULE_2__/* .riskSchema */ .dQ),
    details: replayDetailsSchema.optional().describe('Present when a replay ran.'),
    postMortem: _post_mortem_js__WEBPACK_IMPORTED_MODULE_3__/* .postMortemSchema */ .G
        .optional()
        .describe('What the replay saw inside a step that hung, crashed or ran out of memory.'),
    inspection: _inspection_js__WEBPACK_IMPORTED_MODULE_1__/* .inspectionSchema */ .Q7.optional().describe('What further replays showed about a failure that came back.'),
});
const reportSchema = zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
    schemaVersion: zod__WEBPACK_IMPORTED_MODULE_5__/* .literal */ .euz(1),
    run: zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
        repository: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
        id: zod__WEBPACK_IMPORTED_MODULE_5__/* .int */ .Whr(),
        attempt: zod__WEBPACK_IMPORTED_MODULE_5__/* .int */ .Whr(),
        url: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
        workflow: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
        event: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
        headSha: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
        headBranch: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().optional(),
        pullRequest: zod__WEBPACK_IMPORTED_MODULE_5__/* .int */ .Whr().optional(),
    })
        .optional()
        .describe('Absent when a log file was read on its own.'),
    status: zod__WEBPACK_IMPORTED_MODULE_5__/* ["enum"] */ .k5n(['in-progress', 'interrupted'])
        .optional()
        .describe('Absent once the investigation has ended by itself. Otherwise the report holds what was known so far.'),
    jobs: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(jobReportSchema),
    warnings: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP()),
});


/***/ }),

/***/ 93318:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ receiptSchema),
/* harmony export */   z: () => (/* binding */ obstacleSchema)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(42047);

const obstacleSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    kind: zod__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n([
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
    detail: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().describe('One sentence on what happened.'),
    setting: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional().describe('The setting that removes the obstacle, if there is one.'),
});
const receiptSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ check: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(), observed: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP() }));


/***/ }),

/***/ 25594:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $e: () => (/* binding */ withSetting),
/* harmony export */   C2: () => (/* binding */ changeOf),
/* harmony export */   FL: () => (/* binding */ platformFaultOf),
/* harmony export */   FO: () => (/* binding */ exitCodeOf),
/* harmony export */   MK: () => (/* binding */ rateOf),
/* harmony export */   Z5: () => (/* binding */ LINE_BYTES),
/* harmony export */   bk: () => (/* binding */ VERDICTS),
/* harmony export */   bq: () => (/* binding */ overviewOf),
/* harmony export */   cg: () => (/* binding */ stepOf),
/* harmony export */   gD: () => (/* binding */ headlineOf),
/* harmony export */   hD: () => (/* binding */ locationOf),
/* harmony export */   hE: () => (/* binding */ CAUSES),
/* harmony export */   p0: () => (/* binding */ duration),
/* harmony export */   wx: () => (/* binding */ extraFailuresLabel)
/* harmony export */ });
/* harmony import */ var _model_diagnosis_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48228);
/* harmony import */ var _text_clip_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(29893);
/* harmony import */ var _text_count_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(50896);



// The wording that the summary, the check's title and the terminal share.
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
const POST_MORTEMS = {
    hang: 'Hang',
    slow: 'Too slow',
    crash: 'Crash',
    memory: 'Out of memory',
};
const LINE_BYTES = 240;
/** A failure's headline, as a kind and a subject: for example `Type error` and `src/cart.ts:7`. */
function headlineOf(job) {
    const [first] = job.failures;
    const seen = first?.completedFrom === 'replay' ? job.postMortem?.kind : undefined;
    const isOnlySuspected = job.platformFault?.suspected && job.cause.kind !== 'infrastructure';
    return {
        kind: seen ? POST_MORTEMS[seen] : CATEGORIES[isOnlySuspected && job.category === 'infra' ? 'other' : job.category],
        subject: first?.test ?? (first && locationOf(first)) ?? stepOf(job) ?? job.name,
    };
}
/** The step of the first failure. */
function stepOf({ failures, failedStep }) {
    return [failures[0]?.step, failedStep.name, (0,_text_clip_js__WEBPACK_IMPORTED_MODULE_1__/* .firstLine */ .TM)(failedStep.header)].find(Boolean);
}
/** The exit code of that step. A report holds only one, though several steps may have failed. */
function exitCodeOf(job) {
    const { name, header, exitCode } = job.failedStep;
    return [name, (0,_text_clip_js__WEBPACK_IMPORTED_MODULE_1__/* .firstLine */ .TM)(header), undefined].includes(stepOf(job)) ? exitCode : undefined;
}
function locationOf({ path, line, endLine }) {
    if (path === undefined || line === undefined)
        return path;
    return endLine !== undefined && endLine > line ? `${path}:${line}-${endLine}` : `${path}:${line}`;
}
/** The platform's fault, unless the code could have been the reason and a replay has since shown otherwise. */
function platformFaultOf({ platformFault, verdict, cause, }) {
    const isUntested = cause.kind === 'unknown' && ['not-replayed', 'blocked', 'not-reproduced'].includes(verdict);
    return !(0,_model_diagnosis_js__WEBPACK_IMPORTED_MODULE_0__/* .mayBeTheCode */ .rm)(platformFault) || cause.kind === 'infrastructure' || isUntested ? platformFault : undefined;
}
function extraFailuresLabel({ length }) {
    return `The replay also had ${length === 1 ? 'a failure' : `${length} failures`} that the job did not have:`;
}
function withSetting(message, setting) {
    return setting === undefined ? message : `${message} See the \`${setting}\` setting.`;
}
function rateOf({ failed, total, low, high }) {
    return `${failed} of ${total} (95% interval ${Math.round(low * 100)}–${Math.round(high * 100)}%)`;
}
function changeOf({ subject, before, after }) {
    if (before === undefined && after === undefined)
        return subject;
    return `${subject}: ${before ?? 'none'} → ${after ?? 'none'}`;
}
function duration(seconds) {
    const whole = Math.round(seconds);
    if (seconds < 10)
        return `${seconds.toFixed(1)}s`;
    return whole < 60 ? `${whole}s` : `${Math.floor(whole / 60)}m ${whole % 60}s`;
}
function overviewOf(jobs, ways) {
    return `${(0,_text_count_js__WEBPACK_IMPORTED_MODULE_2__/* .count */ .U)(jobs, 'job')} failed in ${(0,_text_count_js__WEBPACK_IMPORTED_MODULE_2__/* .count */ .U)(ways, 'way')}`;
}


/***/ }),

/***/ 14973:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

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

/***/ 1080:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D6: () => (/* binding */ MIB),
/* harmony export */   j9: () => (/* binding */ GIB),
/* harmony export */   z3: () => (/* binding */ formatBytes)
/* harmony export */ });
const MIB = 2 ** 20;
const GIB = 2 ** 30;
function formatBytes(bytes) {
    const [unit, size] = bytes >= GIB ? ['GiB', GIB] : bytes >= MIB ? ['MiB', MIB] : ['KiB', 1024];
    return `${Number((bytes / size).toFixed(1))} ${unit}`;
}


/***/ }),

/***/ 29893:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $Q: () => (/* binding */ clip),
/* harmony export */   TM: () => (/* binding */ firstLine),
/* harmony export */   U_: () => (/* binding */ clipLines),
/* harmony export */   kU: () => (/* binding */ truncateMiddle),
/* harmony export */   xv: () => (/* binding */ truncate)
/* harmony export */ });
const ELLIPSIS = '…';
/** Cuts text to at most `maxBytes` of UTF-8, between characters, and ends cut text with an ellipsis. */
function clip(text, maxBytes) {
    if (Buffer.byteLength(text) <= maxBytes)
        return text;
    const { read } = new TextEncoder().encodeInto(text, new Uint8Array(maxBytes - Buffer.byteLength(ELLIPSIS)));
    return text.slice(0, read) + ELLIPSIS;
}
/** The first `maxLength` characters, with an ellipsis if there were more. */
function truncate(text, maxLength) {
    return text.length > maxLength ? text.slice(0, maxLength) + ELLIPSIS : text;
}
function clipLines(text, maxLines, maxLineBytes) {
    const lines = text.trimEnd().split('\n');
    const shown = lines.length > maxLines ? [...lines.slice(0, maxLines - 1), ELLIPSIS] : lines;
    return shown.map((line) => clip(line, maxLineBytes)).join('\n');
}
function firstLine(text) {
    return text.trim().split('\n', 1).join('');
}
/** Shortens text by dropping its middle, because the reason for an error often follows a long command or URL. */
function truncateMiddle(text, maxLength) {
    if (text.length <= maxLength)
        return text;
    const endLength = Math.floor(maxLength / 3);
    return `${text.slice(0, maxLength - endLength - 3)} … ${text.slice(-endLength)}`.replace(/\p{Surrogate}/gu, '');
}


/***/ }),

/***/ 50896:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U: () => (/* binding */ count)
/* harmony export */ });
/** Formats an amount with its noun: `1 job`, `2 jobs`. */
function count(amount, noun) {
    return `${amount} ${noun}${amount === 1 ? '' : 's'}`;
}


/***/ }),

/***/ 58559:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   fX: () => (/* binding */ containedPath),
/* harmony export */   gt: () => (/* binding */ safeJoin),
/* harmony export */   ue: () => (/* binding */ isLockFile)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);

const LOCK_FILE = /(?:^|\/)(?:[^/]+\.lock(?:b|file)?|[^/]+[.-]lock\.(?:json|ya?ml)|npm-shrinkwrap\.json|go(?:\.work)?\.sum|gems\.locked|Package\.resolved|pylock\.toml)$/;
/** Joins an untrusted path to a folder. Returns undefined when the result would be outside the folder. */
function safeJoin(folder, untrusted) {
    const relative = containedPath(untrusted);
    return relative === undefined ? undefined : node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(folder, relative);
}
/** Normalises an untrusted relative path. Returns undefined if it is absolute or leaves its folder through `..`. */
function containedPath(untrusted) {
    // Backslashes and drive letters are separators and roots on a Windows host.
    if (/[\0\\]|^\/|^[A-Za-z]:/.test(untrusted))
        return undefined;
    const path = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.normalize(untrusted).replace(/\/$/, '');
    return path === '..' || path.startsWith('../') ? undefined : path;
}
function isLockFile(path) {
    return LOCK_FILE.test(path);
}


/***/ })

};

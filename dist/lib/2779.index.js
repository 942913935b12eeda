export const id = 2779;
export const ids = [2779];
export const modules = {

/***/ 32779:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   uploadArtifact: () => (/* binding */ uploadArtifact)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _actions_artifact__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(83021);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(87206);
/* harmony import */ var _retry_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(48129);





/**
 * Uploads the regular files in `folder` to the current run, in place of any artifact of that name.
 *
 * @actions/artifact reads `process.env` and prints its progress past the sanitizer. Of what it is given it prints only
 * the name, which is therefore kept plain. It hides its signed link with `add-mask`, so commands must not be stopped.
 */
async function uploadArtifact(name, folder, options = {}) {
    if (!/^[\w.-]{1,200}$/.test(name)) {
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .RefailError */ .oC('input', `"${name}" is not an artifact name. Use letters, digits, ".", "_" and "-".`);
    }
    requireArtifactService(process.env);
    const client = new _actions_artifact__WEBPACK_IMPORTED_MODULE_2__/* .DefaultArtifactClient */ .t9();
    try {
        await (0,_retry_js__WEBPACK_IMPORTED_MODULE_4__/* .interruptible */ .In)(options.signal, async () => {
            const files = await regularFiles(folder);
            if (files.length === 0)
                throw new Error('there are no files to upload');
            await client.deleteArtifact(name).catch((error) => {
                if (!(error instanceof _actions_artifact__WEBPACK_IMPORTED_MODULE_2__/* .ArtifactNotFoundError */ .CL))
                    throw error;
            });
            await client.uploadArtifact(name, files, folder, { retentionDays: options.retentionDays });
        });
    }
    catch (error) {
        if ((0,_model_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .isRefailError */ .qr)(error))
            throw error;
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .RefailError */ .oC('setup', `Could not upload the artifact "${name}": ${(0,_model_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .bD)(error)}`);
    }
}
/** @actions/artifact makes the same checks, but prints a misleading warning that calls the failure temporary. */
function requireArtifactService(env) {
    if (!env.ACTIONS_RUNTIME_TOKEN || !env.ACTIONS_RESULTS_URL) {
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .RefailError */ .oC('setup', 'No artifact was uploaded: only an action in a running job can upload one.');
    }
    const server = env.GITHUB_SERVER_URL;
    if (server && !/^github\.com$|\.(?:ghe\.com|localhost)$/.test(new URL(server).hostname)) {
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .RefailError */ .oC('setup', 'No artifact was uploaded: @actions/artifact does not work on Enterprise Server.');
    }
}
/** Leaves out symbolic links, because @actions/artifact would upload the files that they point at. */
async function regularFiles(folder) {
    const entries = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readdir)(folder, { withFileTypes: true });
    const found = entries.map(async (entry) => {
        const path = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, entry.name);
        if (entry.isDirectory())
            return regularFiles(path);
        return entry.isFile() ? [path] : [];
    });
    return (await Promise.all(found)).flat();
}


/***/ }),

/***/ 36419:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Mf: () => (/* binding */ failedWith),
/* harmony export */   NJ: () => (/* binding */ unless),
/* harmony export */   es: () => (/* binding */ rootCause),
/* harmony export */   y_: () => (/* binding */ GitHubError)
/* harmony export */ });
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(87206);

const KINDS = {
    'not-found': 'input',
    gone: 'input',
    'bad-token': 'authentication',
    forbidden: 'authentication',
    'rate-limit': 'setup',
    /** GitHub understood the request and turned it down. */
    rejected: 'setup',
    /** No usable answer came, so a write may or may not have happened. */
    'no-answer': 'setup',
    /** The answer is malformed, too large, or points somewhere that refail does not go. */
    'bad-reply': 'setup',
};
class GitHubError extends _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .RefailError */ .oC {
    reason;
    constructor(reason, message) {
        super(KINDS[reason], message);
        this.reason = reason;
    }
}
function failedWith(error, ...reasons) {
    return error instanceof GitHubError && reasons.includes(error.reason);
}
/** Resolves to undefined when the request fails for one of these reasons. */
async function unless(reasons, request) {
    try {
        return await request;
    }
    catch (error) {
        if (failedWith(error, ...reasons))
            return undefined;
        throw error;
    }
}
/** An error's innermost cause is the most specific: fetch wraps "connect ECONNREFUSED" in "fetch failed". */
function rootCause(error) {
    const cause = typeof error === 'object' && error !== null && 'cause' in error ? error.cause : undefined;
    return cause === undefined || (0,_model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .isRefailError */ .qr)(error) ? error : rootCause(cause);
}


/***/ }),

/***/ 48129:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   In: () => (/* binding */ interruptible),
/* harmony export */   R$: () => (/* binding */ retrying),
/* harmony export */   Wz: () => (/* binding */ RETRY_UNANSWERED)
/* harmony export */ });
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78474);
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_events__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(58500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(87206);
/* harmony import */ var _github_error_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(36419);




/** Rejects as soon as `signal` aborts, even if `work` ignores the signal. */
async function interruptible(signal, work) {
    const interruption = new _model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .RefailError */ .oC('interrupted', 'Interrupted while waiting for GitHub.');
    if (signal?.aborted)
        throw interruption;
    let listener;
    try {
        return await new Promise((resolve, reject) => {
            listener = signal && (0,node_events__WEBPACK_IMPORTED_MODULE_0__.addAbortListener)(signal, () => reject(interruption));
            work().then(resolve, reject);
        });
    }
    finally {
        listener?.[Symbol.dispose]();
    }
}
const RETRY_UNANSWERED = { on: 'no-answer', retries: 3 };
/** Retries with exponential backoff. Octokit's plugin retries single requests, and this retries a sequence. */
async function retrying(settings, policy, work) {
    const { signal, waitUnitMs, logger } = settings;
    for (let retry = 0;; retry++) {
        try {
            return await interruptible(signal, work);
        }
        catch (error) {
            if (retry === policy.retries || !(0,_github_error_js__WEBPACK_IMPORTED_MODULE_3__/* .failedWith */ .Mf)(error, policy.on))
                throw error;
            const waitMs = 2 ** retry * waitUnitMs;
            logger.debug(`Retry ${retry + 1} of ${policy.retries} follows in ${waitMs} ms. ${error.message}`);
            await interruptible(signal, () => (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_1__.setTimeout)(waitMs, undefined, { signal }));
        }
    }
}


/***/ })

};

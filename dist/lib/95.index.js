export const id = 95;
export const ids = [95];
export const modules = {

/***/ 32192:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   SH: () => (/* binding */ lastResultHere),
/* harmony export */   Zw: () => (/* binding */ jobOf),
/* harmony export */   fs: () => (/* binding */ rememberResult)
/* harmony export */ });
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(87206);
/* harmony import */ var _model_names_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(81601);
/* harmony import */ var _report_json_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(32794);
/* harmony import */ var _store_last_results_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(81058);
/* harmony import */ var _find_run_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(27381);





/** Keeps a replay's report for `status`, and its run for the commands that carry on from there. */
async function rememberResult(report, run, context, env) {
    const { folder, github, sanitizer, audience, now } = context;
    const url = `${github.serverUrl}/${(0,_model_names_js__WEBPACK_IMPORTED_MODULE_1__/* .fullName */ .fq)(run.repository)}/actions/runs/${run.id}/attempts/${run.attempt}`;
    const result = { finishedAt: new Date(now()).toISOString(), address: folder ?? url, report };
    const saving = new _store_last_results_js__WEBPACK_IMPORTED_MODULE_3__/* .LastResults */ .L(env).save(run.repository, (0,_report_json_js__WEBPACK_IMPORTED_MODULE_2__/* .renderJson */ .h)(sanitizer.data(result)));
    await (0,_model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .optional */ .lq)(saving, ({ message }) => audience.warn(message));
}
/** The last result for this clone's repositories. Where no repository is at hand, the last of all. */
async function lastResultHere(invocation) {
    const repositories = (0,_find_run_js__WEBPACK_IMPORTED_MODULE_4__/* .repositoriesAtHand */ .V)(await (0,_find_run_js__WEBPACK_IMPORTED_MODULE_4__/* .cloneOf */ .JP)(invocation), invocation);
    return new _store_last_results_js__WEBPACK_IMPORTED_MODULE_3__/* .LastResults */ .L(invocation.env).newest(repositories);
}
/** The id of the job that a result is about, if it is about one failure only. */
function jobOf({ report: { jobs } }) {
    const [lead, ...others] = jobs;
    const isAlike = ({ signature }) => signature !== '' && signature === lead?.signature;
    return others.every(isAlike) ? lead?.id?.toString() : undefined;
}


/***/ }),

/***/ 80095:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   withRun: () => (/* binding */ withRun)
/* harmony export */ });
/* harmony import */ var _wiring_context_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(19309);
/* harmony import */ var _audience_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(28534);
/* harmony import */ var _find_run_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(27381);
/* harmony import */ var _interruption_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(15611);
/* harmony import */ var _invocation_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(95230);
/* harmony import */ var _last_result_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(32192);






/**
 * Opens RUN, which is a URL, an id or a saved run's folder, for as long as `work` lasts. When none is given, that is
 * the branch's latest failed run, or with `preferLastResult` the run that was last replayed here.
 */
function withRun(given, invocation, work, { preferLastResult = false } = {}) {
    return (0,_interruption_js__WEBPACK_IMPORTED_MODULE_3__/* .untilInterrupted */ .t)(invocation, async (signal) => {
        const { settings } = invocation;
        const named = given ?? settings['run-id'];
        const last = named === undefined && preferLastResult ? await (0,_last_result_js__WEBPACK_IMPORTED_MODULE_5__/* .lastResultHere */ .SH)(invocation) : undefined;
        if (last)
            (0,_invocation_js__WEBPACK_IMPORTED_MODULE_4__/* .say */ .cv)(`Carrying on with the run that was last replayed: ${last.address}`, invocation);
        const { reference, folder, ...found } = await (0,_find_run_js__WEBPACK_IMPORTED_MODULE_2__/* .findRun */ .Lc)(named ?? last?.address, invocation, signal);
        const target = { reference, job: settings.job ?? (last && (0,_last_result_js__WEBPACK_IMPORTED_MODULE_5__/* .jobOf */ .Zw)(last)) };
        const audience = (0,_audience_js__WEBPACK_IMPORTED_MODULE_1__/* .terminalAudience */ .x)(invocation);
        const wiring = { ...invocation, ...found, signal, audience, repository: reference.repository };
        return (0,_wiring_context_js__WEBPACK_IMPORTED_MODULE_0__/* .withContext */ .e)(wiring, (context) => work(target, { ...context, connection: found.connection, signal, folder }));
    });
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

/***/ 19309:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   e: () => (/* binding */ withContext)
/* harmony export */ });
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(58500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _source_git_sources_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(23860);
/* harmony import */ var _store_scratch_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(24295);
/* harmony import */ var _executor_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(37645);






/** Builds the adapters, and removes what they fetched once `work` is over. */
async function withContext(wiring, work) {
    const { env, settings, sanitizer, audience, runs, signal } = wiring;
    const { serverUrl, apiUrl } = wiring.connection;
    const executor = (0,_executor_js__WEBPACK_IMPORTED_MODULE_5__/* .sandboxExecutor */ .L)(wiring);
    return (0,_store_scratch_js__WEBPACK_IMPORTED_MODULE_4__/* .withScratch */ .h)(env, async (scratch) => work({
        settings,
        github: { serverUrl, apiUrl },
        machine: { cpus: (0,node_os__WEBPACK_IMPORTED_MODULE_0__.availableParallelism)(), architecture: process.arch },
        runs,
        // The inner folder is readable by the sandbox's user; the outer one keeps this machine's other users out.
        sources: await openSources((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(scratch, 'sources'), wiring),
        executor,
        sanitizer,
        audience,
        now: Date.now,
        wait: (milliseconds) => (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_2__.setTimeout)(milliseconds, undefined, { signal }),
    }));
}
async function openSources(folder, wiring) {
    const { settings, repository, bundles, stock, signal } = wiring;
    const { serverUrl, token } = wiring.connection;
    await stock?.(folder);
    const tokenRepositories = [repository, ...settings['token-repositories']];
    return (0,_source_git_sources_js__WEBPACK_IMPORTED_MODULE_3__/* .createSources */ .L)({ folder, serverUrl, token, tokenRepositories, bundles, signal });
}


/***/ })

};

export const id = 5406;
export const ids = [5406];
export const modules = {

/***/ 15406:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  explainCommand: () => (/* binding */ explainCommand)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/model/errors.ts
var errors = __webpack_require__(87206);
// EXTERNAL MODULE: ./src/model/saved-run.ts
var saved_run = __webpack_require__(28090);
// EXTERNAL MODULE: ./src/diagnose/from-log.ts
var from_log = __webpack_require__(97745);
// EXTERNAL MODULE: ./src/model/diagnosis.ts
var diagnosis = __webpack_require__(48228);
// EXTERNAL MODULE: ./src/plan/failures/real-failures.ts + 1 modules
var real_failures = __webpack_require__(36855);
// EXTERNAL MODULE: ./src/pipeline/triage/failed-steps.ts
var failed_steps = __webpack_require__(60404);
// EXTERNAL MODULE: ./src/pipeline/conclude/not-replayed.ts
var not_replayed = __webpack_require__(36654);
;// CONCATENATED MODULE: ./src/pipeline/conclude/explain-logs.ts





/** Diagnoses logs that come with no run: a file, an archive or standard input. */
function explainLogs(logs, fallbackName, sanitizer) {
    const jobs = logs.flatMap(({ name, log }) => {
        const [first, ...later] = failedStepsIn(log, sanitizer);
        if (!first)
            return [];
        const steps = [first, ...later];
        const { category, excerpt } = first.diagnosis;
        // A failure of the code in any step is not excused by a fault of the platform in another.
        const platformFault = later.every(({ diagnosis }) => diagnosis.platformFault)
            ? first.diagnosis.platformFault
            : undefined;
        const failures = (0,failed_steps/* failuresOf */.dJ)(steps).map(({ step, ...failure }) => ({
            ...(0,diagnosis/* publicFailure */.kA)(failure),
            ...(step && { step }),
        }));
        const total = steps.reduce((sum, { diagnosis }) => sum + (diagnosis.failureCount ?? diagnosis.failures.length), 0);
        return [
            {
                name: log.facts.jobName ?? name ?? fallbackName,
                commit: log.facts.checkouts[0]?.sha,
                failedStep: { header: first.header, exitCode: first.exitCode },
                category,
                excerpt,
                failures,
                failureCount: total > failures.length ? total : undefined,
                signature: (0,failed_steps/* signatureOfSteps */.hJ)(steps),
                platformFault,
                ...(0,not_replayed/* concludeFromLog */.AU)(platformFault),
                nextSteps: platformFault ? [{ text: platformFault.advice }] : [],
                risks: [],
            },
        ];
    });
    const report = { schemaVersion: 1, jobs, warnings: jobs.length > 0 ? [] : ['The log shows no failure.'] };
    return sanitizer.data(report);
}
function failedStepsIn(log, sanitizer) {
    return (0,real_failures/* realFailuresIn */.z)({ log }).flatMap(({ logged: step }) => {
        const found = step && (0,from_log/* diagnoseLog */.V)(log, { step, redactLines: (lines) => sanitizer.redactLines(lines) });
        return found ? { header: step.header, exitCode: step.exitCode, diagnosis: found.diagnosis } : [];
    });
}

// EXTERNAL MODULE: ./src/report/terminal.ts + 1 modules
var terminal = __webpack_require__(26322);
// EXTERNAL MODULE: ./src/settings/run-address.ts
var run_address = __webpack_require__(25601);
// EXTERNAL MODULE: ./src/store/log-file.ts + 3 modules
var log_file = __webpack_require__(33617);
// EXTERNAL MODULE: ./src/cli/invocation.ts
var cli_invocation = __webpack_require__(95230);
;// CONCATENATED MODULE: ./src/cli/commands/explain.ts









async function explainCommand(log, invocation) {
    const report = isRun(log) ? await explainAddress(log, invocation) : await explainFile(log, invocation);
    (0,cli_invocation/* show */.WU)(report, terminal/* renderTerminal */.b, invocation);
    return 0;
}
function isRun(argument) {
    return (0,external_node_fs_.existsSync)(argument) ? (0,external_node_fs_.existsSync)((0,external_node_path_.join)(argument, saved_run/* MANIFEST_FILE */.h1)) : (0,run_address/* looksLikeAddress */.is)(argument);
}
async function explainFile(path, { sanitizer }) {
    const logs = await (0,log_file/* readLogFile */.j)(path === '-' ? process.stdin : path);
    return explainLogs(logs, path === '-' ? 'standard input' : (0,external_node_path_.basename)(path), sanitizer);
}
async function explainAddress(run, invocation) {
    const [{ withRun }, { triage }, { explainRun }] = await Promise.all([
        Promise.all(/* import() */[__webpack_require__.e(9661), __webpack_require__.e(1556), __webpack_require__.e(6850), __webpack_require__.e(3657), __webpack_require__.e(2008)]).then(__webpack_require__.bind(__webpack_require__, 62008)),
        Promise.all(/* import() */[__webpack_require__.e(1156), __webpack_require__.e(3934)]).then(__webpack_require__.bind(__webpack_require__, 91156)),
        Promise.all(/* import() */[__webpack_require__.e(2088), __webpack_require__.e(100), __webpack_require__.e(1156), __webpack_require__.e(5975), __webpack_require__.e(1418), __webpack_require__.e(9085)]).then(__webpack_require__.bind(__webpack_require__, 71418)),
    ]);
    try {
        return await withRun(run, invocation, async (target, context) => explainRun(await triage(target, context), context));
    }
    catch (error) {
        if (!(0,errors/* isRefailError */.qr)(error, 'nothing-failed'))
            throw error;
        return invocation.sanitizer.data({ schemaVersion: 1, jobs: [], warnings: [error.message] });
    }
}


/***/ })

};

export const id = 6135;
export const ids = [6135];
export const modules = {

/***/ 36135:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  envCommand: () => (/* binding */ envCommand)
});

// EXTERNAL MODULE: ./src/model/errors.ts
var errors = __webpack_require__(87206);
// EXTERNAL MODULE: ./src/model/plan.ts
var plan = __webpack_require__(67978);
// EXTERNAL MODULE: ./src/plan/steps/step-text.ts
var step_text = __webpack_require__(29585);
// EXTERNAL MODULE: ./src/workflow/references.ts
var references = __webpack_require__(26247);
;// CONCATENATED MODULE: ./src/pipeline/local/needed-variables.ts



/** Lists the variables by name. If several places set one, the last before the failure is reported. */
function neededVariables({ env, container, steps }) {
    const running = (0,plan/* stepsToFailure */.J8)({ steps }).filter(({ treatment }) => treatment.kind !== 'skip');
    const variables = [
        ...Object.keys(container?.env ?? {}).map((name) => ({ name, setBy: 'container', secrets: [] })),
        ...env.flatMap((map, index) => variablesIn(map, (0,references/* envReferences */.Q4)(map), index < env.length - 1 ? 'workflow' : 'job')),
        ...running.flatMap(({ step, references, name }) => variablesIn(step.env, references, `step "${name}"`)),
    ];
    const inVariables = new Set(variables.flatMap(({ secrets }) => secrets));
    const otherSecrets = running.flatMap(({ name: step, secrets }) => secrets
        .filter((name) => !inVariables.has(name))
        .map((name) => ({ name, setBy: `step "${step}"`, secrets: [name] })));
    return [...new Map([...otherSecrets, ...variables].map((each) => [each.name, each])).values()].sort((a, b) => a.name.localeCompare(b.name, 'en'));
}
/** An `env` that is a single expression has no variable names to list. */
function variablesIn(map, references, setBy) {
    return Object.keys(typeof map === 'string' ? {} : map).map((name) => {
        return { name, setBy, secrets: (0,step_text/* secretsIn */.VY)(references.filter(({ variable }) => variable === name)) };
    });
}

// EXTERNAL MODULE: ./src/pipeline/triage/triage.ts + 2 modules
var triage = __webpack_require__(91156);
// EXTERNAL MODULE: ./src/sanitize/terminal-lines.ts
var terminal_lines = __webpack_require__(26569);
// EXTERNAL MODULE: ./src/text/clip.ts
var clip = __webpack_require__(29893);
// EXTERNAL MODULE: ./src/cli/choose-failure.ts
var choose_failure = __webpack_require__(59706);
// EXTERNAL MODULE: ./src/cli/invocation.ts
var cli_invocation = __webpack_require__(95230);
// EXTERNAL MODULE: ./src/cli/table.ts
var table = __webpack_require__(82170);
// EXTERNAL MODULE: ./src/cli/with-run.ts + 1 modules
var with_run = __webpack_require__(62008);
;// CONCATENATED MODULE: ./src/cli/commands/env.ts









/** Shows whether each of the job's variables is set in this shell, and never its value. */
async function envCommand(run, invocation) {
    const { lead, plan, blockers } = await (0,with_run.withRun)(run, invocation, async (target, context) => (0,choose_failure/* chooseFailure */.Q)(await (0,triage.triage)(target, context), invocation), { preferLastResult: true });
    if (!plan)
        throw new errors/* RefailError */.oC('setup', `The job's variables are not known. ${blockers[0]?.message ?? ''}`);
    const variables = neededVariables(plan).map((variable) => ({
        ...variable,
        present: Object.hasOwn(invocation.env, variable.name),
    }));
    (0,cli_invocation/* showLines */.P6)({ job: lead.job.name, variables }, invocation, ({ job, variables }) => {
        if (variables.length === 0)
            return [(0,terminal_lines/* line */.n8) `${(0,terminal_lines/* styled */.I4)('bold', job)} sets no variables and uses no secrets.`];
        const rows = variables.map(({ name, present, setBy, secrets }) => ({
            cells: [name, present ? 'present' : 'absent', (0,clip/* firstLine */.TM)(setBy), secrets.join(', ')],
            style: secrets.length > 0 && !present ? 'yellow' : undefined,
        }));
        return [
            (0,terminal_lines/* line */.n8) `Variables of ${(0,terminal_lines/* styled */.I4)('bold', job)}, and whether this shell has them:`,
            ...(0,table/* table */.t)([{ cells: ['NAME', 'HERE', 'SET BY', 'FROM SECRETS'], style: 'dim' }, ...rows]),
            (0,terminal_lines/* styled */.I4)('dim', "A replay gets the workflow's own values and none of this shell's. Its secrets are empty."),
        ];
    });
    return 0;
}


/***/ }),

/***/ 82170:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   t: () => (/* binding */ table)
/* harmony export */ });
/* harmony import */ var _sanitize_terminal_lines_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(26569);

/** Formats rows as indented, aligned columns. */
function table(rows) {
    const widths = rows[0]?.cells.map((_, column) => Math.max(...rows.map(({ cells }) => cells[column]?.length ?? 0)));
    return rows.map(({ cells, style }) => {
        const text = cells
            .map((cell, column) => cell.padEnd(widths?.[column] ?? 0))
            .join('  ')
            .trimEnd();
        return (0,_sanitize_terminal_lines_js__WEBPACK_IMPORTED_MODULE_0__/* .line */ .n8) `  ${style ? (0,_sanitize_terminal_lines_js__WEBPACK_IMPORTED_MODULE_0__/* .styled */ .I4)(style, text) : text}`;
    });
}


/***/ })

};

export const id = 7061;
export const ids = [7061];
export const modules = {

/***/ 57336:
/***/ (function(module) {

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

/***/ 82765:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  applyCommand: () => (/* binding */ applyCommand)
});

// EXTERNAL MODULE: ./src/inspect/changes.ts
var changes = __webpack_require__(42949);
// EXTERNAL MODULE: ./src/model/errors.ts
var errors = __webpack_require__(87206);
// EXTERNAL MODULE: ./src/model/inspection.ts
var inspection = __webpack_require__(29563);
// EXTERNAL MODULE: ./src/sanitize/terminal-lines.ts
var terminal_lines = __webpack_require__(26569);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/source/git.ts + 2 modules
var source_git = __webpack_require__(38471);
;// CONCATENATED MODULE: ./src/source/apply-patch.ts




const TIMEOUT_MS = 60_000;
/**
 * Checks that a patch applies to the working tree, and gives the function that applies it. git runs with an empty
 * repository in place of the clone's, whose settings can name programs to run. It writes all of a patch or none, and
 * refuses a path behind a link.
 */
async function preparePatch({ root, settings }, { patch, files, scratch, logger }) {
    const git = new source_git/* Git */.TU((0,external_node_path_.join)(scratch, 'empty.git'), { home: scratch, timeoutMs: TIMEOUT_MS, logger });
    await git.bytes(['init', '--quiet', '--bare', '--template=']);
    const args = ['-C', root, ...settings.flatMap((each) => ['-c', each]), 'apply', '--whitespace=nowarn'];
    const given = { input: patch, env: { GIT_WORK_TREE: root } };
    const apply = async (...options) => {
        const { ok, stderr } = await git.run([...args, ...options], given);
        if (ok)
            return;
        const isApplied = (await git.run([...args, '--check', '--reverse'], given)).ok;
        const problem = `The patch does not apply, so nothing was changed. ${(0,source_git/* errorSummary */.N5)(stderr)}`;
        throw new errors/* RefailError */.oC('input', isApplied ? 'The working tree already has this patch, so nothing was changed.' : problem);
    };
    await apply('--check');
    for (const file of files)
        assertWritable((0,external_node_path_.dirname)((0,external_node_path_.join)(root, file)));
    return () => apply();
}
/** git replaces a file, so its folder must be writable. git would notice only after it had written other files. */
function assertWritable(folder) {
    if (!(0,external_node_fs_.existsSync)(folder)) {
        assertWritable((0,external_node_path_.dirname)(folder));
        return;
    }
    try {
        (0,external_node_fs_.accessSync)(folder, external_node_fs_.constants.W_OK);
    }
    catch (cause) {
        throw new errors/* RefailError */.oC('input', `The patch cannot be written, so nothing was changed. ${(0,errors/* messageOf */.bD)(cause)}`, {
            cause,
        });
    }
}

// EXTERNAL MODULE: ./src/source/working-files.ts
var working_files = __webpack_require__(59892);
// EXTERNAL MODULE: ./src/store/scratch.ts
var scratch = __webpack_require__(24295);
// EXTERNAL MODULE: ./src/text/count.ts
var count = __webpack_require__(50896);
// EXTERNAL MODULE: ./src/cli/exit-codes.ts
var exit_codes = __webpack_require__(28551);
// EXTERNAL MODULE: ./src/cli/invocation.ts
var cli_invocation = __webpack_require__(95230);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: ./src/model/report.ts
var report = __webpack_require__(55235);
// EXTERNAL MODULE: ./src/pipeline/publish/report-files.ts
var report_files = __webpack_require__(30000);
// EXTERNAL MODULE: ./src/pipeline/reusable-workflow/handoff.ts
var handoff = __webpack_require__(9870);
// EXTERNAL MODULE: ./src/report/inspection-results.ts
var inspection_results = __webpack_require__(14113);
// EXTERNAL MODULE: ./src/cli/last-result.ts
var last_result = __webpack_require__(32192);
// EXTERNAL MODULE: ./src/cli/with-run.ts + 1 modules
var with_run = __webpack_require__(62008);
;// CONCATENATED MODULE: ./src/cli/local/find-patch.ts











const MAX_ARTIFACTS = 20;
const MAX_REPORT_BYTES = 64 * 2 ** 20;
/** The patches of a run's artifact. Without a run, those of this clone's last replay, or the edits of a later shell. */
async function findPatches(run, invocation) {
    if (run !== undefined)
        return (await reportsOf(run, invocation)).flatMap((report) => patchesIn(report, invocation));
    const [replay, edits] = await Promise.all([(0,last_result/* findLastResult */.x1)('result', invocation), (0,last_result/* findLastResult */.x1)('edits', invocation)]);
    const patch = edits && edits.finishedAt > (replay?.finishedAt ?? '') ? (0,inspection/* intact */.E)(edits) : undefined;
    if (patch === undefined)
        return replay ? patchesIn(replay.report, invocation) : [];
    return [
        { patch, description: 'These are your edits in the last shell. `refail rerun` can check them.', isVerified: false },
    ];
}
function patchesIn({ jobs }, { settings }) {
    return jobs.flatMap(({ id, name, inspection }) => {
        if (!inspection?.fix || ![undefined, name, String(id)].includes(settings.job))
            return [];
        const { text, patch } = (0,inspection_results/* shownFix */.$X)(inspection.fix, '');
        return { patch, description: text, isVerified: true, job: name };
    });
}
async function reportsOf(run, invocation) {
    const file = (0,external_node_path_.join)(run, report_files/* REPORT_FILE */.Uq);
    if ((0,external_node_fs_.existsSync)(file))
        return [parseReport(await (0,promises_.readFile)(file), file)];
    return (0,with_run.withRun)(run, invocation, async ({ reference }, { runs }) => {
        const found = await runs.run(reference);
        const artifacts = (await runs.artifacts(found)).filter(({ name, expired }) => (0,handoff/* isReportArtifact */.nZ)(name) && !expired);
        if (artifacts.length === 0) {
            const advice = 'If refail ran in a workflow of its own, name that run.';
            throw new errors/* RefailError */.oC('input', `Run ${found.id} has no artifact that refail uploaded. ${advice}`);
        }
        const wants = (path, bytes) => path === report_files/* REPORT_FILE */.Uq && bytes <= MAX_REPORT_BYTES;
        const reports = [];
        for (const artifact of artifacts.toSorted((a, b) => b.id - a.id).slice(0, MAX_ARTIFACTS)) {
            const content = (await runs.artifactFiles(found, artifact, { wants })).get(report_files/* REPORT_FILE */.Uq);
            reports.push(parseReport(content, `The artifact ${artifact.name}`));
        }
        return reports;
    });
}
function parseReport(content, name) {
    try {
        return report/* reportSchema */.Q.parse(JSON.parse(new TextDecoder().decode(content)));
    }
    catch (cause) {
        throw new errors/* RefailError */.oC('input', `${name} is not a report that refail wrote.`, { cause });
    }
}

;// CONCATENATED MODULE: ./src/cli/commands/apply.ts











/** The only command that writes to the user's clone. */
async function applyCommand(run, isConfirmed, invocation) {
    const { env, logger, sanitizer, terminal } = invocation;
    const tree = await (0,working_files/* listWorkingFiles */.D)(invocation);
    const { patch, description, isVerified, job } = await choosePatch(await findPatches(run, invocation), invocation);
    // What is applied must be what is shown, so a patch with hidden characters is refused.
    const checked = (0,changes/* publishable */.g$)(Buffer.from(patch), sanitizer);
    if ('refusal' in checked)
        throw new errors/* RefailError */.oC('input', `The patch is refused, because ${checked.refusal}.`);
    const { files } = checked;
    const applied = await (0,scratch/* withScratch */.h)(env, async (scratch) => {
        const apply = await preparePatch(tree, { patch, files, scratch, logger });
        const shown = sanitizer.data({ description, patch });
        terminal.note((0,terminal_lines/* deriveTerminalText */.Fy)(shown, terminal.notesHaveColour, (safe) => [
            (0,terminal_lines/* line */.n8) `${safe.description}`,
            ...(0,terminal_lines/* quoted */.TL)(safe.patch.trimEnd()),
        ]));
        const question = sanitizer.text(`Apply it to ${(0,count/* count */.U)(files.length, 'file')} of the working tree?`);
        const isWanted = isConfirmed || (terminal.canAsk && (await terminal.confirm(question)));
        if (isWanted)
            await apply();
        return isWanted;
    });
    const result = { schemaVersion: 1, applied, verified: isVerified, job, files, patch: (0,inspection/* withVisibleLineEnds */.bn)(patch) };
    (0,cli_invocation/* showLines */.P6)(result, invocation, (safe) => [
        applied
            ? (0,terminal_lines/* line */.n8) `${(0,terminal_lines/* styled */.I4)('green', '✓ Applied')} to ${safe.files.join(', ')}. Nothing is staged or committed.`
            : (0,terminal_lines/* line */.n8) `Nothing was changed.${terminal.canAsk ? '' : ' Pass --yes to apply the patch.'}`,
    ]);
    return applied ? exit_codes/* EXIT */.dc.passed : exit_codes/* EXIT */.dc.inconclusive;
}
async function choosePatch(found, invocation) {
    const { sanitizer, terminal } = invocation;
    const usable = found.flatMap(({ patch, ...rest }) => (patch === undefined ? [] : { patch, ...rest }));
    const [first, ...others] = new Map(usable.map((each) => [each.patch, each])).values();
    if (!first) {
        const why = found[0]?.description ?? 'One comes from a replay that verifies a fix, or from edits in `refail shell`.';
        throw new errors/* RefailError */.oC('input', `There is no patch. ${why}`);
    }
    if (others.length === 0)
        return first;
    if (terminal.canAsk) {
        const choices = [first, ...others].map((value) => ({ value, label: sanitizer.text(value.job ?? '') }));
        return terminal.choose(sanitizer.text("Which job's patch?"), choices);
    }
    (0,cli_invocation/* say */.cv)(`There are ${others.length + 1} patches. Using the one for "${first.job ?? ''}". Pass --job to choose another.`, invocation);
    return first;
}


/***/ }),

/***/ 95230:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P6: () => (/* binding */ showLines),
/* harmony export */   WU: () => (/* binding */ show),
/* harmony export */   cv: () => (/* binding */ say),
/* harmony export */   qN: () => (/* binding */ showJson)
/* harmony export */ });
/* harmony import */ var _report_artifact_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(43714);
/* harmony import */ var _sanitize_terminal_lines_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(26569);


/** Prints a command's result: one JSON document with `--json`, and otherwise text. */
function show(result, render, { json, terminal }) {
    terminal.result(json ? (0,_report_artifact_js__WEBPACK_IMPORTED_MODULE_0__/* .renderJson */ .h)(result) : render(result, { colour: terminal.resultsHaveColour }));
}
/** Prints a result like `show`, with `write` producing the text form. */
function showLines(result, invocation, write) {
    show(invocation.sanitizer.data(result), (safe, { colour }) => (0,_sanitize_terminal_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .deriveTerminalText */ .Fy)(safe, colour, write), invocation);
}
/** Prints a result that has no text form, if `--json` is given. */
function showJson(result, { json, sanitizer, terminal }) {
    if (json)
        terminal.result((0,_report_artifact_js__WEBPACK_IMPORTED_MODULE_0__/* .renderJson */ .h)(sanitizer.data(result)));
}
/** Prints a message to standard error, apart from the result. */
function say(message, { sanitizer, terminal }) {
    terminal.note(sanitizer.text(message));
}


/***/ }),

/***/ 98238:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ LEAST_SECONDS),
/* harmony export */   i: () => (/* binding */ expectedSeconds)
/* harmony export */ });
/* harmony import */ var _experiment_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(72293);

/** No replay is expected to be quicker than the start of a container. */
const LEAST_SECONDS = 1;
/** What an experiment is expected to take, going by those so far. `stepSeconds` is the failing steps' share of a replay. */
function expectedSeconds(experiment, { observations }, stepSeconds) {
    if (experiment.kind !== 'run')
        return 0;
    const { narrow, cleanStart, variation } = experiment;
    const [first, ...later] = observations;
    const fromStart = first?.seconds ?? LEAST_SECONDS;
    if (cleanStart === true || variation === _experiment_js__WEBPACK_IMPORTED_MODULE_0__/* .AS_OF_GREEN */ .tD)
        return Math.max(LEAST_SECONDS, fromStart);
    const alike = later.filter((other) => other.problem === undefined &&
        other.variation === undefined &&
        other.narrow?.failure === narrow?.failure &&
        other.narrow?.command === narrow?.command);
    const seconds = alike.map((other) => other.seconds).sort((a, b) => a - b);
    const guess = narrow ? LEAST_SECONDS : Math.min(fromStart, stepSeconds + LEAST_SECONDS);
    return Math.max(LEAST_SECONDS, seconds[Math.floor((seconds.length - 1) / 2)] ?? guess);
}


/***/ }),

/***/ 72293:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Av: () => (/* binding */ OWN_EVENT),
/* harmony export */   PY: () => (/* binding */ COMPARING),
/* harmony export */   TN: () => (/* binding */ keyOf),
/* harmony export */   tD: () => (/* binding */ AS_OF_GREEN)
/* harmony export */ });
/** A bisection needs its two ends, and drift the last green commit, so each of these settings brings those replays. */
const COMPARING = ['base', 'bisect', 'lines', 'drift'];
/** The commit runs for the event of its own run on GitHub, and not for the failed run's. */
const OWN_EVENT = { label: 'its own event' };
/** Packages are resolved as of the last green run. */
const AS_OF_GREEN = { label: 'packages as of its run' };
function keyOf(value) {
    return typeof value === 'string' ? value : JSON.stringify(value, Object.keys(value).sort());
}


/***/ }),

/***/ 42949:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ZI: () => (/* binding */ changesSinceMark),
/* harmony export */   eG: () => (/* binding */ markCheckout),
/* harmony export */   g$: () => (/* binding */ publishable)
/* harmony export */ });
/* harmony import */ var _model_inspection_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(29563);
/* harmony import */ var _text_patch_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(74985);
/* harmony import */ var _effects_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(75374);



const GIT_SECONDS = 120;
/** Starts to record changes to the checkout. Those that earlier steps made to tracked files count only from `commit`. */
async function markCheckout(context, from = 'now') {
    await changes(`mark-${from}`, context);
}
/** Undefined when nothing has changed, or when the job has no git checkout. */
async function changesSinceMark(context, sanitizer) {
    if (!(await changes('diff', context)))
        return undefined;
    const path = (0,_effects_js__WEBPACK_IMPORTED_MODULE_2__/* .scratchFile */ .LE)(context, 'changes.patch');
    const diff = (await context.sandbox.readFiles([path], _model_inspection_js__WEBPACK_IMPORTED_MODULE_0__/* .MAX_CODE_LENGTH */ .KG)).get(path);
    if (diff === 'too-large')
        return { refusal: 'it is too large' };
    return diff?.length ? publishable(diff, sanitizer) : undefined;
}
/** What is published must be what ran, so a patch that the sanitizer would alter is refused. */
function publishable(diff, sanitizer) {
    const patch = Buffer.from(diff).toString();
    const review = (0,_text_patch_js__WEBPACK_IMPORTED_MODULE_1__/* .reviewPatch */ .H)(patch);
    if ('refusal' in review)
        return review;
    if (!Buffer.from(patch).equals(diff))
        return { refusal: 'it is not UTF-8' };
    const forms = [(0,_model_inspection_js__WEBPACK_IMPORTED_MODULE_0__/* .withVisibleLineEnds */ .bn)(patch), patch.replaceAll('\r\n', '\n')];
    return forms.every((form) => sanitizer.text(form) === form)
        ? { patch, files: review.files }
        : { refusal: 'it would need redaction' };
}
async function changes(action, context) {
    const { sandbox, checkout, workspace } = context;
    const argv = ['/bin/sh', (0,_effects_js__WEBPACK_IMPORTED_MODULE_2__/* .guestFile */ .to)(context, 'changes.sh'), action, (0,_effects_js__WEBPACK_IMPORTED_MODULE_2__/* .scratchFile */ .LE)(context, '.')];
    const command = { argv, cwd: checkout ?? workspace, env: sandbox.env, timeoutSeconds: GIT_SECONDS };
    return (await sandbox.run(command)).exitCode === 0;
}


/***/ }),

/***/ 75374:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   LE: () => (/* binding */ scratchFile),
/* harmony export */   eT: () => (/* binding */ innermostFailure),
/* harmony export */   iL: () => (/* binding */ stepTimeout),
/* harmony export */   tn: () => (/* binding */ timeFor),
/* harmony export */   to: () => (/* binding */ guestFile)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _experiments_costs_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(98238);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(87206);



/** The time limit for a replay that should take about `seconds`. Throws when the budget has less than that. */
function timeFor({ secondsLeft }, seconds) {
    if (secondsLeft >= Math.max(seconds, _experiments_costs_js__WEBPACK_IMPORTED_MODULE_1__/* .LEAST_SECONDS */ .Q))
        return secondsLeft;
    throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .RefailError */ .oC('setup', 'It did not fit into the `time-budget`.');
}
/** How long the step may take again, perhaps under a debugger, before it counts as hanging. */
function stepTimeout({ replay, step }) {
    return replay.seconds + 4 * step.seconds + 60;
}
function innermostFailure(step) {
    const part = step.children?.find(({ outcome, output }) => outcome === 'failure' && output === step.output);
    return part ? innermostFailure(part) : step;
}
/** One of the files in `src/guest/inspect`. */
function guestFile({ sandbox }, name) {
    return node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(sandbox.paths.guest, 'inspect', name);
}
/** Outside the workspace, so that it is in no diff. */
function scratchFile({ sandbox }, name) {
    return node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(sandbox.paths.work, '_temp/refail', name);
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

/***/ 30000:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AZ: () => (/* binding */ fullSummary),
/* harmony export */   IU: () => (/* binding */ reportFiles),
/* harmony export */   Uq: () => (/* binding */ REPORT_FILE)
/* harmony export */ });
/* harmony import */ var _report_artifact_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(43714);
/* harmony import */ var _report_summary_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(84706);


const REPORT_FILE = 'report.json';
/** GitHub discards a job summary that is larger than this. */
const MAX_SUMMARY_BYTES = 1_000_000;
function fullSummary(report, serverUrl, annotationsLeftOut) {
    return (0,_report_summary_js__WEBPACK_IMPORTED_MODULE_1__/* .renderSummary */ .B)(report, { maxBytes: MAX_SUMMARY_BYTES, serverUrl, annotationsLeftOut });
}
/** The files of the report's folder and of the artifact. */
function reportFiles(report, serverUrl) {
    return new Map([
        [REPORT_FILE, (0,_report_artifact_js__WEBPACK_IMPORTED_MODULE_0__/* .renderJson */ .h)(report)],
        ['summary.md', fullSummary(report, serverUrl)],
        ...(0,_report_artifact_js__WEBPACK_IMPORTED_MODULE_0__/* .inspectionFiles */ .m)(report),
    ]);
}


/***/ }),

/***/ 9870:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Md: () => (/* binding */ replayArtifact),
/* harmony export */   Q8: () => (/* binding */ handoffSchema),
/* harmony export */   Yp: () => (/* binding */ formatHandoff),
/* harmony export */   nZ: () => (/* binding */ isReportArtifact),
/* harmony export */   ol: () => (/* binding */ digestOf),
/* harmony export */   pX: () => (/* binding */ triageArtifact),
/* harmony export */   x8: () => (/* binding */ reportArtifact)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(42047);


const handoffSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()
    .regex(/^\d{1,20}-[0-9a-f]{64}(?:-\d{1,20}@\d{1,9})*$/, "is not the triage stage's `handoff` output")
    .transform((text) => {
    const [nonce = '', digest = '', ...passes] = text.split('-');
    const pairs = passes.map((pass) => pass.split('@').map(Number));
    return { nonce, digest, passingAttempts: new Map(pairs.map(([job = 0, attempt = 0]) => [job, attempt])) };
});
function formatHandoff({ nonce, digest, passingAttempts }) {
    return [nonce, digest, ...[...passingAttempts].map(([job, attempt]) => `${job}@${attempt}`)].join('-');
}
function digestOf(report) {
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(report).digest('hex');
}
/** The finished report, on the whole run or on one job. */
function reportArtifact({ id, attempt }, jobId) {
    return `refail-${id}-${attempt}${jobId === undefined ? '' : `-job-${jobId}`}`;
}
function isReportArtifact(name) {
    return /^refail-\d+-\d+(?:-job-\d+)?$/.test(name);
}
function triageArtifact({ nonce }) {
    return `refail-triage-${nonce}`;
}
function replayArtifact({ nonce }, jobId) {
    return `refail-replay-${nonce}-job-${jobId}`;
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

/***/ 30552:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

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
const SIZE = /^(\d{1,15}(?:\.\d+)?) ?(?:([kmgt])i?)?b?$/i;
const AMOUNT = /\d{1,6}(?:\.\d+)?/.source;
const DURATION_PART = `(${AMOUNT}) ?(s(?:ec(?:ond)?s?)?|m(?:in(?:ute)?s?)?|h(?:(?:ou)?rs?)?)`;
/** A number after a unit, as in `1m30`, is refused, because its own unit would be a guess. */
const DURATION = new RegExp(`^(?:${AMOUNT}|(?:${DURATION_PART},? ?){1,3})$`, 'i');
/** Parses a size into bytes. Units are binary, as in Docker. */
const sizeSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP()
    .regex(SIZE, 'is not a size, such as 512m or 4g')
    .transform((text) => {
    const [, amount, unit = ''] = SIZE.exec(text) ?? [];
    return Math.round(Number(amount) * (BYTES_PER_UNIT[unit.toLowerCase()] ?? 1));
});
/** Parses a duration into seconds. A bare number means minutes, as in `timeout-minutes`. */
const durationSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP()
    .regex(DURATION, 'is not a duration, such as 90s, 10m or 1h30m')
    .transform((text) => {
    const parts = [...text.toLowerCase().matchAll(new RegExp(DURATION_PART, 'g'))];
    const seconds = parts.map(([, amount, unit = '']) => Number(amount) * (SECONDS_PER_UNIT[unit.charAt(0)] ?? 0));
    return Math.round(parts.length === 0 ? Number(text) * 60 : seconds.reduce((sum, each) => sum + each));
});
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
/** Parses a list. A line that starts with `#` is a comment, and `none` is the empty list. */
function listSchema(entry, separator = /[,\n]/) {
    return zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP()
        .transform((text) => text
        .replace(/^[ \t]*#.*/gm, '')
        .replace(/^\s*none\s*$/i, '')
        .split(separator)
        .map((item) => item.trim())
        .filter(Boolean))
        .pipe(zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(entry));
}


/***/ }),

/***/ 1096:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $r: () => (/* binding */ namesHost),
/* harmony export */   bv: () => (/* binding */ repositoryInPath),
/* harmony export */   e8: () => (/* binding */ repositoryAddressSchema),
/* harmony export */   uw: () => (/* binding */ repositoryAt)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(42047);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(88532);
/* harmony import */ var _model_names_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(81601);


/** No account's name has a dot or a colon, so text that starts with such a word starts with a host or a scheme. */
const STARTS_WITH_HOST = /^[^/]*[.:]/;
/** git's short form for SSH, as in `git@github.com:acme/app.git`. A number after the colon is a port. */
const SCP_HOST = /^([^/:]+):(?!\d+\/)\/?/;
function namesHost(text) {
    return STARTS_WITH_HOST.test(text);
}
/** The repository that a URL path starts with, as in `/acme/app.git` or `/acme/app/actions`. */
function repositoryInPath(path) {
    const [owner = '', name = ''] = path.replace(/^\//, '').split('/');
    return (0,_model_names_js__WEBPACK_IMPORTED_MODULE_0__/* .parseRepository */ .SU)(`${owner}/${name.replace(/\.git$/, '')}`);
}
/** The repository that a web address or a git remote names, provided that it is on `server`. */
function repositoryAt(address, server) {
    const url = URL.parse(address.includes('://') ? address : `ssh://${address.replace(SCP_HOST, '$1/')}`);
    // People with two accounts give the host an SSH alias, usually of the form `github.com-work`.
    const host = url?.hostname.toLowerCase().replace(/^(?:ssh|www)\./, '');
    const isAlias = url?.protocol === 'ssh:' && host?.startsWith(`${server.hostname}-`) === true;
    return url && (host === server.hostname || isAlias) ? repositoryInPath(url.pathname) : undefined;
}
/** Parses `owner/name` or an address. One on another host is refused, as the same name here is another repository. */
function repositoryAddressSchema(serverUrl) {
    return zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().transform((text, context) => {
        const server = namesHost(text) ? new URL(serverUrl()) : undefined;
        const repository = server ? repositoryAt(text, server) : (0,_model_names_js__WEBPACK_IMPORTED_MODULE_0__/* .parseRepository */ .SU)(text.replace(/(?:\.git)?\/?$/, ''));
        const message = server ? `is not the address of a repository on ${server.host}` : 'is not of the form owner/name';
        if (!repository)
            context.issues.push({ code: 'custom', input: text, message });
        return repository ?? zod__WEBPACK_IMPORTED_MODULE_2__/* .NEVER */ .tm;
    });
}


/***/ }),

/***/ 25601:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   bw: () => (/* binding */ parseRunAddress),
/* harmony export */   is: () => (/* binding */ looksLikeAddress),
/* harmony export */   yj: () => (/* binding */ needsRepository)
/* harmony export */ });
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(87206);
/* harmony import */ var _model_names_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(81601);
/* harmony import */ var _quantities_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(30552);
/* harmony import */ var _repository_address_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1096);




const RUN_PATH = /^actions\/runs\/(?<run>\d+)(?:\/attempts\/(?<attempt>\d+))?(?:\/jobs?\/(?<job>\d+))?(?:\/|$)/;
/** A check's "Details" link and the API name a job without its run. A job's check run has the job's id. */
const JOB_PATH = /^(?:runs|check-runs|actions\/jobs)\/(\d+)(?:\/|$)/;
const PULL_REQUEST_PATH = /^pulls?\/(\d+)(?:\/|$)/;
const PULL_REQUEST_SHORTHAND = /^([\w.-]+\/[\w.-]+)?#(\d+)$/;
/** The brackets, quotes and punctuation around an address that was copied from a sentence or a chat. */
const WRAPPING = /^[<("'`]{1,4}|[>)"'`.,;]{1,4}$/g;
/** Whether the text is meant as an address, valid or not, and not as a file name. */
function looksLikeAddress(pasted) {
    const text = unwrapped(pasted);
    return (/^\d+$|^https?:\/\/|\/(?:actions\/runs|pull)\/\d|\/runs\/\d+(?:[?#]|$)/.test(text) ||
        PULL_REQUEST_SHORTHAND.test(text));
}
/** Whether the address is only a number, and so does not name its repository. */
function needsRepository(pasted) {
    return /^#?\d+$/.test(unwrapped(pasted));
}
function parseRunAddress(pasted, context) {
    const text = unwrapped(pasted);
    const runId = idOf(text);
    const [, name, digits] = PULL_REQUEST_SHORTHAND.exec(text) ?? [];
    const number = idOf(digits);
    const repository = name === undefined ? context.repository : (0,_repository_address_js__WEBPACK_IMPORTED_MODULE_3__/* .repositoryInPath */ .bv)(name);
    if (repository && runId)
        return { kind: 'run', reference: { repository, runId } };
    if (repository && number)
        return { kind: 'pull-request', repository, number };
    if (!runId && !number)
        return parseUrl(text, new URL(context.serverUrl));
    const subject = runId ? `run ${runId}` : `pull request ${text}`;
    throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .RefailError */ .oC('input', `Which repository is ${subject} in? Give its URL, or set repository.`);
}
function unwrapped(pasted) {
    return pasted.trim().replace(WRAPPING, '');
}
function parseUrl(text, server) {
    const isServer = (host = '') => [server.host, `www.${server.host}`, `api.${server.host}`].includes(host);
    const hasOnlyHost = isServer(text.split('/', 1)[0]?.toLowerCase());
    const url = URL.parse(hasOnlyHost ? `${server.protocol}//${text}` : text, (0,_repository_address_js__WEBPACK_IMPORTED_MODULE_3__/* .namesHost */ .$r)(text) ? undefined : server.origin);
    if (url && (url.username || url.password)) {
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .RefailError */ .oC('input', "The run's URL holds credentials. Remove them, and pass the token separately.");
    }
    if (url?.host && !isServer(url.host)) {
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .RefailError */ .oC('input', `The run is on ${url.host}, but refail is set to use ${server.host}. ` +
            'For another GitHub, set GITHUB_SERVER_URL and GITHUB_API_URL.');
    }
    const address = url && addressIn(url);
    if (address)
        return address;
    const repository = url && /^\/[^/]+\/[^/]+(?:\/actions)?\/?$/.test(url.pathname) && (0,_repository_address_js__WEBPACK_IMPORTED_MODULE_3__/* .repositoryInPath */ .bv)(url.pathname);
    if (repository && (0,_repository_address_js__WEBPACK_IMPORTED_MODULE_3__/* .namesHost */ .$r)(text)) {
        const runs = `${server.origin}/${(0,_model_names_js__WEBPACK_IMPORTED_MODULE_1__/* .fullName */ .fq)(repository)}/actions`;
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .RefailError */ .oC('input', `"${text}" is a repository, and a run is needed. Copy a failed run's URL from ${runs}.`);
    }
    throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .RefailError */ .oC('input', `"${text}" is not a run's id, nor the URL of a run, a job or a pull request, ` +
        `such as ${server.origin}/OWNER/REPO/actions/runs/123.`);
}
function addressIn(url) {
    // `repos` is a reserved account name, so only API URLs start with it.
    const segments = url.pathname
        .replace(/^(?:\/api\/v3)?\/repos(?=\/)/, '')
        .split('/')
        .slice(1);
    const repository = (0,_repository_address_js__WEBPACK_IMPORTED_MODULE_3__/* .repositoryInPath */ .bv)(segments.join('/'));
    if (!repository)
        return undefined;
    const path = segments.slice(2).join('/');
    const { run, attempt, job } = RUN_PATH.exec(path)?.groups ?? {};
    const runId = idOf(run);
    if (runId)
        return { kind: 'run', reference: { repository, runId, attempt: idOf(attempt), jobId: idOf(job) } };
    const jobId = idOf(JOB_PATH.exec(path)?.[1]);
    if (jobId)
        return { kind: 'job', repository, jobId };
    const number = idOf(PULL_REQUEST_PATH.exec(path)?.[1]);
    return number ? { kind: 'pull-request', repository, number } : undefined;
}
function idOf(text) {
    return _quantities_js__WEBPACK_IMPORTED_MODULE_2__/* .idSchema */ .fY.safeParse(text).data;
}


/***/ }),

/***/ 59892:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ listWorkingFiles)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(57975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(87206);
/* harmony import */ var _model_file_modes_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(16286);
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(38471);







const MAX_LISTING_BYTES = 64 * 1024 ** 2;
const MAX_TREE_BYTES = 2 * 1024 ** 3;
/** How `ls-files -t` marks what a sparse checkout leaves off the disk. */
const LEFT_OFF_DISK = 'S';
async function listWorkingFiles(folder) {
    const root = (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.realpathSync)((await read(folder, 'rev-parse', '--show-toplevel')).replace(/\r?\n$/, ''));
    const atRoot = { ...folder, cwd: root };
    const [tracked, untracked, autocrlf] = await Promise.all([
        read(atRoot, 'ls-files', '-z', '-t', '--stage'),
        read(atRoot, 'ls-files', '-z', '--others', '--exclude-standard'),
        read(atRoot, 'config', '--default=false', '--get', 'core.autocrlf'),
    ]);
    const entries = records(tracked).map((record) => {
        const [tag, mode = '', sha = ''] = record.split(' ', 3);
        return { tag, mode, sha, path: record.slice(record.indexOf('\t') + 1) };
    });
    const paths = new Set([...entries.map(({ path }) => path), ...records(untracked)]);
    const sizes = sizesInTree(root, paths, folder.logger);
    const bytes = [...sizes.values()].reduce((sum, size) => sum + size, 0);
    if (bytes > MAX_TREE_BYTES) {
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .RefailError */ .oC('input', 'The working tree holds more than 2 GiB. Add what CI does not need to .gitignore.');
    }
    return {
        root,
        onDisk: [...sizes.keys()],
        indexed: entries
            .filter(({ tag, mode, path }) => !sizes.has(path) && (mode === _model_file_modes_js__WEBPACK_IMPORTED_MODULE_6__/* .SUBMODULE */ .N || tag === LEFT_OFF_DISK))
            .map(({ mode, sha, path }) => `${mode} ${sha}\t${path}`),
        settings: [`core.autocrlf=${autocrlf.trim()}`],
    };
}
/** The size of each file or link. Where a tracked folder has become a link, the files behind it are not the tree's. */
function sizesInTree(root, paths, logger) {
    const sizes = new Map();
    const realFolders = new Set();
    for (const path of paths) {
        const file = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(root, path);
        const folder = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(file);
        try {
            const stats = (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.lstatSync)(file);
            if (!realFolders.has(folder) && (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.realpathSync)(folder) !== folder)
                continue;
            realFolders.add(folder);
            if (stats.isFile() || stats.isSymbolicLink())
                sizes.set(path, stats.size);
        }
        catch (error) {
            logger.debug(`${path} is left out of the working tree: ${(0,_model_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .messageOf */ .bD)(error)}`);
        }
    }
    return sizes;
}
function records(listing) {
    return listing.split('\0').filter(Boolean);
}
/**
 * Runs git with the user's configuration, for their global ignore file. These commands run no hook or filter, and a
 * repository's two other ways to start a program, a file system monitor and a lazy fetch, are turned off.
 */
async function read({ cwd, env, signal, logger }, ...args) {
    const options = { cwd, signal, maxBuffer: MAX_LISTING_BYTES };
    const restrictions = { GIT_ALLOW_PROTOCOL: 'none', GIT_NO_LAZY_FETCH: '1', GIT_OPTIONAL_LOCKS: '0' };
    const started = Date.now();
    try {
        const argv = ['-c', 'core.fsmonitor=false', ...args];
        const { stdout, stderr } = await (0,node_util__WEBPACK_IMPORTED_MODULE_3__.promisify)(node_child_process__WEBPACK_IMPORTED_MODULE_0__.execFile)('git', argv, { ...options, env: { ...env, ...restrictions } });
        logger.debug((0,_git_js__WEBPACK_IMPORTED_MODULE_5__/* .describeCommand */ .vL)(args, { exitCode: 0, stderr }, Date.now() - started));
        return stdout;
    }
    catch (cause) {
        const { code } = cause;
        const result = { exitCode: typeof code === 'number' ? code : null, stderr: (0,_model_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .messageOf */ .bD)(cause) };
        logger.debug((0,_git_js__WEBPACK_IMPORTED_MODULE_5__/* .describeCommand */ .vL)(args, result, Date.now() - started));
        const message = `The working tree cannot be read. Run this in a clone of the repository. (${(0,_git_js__WEBPACK_IMPORTED_MODULE_5__/* .errorSummary */ .N5)((0,_model_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .messageOf */ .bD)(cause))})`;
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .RefailError */ .oC('input', message, { cause });
    }
}


/***/ }),

/***/ 72019:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   f: () => (/* binding */ matchesMasked),
/* harmony export */   v: () => (/* binding */ MASK)
/* harmony export */ });
/** The text that replaces a secret, in the runner's logs and in refail's own output. */
const MASK = '***';
/** Whether `text` is `masked` with anything, or nothing, in place of each `***`. */
function matchesMasked(masked, text) {
    if (!masked.includes(MASK))
        return masked === text;
    const [start = '', ...inner] = masked.split(MASK);
    const end = inner.pop() ?? '';
    let at = start.length;
    for (const part of inner) {
        const found = text.indexOf(part, at);
        if (found < 0)
            return false;
        at = found + part.length;
    }
    return text.startsWith(start) && text.endsWith(end) && at <= text.length - end.length;
}


/***/ }),

/***/ 27775:
/***/ (function(__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   q: () => (/* binding */ fromSource),
/* harmony export */   s: () => (/* binding */ getBOMEncoding)
/* harmony export */ });
// TODO: make this more strict against Symbol.toStringTag
// Is not very significant though, anything faking Symbol.toStringTag could as well override
// prototypes, which is not something we protect against

function isAnyArrayBuffer(x) {
  if (x instanceof ArrayBuffer) return true
  if (globalThis.SharedArrayBuffer && x instanceof SharedArrayBuffer) return true
  if (!x || typeof x.byteLength !== 'number') return false
  const s = Object.prototype.toString.call(x)
  return s === '[object ArrayBuffer]' || s === '[object SharedArrayBuffer]'
}

function fromSource(x) {
  if (x instanceof Uint8Array) return x
  if (ArrayBuffer.isView(x)) return new Uint8Array(x.buffer, x.byteOffset, x.byteLength)
  if (isAnyArrayBuffer(x)) {
    if ('detached' in x) return x.detached === true ? new Uint8Array() : new Uint8Array(x)
    // Old engines without .detached, try-catch
    try {
      return new Uint8Array(x)
    } catch {
      return new Uint8Array()
    }
  }

  throw new TypeError('Argument must be a SharedArrayBuffer, ArrayBuffer or ArrayBufferView')
}

// Warning: unlike whatwg-encoding, returns lowercased labels
// Those are case-insensitive and that's how TextDecoder encoding getter normalizes them
function getBOMEncoding(input) {
  const u8 = fromSource(input) // asserts
  if (u8.length >= 3 && u8[0] === 0xef && u8[1] === 0xbb && u8[2] === 0xbf) return 'utf-8'
  if (u8.length < 2) return null
  if (u8[0] === 0xff && u8[1] === 0xfe) return 'utf-16le'
  if (u8[0] === 0xfe && u8[1] === 0xff) return 'utf-16be'
  return null
}


/***/ })

};

export const id = 1853;
export const ids = [1853];
export const modules = {

/***/ 32793:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  shellCommand: () => (/* binding */ shellCommand)
});

// EXTERNAL MODULE: ./src/model/errors.ts
var errors = __webpack_require__(87206);
// EXTERNAL MODULE: ./src/model/plan.ts
var plan = __webpack_require__(67978);
// EXTERNAL MODULE: ./src/pipeline/investigate/replays.ts + 5 modules
var replays = __webpack_require__(83632);
// EXTERNAL MODULE: ./src/pipeline/local/local-target.ts
var local_target = __webpack_require__(12047);
// EXTERNAL MODULE: ./src/pipeline/triage/triage.ts + 2 modules
var triage = __webpack_require__(91156);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/shell/quote.ts
var quote = __webpack_require__(61250);
// EXTERNAL MODULE: ./src/replay/commands/file-commands.ts
var file_commands = __webpack_require__(61917);
// EXTERNAL MODULE: ./src/replay/environment.ts
var environment = __webpack_require__(45402);
// EXTERNAL MODULE: ./src/replay/guest.ts
var guest = __webpack_require__(44651);
// EXTERNAL MODULE: ./src/replay/job-runner.ts + 25 modules
var job_runner = __webpack_require__(95101);
// EXTERNAL MODULE: ./src/replay/stand-ins/origin.ts
var origin = __webpack_require__(94803);
// EXTERNAL MODULE: ./src/replay/step-context.ts
var step_context = __webpack_require__(69339);
;// CONCATENATED MODULE: ./src/replay/shell-session.ts










async function withShellSession(request, effects, timeoutSeconds, work) {
    const runner = await job_runner/* JobRunner */.o.start(request, effects);
    try {
        const { sandbox, system, folders } = runner.job;
        const interact = sandbox.interact?.bind(sandbox);
        if (!interact)
            throw new errors/* RefailError */.oC('input', 'A shell needs the sandbox. Leave out --no-sandbox.');
        const reachedStep = await runner.runUntilFailingStep(effects.now() + timeoutSeconds * 1000);
        const { cwd, env, files, history } = await shellSetupOf(runner.job);
        const historyFolder = external_node_path_.posix.join(folders.temp, 'history');
        const historyFiles = history.map((content, index) => ({ path: `${historyFolder}/${index}`, content }));
        await sandbox.writeFiles([...files, ...historyFiles]);
        const hasFolder = (await (0,guest/* ask */.k)(sandbox, ['/bin/sh', '-c', 'cd "$0"', cwd])).exitCode === 0;
        const { bash } = system;
        const shell = {
            argv: bash ? [bash, '--rcfile', external_node_path_.posix.join(sandbox.paths.guest, 'shell/bashrc'), '-i'] : ['/bin/sh', '-i'],
            cwd: hasFolder ? cwd : folders.workspace,
            timeoutSeconds: request.lifetimeSeconds,
            onGitFetch: () => (0,origin/* fillMirror */.B)(runner.job, timeoutSeconds),
        };
        return await work({
            earlierSteps: runner.result(),
            reachedStep,
            command: history[0],
            hasHistory: bash !== undefined,
            enter: (terminal, TERM) => interact({ ...shell, env: { ...env, TERM, REFAIL_HISTORY: historyFolder } }, terminal),
        });
    }
    finally {
        await runner.close();
    }
}
/** The failing step's folder, variables and script. If they cannot be evaluated, the shell gets the job's own. */
async function shellSetupOf(job) {
    const { workspace, temp } = job.folders;
    const paths = (0,file_commands/* commandFiles */.n)(temp);
    const files = Object.values(paths).map((path) => ({ path, content: '' }));
    const planned = (0,plan/* failingStep */.HB)(job.request.plan);
    const step = planned && (await (0,step_context/* stepContextOf */.D)(job, planned, { github: paths }));
    if (!step)
        return { cwd: workspace, env: (0,environment/* processEnvironment */.h)(job, { ...job.github, ...paths }), files, history: [] };
    const { cwd, env, script, shell } = step;
    if (script === undefined || !shell)
        return { cwd, env, files, history: [] };
    const path = external_node_path_.posix.join(temp, `failing-step${shell.extension}`);
    const history = [shell.argv(path).map(quote/* quote */.h).join(' '), ...(isTypable(script, shell.program) ? [script.trim()] : [])];
    return { cwd, env, history, files: [...files, { path, content: shell.wrap(script) }] };
}
/** Typed at a prompt, a script of several lines would go on after an error, and one that exits would end the session. */
function isTypable(script, program) {
    return /(?:^|\/)(?:ba)?sh$/.test(program) && !/\n|\b(?:exit|exec|set)\b/.test(script.trim());
}

// EXTERNAL MODULE: ./src/cli/choose-failure.ts
var choose_failure = __webpack_require__(59706);
// EXTERNAL MODULE: ./src/cli/exit-codes.ts
var exit_codes = __webpack_require__(28551);
// EXTERNAL MODULE: ./src/cli/invocation.ts
var cli_invocation = __webpack_require__(95230);
// EXTERNAL MODULE: external "node:stream"
var external_node_stream_ = __webpack_require__(57075);
// EXTERNAL MODULE: external "node:string_decoder"
var external_node_string_decoder_ = __webpack_require__(46193);
;// CONCATENATED MODULE: ./src/cli/local/screen-filter.ts

const ESC = '\x1b';
const BEL = '\x07';
/**
 * Bell, backspace, tab, line feed and carriage return. Other controls are dropped: ENQ makes a terminal send a reply.
 */
const PLAIN_CONTROLS = `${BEL}\b\t\n\r`;
/**
 * Replaces a bare line feed, to which Node's raw mode would add a carriage return and so misplace an editor's cursor.
 */
const LINE_DOWN = `${ESC}D`;
const LONGEST_SEQUENCE = 64;
const LONGEST_STRING = 8192;
/** The allowed escape sequences, without their escape character. They only draw. */
const DRAWING = [
    /^[78DEM=>]$/,
    /^\([B0]$/,
    // Cursor movement, erasing, scrolling and colour. Erasing the scrollback (3J) is not allowed.
    /^\[[\d;:]*[@A-IK-MPSTXZ`abdefmr]$/,
    /^\[[012]?J$/,
    /^\[4[hl]$/,
    /^\[\d? q$/,
    // Cursor keys, wrapping, the cursor's appearance, the alternate screen, and bracketed paste.
    /^\[\?(?:1|7|12|25|1049|2004)(?:;(?:12|25))?[hl]$/,
];
const UNFINISHED = /^(?:\[[ -?]*|[ -/]*)$/;
/**
 * Starts a control string. These set titles, the clipboard, links, files and key definitions, or query the terminal.
 */
const OPENS_STRING = /^[\]PX^_k]$/;
const ALTERNATE_SCREEN = '[?1049';
/**
 * Filters a sandbox's output so that it can only draw on the user's terminal. A sequence that makes the terminal reply
 * would type into the user's own shell after the session, and others write to the clipboard or to files. The filter is
 * therefore an allow list, and passes only complete sequences.
 */
class ScreenFilter {
    decoder = new external_node_string_decoder_.StringDecoder();
    sequence;
    /**
     * How many more characters of a control string to drop. The limit keeps an unterminated one from hiding all output.
     */
    stringLeft = 0;
    onAlternateScreen = false;
    previous = '';
    pass(chunk) {
        return Array.from(this.decoder.write(chunk), (character) => {
            const passed = this.next(character);
            const isBareFeed = passed === '\n' && this.previous !== '\r';
            this.previous = character;
            return isBareFeed ? LINE_DOWN : passed;
        }).join('');
    }
    /** Undoes every mode that `pass` lets through. */
    restore() {
        const screen = this.onAlternateScreen ? [`${ALTERNATE_SCREEN}l`] : [];
        const modes = ['7', '[r', '8', '[0m', '(B', '>', '[4l', '[0 q', '[?1l', '[?7h', '[?12l', '[?25h', '[?2004l'];
        return [...screen, ...modes].map((sequence) => ESC + sequence).join('');
    }
    next(character) {
        if (character === ESC) {
            this.sequence = '';
            this.stringLeft = 0;
        }
        else if (this.stringLeft > 0) {
            this.stringLeft = character === BEL ? 0 : this.stringLeft - 1;
        }
        else if (this.sequence !== undefined) {
            return this.extend(this.sequence + character);
        }
        else if (PLAIN_CONTROLS.includes(character) || !/[\p{Cc}\p{Bidi_Control}]/u.test(character)) {
            return character;
        }
        return '';
    }
    extend(sequence) {
        this.sequence = UNFINISHED.test(sequence) && sequence.length < LONGEST_SEQUENCE ? sequence : undefined;
        if (OPENS_STRING.test(sequence))
            this.stringLeft = LONGEST_STRING;
        if (!DRAWING.some((allowed) => allowed.test(sequence)))
            return '';
        if (sequence.startsWith(ALTERNATE_SCREEN))
            this.onAlternateScreen = sequence.endsWith('h');
        return ESC + sequence;
    }
}

;// CONCATENATED MODULE: ./src/cli/local/lend-terminal.ts


/** Gives `work` the terminal in raw mode, so that it gets every key, even Ctrl-C. The terminal is always restored. */
async function lendTerminal(work, logger) {
    const { stdin: keyboard, stdout } = process;
    const filter = new ScreenFilter();
    const screen = new external_node_stream_.Writable({
        write: (chunk, _, done) => void stdout.write(filter.pass(chunk), () => done()),
    });
    let onResize = () => undefined;
    const followSize = (listener) => {
        onResize = () => listener({ rows: stdout.rows, columns: stdout.columns });
        stdout.on('resize', onResize);
        onResize();
    };
    keyboard.setRawMode(true);
    try {
        return await work({ keyboard, screen, followSize });
    }
    finally {
        const onError = (error) => logger.debug(`Restoring the terminal failed: ${error.message}`);
        screen.on('error', onError).destroy();
        stdout.off('resize', onResize).write(filter.restore());
        // Leaving raw mode fails if the terminal has hung up.
        keyboard.on('error', onError).unpipe().setRawMode(false).pause();
    }
}

// EXTERNAL MODULE: ./src/cli/with-run.ts + 1 modules
var with_run = __webpack_require__(62008);
;// CONCATENATED MODULE: ./src/cli/commands/shell.ts











async function shellCommand(run, invocation) {
    // What the shell prints is not redacted, so it must never end up in a pipe, a file or a job's log.
    if (!process.stdin.isTTY || !process.stdout.isTTY) {
        throw new errors/* RefailError */.oC('input', 'A shell needs a terminal. Without one, use refail replay or refail rerun.');
    }
    const refuse = (notRun) => {
        (0,cli_invocation/* say */.cv)(`There is no shell. ${notRun.reason}`, invocation);
        return (0,exit_codes/* exitCodeOfLocalResult */.PF)(notRun);
    };
    return (0,with_run.withRun)(run, invocation, async (selection, context) => {
        const found = await (0,triage.triage)(selection, context);
        const target = await (0,local_target/* localTarget */.b7)(await (0,choose_failure/* chooseFailure */.Q)(found, invocation), found, context);
        if ('verdict' in target)
            return refuse(target);
        const notRun = await (0,local_target/* checkPlan */.Gy)(target.plan, context.ui);
        if (notRun)
            return refuse(notRun);
        const step = (0,plan/* failingStep */.HB)(target.plan)?.name ?? '';
        return withShellSession((0,replays/* replayRequest */.Ty)(target, context), (0,replays/* replayEffects */.O_)(context), target.timeoutSeconds, (session) => enterShell(session, step, invocation));
    }, { preferLastResult: true });
}
async function enterShell(session, step, invocation) {
    invocation.terminal.idle();
    (0,cli_invocation/* say */.cv)(welcome(session, step).join('\n'), invocation);
    const term = invocation.env.TERM === 'dumb' ? 'dumb' : 'xterm-256color';
    const obstacles = await lendTerminal((terminal) => session.enter(terminal, term), invocation.logger);
    (0,cli_invocation/* say */.cv)([...obstacles.map(warning), 'Left the sandbox. Nothing that was changed in it is kept.'].join('\n'), invocation);
    return exit_codes/* EXIT */.dc.passed;
}
function welcome({ earlierSteps, reachedStep, command, hasHistory }, step) {
    const { steps, obstacles, notes, emptySecrets } = earlierSteps;
    const last = steps.at(-1);
    const lastLines = last?.outcome === 'failure' && !reachedStep ? last.output.slice(-10) : [];
    return [
        ...lastLines.map((text) => `  │ ${text}`),
        ...obstacles.map(warning),
        ...notes,
        ...(emptySecrets.length > 0 ? [`These secrets are empty: ${emptySecrets.join(', ')}.`] : []),
        '',
        reachedStep
            ? `You are in the sandbox, just before "${step}".`
            : `You are in the sandbox, but the job did not get as far as "${step}".`,
        command === undefined
            ? 'That step has no command to type. refail replay runs it.'
            : `${hasHistory ? 'The up arrow has its command.' : 'This image has no bash.'} As CI ran it: ${command}`,
        "The job's code can read what you type here. Leave with exit or Ctrl-D.",
    ];
}
function warning({ detail, setting }) {
    return `! ${detail}${setting ? ` See --${setting}.` : ''}`;
}


/***/ }),

/***/ 85504:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ sandboxSymptomOf),
/* harmony export */   l: () => (/* binding */ crossesFileSystems)
/* harmony export */ });
/* harmony import */ var _scan_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(84287);

const CROSS_DEVICE = /\bEXDEV\b|cross-device link/;
/** The first match wins, so the proxy's own words come before the network errors that they cause. */
const SYMPTOMS = [
    ['a read-only file system', [/\bEROFS\b|read-only file ?system/]],
    ['a move or link across file systems', [CROSS_DEVICE]],
    [
        "the proxy's failure to reach a host",
        [
            /refail: the connection to the host failed|(?:tunnel|proxy)\w*\b.{0,60}\b502\b|\b502\b.{0,30}\bproxy\b/,
            /alert[ _]internal[ _]error|fatal alert: internal_?error|remote error: tls: internal error/,
        ],
    ],
    [
        "the proxy's refusal",
        [
            /Forbidden \(refail: |(?:tunnel|proxy)\w*\b.{0,60}\b403\b|\b403\b.{0,30}\bproxy\b|\brefail: \S+ (?:is not|was|resolves) /,
            /alert[ _]access[ _]denied|fatal alert: access_?denied|remote error: tls: access denied/,
        ],
    ],
    ['a port that allow-hosts does not list', [/\b127\.42\.\d+\.\d+\b/]],
    [
        'port 80 or 443, on which the sandbox carries outgoing connections',
        [/(?:EADDRINUSE|address already in use)\b.{0,60}:(?:80|443)\b|:(?:80|443)\b.{0,40}address already in use/],
    ],
    ['a program in /dev/shm, where nothing can be run', [/\/dev\/shm\/\S*.{0,20}(?:permission denied|EACCES)/]],
    ['a missing user namespace', [/no usable sandbox|creat\w+ (?:a )?new namespace|failed to move to new namespace/]],
    [
        'a failed name resolution',
        [
            /\b(?:ENOTFOUND|EAI_AGAIN|gaierror|UnknownHostException)\b|\bquery[A-Z]\w* E[A-Z]+\b|could not resolve host/,
            /temporary failure (?:in name resolution|resolving)|name or service not known|failed to lookup address/,
            /\blookup \S+(?: on \S+)?: .{0,100}(?:no such host|server misbehaving|connection refused)/,
        ],
    ],
    [
        'a missing network interface',
        [
            /\b(?:ENETUNREACH|EHOSTUNREACH|EADDRNOTAVAIL|EAFNOSUPPORT)\b|network is unreachable|no route to host/,
            /cannot assign requested address|address family not supported/,
            /\bno (?:[\w-]+ ){0,3}(?:network (?:interface|adapter)s?|(?:external|non-loopback) (?:\w+ )?(?:interface|address))/,
        ],
    ],
    [
        'a refused system call',
        [
            /\b(?:EPERM|ENOSYS|SIGSYS)\b|operation not permitted|function not implemented|bad system call|"no new privileges" flag/,
        ],
    ],
];
/** Case matters here: only a name in capitals is taken for an environment variable. */
const VARIABLE = String.raw `['"\x60$]?\b[A-Z][A-Z\d]*(?:_[A-Z\d]+)+\b['"\x60]?`;
const MISSING_VARIABLE = [
    /unbound variable|parameter (?:null or )?not set|Input required and not supplied/i,
    /\b(?:missing|empty|undefined|unset) (?:required )?env(?:ironment)?[ -]var/i,
    /\benv(?:ironment)?[ -]var\w*\b.{0,60}\b(?:not (?:set|found|defined|present)|missing|empty|required|must be)/i,
    new RegExp(String.raw `${VARIABLE} (?:is |was )?(?:not (?:set|defined)|unset|missing|empty|required|must be set)`),
    new RegExp(String.raw `(?:KeyError:|key not found:|[Mm]issing|[Pp]lease set) ${VARIABLE}`),
];
/** These name a variable of the program, not of its environment. */
const PROGRAM_VARIABLE = /\b(?:ReferenceError|NameError)\b/;
const PATTERNS = SYMPTOMS.map(([phrase, patterns]) => ({ phrase, pattern: (0,_scan_js__WEBPACK_IMPORTED_MODULE_0__/* .anyOf */ .EB)(patterns, 'i') }));
/** Names the kind of a failure, if it is one that a sandbox causes. That does not prove that the sandbox caused it. */
function sandboxSymptomOf({ message }, excerpt = []) {
    return symptomIn(message.split('\n')) ?? symptomIn(excerpt.filter((line) => !isHarmless(line)));
}
function crossesFileSystems(line) {
    return CROSS_DEVICE.test(line);
}
function symptomIn(lines) {
    const known = PATTERNS.find(({ pattern }) => lines.some((line) => pattern.test(line)));
    return known?.phrase ?? (lines.some(lacksVariable) ? 'a missing or empty variable' : undefined);
}
function lacksVariable(line) {
    return !PROGRAM_VARIABLE.test(line) && MISSING_VARIABLE.some((pattern) => pattern.test(line));
}
/** Warnings, passing tests and quoted source may name an error that did not happen. */
function isHarmless(line) {
    return /\bwarn(?:ing)?\b|^\s*(?:[✓✔√]|ok \d|# Subtest|>?\s*\d+ ?\|)/i.test(line);
}


/***/ }),

/***/ 17586:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   i: () => (/* binding */ canResolveAsOf),
/* harmony export */   x: () => (/* binding */ resolvingAsOf)
/* harmony export */ });
const PACKAGE_MANAGERS = new Set(['npm', 'npx', 'uv', 'uvx']);
/** These files reveal installs that no step spells out, because a repository's script or an action runs them. */
const MANIFESTS = /(?:^|\/)(?:package\.json|uv\.lock|uv\.toml)$/;
/** Whether the job may install with a package manager that can resolve as of a date. */
function canResolveAsOf({ steps }, files) {
    return steps.some(({ commands }) => commands.some(startsPackageManager)) || files.some((path) => MANIFESTS.test(path));
}
/** Arguments count too, because another program may start the package manager, as in `python -m uv`. */
function startsPackageManager({ program, args }) {
    return [program, ...args].some((word) => PACKAGE_MANAGERS.has(word));
}
/** The environment variables that make npm and uv ignore versions published after `time`. */
function resolvingAsOf(time) {
    return { npm_config_before: time, UV_EXCLUDE_NEWER: time };
}


/***/ }),

/***/ 73063:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Yu: () => (/* binding */ byMention),
/* harmony export */   cv: () => (/* binding */ versionChanges),
/* harmony export */   x4: () => (/* binding */ versionsOf)
/* harmony export */ });
function versionsOf(found) {
    const versions = new Map();
    for (const [name, version] of found)
        versions.set(name, (versions.get(name) ?? new Set()).add(version));
    return new Map([...versions].map(([name, all]) => [name, [...all].sort().join(', ')]));
}
/** What was added, removed or changed. */
function versionChanges(before, after) {
    return [...new Set([...after.keys(), ...before.keys()])]
        .map((subject) => ({ subject, before: before.get(subject), after: after.get(subject) }))
        .filter((change) => change.before !== change.after);
}
/** Splits changes by whether a failure's excerpt names their subject, as a word of its own. */
function byMention(changes, excerpt) {
    // Python installs `typing-extensions`, and imports it as `typing_extensions`.
    const words = (text) => ` ${text
        .toLowerCase()
        .replace(/[^a-z\d]+/g, ' ')
        .trim()} `;
    const text = words(excerpt.join('\n'));
    const isNamed = ({ subject }) => subject.length > 2 && text.includes(words(subject));
    return { named: changes.filter(isNamed), others: changes.filter((change) => !isNamed(change)) };
}


/***/ }),

/***/ 12047:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gy: () => (/* binding */ checkPlan),
/* harmony export */   b7: () => (/* binding */ localTarget),
/* harmony export */   yJ: () => (/* binding */ blockedBy)
/* harmony export */ });
/* harmony import */ var _investigate_trust_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(81004);
/* harmony import */ var _triage_failure_groups_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(62275);


// What `shell` and `rerun` share. The user can interrupt them, so they get as long as GitHub gives a job.
const LONGEST_JOB_SECONDS = 6 * 3600;
/** The failed job as CI had it. Its plan, or the one that replaces it, must pass `checkPlan` before it runs. */
async function localTarget(failure, { run, pullRequest }, context) {
    const { plan, source, blockers } = failure;
    if (!plan || !source)
        return blockedBy(blockers[0]);
    return {
        run,
        pullRequest,
        source,
        plan,
        originals: (0,_triage_failure_groups_js__WEBPACK_IMPORTED_MODULE_1__/* .originalsOf */ .iV)(failure),
        trust: await (0,_investigate_trust_js__WEBPACK_IMPORTED_MODULE_0__/* .trustOf */ .A)(run, source, plan, context),
        timeoutSeconds: context.settings.timeout ?? LONGEST_JOB_SECONDS,
        lifetimeSeconds: 2 * LONGEST_JOB_SECONDS,
    };
}
/** Undefined when the plan may run. */
async function checkPlan(plan, ui) {
    if (plan.blockers.length > 0)
        return blockedBy(plan.blockers[0]);
    if (plan.risks.length === 0 || (await ui.reviewRisks(plan)))
        return undefined;
    return {
        verdict: 'blocked',
        reason: 'The job has risks that nobody has confirmed. Pass --accept-risks to run it anyway.',
    };
}
function blockedBy(blocker) {
    return { verdict: 'not-replayed', reason: blocker?.message ?? 'The job cannot be replayed.', blocker };
}


/***/ }),

/***/ 61250:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   h: () => (/* binding */ quote)
/* harmony export */ });
/** Quotes text so that a POSIX shell reads it as one word. */
function quote(word) {
    return /^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", String.raw `'\''`)}'`;
}


/***/ })

};

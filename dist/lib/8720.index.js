export const id = 8720;
export const ids = [8720];
export const modules = {

/***/ 58720:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runCli: () => (/* binding */ runCli)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./node_modules/commander/esm.mjs
var esm = __webpack_require__(48179);
// EXTERNAL MODULE: ./src/model/errors.ts
var errors = __webpack_require__(87206);
// EXTERNAL MODULE: ./src/model/settings-help.ts
var settings_help = __webpack_require__(4298);
;// CONCATENATED MODULE: ./src/cli/flags.ts


const REPEATABLE = ['allow-hosts', 'credentials', 'token-repositories', 'redact'];
const SHORT = { repository: '-R, ', job: '-j, ' };
function settingOption(name) {
    const { value, description, group, default: fallback } = settings_help/* SETTINGS_HELP */.I[name];
    const help = value && fallback ? `${description} Default: ${fallback}.` : description;
    const spelling = `${SHORT[name] ?? ''}--${name}${value ? ` <${value}>` : ''}`;
    const option = new esm/* Option */.c$(spelling, help.replaceAll('`', '')).helpGroup(`${group}:`);
    if (!REPEATABLE.includes(name))
        return option;
    return option.argParser((next, earlier) => [earlier, next].filter(Boolean).join('\n'));
}
function flagsOf(command) {
    const values = command.opts();
    return {
        json: values.json === true,
        verbose: values.verbose === true,
        sandbox: values.sandbox !== false,
        setting: (name) => {
            const key = command.options.find(({ long }) => long === `--${name}`)?.attributeName();
            return key && values[key]?.toString();
        },
    };
}

;// CONCATENATED MODULE: ./src/cli/help.ts
const RUN = "a run's, job's or pull request's URL, a run's id, or a saved run's folder";
const URL = 'https://github.com/OWNER/REPO/actions/runs/123';
const EXAMPLES = {
    refail: [
        ['refail', "replay this branch's latest failed run"],
        ['refail RUN', 'replay a run, given by URL, id or folder'],
        ['refail shell', 'look around just before the failing step'],
        ['refail rerun', 'see whether your edits fix it'],
        ['refail explain job.log', 'diagnose a log, with no Docker'],
    ],
    replay: [[`refail ${URL}`], ['refail 123 --job test --attempts 10'], ['refail OWNER/REPO#45 --json']],
    shell: [['refail shell'], [`refail shell ${URL}`]],
    rerun: [['refail rerun'], ['refail rerun 123 --job test']],
    explain: [['refail explain job.log'], ['gh run view 123 --log-failed | refail explain -'], [`refail explain ${URL}`]],
    plan: [[`refail plan ${URL}`], ['refail plan --workflow .github/workflows/ci.yml']],
    capture: [['refail capture 123 saved-run'], ['refail saved-run']],
    status: [['refail status --json']],
    diff: [['refail diff'], ['refail diff 123 --job test']],
    env: [['refail env'], ['refail env 123 --job test']],
    doctor: [['refail doctor'], ['refail doctor --memory 2g --offline']],
    clean: [['refail clean']],
    redact: [['npm test 2>&1 | refail redact']],
};
function examplesOf(name) {
    const examples = EXAMPLES[name];
    const lines = examples.map(([command, purpose]) => (purpose ? command.padEnd(26) + purpose : command));
    return ['\nExamples:', ...lines].join('\n  ');
}
const FOOTNOTES = `
The token comes from GITHUB_TOKEN, GH_TOKEN or \`gh auth token\`.

Exit codes of a replay:
  0 passed   1 failed again   2 partly, differently or blocked   3 bad input
  4 authentication   5 not replayable   6 set-up failed   70 fault   130 interrupted`;

;// CONCATENATED MODULE: ./src/cli/program.ts




const ALL_SETTINGS = Object.keys(settings_help/* SETTINGS_HELP */.I);
const READING = ['token', 'repository', 'attempt', 'job', 'redact'];
const READING_CODE = [...READING, 'token-repositories'];
const OR_LATEST = `${RUN} (default: this branch's latest failed run)`;
const OR_LAST = `${RUN} (default: the one last replayed here, or else this branch's latest failed run)`;
function createProgram(version, onRequest) {
    const program = new esm/* Command */.uB('refail')
        .description('Makes a failed GitHub Actions run fail again in a sandbox, and says what broke and whose fault it is.')
        .usage('[command] [run] [options]')
        .version(version)
        .configureHelp({ subcommandTerm: (command) => `${command.name()} ${command.usage().replace(/\[options\] ?/, '')}` })
        .exitOverride()
        // Mistakes quote their input, so they are reported through the sanitizer instead.
        .configureOutput({ writeErr: () => undefined })
        .addHelpText('after', `${examplesOf('refail')}\n${FOOTNOTES}`);
    const define = (name, description, settings, work) => {
        const command = program.command(name).description(description).addHelpText('after', examplesOf(name));
        if (name !== 'redact')
            command.option('--json', 'print the result as one JSON document');
        command.option('-v, --verbose', "show each step's output, and the causes of errors");
        for (const setting of settings)
            command.addOption(settingOption(setting));
        return command.action(() => {
            const given = { run: command.args[0], args: command.args, options: command.opts() };
            onRequest({ ...flagsOf(command), run: (invocation) => work(given, invocation) });
        });
    };
    program.commandsGroup('Replay a failure:');
    defineReplaying(define);
    program.commandsGroup('Read a failure:');
    defineReading(define);
    program.commandsGroup('Other commands:').helpCommand(true);
    defineOthers(define);
    return program;
}
function defineReplaying(define) {
    const yes = () => new esm/* Option */.c$('-y, --yes', 'the same as --accept-risks').implies({ acceptRisks: true });
    define('replay', 'replay a failed run in the sandbox (the default)', ALL_SETTINGS, async ({ run }, invocation) => (await Promise.all(/* import() */[__webpack_require__.e(2047), __webpack_require__.e(9661), __webpack_require__.e(5798), __webpack_require__.e(2088), __webpack_require__.e(100), __webpack_require__.e(6278), __webpack_require__.e(3328), __webpack_require__.e(9967), __webpack_require__.e(146), __webpack_require__.e(5778), __webpack_require__.e(2500), __webpack_require__.e(2877), __webpack_require__.e(3654), __webpack_require__.e(2841), __webpack_require__.e(4483), __webpack_require__.e(2244)]).then(__webpack_require__.bind(__webpack_require__, 69014))).replayCommand(run, invocation))
        .argument('[run]', OR_LATEST)
        .addOption(yes())
        .option('--no-sandbox', 'replay on this machine itself, as you, once you have confirmed the plan');
    define('shell', 'open a shell just before the failing step', ALL_SETTINGS, async ({ run }, invocation) => (await Promise.all(/* import() */[__webpack_require__.e(2047), __webpack_require__.e(9661), __webpack_require__.e(5798), __webpack_require__.e(2088), __webpack_require__.e(100), __webpack_require__.e(6278), __webpack_require__.e(3328), __webpack_require__.e(9967), __webpack_require__.e(146), __webpack_require__.e(5778), __webpack_require__.e(2500), __webpack_require__.e(2877), __webpack_require__.e(3654), __webpack_require__.e(8035), __webpack_require__.e(1803)]).then(__webpack_require__.bind(__webpack_require__, 81803))).shellCommand(run, invocation))
        .argument('[run]', OR_LAST)
        .addOption(yes());
    define('rerun', 'replay against your working tree', ALL_SETTINGS, async ({ run }, invocation) => (await Promise.all(/* import() */[__webpack_require__.e(2047), __webpack_require__.e(9661), __webpack_require__.e(5798), __webpack_require__.e(2088), __webpack_require__.e(100), __webpack_require__.e(6278), __webpack_require__.e(3328), __webpack_require__.e(9967), __webpack_require__.e(146), __webpack_require__.e(5778), __webpack_require__.e(2500), __webpack_require__.e(2877), __webpack_require__.e(3654), __webpack_require__.e(8035), __webpack_require__.e(5397)]).then(__webpack_require__.bind(__webpack_require__, 35397))).rerunCommand(run, invocation))
        .argument('[run]', OR_LAST)
        .addOption(yes());
    define('status', 'show the last result', ['repository', 'redact'], async (_, invocation) => (await Promise.all(/* import() */[__webpack_require__.e(2047), __webpack_require__.e(9661), __webpack_require__.e(6278), __webpack_require__.e(9967), __webpack_require__.e(6171)]).then(__webpack_require__.bind(__webpack_require__, 46171))).statusCommand(invocation));
}
function defineReading(define) {
    define('explain', 'diagnose a failure from its log alone', READING, async ({ args: [log = ''] }, invocation) => (await Promise.all(/* import() */[__webpack_require__.e(2047), __webpack_require__.e(4147), __webpack_require__.e(9967), __webpack_require__.e(5778), __webpack_require__.e(7258)]).then(__webpack_require__.bind(__webpack_require__, 6996))).explainCommand(log, invocation)).argument('<log>', `a log file, a run's zip archive, - for standard input, or ${RUN}`);
    const planning = [...READING_CODE, 'allow-docker-socket'];
    define('plan', 'show what a replay would run, and what stops it', planning, async ({ run, options }, invocation) => (await Promise.all(/* import() */[__webpack_require__.e(2047), __webpack_require__.e(9661), __webpack_require__.e(5798), __webpack_require__.e(4147), __webpack_require__.e(6278), __webpack_require__.e(3328), __webpack_require__.e(9967), __webpack_require__.e(146), __webpack_require__.e(5778), __webpack_require__.e(2500), __webpack_require__.e(2877), __webpack_require__.e(2973)]).then(__webpack_require__.bind(__webpack_require__, 306))).planCommand(run, options, invocation))
        .argument('[run]', OR_LATEST)
        .option('--workflow <file>', 'plan every job of a workflow file, instead of a run')
        .option('--log <file>', 'with --workflow: plan only the job that this log is of');
    define('diff', 'compare this machine and tree with the failed job', READING, async ({ run }, invocation) => (await Promise.all(/* import() */[__webpack_require__.e(2047), __webpack_require__.e(9661), __webpack_require__.e(5798), __webpack_require__.e(6278), __webpack_require__.e(3328), __webpack_require__.e(9967), __webpack_require__.e(146), __webpack_require__.e(5778), __webpack_require__.e(2500), __webpack_require__.e(2877), __webpack_require__.e(7336)]).then(__webpack_require__.bind(__webpack_require__, 78670))).diffCommand(run, invocation)).argument('[run]', OR_LAST);
    define('env', "list the job's variables, as present or absent here", READING, async ({ run }, invocation) => (await Promise.all(/* import() */[__webpack_require__.e(2047), __webpack_require__.e(9661), __webpack_require__.e(5798), __webpack_require__.e(6278), __webpack_require__.e(3328), __webpack_require__.e(9967), __webpack_require__.e(146), __webpack_require__.e(5778), __webpack_require__.e(2500), __webpack_require__.e(2877), __webpack_require__.e(7939)]).then(__webpack_require__.bind(__webpack_require__, 72017))).envCommand(run, invocation)).argument('[run]', OR_LAST);
    define('capture', 'save a run, for use with no GitHub', READING_CODE, async ({ args, options }, invocation) => {
        const [run = '', folder = ''] = args;
        const { captureCommand } = await Promise.all(/* import() */[__webpack_require__.e(2047), __webpack_require__.e(9661), __webpack_require__.e(5798), __webpack_require__.e(6278), __webpack_require__.e(3328), __webpack_require__.e(9967), __webpack_require__.e(146), __webpack_require__.e(5778), __webpack_require__.e(2500), __webpack_require__.e(2877), __webpack_require__.e(8115)]).then(__webpack_require__.bind(__webpack_require__, 14293));
        return captureCommand(run, { folder, source: options.source !== false }, invocation);
    })
        .argument('<run>', RUN)
        .argument('<folder>', 'a new folder to save it in')
        .option('--no-source', 'leave out the code, which a replay then takes from a clone or from GitHub');
}
function defineOthers(define) {
    define('doctor', 'check the engine, the token and the sandbox', ALL_SETTINGS, async (_, invocation) => (await Promise.all(/* import() */[__webpack_require__.e(2047), __webpack_require__.e(9661), __webpack_require__.e(3293), __webpack_require__.e(2088), __webpack_require__.e(3839), __webpack_require__.e(4119), __webpack_require__.e(9040), __webpack_require__.e(9797), __webpack_require__.e(6278), __webpack_require__.e(3328), __webpack_require__.e(9967), __webpack_require__.e(2500), __webpack_require__.e(1936), __webpack_require__.e(3989)]).then(__webpack_require__.bind(__webpack_require__, 23475))).doctorCommand(invocation));
    define('clean', "remove refail's results, containers, volumes and images", [], async (_, invocation) => (await Promise.all(/* import() */[__webpack_require__.e(2047), __webpack_require__.e(3839), __webpack_require__.e(9040), __webpack_require__.e(6118), __webpack_require__.e(5971), __webpack_require__.e(9328)]).then(__webpack_require__.bind(__webpack_require__, 79328))).cleanCommand(invocation));
    define('redact', 'copy standard input to output, with secrets hidden', ['redact'], async (_, invocation) => (await __webpack_require__.e(/* import() */ 2268).then(__webpack_require__.bind(__webpack_require__, 32268))).redactCommand(invocation));
}

;// CONCATENATED MODULE: ./src/cli/main.ts




const FLAGS_OF_THE_PROGRAM = ['-h', '--help', '-V', '--version'];
async function runCli(installation) {
    const request = parse(process.argv.slice(2), installation.version);
    if (!request)
        return;
    const { execute } = await Promise.all(/* import() */[__webpack_require__.e(2047), __webpack_require__.e(3328), __webpack_require__.e(7151)]).then(__webpack_require__.bind(__webpack_require__, 53275));
    process.exitCode = await execute(request, installation.guestFolder);
}
/** Undefined once help or the version has been shown. A mistake becomes a request that reports it, as it quotes input. */
function parse(words, version) {
    let request;
    const program = createProgram(version, (made) => (request = made));
    const commands = ['help', ...program.commands.map((command) => command.name())];
    try {
        program.parse(withCommand(words, commands), { from: 'user' });
        return request;
    }
    catch (error) {
        if (!(error instanceof esm/* CommanderError */.b7))
            throw error;
        if (error.exitCode === 0)
            return undefined;
        const problem = error.code === 'commander.help' ? 'unknown command' : error.message.replace(/^error: /, '');
        const mistake = new errors/* RefailError */.oC('input', `${problem}\nSee refail --help.`);
        const flags = { json: words.includes('--json'), verbose: false, sandbox: true, setting: () => undefined };
        return { ...flags, run: () => Promise.reject(mistake) };
    }
}
/** `refail RUN` is `refail replay RUN`. A plain word that names no folder is more likely a mistyped command. */
function withCommand(words, commands) {
    const [first = ''] = words;
    const isMistyped = /^[a-z]+$/.test(first) && !(0,external_node_fs_.existsSync)(first);
    return commands.includes(first) || FLAGS_OF_THE_PROGRAM.includes(first) || isMistyped ? words : ['replay', ...words];
}


/***/ }),

/***/ 87206:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   bD: () => (/* binding */ messageOf),
/* harmony export */   lq: () => (/* binding */ optional),
/* harmony export */   oC: () => (/* binding */ RefailError),
/* harmony export */   qr: () => (/* binding */ isRefailError)
/* harmony export */ });
/** An expected failure. Its message names the cause and the way forward, and is shown without a stack. */
class RefailError extends Error {
    kind;
    name = 'RefailError';
    constructor(kind, message, options) {
        super(message, options);
        this.kind = kind;
    }
}
function isRefailError(error, ...kinds) {
    return error instanceof RefailError && (kinds.length === 0 || kinds.includes(error.kind));
}
function messageOf(error) {
    const hasMessage = typeof error === 'object' && error !== null && 'message' in error;
    return String(hasMessage ? error.message : error);
}
/** For work that the report can do without. Faults and interruptions still end the run. */
async function optional(work, onError) {
    try {
        return await work;
    }
    catch (error) {
        if (!isRefailError(error) || error.kind === 'interrupted')
            throw error;
        onError?.(error);
        return undefined;
    }
}


/***/ }),

/***/ 4298:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ SETTINGS_HELP)
/* harmony export */ });
/** The source of `--help`, `action.yml` and the settings page. Each name is both an input and a flag. */
const SETTINGS_HELP = {
    token: {
        group: 'Which failure',
        value: 'token',
        description: "Reads the run and writes the check. The action uses the job's own; the CLI reads `GITHUB_TOKEN`.",
    },
    'run-id': {
        group: 'Which failure',
        value: 'run',
        description: "A run's id, or a run's or job's URL. The action's default is the run that the event is about.",
    },
    repository: {
        group: 'Which failure',
        value: 'owner/name',
        description: 'The repository of a run that is given by its id. The default is the current one.',
    },
    attempt: { group: 'Which failure', value: 'n', description: "The run's attempt. The default is the latest." },
    job: {
        group: 'Which failure',
        value: 'name',
        description: "One job's name or id. A matrix job's name covers its legs. The default is every failed job.",
    },
    image: {
        group: 'Replays',
        value: 'name',
        description: "A container image to replay on, instead of this machine's own toolchains.",
    },
    attempts: {
        group: 'Replays',
        value: 'n',
        description: 'Replays of the failing commit. The default is 3, or 1 for compile, lint and type errors.',
    },
    experiments: {
        group: 'Replays',
        value: 'list',
        default: 'auto',
        description: '`auto`, `none`, or some of `repeat`, `base`, `bisect`, `drift`, `factors`, `changes`, `narrow`, `values`, `fix` and `instructions`.',
    },
    'time-budget': {
        group: 'Replays',
        value: 'duration',
        default: '10m',
        description: "Time for all experiments together. Each failure's first replay is not counted.",
    },
    'max-replays': {
        group: 'Replays',
        value: 'n',
        default: '5',
        description: 'The most distinct failures to replay. The others are diagnosed from their logs.',
    },
    'fix-command': {
        group: 'Replays',
        value: 'command',
        description: 'A command that tries to fix the failure in the sandbox. Its patch is shown if the step then passes.',
    },
    'allow-hosts': {
        group: 'Permissions',
        value: 'hosts',
        description: 'More hosts that a replay may reach: `name`, `*.name` or `address:port`, between commas or on lines.',
    },
    offline: { group: 'Permissions', default: 'false', description: 'Lets a replay reach no host at all.' },
    credentials: {
        group: 'Permissions',
        value: 'binding',
        description: 'Secrets for the proxy to add, one on a line: `VARIABLE https://host/path/ [METHODS]`.',
    },
    'credentials-for-forks': {
        group: 'Permissions',
        default: 'false',
        description: "Lets a fork's code use `credentials` too.",
    },
    'token-repositories': {
        group: 'Permissions',
        value: 'list',
        description: 'Other repositories, such as private submodules, to fetch with the token. The replay can read them.',
    },
    'accept-risks': {
        group: 'Permissions',
        default: 'false',
        description: 'Replays a job whose scripts have findings that need confirmation.',
    },
    'allow-docker-socket': {
        group: 'Permissions',
        default: 'false',
        description: "Hands the Docker socket, and so the whole machine, to the replay. Never to a fork's code.",
    },
    redact: { group: 'Permissions', value: 'value', description: 'More values to hide in all output, one on a line.' },
    memory: {
        group: 'Limits',
        value: 'size',
        description: "Memory for a replay, such as `4g`. The default is the machine's, less a reserve.",
    },
    cpus: { group: 'Limits', value: 'n', description: "CPUs for a replay. The default is all of the machine's." },
    processes: { group: 'Limits', value: 'n', default: '4096', description: 'Processes and threads for a replay.' },
    disk: {
        group: 'Limits',
        value: 'size',
        description: 'Disk for workspace, home and temporary files together. The default is what is free, less a reserve.',
    },
    'max-output': { group: 'Limits', value: 'size', default: '256m', description: 'Output of one step.' },
    timeout: {
        group: 'Limits',
        value: 'duration',
        description: "Time for a failure's first replay. The default is twice the job's duration, and at least `10m`.",
    },
    check: {
        group: 'Publishing',
        description: 'Creates a check run with annotations. On by default in the action, off in the CLI.',
    },
    'check-name': { group: 'Publishing', value: 'name', default: 'refail', description: "Starts the check run's name." },
    'check-conclusion': {
        group: 'Publishing',
        value: 'conclusion',
        default: 'neutral',
        description: "The check run's conclusion: `neutral`, `failure` or `success`.",
    },
    'max-annotations': { group: 'Publishing', value: 'n', default: '100', description: 'The most annotations to post.' },
    comment: {
        group: 'Publishing',
        default: 'false',
        description: 'Keeps one comment on the pull request up to date. Needs `pull-requests: write`.',
    },
    'report-dir': {
        group: 'Publishing',
        value: 'folder',
        description: "Where to write `report.json` and its files. The action's default is a folder in `RUNNER_TEMP`.",
    },
};


/***/ })

};

export const id = 8670;
export const ids = [8670];
export const modules = {

/***/ 78670:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   diffCommand: () => (/* binding */ diffCommand)
/* harmony export */ });
/* harmony import */ var _host_this_machine_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(64828);
/* harmony import */ var _model_names_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(81601);
/* harmony import */ var _pipeline_triage_triage_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(91156);
/* harmony import */ var _sanitize_terminal_lines_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(26569);
/* harmony import */ var _source_working_files_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(59892);
/* harmony import */ var _source_working_tree_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(76767);
/* harmony import */ var _text_count_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(50896);
/* harmony import */ var _choose_failure_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(59706);
/* harmony import */ var _find_run_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(27381);
/* harmony import */ var _invocation_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(95230);
/* harmony import */ var _table_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(82170);
/* harmony import */ var _with_run_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(62008);












const FILES_TO_LIST = 30;
async function diffCommand(run, invocation) {
    const comparison = await (0,_with_run_js__WEBPACK_IMPORTED_MODULE_10__.withRun)(run, invocation, (target, context) => compare(target, context, invocation), {
        preferLastResult: true,
    });
    (0,_invocation_js__WEBPACK_IMPORTED_MODULE_8__/* .showLines */ .P6)(comparison, invocation, ({ job, machine, tree, warnings }) => [
        (0,_sanitize_terminal_lines_js__WEBPACK_IMPORTED_MODULE_3__/* .line */ .n8) `This machine compared with ${(0,_sanitize_terminal_lines_js__WEBPACK_IMPORTED_MODULE_3__/* .styled */ .I4)('bold', job)}:`,
        ...(0,_table_js__WEBPACK_IMPORTED_MODULE_9__/* .table */ .t)([{ cells: ['', 'THE JOB', 'HERE'], style: 'dim' }, ...machine.map(factRow)]),
        ...(tree ? treeLines(tree) : []),
        ...(tree?.notes ?? []).map((note) => (0,_sanitize_terminal_lines_js__WEBPACK_IMPORTED_MODULE_3__/* .styled */ .I4)('dim', note)),
        ...warnings.map((warning) => (0,_sanitize_terminal_lines_js__WEBPACK_IMPORTED_MODULE_3__/* .line */ .n8) `${(0,_sanitize_terminal_lines_js__WEBPACK_IMPORTED_MODULE_3__/* .styled */ .I4)('yellow', '!')} ${warning}`),
    ]);
    return 0;
}
async function compare(target, context, invocation) {
    const found = await (0,_pipeline_triage_triage_js__WEBPACK_IMPORTED_MODULE_2__.triage)(target, context);
    const { lead, log, source, blockers } = await (0,_choose_failure_js__WEBPACK_IMPORTED_MODULE_6__/* .chooseFailure */ .Q)(found, invocation);
    const [machine, clone] = await Promise.all([machineFacts(log?.facts), (0,_find_run_js__WEBPACK_IMPORTED_MODULE_7__/* .cloneOf */ .JP)(invocation)]);
    const tree = source && clone && (await treeChanges(source, found.run.headSha, context, invocation));
    const warnings = [
        log ? [] : "The job's log is not available, so its machine is unknown.",
        clone ? [] : 'This folder is not in a clone, so there is no tree to compare.',
        source ? (source.caveat ?? []) : blockers.map(({ message }) => message),
    ].flat();
    return { job: lead.job.name, machine, tree, warnings };
}
/** Reads the working tree as `rerun` does, so that the changes are those that a rerun would test. */
async function treeChanges({ tested, files: testedFiles }, headSha, { sources, signal }, invocation) {
    const onDisk = await (0,_source_working_files_js__WEBPACK_IMPORTED_MODULE_4__/* .listWorkingFiles */ .D)({ ...invocation, signal });
    const { commit, notes } = await (0,_source_working_tree_js__WEBPACK_IMPORTED_MODULE_5__/* .commitWorkingTree */ .Z)(onDisk, { tested, headSha }, sources, {
        signal,
        logger: invocation.logger,
    });
    const [before, after] = [new Set(testedFiles), new Set(await sources.listFiles(commit))];
    const files = (await sources.changedFiles(tested, commit)).map((path) => {
        const change = before.has(path) === after.has(path) ? 'modified' : after.has(path) ? 'added' : 'deleted';
        return { path, change };
    });
    return { commit: tested.sha, files, notes };
}
async function machineFacts(facts) {
    const tools = Object.entries(facts?.toolVersions ?? {}).map(async ([subject, job]) => {
        return { subject, job, here: await (0,_host_this_machine_js__WEBPACK_IMPORTED_MODULE_0__/* .installedVersion */ .n)(subject) };
    });
    return [
        { subject: 'Operating system', job: facts?.osRelease, here: await (0,_host_this_machine_js__WEBPACK_IMPORTED_MODULE_0__/* .operatingSystem */ .$)() },
        { subject: 'Architecture', job: facts?.architecture, here: process.arch },
        ...(await Promise.all(tools)),
    ];
}
function factRow({ subject, job, here }) {
    const differs = job !== undefined && job !== here;
    return {
        cells: [subject, job ?? 'unknown', here ?? 'not found', differs ? 'differs' : ''],
        style: differs ? 'yellow' : undefined,
    };
}
function treeLines({ commit, files }) {
    const tested = (0,_sanitize_terminal_lines_js__WEBPACK_IMPORTED_MODULE_3__/* .line */ .n8) `${(0,_sanitize_terminal_lines_js__WEBPACK_IMPORTED_MODULE_3__/* .styled */ .I4)('cyan', (0,_model_names_js__WEBPACK_IMPORTED_MODULE_1__/* .shortSha */ .Fu)(commit))}, which the job tested`;
    if (files.length === 0)
        return [(0,_sanitize_terminal_lines_js__WEBPACK_IMPORTED_MODULE_3__/* .line */ .n8) ``, (0,_sanitize_terminal_lines_js__WEBPACK_IMPORTED_MODULE_3__/* .line */ .n8) `The working tree has the same files as ${tested}.`];
    const more = files.length - FILES_TO_LIST;
    return [
        (0,_sanitize_terminal_lines_js__WEBPACK_IMPORTED_MODULE_3__/* .line */ .n8) ``,
        (0,_sanitize_terminal_lines_js__WEBPACK_IMPORTED_MODULE_3__/* .line */ .n8) `The working tree differs in ${(0,_text_count_js__WEBPACK_IMPORTED_MODULE_11__/* .count */ .U)(files.length, 'file')} from ${tested}:`,
        ...(0,_table_js__WEBPACK_IMPORTED_MODULE_9__/* .table */ .t)(files.slice(0, FILES_TO_LIST).map(({ change, path }) => ({ cells: [change, path] }))),
        ...(more > 0 ? [(0,_sanitize_terminal_lines_js__WEBPACK_IMPORTED_MODULE_3__/* .line */ .n8) `  and ${more} more, which --json lists`] : []),
    ];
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


/***/ }),

/***/ 64828:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ operatingSystem),
/* harmony export */   n: () => (/* binding */ installedVersion)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(57975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var _model_error_codes_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(88008);
/* harmony import */ var _text_tool_versions_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(79299);






const TIMEOUT_MS = 10_000;
async function operatingSystem() {
    const osRelease = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.readFile)('/etc/os-release', 'utf8').catch((error) => {
        if ((0,_model_error_codes_js__WEBPACK_IMPORTED_MODULE_5__/* .hasErrorCode */ .U)(error, 'ENOENT', 'EACCES'))
            return '';
        throw error;
    });
    return /^PRETTY_NAME="?([^"\n]+)/m.exec(osRelease)?.[1] ?? `${(0,node_os__WEBPACK_IMPORTED_MODULE_2__.type)()} ${(0,node_os__WEBPACK_IMPORTED_MODULE_2__.release)()}`;
}
/** Runs the tool outside the clone, whose files could make a version manager download and run something. */
async function installedVersion(tool) {
    const [program, ...args] = _text_tool_versions_js__WEBPACK_IMPORTED_MODULE_4__/* .VERSION_COMMANDS */ .m.get(tool) ?? [];
    if (program === undefined)
        return undefined;
    try {
        const { stdout, stderr } = await (0,node_util__WEBPACK_IMPORTED_MODULE_3__.promisify)(node_child_process__WEBPACK_IMPORTED_MODULE_0__.execFile)(program, args, { cwd: (0,node_os__WEBPACK_IMPORTED_MODULE_2__.tmpdir)(), timeout: TIMEOUT_MS });
        return _text_tool_versions_js__WEBPACK_IMPORTED_MODULE_4__/* .VERSION */ .x.exec(stdout + stderr)?.[1];
    }
    catch (error) {
        if (isUnusableProgram(error))
            return undefined;
        throw error;
    }
}
/** The program is not installed, or it ran and failed, as a version manager's shim does when it has no version. */
function isUnusableProgram(error) {
    const hasRun = typeof error === 'object' && error !== null && 'signal' in error;
    return hasRun || (0,_model_error_codes_js__WEBPACK_IMPORTED_MODULE_5__/* .hasErrorCode */ .U)(error, 'ENOENT', 'ENOTDIR', 'EACCES');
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

/***/ 76767:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z: () => (/* binding */ commitWorkingTree)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _model_names_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(81601);
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(38471);
/* harmony import */ var _trees_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(99576);





const TIMEOUT_MS = 10 * 60_000;
const AUTHOR = ['-c', 'user.name=refail', '-c', 'user.email=refail@localhost'];
/** Commits the files on top of what CI tested. This happens in refail's mirror, whose configuration runs nothing. */
async function commitWorkingTree(files, { tested, headSha }, sources, { signal, logger }) {
    const git = new _git_js__WEBPACK_IMPORTED_MODULE_3__/* .Git */ .TU((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(sources.folder, tested.gitDir), {
        home: sources.folder,
        timeoutMs: TIMEOUT_MS,
        signal,
        logger,
    });
    const fetch = (revision) => sources.fetch({ repository: tested.repository, revision });
    const commitOnto = async (parent, tree) => fetch((await git.records([...AUTHOR, 'commit-tree', tree, '-p', parent.sha, '-m', 'The working tree'])).join());
    let tree = await writeTree(git, files);
    const notes = [];
    const [baseSha, mergedSha] = tested.parents;
    // Without the base, a failure that only the merge has would seem to be fixed.
    if (baseSha !== undefined && mergedSha === headSha) {
        const [base, head] = await Promise.all([fetch(baseSha), fetch(headSha)]);
        // This fetches their history, which cannot be fetched later through a commit that GitHub has never seen.
        await sources.commitsBetween(base, head);
        const merged = await sources.merge(base, await commitOnto(head, tree));
        if (merged)
            tree = `${merged.sha}^{tree}`;
        const outcome = merged
            ? 'The working tree was merged with it too.'
            : 'The working tree conflicts with it, so it ran unmerged.';
        notes.push(`CI tested a merge with ${(0,_model_names_js__WEBPACK_IMPORTED_MODULE_2__/* .shortSha */ .Fu)(base.sha)}. ${outcome}`);
    }
    const commit = await commitOnto(tested, tree);
    return {
        commit,
        notes,
        entries: await (0,_trees_js__WEBPACK_IMPORTED_MODULE_4__/* .listTree */ .nT)(git, commit.sha),
        sources: withWorkingTreeCommit(commit, tested, sources),
    };
}
async function writeTree(git, { root, onDisk, indexed, settings }) {
    const index = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(git.gitDir, 'working-tree.index');
    const env = { GIT_INDEX_FILE: index, GIT_WORK_TREE: root };
    const update = (options, records) => git.bytes([...settings.flatMap((each) => ['-c', each]), 'update-index', '-z', ...options], {
        env,
        input: records.map((record) => `${record}\0`).join(''),
    });
    try {
        if (indexed.length > 0)
            await update(['--index-info'], indexed);
        if (onDisk.length > 0)
            await update(['--add', '--replace', '--stdin'], onDisk);
        return (await git.records(['write-tree'], { env })).join();
    }
    finally {
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.rm)(index, { force: true });
    }
}
/** Sources that also have the working tree's commit. A request for its history fetches its parent's history. */
function withWorkingTreeCommit(commit, parent, sources) {
    const fetch = async (request) => {
        if (request.revision !== commit.sha)
            return sources.fetch(request);
        await sources.fetch({ ...request, revision: parent.sha });
        return commit;
    };
    return Object.assign(Object.create(sources), { fetch });
}


/***/ }),

/***/ 79299:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   m: () => (/* binding */ VERSION_COMMANDS),
/* harmony export */   x: () => (/* binding */ VERSION)
/* harmony export */ });
/**
 * The command that prints each tool's version, by its name in `LogFacts.toolVersions`. The list is fixed, because the
 * names come from an untrusted log, which must not choose a program to run.
 */
const VERSION_COMMANDS = new Map([
    ...['git', 'node', 'ruby', 'dotnet', 'php', 'uv', 'pnpm', 'bun', 'deno'].map((tool) => [tool, [tool, '--version']]),
    ['python', ['python3', '--version']],
    ['go', ['go', 'version']],
    ['java', ['java', '-version']],
    ['rust', ['rustc', '--version']],
]);
/** Finds the version in the output of one of the `VERSION_COMMANDS`. */
const VERSION = /(?:^|[\sv"]|go)(\d{1,9}(?:\.\d{1,9}){1,2}(?:-[a-z]{1,20})?|\d{1,3}(?="))/m;


/***/ })

};

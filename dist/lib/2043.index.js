export const id = 2043;
export const ids = [2043,4424];
export const modules = {

/***/ 94424:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  createPublisher: () => (/* binding */ createPublisher)
});

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: ./src/github/api.ts + 5 modules
var github_api = __webpack_require__(69480);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 5 modules
var schemas = __webpack_require__(42047);
// EXTERNAL MODULE: ./src/model/errors.ts
var errors = __webpack_require__(87206);
// EXTERNAL MODULE: ./src/model/names.ts
var names = __webpack_require__(81601);
// EXTERNAL MODULE: ./src/text/clip.ts
var clip = __webpack_require__(29893);
;// CONCATENATED MODULE: ./src/github/check-annotations.ts

const MAX_TITLE_BYTES = 255;
const MAX_TEXT_BYTES = 65_535;
/**
 * What to add to a check that already has `posted`. GitHub appends annotations, and can neither reorder nor remove
 * them. So guilty lines, which are found last, get room kept for them and the level `failure` to themselves.
 */
function annotationsToAdd(wanted, posted) {
    const { guilty, others, max, reserved } = wanted;
    const hasWarnings = posted.some(({ annotation_level }) => annotation_level === 'warning');
    const level = guilty.length > 0 || reserved > 0 || hasWarnings ? 'warning' : 'failure';
    // An annotation is known by its line, because its text changes with what is known about the failure.
    const unmatched = [...posted];
    const isNew = (annotation) => {
        const index = unmatched.findIndex((each) => standsFor(each, annotation, level));
        if (index >= 0)
            unmatched.splice(index, 1);
        return index < 0;
    };
    const newGuilty = guilty.map((annotation) => toSent(annotation, 'failure')).filter(isNew);
    const newOthers = others.map((annotation) => toSent(annotation, level)).filter(isNew);
    const room = Math.max(0, max - posted.length);
    return [...newGuilty, ...newOthers.slice(0, Math.max(0, room - newGuilty.length - reserved))].slice(0, room);
}
/** A warning does not stand for guilty lines, which are annotated even where the log's error already is. */
function standsFor(posted, wanted, levelOfOthers) {
    const isSameLine = posted.path === wanted.path && posted.start_line === wanted.start_line;
    return isSameLine && (wanted.annotation_level === levelOfOthers || posted.annotation_level === 'failure');
}
/** Makes an annotation valid, because GitHub rejects a whole request for one invalid annotation. */
function toSent({ path, line, endLine = line, title, message }, level) {
    const isValid = (number) => Number.isInteger(number) && number >= 1 && number < 2 ** 31;
    const start = isValid(line) ? line : 1;
    return {
        path,
        start_line: start,
        end_line: isValid(endLine) ? Math.max(start, endLine) : start,
        annotation_level: level,
        title: (0,clip/* clip */.$Q)(title, MAX_TITLE_BYTES),
        message: (0,clip/* clip */.$Q)([message, title].find((each) => each.trim() !== '') ?? 'Failed here.', MAX_TEXT_BYTES),
    };
}

// EXTERNAL MODULE: ./src/github/github-error.ts
var github_error = __webpack_require__(36419);
// EXTERNAL MODULE: ./src/github/replies.ts
var replies = __webpack_require__(8527);
;// CONCATENATED MODULE: ./src/github/checks.ts







const ANNOTATIONS_PER_REQUEST = 50;
const checkRunSchema = schemas/* object */.Ikc({ id: replies.id, external_id: replies/* text */.Qq, html_url: replies/* text */.Qq });
const checkRunsSchema = schemas/* object */.Ikc({ check_runs: schemas/* array */.YOg(checkRunSchema) }).transform((page) => page.check_runs);
/** Creates the check, or updates the one that is marked with `externalId`. That is looked up, unless it is `known`. */
async function publishCheck(api, check, externalId, known) {
    if (!names/* shaSchema */.Ye.safeParse(check.headSha).success) {
        throw new errors/* RefailError */.oC('input', `A check needs a full commit SHA, not "${check.headSha}".`);
    }
    // Even an early answer is `completed`: if refail were killed, nothing would ever end a check that is `in_progress`.
    const fields = { name: check.name, external_id: externalId, status: 'completed', conclusion: check.conclusion };
    const output = { title: (0,clip/* clip */.$Q)(check.title, MAX_TITLE_BYTES), summary: (0,clip/* clip */.$Q)(check.summary, MAX_TEXT_BYTES) };
    let posted = known ?? (await findCheck(api, check, externalId));
    const pending = annotationsToAdd(check.annotations, posted?.annotations ?? []);
    do {
        const annotations = pending.splice(0, ANNOTATIONS_PER_REQUEST);
        const body = { ...fields, output: { ...output, annotations } };
        const call = posted
            ? checks(check, 'PATCH /repos/{owner}/{repo}/check-runs/{id}', { ...body, id: posted.id })
            : checks(check, 'POST /repos/{owner}/{repo}/check-runs', { ...body, head_sha: check.headSha });
        const reply = await api.request(call, checkRunSchema);
        posted = { id: reply.id, url: reply.html_url, annotations: [...(posted?.annotations ?? []), ...annotations] };
    } while (pending.length > 0);
    return posted;
}
function checks({ repository, headSha }, route, parameters) {
    const to = `write a check on ${(0,names/* shortSha */.Fu)(headSha)}`;
    return { route, repository, parameters, to, needs: 'checks: write', retriedByCaller: true };
}
async function findCheck(api, check, externalId) {
    const filter = { ref: check.headSha, check_name: check.name, filter: 'all' };
    const list = checks(check, 'GET /repos/{owner}/{repo}/commits/{ref}/check-runs', filter);
    const named = await (0,github_error/* unless */.NJ)(['not-found'], api.allPages(list, checkRunsSchema));
    const found = named?.find(({ external_id }) => external_id === externalId);
    if (!found)
        return undefined;
    const call = checks(check, 'GET /repos/{owner}/{repo}/check-runs/{id}/annotations', { id: found.id });
    return { id: found.id, annotations: await api.allPages(call, replies/* annotationsSchema */.Sp) };
}

;// CONCATENATED MODULE: ./src/github/own-posts.ts



const userSchema = schemas/* object */.Ikc({ login: schemas/* string */.YjP(), type: replies/* text */.Qq });
/** A comment or a review. */
const postSchema = schemas/* object */.Ikc({ id: replies.id, body: replies/* text */.Qq, user: (0,replies/* optional */.lq)(userSchema) });
/**
 * The first of the listed posts that is marked, and was written by an app or by this token's user. Anyone can copy a
 * marker. An app's token cannot ask whose it is, so every app counts.
 */
async function findOwnPost(api, list, isMarked) {
    const marked = (await api.allPages(list, schemas/* array */.YOg(postSchema))).filter(({ body = '' }) => isMarked(body));
    const byApp = marked.find(({ user }) => user?.type === 'Bot');
    if (byApp || marked.length === 0)
        return byApp;
    // Only a personal token may call `GET /user`. GitHub refuses an app's token.
    const self = await (0,github_error/* unless */.NJ)(['forbidden'], api.request({ ...list, route: 'GET /user', parameters: {} }, userSchema));
    return self && marked.find(({ user }) => user?.login === self.login);
}

;// CONCATENATED MODULE: ./src/github/comments.ts



const MAX_BODY_BYTES = 65_535;
/** Creates the comment, or updates the one that is marked with `keyDigest`. That is looked up, unless it is `known`. */
async function publishComment(api, comment, keyDigest, known) {
    const marker = `<!-- ${keyDigest} -->`;
    const body = (0,clip/* clip */.$Q)(`${marker}\n\n${comment.body}`, MAX_BODY_BYTES);
    const list = comments(comment, 'GET /repos/{owner}/{repo}/issues/{number}/comments', { number: comment.pullRequest });
    const own = known ?? (await findOwnPost(api, list, (text) => text.startsWith(marker)));
    if (own?.body === body)
        return own;
    const update = own && comments(comment, 'PATCH /repos/{owner}/{repo}/issues/comments/{id}', { id: own.id, body });
    const create = comments(comment, 'POST /repos/{owner}/{repo}/issues/{number}/comments', {
        number: comment.pullRequest,
        body,
    });
    // Someone may have deleted the comment since it was written.
    const updated = update && (await (0,github_error/* unless */.NJ)(['not-found'], api.request(update, postSchema)));
    return updated ?? api.request(create, postSchema);
}
function comments({ repository, pullRequest }, route, parameters) {
    const to = `comment on pull request ${pullRequest}`;
    return { route, repository, parameters, to, needs: 'pull-requests: write', retriedByCaller: true };
}

// EXTERNAL MODULE: ./src/github/retry.ts
var retry = __webpack_require__(48129);
;// CONCATENATED MODULE: ./src/github/reviews.ts



const filesSchema = schemas/* array */.YOg(schemas/* object */.Ikc({ filename: schemas/* string */.YjP(), patch: replies/* text */.Qq }));
/** Posts the review, unless an earlier one is marked with one of `keyDigests`. */
async function publishReview(api, review, keyDigests) {
    const { repository, pullRequest, headSha } = review;
    const markers = keyDigests.map((digest) => `<!-- ${digest} -->`);
    const call = (method, parameters) => ({
        route: `${method} /repos/{owner}/{repo}/pulls/{number}/reviews`,
        repository,
        parameters: { number: pullRequest, ...parameters },
        to: `suggest a fix on pull request ${pullRequest}`,
        needs: 'pull-requests: write',
        retriedByCaller: true,
    });
    if (await findOwnPost(api, call('GET'), (body) => markers.some((marker) => body.includes(marker))))
        return;
    const comments = review.comments.map(({ path, line, endLine, body }) => ({
        path,
        body,
        line: endLine,
        side: 'RIGHT',
        ...(endLine > line && { start_line: line, start_side: 'RIGHT' }),
    }));
    const body = [...markers, '', review.body].join('\n');
    await api.request(call('POST', { commit_id: headSha, event: 'COMMENT', body, comments }), postSchema);
}
/** GitHub gives no hunks for a binary or very large file. */
async function readDiff(api, repository, number) {
    const route = 'GET /repos/{owner}/{repo}/pulls/{number}/files';
    const call = {
        route,
        repository,
        parameters: { number },
        to: `read the diff of pull request ${number}`,
        needs: 'pull-requests: read',
    };
    return new Map((await api.allPages(call, filesSchema)).map(({ filename, patch = '' }) => [filename, patch]));
}

;// CONCATENATED MODULE: ./src/github/publisher.ts






function createPublisher(connection, options) {
    const api = new github_api/* Api */.j(connection, options);
    return {
        check: remembering(api, publishCheck),
        comment: remembering(api, publishComment),
        review: (review) => (0,retry/* retrying */.R$)(api.settings, retry/* RETRY_UNANSWERED */.Wz, () => publishReview(api, review, review.keys.map(keyDigest))),
        diffOf: (repository, pullRequest) => readDiff(api, repository, pullRequest),
    };
}
/**
 * Remembers what each write left on GitHub, so that an update is one request. A write that failed may still have
 * happened, so the try after it reads the current state instead, and adds what is missing.
 */
function remembering(api, write) {
    const postedByKey = new Map();
    return (content) => (0,retry/* retrying */.R$)(api.settings, retry/* RETRY_UNANSWERED */.Wz, async () => {
        const { key } = content;
        const known = postedByKey.get(key);
        postedByKey.delete(key);
        const posted = await write(api, content, keyDigest(key), known);
        postedByKey.set(key, posted);
        return posted;
    });
}
/** Marks a check, a comment or a review as refail's. A key has not passed the sanitizer, so only its digest is posted. */
function keyDigest(key) {
    return `refail:${(0,external_node_crypto_.createHash)('sha256').update(key).digest('hex').slice(0, 16)}`;
}


/***/ })

};

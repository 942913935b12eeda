export const id = 7464;
export const ids = [7464];
export const modules = {

/***/ 69480:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  j: () => (/* binding */ Api)
});

// EXTERNAL MODULE: ./node_modules/zod/v4/core/errors.js
var errors = __webpack_require__(37428);
// EXTERNAL MODULE: ./src/model/names.ts
var model_names = __webpack_require__(81601);
// EXTERNAL MODULE: ./src/github/connection.ts
var github_connection = __webpack_require__(78063);
// EXTERNAL MODULE: ./node_modules/zod/v4/core/api.js
var api = __webpack_require__(43759);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 5 modules
var classic_schemas = __webpack_require__(42047);
;// CONCATENATED MODULE: ./node_modules/zod/v4/classic/coerce.js


function string(params) {
    return core._coercedString(schemas.ZodString, params);
}
function number(params) {
    return api/* _coercedNumber */.qG(classic_schemas/* ZodNumber */.rSt, params);
}
function coerce_boolean(params) {
    return core._coercedBoolean(schemas.ZodBoolean, params);
}
function bigint(params) {
    return core._coercedBigint(schemas.ZodBigInt, params);
}
function date(params) {
    return core._coercedDate(schemas.ZodDate, params);
}

// EXTERNAL MODULE: ./src/model/errors.ts
var model_errors = __webpack_require__(87206);
// EXTERNAL MODULE: ./src/github/github-error.ts
var github_error = __webpack_require__(36419);
;// CONCATENATED MODULE: ./src/github/error-responses.ts



const seconds = number().min(0).max(1e10).optional().catch(undefined);
const responseErrorSchema = classic_schemas/* object */.Ikc({
    response: classic_schemas/* object */.Ikc({
        status: classic_schemas/* number */.aig(),
        data: classic_schemas/* object */.Ikc({ message: classic_schemas/* string */.YjP() }).catch({ message: '' }),
        headers: classic_schemas/* object */.Ikc({ 'x-ratelimit-remaining': seconds, 'x-ratelimit-reset': seconds, 'retry-after': seconds }),
    }),
});
/** What GitHub said, when `error` is Octokit's report of an answer. */
function errorResponseOf(error) {
    const response = responseErrorSchema.safeParse(error).data?.response;
    if (!response)
        return undefined;
    const { 'x-ratelimit-remaining': remaining, 'x-ratelimit-reset': reset, 'retry-after': retryAfter } = response.headers;
    return {
        status: response.status,
        message: response.data.message,
        quotaSpent: remaining === 0,
        resetsAt: reset === undefined ? undefined : new Date(reset * 1000),
        retryAfter,
    };
}
function isRateLimited({ status, message, quotaSpent, retryAfter }) {
    return status === 429 || (status === 403 && (quotaSpent || retryAfter !== undefined || /rate limit/i.test(message)));
}
/** Any failure of a request, as one message that names the cause and the way forward. */
function explainFailure(error, purpose, connection) {
    if ((0,model_errors/* isRefailError */.qr)(error))
        return error;
    const failed = `Could not ${purpose.to}`;
    const response = errorResponseOf(error);
    if (!response)
        return noAnswer(failed, new URL(connection.apiUrl), error);
    const { status } = response;
    const answer = `HTTP ${status}${quoted(response.message)}`;
    const setToken = `Set GITHUB_TOKEN to a token with \`${purpose.needs}\`.`;
    const anonymous = connection.token === undefined;
    if (isRateLimited(response)) {
        if (anonymous)
            return new model_errors/* RefailError */.oC('authentication', `${failed}: the rate limit for requests without a token is used up. ${setToken}`);
        return new github_error/* GitHubError */.y_('rate-limit', `${failed}: GitHub's rate limit is used up. Try again ${whenToRetry(response)}.`);
    }
    if (status === 401 && !anonymous) {
        return new github_error/* GitHubError */.y_('bad-token', `${failed}: GitHub rejected the token. It may have expired; use a new one.`);
    }
    if (status === 401 || status === 403) {
        if (anonymous)
            return new github_error/* GitHubError */.y_('forbidden', `${failed}: GitHub requires a token for this. ${setToken}`);
        return new github_error/* GitHubError */.y_('forbidden', `${failed}: the token needs the \`${purpose.needs}\` permission (${answer}).`);
    }
    if (status === 404) {
        const remedy = anonymous ? setToken : `The token needs access to it, with \`${purpose.needs}\`.`;
        return new github_error/* GitHubError */.y_('not-found', `${failed}: it was not found. Is the repository private? ${remedy}`);
    }
    if (status === 410)
        return new github_error/* GitHubError */.y_('gone', `${failed}: it has expired or been deleted.`);
    if (status >= 500)
        return new github_error/* GitHubError */.y_('no-answer', `${failed}: GitHub kept failing (${answer}). Try again later.`);
    return new github_error/* GitHubError */.y_('rejected', `${failed}: GitHub refused the request (${answer}).`);
}
/** Names only the host: the rest of a download link is a credential. */
function noAnswer(failed, { host }, error) {
    const cause = (0,model_errors/* messageOf */.bD)((0,github_error/* rootCause */.es)(error)) || 'no connection';
    return new github_error/* GitHubError */.y_('no-answer', `${failed}: no answer from ${host} (${cause}). Check the network and any proxy.`);
}
/** A long message is left out rather than cut, as a cut could split a secret that the sanitizer would know whole. */
function quoted(message) {
    return message === '' || message.length > 500 ? '' : `: ${message}`;
}
function whenToRetry({ retryAfter, quotaSpent, resetsAt }) {
    if (retryAfter !== undefined)
        return `in ${retryAfter} s`;
    return quotaSpent && resetsAt ? `after ${resetsAt.toISOString().replace('.000', '')}` : 'in a few minutes';
}

// EXTERNAL MODULE: ./src/github/retry.ts
var retry = __webpack_require__(48129);
// EXTERNAL MODULE: ./src/github/transport.ts
var github_transport = __webpack_require__(65038);
;// CONCATENATED MODULE: ./src/github/download.ts





/** The time limit for a whole download. A download that stalls is ended much sooner, by `timeoutMs`. */
const DEADLINE_MS = 10 * 60_000;
/** Streams a file from GitHub's storage into `read`, from the start again if it is cut. No credential is sent. */
function download(request, read) {
    // A link lasts a minute, so each try asks for a new one.
    return (0,retry/* retrying */.R$)(request.settings, retry/* RETRY_UNANSWERED */.Wz, async () => follow(request, await request.findLink(), read, 0));
}
async function follow(request, link, read, hops) {
    const failed = `Could not ${request.to}`;
    if (!(0,github_connection/* isConfidential */.FX)(link) || link.username || link.password || hops > github_transport/* MAX_REDIRECTS */.NX) {
        throw new github_error/* GitHubError */.y_('bad-reply', `${failed}: GitHub's link to it does not lead to a file over HTTPS.`);
    }
    const lost = (error) => noAnswer(failed, link, error);
    // Only the host is logged, because the rest of a signed link is a credential.
    const started = Date.now();
    const log = (outcome) => request.settings.logger.debug(`Download from ${link.host} to ${request.to}: ${outcome} after ${Date.now() - started} ms`);
    return request.transport.exchange(link, { deadlineMs: DEADLINE_MS, lost }, async (response) => {
        log(`HTTP ${response.status} (content length ${response.headers.get('content-length') ?? 'unknown'})`);
        const next = (0,github_transport/* redirectTarget */.ET)(response);
        if (next)
            return follow(request, next, read, hops + 1);
        if (response.status === 200) {
            const result = await read(bodyOf(response, lost), /\bfilename="?([^";]+)/.exec(response.headers.get('content-disposition') ?? '')?.[1]);
            log('finished');
            return result;
        }
        if (response.status === 404)
            throw new github_error/* GitHubError */.y_('not-found', `${failed}: GitHub has not stored it.`);
        if (response.status === 410)
            throw new github_error/* GitHubError */.y_('gone', `${failed}: it has expired or been deleted.`);
        throw new github_error/* GitHubError */.y_('no-answer', `${failed}: ${link.host} kept answering HTTP ${response.status}.`);
    });
}
/** Marks network failures while reading the body, so that they are retried and the caller's own errors are not. */
async function* bodyOf(response, lost) {
    try {
        yield* (response.body ?? []);
    }
    catch (error) {
        throw lost(error);
    }
}

// EXTERNAL MODULE: ./node_modules/@actions/github/lib/utils.js + 19 modules
var utils = __webpack_require__(85555);
// EXTERNAL MODULE: ./node_modules/@octokit/plugin-retry/dist-bundle/index.js
var dist_bundle = __webpack_require__(49735);
// EXTERNAL MODULE: ./node_modules/bottleneck/light.js
var light = __webpack_require__(63251);
;// CONCATENATED MODULE: ./node_modules/@octokit/plugin-throttling/dist-bundle/index.js
// pkg/dist-src/index.js


// pkg/dist-src/version.js
var VERSION = "0.0.0-development";

// pkg/dist-src/wrap-request.js
var noop = () => Promise.resolve();
function wrapRequest(state, request, options) {
  return state.retryLimiter.schedule(doRequest, state, request, options);
}
async function doRequest(state, request, options) {
  const { pathname } = new URL(options.url, "http://github.test");
  const isAuth = isAuthRequest(options.method, pathname);
  const isWrite = !isAuth && options.method !== "GET" && options.method !== "HEAD";
  const isSearch = options.method === "GET" && pathname.startsWith("/search/");
  const isGraphQL = pathname.startsWith("/graphql");
  const retryCount = ~~request.retryCount;
  const jobOptions = retryCount > 0 ? { priority: 0, weight: 0 } : {};
  if (state.clustering) {
    jobOptions.expiration = 1e3 * 60;
  }
  if (isWrite || isGraphQL) {
    await state.write.key(state.id).schedule(jobOptions, noop);
  }
  if (isWrite && state.triggersNotification(pathname)) {
    await state.notifications.key(state.id).schedule(jobOptions, noop);
  }
  if (isSearch) {
    await state.search.key(state.id).schedule(jobOptions, noop);
  }
  const req = (isAuth ? state.auth : state.global).key(state.id).schedule(jobOptions, request, options);
  if (isGraphQL) {
    const res = await req;
    if (res.data.errors != null && res.data.errors.some((error) => error.type === "RATE_LIMITED")) {
      const error = Object.assign(new Error("GraphQL Rate Limit Exceeded"), {
        response: res,
        data: res.data
      });
      throw error;
    }
  }
  return req;
}
function isAuthRequest(method, pathname) {
  return method === "PATCH" && // https://docs.github.com/en/rest/apps/apps?apiVersion=2022-11-28#create-a-scoped-access-token
  /^\/applications\/[^/]+\/token\/scoped$/.test(pathname) || method === "POST" && // https://docs.github.com/en/rest/apps/oauth-applications?apiVersion=2022-11-28#reset-a-token
  (/^\/applications\/[^/]+\/token$/.test(pathname) || // https://docs.github.com/en/rest/apps/apps?apiVersion=2022-11-28#create-an-installation-access-token-for-an-app
  /^\/app\/installations\/[^/]+\/access_tokens$/.test(pathname) || // https://docs.github.com/en/apps/oauth-apps/building-oauth-apps/authorizing-oauth-apps
  pathname === "/login/oauth/access_token");
}

// pkg/dist-src/generated/triggers-notification-paths.js
var triggers_notification_paths_default = [
  "/orgs/{org}/invitations",
  "/orgs/{org}/invitations/{invitation_id}",
  "/orgs/{org}/teams/{team_slug}/discussions",
  "/orgs/{org}/teams/{team_slug}/discussions/{discussion_number}/comments",
  "/repos/{owner}/{repo}/collaborators/{username}",
  "/repos/{owner}/{repo}/commits/{commit_sha}/comments",
  "/repos/{owner}/{repo}/issues",
  "/repos/{owner}/{repo}/issues/{issue_number}/comments",
  "/repos/{owner}/{repo}/issues/{issue_number}/sub_issue",
  "/repos/{owner}/{repo}/issues/{issue_number}/sub_issues/priority",
  "/repos/{owner}/{repo}/pulls",
  "/repos/{owner}/{repo}/pulls/{pull_number}/comments",
  "/repos/{owner}/{repo}/pulls/{pull_number}/comments/{comment_id}/replies",
  "/repos/{owner}/{repo}/pulls/{pull_number}/merge",
  "/repos/{owner}/{repo}/pulls/{pull_number}/requested_reviewers",
  "/repos/{owner}/{repo}/pulls/{pull_number}/reviews",
  "/repos/{owner}/{repo}/releases",
  "/teams/{team_id}/discussions",
  "/teams/{team_id}/discussions/{discussion_number}/comments"
];

// pkg/dist-src/route-matcher.js
function routeMatcher(paths) {
  const regexes = paths.map(
    (path) => path.split("/").map((c) => c.startsWith("{") ? "(?:.+?)" : c).join("/")
  );
  const regex2 = `^(?:${regexes.map((r) => `(?:${r})`).join("|")})[^/]*$`;
  return new RegExp(regex2, "i");
}

// pkg/dist-src/index.js
var regex = routeMatcher(triggers_notification_paths_default);
var triggersNotification = regex.test.bind(regex);
var groups = {};
var createGroups = function(Bottleneck, common) {
  groups.global = new Bottleneck.Group({
    id: "octokit-global",
    maxConcurrent: 10,
    ...common
  });
  groups.auth = new Bottleneck.Group({
    id: "octokit-auth",
    maxConcurrent: 1,
    ...common
  });
  groups.search = new Bottleneck.Group({
    id: "octokit-search",
    maxConcurrent: 1,
    minTime: 2e3,
    ...common
  });
  groups.write = new Bottleneck.Group({
    id: "octokit-write",
    maxConcurrent: 1,
    minTime: 1e3,
    ...common
  });
  groups.notifications = new Bottleneck.Group({
    id: "octokit-notifications",
    maxConcurrent: 1,
    minTime: 3e3,
    ...common
  });
};
function throttling(octokit, octokitOptions) {
  const {
    enabled = true,
    Bottleneck = light,
    id = "no-id",
    timeout = 1e3 * 60 * 2,
    // Redis TTL: 2 minutes
    connection
  } = octokitOptions.throttle || {};
  if (!enabled) {
    return {};
  }
  const common = { timeout };
  if (typeof connection !== "undefined") {
    common.connection = connection;
  }
  const state = Object.assign(
    {
      clustering: connection != null,
      triggersNotification,
      fallbackSecondaryRateRetryAfter: 60,
      retryAfterBaseValue: 1e3,
      id
    },
    octokitOptions.throttle
  );
  if (typeof state.onSecondaryRateLimit !== "function" || typeof state.onRateLimit !== "function") {
    throw new Error(`octokit/plugin-throttling error:
        You must pass the onSecondaryRateLimit and onRateLimit error handlers.
        See https://octokit.github.io/rest.js/#throttling

        const octokit = new Octokit({
          throttle: {
            onSecondaryRateLimit: (retryAfter, options) => {/* ... */},
            onRateLimit: (retryAfter, options) => {/* ... */}
          }
        })
    `);
  }
  let initialized = false;
  const initializeBottleneck = () => {
    if (initialized) {
      return;
    }
    initialized = true;
    if (groups.global == null) {
      createGroups(Bottleneck, common);
    }
    state.global = state.global ?? groups.global;
    state.auth = state.auth ?? groups.auth;
    state.search = state.search ?? groups.search;
    state.write = state.write ?? groups.write;
    state.notifications = state.notifications ?? groups.notifications;
    state.retryLimiter = state.retryLimiter ?? new Bottleneck();
    const events = {};
    const emitter = new Bottleneck.Events(events);
    events.on("secondary-limit", state.onSecondaryRateLimit);
    events.on("rate-limit", state.onRateLimit);
    events.on(
      "error",
      (e) => octokit.log.warn("Error in throttling-plugin limit handler", e)
    );
    state.retryLimiter.on("failed", async function(error, info) {
      const [state2, request, options] = info.args;
      const { pathname } = new URL(options.url, "http://github.test");
      const shouldRetryGraphQL = pathname.startsWith("/graphql") && error.status !== 401;
      if (!(shouldRetryGraphQL || error.status === 403 || error.status === 429)) {
        return;
      }
      const retryCount = ~~request.retryCount;
      request.retryCount = retryCount;
      options.request.retryCount = retryCount;
      const { wantRetry, retryAfter = 0 } = await (async function() {
        if (/\bsecondary rate\b/i.test(error.message)) {
          const retryAfter2 = Number(error.response.headers["retry-after"]) || state2.fallbackSecondaryRateRetryAfter;
          const wantRetry2 = await emitter.trigger(
            "secondary-limit",
            retryAfter2,
            options,
            octokit,
            retryCount
          );
          return { wantRetry: wantRetry2, retryAfter: retryAfter2 };
        }
        if (error.response.headers != null && error.response.headers["x-ratelimit-remaining"] === "0" || (error.response.data?.errors ?? []).some(
          (error2) => error2.type === "RATE_LIMITED"
        )) {
          const rateLimitReset = new Date(
            ~~error.response.headers["x-ratelimit-reset"] * 1e3
          ).getTime();
          const retryAfter2 = Math.max(
            // Add one second so we retry _after_ the reset time
            // https://docs.github.com/en/rest/overview/resources-in-the-rest-api?apiVersion=2022-11-28#exceeding-the-rate-limit
            Math.ceil((rateLimitReset - Date.now()) / 1e3) + 1,
            0
          );
          const wantRetry2 = await emitter.trigger(
            "rate-limit",
            retryAfter2,
            options,
            octokit,
            retryCount
          );
          return { wantRetry: wantRetry2, retryAfter: retryAfter2 };
        }
        return {};
      })();
      if (wantRetry) {
        request.retryCount++;
        return retryAfter * state2.retryAfterBaseValue;
      }
    });
  };
  octokit.hook.wrap("request", (request, options) => {
    initializeBottleneck();
    return wrapRequest(state, request, options);
  });
  return {};
}
throttling.VERSION = VERSION;
throttling.triggersNotification = triggersNotification;


// EXTERNAL MODULE: ./node_modules/undici/index.js
var undici = __webpack_require__(46752);
// EXTERNAL MODULE: ./src/text/bytes.ts
var bytes = __webpack_require__(1080);
;// CONCATENATED MODULE: ./src/github/octokit.ts









/** A page of a hundred runs, the largest reply that refail asks for, has about 1.5 MiB. */
const MAX_REPLY_BYTES = 16 * bytes/* MIB */.D6;
/** A secondary rate limit asks for a minute's wait, which fits in this. A primary one can last an hour. */
const MAX_RATE_LIMIT_WAIT_SECONDS = 90;
const MAX_RATE_LIMIT_WAITS = 2;
/** The API redirects to a renamed repository with these. A 302 is a download link, which must not get the token. */
const MOVED = [301, 307, 308];
const CLIENT_ERRORS = Array.from({ length: 100 }, (_, index) => 400 + index);
function createOctokit(connection, transport, settings) {
    const debug = (message) => settings.logger.debug(`Octokit: ${message}`);
    const log = { debug, info: debug, warn: debug, error: debug };
    const onRateLimit = (seconds, _request, _octokit, waits) => {
        if (seconds > MAX_RATE_LIMIT_WAIT_SECONDS || waits >= MAX_RATE_LIMIT_WAITS)
            return false;
        settings.logger.info(`GitHub's rate limit was reached. Trying again in ${seconds} s.`);
        return true;
    };
    const retryAfterBaseValue = settings.waitUnitMs;
    return new (utils/* GitHub */.gq.plugin(classifyErrors, logRetries(settings.logger), dist_bundle/* retry */.L, throttling))({
        auth: connection.token,
        baseUrl: connection.apiUrl,
        userAgent: 'refail',
        log,
        request: { log, fetch: apiFetch(transport, settings) },
        retry: { retryAfterBaseValue, doNotRetry: CLIENT_ERRORS },
        throttle: { id: connection.apiUrl, retryAfterBaseValue, onRateLimit, onSecondaryRateLimit: onRateLimit },
    });
}
/** Reads each reply whole, within limits. Octokit has no limits, and takes a truncated body for an empty one. */
function apiFetch(transport, settings) {
    const send = (url, init, redirects) => {
        const started = Date.now();
        const log = (outcome) => settings.logger.debug(`${init.method ?? 'GET'} ${url.pathname}${url.search}: ${outcome} after ${Date.now() - started} ms`);
        const read = async (response) => {
            const { status, headers } = response;
            log(describeResponse(response));
            const target = (0,github_transport/* redirectTarget */.ET)(response);
            if (target?.origin === url.origin && MOVED.includes(status) && redirects < github_transport/* MAX_REDIRECTS */.NX) {
                return send(target, init, redirects + 1);
            }
            const body = await (0,github_transport/* readWhole */.oD)(response.body, MAX_REPLY_BYTES, "GitHub's reply");
            return new undici.Response(body.length > 0 ? body : null, { status, headers });
        };
        return transport.exchange(url, { ...init, deadlineMs: settings.timeoutMs }, read).catch((error) => {
            log(`failed (${(0,model_errors/* messageOf */.bD)((0,github_error/* rootCause */.es)(error))})`);
            throw error;
        });
    };
    return (url, init) => send(new URL(url), init, 0);
}
/** GitHub's support can find a request by its id. */
function describeResponse({ status, headers }) {
    const id = headers.get('x-github-request-id') ?? 'unknown';
    return `HTTP ${status} (request id ${id}, rate limit left ${headers.get('x-ratelimit-remaining') ?? 'unknown'})`;
}
/** The retry and throttling plugins count their retries in the request's options. */
function logRetries(logger) {
    return (octokit) => {
        octokit.hook.before('request', ({ method, url, request }) => {
            const retries = Number(request.retryCount ?? 0);
            if (retries > 0)
                logger.debug(`Retry ${retries} of ${method} ${url}`);
        });
    };
}
/** Sees each error before the other plugins, which decide by its status and wording whether to try again. */
function classifyErrors(octokit) {
    octokit.hook.error('request', (error) => {
        const cause = (0,github_error/* rootCause */.es)(error);
        if ((0,model_errors/* isRefailError */.qr)(cause))
            throw cause;
        // GitHub documents `retry-after` and a bare 429 as secondary limits, but the plugin goes by the message alone.
        const response = errorResponseOf(error);
        if (response && isRateLimited(response) && (response.retryAfter !== undefined || !response.quotaSpent)) {
            error.message = 'secondary rate limit';
        }
        throw error;
    });
}

;// CONCATENATED MODULE: ./src/github/api.ts









const PAGE_SIZE = 100;
/** A matrix has at most 256 jobs, though a run can have several. */
const MAX_PAGES = 50;
/** A client of GitHub's REST API that validates every reply and turns every failure into a `RefailError`. */
class Api {
    connection;
    settings;
    transport;
    octokit;
    constructor(connection, options) {
        this.connection = connection;
        this.settings = (0,github_connection/* withDefaults */.rO)(options);
        this.transport = new github_transport/* Transport */.oK(this.settings);
        this.octokit = createOctokit(connection, this.transport, this.settings);
    }
    async request(call, schema) {
        return parseReply(call, schema, await this.send(call));
    }
    firstPage(call, schema) {
        return this.request(pageOf(call, 1), schema);
    }
    /** Asks for each page by number. Following the address in a `Link` header could send the token to another host. */
    async allPages(call, schema) {
        const items = [];
        for (let page = 1; page <= MAX_PAGES; page++) {
            const reply = await this.send(pageOf(call, page));
            items.push(...parseReply(call, schema, reply));
            if (!reply.headers.link?.includes('rel="next"'))
                return items;
        }
        throw new github_error/* GitHubError */.y_('bad-reply', `Could not ${call.to}: the list is over the limit of ${MAX_PAGES} pages.`);
    }
    /** Downloads from an endpoint that answers with a short-lived link. The link is followed without the token. */
    download(call, read) {
        const findLink = async () => {
            const { location = '' } = (await this.send({ ...call, retriedByCaller: true })).headers;
            if (location !== '' && URL.canParse(location, this.connection.apiUrl)) {
                return new URL(location, this.connection.apiUrl);
            }
            throw new github_error/* GitHubError */.y_('bad-reply', `Could not ${call.to}: GitHub gave no link to it.`);
        };
        return download({ transport: this.transport, settings: this.settings, to: call.to, findLink }, read);
    }
    async send(call) {
        const { route, repository, parameters } = call;
        (0,model_names/* assertValidRepository */.N3)(repository);
        const names = route.includes('{repo}') && { owner: repository.owner, repo: repository.name };
        const request = call.retriedByCaller ? { retries: 0 } : {};
        try {
            return await (0,retry/* interruptible */.In)(this.settings.signal, () => this.octokit.request(route, { ...parameters, ...names, request }));
        }
        catch (error) {
            throw explainFailure(error, call, this.connection);
        }
    }
}
function pageOf(call, page) {
    return { ...call, parameters: { ...call.parameters, per_page: PAGE_SIZE, page } };
}
function parseReply(call, schema, { status, data }) {
    const parsed = schema.safeParse(data);
    if (parsed.success && status < 300)
        return parsed.data;
    const field = errors/* toDotPath */.sR(parsed.error?.issues[0]?.path ?? []);
    const problem = status < 300
        ? `the reply is not what GitHub sends${field && ` (at ${field})`}`
        : 'the reply is a redirect that the token must not follow';
    throw new github_error/* GitHubError */.y_('bad-reply', `Could not ${call.to}: ${problem}. Check GITHUB_API_URL.`);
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

/***/ 8527:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $Y: () => (/* binding */ artifactsSchema),
/* harmony export */   Lx: () => (/* binding */ runSchema),
/* harmony export */   Qq: () => (/* binding */ text),
/* harmony export */   Sp: () => (/* binding */ annotationsSchema),
/* harmony export */   Us: () => (/* binding */ jobsSchema),
/* harmony export */   _L: () => (/* binding */ repositorySchema),
/* harmony export */   c3: () => (/* binding */ listOf),
/* harmony export */   gf: () => (/* binding */ runsSchema),
/* harmony export */   iD: () => (/* binding */ login),
/* harmony export */   id: () => (/* binding */ id),
/* harmony export */   lq: () => (/* binding */ optional)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(42047);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(88532);
/* harmony import */ var _model_names_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(81601);
/* harmony import */ var _text_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(58559);



// Replies differ between GitHub's versions and from its own description, so only what refail relies on is required.
function optional(schema) {
    return schema.optional().catch(undefined);
}
function listOf(schema) {
    return zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(schema)
        .nullish()
        .transform((items) => items ?? []);
}
const id = zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr().nonnegative();
const text = optional(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP());
/** A deleted account is null in the API, and has this name on the site. */
const GHOST = 'ghost';
const login = optional(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ login: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP() })).transform((user) => user?.login ?? GHOST);
const account = optional(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ login: text, id: optional(id) }));
const repositorySchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ id: optional(id), full_name: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), owner: account })
    .transform((reply, context) => {
    const names = (0,_model_names_js__WEBPACK_IMPORTED_MODULE_0__/* .parseRepository */ .SU)(reply.full_name);
    if (names)
        return { id: reply.id, ownerId: reply.owner?.id, names };
    context.addIssue('is not a repository name');
    return zod__WEBPACK_IMPORTED_MODULE_3__/* .NEVER */ .tm;
});
const runSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    id,
    run_attempt: id.default(1),
    run_number: id,
    html_url: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    workflow_id: id,
    workflow_url: text,
    name: text,
    path: text,
    event: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    status: text,
    conclusion: text,
    head_sha: _model_names_js__WEBPACK_IMPORTED_MODULE_0__/* .shaSchema */ .Ye,
    head_branch: text,
    head_commit: optional(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ message: text })),
    repository: repositorySchema,
    head_repository: optional(repositorySchema),
    display_title: text,
    actor: account,
    triggering_actor: account,
    created_at: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    referenced_workflows: listOf(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ path: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), sha: _model_names_js__WEBPACK_IMPORTED_MODULE_0__/* .shaSchema */ .Ye })),
    pull_requests: optional(zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ number: id }))),
})
    .transform((run) => {
    const { repository, head_repository: head } = run;
    const isRequiredElsewhere = run.workflow_url?.includes('/actions/required_workflows/');
    return {
        repository: repository.names,
        id: run.id,
        attempt: run.run_attempt,
        number: run.run_number,
        url: run.html_url,
        workflowId: run.workflow_id,
        workflowName: run.name ?? run.path ?? '',
        workflowPath: isRequiredElsewhere ? undefined : workflowPath(run.path ?? '', repository.names),
        event: run.event,
        status: run.status ?? 'unknown',
        conclusion: run.conclusion,
        headSha: run.head_sha,
        headBranch: run.head_branch,
        headMessage: run.head_commit?.message,
        headRepository: head?.names,
        fromFork: !(head && head.id === repository.id && (0,_model_names_js__WEBPACK_IMPORTED_MODULE_0__/* .isSameRepository */ .ve)(head.names, repository.names)),
        actor: run.actor?.login ?? GHOST,
        triggeringActor: run.triggering_actor?.login,
        ids: { repository: repository.id, owner: repository.ownerId, actor: run.actor?.id },
        title: run.display_title,
        createdAt: run.created_at,
        referencedWorkflows: run.referenced_workflows,
        likelyPullRequest: run.pull_requests?.length === 1 ? run.pull_requests[0]?.number : undefined,
    };
});
/** The API's path may have `owner/repo/` before it and `@ref` after it, or be `dynamic/...`, which is no file. */
function workflowPath(path, repository) {
    const prefix = `${(0,_model_names_js__WEBPACK_IMPORTED_MODULE_0__/* .fullName */ .fq)(repository)}/`;
    const relative = path.toLowerCase().startsWith(prefix.toLowerCase()) ? path.slice(prefix.length) : path;
    const file = /^(\.github\/workflows\/[^/]+?\.ya?ml)(?:@|$)/i.exec(relative)?.[1];
    return file && (0,_text_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .containedPath */ .fX)(file);
}
const runsSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ workflow_runs: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(runSchema) }).transform((page) => page.workflow_runs);
const progress = { name: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), status: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), conclusion: text, started_at: text, completed_at: text };
const stepSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ ...progress, number: zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr() })
    .transform(({ started_at, completed_at, ...step }) => {
    return { ...step, startedAt: started_at, completedAt: completed_at };
});
const jobSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    ...progress,
    id,
    check_run_url: text,
    html_url: text,
    labels: listOf(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()),
    runner_name: text,
    steps: listOf(stepSchema),
})
    .transform(({ check_run_url = '', html_url, runner_name, started_at, completed_at, ...job }) => ({
    ...job,
    checkRunId: Number(/\/check-runs\/(\d{1,15})$/.exec(check_run_url)?.[1] ?? job.id),
    url: html_url,
    runnerName: runner_name === '' ? undefined : runner_name,
    startedAt: started_at,
    completedAt: completed_at,
}));
const jobsSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ jobs: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(jobSchema) }).transform((page) => page.jobs);
const artifactSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ id, name: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), size_in_bytes: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig(), expired: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY() })
    .transform(({ size_in_bytes, ...artifact }) => ({ ...artifact, bytes: size_in_bytes }));
const artifactsSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ artifacts: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(artifactSchema) }).transform((page) => page.artifacts);
const annotationsSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ path: text, start_line: optional(zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr()), annotation_level: text, title: text, message: text }));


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


/***/ }),

/***/ 65038:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ET: () => (/* binding */ redirectTarget),
/* harmony export */   NX: () => (/* binding */ MAX_REDIRECTS),
/* harmony export */   oD: () => (/* binding */ readWhole),
/* harmony export */   oK: () => (/* binding */ Transport)
/* harmony export */ });
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78474);
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_events__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var undici__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(46752);
/* harmony import */ var _settings_host_rule_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(92122);
/* harmony import */ var _settings_proxy_settings_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(40571);
/* harmony import */ var _text_bytes_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(1080);
/* harmony import */ var _connection_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(78063);
/* harmony import */ var _github_error_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(36419);







const MAX_REDIRECTS = 3;
/** Single HTTP exchanges, through the machine's proxy and within a deadline. It never follows a redirect. */
class Transport {
    settings;
    dispatchers = new Map();
    constructor(settings) {
        this.settings = settings;
        // Every request in flight listens, and above ten Node 20 prints a warning.
        if (settings.signal)
            (0,node_events__WEBPACK_IMPORTED_MODULE_0__.setMaxListeners)(0, settings.signal);
    }
    /** The deadline covers `read`, and whatever that leaves of the body is dropped. */
    async exchange(url, request, read) {
        const { signal } = this.settings;
        const { deadlineMs, lost, ...init } = request;
        const stop = new AbortController();
        const timer = setTimeout(() => stop.abort(new Error(`timed out after ${deadlineMs / 1000} s`)), deadlineMs);
        const listener = signal && (0,node_events__WEBPACK_IMPORTED_MODULE_0__.addAbortListener)(signal, () => stop.abort());
        try {
            signal?.throwIfAborted();
            const sent = (0,undici__WEBPACK_IMPORTED_MODULE_1__.fetch)(url, { ...init, dispatcher: this.dispatcherFor(url), redirect: 'manual', signal: stop.signal });
            return await sent.then(read, (error) => {
                throw lost?.(error) ?? error;
            });
        }
        finally {
            clearTimeout(timer);
            listener?.[Symbol.dispose]();
            stop.abort();
        }
    }
    /** Chosen for each address, as `no_proxy` may cover the API but not the storage behind it. */
    dispatcherFor(url) {
        const proxy = proxyFor(url) ?? '';
        const timeouts = { headersTimeout: this.settings.timeoutMs, bodyTimeout: this.settings.timeoutMs };
        const dispatcher = this.dispatchers.get(proxy) ?? (proxy ? new undici__WEBPACK_IMPORTED_MODULE_1__.ProxyAgent({ uri: proxy, ...timeouts }) : new undici__WEBPACK_IMPORTED_MODULE_1__.Agent(timeouts));
        this.dispatchers.set(proxy, dispatcher);
        return dispatcher;
    }
}
function proxyFor(url) {
    if ((0,_connection_js__WEBPACK_IMPORTED_MODULE_4__/* .isLoopback */ .U9)(url))
        return undefined;
    const [scheme, defaultPort] = url.protocol === 'http:' ? ['http', 80] : ['https', 443];
    // A host name that the allowlist's parser rejects must still go through the proxy.
    const endpoint = (0,_settings_host_rule_js__WEBPACK_IMPORTED_MODULE_2__/* .endpointOf */ .X5)(url) ?? { host: url.hostname, port: Number(url.port || defaultPort) };
    return (0,_settings_proxy_settings_js__WEBPACK_IMPORTED_MODULE_3__/* .proxyUrlFor */ .t)((0,_settings_proxy_settings_js__WEBPACK_IMPORTED_MODULE_3__/* .readProxySettings */ .u)(process.env), endpoint, scheme);
}
function redirectTarget(response) {
    const location = response.headers.get('location');
    const redirects = response.status >= 300 && response.status < 400;
    return redirects && location && URL.canParse(location, response.url) ? new URL(location, response.url) : undefined;
}
async function readWhole(bytes, maxBytes, what) {
    const chunks = [];
    let size = 0;
    for await (const chunk of bytes ?? []) {
        size += chunk.length;
        if (size > maxBytes)
            throw new _github_error_js__WEBPACK_IMPORTED_MODULE_5__/* .GitHubError */ .y_('bad-reply', `${what} is over the limit of ${maxBytes / _text_bytes_js__WEBPACK_IMPORTED_MODULE_6__/* .MIB */ .D6} MiB.`);
        chunks.push(chunk);
    }
    return Buffer.concat(chunks);
}


/***/ }),

/***/ 40571:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   t: () => (/* binding */ proxyUrlFor),
/* harmony export */   u: () => (/* binding */ readProxySettings)
/* harmony export */ });
/* harmony import */ var ipaddr_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48280);
/* harmony import */ var ipaddr_js__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(ipaddr_js__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _host_rule_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(92122);


function readProxySettings(env) {
    const read = (name) => [env[name], env[name.toUpperCase()]].find(Boolean);
    return {
        http: read('http_proxy') ?? read('all_proxy'),
        https: read('https_proxy') ?? read('all_proxy'),
        noProxy: read('no_proxy'),
    };
}
/** The unvalidated URL of the proxy for `endpoint`, or undefined if the connection is direct. */
function proxyUrlFor(settings, endpoint, scheme) {
    const proxy = settings[scheme]?.trim();
    const entries = settings.noProxy?.toLowerCase().split(/[\s,]+/) ?? [];
    if (!proxy || entries.some((entry) => exempts(entry, endpoint)))
        return undefined;
    // A bare `host:port` means plain HTTP to curl, git and the runner.
    return proxy.includes('://') ? proxy : `http://${proxy}`;
}
/** Tools disagree on the syntax of `no_proxy`, so an entry counts if any common reading of it covers the endpoint. */
function exempts(entry, { host, port }) {
    // A bare IPv6 address would otherwise be read as `host:port`.
    if (entry === host)
        return true;
    if (ipaddr_js__WEBPACK_IMPORTED_MODULE_0___default().isValidCIDR(entry))
        return isInRange(host, entry);
    const [, pattern = entry, entryPort] = /^(.+):(\d+)$/.exec(entry) ?? [];
    if (entryPort !== undefined && Number(entryPort) !== port)
        return false;
    if (/^[*.]/.test(pattern) && host.endsWith(pattern.replace(/^\*/, '')))
        return true;
    const domain = (0,_host_rule_js__WEBPACK_IMPORTED_MODULE_1__/* .parseAuthority */ .Pt)(pattern.replace(/^\*?\./, ''))?.host;
    return domain !== undefined && `.${host}`.endsWith(`.${domain}`);
}
function isInRange(host, cidr) {
    const range = ipaddr_js__WEBPACK_IMPORTED_MODULE_0___default().parseCIDR(cidr);
    const address = (0,_host_rule_js__WEBPACK_IMPORTED_MODULE_1__/* .isAddress */ .PW)(host) ? ipaddr_js__WEBPACK_IMPORTED_MODULE_0___default().parse(host) : undefined;
    return address?.kind() === range[0].kind() && address.match(range);
}


/***/ })

};

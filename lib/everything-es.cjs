'use strict';
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __copyProps = (to, from, except, desc) => {
  if (from && typeof from === "object" || typeof from === "function") {
    for (let key of __getOwnPropNames(from))
      if (!__hasOwnProp.call(to, key) && key !== except)
        __defProp(to, key, { get: () => from[key], enumerable: !(desc = __getOwnPropDesc(from, key)) || desc.enumerable });
  }
  return to;
};
var __toCommonJS = (mod) => __copyProps(__defProp({}, "__esModule", { value: true }), mod);

// src/engines/everything/everything-es.entry.ts
var everything_es_entry_exports = {};
module.exports = __toCommonJS(everything_es_entry_exports);

// src/runtime/serve.ts
var import_node_worker_threads = require("node:worker_threads");

// src/core/errors.ts
var SearchError = class extends Error {
  name = "SearchError";
  code;
  constructor(code, message, options) {
    super(message, options);
    this.code = code;
  }
};
function messageOf(error) {
  return error instanceof Error ? error.message : String(error);
}

// src/runtime/protocol.ts
var PING = "";

// src/runtime/serve.ts
function send(reply, moved) {
  if (import_node_worker_threads.parentPort) import_node_worker_threads.parentPort.postMessage(reply, moved);
  else process.send?.(reply, () => {
  });
}
function serve(methods2) {
  const running = /* @__PURE__ */ new Map();
  async function receive(request) {
    const { id } = request;
    if ("cancel" in request) return running.get(id)?.abort();
    if (request.method === PING) return send({ id, value: void 0 });
    const controller = new AbortController();
    running.set(id, controller);
    try {
      const value = await methods2[request.method](request.argument, controller.signal);
      send({ id, value }, value?.moved);
    } catch (error) {
      send({ id, error: messageOf(error), code: error instanceof SearchError ? error.code : "ENGINE_FAILED" });
    } finally {
      running.delete(id);
    }
  }
  if (import_node_worker_threads.parentPort) {
    import_node_worker_threads.parentPort.on("message", receive);
  } else {
    process.on("message", receive);
    process.on("disconnect", () => process.kill(process.pid, "SIGKILL"));
  }
}

// src/engines/everything/es-process.ts
var import_node_child_process = require("node:child_process");
var import_node_os = require("node:os");

// src/runtime/child-environment.ts
var SECRET_NAME = /KEY|TOKEN|SECRET|PASS|CREDENTIAL|AUTH|COOKIE|^DSH_|^DEEPSEEK_/i;
function childEnvironment() {
  return Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !SECRET_NAME.test(name) && name !== "NODE_OPTIONS")
  );
}

// src/engines/everything/es-process.ts
var MAX_OUTPUT_BYTES = 64 * 1024 * 1024;
var notStarted = (cause) => new SearchError("ENGINE_FAILED", `es.exe could not be started (${messageOf(cause)})`, { cause });
function start(path, commandLine, mayRetry = true) {
  try {
    return (0, import_node_child_process.spawn)(path, [commandLine], {
      // es.exe splits the raw line by its own rules. Node then leaves the program's name unquoted too, so the
      // rest of a path with a space in it would become a search term.
      windowsVerbatimArguments: true,
      argv0: "es.exe",
      windowsHide: true,
      cwd: (0, import_node_os.tmpdir)(),
      env: childEnvironment(),
      stdio: ["ignore", "pipe", "ignore"]
    });
  } catch (cause) {
    if (mayRetry) return start(path, commandLine, false);
    throw notStarted(cause);
  }
}
var runEs = (path, commandLine, signal) => new Promise((resolve, reject) => {
  signal.throwIfAborted();
  const child = start(path, commandLine);
  const chunks = [];
  let bytes = 0;
  let failure;
  function fail(error) {
    failure ??= error;
    child.kill("SIGKILL");
    child.stdout?.destroy();
  }
  const abort = () => fail(signal.reason);
  signal.addEventListener("abort", abort, { once: true });
  child.stdout?.on("error", fail).on("data", (chunk) => {
    bytes += chunk.length;
    if (bytes > MAX_OUTPUT_BYTES) fail(new SearchError("ENGINE_FAILED", "es.exe printed without end"));
    else chunks.push(chunk);
  });
  child.on("error", (cause) => {
    failure ??= notStarted(cause);
  });
  child.on("close", (exitCode) => {
    signal.removeEventListener("abort", abort);
    if (failure) reject(failure);
    else resolve({ exitCode, stdout: Buffer.concat(chunks) });
  });
});

// src/engines/everything/everything-es.entry.ts
var methods = {
  run: ({ path, commandLine }, signal) => runEs(path, commandLine, signal)
};
serve(methods);

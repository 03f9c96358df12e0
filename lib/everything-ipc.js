var __defProp = Object.defineProperty;
var __export = (target, all) => {
  for (var name in all)
    __defProp(target, name, { get: all[name], enumerable: true });
};

// src/runtime/serve.ts
import { parentPort } from "node:worker_threads";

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

// src/runtime/serve.ts
function send(reply) {
  if (parentPort) parentPort.postMessage(reply);
  else if (process.connected) process.send?.(reply);
}
function serve(methods) {
  const running = /* @__PURE__ */ new Map();
  async function receive(request) {
    const { id } = request;
    if ("cancel" in request) return running.get(id)?.abort();
    const controller = new AbortController();
    running.set(id, controller);
    try {
      send({ id, value: await methods[request.method](request.argument, controller.signal) });
    } catch (error) {
      send({ id, error: messageOf(error), code: error instanceof SearchError ? error.code : "ENGINE_FAILED" });
    } finally {
      running.delete(id);
    }
  }
  if (parentPort) {
    parentPort.on("message", receive);
  } else {
    process.on("message", receive);
    process.on("disconnect", () => process.kill(process.pid, "SIGKILL"));
  }
}

// src/everything/ipc-service.ts
import { setImmediate } from "node:timers/promises";

// src/everything/ipc-messages.ts
var QUERY_HEADER_BYTES = 28;
var LIST_HEADER_BYTES = 20;
var ITEM_BYTES = 8;
var REQUEST_FULL_PATH = 4;
var SORT_NAME_ASCENDING = 1;
var ITEM_IS_FOLDER = 1;
var MATCH_NOTHING_SPECIAL = 0;
function encodeQuery(search, replyWindow, replyId) {
  const { text, offset, limit } = search;
  const header = [replyWindow, replyId, MATCH_NOTHING_SPECIAL, offset, limit, REQUEST_FULL_PATH, SORT_NAME_ASCENDING];
  const bytes = Buffer.alloc(QUERY_HEADER_BYTES + 2 * (text.length + 1));
  for (const [index, value] of header.entries()) bytes.writeUInt32LE(value, 4 * index);
  bytes.write(text, QUERY_HEADER_BYTES, "utf16le");
  return bytes;
}
function decodeList(bytes) {
  const need = (end) => {
    if (end > bytes.length) throw new SearchError("ENGINE_FAILED", "Everything sent a reply that is cut short");
  };
  need(LIST_HEADER_BYTES);
  const count = bytes.readUInt32LE(4);
  need(LIST_HEADER_BYTES + count * ITEM_BYTES);
  if (count > 0 && bytes.readUInt32LE(12) !== REQUEST_FULL_PATH) {
    throw new SearchError("ENGINE_FAILED", "Everything sent other columns than the full path");
  }
  const hits = [];
  for (let item = LIST_HEADER_BYTES; hits.length < count; item += ITEM_BYTES) {
    const start = bytes.readUInt32LE(item + 4) + 4;
    need(start);
    const end = start + 2 * bytes.readUInt32LE(start - 4);
    need(end);
    const kind = bytes.readUInt32LE(item) & ITEM_IS_FOLDER ? "directory" : "file";
    hits.push({ path: bytes.toString("utf16le", start, end).replace(/\\$/, ""), kind });
  }
  return { hits, total: bytes.readUInt32LE(0) };
}

// src/everything/ipc-service.ts
var VERSION_COMMANDS = [0, 1, 2, 3];
var IS_DB_LOADED = 401;
var COMMAND_WAIT_MS = 2e3;
var LISTEN_MS = 4;
function createIpcService(win32) {
  let latest = { id: 0 };
  win32.onReply((id, bytes) => {
    if (id === latest.id) latest.reply = bytes;
  });
  let replyWindow = win32.openReplyWindow();
  function loadedWindow(instance) {
    const window = win32.findEverything(instance);
    if (!window) return { obstacle: "not-running" };
    const isLoaded = win32.command(window, IS_DB_LOADED, COMMAND_WAIT_MS);
    if (isLoaded === void 0) throw new SearchError("ENGINE_FAILED", "Everything does not answer messages");
    return isLoaded ? { value: window } : { obstacle: "loading" };
  }
  return {
    probe(instance) {
      const found = loadedWindow(instance);
      if ("obstacle" in found) return found;
      return { value: VERSION_COMMANDS.map((code) => win32.command(found.value, code, COMMAND_WAIT_MS)).join(".") };
    },
    // A cancelled search is still waited for, because Everything blocks until its reply is taken. The next search
    // ends that wait: Everything drops a window's query when the same window sends another.
    async search({ instance, search, timeoutMs }) {
      const found = loadedWindow(instance);
      if ("obstacle" in found) return found;
      const query = { id: latest.id + 1 };
      latest = query;
      if (!win32.sendQuery(found.value, replyWindow, encodeQuery(search, replyWindow, query.id), COMMAND_WAIT_MS)) {
        throw new SearchError("ENGINE_FAILED", "Everything refused a query; it must be version 1.4.1 or later");
      }
      for (const end = performance.now() + timeoutMs; ; await setImmediate()) {
        if (latest !== query) throw new SearchError("ENGINE_FAILED", "a later search took the place of this one");
        if (!query.reply) win32.deliverMessages(LISTEN_MS);
        if (query.reply) return { value: decodeList(query.reply) };
        if (!win32.stillExists(found.value)) return { obstacle: "not-running" };
        if (performance.now() > end) break;
      }
      win32.closeWindow(replyWindow);
      replyWindow = win32.openReplyWindow();
      return { obstacle: "loading" };
    }
  };
}

// src/everything/ipc-window.ts
var ipc_window_exports = {};
__export(ipc_window_exports, {
  closeWindow: () => closeWindow,
  command: () => command,
  deliverMessages: () => deliverMessages,
  findEverything: () => findEverything,
  onReply: () => onReply,
  openReplyWindow: () => openReplyWindow,
  sendQuery: () => sendQuery,
  stillExists: () => stillExists
});
import koffi from "koffi";
var WM_COPYDATA = 74;
var EVERYTHING_WM_IPC = 1024;
var COPYDATA_QUERY2W = 18;
var HWND_MESSAGE = -3;
var MSGFLT_ALLOW = 1;
var SMTO_ABORTIFHUNG = 2;
var QS_ALLINPUT = 1279;
var PM_REMOVE = 1;
var MSG_BYTES = 64;
var EVERYTHING_CLASS = "EVERYTHING_TASKBAR_NOTIFICATION";
var REPLY_CLASS = "DSH_AT_FILE_EVERYTHING";
var WindowProcedure = koffi.proto("intptr_t __stdcall WindowProcedure(uintptr_t, uint32_t, uintptr_t, void *)");
var CopyData = koffi.struct("CopyData", { id: "uintptr_t", size: "uint32_t", bytes: "void *" });
koffi.struct("WindowClass", {
  style: "uint32_t",
  procedure: koffi.pointer(WindowProcedure),
  classBytes: "int",
  windowBytes: "int",
  module: "void *",
  icon: "void *",
  cursor: "void *",
  background: "void *",
  menuName: "str16",
  className: "str16"
});
var user32 = koffi.load("user32.dll");
var kernel32 = koffi.load("kernel32.dll");
var moduleHandle = kernel32.func("void * __stdcall GetModuleHandleW(str16)");
var moveMemory = kernel32.func("void __stdcall RtlMoveMemory(void *, void *, size_t)");
var registerClass = user32.func("uint16_t __stdcall RegisterClassW(WindowClass *)");
var createWindow = user32.func(
  "uintptr_t __stdcall CreateWindowExW(uint32_t, str16, str16, uint32_t, int, int, int, int, intptr_t, void *, void *, void *)"
);
var destroyWindow = user32.func("int __stdcall DestroyWindow(uintptr_t)");
var allowMessage = user32.func("int __stdcall ChangeWindowMessageFilterEx(uintptr_t, uint32_t, uint32_t, void *)");
var defaultProcedure = user32.func("intptr_t __stdcall DefWindowProcW(uintptr_t, uint32_t, uintptr_t, void *)");
var findWindow = user32.func("uintptr_t __stdcall FindWindowW(str16, str16)");
var isWindow = user32.func("int __stdcall IsWindow(uintptr_t)");
var sendMessage = user32.func(
  "intptr_t __stdcall SendMessageTimeoutW(uintptr_t, uint32_t, uintptr_t, CopyData *, uint32_t, uint32_t, _Out_ uintptr_t *)"
);
var awaitInput = user32.func(
  "uint32_t __stdcall MsgWaitForMultipleObjects(uint32_t, void *, int, uint32_t, uint32_t)"
);
var peekMessage = user32.func("int __stdcall PeekMessageW(void *, uintptr_t, uint32_t, uint32_t, uint32_t)");
var module = moduleHandle(null);
var postedMessage = Buffer.alloc(MSG_BYTES);
function findEverything(instance) {
  return findWindow(instance ? `${EVERYTHING_CLASS}_(${instance})` : EVERYTHING_CLASS, null);
}
function stillExists(window) {
  return isWindow(window) !== 0;
}
function command(everything, code, waitMs) {
  return send2(everything, EVERYTHING_WM_IPC, code, null, waitMs);
}
function sendQuery(everything, replyWindow, bytes, waitMs) {
  const data = { id: COPYDATA_QUERY2W, size: bytes.length, bytes };
  return Boolean(send2(everything, WM_COPYDATA, replyWindow, data, waitMs));
}
function send2(window, message, word, data, waitMs) {
  const result = [0];
  return sendMessage(window, message, word, data, SMTO_ABORTIFHUNG, waitMs, result) ? Number(result[0]) : void 0;
}
function onReply(receive) {
  const procedure = (window, message, word, pointer) => {
    if (message !== WM_COPYDATA) return defaultProcedure(window, message, word, pointer);
    const data = koffi.decode(pointer, CopyData);
    const bytes = Buffer.alloc(data.size);
    moveMemory(bytes, data.bytes, data.size);
    receive(Number(data.id), bytes);
    return 1;
  };
  registerClass({
    procedure: koffi.register(procedure, koffi.pointer(WindowProcedure)),
    module,
    className: REPLY_CLASS
  });
}
function openReplyWindow() {
  const window = createWindow(0, REPLY_CLASS, null, 0, 0, 0, 0, 0, HWND_MESSAGE, null, module, null);
  if (!window) throw new Error("Windows refused a window for the replies of Everything");
  allowMessage(window, WM_COPYDATA, MSGFLT_ALLOW, null);
  return window;
}
function closeWindow(window) {
  destroyWindow(window);
}
function deliverMessages(waitMs) {
  awaitInput(0, null, 0, waitMs, QS_ALLINPUT);
  while (peekMessage(postedMessage, 0, 0, 0, PM_REMOVE)) ;
}

// src/everything/everything-ipc.entry.ts
serve(createIpcService(ipc_window_exports));

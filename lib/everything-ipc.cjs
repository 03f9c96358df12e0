'use strict';
var __create = Object.create;
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __getProtoOf = Object.getPrototypeOf;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __export = (target, all) => {
  for (var name in all)
    __defProp(target, name, { get: all[name], enumerable: true });
};
var __copyProps = (to, from, except, desc) => {
  if (from && typeof from === "object" || typeof from === "function") {
    for (let key of __getOwnPropNames(from))
      if (!__hasOwnProp.call(to, key) && key !== except)
        __defProp(to, key, { get: () => from[key], enumerable: !(desc = __getOwnPropDesc(from, key)) || desc.enumerable });
  }
  return to;
};
var __toESM = (mod, isNodeMode, target) => (target = mod != null ? __create(__getProtoOf(mod)) : {}, __copyProps(
  // If the importer is in node compatibility mode or this is not an ESM
  // file that has been converted to a CommonJS file using a Babel-
  // compatible transform (i.e. "__esModule" has not been set), then set
  // "default" to the CommonJS "module.exports" for node compatibility.
  isNodeMode || !mod || !mod.__esModule ? __defProp(target, "default", { value: mod, enumerable: true }) : target,
  mod
));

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
function serve(methods) {
  const running = /* @__PURE__ */ new Map();
  async function receive(request) {
    const { id } = request;
    if ("cancel" in request) return running.get(id)?.abort();
    if (request.method === PING) return send({ id, value: void 0 });
    const controller = new AbortController();
    running.set(id, controller);
    try {
      const value = await methods[request.method](request.argument, controller.signal);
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

// src/engines/everything/ipc-service.ts
var import_promises = require("node:timers/promises");

// src/engines/everything/ipc-messages.ts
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
  for (const [index, value] of header.entries()) bytes.writeUInt32LE(value >>> 0, 4 * index);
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

// src/engines/everything/ipc-service.ts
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
  function ask(window, code) {
    const answer = win32.command(window, code, COMMAND_WAIT_MS);
    if (answer === void 0) throw new SearchError("ENGINE_FAILED", "Everything does not answer messages");
    return answer;
  }
  return {
    probe(instance) {
      const window = win32.findEverything(instance);
      return window ? { value: VERSION_COMMANDS.map((code) => ask(window, code)).join(".") } : { obstacle: "not-running" };
    },
    // A cancelled search is still waited for, because Everything blocks until its reply is taken. The next search
    // ends that wait: Everything drops a window's query when the same window sends another.
    async search({ instance, search, timeoutMs }) {
      const window = win32.findEverything(instance);
      if (!window) return { obstacle: "not-running" };
      if (!ask(window, IS_DB_LOADED)) return { obstacle: "loading" };
      win32.deliverMessages(0);
      const query = { id: latest.id + 1 };
      latest = query;
      if (!win32.sendQuery(window, replyWindow, encodeQuery(search, replyWindow, query.id), COMMAND_WAIT_MS)) {
        throw new SearchError("ENGINE_FAILED", "Everything refused a query; it must be version 1.4.1 or later");
      }
      for (const end = performance.now() + timeoutMs; ; await (0, import_promises.setImmediate)()) {
        if (latest !== query) throw new SearchError("ENGINE_FAILED", "a later search took the place of this one");
        if (!query.reply) win32.deliverMessages(LISTEN_MS);
        if (query.reply) return { value: decodeList(query.reply) };
        if (!win32.stillExists(window)) return { obstacle: "not-running" };
        if (performance.now() > end) break;
      }
      win32.closeWindow(replyWindow);
      replyWindow = win32.openReplyWindow();
      return { obstacle: "loading" };
    }
  };
}

// src/engines/everything/ipc-window.ts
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

// node_modules/koffi/src/koffi/index.js
var import_node_util = __toESM(require("node:util"), 1);
var import_node_fs = __toESM(require("node:fs"), 1);
var import_node_module2 = require("node:module");
var import_node_fs2 = __toESM(require("node:fs"), 1);

// node_modules/koffi/src/koffi/src/static.js
var import_node_module = require("node:module");
var require2 = (0, import_node_module.createRequire)(__filename);
function loadStatic(pkg2) {
  let native2 = null;
  if (pkg2 == "linux-arm") {
    try {
      native2 = require2("@koromix/koffi-linux-arm");
    } catch (err) {
    }
  }
  if (pkg2 == "linux-arm64") {
    try {
      native2 = require2("@koromix/koffi-linux-arm64");
    } catch (err) {
    }
  }
  if (pkg2 == "linux-ia32") {
    try {
      native2 = require2("@koromix/koffi-linux-ia32");
    } catch (err) {
    }
  }
  if (pkg2 == "linux-x64") {
    try {
      native2 = require2("@koromix/koffi-linux-x64");
    } catch (err) {
    }
  }
  if (pkg2 == "linux-riscv64") {
    try {
      native2 = require2("@koromix/koffi-linux-riscv64");
    } catch (err) {
    }
  }
  if (pkg2 == "freebsd-ia32") {
    try {
      native2 = require2("@koromix/koffi-freebsd-ia32");
    } catch (err) {
    }
  }
  if (pkg2 == "freebsd-x64") {
    try {
      native2 = require2("@koromix/koffi-freebsd-x64");
    } catch (err) {
    }
  }
  if (pkg2 == "freebsd-arm64") {
    try {
      native2 = require2("@koromix/koffi-freebsd-arm64");
    } catch (err) {
    }
  }
  if (pkg2 == "openbsd-ia32") {
    try {
      native2 = require2("@koromix/koffi-openbsd-ia32");
    } catch (err) {
    }
  }
  if (pkg2 == "openbsd-x64") {
    try {
      native2 = require2("@koromix/koffi-openbsd-x64");
    } catch (err) {
    }
  }
  if (pkg2 == "win32-ia32") {
    try {
      native2 = require2("@koromix/koffi-win32-ia32");
    } catch (err) {
    }
  }
  if (pkg2 == "win32-x64") {
    try {
      native2 = require2("@koromix/koffi-win32-x64");
    } catch (err) {
    }
  }
  if (pkg2 == "win32-arm64") {
    try {
      native2 = require2("@koromix/koffi-win32-arm64");
    } catch (err) {
    }
  }
  if (pkg2 == "darwin-x64") {
    try {
      native2 = require2("@koromix/koffi-darwin-x64");
    } catch (err) {
    }
  }
  if (pkg2 == "darwin-arm64") {
    try {
      native2 = require2("@koromix/koffi-darwin-arm64");
    } catch (err) {
    }
  }
  if (pkg2 == "linux-loong64") {
    try {
      native2 = require2("@koromix/koffi-linux-loong64");
    } catch (err) {
    }
  }
  if (pkg2 == "android-arm64") {
    try {
      native2 = require2("@koromix/koffi-android-arm64");
    } catch (err) {
    }
  }
  if (pkg2 == "android-x64") {
    try {
      native2 = require2("@koromix/koffi-android-x64");
    } catch (err) {
    }
  }
  if (pkg2 == "linux-ppc64") {
    try {
      native2 = require2("@koromix/koffi-linux-ppc64");
    } catch (err) {
    }
  }
  if (pkg2 == "openbsd-arm64") {
    try {
      native2 = require2("@koromix/koffi-openbsd-arm64");
    } catch (err) {
    }
  }
  return native2;
}

// node_modules/koffi/src/koffi/index.js
function determineAbi() {
  let abi = process.arch.toString();
  if (abi == "riscv32" || abi == "riscv64") {
    let file = openFile(process.execPath, "r");
    try {
      let header = readElfHeader(file);
      let float_abi = header.e_flags & 6;
      switch (float_abi) {
        case 0:
          {
          }
          break;
        case 2:
          {
            abi += "f";
          }
          break;
        case 4:
          {
            abi += "d";
          }
          break;
        case 6:
          {
            abi += "q";
          }
          break;
      }
    } finally {
      file.close();
    }
  } else if (abi == "arm") {
    let file = openFile(process.execPath, "r");
    try {
      let header = readElfHeader(file);
      if (header.e_flags & 1024) {
        abi += "hf";
      } else if (header.e_flags & 512) {
        abi += "sf";
      } else {
        throw new Error("Unknown ARM floating-point ABI");
      }
    } finally {
      file.close();
    }
  } else if (abi == "ppc64") {
    let file = openFile(process.execPath, "r");
    try {
      let header = readElfHeader(file);
      switch (header.ei_data) {
        case 1:
          {
            abi += "le";
          }
          break;
        case 2:
          {
            abi += "be";
          }
          break;
        default:
          throw new Error("Invalid ELF endianness value");
      }
    } finally {
      file.close();
    }
  }
  return abi;
}
function readElfHeader(file, offset = 0) {
  let buf = file.read(offset, 512);
  if (buf.length < 16)
    throw new Error("Truncated header");
  if (buf[0] != 127 || buf[1] != 69 || buf[2] != 76 || buf[3] != 70)
    throw new Error("Invalid magic number");
  if (buf[6] != 1)
    throw new Error("Invalid ELF version");
  if (buf[5] != 1)
    throw new Error("Big-endian architectures are not supported");
  switch (buf[4]) {
    case 1:
      {
        if (buf.length < 68)
          throw new Error("Truncated ELF header");
        return {
          ei_class: 32,
          ei_data: buf[5],
          e_machine: buf.readUInt16LE(18),
          e_flags: buf.readUInt32LE(36),
          e_phoff: buf.readUInt32LE(28),
          e_phentsize: buf.readUInt16LE(42),
          e_phnum: buf.readUInt16LE(44)
        };
      }
      break;
    case 2:
      {
        if (buf.length < 120)
          throw new Error("Truncated ELF header");
        return {
          ei_class: 64,
          ei_data: buf[5],
          e_machine: buf.readUInt16LE(18),
          e_flags: buf.readUInt32LE(48),
          e_phoff: buf.readBigUInt64LE(32),
          e_phentsize: buf.readUInt16LE(54),
          e_phnum: buf.readUInt16LE(56)
        };
      }
      break;
    default:
      throw new Error("Invalid ELF class");
  }
}
function openFile(filename, flags) {
  let fd = import_node_fs2.default.openSync(filename, flags);
  return new FileHandle(fd);
}
var FileHandle = class {
  constructor(fd) {
    this.fd = fd;
  }
  close() {
    import_node_fs2.default.closeSync(this.fd);
  }
  [Symbol.dispose]() {
    import_node_fs2.default.closeSync(this.fd);
  }
  read(offset, len) {
    let buf = Buffer.allocUnsafe(len);
    let read = import_node_fs2.default.readSync(this.fd, buf, 0, len, offset);
    return buf.subarray(0, read);
  }
};
var package_default = { name: "koffi", version: "3.3.6", cnoke: { api: "../../vendor/node-api-headers", output: "../../bin/Koffi/{{ toolchain }}", node: 16, napi: 8 } };
var require22 = (0, import_node_module2.createRequire)(__filename);
function detectPlatform() {
  if (process.versions.napi == null || process.versions.napi < package_default.cnoke.napi) {
    let major = parseInt(process.versions.node, 10);
    throw new Error(`This engine is based on Node ${process.versions.node}, but ${package_default.name} does not support the Node ${major}.x branch (Node-API < ${package_default.cnoke.napi})`);
  }
  let abi = determineAbi();
  let pkg2 = `${process.platform}-${process.arch}`;
  let triplets2 = [`${process.platform}_${abi}`];
  if (process.platform == "linux")
    triplets2.push(`musl_${abi}`);
  return [package_default.version, pkg2, triplets2];
}
function loadDynamic(dirname, pkg2, triplets2) {
  let suffix = "/../../build/koffi";
  let root = dirname + suffix;
  let roots = [root];
  let native2 = null;
  let err = null;
  if (process["resourcesPath"] != null) {
    let suffixes = [
      "/koffi",
      "/koffi/build",
      "/node_modules/koffi/build"
    ];
    for (let suffix2 of suffixes)
      roots.push(process["resourcesPath"] + suffix2);
  }
  let names = [
    `${__dirname}/../../../@koromix/koffi-${pkg2}`,
    ...triplets2.flatMap((triplet) => roots.map((dir) => `${dir}/${triplet}/koffi.node`))
  ];
  for (let name of names) {
    if (!import_node_fs.default.existsSync(name))
      continue;
    try {
      native2 = require22(name);
      break;
    } catch (e) {
      err ??= e;
    }
  }
  if (native2 == null && err != null)
    throw err;
  return native2;
}
function wrapNative(native2, version2) {
  if (native2 == null)
    throw new Error("Cannot find the native Koffi module; did you bundle it correctly?");
  if (native2.version != version2)
    throw new Error("Mismatched native Koffi modules");
  let load = native2.load;
  let register = native2.register;
  native2.register = (...args) => {
    if (args.length >= 3 && typeof args[1] == "function") {
      process.emitWarning("Using koffi.register() with a custom this value was deprecated in Koffi 2.17, use function.bind() instead", "DeprecationWarning", "KOFFI009");
      args[1] = args[1].bind(args[0]);
      args = args.slice(1);
    }
    return register(...args);
  };
  native2.load = (...args) => {
    let lib = load(...args);
    lib.cdecl = import_node_util.default.deprecate((...args2) => lib.func("__cdecl", ...args2), "The koffi.cdecl() function was deprecated in Koffi 2.7, use koffi.func(...) instead", "KOFFI003");
    lib.stdcall = import_node_util.default.deprecate((...args2) => lib.func("__stdcall", ...args2), 'The koffi.stdcall() function was deprecated in Koffi 2.7, use koffi.func("__stdcall", ...) instead', "KOFFI004");
    lib.fastcall = import_node_util.default.deprecate((...args2) => lib.func("__fastcall", ...args2), 'The koffi.fastcall() function was deprecated in Koffi 2.7, use koffi.func("__fastcall", ...) instead', "KOFFI005");
    lib.thiscall = import_node_util.default.deprecate((...args2) => lib.func("__thiscall", ...args2), 'The koffi.thiscall() function was deprecated in Koffi 2.7, use koffi.func("__thiscall", ...) instead', "KOFFI006");
    return lib;
  };
  native2.resolve = import_node_util.default.deprecate(native2.type, "The koffi.resolve() function was deprecated in Koffi 3.0, use koffi.type() instead", "KOFFI007");
  native2.introspect = import_node_util.default.deprecate(native2.type, "The koffi.introspect() function was deprecated in Koffi 3.0, use koffi.type() instead", "KOFFI008");
}
var [version, pkg, triplets] = detectPlatform();
var native = loadStatic(pkg) ?? loadDynamic(__dirname, pkg, triplets);
wrapNative(native, version);
var mod_LibraryHandle = native.LibraryHandle;
var mod_TypeObject = native.TypeObject;
var mod_Union = native.Union;
var mod_address = native.address;
var mod_alias = native.alias;
var mod_alignof = native.alignof;
var mod_alloc = native.alloc;
var mod_array = native.array;
var mod_as = native.as;
var mod_call = native.call;
var mod_config = native.config;
var mod_decode = native.decode;
var mod_disposable = native.disposable;
var mod_encode = native.encode;
var mod_enumeration = native.enumeration;
var mod_errno = native.errno;
var mod_extension = native.extension;
var mod_free = native.free;
var mod_in = native.in;
var mod_inout = native.inout;
var mod_introspect = native.introspect;
var mod_load = native.load;
var mod_node = native.node;
var mod_offsetof = native.offsetof;
var mod_opaque = native.opaque;
var mod_os = native.os;
var mod_out = native.out;
var mod_pack = native.pack;
var mod_pointer = native.pointer;
var mod_proto = native.proto;
var mod_register = native.register;
var mod_reset = native.reset;
var mod_resolve = native.resolve;
var mod_sizeof = native.sizeof;
var mod_stats = native.stats;
var mod_struct = native.struct;
var mod_type = native.type;
var mod_types = native.types;
var mod_union = native.union;
var mod_unregister = native.unregister;
var mod_version = native.version;
var mod_view = native.view;
var index_default = native;

// src/engines/everything/ipc-window.ts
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
index_default.alias("HWND", "intptr_t");
var WindowProcedure = index_default.proto("intptr_t __stdcall WindowProcedure(HWND, uint32_t, uintptr_t, void *)");
var CopyData = index_default.struct("CopyData", { id: "uintptr_t", size: "uint32_t", bytes: "void *" });
index_default.struct("WindowClass", {
  style: "uint32_t",
  procedure: index_default.pointer(WindowProcedure),
  classBytes: "int",
  windowBytes: "int",
  module: "void *",
  icon: "void *",
  cursor: "void *",
  background: "void *",
  menuName: "str16",
  className: "str16"
});
var user32 = index_default.load("user32.dll");
var kernel32 = index_default.load("kernel32.dll");
var moduleHandle = kernel32.func("void * __stdcall GetModuleHandleW(str16)");
var moveMemory = kernel32.func("void __stdcall RtlMoveMemory(void *, void *, size_t)");
var registerClass = user32.func("uint16_t __stdcall RegisterClassW(WindowClass *)");
var createWindow = user32.func(
  "HWND __stdcall CreateWindowExW(uint32_t, str16, str16, uint32_t, int, int, int, int, HWND, void *, void *, void *)"
);
var destroyWindow = user32.func("int __stdcall DestroyWindow(HWND)");
var allowMessage = user32.func("int __stdcall ChangeWindowMessageFilterEx(HWND, uint32_t, uint32_t, void *)");
var defaultProcedure = user32.func("intptr_t __stdcall DefWindowProcW(HWND, uint32_t, uintptr_t, void *)");
var findWindow = user32.func("HWND __stdcall FindWindowW(str16, str16)");
var isWindow = user32.func("int __stdcall IsWindow(HWND)");
var sendMessage = user32.func(
  "intptr_t __stdcall SendMessageTimeoutW(HWND, uint32_t, intptr_t, CopyData *, uint32_t, uint32_t, _Out_ uintptr_t *)"
);
var awaitInput = user32.func(
  "uint32_t __stdcall MsgWaitForMultipleObjects(uint32_t, void *, int, uint32_t, uint32_t)"
);
var peekMessage = user32.func("int __stdcall PeekMessageW(void *, HWND, uint32_t, uint32_t, uint32_t)");
var module2 = moduleHandle(null);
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
    const data = index_default.decode(pointer, CopyData);
    const bytes = Buffer.alloc(data.size);
    moveMemory(bytes, data.bytes, data.size);
    receive(Number(data.id), bytes);
    return 1;
  };
  registerClass({
    procedure: index_default.register(procedure, index_default.pointer(WindowProcedure)),
    module: module2,
    className: REPLY_CLASS
  });
}
function openReplyWindow() {
  const window = createWindow(0, REPLY_CLASS, null, 0, 0, 0, 0, 0, HWND_MESSAGE, null, module2, null);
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

// src/engines/everything/everything-ipc.entry.ts
serve(createIpcService(ipc_window_exports));

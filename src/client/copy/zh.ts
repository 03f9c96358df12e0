import { MAX_ENTRY_LENGTH, MAX_LIST_ENTRIES } from '../../core/lists.ts'
import type { en } from './en.ts'
import { count } from './numbers.ts'

export const zh: typeof en = {
  title: 'Everything 文件搜索',
  description: '为 @ 菜单和 Agent 的搜索工具查找文件。',
  fault: '这张卡片出错了，搜索不受影响。',
  retry: '重试',

  form: {
    unsaved: '未保存',
    discard: '放弃修改',
    save: '保存',
    saving: '保存中…',
    saved: '已保存。',
    refused: 'DSH 没有接受这些值，已为你保留。如果它们看起来没有问题，请检查 DSH 的设置文件是否写错。',
    unreachable: '无法连接 DSH，尚未保存。修改已保留，请在 DSH 运行后再次保存。',
    merged: (labels) => `${labels}刚在别处被修改，两边的改动都已保留在这里。`,
    conflict: (labels) => `${labels}刚在别处被修改。保存会覆盖它，放弃修改则可看到它。`,
    invalid: '请先改正标红的内容再保存。',
    loading: '正在读取设置…',
    unavailable: '此页面无法使用设置。请在运行 DSH 的电脑上打开，或直接编辑 `cordis.patch.yml`。',
    readOnly: '本部署的设置为只读。',
  },

  status: {
    checking: '正在检测…',
    unreachable: '无法连接 DSH',
    startDsh: '请重新启动它，此页面随后会自动恢复。',
    noStatus: 'DSH 没有返回状态',
    detail: '详细信息',
    someCut: '下方有索引被截断，部分文件搜不到。',
    recheck: '重新检测',
    answering: {
      everything: '正在使用 Everything 搜索',
      embedded: '正在使用内置索引搜索',
      none: '没有可用的搜索引擎',
    },
    exceptions: (total) => `，下方 ${count(total)} 个工作区除外`,
    embeddedBy: {
      engine: '这是你指定的引擎。改为“自动”即可使用 Everything。',
      followLinks: 'Everything 无法跟随链接。关闭“跟随链接”即可使用它。',
    },
    obstacles: {
      'not-windows': 'Everything 只能在 Windows 上运行。',
      'no-client':
        '无法连接 Everything。请连同可选依赖一起重新安装插件，或在下方填写 es.exe 路径。若尚未安装 Everything，可运行 `winget install voidtools.Everything`。',
      'not-running': 'Everything 没有运行。请启动它；尚未安装可运行 `winget install voidtools.Everything`。',
      loading: 'Everything 正在加载数据库，完成后会自动接管。',
      'not-indexed': 'Everything 没有索引此文件夹。请在 Everything 的“工具 → 选项 → 索引 → 文件夹”中添加。',
      'wrong-instance':
        '没有以 `everythingInstance` 中的名称运行的 Everything。请改正或清空该设置：实例名在 Everything 标题栏的括号里。',
      'ipc-off':
        'Everything 拒绝查询。请退出它，在 Everything.ini 中设置 `ipc=1` 后再启动。精简版（Lite）无法查询，请安装完整版。',
      'empty-index':
        'Everything 的索引是空的。如果它不是刚刚启动，请在它的“工具 → 选项 → 索引 → NTFS”中包含一个分区（需要 Everything 服务或管理员权限），或在“文件夹”中添加。',
      'lacks-entries':
        'Everything 缺少此工作区的部分文件，例如下面这些。请检查它的“工具 → 选项 → 索引 → 排除列表”，或选择“强制重建”。',
      failed: 'Everything 没有响应。请重启它，再重新检测。',
    },
    chooseAutomatic: '把引擎改为“自动”，没有它也能搜索。',
    instance: (name) => (name ? `实例 ${name}` : '默认实例'),
    transports: { ipc: 'IPC 直连', es: '通过 es.exe' },
  },

  es: {
    label: 'es.exe 路径',
    hint: '留空则自动检测。es.exe 是 Everything 的命令行客户端。',
    refused: '路径中不能有引号或控制字符。',
    checking: '正在检测 es.exe…',
    unreachable: '无法连接 DSH，不能确定正在使用哪个 es.exe。',
    nothingFound: '没有找到 es.exe。',
    notNeeded: 'IPC 直连可用时不需要它。',
    faults: {
      'no-such-file': '这个文件不存在。请改正或清空路径。',
      relative: '不支持相对路径，请填写完整路径。',
      'everything-itself':
        '这是 Everything 主程序，不是 es.exe。请清空路径，或从 `voidtools.com/downloads/#cli` 下载 es.exe。',
      'not-es': '这个文件无法启动，或不是 es.exe。请改正或清空路径。',
      'too-old': '这个 es.exe 版本过旧。请从 `voidtools.com/downloads/#cli` 下载新版，或清空路径。',
    },
    instead: (path) => `已改用 ${path}。`,
    candidates: 'es.exe 候选路径（按顺序）',
    sources: { configured: '手动配置', extra: '额外目录', path: 'PATH', bundled: '插件自带' },
    states: { 'in-effect': '使用中', untried: '备用', missing: '不存在', unusable: '不可用' },
  },

  workspaces: {
    label: '使用中的工作区',
    empty: '暂时没有。打开一个对话后，它的工作区就会显示在这里。',
    engines: {
      everything: 'Everything',
      both: 'Everything，项目文件常驻内存',
      embedded: '内置索引',
      none: '无可用引擎',
    },
    entries: (total) => `${count(total)} 项`,
    memory: (size) => `占用内存 ${size}`,
    notBuilt: '首次使用时建立',
    building: (read, queued) => `正在建立索引：已读取 ${count(read)} 个文件夹，${count(queued)} 个待读取`,
    failed: '索引出错了，可点“重新检测”重试。',
    gone: '这个文件夹已不存在。请恢复它，或打开别的工作区。',
    cut: '索引已达到 `maxIndexEntries` 上限，部分文件搜不到。请排除一些文件夹，或调高上限。',
    unreadable: (total) => `${count(total)} 个文件夹无法读取`,
    more: (total) => `另有 ${count(total)} 个`,
    weighing: '正在统计文件夹…',
    heaviest: '条目最多的顶层文件夹',
    exclude: '排除',
    excludeNamed: (name) => `排除 ${name}`,
    undo: '撤销',
    undoNamed: (name) => `撤销排除 ${name}`,
    unlistable: '这个名称无法写成规则。',
    rules: (total) => `规则（${count(total)}）`,
    others: (total) => `其他 ${count(total)} 个工作区的规则`,
    unplaced: '以下内容没有生效：每一项都需要 `workspace`（完整路径）和 `hide`。请删除它们，或修改设置文件。',
  },

  lists: {
    workspaceRules: {
      label: '在此工作区中排除',
      hint: '每行一条规则，写法同 `.gitignore`。匹配的内容不会出现在 `@` 和本插件的工具中，但 DSH 的 `grep` 仍能搜到。',
      example: '例如 /Library/',
    },
    excludeInQuery: {
      label: '排除文件夹',
      hint: '每行一个名称，不限层级，不区分大小写，可用通配符 `*` 和 `?`。',
      example: '例如 Library',
    },
    excludeFilePatterns: {
      label: '排除文件',
      hint: '每行一个文件名，可用通配符。Agent 的 `glob` 仍会列出这些文件。',
      example: '例如 *.meta',
    },
    excludedDirectories: {
      label: '除 glob 外都排除',
      hint: '文件夹名称，写法同上。Agent 的 `glob` 仍会列出其中的文件。',
      example: '例如 snapshots',
    },
  },
  entries: {
    label: '每一行的效果',
    counting: '正在统计…',
    uncounted: '无法统计',
    hides: (total, workspace) => `在 ${workspace} 中${total ? `隐藏 ${count(total)} 项` : '没有隐藏任何内容'}`,
    partial: '（只来得及统计一部分）',
    keeps: '恢复被上方规则隐藏的内容；若其上级文件夹被整个隐藏则无效',
    remove: '删除',
    removeNamed: (line) => `删除 ${line}`,
  },
  advice: {
    comment: '这里的 `#` 不是注释，而是名称的一部分。',
    several: '这会被当作一个名称，请每行写一个。',
    braces: '这里的花括号是名称的一部分。',
    quotes: '这里的引号是名称的一部分。',
    brackets: '这里的方括号是名称的一部分，而且本来就不区分大小写。',
    path: '此列表只接受名称，不接受路径。',
    rulePath: '规则是从工作区顶层算起的路径，用 `/` 分隔。',
    route: '在规则中，方括号表示其中的任意一个字符。',
    negation: '这里的 `!` 不表示例外：这一行会隐藏该名称。想保留它，请删除这一行。',
    everything: '这会匹配所有名称。',
    filePattern: '此列表只匹配文件夹。',
    extension: '这只匹配名称与它完全相同的文件。',
  },
  fixes: {
    use: (entries) => `改为${entries}`,
    folders: (entries) => `排除名为${entries}的文件夹`,
    files: (entries) => `排除名为${entries}的文件`,
    rules: (entries) => `在此工作区中排除${entries}`,
  },
  refusals: {
    character: (line, character) => `“${line}”无效：这里的一行不能含有 ${character}`,
    tooLong: (start) => `“${start}”超过了 ${MAX_ENTRY_LENGTH} 个字符。`,
    tooMany: (total) => `列表有 ${count(total)} 项，最多只能有 ${MAX_LIST_ENTRIES} 项。`,
  },

  choices: {
    engine: {
      label: '引擎',
      hint: '“自动”把项目文件放在内存中，其余交给 Everything（如可用）。',
      options: { auto: '自动', everything: '仅 Everything', embedded: '内置索引' },
    },
    ranking: {
      label: '排序',
      hint: '“最佳匹配”综合名称、当前工作和忽略文件；“DSH 的顺序”按文字匹配排序。',
      options: { best: '最佳匹配', dsh: 'DSH 的顺序' },
    },
    findScope: {
      label: 'find_files 的范围',
      hint: '只限制这一个工具，其他工具仍可搜索工作区之外。',
      options: { machine: '整台电脑', workspace: '仅工作区' },
    },
  },

  groups: { everywhere: '所有工作区', menu: '@ 菜单', tools: 'Agent 工具' },
  switches: {
    fuzzyFallback: { label: '缩写和拼写错误', hint: '`MsgItem` 可找到 MessageItem，`sotre` 可找到 store。' },
    rankRecent: { label: '当前工作优先', hint: '匹配程度相近时，对话中用到的、尚未提交的和最近提交过的文件排在前面。' },
    followLinks: { label: '跟随链接', hint: '搜索符号链接和目录联接里的内容。只有内置索引支持。' },
    installPrompt: { label: '向模型说明文件引用', hint: '告诉模型消息中的 `@path` 是什么意思。' },
    shadowGlob: {
      label: 'glob 跳过被忽略的目录',
      hint: '除非模型明确要求，否则跳过被忽略的目录以及依赖和构建目录。',
    },
    sampleOverCapGlobResults: {
      label: 'glob 结果过多时抽样',
      hint: '从各个顶层文件夹中抽取，而不是只列出最新的文件。',
    },
    fffTools: { label: 'fffind 和 ffgrep', hint: '能容忍拼写错误的路径搜索，以及带索引的内容搜索。' },
    enableWatch: {
      label: '为 ffgrep 监听文件变化',
      hint: '随时获知文件改动，搜索时不必逐个检查。',
    },
  },
  nameTaken: 'fffind 和 ffgrep 不可用：另一个插件已注册了同名工具。',

  hint: {
    building: { name: '正在建立索引', description: '可能还有更多文件' },
    listingCut: { name: '还有更多', description: '继续输入以缩小范围' },
    indexCut: { name: '索引被截断', description: '部分文件搜不到，详见“插件”页面' },
    failed: { name: '搜索失败', description: '继续输入即可重试' },
    unavailable: '搜索不可用',
    causes: {
      'not-windows': 'Everything 仅支持 Windows，详见“插件”页面',
      'no-client': '无法连接 Everything，详见“插件”页面',
      'not-running': 'Everything 没有运行',
      loading: 'Everything 仍在加载',
      'not-indexed': 'Everything 没有索引此文件夹',
      failed: '原因详见“插件”页面',
    },
  },

  rows: {
    within: (folder) => `范围 ${folder}`,
    allDrives: '范围 所有磁盘',
    defaultScope: '默认范围',
    states: { running: '搜索中…', error: '失败', stopped: '已停止' },
    none: '没有找到',
    atLeast: '至少 ',
    units: {
      files: (total) => `${count(total)} 个文件`,
      results: (total) => `${count(total)} 个结果`,
      lines: (total) => `${count(total)} 行`,
    },
    listed: (shown) => `此处列出 ${count(shown)} 项`,
    notes: (total) => `${count(total)} 条说明`,
    told: '模型收到的说明',
    copy: '复制',
    copied: '已复制',
    inspect: '查看详情',
  },
}

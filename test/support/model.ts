import { once } from 'node:events'
import { createServer } from 'node:http'
import { json } from 'node:stream/consumers'

export interface ToolCall {
  name: string
  args?: object
}

/** One call, several made at once, or a function that runs between two steps and picks the next call. */
export type Step = ToolCall | ToolCall[] | ((results: string[]) => ToolCall | Promise<ToolCall>)

/** What the model was shown. `system` and `tools` are those of its last request. */
export interface Transcript {
  /** The text of each tool result, in the order of the calls. */
  results: string[]
  /** The user's message that held the script. */
  message: string
  system: string
  tools: { name: string; description: string; parameters: { properties: Record<string, unknown> } }[]
  toolNames: string[]
}

export interface Script {
  /** Put this in a user's message, or in a subagent's prompt, and the model plays the script. */
  prompt: string
  done: Promise<Transcript>
}

const textOf = (content) => (Array.isArray(content) ? content.map((part) => part.text ?? '').join('') : (content ?? ''))
const MARKER = /\[script \d+\]/

/** A model on loopback that speaks DeepSeek's streaming API and makes the calls that it is told to. */
export async function startModel() {
  const scripts = new Map()
  let lastCallId = 0

  async function reply({ messages, tools }) {
    const start = messages.findLastIndex(({ role, content }) => role === 'user' && MARKER.test(textOf(content)))
    // A request for a title carries no tools.
    const script = tools && start >= 0 && scripts.get(MARKER.exec(textOf(messages[start].content))?.[0])
    if (!script) return { content: 'Scripted' }
    const since = messages.slice(start)
    const results = since.filter(({ role }) => role === 'tool').map(({ content }) => textOf(content))
    const step = script.steps[since.filter(({ role }) => role === 'assistant').length]
    if (step === undefined) {
      script.resolve({
        results,
        message: textOf(since[0].content),
        system: textOf(messages.find(({ role }) => role === 'system')?.content),
        tools: tools.map((tool) => tool.function),
        toolNames: tools.map((tool) => tool.function.name),
      })
      return { content: 'Done.' }
    }
    try {
      const calls = [typeof step === 'function' ? await step(results) : step].flat()
      return { tool_calls: calls.map(wireCall) }
    } catch (error) {
      script.reject(error)
      return { content: 'The script failed.' }
    }
  }

  function wireCall({ name, args = {} }: ToolCall, index: number) {
    return { index, id: `call_${++lastCallId}`, type: 'function', function: { name, arguments: JSON.stringify(args) } }
  }

  const server = createServer(async (request, response) => {
    if (!request.url?.endsWith('/chat/completions')) return void response.writeHead(404).end()
    const body = await json(request).catch(() => undefined)
    if (!body) return void response.destroy()
    const delta = await reply(body)
    const usage = { prompt_tokens: 1, completion_tokens: 1, total_tokens: 2 }
    const chunks = [
      { choices: [{ index: 0, delta: { role: 'assistant', ...delta } }] },
      { choices: [{ index: 0, delta: {}, finish_reason: delta.tool_calls ? 'tool_calls' : 'stop' }], usage },
    ]
    response.writeHead(200, { 'content-type': 'text/event-stream' })
    response.end(`${chunks.map((chunk) => `data: ${JSON.stringify(chunk)}\n\n`).join('')}data: [DONE]\n\n`)
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')

  return {
    url: `http://127.0.0.1:${server.address().port}`,
    script(steps: Step[] = []): Script {
      const prompt = `[script ${scripts.size}]`
      const { promise, resolve, reject } = Promise.withResolvers<Transcript>()
      scripts.set(prompt, { steps, resolve, reject })
      return { prompt, done: promise }
    },
    async close() {
      server.closeAllConnections()
      await once(server.close(), 'close')
    },
  }
}

export type Model = Awaited<ReturnType<typeof startModel>>

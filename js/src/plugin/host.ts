// The parts of DSH that the plugin touches. They are declared here because a second copy of the host's
// packages in a profile breaks the host.

export type Dispose = () => unknown

export interface Block {
  type: string
  text?: string
  /** Of a tool call. */
  id?: string
  name?: string
  arguments?: string
  /** Of a tool result. */
  toolCallId?: string
  content?: readonly Block[]
  isError?: boolean
}

export interface Source {
  kind: string
  plugin?: string
  form?: string
  summary?: string
  sections?: readonly { name: string; text: string }[]
  clientTimeZone?: string
}

export interface Message {
  id: string
  role: string
  content: readonly Block[]
  source: Source
  /** Of a tool result. */
  toolCallId?: string
  isError?: boolean
}

export interface SessionEvent {
  type: string
  seq: number
  time: number
  data: unknown
}

export interface Session {
  header: { id: string; version?: number; cwd?: string; origin?: string; createdAt?: number }
  /** What the model can still see. */
  deriveMessages(): readonly Message[]
  /** The whole log, before DSH 0.1.2. */
  events?: readonly SessionEvent[]
  /** The whole log, from DSH 0.1.2 on. */
  snapshotEvents?(): readonly SessionEvent[]
}

export interface Tool {
  name: string
  description: string
  parameters: unknown
  output: {
    schema: unknown
    render(args: unknown, value: { message: string }): Block[]
    /** What the chat's card gets beside the text. The model does not see it. */
    presentationMeta?(args: unknown, value: never): unknown
  }
  execute(args: unknown): Promise<unknown>
}

export interface Agent {
  session: Session
  status: 'running' | 'idle'
  followup(message: Message): void
  ctx: { tools: { register(tool: Tool): Dispose } }
}

export interface Execution {
  name: string
  arguments: unknown
  agent?: Agent
}

export interface ToolResult {
  content: readonly Block[]
}

interface ToolDecision {
  additionalContexts?: readonly Message[]
}

interface Assembly {
  contexts: { name: string; text: string }[]
}

export interface Step {
  agent: Agent
  step: number
  signal: AbortSignal
}

export type Decision = { kind: 'enter'; messages: readonly Message[] } | { kind: 'reject' }

/** The agent is missing when a prompt is assembled outside a turn. */
export interface PromptScope {
  agent?: Agent
}

interface Events {
  'agent/created'(event: { agent: Agent }): void
  'agent/disposed'(event: { agent: Agent }): void
  'agent/status'(event: { agent: Agent }): void
  'agent/inbox/inserted'(event: { agent: Agent; message: Message }): void
  'agent/inbox/claimed'(event: { agent: Agent; message: Message }): void
  'agent/pre-step'(step: Step, next: () => Promise<Decision>): Promise<Decision>
  'session/event'(session: Session, event: SessionEvent): void
  'tools/post-execute'(call: Execution, result: ToolResult, next: () => Promise<ToolDecision>): Promise<ToolDecision>
  'system-prompt/assemble'(assembly: Assembly, scope: PromptScope, next: () => Promise<Assembly>): Promise<Assembly>
}

export interface Context {
  on<Name extends keyof Events>(name: Name, listener: Events[Name]): unknown
  effect(start: () => Dispose): unknown
  /** Starts some work once these services are there, which in some profiles is never. */
  inject<Services>(names: (keyof Services)[], start: (ctx: Services) => void): unknown
  get(service: string): unknown
  /** The plugin as the host runs it. */
  fiber: { restart(): Promise<unknown> }
  agents: { list(): readonly Agent[] }
  tools: { get(name: string): unknown }
  systemPrompt: {
    variable(name: string, value: (scope: PromptScope) => string): unknown
    context(context: { name: string; order: number; text: (scope: PromptScope) => string }): unknown
  }
}

/** A subagent's task looks like a person's message, so only the session tells them apart. */
export function isSubagent(agent: Agent): boolean {
  return agent.session.header.origin === 'subagent'
}

/** The whole log, unless the host offers it in no way that we know. */
export function logOf(session: Session): readonly SessionEvent[] | undefined {
  return session.snapshotEvents?.() ?? session.events
}

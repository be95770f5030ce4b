// A call of one of our tools, in the person's words. It opens to show what came of it.
import { memories, type Phrase, useWords } from '../page/words.ts'
import { Glyph } from './glyph.tsx'

type Arguments = Record<string, unknown>

interface Description {
  title: Phrase
  /** The arguments that say what the call was about. */
  about: unknown[]
}

/** A call under way, or with `kind` one that has ended. */
interface ToolBlock {
  kind?: string
  argsRaw?: string
  call?: { argsRaw?: string } | null
  content?: { text?: string }[]
  isError?: boolean
  meta?: { found?: string[] }
}

const PLAN_TITLES: Record<string, Phrase> = {
  create: ['Set a goal', '定下目标'],
  add: ['Add a step', '添加步骤'],
  done: ['Finish a step', '完成一步'],
  block: ['Mark a step as blocked', '标记步骤卡住'],
  unblock: ['Resume a step', '继续一个步骤'],
  finish: ['Finish a goal', '完成目标'],
  abandon: ['Give up a goal', '放弃目标'],
  timer: ['Set a reminder', '设置提醒'],
  skip: ['Skip a reminder once', '跳过一次提醒'],
  snooze: ['Put a reminder off', '推迟提醒'],
  undo: ['Undo a change to the agenda', '撤销日程的改动'],
  cancel: ['Cancel a reminder', '取消提醒'],
}

export const CARDS: Record<string, (args: Arguments) => Description> = {
  remember: ({ text, pin }) => ({
    title: pin ? ['Remember and pin', '记下并固定'] : ['Remember', '记下'],
    about: [text],
  }),
  recall: ({ query }) => ({ title: ['Search memory', '查找记忆'], about: [query] }),
  plan: ({ action, at, objective, title, reason, evidence, note }) => ({
    title: PLAN_TITLES[String(action)] ?? ['Look at the agenda', '查看日程'],
    about: [at, objective, title, reason, evidence, note],
  }),
}

export function ToolCard({ block, describe }: { block: ToolBlock; describe: (args: Arguments) => Description }) {
  const t = useWords()
  const { title, about } = describe(argumentsOf(block))
  const found = block.meta?.found
  const outcome = block.isError ? t('failed', '未成功') : found && memories(t, found.length)
  return (
    <details className="mkc mkc-call" lang={t.language} aria-busy={!block.kind}>
      <summary className="mkc-head">
        <Glyph name="memory" />
        <span>{t(...title)}</span>
        <span className="mkc-title">{about.filter((part) => typeof part === 'string' && part).join(' · ')}</span>
        {outcome && <span className={block.isError ? 'mkc-failed' : undefined}>{outcome}</span>}
      </summary>
      {found?.length ? (
        <ul className="mkc-body">
          {found.map((text, index) => (
            <li key={index}>{text}</li>
          ))}
        </ul>
      ) : (
        <p className="mkc-body">{block.content?.map(({ text }) => text).join('\n')}</p>
      )}
    </details>
  )
}

/** While the model is still writing them, the arguments are not JSON yet. */
function argumentsOf({ call, argsRaw = call?.argsRaw ?? '' }: ToolBlock): Arguments {
  try {
    return { ...(JSON.parse(argsRaw) as object) }
  } catch {
    return {}
  }
}

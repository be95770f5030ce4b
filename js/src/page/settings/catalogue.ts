// The settings that the page offers. Core has their defaults and valid values.
import type { Phrase } from '../../errors.ts'
import { GLOSSARY } from '../../generated/glossary.ts'

export interface Setting {
  /** A dot leads into a group, as in `embedding.model`. */
  name: string
  label: Phrase
  hint?: Phrase
  options?: Record<string, Phrase>
  suggestions?: string[]
}

interface Section {
  title: Phrase
  settings: Setting[]
}

const halfLives = (['fact', 'skill', 'pref', 'promise', 'event'] as const).map((kind): Setting => ({
  name: `decayHalfLifeDays.${kind}`,
  label: [`${GLOSSARY.kinds[kind][0]}: days to lose half its strength`, `${GLOSSARY.kinds[kind][1]}的强度几天减半`],
}))

export const SECTIONS: Section[] = [
  {
    title: ['Recall', '想起'],
    settings: [
      {
        name: 'injectEnabled',
        label: ['Bring memories up unasked', '主动想起'],
        hint: ['If off, the agent has to search for them', '关闭后，智能体只能自己去搜'],
      },
      { name: 'injectTopicEnabled', label: ['Follow what you say', '根据你说的话想起'] },
      {
        name: 'injectOnTools',
        label: ['Follow the agent’s work', '在智能体干活时想起'],
        hint: ['A known error or file brings up its memory', '遇到记过的报错或文件时，带上那条记忆'],
      },
      { name: 'injectLimit', label: ['Memories in a turn', '每轮最多条数'] },
      { name: 'injectMaxChars', label: ['Characters in a turn', '每轮最多字数'] },
      { name: 'injectRecentDays', label: ['Days that count as recent', '几天内算近期'] },
      { name: 'injectRotateSlots', label: ['Long-unused memories at the start', '开场时带上几条久未用到的记忆'] },
    ],
  },
  {
    title: ['Recall by meaning', '按意思查找'],
    settings: [
      {
        name: 'embedding.enabled',
        label: ['Use a local model', '使用本地模型'],
        hint: ['It is downloaded once, and runs on this computer', '模型只下载一次，在这台电脑上运行'],
      },
      {
        name: 'embedding.model',
        label: ['Model', '模型'],
        hint: ['auto chooses by the language of your memories', 'auto 表示按记忆的语言自动选择'],
        suggestions: ['auto', ...MODEL_NAMES],
      },
      {
        name: 'embedding.endpoint',
        label: ['Download from', '下载源'],
        hint: ['The address of a mirror, if needed', '需要时填写镜像地址'],
      },
      {
        name: 'embedding.modelPath',
        label: ['Model folder', '模型文件夹'],
        hint: ['If you have the model already', '已有模型文件时填写'],
      },
    ],
  },
  {
    title: ['Working by itself', '自主工作（心跳）'],
    settings: [
      {
        name: 'wake',
        label: ['Wake the agent', '唤醒智能体'],
        hint: ['Each wake is a paid model call', '每次唤醒都是一次付费的模型调用'],
        options: { agenda: ['When there is work', '有事可做时'], always: ['Always', '总是'], off: ['Never', '从不'] },
      },
      { name: 'intervalMinutes', label: ['Minutes of silence before a wake', '安静几分钟后唤醒'] },
      { name: 'quietHours', label: ['Quiet hours', '免打扰时段'], hint: ['Empty for none', '留空表示不设'] },
      { name: 'maxWakesPerDay', label: ['Wakes in a day', '每天最多唤醒次数'], hint: ['0 for no cap', '0 表示不限'] },
    ],
  },
  {
    title: ['Fading', '淡忘'],
    settings: [
      ...halfLives,
      { name: 'decayArchiveBelow', label: ['Strength at which a memory fades', '强度低于多少时淡忘'] },
      {
        name: 'maxEntries',
        label: ['Active memories at most', '生效记忆的上限'],
        hint: ['Past it the weakest fade. Nothing is deleted', '超出后最弱的会淡忘，不会删除'],
      },
    ],
  },
  {
    title: ['General', '通用'],
    settings: [
      { name: 'memory', label: ['Use memory', '启用记忆'] },
      { name: 'agenda', label: ['Goals and reminders', '启用目标与提醒'] },
      {
        name: 'conversations',
        label: ['Search past conversations', '搜索过往对话'],
        hint: ['Turning it off removes the index, not the conversations', '关闭后会删除索引，对话本身不受影响'],
      },
      {
        name: 'language',
        label: ['Language for the model', '给模型看的语言'],
        options: { auto: ['As the memories', '跟随记忆'], zh: ['中文', '中文'], en: ['English', 'English'] },
      },
      {
        name: 'dir',
        label: ['Store folder', '记忆库文件夹'],
        hint: ['From the next start, which offers to import the old store', '重启后生效，届时可以导入原来的记忆库'],
      },
    ],
  },
]

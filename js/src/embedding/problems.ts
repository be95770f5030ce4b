// The failures that only the client can see. The service words its own.

import { messageOf } from '../errors.ts'

export type Language = 'en' | 'zh'

export interface Problem {
  cause: Record<Language, string>
  remedy: Record<Language, string>
}

const REINSTALL = {
  en: 'Install the dsh-mindkeep package built for this system and processor, and check that antivirus software has not blocked mindkeep-embed.',
  zh: '请安装适用于本系统和处理器的 dsh-mindkeep 安装包，并确认杀毒软件没有拦截 mindkeep-embed。',
}

const RESTARTS = {
  en: `It is restarted by itself. If this goes on: ${REINSTALL.en}`,
  zh: `服务会自动重启。如果一直如此：${REINSTALL.zh}`,
}

export const cannotStart = (path: string, error: unknown): Problem => ({
  cause: {
    en: `The embedding service is missing or cannot be run: ${path} (${messageOf(error)})`,
    zh: `向量服务不存在或无法运行：${path}（${messageOf(error)}）`,
  },
  remedy: REINSTALL,
})

export const crashed = (detail: string): Problem => ({
  cause: { en: `The embedding service stopped: ${detail}`, zh: `向量服务已退出：${detail}` },
  remedy: RESTARTS,
})

export const silent = (seconds: number): Problem => ({
  cause: {
    en: `The embedding service did not answer for ${seconds} seconds.`,
    zh: `向量服务 ${seconds} 秒没有响应。`,
  },
  remedy: RESTARTS,
})

export const garbled = (error: unknown): Problem => ({
  cause: {
    en: `The embedding service sent a message that cannot be read: ${messageOf(error)}`,
    zh: `向量服务发来了无法读取的消息：${messageOf(error)}`,
  },
  remedy: RESTARTS,
})

export const wrongVersion = (ours: number, theirs: number): Problem => ({
  cause: {
    en: `The plugin speaks protocol ${ours}, but the embedding service speaks protocol ${theirs}.`,
    zh: `插件使用协议版本 ${ours}，而向量服务使用版本 ${theirs}。`,
  },
  remedy: REINSTALL,
})

export const fillFailed = (error: unknown): Problem => ({
  cause: {
    en: `Vectors could not be filled in: ${messageOf(error)}`,
    zh: `无法补全向量：${messageOf(error)}`,
  },
  remedy: {
    en: 'The next change to a memory tries again. If this goes on, restart the host.',
    zh: '下次修改记忆时会重试。如果一直如此，请重启宿主。',
  },
})

// What the real-DSH tests of the agenda share.
import { setTimeout as sleep } from 'node:timers/promises'
import { call, until } from '../host/index.js'

/** Noon in Shanghai, far from the quiet hours. */
export const NOON = { now: Date.parse('2027-03-02T12:00:00+08:00'), env: { TZ: 'Asia/Shanghai' } }
export const CREATE = call('plan', { action: 'create', objective: '收拾阁楼', steps: ['给箱子分类', '捐掉旧书'] })

/** Longer than the clock takes to look after a turn has ended. */
const LOOK_MS = 1000

/** The text of each heartbeat and reminder in a conversation's log. */
export async function noticesIn(chat) {
  const messages = (await chat.events()).filter(({ type }) => type === 'user/message').map(({ data }) => data)
  const ours = messages.filter(
    ({ source }) => (source.plugin === 'mindkeep' || source.kind === 'plugin:mindkeep') && source.form === 'notice',
  )
  return ours.map(({ content }) => content[0].text)
}

/** Waits until a conversation has had this many notices and rests again, and gives them. */
export async function woken(chat, count = 1) {
  const resting = async () => (await chat.events()).findLast(({ type }) => type.startsWith('turn/')).type === 'turn/end'
  await until(async () => (await noticesIn(chat)).length >= count && resting(), `notice ${count}`)
  return noticesIn(chat)
}

/** Gives the clock the chance to make a wake that it should not. */
export const aWhile = () => sleep(LOOK_MS)

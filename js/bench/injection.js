// How much text the plugin injects into a long conversation in real DSH, beside another build if one is named.
//   make bench-injection [OTHER=dsh-mindkeep-0.1.0-linux-x64.tgz]
import { basename, resolve } from 'node:path'
import { tarball } from '../scripts/tarball.js'
import { call, Host } from '../test/host/index.js'

const TURNS = 120
const AGENDA_CHANGES = 30
const STEPS = 8
const PINS = [
  '用户对花生过敏，推荐吃的要避开',
  '称呼用户为小林',
  '回答先给结论，再给理由',
  '用户住在杭州，时区是东八区',
  '代码注释用英文写',
  '晚上十一点以后不要安排任何事',
  '用户的女儿朵朵今年上三年级',
  '花钱超过五百元的事先问一句',
]
const GOALS = ['准备年度述职', '给朵朵办转学', '把博客迁到新服务器']

/** Three goals, each made, worked through and closed. */
function agendaChange(number) {
  const [objective, step] = [GOALS[Math.floor(number / (STEPS + 2))], number % (STEPS + 2)]
  const steps = Array.from({ length: STEPS }, (_, index) => `${objective}的第 ${index + 1} 件事`)
  if (step === 0) return { action: 'create', objective, steps }
  return step > STEPS ? { action: 'finish' } : { action: 'done', step_id: step, evidence: '已经办完' }
}

/** Counts only the plugin's own characters, and not the host's, which a changed snapshot repeats too. */
async function measure(packed, byModel) {
  const host = new Host()
  try {
    await host.launch({
      packed,
      config: { language: 'zh', wake: 'off' },
      memories: PINS.map((text) => ({ text, pin: true })),
    })
    const chat = await host.chat()
    const sent = { injected: [], replies: [] }
    for (let turn = 0; turn < TURNS; turn++) {
      const period = TURNS / AGENDA_CHANGES
      const change = turn % period === 1 ? agendaChange(Math.floor(turn / period)) : undefined
      if (change && !byModel) await host.outside((keep) => keep.plan(change, { cwd: host.workspace }))
      const { blocks, recalls, notices, results } = await chat.say(
        '继续',
        ...(change && byModel ? [call('plan', change)] : []),
      )
      if (results.some((result) => result.startsWith('Error'))) throw new Error(results.join('\n'))
      sent.injected.push(...blocks, ...recalls, ...notices)
      sent.replies.push(...results)
    }
    const copies = Math.max(...PINS.map((pin) => chat.requests.at(-1).count(pin)))
    return { injected: sent.injected.join('').length, replies: sent.replies.join('').length, copies }
  } finally {
    await host.close()
  }
}

const builds = [tarball, ...process.argv.slice(2).map((path) => resolve(path))]
console.log(`${TURNS} turns, ${PINS.length} pins, ${AGENDA_CHANGES} changes to the agenda\n`)
console.log(
  '| Changes made by | Build | Characters injected | In tool replies | Copies of a pin | This build injects |',
)
console.log('|---|---|--:|--:|--:|--:|')
for (const byModel of [true, false]) {
  let ours
  for (const build of builds) {
    const { injected, replies, copies } = await measure(build, byModel)
    const [name, share] = ours ? [basename(build), `${((100 * ours) / injected).toFixed(1)}%`] : ['This one', '']
    ours ??= injected
    console.log(
      `| ${byModel ? 'The model' : 'The person'} | ${name} | ${injected} | ${replies} | ${copies} | ${share} |`,
    )
  }
}

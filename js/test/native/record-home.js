// Uses a release in the oldest DSH, and keeps what it stored for upgrade.test.js.
//   node js/test/native/record-home.js dsh-mindkeep-0.1.0-linux-x64.tgz testdata/version1/home
import { execFileSync } from 'node:child_process'
import { globSync, mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs'
import { dirname, join, resolve } from 'node:path'
import { call, Host, OLDEST } from '../host/index.js'
import { makeRepository, placeholdersOf } from './recorded-home.js'

const [packed, target] = process.argv.slice(2).map((path) => resolve(path))
const host = new Host()
await host.launch({ version: OLDEST, packed, env: { TZ: 'Asia/Shanghai' } })
await makeRepository(host)

const remember = (text, fields) => call('remember', { text, ...fields })
await host.route('settings', {
  changes: { injectLimit: 9, quietHours: '22:00-07:00', decayHalfLifeDays: { event: 20 } },
})
await (
  await host.chat()
).say(
  '记一下这些，下个月我们去青海湖骑车',
  remember('用户对花生过敏', { pin: true }),
  remember('用户的猫叫团子', { tags: ['宠物'] }),
  remember('用户住在杭州'),
  remember('用户搬到成都了', { supersedes: ['用户住在杭州'] }),
  remember('发布前要运行 pnpm test', { kind: 'skill' }),
  remember('答应还小王的书', { kind: 'promise', dueAt: '5天后' }),
  call('plan', { action: 'create', objective: '迁移博客', steps: ['选主机', '导出文章'] }),
  call('plan', { action: 'timer', at: '3天后', reason: '检查跳转' }),
)
const [chat, hidden] = [await host.chat(), await host.chat()]
await chat.say('我的猫叫什么？')
await hidden.command('/memory off')
await hidden.say('我在偷偷准备求婚')
const { items } = (await host.route('snapshot')).value
const { goals, timers } = (await host.route('agenda')).value
await host.stop()

/** DSH's own prompt and tool definitions are most of a log, and it sends them afresh. */
const withoutPrompt = (line) => {
  const event = JSON.parse(line)
  if (event.type === 'request/header') Object.assign(event.data.header, { system: undefined, tools: undefined })
  return `${JSON.stringify(event)}\n`
}

function keep(name, text) {
  const general = (value) =>
    Object.entries(placeholdersOf(host)).reduce((s, [mark, real]) => s.replaceAll(real, mark), value)
  mkdirSync(dirname(join(target, general(name))), { recursive: true })
  writeFileSync(join(target, general(name)), general(text))
}

for (const name of globSync('{mindkeep,mindkeep-local,sessions}/**', { cwd: host.home })) {
  const path = join(host.home, name)
  if (statSync(path).isDirectory()) continue
  if (!name.endsWith('.zstd')) keep(name, readFileSync(path, 'utf8'))
  else
    keep(
      name.replace('.zstd', ''),
      execFileSync('zstdcat', [path], { encoding: 'utf8' }).trim().split('\n').map(withoutPrompt).join(''),
    )
}
keep(
  'shown.json',
  `${JSON.stringify({ now: host.now(), chat: chat.id, hidden: hidden.id, items, goals, timers }, null, 1)}\n`,
)
await host.close()

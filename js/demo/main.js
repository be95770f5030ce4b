// Plays two conversations in a real DSH against a scripted model, and prints what the model received.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { styleText } from 'node:util'
import { call, CHOSEN, DAY, Host } from '../test/host/index.js'

const LABEL_WIDTH = 10

function heading(text) {
  console.log(`\n${styleText('bold', text)}\n`)
}

function show(label, color, text) {
  const indented = text.trimEnd().replaceAll('\n', `\n${' '.repeat(LABEL_WIDTH)}`)
  console.log(styleText(color, label.padEnd(LABEL_WIDTH)) + indented)
}

/** One turn: the person speaks, the model remembers these, and then it answers. */
async function play(chat, { person, remembers = [], answer }) {
  const turn = await chat.say(person, ...remembers.map((memory) => call('remember', memory)), answer)
  const sent = [...turn.blocks, ...turn.recalls]
  show('person', 'cyan', person)
  for (const text of sent) show('mindkeep', 'yellow', text)
  if (sent.length === 0) show('mindkeep', 'dim', '(sends nothing)')
  for (const [index, memory] of remembers.entries()) {
    show('model', 'green', `remember ${JSON.stringify(memory)}`)
    show('tool', 'yellow', turn.results[index])
  }
  show('model', 'green', answer)
  console.log()
}

const FIRST = [
  {
    person: '我对花生过敏，以后推荐吃的都要避开。',
    remembers: [{ text: '用户对花生过敏', pin: true }],
    answer: '记住了。',
  },
  {
    person: '我家猫叫团子，只吃鸡肉味的猫粮。周末还要骑车去西湖。',
    remembers: [{ text: '用户的猫叫团子，只吃鸡肉味的猫粮' }, { text: '用户周末骑车去西湖', kind: 'event' }],
    answer: '好的，都记下了。',
  },
]

const SECOND = [
  { person: '猫粮快没了，该买哪种？', answer: '团子只吃鸡肉味的，还买那种。' },
  { person: '猫粮买多大一袋合适？', answer: '一只猫的话，两公斤装就够了。' },
  { person: '我自己晚饭吃什么？', answer: '番茄牛腩吧。别点宫保鸡丁，里面有花生。' },
]

const host = new Host()
try {
  console.log(
    `\nInstalling the packed plugin into a scratch DSH ${CHOSEN}. The model is a script, so no API key is needed.`,
  )
  console.log('Lines marked "mindkeep" and "tool" are what the model received from the plugin, word for word.')
  await host.launch()

  heading('First conversation: a peanut allergy, a cat and a bike ride')
  const first = await host.chat()
  for (const turn of FIRST) await play(first, turn)

  await host.advance(10 * DAY)
  await host.restart()

  heading('Ten days and a restart later, a new conversation: cat food, then dinner. Nothing is sent twice')
  const second = await host.chat()
  for (const turn of SECOND) await play(second, turn)

  heading('The person corrects the allergy from outside. The model gets that one line')
  const { id } = (await host.entries()).find(({ pinned }) => pinned)
  await host.outside((keep) => keep.memory({ action: 'update', id, fields: { text: '用户对花生和芒果过敏' } }))
  await play(second, { person: '饭后来点什么水果？', answer: '橙子吧，别吃芒果。' })

  heading('The store is a plain file, memory.json')
  console.log(readFileSync(join(host.dir, 'memory.json'), 'utf8'))
} finally {
  await host.close()
}

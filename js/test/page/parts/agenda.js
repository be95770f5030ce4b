import assert from 'node:assert/strict'
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { ask, becomes, host, pageTest, scene } from '../scene.js'

const none = () => []

pageTest(
  'the agenda shows a goal with its current step and the next wake, and closing it can be undone',
  async ({ tab, card, button, sees }) => {
    const { id } = await ask('plan', { action: 'create', objective: 'Move house', steps: ['Pack', 'Hire a van'] })
    await ask('plan', { action: 'done', plan_id: id, step_id: 1, evidence: 'Twelve boxes' })
    await tab('Coming up')
    await sees('1 of 2 done', card('Twelve boxes'))
    assert.match(await card('Move house').innerText(), /Hire a van\s+Current/)
    await sees(/Next wake|No heartbeat/)
    await button('Abandon').click()
    await sees('No goal is open')
    await button('Undo').click()
    await button('Finish').click()
    await becomes(async () => (await ask('agenda')).past.find((item) => item.id === id)?.status, 'done')
  },
  none,
)

pageTest(
  'a reminder is set, asked about if unclear, listed with due memories, skipped, put off and stopped',
  async ({ tab, root, dialog, button, sees, lines }) => {
    await tab('Coming up')
    await button('New reminder').click()
    await dialog.getByLabel('Remind me to').fill('Pay the rent')
    await dialog.getByLabel('When').fill('明天3点')
    await button('Save').click()
    await sees(/03:00 or 15:00/, dialog)
    await dialog.getByLabel('When').fill('monthly on the 10th at 9am starting 2090-03-01')
    await button('Save').click()
    await sees('Next: Mar 10, 2090, 09:00 · every month on the 10th at 09:00')

    const times = async (title) => (await lines(title)).map((line) => /\w+ \d+(?=, 2090)/.exec(line)?.[0])
    await becomes(() => times('Ahead'), ['Mar 10', 'Mar 20'])
    await button('Skip').click()
    await becomes(() => times('Ahead'), ['Mar 20', 'Apr 10'])
    await root.getByLabel(/Show a period/).fill('Q2 2090')
    await becomes(() => times('Q2 2090'), ['Apr 10', 'May 10', 'Jun 10'])
    await button('Put off').nth(1).click()
    await dialog.getByLabel('When').fill('2090-05-12')
    await button('Save').click()
    await becomes(() => times('Q2 2090'), ['Apr 10', 'May 12', 'Jun 10'])
    await button('Stop').first().click()
    await sees('Nothing is due then')
  },
  () => [{ text: 'Renew the licence', dueAt: '2090-03-20 10:00' }],
)

pageTest(
  'a memory that has come due is marked done in the list, and that can be undone',
  async ({ tab, button, sees }) => {
    await tab('Coming up')
    await button('Done').click()
    await sees('Nothing is coming up')
    await button('Undo').click()
    await sees('Came due, still open')
  },
  () => [{ kind: 'promise', text: 'Return the books', dueAt: Date.now() - 3_600_000 }],
)

pageTest(
  'of the versions of a reminder that other computers changed, one is dropped and one is used',
  async ({ tab, root, button, lines }) => {
    await ask('plan', { action: 'timer', at: '2090-03-01 09:00', reason: 'Call the bank' })
    const path = join(host.dir, 'agenda.json')
    const agenda = JSON.parse(readFileSync(path, 'utf8'))
    const [timer] = agenda.entries
    const lost = (who) => ({ ...timer, id: `${timer.id}~${who}`, conflictOf: timer.id, reason: `Call the ${who}` })
    writeFileSync(path, JSON.stringify({ ...agenda, entries: [timer, lost('dentist'), lost('vet')] }))
    const version = (text) => root.getByRole('listitem').filter({ hasText: text })

    await tab('Coming up')
    await button('Drop this version', version('dentist')).click()
    await button('Drop it?', version('dentist')).click()
    await becomes(async () => (await lines('Versions set aside')).length, 1)
    await button('Use this one', version('vet')).click()
    await becomes(() => lines('Versions set aside'), [])
    assert.deepEqual(
      (await ask('agenda')).reminders.map(({ text }) => text),
      ['Call the vet'],
    )
  },
  none,
)

pageTest(
  'an imported timer that will never ring can be cancelled',
  async ({ tab, button, sees }) => {
    await ask('import', {
      source: { plans: [], timers: [{ id: 't1', at: 'after the holidays', reason: 'Call the bank' }] },
    })
    await tab('Coming up')
    await sees('Call the bank')
    await button('Cancel').click()
    await becomes(async () => (await ask('agenda')).inert, [])
  },
  none,
)

pageTest(
  'a reminder shows as a toast and a notification with no conversation, and is snoozed and done there',
  async ({ page, button }) => {
    await page.context().grantPermissions(['notifications'])
    await page.evaluate(() => {
      globalThis.notified = []
      globalThis.Notification = class extends globalThis.Notification {
        static permission = 'granted'
        constructor(title, options) {
          super(title, options)
          globalThis.notified.push(options.body)
        }
      }
    })
    const toasts = page.getByRole('region', { name: 'Reminders' }).getByRole('alert')
    const set = async (reason) => (await ask('plan', { action: 'timer', at: 'in 1 second', reason })).id
    const [pills, tea] = [await set('Take the pills'), await set('Tea')]
    await scene.page.evaluate(() => globalThis.dispatchEvent(new Event('focus')))
    await becomes(() => page.evaluate(() => globalThis.notified.toSorted()), ['Take the pills', 'Tea'])

    // The settings lie over the toasts.
    await button('Done', toasts.filter({ hasText: 'Tea' })).dispatchEvent('click')
    await button('Snooze', toasts.filter({ hasText: 'pills' })).dispatchEvent('click')
    await button('1 hour', toasts).dispatchEvent('click')
    await becomes(() => toasts.count(), 0)
    const { reminders, past } = await ask('agenda')
    assert.ok(Date.parse(reminders.find(({ id }) => id === pills).at) > Date.now() + 3_000_000)
    assert.equal(past.find(({ id }) => id === tea).status, 'done')
    await ask('plan', { action: 'cancel', timer_id: pills })
  },
  none,
)

// A real DSH in a scratch home, with the packed plugin installed and a scripted model behind it.
//
//   const host = await startHost(t, { memories: [{ text: '我家猫叫团子' }] })
//   const chat = await host.chat()
//   const turn = await chat.say('猫叫什么', call('recall', { query: '猫' }), 'Tuanzi.')
//   turn.recalls, turn.blocks, turn.results, turn.request.text
import { randomUUID } from 'node:crypto'
import { mkdirSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { isDeepStrictEqual } from 'node:util'
import { open } from '../../lib/api/index.js'
import { tarball } from '../../scripts/tarball.js'
import { Chat } from './chat.js'
import { environment, install, managePlugins, runDsh, scratchFolder } from './home.js'
import { Model } from './model.js'
import { DshProcess } from './process.js'
import { CHOSEN, OLDEST } from './releases.js'

export { call, fail, filling, runCode, together } from './model.js'
export { describeTurn } from './chat.js'
export { CHOSEN, NEWEST, OLDEST } from './releases.js'

export const MINUTE = 60_000
export const HOUR = 60 * MINUTE
export const DAY = 24 * HOUR

/** With embedding on, the plugin would download a model. */
const OFFLINE = { embedding: { enabled: false } }
/** These rows would call the model behind the test's back, or reach the network. */
const QUIET_ROWS = ['session-title-llm', 'web-search-deepseek'].map((id) => ({ id, disabled: true }))
/** DSH's default sandbox hides /tmp, so code mode could not start from a checkout there. The stricter one shows it. */
const SANDBOX = { DSH_PERMISSION_MODE: 'read-only' }
const REWRITE_AFTER_MS = 3000
const DRIVER = new URL('driver.js', import.meta.url)

function rowOf(config, disabled = false) {
  return { config: { ...config, embedding: { ...OFFLINE.embedding, ...config?.embedding } }, disabled }
}

/** Starts a host that ends with the test. See `Host.launch` for the options. */
export async function startHost(t, options) {
  const host = new Host()
  t.after(() => host.close())
  await host.launch(options)
  return host
}

/** Waits until `check` gives something truthy, and returns that. */
export async function until(check, what, timeoutMs = 30_000) {
  for (const end = Date.now() + timeoutMs; Date.now() < end; await sleep(25)) {
    const result = await check()
    if (result) return result
  }
  throw new Error(`Timed out waiting for ${what}`)
}

export class Host {
  model = new Model()
  #root = scratchFolder()
  home = join(this.#root, 'home')
  workspace = join(this.#root, 'workspace')
  dir = join(this.home, 'mindkeep')
  localDir = join(this.home, 'mindkeep-local')
  /** The release of DSH. Set it while the host is stopped, to upgrade. */
  version
  /** The origin of the web page, which a restart keeps. */
  url
  /** The address that logs a browser in. */
  loginUrl
  #cookie
  #process
  #patch = join(this.#root, 'test.patch.yml')
  #env
  #clockOffset = 0

  /**
   * @param options.version the release of DSH; by default DSH_VERSION, or the newest
   * @param options.packed another tarball of the plugin
   * @param options.config the plugin's row
   * @param options.memories arguments of `remember`, stored before the boot
   * @param options.plugins file URLs of other plugins to load. DSH takes one outside this folder for Mindkeep itself
   * @param options.env more environment variables, such as TZ
   * @param options.now the time at which the host's clock starts, in epoch ms
   */
  async launch({ version = CHOSEN, packed = tarball, config, memories = [], plugins = [], env, now } = {}) {
    this.version = version
    mkdirSync(this.workspace)
    await Promise.all([install(this, packed), this.model.listen()])
    const endpoint = { DEEPSEEK_BASE_URL: this.model.url, DEEPSEEK_API_KEY: 'scripted' }
    this.#env = { ...environment(this.home), ...SANDBOX, ...endpoint, ...env }
    this.#clockOffset = now === undefined ? 0 : now - Date.now()
    const insert = [DRIVER, ...plugins].map((url, index) => ({ id: `test-${index}`, name: String(url) }))
    writeFileSync(this.#patch, JSON.stringify([...QUIET_ROWS, { insert }]))
    this.#writeRow('web', rowOf(config))
    if (memories.length > 0) await this.store(memories)
    await this.start()
  }

  /** What the running or last process wrote to the terminal. */
  get output() {
    return this.#process.output
  }

  async start() {
    const env = { ...this.#env, TEST_CLOCK_OFFSET_MS: this.#clockOffset }
    const port = this.url ? new URL(this.url).port : '0'
    this.#process = new DshProcess({ version: this.version, port, patch: this.#patch, cwd: this.workspace, env })
    this.loginUrl = await this.#process.ready()
    this.url = new URL(this.loginUrl).origin
    this.#cookie = undefined
  }

  /** The address of one of the plugin's routes. */
  routeUrl(route) {
    return `${this.url}${this.version === OLDEST ? '' : '/api'}/mindkeep/${route}`
  }

  /** The header of a browser that has logged in. */
  async cookie() {
    this.#cookie ??= (await fetch(this.loginUrl, { redirect: 'manual' })).headers.get('set-cookie')?.split(';')[0] ?? ''
    return this.#cookie
  }

  /** Calls a route as the page does, and gives `{ ok, value }` or `{ ok, error }`. */
  async route(route, payload = {}) {
    const headers = { 'content-type': 'application/json', cookie: await this.cookie() }
    const body = JSON.stringify({ type: 'client-request', rpcId: 'test', method: route, payload })
    return (await (await fetch(this.routeUrl(route), { method: 'POST', headers, body })).json()).result
  }

  /** Shuts down in good order, and gives the exit code. */
  stop() {
    return this.#process.end('SIGTERM')
  }

  kill() {
    return this.#process.end('SIGKILL')
  }

  async restart() {
    await this.stop()
    await this.start()
  }

  async close() {
    await this.#process?.end('SIGKILL')
    this.model.close()
    rmSync(this.#root, { recursive: true, force: true, maxRetries: 3 })
  }

  /** Gives an order to driver.js. */
  ask(order, input) {
    return this.#process.ask(order, input)
  }

  /** Opens a new conversation. The presets are `standard`, `code`, `minimal` and `cordis`. */
  async chat({ preset = 'standard', cwd = this.workspace, timeZone } = {}) {
    const agentPreset = preset === 'code' && this.version !== OLDEST ? 'ptc' : preset
    const chat = new Chat(this, { sessionId: `session-${randomUUID()}`, agentPreset, cwd, timeZone })
    await chat.resume()
    return chat
  }

  /** Runs one task in the headless profile, on the same store, and gives `{ stdout, stderr }`. */
  async headless(task) {
    await managePlugins(this, 'headless', 'add', tarball)
    this.#writeRow('headless', rowOf({}))
    const patch = join(this.#root, 'headless.patch.yml')
    writeFileSync(patch, JSON.stringify(QUIET_ROWS))
    return runDsh(this.version, ['--profile', 'headless', '--patch', patch, task], {
      cwd: this.workspace,
      env: this.#env,
    })
  }

  /** The host's time, in epoch ms. */
  now() {
    return Date.now() + this.#clockOffset
  }

  /** Moves the host's wall clock, forwards or back. It stays moved after a restart. */
  async advance(ms) {
    this.#clockOffset += ms
    await this.ask('setClockOffset', this.#clockOffset)
  }

  /** Edits the plugin's row as a user would, and waits for the host to reload the plugin. */
  async configure(config, { disabled = false } = {}) {
    const row = rowOf(config, disabled)
    const loaded = async () => isDeepStrictEqual(await this.ask('row', 'mindkeep'), row)
    // The host misses an edit just after its boot, and puts off loading while edits keep coming.
    await until(() => {
      this.#writeRow('web', row)
      return until(loaded, 'the row', REWRITE_AFTER_MS).catch(() => false)
    }, 'the edited row to load')
    await this.ask('ready')
  }

  /** Removes the plugin from a stopped host. */
  async uninstall() {
    writeFileSync(this.#rowFile('web'), '[]')
    await managePlugins(this, 'web', 'remove', 'dsh-mindkeep')
  }

  /** Works on the host's store from outside, as another program would. */
  async outside(work) {
    const keep = await open({ dir: this.dir, localDir: this.localDir, config: OFFLINE, now: () => this.now() })
    try {
      return await work(keep)
    } finally {
      await keep.close()
    }
  }

  /** Remembers each of these from outside, and gives their ids. */
  store(memories) {
    return this.outside(async (keep) => {
      const ids = []
      for (const memory of memories) ids.push((await keep.remember(memory)).id)
      return ids
    })
  }

  /** Every entry on disk. */
  async entries() {
    return (await this.outside((keep) => keep.list())).items
  }

  #rowFile(profile) {
    return join(this.home, 'profiles', profile, 'cordis.patch.yml')
  }

  #writeRow(profile, row) {
    writeFileSync(this.#rowFile(profile), JSON.stringify([{ id: 'mindkeep', ...row }]))
  }
}

// Runs real Claude Code and real Codex in a scratch home, with a bare environment, a dummy key and no other traffic.
import { execFile } from 'node:child_process'
import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { promisify } from 'node:util'

const packaged = (path) => join(import.meta.dirname, 'node_modules', path)

export const bareEnvironment = (home) => ({ PATH: process.env.PATH, HOME: home, TMPDIR: home, TZ: 'UTC' })

async function launch({ home, cwd, model }, program, args, variables) {
  const proxies = { HTTP_PROXY: model.url, HTTPS_PROXY: model.url, ALL_PROXY: model.url, NO_PROXY: '127.0.0.1' }
  const env = { ...bareEnvironment(home), ...proxies, DO_NOT_TRACK: '1', ...variables }
  const running = promisify(execFile)(process.execPath, [packaged(program), ...args], { cwd, env, timeout: 120_000 })
  running.child.stdin.end()
  return running
}

export const claude = {
  name: 'claude',
  prepare() {},
  ourTool: (name, input) => ({ tool: `mcp__mindkeep__${name}`, input }),
  shell: (command) => ({ tool: 'Bash', input: { command } }),
  say: (place, prompt, { resume } = {}) =>
    launch(
      place,
      '@anthropic-ai/claude-code/cli-wrapper.cjs',
      ['-p', prompt, ...(resume ? ['--continue'] : []), '--allowedTools', 'mcp__mindkeep,Bash'],
      {
        ANTHROPIC_BASE_URL: place.model.url,
        ANTHROPIC_API_KEY: 'dummy',
        CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1',
        CLAUDE_CODE_DISABLE_OFFICIAL_MARKETPLACE_AUTOINSTALL: '1',
        DISABLE_TELEMETRY: '1',
        DISABLE_ERROR_REPORTING: '1',
        DISABLE_AUTOUPDATER: '1',
      },
    ),
}

export const codex = {
  name: 'codex',
  prepare({ home, model }) {
    mkdirSync(join(home, '.codex'), { recursive: true })
    writeFileSync(
      join(home, '.codex/config.toml'),
      `model = "scripted"
model_provider = "scripted"
model_auto_compact_token_limit = 50000
sandbox_mode = "danger-full-access"
check_for_update_on_startup = false
web_search = "disabled"
analytics.enabled = false
feedback.enabled = false
otel = { exporter = "none", trace_exporter = "none", metrics_exporter = "none" }
features = { plugins = false, apps = false }

[model_providers.scripted]
name = "scripted"
base_url = "${model.url}/v1"
env_key = "SCRIPTED_KEY"
`,
    )
  },
  ourTool: (tool, input) => ({ namespace: 'mcp__mindkeep', tool, input }),
  shell: (cmd) => ({ tool: 'exec_command', input: { cmd } }),
  // A person trusts new hooks once, in /hooks. This flag is how Codex lets a script say so.
  say: (place, prompt, { resume } = {}) =>
    launch(
      place,
      '@openai/codex/bin/codex.js',
      [
        'exec',
        '--skip-git-repo-check',
        '--dangerously-bypass-hook-trust',
        ...(resume ? ['resume', '--last'] : []),
        prompt,
      ],
      { SCRIPTED_KEY: 'dummy' },
    ),
}

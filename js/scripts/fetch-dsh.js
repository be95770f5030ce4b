// Unpacks a release of DSH into a folder: node fetch-dsh.js VERSION FOLDER
// npm lacks parts of the releases after 0.1.0. DeepSeek's wheel has them all, inside one executable that does not
// serve the web page, so the executable is started once to copy its packages out.
import { execFileSync } from 'node:child_process'
import { hash } from 'node:crypto'
import * as fs from 'node:fs'
import { dirname, join, resolve } from 'node:path'

const PLATFORM = `${process.platform}-${process.arch}`
const SHA256 = {
  '0.2.1-rc.2': {
    'linux-x64': '0a0a4eb85a22cd9339972e6a5ced77a27ec791353a5b220e3e10b8cdbbdeca39',
    'linux-arm64': '71ed869e3e9a0e3ea398521730889d2d7e154767834165f1553755818e3f2a78',
    'darwin-x64': '80614eee24916ce97d692baf8aed3ba146ed00fc2155d266cb0ede98d9354139',
    'darwin-arm64': '96a173abd14141d5328a78791b69729cbfe22fa3e9daf1dc2600d0daa4d6bb28',
  },
  '0.1.5-rc.1': {
    'linux-x64': 'ad877237382baff4628969a9ebdbfe38486d971b7987c032d0e29775759b5229',
    'linux-arm64': '32b7bb7887ea89f12462274d1b21acfafb00d38d94e11a5d7122492f185e4f85',
    'darwin-x64': 'c94e6b7f6339a79fea47cba2d841976d87faabab1fb35e7bb9609d8cde9238d5',
    'darwin-arm64': '65f20c541a499f08c36ac3bfdafce350ca8c7cc23488c1faf4d9b9524b547156',
  },
}
const INSTEAD =
  'To see Mindkeep here, install it into your own DSH (docs/install.md), or run: make demo DSH_VERSION=0.1.0-rc.8'

const python = (...args) => execFileSync('python3', ['-m', ...args], { stdio: ['ignore', 'ignore', 'inherit'] })

function download(version, scratch) {
  const wanted = SHA256[version]?.[PLATFORM]
  if (!wanted) throw new Error(`No build of DSH ${version} is pinned for ${PLATFORM}. On Windows, use WSL.`)
  const release = `deepseek-harness-runtime-bin==${version.replace('-rc.', 'rc')}`
  try {
    python('pip', 'download', '--no-deps', '--only-binary=:all:', '--python-version=3.10', '--dest', scratch, release)
  } catch {
    throw new Error(`pip could not get ${release}. It needs python3 with pip, and glibc 2.28 or macOS 14.`)
  }
  const wheel = join(scratch, fs.readdirSync(scratch)[0])
  const found = hash('sha256', fs.readFileSync(wheel))
  if (found !== wanted) throw new Error(`The checksum of ${release} is ${found}, not ${wanted}.`)
  python('zipfile', '-e', wheel, scratch)
  const runtime = join(scratch, 'deepseek_harness_runtime/runtime')
  const name = fs.readdirSync(runtime).find((file) => /^deepseek-harness-sdk-runtime-\w+-\w+$/.test(file))
  return join(runtime, name)
}

function copyPackagesOut(executable, scratch, target) {
  const patch = join(scratch, 'patch.yml')
  const off = ['session-telemetry-otel', 'llm-deepseek', 'headless-startup', 'headless-runner'].map((id) => ({
    id,
    disabled: true,
  }))
  const copier = { id: 'copier', name: new URL('copy-dsh-out.js', import.meta.url).href, config: { target } }
  fs.writeFileSync(patch, JSON.stringify([...off, { insert: [copier] }]))
  fs.chmodSync(executable, 0o755)
  const env = { HOME: scratch, DSH_HOME: join(scratch, 'home'), DSH_TELEMETRY_DISABLED: '1' }
  execFileSync(executable, ['--profile', 'headless', '--patch', patch], { cwd: scratch, env, stdio: 'inherit' })
}

/** 0.2.1 nests a package where its web page cannot find it. */
function hoistDirectoryPicker(target) {
  const picker = '@deepseek-ai/dsh-host-directory-picker'
  const link = join(target, 'node_modules', picker)
  if (!fs.existsSync(link)) fs.symlinkSync(`dsh/node_modules/${picker}-browse/node_modules/${picker}`, link)
}

const [version, folder] = process.argv.slice(2)
fs.mkdirSync(dirname(folder), { recursive: true })
const scratch = fs.mkdtempSync(`${resolve(folder)}-`)
try {
  const unpacked = join(scratch, 'unpacked')
  copyPackagesOut(download(version, scratch), scratch, unpacked)
  hoistDirectoryPicker(unpacked)
  if (!fs.existsSync(folder)) fs.renameSync(unpacked, folder)
} catch (error) {
  console.error(`${error.message}\n${INSTEAD}`)
  process.exitCode = 1
} finally {
  fs.rmSync(scratch, { recursive: true, force: true })
}

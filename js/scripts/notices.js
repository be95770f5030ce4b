// The licences of the Go code that is compiled into a package. The page's bundle carries those of its own libraries.
import { execFileSync } from 'node:child_process'
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'

export const NOTICES = 'THIRD-PARTY-NOTICES.txt'

const repository = join(import.meta.dirname, '../..')
const LICENCE = /^(licen[cs]e|copying|notice|patents)([.-](?!go$)\w+)?$/i
const MODULE = '{{with .Module}}{{if not (or .Main .Replace)}}{{.Path}} {{.Version}}|{{.Dir}}{{end}}{{end}}'
const ONNX_RUNTIME = `The notices of the libraries within it are in ThirdPartyNotices.txt at
https://github.com/microsoft/onnxruntime, under the tag of its version.\n`

const go = (args, env) => execFileSync('go', args, { cwd: repository, env: { ...process.env, ...env } }).toString()
const section = (title, texts) => `${'='.repeat(80)}\n${title}\n\n${texts.join('\n')}`

function licencesIn(title, folder) {
  const names = readdirSync(folder).filter((name) => LICENCE.test(name))
  const texts = names.map((name) => readFileSync(join(folder, name), 'utf8'))
  if (texts.length === 0) throw new Error(`${folder} holds no licence.`)
  return section(title, texts)
}

function modulesIn(programs, env) {
  return go(['list', '-tags', 'ne,ORT,NODOWNLOAD', '-deps', '-f', MODULE, ...programs], env).split('\n')
}

/** `goEnvironment` names the platform of the native programs, and is left out for a package with none. */
export function notices(goEnvironment) {
  const native = goEnvironment ? modulesIn(['./native', './embedsvc'], { ...goEnvironment, CGO_ENABLED: '1' }) : []
  const modules = new Set(
    [
      ...modulesIn(['./wasm'], { GOOS: 'wasip1', GOARCH: 'wasm' }),
      ...modulesIn(['./core/text/gendict']),
      ...native,
    ].filter(Boolean),
  )
  // Some distributions of Go move its own licence. The Go project's modules have the same one.
  const goProject = [...modules].find((module) => module.startsWith('golang.org/x/')).split('|')[1]
  const runtime = [readFileSync(join(repository, 'embedsvc/onnxruntime-LICENSE'), 'utf8'), ONNX_RUNTIME]
  return [
    licencesIn("Go's runtime and standard library", goProject),
    ...[...modules].toSorted().map((module) => licencesIn(...module.split('|'))),
    ...(goEnvironment ? [section('ONNX Runtime', runtime)] : []),
  ].join('\n')
}

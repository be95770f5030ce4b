package memory

import (
	"slices"
	"strings"
	"sync"

	"dsh-mindkeep/core/call"
	"dsh-mindkeep/core/entry"
	"dsh-mindkeep/core/render"
	"dsh-mindkeep/core/similar"
	"dsh-mindkeep/core/text"
)

var (
	// thisCodebase points at the code at hand, and anyCodebase away from it.
	thisCodebase = strings.Split("这个仓库,本仓库,该仓库,当前仓库,此仓库,这个项目,本项目,该项目,当前项目,此项目,代码库,这个工程,本工程,这个服务,这个应用,这个库,这个目录,工作区,"+
		"this repo,this repository,the repo,the repository,this project,codebase,this code,monorepo,this app,this service,this package,"+
		"this library,this folder,this directory,this workspace", ",")
	anyCodebase = strings.Split("所有项目,所有仓库,任何项目,每个项目,开发机,本机,电脑,all projects,every project,any project,all repos,every repo,any repo,"+
		"laptop,macbook,this machine", ",")
	wishes = strings.Fields("用户 喜欢 讨厌 习惯 likes loves prefers wants dislikes hates")
	// decisions are what a person does to a codebase, where a liking or a habit is their own.
	decisions = strings.Fields("决定 把 将 修复 重构 迁移 decided chose migrated replaced renamed refactored fixed added removed")

	// codeWords mean little outside software. The words that the text package knows for coding also have everyday senses.
	codeWords = sync.OnceValue(func() map[string]bool {
		return text.WordSet(`代码 源码 函数 接口 组件 编译 构建 部署 重构 单测 用例 数据库 字段 索引 端口 前端 后端 报错 分支 缓存 脚本 日志 依赖 模块 中间件 环境变量 上线 主键 分页 路由
api apis backend frontend ci cli lint linter linting compile compiles compiler deploy deploys deployed deployment refactor endpoint endpoints
schema migration migrations database db repo commit commits rebase pr prs changelog middleware dependency dependencies config env staging
localhost runtime async webhook cron css html json yaml toml sql http grpc graphql jwt oauth sdk orm uuid regex
npm pnpm yarn bun deno node nodejs vite vitest jest mocha playwright cypress eslint prettier biome webpack esbuild typescript javascript
react vue svelte angular nextjs nuxt tailwind prisma pytest pip uv ruff mypy django flask fastapi cargo clippy golang maven gradle
junit cmake makefile docker dockerfile kubernetes k8s terraform nginx redis kafka postgres postgresql mysql sqlite mongodb clickhouse git`)
	})
)

// AboutCodebase reports whether a new entry belongs to the caller's project when it names no scope.
// In doubt it does not: a personal note that is filed in a project is missed everywhere else.
func (b *Bank) AboutCodebase(c *call.Context, e *entry.Entry) bool {
	if c.Project.Key == "" || e.Kind == entry.Self {
		return false
	}
	const readChars = 400
	said := text.Clip(render.Join(" ", e.Title, e.Text), readChars)
	folded, t := text.Fold(said), b.Index.Tokeniser()
	has := func(phrase string) bool { return hasWord(folded, phrase) }
	// A project may be called by an everyday word, and a plain folder nearly always is.
	name := text.Fold(render.ProjectName(c.Project.Key))
	named := !c.Project.Plain && text.Len(name) > 2 && t.Register(name) == text.Plain && has(name)
	if named || slices.ContainsFunc(thisCodebase, has) {
		return true
	}
	words := text.Split(folded)
	ofPerson := similar.ReadStatement(t, said).AboutPerson() && !opensWithAppsUser(t, words) || b.opensWithUsersName(words) ||
		e.Kind == entry.Pref && !opensWithAppsUser(t, words) && slices.ContainsFunc(wishes, has)
	if slices.ContainsFunc(anyCodebase, has) || ofPerson && (e.Kind == entry.Pref || !slices.ContainsFunc(decisions, has)) {
		return false
	}
	sure, possible := signsOfCode(t, said+" "+strings.Join(e.Tags, " "))
	switch {
	case ofPerson:
		return sure > 0 && sure+possible > 1
	case c.Project.Plain:
		return sure > 0 || possible > 2
	}
	return sure > 0 || possible > 1 || e.Kind == entry.Skill || e.Kind == entry.Anchor
}

// opensWithUsersName knows the name by how much of the store has it.
func (b *Bank) opensWithUsersName(words []text.Word) bool {
	const few, oneIn = 4, 4
	if len(words) == 0 || words[0].Stop || words[0].Unspaced || codeWords()[words[0].Text] {
		return false
	}
	t := b.Index.Tokeniser()
	holders, all := b.Index.Holders(t.Spell(words[0].Text).Stem)
	return t.Register(words[0].Text) == text.Plain && holders > max(few, all/oneIn)
}

// opensWithAppsUser tells 用户表 and "user sessions" from the person.
func opensWithAppsUser(t *text.Tokeniser, words []text.Word) bool {
	if len(words) < 2 || words[0].Text != "用户" && words[0].Text != "user" {
		return false
	}
	next := words[1].Text
	return codeWords()[next] || t.Register(next) == text.Coding ||
		slices.Contains(strings.Fields("表 端 登录 注册 输入 数据 中心 服务 列表 会话 头像 上传 id ids table sessions accounts input uploads records roles"), next)
}

// signsOfCode counts the words that only code has, and those that code often has.
func signsOfCode(t *text.Tokeniser, words string) (sure, possible int) {
	counted := map[string]bool{}
	for _, word := range text.Split(text.Fold(words)) {
		switch register := t.Register(word.Text); {
		case counted[word.Text]:
		case codeWords()[word.Text]:
			sure++
		case register == text.Coding || register == text.Borrowed:
			possible++
		}
		counted[word.Text] = true
	}
	for token := range strings.FieldsFuncSeq(words, func(r rune) bool { return r <= ' ' || r > '~' }) {
		if isCodeShaped(strings.Trim(token, `.,;:'"`)) {
			sure++
		}
	}
	return sure, possible
}

// isCodeShaped reports a quoted command, a call, a flag, a path, a source file, or a name in snake or camel case.
func isCodeShaped(token string) bool {
	const extensions = " ts tsx js jsx vue go py rs rb java kt swift c h cpp cs php sh sql md json yaml yml toml lock "
	first, _, isPath := strings.Cut(token, "/")
	dot := strings.LastIndexByte(token, '.')
	hump := strings.IndexFunc(token, func(r rune) bool { return r >= 'A' && r <= 'Z' })
	return strings.ContainsAny(token, "`_") && !strings.Contains(token, "@") || strings.Contains(token, "()") || strings.HasPrefix(token, "--") ||
		isPath && slices.Contains(strings.Fields(". .. src lib app apps pkg cmd bin test tests docs scripts packages internal config"), first) ||
		dot > 0 && strings.Contains(extensions, " "+token[dot+1:]+" ") ||
		hump > len("iOS") && token[0] >= 'a' && token[0] <= 'z'
}

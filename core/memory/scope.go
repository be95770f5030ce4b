package memory

import (
	"dsh-mindkeep/core/call"
	"dsh-mindkeep/core/entry"
	"dsh-mindkeep/core/fault"
	"dsh-mindkeep/core/lang"
)

// Scope is whom an entry is for.
type Scope string

// The scopes.
const (
	Personal Scope = "personal"
	Project  Scope = "project"
)

// Scopes lists every scope.
var Scopes = []Scope{Personal, Project}

// projectOf gives the project key that an entry in scope has.
func projectOf(c *call.Context, scope Scope) (string, error) {
	if scope != Project {
		return "", call.CheckChoice("scope", scope, Scopes)
	}
	if c.Project.Key == "" {
		return "", fault.New(fault.InvalidInput, lang.T(
			`This conversation is in no project, so scope cannot be "project". Use "personal".`,
			`当前对话不在任何项目里，scope 不能是 "project"。请用 "personal"。`))
	}
	return c.Project.Key, nil
}

// checkReplaces keeps what holds in one project from taking a personal entry away from all the others.
func checkReplaces(successor, old *entry.Entry) error {
	if old.Project != "" || successor.Project == "" {
		return nil
	}
	return fault.New(fault.Refused, lang.T(
		"The memory %s is personal, and would be lost to other projects. Keep both, or make the new one personal too.",
		"记忆 %s 是个人范围的，被项目内的记忆取代后，其他项目就看不到了。请两条都保留，或把新的也设为 personal。"), old.ID)
}

func scopeOf(e *entry.Entry) Scope {
	if e.Project == "" {
		return Personal
	}
	return Project
}

func scopeName(e *entry.Entry) lang.Text {
	if e.Project == "" {
		return lang.T("personal", "个人")
	}
	return lang.T("this project", "本项目")
}

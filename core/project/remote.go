package project

import (
	"path"
	"strings"
)

// originOf gives the URL of the remote "origin" in a git config file.
func originOf(config string) string {
	inOrigin := false
	for line := range strings.Lines(strings.TrimPrefix(config, "\uFEFF")) {
		line = strings.TrimSpace(line)
		if section, isSection := strings.CutPrefix(line, "["); isSection {
			name, rest, _ := strings.Cut(section, " ")
			inOrigin = strings.EqualFold(name, "remote") && strings.HasPrefix(strings.TrimSpace(rest), `"origin"]`)
		} else if name, value, _ := strings.Cut(line, "="); inOrigin && strings.EqualFold(strings.TrimSpace(name), "url") {
			return strings.Trim(strings.TrimSpace(value), `"`)
		}
	}
	return ""
}

// remoteKey is the same for a repository's HTTPS and SSH addresses, and keeps no user, password, port or query.
// It is empty for a remote that is only a folder, which names nothing beyond this computer.
func remoteKey(url string) string {
	var host, repository string
	if scheme, rest, hasScheme := strings.Cut(url, "://"); hasScheme {
		if scheme == "file" {
			return ""
		}
		// At the last @, as people paste passwords that have a / or an @ in them unescaped.
		host, repository, _ = strings.Cut(rest[strings.LastIndex(rest, "@")+1:], "/")
		if port := strings.LastIndex(host, ":"); port > strings.LastIndex(host, "]") {
			host = host[:port]
		}
	} else {
		var isRemote bool
		host, repository, isRemote = strings.Cut(url[strings.LastIndex(url, "@")+1:], ":")
		if isDrive := len(host) == 1; !isRemote || isDrive || strings.ContainsAny(host, `/\`) {
			return ""
		}
	}
	if end := strings.IndexAny(repository, "?# \t"); end >= 0 {
		repository = repository[:end]
	}
	return originPrefix + strings.ToLower(host+strings.TrimSuffix(path.Clean("/"+repository), ".git"))
}

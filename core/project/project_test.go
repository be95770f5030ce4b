package project_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"dsh-mindkeep/core/call"
	"dsh-mindkeep/core/project"
)

func withOrigin(url string) project.Whereabouts {
	config := "[core]\r\n\tbare = false\r\n[remote \"upstream\"]\r\n\turl = https://example.org/other\r\n[remote \"origin\"]\r\n\turl = " + url + "\r\n"
	return project.Whereabouts{Cwd: "/code/app/src", GitRoot: "/code/app", GitConfig: config}
}

func TestEveryAddressOfARepositoryGivesOneKeyWithNoCredential(t *testing.T) {
	for _, url := range []string{
		"https://example.com/Team/app.git", "https://example.com/team/app/", "git@example.com:team/app.git",
		"ssh://git@example.com:2222/team/app.git", "https://me:p@ss/word@example.com/team/app", "https://example.com/team/app?access=abc",
	} {
		assert.Equal(t, call.Project{Key: "git:example.com/team/app", Aliases: []string{"dir:/code/app"}}, project.Locate(withOrigin(url)).Project, url)
	}
}

func TestARepositoryWithNoRealRemoteIsItsFolder(t *testing.T) {
	for _, url := range []string{"", "/srv/app.git", "../app", `C:\repos\app`, "file:///srv/app"} {
		assert.Equal(t, call.Project{Key: "dir:/code/app"}, project.Locate(withOrigin(url)).Project, url)
	}
}

func TestAPlainFolderIsAProjectUnlessItHoldsTheHomeFolderOrADrive(t *testing.T) {
	for cwd, key := range map[string]string{`C:\Users\Lin\notes`: "dir:c:/users/lin/notes", `C:\Users\Lin`: "", `C:\Users`: "", `D:\`: "", "": ""} {
		location := project.Locate(project.Whereabouts{Cwd: cwd, Home: `C:\Users\Lin`, Windows: true})
		assert.Equal(t, project.Location{Admitted: true, Project: call.Project{Key: key, Plain: key != ""}}, location, cwd)
	}
}

func TestTheWorkspaceRootAdmitsWholePathSegments(t *testing.T) {
	for _, c := range []struct {
		root, cwd         string
		windows, admitted bool
	}{
		{"/work", "/work", false, true},
		{"/work/", "/work/a/b", false, true},
		{"/", "/work", false, true},
		{"/work", "/workshop", false, false},
		{"/work", "/work/../etc", false, false},
		{"/work", "/Work", false, false},
		{"/work", "", false, false},
		{`C:\Work`, `c:/work/App`, true, true},
		{`C:\Work`, `\\?\C:\WORK\app`, true, true},
		{`C:\`, `C:\Work`, true, true},
		{`\\nas\share`, `\\?\UNC\nas\share\app`, true, true},
		{`C:\Work`, `C:\Workshop`, true, false},
		{`C:\Work`, `D:\Work`, true, false},
	} {
		location := project.Locate(project.Whereabouts{Cwd: c.cwd, WorkspaceRoot: c.root, Windows: c.windows})
		assert.Equal(t, c.admitted, location.Admitted, "%+v", c)
		assert.Equal(t, c.admitted, location.Project.Key != "", "%+v", c)
	}
}

func FuzzRemoteKeepsNoPassword(f *testing.F) {
	f.Add("https://", "example.com/a/b.git")
	f.Add("ssh://", "[::1]:22/a")
	f.Fuzz(func(t *testing.T, scheme, rest string) {
		const password = "hunter2hunter2"
		if strings.ContainsAny(scheme+rest, "\r\n") || strings.Contains(strings.ToLower(scheme+rest), password) {
			return
		}
		assert.NotContains(t, project.Locate(withOrigin(scheme+"user:"+password+"@"+rest)).Project.Key, password)
	})
}

package secret

import "strings"

// passwordFlags gives, by one-letter flag, the commands in which it takes a password.
var passwordFlags = [...]struct {
	flag     byte
	commands wordList
}{
	{'p', "login sshpass mongo mongosh mongodump mongorestore influx 7z 7za rar unrar"},
	{'P', "sqlcmd bcp zip unzip ipmitool"},
	{'a', "redis-cli"},
	{'w', "ldapsearch ldapadd ldapmodify"},
}

// inlinePassword finds a password given to the one-letter flag at text[at], as in "docker login -p …".
func inlinePassword(text string, at int) hit {
	flag, command := text[at+1], text[max(0, at-lookahead):at]
	command = command[strings.LastIndexAny(command, "\n;&|")+1:]
	after := window(text, at+2)
	value := strings.TrimLeft(after, " =")
	runs := func(names wordList) bool {
		return names.any(func(name string) bool { return strings.Contains(command, name+" ") })
	}
	takesPassword := false
	switch {
	case flag == 'p' && (strings.Contains(command, "mysql") || strings.Contains(command, "mariadb")):
		// After a space comes the database's name.
		takesPassword = value == after
	case flag == 'u' && runs("curl http https"):
		if user, _, found := strings.Cut(readValue(value).text, ":"); found {
			takesPassword, value = true, value[strings.Index(value, user+":")+len(user)+1:]
		}
	case flag == 'U' && runs("smbclient"):
		_, value, takesPassword = strings.Cut(value, "%")
	case runs("ssh scp run"):
		// Their -p is a port.
	default:
		for _, known := range &passwordFlags {
			takesPassword = takesPassword || known.flag == flag && runs(known.commands)
		}
	}
	if !takesPassword || strings.HasPrefix(value, "-") || !isSecretValue(password, set, value) {
		return hit{}
	}
	return valueAt(password, text, at+2+len(after)-len(value))
}

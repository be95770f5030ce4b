package secret

import (
	"slices"
	"strings"
)

// syntax says where a command takes a password.
type syntax struct {
	// flags come before it, and are matched in their own letter case unless they start with "/".
	flags wordList
	// glued is for a flag that asks for the password when a space follows, as MySQL's does.
	glued bool
	// short is for a command with no flags such as -path, so that a word joined to -p can only be its value.
	short bool
	// separator stands between a user and the password, where the two are one argument.
	separator string
	// place finds a password that has no flag.
	place func(c command) (index int)
}

func syntaxOf(name string) (s syntax, known bool) {
	switch name {
	case "mysql", "mysqldump", "mysqlsh", "mysqlimport", "mysqlcheck", "mysqlbinlog", "mariadb", "mariadb-dump", "mycli", "obclient",
		"7z", "7za", "7zz", "rar", "unrar":
		return syntax{flags: "-p -hp", glued: true}, true
	case "mysqladmin", "mariadb-admin", "nmcli":
		return syntax{flags: "-p", glued: true, place: after("password wifi-sec.psk", 1)}, true
	case "sshpass":
		return syntax{flags: "-p", short: true}, true
	case "login", "mongo", "mongosh", "mongodump", "mongorestore", "mongoexport", "mongoimport", "influx", "cqlsh", "beeline",
		"cypher-shell", "rabbitmqadmin", "psexec", "rdesktop", "certutil", "useradd", "usermod", "unlock-keychain", "create-keychain":
		return syntax{flags: "-p"}, true
	case "sqlcmd", "osql", "bcp", "zip", "unzip", "ipmitool", "mosquitto_pub", "mosquitto_sub": //nolint:misspell // The broker is spelled so.
		return syntax{flags: "-P"}, true
	case "redis-cli", "valkey-cli", "redis-benchmark":
		return syntax{flags: "-a", place: after("auth requirepass", 1)}, true
	case "ldapsearch", "ldapadd", "ldapmodify", "ldapdelete", "ldapwhoami", "add-generic-password", "add-internet-password":
		return syntax{flags: "-w"}, true
	case "ldappasswd":
		return syntax{flags: "-w -a -s"}, true
	case "ssh-keygen":
		return syntax{flags: "-N -P"}, true
	case "openssl":
		return syntax{flags: "-k"}, true
	case "cmdkey", "xfreerdp", "schtasks", "signtool":
		return syntax{flags: "/pass /p /rp"}, true
	case "curl", "etcdctl":
		return syntax{flags: "-u -U --user --proxy-user", separator: ":"}, true
	case "http", "https", "xh":
		return syntax{flags: "-a --auth", separator: ":"}, true
	case "lftp":
		return syntax{flags: "-u", separator: ","}, true
	case "smbclient", "rpcclient":
		return syntax{flags: "-U --user", separator: "%"}, true
	case "sqlplus", "expdp", "impdp", "disql":
		return syntax{separator: "/", place: operand(0)}, true
	case "htpasswd", "mosquitto_passwd": //nolint:misspell // The broker is spelled so.
		return syntax{place: inBatchMode}, true
	case "net":
		return syntax{place: inNet}, true
	case "rabbitmqctl":
		return syntax{place: after("add_user change_password authenticate_user", 2)}, true
	case "mc":
		return syntax{place: after("set", 4)}, true
	case "wpa_passphrase":
		return syntax{place: operand(1)}, true
	case "convertto-securestring":
		return syntax{place: operand(0)}, true
	case "echo":
		return syntax{place: pipedToPrompt}, true
	}
	// The rest of the line is read as the arguments of such a flag, whatever the command.
	return syntax{place: func(command) int { return 0 }}, isPasswordFlag(name)
}

func isPasswordFlag(word string) bool {
	const (
		flags    wordList = "--pass --passwd --pwd -pw -storepass -keypass -srcstorepass -deststorepass --requirepass --masterauth"
		switches wordList = "no ask skip disabled with without use prompt reset change show"
	)
	return word[0] == '-' && (flags.has(word) || wordList("-password -passphrase").ends(word) && !switches.starts(strings.TrimLeft(word, "-")))
}

// inCommand yields the passwords of the command that the word at text[start:end] names, if it names one.
func inCommand(text string, start, end int, yield func(hit) bool) bool {
	if hasPrefixFold(text[end:], ".exe") {
		end += len(".exe")
	}
	if byteAt(text, end) != ' ' {
		return true
	}
	s, known := syntaxOf(strings.TrimSuffix(strings.ToLower(text[start:end]), ".exe"))
	if !known {
		return true
	}
	c := readCommand(text, end)
	placed := none
	if s.place != nil {
		placed = s.place(c)
	}
	for i, value := range c.arguments {
		if i != placed {
			value = s.flagged(c.arguments, i)
		}
		if value = s.withoutUser(value, c); isPasswordArgument(value.text, c.arguments[i+1:]) && !yield(value.hit()) {
			return false
		}
	}
	return true
}

// flagged gives as much of an argument as is the value of one of the flags, which may be nothing.
func (s syntax) flagged(arguments []argument, i int) argument {
	this := arguments[i]
	for flag := range strings.FieldsSeq(string(s.flags)) {
		opens := func(text string) bool {
			return strings.HasPrefix(text, flag) || flag[0] == '/' && hasPrefixFold(text, flag)
		}
		if i > 0 && !s.glued {
			previous := arguments[i-1].text
			// As in "curl -su bob:…".
			bundled := s.separator != "" && len(flag) == len("-u") && isBundle(previous) && strings.HasSuffix(previous, flag[1:])
			if bundled || len(previous) == len(flag) && opens(previous) {
				return this
			}
		}
		switch next := byteAt(this.text, len(flag)); {
		case !opens(this.text):
		case next == '=' || next == ':':
			return this.from(len(flag) + 1)
		case flag[0] == '-' && flag[1] != '-' && (s.glued || s.short || s.separator != "" || !isLongFlag(this.text)):
			return this.from(len(flag))
		}
	}
	return argument{}
}

func (s syntax) withoutUser(value argument, c command) argument {
	separator := s.separator
	if strings.Contains(c.pipedTo, "chpasswd") {
		separator = ":"
	}
	if separator == "" {
		return value
	}
	user, _, found := strings.Cut(value.text, separator)
	if !found || strings.HasPrefix(user, "@") {
		return argument{}
	}
	value = value.from(len(user) + len(separator))
	if database := strings.LastIndexByte(value.text, '@'); separator == "/" && database > 0 {
		value.text = value.text[:database]
	}
	return value
}

func operand(n int) func(command) int {
	return func(c command) int { return c.operand(0, n) }
}

// after places the password as the nth operand after a subcommand.
func after(subcommands wordList, n int) func(command) int {
	return func(c command) int {
		at := slices.IndexFunc(c.arguments, func(a argument) bool { return subcommands.has(a.text) })
		if at < 0 {
			return none
		}
		return c.operand(at, n)
	}
}

// inBatchMode reads "-b [FILE] USER PASSWORD".
func inBatchMode(c command) int {
	if !slices.ContainsFunc(c.arguments, func(a argument) bool { return isBundle(a.text) && strings.Contains(a.text, "b") }) {
		return none
	}
	// A number is the value of -C, the cost.
	first := slices.IndexFunc(c.arguments, func(a argument) bool { return !isFlag(a.text) && !all(a.text, isDigit) })
	if first < 0 || readsAsProse(c.arguments[first].text, c.arguments[first+1:]) && !strings.HasPrefix(c.arguments[first].text, "pass") {
		return none
	}
	third := c.operand(first, 2)
	if third == none || sentenceWords.has(c.arguments[third].text) || !isVisible(c.arguments[third].text[0]) {
		return c.operand(first, 1)
	}
	return third
}

// inNet reads Windows' "net user NAME PASSWORD" and "net use \\HOST\SHARE PASSWORD".
func inNet(c command) int {
	share := slices.IndexFunc(c.arguments, func(a argument) bool { return strings.HasPrefix(strings.Trim(a.text, `"`), `\\`) })
	switch {
	case len(c.arguments) == 0:
	case strings.EqualFold(c.arguments[0].text, "use") && share > 0:
		return c.operand(share, 1)
	case strings.EqualFold(c.arguments[0].text, "user"):
		return c.operand(0, 2)
	}
	return none
}

func pipedToPrompt(c command) int {
	readers := []string{"chpasswd", "sudo -S", "passwd --stdin", "--password-stdin", "--with-token", "kinit"}
	if slices.ContainsFunc(readers, func(reader string) bool { return strings.Contains(c.pipedTo, reader) }) {
		return c.operand(0, 0)
	}
	return none
}

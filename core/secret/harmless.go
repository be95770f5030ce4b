package secret

import "strings"

// isPlaceholder reports whether s stands in for a secret: $KEY, <token>, ****, sk-xxxx, your-key-here.
func isPlaceholder(s string) bool {
	const (
		marks    wordList = "*** ... … ${ {{ redacted placeholder"
		openings wordList = "your my- my_ insert replace todo tbd example dummy fake"
	)
	lower := strings.ToLower(s)
	switch first := s[0]; {
	case strings.IndexByte("<{[(", first) >= 0, lower == "xxx", isMasked(s):
		return true
	case first == '$' || first == '%':
		// $ecret99 is a password; $DB_PASS, $token and $env:KEY are variables.
		name := strings.TrimPrefix(strings.Trim(s, "$%"), "env:")
		if name == "" || name[0] == '(' || !some(name, isLower) || !some(name, isDigit) {
			return true
		}
	}
	return marks.any(func(mark string) bool { return strings.Contains(lower, mark) }) ||
		!some(s, isDigit) && isMadeOfWords(s) && openings.any(func(opening string) bool { return strings.HasPrefix(lower, opening) })
}

// isMasked wants a run of x too long to turn up in a random key.
func isMasked(s string) bool {
	return strings.Contains(s, "xxxxx") || strings.Contains(s, "XXXXX") || hasSuffixFold(s, "-xxx") || hasSuffixFold(s, "xxxx") && len(s) < minKeyBody
}

// isReference reports whether a value says where the secret is: an expression, a variable, a path or an address.
func isReference(v value) bool {
	const places wordList = "./ ../ ~/ .env c:\\ d:\\ c:/ vault: env: arn: file:"
	s := v.text
	if strings.Contains(s, "://") || places.starts(s) || s[0] == '/' && isMadeOfWords(strings.Map(pathSignToDash, s)) {
		return true
	}
	if strings.Contains(s, "_") && !some(s, isLower) && isMadeOfWords(s) {
		return true // OPENAI_API_KEY.
	}
	if v.quoted {
		return false
	}
	if s[0] == '!' && all(s[1:], isLetter) {
		return true // A YAML tag, such as !vault.
	}
	s = strings.TrimLeft(s, "&*")
	name := s[:span(s, func(b byte) bool { return isWordByte(b) || strings.IndexByte(".:/?>", b) >= 0 })]
	called := len(name) < len(s) && strings.IndexByte("([<", s[len(name)]) >= 0
	qualified := name == strings.TrimRight(s, "!") && strings.ContainsAny(name, ".:/>")
	if called && strings.Contains(name, ".") {
		return true
	}
	return name != "" && isLetter(name[0]) && (called || qualified && !isDigit(name[len(name)-1])) &&
		isMadeOfWords(strings.Map(pathSignToDash, name))
}

func pathSignToDash(char rune) rune {
	if strings.ContainsRune(`./\:~?>`, char) {
		return '-'
	}
	return char
}

// isMadeOfWords reports whether s reads as a name that a person wrote: words and short numbers,
// joined by dashes, underscores or capitals.
func isMadeOfWords(s string) bool {
	const maxNumber, maxWord = 4, 15
	pieces, stubs := 0, 0
	for s != "" {
		var n int
		switch {
		case s[0] == '-' || s[0] == '_':
			s = s[1:]
			continue
		case isDigit(s[0]):
			if n = span(s, isDigit); n > maxNumber {
				return false
			}
		case isLetter(s[0]):
			if n = wordLength(s); n > maxWord || !isPronounceable(s[:n]) {
				return false
			}
		default:
			return false
		}
		// Random text breaks into short pieces with no separator between them.
		if pieces++; (n <= 2 || !some(s[:n], isVowel)) && isAlphanumeric(byteAt(s, n)) {
			stubs++
		}
		s = s[n:]
	}
	return stubs <= 1 || stubs*4 <= pieces
}

// wordLength measures the first word of "parseHTTPHeader", "HTTPHeader" or "Header".
func wordLength(s string) int {
	capitals := span(s, isUpper)
	if capitals <= 1 {
		return capitals + span(s[capitals:], isLower)
	}
	if isLower(byteAt(s, capitals)) {
		return capitals - 1
	}
	return capitals
}

func isPronounceable(word string) bool {
	const maxConsonants = 5
	run := 0
	for i := range len(word) {
		if run++; isVowel(word[i]) {
			run = 0
		}
		if run > maxConsonants {
			return false
		}
	}
	// The alphabet has vowels enough, but is no word.
	return !hasPrefixFold(word, "abcde")
}

// isTerm reports whether s is the name of an algorithm, type or tool, or a size: AES-256-GCM, uint64, 1Password, 15min.
func isTerm(s string) bool {
	const (
		names wordList = "aes rsa sha md hmac hs rs es ed ecdsa curve secp argon pbkdf bcrypt scrypt chacha sm base utf uuid uuidv " +
			"oauth pkcs tls int uint varchar char bytes jwt pem hex ascii k cl"
		sizes wordList = "k m s ms min h d bit bits byte bytes char chars character characters digit digits hour hours day days " +
			"minute minutes password fa"
		maxDigits = 5
	)
	letters := span(s, isLetter)
	if letters == 0 {
		number := span(s, func(b byte) bool { return isDigit(b) || strings.IndexByte("-~.+", b) >= 0 })
		unit := s[number:]
		if strings.HasPrefix(s, "0.") && unit == "" {
			return true
		}
		return number > 0 && number <= maxDigits && (unit == "" || sizes.has(unit))
	}
	version := strings.TrimLeft(s[letters:], "-_#(")
	return names.has(s[:letters]) && (version == "" || isDigit(version[0]) && span(version, isDigit) <= maxDigits &&
		len(version) <= len("256-GCM-SHA384") && (letters > 2 || len(version) <= len("25519")))
}

// isStyle reports a colour or a length, which is what a design token holds.
func isStyle(s string) bool {
	const lengths wordList = "px rem em pt vh vw %"
	if colour, ok := strings.CutPrefix(s, "#"); ok {
		return len(colour) <= len("RRGGBBAA") && all(colour, func(b byte) bool { return isDigit(b) || b|caseBit >= 'a' && b|caseBit <= 'f' })
	}
	name := strings.TrimRight(s, "0123456789")
	if strings.HasSuffix(name, ".") && len(s)-len(name) <= len("500") && all(name, func(b byte) bool { return isLetter(b) || b == '.' }) {
		return true
	}
	return lengths.has(strings.TrimLeft(s, "0123456789.")) || strings.HasPrefix(s, "--") && isMadeOfWords(s)
}

// isPackage reports a version, bare or with its package: v1.22.3, react@18.2.0, numpy==1.26.
func isPackage(s string) bool {
	version := strings.TrimLeft(s[strings.LastIndexAny(s, "@=:")+1:], "v^~")
	major := span(version, isDigit)
	return major > 0 && major <= 3 && byteAt(version, major) == '.' && (isDigit(byteAt(version, major+1)) || byteAt(version, major+1) == 'x')
}

// isLabelItself reports a value that only repeats what it stands for, as in user:password@host.
func isLabelItself(s string) bool {
	const words wordList = "password passwd pass pwd secret token key apikey 密码"
	return words.has(s)
}

// namesSecret reports a name that mentions a secret, as variables do: hashedPassword, db-secret.
func namesSecret(s string) bool {
	const parts wordList = "pass pwd secret token key cred hash"
	lower := strings.ToLower(s)
	return parts.any(func(part string) bool { return strings.Contains(lower, part) })
}

// isDescription reports a word that programmers and prose put after "password:" or "password is" to say something about it.
// Only in a sentence does any adjective count: after a sign, "butterfly" and "spring" are passwords.
func isDescription(word string, joined link) bool {
	const (
		endings    wordList = "ed able ible less"
		adjectives wordList = "ing ly tion ive ory ent ous"
		words      wordList = "string number boolean object buffer bytes unknown false null input value field text plain plaintext " +
			"empty blank wrong incorrect correct invalid valid optional random unique short long weak strong simple complex " +
			"secure insecure safe unsafe private public hidden visible forgotten stolen known unset reset same default " +
			"stale fine okay right there here elsewhere below above case-sensitive config environment keychain vault " +
			"bitwarden keepass lastpass cookie header bearer prompt always never secretstr charfield enough " +
			"write read none inherit other gone lost ready given shown chosen taken written drawn sent " +
			"missing pending nothing something mandatory sensitive different present absent current permanent previous"
	)
	endsIn := func(ending string) bool { return hasSuffixFold(word, ending) }
	return words.has(word) || endings.any(endsIn) || joined == stated && adjectives.any(endsIn)
}

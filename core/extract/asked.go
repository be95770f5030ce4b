package extract

import (
	"regexp"
	"strings"
	"sync"

	"dsh-mindkeep/core/call"
	"dsh-mindkeep/core/lang"
	"dsh-mindkeep/core/secret"
	"dsh-mindkeep/core/text"
)

// Asked is a person's request that something be remembered. Both parts are empty if there is none.
type Asked struct {
	// Instruction goes to the model with the message.
	Instruction string `json:"instruction"`
	// Words are what to offer to save if the model saves nothing.
	Words string `json:"words"`
}

// maxAskedChars is the longest message that is read as a request. A longer one is a paste or a brief.
const maxAskedChars = 600

// The patterns are matched against one sentence at a time.
var patterns = sync.OnceValue(func() (p struct{ sentence, imperative, polite, standing, denied, habit, question, pointing *regexp.Regexp }) {
	const clauseStart = `(?i)(?:^|[,，;；:：、]\s*|\s(?:and|but|so|also)\s)`
	const chineseVerb = `(?:[记記](?:住|下来|下來|一下|好|着|著|牢|下)|[牢谨謹][记記]|[记記][得](?:我|以后|以後))`
	const chineseLead = `(?:另外|还有|对了|顺便|那|请|請|麻烦|你|您|一定|务必|千万|要|得|能不能|可不可以|可以|能|帮我|幫我|给我|替我|先|也|再|把这[个些点条件事]*|这[个些点条件事]*)*`
	p.sentence = regexp.MustCompile(`(?s).+?(?:[。！？\n]|[.!?](?:\s|$)|$)`)
	p.imperative = regexp.MustCompile(clauseStart + `(?:` + chineseLead + `(?:` + chineseVerb + `|[别別]忘[了记記]?我)(?:[哦啊哈呀]|一[点件]事?)?` +
		`|(?:(?:please|pls|also|oh|and|just|ok|okay|btw|(?:can|could|will|would) you|i (?:want|need|would like|'d like) you to|you (?:should|must|need to))\s+)*` +
		`(?:remember|memori[sz]e|(?:keep|bear) in mind|make a note|(?:don['’]?t|do not|never) forget|note (?:down|for (?:later|the future)))\b` +
		`(?: (?:that|this|of this)\b)?)[\s,，:：]*`)
	p.standing = regexp.MustCompile(clauseStart + `(?:那|请|麻烦|你|我们|咱们|希望你)*(?:以[后後]|今[后後]|往[后後])[^，。,]{0,12}(?:都|一律|永远|总是|不要|不许|不准|别|請|请|叫我|记得|统一|默认)|从(?:现在|今天?)(?:开始|起|往后|以后)` +
		`|from now on|from here on|going forward|in (?:the )?future,? (?:please|always|never|don['’]t)|for future reference`)
	p.denied = regexp.MustCompile(`(?i)^(?:了[没吗嗎]|不住|没|吗|嗎|to \w+ |when |how |what |where |who |me\b|the time )`)
	p.habit = regexp.MustCompile(`(?i)^[^?]*\b(?:always|never|whenever|every time)\b[^?]*$`)
	p.question = regexp.MustCompile(`(?i)(?:[?？]|[吗嗎呢][。！]?)\s*$`)
	p.polite = regexp.MustCompile(`(?i)能不能|可不可以|可以|能|好[吗嗎]|行[吗嗎]|(?:can|could|will|would) you`)
	p.pointing = regexp.MustCompile(`(?i)^[\s\pP]*(?:(?:这|那|這)[个些点条件事]*|它|this|that|it|please|ok|okay|好吗|吧|吗|了|[\s\pP])*$`)
	return p
})

// FindAsked reads a person's message for "remember that…", 记住, "from now on" and the like.
func FindAsked(c *call.Context, message string) Asked {
	message = strings.TrimSpace(message)
	if c.OffRecord || !c.Settings.Memory || text.Len(message) > maxAskedChars || !mayAsk(strings.ToLower(message)) {
		return Asked{}
	}
	words, found := askedWords(message)
	if !found {
		return Asked{}
	}
	if _, holdsSecret := secret.Find(message); holdsSecret {
		words = ""
	}
	return Asked{Words: words, Instruction: c.Say(lang.T(
		"The user asks you to remember something. Save it with %sremember in this turn, unless it is known already: only saying so keeps nothing.",
		"用户要你记住一件事。请在本轮用 %sremember 保存（已有的除外）：只是口头答应，什么也留不下。"), c.Settings.ToolPrefix)}
}

// mayAsk spares most messages the patterns, which take milliseconds to compile.
func mayAsk(lower string) bool {
	for sign := range strings.FieldsSeq("记 記 忘 后 後 从 remember memori mind note forget now here forward future") {
		if strings.Contains(lower, sign) {
			return true
		}
	}
	return false
}

// askedWords gives what is to be remembered: the rest of the message after the request or, if the request comes last,
// what came before it. They are empty for a bare "remember this".
func askedWords(message string) (words string, found bool) {
	p := patterns()
	for _, span := range p.sentence.FindAllStringIndex(message, -1) {
		sentence := strings.TrimSpace(message[span[0]:span[1]])
		start := span[0] + strings.Index(message[span[0]:], sentence)
		if p.question.MatchString(sentence) && !p.polite.MatchString(sentence) {
			continue
		}
		if at := p.imperative.FindStringIndex(sentence); at != nil && (!p.denied.MatchString(sentence[at[1]:]) || p.habit.MatchString(sentence)) {
			if after := message[start+at[1]:]; !p.pointing.MatchString(after) {
				if strings.HasSuffix(sentence[:at[1]], "我") {
					after = "我" + after
				}
				return strings.TrimLeft(after, " \n。！!."), true
			}
			return strings.TrimSpace(message[:start+at[0]]), true
		}
		if p.standing.MatchString(sentence) {
			return sentence, true
		}
	}
	return "", false
}

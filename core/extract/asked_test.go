package extract_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"dsh-mindkeep/core/call"
	"dsh-mindkeep/core/extract"
	"dsh-mindkeep/core/settings"
)

func asked(message string) extract.Asked {
	return extract.FindAsked(&call.Context{Settings: new(settings.Defaults())}, message)
}

func TestARequestToRememberIsFoundWithItsWords(t *testing.T) {
	for message, words := range map[string]string{
		"Remember that my daughter is called Mia.":          "my daughter is called Mia.",
		"please remember: I take the 7:40 train":            "I take the 7:40 train",
		"Can you remember that I'm vegetarian?":             "I'm vegetarian?",
		"My locker is number 14. Remember this.":            "My locker is number 14.",
		"Thanks. Keep in mind that Ana is left-handed":      "Ana is left-handed",
		"Don't forget that we deploy on Tuesdays":           "we deploy on Tuesdays",
		"Nice. From now on, answer in French. Thanks!":      "From now on, answer in French.",
		"Remember to always run the linter before you push": "to always run the linter before you push",
		"Remember this":          "",
		"记住我女儿叫小满":               "我女儿叫小满",
		"请帮我记住：周三不排会":            "周三不排会",
		"我对青霉素过敏，你一定要记住":         "我对青霉素过敏",
		"我住在青岛。记住了":              "我住在青岛。",
		"帮我记一下，车停在 B2":           "车停在 B2",
		"請記住我不吃辣":                "我不吃辣",
		"别忘了我不喝咖啡":               "我不喝咖啡",
		"以后都用中文回答":               "以后都用中文回答",
		"以后提交信息一律用英文":            "以后提交信息一律用英文",
		"从现在开始叫我老周":              "从现在开始叫我老周",
		"记住我的密码是 hunter2hunter2": "",
	} {
		found := asked(message)
		assert.Contains(t, found.Instruction, "remember", message)
		assert.Equal(t, words, found.Words, message)
	}
}

func TestTalkOfRememberingIsNoRequest(t *testing.T) {
	for _, message := range []string{
		"Do you remember my daughter's name?", "Remember when we fixed the cache?", "I can't remember the flag for this",
		"I remember that it rained", "Add a remember me checkbox", "Remember me checkbox is broken", "How do I remember vocabulary?",
		"Can you remember what I told you?", "Remember to close the file", "What happens from now on?",
		"你还记得我女儿叫什么吗", "你记住了吗？", "我记住了", "我总是记不住单词", "怎么才能记住这么多单词", "登录页加一个记住密码的选项", "不用记住这个",
		"以后再说吧", "吃完饭以后都干什么呢？", "重启以后都正常了", "更新以后一直报错", "日志里记下了三条错误",
	} {
		assert.Zero(t, asked(message), message)
	}
}

func TestNothingIsAskedOffTheRecord(t *testing.T) {
	assert.Zero(t, extract.FindAsked(&call.Context{Settings: new(settings.Defaults()), OffRecord: true}, "记住我女儿叫小满"))
}

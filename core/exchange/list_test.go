package exchange_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"dsh-mindkeep/core/engine/enginetest"
	"dsh-mindkeep/core/entry"
)

func TestAListReadsAlikeHoweverItIsTyped(t *testing.T) {
	for _, content := range []string{
		"喜欢猫\n住在杭州", "\uFEFF喜欢猫\r\n\r\n住在杭州\r\n", "喜欢猫\r住在杭州\r",
		"- 喜欢猫\n* 住在杭州\n-\n", "-喜欢猫\n-住在杭州", "1. 喜欢猫\n2) 住在杭州", "1、喜欢猫\n（2）住在杭州", "• 喜欢猫\n•\u3000住在杭州",
		"# 我的记忆\n\n- 喜欢猫\n\n---\n\n- 住在杭州", "我的记忆\n====\n喜欢猫\n住在杭州", "喜欢猫\n 住在杭州",
		"---\nname: notes\n---\n<!-- typed\nby me -->\n- 喜欢猫\n- 住在杭州", "```\n喜欢猫\n住在杭州\n```",
		"| 内容 | 权重 |\n|:--|--|\n| 喜欢猫 | 3 |\n| 住在杭州 | - |", "Text,Weight\n喜欢猫,3\n,\n\"住在杭州\",", "导出\n\n内容;权重\n喜欢猫;３,５\n住在杭州;3",
	} {
		h := enginetest.New(t, nil)
		assert.Zero(t, importInto(h, content).Skipped, content)
		assert.Equal(t, []string{"喜欢猫", "住在杭州"}, texts(h), content)
		assert.Empty(t, h.Items()[0].Tags, content)
	}
}

func TestASheetsHeadingsAndKeywordsMayBeSpeltAsPeopleDo(t *testing.T) {
	h := enginetest.New(t, nil)
	importInto(h, "Text\tKind\tStatus\tCreated At\tPinned\n喜欢猫\tＰｒｅｆ\tDone.\t2026/3/9\tyes")
	e := stored(h)[0]
	assert.Equal(t, []any{"pref", "resolved", "2026-03-09T00:00:00+08:00", true}, []any{e["kind"], e["status"], e["createdAt"], e["pinned"]})
	assert.Contains(t, refusal(h, "kind,weight\nfact,3").Message, "内容")
}

func TestWordsThatLookLikeMarkupStayAsTyped(t *testing.T) {
	lines := []string{"[2036-03-02] 换护照", "1990-05-01 妈妈生日", "2026-03-02 is my anniversary", "-5 度以下不跑步", "3.5 kg is the cat's weight", `备份在 \\nas\*.zip`, "#1 priority is sleep", "[docs](https://example.org)"}
	h := enginetest.New(t, nil)
	importInto(h, strings.Join(lines, "\n"))
	assert.Equal(t, lines, texts(h))
}

func TestHeadingsAndNestingKeepWhatAnItemIsAbout(t *testing.T) {
	h := enginetest.New(t, nil)
	result := importInto(h, `# Notes
Some words about this file.

## Preferences
- Short answers,
  code first
- [事件] 去了植物园

## 家人
- 妹妹：
  - 住在杭州
  - 对花生过敏
- [x] 订蛋糕
- [ ] 买花
`)
	var got []string
	for _, e := range stored(h) {
		got = append(got, fmt.Sprintf("%v %v %v %q %v", e["kind"], e["status"], e["title"], e["text"], e["tags"]))
	}
	assert.Equal(t, []string{
		`fact active <nil> "Some words about this file." <nil>`,
		`pref active <nil> "Short answers, code first" <nil>`,
		`event active <nil> "去了植物园" <nil>`,
		`fact active 家人 / 妹妹 "住在杭州" [家人]`,
		`fact active 家人 / 妹妹 "对花生过敏" [家人]`,
		`promise resolved 家人 "订蛋糕" [家人]`,
		`promise active 家人 "买花" [家人]`,
	}, got)
	assert.Zero(t, result.Skipped)
}

func TestAnItemKeepsTheWholePathAboveIt(t *testing.T) {
	for content, expected := range map[string]string{
		"# 我的记忆\n## 妹妹\n### 过敏\n- 花生\n## 我\n### 过敏\n- 花生": "妹妹 / 过敏: 花生; 我 / 过敏: 花生",
		"喜欢：\n猫\n\n不喜欢：\n猫":                               "喜欢: 猫; 不喜欢: 猫",
		"喜欢：\n- 猫\n不喜欢：\n- 狗\n**颜色**\n- 蓝":                "喜欢: 猫; 不喜欢: 狗; 颜色: 蓝",
		"## 饮食\n不吃：\n- 香菜\n\n每天喝茶。":                       "饮食 / 不吃: 香菜; 饮食: 每天喝茶。",
		"# 过敏\n- 花生":                  "过敏: 花生",
		"## C#\n- 用 xUnit":            "C#: 用 xUnit",
		"笔记：\n- 花生":                   "笔记: 花生",
		"妹妹\n===\n过敏\n---\n- 花生\n- 虾": "妹妹 / 过敏: 花生; 妹妹 / 过敏: 虾",
		"# 妹妹\n## 偏好\n**食物**\n不吃：\n- 香菜\n\n**颜色**\n- 蓝":              "妹妹 / 食物 / 不吃: 香菜; 妹妹 / 颜色: 蓝",
		"- **妈妈：**\n  - 生日:\n    - 3月5日\n- 爸爸:\n  - 生日:\n    - 3月5日": "妈妈 / 生日: 3月5日; 爸爸 / 生日: 3月5日",
		"妹妹：\n过敏：\n花生\n喜欢：\n猫\n\n我：\n狗":                              "妹妹 / 过敏: 花生; 妹妹 / 喜欢: 猫; 我: 狗",
		"妹妹\n  对花生过敏\n住在杭州":                                          ": 妹妹\n对花生过敏; : 住在杭州",
		"## 妹妹\n| 标题 | 内容 |\n|-|-|\n| 过敏 | 花生 |":                     "妹妹 / 过敏: 花生",
	} {
		h := enginetest.New(t, nil)
		assert.Zero(t, importInto(h, content).Skipped, content)
		var got []string
		for _, e := range stored(h) {
			title, _ := e["title"].(string)
			got = append(got, fmt.Sprint(title, ": ", e["text"]))
		}
		assert.Equal(t, expected, strings.Join(got, "; "))
		assert.Zero(t, importInto(h, content).Added, content)
	}
}

func TestAPathThatIsTooLongKeepsBothOfItsEnds(t *testing.T) {
	h := enginetest.New(t, nil)
	importInto(h, "## 妹妹\n### "+strings.Repeat("长", entry.MaxTitleChars)+"\n- 过敏：\n  - 花生")
	assert.Equal(t, []string{"花生"}, texts(h))
	assert.Regexp(t, "^妹妹 / 长+… / 过敏$", stored(h)[0]["title"])
}

func TestAnItemUnderNoHeadingIsNoRepeatOfOneAboutSomeoneElse(t *testing.T) {
	h := enginetest.New(t, nil)
	importInto(h, "## 妹妹\n- 对花生过敏")
	assert.Equal(t, 1, importInto(h, "- 对花生过敏").Added)
	assert.Zero(t, importInto(h, "- [事实] 对花生过敏").Added)
}

func TestASheetWithNoColumnOfTextIsRefusedAndProseIsNotTakenForOne(t *testing.T) {
	h := enginetest.New(t, object{"language": "zh"})
	for _, sheet := range []string{"姓名,关系,生日\n小王,同事,3月5日", "通讯录\n\nName\tCity\nWang\t\"Hangzhou\"\n"} {
		assert.Contains(t, refusal(h, sheet).Message, "内容")
	}
	for _, list := range []string{"Likes tea, not coffee\nLives in Hangzhou, China", "- 猫,狗\n- 茶,咖啡", "喜欢猫,狗\n住在杭州", "养鱼;\n养花;"} {
		assert.Equal(t, 2, importInto(h, list).Added, list)
	}
}

package memory

import "dsh-mindkeep/core/entry"

// The words that tell what part an entry plays. They are found through the index, in its tags and cues too.
const (
	hardConstraintWords = `过敏 不耐 禁忌 allergy allergic intolerant anaphylaxis`
	constraintWords     = `健康 忌口 饮食 用药 医生 病 药 不能 不吃 吃素 素食 清真 怀孕
		health diet medication doctor disease injury cannot never vegetarian vegan halal kosher pregnant`
	nameWords     = `称呼 姓名 名叫 昵称 人设 口癖 nickname pronouns persona catchphrase`
	identityWords = `住址 住在 搬到 职业 入职 介绍 name address employer job bio`
	mannerWords   = `回答 回复 语气 简洁 简短 answer reply respond tone concise verbose`
	otherWords    = `家人 妈妈 爸爸 儿子 女儿 老公 老婆 朋友 同事 宠物 family mother father daughter son partner friend colleague roommate pet`
	// A fact that speaks of code may still be private, so it needs one of these.
	setupWords = `开发机 终端 编辑器 shell terminal editor ide`
	ruleWords  = `规范 约定 必须 一律 禁止 不要 不能 不用 绝不 统一 convention must never always every only`
	fixWords   = `报错 失败 超时 error fail failure exception crash`
)

// Roles tells which entries a conversation should start with. It is valid until the bank changes.
type Roles struct {
	bank *Bank
	// By slot, how many words of a list an entry has.
	hard, constraint, name, identity, manner, other, setup, rule, fix []uint8
}

// Roles reads the entries' roles.
func (b *Bank) Roles() Roles {
	count := b.Index.CountWords
	return Roles{
		b, count(hardConstraintWords), count(constraintWords), count(nameWords), count(identityWords),
		count(mannerWords), count(otherWords), count(setupWords), count(ruleWords), count(fixWords),
	}
}

func (r Roles) lasts(slot int) bool {
	kind := r.bank.At(slot).Kind
	return kind != entry.Event && kind != entry.Promise
}

// Constraint is above zero for a lasting limit on what the user may be advised, such as an allergy. The user's
// own count for more than those of others.
func (r Roles) Constraint(slot int) float64 {
	const hardWorth, most = 3, 3
	if !r.lasts(slot) || r.bank.At(slot).Project != "" || r.hard[slot]+r.constraint[slot] == 0 || r.bank.Index.IsAboutCode(slot) {
		return 0
	}
	return float64(hardWorth*min(r.hard[slot], 1)+min(r.constraint[slot], most)) / float64(1+min(r.other[slot], 1))
}

// IsHardConstraint is true of an allergy of the user's and the like.
func (r Roles) IsHardConstraint(slot int) bool {
	return r.hard[slot] > 0 && r.other[slot] == 0 && r.Constraint(slot) > 0
}

// Identity is above zero for who the user is, and highest for what to call them and how to speak to them.
func (r Roles) Identity(slot int) float64 {
	const addressWorth = 4
	switch {
	case !r.lasts(slot) || r.bank.At(slot).Project != "":
		return 0
	case r.TellsAddress(slot):
		return addressWorth
	}
	return float64(min(r.identity[slot], addressWorth-1))
}

// TellsAddress is true of what to call the user and how to speak to them.
func (r Roles) TellsAddress(slot int) bool {
	return r.lasts(slot) && r.name[slot]+r.manner[slot] > 0 && r.hard[slot]+r.constraint[slot] <= r.manner[slot] && r.other[slot] == 0
}

// TellsManner is true of a personal entry on how the user likes to work.
func (r Roles) TellsManner(slot int) bool {
	kind := r.bank.At(slot).Kind
	if kind == entry.Pref || kind == entry.Skill || kind == entry.Fact && r.setup[slot]+r.rule[slot] > 0 {
		if r.hard[slot] == 0 && r.bank.Index.IsAboutCode(slot) {
			return true
		}
	}
	return r.TellsAddress(slot)
}

// Convention is above zero for a project's rule. The fix for an error can wait until the error shows.
func (r Roles) Convention(slot int) float64 {
	claim := 1 + float64(min(r.rule[slot], 2)) - float64(min(r.fix[slot], 2))
	if r.bank.At(slot).Kind == entry.Pref {
		claim++
	}
	return max(0, claim)
}

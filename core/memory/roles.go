package memory

import "dsh-mindkeep/core/entry"

// The words that tell what part an entry plays. They are found through the index, in its tags and cues too.
const (
	allergyWords  = `过敏 不耐 禁忌 allergy allergic intolerant anaphylaxis`
	healthWords   = `健康 忌口 饮食 用药 医生 病 药 怀孕 health diet medication doctor disease injury pregnant therapy`
	limitWords    = `不能 不吃 吃素 素食 清真 cannot never vegetarian vegan halal kosher`
	moneyWords    = `工资 房贷 欠 理财 财务 salary debt rent mortgage bank`
	otherWords    = `家人 妈妈 爸爸 儿子 女儿 老公 老婆 朋友 同事 领导 宠物 family mother father daughter son partner friend colleague roommate pet`
	addressWords  = `称呼 姓名 名叫 昵称 人设 口癖 回答 回复 语气 简洁 简短 nickname pronouns persona answer reply respond tone concise verbose`
	identityWords = `住址 住在 搬到 职业 入职 介绍 name address employer job bio`
	// A fact that speaks of code may still be private, so it needs one of these, or the words of a rule.
	setupWords = `开发机 终端 编辑器 shell terminal editor ide`
	ruleWords  = `规范 约定 必须 一律 禁止 不要 不能 不用 绝不 统一 convention must never always every only`
	fixWords   = `报错 失败 超时 error fail failure exception crash`
)

// Roles tells which entries a conversation should start with. It is valid until the bank changes.
type Roles struct {
	bank *Bank
	// By slot, how many words of a list an entry has.
	allergy, health, limit, money, other, address, identity, setup, rule, fix []uint8
}

// Roles reads the entries' roles.
func (b *Bank) Roles() *Roles {
	count := b.Index.CountWords
	return &Roles{
		bank: b, allergy: count(allergyWords), health: count(healthWords), limit: count(limitWords), money: count(moneyWords),
		other: count(otherWords), address: count(addressWords), identity: count(identityWords),
		setup: count(setupWords), rule: count(ruleWords), fix: count(fixWords),
	}
}

// describesUser is true of a personal entry that lasts.
func (r *Roles) describesUser(slot int) bool {
	e := r.bank.At(slot)
	return e.Project == "" && e.Kind != entry.Event && e.Kind != entry.Promise
}

func (r *Roles) isPrivate(slot int) bool {
	return r.allergy[slot]+r.health[slot]+r.money[slot]+r.other[slot] > 0
}

// Constraint is above zero for a lasting limit on what the user may be advised, such as an allergy. The user's own
// count for more than those of others.
func (r *Roles) Constraint(slot int) float64 {
	const allergyWorth, mostWords = 3, 3
	claim := allergyWorth*min(r.allergy[slot], 1) + min(r.health[slot]+r.limit[slot], mostWords)
	if claim == 0 || !r.describesUser(slot) || r.bank.Index.IsAboutCode(slot) {
		return 0
	}
	return float64(claim) / float64(1+min(r.other[slot], 1))
}

// IsOwnAllergy is true of an allergy or intolerance of the user's.
func (r *Roles) IsOwnAllergy(slot int) bool {
	return r.allergy[slot] > 0 && r.other[slot] == 0 && r.Constraint(slot) > 0
}

// Identity is above zero for who the user is, and highest for how to address them.
func (r *Roles) Identity(slot int) float64 {
	const addressWorth = 4
	switch {
	case r.TellsAddress(slot):
		return addressWorth
	case r.identity[slot] == 0 || !r.describesUser(slot):
		return 0
	}
	return float64(min(r.identity[slot], addressWorth-1))
}

// TellsAddress is true of what to call the user and how to speak to them.
func (r *Roles) TellsAddress(slot int) bool {
	return r.address[slot] > 0 && r.describesUser(slot) && !r.isPrivate(slot)
}

// TellsManner is true of a personal entry on how the user likes to work.
func (r *Roles) TellsManner(slot int) bool {
	habit := r.bank.At(slot).Kind.Known() != entry.Fact || r.setup[slot]+r.rule[slot] > 0
	return r.TellsAddress(slot) || habit && r.describesUser(slot) && !r.isPrivate(slot) && r.bank.Index.IsAboutCode(slot)
}

// Convention is above zero for a rule. The fix for an error can wait until the error shows.
func (r *Roles) Convention(slot int) float64 {
	const mostWords = 2
	claim := 1 + float64(min(r.rule[slot], mostWords)) - float64(min(r.fix[slot], mostWords))
	if r.bank.At(slot).Kind == entry.Pref {
		claim++
	}
	return max(0, claim)
}

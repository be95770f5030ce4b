package audit

import "dsh-mindkeep/core/lang"

var (
	keepTheNewID = lang.T(
		"Nothing is lost: the next save writes the id shown here into the file. Or give it an id of its own there.",
		"内容没有丢失：下次保存时会把这里显示的 id 写入文件。也可以在文件里给它一个独有的 id。")
	correctTheTime = lang.T("Correct the time in memory.json, and check the computer's clock.", "请在 memory.json 里改正时间，并检查电脑的时钟。")
	addTheTime     = lang.T(
		"Add the time in memory.json, or restore the entry and close it again.",
		"请在 memory.json 里补上时间，或先恢复再重做一次。")
	nameSuccessor = lang.T(
		"Restore it if it is still true. Otherwise supersede it by the entry that replaced it, or archive it.",
		"如果它仍然成立，请恢复；否则请指定取代它的那一条，或将它归档。")
)

var (
	missingID = problem{"missing-id", High, lang.T("The file gives it no usable id.", "文件里它没有可用的 id。"), keepTheNewID}

	duplicateID = problem{"duplicate-id", High,
		lang.T("In the file it has the id of an earlier entry, %s.", "文件里它与前面的 %s 用了同一个 id。"),
		keepTheNewID}

	duplicateText = problem{"duplicate-text", High,
		lang.T("%d entries have this text, kind and scope.", "有 %d 条记忆的内容、类型和范围都相同。"),
		lang.T("Keep one, and archive or delete the others.", "保留一条，其余的归档或删除。")}

	futureCreatedAt = problem{"future-createdAt", High,
		lang.T("It was created in the future, on %s.", "它的创建时间在未来：%s。"),
		correctTheTime}

	emptyText = problem{"empty-text", High,
		lang.T("It has no text.", "它没有内容。"),
		lang.T("Give it a text, or delete it.", "请补上内容，或删除它。")}

	unknownStatus = problem{"unknown-status", High,
		lang.T("Its status is not known, so it counts as active.", "它的状态无法识别，现按生效处理。"),
		lang.T(
			"In memory.json, set status to active, resolved, archived or superseded.",
			"请在 memory.json 里把 status 改为 active、resolved、archived 或 superseded。")}

	unreadableRepeat = problem{"unreadable-repeat", High,
		lang.T("Its dueAt.%s cannot be read, so its reminder never comes.", "它的 dueAt.%s 无法读取，所以不会提醒。"),
		lang.T("Correct it in memory.json, or set the due time again.", "请在 memory.json 里改正，或重新设置到期时间。")}

	secondsTimestamp = problem{"timestamp-in-seconds", High,
		lang.T("In seconds instead of milliseconds, and read as seconds: %s.", "这些时间用的是秒而不是毫秒，现按秒读取：%s。"),
		lang.T(`Check the entry's dates. In memory.json, write them like "2027-03-02 18:00".`, `请核对它的日期，并在 memory.json 里写成 "2027-03-02 18:00" 这样的形式。`)}

	holdsSecret = problem{"secret", High,
		lang.T("It seems to hold %s.", "它似乎含有%s。"),
		lang.T(
			"Take the secret out or delete the entry, and change the secret if the file was ever shared.",
			"请去掉敏感内容或删除这一条；如果文件曾同步或分享过，请更换该凭据。")}

	danglingLink = problem{"dangling-supersededBy", Medium,
		lang.T("The entry that replaced it is not in the store.", "取代它的那一条不在库里。"),
		nameSuccessor}

	missingCreatedAt = problem{"missing-createdAt", Medium,
		lang.T("The file does not say when it was created.", "文件里没有它的创建时间。"),
		lang.T(
			"Add createdAt in memory.json, or the next save writes the date that it shows now.",
			"请在 memory.json 里补上 createdAt，否则下次保存时会写入它现在显示的日期。")}

	updatedBeforeCreated = problem{"updated-before-created", Medium,
		lang.T("It was updated before it was created.", "它的更新时间早于创建时间。"),
		correctTheTime}

	usedBeforeCreated = problem{"used-before-created", Medium,
		lang.T("It was last used before it was created, so it fades too early.", "它的最近使用时间早于创建时间，会过早淡忘。"),
		correctTheTime}

	textCut = problem{"text-truncated", Medium,
		lang.T("It had %d characters before dsh-memory-lens cut it.", "它原有 %d 个字符，被 dsh-memory-lens 截断了。"),
		lang.T("Edit it to say the whole thing.", "请编辑它，把内容补全。")}

	textTooLong = problem{"text-truncated", Medium,
		lang.T(
			"It has %d characters, over the limit of %d. It is kept whole, but an import would skip it.",
			"它有 %d 个字符，超过了 %d 的上限。内容仍完整保留，但导入时会被跳过。"),
		lang.T("Shorten it, or split it up.", "请缩短，或拆成几条。")}

	unknownKind = problem{"unknown-kind", Medium,
		lang.T("Its kind is not known, so it counts as a fact.", "它的类型无法识别，现按事实处理。"),
		lang.T(
			"Edit its kind: fact, pref, promise, event, skill, anchor or self.",
			"请把类型改为 fact、pref、promise、event、skill、anchor 或 self。")}

	neverOrganized = problem{"never-organized", Medium,
		lang.T("%d entries have run out their countdown and are still active.", "有 %d 条记忆的倒计时已经结束，却仍在生效。"),
		lang.T(
			"Keep longer or pin those that matter. The rest fade three at a time, at each start, write or tidy.",
			"重要的请继续保留或固定；其余的会在每次启动、写入或整理时淡忘三条。")}

	pinsDoNotFit = problem{"pins-do-not-fit", Medium,
		lang.T(
			"Pinned or resident entries that do not fit in the budget, so that the model does not always have them: %d.",
			"有 %d 条固定或常驻的记忆超出了预算，模型并非每轮都能看到。"),
		lang.T("Unpin or shorten some, or allow more memories and characters a turn in the settings.", "请取消或缩短一些，或在设置里调大每轮的条数和字数上限。")}

	syncConflict = problem{"sync-conflict", Medium,
		lang.T("Two computers changed this memory at once. The first version is the one that was set aside.", "两台电脑同时修改了这条记忆，前一个是未被采用的版本。"),
		lang.T(
			"Keep the one that is right: archive the first, or let it replace the second.",
			"请保留正确的那个：归档前一个，或用它取代后一个。")}

	supersededWithoutTarget = problem{"superseded-without-target", Low,
		lang.T("It is superseded, and nothing says by what.", "它已被取代，却没有记录被谁取代。"),
		nameSuccessor}

	archivedWithoutTime = problem{"archived-without-time", Low,
		lang.T("It is archived, and has no archivedAt.", "它已归档，却没有 archivedAt。"),
		addTheTime}

	resolvedWithoutTime = problem{"resolved-without-time", Low,
		lang.T("It is resolved, and has no resolvedAt.", "它已结案，却没有 resolvedAt。"),
		addTheTime}

	tooManyTags = problem{"too-many-tags", Low,
		lang.T("It has %d tags, and the limit is %d.", "它有 %d 个标签，上限是 %d 个。"),
		lang.T("Remove some tags.", "请删掉一些标签。")}

	tagTooLong = problem{"tag-too-long", Low,
		lang.T("It has a tag of over %d characters.", "它有一个超过 %d 个字符的标签。"),
		lang.T("Shorten the tag, or move it into the text.", "请缩短该标签，或把它写进内容里。")}

	weightOutOfRange = problem{"weight-out-of-range", Low,
		lang.T("The file gives it a weight of %v, which counts as %v.", "文件里它的重要程度是 %v，现按 %v 处理。"),
		lang.T("In memory.json, set a weight from 1 to 5.", "请在 memory.json 里把 weight 改为 1 到 5。")}

	dueNotReminded = problem{"due-not-reminded", Low,
		lang.T("Entries past their due date with no reminder yet: %d.", "有 %d 条记忆已经到期，还没有提醒过。"),
		lang.T(
			"The reminder comes with the next message in their scope. Or resolve them, or move the date.",
			"提醒会随其范围内的下一条消息发出；也可以将它们结案或改期。")}
)

// What the doctor may advise.
var (
	longText = problem{"long-text", Advice, lang.T("It has %d characters.", "它有 %d 个字符。"),
		lang.T("One short sentence costs fewer tokens each time it is recalled.", "写成一句短话，每次想起时更省 token。")}

	severalMatters = problem{"several-matters", Advice, lang.T("It seems to hold several matters.", "它似乎包含了好几件事。"),
		lang.T("Split it, so that each can be recalled and corrected by itself.", "请拆开，这样每件事都能单独想起和更正。")}

	noTags = problem{"no-tags", Advice, lang.T("Entries with no tags: %d.", "有 %d 条没有标签。"),
		lang.T("Add words that someone might ask by and that the text lacks.", "请加上内容里没有、而提问时可能用到的词。")}

	noCues = problem{"no-cues", Advice, lang.T("Entries with no cues: %d.", "有 %d 条没有线索。"),
		lang.T("Add situations in which they matter, or ask the agent to curate.", "请写上用得上它们的场合，或让智能体整理一次。")}

	weak = problem{"weak", Advice, lang.T("Entries with a strength below 1: %d.", "有 %d 条的强度低于 1。"),
		lang.T("Keep longer or pin those that matter, and let the rest fade.", "重要的请继续保留或固定，其余的任其淡忘。")}

	neverRecalled = problem{"never-recalled", Advice, lang.T("Entries that no search has ever returned: %d.", "有 %d 条从未被搜索到过。"),
		lang.T("Reword or archive those that are of no use.", "没用的请改写或归档。")}

	nearDuplicate = problem{"near-duplicate", Advice, lang.T("%d entries are worded almost alike.", "有 %d 条的措辞几乎相同。"),
		lang.T("If they are about the same matter, let the right one supersede the rest.", "如果说的是同一件事，请用正确的那条取代其余的。")}
)

package cli

import (
	"slices"

	"github.com/spf13/cobra"

	"dsh-mindkeep/core/fault"
	"dsh-mindkeep/core/glossary"
	"dsh-mindkeep/core/lang"
	"dsh-mindkeep/core/memory"
	"dsh-mindkeep/core/render"
	"dsh-mindkeep/native/bridge"
)

// previewedEntries keeps an import from filling the screen.
const previewedEntries = 5

func (a *app) undo() *cobra.Command {
	command := &cobra.Command{
		Use: "undo [ID]", Args: takes(0, 1),
		Short: tr("Take back a change to the memories or the plan", "撤销对记忆或计划的改动"),
		Long: tr(
			"Take back the last change of one memory, or one write. With neither, show the last write, and take it back with --yes.\n"+
				"Undoing again goes further back. Deletions are not undone: see restore.",
			"撤销某条记忆的上一次改动，或某一次写入。两者都不给时，显示最近一次写入，加 --yes 即撤销。\n"+
				"再次撤销会继续往前退。删除无法撤销，请查看 restore。"),
		Example: examples(`mindkeep undo`, `mindkeep undo --yes`, `mindkeep undo ID`),
	}
	f := &fields{command: command}
	f.text("write", "write", tr("the write to take back, as history names it", "要撤销的写入，名称见 history"))
	yes := command.Flags().BoolP("yes", "y", false, tr("take back the last write, and do not only show it", "撤销最近一次写入，而不只是显示"))
	command.RunE = func(_ *cobra.Command, args []string) error {
		// An empty id or write, as from a script's unset variable, names nothing.
		write, _ := f.given()["write"].(string)
		if *yes || write != "" || len(args) > 0 && args[0] != "" {
			return a.memoryAction(memory.Undo, f)(command, args)
		}
		return a.opened(func([]string) error { return a.previewUndo() })(command, args)
	}
	return command
}

// previewUndo is needed because history has no deletions, so its last write may not be the one in mind.
func (a *app) previewUndo() error {
	history, err := bridge.Decode[struct{ Writes []memory.Write }](
		a.keep.Do("memory", bridge.Object{"action": memory.History, "limit": many}, nil))
	if err != nil {
		return err
	}
	at := slices.IndexFunc(history.Writes, memory.Write.Undoable)
	if at < 0 {
		return fault.New(fault.NotFound, lang.T(
			`There is no change to undo. Deletions are not undone: see "mindkeep restore".`,
			`没有可撤销的改动。删除无法撤销，请查看 "mindkeep restore"。`))
	}
	write := history.Writes[at]
	return a.presentValue(bridge.Object{"done": false, "write": write}, func() error { return a.printUndoPreview(write) })
}

func (a *app) printUndoPreview(w memory.Write) error {
	t := a.newTable(idHeading, textHeading)
	for _, id := range w.IDs[:min(len(w.IDs), previewedEntries)] {
		got, err := bridge.Decode[struct{ Item memory.Item }](a.keep.Do("memory", bridge.Object{"action": memory.Get, "id": id}, nil))
		// A goal or a timer is shown by its id alone.
		if err != nil && fault.Of(err).Code != fault.NotFound {
			return err
		}
		t.add(id, got.Item.Text)
	}
	if more := len(w.IDs) - previewedEntries; more > 0 {
		t.add("", t.say(lang.AndMore, more))
	}
	by := glossary.Actors.AsTyped(string(w.By))
	return a.print(render.Join("\n",
		t.say(lang.T("Would take back: %s by %s at %s (write %s)", "将会撤销 %[3]s 的 %[1]s（%[2]s，write %[4]s）"), w.Action, by, minute(w.At), w.Write),
		t.format(terminalWidth(a.stdout)),
		t.say(lang.T(
			`Nothing was changed. Add --yes to undo it. Deletions are not undone: see "mindkeep restore".`,
			`尚未做任何改动。加上 --yes 即可撤销。删除无法撤销，请查看 "mindkeep restore"。`))))
}

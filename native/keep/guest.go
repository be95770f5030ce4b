package keep

import (
	"dsh-mindkeep/core/call"
	"dsh-mindkeep/core/engine"
)

// unplaced stands for the project of another agent that was started in the home folder, which is no project. Its notes
// about code belong to some repository, and as personal ones they would be sent in every other.
var unplaced = call.Project{Key: "dir:~", Plain: true}

// EnterAsGuest makes the calls come from another agent's conversation in a folder, and says whether that is admitted.
func (k *Keep) EnterAsGuest(conversation, folder string) (admitted bool, err error) {
	k.Caller = engine.Caller{Actor: call.Agent, Conversation: conversation}
	if admitted, err = k.Enter(folder); k.Caller.Project.Key == "" {
		k.Caller.Project = unplaced
	}
	return admitted, err
}

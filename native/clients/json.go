package clients

import (
	"reflect"
	"slices"
)

const serversKey, hooksKey = "mcpServers", "hooks"

var emptyObject, emptyArray = struct{}{}, []any{}

func jsonServer(text []byte) (process, error) {
	root, err := parseJSON(text)
	return decode[process](root.get(serversKey).get(serverName)), err
}

// editJSONServer keeps what else the user gave our server, such as env.
func editJSONServer(text []byte, launch *Launch) ([]byte, error) {
	root, err := parseJSON(text)
	if err != nil {
		return nil, err
	}
	servers := root.get(serversKey)
	ours := servers.get(serverName)
	if launch == nil && ours.Value == nil || launch != nil && reflect.DeepEqual(decode[process](ours), launch.server()) {
		return text, nil
	}
	if launch == nil {
		servers.remove(ours)
		root.removeIfEmpty(servers)
		return root.Pack(), nil
	}
	if servers, err = root.ensure(serversKey, emptyObject); err != nil {
		return nil, err
	}
	if ours, err = servers.ensure(serverName, emptyObject); err != nil {
		return nil, err
	}
	ours.set("command", launch.server().Command)
	ours.set("args", launch.server().Args)
	return root.Pack(), nil
}

// placed is a hook of ours in an event's list, within a group unless the client's lists are flat.
type placed struct{ group, hook node }

func (c Client) firstHook(event node) (placed, bool) {
	isOurs := func(hook node) bool { return decode[process](hook).isOurHook() }
	for _, item := range event.elements() {
		if c.flat && isOurs(item) {
			return placed{hook: item}, true
		}
		hooks := item.get(hooksKey).elements()
		if at := slices.IndexFunc(hooks, isOurs); at >= 0 {
			return placed{item, hooks[at]}, true
		}
	}
	return placed{}, false
}

func (c Client) hasHooks(text []byte) (bool, error) {
	root, err := parseJSON(text)
	return slices.ContainsFunc(c.Events, func(name string) bool {
		_, found := c.firstHook(root.get(hooksKey).get(name))
		return found
	}), err
}

func (c Client) editHooks(text []byte, launch *Launch) ([]byte, error) {
	root, err := parseJSON(text)
	if err != nil {
		return nil, err
	}
	if launch != nil {
		err = c.addHooks(root, c.handler(*launch))
		return root.Pack(), err
	}
	if hooked, _ := c.hasHooks(text); !hooked {
		return text, nil
	}
	for _, name := range c.Events {
		c.removeHooks(root.get(hooksKey), name)
	}
	if !c.flat { // Cursor's file must have its hooks, even if there are none.
		root.removeIfEmpty(root.get(hooksKey))
	}
	return root.Pack(), nil
}

// addHooks moves no hook, as Codex remembers by their places which ones the user trusts.
func (c Client) addHooks(root node, ours handler) error {
	if c.flat && root.get("version").Value == nil {
		root.set("version", 1)
	}
	events, err := root.ensure(hooksKey, emptyObject)
	if err != nil {
		return err
	}
	for _, name := range c.Events {
		event, err := events.ensure(name, emptyArray)
		if err != nil {
			return err
		}
		switch old, found := c.firstHook(event); {
		case !found && c.flat:
			event.push(ours)
		case !found:
			event.push(map[string][]handler{hooksKey: {ours}})
		case !reflect.DeepEqual(decode[process](old.hook), ours.process):
			old.hook.replace(ours)
		}
	}
	return nil
}

func (c Client) removeHooks(events node, name string) {
	for {
		event := events.get(name)
		old, found := c.firstHook(event)
		switch {
		case !found:
			return
		case old.group.Value == nil:
			event.remove(old.hook)
		case len(old.group.get(hooksKey).elements()) == 1:
			event.remove(old.group)
		default:
			old.group.get(hooksKey).remove(old.hook)
		}
		events.removeIfEmpty(event)
	}
}

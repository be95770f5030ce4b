package vectors

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"time"

	"dsh-mindkeep/core/fault"
	"dsh-mindkeep/core/lang"
	"dsh-mindkeep/core/text"
	"dsh-mindkeep/embedsvc/modelfiles"
	"dsh-mindkeep/embedsvc/protocol"
)

// Unavailable is the code of every failure that leaves a search with words alone.
const Unavailable fault.Code = "embedding_unavailable"

const (
	startPatience = 30 * time.Second
	embedPatience = 15 * time.Second
	// maxTextChars is past what any model reads, and within what the protocol takes.
	maxTextChars = 10_000
)

// service is one run of mindkeep-embed.
type service struct {
	process  *exec.Cmd
	requests io.Writer
	replies  *json.Decoder
	model    protocol.Model
	asked    uint64
}

// findService looks beside this program, where every package puts it.
func findService() (path string, found bool) {
	self, _ := os.Executable()
	if target, err := filepath.EvalSymlinks(self); err == nil {
		self = target
	}
	path = filepath.Join(filepath.Dir(self), "mindkeep-embed")
	if runtime.GOOS == "windows" {
		path += ".exe"
	}
	_, err := os.Stat(path)
	return path, err == nil
}

// startService never lets a download go on: nobody who asked for a search expects one.
func startService(path string, choice modelfiles.Choice) (*service, error) {
	process := exec.Command(path)
	process.Env = append(os.Environ(), "ORT_DISABLE_TELEMETRY=1")
	input, inputErr := process.StdinPipe()
	output, outputErr := process.StdoutPipe()
	if err := errors.Join(inputErr, outputErr, process.Start()); err != nil {
		return nil, err
	}
	s := &service{process: process, requests: input, replies: json.NewDecoder(output)}
	ready, err := s.ask(startPatience, protocol.Request{Type: protocol.Start, Protocol: protocol.Version, Choice: choice})
	if err == nil && ready[0].Model == nil {
		err = fault.New(Unavailable, lang.T(`The model's files are damaged. Run "mindkeep model pull".`, `模型文件已损坏，请运行 "mindkeep model pull"。`))
	}
	if err != nil {
		s.stop()
		return nil, err
	}
	s.model = *ready[0].Model
	return s, nil
}

// embed sends all the texts at once, which the service works on side by side, and answers in any order.
func (s *service) embed(role string, texts ...string) ([][]byte, error) {
	first := s.asked + 1
	requests := make([]protocol.Request, len(texts))
	for i, words := range texts {
		s.asked++
		requests[i] = protocol.Request{Type: role, ID: s.asked, Text: text.Clip(words, maxTextChars)}
	}
	replies, err := s.ask(embedPatience, requests...)
	vectors := make([][]byte, len(texts))
	for _, reply := range replies {
		if reply.ID < first || reply.ID > s.asked || vectors[reply.ID-first] != nil || len(reply.Vector) != s.model.Dimensions*float32Bytes {
			return nil, errors.New("mindkeep-embed gave a vector that was not asked for")
		}
		vectors[reply.ID-first] = reply.Vector
	}
	return vectors, err
}

// ask gives a reply for each request. After a failure the service must be stopped.
func (s *service) ask(patience time.Duration, requests ...protocol.Request) (replies []protocol.Reply, err error) {
	defer time.AfterFunc(patience, func() { _ = s.process.Process.Kill() }).Stop()
	var lines bytes.Buffer
	for _, request := range requests {
		_ = json.NewEncoder(&lines).Encode(request) // Strings and numbers always encode.
	}
	// The service may fill its pipe before it has read all. If the write fails, so does the read.
	go func() { _, _ = lines.WriteTo(s.requests) }()
	for len(replies) < len(requests) {
		var reply protocol.Reply
		if err := s.replies.Decode(&reply); err != nil {
			return nil, fmt.Errorf("mindkeep-embed stopped or did not answer within %v: %w", patience, err)
		}
		if problem := reply.Problem; problem != nil {
			both := func(l lang.Language) string { return problem.Cause[l] + " " + problem.Remedy[l] }
			return nil, &fault.Error{Code: Unavailable, Message: lang.T(both(lang.English), both(lang.Chinese))}
		}
		if reply.Type != protocol.Hello().Type {
			replies = append(replies, reply)
		}
	}
	return replies, nil
}

// stop kills the service, which holds nothing that could be lost.
func (s *service) stop() {
	_ = s.process.Process.Kill()
	_ = s.process.Wait()
}

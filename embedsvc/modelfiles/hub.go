package modelfiles

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"os"
	"strconv"
	"strings"
	"time"

	"dsh-mindkeep/core/lang"
	"dsh-mindkeep/models"
)

const (
	stallTimeout = 15 * time.Second
	retryPause   = 500 * time.Millisecond
	// fruitlessAttempts in a row, each adding no byte, give an endpoint up.
	fruitlessAttempts = 3
	maxRedirects      = 10
	maxFileBytes      = 2 << 30 // ONNX cannot hold more in one file.

	linkedEtag = "X-Linked-Etag"
	linkedSize = "X-Linked-Size"
)

// hub downloads from servers that are laid out as huggingface.co is. It follows the proxy variables.
type hub struct {
	endpoints    []endpoint
	stall, pause time.Duration
}

func newHub(endpoints []endpoint) *hub { return &hub{endpoints, stallTimeout, retryPause} }

// source is where a file is, and what it must hold.
type source struct {
	models.File
	address string
}

// limit is the most that is read. A file of unknown size is read to its end, and its checksum tells if that was all.
func (s source) limit() int64 { return cmp.Or(s.Size, maxFileBytes) }

func (h *hub) locate(ctx context.Context, from endpoint, model models.Model, name string) (source, error) {
	at := func(revision string) string {
		return from.address + "/" + model.Repository + "/resolve/" + revision + "/" + name
	}
	pinned, isPinned := model.Pinned[name]
	if !isPinned {
		header, err := h.head(ctx, at(from.branch))
		if err != nil {
			return source{}, err
		}
		file, err := describedBy(header)
		return source{file, at(from.branch)}, err
	}
	if from.branch != hubBranch {
		return source{pinned, at(from.branch)}, nil // Its history is its own.
	}
	_, err := h.head(ctx, at(model.Revision))
	if status, refused := errors.AsType[statusError](err); refused && status.retryAt.IsZero() {
		// A mirror may keep only the main branch, which is as good if it matches the checksum.
		return source{pinned, at(from.branch)}, nil
	}
	return source{pinned, at(model.Revision)}, err
}

// head gives the headers that describe a file. The first checksum in a chain of redirects is the hub's: the storage
// behind it has ETags of its own, and is asked only for a size that the hub left out.
func (h *hub) head(ctx context.Context, address string) (http.Header, error) {
	var linked http.Header
	client := http.Client{Timeout: h.stall, CheckRedirect: func(next *http.Request, earlier []*http.Request) error {
		if linked == nil && next.Response.Header.Get(linkedEtag) != "" {
			linked = next.Response.Header.Clone()
			linked.Del("Content-Length") // That of the redirect itself.
		}
		if linked.Get(linkedSize) != "" || len(earlier) >= maxRedirects {
			return http.ErrUseLastResponse
		}
		return nil
	}}
	response, err := send(ctx, &client, http.MethodHead, address, 0)
	if err != nil && linked != nil {
		return linked, nil
	} else if err != nil {
		return nil, err
	}
	if linked != nil {
		response.Header.Set(linkedEtag, linked.Get(linkedEtag))
	}
	return response.Header, response.Body.Close()
}

// describedBy reads the headers that the hub's own client reads. The size is 0 if they give none.
func describedBy(header http.Header) (models.File, error) {
	tag := cmp.Or(header.Get(linkedEtag), header.Get("Etag"))
	checksum := strings.ToLower(strings.Trim(strings.TrimPrefix(tag, "W/"), `"`))
	if !checksumPattern.MatchString(checksum) {
		return models.File{}, errNoChecksum
	}
	size, _ := strconv.ParseInt(cmp.Or(header.Get(linkedSize), header.Get("Content-Length")), 10, 64)
	if size > maxFileBytes {
		return models.File{}, errTooLarge
	}
	return models.File{Checksum: checksum, Size: max(size, 0)}, nil
}

// fetch completes the file at part, resuming for as long as attempts get further.
func (h *hub) fetch(ctx context.Context, from source, part string) error {
	file, err := os.OpenFile(part, os.O_CREATE|os.O_WRONLY, ownerOnlyFile)
	if err != nil {
		return err
	}
	defer file.Close()
	furthest, fruitless := int64(-1), 0
	for failed := error(nil); ; {
		size, err := file.Seek(0, io.SeekEnd)
		if err != nil || size >= from.limit() {
			return err
		}
		if size > furthest {
			furthest, fruitless = size, 0
		} else if fruitless++; fruitless == fruitlessAttempts {
			return failed
		}
		if failed != nil {
			time.Sleep(h.pause)
		}
		if failed = h.resume(ctx, from, file, size); failed == nil || isLocal(failed) || !retryTime(failed).IsZero() || ctx.Err() != nil {
			return cmp.Or(failed, ctx.Err())
		}
	}
}

func (h *hub) resume(ctx context.Context, from source, file *os.File, offset int64) error {
	ctx, abort := context.WithCancelCause(ctx)
	defer abort(nil)
	watchdog := time.AfterFunc(h.stall, func() {
		abort(&failure{words: lang.T("no data arrived for %v seconds", "%v 秒内没有收到数据").With(h.stall.Seconds())})
	})
	defer watchdog.Stop()

	response, err := send(ctx, http.DefaultClient, http.MethodGet, from.address, offset)
	if status, _ := errors.AsType[statusError](err); status.code == http.StatusRequestedRangeNotSatisfiable {
		return nil // The file has no more than what is here.
	}
	if err != nil {
		return cmp.Or(context.Cause(ctx), err)
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusPartialContent {
		// The server ignored the range, and sends the file from its start.
		if offset, err = file.Seek(0, io.SeekStart); err != nil {
			return err
		}
	}
	_, err = io.CopyN(file, watchedReader{response.Body, func() { watchdog.Reset(h.stall) }}, from.limit()-offset)
	if err == nil || from.Size == 0 && errors.Is(err, io.EOF) {
		return nil
	}
	return cmp.Or[error](context.Cause(ctx), &failure{lang.T("the transfer broke off: %v", "传输中断（%v）").With(err), err})
}

type watchedReader struct {
	io.Reader
	onRead func()
}

func (r watchedReader) Read(buffer []byte) (int, error) {
	defer r.onRead()
	return r.Reader.Read(buffer)
}

func send(ctx context.Context, client *http.Client, method, address string, offset int64) (*http.Response, error) {
	request, err := http.NewRequestWithContext(ctx, method, address, nil)
	if err != nil {
		return nil, err
	}
	// Compression would change the size and the ETag.
	request.Header.Set("Accept-Encoding", "identity")
	if offset > 0 {
		request.Header.Set("Range", fmt.Sprintf("bytes=%d-", offset))
	}
	response, err := client.Do(request)
	if err != nil {
		// The outer error repeats the address, which may be signed or hold a user name.
		return nil, errors.Unwrap(err)
	}
	if response.StatusCode >= http.StatusBadRequest {
		return nil, errors.Join(statusError{response.StatusCode, response.Status, retryAfter(response.Header)}, response.Body.Close())
	}
	return response, nil
}

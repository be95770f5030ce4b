package modelfiles

import (
	"cmp"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"os"
	"strconv"
	"strings"
	"time"

	"dsh-mindkeep/core/lang"
	"dsh-mindkeep/embedsvc/problem"
	"dsh-mindkeep/models"
)

const (
	hubBranch = "main"
	// A server that asks for a longer wait is left for the next one, and for a later start.
	longestWait = 30 * time.Second
	// longestBan keeps a wrong header, or a wrong clock, from ending downloads for good.
	longestBan = 24 * time.Hour
)

// endpoint is a server, and the branch under which it keeps a model's latest files.
type endpoint struct{ address, branch string }

var (
	modelScope = endpoint{"https://modelscope.cn/models", "master"}
	// hf-mirror.com comes last, as it can redirect a large file to a host that is blocked in China.
	defaultEndpoints = []endpoint{{"https://huggingface.co", hubBranch}, modelScope, {"https://hf-mirror.com", hubBranch}}
)

func (c Choice) endpoints() ([]endpoint, error) {
	typed := cmp.Or(strings.TrimSpace(c.Endpoint), strings.TrimSpace(os.Getenv("HF_ENDPOINT")))
	switch address, shown, valid := models.ParseEndpoint(typed); {
	case typed == "":
		return defaultEndpoints, nil
	case !valid:
		return nil, problem.Setting("endpoint", shown, "https://…, http://…")
	case strings.TrimPrefix(address.Host, "www.") == modelScope.host():
		return []endpoint{modelScope}, nil
	default:
		return []endpoint{{address.String(), hubBranch}}, nil
	}
}

func (e endpoint) host() string {
	address, _ := url.Parse(e.address) // Checked when the endpoint was chosen.
	return address.Host
}

// retryAfter reads the header, which has seconds or a date. Without one it gives the zero time.
func retryAfter(header http.Header) time.Time {
	value := header.Get("Retry-After")
	if seconds, err := strconv.ParseUint(value, 10, 31); err == nil {
		return time.Now().Add(time.Duration(seconds) * time.Second)
	}
	at, _ := http.ParseTime(value)
	return at
}

func retryTime(err error) time.Time {
	status, _ := errors.AsType[statusError](err)
	return status.retryAt
}

// downloadPolitely keeps to Retry-After. The time is kept on disk, as a failure ends the service and it is soon started again.
func (c cache) downloadPolitely(ctx context.Context, from endpoint, name string) (file File, err error) {
	record := c.path(fmt.Sprintf("%.8x.retry-at", sha256.Sum256([]byte(from.address))))
	for range fruitlessAttempts {
		var at time.Time
		if written, unread := os.ReadFile(record); unread == nil && at.UnmarshalText(written) == nil && time.Until(at) <= longestBan {
			if time.Until(at) > longestWait {
				return File{}, &failure{words: lang.T("the server asked to be left alone until %s", "服务器要求 %s 之后再试").With(at.Local().Format(time.DateTime))}
			}
			time.Sleep(time.Until(at))
		}
		if file, err = c.downloadFrom(ctx, from, name); retryTime(err).IsZero() {
			break
		}
		until := time.Now().Add(min(time.Until(retryTime(err)), longestBan))
		if err := os.WriteFile(record, []byte(until.Format(time.RFC3339Nano)), ownerOnlyFile); err != nil {
			return File{}, err
		}
	}
	return file, err
}

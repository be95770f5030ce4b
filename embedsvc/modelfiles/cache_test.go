package modelfiles

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dsh-mindkeep/embedsvc/problem"
	"dsh-mindkeep/models"
)

const weightsName = "onnx/model_quantized.onnx"

var (
	content  = []byte(strings.Repeat("0123456789", 100))
	checksum = fmt.Sprintf("%x", sha256.Sum256(content))
)

// mirror plays its script, one handler for each GET, and then serves the content.
type mirror struct {
	*httptest.Server
	mutex  sync.Mutex
	ranges []string
}

func newMirror(t *testing.T, script ...http.HandlerFunc) *mirror {
	m := &mirror{}
	m.Server = newServer(t, func(w http.ResponseWriter, r *http.Request) {
		handler := serving(content)
		m.mutex.Lock()
		if r.Method == http.MethodGet {
			if len(m.ranges) < len(script) {
				handler = script[len(m.ranges)]
			}
			m.ranges = append(m.ranges, r.Header.Get("Range"))
		}
		m.mutex.Unlock()
		w.Header().Set("ETag", `"`+checksum+`"`)
		handler(w, r)
	})
	return m
}

func newServer(t *testing.T, handler http.HandlerFunc) *httptest.Server {
	server := httptest.NewServer(handler)
	t.Cleanup(server.Close)
	return server
}

func serving(data []byte) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		http.ServeContent(w, r, "", time.Time{}, bytes.NewReader(data))
	}
}

// dropsAt ignores any range, as some servers do.
func dropsAt(length int) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Length", strconv.Itoa(len(content)))
		_, _ = w.Write(content[:length])
		w.(http.Flusher).Flush()
	}
}

func stallsAt(length int) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		dropsAt(length)(w, r)
		<-r.Context().Done()
	}
}

func cacheIn(folder string, addresses ...string) cache {
	var endpoints []endpoint
	for _, address := range addresses {
		endpoints = append(endpoints, endpoint{address, hubBranch})
	}
	hub := &hub{endpoints, 500 * time.Millisecond, time.Millisecond}
	return cache{folder, models.Model{Repository: "some/model"}, hub, func(Progress) {}}
}

func requireFetched(t *testing.T, c cache) {
	t.Helper()
	file, err := c.file(t.Context(), weightsName)
	require.NoError(t, err)
	data, err := os.ReadFile(file.Path)
	require.NoError(t, err)
	require.Equal(t, content, data)
}

func requireRefused(t *testing.T, c cache, cause string) {
	t.Helper()
	_, err := c.file(t.Context(), weightsName)
	require.ErrorContains(t, err, cause)
	require.NoFileExists(t, c.path(weightsName))
}

func TestADownloadResumesAfterAStallAndADropAndReportsProgress(t *testing.T) {
	m := newMirror(t, stallsAt(100), dropsAt(400))
	c := cacheIn(t.TempDir(), m.URL)
	var reports []Progress
	c.report = func(progress Progress) { reports = append(reports, progress) }
	requireFetched(t, c)
	assert.Equal(t, []string{"", "bytes=100-", "bytes=400-"}, m.ranges)
	assert.Contains(t, reports, Progress{weightsName, 100, 1000})
}

func TestAServerThatGetsNoFurtherIsGivenUpAndALaterStartResumes(t *testing.T) {
	m := newMirror(t, dropsAt(400), dropsAt(400), dropsAt(400), dropsAt(400))
	folder := t.TempDir()
	requireRefused(t, cacheIn(folder, m.URL), "broke off")
	requireFetched(t, cacheIn(folder, m.URL))
	assert.Equal(t, "bytes=400-", m.ranges[4])
}

func TestWrongBytesAreRejectedAndNotResumedFrom(t *testing.T) {
	m := newMirror(t, serving(bytes.Repeat([]byte("x"), 2*len(content))))
	c := cacheIn(t.TempDir(), m.URL)
	requireRefused(t, c, "do not match the checksum")
	requireFetched(t, c)
	assert.Equal(t, []string{"", ""}, m.ranges)
}

func TestAPartOfAnotherVersionIsNotResumedFrom(t *testing.T) {
	m := newMirror(t)
	c := cacheIn(t.TempDir(), m.URL)
	require.NoError(t, os.Mkdir(c.path("onnx"), ownerOnlyDir))
	require.NoError(t, c.expect(weightsName, models.File{Checksum: "older", Size: 1000}))
	require.NoError(t, os.WriteFile(c.path(weightsName)+partSuffix, []byte("older"), ownerOnlyFile))
	requireFetched(t, c)
}

func TestEndpointsAreTriedInOrderAndEachFailureIsNamed(t *testing.T) {
	missing, unchecked := newServer(t, http.NotFound), newServer(t, serving(content))
	c := cacheIn(t.TempDir(), strings.Replace(missing.URL, "//", "//user:password@", 1), unchecked.URL)
	requireRefused(t, c, ": "+strings.TrimPrefix(missing.URL, "http://")+": HTTP 404 Not Found; "+strings.TrimPrefix(unchecked.URL, "http://")+": the server gives no checksum")

	good := newMirror(t)
	c = cacheIn(t.TempDir(), missing.URL, good.URL)
	requireFetched(t, c)
	assert.Equal(t, []endpoint{{good.URL, hubBranch}}, c.hub.endpoints)
}

func TestALargeFileIsCheckedAgainstTheRedirectNotTheStorageBehindIt(t *testing.T) {
	storage := newServer(t, func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("ETag", strings.Repeat("f", 64))
		serving(content)(w, r)
	})
	front := newServer(t, func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("X-Linked-Etag", `"`+checksum+`"`)
		w.Header().Set("X-Linked-Size", "1000")
		http.Redirect(w, r, storage.URL, http.StatusFound)
	})
	requireFetched(t, cacheIn(t.TempDir(), front.URL))
}

func TestASmallFileIsCheckedAgainstItsGitBlobID(t *testing.T) {
	server := newServer(t, func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("ETag", `W/"ce013625030ba8dba906f756967f9e9ca394464a"`) // echo hello | git hash-object --stdin
		serving([]byte("hello\n"))(w, r)
	})
	_, err := cacheIn(t.TempDir(), server.URL).file(t.Context(), tokenizerFile)
	assert.NoError(t, err)
}

func TestAPinnedChecksumOverridesTheServers(t *testing.T) {
	c := cacheIn(t.TempDir(), newMirror(t).URL)
	c.model.Revision = "abc"
	c.model.Pinned = map[string]models.File{weightsName: {Checksum: strings.Repeat("0", 64), Size: 1000}}
	requireRefused(t, c, "do not match the checksum")
}

func TestACachedFileNeedsNoNetworkAndADamagedOneIsFetchedAgain(t *testing.T) {
	c := cacheIn(t.TempDir(), newMirror(t).URL)
	requireFetched(t, c)
	requireFetched(t, cacheIn(c.folder))
	require.NoError(t, os.WriteFile(c.path(weightsName), bytes.Repeat([]byte{0}, len(content)), ownerOnlyFile))
	requireFetched(t, c)
}

func TestTwoUsersOfOneFolderDownloadOnce(t *testing.T) {
	m := newMirror(t, stallsAt(100))
	folder := t.TempDir()
	var users sync.WaitGroup
	for range 2 {
		users.Go(func() {
			_, err := cacheIn(folder, m.URL).file(t.Context(), weightsName)
			assert.NoError(t, err)
		})
	}
	users.Wait()
	assert.Equal(t, []string{"", "bytes=100-"}, m.ranges)
}

func TestAFileOfUnknownSizeIsReadToItsEndAndStillVerified(t *testing.T) {
	for tag, cause := range map[string]string{"ce013625030ba8dba906f756967f9e9ca394464a": "", checksum: "do not match the checksum"} {
		server := newServer(t, func(w http.ResponseWriter, _ *http.Request) {
			w.Header().Set("ETag", tag)
			w.(http.Flusher).Flush() // The length is then left out.
			_, _ = w.Write([]byte("hello\n"))
		})
		c := cacheIn(t.TempDir(), server.URL)
		if cause != "" {
			requireRefused(t, c, cause)
			continue
		}
		_, err := c.file(t.Context(), tokenizerFile)
		require.NoError(t, err)
		_, cached := c.intact(tokenizerFile)
		assert.True(t, cached)
	}
}

func TestTheFirstChecksumOfARedirectChainCountsAndAFileOfUnknownSizeResumes(t *testing.T) {
	for _, had := range []int{0, 400, len(content)} {
		storage := newServer(t, func(w http.ResponseWriter, r *http.Request) {
			w.Header().Set(linkedEtag, strings.Repeat("f", 64))
			if r.Method == http.MethodGet {
				serving(content)(w, r)
			} else if had > 0 {
				w.WriteHeader(http.StatusForbidden)
			}
		})
		front := newServer(t, func(w http.ResponseWriter, r *http.Request) {
			w.Header().Set(linkedEtag, `"`+checksum+`"`)
			w.Header().Set("Content-Length", "5")
			http.Redirect(w, r, storage.URL, http.StatusFound)
		})
		c := cacheIn(t.TempDir(), front.URL)
		require.NoError(t, os.Mkdir(c.path("onnx"), ownerOnlyDir))
		require.NoError(t, c.expect(weightsName, models.File{Checksum: checksum}))
		require.NoError(t, os.WriteFile(c.path(weightsName)+partSuffix, content[:had], ownerOnlyFile))
		requireFetched(t, c)
	}
}

func TestAnEndpointThatIsWrongTwiceIsLeftAloneUntilTheUserActs(t *testing.T) {
	wrong := serving(bytes.Repeat([]byte("x"), len(content)))
	for _, changesEndpoint := range []bool{true, false} {
		m, folder := newMirror(t, wrong, wrong), t.TempDir()
		for range 4 {
			requireRefused(t, cacheIn(folder, m.URL), "do not match the checksum")
		}
		assert.Len(t, m.ranges, 2)

		c := cacheIn(folder, m.URL)
		record := c.path(weightsName) + mismatchSuffix
		_, err := c.file(t.Context(), weightsName)
		assert.Contains(t, problem.Of(err).Remedy.English, "delete "+record)
		if changesEndpoint {
			c = cacheIn(folder, m.URL, newMirror(t).URL)
		} else {
			require.NoError(t, os.Remove(record))
		}
		requireFetched(t, c)
		assert.NoFileExists(t, record)
	}
}

func TestEachCauseIsGivenInChineseToo(t *testing.T) {
	hangsUp := newServer(t, func(http.ResponseWriter, *http.Request) { panic(http.ErrAbortHandler) })
	c := cacheIn(t.TempDir(), newServer(t, http.NotFound).URL, newServer(t, serving(content)).URL, hangsUp.URL)
	_, err := c.file(t.Context(), weightsName)
	assert.Regexp(t, "服务器返回 HTTP 404.*；.*校验和；.*连接失败（", problem.Of(err).Cause.Chinese)
}

func busyFor(retryAfter string) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Retry-After", retryAfter)
		w.WriteHeader(http.StatusTooManyRequests)
	}
}

func TestAServerThatAsksForAShortWaitIsNotAskedAgainBeforeItIsOver(t *testing.T) {
	var first, second time.Time
	m := newMirror(t,
		func(w http.ResponseWriter, r *http.Request) { first = time.Now(); busyFor("1")(w, r) },
		func(w http.ResponseWriter, r *http.Request) { second = time.Now(); serving(content)(w, r) })
	requireFetched(t, cacheIn(t.TempDir(), m.URL))
	assert.GreaterOrEqual(t, second.Sub(first), time.Second)
}

func TestAServerThatAsksForALongWaitIsLeftAloneEvenAfterARestart(t *testing.T) {
	for _, wait := range []string{"3600", time.Now().Add(time.Hour).UTC().Format(http.TimeFormat)} {
		busy, folder := newMirror(t, busyFor(wait)), t.TempDir()
		requireRefused(t, cacheIn(folder, busy.URL), "asked to be left alone until")
		requireFetched(t, cacheIn(folder, busy.URL, newMirror(t).URL))
		assert.Len(t, busy.ranges, 1)
	}
}

func TestModelScopeIsAskedForItsOwnBranch(t *testing.T) {
	var asked []string
	server := newServer(t, func(w http.ResponseWriter, r *http.Request) {
		asked = append(asked, r.Method+" "+r.URL.Path)
		serving(content)(w, r)
	})
	c := cacheIn(t.TempDir())
	c.hub.endpoints = []endpoint{{server.URL + "/models", modelScope.branch}}
	c.model.Revision, c.model.Pinned = "abc", map[string]models.File{weightsName: {Checksum: checksum, Size: int64(len(content))}}
	requireFetched(t, c)
	assert.Equal(t, []string{"GET /models/some/model/resolve/master/" + weightsName}, asked)
}

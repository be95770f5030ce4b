//go:build !(cgo && ORT)

package engine

import (
	"context"
	"errors"

	"dsh-mindkeep/embedsvc/problem"
)

var errNotBuiltIn = errors.New("this program was built without cgo or the ORT tag")

type network struct{}

func loadNetwork(string, int) (*network, error) { return nil, problem.Runtime(errNotBuiltIn) }

func (*network) run(context.Context, [][]uint32, int) ([]float32, error) { return nil, errNotBuiltIn }

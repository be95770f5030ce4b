package engine

import (
	"time"

	"dsh-mindkeep/core/codec"
)

type zone struct {
	location *time.Location
	codec    *codec.Codec
}

func newZone(location *time.Location) zone { return zone{location, codec.New(location)} }

// zones keeps each zone that has been asked for.
type zones struct {
	load   func(name string) (*time.Location, error)
	host   zone
	byName map[string]zone
}

func newZones(load func(string) (*time.Location, error)) *zones {
	return &zones{load: load, host: newZone(time.UTC), byName: map[string]zone{}}
}

func (z *zones) named(name string) zone {
	if name == "" {
		return z.host
	}
	if _, loaded := z.byName[name]; !loaded {
		location, err := z.load(name)
		if err != nil {
			return z.host
		}
		z.byName[name] = newZone(location)
	}
	return z.byName[name]
}

func (z *zones) location(name string) *time.Location { return z.named(name).location }

package main

import (
	"net"
	"testing"
)

func TestTheStudioEditsOnlyOnLoopbackUnlessTold(t *testing.T) {
	for _, c := range []struct {
		flags   studioFlags
		address net.IP
		want    bool
	}{
		{studioFlags{}, net.IPv4(127, 0, 0, 1), true},
		{studioFlags{}, net.IPv6loopback, true},
		{studioFlags{readOnly: true}, net.IPv6loopback, false},
		{studioFlags{}, net.IPv4zero, false},
		{studioFlags{}, net.IPv6unspecified, false},
		{studioFlags{allowEdit: true}, net.IPv4zero, true},
	} {
		if got := c.flags.whyNoEditing("pack", c.address) == nil; got != c.want {
			t.Errorf("on %s, with read-only %t and allow-edit %t: got %t", c.address, c.flags.readOnly, c.flags.allowEdit, got)
		}
	}
}

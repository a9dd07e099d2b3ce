package server

import (
	"net"
	"net/netip"
	"slices"
	"strings"
)

// Adapter is one address of one of this machine's network interfaces.
type Adapter struct {
	Name    string
	Address netip.Addr
}

// Adapters asks the system for the interfaces that are up. It sends nothing.
func Adapters() (adapters []Adapter) {
	interfaces, _ := net.Interfaces()
	for _, each := range interfaces {
		if each.Flags&net.FlagUp == 0 || each.Flags&net.FlagRunning == 0 {
			continue
		}
		addresses, _ := each.Addrs()
		for _, address := range addresses {
			if prefix, err := netip.ParsePrefix(address.String()); err == nil {
				adapters = append(adapters, Adapter{each.Name, prefix.Addr()})
			}
		}
	}
	return adapters
}

// virtualNames begin the names of bridges to containers and virtual machines, and of tunnels.
var virtualNames = []string{"docker", "br-", "bridge", "veth", "virbr", "vmnet", "vmware", "vbox", "virtualbox", "lxc", "lxd", "cni", "podman",
	"tun", "tap", "utun", "wg", "zt", "tailscale"}

// remoteness is least for the address that a friend in the room most likely reaches.
func (a Adapter) remoteness() (rank int) {
	isVirtual := slices.ContainsFunc(virtualNames, func(name string) bool { return strings.HasPrefix(strings.ToLower(a.Name), name) })
	for _, drawback := range []bool{isVirtual, a.Address.Is6(), !a.Address.IsPrivate()} {
		rank *= 2
		if drawback {
			rank++
		}
	}
	return rank
}

// Origins lists where other machines may reach a server that listens on all addresses, the likeliest first.
func Origins(listening netip.AddrPort, adapters []Adapter) (origins []string) {
	bound := listening.Addr().Unmap()
	if !bound.IsUnspecified() {
		return nil
	}
	for _, adapter := range slices.SortedStableFunc(slices.Values(adapters), func(a, b Adapter) int { return a.remoteness() - b.remoteness() }) {
		if adapter.Address.IsGlobalUnicast() && (adapter.Address.Is4() || bound.Is6()) {
			origins = append(origins, "http://"+netip.AddrPortFrom(adapter.Address, listening.Port()).String())
		}
	}
	return origins
}

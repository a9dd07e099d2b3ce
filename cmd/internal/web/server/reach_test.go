package server_test

import (
	"net/http"
	"net/netip"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/grimoire-engine/grimoire/cmd/internal/web/server"
)

func TestFriendsAreGivenTheAddressOfTheLocalNetworkFirst(t *testing.T) {
	var adapters []server.Adapter
	for _, each := range []string{"lo 127.0.0.1", "lo ::1", "docker0 172.17.0.1", "eth0 169.254.3.4", "wlan0 fe80::1", "wlan0 fd00::7", "eth1 203.0.113.5", "wlan0 192.168.1.7"} {
		name, address, _ := strings.Cut(each, " ")
		adapters = append(adapters, server.Adapter{Name: name, Address: netip.MustParseAddr(address)})
	}
	origins := func(listening string) []string { return server.Origins(netip.MustParseAddrPort(listening), adapters) }
	assert.Equal(t, []string{"http://192.168.1.7:80", "http://203.0.113.5:80", "http://[fd00::7]:80", "http://172.17.0.1:80"}, origins("[::]:80"))
	assert.Equal(t, []string{"http://192.168.1.7:80", "http://203.0.113.5:80", "http://172.17.0.1:80"}, origins("0.0.0.0:80"))
	assert.Empty(t, origins("127.0.0.1:80"))
}

func TestAQRCodeIsMadeOfALinkAndNothingLonger(t *testing.T) {
	site := start(t)
	site.Expect(http.StatusOK, "qr", "", JSON{"text": "http://192.168.1.7:8080/#seat=ABC"})
	site.Expect(http.StatusUnprocessableEntity, "qr", "", JSON{"text": strings.Repeat("x", 401)})
}

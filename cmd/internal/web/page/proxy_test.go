package page_test

import (
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/sha256"
	"crypto/tls"
	"crypto/x509"
	"encoding/base64"
	"encoding/pem"
	"fmt"
	"math/big"
	mathrand "math/rand/v2"
	"net"
	"net/http"
	"net/netip"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/grimoire-engine/grimoire/cmd/internal/web/server"
	"github.com/grimoire-engine/grimoire/cmd/internal/web/tables"
	"github.com/grimoire-engine/grimoire/cmd/internal/web/webtest"
	"github.com/grimoire-engine/grimoire/internal/testenv"
)

// Chromium sends every name under localhost to loopback, and asks no name server.
const publicName, punycode = "würfel.localhost", "xn--wrfel-kva.localhost"

const caddyfile = `{
	admin off
	auto_https off
	persist_config off
	ocsp_stapling off
	servers {
		protocols h1 h2
	}
}
https://:%d {
	bind 127.0.0.1
	tls cert.pem key.pem
	reverse_proxy %s
}
`

// selfSigned writes a certificate and its key into a folder.
func selfSigned(t *testing.T, dir string) *x509.Certificate {
	key, err := ecdsa.GenerateKey(elliptic.P256(), rand.Reader)
	require.NoError(t, err)
	template := &x509.Certificate{SerialNumber: big.NewInt(1), DNSNames: []string{punycode}, NotBefore: time.Now().Add(-time.Hour), NotAfter: time.Now().Add(time.Hour)}
	public, err := x509.CreateCertificate(rand.Reader, template, template, key.Public(), key)
	require.NoError(t, err)
	private, err := x509.MarshalPKCS8PrivateKey(key)
	require.NoError(t, err)
	require.NoError(t, os.WriteFile(filepath.Join(dir, "cert.pem"), pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: public}), 0o600))
	require.NoError(t, os.WriteFile(filepath.Join(dir, "key.pem"), pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: private}), 0o600))
	certificate, err := x509.ParseCertificate(public)
	require.NoError(t, err)
	return certificate
}

func startCaddy(t *testing.T, port int, upstream string) *x509.Certificate {
	dir := t.TempDir()
	certificate := selfSigned(t, dir)
	require.NoError(t, os.WriteFile(filepath.Join(dir, "Caddyfile"), fmt.Appendf(nil, caddyfile, port, upstream), 0o600))
	var log strings.Builder
	caddy := exec.Command(testenv.Tool(t, "caddy"), "run", "--config", "Caddyfile")
	caddy.Dir, caddy.Stderr, caddy.Env = dir, &log, []string{"HOME=" + dir}
	require.NoError(t, caddy.Start())
	t.Cleanup(func() {
		_ = caddy.Process.Kill()
		_ = caddy.Wait()
		if t.Failed() {
			t.Log(log.String())
		}
	})
	require.Eventually(t, func() bool {
		connection, err := net.Dial("tcp", fmt.Sprint("127.0.0.1:", port))
		return err == nil && connection.Close() == nil
	}, webtest.Patience, 20*time.Millisecond)
	return certificate
}

func TestAGameIsPlayedThroughATLSProxy(t *testing.T) {
	t.Parallel()
	webtest.Heavy(t)
	free, err := net.Listen("tcp", "127.0.0.1:0")
	require.NoError(t, err)
	port := free.Addr().(*net.TCPAddr).Port
	public, err := server.ParseURL(fmt.Sprintf("https://%s:%d", publicName, port))
	require.NoError(t, err)
	site := webtest.Start(t, webtest.Options{Tables: tables.Config{MaxTables: 10},
		Server: server.Config{URL: public, Proxies: []netip.Prefix{netip.MustParsePrefix("127.0.0.1/32")}}})
	require.NoError(t, free.Close())
	certificate := startCaddy(t, port, site.URL)

	pin := sha256.Sum256(certificate.RawSubjectPublicKeyInfo)
	b := newBrowser(t, 1280, 800, chromedp.Flag("ignore-certificate-errors-spki-list", base64.StdEncoding.EncodeToString(pin[:])))
	links := site.Create(webtest.JSON{"game": "shazamm", "options": webtest.JSON{"bridge": "9", "mana": "4"}})
	green := site.Open(links["green"])
	b.visit(fmt.Sprintf("https://%s:%d/#seat=%s", publicName, port, links["red"]))
	rng := mathrand.New(mathrand.NewPCG(1, 2))
	for green.View.Result == nil {
		moves := green.Moves
		if green.Question != nil {
			site.Expect(http.StatusOK, "seat/move", green.Link, green.Answer(webtest.AnyMove(green.Question, rng.IntN)))
		} else {
			b.await(yourTurn)
			b.clickAnyMove(b.lookAfter(moves), rng)
		}
		green.Until(func() bool { return green.Moves > moves })
		b.lookAfter(green.Moves)
	}
	b.await(".result")
	assert.Equal(t, "https:", read[string](b, "location.protocol"))

	// This address has its one table already, and the proxy lets it claim no other address.
	roots := x509.NewCertPool()
	roots.AddCert(certificate)
	visitor := &http.Client{Transport: &http.Transport{TLSClientConfig: &tls.Config{RootCAs: roots, ServerName: punycode}}}
	request, err := http.NewRequest(http.MethodPost, fmt.Sprintf("https://127.0.0.1:%d/api/tables", port), strings.NewReader(`{"game": "shazamm"}`))
	require.NoError(t, err)
	request.Header.Set("Content-Type", "application/json")
	request.Header.Set("X-Forwarded-For", "192.0.2.1")
	response, err := visitor.Do(request)
	require.NoError(t, err)
	defer response.Body.Close()
	assert.Equal(t, http.StatusTooManyRequests, response.StatusCode)
}

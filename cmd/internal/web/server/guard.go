package server

import (
	"fmt"
	"net/http"
	"net/netip"
	"net/url"
	"strings"
	"unicode"

	"golang.org/x/net/idna"
)

var securityHeaders = map[string]string{
	"Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; " +
		"base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'",
	"Referrer-Policy":              "no-referrer",
	"X-Content-Type-Options":       "nosniff",
	"Cross-Origin-Opener-Policy":   "same-origin",
	"Cross-Origin-Resource-Policy": "same-origin",
	"Cache-Control":                "no-store",
}

// guard turns away requests that another site has made a browser send.
func (s *server) guard(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		for name, value := range securityHeaders {
			w.Header().Set(name, value)
		}
		switch {
		case !s.answersTo(r.Host):
			refuse(w, failure{http.StatusMisdirectedRequest, fmt.Sprintf("this server does not answer to %q; start it with --url to add a name", r.Host)})
		case !s.isOwnOrigin(r):
			refuse(w, failure{http.StatusForbidden, "requests from other sites are refused"})
		default:
			next.ServeHTTP(w, r)
		}
	})
}

// answersTo accepts any address, since only a name can be rebound to this machine.
func (s *server) answersTo(host string) bool {
	name := strings.ToLower((&url.URL{Host: host}).Hostname())
	_, err := netip.ParseAddr(name)
	return err == nil || name == "localhost" || s.URL != nil && strings.EqualFold(name, s.URL.Hostname())
}

func (s *server) isOwnOrigin(r *http.Request) bool {
	origin := r.Header.Get("Origin")
	return origin == "" || strings.EqualFold(origin, "http://"+r.Host) || s.URL != nil && strings.EqualFold(origin, s.URL.String())
}

// ParseURL reads the address under which visitors reach the server.
func ParseURL(text string) (*url.URL, error) {
	u, err := url.Parse(text)
	if err != nil || u.Scheme != "http" && u.Scheme != "https" || u.Hostname() == "" || strings.Trim(u.Path, "/") != "" {
		return nil, fmt.Errorf("%q is not an address such as https://games.example.org, with no path", text)
	}
	// Browsers send a name such as spiele.münchen.example in punycode.
	if name := u.Hostname(); strings.ContainsFunc(name, func(r rune) bool { return r > unicode.MaxASCII }) {
		ascii, err := idna.Lookup.ToASCII(name)
		if err != nil {
			return nil, fmt.Errorf("%q is not a host's name: %w", name, err)
		}
		u.Host = strings.Replace(u.Host, name, ascii, 1)
	}
	// Browsers leave the usual port out of Origin.
	usualPort := map[string]string{"http": ":80", "https": ":443"}[u.Scheme]
	return &url.URL{Scheme: u.Scheme, Host: strings.TrimSuffix(u.Host, usualPort)}, nil
}

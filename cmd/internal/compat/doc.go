// Package compat holds the tests that span the whole project: what a release
// named and stored still works, and imports point one way.
package compat

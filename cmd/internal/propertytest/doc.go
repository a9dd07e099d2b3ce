// Package propertytest holds the tests of public packages that draw their inputs with
// rapid. Beside the code that they test, they would make every host fetch rapid.
package propertytest

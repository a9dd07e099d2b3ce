// Package schematest holds files, records and JSON-RPC replies against their JSON Schemas.
// Beside the code that they test, these tests would make every host fetch the schema checker.
package schematest

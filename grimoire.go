// Package grimoire is the one import that most hosts need.
package grimoire

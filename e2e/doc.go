// Package e2e holds the end-to-end tests of every front end, and no other code. Each runs the
// real server on a stand-in for Discord. Start with newClub, in club_test.go.
package e2e

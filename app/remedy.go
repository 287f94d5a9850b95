package app

// Remedy is a next step for someone who was refused.
type Remedy int

// The remedies.
const (
	NoRemedy Remedy = iota
	AskOrganiser
	AwaitDeadline

	SeeGames
	SeeChallenges
	SeeOrStartGames
	StartGame
	WatchGame
	MakeChallenge
	ChallengeAnyone
	SeeQueue
	SeeQueueNumbers
	AskRuling
	ExportPosition
	ReadLog

	SeeLibrary
	SeeSaved
	GiveWholeName
	Rename
	DeleteOne
	PlayPosition
	ImportAs

	SeeLeagues
	SeeOtherLeagues
	SeeOpenLeagues
	JoinLeague
	DisputeResult
	SetResult
	GiveScore
	ExtendRound
	AllowFaction
	SeeLists
	SeePairings
	ReportResult

	// Remedies counts them.
	Remedies
)

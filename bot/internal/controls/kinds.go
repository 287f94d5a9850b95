package controls

// These hold no number.
const (
	Cancel  Kind = "cancel"
	Rule    Kind = "rule"
	Learn   Kind = "learn"
	Forget  Kind = "forget"
	Delete  Kind = "delete"
	SignOut Kind = "sign-out"
)

// These are of the server's records.
const (
	Champions    Kind = "champions" // and then a page
	ChampionsWeb Kind = "champions-web"
	RecordWeb    Kind = "record-web" // and then a member
)

// The first argument of these is a game.
const (
	Accept       Kind = "accept" // and then an edge
	Withdraw     Kind = "withdraw"
	AgreeForce   Kind = "agree-force" // and then an offer's mark
	DeclineForce Kind = "decline-force"
	Resign       Kind = "resign"
	Recap        Kind = "recap"
	Claim        Kind = "claim"
	Resume       Kind = "resume"
	Log          Kind = "log"   // and then a page
	Dice         Kind = "dice"  // and then an entry
	Table        Kind = "table" // and then a span of entries
	Play         Kind = "play"
	OpenBoard    Kind = "open"
	ShowMe       Kind = "show-me"
	Plan         Kind = "plan"
	ListQueue    Kind = "queue-list"
	ClearQueue   Kind = "queue-clear"
	Held         Kind = "queue-held" // and then the queue's revision and an index
	Agree        Kind = "agree"      // and then a proposal
	Disagree     Kind = "disagree"
	GrantPause   Kind = "pause-grant" // and then the days asked for
	DenyPause    Kind = "pause-deny"
	EndPause     Kind = "pause-end"
	Review       Kind = "review"
	PlayOn       Kind = "play-on" // and then an entry
)

// The arguments of these are a game, its order number, a draft and an index into that.
const (
	// Confirm plays the order, Queue queues it and Vary previews it.
	Confirm Kind = "confirm"
	Queue   Kind = "queue"
	Vary    Kind = "vary"
	// Instead treats it as if it had been typed.
	Instead Kind = "instead"
	// Offer plays it in secret, and previews the draft's first order again.
	Offer Kind = "offer"
	// Answer goes on to one of the draft's next questions. Back asks one of its trail again, and a page may follow.
	Answer Kind = "answer"
	Back   Kind = "back"
)

// These are the library's.
const (
	Save Kind = "save"
	// Build has the build's number, a step, the unit and model in view, and what was picked.
	Build Kind = "build"
)

// The first argument of these is a league.
const (
	LeagueWeb       Kind = "league-web"
	LeagueJoin      Kind = "league-join"
	LeagueDrop      Kind = "league-drop"
	LeagueExtend    Kind = "league-extend"
	LeagueEnd       Kind = "league-end"
	LeagueConfirm   Kind = "league-confirm"
	LeagueDispute   Kind = "league-dispute"
	LeagueForfeit   Kind = "league-forfeit"
	LadderForfeit   Kind = "ladder-forfeit"
	LeagueSettle    Kind = "league-settle"
	LeagueStandings Kind = "league-standings"
	LeaguePairings  Kind = "league-pairings"
	LeagueHistory   Kind = "league-history"
	LeagueStart     Kind = "league-start"
	LeagueDraft     Kind = "league-draft"  // and then a page
	LeaguePost      Kind = "league-post"   // and then the draft's number
	LeagueRepair    Kind = "league-repair" // and then a way, two players and a consent
	LeagueCheckIn   Kind = "league-check-in"
	LeagueNudge     Kind = "league-nudge"
	LeagueLists     Kind = "league-lists"   // and then a page
	LeagueList      Kind = "league-list"    // and then a player
	LeagueApprove   Kind = "league-approve" // and then a player, and the log's length
	LeagueTeam      Kind = "league-team"    // and then a team
	LeagueSingles   Kind = "league-singles" // and then a page
	CampaignMap     Kind = "campaign-map"   // and then a page
	CampaignTargets Kind = "campaign-targets"
	CampaignAttack  Kind = "campaign-attack" // and then a player and a territory
)

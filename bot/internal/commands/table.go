package commands

import (
	"slices"

	"umpire/store"
)

// table lists every command, in the order that the reference gives them.
func table() []command {
	return slices.Concat(
		[]command{
			gameNewCommand(),
			gameAcceptCommand(),
			gameListCommand(),
			gameResignCommand(),
			gameDrawCommand(),
			gameSubstituteCommand(),
			gameLogCommand(),
			gameReplayCommand(),
			gameExportCommand(),
			gamePauseCommand(),
			gameResumeCommand(),
			gameClaimCommand(),
		},
		[]command{playCommand()},
		orderCommands(),
		queueCommands(),
		[]command{standingCommand()},
		[]command{
			undoCommand(),
			rulingCommand(),
			boardCommand(),
			unitCommand(),
			oddsCommand(),
			measureCommand(),
			rulesCommand(),
			helpCommand(),
			learnCommand(),
			meGamesCommand(),
			meSettingsCommand(),
			meForgetCommand(),
			setupCommand(),
		},
		shelfCommands(),
		leagueCommands(),
	)
}

// presses lists what each kind of button or menu does.
func presses() map[controlKind]press {
	return map[controlKind]press{
		acceptControl:   pressAccept,
		withdrawControl: pressWithdraw,

		agreeForceControl:   pressOnOffer(agreeToForce),
		declineForceControl: pressOnOffer(declineForce),

		resignControl: pressResign,
		recapControl:  pressedInSeat(pressRecap),

		playControl:   pressedInSeat(startGuide),
		answerControl: pressAnswer,
		backControl:   pressBack,
		learnControl:  pressLearn,
		showMeControl: pressedInSeat(showMe),

		confirmControl: pressConfirm,
		insteadControl: pressInstead,
		varyControl:    pressVary,
		offerControl:   pressOffer,
		cancelControl:  pressCancel,

		agreeControl:      pressAgree,
		disagreeControl:   pressDisagree,
		logControl:        pressLog,
		forgetControl:     pressForget,
		queueControl:      pressQueue,
		planControl:       pressedInSeat(pressPlan),
		listQueueControl:  pressedInSeat(queueList),
		clearQueueControl: pressedInSeat(queueClear),
		heldControl:       pressHeld,
		claimControl:      pressedInSeat(gameClaim),
		grantPauseControl: pressPause(pauseGranted),
		endPauseControl:   pressedInSeat(gameResume),
		denyPauseControl:  pressPause(pauseDenied),

		saveControl:   pressSave,
		deleteControl: pressDelete,
		buildControl:  pressBuild,

		ruleControl:   pressRule,
		resumeControl: pressResume,

		leagueJoinControl:      leaguePress(pressLeagueJoin),
		leagueDropControl:      leaguePress(pressLeagueDrop),
		leagueExtendControl:    leaguePress(pressLeagueExtend),
		leagueEndControl:       leaguePress(pressLeagueEnd),
		leagueConfirmControl:   leaguePress(pressLeagueConfirm),
		leagueDisputeControl:   leaguePress(pressLeagueDispute),
		leagueForfeitControl:   leaguePress(pressLeagueForfeit),
		ladderForfeitControl:   leaguePress(pressLadderForfeit),
		leagueSettleControl:    leaguePress(pressLeagueSettle),
		leagueStandingsControl: leaguePress(pressLeagueStandings),
		leaguePairingsControl:  leaguePress(pressLeaguePairings),
		leagueHistoryControl:   leaguePress(pressLeagueHistory),
	}
}

// handleJobs lists how each kind of job is run.
func (s *Service) handleJobs() {
	challengeJob.Handle(s.Queue, s.showChallenge)
	offerJob.Handle(s.Queue, s.postOffer)
	entryJob.Handle(s.Queue, s.postEntry)
	tutorJob.Handle(s.Queue, s.tutor)
	recapJob.Handle(s.Queue, s.postRecap)
	proposalJob.Handle(s.Queue, s.postProposal)
	finaleJob.Handle(s.Queue, s.prepareFinale)

	alarmJob.HandleTimer(s.Queue, s.ringAlarm)
	claimableJob.Handle(s.Queue, s.postClaimable)
	pauseJob.Handle(s.Queue, s.postPause)
	directJob.Handle(s.Queue, s.postDirectly)
	computerJob.Handle(s.Queue, s.moveComputer)

	leagueNewsJob.Handle(s.Queue, s.postLeagueNews)
	standingsJob.Handle(s.Queue, s.showStandings)
	pinStandingsJob.Handle(s.Queue, s.pinStandings)
	newResultJob.Handle(s.Queue, s.postNewResult)
	matchGameJob.Handle(s.Queue, s.openMatchGame)
	reportDueJob.HandleTimer(s.Queue, s.acceptReport)
	roundDueJob.HandleTimer(s.Queue, s.postRoundDue)
	overdueJob.Handle(s.Queue, s.postOverdue)

	restoredGameJob.Handle(s.Queue, s.postRestoredGame)
	restoredLeagueJob.Handle(s.Queue, s.postRestoredLeague)
	removalsJob.Handle(s.Queue, s.checkRemovals)

	lockedJob.Handle(s.Queue, s.awaitUnlocking)
	s.Queue.Limit(computerClass, thinkers())
	s.Queue.Limit(replayClass, 1)

	parkedJob.Handle(s.Queue, s.postParked)
	s.Queue.OnPark, s.Queue.OnResume = s.gameParked, s.laneResumed
}

// hook joins the transaction that records a change. It may edit the change's
// After.Game, which is stored when every hook has run. It must be quick: what is
// slow, or plays another order, belongs in a job that the hook adds.
type hook func(*store.Tx, *change) error

// onEntry lists what follows every public entry, a game's first and last included.
func (s *Service) onEntry() []hook {
	return []hook{
		dropDrafts,
		s.queuePost,
		s.callTutor,
		s.keepTime,
		s.callDirectly,
		s.tellOfCorrection,
		s.callComputer,
	}
}

// onEnd lists what follows a game's last entry, however it ended.
func (s *Service) onEnd() []hook {
	return []hook{
		retire,
		dropClock,
		dropSecrets,
		s.countResult,
	}
}

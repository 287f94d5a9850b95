package game

// Act says what an event tells of, more finely than its kind. Its dice were rolled for that.
type Act string

// The acts, grouped by the kind of event that tells of them.
const (
	ActStartGame Act = "start-game"
	ActStartTurn Act = "start-turn"

	ActDeepStrike     Act = "deep-strike"
	ActDeploy         Act = "deploy"
	ActMishap         Act = "mishap"
	ActPlacePrisoners Act = "place-prisoners"
	ActReserve        Act = "reserve"
	ActShadowStrike   Act = "shadow-strike"
	ActStartAboard    Act = "start-aboard"

	ActAssault    Act = "assault"
	ActDisembark  Act = "disembark"
	ActEmbark     Act = "embark"
	ActForcedMove Act = "forced-move"
	ActLand       Act = "land"
	ActMove       Act = "move"
	ActRetreat    Act = "retreat"
	ActRuleMove   Act = "rule-move"
	ActVanish     Act = "vanish"

	ActBlast  Act = "blast"
	ActCharge Act = "charge"
	ActFight  Act = "fight"
	ActShoot  Act = "shoot"

	ActCheck         Act = "check"
	ActCommandPoints Act = "command-points"
	ActDamageRoll    Act = "damage-roll"
	ActDangerousTest Act = "dangerous-test"
	ActForecast      Act = "forecast"
	ActHit           Act = "hit"
	ActOverheat      Act = "overheat"
	ActPenetrate     Act = "penetrate"
	ActPileIn        Act = "pile-in"
	ActRecover       Act = "recover"
	// ActRoll gives the dice behind the event that follows it.
	ActRoll    Act = "roll"
	ActSave    Act = "save"
	ActScatter Act = "scatter"
	ActStrike  Act = "strike"
	ActSweep   Act = "sweep"
	ActToss    Act = "toss"
	ActWound   Act = "wound"

	ActDamage  Act = "damage"
	ActExplode Act = "explode"
	ActFlee    Act = "flee"
	ActHarm    Act = "harm"
	ActTrap    Act = "trap"
	ActWreck   Act = "wreck"

	ActEscort Act = "escort"

	ActPrisonerFlee Act = "prisoner-flee"

	ActRescue Act = "rescue"

	ActScore Act = "score"

	ActEndGame Act = "end-game"

	ActWarn Act = "warn"

	ActBloodthirst     Act = "bloodthirst"
	ActBrief           Act = "brief"
	ActChooseEdge      Act = "choose-edge"
	ActDigIn           Act = "dig-in"
	ActDrawFight       Act = "draw-fight"
	ActEndPhase        Act = "end-phase"
	ActEndTurn         Act = "end-turn"
	ActGoToGround      Act = "go-to-ground"
	ActHoldBack        Act = "hold-back"
	ActHoldFire        Act = "hold-fire"
	ActJoin            Act = "join"
	ActLeave           Act = "leave"
	ActLeavePrisoner   Act = "leave-prisoner"
	ActMeasure         Act = "measure"
	ActMorale          Act = "morale"
	ActPass            Act = "pass"
	ActPinning         Act = "pinning"
	ActRally           Act = "rally"
	ActRegroup         Act = "regroup"
	ActRestoreModel    Act = "restore-model"
	ActRollForReserve  Act = "roll-for-reserve"
	ActRollForTurn     Act = "roll-for-turn"
	ActRollOff         Act = "roll-off"
	ActRuleSuppression Act = "rule-suppression"
	ActSecret          Act = "secret"
	ActSeize           Act = "seize"
	ActSetTrap         Act = "set-trap"
	ActShaken          Act = "shaken"
	ActStay            Act = "stay"
	ActUseGear         Act = "use-gear"
	ActWait            Act = "wait"
	ActWinFight        Act = "win-fight"
)

// Kind gives the kind of event that tells of the act.
func (a Act) Kind() EventKind {
	switch a {
	case ActStartGame, ActStartTurn:
		return Began
	case ActDeepStrike, ActDeploy, ActMishap, ActPlacePrisoners, ActReserve, ActShadowStrike, ActStartAboard:
		return Deployed
	case ActAssault, ActDisembark, ActEmbark, ActForcedMove, ActLand, ActMove, ActRetreat, ActRuleMove,
		ActVanish:
		return Moved
	case ActBlast, ActCharge, ActFight, ActShoot:
		return Attacked
	case ActCheck, ActCommandPoints, ActDamageRoll, ActDangerousTest, ActForecast, ActHit, ActOverheat, ActPenetrate,
		ActPileIn, ActRecover, ActRoll, ActSave, ActScatter, ActStrike, ActSweep, ActToss, ActWound:
		return Detailed
	case ActDamage, ActExplode, ActFlee, ActHarm, ActTrap, ActWreck:
		return Harmed
	case ActEscort:
		return Escorted
	case ActPrisonerFlee:
		return FellBack
	case ActRescue:
		return Rescued
	case ActScore:
		return Scored
	case ActEndGame:
		return Ended
	case ActWarn:
		return Warned
	default:
		return Noted
	}
}

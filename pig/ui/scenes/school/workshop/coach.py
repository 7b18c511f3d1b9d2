"""What the coach says in the workshop. A hint asks the next question, and never names a number to try."""

from collections.abc import Collection

from pig.family.workshop import Challenge, next_challenge
from pig.i18n import _, percent, sentences
from pig.match.prizes import Feat
from pig.strategy.levels import Level
from pig.strategy.players import TARGETS
from pig.strategy.wind_up import Rule


def hint(rule: Rule, feats: Collection[Feat]) -> str:
    """Return a nudge towards the next prize, for someone with these feats and this rule on the bench."""
    challenge = next_challenge(feats)
    if challenge is None:
        return _("You have all three prizes! Is counting rolls as good as counting points?")
    # Translators: hints. {rival} is a computer's name, which cannot change its ending.
    if challenge.rival is Level.EASY:
        if rule == Rule(hold=TARGETS[Level.EASY]):
            line = _("Exactly half! Your pig plays just like {rival}. Can it do better?")
        else:
            line = _("Turn the number. Can your pig beat {rival} more than half the time?")
    elif challenge.rival is Level.MEDIUM:
        if rule.dash is None:
            line = _("No number alone can beat {rival}. Is banking wise when the race is nearly over?")
        else:
            line = _("Dash too late, and {rival} may get there first. Too soon, and a 1 may catch you.")
    elif rule.pace is None:
        line = _("{rival} plays perfectly, so {share} wins a prize. Should a pig be braver when behind?")
    elif rule.dash is None:
        line = _("{rival} watches the finish as well as the gap. Does your pig?")
    else:
        line = _("Aim for {share}. When you change one number, the others may need a turn too.")
    return line.format(rival=challenge.rival.rival_name, share=percent(challenge.mark))


def praise(challenge: Challenge) -> str:
    """Return the news that a challenge has just been passed."""
    if challenge.is_to_beat:
        line = _("You built a pig that beats {rival}!")
    else:
        line = _("You built a pig nearly as good as {rival}!")
    return sentences(line.format(rival=challenge.rival.rival_name), _("Here is a new card."))

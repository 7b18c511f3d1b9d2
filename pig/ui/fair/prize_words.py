"""What each prize is called, how to win it and how it was won, in words."""

from pig.family import feats, workshop
from pig.i18n import _, counted, ngettext, percent, sentences
from pig.match.prizes import Feat, Prize
from pig.ui.fair.hat_names import HAT_NAMES


def name_of(prize: Prize) -> str:
    return _(HAT_NAMES[prize.hat]) if prize.hat else _("Wings")


def how_to_win(prize: Prize) -> str:
    """Say in a short sentence what wins a prize."""
    if prize.feat is None:
        line = ngettext(
            "Win {count} rosette on the Tour.", "Win {count} rosettes on the Tour.", prize.rosettes
        )
        return line.format(count=prize.rosettes)
    # Translators: how a prize is won. {rival} is a computer's name, which cannot change its ending.
    beat = _("Beat {rival}, one against one.")
    ways = {feat: beat.format(rival=level.rival_name) for level, feat in feats.RIVAL_FEATS.items()}
    ways |= {
        Feat.WIN: counted("Win a race to {count} or more.", feats.LEAST_GOAL),
        Feat.CUP: _("Win the cup in a match."),
        Feat.COMEBACK: counted("Win from {count} behind.", feats.FAR_BEHIND),
        Feat.BIG_TURN: counted("Score {count} in one turn.", feats.BIG_TURN),
        Feat.TOGETHER: _("Play One die for all."),
        Feat.CROWD: counted("Play a game with {count} pigs or more.", feats.CROWD),
    }
    ways |= {challenge.feat: _how_to_pass(challenge) for challenge in workshop.CHALLENGES}
    return ways[prize.feat]


def _how_to_pass(challenge: workshop.Challenge) -> str:
    if challenge.is_to_beat:
        # Translators: how a prize is won. {rival} is a computer's name, which cannot change its ending.
        line = _("Build a wind-up pig that beats {rival}.")
    else:
        line = _("Build a wind-up pig that wins {share} against {rival}.")
    return line.format(rival=challenge.rival.rival_name, share=percent(challenge.mark))


def how_it_was_won(prize: Prize) -> str:
    """Say what a prize was given for, in words that suit one owner or several."""
    if prize.feat is None:
        line = ngettext(
            "For {count} rosette on the Tour.", "For {count} rosettes on the Tour.", prize.rosettes
        )
        return line.format(count=prize.rosettes)
    # Translators: what a prize was given for. Several people may share it, so do not say "you".
    # {rival} is a computer's name, which cannot change its ending.
    beat = _("For beating {rival}, one against one.")
    deeds = {feat: beat.format(rival=level.rival_name) for level, feat in feats.RIVAL_FEATS.items()}
    deeds |= {
        Feat.WIN: _("For winning a race."),
        Feat.CUP: _("For winning the cup in a match."),
        Feat.COMEBACK: _("For winning from a long way behind."),
        Feat.BIG_TURN: counted("For scoring {count} or more in one turn.", feats.BIG_TURN),
        Feat.TOGETHER: _("For playing One die for all."),
        Feat.CROWD: counted("For a game with {count} pigs or more.", feats.CROWD),
    }
    deeds |= {challenge.feat: _how_it_was_passed(challenge) for challenge in workshop.CHALLENGES}
    return deeds[prize.feat]


def _how_it_was_passed(challenge: workshop.Challenge) -> str:
    if challenge.is_to_beat:
        # Translators: what a prize was given for. {rival} is a computer's name, and cannot change its ending.
        line = _("For a wind-up pig that beats {rival}.")
    else:
        line = _("For a wind-up pig that wins {share} against {rival}.")
    return line.format(rival=challenge.rival.rival_name, share=percent(challenge.mark))


def _small_print(feat: Feat | None, *, is_little: bool) -> str:
    """Say where, or in which games, a feat can be done. It is empty if there is no more to say."""
    if any(challenge.feat is feat for challenge in workshop.CHALLENGES):
        return _("The workshop is in the School.")
    if is_little or feat in (None, Feat.WIN):
        return ""
    if feat in feats.RIVAL_FEATS.values():
        # Translators: follows how a prize is won.
        return counted(
            "The goal must be {count} or more, with no head start, real dice or change of players.",
            feats.LEAST_GOAL,
        )
    if feat in (Feat.COMEBACK, Feat.BIG_TURN):
        return counted("The goal must be {count} or more, with no change of players.", feats.LEAST_GOAL)
    return counted("The goal must be {count} or more.", feats.LEAST_GOAL)


def in_full(prize: Prize, *, is_little: bool = False) -> str:
    """Name a prize, and say all that it takes to win it, which is less for a little one."""
    return _named(prize, sentences(how_to_win(prize), _small_print(prize.feat, is_little=is_little)))


def in_brief(prize: Prize) -> str:
    """Name a prize, and say in a short sentence what wins it."""
    return _named(prize, how_to_win(prize))


def as_won(prize: Prize) -> str:
    """Name a prize, and say what it was given for."""
    return _named(prize, how_it_was_won(prize))


def _named(prize: Prize, how: str) -> str:
    # Translators: a prize's name, and then whole sentences that say how it is won.
    return _("{prize}: {how}").format(prize=name_of(prize), how=how)

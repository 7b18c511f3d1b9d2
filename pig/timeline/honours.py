"""Awards, matches, rosettes and prizes, in words."""

from pig.family.awards import Award, Feat
from pig.family.people import Person
from pig.family.tour import ALL_ROSETTES, next_hat
from pig.i18n import N_, _, counted, ngettext, sentences
from pig.match.prizes import PRIZE_HATS, ROSETTES_FOR_WINGS, Hat
from pig.match.series import Series
from pig.match.setup import Setup

HAT_NAMES = {
    Hat.PARTY: N_("Party hat"),
    Hat.SCHOLAR: N_("Scholar's cap"),
    Hat.CROWN: N_("Crown"),
    Hat.CAP: N_("Cap"),
    Hat.TOPPER: N_("Top hat"),
    Hat.COWBOY: N_("Cowboy hat"),
    Hat.FLOWER: N_("Flower"),
    Hat.VIKING: N_("Viking helmet"),
    Hat.PROPELLER: N_("Propeller cap"),
    Hat.CHEF: N_("Chef's hat"),
    Hat.PIRATE: N_("Pirate hat"),
    Hat.BOBBLE: N_("Bobble hat"),
    Hat.FIREFIGHTER: N_("Fire helmet"),
    Hat.WIZARD: N_("Wizard's hat"),
    Hat.JESTER: N_("Jester's cap"),
    Hat.PINEAPPLE: N_("Pineapple"),
    Hat.UNICORN: N_("Unicorn horn"),
    Hat.SAUCER: N_("Flying saucer"),
}


def award_words(award: Award) -> tuple[str, str]:
    """Its title, and what earned it."""
    count = award.figure
    points = ngettext("{count} point", "{count} points", count).format(count=count)
    rolls = ngettext("{count} roll", "{count} rolls", count).format(count=count)
    return {
        # Translators: each award has a short title, and under it what earned it. Counts are points.
        Feat.COMEBACK: (_("Comeback"), counted("From {count} behind", count)),
        Feat.BIGGEST_BANK: (_("Biggest bank"), points),
        Feat.BRAVEST_ROLL: (_("Bravest roll"), counted("{count} at stake", count)),
        Feat.PHOTO_FINISH: (_("So close"), counted("Only {count} short", count)),
        Feat.LONGEST_RUN: (_("Longest run"), rolls),
        # Translators: in the line under this title, “them” is sixes.
        Feat.MOST_SIXES: (_("Lucky sixes"), counted("Rolled {count} of them", count)),
        Feat.BIG_FINISH: (_("Fine finish"), counted("{count} in one turn", count)),
        # Translators: the pig never fell in the mud.
        Feat.CLEAN_TROTTERS: (_("Clean trotters"), _("No pig-outs")),
        Feat.BOUNCED_BACK: (_("Bounced back"), counted("With a turn of {count}", count)),
        Feat.SAFE_HANDS: (_("Safe hands"), counted("Banked {count}", count)),
        Feat.GOOD_SPORT: (_("Good sport"), rolls),
        Feat.TOP_FAN: (_("Top fan"), _("Cheered them on")),
    }[award.feat]


def spoken_award(name: str, award: Award) -> str:
    title, reason = award_words(award)
    return _("Award for {name}: {title}. {reason}.").format(name=name, title=title, reason=reason)


def series_length(first_to: int) -> str:
    # Translators: “wins” is a noun: a match goes on until someone has won this many games.
    return counted("First to {count} wins", first_to) if first_to > 1 else _("One game")


def series_standing(setup: Setup, series: Series) -> str:
    if series.winner is not None:
        return _("{name} wins the match!").format(name=setup.names[series.winner])
    if len(series.leaders) == 1:
        standing = _("{name} leads the match.").format(name=setup.names[series.leaders[0]])
    else:
        standing = _("The lead is shared.")
    if max(series.wins) >= series.first_to:
        return sentences(standing, _("Play on until someone is ahead."))
    return sentences(standing, counted("{count} wins take the cup.", series.first_to))


def rosette_count(person: Person) -> str:
    return counted("{won} of {count} rosettes", ALL_ROSETTES, won=len(person.rosettes))


def rosettes_of(person: Person) -> str:
    name, won = person.shown_name, len(person.rosettes)
    return counted("{name} has {won} of {count} rosettes.", ALL_ROSETTES, name=name, won=won)


def next_prize(person: Person) -> str:
    if person.owns_wings:
        return _("Every rosette is yours, and pigs can fly!")
    hat = next_hat(person)
    short = (PRIZE_HATS[hat] if hat else ROSETTES_FOR_WINGS) - len(person.rosettes)
    line = ngettext(
        "Next prize: {prize}, in {count} rosette.", "Next prize: {prize}, in {count} rosettes.", short
    )
    return line.format(prize=_(HAT_NAMES[hat]) if hat else _("Wings"), count=short)

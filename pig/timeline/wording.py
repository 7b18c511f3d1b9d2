"""The sentences of the status line, the banner and the two big buttons.

They follow effects and risks, never a variant's name, so a new variant needs no new words. Each function
words things in the language of the moment. `stake` is always the turn total.
"""

from collections.abc import Sequence
from typing import NamedTuple

from pig.i18n import _, counted, listed, ngettext, number, percent, pgettext, sentences
from pig.match.setup import Setup, Way
from pig.rules.events import Event, Rolled, Stopped
from pig.rules.position import Move, Position
from pig.rules.risk import Loss, at_risk
from pig.rules.variant import Effect, Faces, Finish


class ButtonWords(NamedTuple):
    """What is written on one of the two big buttons."""

    word: str
    small_print: str  # a warning or a reassurance under it, or nothing

    @property
    def spoken(self) -> str:
        if not self.small_print:
            return self.word
        line = pgettext("a button and its small print", "{word}. {small_print}.")
        return line.format(word=self.word, small_print=self.small_print.removesuffix("."))


def game_name(setup: Setup) -> str:
    """Return a label for the variant and the way that it is played."""
    match setup.way:
        case Way.TURNS:
            return _(setup.variant.name)
        case Way.TOGETHER if setup.variant.can_wipe:
            # Translators: like “One die for all”. {variant} is the name of a game, such as Skunk.
            return _("{variant} for all").format(variant=_(setup.variant.name))
        case Way.TOGETHER:
            return _("One die for all") if setup.variant.dice == 1 else _("Two dice for all")
        case Way.REAL_DICE:
            return _("{variant}, real dice").format(variant=_(setup.variant.name))


def goal_line(setup: Setup) -> str:
    """Return a label for how the game is won."""
    match setup.variant.finish:
        case Finish.REACH:
            # Translators: the goal, in points.
            return counted("First to {count}", setup.goal)
        case Finish.EXACT:
            return counted("Exactly {count}", setup.goal)
        case Finish.ROUND:
            return counted("Fewest turns to {count}", setup.goal)


def goal_sentence(setup: Setup) -> str:
    """Say how the game is won. Each language punctuates for itself, so this is not built from `goal_line`."""
    match setup.variant.finish:
        case Finish.REACH:
            return counted("First to {count}.", setup.goal)
        case Finish.EXACT:
            return counted("Exactly {count}.", setup.goal)
        case Finish.ROUND:
            return counted("Fewest turns to {count}.", setup.goal)


def what_happened(event: Event, setup: Setup, *, offers_choice: bool = True) -> str:
    """Tell a move and what came of it. With `offers_choice`, a person is also told what they can do next."""
    name = setup.names[event.before.seat]
    if isinstance(event, Stopped):
        return _stopped(event, name)
    is_person = event.before.seat in setup.people
    outcome = _outcome(event, name, offers_choice=offers_choice and is_person)
    return sentences(_exclamation(event), _rolled(name, event.faces), outcome)


def _stopped(event: Stopped, name: str) -> str:
    """Tell a bank or a second chance turned down, leaving out any figure that adds nothing."""
    stake = event.before.turn_total
    score = event.after.scores[event.before.seat]
    if event.move is Move.BANK and score == stake:
        return counted("{name} banked {count}.", stake, name=name)
    if event.move is Move.BANK:
        return counted("{name} banked {count} and has {score}.", stake, name=name, score=score)
    if stake:
        return counted("{name} ended the turn and lost {count}.", stake, name=name)
    return _("{name} ended the turn.").format(name=name)


def _exclamation(event: Rolled) -> str:
    if event.effect in (Effect.PIG_OUT, Effect.OVERSHOOT, Effect.WIPE, Effect.RESTART):
        return _("Oops!")
    was_spared = event.effect is Effect.KEEP and not event.after.is_second_chance
    return _("Phew!") if was_spared else ""


def _rolled(name: str, faces: Faces) -> str:
    if len(faces) == 1:
        return _("{name} rolled a {face}.").format(name=name, face=faces[0])
    first, second = faces
    if first == second:
        # Translators: {face} is a digit, as in “two 4s”.
        return _("{name} rolled two {face}s.").format(name=name, face=first)
    return _("{name} rolled a {first} and a {second}.").format(name=name, first=first, second=second)


def faces_rolled(name: str, faces: Sequence[int]) -> str:
    """Tell all that a hurried computer rolled on its way."""
    # Translators: {faces} is a list of digits, such as “4, 6 and 3”.
    return _("{name} rolled {faces}.").format(name=name, faces=listed([str(face) for face in faces]))


def _outcome(event: Rolled, name: str, *, offers_choice: bool) -> str:
    """Say what a roll did. It is empty for a loss of nothing."""
    before = event.before
    after = event.after
    stake = before.turn_total
    everything = before.score + stake
    lost_all = counted("That loses all {count}.", everything) if everything else ""
    match event.effect:
        case Effect.SCORE:
            return _scored(after, offers_choice=offers_choice)
        case Effect.KEEP if after.is_second_chance:
            return _second_chance(after) if offers_choice else _("Reroll, or end the turn?")
        case Effect.KEEP:
            return counted("That was the safe roll. Still {count} this turn.", stake)
        case Effect.PIG_OUT:
            return counted("That loses {count}.", stake) if stake else ""
        case Effect.OVERSHOOT:
            past = sum(event.faces) - before.needed
            if stake:
                return counted("That is {count} too far, and loses {stake}.", past, stake=stake)
            return counted("That is {count} too far.", past)
        case Effect.WIPE:
            return lost_all
        case Effect.RESTART:
            return sentences(lost_all, _("{name} keeps the dice.").format(name=name))
        case Effect.FINISH if before.variant.finish is Finish.ROUND:
            return ngettext(
                "That reaches the goal in {count} turn!",
                "That reaches the goal in {count} turns!",
                before.round,
            ).format(count=before.round)
        case Effect.FINISH if before.variant.finish is Finish.EXACT:
            return counted("That lands on {count}!", after.scores[before.seat])
        case Effect.FINISH:
            return counted("That makes {count}!", after.scores[before.seat])


def _second_chance(position: Position) -> str:
    """Offer a person a reroll, with what each choice could cost."""
    stake = position.turn_total
    risked = at_risk(position).usual.points(position)
    if risked == stake:  # there is no score to wipe, so a reroll can cost no more than stopping
        return _("Reroll! It can cost no more than ending your turn.")
    if stake:
        return counted("End your turn and lose {count}, or reroll and risk {risked}.", stake, risked=risked)
    return counted("End your turn, or reroll and risk {count}.", risked)


def _scored(after: Position, *, offers_choice: bool) -> str:
    """Say where a scoring roll has left the turn."""
    stake = after.turn_total
    if at_risk(after).is_safe:
        return counted("That makes {count} this turn, and the next roll is safe!", stake)
    to_go = counted("Exactly {count} to go.", after.needed) if after.variant.finish is Finish.EXACT else ""
    if offers_choice:
        return sentences(to_go, _roll_or_bank(after))
    return sentences(counted("That makes {count} this turn.", stake), to_go)


def _roll_or_bank(position: Position) -> str:
    """Offer a person their next move."""
    stake = position.turn_total
    everything = position.score + stake
    if position.is_last_round:
        return counted("It takes {count} more to share the win.", position.needed)
    if at_risk(position).usual is Loss.EVERYTHING:
        return counted("Bank {count}, or roll again and risk all {total}.", stake, total=everything)
    if position.score:
        return counted("Bank {count} to reach {total}, or roll again.", stake, total=everything)
    return counted("Bank {count}, or roll again.", stake)


def whose_turn(position: Position, setup: Setup) -> str:
    """Say who is to roll, and what they need if that is not obvious."""
    name = setup.names[position.seat]
    if position.is_last_round:
        return counted("Last round: {name} needs {count}.", position.needed, name=name)
    if position.variant.finish is Finish.EXACT:
        return counted("{name} needs exactly {count}.", position.needed, name=name)
    # Translators: it is this player's turn.
    return _("{name} to roll.").format(name=name)


def reminder(position: Position) -> str:
    """Return what a banner keeps in view through a turn, if the turn total is not the whole story."""
    if position.is_last_round:
        line = ngettext(
            "Last round: {count} point to go", "Last round: {count} points to go", position.needed
        )
        return line.format(count=position.needed)
    if position.variant.finish is Finish.EXACT:
        return counted("Need exactly {count}", position.needed)
    if at_risk(position).usual is Loss.EVERYTHING:
        # Translators: on a small banner. A bad roll would lose all of these points.
        return counted("{count} to lose", position.score + position.turn_total)
    return ""


def who_won(final: Position, setup: Setup) -> str:
    """Say who won. It is said quietly if a rival has beaten all the people."""
    names = listed([setup.names[seat] for seat in final.winners])
    is_shared = len(final.winners) > 1
    if setup.is_defeat(final.winners):
        if is_shared:
            return _("{names} shared this race.").format(names=names)
        return _("{name} won this race.").format(name=names)
    if is_shared:
        return _("{names} share the win!").format(names=names)
    return _("{name} wins!").format(name=names)


def how_it_was_won(final: Position, setup: Setup) -> str:
    """Say who won, and why if someone else reached the goal too."""
    # Translators: several pigs have passed the finish line, and the one with the most points has won.
    why = _("The pig furthest past the line wins.") if final.is_won_by_a_nose else ""
    return sentences(who_won(final, setup), why)


def headline(final: Position, setup: Setup) -> str:
    """Return a banner for a finished game. It names the winner, or else the people if they lost."""
    if not setup.is_defeat(final.winners):
        return who_won(final, setup) if len(final.winners) == 1 else _("A shared win!")
    if len(setup.people) > 1:
        return _("Good race, everyone!")
    # Translators: kind words for someone who has just lost to a computer.
    return _("Good race, {name}!").format(name=setup.names[setup.people[0]])


def spoken_scores(setup: Setup, position: Position, seats: Sequence[int] = ()) -> str:
    """Say the scores of these seats in the order given, or else everyone's."""
    seats = seats or range(len(position.scores))
    scores = [counted("{name} has {count}.", position.scores[seat], name=setup.names[seat]) for seat in seats]
    return sentences(*scores)


def spoken_quip(setup: Setup, seat: int, line: str) -> str:
    return _("{name} says: {line}").format(name=setup.names[seat], line=line)


def record_against(rival: str, wins: int, losses: int, ties: int) -> str:
    """Return a label for the results so far against one computer."""
    figures = {"rival": rival, "wins": number(wins), "losses": number(losses), "ties": number(ties)}
    if ties:
        return _("Against {rival}: won {wins}, lost {losses}, tied {ties}").format(**figures)
    # Translators: {rival} is a computer's name, which cannot change its ending. The rest count games.
    return _("Against {rival}: won {wins}, lost {losses}").format(**figures)


def thinking(progress: float) -> str:
    """Return a label for how far the solver has got, from 0 to 1."""
    return _("Thinking… {percent}").format(percent=percent(progress))


def roll_button(position: Position) -> ButtonWords:
    """Return the words for Roll or Reroll. There is small print only if the risk is not the usual one."""
    word = pgettext("move", "Reroll") if position.is_second_chance else pgettext("move", "Roll")
    risk = at_risk(position)
    everything = position.score + position.turn_total
    if risk.is_safe:
        return ButtonWords(word, _("This roll is safe"))
    if risk.usual is not Loss.EVERYTHING:
        return ButtonWords(word, small_print="")
    if not everything:
        return ButtonWords(word, _("Nothing to lose"))
    if risk.is_any_one:
        return ButtonWords(word, counted("A 1 loses all {count}", everything))
    return ButtonWords(word, counted("You could lose all {count}", everything))


def stop_button(position: Position) -> ButtonWords:
    """Return the words for Bank or End turn."""
    stake = position.turn_total
    if position.is_second_chance:
        return ButtonWords(pgettext("move", "End turn"), _cost_of_ending(position))
    if not stake:
        return ButtonWords(pgettext("move", "Bank"), small_print="")
    # Translators: small print under Bank, when banking would lose the game.
    warning = _("Gives up the win") if position.is_last_round else ""
    # Translators: on the big button, in capitals: keep this many points.
    return ButtonWords(counted("Bank {count}", stake), warning)


def _cost_of_ending(position: Position) -> str:
    """Return what turning down a second chance would lose, and any score that it would keep."""
    stake = position.turn_total
    if not stake:
        return ""
    if not position.score:
        # Translators: small print under End turn. These points would be lost.
        return counted("Lose {count}", stake)
    return counted("Lose {count}, keep {score}", stake, score=position.score)


def who_joined(setup: Setup, scores: tuple[int, ...], *, first_new_seat: int) -> str:
    """Say who has just come into the game, and on what score."""
    seats = range(first_new_seat, len(scores))
    return sentences(
        *(counted("{name} joins on {count}.", scores[seat], name=setup.names[seat]) for seat in seats)
    )

"""Each sentence of a review's story is read back, and checked by sums that use nothing of the review's."""

import re
from collections import Counter
from functools import cache
from statistics import fmean

from pig.match.setup import Setup, seat_players
from pig.rules.engine import play
from pig.rules.position import Move
from pig.rules.registry import VARIANTS
from pig.rules.variant import Effect
from pig.strategy.review import Review, stars
from pig.strategy.story import Cause, Kind, cause, key_moments
from pig.strategy.table import Odds
from pig.ui.scenes.review import captions, report_words, verdicts
from tests.match.reviewed_games import SHORT_GOALS, in_short_games_then_all, reviewed_games
from tests.rules.games import every_roll, in_every_variant, scripted
from tests.strategy.tables import judged, table_for

CERTAIN = re.compile(r"\b(0|100)%")


class Audit:
    """What dice and choices did in one game, found by setting each move beside all else that could have been.

    Every figure is a change in the chance of winning.
    """

    def __init__(self, match):
        self._table = table_for(match.setup.variant, match.setup.goal)
        self._chances = cache(self._table.chances_at)
        self.names = match.setup.names
        self.seats = range(len(match.setup.seats))
        self.winners = match.position.winners
        self.losers = [seat for seat in self.seats if seat not in self.winners]

        # What the winners were given: by the start, by everyone's choices, and by each seat's dice.
        opening = self._chances(match.events[0].before)
        self.start = sum(opening[seat] - 1 / len(self.seats) for seat in self.winners)
        self.choices = 0.0
        self.dice_by = Counter()
        # What each seat did to its own chance.
        self.own_luck = Counter()
        self.given_away = Counter()
        self.at_stake = Counter()
        self.mistakes = []  # each as its event and its cost

        for event in match.events:
            self._add(event)
        self.dice = sum(self.dice_by.values())

    def _expected(self, position, move):
        """Return each seat's chance once this move is chosen, before any dice land."""
        events = every_roll(position) if move is Move.ROLL else [play(position, move)]
        return [fmean(each) for each in zip(*(self._chances(event.after) for event in events), strict=True)]

    def _for_winners(self, chances):
        return sum(chances[seat] for seat in self.winners)

    def _add(self, event):
        before = event.before
        mover = before.seat
        chosen = self._expected(before, event.move)
        after = self._chances(event.after)
        self.dice_by[mover] += self._for_winners(after) - self._for_winners(chosen)
        self.own_luck[mover] += after[mover] - chosen[mover]
        if not before.stop:
            return
        odds = dict(zip((Move.ROLL, before.stop), self._table.odds_at(before), strict=True))
        best = max(odds, key=odds.get)
        self.at_stake[mover] += odds[best] - min(odds.values())
        if event.move is not best:
            cost = odds[best] - odds[event.move]
            self.choices += self._for_winners(chosen) - self._for_winners(self._expected(before, best))
            self.given_away[mover] += cost
            self.mistakes.append((event, cost))

    def waste(self, seat):
        """Return the share that a seat gave away of all that hung on its choices."""
        return self.given_away[seat] / self.at_stake[seat]


def exceeds(part, *others):
    return part > max(others) - 1e-9


def named_in(sentence, names):
    """Return the seat whose name is in the sentence, if any. "Tex 2" is looked for before "Tex"."""
    longest_first = sorted(names, key=len, reverse=True)
    found = (name for name in longest_first if re.search(rf"\b{name}\b", sentence))
    return next(map(names.index, found), None)


def check_cause(sentence, audit, review):
    dice = audit.dice
    choices = audit.choices
    start = audit.start
    named = named_in(sentence, audit.names)
    if "nobody lost" in sentence:
        assert not audit.losers
    elif sentence.startswith("The start decided"):
        assert exceeds(start, dice, choices, 0)
    elif "hoices decided it" in sentence:
        assert exceeds(choices, dice, start, 0)
        assert any(event.before.seat in audit.losers for event, _ in audit.mistakes)
        if "Better" in sentence:
            worst = max(audit.waste(seat) for seat in audit.losers if audit.at_stake[seat])
            assert all(audit.waste(seat) < worst for seat in audit.winners)
        assert dice < 0 or "the other way" not in sentence
    elif "both played a big part" in sentence:
        assert exceeds(min(dice, choices), 0.1, max(dice, choices) / 2)
    elif sentence.startswith("The dice did most"):
        assert (named,) == audit.winners
        assert exceeds(dice, choices, start) and choices > 0
        assert audit.waste(named) < max(audit.waste(seat) for seat in audit.losers if audit.at_stake[seat])
    else:
        assert sentence.startswith("The dice decided it")
        assert exceeds(dice, choices, start, 0)
        own = sum(audit.dice_by[seat] for seat in audit.winners)
        if "chose better" in sentence:
            assert choices < 0
            assert all(audit.waste(named) < audit.waste(seat) for seat in audit.winners)
            assert all(stars(review.skill(named)) > stars(review.skill(seat)) for seat in audit.winners)
        elif "better luck" in sentence:
            assert (named,) == audit.winners
            assert all(audit.own_luck[named] > audit.own_luck[seat] for seat in audit.losers)
        elif "kind to" in sentence:
            assert (named,) == audit.winners
            assert exceeds(own, dice - own) and own > 0 and review.clovers(named) > 3
        elif "mean to" in sentence:
            assert [named] == (list(audit.winners) if "rivals" in sentence else audit.losers)
            assert exceeds(dice - own, own) and dice - own > 0
            assert fmean(review.clovers(seat) or 3 for seat in audit.losers) < 3


def check_lesson(sentence, audit, match):
    seats = match.setup.people or audit.seats
    least = 0.01 if len(audit.seats) == 2 else 0.015
    slips = [event for event, cost in audit.mistakes if cost >= least and event.before.seat in seats]
    named = named_in(sentence, audit.names)
    if named is None:
        assert not slips
        had_a_choice = any(event.before.stop and event.before.seat in seats for event in match.events)
        assert had_a_choice == ("no choice" not in sentence)
        return
    assert named in seats
    was_rash = sentence.startswith(("Bank sooner", "Take care")) or "risk less" in sentence
    is_small = sentence.startswith("Little things")
    cases = [event for event, _ in audit.mistakes] if is_small else slips
    cases = [
        event.before
        for event in cases
        if event.before.seat == named and (event.move is Move.ROLL) == was_rash
    ]
    claimed = [int(figure) for figure in re.findall(r"\d+", sentence.partition(":")[2])]
    if is_small:
        assert len(cases) > 1 and audit.waste(named) > 0.04
    elif "reroll" in sentence:
        assert claimed in [[case.round] for case in cases if case.is_second_chance]
    else:
        assert claimed in [[case.turn_total, case.round] for case in cases if not case.is_second_chance]


@in_short_games_then_all
@in_every_variant
def test_every_claim_of_the_story_is_true(variant, goals):
    for match, review in reviewed_games(variant, goals):
        audit = Audit(match)
        check_cause(verdicts.cause_in_words(review, match.setup), audit, review)
        check_lesson(verdicts.lesson_in_words(review, match.setup), audit, match)


@in_short_games_then_all
def test_those_games_tell_every_story(goals):
    games = [game for variant in VARIANTS.values() for game in reviewed_games(variant, goals)]
    assert {cause(review) for _, review in games} == {*Cause}
    assert {len(review.seats) for _, review in games} == {*range(2, 9)}
    assert any(1 < len(review.winners) < len(review.seats) for _, review in games)
    lessons = {
        re.sub(r"\d+|, [\w ]+:", "", verdicts.lesson_in_words(review, match.setup)) for match, review in games
    }
    assert len(lessons) >= (6 if goals == SHORT_GOALS else 7)


def test_a_rash_reroll_is_the_thing_to_learn():
    setup = Setup(seat_players(["Ann", "Bo"]), VARIANTS["no-pig-out"], 100)
    events = scripted(setup.opening()._replace(scores=(70, 10)), "1 4")
    review = Review(tuple(judged(events, table_for(setup.variant, 100))))
    assert verdicts.lesson_in_words(review, setup) == "Take care, Ann: the reroll on turn 1 risked too much."


def test_many_small_risks_add_up_to_a_thing_to_learn():
    setup = Setup(seat_players(["Ann", "Bo"]), VARIANTS["classic"], 100)
    events = scripted(setup.opening()._replace(turn_total=22), "2 2 1") * 3
    review = Review(tuple(judged(events, table_for(setup.variant, 100))))
    assert all(step.loss and not step.is_slip for step in review.steps)
    lesson = verdicts.lesson_in_words(review, setup)
    assert lesson == "Little things add up, Ann: the coach would risk less."


@in_short_games_then_all
@in_every_variant
def test_reports_count_truly_and_only_a_finished_game_is_certain(variant, goals):
    for match, review in reviewed_games(variant, goals):
        for seat in review.seats:
            rolls = [event for event in match.events if event.before.seat == seat and event.move is Move.ROLL]
            fine = (Effect.SCORE, Effect.KEEP, Effect.FINISH)
            wrong = sum(event.effect not in fine or event.after.is_second_chance for event in rolls)
            luck = report_words.luck_report(review, seat, "Ann")
            assert (f" {wrong} of {len(rolls)} roll" if rolls else "before Ann could roll") in luck
            skill = report_words.skill_report(review, seat)
            assert not CERTAIN.search(skill)
            if len(review.seats) > 2:
                assert len(re.findall("about|under|over", skill)) == skill.count("%")
            else:
                assert "about" not in skill
        for step in review.steps:
            caption = captions.step_caption(step, match.setup, is_turning_point=False, marked_as=None)
            if step.is_estimate:
                assert len(re.findall("about|under|over", caption)) >= caption.count("%")
            else:
                assert "about" not in caption
            tags = [captions.chance_tag(step, seat, is_brief=True) for seat in review.seats]
            if not step.event.after.winners:
                assert not any(map(CERTAIN.search, tags))
                assert step.event.before.is_last_round or not CERTAIN.search(caption)


def test_a_mistake_from_nearly_certain_does_not_start_at_100_per_cent():
    setup = Setup(seat_players(["Ann", "Bo"]), VARIANTS["classic"], 100)
    events = scripted(setup.opening()._replace(scores=(30, 0), turn_total=68), "bank")
    review = Review(tuple(judged(events, table_for(setup.variant, 100))))
    nearly_certain = review.steps[0]._replace(odds=Odds(roll=0.997, stop=0.98))
    assert "from over 99% to 98%." in report_words.skill_report(Review((nearly_certain,)), 0)


@in_short_games_then_all
@in_every_variant
def test_a_marker_is_what_its_badge_says(variant, goals):
    for match, review in reviewed_games(variant, goals):
        moments = key_moments(review, verdicts.learners(match.setup))
        assert 1 <= len({moment.at for moment in moments}) == len(moments) <= 7
        for at, kind in moments:
            step = review.steps[at]
            change = step.after[step.seat] - step.chosen[step.seat]
            assert {Kind.SLIP: step.is_slip, Kind.LUCKY: change > 0, Kind.UNLUCKY: change < 0}.get(kind, True)

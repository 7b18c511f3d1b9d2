"""Which games win which feats, and how feats are kept."""

import json

import pytest

from pig.family.people import Person
from pig.family.winnings import next_prize
from pig.match.prizes import PRIZES, Feat, Hat, Rosette
from pig.match.setup import new_seat
from pig.rules.position import Move
from pig.strategy.levels import Level
from tests.session.sessions import contents, open_session, play, read
from tests.storage.test_waiting import unreadable

WIN = "6 6 6 6 6"  # to 30
COMEBACK = "1 6 6 6 6 6 bank 6 6 bank 1 6 6 6 6 6"  # to 40, from 30 behind
PAIR = "--players", "Ann,Bo", "--goal", "30"


def feats(folder):
    with open_session(folder) as session:
        assert not session.folder.notices
        return {person.name: person.feats for person in session.people.people}


def write_family(folder, *people):
    (folder / "family.json").write_text(json.dumps({"version": 1, "people": people}))


@pytest.mark.parametrize(
    ("flags", "script", "expected"),
    [
        ("Ann,gentle --goal 30", WIN, {Feat.WIN, Feat.BEAT_GENTLE}),
        ("Ann,easy --goal 30", WIN, {Feat.WIN, Feat.BEAT_EASY}),
        ("Ann,medium --goal 30", WIN, {Feat.WIN, Feat.BEAT_MEDIUM}),
        ("Ann,hard --goal 30", WIN, {Feat.WIN, Feat.BEAT_HARD}),
        ("Ann,hard --goal 30", f"1 {WIN}", set()),
        ("Ann,hard --goal 29", WIN, set()),
        ("Ann,hard,easy --goal 30", WIN, {Feat.WIN}),
        ("Ann,hard --goal 30 --head-start 5,0", WIN, {Feat.WIN}),
        ("Ann,hard --goal 30 --real-dice", WIN, {Feat.WIN}),
        ("Ann,Bo --goal 40", COMEBACK, {Feat.WIN, Feat.COMEBACK}),
        ("Ann,Bo --goal 40", COMEBACK.replace("6", "5", 1), {Feat.WIN}),
        ("Ann,Bo --goal 40 --head-start 0,35", "6 6 bank 1 6 6 6 6 6", {Feat.WIN}),
        ("Ann,Bo --goal 40", "6 6 6 6 6 6 4", {Feat.WIN, Feat.BIG_TURN}),
        ("Ann,Bo --goal 45 --head-start 5,0", "6 6 6 6 6 6 4", {Feat.WIN, Feat.BIG_TURN}),
        ("Ann,Bo --goal 44 --head-start 5,0", "6 6 6 6 6 6 3", {Feat.WIN}),
        ("Ann,Bo,easy,hard --goal 30", f"1 {WIN}", {Feat.CROWD}),
        ("Ann,Bo,easy,hard --goal 40 --real-dice", "6 6 6 6 6 6 4", {Feat.WIN, Feat.BIG_TURN, Feat.CROWD}),
    ],
)
def test_a_game_wins_the_feats_that_it_shows_and_no_hollow_one(tmp_path, flags, script, expected):
    with open_session(tmp_path, "--players", *flags.split()) as session:
        assert play(session, script).is_over
    assert feats(tmp_path)["Ann"] == expected


def test_a_little_one_wins_prizes_with_a_head_start_in_a_short_race(tmp_path):
    write_family(tmp_path, {"name": "Bo", "little": True})
    with open_session(tmp_path, "--players", "Bo,gentle", "--goal", "20", "--head-start", "10,0") as session:
        assert play(session, "6 6").is_over
    assert feats(tmp_path) == {"Bo": {Feat.WIN, Feat.BEAT_GENTLE}}


def test_one_die_for_all_is_a_feat_for_everyone_and_a_round_is_no_comeback(tmp_path):
    with open_session(tmp_path, "--players", "Bo,Ann", "--goal", "40", "--together") as session:
        match = play(session)
        for _ in range(5):
            match.throw((6,))
        match.bank(0)
        match.throw((6,))
        match.throw((4,))
        session.save(match)
    assert feats(tmp_path) == {"Ann": {Feat.TOGETHER, Feat.WIN, Feat.BIG_TURN}, "Bo": {Feat.TOGETHER}}


def test_the_cup_comes_with_the_last_game_of_a_match(tmp_path):
    with open_session(tmp_path, *PAIR, "--first-to", "2") as session:
        first = play(session, WIN)
        assert session.people.called("Ann").feats == {Feat.WIN}
        play(session, f"1 {WIN}", session.play_on(first))
    assert feats(tmp_path) == {"Ann": {Feat.WIN, Feat.CUP}, "Bo": set()}


def test_a_game_that_changed_hands_is_a_win_but_beats_no_rival_and_practice_wins_nothing(tmp_path):
    with open_session(tmp_path, "--players", "Ann,hard", "--goal", "30") as session:
        match = play(session, "6")
        match.hand_over(1, new_seat((), Level.GENTLE))
        play(session, "6 6 6 6", match)
        practice = play(session)
        practice.practice_from = 0
        play(session, WIN, practice)
        assert (session.people.called("Ann").wins, session.winnings(practice)) == (1, ())
    assert feats(tmp_path) == {"Ann": {Feat.WIN}}


def test_winnings_are_the_same_before_and_after_counting_and_come_only_once(tmp_path):
    with open_session(tmp_path, "--players", "Ann,Player 2,Bo,easy", "--goal", "30") as session:
        match = play(session, "6 6 6 6")
        match.apply(Move.ROLL, (6,))
        before = session.winnings(match)
        session.save(match)
        assert session.winnings(match) == before
        ann, bo = (session.people.called(name).id for name in ("Ann", "Bo"))
        won = [(each.person, each.sharers, [prize.hat for prize in each.prizes]) for each in before]
        assert won == [(ann, (), [Hat.LAUREL]), (ann, (bo,), [Hat.BIG_TOP])]
        assert session.winnings(play(session, WIN)) == ()


def test_feats_outlast_a_merge_and_the_erasing_of_records(tmp_path):
    write_family(
        tmp_path,
        {"name": "Ann", "feats": ["comeback", "of-a-later-pig"]},
        {"name": "Bo", "cups": 1},
        {"name": "Cy", "wins": 2},
    )
    with open_session(tmp_path) as session:
        session.family.merge(session.people.called("Ann").id, heir=session.people.called("Bo").id)
        session.family.reset_results()
    assert feats(tmp_path) == {"Bo": {Feat.CUP, Feat.COMEBACK}, "Cy": {Feat.WIN}}
    assert "of-a-later-pig" in read(tmp_path / "family.json")["people"][0]["feats"]


def test_feats_wait_with_their_results_while_the_file_cannot_be_written(tmp_path, monkeypatch):
    monkeypatch.setattr("pig.storage.savefile._LOAD_WAIT_SECONDS", 0)
    monkeypatch.setattr("pig.storage.writer._HELD_SECONDS", 0)
    write_family(tmp_path, {"name": "Ann"}, {"name": "Bo"})
    with unreadable(tmp_path / "family.json"), open_session(tmp_path, *PAIR) as session:
        match = play(session, WIN)
        session.family.give_feat(match.setup.seats[1], Feat.CROWD)
    assert len(read(tmp_path / "family.waiting.json")["results"]) == 2
    assert feats(tmp_path) == {"Ann": {Feat.WIN}, "Bo": {Feat.CROWD}}
    assert "family.waiting.json" not in contents(tmp_path)


def test_an_older_save_has_the_feats_that_its_counts_show(tmp_path):
    records = [
        {"level": "hard", "variant": "swine", "goal": 100, "wins": 1},
        {"level": "easy", "variant": "classic", "goal": 10, "wins": 1},
        {"level": "medium", "variant": "classic", "goal": 100, "losses": 1},
    ]
    write_family(tmp_path, {"name": "Ann", "wins": 2, "cups": 1, "best_turn": 40, "records": records})
    assert feats(tmp_path) == {"Ann": {Feat.WIN, Feat.CUP, Feat.BIG_TURN, Feat.BEAT_HARD}}


@pytest.mark.parametrize(("is_damaged", "expected"), [(False, {Feat.WIN, Feat.COMEBACK}), (True, {Feat.WIN})])
def test_an_older_save_gains_the_feats_of_its_past_games(tmp_path, is_damaged, expected):
    with open_session(tmp_path, "--players", "Ann,Bo", "--goal", "40") as session:
        play(session, COMEBACK)
    family, history = read(tmp_path / "family.json"), read(tmp_path / "history.json")
    for person in family["people"]:
        del person["feats"]
    del history["games"][0]["recorded"]
    if is_damaged:
        history["games"][0]["moves"] = "b b"
    (tmp_path / "family.json").write_text(json.dumps(family))
    (tmp_path / "history.json").write_text(json.dumps(history))
    assert feats(tmp_path) == {"Ann": expected, "Bo": set()}


def test_every_feat_has_one_prize_and_no_hat_is_won_twice():
    assert sorted(prize.feat for prize in PRIZES if prize.feat) == sorted(Feat)
    assert len({prize.hat for prize in PRIZES}) == len(PRIZES)


def test_the_next_prize_is_one_that_the_person_can_win():
    def suggestion(**facts):
        return next_prize(Person("1", "Ann", **facts)).hat

    assert suggestion() is Hat.LAUREL
    assert suggestion(head_start=10) is Hat.LAUREL
    assert suggestion(head_start=10, feats={Feat.WIN}) is Hat.DIE
    assert suggestion(head_start=10, feats={Feat.WIN}, is_little=True) is Hat.LADYBIRD
    all_but_the_workshop = {feat for feat in Feat if not feat.startswith("wind-up")}
    assert suggestion(feats=all_but_the_workshop, is_little=True) is Hat.PROPELLER
    assert suggestion(raced=frozenset({"classic"})) is Hat.PROPELLER
    assert suggestion(raced=frozenset({"classic"}), rosettes={("classic", Rosette.RACE)}) is Hat.LAUREL
    assert suggestion(feats=frozenset(Feat)) is Hat.PROPELLER

"""How flags are read, which are refused, and what each does to a run."""

import shlex
from pathlib import Path

import pytest

from pig import __version__
from pig.cli import main
from pig.cli.flags import parse
from pig.storage.settings import Settings
from tests.session.sessions import open_session, play


@pytest.mark.parametrize(
    ("typed", "plain"),
    [
        ("--players ' Red , Blue,HARD '", "--players Red,Blue,hard"),
        ("--players Red, Blue , hard --mute", "--players Red,Blue,hard --mute"),
        ("--dice=4, 3 --head-start '20, 0'", "--dice 4,3 --head-start 20,0"),
        ("--kiosk-languages DE, fr_CA", "--kiosk-languages de,fr"),
        ("--variant 'Two Dice'", "--variant two-dice"),
        ("--variant TWO_DICE", "--variant two-dice"),
        ("--variant 'pig to a number'", "--variant exact"),
        ("--size '1280 X 720' --pace Fast --motion REDUCED", "--size 1280x720 --pace fast --motion reduced"),
        ("--goal ' 50 '", "--goal 50"),
        ("--events=~/log", f"--events '{Path.home()}/log'"),
        ("simulate --players 'Dash 9 + hold-5', rolls3", "simulate --players hold-5+dash-9,rolls-3"),
        ("Simulate --players Hard, Hold_20 --games 10,000", "simulate --players hard,hold-20 --games 10000"),
        ("--goal 50 odds 1 2 3 --state Last", "odds 1 2 3 --state last --goal 50"),
    ],
)
def test_values_are_read_as_people_type_them(typed, plain):
    assert parse(shlex.split(typed)) == parse(shlex.split(plain))


@pytest.mark.parametrize(
    ("typed", "value", "allowed"),
    [
        ("--goal 9", "9", "10 to 200"),
        ("--goal 201", "201", "10 to 200"),
        ("--goal lots", "lots", "10 to 200"),
        ("--variant chess", "chess", "two-dice"),
        ("--players Ann", "Ann", "2 to 8"),
        ("--players a,b,c,d,e,f,g,h,i", "h,i", "2 to 8"),
        ("--players Ann,,Bo", "''", "1 to 16"),
        ("--players Ann,\u200b", "\\u200b", "1 to 16"),
        ("--players Ann,Bartholomew-Smith", "Bartholomew-Smith", "1 to 16"),
        ("--players Zo\udceb,easy", "'Zo\\xeb'", "UTF-8"),
        ("--players Ann,eas\udceby", "'eas\\xeby'", "UTF-8"),
        ("--variant sw\udcefine", "'sw\\xefine'", "UTF-8"),
        ("--head-start -5,0", "-5", "0 to 199"),
        ("--head-start 20", "20", "2 seats"),
        ("--head-start 50,0 --goal 50", "50", "0 to 49"),
        ("--kiosk --head-start 60,0", "60", "0 to 49"),
        ("--kiosk --kiosk-languages en,klingon", "klingon", "en, de"),
        ("--kiosk-languages en", "--kiosk-languages", "needs --kiosk"),
        ("--kiosk --kiosk-together --variant swine", "swine", "classic, two-dice or skunk"),
        ("--kiosk --kiosk-together --players easy,hard", "--players", "use --together"),
        ("--rounds 3", "--rounds", "needs --class"),
        ("--pace-pigs hold-20", "--pace-pigs", "needs --class"),
        ("--class --pace-pigs 1,2,3,4,5,6", "1,2,3,4,5,6", "1 to 5 pace pigs, not 6"),
        ("--class --pace-pigs hold-20+dash-25", "dash", "only hold and rolls"),
        ("--class --pace-pigs rolls-21", "rolls-21", "1 to 20"),
        ("--class --pace-pigs hard", "hard", "hold-20,rolls-3"),
        ("--class --pace-pigs ''", "''", "hold-20,rolls-3"),
        ("--class --rounds 21", "21", "1 to 20"),
        ("--class --players Ann,Bo", "--players", "pace pigs"),
        ("--class --goal 50", "--goal", "no goal"),
        ("--class --together", "--together", "different games"),
        ("--class --resume", "--resume", "never saved"),
        ("--class --first-to 2", "--first-to", "match"),
        ("--class --variant exact", "exact", "classic, two-dice or skunk"),
        ("--together --variant swine", "swine", "classic, two-dice or skunk"),
        ("--together --real-dice", "--real-dice", "rolls by itself"),
        ("--real-dice --players easy,hard", "--real-dice", "needs a person"),
        ("--dice 4,7", "7", "1 to 6"),
        ("--seed 1.5", "1.5", "whole number"),
        ("--size big", "big", "1280x720"),
        ("--size 10x10", "10x10", "320x240"),
        ("--display -1", "-1", "0 to 15"),
        ("--motion none", "none", "system, full, reduced"),
        ("--pace 'warp\nspeed'", "warp", "relaxed, normal, fast"),
        ("--volume 101", "101", "0 to 100"),
        ("--idle 0", "0", "1 to 86,400"),
        ("--data-dir ''", "''", "path"),
        ("--events .", "'.'", "cannot write"),
        ("--fullscren", "--fullscren", "--help"),
        ("ods", "ods", "odds"),
        ("odds 0 0", "TURN", "--help"),
        ("odds -1 0 0", "-1", "from 0"),
        ("odds 100 0 0", "100", "0 to 99"),
        ("odds 0 100 0", "100", "0 to 99"),
        ("odds 0 5,100 0", "100", "0 to 99"),
        ("odds 0 5,x 0", "x", "whole number"),
        ("odds 0 1,2,3,4,5,6,7,8 0", "1,2,3,4,5,6,7,8", "1 to 7"),
        ("odds 0 1,2 0 --played 1", "--played", "classic"),
        ("odds 0 1,2 0 --played 3 --variant speed", "3", "0 to 2"),
        ("odds 0 100,2 0 --played 1 --variant speed", "1", "must be 2"),
        ("odds 90 0 10", "10", "0 to 9"),
        ("odds 0 0 0 --state bonus --variant no-pig-out", "bonus", "pending and spent"),
        ("simulate --players hard,Ann", "Ann", "hold-1"),
        ("simulate --players hard,hold-0", "hold-0", "1 to 200"),
        ("simulate --players hard,dash-9", "dash-9", "needs a hold or a rolls card"),
        ("simulate --players hard,hold-5+hop-2", "hop-2", "rolls-1 to 20"),
        ("simulate --players hard,easy,gentle --exact", "3", "two players"),
        ("simulate --players hard,easy --exact --variant swine", "swine", "classic"),
        ("simulate --players hard,easy --exact --games 10000", "--games", "no dice"),
        ("--seed 0 simulate --players hard,easy --exact", "--seed", "no dice"),
        ("simulate --players hard,easy --games 0", "0", "from 1"),
    ],
)
def test_a_bad_value_is_named_in_one_line_before_any_window(capsys, monkeypatch, typed, value, allowed):
    monkeypatch.setattr("pig.ui.launch.run", lambda *_: pytest.fail("a window opened"))
    assert main(shlex.split(typed)) == 2
    output, errors = capsys.readouterr()
    (line,) = errors.splitlines()
    assert output == ""
    assert value in line
    assert allowed in line


def test_version_and_help(capsys):
    assert main(["--version"]) == 0
    assert capsys.readouterr().out == f"pig {__version__}\n"
    assert main(["--help"]) == 0
    assert "--head-start 20,0" in capsys.readouterr().out


def described(setup):
    """Return a set-up's names, variant, goal and head starts."""
    return setup.english_names, setup.variant.id, setup.goal, [seat.head_start for seat in setup.seats]


def test_what_is_left_out_comes_from_the_last_set_up_but_never_head_starts(tmp_path):
    for flags, expected in [
        ("--head-start 20,0", (("Player 1", "Medium"), "classic", 100, [20, 0])),
        ("--goal 15", (("Player 1", "Medium"), "classic", 15, [0, 0])),
        ("--players Ann,Ann,hard", (("Ann", "Ann 2", "Hard"), "classic", 15, [0, 0, 0])),
        ("--variant swine --head-start 1,2,3", (("Ann", "Ann 2", "Hard"), "swine", 15, [1, 2, 3])),
    ]:
        with open_session(tmp_path, *flags.split()) as session:
            assert described(play(session).setup) == expected
    with open_session(tmp_path) as session:  # what the menu will offer
        assert described(session.settings.now.setup) == (("Ann", "Ann 2", "Hard"), "swine", 15, [0, 0, 0])


def test_display_sound_and_pace_flags_hold_for_one_run(tmp_path):
    flags = "--fullscreen --display 1 --motion reduced --pace fast --mute --volume 5 --speak --coach --idle 9"
    with open_session(tmp_path, *flags.split()) as session:
        now = session.settings.now
        assert (now.fullscreen, now.mute, now.speak, now.coach) == (True, True, True, True)
        assert (now.display, now.motion, now.pace, now.volume, now.kiosk_idle) == (1, "reduced", "fast", 5, 9)
        session.settings.change(pace="relaxed")
    with open_session(tmp_path) as session:
        assert session.settings.now == Settings(pace="relaxed")


@pytest.mark.parametrize(
    ("flags", "level", "is_muted"),
    [("--volume 30", 30, False), ("--volume 0", 0, True), ("--volume 30 --mute", 30, True)],
)
def test_the_volume_flag_sets_the_music_too_and_undoes_a_saved_mute(tmp_path, flags, level, is_muted):
    with open_session(tmp_path) as session:
        session.settings.change(mute=True)
    with open_session(tmp_path, *flags.split()) as session:
        now = session.settings.now
        assert (now.volume, now.music, now.mute) == (level, level, is_muted)


@pytest.mark.parametrize(
    ("saved", "flags", "expected"),
    [
        (True, "", True),
        (True, "--windowed", False),
        (True, "--size 800x480", False),
        (False, "--kiosk", True),
        (False, "--kiosk --windowed", False),
    ],
)
def test_which_flags_fill_the_screen(tmp_path, saved, flags, expected):
    with open_session(tmp_path) as session:
        session.settings.change(fullscreen=saved)
    with open_session(tmp_path, *flags.split()) as session:
        assert session.settings.now.fullscreen is expected


@pytest.mark.parametrize(
    ("flags", "opponents", "goal"),
    [
        ("", ["Gentle", "Easy", "Medium", "Hard", "Player 2"], 50),
        ("--players easy,hard --goal 30", ["Easy", "Hard"], 30),
        ("--players Red,Blue", ["Blue"], 50),
    ],
)
def test_in_a_kiosk_the_flags_set_the_offer(tmp_path, flags, opponents, goal):
    with open_session(tmp_path, "--kiosk", *flags.split()) as session:
        assert [setup.english_names[1] for setup in session.offer] == opponents
        assert {setup.goal for setup in session.offer} == {goal}

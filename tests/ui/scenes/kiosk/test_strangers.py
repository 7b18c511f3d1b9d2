"""A kiosk for people who do not read its language, have no keyboard, and do not know the rules."""

import pytest

from pig.strategy.levels import Level
from tests.ui.scenes.kiosk.visitors import with_keys


def greetings(game, seconds):
    """Return each wording of the invitation that is shown in so long, in order."""
    seen = []
    for _ in range(seconds):
        seen.append(game.page.texts[-1].line)
        game.step(dt=1)
    return list(dict.fromkeys(seen))


def test_the_attract_loop_greets_in_each_language_on_offer_and_wakes_in_its_own(launch):
    alone = {}
    for code in ("fr", "en", "ru"):
        game = launch("--kiosk", "--language", code, "--kiosk-languages", code)
        (alone[code],) = greetings(game, 4)
    game = launch("--kiosk", "--language", "fr", "--kiosk-languages", "en,ru")
    assert greetings(game, 12) == [alone["fr"], alone["en"], alone["ru"]]
    assert len(set(alone.values())) == 3
    game.key("r")
    assert game.services.languages.current.code == "fr"


def greeted_in_french(launch):
    game = launch("--kiosk", "--kiosk-languages", "fr,de", fps=4)
    game.step(dt=3)
    assert "Appuie ou touche" in game.words
    return game


def touch(game, point):
    game.step(*game.tap_events([round(each * game.page.scale) for each in point]))


def test_touching_the_invitation_wakes_in_the_kiosks_language_and_offers_the_invitations(launch):
    game = greeted_in_french(launch)
    assert "Can you beat the clockwork pigs?" in game.words  # only the invitation takes turns
    touch(game, game.page.texts[-1].box.centre)
    assert (game.scene, game.services.languages.current.code) == ("invite", "en")
    game.click("other language", touch=True)
    assert game.services.languages.current.code == "fr"
    assert "English" in game.words


def test_a_button_wakes_in_the_kiosks_language_and_is_offered_the_invitations(launch):
    game = greeted_in_french(launch)
    game.key("r")
    assert "Who will you race?" in game.words and "Français" in game.words
    game.until(lambda: game.front.focus == "other language", limit=14)
    game.key("r")
    assert (game.services.languages.current.code, game.front.focus) == ("fr", "offer 1")


@pytest.mark.parametrize("size", [(800, 480), (480, 800)])
@pytest.mark.parametrize("card", range(5))
def test_a_rival_that_is_touched_stays_under_the_finger_and_is_lit(launch, size, card):
    game = launch("--kiosk", size=size)
    finger = game.where(f"rival {card}")
    game.click(f"rival {card}", touch=True)
    assert game.page.control_at(finger).id == game.front.focus == f"offer {card}"


def test_one_button_reaches_the_globe_and_any_language(launch):
    game = launch("--kiosk", "--kiosk-languages", "de,ru", fps=4, glances=True)
    game.key("r")
    for stop in ("language", "language ru"):
        game.until(lambda: game.front.focus == stop, limit=12)  # noqa: B023
        game.key("r")
    assert (game.scene, game.services.languages.current.code) == ("invite", "ru")


def abandoned_in_russian(launch):
    game = launch("--kiosk", "--kiosk-languages", "ru,de", fps=4, glances=True)
    game.key("r")
    game.click("language", "language ru", "offer 0")
    game.key("x")
    return game


def test_still_playing_can_be_read_in_every_language_on_offer(launch):
    game = abandoned_in_russian(launch)
    game.until(lambda: game.scene == "idle")
    for words in ("Новая игра", "New game", "Choose", "Next"):
        assert words in game.words
    game.wait(3)
    assert "Neues Spiel" in game.words


@pytest.mark.parametrize(
    ("is_on_globe", "code", "offered"), [(False, "en", "Deutsch"), (True, "de", "English")]
)
def test_only_the_globe_of_new_game_picks_another_language(launch, is_on_globe, code, offered):
    game = abandoned_in_russian(launch)
    game.until(lambda: game.scene == "idle")
    game.wait(3.5)
    (words,) = (text.box for text in game.page.texts if text.line == "Neues Spiel")
    x, y = words.centre
    touch(game, (game.page.control("new").box.x + 45 if is_on_globe else x, y))
    assert (game.scene, game.services.languages.current.code) == ("invite", code)
    assert offered in game.words


def test_a_game_can_be_carried_on_in_another_language_from_its_pause(launch):
    game = abandoned_in_russian(launch)
    visitor = with_keys(game)
    visitor.pause()
    visitor.choose("language", "language en")
    assert "Paused" in game.words


def test_a_seed_repeats_the_attract_game_and_leaves_the_visitors_dice_alone(launch):
    def faces(seed, *, watches):
        game = launch("--kiosk", "--seed", seed, fps=2, glances=True)
        game.wait(24 if watches else 0)
        return game.session.attract_dice.throw(20), game.session.dice.throw(20)

    shown, visitors = faces("1", watches=True)
    assert (shown, visitors) == faces("1", watches=True)
    unused, same_visitors = faces("1", watches=False)
    assert shown != unused != visitors == same_visitors
    assert unused != faces("2", watches=False)[0]


@pytest.mark.parametrize(
    ("flags", "choices"),
    [
        (("--kiosk-together",), ("offer 4", "pig 0", "pig 1", "together")),
        (("--together", "--players", "Red,Blue"), ("offer 0",)),
    ],
)
def test_a_group_is_shown_and_told_how_to_share_a_die_before_it_starts(launch, listen, flags, choices):
    game = launch("--kiosk", "--speak", *flags, fps=5)
    voice = listen(game)
    visitor = with_keys(game)
    visitor.wake()
    visitor.choose(*choices)
    game.key("r")  # the second half of a double press
    how = "When your pig is asked, Bank keeps the points and Roll stays in."
    assert how in game.words
    assert any(how in line for line in voice.lines)
    assert game.log("start") == []
    visitor.choose("back", choices[-1], "play")
    assert game.scene == "play"


def test_no_prompt_names_a_key(launch):
    game = launch("--kiosk", "--kiosk-together", fps=4, glances=True)
    visitor = with_keys(game)

    def check():
        game.wait(1)
        assert not [text.line for text in game.page.texts if len(text.line) == 1 and text.line.isalpha()]
        assert not {"key", "Esc", "Enter"} & set(game.words.replace(",", "").split())

    for way in (["turns"], ["together", "play"]):
        visitor.wake()
        check()
        visitor.choose("offer 4", "pig 0", "pig 1", *way)
        check()
        visitor.pause()
        visitor.choose("help")
        check()
        visitor.choose("tab keys")
        check()
        assert "Hold it down to pause." in game.words
        visitor.choose("back", "home")


def test_rivals_have_their_levels_beneath_their_names(launch):
    game = launch("--kiosk")
    for _screen in ("attract", "invite"):
        boxes = {text.line: text.box for text in game.page.texts}
        for level in Level:
            name = boxes[level.rival_name]
            assert boxes[level.label].y > name.y
            assert boxes[level.label].centre[0] == pytest.approx(name.centre[0], abs=1)
        game.key("r")

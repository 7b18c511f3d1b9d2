"""The dressing room: one person's name, pig, outfit and head start, and whether they are little."""

from dataclasses import replace
from functools import partial

from pig.family import seating
from pig.family.people import Person
from pig.family.winnings import next_prize
from pig.i18n import _, counted, pgettext
from pig.match.prizes import PRIZES, Prize
from pig.match.setup import LOOKS
from pig.timeline.cues import Mood
from pig.ui.fair import colours, furniture, prize_words, sprites, wardrobe
from pig.ui.framework import theme
from pig.ui.framework.geometry import Box
from pig.ui.framework.navigator import Navigator
from pig.ui.framework.pages import widgets
from pig.ui.framework.pages.page import Control, Page
from pig.ui.framework.scene import Scene
from pig.ui.framework.services import Services
from pig.ui.framework.theme import Space, TextSize
from pig.ui.scenes.menu.routes import NameRoute
from pig.ui.shell.confirm import ConfirmRoute
from pig.ui.shell.roster import Roster

_HEAD_STARTS = range(0, 100, 5)
_MIRROR_WIDTH = 226
_UPRIGHT_MIRROR_HEIGHT = 270
_LARGEST_MIRROR = (300, 360)
_ROW = 52
_TICK_BOX = 30
_PIGS_HEIGHT = 62
_OWNER_HEIGHT = 17
_CAPTION_HEIGHT = 42
_UPRIGHT_CAPTION_HEIGHT = 58


def _pig_id(look: int) -> str:
    return f"pig {look}"


def _start_in_words(points: int) -> str:
    return counted("Head start of {count}", points) if points else _("No head start")


def _little_one_in_words() -> str:
    return _("A hand shows a little one what to press. The next player must take the die from them.")


class DressingRoom(Scene):
    """Changes one person, and nothing about who is playing or what. Each change is saved as it is made.

    A pig that is someone else's has their name on it, and choosing it asks whether to swap.

    Every prize hangs here, won or not. A caption is about the one with the focus, or else the next to win.
    """

    default_focus = "name"

    def __init__(
        self,
        services: Services,
        navigator: Navigator,
        roster: Roster,
        person: str,
        *,
        pointing_at: Prize | None = None,
        is_new: bool = False,
    ) -> None:
        super().__init__(services, navigator)
        if pointing_at:
            self.focus = wardrobe.peg_id(pointing_at)
        elif is_new:  # one more press goes on, for those who like what they have been given
            self.focus = "done"
        self._roster = roster
        self._id = person
        self._is_new = is_new
        self._swapped_with = ""  # the name of whoever had this person's pig until a moment ago

    @property
    def _person(self) -> Person:
        return self._roster.person(self._id)

    @property
    def spoken(self) -> str:
        return _("The dressing room, for {name}.").format(name=self._person.shown_name)

    @property
    def spoken_hint(self) -> str:
        if self.focus == "little":
            return _little_one_in_words()
        return next((self._about_pig(look) for look in LOOKS if self.focus == _pig_id(look)), "")

    def _rename(self, name: str) -> None:
        if name and name != self._person.shown_name:
            self._roster.rename(self._id, name)

    def _choose_pig(self, look: int) -> None:
        if look == self._person.look:
            return
        owner = self._owner(look)
        if owner and len(self._roster.people) <= len(LOOKS):
            self._ask_to_swap(owner)
        else:
            self._set_look(look)

    def _ask_to_swap(self, owner: Person) -> None:
        def swap() -> None:
            self.navigator.back()
            self._set_look(owner.look, swapped_with=owner.shown_name)

        question = ConfirmRoute(
            _("Swap pigs with {name}?").format(name=owner.shown_name),
            _("{name} would get your pig.").format(name=owner.shown_name),
            safe=_("No"),
            risky=_("Swap pigs"),
            on_risky=swap,
            asker=self._person.seat,
        )
        self.navigator.go(question)

    def _set_look(self, look: int, *, swapped_with: str = "") -> None:
        self._swapped_with = swapped_with
        before = {one.id: one.look for one in self._roster.people}
        looks = seating.after_choosing(before, self._person.id, look)
        self.services.devices.claims.renumber(self._roster.give_pigs(looks))  # a pad is claimed by a pig
        if news := self._about_pig(look):
            self.services.say(news)

    def _owner(self, look: int) -> Person | None:
        """Return someone else who has this pig, or None."""
        others = (person for person in self._roster.people if person.id != self._person.id)
        return next((person for person in others if person.look == look), None)

    def _about_pig(self, look: int) -> str:
        """Say who else has this pig, or who has just given it up. It is empty if nobody has."""
        is_own = look == self._person.look
        if owner := self._owner(look):
            if is_own or len(self._roster.people) > len(LOOKS):
                return _("{name} has this pig too.").format(name=owner.shown_name)
            return _("{name} has this pig. Choose it to swap.").format(name=owner.shown_name)
        if is_own and self._swapped_with:
            return _("You and {name} have swapped pigs.").format(name=self._swapped_with)
        return ""

    def _set_head_start(self, points: int) -> None:
        self._roster.change(replace(self._person, head_start=points))

    def _set_little(self, is_little: bool) -> None:
        self._roster.change(replace(self._person, is_little=is_little))

    def _explain(self, prize: Prize) -> None:
        self.nudge(wardrobe.peg_id(prize))
        self.services.say(prize_words.in_full(prize, is_little=self._person.is_little))

    @property
    def _caption(self) -> str:
        if hint := self.spoken_hint:
            return hint
        focused = next((prize for prize in PRIZES if wardrobe.peg_id(prize) == self.focus), None)
        if focused and self._person.has_won(focused):
            return prize_words.as_won(focused)
        if focused:
            return prize_words.in_full(focused, is_little=self._person.is_little)
        if self._is_new:
            return _little_one_in_words()
        prize = next_prize(self._person)
        return prize_words.in_brief(prize) if prize else _("Every prize is yours!")

    def _ask_to_delete(self) -> None:
        question = ConfirmRoute(
            _("Delete {name}?").format(name=self._person.shown_name),
            _("Their results, rosettes and prizes will be gone for good."),
            safe=pgettext("a saved person", "Keep them"),
            risky=_("Delete"),
            on_risky=self._delete,
            asker=self._person.seat,
        )
        self.navigator.go(question)

    def _delete(self) -> None:
        look = self._roster.pig_on_title(self._id)
        if look is not None:
            self.services.devices.claims.release(look)
        self._roster.delete(self._id)
        self.navigator.home()  # the screens behind this one may have been theirs

    def compose(self, page: Page) -> None:
        page.is_dim = True
        corner, body = furniture.stall_front(page, _("Dressing room"), self.go_back)
        # A small child presses everything in their own room, so it has no bin.
        if self._roster.family.with_id(self._id) and not self._person.is_little:
            label = _("Delete {name}?").format(name=self._person.shown_name)
            widgets.icon_button(page, "delete", corner, label, self._ask_to_delete, icon="trash")
        if page.is_upright:
            mirror, rest = body.cut_top(_UPRIGHT_MIRROR_HEIGHT, gap=Space.USUAL)
        else:
            mirror, rest = body.cut_left(_MIRROR_WIDTH, gap=Space.USUAL)
        footer, shelves = rest.cut_bottom(_ROW, gap=Space.USUAL)
        self._draw_mirror(page, mirror)
        self._draw_shelves(page, furniture.board(page, shelves))
        self._draw_footer(page, footer)

    def _draw_mirror(self, page: Page, box: Box) -> None:
        person = self._person
        width, height = _LARGEST_MIRROR
        mirror = box.bottom_strip(min(box.h, height)).at_most(width, height)
        name, picture = mirror.cut_bottom(_ROW, gap=Space.SNUG)
        little, picture = picture.cut_bottom(_ROW, gap=Space.SNUG)
        wardrobe.draw_model(page, picture, person.seat, Mood.KEEN)
        # Translators: a button that gives an unnamed player a name.
        label = person.name if person.has_name else _("Name me")
        rename = partial(self.navigator.go, NameRoute(self._rename, asker=person))
        spoken = widgets.titled(_("Change the name"), person.shown_name)
        widgets.button(page, "name", name, label, rename, icon="pencil", style=widgets.CHOSEN, spoken=spoken)
        self._draw_little_one(page, little)

    def _draw_little_one(self, page: Page, box: Box) -> None:
        """Draw the tick box that marks the person as a little one."""
        is_little = self._person.is_little
        # Translators: a tick box that marks a small child, who gets help in a game.
        title = _("Little one")
        state = pgettext("switch", "On") if is_little else pgettext("switch", "Off")
        label = widgets.titled(title, state)
        flip = partial(self._set_little, not is_little)
        face = widgets.pressable(page, Control("little", box, label, flip))
        left, rest = face.inset(Space.USUAL, 0).cut_left(_TICK_BOX, gap=Space.SNUG)
        hand, words = rest.cut_right(_TICK_BOX, gap=Space.SNUG)
        widgets.tick_box(page, left.square(), is_ticked=is_little)
        page.text(title, words, TextSize.LABEL, colour=widgets.PLAIN.ink)
        page.picture("race/pointing-hand", hand.square())

    def _draw_shelves(self, page: Page, box: Box) -> None:
        person = self._person
        pigs, hats = box.cut_top(_PIGS_HEIGHT, gap=Space.USUAL)
        for look, cell in zip(LOOKS, pigs.columns(len(LOOKS), gap=Space.TIGHT), strict=True):
            self._draw_pig(page, cell, look)
        caption_height = _UPRIGHT_CAPTION_HEIGHT if page.is_upright else _CAPTION_HEIGHT
        caption, pegs = hats.cut_bottom(caption_height, gap=Space.TIGHT)
        wear = partial(self._roster.dress, self._id)
        wardrobe.draw_wardrobe(page, pegs, person, wear=wear, explain=self._explain)
        page.paragraph(self._caption, caption, TextSize.BODY)

    def _draw_pig(self, page: Page, box: Box, look: int) -> None:
        """Draw a pig to choose. One that is someone else's is dressed as they are, over their name."""
        is_chosen = look == self._person.look
        label = widgets.spoken_choice(_(colours.PIG_NAMES[look]), is_chosen=is_chosen)
        control = Control(_pig_id(look), box, label, partial(self._choose_pig, look))
        face = widgets.pressable(page, control, style=widgets.CHOSEN if is_chosen else widgets.PLAIN)
        owner = None if is_chosen else self._owner(look)
        if owner:
            tag, face = face.cut_bottom(_OWNER_HEIGHT)
            name = owner.shown_name
            is_short = page.width_of(name, TextSize.SMALL) <= tag.w
            page.text(name if is_short else f"{name[0]}.", tag, TextSize.SMALL, colour=theme.INK)
        seat = replace((owner or self._person).seat, look=look)
        sprites.pig(page, seat, Mood.CALM, face.square(), is_still=True)

    def _draw_footer(self, page: Page, box: Box) -> None:
        points = self._person.head_start
        start, done = box.columns((3, 2), gap=Space.USUAL)
        widgets.picker(
            page,
            "head start",
            start,
            title=_("Head start"),
            choices=widgets.including(_HEAD_STARTS, points),
            value=points,
            choose=self._set_head_start,
            word=_start_in_words,
            has_ends=True,  # or one step below none would be a start beside the finish
        )
        widgets.button(page, "done", done, _("Done"), self.go_back, icon="check", style=widgets.GO)

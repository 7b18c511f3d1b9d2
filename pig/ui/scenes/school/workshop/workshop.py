"""The workshop's one screen."""

import math
from dataclasses import replace
from functools import partial

from pig.family.winnings import Winnings
from pig.family.workshop import CARDS, GOAL, next_challenge
from pig.i18n import _, sentences
from pig.match.practice import new_practice
from pig.match.setup import Seat, Setup, new_seat, wind_up_name
from pig.strategy.levels import Level
from pig.strategy.thinker import Thinker
from pig.strategy.wind_up import Card, Rule
from pig.timeline.cues import Sound
from pig.ui.fair import furniture, sprites
from pig.ui.framework.easing import blend
from pig.ui.framework.geometry import Box
from pig.ui.framework.navigator import Navigator
from pig.ui.framework.pages import widgets
from pig.ui.framework.pages.page import Control, Page
from pig.ui.framework.scene import Scene
from pig.ui.framework.services import Services
from pig.ui.framework.theme import Space
from pig.ui.scenes.menu.routes import PickerRoute
from pig.ui.scenes.play.routes import PlayRoute
from pig.ui.scenes.school.workshop import bench, bubbles, cards, coach, rivals, scenery
from pig.ui.scenes.school.workshop.acts import act_for, what_the_pig_says
from pig.ui.scenes.school.workshop.chances import Chances
from pig.ui.scenes.school.workshop.layout import lay_out
from pig.ui.scenes.school.workshop.project import Project
from pig.ui.scenes.school.workshop.rule_words import rule_words
from pig.ui.scenes.school.workshop.show import Show
from pig.ui.scenes.trophies.routes import PresentationRoute
from pig.ui.shell.roster import Roster

_JUDGED_AFTER = 0.4  # seconds on one rule, so that a held button wins nothing in passing
_BARS_GLIDE = 14  # the higher, the sooner they arrive
_NEAR_ENOUGH = 0.002
_CONFETTI_SECONDS = 4.5
_SPEECH_HEIGHT = 40
_PRIZE_BUTTON = 140


def _glide(length: float, target: float, share: float) -> float:
    """Return a bar's length, this share of the way to its target. From very near, it arrives."""
    return target if abs(target - length) < _NEAR_ENOUGH else blend(length, target, share)


class Workshop(Scene):
    """A bench with one person's wind-up pig on it, the pig's cards, and its chances against the rivals.

    Whenever a card is changed or reached, the pig acts out a turn that shows what that card does. The
    chances follow within a few frames. A prize never interrupts: it is theirs at once, and waits on a button.
    """

    default_focus = Card.HOLD

    def __init__(self, services: Services, navigator: Navigator, roster: Roster, thinker: Thinker) -> None:
        super().__init__(services, navigator)
        self._roster = roster
        self._chances = Chances(thinker)
        self._figures = rivals.Figures(chances={}, bars={}, is_fresh=False)
        self._races = 0
        self._open_for_likeliest()

    def _open_for_likeliest(self) -> None:
        self._project = Project(self._roster, self._roster.likeliest)
        self._since_prize = math.inf
        self._face_next_rival()
        self._follow_rule(Card.HOLD)
        self.focus = self._show.act.card

    def _face_next_rival(self) -> None:
        challenge = next_challenge(self._project.feats)
        self._rival = challenge.rival if challenge else Level.HARD

    @property
    def _rule(self) -> Rule:
        return self._project.rule

    @property
    def _pig(self) -> Seat:
        return replace(self._project.maker.wind_up_seat, rule=self._rule)

    @property
    def _advice(self) -> str:
        project = self._project
        return coach.praise(project.news.challenge) if project.news else coach.hint(self._rule, project.feats)

    @property
    def _pigs_words(self) -> str:
        return what_the_pig_says(self._show.act, rival_name=self._rival.rival_name)

    @property
    def spoken(self) -> str:
        whose = _("The workshop: {pig}.").format(pig=wind_up_name(self._project.maker.name))
        return sentences(whose, rule_words(self._rule), self._advice)

    @property
    def is_busy(self) -> bool:
        return not self._figures.is_fresh

    # What the player does.

    def come_to_front(self) -> None:
        super().come_to_front()
        self._since_prize = math.inf
        if self._roster.likeliest.id != self._project.maker_id:
            self._open_for_likeliest()

    def _write(self, card: Card, number: int | None) -> None:
        self._project.write(card, number)
        self.focus = card
        self._follow_rule(card)

    def _put_in(self, card: Card) -> None:
        self._project.put_in(card)
        if self._project.news:
            self._face_next_rival()
        self._follow_rule(card)

    def _follow_rule(self, card: Card) -> None:
        """Start again on a rule that has just come to the bench, by a change to this card."""
        self._figures = self._figures._replace(is_fresh=False)
        self._since_change = 0.0
        self._is_judged = False
        self._act_out(card if card in self._rule.cards else next(iter(self._rule.cards)))

    def _act_out(self, card: Card, *, take: int = 0) -> None:
        self._take = take
        self._show = Show(act_for(self._rule, card, take=take))
        self._chances.want([self._rule, *self._project.neighbours(card)])

    def _wind(self) -> None:
        self._act_out(self._show.act.card, take=self._take + 1)
        self.services.sound(Sound.RATTLE)

    def _choose_rival(self, rival: Level) -> None:
        self._rival = rival

    def _race(self, opponent: Seat) -> None:
        """Start a practice game. The two take turns to start, as they do in the figures."""
        seats = (self._pig, opponent) if opponent.level else (opponent, self._pig)
        match = new_practice(Setup(seats, goal=GOAL), starter=self._races % len(seats))
        self._races += 1
        self.navigator.go(PlayRoute(match))

    def _open_prize(self, winnings: Winnings) -> None:
        self._project.news = None
        self._face_next_rival()
        self.navigator.go(PresentationRoute((winnings,), afterwards=self._turn_to_newest_card))

    def _turn_to_newest_card(self) -> None:
        owned = [card for card in CARDS if not self._project.challenge_before(card)]
        self.focus = owned[-1]

    def _ask_whose(self) -> None:
        picker = PickerRoute(
            _("Whose wind-up pig?"),
            lambda seat: self._roster.turn_to(seat.person),
            current=self._project.maker.seat,
            is_for_saved_people=True,
        )
        self.navigator.go(picker)

    # What time brings.

    def work(self) -> bool:
        return self._chances.work()

    def update(self, dt: float) -> None:
        super().update(dt)
        self._since_change += dt
        self._since_prize += dt
        if self.focus in self._rule.cards and self.focus != self._show.act.card:
            self._act_out(Card(self.focus))
        self._play_show(dt)
        self._update_figures(dt)
        if self._figures.is_fresh and not self._is_judged and self._since_change >= _JUDGED_AFTER:
            self._judge()

    def _play_show(self, dt: float) -> None:
        earlier = self._show
        if self.services.is_motion_reduced:
            self._show = earlier.at_its_end
        elif not earlier.is_over:
            self._show = earlier._replace(age=earlier.age + dt)
            if cue := self._show.cue_since(earlier):
                self.services.sound(cue.sound, step=cue.step)

    def _update_figures(self, dt: float) -> None:
        fresh = self._chances.against_all(self._rule)
        chances = fresh or self._figures.chances
        share = 1.0 if self.services.is_motion_reduced else 1 - math.exp(-_BARS_GLIDE * dt)
        bars = {rival: _glide(self._figures.bars.get(rival, 0.0), chances[rival], share) for rival in chances}
        self._figures = rivals.Figures(chances, bars, is_fresh=fresh is not None)

    def _judge(self) -> None:
        """Say how the rule does, and give whatever it has won."""
        self._is_judged = True
        chances = self._figures.chances
        self.services.say(rivals.in_words(chances[self._rival], self._rival), interrupt=False)
        if self._project.claim(chances):
            self._since_prize = 0.0
            self.services.sound(Sound.CHEER, step=1)
            self.services.say(self._advice, interrupt=False)

    # The picture.

    def compose(self, page: Page) -> None:
        layout = lay_out(furniture.stall_body(page), is_upright=page.is_upright)
        scenery.draw_room(page, bench_top=layout.stage.bottom - bench.BENCH_DEPTH)
        corner, _body = furniture.stall_front(page, wind_up_name(self._project.maker.name), self.go_back)
        widgets.icon_button(page, "whose", corner, _("Choose someone else"), self._ask_whose, icon="people")
        self._draw_stage(page, layout.stage)
        rivals.draw_rivals(
            page,
            layout.rivals,
            self._figures,
            feats=self._project.feats,
            chosen=self._rival,
            choose=self._choose_rival,
        )
        for card, box in zip(CARDS, layout.cards, strict=True):
            self._draw_card(page, box, card)
        self._draw_coach(page, layout.coach)
        self._draw_buttons(page, layout.buttons)
        if self._since_prize < _CONFETTI_SECONDS:
            sprites.confetti(page, self._since_prize)

    def _draw_stage(self, page: Page, box: Box) -> None:
        words = self._pigs_words
        furniture.touchable(page, Control("wind", box, sentences(_("Wind it up."), words), self._wind))
        speech, rest = box.inset(Space.TIGHT, 2).cut_top(_SPEECH_HEIGHT, gap=Space.TIGHT)
        scenery.draw_tools(page, rest.without_bottom(bench.BENCH_DEPTH))
        stand = bench.draw_bench(page, rest, self._show, pig=self._pig, rival=new_seat((), self._rival))
        bubbles.draw_pigs_words(page, speech, words, pig=stand)

    def _draw_card(self, page: Page, box: Box, card: Card) -> None:
        project = self._project
        number = self._rule.cards.get(card)
        if number is not None:
            write = partial(self._write, card)
            cards.draw_in_use(page, box, card, number, write=write, may_take_out=project.may_take_out(card))
        elif challenge := project.challenge_before(card):
            page.reuse_or_draw(cards.draw_locked, box, challenge)
        else:
            is_needed = next_challenge(project.feats) is not None
            cards.draw_spare(page, box, card, put_in=partial(self._put_in, card), is_needed=is_needed)

    def _draw_coach(self, page: Page, box: Box) -> None:
        if news := self._project.news:
            button, box = box.cut_right(_PRIZE_BUTTON, gap=Space.USUAL)
            press = partial(self._open_prize, news.winnings)
            widgets.button(page, "prize", button, _("Your prize"), press, icon="cup", style=widgets.CHOSEN)
        page.reuse_or_draw(bubbles.draw_coach, box, self._advice, patience=3)

    def _draw_buttons(self, page: Page, box: Box) -> None:
        watch, race = box.columns(2, gap=Space.USUAL)
        rival = new_seat((), self._rival)
        # Translators: a button. "It" is the wind-up pig, and {rival} is a name that cannot change its ending.
        label = _("Watch it race {rival}").format(rival=self._rival.rival_name)
        widgets.button(page, "watch", watch, label, partial(self._race, rival))
        maker = replace(self._project.maker.seat, head_start=0)
        # Translators: a button, with which a person races their own wind-up pig.
        widgets.button(
            page, "race", race, _("Race it"), partial(self._race, maker), icon="play", style=widgets.GO
        )

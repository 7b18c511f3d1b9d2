"""A second solver, written the usual way, to check the fast one. It shares only the rules with it.

It keeps every position, and goes from the highest sum of scores down, repeating each pair of mirror turns
until they settle. Because a score can fall, the whole pass is repeated until it changes nothing.
"""

from pig.rules.variant import Effect, Finish, State, chances

TOLERANCE = 1e-11


class PlainSolver:
    def __init__(self, variant, goal):
        self.variant, self.goal = variant, goal
        self.has_rounds = variant.finish is Finish.ROUND
        self.throws = {
            state: [
                [
                    (probability, effect in (Effect.SCORE, Effect.KEEP), effect.name, points, following)
                    for probability, (effect, points, following) in chances(variant, state, goal - reached)
                ]
                for reached in range(goal)
            ]
            for state in variant.states
        }
        groups = list(self.mirror_turns())
        self.values = {
            turn: {state: [0.0] * (goal - turn[0]) for state in variant.states}
            for group in groups
            for turn in group
        }
        while max(self.settle(group) for group in groups) > TOLERANCE:
            pass

    def mirror_turns(self):
        """Groups of turns that lead to each other by a pig-out. A turn is (score, rival, last in round)."""
        sides = (False, True) if self.has_rounds else (False,)
        if self.has_rounds:
            yield [(score, self.goal, True) for score in range(self.goal)]
        for both in reversed(range(2 * self.goal - 1)):
            for low in range(max(0, both - self.goal + 1), both // 2 + 1):
                yield [(*scores, last) for scores in [(low, both - low), (both - low, low)] for last in sides]

    def settle(self, turns):
        """Update the turns until they stop changing, and say how far off they were."""
        first = change = max(map(self.update, turns))
        while change > TOLERANCE:
            change = max(map(self.update, turns))
        return first

    def update(self, turn):
        values, endings, change = self.values[turn], self.endings(*turn), 0.0
        for total in reversed(range(self.goal - turn[0])):
            for state, by_total in values.items():
                roll, stop = self.choices(turn, total, state, endings)
                best = roll if stop is None or roll > stop else stop
                change = max(change, abs(best - by_total[total]))
                by_total[total] = best
        return change

    def odds(self, score, rival, total, state, last):
        return self.choices((score, rival, last), total, state, self.endings(score, rival, last))

    def choices(self, turn, total, state, endings):
        score, rival, last = turn
        values, roll = self.values[turn], 0.0
        for probability, goes_on, effect, points, following in self.throws[state][score + total]:
            roll += probability * (values[following][total + points] if goes_on else endings[effect])
        if state is State.PENDING:
            return roll, endings["PIG_OUT"]
        return roll, self.passing(score + total, rival, last) if total else None

    def endings(self, score, rival, last):
        return {
            "PIG_OUT": self.passing(score, rival, last),
            "OVERSHOOT": self.passing(score, rival, last),
            "WIPE": self.passing(0, rival, last),
            "RESTART": self.values[0, rival, last][State.ORDINARY][0],
            "FINISH": self.passing(self.goal, rival, last),
        }

    def passing(self, score, rival, last):
        """The worth of ending the turn on this score."""
        rival_is_last = self.has_rounds and not last
        if rival == self.goal:
            return 0.5 if score == self.goal else 0.0
        if score == self.goal and not rival_is_last:
            return 1.0
        return 1 - self.values[rival, score, rival_is_last][State.ORDINARY][0]

"""A host that takes notes, so that a director can be played with no window."""

from pig.storage.settings import Pace
from pig.timeline.timing import Timing


class NotingHost:
    """Keeps all that its director asks for. Give it its `director` once that has been made."""

    def __init__(self, *, pace=Pace.NORMAL, is_reduced=False, fps=20, seconds_a_line=0.0):
        self.timing = Timing(pace, is_reduced)
        self.director = None
        self.is_saved = True
        self.saves = 0
        self.reports = []
        self.sounds = []
        self.lines = []
        self.rumbled = []
        self.now = 0.0
        self._dt = 1 / fps
        self._seconds_a_line = seconds_a_line
        self._speaking_until = 0.0

    # What the director sees.

    def save(self, match):
        self.saves += 1

    def sound(self, sound, step=0):
        self.sounds.append((sound, step))

    def say(self, text, *, interrupt=True):
        self.lines.append(text)
        self._speaking_until = self.now + self._seconds_a_line

    @property
    def is_speaking(self):
        return self.now < self._speaking_until

    def rumble(self, seat):
        self.rumbled.append(seat.name)

    def own_keys(self, setup):
        return (None,) * len(setup.seats)

    def report(self, report):
        self.reports.append(report)

    def decision_arrived(self, *, is_alone, is_choice):
        pass

    def turn_passed(self, seat):
        pass

    def would_take_any_press(self, waited):
        return True

    def prepare(self, frame):
        pass

    def stop_preparing(self):
        pass

    # What a test does.

    def step(self):
        self.now += self._dt
        self.director.update(self._dt)

    def wait(self, seconds):
        for _ in range(round(seconds / self._dt)):
            self.step()

    def until(self, condition, limit=300):
        """Play on until the condition holds, and return how many seconds that took."""
        frames = 0
        while not condition():
            assert frames * self._dt < limit, f"still waiting: {self.director.status}"
            self.step()
            frames += 1
        return frames * self._dt

    def told(self, kind, *fields):
        """Return these fields of each line of the event log that is of this kind."""
        return [tuple(map(report.get, fields)) for report in self.reports if report["event"] == kind]

    def story(self):
        """Return the event log without `ready`, which tells when people could move and not what they did."""
        return [report for report in self.reports if report["event"] != "ready"]

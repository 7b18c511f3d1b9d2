"""The colours of the fair itself. Those of the words and buttons are in the framework's theme."""

from pig.i18n import N_

SKY = ("#1b1446", "#8a3a74")  # overhead, and at the horizon

# Each pig's skin, by its look. Its sign, its flag and its line on a chart take the same colour.
_PEOPLE = ("#ff8fb1", "#5cc8ff", "#ffc93c", "#7ee081", "#c79bff", "#ff9d5c", "#6ff0dd", "#f1ece2")
_RIVALS = ("#fff59a", "#c8dc4c", "#d6a06e", "#a4b4d8")  # painted tin: primrose, lime, copper and steel
SEATS = (*_PEOPLE, *_RIVALS)

# What speech calls each of the people's pigs.
PIG_NAMES = (
    N_("Pink pig"),
    N_("Blue pig"),
    N_("Yellow pig"),
    N_("Green pig"),
    N_("Purple pig"),
    N_("Orange pig"),
    N_("Turquoise pig"),
    N_("White pig"),
)

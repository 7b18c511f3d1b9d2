"""What each hat is called. The names are in English, and are translated when they are shown."""

from pig.i18n import N_
from pig.match.prizes import Hat

HAT_NAMES = {
    Hat.PARTY: N_("Party hat"),
    Hat.SCHOLAR: N_("Scholar's cap"),
    Hat.CROWN: N_("Crown"),
    Hat.CAP: N_("Cap"),
    Hat.TOPPER: N_("Top hat"),
    Hat.COWBOY: N_("Cowboy hat"),
    Hat.FLOWER: N_("Flower"),
    Hat.VIKING: N_("Viking helmet"),
    Hat.PROPELLER: N_("Propeller cap"),
    Hat.CHEF: N_("Chef's hat"),
    Hat.PIRATE: N_("Pirate hat"),
    Hat.BOBBLE: N_("Bobble hat"),
    Hat.FIREFIGHTER: N_("Fire helmet"),
    Hat.WIZARD: N_("Wizard's hat"),
    Hat.JESTER: N_("Jester's cap"),
    Hat.PINEAPPLE: N_("Pineapple"),
    Hat.UNICORN: N_("Unicorn horn"),
    Hat.SAUCER: N_("Flying saucer"),
    Hat.LAUREL: N_("Winner's wreath"),
    Hat.LADYBIRD: N_("Ladybird"),
    Hat.CHICK: N_("Chick in a nest"),
    Hat.CACTUS: N_("Cactus"),
    Hat.BULB: N_("Bright idea"),
    Hat.TEACUP: N_("Golden teacup"),
    Hat.ROCKET: N_("Rocket"),
    Hat.GOLD: N_("Pot of gold"),
    Hat.DIE: N_("Lucky die"),
    Hat.BIG_TOP: N_("Circus tent"),
    Hat.GOGGLES: N_("Inventor's goggles"),
    Hat.MOUSE: N_("Wind-up mouse"),
    Hat.ROBOT: N_("Little robot"),
}

"""Walks through every screen and key moment, for the layout tests and the gallery.

Each walk is given a function that launches the game, and yields (name, game) wherever it is worth a look.
"""

from tests.walks import boards, kiosk, menus, people, races, reviews, room, shelves, starting_line, workshop

WALKS = (
    starting_line.first_evening,
    starting_line.regulars,
    starting_line.crowded_lines,
    starting_line.full_houses,
    menus.menus,
    menus.trouble,
    menus.one_switch,
    races.duel,
    races.crowd,
    races.special_moments,
    races.long_names,
    races.couch,
    reviews.looking_back,
    reviews.crowded_reviews,
    reviews.defeats_and_typed_wins,
    reviews.earning_rosettes,
    people.household,
    people.touring,
    people.matches,
    room.ways_for_a_room,
    room.one_die_for_all,
    room.class_game,
    room.own_pace_pigs,
    room.real_dice,
    boards.odds_board,
    workshop.workshop,
    shelves.shelves,
    shelves.prize_giving,
    kiosk.kiosk,
    kiosk.kiosk_results,
    kiosk.kiosk_settings,
)

"""Opens the kind of session that the flags ask for."""

from typing import TYPE_CHECKING, TypeAlias

from pig.session.desktop import DesktopSession
from pig.session.options import Options
from pig.session.session import Session

if TYPE_CHECKING:
    from pig.session.kiosk import KioskSession

AnySession: TypeAlias = "DesktopSession | KioskSession"


def session_for(options: Options, *, home: Session | None = None) -> AnySession:
    """Open the saves for a run. Raise ValueError if the flags do not fit what is saved.

    A kiosk that is given the session at `home` is only a preview.
    """
    if not options.kiosk:
        return DesktopSession(options)
    from pig.session.kiosk import KioskSession  # here, so as not to slow a launch at home

    return KioskSession(options, home=home)

"""Opens the kind of session that the flags ask for."""

from pig.session.desktop import DesktopSession
from pig.session.kiosk import KioskSession
from pig.session.options import Options


def session_for(options: Options) -> DesktopSession | KioskSession:
    """Open the saves for a run. Raise ValueError if the flags do not fit what is saved."""
    return KioskSession(options) if options.kiosk else DesktopSession(options)

"""Hands freed memory back to the system, where the C library would otherwise keep it."""

import ctypes
import sys


def give_back_freed_memory() -> None:
    """Ask glibc to release the gaps that dropped pictures leave. Other C libraries have no such call."""
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(ctypes.c_size_t(0))

"""A Windows job object, which takes the place of a process group.

Every process started by one in the job is in it too, even after its parent has ended. Closing the
job ends them all, and Windows closes it for us if we are killed ourselves.
"""

import sys

if sys.platform == "win32":
    import ctypes
    import msvcrt
    from ctypes import wintypes

    _KILL_ON_CLOSE, _DIE_ON_EXCEPTION = 0x2000, 0x400
    _EXTENDED_LIMITS = 9
    _SET_QUOTA_AND_TERMINATE = 0x101

    _kernel = ctypes.WinDLL("kernel32", use_last_error=True)
    _kernel.CreateJobObjectW.restype = _kernel.OpenProcess.restype = wintypes.HANDLE

    class _Limits(ctypes.Structure):
        """JOBOBJECT_EXTENDED_LIMIT_INFORMATION on 64 bits, of which only the flags are set."""

        _fields_ = (
            ("times", ctypes.c_int64 * 2),
            ("flags", wintypes.DWORD),
            ("others", ctypes.c_int64 * 15),
        )

    class Job:
        def __init__(self) -> None:
            # Children inherit this. A dialog about a crash or a DLL would wait for a click.
            msvcrt.SetErrorMode(msvcrt.SEM_FAILCRITICALERRORS | msvcrt.SEM_NOGPFAULTERRORBOX)
            self._handle = wintypes.HANDLE(_kernel.CreateJobObjectW(None, None))
            limits = _Limits(flags=_KILL_ON_CLOSE | _DIE_ON_EXCEPTION)
            if not _kernel.SetInformationJobObject(
                self._handle, _EXTENDED_LIMITS, ctypes.byref(limits), ctypes.sizeof(limits)
            ):
                raise ctypes.WinError(ctypes.get_last_error())

        def add(self, pid: int) -> None:
            """If Windows refuses, the children that were seen are still ended one by one."""
            process = wintypes.HANDLE(_kernel.OpenProcess(_SET_QUOTA_AND_TERMINATE, False, pid))
            _kernel.AssignProcessToJobObject(self._handle, process)
            _kernel.CloseHandle(process)

        def close(self) -> None:
            _kernel.CloseHandle(self._handle)

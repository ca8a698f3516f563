"""A Windows job object, which takes the place of a process group.

Every process started by one in the job is in it too, even after its parent has ended. Closing the
job ends them all, and Windows closes it for us if we are killed ourselves.
"""

import sys

if sys.platform == "win32":
    import ctypes
    import msvcrt
    from ctypes import wintypes

    _JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE = 0x2000
    _JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION = 0x400
    _JOB_OBJECT_EXTENDED_LIMIT_INFORMATION = 9
    _JOB_OBJECT_BASIC_ACCOUNTING_INFORMATION = 1
    _TICKS_PER_SECOND = 10_000_000
    _PROCESS_SET_QUOTA = 0x100
    _PROCESS_TERMINATE = 0x1

    _kernel = ctypes.WinDLL("kernel32", use_last_error=True)
    _kernel.CreateJobObjectW.restype = wintypes.HANDLE
    _kernel.OpenProcess.restype = wintypes.HANDLE

    class _Limits(ctypes.Structure):
        """JOBOBJECT_EXTENDED_LIMIT_INFORMATION on 64 bits, of which only the flags are set."""

        _fields_ = (
            ("times", ctypes.c_int64 * 2),
            ("flags", wintypes.DWORD),
            ("others", ctypes.c_int64 * 15),
        )

    class _Accounts(ctypes.Structure):
        """JOBOBJECT_BASIC_ACCOUNTING_INFORMATION, of which only the total times are read."""

        _fields_ = (
            ("user_ticks", ctypes.c_int64),
            ("kernel_ticks", ctypes.c_int64),
            ("others", ctypes.c_int64 * 4),
        )

    class Job:
        def __init__(self) -> None:
            # Turn off the dialogs about a crash or a missing DLL, which would wait for a click.
            # Child processes inherit this setting.
            msvcrt.SetErrorMode(msvcrt.SEM_FAILCRITICALERRORS | msvcrt.SEM_NOGPFAULTERRORBOX)
            self._handle = wintypes.HANDLE(_kernel.CreateJobObjectW(None, None))
            limits = _Limits(
                flags=_JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE
                | _JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION
            )
            if not _kernel.SetInformationJobObject(
                self._handle,
                _JOB_OBJECT_EXTENDED_LIMIT_INFORMATION,
                ctypes.byref(limits),
                ctypes.sizeof(limits),
            ):
                raise ctypes.WinError(ctypes.get_last_error())

        def add(self, pid: int) -> None:
            """Add a process. If that fails, `ProcessTree` still kills the children that it saw."""
            access = _PROCESS_SET_QUOTA | _PROCESS_TERMINATE
            process = wintypes.HANDLE(_kernel.OpenProcess(access, False, pid))
            _kernel.AssignProcessToJobObject(self._handle, process)
            _kernel.CloseHandle(process)

        def processor_seconds(self) -> float:
            """Return the time used by all the job's processes, including those that have ended."""
            accounts = _Accounts()
            _kernel.QueryInformationJobObject(
                self._handle,
                _JOB_OBJECT_BASIC_ACCOUNTING_INFORMATION,
                ctypes.byref(accounts),
                ctypes.sizeof(accounts),
                None,
            )
            return float(accounts.user_ticks + accounts.kernel_ticks) / _TICKS_PER_SECOND

        def close(self) -> None:
            """Close the job, which kills every process in it."""
            _kernel.CloseHandle(self._handle)

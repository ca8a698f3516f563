"""C and C++ headers that the judges' compilers have, and the user's may lack."""

_STANDARD_HEADERS = """
    algorithm array bit bitset cassert cctype cfloat chrono cinttypes climits cmath complex cstdarg
    cstddef cstdint cstdio cstdlib cstring ctime deque forward_list fstream functional iomanip
    iostream iterator limits list map memory numeric optional queue random ranges regex set span
    sstream stack stdexcept string string_view tuple type_traits unordered_map unordered_set
    utility valarray variant vector
"""

EVERYTHING = "".join(
    f"#if __has_include(<{name}>)\n#include <{name}>\n#endif\n"
    for name in _STANDARD_HEADERS.split()
)
"""A replacement for <bits/stdc++.h>, which only GCC's library has."""

GCD = r"""
#pragma GCC system_header
#ifdef __has_include /* An old GCC, such as 4.8, lacks this. */
#if __has_include(<__config>) /* Only libc++ has this header. */
#include <numeric> /* An older libc++ declares its own __gcd here, so this precedes our macro. */
namespace std {
template <class T> T pourjump_gcd(T a, T b) { return b == 0 ? a : pourjump_gcd<T>(b, a % b); }
}
#define __gcd pourjump_gcd
#endif
#endif
"""
"""A replacement for GCC's std::__gcd.

The library that macOS uses, libc++, either lacks this function or allows only unsigned numbers.
"""

SCANF_S = r"""
#pragma GCC system_header
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

/* scanf_s is scanf with a size after the target of each %c, %s and %[. We skip the sizes. */
static int pourjump_scanf_s(const char *format, ...) {
    void *p[24] = {0};
    int count = 0;
    const char *at = format;
    va_list arguments;
    va_start(arguments, format);
    while (count < 24 && (at = strchr(at, '%')) && at[1]) {
        int is_stored = at[1] != '*' && at[1] != '%';
        at += 1 + strspn(at + 1, "*0123456789hlLjzt");
        if (!*at) break;
        if (is_stored) p[count++] = va_arg(arguments, void *);
        if (is_stored && strchr("cs[", *at)) (void) va_arg(arguments, unsigned);
        at++;
    }
    va_end(arguments);
    return scanf(format, p[0], p[1], p[2], p[3], p[4], p[5], p[6], p[7], p[8], p[9], p[10], p[11],
                 p[12], p[13], p[14], p[15], p[16], p[17], p[18], p[19], p[20], p[21], p[22],
                 p[23]);
}
#define scanf_s pourjump_scanf_s
#define printf_s printf
"""
"""A replacement for Microsoft's scanf_s and printf_s."""

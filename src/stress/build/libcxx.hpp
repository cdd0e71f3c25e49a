// Included before a C++ program. It gives libc++, the library of a Mac, what contest programs expect of GCC's.
#if defined(__has_include)
#if __has_include(<__config>)

// Each generation of libc++ has its own switch for checking indices, and rejects those of the others.
#if defined(_GLIBCXX_ASSERTIONS)
#if __has_include(<__assertion_handler>)
#undef _LIBCPP_HARDENING_MODE
#define _LIBCPP_HARDENING_MODE _LIBCPP_HARDENING_MODE_DEBUG
#elif __has_include(<__assert>)
#define _LIBCPP_ENABLE_ASSERTIONS 1
#else
#include <stdio.h>
#define _LIBCPP_ASSERT(holds, message) ((holds) ? (void)0 : (fputs(message, stderr), __builtin_abort()))
#endif
#endif

// This header has a __gcd of its own, for unsigned numbers only. It must be read before that name is taken over.
#include <numeric>

namespace std {
template <class Number> Number grundy_gcd(Number a, Number b) {
    return b == 0 ? a : grundy_gcd<Number>(b, a % b);
}

template <class Number>
#if __cplusplus >= 201103L
constexpr
#endif
Number grundy_lg(Number n) {
    return n == 0 ? -1 : 63 - __builtin_clzll(n);
}
}

#define __gcd grundy_gcd
#define __lg grundy_lg

#endif
#endif

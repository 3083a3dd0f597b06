/* Two hints for GCC and Clang, which mean nothing to other compilers. */
#ifndef BASE_COMPILER_H
#define BASE_COMPILER_H

#ifdef __GNUC__
#define PRINTF_LIKE(format_at, arguments_at) \
    __attribute__((format(printf, format_at, arguments_at)))
#define PREFETCH(address) __builtin_prefetch(address)
#else
#define PRINTF_LIKE(format_at, arguments_at)
#define PREFETCH(address) ((void)(address))
#endif

#endif

/* All that differs between systems for the tests. */
#ifndef SUPPORT_PLATFORM_H
#define SUPPORT_PLATFORM_H

#include <stddef.h>

/* clang-format off */
#ifdef __APPLE__
#include <malloc/malloc.h>
#define HAS_DEV_FULL    0
#define FINDS_DESCENDANTS 0
#define HAS_LANDLOCK    0
#define PINS_CHANCE     0
#define confines_signals() 1
#define UTF8_LOCALE     "en_US.UTF-8"
#define SHARED_LIBRARY  "libcave.dylib"
#define SONAME          "libcave.1.dylib"
#define LIBRARY_PATH    "DYLD_LIBRARY_PATH"
#define LIST_LIBRARIES  "otool -L"
#define LIST_EXPORTS    "nm -gU"
#define LIST_SHARED     "nm -gU"
#define SYMBOL_PREFIX   "_"
#define MAXRSS_BYTES    1
#define NOT_UTF8_PATH   "" /* APFS refuses such a name */
#define heap_in_use()   (mstats().bytes_used)
#else
#include <malloc.h>
#define HAS_DEV_FULL    1
#define FINDS_DESCENDANTS 1
#define HAS_LANDLOCK    1
#define PINS_CHANCE     1
#define confines_signals() (syscall(444, NULL, 0, 1) >= 6) /* Landlock's version */
#define UTF8_LOCALE     "C.UTF-8"
#define SHARED_LIBRARY  "libcave.so"
#define SONAME          "libcave.so.1"
#define LIBRARY_PATH    "LD_LIBRARY_PATH"
#define LIST_LIBRARIES  "readelf -d"
#define LIST_EXPORTS    "nm -g --defined-only"
#define LIST_SHARED     "nm -D --defined-only"
#define SYMBOL_PREFIX   ""
#define MAXRSS_BYTES    1024
#define NOT_UTF8_PATH   "\xff"
#ifdef __GLIBC__
#define heap_in_use()   (mallinfo2().uordblks)
#else
#define heap_in_use()   0 /* musl does not say */
#endif
#endif
/* clang-format on */

#endif

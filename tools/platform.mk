# All that differs between systems when building and installing. The top Makefile includes this.
# It must suit Apple's make, which is GNU make 3.81.

SYSTEM := $(shell uname -s)

ifeq ($(SYSTEM),Darwin)

FEATURES    := -D_DARWIN_C_SOURCE -D_XOPEN_SOURCE_EXTENDED
RELOCATABLE := -fPIC
SYSTEM_LIBS := -liconv
CONFINER    := mac
shared_name  = libcave$1.dylib
SHARED_FLAGS = -dynamiclib -install_name '$(LIBDIR)/$(SONAME)' -compatibility_version $(MAJOR) \
               -current_version $(VERSION)
merge_public = $(LD) -r -exported_symbol '_cave_*' $^ -o $@
# A library records its own path, and PREFIX may have changed. Editing that would spoil its signature.
note_home    = $(CC) $(CFLAGS) $(LDFLAGS) $(BUILD)/obj/libcave.o $(SHARED_FLAGS) $(SYSTEM_LIBS) -o $1 && \
               chmod 644 $1
tar_under    = COPYFILE_DISABLE=1 tar --uid 0 --gid 0 --no-xattrs -s ',^,$1/,'
# libcsv has no file for pkg-config, and on Apple silicon the compiler does not look in Homebrew.
BREW        := $(wildcard /opt/homebrew)
CSV_FLAGS   := $(BREW:%=-isystem %/include)
CSV_LIBS    := $(BREW:%=-L%/lib) -lcsv
# Homebrew keeps its ncurses and libarchive out of the usual folders.
keg = /opt/homebrew/opt/$1/lib/pkgconfig:/usr/local/opt/$1/lib/pkgconfig
export PKG_CONFIG_PATH := $(PKG_CONFIG_PATH):$(call keg,ncurses):$(call keg,libarchive)

else

OBJCOPY     ?= objcopy
FEATURES    := -D_DEFAULT_SOURCE -D_FILE_OFFSET_BITS=64
RELOCATABLE := -fPIC -fno-semantic-interposition
SYSTEM_LIBS :=
CONFINER    := linux
CONFINER_PACKAGES := libseccomp
PRELOAD_FLAGS := -O2 -s -shared -fPIC -ftls-model=initial-exec -Wl,-z,norelro,-z,noseparate-code -pthread -ldl
CSV_FLAGS   :=
CSV_LIBS    := -lcsv
shared_name  = libcave.so$1
SHARED_FLAGS = -shared -Xlinker -soname=$(SONAME)
# The thunks of 32-bit x86 are shared with other objects, and so must stay global.
merge_public = $(CC) $(filter -m%,$(CFLAGS)) -r -nostdlib $^ -o $@ && \
               $(OBJCOPY) --wildcard --keep-global-symbol='cave_*' --keep-global-symbol='__x86.*' $@
note_home    = :
tar_under    = tar --owner=0 --group=0 --sort=name --transform='s,^,$1/,'

endif

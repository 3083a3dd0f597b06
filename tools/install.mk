# The public library, installing, and the tarball. The top Makefile includes this.

BINDIR  ?= $(PREFIX)/bin
LIBDIR  ?= $(PREFIX)/lib
DATADIR ?= $(PREFIX)/share
INCDIR  ?= $(PREFIX)/include

MAJOR       := $(firstword $(subst ., ,$(VERSION)))
SHARED      := $(call shared_name,.$(VERSION))
SONAME      := $(call shared_name,.$(MAJOR))
LINKER_NAME := $(call shared_name)
PUBLIC_OBJECTS := $(filter-out $(call objects_under,lib/layout),$(call objects_under,lib))

all: $(BUILD)/libcave.a $(BUILD)/$(SHARED)

# One object in which only the cave_ names are global, so that no inner name can clash with a
# program's own. Both libraries are made from it.
$(BUILD)/obj/libcave.o: $(PUBLIC_OBJECTS)
	$(call step,LINK) $(merge_public)

$(BUILD)/libcave.a: $(BUILD)/obj/libcave.o
	$(archive)

$(BUILD)/$(SHARED): $(BUILD)/obj/libcave.o
	$(call link,,$(SHARED_FLAGS))

# What goes where: $(call each_group,ACTION,PAGE) gives ACTION a mode, the files and their folder.
COMPLETIONS := $(DATADIR)/bash-completion/completions
define each_group
$(call $1,755,$(PROGRAMS),$(BINDIR))
$(call $1,644,$(BUILD)/libcave.a $(BUILD)/$(SHARED),$(LIBDIR))
$(call $1,644,$(wildcard lib/include/cave/*.h),$(INCDIR)/cave)
$(call $1,644,$(wildcard $(PROGRAM_NAMES:%=docs/man/%.1)),$(DATADIR)/man/man1)
$(call $1,644,$(wildcard docs/man/*.5),$(DATADIR)/man/man5)
$(call $1,644,$(wildcard docs/man/*.6),$(DATADIR)/man/man6)
$(call $1,644,$(wildcard docs/*.*),$(DATADIR)/doc/cave)
$(call $1,755,$(wildcard docs/scripts/*),$(DATADIR)/doc/cave/scripts)
$(call $1,644,$(wildcard caves/*.*) $2,$(DATADIR)/cave)
$(call $1,644,$(wildcard caves/classic/*),$(DATADIR)/cave/classic)
$(call $1,644,$(wildcard caves/playable-not-valid/*),$(DATADIR)/cave/playable-not-valid)
endef
copy_group   = $(call step,INSTALL,$(DESTDIR)$3) install -d '$(DESTDIR)$3' && install -m $1 $2 '$(DESTDIR)$3'
remove_group = $(call step,REMOVE,from $(DESTDIR)$3) rm -f $(foreach file,$(notdir $2),'$(DESTDIR)$3/$(file)')

.PHONY: install uninstall dist
# The page is installed only if it has been built, so that installing never needs its tools.
install: all $(filter web,$(MAKECMDGOALS))
	$(call each_group,copy_group,$(if $(filter web,$(MAKECMDGOALS)),$(PAGE),$(wildcard $(PAGE))))
	$(quietly) $(call note_home,'$(DESTDIR)$(LIBDIR)/$(SHARED)')
	$(quietly) ln -sf $(SHARED) '$(DESTDIR)$(LIBDIR)/$(SONAME)'
	$(quietly) ln -sf $(SONAME) '$(DESTDIR)$(LIBDIR)/$(LINKER_NAME)'
	$(quietly) install -d '$(DESTDIR)$(LIBDIR)/pkgconfig' '$(DESTDIR)$(COMPLETIONS)'
	$(call step,INSTALL,$(DESTDIR)$(LIBDIR)/pkgconfig) printf '%s\n' 'libdir=$(LIBDIR)' 'includedir=$(INCDIR)' '' 'Name: cave' \
	    'Description: Read, check, generate, solve and play Hunt the Wumpus caves' \
	    'Version: $(VERSION)' 'Libs: -L"$${libdir}" -lcave' 'Libs.private: $(SYSTEM_LIBS)' \
	    'Cflags: -I"$${includedir}"' \
	    >'$(DESTDIR)$(LIBDIR)/pkgconfig/cave.pc'
	$(quietly) chmod 644 '$(DESTDIR)$(LIBDIR)/pkgconfig/cave.pc'
	$(call step,INSTALL,$(DESTDIR)$(COMPLETIONS)) for name in $(PROGRAM_NAMES); do \
	    install -m 644 tools/completion.bash '$(DESTDIR)$(COMPLETIONS)'/$$name || exit; \
	done

uninstall:
	$(call each_group,remove_group,$(PAGE))
	$(call remove_group,,$(SONAME) $(LINKER_NAME),$(LIBDIR))
	$(call remove_group,,cave.pc,$(LIBDIR)/pkgconfig)
	$(call remove_group,,$(PROGRAM_NAMES),$(COMPLETIONS))
	$(quietly) for folder in '$(DESTDIR)$(DATADIR)/cave' '$(DESTDIR)$(DATADIR)/doc/cave' '$(DESTDIR)$(INCDIR)/cave'; do \
	    [ ! -d "$$folder" ] || find "$$folder" -depth -type d -empty -delete; \
	done

dist:
	@mkdir -p $(BUILD)
	$(call step,TAR,$(BUILD)/cave-$(VERSION).tar.gz) $(call tar_under,cave-$(VERSION)) \
	    --exclude node_modules -czf $(BUILD)/cave-$(VERSION).tar.gz \
	    Makefile README.md .ci .clang-format .clang-tidy caves docs game lib tests tools

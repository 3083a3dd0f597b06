# The cave toolkit. `make help` lists the targets.

BUILD         ?= build
PREFIX        ?= /usr/local
CFLAGS        ?= -O2 -g
PKG_CONFIG    ?= pkg-config
WITH_GRAPHVIZ ?= yes

VERSION := $(shell sed -n 's/^.define CAVE_VERSION "\(.*\)"/\1/p' lib/include/cave/cave.h)

HAS_GRAPHVIZ := $(filter-out no,$(WITH_GRAPHVIZ))

include tools/platform.mk

# Kept apart from CFLAGS and CPPFLAGS, which the command line replaces whole.
LANGUAGE := -std=c11 -D_XOPEN_SOURCE=700 $(FEATURES) -Ilib/include -Ilib
WARNINGS := -Wall -Wextra -Wpedantic -Wconversion -Wshadow -Wstrict-prototypes \
            -Wmissing-prototypes -Wformat=2 -Wundef -Wvla
# Fused multiplications would move a drawing's chambers from one processor to the next.
CODE     := $(RELOCATABLE) -ffp-contract=off

# The shell asks pkg-config as each recipe runs, so that `make setup all` sees what setup installed.
cflags_of = $$($(PKG_CONFIG) --cflags-only-I $1 | sed 's/^/ /; s/ -I/ -isystem /g')
libs_of   = $$($(PKG_CONFIG) --libs $1)
objects   = $(patsubst %.c,$(BUILD)/obj/%.o,$(sort $(wildcard $1)))
objects_under = $(call objects,$(shell find $1 -name '*.c'))

# Each step prints one short line: the whole command with V=1, and nothing under `make -s`.
IS_SILENT := $(findstring s,$(firstword -$(MAKEFLAGS)))
quietly   := $(if $(filter 1,$(V)),,@)
step       = $(if $(quietly),@$(if $(IS_SILENT),,printf '  %-7s %s\n' $1 '$(or $2,$@)';))

# What the sources of a folder need beyond libc, by the folder's name.
PROGRAM_LIBS       := -lm
PACKAGES_common    := libutf8proc $(if $(HAS_GRAPHVIZ),libcgraph)
PACKAGES_class     := libarchive
PACKAGES_cavegen   := libarchive
PACKAGES_cavecheck := jansson
PACKAGES_cavemark  := jansson libarchive $(CONFINER_PACKAGES)
PACKAGES_cavedot   := libgvc libcgraph pangocairo
PACKAGES_game      := ncursesw
FLAGS_common       := $(call cflags_of,jansson)
FLAGS_game         := -Igame
FLAGS_cavedot      := -DGRAPHVIZ_MAJOR=$$($(PKG_CONFIG) --modversion libgvc | cut -d. -f1)
folder_of = $(if $(filter tools/%,$1),$(word 2,$(subst /, ,$1)),$(firstword $(subst /, ,$1)))
flags_for = $(if $(filter lib,$1),,-Itools $(CSV_FLAGS)) $(FLAGS_$1) $(if $(PACKAGES_$1),$(call cflags_of,$(PACKAGES_$1)))

GAME_OBJECTS  := $(call objects,game/*.c) $(call objects_under,game/screen)
INTERNAL      := $(BUILD)/obj/internal.a
PROGRAM_NAMES := cavegen cavecheck cavemark wumpus $(if $(HAS_GRAPHVIZ),cavedot)
PROGRAMS      := $(addprefix $(BUILD)/,$(PROGRAM_NAMES))

# `make -j setup test` must not compile while packages are still being installed.
AFTER_SETUP := $(filter setup,$(MAKECMDGOALS))

.DELETE_ON_ERROR:
.SECONDEXPANSION:
.SECONDARY:
.PHONY: all setup demo practice clean help

all: $(PROGRAMS)

$(BUILD)/obj/%.o: %.c | $(AFTER_SETUP) $$(addprefix have-,$$(PACKAGES_$$(call folder_of,$$*)))
	@mkdir -p $(@D)
	$(call step,CC,$<) $(CC) $(LANGUAGE) $(call flags_for,$(call folder_of,$<)) $(CPPFLAGS) $(WARNINGS) $(CODE) $(CFLAGS) -MMD -MP -c $< -o $@

# The programs and the tests reach the library's inner modules too, so they link this archive.
$(INTERNAL): $(filter-out %/$(if $(HAS_GRAPHVIZ),no_)dot_file.o,$(call objects_under,lib tools/common tools/class))
	$(archive)

archive = $(call step,AR) rm -f $@ && $(AR) rcs $@ $^
link    = $(call step,LINK) $(CC) $(CFLAGS) $(LDFLAGS) $^ $(if $1,$(call libs_of,$1)) $2 $(SYSTEM_LIBS) $(LDLIBS) -o $@
link_program = $(call link,$(PACKAGES_common) $1,$2 $(CSV_LIBS) $(PROGRAM_LIBS))

$(BUILD)/cavegen: $(call objects,tools/cavegen/*.c) $(INTERNAL)
	$(call link_program,$(PACKAGES_cavegen))

$(BUILD)/cavecheck: $(call objects,tools/cavecheck/*.c) $(INTERNAL)
	$(call link_program,$(PACKAGES_cavecheck))

# The library that pins a game's chance is built into cavemark as bytes. It takes none of CFLAGS but
# the processor's and -Werror, since a sanitizer must not get into students' programs.
PRELOAD := $(wildcard tools/cavemark/run/preload/*.c)
$(BUILD)/obj/chance.so: $(PRELOAD) tools/cavemark/run/preload/chance.h | $(AFTER_SETUP)
	@mkdir -p $(@D)
	$(call step,LINK) $(if $(PRELOAD_FLAGS),$(CC) -std=c11 $(WARNINGS) $(filter -m% -Werror,$(CFLAGS)) $(PRELOAD) $(PRELOAD_FLAGS) -o,: >) $@

$(BUILD)/obj/chance_bytes.o: $(BUILD)/obj/chance.so
	$(call step,EMBED,$<) { echo 'const unsigned char chance_bytes[] = {'; od -An -v -tu1 $< | sed 's/[0-9][0-9]*/&,/g'; \
	    echo '0}; const unsigned long chance_size = sizeof chance_bytes - 1;'; } | $(CC) $(CODE) $(CFLAGS) -c -xc - -o $@

OTHER_CONFINERS := $(filter-out %_$(CONFINER).o,$(call objects,tools/cavemark/run/confine_*.c))
$(BUILD)/cavemark: $(filter-out $(OTHER_CONFINERS) $(call objects,$(PRELOAD)),$(call objects_under,tools/cavemark)) \
        $(BUILD)/obj/chance_bytes.o $(INTERNAL)
	$(call link_program,$(PACKAGES_cavemark))

$(BUILD)/cavedot: $(call objects_under,tools/cavedot) $(INTERNAL)
	$(call link_program,$(PACKAGES_cavedot),-pthread)

$(BUILD)/wumpus: $(GAME_OBJECTS) $(INTERNAL)
	$(call link_program,$(PACKAGES_game))

$(call objects_under,tools): | have-csv.h
$(call objects,tools/common/cli/json.c): | have-jansson

HAVE := $(addprefix have-,csv.h libutf8proc jansson libarchive libseccomp libgvc libcgraph pangocairo ncursesw cmocka vterm igraph)
.PHONY: $(HAVE)
SETUP = PKG_CONFIG='$(PKG_CONFIG)' CPP='$(CC) $(CSV_FLAGS) $(CPPFLAGS) -E' sh tools/setup.sh
$(HAVE): have-%: | $(AFTER_SETUP)
	@$(SETUP) --require $*

setup:
	@$(SETUP) build test \
	    $(if $(HAS_GRAPHVIZ),graphviz) \
	    $(filter lint fuzz bench platforms,$(MAKECMDGOALS)) \
	    $(if $(filter web test-web screenshots lint bench,$(MAKECMDGOALS)),web) \
	    $(if $(filter test-web screenshots bench,$(MAKECMDGOALS)),browser)

demo: all
	@sh tools/demo.sh $(BUILD)

practice: all
	@sh tools/practice.sh $(BUILD)/practice
	@echo 'Follow docs/teaching.md in $(BUILD)/practice, with $(BUILD) on your PATH.'

clean:
	rm -rf $(BUILD)

help:
	@echo 'all        the programs and the library, in $(BUILD); WITH_GRAPHVIZ=no leaves out cavedot and DOT files'
	@echo 'setup      install missing packages, also those of web, test-web, lint, fuzz, bench or platforms if named'
	@echo 'web        the page that plays and edits caves, as $(PAGE)'
	@echo 'demo       generate, check, draw and play a cave; practice makes a course to try the guide on'
	@echo 'test       the tests; also test-web, sanitize, coverage, fuzz, bench and platforms'
	@echo 'lint       clang-format, clang-tidy, mandoc, tsc, ESLint and Prettier; format rewrites the source'
	@echo 'install    under DESTDIR and PREFIX ($(PREFIX)); also uninstall and dist'
	@echo 'picture    redraw docs/key.png; screenshots retakes docs/page.png'
	@echo 'clean      remove $(BUILD)'
	@echo 'V=1 shows each command in full.'

include game/web/web.mk tools/install.mk tests/tests.mk

-include $(wildcard $(foreach depth,*/* */*/* */*/*/* */*/*/*/*,$(BUILD)/obj/$(depth).d))

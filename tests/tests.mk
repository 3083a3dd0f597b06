# Tests and lint. The top Makefile includes this.

PACKAGES_tests := cmocka jansson vterm
FLAGS_tests    := -Itests -Igame -I. -DBUILD_FOLDER='"$(BUILD)"'
SANITIZERS     := -fsanitize=address,undefined -fno-sanitize-recover=all

# Each test_*.c is a program, and the other files of its folder are its helpers.
TEST_SOURCES := $(sort $(wildcard tests/*/test_*.c))
ifeq ($(WITH_GRAPHVIZ),no)
TEST_SOURCES := $(filter-out tests/drawing/%,$(TEST_SOURCES))
endif
TESTS := $(TEST_SOURCES:%.c=$(BUILD)/%)
helpers_in = $(call objects,$(filter-out $1test_%,$(wildcard $1*.c)))

# The game without its main(), for tests that play it in process.
GAME_PARTS := $(BUILD)/obj/game.a
$(GAME_PARTS): $(filter-out %/main.o,$(GAME_OBJECTS))
	$(archive)

TEST_PARTS := $(call objects,tests/support/*.c) $(GAME_PARTS) $(INTERNAL)

$(TESTS): $(BUILD)/%: $(BUILD)/obj/%.o $$(call helpers_in,$$(dir $$*)) $(TEST_PARTS)
	@mkdir -p $(@D)
	$(call link_program,$(PACKAGES_tests) $(PACKAGES_game))

.PHONY: test test-programs
test-programs: $(TESTS) $$(addprefix $(BUILD)/tests/,$$(addprefix bench/,$$(BENCHES)) $$(addprefix fuzz/,$$(REPLAYS)))
test: $(TESTS:=.run)

# One test program alone: make build/tests/unit/test_rules.run
.PHONY: $(TESTS:=.run)
$(TESTS:=.run): %.run: % all
	@CC='$(CC)' CFLAGS='$(CFLAGS)' BUILD='$(BUILD)' WITH_GRAPHVIZ=$(WITH_GRAPHVIZ) \
	    LSAN_OPTIONS=suppressions='$(CURDIR)/tests/support/leaks.supp':print_suppressions=0 $<

# A sanitizer's report must not pass for one of the programs' own exit statuses. gcc 12's leak check
# misjudges the size of a plugin's thread-local storage, and now and then crashes in Graphviz's.
.PHONY: sanitize coverage
sanitize:
	ASAN_OPTIONS=exitcode=99:intercept_tls_get_addr=0 \
	    UBSAN_OPTIONS=exitcode=99:print_stacktrace=1 \
	    $(MAKE) BUILD=$(BUILD)/sanitize CFLAGS='-O1 -g $(SANITIZERS)' test

coverage:
	[ ! -d $(BUILD)/coverage ] || find $(BUILD)/coverage -name '*.gcda' -delete
	$(MAKE) BUILD=$(BUILD)/coverage CC=gcc CFLAGS='-O1 -g --coverage -fno-inline' test
	@sh tests/coverage.sh $(BUILD)/coverage

# The seed catalogue on musl and on 32 bits, and a build for macOS.
.PHONY: platforms
platforms: $(BUILD)/tests/cli/test_seeds | $(AFTER_SETUP)
	@MAKE='$(MAKE)' sh tests/platforms.sh $(BUILD)

C_FILES = $(sort $(shell find lib tools game tests docs -name node_modules -prune -o -name '*.[ch]' -print))
TIDY    = $(addprefix tidy/,$(filter %.c,$(C_FILES)))

.PHONY: format lint
format:
	$(call step,FORMAT,the C files) clang-format -i $(C_FILES)
	$(call step,FORMAT,the scripts) [ ! -d $(NODE_TOOLS) ] || $(PRETTIER) --write

lint: $$(TIDY) lint-web | $(AFTER_SETUP)
	$(call step,FORMAT,the C files) clang-format --dry-run --Werror $(C_FILES)
	$(call step,MANDOC,docs/man) cd docs/man && mandoc -Tlint *

tidy/%: | $(AFTER_SETUP)
	$(call step,TIDY,$*) clang-tidy --quiet $* -- $(LANGUAGE) -fno-caret-diagnostics \
	    $(if $(filter game/web/%,$*),$(WASM_FLAGS),$(call flags_for,$(call folder_of,$*)) $(call cflags_of,igraph))

include tests/web/web.mk tests/fuzz/fuzz.mk tests/bench/bench.mk

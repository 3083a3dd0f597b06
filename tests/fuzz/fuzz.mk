# `make fuzz` runs each target under libFuzzer and the sanitizers; `make test` replays their corpora.

FUZZ_TARGETS ?= $(notdir $(wildcard tests/fuzz/corpus/*))
FUZZ_SECONDS ?= 600

$(BUILD)/tests/fuzz/replay-%: $(BUILD)/obj/tests/fuzz/%.o $(BUILD)/obj/tests/fuzz/replay.o $(TEST_PARTS)
	@mkdir -p $(@D)
	$(call link_program,$(PACKAGES_tests) $(PACKAGES_game))

$(BUILD)/fuzz-%: $(BUILD)/obj/tests/fuzz/%.o $(GAME_PARTS) $(INTERNAL)
	$(call link,$(PACKAGES_common),-fsanitize=fuzzer -lm)

REPLAYS := $(addprefix replay-,$(FUZZ_TARGETS))
.PHONY: fuzz $(REPLAYS)
test: $(REPLAYS)
$(REPLAYS): replay-%: $(BUILD)/tests/fuzz/replay-%
	@$< tests/fuzz/corpus/$*

# What the fuzzer finds stays in the build folder, so the corpus stays small.
fuzz: | $(AFTER_SETUP)
	$(MAKE) BUILD=$(BUILD)/fuzz CC=clang CFLAGS='-O1 -g -fsanitize=fuzzer-no-link $(SANITIZERS)' \
	    $(addprefix $(BUILD)/fuzz/fuzz-,$(FUZZ_TARGETS))
	set -e; for target in $(FUZZ_TARGETS); do \
	    mkdir -p $(BUILD)/fuzz/$$target; \
	    $(BUILD)/fuzz/fuzz-$$target -max_total_time=$(FUZZ_SECONDS) -timeout=10 \
	        -artifact_prefix=$(BUILD)/fuzz/ $(BUILD)/fuzz/$$target tests/fuzz/corpus/$$target; \
	done

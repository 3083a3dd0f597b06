# The web page. The top Makefile includes this.

WASM_CC    ?= clang
WASM_FLAGS := --target=wasm32-wasi -O2 -msimd128 -flto -D_WASI_EMULATED_SIGNAL -Itools -Igame
PAGE       := $(BUILD)/wumpus.html
WEB        := $(BUILD)/web
NODE_TOOLS := game/web/node_modules/.bin

# Beside the library and its own C, the page has those parts of the programs that need no system.
WEB_SOURCES := $(wildcard game/web/engine/*.c lib/*/*.c lib/*/*/*.c) \
    $(patsubst %,game/%.c,cave_source message_sink options current_game) \
    $(patsubst %,tools/common/cli/%.c,buffer cli recipe_options shell_quote short_list) \
    $(patsubst %,tools/common/files/%.c,input list no_dot_file) \
    $(patsubst %,tools/cavegen/%.c,additions input_files options single)

.PHONY: web have-web
web: $(PAGE)

have-web: | $(AFTER_SETUP)
	@$(SETUP) --require web

$(WEB)/%.o: %.c | have-web
	@mkdir -p $(@D)
	$(call step,WASM,$<) $(WASM_CC) $(LANGUAGE) $(WASM_FLAGS) $(WARNINGS) -Werror -ffp-contract=off -MMD -MP -c $< -o $@

# The reader and the writer each keep over 64 KiB on the stack. With the stack first, an overflow traps.
$(WEB)/engine.wasm: $(patsubst %.c,$(WEB)/%.o,$(sort $(WEB_SOURCES)))
	$(call step,LINK) $(WASM_CC) $(WASM_FLAGS) -mexec-model=reactor $^ -lwasi-emulated-signal \
	    -Wl,--export=malloc,--strip-debug,--stack-first,-z,stack-size=1048576 -o $@

$(WEB)/engine.wasm.gz: $(WEB)/engine.wasm
	$(call step,GZIP) gzip -9n <$< >$@

# esbuild takes the types out of bundle.ts, and Node runs what is left.
$(PAGE): $(WEB)/engine.wasm.gz caves/teaching.dat caves/house.edges \
        $(wildcard game/web/*.* game/web/page/*.* game/web/page/*/*.*)
	$(call step,BUNDLE) cd game/web && node_modules/.bin/esbuild --log-level=warning bundle.ts | \
	    node --input-type=module - '$(abspath $<)' '$(abspath $@)'

-include $(wildcard $(WEB_SOURCES:%.c=$(WEB)/%.d))

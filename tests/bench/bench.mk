# The benchmarks, which exit with 1 if a target is missed, and the README's picture.

BENCHES := speed solver marking $(if $(filter no,$(WITH_GRAPHVIZ)),,drawing)

$(addprefix $(BUILD)/tests/bench/,speed solver marking): $(BUILD)/%: $(BUILD)/obj/%.o \
        $(call objects,tests/bench/meter.c) $(TEST_PARTS)
	@mkdir -p $(@D)
	$(call link_program,$(PACKAGES_tests))

$(BUILD)/tests/bench/drawing: $(call objects,tests/bench/drawing.c tests/bench/meter.c \
        tests/support/maps.c tools/cavedot/render/graphviz.c) $(INTERNAL)
	@mkdir -p $(@D)
	$(call link_program,$(PACKAGES_cavedot))

$(BUILD)/tests/bench/igraph_check: tests/bench/igraph_check.c | have-igraph
	@mkdir -p $(@D)
	$(call link,igraph,$(call cflags_of,igraph))

.PHONY: bench $(addprefix bench-,$(BENCHES)) picture
bench-speed: $(BUILD)/tests/bench/igraph_check
$(addprefix bench-,$(BENCHES)): bench-%: $(BUILD)/tests/bench/% $(PROGRAMS)
	@rm -rf $(BUILD)/$@ && mkdir $(BUILD)/$@
	@cd $(BUILD)/$@ && SOURCE='$(CURDIR)' ../tests/bench/$*

# One at a time, even under -j, so that they do not disturb each other.
bench: | $(AFTER_SETUP)
	$(MAKE) -k -j1 $(addprefix bench-,$(BENCHES) web)

picture: $(BUILD)/cavedot
	$< --title 'The Dodecahedron' --paper fit -o docs/key.png caves/classic/dodecahedron.dat

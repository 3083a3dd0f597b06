# The benchmark of drawing, and the README's picture.

$(BUILD)/tests/bench/drawing: $(call objects,tests/bench/drawing.c tests/support/maps.c \
                                             tools/cavedot/graphviz.c) $(INTERNAL)
	@mkdir -p $(@D)
	$(call link,$(PACKAGES_cavedot),-lm)

.PHONY: bench-drawing picture
bench-drawing: $(BUILD)/tests/bench/drawing $(BUILD)/cavedot $(BUILD)/cavegen
	rm -rf $(BUILD)/bench-drawing
	mkdir $(BUILD)/bench-drawing
	cd $(BUILD)/bench-drawing && ../tests/bench/drawing

picture: $(BUILD)/cavedot
	$< --title 'The Dodecahedron' --paper fit -o docs/key.png caves/classic/dodecahedron.dat

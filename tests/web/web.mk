# The tests of the web page, its linters and its pictures.

WEB_SCRIPTS := $(wildcard tests/web/*.mjs tests/bench/*.mjs game/web/*.js game/web/*.ts) game/web/page
WEB_TESTS   := $(wildcard tests/web/*.test.mjs)
NODE        := BUILD='$(BUILD)' node
PRETTIER    := $(NODE_TOOLS)/prettier --config game/web/.prettierrc --log-level warn $(WEB_SCRIPTS) '!**/*.html'

.PHONY: test-web $(WEB_TESTS:=.run) lint-web bench-web screenshots
test-web: $(WEB_TESTS:=.run)

# One file alone: make tests/web/play.test.mjs.run
$(WEB_TESTS:=.run): %.run: $(PAGE) $(PROGRAMS)
	@$(NODE) --test-reporter=spec $*

lint-web: have-web
	$(call step,TSC,game/web) $(NODE_TOOLS)/tsc -p game/web
	$(call step,ESLINT,the scripts) $(NODE_TOOLS)/eslint -c game/web/eslint.config.js --max-warnings 0 $(WEB_SCRIPTS)
	$(call step,FORMAT,the scripts) $(PRETTIER) --check

bench-web: $(PAGE) $(PROGRAMS)
	@$(NODE) tests/bench/web.mjs

screenshots: $(PAGE) $(PROGRAMS)
	$(call step,SHOOT,$(BUILD)/screenshots) $(NODE) tests/web/screenshots.mjs $(BUILD)/screenshots
	$(quietly) cp $(BUILD)/screenshots/laptop-dark-hint.png docs/page.png

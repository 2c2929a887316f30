# make            builds build/pulltally, and installs nothing
# make deps GOAL  first installs the Debian packages that GOAL needs
# make demo       makes a report from the made-up repository in samples/
# make quick      runs the unit tests and the fastest whole-program tests; TESTS='pdf html' adds those files' tests
# make test       runs every test; with SANITIZE=1, under ASan and UBSan; TESTS=... narrows the whole-program tests
# make lint       runs the formatter's check, clang-tidy, mypy and shellcheck; FILES=... narrows it; SINCE=COMMIT is quicker
# make install    installs under PREFIX and DESTDIR; `make uninstall` undoes it, `make deb` packages it
# make docs       remakes the example report and the pictures in docs/
# make verapdf    checks reports against PDF/UA-1 and PDF/A-3b
# make bench      measures speed and memory against pandas and matplotlib; ROWS=... narrows it
# make fuzz       fuzzes each reader for five minutes; FUZZERS=... narrows it

MAKEFLAGS += --no-builtin-rules
BUILD := build$(if $(SANITIZE),/sanitize)
PYTHON ?= /usr/bin/python3
CFLAGS ?= -O2 -g

# These expand when used, so that `make deps all` sees the packages that it has just installed.
once = $(eval $1 := $$(shell $2))$($1)
MODULES := $(shell sed -n 's/^build .* pc://p' scripts/packages.txt)
MODULE_CFLAGS = $(call once,MODULE_CFLAGS,pkg-config --cflags $(MODULES) | sed 's/-I/-isystem /g')
MODULE_LIBS = $(call once,MODULE_LIBS,pkg-config --libs $(MODULES))

TEST_GOALS := quick test test-unit test-e2e

# Warnings are errors for the tests and with WERROR=1, so that a newer compiler cannot stop an installation.
WERROR ?= $(call GOALS_IN,$(TEST_GOALS))
WARNINGS := -Wall -Wextra -Wconversion -Wshadow -Wstrict-prototypes -Wmissing-prototypes \
	-Wformat=2 -Wmissing-format-attribute
SANITIZERS := $(if $(SANITIZE),-O1 -fsanitize=address -fsanitize=undefined -fno-sanitize-recover=all)
LANGUAGE = -std=c11 -D_GNU_SOURCE -Iinclude -Isrc $(MODULE_CFLAGS)
COMPILE = $(CC) $(LANGUAGE) $(WARNINGS) $(if $(filter-out 0,$(WERROR)),-Werror) $(CPPFLAGS) $(CFLAGS) $(SANITIZERS) -MMD -MP
LINK = $(CC) $(CFLAGS) $(SANITIZERS) $(LDFLAGS) -Wl,--as-needed
LIBS = $(MODULE_LIBS) -lhpdf -lm

objects = $(patsubst %.c,$(BUILD)/obj/%.o,$1)
CLI_SOURCES := $(wildcard src/cli/*.c)
LIBRARY_SOURCES := $(filter-out $(CLI_SOURCES),$(sort $(shell find src -name "*.c")))
UNIT_SOURCES := $(wildcard tests/unit/test_*.c)
SUPPORT_SOURCES := $(filter-out $(UNIT_SOURCES),$(wildcard tests/unit/*.c))
UNIT_TESTS := $(patsubst tests/unit/%.c,$(BUILD)/tests/%,$(UNIT_SOURCES))
GOALS_IN = $(filter $1,$(MAKECMDGOALS))

.PHONY: verapdf all deps packages test-packages demo $(TEST_GOALS) clean
.DELETE_ON_ERROR:
.SECONDARY:

all: $(BUILD)/pulltally

deps:
	@scripts/packages.sh install build $(if $(call GOALS_IN,$(TEST_GOALS) lint fuzz),test) \
		$(if $(call GOALS_IN,lintian),deb) $(call GOALS_IN,lint fuzz bench docs deb lintian check-fresh)

packages: $(call GOALS_IN,deps)
	@scripts/packages.sh check build

test-packages: packages
	@scripts/packages.sh check test

# Parsing GLib's headers for each file would be nearly half of the build. Lint goes without this, and so finds a file
# that forgets to include them.
PRECOMPILED := $(BUILD)/obj/precompiled.h

$(PRECOMPILED).gch: | packages
	@mkdir -p $(@D)
	@echo '#include <glib.h>' >$(PRECOMPILED)
	@$(COMPILE) -c -o $@ $(PRECOMPILED)

$(BUILD)/obj/%.o: %.c | $(PRECOMPILED).gch
	@mkdir -p $(@D)
	@echo "CC $<"
	@$(COMPILE) -pipe -include $(PRECOMPILED) -c -o $@ $<

# The assembler builds these files into the program.
$(call objects,src/model/automation.c): src/model/automation.txt
$(call objects,src/chart/fonts.c): $(wildcard fonts/*.otf)
$(call objects,src/render/html/script.c): $(wildcard src/render/html/*.js)
$(call objects,src/render/html/style.c): src/render/html/page.css
$(call objects,src/render/html/commentary.c): src/render/html/commentary.css
$(call objects,src/render/site/page.c): src/render/site/site.css
$(call objects,src/report/pages/layout.c): $(wildcard reports/*.ini)

$(BUILD)/libpulltally.a: $(call objects,$(LIBRARY_SOURCES))
	@rm -f $@
	@$(AR) rcsD $@ $^

$(BUILD)/pulltally: $(call objects,$(CLI_SOURCES)) $(BUILD)/libpulltally.a
	@echo "LINK $@"
	@$(LINK) -o $@ $^ $(LIBS)

DEMO = --offline --db $(BUILD)/demo.db --config samples/pulltally.ini
demo: $(BUILD)/pulltally
	@rm -f $(BUILD)/demo.db*
	$< import samples/widgets.jsonl $(DEMO)
	$< report acme/widgets $(DEMO) -o $(BUILD)/demo.pdf

$(call objects,$(UNIT_SOURCES) $(SUPPORT_SOURCES)): | test-packages

$(BUILD)/tests/support.a: $(call objects,$(SUPPORT_SOURCES))
	@mkdir -p $(@D)
	@rm -f $@
	@$(AR) rcsD $@ $^

$(BUILD)/tests/%: $(BUILD)/obj/tests/unit/%.o $(BUILD)/tests/support.a $(BUILD)/libpulltally.a
	@$(LINK) -o $@ $^ $(LIBS) -lcmocka

tests/standin/node_modules: tests/standin/package-lock.json | test-packages
	cd tests/standin && npm ci --ignore-scripts --no-audit --no-fund
	@touch $@

TEST_ENV = G_SLICE=always-malloc G_DEBUG=fatal-criticals \
	LSAN_OPTIONS=suppressions=$(CURDIR)/tests/leaks.supp:print_suppressions=0
# More workers than cores, since many tests wait for a server. A file stays on one worker, to make its fixtures once.
WORKERS ?= $(shell cores=$$(nproc); echo $$((cores > 6 ? 8 : cores + 2)))
e2e_files = $(patsubst %,tests/e2e/test_%.py,$(sort $1))
PYTEST = $(TEST_ENV) PULLTALLY=$(abspath $(BUILD)/pulltally) $(PYTHON) -m pytest -q -n $(WORKERS) --dist loadfile $(PYTEST_ARGS)

test: test-unit test-e2e

test-unit: $(UNIT_TESTS)
	@status=0; for test in $^; do $(TEST_ENV) $$test || status=1; done; exit $$status

test-e2e: $(BUILD)/pulltally tests/standin/node_modules
	$(PYTEST) $(or $(call e2e_files,$(TESTS)),tests/e2e)

QUICK_TESTS := cases cli compatibility explain layers schemas store

quick: $(BUILD)/pulltally tests/standin/node_modules test-unit
	$(PYTEST) $(call e2e_files,$(QUICK_TESTS) $(TESTS))

verapdf: $(BUILD)/pulltally
	scripts/verapdf.sh $< $(BUILD)/verapdf

clean:
	rm -rf build

include scripts/lint.mk scripts/bench.mk scripts/install.mk scripts/docs.mk scripts/fuzz.mk
-include $(patsubst %.o,%.d,$(call objects,$(CLI_SOURCES) $(LIBRARY_SOURCES) $(UNIT_SOURCES) $(SUPPORT_SOURCES)))

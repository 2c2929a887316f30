FILES ?= $(shell find $(wildcard src include tests samples scripts bench examples packaging) -name node_modules -prune -o \
	\( -name '*.[ch]' -o -name '*.py' -o -name '*.sh' \) -print) .ci/run
C_FILES := $(filter %.c %.h,$(FILES))
TYPED_PYTHON := $(filter-out tests/%,$(filter %.py,$(FILES)))
SHELL_FILES := $(filter %.sh .ci/run,$(FILES))
# A file that has passed is checked again only when it, one of its headers or the list of checks changes.
TIDY_FILES := $(filter %.c,$(C_FILES))
# SINCE names a commit that passed. Files that are as they were then get every check again, but a shorter search for
# faulty paths: the analyzer spends four fifths of its time on the few functions whose paths it never exhausts.
SETTLED := $(if $(SINCE),$(filter-out $(shell git diff --name-only $(SINCE) || echo %),$(shell git ls-files $(TIDY_FILES))))
TIDY_PASSES := $(patsubst %.c,build/tidy/%.passed,$(filter-out $(SETTLED),$(TIDY_FILES))) \
	$(patsubst %.c,build/tidy/%.rechecked,$(filter $(SETTLED),$(TIDY_FILES)))

.PHONY: lint lint-fast format

lint: lint-fast $(TIDY_PASSES)

lint-fast: | test-packages
	$(if $(C_FILES),@clang-format --dry-run --Werror $(C_FILES))
	$(if $(TYPED_PYTHON),$(PYTHON) -m mypy --strict --cache-dir build/mypy $(TYPED_PYTHON))
	$(if $(SHELL_FILES),shellcheck $(SHELL_FILES))

# clang-tidy drops the -M flags, unless -Wp hides them.
define tidy
@mkdir -p $(@D)
@rm -f $@
@echo "TIDY $<"
@clang-tidy --quiet $< -- $(LANGUAGE) $1 -fno-caret-diagnostics -Wp,-MMD,$@.d -Wp,-MT,$@ -Wp,-MP
@touch $@
endef

build/tidy/%.passed: %.c .clang-tidy scripts/lint.mk | test-packages
	$(call tidy)

build/tidy/%.rechecked: %.c .clang-tidy scripts/lint.mk | test-packages
	$(call tidy,-Xclang -analyzer-config -Xclang max-nodes=20000)

format:
	clang-format -i $(C_FILES)

-include $(if $(call GOALS_IN,lint),$(wildcard $(TIDY_PASSES:=.d)))

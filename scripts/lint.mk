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
RECHECKED := $(filter $(SETTLED),$(TIDY_FILES))
RECHECKS := $(addprefix recheck/,$(sort $(dir $(RECHECKED))))
TIDY_PASSES := $(patsubst %.c,build/tidy/%.passed,$(filter-out $(SETTLED),$(TIDY_FILES)))

.PHONY: lint lint-fast format $(RECHECKS)

lint: lint-fast $(TIDY_PASSES) $(RECHECKS)

lint-fast: | test-packages
	$(if $(C_FILES),@clang-format --dry-run --Werror $(C_FILES))
	$(if $(TYPED_PYTHON),$(PYTHON) -m mypy --strict --cache-dir build/mypy $(TYPED_PYTHON))
	$(if $(SHELL_FILES),shellcheck $(SHELL_FILES))

tidy = clang-tidy --quiet $1 -- $(LANGUAGE) -fno-caret-diagnostics

# clang-tidy drops the -M flags, unless -Wp hides them.
build/tidy/%.passed: %.c .clang-tidy scripts/lint.mk | test-packages
	@mkdir -p $(@D)
	@rm -f $@
	@echo "TIDY $<"
	@$(call tidy,$<) -Wp,-MMD,$@.d -Wp,-MT,$@ -Wp,-MP
	@touch $@

# A folder at a time, since starting clang-tidy is a third of such a check.
$(RECHECKS): recheck/%: | test-packages
	@echo "TIDY $*"
	@$(call tidy,$(filter $(wildcard $**.c),$(RECHECKED))) -Xclang -analyzer-config -Xclang max-nodes=20000

format:
	clang-format -i $(C_FILES)

-include $(if $(call GOALS_IN,lint),$(wildcard $(TIDY_PASSES:=.d)))

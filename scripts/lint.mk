FILES ?= $(shell find $(wildcard src include tests samples scripts bench examples packaging) -name node_modules -prune -o \
	\( -name '*.[ch]' -o -name '*.py' -o -name '*.sh' \) -print) .ci/run
C_FILES := $(filter %.c %.h,$(FILES))
TYPED_PYTHON := $(filter-out tests/%,$(filter %.py,$(FILES)))
SHELL_FILES := $(filter %.sh .ci/run,$(FILES))
TIDY_GOALS := $(addprefix tidy/,$(filter %.c,$(C_FILES)))

.PHONY: lint format $(TIDY_GOALS)

lint: $(TIDY_GOALS) | test-packages
	$(if $(C_FILES),@clang-format --dry-run --Werror $(C_FILES))
	$(if $(TYPED_PYTHON),$(PYTHON) -m mypy --strict --cache-dir build/mypy $(TYPED_PYTHON))
	$(if $(SHELL_FILES),shellcheck $(SHELL_FILES))

$(TIDY_GOALS): tidy/%: | test-packages
	@echo "TIDY $*"
	@clang-tidy --quiet $* -- $(LANGUAGE) -fno-caret-diagnostics

format:
	clang-format -i $(C_FILES)

FILES ?= $(shell find $(wildcard src include tests samples scripts bench examples) -name node_modules -prune -o \
	\( -name '*.[ch]' -o -name '*.py' \) -print)
C_FILES := $(filter %.c %.h,$(FILES))
TYPED_PYTHON := $(filter-out tests/%,$(filter %.py,$(FILES)))
TIDY_GOALS := $(addprefix tidy/,$(filter %.c,$(C_FILES)))

.PHONY: lint format $(TIDY_GOALS)

lint: $(TIDY_GOALS) | test-packages
	$(if $(C_FILES),@clang-format --dry-run --Werror $(C_FILES))
	$(if $(TYPED_PYTHON),$(PYTHON) -m mypy --strict --cache-dir build/mypy $(TYPED_PYTHON))

$(TIDY_GOALS): tidy/%: | test-packages
	@echo "TIDY $*"
	@clang-tidy --quiet $* -- $(LANGUAGE) -fno-caret-diagnostics

format:
	clang-format -i $(C_FILES)

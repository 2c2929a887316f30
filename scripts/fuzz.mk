# The harnesses in tests/fuzz. docs/limits.md tells how to use them.
FUZZERS ?= import replies gitlab gitea settings layout commentary store
FUZZ_SECONDS ?= 300
FUZZ_CC ?= clang

FUZZ_SOURCES := $(wildcard tests/fuzz/*.c)
FUZZ_SUPPORT := tests/fuzz/exercise.c
FUZZ_INPUTS = tests/fuzz/seeds/$* $(wildcard tests/fuzz/findings/$*)
# The harnesses draw nothing, so the instrumented library leaves out what does.
FUZZED_SOURCES := $(filter-out src/chart/% src/render/% src/deliver/%,$(LIBRARY_SOURCES)) src/render/terminal.c \
	src/render/code-spans.c src/render/html/prose.c src/render/markdown/escape.c src/render/markdown/prose.c \
	$(addprefix src/render/message/,chat.c chat-commentary.c digest.c excerpt.c)
fuzz_objects = $(patsubst %.c,build/fuzz/obj/%.o,$1)
FUZZ_FLAGS := -O1 -gline-tables-only -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all

# Replies come from the input instead of the network, and waits take no time.
build/fuzz/replies $(BUILD)/tests/replay-replies: FUZZ_WRAP := -Wl,--wrap=pt_http_start,--wrap=pt_http_finish,--wrap=g_usleep

.PHONY: fuzz fuzz-packages test-replay

fuzz: $(addprefix fuzz-run/,$(FUZZERS))

fuzz-packages: test-packages
	@scripts/packages.sh check fuzz

fuzz-run/%: build/fuzz/%
	@mkdir -p build/fuzz/corpus/$* build/fuzz/found/$*
	$(TEST_ENV) ASAN_OPTIONS=quarantine_size_mb=32:malloc_context_size=8 \
		$< -max_total_time=$(FUZZ_SECONDS) -max_len=32768 -timeout=20 -rss_limit_mb=2048 -print_final_stats=1 \
		-dict=tests/fuzz/$*.dict -artifact_prefix=build/fuzz/found/$*/ $(FUZZ_ARGS) build/fuzz/corpus/$* $(FUZZ_INPUTS)

build/fuzz/obj/%.o: %.c | fuzz-packages
	@mkdir -p $(@D)
	@echo "CC $< for fuzzing"
	@$(FUZZ_CC) $(LANGUAGE) $(FUZZ_FLAGS) -fsanitize=fuzzer-no-link -MMD -MP -c -o $@ $<

build/fuzz/library.a: $(call fuzz_objects,$(FUZZED_SOURCES))
	@rm -f $@
	@$(AR) rcsD $@ $^

$(addprefix build/fuzz/,$(FUZZERS)): build/fuzz/%: $(call fuzz_objects,tests/fuzz/%.c $(FUZZ_SUPPORT)) build/fuzz/library.a
	@$(FUZZ_CC) $(FUZZ_FLAGS) -fsanitize=fuzzer -Wl,--as-needed $(FUZZ_WRAP) -o $@ $^ $(LIBS)

test: test-replay

test-replay: $(addprefix fuzz-replay/,$(FUZZERS))

fuzz-replay/%: $(BUILD)/tests/replay-%
	@$(TEST_ENV) $< $*

$(addprefix $(BUILD)/tests/replay-,$(FUZZERS)): $(BUILD)/tests/replay-%: \
		$(call objects,tests/fuzz/%.c tests/fuzz/replay.c $(FUZZ_SUPPORT)) $(BUILD)/libpulltally.a
	@mkdir -p $(@D)
	@$(LINK) $(FUZZ_WRAP) -o $@ $^ $(LIBS) -lcmocka

$(call objects,$(FUZZ_SOURCES)): | test-packages
-include $(patsubst %.o,%.d,$(call objects,$(FUZZ_SOURCES)) $(call fuzz_objects,$(FUZZ_SOURCES) $(FUZZED_SOURCES)))

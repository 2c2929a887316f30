# The harnesses in tests/fuzz. docs/limits.md tells how to use them.
FUZZERS ?= import replies gitlab gitea settings layout commentary store tags messages files holidays
FUZZ_SECONDS ?= 300
FUZZ_SHARE ?= 2048
FUZZ_CC ?= clang

FUZZ_SOURCES := $(wildcard tests/fuzz/*.c)
FUZZ_SUPPORT := tests/fuzz/exercise.c
FUZZ_ENGINE := $(addprefix tests/fuzz/,entry.c mutate.c patterns.c)
FUZZ_INPUTS = tests/fuzz/seeds/$* $(wildcard tests/fuzz/findings/$*)
# The harnesses draw nothing, so the instrumented library leaves out what does.
FUZZED_SOURCES := $(filter-out src/app/% src/chart/% src/render/% src/deliver/%,$(LIBRARY_SOURCES)) src/render/terminal.c \
	src/render/code-spans.c $(addprefix src/render/,html/escape.c html/prose.c markdown/escape.c markdown/prose.c) \
	$(addprefix src/render/message/,chat-commentary.c chat-parts.c digest.c excerpt.c slack.c teams.c)
fuzz_objects = $(patsubst %.c,build/fuzz/obj/%.o,$1)
FUZZ_FLAGS := -O1 -gline-tables-only -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all
# Tracing comparisons is slow, and helps only where they are with the input's text.
$(call fuzz_objects,src/base/text.c $(filter src/stats/% src/report/% src/document/%, \
	$(filter-out src/stats/select/% src/report/notes/% src/report/commentary/% %/layout.c,$(FUZZED_SOURCES)))): \
	FUZZ_OWN := -fno-sanitize-coverage=trace-cmp
$(call fuzz_objects,src/import/text/window.c): FUZZ_OWN := -DREAD_BYTES=1024
# gcc defines this and clang does not. Without it, an arena's things share blocks, and overruns between them go unseen.
$(call fuzz_objects,src/base/arena.c): FUZZ_OWN := -D__SANITIZE_ADDRESS__
$(call fuzz_objects,$(FUZZ_ENGINE)): FUZZ_OWN := -fno-sanitize=fuzzer-no-link

# Replies come from the input instead of the network, and waits take no time.
build/fuzz/replies $(BUILD)/tests/replay-replies: FUZZ_WRAP := -Wl,--wrap=pt_http_start,--wrap=pt_http_finish,--wrap=g_usleep
build/fuzz/replies: $(call fuzz_objects,tests/fuzz/questions.c)
$(BUILD)/tests/replay-replies: $(call objects,tests/fuzz/questions.c)

.PHONY: fuzz fuzz-packages test-replay

fuzz: $(addprefix fuzz-run/,$(FUZZERS))

fuzz-packages: test-packages
	@scripts/packages.sh check fuzz

FUZZ_RUN = $< -timeout=20 -rss_limit_mb=2048 -print_final_stats=1 -dict=tests/fuzz/$*.dict \
	-artifact_prefix=build/fuzz/found/$*/ build/fuzz/corpus/$* $(FUZZ_INPUTS)

# The quick pass looks for leaks only as it ends, and notes no stacks; the thorough one then tells where they are.
fuzz-quick/%: build/fuzz/%
	@mkdir -p build/fuzz/corpus/$* build/fuzz/found/$*
	$(TEST_ENV) ASAN_OPTIONS=quarantine_size_mb=1:thread_local_quarantine_size_kb=64:malloc_context_size=0 FUZZ_SHARE=$(FUZZ_SHARE) $(FUZZ_RUN) \
		-max_total_time=$$(($(FUZZ_SECONDS) * 4 / 5)) -max_len=4096 -detect_leaks=0 -entropic=0 $(FUZZ_ARGS)

fuzz-thorough/%: build/fuzz/%
	@mkdir -p build/fuzz/corpus/$* build/fuzz/found/$*
	$(TEST_ENV) ASAN_OPTIONS=quarantine_size_mb=32:malloc_context_size=8 FUZZ_SHARE=1 $(FUZZ_RUN) \
		-max_total_time=$$(($(FUZZ_SECONDS) / 5 + 1)) -max_len=32768 $(FUZZ_ARGS)

fuzz-run/%: fuzz-quick/%
	@$(MAKE) --no-print-directory fuzz-thorough/$*

build/fuzz/obj/%.o: %.c | fuzz-packages
	@mkdir -p $(@D)
	@echo "CC $< for fuzzing"
	@$(FUZZ_CC) $(LANGUAGE) $(FUZZ_FLAGS) -fsanitize=fuzzer-no-link $(FUZZ_OWN) -MMD -MP -c -o $@ $<

build/fuzz/library.a: $(call fuzz_objects,$(FUZZED_SOURCES))
	@rm -f $@
	@$(AR) rcsD $@ $^

$(addprefix build/fuzz/,$(FUZZERS)): build/fuzz/%: $(call fuzz_objects,\
		tests/fuzz/%.c $(FUZZ_ENGINE) $(FUZZ_SUPPORT)) build/fuzz/library.a
	@$(FUZZ_CC) $(FUZZ_FLAGS) -fsanitize=fuzzer -Wl,--as-needed $(FUZZ_WRAP) -o $@ $(filter %.o,$^) $(filter %.a,$^) $(LIBS) \
		-Wl,--wrap=g_regex_new,--wrap=g_regex_match_simple,--wrap=g_regex_split_simple

test: test-replay

test-replay: $(addprefix fuzz-replay/,$(FUZZERS))

fuzz-replay/%: $(BUILD)/tests/replay-%
	@$(TEST_ENV) $< $*

$(addprefix $(BUILD)/tests/replay-,$(FUZZERS)): $(BUILD)/tests/replay-%: \
		$(call objects,tests/fuzz/%.c tests/fuzz/replay.c $(FUZZ_SUPPORT)) $(BUILD)/libpulltally.a
	@mkdir -p $(@D)
	@$(LINK) $(FUZZ_WRAP) -o $@ $(filter %.o,$^) $(filter %.a,$^) $(LIBS) -lcmocka

$(call objects,$(FUZZ_SOURCES)): | test-packages
-include $(patsubst %.o,%.d,$(call objects,$(FUZZ_SOURCES)) $(call fuzz_objects,$(FUZZ_SOURCES) $(FUZZED_SOURCES)))

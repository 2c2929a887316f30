PREFIX ?= /usr/local
BINDIR ?= $(PREFIX)/bin
LIBDIR ?= $(PREFIX)/lib
INCLUDEDIR ?= $(PREFIX)/include
DATADIR ?= $(PREFIX)/share
ZSHDIR ?= $(DATADIR)/zsh/site-functions

VERSION := $(shell scripts/identify.sh version)
GENERATED := $(addprefix $(BUILD)/share/,pulltally.1 completion.bash completion.zsh completion.fish)
# Named after the paths that it holds, so that two installations from one checkout can run at once.
PC_FILE := $(BUILD)/share/pulltally-$(firstword $(shell echo "$(LIBDIR) $(INCLUDEDIR)" | cksum)).pc
DOCDIR = $(DATADIR)/doc/pulltally

# Calls the function $1 with each file to install and its destination.
define each_installed
$(call $1,$(BUILD)/pulltally,$(BINDIR)/pulltally,755)
$(call $1,$(BUILD)/share/pulltally.1,$(DATADIR)/man/man1/pulltally.1)
$(call $1,$(BUILD)/share/completion.bash,$(DATADIR)/bash-completion/completions/pulltally)
$(call $1,$(BUILD)/share/completion.zsh,$(ZSHDIR)/_pulltally)
$(call $1,$(BUILD)/share/completion.fish,$(DATADIR)/fish/vendor_completions.d/pulltally.fish)
$(call $1,$(BUILD)/libpulltally.a,$(LIBDIR)/libpulltally.a)
$(call $1,$(PC_FILE),$(LIBDIR)/pkgconfig/pulltally.pc)
$(call $1,LICENSE,$(DOCDIR)/LICENSE)
$(call $1,fonts/LICENSE.txt,$(DOCDIR)/LICENSE.Inter)
$(foreach file,$(wildcard docs/*.md docs/schemas/*),$(call $1,$(file),$(file:docs/%=$(DOCDIR)/%)))
$(foreach file,$(wildcard reports/*.ini),$(call $1,$(file),$(DATADIR)/pulltally/layouts/$(notdir $(file))))
$(foreach file,$(wildcard include/pulltally/*.h),$(call $1,$(file),$(INCLUDEDIR)/pulltally/$(notdir $(file))))
endef

define put_file
@install -D -m $(or $3,644) $1 "$(DESTDIR)$2"

endef

define remove_file
@rm -f "$(DESTDIR)$2"

endef

.PHONY: installable install uninstall deb lintian check-fresh

$(BUILD)/share/pulltally.1: $(BUILD)/pulltally
	@mkdir -p $(@D)
	@$< manual --offline >$@

$(BUILD)/share/completion.%: $(BUILD)/pulltally
	@mkdir -p $(@D)
	@$< completion $* --offline >$@

# The library is static, so all that it links with is public.
$(PC_FILE): $(BUILD)/libpulltally.a Makefile scripts/install.mk scripts/packages.txt
	@mkdir -p $(@D)
	@rm -f $@
	@printf '%s\n' "libdir=$(LIBDIR)" "includedir=$(INCLUDEDIR)" '' \
		'Name: pulltally' 'Description: Reports on pull requests and their review' 'Version: $(VERSION)' \
		'Requires: $(MODULES)' 'Cflags: "-I$${includedir}"' \
		'Libs: "-L$${libdir}" -lpulltally $(filter-out $(MODULE_LIBS),$(LIBS)) $(filter -fsanitize=%,$(SANITIZERS))' >$@

installable: $(GENERATED) $(PC_FILE)

# Several tests install at once, and must find these made.
test-e2e: $(GENERATED)

install: installable
	$(call each_installed,put_file)
	@echo "Installed $(DESTDIR)$(BINDIR)/pulltally"

uninstall:
	$(call each_installed,remove_file)
	@for folder in "$(DATADIR)/pulltally/layouts" "$(DATADIR)/pulltally" "$(DOCDIR)/schemas" "$(DOCDIR)" \
		"$(INCLUDEDIR)/pulltally"; do \
		rmdir "$(DESTDIR)$$folder" 2>/dev/null || true; done

# DEB_OBJECTS=build/obj reuses those objects, which must have been compiled with the flags of dpkg-buildflags.
deb: | packages
	@scripts/packages.sh check deb
	+packaging/build-deb.sh $(VERSION) build $(DEB_OBJECTS)

lintian: deb
	lintian --fail-on error,warning build/deb/*.changes

check-fresh: $(call GOALS_IN,deps)
	@scripts/packages.sh check check-fresh
	scripts/check-fresh.sh $(STAGES)

#include "document/document.h"

#include <math.h>

PtDocument *pt_document_new(PtArena *arena)
{
    PtDocument *document = pt_arena_new0(arena, PtDocument);

    document->arena = arena;
    document->sections = pt_arena_list(arena);
    return document;
}

PtSection *pt_document_add_section(PtDocument *document, const char *id, const char *title)
{
    PtSection *section = pt_arena_new0(document->arena, PtSection);

    *section = (PtSection){
        .arena = document->arena, .id = id, .title = title, .blocks = pt_arena_list(document->arena)};
    g_ptr_array_add(document->sections, section);
    return section;
}

PtBlock *pt_section_add_block(PtSection *section, PtBlockKind kind)
{
    PtBlock *block = pt_arena_new0(section->arena, PtBlock);

    block->arena = section->arena;
    block->kind = kind;
    block->items = pt_arena_list(section->arena);
    block->columns = pt_arena_array(section->arena, sizeof(PtColumn));
    block->rows = pt_arena_list(section->arena);
    g_ptr_array_add(section->blocks, block);
    return block;
}

PtBlock *pt_section_add_chart(PtSection *section, const PtChart *chart)
{
    PtBlock *block = pt_section_add_block(section, PT_BLOCK_CHART);

    block->chart = chart;
    return block;
}

PtItem *pt_block_add_item(PtBlock *block, const char *title, const char *text)
{
    PtItem *item = pt_arena_new0(block->arena, PtItem);

    item->title = title;
    item->text = text;
    g_ptr_array_add(block->items, item);
    return item;
}

void pt_block_add_column(PtBlock *block, PtColumn column)
{
    g_array_append_val(block->columns, column);
}

PtRow *pt_block_add_row(PtBlock *block)
{
    PtRow *row = pt_arena_new0(block->arena, PtRow);

    row->cells = pt_arena_array(block->arena, sizeof(PtCell));
    g_ptr_array_add(block->rows, row);
    return row;
}

PtCell *pt_row_add_cell(PtRow *row, const char *text, PtTone tone)
{
    PtCell cell = {.text = text, .tone = tone, .value = NAN};

    g_array_append_val(row->cells, cell);
    return &g_array_index(row->cells, PtCell, row->cells->len - 1);
}

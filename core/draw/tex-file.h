/* What stands around a TikZ picture in its file: a document of its own, or a fragment's guard
 * against the document that it is put in. Any thread. */
#pragma once

#include "core/draw/page.h"
#include "core/draw/tex-text.h"

/* The picture goes between the two, in a group. It must hold no blank line and no bare "#". */
void vg_tex_begin_file (GString *file, const VgPage *page, const VgTexNeeds *needs);
void vg_tex_end_file (GString *file, const VgPage *page);

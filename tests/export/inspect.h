/* Reading exported files back with other programs' eyes. Whatever goes wrong fails the test, and
 * the caller frees every result. */
#pragma once

#include "core/draw/page.h"
#include "tests/support/support.h"

#include <libxml/tree.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC (xmlDoc, xmlFreeDoc)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (cairo_surface_t, cairo_surface_destroy)

/* Text that is markup or a command in one format or another. */
#define AWKWARD_TEXT "<b>a&amp;b</b> \"q\" 'r' \\input{x} 5% $x_1^2$ #~| a--b Цена игры"

/* Saves @page under @name in the scratch folder, and returns the path. */
char *save_page (const VgPage *page, const char *name);

/* The page's warnings, a line each. */
char *join_warnings (const VgPage *page);

/* Runs a program in the scratch folder, and returns what it printed. It must succeed. */
char *run_tool (const char *program, ...) G_GNUC_NULL_TERMINATED;

xmlDoc *parse_svg (const char *path);

/* The elements (of xmlNode, lent) that the XPath @query finds; the prefix s: is SVG's. */
GPtrArray *find_elements (xmlDoc *svg, const char *query);
guint count_elements (xmlDoc *svg, const char *query);
char *dup_text (const xmlNode *element);
double get_number (const xmlNode *element, const char *attribute);

/* The SVG at @path as rsvg-convert draws it, on as many pixels as @like has. */
cairo_surface_t *render_svg (const char *path, cairo_surface_t *like);

void assert_blank_border (cairo_surface_t *picture);

/* The greatest mean difference of a colour channel, from 0 to 255, in any block of 12 by 12 pixels.
 * Two renderers differ a little along every edge; a missing or misplaced mark differs a lot. */
double measure_difference (cairo_surface_t *a, cairo_surface_t *b);

/* The difference below which two renderings show the same. */
#define SAME_PICTURE 30

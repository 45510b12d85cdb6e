/* From a game to its file. */
#include "core/base/parse.h"
#include "core/format/vgame.h"
#include "core/format/words.h"
#include "core/format/xml.h"

#include <libxml/xmlwriter.h>

/* The layout is written here, because libxml2's own cannot keep a comment beside its element. */
typedef struct
{
  xmlTextWriter *xml;
  int depth;
} Writer;

static int
on_write (void *context, const char *data, int size)
{
  g_string_append_len (context, data, size);
  return size;
}

/* Typed or pasted text can hold characters that XML has no way to write. */
static char *
dup_writable (const char *text, gssize length)
{
  g_autofree char *valid = g_utf8_make_valid (text, length);
  GString *writable = g_string_new (NULL);
  for (const char *p = valid; *p != '\0'; p = g_utf8_next_char (p))
    {
      gunichar c = g_utf8_get_char (p);
      gboolean barred =
          (c < ' ' && c != '\t' && c != '\n' && c != '\r') || c == 0xFFFE || c == 0xFFFF;
      g_string_append_unichar (writable, barred ? 0xFFFD : c);
    }
  return g_string_free (writable, FALSE);
}

static void
start_line (Writer *writer)
{
  xmlTextWriterWriteFormatRaw (writer->xml, "\n%*s", 2 * writer->depth, "");
}

/* Returns whether @comments has any at @place. */
static gboolean
write_comments (Writer *writer, const char *comments, VgCommentPlace place)
{
  gboolean any = FALSE;
  for (const char *end = comments; end != NULL && *end != '\0';)
    {
      VgCommentPlace at = vg_comment_is_place (*end) ? (VgCommentPlace) *end++ : VG_COMMENT_BEFORE;
      const char *start = end;
      while (*end != '\0' && !vg_comment_is_place (*end))
        end++;
      if (at != place)
        continue;

      g_autofree char *text = dup_writable (start, end - start);
      for (char *p = text; *p != '\0'; p++)
        if (*p == '-' && (p[1] == '-' || p[1] == '\0'))
          *p = ' ';
      if (place == VG_COMMENT_BESIDE)
        xmlTextWriterWriteRaw (writer->xml, BAD_CAST " ");
      else
        start_line (writer);
      xmlTextWriterWriteComment (writer->xml, BAD_CAST text);
      any = TRUE;
    }
  return any;
}

static void
open_element (Writer *writer, const char *name, const char *comments)
{
  write_comments (writer, comments, VG_COMMENT_BEFORE);
  start_line (writer);
  xmlTextWriterStartElement (writer->xml, BAD_CAST name);
  writer->depth++;
}

static void
close_element (Writer *writer, const char *comments, gboolean has_children)
{
  has_children |= write_comments (writer, comments, VG_COMMENT_INSIDE);
  writer->depth--;
  if (has_children)
    start_line (writer);
  xmlTextWriterEndElement (writer->xml);
  write_comments (writer, comments, VG_COMMENT_BESIDE);
}

static void
write_text (Writer *writer, const char *name, const char *text)
{
  g_autofree char *writable = dup_writable (text, -1);
  xmlTextWriterWriteAttribute (writer->xml, BAD_CAST name, BAD_CAST writable);
}

static void
write_integer (Writer *writer, const char *name, int64_t value)
{
  xmlTextWriterWriteFormatAttribute (writer->xml, BAD_CAST name, "%" PRId64, value);
}

/* A form feed is a space to a formula, but no character to XML. */
static void
write_spaced (Writer *writer, const char *name, const char *text)
{
  g_autofree char *copy = g_strdup (text);
  write_text (writer, name, g_strdelimit (copy, "\f\v", ' '));
}

static void
write_formula (Writer *writer, const char *name, const VgFormula *formula)
{
  if (formula != NULL)
    write_spaced (writer, name, vg_formula_get_text (formula));
}

static void
write_extent (Writer *writer, const char *name, VgExtent extent)
{
  g_autofree char *text =
      vg_range_equal (extent.range, VG_RANGE_ALL) ? NULL : vg_extent_to_string (extent);
  if (text != NULL)
    write_spaced (writer, name, text);
}

static void
write_about (Writer *writer, const VgGame *game)
{
  write_comments (writer, game->comment, VG_COMMENT_ABOUT);
  g_autofree char *stripped = vg_parse_strip (game->about);
  if (*stripped == '\0')
    return;
  g_autofree char *text = dup_writable (stripped, -1);
  open_element (writer, "about", NULL);
  xmlTextWriterWriteString (writer->xml, BAD_CAST text);
  close_element (writer, NULL, FALSE);
}

static void
write_parameter (Writer *writer, const VgParameter *parameter)
{
  open_element (writer, "parameter", parameter->comment);
  write_text (writer, "name", parameter->name);
  write_text (writer, "value", vg_number_spell (parameter->value).text);
  if (parameter->has_min)
    write_text (writer, "min", vg_number_spell (parameter->min).text);
  if (parameter->has_max)
    write_text (writer, "max", vg_number_spell (parameter->max).text);
  if (parameter->step.units != 0)
    write_text (writer, "step", vg_number_spell (parameter->step).text);
  close_element (writer, parameter->comment, FALSE);
}

/* Several rows stand on lines of their own. */
static void
write_rows (Writer *writer, const VgTable *table)
{
  g_auto (GStrv) rows = g_strsplit (table->text, "\n", -1);

  for (char **row = rows; *row != NULL; row++)
    {
      g_autofree char *text = dup_writable (*row, -1);
      if (table->rows > 1)
        start_line (writer);
      xmlTextWriterWriteString (writer->xml, BAD_CAST text);
    }
}

static void
write_definition (Writer *writer, const VgDefinition *definition)
{
  g_autofree char *arguments = g_strjoinv (", ", definition->arguments);

  open_element (writer, definition->table != NULL ? "table" : "define", definition->comment);
  write_text (writer, "name", definition->name);
  if (*arguments != '\0')
    write_text (writer, "of", arguments);
  write_formula (writer, "as", definition->formula);
  if (definition->table != NULL)
    write_rows (writer, definition->table);
  close_element (writer, definition->comment,
                 definition->table != NULL && definition->table->rows > 1);
}

static void
write_rules (Writer *writer, const VgGame *game)
{
  write_comments (writer, game->comment, VG_COMMENT_RULES);
  if (game->ending == VG_ENDING_CROSS && game->stuck == VG_STUCK_PASS
      && game->objective == VG_OBJECTIVE_PAYOFF)
    return;
  open_element (writer, "rules", NULL);
  if (game->objective != VG_OBJECTIVE_PAYOFF)
    write_text (writer, "objective", game->objective->name);
  if (game->ending != VG_ENDING_CROSS)
    write_text (writer, "ending", vg_ending_words[game->ending]);
  if (game->stuck != VG_STUCK_PASS)
    write_text (writer, "stuck", vg_stuck_words[game->stuck]);
  close_element (writer, NULL, FALSE);
}

static void
write_lattice (Writer *writer, const VgGame *game)
{
  g_autoptr (GString) sides = g_string_new (NULL);
  for (guint i = 0; vg_side_words[i] != NULL; i++)
    if ((game->open & (1U << i)) != 0)
      g_string_append_printf (sides, "%s%s", sides->len > 0 ? " " : "", vg_side_words[i]);

  write_comments (writer, game->comment, VG_COMMENT_LATTICE);
  open_element (writer, "lattice", NULL);
  write_extent (writer, "x", vg_game_get_extent (game, 0));
  write_extent (writer, "y", vg_game_get_extent (game, 1));
  if (sides->len > 0)
    write_text (writer, "open", sides->str);
  close_element (writer, NULL, FALSE);
}

static void
write_coordinate (Writer *writer, const VgGame *game, int index)
{
  const VgCoordinate *coordinate = &game->coordinates[index];

  open_element (writer, "coordinate", coordinate->comment);
  write_text (writer, "name", coordinate->name);
  write_extent (writer, "range", vg_game_get_extent (game, 2 + index));
  if ((game->sheets.wraps & 1U << index) != 0)
    write_text (writer, "wrap", "true");
  close_element (writer, coordinate->comment, FALSE);
}

static void
write_region_as (Writer *writer, const char *name, const VgGame *game, const VgRegion *region)
{
  open_element (writer, name, region->comment);
  if (region->kind == VG_REGION_ZONE)
    write_text (writer, "vectogram", region->vectogram);
  for (int column = 0; column < vg_game_count_axes (game); column++)
    write_extent (writer, vg_game_get_axis_name (game, column),
                  vg_region_get_extent (region, column));
  write_formula (writer, "where", region->where);
  if (region->kind == VG_REGION_TERMINAL)
    write_formula (writer, "payoff", region->payoff);
  if (region->token != NULL)
    write_text (writer, "token", region->token);
  close_element (writer, region->comment, FALSE);
}

static void
write_region (Writer *writer, const VgGame *game, const VgRegion *region)
{
  write_region_as (writer, vg_region_words[region->kind], game, region);
}

static void
write_token (Writer *writer, const VgToken *token)
{
  open_element (writer, "token", token->comment);
  write_text (writer, "name", token->name);
  write_text (writer, "player", vg_player_name (token->player));
  close_element (writer, token->comment, FALSE);
}

static void
write_move (Writer *writer, const char *element, const VgGame *game, const VgMoveRule *move)
{
  open_element (writer, element, move->comment);
  if (move->name != NULL)
    write_text (writer, "name", move->name);
  for (VgRulePart part = 0; part < VG_N_RULE_PARTS; part++)
    {
      if (part == VG_RULE_FROM && move->repeat)
        write_text (writer, "repeat", "true");
      write_formula (writer, vg_game_get_part_name (game, part), move->formulas[part]);
    }
  if (move->again)
    write_text (writer, "again", "true");
  for (guint i = 0; i < vg_move_rule_count_outcomes (move); i++)
    write_move (writer, "outcome", game, vg_move_rule_get_outcome (move, i));
  close_element (writer, move->comment, move->outcomes != NULL);
}

static void
write_vectogram (Writer *writer, const VgGame *game, const VgVectogram *vectogram)
{
  open_element (writer, "vectogram", vectogram->comment);
  write_text (writer, "name", vectogram->name);
  write_text (writer, "player", vg_owner_words[vectogram->owner - VG_OWNER_E]);
  for (guint i = 0; i < vectogram->moves->len; i++)
    write_move (writer, "move", game, vg_vectogram_get_move (vectogram, i));
  close_element (writer, vectogram->comment, vectogram->moves->len > 0);
}

/* The regions keep their order, and the vectograms come before the first zone that names one. */
static void
write_parts (Writer *writer, const VgGame *game)
{
  guint next = 0;
  while (next < game->regions->len && vg_game_get_region (game, next)->kind != VG_REGION_ZONE)
    write_region (writer, game, vg_game_get_region (game, next++));
  for (guint i = 0; i < game->vectograms->len; i++)
    write_vectogram (writer, game, vg_game_get_vectogram (game, i));
  while (next < game->regions->len)
    write_region (writer, game, vg_game_get_region (game, next++));
}

/* The title and the children that a game and its reference both have. */
static void
write_body (Writer *writer, const VgGame *game)
{
  g_autofree char *title = vg_parse_strip (game->title);
  write_text (writer, "title", title);
  write_about (writer, game);
  for (guint i = 0; i < game->parameters->len; i++)
    write_parameter (writer, vg_game_get_parameter (game, i));
  for (guint i = 0; i < game->definitions->len; i++)
    write_definition (writer, vg_game_get_definition (game, i));
  write_rules (writer, game);
  write_lattice (writer, game);
  for (int i = 0; i < vg_game_count_coordinates (game); i++)
    write_coordinate (writer, game, i);
  for (int i = 0; i < game->n_tokens; i++)
    write_token (writer, &game->tokens[i]);
  for (guint i = 0; i < game->captures->len; i++)
    write_region_as (writer, "capture", game, vg_game_get_capture (game, i));
  write_parts (writer, game);
}

static void
write_reference (Writer *writer, const VgGame *reference)
{
  if (reference == NULL)
    return;
  open_element (writer, "reference", reference->comment);
  write_body (writer, reference);
  write_comments (writer, reference->comment, VG_COMMENT_VIEW);
  write_comments (writer, reference->comment, VG_COMMENT_AFTER);
  close_element (writer, reference->comment, TRUE);
}

static void
write_attributes (Writer *writer, GStrv attributes)
{
  for (char **pair = attributes; *pair != NULL; pair += 2)
    write_text (writer, pair[0], pair[1]);
}

static void
write_view (Writer *writer, const VgContents *contents)
{
  write_comments (writer, contents->game->comment, VG_COMMENT_VIEW);
  g_auto (GStrv) attributes = vg_view_to_attributes (&contents->view);
  if (*attributes == NULL && !contents->has_view)
    return;
  open_element (writer, "view", NULL);
  write_attributes (writer, attributes);
  close_element (writer, NULL, FALSE);
}

static void
write_notes (Writer *writer, const GPtrArray *notes)
{
  for (guint i = 0; i < notes->len; i++)
    {
      const VgLectureNote *note = notes->pdata[i];
      g_autofree char *text = dup_writable (note->text, -1);

      open_element (writer, "note", note->comment);
      write_integer (writer, "x", note->node.x);
      write_integer (writer, "y", note->node.y);
      if (note->sheet.count > 0)
        write_text (writer, "sheet", vg_label_ascii_sheet (note->sheet).text);
      xmlTextWriterWriteString (writer->xml, BAD_CAST text);
      close_element (writer, note->comment, FALSE);
    }
}

static void
write_curves (Writer *writer, const GPtrArray *curves)
{
  for (guint i = 0; i < curves->len; i++)
    {
      const VgKnownCurve *curve = curves->pdata[i];

      open_element (writer, "curve", curve->comment);
      write_text (writer, "equation", vg_equation_get_text (curve->equation));
      if (*curve->label != '\0')
        write_text (writer, "label", curve->label);
      close_element (writer, curve->comment, FALSE);
    }
}

static void
write_lecture (Writer *writer, const VgLecture *lecture)
{
  if (lecture == NULL)
    return;
  write_notes (writer, lecture->notes);
  write_curves (writer, lecture->curves);
  for (guint i = 0; i < lecture->scenes->len; i++)
    {
      const VgScene *scene = vg_lecture_get_scene (lecture, i);
      g_auto (GStrv) attributes = vg_scene_to_attributes (scene);

      open_element (writer, "scene", scene->comment);
      write_attributes (writer, attributes);
      write_notes (writer, scene->notes);
      write_curves (writer, scene->curves);
      close_element (writer, scene->comment, scene->notes->len + scene->curves->len > 0);
    }
}

static int
choose_version (const VgContents *contents)
{
  const VgLecture *lecture = contents->lecture;
  gboolean has_lecture =
      lecture != NULL && lecture->notes->len + lecture->curves->len + lecture->scenes->len > 0;
  int line;
  g_autofree char *feature = vg_game_dup_newer_feature (contents->game, &line);

  return feature != NULL || has_lecture || contents->reference != NULL
                 || vg_view_find_newer_attribute (&contents->view) != NULL
             ? 2
             : 1;
}

static void
write_game (Writer *writer, const VgContents *contents)
{
  const VgGame *game = contents->game;
  open_element (writer, "game", game->comment);
  write_integer (writer, "version", choose_version (contents));
  write_body (writer, game);
  write_reference (writer, contents->reference);
  write_view (writer, contents);
  write_lecture (writer, contents->lecture);
  close_element (writer, game->comment, TRUE);
  write_comments (writer, game->comment, VG_COMMENT_AFTER);
  start_line (writer);
}

GBytes *
vg_contents_write (const VgContents *contents)
{
  GString *text = g_string_new (NULL);
  vg_xml_init ();
  Writer writer = { xmlNewTextWriter (xmlOutputBufferCreateIO (on_write, NULL, text, NULL)) };

  /* Naming the encoding keeps libxml2 from writing Cyrillic as numbers. */
  xmlTextWriterStartDocument (writer.xml, "1.0", "UTF-8", NULL);
  xmlTextWriterFlush (writer.xml);
  /* Every line starts with its own break. */
  g_string_truncate (text, text->len - 1);
  write_game (&writer, contents);
  xmlFreeTextWriter (writer.xml);
  return g_string_free_to_bytes (text);
}

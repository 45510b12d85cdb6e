/* From the elements of a file to a game. */
#include "core/base/parse.h"
#include "core/base/spelling.h"
#include "core/format/attributes.h"
#include "core/format/encoding.h"
#include "core/format/read-lecture.h"
#include "core/format/refusals.h"
#include "core/format/vgame.h"
#include "core/format/words.h"

#include <glib/gi18n.h>

typedef struct Reader Reader;

typedef struct
{
  const char *name;
  const char *parent;
  /* Adds the element to the game, and points reader->comments at its comments if it is a part. */
  gboolean (*read) (Reader *reader, const VgXmlElement *element, GError **error);
  const char *attributes[7]; /* the required ones first */
  guint n_required;
  VgCommentPlace single; /* for an element that a game has once: the place of its comments */
} Rule;

/* An element whose end has not come yet. */
typedef struct
{
  const Rule *rule;
  char **comments;
  int line;
} Level;

/* A game being read: the file's own, or its reference. */
typedef struct
{
  VgGame *game;
  int line;
  GString *about;
  int single_lines[VG_COMMENT_VIEW + 1]; /* by place; 0 until that element is met */
} Body;

struct Reader
{
  Body own, reference;
  Body *body; /* the one that elements go to */
  VgView view;
  VgLecture *lecture;
  VgLectureNote *note; /* the one that is open, and its text so far */
  GString *note_text;
  int version;
  Level levels[4]; /* game, reference, vectogram, move */
  guint depth;
  char **comments;
  GString *pending; /* comments that wait for the next element */
  Level closed;     /* the element that has just ended, and the line of its end */
};

static gboolean
require_version (const Reader *reader, int version, const char *what, int line, GError **error)
{
  return reader->version >= version
         || vg_fail (error, VG_ERROR_INVALID, line,
                     _ ("%s needs version %d of the format; raise the version in <game> to \"%d\""),
                     what, version, version);
}

static gboolean
read_game (Reader *reader, const VgXmlElement *element, GError **error)
{
  char *title = vg_attributes_dup_text (element, "title");
  *reader->body =
      (Body){ vg_game_new ((VgRect){ 0, 0, 0, 0 }), element->line, g_string_new (NULL) };
  reader->comments = &reader->body->game->comment;
  if (title != NULL)
    {
      g_free (reader->body->game->title);
      reader->body->game->title = title;
    }
  return TRUE;
}

static gboolean
read_reference (Reader *reader, const VgXmlElement *element, GError **error)
{
  reader->body = &reader->reference;
  return require_version (reader, 2, "<reference>", element->line, error)
         && read_game (reader, element, error);
}

static gboolean
read_parameter (Reader *reader, const VgXmlElement *element, GError **error)
{
  g_autofree char *name = vg_attributes_dup_text (element, "name");
  VgParameter *parameter = vg_parameter_new (name, 0);
  g_ptr_array_add (reader->body->game->parameters, parameter);
  reader->comments = &parameter->comment;
  parameter->line = element->line;
  parameter->has_min = vg_attributes_find (element, "min") != NULL;
  parameter->has_max = vg_attributes_find (element, "max") != NULL;
  return vg_attributes_read_integer (element, "value", &parameter->value, error)
         && vg_attributes_read_integer (element, "min", &parameter->min, error)
         && vg_attributes_read_integer (element, "max", &parameter->max, error);
}

static gboolean
read_rules (Reader *reader, const VgXmlElement *element, GError **error)
{
  int ending = 0;
  int stuck = 0;
  int objective = 0;
  const char *objectives[VG_N_OBJECTIVES + 1] = { NULL };
  for (int i = 0; i < VG_N_OBJECTIVES; i++)
    objectives[i] = vg_objectives[i].name;
  if (!vg_attributes_read_keyword (element, "ending", vg_ending_words, &ending, error)
      || !vg_attributes_read_keyword (element, "stuck", vg_stuck_words, &stuck, error)
      || !vg_attributes_read_keyword (element, "objective", objectives, &objective, error))
    return FALSE;
  reader->body->game->ending = (VgEnding) ending;
  reader->body->game->stuck = (VgStuck) stuck;
  reader->body->game->objective = &vg_objectives[objective];
  reader->body->game->rules_line = element->line;
  return TRUE;
}

static gboolean
read_lattice (Reader *reader, const VgXmlElement *element, GError **error)
{
  const char *open = vg_attributes_find (element, "open");
  guint sides = 0;
  if (open != NULL && !vg_parse_keywords (open, vg_side_words, &sides, error))
    return vg_attributes_blame (element, "open", error);
  reader->body->game->open = (VgSides) sides;
  reader->body->game->lattice_line = element->line;
  return vg_attributes_read_rect (element, &reader->body->game->lattice, error);
}

static gboolean
read_region (Reader *reader, const VgXmlElement *element, GError **error)
{
  VgRegionKind kind = VG_REGION_TERMINAL;
  while (!g_str_equal (vg_region_words[kind], element->name))
    kind++;
  VgRegion *region = vg_region_new (kind, VG_RECT_ALL);
  g_ptr_array_add (reader->body->game->regions, region);
  reader->comments = &region->comment;
  region->line = element->line;
  region->vectogram = vg_attributes_dup_text (element, "vectogram");
  return vg_attributes_read_rect (element, &region->rect, error)
         && vg_attributes_read_formula (element, "where", &region->where, error)
         && vg_attributes_read_formula (element, "payoff", &region->payoff, error);
}

static gboolean
read_vectogram (Reader *reader, const VgXmlElement *element, GError **error)
{
  int owner = 0;
  if (!vg_attributes_read_keyword (element, "player", vg_owner_words, &owner, error))
    return FALSE;
  g_autofree char *name = vg_attributes_dup_text (element, "name");
  VgVectogram *vectogram = vg_vectogram_new (name, (VgOwner) (VG_OWNER_E + owner));
  g_ptr_array_add (reader->body->game->vectograms, vectogram);
  reader->comments = &vectogram->comment;
  vectogram->line = element->line;
  return TRUE;
}

static gboolean
read_move (Reader *reader, const VgXmlElement *element, GError **error)
{
  const VgGame *game = reader->body->game;
  VgMoveRule *move = vg_move_rule_new ((VgVec){ 0, 0 });
  g_ptr_array_add (vg_game_get_vectogram (game, game->vectograms->len - 1)->moves, move);
  reader->comments = &move->comment;
  move->line = element->line;
  for (VgRulePart part = 0; part < VG_N_RULE_PARTS; part++)
    {
      g_clear_pointer (&move->formulas[part], vg_formula_unref);
      if (!vg_attributes_read_formula (element, vg_rule_part_get_name (part), &move->formulas[part],
                                       error))
        return FALSE;
    }
  return vg_attributes_read_boolean (element, "repeat", &move->repeat, error);
}

static gboolean
read_view (Reader *reader, const VgXmlElement *element, GError **error)
{
  for (const char *const *pair = element->attributes; *pair != NULL; pair += 2)
    if (!vg_view_set_attribute (&reader->view, pair[0], pair[1], error))
      return vg_attributes_blame (element, pair[0], error);

  const char *newer = vg_view_find_newer_attribute (&reader->view);
  g_autofree char *what = newer != NULL ? g_strdup_printf ("<view %s>", newer) : NULL;
  return what == NULL || require_version (reader, 2, what, element->line, error);
}

static gboolean
read_scene (Reader *reader, const VgXmlElement *element, GError **error)
{
  if (!require_version (reader, 2, "<scene>", element->line, error))
    return FALSE;
  VgScene *scene = vg_lecture_read_scene (reader->lecture, element, error);
  if (scene != NULL)
    reader->comments = &scene->comment;
  return scene != NULL;
}

static gboolean
read_note (Reader *reader, const VgXmlElement *element, GError **error)
{
  gboolean in_scene = reader->levels[reader->depth - 1].rule->read == read_scene;

  if (!require_version (reader, 2, "<note>", element->line, error))
    return FALSE;
  reader->note = vg_lecture_read_note (reader->lecture, in_scene, element, error);
  if (reader->note != NULL)
    reader->comments = &reader->note->comment;
  return reader->note != NULL;
}

static const Rule rules[] = {
  { "game", "", read_game, { "version", "title" }, 1 },
  { "about", "game", NULL, { NULL }, 0, VG_COMMENT_ABOUT },
  { "parameter", "game", read_parameter, { "name", "value", "min", "max" }, 2 },
  { "rules", "game", read_rules, { "ending", "stuck", "objective" }, 0, VG_COMMENT_RULES },
  { "lattice", "game", read_lattice, { "x", "y", "open" }, 2, VG_COMMENT_LATTICE },
  { "terminal", "game", read_region, { "x", "y", "where", "payoff" } },
  { "wall", "game", read_region, { "x", "y", "where" } },
  { "playable", "game", read_region, { "x", "y", "where" } },
  { "vectogram", "game", read_vectogram, { "name", "player" }, 2 },
  { "move", "vectogram", read_move, { "dx", "dy", "repeat", "from", "to", "where" } },
  { "zone", "game", read_region, { "vectogram", "x", "y", "where" }, 1 },
  { "reference", "game", read_reference, { "title" } },
  { "view", "game", read_view, { NULL }, 0, VG_COMMENT_VIEW },
  { "note", "game", read_note, { "x", "y" }, 2 },
  { "scene", "game", read_scene },
};

/* The version comes before all else: a newer file has things that would pass for slips. */
static gboolean
check_root (Reader *reader, const VgXmlElement *element, GError **error)
{
  if (!g_str_equal (element->name, "game"))
    return vg_refuse_foreign (error, element->line, element->name);

  const char *text = vg_attributes_find (element, "version");
  double version = 0;
  if (text == NULL)
    return TRUE;
  g_autofree char *typed = vg_parse_excerpt (text);
  if (!vg_parse_real (text, 1, G_MAXDOUBLE, &version, NULL)
      || (version < VG_FORMAT_VERSION && version != (int) version))
    return vg_fail (error, VG_ERROR_INVALID, element->line,
                    _ ("“%s” is no version of the format; write version=\"1\""), typed);
  if (version > VG_FORMAT_VERSION)
    return vg_fail (error, VG_ERROR_INVALID, element->line,
                    _ ("this file is in version %s of the format, and this program reads version "
                       "%d; open it with a newer Vectogram"),
                    typed, VG_FORMAT_VERSION);
  reader->version = (int) version;
  return TRUE;
}

static const Rule *
find_rule (const VgXmlElement *element, GError **error)
{
  const char *names[G_N_ELEMENTS (rules) + 1] = { NULL };
  for (gsize i = 0; i < G_N_ELEMENTS (rules); i++)
    {
      if (g_str_equal (rules[i].name, element->name))
        return &rules[i];
      names[i] = rules[i].name;
    }

  g_autofree char *typed = vg_parse_excerpt (element->name);
  g_autofree char *all = g_strjoinv (", ", (char **) names + 1);
  const char *nearest = vg_spelling_nearest (element->name, names);
  if (nearest != NULL)
    vg_fail (error, VG_ERROR_INVALID, element->line,
             _ ("there is no element <%s>; did you mean <%s>?"), typed, nearest);
  else
    vg_fail (error, VG_ERROR_INVALID, element->line,
             _ ("there is no element <%s>; the elements of a game are %s"), typed, all);
  return NULL;
}

static gboolean
check_place (const Reader *reader, const Rule *rule, int line, GError **error)
{
  if (reader->depth == 0)
    return TRUE;
  const Level *parent = &reader->levels[reader->depth - 1];
  if (rule == &rules[0])
    return vg_fail (error, VG_ERROR_INVALID, line, _ ("a file holds one <game>; remove this one"));
  /* A reference takes what a game does, but for a reference of its own and what is only shown. */
  gboolean of_file = rule->read == read_reference || rule->read == read_view
                     || rule->read == read_scene || rule->read == read_note;
  gboolean in_game =
      parent->rule->read == read_game || (parent->rule->read == read_reference && !of_file);
  gboolean fits = g_str_equal (rule->parent, in_game ? "game" : parent->rule->name)
                  || (rule->read == read_note && parent->rule->read == read_scene);
  int earlier = rule->read == read_reference ? reader->reference.line
                : rule->single != 0          ? reader->body->single_lines[rule->single]
                                             : 0;
  if (!fits && in_game)
    return vg_fail (error, VG_ERROR_INVALID, line, _ ("<%s> belongs inside a <%s>; move it there"),
                    rule->name, rule->parent);
  if (!fits)
    return vg_fail (error, VG_ERROR_INVALID, line,
                    _ ("<%s> cannot stand inside the <%s> of line %d; end that first, with “/>” or "
                       "its end tag"),
                    rule->name, parent->rule->name, parent->line);
  if (earlier != 0)
    return vg_fail (error, VG_ERROR_INVALID, line,
                    _ ("a game has one <%s>, and line %d has it already; remove one of them"),
                    rule->name, earlier);
  return TRUE;
}

/* Adds the pending comments to *@comments, at @place. */
static void
attach_comments (Reader *reader, char **comments, VgCommentPlace place)
{
  if (reader->pending->len == 0)
    return;
  g_strdelimit (reader->pending->str, (const char[]){ VG_COMMENT_BEFORE, '\0' }, (char) place);
  g_autofree char *earlier = *comments;
  *comments = g_strconcat (earlier != NULL ? earlier : "", reader->pending->str, NULL);
  g_string_truncate (reader->pending, 0);
}

static gboolean
on_open (const VgXmlElement *element, gpointer user_data, GError **error)
{
  Reader *reader = user_data;
  if (reader->depth == 0 && !check_root (reader, element, error))
    return FALSE;
  const Rule *rule = find_rule (element, error);
  if (rule == NULL || !check_place (reader, rule, element->line, error))
    return FALSE;

  /* A view and a scene know their own attributes. */
  if (rule->read != read_view && rule->read != read_scene
      && !vg_attributes_check (element, rule->attributes, rule->n_required, error))
    return FALSE;
  if (reader->depth > 0)
    reader->comments = &reader->body->game->comment;
  if (rule->read != NULL && !rule->read (reader, element, error))
    return FALSE;

  attach_comments (reader, reader->comments, rule->single != 0 ? rule->single : VG_COMMENT_BEFORE);
  reader->body->single_lines[rule->single] = element->line;
  reader->levels[reader->depth++] = (Level){ rule, reader->comments, element->line };
  reader->closed.rule = NULL;
  return TRUE;
}

static void
on_close (int line, gpointer user_data)
{
  Reader *reader = user_data;
  Level *level = &reader->levels[--reader->depth];
  VgCommentPlace single = level->rule->single;
  attach_comments (reader, level->comments, single != 0 ? single : VG_COMMENT_INSIDE);
  reader->closed = (Level){ level->rule, level->comments, line };
  if (level->rule->read == read_reference)
    reader->body = &reader->own;
  if (reader->note != NULL)
    {
      g_free (reader->note->text);
      reader->note->text = vg_parse_strip (reader->note_text->str);
      reader->note = NULL;
      g_string_truncate (reader->note_text, 0);
    }
}

static gboolean
on_text (const char *text, gsize length, int line, gpointer user_data, GError **error)
{
  Reader *reader = user_data;
  const char *end = text + length;
  if (reader->note != NULL
      || (reader->depth > 0 && reader->levels[reader->depth - 1].rule->single == VG_COMMENT_ABOUT))
    {
      g_string_append_len (reader->note != NULL ? reader->note_text : reader->body->about, text,
                           (gssize) length);
      return TRUE;
    }

  while (text < end && vg_spelling_is_space (g_utf8_get_char (text)))
    text = g_utf8_next_char (text);
  if (text >= end)
    return TRUE;
  g_autofree char *stray = g_strndup (text, end - text);
  g_autofree char *excerpt = vg_parse_excerpt (stray);
  return vg_fail (error, VG_ERROR_INVALID, MAX (1, line - vg_count_line_breaks (text, end)),
                  _ ("the text “%s” means nothing here; put it in <about> or a <!-- comment -->"),
                  excerpt);
}

static void
on_comment (const char *text, int line, gpointer user_data)
{
  Reader *reader = user_data;
  g_string_append_c (reader->pending, VG_COMMENT_BEFORE);
  g_string_append (reader->pending, text);

  const Level *closed = &reader->closed;
  if (closed->rule != NULL
      && closed->line == line - vg_count_line_breaks (text, text + strlen (text)))
    attach_comments (reader, closed->comments,
                     closed->rule->single != 0 ? closed->rule->single : VG_COMMENT_BESIDE);
  reader->closed.rule = NULL;
}

/* A name pasted with a no-break space looks the same as one typed, so a zone may use either. */
static void
match_pasted_names (VgGame *game)
{
  g_autoptr (GHashTable) exact = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GHashTable) folded = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  for (guint i = 0; i < game->vectograms->len; i++)
    {
      char *name = vg_game_get_vectogram (game, i)->name;
      char *key = vg_parse_fold (name);
      g_hash_table_add (exact, name);
      g_hash_table_insert (folded, key, g_hash_table_contains (folded, key) ? NULL : name);
    }

  for (guint i = 0; i < game->regions->len; i++)
    {
      VgRegion *zone = g_ptr_array_index (game->regions, i);
      if (zone->vectogram == NULL || g_hash_table_contains (exact, zone->vectogram))
        continue;
      g_autofree char *key = vg_parse_fold (zone->vectogram);
      const char *name = g_hash_table_lookup (folded, key);
      if (name != NULL)
        {
          g_free (zone->vectogram);
          zone->vectogram = g_strdup (name);
        }
    }
}

static gboolean
finish_body (const Body *body, GError **error)
{
  VgGame *game = body->game;
  if (game->lattice_line == 0)
    return vg_fail (error, VG_ERROR_INVALID, body->line,
                    _ ("the game has no lattice; add one, such as <lattice x=\"0..16\" "
                       "y=\"0..14\"/>"));
  g_free (game->about);
  game->about = vg_parse_strip (body->about->str);
  match_pasted_names (game);
  return vg_game_validate (game, error);
}

static gboolean
finish (Reader *reader, GError **error)
{
  attach_comments (reader, &reader->own.game->comment, VG_COMMENT_AFTER);
  if (!finish_body (&reader->own, error)
      || (reader->reference.game != NULL && !finish_body (&reader->reference, error))
      || !vg_lecture_validate (reader->lecture, reader->own.game, error))
    return FALSE;
  if (reader->view.varied == NULL)
    return TRUE;

  g_autoptr (VgGame) varied = vg_game_with_value (reader->own.game, reader->view.varied, 0, error);
  VgXmlElement view = { "view", .line = reader->own.single_lines[VG_COMMENT_VIEW] };
  return varied != NULL || vg_attributes_blame (&view, "overlay", error);
}

static void
clear_body (Body *body)
{
  vg_game_unref (body->game);
  if (body->about != NULL)
    g_string_free (body->about, TRUE);
}

gboolean
vg_contents_read (VgContents *contents, GBytes *bytes, GError **error)
{
  static const VgXmlHandlers handlers = { on_open, on_close, on_text, on_comment };
  if (g_bytes_get_size (bytes) > VG_MAX_FILE_SIZE)
    return vg_refuse_too_large (error);
  g_autofree char *text = vg_encoding_decode (bytes, error);
  if (text == NULL)
    return FALSE;

  g_autoptr (GString) pending = g_string_new (NULL);
  g_autoptr (GString) note_text = g_string_new (NULL);
  g_autoptr (VgLecture) lecture = vg_lecture_new ();
  Reader reader = {
    .body = &reader.own, .lecture = lecture, .note_text = note_text, .pending = pending
  };
  vg_view_init (&reader.view);
  gboolean sound = vg_xml_parse (text, &handlers, &reader, error) && finish (&reader, error);
  if (sound)
    {
      contents->game = g_steal_pointer (&reader.own.game);
      contents->reference = g_steal_pointer (&reader.reference.game);
      contents->lecture = g_steal_pointer (&lecture);
      contents->view = reader.view;
      contents->has_view = reader.own.single_lines[VG_COMMENT_VIEW] != 0;
    }
  clear_body (&reader.own);
  clear_body (&reader.reference);
  return sound;
}

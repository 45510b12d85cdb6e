/* From the elements of a file to a game. */
#include "core/base/parse.h"
#include "core/base/spelling.h"
#include "core/format/attributes.h"
#include "core/format/encoding.h"
#include "core/format/read-lecture.h"
#include "core/format/read-parts.h"
#include "core/format/refusals.h"
#include "core/format/vgame.h"
#include "core/format/words.h"
#include "core/view/panels.h"

#include <glib/gi18n.h>

#define MOST_ATTRIBUTES 9

typedef struct Reader Reader;

typedef struct
{
  const char *name;
  const char *parent;
  int version; /* the first of the format to have it */
  /* One of these takes the element in, and points at its comments if it has a place for them. */
  VgPartReader read_part;
  gboolean (*read) (Reader *reader, const VgXmlElement *element, GError **error);
  const char *attributes[MOST_ATTRIBUTES + 1]; /* the required ones first */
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
  VgReading parts;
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
  VgLectureNote *note; /* the one that is open */
  GString *text;       /* of the open note or table, so far */
  int text_line;       /* where that ends */
  GError *fault;       /* met at the end of an element, where the parse cannot be stopped */
  int version;
  Level levels[5]; /* game, reference, vectogram, move, outcome */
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
  reader->body->parts.game = vg_game_new ((VgRect){ 0, 0, 0, 0 });
  reader->body->line = element->line;
  reader->body->about = g_string_new (NULL);
  reader->comments = &reader->body->parts.game->comment;
  if (title != NULL)
    {
      g_free (reader->body->parts.game->title);
      reader->body->parts.game->title = title;
    }
  return TRUE;
}

static gboolean
read_reference (Reader *reader, const VgXmlElement *element, GError **error)
{
  reader->body = &reader->reference;
  return read_game (reader, element, error);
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
  VgScene *scene = vg_lecture_read_scene (reader->lecture, element, error);
  if (scene != NULL)
    reader->comments = &scene->comment;
  return scene != NULL;
}

static gboolean
read_note (Reader *reader, const VgXmlElement *element, GError **error)
{
  gboolean in_scene = reader->levels[reader->depth - 1].rule->read == read_scene;

  reader->note = vg_lecture_read_note (reader->lecture, in_scene, element, error);
  if (reader->note != NULL)
    reader->comments = &reader->note->comment;
  return reader->note != NULL;
}

static gboolean
read_curve (Reader *reader, const VgXmlElement *element, GError **error)
{
  gboolean in_scene = reader->levels[reader->depth - 1].rule->read == read_scene;
  VgKnownCurve *curve = vg_lecture_read_curve (reader->lecture, in_scene, element, error);

  if (curve != NULL)
    reader->comments = &curve->comment;
  return curve != NULL;
}

static const Rule rules[] = {
  { "game", "", 1, NULL, read_game, { "version", "title" }, 1 },
  { "about", "game", 1, NULL, NULL, { NULL }, 0, VG_COMMENT_ABOUT },
  { "parameter",
    "game",
    1,
    vg_reading_add_parameter,
    NULL,
    { "name", "value", "min", "max", "step" },
    2 },
  { "define", "game", 2, vg_reading_add_definition, NULL, { "name", "as", "of" }, 2 },
  { "table", "game", 2, vg_reading_add_definition, NULL, { "name" }, 1 },
  { "rules",
    "game",
    1,
    vg_reading_add_rules,
    NULL,
    { "ending", "stuck", "objective" },
    0,
    VG_COMMENT_RULES },
  { "lattice",
    "game",
    1,
    vg_reading_add_lattice,
    NULL,
    { "x", "y", "open" },
    2,
    VG_COMMENT_LATTICE },
  { "coordinate", "game", 2, vg_reading_add_coordinate, NULL, { "name", "range", "wrap" }, 2 },
  { "token", "game", 2, vg_reading_add_token, NULL, { "name", "player" }, 2 },
  { "capture", "game", 2, vg_reading_add_capture, NULL, { "where", "payoff" } },
  { "terminal", "game", 1, vg_reading_add_region, NULL, { "x", "y", "where", "payoff", "token" } },
  { "wall", "game", 1, vg_reading_add_region, NULL, { "x", "y", "where", "token" } },
  { "playable", "game", 1, vg_reading_add_region, NULL, { "x", "y", "where", "token" } },
  { "vectogram", "game", 1, vg_reading_add_vectogram, NULL, { "name", "player" }, 2 },
  { "move",
    "vectogram",
    1,
    vg_reading_add_move,
    NULL,
    { "dx", "dy", "repeat", "from", "to", "where", "cost", "again", "name" } },
  { "outcome",
    "move",
    2,
    vg_reading_add_outcome,
    NULL,
    { "dx", "dy", "weight", "from", "to", "where", "cost", "again" } },
  { "zone",
    "game",
    1,
    vg_reading_add_region,
    NULL,
    { "vectogram", "x", "y", "where", "token" },
    1 },
  { "reference", "game", 2, NULL, read_reference, { "title" } },
  { "view", "game", 1, NULL, read_view, { NULL }, 0, VG_COMMENT_VIEW },
  { "note", "game", 2, NULL, read_note, { "x", "y", "sheet" }, 2 },
  { "curve", "game", 2, NULL, read_curve, { "equation", "label" }, 1 },
  { "scene", "game", 2, NULL, read_scene },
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
  gboolean of_scene = rule->read == read_note || rule->read == read_curve;
  gboolean of_file = rule->read == read_reference || rule->read == read_view
                     || rule->read == read_scene || of_scene;
  gboolean in_game =
      parent->rule->read == read_game || (parent->rule->read == read_reference && !of_file);
  gboolean fits = g_str_equal (rule->parent, in_game ? "game" : parent->rule->name)
                  || (of_scene && parent->rule->read == read_scene);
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

/* A view and a scene know their own attributes, and the coordinates add to some of the rest. */
static gboolean
check_attributes (const Reader *reader, const Rule *rule, const VgXmlElement *element,
                  GError **error)
{
  static const char *const newer[] = { "cost", "again", "token" };
  const VgReading *parts = &reader->body->parts;
  const char *known[MOST_ATTRIBUTES + VG_MAX_MORE + 1] = { NULL };
  guint count = g_strv_length ((char **) rule->attributes);
  gboolean has_step =
      rule->read_part == vg_reading_add_move || rule->read_part == vg_reading_add_outcome;

  memcpy (known, rule->attributes, sizeof rule->attributes);
  if (rule->read_part == vg_reading_add_region || has_step)
    memcpy (known + count, has_step ? parts->steps : parts->coordinates, sizeof parts->steps);
  if (rule->read != read_view && rule->read != read_scene
      && !vg_attributes_check (element, known, rule->n_required, error))
    return FALSE;
  for (gsize i = 0; reader->version < 2 && i < G_N_ELEMENTS (newer); i++)
    if (rule->read_part != NULL && vg_attributes_find (element, newer[i]) != NULL)
      {
        g_autofree char *what = g_strdup_printf ("<%s %s>", rule->name, newer[i]);
        return require_version (reader, 2, what, element->line, error);
      }
  return TRUE;
}

static gboolean
check_version (const Reader *reader, const Rule *rule, int line, GError **error)
{
  g_autofree char *what = rule->version > 1 ? g_strdup_printf ("<%s>", rule->name) : NULL;
  return what == NULL || require_version (reader, rule->version, what, line, error);
}

static gboolean
check_fault (Reader *reader, GError **error)
{
  if (reader->fault == NULL)
    return TRUE;
  g_propagate_error (error, g_steal_pointer (&reader->fault));
  return FALSE;
}

static gboolean
on_open (const VgXmlElement *element, gpointer user_data, GError **error)
{
  Reader *reader = user_data;
  VgReading *parts = &reader->body->parts;

  if (!check_fault (reader, error) || (reader->depth == 0 && !check_root (reader, element, error)))
    return FALSE;
  const Rule *rule = find_rule (element, error);
  if (rule == NULL || !check_place (reader, rule, element->line, error)
      || !check_version (reader, rule, element->line, error)
      || !check_attributes (reader, rule, element, error))
    return FALSE;

  parts->comments = reader->depth > 0 ? &parts->game->comment : NULL;
  if (rule->read_part != NULL && !rule->read_part (parts, element, error))
    return FALSE;
  reader->comments = parts->comments;
  if (rule->read != NULL && !rule->read (reader, element, error))
    return FALSE;

  attach_comments (reader, reader->comments, rule->single != 0 ? rule->single : VG_COMMENT_BEFORE);
  reader->body->single_lines[rule->single] = element->line;
  reader->levels[reader->depth++] = (Level){ rule, reader->comments, element->line };
  reader->closed.rule = NULL;
  reader->text_line = element->line;
  return TRUE;
}

static gboolean
is_table (const Rule *rule)
{
  return g_str_equal (rule->name, "table");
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
      reader->note->text = vg_parse_strip (reader->text->str);
      reader->note = NULL;
    }
  if (is_table (level->rule))
    vg_reading_fill_table (&reader->body->parts, reader->text->str, &reader->fault);
  g_string_truncate (reader->text, 0);
}

static gboolean
on_text (const char *text, gsize length, int line, gpointer user_data, GError **error)
{
  Reader *reader = user_data;
  const char *end = text + length;
  const Rule *open = reader->depth > 0 ? reader->levels[reader->depth - 1].rule : NULL;

  if (!check_fault (reader, error))
    return FALSE;
  /* The rows of a table keep their lines, so that an error can name one. */
  for (int start = line - vg_count_line_breaks (text, end);
       open != NULL && is_table (open) && reader->text_line < start; reader->text_line++)
    g_string_append_c (reader->text, '\n');
  reader->text_line = line;
  if (open != NULL
      && (open->read == read_note || is_table (open) || open->single == VG_COMMENT_ABOUT))
    {
      g_string_append_len (open->single == VG_COMMENT_ABOUT ? reader->body->about : reader->text,
                           text, (gssize) length);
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

static gboolean
finish_body (const Reader *reader, Body *body, GError **error)
{
  VgGame *game = body->parts.game;
  int line;

  if (game->lattice_line == 0)
    return vg_fail (error, VG_ERROR_INVALID, body->line,
                    _ ("the game has no lattice; add one, such as <lattice x=\"0..16\" "
                       "y=\"0..14\"/>"));
  g_free (game->about);
  game->about = vg_parse_strip (body->about->str);
  if (!vg_reading_finish (&body->parts, error))
    return FALSE;
  g_autofree char *newer = reader->version < 2 ? vg_game_dup_newer_feature (game, &line) : NULL;
  return newer == NULL || require_version (reader, 2, newer, line, error);
}

static gboolean
finish (Reader *reader, GError **error)
{
  VgGame *game = reader->own.parts.game;
  VgXmlElement view = { "view", .line = reader->own.single_lines[VG_COMMENT_VIEW] };
  const char *attribute = "overlay";

  attach_comments (reader, &game->comment, VG_COMMENT_AFTER);
  if (!check_fault (reader, error) || !finish_body (reader, &reader->own, error)
      || (reader->reference.parts.game != NULL && !finish_body (reader, &reader->reference, error))
      || !vg_lecture_validate (reader->lecture, game, error))
    return FALSE;
  for (guint i = 0; i < reader->lecture->scenes->len; i++)
    vg_view_suit_default_layers (&((VgScene *) reader->lecture->scenes->pdata[i])->view, game);
  return ((reader->view.varied == NULL
           || vg_game_check_parameter (game, reader->view.varied, error))
          && vg_view_check_sheets (&reader->view, game, &attribute, error))
         || vg_attributes_blame (&view, attribute, error);
}

static void
clear_body (Body *body)
{
  vg_reading_clear (&body->parts);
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
  g_autoptr (GString) inner_text = g_string_new (NULL);
  g_autoptr (VgLecture) lecture = vg_lecture_new ();
  Reader reader = {
    .body = &reader.own, .lecture = lecture, .text = inner_text, .pending = pending
  };
  vg_view_init (&reader.view);
  vg_reading_look_ahead (&reader.own.parts, &reader.reference.parts, text);
  gboolean sound = vg_xml_parse (text, &handlers, &reader, error) && finish (&reader, error);
  if (sound)
    {
      contents->game = g_steal_pointer (&reader.own.parts.game);
      contents->reference = g_steal_pointer (&reader.reference.parts.game);
      contents->lecture = g_steal_pointer (&lecture);
      contents->view = reader.view;
      contents->has_view = reader.own.single_lines[VG_COMMENT_VIEW] != 0;
    }
  g_clear_error (&reader.fault);
  clear_body (&reader.own);
  clear_body (&reader.reference);
  return sound;
}

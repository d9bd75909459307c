#pragma once

/* What one window works on. It keeps a position, rules and a solver for each game, and hands the
 * current ones to its models. */

#include "session/sf-editor.h"
#include "session/sf-match.h"
#include "session/sf-nim-sum-model.h"
#include "session/sf-property.h"
#include "session/sf-quiz.h"
#include "session/sf-selection.h"
#include "session/sf-tree-model.h"

/* What Check is about. */
typedef enum {
  SF_SUBJECT_PROGRAM,
  SF_SUBJECT_TABLE,
  SF_N_SUBJECTS,
} SfSubject;

#define SF_TYPE_SUBJECT (sf_subject_get_type ())
GType sf_subject_get_type (void);

#define SF_TYPE_SESSION (sf_session_get_type ())
G_DECLARE_FINAL_TYPE (SfSession, sf_session, SF, SESSION, GObject)

/* Gives a widget that shows a session its "session" property. */
#define sf_class_bind_session(klass, TypeName, follow_session)                                     \
  sf_class_bind_object (klass, TypeName, session, SF_TYPE_SESSION, follow_session)

/* Properties: "game" and "solver", each as its id; "mode"; "subject"; "hide-answers"; "presenting";
 * "enlarged", the one of SfViews that fills the window, or 0.
 * "problem-changed": the game, its position, its rules or their name did.
 * "editor-changed": the current game's editor emitted "changed", or the game changed. */
SfSession *sf_session_new (void);

const SfGame *sf_session_get_game (SfSession *self);
void sf_session_set_game (SfSession *self, const SfGame *game);
/* The current game's. It borrows from the session. */
SfProblem sf_session_get_problem (SfSession *self);

SfEditor *sf_session_get_current_editor (SfSession *self);
SfEditor *sf_session_get_editor (SfSession *self, const SfGame *game);
SfRules *sf_session_get_rules (SfSession *self, const SfGame *game);
/* Sets those of the game that they belong to, which then has no chosen problem. */
void sf_session_set_rules (SfSession *self, SfRules *rules);

/* Sets the rules of its game. Several problems share theirs, so the choice is kept as well. */
void sf_session_choose_problem (SfSession *self, const SfNamedProblem *named);
const SfNamedProblem *sf_session_get_chosen_problem (SfSession *self, const SfGame *game);
/* For the current game: the chosen one, or else the one that the rules are known as; or NULL. */
const SfNamedProblem *sf_session_get_named_problem (SfSession *self);

/* The chosen one where the rules allow it, otherwise the default, or in Step recursion. */
const SfSolver *sf_session_get_solver (SfSession *self);
void sf_session_set_solver (SfSession *self, const SfSolver *solver);

SfMode sf_session_get_mode (SfSession *self);
void sf_session_set_mode (SfSession *self, SfMode mode);
SfSubject sf_session_get_subject (SfSession *self);
/* Whether it is in Check, on that subject. */
gboolean sf_session_is_checking (SfSession *self, SfSubject subject);
gboolean sf_session_get_hide_answers (SfSession *self);
gboolean sf_session_get_presenting (SfSession *self);
SfViews sf_session_get_enlarged (SfSession *self);
/* For listings: the one whose id is in the property "language", or NULL for pseudocode. */
const SfLanguage *sf_session_get_language (SfSession *self);

SfAnalysis *sf_session_get_analysis (SfSession *self);
SfSelection *sf_session_get_selection (SfSession *self);
SfTreeModel *sf_session_get_tree_model (SfSession *self);
SfNimSumModel *sf_session_get_nim_sum_model (SfSession *self);
SfPlayback *sf_session_get_playback (SfSession *self);
SfQuiz *sf_session_get_quiz (SfSession *self);
SfMatch *sf_session_get_match (SfSession *self);

/* All of it as a slide with an empty title and note, which is not yet shared. Check counts as
 * Explore. */
SfSlide *sf_session_capture (SfSession *self);
/* The same, with the words, the ink and all else of `base` that a session does not hold. */
SfSlide *sf_session_capture_over (SfSession *self, const SfSlide *base);
/* The position that it replaces can be had back with undo. */
void sf_session_restore (SfSession *self, const SfSlide *slide);

/* What a slide holds, and the positions, rules and solvers of the other games as well.
 * It takes the editors' undo histories with it, and can be restored once. */
typedef struct SfSessionState SfSessionState;

SfSessionState *sf_session_save_state (SfSession *self);
void sf_session_restore_state (SfSession *self, SfSessionState *state);
void sf_session_state_free (SfSessionState *state);

#pragma once

/* Lets an AdwComboRow offer some of the values of an enum. */

#include <adwaita.h>

/* The translated name of a value, or NULL to leave it out. */
typedef const char *(*SfEnumLabelFunc) (int value, gpointer data);

/* `data` must outlive the row. */
void sf_enum_row_bind (AdwComboRow *row, GType type, SfEnumLabelFunc get_label, gpointer data);
/* Asks again which values to offer. */
void sf_enum_row_refilter (AdwComboRow *row);

int sf_enum_row_get_value (AdwComboRow *row);
/* Selects the first value instead of one that is not offered. */
void sf_enum_row_set_value (AdwComboRow *row, int value);

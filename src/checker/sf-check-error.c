#include "checker/sf-check-error.h"

G_DEFINE_QUARK (sf - check - error - quark, sf_check_error)

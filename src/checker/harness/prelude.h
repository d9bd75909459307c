#pragma once

/* What a judge includes unasked, for C and C++. All of C++'s library takes seconds to compile, so
 * it is left to a second attempt, with EVERYTHING. */

#include <assert.h>
#include <ctype.h>
#include <limits.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#ifndef __cplusplus
#include <math.h>
#else
#ifdef EVERYTHING
#include <bits/stdc++.h>
#endif
#include <algorithm>
#include <numeric>
#include <string>
#include <vector>
#ifdef USES_function
#include <functional>
#endif
#ifdef USES_unordered_map
#include <unordered_map>
#endif
#ifdef USES_map
#include <map>
#endif
#ifdef USES_unordered_set
#include <unordered_set>
#endif
#ifdef USES_set
#include <set>
#endif
#if defined USES_cout || defined USES_cin || defined USES_ios || defined USES_ios_base
#include <iostream>
#endif

using namespace std;
#endif

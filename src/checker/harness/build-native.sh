#!/bin/sh
# Usage: build-native.sh COMPILER EXTENSION [FLAG…]
# Builds a solution in C or C++ under AddressSanitizer.
set -eu
compiler=$1 extension=$2
shift 2

if [ -n "$METHOD" ]; then
  server=serve-method.c
  set -- "$@" "call.$extension" -Wl,--wrap=main "-DMETHOD=$METHOD" "-DARGUMENT_$ARGUMENT" \
    ${CLASS:+"-DCLASS=$CLASS"}
else
  server=serve-program.c
  set -- "$@" "solution.$extension"
fi

build() {
  "$compiler" -O1 -g1 -w -fwrapv -fno-optimize-sibling-calls -fsanitize=address,return \
    -fdiagnostics-plain-output -fvisibility=hidden -DONLINE_JUDGE "$@" \
    -Wl,--push-state,--no-as-needed ./server.so -Wl,--pop-state -lm -o program
}

# A library does not see the solution's hidden names, so a read() of its own replaces nothing there.
"$compiler" -x c -shared -fPIC "$server" -o server.so

# A solution with includes of its own may also have names that the prelude's would clash with.
if grep -q '^[[:space:]]*#[[:space:]]*include' "solution.$extension"; then
  prelude=
else
  words=$(grep -owE 'function|(unordered_)?(map|set)|cout|cin|ios|ios_base' "solution.$extension" |
    sort -u | sed 's/^/-DUSES_/')
  prelude="-include prelude.h $words"
fi
# shellcheck disable=SC2086
build "$@" $prelude -Wfatal-errors 2>/dev/null || build "$@" -include prelude.h -DEVERYTHING

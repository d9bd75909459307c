# Bash completion for stoneflip and stoneflip-cli.
# Commands, options, games and solvers are read from --help, and problems from their list.
# An option that is listed there as
# --name=one|two completes to these words, and one listed as --name=FILE to files.
# shellcheck shell=bash

_stoneflip_offer() {
  mapfile -t COMPREPLY < <(compgen -W "$1" -- "$2")
}

_stoneflip_offer_files() {
  compopt -o filenames 2>/dev/null
  mapfile -t COMPREPLY < <(compgen -f -- "$1")
}

# Prints a line for each game: its name, then its solvers.
_stoneflip_catalogue() {
  LC_ALL=C "${1%-cli}-cli" solve --help 2>/dev/null | sed -nE 's/^  ([a-z]+): /\1 /p'
}

_stoneflip_games() {
  _stoneflip_catalogue "$1" | cut -d' ' -f1
}

_stoneflip_problems() {
  LC_ALL=C "${1%-cli}-cli" problems 2>/dev/null | sed -nE 's/^([a-z][a-z0-9-]+) .*/\1/p'
}

# The solvers of the game that is named on the line, or else all.
_stoneflip_solvers() {
  local game solvers all=

  while read -r game solvers; do
    if [[ " ${COMP_WORDS[*]} " =~ \ (--)?"$game"\  ]]; then
      echo "$solvers"
      return
    fi
    all+=" $solvers"
  done < <(_stoneflip_catalogue "$1")
  echo "$all"
}

_stoneflip() {
  local program=${1/#\~/$HOME} word=$2 option=$3 command='' placeholder='' help

  # Bash splits --option=value into three words.
  [[ ${COMP_WORDS[COMP_CWORD]} == = ]] && word='' option=${COMP_WORDS[COMP_CWORD - 1]}
  [[ $option == = ]] && option=${COMP_WORDS[COMP_CWORD - 2]}
  [[ $program == *-cli ]] && ((COMP_CWORD > 1)) && command=${COMP_WORDS[1]}
  help=$(LC_ALL=C "$program" ${command:+"$command"} --help 2>/dev/null)
  [[ $help =~ \ "$option"=([^[:space:]]+) ]] && placeholder=${BASH_REMATCH[1]}

  COMPREPLY=()
  if [[ $option == --game ]]; then
    _stoneflip_offer "$(_stoneflip_games "$program")" "$word"
  elif [[ $option == --solver ]]; then
    _stoneflip_offer "$(_stoneflip_solvers "$program")" "$word"
  elif [[ $option == --problem ]]; then
    _stoneflip_offer "$(_stoneflip_problems "$program")" "$word"
  elif [[ $placeholder == *\|* ]]; then
    _stoneflip_offer "${placeholder//|/ }" "$word"
  elif [[ $placeholder == FILE* ]]; then
    _stoneflip_offer_files "$word"
  elif [[ -n $placeholder ]]; then
    return
  elif [[ $word == -* ]]; then
    _stoneflip_offer "$(sed -nE 's/^ +(-., )?(--[a-z-]+).*/\2/p' <<<"$help")" "$word"
  elif [[ $program != *-cli || $help == *" $command FILE"* ]]; then
    _stoneflip_offer_files "$word"
  elif ((COMP_CWORD == 1)); then
    _stoneflip_offer "$(sed -nE 's/^  ([a-z]+)  .*/\1/p' <<<"$help")" "$word"
  elif ((COMP_CWORD == 2)) && [[ $help == *GAME* ]]; then
    _stoneflip_offer "$(_stoneflip_games "$program")" "$word"
    if [[ $help == *" $command LESSON"* && -z ${COMPREPLY[*]} ]]; then
      _stoneflip_offer_files "$word"
    fi
  fi
}

complete -F _stoneflip stoneflip stoneflip-cli

# Bash completion for stoneflip and stoneflip-cli.
# Commands and options are read from the program's --help, so only values are listed here.
# shellcheck shell=bash

_stoneflip_offer() {
  mapfile -t COMPREPLY < <(compgen -W "$1" -- "$2")
}

_stoneflip_offer_files() {
  compopt -o filenames 2>/dev/null
  mapfile -t COMPREPLY < <(compgen -f -- "$1")
}

_stoneflip_solvers() {
  local line=" ${COMP_WORDS[*]} "

  echo recursion memo
  [[ $line =~ \ (--)?flip\  ]] || echo alpha-beta table
  [[ $line =~ \ (--)?stones\  ]] || echo runs grundy
}

_stoneflip() {
  local program=${1/#\~/$HOME} word=$2 option=$3 games="stones flip" command='' help

  # Bash splits --option=value into three words.
  [[ $word == = ]] && word=
  [[ $option == = ]] && option=${COMP_WORDS[COMP_CWORD - 2]}
  [[ $program == *-cli ]] && ((COMP_CWORD > 1)) && command=${COMP_WORDS[1]}
  help=$(LC_ALL=C "$program" ${command:+"$command"} --help 2>/dev/null)

  case $option in
    --game) _stoneflip_offer "$games" "$word" ;;
    --solver) _stoneflip_offer "$(_stoneflip_solvers)" "$word" ;;
    --from) _stoneflip_offer "front ends" "$word" ;;
    --mode) _stoneflip_offer "explore step play" "$word" ;;
    --view) _stoneflip_offer "board table tree calls" "$word" ;;
    --such-that) _stoneflip_offer "first-wins second-wins tie one-best-move greedy-fails" "$word" ;;
    --file | --output | --key) _stoneflip_offer_files "$word" ;;
    *)
      if [[ $option == --* && $help =~ \ "$option"[=\ ][^\ ] ]]; then
        COMPREPLY=() # a value that only the user knows
      elif [[ $word == -* ]]; then
        _stoneflip_offer "$(sed -nE 's/^ +(-., )?(--[a-z-]+).*/\2/p' <<<"$help")" "$word"
      elif [[ $program != *-cli ]]; then
        _stoneflip_offer_files "$word"
      elif ((COMP_CWORD == 1)); then
        _stoneflip_offer "$(sed -nE 's/^  ([a-z]+)  .*/\1/p' <<<"$help")" "$word"
      elif ((COMP_CWORD == 2)); then
        _stoneflip_offer "$games" "$word"
        # A lesson can be exported too.
        [[ $command == export && -z ${COMPREPLY[*]} ]] && _stoneflip_offer_files "$word"
      fi
      ;;
  esac
  return 0
}

complete -F _stoneflip stoneflip stoneflip-cli

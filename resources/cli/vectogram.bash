# shellcheck shell=bash
# Bash completion for vectogram. Commands, options and choices are read from --help, so they are
# those of the program that is being called.

# _vectogram_words PREFIX WORD WORDS: offers the WORDS that start with WORD, each after PREFIX.
_vectogram_words() {
  mapfile -t COMPREPLY < <(compgen -P "$1" -W "$3" -- "$2")
}

# _vectogram_files WORD PATTERN: offers folders, and the files that match.
_vectogram_files() {
  compopt -o filenames 2>/dev/null
  mapfile -t COMPREPLY < <(compgen -d -- "$1"; compgen -f -X "!$2" -- "$1")
}

# _vectogram_list TITLE HELP: the names in the sentence "TITLE: a, b, c." of a help text.
_vectogram_list() {
  local names=${2#*"$1": }
  names=${names%%.*}
  names=${names/; or/}
  echo "${names//,/ }"
}

# _vectogram_names WORD: offers, quoted for the shell, the lines of the input that start with WORD.
_vectogram_names() {
  local name word=${1#[\"\']}
  while IFS= read -r name; do
    [[ $name == "${word//\\/}"* ]] || continue
    [[ ${COMP_WORDS[COMP_CWORD]} == [\"\']* ]] || printf -v name %q "$name"
    COMPREPLY+=("$name")
  done
}

# _vectogram_elements TAG: the names of such elements in the game files on the command line.
_vectogram_elements() {
  local file
  for file in "${COMP_WORDS[@]}"; do
    file=${file/#\~/$HOME}
    [[ $file == *.vgame && -f $file ]] || continue
    grep -o "<$1 [^>]*" "$file" | sed -n 's/.* name="\([^"]*\)".*/\1/p' |
      sed 's/&lt;/</g; s/&gt;/>/g; s/&quot;/"/g; s/&amp;/\&/g'
  done
}

# _vectogram_columns: the columns of a node in the game files on the command line.
_vectogram_columns() {
  local columns
  columns=$(_vectogram_elements token | sed 's/.*/&.x\n&.y/')
  echo "${columns:-$'x\ny'}"
  _vectogram_elements coordinate
}

# _vectogram_keys WORD NAMES: offers "NAME=" for each of the lines of NAMES that starts with WORD.
_vectogram_keys() {
  compopt -o nospace 2>/dev/null
  [[ $2 ]] && _vectogram_names "$1" <<<"$2"
  COMPREPLY=("${COMPREPLY[@]/%/=}")
}

# _vectogram_value OPTION WORD HELP: offers values for the option; fails if it takes none.
_vectogram_value() {
  local option=$1 word=$2 help=$3 listed=
  [[ $option == -o ]] && option=--output
  [[ $option == --* && $help =~ " $option="([^ ]+) ]] || return 1
  local form=${BASH_REMATCH[1]}
  [[ $word == *,* ]] && listed=${word%,*},
  case $option in
    --font) form=FONT ;;
    --scene*) form=scene ;;
    --token) form=token ;;
    --set | --vary | --overlay) form=parameter ;;
    --at) form=COLUMN ;;
  esac
  case $form in
    FONT) _vectogram_names "$word" < <(fc-list :outline family 2>/dev/null | tr , '\n' | sort -u) ;;
    scene | token) _vectogram_names "$word" < <(_vectogram_elements "$form") ;;
    parameter) _vectogram_keys "$word" "$(_vectogram_elements parameter)" ;;
    COLUMN) _vectogram_keys "$word" "$(_vectogram_columns)" ;;
    OUT) _vectogram_files "$word" '*' ;;
    FILE) _vectogram_files "$word" '*.vgame' ;;
    LAYER*) _vectogram_words "$listed" "${word##*,}" "$(_vectogram_list Layers "$help")" ;;
    NAME) _vectogram_words '' "$word" "$(_vectogram_list Presets "$help")" ;;
    N\|*) _vectogram_words '' "$word" "${form#N|}" ;;
    [a-z]*,*) _vectogram_words "$listed" "${word##*,}" "${form//,/ }" ;;
    *\|*) _vectogram_words '' "$word" "${form//|/ }" ;;
  esac
}

_vectogram() {
  local program=${1/#\~/$HOME} word=$2 previous=$3 command=${COMP_WORDS[1]} commands help
  COMPREPLY=()
  commands=$("$program" --help 2>/dev/null | sed -n '/^Commands:/,/^$/s/^  \([a-z]*\) .*/\1/p')
  if ((COMP_CWORD == 1)); then
    _vectogram_words '' "$word" "$commands --help --version"
    ((${#COMPREPLY[@]})) && return
  fi
  if [[ $'\n'$commands$'\n' != *$'\n'"$command"$'\n'* ]]; then
    _vectogram_files "$word" '*.vgame'
    return
  fi

  # Bash makes a word of the "=" in --first=P.
  [[ $previous == = ]] && previous=${COMP_WORDS[COMP_CWORD - 2]}
  help=$("$program" "$command" --help 2>/dev/null)
  if _vectogram_value "$previous" "${word#=}" "$help"; then
    return
  elif [[ $word == -* ]]; then
    _vectogram_words '' "$word" "$(sed -n 's/^  \(-., \)\?\(--[a-z-]*\).*/\2/p' <<<"$help")"
  elif [[ $command == examples ]]; then
    _vectogram_words '' "$word" "$("$program" examples 2>/dev/null | cut -d ' ' -f 1)"
  else
    _vectogram_files "$word" '*.vgame'
  fi
}

complete -F _vectogram vectogram

#!/bin/sh
# Puts sentdesk in this user's menu and on their path, and has it open .sentdesk files. The program stays in this
# folder. `install.sh --remove` undoes it. Projects are never touched.
set -eu
here=$(cd "$(dirname "$0")" && pwd)
data=${XDG_DATA_HOME:-$HOME/.local/share}
entry=$data/applications/sentdesk.desktop
icon=$data/icons/hicolor/scalable/apps/sentdesk.svg
file_type=$data/mime/packages/sentdesk.xml
link=$HOME/.local/bin/sentdesk

# A sentdesk command that pip or pipx put there is not ours to replace or remove.
link_is_ours() {
  [ -L "$link" ] && { [ ! -e "$link" ] || [ -d "$(dirname "$(readlink "$link")")/_internal" ]; }
}

case ${1:-} in
"")
  mkdir -p "${entry%/*}" "${icon%/*}" "${file_type%/*}" "${link%/*}"
  cat "$here/_internal/sentdesk/resources/icons/sentdesk.svg" >"$icon"
  cat "$here/_internal/sentdesk.xml" >"$file_type"
  # A desktop entry escapes twice: for the quoted argument, then for the value.
  quoted=$(printf '%s' "$here/sentdesk" | sed 's/["`$\\]/\\&/g; s/\\/\\\\/g; s/%/%%/g')
  { grep -v '^Exec=' "$here/sentdesk.desktop" && printf 'Exec="%s" %%F\n' "$quoted"; } >"$entry"
  if link_is_ours || [ ! -e "$link" ]; then ln -sf "$here/sentdesk" "$link"; else echo "Left $link as it is."; fi
  echo "sentdesk is in the applications menu."
  ;;
--remove)
  rm -f "$entry" "$icon" "$file_type"
  if link_is_ours; then rm "$link"; fi
  echo "sentdesk is out of the menu. Delete this folder to remove the program."
  ;;
*)
  echo "usage: install.sh [--remove]" >&2
  exit 2
  ;;
esac
# A desktop without these tools reads the folders itself.
update-mime-database "$data/mime" 2>/dev/null || true
update-desktop-database "$data/applications" 2>/dev/null || true

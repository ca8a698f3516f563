#!/bin/sh
# Puts Pour & Jump in this user's menu of applications. Run it again after moving the folder.
set -eu
folder=$(dirname "$(readlink -f "$0")")
data=${XDG_DATA_HOME:-$HOME/.local/share}
entry=$data/applications/pourjump.desktop
icon=$data/icons/hicolor/scalable/apps/pourjump.svg

# An Exec line is unescaped twice, so its special characters take two backslashes.
program=$(printf '%s' "$folder/pourjump" | sed 's/\\/\\\\\\\\/g; s/["`$]/\\\\&/g; s/%/%%/g')

mkdir -p "$(dirname "$entry")" "$(dirname "$icon")"
cp "$folder/desktop/pourjump.svg" "$icon"
{
  grep -v '^Exec=' "$folder/desktop/pourjump.desktop"
  printf 'Exec="%s" %%f\n' "$program"
} > "$entry"
printf 'Pour & Jump is in the menu. To take it out, delete these files:\n%s\n%s\n' "$entry" "$icon"

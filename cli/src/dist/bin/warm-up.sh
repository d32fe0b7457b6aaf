# `amble warm-up`, a part of bin/amble: runs the demo in a scratch home, and archives the classes that it loaded.
# shellcheck shell=sh disable=SC2154

if [ -f "$classes" ]; then
  touch "$classes"
  exit 0
fi
echo "Warming up, once: a trial run shows which classes to keep at hand, so that later starts are quick." >&2
mkdir -p "$cache"
scratch=$(mktemp -d "$cache/warm-up.XXXXXX")
export AMBLE_HOME="$scratch/home"
unset AMBLE_SERVER AMBLE_PROXY
trap 'sh "$root/bin/amble" down >/dev/null 2>&1; rm -rf "$scratch"' EXIT
trap 'exit 130' HUP INT TERM

if ! AMBLE_CLASS_LISTS=$scratch AMBLE_OPTS=-XX:TieredStopAtLevel=1 \
  sh "$root/bin/amble" demo --out "$scratch/out" >"$scratch/said" 2>&1; then
  echo "The trial run failed, so starts will be slower: $(tail -n 1 "$scratch/said")" >&2
  exit 1
fi
sh "$root/bin/amble" down >/dev/null

echo "  archiving the classes" >&2
cat "$scratch"/*.list | sed '/ source: /d; /dev\/amble/d; s/ id: .*//' | awk '!seen[$0]++' >"$scratch/classes"
if ! CLASSPATH=$libraries "$java" -Xshare:dump "-XX:SharedClassListFile=$scratch/classes" \
  "-XX:SharedArchiveFile=$scratch/classes.jsa" >"$scratch/said" 2>&1; then
  echo "This Java cannot archive them, so starts will be slower: $(tail -n 1 "$scratch/said")" >&2
  exit 1
fi
mv -f "$scratch/classes.jsa" "$classes"
# shellcheck disable=SC2012 # the names are Amble's own
ls -t "$cache"/classes-*.jsa | sed 1,3d | while IFS= read -r old; do rm -f "$old"; done

#!/bin/sh
# Discord resets a token after 1,000 logins in a day, and Docker restarts a container within a minute at most.
# So starts of the bot are kept two minutes apart.
if [ "$1" = run ]; then
  started="$DATABASE_PATH.started"
  pause=$(($(date -r "$started" +%s 2>/dev/null || echo 0) + 120 - $(date +%s)))
  if [ "$pause" -gt 0 ] && [ "$pause" -le 120 ]; then
    echo "The last start was under two minutes ago. Waiting $pause seconds."
    trap 'kill $!; exit 0' TERM INT
    sleep "$pause" &
    wait
  fi
  touch "$started"
fi
exec node "$(dirname "$0")/dist/main.js" "$@"

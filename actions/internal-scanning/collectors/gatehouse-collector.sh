#!/bin/sh
# Reports this machine's security settings to the portal. For Linux (apt or dnf) and macOS.
# It changes no setting, installs nothing, refreshes no package list and contacts only the portal.
#
#   sudo sh gatehouse-collector.sh --print    shows the report, and sends nothing
#   sudo sh gatehouse-collector.sh PORTAL     sends it, with the activation code read from stdin
#
# A check answers "unknown" where it cannot tell, as several do without root.
set -u
export LC_ALL=C
PATH=$PATH:/usr/sbin:/sbin:/usr/libexec/ApplicationFirewall

say() { printf '%s=%s\n' "$1" "$2"; }
has() { command -v "$1" >/dev/null; }
matches() { printf '%s\n' "$1" | grep -Eq -- "$2"; }
fail() { echo "$1" >&2; exit 1; }

# Given some text, the pattern that means on, and the pattern that means off.
on_or_off() {
  if matches "$1" "$2"; then echo on; elif matches "$1" "$3"; then echo off; else echo unknown; fi
}

# A list of updates that is over a week old may be missing some.
freshness() {
  if [ -n "$(find "$@" -mtime -7)" ]; then echo current; else echo stale; fi
}

apt_updates() {
  # A simulation, which is kept from writing apt's cache and log.
  plan=$(apt-get --simulate --ignore-hold -o Debug::NoLocking=1 -o Dir::Log::Planner= \
    -o Dir::Cache::pkgcache= -o Dir::Cache::srcpkgcache= dist-upgrade) || return
  say updates "$(freshness /var/lib/apt/lists -name '*security*Release')"
  printf '%s\n' "$plan" |
    sed -n 's/^Inst \([^ ]*\) [^(]*(\([^ ]*\) [^)]*-[Ss]ecurity.*/update=\1|\2/p'
}

dnf_updates() {
  advisories=$(dnf --cacheonly --noplugins --quiet updateinfo list --security) || return
  # A repository that publishes no advisories would otherwise look up to date.
  say updates "$(freshness /var/cache/dnf /var/cache/libdnf5 -name '*updateinfo*')"
  printf '%s\n' "$advisories" | awk '
    $2 ~ /\/Sec\.$/ { rating = $2; sub(/\/.*/, "", rating); list($3, rating, "") }
    $2 == "security" && NF == 3 { list($3, "", "") }
    $2 == "security" && NF > 3 { list($4, $3, $5) }
    function list(package, rating, day) {
      if (!match(package, /-[^-]*-[^-]*$/)) return
      name = substr(package, 1, RSTART - 1)
      if (!seen[name, rating]++) print "update=" name "|" substr(package, RSTART + 1) "|" rating "|" day
    }'
}

linux_firewall() {
  nft_rules=$(nft list ruleset) || nft_rules=unread
  ip_rules=$(iptables -S INPUT) || ip_rules=unread
  if matches "$(ufw status)" '^Status: active' || matches "$(firewall-cmd --state)" '^running' ||
    matches "$nft_rules" 'hook input .*policy drop' ||
    matches "$ip_rules" '^-P INPUT DROP|^-A INPUT -j (DROP|REJECT)'; then
    echo on
  # Rules of any other shape might block everything, or nothing.
  elif matches "$nft_rules" 'drop|reject' || matches "$ip_rules" '^-A'; then echo unknown
  elif [ "$nft_rules" = unread ] && [ "$ip_rules" = unread ]; then echo unknown
  else echo off
  fi
}

linux_encryption() {
  on_or_off "$(lsblk --inverse -nro TYPE "$(findmnt --nofsroot -no SOURCE /)")" '^crypt' '^disk'
}

# Linux has no register of anti-malware, so finding none of these proves nothing.
linux_malware() {
  scanners='^(clamonacc|wdavdaemon|falcon-sensor|s1-agent|sophos_threat_d|oaeventd|bdsecd)'
  if matches "$(ps -e -o comm=)" "$scanners"; then echo on; else echo unknown; fi
}

release() { sed -n "s/^$1=//p" /etc/os-release | tr -d "\"'"; }

linux_report() {
  id=$(cat /etc/machine-id /var/lib/dbus/machine-id /sys/class/dmi/id/product_uuid | head -n 1)
  say family linux
  say machine_id "${id:-$(uname -n)}"
  say os "$(release NAME)"
  say version "$(release VERSION_ID)"
  say build "$(uname -r)"
  [ -e /etc/systemd/system/display-manager.service ] || say role server
  say firewall "$(linux_firewall)"
  say encryption "$(linux_encryption)"
  say malware "$(linux_malware)"
  if has dnf; then dnf_updates; else apt_updates; fi || say updates unknown
}

mac_updates() {
  list=$(softwareupdate --list --no-scan) || return
  checked=$(defaults read /Library/Preferences/com.apple.SoftwareUpdate LastSuccessfulDate)
  day=$(printf %.10s "$checked" | tr -cd 0-9)
  if [ "${day:-0}" -ge "$(date -v-7d +%Y%m%d)" ]; then say updates current; else say updates stale; fi
  # Apple does not mark security updates. The next major version is an upgrade, and is left out.
  major=$(sw_vers -productVersion | cut -d . -f 1)
  printf '%s\n' "$list" | sed -n \
    -e "s/.*Title: macOS.*, Version: \(${major}[.][^,]*\),.*/update=macOS|\1/p" \
    -e 's/.*Title: \(Safari\)[^,]*, Version: \([^,]*\),.*/update=\1|\2/p' \
    -e 's/.*Title: \([^,]*Security[^,]*\), Version: \([^,]*\),.*/update=\1|\2/p'
}

mac_report() {
  say family mac
  say machine_id "$(ioreg -rd1 -c IOPlatformExpertDevice | awk -F '"' '/IOPlatformUUID/ { print $4 }')"
  say os macOS
  say version "$(sw_vers -productVersion)"
  say build "$(sw_vers -buildVersion)"
  say firewall "$(on_or_off "$(socketfilterfw --getglobalstate)" 'State = [12]' 'State = 0')"
  say encryption "$(on_or_off "$(fdesetup status)" 'FileVault is On' 'FileVault is Off')"
  say malware "$(on_or_off "$(spctl --status)" 'assessments enabled' 'assessments disabled')"
  mac_updates || say updates unknown
}

report() {
  say collector 1
  say hostname "$(uname -n)"
  if [ "$(uname -s)" = Darwin ]; then mac_report; else linux_report; fi 2>/dev/null </dev/null
  say end 1
}

case ${1:-} in
  --print) report; exit ;;
  https://* | http://localhost:* | http://127.0.0.1:*) portal=${1%/} ;;
  *) fail "Give --print, or the portal's address, beginning https://" ;;
esac

has curl || fail "Install curl, which sends the report."
[ -t 0 ] && printf 'Activation code: ' >&2
read -r code
[ -n "$code" ] || fail "No activation code was given."

# The code travels in the body, so that it never shows in a list of processes.
reply=$({ say code "$code"; report; } | curl --silent --show-error --max-time 120 --retry 6 \
  --header 'content-type: text/plain' --data-binary @- --write-out '\n%{http_code}' \
  "$portal/api/collector/reports") || exit
message=$(printf '%s\n' "$reply" | sed -n 's/\\"//g; s/.*"message":"\([^"]*\)".*/\1/p')
matches "$reply" '^201$' || fail "${message:-The portal did not accept the report.}"
echo "$message"

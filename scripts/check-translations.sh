#!/usr/bin/env bash
# Fails unless po/ko translates exactly the messages in the source.
# With paths, checks only the messages of those files and folders.
set -euo pipefail
cd "$(dirname "$0")/.."
export LC_ALL=C.UTF-8
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
status=0

report() {
    if [ -s "$2" ]; then
        echo "# $1" && sed '1,/^$/d' "$2"
        status=1
    fi
}

find "${@:-src}" -name '*.[ch]' | sort |
    xgettext --files-from=- --from-code=UTF-8 --keyword=_ --keyword=N_ --flag=_:1:pass-c-format \
        --keyword=translate_plural:1,2 --flag=translate_plural:1:pass-c-format \
        --flag=translate_plural:2:pass-c-format \
        --add-comments=TRANSLATORS --add-location=file --force-po --output="$work/source.pot"
sed -i 's/charset=CHARSET/charset=UTF-8/' "$work/source.pot"
msgcat --force-po --output-file="$work/all.po" po/ko/*.po
msgmerge --quiet --force-po --no-fuzzy-matching --output-file="$work/merged.po" "$work/all.po" \
    "$work/source.pot"

msgattrib --untranslated --no-obsolete --output-file="$work/missing" "$work/merged.po"
report "Not translated:" "$work/missing"
msgattrib --only-fuzzy --no-obsolete --output-file="$work/twice" "$work/merged.po"
report "Translated twice in different ways:" "$work/twice"
if [ $# -eq 0 ]; then
    msgattrib --only-obsolete --output-file="$work/unused" "$work/merged.po"
    report "No longer used:" "$work/unused"
fi
msgfmt --check-format --output-file="$work/merged.mo" "$work/merged.po" || status=1
exit "$status"

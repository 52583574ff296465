#compdef tilewright-cli

if ((CURRENT == 2)); then
    compadd -- level legend import board tile run check init build find recolor merge --help --version
elif [[ $PREFIX == -* ]]; then
    compadd -- $($words[1] $words[2] --help 2>/dev/null | grep -E '^  -' | grep -oE -- '--[a-z-]+')
else
    _files
fi

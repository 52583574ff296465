#compdef tilewright-cli

if ((CURRENT == 2)); then
    compadd -- $($words[1] --help 2>/dev/null | grep -oE '^  [a-z]+  ') --help --version
elif [[ $PREFIX == -* ]]; then
    compadd -- $($words[1] $words[2] --help 2>/dev/null | grep -E '^  -' | grep -oE -- '--[a-z-]+')
else
    _files
fi

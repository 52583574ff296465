#include "core/base/tr.h"
#include "core/legend/keys/key_table.h"

namespace tw {
namespace {

QString readLock(PlayRole &role, const KeyReader &read)
{
    if (!read.value.is_number())
        return read.text(role.lock);
    role.lock = displayText(read.value);
    return {};
}

const KeyTable<PlaySettings> &playKeys()
{
    using Own = PlaySettings;
    static const KeyTable<Own> keys{
        {"movement", 2, [](Own &own, const KeyReader &read) { return read.word(own.movement, movementWords()); },
         [](const Own &own) { return textKey(movementWords()[static_cast<int>(own.movement)]); }},
        {"jump_height", 2, [](Own &own, const KeyReader &read) { return read.number(own.jumpHeight, 0, longestJump); },
         [](const Own &own) { return keyIf(own.jumpHeight != Own().jumpHeight, own.jumpHeight); }},
        {"jump_distance", 2,
         [](Own &own, const KeyReader &read) { return read.number(own.jumpDistance, 0, longestJump); },
         [](const Own &own) { return keyIf(own.jumpDistance != Own().jumpDistance, own.jumpDistance); }},
        {"height", 2, [](Own &own, const KeyReader &read) { return read.number(own.height, 1, longestJump); },
         [](const Own &own) { return keyIf(own.height != 1, own.height); }},
        {"diagonal", 2, [](Own &own, const KeyReader &read) { return read.flag(own.diagonal); },
         [](const Own &own) { return keyIf(own.diagonal, true); }},
    };
    return keys;
}

} // namespace

const QStringList &roleWords()
{
    static const QStringList words{"none", "solid",  "platform", "ladder", "hazard", "start",
                                   "goal", "pickup", "key",      "door",   "spring", "portal"};
    return words;
}

const QStringList &movementWords()
{
    static const QStringList words{"top-down", "platformer"};
    return words;
}

const KeyTable<PlayRole> &roleKeys()
{
    using Own = PlayRole;
    static const KeyTable<Own> keys{
        {"role", 2, [](Own &own, const KeyReader &read) { return read.word(own.kind, roleWords()); },
         [](const Own &own) { return wordKey(own.kind, roleWords()); }},
        {"lock", 2, readLock, [](const Own &own) { return textKey(own.lock); }},
        {"power", 2, [](Own &own, const KeyReader &read) { return read.number(own.power, 0, longestJump); },
         [](const Own &own) { return numberKey(own.power); }},
    };
    return keys;
}

QString readPlaySettings(PlaySettings &play, const KeyReader &read)
{
    bool moves = false;
    QString cause = readMembers(read, play.unknownFields, [&](const KeyReader &member) {
        moves = moves || member.name == "movement";
        return readKey(playKeys(), play, member);
    });
    if (cause.isEmpty() && !moves)
        return Tr::tr("\"play\" needs a \"movement\", one of: %1").arg(movementWords().join(", "));
    return cause;
}

Json playSettingsJson(const PlaySettings &play)
{
    return nestedJson(playKeys(), play);
}

} // namespace tw

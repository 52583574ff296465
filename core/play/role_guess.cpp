#include "core/play/role_guess.h"

#include "core/legend/legend.h"

#include <QRegularExpression>

#include <algorithm>

namespace tw {
namespace {

QStringList wordsOfName(const QString &name)
{
    static const QRegularExpression gaps(R"([^\p{L}\p{N}]+|(?<=\p{Ll})(?=\p{Lu}))");
    QStringList words = name.split(gaps, Qt::SkipEmptyParts);
    for (QString &word : words)
        word = word.toLower();
    return words;
}

} // namespace

PlayRole guessRole(const QString &name)
{
    // The first row that fits wins, so "back wall" has no role, "enemy spawn" is no start and "exit door" is a goal.
    static const std::vector<std::pair<Role, QStringList>> clues{
        {Role::None, {"back", "background", "bg", "decoration", "decor", "deco"}},
        {Role::Hazard, {"enemy", "monster"}},
        {Role::Start, {"start", "player", "spawn", "hero", "entrance"}},
        {Role::Goal, {"goal", "exit", "finish", "end", "flag", "flagpole"}},
        {Role::Key, {"key"}},
        {Role::Door, {"door", "gate"}},
        {Role::Portal, {"portal", "teleport", "teleporter", "warp"}},
        {Role::Spring, {"spring", "trampoline", "bouncer"}},
        {Role::Hazard, {"hazard", "spike", "lava", "fire", "acid", "saw", "thorn", "trap", "death"}},
        {Role::Ladder, {"ladder", "rope", "vine", "chain", "water"}},
        {Role::Platform, {"platform", "bridge", "ledge", "plank", "oneway"}},
        {Role::Pickup, {"pickup", "coin", "gem", "star", "treasure", "heart", "fruit", "chest", "item", "potion"}},
        {Role::Solid,
         {"solid", "wall", "ground", "block", "brick", "stone", "rock", "dirt", "earth", "crate", "pipe", "mountain"}},
    };
    const QStringList words = wordsOfName(name);
    for (const auto &clue : clues) {
        QStringList others = words;
        const auto isClue = [&](const QString &word) {
            return clue.second.contains(word) || (word.endsWith('s') && clue.second.contains(word.chopped(1)));
        };
        if (others.removeIf(isClue) == 0)
            continue;
        others.removeAll("locked");
        return {clue.first, clue.first == Role::Key || clue.first == Role::Door ? others.join(' ') : QString()};
    }
    return {};
}

Legend withGuessedRoles(Legend legend)
{
    for (ObjectType &type : legend.types) {
        if (type.role.kind == Role::None)
            type.role = guessRole(type.name);
    }
    for (LegendEntry &entry : legend.entries) {
        const ObjectType *type = entry.object ? legend.typeOf(*entry.object) : nullptr;
        if (entry.role.kind == Role::None && (type == nullptr || type->role.kind == Role::None))
            entry.role = guessRole(entry.label());
    }
    if (!legend.play) {
        const bool fromTheSide = std::ranges::any_of(legend.entries, [](const LegendEntry &entry) {
            const QStringList words = wordsOfName(entry.label());
            return entry.role.kind == Role::Platform || entry.role.kind == Role::Spring || words.contains("ladder") ||
                   words.contains("sky") || words.contains("air");
        });
        const bool jumps = fromTheSide && legend.grid.kind == GridKind::Square;
        legend.play = PlaySettings{.movement = jumps ? Movement::Platformer : Movement::TopDown};
    }
    return legend;
}

} // namespace tw
